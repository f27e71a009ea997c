(* Checked raises on every failure, and on no success. *)

open Libc
open Check

let has_errno name = raises (function Libc_error (errno, own) -> errno <> 0 && own = name | _ -> false)

let with_stream path mode body =
  let stream = Checked.fopen (c path) (c mode) in
  setbuf stream Ptr.null;
  Fun.protect ~finally:(fun () -> ignore (fclose stream)) (fun () -> body stream)

let count = Size_t.to_int

let () =
  test "a short count" @@ fun () ->
  with_stream "/dev/full" "w" (fun full -> fails_with enospc "fwrite" (fun () -> Checked.fwrite (c "text") (size 2) (size 2) full));
  with_stream "/" "r" (fun folder -> fails_with eisdir "fread" (fun () -> Checked.fread (Ptr.alloc 4) (size 1) (size 4) folder));
  with_stream "/dev/null" "r" (fun empty -> equal_int 0 (count (Checked.fread (Ptr.alloc 4) (size 1) (size 4) empty)))

let () =
  test "a descriptor that is no terminal is an answer" @@ fun () ->
  fails_with ebadf "isatty" (fun () -> Checked.isatty (int (-1)));
  equal_int 0 (C_int.to_int (Checked.isatty (fst (pipe ()))))

let () =
  test "a result of 1" @@ fun () ->
  let entry = Mntent.make () in
  Mntent.[ set_mnt_fsname; set_mnt_dir; set_mnt_type; set_mnt_opts ] |> List.iter (fun set -> set entry (c "none"));
  with_stream "/dev/full" "w" (fun full -> has_errno "addmntent" (fun () -> Checked.addmntent full entry))

let () =
  test "failures that may set no errno" @@ fun () ->
  has_errno "dlopen" (fun () -> Checked.dlopen (c "/no/such/library.so") rtld_lazy);
  fails_with enoent "dlsym" (fun () -> Checked.dlsym Ptr.null (c "no_such_symbol"));
  fails_with enoent "dladdr" (fun () -> Checked.dladdr (Ptr.of_address 8n) (Dl_info.make ()));
  fails_with einval "strptime" (fun () -> Checked.strptime (c "May") (c "%d") (Tm.make ()));
  with_stream "/dev/null" "w" (fun f -> fails_with einval "setvbuf" (fun () -> Checked.setvbuf f Ptr.null (int 99) (size 0)));
  has_errno "getgrouplist" (fun () -> Checked.getgrouplist (c "root") (Gid_t.of_int 0) (Gid_t.make ()) (C_int.make ()));
  has_errno "setlocale" (fun () -> Checked.setlocale (int 9999) (c "C"));
  equal_int 0 (snd (With_errno.strptime (c "May") (c "%d") (Tm.make ())))

let () =
  test "an empty text is no failure" @@ fun () ->
  let format room text = count (Checked.strftime (Ptr.alloc 8) (size room) (c text) (Tm.make ())) in
  fails_with erange "strftime" (fun () -> format 3 "%Y");
  equal_int 4 (format 8 "%Y");
  equal_int 0 (format 8 "")

let () =
  test "codes that are no errno" @@ fun () ->
  let code number name = raises_exactly (Code_error (C_int.to_int number, name)) in
  code glob_nomatch "glob" (fun () -> Checked.glob (c "/no/such/*") (int 0) Fn.null (Glob_t.make ()));
  code reg_ebrack "regcomp" (fun () -> Checked.regcomp (Regex_t.make ()) (c "[a-z") reg_extended);
  assert (Checked.fnmatch (c "*.ml") (c "a.c") (int 0) = fnm_nomatch);
  equal_string "Code_error (3, \"glob\")" (Printexc.to_string (Code_error (3, "glob")))

let () =
  test "numbers" @@ fun () ->
  let rest = Ptr.cell () in
  fails_with einval "strtol" (fun () -> Checked.strtol (c " none") Ptr.null (int 10));
  fails_with einval "strtod" (fun () -> Checked.strtod (c "") rest);
  fails_with erange "strtod" (fun () -> Checked.strtod (c "1e999") Ptr.null);
  fails_with erange "strtod" (fun () -> Checked.strtod (c "1e-999") Ptr.null);
  assert (Checked.strtod (c "4e-320") Ptr.null = 4e-320);
  equal_int64 0L (Checked.strtol (c "0 apples") rest (int 10));
  equal_string " apples" (Ptr.to_string (Ptr.get rest))

let () =
  test "the last second of 1969" @@ fun () ->
  ignore (Checked.setenv (c "TZ") (c "XYZ0") (int 1));
  let time = Tm.make () in
  Tm.set_tm_year time (int 70);
  Tm.set_tm_mday time (int 1);
  Tm.set_tm_sec time (int (-1));
  equal_int64 (-1L) (Checked.mktime time)

let () =
  test "no such entry" @@ fun () ->
  assert (Ptr.is_null (Checked.getservbyname (c "no-such-service") Ptr.null));
  assert (Ptr.is_null (Checked.getpwnam (c "no-such-user")))

let () =
  test "C may not free the GC's memory" @@ fun () ->
  is_invalid (fun () -> freeaddrinfo (Addrinfo.make ()));
  is_invalid (fun () -> freeifaddrs (Ifaddrs.make ()));
  is_invalid (fun () -> malloc_usable_size (Ptr.alloc 16));
  with_stream "/etc/passwd" "r" @@ fun stream ->
  let line = Ptr.cell () and room = Size_t.make () in
  Ptr.set line (Ptr.alloc 2);
  Size_t.set room (size 2);
  is_invalid (fun () -> getline line room stream);
  Ptr.set line Ptr.null;
  for _ = 1 to 2 do
    let length = Ssize_t.to_int (Checked.getline line room stream) in
    equal_int length (String.length (Ptr.to_string (Ptr.get line)))
  done;
  free (Ptr.get line)

let () =
  test "a pipe keeps the pages that it was lent" @@ fun () ->
  let reader, writer = pipe () in
  let is_alive =
    apart (fun () ->
        let vector = Iovec.make () and text = Ptr.of_data (String.make 200 'x') in
        Iovec.set_iov_base vector text;
        Iovec.set_iov_len vector (size 200);
        match Checked.vmsplice writer vector (size 1) (C_uint.of_int 0) with
        | _ -> Some (watch text)
        | exception Libc_error (errno, _) when errno = C_int.to_int enosys -> None)
  in
  match is_alive with
  | None -> print_endline "skipped: no vmsplice"
  | Some is_alive ->
      assert (is_alive ());
      equal_string (String.make 200 'x') (take reader 200)

let () =
  test "only a send without a copy keeps its buffer" @@ fun () ->
  let ends = C_int.make_array 2 in
  ignore (Checked.socketpair af_unix sock_stream (int 0) ends);
  let survives send flags =
    let sent () =
      let text = c "text" in
      equal_int 4 (Ssize_t.to_int (send (C_int.get ends) text (size 4) flags));
      watch text
    in
    apart sent ()
  in
  [ Checked.send; Nonblocking.send ]
  |> List.iter (fun send -> assert (survives send msg_zerocopy && not (survives send (int 0))))

let () =
  test "a flag has the sign of its field" @@ fun () ->
  let event = Epoll_event.make () in
  Epoll_event.set_events event (epollin ||| epollet);
  assert (C_int.logand (Epoll_event.events event) epollet = epollet)
