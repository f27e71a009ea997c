[@@@warning "-3-32-33-34-39-60-66-69"]


(**/**)

module Block := Libc__Block
module Mem := Libc__Mem
module Call := Libc__Call
module Errors := Libc__Errors
module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

(** The printers that a library's [Pp] is made of. Only programs that use them link [Format]. *)

type 'a t = Format.formatter -> 'a Ptr.t -> unit

val pointer : 'a t
val function_pointer : Format.formatter -> 'f Fn.t -> unit

val record : string -> 'a t
(** Prints a struct's fields if it lies in an owned block. Otherwise it prints the address, since
    C's memory may be gone, and the toplevel prints without being asked.

    The string has each field's name, offset and type, with spaces between all words. A type is
    [i8] to [u64], [f32], [f64], [bool], [ptr], [chars LENGTH], [array LENGTH STRIDE TYPE], fields
    between braces, or [_] for one that is not shown. *)
