val kind : t -> Dt.t
(** The type in [st_mode]. *)

val permissions : t -> int
(** The rest of [st_mode], as [chmod] takes it. *)
