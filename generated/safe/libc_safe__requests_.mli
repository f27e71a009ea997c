[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Core' := Libc_safe__core_
open! Libc_safe__core_

module Fsconfig : sig
  type 'a t = 'a Core'.Fsconfig.t
  val fsconfig_set_flag : (string -> unit) t
  val fsconfig_set_string : (string -> string -> unit) t
  val fsconfig_set_binary : (string -> string -> unit) t
  val fsconfig_set_path : (string -> string -> Unix.file_descr -> unit) t
  val fsconfig_set_path_empty : (string -> string -> Unix.file_descr -> unit) t
  val fsconfig_set_fd : (string -> Unix.file_descr -> unit) t
  val fsconfig_cmd_create : unit t
  val fsconfig_cmd_create_excl : unit t
  val fsconfig_cmd_reconfigure : unit t
end

module Fcntl : sig
  type 'a t = 'a Core'.Fcntl.t
  val f_dupfd : (int -> Unix.file_descr) t
  val f_dupfd_cloexec : (int -> Unix.file_descr) t
  val f_getfd : Fd.t t
  val f_setfd : (Fd.t -> unit) t
  val f_getfl : O.t t
  val f_setfl : (O.t -> unit) t
  val f_getown : int t
  val f_setown : (int -> unit) t
  val f_getlk : (Flock.t -> Flock.t) t
  val f_setlk : (Flock.t -> unit) t
  val f_setlkw : (Flock.t -> unit) t
  val f_ofd_getlk : (Flock.t -> Flock.t) t
  val f_ofd_setlk : (Flock.t -> unit) t
  val f_ofd_setlkw : (Flock.t -> unit) t
  val f_getlease : Lock_type.t t
  val f_setlease : (Lock_type.t -> unit) t
  val f_getpipe_sz : int t
  val f_setpipe_sz : (int -> int) t
  val f_get_seals : Seal.t t
  val f_add_seals : (Seal.t -> unit) t
end

module Ioctl : sig
  type 'a t = 'a Core'.Ioctl.t
  val fioqsize : int64 t
  val ficlone : (Unix.file_descr -> unit) t
  val ficlonerange : (Unix.file_descr -> int64 -> int64 -> int64 -> unit) t
  val fs_ioc_getflags : Inode_flags.t t
  val fs_ioc_setflags : (Inode_flags.t -> unit) t
  val blksszget : int t
  val blkpbszget : int t
  val blkiomin : int t
  val blkioopt : int t
  val fionread : int t
  val fionbio : (bool -> unit) t
  val fioasync : (bool -> unit) t
  val fioclex : unit t
  val fionclex : unit t
  val siocgifindex : (string -> int) t
  val siocgifname : (int -> string) t
  val siocsifname : (string -> string -> unit) t
  val siocgifhwaddr : (string -> Sockaddr.t) t
  val siocsifhwaddr : (string -> Sockaddr.t -> unit) t
  val siocgiftxqlen : (string -> int) t
  val siocsiftxqlen : (string -> int -> unit) t
  val siocgifconf : Ifreq.t list t
  val siocoutqnsd : int t
  val siocgskns : Unix.file_descr t
  val siocgifaddr : (string -> Sockaddr.t) t
  val siocgifdstaddr : (string -> Sockaddr.t) t
  val siocgifbrdaddr : (string -> Sockaddr.t) t
  val siocgifnetmask : (string -> Sockaddr.t) t
  val siocsifaddr : (string -> Sockaddr.t -> unit) t
  val siocsifdstaddr : (string -> Sockaddr.t -> unit) t
  val siocsifbrdaddr : (string -> Sockaddr.t -> unit) t
  val siocsifnetmask : (string -> Sockaddr.t -> unit) t
  val siocgifflags : (string -> Iff.t) t
  val siocsifflags : (string -> Iff.t -> unit) t
  val siocgifmtu : (string -> int) t
  val siocsifmtu : (string -> int -> unit) t
  val ns_get_userns : Unix.file_descr t
  val ns_get_parent : Unix.file_descr t
  val ns_get_nstype : Clone.t t
  val ns_get_owner_uid : int t
  val tiocgwinsz : Winsize.t t
  val tiocswinsz : (Winsize.t -> unit) t
  val tiocsctty : unit t
  val tiocnotty : unit t
  val tiocexcl : unit t
  val tiocnxcl : unit t
  val tiocsbrk : unit t
  val tioccbrk : unit t
  val tiocgpgrp : int t
  val tiocgsid : int t
  val tiocoutq : int t
  val tiocgetd : int t
  val tiocspgrp : (int -> unit) t
  val tiocpkt : (bool -> unit) t
  val tiocmget : Tiocm.t t
  val tiocmset : (Tiocm.t -> unit) t
  val tiocmbis : (Tiocm.t -> unit) t
  val tiocmbic : (Tiocm.t -> unit) t
  val tiocgptn : int t
  val tiocgexcl : bool t
  val tiocsptlck : (bool -> unit) t
  val tiocgptpeer : (O.t -> Unix.file_descr) t
end

module Futex : sig
  type 'a t = 'a Core'.Futex.t

  (** The word is the first four bytes, so choose it with Bigarray.Array1.sub. *)
  val futex_wait : (int -> Timespec.t option -> unit) t

  (** The word is the first four bytes, so choose it with Bigarray.Array1.sub. *)
  val futex_wait_private : (int -> Timespec.t option -> unit) t

  (** The word is the first four bytes, so choose it with Bigarray.Array1.sub. *)
  val futex_wake : (int -> int) t

  (** The word is the first four bytes, so choose it with Bigarray.Array1.sub. *)
  val futex_wake_private : (int -> int) t

  (** The word is the first four bytes, so choose it with Bigarray.Array1.sub. *)
  val futex_wait_bitset : (int -> Timespec.t option -> int -> unit) t

  (** The word is the first four bytes, so choose it with Bigarray.Array1.sub. *)
  val futex_wake_bitset : (int -> int -> int) t

  (** The word is the first four bytes, so choose it with Bigarray.Array1.sub. *)
  val futex_cmp_requeue : (int -> int -> bigstring -> int -> int) t

  (** The word is the first four bytes, so choose it with Bigarray.Array1.sub. *)
  val futex_lock_pi : (Timespec.t option -> unit) t

  (** The word is the first four bytes, so choose it with Bigarray.Array1.sub. *)
  val futex_trylock_pi : unit t

  (** The word is the first four bytes, so choose it with Bigarray.Array1.sub. *)
  val futex_unlock_pi : unit t
end

module Msgctl : sig
  type 'a t = 'a Core'.Msgctl.t
  val ipc_stat : Msqid_ds.t t
  val ipc_set : (Msqid_ds.t -> unit) t
  val ipc_rmid : unit t
end

module Semctl : sig
  type 'a t = 'a Core'.Semctl.t
  val ipc_stat : Semid_ds.t t
  val ipc_set : (Semid_ds.t -> unit) t
  val ipc_rmid : unit t
  val getval : int t
  val getpid : int t
  val getncnt : int t
  val getzcnt : int t
  val setval : (int -> unit) t
end

module Shmctl : sig
  type 'a t = 'a Core'.Shmctl.t
  val ipc_stat : Shmid_ds.t t
  val ipc_set : (Shmid_ds.t -> unit) t
  val ipc_rmid : unit t
  val shm_lock : unit t
  val shm_unlock : unit t
end

module Sockopt : sig
  type 'a t = 'a Core'.Sockopt.t
  val so_passcred : bool t
  val so_passsec : bool t
  val so_passpidfd : bool t
  val so_timestampns : bool t
  val so_rxq_ovfl : bool t
  val so_lock_filter : bool t
  val so_mark : int t
  val so_priority : int t
  val so_rcvbufforce : int t
  val so_sndbufforce : int t
  val so_peek_off : int t
  val so_busy_poll : int t
  val so_incoming_cpu : int t
  val so_incoming_napi_id : int t
  val so_bindtoifindex : int t
  val so_detach_filter : int t
  val so_detach_bpf : int t
  val so_detach_reuseport_bpf : int t
  val so_attach_bpf : Unix.file_descr t
  val so_attach_reuseport_ebpf : Unix.file_descr t
  val so_peerpidfd : Unix.file_descr t
  val so_attach_reuseport_cbpf : Sock_fprog.t t
  val so_cookie : int64 t
  val so_netns_cookie : int64 t
  val so_bindtodevice : string t
  val so_peersec : string t
  val so_peercred : Ucred.t t
  val so_timestamping : Sof_timestamping.t t
  val so_txtime : Sock_txtime.t t
  val tcp_quickack : bool t
  val tcp_fastopen_connect : bool t
  val tcp_thin_linear_timeouts : bool t
  val tcp_user_timeout : int t
  val tcp_syncnt : int t
  val tcp_linger2 : int t
  val tcp_defer_accept : int t
  val tcp_window_clamp : int t
  val tcp_notsent_lowat : int t
  val tcp_repair : int t
  val tcp_ulp : string t
  val tcp_info : Tcp_info.t t
  val udp_cork : bool t
  val udp_gro : bool t
  val udp_segment : int t
  val ip_freebind : bool t
  val ip_transparent : bool t
  val ip_recverr : bool t
  val ip_bind_address_no_port : bool t
  val ip_multicast_all : bool t
  val ip_mtu : int t
  val ip_mtu_discover : Pmtudisc.t t
  val so_original_dst : Sockaddr.t t
  val ipv6_freebind : bool t
  val ipv6_transparent : bool t
  val ipv6_recverr : bool t
  val ipv6_mtu : int t
  val ipv6_mtu_discover : Pmtudisc.t t
  val ip6t_so_original_dst : Sockaddr.t t
  val netlink_add_membership : int t
  val netlink_drop_membership : int t
  val netlink_pktinfo : bool t
  val netlink_no_enobufs : bool t
  val netlink_cap_ack : bool t
  val netlink_ext_ack : bool t
  val netlink_get_strict_chk : bool t
  val packet_add_membership : Packet_mreq.t t
  val packet_drop_membership : Packet_mreq.t t
  val packet_auxdata : bool t
  val packet_ignore_outgoing : bool t
  val packet_qdisc_bypass : bool t
  val tls_tx : string t
  val tls_rx : string t
  val alg_set_key : string t
  val alg_set_aead_authsize : string t
  val so_acceptconn : bool t
  val so_broadcast : bool t
  val so_debug : bool t
  val so_dontroute : bool t
  val so_keepalive : bool t
  val so_oobinline : bool t
  val so_reuseaddr : bool t
  val so_reuseport : bool t
  val so_timestamp : bool t
  val so_rcvbuf : int t
  val so_sndbuf : int t
  val so_rcvlowat : int t
  val so_sndlowat : int t
  val so_protocol : int t
  val so_rcvtimeo : Timeval.t t
  val so_sndtimeo : Timeval.t t
  val so_linger : Linger.t t
  val so_error : Unix.error option t
  val so_type : Sock.t t
  val so_domain : Af.t t
  val tcp_nodelay : bool t
  val tcp_cork : bool t
  val tcp_maxseg : int t
  val tcp_keepidle : int t
  val tcp_keepintvl : int t
  val tcp_keepcnt : int t
  val tcp_fastopen : int t
  val tcp_congestion : string t
  val ip_tos : int t
  val ip_ttl : int t
  val ip_minttl : int t
  val ip_hdrincl : bool t
  val ip_pktinfo : bool t
  val ip_recvtos : bool t
  val ip_recvttl : bool t
  val ip_recvorigdstaddr : bool t
  val ip_multicast_ttl : int t
  val ip_multicast_loop : bool t
  val ip_multicast_if : In_addr.t t
  val ip_add_membership : Ip_mreq.t t
  val ip_drop_membership : Ip_mreq.t t
  val ip_add_source_membership : Ip_mreq_source.t t
  val ip_drop_source_membership : Ip_mreq_source.t t
  val ip_block_source : Ip_mreq_source.t t
  val ip_unblock_source : Ip_mreq_source.t t
  val ipv6_v6only : bool t
  val ipv6_multicast_loop : bool t
  val ipv6_dontfrag : bool t
  val ipv6_recvpktinfo : bool t
  val ipv6_recvtclass : bool t
  val ipv6_recvhoplimit : bool t
  val ipv6_recvorigdstaddr : bool t
  val ipv6_unicast_hops : int t
  val ipv6_multicast_hops : int t
  val ipv6_multicast_if : int t
  val ipv6_tclass : int t
  val ipv6_checksum : int t
  val ipv6_join_group : Ipv6_mreq.t t
  val ipv6_leave_group : Ipv6_mreq.t t
  val ipv6_add_membership : Ipv6_mreq.t t
  val ipv6_drop_membership : Ipv6_mreq.t t
end

module Prctl : sig
  type 'a t = 'a Core'.Prctl.t
  val pr_get_dumpable : bool t
  val pr_get_keepcaps : bool t
  val pr_get_no_new_privs : bool t
  val pr_get_thp_disable : bool t
  val pr_get_io_flusher : bool t
  val pr_get_memory_merge : bool t
  val pr_set_dumpable : (bool -> unit) t
  val pr_set_keepcaps : (bool -> unit) t
  val pr_set_no_new_privs : (bool -> unit) t
  val pr_set_thp_disable : (bool -> unit) t
  val pr_set_io_flusher : (bool -> unit) t
  val pr_set_memory_merge : (bool -> unit) t
  val pr_set_child_subreaper : (bool -> unit) t
  val pr_get_child_subreaper : bool t
  val pr_get_name : string t
  val pr_set_name : (string -> unit) t
  val pr_get_pdeathsig : Signal.t t
  val pr_set_pdeathsig : (Signal.t -> unit) t
  val pr_get_timerslack : int t
  val pr_set_timerslack : (int -> unit) t
  val pr_mce_kill_get : Pr_mce_kill.t t
  val pr_mce_kill : (Pr_mce_kill.t -> unit) t
  val pr_get_securebits : Secbit.t t
  val pr_set_securebits : (Secbit.t -> unit) t
  val pr_get_mdwe : Pr_mdwe.t t
  val pr_set_mdwe : (Pr_mdwe.t -> unit) t
  val pr_capbset_read : (Cap.t -> bool) t
  val pr_capbset_drop : (Cap.t -> unit) t
  val pr_get_seccomp : Seccomp_mode.t t
  val pr_set_ptracer : (int -> unit) t
  val pr_set_vma : (bigstring -> string option -> unit) t
  val pr_task_perf_events_disable : unit t
  val pr_task_perf_events_enable : unit t
end

module Klog : sig
  type 'a t = 'a Core'.Klog.t
  val syslog_action_read : (int -> string) t
  val syslog_action_read_all : (int -> string) t
  val syslog_action_read_clear : (int -> string) t
  val syslog_action_clear : unit t
  val syslog_action_console_off : unit t
  val syslog_action_console_on : unit t
  val syslog_action_console_level : (int -> unit) t
  val syslog_action_size_unread : int t
  val syslog_action_size_buffer : int t
end
