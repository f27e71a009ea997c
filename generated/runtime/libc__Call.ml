[@@@warning "-32-33-34-39-60-66-69"]
[@@@alert "-deprecated"]

open struct
  module Block = Libc__Block
  module Mem = Libc__Mem
end

module type Exceptions = sig
  exception Libc_error of int * string
  exception Gai_error of int * string
  exception Unavailable of string
end

let own : (module Exceptions) =
  (module struct
    exception Libc_error of int * string
    exception Gai_error of int * string
    exception Unavailable of string
  end)

include (val Block.shared "ocrab.exceptions" own)

(* ocrab.h numbers these constructors, and closures.c those of [raw]. *)
type ('c, 'r) form =
  | Plain : ('c, 'c) form
  | Checked : ('c, 'c) form
  | With_errno : ('c, 'c * int) form
  | Nonblocking : ('c, 'c) form

let result : type c r. (c, r) form -> r -> c =
 fun form r -> match form with Plain -> r | Checked -> r | With_errno -> fst r | Nonblocking -> r

(* The address of a [struct ocrab_signature]. *)
type 'f signature = nativeint

type 'f raw =
  | Null
  | Address of nativeint
  | Typed of nativeint * 'f signature
  | Closure of { code : 'f; mutable released : bool }
[@@warning "-37"]

type 'f fn = < ocrab_function : 'f >

external raw : 'f fn -> 'f raw = "%identity"
external typed : 'f raw -> 'f fn = "%identity"
external fn_of_address : 'f signature -> nativeint -> 'f fn = "ocrab_fn_of_address"
external fn_address : 'f signature -> 'f fn -> nativeint = "ocrab_fn_address"
external release : 'f fn -> unit = "ocrab_fn_release"
external arity : 'f signature -> int = "ocrab_fn_arity"
external invoke : 'f signature -> nativeint -> Obj.t list -> Obj.t = "ocrab_fn_invoke"

let get_fn signature p at = fn_of_address signature (Mem.get_native p at)

let set_fn signature p at f =
  Mem.check p at (Sys.word_size / 8);
  Mem.set_native p at (fn_address signature f)

let null = typed Null
let of_address address = if address = 0n then null else typed (Address address)
let of_closure code = typed (Closure { code; released = false })

let address f =
  match raw f with
  | Null -> Some 0n
  | Address address | Typed (address, _) -> Some address
  | Closure _ -> None

let equal f g = f == g || (address f <> None && address f = address g)

let functions : (string * nativeint) list Atomic.t = Atomic.make []

let rec function_address name signature code =
  let known = Atomic.get functions in
  match List.assoc_opt name known with
  | Some address -> address
  | None ->
      let f = of_closure code in
      let entry = (name, fn_address signature f) in
      if not (Atomic.compare_and_set functions known (entry :: known)) then release f;
      function_address name signature code

let refuse_closure name f =
  if address f = None then invalid_arg (name ^ ": OCaml cannot run where C would call a closure");
  f

let call f =
  match raw f with
  | Null -> invalid_arg "Fn.call: NULL"
  | Address _ -> invalid_arg "Fn.call: the pointer's C type is unknown"
  | Closure { code; _ } -> code
  | Typed (address, signature) ->
      let rec gather missing reversed =
        if missing = 0 then invoke signature address reversed
        else Obj.repr (fun argument -> gather (missing - 1) (argument :: reversed))
      in
      Obj.obj (gather (arity signature) [])

external error_names : gai:bool -> string = "ocrab_error_names"
external error_message : gai:bool -> int -> string = "ocrab_error_message"

let show_error constructor ~gai code name =
  let names_code line =
    match String.split_on_char ' ' line with
    | [ name; definition ] when int_of_string_opt definition = Some code -> Some name
    | _ -> None
  in
  let known = List.find_map names_code (String.split_on_char '\n' (error_names ~gai)) in
  let shown = match known with Some name -> name | None -> string_of_int code in
  Printf.sprintf "%s (%s, %S): %s" constructor shown name (error_message ~gai code)

let show_exception = function
  | Libc_error (code, name) -> Some (show_error "Libc_error" ~gai:false code name)
  | Gai_error (code, name) -> Some (show_error "Gai_error" ~gai:true code name)
  | Unavailable name ->
      Some (Printf.sprintf "Unavailable %S: The C library lacks it, or OCaml cannot call it safely" name)
  | _ -> None

let report exn = prerr_endline ("A callback from C raised " ^ Printexc.to_string exn)

external run_pending_actions : unit -> unit = "ocrab_run_pending_actions"
external init : unit -> unit = "ocrab_init"
external run_callback : int -> unit = "ocrab_run_callback"

let () =
  Callback.register_exception "ocrab.Libc_error" (Libc_error (0, ""));
  Callback.register_exception "ocrab.Gai_error" (Gai_error (0, ""));
  Callback.register_exception "ocrab.Unavailable" (Unavailable "");
  Callback.register "ocrab.run_callback" run_callback;
  Callback.register "ocrab.run_pending_actions" run_pending_actions;
  Callback.register "ocrab.report" report;
  Callback.register_exception "ocrab.Break" Sys.Break;
  Printexc.register_printer show_exception;
  init ()
