(* What the programs of this folder share. *)

open Libc
include Portable_check

let pipe () =
  let ends = C_int.make_array 2 in
  ignore (Checked.pipe ends);
  (C_int.get ends, C_int.get (C_int.nth ends 1))

let put fd text = ignore (Checked.write fd (Ptr.of_data text) (size (String.length text)))

let take fd count =
  let buffer = Ptr.alloc count in
  Ptr.read_string buffer (Ssize_t.to_int (Checked.read fd buffer (size count)))

let with_file body =
  let path = Filename.temp_file "calls" "" in
  Fun.protect ~finally:(fun () -> Sys.remove path) (fun () -> body path)

let pause_ms count = ignore (poll Ptr.null (Nfds_t.of_int 0) (int count))
