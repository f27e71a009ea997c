(** What the tests of [Libc_safe] share. A program that has a failed test exits with 1. *)

val test : string -> (unit -> unit) -> unit
(** Runs the body in an empty folder, which is removed afterwards. A test is skipped, and says so,
    if the kernel or the C library lacks a call. *)

val skip : string -> 'a
(** Leaves the test, for this reason. *)

val in_child : (unit -> unit) -> unit
(** Runs the body in a forked process, for what cannot be undone. Its failure or skip is the test's. *)

(** {1 Assertions}

    The expected value comes first. *)

val holds : string -> bool -> unit
val equal : ('a -> string) -> 'a -> 'a -> unit
val equal_pp : (Format.formatter -> 'a -> unit) -> 'a -> 'a -> unit
val equal_int : int -> int -> unit
val equal_int64 : int64 -> int64 -> unit
val equal_string : string -> string -> unit
val equal_strings : string list -> string list -> unit
val raises : (exn -> bool) -> (unit -> 'a) -> unit
val is_invalid : (unit -> 'a) -> unit
val fails_with : Unix.error -> (unit -> 'a) -> unit

(** {1 Witnesses} *)

val read_file : string -> string
val write_file : string -> string -> unit

val shell : string -> string
(** What the command prints, trimmed. It must succeed. *)

val closing : Unix.file_descr -> (Unix.file_descr -> 'a) -> 'a
