//! Turns the model into OCaml and C.
