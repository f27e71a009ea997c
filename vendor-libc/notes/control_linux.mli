val scm_credentials : Ucred.t kind
val scm_timestampns : Timespec.t kind

val scm_timestamping : (Timespec.t * Timespec.t) kind
(** The times from the software and from the hardware. *)

val so_rxq_ovfl : int kind
val ip_pktinfo : In_pktinfo.t kind
val ip_ttl : int kind
val ip_tos : int kind
val ipv6_hoplimit : int kind
val ip_origdstaddr : Sockaddr.t kind
val ipv6_origdstaddr : Sockaddr.t kind

val ip_recverr : (Sock_extended_err.t * Sockaddr.t) kind
(** An error from [Msg.errqueue], and who reported it. *)

val ipv6_recverr : (Sock_extended_err.t * Sockaddr.t) kind
val udp_segment : int kind
val udp_gro : int kind
val alg_set_op : [ `Decrypt | `Encrypt ] kind
val alg_set_iv : string kind
val alg_set_aead_assoclen : int kind
