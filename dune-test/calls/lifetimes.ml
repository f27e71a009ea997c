(* What keeps a block alive, and that nothing else does. *)

open Libc
open Check

(* [make] gives a holder and the block that it holds. The block must live exactly as long. *)
let holds name make use =
  test name @@ fun () ->
  let is_alive =
    apart @@ fun () ->
    let holder, is_alive = apart (fun () -> let holder, p = make () in (holder, watch p)) in
    assert (is_alive ());
    use holder;
    ignore (Sys.opaque_identity holder);
    is_alive
  in
  assert (not (is_alive ()))

let iovec_of text =
  let v = Iovec.make () and p = c text in
  Iovec.set_iov_base v p;
  Iovec.set_iov_len v (size (String.length text));
  (v, p)

let says text p = equal_string text (Ptr.to_string (Ptr.cast p))
let base_says text v = says text (Iovec.iov_base v)

let () =
  holds "a buffer stored in a struct arrives" (fun () -> iovec_of "hello") @@ fun v ->
  let source, sink = pipe () in
  ignore (Checked.writev sink v (int 1));
  equal_string "hello" (take source 16)

let () =
  holds "a getter passes ownership on"
    (fun () -> let v, p = iovec_of "got" in (Iovec.iov_base v, p))
    (says "got")

let () =
  holds "a pointer to a field holds the struct"
    (fun () -> let v, _ = iovec_of "four" in (Iovec.addr_iov_len v, v))
    (fun length -> assert (Size_t.get length = size 4))

let () =
  holds "a pointer outside its block holds it"
    (fun () -> let p = c "far" in (Ptr.add p 100_000, p))
    (fun far -> says "far" (Ptr.add far (-100_000)))

let () =
  holds "a copy passes ownership on"
    (fun () ->
      let v, p = iovec_of "copied" and array = Iovec.make_array 3 in
      Ptr.blit ~src:v ~dst:(Iovec.nth array 2) Iovec.sizeof;
      (array, p))
    (fun array -> base_says "copied" (Iovec.nth array 2))

let () =
  holds "the setter of a nested struct passes ownership on"
    (fun () ->
      let v, p = iovec_of "nested" and inner = Msghdr.make () and outer = Mmsghdr.make () in
      Msghdr.set_msg_iov inner v;
      Mmsghdr.set_msg_hdr outer inner;
      (outer, p))
    (fun outer -> base_says "nested" (Msghdr.msg_iov (Mmsghdr.msg_hdr outer)))

let () =
  holds "the copy of a block that points into itself holds the original"
    (fun () ->
      let v = Iovec.make () and copy = Iovec.make () in
      Iovec.set_iov_base v v;
      Ptr.blit ~src:v ~dst:copy Iovec.sizeof;
      (copy, v))
    ignore;
  holds "so does that of a large one, into which C wrote the pointer"
    (fun () ->
      let size = 100_000 in
      let large = Ptr.alloc size and copy = Ptr.alloc size in
      Ptr.set_nativeint large 80_000 (Ptr.address large);
      Ptr.blit ~src:large ~dst:copy size;
      (copy, large))
    ignore

let () =
  holds "a result inside an argument holds it"
    (fun () -> let p = c "key=value" in (strchr p (int (Char.code '=')), p))
    (fun rest -> says "=value" rest; is_invalid (fun () -> Ptr.get_char rest 7))

let () =
  holds "a result at an argument's end holds it"
    (fun () -> let p = Ptr.alloc 3 in (memccpy p (c "end") (int (Char.code 'd')) (size 3), p))
    (fun past -> equal_string "end" (Ptr.read_string (Ptr.add past (-3)) 3))

let () =
  holds "a pointer that C writes to a cell holds the argument"
    (fun () ->
      let p = c "12 monkeys" and rest = Ptr.cell () in
      equal_int64 12L (strtol p rest (int 10));
      (rest, p))
    (fun rest -> says " monkeys" (Ptr.get rest))

let () =
  holds "a result inside what an argument holds holds that"
    (fun () ->
      let p = c "a,b,c" and state = Ptr.cell () in
      says "a" (strtok_r p (c ",") state);
      (strtok_r Ptr.null (c ",") state, p))
    (says "b")

let () =
  holds "getpwuid_r's result holds its buffer"
    (fun () ->
      let buffer = Ptr.alloc 4096 and result = Ptr.cell () in
      ignore (Checked.getpwuid_r (Uid_t.of_int 0) (Passwd.make ()) buffer (size 4096) result);
      (result, buffer))
    (fun result -> says "root" (Passwd.pw_name (Ptr.get result)))

let () =
  holds "pointers that C has reordered still find their blocks"
    (fun () ->
      let first = c "a" in
      let array = Ptr.of_list [ c "c"; c "b"; first ] in
      let text p = Ptr.to_string (Ptr.get (Ptr.cast p)) in
      let order a b = int (compare (text a) (text b)) in
      Fn.with_closure order (qsort array (size 3) (size (Sys.word_size / 8)));
      (Ptr.get array, first))
    (says "a")

let () =
  holds "attach"
    (fun () -> let owner = Ptr.alloc 1 and p = c "x" in Ptr.attach ~owner p; (owner, p))
    ignore;
  test "attach refuses C's memory" @@ fun () ->
  is_invalid (fun () -> Ptr.attach ~owner:(strerror eperm) (c "x"))

let () =
  test "writing over a pointer lets its block go" @@ fun () ->
  List.iter
    (fun overwrite ->
      let v, is_alive = apart (fun () -> let v, p = iovec_of "old" in (v, watch p)) in
      overwrite v;
      assert (not (is_alive ()));
      Ptr.keep_alive v)
    [
      (fun v -> Iovec.set_iov_base v Ptr.null);
      (fun v -> Iovec.set_iov_base v (c "new"));
      (fun v -> Ptr.fill v Iovec.sizeof '\000');
      (fun v -> Ptr.blit ~src:(Iovec.make ()) ~dst:v Iovec.sizeof);
    ]

let () =
  test "cycles are collected" @@ fun () ->
  let is_alive =
    apart @@ fun () ->
    let a = Iovec.make () and b = Iovec.make () in
    Iovec.set_iov_base a b;
    Iovec.set_iov_base b a;
    watch a
  in
  assert (not (is_alive ()))

let () =
  test "retain counts, and release takes a bare address" @@ fun () ->
  let address, is_alive =
    apart (fun () -> let p = c "kept" in Ptr.retain p; Ptr.retain p; (Ptr.address p, watch p))
  in
  Ptr.release (Ptr.of_address address);
  assert (is_alive ());
  says "kept" (Ptr.of_address address);
  Ptr.release (Ptr.of_address address);
  assert (not (is_alive ()))

let () =
  test "a part of a view outlives the pointer, and a pointer its Bigarray" @@ fun () ->
  let part = apart (fun () -> Bigarray.Array1.sub (Ptr.to_bigarray (c "viewed") 6) 2 3) in
  let p = apart (fun () -> Ptr.of_bigarray Bigarray.(Array1.of_array char c_layout [| 'b'; '\000' |])) in
  let again = apart (fun () -> Ptr.to_bigarray (Ptr.of_bigarray (Ptr.to_bigarray (c "twice") 5)) 5) in
  churn ();
  equal_string "ewe" (String.init 3 (Bigarray.Array1.get part));
  equal_string "twice" (String.init 5 (Bigarray.Array1.get again));
  says "b" p

let () =
  test "putenv and strtok keep their strings" @@ fun () ->
  apart (fun () -> ignore (Checked.putenv (c "CALLS_KEPT=yes")));
  let is_alive = apart (fun () -> let p = c "a b" in says "a" (strtok p (c " ")); watch p) in
  churn ();
  says "yes" (getenv (c "CALLS_KEPT"));
  says "b" (strtok Ptr.null (c " "));
  ignore (strtok (c "other") (c " "));
  assert (not (is_alive ()))

let () =
  test "a stream keeps its buffer until it is closed" @@ fun () ->
  with_file @@ fun path ->
  let file = Checked.fopen (c path) (c "w") in
  let is_alive =
    apart @@ fun () ->
    let buffer = Ptr.alloc 256 in
    ignore (Checked.setvbuf file buffer _iofbf (size 256));
    watch buffer
  in
  ignore (Checked.fputs (c "buffered") file);
  assert (is_alive ());
  ignore (Checked.fclose file);
  assert (not (is_alive ()));
  equal_string "buffered" (take (Checked.open_ (c path) o_rdonly []) 64);
  let file = apart (fun () -> fst (With_errno.fmemopen (c "z") (size 1) (c "r"))) in
  churn ();
  assert (fgetc file = int (Char.code 'z'));
  ignore (Checked.fclose file)

let () =
  test "C is not allowed to free an owned block" @@ fun () ->
  is_invalid (fun () -> free (Ptr.alloc 1));
  is_invalid (fun () -> realloc (Ptr.alloc 1) (size 2))
