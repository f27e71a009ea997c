(* Usage: gzip [-d] < INPUT > OUTPUT
   Compresses to gzip's format, or with -d decompresses, in constant memory. *)

open Zlib_safe

(* A window of 2^15 bytes, and gzip's header in place of zlib's. *)
let window_bits = 15 + 16
let source = Bytes.create 65536
let target = Bytes.create 65536
let refill () = input stdin source 0 (Bytes.length source)

(* Runs one stream to its end, from these bytes of [source] on. Gives those that it has left. *)
let rec pump step position length =
  let position, length = if length = 0 then (0, refill ()) else (position, length) in
  let flush = if length = 0 then Flush.finish else Flush.no_flush in
  let has_ended, unread, room = step source position length target 0 (Bytes.length target) flush in
  output stdout target 0 (Bytes.length target - room);
  if has_ended then (position + length - unread, unread)
  else if length = 0 && room > 0 then failwith "the input ends too soon"
  else pump step (position + length - unread) unread

let compress () =
  let stream = deflateinit2 6 window_bits in
  Fun.protect ~finally:(fun () -> deflateend stream) (fun () -> ignore (pump (deflate stream) 0 0))

(* A file may hold several streams, one after another. *)
let decompress () =
  let stream = inflateinit2 window_bits in
  let rec members position length =
    let position, length = pump (inflate stream) position length in
    let position, length = if length = 0 then (0, refill ()) else (position, length) in
    if length > 0 then (inflatereset stream; members position length)
  in
  Fun.protect ~finally:(fun () -> inflateend stream) (fun () -> members 0 0)

let () =
  set_binary_mode_in stdin true;
  set_binary_mode_out stdout true;
  try if Array.mem "-d" Sys.argv then decompress () else compress ()
  with Error { message; _ } | Failure message ->
    prerr_endline ("gzip: " ^ message);
    exit 1
