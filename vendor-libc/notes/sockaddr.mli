val family : t -> Af.t
(** [Af.unspec] for the empty address, which [recvfrom] gives on a connected socket. *)

val unspecified : t
(** A datagram socket that is connected to this has no peer. *)

val unix : string -> t
(** A path. On Linux, a name that starts with NUL is abstract, and the empty one has [bind] choose.
    @raise Invalid_argument if it is too long, or is a path that holds a NUL. *)

val inet : In_addr.t -> int -> t
(** An address and a port. *)

val inet6 : ?flowinfo:int -> ?scope_id:int -> In6_addr.t -> int -> t
val of_unix : Unix.sockaddr -> t

val to_unix : t -> Unix.sockaddr
(** It drops the flow and the scope of IPv6. The empty address is [ADDR_UNIX ""], as in [Unix].
    @raise Invalid_argument for a family that [Unix] lacks. *)

(** Each of these raises [Invalid_argument] for a family that has no such part. *)

val port : t -> int
val flowinfo : t -> int
val scope_id : t -> int

val of_data : Af.t -> string -> t
(** An address of any family, from C's bytes after the family.
    @raise Invalid_argument if they do not fit in a [sockaddr_storage]. *)

val data : t -> string
val equal : t -> t -> bool

val to_string : t -> string
(** A path, [127.0.0.1:80], [[::1]:80], or else the family and the bytes. *)

val pp : Format.formatter -> t -> unit
