(* The safe layer holds a size past 4 GiB and a time past 2038, on 32 bits too. *)

open Libc_safe

let () =
  let path = Filename.temp_file "large" "" in
  Fun.protect ~finally:(fun () -> Sys.remove path) @@ fun () ->
  let in_2042 = { Timespec.tv_sec = 2_272_147_200L; tv_nsec = 7 } in
  truncate_ path 0x1_4000_0000L;
  utimensat at_fdcwd path (Some (in_2042, in_2042)) At.empty;
  let { Stat.st_size; st_mtime; _ } = stat path in
  assert (st_size = 0x1_4000_0000L && st_mtime = in_2042.tv_sec)
