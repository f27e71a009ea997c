[@@@warning "-3-32-33-34-37-39-60-66-69"]

(* What the modules of families and records are made of. *)

module type CHOICES = sig
  type t

  val of_int : int -> t
  (** @raise Invalid_argument if only some values are safe, and this is none of them. *)

  val to_int : t -> int
  (** @raise Failure if it does not fit. *)

  val of_int64 : int64 -> t
  val to_int64 : t -> int64
  val equal : t -> t -> bool
  val pp : Format.formatter -> t -> unit
end

module type FLAGS = sig
  include CHOICES

  val empty : t

  val ( + ) : t -> t -> t
  (** The union. *)

  val ( - ) : t -> t -> t
  (** The first without the second. *)

  val inter : t -> t -> t

  val mem : t -> t -> bool
  (** [mem flag flags] is whether [flags] has all the bits of [flag]. *)
end

type rest

module Family (Kind : Libc_safe__runtime_.KIND) = struct
  include Libc_safe__runtime_.Family (Kind)

  let rec weight n = if n = 0L then 0 else succ (weight (Int64.logand n (Int64.pred n)))

  (* A member of several bits stands for them before those of one do. *)
  let names n =
    let take (found, rest) (name, m) = if m <> 0L && without m rest = 0L then ((m, name) :: found, without rest m) else (found, rest) in
    let heaviest_first = List.stable_sort (fun (_, a) (_, b) -> compare (weight b) (weight a)) (List.rev !members) in
    let found, rest = List.fold_left take ([], n) heaviest_first in
    List.map snd (List.sort compare found) @ if rest = 0L then [] else [ Printf.sprintf "0x%Lx" rest ]

  let pp formatter t =
    Format.pp_print_string formatter
      (match (name_of (to_int64 t), to_int64 t) with
      | Some name, _ -> name
      | None, n when not Kind.is_flags -> Int64.to_string n
      | None, 0L -> "empty"
      | None, n -> String.concat " + " (names n))
end

let default value = function Some given -> given | None -> value

(* Printers, in OCaml's notation. *)

let int = Format.pp_print_int
let int64 formatter n = Format.fprintf formatter "%LdL" n
let bool = Format.pp_print_bool
let float = Format.pp_print_float
let string formatter text = Format.fprintf formatter "%S" text
let fd formatter (fd : Unix.file_descr) = Format.fprintf formatter "<fd %d>" (Obj.magic fd : int)
let errno formatter error = Format.fprintf formatter "<%s>" (Unix.error_message error)
let abstract name formatter _ = Format.fprintf formatter "<%s>" name

let option pp formatter = function
  | None -> Format.pp_print_string formatter "None"
  | Some v -> Format.fprintf formatter "Some %a" pp v

let elements pp = Format.pp_print_list ~pp_sep:(fun formatter () -> Format.fprintf formatter ";@ ") pp
let list pp formatter list = Format.fprintf formatter "@[<1>[%a]@]" (elements pp) list
let array pp formatter array = Format.fprintf formatter "@[<2>[|%a|]@]" (elements pp) (Array.to_list array)
let pair pp formatter (a, b) = Format.fprintf formatter "@[<1>(%a,@ %a)@]" pp a pp b
let field name pp v formatter = Format.fprintf formatter "@[<2>%s =@ %a@]" name pp v
let record formatter fields = Format.fprintf formatter "@[<hv 2>{ %a }@]" (elements (fun formatter print -> print formatter)) fields
