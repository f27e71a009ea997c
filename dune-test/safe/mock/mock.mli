(** Stand-ins for the calls that would change the machine or reach another process.

    They are defined in this folder's headers, one for each topic. In case a call should get past
    them, a program that uses this module gives up root before anything else. *)

val expect : string -> string -> (unit -> 'a) -> 'a
(** [expect name arguments body] is [body ()], which must make just one mocked call: [name], with
    these arguments as its mock prints them. The body does not run unless that mock is in effect. *)

val fails : string -> Unix.error -> (unit -> 'a) -> unit
(** [fails name error body] has the mock fail with [error], which [body] must raise. *)

val calls : string list -> (unit -> 'a) -> 'a * string list
(** The result of the body, and its calls as [name(arguments)], once these mocks are known to be in effect. *)
