//! An OCaml syntax tree and its pretty-printer.
