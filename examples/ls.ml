(* A small `ls -l`: the mode, link count, size and name of each entry of a folder. *)

open Libc

let describe_mode mode =
  let format = mode land s_ifmt in
  let kind = if format = s_ifdir then "d" else if format = s_iflnk then "l" else "-" in
  kind ^ String.mapi (fun i letter -> if mode land (0o400 lsr i) <> 0 then letter else '-') "rwxrwxrwx"

(* [readdir] reuses its memory, so each name is copied before the next call. *)
let rec names folder found =
  let entry = Checked.readdir folder in
  if Ptr.is_null entry then List.sort compare found
  else names folder (Ptr.to_string (Dirent.d_name entry) :: found)

let () =
  let path = if Array.length Sys.argv > 1 then Sys.argv.(1) else "." in
  let fd = Checked.openat at_fdcwd (Ptr.of_string path) (o_rdonly lor o_directory lor o_cloexec) [] in
  let folder = Checked.fdopendir fd and st = Stat.make () in
  let show name =
    ignore (Checked.fstatat fd (Ptr.of_string name) st at_symlink_nofollow);
    Printf.printf "%s %2Lu %8Ld %s\n" (describe_mode (Stat.st_mode st)) (Stat.st_nlink st) (Stat.st_size st) name
  in
  names folder [] |> List.filter (fun name -> name.[0] <> '.') |> List.iter show;
  ignore (Checked.closedir folder)
