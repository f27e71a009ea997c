val any : t
val loopback : t

val of_unix : Unix.inet_addr -> t
(** @raise Invalid_argument unless it is an IPv4 address. *)

val to_unix : t -> Unix.inet_addr

val of_string : string -> t
(** @raise Failure or [Invalid_argument] unless it is an IPv4 address in numbers. *)

val to_string : t -> string
val pp : Format.formatter -> t -> unit
