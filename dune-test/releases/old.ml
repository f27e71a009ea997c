(* The types and the registered names of release 0.1.0. *)

type 'a pointer = < ocrab_pointer : 'a >
type 'f fn = < ocrab_function : 'f >

external allocate : unit -> int = "ocrab_allocate"

let pointer () : 'a pointer = Obj.magic 0
let fn () : 'f fn = Obj.magic 0

let register () =
  List.iter
    (fun name -> Callback.register ("ocrab." ^ name) 0)
    [ "foreign"; "nowhere"; "exceptions"; "Libc_error"; "Unavailable"; "run_callback" ]
