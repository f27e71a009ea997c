(* Passes pointers to and from ctypes. Each result keeps the memory alive, and nothing is copied. *)

open Libc

let to_ctypes typ p size =
  let bytes = Ptr.to_bigarray p size in
  (* A view keeps the bytes. This keeps what they point to. *)
  Gc.finalise_last (fun () -> Ptr.keep_alive p) bytes;
  Ctypes.(coerce (ptr char) (ptr typ) (bigarray_start array1 bytes))

let of_ctypes p size =
  let bytes = Ctypes.(from_voidp char (to_voidp p)) in
  Ptr.cast (Ptr.of_bigarray (Ctypes.bigarray_of_ptr Ctypes.array1 size Bigarray.char bytes))
