open Libc_safe
open Check
open Fixture

let () =
  test "inotify" @@ fun () ->
  closing (inotify_init1 In_init.nonblock) @@ fun fd ->
  let wd = inotify_add_watch fd "." In.(create + move) and long = String.make 255 'n' in
  fails_with EAGAIN (fun () -> Inotify_event.read fd);
  Unix.mkdir "a" 0o755;
  Sys.rename "a" long;
  inotify_rm_watch fd wd;
  let events = Inotify_event.read fd in
  let cookie = (List.nth events 1).cookie in
  holds "a rename has a cookie" (cookie <> 0l);
  equal_pp (Format.pp_print_list Inotify_event.pp)
    [
      { wd; mask = In.(create + isdir); cookie = 0l; name = "a" };
      { wd; mask = In.(moved_from + isdir); cookie; name = "a" };
      { wd; mask = In.(moved_to + isdir); cookie; name = long };
      { wd; mask = In.ignored; cookie = 0l; name = "" };
    ]
    events

let () =
  test "inotify_init" @@ fun () ->
  closing (inotify_init ()) (fun fd -> equal_string "anon_inode:inotify" (Unix.readlink (Printf.sprintf "/proc/self/fd/%d" (number fd))))

let () =
  test "bytes that are no events" @@ fun () ->
  with_file (String.make 40 '\255') (fun fd -> is_invalid (fun () -> Inotify_event.read fd));
  with_file (String.make 40 '\000') (fun fd -> is_invalid (fun () -> Fanotify_event.read fd))

(* Every mark is on one inode of the test's own folder. *)
let marking ?(init = Fan_init.empty) mask path body =
  if_supported @@ fun () ->
  let fd = try fanotify_init Fan_init.(init + cloexec) O.rdonly with Unix.Unix_error (EINVAL, _, _) -> skip "the kernel lacks this kind of group" in
  closing fd @@ fun _ ->
  (try fanotify_mark fd Fan_mark.add mask at_fdcwd (Some path) with Unix.Unix_error ((ENODEV | EXDEV), _, _) -> skip "the file system has no id");
  body fd

let next fd = match Fanotify_event.read fd with [ event ] -> event | _ -> failwith "there is more than one event"

let () =
  test "fanotify with descriptors" @@ fun () ->
  write_file "file" "";
  marking Fan.close_write "file" @@ fun fd ->
  with_file "text" (fun file -> Unix.LargeFile.ftruncate file far);
  let event = next fd in
  equal_pp Fan.pp Fan.close_write event.mask;
  equal_int (Unix.getpid ()) event.pid;
  closing (Option.get event.fd) (fun file -> equal_string "text" (String.sub (take file) 0 4))

let () =
  test "fanotify with handles" @@ fun () ->
  write_file "old" "";
  marking ~init:Fan_init.(report_dfid_name_target + report_pidfd) Fan.rename "." @@ fun fd ->
  Sys.rename "old" "new";
  let handle path = fst (name_to_handle_at at_fdcwd path At_handle.empty) in
  match next fd with
  | { fd = None; info = [ Old_folder before; New_folder after; File file; Pidfd (Some pidfd) ]; _ } ->
      Unix.close pidfd;
      equal_strings [ "old"; "new" ] [ Option.get before.name; Option.get after.name ];
      holds "the handles are the files'" (before.handle = handle "." && file.handle = handle "new")
  | _ -> failwith "the event has other records"

let () =
  test "fanotify_respond" @@ fun () ->
  write_file "file" "";
  marking ~init:Fan_init.class_content Fan.open_perm "file" @@ fun fd ->
  let answer response =
    let child = Unix.open_process_in "cat file 2> /dev/null" in
    closing (Option.get (next fd).fd) (fun file -> fanotify_respond fd file response);
    Unix.close_process_in child
  in
  holds "it may open the file" (answer Fan_response.allow = WEXITED 0);
  holds "it may not" (answer Fan_response.deny = WEXITED 1)
