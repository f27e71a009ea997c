module Ptr = Libc.Ptr

type 'a t = { width : 'a Ptr.width; memory : unit Ptr.t; position : int }

let get { width; memory; position } = Ptr.atomic_load width memory position
let set { width; memory; position } value = Ptr.atomic_store width memory position value
let exchange { width; memory; position } value = Ptr.atomic_exchange width memory position value
let fetch_and_add { width; memory; position } value = Ptr.atomic_fetch_and_add width memory position value
let compare_and_set { width; memory; position } expected value = Ptr.atomic_compare_and_swap width memory position ~expected value = expected
let fence = Ptr.fence

(* The first load refuses a bad position. *)
let at width (bigstring : bigstring) position =
  let word = { width; memory = Ptr.cast (Ptr.of_bigarray bigstring); position } in
  ignore (get word);
  word

let int32 = at Ptr.Int32
let int64 = at Ptr.Int64
