val ip_recvdstaddr : In_addr.t kind
(** Where a datagram was sent to. On the BSDs it is also IP_SENDSRCADDR. *)

val ip_recvif : Sockaddr.t kind
