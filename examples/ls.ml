(* A small `ls -l`: the mode, link count, size and name of each entry of a folder. *)

open Libc_safe

let describe_mode st =
  let kind = Stat.kind st in
  let letter = if kind = Dt.dir then "d" else if kind = Dt.lnk then "l" else "-" in
  letter ^ String.mapi (fun i letter -> if Stat.permissions st land (0o400 lsr i) <> 0 then letter else '-') "rwxrwxrwx"

let rec names folder found =
  match readdir folder with
  | None -> List.sort compare found
  | Some { d_name; _ } -> names folder (if d_name.[0] = '.' then found else d_name :: found)

let () =
  let folder = opendir (if Array.length Sys.argv > 1 then Sys.argv.(1) else ".") in
  let show name =
    let st = fstatat (dirfd folder) name At.symlink_nofollow in
    Printf.printf "%s %2d %8Ld %s\n" (describe_mode st) st.st_nlink st.st_size name
  in
  List.iter show (names folder []);
  closedir folder
