(* mocks.h defines these. *)

external set_failing : bool -> unit = "mock_set_failing"
external start_yielding : unit -> unit = "mock_start_yielding"
external calls : unit -> int = "mock_calls"
external real_calls : unit -> int = "mock_real_calls"
external imports : unit -> int = "mock_imports"
external reached : unit -> int = "mock_reached"
