
val retry : (unit -> 'a) -> 'a
(** [retry f] calls [f] again for as long as it fails with [EINTR]. *)
