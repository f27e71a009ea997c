val make : Landlock_access_net.t -> int -> t
(** [make allowed port]. *)
