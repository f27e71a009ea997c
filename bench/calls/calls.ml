(* The cost of a call or a field through Libc, beside C, Unix and ctypes. Threads are linked, so the lock is real. *)

open Measure
module Stubs = Bindings.Functions (Ctypes_stubs)

module Libffi = Bindings.Functions (struct
  type 'a fn = 'a Ctypes.fn
  type 'a return = 'a
  type 'a result = 'a

  let ( @-> ) = Ctypes.( @-> )
  let returning = Ctypes.returning
  let foreign name signature = Foreign.foreign name signature
  let foreign_value name kind = Foreign.foreign_value name kind
end)

module C = struct
  external clock_gettime : int -> unit = "bench_clock_gettime"
  external read : int -> int -> int -> unit = "bench_read"
  external fstat : int -> int -> unit = "bench_fstat"
  external fd_set : int -> unit = "bench_fd_set"
  external fd_isset : int -> unit = "bench_fd_isset"
  external wexitstatus : int -> unit = "bench_wexitstatus"
end

external opaque : 'a -> 'a = "%opaque"

let[@inline] use x = ignore (opaque x)
let zero = Unix.openfile "/dev/zero" [ O_RDONLY ] 0
let fd = Libc_unix.of_file_descr zero

let clock () =
  let ours = Libc.Timespec.make () and theirs = Ctypes.make Bindings.timespec in
  let address = Ctypes.addr theirs in
  let ctypes clock_gettime n =
    for _ = 1 to n do
      use (clock_gettime Libc.clock_monotonic address);
      use Signed.Long.(to_int (Ctypes.getf theirs Bindings.tv_sec) + to_int (Ctypes.getf theirs Bindings.tv_nsec))
    done
  in
  let libc n =
    for _ = 1 to n do
      use (Libc.clock_gettime Libc.clock_monotonic ours);
      use (Int64.to_int (Libc.Timespec.tv_sec ours) + Int64.to_int (Libc.Timespec.tv_nsec ours))
    done
  in
  against "clock_gettime + 2 fields" libc
    [ ("C", Some 1.15, C.clock_gettime);
      ("ctypes stubs", Some 0.5, ctypes Stubs.clock_gettime);
      ("ctypes libffi", None, ctypes Libffi.clock_gettime) ]

(* A field or a helper costs about as much as a turn of an empty loop, so both sides do four in a turn. *)
let fields () =
  let pollfd = Libc.Pollfd.make () and their_pollfd = Ctypes.make Bindings.pollfd in
  let stat = Libc.Stat.make () and their_stat = Ctypes.make Bindings.stat in
  let field name ours theirs =
    (* A setter also checks that its value fits. *)
    let is_setter = String.starts_with ~prefix:"write" name in
    against name ours [ ("ctypes", (if is_setter then None else Some 0.1), theirs) ];
    if is_setter then within name ours (Some 1.);
    allocates_nothing name ours
  in
  field "read an int field"
    (fun n ->
      let[@inline] once _ = use (Libc.Pollfd.fd (opaque pollfd)) in
      for i = 1 to n / 4 do once i; once i; once i; once i done)
    (fun n ->
      let[@inline] once _ = use (Ctypes.getf (opaque their_pollfd) Bindings.fd) in
      for i = 1 to n / 4 do once i; once i; once i; once i done);
  field "write an int field"
    (fun n ->
      let[@inline] once i = Libc.Pollfd.set_fd (opaque pollfd) i in
      for i = 1 to n / 4 do once i; once i; once i; once i done)
    (fun n ->
      let[@inline] once i = Ctypes.setf (opaque their_pollfd) Bindings.fd i in
      for i = 1 to n / 4 do once i; once i; once i; once i done);
  field "read an int64 field"
    (fun n ->
      let[@inline] once _ = use (Int64.to_int (Libc.Stat.st_size (opaque stat))) in
      for i = 1 to n / 4 do once i; once i; once i; once i done)
    (fun n ->
      let[@inline] once _ = use (Int64.to_int (Ctypes.getf (opaque their_stat) Bindings.st_size)) in
      for i = 1 to n / 4 do once i; once i; once i; once i done);
  field "write an int64 field"
    (fun n ->
      let[@inline] once i = Libc.Stat.set_st_size (opaque stat) (Int64.of_int i) in
      for i = 1 to n / 4 do once i; once i; once i; once i done)
    (fun n ->
      let[@inline] once i = Ctypes.setf (opaque their_stat) Bindings.st_size (Int64.of_int i) in
      for i = 1 to n / 4 do once i; once i; once i; once i done);
  against "Stat.make"
    (fun n -> for _ = 1 to n do use (Libc.Stat.make ()) done)
    [ ("ctypes", Some 1., fun n -> for _ = 1 to n do use (Ctypes.make Bindings.stat) done) ]

let reads () =
  let ours = Libc.Ptr.alloc 65536 and theirs = Ctypes.(allocate_n char ~count:65536) and bytes = Bytes.create 65536 in
  let nonblocking n = for _ = 1 to n do use (Libc.Nonblocking.read fd ours 1) done in
  against "Nonblocking.read, 1 B" nonblocking [ ("C", Some 1.1, C.read fd 1) ];
  allocates_nothing "Nonblocking.read" nonblocking;
  let released name size goal =
    let ctypes read n = for _ = 1 to n do use (read fd theirs (Unsigned.Size_t.of_int size)) done in
    against name
      (fun n -> for _ = 1 to n do use (Libc.Checked.read fd ours size) done)
      [ ("Unix", Some goal, fun n -> for _ = 1 to n do use (Unix.read zero bytes 0 size) done);
        ("C", None, C.read fd size);
        ("ctypes stubs, lock kept", None, ctypes Stubs.read);
        ("ctypes libffi, lock kept", None, ctypes Libffi.read) ]
  in
  released "Checked.read, 1 B" 1 1.;
  released "Checked.read, 64 KiB" 65536 (1. /. 1.5)

let fstat () =
  let ours = Libc.Stat.make () and theirs = Ctypes.make Bindings.stat in
  let address = Ctypes.addr theirs in
  let ctypes fstat n = for _ = 1 to n do use (fstat fd address); use (Ctypes.getf theirs Bindings.st_size) done in
  against "Checked.fstat + 1 field"
    (fun n -> for _ = 1 to n do use (Libc.Checked.fstat fd ours); use (Int64.to_int (Libc.Stat.st_size ours)) done)
    [ ("Unix", Some 1., fun n -> for _ = 1 to n do use (Unix.fstat zero).st_size done);
      ("C", None, C.fstat fd);
      ("ctypes stubs, lock kept", None, ctypes Stubs.fstat);
      ("ctypes libffi, lock kept", None, ctypes Libffi.fstat) ]

let helpers () =
  let set = Libc.Fd_set.make () in
  let helper name ours theirs =
    against name ours [ ("C's macro", Some 2., theirs) ];
    allocates_nothing name ours
  in
  helper "fd_set"
    (fun n ->
      let[@inline] once i = Libc.fd_set (opaque (i land 1023)) (opaque set) in
      for i = 1 to n / 4 do once i; once i; once i; once i done)
    C.fd_set;
  helper "fd_isset"
    (fun n ->
      let[@inline] once i = use (Libc.fd_isset (opaque (i land 1023)) (opaque set)) in
      for i = 1 to n / 4 do once i; once i; once i; once i done)
    C.fd_isset;
  helper "wexitstatus"
    (fun n ->
      let[@inline] once i = use (Libc.wexitstatus (opaque (i land 65535))) in
      for i = 1 to n / 4 do once i; once i; once i; once i done)
    C.wexitstatus

let () =
  Thread.join (Thread.create ignore ());
  List.iter (fun part -> part ()) [ clock; fields; reads; fstat; helpers ]
