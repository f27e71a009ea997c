(* Watches a temporary folder with inotify, while a file in it comes and goes. *)

open Libc_safe

let print_event (event : Inotify_event.t) =
  Printf.printf "%s %s\n" (if In.mem In.create event.mask then "created" else "deleted") event.name

let () =
  let folder = mkdtemp (Filename.concat (Filename.get_temp_dir_name ()) "watchXXXXXX") in
  Fun.protect ~finally:(fun () -> rmdir folder) @@ fun () ->
  let inotify = inotify_init1 In_init.cloexec in
  let watch = inotify_add_watch inotify folder In.(create + delete) in
  let file = Filename.concat folder "notes.txt" in
  close (creat file 0o644);
  unlink file;
  List.iter print_event (Inotify_event.read inotify);
  inotify_rm_watch inotify watch;
  close inotify
