//! Translated function bodies, run beside what rustc makes of the same source.

mod allocation;
mod bindgen;
mod cases;
mod generator;
mod growth;
mod harness;
mod helpers;
mod lowering;
mod programs;
mod property;
mod reference;
mod semantics;
mod subtleties;
