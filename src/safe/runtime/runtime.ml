(* What every program that uses the safe layer links. *)

exception {{error}} of { call : string; code : int; message : string }
exception Unavailable of string

type bigstring = (char, Bigarray.int8_unsigned_elt, Bigarray.c_layout) Bigarray.Array1.t

(* A member of a family is an int if it fits in one, and else an int64. So equal ones are equal to OCaml too. *)
let bits n = if Int64.of_int (Int64.to_int n) = n then Obj.repr (Int64.to_int n) else Obj.repr n

external init : unit -> unit = "ocrab_init"
external try_drop : Obj.t -> bool = "{{prefix}}drop"

let rec drop handle = if not (try_drop handle) then Gc.finalise drop handle

type callback

external closure : callback -> Obj.t = "{{prefix}}closure" [@@noalloc]
external arguments : callback -> Obj.t = "{{prefix}}arguments"
external return : callback -> Obj.t -> unit = "{{prefix}}result"

let run callback =
  let f = closure callback and arguments = arguments callback in
  let apply : Obj.t -> Obj.t -> Obj.t = Obj.obj in
  let rec from index f =
    if index = Obj.size arguments then f else from (index + 1) (apply f (Obj.field arguments index))
  in
  return callback (from 0 f)

let report exn = prerr_endline ("Exception in a callback that no call waits for: " ^ Printexc.to_string exn)

let () =
  init ();
  Callback.register_exception "{{safe}}.Error" ({{error}} { call = ""; code = 0; message = "" });
  Callback.register_exception "{{safe}}.Unavailable" (Unavailable "");
  Callback.register "{{safe}}.drop" drop;
  Callback.register "{{safe}}.run" run;
  Callback.register "{{safe}}.report" report;
  Printexc.register_printer (function
    | {{error}} { call; code; message } ->
        Some (Printf.sprintf "{{Safe}}.{{error}} (%S, %d)%s" call code (if message = "" then "" else ": " ^ message))
    | Unavailable name -> Some (Printf.sprintf "{{Safe}}.Unavailable %S" name)
    | _ -> None)
