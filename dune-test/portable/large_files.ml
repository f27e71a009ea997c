(* The plain names hold a size past 4 GiB and a time past 2038, on 32 bits too. *)

open Libc

let five_gib = 0x1_4000_0000L
let in_2042 = 2_272_147_200L

let () =
  let name = Filename.temp_file "large" "" in
  Fun.protect ~finally:(fun () -> Sys.remove name) @@ fun () ->
  let path = Ptr.of_string name and st = Stat.make () and byte = Ptr.alloc 1 and one = Size_t.of_int 1 in
  (* The file is sparse. *)
  ignore (Checked.truncate_ path five_gib);
  let fd = Checked.open_ path o_rdwr [] in
  ignore (Checked.pwrite fd (Ptr.of_string "x") one five_gib);
  assert (Checked.lseek fd (-1L) seek_end = five_gib);
  ignore (Checked.read fd byte one);
  assert (Ptr.read_string byte 1 = "x");
  ignore (Checked.close fd);

  let times = Timespec.make_array 2 in
  Timespec.set_tv_sec times (Int64.pred in_2042);
  Timespec.set_tv_sec (Timespec.nth times 1) in_2042;
  ignore (Checked.utimensat at_fdcwd path times (C_int.of_int 0));
  ignore (Checked.stat path st);
  assert (Stat.st_size st = Int64.succ five_gib);
  assert (Stat.st_atime st = Int64.pred in_2042 && Stat.st_mtime st = in_2042);

  (* The shell's tools are the witness, as OCaml's own Unix may have 32-bit times. *)
  let year = Filename.quote_command "date" [ "-u"; "-r"; name; "+%Y" ] and size = "wc -c <" ^ Filename.quote name in
  assert (Sys.command (Printf.sprintf "test $(%s) = 2042 && test $(%s) = 5368709121" year size) = 0)
