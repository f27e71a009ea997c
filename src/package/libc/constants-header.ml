(** The numbers and strings among the constants of [Libc], which {{!page-constants} has a list}.
    This module is pure OCaml: it links no C, and runs under js_of_ocaml. *)

(**/**)

