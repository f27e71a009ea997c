(* Addresses, bounds and copies. *)

open Libc
open Check

let () =
  test "blocks are zeroed and aligned" @@ fun () ->
  churn ();
  List.iter
    (fun (align, length) ->
      let p = Ptr.alloc ~align length in
      assert (Nativeint.(logand (Ptr.address p) (of_int (align - 1))) = 0n);
      equal_string (String.make length '\000') (Ptr.read_string p length))
    [ (1, 0); (1, 3); (16, 40); (64, 100); (4096, 1); (16, 100_000) ];
  assert (Nativeint.(rem (Ptr.address (Stat.make ())) (of_int Stat.alignof)) = 0n)

let () =
  test "impossible sizes raise" @@ fun () ->
  is_invalid (fun () -> Ptr.alloc (-1));
  is_invalid (fun () -> Ptr.alloc ~align:3 1);
  is_invalid (fun () -> Stat.make_array (-1));
  is_invalid (fun () -> Stat.make_array (max_int / 2));
  is_invalid (fun () -> Stat.nth (Stat.make ()) (max_int / 2))

let () =
  test "access outside a block, or through NULL, raises" @@ fun () ->
  let p = Ptr.alloc 8 in
  Ptr.set_int64 p 0 1L;
  Ptr.set_int8 (Ptr.add p 100) (-93) 1;
  List.iter is_invalid
    [
      (fun () -> ignore (Ptr.get_int64 p 1));
      (fun () -> ignore (Ptr.get_int8 p 8));
      (fun () -> ignore (Ptr.get_int8 p (-1)));
      (fun () -> ignore (Ptr.get_int32 p max_int));
      (fun () -> ignore (Ptr.get_int32 p min_int));
      (fun () -> Ptr.set_int16 (Ptr.add p 7) 0 0);
      (fun () -> Ptr.write_string p "123456789");
      (fun () -> ignore (Ptr.read_string p (-1)));
      (fun () -> ignore (Ptr.read_string p max_int));
      (fun () -> Ptr.fill p 9 'x');
      (fun () -> Ptr.blit ~src:p ~dst:(Ptr.alloc 16) 9);
      (fun () -> Ptr.blit_to_bytes p (Bytes.create 4) 1 4);
      (fun () -> Ptr.blit_from_string "abc" 1 p 3);
      (fun () -> ignore (Ptr.to_bigarray p 9));
      (fun () -> ignore (Ptr.to_string (Ptr.of_data "no end")));
      (fun () -> ignore (Ptr.to_string Ptr.null));
      (fun () -> ignore (Stat.st_size Ptr.null));
      (fun () -> ignore (Stat.addr_st_size Ptr.null));
      (fun () -> ignore (Stat.st_size (Ptr.cast p)));
      (fun () -> ignore (Stat.st_size (Stat.nth (Stat.make_array 2) 2)));
      (fun () -> ignore (Ptr.get_int8 map_failed 0));
      (fun () -> ignore (Ptr.get_int8 (getenv (c "CALLS_NO_SUCH_NAME")) 0));
    ]

let () =
  test "every scalar survives, at any alignment, in both kinds of memory" @@ fun () ->
  let foreign = Checked.malloc (size 16) in
  List.iter
    (fun p ->
      for at = 0 to 7 do
        let same set get v = set p at v; assert (get p at = v) in
        same Ptr.set_int8 Ptr.get_int8 (-128);
        same Ptr.set_uint8 Ptr.get_uint8 255;
        same Ptr.set_int16 Ptr.get_int16 (-32768);
        same Ptr.set_uint16 Ptr.get_uint16 65535;
        same Ptr.set_int32 Ptr.get_int32 Int32.min_int;
        same Ptr.set_int64 Ptr.get_int64 0x8877665544332211L;
        equal_int (if Sys.big_endian then 0x88 else 0x11) (Ptr.get_uint8 p at);
        same Ptr.set_nativeint Ptr.get_nativeint Nativeint.min_int;
        same Ptr.set_float32 Ptr.get_float32 1.5;
        same Ptr.set_float64 Ptr.get_float64 0.1;
        same Ptr.set_bool Ptr.get_bool true;
        same Ptr.set_char Ptr.get_char '\255'
      done)
    [ Ptr.cast (Ptr.alloc 16); foreign ];
  free foreign

let () =
  test "comparing and hashing go by address" @@ fun () ->
  let p = c "same" and q = c "same" in
  let alias = Ptr.of_address (Ptr.address p) in
  assert (p <> q && p <> Ptr.null && p = alias && Ptr.equal p alias && compare p alias = 0);
  assert (Hashtbl.hash p = Hashtbl.hash alias && Hashtbl.hash p <> Hashtbl.hash (Ptr.add p 1));
  assert (Ptr.of_address 0n = Ptr.null && Ptr.is_null (Ptr.add (Ptr.of_address 5n) (-5)));
  raises (fun _ -> true) (fun () -> Marshal.to_string p []);
  let quarter = Nativeint.shift_left 1n (Sys.word_size - 2) in
  let sorted = Nativeint.[ 0n; 1n; pred quarter; quarter; max_int; min_int; neg quarter; -1n ] in
  let pointers = List.map Ptr.of_address sorted and cell = Ptr.cell () in
  assert (List.sort_uniq compare (List.rev pointers) = pointers);
  assert (List.sort_uniq Ptr.compare (List.rev pointers) = pointers);
  List.iter2
    (fun address p ->
      Ptr.set cell p;
      assert (Ptr.address (Ptr.get cell) = address && Ptr.is_null p = (address = 0n));
      assert (Ptr.address (Ptr.add p 1) = Nativeint.succ address))
    sorted pointers;
  equal_int 3 (Ptr.diff (Ptr.add p 3) p);
  equal_string "NULL 0xff" (Ptr.show Ptr.null ^ " " ^ Ptr.show (Ptr.of_address 255n))

let () =
  test "a NUL never cuts a string short" @@ fun () ->
  is_invalid (fun () -> Ptr.of_string "a\000b");
  is_invalid (fun () -> Ptr.of_strings [ "a"; "b\000" ]);
  equal_string "a\000b" (Ptr.read_string (Ptr.of_data "a\000b") 3);
  assert (Ptr.to_strings (Ptr.of_strings [ "ls"; ""; "-l" ]) = [ "ls"; ""; "-l" ]);
  assert (Ptr.to_string_opt Ptr.null = None)

let () =
  test "2^64-1 survives a field" @@ fun () ->
  let p = Epoll_event.make () and st = Stat64.make () in
  Epoll_event.set_u64 p (-1L);
  equal_int64 (-1L) (Epoll_event.u64 p);
  Stat64.set_st_ino st (-1L);
  equal_int64 (-1L) (Stat64.st_ino st);
  equal_int64 (-1L) (Ptr.get_int64 (Stat64.addr_st_ino st) 0)

let () =
  test "a size that does not fit raises" @@ fun () ->
  let v = Iovec.make () in
  Ptr.set_nativeint (Iovec.addr_iov_len v) 0 (-1n);
  assert (Iovec.iov_len v = size (-1));
  Ptr.set_nativeint (Iovec.addr_iov_len v) 0 Nativeint.max_int;
  if Sys.word_size = 64 then is_failure (fun () -> Iovec.iov_len v)

let () =
  test "0xFFFFFFFF is all ones" @@ fun () ->
  let address = In_addr.make () in
  In_addr.set_s_addr address inaddr_none;
  equal_string "\255\255\255\255" (Ptr.read_string address 4)

let () =
  test "Bigarrays share the memory" @@ fun () ->
  let array = Bigarray.(Array1.create int32 c_layout 4) in
  Bigarray.Array1.fill array 0l;
  let p = Ptr.of_bigarray array in
  Ptr.set_int32 p 12 7l;
  assert (array.{3} = 7l && Ptr.room p = Some 16);
  let view = Ptr.view Bigarray.int32 (Ptr.add p 4) 3 in
  view.{0} <- 9l;
  assert (array.{1} = 9l && view.{2} = 7l);
  is_invalid (fun () -> Ptr.view Bigarray.int64 p 3)
