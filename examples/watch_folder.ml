(* Watches a temporary folder with inotify, while a file in it comes and goes. *)

open Libc

(* One read gives several events. Each is followed by its name, padded with NULs. *)
let rec print_events next length =
  if length > 0 then begin
    let event = Ptr.cast next in
    let action = if Inotify_event.mask event land in_create <> 0 then "created" else "deleted" in
    let name = if Inotify_event.len event = 0 then "" else Ptr.to_string (Ptr.add next Inotify_event.sizeof) in
    Printf.printf "%s %s\n" action name;
    let size = Inotify_event.sizeof + Inotify_event.len event in
    print_events (Ptr.add next size) (length - size)
  end

let () =
  let folder = Checked.mkdtemp (Ptr.of_string (Filename.concat (Filename.get_temp_dir_name ()) "watchXXXXXX")) in
  Fun.protect ~finally:(fun () -> ignore (rmdir folder)) @@ fun () ->
  let inotify = Checked.inotify_init1 in_cloexec in
  ignore (Checked.inotify_add_watch inotify folder (in_create lor in_delete));
  let file = Filename.concat (Ptr.to_string folder) "notes.txt" in
  close_out (open_out file);
  Sys.remove file;
  let buffer = Ptr.alloc 4096 in
  print_events buffer (Checked.read inotify buffer 4096)
