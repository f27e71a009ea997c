(* Dropped blocks are freed before memory runs out. *)

open Libc
open Check

let megabytes n = n lsl 20

let () =
  test "16 MB blocks come and go in 100 MB of address space" @@ fun () ->
  let pages = Scanf.bscanf (Scanf.Scanning.open_in "/proc/self/statm") "%d" Fun.id in
  let bytes = Rlim_t.of_int64 Int64.(add (mul (of_int pages) 4096L) (of_int (megabytes 100))) in
  let limit = Rlimit.make () and cell = Ptr.cell () in
  Rlimit.set_rlim_cur limit bytes;
  Rlimit.set_rlim_max limit bytes;
  ignore (Checked.setrlimit rlimit_as limit);
  for _ = 1 to 30 do
    Ptr.set_char (Ptr.alloc (megabytes 16)) 0 'x'
  done;
  for _ = 1 to 30 do
    Ptr.set cell (Ptr.alloc (megabytes 16))
  done
