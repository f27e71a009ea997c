(** The interface on x86_64-unknown-linux-gnu. It is for reading: the build does not use it. *)

[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
include Libc_runtime.Exports

module Types : sig
  module DIR : sig type t = [ `DIR ] end
  module Dl_info : sig type t = [ `Dl_info ] end
  module Elf32_Addr : sig type t = Ptr.bits32 end
  module Elf32_Chdr : sig type t = [ `Elf32_Chdr ] end
  module Elf32_Ehdr : sig type t = [ `Elf32_Ehdr ] end
  module Elf32_Half : sig type t = Ptr.bits16 end
  module Elf32_Off : sig type t = Ptr.bits32 end
  module Elf32_Phdr : sig type t = [ `Elf32_Phdr ] end
  module Elf32_Rel : sig type t = [ `__c_anonymous_elf32_rel ] end
  module Elf32_Rela : sig type t = [ `__c_anonymous_elf32_rela ] end
  module Elf32_Relr : sig type t = Ptr.bits32 end
  module Elf32_Section : sig type t = Ptr.bits16 end
  module Elf32_Shdr : sig type t = [ `Elf32_Shdr ] end
  module Elf32_Sword : sig type t = Ptr.bits32 end
  module Elf32_Sym : sig type t = [ `Elf32_Sym ] end
  module Elf32_Word : sig type t = Ptr.bits32 end
  module Elf32_Xword : sig type t = Ptr.bits64 end
  module Elf64_Addr : sig type t = Ptr.bits64 end
  module Elf64_Chdr : sig type t = [ `Elf64_Chdr ] end
  module Elf64_Ehdr : sig type t = [ `Elf64_Ehdr ] end
  module Elf64_Half : sig type t = Ptr.bits16 end
  module Elf64_Off : sig type t = Ptr.bits64 end
  module Elf64_Phdr : sig type t = [ `Elf64_Phdr ] end
  module Elf64_Rel : sig type t = [ `__c_anonymous_elf64_rel ] end
  module Elf64_Rela : sig type t = [ `__c_anonymous_elf64_rela ] end
  module Elf64_Relr : sig type t = Ptr.bits64 end
  module Elf64_Section : sig type t = Ptr.bits16 end
  module Elf64_Shdr : sig type t = [ `Elf64_Shdr ] end
  module Elf64_Sword : sig type t = Ptr.bits32 end
  module Elf64_Sxword : sig type t = Ptr.bits64 end
  module Elf64_Sym : sig type t = [ `Elf64_Sym ] end
  module Elf64_Word : sig type t = Ptr.bits32 end
  module Elf64_Xword : sig type t = Ptr.bits64 end
  module FILE : sig type t = [ `FILE ] end
  module Ioctl : sig type t = Ptr.bits64 end
  module Lmid_t : sig type t = Ptr.bits64 end
  module U_'_be16 : sig type t = Ptr.bits16 end
  module U_'_c_anonymous_'_kernel_fsid_t : sig type t = [ `__c_anonymous__kernel_fsid_t ] end
  module U_'_c_anonymous_elf32_rel : sig type t = [ `__c_anonymous_elf32_rel ] end
  module U_'_c_anonymous_elf32_rela : sig type t = [ `__c_anonymous_elf32_rela ] end
  module U_'_c_anonymous_elf64_rel : sig type t = [ `__c_anonymous_elf64_rel ] end
  module U_'_c_anonymous_elf64_rela : sig type t = [ `__c_anonymous_elf64_rela ] end
  module U_'_c_anonymous_ifc_ifcu : sig type t = [ `__c_anonymous_ifc_ifcu ] end
  module U_'_c_anonymous_ifr_ifru : sig type t = [ `__c_anonymous_ifr_ifru ] end
  module U_'_c_anonymous_ifru_map : sig type t = [ `__c_anonymous_ifru_map ] end
  module U_'_c_anonymous_iwreq : sig type t = [ `__c_anonymous_iwreq ] end
  module U_'_c_anonymous_ptp_perout_request_1 : sig type t =
    [ `__c_anonymous_ptp_perout_request_1 ] end

  module U_'_c_anonymous_ptp_perout_request_2 : sig type t =
    [ `__c_anonymous_ptp_perout_request_2 ] end
  module U_'_c_anonymous_ptrace_syscall_info_data : sig type t =
    [ `__c_anonymous_ptrace_syscall_info_data ] end

  module U_'_c_anonymous_ptrace_syscall_info_entry : sig type t =
    [ `__c_anonymous_ptrace_syscall_info_entry ] end

  module U_'_c_anonymous_ptrace_syscall_info_exit : sig type t =
    [ `__c_anonymous_ptrace_syscall_info_exit ] end

  module U_'_c_anonymous_ptrace_syscall_info_seccomp : sig type t =
    [ `__c_anonymous_ptrace_syscall_info_seccomp ] end
  module U_'_c_anonymous_sockaddr_can_can_addr : sig type t =
    [ `__c_anonymous_sockaddr_can_can_addr ] end

  module U_'_c_anonymous_sockaddr_can_j1939 : sig type t = [ `__c_anonymous_sockaddr_can_j1939 ] end
  module U_'_c_anonymous_sockaddr_can_tp : sig type t = [ `__c_anonymous_sockaddr_can_tp ] end
  module U_'_c_anonymous_xsk_tx_metadata_union : sig type t =
    [ `__c_anonymous_xsk_tx_metadata_union ] end
  module U_'_exit_status : sig type t = [ `__exit_status ] end
  module U_'_fsword_t : sig type t = Ptr.bits64 end
  module U_'_kernel_clockid_t : sig type t = Ptr.bits32 end
  module U_'_kernel_fsid_t : sig type t = [ `__c_anonymous__kernel_fsid_t ] end
  module U_'_kernel_rwf_t : sig type t = Ptr.bits32 end
  module U_'_priority_which_t : sig type t = Ptr.bits32 end
  module U_'_rlimit_resource_t : sig type t = Ptr.bits32 end
  module U_'_s16 : sig type t = Ptr.bits16 end
  module U_'_s32 : sig type t = Ptr.bits32 end
  module U_'_s64 : sig type t = Ptr.bits64 end
  module U_'_syscall_ulong_t : sig type t = Ptr.bits64 end
  module U_'_timeval : sig type t = [ `__timeval ] end
  module U_'_u16 : sig type t = Ptr.bits16 end
  module U_'_u32 : sig type t = Ptr.bits32 end
  module U_'_u64 : sig type t = Ptr.bits64 end
  module U_'_u8 : sig type t = Ptr.bits8 end
  module U_'_user_cap_data_struct : sig type t = [ `__user_cap_data_struct ] end
  module U_'_user_cap_header_struct : sig type t = [ `__user_cap_header_struct ] end
  module U_libc_fpstate : sig type t = [ `_libc_fpstate ] end
  module U_libc_fpxreg : sig type t = [ `_libc_fpxreg ] end
  module U_libc_xmmreg : sig type t = [ `_libc_xmmreg ] end
  module Addrinfo : sig type t = [ `addrinfo ] end
  module Af_alg_iv : sig type t = [ `af_alg_iv ] end
  module Aiocb : sig type t = [ `aiocb ] end
  module Arpd_request : sig type t = [ `arpd_request ] end
  module Arphdr : sig type t = [ `arphdr ] end
  module Arpreq : sig type t = [ `arpreq ] end
  module Arpreq_old : sig type t = [ `arpreq_old ] end
  module Bcm_msg_head : sig type t = [ `bcm_msg_head ] end
  module Bcm_timeval : sig type t = [ `bcm_timeval ] end
  module Blkcnt64_t : sig type t = Ptr.bits64 end
  module Blkcnt_t : sig type t = Ptr.bits64 end
  module Blksize_t : sig type t = Ptr.bits64 end
  module C_char : sig type t = Ptr.bits8 end
  module C_double : sig type t = Ptr.float64 end
  module C_float : sig type t = Ptr.float32 end
  module C_int : sig type t = Ptr.bits32 end
  module C_long : sig type t = Ptr.bits64 end
  module C_longlong : sig type t = Ptr.bits64 end
  module C_schar : sig type t = Ptr.bits8 end
  module C_short : sig type t = Ptr.bits16 end
  module C_uchar : sig type t = Ptr.bits8 end
  module C_uint : sig type t = Ptr.bits32 end
  module C_ulong : sig type t = Ptr.bits64 end
  module C_ulonglong : sig type t = Ptr.bits64 end
  module C_ushort : sig type t = Ptr.bits16 end
  module C_void : sig type t = Ptr.void end
  module Can_berr_counter : sig type t = [ `can_berr_counter ] end
  module Can_bittiming : sig type t = [ `can_bittiming ] end
  module Can_bittiming_const : sig type t = [ `can_bittiming_const ] end
  module Can_clock : sig type t = [ `can_clock ] end
  module Can_ctrlmode : sig type t = [ `can_ctrlmode ] end
  module Can_device_stats : sig type t = [ `can_device_stats ] end
  module Can_err_mask_t : sig type t = Ptr.bits32 end
  module Can_filter : sig type t = [ `can_filter ] end
  module Can_frame : sig type t = [ `can_frame ] end
  module Can_state : sig type t = Ptr.bits32 end
  module Canfd_frame : sig type t = [ `canfd_frame ] end
  module Canid_t : sig type t = Ptr.bits32 end
  module Canxl_frame : sig type t = [ `canxl_frame ] end
  module Cap_user_data_t : sig type t = [ `__user_cap_data_struct ] Ptr.t end
  module Cap_user_header_t : sig type t = [ `__user_cap_header_struct ] Ptr.t end
  module Cc_t : sig type t = Ptr.bits8 end
  module Clock_t : sig type t = Ptr.bits64 end
  module Clockid_t : sig type t = Ptr.bits32 end
  module Clone_args : sig type t = [ `clone_args ] end
  module Cmsghdr : sig type t = [ `cmsghdr ] end
  module Cpu_set_t : sig type t = [ `cpu_set_t ] end
  module Dev_t : sig type t = Ptr.bits64 end
  module Dirent : sig type t = [ `dirent ] end
  module Dirent64 : sig type t = [ `dirent64 ] end
  module Dl_phdr_info : sig type t = [ `dl_phdr_info ] end
  module Dmabuf_cmsg : sig type t = [ `dmabuf_cmsg ] end
  module Dmabuf_token : sig type t = [ `dmabuf_token ] end
  module Dqblk : sig type t = [ `dqblk ] end
  module Epoll_event : sig type t = [ `epoll_event ] end
  module Epoll_params : sig type t = [ `epoll_params ] end
  module Ethhdr : sig type t = [ `ethhdr ] end
  module Eventfd_t : sig type t = Ptr.bits64 end
  module Fanotify_event_info_error : sig type t = [ `fanotify_event_info_error ] end
  module Fanotify_event_info_fid : sig type t = [ `fanotify_event_info_fid ] end
  module Fanotify_event_info_header : sig type t = [ `fanotify_event_info_header ] end
  module Fanotify_event_info_pidfd : sig type t = [ `fanotify_event_info_pidfd ] end
  module Fanotify_event_metadata : sig type t = [ `fanotify_event_metadata ] end
  module Fanotify_response : sig type t = [ `fanotify_response ] end
  module Fanout_args : sig type t = [ `fanout_args ] end
  module Fd_set : sig type t = [ `fd_set ] end
  module Ff_condition_effect : sig type t = [ `ff_condition_effect ] end
  module Ff_constant_effect : sig type t = [ `ff_constant_effect ] end
  module Ff_effect : sig type t = [ `ff_effect ] end
  module Ff_envelope : sig type t = [ `ff_envelope ] end
  module Ff_periodic_effect : sig type t = [ `ff_periodic_effect ] end
  module Ff_ramp_effect : sig type t = [ `ff_ramp_effect ] end
  module Ff_replay : sig type t = [ `ff_replay ] end
  module Ff_rumble_effect : sig type t = [ `ff_rumble_effect ] end
  module Ff_trigger : sig type t = [ `ff_trigger ] end
  module File_clone_range : sig type t = [ `file_clone_range ] end
  module File_handle : sig type t = [ `file_handle ] end
  module Flock : sig type t = [ `flock ] end
  module Flock64 : sig type t = [ `flock64 ] end
  module Fpos64_t : sig type t = [ `fpos64_t ] end
  module Fpos_t : sig type t = [ `fpos_t ] end
  module Fsblkcnt_t : sig type t = Ptr.bits64 end
  module Fsconfig_command : sig type t = Ptr.bits32 end
  module Fsfilcnt_t : sig type t = Ptr.bits64 end
  module Fsid_t : sig type t = [ `fsid_t ] end
  module Fsverity_descriptor : sig type t = [ `fsverity_descriptor ] end
  module Fsverity_digest : sig type t = [ `fsverity_digest ] end
  module Fsverity_enable_arg : sig type t = [ `fsverity_enable_arg ] end
  module Fsverity_formatted_digest : sig type t = [ `fsverity_formatted_digest ] end
  module Fsverity_read_metadata_arg : sig type t = [ `fsverity_read_metadata_arg ] end
  module Futex_waitv : sig type t = [ `futex_waitv ] end
  module Genlmsghdr : sig type t = [ `genlmsghdr ] end
  module Gid_t : sig type t = Ptr.bits32 end
  module Glob64_t : sig type t = [ `glob64_t ] end
  module Glob_t : sig type t = [ `glob_t ] end
  module Greg_t : sig type t = Ptr.bits64 end
  module Group : sig type t = [ `group ] end
  module Group_req : sig type t = [ `group_req ] end
  module Group_source_req : sig type t = [ `group_source_req ] end
  module Hostent : sig type t = [ `hostent ] end
  module Hwtstamp_config : sig type t = [ `hwtstamp_config ] end
  module Icmp6_filter : sig type t = [ `icmp6_filter ] end
  module Iconv_t : sig type t = Ptr.void Ptr.t end
  module Id_t : sig type t = Ptr.bits32 end
  module Idtype_t : sig type t = Ptr.bits32 end
  module If_nameindex : sig type t = [ `if_nameindex ] end
  module Ifaddrmsg : sig type t = [ `ifaddrmsg ] end
  module Ifaddrs : sig type t = [ `ifaddrs ] end
  module Ifconf : sig type t = [ `ifconf ] end
  module Ifinfomsg : sig type t = [ `ifinfomsg ] end
  module Ifreq : sig type t = [ `ifreq ] end
  module In6_addr : sig type t = [ `in6_addr ] end
  module In6_ifreq : sig type t = [ `in6_ifreq ] end
  module In6_pktinfo : sig type t = [ `in6_pktinfo ] end
  module In6_rtmsg : sig type t = [ `in6_rtmsg ] end
  module In_addr : sig type t = [ `in_addr ] end
  module In_addr_t : sig type t = Ptr.bits32 end
  module In_pktinfo : sig type t = [ `in_pktinfo ] end
  module In_port_t : sig type t = Ptr.bits16 end
  module Ino64_t : sig type t = Ptr.bits64 end
  module Ino_t : sig type t = Ptr.bits64 end
  module Inotify_event : sig type t = [ `inotify_event ] end
  module Input_absinfo : sig type t = [ `input_absinfo ] end
  module Input_event : sig type t = [ `input_event ] end
  module Input_id : sig type t = [ `input_id ] end
  module Input_keymap_entry : sig type t = [ `input_keymap_entry ] end
  module Input_mask : sig type t = [ `input_mask ] end
  module Int16_t : sig type t = Ptr.bits16 end
  module Int32_t : sig type t = Ptr.bits32 end
  module Int64_t : sig type t = Ptr.bits64 end
  module Int8_t : sig type t = Ptr.bits8 end
  module Intmax_t : sig type t = Ptr.bits64 end
  module Intptr_t : sig type t = Ptr.bits64 end
  module Iocb : sig type t = [ `iocb ] end
  module Iovec : sig type t = [ `iovec ] end
  module Ip_mreq : sig type t = [ `ip_mreq ] end
  module Ip_mreq_source : sig type t = [ `ip_mreq_source ] end
  module Ip_mreqn : sig type t = [ `ip_mreqn ] end
  module Ipc_perm : sig type t = [ `ipc_perm ] end
  module Ipv6_mreq : sig type t = [ `ipv6_mreq ] end
  module Itimerspec : sig type t = [ `itimerspec ] end
  module Itimerval : sig type t = [ `itimerval ] end
  module Iw_discarded : sig type t = [ `iw_discarded ] end
  module Iw_encode_ext : sig type t = [ `iw_encode_ext ] end
  module Iw_event : sig type t = [ `iw_event ] end
  module Iw_freq : sig type t = [ `iw_freq ] end
  module Iw_michaelmicfailure : sig type t = [ `iw_michaelmicfailure ] end
  module Iw_missed : sig type t = [ `iw_missed ] end
  module Iw_mlme : sig type t = [ `iw_mlme ] end
  module Iw_param : sig type t = [ `iw_param ] end
  module Iw_pmkid_cand : sig type t = [ `iw_pmkid_cand ] end
  module Iw_pmksa : sig type t = [ `iw_pmksa ] end
  module Iw_point : sig type t = [ `iw_point ] end
  module Iw_priv_args : sig type t = [ `iw_priv_args ] end
  module Iw_quality : sig type t = [ `iw_quality ] end
  module Iw_range : sig type t = [ `iw_range ] end
  module Iw_scan_req : sig type t = [ `iw_scan_req ] end
  module Iw_statistics : sig type t = [ `iw_statistics ] end
  module Iw_thrspy : sig type t = [ `iw_thrspy ] end
  module Iwreq : sig type t = [ `iwreq ] end
  module Iwreq_data : sig type t = [ `iwreq_data ] end
  module J1939_filter : sig type t = [ `j1939_filter ] end
  module Key_t : sig type t = Ptr.bits32 end
  module Lconv : sig type t = [ `lconv ] end
  module Linger : sig type t = [ `linger ] end
  module Locale_t : sig type t = Ptr.void Ptr.t end
  module Loff_t : sig type t = Ptr.bits64 end
  module Mallinfo : sig type t = [ `mallinfo ] end
  module Mallinfo2 : sig type t = [ `mallinfo2 ] end
  module Max_align_t : sig type t = [ `max_align_t ] end
  module Mbstate_t : sig type t = [ `mbstate_t ] end
  module Mcontext_t : sig type t = [ `mcontext_t ] end
  module Membarrier_cmd : sig type t = Ptr.bits32 end
  module Mmc_ioc_cmd : sig type t = [ `mmc_ioc_cmd ] end
  module Mmc_ioc_multi_cmd : sig type t = [ `mmc_ioc_multi_cmd ] end
  module Mmsghdr : sig type t = [ `mmsghdr ] end
  module Mnt_ns_info : sig type t = [ `mnt_ns_info ] end
  module Mntent : sig type t = [ `mntent ] end
  module Mode_t : sig type t = Ptr.bits32 end
  module Mount_attr : sig type t = [ `mount_attr ] end
  module Mq_attr : sig type t = [ `mq_attr ] end
  module Mqd_t : sig type t = Ptr.bits32 end
  module Msghdr : sig type t = [ `msghdr ] end
  module Msginfo : sig type t = [ `msginfo ] end
  module Msglen_t : sig type t = Ptr.bits64 end
  module Msgqnum_t : sig type t = Ptr.bits64 end
  module Msqid_ds : sig type t = [ `msqid_ds ] end
  module Name_t : sig type t = Ptr.bits64 end
  module Netent : sig type t = [ `netent ] end
  module Nfds_t : sig type t = Ptr.bits64 end
  module Nl_item : sig type t = Ptr.bits32 end
  module Nl_mmap_hdr : sig type t = [ `nl_mmap_hdr ] end
  module Nl_mmap_req : sig type t = [ `nl_mmap_req ] end
  module Nl_pktinfo : sig type t = [ `nl_pktinfo ] end
  module Nlattr : sig type t = [ `nlattr ] end
  module Nlink_t : sig type t = Ptr.bits64 end
  module Nlmsgerr : sig type t = [ `nlmsgerr ] end
  module Nlmsghdr : sig type t = [ `nlmsghdr ] end
  module Ntptimeval : sig type t = [ `ntptimeval ] end
  module Off64_t : sig type t = Ptr.bits64 end
  module Off_t : sig type t = Ptr.bits64 end
  module Open_how : sig type t = [ `open_how ] end
  module Option_ : sig type t = [ `option ] end
  module Packet_mreq : sig type t = [ `packet_mreq ] end
  module Page_region : sig type t = [ `page_region ] end
  module Passwd : sig type t = [ `passwd ] end
  module Pgn_t : sig type t = Ptr.bits32 end
  module Pid_t : sig type t = Ptr.bits32 end
  module Pid_type : sig type t = Ptr.bits32 end
  module Pidfd_info : sig type t = [ `pidfd_info ] end
  module Pm_scan_arg : sig type t = [ `pm_scan_arg ] end
  module Pollfd : sig type t = [ `pollfd ] end
  module Posix_spawn_file_actions_t : sig type t = [ `posix_spawn_file_actions_t ] end
  module Posix_spawnattr_t : sig type t = [ `posix_spawnattr_t ] end
  module Priority_t : sig type t = Ptr.bits8 end
  module Proc_cn_event : sig type t = Ptr.bits32 end
  module Proc_cn_mcast_op : sig type t = Ptr.bits32 end
  module Procmap_query : sig type t = [ `procmap_query ] end
  module Protoent : sig type t = [ `protoent ] end
  module Pthread_attr_t : sig type t = [ `pthread_attr_t ] end
  module Pthread_barrier_t : sig type t = [ `pthread_barrier_t ] end
  module Pthread_barrierattr_t : sig type t = [ `pthread_barrierattr_t ] end
  module Pthread_cond_t : sig type t = [ `pthread_cond_t ] end
  module Pthread_condattr_t : sig type t = [ `pthread_condattr_t ] end
  module Pthread_key_t : sig type t = Ptr.bits32 end
  module Pthread_mutex_t : sig type t = [ `pthread_mutex_t ] end
  module Pthread_mutexattr_t : sig type t = [ `pthread_mutexattr_t ] end
  module Pthread_once_t : sig type t = Ptr.bits32 end
  module Pthread_rwlock_t : sig type t = [ `pthread_rwlock_t ] end
  module Pthread_rwlockattr_t : sig type t = [ `pthread_rwlockattr_t ] end
  module Pthread_spinlock_t : sig type t = Ptr.bits32 end
  module Pthread_t : sig type t = Ptr.bits64 end
  module Ptp_clock_caps : sig type t = [ `ptp_clock_caps ] end
  module Ptp_clock_time : sig type t = [ `ptp_clock_time ] end
  module Ptp_extts_event : sig type t = [ `ptp_extts_event ] end
  module Ptp_extts_request : sig type t = [ `ptp_extts_request ] end
  module Ptp_perout_request : sig type t = [ `ptp_perout_request ] end
  module Ptp_pin_desc : sig type t = [ `ptp_pin_desc ] end
  module Ptp_sys_offset : sig type t = [ `ptp_sys_offset ] end
  module Ptp_sys_offset_extended : sig type t = [ `ptp_sys_offset_extended ] end
  module Ptp_sys_offset_precise : sig type t = [ `ptp_sys_offset_precise ] end
  module Ptrace_peeksiginfo_args : sig type t = [ `ptrace_peeksiginfo_args ] end
  module Ptrace_rseq_configuration : sig type t = [ `ptrace_rseq_configuration ] end
  module Ptrace_sud_config : sig type t = [ `ptrace_sud_config ] end
  module Ptrace_syscall_info : sig type t = [ `ptrace_syscall_info ] end
  module Ptrdiff_t : sig type t = Ptr.bits64 end
  module Regex_t : sig type t = [ `regex_t ] end
  module Regmatch_t : sig type t = [ `regmatch_t ] end
  module Regoff_t : sig type t = Ptr.bits32 end
  module Rlim64_t : sig type t = Ptr.bits64 end
  module Rlim_t : sig type t = Ptr.bits64 end
  module Rlimit : sig type t = [ `rlimit ] end
  module Rlimit64 : sig type t = [ `rlimit64 ] end
  module Rtattr : sig type t = [ `rtattr ] end
  module Rtentry : sig type t = [ `rtentry ] end
  module Rusage : sig type t = [ `rusage ] end
  module Sa_family_t : sig type t = Ptr.bits16 end
  module Sched_attr : sig type t = [ `sched_attr ] end
  module Sched_param : sig type t = [ `sched_param ] end
  module Sctp_assoc_t : sig type t = Ptr.bits32 end
  module Sctp_authinfo : sig type t = [ `sctp_authinfo ] end
  module Sctp_initmsg : sig type t = [ `sctp_initmsg ] end
  module Sctp_nxtinfo : sig type t = [ `sctp_nxtinfo ] end
  module Sctp_prinfo : sig type t = [ `sctp_prinfo ] end
  module Sctp_rcvinfo : sig type t = [ `sctp_rcvinfo ] end
  module Sctp_sndinfo : sig type t = [ `sctp_sndinfo ] end
  module Sctp_sndrcvinfo : sig type t = [ `sctp_sndrcvinfo ] end
  module Seccomp_data : sig type t = [ `seccomp_data ] end
  module Seccomp_notif : sig type t = [ `seccomp_notif ] end
  module Seccomp_notif_addfd : sig type t = [ `seccomp_notif_addfd ] end
  module Seccomp_notif_resp : sig type t = [ `seccomp_notif_resp ] end
  module Seccomp_notif_sizes : sig type t = [ `seccomp_notif_sizes ] end
  module Sem_t : sig type t = [ `sem_t ] end
  module Sembuf : sig type t = [ `sembuf ] end
  module Semid_ds : sig type t = [ `semid_ds ] end
  module Seminfo : sig type t = [ `seminfo ] end
  module Servent : sig type t = [ `servent ] end
  module Shmatt_t : sig type t = Ptr.bits64 end
  module Shmid_ds : sig type t = [ `shmid_ds ] end
  module Sigaction : sig type t = [ `sigaction ] end
  module Sigevent : sig type t = [ `sigevent ] end
  module Sighandler_t : sig type t = Ptr.bits64 end
  module Siginfo_t : sig type t = [ `siginfo_t ] end
  module Signalfd_siginfo : sig type t = [ `signalfd_siginfo ] end
  module Sigset_t : sig type t = [ `sigset_t ] end
  module Sigval : sig type t = [ `sigval ] end
  module Size_t : sig type t = Ptr.bits64 end
  module Sock_extended_err : sig type t = [ `sock_extended_err ] end
  module Sock_filter : sig type t = [ `sock_filter ] end
  module Sock_fprog : sig type t = [ `sock_fprog ] end
  module Sock_txtime : sig type t = [ `sock_txtime ] end
  module Sockaddr : sig type t = [ `sockaddr ] end
  module Sockaddr_alg : sig type t = [ `sockaddr_alg ] end
  module Sockaddr_can : sig type t = [ `sockaddr_can ] end
  module Sockaddr_in : sig type t = [ `sockaddr_in ] end
  module Sockaddr_in6 : sig type t = [ `sockaddr_in6 ] end
  module Sockaddr_iucv : sig type t = [ `sockaddr_iucv ] end
  module Sockaddr_ll : sig type t = [ `sockaddr_ll ] end
  module Sockaddr_nl : sig type t = [ `sockaddr_nl ] end
  module Sockaddr_pkt : sig type t = [ `sockaddr_pkt ] end
  module Sockaddr_storage : sig type t = [ `sockaddr_storage ] end
  module Sockaddr_un : sig type t = [ `sockaddr_un ] end
  module Sockaddr_vm : sig type t = [ `sockaddr_vm ] end
  module Sockaddr_xdp : sig type t = [ `sockaddr_xdp ] end
  module Socklen_t : sig type t = Ptr.bits32 end
  module Speed_t : sig type t = Ptr.bits32 end
  module Spwd : sig type t = [ `spwd ] end
  module Ssize_t : sig type t = Ptr.bits64 end
  module Stack_t : sig type t = [ `stack_t ] end
  module Stat : sig type t = [ `stat ] end
  module Stat64 : sig type t = [ `stat64 ] end
  module Statfs : sig type t = [ `statfs ] end
  module Statfs64 : sig type t = [ `statfs64 ] end
  module Statvfs : sig type t = [ `statvfs ] end
  module Statvfs64 : sig type t = [ `statvfs64 ] end
  module Statx : sig type t = [ `statx ] end
  module Statx_timestamp : sig type t = [ `statx_timestamp ] end
  module Suseconds_t : sig type t = Ptr.bits64 end
  module Sysinfo : sig type t = [ `sysinfo ] end
  module Tcflag_t : sig type t = Ptr.bits32 end
  module Tcp_info : sig type t = [ `tcp_info ] end
  module Termios : sig type t = [ `termios ] end
  module Termios2 : sig type t = [ `termios2 ] end
  module Time_t : sig type t = Ptr.bits64 end
  module Timer_t : sig type t = Ptr.void Ptr.t end
  module Timespec : sig type t = [ `timespec ] end
  module Timeval : sig type t = [ `timeval ] end
  module Timex : sig type t = [ `timex ] end
  module Timezone : sig type t = [ `timezone ] end
  module Tls12_crypto_info_aes_ccm_128 : sig type t = [ `tls12_crypto_info_aes_ccm_128 ] end
  module Tls12_crypto_info_aes_gcm_128 : sig type t = [ `tls12_crypto_info_aes_gcm_128 ] end
  module Tls12_crypto_info_aes_gcm_256 : sig type t = [ `tls12_crypto_info_aes_gcm_256 ] end
  module Tls12_crypto_info_aria_gcm_128 : sig type t = [ `tls12_crypto_info_aria_gcm_128 ] end
  module Tls12_crypto_info_aria_gcm_256 : sig type t = [ `tls12_crypto_info_aria_gcm_256 ] end

  module Tls12_crypto_info_chacha20_poly1305 : sig type t =
    [ `tls12_crypto_info_chacha20_poly1305 ] end

  module Tls12_crypto_info_sm4_ccm : sig type t = [ `tls12_crypto_info_sm4_ccm ] end
  module Tls12_crypto_info_sm4_gcm : sig type t = [ `tls12_crypto_info_sm4_gcm ] end
  module Tls_crypto_info : sig type t = [ `tls_crypto_info ] end
  module Tm : sig type t = [ `tm ] end
  module Tms : sig type t = [ `tms ] end
  module Tpacket2_hdr : sig type t = [ `tpacket2_hdr ] end
  module Tpacket3_hdr : sig type t = [ `tpacket3_hdr ] end
  module Tpacket_auxdata : sig type t = [ `tpacket_auxdata ] end
  module Tpacket_bd_header_u : sig type t = [ `tpacket_bd_header_u ] end
  module Tpacket_bd_ts : sig type t = [ `tpacket_bd_ts ] end
  module Tpacket_block_desc : sig type t = [ `tpacket_block_desc ] end
  module Tpacket_hdr : sig type t = [ `tpacket_hdr ] end
  module Tpacket_hdr_v1 : sig type t = [ `tpacket_hdr_v1 ] end
  module Tpacket_hdr_variant1 : sig type t = [ `tpacket_hdr_variant1 ] end
  module Tpacket_req : sig type t = [ `tpacket_req ] end
  module Tpacket_req3 : sig type t = [ `tpacket_req3 ] end
  module Tpacket_req_u : sig type t = [ `tpacket_req_u ] end
  module Tpacket_rollover_stats : sig type t = [ `tpacket_rollover_stats ] end
  module Tpacket_stats : sig type t = [ `tpacket_stats ] end
  module Tpacket_stats_v3 : sig type t = [ `tpacket_stats_v3 ] end
  module Tpacket_versions : sig type t = Ptr.bits32 end
  module Ucontext_t : sig type t = [ `ucontext_t ] end
  module Ucred : sig type t = [ `ucred ] end
  module Uid_t : sig type t = Ptr.bits32 end
  module Uinput_abs_setup : sig type t = [ `uinput_abs_setup ] end
  module Uinput_ff_erase : sig type t = [ `uinput_ff_erase ] end
  module Uinput_ff_upload : sig type t = [ `uinput_ff_upload ] end
  module Uinput_setup : sig type t = [ `uinput_setup ] end
  module Uinput_user_dev : sig type t = [ `uinput_user_dev ] end
  module Uint16_t : sig type t = Ptr.bits16 end
  module Uint32_t : sig type t = Ptr.bits32 end
  module Uint64_t : sig type t = Ptr.bits64 end
  module Uint8_t : sig type t = Ptr.bits8 end
  module Uintmax_t : sig type t = Ptr.bits64 end
  module Uintptr_t : sig type t = Ptr.bits64 end
  module Useconds_t : sig type t = Ptr.bits32 end
  module User : sig type t = [ `user ] end
  module User_fpregs_struct : sig type t = [ `user_fpregs_struct ] end
  module User_regs_struct : sig type t = [ `user_regs_struct ] end
  module Utimbuf : sig type t = [ `utimbuf ] end
  module Utmpx : sig type t = [ `utmpx ] end
  module Utsname : sig type t = [ `utsname ] end
  module Wchar_t : sig type t = Ptr.bits32 end
  module Winsize : sig type t = [ `winsize ] end
  module Xdp_desc : sig type t = [ `xdp_desc ] end
  module Xdp_mmap_offsets : sig type t = [ `xdp_mmap_offsets ] end
  module Xdp_mmap_offsets_v1 : sig type t = [ `xdp_mmap_offsets_v1 ] end
  module Xdp_options : sig type t = [ `xdp_options ] end
  module Xdp_ring_offset : sig type t = [ `xdp_ring_offset ] end
  module Xdp_ring_offset_v1 : sig type t = [ `xdp_ring_offset_v1 ] end
  module Xdp_statistics : sig type t = [ `xdp_statistics ] end
  module Xdp_statistics_v1 : sig type t = [ `xdp_statistics_v1 ] end
  module Xdp_umem_reg : sig type t = [ `xdp_umem_reg ] end
  module Xdp_umem_reg_v1 : sig type t = [ `xdp_umem_reg_v1 ] end
  module Xsk_tx_metadata : sig type t = [ `xsk_tx_metadata ] end
  module Xsk_tx_metadata_completion : sig type t = [ `xsk_tx_metadata_completion ] end
  module Xsk_tx_metadata_request : sig type t = [ `xsk_tx_metadata_request ] end
end
open! Types

type elf32_addr = int
type elf32_half = int
type elf32_off = int
type elf32_relr = int
type elf32_section = int
type elf32_sword = int
type elf32_word = int
type elf32_xword = int64
type elf64_addr = int64
type elf64_half = int
type elf64_off = int64
type elf64_relr = int64
type elf64_section = int
type elf64_sword = int
type elf64_sxword = int64
type elf64_word = int
type elf64_xword = int64
type ioctl = int64
type lmid_t = int64
type __be16 = int
type __fsword_t = int64
type __kernel_clockid_t = int
type __kernel_rwf_t = int
type __priority_which_t = int
type __rlimit_resource_t = int
type __s16 = int
type __s32 = int
type __s64 = int64
type __syscall_ulong_t = int64
type __u16 = int
type __u32 = int
type __u64 = int64
type __u8 = int
type blkcnt64_t = int64
type blkcnt_t = int64
type blksize_t = int64
type c_char = int
type c_double = float
type c_float = float
type c_int = int
type c_long = int64
type c_longlong = int64
type c_schar = int
type c_short = int
type c_uchar = int
type c_uint = int
type c_ulong = int64
type c_ulonglong = int64
type c_ushort = int
type can_err_mask_t = int
type can_state = int
type canid_t = int
type cap_user_data_t = [ `__user_cap_data_struct ] Ptr.t
type cap_user_header_t = [ `__user_cap_header_struct ] Ptr.t
type cc_t = int
type clock_t = int64
type clockid_t = int
type dev_t = int64
type eventfd_t = int64
type fsblkcnt_t = int64
type fsconfig_command = int
type fsfilcnt_t = int64
type gid_t = int
type greg_t = int64
type iconv_t = Ptr.void Ptr.t
type id_t = int64
type idtype_t = int
type in_addr_t = int
type in_port_t = int
type ino64_t = int64
type ino_t = int64
type int16_t = int [@@deprecated "Use i16 instead."]
type int32_t = int [@@deprecated "Use i32 instead."]
type int64_t = int64 [@@deprecated "Use i64 instead."]
type int8_t = int [@@deprecated "Use i8 instead."]
type intmax_t = int64
type intptr_t = int64
type key_t = int64
type locale_t = Ptr.void Ptr.t
type loff_t = int64
type membarrier_cmd = int
type mode_t = int
type mqd_t = int
type msglen_t = int64
type msgqnum_t = int64
type name_t = int64
type nfds_t = int64
type nl_item = int64
type nlink_t = int64
type off64_t = int64
type off_t = int64
type pgn_t = int
type pid_t = int
type pid_type = int
type priority_t = int
type proc_cn_event = int
type proc_cn_mcast_op = int
type pthread_key_t = int64
type pthread_once_t = int
type pthread_spinlock_t = int
type pthread_t = int64
type ptrdiff_t = int
type regoff_t = int64
type rlim64_t = int64
type rlim_t = int64
type sa_family_t = int
type sctp_assoc_t = int
type shmatt_t = int64
type sighandler_t = int
type size_t = int
type socklen_t = int
type speed_t = int64
type ssize_t = int
type suseconds_t = int64
type tcflag_t = int64
type time_t = int64
type timer_t = Ptr.void Ptr.t
type tpacket_versions = int
type uid_t = int
type uint16_t = int [@@deprecated "Use u16 instead."]
type uint32_t = int [@@deprecated "Use u32 instead."]
type uint64_t = int64 [@@deprecated "Use u64 instead."]
type uint8_t = int [@@deprecated "Use u8 instead."]
type uintmax_t = int64
type uintptr_t = int64
type useconds_t = int
type wchar_t = int

module Addrinfo : sig
  type t = [ `addrinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ai_flags : t Ptr.t -> c_int
  val set_ai_flags : t Ptr.t -> c_int -> unit
  val addr_ai_flags : t Ptr.t -> C_int.t Ptr.t
  val ai_family : t Ptr.t -> c_int
  val set_ai_family : t Ptr.t -> c_int -> unit
  val addr_ai_family : t Ptr.t -> C_int.t Ptr.t
  val ai_socktype : t Ptr.t -> c_int
  val set_ai_socktype : t Ptr.t -> c_int -> unit
  val addr_ai_socktype : t Ptr.t -> C_int.t Ptr.t
  val ai_protocol : t Ptr.t -> c_int
  val set_ai_protocol : t Ptr.t -> c_int -> unit
  val addr_ai_protocol : t Ptr.t -> C_int.t Ptr.t
  val ai_addrlen : t Ptr.t -> socklen_t
  val set_ai_addrlen : t Ptr.t -> socklen_t -> unit
  val addr_ai_addrlen : t Ptr.t -> Socklen_t.t Ptr.t
  val ai_canonname : t Ptr.t -> C_char.t Ptr.t
  val set_ai_canonname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ai_canonname : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val ai_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ai_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ai_addr : t Ptr.t -> Sockaddr.t Ptr.t Ptr.t
  val ai_next : t Ptr.t -> Addrinfo.t Ptr.t
  val set_ai_next : t Ptr.t -> Addrinfo.t Ptr.t -> unit
  val addr_ai_next : t Ptr.t -> Addrinfo.t Ptr.t Ptr.t
end

module Af_alg_iv : sig
  type t = [ `af_alg_iv ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ivlen : t Ptr.t -> int
  val set_ivlen : t Ptr.t -> int -> unit
  val addr_ivlen : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array that goes on past the end of the struct. *)
  val iv : t Ptr.t -> C_uchar.t Ptr.t

  val addr_iv : t Ptr.t -> C_uchar.t Ptr.t
end

module Aiocb : sig
  type t = [ `aiocb ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val aio_fildes : t Ptr.t -> c_int
  val set_aio_fildes : t Ptr.t -> c_int -> unit
  val addr_aio_fildes : t Ptr.t -> C_int.t Ptr.t
  val aio_offset : t Ptr.t -> off_t
  val set_aio_offset : t Ptr.t -> off_t -> unit
  val addr_aio_offset : t Ptr.t -> Off_t.t Ptr.t
  val aio_buf : t Ptr.t -> C_void.t Ptr.t
  val set_aio_buf : t Ptr.t -> 'a Ptr.t -> unit
  val addr_aio_buf : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val aio_nbytes : t Ptr.t -> size_t
  val set_aio_nbytes : t Ptr.t -> size_t -> unit
  val addr_aio_nbytes : t Ptr.t -> Size_t.t Ptr.t
  val aio_reqprio : t Ptr.t -> c_int
  val set_aio_reqprio : t Ptr.t -> c_int -> unit
  val addr_aio_reqprio : t Ptr.t -> C_int.t Ptr.t
  val aio_sigevent : t Ptr.t -> Sigevent.t Ptr.t
  val set_aio_sigevent : t Ptr.t -> Sigevent.t Ptr.t -> unit
  val addr_aio_sigevent : t Ptr.t -> Sigevent.t Ptr.t
  val aio_lio_opcode : t Ptr.t -> c_int
  val set_aio_lio_opcode : t Ptr.t -> c_int -> unit
  val addr_aio_lio_opcode : t Ptr.t -> C_int.t Ptr.t
end

module Arpd_request : sig
  type t = [ `arpd_request ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val req : t Ptr.t -> c_ushort
  val set_req : t Ptr.t -> c_ushort -> unit
  val addr_req : t Ptr.t -> C_ushort.t Ptr.t
  val ip : t Ptr.t -> int
  val set_ip : t Ptr.t -> int -> unit
  val addr_ip : t Ptr.t -> Ptr.bits32 Ptr.t
  val dev : t Ptr.t -> c_ulong
  val set_dev : t Ptr.t -> c_ulong -> unit
  val addr_dev : t Ptr.t -> C_ulong.t Ptr.t
  val stamp : t Ptr.t -> c_ulong
  val set_stamp : t Ptr.t -> c_ulong -> unit
  val addr_stamp : t Ptr.t -> C_ulong.t Ptr.t
  val updated : t Ptr.t -> c_ulong
  val set_updated : t Ptr.t -> c_ulong -> unit
  val addr_updated : t Ptr.t -> C_ulong.t Ptr.t

  (** An array of 7 [c_uchar]. *)
  val ha : t Ptr.t -> C_uchar.t Ptr.t

  val set_ha : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_ha : t Ptr.t -> C_uchar.t Ptr.t
  val ha_string : t Ptr.t -> string
  val set_ha_string : t Ptr.t -> string -> unit
end

module Arphdr : sig
  type t = [ `arphdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ar_hrd : t Ptr.t -> int
  val set_ar_hrd : t Ptr.t -> int -> unit
  val addr_ar_hrd : t Ptr.t -> Ptr.bits16 Ptr.t
  val ar_pro : t Ptr.t -> int
  val set_ar_pro : t Ptr.t -> int -> unit
  val addr_ar_pro : t Ptr.t -> Ptr.bits16 Ptr.t
  val ar_hln : t Ptr.t -> int
  val set_ar_hln : t Ptr.t -> int -> unit
  val addr_ar_hln : t Ptr.t -> Ptr.bits8 Ptr.t
  val ar_pln : t Ptr.t -> int
  val set_ar_pln : t Ptr.t -> int -> unit
  val addr_ar_pln : t Ptr.t -> Ptr.bits8 Ptr.t
  val ar_op : t Ptr.t -> int
  val set_ar_op : t Ptr.t -> int -> unit
  val addr_ar_op : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Arpreq : sig
  type t = [ `arpreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val arp_pa : t Ptr.t -> Sockaddr.t Ptr.t
  val set_arp_pa : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_arp_pa : t Ptr.t -> Sockaddr.t Ptr.t
  val arp_ha : t Ptr.t -> Sockaddr.t Ptr.t
  val set_arp_ha : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_arp_ha : t Ptr.t -> Sockaddr.t Ptr.t
  val arp_flags : t Ptr.t -> c_int
  val set_arp_flags : t Ptr.t -> c_int -> unit
  val addr_arp_flags : t Ptr.t -> C_int.t Ptr.t
  val arp_netmask : t Ptr.t -> Sockaddr.t Ptr.t
  val set_arp_netmask : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_arp_netmask : t Ptr.t -> Sockaddr.t Ptr.t

  (** An array of 16 [c_char]. *)
  val arp_dev : t Ptr.t -> C_char.t Ptr.t

  val set_arp_dev : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_arp_dev : t Ptr.t -> C_char.t Ptr.t
  val arp_dev_string : t Ptr.t -> string
  val set_arp_dev_string : t Ptr.t -> string -> unit
end

module Arpreq_old : sig
  type t = [ `arpreq_old ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val arp_pa : t Ptr.t -> Sockaddr.t Ptr.t
  val set_arp_pa : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_arp_pa : t Ptr.t -> Sockaddr.t Ptr.t
  val arp_ha : t Ptr.t -> Sockaddr.t Ptr.t
  val set_arp_ha : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_arp_ha : t Ptr.t -> Sockaddr.t Ptr.t
  val arp_flags : t Ptr.t -> c_int
  val set_arp_flags : t Ptr.t -> c_int -> unit
  val addr_arp_flags : t Ptr.t -> C_int.t Ptr.t
  val arp_netmask : t Ptr.t -> Sockaddr.t Ptr.t
  val set_arp_netmask : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_arp_netmask : t Ptr.t -> Sockaddr.t Ptr.t
end

module Bcm_msg_head : sig
  type t = [ `bcm_msg_head ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val opcode : t Ptr.t -> int
  val set_opcode : t Ptr.t -> int -> unit
  val addr_opcode : t Ptr.t -> Ptr.bits32 Ptr.t
  val flags : t Ptr.t -> int
  val set_flags : t Ptr.t -> int -> unit
  val addr_flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val count : t Ptr.t -> int
  val set_count : t Ptr.t -> int -> unit
  val addr_count : t Ptr.t -> Ptr.bits32 Ptr.t
  val ival1 : t Ptr.t -> Bcm_timeval.t Ptr.t
  val set_ival1 : t Ptr.t -> Bcm_timeval.t Ptr.t -> unit
  val addr_ival1 : t Ptr.t -> Bcm_timeval.t Ptr.t
  val ival2 : t Ptr.t -> Bcm_timeval.t Ptr.t
  val set_ival2 : t Ptr.t -> Bcm_timeval.t Ptr.t -> unit
  val addr_ival2 : t Ptr.t -> Bcm_timeval.t Ptr.t
  val can_id : t Ptr.t -> canid_t
  val set_can_id : t Ptr.t -> canid_t -> unit
  val addr_can_id : t Ptr.t -> Canid_t.t Ptr.t
  val nframes : t Ptr.t -> int
  val set_nframes : t Ptr.t -> int -> unit
  val addr_nframes : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array that goes on past the end of the struct. *)
  val frames : t Ptr.t -> Can_frame.t Ptr.t

  val addr_frames : t Ptr.t -> Can_frame.t Ptr.t
end

module Bcm_timeval : sig
  type t = [ `bcm_timeval ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tv_sec : t Ptr.t -> c_long
  val set_tv_sec : t Ptr.t -> c_long -> unit
  val addr_tv_sec : t Ptr.t -> C_long.t Ptr.t
  val tv_usec : t Ptr.t -> c_long
  val set_tv_usec : t Ptr.t -> c_long -> unit
  val addr_tv_usec : t Ptr.t -> C_long.t Ptr.t
end

module Can_berr_counter : sig
  type t = [ `can_berr_counter ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val txerr : t Ptr.t -> int
  val set_txerr : t Ptr.t -> int -> unit
  val addr_txerr : t Ptr.t -> Ptr.bits16 Ptr.t
  val rxerr : t Ptr.t -> int
  val set_rxerr : t Ptr.t -> int -> unit
  val addr_rxerr : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Can_bittiming : sig
  type t = [ `can_bittiming ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bitrate : t Ptr.t -> int
  val set_bitrate : t Ptr.t -> int -> unit
  val addr_bitrate : t Ptr.t -> Ptr.bits32 Ptr.t
  val sample_point : t Ptr.t -> int
  val set_sample_point : t Ptr.t -> int -> unit
  val addr_sample_point : t Ptr.t -> Ptr.bits32 Ptr.t
  val tq : t Ptr.t -> int
  val set_tq : t Ptr.t -> int -> unit
  val addr_tq : t Ptr.t -> Ptr.bits32 Ptr.t
  val prop_seg : t Ptr.t -> int
  val set_prop_seg : t Ptr.t -> int -> unit
  val addr_prop_seg : t Ptr.t -> Ptr.bits32 Ptr.t
  val phase_seg1 : t Ptr.t -> int
  val set_phase_seg1 : t Ptr.t -> int -> unit
  val addr_phase_seg1 : t Ptr.t -> Ptr.bits32 Ptr.t
  val phase_seg2 : t Ptr.t -> int
  val set_phase_seg2 : t Ptr.t -> int -> unit
  val addr_phase_seg2 : t Ptr.t -> Ptr.bits32 Ptr.t
  val sjw : t Ptr.t -> int
  val set_sjw : t Ptr.t -> int -> unit
  val addr_sjw : t Ptr.t -> Ptr.bits32 Ptr.t
  val brp : t Ptr.t -> int
  val set_brp : t Ptr.t -> int -> unit
  val addr_brp : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Can_bittiming_const : sig
  type t = [ `can_bittiming_const ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val name : t Ptr.t -> C_char.t Ptr.t

  val set_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_name : t Ptr.t -> C_char.t Ptr.t
  val name_string : t Ptr.t -> string
  val set_name_string : t Ptr.t -> string -> unit
  val tseg1_min : t Ptr.t -> int
  val set_tseg1_min : t Ptr.t -> int -> unit
  val addr_tseg1_min : t Ptr.t -> Ptr.bits32 Ptr.t
  val tseg1_max : t Ptr.t -> int
  val set_tseg1_max : t Ptr.t -> int -> unit
  val addr_tseg1_max : t Ptr.t -> Ptr.bits32 Ptr.t
  val tseg2_min : t Ptr.t -> int
  val set_tseg2_min : t Ptr.t -> int -> unit
  val addr_tseg2_min : t Ptr.t -> Ptr.bits32 Ptr.t
  val tseg2_max : t Ptr.t -> int
  val set_tseg2_max : t Ptr.t -> int -> unit
  val addr_tseg2_max : t Ptr.t -> Ptr.bits32 Ptr.t
  val sjw_max : t Ptr.t -> int
  val set_sjw_max : t Ptr.t -> int -> unit
  val addr_sjw_max : t Ptr.t -> Ptr.bits32 Ptr.t
  val brp_min : t Ptr.t -> int
  val set_brp_min : t Ptr.t -> int -> unit
  val addr_brp_min : t Ptr.t -> Ptr.bits32 Ptr.t
  val brp_max : t Ptr.t -> int
  val set_brp_max : t Ptr.t -> int -> unit
  val addr_brp_max : t Ptr.t -> Ptr.bits32 Ptr.t
  val brp_inc : t Ptr.t -> int
  val set_brp_inc : t Ptr.t -> int -> unit
  val addr_brp_inc : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Can_clock : sig
  type t = [ `can_clock ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val freq : t Ptr.t -> int
  val set_freq : t Ptr.t -> int -> unit
  val addr_freq : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Can_ctrlmode : sig
  type t = [ `can_ctrlmode ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val mask : t Ptr.t -> int
  val set_mask : t Ptr.t -> int -> unit
  val addr_mask : t Ptr.t -> Ptr.bits32 Ptr.t
  val flags : t Ptr.t -> int
  val set_flags : t Ptr.t -> int -> unit
  val addr_flags : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Can_device_stats : sig
  type t = [ `can_device_stats ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bus_error : t Ptr.t -> int
  val set_bus_error : t Ptr.t -> int -> unit
  val addr_bus_error : t Ptr.t -> Ptr.bits32 Ptr.t
  val error_warning : t Ptr.t -> int
  val set_error_warning : t Ptr.t -> int -> unit
  val addr_error_warning : t Ptr.t -> Ptr.bits32 Ptr.t
  val error_passive : t Ptr.t -> int
  val set_error_passive : t Ptr.t -> int -> unit
  val addr_error_passive : t Ptr.t -> Ptr.bits32 Ptr.t
  val bus_off : t Ptr.t -> int
  val set_bus_off : t Ptr.t -> int -> unit
  val addr_bus_off : t Ptr.t -> Ptr.bits32 Ptr.t
  val arbitration_lost : t Ptr.t -> int
  val set_arbitration_lost : t Ptr.t -> int -> unit
  val addr_arbitration_lost : t Ptr.t -> Ptr.bits32 Ptr.t
  val restarts : t Ptr.t -> int
  val set_restarts : t Ptr.t -> int -> unit
  val addr_restarts : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Can_filter : sig
  type t = [ `can_filter ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val can_id : t Ptr.t -> canid_t
  val set_can_id : t Ptr.t -> canid_t -> unit
  val addr_can_id : t Ptr.t -> Canid_t.t Ptr.t
  val can_mask : t Ptr.t -> canid_t
  val set_can_mask : t Ptr.t -> canid_t -> unit
  val addr_can_mask : t Ptr.t -> Canid_t.t Ptr.t
end

module Can_frame : sig
  type t = [ `can_frame ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val can_id : t Ptr.t -> canid_t
  val set_can_id : t Ptr.t -> canid_t -> unit
  val addr_can_id : t Ptr.t -> Canid_t.t Ptr.t
  val can_dlc : t Ptr.t -> int
  val set_can_dlc : t Ptr.t -> int -> unit
  val addr_can_dlc : t Ptr.t -> Ptr.bits8 Ptr.t
  val len8_dlc : t Ptr.t -> int
  val set_len8_dlc : t Ptr.t -> int -> unit
  val addr_len8_dlc : t Ptr.t -> Ptr.bits8 Ptr.t

  (** An array of 8 [u8]. *)
  val data : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_data : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_data : t Ptr.t -> Ptr.bits8 Ptr.t
  val data_string : t Ptr.t -> string
  val set_data_string : t Ptr.t -> string -> unit
end

module Canfd_frame : sig
  type t = [ `canfd_frame ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val can_id : t Ptr.t -> canid_t
  val set_can_id : t Ptr.t -> canid_t -> unit
  val addr_can_id : t Ptr.t -> Canid_t.t Ptr.t
  val len : t Ptr.t -> int
  val set_len : t Ptr.t -> int -> unit
  val addr_len : t Ptr.t -> Ptr.bits8 Ptr.t
  val flags : t Ptr.t -> int
  val set_flags : t Ptr.t -> int -> unit
  val addr_flags : t Ptr.t -> Ptr.bits8 Ptr.t

  (** An array of 64 [u8]. *)
  val data : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_data : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_data : t Ptr.t -> Ptr.bits8 Ptr.t
  val data_string : t Ptr.t -> string
  val set_data_string : t Ptr.t -> string -> unit
end

module Canxl_frame : sig
  type t = [ `canxl_frame ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val prio : t Ptr.t -> canid_t
  val set_prio : t Ptr.t -> canid_t -> unit
  val addr_prio : t Ptr.t -> Canid_t.t Ptr.t
  val flags : t Ptr.t -> int
  val set_flags : t Ptr.t -> int -> unit
  val addr_flags : t Ptr.t -> Ptr.bits8 Ptr.t
  val sdt : t Ptr.t -> int
  val set_sdt : t Ptr.t -> int -> unit
  val addr_sdt : t Ptr.t -> Ptr.bits8 Ptr.t
  val len : t Ptr.t -> int
  val set_len : t Ptr.t -> int -> unit
  val addr_len : t Ptr.t -> Ptr.bits16 Ptr.t
  val af : t Ptr.t -> int
  val set_af : t Ptr.t -> int -> unit
  val addr_af : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 2048 [u8]. *)
  val data : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_data : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_data : t Ptr.t -> Ptr.bits8 Ptr.t
  val data_string : t Ptr.t -> string
  val set_data_string : t Ptr.t -> string -> unit
end

module Cap_user_data_t : sig
  type t = [ `__user_cap_data_struct ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> cap_user_data_t
  val set : t Ptr.t -> cap_user_data_t -> unit
end

module Cap_user_header_t : sig
  type t = [ `__user_cap_header_struct ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> cap_user_header_t
  val set : t Ptr.t -> cap_user_header_t -> unit
end

module Clone_args : sig
  type t = [ `clone_args ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> c_ulonglong
  val set_flags : t Ptr.t -> c_ulonglong -> unit
  val addr_flags : t Ptr.t -> C_ulonglong.t Ptr.t
  val pidfd : t Ptr.t -> c_ulonglong
  val set_pidfd : t Ptr.t -> c_ulonglong -> unit
  val addr_pidfd : t Ptr.t -> C_ulonglong.t Ptr.t
  val child_tid : t Ptr.t -> c_ulonglong
  val set_child_tid : t Ptr.t -> c_ulonglong -> unit
  val addr_child_tid : t Ptr.t -> C_ulonglong.t Ptr.t
  val parent_tid : t Ptr.t -> c_ulonglong
  val set_parent_tid : t Ptr.t -> c_ulonglong -> unit
  val addr_parent_tid : t Ptr.t -> C_ulonglong.t Ptr.t
  val exit_signal : t Ptr.t -> c_ulonglong
  val set_exit_signal : t Ptr.t -> c_ulonglong -> unit
  val addr_exit_signal : t Ptr.t -> C_ulonglong.t Ptr.t
  val stack : t Ptr.t -> c_ulonglong
  val set_stack : t Ptr.t -> c_ulonglong -> unit
  val addr_stack : t Ptr.t -> C_ulonglong.t Ptr.t
  val stack_size : t Ptr.t -> c_ulonglong
  val set_stack_size : t Ptr.t -> c_ulonglong -> unit
  val addr_stack_size : t Ptr.t -> C_ulonglong.t Ptr.t
  val tls : t Ptr.t -> c_ulonglong
  val set_tls : t Ptr.t -> c_ulonglong -> unit
  val addr_tls : t Ptr.t -> C_ulonglong.t Ptr.t
  val set_tid : t Ptr.t -> c_ulonglong
  val set_set_tid : t Ptr.t -> c_ulonglong -> unit
  val addr_set_tid : t Ptr.t -> C_ulonglong.t Ptr.t
  val set_tid_size : t Ptr.t -> c_ulonglong
  val set_set_tid_size : t Ptr.t -> c_ulonglong -> unit
  val addr_set_tid_size : t Ptr.t -> C_ulonglong.t Ptr.t
  val cgroup : t Ptr.t -> c_ulonglong
  val set_cgroup : t Ptr.t -> c_ulonglong -> unit
  val addr_cgroup : t Ptr.t -> C_ulonglong.t Ptr.t
end

module Cmsghdr : sig
  type t = [ `cmsghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cmsg_len : t Ptr.t -> size_t
  val set_cmsg_len : t Ptr.t -> size_t -> unit
  val addr_cmsg_len : t Ptr.t -> Size_t.t Ptr.t
  val cmsg_level : t Ptr.t -> c_int
  val set_cmsg_level : t Ptr.t -> c_int -> unit
  val addr_cmsg_level : t Ptr.t -> C_int.t Ptr.t
  val cmsg_type : t Ptr.t -> c_int
  val set_cmsg_type : t Ptr.t -> c_int -> unit
  val addr_cmsg_type : t Ptr.t -> C_int.t Ptr.t
end

module Cpu_set_t : sig
  type t = [ `cpu_set_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module DIR : sig
  type t = [ `DIR ]
end

module Dirent : sig
  type t = [ `dirent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val d_ino : t Ptr.t -> ino_t
  val set_d_ino : t Ptr.t -> ino_t -> unit
  val addr_d_ino : t Ptr.t -> Ino_t.t Ptr.t
  val d_reclen : t Ptr.t -> c_ushort
  val set_d_reclen : t Ptr.t -> c_ushort -> unit
  val addr_d_reclen : t Ptr.t -> C_ushort.t Ptr.t
  val d_type : t Ptr.t -> c_uchar
  val set_d_type : t Ptr.t -> c_uchar -> unit
  val addr_d_type : t Ptr.t -> C_uchar.t Ptr.t
  val set_d_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_d_name : t Ptr.t -> C_char.t Ptr.t
  val d_name_string : t Ptr.t -> string
  val set_d_name_string : t Ptr.t -> string -> unit

  (** An array of 256 [c_char]. *)
  val d_name : t Ptr.t -> C_char.t Ptr.t

  val d_off : t Ptr.t -> off_t
  val set_d_off : t Ptr.t -> off_t -> unit
  val addr_d_off : t Ptr.t -> Off_t.t Ptr.t
end

module Dirent64 : sig
  type t = [ `dirent64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val d_ino : t Ptr.t -> ino64_t
  val set_d_ino : t Ptr.t -> ino64_t -> unit
  val addr_d_ino : t Ptr.t -> Ino64_t.t Ptr.t
  val d_off : t Ptr.t -> off64_t
  val set_d_off : t Ptr.t -> off64_t -> unit
  val addr_d_off : t Ptr.t -> Off64_t.t Ptr.t
  val d_reclen : t Ptr.t -> c_ushort
  val set_d_reclen : t Ptr.t -> c_ushort -> unit
  val addr_d_reclen : t Ptr.t -> C_ushort.t Ptr.t
  val d_type : t Ptr.t -> c_uchar
  val set_d_type : t Ptr.t -> c_uchar -> unit
  val addr_d_type : t Ptr.t -> C_uchar.t Ptr.t

  (** An array of 256 [c_char]. *)
  val d_name : t Ptr.t -> C_char.t Ptr.t

  val set_d_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_d_name : t Ptr.t -> C_char.t Ptr.t
  val d_name_string : t Ptr.t -> string
  val set_d_name_string : t Ptr.t -> string -> unit
end

module Dl_info : sig
  type t = [ `Dl_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val dli_fname : t Ptr.t -> C_char.t Ptr.t
  val set_dli_fname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_dli_fname : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val dli_fbase : t Ptr.t -> C_void.t Ptr.t
  val set_dli_fbase : t Ptr.t -> 'a Ptr.t -> unit
  val addr_dli_fbase : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val dli_sname : t Ptr.t -> C_char.t Ptr.t
  val set_dli_sname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_dli_sname : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val dli_saddr : t Ptr.t -> C_void.t Ptr.t
  val set_dli_saddr : t Ptr.t -> 'a Ptr.t -> unit
  val addr_dli_saddr : t Ptr.t -> C_void.t Ptr.t Ptr.t
end

module Dl_phdr_info : sig
  type t = [ `dl_phdr_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val dlpi_addr : t Ptr.t -> elf64_addr
  val set_dlpi_addr : t Ptr.t -> elf64_addr -> unit
  val addr_dlpi_addr : t Ptr.t -> Elf64_Addr.t Ptr.t
  val dlpi_name : t Ptr.t -> C_char.t Ptr.t
  val set_dlpi_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_dlpi_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val dlpi_phdr : t Ptr.t -> Elf64_Phdr.t Ptr.t
  val set_dlpi_phdr : t Ptr.t -> Elf64_Phdr.t Ptr.t -> unit
  val addr_dlpi_phdr : t Ptr.t -> Elf64_Phdr.t Ptr.t Ptr.t
  val dlpi_phnum : t Ptr.t -> elf64_half
  val set_dlpi_phnum : t Ptr.t -> elf64_half -> unit
  val addr_dlpi_phnum : t Ptr.t -> Elf64_Half.t Ptr.t
  val dlpi_adds : t Ptr.t -> c_ulonglong
  val set_dlpi_adds : t Ptr.t -> c_ulonglong -> unit
  val addr_dlpi_adds : t Ptr.t -> C_ulonglong.t Ptr.t
  val dlpi_subs : t Ptr.t -> c_ulonglong
  val set_dlpi_subs : t Ptr.t -> c_ulonglong -> unit
  val addr_dlpi_subs : t Ptr.t -> C_ulonglong.t Ptr.t
  val dlpi_tls_modid : t Ptr.t -> size_t
  val set_dlpi_tls_modid : t Ptr.t -> size_t -> unit
  val addr_dlpi_tls_modid : t Ptr.t -> Size_t.t Ptr.t
  val dlpi_tls_data : t Ptr.t -> C_void.t Ptr.t
  val set_dlpi_tls_data : t Ptr.t -> 'a Ptr.t -> unit
  val addr_dlpi_tls_data : t Ptr.t -> C_void.t Ptr.t Ptr.t
end

module Dmabuf_cmsg : sig
  type t = [ `dmabuf_cmsg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val frag_offset : t Ptr.t -> __u64
  val set_frag_offset : t Ptr.t -> __u64 -> unit
  val addr_frag_offset : t Ptr.t -> U_'_u64.t Ptr.t
  val frag_size : t Ptr.t -> __u32
  val set_frag_size : t Ptr.t -> __u32 -> unit
  val addr_frag_size : t Ptr.t -> U_'_u32.t Ptr.t
  val frag_token : t Ptr.t -> __u32
  val set_frag_token : t Ptr.t -> __u32 -> unit
  val addr_frag_token : t Ptr.t -> U_'_u32.t Ptr.t
  val dmabuf_id : t Ptr.t -> __u32
  val set_dmabuf_id : t Ptr.t -> __u32 -> unit
  val addr_dmabuf_id : t Ptr.t -> U_'_u32.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
end

module Dmabuf_token : sig
  type t = [ `dmabuf_token ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val token_start : t Ptr.t -> __u32
  val set_token_start : t Ptr.t -> __u32 -> unit
  val addr_token_start : t Ptr.t -> U_'_u32.t Ptr.t
  val token_count : t Ptr.t -> __u32
  val set_token_count : t Ptr.t -> __u32 -> unit
  val addr_token_count : t Ptr.t -> U_'_u32.t Ptr.t
end

module Dqblk : sig
  type t = [ `dqblk ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val dqb_bhardlimit : t Ptr.t -> int64
  val set_dqb_bhardlimit : t Ptr.t -> int64 -> unit
  val addr_dqb_bhardlimit : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_bsoftlimit : t Ptr.t -> int64
  val set_dqb_bsoftlimit : t Ptr.t -> int64 -> unit
  val addr_dqb_bsoftlimit : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_ihardlimit : t Ptr.t -> int64
  val set_dqb_ihardlimit : t Ptr.t -> int64 -> unit
  val addr_dqb_ihardlimit : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_isoftlimit : t Ptr.t -> int64
  val set_dqb_isoftlimit : t Ptr.t -> int64 -> unit
  val addr_dqb_isoftlimit : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_curinodes : t Ptr.t -> int64
  val set_dqb_curinodes : t Ptr.t -> int64 -> unit
  val addr_dqb_curinodes : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_btime : t Ptr.t -> int64
  val set_dqb_btime : t Ptr.t -> int64 -> unit
  val addr_dqb_btime : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_itime : t Ptr.t -> int64
  val set_dqb_itime : t Ptr.t -> int64 -> unit
  val addr_dqb_itime : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_curspace : t Ptr.t -> int64
  val set_dqb_curspace : t Ptr.t -> int64 -> unit
  val addr_dqb_curspace : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_valid : t Ptr.t -> int
  val set_dqb_valid : t Ptr.t -> int -> unit
  val addr_dqb_valid : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Elf32_Chdr : sig
  type t = [ `Elf32_Chdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ch_type : t Ptr.t -> elf32_word
  val set_ch_type : t Ptr.t -> elf32_word -> unit
  val addr_ch_type : t Ptr.t -> Elf32_Word.t Ptr.t
  val ch_size : t Ptr.t -> elf32_word
  val set_ch_size : t Ptr.t -> elf32_word -> unit
  val addr_ch_size : t Ptr.t -> Elf32_Word.t Ptr.t
  val ch_addralign : t Ptr.t -> elf32_word
  val set_ch_addralign : t Ptr.t -> elf32_word -> unit
  val addr_ch_addralign : t Ptr.t -> Elf32_Word.t Ptr.t
end

module Elf32_Ehdr : sig
  type t = [ `Elf32_Ehdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_uchar]. *)
  val e_ident : t Ptr.t -> C_uchar.t Ptr.t

  val set_e_ident : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_e_ident : t Ptr.t -> C_uchar.t Ptr.t
  val e_ident_string : t Ptr.t -> string
  val set_e_ident_string : t Ptr.t -> string -> unit
  val e_type : t Ptr.t -> elf32_half
  val set_e_type : t Ptr.t -> elf32_half -> unit
  val addr_e_type : t Ptr.t -> Elf32_Half.t Ptr.t
  val e_machine : t Ptr.t -> elf32_half
  val set_e_machine : t Ptr.t -> elf32_half -> unit
  val addr_e_machine : t Ptr.t -> Elf32_Half.t Ptr.t
  val e_version : t Ptr.t -> elf32_word
  val set_e_version : t Ptr.t -> elf32_word -> unit
  val addr_e_version : t Ptr.t -> Elf32_Word.t Ptr.t
  val e_entry : t Ptr.t -> elf32_addr
  val set_e_entry : t Ptr.t -> elf32_addr -> unit
  val addr_e_entry : t Ptr.t -> Elf32_Addr.t Ptr.t
  val e_phoff : t Ptr.t -> elf32_off
  val set_e_phoff : t Ptr.t -> elf32_off -> unit
  val addr_e_phoff : t Ptr.t -> Elf32_Off.t Ptr.t
  val e_shoff : t Ptr.t -> elf32_off
  val set_e_shoff : t Ptr.t -> elf32_off -> unit
  val addr_e_shoff : t Ptr.t -> Elf32_Off.t Ptr.t
  val e_flags : t Ptr.t -> elf32_word
  val set_e_flags : t Ptr.t -> elf32_word -> unit
  val addr_e_flags : t Ptr.t -> Elf32_Word.t Ptr.t
  val e_ehsize : t Ptr.t -> elf32_half
  val set_e_ehsize : t Ptr.t -> elf32_half -> unit
  val addr_e_ehsize : t Ptr.t -> Elf32_Half.t Ptr.t
  val e_phentsize : t Ptr.t -> elf32_half
  val set_e_phentsize : t Ptr.t -> elf32_half -> unit
  val addr_e_phentsize : t Ptr.t -> Elf32_Half.t Ptr.t
  val e_phnum : t Ptr.t -> elf32_half
  val set_e_phnum : t Ptr.t -> elf32_half -> unit
  val addr_e_phnum : t Ptr.t -> Elf32_Half.t Ptr.t
  val e_shentsize : t Ptr.t -> elf32_half
  val set_e_shentsize : t Ptr.t -> elf32_half -> unit
  val addr_e_shentsize : t Ptr.t -> Elf32_Half.t Ptr.t
  val e_shnum : t Ptr.t -> elf32_half
  val set_e_shnum : t Ptr.t -> elf32_half -> unit
  val addr_e_shnum : t Ptr.t -> Elf32_Half.t Ptr.t
  val e_shstrndx : t Ptr.t -> elf32_half
  val set_e_shstrndx : t Ptr.t -> elf32_half -> unit
  val addr_e_shstrndx : t Ptr.t -> Elf32_Half.t Ptr.t
end

module Elf32_Phdr : sig
  type t = [ `Elf32_Phdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val p_type : t Ptr.t -> elf32_word
  val set_p_type : t Ptr.t -> elf32_word -> unit
  val addr_p_type : t Ptr.t -> Elf32_Word.t Ptr.t
  val p_offset : t Ptr.t -> elf32_off
  val set_p_offset : t Ptr.t -> elf32_off -> unit
  val addr_p_offset : t Ptr.t -> Elf32_Off.t Ptr.t
  val p_vaddr : t Ptr.t -> elf32_addr
  val set_p_vaddr : t Ptr.t -> elf32_addr -> unit
  val addr_p_vaddr : t Ptr.t -> Elf32_Addr.t Ptr.t
  val p_paddr : t Ptr.t -> elf32_addr
  val set_p_paddr : t Ptr.t -> elf32_addr -> unit
  val addr_p_paddr : t Ptr.t -> Elf32_Addr.t Ptr.t
  val p_filesz : t Ptr.t -> elf32_word
  val set_p_filesz : t Ptr.t -> elf32_word -> unit
  val addr_p_filesz : t Ptr.t -> Elf32_Word.t Ptr.t
  val p_memsz : t Ptr.t -> elf32_word
  val set_p_memsz : t Ptr.t -> elf32_word -> unit
  val addr_p_memsz : t Ptr.t -> Elf32_Word.t Ptr.t
  val p_flags : t Ptr.t -> elf32_word
  val set_p_flags : t Ptr.t -> elf32_word -> unit
  val addr_p_flags : t Ptr.t -> Elf32_Word.t Ptr.t
  val p_align : t Ptr.t -> elf32_word
  val set_p_align : t Ptr.t -> elf32_word -> unit
  val addr_p_align : t Ptr.t -> Elf32_Word.t Ptr.t
end

module Elf32_Shdr : sig
  type t = [ `Elf32_Shdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sh_name : t Ptr.t -> elf32_word
  val set_sh_name : t Ptr.t -> elf32_word -> unit
  val addr_sh_name : t Ptr.t -> Elf32_Word.t Ptr.t
  val sh_type : t Ptr.t -> elf32_word
  val set_sh_type : t Ptr.t -> elf32_word -> unit
  val addr_sh_type : t Ptr.t -> Elf32_Word.t Ptr.t
  val sh_flags : t Ptr.t -> elf32_word
  val set_sh_flags : t Ptr.t -> elf32_word -> unit
  val addr_sh_flags : t Ptr.t -> Elf32_Word.t Ptr.t
  val sh_addr : t Ptr.t -> elf32_addr
  val set_sh_addr : t Ptr.t -> elf32_addr -> unit
  val addr_sh_addr : t Ptr.t -> Elf32_Addr.t Ptr.t
  val sh_offset : t Ptr.t -> elf32_off
  val set_sh_offset : t Ptr.t -> elf32_off -> unit
  val addr_sh_offset : t Ptr.t -> Elf32_Off.t Ptr.t
  val sh_size : t Ptr.t -> elf32_word
  val set_sh_size : t Ptr.t -> elf32_word -> unit
  val addr_sh_size : t Ptr.t -> Elf32_Word.t Ptr.t
  val sh_link : t Ptr.t -> elf32_word
  val set_sh_link : t Ptr.t -> elf32_word -> unit
  val addr_sh_link : t Ptr.t -> Elf32_Word.t Ptr.t
  val sh_info : t Ptr.t -> elf32_word
  val set_sh_info : t Ptr.t -> elf32_word -> unit
  val addr_sh_info : t Ptr.t -> Elf32_Word.t Ptr.t
  val sh_addralign : t Ptr.t -> elf32_word
  val set_sh_addralign : t Ptr.t -> elf32_word -> unit
  val addr_sh_addralign : t Ptr.t -> Elf32_Word.t Ptr.t
  val sh_entsize : t Ptr.t -> elf32_word
  val set_sh_entsize : t Ptr.t -> elf32_word -> unit
  val addr_sh_entsize : t Ptr.t -> Elf32_Word.t Ptr.t
end

module Elf32_Sym : sig
  type t = [ `Elf32_Sym ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val st_name : t Ptr.t -> elf32_word
  val set_st_name : t Ptr.t -> elf32_word -> unit
  val addr_st_name : t Ptr.t -> Elf32_Word.t Ptr.t
  val st_value : t Ptr.t -> elf32_addr
  val set_st_value : t Ptr.t -> elf32_addr -> unit
  val addr_st_value : t Ptr.t -> Elf32_Addr.t Ptr.t
  val st_size : t Ptr.t -> elf32_word
  val set_st_size : t Ptr.t -> elf32_word -> unit
  val addr_st_size : t Ptr.t -> Elf32_Word.t Ptr.t
  val st_info : t Ptr.t -> c_uchar
  val set_st_info : t Ptr.t -> c_uchar -> unit
  val addr_st_info : t Ptr.t -> C_uchar.t Ptr.t
  val st_other : t Ptr.t -> c_uchar
  val set_st_other : t Ptr.t -> c_uchar -> unit
  val addr_st_other : t Ptr.t -> C_uchar.t Ptr.t
  val st_shndx : t Ptr.t -> elf32_section
  val set_st_shndx : t Ptr.t -> elf32_section -> unit
  val addr_st_shndx : t Ptr.t -> Elf32_Section.t Ptr.t
end

module Elf64_Chdr : sig
  type t = [ `Elf64_Chdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ch_type : t Ptr.t -> elf64_word
  val set_ch_type : t Ptr.t -> elf64_word -> unit
  val addr_ch_type : t Ptr.t -> Elf64_Word.t Ptr.t
  val ch_reserved : t Ptr.t -> elf64_word
  val set_ch_reserved : t Ptr.t -> elf64_word -> unit
  val addr_ch_reserved : t Ptr.t -> Elf64_Word.t Ptr.t
  val ch_size : t Ptr.t -> elf64_xword
  val set_ch_size : t Ptr.t -> elf64_xword -> unit
  val addr_ch_size : t Ptr.t -> Elf64_Xword.t Ptr.t
  val ch_addralign : t Ptr.t -> elf64_xword
  val set_ch_addralign : t Ptr.t -> elf64_xword -> unit
  val addr_ch_addralign : t Ptr.t -> Elf64_Xword.t Ptr.t
end

module Elf64_Ehdr : sig
  type t = [ `Elf64_Ehdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_uchar]. *)
  val e_ident : t Ptr.t -> C_uchar.t Ptr.t

  val set_e_ident : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_e_ident : t Ptr.t -> C_uchar.t Ptr.t
  val e_ident_string : t Ptr.t -> string
  val set_e_ident_string : t Ptr.t -> string -> unit
  val e_type : t Ptr.t -> elf64_half
  val set_e_type : t Ptr.t -> elf64_half -> unit
  val addr_e_type : t Ptr.t -> Elf64_Half.t Ptr.t
  val e_machine : t Ptr.t -> elf64_half
  val set_e_machine : t Ptr.t -> elf64_half -> unit
  val addr_e_machine : t Ptr.t -> Elf64_Half.t Ptr.t
  val e_version : t Ptr.t -> elf64_word
  val set_e_version : t Ptr.t -> elf64_word -> unit
  val addr_e_version : t Ptr.t -> Elf64_Word.t Ptr.t
  val e_entry : t Ptr.t -> elf64_addr
  val set_e_entry : t Ptr.t -> elf64_addr -> unit
  val addr_e_entry : t Ptr.t -> Elf64_Addr.t Ptr.t
  val e_phoff : t Ptr.t -> elf64_off
  val set_e_phoff : t Ptr.t -> elf64_off -> unit
  val addr_e_phoff : t Ptr.t -> Elf64_Off.t Ptr.t
  val e_shoff : t Ptr.t -> elf64_off
  val set_e_shoff : t Ptr.t -> elf64_off -> unit
  val addr_e_shoff : t Ptr.t -> Elf64_Off.t Ptr.t
  val e_flags : t Ptr.t -> elf64_word
  val set_e_flags : t Ptr.t -> elf64_word -> unit
  val addr_e_flags : t Ptr.t -> Elf64_Word.t Ptr.t
  val e_ehsize : t Ptr.t -> elf64_half
  val set_e_ehsize : t Ptr.t -> elf64_half -> unit
  val addr_e_ehsize : t Ptr.t -> Elf64_Half.t Ptr.t
  val e_phentsize : t Ptr.t -> elf64_half
  val set_e_phentsize : t Ptr.t -> elf64_half -> unit
  val addr_e_phentsize : t Ptr.t -> Elf64_Half.t Ptr.t
  val e_phnum : t Ptr.t -> elf64_half
  val set_e_phnum : t Ptr.t -> elf64_half -> unit
  val addr_e_phnum : t Ptr.t -> Elf64_Half.t Ptr.t
  val e_shentsize : t Ptr.t -> elf64_half
  val set_e_shentsize : t Ptr.t -> elf64_half -> unit
  val addr_e_shentsize : t Ptr.t -> Elf64_Half.t Ptr.t
  val e_shnum : t Ptr.t -> elf64_half
  val set_e_shnum : t Ptr.t -> elf64_half -> unit
  val addr_e_shnum : t Ptr.t -> Elf64_Half.t Ptr.t
  val e_shstrndx : t Ptr.t -> elf64_half
  val set_e_shstrndx : t Ptr.t -> elf64_half -> unit
  val addr_e_shstrndx : t Ptr.t -> Elf64_Half.t Ptr.t
end

module Elf64_Phdr : sig
  type t = [ `Elf64_Phdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val p_type : t Ptr.t -> elf64_word
  val set_p_type : t Ptr.t -> elf64_word -> unit
  val addr_p_type : t Ptr.t -> Elf64_Word.t Ptr.t
  val p_flags : t Ptr.t -> elf64_word
  val set_p_flags : t Ptr.t -> elf64_word -> unit
  val addr_p_flags : t Ptr.t -> Elf64_Word.t Ptr.t
  val p_offset : t Ptr.t -> elf64_off
  val set_p_offset : t Ptr.t -> elf64_off -> unit
  val addr_p_offset : t Ptr.t -> Elf64_Off.t Ptr.t
  val p_vaddr : t Ptr.t -> elf64_addr
  val set_p_vaddr : t Ptr.t -> elf64_addr -> unit
  val addr_p_vaddr : t Ptr.t -> Elf64_Addr.t Ptr.t
  val p_paddr : t Ptr.t -> elf64_addr
  val set_p_paddr : t Ptr.t -> elf64_addr -> unit
  val addr_p_paddr : t Ptr.t -> Elf64_Addr.t Ptr.t
  val p_filesz : t Ptr.t -> elf64_xword
  val set_p_filesz : t Ptr.t -> elf64_xword -> unit
  val addr_p_filesz : t Ptr.t -> Elf64_Xword.t Ptr.t
  val p_memsz : t Ptr.t -> elf64_xword
  val set_p_memsz : t Ptr.t -> elf64_xword -> unit
  val addr_p_memsz : t Ptr.t -> Elf64_Xword.t Ptr.t
  val p_align : t Ptr.t -> elf64_xword
  val set_p_align : t Ptr.t -> elf64_xword -> unit
  val addr_p_align : t Ptr.t -> Elf64_Xword.t Ptr.t
end

module Elf64_Shdr : sig
  type t = [ `Elf64_Shdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sh_name : t Ptr.t -> elf64_word
  val set_sh_name : t Ptr.t -> elf64_word -> unit
  val addr_sh_name : t Ptr.t -> Elf64_Word.t Ptr.t
  val sh_type : t Ptr.t -> elf64_word
  val set_sh_type : t Ptr.t -> elf64_word -> unit
  val addr_sh_type : t Ptr.t -> Elf64_Word.t Ptr.t
  val sh_flags : t Ptr.t -> elf64_xword
  val set_sh_flags : t Ptr.t -> elf64_xword -> unit
  val addr_sh_flags : t Ptr.t -> Elf64_Xword.t Ptr.t
  val sh_addr : t Ptr.t -> elf64_addr
  val set_sh_addr : t Ptr.t -> elf64_addr -> unit
  val addr_sh_addr : t Ptr.t -> Elf64_Addr.t Ptr.t
  val sh_offset : t Ptr.t -> elf64_off
  val set_sh_offset : t Ptr.t -> elf64_off -> unit
  val addr_sh_offset : t Ptr.t -> Elf64_Off.t Ptr.t
  val sh_size : t Ptr.t -> elf64_xword
  val set_sh_size : t Ptr.t -> elf64_xword -> unit
  val addr_sh_size : t Ptr.t -> Elf64_Xword.t Ptr.t
  val sh_link : t Ptr.t -> elf64_word
  val set_sh_link : t Ptr.t -> elf64_word -> unit
  val addr_sh_link : t Ptr.t -> Elf64_Word.t Ptr.t
  val sh_info : t Ptr.t -> elf64_word
  val set_sh_info : t Ptr.t -> elf64_word -> unit
  val addr_sh_info : t Ptr.t -> Elf64_Word.t Ptr.t
  val sh_addralign : t Ptr.t -> elf64_xword
  val set_sh_addralign : t Ptr.t -> elf64_xword -> unit
  val addr_sh_addralign : t Ptr.t -> Elf64_Xword.t Ptr.t
  val sh_entsize : t Ptr.t -> elf64_xword
  val set_sh_entsize : t Ptr.t -> elf64_xword -> unit
  val addr_sh_entsize : t Ptr.t -> Elf64_Xword.t Ptr.t
end

module Elf64_Sym : sig
  type t = [ `Elf64_Sym ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val st_name : t Ptr.t -> elf64_word
  val set_st_name : t Ptr.t -> elf64_word -> unit
  val addr_st_name : t Ptr.t -> Elf64_Word.t Ptr.t
  val st_info : t Ptr.t -> c_uchar
  val set_st_info : t Ptr.t -> c_uchar -> unit
  val addr_st_info : t Ptr.t -> C_uchar.t Ptr.t
  val st_other : t Ptr.t -> c_uchar
  val set_st_other : t Ptr.t -> c_uchar -> unit
  val addr_st_other : t Ptr.t -> C_uchar.t Ptr.t
  val st_shndx : t Ptr.t -> elf64_section
  val set_st_shndx : t Ptr.t -> elf64_section -> unit
  val addr_st_shndx : t Ptr.t -> Elf64_Section.t Ptr.t
  val st_value : t Ptr.t -> elf64_addr
  val set_st_value : t Ptr.t -> elf64_addr -> unit
  val addr_st_value : t Ptr.t -> Elf64_Addr.t Ptr.t
  val st_size : t Ptr.t -> elf64_xword
  val set_st_size : t Ptr.t -> elf64_xword -> unit
  val addr_st_size : t Ptr.t -> Elf64_Xword.t Ptr.t
end

module Epoll_event : sig
  type t = [ `epoll_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val events : t Ptr.t -> int
  val set_events : t Ptr.t -> int -> unit
  val addr_events : t Ptr.t -> Ptr.bits32 Ptr.t
  val u64 : t Ptr.t -> int64
  val set_u64 : t Ptr.t -> int64 -> unit
  val addr_u64 : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Epoll_params : sig
  type t = [ `epoll_params ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val busy_poll_usecs : t Ptr.t -> int
  val set_busy_poll_usecs : t Ptr.t -> int -> unit
  val addr_busy_poll_usecs : t Ptr.t -> Ptr.bits32 Ptr.t
  val busy_poll_budget : t Ptr.t -> int
  val set_busy_poll_budget : t Ptr.t -> int -> unit
  val addr_busy_poll_budget : t Ptr.t -> Ptr.bits16 Ptr.t
  val prefer_busy_poll : t Ptr.t -> int
  val set_prefer_busy_poll : t Ptr.t -> int -> unit
  val addr_prefer_busy_poll : t Ptr.t -> Ptr.bits8 Ptr.t
  val __pad : t Ptr.t -> int
  val set___pad : t Ptr.t -> int -> unit
  val addr___pad : t Ptr.t -> Ptr.bits8 Ptr.t
end

module Ethhdr : sig
  type t = [ `ethhdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 6 [c_uchar]. *)
  val h_dest : t Ptr.t -> C_uchar.t Ptr.t

  val set_h_dest : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_h_dest : t Ptr.t -> C_uchar.t Ptr.t
  val h_dest_string : t Ptr.t -> string
  val set_h_dest_string : t Ptr.t -> string -> unit

  (** An array of 6 [c_uchar]. *)
  val h_source : t Ptr.t -> C_uchar.t Ptr.t

  val set_h_source : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_h_source : t Ptr.t -> C_uchar.t Ptr.t
  val h_source_string : t Ptr.t -> string
  val set_h_source_string : t Ptr.t -> string -> unit
  val h_proto : t Ptr.t -> __be16
  val set_h_proto : t Ptr.t -> __be16 -> unit
  val addr_h_proto : t Ptr.t -> U_'_be16.t Ptr.t
end

module FILE : sig
  type t = [ `FILE ]
end

module Fanotify_event_info_error : sig
  type t = [ `fanotify_event_info_error ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t
  val set_hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t -> unit
  val addr_hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t
  val error : t Ptr.t -> __s32
  val set_error : t Ptr.t -> __s32 -> unit
  val addr_error : t Ptr.t -> U_'_s32.t Ptr.t
  val error_count : t Ptr.t -> __u32
  val set_error_count : t Ptr.t -> __u32 -> unit
  val addr_error_count : t Ptr.t -> U_'_u32.t Ptr.t
end

module Fanotify_event_info_fid : sig
  type t = [ `fanotify_event_info_fid ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t
  val set_hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t -> unit
  val addr_hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t
  val fsid : t Ptr.t -> U_'_kernel_fsid_t.t Ptr.t
  val set_fsid : t Ptr.t -> U_'_kernel_fsid_t.t Ptr.t -> unit
  val addr_fsid : t Ptr.t -> U_'_kernel_fsid_t.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val handle : t Ptr.t -> C_uchar.t Ptr.t

  val addr_handle : t Ptr.t -> C_uchar.t Ptr.t
end

module Fanotify_event_info_header : sig
  type t = [ `fanotify_event_info_header ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val info_type : t Ptr.t -> __u8
  val set_info_type : t Ptr.t -> __u8 -> unit
  val addr_info_type : t Ptr.t -> U_'_u8.t Ptr.t
  val pad : t Ptr.t -> __u8
  val set_pad : t Ptr.t -> __u8 -> unit
  val addr_pad : t Ptr.t -> U_'_u8.t Ptr.t
  val len : t Ptr.t -> __u16
  val set_len : t Ptr.t -> __u16 -> unit
  val addr_len : t Ptr.t -> U_'_u16.t Ptr.t
end

module Fanotify_event_info_pidfd : sig
  type t = [ `fanotify_event_info_pidfd ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t
  val set_hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t -> unit
  val addr_hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t
  val pidfd : t Ptr.t -> __s32
  val set_pidfd : t Ptr.t -> __s32 -> unit
  val addr_pidfd : t Ptr.t -> U_'_s32.t Ptr.t
end

module Fanotify_event_metadata : sig
  type t = [ `fanotify_event_metadata ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val event_len : t Ptr.t -> __u32
  val set_event_len : t Ptr.t -> __u32 -> unit
  val addr_event_len : t Ptr.t -> U_'_u32.t Ptr.t
  val vers : t Ptr.t -> __u8
  val set_vers : t Ptr.t -> __u8 -> unit
  val addr_vers : t Ptr.t -> U_'_u8.t Ptr.t
  val reserved : t Ptr.t -> __u8
  val set_reserved : t Ptr.t -> __u8 -> unit
  val addr_reserved : t Ptr.t -> U_'_u8.t Ptr.t
  val metadata_len : t Ptr.t -> __u16
  val set_metadata_len : t Ptr.t -> __u16 -> unit
  val addr_metadata_len : t Ptr.t -> U_'_u16.t Ptr.t
  val mask : t Ptr.t -> __u64
  val set_mask : t Ptr.t -> __u64 -> unit
  val addr_mask : t Ptr.t -> U_'_u64.t Ptr.t
  val fd : t Ptr.t -> c_int
  val set_fd : t Ptr.t -> c_int -> unit
  val addr_fd : t Ptr.t -> C_int.t Ptr.t
  val pid : t Ptr.t -> c_int
  val set_pid : t Ptr.t -> c_int -> unit
  val addr_pid : t Ptr.t -> C_int.t Ptr.t
end

module Fanotify_response : sig
  type t = [ `fanotify_response ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val fd : t Ptr.t -> c_int
  val set_fd : t Ptr.t -> c_int -> unit
  val addr_fd : t Ptr.t -> C_int.t Ptr.t
  val response : t Ptr.t -> __u32
  val set_response : t Ptr.t -> __u32 -> unit
  val addr_response : t Ptr.t -> U_'_u32.t Ptr.t
end

module Fanout_args : sig
  type t = [ `fanout_args ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val id : t Ptr.t -> int
  val set_id : t Ptr.t -> int -> unit
  val addr_id : t Ptr.t -> Ptr.bits16 Ptr.t
  val type_flags : t Ptr.t -> int
  val set_type_flags : t Ptr.t -> int -> unit
  val addr_type_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val max_num_members : t Ptr.t -> int
  val set_max_num_members : t Ptr.t -> int -> unit
  val addr_max_num_members : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Fd_set : sig
  type t = [ `fd_set ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Ff_condition_effect : sig
  type t = [ `ff_condition_effect ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val right_saturation : t Ptr.t -> __u16
  val set_right_saturation : t Ptr.t -> __u16 -> unit
  val addr_right_saturation : t Ptr.t -> U_'_u16.t Ptr.t
  val left_saturation : t Ptr.t -> __u16
  val set_left_saturation : t Ptr.t -> __u16 -> unit
  val addr_left_saturation : t Ptr.t -> U_'_u16.t Ptr.t
  val right_coeff : t Ptr.t -> __s16
  val set_right_coeff : t Ptr.t -> __s16 -> unit
  val addr_right_coeff : t Ptr.t -> U_'_s16.t Ptr.t
  val left_coeff : t Ptr.t -> __s16
  val set_left_coeff : t Ptr.t -> __s16 -> unit
  val addr_left_coeff : t Ptr.t -> U_'_s16.t Ptr.t
  val deadband : t Ptr.t -> __u16
  val set_deadband : t Ptr.t -> __u16 -> unit
  val addr_deadband : t Ptr.t -> U_'_u16.t Ptr.t
  val center : t Ptr.t -> __s16
  val set_center : t Ptr.t -> __s16 -> unit
  val addr_center : t Ptr.t -> U_'_s16.t Ptr.t
end

module Ff_constant_effect : sig
  type t = [ `ff_constant_effect ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val level : t Ptr.t -> __s16
  val set_level : t Ptr.t -> __s16 -> unit
  val addr_level : t Ptr.t -> U_'_s16.t Ptr.t
  val envelope : t Ptr.t -> Ff_envelope.t Ptr.t
  val set_envelope : t Ptr.t -> Ff_envelope.t Ptr.t -> unit
  val addr_envelope : t Ptr.t -> Ff_envelope.t Ptr.t
end

module Ff_effect : sig
  type t = [ `ff_effect ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val type_ : t Ptr.t -> __u16
  val set_type_ : t Ptr.t -> __u16 -> unit
  val addr_type_ : t Ptr.t -> U_'_u16.t Ptr.t
  val id : t Ptr.t -> __s16
  val set_id : t Ptr.t -> __s16 -> unit
  val addr_id : t Ptr.t -> U_'_s16.t Ptr.t
  val direction : t Ptr.t -> __u16
  val set_direction : t Ptr.t -> __u16 -> unit
  val addr_direction : t Ptr.t -> U_'_u16.t Ptr.t
  val trigger : t Ptr.t -> Ff_trigger.t Ptr.t
  val set_trigger : t Ptr.t -> Ff_trigger.t Ptr.t -> unit
  val addr_trigger : t Ptr.t -> Ff_trigger.t Ptr.t
  val replay : t Ptr.t -> Ff_replay.t Ptr.t
  val set_replay : t Ptr.t -> Ff_replay.t Ptr.t -> unit
  val addr_replay : t Ptr.t -> Ff_replay.t Ptr.t

  (** An array of 4 [u64]. *)
  val u : t Ptr.t -> Ptr.bits64 Ptr.t

  val set_u : t Ptr.t -> Ptr.bits64 Ptr.t -> unit
  val addr_u : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Ff_envelope : sig
  type t = [ `ff_envelope ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val attack_length : t Ptr.t -> __u16
  val set_attack_length : t Ptr.t -> __u16 -> unit
  val addr_attack_length : t Ptr.t -> U_'_u16.t Ptr.t
  val attack_level : t Ptr.t -> __u16
  val set_attack_level : t Ptr.t -> __u16 -> unit
  val addr_attack_level : t Ptr.t -> U_'_u16.t Ptr.t
  val fade_length : t Ptr.t -> __u16
  val set_fade_length : t Ptr.t -> __u16 -> unit
  val addr_fade_length : t Ptr.t -> U_'_u16.t Ptr.t
  val fade_level : t Ptr.t -> __u16
  val set_fade_level : t Ptr.t -> __u16 -> unit
  val addr_fade_level : t Ptr.t -> U_'_u16.t Ptr.t
end

module Ff_periodic_effect : sig
  type t = [ `ff_periodic_effect ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val waveform : t Ptr.t -> __u16
  val set_waveform : t Ptr.t -> __u16 -> unit
  val addr_waveform : t Ptr.t -> U_'_u16.t Ptr.t
  val period : t Ptr.t -> __u16
  val set_period : t Ptr.t -> __u16 -> unit
  val addr_period : t Ptr.t -> U_'_u16.t Ptr.t
  val magnitude : t Ptr.t -> __s16
  val set_magnitude : t Ptr.t -> __s16 -> unit
  val addr_magnitude : t Ptr.t -> U_'_s16.t Ptr.t
  val offset : t Ptr.t -> __s16
  val set_offset : t Ptr.t -> __s16 -> unit
  val addr_offset : t Ptr.t -> U_'_s16.t Ptr.t
  val phase : t Ptr.t -> __u16
  val set_phase : t Ptr.t -> __u16 -> unit
  val addr_phase : t Ptr.t -> U_'_u16.t Ptr.t
  val envelope : t Ptr.t -> Ff_envelope.t Ptr.t
  val set_envelope : t Ptr.t -> Ff_envelope.t Ptr.t -> unit
  val addr_envelope : t Ptr.t -> Ff_envelope.t Ptr.t
  val custom_len : t Ptr.t -> __u32
  val set_custom_len : t Ptr.t -> __u32 -> unit
  val addr_custom_len : t Ptr.t -> U_'_u32.t Ptr.t
  val custom_data : t Ptr.t -> U_'_s16.t Ptr.t
  val set_custom_data : t Ptr.t -> U_'_s16.t Ptr.t -> unit
  val addr_custom_data : t Ptr.t -> U_'_s16.t Ptr.t Ptr.t
end

module Ff_ramp_effect : sig
  type t = [ `ff_ramp_effect ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val start_level : t Ptr.t -> __s16
  val set_start_level : t Ptr.t -> __s16 -> unit
  val addr_start_level : t Ptr.t -> U_'_s16.t Ptr.t
  val end_level : t Ptr.t -> __s16
  val set_end_level : t Ptr.t -> __s16 -> unit
  val addr_end_level : t Ptr.t -> U_'_s16.t Ptr.t
  val envelope : t Ptr.t -> Ff_envelope.t Ptr.t
  val set_envelope : t Ptr.t -> Ff_envelope.t Ptr.t -> unit
  val addr_envelope : t Ptr.t -> Ff_envelope.t Ptr.t
end

module Ff_replay : sig
  type t = [ `ff_replay ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val length : t Ptr.t -> __u16
  val set_length : t Ptr.t -> __u16 -> unit
  val addr_length : t Ptr.t -> U_'_u16.t Ptr.t
  val delay : t Ptr.t -> __u16
  val set_delay : t Ptr.t -> __u16 -> unit
  val addr_delay : t Ptr.t -> U_'_u16.t Ptr.t
end

module Ff_rumble_effect : sig
  type t = [ `ff_rumble_effect ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val strong_magnitude : t Ptr.t -> __u16
  val set_strong_magnitude : t Ptr.t -> __u16 -> unit
  val addr_strong_magnitude : t Ptr.t -> U_'_u16.t Ptr.t
  val weak_magnitude : t Ptr.t -> __u16
  val set_weak_magnitude : t Ptr.t -> __u16 -> unit
  val addr_weak_magnitude : t Ptr.t -> U_'_u16.t Ptr.t
end

module Ff_trigger : sig
  type t = [ `ff_trigger ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val button : t Ptr.t -> __u16
  val set_button : t Ptr.t -> __u16 -> unit
  val addr_button : t Ptr.t -> U_'_u16.t Ptr.t
  val interval : t Ptr.t -> __u16
  val set_interval : t Ptr.t -> __u16 -> unit
  val addr_interval : t Ptr.t -> U_'_u16.t Ptr.t
end

module File_clone_range : sig
  type t = [ `file_clone_range ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val src_fd : t Ptr.t -> __s64
  val set_src_fd : t Ptr.t -> __s64 -> unit
  val addr_src_fd : t Ptr.t -> U_'_s64.t Ptr.t
  val src_offset : t Ptr.t -> __u64
  val set_src_offset : t Ptr.t -> __u64 -> unit
  val addr_src_offset : t Ptr.t -> U_'_u64.t Ptr.t
  val src_length : t Ptr.t -> __u64
  val set_src_length : t Ptr.t -> __u64 -> unit
  val addr_src_length : t Ptr.t -> U_'_u64.t Ptr.t
  val dest_offset : t Ptr.t -> __u64
  val set_dest_offset : t Ptr.t -> __u64 -> unit
  val addr_dest_offset : t Ptr.t -> U_'_u64.t Ptr.t
end

module File_handle : sig
  type t = [ `file_handle ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val handle_bytes : t Ptr.t -> c_uint
  val set_handle_bytes : t Ptr.t -> c_uint -> unit
  val addr_handle_bytes : t Ptr.t -> C_uint.t Ptr.t
  val handle_type : t Ptr.t -> c_int
  val set_handle_type : t Ptr.t -> c_int -> unit
  val addr_handle_type : t Ptr.t -> C_int.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val f_handle : t Ptr.t -> C_uchar.t Ptr.t

  val addr_f_handle : t Ptr.t -> C_uchar.t Ptr.t
end

module Flock : sig
  type t = [ `flock ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val l_start : t Ptr.t -> off_t
  val set_l_start : t Ptr.t -> off_t -> unit
  val addr_l_start : t Ptr.t -> Off_t.t Ptr.t
  val l_len : t Ptr.t -> off_t
  val set_l_len : t Ptr.t -> off_t -> unit
  val addr_l_len : t Ptr.t -> Off_t.t Ptr.t
  val l_pid : t Ptr.t -> pid_t
  val set_l_pid : t Ptr.t -> pid_t -> unit
  val addr_l_pid : t Ptr.t -> Pid_t.t Ptr.t
  val l_type : t Ptr.t -> c_short
  val set_l_type : t Ptr.t -> c_short -> unit
  val addr_l_type : t Ptr.t -> C_short.t Ptr.t
  val l_whence : t Ptr.t -> c_short
  val set_l_whence : t Ptr.t -> c_short -> unit
  val addr_l_whence : t Ptr.t -> C_short.t Ptr.t
end

module Flock64 : sig
  type t = [ `flock64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val l_type : t Ptr.t -> c_short
  val set_l_type : t Ptr.t -> c_short -> unit
  val addr_l_type : t Ptr.t -> C_short.t Ptr.t
  val l_whence : t Ptr.t -> c_short
  val set_l_whence : t Ptr.t -> c_short -> unit
  val addr_l_whence : t Ptr.t -> C_short.t Ptr.t
  val l_start : t Ptr.t -> off64_t
  val set_l_start : t Ptr.t -> off64_t -> unit
  val addr_l_start : t Ptr.t -> Off64_t.t Ptr.t
  val l_len : t Ptr.t -> off64_t
  val set_l_len : t Ptr.t -> off64_t -> unit
  val addr_l_len : t Ptr.t -> Off64_t.t Ptr.t
  val l_pid : t Ptr.t -> pid_t
  val set_l_pid : t Ptr.t -> pid_t -> unit
  val addr_l_pid : t Ptr.t -> Pid_t.t Ptr.t
end

module Fpos64_t : sig
  type t = [ `fpos64_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Fpos_t : sig
  type t = [ `fpos_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Fsid_t : sig
  type t = [ `fsid_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Fsverity_descriptor : sig
  type t = [ `fsverity_descriptor ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val version : t Ptr.t -> __u8
  val set_version : t Ptr.t -> __u8 -> unit
  val addr_version : t Ptr.t -> U_'_u8.t Ptr.t
  val hash_algorithm : t Ptr.t -> __u8
  val set_hash_algorithm : t Ptr.t -> __u8 -> unit
  val addr_hash_algorithm : t Ptr.t -> U_'_u8.t Ptr.t
  val log_blocksize : t Ptr.t -> __u8
  val set_log_blocksize : t Ptr.t -> __u8 -> unit
  val addr_log_blocksize : t Ptr.t -> U_'_u8.t Ptr.t
  val salt_size : t Ptr.t -> __u8
  val set_salt_size : t Ptr.t -> __u8 -> unit
  val addr_salt_size : t Ptr.t -> U_'_u8.t Ptr.t
  val data_size : t Ptr.t -> __u64
  val set_data_size : t Ptr.t -> __u64 -> unit
  val addr_data_size : t Ptr.t -> U_'_u64.t Ptr.t

  (** An array of 64 [__u8]. *)
  val root_hash : t Ptr.t -> U_'_u8.t Ptr.t

  val set_root_hash : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_root_hash : t Ptr.t -> U_'_u8.t Ptr.t
  val root_hash_string : t Ptr.t -> string
  val set_root_hash_string : t Ptr.t -> string -> unit

  (** An array of 32 [__u8]. *)
  val salt : t Ptr.t -> U_'_u8.t Ptr.t

  val set_salt : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_salt : t Ptr.t -> U_'_u8.t Ptr.t
  val salt_string : t Ptr.t -> string
  val set_salt_string : t Ptr.t -> string -> unit
end

module Fsverity_digest : sig
  type t = [ `fsverity_digest ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val digest_algorithm : t Ptr.t -> __u16
  val set_digest_algorithm : t Ptr.t -> __u16 -> unit
  val addr_digest_algorithm : t Ptr.t -> U_'_u16.t Ptr.t
  val digest_size : t Ptr.t -> __u16
  val set_digest_size : t Ptr.t -> __u16 -> unit
  val addr_digest_size : t Ptr.t -> U_'_u16.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val digest : t Ptr.t -> U_'_u8.t Ptr.t

  val addr_digest : t Ptr.t -> U_'_u8.t Ptr.t
end

module Fsverity_enable_arg : sig
  type t = [ `fsverity_enable_arg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val version : t Ptr.t -> __u32
  val set_version : t Ptr.t -> __u32 -> unit
  val addr_version : t Ptr.t -> U_'_u32.t Ptr.t
  val hash_algorithm : t Ptr.t -> __u32
  val set_hash_algorithm : t Ptr.t -> __u32 -> unit
  val addr_hash_algorithm : t Ptr.t -> U_'_u32.t Ptr.t
  val block_size : t Ptr.t -> __u32
  val set_block_size : t Ptr.t -> __u32 -> unit
  val addr_block_size : t Ptr.t -> U_'_u32.t Ptr.t
  val salt_size : t Ptr.t -> __u32
  val set_salt_size : t Ptr.t -> __u32 -> unit
  val addr_salt_size : t Ptr.t -> U_'_u32.t Ptr.t
  val salt_ptr : t Ptr.t -> __u64
  val set_salt_ptr : t Ptr.t -> __u64 -> unit
  val addr_salt_ptr : t Ptr.t -> U_'_u64.t Ptr.t
  val sig_size : t Ptr.t -> __u32
  val set_sig_size : t Ptr.t -> __u32 -> unit
  val addr_sig_size : t Ptr.t -> U_'_u32.t Ptr.t
  val sig_ptr : t Ptr.t -> __u64
  val set_sig_ptr : t Ptr.t -> __u64 -> unit
  val addr_sig_ptr : t Ptr.t -> U_'_u64.t Ptr.t
end

module Fsverity_formatted_digest : sig
  type t = [ `fsverity_formatted_digest ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 8 [c_char]. *)
  val magic : t Ptr.t -> C_char.t Ptr.t

  val set_magic : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_magic : t Ptr.t -> C_char.t Ptr.t
  val magic_string : t Ptr.t -> string
  val set_magic_string : t Ptr.t -> string -> unit
  val digest_algorithm : t Ptr.t -> __u16
  val set_digest_algorithm : t Ptr.t -> __u16 -> unit
  val addr_digest_algorithm : t Ptr.t -> U_'_u16.t Ptr.t
  val digest_size : t Ptr.t -> __u16
  val set_digest_size : t Ptr.t -> __u16 -> unit
  val addr_digest_size : t Ptr.t -> U_'_u16.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val digest : t Ptr.t -> U_'_u8.t Ptr.t

  val addr_digest : t Ptr.t -> U_'_u8.t Ptr.t
end

module Fsverity_read_metadata_arg : sig
  type t = [ `fsverity_read_metadata_arg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val metadata_type : t Ptr.t -> __u64
  val set_metadata_type : t Ptr.t -> __u64 -> unit
  val addr_metadata_type : t Ptr.t -> U_'_u64.t Ptr.t
  val offset : t Ptr.t -> __u64
  val set_offset : t Ptr.t -> __u64 -> unit
  val addr_offset : t Ptr.t -> U_'_u64.t Ptr.t
  val length : t Ptr.t -> __u64
  val set_length : t Ptr.t -> __u64 -> unit
  val addr_length : t Ptr.t -> U_'_u64.t Ptr.t
  val buf_ptr : t Ptr.t -> __u64
  val set_buf_ptr : t Ptr.t -> __u64 -> unit
  val addr_buf_ptr : t Ptr.t -> U_'_u64.t Ptr.t
end

module Futex_waitv : sig
  type t = [ `futex_waitv ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val val_ : t Ptr.t -> __u64
  val set_val_ : t Ptr.t -> __u64 -> unit
  val set_val : t Ptr.t -> __u64 -> unit
  val addr_val_ : t Ptr.t -> U_'_u64.t Ptr.t
  val addr_val : t Ptr.t -> U_'_u64.t Ptr.t
  val uaddr : t Ptr.t -> __u64
  val set_uaddr : t Ptr.t -> __u64 -> unit
  val addr_uaddr : t Ptr.t -> U_'_u64.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
end

module Genlmsghdr : sig
  type t = [ `genlmsghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cmd : t Ptr.t -> int
  val set_cmd : t Ptr.t -> int -> unit
  val addr_cmd : t Ptr.t -> Ptr.bits8 Ptr.t
  val version : t Ptr.t -> int
  val set_version : t Ptr.t -> int -> unit
  val addr_version : t Ptr.t -> Ptr.bits8 Ptr.t
  val reserved : t Ptr.t -> int
  val set_reserved : t Ptr.t -> int -> unit
  val addr_reserved : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Glob64_t : sig
  type t = [ `glob64_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val gl_pathc : t Ptr.t -> size_t
  val set_gl_pathc : t Ptr.t -> size_t -> unit
  val addr_gl_pathc : t Ptr.t -> Size_t.t Ptr.t
  val gl_pathv : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_gl_pathv : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_gl_pathv : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
  val gl_offs : t Ptr.t -> size_t
  val set_gl_offs : t Ptr.t -> size_t -> unit
  val addr_gl_offs : t Ptr.t -> Size_t.t Ptr.t
  val gl_flags : t Ptr.t -> c_int
  val set_gl_flags : t Ptr.t -> c_int -> unit
  val addr_gl_flags : t Ptr.t -> C_int.t Ptr.t
end

module Glob_t : sig
  type t = [ `glob_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val gl_pathc : t Ptr.t -> size_t
  val set_gl_pathc : t Ptr.t -> size_t -> unit
  val addr_gl_pathc : t Ptr.t -> Size_t.t Ptr.t
  val gl_offs : t Ptr.t -> size_t
  val set_gl_offs : t Ptr.t -> size_t -> unit
  val addr_gl_offs : t Ptr.t -> Size_t.t Ptr.t
  val gl_pathv : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_gl_pathv : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_gl_pathv : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
  val gl_flags : t Ptr.t -> c_int
  val set_gl_flags : t Ptr.t -> c_int -> unit
  val addr_gl_flags : t Ptr.t -> C_int.t Ptr.t
end

module Group : sig
  type t = [ `group ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val gr_name : t Ptr.t -> C_char.t Ptr.t
  val set_gr_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_gr_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val gr_passwd : t Ptr.t -> C_char.t Ptr.t
  val set_gr_passwd : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_gr_passwd : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val gr_gid : t Ptr.t -> gid_t
  val set_gr_gid : t Ptr.t -> gid_t -> unit
  val addr_gr_gid : t Ptr.t -> Gid_t.t Ptr.t
  val gr_mem : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_gr_mem : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_gr_mem : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
end

module Group_req : sig
  type t = [ `group_req ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val gr_interface : t Ptr.t -> int
  val set_gr_interface : t Ptr.t -> int -> unit
  val addr_gr_interface : t Ptr.t -> Ptr.bits32 Ptr.t
  val gr_group : t Ptr.t -> Sockaddr_storage.t Ptr.t
  val set_gr_group : t Ptr.t -> Sockaddr_storage.t Ptr.t -> unit
  val addr_gr_group : t Ptr.t -> Sockaddr_storage.t Ptr.t
end

module Group_source_req : sig
  type t = [ `group_source_req ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val gsr_interface : t Ptr.t -> int
  val set_gsr_interface : t Ptr.t -> int -> unit
  val addr_gsr_interface : t Ptr.t -> Ptr.bits32 Ptr.t
  val gsr_group : t Ptr.t -> Sockaddr_storage.t Ptr.t
  val set_gsr_group : t Ptr.t -> Sockaddr_storage.t Ptr.t -> unit
  val addr_gsr_group : t Ptr.t -> Sockaddr_storage.t Ptr.t
  val gsr_source : t Ptr.t -> Sockaddr_storage.t Ptr.t
  val set_gsr_source : t Ptr.t -> Sockaddr_storage.t Ptr.t -> unit
  val addr_gsr_source : t Ptr.t -> Sockaddr_storage.t Ptr.t
end

module Hostent : sig
  type t = [ `hostent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val h_name : t Ptr.t -> C_char.t Ptr.t
  val set_h_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_h_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val h_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_h_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_h_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
  val h_addrtype : t Ptr.t -> c_int
  val set_h_addrtype : t Ptr.t -> c_int -> unit
  val addr_h_addrtype : t Ptr.t -> C_int.t Ptr.t
  val h_length : t Ptr.t -> c_int
  val set_h_length : t Ptr.t -> c_int -> unit
  val addr_h_length : t Ptr.t -> C_int.t Ptr.t
  val h_addr_list : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_h_addr_list : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_h_addr_list : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
end

module Hwtstamp_config : sig
  type t = [ `hwtstamp_config ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> c_int
  val set_flags : t Ptr.t -> c_int -> unit
  val addr_flags : t Ptr.t -> C_int.t Ptr.t
  val tx_type : t Ptr.t -> c_int
  val set_tx_type : t Ptr.t -> c_int -> unit
  val addr_tx_type : t Ptr.t -> C_int.t Ptr.t
  val rx_filter : t Ptr.t -> c_int
  val set_rx_filter : t Ptr.t -> c_int -> unit
  val addr_rx_filter : t Ptr.t -> C_int.t Ptr.t
end

module Icmp6_filter : sig
  type t = [ `icmp6_filter ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Iconv_t : sig
  type t = Ptr.void Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> iconv_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module If_nameindex : sig
  type t = [ `if_nameindex ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val if_index : t Ptr.t -> c_uint
  val set_if_index : t Ptr.t -> c_uint -> unit
  val addr_if_index : t Ptr.t -> C_uint.t Ptr.t
  val if_name : t Ptr.t -> C_char.t Ptr.t
  val set_if_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_if_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
end

module Ifaddrmsg : sig
  type t = [ `ifaddrmsg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifa_family : t Ptr.t -> int
  val set_ifa_family : t Ptr.t -> int -> unit
  val addr_ifa_family : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifa_prefixlen : t Ptr.t -> int
  val set_ifa_prefixlen : t Ptr.t -> int -> unit
  val addr_ifa_prefixlen : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifa_flags : t Ptr.t -> int
  val set_ifa_flags : t Ptr.t -> int -> unit
  val addr_ifa_flags : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifa_scope : t Ptr.t -> int
  val set_ifa_scope : t Ptr.t -> int -> unit
  val addr_ifa_scope : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifa_index : t Ptr.t -> int
  val set_ifa_index : t Ptr.t -> int -> unit
  val addr_ifa_index : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Ifaddrs : sig
  type t = [ `ifaddrs ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifa_next : t Ptr.t -> Ifaddrs.t Ptr.t
  val set_ifa_next : t Ptr.t -> Ifaddrs.t Ptr.t -> unit
  val addr_ifa_next : t Ptr.t -> Ifaddrs.t Ptr.t Ptr.t
  val ifa_name : t Ptr.t -> C_char.t Ptr.t
  val set_ifa_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifa_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val ifa_flags : t Ptr.t -> c_uint
  val set_ifa_flags : t Ptr.t -> c_uint -> unit
  val addr_ifa_flags : t Ptr.t -> C_uint.t Ptr.t
  val ifa_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifa_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifa_addr : t Ptr.t -> Sockaddr.t Ptr.t Ptr.t
  val ifa_netmask : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifa_netmask : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifa_netmask : t Ptr.t -> Sockaddr.t Ptr.t Ptr.t
  val ifa_data : t Ptr.t -> C_void.t Ptr.t
  val set_ifa_data : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ifa_data : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val ifa_ifu : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifa_ifu : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifa_ifu : t Ptr.t -> Sockaddr.t Ptr.t Ptr.t
end

module Ifconf : sig
  type t = [ `ifconf ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifc_len : t Ptr.t -> c_int
  val set_ifc_len : t Ptr.t -> c_int -> unit
  val addr_ifc_len : t Ptr.t -> C_int.t Ptr.t
  val ifc_ifcu : t Ptr.t -> U_'_c_anonymous_ifc_ifcu.t Ptr.t
  val set_ifc_ifcu : t Ptr.t -> U_'_c_anonymous_ifc_ifcu.t Ptr.t -> unit
  val addr_ifc_ifcu : t Ptr.t -> U_'_c_anonymous_ifc_ifcu.t Ptr.t
end

module Ifinfomsg : sig
  type t = [ `ifinfomsg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifi_family : t Ptr.t -> c_uchar
  val set_ifi_family : t Ptr.t -> c_uchar -> unit
  val addr_ifi_family : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_type : t Ptr.t -> c_ushort
  val set_ifi_type : t Ptr.t -> c_ushort -> unit
  val addr_ifi_type : t Ptr.t -> C_ushort.t Ptr.t
  val ifi_index : t Ptr.t -> c_int
  val set_ifi_index : t Ptr.t -> c_int -> unit
  val addr_ifi_index : t Ptr.t -> C_int.t Ptr.t
  val ifi_flags : t Ptr.t -> c_uint
  val set_ifi_flags : t Ptr.t -> c_uint -> unit
  val addr_ifi_flags : t Ptr.t -> C_uint.t Ptr.t
  val ifi_change : t Ptr.t -> c_uint
  val set_ifi_change : t Ptr.t -> c_uint -> unit
  val addr_ifi_change : t Ptr.t -> C_uint.t Ptr.t
end

module Ifreq : sig
  type t = [ `ifreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifr_name : t Ptr.t -> C_char.t Ptr.t

  val set_ifr_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifr_name : t Ptr.t -> C_char.t Ptr.t
  val ifr_name_string : t Ptr.t -> string
  val set_ifr_name_string : t Ptr.t -> string -> unit
  val ifr_ifru : t Ptr.t -> U_'_c_anonymous_ifr_ifru.t Ptr.t
  val set_ifr_ifru : t Ptr.t -> U_'_c_anonymous_ifr_ifru.t Ptr.t -> unit
  val addr_ifr_ifru : t Ptr.t -> U_'_c_anonymous_ifr_ifru.t Ptr.t
end

module In6_addr : sig
  type t = [ `in6_addr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [u8]. *)
  val s6_addr : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_s6_addr : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_s6_addr : t Ptr.t -> Ptr.bits8 Ptr.t
  val s6_addr_string : t Ptr.t -> string
  val set_s6_addr_string : t Ptr.t -> string -> unit
end

module In6_ifreq : sig
  type t = [ `in6_ifreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifr6_addr : t Ptr.t -> In6_addr.t Ptr.t
  val set_ifr6_addr : t Ptr.t -> In6_addr.t Ptr.t -> unit
  val addr_ifr6_addr : t Ptr.t -> In6_addr.t Ptr.t
  val ifr6_prefixlen : t Ptr.t -> int
  val set_ifr6_prefixlen : t Ptr.t -> int -> unit
  val addr_ifr6_prefixlen : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifr6_ifindex : t Ptr.t -> c_int
  val set_ifr6_ifindex : t Ptr.t -> c_int -> unit
  val addr_ifr6_ifindex : t Ptr.t -> C_int.t Ptr.t
end

module In6_pktinfo : sig
  type t = [ `in6_pktinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ipi6_addr : t Ptr.t -> In6_addr.t Ptr.t
  val set_ipi6_addr : t Ptr.t -> In6_addr.t Ptr.t -> unit
  val addr_ipi6_addr : t Ptr.t -> In6_addr.t Ptr.t
  val ipi6_ifindex : t Ptr.t -> c_uint
  val set_ipi6_ifindex : t Ptr.t -> c_uint -> unit
  val addr_ipi6_ifindex : t Ptr.t -> C_uint.t Ptr.t
end

module In6_rtmsg : sig
  type t = [ `in6_rtmsg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module In_addr : sig
  type t = [ `in_addr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val s_addr : t Ptr.t -> in_addr_t
  val set_s_addr : t Ptr.t -> in_addr_t -> unit
  val addr_s_addr : t Ptr.t -> In_addr_t.t Ptr.t
end

module In_pktinfo : sig
  type t = [ `in_pktinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ipi_ifindex : t Ptr.t -> c_int
  val set_ipi_ifindex : t Ptr.t -> c_int -> unit
  val addr_ipi_ifindex : t Ptr.t -> C_int.t Ptr.t
  val ipi_spec_dst : t Ptr.t -> In_addr.t Ptr.t
  val set_ipi_spec_dst : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_ipi_spec_dst : t Ptr.t -> In_addr.t Ptr.t
  val ipi_addr : t Ptr.t -> In_addr.t Ptr.t
  val set_ipi_addr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_ipi_addr : t Ptr.t -> In_addr.t Ptr.t
end

module Inotify_event : sig
  type t = [ `inotify_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val wd : t Ptr.t -> c_int
  val set_wd : t Ptr.t -> c_int -> unit
  val addr_wd : t Ptr.t -> C_int.t Ptr.t
  val mask : t Ptr.t -> int
  val set_mask : t Ptr.t -> int -> unit
  val addr_mask : t Ptr.t -> Ptr.bits32 Ptr.t
  val cookie : t Ptr.t -> int
  val set_cookie : t Ptr.t -> int -> unit
  val addr_cookie : t Ptr.t -> Ptr.bits32 Ptr.t
  val len : t Ptr.t -> int
  val set_len : t Ptr.t -> int -> unit
  val addr_len : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Input_absinfo : sig
  type t = [ `input_absinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val value : t Ptr.t -> __s32
  val set_value : t Ptr.t -> __s32 -> unit
  val addr_value : t Ptr.t -> U_'_s32.t Ptr.t
  val minimum : t Ptr.t -> __s32
  val set_minimum : t Ptr.t -> __s32 -> unit
  val addr_minimum : t Ptr.t -> U_'_s32.t Ptr.t
  val maximum : t Ptr.t -> __s32
  val set_maximum : t Ptr.t -> __s32 -> unit
  val addr_maximum : t Ptr.t -> U_'_s32.t Ptr.t
  val fuzz : t Ptr.t -> __s32
  val set_fuzz : t Ptr.t -> __s32 -> unit
  val addr_fuzz : t Ptr.t -> U_'_s32.t Ptr.t
  val flat : t Ptr.t -> __s32
  val set_flat : t Ptr.t -> __s32 -> unit
  val addr_flat : t Ptr.t -> U_'_s32.t Ptr.t
  val resolution : t Ptr.t -> __s32
  val set_resolution : t Ptr.t -> __s32 -> unit
  val addr_resolution : t Ptr.t -> U_'_s32.t Ptr.t
end

module Input_event : sig
  type t = [ `input_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val time : t Ptr.t -> Timeval.t Ptr.t
  val set_time : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_time : t Ptr.t -> Timeval.t Ptr.t
  val type_ : t Ptr.t -> __u16
  val set_type_ : t Ptr.t -> __u16 -> unit
  val addr_type_ : t Ptr.t -> U_'_u16.t Ptr.t
  val code : t Ptr.t -> __u16
  val set_code : t Ptr.t -> __u16 -> unit
  val addr_code : t Ptr.t -> U_'_u16.t Ptr.t
  val value : t Ptr.t -> __s32
  val set_value : t Ptr.t -> __s32 -> unit
  val addr_value : t Ptr.t -> U_'_s32.t Ptr.t
end

module Input_id : sig
  type t = [ `input_id ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bustype : t Ptr.t -> __u16
  val set_bustype : t Ptr.t -> __u16 -> unit
  val addr_bustype : t Ptr.t -> U_'_u16.t Ptr.t
  val vendor : t Ptr.t -> __u16
  val set_vendor : t Ptr.t -> __u16 -> unit
  val addr_vendor : t Ptr.t -> U_'_u16.t Ptr.t
  val product : t Ptr.t -> __u16
  val set_product : t Ptr.t -> __u16 -> unit
  val addr_product : t Ptr.t -> U_'_u16.t Ptr.t
  val version : t Ptr.t -> __u16
  val set_version : t Ptr.t -> __u16 -> unit
  val addr_version : t Ptr.t -> U_'_u16.t Ptr.t
end

module Input_keymap_entry : sig
  type t = [ `input_keymap_entry ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> __u8
  val set_flags : t Ptr.t -> __u8 -> unit
  val addr_flags : t Ptr.t -> U_'_u8.t Ptr.t
  val len : t Ptr.t -> __u8
  val set_len : t Ptr.t -> __u8 -> unit
  val addr_len : t Ptr.t -> U_'_u8.t Ptr.t
  val index : t Ptr.t -> __u16
  val set_index : t Ptr.t -> __u16 -> unit
  val addr_index : t Ptr.t -> U_'_u16.t Ptr.t
  val keycode : t Ptr.t -> __u32
  val set_keycode : t Ptr.t -> __u32 -> unit
  val addr_keycode : t Ptr.t -> U_'_u32.t Ptr.t

  (** An array of 32 [__u8]. *)
  val scancode : t Ptr.t -> U_'_u8.t Ptr.t

  val set_scancode : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_scancode : t Ptr.t -> U_'_u8.t Ptr.t
  val scancode_string : t Ptr.t -> string
  val set_scancode_string : t Ptr.t -> string -> unit
end

module Input_mask : sig
  type t = [ `input_mask ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val type_ : t Ptr.t -> __u32
  val set_type_ : t Ptr.t -> __u32 -> unit
  val addr_type_ : t Ptr.t -> U_'_u32.t Ptr.t
  val codes_size : t Ptr.t -> __u32
  val set_codes_size : t Ptr.t -> __u32 -> unit
  val addr_codes_size : t Ptr.t -> U_'_u32.t Ptr.t
  val codes_ptr : t Ptr.t -> __u64
  val set_codes_ptr : t Ptr.t -> __u64 -> unit
  val addr_codes_ptr : t Ptr.t -> U_'_u64.t Ptr.t
end

module Iocb : sig
  type t = [ `iocb ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val aio_data : t Ptr.t -> __u64
  val set_aio_data : t Ptr.t -> __u64 -> unit
  val addr_aio_data : t Ptr.t -> U_'_u64.t Ptr.t
  val aio_key : t Ptr.t -> __u32
  val set_aio_key : t Ptr.t -> __u32 -> unit
  val addr_aio_key : t Ptr.t -> U_'_u32.t Ptr.t
  val aio_rw_flags : t Ptr.t -> __kernel_rwf_t
  val set_aio_rw_flags : t Ptr.t -> __kernel_rwf_t -> unit
  val addr_aio_rw_flags : t Ptr.t -> U_'_kernel_rwf_t.t Ptr.t
  val aio_lio_opcode : t Ptr.t -> __u16
  val set_aio_lio_opcode : t Ptr.t -> __u16 -> unit
  val addr_aio_lio_opcode : t Ptr.t -> U_'_u16.t Ptr.t
  val aio_reqprio : t Ptr.t -> __s16
  val set_aio_reqprio : t Ptr.t -> __s16 -> unit
  val addr_aio_reqprio : t Ptr.t -> U_'_s16.t Ptr.t
  val aio_fildes : t Ptr.t -> __u32
  val set_aio_fildes : t Ptr.t -> __u32 -> unit
  val addr_aio_fildes : t Ptr.t -> U_'_u32.t Ptr.t
  val aio_buf : t Ptr.t -> __u64
  val set_aio_buf : t Ptr.t -> __u64 -> unit
  val addr_aio_buf : t Ptr.t -> U_'_u64.t Ptr.t
  val aio_nbytes : t Ptr.t -> __u64
  val set_aio_nbytes : t Ptr.t -> __u64 -> unit
  val addr_aio_nbytes : t Ptr.t -> U_'_u64.t Ptr.t
  val aio_offset : t Ptr.t -> __s64
  val set_aio_offset : t Ptr.t -> __s64 -> unit
  val addr_aio_offset : t Ptr.t -> U_'_s64.t Ptr.t
  val aio_flags : t Ptr.t -> __u32
  val set_aio_flags : t Ptr.t -> __u32 -> unit
  val addr_aio_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val aio_resfd : t Ptr.t -> __u32
  val set_aio_resfd : t Ptr.t -> __u32 -> unit
  val addr_aio_resfd : t Ptr.t -> U_'_u32.t Ptr.t
end

module Iovec : sig
  type t = [ `iovec ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val iov_base : t Ptr.t -> C_void.t Ptr.t
  val set_iov_base : t Ptr.t -> 'a Ptr.t -> unit
  val addr_iov_base : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val iov_len : t Ptr.t -> size_t
  val set_iov_len : t Ptr.t -> size_t -> unit
  val addr_iov_len : t Ptr.t -> Size_t.t Ptr.t
end

module Ip_mreq : sig
  type t = [ `ip_mreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t
  val set_imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t
  val imr_interface : t Ptr.t -> In_addr.t Ptr.t
  val set_imr_interface : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_imr_interface : t Ptr.t -> In_addr.t Ptr.t
end

module Ip_mreq_source : sig
  type t = [ `ip_mreq_source ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t
  val set_imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t
  val imr_sourceaddr : t Ptr.t -> In_addr.t Ptr.t
  val set_imr_sourceaddr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_imr_sourceaddr : t Ptr.t -> In_addr.t Ptr.t
  val imr_interface : t Ptr.t -> In_addr.t Ptr.t
  val set_imr_interface : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_imr_interface : t Ptr.t -> In_addr.t Ptr.t
end

module Ip_mreqn : sig
  type t = [ `ip_mreqn ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t
  val set_imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t
  val imr_address : t Ptr.t -> In_addr.t Ptr.t
  val set_imr_address : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_imr_address : t Ptr.t -> In_addr.t Ptr.t
  val imr_ifindex : t Ptr.t -> c_int
  val set_imr_ifindex : t Ptr.t -> c_int -> unit
  val addr_imr_ifindex : t Ptr.t -> C_int.t Ptr.t
end

module Ipc_perm : sig
  type t = [ `ipc_perm ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val uid : t Ptr.t -> uid_t
  val set_uid : t Ptr.t -> uid_t -> unit
  val addr_uid : t Ptr.t -> Uid_t.t Ptr.t
  val gid : t Ptr.t -> gid_t
  val set_gid : t Ptr.t -> gid_t -> unit
  val addr_gid : t Ptr.t -> Gid_t.t Ptr.t
  val cuid : t Ptr.t -> uid_t
  val set_cuid : t Ptr.t -> uid_t -> unit
  val addr_cuid : t Ptr.t -> Uid_t.t Ptr.t
  val cgid : t Ptr.t -> gid_t
  val set_cgid : t Ptr.t -> gid_t -> unit
  val addr_cgid : t Ptr.t -> Gid_t.t Ptr.t
  val mode : t Ptr.t -> c_ushort
  val set_mode : t Ptr.t -> c_ushort -> unit
  val addr_mode : t Ptr.t -> C_ushort.t Ptr.t
  val __seq : t Ptr.t -> c_ushort
  val set___seq : t Ptr.t -> c_ushort -> unit
  val addr___seq : t Ptr.t -> C_ushort.t Ptr.t
  val __key : t Ptr.t -> key_t
  val set___key : t Ptr.t -> key_t -> unit
  val addr___key : t Ptr.t -> Key_t.t Ptr.t
end

module Ipv6_mreq : sig
  type t = [ `ipv6_mreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ipv6mr_multiaddr : t Ptr.t -> In6_addr.t Ptr.t
  val set_ipv6mr_multiaddr : t Ptr.t -> In6_addr.t Ptr.t -> unit
  val addr_ipv6mr_multiaddr : t Ptr.t -> In6_addr.t Ptr.t
  val ipv6mr_interface : t Ptr.t -> c_uint
  val set_ipv6mr_interface : t Ptr.t -> c_uint -> unit
  val addr_ipv6mr_interface : t Ptr.t -> C_uint.t Ptr.t
end

module Itimerspec : sig
  type t = [ `itimerspec ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val it_interval : t Ptr.t -> Timespec.t Ptr.t
  val set_it_interval : t Ptr.t -> Timespec.t Ptr.t -> unit
  val addr_it_interval : t Ptr.t -> Timespec.t Ptr.t
  val it_value : t Ptr.t -> Timespec.t Ptr.t
  val set_it_value : t Ptr.t -> Timespec.t Ptr.t -> unit
  val addr_it_value : t Ptr.t -> Timespec.t Ptr.t
end

module Itimerval : sig
  type t = [ `itimerval ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val it_interval : t Ptr.t -> Timeval.t Ptr.t
  val set_it_interval : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_it_interval : t Ptr.t -> Timeval.t Ptr.t
  val it_value : t Ptr.t -> Timeval.t Ptr.t
  val set_it_value : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_it_value : t Ptr.t -> Timeval.t Ptr.t
end

module Iw_discarded : sig
  type t = [ `iw_discarded ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nwid : t Ptr.t -> __u32
  val set_nwid : t Ptr.t -> __u32 -> unit
  val addr_nwid : t Ptr.t -> U_'_u32.t Ptr.t
  val code : t Ptr.t -> __u32
  val set_code : t Ptr.t -> __u32 -> unit
  val addr_code : t Ptr.t -> U_'_u32.t Ptr.t
  val fragment : t Ptr.t -> __u32
  val set_fragment : t Ptr.t -> __u32 -> unit
  val addr_fragment : t Ptr.t -> U_'_u32.t Ptr.t
  val retries : t Ptr.t -> __u32
  val set_retries : t Ptr.t -> __u32 -> unit
  val addr_retries : t Ptr.t -> U_'_u32.t Ptr.t
end

module Iw_encode_ext : sig
  type t = [ `iw_encode_ext ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ext_flags : t Ptr.t -> __u32
  val set_ext_flags : t Ptr.t -> __u32 -> unit
  val addr_ext_flags : t Ptr.t -> U_'_u32.t Ptr.t

  (** An array of 8 [__u8]. *)
  val tx_seq : t Ptr.t -> U_'_u8.t Ptr.t

  val set_tx_seq : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_tx_seq : t Ptr.t -> U_'_u8.t Ptr.t
  val tx_seq_string : t Ptr.t -> string
  val set_tx_seq_string : t Ptr.t -> string -> unit

  (** An array of 8 [__u8]. *)
  val rx_seq : t Ptr.t -> U_'_u8.t Ptr.t

  val set_rx_seq : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_rx_seq : t Ptr.t -> U_'_u8.t Ptr.t
  val rx_seq_string : t Ptr.t -> string
  val set_rx_seq_string : t Ptr.t -> string -> unit
  val addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val alg : t Ptr.t -> __u16
  val set_alg : t Ptr.t -> __u16 -> unit
  val addr_alg : t Ptr.t -> U_'_u16.t Ptr.t
  val key_len : t Ptr.t -> __u16
  val set_key_len : t Ptr.t -> __u16 -> unit
  val addr_key_len : t Ptr.t -> U_'_u16.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val key : t Ptr.t -> U_'_u8.t Ptr.t

  val addr_key : t Ptr.t -> U_'_u8.t Ptr.t
end

module Iw_event : sig
  type t = [ `iw_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val len : t Ptr.t -> __u16
  val set_len : t Ptr.t -> __u16 -> unit
  val addr_len : t Ptr.t -> U_'_u16.t Ptr.t
  val cmd : t Ptr.t -> __u16
  val set_cmd : t Ptr.t -> __u16 -> unit
  val addr_cmd : t Ptr.t -> U_'_u16.t Ptr.t
  val u : t Ptr.t -> Iwreq_data.t Ptr.t
  val set_u : t Ptr.t -> Iwreq_data.t Ptr.t -> unit
  val addr_u : t Ptr.t -> Iwreq_data.t Ptr.t
end

module Iw_freq : sig
  type t = [ `iw_freq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val m : t Ptr.t -> __s32
  val set_m : t Ptr.t -> __s32 -> unit
  val addr_m : t Ptr.t -> U_'_s32.t Ptr.t
  val e : t Ptr.t -> __s16
  val set_e : t Ptr.t -> __s16 -> unit
  val addr_e : t Ptr.t -> U_'_s16.t Ptr.t
  val i : t Ptr.t -> __u8
  val set_i : t Ptr.t -> __u8 -> unit
  val addr_i : t Ptr.t -> U_'_u8.t Ptr.t
  val flags : t Ptr.t -> __u8
  val set_flags : t Ptr.t -> __u8 -> unit
  val addr_flags : t Ptr.t -> U_'_u8.t Ptr.t
end

module Iw_michaelmicfailure : sig
  type t = [ `iw_michaelmicfailure ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val src_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_src_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_src_addr : t Ptr.t -> Sockaddr.t Ptr.t

  (** An array of 8 [__u8]. *)
  val tsc : t Ptr.t -> U_'_u8.t Ptr.t

  val set_tsc : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_tsc : t Ptr.t -> U_'_u8.t Ptr.t
  val tsc_string : t Ptr.t -> string
  val set_tsc_string : t Ptr.t -> string -> unit
end

module Iw_missed : sig
  type t = [ `iw_missed ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val beacon : t Ptr.t -> __u32
  val set_beacon : t Ptr.t -> __u32 -> unit
  val addr_beacon : t Ptr.t -> U_'_u32.t Ptr.t
end

module Iw_mlme : sig
  type t = [ `iw_mlme ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cmd : t Ptr.t -> __u16
  val set_cmd : t Ptr.t -> __u16 -> unit
  val addr_cmd : t Ptr.t -> U_'_u16.t Ptr.t
  val reason_code : t Ptr.t -> __u16
  val set_reason_code : t Ptr.t -> __u16 -> unit
  val addr_reason_code : t Ptr.t -> U_'_u16.t Ptr.t
  val addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_addr : t Ptr.t -> Sockaddr.t Ptr.t
end

module Iw_param : sig
  type t = [ `iw_param ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val value : t Ptr.t -> __s32
  val set_value : t Ptr.t -> __s32 -> unit
  val addr_value : t Ptr.t -> U_'_s32.t Ptr.t
  val fixed : t Ptr.t -> __u8
  val set_fixed : t Ptr.t -> __u8 -> unit
  val addr_fixed : t Ptr.t -> U_'_u8.t Ptr.t
  val disabled : t Ptr.t -> __u8
  val set_disabled : t Ptr.t -> __u8 -> unit
  val addr_disabled : t Ptr.t -> U_'_u8.t Ptr.t
  val flags : t Ptr.t -> __u16
  val set_flags : t Ptr.t -> __u16 -> unit
  val addr_flags : t Ptr.t -> U_'_u16.t Ptr.t
end

module Iw_pmkid_cand : sig
  type t = [ `iw_pmkid_cand ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val index : t Ptr.t -> __u32
  val set_index : t Ptr.t -> __u32 -> unit
  val addr_index : t Ptr.t -> U_'_u32.t Ptr.t
  val bssid : t Ptr.t -> Sockaddr.t Ptr.t
  val set_bssid : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_bssid : t Ptr.t -> Sockaddr.t Ptr.t
end

module Iw_pmksa : sig
  type t = [ `iw_pmksa ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cmd : t Ptr.t -> __u32
  val set_cmd : t Ptr.t -> __u32 -> unit
  val addr_cmd : t Ptr.t -> U_'_u32.t Ptr.t
  val bssid : t Ptr.t -> Sockaddr.t Ptr.t
  val set_bssid : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_bssid : t Ptr.t -> Sockaddr.t Ptr.t

  (** An array of 16 [__u8]. *)
  val pmkid : t Ptr.t -> U_'_u8.t Ptr.t

  val set_pmkid : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_pmkid : t Ptr.t -> U_'_u8.t Ptr.t
  val pmkid_string : t Ptr.t -> string
  val set_pmkid_string : t Ptr.t -> string -> unit
end

module Iw_point : sig
  type t = [ `iw_point ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pointer : t Ptr.t -> C_void.t Ptr.t
  val set_pointer : t Ptr.t -> 'a Ptr.t -> unit
  val addr_pointer : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val length : t Ptr.t -> __u16
  val set_length : t Ptr.t -> __u16 -> unit
  val addr_length : t Ptr.t -> U_'_u16.t Ptr.t
  val flags : t Ptr.t -> __u16
  val set_flags : t Ptr.t -> __u16 -> unit
  val addr_flags : t Ptr.t -> U_'_u16.t Ptr.t
end

module Iw_priv_args : sig
  type t = [ `iw_priv_args ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cmd : t Ptr.t -> __u32
  val set_cmd : t Ptr.t -> __u32 -> unit
  val addr_cmd : t Ptr.t -> U_'_u32.t Ptr.t
  val set_args : t Ptr.t -> __u16
  val set_set_args : t Ptr.t -> __u16 -> unit
  val addr_set_args : t Ptr.t -> U_'_u16.t Ptr.t
  val get_args : t Ptr.t -> __u16
  val set_get_args : t Ptr.t -> __u16 -> unit
  val addr_get_args : t Ptr.t -> U_'_u16.t Ptr.t

  (** An array of 16 [c_char]. *)
  val name : t Ptr.t -> C_char.t Ptr.t

  val set_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_name : t Ptr.t -> C_char.t Ptr.t
  val name_string : t Ptr.t -> string
  val set_name_string : t Ptr.t -> string -> unit
end

module Iw_quality : sig
  type t = [ `iw_quality ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val qual : t Ptr.t -> __u8
  val set_qual : t Ptr.t -> __u8 -> unit
  val addr_qual : t Ptr.t -> U_'_u8.t Ptr.t
  val level : t Ptr.t -> __u8
  val set_level : t Ptr.t -> __u8 -> unit
  val addr_level : t Ptr.t -> U_'_u8.t Ptr.t
  val noise : t Ptr.t -> __u8
  val set_noise : t Ptr.t -> __u8 -> unit
  val addr_noise : t Ptr.t -> U_'_u8.t Ptr.t
  val updated : t Ptr.t -> __u8
  val set_updated : t Ptr.t -> __u8 -> unit
  val addr_updated : t Ptr.t -> U_'_u8.t Ptr.t
end

module Iw_range : sig
  type t = [ `iw_range ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val throughput : t Ptr.t -> __u32
  val set_throughput : t Ptr.t -> __u32 -> unit
  val addr_throughput : t Ptr.t -> U_'_u32.t Ptr.t
  val min_nwid : t Ptr.t -> __u32
  val set_min_nwid : t Ptr.t -> __u32 -> unit
  val addr_min_nwid : t Ptr.t -> U_'_u32.t Ptr.t
  val max_nwid : t Ptr.t -> __u32
  val set_max_nwid : t Ptr.t -> __u32 -> unit
  val addr_max_nwid : t Ptr.t -> U_'_u32.t Ptr.t
  val old_num_channels : t Ptr.t -> __u16
  val set_old_num_channels : t Ptr.t -> __u16 -> unit
  val addr_old_num_channels : t Ptr.t -> U_'_u16.t Ptr.t
  val old_num_frequency : t Ptr.t -> __u8
  val set_old_num_frequency : t Ptr.t -> __u8 -> unit
  val addr_old_num_frequency : t Ptr.t -> U_'_u8.t Ptr.t
  val scan_capa : t Ptr.t -> __u8
  val set_scan_capa : t Ptr.t -> __u8 -> unit
  val addr_scan_capa : t Ptr.t -> U_'_u8.t Ptr.t

  (** An array of 6 [__u32]. *)
  val event_capa : t Ptr.t -> U_'_u32.t Ptr.t

  val set_event_capa : t Ptr.t -> U_'_u32.t Ptr.t -> unit
  val addr_event_capa : t Ptr.t -> U_'_u32.t Ptr.t
  val sensitivity : t Ptr.t -> __s32
  val set_sensitivity : t Ptr.t -> __s32 -> unit
  val addr_sensitivity : t Ptr.t -> U_'_s32.t Ptr.t
  val max_qual : t Ptr.t -> Iw_quality.t Ptr.t
  val set_max_qual : t Ptr.t -> Iw_quality.t Ptr.t -> unit
  val addr_max_qual : t Ptr.t -> Iw_quality.t Ptr.t
  val avg_qual : t Ptr.t -> Iw_quality.t Ptr.t
  val set_avg_qual : t Ptr.t -> Iw_quality.t Ptr.t -> unit
  val addr_avg_qual : t Ptr.t -> Iw_quality.t Ptr.t
  val num_bitrates : t Ptr.t -> __u8
  val set_num_bitrates : t Ptr.t -> __u8 -> unit
  val addr_num_bitrates : t Ptr.t -> U_'_u8.t Ptr.t

  (** An array of 32 [__s32]. *)
  val bitrate : t Ptr.t -> U_'_s32.t Ptr.t

  val set_bitrate : t Ptr.t -> U_'_s32.t Ptr.t -> unit
  val addr_bitrate : t Ptr.t -> U_'_s32.t Ptr.t
  val min_rts : t Ptr.t -> __s32
  val set_min_rts : t Ptr.t -> __s32 -> unit
  val addr_min_rts : t Ptr.t -> U_'_s32.t Ptr.t
  val max_rts : t Ptr.t -> __s32
  val set_max_rts : t Ptr.t -> __s32 -> unit
  val addr_max_rts : t Ptr.t -> U_'_s32.t Ptr.t
  val min_frag : t Ptr.t -> __s32
  val set_min_frag : t Ptr.t -> __s32 -> unit
  val addr_min_frag : t Ptr.t -> U_'_s32.t Ptr.t
  val max_frag : t Ptr.t -> __s32
  val set_max_frag : t Ptr.t -> __s32 -> unit
  val addr_max_frag : t Ptr.t -> U_'_s32.t Ptr.t
  val min_pmp : t Ptr.t -> __s32
  val set_min_pmp : t Ptr.t -> __s32 -> unit
  val addr_min_pmp : t Ptr.t -> U_'_s32.t Ptr.t
  val max_pmp : t Ptr.t -> __s32
  val set_max_pmp : t Ptr.t -> __s32 -> unit
  val addr_max_pmp : t Ptr.t -> U_'_s32.t Ptr.t
  val min_pmt : t Ptr.t -> __s32
  val set_min_pmt : t Ptr.t -> __s32 -> unit
  val addr_min_pmt : t Ptr.t -> U_'_s32.t Ptr.t
  val max_pmt : t Ptr.t -> __s32
  val set_max_pmt : t Ptr.t -> __s32 -> unit
  val addr_max_pmt : t Ptr.t -> U_'_s32.t Ptr.t
  val pmp_flags : t Ptr.t -> __u16
  val set_pmp_flags : t Ptr.t -> __u16 -> unit
  val addr_pmp_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val pmt_flags : t Ptr.t -> __u16
  val set_pmt_flags : t Ptr.t -> __u16 -> unit
  val addr_pmt_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val pm_capa : t Ptr.t -> __u16
  val set_pm_capa : t Ptr.t -> __u16 -> unit
  val addr_pm_capa : t Ptr.t -> U_'_u16.t Ptr.t

  (** An array of 8 [__u16]. *)
  val encoding_size : t Ptr.t -> U_'_u16.t Ptr.t

  val set_encoding_size : t Ptr.t -> U_'_u16.t Ptr.t -> unit
  val addr_encoding_size : t Ptr.t -> U_'_u16.t Ptr.t
  val num_encoding_sizes : t Ptr.t -> __u8
  val set_num_encoding_sizes : t Ptr.t -> __u8 -> unit
  val addr_num_encoding_sizes : t Ptr.t -> U_'_u8.t Ptr.t
  val max_encoding_tokens : t Ptr.t -> __u8
  val set_max_encoding_tokens : t Ptr.t -> __u8 -> unit
  val addr_max_encoding_tokens : t Ptr.t -> U_'_u8.t Ptr.t
  val encoding_login_index : t Ptr.t -> __u8
  val set_encoding_login_index : t Ptr.t -> __u8 -> unit
  val addr_encoding_login_index : t Ptr.t -> U_'_u8.t Ptr.t
  val txpower_capa : t Ptr.t -> __u16
  val set_txpower_capa : t Ptr.t -> __u16 -> unit
  val addr_txpower_capa : t Ptr.t -> U_'_u16.t Ptr.t
  val num_txpower : t Ptr.t -> __u8
  val set_num_txpower : t Ptr.t -> __u8 -> unit
  val addr_num_txpower : t Ptr.t -> U_'_u8.t Ptr.t

  (** An array of 8 [__s32]. *)
  val txpower : t Ptr.t -> U_'_s32.t Ptr.t

  val set_txpower : t Ptr.t -> U_'_s32.t Ptr.t -> unit
  val addr_txpower : t Ptr.t -> U_'_s32.t Ptr.t
  val we_version_compiled : t Ptr.t -> __u8
  val set_we_version_compiled : t Ptr.t -> __u8 -> unit
  val addr_we_version_compiled : t Ptr.t -> U_'_u8.t Ptr.t
  val we_version_source : t Ptr.t -> __u8
  val set_we_version_source : t Ptr.t -> __u8 -> unit
  val addr_we_version_source : t Ptr.t -> U_'_u8.t Ptr.t
  val retry_capa : t Ptr.t -> __u16
  val set_retry_capa : t Ptr.t -> __u16 -> unit
  val addr_retry_capa : t Ptr.t -> U_'_u16.t Ptr.t
  val retry_flags : t Ptr.t -> __u16
  val set_retry_flags : t Ptr.t -> __u16 -> unit
  val addr_retry_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val r_time_flags : t Ptr.t -> __u16
  val set_r_time_flags : t Ptr.t -> __u16 -> unit
  val addr_r_time_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val min_retry : t Ptr.t -> __s32
  val set_min_retry : t Ptr.t -> __s32 -> unit
  val addr_min_retry : t Ptr.t -> U_'_s32.t Ptr.t
  val max_retry : t Ptr.t -> __s32
  val set_max_retry : t Ptr.t -> __s32 -> unit
  val addr_max_retry : t Ptr.t -> U_'_s32.t Ptr.t
  val min_r_time : t Ptr.t -> __s32
  val set_min_r_time : t Ptr.t -> __s32 -> unit
  val addr_min_r_time : t Ptr.t -> U_'_s32.t Ptr.t
  val max_r_time : t Ptr.t -> __s32
  val set_max_r_time : t Ptr.t -> __s32 -> unit
  val addr_max_r_time : t Ptr.t -> U_'_s32.t Ptr.t
  val num_channels : t Ptr.t -> __u16
  val set_num_channels : t Ptr.t -> __u16 -> unit
  val addr_num_channels : t Ptr.t -> U_'_u16.t Ptr.t
  val num_frequency : t Ptr.t -> __u8
  val set_num_frequency : t Ptr.t -> __u8 -> unit
  val addr_num_frequency : t Ptr.t -> U_'_u8.t Ptr.t

  (** An array of 32 [iw_freq]. *)
  val freq : t Ptr.t -> Iw_freq.t Ptr.t

  val set_freq : t Ptr.t -> Iw_freq.t Ptr.t -> unit
  val addr_freq : t Ptr.t -> Iw_freq.t Ptr.t
  val enc_capa : t Ptr.t -> __u32
  val set_enc_capa : t Ptr.t -> __u32 -> unit
  val addr_enc_capa : t Ptr.t -> U_'_u32.t Ptr.t
end

module Iw_scan_req : sig
  type t = [ `iw_scan_req ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val scan_type : t Ptr.t -> __u8
  val set_scan_type : t Ptr.t -> __u8 -> unit
  val addr_scan_type : t Ptr.t -> U_'_u8.t Ptr.t
  val essid_len : t Ptr.t -> __u8
  val set_essid_len : t Ptr.t -> __u8 -> unit
  val addr_essid_len : t Ptr.t -> U_'_u8.t Ptr.t
  val num_channels : t Ptr.t -> __u8
  val set_num_channels : t Ptr.t -> __u8 -> unit
  val addr_num_channels : t Ptr.t -> U_'_u8.t Ptr.t
  val flags : t Ptr.t -> __u8
  val set_flags : t Ptr.t -> __u8 -> unit
  val addr_flags : t Ptr.t -> U_'_u8.t Ptr.t
  val bssid : t Ptr.t -> Sockaddr.t Ptr.t
  val set_bssid : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_bssid : t Ptr.t -> Sockaddr.t Ptr.t

  (** An array of 32 [__u8]. *)
  val essid : t Ptr.t -> U_'_u8.t Ptr.t

  val set_essid : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_essid : t Ptr.t -> U_'_u8.t Ptr.t
  val essid_string : t Ptr.t -> string
  val set_essid_string : t Ptr.t -> string -> unit
  val min_channel_time : t Ptr.t -> __u32
  val set_min_channel_time : t Ptr.t -> __u32 -> unit
  val addr_min_channel_time : t Ptr.t -> U_'_u32.t Ptr.t
  val max_channel_time : t Ptr.t -> __u32
  val set_max_channel_time : t Ptr.t -> __u32 -> unit
  val addr_max_channel_time : t Ptr.t -> U_'_u32.t Ptr.t

  (** An array of 32 [iw_freq]. *)
  val channel_list : t Ptr.t -> Iw_freq.t Ptr.t

  val set_channel_list : t Ptr.t -> Iw_freq.t Ptr.t -> unit
  val addr_channel_list : t Ptr.t -> Iw_freq.t Ptr.t
end

module Iw_statistics : sig
  type t = [ `iw_statistics ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val status : t Ptr.t -> __u16
  val set_status : t Ptr.t -> __u16 -> unit
  val addr_status : t Ptr.t -> U_'_u16.t Ptr.t
  val qual : t Ptr.t -> Iw_quality.t Ptr.t
  val set_qual : t Ptr.t -> Iw_quality.t Ptr.t -> unit
  val addr_qual : t Ptr.t -> Iw_quality.t Ptr.t
  val discard : t Ptr.t -> Iw_discarded.t Ptr.t
  val set_discard : t Ptr.t -> Iw_discarded.t Ptr.t -> unit
  val addr_discard : t Ptr.t -> Iw_discarded.t Ptr.t
  val miss : t Ptr.t -> Iw_missed.t Ptr.t
  val set_miss : t Ptr.t -> Iw_missed.t Ptr.t -> unit
  val addr_miss : t Ptr.t -> Iw_missed.t Ptr.t
end

module Iw_thrspy : sig
  type t = [ `iw_thrspy ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val qual : t Ptr.t -> Iw_quality.t Ptr.t
  val set_qual : t Ptr.t -> Iw_quality.t Ptr.t -> unit
  val addr_qual : t Ptr.t -> Iw_quality.t Ptr.t
  val low : t Ptr.t -> Iw_quality.t Ptr.t
  val set_low : t Ptr.t -> Iw_quality.t Ptr.t -> unit
  val addr_low : t Ptr.t -> Iw_quality.t Ptr.t
  val high : t Ptr.t -> Iw_quality.t Ptr.t
  val set_high : t Ptr.t -> Iw_quality.t Ptr.t -> unit
  val addr_high : t Ptr.t -> Iw_quality.t Ptr.t
end

module Iwreq : sig
  type t = [ `iwreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifr_ifrn : t Ptr.t -> U_'_c_anonymous_iwreq.t Ptr.t
  val set_ifr_ifrn : t Ptr.t -> U_'_c_anonymous_iwreq.t Ptr.t -> unit
  val addr_ifr_ifrn : t Ptr.t -> U_'_c_anonymous_iwreq.t Ptr.t
  val u : t Ptr.t -> Iwreq_data.t Ptr.t
  val set_u : t Ptr.t -> Iwreq_data.t Ptr.t -> unit
  val addr_u : t Ptr.t -> Iwreq_data.t Ptr.t
end

module Iwreq_data : sig
  type t = [ `iwreq_data ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val name : t Ptr.t -> C_char.t Ptr.t

  val set_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_name : t Ptr.t -> C_char.t Ptr.t
  val name_string : t Ptr.t -> string
  val set_name_string : t Ptr.t -> string -> unit
  val essid : t Ptr.t -> Iw_point.t Ptr.t
  val set_essid : t Ptr.t -> Iw_point.t Ptr.t -> unit
  val addr_essid : t Ptr.t -> Iw_point.t Ptr.t
  val nwid : t Ptr.t -> Iw_param.t Ptr.t
  val set_nwid : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_nwid : t Ptr.t -> Iw_param.t Ptr.t
  val freq : t Ptr.t -> Iw_freq.t Ptr.t
  val set_freq : t Ptr.t -> Iw_freq.t Ptr.t -> unit
  val addr_freq : t Ptr.t -> Iw_freq.t Ptr.t
  val sens : t Ptr.t -> Iw_param.t Ptr.t
  val set_sens : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_sens : t Ptr.t -> Iw_param.t Ptr.t
  val bitrate : t Ptr.t -> Iw_param.t Ptr.t
  val set_bitrate : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_bitrate : t Ptr.t -> Iw_param.t Ptr.t
  val txpower : t Ptr.t -> Iw_param.t Ptr.t
  val set_txpower : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_txpower : t Ptr.t -> Iw_param.t Ptr.t
  val rts : t Ptr.t -> Iw_param.t Ptr.t
  val set_rts : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_rts : t Ptr.t -> Iw_param.t Ptr.t
  val frag : t Ptr.t -> Iw_param.t Ptr.t
  val set_frag : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_frag : t Ptr.t -> Iw_param.t Ptr.t
  val mode : t Ptr.t -> __u32
  val set_mode : t Ptr.t -> __u32 -> unit
  val addr_mode : t Ptr.t -> U_'_u32.t Ptr.t
  val retry : t Ptr.t -> Iw_param.t Ptr.t
  val set_retry : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_retry : t Ptr.t -> Iw_param.t Ptr.t
  val encoding : t Ptr.t -> Iw_point.t Ptr.t
  val set_encoding : t Ptr.t -> Iw_point.t Ptr.t -> unit
  val addr_encoding : t Ptr.t -> Iw_point.t Ptr.t
  val power : t Ptr.t -> Iw_param.t Ptr.t
  val set_power : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_power : t Ptr.t -> Iw_param.t Ptr.t
  val qual : t Ptr.t -> Iw_quality.t Ptr.t
  val set_qual : t Ptr.t -> Iw_quality.t Ptr.t -> unit
  val addr_qual : t Ptr.t -> Iw_quality.t Ptr.t
  val ap_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ap_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ap_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val param : t Ptr.t -> Iw_param.t Ptr.t
  val set_param : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_param : t Ptr.t -> Iw_param.t Ptr.t
  val data : t Ptr.t -> Iw_point.t Ptr.t
  val set_data : t Ptr.t -> Iw_point.t Ptr.t -> unit
  val addr_data : t Ptr.t -> Iw_point.t Ptr.t
end

module J1939_filter : sig
  type t = [ `j1939_filter ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val name : t Ptr.t -> name_t
  val set_name : t Ptr.t -> name_t -> unit
  val addr_name : t Ptr.t -> Name_t.t Ptr.t
  val name_mask : t Ptr.t -> name_t
  val set_name_mask : t Ptr.t -> name_t -> unit
  val addr_name_mask : t Ptr.t -> Name_t.t Ptr.t
  val pgn : t Ptr.t -> pgn_t
  val set_pgn : t Ptr.t -> pgn_t -> unit
  val addr_pgn : t Ptr.t -> Pgn_t.t Ptr.t
  val pgn_mask : t Ptr.t -> pgn_t
  val set_pgn_mask : t Ptr.t -> pgn_t -> unit
  val addr_pgn_mask : t Ptr.t -> Pgn_t.t Ptr.t
  val addr : t Ptr.t -> int
  val set_addr : t Ptr.t -> int -> unit
  val addr_addr : t Ptr.t -> Ptr.bits8 Ptr.t
  val addr_mask : t Ptr.t -> int
  val set_addr_mask : t Ptr.t -> int -> unit
  val addr_addr_mask : t Ptr.t -> Ptr.bits8 Ptr.t
end

module Lconv : sig
  type t = [ `lconv ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val decimal_point : t Ptr.t -> C_char.t Ptr.t
  val set_decimal_point : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_decimal_point : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val thousands_sep : t Ptr.t -> C_char.t Ptr.t
  val set_thousands_sep : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_thousands_sep : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val grouping : t Ptr.t -> C_char.t Ptr.t
  val set_grouping : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_grouping : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val int_curr_symbol : t Ptr.t -> C_char.t Ptr.t
  val set_int_curr_symbol : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_int_curr_symbol : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val currency_symbol : t Ptr.t -> C_char.t Ptr.t
  val set_currency_symbol : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_currency_symbol : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val mon_decimal_point : t Ptr.t -> C_char.t Ptr.t
  val set_mon_decimal_point : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_mon_decimal_point : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val mon_thousands_sep : t Ptr.t -> C_char.t Ptr.t
  val set_mon_thousands_sep : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_mon_thousands_sep : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val mon_grouping : t Ptr.t -> C_char.t Ptr.t
  val set_mon_grouping : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_mon_grouping : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val positive_sign : t Ptr.t -> C_char.t Ptr.t
  val set_positive_sign : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_positive_sign : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val negative_sign : t Ptr.t -> C_char.t Ptr.t
  val set_negative_sign : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_negative_sign : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val int_frac_digits : t Ptr.t -> c_char
  val set_int_frac_digits : t Ptr.t -> c_char -> unit
  val addr_int_frac_digits : t Ptr.t -> C_char.t Ptr.t
  val frac_digits : t Ptr.t -> c_char
  val set_frac_digits : t Ptr.t -> c_char -> unit
  val addr_frac_digits : t Ptr.t -> C_char.t Ptr.t
  val p_cs_precedes : t Ptr.t -> c_char
  val set_p_cs_precedes : t Ptr.t -> c_char -> unit
  val addr_p_cs_precedes : t Ptr.t -> C_char.t Ptr.t
  val p_sep_by_space : t Ptr.t -> c_char
  val set_p_sep_by_space : t Ptr.t -> c_char -> unit
  val addr_p_sep_by_space : t Ptr.t -> C_char.t Ptr.t
  val n_cs_precedes : t Ptr.t -> c_char
  val set_n_cs_precedes : t Ptr.t -> c_char -> unit
  val addr_n_cs_precedes : t Ptr.t -> C_char.t Ptr.t
  val n_sep_by_space : t Ptr.t -> c_char
  val set_n_sep_by_space : t Ptr.t -> c_char -> unit
  val addr_n_sep_by_space : t Ptr.t -> C_char.t Ptr.t
  val p_sign_posn : t Ptr.t -> c_char
  val set_p_sign_posn : t Ptr.t -> c_char -> unit
  val addr_p_sign_posn : t Ptr.t -> C_char.t Ptr.t
  val n_sign_posn : t Ptr.t -> c_char
  val set_n_sign_posn : t Ptr.t -> c_char -> unit
  val addr_n_sign_posn : t Ptr.t -> C_char.t Ptr.t
  val int_p_cs_precedes : t Ptr.t -> c_char
  val set_int_p_cs_precedes : t Ptr.t -> c_char -> unit
  val addr_int_p_cs_precedes : t Ptr.t -> C_char.t Ptr.t
  val int_n_cs_precedes : t Ptr.t -> c_char
  val set_int_n_cs_precedes : t Ptr.t -> c_char -> unit
  val addr_int_n_cs_precedes : t Ptr.t -> C_char.t Ptr.t
  val int_p_sep_by_space : t Ptr.t -> c_char
  val set_int_p_sep_by_space : t Ptr.t -> c_char -> unit
  val addr_int_p_sep_by_space : t Ptr.t -> C_char.t Ptr.t
  val int_n_sep_by_space : t Ptr.t -> c_char
  val set_int_n_sep_by_space : t Ptr.t -> c_char -> unit
  val addr_int_n_sep_by_space : t Ptr.t -> C_char.t Ptr.t
  val int_p_sign_posn : t Ptr.t -> c_char
  val set_int_p_sign_posn : t Ptr.t -> c_char -> unit
  val addr_int_p_sign_posn : t Ptr.t -> C_char.t Ptr.t
  val int_n_sign_posn : t Ptr.t -> c_char
  val set_int_n_sign_posn : t Ptr.t -> c_char -> unit
  val addr_int_n_sign_posn : t Ptr.t -> C_char.t Ptr.t
end

module Linger : sig
  type t = [ `linger ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val l_onoff : t Ptr.t -> c_int
  val set_l_onoff : t Ptr.t -> c_int -> unit
  val addr_l_onoff : t Ptr.t -> C_int.t Ptr.t
  val l_linger : t Ptr.t -> c_int
  val set_l_linger : t Ptr.t -> c_int -> unit
  val addr_l_linger : t Ptr.t -> C_int.t Ptr.t
end

module Locale_t : sig
  type t = Ptr.void Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> locale_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module Mallinfo : sig
  type t = [ `mallinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val arena : t Ptr.t -> c_int
  val set_arena : t Ptr.t -> c_int -> unit
  val addr_arena : t Ptr.t -> C_int.t Ptr.t
  val ordblks : t Ptr.t -> c_int
  val set_ordblks : t Ptr.t -> c_int -> unit
  val addr_ordblks : t Ptr.t -> C_int.t Ptr.t
  val smblks : t Ptr.t -> c_int
  val set_smblks : t Ptr.t -> c_int -> unit
  val addr_smblks : t Ptr.t -> C_int.t Ptr.t
  val hblks : t Ptr.t -> c_int
  val set_hblks : t Ptr.t -> c_int -> unit
  val addr_hblks : t Ptr.t -> C_int.t Ptr.t
  val hblkhd : t Ptr.t -> c_int
  val set_hblkhd : t Ptr.t -> c_int -> unit
  val addr_hblkhd : t Ptr.t -> C_int.t Ptr.t
  val usmblks : t Ptr.t -> c_int
  val set_usmblks : t Ptr.t -> c_int -> unit
  val addr_usmblks : t Ptr.t -> C_int.t Ptr.t
  val fsmblks : t Ptr.t -> c_int
  val set_fsmblks : t Ptr.t -> c_int -> unit
  val addr_fsmblks : t Ptr.t -> C_int.t Ptr.t
  val uordblks : t Ptr.t -> c_int
  val set_uordblks : t Ptr.t -> c_int -> unit
  val addr_uordblks : t Ptr.t -> C_int.t Ptr.t
  val fordblks : t Ptr.t -> c_int
  val set_fordblks : t Ptr.t -> c_int -> unit
  val addr_fordblks : t Ptr.t -> C_int.t Ptr.t
  val keepcost : t Ptr.t -> c_int
  val set_keepcost : t Ptr.t -> c_int -> unit
  val addr_keepcost : t Ptr.t -> C_int.t Ptr.t
end

module Mallinfo2 : sig
  type t = [ `mallinfo2 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val arena : t Ptr.t -> size_t
  val set_arena : t Ptr.t -> size_t -> unit
  val addr_arena : t Ptr.t -> Size_t.t Ptr.t
  val ordblks : t Ptr.t -> size_t
  val set_ordblks : t Ptr.t -> size_t -> unit
  val addr_ordblks : t Ptr.t -> Size_t.t Ptr.t
  val smblks : t Ptr.t -> size_t
  val set_smblks : t Ptr.t -> size_t -> unit
  val addr_smblks : t Ptr.t -> Size_t.t Ptr.t
  val hblks : t Ptr.t -> size_t
  val set_hblks : t Ptr.t -> size_t -> unit
  val addr_hblks : t Ptr.t -> Size_t.t Ptr.t
  val hblkhd : t Ptr.t -> size_t
  val set_hblkhd : t Ptr.t -> size_t -> unit
  val addr_hblkhd : t Ptr.t -> Size_t.t Ptr.t
  val usmblks : t Ptr.t -> size_t
  val set_usmblks : t Ptr.t -> size_t -> unit
  val addr_usmblks : t Ptr.t -> Size_t.t Ptr.t
  val fsmblks : t Ptr.t -> size_t
  val set_fsmblks : t Ptr.t -> size_t -> unit
  val addr_fsmblks : t Ptr.t -> Size_t.t Ptr.t
  val uordblks : t Ptr.t -> size_t
  val set_uordblks : t Ptr.t -> size_t -> unit
  val addr_uordblks : t Ptr.t -> Size_t.t Ptr.t
  val fordblks : t Ptr.t -> size_t
  val set_fordblks : t Ptr.t -> size_t -> unit
  val addr_fordblks : t Ptr.t -> Size_t.t Ptr.t
  val keepcost : t Ptr.t -> size_t
  val set_keepcost : t Ptr.t -> size_t -> unit
  val addr_keepcost : t Ptr.t -> Size_t.t Ptr.t
end

module Max_align_t : sig
  type t = [ `max_align_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Mbstate_t : sig
  type t = [ `mbstate_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Mcontext_t : sig
  val sizeof : int
  val alignof : int
  type t = [ `mcontext_t ]
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 23 [greg_t]. *)
  val gregs : t Ptr.t -> Greg_t.t Ptr.t

  val set_gregs : t Ptr.t -> Greg_t.t Ptr.t -> unit
  val addr_gregs : t Ptr.t -> Greg_t.t Ptr.t
  val fpregs : t Ptr.t -> U_libc_fpstate.t Ptr.t
  val set_fpregs : t Ptr.t -> U_libc_fpstate.t Ptr.t -> unit
  val addr_fpregs : t Ptr.t -> U_libc_fpstate.t Ptr.t Ptr.t
end

module Mmc_ioc_cmd : sig
  type t = [ `mmc_ioc_cmd ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val write_flag : t Ptr.t -> c_int
  val set_write_flag : t Ptr.t -> c_int -> unit
  val addr_write_flag : t Ptr.t -> C_int.t Ptr.t
  val is_acmd : t Ptr.t -> c_int
  val set_is_acmd : t Ptr.t -> c_int -> unit
  val addr_is_acmd : t Ptr.t -> C_int.t Ptr.t
  val opcode : t Ptr.t -> __u32
  val set_opcode : t Ptr.t -> __u32 -> unit
  val addr_opcode : t Ptr.t -> U_'_u32.t Ptr.t
  val arg : t Ptr.t -> __u32
  val set_arg : t Ptr.t -> __u32 -> unit
  val addr_arg : t Ptr.t -> U_'_u32.t Ptr.t

  (** An array of 4 [__u32]. *)
  val response : t Ptr.t -> U_'_u32.t Ptr.t

  val set_response : t Ptr.t -> U_'_u32.t Ptr.t -> unit
  val addr_response : t Ptr.t -> U_'_u32.t Ptr.t
  val flags : t Ptr.t -> c_uint
  val set_flags : t Ptr.t -> c_uint -> unit
  val addr_flags : t Ptr.t -> C_uint.t Ptr.t
  val blksz : t Ptr.t -> c_uint
  val set_blksz : t Ptr.t -> c_uint -> unit
  val addr_blksz : t Ptr.t -> C_uint.t Ptr.t
  val blocks : t Ptr.t -> c_uint
  val set_blocks : t Ptr.t -> c_uint -> unit
  val addr_blocks : t Ptr.t -> C_uint.t Ptr.t
  val postsleep_min_us : t Ptr.t -> c_uint
  val set_postsleep_min_us : t Ptr.t -> c_uint -> unit
  val addr_postsleep_min_us : t Ptr.t -> C_uint.t Ptr.t
  val postsleep_max_us : t Ptr.t -> c_uint
  val set_postsleep_max_us : t Ptr.t -> c_uint -> unit
  val addr_postsleep_max_us : t Ptr.t -> C_uint.t Ptr.t
  val data_timeout_ns : t Ptr.t -> c_uint
  val set_data_timeout_ns : t Ptr.t -> c_uint -> unit
  val addr_data_timeout_ns : t Ptr.t -> C_uint.t Ptr.t
  val cmd_timeout_ms : t Ptr.t -> c_uint
  val set_cmd_timeout_ms : t Ptr.t -> c_uint -> unit
  val addr_cmd_timeout_ms : t Ptr.t -> C_uint.t Ptr.t
  val data_ptr : t Ptr.t -> __u64
  val set_data_ptr : t Ptr.t -> __u64 -> unit
  val addr_data_ptr : t Ptr.t -> U_'_u64.t Ptr.t
end

module Mmc_ioc_multi_cmd : sig
  type t = [ `mmc_ioc_multi_cmd ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val num_of_cmds : t Ptr.t -> __u64
  val set_num_of_cmds : t Ptr.t -> __u64 -> unit
  val addr_num_of_cmds : t Ptr.t -> U_'_u64.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val cmds : t Ptr.t -> Mmc_ioc_cmd.t Ptr.t

  val addr_cmds : t Ptr.t -> Mmc_ioc_cmd.t Ptr.t
end

module Mmsghdr : sig
  type t = [ `mmsghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val msg_hdr : t Ptr.t -> Msghdr.t Ptr.t
  val set_msg_hdr : t Ptr.t -> Msghdr.t Ptr.t -> unit
  val addr_msg_hdr : t Ptr.t -> Msghdr.t Ptr.t
  val msg_len : t Ptr.t -> c_uint
  val set_msg_len : t Ptr.t -> c_uint -> unit
  val addr_msg_len : t Ptr.t -> C_uint.t Ptr.t
end

module Mnt_ns_info : sig
  type t = [ `mnt_ns_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val size : t Ptr.t -> __u32
  val set_size : t Ptr.t -> __u32 -> unit
  val addr_size : t Ptr.t -> U_'_u32.t Ptr.t
  val nr_mounts : t Ptr.t -> __u32
  val set_nr_mounts : t Ptr.t -> __u32 -> unit
  val addr_nr_mounts : t Ptr.t -> U_'_u32.t Ptr.t
  val mnt_ns_id : t Ptr.t -> __u64
  val set_mnt_ns_id : t Ptr.t -> __u64 -> unit
  val addr_mnt_ns_id : t Ptr.t -> U_'_u64.t Ptr.t
end

module Mntent : sig
  type t = [ `mntent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val mnt_fsname : t Ptr.t -> C_char.t Ptr.t
  val set_mnt_fsname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_mnt_fsname : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val mnt_dir : t Ptr.t -> C_char.t Ptr.t
  val set_mnt_dir : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_mnt_dir : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val mnt_type : t Ptr.t -> C_char.t Ptr.t
  val set_mnt_type : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_mnt_type : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val mnt_opts : t Ptr.t -> C_char.t Ptr.t
  val set_mnt_opts : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_mnt_opts : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val mnt_freq : t Ptr.t -> c_int
  val set_mnt_freq : t Ptr.t -> c_int -> unit
  val addr_mnt_freq : t Ptr.t -> C_int.t Ptr.t
  val mnt_passno : t Ptr.t -> c_int
  val set_mnt_passno : t Ptr.t -> c_int -> unit
  val addr_mnt_passno : t Ptr.t -> C_int.t Ptr.t
end

module Mount_attr : sig
  type t = [ `mount_attr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val attr_set : t Ptr.t -> __u64
  val set_attr_set : t Ptr.t -> __u64 -> unit
  val addr_attr_set : t Ptr.t -> U_'_u64.t Ptr.t
  val attr_clr : t Ptr.t -> __u64
  val set_attr_clr : t Ptr.t -> __u64 -> unit
  val addr_attr_clr : t Ptr.t -> U_'_u64.t Ptr.t
  val propagation : t Ptr.t -> __u64
  val set_propagation : t Ptr.t -> __u64 -> unit
  val addr_propagation : t Ptr.t -> U_'_u64.t Ptr.t
  val userns_fd : t Ptr.t -> __u64
  val set_userns_fd : t Ptr.t -> __u64 -> unit
  val addr_userns_fd : t Ptr.t -> U_'_u64.t Ptr.t
end

module Mq_attr : sig
  type t = [ `mq_attr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val mq_flags : t Ptr.t -> c_long
  val set_mq_flags : t Ptr.t -> c_long -> unit
  val addr_mq_flags : t Ptr.t -> C_long.t Ptr.t
  val mq_maxmsg : t Ptr.t -> c_long
  val set_mq_maxmsg : t Ptr.t -> c_long -> unit
  val addr_mq_maxmsg : t Ptr.t -> C_long.t Ptr.t
  val mq_msgsize : t Ptr.t -> c_long
  val set_mq_msgsize : t Ptr.t -> c_long -> unit
  val addr_mq_msgsize : t Ptr.t -> C_long.t Ptr.t
  val mq_curmsgs : t Ptr.t -> c_long
  val set_mq_curmsgs : t Ptr.t -> c_long -> unit
  val addr_mq_curmsgs : t Ptr.t -> C_long.t Ptr.t
end

module Msghdr : sig
  type t = [ `msghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val msg_name : t Ptr.t -> C_void.t Ptr.t
  val set_msg_name : t Ptr.t -> 'a Ptr.t -> unit
  val addr_msg_name : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val msg_namelen : t Ptr.t -> socklen_t
  val set_msg_namelen : t Ptr.t -> socklen_t -> unit
  val addr_msg_namelen : t Ptr.t -> Socklen_t.t Ptr.t
  val msg_iov : t Ptr.t -> Iovec.t Ptr.t
  val set_msg_iov : t Ptr.t -> Iovec.t Ptr.t -> unit
  val addr_msg_iov : t Ptr.t -> Iovec.t Ptr.t Ptr.t
  val msg_iovlen : t Ptr.t -> size_t
  val set_msg_iovlen : t Ptr.t -> size_t -> unit
  val addr_msg_iovlen : t Ptr.t -> Size_t.t Ptr.t
  val msg_control : t Ptr.t -> C_void.t Ptr.t
  val set_msg_control : t Ptr.t -> 'a Ptr.t -> unit
  val addr_msg_control : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val msg_controllen : t Ptr.t -> size_t
  val set_msg_controllen : t Ptr.t -> size_t -> unit
  val addr_msg_controllen : t Ptr.t -> Size_t.t Ptr.t
  val msg_flags : t Ptr.t -> c_int
  val set_msg_flags : t Ptr.t -> c_int -> unit
  val addr_msg_flags : t Ptr.t -> C_int.t Ptr.t
end

module Msginfo : sig
  type t = [ `msginfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val msgpool : t Ptr.t -> c_int
  val set_msgpool : t Ptr.t -> c_int -> unit
  val addr_msgpool : t Ptr.t -> C_int.t Ptr.t
  val msgmap : t Ptr.t -> c_int
  val set_msgmap : t Ptr.t -> c_int -> unit
  val addr_msgmap : t Ptr.t -> C_int.t Ptr.t
  val msgmax : t Ptr.t -> c_int
  val set_msgmax : t Ptr.t -> c_int -> unit
  val addr_msgmax : t Ptr.t -> C_int.t Ptr.t
  val msgmnb : t Ptr.t -> c_int
  val set_msgmnb : t Ptr.t -> c_int -> unit
  val addr_msgmnb : t Ptr.t -> C_int.t Ptr.t
  val msgmni : t Ptr.t -> c_int
  val set_msgmni : t Ptr.t -> c_int -> unit
  val addr_msgmni : t Ptr.t -> C_int.t Ptr.t
  val msgssz : t Ptr.t -> c_int
  val set_msgssz : t Ptr.t -> c_int -> unit
  val addr_msgssz : t Ptr.t -> C_int.t Ptr.t
  val msgtql : t Ptr.t -> c_int
  val set_msgtql : t Ptr.t -> c_int -> unit
  val addr_msgtql : t Ptr.t -> C_int.t Ptr.t
  val msgseg : t Ptr.t -> c_ushort
  val set_msgseg : t Ptr.t -> c_ushort -> unit
  val addr_msgseg : t Ptr.t -> C_ushort.t Ptr.t
end

module Msqid_ds : sig
  type t = [ `msqid_ds ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val msg_perm : t Ptr.t -> Ipc_perm.t Ptr.t
  val set_msg_perm : t Ptr.t -> Ipc_perm.t Ptr.t -> unit
  val addr_msg_perm : t Ptr.t -> Ipc_perm.t Ptr.t
  val msg_qnum : t Ptr.t -> msgqnum_t
  val set_msg_qnum : t Ptr.t -> msgqnum_t -> unit
  val addr_msg_qnum : t Ptr.t -> Msgqnum_t.t Ptr.t
  val msg_qbytes : t Ptr.t -> msglen_t
  val set_msg_qbytes : t Ptr.t -> msglen_t -> unit
  val addr_msg_qbytes : t Ptr.t -> Msglen_t.t Ptr.t
  val msg_lspid : t Ptr.t -> pid_t
  val set_msg_lspid : t Ptr.t -> pid_t -> unit
  val addr_msg_lspid : t Ptr.t -> Pid_t.t Ptr.t
  val msg_lrpid : t Ptr.t -> pid_t
  val set_msg_lrpid : t Ptr.t -> pid_t -> unit
  val addr_msg_lrpid : t Ptr.t -> Pid_t.t Ptr.t
  val msg_stime : t Ptr.t -> time_t
  val set_msg_stime : t Ptr.t -> time_t -> unit
  val addr_msg_stime : t Ptr.t -> Time_t.t Ptr.t
  val msg_rtime : t Ptr.t -> time_t
  val set_msg_rtime : t Ptr.t -> time_t -> unit
  val addr_msg_rtime : t Ptr.t -> Time_t.t Ptr.t
  val msg_ctime : t Ptr.t -> time_t
  val set_msg_ctime : t Ptr.t -> time_t -> unit
  val addr_msg_ctime : t Ptr.t -> Time_t.t Ptr.t
  val __msg_cbytes : t Ptr.t -> int64
  val set___msg_cbytes : t Ptr.t -> int64 -> unit
  val addr___msg_cbytes : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Netent : sig
  type t = [ `netent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val n_name : t Ptr.t -> C_char.t Ptr.t
  val set_n_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_n_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val n_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_n_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_n_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
  val n_addrtype : t Ptr.t -> c_int
  val set_n_addrtype : t Ptr.t -> c_int -> unit
  val addr_n_addrtype : t Ptr.t -> C_int.t Ptr.t
  val n_net : t Ptr.t -> int
  val set_n_net : t Ptr.t -> int -> unit
  val addr_n_net : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Nl_mmap_hdr : sig
  type t = [ `nl_mmap_hdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nm_status : t Ptr.t -> c_uint
  val set_nm_status : t Ptr.t -> c_uint -> unit
  val addr_nm_status : t Ptr.t -> C_uint.t Ptr.t
  val nm_len : t Ptr.t -> c_uint
  val set_nm_len : t Ptr.t -> c_uint -> unit
  val addr_nm_len : t Ptr.t -> C_uint.t Ptr.t
  val nm_group : t Ptr.t -> int
  val set_nm_group : t Ptr.t -> int -> unit
  val addr_nm_group : t Ptr.t -> Ptr.bits32 Ptr.t
  val nm_pid : t Ptr.t -> int
  val set_nm_pid : t Ptr.t -> int -> unit
  val addr_nm_pid : t Ptr.t -> Ptr.bits32 Ptr.t
  val nm_uid : t Ptr.t -> int
  val set_nm_uid : t Ptr.t -> int -> unit
  val addr_nm_uid : t Ptr.t -> Ptr.bits32 Ptr.t
  val nm_gid : t Ptr.t -> int
  val set_nm_gid : t Ptr.t -> int -> unit
  val addr_nm_gid : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Nl_mmap_req : sig
  type t = [ `nl_mmap_req ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nm_block_size : t Ptr.t -> c_uint
  val set_nm_block_size : t Ptr.t -> c_uint -> unit
  val addr_nm_block_size : t Ptr.t -> C_uint.t Ptr.t
  val nm_block_nr : t Ptr.t -> c_uint
  val set_nm_block_nr : t Ptr.t -> c_uint -> unit
  val addr_nm_block_nr : t Ptr.t -> C_uint.t Ptr.t
  val nm_frame_size : t Ptr.t -> c_uint
  val set_nm_frame_size : t Ptr.t -> c_uint -> unit
  val addr_nm_frame_size : t Ptr.t -> C_uint.t Ptr.t
  val nm_frame_nr : t Ptr.t -> c_uint
  val set_nm_frame_nr : t Ptr.t -> c_uint -> unit
  val addr_nm_frame_nr : t Ptr.t -> C_uint.t Ptr.t
end

module Nl_pktinfo : sig
  type t = [ `nl_pktinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val group : t Ptr.t -> int
  val set_group : t Ptr.t -> int -> unit
  val addr_group : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Nlattr : sig
  type t = [ `nlattr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nla_len : t Ptr.t -> int
  val set_nla_len : t Ptr.t -> int -> unit
  val addr_nla_len : t Ptr.t -> Ptr.bits16 Ptr.t
  val nla_type : t Ptr.t -> int
  val set_nla_type : t Ptr.t -> int -> unit
  val addr_nla_type : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Nlmsgerr : sig
  type t = [ `nlmsgerr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val error : t Ptr.t -> c_int
  val set_error : t Ptr.t -> c_int -> unit
  val addr_error : t Ptr.t -> C_int.t Ptr.t
  val msg : t Ptr.t -> Nlmsghdr.t Ptr.t
  val set_msg : t Ptr.t -> Nlmsghdr.t Ptr.t -> unit
  val addr_msg : t Ptr.t -> Nlmsghdr.t Ptr.t
end

module Nlmsghdr : sig
  type t = [ `nlmsghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nlmsg_len : t Ptr.t -> int
  val set_nlmsg_len : t Ptr.t -> int -> unit
  val addr_nlmsg_len : t Ptr.t -> Ptr.bits32 Ptr.t
  val nlmsg_type : t Ptr.t -> int
  val set_nlmsg_type : t Ptr.t -> int -> unit
  val addr_nlmsg_type : t Ptr.t -> Ptr.bits16 Ptr.t
  val nlmsg_flags : t Ptr.t -> int
  val set_nlmsg_flags : t Ptr.t -> int -> unit
  val addr_nlmsg_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val nlmsg_seq : t Ptr.t -> int
  val set_nlmsg_seq : t Ptr.t -> int -> unit
  val addr_nlmsg_seq : t Ptr.t -> Ptr.bits32 Ptr.t
  val nlmsg_pid : t Ptr.t -> int
  val set_nlmsg_pid : t Ptr.t -> int -> unit
  val addr_nlmsg_pid : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Ntptimeval : sig
  type t = [ `ntptimeval ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val time : t Ptr.t -> Timeval.t Ptr.t
  val set_time : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_time : t Ptr.t -> Timeval.t Ptr.t
  val maxerror : t Ptr.t -> c_long
  val set_maxerror : t Ptr.t -> c_long -> unit
  val addr_maxerror : t Ptr.t -> C_long.t Ptr.t
  val esterror : t Ptr.t -> c_long
  val set_esterror : t Ptr.t -> c_long -> unit
  val addr_esterror : t Ptr.t -> C_long.t Ptr.t
  val tai : t Ptr.t -> c_long
  val set_tai : t Ptr.t -> c_long -> unit
  val addr_tai : t Ptr.t -> C_long.t Ptr.t
  val __glibc_reserved1 : t Ptr.t -> c_long
  val set___glibc_reserved1 : t Ptr.t -> c_long -> unit
  val addr___glibc_reserved1 : t Ptr.t -> C_long.t Ptr.t
  val __glibc_reserved2 : t Ptr.t -> c_long
  val set___glibc_reserved2 : t Ptr.t -> c_long -> unit
  val addr___glibc_reserved2 : t Ptr.t -> C_long.t Ptr.t
  val __glibc_reserved3 : t Ptr.t -> c_long
  val set___glibc_reserved3 : t Ptr.t -> c_long -> unit
  val addr___glibc_reserved3 : t Ptr.t -> C_long.t Ptr.t
  val __glibc_reserved4 : t Ptr.t -> c_long
  val set___glibc_reserved4 : t Ptr.t -> c_long -> unit
  val addr___glibc_reserved4 : t Ptr.t -> C_long.t Ptr.t
end

module Open_how : sig
  type t = [ `open_how ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> __u64
  val set_flags : t Ptr.t -> __u64 -> unit
  val addr_flags : t Ptr.t -> U_'_u64.t Ptr.t
  val mode : t Ptr.t -> __u64
  val set_mode : t Ptr.t -> __u64 -> unit
  val addr_mode : t Ptr.t -> U_'_u64.t Ptr.t
  val resolve : t Ptr.t -> __u64
  val set_resolve : t Ptr.t -> __u64 -> unit
  val addr_resolve : t Ptr.t -> U_'_u64.t Ptr.t
end

module Option_ : sig
  type t = [ `option ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val name : t Ptr.t -> C_char.t Ptr.t
  val set_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val has_arg : t Ptr.t -> c_int
  val set_has_arg : t Ptr.t -> c_int -> unit
  val addr_has_arg : t Ptr.t -> C_int.t Ptr.t
  val flag : t Ptr.t -> C_int.t Ptr.t
  val set_flag : t Ptr.t -> C_int.t Ptr.t -> unit
  val addr_flag : t Ptr.t -> C_int.t Ptr.t Ptr.t
  val val_ : t Ptr.t -> c_int
  val set_val_ : t Ptr.t -> c_int -> unit
  val set_val : t Ptr.t -> c_int -> unit
  val addr_val_ : t Ptr.t -> C_int.t Ptr.t
  val addr_val : t Ptr.t -> C_int.t Ptr.t
end

module Packet_mreq : sig
  type t = [ `packet_mreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val mr_ifindex : t Ptr.t -> c_int
  val set_mr_ifindex : t Ptr.t -> c_int -> unit
  val addr_mr_ifindex : t Ptr.t -> C_int.t Ptr.t
  val mr_type : t Ptr.t -> c_ushort
  val set_mr_type : t Ptr.t -> c_ushort -> unit
  val addr_mr_type : t Ptr.t -> C_ushort.t Ptr.t
  val mr_alen : t Ptr.t -> c_ushort
  val set_mr_alen : t Ptr.t -> c_ushort -> unit
  val addr_mr_alen : t Ptr.t -> C_ushort.t Ptr.t

  (** An array of 8 [c_uchar]. *)
  val mr_address : t Ptr.t -> C_uchar.t Ptr.t

  val set_mr_address : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_mr_address : t Ptr.t -> C_uchar.t Ptr.t
  val mr_address_string : t Ptr.t -> string
  val set_mr_address_string : t Ptr.t -> string -> unit
end

module Page_region : sig
  type t = [ `page_region ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val start : t Ptr.t -> __u64
  val set_start : t Ptr.t -> __u64 -> unit
  val addr_start : t Ptr.t -> U_'_u64.t Ptr.t
  val end_ : t Ptr.t -> __u64
  val set_end_ : t Ptr.t -> __u64 -> unit
  val set_end : t Ptr.t -> __u64 -> unit
  val addr_end_ : t Ptr.t -> U_'_u64.t Ptr.t
  val addr_end : t Ptr.t -> U_'_u64.t Ptr.t
  val categories : t Ptr.t -> __u64
  val set_categories : t Ptr.t -> __u64 -> unit
  val addr_categories : t Ptr.t -> U_'_u64.t Ptr.t
end

module Passwd : sig
  type t = [ `passwd ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pw_name : t Ptr.t -> C_char.t Ptr.t
  val set_pw_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pw_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val pw_passwd : t Ptr.t -> C_char.t Ptr.t
  val set_pw_passwd : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pw_passwd : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val pw_uid : t Ptr.t -> uid_t
  val set_pw_uid : t Ptr.t -> uid_t -> unit
  val addr_pw_uid : t Ptr.t -> Uid_t.t Ptr.t
  val pw_gid : t Ptr.t -> gid_t
  val set_pw_gid : t Ptr.t -> gid_t -> unit
  val addr_pw_gid : t Ptr.t -> Gid_t.t Ptr.t
  val pw_gecos : t Ptr.t -> C_char.t Ptr.t
  val set_pw_gecos : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pw_gecos : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val pw_dir : t Ptr.t -> C_char.t Ptr.t
  val set_pw_dir : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pw_dir : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val pw_shell : t Ptr.t -> C_char.t Ptr.t
  val set_pw_shell : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pw_shell : t Ptr.t -> C_char.t Ptr.t Ptr.t
end

module Pidfd_info : sig
  type t = [ `pidfd_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val mask : t Ptr.t -> __u64
  val set_mask : t Ptr.t -> __u64 -> unit
  val addr_mask : t Ptr.t -> U_'_u64.t Ptr.t
  val cgroupid : t Ptr.t -> __u64
  val set_cgroupid : t Ptr.t -> __u64 -> unit
  val addr_cgroupid : t Ptr.t -> U_'_u64.t Ptr.t
  val pid : t Ptr.t -> __u32
  val set_pid : t Ptr.t -> __u32 -> unit
  val addr_pid : t Ptr.t -> U_'_u32.t Ptr.t
  val tgid : t Ptr.t -> __u32
  val set_tgid : t Ptr.t -> __u32 -> unit
  val addr_tgid : t Ptr.t -> U_'_u32.t Ptr.t
  val ppid : t Ptr.t -> __u32
  val set_ppid : t Ptr.t -> __u32 -> unit
  val addr_ppid : t Ptr.t -> U_'_u32.t Ptr.t
  val ruid : t Ptr.t -> __u32
  val set_ruid : t Ptr.t -> __u32 -> unit
  val addr_ruid : t Ptr.t -> U_'_u32.t Ptr.t
  val rgid : t Ptr.t -> __u32
  val set_rgid : t Ptr.t -> __u32 -> unit
  val addr_rgid : t Ptr.t -> U_'_u32.t Ptr.t
  val euid : t Ptr.t -> __u32
  val set_euid : t Ptr.t -> __u32 -> unit
  val addr_euid : t Ptr.t -> U_'_u32.t Ptr.t
  val egid : t Ptr.t -> __u32
  val set_egid : t Ptr.t -> __u32 -> unit
  val addr_egid : t Ptr.t -> U_'_u32.t Ptr.t
  val suid : t Ptr.t -> __u32
  val set_suid : t Ptr.t -> __u32 -> unit
  val addr_suid : t Ptr.t -> U_'_u32.t Ptr.t
  val sgid : t Ptr.t -> __u32
  val set_sgid : t Ptr.t -> __u32 -> unit
  val addr_sgid : t Ptr.t -> U_'_u32.t Ptr.t
  val fsuid : t Ptr.t -> __u32
  val set_fsuid : t Ptr.t -> __u32 -> unit
  val addr_fsuid : t Ptr.t -> U_'_u32.t Ptr.t
  val fsgid : t Ptr.t -> __u32
  val set_fsgid : t Ptr.t -> __u32 -> unit
  val addr_fsgid : t Ptr.t -> U_'_u32.t Ptr.t
  val exit_code : t Ptr.t -> __s32
  val set_exit_code : t Ptr.t -> __s32 -> unit
  val addr_exit_code : t Ptr.t -> U_'_s32.t Ptr.t
end

module Pm_scan_arg : sig
  type t = [ `pm_scan_arg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val size : t Ptr.t -> __u64
  val set_size : t Ptr.t -> __u64 -> unit
  val addr_size : t Ptr.t -> U_'_u64.t Ptr.t
  val flags : t Ptr.t -> __u64
  val set_flags : t Ptr.t -> __u64 -> unit
  val addr_flags : t Ptr.t -> U_'_u64.t Ptr.t
  val start : t Ptr.t -> __u64
  val set_start : t Ptr.t -> __u64 -> unit
  val addr_start : t Ptr.t -> U_'_u64.t Ptr.t
  val end_ : t Ptr.t -> __u64
  val set_end_ : t Ptr.t -> __u64 -> unit
  val set_end : t Ptr.t -> __u64 -> unit
  val addr_end_ : t Ptr.t -> U_'_u64.t Ptr.t
  val addr_end : t Ptr.t -> U_'_u64.t Ptr.t
  val walk_end : t Ptr.t -> __u64
  val set_walk_end : t Ptr.t -> __u64 -> unit
  val addr_walk_end : t Ptr.t -> U_'_u64.t Ptr.t
  val vec : t Ptr.t -> __u64
  val set_vec : t Ptr.t -> __u64 -> unit
  val addr_vec : t Ptr.t -> U_'_u64.t Ptr.t
  val vec_len : t Ptr.t -> __u64
  val set_vec_len : t Ptr.t -> __u64 -> unit
  val addr_vec_len : t Ptr.t -> U_'_u64.t Ptr.t
  val max_pages : t Ptr.t -> __u64
  val set_max_pages : t Ptr.t -> __u64 -> unit
  val addr_max_pages : t Ptr.t -> U_'_u64.t Ptr.t
  val category_inverted : t Ptr.t -> __u64
  val set_category_inverted : t Ptr.t -> __u64 -> unit
  val addr_category_inverted : t Ptr.t -> U_'_u64.t Ptr.t
  val category_mask : t Ptr.t -> __u64
  val set_category_mask : t Ptr.t -> __u64 -> unit
  val addr_category_mask : t Ptr.t -> U_'_u64.t Ptr.t
  val category_anyof_mask : t Ptr.t -> __u64
  val set_category_anyof_mask : t Ptr.t -> __u64 -> unit
  val addr_category_anyof_mask : t Ptr.t -> U_'_u64.t Ptr.t
  val return_mask : t Ptr.t -> __u64
  val set_return_mask : t Ptr.t -> __u64 -> unit
  val addr_return_mask : t Ptr.t -> U_'_u64.t Ptr.t
end

module Pollfd : sig
  type t = [ `pollfd ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val fd : t Ptr.t -> c_int
  val set_fd : t Ptr.t -> c_int -> unit
  val addr_fd : t Ptr.t -> C_int.t Ptr.t
  val events : t Ptr.t -> c_short
  val set_events : t Ptr.t -> c_short -> unit
  val addr_events : t Ptr.t -> C_short.t Ptr.t
  val revents : t Ptr.t -> c_short
  val set_revents : t Ptr.t -> c_short -> unit
  val addr_revents : t Ptr.t -> C_short.t Ptr.t
end

module Posix_spawn_file_actions_t : sig
  val sizeof : int
  val alignof : int
  type t = [ `posix_spawn_file_actions_t ]
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Posix_spawnattr_t : sig
  val sizeof : int
  val alignof : int
  type t = [ `posix_spawnattr_t ]
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Procmap_query : sig
  type t = [ `procmap_query ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val size : t Ptr.t -> __u64
  val set_size : t Ptr.t -> __u64 -> unit
  val addr_size : t Ptr.t -> U_'_u64.t Ptr.t
  val query_flags : t Ptr.t -> __u64
  val set_query_flags : t Ptr.t -> __u64 -> unit
  val addr_query_flags : t Ptr.t -> U_'_u64.t Ptr.t
  val query_addr : t Ptr.t -> __u64
  val set_query_addr : t Ptr.t -> __u64 -> unit
  val addr_query_addr : t Ptr.t -> U_'_u64.t Ptr.t
  val vma_start : t Ptr.t -> __u64
  val set_vma_start : t Ptr.t -> __u64 -> unit
  val addr_vma_start : t Ptr.t -> U_'_u64.t Ptr.t
  val vma_end : t Ptr.t -> __u64
  val set_vma_end : t Ptr.t -> __u64 -> unit
  val addr_vma_end : t Ptr.t -> U_'_u64.t Ptr.t
  val vma_flags : t Ptr.t -> __u64
  val set_vma_flags : t Ptr.t -> __u64 -> unit
  val addr_vma_flags : t Ptr.t -> U_'_u64.t Ptr.t
  val vma_page_size : t Ptr.t -> __u64
  val set_vma_page_size : t Ptr.t -> __u64 -> unit
  val addr_vma_page_size : t Ptr.t -> U_'_u64.t Ptr.t
  val vma_offset : t Ptr.t -> __u64
  val set_vma_offset : t Ptr.t -> __u64 -> unit
  val addr_vma_offset : t Ptr.t -> U_'_u64.t Ptr.t
  val inode : t Ptr.t -> __u64
  val set_inode : t Ptr.t -> __u64 -> unit
  val addr_inode : t Ptr.t -> U_'_u64.t Ptr.t
  val dev_major : t Ptr.t -> __u32
  val set_dev_major : t Ptr.t -> __u32 -> unit
  val addr_dev_major : t Ptr.t -> U_'_u32.t Ptr.t
  val dev_minor : t Ptr.t -> __u32
  val set_dev_minor : t Ptr.t -> __u32 -> unit
  val addr_dev_minor : t Ptr.t -> U_'_u32.t Ptr.t
  val vma_name_size : t Ptr.t -> __u32
  val set_vma_name_size : t Ptr.t -> __u32 -> unit
  val addr_vma_name_size : t Ptr.t -> U_'_u32.t Ptr.t
  val build_id_size : t Ptr.t -> __u32
  val set_build_id_size : t Ptr.t -> __u32 -> unit
  val addr_build_id_size : t Ptr.t -> U_'_u32.t Ptr.t
  val vma_name_addr : t Ptr.t -> __u64
  val set_vma_name_addr : t Ptr.t -> __u64 -> unit
  val addr_vma_name_addr : t Ptr.t -> U_'_u64.t Ptr.t
  val build_id_addr : t Ptr.t -> __u64
  val set_build_id_addr : t Ptr.t -> __u64 -> unit
  val addr_build_id_addr : t Ptr.t -> U_'_u64.t Ptr.t
end

module Protoent : sig
  type t = [ `protoent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val p_name : t Ptr.t -> C_char.t Ptr.t
  val set_p_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_p_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val p_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_p_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_p_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
  val p_proto : t Ptr.t -> c_int
  val set_p_proto : t Ptr.t -> c_int -> unit
  val addr_p_proto : t Ptr.t -> C_int.t Ptr.t
end

module Pthread_attr_t : sig
  type t = [ `pthread_attr_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_barrier_t : sig
  type t = [ `pthread_barrier_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_barrierattr_t : sig
  val sizeof : int
  val alignof : int
  type t = [ `pthread_barrierattr_t ]
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_cond_t : sig
  type t = [ `pthread_cond_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_condattr_t : sig
  type t = [ `pthread_condattr_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_mutex_t : sig
  type t = [ `pthread_mutex_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_mutexattr_t : sig
  type t = [ `pthread_mutexattr_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_rwlock_t : sig
  type t = [ `pthread_rwlock_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_rwlockattr_t : sig
  type t = [ `pthread_rwlockattr_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Ptp_clock_caps : sig
  type t = [ `ptp_clock_caps ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val max_adj : t Ptr.t -> c_int
  val set_max_adj : t Ptr.t -> c_int -> unit
  val addr_max_adj : t Ptr.t -> C_int.t Ptr.t
  val n_alarm : t Ptr.t -> c_int
  val set_n_alarm : t Ptr.t -> c_int -> unit
  val addr_n_alarm : t Ptr.t -> C_int.t Ptr.t
  val n_ext_ts : t Ptr.t -> c_int
  val set_n_ext_ts : t Ptr.t -> c_int -> unit
  val addr_n_ext_ts : t Ptr.t -> C_int.t Ptr.t
  val n_per_out : t Ptr.t -> c_int
  val set_n_per_out : t Ptr.t -> c_int -> unit
  val addr_n_per_out : t Ptr.t -> C_int.t Ptr.t
  val pps : t Ptr.t -> c_int
  val set_pps : t Ptr.t -> c_int -> unit
  val addr_pps : t Ptr.t -> C_int.t Ptr.t
  val n_pins : t Ptr.t -> c_int
  val set_n_pins : t Ptr.t -> c_int -> unit
  val addr_n_pins : t Ptr.t -> C_int.t Ptr.t
  val cross_timestamping : t Ptr.t -> c_int
  val set_cross_timestamping : t Ptr.t -> c_int -> unit
  val addr_cross_timestamping : t Ptr.t -> C_int.t Ptr.t
  val adjust_phase : t Ptr.t -> c_int
  val set_adjust_phase : t Ptr.t -> c_int -> unit
  val addr_adjust_phase : t Ptr.t -> C_int.t Ptr.t
  val max_phase_adj : t Ptr.t -> c_int
  val set_max_phase_adj : t Ptr.t -> c_int -> unit
  val addr_max_phase_adj : t Ptr.t -> C_int.t Ptr.t

  (** An array of 11 [c_int]. *)
  val rsv : t Ptr.t -> C_int.t Ptr.t

  val set_rsv : t Ptr.t -> C_int.t Ptr.t -> unit
  val addr_rsv : t Ptr.t -> C_int.t Ptr.t
end

module Ptp_clock_time : sig
  type t = [ `ptp_clock_time ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sec : t Ptr.t -> __s64
  val set_sec : t Ptr.t -> __s64 -> unit
  val addr_sec : t Ptr.t -> U_'_s64.t Ptr.t
  val nsec : t Ptr.t -> __u32
  val set_nsec : t Ptr.t -> __u32 -> unit
  val addr_nsec : t Ptr.t -> U_'_u32.t Ptr.t
  val reserved : t Ptr.t -> __u32
  val set_reserved : t Ptr.t -> __u32 -> unit
  val addr_reserved : t Ptr.t -> U_'_u32.t Ptr.t
end

module Ptp_extts_event : sig
  type t = [ `ptp_extts_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val t : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_t : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_t : t Ptr.t -> Ptp_clock_time.t Ptr.t
end

module Ptp_extts_request : sig
  type t = [ `ptp_extts_request ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val index : t Ptr.t -> c_uint
  val set_index : t Ptr.t -> c_uint -> unit
  val addr_index : t Ptr.t -> C_uint.t Ptr.t
  val flags : t Ptr.t -> c_uint
  val set_flags : t Ptr.t -> c_uint -> unit
  val addr_flags : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 2 [c_uint]. *)
  val rsv : t Ptr.t -> C_uint.t Ptr.t

  val set_rsv : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_rsv : t Ptr.t -> C_uint.t Ptr.t
end

module Ptp_perout_request : sig
  type t = [ `ptp_perout_request ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val anonymous_1 : t Ptr.t -> U_'_c_anonymous_ptp_perout_request_1.t Ptr.t
  val set_anonymous_1 : t Ptr.t -> U_'_c_anonymous_ptp_perout_request_1.t Ptr.t -> unit
  val addr_anonymous_1 : t Ptr.t -> U_'_c_anonymous_ptp_perout_request_1.t Ptr.t
  val period : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_period : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_period : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val index : t Ptr.t -> c_uint
  val set_index : t Ptr.t -> c_uint -> unit
  val addr_index : t Ptr.t -> C_uint.t Ptr.t
  val flags : t Ptr.t -> c_uint
  val set_flags : t Ptr.t -> c_uint -> unit
  val addr_flags : t Ptr.t -> C_uint.t Ptr.t
  val anonymous_2 : t Ptr.t -> U_'_c_anonymous_ptp_perout_request_2.t Ptr.t
  val set_anonymous_2 : t Ptr.t -> U_'_c_anonymous_ptp_perout_request_2.t Ptr.t -> unit
  val addr_anonymous_2 : t Ptr.t -> U_'_c_anonymous_ptp_perout_request_2.t Ptr.t
end

module Ptp_pin_desc : sig
  type t = [ `ptp_pin_desc ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 64 [c_char]. *)
  val name : t Ptr.t -> C_char.t Ptr.t

  val set_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_name : t Ptr.t -> C_char.t Ptr.t
  val name_string : t Ptr.t -> string
  val set_name_string : t Ptr.t -> string -> unit
  val index : t Ptr.t -> c_uint
  val set_index : t Ptr.t -> c_uint -> unit
  val addr_index : t Ptr.t -> C_uint.t Ptr.t
  val func : t Ptr.t -> c_uint
  val set_func : t Ptr.t -> c_uint -> unit
  val addr_func : t Ptr.t -> C_uint.t Ptr.t
  val chan : t Ptr.t -> c_uint
  val set_chan : t Ptr.t -> c_uint -> unit
  val addr_chan : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 5 [c_uint]. *)
  val rsv : t Ptr.t -> C_uint.t Ptr.t

  val set_rsv : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_rsv : t Ptr.t -> C_uint.t Ptr.t
end

module Ptp_sys_offset : sig
  type t = [ `ptp_sys_offset ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val n_samples : t Ptr.t -> c_uint
  val set_n_samples : t Ptr.t -> c_uint -> unit
  val addr_n_samples : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 3 [c_uint]. *)
  val rsv : t Ptr.t -> C_uint.t Ptr.t

  val set_rsv : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_rsv : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 51 [ptp_clock_time]. *)
  val ts : t Ptr.t -> Ptp_clock_time.t Ptr.t

  val set_ts : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_ts : t Ptr.t -> Ptp_clock_time.t Ptr.t
end

module Ptp_sys_offset_extended : sig
  type t = [ `ptp_sys_offset_extended ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val n_samples : t Ptr.t -> c_uint
  val set_n_samples : t Ptr.t -> c_uint -> unit
  val addr_n_samples : t Ptr.t -> C_uint.t Ptr.t
  val clockid : t Ptr.t -> __kernel_clockid_t
  val set_clockid : t Ptr.t -> __kernel_clockid_t -> unit
  val addr_clockid : t Ptr.t -> U_'_kernel_clockid_t.t Ptr.t

  (** An array of 2 [c_uint]. *)
  val rsv : t Ptr.t -> C_uint.t Ptr.t

  val set_rsv : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_rsv : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 25 [[ptp_clock_time; 3]]. *)
  val ts : t Ptr.t -> Ptp_clock_time.t Ptr.t

  val set_ts : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_ts : t Ptr.t -> Ptp_clock_time.t Ptr.t
end

module Ptp_sys_offset_precise : sig
  type t = [ `ptp_sys_offset_precise ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val device : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_device : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_device : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val sys_realtime : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_sys_realtime : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_sys_realtime : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val sys_monoraw : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_sys_monoraw : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_sys_monoraw : t Ptr.t -> Ptp_clock_time.t Ptr.t

  (** An array of 4 [c_uint]. *)
  val rsv : t Ptr.t -> C_uint.t Ptr.t

  val set_rsv : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_rsv : t Ptr.t -> C_uint.t Ptr.t
end

module Ptrace_peeksiginfo_args : sig
  type t = [ `ptrace_peeksiginfo_args ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val off : t Ptr.t -> __u64
  val set_off : t Ptr.t -> __u64 -> unit
  val addr_off : t Ptr.t -> U_'_u64.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val nr : t Ptr.t -> __s32
  val set_nr : t Ptr.t -> __s32 -> unit
  val addr_nr : t Ptr.t -> U_'_s32.t Ptr.t
end

module Ptrace_rseq_configuration : sig
  type t = [ `ptrace_rseq_configuration ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rseq_abi_pointer : t Ptr.t -> __u64
  val set_rseq_abi_pointer : t Ptr.t -> __u64 -> unit
  val addr_rseq_abi_pointer : t Ptr.t -> U_'_u64.t Ptr.t
  val rseq_abi_size : t Ptr.t -> __u32
  val set_rseq_abi_size : t Ptr.t -> __u32 -> unit
  val addr_rseq_abi_size : t Ptr.t -> U_'_u32.t Ptr.t
  val signature : t Ptr.t -> __u32
  val set_signature : t Ptr.t -> __u32 -> unit
  val addr_signature : t Ptr.t -> U_'_u32.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val pad : t Ptr.t -> __u32
  val set_pad : t Ptr.t -> __u32 -> unit
  val addr_pad : t Ptr.t -> U_'_u32.t Ptr.t
end

module Ptrace_sud_config : sig
  type t = [ `ptrace_sud_config ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val mode : t Ptr.t -> __u64
  val set_mode : t Ptr.t -> __u64 -> unit
  val addr_mode : t Ptr.t -> U_'_u64.t Ptr.t
  val selector : t Ptr.t -> __u64
  val set_selector : t Ptr.t -> __u64 -> unit
  val addr_selector : t Ptr.t -> U_'_u64.t Ptr.t
  val offset : t Ptr.t -> __u64
  val set_offset : t Ptr.t -> __u64 -> unit
  val addr_offset : t Ptr.t -> U_'_u64.t Ptr.t
  val len : t Ptr.t -> __u64
  val set_len : t Ptr.t -> __u64 -> unit
  val addr_len : t Ptr.t -> U_'_u64.t Ptr.t
end

module Ptrace_syscall_info : sig
  type t = [ `ptrace_syscall_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val op : t Ptr.t -> __u8
  val set_op : t Ptr.t -> __u8 -> unit
  val addr_op : t Ptr.t -> U_'_u8.t Ptr.t
  val flags : t Ptr.t -> __u16
  val set_flags : t Ptr.t -> __u16 -> unit
  val addr_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val arch : t Ptr.t -> __u32
  val set_arch : t Ptr.t -> __u32 -> unit
  val addr_arch : t Ptr.t -> U_'_u32.t Ptr.t
  val instruction_pointer : t Ptr.t -> __u64
  val set_instruction_pointer : t Ptr.t -> __u64 -> unit
  val addr_instruction_pointer : t Ptr.t -> U_'_u64.t Ptr.t
  val stack_pointer : t Ptr.t -> __u64
  val set_stack_pointer : t Ptr.t -> __u64 -> unit
  val addr_stack_pointer : t Ptr.t -> U_'_u64.t Ptr.t
  val u : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_data.t Ptr.t
  val set_u : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_data.t Ptr.t -> unit
  val addr_u : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_data.t Ptr.t
end

module Regex_t : sig
  type t = [ `regex_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Regmatch_t : sig
  type t = [ `regmatch_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rm_so : t Ptr.t -> regoff_t
  val set_rm_so : t Ptr.t -> regoff_t -> unit
  val addr_rm_so : t Ptr.t -> Regoff_t.t Ptr.t
  val rm_eo : t Ptr.t -> regoff_t
  val set_rm_eo : t Ptr.t -> regoff_t -> unit
  val addr_rm_eo : t Ptr.t -> Regoff_t.t Ptr.t
end

module Rlimit : sig
  type t = [ `rlimit ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rlim_cur : t Ptr.t -> rlim_t
  val set_rlim_cur : t Ptr.t -> rlim_t -> unit
  val addr_rlim_cur : t Ptr.t -> Rlim_t.t Ptr.t
  val rlim_max : t Ptr.t -> rlim_t
  val set_rlim_max : t Ptr.t -> rlim_t -> unit
  val addr_rlim_max : t Ptr.t -> Rlim_t.t Ptr.t
end

module Rlimit64 : sig
  type t = [ `rlimit64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rlim_cur : t Ptr.t -> rlim64_t
  val set_rlim_cur : t Ptr.t -> rlim64_t -> unit
  val addr_rlim_cur : t Ptr.t -> Rlim64_t.t Ptr.t
  val rlim_max : t Ptr.t -> rlim64_t
  val set_rlim_max : t Ptr.t -> rlim64_t -> unit
  val addr_rlim_max : t Ptr.t -> Rlim64_t.t Ptr.t
end

module Rtattr : sig
  type t = [ `rtattr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rta_len : t Ptr.t -> c_ushort
  val set_rta_len : t Ptr.t -> c_ushort -> unit
  val addr_rta_len : t Ptr.t -> C_ushort.t Ptr.t
  val rta_type : t Ptr.t -> c_ushort
  val set_rta_type : t Ptr.t -> c_ushort -> unit
  val addr_rta_type : t Ptr.t -> C_ushort.t Ptr.t
end

module Rtentry : sig
  type t = [ `rtentry ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rt_pad1 : t Ptr.t -> c_ulong
  val set_rt_pad1 : t Ptr.t -> c_ulong -> unit
  val addr_rt_pad1 : t Ptr.t -> C_ulong.t Ptr.t
  val rt_dst : t Ptr.t -> Sockaddr.t Ptr.t
  val set_rt_dst : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_rt_dst : t Ptr.t -> Sockaddr.t Ptr.t
  val rt_gateway : t Ptr.t -> Sockaddr.t Ptr.t
  val set_rt_gateway : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_rt_gateway : t Ptr.t -> Sockaddr.t Ptr.t
  val rt_genmask : t Ptr.t -> Sockaddr.t Ptr.t
  val set_rt_genmask : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_rt_genmask : t Ptr.t -> Sockaddr.t Ptr.t
  val rt_flags : t Ptr.t -> c_ushort
  val set_rt_flags : t Ptr.t -> c_ushort -> unit
  val addr_rt_flags : t Ptr.t -> C_ushort.t Ptr.t
  val rt_pad2 : t Ptr.t -> c_short
  val set_rt_pad2 : t Ptr.t -> c_short -> unit
  val addr_rt_pad2 : t Ptr.t -> C_short.t Ptr.t
  val rt_pad3 : t Ptr.t -> c_ulong
  val set_rt_pad3 : t Ptr.t -> c_ulong -> unit
  val addr_rt_pad3 : t Ptr.t -> C_ulong.t Ptr.t
  val rt_tos : t Ptr.t -> c_uchar
  val set_rt_tos : t Ptr.t -> c_uchar -> unit
  val addr_rt_tos : t Ptr.t -> C_uchar.t Ptr.t
  val rt_class : t Ptr.t -> c_uchar
  val set_rt_class : t Ptr.t -> c_uchar -> unit
  val addr_rt_class : t Ptr.t -> C_uchar.t Ptr.t

  (** An array of 3 [c_short]. *)
  val rt_pad4 : t Ptr.t -> C_short.t Ptr.t

  val set_rt_pad4 : t Ptr.t -> C_short.t Ptr.t -> unit
  val addr_rt_pad4 : t Ptr.t -> C_short.t Ptr.t
  val rt_metric : t Ptr.t -> c_short
  val set_rt_metric : t Ptr.t -> c_short -> unit
  val addr_rt_metric : t Ptr.t -> C_short.t Ptr.t
  val rt_dev : t Ptr.t -> C_char.t Ptr.t
  val set_rt_dev : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_rt_dev : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val rt_mtu : t Ptr.t -> c_ulong
  val set_rt_mtu : t Ptr.t -> c_ulong -> unit
  val addr_rt_mtu : t Ptr.t -> C_ulong.t Ptr.t
  val rt_window : t Ptr.t -> c_ulong
  val set_rt_window : t Ptr.t -> c_ulong -> unit
  val addr_rt_window : t Ptr.t -> C_ulong.t Ptr.t
  val rt_irtt : t Ptr.t -> c_ushort
  val set_rt_irtt : t Ptr.t -> c_ushort -> unit
  val addr_rt_irtt : t Ptr.t -> C_ushort.t Ptr.t
end

module Rusage : sig
  type t = [ `rusage ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ru_utime : t Ptr.t -> Timeval.t Ptr.t
  val set_ru_utime : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_ru_utime : t Ptr.t -> Timeval.t Ptr.t
  val ru_stime : t Ptr.t -> Timeval.t Ptr.t
  val set_ru_stime : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_ru_stime : t Ptr.t -> Timeval.t Ptr.t
  val ru_maxrss : t Ptr.t -> c_long
  val set_ru_maxrss : t Ptr.t -> c_long -> unit
  val addr_ru_maxrss : t Ptr.t -> C_long.t Ptr.t
  val ru_ixrss : t Ptr.t -> c_long
  val set_ru_ixrss : t Ptr.t -> c_long -> unit
  val addr_ru_ixrss : t Ptr.t -> C_long.t Ptr.t
  val ru_idrss : t Ptr.t -> c_long
  val set_ru_idrss : t Ptr.t -> c_long -> unit
  val addr_ru_idrss : t Ptr.t -> C_long.t Ptr.t
  val ru_isrss : t Ptr.t -> c_long
  val set_ru_isrss : t Ptr.t -> c_long -> unit
  val addr_ru_isrss : t Ptr.t -> C_long.t Ptr.t
  val ru_minflt : t Ptr.t -> c_long
  val set_ru_minflt : t Ptr.t -> c_long -> unit
  val addr_ru_minflt : t Ptr.t -> C_long.t Ptr.t
  val ru_majflt : t Ptr.t -> c_long
  val set_ru_majflt : t Ptr.t -> c_long -> unit
  val addr_ru_majflt : t Ptr.t -> C_long.t Ptr.t
  val ru_nswap : t Ptr.t -> c_long
  val set_ru_nswap : t Ptr.t -> c_long -> unit
  val addr_ru_nswap : t Ptr.t -> C_long.t Ptr.t
  val ru_inblock : t Ptr.t -> c_long
  val set_ru_inblock : t Ptr.t -> c_long -> unit
  val addr_ru_inblock : t Ptr.t -> C_long.t Ptr.t
  val ru_oublock : t Ptr.t -> c_long
  val set_ru_oublock : t Ptr.t -> c_long -> unit
  val addr_ru_oublock : t Ptr.t -> C_long.t Ptr.t
  val ru_msgsnd : t Ptr.t -> c_long
  val set_ru_msgsnd : t Ptr.t -> c_long -> unit
  val addr_ru_msgsnd : t Ptr.t -> C_long.t Ptr.t
  val ru_msgrcv : t Ptr.t -> c_long
  val set_ru_msgrcv : t Ptr.t -> c_long -> unit
  val addr_ru_msgrcv : t Ptr.t -> C_long.t Ptr.t
  val ru_nsignals : t Ptr.t -> c_long
  val set_ru_nsignals : t Ptr.t -> c_long -> unit
  val addr_ru_nsignals : t Ptr.t -> C_long.t Ptr.t
  val ru_nvcsw : t Ptr.t -> c_long
  val set_ru_nvcsw : t Ptr.t -> c_long -> unit
  val addr_ru_nvcsw : t Ptr.t -> C_long.t Ptr.t
  val ru_nivcsw : t Ptr.t -> c_long
  val set_ru_nivcsw : t Ptr.t -> c_long -> unit
  val addr_ru_nivcsw : t Ptr.t -> C_long.t Ptr.t
end

module Sched_attr : sig
  type t = [ `sched_attr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val size : t Ptr.t -> __u32
  val set_size : t Ptr.t -> __u32 -> unit
  val addr_size : t Ptr.t -> U_'_u32.t Ptr.t
  val sched_policy : t Ptr.t -> __u32
  val set_sched_policy : t Ptr.t -> __u32 -> unit
  val addr_sched_policy : t Ptr.t -> U_'_u32.t Ptr.t
  val sched_flags : t Ptr.t -> __u64
  val set_sched_flags : t Ptr.t -> __u64 -> unit
  val addr_sched_flags : t Ptr.t -> U_'_u64.t Ptr.t
  val sched_nice : t Ptr.t -> __s32
  val set_sched_nice : t Ptr.t -> __s32 -> unit
  val addr_sched_nice : t Ptr.t -> U_'_s32.t Ptr.t
  val sched_priority : t Ptr.t -> __u32
  val set_sched_priority : t Ptr.t -> __u32 -> unit
  val addr_sched_priority : t Ptr.t -> U_'_u32.t Ptr.t
  val sched_runtime : t Ptr.t -> __u64
  val set_sched_runtime : t Ptr.t -> __u64 -> unit
  val addr_sched_runtime : t Ptr.t -> U_'_u64.t Ptr.t
  val sched_deadline : t Ptr.t -> __u64
  val set_sched_deadline : t Ptr.t -> __u64 -> unit
  val addr_sched_deadline : t Ptr.t -> U_'_u64.t Ptr.t
  val sched_period : t Ptr.t -> __u64
  val set_sched_period : t Ptr.t -> __u64 -> unit
  val addr_sched_period : t Ptr.t -> U_'_u64.t Ptr.t
end

module Sched_param : sig
  type t = [ `sched_param ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sched_priority : t Ptr.t -> c_int
  val set_sched_priority : t Ptr.t -> c_int -> unit
  val addr_sched_priority : t Ptr.t -> C_int.t Ptr.t
end

module Sctp_authinfo : sig
  type t = [ `sctp_authinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val auth_keynumber : t Ptr.t -> __u16
  val set_auth_keynumber : t Ptr.t -> __u16 -> unit
  val addr_auth_keynumber : t Ptr.t -> U_'_u16.t Ptr.t
end

module Sctp_initmsg : sig
  type t = [ `sctp_initmsg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sinit_num_ostreams : t Ptr.t -> __u16
  val set_sinit_num_ostreams : t Ptr.t -> __u16 -> unit
  val addr_sinit_num_ostreams : t Ptr.t -> U_'_u16.t Ptr.t
  val sinit_max_instreams : t Ptr.t -> __u16
  val set_sinit_max_instreams : t Ptr.t -> __u16 -> unit
  val addr_sinit_max_instreams : t Ptr.t -> U_'_u16.t Ptr.t
  val sinit_max_attempts : t Ptr.t -> __u16
  val set_sinit_max_attempts : t Ptr.t -> __u16 -> unit
  val addr_sinit_max_attempts : t Ptr.t -> U_'_u16.t Ptr.t
  val sinit_max_init_timeo : t Ptr.t -> __u16
  val set_sinit_max_init_timeo : t Ptr.t -> __u16 -> unit
  val addr_sinit_max_init_timeo : t Ptr.t -> U_'_u16.t Ptr.t
end

module Sctp_nxtinfo : sig
  type t = [ `sctp_nxtinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nxt_sid : t Ptr.t -> __u16
  val set_nxt_sid : t Ptr.t -> __u16 -> unit
  val addr_nxt_sid : t Ptr.t -> U_'_u16.t Ptr.t
  val nxt_flags : t Ptr.t -> __u16
  val set_nxt_flags : t Ptr.t -> __u16 -> unit
  val addr_nxt_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val nxt_ppid : t Ptr.t -> __u32
  val set_nxt_ppid : t Ptr.t -> __u32 -> unit
  val addr_nxt_ppid : t Ptr.t -> U_'_u32.t Ptr.t
  val nxt_length : t Ptr.t -> __u32
  val set_nxt_length : t Ptr.t -> __u32 -> unit
  val addr_nxt_length : t Ptr.t -> U_'_u32.t Ptr.t
  val nxt_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_nxt_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_nxt_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Sctp_prinfo : sig
  type t = [ `sctp_prinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pr_policy : t Ptr.t -> __u16
  val set_pr_policy : t Ptr.t -> __u16 -> unit
  val addr_pr_policy : t Ptr.t -> U_'_u16.t Ptr.t
  val pr_value : t Ptr.t -> __u32
  val set_pr_value : t Ptr.t -> __u32 -> unit
  val addr_pr_value : t Ptr.t -> U_'_u32.t Ptr.t
end

module Sctp_rcvinfo : sig
  type t = [ `sctp_rcvinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rcv_sid : t Ptr.t -> __u16
  val set_rcv_sid : t Ptr.t -> __u16 -> unit
  val addr_rcv_sid : t Ptr.t -> U_'_u16.t Ptr.t
  val rcv_ssn : t Ptr.t -> __u16
  val set_rcv_ssn : t Ptr.t -> __u16 -> unit
  val addr_rcv_ssn : t Ptr.t -> U_'_u16.t Ptr.t
  val rcv_flags : t Ptr.t -> __u16
  val set_rcv_flags : t Ptr.t -> __u16 -> unit
  val addr_rcv_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val rcv_ppid : t Ptr.t -> __u32
  val set_rcv_ppid : t Ptr.t -> __u32 -> unit
  val addr_rcv_ppid : t Ptr.t -> U_'_u32.t Ptr.t
  val rcv_tsn : t Ptr.t -> __u32
  val set_rcv_tsn : t Ptr.t -> __u32 -> unit
  val addr_rcv_tsn : t Ptr.t -> U_'_u32.t Ptr.t
  val rcv_cumtsn : t Ptr.t -> __u32
  val set_rcv_cumtsn : t Ptr.t -> __u32 -> unit
  val addr_rcv_cumtsn : t Ptr.t -> U_'_u32.t Ptr.t
  val rcv_context : t Ptr.t -> __u32
  val set_rcv_context : t Ptr.t -> __u32 -> unit
  val addr_rcv_context : t Ptr.t -> U_'_u32.t Ptr.t
  val rcv_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_rcv_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_rcv_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Sctp_sndinfo : sig
  type t = [ `sctp_sndinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val snd_sid : t Ptr.t -> __u16
  val set_snd_sid : t Ptr.t -> __u16 -> unit
  val addr_snd_sid : t Ptr.t -> U_'_u16.t Ptr.t
  val snd_flags : t Ptr.t -> __u16
  val set_snd_flags : t Ptr.t -> __u16 -> unit
  val addr_snd_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val snd_ppid : t Ptr.t -> __u32
  val set_snd_ppid : t Ptr.t -> __u32 -> unit
  val addr_snd_ppid : t Ptr.t -> U_'_u32.t Ptr.t
  val snd_context : t Ptr.t -> __u32
  val set_snd_context : t Ptr.t -> __u32 -> unit
  val addr_snd_context : t Ptr.t -> U_'_u32.t Ptr.t
  val snd_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_snd_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_snd_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Sctp_sndrcvinfo : sig
  type t = [ `sctp_sndrcvinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sinfo_stream : t Ptr.t -> __u16
  val set_sinfo_stream : t Ptr.t -> __u16 -> unit
  val addr_sinfo_stream : t Ptr.t -> U_'_u16.t Ptr.t
  val sinfo_ssn : t Ptr.t -> __u16
  val set_sinfo_ssn : t Ptr.t -> __u16 -> unit
  val addr_sinfo_ssn : t Ptr.t -> U_'_u16.t Ptr.t
  val sinfo_flags : t Ptr.t -> __u16
  val set_sinfo_flags : t Ptr.t -> __u16 -> unit
  val addr_sinfo_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val sinfo_ppid : t Ptr.t -> __u32
  val set_sinfo_ppid : t Ptr.t -> __u32 -> unit
  val addr_sinfo_ppid : t Ptr.t -> U_'_u32.t Ptr.t
  val sinfo_context : t Ptr.t -> __u32
  val set_sinfo_context : t Ptr.t -> __u32 -> unit
  val addr_sinfo_context : t Ptr.t -> U_'_u32.t Ptr.t
  val sinfo_timetolive : t Ptr.t -> __u32
  val set_sinfo_timetolive : t Ptr.t -> __u32 -> unit
  val addr_sinfo_timetolive : t Ptr.t -> U_'_u32.t Ptr.t
  val sinfo_tsn : t Ptr.t -> __u32
  val set_sinfo_tsn : t Ptr.t -> __u32 -> unit
  val addr_sinfo_tsn : t Ptr.t -> U_'_u32.t Ptr.t
  val sinfo_cumtsn : t Ptr.t -> __u32
  val set_sinfo_cumtsn : t Ptr.t -> __u32 -> unit
  val addr_sinfo_cumtsn : t Ptr.t -> U_'_u32.t Ptr.t
  val sinfo_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_sinfo_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_sinfo_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Seccomp_data : sig
  type t = [ `seccomp_data ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nr : t Ptr.t -> c_int
  val set_nr : t Ptr.t -> c_int -> unit
  val addr_nr : t Ptr.t -> C_int.t Ptr.t
  val arch : t Ptr.t -> __u32
  val set_arch : t Ptr.t -> __u32 -> unit
  val addr_arch : t Ptr.t -> U_'_u32.t Ptr.t
  val instruction_pointer : t Ptr.t -> __u64
  val set_instruction_pointer : t Ptr.t -> __u64 -> unit
  val addr_instruction_pointer : t Ptr.t -> U_'_u64.t Ptr.t

  (** An array of 6 [__u64]. *)
  val args : t Ptr.t -> U_'_u64.t Ptr.t

  val set_args : t Ptr.t -> U_'_u64.t Ptr.t -> unit
  val addr_args : t Ptr.t -> U_'_u64.t Ptr.t
end

module Seccomp_notif : sig
  type t = [ `seccomp_notif ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val id : t Ptr.t -> __u64
  val set_id : t Ptr.t -> __u64 -> unit
  val addr_id : t Ptr.t -> U_'_u64.t Ptr.t
  val pid : t Ptr.t -> __u32
  val set_pid : t Ptr.t -> __u32 -> unit
  val addr_pid : t Ptr.t -> U_'_u32.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val data : t Ptr.t -> Seccomp_data.t Ptr.t
  val set_data : t Ptr.t -> Seccomp_data.t Ptr.t -> unit
  val addr_data : t Ptr.t -> Seccomp_data.t Ptr.t
end

module Seccomp_notif_addfd : sig
  type t = [ `seccomp_notif_addfd ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val id : t Ptr.t -> __u64
  val set_id : t Ptr.t -> __u64 -> unit
  val addr_id : t Ptr.t -> U_'_u64.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val srcfd : t Ptr.t -> __u32
  val set_srcfd : t Ptr.t -> __u32 -> unit
  val addr_srcfd : t Ptr.t -> U_'_u32.t Ptr.t
  val newfd : t Ptr.t -> __u32
  val set_newfd : t Ptr.t -> __u32 -> unit
  val addr_newfd : t Ptr.t -> U_'_u32.t Ptr.t
  val newfd_flags : t Ptr.t -> __u32
  val set_newfd_flags : t Ptr.t -> __u32 -> unit
  val addr_newfd_flags : t Ptr.t -> U_'_u32.t Ptr.t
end

module Seccomp_notif_resp : sig
  type t = [ `seccomp_notif_resp ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val id : t Ptr.t -> __u64
  val set_id : t Ptr.t -> __u64 -> unit
  val addr_id : t Ptr.t -> U_'_u64.t Ptr.t
  val val_ : t Ptr.t -> __s64
  val set_val_ : t Ptr.t -> __s64 -> unit
  val set_val : t Ptr.t -> __s64 -> unit
  val addr_val_ : t Ptr.t -> U_'_s64.t Ptr.t
  val addr_val : t Ptr.t -> U_'_s64.t Ptr.t
  val error : t Ptr.t -> __s32
  val set_error : t Ptr.t -> __s32 -> unit
  val addr_error : t Ptr.t -> U_'_s32.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
end

module Seccomp_notif_sizes : sig
  type t = [ `seccomp_notif_sizes ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val seccomp_notif : t Ptr.t -> __u16
  val set_seccomp_notif : t Ptr.t -> __u16 -> unit
  val addr_seccomp_notif : t Ptr.t -> U_'_u16.t Ptr.t
  val seccomp_notif_resp : t Ptr.t -> __u16
  val set_seccomp_notif_resp : t Ptr.t -> __u16 -> unit
  val addr_seccomp_notif_resp : t Ptr.t -> U_'_u16.t Ptr.t
  val seccomp_data : t Ptr.t -> __u16
  val set_seccomp_data : t Ptr.t -> __u16 -> unit
  val addr_seccomp_data : t Ptr.t -> U_'_u16.t Ptr.t
end

module Sem_t : sig
  type t = [ `sem_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Sembuf : sig
  type t = [ `sembuf ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sem_num : t Ptr.t -> c_ushort
  val set_sem_num : t Ptr.t -> c_ushort -> unit
  val addr_sem_num : t Ptr.t -> C_ushort.t Ptr.t
  val sem_op : t Ptr.t -> c_short
  val set_sem_op : t Ptr.t -> c_short -> unit
  val addr_sem_op : t Ptr.t -> C_short.t Ptr.t
  val sem_flg : t Ptr.t -> c_short
  val set_sem_flg : t Ptr.t -> c_short -> unit
  val addr_sem_flg : t Ptr.t -> C_short.t Ptr.t
end

module Semid_ds : sig
  type t = [ `semid_ds ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sem_perm : t Ptr.t -> Ipc_perm.t Ptr.t
  val set_sem_perm : t Ptr.t -> Ipc_perm.t Ptr.t -> unit
  val addr_sem_perm : t Ptr.t -> Ipc_perm.t Ptr.t
  val sem_nsems : t Ptr.t -> __syscall_ulong_t
  val set_sem_nsems : t Ptr.t -> __syscall_ulong_t -> unit
  val addr_sem_nsems : t Ptr.t -> U_'_syscall_ulong_t.t Ptr.t
  val sem_otime : t Ptr.t -> time_t
  val set_sem_otime : t Ptr.t -> time_t -> unit
  val addr_sem_otime : t Ptr.t -> Time_t.t Ptr.t
  val sem_ctime : t Ptr.t -> time_t
  val set_sem_ctime : t Ptr.t -> time_t -> unit
  val addr_sem_ctime : t Ptr.t -> Time_t.t Ptr.t
end

module Seminfo : sig
  type t = [ `seminfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val semmap : t Ptr.t -> c_int
  val set_semmap : t Ptr.t -> c_int -> unit
  val addr_semmap : t Ptr.t -> C_int.t Ptr.t
  val semmni : t Ptr.t -> c_int
  val set_semmni : t Ptr.t -> c_int -> unit
  val addr_semmni : t Ptr.t -> C_int.t Ptr.t
  val semmns : t Ptr.t -> c_int
  val set_semmns : t Ptr.t -> c_int -> unit
  val addr_semmns : t Ptr.t -> C_int.t Ptr.t
  val semmnu : t Ptr.t -> c_int
  val set_semmnu : t Ptr.t -> c_int -> unit
  val addr_semmnu : t Ptr.t -> C_int.t Ptr.t
  val semmsl : t Ptr.t -> c_int
  val set_semmsl : t Ptr.t -> c_int -> unit
  val addr_semmsl : t Ptr.t -> C_int.t Ptr.t
  val semopm : t Ptr.t -> c_int
  val set_semopm : t Ptr.t -> c_int -> unit
  val addr_semopm : t Ptr.t -> C_int.t Ptr.t
  val semume : t Ptr.t -> c_int
  val set_semume : t Ptr.t -> c_int -> unit
  val addr_semume : t Ptr.t -> C_int.t Ptr.t
  val semusz : t Ptr.t -> c_int
  val set_semusz : t Ptr.t -> c_int -> unit
  val addr_semusz : t Ptr.t -> C_int.t Ptr.t
  val semvmx : t Ptr.t -> c_int
  val set_semvmx : t Ptr.t -> c_int -> unit
  val addr_semvmx : t Ptr.t -> C_int.t Ptr.t
  val semaem : t Ptr.t -> c_int
  val set_semaem : t Ptr.t -> c_int -> unit
  val addr_semaem : t Ptr.t -> C_int.t Ptr.t
end

module Servent : sig
  type t = [ `servent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val s_name : t Ptr.t -> C_char.t Ptr.t
  val set_s_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_s_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val s_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_s_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_s_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
  val s_port : t Ptr.t -> c_int
  val set_s_port : t Ptr.t -> c_int -> unit
  val addr_s_port : t Ptr.t -> C_int.t Ptr.t
  val s_proto : t Ptr.t -> C_char.t Ptr.t
  val set_s_proto : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_s_proto : t Ptr.t -> C_char.t Ptr.t Ptr.t
end

module Shmid_ds : sig
  type t = [ `shmid_ds ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val shm_perm : t Ptr.t -> Ipc_perm.t Ptr.t
  val set_shm_perm : t Ptr.t -> Ipc_perm.t Ptr.t -> unit
  val addr_shm_perm : t Ptr.t -> Ipc_perm.t Ptr.t
  val shm_segsz : t Ptr.t -> size_t
  val set_shm_segsz : t Ptr.t -> size_t -> unit
  val addr_shm_segsz : t Ptr.t -> Size_t.t Ptr.t
  val shm_lpid : t Ptr.t -> pid_t
  val set_shm_lpid : t Ptr.t -> pid_t -> unit
  val addr_shm_lpid : t Ptr.t -> Pid_t.t Ptr.t
  val shm_cpid : t Ptr.t -> pid_t
  val set_shm_cpid : t Ptr.t -> pid_t -> unit
  val addr_shm_cpid : t Ptr.t -> Pid_t.t Ptr.t
  val shm_nattch : t Ptr.t -> shmatt_t
  val set_shm_nattch : t Ptr.t -> shmatt_t -> unit
  val addr_shm_nattch : t Ptr.t -> Shmatt_t.t Ptr.t
  val shm_atime : t Ptr.t -> time_t
  val set_shm_atime : t Ptr.t -> time_t -> unit
  val addr_shm_atime : t Ptr.t -> Time_t.t Ptr.t
  val shm_dtime : t Ptr.t -> time_t
  val set_shm_dtime : t Ptr.t -> time_t -> unit
  val addr_shm_dtime : t Ptr.t -> Time_t.t Ptr.t
  val shm_ctime : t Ptr.t -> time_t
  val set_shm_ctime : t Ptr.t -> time_t -> unit
  val addr_shm_ctime : t Ptr.t -> Time_t.t Ptr.t
end

module Sigaction : sig
  type t = [ `sigaction ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sa_sigaction : t Ptr.t -> sighandler_t
  val set_sa_sigaction : t Ptr.t -> sighandler_t -> unit
  val addr_sa_sigaction : t Ptr.t -> Sighandler_t.t Ptr.t
  val addr_sa_mask : t Ptr.t -> Sigset_t.t Ptr.t
  val sa_mask : t Ptr.t -> Sigset_t.t Ptr.t
  val set_sa_mask : t Ptr.t -> Sigset_t.t Ptr.t -> unit
  val sa_flags : t Ptr.t -> c_int
  val set_sa_flags : t Ptr.t -> c_int -> unit
  val addr_sa_flags : t Ptr.t -> C_int.t Ptr.t
  val sa_restorer : t Ptr.t -> (unit -> unit) Fn.t
  val set_sa_restorer : t Ptr.t -> (unit -> unit) Fn.t -> unit
  val addr_sa_restorer : t Ptr.t -> (unit -> unit) Fn.t Ptr.t
end

module Sigevent : sig
  type t = [ `sigevent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sigev_notify : t Ptr.t -> c_int
  val set_sigev_notify : t Ptr.t -> c_int -> unit
  val addr_sigev_notify : t Ptr.t -> C_int.t Ptr.t
  val sigev_signo : t Ptr.t -> c_int
  val set_sigev_signo : t Ptr.t -> c_int -> unit
  val addr_sigev_signo : t Ptr.t -> C_int.t Ptr.t
  val sigev_value : t Ptr.t -> Sigval.t Ptr.t
  val set_sigev_value : t Ptr.t -> Sigval.t Ptr.t -> unit
  val addr_sigev_value : t Ptr.t -> Sigval.t Ptr.t
  val sigev_notify_thread_id : t Ptr.t -> c_int
  val set_sigev_notify_thread_id : t Ptr.t -> c_int -> unit
  val addr_sigev_notify_thread_id : t Ptr.t -> C_int.t Ptr.t
end

module Siginfo_t : sig
  type t = [ `siginfo_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** [si_value self] *)
  val si_value : Siginfo_t.t Ptr.t -> Sigval.t Ptr.t

  (** [si_addr self] *)
  val si_addr : Siginfo_t.t Ptr.t -> C_void.t Ptr.t

  (** [si_pid self] *)
  val si_pid : Siginfo_t.t Ptr.t -> pid_t

  (** [si_status self] *)
  val si_status : Siginfo_t.t Ptr.t -> c_int

  (** [si_uid self] *)
  val si_uid : Siginfo_t.t Ptr.t -> uid_t

  (** [si_addr_lsb self] *)
  val si_addr_lsb : Siginfo_t.t Ptr.t -> c_short

  (** [si_arch self] *)
  val si_arch : Siginfo_t.t Ptr.t -> c_uint

  (** [si_band self] *)
  val si_band : Siginfo_t.t Ptr.t -> c_long

  (** [si_call_addr self] *)
  val si_call_addr : Siginfo_t.t Ptr.t -> C_void.t Ptr.t

  (** [si_fd self] *)
  val si_fd : Siginfo_t.t Ptr.t -> c_int

  (** [si_int self] *)
  val si_int : Siginfo_t.t Ptr.t -> c_int

  (** [si_lower self] *)
  val si_lower : Siginfo_t.t Ptr.t -> C_void.t Ptr.t

  (** [si_overrun self] *)
  val si_overrun : Siginfo_t.t Ptr.t -> c_int

  (** [si_pkey self] *)
  val si_pkey : Siginfo_t.t Ptr.t -> int

  (** [si_ptr self] *)
  val si_ptr : Siginfo_t.t Ptr.t -> C_void.t Ptr.t

  (** [si_stime self] *)
  val si_stime : Siginfo_t.t Ptr.t -> clock_t

  (** [si_syscall self] *)
  val si_syscall : Siginfo_t.t Ptr.t -> c_int

  (** [si_timerid self] *)
  val si_timerid : Siginfo_t.t Ptr.t -> c_int

  (** [si_upper self] *)
  val si_upper : Siginfo_t.t Ptr.t -> C_void.t Ptr.t

  (** [si_utime self] *)
  val si_utime : Siginfo_t.t Ptr.t -> clock_t
  val si_signo : t Ptr.t -> c_int
  val set_si_signo : t Ptr.t -> c_int -> unit
  val addr_si_signo : t Ptr.t -> C_int.t Ptr.t
  val si_errno : t Ptr.t -> c_int
  val set_si_errno : t Ptr.t -> c_int -> unit
  val addr_si_errno : t Ptr.t -> C_int.t Ptr.t
  val si_code : t Ptr.t -> c_int
  val set_si_code : t Ptr.t -> c_int -> unit
  val addr_si_code : t Ptr.t -> C_int.t Ptr.t
end

module Signalfd_siginfo : sig
  type t = [ `signalfd_siginfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ssi_signo : t Ptr.t -> int
  val set_ssi_signo : t Ptr.t -> int -> unit
  val addr_ssi_signo : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_errno : t Ptr.t -> int
  val set_ssi_errno : t Ptr.t -> int -> unit
  val addr_ssi_errno : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_code : t Ptr.t -> int
  val set_ssi_code : t Ptr.t -> int -> unit
  val addr_ssi_code : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_pid : t Ptr.t -> int
  val set_ssi_pid : t Ptr.t -> int -> unit
  val addr_ssi_pid : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_uid : t Ptr.t -> int
  val set_ssi_uid : t Ptr.t -> int -> unit
  val addr_ssi_uid : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_fd : t Ptr.t -> int
  val set_ssi_fd : t Ptr.t -> int -> unit
  val addr_ssi_fd : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_tid : t Ptr.t -> int
  val set_ssi_tid : t Ptr.t -> int -> unit
  val addr_ssi_tid : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_band : t Ptr.t -> int
  val set_ssi_band : t Ptr.t -> int -> unit
  val addr_ssi_band : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_overrun : t Ptr.t -> int
  val set_ssi_overrun : t Ptr.t -> int -> unit
  val addr_ssi_overrun : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_trapno : t Ptr.t -> int
  val set_ssi_trapno : t Ptr.t -> int -> unit
  val addr_ssi_trapno : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_status : t Ptr.t -> int
  val set_ssi_status : t Ptr.t -> int -> unit
  val addr_ssi_status : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_int : t Ptr.t -> int
  val set_ssi_int : t Ptr.t -> int -> unit
  val addr_ssi_int : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_ptr : t Ptr.t -> int64
  val set_ssi_ptr : t Ptr.t -> int64 -> unit
  val addr_ssi_ptr : t Ptr.t -> Ptr.bits64 Ptr.t
  val ssi_utime : t Ptr.t -> int64
  val set_ssi_utime : t Ptr.t -> int64 -> unit
  val addr_ssi_utime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ssi_stime : t Ptr.t -> int64
  val set_ssi_stime : t Ptr.t -> int64 -> unit
  val addr_ssi_stime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ssi_addr : t Ptr.t -> int64
  val set_ssi_addr : t Ptr.t -> int64 -> unit
  val addr_ssi_addr : t Ptr.t -> Ptr.bits64 Ptr.t
  val ssi_addr_lsb : t Ptr.t -> int
  val set_ssi_addr_lsb : t Ptr.t -> int -> unit
  val addr_ssi_addr_lsb : t Ptr.t -> Ptr.bits16 Ptr.t
  val ssi_syscall : t Ptr.t -> int
  val set_ssi_syscall : t Ptr.t -> int -> unit
  val addr_ssi_syscall : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_call_addr : t Ptr.t -> int64
  val set_ssi_call_addr : t Ptr.t -> int64 -> unit
  val addr_ssi_call_addr : t Ptr.t -> Ptr.bits64 Ptr.t
  val ssi_arch : t Ptr.t -> int
  val set_ssi_arch : t Ptr.t -> int -> unit
  val addr_ssi_arch : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Sigset_t : sig
  type t = [ `sigset_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Sigval : sig
  type t = [ `sigval ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sival_ptr : t Ptr.t -> C_void.t Ptr.t
  val set_sival_ptr : t Ptr.t -> 'a Ptr.t -> unit
  val addr_sival_ptr : t Ptr.t -> C_void.t Ptr.t Ptr.t
end

module Sock_extended_err : sig
  type t = [ `sock_extended_err ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ee_errno : t Ptr.t -> int
  val set_ee_errno : t Ptr.t -> int -> unit
  val addr_ee_errno : t Ptr.t -> Ptr.bits32 Ptr.t
  val ee_origin : t Ptr.t -> int
  val set_ee_origin : t Ptr.t -> int -> unit
  val addr_ee_origin : t Ptr.t -> Ptr.bits8 Ptr.t
  val ee_type : t Ptr.t -> int
  val set_ee_type : t Ptr.t -> int -> unit
  val addr_ee_type : t Ptr.t -> Ptr.bits8 Ptr.t
  val ee_code : t Ptr.t -> int
  val set_ee_code : t Ptr.t -> int -> unit
  val addr_ee_code : t Ptr.t -> Ptr.bits8 Ptr.t
  val ee_pad : t Ptr.t -> int
  val set_ee_pad : t Ptr.t -> int -> unit
  val addr_ee_pad : t Ptr.t -> Ptr.bits8 Ptr.t
  val ee_info : t Ptr.t -> int
  val set_ee_info : t Ptr.t -> int -> unit
  val addr_ee_info : t Ptr.t -> Ptr.bits32 Ptr.t
  val ee_data : t Ptr.t -> int
  val set_ee_data : t Ptr.t -> int -> unit
  val addr_ee_data : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Sock_filter : sig
  type t = [ `sock_filter ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val code : t Ptr.t -> __u16
  val set_code : t Ptr.t -> __u16 -> unit
  val addr_code : t Ptr.t -> U_'_u16.t Ptr.t
  val jt : t Ptr.t -> __u8
  val set_jt : t Ptr.t -> __u8 -> unit
  val addr_jt : t Ptr.t -> U_'_u8.t Ptr.t
  val jf : t Ptr.t -> __u8
  val set_jf : t Ptr.t -> __u8 -> unit
  val addr_jf : t Ptr.t -> U_'_u8.t Ptr.t
  val k : t Ptr.t -> __u32
  val set_k : t Ptr.t -> __u32 -> unit
  val addr_k : t Ptr.t -> U_'_u32.t Ptr.t
end

module Sock_fprog : sig
  type t = [ `sock_fprog ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val len : t Ptr.t -> c_ushort
  val set_len : t Ptr.t -> c_ushort -> unit
  val addr_len : t Ptr.t -> C_ushort.t Ptr.t
  val filter : t Ptr.t -> Sock_filter.t Ptr.t
  val set_filter : t Ptr.t -> Sock_filter.t Ptr.t -> unit
  val addr_filter : t Ptr.t -> Sock_filter.t Ptr.t Ptr.t
end

module Sock_txtime : sig
  type t = [ `sock_txtime ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val clockid : t Ptr.t -> clockid_t
  val set_clockid : t Ptr.t -> clockid_t -> unit
  val addr_clockid : t Ptr.t -> Clockid_t.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
end

module Sockaddr : sig
  type t = [ `sockaddr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sa_family : t Ptr.t -> sa_family_t
  val set_sa_family : t Ptr.t -> sa_family_t -> unit
  val addr_sa_family : t Ptr.t -> Sa_family_t.t Ptr.t

  (** An array of 14 [c_char]. *)
  val sa_data : t Ptr.t -> C_char.t Ptr.t

  val set_sa_data : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sa_data : t Ptr.t -> C_char.t Ptr.t
  val sa_data_string : t Ptr.t -> string
  val set_sa_data_string : t Ptr.t -> string -> unit
end

module Sockaddr_alg : sig
  type t = [ `sockaddr_alg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val salg_family : t Ptr.t -> sa_family_t
  val set_salg_family : t Ptr.t -> sa_family_t -> unit
  val addr_salg_family : t Ptr.t -> Sa_family_t.t Ptr.t

  (** An array of 14 [c_uchar]. *)
  val salg_type : t Ptr.t -> C_uchar.t Ptr.t

  val set_salg_type : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_salg_type : t Ptr.t -> C_uchar.t Ptr.t
  val salg_type_string : t Ptr.t -> string
  val set_salg_type_string : t Ptr.t -> string -> unit
  val salg_feat : t Ptr.t -> int
  val set_salg_feat : t Ptr.t -> int -> unit
  val addr_salg_feat : t Ptr.t -> Ptr.bits32 Ptr.t
  val salg_mask : t Ptr.t -> int
  val set_salg_mask : t Ptr.t -> int -> unit
  val addr_salg_mask : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 64 [c_uchar]. *)
  val salg_name : t Ptr.t -> C_uchar.t Ptr.t

  val set_salg_name : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_salg_name : t Ptr.t -> C_uchar.t Ptr.t
  val salg_name_string : t Ptr.t -> string
  val set_salg_name_string : t Ptr.t -> string -> unit
end

module Sockaddr_can : sig
  type t = [ `sockaddr_can ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val can_family : t Ptr.t -> sa_family_t
  val set_can_family : t Ptr.t -> sa_family_t -> unit
  val addr_can_family : t Ptr.t -> Sa_family_t.t Ptr.t
  val can_ifindex : t Ptr.t -> c_int
  val set_can_ifindex : t Ptr.t -> c_int -> unit
  val addr_can_ifindex : t Ptr.t -> C_int.t Ptr.t
  val can_addr : t Ptr.t -> U_'_c_anonymous_sockaddr_can_can_addr.t Ptr.t
  val set_can_addr : t Ptr.t -> U_'_c_anonymous_sockaddr_can_can_addr.t Ptr.t -> unit
  val addr_can_addr : t Ptr.t -> U_'_c_anonymous_sockaddr_can_can_addr.t Ptr.t
end

module Sockaddr_in : sig
  type t = [ `sockaddr_in ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sin_family : t Ptr.t -> sa_family_t
  val set_sin_family : t Ptr.t -> sa_family_t -> unit
  val addr_sin_family : t Ptr.t -> Sa_family_t.t Ptr.t
  val sin_port : t Ptr.t -> in_port_t
  val set_sin_port : t Ptr.t -> in_port_t -> unit
  val addr_sin_port : t Ptr.t -> In_port_t.t Ptr.t
  val sin_addr : t Ptr.t -> In_addr.t Ptr.t
  val set_sin_addr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_sin_addr : t Ptr.t -> In_addr.t Ptr.t
  val sin_zero_string : t Ptr.t -> string
  val set_sin_zero_string : t Ptr.t -> string -> unit

  (** An array of 8 [u8]. *)
  val sin_zero : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_sin_zero : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_sin_zero : t Ptr.t -> Ptr.bits8 Ptr.t
end

module Sockaddr_in6 : sig
  type t = [ `sockaddr_in6 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sin6_family : t Ptr.t -> sa_family_t
  val set_sin6_family : t Ptr.t -> sa_family_t -> unit
  val addr_sin6_family : t Ptr.t -> Sa_family_t.t Ptr.t
  val sin6_port : t Ptr.t -> in_port_t
  val set_sin6_port : t Ptr.t -> in_port_t -> unit
  val addr_sin6_port : t Ptr.t -> In_port_t.t Ptr.t
  val sin6_flowinfo : t Ptr.t -> int
  val set_sin6_flowinfo : t Ptr.t -> int -> unit
  val addr_sin6_flowinfo : t Ptr.t -> Ptr.bits32 Ptr.t
  val sin6_addr : t Ptr.t -> In6_addr.t Ptr.t
  val set_sin6_addr : t Ptr.t -> In6_addr.t Ptr.t -> unit
  val addr_sin6_addr : t Ptr.t -> In6_addr.t Ptr.t
  val sin6_scope_id : t Ptr.t -> int
  val set_sin6_scope_id : t Ptr.t -> int -> unit
  val addr_sin6_scope_id : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Sockaddr_iucv : sig
  type t = [ `sockaddr_iucv ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val siucv_family : t Ptr.t -> sa_family_t
  val set_siucv_family : t Ptr.t -> sa_family_t -> unit
  val addr_siucv_family : t Ptr.t -> Sa_family_t.t Ptr.t

  (** An array of 8 [c_char]. *)
  val siucv_nodeid : t Ptr.t -> C_char.t Ptr.t

  val set_siucv_nodeid : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_siucv_nodeid : t Ptr.t -> C_char.t Ptr.t
  val siucv_nodeid_string : t Ptr.t -> string
  val set_siucv_nodeid_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_char]. *)
  val siucv_user_id : t Ptr.t -> C_char.t Ptr.t

  val set_siucv_user_id : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_siucv_user_id : t Ptr.t -> C_char.t Ptr.t
  val siucv_user_id_string : t Ptr.t -> string
  val set_siucv_user_id_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_char]. *)
  val siucv_name : t Ptr.t -> C_char.t Ptr.t

  val set_siucv_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_siucv_name : t Ptr.t -> C_char.t Ptr.t
  val siucv_name_string : t Ptr.t -> string
  val set_siucv_name_string : t Ptr.t -> string -> unit
end

module Sockaddr_ll : sig
  type t = [ `sockaddr_ll ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sll_family : t Ptr.t -> c_ushort
  val set_sll_family : t Ptr.t -> c_ushort -> unit
  val addr_sll_family : t Ptr.t -> C_ushort.t Ptr.t
  val sll_protocol : t Ptr.t -> c_ushort
  val set_sll_protocol : t Ptr.t -> c_ushort -> unit
  val addr_sll_protocol : t Ptr.t -> C_ushort.t Ptr.t
  val sll_ifindex : t Ptr.t -> c_int
  val set_sll_ifindex : t Ptr.t -> c_int -> unit
  val addr_sll_ifindex : t Ptr.t -> C_int.t Ptr.t
  val sll_hatype : t Ptr.t -> c_ushort
  val set_sll_hatype : t Ptr.t -> c_ushort -> unit
  val addr_sll_hatype : t Ptr.t -> C_ushort.t Ptr.t
  val sll_pkttype : t Ptr.t -> c_uchar
  val set_sll_pkttype : t Ptr.t -> c_uchar -> unit
  val addr_sll_pkttype : t Ptr.t -> C_uchar.t Ptr.t
  val sll_halen : t Ptr.t -> c_uchar
  val set_sll_halen : t Ptr.t -> c_uchar -> unit
  val addr_sll_halen : t Ptr.t -> C_uchar.t Ptr.t

  (** An array of 8 [c_uchar]. *)
  val sll_addr : t Ptr.t -> C_uchar.t Ptr.t

  val set_sll_addr : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_sll_addr : t Ptr.t -> C_uchar.t Ptr.t
  val sll_addr_string : t Ptr.t -> string
  val set_sll_addr_string : t Ptr.t -> string -> unit
end

module Sockaddr_nl : sig
  type t = [ `sockaddr_nl ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nl_family : t Ptr.t -> sa_family_t
  val set_nl_family : t Ptr.t -> sa_family_t -> unit
  val addr_nl_family : t Ptr.t -> Sa_family_t.t Ptr.t
  val nl_pid : t Ptr.t -> int
  val set_nl_pid : t Ptr.t -> int -> unit
  val addr_nl_pid : t Ptr.t -> Ptr.bits32 Ptr.t
  val nl_groups : t Ptr.t -> int
  val set_nl_groups : t Ptr.t -> int -> unit
  val addr_nl_groups : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Sockaddr_pkt : sig
  type t = [ `sockaddr_pkt ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val spkt_family : t Ptr.t -> c_ushort
  val set_spkt_family : t Ptr.t -> c_ushort -> unit
  val addr_spkt_family : t Ptr.t -> C_ushort.t Ptr.t

  (** An array of 14 [c_uchar]. *)
  val spkt_device : t Ptr.t -> C_uchar.t Ptr.t

  val set_spkt_device : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_spkt_device : t Ptr.t -> C_uchar.t Ptr.t
  val spkt_device_string : t Ptr.t -> string
  val set_spkt_device_string : t Ptr.t -> string -> unit
  val spkt_protocol : t Ptr.t -> c_ushort
  val set_spkt_protocol : t Ptr.t -> c_ushort -> unit
  val addr_spkt_protocol : t Ptr.t -> C_ushort.t Ptr.t
end [@@deprecated "sockaddr_ll type should be used instead"]

module Sockaddr_storage : sig
  type t = [ `sockaddr_storage ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ss_family : t Ptr.t -> sa_family_t
  val set_ss_family : t Ptr.t -> sa_family_t -> unit
  val addr_ss_family : t Ptr.t -> Sa_family_t.t Ptr.t
end

module Sockaddr_un : sig
  type t = [ `sockaddr_un ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sun_family : t Ptr.t -> sa_family_t
  val set_sun_family : t Ptr.t -> sa_family_t -> unit
  val addr_sun_family : t Ptr.t -> Sa_family_t.t Ptr.t
  val set_sun_path : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sun_path : t Ptr.t -> C_char.t Ptr.t
  val sun_path_string : t Ptr.t -> string
  val set_sun_path_string : t Ptr.t -> string -> unit

  (** An array of 108 [c_char]. *)
  val sun_path : t Ptr.t -> C_char.t Ptr.t
end

module Sockaddr_vm : sig
  type t = [ `sockaddr_vm ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val svm_family : t Ptr.t -> sa_family_t
  val set_svm_family : t Ptr.t -> sa_family_t -> unit
  val addr_svm_family : t Ptr.t -> Sa_family_t.t Ptr.t
  val svm_reserved1 : t Ptr.t -> c_ushort
  val set_svm_reserved1 : t Ptr.t -> c_ushort -> unit
  val addr_svm_reserved1 : t Ptr.t -> C_ushort.t Ptr.t
  val svm_port : t Ptr.t -> c_uint
  val set_svm_port : t Ptr.t -> c_uint -> unit
  val addr_svm_port : t Ptr.t -> C_uint.t Ptr.t
  val svm_cid : t Ptr.t -> c_uint
  val set_svm_cid : t Ptr.t -> c_uint -> unit
  val addr_svm_cid : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 4 [u8]. *)
  val svm_zero : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_svm_zero : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_svm_zero : t Ptr.t -> Ptr.bits8 Ptr.t
  val svm_zero_string : t Ptr.t -> string
  val set_svm_zero_string : t Ptr.t -> string -> unit
end

module Sockaddr_xdp : sig
  type t = [ `sockaddr_xdp ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sxdp_family : t Ptr.t -> __u16
  val set_sxdp_family : t Ptr.t -> __u16 -> unit
  val addr_sxdp_family : t Ptr.t -> U_'_u16.t Ptr.t
  val sxdp_flags : t Ptr.t -> __u16
  val set_sxdp_flags : t Ptr.t -> __u16 -> unit
  val addr_sxdp_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val sxdp_ifindex : t Ptr.t -> __u32
  val set_sxdp_ifindex : t Ptr.t -> __u32 -> unit
  val addr_sxdp_ifindex : t Ptr.t -> U_'_u32.t Ptr.t
  val sxdp_queue_id : t Ptr.t -> __u32
  val set_sxdp_queue_id : t Ptr.t -> __u32 -> unit
  val addr_sxdp_queue_id : t Ptr.t -> U_'_u32.t Ptr.t
  val sxdp_shared_umem_fd : t Ptr.t -> __u32
  val set_sxdp_shared_umem_fd : t Ptr.t -> __u32 -> unit
  val addr_sxdp_shared_umem_fd : t Ptr.t -> U_'_u32.t Ptr.t
end

module Spwd : sig
  type t = [ `spwd ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sp_namp : t Ptr.t -> C_char.t Ptr.t
  val set_sp_namp : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sp_namp : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val sp_pwdp : t Ptr.t -> C_char.t Ptr.t
  val set_sp_pwdp : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sp_pwdp : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val sp_lstchg : t Ptr.t -> c_long
  val set_sp_lstchg : t Ptr.t -> c_long -> unit
  val addr_sp_lstchg : t Ptr.t -> C_long.t Ptr.t
  val sp_min : t Ptr.t -> c_long
  val set_sp_min : t Ptr.t -> c_long -> unit
  val addr_sp_min : t Ptr.t -> C_long.t Ptr.t
  val sp_max : t Ptr.t -> c_long
  val set_sp_max : t Ptr.t -> c_long -> unit
  val addr_sp_max : t Ptr.t -> C_long.t Ptr.t
  val sp_warn : t Ptr.t -> c_long
  val set_sp_warn : t Ptr.t -> c_long -> unit
  val addr_sp_warn : t Ptr.t -> C_long.t Ptr.t
  val sp_inact : t Ptr.t -> c_long
  val set_sp_inact : t Ptr.t -> c_long -> unit
  val addr_sp_inact : t Ptr.t -> C_long.t Ptr.t
  val sp_expire : t Ptr.t -> c_long
  val set_sp_expire : t Ptr.t -> c_long -> unit
  val addr_sp_expire : t Ptr.t -> C_long.t Ptr.t
  val sp_flag : t Ptr.t -> c_ulong
  val set_sp_flag : t Ptr.t -> c_ulong -> unit
  val addr_sp_flag : t Ptr.t -> C_ulong.t Ptr.t
end

module Stack_t : sig
  type t = [ `stack_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ss_sp : t Ptr.t -> C_void.t Ptr.t
  val set_ss_sp : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ss_sp : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val ss_size : t Ptr.t -> size_t
  val set_ss_size : t Ptr.t -> size_t -> unit
  val addr_ss_size : t Ptr.t -> Size_t.t Ptr.t
  val ss_flags : t Ptr.t -> c_int
  val set_ss_flags : t Ptr.t -> c_int -> unit
  val addr_ss_flags : t Ptr.t -> C_int.t Ptr.t
end

module Stat : sig
  type t = [ `stat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val st_dev : t Ptr.t -> dev_t
  val set_st_dev : t Ptr.t -> dev_t -> unit
  val addr_st_dev : t Ptr.t -> Dev_t.t Ptr.t
  val st_mode : t Ptr.t -> mode_t
  val set_st_mode : t Ptr.t -> mode_t -> unit
  val addr_st_mode : t Ptr.t -> Mode_t.t Ptr.t
  val st_nlink : t Ptr.t -> nlink_t
  val set_st_nlink : t Ptr.t -> nlink_t -> unit
  val addr_st_nlink : t Ptr.t -> Nlink_t.t Ptr.t
  val st_ino : t Ptr.t -> ino_t
  val set_st_ino : t Ptr.t -> ino_t -> unit
  val addr_st_ino : t Ptr.t -> Ino_t.t Ptr.t
  val st_uid : t Ptr.t -> uid_t
  val set_st_uid : t Ptr.t -> uid_t -> unit
  val addr_st_uid : t Ptr.t -> Uid_t.t Ptr.t
  val st_gid : t Ptr.t -> gid_t
  val set_st_gid : t Ptr.t -> gid_t -> unit
  val addr_st_gid : t Ptr.t -> Gid_t.t Ptr.t
  val st_rdev : t Ptr.t -> dev_t
  val set_st_rdev : t Ptr.t -> dev_t -> unit
  val addr_st_rdev : t Ptr.t -> Dev_t.t Ptr.t
  val st_atime : t Ptr.t -> time_t
  val set_st_atime : t Ptr.t -> time_t -> unit
  val addr_st_atime : t Ptr.t -> Time_t.t Ptr.t
  val st_atime_nsec : t Ptr.t -> int64
  val set_st_atime_nsec : t Ptr.t -> int64 -> unit
  val addr_st_atime_nsec : t Ptr.t -> Ptr.bits64 Ptr.t
  val st_mtime : t Ptr.t -> time_t
  val set_st_mtime : t Ptr.t -> time_t -> unit
  val addr_st_mtime : t Ptr.t -> Time_t.t Ptr.t
  val st_mtime_nsec : t Ptr.t -> int64
  val set_st_mtime_nsec : t Ptr.t -> int64 -> unit
  val addr_st_mtime_nsec : t Ptr.t -> Ptr.bits64 Ptr.t
  val st_ctime : t Ptr.t -> time_t
  val set_st_ctime : t Ptr.t -> time_t -> unit
  val addr_st_ctime : t Ptr.t -> Time_t.t Ptr.t
  val st_ctime_nsec : t Ptr.t -> int64
  val set_st_ctime_nsec : t Ptr.t -> int64 -> unit
  val addr_st_ctime_nsec : t Ptr.t -> Ptr.bits64 Ptr.t
  val st_size : t Ptr.t -> off_t
  val set_st_size : t Ptr.t -> off_t -> unit
  val addr_st_size : t Ptr.t -> Off_t.t Ptr.t
  val st_blocks : t Ptr.t -> blkcnt_t
  val set_st_blocks : t Ptr.t -> blkcnt_t -> unit
  val addr_st_blocks : t Ptr.t -> Blkcnt_t.t Ptr.t
  val st_blksize : t Ptr.t -> blksize_t
  val set_st_blksize : t Ptr.t -> blksize_t -> unit
  val addr_st_blksize : t Ptr.t -> Blksize_t.t Ptr.t
end

module Stat64 : sig
  type t = [ `stat64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val st_dev : t Ptr.t -> dev_t
  val set_st_dev : t Ptr.t -> dev_t -> unit
  val addr_st_dev : t Ptr.t -> Dev_t.t Ptr.t
  val st_ino : t Ptr.t -> ino64_t
  val set_st_ino : t Ptr.t -> ino64_t -> unit
  val addr_st_ino : t Ptr.t -> Ino64_t.t Ptr.t
  val addr_st_mode : t Ptr.t -> Mode_t.t Ptr.t
  val st_mode : t Ptr.t -> mode_t
  val set_st_mode : t Ptr.t -> mode_t -> unit
  val st_nlink : t Ptr.t -> nlink_t
  val set_st_nlink : t Ptr.t -> nlink_t -> unit
  val addr_st_nlink : t Ptr.t -> Nlink_t.t Ptr.t
  val st_uid : t Ptr.t -> uid_t
  val set_st_uid : t Ptr.t -> uid_t -> unit
  val addr_st_uid : t Ptr.t -> Uid_t.t Ptr.t
  val st_gid : t Ptr.t -> gid_t
  val set_st_gid : t Ptr.t -> gid_t -> unit
  val addr_st_gid : t Ptr.t -> Gid_t.t Ptr.t
  val st_rdev : t Ptr.t -> dev_t
  val set_st_rdev : t Ptr.t -> dev_t -> unit
  val addr_st_rdev : t Ptr.t -> Dev_t.t Ptr.t
  val st_size : t Ptr.t -> off_t
  val set_st_size : t Ptr.t -> off_t -> unit
  val addr_st_size : t Ptr.t -> Off_t.t Ptr.t
  val addr_st_blksize : t Ptr.t -> Blksize_t.t Ptr.t
  val st_blksize : t Ptr.t -> blksize_t
  val set_st_blksize : t Ptr.t -> blksize_t -> unit
  val st_blocks : t Ptr.t -> blkcnt64_t
  val set_st_blocks : t Ptr.t -> blkcnt64_t -> unit
  val addr_st_blocks : t Ptr.t -> Blkcnt64_t.t Ptr.t
  val st_atime : t Ptr.t -> time_t
  val set_st_atime : t Ptr.t -> time_t -> unit
  val addr_st_atime : t Ptr.t -> Time_t.t Ptr.t
  val st_atime_nsec : t Ptr.t -> int64
  val set_st_atime_nsec : t Ptr.t -> int64 -> unit
  val addr_st_atime_nsec : t Ptr.t -> Ptr.bits64 Ptr.t
  val st_mtime : t Ptr.t -> time_t
  val set_st_mtime : t Ptr.t -> time_t -> unit
  val addr_st_mtime : t Ptr.t -> Time_t.t Ptr.t
  val st_mtime_nsec : t Ptr.t -> int64
  val set_st_mtime_nsec : t Ptr.t -> int64 -> unit
  val addr_st_mtime_nsec : t Ptr.t -> Ptr.bits64 Ptr.t
  val st_ctime : t Ptr.t -> time_t
  val set_st_ctime : t Ptr.t -> time_t -> unit
  val addr_st_ctime : t Ptr.t -> Time_t.t Ptr.t
  val st_ctime_nsec : t Ptr.t -> int64
  val set_st_ctime_nsec : t Ptr.t -> int64 -> unit
  val addr_st_ctime_nsec : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Statfs : sig
  type t = [ `statfs ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val f_bsize : t Ptr.t -> __fsword_t
  val set_f_bsize : t Ptr.t -> __fsword_t -> unit
  val addr_f_bsize : t Ptr.t -> U_'_fsword_t.t Ptr.t
  val f_blocks : t Ptr.t -> fsblkcnt_t
  val set_f_blocks : t Ptr.t -> fsblkcnt_t -> unit
  val addr_f_blocks : t Ptr.t -> Fsblkcnt_t.t Ptr.t
  val f_bfree : t Ptr.t -> fsblkcnt_t
  val set_f_bfree : t Ptr.t -> fsblkcnt_t -> unit
  val addr_f_bfree : t Ptr.t -> Fsblkcnt_t.t Ptr.t
  val f_bavail : t Ptr.t -> fsblkcnt_t
  val set_f_bavail : t Ptr.t -> fsblkcnt_t -> unit
  val addr_f_bavail : t Ptr.t -> Fsblkcnt_t.t Ptr.t
  val f_files : t Ptr.t -> fsfilcnt_t
  val set_f_files : t Ptr.t -> fsfilcnt_t -> unit
  val addr_f_files : t Ptr.t -> Fsfilcnt_t.t Ptr.t
  val f_ffree : t Ptr.t -> fsfilcnt_t
  val set_f_ffree : t Ptr.t -> fsfilcnt_t -> unit
  val addr_f_ffree : t Ptr.t -> Fsfilcnt_t.t Ptr.t
  val f_fsid : t Ptr.t -> Fsid_t.t Ptr.t
  val set_f_fsid : t Ptr.t -> Fsid_t.t Ptr.t -> unit
  val addr_f_fsid : t Ptr.t -> Fsid_t.t Ptr.t
  val f_type : t Ptr.t -> __fsword_t
  val set_f_type : t Ptr.t -> __fsword_t -> unit
  val addr_f_type : t Ptr.t -> U_'_fsword_t.t Ptr.t
  val f_namelen : t Ptr.t -> __fsword_t
  val set_f_namelen : t Ptr.t -> __fsword_t -> unit
  val addr_f_namelen : t Ptr.t -> U_'_fsword_t.t Ptr.t
  val f_frsize : t Ptr.t -> __fsword_t
  val set_f_frsize : t Ptr.t -> __fsword_t -> unit
  val addr_f_frsize : t Ptr.t -> U_'_fsword_t.t Ptr.t
end

module Statfs64 : sig
  type t = [ `statfs64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val f_type : t Ptr.t -> __fsword_t
  val set_f_type : t Ptr.t -> __fsword_t -> unit
  val addr_f_type : t Ptr.t -> U_'_fsword_t.t Ptr.t
  val f_bsize : t Ptr.t -> __fsword_t
  val set_f_bsize : t Ptr.t -> __fsword_t -> unit
  val addr_f_bsize : t Ptr.t -> U_'_fsword_t.t Ptr.t
  val f_blocks : t Ptr.t -> int64
  val set_f_blocks : t Ptr.t -> int64 -> unit
  val addr_f_blocks : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_bfree : t Ptr.t -> int64
  val set_f_bfree : t Ptr.t -> int64 -> unit
  val addr_f_bfree : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_bavail : t Ptr.t -> int64
  val set_f_bavail : t Ptr.t -> int64 -> unit
  val addr_f_bavail : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_files : t Ptr.t -> int64
  val set_f_files : t Ptr.t -> int64 -> unit
  val addr_f_files : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_ffree : t Ptr.t -> int64
  val set_f_ffree : t Ptr.t -> int64 -> unit
  val addr_f_ffree : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_fsid : t Ptr.t -> Fsid_t.t Ptr.t
  val set_f_fsid : t Ptr.t -> Fsid_t.t Ptr.t -> unit
  val addr_f_fsid : t Ptr.t -> Fsid_t.t Ptr.t
  val f_namelen : t Ptr.t -> __fsword_t
  val set_f_namelen : t Ptr.t -> __fsword_t -> unit
  val addr_f_namelen : t Ptr.t -> U_'_fsword_t.t Ptr.t
  val f_frsize : t Ptr.t -> __fsword_t
  val set_f_frsize : t Ptr.t -> __fsword_t -> unit
  val addr_f_frsize : t Ptr.t -> U_'_fsword_t.t Ptr.t
  val f_flags : t Ptr.t -> __fsword_t
  val set_f_flags : t Ptr.t -> __fsword_t -> unit
  val addr_f_flags : t Ptr.t -> U_'_fsword_t.t Ptr.t

  (** An array of 4 [__fsword_t]. *)
  val f_spare : t Ptr.t -> U_'_fsword_t.t Ptr.t

  val set_f_spare : t Ptr.t -> U_'_fsword_t.t Ptr.t -> unit
  val addr_f_spare : t Ptr.t -> U_'_fsword_t.t Ptr.t
end

module Statvfs : sig
  type t = [ `statvfs ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val f_bsize : t Ptr.t -> c_ulong
  val set_f_bsize : t Ptr.t -> c_ulong -> unit
  val addr_f_bsize : t Ptr.t -> C_ulong.t Ptr.t
  val f_frsize : t Ptr.t -> c_ulong
  val set_f_frsize : t Ptr.t -> c_ulong -> unit
  val addr_f_frsize : t Ptr.t -> C_ulong.t Ptr.t
  val f_blocks : t Ptr.t -> fsblkcnt_t
  val set_f_blocks : t Ptr.t -> fsblkcnt_t -> unit
  val addr_f_blocks : t Ptr.t -> Fsblkcnt_t.t Ptr.t
  val f_bfree : t Ptr.t -> fsblkcnt_t
  val set_f_bfree : t Ptr.t -> fsblkcnt_t -> unit
  val addr_f_bfree : t Ptr.t -> Fsblkcnt_t.t Ptr.t
  val f_bavail : t Ptr.t -> fsblkcnt_t
  val set_f_bavail : t Ptr.t -> fsblkcnt_t -> unit
  val addr_f_bavail : t Ptr.t -> Fsblkcnt_t.t Ptr.t
  val f_files : t Ptr.t -> fsfilcnt_t
  val set_f_files : t Ptr.t -> fsfilcnt_t -> unit
  val addr_f_files : t Ptr.t -> Fsfilcnt_t.t Ptr.t
  val f_ffree : t Ptr.t -> fsfilcnt_t
  val set_f_ffree : t Ptr.t -> fsfilcnt_t -> unit
  val addr_f_ffree : t Ptr.t -> Fsfilcnt_t.t Ptr.t
  val f_favail : t Ptr.t -> fsfilcnt_t
  val set_f_favail : t Ptr.t -> fsfilcnt_t -> unit
  val addr_f_favail : t Ptr.t -> Fsfilcnt_t.t Ptr.t
  val f_fsid : t Ptr.t -> c_ulong
  val set_f_fsid : t Ptr.t -> c_ulong -> unit
  val addr_f_fsid : t Ptr.t -> C_ulong.t Ptr.t
  val f_flag : t Ptr.t -> c_ulong
  val set_f_flag : t Ptr.t -> c_ulong -> unit
  val addr_f_flag : t Ptr.t -> C_ulong.t Ptr.t
  val f_namemax : t Ptr.t -> c_ulong
  val set_f_namemax : t Ptr.t -> c_ulong -> unit
  val addr_f_namemax : t Ptr.t -> C_ulong.t Ptr.t
  val f_type : t Ptr.t -> c_uint
  val set_f_type : t Ptr.t -> c_uint -> unit
  val addr_f_type : t Ptr.t -> C_uint.t Ptr.t
end

module Statvfs64 : sig
  type t = [ `statvfs64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val f_bsize : t Ptr.t -> c_ulong
  val set_f_bsize : t Ptr.t -> c_ulong -> unit
  val addr_f_bsize : t Ptr.t -> C_ulong.t Ptr.t
  val f_frsize : t Ptr.t -> c_ulong
  val set_f_frsize : t Ptr.t -> c_ulong -> unit
  val addr_f_frsize : t Ptr.t -> C_ulong.t Ptr.t
  val f_blocks : t Ptr.t -> int64
  val set_f_blocks : t Ptr.t -> int64 -> unit
  val addr_f_blocks : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_bfree : t Ptr.t -> int64
  val set_f_bfree : t Ptr.t -> int64 -> unit
  val addr_f_bfree : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_bavail : t Ptr.t -> int64
  val set_f_bavail : t Ptr.t -> int64 -> unit
  val addr_f_bavail : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_files : t Ptr.t -> int64
  val set_f_files : t Ptr.t -> int64 -> unit
  val addr_f_files : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_ffree : t Ptr.t -> int64
  val set_f_ffree : t Ptr.t -> int64 -> unit
  val addr_f_ffree : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_favail : t Ptr.t -> int64
  val set_f_favail : t Ptr.t -> int64 -> unit
  val addr_f_favail : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_fsid : t Ptr.t -> c_ulong
  val set_f_fsid : t Ptr.t -> c_ulong -> unit
  val addr_f_fsid : t Ptr.t -> C_ulong.t Ptr.t
  val f_flag : t Ptr.t -> c_ulong
  val set_f_flag : t Ptr.t -> c_ulong -> unit
  val addr_f_flag : t Ptr.t -> C_ulong.t Ptr.t
  val f_namemax : t Ptr.t -> c_ulong
  val set_f_namemax : t Ptr.t -> c_ulong -> unit
  val addr_f_namemax : t Ptr.t -> C_ulong.t Ptr.t
  val f_type : t Ptr.t -> c_uint
  val set_f_type : t Ptr.t -> c_uint -> unit
  val addr_f_type : t Ptr.t -> C_uint.t Ptr.t
end

module Statx : sig
  type t = [ `statx ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val stx_mask : t Ptr.t -> __u32
  val set_stx_mask : t Ptr.t -> __u32 -> unit
  val addr_stx_mask : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_blksize : t Ptr.t -> __u32
  val set_stx_blksize : t Ptr.t -> __u32 -> unit
  val addr_stx_blksize : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_attributes : t Ptr.t -> __u64
  val set_stx_attributes : t Ptr.t -> __u64 -> unit
  val addr_stx_attributes : t Ptr.t -> U_'_u64.t Ptr.t
  val stx_nlink : t Ptr.t -> __u32
  val set_stx_nlink : t Ptr.t -> __u32 -> unit
  val addr_stx_nlink : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_uid : t Ptr.t -> __u32
  val set_stx_uid : t Ptr.t -> __u32 -> unit
  val addr_stx_uid : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_gid : t Ptr.t -> __u32
  val set_stx_gid : t Ptr.t -> __u32 -> unit
  val addr_stx_gid : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_mode : t Ptr.t -> __u16
  val set_stx_mode : t Ptr.t -> __u16 -> unit
  val addr_stx_mode : t Ptr.t -> U_'_u16.t Ptr.t
  val stx_ino : t Ptr.t -> __u64
  val set_stx_ino : t Ptr.t -> __u64 -> unit
  val addr_stx_ino : t Ptr.t -> U_'_u64.t Ptr.t
  val stx_size : t Ptr.t -> __u64
  val set_stx_size : t Ptr.t -> __u64 -> unit
  val addr_stx_size : t Ptr.t -> U_'_u64.t Ptr.t
  val stx_blocks : t Ptr.t -> __u64
  val set_stx_blocks : t Ptr.t -> __u64 -> unit
  val addr_stx_blocks : t Ptr.t -> U_'_u64.t Ptr.t
  val stx_attributes_mask : t Ptr.t -> __u64
  val set_stx_attributes_mask : t Ptr.t -> __u64 -> unit
  val addr_stx_attributes_mask : t Ptr.t -> U_'_u64.t Ptr.t
  val stx_atime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val set_stx_atime : t Ptr.t -> Statx_timestamp.t Ptr.t -> unit
  val addr_stx_atime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val stx_btime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val set_stx_btime : t Ptr.t -> Statx_timestamp.t Ptr.t -> unit
  val addr_stx_btime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val stx_ctime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val set_stx_ctime : t Ptr.t -> Statx_timestamp.t Ptr.t -> unit
  val addr_stx_ctime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val stx_mtime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val set_stx_mtime : t Ptr.t -> Statx_timestamp.t Ptr.t -> unit
  val addr_stx_mtime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val stx_rdev_major : t Ptr.t -> __u32
  val set_stx_rdev_major : t Ptr.t -> __u32 -> unit
  val addr_stx_rdev_major : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_rdev_minor : t Ptr.t -> __u32
  val set_stx_rdev_minor : t Ptr.t -> __u32 -> unit
  val addr_stx_rdev_minor : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_dev_major : t Ptr.t -> __u32
  val set_stx_dev_major : t Ptr.t -> __u32 -> unit
  val addr_stx_dev_major : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_dev_minor : t Ptr.t -> __u32
  val set_stx_dev_minor : t Ptr.t -> __u32 -> unit
  val addr_stx_dev_minor : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_mnt_id : t Ptr.t -> __u64
  val set_stx_mnt_id : t Ptr.t -> __u64 -> unit
  val addr_stx_mnt_id : t Ptr.t -> U_'_u64.t Ptr.t
  val stx_dio_mem_align : t Ptr.t -> __u32
  val set_stx_dio_mem_align : t Ptr.t -> __u32 -> unit
  val addr_stx_dio_mem_align : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_dio_offset_align : t Ptr.t -> __u32
  val set_stx_dio_offset_align : t Ptr.t -> __u32 -> unit
  val addr_stx_dio_offset_align : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_subvol : t Ptr.t -> __u64
  val set_stx_subvol : t Ptr.t -> __u64 -> unit
  val addr_stx_subvol : t Ptr.t -> U_'_u64.t Ptr.t
  val stx_atomic_write_unit_min : t Ptr.t -> __u32
  val set_stx_atomic_write_unit_min : t Ptr.t -> __u32 -> unit
  val addr_stx_atomic_write_unit_min : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_atomic_write_unit_max : t Ptr.t -> __u32
  val set_stx_atomic_write_unit_max : t Ptr.t -> __u32 -> unit
  val addr_stx_atomic_write_unit_max : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_atomic_write_segments_max : t Ptr.t -> __u32
  val set_stx_atomic_write_segments_max : t Ptr.t -> __u32 -> unit
  val addr_stx_atomic_write_segments_max : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_dio_read_offset_align : t Ptr.t -> __u32
  val set_stx_dio_read_offset_align : t Ptr.t -> __u32 -> unit
  val addr_stx_dio_read_offset_align : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_atomic_write_unit_max_opt : t Ptr.t -> __u32
  val set_stx_atomic_write_unit_max_opt : t Ptr.t -> __u32 -> unit
  val addr_stx_atomic_write_unit_max_opt : t Ptr.t -> U_'_u32.t Ptr.t
end

module Statx_timestamp : sig
  type t = [ `statx_timestamp ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tv_sec : t Ptr.t -> __s64
  val set_tv_sec : t Ptr.t -> __s64 -> unit
  val addr_tv_sec : t Ptr.t -> U_'_s64.t Ptr.t
  val tv_nsec : t Ptr.t -> __u32
  val set_tv_nsec : t Ptr.t -> __u32 -> unit
  val addr_tv_nsec : t Ptr.t -> U_'_u32.t Ptr.t
end

module Sysinfo : sig
  type t = [ `sysinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val uptime : t Ptr.t -> int64
  val set_uptime : t Ptr.t -> int64 -> unit
  val addr_uptime : t Ptr.t -> Ptr.bits64 Ptr.t

  (** An array of 3 [u64]. *)
  val loads : t Ptr.t -> Ptr.bits64 Ptr.t

  val set_loads : t Ptr.t -> Ptr.bits64 Ptr.t -> unit
  val addr_loads : t Ptr.t -> Ptr.bits64 Ptr.t
  val totalram : t Ptr.t -> int64
  val set_totalram : t Ptr.t -> int64 -> unit
  val addr_totalram : t Ptr.t -> Ptr.bits64 Ptr.t
  val freeram : t Ptr.t -> int64
  val set_freeram : t Ptr.t -> int64 -> unit
  val addr_freeram : t Ptr.t -> Ptr.bits64 Ptr.t
  val sharedram : t Ptr.t -> int64
  val set_sharedram : t Ptr.t -> int64 -> unit
  val addr_sharedram : t Ptr.t -> Ptr.bits64 Ptr.t
  val bufferram : t Ptr.t -> int64
  val set_bufferram : t Ptr.t -> int64 -> unit
  val addr_bufferram : t Ptr.t -> Ptr.bits64 Ptr.t
  val totalswap : t Ptr.t -> int64
  val set_totalswap : t Ptr.t -> int64 -> unit
  val addr_totalswap : t Ptr.t -> Ptr.bits64 Ptr.t
  val freeswap : t Ptr.t -> int64
  val set_freeswap : t Ptr.t -> int64 -> unit
  val addr_freeswap : t Ptr.t -> Ptr.bits64 Ptr.t
  val procs : t Ptr.t -> c_ushort
  val set_procs : t Ptr.t -> c_ushort -> unit
  val addr_procs : t Ptr.t -> C_ushort.t Ptr.t
  val pad : t Ptr.t -> c_ushort
  val set_pad : t Ptr.t -> c_ushort -> unit
  val addr_pad : t Ptr.t -> C_ushort.t Ptr.t
  val totalhigh : t Ptr.t -> int64
  val set_totalhigh : t Ptr.t -> int64 -> unit
  val addr_totalhigh : t Ptr.t -> Ptr.bits64 Ptr.t
  val freehigh : t Ptr.t -> int64
  val set_freehigh : t Ptr.t -> int64 -> unit
  val addr_freehigh : t Ptr.t -> Ptr.bits64 Ptr.t
  val mem_unit : t Ptr.t -> c_uint
  val set_mem_unit : t Ptr.t -> c_uint -> unit
  val addr_mem_unit : t Ptr.t -> C_uint.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val _f : t Ptr.t -> C_char.t Ptr.t

  val addr__f : t Ptr.t -> C_char.t Ptr.t
end

module Tcp_info : sig
  type t = [ `tcp_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tcpi_state : t Ptr.t -> int
  val set_tcpi_state : t Ptr.t -> int -> unit
  val addr_tcpi_state : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_options : t Ptr.t -> int
  val set_tcpi_options : t Ptr.t -> int -> unit
  val addr_tcpi_options : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_rto : t Ptr.t -> int
  val set_tcpi_rto : t Ptr.t -> int -> unit
  val addr_tcpi_rto : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_mss : t Ptr.t -> int
  val set_tcpi_snd_mss : t Ptr.t -> int -> unit
  val addr_tcpi_snd_mss : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_mss : t Ptr.t -> int
  val set_tcpi_rcv_mss : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_mss : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_last_data_recv : t Ptr.t -> int
  val set_tcpi_last_data_recv : t Ptr.t -> int -> unit
  val addr_tcpi_last_data_recv : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rtt : t Ptr.t -> int
  val set_tcpi_rtt : t Ptr.t -> int -> unit
  val addr_tcpi_rtt : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rttvar : t Ptr.t -> int
  val set_tcpi_rttvar : t Ptr.t -> int -> unit
  val addr_tcpi_rttvar : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_ssthresh : t Ptr.t -> int
  val set_tcpi_snd_ssthresh : t Ptr.t -> int -> unit
  val addr_tcpi_snd_ssthresh : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_cwnd : t Ptr.t -> int
  val set_tcpi_snd_cwnd : t Ptr.t -> int -> unit
  val addr_tcpi_snd_cwnd : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_space : t Ptr.t -> int
  val set_tcpi_rcv_space : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_space : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_wnd : t Ptr.t -> int
  val set_tcpi_snd_wnd : t Ptr.t -> int -> unit
  val addr_tcpi_snd_wnd : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_ooopack : t Ptr.t -> int
  val set_tcpi_rcv_ooopack : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_ooopack : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_delivered_ce : t Ptr.t -> int
  val set_tcpi_delivered_ce : t Ptr.t -> int -> unit
  val addr_tcpi_delivered_ce : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_received_ce : t Ptr.t -> int
  val set_tcpi_received_ce : t Ptr.t -> int -> unit
  val addr_tcpi_received_ce : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_ca_state : t Ptr.t -> int
  val set_tcpi_ca_state : t Ptr.t -> int -> unit
  val addr_tcpi_ca_state : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_retransmits : t Ptr.t -> int
  val set_tcpi_retransmits : t Ptr.t -> int -> unit
  val addr_tcpi_retransmits : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_probes : t Ptr.t -> int
  val set_tcpi_probes : t Ptr.t -> int -> unit
  val addr_tcpi_probes : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_backoff : t Ptr.t -> int
  val set_tcpi_backoff : t Ptr.t -> int -> unit
  val addr_tcpi_backoff : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_snd_rcv_wscale : t Ptr.t -> int
  val set_tcpi_snd_rcv_wscale : t Ptr.t -> int -> unit
  val addr_tcpi_snd_rcv_wscale : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_ato : t Ptr.t -> int
  val set_tcpi_ato : t Ptr.t -> int -> unit
  val addr_tcpi_ato : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_unacked : t Ptr.t -> int
  val set_tcpi_unacked : t Ptr.t -> int -> unit
  val addr_tcpi_unacked : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_sacked : t Ptr.t -> int
  val set_tcpi_sacked : t Ptr.t -> int -> unit
  val addr_tcpi_sacked : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_lost : t Ptr.t -> int
  val set_tcpi_lost : t Ptr.t -> int -> unit
  val addr_tcpi_lost : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_retrans : t Ptr.t -> int
  val set_tcpi_retrans : t Ptr.t -> int -> unit
  val addr_tcpi_retrans : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_fackets : t Ptr.t -> int
  val set_tcpi_fackets : t Ptr.t -> int -> unit
  val addr_tcpi_fackets : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_last_data_sent : t Ptr.t -> int
  val set_tcpi_last_data_sent : t Ptr.t -> int -> unit
  val addr_tcpi_last_data_sent : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_last_ack_sent : t Ptr.t -> int
  val set_tcpi_last_ack_sent : t Ptr.t -> int -> unit
  val addr_tcpi_last_ack_sent : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_last_ack_recv : t Ptr.t -> int
  val set_tcpi_last_ack_recv : t Ptr.t -> int -> unit
  val addr_tcpi_last_ack_recv : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_pmtu : t Ptr.t -> int
  val set_tcpi_pmtu : t Ptr.t -> int -> unit
  val addr_tcpi_pmtu : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_ssthresh : t Ptr.t -> int
  val set_tcpi_rcv_ssthresh : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_ssthresh : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_advmss : t Ptr.t -> int
  val set_tcpi_advmss : t Ptr.t -> int -> unit
  val addr_tcpi_advmss : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_reordering : t Ptr.t -> int
  val set_tcpi_reordering : t Ptr.t -> int -> unit
  val addr_tcpi_reordering : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_rtt : t Ptr.t -> int
  val set_tcpi_rcv_rtt : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_rtt : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_total_retrans : t Ptr.t -> int
  val set_tcpi_total_retrans : t Ptr.t -> int -> unit
  val addr_tcpi_total_retrans : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_pacing_rate : t Ptr.t -> int64
  val set_tcpi_pacing_rate : t Ptr.t -> int64 -> unit
  val addr_tcpi_pacing_rate : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_max_pacing_rate : t Ptr.t -> int64
  val set_tcpi_max_pacing_rate : t Ptr.t -> int64 -> unit
  val addr_tcpi_max_pacing_rate : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_bytes_acked : t Ptr.t -> int64
  val set_tcpi_bytes_acked : t Ptr.t -> int64 -> unit
  val addr_tcpi_bytes_acked : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_bytes_received : t Ptr.t -> int64
  val set_tcpi_bytes_received : t Ptr.t -> int64 -> unit
  val addr_tcpi_bytes_received : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_segs_out : t Ptr.t -> int
  val set_tcpi_segs_out : t Ptr.t -> int -> unit
  val addr_tcpi_segs_out : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_segs_in : t Ptr.t -> int
  val set_tcpi_segs_in : t Ptr.t -> int -> unit
  val addr_tcpi_segs_in : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_notsent_bytes : t Ptr.t -> int
  val set_tcpi_notsent_bytes : t Ptr.t -> int -> unit
  val addr_tcpi_notsent_bytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_min_rtt : t Ptr.t -> int
  val set_tcpi_min_rtt : t Ptr.t -> int -> unit
  val addr_tcpi_min_rtt : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_data_segs_in : t Ptr.t -> int
  val set_tcpi_data_segs_in : t Ptr.t -> int -> unit
  val addr_tcpi_data_segs_in : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_data_segs_out : t Ptr.t -> int
  val set_tcpi_data_segs_out : t Ptr.t -> int -> unit
  val addr_tcpi_data_segs_out : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_delivery_rate : t Ptr.t -> int64
  val set_tcpi_delivery_rate : t Ptr.t -> int64 -> unit
  val addr_tcpi_delivery_rate : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_busy_time : t Ptr.t -> int64
  val set_tcpi_busy_time : t Ptr.t -> int64 -> unit
  val addr_tcpi_busy_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_rwnd_limited : t Ptr.t -> int64
  val set_tcpi_rwnd_limited : t Ptr.t -> int64 -> unit
  val addr_tcpi_rwnd_limited : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_sndbuf_limited : t Ptr.t -> int64
  val set_tcpi_sndbuf_limited : t Ptr.t -> int64 -> unit
  val addr_tcpi_sndbuf_limited : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_delivered : t Ptr.t -> int
  val set_tcpi_delivered : t Ptr.t -> int -> unit
  val addr_tcpi_delivered : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_bytes_sent : t Ptr.t -> int64
  val set_tcpi_bytes_sent : t Ptr.t -> int64 -> unit
  val addr_tcpi_bytes_sent : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_bytes_retrans : t Ptr.t -> int64
  val set_tcpi_bytes_retrans : t Ptr.t -> int64 -> unit
  val addr_tcpi_bytes_retrans : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_dsack_dups : t Ptr.t -> int
  val set_tcpi_dsack_dups : t Ptr.t -> int -> unit
  val addr_tcpi_dsack_dups : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_reord_seen : t Ptr.t -> int
  val set_tcpi_reord_seen : t Ptr.t -> int -> unit
  val addr_tcpi_reord_seen : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_wnd : t Ptr.t -> int
  val set_tcpi_rcv_wnd : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_wnd : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rehash : t Ptr.t -> int
  val set_tcpi_rehash : t Ptr.t -> int -> unit
  val addr_tcpi_rehash : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_total_rto : t Ptr.t -> int
  val set_tcpi_total_rto : t Ptr.t -> int -> unit
  val addr_tcpi_total_rto : t Ptr.t -> Ptr.bits16 Ptr.t
  val tcpi_total_rto_recoveries : t Ptr.t -> int
  val set_tcpi_total_rto_recoveries : t Ptr.t -> int -> unit
  val addr_tcpi_total_rto_recoveries : t Ptr.t -> Ptr.bits16 Ptr.t
  val tcpi_total_rto_time : t Ptr.t -> int
  val set_tcpi_total_rto_time : t Ptr.t -> int -> unit
  val addr_tcpi_total_rto_time : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_delivered_e1_bytes : t Ptr.t -> int
  val set_tcpi_delivered_e1_bytes : t Ptr.t -> int -> unit
  val addr_tcpi_delivered_e1_bytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_delivered_e0_bytes : t Ptr.t -> int
  val set_tcpi_delivered_e0_bytes : t Ptr.t -> int -> unit
  val addr_tcpi_delivered_e0_bytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_delivered_ce_bytes : t Ptr.t -> int
  val set_tcpi_delivered_ce_bytes : t Ptr.t -> int -> unit
  val addr_tcpi_delivered_ce_bytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_received_e1_bytes : t Ptr.t -> int
  val set_tcpi_received_e1_bytes : t Ptr.t -> int -> unit
  val addr_tcpi_received_e1_bytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_received_e0_bytes : t Ptr.t -> int
  val set_tcpi_received_e0_bytes : t Ptr.t -> int -> unit
  val addr_tcpi_received_e0_bytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_received_ce_bytes : t Ptr.t -> int
  val set_tcpi_received_ce_bytes : t Ptr.t -> int -> unit
  val addr_tcpi_received_ce_bytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_accecn_fail_mode : t Ptr.t -> int
  val set_tcpi_accecn_fail_mode : t Ptr.t -> int -> unit
  val addr_tcpi_accecn_fail_mode : t Ptr.t -> Ptr.bits16 Ptr.t
  val tcpi_accecn_opt_seen : t Ptr.t -> int
  val set_tcpi_accecn_opt_seen : t Ptr.t -> int -> unit
  val addr_tcpi_accecn_opt_seen : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Termios : sig
  type t = [ `termios ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val c_iflag : t Ptr.t -> tcflag_t
  val set_c_iflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_iflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val c_oflag : t Ptr.t -> tcflag_t
  val set_c_oflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_oflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val c_cflag : t Ptr.t -> tcflag_t
  val set_c_cflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_cflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val c_lflag : t Ptr.t -> tcflag_t
  val set_c_lflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_lflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val set_c_cc : t Ptr.t -> Cc_t.t Ptr.t -> unit
  val addr_c_cc : t Ptr.t -> Cc_t.t Ptr.t
  val c_cc_string : t Ptr.t -> string
  val set_c_cc_string : t Ptr.t -> string -> unit

  (** An array of 32 [cc_t]. *)
  val c_cc : t Ptr.t -> Cc_t.t Ptr.t
  val c_ispeed : t Ptr.t -> speed_t
  val set_c_ispeed : t Ptr.t -> speed_t -> unit
  val addr_c_ispeed : t Ptr.t -> Speed_t.t Ptr.t
  val c_ospeed : t Ptr.t -> speed_t
  val set_c_ospeed : t Ptr.t -> speed_t -> unit
  val addr_c_ospeed : t Ptr.t -> Speed_t.t Ptr.t
  val c_line : t Ptr.t -> cc_t
  val set_c_line : t Ptr.t -> cc_t -> unit
  val addr_c_line : t Ptr.t -> Cc_t.t Ptr.t
end

module Termios2 : sig
  type t = [ `termios2 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val c_iflag : t Ptr.t -> tcflag_t
  val set_c_iflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_iflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val c_oflag : t Ptr.t -> tcflag_t
  val set_c_oflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_oflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val c_cflag : t Ptr.t -> tcflag_t
  val set_c_cflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_cflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val c_lflag : t Ptr.t -> tcflag_t
  val set_c_lflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_lflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val c_line : t Ptr.t -> cc_t
  val set_c_line : t Ptr.t -> cc_t -> unit
  val addr_c_line : t Ptr.t -> Cc_t.t Ptr.t

  (** An array of 19 [cc_t]. *)
  val c_cc : t Ptr.t -> Cc_t.t Ptr.t

  val set_c_cc : t Ptr.t -> Cc_t.t Ptr.t -> unit
  val addr_c_cc : t Ptr.t -> Cc_t.t Ptr.t
  val c_cc_string : t Ptr.t -> string
  val set_c_cc_string : t Ptr.t -> string -> unit
  val c_ispeed : t Ptr.t -> speed_t
  val set_c_ispeed : t Ptr.t -> speed_t -> unit
  val addr_c_ispeed : t Ptr.t -> Speed_t.t Ptr.t
  val c_ospeed : t Ptr.t -> speed_t
  val set_c_ospeed : t Ptr.t -> speed_t -> unit
  val addr_c_ospeed : t Ptr.t -> Speed_t.t Ptr.t
end

module Timer_t : sig
  type t = Ptr.void Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> timer_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module Timespec : sig
  type t = [ `timespec ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tv_sec : t Ptr.t -> time_t
  val set_tv_sec : t Ptr.t -> time_t -> unit
  val addr_tv_sec : t Ptr.t -> Time_t.t Ptr.t
  val tv_nsec : t Ptr.t -> c_long
  val set_tv_nsec : t Ptr.t -> c_long -> unit
  val addr_tv_nsec : t Ptr.t -> C_long.t Ptr.t
end

module Timeval : sig
  type t = [ `timeval ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tv_sec : t Ptr.t -> time_t
  val set_tv_sec : t Ptr.t -> time_t -> unit
  val addr_tv_sec : t Ptr.t -> Time_t.t Ptr.t
  val tv_usec : t Ptr.t -> suseconds_t
  val set_tv_usec : t Ptr.t -> suseconds_t -> unit
  val addr_tv_usec : t Ptr.t -> Suseconds_t.t Ptr.t
end

module Timex : sig
  type t = [ `timex ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val modes : t Ptr.t -> c_uint
  val set_modes : t Ptr.t -> c_uint -> unit
  val addr_modes : t Ptr.t -> C_uint.t Ptr.t
  val offset : t Ptr.t -> c_long
  val set_offset : t Ptr.t -> c_long -> unit
  val addr_offset : t Ptr.t -> C_long.t Ptr.t
  val freq : t Ptr.t -> c_long
  val set_freq : t Ptr.t -> c_long -> unit
  val addr_freq : t Ptr.t -> C_long.t Ptr.t
  val maxerror : t Ptr.t -> c_long
  val set_maxerror : t Ptr.t -> c_long -> unit
  val addr_maxerror : t Ptr.t -> C_long.t Ptr.t
  val esterror : t Ptr.t -> c_long
  val set_esterror : t Ptr.t -> c_long -> unit
  val addr_esterror : t Ptr.t -> C_long.t Ptr.t
  val status : t Ptr.t -> c_int
  val set_status : t Ptr.t -> c_int -> unit
  val addr_status : t Ptr.t -> C_int.t Ptr.t
  val constant : t Ptr.t -> c_long
  val set_constant : t Ptr.t -> c_long -> unit
  val addr_constant : t Ptr.t -> C_long.t Ptr.t
  val precision : t Ptr.t -> c_long
  val set_precision : t Ptr.t -> c_long -> unit
  val addr_precision : t Ptr.t -> C_long.t Ptr.t
  val tolerance : t Ptr.t -> c_long
  val set_tolerance : t Ptr.t -> c_long -> unit
  val addr_tolerance : t Ptr.t -> C_long.t Ptr.t
  val ppsfreq : t Ptr.t -> c_long
  val set_ppsfreq : t Ptr.t -> c_long -> unit
  val addr_ppsfreq : t Ptr.t -> C_long.t Ptr.t
  val jitter : t Ptr.t -> c_long
  val set_jitter : t Ptr.t -> c_long -> unit
  val addr_jitter : t Ptr.t -> C_long.t Ptr.t
  val shift : t Ptr.t -> c_int
  val set_shift : t Ptr.t -> c_int -> unit
  val addr_shift : t Ptr.t -> C_int.t Ptr.t
  val stabil : t Ptr.t -> c_long
  val set_stabil : t Ptr.t -> c_long -> unit
  val addr_stabil : t Ptr.t -> C_long.t Ptr.t
  val jitcnt : t Ptr.t -> c_long
  val set_jitcnt : t Ptr.t -> c_long -> unit
  val addr_jitcnt : t Ptr.t -> C_long.t Ptr.t
  val calcnt : t Ptr.t -> c_long
  val set_calcnt : t Ptr.t -> c_long -> unit
  val addr_calcnt : t Ptr.t -> C_long.t Ptr.t
  val errcnt : t Ptr.t -> c_long
  val set_errcnt : t Ptr.t -> c_long -> unit
  val addr_errcnt : t Ptr.t -> C_long.t Ptr.t
  val stbcnt : t Ptr.t -> c_long
  val set_stbcnt : t Ptr.t -> c_long -> unit
  val addr_stbcnt : t Ptr.t -> C_long.t Ptr.t
  val time : t Ptr.t -> Timeval.t Ptr.t
  val set_time : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_time : t Ptr.t -> Timeval.t Ptr.t
  val tick : t Ptr.t -> c_long
  val set_tick : t Ptr.t -> c_long -> unit
  val addr_tick : t Ptr.t -> C_long.t Ptr.t
  val tai : t Ptr.t -> c_int
  val set_tai : t Ptr.t -> c_int -> unit
  val addr_tai : t Ptr.t -> C_int.t Ptr.t
  val __unused1 : t Ptr.t -> int
  val set___unused1 : t Ptr.t -> int -> unit
  val addr___unused1 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused2 : t Ptr.t -> int
  val set___unused2 : t Ptr.t -> int -> unit
  val addr___unused2 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused3 : t Ptr.t -> int
  val set___unused3 : t Ptr.t -> int -> unit
  val addr___unused3 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused4 : t Ptr.t -> int
  val set___unused4 : t Ptr.t -> int -> unit
  val addr___unused4 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused5 : t Ptr.t -> int
  val set___unused5 : t Ptr.t -> int -> unit
  val addr___unused5 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused6 : t Ptr.t -> int
  val set___unused6 : t Ptr.t -> int -> unit
  val addr___unused6 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused7 : t Ptr.t -> int
  val set___unused7 : t Ptr.t -> int -> unit
  val addr___unused7 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused8 : t Ptr.t -> int
  val set___unused8 : t Ptr.t -> int -> unit
  val addr___unused8 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused9 : t Ptr.t -> int
  val set___unused9 : t Ptr.t -> int -> unit
  val addr___unused9 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused10 : t Ptr.t -> int
  val set___unused10 : t Ptr.t -> int -> unit
  val addr___unused10 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused11 : t Ptr.t -> int
  val set___unused11 : t Ptr.t -> int -> unit
  val addr___unused11 : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Timezone : sig
  type t = [ `timezone ]
end

module Tls12_crypto_info_aes_ccm_128 : sig
  type t = [ `tls12_crypto_info_aes_ccm_128 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val info : t Ptr.t -> Tls_crypto_info.t Ptr.t
  val set_info : t Ptr.t -> Tls_crypto_info.t Ptr.t -> unit
  val addr_info : t Ptr.t -> Tls_crypto_info.t Ptr.t

  (** An array of 8 [c_uchar]. *)
  val iv : t Ptr.t -> C_uchar.t Ptr.t

  val set_iv : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_iv : t Ptr.t -> C_uchar.t Ptr.t
  val iv_string : t Ptr.t -> string
  val set_iv_string : t Ptr.t -> string -> unit

  (** An array of 16 [c_uchar]. *)
  val key : t Ptr.t -> C_uchar.t Ptr.t

  val set_key : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_key : t Ptr.t -> C_uchar.t Ptr.t
  val key_string : t Ptr.t -> string
  val set_key_string : t Ptr.t -> string -> unit

  (** An array of 4 [c_uchar]. *)
  val salt : t Ptr.t -> C_uchar.t Ptr.t

  val set_salt : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_salt : t Ptr.t -> C_uchar.t Ptr.t
  val salt_string : t Ptr.t -> string
  val set_salt_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_uchar]. *)
  val rec_seq : t Ptr.t -> C_uchar.t Ptr.t

  val set_rec_seq : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_rec_seq : t Ptr.t -> C_uchar.t Ptr.t
  val rec_seq_string : t Ptr.t -> string
  val set_rec_seq_string : t Ptr.t -> string -> unit
end

module Tls12_crypto_info_aes_gcm_128 : sig
  type t = [ `tls12_crypto_info_aes_gcm_128 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val info : t Ptr.t -> Tls_crypto_info.t Ptr.t
  val set_info : t Ptr.t -> Tls_crypto_info.t Ptr.t -> unit
  val addr_info : t Ptr.t -> Tls_crypto_info.t Ptr.t

  (** An array of 8 [c_uchar]. *)
  val iv : t Ptr.t -> C_uchar.t Ptr.t

  val set_iv : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_iv : t Ptr.t -> C_uchar.t Ptr.t
  val iv_string : t Ptr.t -> string
  val set_iv_string : t Ptr.t -> string -> unit

  (** An array of 16 [c_uchar]. *)
  val key : t Ptr.t -> C_uchar.t Ptr.t

  val set_key : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_key : t Ptr.t -> C_uchar.t Ptr.t
  val key_string : t Ptr.t -> string
  val set_key_string : t Ptr.t -> string -> unit

  (** An array of 4 [c_uchar]. *)
  val salt : t Ptr.t -> C_uchar.t Ptr.t

  val set_salt : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_salt : t Ptr.t -> C_uchar.t Ptr.t
  val salt_string : t Ptr.t -> string
  val set_salt_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_uchar]. *)
  val rec_seq : t Ptr.t -> C_uchar.t Ptr.t

  val set_rec_seq : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_rec_seq : t Ptr.t -> C_uchar.t Ptr.t
  val rec_seq_string : t Ptr.t -> string
  val set_rec_seq_string : t Ptr.t -> string -> unit
end

module Tls12_crypto_info_aes_gcm_256 : sig
  type t = [ `tls12_crypto_info_aes_gcm_256 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val info : t Ptr.t -> Tls_crypto_info.t Ptr.t
  val set_info : t Ptr.t -> Tls_crypto_info.t Ptr.t -> unit
  val addr_info : t Ptr.t -> Tls_crypto_info.t Ptr.t

  (** An array of 8 [c_uchar]. *)
  val iv : t Ptr.t -> C_uchar.t Ptr.t

  val set_iv : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_iv : t Ptr.t -> C_uchar.t Ptr.t
  val iv_string : t Ptr.t -> string
  val set_iv_string : t Ptr.t -> string -> unit

  (** An array of 32 [c_uchar]. *)
  val key : t Ptr.t -> C_uchar.t Ptr.t

  val set_key : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_key : t Ptr.t -> C_uchar.t Ptr.t
  val key_string : t Ptr.t -> string
  val set_key_string : t Ptr.t -> string -> unit

  (** An array of 4 [c_uchar]. *)
  val salt : t Ptr.t -> C_uchar.t Ptr.t

  val set_salt : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_salt : t Ptr.t -> C_uchar.t Ptr.t
  val salt_string : t Ptr.t -> string
  val set_salt_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_uchar]. *)
  val rec_seq : t Ptr.t -> C_uchar.t Ptr.t

  val set_rec_seq : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_rec_seq : t Ptr.t -> C_uchar.t Ptr.t
  val rec_seq_string : t Ptr.t -> string
  val set_rec_seq_string : t Ptr.t -> string -> unit
end

module Tls12_crypto_info_aria_gcm_128 : sig
  type t = [ `tls12_crypto_info_aria_gcm_128 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val info : t Ptr.t -> Tls_crypto_info.t Ptr.t
  val set_info : t Ptr.t -> Tls_crypto_info.t Ptr.t -> unit
  val addr_info : t Ptr.t -> Tls_crypto_info.t Ptr.t

  (** An array of 8 [c_uchar]. *)
  val iv : t Ptr.t -> C_uchar.t Ptr.t

  val set_iv : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_iv : t Ptr.t -> C_uchar.t Ptr.t
  val iv_string : t Ptr.t -> string
  val set_iv_string : t Ptr.t -> string -> unit

  (** An array of 16 [c_uchar]. *)
  val key : t Ptr.t -> C_uchar.t Ptr.t

  val set_key : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_key : t Ptr.t -> C_uchar.t Ptr.t
  val key_string : t Ptr.t -> string
  val set_key_string : t Ptr.t -> string -> unit

  (** An array of 4 [c_uchar]. *)
  val salt : t Ptr.t -> C_uchar.t Ptr.t

  val set_salt : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_salt : t Ptr.t -> C_uchar.t Ptr.t
  val salt_string : t Ptr.t -> string
  val set_salt_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_uchar]. *)
  val rec_seq : t Ptr.t -> C_uchar.t Ptr.t

  val set_rec_seq : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_rec_seq : t Ptr.t -> C_uchar.t Ptr.t
  val rec_seq_string : t Ptr.t -> string
  val set_rec_seq_string : t Ptr.t -> string -> unit
end

module Tls12_crypto_info_aria_gcm_256 : sig
  type t = [ `tls12_crypto_info_aria_gcm_256 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val info : t Ptr.t -> Tls_crypto_info.t Ptr.t
  val set_info : t Ptr.t -> Tls_crypto_info.t Ptr.t -> unit
  val addr_info : t Ptr.t -> Tls_crypto_info.t Ptr.t

  (** An array of 8 [c_uchar]. *)
  val iv : t Ptr.t -> C_uchar.t Ptr.t

  val set_iv : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_iv : t Ptr.t -> C_uchar.t Ptr.t
  val iv_string : t Ptr.t -> string
  val set_iv_string : t Ptr.t -> string -> unit

  (** An array of 32 [c_uchar]. *)
  val key : t Ptr.t -> C_uchar.t Ptr.t

  val set_key : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_key : t Ptr.t -> C_uchar.t Ptr.t
  val key_string : t Ptr.t -> string
  val set_key_string : t Ptr.t -> string -> unit

  (** An array of 4 [c_uchar]. *)
  val salt : t Ptr.t -> C_uchar.t Ptr.t

  val set_salt : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_salt : t Ptr.t -> C_uchar.t Ptr.t
  val salt_string : t Ptr.t -> string
  val set_salt_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_uchar]. *)
  val rec_seq : t Ptr.t -> C_uchar.t Ptr.t

  val set_rec_seq : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_rec_seq : t Ptr.t -> C_uchar.t Ptr.t
  val rec_seq_string : t Ptr.t -> string
  val set_rec_seq_string : t Ptr.t -> string -> unit
end

module Tls12_crypto_info_chacha20_poly1305 : sig
  type t = [ `tls12_crypto_info_chacha20_poly1305 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val info : t Ptr.t -> Tls_crypto_info.t Ptr.t
  val set_info : t Ptr.t -> Tls_crypto_info.t Ptr.t -> unit
  val addr_info : t Ptr.t -> Tls_crypto_info.t Ptr.t

  (** An array of 12 [c_uchar]. *)
  val iv : t Ptr.t -> C_uchar.t Ptr.t

  val set_iv : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_iv : t Ptr.t -> C_uchar.t Ptr.t
  val iv_string : t Ptr.t -> string
  val set_iv_string : t Ptr.t -> string -> unit

  (** An array of 32 [c_uchar]. *)
  val key : t Ptr.t -> C_uchar.t Ptr.t

  val set_key : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_key : t Ptr.t -> C_uchar.t Ptr.t
  val key_string : t Ptr.t -> string
  val set_key_string : t Ptr.t -> string -> unit

  (** An array that goes on past the end of the struct. *)
  val salt : t Ptr.t -> C_uchar.t Ptr.t

  val addr_salt : t Ptr.t -> C_uchar.t Ptr.t

  (** An array of 8 [c_uchar]. *)
  val rec_seq : t Ptr.t -> C_uchar.t Ptr.t

  val set_rec_seq : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_rec_seq : t Ptr.t -> C_uchar.t Ptr.t
  val rec_seq_string : t Ptr.t -> string
  val set_rec_seq_string : t Ptr.t -> string -> unit
end

module Tls12_crypto_info_sm4_ccm : sig
  type t = [ `tls12_crypto_info_sm4_ccm ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val info : t Ptr.t -> Tls_crypto_info.t Ptr.t
  val set_info : t Ptr.t -> Tls_crypto_info.t Ptr.t -> unit
  val addr_info : t Ptr.t -> Tls_crypto_info.t Ptr.t

  (** An array of 8 [c_uchar]. *)
  val iv : t Ptr.t -> C_uchar.t Ptr.t

  val set_iv : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_iv : t Ptr.t -> C_uchar.t Ptr.t
  val iv_string : t Ptr.t -> string
  val set_iv_string : t Ptr.t -> string -> unit

  (** An array of 16 [c_uchar]. *)
  val key : t Ptr.t -> C_uchar.t Ptr.t

  val set_key : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_key : t Ptr.t -> C_uchar.t Ptr.t
  val key_string : t Ptr.t -> string
  val set_key_string : t Ptr.t -> string -> unit

  (** An array of 4 [c_uchar]. *)
  val salt : t Ptr.t -> C_uchar.t Ptr.t

  val set_salt : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_salt : t Ptr.t -> C_uchar.t Ptr.t
  val salt_string : t Ptr.t -> string
  val set_salt_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_uchar]. *)
  val rec_seq : t Ptr.t -> C_uchar.t Ptr.t

  val set_rec_seq : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_rec_seq : t Ptr.t -> C_uchar.t Ptr.t
  val rec_seq_string : t Ptr.t -> string
  val set_rec_seq_string : t Ptr.t -> string -> unit
end

module Tls12_crypto_info_sm4_gcm : sig
  type t = [ `tls12_crypto_info_sm4_gcm ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val info : t Ptr.t -> Tls_crypto_info.t Ptr.t
  val set_info : t Ptr.t -> Tls_crypto_info.t Ptr.t -> unit
  val addr_info : t Ptr.t -> Tls_crypto_info.t Ptr.t

  (** An array of 8 [c_uchar]. *)
  val iv : t Ptr.t -> C_uchar.t Ptr.t

  val set_iv : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_iv : t Ptr.t -> C_uchar.t Ptr.t
  val iv_string : t Ptr.t -> string
  val set_iv_string : t Ptr.t -> string -> unit

  (** An array of 16 [c_uchar]. *)
  val key : t Ptr.t -> C_uchar.t Ptr.t

  val set_key : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_key : t Ptr.t -> C_uchar.t Ptr.t
  val key_string : t Ptr.t -> string
  val set_key_string : t Ptr.t -> string -> unit

  (** An array of 4 [c_uchar]. *)
  val salt : t Ptr.t -> C_uchar.t Ptr.t

  val set_salt : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_salt : t Ptr.t -> C_uchar.t Ptr.t
  val salt_string : t Ptr.t -> string
  val set_salt_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_uchar]. *)
  val rec_seq : t Ptr.t -> C_uchar.t Ptr.t

  val set_rec_seq : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_rec_seq : t Ptr.t -> C_uchar.t Ptr.t
  val rec_seq_string : t Ptr.t -> string
  val set_rec_seq_string : t Ptr.t -> string -> unit
end

module Tls_crypto_info : sig
  type t = [ `tls_crypto_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val version : t Ptr.t -> __u16
  val set_version : t Ptr.t -> __u16 -> unit
  val addr_version : t Ptr.t -> U_'_u16.t Ptr.t
  val cipher_type : t Ptr.t -> __u16
  val set_cipher_type : t Ptr.t -> __u16 -> unit
  val addr_cipher_type : t Ptr.t -> U_'_u16.t Ptr.t
end

module Tm : sig
  type t = [ `tm ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tm_sec : t Ptr.t -> c_int
  val set_tm_sec : t Ptr.t -> c_int -> unit
  val addr_tm_sec : t Ptr.t -> C_int.t Ptr.t
  val tm_min : t Ptr.t -> c_int
  val set_tm_min : t Ptr.t -> c_int -> unit
  val addr_tm_min : t Ptr.t -> C_int.t Ptr.t
  val tm_hour : t Ptr.t -> c_int
  val set_tm_hour : t Ptr.t -> c_int -> unit
  val addr_tm_hour : t Ptr.t -> C_int.t Ptr.t
  val tm_mday : t Ptr.t -> c_int
  val set_tm_mday : t Ptr.t -> c_int -> unit
  val addr_tm_mday : t Ptr.t -> C_int.t Ptr.t
  val tm_mon : t Ptr.t -> c_int
  val set_tm_mon : t Ptr.t -> c_int -> unit
  val addr_tm_mon : t Ptr.t -> C_int.t Ptr.t
  val tm_year : t Ptr.t -> c_int
  val set_tm_year : t Ptr.t -> c_int -> unit
  val addr_tm_year : t Ptr.t -> C_int.t Ptr.t
  val tm_wday : t Ptr.t -> c_int
  val set_tm_wday : t Ptr.t -> c_int -> unit
  val addr_tm_wday : t Ptr.t -> C_int.t Ptr.t
  val tm_yday : t Ptr.t -> c_int
  val set_tm_yday : t Ptr.t -> c_int -> unit
  val addr_tm_yday : t Ptr.t -> C_int.t Ptr.t
  val tm_isdst : t Ptr.t -> c_int
  val set_tm_isdst : t Ptr.t -> c_int -> unit
  val addr_tm_isdst : t Ptr.t -> C_int.t Ptr.t
  val tm_gmtoff : t Ptr.t -> c_long
  val set_tm_gmtoff : t Ptr.t -> c_long -> unit
  val addr_tm_gmtoff : t Ptr.t -> C_long.t Ptr.t
  val tm_zone : t Ptr.t -> C_char.t Ptr.t
  val set_tm_zone : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_tm_zone : t Ptr.t -> C_char.t Ptr.t Ptr.t
end

module Tms : sig
  type t = [ `tms ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tms_utime : t Ptr.t -> clock_t
  val set_tms_utime : t Ptr.t -> clock_t -> unit
  val addr_tms_utime : t Ptr.t -> Clock_t.t Ptr.t
  val tms_stime : t Ptr.t -> clock_t
  val set_tms_stime : t Ptr.t -> clock_t -> unit
  val addr_tms_stime : t Ptr.t -> Clock_t.t Ptr.t
  val tms_cutime : t Ptr.t -> clock_t
  val set_tms_cutime : t Ptr.t -> clock_t -> unit
  val addr_tms_cutime : t Ptr.t -> Clock_t.t Ptr.t
  val tms_cstime : t Ptr.t -> clock_t
  val set_tms_cstime : t Ptr.t -> clock_t -> unit
  val addr_tms_cstime : t Ptr.t -> Clock_t.t Ptr.t
end

module Tpacket2_hdr : sig
  type t = [ `tpacket2_hdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_status : t Ptr.t -> int
  val set_tp_status : t Ptr.t -> int -> unit
  val addr_tp_status : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_len : t Ptr.t -> int
  val set_tp_len : t Ptr.t -> int -> unit
  val addr_tp_len : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_snaplen : t Ptr.t -> int
  val set_tp_snaplen : t Ptr.t -> int -> unit
  val addr_tp_snaplen : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_mac : t Ptr.t -> int
  val set_tp_mac : t Ptr.t -> int -> unit
  val addr_tp_mac : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_net : t Ptr.t -> int
  val set_tp_net : t Ptr.t -> int -> unit
  val addr_tp_net : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_sec : t Ptr.t -> int
  val set_tp_sec : t Ptr.t -> int -> unit
  val addr_tp_sec : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_nsec : t Ptr.t -> int
  val set_tp_nsec : t Ptr.t -> int -> unit
  val addr_tp_nsec : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_vlan_tci : t Ptr.t -> int
  val set_tp_vlan_tci : t Ptr.t -> int -> unit
  val addr_tp_vlan_tci : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_vlan_tpid : t Ptr.t -> int
  val set_tp_vlan_tpid : t Ptr.t -> int -> unit
  val addr_tp_vlan_tpid : t Ptr.t -> Ptr.bits16 Ptr.t

  (** An array of 4 [u8]. *)
  val tp_padding : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_tp_padding : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_tp_padding : t Ptr.t -> Ptr.bits8 Ptr.t
  val tp_padding_string : t Ptr.t -> string
  val set_tp_padding_string : t Ptr.t -> string -> unit
end

module Tpacket3_hdr : sig
  type t = [ `tpacket3_hdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_next_offset : t Ptr.t -> int
  val set_tp_next_offset : t Ptr.t -> int -> unit
  val addr_tp_next_offset : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_sec : t Ptr.t -> int
  val set_tp_sec : t Ptr.t -> int -> unit
  val addr_tp_sec : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_nsec : t Ptr.t -> int
  val set_tp_nsec : t Ptr.t -> int -> unit
  val addr_tp_nsec : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_snaplen : t Ptr.t -> int
  val set_tp_snaplen : t Ptr.t -> int -> unit
  val addr_tp_snaplen : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_len : t Ptr.t -> int
  val set_tp_len : t Ptr.t -> int -> unit
  val addr_tp_len : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_status : t Ptr.t -> int
  val set_tp_status : t Ptr.t -> int -> unit
  val addr_tp_status : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_mac : t Ptr.t -> int
  val set_tp_mac : t Ptr.t -> int -> unit
  val addr_tp_mac : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_net : t Ptr.t -> int
  val set_tp_net : t Ptr.t -> int -> unit
  val addr_tp_net : t Ptr.t -> Ptr.bits16 Ptr.t
  val hv1 : t Ptr.t -> Tpacket_hdr_variant1.t Ptr.t
  val set_hv1 : t Ptr.t -> Tpacket_hdr_variant1.t Ptr.t -> unit
  val addr_hv1 : t Ptr.t -> Tpacket_hdr_variant1.t Ptr.t

  (** An array of 8 [u8]. *)
  val tp_padding : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_tp_padding : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_tp_padding : t Ptr.t -> Ptr.bits8 Ptr.t
  val tp_padding_string : t Ptr.t -> string
  val set_tp_padding_string : t Ptr.t -> string -> unit
end

module Tpacket_auxdata : sig
  type t = [ `tpacket_auxdata ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_status : t Ptr.t -> int
  val set_tp_status : t Ptr.t -> int -> unit
  val addr_tp_status : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_len : t Ptr.t -> int
  val set_tp_len : t Ptr.t -> int -> unit
  val addr_tp_len : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_snaplen : t Ptr.t -> int
  val set_tp_snaplen : t Ptr.t -> int -> unit
  val addr_tp_snaplen : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_mac : t Ptr.t -> int
  val set_tp_mac : t Ptr.t -> int -> unit
  val addr_tp_mac : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_net : t Ptr.t -> int
  val set_tp_net : t Ptr.t -> int -> unit
  val addr_tp_net : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_vlan_tci : t Ptr.t -> int
  val set_tp_vlan_tci : t Ptr.t -> int -> unit
  val addr_tp_vlan_tci : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_vlan_tpid : t Ptr.t -> int
  val set_tp_vlan_tpid : t Ptr.t -> int -> unit
  val addr_tp_vlan_tpid : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Tpacket_bd_header_u : sig
  type t = [ `tpacket_bd_header_u ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bh1 : t Ptr.t -> Tpacket_hdr_v1.t Ptr.t
  val set_bh1 : t Ptr.t -> Tpacket_hdr_v1.t Ptr.t -> unit
  val addr_bh1 : t Ptr.t -> Tpacket_hdr_v1.t Ptr.t
end

module Tpacket_bd_ts : sig
  type t = [ `tpacket_bd_ts ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ts_sec : t Ptr.t -> c_uint
  val set_ts_sec : t Ptr.t -> c_uint -> unit
  val addr_ts_sec : t Ptr.t -> C_uint.t Ptr.t
  val ts_usec : t Ptr.t -> c_uint
  val set_ts_usec : t Ptr.t -> c_uint -> unit
  val addr_ts_usec : t Ptr.t -> C_uint.t Ptr.t
end

module Tpacket_block_desc : sig
  type t = [ `tpacket_block_desc ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val version : t Ptr.t -> int
  val set_version : t Ptr.t -> int -> unit
  val addr_version : t Ptr.t -> Ptr.bits32 Ptr.t
  val offset_to_priv : t Ptr.t -> int
  val set_offset_to_priv : t Ptr.t -> int -> unit
  val addr_offset_to_priv : t Ptr.t -> Ptr.bits32 Ptr.t
  val hdr : t Ptr.t -> Tpacket_bd_header_u.t Ptr.t
  val set_hdr : t Ptr.t -> Tpacket_bd_header_u.t Ptr.t -> unit
  val addr_hdr : t Ptr.t -> Tpacket_bd_header_u.t Ptr.t
end

module Tpacket_hdr : sig
  type t = [ `tpacket_hdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_status : t Ptr.t -> c_ulong
  val set_tp_status : t Ptr.t -> c_ulong -> unit
  val addr_tp_status : t Ptr.t -> C_ulong.t Ptr.t
  val tp_len : t Ptr.t -> c_uint
  val set_tp_len : t Ptr.t -> c_uint -> unit
  val addr_tp_len : t Ptr.t -> C_uint.t Ptr.t
  val tp_snaplen : t Ptr.t -> c_uint
  val set_tp_snaplen : t Ptr.t -> c_uint -> unit
  val addr_tp_snaplen : t Ptr.t -> C_uint.t Ptr.t
  val tp_mac : t Ptr.t -> c_ushort
  val set_tp_mac : t Ptr.t -> c_ushort -> unit
  val addr_tp_mac : t Ptr.t -> C_ushort.t Ptr.t
  val tp_net : t Ptr.t -> c_ushort
  val set_tp_net : t Ptr.t -> c_ushort -> unit
  val addr_tp_net : t Ptr.t -> C_ushort.t Ptr.t
  val tp_sec : t Ptr.t -> c_uint
  val set_tp_sec : t Ptr.t -> c_uint -> unit
  val addr_tp_sec : t Ptr.t -> C_uint.t Ptr.t
  val tp_usec : t Ptr.t -> c_uint
  val set_tp_usec : t Ptr.t -> c_uint -> unit
  val addr_tp_usec : t Ptr.t -> C_uint.t Ptr.t
end

module Tpacket_hdr_v1 : sig
  type t = [ `tpacket_hdr_v1 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val block_status : t Ptr.t -> int
  val set_block_status : t Ptr.t -> int -> unit
  val addr_block_status : t Ptr.t -> Ptr.bits32 Ptr.t
  val num_pkts : t Ptr.t -> int
  val set_num_pkts : t Ptr.t -> int -> unit
  val addr_num_pkts : t Ptr.t -> Ptr.bits32 Ptr.t
  val offset_to_first_pkt : t Ptr.t -> int
  val set_offset_to_first_pkt : t Ptr.t -> int -> unit
  val addr_offset_to_first_pkt : t Ptr.t -> Ptr.bits32 Ptr.t
  val blk_len : t Ptr.t -> int
  val set_blk_len : t Ptr.t -> int -> unit
  val addr_blk_len : t Ptr.t -> Ptr.bits32 Ptr.t
  val seq_num : t Ptr.t -> __u64
  val set_seq_num : t Ptr.t -> __u64 -> unit
  val addr_seq_num : t Ptr.t -> U_'_u64.t Ptr.t
  val ts_first_pkt : t Ptr.t -> Tpacket_bd_ts.t Ptr.t
  val set_ts_first_pkt : t Ptr.t -> Tpacket_bd_ts.t Ptr.t -> unit
  val addr_ts_first_pkt : t Ptr.t -> Tpacket_bd_ts.t Ptr.t
  val ts_last_pkt : t Ptr.t -> Tpacket_bd_ts.t Ptr.t
  val set_ts_last_pkt : t Ptr.t -> Tpacket_bd_ts.t Ptr.t -> unit
  val addr_ts_last_pkt : t Ptr.t -> Tpacket_bd_ts.t Ptr.t
end

module Tpacket_hdr_variant1 : sig
  type t = [ `tpacket_hdr_variant1 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_rxhash : t Ptr.t -> int
  val set_tp_rxhash : t Ptr.t -> int -> unit
  val addr_tp_rxhash : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_vlan_tci : t Ptr.t -> int
  val set_tp_vlan_tci : t Ptr.t -> int -> unit
  val addr_tp_vlan_tci : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_vlan_tpid : t Ptr.t -> int
  val set_tp_vlan_tpid : t Ptr.t -> int -> unit
  val addr_tp_vlan_tpid : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_padding : t Ptr.t -> int
  val set_tp_padding : t Ptr.t -> int -> unit
  val addr_tp_padding : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Tpacket_req : sig
  type t = [ `tpacket_req ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_block_size : t Ptr.t -> c_uint
  val set_tp_block_size : t Ptr.t -> c_uint -> unit
  val addr_tp_block_size : t Ptr.t -> C_uint.t Ptr.t
  val tp_block_nr : t Ptr.t -> c_uint
  val set_tp_block_nr : t Ptr.t -> c_uint -> unit
  val addr_tp_block_nr : t Ptr.t -> C_uint.t Ptr.t
  val tp_frame_size : t Ptr.t -> c_uint
  val set_tp_frame_size : t Ptr.t -> c_uint -> unit
  val addr_tp_frame_size : t Ptr.t -> C_uint.t Ptr.t
  val tp_frame_nr : t Ptr.t -> c_uint
  val set_tp_frame_nr : t Ptr.t -> c_uint -> unit
  val addr_tp_frame_nr : t Ptr.t -> C_uint.t Ptr.t
end

module Tpacket_req3 : sig
  type t = [ `tpacket_req3 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_block_size : t Ptr.t -> c_uint
  val set_tp_block_size : t Ptr.t -> c_uint -> unit
  val addr_tp_block_size : t Ptr.t -> C_uint.t Ptr.t
  val tp_block_nr : t Ptr.t -> c_uint
  val set_tp_block_nr : t Ptr.t -> c_uint -> unit
  val addr_tp_block_nr : t Ptr.t -> C_uint.t Ptr.t
  val tp_frame_size : t Ptr.t -> c_uint
  val set_tp_frame_size : t Ptr.t -> c_uint -> unit
  val addr_tp_frame_size : t Ptr.t -> C_uint.t Ptr.t
  val tp_frame_nr : t Ptr.t -> c_uint
  val set_tp_frame_nr : t Ptr.t -> c_uint -> unit
  val addr_tp_frame_nr : t Ptr.t -> C_uint.t Ptr.t
  val tp_retire_blk_tov : t Ptr.t -> c_uint
  val set_tp_retire_blk_tov : t Ptr.t -> c_uint -> unit
  val addr_tp_retire_blk_tov : t Ptr.t -> C_uint.t Ptr.t
  val tp_sizeof_priv : t Ptr.t -> c_uint
  val set_tp_sizeof_priv : t Ptr.t -> c_uint -> unit
  val addr_tp_sizeof_priv : t Ptr.t -> C_uint.t Ptr.t
  val tp_feature_req_word : t Ptr.t -> c_uint
  val set_tp_feature_req_word : t Ptr.t -> c_uint -> unit
  val addr_tp_feature_req_word : t Ptr.t -> C_uint.t Ptr.t
end

module Tpacket_req_u : sig
  type t = [ `tpacket_req_u ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val req : t Ptr.t -> Tpacket_req.t Ptr.t
  val set_req : t Ptr.t -> Tpacket_req.t Ptr.t -> unit
  val addr_req : t Ptr.t -> Tpacket_req.t Ptr.t
  val req3 : t Ptr.t -> Tpacket_req3.t Ptr.t
  val set_req3 : t Ptr.t -> Tpacket_req3.t Ptr.t -> unit
  val addr_req3 : t Ptr.t -> Tpacket_req3.t Ptr.t
end

module Tpacket_rollover_stats : sig
  type t = [ `tpacket_rollover_stats ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_all : t Ptr.t -> __u64
  val set_tp_all : t Ptr.t -> __u64 -> unit
  val addr_tp_all : t Ptr.t -> U_'_u64.t Ptr.t
  val tp_huge : t Ptr.t -> __u64
  val set_tp_huge : t Ptr.t -> __u64 -> unit
  val addr_tp_huge : t Ptr.t -> U_'_u64.t Ptr.t
  val tp_failed : t Ptr.t -> __u64
  val set_tp_failed : t Ptr.t -> __u64 -> unit
  val addr_tp_failed : t Ptr.t -> U_'_u64.t Ptr.t
end

module Tpacket_stats : sig
  type t = [ `tpacket_stats ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_packets : t Ptr.t -> c_uint
  val set_tp_packets : t Ptr.t -> c_uint -> unit
  val addr_tp_packets : t Ptr.t -> C_uint.t Ptr.t
  val tp_drops : t Ptr.t -> c_uint
  val set_tp_drops : t Ptr.t -> c_uint -> unit
  val addr_tp_drops : t Ptr.t -> C_uint.t Ptr.t
end

module Tpacket_stats_v3 : sig
  type t = [ `tpacket_stats_v3 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_packets : t Ptr.t -> c_uint
  val set_tp_packets : t Ptr.t -> c_uint -> unit
  val addr_tp_packets : t Ptr.t -> C_uint.t Ptr.t
  val tp_drops : t Ptr.t -> c_uint
  val set_tp_drops : t Ptr.t -> c_uint -> unit
  val addr_tp_drops : t Ptr.t -> C_uint.t Ptr.t
  val tp_freeze_q_cnt : t Ptr.t -> c_uint
  val set_tp_freeze_q_cnt : t Ptr.t -> c_uint -> unit
  val addr_tp_freeze_q_cnt : t Ptr.t -> C_uint.t Ptr.t
end

module Tpacket_versions : sig
  include Integer.S with type t = Ptr.bits32 and type value = tpacket_versions
  val tpacket_v1 : tpacket_versions
  val tpacket_v2 : tpacket_versions
  val tpacket_v3 : tpacket_versions
end

module U_'_c_anonymous_'_kernel_fsid_t : sig
  type t = [ `__c_anonymous__kernel_fsid_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 2 [c_int]. *)
  val val_ : t Ptr.t -> C_int.t Ptr.t

  val set_val_ : t Ptr.t -> C_int.t Ptr.t -> unit
  val set_val : t Ptr.t -> C_int.t Ptr.t -> unit
  val addr_val_ : t Ptr.t -> C_int.t Ptr.t
  val addr_val : t Ptr.t -> C_int.t Ptr.t
end

module U_'_c_anonymous_elf32_rel : sig
  type t = [ `__c_anonymous_elf32_rel ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val r_offset : t Ptr.t -> elf32_addr
  val set_r_offset : t Ptr.t -> elf32_addr -> unit
  val addr_r_offset : t Ptr.t -> Elf32_Addr.t Ptr.t
  val r_info : t Ptr.t -> elf32_word
  val set_r_info : t Ptr.t -> elf32_word -> unit
  val addr_r_info : t Ptr.t -> Elf32_Word.t Ptr.t
end

module U_'_c_anonymous_elf32_rela : sig
  type t = [ `__c_anonymous_elf32_rela ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val r_offset : t Ptr.t -> elf32_addr
  val set_r_offset : t Ptr.t -> elf32_addr -> unit
  val addr_r_offset : t Ptr.t -> Elf32_Addr.t Ptr.t
  val r_info : t Ptr.t -> elf32_word
  val set_r_info : t Ptr.t -> elf32_word -> unit
  val addr_r_info : t Ptr.t -> Elf32_Word.t Ptr.t
  val r_addend : t Ptr.t -> elf32_sword
  val set_r_addend : t Ptr.t -> elf32_sword -> unit
  val addr_r_addend : t Ptr.t -> Elf32_Sword.t Ptr.t
end

module U_'_c_anonymous_elf64_rel : sig
  type t = [ `__c_anonymous_elf64_rel ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val r_offset : t Ptr.t -> elf64_addr
  val set_r_offset : t Ptr.t -> elf64_addr -> unit
  val addr_r_offset : t Ptr.t -> Elf64_Addr.t Ptr.t
  val r_info : t Ptr.t -> elf64_xword
  val set_r_info : t Ptr.t -> elf64_xword -> unit
  val addr_r_info : t Ptr.t -> Elf64_Xword.t Ptr.t
end

module U_'_c_anonymous_elf64_rela : sig
  type t = [ `__c_anonymous_elf64_rela ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val r_offset : t Ptr.t -> elf64_addr
  val set_r_offset : t Ptr.t -> elf64_addr -> unit
  val addr_r_offset : t Ptr.t -> Elf64_Addr.t Ptr.t
  val r_info : t Ptr.t -> elf64_xword
  val set_r_info : t Ptr.t -> elf64_xword -> unit
  val addr_r_info : t Ptr.t -> Elf64_Xword.t Ptr.t
  val r_addend : t Ptr.t -> elf64_sxword
  val set_r_addend : t Ptr.t -> elf64_sxword -> unit
  val addr_r_addend : t Ptr.t -> Elf64_Sxword.t Ptr.t
end

module U_'_c_anonymous_ifc_ifcu : sig
  type t = [ `__c_anonymous_ifc_ifcu ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifcu_buf : t Ptr.t -> C_char.t Ptr.t
  val set_ifcu_buf : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifcu_buf : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val ifcu_req : t Ptr.t -> Ifreq.t Ptr.t
  val set_ifcu_req : t Ptr.t -> Ifreq.t Ptr.t -> unit
  val addr_ifcu_req : t Ptr.t -> Ifreq.t Ptr.t Ptr.t
end

module U_'_c_anonymous_ifr_ifru : sig
  type t = [ `__c_anonymous_ifr_ifru ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifru_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifru_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifru_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val ifru_dstaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifru_dstaddr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifru_dstaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val ifru_broadaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifru_broadaddr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifru_broadaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val ifru_flags : t Ptr.t -> c_short
  val set_ifru_flags : t Ptr.t -> c_short -> unit
  val addr_ifru_flags : t Ptr.t -> C_short.t Ptr.t
  val ifru_mtu : t Ptr.t -> c_int
  val set_ifru_mtu : t Ptr.t -> c_int -> unit
  val addr_ifru_mtu : t Ptr.t -> C_int.t Ptr.t
  val ifru_data : t Ptr.t -> C_char.t Ptr.t
  val set_ifru_data : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifru_data : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val ifru_netmask : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifru_netmask : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifru_netmask : t Ptr.t -> Sockaddr.t Ptr.t
  val ifru_hwaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifru_hwaddr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifru_hwaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val ifru_ifindex : t Ptr.t -> c_int
  val set_ifru_ifindex : t Ptr.t -> c_int -> unit
  val addr_ifru_ifindex : t Ptr.t -> C_int.t Ptr.t
  val ifru_metric : t Ptr.t -> c_int
  val set_ifru_metric : t Ptr.t -> c_int -> unit
  val addr_ifru_metric : t Ptr.t -> C_int.t Ptr.t
  val ifru_map : t Ptr.t -> U_'_c_anonymous_ifru_map.t Ptr.t
  val set_ifru_map : t Ptr.t -> U_'_c_anonymous_ifru_map.t Ptr.t -> unit
  val addr_ifru_map : t Ptr.t -> U_'_c_anonymous_ifru_map.t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifru_slave : t Ptr.t -> C_char.t Ptr.t

  val set_ifru_slave : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifru_slave : t Ptr.t -> C_char.t Ptr.t
  val ifru_slave_string : t Ptr.t -> string
  val set_ifru_slave_string : t Ptr.t -> string -> unit

  (** An array of 16 [c_char]. *)
  val ifru_newname : t Ptr.t -> C_char.t Ptr.t

  val set_ifru_newname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifru_newname : t Ptr.t -> C_char.t Ptr.t
  val ifru_newname_string : t Ptr.t -> string
  val set_ifru_newname_string : t Ptr.t -> string -> unit
end

module U_'_c_anonymous_ifru_map : sig
  type t = [ `__c_anonymous_ifru_map ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val mem_start : t Ptr.t -> c_ulong
  val set_mem_start : t Ptr.t -> c_ulong -> unit
  val addr_mem_start : t Ptr.t -> C_ulong.t Ptr.t
  val mem_end : t Ptr.t -> c_ulong
  val set_mem_end : t Ptr.t -> c_ulong -> unit
  val addr_mem_end : t Ptr.t -> C_ulong.t Ptr.t
  val base_addr : t Ptr.t -> c_ushort
  val set_base_addr : t Ptr.t -> c_ushort -> unit
  val addr_base_addr : t Ptr.t -> C_ushort.t Ptr.t
  val irq : t Ptr.t -> c_uchar
  val set_irq : t Ptr.t -> c_uchar -> unit
  val addr_irq : t Ptr.t -> C_uchar.t Ptr.t
  val dma : t Ptr.t -> c_uchar
  val set_dma : t Ptr.t -> c_uchar -> unit
  val addr_dma : t Ptr.t -> C_uchar.t Ptr.t
  val port : t Ptr.t -> c_uchar
  val set_port : t Ptr.t -> c_uchar -> unit
  val addr_port : t Ptr.t -> C_uchar.t Ptr.t
end

module U_'_c_anonymous_iwreq : sig
  type t = [ `__c_anonymous_iwreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifrn_name : t Ptr.t -> C_char.t Ptr.t

  val set_ifrn_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifrn_name : t Ptr.t -> C_char.t Ptr.t
  val ifrn_name_string : t Ptr.t -> string
  val set_ifrn_name_string : t Ptr.t -> string -> unit
end

module U_'_c_anonymous_ptp_perout_request_1 : sig
  type t = [ `__c_anonymous_ptp_perout_request_1 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val start : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_start : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_start : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val phase : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_phase : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_phase : t Ptr.t -> Ptp_clock_time.t Ptr.t
end

module U_'_c_anonymous_ptp_perout_request_2 : sig
  type t = [ `__c_anonymous_ptp_perout_request_2 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val on : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_on : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_on : t Ptr.t -> Ptp_clock_time.t Ptr.t

  (** An array of 4 [c_uint]. *)
  val rsv : t Ptr.t -> C_uint.t Ptr.t

  val set_rsv : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_rsv : t Ptr.t -> C_uint.t Ptr.t
end

module U_'_c_anonymous_ptrace_syscall_info_data : sig
  type t = [ `__c_anonymous_ptrace_syscall_info_data ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val entry : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_entry.t Ptr.t
  val set_entry : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_entry.t Ptr.t -> unit
  val addr_entry : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_entry.t Ptr.t
  val exit : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_exit.t Ptr.t
  val set_exit : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_exit.t Ptr.t -> unit
  val addr_exit : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_exit.t Ptr.t
  val seccomp : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_seccomp.t Ptr.t
  val set_seccomp : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_seccomp.t Ptr.t -> unit
  val addr_seccomp : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_seccomp.t Ptr.t
end

module U_'_c_anonymous_ptrace_syscall_info_entry : sig
  type t = [ `__c_anonymous_ptrace_syscall_info_entry ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nr : t Ptr.t -> __u64
  val set_nr : t Ptr.t -> __u64 -> unit
  val addr_nr : t Ptr.t -> U_'_u64.t Ptr.t

  (** An array of 6 [__u64]. *)
  val args : t Ptr.t -> U_'_u64.t Ptr.t

  val set_args : t Ptr.t -> U_'_u64.t Ptr.t -> unit
  val addr_args : t Ptr.t -> U_'_u64.t Ptr.t
end

module U_'_c_anonymous_ptrace_syscall_info_exit : sig
  type t = [ `__c_anonymous_ptrace_syscall_info_exit ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sval : t Ptr.t -> __s64
  val set_sval : t Ptr.t -> __s64 -> unit
  val addr_sval : t Ptr.t -> U_'_s64.t Ptr.t
  val is_error : t Ptr.t -> __u8
  val set_is_error : t Ptr.t -> __u8 -> unit
  val addr_is_error : t Ptr.t -> U_'_u8.t Ptr.t
end

module U_'_c_anonymous_ptrace_syscall_info_seccomp : sig
  type t = [ `__c_anonymous_ptrace_syscall_info_seccomp ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nr : t Ptr.t -> __u64
  val set_nr : t Ptr.t -> __u64 -> unit
  val addr_nr : t Ptr.t -> U_'_u64.t Ptr.t

  (** An array of 6 [__u64]. *)
  val args : t Ptr.t -> U_'_u64.t Ptr.t

  val set_args : t Ptr.t -> U_'_u64.t Ptr.t -> unit
  val addr_args : t Ptr.t -> U_'_u64.t Ptr.t
  val ret_data : t Ptr.t -> __u32
  val set_ret_data : t Ptr.t -> __u32 -> unit
  val addr_ret_data : t Ptr.t -> U_'_u32.t Ptr.t
end

module U_'_c_anonymous_sockaddr_can_can_addr : sig
  type t = [ `__c_anonymous_sockaddr_can_can_addr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp : t Ptr.t -> U_'_c_anonymous_sockaddr_can_tp.t Ptr.t
  val set_tp : t Ptr.t -> U_'_c_anonymous_sockaddr_can_tp.t Ptr.t -> unit
  val addr_tp : t Ptr.t -> U_'_c_anonymous_sockaddr_can_tp.t Ptr.t
  val j1939 : t Ptr.t -> U_'_c_anonymous_sockaddr_can_j1939.t Ptr.t
  val set_j1939 : t Ptr.t -> U_'_c_anonymous_sockaddr_can_j1939.t Ptr.t -> unit
  val addr_j1939 : t Ptr.t -> U_'_c_anonymous_sockaddr_can_j1939.t Ptr.t
end

module U_'_c_anonymous_sockaddr_can_j1939 : sig
  type t = [ `__c_anonymous_sockaddr_can_j1939 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val name : t Ptr.t -> int64
  val set_name : t Ptr.t -> int64 -> unit
  val addr_name : t Ptr.t -> Ptr.bits64 Ptr.t
  val pgn : t Ptr.t -> int
  val set_pgn : t Ptr.t -> int -> unit
  val addr_pgn : t Ptr.t -> Ptr.bits32 Ptr.t
  val addr : t Ptr.t -> int
  val set_addr : t Ptr.t -> int -> unit
  val addr_addr : t Ptr.t -> Ptr.bits8 Ptr.t
end

module U_'_c_anonymous_sockaddr_can_tp : sig
  type t = [ `__c_anonymous_sockaddr_can_tp ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rx_id : t Ptr.t -> canid_t
  val set_rx_id : t Ptr.t -> canid_t -> unit
  val addr_rx_id : t Ptr.t -> Canid_t.t Ptr.t
  val tx_id : t Ptr.t -> canid_t
  val set_tx_id : t Ptr.t -> canid_t -> unit
  val addr_tx_id : t Ptr.t -> Canid_t.t Ptr.t
end

module U_'_c_anonymous_xsk_tx_metadata_union : sig
  type t = [ `__c_anonymous_xsk_tx_metadata_union ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val request : t Ptr.t -> Xsk_tx_metadata_request.t Ptr.t
  val set_request : t Ptr.t -> Xsk_tx_metadata_request.t Ptr.t -> unit
  val addr_request : t Ptr.t -> Xsk_tx_metadata_request.t Ptr.t
  val completion : t Ptr.t -> Xsk_tx_metadata_completion.t Ptr.t
  val set_completion : t Ptr.t -> Xsk_tx_metadata_completion.t Ptr.t -> unit
  val addr_completion : t Ptr.t -> Xsk_tx_metadata_completion.t Ptr.t
end

module U_'_exit_status : sig
  type t = [ `__exit_status ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val e_termination : t Ptr.t -> c_short
  val set_e_termination : t Ptr.t -> c_short -> unit
  val addr_e_termination : t Ptr.t -> C_short.t Ptr.t
  val e_exit : t Ptr.t -> c_short
  val set_e_exit : t Ptr.t -> c_short -> unit
  val addr_e_exit : t Ptr.t -> C_short.t Ptr.t
end

module U_'_timeval : sig
  type t = [ `__timeval ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tv_sec : t Ptr.t -> int
  val set_tv_sec : t Ptr.t -> int -> unit
  val addr_tv_sec : t Ptr.t -> Ptr.bits32 Ptr.t
  val tv_usec : t Ptr.t -> int
  val set_tv_usec : t Ptr.t -> int -> unit
  val addr_tv_usec : t Ptr.t -> Ptr.bits32 Ptr.t
end

module U_'_user_cap_data_struct : sig
  type t = [ `__user_cap_data_struct ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val effective : t Ptr.t -> __u32
  val set_effective : t Ptr.t -> __u32 -> unit
  val addr_effective : t Ptr.t -> U_'_u32.t Ptr.t
  val permitted : t Ptr.t -> __u32
  val set_permitted : t Ptr.t -> __u32 -> unit
  val addr_permitted : t Ptr.t -> U_'_u32.t Ptr.t
  val inheritable : t Ptr.t -> __u32
  val set_inheritable : t Ptr.t -> __u32 -> unit
  val addr_inheritable : t Ptr.t -> U_'_u32.t Ptr.t
end

module U_'_user_cap_header_struct : sig
  type t = [ `__user_cap_header_struct ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val version : t Ptr.t -> __u32
  val set_version : t Ptr.t -> __u32 -> unit
  val addr_version : t Ptr.t -> U_'_u32.t Ptr.t
  val pid : t Ptr.t -> c_int
  val set_pid : t Ptr.t -> c_int -> unit
  val addr_pid : t Ptr.t -> C_int.t Ptr.t
end

module U_libc_fpstate : sig
  type t = [ `_libc_fpstate ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 8 [_libc_fpxreg]. *)
  val _st : t Ptr.t -> U_libc_fpxreg.t Ptr.t

  val set__st : t Ptr.t -> U_libc_fpxreg.t Ptr.t -> unit
  val addr__st : t Ptr.t -> U_libc_fpxreg.t Ptr.t
  val cwd : t Ptr.t -> int
  val set_cwd : t Ptr.t -> int -> unit
  val addr_cwd : t Ptr.t -> Ptr.bits16 Ptr.t
  val swd : t Ptr.t -> int
  val set_swd : t Ptr.t -> int -> unit
  val addr_swd : t Ptr.t -> Ptr.bits16 Ptr.t
  val ftw : t Ptr.t -> int
  val set_ftw : t Ptr.t -> int -> unit
  val addr_ftw : t Ptr.t -> Ptr.bits16 Ptr.t
  val fop : t Ptr.t -> int
  val set_fop : t Ptr.t -> int -> unit
  val addr_fop : t Ptr.t -> Ptr.bits16 Ptr.t
  val rip : t Ptr.t -> int64
  val set_rip : t Ptr.t -> int64 -> unit
  val addr_rip : t Ptr.t -> Ptr.bits64 Ptr.t
  val rdp : t Ptr.t -> int64
  val set_rdp : t Ptr.t -> int64 -> unit
  val addr_rdp : t Ptr.t -> Ptr.bits64 Ptr.t
  val mxcsr : t Ptr.t -> int
  val set_mxcsr : t Ptr.t -> int -> unit
  val addr_mxcsr : t Ptr.t -> Ptr.bits32 Ptr.t
  val mxcr_mask : t Ptr.t -> int
  val set_mxcr_mask : t Ptr.t -> int -> unit
  val addr_mxcr_mask : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 16 [_libc_xmmreg]. *)
  val _xmm : t Ptr.t -> U_libc_xmmreg.t Ptr.t

  val set__xmm : t Ptr.t -> U_libc_xmmreg.t Ptr.t -> unit
  val addr__xmm : t Ptr.t -> U_libc_xmmreg.t Ptr.t
end

module U_libc_fpxreg : sig
  type t = [ `_libc_fpxreg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 4 [u16]. *)
  val significand : t Ptr.t -> Ptr.bits16 Ptr.t

  val set_significand : t Ptr.t -> Ptr.bits16 Ptr.t -> unit
  val addr_significand : t Ptr.t -> Ptr.bits16 Ptr.t
  val exponent : t Ptr.t -> int
  val set_exponent : t Ptr.t -> int -> unit
  val addr_exponent : t Ptr.t -> Ptr.bits16 Ptr.t
end

module U_libc_xmmreg : sig
  type t = [ `_libc_xmmreg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 4 [u32]. *)
  val element : t Ptr.t -> Ptr.bits32 Ptr.t

  val set_element : t Ptr.t -> Ptr.bits32 Ptr.t -> unit
  val addr_element : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Ucontext_t : sig
  type t = [ `ucontext_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val uc_flags : t Ptr.t -> c_ulong
  val set_uc_flags : t Ptr.t -> c_ulong -> unit
  val addr_uc_flags : t Ptr.t -> C_ulong.t Ptr.t
  val uc_link : t Ptr.t -> Ucontext_t.t Ptr.t
  val set_uc_link : t Ptr.t -> Ucontext_t.t Ptr.t -> unit
  val addr_uc_link : t Ptr.t -> Ucontext_t.t Ptr.t Ptr.t
  val uc_stack : t Ptr.t -> Stack_t.t Ptr.t
  val set_uc_stack : t Ptr.t -> Stack_t.t Ptr.t -> unit
  val addr_uc_stack : t Ptr.t -> Stack_t.t Ptr.t
  val uc_sigmask : t Ptr.t -> Sigset_t.t Ptr.t
  val set_uc_sigmask : t Ptr.t -> Sigset_t.t Ptr.t -> unit
  val addr_uc_sigmask : t Ptr.t -> Sigset_t.t Ptr.t
  val uc_mcontext : t Ptr.t -> Mcontext_t.t Ptr.t
  val addr_uc_mcontext : t Ptr.t -> Mcontext_t.t Ptr.t
  val set_uc_mcontext : t Ptr.t -> Mcontext_t.t Ptr.t -> unit
end

module Ucred : sig
  type t = [ `ucred ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pid : t Ptr.t -> pid_t
  val set_pid : t Ptr.t -> pid_t -> unit
  val addr_pid : t Ptr.t -> Pid_t.t Ptr.t
  val uid : t Ptr.t -> uid_t
  val set_uid : t Ptr.t -> uid_t -> unit
  val addr_uid : t Ptr.t -> Uid_t.t Ptr.t
  val gid : t Ptr.t -> gid_t
  val set_gid : t Ptr.t -> gid_t -> unit
  val addr_gid : t Ptr.t -> Gid_t.t Ptr.t
end

module Uinput_abs_setup : sig
  type t = [ `uinput_abs_setup ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val code : t Ptr.t -> __u16
  val set_code : t Ptr.t -> __u16 -> unit
  val addr_code : t Ptr.t -> U_'_u16.t Ptr.t
  val absinfo : t Ptr.t -> Input_absinfo.t Ptr.t
  val set_absinfo : t Ptr.t -> Input_absinfo.t Ptr.t -> unit
  val addr_absinfo : t Ptr.t -> Input_absinfo.t Ptr.t
end

module Uinput_ff_erase : sig
  type t = [ `uinput_ff_erase ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val request_id : t Ptr.t -> __u32
  val set_request_id : t Ptr.t -> __u32 -> unit
  val addr_request_id : t Ptr.t -> U_'_u32.t Ptr.t
  val retval : t Ptr.t -> __s32
  val set_retval : t Ptr.t -> __s32 -> unit
  val addr_retval : t Ptr.t -> U_'_s32.t Ptr.t
  val effect_id : t Ptr.t -> __u32
  val set_effect_id : t Ptr.t -> __u32 -> unit
  val addr_effect_id : t Ptr.t -> U_'_u32.t Ptr.t
end

module Uinput_ff_upload : sig
  type t = [ `uinput_ff_upload ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val request_id : t Ptr.t -> __u32
  val set_request_id : t Ptr.t -> __u32 -> unit
  val addr_request_id : t Ptr.t -> U_'_u32.t Ptr.t
  val retval : t Ptr.t -> __s32
  val set_retval : t Ptr.t -> __s32 -> unit
  val addr_retval : t Ptr.t -> U_'_s32.t Ptr.t
  val effect_ : t Ptr.t -> Ff_effect.t Ptr.t
  val set_effect_ : t Ptr.t -> Ff_effect.t Ptr.t -> unit
  val set_effect : t Ptr.t -> Ff_effect.t Ptr.t -> unit
  val addr_effect_ : t Ptr.t -> Ff_effect.t Ptr.t
  val addr_effect : t Ptr.t -> Ff_effect.t Ptr.t
  val old : t Ptr.t -> Ff_effect.t Ptr.t
  val set_old : t Ptr.t -> Ff_effect.t Ptr.t -> unit
  val addr_old : t Ptr.t -> Ff_effect.t Ptr.t
end

module Uinput_setup : sig
  type t = [ `uinput_setup ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val id : t Ptr.t -> Input_id.t Ptr.t
  val set_id : t Ptr.t -> Input_id.t Ptr.t -> unit
  val addr_id : t Ptr.t -> Input_id.t Ptr.t

  (** An array of 80 [c_char]. *)
  val name : t Ptr.t -> C_char.t Ptr.t

  val set_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_name : t Ptr.t -> C_char.t Ptr.t
  val name_string : t Ptr.t -> string
  val set_name_string : t Ptr.t -> string -> unit
  val ff_effects_max : t Ptr.t -> __u32
  val set_ff_effects_max : t Ptr.t -> __u32 -> unit
  val addr_ff_effects_max : t Ptr.t -> U_'_u32.t Ptr.t
end

module Uinput_user_dev : sig
  type t = [ `uinput_user_dev ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 80 [c_char]. *)
  val name : t Ptr.t -> C_char.t Ptr.t

  val set_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_name : t Ptr.t -> C_char.t Ptr.t
  val name_string : t Ptr.t -> string
  val set_name_string : t Ptr.t -> string -> unit
  val id : t Ptr.t -> Input_id.t Ptr.t
  val set_id : t Ptr.t -> Input_id.t Ptr.t -> unit
  val addr_id : t Ptr.t -> Input_id.t Ptr.t
  val ff_effects_max : t Ptr.t -> __u32
  val set_ff_effects_max : t Ptr.t -> __u32 -> unit
  val addr_ff_effects_max : t Ptr.t -> U_'_u32.t Ptr.t

  (** An array of 64 [__s32]. *)
  val absmax : t Ptr.t -> U_'_s32.t Ptr.t

  val set_absmax : t Ptr.t -> U_'_s32.t Ptr.t -> unit
  val addr_absmax : t Ptr.t -> U_'_s32.t Ptr.t

  (** An array of 64 [__s32]. *)
  val absmin : t Ptr.t -> U_'_s32.t Ptr.t

  val set_absmin : t Ptr.t -> U_'_s32.t Ptr.t -> unit
  val addr_absmin : t Ptr.t -> U_'_s32.t Ptr.t

  (** An array of 64 [__s32]. *)
  val absfuzz : t Ptr.t -> U_'_s32.t Ptr.t

  val set_absfuzz : t Ptr.t -> U_'_s32.t Ptr.t -> unit
  val addr_absfuzz : t Ptr.t -> U_'_s32.t Ptr.t

  (** An array of 64 [__s32]. *)
  val absflat : t Ptr.t -> U_'_s32.t Ptr.t

  val set_absflat : t Ptr.t -> U_'_s32.t Ptr.t -> unit
  val addr_absflat : t Ptr.t -> U_'_s32.t Ptr.t
end

module User : sig
  type t = [ `user ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val regs : t Ptr.t -> User_regs_struct.t Ptr.t
  val addr_regs : t Ptr.t -> User_regs_struct.t Ptr.t
  val set_regs : t Ptr.t -> User_regs_struct.t Ptr.t -> unit
  val u_fpvalid : t Ptr.t -> c_int
  val set_u_fpvalid : t Ptr.t -> c_int -> unit
  val addr_u_fpvalid : t Ptr.t -> C_int.t Ptr.t
  val i387 : t Ptr.t -> User_fpregs_struct.t Ptr.t
  val set_i387 : t Ptr.t -> User_fpregs_struct.t Ptr.t -> unit
  val addr_i387 : t Ptr.t -> User_fpregs_struct.t Ptr.t
  val u_tsize : t Ptr.t -> c_ulonglong
  val set_u_tsize : t Ptr.t -> c_ulonglong -> unit
  val addr_u_tsize : t Ptr.t -> C_ulonglong.t Ptr.t
  val u_dsize : t Ptr.t -> c_ulonglong
  val set_u_dsize : t Ptr.t -> c_ulonglong -> unit
  val addr_u_dsize : t Ptr.t -> C_ulonglong.t Ptr.t
  val u_ssize : t Ptr.t -> c_ulonglong
  val set_u_ssize : t Ptr.t -> c_ulonglong -> unit
  val addr_u_ssize : t Ptr.t -> C_ulonglong.t Ptr.t
  val start_code : t Ptr.t -> c_ulonglong
  val set_start_code : t Ptr.t -> c_ulonglong -> unit
  val addr_start_code : t Ptr.t -> C_ulonglong.t Ptr.t
  val start_stack : t Ptr.t -> c_ulonglong
  val set_start_stack : t Ptr.t -> c_ulonglong -> unit
  val addr_start_stack : t Ptr.t -> C_ulonglong.t Ptr.t
  val signal : t Ptr.t -> c_longlong
  val set_signal : t Ptr.t -> c_longlong -> unit
  val addr_signal : t Ptr.t -> C_longlong.t Ptr.t
  val u_ar0 : t Ptr.t -> User_regs_struct.t Ptr.t
  val set_u_ar0 : t Ptr.t -> User_regs_struct.t Ptr.t -> unit
  val addr_u_ar0 : t Ptr.t -> User_regs_struct.t Ptr.t Ptr.t
  val u_fpstate : t Ptr.t -> User_fpregs_struct.t Ptr.t
  val set_u_fpstate : t Ptr.t -> User_fpregs_struct.t Ptr.t -> unit
  val addr_u_fpstate : t Ptr.t -> User_fpregs_struct.t Ptr.t Ptr.t
  val magic : t Ptr.t -> c_ulonglong
  val set_magic : t Ptr.t -> c_ulonglong -> unit
  val addr_magic : t Ptr.t -> C_ulonglong.t Ptr.t

  (** An array of 32 [c_char]. *)
  val u_comm : t Ptr.t -> C_char.t Ptr.t

  val set_u_comm : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_u_comm : t Ptr.t -> C_char.t Ptr.t
  val u_comm_string : t Ptr.t -> string
  val set_u_comm_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_ulonglong]. *)
  val u_debugreg : t Ptr.t -> C_ulonglong.t Ptr.t

  val set_u_debugreg : t Ptr.t -> C_ulonglong.t Ptr.t -> unit
  val addr_u_debugreg : t Ptr.t -> C_ulonglong.t Ptr.t
end

module User_fpregs_struct : sig
  type t = [ `user_fpregs_struct ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cwd : t Ptr.t -> c_ushort
  val set_cwd : t Ptr.t -> c_ushort -> unit
  val addr_cwd : t Ptr.t -> C_ushort.t Ptr.t
  val swd : t Ptr.t -> c_ushort
  val set_swd : t Ptr.t -> c_ushort -> unit
  val addr_swd : t Ptr.t -> C_ushort.t Ptr.t

  (** An array of 32 [c_uint]. *)
  val st_space : t Ptr.t -> C_uint.t Ptr.t

  val set_st_space : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_st_space : t Ptr.t -> C_uint.t Ptr.t
  val ftw : t Ptr.t -> c_ushort
  val set_ftw : t Ptr.t -> c_ushort -> unit
  val addr_ftw : t Ptr.t -> C_ushort.t Ptr.t
  val fop : t Ptr.t -> c_ushort
  val set_fop : t Ptr.t -> c_ushort -> unit
  val addr_fop : t Ptr.t -> C_ushort.t Ptr.t
  val rip : t Ptr.t -> c_ulonglong
  val set_rip : t Ptr.t -> c_ulonglong -> unit
  val addr_rip : t Ptr.t -> C_ulonglong.t Ptr.t
  val rdp : t Ptr.t -> c_ulonglong
  val set_rdp : t Ptr.t -> c_ulonglong -> unit
  val addr_rdp : t Ptr.t -> C_ulonglong.t Ptr.t
  val mxcsr : t Ptr.t -> c_uint
  val set_mxcsr : t Ptr.t -> c_uint -> unit
  val addr_mxcsr : t Ptr.t -> C_uint.t Ptr.t
  val mxcr_mask : t Ptr.t -> c_uint
  val set_mxcr_mask : t Ptr.t -> c_uint -> unit
  val addr_mxcr_mask : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 64 [c_uint]. *)
  val xmm_space : t Ptr.t -> C_uint.t Ptr.t

  val set_xmm_space : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_xmm_space : t Ptr.t -> C_uint.t Ptr.t
end

module User_regs_struct : sig
  type t = [ `user_regs_struct ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val eflags : t Ptr.t -> c_ulonglong
  val set_eflags : t Ptr.t -> c_ulonglong -> unit
  val addr_eflags : t Ptr.t -> C_ulonglong.t Ptr.t
  val r15 : t Ptr.t -> c_ulonglong
  val set_r15 : t Ptr.t -> c_ulonglong -> unit
  val addr_r15 : t Ptr.t -> C_ulonglong.t Ptr.t
  val r14 : t Ptr.t -> c_ulonglong
  val set_r14 : t Ptr.t -> c_ulonglong -> unit
  val addr_r14 : t Ptr.t -> C_ulonglong.t Ptr.t
  val r13 : t Ptr.t -> c_ulonglong
  val set_r13 : t Ptr.t -> c_ulonglong -> unit
  val addr_r13 : t Ptr.t -> C_ulonglong.t Ptr.t
  val r12 : t Ptr.t -> c_ulonglong
  val set_r12 : t Ptr.t -> c_ulonglong -> unit
  val addr_r12 : t Ptr.t -> C_ulonglong.t Ptr.t
  val rbp : t Ptr.t -> c_ulonglong
  val set_rbp : t Ptr.t -> c_ulonglong -> unit
  val addr_rbp : t Ptr.t -> C_ulonglong.t Ptr.t
  val rbx : t Ptr.t -> c_ulonglong
  val set_rbx : t Ptr.t -> c_ulonglong -> unit
  val addr_rbx : t Ptr.t -> C_ulonglong.t Ptr.t
  val r11 : t Ptr.t -> c_ulonglong
  val set_r11 : t Ptr.t -> c_ulonglong -> unit
  val addr_r11 : t Ptr.t -> C_ulonglong.t Ptr.t
  val r10 : t Ptr.t -> c_ulonglong
  val set_r10 : t Ptr.t -> c_ulonglong -> unit
  val addr_r10 : t Ptr.t -> C_ulonglong.t Ptr.t
  val r9 : t Ptr.t -> c_ulonglong
  val set_r9 : t Ptr.t -> c_ulonglong -> unit
  val addr_r9 : t Ptr.t -> C_ulonglong.t Ptr.t
  val r8 : t Ptr.t -> c_ulonglong
  val set_r8 : t Ptr.t -> c_ulonglong -> unit
  val addr_r8 : t Ptr.t -> C_ulonglong.t Ptr.t
  val rax : t Ptr.t -> c_ulonglong
  val set_rax : t Ptr.t -> c_ulonglong -> unit
  val addr_rax : t Ptr.t -> C_ulonglong.t Ptr.t
  val rcx : t Ptr.t -> c_ulonglong
  val set_rcx : t Ptr.t -> c_ulonglong -> unit
  val addr_rcx : t Ptr.t -> C_ulonglong.t Ptr.t
  val rdx : t Ptr.t -> c_ulonglong
  val set_rdx : t Ptr.t -> c_ulonglong -> unit
  val addr_rdx : t Ptr.t -> C_ulonglong.t Ptr.t
  val rsi : t Ptr.t -> c_ulonglong
  val set_rsi : t Ptr.t -> c_ulonglong -> unit
  val addr_rsi : t Ptr.t -> C_ulonglong.t Ptr.t
  val rdi : t Ptr.t -> c_ulonglong
  val set_rdi : t Ptr.t -> c_ulonglong -> unit
  val addr_rdi : t Ptr.t -> C_ulonglong.t Ptr.t
  val orig_rax : t Ptr.t -> c_ulonglong
  val set_orig_rax : t Ptr.t -> c_ulonglong -> unit
  val addr_orig_rax : t Ptr.t -> C_ulonglong.t Ptr.t
  val rip : t Ptr.t -> c_ulonglong
  val set_rip : t Ptr.t -> c_ulonglong -> unit
  val addr_rip : t Ptr.t -> C_ulonglong.t Ptr.t
  val cs : t Ptr.t -> c_ulonglong
  val set_cs : t Ptr.t -> c_ulonglong -> unit
  val addr_cs : t Ptr.t -> C_ulonglong.t Ptr.t
  val rsp : t Ptr.t -> c_ulonglong
  val set_rsp : t Ptr.t -> c_ulonglong -> unit
  val addr_rsp : t Ptr.t -> C_ulonglong.t Ptr.t
  val ss : t Ptr.t -> c_ulonglong
  val set_ss : t Ptr.t -> c_ulonglong -> unit
  val addr_ss : t Ptr.t -> C_ulonglong.t Ptr.t
  val fs_base : t Ptr.t -> c_ulonglong
  val set_fs_base : t Ptr.t -> c_ulonglong -> unit
  val addr_fs_base : t Ptr.t -> C_ulonglong.t Ptr.t
  val gs_base : t Ptr.t -> c_ulonglong
  val set_gs_base : t Ptr.t -> c_ulonglong -> unit
  val addr_gs_base : t Ptr.t -> C_ulonglong.t Ptr.t
  val ds : t Ptr.t -> c_ulonglong
  val set_ds : t Ptr.t -> c_ulonglong -> unit
  val addr_ds : t Ptr.t -> C_ulonglong.t Ptr.t
  val es : t Ptr.t -> c_ulonglong
  val set_es : t Ptr.t -> c_ulonglong -> unit
  val addr_es : t Ptr.t -> C_ulonglong.t Ptr.t
  val fs : t Ptr.t -> c_ulonglong
  val set_fs : t Ptr.t -> c_ulonglong -> unit
  val addr_fs : t Ptr.t -> C_ulonglong.t Ptr.t
  val gs : t Ptr.t -> c_ulonglong
  val set_gs : t Ptr.t -> c_ulonglong -> unit
  val addr_gs : t Ptr.t -> C_ulonglong.t Ptr.t
end

module Utimbuf : sig
  type t = [ `utimbuf ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val actime : t Ptr.t -> time_t
  val set_actime : t Ptr.t -> time_t -> unit
  val addr_actime : t Ptr.t -> Time_t.t Ptr.t
  val modtime : t Ptr.t -> time_t
  val set_modtime : t Ptr.t -> time_t -> unit
  val addr_modtime : t Ptr.t -> Time_t.t Ptr.t
end

module Utmpx : sig
  type t = [ `utmpx ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val set_ut_user : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ut_user : t Ptr.t -> C_char.t Ptr.t
  val ut_user_string : t Ptr.t -> string
  val set_ut_user_string : t Ptr.t -> string -> unit

  (** An array of 32 [c_char]. *)
  val ut_user : t Ptr.t -> C_char.t Ptr.t

  (** An array of 4 [c_char]. *)
  val ut_id : t Ptr.t -> C_char.t Ptr.t
  val set_ut_id : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ut_id : t Ptr.t -> C_char.t Ptr.t
  val ut_id_string : t Ptr.t -> string
  val set_ut_id_string : t Ptr.t -> string -> unit

  (** An array of 32 [c_char]. *)
  val ut_line : t Ptr.t -> C_char.t Ptr.t
  val set_ut_line : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ut_line : t Ptr.t -> C_char.t Ptr.t
  val ut_line_string : t Ptr.t -> string
  val set_ut_line_string : t Ptr.t -> string -> unit
  val ut_pid : t Ptr.t -> pid_t
  val set_ut_pid : t Ptr.t -> pid_t -> unit
  val addr_ut_pid : t Ptr.t -> Pid_t.t Ptr.t
  val ut_type : t Ptr.t -> c_short
  val set_ut_type : t Ptr.t -> c_short -> unit
  val addr_ut_type : t Ptr.t -> C_short.t Ptr.t
  val ut_tv : t Ptr.t -> U_'_timeval.t Ptr.t
  val set_ut_tv : t Ptr.t -> U_'_timeval.t Ptr.t -> unit
  val addr_ut_tv : t Ptr.t -> U_'_timeval.t Ptr.t

  (** An array of 256 [c_char]. *)
  val ut_host : t Ptr.t -> C_char.t Ptr.t
  val set_ut_host : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ut_host : t Ptr.t -> C_char.t Ptr.t
  val ut_host_string : t Ptr.t -> string
  val set_ut_host_string : t Ptr.t -> string -> unit
  val ut_exit : t Ptr.t -> U_'_exit_status.t Ptr.t
  val set_ut_exit : t Ptr.t -> U_'_exit_status.t Ptr.t -> unit
  val addr_ut_exit : t Ptr.t -> U_'_exit_status.t Ptr.t
  val addr_ut_session : t Ptr.t -> Ptr.bits32 Ptr.t
  val ut_session : t Ptr.t -> int
  val set_ut_session : t Ptr.t -> int -> unit

  (** An array of 4 [i32]. *)
  val ut_addr_v6 : t Ptr.t -> Ptr.bits32 Ptr.t

  val set_ut_addr_v6 : t Ptr.t -> Ptr.bits32 Ptr.t -> unit
  val addr_ut_addr_v6 : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Utsname : sig
  type t = [ `utsname ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val set_sysname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sysname : t Ptr.t -> C_char.t Ptr.t
  val sysname_string : t Ptr.t -> string
  val set_sysname_string : t Ptr.t -> string -> unit

  (** An array of 65 [c_char]. *)
  val sysname : t Ptr.t -> C_char.t Ptr.t
  val set_nodename : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_nodename : t Ptr.t -> C_char.t Ptr.t
  val nodename_string : t Ptr.t -> string
  val set_nodename_string : t Ptr.t -> string -> unit

  (** An array of 65 [c_char]. *)
  val nodename : t Ptr.t -> C_char.t Ptr.t
  val set_release : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_release : t Ptr.t -> C_char.t Ptr.t
  val release_string : t Ptr.t -> string
  val set_release_string : t Ptr.t -> string -> unit

  (** An array of 65 [c_char]. *)
  val release : t Ptr.t -> C_char.t Ptr.t
  val set_version : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_version : t Ptr.t -> C_char.t Ptr.t
  val version_string : t Ptr.t -> string
  val set_version_string : t Ptr.t -> string -> unit

  (** An array of 65 [c_char]. *)
  val version : t Ptr.t -> C_char.t Ptr.t
  val set_machine : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_machine : t Ptr.t -> C_char.t Ptr.t
  val machine_string : t Ptr.t -> string
  val set_machine_string : t Ptr.t -> string -> unit

  (** An array of 65 [c_char]. *)
  val machine : t Ptr.t -> C_char.t Ptr.t

  (** An array of 65 [c_char]. *)
  val domainname : t Ptr.t -> C_char.t Ptr.t

  val set_domainname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_domainname : t Ptr.t -> C_char.t Ptr.t
  val domainname_string : t Ptr.t -> string
  val set_domainname_string : t Ptr.t -> string -> unit
end

module Winsize : sig
  type t = [ `winsize ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ws_row : t Ptr.t -> c_ushort
  val set_ws_row : t Ptr.t -> c_ushort -> unit
  val addr_ws_row : t Ptr.t -> C_ushort.t Ptr.t
  val ws_col : t Ptr.t -> c_ushort
  val set_ws_col : t Ptr.t -> c_ushort -> unit
  val addr_ws_col : t Ptr.t -> C_ushort.t Ptr.t
  val ws_xpixel : t Ptr.t -> c_ushort
  val set_ws_xpixel : t Ptr.t -> c_ushort -> unit
  val addr_ws_xpixel : t Ptr.t -> C_ushort.t Ptr.t
  val ws_ypixel : t Ptr.t -> c_ushort
  val set_ws_ypixel : t Ptr.t -> c_ushort -> unit
  val addr_ws_ypixel : t Ptr.t -> C_ushort.t Ptr.t
end

module Xdp_desc : sig
  type t = [ `xdp_desc ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val addr : t Ptr.t -> __u64
  val set_addr : t Ptr.t -> __u64 -> unit
  val addr_addr : t Ptr.t -> U_'_u64.t Ptr.t
  val len : t Ptr.t -> __u32
  val set_len : t Ptr.t -> __u32 -> unit
  val addr_len : t Ptr.t -> U_'_u32.t Ptr.t
  val options : t Ptr.t -> __u32
  val set_options : t Ptr.t -> __u32 -> unit
  val addr_options : t Ptr.t -> U_'_u32.t Ptr.t
end

module Xdp_mmap_offsets : sig
  type t = [ `xdp_mmap_offsets ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rx : t Ptr.t -> Xdp_ring_offset.t Ptr.t
  val set_rx : t Ptr.t -> Xdp_ring_offset.t Ptr.t -> unit
  val addr_rx : t Ptr.t -> Xdp_ring_offset.t Ptr.t
  val tx : t Ptr.t -> Xdp_ring_offset.t Ptr.t
  val set_tx : t Ptr.t -> Xdp_ring_offset.t Ptr.t -> unit
  val addr_tx : t Ptr.t -> Xdp_ring_offset.t Ptr.t
  val fr : t Ptr.t -> Xdp_ring_offset.t Ptr.t
  val set_fr : t Ptr.t -> Xdp_ring_offset.t Ptr.t -> unit
  val addr_fr : t Ptr.t -> Xdp_ring_offset.t Ptr.t
  val cr : t Ptr.t -> Xdp_ring_offset.t Ptr.t
  val set_cr : t Ptr.t -> Xdp_ring_offset.t Ptr.t -> unit
  val addr_cr : t Ptr.t -> Xdp_ring_offset.t Ptr.t
end

module Xdp_mmap_offsets_v1 : sig
  type t = [ `xdp_mmap_offsets_v1 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rx : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
  val set_rx : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t -> unit
  val addr_rx : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
  val tx : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
  val set_tx : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t -> unit
  val addr_tx : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
  val fr : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
  val set_fr : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t -> unit
  val addr_fr : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
  val cr : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
  val set_cr : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t -> unit
  val addr_cr : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
end

module Xdp_options : sig
  type t = [ `xdp_options ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
end

module Xdp_ring_offset : sig
  type t = [ `xdp_ring_offset ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val producer : t Ptr.t -> __u64
  val set_producer : t Ptr.t -> __u64 -> unit
  val addr_producer : t Ptr.t -> U_'_u64.t Ptr.t
  val consumer : t Ptr.t -> __u64
  val set_consumer : t Ptr.t -> __u64 -> unit
  val addr_consumer : t Ptr.t -> U_'_u64.t Ptr.t
  val desc : t Ptr.t -> __u64
  val set_desc : t Ptr.t -> __u64 -> unit
  val addr_desc : t Ptr.t -> U_'_u64.t Ptr.t
  val flags : t Ptr.t -> __u64
  val set_flags : t Ptr.t -> __u64 -> unit
  val addr_flags : t Ptr.t -> U_'_u64.t Ptr.t
end

module Xdp_ring_offset_v1 : sig
  type t = [ `xdp_ring_offset_v1 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val producer : t Ptr.t -> __u64
  val set_producer : t Ptr.t -> __u64 -> unit
  val addr_producer : t Ptr.t -> U_'_u64.t Ptr.t
  val consumer : t Ptr.t -> __u64
  val set_consumer : t Ptr.t -> __u64 -> unit
  val addr_consumer : t Ptr.t -> U_'_u64.t Ptr.t
  val desc : t Ptr.t -> __u64
  val set_desc : t Ptr.t -> __u64 -> unit
  val addr_desc : t Ptr.t -> U_'_u64.t Ptr.t
end

module Xdp_statistics : sig
  type t = [ `xdp_statistics ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rx_dropped : t Ptr.t -> __u64
  val set_rx_dropped : t Ptr.t -> __u64 -> unit
  val addr_rx_dropped : t Ptr.t -> U_'_u64.t Ptr.t
  val rx_invalid_descs : t Ptr.t -> __u64
  val set_rx_invalid_descs : t Ptr.t -> __u64 -> unit
  val addr_rx_invalid_descs : t Ptr.t -> U_'_u64.t Ptr.t
  val tx_invalid_descs : t Ptr.t -> __u64
  val set_tx_invalid_descs : t Ptr.t -> __u64 -> unit
  val addr_tx_invalid_descs : t Ptr.t -> U_'_u64.t Ptr.t
  val rx_ring_full : t Ptr.t -> __u64
  val set_rx_ring_full : t Ptr.t -> __u64 -> unit
  val addr_rx_ring_full : t Ptr.t -> U_'_u64.t Ptr.t
  val rx_fill_ring_empty_descs : t Ptr.t -> __u64
  val set_rx_fill_ring_empty_descs : t Ptr.t -> __u64 -> unit
  val addr_rx_fill_ring_empty_descs : t Ptr.t -> U_'_u64.t Ptr.t
  val tx_ring_empty_descs : t Ptr.t -> __u64
  val set_tx_ring_empty_descs : t Ptr.t -> __u64 -> unit
  val addr_tx_ring_empty_descs : t Ptr.t -> U_'_u64.t Ptr.t
end

module Xdp_statistics_v1 : sig
  type t = [ `xdp_statistics_v1 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rx_dropped : t Ptr.t -> __u64
  val set_rx_dropped : t Ptr.t -> __u64 -> unit
  val addr_rx_dropped : t Ptr.t -> U_'_u64.t Ptr.t
  val rx_invalid_descs : t Ptr.t -> __u64
  val set_rx_invalid_descs : t Ptr.t -> __u64 -> unit
  val addr_rx_invalid_descs : t Ptr.t -> U_'_u64.t Ptr.t
  val tx_invalid_descs : t Ptr.t -> __u64
  val set_tx_invalid_descs : t Ptr.t -> __u64 -> unit
  val addr_tx_invalid_descs : t Ptr.t -> U_'_u64.t Ptr.t
end

module Xdp_umem_reg : sig
  type t = [ `xdp_umem_reg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val addr : t Ptr.t -> __u64
  val set_addr : t Ptr.t -> __u64 -> unit
  val addr_addr : t Ptr.t -> U_'_u64.t Ptr.t
  val len : t Ptr.t -> __u64
  val set_len : t Ptr.t -> __u64 -> unit
  val addr_len : t Ptr.t -> U_'_u64.t Ptr.t
  val chunk_size : t Ptr.t -> __u32
  val set_chunk_size : t Ptr.t -> __u32 -> unit
  val addr_chunk_size : t Ptr.t -> U_'_u32.t Ptr.t
  val headroom : t Ptr.t -> __u32
  val set_headroom : t Ptr.t -> __u32 -> unit
  val addr_headroom : t Ptr.t -> U_'_u32.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val tx_metadata_len : t Ptr.t -> __u32
  val set_tx_metadata_len : t Ptr.t -> __u32 -> unit
  val addr_tx_metadata_len : t Ptr.t -> U_'_u32.t Ptr.t
end

module Xdp_umem_reg_v1 : sig
  type t = [ `xdp_umem_reg_v1 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val addr : t Ptr.t -> __u64
  val set_addr : t Ptr.t -> __u64 -> unit
  val addr_addr : t Ptr.t -> U_'_u64.t Ptr.t
  val len : t Ptr.t -> __u64
  val set_len : t Ptr.t -> __u64 -> unit
  val addr_len : t Ptr.t -> U_'_u64.t Ptr.t
  val chunk_size : t Ptr.t -> __u32
  val set_chunk_size : t Ptr.t -> __u32 -> unit
  val addr_chunk_size : t Ptr.t -> U_'_u32.t Ptr.t
  val headroom : t Ptr.t -> __u32
  val set_headroom : t Ptr.t -> __u32 -> unit
  val addr_headroom : t Ptr.t -> U_'_u32.t Ptr.t
end

module Xsk_tx_metadata : sig
  type t = [ `xsk_tx_metadata ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> __u64
  val set_flags : t Ptr.t -> __u64 -> unit
  val addr_flags : t Ptr.t -> U_'_u64.t Ptr.t
  val xsk_tx_metadata_union : t Ptr.t -> U_'_c_anonymous_xsk_tx_metadata_union.t Ptr.t
  val set_xsk_tx_metadata_union : t Ptr.t -> U_'_c_anonymous_xsk_tx_metadata_union.t Ptr.t -> unit
  val addr_xsk_tx_metadata_union : t Ptr.t -> U_'_c_anonymous_xsk_tx_metadata_union.t Ptr.t
end

module Xsk_tx_metadata_completion : sig
  type t = [ `xsk_tx_metadata_completion ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tx_timestamp : t Ptr.t -> __u64
  val set_tx_timestamp : t Ptr.t -> __u64 -> unit
  val addr_tx_timestamp : t Ptr.t -> U_'_u64.t Ptr.t
end

module Xsk_tx_metadata_request : sig
  type t = [ `xsk_tx_metadata_request ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val csum_start : t Ptr.t -> __u16
  val set_csum_start : t Ptr.t -> __u16 -> unit
  val addr_csum_start : t Ptr.t -> U_'_u16.t Ptr.t
  val csum_offset : t Ptr.t -> __u16
  val set_csum_offset : t Ptr.t -> __u16 -> unit
  val addr_csum_offset : t Ptr.t -> U_'_u16.t Ptr.t
end

(** {1 Modules of types} *)

module Elf32_Addr = Ocrab_scalars.U32
module Elf32_Half = Ocrab_scalars.U16
module Elf32_Off = Ocrab_scalars.U32
module Elf32_Rel = U_'_c_anonymous_elf32_rel
module Elf32_Rela = U_'_c_anonymous_elf32_rela
module Elf32_Relr = Ocrab_scalars.U32
module Elf32_Section = Ocrab_scalars.U16
module Elf32_Sword = Ocrab_scalars.I32
module Elf32_Word = Ocrab_scalars.U32
module Elf32_Xword = Ocrab_scalars.U64_in_int64
module Elf64_Addr = Ocrab_scalars.U64_in_int64
module Elf64_Half = Ocrab_scalars.U16
module Elf64_Off = Ocrab_scalars.U64_in_int64
module Elf64_Rel = U_'_c_anonymous_elf64_rel
module Elf64_Rela = U_'_c_anonymous_elf64_rela
module Elf64_Relr = Ocrab_scalars.U64_in_int64
module Elf64_Section = Ocrab_scalars.U16
module Elf64_Sword = Ocrab_scalars.I32
module Elf64_Sxword = Ocrab_scalars.I64_in_int64
module Elf64_Word = Ocrab_scalars.U32
module Elf64_Xword = Ocrab_scalars.U64_in_int64
module Ioctl = Ocrab_scalars.U64_in_int64
module Lmid_t = Ocrab_scalars.I64_in_int64
module U__be16 = Ocrab_scalars.U16
module U__c_anonymous__kernel_fsid_t = U_'_c_anonymous_'_kernel_fsid_t
module U__c_anonymous_elf32_rel = U_'_c_anonymous_elf32_rel
module U__c_anonymous_elf32_rela = U_'_c_anonymous_elf32_rela
module U__c_anonymous_elf64_rel = U_'_c_anonymous_elf64_rel
module U__c_anonymous_elf64_rela = U_'_c_anonymous_elf64_rela
module U__c_anonymous_ifc_ifcu = U_'_c_anonymous_ifc_ifcu
module U__c_anonymous_ifr_ifru = U_'_c_anonymous_ifr_ifru
module U__c_anonymous_ifru_map = U_'_c_anonymous_ifru_map
module U__c_anonymous_iwreq = U_'_c_anonymous_iwreq
module U__c_anonymous_ptp_perout_request_1 = U_'_c_anonymous_ptp_perout_request_1
module U__c_anonymous_ptp_perout_request_2 = U_'_c_anonymous_ptp_perout_request_2
module U__c_anonymous_ptrace_syscall_info_data = U_'_c_anonymous_ptrace_syscall_info_data
module U__c_anonymous_ptrace_syscall_info_entry = U_'_c_anonymous_ptrace_syscall_info_entry
module U__c_anonymous_ptrace_syscall_info_exit = U_'_c_anonymous_ptrace_syscall_info_exit
module U__c_anonymous_ptrace_syscall_info_seccomp = U_'_c_anonymous_ptrace_syscall_info_seccomp
module U__c_anonymous_sockaddr_can_can_addr = U_'_c_anonymous_sockaddr_can_can_addr
module U__c_anonymous_sockaddr_can_j1939 = U_'_c_anonymous_sockaddr_can_j1939
module U__c_anonymous_sockaddr_can_tp = U_'_c_anonymous_sockaddr_can_tp
module U__c_anonymous_xsk_tx_metadata_union = U_'_c_anonymous_xsk_tx_metadata_union
module U__exit_status = U_'_exit_status
module U__fsword_t = Ocrab_scalars.I64_in_int64
module U__kernel_clockid_t = Ocrab_scalars.I32
module U__kernel_fsid_t = U_'_c_anonymous_'_kernel_fsid_t
module U__kernel_rwf_t = Ocrab_scalars.I32
module U__priority_which_t = Ocrab_scalars.U32
module U__rlimit_resource_t = Ocrab_scalars.U32
module U__s16 = Ocrab_scalars.I16
module U__s32 = Ocrab_scalars.I32
module U__s64 = Ocrab_scalars.I64_in_int64
module U__syscall_ulong_t = Ocrab_scalars.U64_in_int64
module U__timeval = U_'_timeval
module U__u16 = Ocrab_scalars.U16
module U__u32 = Ocrab_scalars.U32
module U__u64 = Ocrab_scalars.U64_in_int64
module U__u8 = Ocrab_scalars.U8
module U__user_cap_data_struct = U_'_user_cap_data_struct
module U__user_cap_header_struct = U_'_user_cap_header_struct
module Blkcnt64_t = Ocrab_scalars.I64_in_int64
module Blkcnt_t = Ocrab_scalars.I64_in_int64
module Blksize_t = Ocrab_scalars.I64_in_int64
module C_char = Ocrab_scalars.I8
module C_double = Ocrab_scalars.F64
module C_float = Ocrab_scalars.F32
module C_int = Ocrab_scalars.I32
module C_long = Ocrab_scalars.I64_in_int64
module C_longlong = Ocrab_scalars.I64_in_int64
module C_schar = Ocrab_scalars.I8
module C_short = Ocrab_scalars.I16
module C_uchar = Ocrab_scalars.U8
module C_uint = Ocrab_scalars.U32
module C_ulong = Ocrab_scalars.U64_in_int64
module C_ulonglong = Ocrab_scalars.U64_in_int64
module C_ushort = Ocrab_scalars.U16
module C_void = Ocrab_scalars.Void
module Can_err_mask_t = Ocrab_scalars.U32
module Can_state = Ocrab_scalars.U32
module Canid_t = Ocrab_scalars.U32
module Cc_t = Ocrab_scalars.U8
module Clock_t = Ocrab_scalars.I64_in_int64
module Clockid_t = Ocrab_scalars.I32
module Dev_t = Ocrab_scalars.U64_in_int64
module Eventfd_t = Ocrab_scalars.U64_in_int64
module Fsblkcnt_t = Ocrab_scalars.U64_in_int64
module Fsconfig_command = Ocrab_scalars.U32
module Fsfilcnt_t = Ocrab_scalars.U64_in_int64
module Gid_t = Ocrab_scalars.U32
module Greg_t = Ocrab_scalars.I64_in_int64
module Id_t = Ocrab_scalars.U32_in_int64
module Idtype_t = Ocrab_scalars.U32
module In_addr_t = Ocrab_scalars.U32
module In_port_t = Ocrab_scalars.U16
module Ino64_t = Ocrab_scalars.U64_in_int64
module Ino_t = Ocrab_scalars.U64_in_int64
module Int16_t = Ocrab_scalars.I16 [@@deprecated "Use i16 instead."]
module Int32_t = Ocrab_scalars.I32 [@@deprecated "Use i32 instead."]
module Int64_t = Ocrab_scalars.I64_in_int64 [@@deprecated "Use i64 instead."]
module Int8_t = Ocrab_scalars.I8 [@@deprecated "Use i8 instead."]
module Intmax_t = Ocrab_scalars.I64_in_int64
module Intptr_t = Ocrab_scalars.I64_in_int64
module Key_t = Ocrab_scalars.I32_in_int64
module Loff_t = Ocrab_scalars.I64_in_int64
module Membarrier_cmd = Ocrab_scalars.I32
module Mode_t = Ocrab_scalars.U32
module Mqd_t = Ocrab_scalars.I32
module Msglen_t = Ocrab_scalars.U64_in_int64
module Msgqnum_t = Ocrab_scalars.U64_in_int64
module Name_t = Ocrab_scalars.U64_in_int64
module Nfds_t = Ocrab_scalars.U64_in_int64
module Nl_item = Ocrab_scalars.I32_in_int64
module Nlink_t = Ocrab_scalars.U64_in_int64
module Off64_t = Ocrab_scalars.I64_in_int64
module Off_t = Ocrab_scalars.I64_in_int64
module Pgn_t = Ocrab_scalars.U32
module Pid_t = Ocrab_scalars.I32
module Pid_type = Ocrab_scalars.U32
module Priority_t = Ocrab_scalars.U8
module Proc_cn_event = Ocrab_scalars.U32
module Proc_cn_mcast_op = Ocrab_scalars.U32
module Pthread_key_t = Ocrab_scalars.U32_in_int64
module Pthread_once_t = Ocrab_scalars.I32
module Pthread_spinlock_t = Ocrab_scalars.I32
module Pthread_t = Ocrab_scalars.U64_in_int64
module Ptrdiff_t = Ocrab_scalars.Isize
module Regoff_t = Ocrab_scalars.I32_in_int64
module Rlim64_t = Ocrab_scalars.U64_in_int64
module Rlim_t = Ocrab_scalars.U64_in_int64
module Sa_family_t = Ocrab_scalars.U16
module Sctp_assoc_t = Ocrab_scalars.I32
module Shmatt_t = Ocrab_scalars.U64_in_int64
module Sighandler_t = Ocrab_scalars.Usize
module Size_t = Ocrab_scalars.Usize
module Socklen_t = Ocrab_scalars.U32
module Speed_t = Ocrab_scalars.U32_in_int64
module Ssize_t = Ocrab_scalars.Isize
module Suseconds_t = Ocrab_scalars.I64_in_int64
module Tcflag_t = Ocrab_scalars.U32_in_int64
module Time_t = Ocrab_scalars.I64_in_int64
module Uid_t = Ocrab_scalars.U32
module Uint16_t = Ocrab_scalars.U16 [@@deprecated "Use u16 instead."]
module Uint32_t = Ocrab_scalars.U32 [@@deprecated "Use u32 instead."]
module Uint64_t = Ocrab_scalars.U64_in_int64 [@@deprecated "Use u64 instead."]
module Uint8_t = Ocrab_scalars.U8 [@@deprecated "Use u8 instead."]
module Uintmax_t = Ocrab_scalars.U64_in_int64
module Uintptr_t = Ocrab_scalars.U64_in_int64
module Useconds_t = Ocrab_scalars.U32
module Wchar_t = Ocrab_scalars.I32

(** {1 Constants} *)

val abday_1 : nl_item
val abday_2 : nl_item
val abday_3 : nl_item
val abday_4 : nl_item
val abday_5 : nl_item
val abday_6 : nl_item
val abday_7 : nl_item
val abmon_1 : nl_item
val abmon_10 : nl_item
val abmon_11 : nl_item
val abmon_12 : nl_item
val abmon_2 : nl_item
val abmon_3 : nl_item
val abmon_4 : nl_item
val abmon_5 : nl_item
val abmon_6 : nl_item
val abmon_7 : nl_item
val abmon_8 : nl_item
val abmon_9 : nl_item
val abs_cnt : int
val abs_max : __u16
val accounting : c_short
val addr_compat_layout : c_int
val addr_limit_32bit : c_int
val addr_limit_3gb : c_int
val addr_no_randomize : c_int
val adfs_super_magic : c_long
val adj_esterror : c_uint
val adj_frequency : c_uint
val adj_maxerror : c_uint
val adj_micro : c_uint
val adj_nano : c_uint
val adj_offset : c_uint
val adj_offset_singleshot : c_uint
val adj_offset_ss_read : c_uint
val adj_setoffset : c_uint
val adj_status : c_uint
val adj_tai : c_uint
val adj_tick : c_uint
val adj_timeconst : c_uint
val affs_super_magic : c_long
val afs_super_magic : c_long
val af_alg : c_int
val af_appletalk : c_int
val af_ash : c_int
val af_atmpvc : c_int
val af_atmsvc : c_int
val af_ax25 : c_int
val af_bluetooth : c_int
val af_bridge : c_int
val af_caif : c_int
val af_can : c_int
val af_decnet : c_int
val af_econet : c_int
val af_ib : c_int
val af_ieee802154 : c_int
val af_inet : c_int
val af_inet6 : c_int
val af_ipx : c_int
val af_irda : c_int
val af_isdn : c_int
val af_iucv : c_int
val af_key : c_int
val af_llc : c_int
val af_local : c_int
val af_mpls : c_int
val af_netbeui : c_int
val af_netlink : c_int
val af_netrom : c_int
val af_nfc : c_int
val af_packet : c_int
val af_phonet : c_int
val af_pppox : c_int
val af_rds : c_int
val af_rose : c_int
val af_route : c_int
val af_rxrpc : c_int
val af_security : c_int
val af_sna : c_int
val af_tipc : c_int
val af_unix : c_int
val af_unspec : c_int
val af_vsock : c_int
val af_wanpipe : c_int
val af_x25 : c_int
val af_xdp : c_int
val aio_alldone : c_int
val aio_canceled : c_int
val aio_notcanceled : c_int
val ai_addrconfig : c_int
val ai_all : c_int
val ai_canonname : c_int
val ai_numerichost : c_int
val ai_numericserv : c_int
val ai_passive : c_int
val ai_v4mapped : c_int
val alg_op_decrypt : c_int
val alg_op_encrypt : c_int
val alg_set_aead_assoclen : c_int
val alg_set_aead_authsize : c_int
val alg_set_drbg_entropy : c_int
val alg_set_iv : c_int
val alg_set_key : c_int
val alg_set_key_by_key_serial : c_int
val alg_set_op : c_int
val alt_digits : nl_item
val am_str : nl_item
val arpd_flush : c_ushort
val arpd_lookup : c_ushort
val arpd_update : c_ushort
val arphrd_adapt : int
val arphrd_appletlk : int
val arphrd_arcnet : int
val arphrd_ash : int
val arphrd_atm : int
val arphrd_ax25 : int
val arphrd_bif : int
val arphrd_can : int
val arphrd_chaos : int
val arphrd_cisco : int
val arphrd_cslip : int
val arphrd_cslip6 : int
val arphrd_ddcmp : int
val arphrd_dlci : int
val arphrd_econet : int
val arphrd_eether : int
val arphrd_ether : int
val arphrd_eui64 : int
val arphrd_fcal : int
val arphrd_fcfabric : int
val arphrd_fcpl : int
val arphrd_fcpp : int
val arphrd_fddi : int
val arphrd_frad : int
val arphrd_hdlc : int
val arphrd_hippi : int
val arphrd_hwx25 : int
val arphrd_ieee1394 : int
val arphrd_ieee802 : int
val arphrd_ieee80211 : int
val arphrd_ieee80211_prism : int
val arphrd_ieee80211_radiotap : int
val arphrd_ieee802154 : int
val arphrd_ieee802_tr : int
val arphrd_infiniband : int
val arphrd_ipddp : int
val arphrd_ipgre : int
val arphrd_irda : int
val arphrd_lapb : int
val arphrd_localtlk : int
val arphrd_loopback : int
val arphrd_metricom : int
val arphrd_netrom : int
val arphrd_none : int
val arphrd_pimreg : int
val arphrd_ppp : int
val arphrd_pronet : int
val arphrd_rawhdlc : int
val arphrd_rose : int
val arphrd_rsrvd : int
val arphrd_sit : int
val arphrd_skip : int
val arphrd_slip : int
val arphrd_slip6 : int
val arphrd_tunnel : int
val arphrd_tunnel6 : int
val arphrd_void : int
val arphrd_x25 : int
val arpop_inreply : int
val arpop_inrequest : int
val arpop_nak : int
val arpop_reply : int
val arpop_request : int
val arpop_rreply : int
val arpop_rrequest : int
val atf_com : c_int
val atf_dontpub : c_int
val atf_magic : c_int
val atf_netmask : c_int
val atf_perm : c_int
val atf_publ : c_int
val atf_usetrailers : c_int
val at_base : c_ulong
val at_base_platform : c_ulong
val at_clktck : c_ulong
val at_eaccess : c_int
val at_egid : c_ulong
val at_empty_path : c_int
val at_entry : c_ulong
val at_euid : c_ulong
val at_execfd : c_ulong
val at_execfn : c_ulong
val at_execve_check : c_int
val at_fdcwd : c_int
val at_flags : c_ulong
val at_gid : c_ulong
val at_handle_connectable : c_int
val at_handle_fid : c_int
val at_handle_mnt_id_unique : c_int
val at_hwcap : c_ulong
val at_hwcap2 : c_ulong
val at_hwcap3 : c_ulong
val at_hwcap4 : c_ulong
val at_ignore : c_ulong
val at_minsigstksz : c_ulong
val at_notelf : c_ulong
val at_no_automount : c_int
val at_null : c_ulong
val at_pagesz : c_ulong
val at_phdr : c_ulong
val at_phent : c_ulong
val at_phnum : c_ulong
val at_platform : c_ulong
val at_random : c_ulong
val at_recursive : c_int
val at_removedir : c_int
val at_secure : c_ulong
val at_statx_dont_sync : c_int
val at_statx_force_sync : c_int
val at_statx_sync_as_stat : c_int
val at_statx_sync_type : c_int
val at_symlink_follow : c_int
val at_symlink_nofollow : c_int
val at_sysinfo_ehdr : c_ulong
val at_uid : c_ulong
val autofs_super_magic : c_long
val b0 : speed_t
val b1000000 : speed_t
val b110 : speed_t
val b115200 : speed_t
val b1152000 : speed_t
val b1200 : speed_t
val b134 : speed_t
val b150 : speed_t
val b1500000 : speed_t
val b1800 : speed_t
val b19200 : speed_t
val b200 : speed_t
val b2000000 : speed_t
val b230400 : speed_t
val b2400 : speed_t
val b2500000 : speed_t
val b300 : speed_t
val b3000000 : speed_t
val b3500000 : speed_t
val b38400 : speed_t
val b4000000 : speed_t
val b460800 : speed_t
val b4800 : speed_t
val b50 : speed_t
val b500000 : speed_t
val b57600 : speed_t
val b576000 : speed_t
val b600 : speed_t
val b75 : speed_t
val b921600 : speed_t
val b9600 : speed_t
val bcachefs_super_magic : c_long
val binderfs_super_magic : c_long
val blkiomin : ioctl
val blkioopt : ioctl
val blkpbszget : ioctl
val blksszget : ioctl
val boot_time : c_short
val bother : speed_t
val bpf_a : __u32
val bpf_abs : __u32
val bpf_add : __u32
val bpf_alu : __u32
val bpf_and : __u32
val bpf_b : __u32
val bpf_div : __u32
val bpf_fs_magic : c_long
val bpf_h : __u32
val bpf_imm : __u32
val bpf_ind : __u32
val bpf_ja : __u32
val bpf_jeq : __u32
val bpf_jge : __u32
val bpf_jgt : __u32
val bpf_jmp : __u32
val bpf_jset : __u32
val bpf_k : __u32
val bpf_ld : __u32
val bpf_ldx : __u32
val bpf_len : __u32
val bpf_ll_off : c_int
val bpf_lsh : __u32
val bpf_maxinsns : c_int
val bpf_mem : __u32
val bpf_memwords : c_int
val bpf_misc : __u32
val bpf_mod : __u32
val bpf_msh : __u32
val bpf_mul : __u32
val bpf_neg : __u32
val bpf_net_off : c_int
val bpf_or : __u32
val bpf_ret : __u32
val bpf_rsh : __u32
val bpf_st : __u32
val bpf_stx : __u32
val bpf_sub : __u32
val bpf_tax : __u32
val bpf_txa : __u32
val bpf_w : __u32
val bpf_x : __u32
val bpf_xor : __u32
val brkint : tcflag_t
val bs0 : tcflag_t
val bs1 : tcflag_t
val bsdly : tcflag_t
val btrfs_super_magic : c_long
val bufsiz : c_uint
val bus_adraln : c_int
val bus_adrerr : c_int
val bus_mceerr_ao : c_int
val bus_mceerr_ar : c_int
val bus_objerr : c_int
val canfd_brs : c_int
val canfd_esi : c_int
val canfd_fdf : c_int
val canfd_max_dlc : c_int
val canfd_max_dlen : int
val canfd_mtu : int
val canxl_hdr_size : int
val canxl_max_dlc : c_int
val canxl_max_dlc_mask : c_int
val canxl_max_dlen : int
val canxl_max_mtu : int
val canxl_min_dlc : c_int
val canxl_min_dlen : int
val canxl_min_mtu : int
val canxl_mtu : int
val canxl_prio_bits : c_int
val canxl_prio_mask : canid_t
val canxl_sec : c_int
val canxl_xlf : c_int
val can_bcm : c_int
val can_bus_off_threshold : c_int
val can_ctrlmode_3_samples : int
val can_ctrlmode_berr_reporting : int
val can_ctrlmode_cc_len8_dlc : int
val can_ctrlmode_fd : int
val can_ctrlmode_fd_non_iso : int
val can_ctrlmode_listenonly : int
val can_ctrlmode_loopback : int
val can_ctrlmode_one_shot : int
val can_ctrlmode_presume_ack : int
val can_ctrlmode_tdc_auto : int
val can_ctrlmode_tdc_manual : int
val can_eff_flag : canid_t
val can_eff_id_bits : c_int
val can_eff_mask : canid_t
val can_error_passive_threshold : c_int
val can_error_warning_threshold : c_int
val can_err_ack : c_uint
val can_err_buserror : c_uint
val can_err_busoff : c_uint
val can_err_cnt : c_uint
val can_err_crtl : c_uint
val can_err_crtl_active : c_int
val can_err_crtl_rx_overflow : c_int
val can_err_crtl_rx_passive : c_int
val can_err_crtl_rx_warning : c_int
val can_err_crtl_tx_overflow : c_int
val can_err_crtl_tx_passive : c_int
val can_err_crtl_tx_warning : c_int
val can_err_crtl_unspec : c_int
val can_err_dlc : c_int
val can_err_flag : canid_t
val can_err_lostarb : c_uint
val can_err_lostarb_unspec : c_int
val can_err_mask : canid_t
val can_err_prot : c_uint
val can_err_prot_active : c_int
val can_err_prot_bit : c_int
val can_err_prot_bit0 : c_int
val can_err_prot_bit1 : c_int
val can_err_prot_form : c_int
val can_err_prot_loc_ack : c_int
val can_err_prot_loc_ack_del : c_int
val can_err_prot_loc_crc_del : c_int
val can_err_prot_loc_crc_seq : c_int
val can_err_prot_loc_data : c_int
val can_err_prot_loc_dlc : c_int
val can_err_prot_loc_eof : c_int
val can_err_prot_loc_id04_00 : c_int
val can_err_prot_loc_id12_05 : c_int
val can_err_prot_loc_id17_13 : c_int
val can_err_prot_loc_id20_18 : c_int
val can_err_prot_loc_id28_21 : c_int
val can_err_prot_loc_ide : c_int
val can_err_prot_loc_interm : c_int
val can_err_prot_loc_res0 : c_int
val can_err_prot_loc_res1 : c_int
val can_err_prot_loc_rtr : c_int
val can_err_prot_loc_sof : c_int
val can_err_prot_loc_srtr : c_int
val can_err_prot_loc_unspec : c_int
val can_err_prot_overload : c_int
val can_err_prot_stuff : c_int
val can_err_prot_tx : c_int
val can_err_prot_unspec : c_int
val can_err_restarted : c_uint
val can_err_trx : c_uint
val can_err_trx_canh_no_wire : c_int
val can_err_trx_canh_short_to_bat : c_int
val can_err_trx_canh_short_to_gnd : c_int
val can_err_trx_canh_short_to_vcc : c_int
val can_err_trx_canl_no_wire : c_int
val can_err_trx_canl_short_to_bat : c_int
val can_err_trx_canl_short_to_canh : c_int
val can_err_trx_canl_short_to_gnd : c_int
val can_err_trx_canl_short_to_vcc : c_int
val can_err_trx_unspec : c_int
val can_err_tx_timeout : c_uint
val can_fd_frame : int
val can_inv_filter : canid_t
val can_isotp : c_int
val can_j1939 : c_int
val can_max_dlc : c_int
val can_max_dlen : int
val can_mcnet : c_int
val can_mtu : int
val can_nproto : c_int
val can_raw : c_int
val can_raw_err_filter : c_int
val can_raw_fd_frames : c_int
val can_raw_filter : c_int
val can_raw_filter_max : c_int
val can_raw_join_filters : c_int
val can_raw_loopback : c_int
val can_raw_recv_own_msgs : c_int
val can_raw_xl_frames : c_int
val can_rtr_flag : canid_t
val can_sff_id_bits : c_int
val can_sff_mask : canid_t
val can_state_bus_off : can_state
val can_state_error_active : can_state
val can_state_error_passive : can_state
val can_state_error_warning : can_state
val can_state_sleeping : can_state
val can_state_stopped : can_state
val can_termination_disabled : int
val can_tp16 : c_int
val can_tp20 : c_int
val cap_audit_control : c_int
val cap_audit_read : c_int
val cap_audit_write : c_int
val cap_block_suspend : c_int
val cap_bpf : c_int
val cap_checkpoint_restore : c_int
val cap_chown : c_int
val cap_dac_override : c_int
val cap_dac_read_search : c_int
val cap_fowner : c_int
val cap_fsetid : c_int
val cap_ipc_lock : c_int
val cap_ipc_owner : c_int
val cap_kill : c_int
val cap_lease : c_int
val cap_linux_immutable : c_int
val cap_mac_admin : c_int
val cap_mac_override : c_int
val cap_mknod : c_int
val cap_net_admin : c_int
val cap_net_bind_service : c_int
val cap_net_broadcast : c_int
val cap_net_raw : c_int
val cap_perfmon : c_int
val cap_setfcap : c_int
val cap_setgid : c_int
val cap_setpcap : c_int
val cap_setuid : c_int
val cap_syslog : c_int
val cap_sys_admin : c_int
val cap_sys_boot : c_int
val cap_sys_chroot : c_int
val cap_sys_module : c_int
val cap_sys_nice : c_int
val cap_sys_pacct : c_int
val cap_sys_ptrace : c_int
val cap_sys_rawio : c_int
val cap_sys_resource : c_int
val cap_sys_time : c_int
val cap_sys_tty_config : c_int
val cap_wake_alarm : c_int
val cbaud : tcflag_t
val cbaudex : tcflag_t
val cgroup2_super_magic : c_long
val cgroup_super_magic : c_long
val cibaud : tcflag_t
val cld_continued : c_int
val cld_dumped : c_int
val cld_exited : c_int
val cld_killed : c_int
val cld_stopped : c_int
val cld_trapped : c_int
val clocal : tcflag_t
val clock_boottime : clockid_t
val clock_boottime_alarm : clockid_t
val clock_monotonic : clockid_t
val clock_monotonic_coarse : clockid_t
val clock_monotonic_raw : clockid_t
val clock_process_cputime_id : clockid_t
val clock_realtime : clockid_t
val clock_realtime_alarm : clockid_t
val clock_realtime_coarse : clockid_t
val clock_tai : clockid_t
val clock_thread_cputime_id : clockid_t
val clone_child_cleartid : c_int
val clone_child_settid : c_int
val clone_clear_sighand : c_ulonglong
val clone_detached : c_int
val clone_files : c_int
val clone_fs : c_int
val clone_into_cgroup : c_ulonglong
val clone_io : c_int
val clone_newcgroup : c_int
val clone_newipc : c_int
val clone_newnet : c_int
val clone_newns : c_int
val clone_newpid : c_int
val clone_newtime : c_int
val clone_newuser : c_int
val clone_newuts : c_int
val clone_parent : c_int
val clone_parent_settid : c_int
val clone_pidfd : c_int
val clone_ptrace : c_int
val clone_settls : c_int
val clone_sighand : c_int
val clone_sysvsem : c_int
val clone_thread : c_int
val clone_untraced : c_int
val clone_vfork : c_int
val clone_vm : c_int
val close_range_cloexec : c_uint
val close_range_unshare : c_uint
val cmspar : tcflag_t
val cn_dst_idx : c_uint
val cn_dst_val : c_uint
val cn_idx_bb : c_uint
val cn_idx_cifs : c_uint
val cn_idx_dm : c_uint
val cn_idx_drbd : c_uint
val cn_idx_proc : c_uint
val cn_idx_v86d : c_uint
val cn_kvp_idx : c_uint
val cn_kvp_val : c_uint
val cn_val_cifs : c_uint
val cn_val_dm_userspace_log : c_uint
val cn_val_drbd : c_uint
val cn_val_proc : c_uint
val cn_val_v86d_uvesafb : c_uint
val cn_vss_idx : c_uint
val cn_vss_val : c_uint
val cn_w1_idx : c_uint
val cn_w1_val : c_uint
val coda_super_magic : c_long
val codeset : nl_item
val cpu_setsize : c_int
val cr0 : tcflag_t
val cr1 : tcflag_t
val cr2 : tcflag_t
val cr3 : tcflag_t
val cramfs_magic : c_long
val crdly : tcflag_t
val cread : tcflag_t
val crncystr : nl_item
val crtscts : tcflag_t
val cs : c_int
val cs5 : tcflag_t
val cs6 : tcflag_t
val cs7 : tcflag_t
val cs8 : tcflag_t
val csignal : c_int
val csize : tcflag_t
val cstopb : tcflag_t
val ctl_abi : c_int
val ctl_bus : c_int
val ctl_bus_isa : c_int
val ctl_cpu : c_int
val ctl_debug : c_int
val ctl_dev : c_int
val ctl_fs : c_int
val ctl_kern : c_int
val ctl_net : c_int
val ctl_vm : c_int
val ctrl_attr_family_id : c_int
val ctrl_attr_family_name : c_int
val ctrl_attr_hdrsize : c_int
val ctrl_attr_maxattr : c_int
val ctrl_attr_mcast_groups : c_int
val ctrl_attr_mcast_grp_id : c_int
val ctrl_attr_mcast_grp_name : c_int
val ctrl_attr_mcast_grp_unspec : c_int
val ctrl_attr_ops : c_int
val ctrl_attr_op_flags : c_int
val ctrl_attr_op_id : c_int
val ctrl_attr_op_unspec : c_int
val ctrl_attr_unspec : c_int
val ctrl_attr_version : c_int
val ctrl_cmd_delfamily : c_int
val ctrl_cmd_delmcast_grp : c_int
val ctrl_cmd_delops : c_int
val ctrl_cmd_getfamily : c_int
val ctrl_cmd_getmcast_grp : c_int
val ctrl_cmd_getops : c_int
val ctrl_cmd_newfamily : c_int
val ctrl_cmd_newmcast_grp : c_int
val ctrl_cmd_newops : c_int
val ctrl_cmd_unspec : c_int
val day_1 : nl_item
val day_2 : nl_item
val day_3 : nl_item
val day_4 : nl_item
val day_5 : nl_item
val day_6 : nl_item
val day_7 : nl_item
val dccp_service_list_max_len : c_int
val dccp_sockopt_available_ccids : c_int
val dccp_sockopt_ccid : c_int
val dccp_sockopt_ccid_rx_info : c_int
val dccp_sockopt_ccid_tx_info : c_int
val dccp_sockopt_change_l : c_int
val dccp_sockopt_change_r : c_int
val dccp_sockopt_get_cur_mps : c_int
val dccp_sockopt_packet_size : c_int
val dccp_sockopt_qpolicy_id : c_int
val dccp_sockopt_qpolicy_txqlen : c_int
val dccp_sockopt_recv_cscov : c_int
val dccp_sockopt_rx_ccid : c_int
val dccp_sockopt_send_cscov : c_int
val dccp_sockopt_server_timewait : c_int
val dccp_sockopt_service : c_int
val dccp_sockopt_tx_ccid : c_int
val dead_process : c_short
val debugfs_magic : c_long
val devpts_super_magic : c_long
val ds : c_int
val dt_blk : int
val dt_chr : int
val dt_dir : int
val dt_fifo : int
val dt_lnk : int
val dt_reg : int
val dt_sock : int
val dt_unknown : int
val d_fmt : nl_item
val d_t_fmt : nl_item
val e2big : c_int
val eacces : c_int
val eaddrinuse : c_int
val eaddrnotavail : c_int
val eadv : c_int
val eafnosupport : c_int
val eagain : c_int
val eai_again : c_int
val eai_badflags : c_int
val eai_fail : c_int
val eai_family : c_int
val eai_memory : c_int
val eai_nodata : c_int
val eai_noname : c_int
val eai_overflow : c_int
val eai_service : c_int
val eai_socktype : c_int
val eai_system : c_int
val ealready : c_int
val ebade : c_int
val ebadf : c_int
val ebadfd : c_int
val ebadmsg : c_int
val ebadr : c_int
val ebadrqc : c_int
val ebadslt : c_int
val ebfont : c_int
val ebusy : c_int
val ecanceled : c_int
val echild : c_int
val echo : tcflag_t
val echoctl : tcflag_t
val echoe : tcflag_t
val echok : tcflag_t
val echoke : tcflag_t
val echonl : tcflag_t
val echoprt : tcflag_t
val echrng : c_int
val ecomm : c_int
val econnaborted : c_int
val econnrefused : c_int
val econnreset : c_int
val ecryptfs_super_magic : c_long
val edeadlk : c_int
val edeadlock : c_int
val edestaddrreq : c_int
val edom : c_int
val edotdot : c_int
val edquot : c_int
val eexist : c_int
val efault : c_int
val efbig : c_int
val efd_cloexec : c_int
val efd_nonblock : c_int
val efd_semaphore : c_int
val eflags : c_int
val efs_super_magic : c_long
val ehostdown : c_int
val ehostunreach : c_int
val ehwpoison : c_int
val eidrm : c_int
val eilseq : c_int
val einprogress : c_int
val eintr : c_int
val einval : c_int
val eio : c_int
val eisconn : c_int
val eisdir : c_int
val eisnam : c_int
val ei_abiversion : int
val ei_class : int
val ei_data : int
val ei_mag0 : int
val ei_mag1 : int
val ei_mag2 : int
val ei_mag3 : int
val ei_nident : int
val ei_osabi : int
val ei_pad : int
val ei_version : int
val ekeyexpired : c_int
val ekeyrejected : c_int
val ekeyrevoked : c_int
val el2hlt : c_int
val el2nsync : c_int
val el3hlt : c_int
val el3rst : c_int
val elfclass32 : int
val elfclass64 : int
val elfclassnone : int
val elfclassnum : int
val elfdata2lsb : int
val elfdata2msb : int
val elfdatanone : int
val elfdatanum : int
val elfmag0 : int
val elfmag1 : int
val elfmag2 : int
val elfmag3 : int
val elfosabi_aix : int
val elfosabi_arm : int
val elfosabi_arm_aeabi : int
val elfosabi_freebsd : int
val elfosabi_gnu : int
val elfosabi_hpux : int
val elfosabi_irix : int
val elfosabi_linux : int
val elfosabi_modesto : int
val elfosabi_netbsd : int
val elfosabi_none : int
val elfosabi_openbsd : int
val elfosabi_solaris : int
val elfosabi_standalone : int
val elfosabi_sysv : int
val elfosabi_tru64 : int
val elibacc : c_int
val elibbad : c_int
val elibexec : c_int
val elibmax : c_int
val elibscn : c_int
val elnrng : c_int
val eloop : c_int
val emediumtype : c_int
val emfile : c_int
val emlink : c_int
val empty : c_short
val emsgsize : c_int
val emultihop : c_int
val em_386 : int
val em_68hc05 : int
val em_68hc08 : int
val em_68hc11 : int
val em_68hc12 : int
val em_68hc16 : int
val em_68k : int
val em_860 : int
val em_88k : int
val em_960 : int
val em_aarch64 : int
val em_alpha : int
val em_arc : int
val em_arc_a5 : int
val em_arm : int
val em_avr : int
val em_coldfire : int
val em_cris : int
val em_d10v : int
val em_d30v : int
val em_fake_alpha : int
val em_firepath : int
val em_fr20 : int
val em_fr30 : int
val em_fx66 : int
val em_h8s : int
val em_h8_300 : int
val em_h8_300h : int
val em_h8_500 : int
val em_huany : int
val em_ia_64 : int
val em_javelin : int
val em_m32 : int
val em_m32r : int
val em_me16 : int
val em_mips : int
val em_mips_rs3_le : int
val em_mips_x : int
val em_mma : int
val em_mmix : int
val em_mn10200 : int
val em_mn10300 : int
val em_ncpu : int
val em_ndr1 : int
val em_none : int
val em_openrisc : int
val em_parisc : int
val em_pcp : int
val em_pdsp : int
val em_pj : int
val em_ppc : int
val em_ppc64 : int
val em_prism : int
val em_rce : int
val em_rh32 : int
val em_riscv : int
val em_s370 : int
val em_s390 : int
val em_sh : int
val em_sparc : int
val em_sparc32plus : int
val em_sparcv9 : int
val em_st100 : int
val em_st19 : int
val em_st7 : int
val em_st9plus : int
val em_starcore : int
val em_svx : int
val em_tilegx : int
val em_tilepro : int
val em_tinyj : int
val em_tricore : int
val em_v800 : int
val em_v850 : int
val em_vax : int
val em_vpp500 : int
val em_x86_64 : int
val em_xtensa : int
val em_zsp : int
val enametoolong : c_int
val enavail : c_int
val enetdown : c_int
val enetreset : c_int
val enetunreach : c_int
val enfile : c_int
val enoano : c_int
val enobufs : c_int
val enocsi : c_int
val enodata : c_int
val enodev : c_int
val enoent : c_int
val enoexec : c_int
val enokey : c_int
val enolck : c_int
val enolink : c_int
val enomedium : c_int
val enomem : c_int
val enomsg : c_int
val enonet : c_int
val enopkg : c_int
val enoprotoopt : c_int
val enospc : c_int
val enosr : c_int
val enostr : c_int
val enosys : c_int
val enotblk : c_int
val enotconn : c_int
val enotdir : c_int
val enotempty : c_int
val enotnam : c_int
val enotrecoverable : c_int
val enotsock : c_int
val enotsup : c_int
val enotty : c_int
val enotuniq : c_int
val enxio : c_int
val eof : c_int
val eopnotsupp : c_int
val eoverflow : c_int
val eownerdead : c_int
val eperm : c_int
val epfnosupport : c_int
val epiocgparams : ioctl
val epiocsparams : ioctl
val epipe : c_int
val epollerr : c_int
val epollet : c_int
val epollexclusive : c_int
val epollhup : c_int
val epollin : c_int
val epollmsg : c_int
val epolloneshot : c_int
val epollout : c_int
val epollpri : c_int
val epollrdband : c_int
val epollrdhup : c_int
val epollrdnorm : c_int
val epollwakeup : c_int
val epollwrband : c_int
val epollwrnorm : c_int
val epoll_cloexec : c_int
val epoll_ctl_add : c_int
val epoll_ctl_del : c_int
val epoll_ctl_mod : c_int
val eproto : c_int
val eprotonosupport : c_int
val eprototype : c_int
val era : nl_item
val erange : c_int
val era_d_fmt : nl_item
val era_d_t_fmt : nl_item
val era_t_fmt : nl_item
val eremchg : c_int
val eremote : c_int
val eremoteio : c_int
val erestart : c_int
val erfkill : c_int
val erofs : c_int
val es : c_int
val eshutdown : c_int
val esocktnosupport : c_int
val espipe : c_int
val esrch : c_int
val esrmnt : c_int
val estale : c_int
val estrpipe : c_int
val eth_alen : c_int
val eth_data_len : c_int
val eth_fcs_len : c_int
val eth_frame_len : c_int
val eth_hlen : c_int
val eth_p_1588 : c_int
val eth_p_8021ad : c_int
val eth_p_8021ah : c_int
val eth_p_8021q : c_int
val eth_p_80221 : c_int
val eth_p_802_2 : c_int
val eth_p_802_3 : c_int
val eth_p_802_3_min : c_int
val eth_p_802_ex1 : c_int
val eth_p_aarp : c_int
val eth_p_af_iucv : c_int
val eth_p_all : c_int
val eth_p_aoe : c_int
val eth_p_arcnet : c_int
val eth_p_arp : c_int
val eth_p_atalk : c_int
val eth_p_atmfate : c_int
val eth_p_atmmpoa : c_int
val eth_p_ax25 : c_int
val eth_p_batman : c_int
val eth_p_bpq : c_int
val eth_p_caif : c_int
val eth_p_canfd : c_int
val eth_p_control : c_int
val eth_p_cust : c_int
val eth_p_ddcmp : c_int
val eth_p_dec : c_int
val eth_p_diag : c_int
val eth_p_dna_dl : c_int
val eth_p_dna_rc : c_int
val eth_p_dna_rt : c_int
val eth_p_dsa : c_int
val eth_p_econet : c_int
val eth_p_edsa : c_int
val eth_p_fcoe : c_int
val eth_p_fip : c_int
val eth_p_hdlc : c_int
val eth_p_ieee802154 : c_int
val eth_p_ieeepup : c_int
val eth_p_ieeepupat : c_int
val eth_p_ip : c_int
val eth_p_ipv6 : c_int
val eth_p_ipx : c_int
val eth_p_irda : c_int
val eth_p_lat : c_int
val eth_p_link_ctl : c_int
val eth_p_lldp : c_int
val eth_p_localtalk : c_int
val eth_p_loop : c_int
val eth_p_loopback : c_int
val eth_p_macsec : c_int
val eth_p_mobitex : c_int
val eth_p_mpls_mc : c_int
val eth_p_mpls_uc : c_int
val eth_p_mvrp : c_int
val eth_p_pae : c_int
val eth_p_pause : c_int
val eth_p_phonet : c_int
val eth_p_ppptalk : c_int
val eth_p_ppp_disc : c_int
val eth_p_ppp_mp : c_int
val eth_p_ppp_ses : c_int
val eth_p_prp : c_int
val eth_p_pup : c_int
val eth_p_pupat : c_int
val eth_p_qinq1 : c_int
val eth_p_qinq2 : c_int
val eth_p_qinq3 : c_int
val eth_p_rarp : c_int
val eth_p_sca : c_int
val eth_p_slow : c_int
val eth_p_snap : c_int
val eth_p_tdls : c_int
val eth_p_teb : c_int
val eth_p_tipc : c_int
val eth_p_trailer : c_int
val eth_p_tr_802_2 : c_int
val eth_p_wan_ppp : c_int
val eth_p_wccp : c_int
val eth_p_x25 : c_int
val eth_zlen : c_int
val etime : c_int
val etimedout : c_int
val etoomanyrefs : c_int
val etxtbsy : c_int
val et_core : int
val et_dyn : int
val et_exec : int
val et_hios : int
val et_hiproc : int
val et_loos : int
val et_loproc : int
val et_none : int
val et_num : int
val et_rel : int
val euclean : c_int
val eunatch : c_int
val eusers : c_int
val ev_cnt : int
val ev_current : int
val ev_max : __u16
val ev_none : int
val ev_num : int
val ewouldblock : c_int
val exdev : c_int
val exfull : c_int
val exit_failure : c_int
val exit_success : c_int
val ext2_super_magic : c_long
val ext3_super_magic : c_long
val ext4_super_magic : c_long
val exta : speed_t
val extb : speed_t
val extproc : tcflag_t
val f2fs_super_magic : c_long
val falloc_fl_collapse_range : c_int
val falloc_fl_insert_range : c_int
val falloc_fl_keep_size : c_int
val falloc_fl_punch_hole : c_int
val falloc_fl_unshare_range : c_int
val falloc_fl_zero_range : c_int
val fanotify_metadata_version : int
val fan_access : int64
val fan_access_perm : int64
val fan_allow : int
val fan_attrib : int64
val fan_audit : int
val fan_class_content : c_uint
val fan_class_notif : c_uint
val fan_class_pre_content : c_uint
val fan_cloexec : c_uint
val fan_close : int64
val fan_close_nowrite : int64
val fan_close_write : int64
val fan_create : int64
val fan_delete : int64
val fan_delete_self : int64
val fan_deny : int
val fan_enable_audit : c_uint
val fan_epidfd : c_int
val fan_event_info_type_dfid : int
val fan_event_info_type_dfid_name : int
val fan_event_info_type_error : int
val fan_event_info_type_fid : int
val fan_event_info_type_new_dfid_name : int
val fan_event_info_type_old_dfid_name : int
val fan_event_info_type_pidfd : int
val fan_event_on_child : int64
val fan_fs_error : int64
val fan_info : int
val fan_mark_add : c_uint
val fan_mark_dont_follow : c_uint
val fan_mark_evictable : c_uint
val fan_mark_filesystem : c_uint
val fan_mark_flush : c_uint
val fan_mark_ignore : c_uint
val fan_mark_ignored_mask : c_uint
val fan_mark_ignored_surv_modify : c_uint
val fan_mark_ignore_surv : c_uint
val fan_mark_inode : c_uint
val fan_mark_mount : c_uint
val fan_mark_onlydir : c_uint
val fan_mark_remove : c_uint
val fan_modify : int64
val fan_move : int64
val fan_moved_from : int64
val fan_moved_to : int64
val fan_move_self : int64
val fan_nofd : c_int
val fan_nonblock : c_uint
val fan_nopidfd : c_int
val fan_ondir : int64
val fan_open : int64
val fan_open_exec : int64
val fan_open_exec_perm : int64
val fan_open_perm : int64
val fan_q_overflow : int64
val fan_rename : int64
val fan_report_dfid_name : c_uint
val fan_report_dfid_name_target : c_uint
val fan_report_dir_fid : c_uint
val fan_report_fid : c_uint
val fan_report_name : c_uint
val fan_report_pidfd : c_uint
val fan_report_target_fid : c_uint
val fan_report_tid : c_uint
val fan_response_info_audit_rule : int
val fan_response_info_none : int
val fan_unlimited_marks : c_uint
val fan_unlimited_queue : c_uint
val fdpic_funcptrs : c_int
val fd_cloexec : c_int
val fd_setsize : int
val ff0 : tcflag_t
val ff1 : tcflag_t
val ffdly : tcflag_t
val ff_cnt : int
val ff_max : __u16
val ficlone : ioctl
val ficlonerange : ioctl
val filename_max : c_uint
val fioasync : ioctl
val fioclex : ioctl
val fionbio : ioctl
val fionclex : ioctl
val fionread : ioctl
val fioqsize : ioctl
val flusho : tcflag_t
val fnm_casefold : c_int
val fnm_noescape : c_int
val fnm_nomatch : c_int
val fnm_pathname : c_int
val fnm_period : c_int
val fopen_max : c_uint
val fs : c_int
val fsconfig_cmd_create : fsconfig_command
val fsconfig_cmd_create_excl : fsconfig_command
val fsconfig_cmd_reconfigure : fsconfig_command
val fsconfig_set_binary : fsconfig_command
val fsconfig_set_fd : fsconfig_command
val fsconfig_set_flag : fsconfig_command
val fsconfig_set_path : fsconfig_command
val fsconfig_set_path_empty : fsconfig_command
val fsconfig_set_string : fsconfig_command
val fsmount_cloexec : c_uint
val fsopen_cloexec : c_uint
val fspick_cloexec : c_uint
val fspick_empty_path : c_uint
val fspick_no_automount : c_uint
val fspick_symlink_nofollow : c_uint
val fs_base : c_int
val fs_ioc32_getflags : ioctl
val fs_ioc32_getversion : ioctl
val fs_ioc32_setflags : ioctl
val fs_ioc32_setversion : ioctl
val fs_ioc_enable_verity : ioctl
val fs_ioc_getflags : ioctl
val fs_ioc_getversion : ioctl
val fs_ioc_measure_verity : ioctl
val fs_ioc_read_verity_metadata : ioctl
val fs_ioc_setflags : ioctl
val fs_ioc_setversion : ioctl
val fs_verity_hash_alg_sha256 : __u8
val fs_verity_hash_alg_sha512 : __u8
val fs_verity_metadata_type_descriptor : __u64
val fs_verity_metadata_type_merkle_tree : __u64
val fs_verity_metadata_type_signature : __u64
val fuse_super_magic : c_long
val futex2_numa : c_int
val futex2_private : c_int
val futex2_size_mask : c_int
val futex2_size_u16 : c_int
val futex2_size_u32 : c_int
val futex2_size_u64 : c_int
val futex2_size_u8 : c_int
val futexfs_super_magic : c_long
val futex_32 : c_int [@@deprecated "UAPI headers indicate this should not be used"]
val futex_bitset_match_any : c_int
val futex_clock_realtime : c_int
val futex_cmd_mask : c_int
val futex_cmp_requeue : c_int
val futex_cmp_requeue_pi : c_int
val futex_fd : c_int
val futex_lock_pi : c_int
val futex_lock_pi2 : c_int
val futex_op_add : c_int
val futex_op_andn : c_int
val futex_op_cmp_eq : c_int
val futex_op_cmp_ge : c_int
val futex_op_cmp_gt : c_int
val futex_op_cmp_le : c_int
val futex_op_cmp_lt : c_int
val futex_op_cmp_ne : c_int
val futex_op_oparg_shift : c_int
val futex_op_or : c_int
val futex_op_set : c_int
val futex_op_xor : c_int
val futex_owner_died : int
val futex_private_flag : c_int
val futex_requeue : c_int
val futex_robust_list32 : c_int
val futex_robust_unlock : c_int
val futex_tid_mask : int
val futex_trylock_pi : c_int
val futex_unlock_pi : c_int
val futex_wait : c_int
val futex_waiters : int
val futex_waitv_max : c_int
val futex_wait_bitset : c_int
val futex_wait_requeue_pi : c_int
val futex_wake : c_int
val futex_wake_bitset : c_int
val futex_wake_op : c_int
val f_add_seals : c_int
val f_cancellk : c_int
val f_dupfd : c_int
val f_dupfd_cloexec : c_int
val f_getfd : c_int
val f_getfl : c_int
val f_getlease : c_int
val f_getlk : c_int
val f_getown : c_int
val f_getpipe_sz : c_int
val f_get_seals : c_int
val f_lock : c_int
val f_notify : c_int
val f_ofd_getlk : c_int
val f_ofd_setlk : c_int
val f_ofd_setlkw : c_int
val f_ok : c_int
val f_rdlck : c_int
val f_seal_exec : c_int
val f_seal_future_write : c_int
val f_seal_grow : c_int
val f_seal_seal : c_int
val f_seal_shrink : c_int
val f_seal_write : c_int
val f_setfd : c_int
val f_setfl : c_int
val f_setlease : c_int
val f_setlk : c_int
val f_setlkw : c_int
val f_setown : c_int
val f_setpipe_sz : c_int
val f_test : c_int
val f_tlock : c_int
val f_ulock : c_int
val f_unlck : c_int
val f_wrlck : c_int
val genl_admin_perm : c_int
val genl_cmd_cap_do : c_int
val genl_cmd_cap_dump : c_int
val genl_cmd_cap_haspol : c_int
val genl_id_ctrl : c_int
val genl_id_pmcraid : c_int
val genl_id_vfs_dquot : c_int
val genl_max_id : c_int
val genl_min_id : c_int
val genl_namsiz : c_int
val genl_uns_admin_perm : c_int
val getall : c_int
val getncnt : c_int
val getpid_ : c_int
val getval : c_int
val getzcnt : c_int
val glob_aborted : c_int
val glob_altdirfunc : c_int
val glob_append : c_int
val glob_brace : c_int
val glob_dooffs : c_int
val glob_err : c_int
val glob_mark : c_int
val glob_nocheck : c_int
val glob_noescape : c_int
val glob_nomagic : c_int
val glob_nomatch : c_int
val glob_nosort : c_int
val glob_nospace : c_int
val glob_onlydir : c_int
val glob_period : c_int
val glob_tilde : c_int
val glob_tilde_check : c_int
val grnd_insecure : c_uint
val grnd_nonblock : c_uint
val grnd_random : c_uint
val grpquota : c_int
val gs : c_int
val gs_base : c_int
val hostfs_super_magic : c_long
val host_name_max : c_int
val hpfs_super_magic : c_long
val hugetlbfs_magic : c_long
val hugetlb_flag_encode_16gb : c_int
val hugetlb_flag_encode_16mb : c_int
val hugetlb_flag_encode_1gb : c_int
val hugetlb_flag_encode_1mb : c_int
val hugetlb_flag_encode_256mb : c_int
val hugetlb_flag_encode_2gb : c_int
val hugetlb_flag_encode_2mb : c_int
val hugetlb_flag_encode_32mb : c_int
val hugetlb_flag_encode_512kb : c_int
val hugetlb_flag_encode_512mb : c_int
val hugetlb_flag_encode_64kb : c_int
val hugetlb_flag_encode_8mb : c_int
val hugetlb_flag_encode_mask : c_int
val hugetlb_flag_encode_shift : c_int
val hupcl : tcflag_t
val hwtstamp_filter_all : c_uint
val hwtstamp_filter_none : c_uint
val hwtstamp_filter_ntp_all : c_uint
val hwtstamp_filter_ptp_v1_l4_delay_req : c_uint
val hwtstamp_filter_ptp_v1_l4_event : c_uint
val hwtstamp_filter_ptp_v1_l4_sync : c_uint
val hwtstamp_filter_ptp_v2_delay_req : c_uint
val hwtstamp_filter_ptp_v2_event : c_uint
val hwtstamp_filter_ptp_v2_l2_delay_req : c_uint
val hwtstamp_filter_ptp_v2_l2_event : c_uint
val hwtstamp_filter_ptp_v2_l2_sync : c_uint
val hwtstamp_filter_ptp_v2_l4_delay_req : c_uint
val hwtstamp_filter_ptp_v2_l4_event : c_uint
val hwtstamp_filter_ptp_v2_l4_sync : c_uint
val hwtstamp_filter_ptp_v2_sync : c_uint
val hwtstamp_filter_some : c_uint
val hwtstamp_tx_off : c_uint
val hwtstamp_tx_on : c_uint
val hwtstamp_tx_onestep_p2p : c_uint
val hwtstamp_tx_onestep_sync : c_uint
val ibshift : tcflag_t
val icanon : tcflag_t
val icmp6_filter : c_int
val icrnl : tcflag_t
val iexten : tcflag_t
val ifa_address : c_ushort
val ifa_anycast : c_ushort
val ifa_broadcast : c_ushort
val ifa_cacheinfo : c_ushort
val ifa_flags : c_ushort
val ifa_f_dadfailed : int
val ifa_f_deprecated : int
val ifa_f_homeaddress : int
val ifa_f_managetempaddr : int
val ifa_f_mcautojoin : int
val ifa_f_nodad : int
val ifa_f_noprefixroute : int
val ifa_f_optimistic : int
val ifa_f_permanent : int
val ifa_f_secondary : int
val ifa_f_stable_privacy : int
val ifa_f_temporary : int
val ifa_f_tentative : int
val ifa_label : c_ushort
val ifa_local : c_ushort
val ifa_multicast : c_ushort
val ifa_unspec : c_ushort
val iff_allmulti : c_int
val iff_attach_queue : c_int
val iff_automedia : c_int
val iff_broadcast : c_int
val iff_debug : c_int
val iff_detach_queue : c_int
val iff_dormant : c_int
val iff_dynamic : c_int
val iff_echo : c_int
val iff_loopback : c_int
val iff_lower_up : c_int
val iff_master : c_int
val iff_multicast : c_int
val iff_multi_queue : c_int
val iff_napi : c_int
val iff_napi_frags : c_int
val iff_noarp : c_int
val iff_nofilter : c_int
val iff_notrailers : c_int
val iff_no_carrier : c_int
val iff_no_pi : c_int
val iff_one_queue : c_int
val iff_persist : c_int
val iff_pointopoint : c_int
val iff_portsel : c_int
val iff_promisc : c_int
val iff_running : c_int
val iff_slave : c_int
val iff_tap : c_int
val iff_tun : c_int
val iff_tun_excl : c_int
val iff_up : c_int
val iff_vnet_hdr : c_int
val ifla_address : c_ushort
val ifla_af_spec : c_ushort
val ifla_allmulti : c_ushort
val ifla_alt_ifname : c_ushort
val ifla_broadcast : c_ushort
val ifla_can_berr_counter : c_int
val ifla_can_bitrate_const : c_int
val ifla_can_bitrate_max : c_int
val ifla_can_bittiming : c_int
val ifla_can_bittiming_const : c_int
val ifla_can_clock : c_int
val ifla_can_ctrlmode : c_int
val ifla_can_ctrlmode_ext : c_int
val ifla_can_ctrlmode_supported : c_int
val ifla_can_ctrlmode_unspec : c_int
val ifla_can_data_bitrate_const : c_int
val ifla_can_data_bittiming : c_int
val ifla_can_data_bittiming_const : c_int
val ifla_can_restart : c_int
val ifla_can_restart_ms : c_int
val ifla_can_state : c_int
val ifla_can_tdc : c_int
val ifla_can_tdc_tdcf : c_int
val ifla_can_tdc_tdcf_max : c_int
val ifla_can_tdc_tdcf_min : c_int
val ifla_can_tdc_tdco : c_int
val ifla_can_tdc_tdco_max : c_int
val ifla_can_tdc_tdco_min : c_int
val ifla_can_tdc_tdcv : c_int
val ifla_can_tdc_tdcv_max : c_int
val ifla_can_tdc_tdcv_min : c_int
val ifla_can_tdc_unspec : c_int
val ifla_can_termination : c_int
val ifla_can_termination_const : c_int
val ifla_can_unspec : c_int
val ifla_carrier : c_ushort
val ifla_carrier_changes : c_ushort
val ifla_carrier_down_count : c_ushort
val ifla_carrier_up_count : c_ushort
val ifla_cost : c_ushort
val ifla_event : c_ushort
val ifla_ext_mask : c_ushort
val ifla_group : c_ushort
val ifla_gro_max_size : c_ushort
val ifla_gso_max_segs : c_ushort
val ifla_gso_max_size : c_ushort
val ifla_ifalias : c_ushort
val ifla_ifname : c_ushort
val ifla_if_netnsid : c_ushort
val ifla_info_data : c_ushort
val ifla_info_kind : c_ushort
val ifla_info_slave_data : c_ushort
val ifla_info_slave_kind : c_ushort
val ifla_info_unspec : c_ushort
val ifla_info_xstats : c_ushort
val ifla_link : c_ushort
val ifla_linkinfo : c_ushort
val ifla_linkmode : c_ushort
val ifla_link_netnsid : c_ushort
val ifla_map : c_ushort
val ifla_master : c_ushort
val ifla_max_mtu : c_ushort
val ifla_min_mtu : c_ushort
val ifla_mtu : c_ushort
val ifla_net_ns_fd : c_ushort
val ifla_net_ns_pid : c_ushort
val ifla_new_ifindex : c_ushort
val ifla_new_netnsid : c_ushort
val ifla_num_rx_queues : c_ushort
val ifla_num_tx_queues : c_ushort
val ifla_num_vf : c_ushort
val ifla_operstate : c_ushort
val ifla_pad : c_ushort
val ifla_parent_dev_bus_name : c_ushort
val ifla_parent_dev_name : c_ushort
val ifla_perm_address : c_ushort
val ifla_phys_port_id : c_ushort
val ifla_phys_port_name : c_ushort
val ifla_phys_switch_id : c_ushort
val ifla_port_self : c_ushort
val ifla_priority : c_ushort
val ifla_promiscuity : c_ushort
val ifla_prop_list : c_ushort
val ifla_protinfo : c_ushort
val ifla_proto_down : c_ushort
val ifla_proto_down_reason : c_ushort
val ifla_qdisc : c_ushort
val ifla_stats : c_ushort
val ifla_stats64 : c_ushort
val ifla_target_netnsid : c_ushort
val ifla_tso_max_segs : c_ushort
val ifla_tso_max_size : c_ushort
val ifla_txqlen : c_ushort
val ifla_unspec : c_ushort
val ifla_vfinfo_list : c_ushort
val ifla_vf_ports : c_ushort
val ifla_weight : c_ushort
val ifla_wireless : c_ushort
val ifla_xdp : c_ushort
val ifnamsiz : size_t
val if_link_mode_default : c_int
val if_link_mode_dormant : c_int
val if_link_mode_testing : c_int
val if_namesize : size_t
val if_oper_dormant : c_int
val if_oper_down : c_int
val if_oper_lowerlayerdown : c_int
val if_oper_notpresent : c_int
val if_oper_testing : c_int
val if_oper_unknown : c_int
val if_oper_up : c_int
val ignbrk : tcflag_t
val igncr : tcflag_t
val ignpar : tcflag_t
val imaxbel : tcflag_t
val inaddr_any : in_addr_t
val inaddr_broadcast : in_addr_t
val inaddr_loopback : in_addr_t
val inaddr_none : in_addr_t
val init_process : c_short
val inlcr : tcflag_t
val inotify_max_queued_events : c_int
val inotify_max_user_instances : c_int
val inotify_max_user_watches : c_int
val inpck : tcflag_t
val input_prop_accelerometer : __u16
val input_prop_buttonpad : __u16
val input_prop_cnt : int
val input_prop_direct : __u16
val input_prop_max : __u16
val input_prop_pointer : __u16
val input_prop_pointing_stick : __u16
val input_prop_semi_mt : __u16
val input_prop_topbuttonpad : __u16
val int_max : c_int [@@deprecated "Use `c_int::MAX` instead."]
val int_min : c_int [@@deprecated "Use `c_int::MIN` instead."]
val in_access : int
val in_all_events : int
val in_attrib : int
val in_cloexec : c_int
val in_close : int
val in_close_nowrite : int
val in_close_write : int
val in_create : int
val in_delete : int
val in_delete_self : int
val in_dont_follow : int
val in_excl_unlink : int
val in_ignored : int
val in_isdir : int
val in_mask_add : int
val in_mask_create : int
val in_modify : int
val in_move : int
val in_moved_from : int
val in_moved_to : int
val in_move_self : int
val in_nonblock : c_int
val in_oneshot : int
val in_onlydir : int
val in_open : int
val in_q_overflow : int
val in_unmount : int
val ip6t_so_original_dst : c_int
val ipc_creat : c_int
val ipc_excl : c_int
val ipc_info : c_int
val ipc_nowait : c_int
val ipc_private : key_t
val ipc_rmid : c_int
val ipc_set : c_int
val ipc_stat : c_int
val ipdefttl : int
val ipopt_class_mask : int
val ipopt_control : int
val ipopt_copy : int
val ipopt_end : int
val ipopt_eol : int
val ipopt_lsrr : int
val ipopt_measurement : int
val ipopt_minoff : int
val ipopt_noop : int
val ipopt_nop : int
val ipopt_number_mask : int
val ipopt_offset : int
val ipopt_olen : int
val ipopt_optval : int
val ipopt_ra : int
val ipopt_reserved1 : int
val ipopt_reserved2 : int
val ipopt_rr : int
val ipopt_sec : int
val ipopt_sid : int
val ipopt_ssrr : int
val ipopt_timestamp : int
val ipopt_ts : int
val ipopt_ts_prespec : int
val ipopt_ts_tsandaddr : int
val ipopt_ts_tsonly : int
val ipproto_ah : c_int
val ipproto_beetph : c_int
val ipproto_comp : c_int
val ipproto_dccp : c_int
val ipproto_dstopts : c_int
val ipproto_egp : c_int
val ipproto_encap : c_int
val ipproto_esp : c_int
val ipproto_ethernet : c_int
val ipproto_fragment : c_int
val ipproto_gre : c_int
val ipproto_hopopts : c_int
val ipproto_icmp : c_int
val ipproto_icmpv6 : c_int
val ipproto_idp : c_int
val ipproto_igmp : c_int
val ipproto_ip : c_int
val ipproto_ipip : c_int
val ipproto_ipv6 : c_int
val ipproto_max : c_int
val ipproto_mh : c_int
val ipproto_mpls : c_int
val ipproto_mptcp : c_int
val ipproto_mtp : c_int
val ipproto_none : c_int
val ipproto_pim : c_int
val ipproto_pup : c_int
val ipproto_raw : c_int
val ipproto_routing : c_int
val ipproto_rsvp : c_int
val ipproto_sctp : c_int
val ipproto_tcp : c_int
val ipproto_tp : c_int
val ipproto_udp : c_int
val ipproto_udplite : c_int
val iptos_ecn_ce : int
val iptos_ecn_ect0 : int
val iptos_ecn_ect1 : int
val iptos_ecn_mask : int
val iptos_ecn_not_ect : int
val iptos_lowdelay : int
val iptos_mincost : int
val iptos_prec_critic_ecp : int
val iptos_prec_flash : int
val iptos_prec_flashoverride : int
val iptos_prec_immediate : int
val iptos_prec_internetcontrol : int
val iptos_prec_mask : int
val iptos_prec_netcontrol : int
val iptos_prec_priority : int
val iptos_prec_routine : int
val iptos_reliability : int
val iptos_throughput : int
val iptos_tos_mask : int
val ipv6_2292dstopts : c_int
val ipv6_2292hoplimit : c_int
val ipv6_2292hopopts : c_int
val ipv6_2292pktinfo : c_int
val ipv6_2292pktoptions : c_int
val ipv6_2292rthdr : c_int
val ipv6_addrform : c_int
val ipv6_addr_preferences : c_int
val ipv6_add_membership : c_int
val ipv6_authhdr : c_int
val ipv6_autoflowlabel : c_int
val ipv6_checksum : c_int
val ipv6_dontfrag : c_int
val ipv6_drop_membership : c_int
val ipv6_dstopts : c_int
val ipv6_flowinfo : c_int
val ipv6_flowinfo_flowlabel : c_int
val ipv6_flowinfo_priority : c_int
val ipv6_flowinfo_send : c_int
val ipv6_flowlabel_mgr : c_int
val ipv6_freebind : c_int
val ipv6_hdrincl : c_int
val ipv6_hoplimit : c_int
val ipv6_hopopts : c_int
val ipv6_ipsec_policy : c_int
val ipv6_join_anycast : c_int
val ipv6_leave_anycast : c_int
val ipv6_minhopcount : c_int
val ipv6_mtu : c_int
val ipv6_mtu_discover : c_int
val ipv6_multicast_all : c_int
val ipv6_multicast_hops : c_int
val ipv6_multicast_if : c_int
val ipv6_multicast_loop : c_int
val ipv6_nexthop : c_int
val ipv6_origdstaddr : c_int
val ipv6_pathmtu : c_int
val ipv6_pktinfo : c_int
val ipv6_pmtudisc_do : c_int
val ipv6_pmtudisc_dont : c_int
val ipv6_pmtudisc_interface : c_int
val ipv6_pmtudisc_omit : c_int
val ipv6_pmtudisc_probe : c_int
val ipv6_pmtudisc_want : c_int
val ipv6_prefer_src_cga : c_int
val ipv6_prefer_src_coa : c_int
val ipv6_prefer_src_home : c_int
val ipv6_prefer_src_noncga : c_int
val ipv6_prefer_src_public : c_int
val ipv6_prefer_src_pubtmp_default : c_int
val ipv6_prefer_src_tmp : c_int
val ipv6_recvdstopts : c_int
val ipv6_recverr : c_int
val ipv6_recvfragsize : c_int
val ipv6_recvhoplimit : c_int
val ipv6_recvhopopts : c_int
val ipv6_recvorigdstaddr : c_int
val ipv6_recvpathmtu : c_int
val ipv6_recvpktinfo : c_int
val ipv6_recvrthdr : c_int
val ipv6_recvtclass : c_int
val ipv6_router_alert : c_int
val ipv6_router_alert_isolate : c_int
val ipv6_rthdr : c_int
val ipv6_rthdrdstopts : c_int
val ipv6_rthdr_loose : c_int
val ipv6_rthdr_strict : c_int
val ipv6_tclass : c_int
val ipv6_transparent : c_int
val ipv6_unicast_hops : c_int
val ipv6_unicast_if : c_int
val ipv6_v6only : c_int
val ipv6_xfrm_policy : c_int
val ipversion : int
val ip_add_membership : c_int
val ip_add_source_membership : c_int
val ip_bind_address_no_port : c_int
val ip_block_source : c_int
val ip_checksum : c_int
val ip_default_multicast_loop : c_int
val ip_default_multicast_ttl : c_int
val ip_drop_membership : c_int
val ip_drop_source_membership : c_int
val ip_freebind : c_int
val ip_hdrincl : c_int
val ip_ipsec_policy : c_int
val ip_minttl : c_int
val ip_msfilter : c_int
val ip_mtu : c_int
val ip_mtu_discover : c_int
val ip_multicast_all : c_int
val ip_multicast_if : c_int
val ip_multicast_loop : c_int
val ip_multicast_ttl : c_int
val ip_nodefrag : c_int
val ip_options : c_int
val ip_origdstaddr : c_int
val ip_passsec : c_int
val ip_pktinfo : c_int
val ip_pktoptions : c_int
val ip_pmtudisc_do : c_int
val ip_pmtudisc_dont : c_int
val ip_pmtudisc_interface : c_int
val ip_pmtudisc_omit : c_int
val ip_pmtudisc_probe : c_int
val ip_pmtudisc_want : c_int
val ip_recverr : c_int
val ip_recvfragsize : c_int
val ip_recvopts : c_int
val ip_recvorigdstaddr : c_int
val ip_recvtos : c_int
val ip_recvttl : c_int
val ip_retopts : c_int
val ip_router_alert : c_int
val ip_tos : c_int
val ip_transparent : c_int
val ip_ttl : c_int
val ip_unblock_source : c_int
val ip_unicast_if : c_int
val ip_xfrm_policy : c_int
val isig : tcflag_t
val isofs_super_magic : c_long
val istrip : tcflag_t
val itimer_prof : c_int
val itimer_real : c_int
val itimer_virtual : c_int
val iuclc : tcflag_t
val iutf8 : tcflag_t
val iwevassocreqie : c_ulong
val iwevassocrespie : c_ulong
val iwevcustom : c_ulong
val iwevexpired : c_ulong
val iwevfirst : c_ulong
val iwevgenie : c_ulong
val iwevmichaelmicfailure : c_ulong
val iwevpmkidcand : c_ulong
val iwevqual : c_ulong
val iwevregistered : c_ulong
val iwevtxdrop : c_ulong
val iw_auth_80211_auth_alg : int
val iw_auth_alg_leap : c_ulong
val iw_auth_alg_open_system : c_ulong
val iw_auth_alg_shared_key : c_ulong
val iw_auth_cipher_aes_cmac : c_ulong
val iw_auth_cipher_ccmp : c_ulong
val iw_auth_cipher_group : int
val iw_auth_cipher_group_mgmt : int
val iw_auth_cipher_none : c_ulong
val iw_auth_cipher_pairwise : int
val iw_auth_cipher_tkip : c_ulong
val iw_auth_cipher_wep104 : c_ulong
val iw_auth_cipher_wep40 : c_ulong
val iw_auth_drop_unencrypted : int
val iw_auth_flags : c_ulong
val iw_auth_index : c_ulong
val iw_auth_key_mgmt : int
val iw_auth_key_mgmt_802_1x : int
val iw_auth_key_mgmt_psk : int
val iw_auth_mfp : int
val iw_auth_mfp_disabled : int
val iw_auth_mfp_optional : int
val iw_auth_mfp_required : int
val iw_auth_privacy_invoked : int
val iw_auth_roaming_control : int
val iw_auth_roaming_disable : int
val iw_auth_roaming_enable : int
val iw_auth_rx_unencrypted_eapol : int
val iw_auth_tkip_countermeasures : int
val iw_auth_wpa_enabled : int
val iw_auth_wpa_version : int
val iw_auth_wpa_version_disabled : c_ulong
val iw_auth_wpa_version_wpa : c_ulong
val iw_auth_wpa_version_wpa2 : c_ulong
val iw_custom_max : c_ulong
val iw_encode_alg_aes_cmac : int
val iw_encode_alg_ccmp : int
val iw_encode_alg_none : int
val iw_encode_alg_pmk : int
val iw_encode_alg_tkip : int
val iw_encode_alg_wep : int
val iw_encode_disabled : c_ulong
val iw_encode_enabled : c_ulong
val iw_encode_ext_group_key : c_ulong
val iw_encode_ext_rx_seq_valid : c_ulong
val iw_encode_ext_set_tx_key : c_ulong
val iw_encode_ext_tx_seq_valid : c_ulong
val iw_encode_flags : c_ulong
val iw_encode_index : c_ulong
val iw_encode_mode : c_ulong
val iw_encode_nokey : c_ulong
val iw_encode_open : c_ulong
val iw_encode_restricted : c_ulong
val iw_encode_seq_max_size : int
val iw_encode_temp : c_ulong
val iw_encoding_token_max : int
val iw_enc_capa_4way_handshake : c_ulong
val iw_enc_capa_cipher_ccmp : c_ulong
val iw_enc_capa_cipher_tkip : c_ulong
val iw_enc_capa_wpa : c_ulong
val iw_enc_capa_wpa2 : c_ulong
val iw_essid_max_size : int
val iw_event_capa_k_0 : c_ulong
val iw_event_capa_k_1 : c_ulong
val iw_ev_addr_pk_len : int
val iw_ev_char_pk_len : int
val iw_ev_freq_pk_len : int
val iw_ev_lcp_pk_len : int
val iw_ev_param_pk_len : int
val iw_ev_point_pk_len : int
val iw_ev_qual_pk_len : int
val iw_ev_uint_pk_len : int
val iw_freq_auto : c_ulong
val iw_freq_fixed : c_ulong
val iw_generic_ie_max : c_ulong
val iw_max_ap : int
val iw_max_bitrates : int
val iw_max_encoding_sizes : int
val iw_max_frequencies : int
val iw_max_spy : int
val iw_max_txpower : int
val iw_micfailure_count : c_ulong
val iw_micfailure_group : c_ulong
val iw_micfailure_key_id : c_ulong
val iw_micfailure_pairwise : c_ulong
val iw_micfailure_stakey : c_ulong
val iw_mlme_assoc : c_ulong
val iw_mlme_auth : c_ulong
val iw_mlme_deauth : c_ulong
val iw_mlme_disassoc : c_ulong
val iw_mode_adhoc : int
val iw_mode_auto : int
val iw_mode_infra : int
val iw_mode_master : int
val iw_mode_mesh : int
val iw_mode_monitor : int
val iw_mode_repeat : int
val iw_mode_second : int
val iw_pmkid_cand_preauth : c_ulong
val iw_pmkid_len : int
val iw_pmksa_add : int
val iw_pmksa_flush : int
val iw_pmksa_remove : int
val iw_power_all_r : c_ulong
val iw_power_force_s : c_ulong
val iw_power_max : c_ulong
val iw_power_min : c_ulong
val iw_power_mode : c_ulong
val iw_power_modifier : c_ulong
val iw_power_multicast_r : c_ulong
val iw_power_on : c_ulong
val iw_power_period : c_ulong
val iw_power_relative : c_ulong
val iw_power_repeater : c_ulong
val iw_power_timeout : c_ulong
val iw_power_type : c_ulong
val iw_power_unicast_r : c_ulong
val iw_priv_size_fixed : c_ulong
val iw_priv_size_mask : c_ulong
val iw_priv_type_addr : c_ulong
val iw_priv_type_byte : c_ulong
val iw_priv_type_char : c_ulong
val iw_priv_type_float : c_ulong
val iw_priv_type_int : c_ulong
val iw_priv_type_mask : c_ulong
val iw_priv_type_none : c_ulong
val iw_qual_all_invalid : c_ulong
val iw_qual_all_updated : c_ulong
val iw_qual_dbm : c_ulong
val iw_qual_level_invalid : c_ulong
val iw_qual_level_updated : c_ulong
val iw_qual_noise_invalid : c_ulong
val iw_qual_noise_updated : c_ulong
val iw_qual_qual_invalid : c_ulong
val iw_qual_qual_updated : c_ulong
val iw_qual_rcpi : c_ulong
val iw_retry_lifetime : c_ulong
val iw_retry_limit : c_ulong
val iw_retry_long : c_ulong
val iw_retry_max : c_ulong
val iw_retry_min : c_ulong
val iw_retry_modifier : c_ulong
val iw_retry_on : c_ulong
val iw_retry_relative : c_ulong
val iw_retry_short : c_ulong
val iw_retry_type : c_ulong
val iw_scan_all_essid : c_ulong
val iw_scan_all_freq : c_ulong
val iw_scan_all_mode : c_ulong
val iw_scan_all_rate : c_ulong
val iw_scan_capa_bssid : c_ulong
val iw_scan_capa_channel : c_ulong
val iw_scan_capa_essid : c_ulong
val iw_scan_capa_mode : c_ulong
val iw_scan_capa_none : c_ulong
val iw_scan_capa_rate : c_ulong
val iw_scan_capa_time : c_ulong
val iw_scan_capa_type : c_ulong
val iw_scan_default : c_ulong
val iw_scan_max_data : int
val iw_scan_this_essid : c_ulong
val iw_scan_this_freq : c_ulong
val iw_scan_this_mode : c_ulong
val iw_scan_this_rate : c_ulong
val iw_scan_type_active : int
val iw_scan_type_passive : int
val iw_txpow_dbm : c_ulong
val iw_txpow_mwatt : c_ulong
val iw_txpow_range : c_ulong
val iw_txpow_relative : c_ulong
val iw_txpow_type : c_ulong
val ixany : tcflag_t
val ixoff : tcflag_t
val ixon : tcflag_t
val j1939_ee_info_none : c_int
val j1939_ee_info_rx_abort : c_int
val j1939_ee_info_rx_dpo : c_int
val j1939_ee_info_rx_rts : c_int
val j1939_ee_info_tx_abort : c_int
val j1939_filter_max : c_int
val j1939_idle_addr : c_uchar
val j1939_max_unicast_addr : c_uchar
val j1939_nla_bytes_acked : c_int
val j1939_nla_dest_addr : c_int
val j1939_nla_dest_name : c_int
val j1939_nla_pad : c_int
val j1939_nla_pgn : c_int
val j1939_nla_src_addr : c_int
val j1939_nla_src_name : c_int
val j1939_nla_total_size : c_int
val j1939_no_addr : c_uchar
val j1939_no_name : c_ulong
val j1939_no_pgn : c_uint
val j1939_pgn_address_claimed : c_uint
val j1939_pgn_address_commanded : c_uint
val j1939_pgn_max : c_uint
val j1939_pgn_pdu1_max : c_uint
val j1939_pgn_request : c_uint
val jffs2_super_magic : c_long
val kern_acct : c_int
val kern_acpi_video_flags : c_int
val kern_bootloader_type : c_int
val kern_cadpid : c_int
val kern_compat_log : c_int
val kern_core_pattern : c_int
val kern_core_uses_pid : c_int
val kern_ctlaltdel : c_int
val kern_domainname : c_int
val kern_hotplug : c_int
val kern_hppa_pwrsw : c_int
val kern_hppa_unaligned : c_int
val kern_hz_timer : c_int
val kern_ia64_unaligned : c_int
val kern_ieee_emulation_warnings : c_int
val kern_max_lock_depth : c_int
val kern_max_threads : c_int
val kern_modprobe : c_int
val kern_msgmax : c_int
val kern_msgmnb : c_int
val kern_msgmni : c_int
val kern_msgpool : c_int
val kern_nametrans : c_int
val kern_ngroups_max : c_int
val kern_nmi_watchdog : c_int
val kern_nodename : c_int
val kern_osrelease : c_int
val kern_osrev : c_int
val kern_ostype : c_int
val kern_overflowgid : c_int
val kern_overflowuid : c_int
val kern_panic : c_int
val kern_panic_on_nmi : c_int
val kern_panic_on_oops : c_int
val kern_pidmax : c_int
val kern_ppc_htabreclaim : c_int
val kern_ppc_l2cr : c_int
val kern_ppc_powersave_nap : c_int
val kern_ppc_zeropaged : c_int
val kern_printk : c_int
val kern_printk_ratelimit : c_int
val kern_printk_ratelimit_burst : c_int
val kern_prof : c_int
val kern_pty : c_int
val kern_random : c_int
val kern_randomize : c_int
val kern_rtsigmax : c_int
val kern_rtsignr : c_int
val kern_s390_user_debug_logging : c_int
val kern_securemask : c_int
val kern_sem : c_int
val kern_setuid_dumpable : c_int
val kern_sg_big_buff : c_int
val kern_shmall : c_int
val kern_shmmax : c_int
val kern_shmmni : c_int
val kern_shmpath : c_int
val kern_sparc_reboot : c_int
val kern_sparc_scons_pwroff : c_int
val kern_sparc_stop_a : c_int
val kern_spin_retry : c_int
val kern_sysrq : c_int
val kern_tainted : c_int
val kern_unknown_nmi_panic : c_int
val kern_version : c_int
val kexec_arch_mask : c_int
val kexec_file_no_initramfs : c_int
val kexec_file_on_crash : c_int
val kexec_file_unload : c_int
val kexec_on_crash : c_int
val kexec_preserve_context : c_int
val keyctl_assume_authority : int
val keyctl_capabilities : int
val keyctl_caps0_big_key : int
val keyctl_caps0_capabilities : int
val keyctl_caps0_diffie_hellman : int
val keyctl_caps0_invalidate : int
val keyctl_caps0_move : int
val keyctl_caps0_persistent_keyrings : int
val keyctl_caps0_public_key : int
val keyctl_caps0_restrict_keyring : int
val keyctl_caps1_ns_keyring_name : int
val keyctl_caps1_ns_key_tag : int
val keyctl_chown : int
val keyctl_clear : int
val keyctl_describe : int
val keyctl_dh_compute : int
val keyctl_get_keyring_id : int
val keyctl_get_persistent : int
val keyctl_get_security : int
val keyctl_instantiate : int
val keyctl_instantiate_iov : int
val keyctl_invalidate : int
val keyctl_join_session_keyring : int
val keyctl_link : int
val keyctl_move : int
val keyctl_negate : int
val keyctl_pkey_decrypt : int
val keyctl_pkey_encrypt : int
val keyctl_pkey_query : int
val keyctl_pkey_sign : int
val keyctl_pkey_verify : int
val keyctl_read : int
val keyctl_reject : int
val keyctl_restrict_keyring : int
val keyctl_revoke : int
val keyctl_search : int
val keyctl_session_to_parent : int
val keyctl_setperm : int
val keyctl_set_reqkey_keyring : int
val keyctl_set_timeout : int
val keyctl_supports_decrypt : int
val keyctl_supports_encrypt : int
val keyctl_supports_sign : int
val keyctl_supports_verify : int
val keyctl_unlink : int
val keyctl_update : int
val key_cnt : int
val key_max : __u16
val key_reqkey_defl_default : int
val key_reqkey_defl_group_keyring : int
val key_reqkey_defl_no_change : int
val key_reqkey_defl_process_keyring : int
val key_reqkey_defl_requestor_keyring : int
val key_reqkey_defl_session_keyring : int
val key_reqkey_defl_thread_keyring : int
val key_reqkey_defl_user_keyring : int
val key_reqkey_defl_user_session_keyring : int
val key_spec_group_keyring : int
val key_spec_process_keyring : int
val key_spec_reqkey_auth_key : int
val key_spec_requestor_keyring : int
val key_spec_session_keyring : int
val key_spec_thread_keyring : int
val key_spec_user_keyring : int
val key_spec_user_session_keyring : int
val lc_address : c_int
val lc_address_mask : c_int
val lc_all : c_int
val lc_all_mask : c_int
val lc_collate : c_int
val lc_collate_mask : c_int
val lc_ctype : c_int
val lc_ctype_mask : c_int
val lc_identification : c_int
val lc_identification_mask : c_int
val lc_measurement : c_int
val lc_measurement_mask : c_int
val lc_messages : c_int
val lc_messages_mask : c_int
val lc_monetary : c_int
val lc_monetary_mask : c_int
val lc_name : c_int
val lc_name_mask : c_int
val lc_numeric : c_int
val lc_numeric_mask : c_int
val lc_paper : c_int
val lc_paper_mask : c_int
val lc_telephone : c_int
val lc_telephone_mask : c_int
val lc_time : c_int
val lc_time_mask : c_int
val led_cnt : int
val led_max : __u16
val linux_reboot_cmd_cad_off : c_int
val linux_reboot_cmd_cad_on : c_int
val linux_reboot_cmd_halt : c_int
val linux_reboot_cmd_kexec : c_int
val linux_reboot_cmd_power_off : c_int
val linux_reboot_cmd_restart : c_int
val linux_reboot_cmd_restart2 : c_int
val linux_reboot_cmd_sw_suspend : c_int
val linux_reboot_magic1 : c_int
val linux_reboot_magic2 : c_int
val linux_reboot_magic2a : c_int
val linux_reboot_magic2b : c_int
val linux_reboot_magic2c : c_int
val lio_nop : c_int
val lio_nowait : c_int
val lio_read : c_int
val lio_wait : c_int
val lio_write : c_int
val lm_id_base : c_long
val lm_id_newlm : c_long
val lock_ex : c_int
val lock_nb : c_int
val lock_sh : c_int
val lock_un : c_int
val login_process : c_short
val log_alert : c_int
val log_auth : c_int
val log_authpriv : c_int
val log_cons : c_int
val log_crit : c_int
val log_cron : c_int
val log_daemon : c_int
val log_debug : c_int
val log_emerg : c_int
val log_err : c_int
val log_facmask : c_int
val log_ftp : c_int
val log_info : c_int
val log_kern : c_int
val log_local0 : c_int
val log_local1 : c_int
val log_local2 : c_int
val log_local3 : c_int
val log_local4 : c_int
val log_local5 : c_int
val log_local6 : c_int
val log_local7 : c_int
val log_lpr : c_int
val log_mail : c_int
val log_ndelay : c_int
val log_news : c_int
val log_nfacilities : c_int
val log_notice : c_int
val log_nowait : c_int
val log_odelay : c_int
val log_perror : c_int
val log_pid : c_int
val log_primask : c_int
val log_syslog : c_int
val log_user : c_int
val log_uucp : c_int
val log_warning : c_int
val l_tmpnam : c_uint
val madv_cold : c_int
val madv_collapse : c_int
val madv_dodump : c_int
val madv_dofork : c_int
val madv_dontdump : c_int
val madv_dontfork : c_int
val madv_dontneed : c_int
val madv_dontneed_locked : c_int
val madv_free : c_int
val madv_hugepage : c_int
val madv_hwpoison : c_int
val madv_keeponfork : c_int
val madv_mergeable : c_int
val madv_nohugepage : c_int
val madv_normal : c_int
val madv_pageout : c_int
val madv_populate_read : c_int
val madv_populate_write : c_int
val madv_random : c_int
val madv_remove : c_int
val madv_sequential : c_int
val madv_soft_offline : c_int
val madv_unmergeable : c_int
val madv_willneed : c_int
val madv_wipeonfork : c_int
val map_32bit : c_int
val map_anon : c_int
val map_anonymous : c_int
val map_denywrite : c_int
val map_droppable : c_int
val map_executable : c_int
val map_file : c_int
val map_fixed : c_int
val map_fixed_noreplace : c_int
val map_growsdown : c_int
val map_hugetlb : c_int
val map_huge_16gb : c_int
val map_huge_16mb : c_int
val map_huge_1gb : c_int
val map_huge_1mb : c_int
val map_huge_256mb : c_int
val map_huge_2gb : c_int
val map_huge_2mb : c_int
val map_huge_32mb : c_int
val map_huge_512kb : c_int
val map_huge_512mb : c_int
val map_huge_64kb : c_int
val map_huge_8mb : c_int
val map_huge_mask : c_int
val map_huge_shift : c_int
val map_locked : c_int
val map_nonblock : c_int
val map_noreserve : c_int
val map_populate : c_int
val map_private : c_int
val map_shared : c_int
val map_shared_validate : c_int
val map_stack : c_int
val map_sync : c_int
val map_type : c_int
val maxtc : c_long
val maxttl : int
val max_addr_len : int
val max_handle_sz : c_int
val max_ipoptlen : int
val max_links : c_int
val mcast_block_source : c_int
val mcast_exclude : c_int
val mcast_include : c_int
val mcast_join_group : c_int
val mcast_join_source_group : c_int
val mcast_leave_group : c_int
val mcast_leave_source_group : c_int
val mcast_msfilter : c_int
val mcast_unblock_source : c_int
val mcl_current : c_int
val mcl_future : c_int
val mcl_onfault : c_int
val membarrier_cmd_global : membarrier_cmd
val membarrier_cmd_global_expedited : membarrier_cmd
val membarrier_cmd_private_expedited : membarrier_cmd
val membarrier_cmd_private_expedited_rseq : membarrier_cmd
val membarrier_cmd_private_expedited_sync_core : membarrier_cmd
val membarrier_cmd_query : membarrier_cmd
val membarrier_cmd_register_global_expedited : membarrier_cmd
val membarrier_cmd_register_private_expedited : membarrier_cmd
val membarrier_cmd_register_private_expedited_rseq : membarrier_cmd
val membarrier_cmd_register_private_expedited_sync_core : membarrier_cmd
val mfd_allow_sealing : c_uint
val mfd_cloexec : c_uint
val mfd_exec : c_uint
val mfd_hugetlb : c_uint
val mfd_huge_16gb : c_uint
val mfd_huge_16mb : c_uint
val mfd_huge_1gb : c_uint
val mfd_huge_1mb : c_uint
val mfd_huge_256mb : c_uint
val mfd_huge_2gb : c_uint
val mfd_huge_2mb : c_uint
val mfd_huge_32mb : c_uint
val mfd_huge_512kb : c_uint
val mfd_huge_512mb : c_uint
val mfd_huge_64kb : c_uint
val mfd_huge_8mb : c_uint
val mfd_huge_mask : c_uint
val mfd_huge_shift : c_uint
val mfd_noexec_seal : c_uint
val minix2_super_magic : c_long
val minix2_super_magic2 : c_long
val minix3_super_magic : c_long
val minix_super_magic : c_long
val minix_super_magic2 : c_long
val minsigstksz : size_t
val mlock_onfault : c_uint
val mmap_page_zero : c_int
val mmc_ioc_cmd : ioctl
val mmc_ioc_max_bytes : c_long
val mmc_ioc_max_cmds : int64
val mmc_ioc_multi_cmd : ioctl
val mnt_detach : c_int
val mnt_expire : c_int
val mnt_force : c_int
val mnt_ns_info_size_ver0 : ioctl
val module_init_ignore_modversions : c_uint
val module_init_ignore_vermagic : c_uint
val mod_clka : c_uint
val mod_clkb : c_uint
val mod_esterror : c_uint
val mod_frequency : c_uint
val mod_maxerror : c_uint
val mod_micro : c_uint
val mod_nano : c_uint
val mod_offset : c_uint
val mod_status : c_uint
val mod_tai : c_uint
val mod_timeconst : c_uint
val mon_1 : nl_item
val mon_10 : nl_item
val mon_11 : nl_item
val mon_12 : nl_item
val mon_2 : nl_item
val mon_3 : nl_item
val mon_4 : nl_item
val mon_5 : nl_item
val mon_6 : nl_item
val mon_7 : nl_item
val mon_8 : nl_item
val mon_9 : nl_item
val mount_attr_idmap : int64
val mount_attr_noatime : int64
val mount_attr_nodev : int64
val mount_attr_nodiratime : int64
val mount_attr_noexec : int64
val mount_attr_nosuid : int64
val mount_attr_nosymfollow : int64
val mount_attr_rdonly : int64
val mount_attr_relatime : int64
val mount_attr_size_ver0 : c_int
val mount_attr_strictatime : int64
val mount_attr__atime : int64
val move_mount_beneath : c_uint
val move_mount_f_automounts : c_uint
val move_mount_f_empty_path : c_uint
val move_mount_f_symlinks : c_uint
val move_mount_set_group : c_uint
val move_mount_t_automounts : c_uint
val move_mount_t_empty_path : c_uint
val move_mount_t_symlinks : c_uint
val mpol_bind : c_int
val mpol_default : c_int
val mpol_f_numa_balancing : c_int
val mpol_f_relative_nodes : c_int
val mpol_f_static_nodes : c_int
val mpol_interleave : c_int
val mpol_local : c_int
val mpol_preferred : c_int
val mremap_dontunmap : c_int
val mremap_fixed : c_int
val mremap_maymove : c_int
val msc_cnt : int
val msc_max : __u16
val msdos_super_magic : c_long
val msg_cmsg_cloexec : c_int
val msg_confirm : c_int
val msg_copy : c_int
val msg_ctrunc : c_int
val msg_dontroute : c_int
val msg_dontwait : c_int
val msg_eor : c_int
val msg_errqueue : c_int
val msg_except : c_int
val msg_fastopen : c_int
val msg_fin : c_int
val msg_info : c_int
val msg_more : c_int
val msg_noerror : c_int
val msg_nosignal : c_int
val msg_notification : c_int
val msg_oob : c_int
val msg_peek : c_int
val msg_rst : c_int
val msg_stat : c_int
val msg_syn : c_int
val msg_trunc : c_int
val msg_tryhard : c_int
val msg_waitall : c_int
val msg_waitforone : c_int
val msg_zerocopy : c_int
val ms_active : c_ulong
val ms_async : c_int
val ms_bind : c_ulong
val ms_dirsync : c_ulong
val ms_invalidate : c_int
val ms_i_version : c_ulong
val ms_kernmount : c_ulong
val ms_lazytime : c_ulong
val ms_mandlock : c_ulong
val ms_mgc_msk : c_ulong
val ms_mgc_val : c_ulong
val ms_move : c_ulong
val ms_noatime : c_ulong
val ms_nodev : c_ulong
val ms_nodiratime : c_ulong
val ms_noexec : c_ulong
val ms_nosuid : c_ulong
val ms_nosymfollow : c_ulong
val ms_nouser : c_ulong
val ms_posixacl : c_ulong
val ms_private : c_ulong
val ms_rdonly : c_ulong
val ms_rec : c_ulong
val ms_relatime : c_ulong
val ms_remount : c_ulong
val ms_rmt_mask : c_ulong
val ms_shared : c_ulong
val ms_silent : c_ulong
val ms_slave : c_ulong
val ms_strictatime : c_ulong
val ms_sync : c_int
val ms_synchronous : c_ulong
val ms_unbindable : c_ulong
val m_arena_max : c_int
val m_arena_test : c_int
val m_check_action : c_int
val m_grain : c_int
val m_keep : c_int
val m_mmap_max : c_int
val m_mmap_threshold : c_int
val m_mxfast : c_int
val m_nlblks : c_int
val m_perturb : c_int
val m_top_pad : c_int
val m_trim_threshold : c_int
val name_max : c_int
val nccs : int
val ncp_super_magic : c_long
val nda_cacheinfo : c_ushort
val nda_dst : c_ushort
val nda_ifindex : c_ushort
val nda_link_netnsid : c_ushort
val nda_lladdr : c_ushort
val nda_master : c_ushort
val nda_port : c_ushort
val nda_probes : c_ushort
val nda_src_vni : c_ushort
val nda_unspec : c_ushort
val nda_vlan : c_ushort
val nda_vni : c_ushort
val netlink_add_membership : c_int
val netlink_audit : c_int
val netlink_broadcast_error : c_int
val netlink_cap_ack : c_int
val netlink_connector : c_int
val netlink_crypto : c_int
val netlink_dnrtmsg : c_int
val netlink_drop_membership : c_int
val netlink_ecryptfs : c_int
val netlink_ext_ack : c_int
val netlink_fib_lookup : c_int
val netlink_firewall : c_int
val netlink_generic : c_int
val netlink_get_strict_chk : c_int
val netlink_inet_diag : c_int
val netlink_ip6_fw : c_int
val netlink_iscsi : c_int
val netlink_kobject_uevent : c_int
val netlink_listen_all_nsid : c_int
val netlink_list_memberships : c_int
val netlink_netfilter : c_int
val netlink_nflog : c_int
val netlink_no_enobufs : c_int
val netlink_pktinfo : c_int
val netlink_rdma : c_int
val netlink_route : c_int
val netlink_rx_ring : c_int
val netlink_scsitransport : c_int
val netlink_selinux : c_int
val netlink_sock_diag : c_int
val netlink_tx_ring : c_int
val netlink_unused : c_int
val netlink_usersock : c_int
val netlink_xfrm : c_int
val net_802 : c_int
val net_atalk : c_int
val net_ax25 : c_int
val net_bridge : c_int
val net_core : c_int
val net_dccp : c_int
val net_decnet : c_int
val net_econet : c_int
val net_ether : c_int
val net_ipv4 : c_int
val net_ipv6 : c_int
val net_ipx : c_int
val net_irda : c_int
val net_llc : c_int
val net_netfilter : c_int
val net_netrom : c_int
val net_rose : c_int
val net_sctp : c_int
val net_tr : c_int
val net_unix : c_int
val net_x25 : c_int
val new_time : c_short
val nfnetlink_v0 : c_int
val nfnlgrp_acct_quota : c_int
val nfnlgrp_conntrack_destroy : c_int
val nfnlgrp_conntrack_exp_destroy : c_int
val nfnlgrp_conntrack_exp_new : c_int
val nfnlgrp_conntrack_exp_update : c_int
val nfnlgrp_conntrack_new : c_int
val nfnlgrp_conntrack_update : c_int
val nfnlgrp_nftables : c_int
val nfnlgrp_nftrace : c_int
val nfnlgrp_none : c_int
val nfnl_batch_genid : c_int
val nfnl_batch_unspec : c_int
val nfnl_msg_batch_begin : c_int
val nfnl_msg_batch_end : c_int
val nfnl_subsys_acct : c_int
val nfnl_subsys_count : c_int
val nfnl_subsys_cthelper : c_int
val nfnl_subsys_ctnetlink : c_int
val nfnl_subsys_ctnetlink_exp : c_int
val nfnl_subsys_ctnetlink_timeout : c_int
val nfnl_subsys_hook : c_int
val nfnl_subsys_ipset : c_int
val nfnl_subsys_nftables : c_int
val nfnl_subsys_nft_compat : c_int
val nfnl_subsys_none : c_int
val nfnl_subsys_osf : c_int
val nfnl_subsys_queue : c_int
val nfnl_subsys_ulog : c_int
val nfproto_arp : c_int
val nfproto_bridge : c_int
val nfproto_decnet : c_int
val nfproto_inet : c_int
val nfproto_ipv4 : c_int
val nfproto_ipv6 : c_int
val nfproto_netdev : c_int
val nfproto_numproto : c_int
val nfproto_unspec : c_int
val nfqa_cap_len : c_int
val nfqa_cfg_cmd : c_int
val nfqa_cfg_flags : c_int
val nfqa_cfg_f_conntrack : c_int
val nfqa_cfg_f_fail_open : c_int
val nfqa_cfg_f_gso : c_int
val nfqa_cfg_f_max : c_int
val nfqa_cfg_f_secctx : c_int
val nfqa_cfg_f_uid_gid : c_int
val nfqa_cfg_mask : c_int
val nfqa_cfg_params : c_int
val nfqa_cfg_queue_maxlen : c_int
val nfqa_cfg_unspec : c_int
val nfqa_ct : c_int
val nfqa_ct_info : c_int
val nfqa_exp : c_int
val nfqa_gid : c_int
val nfqa_hwaddr : c_int
val nfqa_ifindex_indev : c_int
val nfqa_ifindex_outdev : c_int
val nfqa_ifindex_physindev : c_int
val nfqa_ifindex_physoutdev : c_int
val nfqa_l2hdr : c_int
val nfqa_mark : c_int
val nfqa_packet_hdr : c_int
val nfqa_payload : c_int
val nfqa_priority : c_int
val nfqa_secctx : c_int
val nfqa_skb_csumnotready : c_int
val nfqa_skb_csum_notverified : c_int
val nfqa_skb_gso : c_int
val nfqa_skb_info : c_int
val nfqa_timestamp : c_int
val nfqa_uid : c_int
val nfqa_unspec : c_int
val nfqa_verdict_hdr : c_int
val nfqa_vlan : c_int
val nfqa_vlan_proto : c_int
val nfqa_vlan_tci : c_int
val nfqa_vlan_unspec : c_int
val nfqnl_cfg_cmd_bind : c_int
val nfqnl_cfg_cmd_none : c_int
val nfqnl_cfg_cmd_pf_bind : c_int
val nfqnl_cfg_cmd_pf_unbind : c_int
val nfqnl_cfg_cmd_unbind : c_int
val nfqnl_copy_meta : c_int
val nfqnl_copy_none : c_int
val nfqnl_copy_packet : c_int
val nfqnl_msg_config : c_int
val nfqnl_msg_packet : c_int
val nfqnl_msg_verdict : c_int
val nfqnl_msg_verdict_batch : c_int
val nfs_super_magic : c_long
val nft_break : c_int
val nft_byteorder_hton : c_int
val nft_byteorder_ntoh : c_int
val nft_chain_maxnamelen : c_int
val nft_cmp_eq : c_int
val nft_cmp_gt : c_int
val nft_cmp_gte : c_int
val nft_cmp_lt : c_int
val nft_cmp_lte : c_int
val nft_cmp_neq : c_int
val nft_continue : c_int
val nft_ct_avgpkt : c_int
val nft_ct_bytes : c_int
val nft_ct_direction : c_int
val nft_ct_dst : c_int
val nft_ct_dst_ip : c_int
val nft_ct_dst_ip6 : c_int
val nft_ct_eventmask : c_int
val nft_ct_expiration : c_int
val nft_ct_helper : c_int
val nft_ct_l3protocol : c_int
val nft_ct_labels : c_int
val nft_ct_mark : c_int
val nft_ct_pkts : c_int
val nft_ct_protocol : c_int
val nft_ct_proto_dst : c_int
val nft_ct_proto_src : c_int
val nft_ct_secmark : c_int
val nft_ct_src : c_int
val nft_ct_src_ip : c_int
val nft_ct_src_ip6 : c_int
val nft_ct_state : c_int
val nft_ct_status : c_int
val nft_ct_zone : c_int
val nft_data_reserved_mask : c_uint
val nft_data_value : c_uint
val nft_data_value_maxlen : c_int
val nft_data_verdict : c_uint
val nft_dynset_f_inv : c_int
val nft_dynset_op_add : c_int
val nft_dynset_op_update : c_int
val nft_goto : c_int
val nft_jump : c_int
val nft_limit_f_inv : c_int
val nft_limit_pkts : c_int
val nft_limit_pkt_bytes : c_int
val nft_lookup_f_inv : c_int
val nft_meta_bri_iifname : c_int
val nft_meta_bri_oifname : c_int
val nft_meta_cgroup : c_int
val nft_meta_cpu : c_int
val nft_meta_iif : c_int
val nft_meta_iifgroup : c_int
val nft_meta_iifname : c_int
val nft_meta_iiftype : c_int
val nft_meta_l4proto : c_int
val nft_meta_len : c_int
val nft_meta_mark : c_int
val nft_meta_nfproto : c_int
val nft_meta_nftrace : c_int
val nft_meta_oif : c_int
val nft_meta_oifgroup : c_int
val nft_meta_oifname : c_int
val nft_meta_oiftype : c_int
val nft_meta_pkttype : c_int
val nft_meta_prandom : c_int
val nft_meta_priority : c_int
val nft_meta_protocol : c_int
val nft_meta_rtclassid : c_int
val nft_meta_secmark : c_int
val nft_meta_skgid : c_int
val nft_meta_skuid : c_int
val nft_msg_delchain : c_int
val nft_msg_delobj : c_int
val nft_msg_delrule : c_int
val nft_msg_delset : c_int
val nft_msg_delsetelem : c_int
val nft_msg_deltable : c_int
val nft_msg_getchain : c_int
val nft_msg_getgen : c_int
val nft_msg_getobj : c_int
val nft_msg_getobj_reset : c_int
val nft_msg_getrule : c_int
val nft_msg_getset : c_int
val nft_msg_getsetelem : c_int
val nft_msg_gettable : c_int
val nft_msg_max : c_int
val nft_msg_newchain : c_int
val nft_msg_newgen : c_int
val nft_msg_newobj : c_int
val nft_msg_newrule : c_int
val nft_msg_newset : c_int
val nft_msg_newsetelem : c_int
val nft_msg_newtable : c_int
val nft_msg_trace : c_int
val nft_nat_dnat : c_int
val nft_nat_snat : c_int
val nft_ng_incremental : c_int
val nft_ng_random : c_int
val nft_obj_maxnamelen : c_int
val nft_payload_csum_inet : c_int
val nft_payload_csum_none : c_int
val nft_payload_ll_header : c_int
val nft_payload_network_header : c_int
val nft_payload_transport_header : c_int
val nft_queue_flag_bypass : c_int
val nft_queue_flag_cpu_fanout : c_int
val nft_queue_flag_mask : c_int
val nft_quota_f_inv : c_int
val nft_range_eq : c_int
val nft_range_neq : c_int
val nft_reg32_00 : c_int
val nft_reg32_01 : c_int
val nft_reg32_02 : c_int
val nft_reg32_03 : c_int
val nft_reg32_04 : c_int
val nft_reg32_05 : c_int
val nft_reg32_06 : c_int
val nft_reg32_07 : c_int
val nft_reg32_08 : c_int
val nft_reg32_09 : c_int
val nft_reg32_10 : c_int
val nft_reg32_11 : c_int
val nft_reg32_12 : c_int
val nft_reg32_13 : c_int
val nft_reg32_14 : c_int
val nft_reg32_15 : c_int
val nft_reg32_size : c_int
val nft_reg_1 : c_int
val nft_reg_2 : c_int
val nft_reg_3 : c_int
val nft_reg_4 : c_int
val nft_reg_size : c_int
val nft_reg_verdict : c_int
val nft_reject_icmpx_admin_prohibited : c_int
val nft_reject_icmpx_host_unreach : c_int
val nft_reject_icmpx_no_route : c_int
val nft_reject_icmpx_port_unreach : c_int
val nft_reject_icmpx_unreach : c_int
val nft_reject_icmp_unreach : c_int
val nft_reject_tcp_rst : c_int
val nft_return : c_int
val nft_set_anonymous : c_int
val nft_set_constant : c_int
val nft_set_elem_interval_end : c_int
val nft_set_eval : c_int
val nft_set_interval : c_int
val nft_set_map : c_int
val nft_set_maxnamelen : c_int
val nft_set_pol_memory : c_int
val nft_set_pol_performance : c_int
val nft_set_timeout : c_int
val nft_table_maxnamelen : c_int
val nft_tracetype_policy : c_int
val nft_tracetype_return : c_int
val nft_tracetype_rule : c_int
val nft_tracetype_unspec : c_int
val nft_userdata_maxlen : c_int
val nfula_cfg_cmd : c_int
val nfula_cfg_flags : c_int
val nfula_cfg_mode : c_int
val nfula_cfg_nlbufsiz : c_int
val nfula_cfg_qthresh : c_int
val nfula_cfg_timeout : c_int
val nfula_cfg_unspec : c_int
val nfula_ct : c_int
val nfula_ct_info : c_int
val nfula_gid : c_int
val nfula_hwaddr : c_int
val nfula_hwheader : c_int
val nfula_hwlen : c_int
val nfula_hwtype : c_int
val nfula_ifindex_indev : c_int
val nfula_ifindex_outdev : c_int
val nfula_ifindex_physindev : c_int
val nfula_ifindex_physoutdev : c_int
val nfula_l2hdr : c_int
val nfula_mark : c_int
val nfula_packet_hdr : c_int
val nfula_payload : c_int
val nfula_prefix : c_int
val nfula_seq : c_int
val nfula_seq_global : c_int
val nfula_timestamp : c_int
val nfula_uid : c_int
val nfula_unspec : c_int
val nfula_vlan : c_int
val nfula_vlan_proto : c_int
val nfula_vlan_tci : c_int
val nfula_vlan_unspec : c_int
val nfulnl_cfg_cmd_bind : c_int
val nfulnl_cfg_cmd_none : c_int
val nfulnl_cfg_cmd_pf_bind : c_int
val nfulnl_cfg_cmd_pf_unbind : c_int
val nfulnl_cfg_cmd_unbind : c_int
val nfulnl_cfg_f_conntrack : c_int
val nfulnl_cfg_f_seq : c_int
val nfulnl_cfg_f_seq_global : c_int
val nfulnl_copy_meta : c_int
val nfulnl_copy_none : c_int
val nfulnl_copy_packet : c_int
val nfulnl_msg_config : c_int
val nfulnl_msg_packet : c_int
val nf_accept : c_int
val nf_arp : c_int
val nf_arp_forward : c_int
val nf_arp_in : c_int
val nf_arp_numhooks : c_int
val nf_arp_out : c_int
val nf_br_brouting : c_int
val nf_br_forward : c_int
val nf_br_local_in : c_int
val nf_br_local_out : c_int
val nf_br_numhooks : c_int
val nf_br_post_routing : c_int
val nf_br_pre_routing : c_int
val nf_br_pri_brnf : c_int
val nf_br_pri_filter_bridged : c_int
val nf_br_pri_filter_other : c_int
val nf_br_pri_first : c_int
val nf_br_pri_last : c_int
val nf_br_pri_nat_dst_bridged : c_int
val nf_br_pri_nat_dst_other : c_int
val nf_br_pri_nat_src : c_int
val nf_drop : c_int
val nf_inet_forward : c_int
val nf_inet_ingress : c_int
val nf_inet_local_in : c_int
val nf_inet_local_out : c_int
val nf_inet_numhooks : c_int
val nf_inet_post_routing : c_int
val nf_inet_pre_routing : c_int
val nf_ip6_forward : c_int
val nf_ip6_local_in : c_int
val nf_ip6_local_out : c_int
val nf_ip6_numhooks : c_int
val nf_ip6_post_routing : c_int
val nf_ip6_pre_routing : c_int
val nf_ip6_pri_conntrack : c_int
val nf_ip6_pri_conntrack_defrag : c_int
val nf_ip6_pri_conntrack_helper : c_int
val nf_ip6_pri_filter : c_int
val nf_ip6_pri_first : c_int
val nf_ip6_pri_last : c_int
val nf_ip6_pri_mangle : c_int
val nf_ip6_pri_nat_dst : c_int
val nf_ip6_pri_nat_src : c_int
val nf_ip6_pri_raw : c_int
val nf_ip6_pri_raw_before_defrag : c_int
val nf_ip6_pri_security : c_int
val nf_ip6_pri_selinux_first : c_int
val nf_ip6_pri_selinux_last : c_int
val nf_ip_forward : c_int
val nf_ip_local_in : c_int
val nf_ip_local_out : c_int
val nf_ip_numhooks : c_int
val nf_ip_post_routing : c_int
val nf_ip_pre_routing : c_int
val nf_ip_pri_conntrack : c_int
val nf_ip_pri_conntrack_confirm : c_int
val nf_ip_pri_conntrack_defrag : c_int
val nf_ip_pri_conntrack_helper : c_int
val nf_ip_pri_filter : c_int
val nf_ip_pri_first : c_int
val nf_ip_pri_last : c_int
val nf_ip_pri_mangle : c_int
val nf_ip_pri_nat_dst : c_int
val nf_ip_pri_nat_src : c_int
val nf_ip_pri_raw : c_int
val nf_ip_pri_raw_before_defrag : c_int
val nf_ip_pri_security : c_int
val nf_ip_pri_selinux_first : c_int
val nf_ip_pri_selinux_last : c_int
val nf_max_verdict : c_int
val nf_netdev_egress : c_int
val nf_netdev_ingress : c_int
val nf_netdev_numhooks : c_int
val nf_queue : c_int
val nf_repeat : c_int
val nf_stolen : c_int
val nf_stop : c_int
val nf_verdict_bits : c_int
val nf_verdict_flag_queue_bypass : c_int
val nf_verdict_mask : c_int
val nf_verdict_qbits : c_int
val nf_verdict_qmask : c_int
val nilfs_super_magic : c_long
val ni_dgram : c_int
val ni_idn : c_int
val ni_maxhost : socklen_t
val ni_namereqd : c_int
val ni_nofqdn : c_int
val ni_numerichost : c_int
val ni_numericserv : c_int
val nl0 : tcflag_t
val nl1 : tcflag_t
val nla_alignto : c_int
val nla_f_nested : c_int
val nla_f_net_byteorder : c_int
val nla_type_mask : c_int
val nldly : tcflag_t
val nlmsg_done : c_int
val nlmsg_error : c_int
val nlmsg_min_type : c_int
val nlmsg_noop : c_int
val nlmsg_overrun : c_int
val nlm_f_ack : c_int
val nlm_f_ack_tlvs : c_int
val nlm_f_append : c_int
val nlm_f_atomic : c_int
val nlm_f_bulk : c_int
val nlm_f_capped : c_int
val nlm_f_create : c_int
val nlm_f_dump : c_int
val nlm_f_dump_filtered : c_int
val nlm_f_dump_intr : c_int
val nlm_f_echo : c_int
val nlm_f_excl : c_int
val nlm_f_match : c_int
val nlm_f_multi : c_int
val nlm_f_nonrec : c_int
val nlm_f_replace : c_int
val nlm_f_request : c_int
val nlm_f_root : c_int
val noexpr : nl_item
val noflsh : tcflag_t
val nostr : nl_item
val nsfs_magic : c_long
val ns_get_mntns_id : ioctl
val ns_get_nstype : ioctl
val ns_get_owner_uid : ioctl
val ns_get_parent : ioctl
val ns_get_pid_from_pidns : ioctl
val ns_get_pid_in_pidns : ioctl
val ns_get_tgid_from_pidns : ioctl
val ns_get_tgid_in_pidns : ioctl
val ns_get_userns : ioctl
val ns_mnt_get_info : ioctl
val ns_mnt_get_next : ioctl
val ns_mnt_get_prev : ioctl
val ntf_ext_learned : int
val ntf_master : int
val ntf_offloaded : int
val ntf_proxy : int
val ntf_router : int
val ntf_self : int
val ntf_use : int
val ntp_api : c_int
val nt_asrs : c_int
val nt_auxv : c_int
val nt_fpregset : c_int
val nt_gwindows : c_int
val nt_lwpsinfo : c_int
val nt_lwpstatus : c_int
val nt_platform : c_int
val nt_prcred : c_int
val nt_prfpreg : c_int
val nt_prfpxreg : c_int
val nt_prpsinfo : c_int
val nt_prstatus : c_int
val nt_prxreg : c_int
val nt_psinfo : c_int
val nt_pstatus : c_int
val nt_taskstruct : c_int
val nt_utsname : c_int
val nud_delay : int
val nud_failed : int
val nud_incomplete : int
val nud_noarp : int
val nud_none : int
val nud_permanent : int
val nud_probe : int
val nud_reachable : int
val nud_stale : int
val ocfs2_super_magic : c_long
val ocrnl : tcflag_t
val ofdel : tcflag_t
val ofill : tcflag_t
val olcuc : tcflag_t
val old_time : c_short
val onlcr : tcflag_t
val onlret : tcflag_t
val onocr : tcflag_t
val openprom_super_magic : c_long
val open_tree_cloexec : c_uint
val open_tree_clone : c_uint
val open_tree_namespace : c_uint
val opost : tcflag_t
val orig_rax : c_int
val overlayfs_super_magic : c_long
val o_accmode : c_int
val o_append : c_int
val o_async : c_int
val o_cloexec : c_int
val o_creat : c_int
val o_direct : c_int
val o_directory : c_int
val o_dsync : c_int
val o_excl : c_int
val o_fsync : c_int
val o_largefile : c_int
val o_ndelay : c_int
val o_noatime : c_int
val o_noctty : c_int
val o_nofollow : c_int
val o_nonblock : c_int
val o_path : c_int
val o_rdonly : c_int
val o_rdwr : c_int
val o_rsync : c_int
val o_sync : c_int
val o_tmpfile : c_int
val o_trunc : c_int
val o_wronly : c_int
val packet_add_membership : c_int
val packet_auxdata : c_int
val packet_broadcast : c_uchar
val packet_copy_thresh : c_int
val packet_drop_membership : c_int
val packet_fanout : c_int
val packet_fanout_cbpf : c_uint
val packet_fanout_cpu : c_uint
val packet_fanout_data : c_int
val packet_fanout_ebpf : c_uint
val packet_fanout_flag_defrag : c_uint
val packet_fanout_flag_ignore_outgoing : c_uint
val packet_fanout_flag_rollover : c_uint
val packet_fanout_flag_uniqueid : c_uint
val packet_fanout_hash : c_uint
val packet_fanout_lb : c_uint
val packet_fanout_qm : c_uint
val packet_fanout_rnd : c_uint
val packet_fanout_rollover : c_uint
val packet_hdrlen : c_int
val packet_host : c_uchar
val packet_ignore_outgoing : c_int
val packet_kernel : c_uchar
val packet_loopback : c_uchar
val packet_loss : c_int
val packet_mr_allmulti : c_int
val packet_mr_multicast : c_int
val packet_mr_promisc : c_int
val packet_mr_unicast : c_int
val packet_multicast : c_uchar
val packet_origdev : c_int
val packet_otherhost : c_uchar
val packet_outgoing : c_uchar
val packet_qdisc_bypass : c_int
val packet_recv_output : c_int
val packet_reserve : c_int
val packet_rollover_stats : c_int
val packet_rx_ring : c_int
val packet_statistics : c_int
val packet_timestamp : c_int
val packet_tx_has_off : c_int
val packet_tx_ring : c_int
val packet_tx_timestamp : c_int
val packet_user : c_uchar
val packet_version : c_int
val packet_vnet_hdr : c_int
val packet_vnet_hdr_sz : c_int
val pagemap_scan : ioctl
val page_is_accessed : c_uint
val page_is_file : c_uint
val page_is_guard : c_uint
val page_is_huge : c_uint
val page_is_pfnzero : c_uint
val page_is_present : c_uint
val page_is_soft_dirty : c_uint
val page_is_swapped : c_uint
val page_is_wpallowed : c_uint
val page_is_written : c_uint
val parenb : tcflag_t
val parmrk : tcflag_t
val parodd : tcflag_t
val path_max : c_int
val pendin : tcflag_t
val pf_alg : c_int
val pf_appletalk : c_int
val pf_ash : c_int
val pf_atmpvc : c_int
val pf_atmsvc : c_int
val pf_ax25 : c_int
val pf_block_ts : c_int
val pf_bluetooth : c_int
val pf_bridge : c_int
val pf_caif : c_int
val pf_can : c_int
val pf_decnet : c_int
val pf_dumpcore : c_int
val pf_econet : c_int
val pf_exiting : c_int
val pf_forknoexec : c_int
val pf_ib : c_int
val pf_idle : c_int
val pf_ieee802154 : c_int
val pf_inet : c_int
val pf_inet6 : c_int
val pf_io_worker : c_int
val pf_ipx : c_int
val pf_irda : c_int
val pf_isdn : c_int
val pf_iucv : c_int
val pf_key : c_int
val pf_kswapd : c_int
val pf_kthread : c_int
val pf_llc : c_int
val pf_local : c_int
val pf_local_throttle : c_int
val pf_maskos : int
val pf_maskproc : int
val pf_mce_early : c_int
val pf_mce_process : c_int
val pf_memalloc : c_int
val pf_memalloc_nofs : c_int
val pf_memalloc_noio : c_int
val pf_memalloc_pin : c_int
val pf_mpls : c_int
val pf_netbeui : c_int
val pf_netlink : c_int
val pf_netrom : c_int
val pf_nfc : c_int
val pf_nofreeze : c_int
val pf_no_setaffinity : c_int
val pf_nproc_exceeded : c_int
val pf_packet : c_int
val pf_phonet : c_int
val pf_postcoredump : c_int
val pf_pppox : c_int
val pf_r : int
val pf_randomize : c_int
val pf_rds : c_int
val pf_rose : c_int
val pf_route : c_int
val pf_rxrpc : c_int
val pf_security : c_int
val pf_signaled : c_int
val pf_sna : c_int
val pf_superpriv : c_int
val pf_suspend_task : c_int
val pf_tipc : c_int
val pf_unix : c_int
val pf_unspec : c_int
val pf_used_math : c_int
val pf_user_worker : c_int
val pf_vcpu : c_int
val pf_vsock : c_int
val pf_w : int
val pf_wanpipe : c_int
val pf_wq_worker : c_int
val pf_x : int
val pf_x25 : c_int
val pf_xdp : c_int
val pidfd_get_cgroup_namespace : ioctl
val pidfd_get_info : ioctl
val pidfd_get_ipc_namespace : ioctl
val pidfd_get_mnt_namespace : ioctl
val pidfd_get_net_namespace : ioctl
val pidfd_get_pid_for_children_namespace : ioctl
val pidfd_get_pid_namespace : ioctl
val pidfd_get_time_for_children_namespace : ioctl
val pidfd_get_time_namespace : ioctl
val pidfd_get_user_namespace : ioctl
val pidfd_get_uts_namespace : ioctl
val pidfd_info_cgroupid : c_uint
val pidfd_info_creds : c_uint
val pidfd_info_exit : c_uint
val pidfd_info_pid : c_uint
val pidfd_info_size_ver0 : c_uint
val pidfd_nonblock : c_uint
val pidfd_signal_process_group : c_uint
val pidfd_signal_thread : c_uint
val pidfd_signal_thread_group : c_uint
val pidfd_thread : c_uint
val pidtype_max : pid_type
val pidtype_pgid : pid_type
val pidtype_pid : pid_type
val pidtype_sid : pid_type
val pidtype_tgid : pid_type
val pipe_buf : int
val pm_scan_check_wpasync : c_uint
val pm_scan_wp_matching : c_uint
val pm_str : nl_item
val pollerr : c_short
val pollhup : c_short
val pollin : c_short
val pollnval : c_short
val pollout : c_short
val pollpri : c_short
val pollrdband : c_short
val pollrdhup : c_short
val pollrdnorm : c_short
val pollwrband : c_short
val pollwrnorm : c_short
val posix_fadv_dontneed : c_int
val posix_fadv_noreuse : c_int
val posix_fadv_normal : c_int
val posix_fadv_random : c_int
val posix_fadv_sequential : c_int
val posix_fadv_willneed : c_int
val posix_madv_dontneed : c_int
val posix_madv_normal : c_int
val posix_madv_random : c_int
val posix_madv_sequential : c_int
val posix_madv_willneed : c_int
val posix_spawn_resetids : c_int
val posix_spawn_setpgroup : c_int
val posix_spawn_setschedparam : c_int
val posix_spawn_setscheduler : c_int
val posix_spawn_setsid : c_short
val posix_spawn_setsigdef : c_int
val posix_spawn_setsigmask : c_int
val posix_spawn_usevfork : c_short
val prio_max : c_int
val prio_min : c_int
val prio_pgrp : __priority_which_t
val prio_process : __priority_which_t
val prio_user : __priority_which_t
val procmap_query : ioctl
val procmap_query_covering_or_next_vma : c_uint
val procmap_query_file_backed_vma : c_uint
val procmap_query_vma_executable : c_uint
val procmap_query_vma_readable : c_uint
val procmap_query_vma_shared : c_uint
val procmap_query_vma_writable : c_uint
val proc_cn_mcast_ignore : proc_cn_mcast_op
val proc_cn_mcast_listen : proc_cn_mcast_op
val proc_event_comm : proc_cn_event
val proc_event_coredump : proc_cn_event
val proc_event_exec : proc_cn_event
val proc_event_exit : proc_cn_event
val proc_event_fork : proc_cn_event
val proc_event_gid : proc_cn_event
val proc_event_none : proc_cn_event
val proc_event_nonzero_exit : proc_cn_event
val proc_event_ptrace : proc_cn_event
val proc_event_sid : proc_cn_event
val proc_event_uid : proc_cn_event
val proc_super_magic : c_long
val prot_exec : c_int
val prot_growsdown : c_int
val prot_growsup : c_int
val prot_none : c_int
val prot_read : c_int
val prot_write : c_int
val pr_capbset_drop : c_int
val pr_capbset_read : c_int
val pr_cap_ambient : c_int
val pr_cap_ambient_clear_all : c_int
val pr_cap_ambient_is_set : c_int
val pr_cap_ambient_lower : c_int
val pr_cap_ambient_raise : c_int
val pr_endian_big : c_int
val pr_endian_little : c_int
val pr_endian_ppc_little : c_int
val pr_fpemu_noprint : c_int
val pr_fpemu_sigfpe : c_int
val pr_fp_exc_async : c_int
val pr_fp_exc_disabled : c_int
val pr_fp_exc_div : c_int
val pr_fp_exc_inv : c_int
val pr_fp_exc_nonrecov : c_int
val pr_fp_exc_ovf : c_int
val pr_fp_exc_precise : c_int
val pr_fp_exc_res : c_int
val pr_fp_exc_sw_enable : c_int
val pr_fp_exc_und : c_int
val pr_fp_mode_fr : c_int
val pr_fp_mode_fre : c_int
val pr_get_child_subreaper : c_int
val pr_get_dumpable : c_int
val pr_get_endian : c_int
val pr_get_fpemu : c_int
val pr_get_fpexc : c_int
val pr_get_fp_mode : c_int
val pr_get_keepcaps : c_int
val pr_get_mdwe : c_int
val pr_get_memory_merge : c_int
val pr_get_name : c_int
val pr_get_no_new_privs : c_int
val pr_get_pdeathsig : c_int
val pr_get_seccomp : c_int
val pr_get_securebits : c_int
val pr_get_speculation_ctrl : c_int
val pr_get_thp_disable : c_int
val pr_get_tid_address : c_int
val pr_get_timerslack : c_int
val pr_get_timing : c_int
val pr_get_tsc : c_int
val pr_get_unalign : c_int
val pr_mce_kill : c_int
val pr_mce_kill_clear : c_int
val pr_mce_kill_default : c_int
val pr_mce_kill_early : c_int
val pr_mce_kill_get : c_int
val pr_mce_kill_late : c_int
val pr_mce_kill_set : c_int
val pr_mdwe_no_inherit : c_uint
val pr_mdwe_refuse_exec_gain : c_uint
val pr_mpx_disable_management : c_int
val pr_mpx_enable_management : c_int
val pr_sched_core : c_int
val pr_sched_core_create : c_int
val pr_sched_core_get : c_int
val pr_sched_core_max : c_int
val pr_sched_core_scope_process_group : c_int
val pr_sched_core_scope_thread : c_int
val pr_sched_core_scope_thread_group : c_int
val pr_sched_core_share_from : c_int
val pr_sched_core_share_to : c_int
val pr_set_child_subreaper : c_int
val pr_set_dumpable : c_int
val pr_set_endian : c_int
val pr_set_fpemu : c_int
val pr_set_fpexc : c_int
val pr_set_fp_mode : c_int
val pr_set_keepcaps : c_int
val pr_set_mdwe : c_int
val pr_set_memory_merge : c_int
val pr_set_mm : c_int
val pr_set_mm_arg_end : c_int
val pr_set_mm_arg_start : c_int
val pr_set_mm_auxv : c_int
val pr_set_mm_brk : c_int
val pr_set_mm_end_code : c_int
val pr_set_mm_end_data : c_int
val pr_set_mm_env_end : c_int
val pr_set_mm_env_start : c_int
val pr_set_mm_exe_file : c_int
val pr_set_mm_map : c_int
val pr_set_mm_map_size : c_int
val pr_set_mm_start_brk : c_int
val pr_set_mm_start_code : c_int
val pr_set_mm_start_data : c_int
val pr_set_mm_start_stack : c_int
val pr_set_name : c_int
val pr_set_no_new_privs : c_int
val pr_set_pdeathsig : c_int
val pr_set_ptracer : c_int
val pr_set_ptracer_any : c_ulong
val pr_set_seccomp : c_int
val pr_set_securebits : c_int
val pr_set_speculation_ctrl : c_int
val pr_set_thp_disable : c_int
val pr_set_timerslack : c_int
val pr_set_timing : c_int
val pr_set_tsc : c_int
val pr_set_unalign : c_int
val pr_set_vma : c_int
val pr_set_vma_anon_name : c_int
val pr_spec_disable : c_uint
val pr_spec_disable_noexec : c_uint
val pr_spec_enable : c_uint
val pr_spec_force_disable : c_uint
val pr_spec_indirect_branch : c_int
val pr_spec_not_affected : c_uint
val pr_spec_prctl : c_uint
val pr_spec_store_bypass : c_int
val pr_task_perf_events_disable : c_int
val pr_task_perf_events_enable : c_int
val pr_timing_statistical : c_int
val pr_timing_timestamp : c_int
val pr_tsc_enable : c_int
val pr_tsc_sigsegv : c_int
val pr_unalign_noprint : c_int
val pr_unalign_sigbus : c_int
val pthread_barrier_serial_thread : c_int
val pthread_create_detached : c_int
val pthread_create_joinable : c_int
val pthread_explicit_sched : c_int
val pthread_inherit_sched : c_int
val pthread_mutex_adaptive_np : c_int
val pthread_mutex_default : c_int
val pthread_mutex_errorcheck : c_int
val pthread_mutex_normal : c_int
val pthread_mutex_recursive : c_int
val pthread_mutex_robust : c_int
val pthread_mutex_stalled : c_int
val pthread_once_init : pthread_once_t
val pthread_prio_inherit : c_int
val pthread_prio_none : c_int
val pthread_prio_protect : c_int
val pthread_process_private : c_int
val pthread_process_shared : c_int
val pthread_stack_min : size_t
val ptp_clock_getcaps : ioctl
val ptp_clock_getcaps2 : ioctl
val ptp_enable_pps : ioctl
val ptp_enable_pps2 : ioctl
val ptp_extts_request : ioctl
val ptp_extts_request2 : ioctl
val ptp_max_samples : c_uint
val ptp_perout_request : ioctl
val ptp_perout_request2 : ioctl
val ptp_pf_extts : c_uint
val ptp_pf_none : c_uint
val ptp_pf_perout : c_uint
val ptp_pf_physync : c_uint
val ptp_pin_getfunc : ioctl
val ptp_pin_getfunc2 : ioctl
val ptp_pin_setfunc : ioctl
val ptp_pin_setfunc2 : ioctl
val ptp_sys_offset : ioctl
val ptp_sys_offset2 : ioctl
val ptp_sys_offset_extended : ioctl
val ptp_sys_offset_extended2 : ioctl
val ptp_sys_offset_precise : ioctl
val ptp_sys_offset_precise2 : ioctl
val ptrace_attach : c_uint
val ptrace_cont : c_uint
val ptrace_detach : c_uint
val ptrace_event_clone : c_int
val ptrace_event_exec : c_int
val ptrace_event_exit : c_int
val ptrace_event_fork : c_int
val ptrace_event_seccomp : c_int
val ptrace_event_stop : c_int
val ptrace_event_vfork : c_int
val ptrace_event_vfork_done : c_int
val ptrace_geteventmsg : c_uint
val ptrace_getfpregs : c_uint
val ptrace_getfpxregs : c_uint
val ptrace_getregs : c_uint
val ptrace_getregset : c_uint
val ptrace_getsiginfo : c_uint
val ptrace_getsigmask : c_uint
val ptrace_get_rseq_configuration : c_uint
val ptrace_get_syscall_info : c_uint
val ptrace_get_syscall_user_dispatch_config : c_uint
val ptrace_interrupt : c_uint
val ptrace_kill : c_uint
val ptrace_listen : c_uint
val ptrace_o_exitkill : c_int
val ptrace_o_mask : c_int
val ptrace_o_suspend_seccomp : c_int
val ptrace_o_traceclone : c_int
val ptrace_o_traceexec : c_int
val ptrace_o_traceexit : c_int
val ptrace_o_tracefork : c_int
val ptrace_o_traceseccomp : c_int
val ptrace_o_tracesysgood : c_int
val ptrace_o_tracevfork : c_int
val ptrace_o_tracevforkdone : c_int
val ptrace_peekdata : c_uint
val ptrace_peeksiginfo : c_uint
val ptrace_peeksiginfo_shared : c_uint
val ptrace_peektext : c_uint
val ptrace_peekuser : c_uint
val ptrace_pokedata : c_uint
val ptrace_poketext : c_uint
val ptrace_pokeuser : c_uint
val ptrace_seize : c_uint
val ptrace_setfpregs : c_uint
val ptrace_setfpxregs : c_uint
val ptrace_setoptions : c_uint
val ptrace_setregs : c_uint
val ptrace_setregset : c_uint
val ptrace_setsiginfo : c_uint
val ptrace_setsigmask : c_uint
val ptrace_set_syscall_info : c_uint
val ptrace_set_syscall_user_dispatch_config : c_uint
val ptrace_singlestep : c_uint
val ptrace_syscall : c_uint
val ptrace_syscall_info_entry : __u8
val ptrace_syscall_info_exit : __u8
val ptrace_syscall_info_none : __u8
val ptrace_syscall_info_seccomp : __u8
val ptrace_sysemu : c_uint
val ptrace_sysemu_singlestep : c_uint
val ptrace_traceme : c_uint
val pt_dynamic : int
val pt_gnu_eh_frame : int
val pt_gnu_relro : int
val pt_gnu_stack : int
val pt_hios : int
val pt_hiproc : int
val pt_hisunw : int
val pt_interp : int
val pt_load : int
val pt_loos : int
val pt_loproc : int
val pt_losunw : int
val pt_note : int
val pt_null : int
val pt_num : int
val pt_phdr : int
val pt_shlib : int
val pt_sunwbss : int
val pt_sunwstack : int
val pt_tls : int
val p_all : idtype_t
val p_pgid : idtype_t
val p_pid : idtype_t
val p_pidfd : idtype_t
val qfmt_vfs_old : c_int
val qfmt_vfs_v0 : c_int
val qfmt_vfs_v1 : c_int
val qif_all : int
val qif_blimits : int
val qif_btime : int
val qif_ilimits : int
val qif_inodes : int
val qif_itime : int
val qif_limits : int
val qif_space : int
val qif_times : int
val qif_usage : int
val qnx4_super_magic : c_long
val qnx6_super_magic : c_long
val q_getfmt : c_int
val q_getinfo : c_int
val q_getquota : c_int
val q_quotaoff : c_int
val q_quotaon : c_int
val q_setinfo : c_int
val q_setquota : c_int
val q_sync : c_int
val r10 : c_int
val r11 : c_int
val r12 : c_int
val r13 : c_int
val r14 : c_int
val r15 : c_int
val r8 : c_int
val r9 : c_int
val radixchar : nl_item
val rand_max : c_int
val rax : c_int
val rbp : c_int
val rbx : c_int
val rb_autoboot : c_int
val rb_disable_cad : c_int
val rb_enable_cad : c_int
val rb_halt_system : c_int
val rb_kexec : c_int
val rb_power_off : c_int
val rb_sw_suspend : c_int
val rcx : c_int
val rdi : c_int
val rdtgroup_super_magic : c_long
val rdx : c_int
val read_implies_exec : c_int
val reg_badbr : c_int
val reg_badpat : c_int
val reg_badrpt : c_int
val reg_cr2 : c_int
val reg_csgsfs : c_int
val reg_ebrace : c_int
val reg_ebrack : c_int
val reg_ecollate : c_int
val reg_ectype : c_int
val reg_eend : c_int
val reg_eescape : c_int
val reg_efl : c_int
val reg_enosys : c_int
val reg_eparen : c_int
val reg_erange : c_int
val reg_erparen : c_int
val reg_err : c_int
val reg_esize : c_int
val reg_espace : c_int
val reg_esubreg : c_int
val reg_extended : c_int
val reg_icase : c_int
val reg_newline : c_int
val reg_nomatch : c_int
val reg_nosub : c_int
val reg_notbol : c_int
val reg_noteol : c_int
val reg_oldmask : c_int
val reg_r10 : c_int
val reg_r11 : c_int
val reg_r12 : c_int
val reg_r13 : c_int
val reg_r14 : c_int
val reg_r15 : c_int
val reg_r8 : c_int
val reg_r9 : c_int
val reg_rax : c_int
val reg_rbp : c_int
val reg_rbx : c_int
val reg_rcx : c_int
val reg_rdi : c_int
val reg_rdx : c_int
val reg_rip : c_int
val reg_rsi : c_int
val reg_rsp : c_int
val reg_startend : c_int
val reg_trapno : c_int
val reiserfs_super_magic : c_long
val rel_cnt : int
val rel_max : __u16
val rename_exchange : c_uint
val rename_noreplace : c_uint
val rename_whiteout : c_uint
val rep_cnt : int
val rep_max : __u16
val resolve_beneath : __u64
val resolve_cached : __u64
val resolve_in_root : __u64
val resolve_no_magiclinks : __u64
val resolve_no_symlinks : __u64
val resolve_no_xdev : __u64
val rip : c_int
val rlim64_infinity : rlim64_t
val rlimit_as : __rlimit_resource_t
val rlimit_core : __rlimit_resource_t
val rlimit_cpu : __rlimit_resource_t
val rlimit_data : __rlimit_resource_t
val rlimit_fsize : __rlimit_resource_t
val rlimit_locks : __rlimit_resource_t
val rlimit_memlock : __rlimit_resource_t
val rlimit_msgqueue : __rlimit_resource_t
val rlimit_nice : __rlimit_resource_t
val rlimit_nlimits : __rlimit_resource_t [@@deprecated "Not stable across OS versions"]
val rlimit_nofile : __rlimit_resource_t
val rlimit_nproc : __rlimit_resource_t
val rlimit_rss : __rlimit_resource_t
val rlimit_rtprio : __rlimit_resource_t
val rlimit_rttime : __rlimit_resource_t
val rlimit_sigpending : __rlimit_resource_t
val rlimit_stack : __rlimit_resource_t
val rlim_infinity : rlim_t
val rlim_nlimits : __rlimit_resource_t [@@deprecated "Not stable across OS versions"]
val rlim_saved_cur : rlim_t
val rlim_saved_max : rlim_t
val rsi : c_int
val rsp : c_int
val rta_cacheinfo : c_ushort
val rta_dst : c_ushort
val rta_encap : c_ushort
val rta_encap_type : c_ushort
val rta_expires : c_ushort
val rta_flow : c_ushort
val rta_gateway : c_ushort
val rta_iif : c_ushort
val rta_mark : c_ushort
val rta_metrics : c_ushort
val rta_mfc_stats : c_ushort
val rta_mp_algo : c_ushort
val rta_multipath : c_ushort
val rta_newdst : c_ushort
val rta_oif : c_ushort
val rta_pad : c_ushort
val rta_pref : c_ushort
val rta_prefsrc : c_ushort
val rta_priority : c_ushort
val rta_protoinfo : c_ushort
val rta_session : c_ushort
val rta_src : c_ushort
val rta_table : c_ushort
val rta_ttl_propagate : c_ushort
val rta_uid : c_ushort
val rta_unspec : c_ushort
val rta_via : c_ushort
val rtcf_directsrc : int
val rtcf_doredirect : int
val rtcf_log : int
val rtcf_masq : int
val rtcf_nat : int
val rtcf_valve : int
val rtext_filter_brvlan : c_int
val rtext_filter_brvlan_compressed : c_int
val rtext_filter_cfm_config : c_int
val rtext_filter_cfm_status : c_int
val rtext_filter_mrp : c_int
val rtext_filter_skip_stats : c_int
val rtext_filter_vf : c_int
val rtf_addrclassmask : int
val rtf_addrconf : int
val rtf_allonlink : int
val rtf_broadcast : int
val rtf_cache : int
val rtf_default : int
val rtf_dynamic : c_ushort
val rtf_flow : int
val rtf_gateway : c_ushort
val rtf_host : c_ushort
val rtf_interface : int
val rtf_irtt : c_ushort
val rtf_linkrt : int
val rtf_local : int
val rtf_modified : c_ushort
val rtf_mss : c_ushort
val rtf_mtu : c_ushort
val rtf_multicast : int
val rtf_nat : int
val rtf_noforward : c_ushort
val rtf_nonexthop : int
val rtf_nopmtudisc : c_ushort
val rtf_policy : int
val rtf_reinstate : c_ushort
val rtf_reject : c_ushort
val rtf_static : c_ushort
val rtf_throw : c_ushort
val rtf_up : c_ushort
val rtf_window : c_ushort
val rtf_xresolve : c_ushort
val rtld_deepbind : c_int
val rtld_di_configaddr : c_int
val rtld_di_linkmap : c_int
val rtld_di_lmid : c_int
val rtld_di_origin : c_int
val rtld_di_profilename : c_int
val rtld_di_profileout : c_int
val rtld_di_serinfo : c_int
val rtld_di_serinfosize : c_int
val rtld_di_tls_data : c_int
val rtld_di_tls_modid : c_int
val rtld_global : c_int
val rtld_lazy : c_int
val rtld_local : c_int
val rtld_nodelete : c_int
val rtld_noload : c_int
val rtld_now : c_int
val rtmgrp_decnet_ifaddr : c_int
val rtmgrp_decnet_route : c_int
val rtmgrp_ipv4_ifaddr : c_int
val rtmgrp_ipv4_mroute : c_int
val rtmgrp_ipv4_route : c_int
val rtmgrp_ipv4_rule : c_int
val rtmgrp_ipv6_ifaddr : c_int
val rtmgrp_ipv6_ifinfo : c_int
val rtmgrp_ipv6_mroute : c_int
val rtmgrp_ipv6_prefix : c_int
val rtmgrp_ipv6_route : c_int
val rtmgrp_link : c_int
val rtmgrp_neigh : c_int
val rtmgrp_notify : c_int
val rtmgrp_tc : c_int
val rtmsg_ar_failed : int
val rtmsg_control : int
val rtmsg_deldevice : int
val rtmsg_delroute : int
val rtmsg_delrule : int
val rtmsg_newdevice : int
val rtmsg_newroute : int
val rtmsg_newrule : int
val rtmsg_overrun : int
val rtm_delaction : int
val rtm_deladdr : int
val rtm_deladdrlabel : int
val rtm_dellink : int
val rtm_delmdb : int
val rtm_delneigh : int
val rtm_delnetconf : int
val rtm_delnsid : int
val rtm_delqdisc : int
val rtm_delroute : int
val rtm_delrule : int
val rtm_deltclass : int
val rtm_deltfilter : int
val rtm_f_cloned : c_uint
val rtm_f_equalize : c_uint
val rtm_f_fib_match : c_uint
val rtm_f_lookup_table : c_uint
val rtm_f_notify : c_uint
val rtm_f_prefix : c_uint
val rtm_getaction : int
val rtm_getaddr : int
val rtm_getaddrlabel : int
val rtm_getanycast : int
val rtm_getdcb : int
val rtm_getlink : int
val rtm_getmdb : int
val rtm_getmulticast : int
val rtm_getneigh : int
val rtm_getneightbl : int
val rtm_getnetconf : int
val rtm_getnsid : int
val rtm_getqdisc : int
val rtm_getroute : int
val rtm_getrule : int
val rtm_getstats : int
val rtm_gettclass : int
val rtm_gettfilter : int
val rtm_newaction : int
val rtm_newaddr : int
val rtm_newaddrlabel : int
val rtm_newcachereport : int
val rtm_newlink : int
val rtm_newmdb : int
val rtm_newnduseropt : int
val rtm_newneigh : int
val rtm_newneightbl : int
val rtm_newnetconf : int
val rtm_newnsid : int
val rtm_newprefix : int
val rtm_newqdisc : int
val rtm_newroute : int
val rtm_newrule : int
val rtm_newstats : int
val rtm_newtclass : int
val rtm_newtfilter : int
val rtm_setdcb : int
val rtm_setlink : int
val rtm_setneightbl : int
val rtnlgrp_brvlan : c_uint
val rtnlgrp_dcb : c_uint
val rtnlgrp_decnet_ifaddr : c_uint
val rtnlgrp_decnet_route : c_uint
val rtnlgrp_decnet_rule : c_uint
val rtnlgrp_ipv4_ifaddr : c_uint
val rtnlgrp_ipv4_mroute : c_uint
val rtnlgrp_ipv4_mroute_r : c_uint
val rtnlgrp_ipv4_netconf : c_uint
val rtnlgrp_ipv4_route : c_uint
val rtnlgrp_ipv4_rule : c_uint
val rtnlgrp_ipv6_ifaddr : c_uint
val rtnlgrp_ipv6_ifinfo : c_uint
val rtnlgrp_ipv6_mroute : c_uint
val rtnlgrp_ipv6_mroute_r : c_uint
val rtnlgrp_ipv6_netconf : c_uint
val rtnlgrp_ipv6_prefix : c_uint
val rtnlgrp_ipv6_route : c_uint
val rtnlgrp_ipv6_rule : c_uint
val rtnlgrp_link : c_uint
val rtnlgrp_mctp_ifaddr : c_uint
val rtnlgrp_mdb : c_uint
val rtnlgrp_mpls_netconf : c_uint
val rtnlgrp_mpls_route : c_uint
val rtnlgrp_nd_useropt : c_uint
val rtnlgrp_neigh : c_uint
val rtnlgrp_nexthop : c_uint
val rtnlgrp_none : c_uint
val rtnlgrp_nop2 : c_uint
val rtnlgrp_nop4 : c_uint
val rtnlgrp_notify : c_uint
val rtnlgrp_nsid : c_uint
val rtnlgrp_phonet_ifaddr : c_uint
val rtnlgrp_phonet_route : c_uint
val rtnlgrp_stats : c_uint
val rtnlgrp_tc : c_uint
val rtnlgrp_tunnel : c_uint
val rtn_anycast : c_uchar
val rtn_blackhole : c_uchar
val rtn_broadcast : c_uchar
val rtn_local : c_uchar
val rtn_multicast : c_uchar
val rtn_nat : c_uchar
val rtn_prohibit : c_uchar
val rtn_throw : c_uchar
val rtn_unicast : c_uchar
val rtn_unreachable : c_uchar
val rtn_unspec : c_uchar
val rtn_xresolve : c_uchar
val rtprot_boot : c_uchar
val rtprot_kernel : c_uchar
val rtprot_redirect : c_uchar
val rtprot_static : c_uchar
val rtprot_unspec : c_uchar
val rt_class_default : int
val rt_class_local : int
val rt_class_main : int
val rt_class_max : int
val rt_class_unspec : int
val rt_scope_host : c_uchar
val rt_scope_link : c_uchar
val rt_scope_nowhere : c_uchar
val rt_scope_site : c_uchar
val rt_scope_universe : c_uchar
val rt_table_compat : c_uchar
val rt_table_default : c_uchar
val rt_table_local : c_uchar
val rt_table_main : c_uchar
val rt_table_unspec : c_uchar
val run_lvl : c_short
val rusage_children : c_int
val rusage_self : c_int
val rusage_thread : c_int
val rwf_append : c_int
val rwf_atomic : c_int
val rwf_dontcache : c_int
val rwf_dsync : c_int
val rwf_hipri : c_int
val rwf_noappend : c_int
val rwf_nowait : c_int
val rwf_sync : c_int
val rx_announce_resume : int
val rx_changed : int
val rx_check_dlc : int
val rx_delete : int
val rx_filter_id : int
val rx_no_autotimer : int
val rx_read : int
val rx_rtr_frame : int
val rx_setup : int
val rx_status : int
val rx_timeout : int
val r_ok : c_int
val sa_nocldstop : c_int
val sa_nocldwait : c_int
val sa_nodefer : c_int
val sa_onstack : c_int
val sa_resethand : c_int
val sa_restart : c_int
val sa_siginfo : c_int
val sched_batch : c_int
val sched_deadline : c_int
val sched_fifo : c_int
val sched_flag_all : c_int
val sched_flag_dl_overrun : c_int
val sched_flag_keep_all : c_int
val sched_flag_keep_params : c_int
val sched_flag_keep_policy : c_int
val sched_flag_reclaim : c_int
val sched_flag_reset_on_fork : c_int
val sched_flag_util_clamp : c_int
val sched_flag_util_clamp_max : c_int
val sched_flag_util_clamp_min : c_int
val sched_idle : c_int
val sched_normal : c_int
val sched_other : c_int
val sched_reset_on_fork : c_int
val sched_rr : c_int
val scm_credentials : c_int
val scm_devmem_dmabuf : c_int
val scm_devmem_linear : c_int
val scm_j1939_dest_addr : c_int
val scm_j1939_dest_name : c_int
val scm_j1939_errqueue : c_int
val scm_j1939_prio : c_int
val scm_rights : c_int
val scm_timestamp : c_int
val scm_timestamping : c_int
val scm_timestamping_opt_stats : c_int
val scm_timestamping_pktinfo : c_int
val scm_timestampns : c_int
val scm_txtime : c_int
val scm_wifi_status : c_int
val sctp_abort : c_int
val sctp_adaptation_layer : c_int
val sctp_addr_over : c_int
val sctp_all_assoc : c_int
val sctp_associnfo : c_int
val sctp_authinfo : c_int
val sctp_auth_active_key : c_int
val sctp_auth_chunk : c_int
val sctp_auth_deactivate_key : c_int
val sctp_auth_delete_key : c_int
val sctp_auth_key : c_int
val sctp_autoclose : c_int
val sctp_auto_asconf : c_int
val sctp_context : c_int
val sctp_current_assoc : c_int
val sctp_default_send_param : c_int
val sctp_default_sndinfo : c_int
val sctp_delayed_ack : c_int
val sctp_delayed_ack_time : c_int
val sctp_delayed_sack : c_int
val sctp_disable_fragments : c_int
val sctp_dstaddrv4 : c_int
val sctp_dstaddrv6 : c_int
val sctp_enable_change_assoc_req : c_int
val sctp_enable_reset_assoc_req : c_int
val sctp_enable_reset_stream_req : c_int
val sctp_enable_strreset_mask : c_int
val sctp_eof : c_int
val sctp_events : c_int
val sctp_fragment_interleave : c_int
val sctp_future_assoc : c_int
val sctp_get_assoc_id_list : c_int
val sctp_get_assoc_number : c_int
val sctp_get_peer_addr_info : c_int
val sctp_hmac_ident : c_int
val sctp_init : c_int
val sctp_initmsg : c_int
val sctp_i_want_mapped_v4_addr : c_int
val sctp_local_auth_chunks : c_int
val sctp_maxseg : c_int
val sctp_max_burst : c_int
val sctp_nodelay : c_int
val sctp_notification : c_int
val sctp_nxtinfo : c_int
val sctp_partial_delivery_point : c_int
val sctp_peer_addr_params : c_int
val sctp_peer_addr_thlds : c_int
val sctp_peer_addr_thlds_v2 : c_int
val sctp_peer_auth_chunks : c_int
val sctp_primary_addr : c_int
val sctp_prinfo : c_int
val sctp_pr_sctp_all : c_int
val sctp_pr_sctp_mask : c_int
val sctp_pr_sctp_max : c_int
val sctp_pr_sctp_none : c_int
val sctp_pr_sctp_prio : c_int
val sctp_pr_sctp_rtx : c_int
val sctp_pr_sctp_ttl : c_int
val sctp_rcvinfo : c_int
val sctp_recvnxtinfo : c_int
val sctp_recvrcvinfo : c_int
val sctp_reuse_port : c_int
val sctp_rtoinfo : c_int
val sctp_sack_immediately : c_int
val sctp_sendall : c_int
val sctp_set_peer_primary_addr : c_int
val sctp_sndinfo : c_int
val sctp_sndrcv : c_int
val sctp_status : c_int
val sctp_stream_reset_incoming : c_int
val sctp_stream_reset_outgoing : c_int
val sctp_unordered : c_int
val secbit_exec_deny_interactive : c_int
val secbit_exec_deny_interactive_locked : c_int
val secbit_exec_restrict_file : c_int
val secbit_exec_restrict_file_locked : c_int
val secbit_keep_caps : c_int
val secbit_keep_caps_locked : c_int
val secbit_noroot : c_int
val secbit_noroot_locked : c_int
val secbit_no_cap_ambient_raise : c_int
val secbit_no_cap_ambient_raise_locked : c_int
val secbit_no_setuid_fixup : c_int
val secbit_no_setuid_fixup_locked : c_int
val seccomp_addfd_flag_send : c_ulong
val seccomp_addfd_flag_setfd : c_ulong
val seccomp_filter_flag_log : c_ulong
val seccomp_filter_flag_new_listener : c_ulong
val seccomp_filter_flag_spec_allow : c_ulong
val seccomp_filter_flag_tsync : c_ulong
val seccomp_filter_flag_tsync_esrch : c_ulong
val seccomp_filter_flag_wait_killable_recv : c_ulong
val seccomp_get_action_avail : c_uint
val seccomp_get_notif_sizes : c_uint
val seccomp_ioctl_notif_addfd : ioctl
val seccomp_ioctl_notif_id_valid : ioctl
val seccomp_ioctl_notif_recv : ioctl
val seccomp_ioctl_notif_send : ioctl
val seccomp_ioctl_notif_set_flags : ioctl
val seccomp_mode_disabled : c_uint
val seccomp_mode_filter : c_uint
val seccomp_mode_strict : c_uint
val seccomp_ret_action : c_uint
val seccomp_ret_action_full : c_uint
val seccomp_ret_allow : c_uint
val seccomp_ret_data : c_uint
val seccomp_ret_errno : c_uint
val seccomp_ret_kill : c_uint
val seccomp_ret_kill_process : c_uint
val seccomp_ret_kill_thread : c_uint
val seccomp_ret_log : c_uint
val seccomp_ret_trace : c_uint
val seccomp_ret_trap : c_uint
val seccomp_ret_user_notif : c_uint
val seccomp_set_mode_filter : c_uint
val seccomp_set_mode_strict : c_uint
val seccomp_user_notif_flag_continue : c_ulong
val securebits_default : c_int
val secure_all_bits : c_int
val secure_all_locks : c_int
val secure_all_unprivileged : c_int
val securityfs_magic : c_long
val seek_cur : c_int
val seek_data : c_int
val seek_end : c_int
val seek_hole : c_int
val seek_set : c_int
val selfmag : int
val selinux_magic : c_long
val sem_info : c_int
val sem_stat : c_int
val sem_stat_any : c_int
val sem_undo : c_int
val setall : c_int
val settimer : int
val setval : c_int
val sfd_cloexec : c_int
val sfd_nonblock : c_int
val shm_exec : c_int
val shm_hugetlb : c_int
val shm_lock : c_int
val shm_noreserve : c_int
val shm_r : c_int
val shm_rdonly : c_int
val shm_remap : c_int
val shm_rnd : c_int
val shm_unlock : c_int
val shm_w : c_int
val short_inode : c_int
val shut_rd : c_int
val shut_rdwr : c_int
val shut_wr : c_int
val sigabrt : c_int
val sigalrm : c_int
val sigbus : c_int
val sigchld : c_int
val sigcont : c_int
val sigev_none : c_int
val sigev_signal : c_int
val sigev_thread : c_int
val sigev_thread_id : c_int
val sigfpe : c_int
val sighup : c_int
val sigill : c_int
val sigint : c_int
val sigio : c_int
val sigiot : c_int
val sigkill : c_int
val sigpipe : c_int
val sigpoll : c_int
val sigprof : c_int
val sigpwr : c_int
val sigquit : c_int
val sigsegv : c_int
val sigstkflt : c_int
val sigstksz : size_t
val sigstop : c_int
val sigsys : c_int
val sigterm : c_int
val sigtrap : c_int
val sigtstp : c_int
val sigttin : c_int
val sigttou : c_int
val sigurg : c_int
val sigusr1 : c_int
val sigusr2 : c_int
val sigvtalrm : c_int
val sigwinch : c_int
val sigxcpu : c_int
val sigxfsz : c_int
val sig_block : c_int
val sig_dfl : sighandler_t
val sig_err : sighandler_t
val sig_ign : sighandler_t
val sig_setmask : c_int
val sig_unblock : c_int
val siocaddmulti : c_ulong
val siocaddrt : c_ulong
val siocdarp : c_ulong
val siocdelmulti : c_ulong
val siocdelrt : c_ulong
val siocdifaddr : c_ulong
val siocdrarp : c_ulong
val siocethtool : c_ulong
val siocgarp : c_ulong
val siocghwtstamp : c_ulong
val siocgifaddr : c_ulong
val siocgifbr : c_ulong
val siocgifbrdaddr : c_ulong
val siocgifconf : c_ulong
val siocgifcount : c_ulong
val siocgifdstaddr : c_ulong
val siocgifencap : c_ulong
val siocgifflags : c_ulong
val siocgifhwaddr : c_ulong
val siocgifindex : c_ulong
val siocgifmap : c_ulong
val siocgifmem : c_ulong
val siocgifmetric : c_ulong
val siocgifmtu : c_ulong
val siocgifname : c_ulong
val siocgifnetmask : c_ulong
val siocgifpflags : c_ulong
val siocgifslave : c_ulong
val siocgiftxqlen : c_ulong
val siocgiwap : c_ulong
val siocgiwaplist : c_ulong
val siocgiwauth : c_ulong
val siocgiwencode : c_ulong
val siocgiwencodeext : c_ulong
val siocgiwessid : c_ulong
val siocgiwfrag : c_ulong
val siocgiwfreq : c_ulong
val siocgiwgenie : c_ulong
val siocgiwmode : c_ulong
val siocgiwname : c_ulong
val siocgiwnickn : c_ulong
val siocgiwnwid : c_ulong
val siocgiwpower : c_ulong
val siocgiwpriv : c_ulong
val siocgiwrange : c_ulong
val siocgiwrate : c_ulong
val siocgiwretry : c_ulong
val siocgiwrts : c_ulong
val siocgiwscan : c_ulong
val siocgiwsens : c_ulong
val siocgiwspy : c_ulong
val siocgiwstats : c_ulong
val siocgiwthrspy : c_ulong
val siocgiwtxpow : c_ulong
val siocgmiiphy : c_ulong
val siocgmiireg : c_ulong
val siocgrarp : c_ulong
val siocgskns : c_ulong
val siociwfirst : c_ulong
val siociwfirstpriv : c_ulong
val siociwlast : c_ulong
val siociwlastpriv : c_ulong
val siocoutqnsd : c_ulong
val siocsarp : c_ulong
val siocshwtstamp : c_ulong
val siocsifaddr : c_ulong
val siocsifbr : c_ulong
val siocsifbrdaddr : c_ulong
val siocsifdstaddr : c_ulong
val siocsifencap : c_ulong
val siocsifflags : c_ulong
val siocsifhwaddr : c_ulong
val siocsifhwbroadcast : c_ulong
val siocsiflink : c_ulong
val siocsifmap : c_ulong
val siocsifmem : c_ulong
val siocsifmetric : c_ulong
val siocsifmtu : c_ulong
val siocsifname : c_ulong
val siocsifnetmask : c_ulong
val siocsifpflags : c_ulong
val siocsifslave : c_ulong
val siocsiftxqlen : c_ulong
val siocsiwap : c_ulong
val siocsiwauth : c_ulong
val siocsiwcommit : c_ulong
val siocsiwencode : c_ulong
val siocsiwencodeext : c_ulong
val siocsiwessid : c_ulong
val siocsiwfrag : c_ulong
val siocsiwfreq : c_ulong
val siocsiwgenie : c_ulong
val siocsiwmlme : c_ulong
val siocsiwmode : c_ulong
val siocsiwnickn : c_ulong
val siocsiwnwid : c_ulong
val siocsiwpmksa : c_ulong
val siocsiwpower : c_ulong
val siocsiwpriv : c_ulong
val siocsiwrange : c_ulong
val siocsiwrate : c_ulong
val siocsiwretry : c_ulong
val siocsiwrts : c_ulong
val siocsiwscan : c_ulong
val siocsiwsens : c_ulong
val siocsiwspy : c_ulong
val siocsiwstats : c_ulong
val siocsiwthrspy : c_ulong
val siocsiwtxpow : c_ulong
val siocsmiireg : c_ulong
val siocsrarp : c_ulong
val siocwandev : c_ulong
val siogifindex : c_ulong
val si_asyncio : c_int
val si_asyncnl : c_int
val si_dethread : c_int
val si_kernel : c_int
val si_load_shift : c_uint
val si_mesgq : c_int
val si_queue : c_int
val si_sigio : c_int
val si_timer : c_int
val si_tkill : c_int
val si_user : c_int
val skf_ad_alu_xor_x : c_int
val skf_ad_cpu : c_int
val skf_ad_hatype : c_int
val skf_ad_ifindex : c_int
val skf_ad_mark : c_int
val skf_ad_max : c_int
val skf_ad_nlattr : c_int
val skf_ad_nlattr_nest : c_int
val skf_ad_off : c_int
val skf_ad_pay_offset : c_int
val skf_ad_pkttype : c_int
val skf_ad_protocol : c_int
val skf_ad_queue : c_int
val skf_ad_random : c_int
val skf_ad_rxhash : c_int
val skf_ad_vlan_tag : c_int
val skf_ad_vlan_tag_present : c_int
val skf_ad_vlan_tpid : c_int
val skf_ll_off : c_int
val skf_net_off : c_int
val sk_meminfo_backlog : c_int
val sk_meminfo_drops : c_int
val sk_meminfo_fwd_alloc : c_int
val sk_meminfo_optmem : c_int
val sk_meminfo_rcvbuf : c_int
val sk_meminfo_rmem_alloc : c_int
val sk_meminfo_sndbuf : c_int
val sk_meminfo_wmem_alloc : c_int
val sk_meminfo_wmem_queued : c_int
val smack_magic : c_long
val smb_super_magic : c_long
val snd_cnt : int
val snd_max : __u16
val sock_cloexec : c_int
val sock_dccp : c_int
val sock_dgram : c_int
val sock_nonblock : c_int
val sock_packet : c_int [@@deprecated "AF_PACKET must be used instead"]
val sock_raw : c_int
val sock_rdm : c_int
val sock_seqpacket : c_int
val sock_stream : c_int
val sof_timestamping_bind_phc : c_uint
val sof_timestamping_opt_cmsg : c_uint
val sof_timestamping_opt_id : c_uint
val sof_timestamping_opt_id_tcp : c_uint
val sof_timestamping_opt_pktinfo : c_uint
val sof_timestamping_opt_rx_filter : c_uint
val sof_timestamping_opt_stats : c_uint
val sof_timestamping_opt_tsonly : c_uint
val sof_timestamping_opt_tx_swhw : c_uint
val sof_timestamping_raw_hardware : c_uint
val sof_timestamping_rx_hardware : c_uint
val sof_timestamping_rx_software : c_uint
val sof_timestamping_software : c_uint
val sof_timestamping_sys_hardware : c_uint
val sof_timestamping_tx_ack : c_uint
val sof_timestamping_tx_hardware : c_uint
val sof_timestamping_tx_sched : c_uint
val sof_timestamping_tx_software : c_uint
val sof_txtime_deadline_mode : int
val sof_txtime_report_errors : int
val sol_aal : c_int
val sol_alg : c_int
val sol_atm : c_int
val sol_bluetooth : c_int
val sol_caif : c_int
val sol_can_base : c_int
val sol_can_j1939 : c_int
val sol_can_raw : c_int
val sol_dccp : c_int
val sol_decnet : c_int
val sol_icmpv6 : c_int
val sol_ip : c_int
val sol_ipv6 : c_int
val sol_irda : c_int
val sol_iucv : c_int
val sol_llc : c_int
val sol_netbeui : c_int
val sol_netlink : c_int
val sol_nfc : c_int
val sol_packet : c_int
val sol_pnpipe : c_int
val sol_pppol2tp : c_int
val sol_raw : c_int
val sol_rds : c_int
val sol_rxrpc : c_int
val sol_socket : c_int
val sol_tcp : c_int
val sol_tipc : c_int
val sol_tls : c_int
val sol_udp : c_int
val sol_x25 : c_int
val sol_xdp : c_int
val somaxconn : c_int
val so_acceptconn : c_int
val so_attach_bpf : c_int
val so_attach_filter : c_int
val so_attach_reuseport_cbpf : c_int
val so_attach_reuseport_ebpf : c_int
val so_bindtodevice : c_int
val so_bindtoifindex : c_int
val so_bpf_extensions : c_int
val so_broadcast : c_int
val so_bsdcompat : c_int
val so_buf_lock : c_int
val so_busy_poll : c_int
val so_busy_poll_budget : c_int
val so_cnx_advice : c_int
val so_cookie : c_int
val so_debug : c_int
val so_detach_bpf : c_int
val so_detach_filter : c_int
val so_detach_reuseport_bpf : c_int
val so_devmem_dmabuf : c_int
val so_devmem_dontneed : c_int
val so_devmem_linear : c_int
val so_domain : c_int
val so_dontroute : c_int
val so_ee_origin_icmp : int
val so_ee_origin_icmp6 : int
val so_ee_origin_local : int
val so_ee_origin_none : int
val so_ee_origin_timestamping : int
val so_ee_origin_txstatus : int
val so_error : c_int
val so_get_filter : c_int
val so_incoming_cpu : c_int
val so_incoming_napi_id : c_int
val so_j1939_errqueue : c_int
val so_j1939_filter : c_int
val so_j1939_promisc : c_int
val so_j1939_send_prio : c_int
val so_keepalive : c_int
val so_linger : c_int
val so_lock_filter : c_int
val so_mark : c_int
val so_max_pacing_rate : c_int
val so_meminfo : c_int
val so_netns_cookie : c_int
val so_nofcs : c_int
val so_no_check : c_int
val so_oobinline : c_int
val so_original_dst : c_int
val so_passcred : c_int
val so_passpidfd : c_int
val so_passsec : c_int
val so_peek_off : c_int
val so_peercred : c_int
val so_peergroups : c_int
val so_peername : c_int
val so_peerpidfd : c_int
val so_peersec : c_int
val so_prefer_busy_poll : c_int
val so_priority : c_int
val so_protocol : c_int
val so_rcvbuf : c_int
val so_rcvbufforce : c_int
val so_rcvlowat : c_int
val so_rcvmark : c_int
val so_rcvtimeo : c_int
val so_rcvtimeo_new : c_int
val so_reserve_mem : c_int
val so_reuseaddr : c_int
val so_reuseport : c_int
val so_rxq_ovfl : c_int
val so_security_authentication : c_int
val so_security_encryption_network : c_int
val so_security_encryption_transport : c_int
val so_select_err_queue : c_int
val so_sndbuf : c_int
val so_sndbufforce : c_int
val so_sndlowat : c_int
val so_sndtimeo : c_int
val so_sndtimeo_new : c_int
val so_timestamp : c_int
val so_timestamping : c_int
val so_timestamping_new : c_int
val so_timestampns : c_int
val so_timestampns_new : c_int
val so_timestamp_new : c_int
val so_txrehash : c_int
val so_txtime : c_int
val so_type : c_int
val so_wifi_status : c_int
val so_zerocopy : c_int
val splice_f_gift : c_uint
val splice_f_more : c_uint
val splice_f_move : c_uint
val splice_f_nonblock : c_uint
val ss : c_int
val ss_disable : c_int
val ss_onstack : c_int
val starttimer : int
val statx_all : c_uint
val statx_atime : c_uint
val statx_attr_append : c_int
val statx_attr_automount : c_int
val statx_attr_compressed : c_int
val statx_attr_dax : c_int
val statx_attr_encrypted : c_int
val statx_attr_immutable : c_int
val statx_attr_mount_root : c_int
val statx_attr_nodump : c_int
val statx_attr_verity : c_int
val statx_attr_write_atomic : c_int
val statx_basic_stats : c_uint
val statx_blocks : c_uint
val statx_btime : c_uint
val statx_ctime : c_uint
val statx_dioalign : c_uint
val statx_dio_read_align : c_uint
val statx_gid : c_uint
val statx_ino : c_uint
val statx_mnt_id : c_uint
val statx_mnt_id_unique : c_uint
val statx_mode : c_uint
val statx_mtime : c_uint
val statx_nlink : c_uint
val statx_size : c_uint
val statx_subvol : c_uint
val statx_type : c_uint
val statx_uid : c_uint
val statx_write_atomic : c_uint
val statx__reserved : c_int
val sta_clk : c_int
val sta_clockerr : c_int
val sta_del : c_int
val sta_fll : c_int
val sta_freqhold : c_int
val sta_ins : c_int
val sta_mode : c_int
val sta_nano : c_int
val sta_pll : c_int
val sta_ppserror : c_int
val sta_ppsfreq : c_int
val sta_ppsjitter : c_int
val sta_ppssignal : c_int
val sta_ppstime : c_int
val sta_ppswander : c_int
val sta_ronly : c_int
val sta_unsync : c_int
val stderr_fileno : c_int
val stdin_fileno : c_int
val stdout_fileno : c_int
val sticky_timeouts : c_int
val st_append : c_ulong
val st_immutable : c_ulong
val st_mandlock : c_ulong
val st_noatime : c_ulong
val st_nodev : c_ulong
val st_nodiratime : c_ulong
val st_noexec : c_ulong
val st_nosuid : c_ulong
val st_rdonly : c_ulong
val st_relatime : c_ulong
val st_synchronous : c_ulong
val st_write : c_ulong
val sw_cnt : int
val sw_max : __u16
val sync_file_range_wait_after : c_uint
val sync_file_range_wait_before : c_uint
val sync_file_range_write : c_uint
val syn_cnt : int
val syn_max : __u16
val sysfs_magic : c_long
val sys__sysctl : c_long
val sys_accept : c_long
val sys_accept4 : c_long
val sys_access : c_long
val sys_acct : c_long
val sys_add_key : c_long
val sys_adjtimex : c_long
val sys_afs_syscall : c_long
val sys_alarm : c_long
val sys_arch_prctl : c_long
val sys_bind : c_long
val sys_bpf : c_long
val sys_brk : c_long
val sys_capget : c_long
val sys_capset : c_long
val sys_chdir : c_long
val sys_chmod : c_long
val sys_chown : c_long
val sys_chroot : c_long
val sys_clock_adjtime : c_long
val sys_clock_getres : c_long
val sys_clock_gettime : c_long
val sys_clock_nanosleep : c_long
val sys_clock_settime : c_long
val sys_clone : c_long
val sys_clone3 : c_long
val sys_close : c_long
val sys_close_range : c_long
val sys_connect : c_long
val sys_copy_file_range : c_long
val sys_creat : c_long
val sys_delete_module : c_long
val sys_dup : c_long
val sys_dup2 : c_long
val sys_dup3 : c_long
val sys_epoll_create : c_long
val sys_epoll_create1 : c_long
val sys_epoll_ctl : c_long
val sys_epoll_ctl_old : c_long
val sys_epoll_pwait : c_long
val sys_epoll_pwait2 : c_long
val sys_epoll_wait : c_long
val sys_epoll_wait_old : c_long
val sys_eventfd : c_long
val sys_eventfd2 : c_long
val sys_execve : c_long
val sys_execveat : c_long
val sys_exit : c_long
val sys_exit_group : c_long
val sys_faccessat : c_long
val sys_faccessat2 : c_long
val sys_fadvise64 : c_long
val sys_fallocate : c_long
val sys_fanotify_init : c_long
val sys_fanotify_mark : c_long
val sys_fchdir : c_long
val sys_fchmod : c_long
val sys_fchmodat : c_long
val sys_fchmodat2 : c_long
val sys_fchown : c_long
val sys_fchownat : c_long
val sys_fcntl : c_long
val sys_fdatasync : c_long
val sys_fgetxattr : c_long
val sys_finit_module : c_long
val sys_flistxattr : c_long
val sys_flock : c_long
val sys_fork : c_long
val sys_fremovexattr : c_long
val sys_fsconfig : c_long
val sys_fsetxattr : c_long
val sys_fsmount : c_long
val sys_fsopen : c_long
val sys_fspick : c_long
val sys_fstat : c_long
val sys_fstatfs : c_long
val sys_fsync : c_long
val sys_ftruncate : c_long
val sys_futex : c_long
val sys_futex_waitv : c_long
val sys_futimesat : c_long
val sys_get_mempolicy : c_long
val sys_get_robust_list : c_long
val sys_get_thread_area : c_long
val sys_getcpu : c_long
val sys_getcwd : c_long
val sys_getdents : c_long
val sys_getdents64 : c_long
val sys_getegid : c_long
val sys_geteuid : c_long
val sys_getgid : c_long
val sys_getgroups : c_long
val sys_getitimer : c_long
val sys_getpeername : c_long
val sys_getpgid : c_long
val sys_getpgrp : c_long
val sys_getpid : c_long
val sys_getpmsg : c_long
val sys_getppid : c_long
val sys_getpriority : c_long
val sys_getrandom : c_long
val sys_getresgid : c_long
val sys_getresuid : c_long
val sys_getrlimit : c_long
val sys_getrusage : c_long
val sys_getsid : c_long
val sys_getsockname : c_long
val sys_getsockopt : c_long
val sys_gettid : c_long
val sys_gettimeofday : c_long
val sys_getuid : c_long
val sys_getxattr : c_long
val sys_init_module : c_long
val sys_inotify_add_watch : c_long
val sys_inotify_init : c_long
val sys_inotify_init1 : c_long
val sys_inotify_rm_watch : c_long
val sys_io_cancel : c_long
val sys_io_destroy : c_long
val sys_io_getevents : c_long
val sys_io_setup : c_long
val sys_io_submit : c_long
val sys_io_uring_enter : c_long
val sys_io_uring_register : c_long
val sys_io_uring_setup : c_long
val sys_ioctl : c_long
val sys_ioperm : c_long
val sys_iopl : c_long
val sys_ioprio_get : c_long
val sys_ioprio_set : c_long
val sys_kcmp : c_long
val sys_kexec_file_load : c_long
val sys_kexec_load : c_long
val sys_keyctl : c_long
val sys_kill : c_long
val sys_landlock_add_rule : c_long
val sys_landlock_create_ruleset : c_long
val sys_landlock_restrict_self : c_long
val sys_lchown : c_long
val sys_lgetxattr : c_long
val sys_link : c_long
val sys_linkat : c_long
val sys_listen : c_long
val sys_listxattr : c_long
val sys_llistxattr : c_long
val sys_lookup_dcookie : c_long
val sys_lremovexattr : c_long
val sys_lseek : c_long
val sys_lsetxattr : c_long
val sys_lstat : c_long
val sys_madvise : c_long
val sys_mbind : c_long
val sys_membarrier : c_long
val sys_memfd_create : c_long
val sys_memfd_secret : c_long
val sys_migrate_pages : c_long
val sys_mincore : c_long
val sys_mkdir : c_long
val sys_mkdirat : c_long
val sys_mknod : c_long
val sys_mknodat : c_long
val sys_mlock : c_long
val sys_mlock2 : c_long
val sys_mlockall : c_long
val sys_mmap : c_long
val sys_modify_ldt : c_long
val sys_mount : c_long
val sys_mount_setattr : c_long
val sys_move_mount : c_long
val sys_move_pages : c_long
val sys_mprotect : c_long
val sys_mq_getsetattr : c_long
val sys_mq_notify : c_long
val sys_mq_open : c_long
val sys_mq_timedreceive : c_long
val sys_mq_timedsend : c_long
val sys_mq_unlink : c_long
val sys_mremap : c_long
val sys_mseal : c_long
val sys_msgctl : c_long
val sys_msgget : c_long
val sys_msgrcv : c_long
val sys_msgsnd : c_long
val sys_msync : c_long
val sys_munlock : c_long
val sys_munlockall : c_long
val sys_munmap : c_long
val sys_name_to_handle_at : c_long
val sys_nanosleep : c_long
val sys_newfstatat : c_long
val sys_nfsservctl : c_long
val sys_open : c_long
val sys_open_by_handle_at : c_long
val sys_open_tree : c_long
val sys_openat : c_long
val sys_openat2 : c_long
val sys_pause : c_long
val sys_perf_event_open : c_long
val sys_personality : c_long
val sys_pidfd_getfd : c_long
val sys_pidfd_open : c_long
val sys_pidfd_send_signal : c_long
val sys_pipe : c_long
val sys_pipe2 : c_long
val sys_pivot_root : c_long
val sys_pkey_alloc : c_long
val sys_pkey_free : c_long
val sys_pkey_mprotect : c_long
val sys_poll : c_long
val sys_ppoll : c_long
val sys_prctl : c_long
val sys_pread64 : c_long
val sys_preadv : c_long
val sys_preadv2 : c_long
val sys_prlimit64 : c_long
val sys_process_madvise : c_long
val sys_process_mrelease : c_long
val sys_process_vm_readv : c_long
val sys_process_vm_writev : c_long
val sys_pselect6 : c_long
val sys_ptrace : c_long
val sys_putpmsg : c_long
val sys_pwrite64 : c_long
val sys_pwritev : c_long
val sys_pwritev2 : c_long
val sys_quotactl : c_long
val sys_quotactl_fd : c_long
val sys_read : c_long
val sys_readahead : c_long
val sys_readlink : c_long
val sys_readlinkat : c_long
val sys_readv : c_long
val sys_reboot : c_long
val sys_recvfrom : c_long
val sys_recvmmsg : c_long
val sys_recvmsg : c_long
val sys_remap_file_pages : c_long
val sys_removexattr : c_long
val sys_rename : c_long
val sys_renameat : c_long
val sys_renameat2 : c_long
val sys_request_key : c_long
val sys_restart_syscall : c_long
val sys_rmdir : c_long
val sys_rseq : c_long
val sys_rt_sigaction : c_long
val sys_rt_sigpending : c_long
val sys_rt_sigprocmask : c_long
val sys_rt_sigqueueinfo : c_long
val sys_rt_sigreturn : c_long
val sys_rt_sigsuspend : c_long
val sys_rt_sigtimedwait : c_long
val sys_rt_tgsigqueueinfo : c_long
val sys_sched_get_priority_max : c_long
val sys_sched_get_priority_min : c_long
val sys_sched_getaffinity : c_long
val sys_sched_getattr : c_long
val sys_sched_getparam : c_long
val sys_sched_getscheduler : c_long
val sys_sched_rr_get_interval : c_long
val sys_sched_setaffinity : c_long
val sys_sched_setattr : c_long
val sys_sched_setparam : c_long
val sys_sched_setscheduler : c_long
val sys_sched_yield : c_long
val sys_seccomp : c_long
val sys_security : c_long
val sys_select : c_long
val sys_semctl : c_long
val sys_semget : c_long
val sys_semop : c_long
val sys_semtimedop : c_long
val sys_sendfile : c_long
val sys_sendmmsg : c_long
val sys_sendmsg : c_long
val sys_sendto : c_long
val sys_set_mempolicy : c_long
val sys_set_mempolicy_home_node : c_long
val sys_set_robust_list : c_long
val sys_set_thread_area : c_long
val sys_set_tid_address : c_long
val sys_setdomainname : c_long
val sys_setfsgid : c_long
val sys_setfsuid : c_long
val sys_setgid : c_long
val sys_setgroups : c_long
val sys_sethostname : c_long
val sys_setitimer : c_long
val sys_setns : c_long
val sys_setpgid : c_long
val sys_setpriority : c_long
val sys_setregid : c_long
val sys_setresgid : c_long
val sys_setresuid : c_long
val sys_setreuid : c_long
val sys_setrlimit : c_long
val sys_setsid : c_long
val sys_setsockopt : c_long
val sys_settimeofday : c_long
val sys_setuid : c_long
val sys_setxattr : c_long
val sys_shmat : c_long
val sys_shmctl : c_long
val sys_shmdt : c_long
val sys_shmget : c_long
val sys_shutdown : c_long
val sys_sigaltstack : c_long
val sys_signalfd : c_long
val sys_signalfd4 : c_long
val sys_socket : c_long
val sys_socketpair : c_long
val sys_splice : c_long
val sys_stat : c_long
val sys_statfs : c_long
val sys_statx : c_long
val sys_swapoff : c_long
val sys_swapon : c_long
val sys_symlink : c_long
val sys_symlinkat : c_long
val sys_sync : c_long
val sys_sync_file_range : c_long
val sys_syncfs : c_long
val sys_sysfs : c_long
val sys_sysinfo : c_long
val sys_syslog : c_long
val sys_tee : c_long
val sys_tgkill : c_long
val sys_time : c_long
val sys_timer_create : c_long
val sys_timer_delete : c_long
val sys_timer_getoverrun : c_long
val sys_timer_gettime : c_long
val sys_timer_settime : c_long
val sys_timerfd_create : c_long
val sys_timerfd_gettime : c_long
val sys_timerfd_settime : c_long
val sys_times : c_long
val sys_tkill : c_long
val sys_truncate : c_long
val sys_tuxcall : c_long
val sys_umask : c_long
val sys_umount2 : c_long
val sys_uname : c_long
val sys_unlink : c_long
val sys_unlinkat : c_long
val sys_unshare : c_long
val sys_uselib : c_long
val sys_userfaultfd : c_long
val sys_ustat : c_long
val sys_utime : c_long
val sys_utimensat : c_long
val sys_utimes : c_long
val sys_vfork : c_long
val sys_vhangup : c_long
val sys_vmsplice : c_long
val sys_vserver : c_long
val sys_wait4 : c_long
val sys_waitid : c_long
val sys_write : c_long
val sys_writev : c_long
val s_iexec : mode_t
val s_ifblk : mode_t
val s_ifchr : mode_t
val s_ifdir : mode_t
val s_ififo : mode_t
val s_iflnk : mode_t
val s_ifmt : mode_t
val s_ifreg : mode_t
val s_ifsock : mode_t
val s_iread : mode_t
val s_irgrp : mode_t
val s_iroth : mode_t
val s_irusr : mode_t
val s_irwxg : mode_t
val s_irwxo : mode_t
val s_irwxu : mode_t
val s_isgid : mode_t
val s_isuid : mode_t
val s_isvtx : mode_t
val s_iwgrp : mode_t
val s_iwoth : mode_t
val s_iwrite : mode_t
val s_iwusr : mode_t
val s_ixgrp : mode_t
val s_ixoth : mode_t
val s_ixusr : mode_t
val tab0 : tcflag_t
val tab1 : tcflag_t
val tab2 : tcflag_t
val tab3 : tcflag_t
val tabdly : tcflag_t
val tca_chain : c_ushort
val tca_dump_invisible : c_ushort
val tca_fcnt : c_ushort
val tca_hw_offload : c_ushort
val tca_kind : c_ushort
val tca_options : c_ushort
val tca_pad : c_ushort
val tca_rate : c_ushort
val tca_stab : c_ushort
val tca_stats : c_ushort
val tca_stats2 : c_ushort
val tca_unspec : c_ushort
val tca_xstats : c_ushort
val tcflsh : ioctl
val tcgeta : ioctl
val tcgets : ioctl
val tcgets2 : ioctl
val tcgetx : ioctl
val tciflush : c_int
val tcioff : c_int
val tcioflush : c_int
val tcion : c_int
val tcoflush : c_int
val tcooff : c_int
val tcoon : c_int
val tcp_cc_info : c_int
val tcp_cm_inq : c_int
val tcp_congestion : c_int
val tcp_cookie_transactions : c_int
val tcp_cork : c_int
val tcp_defer_accept : c_int
val tcp_fastopen : c_int
val tcp_fastopen_connect : c_int
val tcp_fastopen_key : c_int
val tcp_fastopen_no_cookie : c_int
val tcp_info : c_int
val tcp_inq : c_int
val tcp_keepcnt : c_int
val tcp_keepidle : c_int
val tcp_keepintvl : c_int
val tcp_linger2 : c_int
val tcp_maxseg : c_int
val tcp_md5sig : c_int
val tcp_md5sig_ext : c_int
val tcp_md5sig_maxkeylen : int
val tcp_nodelay : c_int
val tcp_notsent_lowat : c_int
val tcp_queue_seq : c_int
val tcp_quickack : c_int
val tcp_repair : c_int
val tcp_repair_options : c_int
val tcp_repair_queue : c_int
val tcp_repair_window : c_int
val tcp_saved_syn : c_int
val tcp_save_syn : c_int
val tcp_syncnt : c_int
val tcp_thin_dupack : c_int
val tcp_thin_linear_timeouts : c_int
val tcp_timestamp : c_int
val tcp_ulp : c_int
val tcp_user_timeout : c_int
val tcp_window_clamp : c_int
val tcp_zerocopy_receive : c_int
val tcsadrain : c_int
val tcsaflush : c_int
val tcsanow : c_int
val tcsbrk : ioctl
val tcsbrkp : ioctl
val tcseta : ioctl
val tcsetaf : ioctl
val tcsetaw : ioctl
val tcsets : ioctl
val tcsets2 : ioctl
val tcsetsf : ioctl
val tcsetsf2 : ioctl
val tcsetsw : ioctl
val tcsetsw2 : ioctl
val tcsetx : ioctl
val tcsetxf : ioctl
val tcsetxw : ioctl
val tcxonc : ioctl
val tfd_cloexec : c_int
val tfd_nonblock : c_int
val tfd_timer_abstime : c_int
val tfd_timer_cancel_on_set : c_int
val thousep : nl_item
val timer_abstime : c_int
val time_bad : c_int
val time_del : c_int
val time_error : c_int
val time_ins : c_int
val time_ok : c_int
val time_oop : c_int
val time_wait : c_int
val tioccbrk : ioctl
val tioccons : ioctl
val tiocexcl : ioctl
val tiocgdev : ioctl
val tiocgetd : ioctl
val tiocgexcl : ioctl
val tiocgicount : ioctl
val tiocglcktrmios : ioctl
val tiocgpgrp : ioctl
val tiocgpkt : ioctl
val tiocgptlck : ioctl
val tiocgptn : ioctl
val tiocgptpeer : ioctl
val tiocgrs485 : ioctl
val tiocgserial : ioctl
val tiocgsid : ioctl
val tiocgsoftcar : ioctl
val tiocgwinsz : ioctl
val tiocinq : ioctl
val tioclinux : ioctl
val tiocmbic : ioctl
val tiocmbis : ioctl
val tiocmget : ioctl
val tiocmiwait : ioctl
val tiocmset : ioctl
val tiocm_car : c_int
val tiocm_cd : c_int
val tiocm_cts : c_int
val tiocm_dsr : c_int
val tiocm_dtr : c_int
val tiocm_le : c_int
val tiocm_ri : c_int
val tiocm_rng : c_int
val tiocm_rts : c_int
val tiocm_sr : c_int
val tiocm_st : c_int
val tiocnotty : ioctl
val tiocnxcl : ioctl
val tiocoutq : ioctl
val tiocpkt : ioctl
val tiocsbrk : ioctl
val tiocsctty : ioctl
val tiocserconfig : ioctl
val tiocsergetlsr : ioctl
val tiocsergetmulti : ioctl
val tiocsergstruct : ioctl
val tiocsergwild : ioctl
val tiocsersetmulti : ioctl
val tiocserswild : ioctl
val tiocsetd : ioctl
val tiocsig : ioctl
val tiocslcktrmios : ioctl
val tiocspgrp : ioctl
val tiocsptlck : ioctl
val tiocsrs485 : ioctl
val tiocsserial : ioctl
val tiocssoftcar : ioctl
val tiocsti : ioctl
val tiocswinsz : ioctl
val tiocvhangup : ioctl
val tls_1_2_version : __u16
val tls_1_2_version_major : __u8
val tls_1_2_version_minor : __u8
val tls_1_3_version : __u16
val tls_1_3_version_major : __u8
val tls_1_3_version_minor : __u8
val tls_cipher_aes_ccm_128 : __u16
val tls_cipher_aes_ccm_128_iv_size : int
val tls_cipher_aes_ccm_128_key_size : int
val tls_cipher_aes_ccm_128_rec_seq_size : int
val tls_cipher_aes_ccm_128_salt_size : int
val tls_cipher_aes_ccm_128_tag_size : int
val tls_cipher_aes_gcm_128 : __u16
val tls_cipher_aes_gcm_128_iv_size : int
val tls_cipher_aes_gcm_128_key_size : int
val tls_cipher_aes_gcm_128_rec_seq_size : int
val tls_cipher_aes_gcm_128_salt_size : int
val tls_cipher_aes_gcm_128_tag_size : int
val tls_cipher_aes_gcm_256 : __u16
val tls_cipher_aes_gcm_256_iv_size : int
val tls_cipher_aes_gcm_256_key_size : int
val tls_cipher_aes_gcm_256_rec_seq_size : int
val tls_cipher_aes_gcm_256_salt_size : int
val tls_cipher_aes_gcm_256_tag_size : int
val tls_cipher_aria_gcm_128 : __u16
val tls_cipher_aria_gcm_128_iv_size : int
val tls_cipher_aria_gcm_128_key_size : int
val tls_cipher_aria_gcm_128_rec_seq_size : int
val tls_cipher_aria_gcm_128_salt_size : int
val tls_cipher_aria_gcm_128_tag_size : int
val tls_cipher_aria_gcm_256 : __u16
val tls_cipher_aria_gcm_256_iv_size : int
val tls_cipher_aria_gcm_256_key_size : int
val tls_cipher_aria_gcm_256_rec_seq_size : int
val tls_cipher_aria_gcm_256_salt_size : int
val tls_cipher_aria_gcm_256_tag_size : int
val tls_cipher_chacha20_poly1305 : __u16
val tls_cipher_chacha20_poly1305_iv_size : int
val tls_cipher_chacha20_poly1305_key_size : int
val tls_cipher_chacha20_poly1305_rec_seq_size : int
val tls_cipher_chacha20_poly1305_salt_size : int
val tls_cipher_chacha20_poly1305_tag_size : int
val tls_cipher_sm4_ccm : __u16
val tls_cipher_sm4_ccm_iv_size : int
val tls_cipher_sm4_ccm_key_size : int
val tls_cipher_sm4_ccm_rec_seq_size : int
val tls_cipher_sm4_ccm_salt_size : int
val tls_cipher_sm4_ccm_tag_size : int
val tls_cipher_sm4_gcm : __u16
val tls_cipher_sm4_gcm_iv_size : int
val tls_cipher_sm4_gcm_key_size : int
val tls_cipher_sm4_gcm_rec_seq_size : int
val tls_cipher_sm4_gcm_salt_size : int
val tls_cipher_sm4_gcm_tag_size : int
val tls_conf_base : c_int
val tls_conf_hw : c_int
val tls_conf_hw_record : c_int
val tls_conf_sw : c_int
val tls_get_record_type : c_int
val tls_info_cipher : c_int
val tls_info_max : c_int
val tls_info_rxconf : c_int
val tls_info_rx_no_pad : c_int
val tls_info_txconf : c_int
val tls_info_tx_max_payload_len : c_int
val tls_info_unspec : c_int
val tls_info_version : c_int
val tls_info_zc_ro_tx : c_int
val tls_rx : c_int
val tls_rx_expect_no_pad : c_int
val tls_set_record_type : c_int
val tls_tx : c_int
val tls_tx_zerocopy_ro : c_int
val tmpfs_magic : c_long
val tmp_max : c_uint
val tostop : tcflag_t
val tpacket2_hdrlen : int
val tpacket3_hdrlen : int
val tpacket_alignment : int
val tpacket_hdrlen : int
val tp_ft_req_fill_rxhash : int
val tp_status_available : int
val tp_status_blk_tmo : int
val tp_status_copy : int
val tp_status_csumnotready : int
val tp_status_csum_valid : int
val tp_status_kernel : int
val tp_status_losing : int
val tp_status_sending : int
val tp_status_send_request : int
val tp_status_ts_raw_hardware : int
val tp_status_ts_software : int
val tp_status_ts_sys_hardware : int
val tp_status_user : int
val tp_status_vlan_tpid_valid : int
val tp_status_vlan_valid : int
val tp_status_wrong_format : int
val tracefs_magic : c_long
val trap_branch : c_int
val trap_brkpt : c_int
val trap_hwbkpt : c_int
val trap_perf : c_int
val trap_trace : c_int
val trap_unk : c_int
val tunattachfilter : ioctl
val tundetachfilter : ioctl
val tungetdevnetns : ioctl
val tungetfeatures : ioctl
val tungetfilter : ioctl
val tungetiff : ioctl
val tungetsndbuf : ioctl
val tungetvnetbe : ioctl
val tungetvnethdrsz : ioctl
val tungetvnetle : ioctl
val tunsetcarrier : ioctl
val tunsetdebug : ioctl
val tunsetfilterebpf : ioctl
val tunsetgroup : ioctl
val tunsetiff : ioctl
val tunsetifindex : ioctl
val tunsetlink : ioctl
val tunsetnocsum : ioctl
val tunsetoffload : ioctl
val tunsetowner : ioctl
val tunsetpersist : ioctl
val tunsetqueue : ioctl
val tunsetsndbuf : ioctl
val tunsetsteeringebpf : ioctl
val tunsettxfilter : ioctl
val tunsetvnetbe : ioctl
val tunsetvnethdrsz : ioctl
val tunsetvnetle : ioctl
val tun_flt_allmulti : c_int
val tun_f_csum : c_uint
val tun_f_tso4 : c_uint
val tun_f_tso6 : c_uint
val tun_f_tso_ecn : c_uint
val tun_f_ufo : c_uint
val tun_f_uso4 : c_uint
val tun_f_uso6 : c_uint
val tun_pkt_strip : c_int
val tun_readq_size : c_short
val tun_tap_dev : c_short
val tun_tun_dev : c_short
val tun_tx_timestamp : c_int
val tun_type_mask : c_short
val tx_announce : int
val tx_countevt : int
val tx_cp_can_id : int
val tx_delete : int
val tx_expired : int
val tx_read : int
val tx_reset_multi_idx : int
val tx_send : int
val tx_setup : int
val tx_status : int
val t_fmt : nl_item
val t_fmt_ampm : nl_item
val udf_super_magic : c_long
val udp_cork : c_int
val udp_encap : c_int
val udp_gro : c_int
val udp_no_check6_rx : c_int
val udp_no_check6_tx : c_int
val udp_segment : c_int
val uinput_max_name_size : int
val uinput_version : c_uint
val uio_maxiov : c_int
val umount_nofollow : c_int
val uname26 : c_int
val usbdevice_super_magic : c_long
val user_process : c_short
val usrquota : c_int
val utime_now : c_long
val utime_omit : c_long
val vdiscard : int
val veof : int
val veol : int
val veol2 : int
val verase : int
val vintr : int
val vkill : int
val vlnext : int
val vmaddr_cid_any : c_uint
val vmaddr_cid_host : c_uint
val vmaddr_cid_hypervisor : c_uint
val vmaddr_cid_local : c_uint
val vmaddr_port_any : c_uint
val vmin : int
val vm_block_dump : c_int
val vm_dirty_background : c_int
val vm_dirty_expire_cs : c_int
val vm_dirty_ratio : c_int
val vm_dirty_wb_cs : c_int
val vm_drop_pagecache : c_int
val vm_hugetlb_group : c_int
val vm_hugetlb_pages : c_int
val vm_legacy_va_layout : c_int
val vm_lowmem_reserve_ratio : c_int
val vm_max_map_count : c_int
val vm_min_free_kbytes : c_int
val vm_min_slab : c_int
val vm_min_unmapped : c_int
val vm_nr_pdflush_threads : c_int
val vm_overcommit_memory : c_int
val vm_overcommit_ratio : c_int
val vm_pagebuf : c_int
val vm_page_cluster : c_int
val vm_panic_on_oom : c_int
val vm_percpu_pagelist_fraction : c_int
val vm_swappiness : c_int
val vm_swap_token_timeout : c_int
val vm_vdso_enabled : c_int
val vm_vfs_cache_pressure : c_int
val vm_zone_reclaim_mode : c_int
val vquit : int
val vreprint : int
val vstart : int
val vstop : int
val vsusp : int
val vswtc : int
val vt0 : tcflag_t
val vt1 : tcflag_t
val vtdly : tcflag_t
val vtime : int
val vwerase : int
val wcontinued : c_int
val wexited : c_int
val whole_seconds : c_int
val wireless_ext : c_ulong
val wnohang : c_int
val wnowait : c_int
val wstopped : c_int
val wuntraced : c_int
val w_ok : c_int
val xattr_create : c_int
val xattr_replace : c_int
val xcase : tcflag_t
val xdp_copy : __u16
val xdp_mmap_offsets : c_int
val xdp_options : c_int
val xdp_options_zerocopy : __u32
val xdp_pgoff_rx_ring : off_t
val xdp_pgoff_tx_ring : off_t
val xdp_pkt_contd : __u32
val xdp_ring_need_wakeup : __u32
val xdp_rx_ring : c_int
val xdp_shared_umem : __u16
val xdp_statistics : c_int
val xdp_txmd_flags_checksum : __u32
val xdp_txmd_flags_timestamp : __u32
val xdp_tx_metadata : __u32
val xdp_tx_ring : c_int
val xdp_umem_completion_ring : c_int
val xdp_umem_fill_ring : c_int
val xdp_umem_pgoff_completion_ring : c_ulonglong
val xdp_umem_pgoff_fill_ring : c_ulonglong
val xdp_umem_reg : c_int
val xdp_umem_tx_metadata_len : __u32
val xdp_umem_tx_sw_csum : __u32
val xdp_umem_unaligned_chunk_flag : __u32
val xdp_use_need_wakeup : __u16
val xdp_use_sg : __u16
val xdp_zerocopy : __u16
val xenfs_super_magic : c_long
val xfs_super_magic : c_long
val xsk_unaligned_buf_addr_mask : c_ulonglong
val xsk_unaligned_buf_offset_shift : c_int
val xtabs : tcflag_t
val x_ok : c_int
val yesexpr : nl_item
val yesstr : nl_item
val _cs_gnu_libc_version : c_int
val _cs_gnu_libpthread_version : c_int
val _cs_path : c_int
val _cs_posix_v5_width_restricted_envs : c_int
val _cs_posix_v6_ilp32_off32_cflags : c_int
val _cs_posix_v6_ilp32_off32_ldflags : c_int
val _cs_posix_v6_ilp32_off32_libs : c_int
val _cs_posix_v6_ilp32_off32_lintflags : c_int
val _cs_posix_v6_ilp32_offbig_cflags : c_int
val _cs_posix_v6_ilp32_offbig_ldflags : c_int
val _cs_posix_v6_ilp32_offbig_libs : c_int
val _cs_posix_v6_ilp32_offbig_lintflags : c_int
val _cs_posix_v6_lp64_off64_cflags : c_int
val _cs_posix_v6_lp64_off64_ldflags : c_int
val _cs_posix_v6_lp64_off64_libs : c_int
val _cs_posix_v6_lp64_off64_lintflags : c_int
val _cs_posix_v6_lpbig_offbig_cflags : c_int
val _cs_posix_v6_lpbig_offbig_ldflags : c_int
val _cs_posix_v6_lpbig_offbig_libs : c_int
val _cs_posix_v6_lpbig_offbig_lintflags : c_int
val _cs_posix_v6_width_restricted_envs : c_int
val _cs_posix_v7_ilp32_off32_cflags : c_int
val _cs_posix_v7_ilp32_off32_ldflags : c_int
val _cs_posix_v7_ilp32_off32_libs : c_int
val _cs_posix_v7_ilp32_off32_lintflags : c_int
val _cs_posix_v7_ilp32_offbig_cflags : c_int
val _cs_posix_v7_ilp32_offbig_ldflags : c_int
val _cs_posix_v7_ilp32_offbig_libs : c_int
val _cs_posix_v7_ilp32_offbig_lintflags : c_int
val _cs_posix_v7_lp64_off64_cflags : c_int
val _cs_posix_v7_lp64_off64_ldflags : c_int
val _cs_posix_v7_lp64_off64_libs : c_int
val _cs_posix_v7_lp64_off64_lintflags : c_int
val _cs_posix_v7_lpbig_offbig_cflags : c_int
val _cs_posix_v7_lpbig_offbig_ldflags : c_int
val _cs_posix_v7_lpbig_offbig_libs : c_int
val _cs_posix_v7_lpbig_offbig_lintflags : c_int
val _cs_posix_v7_width_restricted_envs : c_int
val _cs_v6_env : c_int
val _cs_v7_env : c_int
val _iofbf : c_int
val _iolbf : c_int
val _ionbf : c_int
val _linux_capability_u32s_1 : int
val _linux_capability_u32s_2 : int
val _linux_capability_u32s_3 : int
val _linux_capability_version_1 : __u32
val _linux_capability_version_2 : __u32
val _linux_capability_version_3 : __u32
val _path_bshell : string
val _path_defpath : string
val _pc_2_symlinks : c_int
val _pc_alloc_size_min : c_int
val _pc_async_io : c_int
val _pc_chown_restricted : c_int
val _pc_filesizebits : c_int
val _pc_link_max : c_int
val _pc_max_canon : c_int
val _pc_max_input : c_int
val _pc_name_max : c_int
val _pc_no_trunc : c_int
val _pc_path_max : c_int
val _pc_pipe_buf : c_int
val _pc_prio_io : c_int
val _pc_rec_incr_xfer_size : c_int
val _pc_rec_max_xfer_size : c_int
val _pc_rec_min_xfer_size : c_int
val _pc_rec_xfer_align : c_int
val _pc_sock_maxbuf : c_int
val _pc_symlink_max : c_int
val _pc_sync_io : c_int
val _pc_vdisable : c_int
val _posix_vdisable : cc_t
val _sc_2_char_term : c_int
val _sc_2_c_bind : c_int
val _sc_2_c_dev : c_int
val _sc_2_c_version : c_int
val _sc_2_fort_dev : c_int
val _sc_2_fort_run : c_int
val _sc_2_localedef : c_int
val _sc_2_pbs : c_int
val _sc_2_pbs_accounting : c_int
val _sc_2_pbs_checkpoint : c_int
val _sc_2_pbs_locate : c_int
val _sc_2_pbs_message : c_int
val _sc_2_pbs_track : c_int
val _sc_2_sw_dev : c_int
val _sc_2_upe : c_int
val _sc_2_version : c_int
val _sc_advisory_info : c_int
val _sc_aio_listio_max : c_int
val _sc_aio_max : c_int
val _sc_aio_prio_delta_max : c_int
val _sc_arg_max : c_int
val _sc_asynchronous_io : c_int
val _sc_atexit_max : c_int
val _sc_avphys_pages : c_int
val _sc_barriers : c_int
val _sc_base : c_int
val _sc_bc_base_max : c_int
val _sc_bc_dim_max : c_int
val _sc_bc_scale_max : c_int
val _sc_bc_string_max : c_int
val _sc_charclass_name_max : c_int
val _sc_char_bit : c_int
val _sc_char_max : c_int
val _sc_char_min : c_int
val _sc_child_max : c_int
val _sc_clk_tck : c_int
val _sc_clock_selection : c_int
val _sc_coll_weights_max : c_int
val _sc_cputime : c_int
val _sc_c_lang_support : c_int
val _sc_c_lang_support_r : c_int
val _sc_delaytimer_max : c_int
val _sc_device_io : c_int
val _sc_device_specific : c_int
val _sc_device_specific_r : c_int
val _sc_equiv_class_max : c_int
val _sc_expr_nest_max : c_int
val _sc_fd_mgmt : c_int
val _sc_fifo : c_int
val _sc_file_attributes : c_int
val _sc_file_locking : c_int
val _sc_file_system : c_int
val _sc_fsync : c_int
val _sc_getgr_r_size_max : c_int
val _sc_getpw_r_size_max : c_int
val _sc_host_name_max : c_int
val _sc_int_max : c_int
val _sc_int_min : c_int
val _sc_iov_max : c_int
val _sc_ipv6 : c_int
val _sc_job_control : c_int
val _sc_level1_dcache_assoc : c_int
val _sc_level1_dcache_linesize : c_int
val _sc_level1_dcache_size : c_int
val _sc_level1_icache_assoc : c_int
val _sc_level1_icache_linesize : c_int
val _sc_level1_icache_size : c_int
val _sc_level2_cache_assoc : c_int
val _sc_level2_cache_linesize : c_int
val _sc_level2_cache_size : c_int
val _sc_level3_cache_assoc : c_int
val _sc_level3_cache_linesize : c_int
val _sc_level3_cache_size : c_int
val _sc_level4_cache_assoc : c_int
val _sc_level4_cache_linesize : c_int
val _sc_level4_cache_size : c_int
val _sc_line_max : c_int
val _sc_login_name_max : c_int
val _sc_long_bit : c_int
val _sc_mapped_files : c_int
val _sc_mb_len_max : c_int
val _sc_memlock : c_int
val _sc_memlock_range : c_int
val _sc_memory_protection : c_int
val _sc_message_passing : c_int
val _sc_minsigstksz : c_int
val _sc_monotonic_clock : c_int
val _sc_mq_open_max : c_int
val _sc_mq_prio_max : c_int
val _sc_multi_process : c_int
val _sc_networking : c_int
val _sc_ngroups_max : c_int
val _sc_nl_argmax : c_int
val _sc_nl_langmax : c_int
val _sc_nl_msgmax : c_int
val _sc_nl_nmax : c_int
val _sc_nl_setmax : c_int
val _sc_nl_textmax : c_int
val _sc_nprocessors_conf : c_int
val _sc_nprocessors_onln : c_int
val _sc_nzero : c_int
val _sc_open_max : c_int
val _sc_pagesize : c_int
val _sc_page_size : c_int
val _sc_pass_max : c_int
val _sc_phys_pages : c_int
val _sc_pii : c_int
val _sc_pii_internet : c_int
val _sc_pii_internet_dgram : c_int
val _sc_pii_internet_stream : c_int
val _sc_pii_osi : c_int
val _sc_pii_osi_clts : c_int
val _sc_pii_osi_cots : c_int
val _sc_pii_osi_m : c_int
val _sc_pii_socket : c_int
val _sc_pii_xti : c_int
val _sc_pipe : c_int
val _sc_poll : c_int
val _sc_prioritized_io : c_int
val _sc_priority_scheduling : c_int
val _sc_raw_sockets : c_int
val _sc_reader_writer_locks : c_int
val _sc_realtime_signals : c_int
val _sc_regexp : c_int
val _sc_regex_version : c_int
val _sc_re_dup_max : c_int
val _sc_rtsig_max : c_int
val _sc_saved_ids : c_int
val _sc_schar_max : c_int
val _sc_schar_min : c_int
val _sc_select : c_int
val _sc_semaphores : c_int
val _sc_sem_nsems_max : c_int
val _sc_sem_value_max : c_int
val _sc_shared_memory_objects : c_int
val _sc_shell : c_int
val _sc_shrt_max : c_int
val _sc_shrt_min : c_int
val _sc_signals : c_int
val _sc_sigqueue_max : c_int
val _sc_single_process : c_int
val _sc_spawn : c_int
val _sc_spin_locks : c_int
val _sc_sporadic_server : c_int
val _sc_ssize_max : c_int
val _sc_ss_repl_max : c_int
val _sc_streams : c_int
val _sc_stream_max : c_int
val _sc_symloop_max : c_int
val _sc_synchronized_io : c_int
val _sc_system_database : c_int
val _sc_system_database_r : c_int
val _sc_threads : c_int
val _sc_thread_attr_stackaddr : c_int
val _sc_thread_attr_stacksize : c_int
val _sc_thread_cputime : c_int
val _sc_thread_destructor_iterations : c_int
val _sc_thread_keys_max : c_int
val _sc_thread_priority_scheduling : c_int
val _sc_thread_prio_inherit : c_int
val _sc_thread_prio_protect : c_int
val _sc_thread_process_shared : c_int
val _sc_thread_robust_prio_inherit : c_int
val _sc_thread_robust_prio_protect : c_int
val _sc_thread_safe_functions : c_int
val _sc_thread_sporadic_server : c_int
val _sc_thread_stack_min : c_int
val _sc_thread_threads_max : c_int
val _sc_timeouts : c_int
val _sc_timers : c_int
val _sc_timer_max : c_int
val _sc_trace : c_int
val _sc_trace_event_filter : c_int
val _sc_trace_event_name_max : c_int
val _sc_trace_inherit : c_int
val _sc_trace_log : c_int
val _sc_trace_name_max : c_int
val _sc_trace_sys_max : c_int
val _sc_trace_user_event_max : c_int
val _sc_tty_name_max : c_int
val _sc_typed_memory_objects : c_int
val _sc_tzname_max : c_int
val _sc_t_iov_max : c_int
val _sc_uchar_max : c_int
val _sc_uint_max : c_int
val _sc_uio_maxiov : c_int
val _sc_ulong_max : c_int
val _sc_user_groups : c_int
val _sc_user_groups_r : c_int
val _sc_ushrt_max : c_int
val _sc_v6_ilp32_off32 : c_int
val _sc_v6_ilp32_offbig : c_int
val _sc_v6_lp64_off64 : c_int
val _sc_v6_lpbig_offbig : c_int
val _sc_v7_ilp32_off32 : c_int
val _sc_v7_ilp32_offbig : c_int
val _sc_v7_lp64_off64 : c_int
val _sc_v7_lpbig_offbig : c_int
val _sc_version : c_int
val _sc_word_bit : c_int
val _sc_xbs5_ilp32_off32 : c_int
val _sc_xbs5_ilp32_offbig : c_int
val _sc_xbs5_lp64_off64 : c_int
val _sc_xbs5_lpbig_offbig : c_int
val _sc_xopen_crypt : c_int
val _sc_xopen_enh_i18n : c_int
val _sc_xopen_legacy : c_int
val _sc_xopen_realtime : c_int
val _sc_xopen_realtime_threads : c_int
val _sc_xopen_shm : c_int
val _sc_xopen_streams : c_int
val _sc_xopen_unix : c_int
val _sc_xopen_version : c_int
val _sc_xopen_xcu_version : c_int
val _sc_xopen_xpg2 : c_int
val _sc_xopen_xpg3 : c_int
val _sc_xopen_xpg4 : c_int
val __nft_reg_max : c_int
val __sizeof_pthread_barrierattr_t : int
val __sizeof_pthread_barrier_t : int
val __sizeof_pthread_condattr_t : int
val __sizeof_pthread_cond_t : int
val __sizeof_pthread_mutexattr_t : int
val __sizeof_pthread_mutex_t : int
val __sizeof_pthread_rwlockattr_t : int
val __sizeof_pthread_rwlock_t : int
val __ut_hostsize : int
val __ut_linesize : int
val __ut_namesize : int
val __wall : c_int
val __wclone : c_int
val __wnothread : c_int
val tpacket_v1 : tpacket_versions
val tpacket_v2 : tpacket_versions
val tpacket_v3 : tpacket_versions

(** {1 Functions and statics of C} *)

val sigrtmax : unit -> c_int
val sigrtmin : unit -> c_int
val __errno_location : unit -> C_int.t Ptr.t
val __libc_current_sigrtmax : unit -> c_int
val __libc_current_sigrtmin : unit -> c_int

(** [_exit status] *)
val _exit : c_int -> 'never
val abort : unit -> 'never

(** [abs_ i] *)
val abs_ : c_int -> c_int

(** [accept socket address address_len] *)
val accept : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int

(** [accept4 fd addr len flg] *)
val accept4 : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int -> c_int

(** [access path amode] *)
val access : C_char.t Ptr.t -> c_int -> c_int

(** [acct filename] *)
val acct : C_char.t Ptr.t -> c_int

(** [addmntent stream mnt] *)
val addmntent : FILE.t Ptr.t -> Mntent.t Ptr.t -> c_int

(** [adjtime delta olddelta] *)
val adjtime : Timeval.t Ptr.t -> Timeval.t Ptr.t -> c_int

(** [adjtimex buf] *)
val adjtimex : Timex.t Ptr.t -> c_int

(** [aio_cancel fd aiocbp] *)
val aio_cancel : c_int -> Aiocb.t Ptr.t -> c_int

(** [aio_error aiocbp] *)
val aio_error : Aiocb.t Ptr.t -> c_int

(** [aio_fsync op aiocbp] *)
val aio_fsync : c_int -> Aiocb.t Ptr.t -> c_int

(** [aio_read aiocbp] *)
val aio_read : Aiocb.t Ptr.t -> c_int

(** [aio_return aiocbp] *)
val aio_return : Aiocb.t Ptr.t -> ssize_t

(** [aio_suspend aiocb_list nitems timeout] *)
val aio_suspend : Aiocb.t Ptr.t Ptr.t -> c_int -> Timespec.t Ptr.t -> c_int

(** [aio_write aiocbp] *)
val aio_write : Aiocb.t Ptr.t -> c_int

(** [alarm seconds] *)
val alarm : c_uint -> c_uint

(** [aligned_alloc alignment size] *)
val aligned_alloc : size_t -> size_t -> C_void.t Ptr.t

(** [asctime_r tm buf] *)
val asctime_r : Tm.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [atexit cb] *)
val atexit : (unit -> unit) Fn.t -> c_int

(** [atof s] *)
val atof : C_char.t Ptr.t -> c_double

(** [atoi s] *)
val atoi : C_char.t Ptr.t -> c_int

(** [atol s] *)
val atol : C_char.t Ptr.t -> c_long

(** [atoll s] *)
val atoll : C_char.t Ptr.t -> c_longlong

(** [backtrace buf sz] *)
val backtrace : C_void.t Ptr.t Ptr.t -> c_int -> c_int

(** [backtrace_symbols buffer len] *)
val backtrace_symbols : C_void.t Ptr.t Ptr.t -> c_int -> C_char.t Ptr.t Ptr.t

(** [backtrace_symbols_fd buffer len fd] *)
val backtrace_symbols_fd : C_void.t Ptr.t Ptr.t -> c_int -> c_int -> unit

(** [bind socket address address_len] *)
val bind : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int

(** [brk addr] *)
val brk : 'a Ptr.t -> c_int

(** [bsearch key base num size compar] *)
val bsearch :
  'a Ptr.t ->
  'b Ptr.t ->
  size_t ->
  size_t ->
  (Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t ->
  C_void.t Ptr.t

(** [calloc nobj size] *)
val calloc : size_t -> size_t -> C_void.t Ptr.t

(** [capget hdrp datap] *)
val capget : cap_user_header_t -> cap_user_data_t -> c_int

(** [capset hdrp datap] *)
val capset : cap_user_header_t -> cap_user_data_t -> c_int

(** [cfgetispeed termios] *)
val cfgetispeed : Termios.t Ptr.t -> speed_t

(** [cfgetospeed termios] *)
val cfgetospeed : Termios.t Ptr.t -> speed_t

(** [cfmakeraw termios] *)
val cfmakeraw : Termios.t Ptr.t -> unit

(** [cfsetispeed termios speed] *)
val cfsetispeed : Termios.t Ptr.t -> speed_t -> c_int

(** [cfsetospeed termios speed] *)
val cfsetospeed : Termios.t Ptr.t -> speed_t -> c_int

(** [cfsetspeed termios speed] *)
val cfsetspeed : Termios.t Ptr.t -> speed_t -> c_int

(** [chdir dir] *)
val chdir : C_char.t Ptr.t -> c_int

(** [chmod path mode] *)
val chmod : C_char.t Ptr.t -> mode_t -> c_int

(** [chown path uid gid] *)
val chown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int

(** [chroot name] *)
val chroot : C_char.t Ptr.t -> c_int
val clearenv : unit -> c_int

(** [clearerr stream] *)
val clearerr : FILE.t Ptr.t -> unit

(** [clock_adjtime clk_id buf] *)
val clock_adjtime : clockid_t -> Timex.t Ptr.t -> c_int

(** [clock_getcpuclockid pid clk_id] *)
val clock_getcpuclockid : pid_t -> Clockid_t.t Ptr.t -> c_int

(** [clock_getres clk_id tp] *)
val clock_getres : clockid_t -> Timespec.t Ptr.t -> c_int

(** [clock_gettime clk_id tp] *)
val clock_gettime : clockid_t -> Timespec.t Ptr.t -> c_int

(** [clock_nanosleep clk_id flags rqtp rmtp] *)
val clock_nanosleep : clockid_t -> c_int -> Timespec.t Ptr.t -> Timespec.t Ptr.t -> c_int

(** [clock_settime clk_id tp] *)
val clock_settime : clockid_t -> Timespec.t Ptr.t -> c_int

(** [clone cb child_stack flags arg ...] *)
val clone : (C_void.t Ptr.t -> c_int) Fn.t -> 'a Ptr.t -> c_int -> 'b Ptr.t -> Va.t list -> c_int

(** [close fd] *)
val close : c_int -> c_int

(** [close_range first last flags] *)
val close_range : c_uint -> c_uint -> c_int -> c_int

(** [closedir dirp] *)
val closedir : DIR.t Ptr.t -> c_int
val closelog : unit -> unit

(** [confstr name buf len] *)
val confstr : c_int -> C_char.t Ptr.t -> size_t -> size_t

(** [connect socket address len] *)
val connect : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int

(** [copy_file_range fd_in off_in fd_out off_out len flags] *)
val copy_file_range :
  c_int -> Off64_t.t Ptr.t -> c_int -> Off64_t.t Ptr.t -> size_t -> c_uint -> ssize_t

(** [creat path mode] *)
val creat : C_char.t Ptr.t -> mode_t -> c_int

(** [creat64 path mode] *)
val creat64 : C_char.t Ptr.t -> mode_t -> c_int

(** [ctermid s] *)
val ctermid : C_char.t Ptr.t -> C_char.t Ptr.t

(** [ctime_r timep buf] *)
val ctime_r : Time_t.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [daemon nochdir noclose] *)
val daemon : c_int -> c_int -> c_int

(** [difftime time1 time0] *)
val difftime : time_t -> time_t -> c_double

(** [dirfd dirp] *)
val dirfd : DIR.t Ptr.t -> c_int

(** [dirname path] *)
val dirname : C_char.t Ptr.t -> C_char.t Ptr.t

(** [dl_iterate_phdr callback data] *)
val dl_iterate_phdr :
  (Dl_phdr_info.t Ptr.t -> int -> Ptr.void Ptr.t -> int) Fn.t -> 'a Ptr.t -> c_int

(** [dladdr addr info] *)
val dladdr : 'a Ptr.t -> Dl_info.t Ptr.t -> c_int

(** [dladdr1 addr info extra_info flags] *)
val dladdr1 : 'a Ptr.t -> Dl_info.t Ptr.t -> C_void.t Ptr.t Ptr.t -> c_int -> c_int

(** [dlclose handle] *)
val dlclose : 'a Ptr.t -> c_int

val dlerror : unit -> C_char.t Ptr.t

(** [dlinfo handle request info] *)
val dlinfo : 'a Ptr.t -> c_int -> 'b Ptr.t -> c_int

(** [dlmopen lmid filename flag] *)
val dlmopen : lmid_t -> C_char.t Ptr.t -> c_int -> C_void.t Ptr.t

(** [dlopen filename flag] *)
val dlopen : C_char.t Ptr.t -> c_int -> C_void.t Ptr.t

(** [dlsym handle symbol] *)
val dlsym : 'a Ptr.t -> C_char.t Ptr.t -> C_void.t Ptr.t

(** [dlvsym handle symbol version] *)
val dlvsym : 'a Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t -> C_void.t Ptr.t
val drand48 : unit -> c_double

(** [dup fd] *)
val dup : c_int -> c_int

(** [dup2 src dst] *)
val dup2 : c_int -> c_int -> c_int

(** [dup3 oldfd newfd flags] *)
val dup3 : c_int -> c_int -> c_int -> c_int

(** [duplocale base] *)
val duplocale : 'a Ptr.t -> locale_t

(** [eaccess pathname mode] *)
val eaccess : C_char.t Ptr.t -> c_int -> c_int
val endgrent : unit -> unit

(** [endmntent streamp] *)
val endmntent : FILE.t Ptr.t -> c_int
val endnetent : unit -> unit
val endpwent : unit -> unit
val endservent : unit -> unit
val endspent : unit -> unit
val endutxent : unit -> unit

(** The address of the static. *)
val environ : unit -> C_char.t Ptr.t Ptr.t Ptr.t

(** [epoll_create size] *)
val epoll_create : c_int -> c_int

(** [epoll_create1 flags] *)
val epoll_create1 : c_int -> c_int

(** [epoll_ctl epfd op fd event] *)
val epoll_ctl : c_int -> c_int -> c_int -> Epoll_event.t Ptr.t -> c_int

(** [epoll_pwait epfd events maxevents timeout sigmask] *)
val epoll_pwait : c_int -> Epoll_event.t Ptr.t -> c_int -> c_int -> Sigset_t.t Ptr.t -> c_int

(** [epoll_pwait2 epfd events maxevents timeout sigmask] *)
val epoll_pwait2 :
  c_int -> Epoll_event.t Ptr.t -> c_int -> Timespec.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

(** [epoll_wait epfd events maxevents timeout] *)
val epoll_wait : c_int -> Epoll_event.t Ptr.t -> c_int -> c_int -> c_int

(** [erand48 xseed] *)
val erand48 : C_ushort.t Ptr.t -> c_double

(** [euidaccess pathname mode] *)
val euidaccess : C_char.t Ptr.t -> c_int -> c_int

(** [eventfd initval flags] *)
val eventfd : c_uint -> c_int -> c_int

(** [eventfd_read fd value] *)
val eventfd_read : c_int -> Eventfd_t.t Ptr.t -> c_int

(** [eventfd_write fd value] *)
val eventfd_write : c_int -> eventfd_t -> c_int

(** [execl path arg0 ...] *)
val execl : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [execle path arg0 ...] *)
val execle : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [execlp file arg0 ...] *)
val execlp : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [execv prog argv] *)
val execv : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [execve prog argv envp] *)
val execve : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [execveat dirfd pathname argv envp flags] *)
val execveat :
  c_int -> C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_int

(** [execvp c argv] *)
val execvp : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [execvpe file argv envp] *)
val execvpe : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [exit_ status] *)
val exit_ : c_int -> 'never

(** [explicit_bzero s len] *)
val explicit_bzero : 'a Ptr.t -> size_t -> unit

(** [faccessat dirfd pathname mode flags] *)
val faccessat : c_int -> C_char.t Ptr.t -> c_int -> c_int -> c_int

(** [fallocate fd mode offset len] *)
val fallocate : c_int -> c_int -> off_t -> off_t -> c_int

(** [fallocate64 fd mode offset len] *)
val fallocate64 : c_int -> c_int -> off64_t -> off64_t -> c_int

(** [fanotify_init flags event_f_flags] *)
val fanotify_init : c_uint -> c_uint -> c_int

(** [fanotify_mark fd flags mask dirfd path] *)
val fanotify_mark : c_int -> c_uint -> int64 -> c_int -> C_char.t Ptr.t -> c_int

(** [fchdir dirfd] *)
val fchdir : c_int -> c_int

(** [fchmod fd mode] *)
val fchmod : c_int -> mode_t -> c_int

(** [fchmodat dirfd pathname mode flags] *)
val fchmodat : c_int -> C_char.t Ptr.t -> mode_t -> c_int -> c_int

(** [fchown fd owner group] *)
val fchown : c_int -> uid_t -> gid_t -> c_int

(** [fchownat dirfd pathname owner group flags] *)
val fchownat : c_int -> C_char.t Ptr.t -> uid_t -> gid_t -> c_int -> c_int

(** [fclose file] *)
val fclose : FILE.t Ptr.t -> c_int

(** [fcntl fd cmd ...] *)
val fcntl : c_int -> c_int -> Va.t list -> c_int

(** [fdatasync fd] *)
val fdatasync : c_int -> c_int

(** [fdopen fd mode] *)
val fdopen : c_int -> C_char.t Ptr.t -> FILE.t Ptr.t

(** [fdopendir fd] *)
val fdopendir : c_int -> DIR.t Ptr.t

(** [feof stream] *)
val feof : FILE.t Ptr.t -> c_int

(** [ferror stream] *)
val ferror : FILE.t Ptr.t -> c_int

(** [fexecve fd argv envp] *)
val fexecve : c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [fflush file] *)
val fflush : FILE.t Ptr.t -> c_int

(** [fgetc stream] *)
val fgetc : FILE.t Ptr.t -> c_int

(** [fgetgrent_r stream grp buf buflen result] *)
val fgetgrent_r :
  FILE.t Ptr.t -> Group.t Ptr.t -> C_char.t Ptr.t -> size_t -> Group.t Ptr.t Ptr.t -> c_int

(** [fgetpos stream ptr] *)
val fgetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

(** [fgetpos64 stream ptr] *)
val fgetpos64 : FILE.t Ptr.t -> Fpos64_t.t Ptr.t -> c_int

(** [fgetpwent_r stream pwd buf buflen result] *)
val fgetpwent_r :
  FILE.t Ptr.t -> Passwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Passwd.t Ptr.t Ptr.t -> c_int

(** [fgets buf n stream] *)
val fgets : C_char.t Ptr.t -> c_int -> FILE.t Ptr.t -> C_char.t Ptr.t

(** [fgetspent_r fp spbuf buf buflen spbufp] *)
val fgetspent_r :
  FILE.t Ptr.t -> Spwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Spwd.t Ptr.t Ptr.t -> c_int

(** [fgetxattr filedes name value size] *)
val fgetxattr : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

(** [fileno stream] *)
val fileno : FILE.t Ptr.t -> c_int

(** [flistxattr filedes list size] *)
val flistxattr : c_int -> C_char.t Ptr.t -> size_t -> ssize_t

(** [flock fd operation] *)
val flock : c_int -> c_int -> c_int

(** [fmemopen buf size mode] *)
val fmemopen : 'a Ptr.t -> size_t -> C_char.t Ptr.t -> FILE.t Ptr.t

(** [fnmatch pattern name flags] *)
val fnmatch : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

(** [fopen filename mode] *)
val fopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t

(** [fopen64 filename mode] *)
val fopen64 : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t
val fork : unit -> pid_t

(** [forkpty amaster name termp winp] *)
val forkpty : C_int.t Ptr.t -> C_char.t Ptr.t -> Termios.t Ptr.t -> Winsize.t Ptr.t -> pid_t

(** [fpathconf filedes name] *)
val fpathconf : c_int -> c_int -> c_long

(** [fprintf stream format ...] *)
val fprintf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [fputc c stream] *)
val fputc : c_int -> FILE.t Ptr.t -> c_int

(** [fputs s stream] *)
val fputs : C_char.t Ptr.t -> FILE.t Ptr.t -> c_int

(** [fread ptr size nobj stream] *)
val fread : 'a Ptr.t -> size_t -> size_t -> FILE.t Ptr.t -> size_t

(** [fread_unlocked buf size nobj stream] *)
val fread_unlocked : 'a Ptr.t -> size_t -> size_t -> FILE.t Ptr.t -> size_t

(** [free p] *)
val free : 'a Ptr.t -> unit

(** [freeaddrinfo res] *)
val freeaddrinfo : Addrinfo.t Ptr.t -> unit

(** [freeifaddrs ifa] *)
val freeifaddrs : Ifaddrs.t Ptr.t -> unit

(** [freelocale loc] *)
val freelocale : 'a Ptr.t -> unit

(** [fremovexattr filedes name] *)
val fremovexattr : c_int -> C_char.t Ptr.t -> c_int

(** [freopen filename mode file] *)
val freopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t -> FILE.t Ptr.t

(** [freopen64 filename mode file] *)
val freopen64 : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t -> FILE.t Ptr.t

(** [fscanf stream format ...] *)
val fscanf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [fsconfig fd cmd key value aux] *)
val fsconfig : c_int -> c_uint -> C_char.t Ptr.t -> 'a Ptr.t -> c_int -> c_int

(** [fseek stream offset whence] *)
val fseek : FILE.t Ptr.t -> c_long -> c_int -> c_int

(** [fseeko stream offset whence] *)
val fseeko : FILE.t Ptr.t -> off_t -> c_int -> c_int

(** [fseeko64 stream offset whence] *)
val fseeko64 : FILE.t Ptr.t -> off64_t -> c_int -> c_int

(** [fsetpos stream ptr] *)
val fsetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

(** [fsetpos64 stream ptr] *)
val fsetpos64 : FILE.t Ptr.t -> Fpos64_t.t Ptr.t -> c_int

(** [fsetxattr filedes name value size flags] *)
val fsetxattr : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> c_int -> c_int

(** [fsmount fd flags ms_flags] *)
val fsmount : c_int -> c_uint -> c_uint -> c_int

(** [fsopen fs_name flags] *)
val fsopen : C_char.t Ptr.t -> c_uint -> c_int

(** [fspick dfd path flags] *)
val fspick : c_int -> C_char.t Ptr.t -> c_uint -> c_int

(** [fstat fildes buf] *)
val fstat : c_int -> Stat.t Ptr.t -> c_int

(** [fstat64 fildes buf] *)
val fstat64 : c_int -> Stat64.t Ptr.t -> c_int

(** [fstatat dirfd pathname buf flags] *)
val fstatat : c_int -> C_char.t Ptr.t -> Stat.t Ptr.t -> c_int -> c_int

(** [fstatat64 dirfd pathname buf flags] *)
val fstatat64 : c_int -> C_char.t Ptr.t -> Stat64.t Ptr.t -> c_int -> c_int

(** [fstatfs fd buf] *)
val fstatfs : c_int -> Statfs.t Ptr.t -> c_int

(** [fstatfs64 fd buf] *)
val fstatfs64 : c_int -> Statfs64.t Ptr.t -> c_int

(** [fstatvfs fd buf] *)
val fstatvfs : c_int -> Statvfs.t Ptr.t -> c_int

(** [fstatvfs64 fd buf] *)
val fstatvfs64 : c_int -> Statvfs64.t Ptr.t -> c_int

(** [fsync fd] *)
val fsync : c_int -> c_int

(** [ftell stream] *)
val ftell : FILE.t Ptr.t -> c_long

(** [ftello stream] *)
val ftello : FILE.t Ptr.t -> off_t

(** [ftello64 stream] *)
val ftello64 : FILE.t Ptr.t -> off64_t

(** [ftok pathname proj_id] *)
val ftok : C_char.t Ptr.t -> c_int -> key_t

(** [ftruncate fd length] *)
val ftruncate : c_int -> off_t -> c_int

(** [ftruncate64 fd length] *)
val ftruncate64 : c_int -> off64_t -> c_int

(** [futimens fd times] *)
val futimens : c_int -> Timespec.t Ptr.t -> c_int

(** [futimes fd times] *)
val futimes : c_int -> Timeval.t Ptr.t -> c_int

(** [fwrite ptr size nobj stream] *)
val fwrite : 'a Ptr.t -> size_t -> size_t -> FILE.t Ptr.t -> size_t

(** [gai_strerror errcode] *)
val gai_strerror : c_int -> C_char.t Ptr.t

(** [getaddrinfo node service hints res] *)
val getaddrinfo :
  C_char.t Ptr.t -> C_char.t Ptr.t -> Addrinfo.t Ptr.t -> Addrinfo.t Ptr.t Ptr.t -> c_int

(** [getauxval type_] *)
val getauxval : c_ulong -> c_ulong
val getchar : unit -> c_int
val getchar_unlocked : unit -> c_int

(** [getcontext ucp] *)
val getcontext : Ucontext_t.t Ptr.t -> c_int

(** [getcwd buf size] *)
val getcwd : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

(** [getdomainname name len] *)
val getdomainname : C_char.t Ptr.t -> size_t -> c_int
val getdtablesize : unit -> c_int
val getegid : unit -> gid_t

(** [getentropy buf buflen] *)
val getentropy : 'a Ptr.t -> size_t -> c_int

(** [getenv s] *)
val getenv : C_char.t Ptr.t -> C_char.t Ptr.t
val geteuid : unit -> uid_t
val getgid : unit -> gid_t
val getgrent : unit -> Group.t Ptr.t

(** [getgrent_r grp buf buflen result] *)
val getgrent_r : Group.t Ptr.t -> C_char.t Ptr.t -> size_t -> Group.t Ptr.t Ptr.t -> c_int

(** [getgrgid gid] *)
val getgrgid : gid_t -> Group.t Ptr.t

(** [getgrgid_r gid grp buf buflen result] *)
val getgrgid_r : gid_t -> Group.t Ptr.t -> C_char.t Ptr.t -> size_t -> Group.t Ptr.t Ptr.t -> c_int

(** [getgrnam name] *)
val getgrnam : C_char.t Ptr.t -> Group.t Ptr.t

(** [getgrnam_r name grp buf buflen result] *)
val getgrnam_r :
  C_char.t Ptr.t -> Group.t Ptr.t -> C_char.t Ptr.t -> size_t -> Group.t Ptr.t Ptr.t -> c_int

(** [getgrouplist user group groups ngroups] *)
val getgrouplist : C_char.t Ptr.t -> gid_t -> Gid_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [getgroups ngroups_max groups] *)
val getgroups : c_int -> Gid_t.t Ptr.t -> c_int
val gethostid : unit -> c_long

(** [gethostname name len] *)
val gethostname : C_char.t Ptr.t -> size_t -> c_int

(** [getifaddrs ifap] *)
val getifaddrs : Ifaddrs.t Ptr.t Ptr.t -> c_int

(** [getitimer which curr_value] *)
val getitimer : c_int -> Itimerval.t Ptr.t -> c_int

(** [getline lineptr n stream] *)
val getline : C_char.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t -> ssize_t

(** [getloadavg loadavg nelem] *)
val getloadavg : C_double.t Ptr.t -> c_int -> c_int
val getlogin : unit -> C_char.t Ptr.t

(** [getmntent stream] *)
val getmntent : FILE.t Ptr.t -> Mntent.t Ptr.t

(** [getmntent_r stream mntbuf buf buflen] *)
val getmntent_r : FILE.t Ptr.t -> Mntent.t Ptr.t -> C_char.t Ptr.t -> c_int -> Mntent.t Ptr.t

(** [getnameinfo sa salen host hostlen serv servlen flags] *)
val getnameinfo :
  Sockaddr.t Ptr.t ->
  socklen_t ->
  C_char.t Ptr.t ->
  socklen_t ->
  C_char.t Ptr.t ->
  socklen_t ->
  c_int ->
  c_int

(** [getnetbyaddr net type_] *)
val getnetbyaddr : int -> c_int -> Netent.t Ptr.t

(** [getnetbyaddr_r net type_ result_buf buf buflen result h_errnop] *)
val getnetbyaddr_r :
  int ->
  c_int ->
  Netent.t Ptr.t ->
  C_char.t Ptr.t ->
  size_t ->
  Netent.t Ptr.t Ptr.t ->
  C_int.t Ptr.t ->
  c_int

(** [getnetbyname name] *)
val getnetbyname : C_char.t Ptr.t -> Netent.t Ptr.t

(** [getnetbyname_r name result_buf buf buflen result h_errnop] *)
val getnetbyname_r :
  C_char.t Ptr.t ->
  Netent.t Ptr.t ->
  C_char.t Ptr.t ->
  size_t ->
  Netent.t Ptr.t Ptr.t ->
  C_int.t Ptr.t ->
  c_int
val getnetent : unit -> Netent.t Ptr.t

(** [getnetent_r result_buf buf buflen result h_errnop] *)
val getnetent_r :
  Netent.t Ptr.t -> C_char.t Ptr.t -> size_t -> Netent.t Ptr.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [getopt argc argv optstr] *)
val getopt : c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [getopt_long argc argv optstring longopts longindex] *)
val getopt_long :
  c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t -> Option_.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [getpeername socket address address_len] *)
val getpeername : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int

(** [getpgid pid] *)
val getpgid : pid_t -> pid_t

val getpgrp : unit -> pid_t
val getpid : unit -> pid_t
val getppid : unit -> pid_t

(** [getpriority which who] *)
val getpriority : __priority_which_t -> id_t -> c_int

(** [getprotobyname name] *)
val getprotobyname : C_char.t Ptr.t -> Protoent.t Ptr.t

(** [getprotobynumber proto] *)
val getprotobynumber : c_int -> Protoent.t Ptr.t
val getpt : unit -> c_int
val getpwent : unit -> Passwd.t Ptr.t

(** [getpwent_r pwd buf buflen result] *)
val getpwent_r : Passwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Passwd.t Ptr.t Ptr.t -> c_int

(** [getpwnam name] *)
val getpwnam : C_char.t Ptr.t -> Passwd.t Ptr.t

(** [getpwnam_r name pwd buf buflen result] *)
val getpwnam_r :
  C_char.t Ptr.t -> Passwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Passwd.t Ptr.t Ptr.t -> c_int

(** [getpwuid uid] *)
val getpwuid : uid_t -> Passwd.t Ptr.t

(** [getpwuid_r uid pwd buf buflen result] *)
val getpwuid_r :
  uid_t -> Passwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Passwd.t Ptr.t Ptr.t -> c_int

(** [getrandom buf buflen flags] *)
val getrandom : 'a Ptr.t -> size_t -> c_uint -> ssize_t

(** [getresgid rgid egid sgid] *)
val getresgid : Gid_t.t Ptr.t -> Gid_t.t Ptr.t -> Gid_t.t Ptr.t -> c_int

(** [getresuid ruid euid suid] *)
val getresuid : Uid_t.t Ptr.t -> Uid_t.t Ptr.t -> Uid_t.t Ptr.t -> c_int

(** [getrlimit resource rlim] *)
val getrlimit : __rlimit_resource_t -> Rlimit.t Ptr.t -> c_int

(** [getrlimit64 resource rlim] *)
val getrlimit64 : __rlimit_resource_t -> Rlimit64.t Ptr.t -> c_int

(** [getrusage resource usage] *)
val getrusage : c_int -> Rusage.t Ptr.t -> c_int

(** [getservbyname name proto] *)
val getservbyname : C_char.t Ptr.t -> C_char.t Ptr.t -> Servent.t Ptr.t

(** [getservbyport port proto] *)
val getservbyport : c_int -> C_char.t Ptr.t -> Servent.t Ptr.t

val getservent : unit -> Servent.t Ptr.t

(** [getsid pid] *)
val getsid : pid_t -> pid_t

(** [getsockname socket address address_len] *)
val getsockname : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int

(** [getsockopt sockfd level optname optval optlen] *)
val getsockopt : c_int -> c_int -> c_int -> 'a Ptr.t -> Socklen_t.t Ptr.t -> c_int
val getspent : unit -> Spwd.t Ptr.t

(** [getspent_r spbuf buf buflen spbufp] *)
val getspent_r : Spwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Spwd.t Ptr.t Ptr.t -> c_int

(** [getspnam name] *)
val getspnam : C_char.t Ptr.t -> Spwd.t Ptr.t

(** [getspnam_r name spbuf buf buflen spbufp] *)
val getspnam_r :
  C_char.t Ptr.t -> Spwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Spwd.t Ptr.t Ptr.t -> c_int
val gettid : unit -> pid_t

(** [gettimeofday tp tz] *)
val gettimeofday : Timeval.t Ptr.t -> Timezone.t Ptr.t -> c_int
val getuid : unit -> uid_t
val getutxent : unit -> Utmpx.t Ptr.t

(** [getutxid ut] *)
val getutxid : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

(** [getutxline ut] *)
val getutxline : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

(** [getxattr path name value size] *)
val getxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

(** [glob pattern flags errfunc pglob] *)
val glob :
  C_char.t Ptr.t -> c_int -> (Ptr.bits8 Ptr.t -> int -> int) Fn.t -> Glob_t.t Ptr.t -> c_int

(** [glob64 pattern flags errfunc pglob] *)
val glob64 :
  C_char.t Ptr.t -> c_int -> (Ptr.bits8 Ptr.t -> int -> int) Fn.t -> Glob64_t.t Ptr.t -> c_int

(** [globfree pglob] *)
val globfree : Glob_t.t Ptr.t -> unit

(** [globfree64 pglob] *)
val globfree64 : Glob64_t.t Ptr.t -> unit

(** [gmtime time_p] *)
val gmtime : Time_t.t Ptr.t -> Tm.t Ptr.t

(** [gmtime_r time_p result] *)
val gmtime_r : Time_t.t Ptr.t -> Tm.t Ptr.t -> Tm.t Ptr.t

(** [gnu_basename path] *)
val gnu_basename : C_char.t Ptr.t -> C_char.t Ptr.t

val gnu_get_libc_release : unit -> C_char.t Ptr.t
val gnu_get_libc_version : unit -> C_char.t Ptr.t

(** [grantpt fd] *)
val grantpt : c_int -> c_int

(** [hasmntopt mnt opt] *)
val hasmntopt : Mntent.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [hstrerror errcode] *)
val hstrerror : c_int -> C_char.t Ptr.t

(** [iconv cd inbuf inbytesleft outbuf outbytesleft] *)
val iconv :
  'a Ptr.t ->
  C_char.t Ptr.t Ptr.t ->
  Size_t.t Ptr.t ->
  C_char.t Ptr.t Ptr.t ->
  Size_t.t Ptr.t ->
  size_t

(** [iconv_close cd] *)
val iconv_close : 'a Ptr.t -> c_int

(** [iconv_open tocode fromcode] *)
val iconv_open : C_char.t Ptr.t -> C_char.t Ptr.t -> iconv_t

(** [if_freenameindex ptr] *)
val if_freenameindex : If_nameindex.t Ptr.t -> unit

(** [if_indextoname ifindex ifname] *)
val if_indextoname : c_uint -> C_char.t Ptr.t -> C_char.t Ptr.t
val if_nameindex : unit -> If_nameindex.t Ptr.t

(** [if_nametoindex ifname] *)
val if_nametoindex : C_char.t Ptr.t -> c_uint

(** The address of the static. *)
val in6addr_any : unit -> In6_addr.t Ptr.t

(** The address of the static. *)
val in6addr_loopback : unit -> In6_addr.t Ptr.t

(** [initgroups user group] *)
val initgroups : C_char.t Ptr.t -> gid_t -> c_int

(** [inotify_add_watch fd path mask] *)
val inotify_add_watch : c_int -> C_char.t Ptr.t -> int -> c_int
val inotify_init : unit -> c_int

(** [inotify_init1 flags] *)
val inotify_init1 : c_int -> c_int

(** [inotify_rm_watch fd wd] *)
val inotify_rm_watch : c_int -> c_int -> c_int

(** [ioctl fd request ...] *)
val ioctl : c_int -> ioctl -> Va.t list -> c_int

(** [ioperm from num turn_on] *)
val ioperm : c_ulong -> c_ulong -> c_int -> c_int

(** [iopl level] *)
val iopl : c_int -> c_int

(** [isalnum c] *)
val isalnum : c_int -> c_int

(** [isalpha c] *)
val isalpha : c_int -> c_int

(** [isatty fd] *)
val isatty : c_int -> c_int

(** [isblank c] *)
val isblank : c_int -> c_int

(** [iscntrl c] *)
val iscntrl : c_int -> c_int

(** [isdigit c] *)
val isdigit : c_int -> c_int

(** [isgraph c] *)
val isgraph : c_int -> c_int

(** [islower c] *)
val islower : c_int -> c_int

(** [isprint c] *)
val isprint : c_int -> c_int

(** [ispunct c] *)
val ispunct : c_int -> c_int

(** [isspace c] *)
val isspace : c_int -> c_int

(** [isupper c] *)
val isupper : c_int -> c_int

(** [isxdigit c] *)
val isxdigit : c_int -> c_int

(** [jrand48 xseed] *)
val jrand48 : C_ushort.t Ptr.t -> c_long

(** [kill pid sig] *)
val kill : pid_t -> c_int -> c_int

(** [killpg pgrp sig] *)
val killpg : pid_t -> c_int -> c_int

(** [klogctl syslog_type bufp len] *)
val klogctl : c_int -> C_char.t Ptr.t -> c_int -> c_int

(** [labs i] *)
val labs : c_long -> c_long

(** [lchown path uid gid] *)
val lchown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int

(** [lcong48 p] *)
val lcong48 : C_ushort.t Ptr.t -> unit

(** [lgetxattr path name value size] *)
val lgetxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

(** [link src dst] *)
val link : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [linkat olddirfd oldpath newdirfd newpath flags] *)
val linkat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> c_int

(** [lio_listio mode aiocb_list nitems sevp] *)
val lio_listio : c_int -> Aiocb.t Ptr.t Ptr.t -> c_int -> Sigevent.t Ptr.t -> c_int

(** [listen socket backlog] *)
val listen : c_int -> c_int -> c_int

(** [listxattr path list size] *)
val listxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t

(** [llistxattr path list size] *)
val llistxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t
val localeconv : unit -> Lconv.t Ptr.t

(** [localtime time_p] *)
val localtime : Time_t.t Ptr.t -> Tm.t Ptr.t

(** [localtime_r time_p result] *)
val localtime_r : Time_t.t Ptr.t -> Tm.t Ptr.t -> Tm.t Ptr.t

(** [lockf fd cmd len] *)
val lockf : c_int -> c_int -> off_t -> c_int

(** [login_tty fd] *)
val login_tty : c_int -> c_int
val lrand48 : unit -> c_long

(** [lremovexattr path name] *)
val lremovexattr : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [lseek fd offset whence] *)
val lseek : c_int -> off_t -> c_int -> off_t

(** [lseek64 fd offset whence] *)
val lseek64 : c_int -> off64_t -> c_int -> off64_t

(** [lsetxattr path name value size flags] *)
val lsetxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> c_int -> c_int

(** [lstat path buf] *)
val lstat : C_char.t Ptr.t -> Stat.t Ptr.t -> c_int

(** [lstat64 path buf] *)
val lstat64 : C_char.t Ptr.t -> Stat64.t Ptr.t -> c_int

(** [lutimes file times] *)
val lutimes : C_char.t Ptr.t -> Timeval.t Ptr.t -> c_int

(** [madvise addr len advice] *)
val madvise : 'a Ptr.t -> size_t -> c_int -> c_int

(** [makecontext ucp func argc ...] *)
val makecontext : Ucontext_t.t Ptr.t -> (unit -> unit) Fn.t -> c_int -> Va.t list -> unit
val mallinfo : unit -> Mallinfo.t Ptr.t
val mallinfo2 : unit -> Mallinfo2.t Ptr.t

(** [malloc size] *)
val malloc : size_t -> C_void.t Ptr.t

(** [malloc_info options stream] *)
val malloc_info : c_int -> FILE.t Ptr.t -> c_int
val malloc_stats : unit -> unit

(** [malloc_trim __pad] *)
val malloc_trim : size_t -> c_int

(** [malloc_usable_size ptr] *)
val malloc_usable_size : 'a Ptr.t -> size_t

(** [mallopt param value] *)
val mallopt : c_int -> c_int -> c_int

(** [memalign align size] *)
val memalign : size_t -> size_t -> C_void.t Ptr.t

(** [memccpy dest src c n] *)
val memccpy : 'a Ptr.t -> 'b Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

(** [memchr cx c n] *)
val memchr : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

(** [memcmp cx ct n] *)
val memcmp : 'a Ptr.t -> 'b Ptr.t -> size_t -> c_int

(** [memcpy dest src n] *)
val memcpy : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

(** [memfd_create name flags] *)
val memfd_create : C_char.t Ptr.t -> c_uint -> c_int

(** [memmem haystack haystacklen needle needlelen] *)
val memmem : 'a Ptr.t -> size_t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

(** [memmove dest src n] *)
val memmove : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

(** [mempcpy dest src n] *)
val mempcpy : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

(** [memrchr cx c n] *)
val memrchr : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

(** [memset dest c n] *)
val memset : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

(** [mincore addr len vec] *)
val mincore : 'a Ptr.t -> size_t -> C_uchar.t Ptr.t -> c_int

(** [mkdir path mode] *)
val mkdir : C_char.t Ptr.t -> mode_t -> c_int

(** [mkdirat dirfd pathname mode] *)
val mkdirat : c_int -> C_char.t Ptr.t -> mode_t -> c_int

(** [mkdtemp template] *)
val mkdtemp : C_char.t Ptr.t -> C_char.t Ptr.t

(** [mkfifo path mode] *)
val mkfifo : C_char.t Ptr.t -> mode_t -> c_int

(** [mkfifoat dirfd pathname mode] *)
val mkfifoat : c_int -> C_char.t Ptr.t -> mode_t -> c_int

(** [mknod pathname mode dev] *)
val mknod : C_char.t Ptr.t -> mode_t -> dev_t -> c_int

(** [mknodat dirfd pathname mode dev] *)
val mknodat : c_int -> C_char.t Ptr.t -> mode_t -> dev_t -> c_int

(** [mkostemp template flags] *)
val mkostemp : C_char.t Ptr.t -> c_int -> c_int

(** [mkostemps template suffixlen flags] *)
val mkostemps : C_char.t Ptr.t -> c_int -> c_int -> c_int

(** [mkstemp template] *)
val mkstemp : C_char.t Ptr.t -> c_int

(** [mkstemps template suffixlen] *)
val mkstemps : C_char.t Ptr.t -> c_int -> c_int

(** [mktime tm] *)
val mktime : Tm.t Ptr.t -> time_t

(** [mlock addr len] *)
val mlock : 'a Ptr.t -> size_t -> c_int

(** [mlock2 addr len flags] *)
val mlock2 : 'a Ptr.t -> size_t -> c_uint -> c_int

(** [mlockall flags] *)
val mlockall : c_int -> c_int

(** [mmap addr len prot flags fd offset] *)
val mmap : 'a Ptr.t -> size_t -> c_int -> c_int -> c_int -> off_t -> C_void.t Ptr.t

(** [mmap64 addr len prot flags fd offset] *)
val mmap64 : 'a Ptr.t -> size_t -> c_int -> c_int -> c_int -> off64_t -> C_void.t Ptr.t

(** [mount src target fstype flags data] *)
val mount : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t -> c_ulong -> 'a Ptr.t -> c_int

(** [mount_setattr dfd path flags uattr size] *)
val mount_setattr : c_int -> C_char.t Ptr.t -> c_uint -> Mount_attr.t Ptr.t -> size_t -> c_int

(** [move_mount from_dfd from_pathname to_dfd to_pathname flags] *)
val move_mount : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_uint -> c_int

(** [mprotect addr len prot] *)
val mprotect : 'a Ptr.t -> size_t -> c_int -> c_int

(** [mq_close mqd] *)
val mq_close : mqd_t -> c_int

(** [mq_getattr mqd attr] *)
val mq_getattr : mqd_t -> Mq_attr.t Ptr.t -> c_int

(** [mq_notify mqdes sevp] *)
val mq_notify : mqd_t -> Sigevent.t Ptr.t -> c_int

(** [mq_open name oflag ...] *)
val mq_open : C_char.t Ptr.t -> c_int -> Va.t list -> mqd_t

(** [mq_receive mqd msg_ptr msg_len msg_prio] *)
val mq_receive : mqd_t -> C_char.t Ptr.t -> size_t -> C_uint.t Ptr.t -> ssize_t

(** [mq_send mqd msg_ptr msg_len msg_prio] *)
val mq_send : mqd_t -> C_char.t Ptr.t -> size_t -> c_uint -> c_int

(** [mq_setattr mqd newattr oldattr] *)
val mq_setattr : mqd_t -> Mq_attr.t Ptr.t -> Mq_attr.t Ptr.t -> c_int

(** [mq_timedreceive mqd msg_ptr msg_len msg_prio abs_timeout] *)
val mq_timedreceive :
  mqd_t -> C_char.t Ptr.t -> size_t -> C_uint.t Ptr.t -> Timespec.t Ptr.t -> ssize_t

(** [mq_timedsend mqd msg_ptr msg_len msg_prio abs_timeout] *)
val mq_timedsend : mqd_t -> C_char.t Ptr.t -> size_t -> c_uint -> Timespec.t Ptr.t -> c_int

(** [mq_unlink name] *)
val mq_unlink : C_char.t Ptr.t -> c_int
val mrand48 : unit -> c_long

(** [mremap addr len new_len flags ...] *)
val mremap : 'a Ptr.t -> size_t -> size_t -> c_int -> Va.t list -> C_void.t Ptr.t

(** [msgctl msqid cmd buf] *)
val msgctl : c_int -> c_int -> Msqid_ds.t Ptr.t -> c_int

(** [msgget key msgflg] *)
val msgget : key_t -> c_int -> c_int

(** [msgrcv msqid msgp msgsz msgtyp msgflg] *)
val msgrcv : c_int -> 'a Ptr.t -> size_t -> c_long -> c_int -> ssize_t

(** [msgsnd msqid msgp msgsz msgflg] *)
val msgsnd : c_int -> 'a Ptr.t -> size_t -> c_int -> c_int

(** [msync addr len flags] *)
val msync : 'a Ptr.t -> size_t -> c_int -> c_int

(** [munlock addr len] *)
val munlock : 'a Ptr.t -> size_t -> c_int

val munlockall : unit -> c_int

(** [munmap addr len] *)
val munmap : 'a Ptr.t -> size_t -> c_int

(** [name_to_handle_at dirfd path handle mount_id flags] *)
val name_to_handle_at :
  c_int -> C_char.t Ptr.t -> File_handle.t Ptr.t -> C_int.t Ptr.t -> c_int -> c_int

(** [nanosleep rqtp rmtp] *)
val nanosleep : Timespec.t Ptr.t -> Timespec.t Ptr.t -> c_int

(** [newlocale mask locale base] *)
val newlocale : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> locale_t

(** [nice incr] *)
val nice : c_int -> c_int

(** [nl_langinfo item] *)
val nl_langinfo : nl_item -> C_char.t Ptr.t

(** [nl_langinfo_l item locale] *)
val nl_langinfo_l : nl_item -> 'a Ptr.t -> C_char.t Ptr.t

(** [nrand48 xseed] *)
val nrand48 : C_ushort.t Ptr.t -> c_long

(** [ntp_adjtime buf] *)
val ntp_adjtime : Timex.t Ptr.t -> c_int

(** [ntp_gettime buf] *)
val ntp_gettime : Ntptimeval.t Ptr.t -> c_int

(** [open_ path oflag ...] *)
val open_ : C_char.t Ptr.t -> c_int -> Va.t list -> c_int

(** [open64 path oflag ...] *)
val open64 : C_char.t Ptr.t -> c_int -> Va.t list -> c_int

(** [open_by_handle_at mount_fd handle flags] *)
val open_by_handle_at : c_int -> File_handle.t Ptr.t -> c_int -> c_int

(** [open_memstream ptr sizeloc] *)
val open_memstream : C_char.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t

(** [open_tree dfd filename flags] *)
val open_tree : c_int -> C_char.t Ptr.t -> c_uint -> c_int

(** [open_wmemstream ptr sizeloc] *)
val open_wmemstream : Wchar_t.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t

(** [openat dirfd pathname flags ...] *)
val openat : c_int -> C_char.t Ptr.t -> c_int -> Va.t list -> c_int

(** [openat64 fd path oflag ...] *)
val openat64 : c_int -> C_char.t Ptr.t -> c_int -> Va.t list -> c_int

(** [opendir dirname] *)
val opendir : C_char.t Ptr.t -> DIR.t Ptr.t

(** [openlog ident logopt facility] *)
val openlog : C_char.t Ptr.t -> c_int -> c_int -> unit

(** [openpty amaster aslave name termp winp] *)
val openpty :
  C_int.t Ptr.t -> C_int.t Ptr.t -> C_char.t Ptr.t -> Termios.t Ptr.t -> Winsize.t Ptr.t -> c_int

(** [pathconf path name] *)
val pathconf : C_char.t Ptr.t -> c_int -> c_long
val pause : unit -> c_int

(** [pclose stream] *)
val pclose : FILE.t Ptr.t -> c_int

(** [perror s] *)
val perror : C_char.t Ptr.t -> unit

(** [personality persona] *)
val personality : c_ulong -> c_int

(** [pipe fds] *)
val pipe : C_int.t Ptr.t -> c_int

(** [pipe2 fds flags] *)
val pipe2 : C_int.t Ptr.t -> c_int -> c_int

(** [poll fds nfds timeout] *)
val poll : Pollfd.t Ptr.t -> nfds_t -> c_int -> c_int

(** [popen command mode] *)
val popen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t

(** [posix_basename path] *)
val posix_basename : C_char.t Ptr.t -> C_char.t Ptr.t

(** [posix_fadvise fd offset len advise] *)
val posix_fadvise : c_int -> off_t -> off_t -> c_int -> c_int

(** [posix_fadvise64 fd offset len advise] *)
val posix_fadvise64 : c_int -> off64_t -> off64_t -> c_int -> c_int

(** [posix_fallocate fd offset len] *)
val posix_fallocate : c_int -> off_t -> off_t -> c_int

(** [posix_fallocate64 fd offset len] *)
val posix_fallocate64 : c_int -> off64_t -> off64_t -> c_int

(** [posix_madvise addr len advice] *)
val posix_madvise : 'a Ptr.t -> size_t -> c_int -> c_int

(** [posix_memalign memptr align size] *)
val posix_memalign : C_void.t Ptr.t Ptr.t -> size_t -> size_t -> c_int

(** [posix_openpt flags] *)
val posix_openpt : c_int -> c_int

(** [posix_spawn pid path file_actions attrp argv envp] *)
val posix_spawn :
  Pid_t.t Ptr.t ->
  C_char.t Ptr.t ->
  Posix_spawn_file_actions_t.t Ptr.t ->
  Posix_spawnattr_t.t Ptr.t ->
  C_char.t Ptr.t Ptr.t ->
  C_char.t Ptr.t Ptr.t ->
  c_int

(** [posix_spawn_file_actions_addchdir_np actions path] *)
val posix_spawn_file_actions_addchdir_np :
  Posix_spawn_file_actions_t.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [posix_spawn_file_actions_addclose actions fd] *)
val posix_spawn_file_actions_addclose : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int

(** [posix_spawn_file_actions_addclosefrom_np actions from] *)
val posix_spawn_file_actions_addclosefrom_np : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int

(** [posix_spawn_file_actions_adddup2 actions fd newfd] *)
val posix_spawn_file_actions_adddup2 : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int -> c_int

(** [posix_spawn_file_actions_addfchdir_np actions fd] *)
val posix_spawn_file_actions_addfchdir_np : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int

(** [posix_spawn_file_actions_addopen actions fd path oflag mode] *)
val posix_spawn_file_actions_addopen :
  Posix_spawn_file_actions_t.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> mode_t -> c_int

(** [posix_spawn_file_actions_addtcsetpgrp_np actions tcfd] *)
val posix_spawn_file_actions_addtcsetpgrp_np : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int

(** [posix_spawn_file_actions_destroy actions] *)
val posix_spawn_file_actions_destroy : Posix_spawn_file_actions_t.t Ptr.t -> c_int

(** [posix_spawn_file_actions_init actions] *)
val posix_spawn_file_actions_init : Posix_spawn_file_actions_t.t Ptr.t -> c_int

(** [posix_spawnattr_destroy attr] *)
val posix_spawnattr_destroy : Posix_spawnattr_t.t Ptr.t -> c_int

(** [posix_spawnattr_getflags attr flags] *)
val posix_spawnattr_getflags : Posix_spawnattr_t.t Ptr.t -> C_short.t Ptr.t -> c_int

(** [posix_spawnattr_getpgroup attr flags] *)
val posix_spawnattr_getpgroup : Posix_spawnattr_t.t Ptr.t -> Pid_t.t Ptr.t -> c_int

(** [posix_spawnattr_getschedparam attr param] *)
val posix_spawnattr_getschedparam : Posix_spawnattr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int

(** [posix_spawnattr_getschedpolicy attr flags] *)
val posix_spawnattr_getschedpolicy : Posix_spawnattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [posix_spawnattr_getsigdefault attr default] *)
val posix_spawnattr_getsigdefault : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

(** [posix_spawnattr_getsigmask attr default] *)
val posix_spawnattr_getsigmask : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

(** [posix_spawnattr_init attr] *)
val posix_spawnattr_init : Posix_spawnattr_t.t Ptr.t -> c_int

(** [posix_spawnattr_setflags attr flags] *)
val posix_spawnattr_setflags : Posix_spawnattr_t.t Ptr.t -> c_short -> c_int

(** [posix_spawnattr_setpgroup attr flags] *)
val posix_spawnattr_setpgroup : Posix_spawnattr_t.t Ptr.t -> pid_t -> c_int

(** [posix_spawnattr_setschedparam attr param] *)
val posix_spawnattr_setschedparam : Posix_spawnattr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int

(** [posix_spawnattr_setschedpolicy attr flags] *)
val posix_spawnattr_setschedpolicy : Posix_spawnattr_t.t Ptr.t -> c_int -> c_int

(** [posix_spawnattr_setsigdefault attr default] *)
val posix_spawnattr_setsigdefault : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

(** [posix_spawnattr_setsigmask attr default] *)
val posix_spawnattr_setsigmask : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

(** [posix_spawnp pid file file_actions attrp argv envp] *)
val posix_spawnp :
  Pid_t.t Ptr.t ->
  C_char.t Ptr.t ->
  Posix_spawn_file_actions_t.t Ptr.t ->
  Posix_spawnattr_t.t Ptr.t ->
  C_char.t Ptr.t Ptr.t ->
  C_char.t Ptr.t Ptr.t ->
  c_int

(** [ppoll fds nfds timeout sigmask] *)
val ppoll : Pollfd.t Ptr.t -> nfds_t -> Timespec.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

(** [prctl option ...] *)
val prctl : c_int -> Va.t list -> c_int

(** [pread fd buf count offset] *)
val pread : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t

(** [pread64 fd buf count offset] *)
val pread64 : c_int -> 'a Ptr.t -> size_t -> off64_t -> ssize_t

(** [preadv fd iov iovcnt offset] *)
val preadv : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t

(** [preadv2 fd iov iovcnt offset flags] *)
val preadv2 : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> c_int -> ssize_t

(** [preadv64 fd iov iovcnt offset] *)
val preadv64 : c_int -> Iovec.t Ptr.t -> c_int -> off64_t -> ssize_t

(** [preadv64v2 fd iov iovcnt offset flags] *)
val preadv64v2 : c_int -> Iovec.t Ptr.t -> c_int -> off64_t -> c_int -> ssize_t

(** [printf format ...] *)
val printf : C_char.t Ptr.t -> Va.t list -> c_int

(** [prlimit pid resource new_limit old_limit] *)
val prlimit : pid_t -> __rlimit_resource_t -> Rlimit.t Ptr.t -> Rlimit.t Ptr.t -> c_int

(** [prlimit64 pid resource new_limit old_limit] *)
val prlimit64 : pid_t -> __rlimit_resource_t -> Rlimit64.t Ptr.t -> Rlimit64.t Ptr.t -> c_int

(** [process_vm_readv pid local_iov liovcnt remote_iov riovcnt flags] *)
val process_vm_readv :
  pid_t -> Iovec.t Ptr.t -> c_ulong -> Iovec.t Ptr.t -> c_ulong -> c_ulong -> int

(** [process_vm_writev pid local_iov liovcnt remote_iov riovcnt flags] *)
val process_vm_writev :
  pid_t -> Iovec.t Ptr.t -> c_ulong -> Iovec.t Ptr.t -> c_ulong -> c_ulong -> int

(** [pselect nfds readfds writefds errorfds timeout sigmask] *)
val pselect :
  c_int ->
  Fd_set.t Ptr.t ->
  Fd_set.t Ptr.t ->
  Fd_set.t Ptr.t ->
  Timespec.t Ptr.t ->
  Sigset_t.t Ptr.t ->
  c_int

(** [pthread_atfork prepare parent child] *)
val pthread_atfork : (unit -> unit) Fn.t -> (unit -> unit) Fn.t -> (unit -> unit) Fn.t -> c_int

(** [pthread_attr_destroy attr] *)
val pthread_attr_destroy : Pthread_attr_t.t Ptr.t -> c_int

(** [pthread_attr_getaffinity_np attr cpusetsize cpuset] *)
val pthread_attr_getaffinity_np : Pthread_attr_t.t Ptr.t -> size_t -> Cpu_set_t.t Ptr.t -> c_int

(** [pthread_attr_getguardsize attr guardsize] *)
val pthread_attr_getguardsize : Pthread_attr_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

(** [pthread_attr_getinheritsched attr inheritsched] *)
val pthread_attr_getinheritsched : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_attr_getschedparam attr param] *)
val pthread_attr_getschedparam : Pthread_attr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int

(** [pthread_attr_getschedpolicy attr policy] *)
val pthread_attr_getschedpolicy : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_attr_getstack attr stackaddr stacksize] *)
val pthread_attr_getstack :
  Pthread_attr_t.t Ptr.t -> C_void.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> c_int

(** [pthread_attr_getstacksize attr stacksize] *)
val pthread_attr_getstacksize : Pthread_attr_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

(** [pthread_attr_init attr] *)
val pthread_attr_init : Pthread_attr_t.t Ptr.t -> c_int

(** [pthread_attr_setaffinity_np attr cpusetsize cpuset] *)
val pthread_attr_setaffinity_np : Pthread_attr_t.t Ptr.t -> size_t -> Cpu_set_t.t Ptr.t -> c_int

(** [pthread_attr_setdetachstate attr state] *)
val pthread_attr_setdetachstate : Pthread_attr_t.t Ptr.t -> c_int -> c_int

(** [pthread_attr_setguardsize attr guardsize] *)
val pthread_attr_setguardsize : Pthread_attr_t.t Ptr.t -> size_t -> c_int

(** [pthread_attr_setinheritsched attr inheritsched] *)
val pthread_attr_setinheritsched : Pthread_attr_t.t Ptr.t -> c_int -> c_int

(** [pthread_attr_setschedparam attr param] *)
val pthread_attr_setschedparam : Pthread_attr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int

(** [pthread_attr_setschedpolicy attr policy] *)
val pthread_attr_setschedpolicy : Pthread_attr_t.t Ptr.t -> c_int -> c_int

(** [pthread_attr_setstack attr stackaddr stacksize] *)
val pthread_attr_setstack : Pthread_attr_t.t Ptr.t -> 'a Ptr.t -> size_t -> c_int

(** [pthread_attr_setstacksize attr stack_size] *)
val pthread_attr_setstacksize : Pthread_attr_t.t Ptr.t -> size_t -> c_int

(** [pthread_barrier_destroy barrier] *)
val pthread_barrier_destroy : Pthread_barrier_t.t Ptr.t -> c_int

(** [pthread_barrier_init barrier attr count] *)
val pthread_barrier_init :
  Pthread_barrier_t.t Ptr.t -> Pthread_barrierattr_t.t Ptr.t -> c_uint -> c_int

(** [pthread_barrier_wait barrier] *)
val pthread_barrier_wait : Pthread_barrier_t.t Ptr.t -> c_int

(** [pthread_barrierattr_destroy attr] *)
val pthread_barrierattr_destroy : Pthread_barrierattr_t.t Ptr.t -> c_int

(** [pthread_barrierattr_getpshared attr shared] *)
val pthread_barrierattr_getpshared : Pthread_barrierattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_barrierattr_init attr] *)
val pthread_barrierattr_init : Pthread_barrierattr_t.t Ptr.t -> c_int

(** [pthread_barrierattr_setpshared attr shared] *)
val pthread_barrierattr_setpshared : Pthread_barrierattr_t.t Ptr.t -> c_int -> c_int

(** [pthread_cancel thread] *)
val pthread_cancel : pthread_t -> c_int

(** [pthread_cond_broadcast cond] *)
val pthread_cond_broadcast : Pthread_cond_t.t Ptr.t -> c_int

(** [pthread_cond_destroy cond] *)
val pthread_cond_destroy : Pthread_cond_t.t Ptr.t -> c_int

(** [pthread_cond_init cond attr] *)
val pthread_cond_init : Pthread_cond_t.t Ptr.t -> Pthread_condattr_t.t Ptr.t -> c_int

(** [pthread_cond_signal cond] *)
val pthread_cond_signal : Pthread_cond_t.t Ptr.t -> c_int

(** [pthread_cond_timedwait cond lock abstime] *)
val pthread_cond_timedwait :
  Pthread_cond_t.t Ptr.t -> Pthread_mutex_t.t Ptr.t -> Timespec.t Ptr.t -> c_int

(** [pthread_cond_wait cond lock] *)
val pthread_cond_wait : Pthread_cond_t.t Ptr.t -> Pthread_mutex_t.t Ptr.t -> c_int

(** [pthread_condattr_destroy attr] *)
val pthread_condattr_destroy : Pthread_condattr_t.t Ptr.t -> c_int

(** [pthread_condattr_getclock attr clock_id] *)
val pthread_condattr_getclock : Pthread_condattr_t.t Ptr.t -> Clockid_t.t Ptr.t -> c_int

(** [pthread_condattr_getpshared attr pshared] *)
val pthread_condattr_getpshared : Pthread_condattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_condattr_init attr] *)
val pthread_condattr_init : Pthread_condattr_t.t Ptr.t -> c_int

(** [pthread_condattr_setclock attr clock_id] *)
val pthread_condattr_setclock : Pthread_condattr_t.t Ptr.t -> clockid_t -> c_int

(** [pthread_condattr_setpshared attr pshared] *)
val pthread_condattr_setpshared : Pthread_condattr_t.t Ptr.t -> c_int -> c_int

(** [pthread_create native attr f value] *)
val pthread_create :
  Pthread_t.t Ptr.t ->
  Pthread_attr_t.t Ptr.t ->
  (C_void.t Ptr.t -> C_void.t Ptr.t) Fn.t ->
  'a Ptr.t ->
  c_int

(** [pthread_detach thread] *)
val pthread_detach : pthread_t -> c_int

(** [pthread_equal t1 t2] *)
val pthread_equal : pthread_t -> pthread_t -> c_int

(** [pthread_exit value] *)
val pthread_exit : 'a Ptr.t -> 'never

(** [pthread_getaffinity_np thread cpusetsize cpuset] *)
val pthread_getaffinity_np : pthread_t -> size_t -> Cpu_set_t.t Ptr.t -> c_int

(** [pthread_getattr_np native attr] *)
val pthread_getattr_np : pthread_t -> Pthread_attr_t.t Ptr.t -> c_int

(** [pthread_getcpuclockid thread clk_id] *)
val pthread_getcpuclockid : pthread_t -> Clockid_t.t Ptr.t -> c_int

(** [pthread_getname_np thread name len] *)
val pthread_getname_np : pthread_t -> C_char.t Ptr.t -> size_t -> c_int

(** [pthread_getschedparam native policy param] *)
val pthread_getschedparam : pthread_t -> C_int.t Ptr.t -> Sched_param.t Ptr.t -> c_int

(** [pthread_getspecific key] *)
val pthread_getspecific : pthread_key_t -> C_void.t Ptr.t

(** [pthread_gettid_np thread] *)
val pthread_gettid_np : pthread_t -> pid_t

(** [pthread_join native value] *)
val pthread_join : pthread_t -> C_void.t Ptr.t Ptr.t -> c_int

(** [pthread_key_create key dtor] *)
val pthread_key_create : Pthread_key_t.t Ptr.t -> (Ptr.void Ptr.t -> unit) Fn.t -> c_int

(** [pthread_key_delete key] *)
val pthread_key_delete : pthread_key_t -> c_int

(** [pthread_kill thread sig] *)
val pthread_kill : pthread_t -> c_int -> c_int

(** [pthread_mutex_consistent mutex] *)
val pthread_mutex_consistent : Pthread_mutex_t.t Ptr.t -> c_int

(** [pthread_mutex_destroy lock] *)
val pthread_mutex_destroy : Pthread_mutex_t.t Ptr.t -> c_int

(** [pthread_mutex_init lock attr] *)
val pthread_mutex_init : Pthread_mutex_t.t Ptr.t -> Pthread_mutexattr_t.t Ptr.t -> c_int

(** [pthread_mutex_lock lock] *)
val pthread_mutex_lock : Pthread_mutex_t.t Ptr.t -> c_int

(** [pthread_mutex_timedlock lock abstime] *)
val pthread_mutex_timedlock : Pthread_mutex_t.t Ptr.t -> Timespec.t Ptr.t -> c_int

(** [pthread_mutex_trylock lock] *)
val pthread_mutex_trylock : Pthread_mutex_t.t Ptr.t -> c_int

(** [pthread_mutex_unlock lock] *)
val pthread_mutex_unlock : Pthread_mutex_t.t Ptr.t -> c_int

(** [pthread_mutexattr_destroy attr] *)
val pthread_mutexattr_destroy : Pthread_mutexattr_t.t Ptr.t -> c_int

(** [pthread_mutexattr_getprotocol attr protocol] *)
val pthread_mutexattr_getprotocol : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_mutexattr_getpshared attr pshared] *)
val pthread_mutexattr_getpshared : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_mutexattr_getrobust attr robustness] *)
val pthread_mutexattr_getrobust : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_mutexattr_init attr] *)
val pthread_mutexattr_init : Pthread_mutexattr_t.t Ptr.t -> c_int

(** [pthread_mutexattr_setprotocol attr protocol] *)
val pthread_mutexattr_setprotocol : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

(** [pthread_mutexattr_setpshared attr pshared] *)
val pthread_mutexattr_setpshared : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

(** [pthread_mutexattr_setrobust attr robustness] *)
val pthread_mutexattr_setrobust : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

(** [pthread_mutexattr_settype attr _type] *)
val pthread_mutexattr_settype : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

(** [pthread_once control routine] *)
val pthread_once : Pthread_once_t.t Ptr.t -> (unit -> unit) Fn.t -> c_int

(** [pthread_rwlock_destroy lock] *)
val pthread_rwlock_destroy : Pthread_rwlock_t.t Ptr.t -> c_int

(** [pthread_rwlock_init lock attr] *)
val pthread_rwlock_init : Pthread_rwlock_t.t Ptr.t -> Pthread_rwlockattr_t.t Ptr.t -> c_int

(** [pthread_rwlock_rdlock lock] *)
val pthread_rwlock_rdlock : Pthread_rwlock_t.t Ptr.t -> c_int

(** [pthread_rwlock_tryrdlock lock] *)
val pthread_rwlock_tryrdlock : Pthread_rwlock_t.t Ptr.t -> c_int

(** [pthread_rwlock_trywrlock lock] *)
val pthread_rwlock_trywrlock : Pthread_rwlock_t.t Ptr.t -> c_int

(** [pthread_rwlock_unlock lock] *)
val pthread_rwlock_unlock : Pthread_rwlock_t.t Ptr.t -> c_int

(** [pthread_rwlock_wrlock lock] *)
val pthread_rwlock_wrlock : Pthread_rwlock_t.t Ptr.t -> c_int

(** [pthread_rwlockattr_destroy attr] *)
val pthread_rwlockattr_destroy : Pthread_rwlockattr_t.t Ptr.t -> c_int

(** [pthread_rwlockattr_getkind_np attr val] *)
val pthread_rwlockattr_getkind_np : Pthread_rwlockattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_rwlockattr_getpshared attr val] *)
val pthread_rwlockattr_getpshared : Pthread_rwlockattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_rwlockattr_init attr] *)
val pthread_rwlockattr_init : Pthread_rwlockattr_t.t Ptr.t -> c_int

(** [pthread_rwlockattr_setkind_np attr val] *)
val pthread_rwlockattr_setkind_np : Pthread_rwlockattr_t.t Ptr.t -> c_int -> c_int

(** [pthread_rwlockattr_setpshared attr val] *)
val pthread_rwlockattr_setpshared : Pthread_rwlockattr_t.t Ptr.t -> c_int -> c_int
val pthread_self : unit -> pthread_t

(** [pthread_setaffinity_np thread cpusetsize cpuset] *)
val pthread_setaffinity_np : pthread_t -> size_t -> Cpu_set_t.t Ptr.t -> c_int

(** [pthread_setname_np thread name] *)
val pthread_setname_np : pthread_t -> C_char.t Ptr.t -> c_int

(** [pthread_setschedparam native policy param] *)
val pthread_setschedparam : pthread_t -> c_int -> Sched_param.t Ptr.t -> c_int

(** [pthread_setschedprio native priority] *)
val pthread_setschedprio : pthread_t -> c_int -> c_int

(** [pthread_setspecific key value] *)
val pthread_setspecific : pthread_key_t -> 'a Ptr.t -> c_int

(** [pthread_sigmask how set oldset] *)
val pthread_sigmask : c_int -> Sigset_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

(** [pthread_sigqueue thread sig value] *)
val pthread_sigqueue : pthread_t -> c_int -> Sigval.t Ptr.t -> c_int

(** [pthread_spin_destroy lock] *)
val pthread_spin_destroy : Pthread_spinlock_t.t Ptr.t -> c_int

(** [pthread_spin_init lock pshared] *)
val pthread_spin_init : Pthread_spinlock_t.t Ptr.t -> c_int -> c_int

(** [pthread_spin_lock lock] *)
val pthread_spin_lock : Pthread_spinlock_t.t Ptr.t -> c_int

(** [pthread_spin_trylock lock] *)
val pthread_spin_trylock : Pthread_spinlock_t.t Ptr.t -> c_int

(** [pthread_spin_unlock lock] *)
val pthread_spin_unlock : Pthread_spinlock_t.t Ptr.t -> c_int

(** [pthread_timedjoin_np thread retval abstime] *)
val pthread_timedjoin_np : pthread_t -> C_void.t Ptr.t Ptr.t -> Timespec.t Ptr.t -> c_int

(** [pthread_tryjoin_np thread retval] *)
val pthread_tryjoin_np : pthread_t -> C_void.t Ptr.t Ptr.t -> c_int

(** [ptrace request ...] *)
val ptrace : c_uint -> Va.t list -> c_long

(** [ptsname fd] *)
val ptsname : c_int -> C_char.t Ptr.t

(** [ptsname_r fd buf buflen] *)
val ptsname_r : c_int -> C_char.t Ptr.t -> size_t -> c_int

(** [putchar c] *)
val putchar : c_int -> c_int

(** [putchar_unlocked c] *)
val putchar_unlocked : c_int -> c_int

(** [putenv string] *)
val putenv : C_char.t Ptr.t -> c_int

(** [putgrent grp stream] *)
val putgrent : Group.t Ptr.t -> FILE.t Ptr.t -> c_int

(** [putpwent p stream] *)
val putpwent : Passwd.t Ptr.t -> FILE.t Ptr.t -> c_int

(** [puts s] *)
val puts : C_char.t Ptr.t -> c_int

(** [pututxline ut] *)
val pututxline : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

(** [pwrite fd buf count offset] *)
val pwrite : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t

(** [pwrite64 fd buf count offset] *)
val pwrite64 : c_int -> 'a Ptr.t -> size_t -> off64_t -> ssize_t

(** [pwritev fd iov iovcnt offset] *)
val pwritev : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t

(** [pwritev2 fd iov iovcnt offset flags] *)
val pwritev2 : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> c_int -> ssize_t

(** [pwritev64 fd iov iovcnt offset] *)
val pwritev64 : c_int -> Iovec.t Ptr.t -> c_int -> off64_t -> ssize_t

(** [pwritev64v2 fd iov iovcnt offset flags] *)
val pwritev64v2 : c_int -> Iovec.t Ptr.t -> c_int -> off64_t -> c_int -> ssize_t

(** [qsort base num size compar] *)
val qsort : 'a Ptr.t -> size_t -> size_t -> (Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t -> unit

(** [qsort_r base num size compar arg] *)
val qsort_r :
  'a Ptr.t ->
  size_t ->
  size_t ->
  (Ptr.void Ptr.t -> Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t ->
  'b Ptr.t ->
  unit

(** [quotactl cmd special id data] *)
val quotactl : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int

(** [raise_ signum] *)
val raise_ : c_int -> c_int
val rand : unit -> c_int

(** [read fd buf count] *)
val read : c_int -> 'a Ptr.t -> size_t -> ssize_t

(** [readahead fd offset count] *)
val readahead : c_int -> off64_t -> size_t -> ssize_t

(** [readdir dirp] *)
val readdir : DIR.t Ptr.t -> Dirent.t Ptr.t

(** [readdir64 dirp] *)
val readdir64 : DIR.t Ptr.t -> Dirent64.t Ptr.t

(** [readdir64_r dirp entry result] *)
val readdir64_r : DIR.t Ptr.t -> Dirent64.t Ptr.t -> Dirent64.t Ptr.t Ptr.t -> c_int

(** [readdir_r dirp entry result] *)
val readdir_r : DIR.t Ptr.t -> Dirent.t Ptr.t -> Dirent.t Ptr.t Ptr.t -> c_int

(** [readlink path buf bufsz] *)
val readlink : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t

(** [readlinkat dirfd pathname buf bufsiz] *)
val readlinkat : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t

(** [readv fd iov iovcnt] *)
val readv : c_int -> Iovec.t Ptr.t -> c_int -> ssize_t

(** [realloc p size] *)
val realloc : 'a Ptr.t -> size_t -> C_void.t Ptr.t

(** [reallocarray ptr nmemb size] *)
val reallocarray : 'a Ptr.t -> size_t -> size_t -> C_void.t Ptr.t

(** [realpath pathname resolved] *)
val realpath : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [reboot how_to] *)
val reboot : c_int -> c_int

(** [recv socket buf len flags] *)
val recv : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t

(** [recvfrom socket buf len flags addr addrlen] *)
val recvfrom :
  c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> ssize_t

(** [recvmmsg sockfd msgvec vlen flags timeout] *)
val recvmmsg : c_int -> Mmsghdr.t Ptr.t -> c_uint -> c_int -> Timespec.t Ptr.t -> c_int

(** [recvmsg fd msg flags] *)
val recvmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t

(** [regcomp preg pattern cflags] *)
val regcomp : Regex_t.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

(** [regerror errcode preg errbuf errbuf_size] *)
val regerror : c_int -> Regex_t.t Ptr.t -> C_char.t Ptr.t -> size_t -> size_t

(** [regexec preg input nmatch pmatch eflags] *)
val regexec : Regex_t.t Ptr.t -> C_char.t Ptr.t -> size_t -> Regmatch_t.t Ptr.t -> c_int -> c_int

(** [regfree preg] *)
val regfree : Regex_t.t Ptr.t -> unit

(** [remap_file_pages addr size prot pgoff flags] *)
val remap_file_pages : 'a Ptr.t -> size_t -> c_int -> size_t -> c_int -> c_int

(** [remove filename] *)
val remove : C_char.t Ptr.t -> c_int

(** [removexattr path name] *)
val removexattr : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [rename oldname newname] *)
val rename : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [renameat olddirfd oldpath newdirfd newpath] *)
val renameat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int

(** [renameat2 olddirfd oldpath newdirfd newpath flags] *)
val renameat2 : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_uint -> c_int
val res_init : unit -> c_int

(** [rewind stream] *)
val rewind : FILE.t Ptr.t -> unit

(** [rewinddir dirp] *)
val rewinddir : DIR.t Ptr.t -> unit

(** [rmdir path] *)
val rmdir : C_char.t Ptr.t -> c_int

(** [sbrk increment] *)
val sbrk : intptr_t -> C_void.t Ptr.t

(** [scanf format ...] *)
val scanf : C_char.t Ptr.t -> Va.t list -> c_int

(** [sched_get_priority_max policy] *)
val sched_get_priority_max : c_int -> c_int

(** [sched_get_priority_min policy] *)
val sched_get_priority_min : c_int -> c_int

(** [sched_getaffinity pid cpusetsize cpuset] *)
val sched_getaffinity : pid_t -> size_t -> Cpu_set_t.t Ptr.t -> c_int
val sched_getcpu : unit -> c_int

(** [sched_getparam pid param] *)
val sched_getparam : pid_t -> Sched_param.t Ptr.t -> c_int

(** [sched_getscheduler pid] *)
val sched_getscheduler : pid_t -> c_int

(** [sched_rr_get_interval pid tp] *)
val sched_rr_get_interval : pid_t -> Timespec.t Ptr.t -> c_int

(** [sched_setaffinity pid cpusetsize cpuset] *)
val sched_setaffinity : pid_t -> size_t -> Cpu_set_t.t Ptr.t -> c_int

(** [sched_setparam pid param] *)
val sched_setparam : pid_t -> Sched_param.t Ptr.t -> c_int

(** [sched_setscheduler pid policy param] *)
val sched_setscheduler : pid_t -> c_int -> Sched_param.t Ptr.t -> c_int
val sched_yield : unit -> c_int

(** [seed48 xseed] *)
val seed48 : C_ushort.t Ptr.t -> C_ushort.t Ptr.t

(** [seekdir dirp loc] *)
val seekdir : DIR.t Ptr.t -> c_long -> unit

(** [select nfds readfds writefds errorfds timeout] *)
val select : c_int -> Fd_set.t Ptr.t -> Fd_set.t Ptr.t -> Fd_set.t Ptr.t -> Timeval.t Ptr.t -> c_int

(** [sem_close sem] *)
val sem_close : Sem_t.t Ptr.t -> c_int

(** [sem_destroy sem] *)
val sem_destroy : Sem_t.t Ptr.t -> c_int

(** [sem_getvalue sem sval] *)
val sem_getvalue : Sem_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [sem_init sem pshared value] *)
val sem_init : Sem_t.t Ptr.t -> c_int -> c_uint -> c_int

(** [sem_open name oflag ...] *)
val sem_open : C_char.t Ptr.t -> c_int -> Va.t list -> Sem_t.t Ptr.t

(** [sem_post sem] *)
val sem_post : Sem_t.t Ptr.t -> c_int

(** [sem_timedwait sem abstime] *)
val sem_timedwait : Sem_t.t Ptr.t -> Timespec.t Ptr.t -> c_int

(** [sem_trywait sem] *)
val sem_trywait : Sem_t.t Ptr.t -> c_int

(** [sem_unlink name] *)
val sem_unlink : C_char.t Ptr.t -> c_int

(** [sem_wait sem] *)
val sem_wait : Sem_t.t Ptr.t -> c_int

(** [semctl semid semnum cmd ...] *)
val semctl : c_int -> c_int -> c_int -> Va.t list -> c_int

(** [semget key nsems semflag] *)
val semget : key_t -> c_int -> c_int -> c_int

(** [semop semid sops nsops] *)
val semop : c_int -> Sembuf.t Ptr.t -> size_t -> c_int

(** [send socket buf len flags] *)
val send : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t

(** [sendfile out_fd in_fd offset count] *)
val sendfile : c_int -> c_int -> Off_t.t Ptr.t -> size_t -> ssize_t

(** [sendfile64 out_fd in_fd offset count] *)
val sendfile64 : c_int -> c_int -> Off64_t.t Ptr.t -> size_t -> ssize_t

(** [sendmmsg sockfd msgvec vlen flags] *)
val sendmmsg : c_int -> Mmsghdr.t Ptr.t -> c_uint -> c_int -> c_int

(** [sendmsg fd msg flags] *)
val sendmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t

(** [sendto socket buf len flags addr addrlen] *)
val sendto : c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> socklen_t -> ssize_t

(** [setbuf stream buf] *)
val setbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> unit

(** [setcontext ucp] *)
val setcontext : Ucontext_t.t Ptr.t -> c_int

(** [setdomainname name len] *)
val setdomainname : C_char.t Ptr.t -> size_t -> c_int

(** [setegid gid] *)
val setegid : gid_t -> c_int

(** [setenv name val overwrite] *)
val setenv : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

(** [seteuid uid] *)
val seteuid : uid_t -> c_int

(** [setfsgid gid] *)
val setfsgid : gid_t -> c_int

(** [setfsuid uid] *)
val setfsuid : uid_t -> c_int

(** [setgid gid] *)
val setgid : gid_t -> c_int
val setgrent : unit -> unit

(** [setgroups ngroups ptr] *)
val setgroups : size_t -> Gid_t.t Ptr.t -> c_int

(** [sethostid hostid] *)
val sethostid : c_long -> c_int

(** [sethostname name len] *)
val sethostname : C_char.t Ptr.t -> size_t -> c_int

(** [setitimer which new_value old_value] *)
val setitimer : c_int -> Itimerval.t Ptr.t -> Itimerval.t Ptr.t -> c_int

(** [setlocale category locale] *)
val setlocale : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [setlogmask maskpri] *)
val setlogmask : c_int -> c_int

(** [setmntent filename ty] *)
val setmntent : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t

(** [setnetent stayopen] *)
val setnetent : c_int -> unit

(** [setns fd nstype] *)
val setns : c_int -> c_int -> c_int

(** [setpgid pid pgid] *)
val setpgid : pid_t -> pid_t -> c_int

(** [setpriority which who prio] *)
val setpriority : __priority_which_t -> id_t -> c_int -> c_int
val setpwent : unit -> unit

(** [setregid rgid egid] *)
val setregid : gid_t -> gid_t -> c_int

(** [setresgid rgid egid sgid] *)
val setresgid : gid_t -> gid_t -> gid_t -> c_int

(** [setresuid ruid euid suid] *)
val setresuid : uid_t -> uid_t -> uid_t -> c_int

(** [setreuid ruid euid] *)
val setreuid : uid_t -> uid_t -> c_int

(** [setrlimit resource rlim] *)
val setrlimit : __rlimit_resource_t -> Rlimit.t Ptr.t -> c_int

(** [setrlimit64 resource rlim] *)
val setrlimit64 : __rlimit_resource_t -> Rlimit64.t Ptr.t -> c_int

(** [setservent stayopen] *)
val setservent : c_int -> unit
val setsid : unit -> pid_t

(** [setsockopt socket level name value option_len] *)
val setsockopt : c_int -> c_int -> c_int -> 'a Ptr.t -> socklen_t -> c_int
val setspent : unit -> unit

(** [settimeofday tv tz] *)
val settimeofday : Timeval.t Ptr.t -> Timezone.t Ptr.t -> c_int

(** [setuid uid] *)
val setuid : uid_t -> c_int
val setutxent : unit -> unit

(** [setvbuf stream buffer mode size] *)
val setvbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> c_int -> size_t -> c_int

(** [setxattr path name value size flags] *)
val setxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> c_int -> c_int

(** [sgetspent_r s spbuf buf buflen spbufp] *)
val sgetspent_r :
  C_char.t Ptr.t -> Spwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Spwd.t Ptr.t Ptr.t -> c_int

(** [shm_open name oflag mode] *)
val shm_open : C_char.t Ptr.t -> c_int -> mode_t -> c_int

(** [shm_unlink name] *)
val shm_unlink : C_char.t Ptr.t -> c_int

(** [shmat shmid shmaddr shmflg] *)
val shmat : c_int -> 'a Ptr.t -> c_int -> C_void.t Ptr.t

(** [shmctl shmid cmd buf] *)
val shmctl : c_int -> c_int -> Shmid_ds.t Ptr.t -> c_int

(** [shmdt shmaddr] *)
val shmdt : 'a Ptr.t -> c_int

(** [shmget key size shmflg] *)
val shmget : key_t -> size_t -> c_int -> c_int

(** [shutdown socket how] *)
val shutdown : c_int -> c_int -> c_int

(** [sigaction signum act oldact] *)
val sigaction : c_int -> Sigaction.t Ptr.t -> Sigaction.t Ptr.t -> c_int

(** [sigaddset set signum] *)
val sigaddset : Sigset_t.t Ptr.t -> c_int -> c_int

(** [sigaltstack ss oss] *)
val sigaltstack : Stack_t.t Ptr.t -> Stack_t.t Ptr.t -> c_int

(** [sigdelset set signum] *)
val sigdelset : Sigset_t.t Ptr.t -> c_int -> c_int

(** [sigemptyset set] *)
val sigemptyset : Sigset_t.t Ptr.t -> c_int

(** [sigfillset set] *)
val sigfillset : Sigset_t.t Ptr.t -> c_int

(** [sigismember set signum] *)
val sigismember : Sigset_t.t Ptr.t -> c_int -> c_int

(** [signal signum handler] *)
val signal : c_int -> sighandler_t -> sighandler_t

(** [signalfd fd mask flags] *)
val signalfd : c_int -> Sigset_t.t Ptr.t -> c_int -> c_int

(** [sigpending set] *)
val sigpending : Sigset_t.t Ptr.t -> c_int

(** [sigprocmask how set oldset] *)
val sigprocmask : c_int -> Sigset_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

(** [sigqueue pid sig value] *)
val sigqueue : pid_t -> c_int -> Sigval.t Ptr.t -> c_int

(** [sigsuspend mask] *)
val sigsuspend : Sigset_t.t Ptr.t -> c_int

(** [sigtimedwait set info timeout] *)
val sigtimedwait : Sigset_t.t Ptr.t -> Siginfo_t.t Ptr.t -> Timespec.t Ptr.t -> c_int

(** [sigwait set sig] *)
val sigwait : Sigset_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [sigwaitinfo set info] *)
val sigwaitinfo : Sigset_t.t Ptr.t -> Siginfo_t.t Ptr.t -> c_int

(** [sleep secs] *)
val sleep : c_uint -> c_uint

(** [snprintf s n format ...] *)
val snprintf : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [socket domain ty protocol] *)
val socket : c_int -> c_int -> c_int -> c_int

(** [socketpair domain type_ protocol socket_vector] *)
val socketpair : c_int -> c_int -> c_int -> C_int.t Ptr.t -> c_int

(** [splice fd_in off_in fd_out off_out len flags] *)
val splice : c_int -> Loff_t.t Ptr.t -> c_int -> Loff_t.t Ptr.t -> size_t -> c_uint -> ssize_t

(** [sprintf s format ...] *)
val sprintf : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [srand seed] *)
val srand : c_uint -> unit

(** [srand48 seed] *)
val srand48 : c_long -> unit

(** [sscanf s format ...] *)
val sscanf : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [stat path buf] *)
val stat : C_char.t Ptr.t -> Stat.t Ptr.t -> c_int

(** [stat64 path buf] *)
val stat64 : C_char.t Ptr.t -> Stat64.t Ptr.t -> c_int

(** [statfs path buf] *)
val statfs : C_char.t Ptr.t -> Statfs.t Ptr.t -> c_int

(** [statfs64 path buf] *)
val statfs64 : C_char.t Ptr.t -> Statfs64.t Ptr.t -> c_int

(** [statvfs path buf] *)
val statvfs : C_char.t Ptr.t -> Statvfs.t Ptr.t -> c_int

(** [statvfs64 path buf] *)
val statvfs64 : C_char.t Ptr.t -> Statvfs64.t Ptr.t -> c_int

(** [statx dirfd pathname flags mask statxbuf] *)
val statx : c_int -> C_char.t Ptr.t -> c_int -> c_uint -> Statx.t Ptr.t -> c_int

(** [stpcpy dst src] *)
val stpcpy : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [stpncpy dst src n] *)
val stpncpy : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

(** [strcasecmp s1 s2] *)
val strcasecmp : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [strcasestr cs ct] *)
val strcasestr : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [strcat s ct] *)
val strcat : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [strchr cs c] *)
val strchr : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

(** [strchrnul s c] *)
val strchrnul : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

(** [strcmp cs ct] *)
val strcmp : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [strcoll cs ct] *)
val strcoll : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [strcpy dst src] *)
val strcpy : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [strcspn cs ct] *)
val strcspn : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t

(** [strdup cs] *)
val strdup : C_char.t Ptr.t -> C_char.t Ptr.t

(** [strerror n] *)
val strerror : c_int -> C_char.t Ptr.t

(** [strerror_r errnum buf buflen] *)
val strerror_r : c_int -> C_char.t Ptr.t -> size_t -> c_int

(** [strftime s max format tm] *)
val strftime : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t -> Tm.t Ptr.t -> size_t

(** [strftime_l s max format tm locale] *)
val strftime_l : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t -> Tm.t Ptr.t -> 'a Ptr.t -> size_t

(** [strlen cs] *)
val strlen : C_char.t Ptr.t -> size_t

(** [strncasecmp s1 s2 n] *)
val strncasecmp : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int

(** [strncat s ct n] *)
val strncat : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

(** [strncmp cs ct n] *)
val strncmp : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int

(** [strncpy dst src n] *)
val strncpy : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

(** [strndup cs n] *)
val strndup : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

(** [strnlen cs maxlen] *)
val strnlen : C_char.t Ptr.t -> size_t -> size_t

(** [strpbrk cs ct] *)
val strpbrk : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [strptime s format tm] *)
val strptime : C_char.t Ptr.t -> C_char.t Ptr.t -> Tm.t Ptr.t -> C_char.t Ptr.t

(** [strrchr cs c] *)
val strrchr : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

(** [strsignal sig] *)
val strsignal : c_int -> C_char.t Ptr.t

(** [strspn cs ct] *)
val strspn : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t

(** [strstr cs ct] *)
val strstr : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [strtod s endp] *)
val strtod : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_double

(** [strtof s endp] *)
val strtof : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_float

(** [strtok s t] *)
val strtok : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [strtok_r s t p] *)
val strtok_r : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t

(** [strtol s endp base] *)
val strtol : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_long

(** [strtoll s endp base] *)
val strtoll : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_longlong

(** [strtoul s endp base] *)
val strtoul : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_ulong

(** [strtoull s endp base] *)
val strtoull : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_ulonglong

(** [strxfrm s ct n] *)
val strxfrm : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> size_t

(** [swapcontext uocp ucp] *)
val swapcontext : Ucontext_t.t Ptr.t -> Ucontext_t.t Ptr.t -> c_int

(** [swapoff path] *)
val swapoff : C_char.t Ptr.t -> c_int

(** [swapon path swapflags] *)
val swapon : C_char.t Ptr.t -> c_int -> c_int

(** [symlink path1 path2] *)
val symlink : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [symlinkat target newdirfd linkpath] *)
val symlinkat : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int
val sync : unit -> unit

(** [sync_file_range fd offset nbytes flags] *)
val sync_file_range : c_int -> off64_t -> off64_t -> c_uint -> c_int

(** [syncfs fd] *)
val syncfs : c_int -> c_int

(** [syscall num ...] *)
val syscall : c_long -> Va.t list -> c_long

(** [sysconf name] *)
val sysconf : c_int -> c_long

(** [sysctl name namelen oldp oldlenp newp newlen] *)
val sysctl : C_int.t Ptr.t -> c_int -> 'a Ptr.t -> Size_t.t Ptr.t -> 'b Ptr.t -> size_t -> c_int

(** [sysinfo info] *)
val sysinfo : Sysinfo.t Ptr.t -> c_int

(** [syslog priority message ...] *)
val syslog : c_int -> C_char.t Ptr.t -> Va.t list -> unit

(** [system s] *)
val system : C_char.t Ptr.t -> c_int

(** [tcdrain fd] *)
val tcdrain : c_int -> c_int

(** [tcflow fd action] *)
val tcflow : c_int -> c_int -> c_int

(** [tcflush fd action] *)
val tcflush : c_int -> c_int -> c_int

(** [tcgetattr fd termios] *)
val tcgetattr : c_int -> Termios.t Ptr.t -> c_int

(** [tcgetpgrp fd] *)
val tcgetpgrp : c_int -> pid_t

(** [tcgetsid fd] *)
val tcgetsid : c_int -> pid_t

(** [tcsendbreak fd duration] *)
val tcsendbreak : c_int -> c_int -> c_int

(** [tcsetattr fd optional_actions termios] *)
val tcsetattr : c_int -> c_int -> Termios.t Ptr.t -> c_int

(** [tcsetpgrp fd pgrp] *)
val tcsetpgrp : c_int -> pid_t -> c_int

(** [tee fd_in fd_out len flags] *)
val tee : c_int -> c_int -> size_t -> c_uint -> ssize_t

(** [telldir dirp] *)
val telldir : DIR.t Ptr.t -> c_long

(** [tgkill tgid tid sig] *)
val tgkill : pid_t -> pid_t -> c_int -> c_int

(** [time time] *)
val time : Time_t.t Ptr.t -> time_t

(** [timegm tm] *)
val timegm : Tm.t Ptr.t -> time_t

(** [timer_create clockid sevp timerid] *)
val timer_create : clockid_t -> Sigevent.t Ptr.t -> Timer_t.t Ptr.t -> c_int

(** [timer_delete timerid] *)
val timer_delete : 'a Ptr.t -> c_int

(** [timer_getoverrun timerid] *)
val timer_getoverrun : 'a Ptr.t -> c_int

(** [timer_gettime timerid curr_value] *)
val timer_gettime : 'a Ptr.t -> Itimerspec.t Ptr.t -> c_int

(** [timer_settime timerid flags new_value old_value] *)
val timer_settime : 'a Ptr.t -> c_int -> Itimerspec.t Ptr.t -> Itimerspec.t Ptr.t -> c_int

(** [timerfd_create clockid flags] *)
val timerfd_create : clockid_t -> c_int -> c_int

(** [timerfd_gettime fd curr_value] *)
val timerfd_gettime : c_int -> Itimerspec.t Ptr.t -> c_int

(** [timerfd_settime fd flags new_value old_value] *)
val timerfd_settime : c_int -> c_int -> Itimerspec.t Ptr.t -> Itimerspec.t Ptr.t -> c_int

(** [times buf] *)
val times : Tms.t Ptr.t -> clock_t
val tmpfile : unit -> FILE.t Ptr.t
val tmpfile64 : unit -> FILE.t Ptr.t

(** [tmpnam ptr] *)
val tmpnam : C_char.t Ptr.t -> C_char.t Ptr.t
[@@deprecated "function is obsolete; prefer tmpfile, mkstemp, or similar"]

(** [tolower c] *)
val tolower : c_int -> c_int

(** [toupper c] *)
val toupper : c_int -> c_int

(** [truncate_ path length] *)
val truncate_ : C_char.t Ptr.t -> off_t -> c_int

(** [truncate64 path length] *)
val truncate64 : C_char.t Ptr.t -> off64_t -> c_int

(** [ttyname fd] *)
val ttyname : c_int -> C_char.t Ptr.t

(** [ttyname_r fd buf buflen] *)
val ttyname_r : c_int -> C_char.t Ptr.t -> size_t -> c_int
val tzset : unit -> unit

(** [umask mask] *)
val umask : mode_t -> mode_t

(** [umount target] *)
val umount : C_char.t Ptr.t -> c_int

(** [umount2 target flags] *)
val umount2 : C_char.t Ptr.t -> c_int -> c_int

(** [uname buf] *)
val uname : Utsname.t Ptr.t -> c_int

(** [ungetc c stream] *)
val ungetc : c_int -> FILE.t Ptr.t -> c_int

(** [unlink c] *)
val unlink : C_char.t Ptr.t -> c_int

(** [unlinkat dirfd pathname flags] *)
val unlinkat : c_int -> C_char.t Ptr.t -> c_int -> c_int

(** [unlockpt fd] *)
val unlockpt : c_int -> c_int

(** [unsetenv name] *)
val unsetenv : C_char.t Ptr.t -> c_int

(** [unshare flags] *)
val unshare : c_int -> c_int

(** [uselocale loc] *)
val uselocale : 'a Ptr.t -> locale_t

(** [usleep secs] *)
val usleep : c_uint -> c_int

(** [utime file buf] *)
val utime : C_char.t Ptr.t -> Utimbuf.t Ptr.t -> c_int

(** [utimensat dirfd path times flag] *)
val utimensat : c_int -> C_char.t Ptr.t -> Timespec.t Ptr.t -> c_int -> c_int

(** [utimes filename times] *)
val utimes : C_char.t Ptr.t -> Timeval.t Ptr.t -> c_int

(** [utmpname file] *)
val utmpname : C_char.t Ptr.t -> c_int

(** [utmpxname file] *)
val utmpxname : C_char.t Ptr.t -> c_int
val vfork : unit -> pid_t [@@deprecated "causes memory corruption, see rust-lang/libc#1596"]
val vhangup : unit -> c_int

(** [vmsplice fd iov nr_segs flags] *)
val vmsplice : c_int -> Iovec.t Ptr.t -> size_t -> c_uint -> ssize_t

(** [wait status] *)
val wait : C_int.t Ptr.t -> pid_t

(** [wait4 pid status options rusage] *)
val wait4 : pid_t -> C_int.t Ptr.t -> c_int -> Rusage.t Ptr.t -> pid_t

(** [waitid idtype id infop options] *)
val waitid : idtype_t -> id_t -> Siginfo_t.t Ptr.t -> c_int -> c_int

(** [waitpid pid status options] *)
val waitpid : pid_t -> C_int.t Ptr.t -> c_int -> pid_t

(** [wcslen buf] *)
val wcslen : Wchar_t.t Ptr.t -> size_t

(** [wcstombs dest src n] *)
val wcstombs : C_char.t Ptr.t -> Wchar_t.t Ptr.t -> size_t -> size_t

(** [wmemchr cx c n] *)
val wmemchr : Wchar_t.t Ptr.t -> wchar_t -> size_t -> Wchar_t.t Ptr.t

(** [write fd buf count] *)
val write : c_int -> 'a Ptr.t -> size_t -> ssize_t

(** [writev fd iov iovcnt] *)
val writev : c_int -> Iovec.t Ptr.t -> c_int -> ssize_t

(** {1 Other forms of the functions} *)


(** The same functions, which raise Libc_error when they fail. *)
module Checked : sig
  val sigrtmax : unit -> c_int
  val sigrtmin : unit -> c_int
  val __errno_location : unit -> C_int.t Ptr.t
  val __libc_current_sigrtmax : unit -> c_int
  val __libc_current_sigrtmin : unit -> c_int

  (** [_exit status] *)
  val _exit : c_int -> 'never
  val abort : unit -> 'never

  (** [abs_ i] *)
  val abs_ : c_int -> c_int

  (** [accept socket address address_len] *)
  val accept : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int

  (** [accept4 fd addr len flg] *)
  val accept4 : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int -> c_int

  (** [access path amode] *)
  val access : C_char.t Ptr.t -> c_int -> c_int

  (** [acct filename] *)
  val acct : C_char.t Ptr.t -> c_int

  (** [addmntent stream mnt] *)
  val addmntent : FILE.t Ptr.t -> Mntent.t Ptr.t -> c_int

  (** [adjtime delta olddelta] *)
  val adjtime : Timeval.t Ptr.t -> Timeval.t Ptr.t -> c_int

  (** [adjtimex buf] *)
  val adjtimex : Timex.t Ptr.t -> c_int

  (** [aio_cancel fd aiocbp] *)
  val aio_cancel : c_int -> Aiocb.t Ptr.t -> c_int

  (** [aio_error aiocbp] *)
  val aio_error : Aiocb.t Ptr.t -> c_int

  (** [aio_fsync op aiocbp] *)
  val aio_fsync : c_int -> Aiocb.t Ptr.t -> c_int

  (** [aio_read aiocbp] *)
  val aio_read : Aiocb.t Ptr.t -> c_int

  (** [aio_return aiocbp] *)
  val aio_return : Aiocb.t Ptr.t -> ssize_t

  (** [aio_suspend aiocb_list nitems timeout] *)
  val aio_suspend : Aiocb.t Ptr.t Ptr.t -> c_int -> Timespec.t Ptr.t -> c_int

  (** [aio_write aiocbp] *)
  val aio_write : Aiocb.t Ptr.t -> c_int

  (** [alarm seconds] *)
  val alarm : c_uint -> c_uint

  (** [aligned_alloc alignment size] *)
  val aligned_alloc : size_t -> size_t -> C_void.t Ptr.t

  (** [asctime_r tm buf] *)
  val asctime_r : Tm.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [atexit cb] *)
  val atexit : (unit -> unit) Fn.t -> c_int

  (** [atof s] *)
  val atof : C_char.t Ptr.t -> c_double

  (** [atoi s] *)
  val atoi : C_char.t Ptr.t -> c_int

  (** [atol s] *)
  val atol : C_char.t Ptr.t -> c_long

  (** [atoll s] *)
  val atoll : C_char.t Ptr.t -> c_longlong

  (** [backtrace buf sz] *)
  val backtrace : C_void.t Ptr.t Ptr.t -> c_int -> c_int

  (** [backtrace_symbols buffer len] *)
  val backtrace_symbols : C_void.t Ptr.t Ptr.t -> c_int -> C_char.t Ptr.t Ptr.t

  (** [backtrace_symbols_fd buffer len fd] *)
  val backtrace_symbols_fd : C_void.t Ptr.t Ptr.t -> c_int -> c_int -> unit

  (** [bind socket address address_len] *)
  val bind : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int

  (** [brk addr] *)
  val brk : 'a Ptr.t -> c_int

  (** [bsearch key base num size compar] *)
  val bsearch :
    'a Ptr.t ->
    'b Ptr.t ->
    size_t ->
    size_t ->
    (Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t ->
    C_void.t Ptr.t

  (** [calloc nobj size] *)
  val calloc : size_t -> size_t -> C_void.t Ptr.t

  (** [capget hdrp datap] *)
  val capget : cap_user_header_t -> cap_user_data_t -> c_int

  (** [capset hdrp datap] *)
  val capset : cap_user_header_t -> cap_user_data_t -> c_int

  (** [cfgetispeed termios] *)
  val cfgetispeed : Termios.t Ptr.t -> speed_t

  (** [cfgetospeed termios] *)
  val cfgetospeed : Termios.t Ptr.t -> speed_t

  (** [cfmakeraw termios] *)
  val cfmakeraw : Termios.t Ptr.t -> unit

  (** [cfsetispeed termios speed] *)
  val cfsetispeed : Termios.t Ptr.t -> speed_t -> c_int

  (** [cfsetospeed termios speed] *)
  val cfsetospeed : Termios.t Ptr.t -> speed_t -> c_int

  (** [cfsetspeed termios speed] *)
  val cfsetspeed : Termios.t Ptr.t -> speed_t -> c_int

  (** [chdir dir] *)
  val chdir : C_char.t Ptr.t -> c_int

  (** [chmod path mode] *)
  val chmod : C_char.t Ptr.t -> mode_t -> c_int

  (** [chown path uid gid] *)
  val chown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int

  (** [chroot name] *)
  val chroot : C_char.t Ptr.t -> c_int
  val clearenv : unit -> c_int

  (** [clearerr stream] *)
  val clearerr : FILE.t Ptr.t -> unit

  (** [clock_adjtime clk_id buf] *)
  val clock_adjtime : clockid_t -> Timex.t Ptr.t -> c_int

  (** [clock_getcpuclockid pid clk_id] *)
  val clock_getcpuclockid : pid_t -> Clockid_t.t Ptr.t -> c_int

  (** [clock_getres clk_id tp] *)
  val clock_getres : clockid_t -> Timespec.t Ptr.t -> c_int

  (** [clock_gettime clk_id tp] *)
  val clock_gettime : clockid_t -> Timespec.t Ptr.t -> c_int

  (** [clock_nanosleep clk_id flags rqtp rmtp] *)
  val clock_nanosleep : clockid_t -> c_int -> Timespec.t Ptr.t -> Timespec.t Ptr.t -> c_int

  (** [clock_settime clk_id tp] *)
  val clock_settime : clockid_t -> Timespec.t Ptr.t -> c_int

  (** [clone cb child_stack flags arg ...] *)
  val clone : (C_void.t Ptr.t -> c_int) Fn.t -> 'a Ptr.t -> c_int -> 'b Ptr.t -> Va.t list -> c_int

  (** [close fd] *)
  val close : c_int -> c_int

  (** [close_range first last flags] *)
  val close_range : c_uint -> c_uint -> c_int -> c_int

  (** [closedir dirp] *)
  val closedir : DIR.t Ptr.t -> c_int
  val closelog : unit -> unit

  (** [confstr name buf len] *)
  val confstr : c_int -> C_char.t Ptr.t -> size_t -> size_t

  (** [connect socket address len] *)
  val connect : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int

  (** [copy_file_range fd_in off_in fd_out off_out len flags] *)
  val copy_file_range :
    c_int -> Off64_t.t Ptr.t -> c_int -> Off64_t.t Ptr.t -> size_t -> c_uint -> ssize_t

  (** [creat path mode] *)
  val creat : C_char.t Ptr.t -> mode_t -> c_int

  (** [creat64 path mode] *)
  val creat64 : C_char.t Ptr.t -> mode_t -> c_int

  (** [ctermid s] *)
  val ctermid : C_char.t Ptr.t -> C_char.t Ptr.t

  (** [ctime_r timep buf] *)
  val ctime_r : Time_t.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [daemon nochdir noclose] *)
  val daemon : c_int -> c_int -> c_int

  (** [difftime time1 time0] *)
  val difftime : time_t -> time_t -> c_double

  (** [dirfd dirp] *)
  val dirfd : DIR.t Ptr.t -> c_int

  (** [dirname path] *)
  val dirname : C_char.t Ptr.t -> C_char.t Ptr.t

  (** [dl_iterate_phdr callback data] *)
  val dl_iterate_phdr :
    (Dl_phdr_info.t Ptr.t -> int -> Ptr.void Ptr.t -> int) Fn.t -> 'a Ptr.t -> c_int

  (** [dladdr addr info] *)
  val dladdr : 'a Ptr.t -> Dl_info.t Ptr.t -> c_int

  (** [dladdr1 addr info extra_info flags] *)
  val dladdr1 : 'a Ptr.t -> Dl_info.t Ptr.t -> C_void.t Ptr.t Ptr.t -> c_int -> c_int

  (** [dlclose handle] *)
  val dlclose : 'a Ptr.t -> c_int

  val dlerror : unit -> C_char.t Ptr.t

  (** [dlinfo handle request info] *)
  val dlinfo : 'a Ptr.t -> c_int -> 'b Ptr.t -> c_int

  (** [dlmopen lmid filename flag] *)
  val dlmopen : lmid_t -> C_char.t Ptr.t -> c_int -> C_void.t Ptr.t

  (** [dlopen filename flag] *)
  val dlopen : C_char.t Ptr.t -> c_int -> C_void.t Ptr.t

  (** [dlsym handle symbol] *)
  val dlsym : 'a Ptr.t -> C_char.t Ptr.t -> C_void.t Ptr.t

  (** [dlvsym handle symbol version] *)
  val dlvsym : 'a Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t -> C_void.t Ptr.t
  val drand48 : unit -> c_double

  (** [dup fd] *)
  val dup : c_int -> c_int

  (** [dup2 src dst] *)
  val dup2 : c_int -> c_int -> c_int

  (** [dup3 oldfd newfd flags] *)
  val dup3 : c_int -> c_int -> c_int -> c_int

  (** [duplocale base] *)
  val duplocale : 'a Ptr.t -> locale_t

  (** [eaccess pathname mode] *)
  val eaccess : C_char.t Ptr.t -> c_int -> c_int
  val endgrent : unit -> unit

  (** [endmntent streamp] *)
  val endmntent : FILE.t Ptr.t -> c_int
  val endnetent : unit -> unit
  val endpwent : unit -> unit
  val endservent : unit -> unit
  val endspent : unit -> unit
  val endutxent : unit -> unit

  (** [epoll_create size] *)
  val epoll_create : c_int -> c_int

  (** [epoll_create1 flags] *)
  val epoll_create1 : c_int -> c_int

  (** [epoll_ctl epfd op fd event] *)
  val epoll_ctl : c_int -> c_int -> c_int -> Epoll_event.t Ptr.t -> c_int

  (** [epoll_pwait epfd events maxevents timeout sigmask] *)
  val epoll_pwait : c_int -> Epoll_event.t Ptr.t -> c_int -> c_int -> Sigset_t.t Ptr.t -> c_int

  (** [epoll_pwait2 epfd events maxevents timeout sigmask] *)
  val epoll_pwait2 :
    c_int -> Epoll_event.t Ptr.t -> c_int -> Timespec.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

  (** [epoll_wait epfd events maxevents timeout] *)
  val epoll_wait : c_int -> Epoll_event.t Ptr.t -> c_int -> c_int -> c_int

  (** [erand48 xseed] *)
  val erand48 : C_ushort.t Ptr.t -> c_double

  (** [euidaccess pathname mode] *)
  val euidaccess : C_char.t Ptr.t -> c_int -> c_int

  (** [eventfd initval flags] *)
  val eventfd : c_uint -> c_int -> c_int

  (** [eventfd_read fd value] *)
  val eventfd_read : c_int -> Eventfd_t.t Ptr.t -> c_int

  (** [eventfd_write fd value] *)
  val eventfd_write : c_int -> eventfd_t -> c_int

  (** [execl path arg0 ...] *)
  val execl : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [execle path arg0 ...] *)
  val execle : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [execlp file arg0 ...] *)
  val execlp : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [execv prog argv] *)
  val execv : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [execve prog argv envp] *)
  val execve : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [execveat dirfd pathname argv envp flags] *)
  val execveat :
    c_int -> C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_int

  (** [execvp c argv] *)
  val execvp : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [execvpe file argv envp] *)
  val execvpe : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [exit_ status] *)
  val exit_ : c_int -> 'never

  (** [explicit_bzero s len] *)
  val explicit_bzero : 'a Ptr.t -> size_t -> unit

  (** [faccessat dirfd pathname mode flags] *)
  val faccessat : c_int -> C_char.t Ptr.t -> c_int -> c_int -> c_int

  (** [fallocate fd mode offset len] *)
  val fallocate : c_int -> c_int -> off_t -> off_t -> c_int

  (** [fallocate64 fd mode offset len] *)
  val fallocate64 : c_int -> c_int -> off64_t -> off64_t -> c_int

  (** [fanotify_init flags event_f_flags] *)
  val fanotify_init : c_uint -> c_uint -> c_int

  (** [fanotify_mark fd flags mask dirfd path] *)
  val fanotify_mark : c_int -> c_uint -> int64 -> c_int -> C_char.t Ptr.t -> c_int

  (** [fchdir dirfd] *)
  val fchdir : c_int -> c_int

  (** [fchmod fd mode] *)
  val fchmod : c_int -> mode_t -> c_int

  (** [fchmodat dirfd pathname mode flags] *)
  val fchmodat : c_int -> C_char.t Ptr.t -> mode_t -> c_int -> c_int

  (** [fchown fd owner group] *)
  val fchown : c_int -> uid_t -> gid_t -> c_int

  (** [fchownat dirfd pathname owner group flags] *)
  val fchownat : c_int -> C_char.t Ptr.t -> uid_t -> gid_t -> c_int -> c_int

  (** [fclose file] *)
  val fclose : FILE.t Ptr.t -> c_int

  (** [fcntl fd cmd ...] *)
  val fcntl : c_int -> c_int -> Va.t list -> c_int

  (** [fdatasync fd] *)
  val fdatasync : c_int -> c_int

  (** [fdopen fd mode] *)
  val fdopen : c_int -> C_char.t Ptr.t -> FILE.t Ptr.t

  (** [fdopendir fd] *)
  val fdopendir : c_int -> DIR.t Ptr.t

  (** [feof stream] *)
  val feof : FILE.t Ptr.t -> c_int

  (** [ferror stream] *)
  val ferror : FILE.t Ptr.t -> c_int

  (** [fexecve fd argv envp] *)
  val fexecve : c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [fflush file] *)
  val fflush : FILE.t Ptr.t -> c_int

  (** [fgetc stream] *)
  val fgetc : FILE.t Ptr.t -> c_int

  (** [fgetgrent_r stream grp buf buflen result] *)
  val fgetgrent_r :
    FILE.t Ptr.t -> Group.t Ptr.t -> C_char.t Ptr.t -> size_t -> Group.t Ptr.t Ptr.t -> c_int

  (** [fgetpos stream ptr] *)
  val fgetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

  (** [fgetpos64 stream ptr] *)
  val fgetpos64 : FILE.t Ptr.t -> Fpos64_t.t Ptr.t -> c_int

  (** [fgetpwent_r stream pwd buf buflen result] *)
  val fgetpwent_r :
    FILE.t Ptr.t -> Passwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Passwd.t Ptr.t Ptr.t -> c_int

  (** [fgets buf n stream] *)
  val fgets : C_char.t Ptr.t -> c_int -> FILE.t Ptr.t -> C_char.t Ptr.t

  (** [fgetspent_r fp spbuf buf buflen spbufp] *)
  val fgetspent_r :
    FILE.t Ptr.t -> Spwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Spwd.t Ptr.t Ptr.t -> c_int

  (** [fgetxattr filedes name value size] *)
  val fgetxattr : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

  (** [fileno stream] *)
  val fileno : FILE.t Ptr.t -> c_int

  (** [flistxattr filedes list size] *)
  val flistxattr : c_int -> C_char.t Ptr.t -> size_t -> ssize_t

  (** [flock fd operation] *)
  val flock : c_int -> c_int -> c_int

  (** [fmemopen buf size mode] *)
  val fmemopen : 'a Ptr.t -> size_t -> C_char.t Ptr.t -> FILE.t Ptr.t

  (** [fnmatch pattern name flags] *)
  val fnmatch : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

  (** [fopen filename mode] *)
  val fopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t

  (** [fopen64 filename mode] *)
  val fopen64 : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t
  val fork : unit -> pid_t

  (** [forkpty amaster name termp winp] *)
  val forkpty : C_int.t Ptr.t -> C_char.t Ptr.t -> Termios.t Ptr.t -> Winsize.t Ptr.t -> pid_t

  (** [fpathconf filedes name] *)
  val fpathconf : c_int -> c_int -> c_long

  (** [fprintf stream format ...] *)
  val fprintf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [fputc c stream] *)
  val fputc : c_int -> FILE.t Ptr.t -> c_int

  (** [fputs s stream] *)
  val fputs : C_char.t Ptr.t -> FILE.t Ptr.t -> c_int

  (** [fread ptr size nobj stream] *)
  val fread : 'a Ptr.t -> size_t -> size_t -> FILE.t Ptr.t -> size_t

  (** [fread_unlocked buf size nobj stream] *)
  val fread_unlocked : 'a Ptr.t -> size_t -> size_t -> FILE.t Ptr.t -> size_t

  (** [free p] *)
  val free : 'a Ptr.t -> unit

  (** [freeaddrinfo res] *)
  val freeaddrinfo : Addrinfo.t Ptr.t -> unit

  (** [freeifaddrs ifa] *)
  val freeifaddrs : Ifaddrs.t Ptr.t -> unit

  (** [freelocale loc] *)
  val freelocale : 'a Ptr.t -> unit

  (** [fremovexattr filedes name] *)
  val fremovexattr : c_int -> C_char.t Ptr.t -> c_int

  (** [freopen filename mode file] *)
  val freopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t -> FILE.t Ptr.t

  (** [freopen64 filename mode file] *)
  val freopen64 : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t -> FILE.t Ptr.t

  (** [fscanf stream format ...] *)
  val fscanf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [fsconfig fd cmd key value aux] *)
  val fsconfig : c_int -> c_uint -> C_char.t Ptr.t -> 'a Ptr.t -> c_int -> c_int

  (** [fseek stream offset whence] *)
  val fseek : FILE.t Ptr.t -> c_long -> c_int -> c_int

  (** [fseeko stream offset whence] *)
  val fseeko : FILE.t Ptr.t -> off_t -> c_int -> c_int

  (** [fseeko64 stream offset whence] *)
  val fseeko64 : FILE.t Ptr.t -> off64_t -> c_int -> c_int

  (** [fsetpos stream ptr] *)
  val fsetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

  (** [fsetpos64 stream ptr] *)
  val fsetpos64 : FILE.t Ptr.t -> Fpos64_t.t Ptr.t -> c_int

  (** [fsetxattr filedes name value size flags] *)
  val fsetxattr : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> c_int -> c_int

  (** [fsmount fd flags ms_flags] *)
  val fsmount : c_int -> c_uint -> c_uint -> c_int

  (** [fsopen fs_name flags] *)
  val fsopen : C_char.t Ptr.t -> c_uint -> c_int

  (** [fspick dfd path flags] *)
  val fspick : c_int -> C_char.t Ptr.t -> c_uint -> c_int

  (** [fstat fildes buf] *)
  val fstat : c_int -> Stat.t Ptr.t -> c_int

  (** [fstat64 fildes buf] *)
  val fstat64 : c_int -> Stat64.t Ptr.t -> c_int

  (** [fstatat dirfd pathname buf flags] *)
  val fstatat : c_int -> C_char.t Ptr.t -> Stat.t Ptr.t -> c_int -> c_int

  (** [fstatat64 dirfd pathname buf flags] *)
  val fstatat64 : c_int -> C_char.t Ptr.t -> Stat64.t Ptr.t -> c_int -> c_int

  (** [fstatfs fd buf] *)
  val fstatfs : c_int -> Statfs.t Ptr.t -> c_int

  (** [fstatfs64 fd buf] *)
  val fstatfs64 : c_int -> Statfs64.t Ptr.t -> c_int

  (** [fstatvfs fd buf] *)
  val fstatvfs : c_int -> Statvfs.t Ptr.t -> c_int

  (** [fstatvfs64 fd buf] *)
  val fstatvfs64 : c_int -> Statvfs64.t Ptr.t -> c_int

  (** [fsync fd] *)
  val fsync : c_int -> c_int

  (** [ftell stream] *)
  val ftell : FILE.t Ptr.t -> c_long

  (** [ftello stream] *)
  val ftello : FILE.t Ptr.t -> off_t

  (** [ftello64 stream] *)
  val ftello64 : FILE.t Ptr.t -> off64_t

  (** [ftok pathname proj_id] *)
  val ftok : C_char.t Ptr.t -> c_int -> key_t

  (** [ftruncate fd length] *)
  val ftruncate : c_int -> off_t -> c_int

  (** [ftruncate64 fd length] *)
  val ftruncate64 : c_int -> off64_t -> c_int

  (** [futimens fd times] *)
  val futimens : c_int -> Timespec.t Ptr.t -> c_int

  (** [futimes fd times] *)
  val futimes : c_int -> Timeval.t Ptr.t -> c_int

  (** [fwrite ptr size nobj stream] *)
  val fwrite : 'a Ptr.t -> size_t -> size_t -> FILE.t Ptr.t -> size_t

  (** [gai_strerror errcode] *)
  val gai_strerror : c_int -> C_char.t Ptr.t

  (** [getaddrinfo node service hints res] *)
  val getaddrinfo :
    C_char.t Ptr.t -> C_char.t Ptr.t -> Addrinfo.t Ptr.t -> Addrinfo.t Ptr.t Ptr.t -> c_int

  (** [getauxval type_] *)
  val getauxval : c_ulong -> c_ulong
  val getchar : unit -> c_int
  val getchar_unlocked : unit -> c_int

  (** [getcontext ucp] *)
  val getcontext : Ucontext_t.t Ptr.t -> c_int

  (** [getcwd buf size] *)
  val getcwd : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

  (** [getdomainname name len] *)
  val getdomainname : C_char.t Ptr.t -> size_t -> c_int
  val getdtablesize : unit -> c_int
  val getegid : unit -> gid_t

  (** [getentropy buf buflen] *)
  val getentropy : 'a Ptr.t -> size_t -> c_int

  (** [getenv s] *)
  val getenv : C_char.t Ptr.t -> C_char.t Ptr.t
  val geteuid : unit -> uid_t
  val getgid : unit -> gid_t
  val getgrent : unit -> Group.t Ptr.t

  (** [getgrent_r grp buf buflen result] *)
  val getgrent_r : Group.t Ptr.t -> C_char.t Ptr.t -> size_t -> Group.t Ptr.t Ptr.t -> c_int

  (** [getgrgid gid] *)
  val getgrgid : gid_t -> Group.t Ptr.t

  (** [getgrgid_r gid grp buf buflen result] *)
  val getgrgid_r :
    gid_t -> Group.t Ptr.t -> C_char.t Ptr.t -> size_t -> Group.t Ptr.t Ptr.t -> c_int

  (** [getgrnam name] *)
  val getgrnam : C_char.t Ptr.t -> Group.t Ptr.t

  (** [getgrnam_r name grp buf buflen result] *)
  val getgrnam_r :
    C_char.t Ptr.t -> Group.t Ptr.t -> C_char.t Ptr.t -> size_t -> Group.t Ptr.t Ptr.t -> c_int

  (** [getgrouplist user group groups ngroups] *)
  val getgrouplist : C_char.t Ptr.t -> gid_t -> Gid_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [getgroups ngroups_max groups] *)
  val getgroups : c_int -> Gid_t.t Ptr.t -> c_int
  val gethostid : unit -> c_long

  (** [gethostname name len] *)
  val gethostname : C_char.t Ptr.t -> size_t -> c_int

  (** [getifaddrs ifap] *)
  val getifaddrs : Ifaddrs.t Ptr.t Ptr.t -> c_int

  (** [getitimer which curr_value] *)
  val getitimer : c_int -> Itimerval.t Ptr.t -> c_int

  (** [getline lineptr n stream] *)
  val getline : C_char.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t -> ssize_t

  (** [getloadavg loadavg nelem] *)
  val getloadavg : C_double.t Ptr.t -> c_int -> c_int
  val getlogin : unit -> C_char.t Ptr.t

  (** [getmntent stream] *)
  val getmntent : FILE.t Ptr.t -> Mntent.t Ptr.t

  (** [getmntent_r stream mntbuf buf buflen] *)
  val getmntent_r : FILE.t Ptr.t -> Mntent.t Ptr.t -> C_char.t Ptr.t -> c_int -> Mntent.t Ptr.t

  (** [getnameinfo sa salen host hostlen serv servlen flags] *)
  val getnameinfo :
    Sockaddr.t Ptr.t ->
    socklen_t ->
    C_char.t Ptr.t ->
    socklen_t ->
    C_char.t Ptr.t ->
    socklen_t ->
    c_int ->
    c_int

  (** [getnetbyaddr net type_] *)
  val getnetbyaddr : int -> c_int -> Netent.t Ptr.t

  (** [getnetbyaddr_r net type_ result_buf buf buflen result h_errnop] *)
  val getnetbyaddr_r :
    int ->
    c_int ->
    Netent.t Ptr.t ->
    C_char.t Ptr.t ->
    size_t ->
    Netent.t Ptr.t Ptr.t ->
    C_int.t Ptr.t ->
    c_int

  (** [getnetbyname name] *)
  val getnetbyname : C_char.t Ptr.t -> Netent.t Ptr.t

  (** [getnetbyname_r name result_buf buf buflen result h_errnop] *)
  val getnetbyname_r :
    C_char.t Ptr.t ->
    Netent.t Ptr.t ->
    C_char.t Ptr.t ->
    size_t ->
    Netent.t Ptr.t Ptr.t ->
    C_int.t Ptr.t ->
    c_int
  val getnetent : unit -> Netent.t Ptr.t

  (** [getnetent_r result_buf buf buflen result h_errnop] *)
  val getnetent_r :
    Netent.t Ptr.t -> C_char.t Ptr.t -> size_t -> Netent.t Ptr.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [getopt argc argv optstr] *)
  val getopt : c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [getopt_long argc argv optstring longopts longindex] *)
  val getopt_long :
    c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t -> Option_.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [getpeername socket address address_len] *)
  val getpeername : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int

  (** [getpgid pid] *)
  val getpgid : pid_t -> pid_t

  val getpgrp : unit -> pid_t
  val getpid : unit -> pid_t
  val getppid : unit -> pid_t

  (** [getpriority which who] *)
  val getpriority : __priority_which_t -> id_t -> c_int

  (** [getprotobyname name] *)
  val getprotobyname : C_char.t Ptr.t -> Protoent.t Ptr.t

  (** [getprotobynumber proto] *)
  val getprotobynumber : c_int -> Protoent.t Ptr.t
  val getpt : unit -> c_int
  val getpwent : unit -> Passwd.t Ptr.t

  (** [getpwent_r pwd buf buflen result] *)
  val getpwent_r : Passwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Passwd.t Ptr.t Ptr.t -> c_int

  (** [getpwnam name] *)
  val getpwnam : C_char.t Ptr.t -> Passwd.t Ptr.t

  (** [getpwnam_r name pwd buf buflen result] *)
  val getpwnam_r :
    C_char.t Ptr.t -> Passwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Passwd.t Ptr.t Ptr.t -> c_int

  (** [getpwuid uid] *)
  val getpwuid : uid_t -> Passwd.t Ptr.t

  (** [getpwuid_r uid pwd buf buflen result] *)
  val getpwuid_r :
    uid_t -> Passwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Passwd.t Ptr.t Ptr.t -> c_int

  (** [getrandom buf buflen flags] *)
  val getrandom : 'a Ptr.t -> size_t -> c_uint -> ssize_t

  (** [getresgid rgid egid sgid] *)
  val getresgid : Gid_t.t Ptr.t -> Gid_t.t Ptr.t -> Gid_t.t Ptr.t -> c_int

  (** [getresuid ruid euid suid] *)
  val getresuid : Uid_t.t Ptr.t -> Uid_t.t Ptr.t -> Uid_t.t Ptr.t -> c_int

  (** [getrlimit resource rlim] *)
  val getrlimit : __rlimit_resource_t -> Rlimit.t Ptr.t -> c_int

  (** [getrlimit64 resource rlim] *)
  val getrlimit64 : __rlimit_resource_t -> Rlimit64.t Ptr.t -> c_int

  (** [getrusage resource usage] *)
  val getrusage : c_int -> Rusage.t Ptr.t -> c_int

  (** [getservbyname name proto] *)
  val getservbyname : C_char.t Ptr.t -> C_char.t Ptr.t -> Servent.t Ptr.t

  (** [getservbyport port proto] *)
  val getservbyport : c_int -> C_char.t Ptr.t -> Servent.t Ptr.t

  val getservent : unit -> Servent.t Ptr.t

  (** [getsid pid] *)
  val getsid : pid_t -> pid_t

  (** [getsockname socket address address_len] *)
  val getsockname : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int

  (** [getsockopt sockfd level optname optval optlen] *)
  val getsockopt : c_int -> c_int -> c_int -> 'a Ptr.t -> Socklen_t.t Ptr.t -> c_int
  val getspent : unit -> Spwd.t Ptr.t

  (** [getspent_r spbuf buf buflen spbufp] *)
  val getspent_r : Spwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Spwd.t Ptr.t Ptr.t -> c_int

  (** [getspnam name] *)
  val getspnam : C_char.t Ptr.t -> Spwd.t Ptr.t

  (** [getspnam_r name spbuf buf buflen spbufp] *)
  val getspnam_r :
    C_char.t Ptr.t -> Spwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Spwd.t Ptr.t Ptr.t -> c_int
  val gettid : unit -> pid_t

  (** [gettimeofday tp tz] *)
  val gettimeofday : Timeval.t Ptr.t -> Timezone.t Ptr.t -> c_int
  val getuid : unit -> uid_t
  val getutxent : unit -> Utmpx.t Ptr.t

  (** [getutxid ut] *)
  val getutxid : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

  (** [getutxline ut] *)
  val getutxline : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

  (** [getxattr path name value size] *)
  val getxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

  (** [glob pattern flags errfunc pglob] *)
  val glob :
    C_char.t Ptr.t -> c_int -> (Ptr.bits8 Ptr.t -> int -> int) Fn.t -> Glob_t.t Ptr.t -> c_int

  (** [glob64 pattern flags errfunc pglob] *)
  val glob64 :
    C_char.t Ptr.t -> c_int -> (Ptr.bits8 Ptr.t -> int -> int) Fn.t -> Glob64_t.t Ptr.t -> c_int

  (** [globfree pglob] *)
  val globfree : Glob_t.t Ptr.t -> unit

  (** [globfree64 pglob] *)
  val globfree64 : Glob64_t.t Ptr.t -> unit

  (** [gmtime time_p] *)
  val gmtime : Time_t.t Ptr.t -> Tm.t Ptr.t

  (** [gmtime_r time_p result] *)
  val gmtime_r : Time_t.t Ptr.t -> Tm.t Ptr.t -> Tm.t Ptr.t

  (** [gnu_basename path] *)
  val gnu_basename : C_char.t Ptr.t -> C_char.t Ptr.t

  val gnu_get_libc_release : unit -> C_char.t Ptr.t
  val gnu_get_libc_version : unit -> C_char.t Ptr.t

  (** [grantpt fd] *)
  val grantpt : c_int -> c_int

  (** [hasmntopt mnt opt] *)
  val hasmntopt : Mntent.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [hstrerror errcode] *)
  val hstrerror : c_int -> C_char.t Ptr.t

  (** [iconv cd inbuf inbytesleft outbuf outbytesleft] *)
  val iconv :
    'a Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    Size_t.t Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    Size_t.t Ptr.t ->
    size_t

  (** [iconv_close cd] *)
  val iconv_close : 'a Ptr.t -> c_int

  (** [iconv_open tocode fromcode] *)
  val iconv_open : C_char.t Ptr.t -> C_char.t Ptr.t -> iconv_t

  (** [if_freenameindex ptr] *)
  val if_freenameindex : If_nameindex.t Ptr.t -> unit

  (** [if_indextoname ifindex ifname] *)
  val if_indextoname : c_uint -> C_char.t Ptr.t -> C_char.t Ptr.t
  val if_nameindex : unit -> If_nameindex.t Ptr.t

  (** [if_nametoindex ifname] *)
  val if_nametoindex : C_char.t Ptr.t -> c_uint

  (** [initgroups user group] *)
  val initgroups : C_char.t Ptr.t -> gid_t -> c_int

  (** [inotify_add_watch fd path mask] *)
  val inotify_add_watch : c_int -> C_char.t Ptr.t -> int -> c_int
  val inotify_init : unit -> c_int

  (** [inotify_init1 flags] *)
  val inotify_init1 : c_int -> c_int

  (** [inotify_rm_watch fd wd] *)
  val inotify_rm_watch : c_int -> c_int -> c_int

  (** [ioctl fd request ...] *)
  val ioctl : c_int -> ioctl -> Va.t list -> c_int

  (** [ioperm from num turn_on] *)
  val ioperm : c_ulong -> c_ulong -> c_int -> c_int

  (** [iopl level] *)
  val iopl : c_int -> c_int

  (** [isalnum c] *)
  val isalnum : c_int -> c_int

  (** [isalpha c] *)
  val isalpha : c_int -> c_int

  (** [isatty fd] *)
  val isatty : c_int -> c_int

  (** [isblank c] *)
  val isblank : c_int -> c_int

  (** [iscntrl c] *)
  val iscntrl : c_int -> c_int

  (** [isdigit c] *)
  val isdigit : c_int -> c_int

  (** [isgraph c] *)
  val isgraph : c_int -> c_int

  (** [islower c] *)
  val islower : c_int -> c_int

  (** [isprint c] *)
  val isprint : c_int -> c_int

  (** [ispunct c] *)
  val ispunct : c_int -> c_int

  (** [isspace c] *)
  val isspace : c_int -> c_int

  (** [isupper c] *)
  val isupper : c_int -> c_int

  (** [isxdigit c] *)
  val isxdigit : c_int -> c_int

  (** [jrand48 xseed] *)
  val jrand48 : C_ushort.t Ptr.t -> c_long

  (** [kill pid sig] *)
  val kill : pid_t -> c_int -> c_int

  (** [killpg pgrp sig] *)
  val killpg : pid_t -> c_int -> c_int

  (** [klogctl syslog_type bufp len] *)
  val klogctl : c_int -> C_char.t Ptr.t -> c_int -> c_int

  (** [labs i] *)
  val labs : c_long -> c_long

  (** [lchown path uid gid] *)
  val lchown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int

  (** [lcong48 p] *)
  val lcong48 : C_ushort.t Ptr.t -> unit

  (** [lgetxattr path name value size] *)
  val lgetxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

  (** [link src dst] *)
  val link : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [linkat olddirfd oldpath newdirfd newpath flags] *)
  val linkat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> c_int

  (** [lio_listio mode aiocb_list nitems sevp] *)
  val lio_listio : c_int -> Aiocb.t Ptr.t Ptr.t -> c_int -> Sigevent.t Ptr.t -> c_int

  (** [listen socket backlog] *)
  val listen : c_int -> c_int -> c_int

  (** [listxattr path list size] *)
  val listxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t

  (** [llistxattr path list size] *)
  val llistxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t
  val localeconv : unit -> Lconv.t Ptr.t

  (** [localtime time_p] *)
  val localtime : Time_t.t Ptr.t -> Tm.t Ptr.t

  (** [localtime_r time_p result] *)
  val localtime_r : Time_t.t Ptr.t -> Tm.t Ptr.t -> Tm.t Ptr.t

  (** [lockf fd cmd len] *)
  val lockf : c_int -> c_int -> off_t -> c_int

  (** [login_tty fd] *)
  val login_tty : c_int -> c_int
  val lrand48 : unit -> c_long

  (** [lremovexattr path name] *)
  val lremovexattr : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [lseek fd offset whence] *)
  val lseek : c_int -> off_t -> c_int -> off_t

  (** [lseek64 fd offset whence] *)
  val lseek64 : c_int -> off64_t -> c_int -> off64_t

  (** [lsetxattr path name value size flags] *)
  val lsetxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> c_int -> c_int

  (** [lstat path buf] *)
  val lstat : C_char.t Ptr.t -> Stat.t Ptr.t -> c_int

  (** [lstat64 path buf] *)
  val lstat64 : C_char.t Ptr.t -> Stat64.t Ptr.t -> c_int

  (** [lutimes file times] *)
  val lutimes : C_char.t Ptr.t -> Timeval.t Ptr.t -> c_int

  (** [madvise addr len advice] *)
  val madvise : 'a Ptr.t -> size_t -> c_int -> c_int

  (** [makecontext ucp func argc ...] *)
  val makecontext : Ucontext_t.t Ptr.t -> (unit -> unit) Fn.t -> c_int -> Va.t list -> unit
  val mallinfo : unit -> Mallinfo.t Ptr.t
  val mallinfo2 : unit -> Mallinfo2.t Ptr.t

  (** [malloc size] *)
  val malloc : size_t -> C_void.t Ptr.t

  (** [malloc_info options stream] *)
  val malloc_info : c_int -> FILE.t Ptr.t -> c_int
  val malloc_stats : unit -> unit

  (** [malloc_trim __pad] *)
  val malloc_trim : size_t -> c_int

  (** [malloc_usable_size ptr] *)
  val malloc_usable_size : 'a Ptr.t -> size_t

  (** [mallopt param value] *)
  val mallopt : c_int -> c_int -> c_int

  (** [memalign align size] *)
  val memalign : size_t -> size_t -> C_void.t Ptr.t

  (** [memccpy dest src c n] *)
  val memccpy : 'a Ptr.t -> 'b Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

  (** [memchr cx c n] *)
  val memchr : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

  (** [memcmp cx ct n] *)
  val memcmp : 'a Ptr.t -> 'b Ptr.t -> size_t -> c_int

  (** [memcpy dest src n] *)
  val memcpy : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

  (** [memfd_create name flags] *)
  val memfd_create : C_char.t Ptr.t -> c_uint -> c_int

  (** [memmem haystack haystacklen needle needlelen] *)
  val memmem : 'a Ptr.t -> size_t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

  (** [memmove dest src n] *)
  val memmove : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

  (** [mempcpy dest src n] *)
  val mempcpy : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

  (** [memrchr cx c n] *)
  val memrchr : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

  (** [memset dest c n] *)
  val memset : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

  (** [mincore addr len vec] *)
  val mincore : 'a Ptr.t -> size_t -> C_uchar.t Ptr.t -> c_int

  (** [mkdir path mode] *)
  val mkdir : C_char.t Ptr.t -> mode_t -> c_int

  (** [mkdirat dirfd pathname mode] *)
  val mkdirat : c_int -> C_char.t Ptr.t -> mode_t -> c_int

  (** [mkdtemp template] *)
  val mkdtemp : C_char.t Ptr.t -> C_char.t Ptr.t

  (** [mkfifo path mode] *)
  val mkfifo : C_char.t Ptr.t -> mode_t -> c_int

  (** [mkfifoat dirfd pathname mode] *)
  val mkfifoat : c_int -> C_char.t Ptr.t -> mode_t -> c_int

  (** [mknod pathname mode dev] *)
  val mknod : C_char.t Ptr.t -> mode_t -> dev_t -> c_int

  (** [mknodat dirfd pathname mode dev] *)
  val mknodat : c_int -> C_char.t Ptr.t -> mode_t -> dev_t -> c_int

  (** [mkostemp template flags] *)
  val mkostemp : C_char.t Ptr.t -> c_int -> c_int

  (** [mkostemps template suffixlen flags] *)
  val mkostemps : C_char.t Ptr.t -> c_int -> c_int -> c_int

  (** [mkstemp template] *)
  val mkstemp : C_char.t Ptr.t -> c_int

  (** [mkstemps template suffixlen] *)
  val mkstemps : C_char.t Ptr.t -> c_int -> c_int

  (** [mktime tm] *)
  val mktime : Tm.t Ptr.t -> time_t

  (** [mlock addr len] *)
  val mlock : 'a Ptr.t -> size_t -> c_int

  (** [mlock2 addr len flags] *)
  val mlock2 : 'a Ptr.t -> size_t -> c_uint -> c_int

  (** [mlockall flags] *)
  val mlockall : c_int -> c_int

  (** [mmap addr len prot flags fd offset] *)
  val mmap : 'a Ptr.t -> size_t -> c_int -> c_int -> c_int -> off_t -> C_void.t Ptr.t

  (** [mmap64 addr len prot flags fd offset] *)
  val mmap64 : 'a Ptr.t -> size_t -> c_int -> c_int -> c_int -> off64_t -> C_void.t Ptr.t

  (** [mount src target fstype flags data] *)
  val mount : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t -> c_ulong -> 'a Ptr.t -> c_int

  (** [mount_setattr dfd path flags uattr size] *)
  val mount_setattr : c_int -> C_char.t Ptr.t -> c_uint -> Mount_attr.t Ptr.t -> size_t -> c_int

  (** [move_mount from_dfd from_pathname to_dfd to_pathname flags] *)
  val move_mount : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_uint -> c_int

  (** [mprotect addr len prot] *)
  val mprotect : 'a Ptr.t -> size_t -> c_int -> c_int

  (** [mq_close mqd] *)
  val mq_close : mqd_t -> c_int

  (** [mq_getattr mqd attr] *)
  val mq_getattr : mqd_t -> Mq_attr.t Ptr.t -> c_int

  (** [mq_notify mqdes sevp] *)
  val mq_notify : mqd_t -> Sigevent.t Ptr.t -> c_int

  (** [mq_open name oflag ...] *)
  val mq_open : C_char.t Ptr.t -> c_int -> Va.t list -> mqd_t

  (** [mq_receive mqd msg_ptr msg_len msg_prio] *)
  val mq_receive : mqd_t -> C_char.t Ptr.t -> size_t -> C_uint.t Ptr.t -> ssize_t

  (** [mq_send mqd msg_ptr msg_len msg_prio] *)
  val mq_send : mqd_t -> C_char.t Ptr.t -> size_t -> c_uint -> c_int

  (** [mq_setattr mqd newattr oldattr] *)
  val mq_setattr : mqd_t -> Mq_attr.t Ptr.t -> Mq_attr.t Ptr.t -> c_int

  (** [mq_timedreceive mqd msg_ptr msg_len msg_prio abs_timeout] *)
  val mq_timedreceive :
    mqd_t -> C_char.t Ptr.t -> size_t -> C_uint.t Ptr.t -> Timespec.t Ptr.t -> ssize_t

  (** [mq_timedsend mqd msg_ptr msg_len msg_prio abs_timeout] *)
  val mq_timedsend : mqd_t -> C_char.t Ptr.t -> size_t -> c_uint -> Timespec.t Ptr.t -> c_int

  (** [mq_unlink name] *)
  val mq_unlink : C_char.t Ptr.t -> c_int
  val mrand48 : unit -> c_long

  (** [mremap addr len new_len flags ...] *)
  val mremap : 'a Ptr.t -> size_t -> size_t -> c_int -> Va.t list -> C_void.t Ptr.t

  (** [msgctl msqid cmd buf] *)
  val msgctl : c_int -> c_int -> Msqid_ds.t Ptr.t -> c_int

  (** [msgget key msgflg] *)
  val msgget : key_t -> c_int -> c_int

  (** [msgrcv msqid msgp msgsz msgtyp msgflg] *)
  val msgrcv : c_int -> 'a Ptr.t -> size_t -> c_long -> c_int -> ssize_t

  (** [msgsnd msqid msgp msgsz msgflg] *)
  val msgsnd : c_int -> 'a Ptr.t -> size_t -> c_int -> c_int

  (** [msync addr len flags] *)
  val msync : 'a Ptr.t -> size_t -> c_int -> c_int

  (** [munlock addr len] *)
  val munlock : 'a Ptr.t -> size_t -> c_int

  val munlockall : unit -> c_int

  (** [munmap addr len] *)
  val munmap : 'a Ptr.t -> size_t -> c_int

  (** [name_to_handle_at dirfd path handle mount_id flags] *)
  val name_to_handle_at :
    c_int -> C_char.t Ptr.t -> File_handle.t Ptr.t -> C_int.t Ptr.t -> c_int -> c_int

  (** [nanosleep rqtp rmtp] *)
  val nanosleep : Timespec.t Ptr.t -> Timespec.t Ptr.t -> c_int

  (** [newlocale mask locale base] *)
  val newlocale : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> locale_t

  (** [nice incr] *)
  val nice : c_int -> c_int

  (** [nl_langinfo item] *)
  val nl_langinfo : nl_item -> C_char.t Ptr.t

  (** [nl_langinfo_l item locale] *)
  val nl_langinfo_l : nl_item -> 'a Ptr.t -> C_char.t Ptr.t

  (** [nrand48 xseed] *)
  val nrand48 : C_ushort.t Ptr.t -> c_long

  (** [ntp_adjtime buf] *)
  val ntp_adjtime : Timex.t Ptr.t -> c_int

  (** [ntp_gettime buf] *)
  val ntp_gettime : Ntptimeval.t Ptr.t -> c_int

  (** [open_ path oflag ...] *)
  val open_ : C_char.t Ptr.t -> c_int -> Va.t list -> c_int

  (** [open64 path oflag ...] *)
  val open64 : C_char.t Ptr.t -> c_int -> Va.t list -> c_int

  (** [open_by_handle_at mount_fd handle flags] *)
  val open_by_handle_at : c_int -> File_handle.t Ptr.t -> c_int -> c_int

  (** [open_memstream ptr sizeloc] *)
  val open_memstream : C_char.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t

  (** [open_tree dfd filename flags] *)
  val open_tree : c_int -> C_char.t Ptr.t -> c_uint -> c_int

  (** [open_wmemstream ptr sizeloc] *)
  val open_wmemstream : Wchar_t.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t

  (** [openat dirfd pathname flags ...] *)
  val openat : c_int -> C_char.t Ptr.t -> c_int -> Va.t list -> c_int

  (** [openat64 fd path oflag ...] *)
  val openat64 : c_int -> C_char.t Ptr.t -> c_int -> Va.t list -> c_int

  (** [opendir dirname] *)
  val opendir : C_char.t Ptr.t -> DIR.t Ptr.t

  (** [openlog ident logopt facility] *)
  val openlog : C_char.t Ptr.t -> c_int -> c_int -> unit

  (** [openpty amaster aslave name termp winp] *)
  val openpty :
    C_int.t Ptr.t -> C_int.t Ptr.t -> C_char.t Ptr.t -> Termios.t Ptr.t -> Winsize.t Ptr.t -> c_int

  (** [pathconf path name] *)
  val pathconf : C_char.t Ptr.t -> c_int -> c_long
  val pause : unit -> c_int

  (** [pclose stream] *)
  val pclose : FILE.t Ptr.t -> c_int

  (** [perror s] *)
  val perror : C_char.t Ptr.t -> unit

  (** [personality persona] *)
  val personality : c_ulong -> c_int

  (** [pipe fds] *)
  val pipe : C_int.t Ptr.t -> c_int

  (** [pipe2 fds flags] *)
  val pipe2 : C_int.t Ptr.t -> c_int -> c_int

  (** [poll fds nfds timeout] *)
  val poll : Pollfd.t Ptr.t -> nfds_t -> c_int -> c_int

  (** [popen command mode] *)
  val popen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t

  (** [posix_basename path] *)
  val posix_basename : C_char.t Ptr.t -> C_char.t Ptr.t

  (** [posix_fadvise fd offset len advise] *)
  val posix_fadvise : c_int -> off_t -> off_t -> c_int -> c_int

  (** [posix_fadvise64 fd offset len advise] *)
  val posix_fadvise64 : c_int -> off64_t -> off64_t -> c_int -> c_int

  (** [posix_fallocate fd offset len] *)
  val posix_fallocate : c_int -> off_t -> off_t -> c_int

  (** [posix_fallocate64 fd offset len] *)
  val posix_fallocate64 : c_int -> off64_t -> off64_t -> c_int

  (** [posix_madvise addr len advice] *)
  val posix_madvise : 'a Ptr.t -> size_t -> c_int -> c_int

  (** [posix_memalign memptr align size] *)
  val posix_memalign : C_void.t Ptr.t Ptr.t -> size_t -> size_t -> c_int

  (** [posix_openpt flags] *)
  val posix_openpt : c_int -> c_int

  (** [posix_spawn pid path file_actions attrp argv envp] *)
  val posix_spawn :
    Pid_t.t Ptr.t ->
    C_char.t Ptr.t ->
    Posix_spawn_file_actions_t.t Ptr.t ->
    Posix_spawnattr_t.t Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    c_int

  (** [posix_spawn_file_actions_addchdir_np actions path] *)
  val posix_spawn_file_actions_addchdir_np :
    Posix_spawn_file_actions_t.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [posix_spawn_file_actions_addclose actions fd] *)
  val posix_spawn_file_actions_addclose : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int

  (** [posix_spawn_file_actions_addclosefrom_np actions from] *)
  val posix_spawn_file_actions_addclosefrom_np :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int

  (** [posix_spawn_file_actions_adddup2 actions fd newfd] *)
  val posix_spawn_file_actions_adddup2 :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int -> c_int

  (** [posix_spawn_file_actions_addfchdir_np actions fd] *)
  val posix_spawn_file_actions_addfchdir_np : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int

  (** [posix_spawn_file_actions_addopen actions fd path oflag mode] *)
  val posix_spawn_file_actions_addopen :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> mode_t -> c_int

  (** [posix_spawn_file_actions_addtcsetpgrp_np actions tcfd] *)
  val posix_spawn_file_actions_addtcsetpgrp_np :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int

  (** [posix_spawn_file_actions_destroy actions] *)
  val posix_spawn_file_actions_destroy : Posix_spawn_file_actions_t.t Ptr.t -> c_int

  (** [posix_spawn_file_actions_init actions] *)
  val posix_spawn_file_actions_init : Posix_spawn_file_actions_t.t Ptr.t -> c_int

  (** [posix_spawnattr_destroy attr] *)
  val posix_spawnattr_destroy : Posix_spawnattr_t.t Ptr.t -> c_int

  (** [posix_spawnattr_getflags attr flags] *)
  val posix_spawnattr_getflags : Posix_spawnattr_t.t Ptr.t -> C_short.t Ptr.t -> c_int

  (** [posix_spawnattr_getpgroup attr flags] *)
  val posix_spawnattr_getpgroup : Posix_spawnattr_t.t Ptr.t -> Pid_t.t Ptr.t -> c_int

  (** [posix_spawnattr_getschedparam attr param] *)
  val posix_spawnattr_getschedparam : Posix_spawnattr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int

  (** [posix_spawnattr_getschedpolicy attr flags] *)
  val posix_spawnattr_getschedpolicy : Posix_spawnattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [posix_spawnattr_getsigdefault attr default] *)
  val posix_spawnattr_getsigdefault : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

  (** [posix_spawnattr_getsigmask attr default] *)
  val posix_spawnattr_getsigmask : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

  (** [posix_spawnattr_init attr] *)
  val posix_spawnattr_init : Posix_spawnattr_t.t Ptr.t -> c_int

  (** [posix_spawnattr_setflags attr flags] *)
  val posix_spawnattr_setflags : Posix_spawnattr_t.t Ptr.t -> c_short -> c_int

  (** [posix_spawnattr_setpgroup attr flags] *)
  val posix_spawnattr_setpgroup : Posix_spawnattr_t.t Ptr.t -> pid_t -> c_int

  (** [posix_spawnattr_setschedparam attr param] *)
  val posix_spawnattr_setschedparam : Posix_spawnattr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int

  (** [posix_spawnattr_setschedpolicy attr flags] *)
  val posix_spawnattr_setschedpolicy : Posix_spawnattr_t.t Ptr.t -> c_int -> c_int

  (** [posix_spawnattr_setsigdefault attr default] *)
  val posix_spawnattr_setsigdefault : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

  (** [posix_spawnattr_setsigmask attr default] *)
  val posix_spawnattr_setsigmask : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

  (** [posix_spawnp pid file file_actions attrp argv envp] *)
  val posix_spawnp :
    Pid_t.t Ptr.t ->
    C_char.t Ptr.t ->
    Posix_spawn_file_actions_t.t Ptr.t ->
    Posix_spawnattr_t.t Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    c_int

  (** [ppoll fds nfds timeout sigmask] *)
  val ppoll : Pollfd.t Ptr.t -> nfds_t -> Timespec.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

  (** [prctl option ...] *)
  val prctl : c_int -> Va.t list -> c_int

  (** [pread fd buf count offset] *)
  val pread : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t

  (** [pread64 fd buf count offset] *)
  val pread64 : c_int -> 'a Ptr.t -> size_t -> off64_t -> ssize_t

  (** [preadv fd iov iovcnt offset] *)
  val preadv : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t

  (** [preadv2 fd iov iovcnt offset flags] *)
  val preadv2 : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> c_int -> ssize_t

  (** [preadv64 fd iov iovcnt offset] *)
  val preadv64 : c_int -> Iovec.t Ptr.t -> c_int -> off64_t -> ssize_t

  (** [preadv64v2 fd iov iovcnt offset flags] *)
  val preadv64v2 : c_int -> Iovec.t Ptr.t -> c_int -> off64_t -> c_int -> ssize_t

  (** [printf format ...] *)
  val printf : C_char.t Ptr.t -> Va.t list -> c_int

  (** [prlimit pid resource new_limit old_limit] *)
  val prlimit : pid_t -> __rlimit_resource_t -> Rlimit.t Ptr.t -> Rlimit.t Ptr.t -> c_int

  (** [prlimit64 pid resource new_limit old_limit] *)
  val prlimit64 : pid_t -> __rlimit_resource_t -> Rlimit64.t Ptr.t -> Rlimit64.t Ptr.t -> c_int

  (** [process_vm_readv pid local_iov liovcnt remote_iov riovcnt flags] *)
  val process_vm_readv :
    pid_t -> Iovec.t Ptr.t -> c_ulong -> Iovec.t Ptr.t -> c_ulong -> c_ulong -> int

  (** [process_vm_writev pid local_iov liovcnt remote_iov riovcnt flags] *)
  val process_vm_writev :
    pid_t -> Iovec.t Ptr.t -> c_ulong -> Iovec.t Ptr.t -> c_ulong -> c_ulong -> int

  (** [pselect nfds readfds writefds errorfds timeout sigmask] *)
  val pselect :
    c_int ->
    Fd_set.t Ptr.t ->
    Fd_set.t Ptr.t ->
    Fd_set.t Ptr.t ->
    Timespec.t Ptr.t ->
    Sigset_t.t Ptr.t ->
    c_int

  (** [pthread_atfork prepare parent child] *)
  val pthread_atfork : (unit -> unit) Fn.t -> (unit -> unit) Fn.t -> (unit -> unit) Fn.t -> c_int

  (** [pthread_attr_destroy attr] *)
  val pthread_attr_destroy : Pthread_attr_t.t Ptr.t -> c_int

  (** [pthread_attr_getaffinity_np attr cpusetsize cpuset] *)
  val pthread_attr_getaffinity_np : Pthread_attr_t.t Ptr.t -> size_t -> Cpu_set_t.t Ptr.t -> c_int

  (** [pthread_attr_getguardsize attr guardsize] *)
  val pthread_attr_getguardsize : Pthread_attr_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

  (** [pthread_attr_getinheritsched attr inheritsched] *)
  val pthread_attr_getinheritsched : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_attr_getschedparam attr param] *)
  val pthread_attr_getschedparam : Pthread_attr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int

  (** [pthread_attr_getschedpolicy attr policy] *)
  val pthread_attr_getschedpolicy : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_attr_getstack attr stackaddr stacksize] *)
  val pthread_attr_getstack :
    Pthread_attr_t.t Ptr.t -> C_void.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> c_int

  (** [pthread_attr_getstacksize attr stacksize] *)
  val pthread_attr_getstacksize : Pthread_attr_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

  (** [pthread_attr_init attr] *)
  val pthread_attr_init : Pthread_attr_t.t Ptr.t -> c_int

  (** [pthread_attr_setaffinity_np attr cpusetsize cpuset] *)
  val pthread_attr_setaffinity_np : Pthread_attr_t.t Ptr.t -> size_t -> Cpu_set_t.t Ptr.t -> c_int

  (** [pthread_attr_setdetachstate attr state] *)
  val pthread_attr_setdetachstate : Pthread_attr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_attr_setguardsize attr guardsize] *)
  val pthread_attr_setguardsize : Pthread_attr_t.t Ptr.t -> size_t -> c_int

  (** [pthread_attr_setinheritsched attr inheritsched] *)
  val pthread_attr_setinheritsched : Pthread_attr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_attr_setschedparam attr param] *)
  val pthread_attr_setschedparam : Pthread_attr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int

  (** [pthread_attr_setschedpolicy attr policy] *)
  val pthread_attr_setschedpolicy : Pthread_attr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_attr_setstack attr stackaddr stacksize] *)
  val pthread_attr_setstack : Pthread_attr_t.t Ptr.t -> 'a Ptr.t -> size_t -> c_int

  (** [pthread_attr_setstacksize attr stack_size] *)
  val pthread_attr_setstacksize : Pthread_attr_t.t Ptr.t -> size_t -> c_int

  (** [pthread_barrier_destroy barrier] *)
  val pthread_barrier_destroy : Pthread_barrier_t.t Ptr.t -> c_int

  (** [pthread_barrier_init barrier attr count] *)
  val pthread_barrier_init :
    Pthread_barrier_t.t Ptr.t -> Pthread_barrierattr_t.t Ptr.t -> c_uint -> c_int

  (** [pthread_barrier_wait barrier] *)
  val pthread_barrier_wait : Pthread_barrier_t.t Ptr.t -> c_int

  (** [pthread_barrierattr_destroy attr] *)
  val pthread_barrierattr_destroy : Pthread_barrierattr_t.t Ptr.t -> c_int

  (** [pthread_barrierattr_getpshared attr shared] *)
  val pthread_barrierattr_getpshared : Pthread_barrierattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_barrierattr_init attr] *)
  val pthread_barrierattr_init : Pthread_barrierattr_t.t Ptr.t -> c_int

  (** [pthread_barrierattr_setpshared attr shared] *)
  val pthread_barrierattr_setpshared : Pthread_barrierattr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_cancel thread] *)
  val pthread_cancel : pthread_t -> c_int

  (** [pthread_cond_broadcast cond] *)
  val pthread_cond_broadcast : Pthread_cond_t.t Ptr.t -> c_int

  (** [pthread_cond_destroy cond] *)
  val pthread_cond_destroy : Pthread_cond_t.t Ptr.t -> c_int

  (** [pthread_cond_init cond attr] *)
  val pthread_cond_init : Pthread_cond_t.t Ptr.t -> Pthread_condattr_t.t Ptr.t -> c_int

  (** [pthread_cond_signal cond] *)
  val pthread_cond_signal : Pthread_cond_t.t Ptr.t -> c_int

  (** [pthread_cond_timedwait cond lock abstime] *)
  val pthread_cond_timedwait :
    Pthread_cond_t.t Ptr.t -> Pthread_mutex_t.t Ptr.t -> Timespec.t Ptr.t -> c_int

  (** [pthread_cond_wait cond lock] *)
  val pthread_cond_wait : Pthread_cond_t.t Ptr.t -> Pthread_mutex_t.t Ptr.t -> c_int

  (** [pthread_condattr_destroy attr] *)
  val pthread_condattr_destroy : Pthread_condattr_t.t Ptr.t -> c_int

  (** [pthread_condattr_getclock attr clock_id] *)
  val pthread_condattr_getclock : Pthread_condattr_t.t Ptr.t -> Clockid_t.t Ptr.t -> c_int

  (** [pthread_condattr_getpshared attr pshared] *)
  val pthread_condattr_getpshared : Pthread_condattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_condattr_init attr] *)
  val pthread_condattr_init : Pthread_condattr_t.t Ptr.t -> c_int

  (** [pthread_condattr_setclock attr clock_id] *)
  val pthread_condattr_setclock : Pthread_condattr_t.t Ptr.t -> clockid_t -> c_int

  (** [pthread_condattr_setpshared attr pshared] *)
  val pthread_condattr_setpshared : Pthread_condattr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_create native attr f value] *)
  val pthread_create :
    Pthread_t.t Ptr.t ->
    Pthread_attr_t.t Ptr.t ->
    (C_void.t Ptr.t -> C_void.t Ptr.t) Fn.t ->
    'a Ptr.t ->
    c_int

  (** [pthread_detach thread] *)
  val pthread_detach : pthread_t -> c_int

  (** [pthread_equal t1 t2] *)
  val pthread_equal : pthread_t -> pthread_t -> c_int

  (** [pthread_exit value] *)
  val pthread_exit : 'a Ptr.t -> 'never

  (** [pthread_getaffinity_np thread cpusetsize cpuset] *)
  val pthread_getaffinity_np : pthread_t -> size_t -> Cpu_set_t.t Ptr.t -> c_int

  (** [pthread_getattr_np native attr] *)
  val pthread_getattr_np : pthread_t -> Pthread_attr_t.t Ptr.t -> c_int

  (** [pthread_getcpuclockid thread clk_id] *)
  val pthread_getcpuclockid : pthread_t -> Clockid_t.t Ptr.t -> c_int

  (** [pthread_getname_np thread name len] *)
  val pthread_getname_np : pthread_t -> C_char.t Ptr.t -> size_t -> c_int

  (** [pthread_getschedparam native policy param] *)
  val pthread_getschedparam : pthread_t -> C_int.t Ptr.t -> Sched_param.t Ptr.t -> c_int

  (** [pthread_getspecific key] *)
  val pthread_getspecific : pthread_key_t -> C_void.t Ptr.t

  (** [pthread_gettid_np thread] *)
  val pthread_gettid_np : pthread_t -> pid_t

  (** [pthread_join native value] *)
  val pthread_join : pthread_t -> C_void.t Ptr.t Ptr.t -> c_int

  (** [pthread_key_create key dtor] *)
  val pthread_key_create : Pthread_key_t.t Ptr.t -> (Ptr.void Ptr.t -> unit) Fn.t -> c_int

  (** [pthread_key_delete key] *)
  val pthread_key_delete : pthread_key_t -> c_int

  (** [pthread_kill thread sig] *)
  val pthread_kill : pthread_t -> c_int -> c_int

  (** [pthread_mutex_consistent mutex] *)
  val pthread_mutex_consistent : Pthread_mutex_t.t Ptr.t -> c_int

  (** [pthread_mutex_destroy lock] *)
  val pthread_mutex_destroy : Pthread_mutex_t.t Ptr.t -> c_int

  (** [pthread_mutex_init lock attr] *)
  val pthread_mutex_init : Pthread_mutex_t.t Ptr.t -> Pthread_mutexattr_t.t Ptr.t -> c_int

  (** [pthread_mutex_lock lock] *)
  val pthread_mutex_lock : Pthread_mutex_t.t Ptr.t -> c_int

  (** [pthread_mutex_timedlock lock abstime] *)
  val pthread_mutex_timedlock : Pthread_mutex_t.t Ptr.t -> Timespec.t Ptr.t -> c_int

  (** [pthread_mutex_trylock lock] *)
  val pthread_mutex_trylock : Pthread_mutex_t.t Ptr.t -> c_int

  (** [pthread_mutex_unlock lock] *)
  val pthread_mutex_unlock : Pthread_mutex_t.t Ptr.t -> c_int

  (** [pthread_mutexattr_destroy attr] *)
  val pthread_mutexattr_destroy : Pthread_mutexattr_t.t Ptr.t -> c_int

  (** [pthread_mutexattr_getprotocol attr protocol] *)
  val pthread_mutexattr_getprotocol : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_mutexattr_getpshared attr pshared] *)
  val pthread_mutexattr_getpshared : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_mutexattr_getrobust attr robustness] *)
  val pthread_mutexattr_getrobust : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_mutexattr_init attr] *)
  val pthread_mutexattr_init : Pthread_mutexattr_t.t Ptr.t -> c_int

  (** [pthread_mutexattr_setprotocol attr protocol] *)
  val pthread_mutexattr_setprotocol : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_mutexattr_setpshared attr pshared] *)
  val pthread_mutexattr_setpshared : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_mutexattr_setrobust attr robustness] *)
  val pthread_mutexattr_setrobust : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_mutexattr_settype attr _type] *)
  val pthread_mutexattr_settype : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_once control routine] *)
  val pthread_once : Pthread_once_t.t Ptr.t -> (unit -> unit) Fn.t -> c_int

  (** [pthread_rwlock_destroy lock] *)
  val pthread_rwlock_destroy : Pthread_rwlock_t.t Ptr.t -> c_int

  (** [pthread_rwlock_init lock attr] *)
  val pthread_rwlock_init : Pthread_rwlock_t.t Ptr.t -> Pthread_rwlockattr_t.t Ptr.t -> c_int

  (** [pthread_rwlock_rdlock lock] *)
  val pthread_rwlock_rdlock : Pthread_rwlock_t.t Ptr.t -> c_int

  (** [pthread_rwlock_tryrdlock lock] *)
  val pthread_rwlock_tryrdlock : Pthread_rwlock_t.t Ptr.t -> c_int

  (** [pthread_rwlock_trywrlock lock] *)
  val pthread_rwlock_trywrlock : Pthread_rwlock_t.t Ptr.t -> c_int

  (** [pthread_rwlock_unlock lock] *)
  val pthread_rwlock_unlock : Pthread_rwlock_t.t Ptr.t -> c_int

  (** [pthread_rwlock_wrlock lock] *)
  val pthread_rwlock_wrlock : Pthread_rwlock_t.t Ptr.t -> c_int

  (** [pthread_rwlockattr_destroy attr] *)
  val pthread_rwlockattr_destroy : Pthread_rwlockattr_t.t Ptr.t -> c_int

  (** [pthread_rwlockattr_getkind_np attr val] *)
  val pthread_rwlockattr_getkind_np : Pthread_rwlockattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_rwlockattr_getpshared attr val] *)
  val pthread_rwlockattr_getpshared : Pthread_rwlockattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_rwlockattr_init attr] *)
  val pthread_rwlockattr_init : Pthread_rwlockattr_t.t Ptr.t -> c_int

  (** [pthread_rwlockattr_setkind_np attr val] *)
  val pthread_rwlockattr_setkind_np : Pthread_rwlockattr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_rwlockattr_setpshared attr val] *)
  val pthread_rwlockattr_setpshared : Pthread_rwlockattr_t.t Ptr.t -> c_int -> c_int
  val pthread_self : unit -> pthread_t

  (** [pthread_setaffinity_np thread cpusetsize cpuset] *)
  val pthread_setaffinity_np : pthread_t -> size_t -> Cpu_set_t.t Ptr.t -> c_int

  (** [pthread_setname_np thread name] *)
  val pthread_setname_np : pthread_t -> C_char.t Ptr.t -> c_int

  (** [pthread_setschedparam native policy param] *)
  val pthread_setschedparam : pthread_t -> c_int -> Sched_param.t Ptr.t -> c_int

  (** [pthread_setschedprio native priority] *)
  val pthread_setschedprio : pthread_t -> c_int -> c_int

  (** [pthread_setspecific key value] *)
  val pthread_setspecific : pthread_key_t -> 'a Ptr.t -> c_int

  (** [pthread_sigmask how set oldset] *)
  val pthread_sigmask : c_int -> Sigset_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

  (** [pthread_sigqueue thread sig value] *)
  val pthread_sigqueue : pthread_t -> c_int -> Sigval.t Ptr.t -> c_int

  (** [pthread_spin_destroy lock] *)
  val pthread_spin_destroy : Pthread_spinlock_t.t Ptr.t -> c_int

  (** [pthread_spin_init lock pshared] *)
  val pthread_spin_init : Pthread_spinlock_t.t Ptr.t -> c_int -> c_int

  (** [pthread_spin_lock lock] *)
  val pthread_spin_lock : Pthread_spinlock_t.t Ptr.t -> c_int

  (** [pthread_spin_trylock lock] *)
  val pthread_spin_trylock : Pthread_spinlock_t.t Ptr.t -> c_int

  (** [pthread_spin_unlock lock] *)
  val pthread_spin_unlock : Pthread_spinlock_t.t Ptr.t -> c_int

  (** [pthread_timedjoin_np thread retval abstime] *)
  val pthread_timedjoin_np : pthread_t -> C_void.t Ptr.t Ptr.t -> Timespec.t Ptr.t -> c_int

  (** [pthread_tryjoin_np thread retval] *)
  val pthread_tryjoin_np : pthread_t -> C_void.t Ptr.t Ptr.t -> c_int

  (** [ptrace request ...] *)
  val ptrace : c_uint -> Va.t list -> c_long

  (** [ptsname fd] *)
  val ptsname : c_int -> C_char.t Ptr.t

  (** [ptsname_r fd buf buflen] *)
  val ptsname_r : c_int -> C_char.t Ptr.t -> size_t -> c_int

  (** [putchar c] *)
  val putchar : c_int -> c_int

  (** [putchar_unlocked c] *)
  val putchar_unlocked : c_int -> c_int

  (** [putenv string] *)
  val putenv : C_char.t Ptr.t -> c_int

  (** [putgrent grp stream] *)
  val putgrent : Group.t Ptr.t -> FILE.t Ptr.t -> c_int

  (** [putpwent p stream] *)
  val putpwent : Passwd.t Ptr.t -> FILE.t Ptr.t -> c_int

  (** [puts s] *)
  val puts : C_char.t Ptr.t -> c_int

  (** [pututxline ut] *)
  val pututxline : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

  (** [pwrite fd buf count offset] *)
  val pwrite : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t

  (** [pwrite64 fd buf count offset] *)
  val pwrite64 : c_int -> 'a Ptr.t -> size_t -> off64_t -> ssize_t

  (** [pwritev fd iov iovcnt offset] *)
  val pwritev : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t

  (** [pwritev2 fd iov iovcnt offset flags] *)
  val pwritev2 : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> c_int -> ssize_t

  (** [pwritev64 fd iov iovcnt offset] *)
  val pwritev64 : c_int -> Iovec.t Ptr.t -> c_int -> off64_t -> ssize_t

  (** [pwritev64v2 fd iov iovcnt offset flags] *)
  val pwritev64v2 : c_int -> Iovec.t Ptr.t -> c_int -> off64_t -> c_int -> ssize_t

  (** [qsort base num size compar] *)
  val qsort : 'a Ptr.t -> size_t -> size_t -> (Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t -> unit

  (** [qsort_r base num size compar arg] *)
  val qsort_r :
    'a Ptr.t ->
    size_t ->
    size_t ->
    (Ptr.void Ptr.t -> Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t ->
    'b Ptr.t ->
    unit

  (** [quotactl cmd special id data] *)
  val quotactl : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int

  (** [raise_ signum] *)
  val raise_ : c_int -> c_int
  val rand : unit -> c_int

  (** [read fd buf count] *)
  val read : c_int -> 'a Ptr.t -> size_t -> ssize_t

  (** [readahead fd offset count] *)
  val readahead : c_int -> off64_t -> size_t -> ssize_t

  (** [readdir dirp] *)
  val readdir : DIR.t Ptr.t -> Dirent.t Ptr.t

  (** [readdir64 dirp] *)
  val readdir64 : DIR.t Ptr.t -> Dirent64.t Ptr.t

  (** [readdir64_r dirp entry result] *)
  val readdir64_r : DIR.t Ptr.t -> Dirent64.t Ptr.t -> Dirent64.t Ptr.t Ptr.t -> c_int

  (** [readdir_r dirp entry result] *)
  val readdir_r : DIR.t Ptr.t -> Dirent.t Ptr.t -> Dirent.t Ptr.t Ptr.t -> c_int

  (** [readlink path buf bufsz] *)
  val readlink : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t

  (** [readlinkat dirfd pathname buf bufsiz] *)
  val readlinkat : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t

  (** [readv fd iov iovcnt] *)
  val readv : c_int -> Iovec.t Ptr.t -> c_int -> ssize_t

  (** [realloc p size] *)
  val realloc : 'a Ptr.t -> size_t -> C_void.t Ptr.t

  (** [reallocarray ptr nmemb size] *)
  val reallocarray : 'a Ptr.t -> size_t -> size_t -> C_void.t Ptr.t

  (** [realpath pathname resolved] *)
  val realpath : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [reboot how_to] *)
  val reboot : c_int -> c_int

  (** [recv socket buf len flags] *)
  val recv : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t

  (** [recvfrom socket buf len flags addr addrlen] *)
  val recvfrom :
    c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> ssize_t

  (** [recvmmsg sockfd msgvec vlen flags timeout] *)
  val recvmmsg : c_int -> Mmsghdr.t Ptr.t -> c_uint -> c_int -> Timespec.t Ptr.t -> c_int

  (** [recvmsg fd msg flags] *)
  val recvmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t

  (** [regcomp preg pattern cflags] *)
  val regcomp : Regex_t.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

  (** [regerror errcode preg errbuf errbuf_size] *)
  val regerror : c_int -> Regex_t.t Ptr.t -> C_char.t Ptr.t -> size_t -> size_t

  (** [regexec preg input nmatch pmatch eflags] *)
  val regexec : Regex_t.t Ptr.t -> C_char.t Ptr.t -> size_t -> Regmatch_t.t Ptr.t -> c_int -> c_int

  (** [regfree preg] *)
  val regfree : Regex_t.t Ptr.t -> unit

  (** [remap_file_pages addr size prot pgoff flags] *)
  val remap_file_pages : 'a Ptr.t -> size_t -> c_int -> size_t -> c_int -> c_int

  (** [remove filename] *)
  val remove : C_char.t Ptr.t -> c_int

  (** [removexattr path name] *)
  val removexattr : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [rename oldname newname] *)
  val rename : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [renameat olddirfd oldpath newdirfd newpath] *)
  val renameat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int

  (** [renameat2 olddirfd oldpath newdirfd newpath flags] *)
  val renameat2 : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_uint -> c_int
  val res_init : unit -> c_int

  (** [rewind stream] *)
  val rewind : FILE.t Ptr.t -> unit

  (** [rewinddir dirp] *)
  val rewinddir : DIR.t Ptr.t -> unit

  (** [rmdir path] *)
  val rmdir : C_char.t Ptr.t -> c_int

  (** [sbrk increment] *)
  val sbrk : intptr_t -> C_void.t Ptr.t

  (** [scanf format ...] *)
  val scanf : C_char.t Ptr.t -> Va.t list -> c_int

  (** [sched_get_priority_max policy] *)
  val sched_get_priority_max : c_int -> c_int

  (** [sched_get_priority_min policy] *)
  val sched_get_priority_min : c_int -> c_int

  (** [sched_getaffinity pid cpusetsize cpuset] *)
  val sched_getaffinity : pid_t -> size_t -> Cpu_set_t.t Ptr.t -> c_int
  val sched_getcpu : unit -> c_int

  (** [sched_getparam pid param] *)
  val sched_getparam : pid_t -> Sched_param.t Ptr.t -> c_int

  (** [sched_getscheduler pid] *)
  val sched_getscheduler : pid_t -> c_int

  (** [sched_rr_get_interval pid tp] *)
  val sched_rr_get_interval : pid_t -> Timespec.t Ptr.t -> c_int

  (** [sched_setaffinity pid cpusetsize cpuset] *)
  val sched_setaffinity : pid_t -> size_t -> Cpu_set_t.t Ptr.t -> c_int

  (** [sched_setparam pid param] *)
  val sched_setparam : pid_t -> Sched_param.t Ptr.t -> c_int

  (** [sched_setscheduler pid policy param] *)
  val sched_setscheduler : pid_t -> c_int -> Sched_param.t Ptr.t -> c_int
  val sched_yield : unit -> c_int

  (** [seed48 xseed] *)
  val seed48 : C_ushort.t Ptr.t -> C_ushort.t Ptr.t

  (** [seekdir dirp loc] *)
  val seekdir : DIR.t Ptr.t -> c_long -> unit

  (** [select nfds readfds writefds errorfds timeout] *)
  val select :
    c_int -> Fd_set.t Ptr.t -> Fd_set.t Ptr.t -> Fd_set.t Ptr.t -> Timeval.t Ptr.t -> c_int

  (** [sem_close sem] *)
  val sem_close : Sem_t.t Ptr.t -> c_int

  (** [sem_destroy sem] *)
  val sem_destroy : Sem_t.t Ptr.t -> c_int

  (** [sem_getvalue sem sval] *)
  val sem_getvalue : Sem_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [sem_init sem pshared value] *)
  val sem_init : Sem_t.t Ptr.t -> c_int -> c_uint -> c_int

  (** [sem_open name oflag ...] *)
  val sem_open : C_char.t Ptr.t -> c_int -> Va.t list -> Sem_t.t Ptr.t

  (** [sem_post sem] *)
  val sem_post : Sem_t.t Ptr.t -> c_int

  (** [sem_timedwait sem abstime] *)
  val sem_timedwait : Sem_t.t Ptr.t -> Timespec.t Ptr.t -> c_int

  (** [sem_trywait sem] *)
  val sem_trywait : Sem_t.t Ptr.t -> c_int

  (** [sem_unlink name] *)
  val sem_unlink : C_char.t Ptr.t -> c_int

  (** [sem_wait sem] *)
  val sem_wait : Sem_t.t Ptr.t -> c_int

  (** [semctl semid semnum cmd ...] *)
  val semctl : c_int -> c_int -> c_int -> Va.t list -> c_int

  (** [semget key nsems semflag] *)
  val semget : key_t -> c_int -> c_int -> c_int

  (** [semop semid sops nsops] *)
  val semop : c_int -> Sembuf.t Ptr.t -> size_t -> c_int

  (** [send socket buf len flags] *)
  val send : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t

  (** [sendfile out_fd in_fd offset count] *)
  val sendfile : c_int -> c_int -> Off_t.t Ptr.t -> size_t -> ssize_t

  (** [sendfile64 out_fd in_fd offset count] *)
  val sendfile64 : c_int -> c_int -> Off64_t.t Ptr.t -> size_t -> ssize_t

  (** [sendmmsg sockfd msgvec vlen flags] *)
  val sendmmsg : c_int -> Mmsghdr.t Ptr.t -> c_uint -> c_int -> c_int

  (** [sendmsg fd msg flags] *)
  val sendmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t

  (** [sendto socket buf len flags addr addrlen] *)
  val sendto : c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> socklen_t -> ssize_t

  (** [setbuf stream buf] *)
  val setbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> unit

  (** [setcontext ucp] *)
  val setcontext : Ucontext_t.t Ptr.t -> c_int

  (** [setdomainname name len] *)
  val setdomainname : C_char.t Ptr.t -> size_t -> c_int

  (** [setegid gid] *)
  val setegid : gid_t -> c_int

  (** [setenv name val overwrite] *)
  val setenv : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

  (** [seteuid uid] *)
  val seteuid : uid_t -> c_int

  (** [setfsgid gid] *)
  val setfsgid : gid_t -> c_int

  (** [setfsuid uid] *)
  val setfsuid : uid_t -> c_int

  (** [setgid gid] *)
  val setgid : gid_t -> c_int
  val setgrent : unit -> unit

  (** [setgroups ngroups ptr] *)
  val setgroups : size_t -> Gid_t.t Ptr.t -> c_int

  (** [sethostid hostid] *)
  val sethostid : c_long -> c_int

  (** [sethostname name len] *)
  val sethostname : C_char.t Ptr.t -> size_t -> c_int

  (** [setitimer which new_value old_value] *)
  val setitimer : c_int -> Itimerval.t Ptr.t -> Itimerval.t Ptr.t -> c_int

  (** [setlocale category locale] *)
  val setlocale : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [setlogmask maskpri] *)
  val setlogmask : c_int -> c_int

  (** [setmntent filename ty] *)
  val setmntent : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t

  (** [setnetent stayopen] *)
  val setnetent : c_int -> unit

  (** [setns fd nstype] *)
  val setns : c_int -> c_int -> c_int

  (** [setpgid pid pgid] *)
  val setpgid : pid_t -> pid_t -> c_int

  (** [setpriority which who prio] *)
  val setpriority : __priority_which_t -> id_t -> c_int -> c_int
  val setpwent : unit -> unit

  (** [setregid rgid egid] *)
  val setregid : gid_t -> gid_t -> c_int

  (** [setresgid rgid egid sgid] *)
  val setresgid : gid_t -> gid_t -> gid_t -> c_int

  (** [setresuid ruid euid suid] *)
  val setresuid : uid_t -> uid_t -> uid_t -> c_int

  (** [setreuid ruid euid] *)
  val setreuid : uid_t -> uid_t -> c_int

  (** [setrlimit resource rlim] *)
  val setrlimit : __rlimit_resource_t -> Rlimit.t Ptr.t -> c_int

  (** [setrlimit64 resource rlim] *)
  val setrlimit64 : __rlimit_resource_t -> Rlimit64.t Ptr.t -> c_int

  (** [setservent stayopen] *)
  val setservent : c_int -> unit
  val setsid : unit -> pid_t

  (** [setsockopt socket level name value option_len] *)
  val setsockopt : c_int -> c_int -> c_int -> 'a Ptr.t -> socklen_t -> c_int
  val setspent : unit -> unit

  (** [settimeofday tv tz] *)
  val settimeofday : Timeval.t Ptr.t -> Timezone.t Ptr.t -> c_int

  (** [setuid uid] *)
  val setuid : uid_t -> c_int
  val setutxent : unit -> unit

  (** [setvbuf stream buffer mode size] *)
  val setvbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> c_int -> size_t -> c_int

  (** [setxattr path name value size flags] *)
  val setxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> c_int -> c_int

  (** [sgetspent_r s spbuf buf buflen spbufp] *)
  val sgetspent_r :
    C_char.t Ptr.t -> Spwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Spwd.t Ptr.t Ptr.t -> c_int

  (** [shm_open name oflag mode] *)
  val shm_open : C_char.t Ptr.t -> c_int -> mode_t -> c_int

  (** [shm_unlink name] *)
  val shm_unlink : C_char.t Ptr.t -> c_int

  (** [shmat shmid shmaddr shmflg] *)
  val shmat : c_int -> 'a Ptr.t -> c_int -> C_void.t Ptr.t

  (** [shmctl shmid cmd buf] *)
  val shmctl : c_int -> c_int -> Shmid_ds.t Ptr.t -> c_int

  (** [shmdt shmaddr] *)
  val shmdt : 'a Ptr.t -> c_int

  (** [shmget key size shmflg] *)
  val shmget : key_t -> size_t -> c_int -> c_int

  (** [shutdown socket how] *)
  val shutdown : c_int -> c_int -> c_int

  (** [sigaction signum act oldact] *)
  val sigaction : c_int -> Sigaction.t Ptr.t -> Sigaction.t Ptr.t -> c_int

  (** [sigaddset set signum] *)
  val sigaddset : Sigset_t.t Ptr.t -> c_int -> c_int

  (** [sigaltstack ss oss] *)
  val sigaltstack : Stack_t.t Ptr.t -> Stack_t.t Ptr.t -> c_int

  (** [sigdelset set signum] *)
  val sigdelset : Sigset_t.t Ptr.t -> c_int -> c_int

  (** [sigemptyset set] *)
  val sigemptyset : Sigset_t.t Ptr.t -> c_int

  (** [sigfillset set] *)
  val sigfillset : Sigset_t.t Ptr.t -> c_int

  (** [sigismember set signum] *)
  val sigismember : Sigset_t.t Ptr.t -> c_int -> c_int

  (** [signal signum handler] *)
  val signal : c_int -> sighandler_t -> sighandler_t

  (** [signalfd fd mask flags] *)
  val signalfd : c_int -> Sigset_t.t Ptr.t -> c_int -> c_int

  (** [sigpending set] *)
  val sigpending : Sigset_t.t Ptr.t -> c_int

  (** [sigprocmask how set oldset] *)
  val sigprocmask : c_int -> Sigset_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

  (** [sigqueue pid sig value] *)
  val sigqueue : pid_t -> c_int -> Sigval.t Ptr.t -> c_int

  (** [sigsuspend mask] *)
  val sigsuspend : Sigset_t.t Ptr.t -> c_int

  (** [sigtimedwait set info timeout] *)
  val sigtimedwait : Sigset_t.t Ptr.t -> Siginfo_t.t Ptr.t -> Timespec.t Ptr.t -> c_int

  (** [sigwait set sig] *)
  val sigwait : Sigset_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [sigwaitinfo set info] *)
  val sigwaitinfo : Sigset_t.t Ptr.t -> Siginfo_t.t Ptr.t -> c_int

  (** [sleep secs] *)
  val sleep : c_uint -> c_uint

  (** [snprintf s n format ...] *)
  val snprintf : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [socket domain ty protocol] *)
  val socket : c_int -> c_int -> c_int -> c_int

  (** [socketpair domain type_ protocol socket_vector] *)
  val socketpair : c_int -> c_int -> c_int -> C_int.t Ptr.t -> c_int

  (** [splice fd_in off_in fd_out off_out len flags] *)
  val splice : c_int -> Loff_t.t Ptr.t -> c_int -> Loff_t.t Ptr.t -> size_t -> c_uint -> ssize_t

  (** [sprintf s format ...] *)
  val sprintf : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [srand seed] *)
  val srand : c_uint -> unit

  (** [srand48 seed] *)
  val srand48 : c_long -> unit

  (** [sscanf s format ...] *)
  val sscanf : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [stat path buf] *)
  val stat : C_char.t Ptr.t -> Stat.t Ptr.t -> c_int

  (** [stat64 path buf] *)
  val stat64 : C_char.t Ptr.t -> Stat64.t Ptr.t -> c_int

  (** [statfs path buf] *)
  val statfs : C_char.t Ptr.t -> Statfs.t Ptr.t -> c_int

  (** [statfs64 path buf] *)
  val statfs64 : C_char.t Ptr.t -> Statfs64.t Ptr.t -> c_int

  (** [statvfs path buf] *)
  val statvfs : C_char.t Ptr.t -> Statvfs.t Ptr.t -> c_int

  (** [statvfs64 path buf] *)
  val statvfs64 : C_char.t Ptr.t -> Statvfs64.t Ptr.t -> c_int

  (** [statx dirfd pathname flags mask statxbuf] *)
  val statx : c_int -> C_char.t Ptr.t -> c_int -> c_uint -> Statx.t Ptr.t -> c_int

  (** [stpcpy dst src] *)
  val stpcpy : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [stpncpy dst src n] *)
  val stpncpy : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

  (** [strcasecmp s1 s2] *)
  val strcasecmp : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [strcasestr cs ct] *)
  val strcasestr : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [strcat s ct] *)
  val strcat : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [strchr cs c] *)
  val strchr : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

  (** [strchrnul s c] *)
  val strchrnul : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

  (** [strcmp cs ct] *)
  val strcmp : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [strcoll cs ct] *)
  val strcoll : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [strcpy dst src] *)
  val strcpy : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [strcspn cs ct] *)
  val strcspn : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t

  (** [strdup cs] *)
  val strdup : C_char.t Ptr.t -> C_char.t Ptr.t

  (** [strerror n] *)
  val strerror : c_int -> C_char.t Ptr.t

  (** [strerror_r errnum buf buflen] *)
  val strerror_r : c_int -> C_char.t Ptr.t -> size_t -> c_int

  (** [strftime s max format tm] *)
  val strftime : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t -> Tm.t Ptr.t -> size_t

  (** [strftime_l s max format tm locale] *)
  val strftime_l : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t -> Tm.t Ptr.t -> 'a Ptr.t -> size_t

  (** [strlen cs] *)
  val strlen : C_char.t Ptr.t -> size_t

  (** [strncasecmp s1 s2 n] *)
  val strncasecmp : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int

  (** [strncat s ct n] *)
  val strncat : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

  (** [strncmp cs ct n] *)
  val strncmp : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int

  (** [strncpy dst src n] *)
  val strncpy : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

  (** [strndup cs n] *)
  val strndup : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

  (** [strnlen cs maxlen] *)
  val strnlen : C_char.t Ptr.t -> size_t -> size_t

  (** [strpbrk cs ct] *)
  val strpbrk : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [strptime s format tm] *)
  val strptime : C_char.t Ptr.t -> C_char.t Ptr.t -> Tm.t Ptr.t -> C_char.t Ptr.t

  (** [strrchr cs c] *)
  val strrchr : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

  (** [strsignal sig] *)
  val strsignal : c_int -> C_char.t Ptr.t

  (** [strspn cs ct] *)
  val strspn : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t

  (** [strstr cs ct] *)
  val strstr : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [strtod s endp] *)
  val strtod : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_double

  (** [strtof s endp] *)
  val strtof : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_float

  (** [strtok s t] *)
  val strtok : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [strtok_r s t p] *)
  val strtok_r : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t

  (** [strtol s endp base] *)
  val strtol : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_long

  (** [strtoll s endp base] *)
  val strtoll : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_longlong

  (** [strtoul s endp base] *)
  val strtoul : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_ulong

  (** [strtoull s endp base] *)
  val strtoull : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_ulonglong

  (** [strxfrm s ct n] *)
  val strxfrm : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> size_t

  (** [swapcontext uocp ucp] *)
  val swapcontext : Ucontext_t.t Ptr.t -> Ucontext_t.t Ptr.t -> c_int

  (** [swapoff path] *)
  val swapoff : C_char.t Ptr.t -> c_int

  (** [swapon path swapflags] *)
  val swapon : C_char.t Ptr.t -> c_int -> c_int

  (** [symlink path1 path2] *)
  val symlink : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [symlinkat target newdirfd linkpath] *)
  val symlinkat : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int
  val sync : unit -> unit

  (** [sync_file_range fd offset nbytes flags] *)
  val sync_file_range : c_int -> off64_t -> off64_t -> c_uint -> c_int

  (** [syncfs fd] *)
  val syncfs : c_int -> c_int

  (** [syscall num ...] *)
  val syscall : c_long -> Va.t list -> c_long

  (** [sysconf name] *)
  val sysconf : c_int -> c_long

  (** [sysctl name namelen oldp oldlenp newp newlen] *)
  val sysctl : C_int.t Ptr.t -> c_int -> 'a Ptr.t -> Size_t.t Ptr.t -> 'b Ptr.t -> size_t -> c_int

  (** [sysinfo info] *)
  val sysinfo : Sysinfo.t Ptr.t -> c_int

  (** [syslog priority message ...] *)
  val syslog : c_int -> C_char.t Ptr.t -> Va.t list -> unit

  (** [system s] *)
  val system : C_char.t Ptr.t -> c_int

  (** [tcdrain fd] *)
  val tcdrain : c_int -> c_int

  (** [tcflow fd action] *)
  val tcflow : c_int -> c_int -> c_int

  (** [tcflush fd action] *)
  val tcflush : c_int -> c_int -> c_int

  (** [tcgetattr fd termios] *)
  val tcgetattr : c_int -> Termios.t Ptr.t -> c_int

  (** [tcgetpgrp fd] *)
  val tcgetpgrp : c_int -> pid_t

  (** [tcgetsid fd] *)
  val tcgetsid : c_int -> pid_t

  (** [tcsendbreak fd duration] *)
  val tcsendbreak : c_int -> c_int -> c_int

  (** [tcsetattr fd optional_actions termios] *)
  val tcsetattr : c_int -> c_int -> Termios.t Ptr.t -> c_int

  (** [tcsetpgrp fd pgrp] *)
  val tcsetpgrp : c_int -> pid_t -> c_int

  (** [tee fd_in fd_out len flags] *)
  val tee : c_int -> c_int -> size_t -> c_uint -> ssize_t

  (** [telldir dirp] *)
  val telldir : DIR.t Ptr.t -> c_long

  (** [tgkill tgid tid sig] *)
  val tgkill : pid_t -> pid_t -> c_int -> c_int

  (** [time time] *)
  val time : Time_t.t Ptr.t -> time_t

  (** [timegm tm] *)
  val timegm : Tm.t Ptr.t -> time_t

  (** [timer_create clockid sevp timerid] *)
  val timer_create : clockid_t -> Sigevent.t Ptr.t -> Timer_t.t Ptr.t -> c_int

  (** [timer_delete timerid] *)
  val timer_delete : 'a Ptr.t -> c_int

  (** [timer_getoverrun timerid] *)
  val timer_getoverrun : 'a Ptr.t -> c_int

  (** [timer_gettime timerid curr_value] *)
  val timer_gettime : 'a Ptr.t -> Itimerspec.t Ptr.t -> c_int

  (** [timer_settime timerid flags new_value old_value] *)
  val timer_settime : 'a Ptr.t -> c_int -> Itimerspec.t Ptr.t -> Itimerspec.t Ptr.t -> c_int

  (** [timerfd_create clockid flags] *)
  val timerfd_create : clockid_t -> c_int -> c_int

  (** [timerfd_gettime fd curr_value] *)
  val timerfd_gettime : c_int -> Itimerspec.t Ptr.t -> c_int

  (** [timerfd_settime fd flags new_value old_value] *)
  val timerfd_settime : c_int -> c_int -> Itimerspec.t Ptr.t -> Itimerspec.t Ptr.t -> c_int

  (** [times buf] *)
  val times : Tms.t Ptr.t -> clock_t
  val tmpfile : unit -> FILE.t Ptr.t
  val tmpfile64 : unit -> FILE.t Ptr.t

  (** [tmpnam ptr] *)
  val tmpnam : C_char.t Ptr.t -> C_char.t Ptr.t
  [@@deprecated "function is obsolete; prefer tmpfile, mkstemp, or similar"]

  (** [tolower c] *)
  val tolower : c_int -> c_int

  (** [toupper c] *)
  val toupper : c_int -> c_int

  (** [truncate_ path length] *)
  val truncate_ : C_char.t Ptr.t -> off_t -> c_int

  (** [truncate64 path length] *)
  val truncate64 : C_char.t Ptr.t -> off64_t -> c_int

  (** [ttyname fd] *)
  val ttyname : c_int -> C_char.t Ptr.t

  (** [ttyname_r fd buf buflen] *)
  val ttyname_r : c_int -> C_char.t Ptr.t -> size_t -> c_int
  val tzset : unit -> unit

  (** [umask mask] *)
  val umask : mode_t -> mode_t

  (** [umount target] *)
  val umount : C_char.t Ptr.t -> c_int

  (** [umount2 target flags] *)
  val umount2 : C_char.t Ptr.t -> c_int -> c_int

  (** [uname buf] *)
  val uname : Utsname.t Ptr.t -> c_int

  (** [ungetc c stream] *)
  val ungetc : c_int -> FILE.t Ptr.t -> c_int

  (** [unlink c] *)
  val unlink : C_char.t Ptr.t -> c_int

  (** [unlinkat dirfd pathname flags] *)
  val unlinkat : c_int -> C_char.t Ptr.t -> c_int -> c_int

  (** [unlockpt fd] *)
  val unlockpt : c_int -> c_int

  (** [unsetenv name] *)
  val unsetenv : C_char.t Ptr.t -> c_int

  (** [unshare flags] *)
  val unshare : c_int -> c_int

  (** [uselocale loc] *)
  val uselocale : 'a Ptr.t -> locale_t

  (** [usleep secs] *)
  val usleep : c_uint -> c_int

  (** [utime file buf] *)
  val utime : C_char.t Ptr.t -> Utimbuf.t Ptr.t -> c_int

  (** [utimensat dirfd path times flag] *)
  val utimensat : c_int -> C_char.t Ptr.t -> Timespec.t Ptr.t -> c_int -> c_int

  (** [utimes filename times] *)
  val utimes : C_char.t Ptr.t -> Timeval.t Ptr.t -> c_int

  (** [utmpname file] *)
  val utmpname : C_char.t Ptr.t -> c_int

  (** [utmpxname file] *)
  val utmpxname : C_char.t Ptr.t -> c_int
  val vfork : unit -> pid_t [@@deprecated "causes memory corruption, see rust-lang/libc#1596"]
  val vhangup : unit -> c_int

  (** [vmsplice fd iov nr_segs flags] *)
  val vmsplice : c_int -> Iovec.t Ptr.t -> size_t -> c_uint -> ssize_t

  (** [wait status] *)
  val wait : C_int.t Ptr.t -> pid_t

  (** [wait4 pid status options rusage] *)
  val wait4 : pid_t -> C_int.t Ptr.t -> c_int -> Rusage.t Ptr.t -> pid_t

  (** [waitid idtype id infop options] *)
  val waitid : idtype_t -> id_t -> Siginfo_t.t Ptr.t -> c_int -> c_int

  (** [waitpid pid status options] *)
  val waitpid : pid_t -> C_int.t Ptr.t -> c_int -> pid_t

  (** [wcslen buf] *)
  val wcslen : Wchar_t.t Ptr.t -> size_t

  (** [wcstombs dest src n] *)
  val wcstombs : C_char.t Ptr.t -> Wchar_t.t Ptr.t -> size_t -> size_t

  (** [wmemchr cx c n] *)
  val wmemchr : Wchar_t.t Ptr.t -> wchar_t -> size_t -> Wchar_t.t Ptr.t

  (** [write fd buf count] *)
  val write : c_int -> 'a Ptr.t -> size_t -> ssize_t

  (** [writev fd iov iovcnt] *)
  val writev : c_int -> Iovec.t Ptr.t -> c_int -> ssize_t
end

(** The same functions, with the errno that each call set, or 0. *)
module With_errno : sig
  val sigrtmax : unit -> c_int * int
  val sigrtmin : unit -> c_int * int
  val __errno_location : unit -> C_int.t Ptr.t * int
  val __libc_current_sigrtmax : unit -> c_int * int
  val __libc_current_sigrtmin : unit -> c_int * int

  (** [_exit status] *)
  val _exit : c_int -> 'never * int
  val abort : unit -> 'never * int

  (** [abs_ i] *)
  val abs_ : c_int -> c_int * int

  (** [accept socket address address_len] *)
  val accept : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int * int

  (** [accept4 fd addr len flg] *)
  val accept4 : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int -> c_int * int

  (** [access path amode] *)
  val access : C_char.t Ptr.t -> c_int -> c_int * int

  (** [acct filename] *)
  val acct : C_char.t Ptr.t -> c_int * int

  (** [addmntent stream mnt] *)
  val addmntent : FILE.t Ptr.t -> Mntent.t Ptr.t -> c_int * int

  (** [adjtime delta olddelta] *)
  val adjtime : Timeval.t Ptr.t -> Timeval.t Ptr.t -> c_int * int

  (** [adjtimex buf] *)
  val adjtimex : Timex.t Ptr.t -> c_int * int

  (** [aio_cancel fd aiocbp] *)
  val aio_cancel : c_int -> Aiocb.t Ptr.t -> c_int * int

  (** [aio_error aiocbp] *)
  val aio_error : Aiocb.t Ptr.t -> c_int * int

  (** [aio_fsync op aiocbp] *)
  val aio_fsync : c_int -> Aiocb.t Ptr.t -> c_int * int

  (** [aio_read aiocbp] *)
  val aio_read : Aiocb.t Ptr.t -> c_int * int

  (** [aio_return aiocbp] *)
  val aio_return : Aiocb.t Ptr.t -> ssize_t * int

  (** [aio_suspend aiocb_list nitems timeout] *)
  val aio_suspend : Aiocb.t Ptr.t Ptr.t -> c_int -> Timespec.t Ptr.t -> c_int * int

  (** [aio_write aiocbp] *)
  val aio_write : Aiocb.t Ptr.t -> c_int * int

  (** [alarm seconds] *)
  val alarm : c_uint -> c_uint * int

  (** [aligned_alloc alignment size] *)
  val aligned_alloc : size_t -> size_t -> C_void.t Ptr.t * int

  (** [asctime_r tm buf] *)
  val asctime_r : Tm.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [atexit cb] *)
  val atexit : (unit -> unit) Fn.t -> c_int * int

  (** [atof s] *)
  val atof : C_char.t Ptr.t -> c_double * int

  (** [atoi s] *)
  val atoi : C_char.t Ptr.t -> c_int * int

  (** [atol s] *)
  val atol : C_char.t Ptr.t -> c_long * int

  (** [atoll s] *)
  val atoll : C_char.t Ptr.t -> c_longlong * int

  (** [backtrace buf sz] *)
  val backtrace : C_void.t Ptr.t Ptr.t -> c_int -> c_int * int

  (** [backtrace_symbols buffer len] *)
  val backtrace_symbols : C_void.t Ptr.t Ptr.t -> c_int -> C_char.t Ptr.t Ptr.t * int

  (** [backtrace_symbols_fd buffer len fd] *)
  val backtrace_symbols_fd : C_void.t Ptr.t Ptr.t -> c_int -> c_int -> unit * int

  (** [bind socket address address_len] *)
  val bind : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int * int

  (** [brk addr] *)
  val brk : 'a Ptr.t -> c_int * int

  (** [bsearch key base num size compar] *)
  val bsearch :
    'a Ptr.t ->
    'b Ptr.t ->
    size_t ->
    size_t ->
    (Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t ->
    C_void.t Ptr.t * int

  (** [calloc nobj size] *)
  val calloc : size_t -> size_t -> C_void.t Ptr.t * int

  (** [capget hdrp datap] *)
  val capget : cap_user_header_t -> cap_user_data_t -> c_int * int

  (** [capset hdrp datap] *)
  val capset : cap_user_header_t -> cap_user_data_t -> c_int * int

  (** [cfgetispeed termios] *)
  val cfgetispeed : Termios.t Ptr.t -> speed_t * int

  (** [cfgetospeed termios] *)
  val cfgetospeed : Termios.t Ptr.t -> speed_t * int

  (** [cfmakeraw termios] *)
  val cfmakeraw : Termios.t Ptr.t -> unit * int

  (** [cfsetispeed termios speed] *)
  val cfsetispeed : Termios.t Ptr.t -> speed_t -> c_int * int

  (** [cfsetospeed termios speed] *)
  val cfsetospeed : Termios.t Ptr.t -> speed_t -> c_int * int

  (** [cfsetspeed termios speed] *)
  val cfsetspeed : Termios.t Ptr.t -> speed_t -> c_int * int

  (** [chdir dir] *)
  val chdir : C_char.t Ptr.t -> c_int * int

  (** [chmod path mode] *)
  val chmod : C_char.t Ptr.t -> mode_t -> c_int * int

  (** [chown path uid gid] *)
  val chown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int * int

  (** [chroot name] *)
  val chroot : C_char.t Ptr.t -> c_int * int
  val clearenv : unit -> c_int * int

  (** [clearerr stream] *)
  val clearerr : FILE.t Ptr.t -> unit * int

  (** [clock_adjtime clk_id buf] *)
  val clock_adjtime : clockid_t -> Timex.t Ptr.t -> c_int * int

  (** [clock_getcpuclockid pid clk_id] *)
  val clock_getcpuclockid : pid_t -> Clockid_t.t Ptr.t -> c_int * int

  (** [clock_getres clk_id tp] *)
  val clock_getres : clockid_t -> Timespec.t Ptr.t -> c_int * int

  (** [clock_gettime clk_id tp] *)
  val clock_gettime : clockid_t -> Timespec.t Ptr.t -> c_int * int

  (** [clock_nanosleep clk_id flags rqtp rmtp] *)
  val clock_nanosleep : clockid_t -> c_int -> Timespec.t Ptr.t -> Timespec.t Ptr.t -> c_int * int

  (** [clock_settime clk_id tp] *)
  val clock_settime : clockid_t -> Timespec.t Ptr.t -> c_int * int

  (** [clone cb child_stack flags arg ...] *)
  val clone :
    (C_void.t Ptr.t -> c_int) Fn.t -> 'a Ptr.t -> c_int -> 'b Ptr.t -> Va.t list -> c_int * int

  (** [close fd] *)
  val close : c_int -> c_int * int

  (** [close_range first last flags] *)
  val close_range : c_uint -> c_uint -> c_int -> c_int * int

  (** [closedir dirp] *)
  val closedir : DIR.t Ptr.t -> c_int * int
  val closelog : unit -> unit * int

  (** [confstr name buf len] *)
  val confstr : c_int -> C_char.t Ptr.t -> size_t -> size_t * int

  (** [connect socket address len] *)
  val connect : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int * int

  (** [copy_file_range fd_in off_in fd_out off_out len flags] *)
  val copy_file_range :
    c_int -> Off64_t.t Ptr.t -> c_int -> Off64_t.t Ptr.t -> size_t -> c_uint -> ssize_t * int

  (** [creat path mode] *)
  val creat : C_char.t Ptr.t -> mode_t -> c_int * int

  (** [creat64 path mode] *)
  val creat64 : C_char.t Ptr.t -> mode_t -> c_int * int

  (** [ctermid s] *)
  val ctermid : C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [ctime_r timep buf] *)
  val ctime_r : Time_t.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [daemon nochdir noclose] *)
  val daemon : c_int -> c_int -> c_int * int

  (** [difftime time1 time0] *)
  val difftime : time_t -> time_t -> c_double * int

  (** [dirfd dirp] *)
  val dirfd : DIR.t Ptr.t -> c_int * int

  (** [dirname path] *)
  val dirname : C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [dl_iterate_phdr callback data] *)
  val dl_iterate_phdr :
    (Dl_phdr_info.t Ptr.t -> int -> Ptr.void Ptr.t -> int) Fn.t -> 'a Ptr.t -> c_int * int

  (** [dladdr addr info] *)
  val dladdr : 'a Ptr.t -> Dl_info.t Ptr.t -> c_int * int

  (** [dladdr1 addr info extra_info flags] *)
  val dladdr1 : 'a Ptr.t -> Dl_info.t Ptr.t -> C_void.t Ptr.t Ptr.t -> c_int -> c_int * int

  (** [dlclose handle] *)
  val dlclose : 'a Ptr.t -> c_int * int

  val dlerror : unit -> C_char.t Ptr.t * int

  (** [dlinfo handle request info] *)
  val dlinfo : 'a Ptr.t -> c_int -> 'b Ptr.t -> c_int * int

  (** [dlmopen lmid filename flag] *)
  val dlmopen : lmid_t -> C_char.t Ptr.t -> c_int -> C_void.t Ptr.t * int

  (** [dlopen filename flag] *)
  val dlopen : C_char.t Ptr.t -> c_int -> C_void.t Ptr.t * int

  (** [dlsym handle symbol] *)
  val dlsym : 'a Ptr.t -> C_char.t Ptr.t -> C_void.t Ptr.t * int

  (** [dlvsym handle symbol version] *)
  val dlvsym : 'a Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t -> C_void.t Ptr.t * int
  val drand48 : unit -> c_double * int

  (** [dup fd] *)
  val dup : c_int -> c_int * int

  (** [dup2 src dst] *)
  val dup2 : c_int -> c_int -> c_int * int

  (** [dup3 oldfd newfd flags] *)
  val dup3 : c_int -> c_int -> c_int -> c_int * int

  (** [duplocale base] *)
  val duplocale : 'a Ptr.t -> locale_t * int

  (** [eaccess pathname mode] *)
  val eaccess : C_char.t Ptr.t -> c_int -> c_int * int
  val endgrent : unit -> unit * int

  (** [endmntent streamp] *)
  val endmntent : FILE.t Ptr.t -> c_int * int
  val endnetent : unit -> unit * int
  val endpwent : unit -> unit * int
  val endservent : unit -> unit * int
  val endspent : unit -> unit * int
  val endutxent : unit -> unit * int

  (** [epoll_create size] *)
  val epoll_create : c_int -> c_int * int

  (** [epoll_create1 flags] *)
  val epoll_create1 : c_int -> c_int * int

  (** [epoll_ctl epfd op fd event] *)
  val epoll_ctl : c_int -> c_int -> c_int -> Epoll_event.t Ptr.t -> c_int * int

  (** [epoll_pwait epfd events maxevents timeout sigmask] *)
  val epoll_pwait :
    c_int -> Epoll_event.t Ptr.t -> c_int -> c_int -> Sigset_t.t Ptr.t -> c_int * int

  (** [epoll_pwait2 epfd events maxevents timeout sigmask] *)
  val epoll_pwait2 :
    c_int -> Epoll_event.t Ptr.t -> c_int -> Timespec.t Ptr.t -> Sigset_t.t Ptr.t -> c_int * int

  (** [epoll_wait epfd events maxevents timeout] *)
  val epoll_wait : c_int -> Epoll_event.t Ptr.t -> c_int -> c_int -> c_int * int

  (** [erand48 xseed] *)
  val erand48 : C_ushort.t Ptr.t -> c_double * int

  (** [euidaccess pathname mode] *)
  val euidaccess : C_char.t Ptr.t -> c_int -> c_int * int

  (** [eventfd initval flags] *)
  val eventfd : c_uint -> c_int -> c_int * int

  (** [eventfd_read fd value] *)
  val eventfd_read : c_int -> Eventfd_t.t Ptr.t -> c_int * int

  (** [eventfd_write fd value] *)
  val eventfd_write : c_int -> eventfd_t -> c_int * int

  (** [execl path arg0 ...] *)
  val execl : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [execle path arg0 ...] *)
  val execle : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [execlp file arg0 ...] *)
  val execlp : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [execv prog argv] *)
  val execv : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [execve prog argv envp] *)
  val execve : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [execveat dirfd pathname argv envp flags] *)
  val execveat :
    c_int -> C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_int * int

  (** [execvp c argv] *)
  val execvp : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [execvpe file argv envp] *)
  val execvpe : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [exit_ status] *)
  val exit_ : c_int -> 'never * int

  (** [explicit_bzero s len] *)
  val explicit_bzero : 'a Ptr.t -> size_t -> unit * int

  (** [faccessat dirfd pathname mode flags] *)
  val faccessat : c_int -> C_char.t Ptr.t -> c_int -> c_int -> c_int * int

  (** [fallocate fd mode offset len] *)
  val fallocate : c_int -> c_int -> off_t -> off_t -> c_int * int

  (** [fallocate64 fd mode offset len] *)
  val fallocate64 : c_int -> c_int -> off64_t -> off64_t -> c_int * int

  (** [fanotify_init flags event_f_flags] *)
  val fanotify_init : c_uint -> c_uint -> c_int * int

  (** [fanotify_mark fd flags mask dirfd path] *)
  val fanotify_mark : c_int -> c_uint -> int64 -> c_int -> C_char.t Ptr.t -> c_int * int

  (** [fchdir dirfd] *)
  val fchdir : c_int -> c_int * int

  (** [fchmod fd mode] *)
  val fchmod : c_int -> mode_t -> c_int * int

  (** [fchmodat dirfd pathname mode flags] *)
  val fchmodat : c_int -> C_char.t Ptr.t -> mode_t -> c_int -> c_int * int

  (** [fchown fd owner group] *)
  val fchown : c_int -> uid_t -> gid_t -> c_int * int

  (** [fchownat dirfd pathname owner group flags] *)
  val fchownat : c_int -> C_char.t Ptr.t -> uid_t -> gid_t -> c_int -> c_int * int

  (** [fclose file] *)
  val fclose : FILE.t Ptr.t -> c_int * int

  (** [fcntl fd cmd ...] *)
  val fcntl : c_int -> c_int -> Va.t list -> c_int * int

  (** [fdatasync fd] *)
  val fdatasync : c_int -> c_int * int

  (** [fdopen fd mode] *)
  val fdopen : c_int -> C_char.t Ptr.t -> FILE.t Ptr.t * int

  (** [fdopendir fd] *)
  val fdopendir : c_int -> DIR.t Ptr.t * int

  (** [feof stream] *)
  val feof : FILE.t Ptr.t -> c_int * int

  (** [ferror stream] *)
  val ferror : FILE.t Ptr.t -> c_int * int

  (** [fexecve fd argv envp] *)
  val fexecve : c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [fflush file] *)
  val fflush : FILE.t Ptr.t -> c_int * int

  (** [fgetc stream] *)
  val fgetc : FILE.t Ptr.t -> c_int * int

  (** [fgetgrent_r stream grp buf buflen result] *)
  val fgetgrent_r :
    FILE.t Ptr.t -> Group.t Ptr.t -> C_char.t Ptr.t -> size_t -> Group.t Ptr.t Ptr.t -> c_int * int

  (** [fgetpos stream ptr] *)
  val fgetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int * int

  (** [fgetpos64 stream ptr] *)
  val fgetpos64 : FILE.t Ptr.t -> Fpos64_t.t Ptr.t -> c_int * int

  (** [fgetpwent_r stream pwd buf buflen result] *)
  val fgetpwent_r :
    FILE.t Ptr.t ->
    Passwd.t Ptr.t ->
    C_char.t Ptr.t ->
    size_t ->
    Passwd.t Ptr.t Ptr.t ->
    c_int * int

  (** [fgets buf n stream] *)
  val fgets : C_char.t Ptr.t -> c_int -> FILE.t Ptr.t -> C_char.t Ptr.t * int

  (** [fgetspent_r fp spbuf buf buflen spbufp] *)
  val fgetspent_r :
    FILE.t Ptr.t -> Spwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Spwd.t Ptr.t Ptr.t -> c_int * int

  (** [fgetxattr filedes name value size] *)
  val fgetxattr : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t * int

  (** [fileno stream] *)
  val fileno : FILE.t Ptr.t -> c_int * int

  (** [flistxattr filedes list size] *)
  val flistxattr : c_int -> C_char.t Ptr.t -> size_t -> ssize_t * int

  (** [flock fd operation] *)
  val flock : c_int -> c_int -> c_int * int

  (** [fmemopen buf size mode] *)
  val fmemopen : 'a Ptr.t -> size_t -> C_char.t Ptr.t -> FILE.t Ptr.t * int

  (** [fnmatch pattern name flags] *)
  val fnmatch : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [fopen filename mode] *)
  val fopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t * int

  (** [fopen64 filename mode] *)
  val fopen64 : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t * int
  val fork : unit -> pid_t * int

  (** [forkpty amaster name termp winp] *)
  val forkpty : C_int.t Ptr.t -> C_char.t Ptr.t -> Termios.t Ptr.t -> Winsize.t Ptr.t -> pid_t * int

  (** [fpathconf filedes name] *)
  val fpathconf : c_int -> c_int -> c_long * int

  (** [fprintf stream format ...] *)
  val fprintf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [fputc c stream] *)
  val fputc : c_int -> FILE.t Ptr.t -> c_int * int

  (** [fputs s stream] *)
  val fputs : C_char.t Ptr.t -> FILE.t Ptr.t -> c_int * int

  (** [fread ptr size nobj stream] *)
  val fread : 'a Ptr.t -> size_t -> size_t -> FILE.t Ptr.t -> size_t * int

  (** [fread_unlocked buf size nobj stream] *)
  val fread_unlocked : 'a Ptr.t -> size_t -> size_t -> FILE.t Ptr.t -> size_t * int

  (** [free p] *)
  val free : 'a Ptr.t -> unit * int

  (** [freeaddrinfo res] *)
  val freeaddrinfo : Addrinfo.t Ptr.t -> unit * int

  (** [freeifaddrs ifa] *)
  val freeifaddrs : Ifaddrs.t Ptr.t -> unit * int

  (** [freelocale loc] *)
  val freelocale : 'a Ptr.t -> unit * int

  (** [fremovexattr filedes name] *)
  val fremovexattr : c_int -> C_char.t Ptr.t -> c_int * int

  (** [freopen filename mode file] *)
  val freopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t -> FILE.t Ptr.t * int

  (** [freopen64 filename mode file] *)
  val freopen64 : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t -> FILE.t Ptr.t * int

  (** [fscanf stream format ...] *)
  val fscanf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [fsconfig fd cmd key value aux] *)
  val fsconfig : c_int -> c_uint -> C_char.t Ptr.t -> 'a Ptr.t -> c_int -> c_int * int

  (** [fseek stream offset whence] *)
  val fseek : FILE.t Ptr.t -> c_long -> c_int -> c_int * int

  (** [fseeko stream offset whence] *)
  val fseeko : FILE.t Ptr.t -> off_t -> c_int -> c_int * int

  (** [fseeko64 stream offset whence] *)
  val fseeko64 : FILE.t Ptr.t -> off64_t -> c_int -> c_int * int

  (** [fsetpos stream ptr] *)
  val fsetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int * int

  (** [fsetpos64 stream ptr] *)
  val fsetpos64 : FILE.t Ptr.t -> Fpos64_t.t Ptr.t -> c_int * int

  (** [fsetxattr filedes name value size flags] *)
  val fsetxattr : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> c_int -> c_int * int

  (** [fsmount fd flags ms_flags] *)
  val fsmount : c_int -> c_uint -> c_uint -> c_int * int

  (** [fsopen fs_name flags] *)
  val fsopen : C_char.t Ptr.t -> c_uint -> c_int * int

  (** [fspick dfd path flags] *)
  val fspick : c_int -> C_char.t Ptr.t -> c_uint -> c_int * int

  (** [fstat fildes buf] *)
  val fstat : c_int -> Stat.t Ptr.t -> c_int * int

  (** [fstat64 fildes buf] *)
  val fstat64 : c_int -> Stat64.t Ptr.t -> c_int * int

  (** [fstatat dirfd pathname buf flags] *)
  val fstatat : c_int -> C_char.t Ptr.t -> Stat.t Ptr.t -> c_int -> c_int * int

  (** [fstatat64 dirfd pathname buf flags] *)
  val fstatat64 : c_int -> C_char.t Ptr.t -> Stat64.t Ptr.t -> c_int -> c_int * int

  (** [fstatfs fd buf] *)
  val fstatfs : c_int -> Statfs.t Ptr.t -> c_int * int

  (** [fstatfs64 fd buf] *)
  val fstatfs64 : c_int -> Statfs64.t Ptr.t -> c_int * int

  (** [fstatvfs fd buf] *)
  val fstatvfs : c_int -> Statvfs.t Ptr.t -> c_int * int

  (** [fstatvfs64 fd buf] *)
  val fstatvfs64 : c_int -> Statvfs64.t Ptr.t -> c_int * int

  (** [fsync fd] *)
  val fsync : c_int -> c_int * int

  (** [ftell stream] *)
  val ftell : FILE.t Ptr.t -> c_long * int

  (** [ftello stream] *)
  val ftello : FILE.t Ptr.t -> off_t * int

  (** [ftello64 stream] *)
  val ftello64 : FILE.t Ptr.t -> off64_t * int

  (** [ftok pathname proj_id] *)
  val ftok : C_char.t Ptr.t -> c_int -> key_t * int

  (** [ftruncate fd length] *)
  val ftruncate : c_int -> off_t -> c_int * int

  (** [ftruncate64 fd length] *)
  val ftruncate64 : c_int -> off64_t -> c_int * int

  (** [futimens fd times] *)
  val futimens : c_int -> Timespec.t Ptr.t -> c_int * int

  (** [futimes fd times] *)
  val futimes : c_int -> Timeval.t Ptr.t -> c_int * int

  (** [fwrite ptr size nobj stream] *)
  val fwrite : 'a Ptr.t -> size_t -> size_t -> FILE.t Ptr.t -> size_t * int

  (** [gai_strerror errcode] *)
  val gai_strerror : c_int -> C_char.t Ptr.t * int

  (** [getaddrinfo node service hints res] *)
  val getaddrinfo :
    C_char.t Ptr.t -> C_char.t Ptr.t -> Addrinfo.t Ptr.t -> Addrinfo.t Ptr.t Ptr.t -> c_int * int

  (** [getauxval type_] *)
  val getauxval : c_ulong -> c_ulong * int
  val getchar : unit -> c_int * int
  val getchar_unlocked : unit -> c_int * int

  (** [getcontext ucp] *)
  val getcontext : Ucontext_t.t Ptr.t -> c_int * int

  (** [getcwd buf size] *)
  val getcwd : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t * int

  (** [getdomainname name len] *)
  val getdomainname : C_char.t Ptr.t -> size_t -> c_int * int
  val getdtablesize : unit -> c_int * int
  val getegid : unit -> gid_t * int

  (** [getentropy buf buflen] *)
  val getentropy : 'a Ptr.t -> size_t -> c_int * int

  (** [getenv s] *)
  val getenv : C_char.t Ptr.t -> C_char.t Ptr.t * int
  val geteuid : unit -> uid_t * int
  val getgid : unit -> gid_t * int
  val getgrent : unit -> Group.t Ptr.t * int

  (** [getgrent_r grp buf buflen result] *)
  val getgrent_r : Group.t Ptr.t -> C_char.t Ptr.t -> size_t -> Group.t Ptr.t Ptr.t -> c_int * int

  (** [getgrgid gid] *)
  val getgrgid : gid_t -> Group.t Ptr.t * int

  (** [getgrgid_r gid grp buf buflen result] *)
  val getgrgid_r :
    gid_t -> Group.t Ptr.t -> C_char.t Ptr.t -> size_t -> Group.t Ptr.t Ptr.t -> c_int * int

  (** [getgrnam name] *)
  val getgrnam : C_char.t Ptr.t -> Group.t Ptr.t * int

  (** [getgrnam_r name grp buf buflen result] *)
  val getgrnam_r :
    C_char.t Ptr.t ->
    Group.t Ptr.t ->
    C_char.t Ptr.t ->
    size_t ->
    Group.t Ptr.t Ptr.t ->
    c_int * int

  (** [getgrouplist user group groups ngroups] *)
  val getgrouplist : C_char.t Ptr.t -> gid_t -> Gid_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [getgroups ngroups_max groups] *)
  val getgroups : c_int -> Gid_t.t Ptr.t -> c_int * int
  val gethostid : unit -> c_long * int

  (** [gethostname name len] *)
  val gethostname : C_char.t Ptr.t -> size_t -> c_int * int

  (** [getifaddrs ifap] *)
  val getifaddrs : Ifaddrs.t Ptr.t Ptr.t -> c_int * int

  (** [getitimer which curr_value] *)
  val getitimer : c_int -> Itimerval.t Ptr.t -> c_int * int

  (** [getline lineptr n stream] *)
  val getline : C_char.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t -> ssize_t * int

  (** [getloadavg loadavg nelem] *)
  val getloadavg : C_double.t Ptr.t -> c_int -> c_int * int
  val getlogin : unit -> C_char.t Ptr.t * int

  (** [getmntent stream] *)
  val getmntent : FILE.t Ptr.t -> Mntent.t Ptr.t * int

  (** [getmntent_r stream mntbuf buf buflen] *)
  val getmntent_r :
    FILE.t Ptr.t -> Mntent.t Ptr.t -> C_char.t Ptr.t -> c_int -> Mntent.t Ptr.t * int

  (** [getnameinfo sa salen host hostlen serv servlen flags] *)
  val getnameinfo :
    Sockaddr.t Ptr.t ->
    socklen_t ->
    C_char.t Ptr.t ->
    socklen_t ->
    C_char.t Ptr.t ->
    socklen_t ->
    c_int ->
    c_int * int

  (** [getnetbyaddr net type_] *)
  val getnetbyaddr : int -> c_int -> Netent.t Ptr.t * int

  (** [getnetbyaddr_r net type_ result_buf buf buflen result h_errnop] *)
  val getnetbyaddr_r :
    int ->
    c_int ->
    Netent.t Ptr.t ->
    C_char.t Ptr.t ->
    size_t ->
    Netent.t Ptr.t Ptr.t ->
    C_int.t Ptr.t ->
    c_int * int

  (** [getnetbyname name] *)
  val getnetbyname : C_char.t Ptr.t -> Netent.t Ptr.t * int

  (** [getnetbyname_r name result_buf buf buflen result h_errnop] *)
  val getnetbyname_r :
    C_char.t Ptr.t ->
    Netent.t Ptr.t ->
    C_char.t Ptr.t ->
    size_t ->
    Netent.t Ptr.t Ptr.t ->
    C_int.t Ptr.t ->
    c_int * int
  val getnetent : unit -> Netent.t Ptr.t * int

  (** [getnetent_r result_buf buf buflen result h_errnop] *)
  val getnetent_r :
    Netent.t Ptr.t ->
    C_char.t Ptr.t ->
    size_t ->
    Netent.t Ptr.t Ptr.t ->
    C_int.t Ptr.t ->
    c_int * int

  (** [getopt argc argv optstr] *)
  val getopt : c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [getopt_long argc argv optstring longopts longindex] *)
  val getopt_long :
    c_int ->
    C_char.t Ptr.t Ptr.t ->
    C_char.t Ptr.t ->
    Option_.t Ptr.t ->
    C_int.t Ptr.t ->
    c_int * int

  (** [getpeername socket address address_len] *)
  val getpeername : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int * int

  (** [getpgid pid] *)
  val getpgid : pid_t -> pid_t * int

  val getpgrp : unit -> pid_t * int
  val getpid : unit -> pid_t * int
  val getppid : unit -> pid_t * int

  (** [getpriority which who] *)
  val getpriority : __priority_which_t -> id_t -> c_int * int

  (** [getprotobyname name] *)
  val getprotobyname : C_char.t Ptr.t -> Protoent.t Ptr.t * int

  (** [getprotobynumber proto] *)
  val getprotobynumber : c_int -> Protoent.t Ptr.t * int
  val getpt : unit -> c_int * int
  val getpwent : unit -> Passwd.t Ptr.t * int

  (** [getpwent_r pwd buf buflen result] *)
  val getpwent_r : Passwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Passwd.t Ptr.t Ptr.t -> c_int * int

  (** [getpwnam name] *)
  val getpwnam : C_char.t Ptr.t -> Passwd.t Ptr.t * int

  (** [getpwnam_r name pwd buf buflen result] *)
  val getpwnam_r :
    C_char.t Ptr.t ->
    Passwd.t Ptr.t ->
    C_char.t Ptr.t ->
    size_t ->
    Passwd.t Ptr.t Ptr.t ->
    c_int * int

  (** [getpwuid uid] *)
  val getpwuid : uid_t -> Passwd.t Ptr.t * int

  (** [getpwuid_r uid pwd buf buflen result] *)
  val getpwuid_r :
    uid_t -> Passwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Passwd.t Ptr.t Ptr.t -> c_int * int

  (** [getrandom buf buflen flags] *)
  val getrandom : 'a Ptr.t -> size_t -> c_uint -> ssize_t * int

  (** [getresgid rgid egid sgid] *)
  val getresgid : Gid_t.t Ptr.t -> Gid_t.t Ptr.t -> Gid_t.t Ptr.t -> c_int * int

  (** [getresuid ruid euid suid] *)
  val getresuid : Uid_t.t Ptr.t -> Uid_t.t Ptr.t -> Uid_t.t Ptr.t -> c_int * int

  (** [getrlimit resource rlim] *)
  val getrlimit : __rlimit_resource_t -> Rlimit.t Ptr.t -> c_int * int

  (** [getrlimit64 resource rlim] *)
  val getrlimit64 : __rlimit_resource_t -> Rlimit64.t Ptr.t -> c_int * int

  (** [getrusage resource usage] *)
  val getrusage : c_int -> Rusage.t Ptr.t -> c_int * int

  (** [getservbyname name proto] *)
  val getservbyname : C_char.t Ptr.t -> C_char.t Ptr.t -> Servent.t Ptr.t * int

  (** [getservbyport port proto] *)
  val getservbyport : c_int -> C_char.t Ptr.t -> Servent.t Ptr.t * int

  val getservent : unit -> Servent.t Ptr.t * int

  (** [getsid pid] *)
  val getsid : pid_t -> pid_t * int

  (** [getsockname socket address address_len] *)
  val getsockname : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int * int

  (** [getsockopt sockfd level optname optval optlen] *)
  val getsockopt : c_int -> c_int -> c_int -> 'a Ptr.t -> Socklen_t.t Ptr.t -> c_int * int
  val getspent : unit -> Spwd.t Ptr.t * int

  (** [getspent_r spbuf buf buflen spbufp] *)
  val getspent_r : Spwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Spwd.t Ptr.t Ptr.t -> c_int * int

  (** [getspnam name] *)
  val getspnam : C_char.t Ptr.t -> Spwd.t Ptr.t * int

  (** [getspnam_r name spbuf buf buflen spbufp] *)
  val getspnam_r :
    C_char.t Ptr.t -> Spwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Spwd.t Ptr.t Ptr.t -> c_int * int
  val gettid : unit -> pid_t * int

  (** [gettimeofday tp tz] *)
  val gettimeofday : Timeval.t Ptr.t -> Timezone.t Ptr.t -> c_int * int
  val getuid : unit -> uid_t * int
  val getutxent : unit -> Utmpx.t Ptr.t * int

  (** [getutxid ut] *)
  val getutxid : Utmpx.t Ptr.t -> Utmpx.t Ptr.t * int

  (** [getutxline ut] *)
  val getutxline : Utmpx.t Ptr.t -> Utmpx.t Ptr.t * int

  (** [getxattr path name value size] *)
  val getxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t * int

  (** [glob pattern flags errfunc pglob] *)
  val glob :
    C_char.t Ptr.t -> c_int -> (Ptr.bits8 Ptr.t -> int -> int) Fn.t -> Glob_t.t Ptr.t -> c_int * int

  (** [glob64 pattern flags errfunc pglob] *)
  val glob64 :
    C_char.t Ptr.t ->
    c_int ->
    (Ptr.bits8 Ptr.t -> int -> int) Fn.t ->
    Glob64_t.t Ptr.t ->
    c_int * int

  (** [globfree pglob] *)
  val globfree : Glob_t.t Ptr.t -> unit * int

  (** [globfree64 pglob] *)
  val globfree64 : Glob64_t.t Ptr.t -> unit * int

  (** [gmtime time_p] *)
  val gmtime : Time_t.t Ptr.t -> Tm.t Ptr.t * int

  (** [gmtime_r time_p result] *)
  val gmtime_r : Time_t.t Ptr.t -> Tm.t Ptr.t -> Tm.t Ptr.t * int

  (** [gnu_basename path] *)
  val gnu_basename : C_char.t Ptr.t -> C_char.t Ptr.t * int

  val gnu_get_libc_release : unit -> C_char.t Ptr.t * int
  val gnu_get_libc_version : unit -> C_char.t Ptr.t * int

  (** [grantpt fd] *)
  val grantpt : c_int -> c_int * int

  (** [hasmntopt mnt opt] *)
  val hasmntopt : Mntent.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [hstrerror errcode] *)
  val hstrerror : c_int -> C_char.t Ptr.t * int

  (** [iconv cd inbuf inbytesleft outbuf outbytesleft] *)
  val iconv :
    'a Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    Size_t.t Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    Size_t.t Ptr.t ->
    size_t * int

  (** [iconv_close cd] *)
  val iconv_close : 'a Ptr.t -> c_int * int

  (** [iconv_open tocode fromcode] *)
  val iconv_open : C_char.t Ptr.t -> C_char.t Ptr.t -> iconv_t * int

  (** [if_freenameindex ptr] *)
  val if_freenameindex : If_nameindex.t Ptr.t -> unit * int

  (** [if_indextoname ifindex ifname] *)
  val if_indextoname : c_uint -> C_char.t Ptr.t -> C_char.t Ptr.t * int
  val if_nameindex : unit -> If_nameindex.t Ptr.t * int

  (** [if_nametoindex ifname] *)
  val if_nametoindex : C_char.t Ptr.t -> c_uint * int

  (** [initgroups user group] *)
  val initgroups : C_char.t Ptr.t -> gid_t -> c_int * int

  (** [inotify_add_watch fd path mask] *)
  val inotify_add_watch : c_int -> C_char.t Ptr.t -> int -> c_int * int
  val inotify_init : unit -> c_int * int

  (** [inotify_init1 flags] *)
  val inotify_init1 : c_int -> c_int * int

  (** [inotify_rm_watch fd wd] *)
  val inotify_rm_watch : c_int -> c_int -> c_int * int

  (** [ioctl fd request ...] *)
  val ioctl : c_int -> ioctl -> Va.t list -> c_int * int

  (** [ioperm from num turn_on] *)
  val ioperm : c_ulong -> c_ulong -> c_int -> c_int * int

  (** [iopl level] *)
  val iopl : c_int -> c_int * int

  (** [isalnum c] *)
  val isalnum : c_int -> c_int * int

  (** [isalpha c] *)
  val isalpha : c_int -> c_int * int

  (** [isatty fd] *)
  val isatty : c_int -> c_int * int

  (** [isblank c] *)
  val isblank : c_int -> c_int * int

  (** [iscntrl c] *)
  val iscntrl : c_int -> c_int * int

  (** [isdigit c] *)
  val isdigit : c_int -> c_int * int

  (** [isgraph c] *)
  val isgraph : c_int -> c_int * int

  (** [islower c] *)
  val islower : c_int -> c_int * int

  (** [isprint c] *)
  val isprint : c_int -> c_int * int

  (** [ispunct c] *)
  val ispunct : c_int -> c_int * int

  (** [isspace c] *)
  val isspace : c_int -> c_int * int

  (** [isupper c] *)
  val isupper : c_int -> c_int * int

  (** [isxdigit c] *)
  val isxdigit : c_int -> c_int * int

  (** [jrand48 xseed] *)
  val jrand48 : C_ushort.t Ptr.t -> c_long * int

  (** [kill pid sig] *)
  val kill : pid_t -> c_int -> c_int * int

  (** [killpg pgrp sig] *)
  val killpg : pid_t -> c_int -> c_int * int

  (** [klogctl syslog_type bufp len] *)
  val klogctl : c_int -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [labs i] *)
  val labs : c_long -> c_long * int

  (** [lchown path uid gid] *)
  val lchown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int * int

  (** [lcong48 p] *)
  val lcong48 : C_ushort.t Ptr.t -> unit * int

  (** [lgetxattr path name value size] *)
  val lgetxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t * int

  (** [link src dst] *)
  val link : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [linkat olddirfd oldpath newdirfd newpath flags] *)
  val linkat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [lio_listio mode aiocb_list nitems sevp] *)
  val lio_listio : c_int -> Aiocb.t Ptr.t Ptr.t -> c_int -> Sigevent.t Ptr.t -> c_int * int

  (** [listen socket backlog] *)
  val listen : c_int -> c_int -> c_int * int

  (** [listxattr path list size] *)
  val listxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t * int

  (** [llistxattr path list size] *)
  val llistxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t * int
  val localeconv : unit -> Lconv.t Ptr.t * int

  (** [localtime time_p] *)
  val localtime : Time_t.t Ptr.t -> Tm.t Ptr.t * int

  (** [localtime_r time_p result] *)
  val localtime_r : Time_t.t Ptr.t -> Tm.t Ptr.t -> Tm.t Ptr.t * int

  (** [lockf fd cmd len] *)
  val lockf : c_int -> c_int -> off_t -> c_int * int

  (** [login_tty fd] *)
  val login_tty : c_int -> c_int * int
  val lrand48 : unit -> c_long * int

  (** [lremovexattr path name] *)
  val lremovexattr : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [lseek fd offset whence] *)
  val lseek : c_int -> off_t -> c_int -> off_t * int

  (** [lseek64 fd offset whence] *)
  val lseek64 : c_int -> off64_t -> c_int -> off64_t * int

  (** [lsetxattr path name value size flags] *)
  val lsetxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> c_int -> c_int * int

  (** [lstat path buf] *)
  val lstat : C_char.t Ptr.t -> Stat.t Ptr.t -> c_int * int

  (** [lstat64 path buf] *)
  val lstat64 : C_char.t Ptr.t -> Stat64.t Ptr.t -> c_int * int

  (** [lutimes file times] *)
  val lutimes : C_char.t Ptr.t -> Timeval.t Ptr.t -> c_int * int

  (** [madvise addr len advice] *)
  val madvise : 'a Ptr.t -> size_t -> c_int -> c_int * int

  (** [makecontext ucp func argc ...] *)
  val makecontext : Ucontext_t.t Ptr.t -> (unit -> unit) Fn.t -> c_int -> Va.t list -> unit * int
  val mallinfo : unit -> Mallinfo.t Ptr.t * int
  val mallinfo2 : unit -> Mallinfo2.t Ptr.t * int

  (** [malloc size] *)
  val malloc : size_t -> C_void.t Ptr.t * int

  (** [malloc_info options stream] *)
  val malloc_info : c_int -> FILE.t Ptr.t -> c_int * int
  val malloc_stats : unit -> unit * int

  (** [malloc_trim __pad] *)
  val malloc_trim : size_t -> c_int * int

  (** [malloc_usable_size ptr] *)
  val malloc_usable_size : 'a Ptr.t -> size_t * int

  (** [mallopt param value] *)
  val mallopt : c_int -> c_int -> c_int * int

  (** [memalign align size] *)
  val memalign : size_t -> size_t -> C_void.t Ptr.t * int

  (** [memccpy dest src c n] *)
  val memccpy : 'a Ptr.t -> 'b Ptr.t -> c_int -> size_t -> C_void.t Ptr.t * int

  (** [memchr cx c n] *)
  val memchr : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t * int

  (** [memcmp cx ct n] *)
  val memcmp : 'a Ptr.t -> 'b Ptr.t -> size_t -> c_int * int

  (** [memcpy dest src n] *)
  val memcpy : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [memfd_create name flags] *)
  val memfd_create : C_char.t Ptr.t -> c_uint -> c_int * int

  (** [memmem haystack haystacklen needle needlelen] *)
  val memmem : 'a Ptr.t -> size_t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [memmove dest src n] *)
  val memmove : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [mempcpy dest src n] *)
  val mempcpy : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [memrchr cx c n] *)
  val memrchr : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t * int

  (** [memset dest c n] *)
  val memset : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t * int

  (** [mincore addr len vec] *)
  val mincore : 'a Ptr.t -> size_t -> C_uchar.t Ptr.t -> c_int * int

  (** [mkdir path mode] *)
  val mkdir : C_char.t Ptr.t -> mode_t -> c_int * int

  (** [mkdirat dirfd pathname mode] *)
  val mkdirat : c_int -> C_char.t Ptr.t -> mode_t -> c_int * int

  (** [mkdtemp template] *)
  val mkdtemp : C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [mkfifo path mode] *)
  val mkfifo : C_char.t Ptr.t -> mode_t -> c_int * int

  (** [mkfifoat dirfd pathname mode] *)
  val mkfifoat : c_int -> C_char.t Ptr.t -> mode_t -> c_int * int

  (** [mknod pathname mode dev] *)
  val mknod : C_char.t Ptr.t -> mode_t -> dev_t -> c_int * int

  (** [mknodat dirfd pathname mode dev] *)
  val mknodat : c_int -> C_char.t Ptr.t -> mode_t -> dev_t -> c_int * int

  (** [mkostemp template flags] *)
  val mkostemp : C_char.t Ptr.t -> c_int -> c_int * int

  (** [mkostemps template suffixlen flags] *)
  val mkostemps : C_char.t Ptr.t -> c_int -> c_int -> c_int * int

  (** [mkstemp template] *)
  val mkstemp : C_char.t Ptr.t -> c_int * int

  (** [mkstemps template suffixlen] *)
  val mkstemps : C_char.t Ptr.t -> c_int -> c_int * int

  (** [mktime tm] *)
  val mktime : Tm.t Ptr.t -> time_t * int

  (** [mlock addr len] *)
  val mlock : 'a Ptr.t -> size_t -> c_int * int

  (** [mlock2 addr len flags] *)
  val mlock2 : 'a Ptr.t -> size_t -> c_uint -> c_int * int

  (** [mlockall flags] *)
  val mlockall : c_int -> c_int * int

  (** [mmap addr len prot flags fd offset] *)
  val mmap : 'a Ptr.t -> size_t -> c_int -> c_int -> c_int -> off_t -> C_void.t Ptr.t * int

  (** [mmap64 addr len prot flags fd offset] *)
  val mmap64 : 'a Ptr.t -> size_t -> c_int -> c_int -> c_int -> off64_t -> C_void.t Ptr.t * int

  (** [mount src target fstype flags data] *)
  val mount :
    C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t -> c_ulong -> 'a Ptr.t -> c_int * int

  (** [mount_setattr dfd path flags uattr size] *)
  val mount_setattr :
    c_int -> C_char.t Ptr.t -> c_uint -> Mount_attr.t Ptr.t -> size_t -> c_int * int

  (** [move_mount from_dfd from_pathname to_dfd to_pathname flags] *)
  val move_mount : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_uint -> c_int * int

  (** [mprotect addr len prot] *)
  val mprotect : 'a Ptr.t -> size_t -> c_int -> c_int * int

  (** [mq_close mqd] *)
  val mq_close : mqd_t -> c_int * int

  (** [mq_getattr mqd attr] *)
  val mq_getattr : mqd_t -> Mq_attr.t Ptr.t -> c_int * int

  (** [mq_notify mqdes sevp] *)
  val mq_notify : mqd_t -> Sigevent.t Ptr.t -> c_int * int

  (** [mq_open name oflag ...] *)
  val mq_open : C_char.t Ptr.t -> c_int -> Va.t list -> mqd_t * int

  (** [mq_receive mqd msg_ptr msg_len msg_prio] *)
  val mq_receive : mqd_t -> C_char.t Ptr.t -> size_t -> C_uint.t Ptr.t -> ssize_t * int

  (** [mq_send mqd msg_ptr msg_len msg_prio] *)
  val mq_send : mqd_t -> C_char.t Ptr.t -> size_t -> c_uint -> c_int * int

  (** [mq_setattr mqd newattr oldattr] *)
  val mq_setattr : mqd_t -> Mq_attr.t Ptr.t -> Mq_attr.t Ptr.t -> c_int * int

  (** [mq_timedreceive mqd msg_ptr msg_len msg_prio abs_timeout] *)
  val mq_timedreceive :
    mqd_t -> C_char.t Ptr.t -> size_t -> C_uint.t Ptr.t -> Timespec.t Ptr.t -> ssize_t * int

  (** [mq_timedsend mqd msg_ptr msg_len msg_prio abs_timeout] *)
  val mq_timedsend : mqd_t -> C_char.t Ptr.t -> size_t -> c_uint -> Timespec.t Ptr.t -> c_int * int

  (** [mq_unlink name] *)
  val mq_unlink : C_char.t Ptr.t -> c_int * int
  val mrand48 : unit -> c_long * int

  (** [mremap addr len new_len flags ...] *)
  val mremap : 'a Ptr.t -> size_t -> size_t -> c_int -> Va.t list -> C_void.t Ptr.t * int

  (** [msgctl msqid cmd buf] *)
  val msgctl : c_int -> c_int -> Msqid_ds.t Ptr.t -> c_int * int

  (** [msgget key msgflg] *)
  val msgget : key_t -> c_int -> c_int * int

  (** [msgrcv msqid msgp msgsz msgtyp msgflg] *)
  val msgrcv : c_int -> 'a Ptr.t -> size_t -> c_long -> c_int -> ssize_t * int

  (** [msgsnd msqid msgp msgsz msgflg] *)
  val msgsnd : c_int -> 'a Ptr.t -> size_t -> c_int -> c_int * int

  (** [msync addr len flags] *)
  val msync : 'a Ptr.t -> size_t -> c_int -> c_int * int

  (** [munlock addr len] *)
  val munlock : 'a Ptr.t -> size_t -> c_int * int

  val munlockall : unit -> c_int * int

  (** [munmap addr len] *)
  val munmap : 'a Ptr.t -> size_t -> c_int * int

  (** [name_to_handle_at dirfd path handle mount_id flags] *)
  val name_to_handle_at :
    c_int -> C_char.t Ptr.t -> File_handle.t Ptr.t -> C_int.t Ptr.t -> c_int -> c_int * int

  (** [nanosleep rqtp rmtp] *)
  val nanosleep : Timespec.t Ptr.t -> Timespec.t Ptr.t -> c_int * int

  (** [newlocale mask locale base] *)
  val newlocale : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> locale_t * int

  (** [nice incr] *)
  val nice : c_int -> c_int * int

  (** [nl_langinfo item] *)
  val nl_langinfo : nl_item -> C_char.t Ptr.t * int

  (** [nl_langinfo_l item locale] *)
  val nl_langinfo_l : nl_item -> 'a Ptr.t -> C_char.t Ptr.t * int

  (** [nrand48 xseed] *)
  val nrand48 : C_ushort.t Ptr.t -> c_long * int

  (** [ntp_adjtime buf] *)
  val ntp_adjtime : Timex.t Ptr.t -> c_int * int

  (** [ntp_gettime buf] *)
  val ntp_gettime : Ntptimeval.t Ptr.t -> c_int * int

  (** [open_ path oflag ...] *)
  val open_ : C_char.t Ptr.t -> c_int -> Va.t list -> c_int * int

  (** [open64 path oflag ...] *)
  val open64 : C_char.t Ptr.t -> c_int -> Va.t list -> c_int * int

  (** [open_by_handle_at mount_fd handle flags] *)
  val open_by_handle_at : c_int -> File_handle.t Ptr.t -> c_int -> c_int * int

  (** [open_memstream ptr sizeloc] *)
  val open_memstream : C_char.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t * int

  (** [open_tree dfd filename flags] *)
  val open_tree : c_int -> C_char.t Ptr.t -> c_uint -> c_int * int

  (** [open_wmemstream ptr sizeloc] *)
  val open_wmemstream : Wchar_t.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t * int

  (** [openat dirfd pathname flags ...] *)
  val openat : c_int -> C_char.t Ptr.t -> c_int -> Va.t list -> c_int * int

  (** [openat64 fd path oflag ...] *)
  val openat64 : c_int -> C_char.t Ptr.t -> c_int -> Va.t list -> c_int * int

  (** [opendir dirname] *)
  val opendir : C_char.t Ptr.t -> DIR.t Ptr.t * int

  (** [openlog ident logopt facility] *)
  val openlog : C_char.t Ptr.t -> c_int -> c_int -> unit * int

  (** [openpty amaster aslave name termp winp] *)
  val openpty :
    C_int.t Ptr.t ->
    C_int.t Ptr.t ->
    C_char.t Ptr.t ->
    Termios.t Ptr.t ->
    Winsize.t Ptr.t ->
    c_int * int

  (** [pathconf path name] *)
  val pathconf : C_char.t Ptr.t -> c_int -> c_long * int
  val pause : unit -> c_int * int

  (** [pclose stream] *)
  val pclose : FILE.t Ptr.t -> c_int * int

  (** [perror s] *)
  val perror : C_char.t Ptr.t -> unit * int

  (** [personality persona] *)
  val personality : c_ulong -> c_int * int

  (** [pipe fds] *)
  val pipe : C_int.t Ptr.t -> c_int * int

  (** [pipe2 fds flags] *)
  val pipe2 : C_int.t Ptr.t -> c_int -> c_int * int

  (** [poll fds nfds timeout] *)
  val poll : Pollfd.t Ptr.t -> nfds_t -> c_int -> c_int * int

  (** [popen command mode] *)
  val popen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t * int

  (** [posix_basename path] *)
  val posix_basename : C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [posix_fadvise fd offset len advise] *)
  val posix_fadvise : c_int -> off_t -> off_t -> c_int -> c_int * int

  (** [posix_fadvise64 fd offset len advise] *)
  val posix_fadvise64 : c_int -> off64_t -> off64_t -> c_int -> c_int * int

  (** [posix_fallocate fd offset len] *)
  val posix_fallocate : c_int -> off_t -> off_t -> c_int * int

  (** [posix_fallocate64 fd offset len] *)
  val posix_fallocate64 : c_int -> off64_t -> off64_t -> c_int * int

  (** [posix_madvise addr len advice] *)
  val posix_madvise : 'a Ptr.t -> size_t -> c_int -> c_int * int

  (** [posix_memalign memptr align size] *)
  val posix_memalign : C_void.t Ptr.t Ptr.t -> size_t -> size_t -> c_int * int

  (** [posix_openpt flags] *)
  val posix_openpt : c_int -> c_int * int

  (** [posix_spawn pid path file_actions attrp argv envp] *)
  val posix_spawn :
    Pid_t.t Ptr.t ->
    C_char.t Ptr.t ->
    Posix_spawn_file_actions_t.t Ptr.t ->
    Posix_spawnattr_t.t Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    c_int * int

  (** [posix_spawn_file_actions_addchdir_np actions path] *)
  val posix_spawn_file_actions_addchdir_np :
    Posix_spawn_file_actions_t.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [posix_spawn_file_actions_addclose actions fd] *)
  val posix_spawn_file_actions_addclose : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int * int

  (** [posix_spawn_file_actions_addclosefrom_np actions from] *)
  val posix_spawn_file_actions_addclosefrom_np :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int * int

  (** [posix_spawn_file_actions_adddup2 actions fd newfd] *)
  val posix_spawn_file_actions_adddup2 :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int -> c_int * int

  (** [posix_spawn_file_actions_addfchdir_np actions fd] *)
  val posix_spawn_file_actions_addfchdir_np :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int * int

  (** [posix_spawn_file_actions_addopen actions fd path oflag mode] *)
  val posix_spawn_file_actions_addopen :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> mode_t -> c_int * int

  (** [posix_spawn_file_actions_addtcsetpgrp_np actions tcfd] *)
  val posix_spawn_file_actions_addtcsetpgrp_np :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int * int

  (** [posix_spawn_file_actions_destroy actions] *)
  val posix_spawn_file_actions_destroy : Posix_spawn_file_actions_t.t Ptr.t -> c_int * int

  (** [posix_spawn_file_actions_init actions] *)
  val posix_spawn_file_actions_init : Posix_spawn_file_actions_t.t Ptr.t -> c_int * int

  (** [posix_spawnattr_destroy attr] *)
  val posix_spawnattr_destroy : Posix_spawnattr_t.t Ptr.t -> c_int * int

  (** [posix_spawnattr_getflags attr flags] *)
  val posix_spawnattr_getflags : Posix_spawnattr_t.t Ptr.t -> C_short.t Ptr.t -> c_int * int

  (** [posix_spawnattr_getpgroup attr flags] *)
  val posix_spawnattr_getpgroup : Posix_spawnattr_t.t Ptr.t -> Pid_t.t Ptr.t -> c_int * int

  (** [posix_spawnattr_getschedparam attr param] *)
  val posix_spawnattr_getschedparam :
    Posix_spawnattr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int * int

  (** [posix_spawnattr_getschedpolicy attr flags] *)
  val posix_spawnattr_getschedpolicy : Posix_spawnattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [posix_spawnattr_getsigdefault attr default] *)
  val posix_spawnattr_getsigdefault : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int * int

  (** [posix_spawnattr_getsigmask attr default] *)
  val posix_spawnattr_getsigmask : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int * int

  (** [posix_spawnattr_init attr] *)
  val posix_spawnattr_init : Posix_spawnattr_t.t Ptr.t -> c_int * int

  (** [posix_spawnattr_setflags attr flags] *)
  val posix_spawnattr_setflags : Posix_spawnattr_t.t Ptr.t -> c_short -> c_int * int

  (** [posix_spawnattr_setpgroup attr flags] *)
  val posix_spawnattr_setpgroup : Posix_spawnattr_t.t Ptr.t -> pid_t -> c_int * int

  (** [posix_spawnattr_setschedparam attr param] *)
  val posix_spawnattr_setschedparam :
    Posix_spawnattr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int * int

  (** [posix_spawnattr_setschedpolicy attr flags] *)
  val posix_spawnattr_setschedpolicy : Posix_spawnattr_t.t Ptr.t -> c_int -> c_int * int

  (** [posix_spawnattr_setsigdefault attr default] *)
  val posix_spawnattr_setsigdefault : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int * int

  (** [posix_spawnattr_setsigmask attr default] *)
  val posix_spawnattr_setsigmask : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int * int

  (** [posix_spawnp pid file file_actions attrp argv envp] *)
  val posix_spawnp :
    Pid_t.t Ptr.t ->
    C_char.t Ptr.t ->
    Posix_spawn_file_actions_t.t Ptr.t ->
    Posix_spawnattr_t.t Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    c_int * int

  (** [ppoll fds nfds timeout sigmask] *)
  val ppoll : Pollfd.t Ptr.t -> nfds_t -> Timespec.t Ptr.t -> Sigset_t.t Ptr.t -> c_int * int

  (** [prctl option ...] *)
  val prctl : c_int -> Va.t list -> c_int * int

  (** [pread fd buf count offset] *)
  val pread : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t * int

  (** [pread64 fd buf count offset] *)
  val pread64 : c_int -> 'a Ptr.t -> size_t -> off64_t -> ssize_t * int

  (** [preadv fd iov iovcnt offset] *)
  val preadv : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t * int

  (** [preadv2 fd iov iovcnt offset flags] *)
  val preadv2 : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> c_int -> ssize_t * int

  (** [preadv64 fd iov iovcnt offset] *)
  val preadv64 : c_int -> Iovec.t Ptr.t -> c_int -> off64_t -> ssize_t * int

  (** [preadv64v2 fd iov iovcnt offset flags] *)
  val preadv64v2 : c_int -> Iovec.t Ptr.t -> c_int -> off64_t -> c_int -> ssize_t * int

  (** [printf format ...] *)
  val printf : C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [prlimit pid resource new_limit old_limit] *)
  val prlimit : pid_t -> __rlimit_resource_t -> Rlimit.t Ptr.t -> Rlimit.t Ptr.t -> c_int * int

  (** [prlimit64 pid resource new_limit old_limit] *)
  val prlimit64 :
    pid_t -> __rlimit_resource_t -> Rlimit64.t Ptr.t -> Rlimit64.t Ptr.t -> c_int * int

  (** [process_vm_readv pid local_iov liovcnt remote_iov riovcnt flags] *)
  val process_vm_readv :
    pid_t -> Iovec.t Ptr.t -> c_ulong -> Iovec.t Ptr.t -> c_ulong -> c_ulong -> int * int

  (** [process_vm_writev pid local_iov liovcnt remote_iov riovcnt flags] *)
  val process_vm_writev :
    pid_t -> Iovec.t Ptr.t -> c_ulong -> Iovec.t Ptr.t -> c_ulong -> c_ulong -> int * int

  (** [pselect nfds readfds writefds errorfds timeout sigmask] *)
  val pselect :
    c_int ->
    Fd_set.t Ptr.t ->
    Fd_set.t Ptr.t ->
    Fd_set.t Ptr.t ->
    Timespec.t Ptr.t ->
    Sigset_t.t Ptr.t ->
    c_int * int

  (** [pthread_atfork prepare parent child] *)
  val pthread_atfork :
    (unit -> unit) Fn.t -> (unit -> unit) Fn.t -> (unit -> unit) Fn.t -> c_int * int

  (** [pthread_attr_destroy attr] *)
  val pthread_attr_destroy : Pthread_attr_t.t Ptr.t -> c_int * int

  (** [pthread_attr_getaffinity_np attr cpusetsize cpuset] *)
  val pthread_attr_getaffinity_np :
    Pthread_attr_t.t Ptr.t -> size_t -> Cpu_set_t.t Ptr.t -> c_int * int

  (** [pthread_attr_getguardsize attr guardsize] *)
  val pthread_attr_getguardsize : Pthread_attr_t.t Ptr.t -> Size_t.t Ptr.t -> c_int * int

  (** [pthread_attr_getinheritsched attr inheritsched] *)
  val pthread_attr_getinheritsched : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_attr_getschedparam attr param] *)
  val pthread_attr_getschedparam : Pthread_attr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int * int

  (** [pthread_attr_getschedpolicy attr policy] *)
  val pthread_attr_getschedpolicy : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_attr_getstack attr stackaddr stacksize] *)
  val pthread_attr_getstack :
    Pthread_attr_t.t Ptr.t -> C_void.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> c_int * int

  (** [pthread_attr_getstacksize attr stacksize] *)
  val pthread_attr_getstacksize : Pthread_attr_t.t Ptr.t -> Size_t.t Ptr.t -> c_int * int

  (** [pthread_attr_init attr] *)
  val pthread_attr_init : Pthread_attr_t.t Ptr.t -> c_int * int

  (** [pthread_attr_setaffinity_np attr cpusetsize cpuset] *)
  val pthread_attr_setaffinity_np :
    Pthread_attr_t.t Ptr.t -> size_t -> Cpu_set_t.t Ptr.t -> c_int * int

  (** [pthread_attr_setdetachstate attr state] *)
  val pthread_attr_setdetachstate : Pthread_attr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_attr_setguardsize attr guardsize] *)
  val pthread_attr_setguardsize : Pthread_attr_t.t Ptr.t -> size_t -> c_int * int

  (** [pthread_attr_setinheritsched attr inheritsched] *)
  val pthread_attr_setinheritsched : Pthread_attr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_attr_setschedparam attr param] *)
  val pthread_attr_setschedparam : Pthread_attr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int * int

  (** [pthread_attr_setschedpolicy attr policy] *)
  val pthread_attr_setschedpolicy : Pthread_attr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_attr_setstack attr stackaddr stacksize] *)
  val pthread_attr_setstack : Pthread_attr_t.t Ptr.t -> 'a Ptr.t -> size_t -> c_int * int

  (** [pthread_attr_setstacksize attr stack_size] *)
  val pthread_attr_setstacksize : Pthread_attr_t.t Ptr.t -> size_t -> c_int * int

  (** [pthread_barrier_destroy barrier] *)
  val pthread_barrier_destroy : Pthread_barrier_t.t Ptr.t -> c_int * int

  (** [pthread_barrier_init barrier attr count] *)
  val pthread_barrier_init :
    Pthread_barrier_t.t Ptr.t -> Pthread_barrierattr_t.t Ptr.t -> c_uint -> c_int * int

  (** [pthread_barrier_wait barrier] *)
  val pthread_barrier_wait : Pthread_barrier_t.t Ptr.t -> c_int * int

  (** [pthread_barrierattr_destroy attr] *)
  val pthread_barrierattr_destroy : Pthread_barrierattr_t.t Ptr.t -> c_int * int

  (** [pthread_barrierattr_getpshared attr shared] *)
  val pthread_barrierattr_getpshared : Pthread_barrierattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_barrierattr_init attr] *)
  val pthread_barrierattr_init : Pthread_barrierattr_t.t Ptr.t -> c_int * int

  (** [pthread_barrierattr_setpshared attr shared] *)
  val pthread_barrierattr_setpshared : Pthread_barrierattr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_cancel thread] *)
  val pthread_cancel : pthread_t -> c_int * int

  (** [pthread_cond_broadcast cond] *)
  val pthread_cond_broadcast : Pthread_cond_t.t Ptr.t -> c_int * int

  (** [pthread_cond_destroy cond] *)
  val pthread_cond_destroy : Pthread_cond_t.t Ptr.t -> c_int * int

  (** [pthread_cond_init cond attr] *)
  val pthread_cond_init : Pthread_cond_t.t Ptr.t -> Pthread_condattr_t.t Ptr.t -> c_int * int

  (** [pthread_cond_signal cond] *)
  val pthread_cond_signal : Pthread_cond_t.t Ptr.t -> c_int * int

  (** [pthread_cond_timedwait cond lock abstime] *)
  val pthread_cond_timedwait :
    Pthread_cond_t.t Ptr.t -> Pthread_mutex_t.t Ptr.t -> Timespec.t Ptr.t -> c_int * int

  (** [pthread_cond_wait cond lock] *)
  val pthread_cond_wait : Pthread_cond_t.t Ptr.t -> Pthread_mutex_t.t Ptr.t -> c_int * int

  (** [pthread_condattr_destroy attr] *)
  val pthread_condattr_destroy : Pthread_condattr_t.t Ptr.t -> c_int * int

  (** [pthread_condattr_getclock attr clock_id] *)
  val pthread_condattr_getclock : Pthread_condattr_t.t Ptr.t -> Clockid_t.t Ptr.t -> c_int * int

  (** [pthread_condattr_getpshared attr pshared] *)
  val pthread_condattr_getpshared : Pthread_condattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_condattr_init attr] *)
  val pthread_condattr_init : Pthread_condattr_t.t Ptr.t -> c_int * int

  (** [pthread_condattr_setclock attr clock_id] *)
  val pthread_condattr_setclock : Pthread_condattr_t.t Ptr.t -> clockid_t -> c_int * int

  (** [pthread_condattr_setpshared attr pshared] *)
  val pthread_condattr_setpshared : Pthread_condattr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_create native attr f value] *)
  val pthread_create :
    Pthread_t.t Ptr.t ->
    Pthread_attr_t.t Ptr.t ->
    (C_void.t Ptr.t -> C_void.t Ptr.t) Fn.t ->
    'a Ptr.t ->
    c_int * int

  (** [pthread_detach thread] *)
  val pthread_detach : pthread_t -> c_int * int

  (** [pthread_equal t1 t2] *)
  val pthread_equal : pthread_t -> pthread_t -> c_int * int

  (** [pthread_exit value] *)
  val pthread_exit : 'a Ptr.t -> 'never * int

  (** [pthread_getaffinity_np thread cpusetsize cpuset] *)
  val pthread_getaffinity_np : pthread_t -> size_t -> Cpu_set_t.t Ptr.t -> c_int * int

  (** [pthread_getattr_np native attr] *)
  val pthread_getattr_np : pthread_t -> Pthread_attr_t.t Ptr.t -> c_int * int

  (** [pthread_getcpuclockid thread clk_id] *)
  val pthread_getcpuclockid : pthread_t -> Clockid_t.t Ptr.t -> c_int * int

  (** [pthread_getname_np thread name len] *)
  val pthread_getname_np : pthread_t -> C_char.t Ptr.t -> size_t -> c_int * int

  (** [pthread_getschedparam native policy param] *)
  val pthread_getschedparam : pthread_t -> C_int.t Ptr.t -> Sched_param.t Ptr.t -> c_int * int

  (** [pthread_getspecific key] *)
  val pthread_getspecific : pthread_key_t -> C_void.t Ptr.t * int

  (** [pthread_gettid_np thread] *)
  val pthread_gettid_np : pthread_t -> pid_t * int

  (** [pthread_join native value] *)
  val pthread_join : pthread_t -> C_void.t Ptr.t Ptr.t -> c_int * int

  (** [pthread_key_create key dtor] *)
  val pthread_key_create : Pthread_key_t.t Ptr.t -> (Ptr.void Ptr.t -> unit) Fn.t -> c_int * int

  (** [pthread_key_delete key] *)
  val pthread_key_delete : pthread_key_t -> c_int * int

  (** [pthread_kill thread sig] *)
  val pthread_kill : pthread_t -> c_int -> c_int * int

  (** [pthread_mutex_consistent mutex] *)
  val pthread_mutex_consistent : Pthread_mutex_t.t Ptr.t -> c_int * int

  (** [pthread_mutex_destroy lock] *)
  val pthread_mutex_destroy : Pthread_mutex_t.t Ptr.t -> c_int * int

  (** [pthread_mutex_init lock attr] *)
  val pthread_mutex_init : Pthread_mutex_t.t Ptr.t -> Pthread_mutexattr_t.t Ptr.t -> c_int * int

  (** [pthread_mutex_lock lock] *)
  val pthread_mutex_lock : Pthread_mutex_t.t Ptr.t -> c_int * int

  (** [pthread_mutex_timedlock lock abstime] *)
  val pthread_mutex_timedlock : Pthread_mutex_t.t Ptr.t -> Timespec.t Ptr.t -> c_int * int

  (** [pthread_mutex_trylock lock] *)
  val pthread_mutex_trylock : Pthread_mutex_t.t Ptr.t -> c_int * int

  (** [pthread_mutex_unlock lock] *)
  val pthread_mutex_unlock : Pthread_mutex_t.t Ptr.t -> c_int * int

  (** [pthread_mutexattr_destroy attr] *)
  val pthread_mutexattr_destroy : Pthread_mutexattr_t.t Ptr.t -> c_int * int

  (** [pthread_mutexattr_getprotocol attr protocol] *)
  val pthread_mutexattr_getprotocol : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_mutexattr_getpshared attr pshared] *)
  val pthread_mutexattr_getpshared : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_mutexattr_getrobust attr robustness] *)
  val pthread_mutexattr_getrobust : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_mutexattr_init attr] *)
  val pthread_mutexattr_init : Pthread_mutexattr_t.t Ptr.t -> c_int * int

  (** [pthread_mutexattr_setprotocol attr protocol] *)
  val pthread_mutexattr_setprotocol : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_mutexattr_setpshared attr pshared] *)
  val pthread_mutexattr_setpshared : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_mutexattr_setrobust attr robustness] *)
  val pthread_mutexattr_setrobust : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_mutexattr_settype attr _type] *)
  val pthread_mutexattr_settype : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_once control routine] *)
  val pthread_once : Pthread_once_t.t Ptr.t -> (unit -> unit) Fn.t -> c_int * int

  (** [pthread_rwlock_destroy lock] *)
  val pthread_rwlock_destroy : Pthread_rwlock_t.t Ptr.t -> c_int * int

  (** [pthread_rwlock_init lock attr] *)
  val pthread_rwlock_init : Pthread_rwlock_t.t Ptr.t -> Pthread_rwlockattr_t.t Ptr.t -> c_int * int

  (** [pthread_rwlock_rdlock lock] *)
  val pthread_rwlock_rdlock : Pthread_rwlock_t.t Ptr.t -> c_int * int

  (** [pthread_rwlock_tryrdlock lock] *)
  val pthread_rwlock_tryrdlock : Pthread_rwlock_t.t Ptr.t -> c_int * int

  (** [pthread_rwlock_trywrlock lock] *)
  val pthread_rwlock_trywrlock : Pthread_rwlock_t.t Ptr.t -> c_int * int

  (** [pthread_rwlock_unlock lock] *)
  val pthread_rwlock_unlock : Pthread_rwlock_t.t Ptr.t -> c_int * int

  (** [pthread_rwlock_wrlock lock] *)
  val pthread_rwlock_wrlock : Pthread_rwlock_t.t Ptr.t -> c_int * int

  (** [pthread_rwlockattr_destroy attr] *)
  val pthread_rwlockattr_destroy : Pthread_rwlockattr_t.t Ptr.t -> c_int * int

  (** [pthread_rwlockattr_getkind_np attr val] *)
  val pthread_rwlockattr_getkind_np : Pthread_rwlockattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_rwlockattr_getpshared attr val] *)
  val pthread_rwlockattr_getpshared : Pthread_rwlockattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_rwlockattr_init attr] *)
  val pthread_rwlockattr_init : Pthread_rwlockattr_t.t Ptr.t -> c_int * int

  (** [pthread_rwlockattr_setkind_np attr val] *)
  val pthread_rwlockattr_setkind_np : Pthread_rwlockattr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_rwlockattr_setpshared attr val] *)
  val pthread_rwlockattr_setpshared : Pthread_rwlockattr_t.t Ptr.t -> c_int -> c_int * int
  val pthread_self : unit -> pthread_t * int

  (** [pthread_setaffinity_np thread cpusetsize cpuset] *)
  val pthread_setaffinity_np : pthread_t -> size_t -> Cpu_set_t.t Ptr.t -> c_int * int

  (** [pthread_setname_np thread name] *)
  val pthread_setname_np : pthread_t -> C_char.t Ptr.t -> c_int * int

  (** [pthread_setschedparam native policy param] *)
  val pthread_setschedparam : pthread_t -> c_int -> Sched_param.t Ptr.t -> c_int * int

  (** [pthread_setschedprio native priority] *)
  val pthread_setschedprio : pthread_t -> c_int -> c_int * int

  (** [pthread_setspecific key value] *)
  val pthread_setspecific : pthread_key_t -> 'a Ptr.t -> c_int * int

  (** [pthread_sigmask how set oldset] *)
  val pthread_sigmask : c_int -> Sigset_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int * int

  (** [pthread_sigqueue thread sig value] *)
  val pthread_sigqueue : pthread_t -> c_int -> Sigval.t Ptr.t -> c_int * int

  (** [pthread_spin_destroy lock] *)
  val pthread_spin_destroy : Pthread_spinlock_t.t Ptr.t -> c_int * int

  (** [pthread_spin_init lock pshared] *)
  val pthread_spin_init : Pthread_spinlock_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_spin_lock lock] *)
  val pthread_spin_lock : Pthread_spinlock_t.t Ptr.t -> c_int * int

  (** [pthread_spin_trylock lock] *)
  val pthread_spin_trylock : Pthread_spinlock_t.t Ptr.t -> c_int * int

  (** [pthread_spin_unlock lock] *)
  val pthread_spin_unlock : Pthread_spinlock_t.t Ptr.t -> c_int * int

  (** [pthread_timedjoin_np thread retval abstime] *)
  val pthread_timedjoin_np : pthread_t -> C_void.t Ptr.t Ptr.t -> Timespec.t Ptr.t -> c_int * int

  (** [pthread_tryjoin_np thread retval] *)
  val pthread_tryjoin_np : pthread_t -> C_void.t Ptr.t Ptr.t -> c_int * int

  (** [ptrace request ...] *)
  val ptrace : c_uint -> Va.t list -> c_long * int

  (** [ptsname fd] *)
  val ptsname : c_int -> C_char.t Ptr.t * int

  (** [ptsname_r fd buf buflen] *)
  val ptsname_r : c_int -> C_char.t Ptr.t -> size_t -> c_int * int

  (** [putchar c] *)
  val putchar : c_int -> c_int * int

  (** [putchar_unlocked c] *)
  val putchar_unlocked : c_int -> c_int * int

  (** [putenv string] *)
  val putenv : C_char.t Ptr.t -> c_int * int

  (** [putgrent grp stream] *)
  val putgrent : Group.t Ptr.t -> FILE.t Ptr.t -> c_int * int

  (** [putpwent p stream] *)
  val putpwent : Passwd.t Ptr.t -> FILE.t Ptr.t -> c_int * int

  (** [puts s] *)
  val puts : C_char.t Ptr.t -> c_int * int

  (** [pututxline ut] *)
  val pututxline : Utmpx.t Ptr.t -> Utmpx.t Ptr.t * int

  (** [pwrite fd buf count offset] *)
  val pwrite : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t * int

  (** [pwrite64 fd buf count offset] *)
  val pwrite64 : c_int -> 'a Ptr.t -> size_t -> off64_t -> ssize_t * int

  (** [pwritev fd iov iovcnt offset] *)
  val pwritev : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t * int

  (** [pwritev2 fd iov iovcnt offset flags] *)
  val pwritev2 : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> c_int -> ssize_t * int

  (** [pwritev64 fd iov iovcnt offset] *)
  val pwritev64 : c_int -> Iovec.t Ptr.t -> c_int -> off64_t -> ssize_t * int

  (** [pwritev64v2 fd iov iovcnt offset flags] *)
  val pwritev64v2 : c_int -> Iovec.t Ptr.t -> c_int -> off64_t -> c_int -> ssize_t * int

  (** [qsort base num size compar] *)
  val qsort :
    'a Ptr.t -> size_t -> size_t -> (Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t -> unit * int

  (** [qsort_r base num size compar arg] *)
  val qsort_r :
    'a Ptr.t ->
    size_t ->
    size_t ->
    (Ptr.void Ptr.t -> Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t ->
    'b Ptr.t ->
    unit * int

  (** [quotactl cmd special id data] *)
  val quotactl : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int * int

  (** [raise_ signum] *)
  val raise_ : c_int -> c_int * int
  val rand : unit -> c_int * int

  (** [read fd buf count] *)
  val read : c_int -> 'a Ptr.t -> size_t -> ssize_t * int

  (** [readahead fd offset count] *)
  val readahead : c_int -> off64_t -> size_t -> ssize_t * int

  (** [readdir dirp] *)
  val readdir : DIR.t Ptr.t -> Dirent.t Ptr.t * int

  (** [readdir64 dirp] *)
  val readdir64 : DIR.t Ptr.t -> Dirent64.t Ptr.t * int

  (** [readdir64_r dirp entry result] *)
  val readdir64_r : DIR.t Ptr.t -> Dirent64.t Ptr.t -> Dirent64.t Ptr.t Ptr.t -> c_int * int

  (** [readdir_r dirp entry result] *)
  val readdir_r : DIR.t Ptr.t -> Dirent.t Ptr.t -> Dirent.t Ptr.t Ptr.t -> c_int * int

  (** [readlink path buf bufsz] *)
  val readlink : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t * int

  (** [readlinkat dirfd pathname buf bufsiz] *)
  val readlinkat : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t * int

  (** [readv fd iov iovcnt] *)
  val readv : c_int -> Iovec.t Ptr.t -> c_int -> ssize_t * int

  (** [realloc p size] *)
  val realloc : 'a Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [reallocarray ptr nmemb size] *)
  val reallocarray : 'a Ptr.t -> size_t -> size_t -> C_void.t Ptr.t * int

  (** [realpath pathname resolved] *)
  val realpath : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [reboot how_to] *)
  val reboot : c_int -> c_int * int

  (** [recv socket buf len flags] *)
  val recv : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t * int

  (** [recvfrom socket buf len flags addr addrlen] *)
  val recvfrom :
    c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> ssize_t * int

  (** [recvmmsg sockfd msgvec vlen flags timeout] *)
  val recvmmsg : c_int -> Mmsghdr.t Ptr.t -> c_uint -> c_int -> Timespec.t Ptr.t -> c_int * int

  (** [recvmsg fd msg flags] *)
  val recvmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t * int

  (** [regcomp preg pattern cflags] *)
  val regcomp : Regex_t.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [regerror errcode preg errbuf errbuf_size] *)
  val regerror : c_int -> Regex_t.t Ptr.t -> C_char.t Ptr.t -> size_t -> size_t * int

  (** [regexec preg input nmatch pmatch eflags] *)
  val regexec :
    Regex_t.t Ptr.t -> C_char.t Ptr.t -> size_t -> Regmatch_t.t Ptr.t -> c_int -> c_int * int

  (** [regfree preg] *)
  val regfree : Regex_t.t Ptr.t -> unit * int

  (** [remap_file_pages addr size prot pgoff flags] *)
  val remap_file_pages : 'a Ptr.t -> size_t -> c_int -> size_t -> c_int -> c_int * int

  (** [remove filename] *)
  val remove : C_char.t Ptr.t -> c_int * int

  (** [removexattr path name] *)
  val removexattr : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [rename oldname newname] *)
  val rename : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [renameat olddirfd oldpath newdirfd newpath] *)
  val renameat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int * int

  (** [renameat2 olddirfd oldpath newdirfd newpath flags] *)
  val renameat2 : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_uint -> c_int * int
  val res_init : unit -> c_int * int

  (** [rewind stream] *)
  val rewind : FILE.t Ptr.t -> unit * int

  (** [rewinddir dirp] *)
  val rewinddir : DIR.t Ptr.t -> unit * int

  (** [rmdir path] *)
  val rmdir : C_char.t Ptr.t -> c_int * int

  (** [sbrk increment] *)
  val sbrk : intptr_t -> C_void.t Ptr.t * int

  (** [scanf format ...] *)
  val scanf : C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [sched_get_priority_max policy] *)
  val sched_get_priority_max : c_int -> c_int * int

  (** [sched_get_priority_min policy] *)
  val sched_get_priority_min : c_int -> c_int * int

  (** [sched_getaffinity pid cpusetsize cpuset] *)
  val sched_getaffinity : pid_t -> size_t -> Cpu_set_t.t Ptr.t -> c_int * int
  val sched_getcpu : unit -> c_int * int

  (** [sched_getparam pid param] *)
  val sched_getparam : pid_t -> Sched_param.t Ptr.t -> c_int * int

  (** [sched_getscheduler pid] *)
  val sched_getscheduler : pid_t -> c_int * int

  (** [sched_rr_get_interval pid tp] *)
  val sched_rr_get_interval : pid_t -> Timespec.t Ptr.t -> c_int * int

  (** [sched_setaffinity pid cpusetsize cpuset] *)
  val sched_setaffinity : pid_t -> size_t -> Cpu_set_t.t Ptr.t -> c_int * int

  (** [sched_setparam pid param] *)
  val sched_setparam : pid_t -> Sched_param.t Ptr.t -> c_int * int

  (** [sched_setscheduler pid policy param] *)
  val sched_setscheduler : pid_t -> c_int -> Sched_param.t Ptr.t -> c_int * int
  val sched_yield : unit -> c_int * int

  (** [seed48 xseed] *)
  val seed48 : C_ushort.t Ptr.t -> C_ushort.t Ptr.t * int

  (** [seekdir dirp loc] *)
  val seekdir : DIR.t Ptr.t -> c_long -> unit * int

  (** [select nfds readfds writefds errorfds timeout] *)
  val select :
    c_int -> Fd_set.t Ptr.t -> Fd_set.t Ptr.t -> Fd_set.t Ptr.t -> Timeval.t Ptr.t -> c_int * int

  (** [sem_close sem] *)
  val sem_close : Sem_t.t Ptr.t -> c_int * int

  (** [sem_destroy sem] *)
  val sem_destroy : Sem_t.t Ptr.t -> c_int * int

  (** [sem_getvalue sem sval] *)
  val sem_getvalue : Sem_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [sem_init sem pshared value] *)
  val sem_init : Sem_t.t Ptr.t -> c_int -> c_uint -> c_int * int

  (** [sem_open name oflag ...] *)
  val sem_open : C_char.t Ptr.t -> c_int -> Va.t list -> Sem_t.t Ptr.t * int

  (** [sem_post sem] *)
  val sem_post : Sem_t.t Ptr.t -> c_int * int

  (** [sem_timedwait sem abstime] *)
  val sem_timedwait : Sem_t.t Ptr.t -> Timespec.t Ptr.t -> c_int * int

  (** [sem_trywait sem] *)
  val sem_trywait : Sem_t.t Ptr.t -> c_int * int

  (** [sem_unlink name] *)
  val sem_unlink : C_char.t Ptr.t -> c_int * int

  (** [sem_wait sem] *)
  val sem_wait : Sem_t.t Ptr.t -> c_int * int

  (** [semctl semid semnum cmd ...] *)
  val semctl : c_int -> c_int -> c_int -> Va.t list -> c_int * int

  (** [semget key nsems semflag] *)
  val semget : key_t -> c_int -> c_int -> c_int * int

  (** [semop semid sops nsops] *)
  val semop : c_int -> Sembuf.t Ptr.t -> size_t -> c_int * int

  (** [send socket buf len flags] *)
  val send : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t * int

  (** [sendfile out_fd in_fd offset count] *)
  val sendfile : c_int -> c_int -> Off_t.t Ptr.t -> size_t -> ssize_t * int

  (** [sendfile64 out_fd in_fd offset count] *)
  val sendfile64 : c_int -> c_int -> Off64_t.t Ptr.t -> size_t -> ssize_t * int

  (** [sendmmsg sockfd msgvec vlen flags] *)
  val sendmmsg : c_int -> Mmsghdr.t Ptr.t -> c_uint -> c_int -> c_int * int

  (** [sendmsg fd msg flags] *)
  val sendmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t * int

  (** [sendto socket buf len flags addr addrlen] *)
  val sendto :
    c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> socklen_t -> ssize_t * int

  (** [setbuf stream buf] *)
  val setbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> unit * int

  (** [setcontext ucp] *)
  val setcontext : Ucontext_t.t Ptr.t -> c_int * int

  (** [setdomainname name len] *)
  val setdomainname : C_char.t Ptr.t -> size_t -> c_int * int

  (** [setegid gid] *)
  val setegid : gid_t -> c_int * int

  (** [setenv name val overwrite] *)
  val setenv : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [seteuid uid] *)
  val seteuid : uid_t -> c_int * int

  (** [setfsgid gid] *)
  val setfsgid : gid_t -> c_int * int

  (** [setfsuid uid] *)
  val setfsuid : uid_t -> c_int * int

  (** [setgid gid] *)
  val setgid : gid_t -> c_int * int
  val setgrent : unit -> unit * int

  (** [setgroups ngroups ptr] *)
  val setgroups : size_t -> Gid_t.t Ptr.t -> c_int * int

  (** [sethostid hostid] *)
  val sethostid : c_long -> c_int * int

  (** [sethostname name len] *)
  val sethostname : C_char.t Ptr.t -> size_t -> c_int * int

  (** [setitimer which new_value old_value] *)
  val setitimer : c_int -> Itimerval.t Ptr.t -> Itimerval.t Ptr.t -> c_int * int

  (** [setlocale category locale] *)
  val setlocale : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [setlogmask maskpri] *)
  val setlogmask : c_int -> c_int * int

  (** [setmntent filename ty] *)
  val setmntent : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t * int

  (** [setnetent stayopen] *)
  val setnetent : c_int -> unit * int

  (** [setns fd nstype] *)
  val setns : c_int -> c_int -> c_int * int

  (** [setpgid pid pgid] *)
  val setpgid : pid_t -> pid_t -> c_int * int

  (** [setpriority which who prio] *)
  val setpriority : __priority_which_t -> id_t -> c_int -> c_int * int
  val setpwent : unit -> unit * int

  (** [setregid rgid egid] *)
  val setregid : gid_t -> gid_t -> c_int * int

  (** [setresgid rgid egid sgid] *)
  val setresgid : gid_t -> gid_t -> gid_t -> c_int * int

  (** [setresuid ruid euid suid] *)
  val setresuid : uid_t -> uid_t -> uid_t -> c_int * int

  (** [setreuid ruid euid] *)
  val setreuid : uid_t -> uid_t -> c_int * int

  (** [setrlimit resource rlim] *)
  val setrlimit : __rlimit_resource_t -> Rlimit.t Ptr.t -> c_int * int

  (** [setrlimit64 resource rlim] *)
  val setrlimit64 : __rlimit_resource_t -> Rlimit64.t Ptr.t -> c_int * int

  (** [setservent stayopen] *)
  val setservent : c_int -> unit * int
  val setsid : unit -> pid_t * int

  (** [setsockopt socket level name value option_len] *)
  val setsockopt : c_int -> c_int -> c_int -> 'a Ptr.t -> socklen_t -> c_int * int
  val setspent : unit -> unit * int

  (** [settimeofday tv tz] *)
  val settimeofday : Timeval.t Ptr.t -> Timezone.t Ptr.t -> c_int * int

  (** [setuid uid] *)
  val setuid : uid_t -> c_int * int
  val setutxent : unit -> unit * int

  (** [setvbuf stream buffer mode size] *)
  val setvbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> c_int -> size_t -> c_int * int

  (** [setxattr path name value size flags] *)
  val setxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> c_int -> c_int * int

  (** [sgetspent_r s spbuf buf buflen spbufp] *)
  val sgetspent_r :
    C_char.t Ptr.t -> Spwd.t Ptr.t -> C_char.t Ptr.t -> size_t -> Spwd.t Ptr.t Ptr.t -> c_int * int

  (** [shm_open name oflag mode] *)
  val shm_open : C_char.t Ptr.t -> c_int -> mode_t -> c_int * int

  (** [shm_unlink name] *)
  val shm_unlink : C_char.t Ptr.t -> c_int * int

  (** [shmat shmid shmaddr shmflg] *)
  val shmat : c_int -> 'a Ptr.t -> c_int -> C_void.t Ptr.t * int

  (** [shmctl shmid cmd buf] *)
  val shmctl : c_int -> c_int -> Shmid_ds.t Ptr.t -> c_int * int

  (** [shmdt shmaddr] *)
  val shmdt : 'a Ptr.t -> c_int * int

  (** [shmget key size shmflg] *)
  val shmget : key_t -> size_t -> c_int -> c_int * int

  (** [shutdown socket how] *)
  val shutdown : c_int -> c_int -> c_int * int

  (** [sigaction signum act oldact] *)
  val sigaction : c_int -> Sigaction.t Ptr.t -> Sigaction.t Ptr.t -> c_int * int

  (** [sigaddset set signum] *)
  val sigaddset : Sigset_t.t Ptr.t -> c_int -> c_int * int

  (** [sigaltstack ss oss] *)
  val sigaltstack : Stack_t.t Ptr.t -> Stack_t.t Ptr.t -> c_int * int

  (** [sigdelset set signum] *)
  val sigdelset : Sigset_t.t Ptr.t -> c_int -> c_int * int

  (** [sigemptyset set] *)
  val sigemptyset : Sigset_t.t Ptr.t -> c_int * int

  (** [sigfillset set] *)
  val sigfillset : Sigset_t.t Ptr.t -> c_int * int

  (** [sigismember set signum] *)
  val sigismember : Sigset_t.t Ptr.t -> c_int -> c_int * int

  (** [signal signum handler] *)
  val signal : c_int -> sighandler_t -> sighandler_t * int

  (** [signalfd fd mask flags] *)
  val signalfd : c_int -> Sigset_t.t Ptr.t -> c_int -> c_int * int

  (** [sigpending set] *)
  val sigpending : Sigset_t.t Ptr.t -> c_int * int

  (** [sigprocmask how set oldset] *)
  val sigprocmask : c_int -> Sigset_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int * int

  (** [sigqueue pid sig value] *)
  val sigqueue : pid_t -> c_int -> Sigval.t Ptr.t -> c_int * int

  (** [sigsuspend mask] *)
  val sigsuspend : Sigset_t.t Ptr.t -> c_int * int

  (** [sigtimedwait set info timeout] *)
  val sigtimedwait : Sigset_t.t Ptr.t -> Siginfo_t.t Ptr.t -> Timespec.t Ptr.t -> c_int * int

  (** [sigwait set sig] *)
  val sigwait : Sigset_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [sigwaitinfo set info] *)
  val sigwaitinfo : Sigset_t.t Ptr.t -> Siginfo_t.t Ptr.t -> c_int * int

  (** [sleep secs] *)
  val sleep : c_uint -> c_uint * int

  (** [snprintf s n format ...] *)
  val snprintf : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [socket domain ty protocol] *)
  val socket : c_int -> c_int -> c_int -> c_int * int

  (** [socketpair domain type_ protocol socket_vector] *)
  val socketpair : c_int -> c_int -> c_int -> C_int.t Ptr.t -> c_int * int

  (** [splice fd_in off_in fd_out off_out len flags] *)
  val splice :
    c_int -> Loff_t.t Ptr.t -> c_int -> Loff_t.t Ptr.t -> size_t -> c_uint -> ssize_t * int

  (** [sprintf s format ...] *)
  val sprintf : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [srand seed] *)
  val srand : c_uint -> unit * int

  (** [srand48 seed] *)
  val srand48 : c_long -> unit * int

  (** [sscanf s format ...] *)
  val sscanf : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [stat path buf] *)
  val stat : C_char.t Ptr.t -> Stat.t Ptr.t -> c_int * int

  (** [stat64 path buf] *)
  val stat64 : C_char.t Ptr.t -> Stat64.t Ptr.t -> c_int * int

  (** [statfs path buf] *)
  val statfs : C_char.t Ptr.t -> Statfs.t Ptr.t -> c_int * int

  (** [statfs64 path buf] *)
  val statfs64 : C_char.t Ptr.t -> Statfs64.t Ptr.t -> c_int * int

  (** [statvfs path buf] *)
  val statvfs : C_char.t Ptr.t -> Statvfs.t Ptr.t -> c_int * int

  (** [statvfs64 path buf] *)
  val statvfs64 : C_char.t Ptr.t -> Statvfs64.t Ptr.t -> c_int * int

  (** [statx dirfd pathname flags mask statxbuf] *)
  val statx : c_int -> C_char.t Ptr.t -> c_int -> c_uint -> Statx.t Ptr.t -> c_int * int

  (** [stpcpy dst src] *)
  val stpcpy : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [stpncpy dst src n] *)
  val stpncpy : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> C_char.t Ptr.t * int

  (** [strcasecmp s1 s2] *)
  val strcasecmp : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [strcasestr cs ct] *)
  val strcasestr : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [strcat s ct] *)
  val strcat : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [strchr cs c] *)
  val strchr : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t * int

  (** [strchrnul s c] *)
  val strchrnul : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t * int

  (** [strcmp cs ct] *)
  val strcmp : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [strcoll cs ct] *)
  val strcoll : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [strcpy dst src] *)
  val strcpy : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [strcspn cs ct] *)
  val strcspn : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t * int

  (** [strdup cs] *)
  val strdup : C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [strerror n] *)
  val strerror : c_int -> C_char.t Ptr.t * int

  (** [strerror_r errnum buf buflen] *)
  val strerror_r : c_int -> C_char.t Ptr.t -> size_t -> c_int * int

  (** [strftime s max format tm] *)
  val strftime : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t -> Tm.t Ptr.t -> size_t * int

  (** [strftime_l s max format tm locale] *)
  val strftime_l :
    C_char.t Ptr.t -> size_t -> C_char.t Ptr.t -> Tm.t Ptr.t -> 'a Ptr.t -> size_t * int

  (** [strlen cs] *)
  val strlen : C_char.t Ptr.t -> size_t * int

  (** [strncasecmp s1 s2 n] *)
  val strncasecmp : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int * int

  (** [strncat s ct n] *)
  val strncat : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> C_char.t Ptr.t * int

  (** [strncmp cs ct n] *)
  val strncmp : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int * int

  (** [strncpy dst src n] *)
  val strncpy : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> C_char.t Ptr.t * int

  (** [strndup cs n] *)
  val strndup : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t * int

  (** [strnlen cs maxlen] *)
  val strnlen : C_char.t Ptr.t -> size_t -> size_t * int

  (** [strpbrk cs ct] *)
  val strpbrk : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [strptime s format tm] *)
  val strptime : C_char.t Ptr.t -> C_char.t Ptr.t -> Tm.t Ptr.t -> C_char.t Ptr.t * int

  (** [strrchr cs c] *)
  val strrchr : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t * int

  (** [strsignal sig] *)
  val strsignal : c_int -> C_char.t Ptr.t * int

  (** [strspn cs ct] *)
  val strspn : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t * int

  (** [strstr cs ct] *)
  val strstr : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [strtod s endp] *)
  val strtod : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_double * int

  (** [strtof s endp] *)
  val strtof : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_float * int

  (** [strtok s t] *)
  val strtok : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [strtok_r s t p] *)
  val strtok_r : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t * int

  (** [strtol s endp base] *)
  val strtol : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_long * int

  (** [strtoll s endp base] *)
  val strtoll : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_longlong * int

  (** [strtoul s endp base] *)
  val strtoul : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_ulong * int

  (** [strtoull s endp base] *)
  val strtoull : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_ulonglong * int

  (** [strxfrm s ct n] *)
  val strxfrm : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> size_t * int

  (** [swapcontext uocp ucp] *)
  val swapcontext : Ucontext_t.t Ptr.t -> Ucontext_t.t Ptr.t -> c_int * int

  (** [swapoff path] *)
  val swapoff : C_char.t Ptr.t -> c_int * int

  (** [swapon path swapflags] *)
  val swapon : C_char.t Ptr.t -> c_int -> c_int * int

  (** [symlink path1 path2] *)
  val symlink : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [symlinkat target newdirfd linkpath] *)
  val symlinkat : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int * int
  val sync : unit -> unit * int

  (** [sync_file_range fd offset nbytes flags] *)
  val sync_file_range : c_int -> off64_t -> off64_t -> c_uint -> c_int * int

  (** [syncfs fd] *)
  val syncfs : c_int -> c_int * int

  (** [syscall num ...] *)
  val syscall : c_long -> Va.t list -> c_long * int

  (** [sysconf name] *)
  val sysconf : c_int -> c_long * int

  (** [sysctl name namelen oldp oldlenp newp newlen] *)
  val sysctl :
    C_int.t Ptr.t -> c_int -> 'a Ptr.t -> Size_t.t Ptr.t -> 'b Ptr.t -> size_t -> c_int * int

  (** [sysinfo info] *)
  val sysinfo : Sysinfo.t Ptr.t -> c_int * int

  (** [syslog priority message ...] *)
  val syslog : c_int -> C_char.t Ptr.t -> Va.t list -> unit * int

  (** [system s] *)
  val system : C_char.t Ptr.t -> c_int * int

  (** [tcdrain fd] *)
  val tcdrain : c_int -> c_int * int

  (** [tcflow fd action] *)
  val tcflow : c_int -> c_int -> c_int * int

  (** [tcflush fd action] *)
  val tcflush : c_int -> c_int -> c_int * int

  (** [tcgetattr fd termios] *)
  val tcgetattr : c_int -> Termios.t Ptr.t -> c_int * int

  (** [tcgetpgrp fd] *)
  val tcgetpgrp : c_int -> pid_t * int

  (** [tcgetsid fd] *)
  val tcgetsid : c_int -> pid_t * int

  (** [tcsendbreak fd duration] *)
  val tcsendbreak : c_int -> c_int -> c_int * int

  (** [tcsetattr fd optional_actions termios] *)
  val tcsetattr : c_int -> c_int -> Termios.t Ptr.t -> c_int * int

  (** [tcsetpgrp fd pgrp] *)
  val tcsetpgrp : c_int -> pid_t -> c_int * int

  (** [tee fd_in fd_out len flags] *)
  val tee : c_int -> c_int -> size_t -> c_uint -> ssize_t * int

  (** [telldir dirp] *)
  val telldir : DIR.t Ptr.t -> c_long * int

  (** [tgkill tgid tid sig] *)
  val tgkill : pid_t -> pid_t -> c_int -> c_int * int

  (** [time time] *)
  val time : Time_t.t Ptr.t -> time_t * int

  (** [timegm tm] *)
  val timegm : Tm.t Ptr.t -> time_t * int

  (** [timer_create clockid sevp timerid] *)
  val timer_create : clockid_t -> Sigevent.t Ptr.t -> Timer_t.t Ptr.t -> c_int * int

  (** [timer_delete timerid] *)
  val timer_delete : 'a Ptr.t -> c_int * int

  (** [timer_getoverrun timerid] *)
  val timer_getoverrun : 'a Ptr.t -> c_int * int

  (** [timer_gettime timerid curr_value] *)
  val timer_gettime : 'a Ptr.t -> Itimerspec.t Ptr.t -> c_int * int

  (** [timer_settime timerid flags new_value old_value] *)
  val timer_settime : 'a Ptr.t -> c_int -> Itimerspec.t Ptr.t -> Itimerspec.t Ptr.t -> c_int * int

  (** [timerfd_create clockid flags] *)
  val timerfd_create : clockid_t -> c_int -> c_int * int

  (** [timerfd_gettime fd curr_value] *)
  val timerfd_gettime : c_int -> Itimerspec.t Ptr.t -> c_int * int

  (** [timerfd_settime fd flags new_value old_value] *)
  val timerfd_settime : c_int -> c_int -> Itimerspec.t Ptr.t -> Itimerspec.t Ptr.t -> c_int * int

  (** [times buf] *)
  val times : Tms.t Ptr.t -> clock_t * int
  val tmpfile : unit -> FILE.t Ptr.t * int
  val tmpfile64 : unit -> FILE.t Ptr.t * int

  (** [tmpnam ptr] *)
  val tmpnam : C_char.t Ptr.t -> C_char.t Ptr.t * int
  [@@deprecated "function is obsolete; prefer tmpfile, mkstemp, or similar"]

  (** [tolower c] *)
  val tolower : c_int -> c_int * int

  (** [toupper c] *)
  val toupper : c_int -> c_int * int

  (** [truncate_ path length] *)
  val truncate_ : C_char.t Ptr.t -> off_t -> c_int * int

  (** [truncate64 path length] *)
  val truncate64 : C_char.t Ptr.t -> off64_t -> c_int * int

  (** [ttyname fd] *)
  val ttyname : c_int -> C_char.t Ptr.t * int

  (** [ttyname_r fd buf buflen] *)
  val ttyname_r : c_int -> C_char.t Ptr.t -> size_t -> c_int * int
  val tzset : unit -> unit * int

  (** [umask mask] *)
  val umask : mode_t -> mode_t * int

  (** [umount target] *)
  val umount : C_char.t Ptr.t -> c_int * int

  (** [umount2 target flags] *)
  val umount2 : C_char.t Ptr.t -> c_int -> c_int * int

  (** [uname buf] *)
  val uname : Utsname.t Ptr.t -> c_int * int

  (** [ungetc c stream] *)
  val ungetc : c_int -> FILE.t Ptr.t -> c_int * int

  (** [unlink c] *)
  val unlink : C_char.t Ptr.t -> c_int * int

  (** [unlinkat dirfd pathname flags] *)
  val unlinkat : c_int -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [unlockpt fd] *)
  val unlockpt : c_int -> c_int * int

  (** [unsetenv name] *)
  val unsetenv : C_char.t Ptr.t -> c_int * int

  (** [unshare flags] *)
  val unshare : c_int -> c_int * int

  (** [uselocale loc] *)
  val uselocale : 'a Ptr.t -> locale_t * int

  (** [usleep secs] *)
  val usleep : c_uint -> c_int * int

  (** [utime file buf] *)
  val utime : C_char.t Ptr.t -> Utimbuf.t Ptr.t -> c_int * int

  (** [utimensat dirfd path times flag] *)
  val utimensat : c_int -> C_char.t Ptr.t -> Timespec.t Ptr.t -> c_int -> c_int * int

  (** [utimes filename times] *)
  val utimes : C_char.t Ptr.t -> Timeval.t Ptr.t -> c_int * int

  (** [utmpname file] *)
  val utmpname : C_char.t Ptr.t -> c_int * int

  (** [utmpxname file] *)
  val utmpxname : C_char.t Ptr.t -> c_int * int
  val vfork : unit -> pid_t * int [@@deprecated "causes memory corruption, see rust-lang/libc#1596"]
  val vhangup : unit -> c_int * int

  (** [vmsplice fd iov nr_segs flags] *)
  val vmsplice : c_int -> Iovec.t Ptr.t -> size_t -> c_uint -> ssize_t * int

  (** [wait status] *)
  val wait : C_int.t Ptr.t -> pid_t * int

  (** [wait4 pid status options rusage] *)
  val wait4 : pid_t -> C_int.t Ptr.t -> c_int -> Rusage.t Ptr.t -> pid_t * int

  (** [waitid idtype id infop options] *)
  val waitid : idtype_t -> id_t -> Siginfo_t.t Ptr.t -> c_int -> c_int * int

  (** [waitpid pid status options] *)
  val waitpid : pid_t -> C_int.t Ptr.t -> c_int -> pid_t * int

  (** [wcslen buf] *)
  val wcslen : Wchar_t.t Ptr.t -> size_t * int

  (** [wcstombs dest src n] *)
  val wcstombs : C_char.t Ptr.t -> Wchar_t.t Ptr.t -> size_t -> size_t * int

  (** [wmemchr cx c n] *)
  val wmemchr : Wchar_t.t Ptr.t -> wchar_t -> size_t -> Wchar_t.t Ptr.t * int

  (** [write fd buf count] *)
  val write : c_int -> 'a Ptr.t -> size_t -> ssize_t * int

  (** [writev fd iov iovcnt] *)
  val writev : c_int -> Iovec.t Ptr.t -> c_int -> ssize_t * int
end

(** Calls that keep the runtime lock, and give minus errno when they fail. *)
module Nonblocking : sig

  (** [accept socket address address_len] *)
  val accept : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int

  (** [accept4 fd addr len flg] *)
  val accept4 : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int -> c_int

  (** [close fd] *)
  val close : c_int -> c_int

  (** [connect socket address len] *)
  val connect : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int

  (** [epoll_ctl epfd op fd event] *)
  val epoll_ctl : c_int -> c_int -> c_int -> Epoll_event.t Ptr.t -> c_int

  (** [epoll_pwait epfd events maxevents timeout sigmask] *)
  val epoll_pwait : c_int -> Epoll_event.t Ptr.t -> c_int -> c_int -> Sigset_t.t Ptr.t -> c_int

  (** [epoll_wait epfd events maxevents timeout] *)
  val epoll_wait : c_int -> Epoll_event.t Ptr.t -> c_int -> c_int -> c_int

  (** [eventfd_read fd value] *)
  val eventfd_read : c_int -> Eventfd_t.t Ptr.t -> c_int

  (** [eventfd_write fd value] *)
  val eventfd_write : c_int -> eventfd_t -> c_int

  (** [getsockopt sockfd level optname optval optlen] *)
  val getsockopt : c_int -> c_int -> c_int -> 'a Ptr.t -> Socklen_t.t Ptr.t -> c_int

  (** [poll fds nfds timeout] *)
  val poll : Pollfd.t Ptr.t -> nfds_t -> c_int -> c_int

  (** [ppoll fds nfds timeout sigmask] *)
  val ppoll : Pollfd.t Ptr.t -> nfds_t -> Timespec.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

  (** [pread fd buf count offset] *)
  val pread : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t

  (** [pread64 fd buf count offset] *)
  val pread64 : c_int -> 'a Ptr.t -> size_t -> off64_t -> ssize_t

  (** [preadv fd iov iovcnt offset] *)
  val preadv : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t

  (** [preadv2 fd iov iovcnt offset flags] *)
  val preadv2 : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> c_int -> ssize_t

  (** [preadv64 fd iov iovcnt offset] *)
  val preadv64 : c_int -> Iovec.t Ptr.t -> c_int -> off64_t -> ssize_t

  (** [pwrite fd buf count offset] *)
  val pwrite : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t

  (** [pwrite64 fd buf count offset] *)
  val pwrite64 : c_int -> 'a Ptr.t -> size_t -> off64_t -> ssize_t

  (** [pwritev fd iov iovcnt offset] *)
  val pwritev : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t

  (** [pwritev2 fd iov iovcnt offset flags] *)
  val pwritev2 : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> c_int -> ssize_t

  (** [pwritev64 fd iov iovcnt offset] *)
  val pwritev64 : c_int -> Iovec.t Ptr.t -> c_int -> off64_t -> ssize_t

  (** [read fd buf count] *)
  val read : c_int -> 'a Ptr.t -> size_t -> ssize_t

  (** [readv fd iov iovcnt] *)
  val readv : c_int -> Iovec.t Ptr.t -> c_int -> ssize_t

  (** [recv socket buf len flags] *)
  val recv : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t

  (** [recvfrom socket buf len flags addr addrlen] *)
  val recvfrom :
    c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> ssize_t

  (** [recvmmsg sockfd msgvec vlen flags timeout] *)
  val recvmmsg : c_int -> Mmsghdr.t Ptr.t -> c_uint -> c_int -> Timespec.t Ptr.t -> c_int

  (** [recvmsg fd msg flags] *)
  val recvmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t

  (** [send socket buf len flags] *)
  val send : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t

  (** [sendfile out_fd in_fd offset count] *)
  val sendfile : c_int -> c_int -> Off_t.t Ptr.t -> size_t -> ssize_t

  (** [sendfile64 out_fd in_fd offset count] *)
  val sendfile64 : c_int -> c_int -> Off64_t.t Ptr.t -> size_t -> ssize_t

  (** [sendmmsg sockfd msgvec vlen flags] *)
  val sendmmsg : c_int -> Mmsghdr.t Ptr.t -> c_uint -> c_int -> c_int

  (** [sendmsg fd msg flags] *)
  val sendmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t

  (** [sendto socket buf len flags addr addrlen] *)
  val sendto : c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> socklen_t -> ssize_t

  (** [setsockopt socket level name value option_len] *)
  val setsockopt : c_int -> c_int -> c_int -> 'a Ptr.t -> socklen_t -> c_int

  (** [shutdown socket how] *)
  val shutdown : c_int -> c_int -> c_int

  (** [splice fd_in off_in fd_out off_out len flags] *)
  val splice : c_int -> Loff_t.t Ptr.t -> c_int -> Loff_t.t Ptr.t -> size_t -> c_uint -> ssize_t

  (** [tee fd_in fd_out len flags] *)
  val tee : c_int -> c_int -> size_t -> c_uint -> ssize_t

  (** [waitpid pid status options] *)
  val waitpid : pid_t -> C_int.t Ptr.t -> c_int -> pid_t

  (** [write fd buf count] *)
  val write : c_int -> 'a Ptr.t -> size_t -> ssize_t

  (** [writev fd iov iovcnt] *)
  val writev : c_int -> Iovec.t Ptr.t -> c_int -> ssize_t
end

(** {1 Macros, and other items written in Rust} *)


(** [bpf_class code] *)
val bpf_class : __u32 -> __u32

(** [bpf_jump code k jt jf] *)
val bpf_jump : __u16 -> __u32 -> __u8 -> __u8 -> Sock_filter.t Ptr.t

(** [bpf_miscop code] *)
val bpf_miscop : __u32 -> __u32

(** [bpf_mode code] *)
val bpf_mode : __u32 -> __u32

(** [bpf_op code] *)
val bpf_op : __u32 -> __u32

(** [bpf_rval code] *)
val bpf_rval : __u32 -> __u32

(** [bpf_size code] *)
val bpf_size : __u32 -> __u32

(** [bpf_src code] *)
val bpf_src : __u32 -> __u32

(** [bpf_stmt code k] *)
val bpf_stmt : __u16 -> __u32 -> Sock_filter.t Ptr.t

(** [cmsg_data cmsg] *)
val cmsg_data : Cmsghdr.t Ptr.t -> C_uchar.t Ptr.t

(** [cmsg_firsthdr mhdr] *)
val cmsg_firsthdr : Msghdr.t Ptr.t -> Cmsghdr.t Ptr.t

(** [cmsg_len length] *)
val cmsg_len : c_uint -> c_uint

(** [cmsg_nxthdr mhdr cmsg] *)
val cmsg_nxthdr : Msghdr.t Ptr.t -> Cmsghdr.t Ptr.t -> Cmsghdr.t Ptr.t

(** [cmsg_space length] *)
val cmsg_space : c_uint -> c_uint

(** [cpu_alloc_size count] *)
val cpu_alloc_size : c_int -> size_t

(** [cpu_clr cpu cpuset] *)
val cpu_clr : int -> Cpu_set_t.t Ptr.t -> unit

(** [cpu_count cpuset] *)
val cpu_count : Cpu_set_t.t Ptr.t -> c_int

(** [cpu_count_s size cpuset] *)
val cpu_count_s : int -> Cpu_set_t.t Ptr.t -> c_int

(** [cpu_equal set1 set2] *)
val cpu_equal : Cpu_set_t.t Ptr.t -> Cpu_set_t.t Ptr.t -> bool

(** [cpu_isset cpu cpuset] *)
val cpu_isset : int -> Cpu_set_t.t Ptr.t -> bool

(** [cpu_set cpu cpuset] *)
val cpu_set : int -> Cpu_set_t.t Ptr.t -> unit

(** [cpu_zero cpuset] *)
val cpu_zero : Cpu_set_t.t Ptr.t -> unit

(** [elf32_r_info sym t] *)
val elf32_r_info : elf32_word -> elf32_word -> elf32_word

(** [elf32_r_sym val] *)
val elf32_r_sym : elf32_word -> elf32_word

(** [elf32_r_type val] *)
val elf32_r_type : elf32_word -> elf32_word

(** [elf64_r_info sym t] *)
val elf64_r_info : elf64_xword -> elf64_xword -> elf64_xword

(** [elf64_r_sym val] *)
val elf64_r_sym : elf64_xword -> elf64_xword

(** [elf64_r_type val] *)
val elf64_r_type : elf64_xword -> elf64_xword

(** [fd_clr fd set] *)
val fd_clr : c_int -> Fd_set.t Ptr.t -> unit

(** [fd_isset fd set] *)
val fd_isset : c_int -> Fd_set.t Ptr.t -> bool

(** [fd_set fd set] *)
val fd_set : c_int -> Fd_set.t Ptr.t -> unit

(** [fd_zero set] *)
val fd_zero : Fd_set.t Ptr.t -> unit

(** [futex_op op oparg cmp cmparg] *)
val futex_op : c_int -> c_int -> c_int -> c_int -> c_int

(** [icmp6_filter_setblock typ filt] *)
val icmp6_filter_setblock : int -> Icmp6_filter.t Ptr.t -> unit

(** [icmp6_filter_setblockall filt] *)
val icmp6_filter_setblockall : Icmp6_filter.t Ptr.t -> unit

(** [icmp6_filter_setpass typ filt] *)
val icmp6_filter_setpass : int -> Icmp6_filter.t Ptr.t -> unit

(** [icmp6_filter_setpassall filt] *)
val icmp6_filter_setpassall : Icmp6_filter.t Ptr.t -> unit

(** [icmp6_filter_willblock typ filt] *)
val icmp6_filter_willblock : int -> Icmp6_filter.t Ptr.t -> bool

(** [icmp6_filter_willpass typ filt] *)
val icmp6_filter_willpass : int -> Icmp6_filter.t Ptr.t -> bool
val in6addr_any_init : unit -> In6_addr.t Ptr.t
val in6addr_loopback_init : unit -> In6_addr.t Ptr.t

(** [ipopt_class o] *)
val ipopt_class : int -> int

(** [ipopt_copied o] *)
val ipopt_copied : int -> int

(** [ipopt_number o] *)
val ipopt_number : int -> int

(** [iptos_ecn x] *)
val iptos_ecn : int -> int

(** [iptos_prec tos] *)
val iptos_prec : int -> int

(** [iptos_tos tos] *)
val iptos_tos : int -> int

(** [kernel_version a b c] *)
val kernel_version : int -> int -> int -> int
val map_failed : C_void.t Ptr.t

(** [nla_align len] *)
val nla_align : c_int -> c_int

(** [nlmsg_align size] *)
val nlmsg_align : size_t -> c_int

(** [nlmsg_data nlh] *)
val nlmsg_data : Nlmsghdr.t Ptr.t -> C_void.t Ptr.t

(** [nlmsg_length size] *)
val nlmsg_length : size_t -> c_int

(** [nlmsg_next nlh size] *)
val nlmsg_next : Nlmsghdr.t Ptr.t -> C_int.t Ptr.t -> Nlmsghdr.t Ptr.t

(** [nlmsg_ok nlh size] *)
val nlmsg_ok : Nlmsghdr.t Ptr.t -> c_int -> bool

(** [nlmsg_payload nlh size] *)
val nlmsg_payload : Nlmsghdr.t Ptr.t -> c_int -> c_int

(** [nlmsg_space size] *)
val nlmsg_space : size_t -> c_int
val pthread_adaptive_mutex_initializer_np : unit -> Pthread_mutex_t.t Ptr.t
val pthread_cond_initializer : unit -> Pthread_cond_t.t Ptr.t
val pthread_errorcheck_mutex_initializer_np : unit -> Pthread_mutex_t.t Ptr.t
val pthread_mutex_initializer : unit -> Pthread_mutex_t.t Ptr.t
val pthread_recursive_mutex_initializer_np : unit -> Pthread_mutex_t.t Ptr.t
val pthread_rwlock_initializer : unit -> Pthread_rwlock_t.t Ptr.t

(** [qcmd cmd type_] *)
val qcmd : c_int -> c_int -> c_int
val rtld_default : C_void.t Ptr.t
val rtld_next : C_void.t Ptr.t

(** [rt_addrclass flags] *)
val rt_addrclass : int -> int

(** [rt_localaddr flags] *)
val rt_localaddr : int -> bool

(** [rt_tos tos] *)
val rt_tos : int -> int

(** [sctp_pr_index policy] *)
val sctp_pr_index : c_int -> c_int

(** [sctp_pr_policy policy] *)
val sctp_pr_policy : c_int -> c_int

(** [sctp_pr_prio_enabled policy] *)
val sctp_pr_prio_enabled : c_int -> bool

(** [sctp_pr_rtx_enabled policy] *)
val sctp_pr_rtx_enabled : c_int -> bool

(** [sctp_pr_set_policy flags policy] *)
val sctp_pr_set_policy : C_int.t Ptr.t -> c_int -> unit

(** [sctp_pr_ttl_enabled policy] *)
val sctp_pr_ttl_enabled : c_int -> bool
val sem_failed : Sem_t.t Ptr.t

(** [so_ee_offender ee] *)
val so_ee_offender : Sock_extended_err.t Ptr.t -> Sockaddr.t Ptr.t

(** [sun_len s] *)
val sun_len : Sockaddr_un.t Ptr.t -> int

(** [tpacket_align x] *)
val tpacket_align : int -> int

(** [wcoredump status] *)
val wcoredump : c_int -> bool

(** [wexitstatus status] *)
val wexitstatus : c_int -> c_int

(** [wifcontinued status] *)
val wifcontinued : c_int -> bool

(** [wifexited status] *)
val wifexited : c_int -> bool

(** [wifsignaled status] *)
val wifsignaled : c_int -> bool

(** [wifstopped status] *)
val wifstopped : c_int -> bool

(** [wstopsig status] *)
val wstopsig : c_int -> c_int

(** [wtermsig status] *)
val wtermsig : c_int -> c_int

(** [w_exitcode ret sig] *)
val w_exitcode : c_int -> c_int -> c_int

(** [w_stopcode sig] *)
val w_stopcode : c_int -> c_int

(** [_io ty nr] *)
val _io : int -> int -> ioctl

(** [_ior ty nr size] *)
val _ior : int -> int -> int -> ioctl

(** [_iow ty nr size] *)
val _iow : int -> int -> int -> ioctl

(** [_iowr ty nr size] *)
val _iowr : int -> int -> int -> ioctl

(** [htonl hostlong] *)
val htonl : int -> int

(** [htons hostshort] *)
val htons : int -> int

(** [major dev] *)
val major : dev_t -> c_uint

(** [makedev major minor] *)
val makedev : c_uint -> c_uint -> dev_t

(** [minor dev] *)
val minor : dev_t -> c_uint

(** [ntohl netlong] *)
val ntohl : int -> int

(** [ntohs netshort] *)
val ntohs : int -> int
