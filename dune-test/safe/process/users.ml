open Libc_safe
open Check
open Witness

let () =
  test "ids" @@ fun () ->
  as_root @@ fun () ->
  let check key get expected =
    let real, effective, saved = get () in
    equal_ints expected (status_ints key);
    equal_ints expected [ real; effective; saved; List.nth expected 3 ]
  in
  let gids = check "Gid" getresgid and uids = check "Uid" getresuid in
  or_skip [ EPERM; EINVAL ] (fun () -> setgid 1);
  gids [ 1; 1; 1; 1 ];
  setresgid 2 3 (-1);
  gids [ 2; 3; 1; 3 ];
  equal_ints [ 2; 3 ] [ getgid (); getegid () ];
  setregid 4 5;
  gids [ 4; 5; 5; 5 ];
  setegid 6;
  equal_int 6 (setfsgid 7);
  gids [ 4; 6; 5; 7 ];
  setresuid 65531 (-1) 65532;
  equal_int 0 (setfsuid 65533);
  uids [ 65531; 0; 65532; 65533 ];
  equal_ints [ 65531; 0 ] [ getuid (); geteuid () ];
  setreuid 0 (-1);
  seteuid 65531;
  equal_ints [ 0; 65531 ] [ Unix.getuid (); Unix.geteuid () ];
  seteuid 0;
  setuid 65533;
  uids [ 65533; 65533; 65533; 65533 ];
  fails_with EPERM (fun () -> setuid 0)

let () =
  test "groups" @@ fun () ->
  as_root @@ fun () ->
  [ []; [ 5 ]; List.init 256 succ; List.init 1000 succ ]
  |> List.iter (fun groups ->
         or_skip [ EPERM ] (fun () -> setgroups groups);
         equal_ints groups (status_ints "Groups");
         equal_ints groups (getgroups ()));
  let listed = List.sort_uniq compare (77 :: List.tl (List.map int_of_string (words (shell "id -G root")))) in
  let others = List.filter (( <> ) 0) in
  equal_ints listed (others (List.sort_uniq compare (getgrouplist "root" 77)));
  equal_ints [ 77 ] (getgrouplist "no such user" 77);
  initgroups "root" 77;
  equal_ints listed (others (status_ints "Groups"))

let user_line (user : Passwd.t) =
  Printf.sprintf "%s:%s:%d:%d:%s:%s:%s" user.pw_name user.pw_passwd user.pw_uid user.pw_gid user.pw_gecos user.pw_dir user.pw_shell

let group_line (group : Group.t) =
  Printf.sprintf "%s:%s:%d:%s" group.gr_name group.gr_passwd group.gr_gid (String.concat "," group.gr_mem)

(* Compares a database with its file, which other sources of names may follow. *)
let check_database path ~line ~rewind ~next ~close ~by_name ~by_id =
  let expected = lines (read_file path) in
  let rec rest () = match next () with Some entry -> let first = line entry in first :: rest () | None -> [] in
  equal_string (List.hd expected) (line (Option.get (next ())));
  rewind ();
  equal_strings expected (List.filteri (fun n _ -> n < List.length expected) (rest ()));
  close ();
  equal_string (List.hd expected) (line (Option.get (next ())));
  close ();
  expected
  |> List.iter (fun text -> equal_string text (line (Option.get (by_name (List.hd (String.split_on_char ':' text))))));
  equal_string (line (Option.get (by_name "root"))) (line (Option.get (by_id 0)));
  holds "there are no such entries" (by_name "no such name" = None && by_id 987_654_321 = None);
  is_invalid (fun () -> by_name "root\000")

let () =
  test "passwd" @@ fun () ->
  check_database "/etc/passwd" ~line:user_line ~rewind:setpwent ~next:getpwent ~close:endpwent ~by_name:getpwnam ~by_id:getpwuid

let () =
  test "group" @@ fun () ->
  check_database "/etc/group" ~line:group_line ~rewind:setgrent ~next:getgrent ~close:endgrent ~by_name:getgrnam ~by_id:getgrgid

let () =
  test "getlogin" @@ fun () ->
  in_child @@ fun () ->
  (* Where musl looks. *)
  Unix.putenv "LOGNAME" "someone";
  let expected = try Some (Unix.getlogin ()) with Unix.Unix_error _ -> None in
  equal (Option.value ~default:"nobody") expected (getlogin ())

let () =
  test "login records" @@ fun () ->
  in_child @@ fun () ->
  write_file "logins" "";
  (* From here on, the machine's own records are out of reach. *)
  or_skip [ EOPNOTSUPP ] (fun () -> utmpxname (Filename.concat (Sys.getcwd ()) "logins"));
  holds "the file is empty" (getutxent () = None);
  let record ut_id ut_line ut_user =
    Utmpx.make ~ut_type:Ut_type.user_process ~ut_pid:(Unix.getpid ()) ~ut_id ~ut_line ~ut_user ~ut_host:"localhost" ~tv_sec:86400L ~tv_usec:5 ()
  in
  let first = record "tty1" "tty1" "first" and second = record "ts/2" "pts/2" "second" in
  let finds expected find = equal_pp (Format.pp_print_option Utmpx.pp) expected (find ()) in
  List.iter pututxline [ first; second ];
  setutxent ();
  List.iter (fun expected -> finds expected getutxent) [ Some first; Some second; None ];
  setutxent ();
  finds (Some second) (fun () -> getutxline (Utmpx.make ~ut_line:"pts/2" ()));
  finds None (fun () -> getutxline (Utmpx.make ~ut_line:"tty1" ()));
  endutxent ();
  finds (Some first) (fun () -> getutxid (Utmpx.make ~ut_type:Ut_type.user_process ~ut_id:"tty1" ()));
  equal_int (2 * Libc.Utmpx.sizeof) (Unix.stat "logins").st_size
