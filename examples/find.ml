(* A small `find FOLDER [PATTERN]`: the paths under a folder, or those whose names match. It follows no link. *)

open Libc_safe

let root, matches =
  match Sys.argv with
  | [| _; root |] -> (root, fun _ -> true)
  | [| _; root; pattern |] -> (root, fun name -> fnmatch pattern name Fnm.empty)
  | _ ->
      prerr_endline "usage: find FOLDER [PATTERN]";
      exit 2

let status = ref 0

(* Most file systems give an entry's type, which saves a call for each file. *)
let kind folder (entry : Dirent.t) =
  if entry.d_type <> Dt.unknown then entry.d_type else Stat.kind (fstatat folder entry.d_name At.symlink_nofollow)

(* Each folder is opened from its parent, so paths may be of any length. *)
let rec walk parent name path =
  try
    let folder = fdopendir (openat parent name O.(rdonly + directory + nofollow + cloexec) 0) in
    Fun.protect ~finally:(fun () -> closedir folder) (fun () -> list folder path)
  with Unix.Unix_error (error, _, _) ->
    Printf.eprintf "find: %s: %s\n" path (Unix.error_message error);
    status := 1

and list folder path =
  match readdir folder with
  | None -> ()
  | Some { d_name = "." | ".."; _ } -> list folder path
  | Some entry ->
      let inner = Filename.concat path entry.d_name and fd = dirfd folder in
      if matches entry.d_name then print_string (inner ^ "\n");
      if kind fd entry = Dt.dir then walk fd entry.d_name inner;
      list folder path

let () =
  walk at_fdcwd root root;
  exit !status
