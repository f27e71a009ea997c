(* The cost of ownership: storing pointers, views and copies. It needs no ctypes, so every toolchain runs it. *)

open Measure
open Libc

let[@inline] use x = ignore (Sys.opaque_identity x)

let stores () =
  let small = Array.init 1024 (fun _ -> Ptr.alloc 1500) in
  let store name buffers count =
    let vectors = Iovec.make_array count in
    let slots = Array.init count (Iovec.nth vectors) and last = Array.length buffers - 1 in
    let loop n = for i = 1 to n do Iovec.set_iov_base slots.(i land (count - 1)) buffers.((i + (i lsr 10)) land last) done in
    within name loop (Some 25.);
    slots
  in
  use (store "store a pointer, one iovec" small 1);
  use (store "store a pointer, 64 iovecs, 64 buffers" (Array.sub small 0 64) 64);
  let slots = store "store a pointer, 64 iovecs, 1,024 buffers" small 64 in
  within "load a pointer, 64 iovecs" (fun n -> for i = 1 to n do use (Iovec.iov_base slots.(i land 63)) done) None

let views () =
  let size = 50_000_000 in
  let p = Ptr.alloc size and array = Bigarray.(Array1.create char c_layout size) in
  against "Ptr.to_bigarray, 50 MB"
    (fun n -> for _ = 1 to n do use (Ptr.to_bigarray p size) done)
    [ ("Array1.sub", Some 2., fun n -> for _ = 1 to n do use (Bigarray.Array1.sub array 0 size) done) ]

let copies () =
  let size = 100_000_000 in
  let src = Ptr.alloc size and dst = Ptr.alloc size in
  Ptr.fill src size 'x';
  Ptr.fill dst size 'y';
  let copy name =
    let bare p = Ptr.of_address (Ptr.address p) in
    against name
      (fun n -> for _ = 1 to n do Ptr.blit ~src ~dst size done)
      [ ("memcpy", Some 1.2, fun n -> for _ = 1 to n do use (memcpy (bare dst) (bare src) (Size_t.of_int size)) done) ]
  in
  copy "Ptr.blit, 100 MB";
  Ptr.set_ptr src 4096 (Ptr.alloc 16);
  copy "Ptr.blit, 100 MB with a pointer"

let () = List.iter (fun part -> part ()) [ stores; views; copies ]
