(* Data goes through zlib and back: at once, and as a stream whose allocator is a closure. *)

open Zlib

let text = String.concat " " (List.init 5000 (fun i -> string_of_int (i mod 97)))
let length = String.length text

let compressed, compressed_length =
  let room = compressbound (Int64.of_int length) and used = ULongf.make () in
  let buffer = Libc.Ptr.alloc (Int64.to_int room) in
  ULongf.set used room;
  assert (compress buffer used (Libc.Ptr.of_data text) (Int64.of_int length) = z_ok);
  (buffer, Int64.to_int (ULongf.get used))

let () = assert (compressed_length < length / 10)

let () =
  let stream = Z_stream.make () and blocks = ref 0 and result = Buffer.create length in
  let allocate _ count size = incr blocks; Libc.calloc count size in
  let release _ block = decr blocks; Libc.free block in
  Z_stream.set_zalloc stream (Fn.of_closure allocate);
  Z_stream.set_zfree stream (Fn.of_closure release);
  Z_stream.set_next_in stream (Ptr.of_data (Ptr.read_string compressed compressed_length));
  Z_stream.set_avail_in stream compressed_length;
  assert (inflateinit_ stream (zlibversion ()) Z_stream.sizeof = z_ok);
  let rec pump () =
    Z_stream.set_next_out stream (Ptr.alloc 1000);
    Z_stream.set_avail_out stream 1000;
    Gc.compact ();
    let status = inflate stream z_no_flush and count = 1000 - Z_stream.avail_out stream in
    Buffer.add_string result (Ptr.read_string (Ptr.add (Z_stream.next_out stream) (-count)) count);
    if status = z_ok then pump () else assert (status = z_stream_end)
  in
  pump ();
  assert (!blocks > 0);
  assert (inflateend stream = z_ok && !blocks = 0);
  assert (Buffer.contents result = text)

(* The libraries share their exceptions too. *)
let () =
  match Checked.gzopen (Ptr.of_string "/no/such/file") (Ptr.of_string "r") with
  | _ -> assert false
  | exception Libc.Libc_error (errno, "gzopen") -> assert (errno = Libc.enoent)
