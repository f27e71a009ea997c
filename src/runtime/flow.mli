(** Jumps in translated functions. None of these exceptions leaves the function that raises it. *)

exception Return
exception Break
exception Continue

val unreachable : 'a -> 'b
(** Takes the result of something that never gives one. *)

type cell

val cell : unit -> cell

val once : cell -> (unit -> 'a Mem.t) -> 'b Mem.t
(** Constant data: it is made when it is first needed, and lives as long as the program. *)
