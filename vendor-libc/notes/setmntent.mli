val setmntent : string -> string -> Mount_table.t
(** [setmntent path mode], where the mode is ["r"], ["w"] or ["a"], perhaps with a ["+"]. See setmntent(3). *)

val addmntent : Mount_table.t -> Mntent.t -> unit
(** [addmntent table entry]. See addmntent(3).

    @raise Invalid_argument if a field has more than 4096 bytes. *)
