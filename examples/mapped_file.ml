(* Turns a file to upper case in place, through a Bigarray over its mapping. *)

open Libc

(* The Bigarray is C's memory: it must not be used after [use] returns. *)
let with_mapped_file path use =
  let fd = Checked.open_ (Ptr.of_string path) (o_rdwr lor o_cloexec) [] in
  Fun.protect ~finally:(fun () -> ignore (close fd)) @@ fun () ->
  let st = Stat.make () in
  ignore (Checked.fstat fd st);
  match Off_t.to_int (Stat.st_size st) with
  | 0 -> use Bigarray.(Array1.create char c_layout 0) (* mmap refuses an empty range *)
  | size ->
      let memory = Checked.mmap Ptr.null size (prot_read lor prot_write) map_shared fd 0L in
      Fun.protect ~finally:(fun () -> ignore (munmap memory size)) @@ fun () ->
      use (Ptr.to_bigarray memory size)

let () =
  with_mapped_file Sys.argv.(1) @@ fun bytes ->
  for i = 0 to Bigarray.Array1.dim bytes - 1 do
    bytes.{i} <- Char.uppercase_ascii bytes.{i}
  done
