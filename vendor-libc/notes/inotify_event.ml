type t = { wd : int; mask : In.t; cookie : int32; name : string }

(* An event is four words, the last of which counts the bytes of the name and of the NULs after it. *)
let read fd =
  let buffer = Bytes.create 4096 in
  let events = Bytes.sub_string buffer 0 (read fd buffer 0 (Bytes.length buffer)) in
  let rec from at =
    if at = String.length events then []
    else
      let word index = String.get_int32_ne events (at + (4 * index)) in
      let padded = String.sub events (at + 16) (Int32.to_int (word 3)) in
      let mask = In.of_int64 (Int64.logand (Int64.of_int32 (word 1)) 0xffff_ffffL) in
      let name = List.hd (String.split_on_char '\000' padded) in
      { wd = Int32.to_int (word 0); mask; cookie = word 2; name } :: from (at + 16 + String.length padded)
  in
  from 0

let pp formatter { wd; mask; cookie; name } =
  Format.fprintf formatter "@[<hv 2>{ wd = %d;@ mask = %a;@ cookie = %ldl;@ name = %S }@]" wd In.pp mask cookie name
