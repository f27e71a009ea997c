[@@@warning "-3-32-33-34-39-60-66-69"]


(**/**)

module Block := Libc__Block
module Mem := Libc__Mem
module Call := Libc__Call
module Errors := Libc__Errors
module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va
module Print := Libc__Print
module Integer := Libc__Integer
module Arith := Libc__Arith
module Int128 := Libc__Int128


(**/**)

(** What translated functions need besides arithmetic and memory. *)

(** {1 Jumps}

    None of these exceptions leaves the function that raises it. *)

exception Return
exception Break
exception Continue

val unreachable : 'a -> 'b
(** Takes the result of something that never gives one. *)

(** {1 Long functions} *)

val apart : (unit -> 'a) -> 'a
(** Calls the function. The compiler's stack and time grow faster than the length of one function,
    so a long run of statements is cut into several. *)

(** {1 Values in a panic's message, as Rust shows them} *)

val digits : int64 -> int64 -> string
(** [digits base x], without a sign. *)

val decimal : single:bool -> debug:bool -> float -> string
val utf_8 : int -> string

val quoted : string -> string -> string
(** [quoted quote text] escapes ASCII as [{:?}] does. *)

(** {1 Constant data} *)

type cell

val cell : unit -> cell

val once : cell -> (unit -> 'a Mem.t) -> 'b Mem.t
(** The data is made when it is first needed, and lives as long as the program. *)
