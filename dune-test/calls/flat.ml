(* What is not allocated, and what is freed. *)

open Libc
open Check

let peak_kib () =
  let usage = Rusage.make () in
  ignore (Checked.getrusage rusage_self usage);
  Int64.to_int (Rusage.ru_maxrss usage)

let stays_flat name rounds body =
  test name @@ fun () ->
  let repeat count = for _ = 1 to count do body () done in
  repeat (rounds / 10);
  let before = peak_kib () in
  repeat rounds;
  let growth = peak_kib () - before in
  if growth > 32_768 then Printf.ksprintf failwith "memory grew by %d KiB" growth

let () = stays_flat "ten million structs" 10_000_000 (fun () -> ignore (Stat.make ()))
let () = stays_flat "large buffers" 5_000 (fun () -> Ptr.fill (Ptr.alloc 262_144) 262_144 'x')

let () =
  let v = Iovec.make () in
  stays_flat "one field, set again and again" 1_000_000 (fun () -> Iovec.set_iov_base v (Ptr.alloc 100))

let () =
  test "fields and Nonblocking calls allocate nothing" @@ fun () ->
  let entry = Pollfd.make () and buffer = Ptr.alloc 1 in
  let zero = Checked.open_ (c "/dev/zero") o_rdonly [] and one = size 1 in
  let before = Gc.minor_words () in
  for _ = 1 to 1000 do
    Pollfd.set_events entry (Pollfd.events entry + 1);
    ignore (Nonblocking.read zero buffer one)
  done;
  if Sys.word_size = 64 then assert (Gc.minor_words () -. before < 100.)
