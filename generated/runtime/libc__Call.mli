[@@@warning "-3-32-33-34-39-60-66-69"]


(**/**)

module Block := Libc__Block
module Mem := Libc__Mem


(**/**)

(** Calls as generated code sees them. *)

(** {1 Failures} *)

exception Libc_error of int * string
(** A function of [Checked] failed: the errno, and the function's name. *)

exception Gai_error of int * string
(** [Checked.getaddrinfo] or [Checked.getnameinfo] failed: the [EAI_] code, and the name. *)

exception Code_error of int * string
(** A function of [Checked] failed with a code that is no errno, such as [GetLastError]'s: the code, and the name. *)

exception Unavailable of string
(** This C library lacks the function or static, or OCaml cannot call it safely. *)

val show_exception : exn -> string option
(** The text of one of these. *)

(** {1 Stubs} *)

(** A stub's first argument. It turns C's result ['c] into ['r]. *)
type ('c, 'r) form =
  | Plain : ('c, 'c) form
  | Checked : ('c, 'c) form
  | With_errno : ('c, 'c * int) form
  | Nonblocking : ('c, 'c) form

val result : ('c, 'r) form -> 'r -> 'c

(** {1 Function pointers} *)

type 'f fn = < ocrab2_function : 'f >
(** {!Fn.t} *)

type 'f signature
(** The C type of a function pointer. Only stubs make one. *)

val get_fn : 'f signature -> 'a Mem.t -> int -> 'f fn
val set_fn : 'f signature -> 'a Mem.t -> int -> 'f fn -> unit

val fn_of_address : 'f signature -> nativeint -> 'f fn
(** A pointer that can be called. *)

val fn_address : 'f signature -> 'f fn -> nativeint
(** What C is given. *)

val fn_of_ptr : 'f signature -> 'a Mem.t -> 'f fn
val fn_to_ptr : 'f signature -> 'f fn -> 'a Mem.t

val function_address : string -> ('a -> 'b) signature -> ('a -> 'b) -> nativeint
(** The address of a translated function, which is the same each time for one name. *)

val refuse_closure : string -> 'f fn -> 'f fn
(** Raises [Invalid_argument] on a closure, for the named function or field. *)

(** {1 The implementation of Fn} *)

val null : 'f fn
val of_address : nativeint -> 'f fn
val of_closure : ('a -> 'b) -> ('a -> 'b) fn
val address : 'f fn -> nativeint option
val equal : 'f fn -> 'f fn -> bool
val call : 'f fn -> 'f
val release : 'f fn -> unit

type word = [ `void ] Mem.t
type words = word -> word -> word -> word -> word -> word

val words : int -> words signature
(** What stands in for any function of so many integers and pointers, at most five. The others are NULL. *)

val adapted : 'key -> words signature -> ('f -> words) -> 'f fn -> 'a Mem.t
(** What C is given. A closure has one adapter for each key, and they are released with it. *)
