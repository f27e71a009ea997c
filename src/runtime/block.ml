(* The representation of pointers, and what keeps blocks alive. ocrab.h mirrors these records. *)

module Offsets = Map.Make (Int)

(* An address, split as in a pointer, and a size. *)
module Ranges = Map.Make (struct
  type t = int * int * int

  let compare ((high, low, size) : t) (high', low', size') =
    if high <> high' then Int.compare high high'
    else if low <> low' then Int.compare low low'
    else Int.compare size size'
end)

(* A custom block that frees the memory, or a Bigarray. *)
type memory

(* C gives these records the tag of objects and one identity, so that polymorphic comparison and
   hashing find them all equal and look no further. *)
type t = {
  mutable kept : kept;
  identity : int;
  start_low : int;
  start_high : int;
  size : int;
  memory : memory;
  (* [low - bias] is an offset plus [min_int], so one signed comparison tests both ends. Each limit
     is the first such number at which that many bytes do not fit. *)
  bias : int;
  limit1 : int;
  limit2 : int;
  limit4 : int;
  limit8 : int;
}

and kept =
  | Nothing
  | Kept of {
      slots : t Offsets.t;  (* by the place of the pointer; negative for what is lent to a place *)
      targets : (t * int) Ranges.t;  (* by address, each with the number of reasons to keep it *)
    }

(* An [int] lacks a bit, so [high] has the address's top two and [low] all but the top one. *)
type raw = { high : int; low : int; block : t }

(* Every generated library has a copy of this runtime, and a structural type is the same in all. *)
type 'a pointer = < ocrab_pointer : 'a >

external raw : 'a pointer -> raw = "%identity"
external typed : raw -> 'a pointer = "%identity"

(* The first value that any copy of the runtime has given this name. *)
external shared : string -> 'a -> 'a = "ocrab_shared"

external unowned : int -> t = "ocrab_unowned"
external allocate : int -> int -> t = "ocrab_allocate"
external holds : t -> 'a pointer -> bool = "ocrab_holds" [@@noalloc]

(* The block of C's memory, that of NULL and its like, and the owner of what is retained. *)
let foreign = shared "ocrab.foreign" (unowned max_int)
let nowhere = shared "ocrab.nowhere" (unowned 0)
let root = shared "ocrab.root" (unowned 0)
let[@inline] is_owned block = block != foreign && block != nowhere

let[@inline] address p =
  Nativeint.(
    logor (shift_left (of_int (raw p).high) (Sys.word_size - 2)) (logand (of_int (raw p).low) max_int))

let[@inline] at block address =
  let high = Nativeint.(to_int (shift_right_logical address (Sys.word_size - 2))) in
  typed { high; low = Nativeint.to_int address; block }

(* No system maps its first or last page, where NULL, MAP_FAILED and their kind lie. *)
let[@inline] of_address (address : nativeint) =
  at (if address >= -4096n && address < 4096n then nowhere else foreign) address

let[@inline] start block = typed { high = block.start_high; low = block.start_low; block }
let[@inline] block_of p = (raw p).block
let[@inline] in_block block p = typed { (raw p) with block }
let[@inline] offset p = (raw p).low - (raw p).block.start_low
let range block = (block.start_high, block.start_low, block.size)

let count change block targets =
  let recount known =
    let block, reasons = match known with Some known -> known | None -> (block, 0) in
    if reasons + change > 0 then Some (block, reasons + change) else None
  in
  Ranges.update (range block) recount targets

(* Domains may write different fields of one block at once. [kept] is the record's first field,
   which is all that an [Atomic.t] has. *)
let rec update owner change =
  let before = owner.kept in
  let slots, targets =
    match before with
    | Nothing -> change Offsets.empty Ranges.empty
    | Kept { slots; targets } -> change slots targets
  in
  let after = if Ranges.is_empty targets then Nothing else Kept { slots; targets } in
  if not (Atomic.compare_and_set (Obj.magic owner : kept Atomic.t) before after) then
    update owner change

let slot owner place =
  match owner.kept with
  | Nothing -> nowhere
  | Kept { slots; _ } -> ( try Offsets.find place slots with Not_found -> nowhere)

let store owner place target =
  let target = if is_owned target && target != owner then target else nowhere in
  if is_owned owner && slot owner place != target then
    update owner @@ fun slots targets ->
    let targets =
      match Offsets.find_opt place slots with
      | Some old -> count (-1) old targets
      | None -> targets
    in
    if target == nowhere then (Offsets.remove place slots, targets)
    else (Offsets.add place target slots, count 1 target targets)

let change_reasons change owner target =
  if is_owned target then update owner (fun slots targets -> (slots, count change target targets))

(* The block that [p] lies in, if that is [owner] or one that it keeps, or else [nowhere]. *)
let find owner p =
  if holds owner p then owner
  else
    match owner.kept with
    | Nothing -> nowhere
    | Kept { targets; _ } -> (
        let { high = high'; low = low'; _ } = raw p in
        let starts_before (high, low, _) = high < high' || (high = high' && low <= low') in
        match Ranges.find_last_opt starts_before targets with
        | Some (_, (block, _)) when holds block p -> block
        | _ -> nowhere)

(* The slots of [owner] among [size] places from [first]. *)
let slots_within owner first size =
  let rec take slots found =
    match slots () with
    | Seq.Cons (((place, _) as slot), rest) when place < first + size -> take rest (slot :: found)
    | _ -> found
  in
  match owner.kept with Nothing -> [] | Kept { slots; _ } -> take (Offsets.to_seq_from first slots) []

let () =
  Callback.register "ocrab.find" find;
  Callback.register "ocrab.store" store
