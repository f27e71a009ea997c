(* The calls of Libc_safe that have a goal. *)

open Twins
open Libc_safe

module C = struct
  external clock_gettime : int -> unit = "bench_clock_gettime"
  external read : Unix.file_descr -> int -> int -> unit = "bench_read"
  external writev : Unix.file_descr -> (bigstring * int * int) array -> int = "bench_writev"
end

let as_unix name = twin ~goal:1.05 "Unix" name
let bigstring size = Bigarray.(Array1.init char c_layout) size (fun _ -> 'x')

let () =
  as_unix "stat" (fun () -> stat "file") (fun () -> Unix.stat "file");
  as_unix "openat + close"
    (fun () -> close (openat at_fdcwd "file" O.rdonly 0))
    (fun () -> Unix.close (Unix.openfile "file" [ O_RDONLY ] 0));
  as_unix "read, 1 B" (fun () -> read zero bytes 0 1) (fun () -> Unix.read zero bytes 0 1);
  let ours = getsockname datagrams and theirs = Unix.getsockname datagrams in
  as_unix "sendto + recvfrom"
    (fun () -> recvfrom datagrams bytes 0 (sendto datagrams bytes 0 64 Msg.empty ours) Msg.empty)
    (fun () -> Unix.recvfrom datagrams bytes 0 (Unix.sendto datagrams bytes 0 64 [] theirs) []);
  let large = bigstring 65536 and in_c = [ ("C", Some 1.15, C.read zero 65536) ] in
  Measure.against "Bigstring.read, 64 KiB" (repeat (fun () -> Bigstring.read zero large 0 65536)) in_c;
  Measure.against "Nonblocking.read, 64 KiB" (repeat (fun () -> Nonblocking.read zero bytes 0 65536)) in_c;
  let vectors = Array.init 64 (fun _ -> (bigstring 64, 0, 64)) in
  twin ~goal:1.5 "a stub by hand" "Bigstring.writev, 64 buffers" (fun () -> Bigstring.writev zero vectors) (fun () -> C.writev zero vectors);
  Measure.against "clock_gettime"
    (fun count -> for _ = 1 to count do ignore (Sys.opaque_identity (clock_gettime Clock.monotonic)) done)
    [ ("C", Some 1.2, C.clock_gettime) ]
