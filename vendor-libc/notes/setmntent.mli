val setmntent : string -> string -> Mount_table.t
(** [setmntent path mode], where the mode is ["r"], ["w"] or ["a"], perhaps with a ["+"]. See setmntent(3). *)
