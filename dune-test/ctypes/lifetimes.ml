open Libc
open Check
open Ctypes_bridge

let () =
  test "ctypes keeps a block alive, and what it points to, and then lets go" @@ fun () ->
  let theirs, is_alive =
    apart (fun () ->
        let vector = Iovec.make () and text = Ptr.of_string "kept" in
        Iovec.set_iov_base vector text;
        (ref (Some (to_ctypes Ctypes.string vector Iovec.sizeof)), watch text))
  in
  assert (is_alive ());
  apart (fun () -> equal_string "kept" Ctypes.(!@(Option.get !theirs)));
  theirs := None;
  churn ();
  assert (not (is_alive ()))

let () =
  test "a pointer keeps ctypes' memory alive, and then lets go" @@ fun () ->
  let is_freed = ref false in
  let finalise _ = is_freed := true in
  let ours = apart (fun () -> ref (Ptr.add (of_ctypes (Ctypes.allocate ~finalise Ctypes.int64_t (-1L)) 8) 4)) in
  churn ();
  assert (not !is_freed);
  assert (Ptr.get_int32 !ours 0 = -1l);
  is_invalid (fun () -> Ptr.get_int32 !ours 4);
  ours := Ptr.null;
  churn ();
  churn ();
  assert !is_freed

let () =
  test "both sides see one memory" @@ fun () ->
  let time = Timespec.make () in
  Ctypes.(to_ctypes long time Timespec.sizeof <-@ Signed.Long.of_int 5);
  equal_int64 5L (Timespec.tv_sec time)
