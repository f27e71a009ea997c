val to_mask : t list -> int64
(** The bits of these capabilities, as in [Capabilities.t] and in /proc.
    @raise Invalid_argument on a number that has no bit. *)

val of_mask : int64 -> t list
