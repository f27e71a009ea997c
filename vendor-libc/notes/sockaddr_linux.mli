(** {2 Linux}

    Each [to_] function raises [Invalid_argument] for another family. *)

type netlink = { pid : int; groups : int }
(** The kernel's [pid] is 0. See netlink(7). *)

val netlink : pid:int -> groups:int -> t
val to_netlink : t -> netlink

type packet = { protocol : int; ifindex : int; hatype : int; pkttype : int; address : string }
(** The [protocol] is in the machine's byte order. See packet(7). *)

val packet : ?address:string -> protocol:int -> int -> t
(** [packet ~protocol ifindex]. The hardware address has at most 8 bytes. *)

val to_packet : t -> packet

val alg : kind:string -> string -> t
(** An algorithm of the kernel's: [alg ~kind:"hash" "sha256"]. *)
