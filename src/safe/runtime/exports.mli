(** The safe layer, which OCrab generated from the crate and its notes. No sequence of these calls, from
    any threads, touches memory wrongly. *)

exception {{error}} of { call : string; code : int; message : string }
(** A function failed with a code of the library's own. *)

exception Unavailable of string
(** The C library that the program runs with lacks this function. *)

type bigstring = (char, Bigarray.int8_unsigned_elt, Bigarray.c_layout) Bigarray.Array1.t

module type CHOICES = {{Safe}}__support_.CHOICES
module type FLAGS = {{Safe}}__support_.FLAGS
