type vsock = { cid : int; port : int }
(** Either is -1 for any. See vsock(7). *)

val vsock : cid:int -> port:int -> t

val to_vsock : t -> vsock
(** @raise Invalid_argument for another family. *)
