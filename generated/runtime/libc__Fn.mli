[@@@warning "-3-32-33-34-39-60-66-69"]


(**/**)

module Block := Libc__Block
module Mem := Libc__Mem
module Call := Libc__Call
module Errors := Libc__Errors
module Ptr := Libc__Ptr


(**/**)

(** C function pointers.

    {[
      let sort ints count =
        let order a b = compare (C_int.get (Ptr.cast a)) (C_int.get (Ptr.cast b)) in
        Fn.with_closure order (qsort ints count C_int.sizeof)
    ]} *)

type 'f t = 'f Call.fn
(** A pointer to a function whose OCaml type is ['f].

    @canonical Libc.Fn.t *)

(** {1 Addresses} *)

val null : 'f t
val is_null : 'f t -> bool
val equal : 'f t -> 'f t -> bool

val of_address : nativeint -> 'f t
(** An address to give to C, such as SQLite's [SQLITE_TRANSIENT], which is [-1n]. *)

val address : 'f t -> nativeint
(** @raise Invalid_argument on a closure, so that none becomes a signal handler. *)

val show : 'f t -> string

(** {1 OCaml functions for C} *)

val of_closure : ('a -> 'b) -> ('a -> 'b) t
(** A pointer that C may call until {!release}, whatever the GC does.

    C may call it from a thread of its own if the program links [threads.posix].

    If the closure raises, C gets zero for a result, and the call that OCaml made raises the first
    such exception once C has returned. Where there is no such call, the exception is printed.

    C can hold 512 closures at once that take at most five integers or pointers, and 32 of each
    other type. Giving it one more raises [Failure]. *)

val release : 'f t -> unit
(** Says that C will not call the closure again. Giving it to C afterwards raises
    [Invalid_argument]. It does nothing to another pointer, or a second time. *)

val with_closure : ('a -> 'b) -> (('a -> 'b) t -> 'r) -> 'r
(** [with_closure f use] is [use (of_closure f)], and then releases it, even if [use] raises. *)

(** {1 C functions for OCaml} *)

val call : 'f t -> 'f
(** [call f x y] calls a closure, or a pointer that came from C, with the runtime lock released.

    @raise Invalid_argument on NULL, and on a pointer from {!of_address}, whose C type is unknown.
    The [of_ptr] of a type's module gives it one. *)

(** {1 Casts}

    A cast goes through a plain pointer, which [Va.Ptr] also passes to a variadic function. The
    module of each named type of function pointer has [to_ptr] and [of_ptr]. For a type with no
    name, state the prototype here.

    {[
      Fn.(to_ptr (Ptr @-> Int @-> returning Void)) handler
    ]} *)

(** A C type that fits in a register. [Int] and [Int32] are C's [int], and [Size] is [size_t] or [ssize_t]. *)
type _ word =
  | Void : unit word
  | Bool : bool word
  | Int : int word
  | Int32 : int32 word
  | Size : int word
  | Ptr : 'a Ptr.t word

type 'f prototype
(** At most five arguments, in C's default calling convention. *)

val returning : 'r word -> 'r prototype
val ( @-> ) : 'a word -> 'b prototype -> ('a -> 'b) prototype

val to_ptr : ('a -> 'b) prototype -> ('a -> 'b) t -> 'c Ptr.t
(** What C is given. That of a closure is valid until {!release}. *)

val call_ptr : ('a -> 'b) prototype -> 'c Ptr.t -> 'a -> 'b
(** Calls the C function at this address, such as one from [dlsym]. *)
