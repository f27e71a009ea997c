open Libc_safe
open Check

let page = int_of_string (shell "getconf PAGESIZE")
let read_write = Prot.(read + write)
let anonymous ?(sharing = Mmap.private_) length = mmap length read_write Mmap.(sharing + anon) None 0L
let open_file flags = Unix.openfile "file" flags 0

let locked_kilobytes () =
  let lines = String.split_on_char '\n' (read_file "/proc/self/status") in
  Scanf.sscanf (List.find (String.starts_with ~prefix:"VmLck") lines) "VmLck: %d" Fun.id

let is_mapped name = List.exists (String.ends_with ~suffix:name) (String.split_on_char '\n' (read_file "/proc/self/maps"))

(* The child sleeps on the word, and [wake] is tried until it reports one sleeper. *)
let wakes ~sleep wake =
  let word = anonymous ~sharing:Mmap.shared page in
  match Unix.fork () with
  | 0 -> Unix._exit (match sleep word with () -> 0 | exception _ -> 1)
  | child ->
      let rec attempt left = left > 0 && (wake word = 1 || (Unix.sleepf 0.001; attempt (left - 1))) in
      let has_woken = attempt 30_000 in
      if not has_woken then Unix.kill child Sys.sigkill;
      holds "the child woke" (snd (Unix.waitpid [] child) = WEXITED 0)

let () =
  test "a shared mapping is the file" (fun () ->
      write_file "file" (String.make page '.' ^ "crab");
      let memory = closing (open_file [ O_RDWR ]) (fun fd -> mmap 4 read_write Mmap.shared (Some fd) (Int64.of_int page)) in
      equal_int 4 (Bigarray.Array1.dim memory);
      memory.{0} <- 'g';
      msync memory Msync.sync;
      equal_string "grab" (String.sub (read_file "file") page 4));

  test "no mapping can fault" (fun () ->
      write_file "file" "crab";
      closing (open_file [ O_RDONLY ]) @@ fun fd ->
      let memory = mmap 4 Prot.read Mmap.shared (Some fd) 0L in
      memory.{0} <- memory.{3};
      equal_string "crab" (read_file "file");
      (mmap 1 Prot.empty Mmap.(private_ + anon) None 0L).{0} <- 'x';
      fails_with ENXIO (fun () -> mmap (2 * page) Prot.read Mmap.private_ (Some fd) 0L);
      fails_with ENXIO (fun () -> mmap 1 Prot.read Mmap.private_ (Some fd) (Int64.of_int page));
      fails_with EACCES (fun () -> mmap 4 read_write Mmap.shared (Some fd) 0L);
      is_invalid (fun () -> anonymous (-2));
      is_invalid (fun () -> Mmap.of_int 0x10);
      is_invalid (fun () -> Madv.of_int 10);
      is_invalid (fun () -> madvise (Bigarray.Array1.create Bigarray.char Bigarray.c_layout (4 * page)) Madv.dontneed));

  test "a mapping lives as long as any part of it" (fun () ->
      write_file "mapped" "crab";
      let map fd = Bigarray.Array1.sub (mmap 4 Prot.read Mmap.private_ (Some fd) 0L) 1 2 in
      let part = ref None in
      let[@inline never] use () =
        part := Some (closing (Unix.openfile "mapped" [ O_RDONLY ] 0) map);
        Gc.full_major ();
        holds "it is mapped" (is_mapped "/mapped" && (Option.get !part).{0} = 'r')
      in
      use ();
      part := None;
      Gc.full_major ();
      holds "it is unmapped" (not (is_mapped "/mapped")));

  test "residence and advice" (fun () ->
      let memory = anonymous ((2 * page) + 1) in
      posix_madvise memory Posix_madv.random;
      fails_with EINVAL (fun () -> posix_madvise (Bigarray.Array1.sub memory 1 1) Posix_madv.random);
      memory.{page} <- 'x';
      let pages = mincore memory in
      equal_int 3 (Array.length pages);
      holds "the page that was written is resident" pages.(1);
      madvise memory Madv.dontneed;
      holds "it was dropped" (not (mincore memory).(1) && memory.{page} = '\000'));

  test "locking" (fun () ->
      let memory = anonymous page in
      mlock memory;
      equal_int (page / 1024) (locked_kilobytes ());
      munlock memory;
      equal_int 0 (locked_kilobytes ());
      mlock2 memory Mlock.empty;
      equal_int (page / 1024) (locked_kilobytes ());
      munlock memory);

  test "locking everything" (fun () ->
      in_child (fun () ->
          mlockall Mcl.future;
          let memory = anonymous page in
          holds "new memory is locked" (locked_kilobytes () > 0 && (mincore memory).(0));
          munlockall ();
          equal_int 0 (locked_kilobytes ())));

  test "memory with a descriptor" (fun () ->
      closing (memfd_create "crab" Mfd.cloexec) (fun fd ->
          equal_string "/memfd:crab (deleted)" (Unix.readlink (Printf.sprintf "/proc/self/fd/%d" (Obj.magic fd : int))));
      let name = Printf.sprintf "/ocrab-memory-%d" (Unix.getpid ()) in
      closing (shm_open name O.(rdwr + creat + excl) 0o600) (fun fd ->
          Fun.protect ~finally:(fun () -> shm_unlink name) @@ fun () ->
          Unix.ftruncate fd 1;
          (mmap 1 read_write Mmap.shared (Some fd) 0L).{0} <- 'x';
          equal_string "x" (read_file ("/dev/shm" ^ name)));
      fails_with ENOENT (fun () -> shm_open name O.rdwr 0));

  test "a futex compares its word" (fun () ->
      let word = anonymous 4 and moment = Some (Timespec.make ~tv_nsec:1000 ()) in
      fails_with EAGAIN (fun () -> futex word Futex.futex_wait 1 None);
      fails_with ETIMEDOUT (fun () -> futex word Futex.futex_wait_private 0 moment);
      equal_int 0 (futex word Futex.futex_wake_private 1);
      is_invalid (fun () -> futex (Bigarray.Array1.sub word 1 3) Futex.futex_wake 1));

  test "a futex wakes another process" (fun () ->
      let sleep word = futex word Futex.futex_wait 0 None in
      wakes ~sleep (fun word -> futex word Futex.futex_wake 1);
      wakes ~sleep (fun word -> futex word Futex.futex_cmp_requeue 1 0 (Bigarray.Array1.sub word 4 4) 0);
      wakes ~sleep:(fun word -> futex word Futex.futex_wait_bitset 0 None 2) @@ fun word ->
      equal_int 0 (futex word Futex.futex_wake_bitset 1 1);
      futex word Futex.futex_wake_bitset 1 2);

  test "a futex with an owner" (fun () ->
      let word = anonymous 4 in
      let is_free () = List.for_all (fun index -> word.{index} = '\000') [ 0; 1; 2; 3 ] in
      futex word Futex.futex_lock_pi None;
      holds "it is held" (not (is_free ()));
      fails_with EDEADLK (fun () -> futex word Futex.futex_trylock_pi);
      futex word Futex.futex_unlock_pi;
      holds "it is free" (is_free ()));

  test "atomic integers hold between processes, and check their positions" (fun () ->
      let memory = anonymous ~sharing:Mmap.shared 16 in
      let narrow = Shared.int32 memory 4 and wide = Shared.int64 memory 8 in
      let add () = for _ = 1 to 50_000 do ignore (Shared.fetch_and_add wide 0x1_0000_0001L) done in
      (match Unix.fork () with 0 -> add (); Unix._exit 0 | child -> add (); ignore (Unix.waitpid [] child));
      equal_int64 (Int64.mul 100_000L 0x1_0000_0001L) (Shared.get wide);
      Shared.set narrow (-1l);
      Shared.fence ();
      holds "its bytes are set" (memory.{3} = '\000' && memory.{4} = '\255' && memory.{7} = '\255');
      holds "another value is left" (not (Shared.compare_and_set narrow 0l 1l));
      holds "the same value is replaced" (Shared.compare_and_set narrow (-1l) 7l);
      equal Int32.to_string 7l (Shared.exchange narrow 8l);
      equal Int32.to_string 8l (Shared.get narrow);
      List.iter (fun position -> is_invalid (fun () -> Shared.int32 memory position)) [ -4; 1; 13; 16; max_int - 3; min_int ];
      is_invalid (fun () -> Shared.int64 (Bigarray.Array1.sub memory 0 12) 8));

  test "membarrier" (fun () ->
      if not (Membarrier.mem Membarrier.private_expedited (membarrier_query ())) then skip "the kernel has no private barrier";
      fails_with EPERM (fun () -> membarrier Membarrier.private_expedited);
      membarrier Membarrier.register_private_expedited;
      membarrier Membarrier.private_expedited)
