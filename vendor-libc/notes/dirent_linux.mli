val decode : bytes -> int -> int -> t list
(** [decode buffer position length] is the entries that [getdents64] has put there.

    @raise Invalid_argument if these bytes are not whole entries. *)
