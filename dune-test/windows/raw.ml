(* The raw layer on Microsoft's C runtime. *)

open Libc
open Check

let () =
  test "a file is written, read and described" @@ fun () ->
  let path = c "written" and status = Stat.make () and buffer = Ptr.alloc 32 in
  let fd = Checked.open_ path (o_creat lor o_trunc lor o_rdwr lor o_binary) [ Va.Int (s_iread lor s_iwrite) ] in
  equal_int 9 (Checked.write fd (c "two\nlines") 9);
  equal_int64 4L (Checked.lseek64 fd 4L seek_set);
  equal_string "lines" (Ptr.read_string buffer (Checked.read fd buffer 32));
  equal_int64 5_000_000_000L (Checked.lseek64 fd 5_000_000_000L seek_set);
  ignore (Checked.close fd);
  ignore (Checked.stat path status);
  equal_int64 9L (Stat.st_size status);
  equal_int s_ifreg (Stat.st_mode status land s_ifmt);
  assert (Float.abs (Int64.to_float (Stat.st_mtime status) -. Unix.time ()) < 600.);
  ignore (Checked.unlink path)

let () =
  test "each form reports errno" @@ fun () ->
  equal_int (-1) (close (-1));
  fails_with ebadf "close" (fun () -> Checked.close (-1));
  assert (With_errno.close (-1) = (-1, ebadf));
  equal_int (-ebadf) (Nonblocking.close (-1));
  fails_with enoent "fopen" (fun () -> Checked.fopen (c "absent") (c "r"))

let () =
  test "long has 32 bits" @@ fun () ->
  equal_int 4 C_long.sizeof;
  fails_with erange "strtol" (fun () -> Checked.strtol (c "4294967296") Ptr.null 10);
  equal_int64 4294967296L (Checked.strtoll (c "4294967296") Ptr.null 10)

let () =
  test "functions that return an errno_t raise it" @@ fun () ->
  let time = Time_t.make () and parts = Tm.make () in
  Time_t.set time 2_272_147_200L;
  ignore (Checked.gmtime_s parts time);
  equal_int 2042 (1900 + Tm.tm_year parts);
  Time_t.set time (-1_000_000L);
  fails_with einval "gmtime_s" (fun () -> Checked.gmtime_s parts time);
  fails_with einval "localtime_s" (fun () -> Checked.localtime_s parts time);
  fails_with einval "putenv_s" (fun () -> Checked.putenv_s Ptr.null (c "value"))

let () =
  test "variadic arguments, in registers and on the stack" @@ fun () ->
  let buffer = Ptr.alloc 128 in
  let format text arguments = Ptr.read_string buffer (Checked.sprintf buffer (c text) arguments) in
  equal_string "1.5 2.5 3.5" (format "%.1f %.1f %.1f" Va.[ Float 1.5; Float 2.5; Float 3.5 ]);
  equal_string "-1 0.25 crab -2 1099511627776 8.0"
    (format "%d %.2f %s %ld %lld %.1f" Va.[ Int (-1); Float 0.25; Ptr (c "crab"); Long (-2L); Int64 0x100_0000_0000L; Float 8. ]);
  let whole = C_int.make () and real = C_double.make () in
  equal_int 2 (Checked.sscanf (c "-3 0.125") (c "%d %lf") Va.[ Ptr whole; Ptr real ]);
  assert (C_int.get whole = -3 && C_double.get real = 0.125)

let sort before_comparing =
  let count = 300 in
  let numbers = C_int.make_array count and number pointer = C_int.get (Ptr.cast pointer) in
  for index = 0 to count - 1 do C_int.set (C_int.nth numbers index) (count - index) done;
  Fn.with_closure (fun a b -> before_comparing (); number a - number b) (qsort numbers count C_int.sizeof);
  for index = 0 to count - 1 do equal_int (index + 1) (C_int.get (C_int.nth numbers index)) done

let () = test "a closure may collect" @@ fun () -> sort Gc.minor
let () = test "a closure may raise" @@ fun () -> raises_exactly Exit (fun () -> sort (fun () -> raise Exit))

let () =
  test "threads call closures at once" @@ fun () ->
  let sorted = ref 0 in
  List.iter Thread.join (List.init 3 (Thread.create (fun _ -> sort Thread.yield; incr sorted)));
  equal_int 3 !sorted

let () =
  test "a call that blocks releases the lock" @@ fun () ->
  let ends = C_int.make_array 2 and buffer = Ptr.alloc 1 in
  ignore (Checked.pipe ends 64 o_binary);
  let writer = Thread.create (fun () -> Thread.delay 0.05; Checked.write (C_int.get (C_int.nth ends 1)) (c "x") 1) () in
  equal_int 1 (Checked.read (C_int.get ends) buffer 1);
  Thread.join writer
