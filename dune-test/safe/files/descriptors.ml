open Libc_safe
open Check
open Fixture

let to_bigstring text : bigstring = Bigarray.(Array1.init char c_layout) (String.length text) (String.get text)
let of_bigstring (array : bigstring) = String.init (Bigarray.Array1.dim array) (Bigarray.Array1.get array)
let is_closed fd = fails_with EBADF (fun () -> Unix.fstat fd)

let () =
  test "open, openat, creat and close" @@ fun () ->
  let fd = open_ "new" O.(wronly + creat + excl + cloexec) 0o600 in
  give fd "text";
  holds "it closes on exec" (closes_on_exec fd);
  close fd;
  is_closed fd;
  equal_string "600 4" (shell "stat -c '%a %s' new");
  raises (( = ) (Unix.Unix_error (ENOENT, "open", "absent"))) (fun () -> open_ "absent" O.rdonly 0);
  is_invalid (fun () -> open_ "new\000er" O.rdonly 0);
  closing (openat at_fdcwd "new" O.rdonly 0) (fun fd -> equal_string "text" (take fd));
  with_folder "folder" (fun folder -> close (openat folder "inner" O.(wronly + creat) 0o400));
  equal_string "400" (shell "stat -c %a folder/inner");
  close (creat "new" 0o600);
  equal_int64 0L (size "new")

let () =
  test "openat2" @@ fun () ->
  write_file "outside" "";
  with_folder "folder" @@ fun folder ->
  closing (openat2 folder "inner" O.(wronly + creat) 0o600 Resolve.beneath) (fun fd -> Unix.LargeFile.ftruncate fd far);
  equal_string "600 5000000000" (shell "stat -c '%a %s' folder/inner");
  close (openat2 folder "inner" O.path 0 Resolve.beneath);
  fails_with EXDEV (fun () -> openat2 folder "../outside" O.rdonly 0 Resolve.beneath)

let () =
  test "dup, dup2 and dup3" @@ fun () ->
  with_file "abc" @@ fun fd ->
  closing (dup fd) (fun copy -> equal_string "abc" (take copy));
  equal_int64 3L (position fd);
  with_pipe @@ fun reader writer ->
  dup2 writer fd;
  give fd "two";
  equal_string "two" (take reader);
  equal_bool false (closes_on_exec fd);
  dup3 reader fd O.cloexec;
  give writer "three";
  equal_string "three" (take fd);
  equal_bool true (closes_on_exec fd)

let () =
  test "close_range" @@ fun () ->
  with_file "" @@ fun fd ->
  let copy () = fcntl fd Fcntl.f_dupfd 200 in
  let first = copy () in
  let second = copy () in
  let third = copy () in
  close_range first (Some first) Close_range.empty;
  is_closed first;
  close_range second (Some second) Close_range.cloexec;
  equal_bool true (closes_on_exec second);
  equal_bool false (closes_on_exec third);
  close_range second None Close_range.empty;
  is_closed third

let () =
  test "pipe and pipe2" @@ fun () ->
  let reader, writer = pipe () in
  give writer "through";
  equal_string "through" (take reader);
  List.iter close [ reader; writer ];
  let reader, writer = pipe2 O.nonblock in
  fails_with EAGAIN (fun () -> take reader);
  List.iter close [ reader; writer ]

let () =
  test "temporary files" @@ fun () ->
  let made ~suffix ~cloexec (fd, name) =
    closing fd @@ fun _ ->
    holds "the Xs are replaced" (String.length name = 7 + String.length suffix && name <> "tXXXXXX" ^ suffix && Filename.check_suffix name suffix);
    Unix.LargeFile.ftruncate fd far;
    equal_int64 far (size name);
    equal_bool cloexec (closes_on_exec fd)
  in
  let template = "t" ^ String.make 6 'X' in
  made ~suffix:"" ~cloexec:false (mkstemp template);
  made ~suffix:"" ~cloexec:true (mkostemp template O.cloexec);
  made ~suffix:".c" ~cloexec:false (mkstemps "tXXXXXX.c" 2);
  made ~suffix:".c" ~cloexec:true (mkostemps "tXXXXXX.c" 2 O.cloexec);
  holds "it is a folder" (Sys.is_directory (mkdtemp template));
  equal_string "tXXXXXX" template;
  fails_with EINVAL (fun () -> mkstemps template 8);
  is_invalid (fun () -> mkstemps template (-1))

let () =
  test "read and write" @@ fun () ->
  with_pipe @@ fun reader writer ->
  equal_int 3 (write writer (Bytes.of_string "abcde") 1 3);
  equal_int 2 (write_string writer "\000z");
  equal_string "bcd\000z" (take reader);
  give writer "xy";
  let buffer = Bytes.make 6 '.' in
  equal_int 2 (read reader buffer 1 4);
  equal_string ".xy..." (Bytes.to_string buffer);
  [ (-1, 1); (0, -1); (0, 7); (6, 1); (max_int, 2) ]
  |> List.iter (fun (at, length) ->
         is_invalid (fun () -> read reader buffer at length);
         is_invalid (fun () -> write writer buffer at length));
  fails_with EBADF (fun () -> read writer buffer 0 1)

let () =
  test "pread, pwrite and lseek" @@ fun () ->
  with_file "" @@ fun fd ->
  equal_int 2 (pwrite fd (Bytes.of_string "-ab") 1 2 far);
  equal_int64 (Int64.add far 2L) (size "file");
  let buffer = Bytes.make 4 '.' in
  equal_int 2 (pread fd buffer 1 3 far);
  equal_string ".ab." (Bytes.to_string buffer);
  equal_int64 0L (position fd);
  equal_int64 far (lseek fd (-2L) Whence.end_);
  equal_string "ab" (take fd)

(* Each form of a call with vectors moves "bc" and "def", at the offset if it takes one. *)
let vectors name ~at write read make show =
  test name @@ fun () ->
  with_file "" @@ fun fd ->
  equal_int 5 (write fd [| (make "abc", 1, 2); (make "", 0, 0); (make "defg", 0, 3) |]);
  equal_int64 at (Unix.LargeFile.lseek fd at SEEK_SET);
  equal_string "bcdef" (take fd);
  equal_int64 0L (Unix.LargeFile.lseek fd 0L SEEK_SET);
  let first = make "...." and second = make "...." in
  equal_int 5 (read fd [| (first, 1, 3); (second, 0, 4) |]);
  equal_string ".bcd ef.." (show first ^ " " ^ show second);
  is_invalid (fun () -> read fd [| (first, 2, 3) |])

let () =
  let of_bytes name ~at write read = vectors name ~at write read Bytes.of_string Bytes.to_string in
  let of_bigstrings name ~at write read = vectors name ~at write read to_bigstring of_bigstring in
  let at_far call fd buffers = call fd buffers far and with_flags call fd buffers = call fd buffers far Rwf.empty in
  of_bytes "readv and writev" ~at:0L writev readv;
  of_bytes "preadv and pwritev" ~at:far (at_far pwritev) (at_far preadv);
  of_bytes "preadv2 and pwritev2" ~at:far (with_flags pwritev2) (with_flags preadv2);
  of_bytes "Nonblocking.readv and writev" ~at:0L Nonblocking.writev Nonblocking.readv;
  of_bytes "Nonblocking.preadv and pwritev" ~at:far (at_far Nonblocking.pwritev) (at_far Nonblocking.preadv);
  of_bytes "Nonblocking.preadv2 and pwritev2" ~at:far (with_flags Nonblocking.pwritev2) (with_flags Nonblocking.preadv2);
  of_bigstrings "Bigstring.readv and writev" ~at:0L Bigstring.writev Bigstring.readv;
  of_bigstrings "Bigstring.preadv and pwritev" ~at:far (at_far Bigstring.pwritev) (at_far Bigstring.preadv);
  of_bigstrings "Bigstring.preadv2 and pwritev2" ~at:far (with_flags Bigstring.pwritev2) (with_flags Bigstring.preadv2)

let () =
  test "the flags of pwritev2" @@ fun () ->
  with_file "start" @@ fun fd ->
  equal_int 1 (if_supported (fun () -> pwritev2 fd [| (Bytes.of_string "!", 0, 1) |] 0L Rwf.append));
  equal_string "start!" (read_file "file")

let () =
  test "Bigstring" @@ fun () ->
  with_file "" @@ fun fd ->
  equal_int 3 (Bigstring.write fd (to_bigstring "-abc") 1 3);
  equal_int 1 (Bigstring.pwrite fd (to_bigstring "-de") 1 1 4L);
  equal_string "abc\000d" (read_file "file");
  let buffer = to_bigstring "....." in
  equal_int 2 (Bigstring.read fd buffer 2 3);
  equal_int 1 (Bigstring.pread fd buffer 0 1 1L);
  equal_string "b.\000d." (of_bigstring buffer);
  is_invalid (fun () -> Bigstring.read fd buffer 3 3)

let () =
  test "Nonblocking" @@ fun () ->
  let buffer = Bytes.of_string "abcd" in
  let reader, writer = Unix.pipe () in
  Unix.set_nonblock reader;
  equal_int (-Libc.(C_int.to_int eagain)) (Nonblocking.read reader buffer 0 4);
  equal_int 2 (Nonblocking.write writer buffer 2 2);
  equal_int 1 (Nonblocking.write_string writer "e");
  equal_int 3 (Nonblocking.read reader buffer 0 4);
  equal_string "cded" (Bytes.to_string buffer);
  List.iter (fun fd -> ignore (Nonblocking.close fd); is_closed fd) [ reader; writer ];
  with_file "12" @@ fun fd ->
  equal_int 1 (Nonblocking.pwrite fd buffer 0 1 2L);
  equal_int 2 (Nonblocking.pread fd buffer 1 3 1L);
  equal_string "c2cd" (Bytes.to_string buffer)

let () =
  test "sendfile" @@ fun () ->
  with_file "abcdef" @@ fun fd ->
  with_pipe @@ fun reader writer ->
  equal_int 2 (sendfile writer fd (Some 4L) 10);
  equal_int64 0L (position fd);
  equal_int 3 (sendfile writer fd None 3);
  equal_int64 3L (position fd);
  equal_int 0 (sendfile writer fd (Some far) 1);
  equal_int 1 (Nonblocking.sendfile writer fd None 1);
  equal_string "efabcd" (take reader)

let () =
  test "splice and tee" @@ fun () ->
  with_file "abcdef" @@ fun fd ->
  with_pipe @@ fun reader writer ->
  with_pipe @@ fun second_reader second_writer ->
  equal_int 3 (splice fd (Some 1L) writer None 3 Splice.empty);
  equal_int 2 (tee reader second_writer 2 Splice.empty);
  equal_int 1 (Nonblocking.tee reader second_writer 1 Splice.nonblock);
  equal_string "bcb" (take second_reader);
  equal_int 3 (splice reader None fd (Some 6L) 10 Splice.empty);
  equal_string "abcdefbcd" (read_file "file");
  equal_int (-Libc.(C_int.to_int eagain)) (Nonblocking.splice reader None fd None 1 Splice.nonblock)

let () =
  test "copy_file_range" @@ fun () ->
  with_file "abcdef" @@ fun source ->
  with_file ~name:"copy" "...." @@ fun target ->
  equal_int 2 (copy_file_range source (Some 4L) target None 9);
  equal_int 1 (copy_file_range source None target (Some 3L) 1);
  equal_string "ef.a" (read_file "copy")

let () =
  test "the length of a file" @@ fun () ->
  with_file "abcdef" @@ fun fd ->
  truncate_ "file" far;
  equal_int64 far (size "file");
  ftruncate fd 4L;
  equal_string "abcd" (read_file "file");
  posix_fallocate fd 4L 2L;
  equal_string "abcd\000\000" (read_file "file");
  fails_with EINVAL (fun () -> posix_fallocate fd (-1L) 1L);
  if_supported (fun () -> fallocate fd Falloc.(punch_hole + keep_size) 1L 2L);
  equal_string "a\000\000d\000\000" (read_file "file")

(* These have no effect that a test can rely on, but each accepts a file and refuses a pipe. *)
let () =
  [
    ("fsync", Unix.EINVAL, fsync);
    ("fdatasync", EINVAL, fdatasync);
    ("sync_file_range", ESPIPE, fun fd -> sync_file_range fd 0L far Sync_file_range.write);
    ("posix_fadvise", ESPIPE, fun fd -> posix_fadvise fd 0L far Posix_fadv.sequential);
    ("readahead", EINVAL, fun fd -> readahead fd 0L 4096);
  ]
  |> List.iter @@ fun (name, error, call) ->
     test name @@ fun () ->
     with_file "text" call;
     with_pipe (fun reader _ -> fails_with error (fun () -> call reader))

let () =
  test "flock" @@ fun () ->
  let can option = shell ("flock -n " ^ option ^ " file echo yes || true") = "yes" in
  with_file "" @@ fun fd ->
  flock fd Lock.sh;
  holds "it is shared" (can "-s" && not (can "-x"));
  flock fd Lock.(ex + nb);
  equal_bool false (can "-s");
  flock fd Lock.un;
  equal_bool true (can "-x")

let is_free_to_others fd offset expected =
  in_child @@ fun () ->
  equal_int64 offset (Unix.LargeFile.lseek fd offset SEEK_SET);
  equal_bool expected (match Unix.lockf fd F_TEST 1 with () -> true | exception Unix.Unix_error ((EACCES | EAGAIN), _, _) -> false)

let () =
  test "lockf" @@ fun () ->
  with_file "" @@ fun fd ->
  lockf fd Lockf.lock 10L;
  is_free_to_others fd 9L false;
  is_free_to_others fd 10L true;
  lockf fd Lockf.ulock (-10L);
  is_free_to_others fd 9L true

let range l_type l_start = Flock.make ~l_type ~l_whence:Whence.set ~l_start ~l_len:2L ()

let () =
  test "locks of a process" @@ fun () ->
  with_file "" @@ fun fd ->
  fcntl fd Fcntl.f_setlk (range Lock_type.wrlck 4L);
  fcntl fd Fcntl.f_setlkw (range Lock_type.rdlck far);
  is_free_to_others fd 5L false;
  is_free_to_others fd 6L true;
  let l_pid = Unix.getpid () in
  in_child (fun () -> equal_pp Flock.pp { (range Lock_type.rdlck far) with l_pid } (fcntl fd Fcntl.f_getlk (range Lock_type.wrlck far)))

let () =
  test "locks of an open file" @@ fun () ->
  with_file "" @@ fun fd ->
  with_file "" @@ fun other ->
  fcntl fd Fcntl.f_ofd_setlkw (range Lock_type.wrlck far);
  fails_with EAGAIN (fun () -> fcntl other Fcntl.f_ofd_setlk (range Lock_type.rdlck far));
  equal_pp Flock.pp { (range Lock_type.wrlck far) with l_pid = -1 } (fcntl other Fcntl.f_ofd_getlk (range Lock_type.rdlck far))

let () =
  test "the flags of a descriptor" @@ fun () ->
  with_file "a" @@ fun fd ->
  equal_pp Fd.pp Fd.empty (fcntl fd Fcntl.f_getfd);
  fcntl fd Fcntl.f_setfd Fd.cloexec;
  equal_bool true (closes_on_exec fd);
  ioctl fd Ioctl.fionclex;
  equal_bool false (closes_on_exec fd);
  ioctl fd Ioctl.fioclex;
  equal_pp Fd.pp Fd.cloexec (fcntl fd Fcntl.f_getfd);
  closing (fcntl fd Fcntl.f_dupfd_cloexec 100) (fun copy -> holds "the copy is as asked" (number copy = 100 && closes_on_exec copy));
  fcntl fd Fcntl.f_setfl O.append;
  give fd "b";
  equal_string "ab" (read_file "file");
  holds "it has its flags" (O.mem O.(rdwr + append) (fcntl fd Fcntl.f_getfl))

let () =
  test "the requests of a pipe" @@ fun () ->
  with_pipe @@ fun reader writer ->
  equal_int 131072 (fcntl writer Fcntl.f_setpipe_sz 100000);
  equal_int 131072 (fcntl reader Fcntl.f_getpipe_sz);
  ioctl reader Ioctl.fionbio true;
  fails_with EAGAIN (fun () -> take reader);
  give writer "four";
  equal_int 4 (ioctl reader Ioctl.fionread);
  ioctl reader Ioctl.fioasync true;
  holds "it is asynchronous" (O.mem O.async (fcntl reader Fcntl.f_getfl));
  ioctl reader Ioctl.fioasync false;
  fcntl reader Fcntl.f_setown (Unix.getpid ());
  equal_int (Unix.getpid ()) (fcntl reader Fcntl.f_getown)

let () =
  test "leases" @@ fun () ->
  with_file "" @@ fun fd ->
  equal_pp Lock_type.pp Lock_type.unlck (fcntl fd Fcntl.f_getlease);
  (try fcntl fd Fcntl.f_setlease Lock_type.wrlck with Unix.Unix_error ((EINVAL | EAGAIN), _, _) -> skip "the file system has none");
  equal_pp Lock_type.pp Lock_type.wrlck (fcntl fd Fcntl.f_getlease)

let () =
  test "seals" @@ fun () ->
  closing (Obj.magic Libc.(C_int.to_int (Checked.memfd_create (Ptr.of_string "sealed") mfd_allow_sealing))) @@ fun fd ->
  fcntl fd Fcntl.f_add_seals Seal.grow;
  holds "it is sealed" (Seal.mem Seal.grow (fcntl fd Fcntl.f_get_seals));
  fails_with EPERM (fun () -> Unix.ftruncate fd 1)

let () =
  test "the requests of an inode" @@ fun () ->
  with_file "text" @@ fun fd ->
  if_supported @@ fun () ->
  ioctl fd Ioctl.fs_ioc_setflags Inode_flags.(ioctl fd Ioctl.fs_ioc_getflags + nodump_fl);
  holds "it is not to be dumped" (Inode_flags.mem Inode_flags.nodump_fl (ioctl fd Ioctl.fs_ioc_getflags));
  holds "statx says so" (Statx_attr.mem Statx_attr.nodump (statx fd "" At.empty_path Statx_mask.empty).stx_attributes)
