//! Arranges the OCaml and C as files.
