[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' := Libc_safe__support_
open! Libc_safe__families_

module Pollfd : sig
  type t = { fd : Unix.file_descr; events : Poll.t; revents : Poll.t }
  val make : ?fd:Unix.file_descr -> ?events:Poll.t -> ?revents:Poll.t -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Epoll_event : sig
  type t = { events : Epoll.t; u64 : int64 }
  val make : ?events:Epoll.t -> ?u64:int64 -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Statx_timestamp : sig
  type t = { tv_sec : int64; tv_nsec : int }
  val make : ?tv_sec:int64 -> ?tv_nsec:int -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Statx : sig
  type t =
    { stx_mask : Statx_mask.t;
      stx_blksize : int;
      stx_attributes : Statx_attr.t;
      stx_attributes_mask : Statx_attr.t;
      stx_nlink : int;
      stx_uid : int;
      stx_gid : int;
      stx_mode : int;
      stx_ino : int64;
      stx_size : int64;
      stx_blocks : int64;
      stx_atime : Statx_timestamp.t;
      stx_btime : Statx_timestamp.t;
      stx_ctime : Statx_timestamp.t;
      stx_mtime : Statx_timestamp.t;
      stx_rdev_major : int;
      stx_rdev_minor : int;
      stx_dev_major : int;
      stx_dev_minor : int;
      stx_mnt_id : int64;
      stx_dio_mem_align : int;
      stx_dio_offset_align : int }

  val make :
    ?stx_mask:Statx_mask.t ->
    ?stx_blksize:int ->
    ?stx_attributes:Statx_attr.t ->
    ?stx_attributes_mask:Statx_attr.t ->
    ?stx_nlink:int ->
    ?stx_uid:int ->
    ?stx_gid:int ->
    ?stx_mode:int ->
    ?stx_ino:int64 ->
    ?stx_size:int64 ->
    ?stx_blocks:int64 ->
    ?stx_atime:Statx_timestamp.t ->
    ?stx_btime:Statx_timestamp.t ->
    ?stx_ctime:Statx_timestamp.t ->
    ?stx_mtime:Statx_timestamp.t ->
    ?stx_rdev_major:int ->
    ?stx_rdev_minor:int ->
    ?stx_dev_major:int ->
    ?stx_dev_minor:int ->
    ?stx_mnt_id:int64 ->
    ?stx_dio_mem_align:int ->
    ?stx_dio_offset_align:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Mntent : sig
  type t =
    { mnt_fsname : string;
      mnt_dir : string;
      mnt_type : string;
      mnt_opts : string;
      mnt_freq : int;
      mnt_passno : int }

  val make :
    ?mnt_fsname:string ->
    ?mnt_dir:string ->
    ?mnt_type:string ->
    ?mnt_opts:string ->
    ?mnt_freq:int ->
    ?mnt_passno:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Stat : sig
  type t =
    { st_dev : int64;
      st_ino : int64;
      st_mode : int;
      st_nlink : int;
      st_uid : int;
      st_gid : int;
      st_rdev : int64;
      st_size : int64;
      st_blksize : int;
      st_blocks : int64;
      st_atime : int64;
      st_atime_nsec : int;
      st_mtime : int64;
      st_mtime_nsec : int;
      st_ctime : int64;
      st_ctime_nsec : int }

  val make :
    ?st_dev:int64 ->
    ?st_ino:int64 ->
    ?st_mode:int ->
    ?st_nlink:int ->
    ?st_uid:int ->
    ?st_gid:int ->
    ?st_rdev:int64 ->
    ?st_size:int64 ->
    ?st_blksize:int ->
    ?st_blocks:int64 ->
    ?st_atime:int64 ->
    ?st_atime_nsec:int ->
    ?st_mtime:int64 ->
    ?st_mtime_nsec:int ->
    ?st_ctime:int64 ->
    ?st_ctime_nsec:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Statvfs : sig
  type t =
    { f_bsize : int;
      f_frsize : int;
      f_blocks : int64;
      f_bfree : int64;
      f_bavail : int64;
      f_files : int64;
      f_ffree : int64;
      f_favail : int64;
      f_fsid : int64;
      f_flag : St.t;
      f_namemax : int }

  val make :
    ?f_bsize:int ->
    ?f_frsize:int ->
    ?f_blocks:int64 ->
    ?f_bfree:int64 ->
    ?f_bavail:int64 ->
    ?f_files:int64 ->
    ?f_ffree:int64 ->
    ?f_favail:int64 ->
    ?f_fsid:int64 ->
    ?f_flag:St.t ->
    ?f_namemax:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Statfs : sig
  type t =
    { f_type : int64;
      f_bsize : int;
      f_frsize : int;
      f_blocks : int64;
      f_bfree : int64;
      f_bavail : int64;
      f_files : int64;
      f_ffree : int64;
      f_namelen : int }

  val make :
    ?f_type:int64 ->
    ?f_bsize:int ->
    ?f_frsize:int ->
    ?f_blocks:int64 ->
    ?f_bfree:int64 ->
    ?f_bavail:int64 ->
    ?f_files:int64 ->
    ?f_ffree:int64 ->
    ?f_namelen:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Dirent : sig
  type t = { d_ino : int64; d_type : Dt.t; d_name : string }
  val make : ?d_ino:int64 -> ?d_type:Dt.t -> ?d_name:string -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Flock : sig
  type t =
    { l_type : Lock_type.t; l_whence : Whence.t; l_start : int64; l_len : int64; l_pid : int }

  val make :
    ?l_type:Lock_type.t ->
    ?l_whence:Whence.t ->
    ?l_start:int64 ->
    ?l_len:int64 ->
    ?l_pid:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Mq_attr : sig
  type t = { mq_flags : O.t; mq_maxmsg : int; mq_msgsize : int; mq_curmsgs : int }
  val make : ?mq_flags:O.t -> ?mq_maxmsg:int -> ?mq_msgsize:int -> ?mq_curmsgs:int -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Ipc_perm : sig
  type t = { uid : int; gid : int; cuid : int; cgid : int; mode : int }
  val make : ?uid:int -> ?gid:int -> ?cuid:int -> ?cgid:int -> ?mode:int -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Sembuf : sig
  type t = { sem_num : int; sem_op : int; sem_flg : Semflg.t }
  val make : ?sem_num:int -> ?sem_op:int -> ?sem_flg:Semflg.t -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Msqid_ds : sig
  type t =
    { msg_perm : Ipc_perm.t;
      msg_stime : int64;
      msg_rtime : int64;
      msg_ctime : int64;
      msg_qnum : int;
      msg_qbytes : int;
      msg_lspid : int;
      msg_lrpid : int }

  val make :
    ?msg_perm:Ipc_perm.t ->
    ?msg_stime:int64 ->
    ?msg_rtime:int64 ->
    ?msg_ctime:int64 ->
    ?msg_qnum:int ->
    ?msg_qbytes:int ->
    ?msg_lspid:int ->
    ?msg_lrpid:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Semid_ds : sig
  type t = { sem_perm : Ipc_perm.t; sem_otime : int64; sem_ctime : int64; sem_nsems : int }

  val make :
    ?sem_perm:Ipc_perm.t -> ?sem_otime:int64 -> ?sem_ctime:int64 -> ?sem_nsems:int -> unit -> t

  val pp : Format.formatter -> t -> unit
end

module Shmid_ds : sig
  type t =
    { shm_perm : Ipc_perm.t;
      shm_atime : int64;
      shm_dtime : int64;
      shm_ctime : int64;
      shm_segsz : int;
      shm_cpid : int;
      shm_lpid : int;
      shm_nattch : int }

  val make :
    ?shm_perm:Ipc_perm.t ->
    ?shm_atime:int64 ->
    ?shm_dtime:int64 ->
    ?shm_ctime:int64 ->
    ?shm_segsz:int ->
    ?shm_cpid:int ->
    ?shm_lpid:int ->
    ?shm_nattch:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Timespec : sig
  type t = { tv_sec : int64; tv_nsec : int }
  val make : ?tv_sec:int64 -> ?tv_nsec:int -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Timeval : sig
  type t = { tv_sec : int64; tv_usec : int }
  val make : ?tv_sec:int64 -> ?tv_usec:int -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Mallinfo2 : sig
  type t =
    { arena : int;
      ordblks : int;
      smblks : int;
      hblks : int;
      hblkhd : int;
      usmblks : int;
      fsmblks : int;
      uordblks : int;
      fordblks : int;
      keepcost : int }

  val make :
    ?arena:int ->
    ?ordblks:int ->
    ?smblks:int ->
    ?hblks:int ->
    ?hblkhd:int ->
    ?usmblks:int ->
    ?fsmblks:int ->
    ?uordblks:int ->
    ?fordblks:int ->
    ?keepcost:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Sock_filter : sig
  type t = { code : int; jt : int; jf : int; k : int64 }
  val make : ?code:int -> ?jt:int -> ?jf:int -> ?k:int64 -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Sock_fprog : sig
  type t = { filter : Sock_filter.t list } [@@boxed]
  val make : ?filter:Sock_filter.t list -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Sock_txtime : sig
  type t = { clockid : Clock.t; flags : int }
  val make : ?clockid:Clock.t -> ?flags:int -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Packet_mreq : sig
  type t = { mr_ifindex : int; mr_type : int; mr_address : string }
  val make : ?mr_ifindex:int -> ?mr_type:int -> ?mr_address:string -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Tcp_info : sig
  type t =
    { tcpi_state : int;
      tcpi_ca_state : int;
      tcpi_retransmits : int;
      tcpi_probes : int;
      tcpi_backoff : int;
      tcpi_options : int;
      tcpi_snd_rcv_wscale : int;
      tcpi_rto : int;
      tcpi_ato : int;
      tcpi_snd_mss : int;
      tcpi_rcv_mss : int;
      tcpi_unacked : int;
      tcpi_sacked : int;
      tcpi_lost : int;
      tcpi_retrans : int;
      tcpi_fackets : int;
      tcpi_last_data_sent : int64;
      tcpi_last_ack_sent : int64;
      tcpi_last_data_recv : int64;
      tcpi_last_ack_recv : int64;
      tcpi_pmtu : int;
      tcpi_rcv_ssthresh : int64;
      tcpi_rtt : int;
      tcpi_rttvar : int;
      tcpi_snd_ssthresh : int64;
      tcpi_snd_cwnd : int;
      tcpi_advmss : int;
      tcpi_reordering : int;
      tcpi_rcv_rtt : int;
      tcpi_rcv_space : int;
      tcpi_total_retrans : int;
      tcpi_pacing_rate : int64;
      tcpi_max_pacing_rate : int64;
      tcpi_bytes_acked : int64;
      tcpi_bytes_received : int64;
      tcpi_segs_out : int;
      tcpi_segs_in : int;
      tcpi_notsent_bytes : int;
      tcpi_min_rtt : int;
      tcpi_data_segs_in : int;
      tcpi_data_segs_out : int;
      tcpi_delivery_rate : int64;
      tcpi_busy_time : int64;
      tcpi_rwnd_limited : int64;
      tcpi_sndbuf_limited : int64;
      tcpi_delivered : int;
      tcpi_delivered_ce : int;
      tcpi_bytes_sent : int64;
      tcpi_bytes_retrans : int64;
      tcpi_dsack_dups : int;
      tcpi_reord_seen : int;
      tcpi_rcv_ooopack : int;
      tcpi_snd_wnd : int;
      tcpi_rcv_wnd : int;
      tcpi_rehash : int;
      tcpi_total_rto : int;
      tcpi_total_rto_recoveries : int;
      tcpi_total_rto_time : int;
      tcpi_received_ce : int;
      tcpi_delivered_e1_bytes : int;
      tcpi_delivered_e0_bytes : int;
      tcpi_delivered_ce_bytes : int;
      tcpi_received_e1_bytes : int;
      tcpi_received_e0_bytes : int;
      tcpi_received_ce_bytes : int;
      tcpi_accecn_fail_mode : int;
      tcpi_accecn_opt_seen : int }

  val make :
    ?tcpi_state:int ->
    ?tcpi_ca_state:int ->
    ?tcpi_retransmits:int ->
    ?tcpi_probes:int ->
    ?tcpi_backoff:int ->
    ?tcpi_options:int ->
    ?tcpi_snd_rcv_wscale:int ->
    ?tcpi_rto:int ->
    ?tcpi_ato:int ->
    ?tcpi_snd_mss:int ->
    ?tcpi_rcv_mss:int ->
    ?tcpi_unacked:int ->
    ?tcpi_sacked:int ->
    ?tcpi_lost:int ->
    ?tcpi_retrans:int ->
    ?tcpi_fackets:int ->
    ?tcpi_last_data_sent:int64 ->
    ?tcpi_last_ack_sent:int64 ->
    ?tcpi_last_data_recv:int64 ->
    ?tcpi_last_ack_recv:int64 ->
    ?tcpi_pmtu:int ->
    ?tcpi_rcv_ssthresh:int64 ->
    ?tcpi_rtt:int ->
    ?tcpi_rttvar:int ->
    ?tcpi_snd_ssthresh:int64 ->
    ?tcpi_snd_cwnd:int ->
    ?tcpi_advmss:int ->
    ?tcpi_reordering:int ->
    ?tcpi_rcv_rtt:int ->
    ?tcpi_rcv_space:int ->
    ?tcpi_total_retrans:int ->
    ?tcpi_pacing_rate:int64 ->
    ?tcpi_max_pacing_rate:int64 ->
    ?tcpi_bytes_acked:int64 ->
    ?tcpi_bytes_received:int64 ->
    ?tcpi_segs_out:int ->
    ?tcpi_segs_in:int ->
    ?tcpi_notsent_bytes:int ->
    ?tcpi_min_rtt:int ->
    ?tcpi_data_segs_in:int ->
    ?tcpi_data_segs_out:int ->
    ?tcpi_delivery_rate:int64 ->
    ?tcpi_busy_time:int64 ->
    ?tcpi_rwnd_limited:int64 ->
    ?tcpi_sndbuf_limited:int64 ->
    ?tcpi_delivered:int ->
    ?tcpi_delivered_ce:int ->
    ?tcpi_bytes_sent:int64 ->
    ?tcpi_bytes_retrans:int64 ->
    ?tcpi_dsack_dups:int ->
    ?tcpi_reord_seen:int ->
    ?tcpi_rcv_ooopack:int ->
    ?tcpi_snd_wnd:int ->
    ?tcpi_rcv_wnd:int ->
    ?tcpi_rehash:int ->
    ?tcpi_total_rto:int ->
    ?tcpi_total_rto_recoveries:int ->
    ?tcpi_total_rto_time:int ->
    ?tcpi_received_ce:int ->
    ?tcpi_delivered_e1_bytes:int ->
    ?tcpi_delivered_e0_bytes:int ->
    ?tcpi_delivered_ce_bytes:int ->
    ?tcpi_received_e1_bytes:int ->
    ?tcpi_received_e0_bytes:int ->
    ?tcpi_received_ce_bytes:int ->
    ?tcpi_accecn_fail_mode:int ->
    ?tcpi_accecn_opt_seen:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Ifreq : sig
  type t = { ifr_name : string; ifr_addr : Sockaddr.t }
  val make : ?ifr_name:string -> ?ifr_addr:Sockaddr.t -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Servent : sig
  type t = { s_name : string; s_aliases : string list; s_port : int; s_proto : string }
  val make : ?s_name:string -> ?s_aliases:string list -> ?s_port:int -> ?s_proto:string -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Protoent : sig
  type t = { p_name : string; p_aliases : string list; p_proto : int }
  val make : ?p_name:string -> ?p_aliases:string list -> ?p_proto:int -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Netent : sig
  type t = { n_name : string; n_aliases : string list; n_addrtype : Af.t; n_net : int64 }

  val make :
    ?n_name:string -> ?n_aliases:string list -> ?n_addrtype:Af.t -> ?n_net:int64 -> unit -> t

  val pp : Format.formatter -> t -> unit
end

module If_nameindex : sig
  type t = { if_index : int; if_name : string }
  val make : ?if_index:int -> ?if_name:string -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Addrinfo : sig
  type t =
    { ai_family : Af.t;
      ai_socktype : Sock.t;
      ai_protocol : int;
      ai_addr : Sockaddr.t;
      ai_canonname : string option }

  val make :
    ?ai_family:Af.t ->
    ?ai_socktype:Sock.t ->
    ?ai_protocol:int ->
    ?ai_addr:Sockaddr.t ->
    ?ai_canonname:string option ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Ifaddrs : sig
  type t =
    { ifa_name : string;
      ifa_flags : Iff.t;
      ifa_addr : Sockaddr.t option;
      ifa_netmask : Sockaddr.t option;
      ifa_dstaddr : Sockaddr.t option }

  val make :
    ?ifa_name:string ->
    ?ifa_flags:Iff.t ->
    ?ifa_addr:Sockaddr.t option ->
    ?ifa_netmask:Sockaddr.t option ->
    ?ifa_dstaddr:Sockaddr.t option ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Linger : sig
  type t = { l_onoff : bool; l_linger : int }
  val make : ?l_onoff:bool -> ?l_linger:int -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Ip_mreq : sig
  type t = { imr_multiaddr : In_addr.t; imr_interface : In_addr.t }
  val make : ?imr_multiaddr:In_addr.t -> ?imr_interface:In_addr.t -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Ip_mreq_source : sig
  type t = { imr_multiaddr : In_addr.t; imr_sourceaddr : In_addr.t; imr_interface : In_addr.t }

  val make :
    ?imr_multiaddr:In_addr.t -> ?imr_sourceaddr:In_addr.t -> ?imr_interface:In_addr.t -> unit -> t

  val pp : Format.formatter -> t -> unit
end

module Ipv6_mreq : sig
  type t = { ipv6mr_multiaddr : In6_addr.t; ipv6mr_interface : int }
  val make : ?ipv6mr_multiaddr:In6_addr.t -> ?ipv6mr_interface:int -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Ucred : sig
  type t = { pid : int; uid : int; gid : int }
  val make : ?pid:int -> ?uid:int -> ?gid:int -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module In_pktinfo : sig
  type t = { ipi_ifindex : int; ipi_spec_dst : In_addr.t; ipi_addr : In_addr.t }
  val make : ?ipi_ifindex:int -> ?ipi_spec_dst:In_addr.t -> ?ipi_addr:In_addr.t -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module In6_pktinfo : sig
  type t = { ipi6_addr : In6_addr.t; ipi6_ifindex : int }
  val make : ?ipi6_addr:In6_addr.t -> ?ipi6_ifindex:int -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Sock_extended_err : sig
  type t =
    { ee_errno : Unix.error;
      ee_origin : int;
      ee_type : int;
      ee_code : int;
      ee_info : int;
      ee_data : int }

  val make :
    ?ee_errno:Unix.error ->
    ?ee_origin:int ->
    ?ee_type:int ->
    ?ee_code:int ->
    ?ee_info:int ->
    ?ee_data:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Iovec : sig
  type t = { iov_base : string } [@@boxed]
  val make : ?iov_base:string -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Mmsghdr : sig
  type t =
    { msg_name : Sockaddr.t option;
      msg_iov : Iovec.t array;
      msg_control : Control.t option;
      msg_flags : Msg.t;
      msg_len : int }

  val make :
    ?msg_name:Sockaddr.t option ->
    ?msg_iov:Iovec.t array ->
    ?msg_control:Control.t option ->
    ?msg_flags:Msg.t ->
    ?msg_len:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Capability_words : sig
  type t = { effective : int64; permitted : int64; inheritable : int64 }
  val make : ?effective:int64 -> ?permitted:int64 -> ?inheritable:int64 -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Rlimit : sig
  type t = { rlim_cur : int64; rlim_max : int64 }
  val make : ?rlim_cur:int64 -> ?rlim_max:int64 -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Rusage : sig
  type t =
    { ru_utime : Timeval.t;
      ru_stime : Timeval.t;
      ru_maxrss : int64;
      ru_ixrss : int64;
      ru_idrss : int64;
      ru_isrss : int64;
      ru_minflt : int64;
      ru_majflt : int64;
      ru_nswap : int64;
      ru_inblock : int64;
      ru_oublock : int64;
      ru_msgsnd : int64;
      ru_msgrcv : int64;
      ru_nsignals : int64;
      ru_nvcsw : int64;
      ru_nivcsw : int64 }

  val make :
    ?ru_utime:Timeval.t ->
    ?ru_stime:Timeval.t ->
    ?ru_maxrss:int64 ->
    ?ru_ixrss:int64 ->
    ?ru_idrss:int64 ->
    ?ru_isrss:int64 ->
    ?ru_minflt:int64 ->
    ?ru_majflt:int64 ->
    ?ru_nswap:int64 ->
    ?ru_inblock:int64 ->
    ?ru_oublock:int64 ->
    ?ru_msgsnd:int64 ->
    ?ru_msgrcv:int64 ->
    ?ru_nsignals:int64 ->
    ?ru_nvcsw:int64 ->
    ?ru_nivcsw:int64 ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Tms : sig
  type t = { tms_utime : int64; tms_stime : int64; tms_cutime : int64; tms_cstime : int64 }

  val make :
    ?tms_utime:int64 -> ?tms_stime:int64 -> ?tms_cutime:int64 -> ?tms_cstime:int64 -> unit -> t

  val pp : Format.formatter -> t -> unit
end

module Sched_param : sig
  type t = { sched_priority : int } [@@boxed]
  val make : ?sched_priority:int -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Signalfd_siginfo : sig
  type t =
    { ssi_signo : Signal.t;
      ssi_errno : int;
      ssi_code : int;
      ssi_pid : int;
      ssi_uid : int;
      ssi_fd : int;
      ssi_tid : int;
      ssi_band : int;
      ssi_overrun : int;
      ssi_status : int;
      ssi_int : int64;
      ssi_ptr : int64;
      ssi_utime : int64;
      ssi_stime : int64 }

  val make :
    ?ssi_signo:Signal.t ->
    ?ssi_errno:int ->
    ?ssi_code:int ->
    ?ssi_pid:int ->
    ?ssi_uid:int ->
    ?ssi_fd:int ->
    ?ssi_tid:int ->
    ?ssi_band:int ->
    ?ssi_overrun:int ->
    ?ssi_status:int ->
    ?ssi_int:int64 ->
    ?ssi_ptr:int64 ->
    ?ssi_utime:int64 ->
    ?ssi_stime:int64 ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Remote_iovec : sig
  type t = { iov_base : int64; iov_len : int }
  val make : ?iov_base:int64 -> ?iov_len:int -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Passwd : sig
  type t =
    { pw_name : string;
      pw_passwd : string;
      pw_uid : int;
      pw_gid : int;
      pw_gecos : string;
      pw_dir : string;
      pw_shell : string }

  val make :
    ?pw_name:string ->
    ?pw_passwd:string ->
    ?pw_uid:int ->
    ?pw_gid:int ->
    ?pw_gecos:string ->
    ?pw_dir:string ->
    ?pw_shell:string ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Group : sig
  type t = { gr_name : string; gr_passwd : string; gr_gid : int; gr_mem : string list }
  val make : ?gr_name:string -> ?gr_passwd:string -> ?gr_gid:int -> ?gr_mem:string list -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Spwd : sig
  type t =
    { sp_namp : string;
      sp_pwdp : string;
      sp_lstchg : int option;
      sp_min : int option;
      sp_max : int option;
      sp_warn : int option;
      sp_inact : int option;
      sp_expire : int option }

  val make :
    ?sp_namp:string ->
    ?sp_pwdp:string ->
    ?sp_lstchg:int option ->
    ?sp_min:int option ->
    ?sp_max:int option ->
    ?sp_warn:int option ->
    ?sp_inact:int option ->
    ?sp_expire:int option ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Utmpx : sig
  type t =
    { ut_type : Ut_type.t;
      ut_pid : int;
      ut_line : string;
      ut_id : string;
      ut_user : string;
      ut_host : string;
      tv_sec : int64;
      tv_usec : int }

  val make :
    ?ut_type:Ut_type.t ->
    ?ut_pid:int ->
    ?ut_line:string ->
    ?ut_id:string ->
    ?ut_user:string ->
    ?ut_host:string ->
    ?tv_sec:int64 ->
    ?tv_usec:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Sysinfo : sig
  type t =
    { uptime : int64;
      totalram : int64;
      freeram : int64;
      sharedram : int64;
      bufferram : int64;
      totalswap : int64;
      freeswap : int64;
      totalhigh : int64;
      freehigh : int64;
      loads : int64 list;
      procs : int;
      mem_unit : int }

  val make :
    ?uptime:int64 ->
    ?totalram:int64 ->
    ?freeram:int64 ->
    ?sharedram:int64 ->
    ?bufferram:int64 ->
    ?totalswap:int64 ->
    ?freeswap:int64 ->
    ?totalhigh:int64 ->
    ?freehigh:int64 ->
    ?loads:int64 list ->
    ?procs:int ->
    ?mem_unit:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Utsname : sig
  type t =
    { sysname : string;
      nodename : string;
      release : string;
      version : string;
      machine : string;
      domainname : string }

  val make :
    ?sysname:string ->
    ?nodename:string ->
    ?release:string ->
    ?version:string ->
    ?machine:string ->
    ?domainname:string ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Winsize : sig
  type t = { ws_row : int; ws_col : int; ws_xpixel : int; ws_ypixel : int }
  val make : ?ws_row:int -> ?ws_col:int -> ?ws_xpixel:int -> ?ws_ypixel:int -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Termios : sig
  type t =
    { c_iflag : Iflag.t;
      c_oflag : Oflag.t;
      c_cflag : Cflag.t;
      c_lflag : Lflag.t;
      c_cc : string;
      rest : Support'.rest }

  val make :
    ?c_iflag:Iflag.t ->
    ?c_oflag:Oflag.t ->
    ?c_cflag:Cflag.t ->
    ?c_lflag:Lflag.t ->
    ?c_cc:string ->
    ?rest:Support'.rest ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Regmatch : sig
  type t = { rm_so : int; rm_eo : int }
  val make : ?rm_so:int -> ?rm_eo:int -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Lconv : sig
  type t =
    { decimal_point : string;
      thousands_sep : string;
      grouping : string;
      int_curr_symbol : string;
      currency_symbol : string;
      mon_decimal_point : string;
      mon_thousands_sep : string;
      mon_grouping : string;
      positive_sign : string;
      negative_sign : string;
      int_frac_digits : int;
      frac_digits : int;
      p_cs_precedes : int;
      p_sep_by_space : int;
      n_cs_precedes : int;
      n_sep_by_space : int;
      p_sign_posn : int;
      n_sign_posn : int;
      int_p_cs_precedes : int;
      int_p_sep_by_space : int;
      int_n_cs_precedes : int;
      int_n_sep_by_space : int;
      int_p_sign_posn : int;
      int_n_sign_posn : int }

  val make :
    ?decimal_point:string ->
    ?thousands_sep:string ->
    ?grouping:string ->
    ?int_curr_symbol:string ->
    ?currency_symbol:string ->
    ?mon_decimal_point:string ->
    ?mon_thousands_sep:string ->
    ?mon_grouping:string ->
    ?positive_sign:string ->
    ?negative_sign:string ->
    ?int_frac_digits:int ->
    ?frac_digits:int ->
    ?p_cs_precedes:int ->
    ?p_sep_by_space:int ->
    ?n_cs_precedes:int ->
    ?n_sep_by_space:int ->
    ?p_sign_posn:int ->
    ?n_sign_posn:int ->
    ?int_p_cs_precedes:int ->
    ?int_p_sep_by_space:int ->
    ?int_n_cs_precedes:int ->
    ?int_n_sep_by_space:int ->
    ?int_p_sign_posn:int ->
    ?int_n_sign_posn:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Tm : sig
  type t =
    { tm_sec : int;
      tm_min : int;
      tm_hour : int;
      tm_mday : int;
      tm_mon : int;
      tm_year : int;
      tm_wday : int;
      tm_yday : int;
      tm_isdst : int;
      tm_gmtoff : int;
      tm_zone : string option }

  val make :
    ?tm_sec:int ->
    ?tm_min:int ->
    ?tm_hour:int ->
    ?tm_mday:int ->
    ?tm_mon:int ->
    ?tm_year:int ->
    ?tm_wday:int ->
    ?tm_yday:int ->
    ?tm_isdst:int ->
    ?tm_gmtoff:int ->
    ?tm_zone:string option ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Itimerval : sig
  type t = { it_interval : Timeval.t; it_value : Timeval.t }
  val make : ?it_interval:Timeval.t -> ?it_value:Timeval.t -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Itimerspec : sig
  type t = { it_interval : Timespec.t; it_value : Timespec.t }
  val make : ?it_interval:Timespec.t -> ?it_value:Timespec.t -> unit -> t
  val pp : Format.formatter -> t -> unit
end

module Timex : sig
  type t =
    { modes : Adj.t;
      offset : int64;
      freq : int64;
      maxerror : int64;
      esterror : int64;
      status : Sta.t;
      constant : int64;
      precision : int64;
      tolerance : int64;
      time : Timeval.t;
      tick : int64;
      ppsfreq : int64;
      jitter : int64;
      shift : int;
      stabil : int64;
      jitcnt : int64;
      calcnt : int64;
      errcnt : int64;
      stbcnt : int64;
      tai : int }

  val make :
    ?modes:Adj.t ->
    ?offset:int64 ->
    ?freq:int64 ->
    ?maxerror:int64 ->
    ?esterror:int64 ->
    ?status:Sta.t ->
    ?constant:int64 ->
    ?precision:int64 ->
    ?tolerance:int64 ->
    ?time:Timeval.t ->
    ?tick:int64 ->
    ?ppsfreq:int64 ->
    ?jitter:int64 ->
    ?shift:int ->
    ?stabil:int64 ->
    ?jitcnt:int64 ->
    ?calcnt:int64 ->
    ?errcnt:int64 ->
    ?stbcnt:int64 ->
    ?tai:int ->
    unit ->
    t

  val pp : Format.formatter -> t -> unit
end

module Ntptimeval : sig
  type t = { tv_sec : int64; maxerror : int64; esterror : int64 }
  val make : ?tv_sec:int64 -> ?maxerror:int64 -> ?esterror:int64 -> unit -> t
  val pp : Format.formatter -> t -> unit
end
