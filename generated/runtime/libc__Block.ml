[@@@warning "-3-32-33-34-39-60-66-69"]

(* The representation of pointers and blocks. ocrab.h and block.h mirror these records, and
   ownership.c keeps blocks alive. *)

(* A field that only C reads. *)
type hidden

(* C gives these records the tag of objects and one identity, so that polymorphic comparison and
   hashing find them all equal and look no further.

   A window is a block with bounds of its own and another's memory, such as an array field. *)
type t = {
  kept : hidden;  (* the table of targets.c, or () *)
  identity : int;
  start_low : int;
  start_high : int;
  size : int;
  memory : hidden;  (* a custom block that frees the bytes, a Bigarray, or () in a window *)
  whole : hidden;  (* the block that stands for this one in all but its bounds, or () *)
  state : hidden;
  (* [low - bias] is an offset plus [min_int], so one signed comparison tests both ends. Each limit
     is the first such number at which that many bytes do not fit. *)
  bias : int;
  limit1 : int;
  limit2 : int;
  limit4 : int;
  limit8 : int;
}

(* An [int] lacks a bit, so [high] has the address's top two and [low] all but the top one. *)
type raw = { high : int; low : int; block : t }

(* Every generated library has a copy of this runtime, and a structural type is the same in all. *)
type 'a pointer = < ocrab2_pointer : 'a >

external raw : 'a pointer -> raw = "%identity"
external typed : raw -> 'a pointer = "%identity"

(* The first value that any copy of the runtime has given this name. *)
external shared : string -> 'a -> 'a = "ocrab2_shared"

external unowned : int -> t = "ocrab2_unowned"

(* The block of C's memory, and that of NULL and its like. *)
let foreign = shared "ocrab2.foreign" (unowned max_int)
let nowhere = shared "ocrab2.nowhere" (unowned 0)

(* The state of ownership.c. *)
let _ = shared "ocrab2.retained" (unowned 0)
let _ = shared "ocrab2.held" (unowned 0)
let _ = shared "ocrab2.stamps" (ref 0)

let[@inline] address p =
  Nativeint.(
    logor (shift_left (of_int (raw p).high) (Sys.word_size - 2)) (logand (of_int (raw p).low) max_int))

let[@inline] at block address =
  let high = Nativeint.(to_int (shift_right_logical address (Sys.word_size - 2))) in
  typed { high; low = Nativeint.to_int address; block }

(* No system maps its first or last page, where NULL, MAP_FAILED and their kind lie. *)
let[@inline] of_address (address : nativeint) =
  at (if address >= -4096n && address < 4096n then nowhere else foreign) address

let[@inline] block_of p = (raw p).block
let[@inline] offset p = (raw p).low - (raw p).block.start_low
