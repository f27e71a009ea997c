(* What every program that uses the safe layer links. *)

exception {{error}} of { call : string; code : int; message : string }
exception Unavailable of string

type bigstring = (char, Bigarray.int8_unsigned_elt, Bigarray.c_layout) Bigarray.Array1.t

(* A member of a family is an int if it fits in one, and else an int64. So equal ones are equal to OCaml too. *)
let bits n = if Int64.of_int (Int64.to_int n) = n then Obj.repr (Int64.to_int n) else Obj.repr n

module type KIND = sig
  type t

  val name : string
  val is_flags : bool
  val is_closed : bool
end

(* All but the printer, which would link Format. *)
module Family (Kind : KIND) = struct
  type t = Kind.t

  let make n : t = Obj.obj (bits n)
  let to_int64 (t : t) : int64 = if Obj.is_int (Obj.repr t) then Int64.of_int (Obj.magic t) else Obj.magic t

  (* The last one first. *)
  let members : (string * int64) list ref = ref []

  let member64' name n =
    members := (name, n) :: !members;
    make n

  let member' name n = member64' name (Int64.of_int n)
  let without a b = Int64.logand a (Int64.lognot b)
  let name_of n = List.fold_left (fun found (name, m) -> if m = n then Some name else found) None !members

  let is_member n =
    if Kind.is_flags then List.fold_left (fun rest (_, m) -> without rest m) n !members = 0L else name_of n <> None

  let of_int64 n =
    if Kind.is_closed && not (is_member n) then invalid_arg (Kind.name ^ ".of_int: no member has this value");
    make n

  let of_int n = of_int64 (Int64.of_int n)
  let to_int (t : t) : int = if Obj.is_int (Obj.repr t) then Obj.magic t else failwith (Kind.name ^ ".to_int: it does not fit")
  let equal (a : t) b = a == b || (Obj.is_block (Obj.repr a) && to_int64 a = to_int64 b)
  let empty = make 0L
  let ( + ) a b = make (Int64.logor (to_int64 a) (to_int64 b))
  let ( - ) a b = make (without (to_int64 a) (to_int64 b))
  let inter a b = make (Int64.logand (to_int64 a) (to_int64 b))
  let mem flag flags = without (to_int64 flag) (to_int64 flags) = 0L
end

external init : unit -> unit = "ocrab_init"
external try_drop : Obj.t -> bool = "{{prefix}}drop"

let rec drop handle = if not (try_drop handle) then Gc.finalise drop handle

type callback

(* Any type of which an array is known to hold no floats. *)
type argument = unit ref

external closure : callback -> Obj.t = "{{prefix}}closure" [@@noalloc]
external arguments : callback -> argument array = "{{prefix}}arguments"
external return : callback -> Obj.t -> unit = "{{prefix}}result"

let run callback =
  (* Handlers of signals run at an allocation, and the closure may have none. *)
  ignore (Sys.opaque_identity (ref callback));
  let f = closure callback in
  match arguments callback with
  | [| a |] -> (Obj.obj f : _ -> _) a
  | [| a; b |] -> (Obj.obj f : _ -> _ -> _) a b
  | [| a; b; c |] -> (Obj.obj f : _ -> _ -> _ -> _) a b c
  | all -> Array.fold_left (fun f -> (Obj.obj f : _ -> _)) f all

(* For a callback without a result, and for one with. *)
let runners = (run, fun callback -> return callback (run callback))
let report exn = prerr_endline ("Exception in a callback that no call waits for: " ^ Printexc.to_string exn)

let () =
  init ();
  Callback.register_exception "{{safe}}.Error" ({{error}} { call = ""; code = 0; message = "" });
  Callback.register_exception "{{safe}}.Unavailable" (Unavailable "");
  Callback.register "{{safe}}.drop" drop;
  Callback.register "{{safe}}.runners" runners;
  Callback.register "{{safe}}.report" report;
  Printexc.register_printer (function
    | {{error}} { call; code; message } ->
        Some (Printf.sprintf "{{Safe}}.{{error}} (%S, %d)%s" call code (if message = "" then "" else ": " ^ message))
    | Unavailable name -> Some (Printf.sprintf "{{Safe}}.Unavailable %S" name)
    | _ -> None)
