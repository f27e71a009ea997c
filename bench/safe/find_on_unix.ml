(* examples/find.ml as Unix allows it: readdir gives no type, so each entry costs an lstat. *)

let rec walk path =
  let folder = Unix.opendir path in
  let rec list () =
    match Unix.readdir folder with
    | exception End_of_file -> Unix.closedir folder
    | "." | ".." -> list ()
    | name ->
        let inner = Filename.concat path name in
        print_string (inner ^ "\n");
        if (Unix.LargeFile.lstat inner).st_kind = S_DIR then walk inner;
        list ()
  in
  list ()

let () = walk Sys.argv.(1)
