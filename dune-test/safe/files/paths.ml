open Libc_safe
open Check
open Fixture

let sorted = List.sort compare
let told format path = shell (Printf.sprintf "stat -c '%s' %s" format path)
let exists path = match Unix.LargeFile.lstat path with _ -> true | exception Unix.Unix_error (ENOENT, _, _) -> false

let () =
  test "stat" @@ fun () ->
  with_file "" @@ fun fd ->
  Unix.LargeFile.ftruncate fd far;
  Unix.fchmod fd 0o4751;
  Unix.symlink "file" "link";
  ignore (shell "touch -a -d @1000.000000007 file; touch -m -d @2000.5 file");
  let agrees path (s : Stat.t) =
    equal_string (told "%d %i %f %h %u %g %s %o %b %.9X %.9Y %.9Z" path)
      (Printf.sprintf "%Lu %Lu %x %d %d %d %Ld %d %Ld %Ld.%09d %Ld.%09d %Ld.%09d" s.st_dev s.st_ino s.st_mode s.st_nlink s.st_uid s.st_gid
         s.st_size s.st_blksize s.st_blocks s.st_atime s.st_atime_nsec s.st_mtime s.st_mtime_nsec s.st_ctime s.st_ctime_nsec)
  in
  List.iter (agrees "file") [ stat "link"; fstat fd; fstatat at_fdcwd "link" At.empty ];
  List.iter (agrees "link") [ lstat "link"; fstatat at_fdcwd "link" At.symlink_nofollow ];
  equal_int 0o4751 (Stat.permissions (fstat fd));
  [ ("file", Dt.reg); ("link", Dt.lnk); (".", Dt.dir); ("/dev/null", Dt.chr) ]
  |> List.iter (fun (path, kind) -> equal_pp Dt.pp kind (Stat.kind (lstat path)));
  raises (( = ) (Unix.Unix_error (ENOTDIR, "stat", "file/x"))) (fun () -> stat "file/x")

let () =
  test "the numbers of a device" @@ fun () ->
  let null = (stat "/dev/null").st_rdev in
  equal_string (told "%t %T" "/dev/null") (Printf.sprintf "%x %x" (Dev.major null) (Dev.minor null));
  equal_int64 null (Dev.make ~major:1 ~minor:3)

let () =
  test "statx" @@ fun () ->
  write_file "file" "";
  Unix.LargeFile.truncate "file" far;
  let s = statx at_fdcwd "file" At.empty Statx_mask.basic_stats in
  holds "it has the size" (Statx_mask.mem Statx_mask.size s.stx_mask);
  equal_string (told "%d %i %f %h %s %.9Y" "file")
    (Printf.sprintf "%Lu %Lu %x %d %Ld %Ld.%09d" (Dev.make ~major:s.stx_dev_major ~minor:s.stx_dev_minor) s.stx_ino s.stx_mode s.stx_nlink
       s.stx_size s.stx_mtime.tv_sec s.stx_mtime.tv_nsec)

let () =
  test "file systems" @@ fun () ->
  with_file "" @@ fun fd ->
  let told format = shell ("stat -f -c '" ^ format ^ "' .") in
  [ statfs "."; fstatfs fd ]
  |> List.iter (fun (s : Statfs.t) ->
         equal_string (told "%t %s %l") (Printf.sprintf "%Lx %d %d" (Int64.logand s.f_type 0xffff_ffffL) s.f_bsize s.f_namelen));
  [ statvfs "."; fstatvfs fd ]
  |> List.iter (fun (s : Statvfs.t) ->
         equal_string (told "%S %b %l") (Printf.sprintf "%d %Lu %d" s.f_frsize s.f_blocks s.f_namemax);
         equal_bool false (St.mem St.rdonly s.f_flag));
  equal_pp Fs_type.pp Fs_type.proc_super_magic (Statfs.kind (statfs "/proc"));
  holds "both know the longest name" (List.for_all (( = ) (Some (Int64.of_string (told "%l")))) [ pathconf "." Pc.name_max; fpathconf fd Pc.name_max ]);
  holds "links may be of any length" (pathconf "." Pc.symlink_max = None);
  fails_with EINVAL (fun () -> pathconf "." (Pc.of_int 9999))

let () =
  [ ("access", access); ("eaccess", eaccess); ("euidaccess", euidaccess); ("faccessat", fun path mode -> faccessat at_fdcwd path mode At.eaccess) ]
  |> List.iter @@ fun (name, access) ->
     test name @@ fun () ->
     write_file "file" "";
     access "file" Access.(r_ok + w_ok);
     fails_with EACCES (fun () -> access "file" Access.x_ok);
     fails_with ENOENT (fun () -> access "absent" Access.f_ok)

let () =
  test "modes" @@ fun () ->
  with_file "" @@ fun fd ->
  [ ("640", fun () -> chmod "file" 0o640); ("1", fun () -> fchmod fd 1); ("2755", fun () -> fchmodat at_fdcwd "file" (s_isgid lor 0o755) At.empty) ]
  |> List.iter (fun (mode, change) ->
         change ();
         equal_string mode (told "%a" "file"));
  let before = Unix.umask 0o027 in
  equal_int 0o027 (umask 0o077);
  equal_int 0o077 (Unix.umask before)

let () =
  test "owners" @@ fun () ->
  if Unix.geteuid () <> 0 then skip "only root gives files away";
  with_file "" @@ fun fd ->
  Unix.symlink "file" "link";
  chown "link" 1 2;
  lchown "link" 3 4;
  equal_string "1 2\n3 4" (told "%u %g" "file link");
  fchown fd (-1) 5;
  fchownat at_fdcwd "link" 6 (-1) At.symlink_nofollow;
  equal_string "1 5\n6 4" (told "%u %g" "file link")

let () =
  test "times" @@ fun () ->
  with_file "" @@ fun fd ->
  Unix.symlink "file" "link";
  let are expected path = equal_string expected (told "%.9X %.9Y" path) in
  let micro tv_sec tv_usec : Timeval.t = { tv_sec; tv_usec } and nano tv_sec tv_nsec : Timespec.t = { tv_sec; tv_nsec } in
  utime "file" 1L 2L;
  are "1.000000000 2.000000000" "file";
  utimes "file" (Some (micro 3L 4, micro 5L 6));
  are "3.000004000 5.000006000" "file";
  futimes fd (Some (micro 7L 8, micro 9L 1));
  are "7.000008000 9.000001000" "file";
  futimens fd (Some (nano 0L utime_omit, nano 2L 3));
  are "7.000008000 2.000000003" "file";
  lutimes "link" (Some (micro 1L 1, micro 2L 2));
  are "1.000001000 2.000002000" "link";
  utimensat at_fdcwd "link" (Some (nano 3L 3, nano 4L 4)) At.symlink_nofollow;
  are "3.000000003 4.000000004" "link";
  futimens fd None;
  holds "it is now" (Float.abs ((Unix.stat "file").st_mtime -. Unix.time ()) < 600.)

let () =
  test "making and removing" @@ fun () ->
  with_folder "in" @@ fun folder ->
  mkdir "a" 0o700;
  mkdirat folder "a" 0o500;
  mkfifo "b" 0o600;
  mkfifoat folder "b" 0o400;
  mknod "c" (s_ififo lor 0o200) 0L;
  mknodat folder "c" (s_ifreg lor 0o100) 0L;
  equal_string "drwx------\ndr-x------\nprw-------\npr--------\np-w-------\n---x------" (told "%A" "a in/a b in/b c in/c");
  fails_with ENOTDIR (fun () -> rmdir "b");
  rmdir "a";
  unlink "b";
  remove "c";
  unlinkat folder "a" At.removedir;
  unlinkat folder "b" At.empty;
  equal_string "./in\n./in/c" (shell "find . -mindepth 1")

let () =
  test "links" @@ fun () ->
  with_folder "in" @@ fun folder ->
  write_file "file" "";
  link "file" "second";
  linkat at_fdcwd "file" folder "third" At.empty;
  List.iter (fun path -> equal_int64 (inode "file") (inode path)) [ "second"; "in/third" ];
  [ 1; 1023; 1024; 1025; 4000 ]
  |> List.iter (fun length ->
         let target = String.make length 'x' and name = string_of_int length in
         symlink target name;
         symlinkat target folder name;
         List.iter (equal_string target) [ Unix.readlink name; Unix.readlink ("in/" ^ name); readlink name; readlinkat folder name ]);
  fails_with EINVAL (fun () -> readlink "file")

let () =
  test "renaming" @@ fun () ->
  with_folder "in" @@ fun folder ->
  write_file "a" "first";
  rename "a" "b";
  renameat at_fdcwd "b" folder "c";
  holds "the old names are gone" (not (exists "a" || exists "b"));
  write_file "d" "second";
  fails_with EEXIST (fun () -> renameat2 folder "c" at_fdcwd "d" Rename.noreplace);
  renameat2 folder "c" at_fdcwd "d" Rename.exchange;
  equal_strings [ "second"; "first" ] (List.map read_file [ "in/c"; "d" ])

let () =
  test "the current folder" @@ fun () ->
  with_folder "in" @@ fun folder ->
  let top = Sys.getcwd () and name = String.make 200 'n' in
  for _ = 1 to 8 do
    Unix.mkdir name 0o755;
    chdir name
  done;
  equal_string (String.concat "/" (top :: List.init 8 (fun _ -> name))) (getcwd ());
  fchdir folder;
  equal_string (top ^ "/in") (Sys.getcwd ());
  Unix.symlink ".." "up";
  equal_string (top ^ "/in") (realpath "up/./in");
  fails_with ENOENT (fun () -> realpath "absent")

let rec entries dir = match readdir dir with None -> [] | Some entry -> entry :: entries dir

let has_the_entries found =
  let longest = String.make 255 'n' in
  equal_strings [ "."; ".."; "file"; longest ] (sorted (List.map (fun (entry : Dirent.t) -> entry.d_name) found));
  let file = List.find (fun (entry : Dirent.t) -> entry.d_name = "file") found in
  equal_int64 (inode "in/file") file.d_ino;
  holds "it is a file" (List.mem file.d_type Dt.[ reg; unknown ])

let with_entries body =
  with_folder "in" @@ fun folder ->
  write_file "in/file" "";
  write_file ("in/" ^ String.make 255 'n') "";
  body folder

let () =
  test "listing a folder" @@ fun () ->
  with_entries @@ fun folder ->
  let dir = opendir "in" in
  has_the_entries (entries dir);
  rewinddir dir;
  has_the_entries (entries dir);
  closedir dir;
  is_invalid (fun () -> readdir dir);
  fails_with ENOTDIR (fun () -> opendir "in/file");
  let fd = Unix.dup folder in
  let dir = fdopendir fd in
  equal_int (number fd) (number (dirfd dir));
  closedir dir;
  fails_with EBADF (fun () -> Unix.fstat fd)

let () =
  test "telldir and seekdir" @@ fun () ->
  if Sys.word_size = 32 then skip "a position may not fit in a long";
  with_entries @@ fun _ ->
  let dir = opendir "in" in
  holds "there is an entry" (readdir dir <> None);
  let second = telldir dir in
  let rest = entries dir in
  seekdir dir second;
  holds "the same three follow" (List.length rest = 3 && entries dir = rest);
  closedir dir

let () =
  test "getdents64" @@ fun () ->
  with_entries @@ fun folder ->
  let buffer = Bytes.create 1000 in
  let length = getdents64 folder buffer 8 992 in
  has_the_entries (Dirent.decode buffer 8 length);
  is_invalid (fun () -> Dirent.decode buffer 8 (length - 1));
  is_invalid (fun () -> Dirent.decode (Bytes.make 64 '\000') 0 64);
  equal_int 0 (Bigstring.getdents64 folder Bigarray.(Array1.create char c_layout 1000) 0 1000)

let () =
  test "glob" @@ fun () ->
  List.iter (fun name -> write_file name "") [ "b.c"; "a.c"; "a.h" ];
  Unix.mkdir "d.c" 0o755;
  equal_strings [ "a.c"; "b.c"; "d.c/" ] (glob "*.c" Glob.mark);
  equal_strings [] (glob "*.ml" Glob.empty);
  equal_strings [ "*.ml" ] (glob "*.ml" Glob.nocheck);
  is_invalid (fun () -> glob (String.concat "/" (List.init 1000 (fun _ -> "*"))) Glob.empty);
  is_invalid (fun () -> Glob.of_int Libc.(C_int.to_int glob_append))

let () =
  test "fnmatch" @@ fun () ->
  equal_bool true (fnmatch "*.c" "in/a.c" Fnm.empty);
  equal_bool false (fnmatch "*.c" "in/a.c" Fnm.pathname);
  equal_bool true (fnmatch "[a-c].C" "b.c" Fnm.casefold)

let attributes name set get list remove =
  test name @@ fun () ->
  with_file "" @@ fun fd ->
  let names () = sorted (List.filter (String.starts_with ~prefix:"user.") (list fd)) in
  let long = String.init 2048 (fun index -> Char.chr (index land 255)) in
  equal_strings [] (names ());
  if_supported (fun () -> set fd "user.long" long Xattr.create);
  set fd "user.empty" "" Xattr.empty;
  fails_with EEXIST (fun () -> set fd "user.long" "" Xattr.create);
  equal_int 2048 Libc.(Ssize_t.to_int (Checked.getxattr (Ptr.of_string "file") (Ptr.of_string "user.long") Ptr.null (Size_t.of_int 0)));
  equal_strings [ long; "" ] [ get fd "user.long"; get fd "user.empty" ];
  equal_strings [ "user.empty"; "user.long" ] (names ());
  remove fd "user.long";
  equal_strings [ "user.empty" ] (names ())

let () =
  let by_path call _ = call "file" in
  attributes "the attributes of a path" (by_path setxattr) (by_path getxattr) (by_path listxattr) (by_path removexattr);
  attributes "the attributes of a last link" (by_path lsetxattr) (by_path lgetxattr) (by_path llistxattr) (by_path lremovexattr);
  attributes "the attributes of a descriptor" fsetxattr fgetxattr flistxattr fremovexattr

let () =
  test "the handle of a file" @@ fun () ->
  with_file "text" @@ fun fd ->
  if_supported @@ fun () ->
  let handle, mount_id = name_to_handle_at at_fdcwd "file" At_handle.empty in
  equal_string (shell (Printf.sprintf "sed -n 's/^mnt_id://p' /proc/self/fdinfo/%d" (number fd))) (string_of_int mount_id);
  Sys.rename "file" "other";
  closing (open_by_handle_at fd handle O.rdonly) (fun again -> equal_string "text" (take again));
  is_invalid (fun () -> open_by_handle_at fd { handle with f_handle = String.make 129 'x' } O.rdonly)

let () =
  test "a table of mounts" @@ fun () ->
  let entry : Mntent.t = { mnt_fsname = "disk"; mnt_dir = "/place"; mnt_type = "ext4"; mnt_opts = "ro,uid=5,sync"; mnt_freq = 1; mnt_passno = 2 } in
  let table = setmntent "fstab" "w" in
  addmntent table entry;
  is_invalid (fun () -> addmntent table { entry with mnt_dir = String.make 5000 ' ' });
  endmntent table;
  equal_string "disk /place ext4 ro,uid=5,sync 1 2" (shell "xargs < fstab");
  let table = setmntent "fstab" "r" in
  equal_pp Mntent.pp entry (Option.get (getmntent table));
  holds "it ends" (getmntent table = None);
  endmntent table;
  is_invalid (fun () -> getmntent table);
  equal_string "uid=5,sync" (Option.get (hasmntopt entry "uid"));
  holds "it lacks the option" (hasmntopt entry "rw" = None);
  raises (( = ) (Unix.Unix_error (ENOENT, "setmntent", "absent"))) (fun () -> setmntent "absent" "r");
  is_invalid (fun () -> setmntent "fstab" "rm")

(* The rules bind only the child. *)
let () =
  test "landlock" @@ fun () ->
  write_file "secret" "";
  with_folder "open" @@ fun folder ->
  write_file "open/file" "text";
  in_child @@ fun () ->
  let has_ports = if_supported landlock_abi_version >= 4 in
  let net = if has_ports then Landlock_access_net.bind_tcp else Landlock_access_net.empty in
  let ruleset = landlock_create_ruleset (Landlock_ruleset.make ~fs:Landlock_access_fs.read_file ~net ()) in
  landlock_add_rule ruleset (Landlock_path_beneath.make Landlock_access_fs.read_file folder);
  if has_ports then landlock_add_net_rule ruleset (Landlock_net_port.make net 0);
  if_supported (fun () -> landlock_restrict_self ruleset);
  equal_string "text" (read_file "open/file");
  fails_with EACCES (fun () -> Unix.openfile "secret" [ O_RDONLY ] 0);
  let bind port = closing (Unix.socket PF_INET SOCK_STREAM 0) (fun fd -> Unix.bind fd (ADDR_INET (Unix.inet_addr_loopback, port))) in
  if has_ports then (
    bind 0;
    fails_with EACCES (fun () -> bind 40000))
