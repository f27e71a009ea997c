(* The forms of a call, and the conventions of failure. This program links no threads. *)

open Libc
open Check

let bad = int (-1)
let errno = C_int.to_int

let () =
  test "a failure in each form" @@ fun () ->
  let buffer = Ptr.alloc 1 in
  equal_int (-1) (Ssize_t.to_int (read bad buffer (size 1)));
  fails_with ebadf "read" (fun () -> Checked.read bad buffer (size 1));
  assert (With_errno.read bad buffer (size 1) = (Ssize_t.of_int (-1), errno ebadf));
  equal_int (-errno ebadf) (Ssize_t.to_int (Nonblocking.read bad buffer (size 1)))

let () =
  test "a success in each form, after a failure" @@ fun () ->
  let source, sink = pipe () and buffer = Ptr.alloc 1 and one = Ssize_t.of_int 1 in
  put sink "abcd";
  ignore (close bad);
  assert (With_errno.read source buffer (size 1) = (one, 0));
  List.iter (fun read -> assert (read source buffer (size 1) = one)) [ read; Checked.read; Nonblocking.read ];
  equal_string "d" (Ptr.read_string buffer 1);
  ignore (Checked.fcntl source f_setfl [ Va.Int (C_int.to_int o_nonblock) ]);
  equal_int (-errno eagain) (Ssize_t.to_int (Nonblocking.read source buffer (size 1)))

let () =
  test "NULL and all ones fail at every width" @@ fun () ->
  fails_with enoent "opendir" (fun () -> Checked.opendir (c "/no/such/folder"));
  fails_with enoent "open" (fun () -> Checked.open_ (c "/no/such/file") o_rdonly []);
  fails_with ebadf "lseek" (fun () -> Checked.lseek bad 0L seek_set);
  fails_with ebadf "mmap" (fun () -> Checked.mmap Ptr.null (size 1) prot_read map_private bad 0L);
  fails_with einval "signal" (fun () -> Checked.signal sigkill sig_ign)

let () =
  test "without an errno they are no failure" @@ fun () ->
  let folder = Checked.opendir (c "/") in
  let rec count seen =
    ignore (close bad);
    if Ptr.is_null (Checked.readdir folder) then seen else count (seen + 1)
  in
  assert (count 0 > 2);
  ignore (Checked.closedir folder);
  ignore (close bad);
  assert (Checked.atoi (c "-1") = bad && Ptr.is_null (Checked.getenv (c "CALLS_NO_SUCH_NAME")))

let () =
  test "functions that return the error" @@ fun () ->
  assert (posix_fallocate bad 0L 1L = ebadf);
  fails_with ebadf "posix_fallocate" (fun () -> Checked.posix_fallocate bad 0L 1L);
  let mutex = Pthread_mutex_t.make () in
  ignore (Checked.pthread_mutex_init mutex Ptr.null);
  ignore (Checked.pthread_mutex_lock mutex);
  fails_with ebusy "pthread_mutex_trylock" (fun () -> Checked.pthread_mutex_trylock mutex);
  ignore (Checked.pthread_mutex_unlock mutex);
  assert (Checked.pthread_equal (pthread_self ()) (pthread_self ()) <> int 0);
  fails_with erange "getpwuid_r" (fun () ->
      Checked.getpwuid_r (Uid_t.of_int 0) (Passwd.make ()) (Ptr.alloc 1) (size 1) (Ptr.cell ()));
  let barrier = Pthread_barrier_t.make () in
  ignore (Checked.pthread_barrier_init barrier Ptr.null (C_uint.of_int 1));
  assert (Checked.pthread_barrier_wait barrier = pthread_barrier_serial_thread)

let () =
  test "getaddrinfo has its own errors" @@ fun () ->
  let hints = Addrinfo.make () in
  Addrinfo.set_ai_flags hints ai_numerichost;
  raises_exactly
    (Gai_error (errno eai_noname, "getaddrinfo"))
    (fun () -> Checked.getaddrinfo (c "not a number") Ptr.null hints (Ptr.cell ()))

let () =
  test "strto* fail on errno alone" @@ fun () ->
  equal_int64 (-1L) (Checked.strtoll (c "-1") Ptr.null (int 10));
  fails_with erange "strtoll" (fun () -> Checked.strtoll (c (String.make 30 '9')) Ptr.null (int 10));
  fails_with erange "strtod" (fun () -> Checked.strtod (c "1e999") Ptr.null);
  assert (Checked.strtof (c "1.5") Ptr.null = 1.5)

let () =
  test "a link name chooses the ABI" @@ fun () ->
  let buffer = Ptr.alloc 64 and settings = Termios.make () in
  assert (Checked.strerror_r enoent buffer (size 64) = int 0);
  equal_string "No such file or directory" (Ptr.to_string buffer);
  ignore (Checked.cfsetospeed settings b9600);
  equal_int64 b9600 (cfgetospeed settings)

let () =
  test "what would break the stack is unavailable" @@ fun () ->
  raises_exactly (Unavailable "vfork") (fun () -> (vfork [@alert "-all"]) ());
  raises_exactly (Unavailable "pthread_exit") (fun () -> Checked.pthread_exit Ptr.null)

let () =
  test "a function that the linker warns about can be called" @@ fun () ->
  assert (String.length (Ptr.to_string ((Checked.tmpnam [@alert "-all"]) (Ptr.alloc 64))) > 0)

let () =
  test "guard bytes after a struct survive fstat" @@ fun () ->
  with_file @@ fun path ->
  let fd = Checked.open_ (c path) o_wronly [] and guard = String.make 64 '\xa5' in
  put fd "12345";
  let block = Ptr.of_data (String.make Stat.sizeof '\xa5' ^ guard) in
  ignore (Checked.fstat fd (Ptr.cast block));
  equal_int64 5L (Stat.st_size (Ptr.cast block));
  equal_string guard (Ptr.read_string (Ptr.add block Stat.sizeof) 64)

let () =
  test "three ready descriptors come back with their own data" @@ fun () ->
  let epoll = Checked.epoll_create1 (int 0) and data = [ -1L; 2L; 0x1122334455667788L ] in
  let add tag =
    let source, sink = pipe () and event = Epoll_event.make () in
    put sink "x";
    Epoll_event.set_events event epollin;
    Epoll_event.set_u64 event tag;
    ignore (Checked.epoll_ctl epoll epoll_ctl_add source event)
  in
  List.iter add data;
  let events = Epoll_event.make_array 4 in
  assert (Nonblocking.epoll_wait epoll events (int 4) (int 0) = int 3);
  assert (List.sort compare (List.init 3 (fun i -> Epoll_event.u64 (Epoll_event.nth events i))) = data)

let () =
  test "a closure for a new thread is refused without threads" @@ fun () ->
  is_failure (fun () -> pthread_create (Pthread_t.make ()) Ptr.null (Fn.of_closure Fun.id) Ptr.null)

let () =
  test "a closure runs without threads" @@ fun () ->
  let text = c "bca" and order a b = int (Ptr.get_uint8 a 0 - Ptr.get_uint8 b 0) in
  Fn.with_closure order (qsort text (size 3) (size 1));
  equal_string "abc" (Ptr.to_string text)

let () =
  test "a size that off_t cannot hold leaves the file as it was" @@ fun () ->
  with_file @@ fun path ->
  let fd = Checked.open_ (c path) o_wronly [] and st = Stat.make () and large = 0x1_0000_0010L in
  put fd "12345";
  if Off_t.sizeof = 4 then
    List.iter (fun length -> is_invalid (fun () -> ftruncate fd length)) [ large; 0x8000_0000L; -0x8000_0001L ]
  else ignore (Checked.ftruncate fd large);
  ignore (Checked.fstat fd st);
  equal_int64 (if Off_t.sizeof = 4 then 5L else large) (Stat.st_size st)

let () =
  test "an ioctl's request may use its top bit, even where its type is signed" @@ fun () ->
  (* qemu refuses a request that this processor does not have before it looks at the descriptor. *)
  let result, error = With_errno.ioctl bad 0x8004_5430L [ Va.Ptr (C_int.make ()) ] in
  assert (result = bad && List.mem error [ errno ebadf; errno enosys ])

let () =
  test "a function that never blocks fails in each form too" @@ fun () ->
  let time = Timespec.make () and no_clock = int 12345 in
  assert (clock_gettime no_clock time = bad && With_errno.clock_gettime no_clock time = (bad, errno einval));
  fails_with einval "clock_gettime" (fun () -> Checked.clock_gettime no_clock time);
  assert (Checked.clock_gettime clock_monotonic time = int 0)
