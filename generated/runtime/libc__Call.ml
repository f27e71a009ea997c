[@@@warning "-3-32-33-34-39-60-66-69"]

open struct
  module Block = Libc__Block
  module Mem = Libc__Mem
end

module type Exceptions = sig
  exception Libc_error of int * string
  exception Gai_error of int * string
  exception Code_error of int * string
  exception Unavailable of string
end

let own : (module Exceptions) =
  (module struct
    exception Libc_error of int * string
    exception Gai_error of int * string
    exception Code_error of int * string
    exception Unavailable of string
  end)

include (val Block.shared "ocrab2.exceptions" own)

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

type 'f fn = < ocrab2_function : 'f >
type word = [ `void ] Mem.t
type words = word -> word -> word -> word -> word -> word

type 'f raw =
  | Null
  | Address of nativeint
  | Typed of nativeint * 'f signature
  | Closure of { code : 'f; mutable released : bool; adapters : (Obj.t * words fn) list Atomic.t }
[@@warning "-37"]

external raw : 'f fn -> 'f raw = "%identity"
external typed : 'f raw -> 'f fn = "%identity"
external fn_of_address : 'f signature -> nativeint -> 'f fn = "ocrab2_fn_of_address"
external fn_address : 'f signature -> 'f fn -> nativeint = "ocrab2_fn_address"
external release_slots : 'f fn -> unit = "ocrab2_fn_release"
external words : int -> words signature = "ocrab2_words_signature"
external arity : 'f signature -> int = "ocrab2_fn_arity"
external invoke : 'f signature -> nativeint -> Obj.t list -> Obj.t = "ocrab2_fn_invoke"

let get_fn signature p at = fn_of_address signature (Mem.get_native p at)

let set_fn signature p at f =
  Mem.check p at (Sys.word_size / 8);
  Mem.set_native p at (fn_address signature f)

let null = typed Null
let of_address address = if address = 0n then null else typed (Address address)
let of_closure code = typed (Closure { code; released = false; adapters = Atomic.make [] })
let fn_of_ptr signature p = fn_of_address signature (Mem.address p)
let fn_to_ptr signature f = Mem.of_address (fn_address signature f)

let release f =
  let rec each = function [] -> () | (_, adapter) :: rest -> release_slots adapter; each rest in
  release_slots f;
  match raw f with Closure { adapters; _ } -> each (Atomic.exchange adapters []) | _ -> ()

let rec adapted key signature adapt f =
  match raw f with
  | Null -> Mem.null
  | Address address | Typed (address, _) -> Mem.of_address address
  | Closure { released = true; _ } -> invalid_arg "Fn: the closure has been released"
  | Closure { code; adapters; _ } ->
      let known = Atomic.get adapters in
      let rec find = function
        | (other, adapter) :: rest -> if other = Obj.repr key then fn_to_ptr signature adapter else find rest
        | [] ->
            ignore (Atomic.compare_and_set adapters known ((Obj.repr key, of_closure (adapt code)) :: known));
            adapted key signature adapt f
      in
      find known

let address f =
  match raw f with
  | Null -> Some 0n
  | Address address | Typed (address, _) -> Some address
  | Closure _ -> None

let equal f g = f == g || (address f <> None && address f = address g)

let functions : (string * nativeint) list Atomic.t = Atomic.make []

let rec function_address name signature code =
  let known = Atomic.get functions in
  let rec find = function
    | [] -> None
    | (other, address) :: rest -> if other = name then Some address else find rest
  in
  match find known with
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

module type Printexc = module type of Printexc

external linked_printexc : unit -> (module Printexc) option = "ocrab2_linked_printexc"
external show_exception : exn -> string option = "ocrab2_show_exception"
external has_uncaught_handler : unit -> bool = "ocrab2_has_uncaught_handler"
external handle_uncaught : exn -> bool -> unit = "ocrab2_handle_uncaught"

(* Printexc would add 400 kB to a native program, so it is used only if something else links it. *)
let show_errors () =
  match linked_printexc () with
  | Some (module Linked) -> Linked.register_printer show_exception
  | None when has_uncaught_handler () -> ()
  | None -> Callback.register "Printexc.handle_uncaught_exception" handle_uncaught

external run_pending_actions : unit -> unit = "ocrab2_run_pending_actions"
external init : unit -> unit = "ocrab2_init"
external run_callback : int -> unit = "ocrab2_run_callback"

let () =
  Callback.register_exception "ocrab2.Libc_error" (Libc_error (0, ""));
  Callback.register_exception "ocrab2.Gai_error" (Gai_error (0, ""));
  Callback.register_exception "ocrab2.Code_error" (Code_error (0, ""));
  Callback.register_exception "ocrab2.Unavailable" (Unavailable "");
  Callback.register "ocrab2.run_callback" run_callback;
  Callback.register "ocrab2.run_pending_actions" run_pending_actions;
  Callback.register_exception "ocrab2.Break" Sys.Break;
  show_errors ();
  init ()
