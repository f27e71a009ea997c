(** The interface on x86_64-unknown-freebsd. It is for reading: the build does not use it. *)

[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
include Libc_runtime.Exports

module Types : sig
  module DIR : sig type t = [ `DIR ] end
  module Dl_info : sig type t = [ `Dl_info ] end
  module Elf32_Addr : sig type t = Ptr.bits32 end
  module Elf32_Auxinfo : sig type t = [ `Elf32_Auxinfo ] end
  module Elf32_Half : sig type t = Ptr.bits16 end
  module Elf32_Lword : sig type t = Ptr.bits64 end
  module Elf32_Off : sig type t = Ptr.bits32 end
  module Elf32_Phdr : sig type t = [ `Elf32_Phdr ] end
  module Elf32_Sword : sig type t = Ptr.bits32 end
  module Elf32_Word : sig type t = Ptr.bits32 end
  module Elf64_Addr : sig type t = Ptr.bits64 end
  module Elf64_Auxinfo : sig type t = [ `Elf64_Auxinfo ] end
  module Elf64_Half : sig type t = Ptr.bits16 end
  module Elf64_Lword : sig type t = Ptr.bits64 end
  module Elf64_Off : sig type t = Ptr.bits64 end
  module Elf64_Phdr : sig type t = [ `Elf64_Phdr ] end
  module Elf64_Sword : sig type t = Ptr.bits32 end
  module Elf64_Sxword : sig type t = Ptr.bits64 end
  module Elf64_Word : sig type t = Ptr.bits32 end
  module Elf64_Xword : sig type t = Ptr.bits64 end
  module FILE : sig type t = [ `FILE ] end
  module U_'_c_anonymous_'_timer : sig type t = [ `__c_anonymous__timer ] end
  module U_'_c_anonymous_cr_pid : sig type t = [ `__c_anonymous_cr_pid ] end
  module U_'_c_anonymous_elf32_auxv_union : sig type t = [ `__c_anonymous_elf32_auxv_union ] end
  module U_'_c_anonymous_elf64_auxv_union : sig type t = [ `__c_anonymous_elf64_auxv_union ] end
  module U_'_c_anonymous_filestat : sig type t = [ `__c_anonymous_filestat ] end
  module U_'_c_anonymous_ifc_ifcu : sig type t = [ `__c_anonymous_ifc_ifcu ] end
  module U_'_c_anonymous_ifi_epoch : sig type t = [ `__c_anonymous_ifi_epoch ] end
  module U_'_c_anonymous_ifi_lastchange : sig type t = [ `__c_anonymous_ifi_lastchange ] end
  module U_'_c_anonymous_ifr_ifru : sig type t = [ `__c_anonymous_ifr_ifru ] end
  module U_'_c_anonymous_ifr_ifru6 : sig type t = [ `__c_anonymous_ifr_ifru6 ] end
  module U_'_c_anonymous_ph : sig type t = [ `__c_anonymous_ph ] end
  module U_'_c_anonymous_pthread_barrier : sig type t = [ `__c_anonymous_pthread_barrier ] end

  module U_'_c_anonymous_pthread_barrierattr : sig type t =
    [ `__c_anonymous_pthread_barrierattr ] end
  module U_'_c_anonymous_pthread_spinlock : sig type t = [ `__c_anonymous_pthread_spinlock ] end
  module U_'_c_anonymous_sem : sig type t = [ `__c_anonymous_sem ] end
  module U_'_c_anonymous_stailq_entry_devstat : sig type t =
    [ `__c_anonymous_stailq_entry_devstat ] end
  module U_'_fixpt_t : sig type t = Ptr.bits32 end
  module U_'_lwpid_t : sig type t = Ptr.bits32 end
  module U_sem : sig type t = [ `_sem ] end
  module U_umtx_time : sig type t = [ `_umtx_time ] end
  module Accept_filter_arg : sig type t = [ `accept_filter_arg ] end
  module Addrinfo : sig type t = [ `addrinfo ] end
  module Aiocb : sig type t = [ `aiocb ] end
  module Arphdr : sig type t = [ `arphdr ] end
  module Au_asid_t : sig type t = Ptr.bits32 end
  module Au_id_t : sig type t = Ptr.bits32 end
  module Au_mask_t : sig type t = [ `au_mask_t ] end
  module Au_tid_t : sig type t = [ `au_tid_t ] end
  module Auditinfo_t : sig type t = [ `auditinfo_t ] end
  module Bintime : sig type t = [ `bintime ] end
  module Blkcnt_t : sig type t = Ptr.bits64 end
  module Blksize_t : sig type t = Ptr.bits32 end
  module Bpf_dltlist : sig type t = [ `bpf_dltlist ] end
  module Bpf_hdr : sig type t = [ `bpf_hdr ] end
  module Bpf_insn : sig type t = [ `bpf_insn ] end
  module Bpf_program : sig type t = [ `bpf_program ] end
  module Bpf_stat : sig type t = [ `bpf_stat ] end
  module Bpf_version : sig type t = [ `bpf_version ] end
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
  module Caddr_t : sig type t = Ptr.bits8 Ptr.t end
  module Cap_rights_t : sig type t = [ `cap_rights_t ] end
  module Cc_t : sig type t = Ptr.bits8 end
  module Clock_t : sig type t = Ptr.bits32 end
  module Clockid_t : sig type t = Ptr.bits32 end
  module Clockinfo : sig type t = [ `clockinfo ] end
  module Cmsgcred : sig type t = [ `cmsgcred ] end
  module Cmsghdr : sig type t = [ `cmsghdr ] end
  module Cpulevel_t : sig type t = Ptr.bits32 end
  module Cpuset_t : sig type t = [ `cpuset_t ] end
  module Cpusetid_t : sig type t = Ptr.bits32 end
  module Cpuwhich_t : sig type t = Ptr.bits32 end
  module Dev_t : sig type t = Ptr.bits64 end
  module Device_selection : sig type t = [ `device_selection ] end
  module Devinfo : sig type t = [ `devinfo ] end
  module Devstat : sig type t = [ `devstat ] end
  module Devstat_match : sig type t = [ `devstat_match ] end
  module Devstat_match_flags : sig type t = Ptr.bits32 end
  module Devstat_match_table : sig type t = [ `devstat_match_table ] end
  module Devstat_metric : sig type t = Ptr.bits32 end
  module Devstat_priority : sig type t = Ptr.bits32 end
  module Devstat_select_mode : sig type t = Ptr.bits32 end
  module Devstat_support_flags : sig type t = Ptr.bits32 end
  module Devstat_tag_type : sig type t = Ptr.bits32 end
  module Devstat_trans_flags : sig type t = Ptr.bits32 end
  module Devstat_type_flags : sig type t = Ptr.bits32 end
  module Dirent : sig type t = [ `dirent ] end
  module Dl_phdr_info : sig type t = [ `dl_phdr_info ] end
  module Dot3Vendors : sig type t = Ptr.bits32 end
  module Eui64 : sig type t = [ `eui64 ] end
  module Eventfd_t : sig type t = Ptr.bits64 end
  module Fd_set : sig type t = [ `fd_set ] end
  module Fdescenttbl : sig type t = [ `fdescenttbl ] end
  module Fflags_t : sig type t = Ptr.bits32 end
  module Fhandle : sig type t = [ `fhandle ] end
  module Fhandle_t : sig type t = [ `fhandle ] end
  module Fid : sig type t = [ `fid ] end
  module Filedesc : sig type t = [ `filedesc ] end
  module Filestat : sig type t = [ `filestat ] end
  module Filestat_list : sig type t = [ `filestat_list ] end
  module Fixpt_t : sig type t = Ptr.bits32 end
  module Flock : sig type t = [ `flock ] end
  module Fpos_t : sig type t = [ `fpos_t ] end
  module Fpreg : sig type t = [ `fpreg ] end
  module Fpreg32 : sig type t = [ `fpreg32 ] end
  module Fsblkcnt_t : sig type t = Ptr.bits64 end
  module Fsfilcnt_t : sig type t = Ptr.bits64 end
  module Fsid_t : sig type t = [ `fsid_t ] end
  module Gid_t : sig type t = Ptr.bits32 end
  module Glob_t : sig type t = [ `glob_t ] end
  module Group : sig type t = [ `group ] end
  module Group_req : sig type t = [ `group_req ] end
  module Group_source_req : sig type t = [ `group_source_req ] end
  module Hostent : sig type t = [ `hostent ] end
  module Icmp6_filter : sig type t = [ `icmp6_filter ] end
  module Icmp6_ifstat : sig type t = [ `icmp6_ifstat ] end
  module Iconv_t : sig type t = Ptr.void Ptr.t end
  module Id_t : sig type t = Ptr.bits64 end
  module Idtype_t : sig type t = Ptr.bits32 end
  module If_announcemsghdr : sig type t = [ `if_announcemsghdr ] end
  module If_clonereq : sig type t = [ `if_clonereq ] end
  module If_data : sig type t = [ `if_data ] end
  module If_msghdr : sig type t = [ `if_msghdr ] end
  module If_msghdrl : sig type t = [ `if_msghdrl ] end
  module If_nameindex : sig type t = [ `if_nameindex ] end
  module Ifa_msghdr : sig type t = [ `ifa_msghdr ] end
  module Ifa_msghdrl : sig type t = [ `ifa_msghdrl ] end
  module Ifaddrs : sig type t = [ `ifaddrs ] end
  module Ifaliasreq : sig type t = [ `ifaliasreq ] end
  module Ifconf : sig type t = [ `ifconf ] end
  module Ifdownreason : sig type t = [ `ifdownreason ] end
  module Ifdrv : sig type t = [ `ifdrv ] end
  module Ifi2creq : sig type t = [ `ifi2creq ] end
  module Ifma_msghdr : sig type t = [ `ifma_msghdr ] end
  module Ifmediareq : sig type t = [ `ifmediareq ] end
  module Ifmib_iso_8802_3 : sig type t = [ `ifmib_iso_8802_3 ] end
  module Ifmibdata : sig type t = [ `ifmibdata ] end
  module Ifreq : sig type t = [ `ifreq ] end
  module Ifreq_buffer : sig type t = [ `ifreq_buffer ] end
  module Ifrsshash : sig type t = [ `ifrsshash ] end
  module Ifrsskey : sig type t = [ `ifrsskey ] end
  module Ifstat : sig type t = [ `ifstat ] end
  module In6_addr : sig type t = [ `in6_addr ] end
  module In6_addrlifetime : sig type t = [ `in6_addrlifetime ] end
  module In6_ifreq : sig type t = [ `in6_ifreq ] end
  module In6_ifstat : sig type t = [ `in6_ifstat ] end
  module In6_pktinfo : sig type t = [ `in6_pktinfo ] end
  module In_addr : sig type t = [ `in_addr ] end
  module In_addr_4in6 : sig type t = [ `in_addr_4in6 ] end
  module In_addr_t : sig type t = Ptr.bits32 end
  module In_conninfo : sig type t = [ `in_conninfo ] end
  module In_dependaddr : sig type t = [ `in_dependaddr ] end
  module In_endpoints : sig type t = [ `in_endpoints ] end
  module In_port_t : sig type t = Ptr.bits16 end
  module Ino_t : sig type t = Ptr.bits64 end
  module Inp_gen_t : sig type t = Ptr.bits64 end
  module Input_absinfo : sig type t = [ `input_absinfo ] end
  module Input_event : sig type t = [ `input_event ] end
  module Int16_t : sig type t = Ptr.bits16 end
  module Int32_t : sig type t = Ptr.bits32 end
  module Int64_t : sig type t = Ptr.bits64 end
  module Int8_t : sig type t = Ptr.bits8 end
  module Intmax_t : sig type t = Ptr.bits64 end
  module Intptr_t : sig type t = Ptr.bits64 end
  module Iovec : sig type t = [ `iovec ] end
  module Ip_mreq : sig type t = [ `ip_mreq ] end
  module Ip_mreq_source : sig type t = [ `ip_mreq_source ] end
  module Ip_mreqn : sig type t = [ `ip_mreqn ] end
  module Ipc_perm : sig type t = [ `ipc_perm ] end
  module Ipv6_mreq : sig type t = [ `ipv6_mreq ] end
  module Itimerspec : sig type t = [ `itimerspec ] end
  module Itimerval : sig type t = [ `itimerval ] end
  module Jail : sig type t = [ `jail ] end
  module Kevent : sig type t = [ `kevent ] end
  module Key_t : sig type t = Ptr.bits64 end
  module Kinfo_file : sig type t = [ `kinfo_file ] end
  module Kinfo_proc : sig type t = [ `kinfo_proc ] end
  module Kinfo_vmentry : sig type t = [ `kinfo_vmentry ] end
  module Kqlist : sig type t = [ `kqlist ] end
  module Ksize_t : sig type t = Ptr.bits64 end
  module Kvaddr_t : sig type t = Ptr.bits64 end
  module Kvm_nlist : sig type t = [ `kvm_nlist ] end
  module Kvm_page : sig type t = [ `kvm_page ] end
  module Kvm_swap : sig type t = [ `kvm_swap ] end
  module Kvm_t : sig type t = Ptr.void end
  module Lconv : sig type t = [ `lconv ] end
  module Linger : sig type t = [ `linger ] end
  module Locale_t : sig type t = Ptr.void Ptr.t end
  module Lock_object : sig type t = [ `lock_object ] end
  module Lwpid_t : sig type t = Ptr.bits32 end
  module Max_align_t : sig type t = [ `max_align_t ] end
  module Mcontext_t : sig type t = [ `mcontext_t ] end
  module Memory_type : sig type t = [ `memory_type ] end
  module Memory_type_list : sig type t = [ `memory_type_list ] end
  module Mmsghdr : sig type t = [ `mmsghdr ] end
  module Mode_t : sig type t = Ptr.bits16 end
  module Mq_attr : sig type t = [ `mq_attr ] end
  module Mqd_t : sig type t = Ptr.void Ptr.t end
  module Msghdr : sig type t = [ `msghdr ] end
  module Msglen_t : sig type t = Ptr.bits64 end
  module Msgqnum_t : sig type t = Ptr.bits64 end
  module Msqid_ds : sig type t = [ `msqid_ds ] end
  module Nfds_t : sig type t = Ptr.bits32 end
  module Nl_item : sig type t = Ptr.bits32 end
  module Nlink_t : sig type t = Ptr.bits64 end
  module Nlist : sig type t = [ `nlist ] end
  module Ntptimeval : sig type t = [ `ntptimeval ] end
  module Off_t : sig type t = Ptr.bits64 end
  module Oifaliasreq : sig type t = [ `oifaliasreq ] end
  module Option_ : sig type t = [ `option ] end
  module Pargs : sig type t = [ `pargs ] end
  module Passwd : sig type t = [ `passwd ] end
  module Pid_t : sig type t = Ptr.bits32 end
  module Pidfh : sig type t = [ `pidfh ] end
  module Pollfd : sig type t = [ `pollfd ] end
  module Posix_spawn_file_actions_t : sig type t = Ptr.void Ptr.t end
  module Posix_spawnattr_t : sig type t = Ptr.void Ptr.t end
  module Priority : sig type t = [ `priority ] end
  module Procstat : sig type t = [ `procstat ] end
  module Protoent : sig type t = [ `protoent ] end
  module Pthread_attr_t : sig type t = Ptr.void Ptr.t end
  module Pthread_barrier_t : sig type t = [ `__c_anonymous_pthread_barrier ] Ptr.t end
  module Pthread_barrierattr_t : sig type t = [ `__c_anonymous_pthread_barrierattr ] Ptr.t end
  module Pthread_cond_t : sig type t = Ptr.void Ptr.t end
  module Pthread_condattr_t : sig type t = Ptr.void Ptr.t end
  module Pthread_key_t : sig type t = Ptr.bits32 end
  module Pthread_mutex_t : sig type t = Ptr.void Ptr.t end
  module Pthread_mutexattr_t : sig type t = Ptr.void Ptr.t end
  module Pthread_rwlock_t : sig type t = Ptr.void Ptr.t end
  module Pthread_rwlockattr_t : sig type t = Ptr.void Ptr.t end
  module Pthread_spinlock_t : sig type t = [ `__c_anonymous_pthread_spinlock ] Ptr.t end
  module Pthread_t : sig type t = Ptr.bits64 end
  module Ptrace_coredump : sig type t = [ `ptrace_coredump ] end
  module Ptrace_io_desc : sig type t = [ `ptrace_io_desc ] end
  module Ptrace_lwpinfo : sig type t = [ `ptrace_lwpinfo ] end
  module Ptrace_sc_remote : sig type t = [ `ptrace_sc_remote ] end
  module Ptrace_sc_ret : sig type t = [ `ptrace_sc_ret ] end
  module Ptrace_vm_entry : sig type t = [ `ptrace_vm_entry ] end
  module Ptrdiff_t : sig type t = Ptr.bits64 end
  module Ptsstat : sig type t = [ `ptsstat ] end
  module Reg : sig type t = [ `reg ] end
  module Reg32 : sig type t = [ `reg32 ] end
  module Regex_t : sig type t = [ `regex_t ] end
  module Register_t : sig type t = Ptr.bits64 end
  module Regmatch_t : sig type t = [ `regmatch_t ] end
  module Regoff_t : sig type t = Ptr.bits64 end
  module Rlim_t : sig type t = Ptr.bits64 end
  module Rlimit : sig type t = [ `rlimit ] end
  module Rt_metrics : sig type t = [ `rt_metrics ] end
  module Rt_msghdr : sig type t = [ `rt_msghdr ] end
  module Rtprio : sig type t = [ `rtprio ] end
  module Rusage : sig type t = [ `rusage ] end
  module Rusage_ext : sig type t = [ `rusage_ext ] end
  module Sa_family_t : sig type t = Ptr.bits8 end
  module Sched_param : sig type t = [ `sched_param ] end
  module Sctp_adaptation_event : sig type t = [ `sctp_adaptation_event ] end
  module Sctp_assoc_change : sig type t = [ `sctp_assoc_change ] end
  module Sctp_assoc_t : sig type t = Ptr.bits32 end
  module Sctp_authinfo : sig type t = [ `sctp_authinfo ] end
  module Sctp_chunkhdr : sig type t = [ `sctp_chunkhdr ] end
  module Sctp_default_prinfo : sig type t = [ `sctp_default_prinfo ] end
  module Sctp_error_auth_invalid_hmac : sig type t = [ `sctp_error_auth_invalid_hmac ] end
  module Sctp_error_cause : sig type t = [ `sctp_error_cause ] end
  module Sctp_error_invalid_stream : sig type t = [ `sctp_error_invalid_stream ] end
  module Sctp_error_missing_param : sig type t = [ `sctp_error_missing_param ] end
  module Sctp_error_no_user_data : sig type t = [ `sctp_error_no_user_data ] end
  module Sctp_error_out_of_resource : sig type t = [ `sctp_error_out_of_resource ] end
  module Sctp_error_stale_cookie : sig type t = [ `sctp_error_stale_cookie ] end
  module Sctp_error_unrecognized_chunk : sig type t = [ `sctp_error_unrecognized_chunk ] end
  module Sctp_error_unresolv_addr : sig type t = [ `sctp_error_unresolv_addr ] end
  module Sctp_event : sig type t = [ `sctp_event ] end
  module Sctp_event_subscribe : sig type t = [ `sctp_event_subscribe ] end
  module Sctp_extrcvinfo : sig type t = [ `sctp_extrcvinfo ] end
  module Sctp_gen_error_cause : sig type t = [ `sctp_gen_error_cause ] end
  module Sctp_initmsg : sig type t = [ `sctp_initmsg ] end
  module Sctp_nxtinfo : sig type t = [ `sctp_nxtinfo ] end
  module Sctp_paddr_change : sig type t = [ `sctp_paddr_change ] end
  module Sctp_paramhdr : sig type t = [ `sctp_paramhdr ] end
  module Sctp_pcbinfo : sig type t = [ `sctp_pcbinfo ] end
  module Sctp_pdapi_event : sig type t = [ `sctp_pdapi_event ] end
  module Sctp_prinfo : sig type t = [ `sctp_prinfo ] end
  module Sctp_rcvinfo : sig type t = [ `sctp_rcvinfo ] end
  module Sctp_recvv_rn : sig type t = [ `sctp_recvv_rn ] end
  module Sctp_remote_error : sig type t = [ `sctp_remote_error ] end
  module Sctp_send_failed_event : sig type t = [ `sctp_send_failed_event ] end
  module Sctp_sender_dry_event : sig type t = [ `sctp_sender_dry_event ] end
  module Sctp_sendv_spa : sig type t = [ `sctp_sendv_spa ] end
  module Sctp_setadaptation : sig type t = [ `sctp_setadaptation ] end
  module Sctp_shutdown_event : sig type t = [ `sctp_shutdown_event ] end
  module Sctp_snd_all_completes : sig type t = [ `sctp_snd_all_completes ] end
  module Sctp_sndinfo : sig type t = [ `sctp_sndinfo ] end
  module Sctp_sndrcvinfo : sig type t = [ `sctp_sndrcvinfo ] end
  module Sctp_sockstat : sig type t = [ `sctp_sockstat ] end
  module Sctp_stream_change_event : sig type t = [ `sctp_stream_change_event ] end
  module Sctp_stream_reset_event : sig type t = [ `sctp_stream_reset_event ] end
  module Sctphdr : sig type t = [ `sctphdr ] end
  module Segsz_t : sig type t = Ptr.bits64 end
  module Sem_t : sig type t = [ `_sem ] end
  module Sembuf : sig type t = [ `sembuf ] end
  module Semid_ds : sig type t = [ `semid_ds ] end
  module Servent : sig type t = [ `servent ] end
  module Sf_hdtr : sig type t = [ `sf_hdtr ] end
  module Shm_largepage_conf : sig type t = [ `shm_largepage_conf ] end
  module Shmatt_t : sig type t = Ptr.bits32 end
  module Shmid_ds : sig type t = [ `shmid_ds ] end
  module Shmstat : sig type t = [ `shmstat ] end
  module Sigaction : sig type t = [ `sigaction ] end
  module Sigevent : sig type t = [ `sigevent ] end
  module Sighandler_t : sig type t = Ptr.bits64 end
  module Siginfo_t : sig type t = [ `siginfo_t ] end
  module Sigset_t : sig type t = [ `sigset_t ] end
  module Sigval : sig type t = [ `sigval ] end
  module Size_t : sig type t = Ptr.bits64 end
  module So_gen_t : sig type t = Ptr.bits64 end
  module Sockaddr : sig type t = [ `sockaddr ] end
  module Sockaddr_dl : sig type t = [ `sockaddr_dl ] end
  module Sockaddr_in : sig type t = [ `sockaddr_in ] end
  module Sockaddr_in6 : sig type t = [ `sockaddr_in6 ] end
  module Sockaddr_storage : sig type t = [ `sockaddr_storage ] end
  module Sockaddr_un : sig type t = [ `sockaddr_un ] end
  module Sockcred : sig type t = [ `sockcred ] end
  module Sockcred2 : sig type t = [ `sockcred2 ] end
  module Socklen_t : sig type t = Ptr.bits32 end
  module Sockstat : sig type t = [ `sockstat ] end
  module Spacectl_range : sig type t = [ `spacectl_range ] end
  module Speed_t : sig type t = Ptr.bits32 end
  module Splice : sig type t = [ `splice ] end
  module Ssize_t : sig type t = Ptr.bits64 end
  module Stack_t : sig type t = [ `stack_t ] end
  module Stat : sig type t = [ `stat ] end
  module Statfs : sig type t = [ `statfs ] end
  module Statvfs : sig type t = [ `statvfs ] end
  module Suseconds_t : sig type t = Ptr.bits64 end
  module Sx : sig type t = [ `sx ] end
  module Tcflag_t : sig type t = Ptr.bits32 end
  module Tcp_fastopen : sig type t = [ `tcp_fastopen ] end
  module Tcp_function_set : sig type t = [ `tcp_function_set ] end
  module Tcp_info : sig type t = [ `tcp_info ] end
  module Termios : sig type t = [ `termios ] end
  module Time_t : sig type t = Ptr.bits64 end
  module Timer_t : sig type t = [ `__c_anonymous__timer ] Ptr.t end
  module Timespec : sig type t = [ `timespec ] end
  module Timeval : sig type t = [ `timeval ] end
  module Timex : sig type t = [ `timex ] end
  module Timezone : sig type t = [ `timezone ] end
  module Tm : sig type t = [ `tm ] end
  module Tms : sig type t = [ `tms ] end
  module U_char : sig type t = Ptr.bits8 end
  module U_int : sig type t = Ptr.bits32 end
  module U_long : sig type t = Ptr.bits64 end
  module U_short : sig type t = Ptr.bits16 end
  module Ucond : sig type t = [ `ucond ] end
  module Ucontext_t : sig type t = [ `ucontext_t ] end
  module Uid_t : sig type t = Ptr.bits32 end
  module Uint16_t : sig type t = Ptr.bits16 end
  module Uint32_t : sig type t = Ptr.bits32 end
  module Uint64_t : sig type t = Ptr.bits64 end
  module Uint8_t : sig type t = Ptr.bits8 end
  module Uintmax_t : sig type t = Ptr.bits64 end
  module Uintptr_t : sig type t = Ptr.bits64 end
  module Umutex : sig type t = [ `umutex ] end
  module Useconds_t : sig type t = Ptr.bits32 end
  module Utimbuf : sig type t = [ `utimbuf ] end
  module Utmpx : sig type t = [ `utmpx ] end
  module Utsname : sig type t = [ `utsname ] end
  module Uuid : sig type t = [ `uuid ] end
  module Uuid_t : sig type t = [ `uuid ] end
  module Vm_prot_t : sig type t = Ptr.bits8 end
  module Vm_size_t : sig type t = Ptr.bits64 end
  module Vmtotal : sig type t = [ `vmtotal ] end
  module Vnstat : sig type t = [ `vnstat ] end
  module Wchar_t : sig type t = Ptr.bits32 end
  module Winsize : sig type t = [ `winsize ] end
  module Xfile : sig type t = [ `xfile ] end
  module Xinpgen : sig type t = [ `xinpgen ] end
  module Xktls_session : sig type t = [ `xktls_session ] end
  module Xktls_session_onedir : sig type t = [ `xktls_session_onedir ] end
  module Xmmreg : sig type t = [ `xmmreg ] end
  module Xucred : sig type t = [ `xucred ] end
end
open! Types

type elf32_addr = int
type elf32_half = int
type elf32_lword = int64
type elf32_off = int
type elf32_sword = int
type elf32_word = int
type elf64_addr = int64
type elf64_half = int
type elf64_lword = int64
type elf64_off = int64
type elf64_sword = int
type elf64_sxword = int64
type elf64_word = int
type elf64_xword = int64
type __fixpt_t = int
type __lwpid_t = int
type au_asid_t = int
type au_id_t = int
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
type caddr_t = Ptr.bits8 Ptr.t
type cc_t = int
type clock_t = int64
type clockid_t = int
type cpulevel_t = int
type cpusetid_t = int
type cpuwhich_t = int
type dev_t = int64
type devstat_match_flags = int
type devstat_metric = int
type devstat_priority = int
type devstat_select_mode = int
type devstat_support_flags = int
type devstat_tag_type = int
type devstat_trans_flags = int
type devstat_type_flags = int
type dot3vendors = int
type eventfd_t = int64
type fflags_t = int
type fixpt_t = int
type fsblkcnt_t = int64
type fsfilcnt_t = int64
type gid_t = int
type iconv_t = Ptr.void Ptr.t
type id_t = int64
type idtype_t = int
type in_addr_t = int
type in_port_t = int
type ino_t = int64
type inp_gen_t = int64
type int16_t = int [@@deprecated "Use i16 instead."]
type int32_t = int [@@deprecated "Use i32 instead."]
type int64_t = int64 [@@deprecated "Use i64 instead."]
type int8_t = int [@@deprecated "Use i8 instead."]
type intmax_t = int64
type intptr_t = int64
type key_t = int64
type ksize_t = int64
type kvaddr_t = int64
type locale_t = Ptr.void Ptr.t
type lwpid_t = int
type mode_t = int
type mqd_t = Ptr.void Ptr.t
type msglen_t = int64
type msgqnum_t = int64
type nfds_t = int64
type nl_item = int64
type nlink_t = int64
type off_t = int64
type pid_t = int
type posix_spawn_file_actions_t = Ptr.void Ptr.t
type posix_spawnattr_t = Ptr.void Ptr.t
type pthread_attr_t = Ptr.void Ptr.t
type pthread_barrier_t = [ `__c_anonymous_pthread_barrier ] Ptr.t
type pthread_barrierattr_t = [ `__c_anonymous_pthread_barrierattr ] Ptr.t
type pthread_cond_t = Ptr.void Ptr.t
type pthread_condattr_t = Ptr.void Ptr.t
type pthread_key_t = int64
type pthread_mutex_t = Ptr.void Ptr.t
type pthread_mutexattr_t = Ptr.void Ptr.t
type pthread_rwlock_t = Ptr.void Ptr.t
type pthread_rwlockattr_t = Ptr.void Ptr.t
type pthread_spinlock_t = [ `__c_anonymous_pthread_spinlock ] Ptr.t
type pthread_t = int64
type ptrdiff_t = int
type register_t = int64
type regoff_t = int64
type rlim_t = int64
type sa_family_t = int
type sctp_assoc_t = int
type segsz_t = int
type shmatt_t = int64
type sighandler_t = int
type size_t = int
type so_gen_t = int64
type socklen_t = int
type speed_t = int64
type ssize_t = int
type suseconds_t = int64
type tcflag_t = int64
type time_t = int64
type timer_t = [ `__c_anonymous__timer ] Ptr.t
type u_char = int
type u_int = int
type u_long = int64
type u_short = int
type uid_t = int
type uint16_t = int [@@deprecated "Use u16 instead."]
type uint32_t = int [@@deprecated "Use u32 instead."]
type uint64_t = int64 [@@deprecated "Use u64 instead."]
type uint8_t = int [@@deprecated "Use u8 instead."]
type uintmax_t = int64
type uintptr_t = int64
type useconds_t = int
type vm_prot_t = int
type vm_size_t = int64
type wchar_t = int

module Accept_filter_arg : sig
  type t = [ `accept_filter_arg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val af_name : t Ptr.t -> C_char.t Ptr.t

  val set_af_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_af_name : t Ptr.t -> C_char.t Ptr.t
  val af_name_string : t Ptr.t -> string
  val set_af_name_string : t Ptr.t -> string -> unit
end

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

module Au_mask_t : sig
  type t = [ `au_mask_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val am_success : t Ptr.t -> c_uint
  val set_am_success : t Ptr.t -> c_uint -> unit
  val addr_am_success : t Ptr.t -> C_uint.t Ptr.t
  val am_failure : t Ptr.t -> c_uint
  val set_am_failure : t Ptr.t -> c_uint -> unit
  val addr_am_failure : t Ptr.t -> C_uint.t Ptr.t
end

module Au_tid_t : sig
  type t = [ `au_tid_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val port : t Ptr.t -> int
  val set_port : t Ptr.t -> int -> unit
  val addr_port : t Ptr.t -> Ptr.bits32 Ptr.t
  val machine : t Ptr.t -> int
  val set_machine : t Ptr.t -> int -> unit
  val addr_machine : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Auditinfo_t : sig
  type t = [ `auditinfo_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ai_auid : t Ptr.t -> au_id_t
  val set_ai_auid : t Ptr.t -> au_id_t -> unit
  val addr_ai_auid : t Ptr.t -> Au_id_t.t Ptr.t
  val ai_mask : t Ptr.t -> Au_mask_t.t Ptr.t
  val set_ai_mask : t Ptr.t -> Au_mask_t.t Ptr.t -> unit
  val addr_ai_mask : t Ptr.t -> Au_mask_t.t Ptr.t
  val ai_termid : t Ptr.t -> Au_tid_t.t Ptr.t
  val set_ai_termid : t Ptr.t -> Au_tid_t.t Ptr.t -> unit
  val addr_ai_termid : t Ptr.t -> Au_tid_t.t Ptr.t
  val ai_asid : t Ptr.t -> au_asid_t
  val set_ai_asid : t Ptr.t -> au_asid_t -> unit
  val addr_ai_asid : t Ptr.t -> Au_asid_t.t Ptr.t
end

module Bintime : sig
  type t = [ `bintime ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sec : t Ptr.t -> time_t
  val set_sec : t Ptr.t -> time_t -> unit
  val addr_sec : t Ptr.t -> Time_t.t Ptr.t
  val frac : t Ptr.t -> int64
  val set_frac : t Ptr.t -> int64 -> unit
  val addr_frac : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Bpf_dltlist : sig
  type t = [ `bpf_dltlist ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Bpf_hdr : sig
  type t = [ `bpf_hdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bh_tstamp : t Ptr.t -> Timeval.t Ptr.t
  val set_bh_tstamp : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_bh_tstamp : t Ptr.t -> Timeval.t Ptr.t
  val bh_caplen : t Ptr.t -> int
  val set_bh_caplen : t Ptr.t -> int -> unit
  val addr_bh_caplen : t Ptr.t -> Ptr.bits32 Ptr.t
  val bh_datalen : t Ptr.t -> int
  val set_bh_datalen : t Ptr.t -> int -> unit
  val addr_bh_datalen : t Ptr.t -> Ptr.bits32 Ptr.t
  val bh_hdrlen : t Ptr.t -> c_ushort
  val set_bh_hdrlen : t Ptr.t -> c_ushort -> unit
  val addr_bh_hdrlen : t Ptr.t -> C_ushort.t Ptr.t
end

module Bpf_insn : sig
  type t = [ `bpf_insn ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val code : t Ptr.t -> c_ushort
  val set_code : t Ptr.t -> c_ushort -> unit
  val addr_code : t Ptr.t -> C_ushort.t Ptr.t
  val jt : t Ptr.t -> c_uchar
  val set_jt : t Ptr.t -> c_uchar -> unit
  val addr_jt : t Ptr.t -> C_uchar.t Ptr.t
  val jf : t Ptr.t -> c_uchar
  val set_jf : t Ptr.t -> c_uchar -> unit
  val addr_jf : t Ptr.t -> C_uchar.t Ptr.t
  val k : t Ptr.t -> int
  val set_k : t Ptr.t -> int -> unit
  val addr_k : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Bpf_program : sig
  type t = [ `bpf_program ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bf_len : t Ptr.t -> c_uint
  val set_bf_len : t Ptr.t -> c_uint -> unit
  val addr_bf_len : t Ptr.t -> C_uint.t Ptr.t
  val bf_insns : t Ptr.t -> Bpf_insn.t Ptr.t
  val set_bf_insns : t Ptr.t -> Bpf_insn.t Ptr.t -> unit
  val addr_bf_insns : t Ptr.t -> Bpf_insn.t Ptr.t Ptr.t
end

module Bpf_stat : sig
  type t = [ `bpf_stat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bs_recv : t Ptr.t -> c_uint
  val set_bs_recv : t Ptr.t -> c_uint -> unit
  val addr_bs_recv : t Ptr.t -> C_uint.t Ptr.t
  val bs_drop : t Ptr.t -> c_uint
  val set_bs_drop : t Ptr.t -> c_uint -> unit
  val addr_bs_drop : t Ptr.t -> C_uint.t Ptr.t
end

module Bpf_version : sig
  type t = [ `bpf_version ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bv_major : t Ptr.t -> c_ushort
  val set_bv_major : t Ptr.t -> c_ushort -> unit
  val addr_bv_major : t Ptr.t -> C_ushort.t Ptr.t
  val bv_minor : t Ptr.t -> c_ushort
  val set_bv_minor : t Ptr.t -> c_ushort -> unit
  val addr_bv_minor : t Ptr.t -> C_ushort.t Ptr.t
end

module Caddr_t : sig
  type t = Ptr.bits8 Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> caddr_t
  val set : t Ptr.t -> caddr_t -> unit
end

module Cap_rights_t : sig
  type t = [ `cap_rights_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Clockinfo : sig
  type t = [ `clockinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val hz : t Ptr.t -> c_int
  val set_hz : t Ptr.t -> c_int -> unit
  val addr_hz : t Ptr.t -> C_int.t Ptr.t
  val tick : t Ptr.t -> c_int
  val set_tick : t Ptr.t -> c_int -> unit
  val addr_tick : t Ptr.t -> C_int.t Ptr.t
  val spare : t Ptr.t -> c_int
  val set_spare : t Ptr.t -> c_int -> unit
  val addr_spare : t Ptr.t -> C_int.t Ptr.t
  val stathz : t Ptr.t -> c_int
  val set_stathz : t Ptr.t -> c_int -> unit
  val addr_stathz : t Ptr.t -> C_int.t Ptr.t
  val profhz : t Ptr.t -> c_int
  val set_profhz : t Ptr.t -> c_int -> unit
  val addr_profhz : t Ptr.t -> C_int.t Ptr.t
end

module Cmsgcred : sig
  type t = [ `cmsgcred ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cmcred_pid : t Ptr.t -> pid_t
  val set_cmcred_pid : t Ptr.t -> pid_t -> unit
  val addr_cmcred_pid : t Ptr.t -> Pid_t.t Ptr.t
  val cmcred_uid : t Ptr.t -> uid_t
  val set_cmcred_uid : t Ptr.t -> uid_t -> unit
  val addr_cmcred_uid : t Ptr.t -> Uid_t.t Ptr.t
  val cmcred_euid : t Ptr.t -> uid_t
  val set_cmcred_euid : t Ptr.t -> uid_t -> unit
  val addr_cmcred_euid : t Ptr.t -> Uid_t.t Ptr.t
  val cmcred_gid : t Ptr.t -> gid_t
  val set_cmcred_gid : t Ptr.t -> gid_t -> unit
  val addr_cmcred_gid : t Ptr.t -> Gid_t.t Ptr.t
  val cmcred_ngroups : t Ptr.t -> c_short
  val set_cmcred_ngroups : t Ptr.t -> c_short -> unit
  val addr_cmcred_ngroups : t Ptr.t -> C_short.t Ptr.t

  (** An array of 16 [gid_t]. *)
  val cmcred_groups : t Ptr.t -> Gid_t.t Ptr.t

  val set_cmcred_groups : t Ptr.t -> Gid_t.t Ptr.t -> unit
  val addr_cmcred_groups : t Ptr.t -> Gid_t.t Ptr.t
end

module Cmsghdr : sig
  type t = [ `cmsghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cmsg_len : t Ptr.t -> socklen_t
  val set_cmsg_len : t Ptr.t -> socklen_t -> unit
  val addr_cmsg_len : t Ptr.t -> Socklen_t.t Ptr.t
  val cmsg_level : t Ptr.t -> c_int
  val set_cmsg_level : t Ptr.t -> c_int -> unit
  val addr_cmsg_level : t Ptr.t -> C_int.t Ptr.t
  val cmsg_type : t Ptr.t -> c_int
  val set_cmsg_type : t Ptr.t -> c_int -> unit
  val addr_cmsg_type : t Ptr.t -> C_int.t Ptr.t
end

module Cpuset_t : sig
  type t = [ `cpuset_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module DIR : sig
  type t = [ `DIR ]
end

module Device_selection : sig
  type t = [ `device_selection ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val device_number : t Ptr.t -> int
  val set_device_number : t Ptr.t -> int -> unit
  val addr_device_number : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 16 [c_char]. *)
  val device_name : t Ptr.t -> C_char.t Ptr.t

  val set_device_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_device_name : t Ptr.t -> C_char.t Ptr.t
  val device_name_string : t Ptr.t -> string
  val set_device_name_string : t Ptr.t -> string -> unit
  val unit_number : t Ptr.t -> c_int
  val set_unit_number : t Ptr.t -> c_int -> unit
  val addr_unit_number : t Ptr.t -> C_int.t Ptr.t
  val selected : t Ptr.t -> c_int
  val set_selected : t Ptr.t -> c_int -> unit
  val addr_selected : t Ptr.t -> C_int.t Ptr.t
  val bytes : t Ptr.t -> int64
  val set_bytes : t Ptr.t -> int64 -> unit
  val addr_bytes : t Ptr.t -> Ptr.bits64 Ptr.t
  val position : t Ptr.t -> c_int
  val set_position : t Ptr.t -> c_int -> unit
  val addr_position : t Ptr.t -> C_int.t Ptr.t
end

module Devinfo : sig
  type t = [ `devinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val devices : t Ptr.t -> Devstat.t Ptr.t
  val set_devices : t Ptr.t -> Devstat.t Ptr.t -> unit
  val addr_devices : t Ptr.t -> Devstat.t Ptr.t Ptr.t
  val mem_ptr : t Ptr.t -> Ptr.bits8 Ptr.t
  val set_mem_ptr : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_mem_ptr : t Ptr.t -> Ptr.bits8 Ptr.t Ptr.t
  val generation : t Ptr.t -> c_long
  val set_generation : t Ptr.t -> c_long -> unit
  val addr_generation : t Ptr.t -> C_long.t Ptr.t
  val numdevs : t Ptr.t -> c_int
  val set_numdevs : t Ptr.t -> c_int -> unit
  val addr_numdevs : t Ptr.t -> C_int.t Ptr.t
end

module Devstat : sig
  type t = [ `devstat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sequence0 : t Ptr.t -> u_int
  val set_sequence0 : t Ptr.t -> u_int -> unit
  val addr_sequence0 : t Ptr.t -> U_int.t Ptr.t
  val allocated : t Ptr.t -> c_int
  val set_allocated : t Ptr.t -> c_int -> unit
  val addr_allocated : t Ptr.t -> C_int.t Ptr.t
  val start_count : t Ptr.t -> u_int
  val set_start_count : t Ptr.t -> u_int -> unit
  val addr_start_count : t Ptr.t -> U_int.t Ptr.t
  val end_count : t Ptr.t -> u_int
  val set_end_count : t Ptr.t -> u_int -> unit
  val addr_end_count : t Ptr.t -> U_int.t Ptr.t
  val busy_from : t Ptr.t -> Bintime.t Ptr.t
  val set_busy_from : t Ptr.t -> Bintime.t Ptr.t -> unit
  val addr_busy_from : t Ptr.t -> Bintime.t Ptr.t
  val dev_links : t Ptr.t -> U_'_c_anonymous_stailq_entry_devstat.t Ptr.t
  val set_dev_links : t Ptr.t -> U_'_c_anonymous_stailq_entry_devstat.t Ptr.t -> unit
  val addr_dev_links : t Ptr.t -> U_'_c_anonymous_stailq_entry_devstat.t Ptr.t
  val device_number : t Ptr.t -> int
  val set_device_number : t Ptr.t -> int -> unit
  val addr_device_number : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 16 [c_char]. *)
  val device_name : t Ptr.t -> C_char.t Ptr.t

  val set_device_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_device_name : t Ptr.t -> C_char.t Ptr.t
  val device_name_string : t Ptr.t -> string
  val set_device_name_string : t Ptr.t -> string -> unit
  val unit_number : t Ptr.t -> c_int
  val set_unit_number : t Ptr.t -> c_int -> unit
  val addr_unit_number : t Ptr.t -> C_int.t Ptr.t

  (** An array of 4 [u64]. *)
  val bytes : t Ptr.t -> Ptr.bits64 Ptr.t

  val set_bytes : t Ptr.t -> Ptr.bits64 Ptr.t -> unit
  val addr_bytes : t Ptr.t -> Ptr.bits64 Ptr.t

  (** An array of 4 [u64]. *)
  val operations : t Ptr.t -> Ptr.bits64 Ptr.t

  val set_operations : t Ptr.t -> Ptr.bits64 Ptr.t -> unit
  val addr_operations : t Ptr.t -> Ptr.bits64 Ptr.t

  (** An array of 4 [bintime]. *)
  val duration : t Ptr.t -> Bintime.t Ptr.t

  val set_duration : t Ptr.t -> Bintime.t Ptr.t -> unit
  val addr_duration : t Ptr.t -> Bintime.t Ptr.t
  val busy_time : t Ptr.t -> Bintime.t Ptr.t
  val set_busy_time : t Ptr.t -> Bintime.t Ptr.t -> unit
  val addr_busy_time : t Ptr.t -> Bintime.t Ptr.t
  val creation_time : t Ptr.t -> Bintime.t Ptr.t
  val set_creation_time : t Ptr.t -> Bintime.t Ptr.t -> unit
  val addr_creation_time : t Ptr.t -> Bintime.t Ptr.t
  val block_size : t Ptr.t -> int
  val set_block_size : t Ptr.t -> int -> unit
  val addr_block_size : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 3 [u64]. *)
  val tag_types : t Ptr.t -> Ptr.bits64 Ptr.t

  val set_tag_types : t Ptr.t -> Ptr.bits64 Ptr.t -> unit
  val addr_tag_types : t Ptr.t -> Ptr.bits64 Ptr.t
  val flags : t Ptr.t -> devstat_support_flags
  val set_flags : t Ptr.t -> devstat_support_flags -> unit
  val addr_flags : t Ptr.t -> Devstat_support_flags.t Ptr.t
  val device_type : t Ptr.t -> devstat_type_flags
  val set_device_type : t Ptr.t -> devstat_type_flags -> unit
  val addr_device_type : t Ptr.t -> Devstat_type_flags.t Ptr.t
  val priority : t Ptr.t -> devstat_priority
  val set_priority : t Ptr.t -> devstat_priority -> unit
  val addr_priority : t Ptr.t -> Devstat_priority.t Ptr.t
  val id : t Ptr.t -> C_void.t Ptr.t
  val set_id : t Ptr.t -> 'a Ptr.t -> unit
  val addr_id : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val sequence1 : t Ptr.t -> u_int
  val set_sequence1 : t Ptr.t -> u_int -> unit
  val addr_sequence1 : t Ptr.t -> U_int.t Ptr.t
end

module Devstat_match : sig
  type t = [ `devstat_match ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val match_fields : t Ptr.t -> devstat_match_flags
  val set_match_fields : t Ptr.t -> devstat_match_flags -> unit
  val addr_match_fields : t Ptr.t -> Devstat_match_flags.t Ptr.t
  val device_type : t Ptr.t -> devstat_type_flags
  val set_device_type : t Ptr.t -> devstat_type_flags -> unit
  val addr_device_type : t Ptr.t -> Devstat_type_flags.t Ptr.t
  val num_match_categories : t Ptr.t -> c_int
  val set_num_match_categories : t Ptr.t -> c_int -> unit
  val addr_num_match_categories : t Ptr.t -> C_int.t Ptr.t
end

module Devstat_match_flags : sig
  include Integer.S with type t = Ptr.bits32 and type value = devstat_match_flags
  val devstat_match_none : devstat_match_flags
  val devstat_match_type : devstat_match_flags
  val devstat_match_if : devstat_match_flags
  val devstat_match_pass : devstat_match_flags
end

module Devstat_match_table : sig
  type t = [ `devstat_match_table ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val match_str : t Ptr.t -> C_char.t Ptr.t
  val set_match_str : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_match_str : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val type_ : t Ptr.t -> devstat_type_flags
  val set_type_ : t Ptr.t -> devstat_type_flags -> unit
  val addr_type_ : t Ptr.t -> Devstat_type_flags.t Ptr.t
  val match_field : t Ptr.t -> devstat_match_flags
  val set_match_field : t Ptr.t -> devstat_match_flags -> unit
  val addr_match_field : t Ptr.t -> Devstat_match_flags.t Ptr.t
end

module Devstat_metric : sig
  include Integer.S with type t = Ptr.bits32 and type value = devstat_metric
  val dsm_none : devstat_metric
  val dsm_total_bytes : devstat_metric
  val dsm_total_bytes_read : devstat_metric
  val dsm_total_bytes_write : devstat_metric
  val dsm_total_transfers : devstat_metric
  val dsm_total_transfers_read : devstat_metric
  val dsm_total_transfers_write : devstat_metric
  val dsm_total_transfers_other : devstat_metric
  val dsm_total_blocks : devstat_metric
  val dsm_total_blocks_read : devstat_metric
  val dsm_total_blocks_write : devstat_metric
  val dsm_kb_per_transfer : devstat_metric
  val dsm_kb_per_transfer_read : devstat_metric
  val dsm_kb_per_transfer_write : devstat_metric
  val dsm_transfers_per_second : devstat_metric
  val dsm_transfers_per_second_read : devstat_metric
  val dsm_transfers_per_second_write : devstat_metric
  val dsm_transfers_per_second_other : devstat_metric
  val dsm_mb_per_second : devstat_metric
  val dsm_mb_per_second_read : devstat_metric
  val dsm_mb_per_second_write : devstat_metric
  val dsm_blocks_per_second : devstat_metric
  val dsm_blocks_per_second_read : devstat_metric
  val dsm_blocks_per_second_write : devstat_metric
  val dsm_ms_per_transaction : devstat_metric
  val dsm_ms_per_transaction_read : devstat_metric
  val dsm_ms_per_transaction_write : devstat_metric
  val dsm_skip : devstat_metric
  val dsm_total_bytes_free : devstat_metric
  val dsm_total_transfers_free : devstat_metric
  val dsm_total_blocks_free : devstat_metric
  val dsm_kb_per_transfer_free : devstat_metric
  val dsm_mb_per_second_free : devstat_metric
  val dsm_transfers_per_second_free : devstat_metric
  val dsm_blocks_per_second_free : devstat_metric
  val dsm_ms_per_transaction_other : devstat_metric
  val dsm_ms_per_transaction_free : devstat_metric
  val dsm_busy_pct : devstat_metric
  val dsm_queue_length : devstat_metric
  val dsm_total_duration : devstat_metric
  val dsm_total_duration_read : devstat_metric
  val dsm_total_duration_write : devstat_metric
  val dsm_total_duration_free : devstat_metric
  val dsm_total_duration_other : devstat_metric
  val dsm_total_busy_time : devstat_metric
  val dsm_max : devstat_metric
end

module Devstat_priority : sig
  include Integer.S with type t = Ptr.bits32 and type value = devstat_priority
  val devstat_priority_min : devstat_priority
  val devstat_priority_other : devstat_priority
  val devstat_priority_pass : devstat_priority
  val devstat_priority_fd : devstat_priority
  val devstat_priority_wfd : devstat_priority
  val devstat_priority_tape : devstat_priority
  val devstat_priority_cd : devstat_priority
  val devstat_priority_disk : devstat_priority
  val devstat_priority_array : devstat_priority
  val devstat_priority_max : devstat_priority
end

module Devstat_select_mode : sig
  include Integer.S with type t = Ptr.bits32 and type value = devstat_select_mode
  val ds_select_add : devstat_select_mode
  val ds_select_only : devstat_select_mode
  val ds_select_remove : devstat_select_mode
  val ds_select_addonly : devstat_select_mode
end

module Devstat_support_flags : sig
  include Integer.S with type t = Ptr.bits32 and type value = devstat_support_flags
  val devstat_all_supported : devstat_support_flags
  val devstat_no_blocksize : devstat_support_flags
  val devstat_no_ordered_tags : devstat_support_flags
  val devstat_bs_unavailable : devstat_support_flags
end

module Devstat_tag_type : sig
  include Integer.S with type t = Ptr.bits32 and type value = devstat_tag_type
  val devstat_tag_simple : devstat_tag_type
  val devstat_tag_head : devstat_tag_type
  val devstat_tag_ordered : devstat_tag_type
  val devstat_tag_none : devstat_tag_type
end

module Devstat_trans_flags : sig
  include Integer.S with type t = Ptr.bits32 and type value = devstat_trans_flags
  val devstat_no_data : devstat_trans_flags
  val devstat_read : devstat_trans_flags
  val devstat_write : devstat_trans_flags
  val devstat_free : devstat_trans_flags
end

module Devstat_type_flags : sig
  include Integer.S with type t = Ptr.bits32 and type value = devstat_type_flags
  val devstat_type_direct : devstat_type_flags
  val devstat_type_sequential : devstat_type_flags
  val devstat_type_printer : devstat_type_flags
  val devstat_type_processor : devstat_type_flags
  val devstat_type_worm : devstat_type_flags
  val devstat_type_cdrom : devstat_type_flags
  val devstat_type_scanner : devstat_type_flags
  val devstat_type_optical : devstat_type_flags
  val devstat_type_changer : devstat_type_flags
  val devstat_type_comm : devstat_type_flags
  val devstat_type_asc0 : devstat_type_flags
  val devstat_type_asc1 : devstat_type_flags
  val devstat_type_storarray : devstat_type_flags
  val devstat_type_enclosure : devstat_type_flags
  val devstat_type_floppy : devstat_type_flags
  val devstat_type_mask : devstat_type_flags
  val devstat_type_if_scsi : devstat_type_flags
  val devstat_type_if_ide : devstat_type_flags
  val devstat_type_if_other : devstat_type_flags
  val devstat_type_if_mask : devstat_type_flags
  val devstat_type_pass : devstat_type_flags
end

module Dirent : sig
  type t = [ `dirent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val d_reclen : t Ptr.t -> int
  val set_d_reclen : t Ptr.t -> int -> unit
  val addr_d_reclen : t Ptr.t -> Ptr.bits16 Ptr.t
  val d_namlen : t Ptr.t -> int
  val set_d_namlen : t Ptr.t -> int -> unit
  val addr_d_namlen : t Ptr.t -> Ptr.bits16 Ptr.t
  val d_type : t Ptr.t -> int
  val set_d_type : t Ptr.t -> int -> unit
  val addr_d_type : t Ptr.t -> Ptr.bits8 Ptr.t
  val set_d_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_d_name : t Ptr.t -> C_char.t Ptr.t
  val d_name_string : t Ptr.t -> string
  val set_d_name_string : t Ptr.t -> string -> unit

  (** An array of 256 [c_char]. *)
  val d_name : t Ptr.t -> C_char.t Ptr.t

  val d_off : t Ptr.t -> off_t
  val set_d_off : t Ptr.t -> off_t -> unit
  val addr_d_off : t Ptr.t -> Off_t.t Ptr.t
  val d_fileno : t Ptr.t -> ino_t
  val set_d_fileno : t Ptr.t -> ino_t -> unit
  val addr_d_fileno : t Ptr.t -> Ino_t.t Ptr.t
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
  val dlpi_tls_modid : t Ptr.t -> int
  val set_dlpi_tls_modid : t Ptr.t -> int -> unit
  val addr_dlpi_tls_modid : t Ptr.t -> Ptr.bits64 Ptr.t
  val dlpi_tls_data : t Ptr.t -> C_void.t Ptr.t
  val set_dlpi_tls_data : t Ptr.t -> 'a Ptr.t -> unit
  val addr_dlpi_tls_data : t Ptr.t -> C_void.t Ptr.t Ptr.t
end

module Dot3Vendors : sig
  include Integer.S with type t = Ptr.bits32 and type value = dot3vendors
  val dot3vendoramd : dot3vendors
  val dot3vendorintel : dot3vendors
  val dot3vendornational : dot3vendors
  val dot3vendorfujitsu : dot3vendors
  val dot3vendordigital : dot3vendors
  val dot3vendorwesterndigital : dot3vendors
end

module Elf32_Auxinfo : sig
  type t = [ `Elf32_Auxinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val a_type : t Ptr.t -> c_int
  val set_a_type : t Ptr.t -> c_int -> unit
  val addr_a_type : t Ptr.t -> C_int.t Ptr.t
  val a_un : t Ptr.t -> U_'_c_anonymous_elf32_auxv_union.t Ptr.t
  val set_a_un : t Ptr.t -> U_'_c_anonymous_elf32_auxv_union.t Ptr.t -> unit
  val addr_a_un : t Ptr.t -> U_'_c_anonymous_elf32_auxv_union.t Ptr.t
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

module Elf64_Auxinfo : sig
  type t = [ `Elf64_Auxinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val a_type : t Ptr.t -> c_long
  val set_a_type : t Ptr.t -> c_long -> unit
  val addr_a_type : t Ptr.t -> C_long.t Ptr.t
  val a_un : t Ptr.t -> U_'_c_anonymous_elf64_auxv_union.t Ptr.t
  val set_a_un : t Ptr.t -> U_'_c_anonymous_elf64_auxv_union.t Ptr.t -> unit
  val addr_a_un : t Ptr.t -> U_'_c_anonymous_elf64_auxv_union.t Ptr.t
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

module Eui64 : sig
  type t = [ `eui64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 8 [u8]. *)
  val octet : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_octet : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_octet : t Ptr.t -> Ptr.bits8 Ptr.t
  val octet_string : t Ptr.t -> string
  val set_octet_string : t Ptr.t -> string -> unit
end

module FILE : sig
  type t = [ `FILE ]
end

module Fd_set : sig
  type t = [ `fd_set ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Fdescenttbl : sig
  type t = [ `fdescenttbl ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val fdt_nfiles : t Ptr.t -> c_int
  val set_fdt_nfiles : t Ptr.t -> c_int -> unit
  val addr_fdt_nfiles : t Ptr.t -> C_int.t Ptr.t
end

module Fhandle : sig
  type t = [ `fhandle ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val fh_fsid : t Ptr.t -> Fsid_t.t Ptr.t
  val set_fh_fsid : t Ptr.t -> Fsid_t.t Ptr.t -> unit
  val addr_fh_fsid : t Ptr.t -> Fsid_t.t Ptr.t
  val fh_fid : t Ptr.t -> Fid.t Ptr.t
  val set_fh_fid : t Ptr.t -> Fid.t Ptr.t -> unit
  val addr_fh_fid : t Ptr.t -> Fid.t Ptr.t
end

module Fid : sig
  type t = [ `fid ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val fid_len : t Ptr.t -> c_ushort
  val set_fid_len : t Ptr.t -> c_ushort -> unit
  val addr_fid_len : t Ptr.t -> C_ushort.t Ptr.t
  val fid_data0 : t Ptr.t -> c_ushort
  val set_fid_data0 : t Ptr.t -> c_ushort -> unit
  val addr_fid_data0 : t Ptr.t -> C_ushort.t Ptr.t

  (** An array of 16 [c_char]. *)
  val fid_data : t Ptr.t -> C_char.t Ptr.t

  val set_fid_data : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_fid_data : t Ptr.t -> C_char.t Ptr.t
  val fid_data_string : t Ptr.t -> string
  val set_fid_data_string : t Ptr.t -> string -> unit
end

module Filedesc : sig
  type t = [ `filedesc ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val fd_files : t Ptr.t -> Fdescenttbl.t Ptr.t
  val set_fd_files : t Ptr.t -> Fdescenttbl.t Ptr.t -> unit
  val addr_fd_files : t Ptr.t -> Fdescenttbl.t Ptr.t Ptr.t
  val fd_map : t Ptr.t -> C_ulong.t Ptr.t
  val set_fd_map : t Ptr.t -> C_ulong.t Ptr.t -> unit
  val addr_fd_map : t Ptr.t -> C_ulong.t Ptr.t Ptr.t
  val fd_freefile : t Ptr.t -> c_int
  val set_fd_freefile : t Ptr.t -> c_int -> unit
  val addr_fd_freefile : t Ptr.t -> C_int.t Ptr.t
  val fd_refcnt : t Ptr.t -> c_int
  val set_fd_refcnt : t Ptr.t -> c_int -> unit
  val addr_fd_refcnt : t Ptr.t -> C_int.t Ptr.t
  val fd_holdcnt : t Ptr.t -> c_int
  val set_fd_holdcnt : t Ptr.t -> c_int -> unit
  val addr_fd_holdcnt : t Ptr.t -> C_int.t Ptr.t
  val fd_holdleaderscount : t Ptr.t -> c_int
  val set_fd_holdleaderscount : t Ptr.t -> c_int -> unit
  val addr_fd_holdleaderscount : t Ptr.t -> C_int.t Ptr.t
  val fd_holdleaderswakeup : t Ptr.t -> c_int
  val set_fd_holdleaderswakeup : t Ptr.t -> c_int -> unit
  val addr_fd_holdleaderswakeup : t Ptr.t -> C_int.t Ptr.t
end

module Filestat : sig
  type t = [ `filestat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val fs_type : t Ptr.t -> c_int
  val set_fs_type : t Ptr.t -> c_int -> unit
  val addr_fs_type : t Ptr.t -> C_int.t Ptr.t
  val fs_flags : t Ptr.t -> c_int
  val set_fs_flags : t Ptr.t -> c_int -> unit
  val addr_fs_flags : t Ptr.t -> C_int.t Ptr.t
  val fs_fflags : t Ptr.t -> c_int
  val set_fs_fflags : t Ptr.t -> c_int -> unit
  val addr_fs_fflags : t Ptr.t -> C_int.t Ptr.t
  val fs_uflags : t Ptr.t -> c_int
  val set_fs_uflags : t Ptr.t -> c_int -> unit
  val addr_fs_uflags : t Ptr.t -> C_int.t Ptr.t
  val fs_fd : t Ptr.t -> c_int
  val set_fs_fd : t Ptr.t -> c_int -> unit
  val addr_fs_fd : t Ptr.t -> C_int.t Ptr.t
  val fs_ref_count : t Ptr.t -> c_int
  val set_fs_ref_count : t Ptr.t -> c_int -> unit
  val addr_fs_ref_count : t Ptr.t -> C_int.t Ptr.t
  val fs_offset : t Ptr.t -> off_t
  val set_fs_offset : t Ptr.t -> off_t -> unit
  val addr_fs_offset : t Ptr.t -> Off_t.t Ptr.t
  val fs_typedep : t Ptr.t -> C_void.t Ptr.t
  val set_fs_typedep : t Ptr.t -> 'a Ptr.t -> unit
  val addr_fs_typedep : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val fs_path : t Ptr.t -> C_char.t Ptr.t
  val set_fs_path : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_fs_path : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val next : t Ptr.t -> U_'_c_anonymous_filestat.t Ptr.t
  val set_next : t Ptr.t -> U_'_c_anonymous_filestat.t Ptr.t -> unit
  val addr_next : t Ptr.t -> U_'_c_anonymous_filestat.t Ptr.t
  val fs_cap_rights : t Ptr.t -> Cap_rights_t.t Ptr.t
  val set_fs_cap_rights : t Ptr.t -> Cap_rights_t.t Ptr.t -> unit
  val addr_fs_cap_rights : t Ptr.t -> Cap_rights_t.t Ptr.t
end

module Filestat_list : sig
  type t = [ `filestat_list ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val stqh_first : t Ptr.t -> Filestat.t Ptr.t
  val set_stqh_first : t Ptr.t -> Filestat.t Ptr.t -> unit
  val addr_stqh_first : t Ptr.t -> Filestat.t Ptr.t Ptr.t
  val stqh_last : t Ptr.t -> Filestat.t Ptr.t Ptr.t
  val set_stqh_last : t Ptr.t -> Filestat.t Ptr.t Ptr.t -> unit
  val addr_stqh_last : t Ptr.t -> Filestat.t Ptr.t Ptr.t Ptr.t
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
  val l_sysid : t Ptr.t -> c_int
  val set_l_sysid : t Ptr.t -> c_int -> unit
  val addr_l_sysid : t Ptr.t -> C_int.t Ptr.t
end

module Fpos_t : sig
  type t = [ `fpos_t ]
end

module Fpreg : sig
  type t = [ `fpreg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 4 [u64]. *)
  val fpr_env : t Ptr.t -> Ptr.bits64 Ptr.t

  val set_fpr_env : t Ptr.t -> Ptr.bits64 Ptr.t -> unit
  val addr_fpr_env : t Ptr.t -> Ptr.bits64 Ptr.t

  (** An array of 8 [[u8; 16]]. *)
  val fpr_acc : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_fpr_acc : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_fpr_acc : t Ptr.t -> Ptr.bits8 Ptr.t

  (** An array of 16 [[u8; 16]]. *)
  val fpr_xacc : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_fpr_xacc : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_fpr_xacc : t Ptr.t -> Ptr.bits8 Ptr.t

  (** An array of 12 [u64]. *)
  val fpr_spare : t Ptr.t -> Ptr.bits64 Ptr.t

  val set_fpr_spare : t Ptr.t -> Ptr.bits64 Ptr.t -> unit
  val addr_fpr_spare : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Fpreg32 : sig
  type t = [ `fpreg32 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 7 [u32]. *)
  val fpr_env : t Ptr.t -> Ptr.bits32 Ptr.t

  val set_fpr_env : t Ptr.t -> Ptr.bits32 Ptr.t -> unit
  val addr_fpr_env : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 8 [[u8; 10]]. *)
  val fpr_acc : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_fpr_acc : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_fpr_acc : t Ptr.t -> Ptr.bits8 Ptr.t
  val fpr_ex_sw : t Ptr.t -> int
  val set_fpr_ex_sw : t Ptr.t -> int -> unit
  val addr_fpr_ex_sw : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 64 [u8]. *)
  val fpr_pad : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_fpr_pad : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_fpr_pad : t Ptr.t -> Ptr.bits8 Ptr.t
  val fpr_pad_string : t Ptr.t -> string
  val set_fpr_pad_string : t Ptr.t -> string -> unit
end

module Fsid_t : sig
  type t = [ `fsid_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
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
  val gl_matchc : t Ptr.t -> size_t
  val set_gl_matchc : t Ptr.t -> size_t -> unit
  val addr_gl_matchc : t Ptr.t -> Size_t.t Ptr.t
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

module Icmp6_filter : sig
  type t = [ `icmp6_filter ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Icmp6_ifstat : sig
  type t = [ `icmp6_ifstat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifs6_in_msg : t Ptr.t -> int64
  val set_ifs6_in_msg : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_msg : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_error : t Ptr.t -> int64
  val set_ifs6_in_error : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_error : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_dstunreach : t Ptr.t -> int64
  val set_ifs6_in_dstunreach : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_dstunreach : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_adminprohib : t Ptr.t -> int64
  val set_ifs6_in_adminprohib : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_adminprohib : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_timeexceed : t Ptr.t -> int64
  val set_ifs6_in_timeexceed : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_timeexceed : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_paramprob : t Ptr.t -> int64
  val set_ifs6_in_paramprob : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_paramprob : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_pkttoobig : t Ptr.t -> int64
  val set_ifs6_in_pkttoobig : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_pkttoobig : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_echo : t Ptr.t -> int64
  val set_ifs6_in_echo : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_echo : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_echoreply : t Ptr.t -> int64
  val set_ifs6_in_echoreply : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_echoreply : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_routersolicit : t Ptr.t -> int64
  val set_ifs6_in_routersolicit : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_routersolicit : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_routeradvert : t Ptr.t -> int64
  val set_ifs6_in_routeradvert : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_routeradvert : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_neighborsolicit : t Ptr.t -> int64
  val set_ifs6_in_neighborsolicit : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_neighborsolicit : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_neighboradvert : t Ptr.t -> int64
  val set_ifs6_in_neighboradvert : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_neighboradvert : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_redirect : t Ptr.t -> int64
  val set_ifs6_in_redirect : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_redirect : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_mldquery : t Ptr.t -> int64
  val set_ifs6_in_mldquery : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_mldquery : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_mldreport : t Ptr.t -> int64
  val set_ifs6_in_mldreport : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_mldreport : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_mlddone : t Ptr.t -> int64
  val set_ifs6_in_mlddone : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_mlddone : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_msg : t Ptr.t -> int64
  val set_ifs6_out_msg : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_msg : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_error : t Ptr.t -> int64
  val set_ifs6_out_error : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_error : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_dstunreach : t Ptr.t -> int64
  val set_ifs6_out_dstunreach : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_dstunreach : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_adminprohib : t Ptr.t -> int64
  val set_ifs6_out_adminprohib : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_adminprohib : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_timeexceed : t Ptr.t -> int64
  val set_ifs6_out_timeexceed : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_timeexceed : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_paramprob : t Ptr.t -> int64
  val set_ifs6_out_paramprob : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_paramprob : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_pkttoobig : t Ptr.t -> int64
  val set_ifs6_out_pkttoobig : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_pkttoobig : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_echo : t Ptr.t -> int64
  val set_ifs6_out_echo : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_echo : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_echoreply : t Ptr.t -> int64
  val set_ifs6_out_echoreply : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_echoreply : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_routersolicit : t Ptr.t -> int64
  val set_ifs6_out_routersolicit : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_routersolicit : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_routeradvert : t Ptr.t -> int64
  val set_ifs6_out_routeradvert : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_routeradvert : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_neighborsolicit : t Ptr.t -> int64
  val set_ifs6_out_neighborsolicit : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_neighborsolicit : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_neighboradvert : t Ptr.t -> int64
  val set_ifs6_out_neighboradvert : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_neighboradvert : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_redirect : t Ptr.t -> int64
  val set_ifs6_out_redirect : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_redirect : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_mldquery : t Ptr.t -> int64
  val set_ifs6_out_mldquery : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_mldquery : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_mldreport : t Ptr.t -> int64
  val set_ifs6_out_mldreport : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_mldreport : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_mlddone : t Ptr.t -> int64
  val set_ifs6_out_mlddone : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_mlddone : t Ptr.t -> Ptr.bits64 Ptr.t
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

module If_announcemsghdr : sig
  type t = [ `if_announcemsghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifan_msglen : t Ptr.t -> c_ushort
  val set_ifan_msglen : t Ptr.t -> c_ushort -> unit
  val addr_ifan_msglen : t Ptr.t -> C_ushort.t Ptr.t
  val ifan_version : t Ptr.t -> c_uchar
  val set_ifan_version : t Ptr.t -> c_uchar -> unit
  val addr_ifan_version : t Ptr.t -> C_uchar.t Ptr.t
  val ifan_type : t Ptr.t -> c_uchar
  val set_ifan_type : t Ptr.t -> c_uchar -> unit
  val addr_ifan_type : t Ptr.t -> C_uchar.t Ptr.t
  val ifan_index : t Ptr.t -> c_ushort
  val set_ifan_index : t Ptr.t -> c_ushort -> unit
  val addr_ifan_index : t Ptr.t -> C_ushort.t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifan_name : t Ptr.t -> C_char.t Ptr.t

  val set_ifan_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifan_name : t Ptr.t -> C_char.t Ptr.t
  val ifan_name_string : t Ptr.t -> string
  val set_ifan_name_string : t Ptr.t -> string -> unit
  val ifan_what : t Ptr.t -> c_ushort
  val set_ifan_what : t Ptr.t -> c_ushort -> unit
  val addr_ifan_what : t Ptr.t -> C_ushort.t Ptr.t
end

module If_clonereq : sig
  type t = [ `if_clonereq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifcr_total : t Ptr.t -> c_int
  val set_ifcr_total : t Ptr.t -> c_int -> unit
  val addr_ifcr_total : t Ptr.t -> C_int.t Ptr.t
  val ifcr_count : t Ptr.t -> c_int
  val set_ifcr_count : t Ptr.t -> c_int -> unit
  val addr_ifcr_count : t Ptr.t -> C_int.t Ptr.t
  val ifcr_buffer : t Ptr.t -> C_char.t Ptr.t
  val set_ifcr_buffer : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifcr_buffer : t Ptr.t -> C_char.t Ptr.t Ptr.t
end

module If_data : sig
  type t = [ `if_data ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifi_type : t Ptr.t -> int
  val set_ifi_type : t Ptr.t -> int -> unit
  val addr_ifi_type : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifi_physical : t Ptr.t -> int
  val set_ifi_physical : t Ptr.t -> int -> unit
  val addr_ifi_physical : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifi_addrlen : t Ptr.t -> int
  val set_ifi_addrlen : t Ptr.t -> int -> unit
  val addr_ifi_addrlen : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifi_hdrlen : t Ptr.t -> int
  val set_ifi_hdrlen : t Ptr.t -> int -> unit
  val addr_ifi_hdrlen : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifi_mtu : t Ptr.t -> int
  val set_ifi_mtu : t Ptr.t -> int -> unit
  val addr_ifi_mtu : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_metric : t Ptr.t -> int
  val set_ifi_metric : t Ptr.t -> int -> unit
  val addr_ifi_metric : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_baudrate : t Ptr.t -> int64
  val set_ifi_baudrate : t Ptr.t -> int64 -> unit
  val addr_ifi_baudrate : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifi_ipackets : t Ptr.t -> int64
  val set_ifi_ipackets : t Ptr.t -> int64 -> unit
  val addr_ifi_ipackets : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifi_ierrors : t Ptr.t -> int64
  val set_ifi_ierrors : t Ptr.t -> int64 -> unit
  val addr_ifi_ierrors : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifi_opackets : t Ptr.t -> int64
  val set_ifi_opackets : t Ptr.t -> int64 -> unit
  val addr_ifi_opackets : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifi_oerrors : t Ptr.t -> int64
  val set_ifi_oerrors : t Ptr.t -> int64 -> unit
  val addr_ifi_oerrors : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifi_collisions : t Ptr.t -> int64
  val set_ifi_collisions : t Ptr.t -> int64 -> unit
  val addr_ifi_collisions : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifi_ibytes : t Ptr.t -> int64
  val set_ifi_ibytes : t Ptr.t -> int64 -> unit
  val addr_ifi_ibytes : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifi_obytes : t Ptr.t -> int64
  val set_ifi_obytes : t Ptr.t -> int64 -> unit
  val addr_ifi_obytes : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifi_imcasts : t Ptr.t -> int64
  val set_ifi_imcasts : t Ptr.t -> int64 -> unit
  val addr_ifi_imcasts : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifi_omcasts : t Ptr.t -> int64
  val set_ifi_omcasts : t Ptr.t -> int64 -> unit
  val addr_ifi_omcasts : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifi_iqdrops : t Ptr.t -> int64
  val set_ifi_iqdrops : t Ptr.t -> int64 -> unit
  val addr_ifi_iqdrops : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifi_noproto : t Ptr.t -> int64
  val set_ifi_noproto : t Ptr.t -> int64 -> unit
  val addr_ifi_noproto : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifi_hwassist : t Ptr.t -> int64
  val set_ifi_hwassist : t Ptr.t -> int64 -> unit
  val addr_ifi_hwassist : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifi_link_state : t Ptr.t -> int
  val set_ifi_link_state : t Ptr.t -> int -> unit
  val addr_ifi_link_state : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifi_vhid : t Ptr.t -> int
  val set_ifi_vhid : t Ptr.t -> int -> unit
  val addr_ifi_vhid : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifi_datalen : t Ptr.t -> int
  val set_ifi_datalen : t Ptr.t -> int -> unit
  val addr_ifi_datalen : t Ptr.t -> Ptr.bits16 Ptr.t
  val ifi_oqdrops : t Ptr.t -> int64
  val set_ifi_oqdrops : t Ptr.t -> int64 -> unit
  val addr_ifi_oqdrops : t Ptr.t -> Ptr.bits64 Ptr.t
  val __ifi_epoch : t Ptr.t -> U_'_c_anonymous_ifi_epoch.t Ptr.t
  val set___ifi_epoch : t Ptr.t -> U_'_c_anonymous_ifi_epoch.t Ptr.t -> unit
  val addr___ifi_epoch : t Ptr.t -> U_'_c_anonymous_ifi_epoch.t Ptr.t
  val __ifi_lastchange : t Ptr.t -> U_'_c_anonymous_ifi_lastchange.t Ptr.t
  val set___ifi_lastchange : t Ptr.t -> U_'_c_anonymous_ifi_lastchange.t Ptr.t -> unit
  val addr___ifi_lastchange : t Ptr.t -> U_'_c_anonymous_ifi_lastchange.t Ptr.t
end

module If_msghdr : sig
  type t = [ `if_msghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifm_msglen : t Ptr.t -> c_ushort
  val set_ifm_msglen : t Ptr.t -> c_ushort -> unit
  val addr_ifm_msglen : t Ptr.t -> C_ushort.t Ptr.t
  val ifm_version : t Ptr.t -> c_uchar
  val set_ifm_version : t Ptr.t -> c_uchar -> unit
  val addr_ifm_version : t Ptr.t -> C_uchar.t Ptr.t
  val ifm_type : t Ptr.t -> c_uchar
  val set_ifm_type : t Ptr.t -> c_uchar -> unit
  val addr_ifm_type : t Ptr.t -> C_uchar.t Ptr.t
  val ifm_addrs : t Ptr.t -> c_int
  val set_ifm_addrs : t Ptr.t -> c_int -> unit
  val addr_ifm_addrs : t Ptr.t -> C_int.t Ptr.t
  val ifm_flags : t Ptr.t -> c_int
  val set_ifm_flags : t Ptr.t -> c_int -> unit
  val addr_ifm_flags : t Ptr.t -> C_int.t Ptr.t
  val ifm_index : t Ptr.t -> c_ushort
  val set_ifm_index : t Ptr.t -> c_ushort -> unit
  val addr_ifm_index : t Ptr.t -> C_ushort.t Ptr.t
  val ifm_data : t Ptr.t -> If_data.t Ptr.t
  val set_ifm_data : t Ptr.t -> If_data.t Ptr.t -> unit
  val addr_ifm_data : t Ptr.t -> If_data.t Ptr.t
  val _ifm_spare1 : t Ptr.t -> c_ushort
  val set__ifm_spare1 : t Ptr.t -> c_ushort -> unit
  val addr__ifm_spare1 : t Ptr.t -> C_ushort.t Ptr.t
end

module If_msghdrl : sig
  type t = [ `if_msghdrl ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifm_msglen : t Ptr.t -> c_ushort
  val set_ifm_msglen : t Ptr.t -> c_ushort -> unit
  val addr_ifm_msglen : t Ptr.t -> C_ushort.t Ptr.t
  val ifm_version : t Ptr.t -> c_uchar
  val set_ifm_version : t Ptr.t -> c_uchar -> unit
  val addr_ifm_version : t Ptr.t -> C_uchar.t Ptr.t
  val ifm_type : t Ptr.t -> c_uchar
  val set_ifm_type : t Ptr.t -> c_uchar -> unit
  val addr_ifm_type : t Ptr.t -> C_uchar.t Ptr.t
  val ifm_addrs : t Ptr.t -> c_int
  val set_ifm_addrs : t Ptr.t -> c_int -> unit
  val addr_ifm_addrs : t Ptr.t -> C_int.t Ptr.t
  val ifm_flags : t Ptr.t -> c_int
  val set_ifm_flags : t Ptr.t -> c_int -> unit
  val addr_ifm_flags : t Ptr.t -> C_int.t Ptr.t
  val ifm_index : t Ptr.t -> c_ushort
  val set_ifm_index : t Ptr.t -> c_ushort -> unit
  val addr_ifm_index : t Ptr.t -> C_ushort.t Ptr.t
  val _ifm_spare1 : t Ptr.t -> c_ushort
  val set__ifm_spare1 : t Ptr.t -> c_ushort -> unit
  val addr__ifm_spare1 : t Ptr.t -> C_ushort.t Ptr.t
  val ifm_len : t Ptr.t -> c_ushort
  val set_ifm_len : t Ptr.t -> c_ushort -> unit
  val addr_ifm_len : t Ptr.t -> C_ushort.t Ptr.t
  val ifm_data_off : t Ptr.t -> c_ushort
  val set_ifm_data_off : t Ptr.t -> c_ushort -> unit
  val addr_ifm_data_off : t Ptr.t -> C_ushort.t Ptr.t
  val _ifm_spare2 : t Ptr.t -> c_int
  val set__ifm_spare2 : t Ptr.t -> c_int -> unit
  val addr__ifm_spare2 : t Ptr.t -> C_int.t Ptr.t
  val ifm_data : t Ptr.t -> If_data.t Ptr.t
  val set_ifm_data : t Ptr.t -> If_data.t Ptr.t -> unit
  val addr_ifm_data : t Ptr.t -> If_data.t Ptr.t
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

module Ifa_msghdr : sig
  type t = [ `ifa_msghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifam_msglen : t Ptr.t -> c_ushort
  val set_ifam_msglen : t Ptr.t -> c_ushort -> unit
  val addr_ifam_msglen : t Ptr.t -> C_ushort.t Ptr.t
  val ifam_version : t Ptr.t -> c_uchar
  val set_ifam_version : t Ptr.t -> c_uchar -> unit
  val addr_ifam_version : t Ptr.t -> C_uchar.t Ptr.t
  val ifam_type : t Ptr.t -> c_uchar
  val set_ifam_type : t Ptr.t -> c_uchar -> unit
  val addr_ifam_type : t Ptr.t -> C_uchar.t Ptr.t
  val ifam_addrs : t Ptr.t -> c_int
  val set_ifam_addrs : t Ptr.t -> c_int -> unit
  val addr_ifam_addrs : t Ptr.t -> C_int.t Ptr.t
  val ifam_flags : t Ptr.t -> c_int
  val set_ifam_flags : t Ptr.t -> c_int -> unit
  val addr_ifam_flags : t Ptr.t -> C_int.t Ptr.t
  val ifam_index : t Ptr.t -> c_ushort
  val set_ifam_index : t Ptr.t -> c_ushort -> unit
  val addr_ifam_index : t Ptr.t -> C_ushort.t Ptr.t
  val ifam_metric : t Ptr.t -> c_int
  val set_ifam_metric : t Ptr.t -> c_int -> unit
  val addr_ifam_metric : t Ptr.t -> C_int.t Ptr.t
  val _ifam_spare1 : t Ptr.t -> c_ushort
  val set__ifam_spare1 : t Ptr.t -> c_ushort -> unit
  val addr__ifam_spare1 : t Ptr.t -> C_ushort.t Ptr.t
end

module Ifa_msghdrl : sig
  type t = [ `ifa_msghdrl ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifam_msglen : t Ptr.t -> c_ushort
  val set_ifam_msglen : t Ptr.t -> c_ushort -> unit
  val addr_ifam_msglen : t Ptr.t -> C_ushort.t Ptr.t
  val ifam_version : t Ptr.t -> c_uchar
  val set_ifam_version : t Ptr.t -> c_uchar -> unit
  val addr_ifam_version : t Ptr.t -> C_uchar.t Ptr.t
  val ifam_type : t Ptr.t -> c_uchar
  val set_ifam_type : t Ptr.t -> c_uchar -> unit
  val addr_ifam_type : t Ptr.t -> C_uchar.t Ptr.t
  val ifam_addrs : t Ptr.t -> c_int
  val set_ifam_addrs : t Ptr.t -> c_int -> unit
  val addr_ifam_addrs : t Ptr.t -> C_int.t Ptr.t
  val ifam_flags : t Ptr.t -> c_int
  val set_ifam_flags : t Ptr.t -> c_int -> unit
  val addr_ifam_flags : t Ptr.t -> C_int.t Ptr.t
  val ifam_index : t Ptr.t -> c_ushort
  val set_ifam_index : t Ptr.t -> c_ushort -> unit
  val addr_ifam_index : t Ptr.t -> C_ushort.t Ptr.t
  val _ifam_spare1 : t Ptr.t -> c_ushort
  val set__ifam_spare1 : t Ptr.t -> c_ushort -> unit
  val addr__ifam_spare1 : t Ptr.t -> C_ushort.t Ptr.t
  val ifam_len : t Ptr.t -> c_ushort
  val set_ifam_len : t Ptr.t -> c_ushort -> unit
  val addr_ifam_len : t Ptr.t -> C_ushort.t Ptr.t
  val ifam_data_off : t Ptr.t -> c_ushort
  val set_ifam_data_off : t Ptr.t -> c_ushort -> unit
  val addr_ifam_data_off : t Ptr.t -> C_ushort.t Ptr.t
  val ifam_metric : t Ptr.t -> c_int
  val set_ifam_metric : t Ptr.t -> c_int -> unit
  val addr_ifam_metric : t Ptr.t -> C_int.t Ptr.t
  val ifam_data : t Ptr.t -> If_data.t Ptr.t
  val set_ifam_data : t Ptr.t -> If_data.t Ptr.t -> unit
  val addr_ifam_data : t Ptr.t -> If_data.t Ptr.t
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
  val ifa_dstaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifa_dstaddr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifa_dstaddr : t Ptr.t -> Sockaddr.t Ptr.t Ptr.t
  val ifa_data : t Ptr.t -> C_void.t Ptr.t
  val set_ifa_data : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ifa_data : t Ptr.t -> C_void.t Ptr.t Ptr.t
end

module Ifaliasreq : sig
  type t = [ `ifaliasreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifra_name : t Ptr.t -> C_char.t Ptr.t

  val set_ifra_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifra_name : t Ptr.t -> C_char.t Ptr.t
  val ifra_name_string : t Ptr.t -> string
  val set_ifra_name_string : t Ptr.t -> string -> unit
  val ifra_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifra_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifra_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val ifra_broadaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifra_broadaddr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifra_broadaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val ifra_mask : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifra_mask : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifra_mask : t Ptr.t -> Sockaddr.t Ptr.t
  val ifra_vhid : t Ptr.t -> c_int
  val set_ifra_vhid : t Ptr.t -> c_int -> unit
  val addr_ifra_vhid : t Ptr.t -> C_int.t Ptr.t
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

module Ifdownreason : sig
  type t = [ `ifdownreason ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifdr_name : t Ptr.t -> C_char.t Ptr.t

  val set_ifdr_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifdr_name : t Ptr.t -> C_char.t Ptr.t
  val ifdr_name_string : t Ptr.t -> string
  val set_ifdr_name_string : t Ptr.t -> string -> unit
  val ifdr_reason : t Ptr.t -> int
  val set_ifdr_reason : t Ptr.t -> int -> unit
  val addr_ifdr_reason : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifdr_vendor : t Ptr.t -> int
  val set_ifdr_vendor : t Ptr.t -> int -> unit
  val addr_ifdr_vendor : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 64 [c_char]. *)
  val ifdr_msg : t Ptr.t -> C_char.t Ptr.t

  val set_ifdr_msg : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifdr_msg : t Ptr.t -> C_char.t Ptr.t
  val ifdr_msg_string : t Ptr.t -> string
  val set_ifdr_msg_string : t Ptr.t -> string -> unit
end

module Ifdrv : sig
  type t = [ `ifdrv ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifd_name : t Ptr.t -> C_char.t Ptr.t

  val set_ifd_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifd_name : t Ptr.t -> C_char.t Ptr.t
  val ifd_name_string : t Ptr.t -> string
  val set_ifd_name_string : t Ptr.t -> string -> unit
  val ifd_cmd : t Ptr.t -> c_ulong
  val set_ifd_cmd : t Ptr.t -> c_ulong -> unit
  val addr_ifd_cmd : t Ptr.t -> C_ulong.t Ptr.t
  val ifd_len : t Ptr.t -> size_t
  val set_ifd_len : t Ptr.t -> size_t -> unit
  val addr_ifd_len : t Ptr.t -> Size_t.t Ptr.t
  val ifd_data : t Ptr.t -> C_void.t Ptr.t
  val set_ifd_data : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ifd_data : t Ptr.t -> C_void.t Ptr.t Ptr.t
end

module Ifi2creq : sig
  type t = [ `ifi2creq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val dev_addr : t Ptr.t -> int
  val set_dev_addr : t Ptr.t -> int -> unit
  val addr_dev_addr : t Ptr.t -> Ptr.bits8 Ptr.t
  val offset : t Ptr.t -> int
  val set_offset : t Ptr.t -> int -> unit
  val addr_offset : t Ptr.t -> Ptr.bits8 Ptr.t
  val len : t Ptr.t -> int
  val set_len : t Ptr.t -> int -> unit
  val addr_len : t Ptr.t -> Ptr.bits8 Ptr.t
  val spare0 : t Ptr.t -> int
  val set_spare0 : t Ptr.t -> int -> unit
  val addr_spare0 : t Ptr.t -> Ptr.bits8 Ptr.t
  val spare1 : t Ptr.t -> int
  val set_spare1 : t Ptr.t -> int -> unit
  val addr_spare1 : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 8 [u8]. *)
  val data : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_data : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_data : t Ptr.t -> Ptr.bits8 Ptr.t
  val data_string : t Ptr.t -> string
  val set_data_string : t Ptr.t -> string -> unit
end

module Ifma_msghdr : sig
  type t = [ `ifma_msghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifmam_msglen : t Ptr.t -> c_ushort
  val set_ifmam_msglen : t Ptr.t -> c_ushort -> unit
  val addr_ifmam_msglen : t Ptr.t -> C_ushort.t Ptr.t
  val ifmam_version : t Ptr.t -> c_uchar
  val set_ifmam_version : t Ptr.t -> c_uchar -> unit
  val addr_ifmam_version : t Ptr.t -> C_uchar.t Ptr.t
  val ifmam_type : t Ptr.t -> c_uchar
  val set_ifmam_type : t Ptr.t -> c_uchar -> unit
  val addr_ifmam_type : t Ptr.t -> C_uchar.t Ptr.t
  val ifmam_addrs : t Ptr.t -> c_int
  val set_ifmam_addrs : t Ptr.t -> c_int -> unit
  val addr_ifmam_addrs : t Ptr.t -> C_int.t Ptr.t
  val ifmam_flags : t Ptr.t -> c_int
  val set_ifmam_flags : t Ptr.t -> c_int -> unit
  val addr_ifmam_flags : t Ptr.t -> C_int.t Ptr.t
  val ifmam_index : t Ptr.t -> c_ushort
  val set_ifmam_index : t Ptr.t -> c_ushort -> unit
  val addr_ifmam_index : t Ptr.t -> C_ushort.t Ptr.t
  val _ifmam_spare1 : t Ptr.t -> c_ushort
  val set__ifmam_spare1 : t Ptr.t -> c_ushort -> unit
  val addr__ifmam_spare1 : t Ptr.t -> C_ushort.t Ptr.t
end

module Ifmediareq : sig
  type t = [ `ifmediareq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifm_name : t Ptr.t -> C_char.t Ptr.t

  val set_ifm_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifm_name : t Ptr.t -> C_char.t Ptr.t
  val ifm_name_string : t Ptr.t -> string
  val set_ifm_name_string : t Ptr.t -> string -> unit
  val ifm_current : t Ptr.t -> c_int
  val set_ifm_current : t Ptr.t -> c_int -> unit
  val addr_ifm_current : t Ptr.t -> C_int.t Ptr.t
  val ifm_mask : t Ptr.t -> c_int
  val set_ifm_mask : t Ptr.t -> c_int -> unit
  val addr_ifm_mask : t Ptr.t -> C_int.t Ptr.t
  val ifm_status : t Ptr.t -> c_int
  val set_ifm_status : t Ptr.t -> c_int -> unit
  val addr_ifm_status : t Ptr.t -> C_int.t Ptr.t
  val ifm_active : t Ptr.t -> c_int
  val set_ifm_active : t Ptr.t -> c_int -> unit
  val addr_ifm_active : t Ptr.t -> C_int.t Ptr.t
  val ifm_count : t Ptr.t -> c_int
  val set_ifm_count : t Ptr.t -> c_int -> unit
  val addr_ifm_count : t Ptr.t -> C_int.t Ptr.t
  val ifm_ulist : t Ptr.t -> C_int.t Ptr.t
  val set_ifm_ulist : t Ptr.t -> C_int.t Ptr.t -> unit
  val addr_ifm_ulist : t Ptr.t -> C_int.t Ptr.t Ptr.t
end

module Ifmib_iso_8802_3 : sig
  type t = [ `ifmib_iso_8802_3 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val dot3statsalignmenterrors : t Ptr.t -> int
  val set_dot3statsalignmenterrors : t Ptr.t -> int -> unit
  val addr_dot3statsalignmenterrors : t Ptr.t -> Ptr.bits32 Ptr.t
  val dot3statsfcserrors : t Ptr.t -> int
  val set_dot3statsfcserrors : t Ptr.t -> int -> unit
  val addr_dot3statsfcserrors : t Ptr.t -> Ptr.bits32 Ptr.t
  val dot3statssinglecollisionframes : t Ptr.t -> int
  val set_dot3statssinglecollisionframes : t Ptr.t -> int -> unit
  val addr_dot3statssinglecollisionframes : t Ptr.t -> Ptr.bits32 Ptr.t
  val dot3statsmultiplecollisionframes : t Ptr.t -> int
  val set_dot3statsmultiplecollisionframes : t Ptr.t -> int -> unit
  val addr_dot3statsmultiplecollisionframes : t Ptr.t -> Ptr.bits32 Ptr.t
  val dot3statssqetesterrors : t Ptr.t -> int
  val set_dot3statssqetesterrors : t Ptr.t -> int -> unit
  val addr_dot3statssqetesterrors : t Ptr.t -> Ptr.bits32 Ptr.t
  val dot3statsdeferredtransmissions : t Ptr.t -> int
  val set_dot3statsdeferredtransmissions : t Ptr.t -> int -> unit
  val addr_dot3statsdeferredtransmissions : t Ptr.t -> Ptr.bits32 Ptr.t
  val dot3statslatecollisions : t Ptr.t -> int
  val set_dot3statslatecollisions : t Ptr.t -> int -> unit
  val addr_dot3statslatecollisions : t Ptr.t -> Ptr.bits32 Ptr.t
  val dot3statsexcessivecollisions : t Ptr.t -> int
  val set_dot3statsexcessivecollisions : t Ptr.t -> int -> unit
  val addr_dot3statsexcessivecollisions : t Ptr.t -> Ptr.bits32 Ptr.t
  val dot3statsinternalmactransmiterrors : t Ptr.t -> int
  val set_dot3statsinternalmactransmiterrors : t Ptr.t -> int -> unit
  val addr_dot3statsinternalmactransmiterrors : t Ptr.t -> Ptr.bits32 Ptr.t
  val dot3statscarriersenseerrors : t Ptr.t -> int
  val set_dot3statscarriersenseerrors : t Ptr.t -> int -> unit
  val addr_dot3statscarriersenseerrors : t Ptr.t -> Ptr.bits32 Ptr.t
  val dot3statsframetoolongs : t Ptr.t -> int
  val set_dot3statsframetoolongs : t Ptr.t -> int -> unit
  val addr_dot3statsframetoolongs : t Ptr.t -> Ptr.bits32 Ptr.t
  val dot3statsinternalmacreceiveerrors : t Ptr.t -> int
  val set_dot3statsinternalmacreceiveerrors : t Ptr.t -> int -> unit
  val addr_dot3statsinternalmacreceiveerrors : t Ptr.t -> Ptr.bits32 Ptr.t
  val dot3statsetherchipset : t Ptr.t -> int
  val set_dot3statsetherchipset : t Ptr.t -> int -> unit
  val addr_dot3statsetherchipset : t Ptr.t -> Ptr.bits32 Ptr.t
  val dot3statsmissedframes : t Ptr.t -> int
  val set_dot3statsmissedframes : t Ptr.t -> int -> unit
  val addr_dot3statsmissedframes : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 16 [u32]. *)
  val dot3statscollfrequencies : t Ptr.t -> Ptr.bits32 Ptr.t

  val set_dot3statscollfrequencies : t Ptr.t -> Ptr.bits32 Ptr.t -> unit
  val addr_dot3statscollfrequencies : t Ptr.t -> Ptr.bits32 Ptr.t
  val dot3compliance : t Ptr.t -> int
  val set_dot3compliance : t Ptr.t -> int -> unit
  val addr_dot3compliance : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Ifmibdata : sig
  type t = [ `ifmibdata ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifmd_name : t Ptr.t -> C_char.t Ptr.t

  val set_ifmd_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifmd_name : t Ptr.t -> C_char.t Ptr.t
  val ifmd_name_string : t Ptr.t -> string
  val set_ifmd_name_string : t Ptr.t -> string -> unit
  val ifmd_pcount : t Ptr.t -> c_int
  val set_ifmd_pcount : t Ptr.t -> c_int -> unit
  val addr_ifmd_pcount : t Ptr.t -> C_int.t Ptr.t
  val ifmd_flags : t Ptr.t -> c_int
  val set_ifmd_flags : t Ptr.t -> c_int -> unit
  val addr_ifmd_flags : t Ptr.t -> C_int.t Ptr.t
  val ifmd_snd_len : t Ptr.t -> c_int
  val set_ifmd_snd_len : t Ptr.t -> c_int -> unit
  val addr_ifmd_snd_len : t Ptr.t -> C_int.t Ptr.t
  val ifmd_snd_maxlen : t Ptr.t -> c_int
  val set_ifmd_snd_maxlen : t Ptr.t -> c_int -> unit
  val addr_ifmd_snd_maxlen : t Ptr.t -> C_int.t Ptr.t
  val ifmd_snd_drops : t Ptr.t -> c_int
  val set_ifmd_snd_drops : t Ptr.t -> c_int -> unit
  val addr_ifmd_snd_drops : t Ptr.t -> C_int.t Ptr.t

  (** An array of 4 [c_int]. *)
  val ifmd_filler : t Ptr.t -> C_int.t Ptr.t

  val set_ifmd_filler : t Ptr.t -> C_int.t Ptr.t -> unit
  val addr_ifmd_filler : t Ptr.t -> C_int.t Ptr.t
  val ifmd_data : t Ptr.t -> If_data.t Ptr.t
  val set_ifmd_data : t Ptr.t -> If_data.t Ptr.t -> unit
  val addr_ifmd_data : t Ptr.t -> If_data.t Ptr.t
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

module Ifreq_buffer : sig
  type t = [ `ifreq_buffer ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val length : t Ptr.t -> size_t
  val set_length : t Ptr.t -> size_t -> unit
  val addr_length : t Ptr.t -> Size_t.t Ptr.t
  val buffer : t Ptr.t -> C_void.t Ptr.t
  val set_buffer : t Ptr.t -> 'a Ptr.t -> unit
  val addr_buffer : t Ptr.t -> C_void.t Ptr.t Ptr.t
end

module Ifrsshash : sig
  type t = [ `ifrsshash ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifrh_name : t Ptr.t -> C_char.t Ptr.t

  val set_ifrh_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifrh_name : t Ptr.t -> C_char.t Ptr.t
  val ifrh_name_string : t Ptr.t -> string
  val set_ifrh_name_string : t Ptr.t -> string -> unit
  val ifrh_func : t Ptr.t -> int
  val set_ifrh_func : t Ptr.t -> int -> unit
  val addr_ifrh_func : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifrh_spare0 : t Ptr.t -> int
  val set_ifrh_spare0 : t Ptr.t -> int -> unit
  val addr_ifrh_spare0 : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifrh_spare1 : t Ptr.t -> int
  val set_ifrh_spare1 : t Ptr.t -> int -> unit
  val addr_ifrh_spare1 : t Ptr.t -> Ptr.bits16 Ptr.t
  val ifrh_types : t Ptr.t -> int
  val set_ifrh_types : t Ptr.t -> int -> unit
  val addr_ifrh_types : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Ifrsskey : sig
  type t = [ `ifrsskey ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifrk_name : t Ptr.t -> C_char.t Ptr.t

  val set_ifrk_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifrk_name : t Ptr.t -> C_char.t Ptr.t
  val ifrk_name_string : t Ptr.t -> string
  val set_ifrk_name_string : t Ptr.t -> string -> unit
  val ifrk_func : t Ptr.t -> int
  val set_ifrk_func : t Ptr.t -> int -> unit
  val addr_ifrk_func : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifrk_spare0 : t Ptr.t -> int
  val set_ifrk_spare0 : t Ptr.t -> int -> unit
  val addr_ifrk_spare0 : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifrk_keylen : t Ptr.t -> int
  val set_ifrk_keylen : t Ptr.t -> int -> unit
  val addr_ifrk_keylen : t Ptr.t -> Ptr.bits16 Ptr.t

  (** An array of 128 [u8]. *)
  val ifrk_key : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_ifrk_key : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_ifrk_key : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifrk_key_string : t Ptr.t -> string
  val set_ifrk_key_string : t Ptr.t -> string -> unit
end

module Ifstat : sig
  type t = [ `ifstat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifs_name : t Ptr.t -> C_char.t Ptr.t

  val set_ifs_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifs_name : t Ptr.t -> C_char.t Ptr.t
  val ifs_name_string : t Ptr.t -> string
  val set_ifs_name_string : t Ptr.t -> string -> unit

  (** An array of 801 [c_char]. *)
  val ascii : t Ptr.t -> C_char.t Ptr.t

  val set_ascii : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ascii : t Ptr.t -> C_char.t Ptr.t
  val ascii_string : t Ptr.t -> string
  val set_ascii_string : t Ptr.t -> string -> unit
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

module In6_addrlifetime : sig
  type t = [ `in6_addrlifetime ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ia6t_expire : t Ptr.t -> time_t
  val set_ia6t_expire : t Ptr.t -> time_t -> unit
  val addr_ia6t_expire : t Ptr.t -> Time_t.t Ptr.t
  val ia6t_preferred : t Ptr.t -> time_t
  val set_ia6t_preferred : t Ptr.t -> time_t -> unit
  val addr_ia6t_preferred : t Ptr.t -> Time_t.t Ptr.t
  val ia6t_vltime : t Ptr.t -> int
  val set_ia6t_vltime : t Ptr.t -> int -> unit
  val addr_ia6t_vltime : t Ptr.t -> Ptr.bits32 Ptr.t
  val ia6t_pltime : t Ptr.t -> int
  val set_ia6t_pltime : t Ptr.t -> int -> unit
  val addr_ia6t_pltime : t Ptr.t -> Ptr.bits32 Ptr.t
end

module In6_ifreq : sig
  type t = [ `in6_ifreq ]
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
  val ifr_ifru : t Ptr.t -> U_'_c_anonymous_ifr_ifru6.t Ptr.t
  val set_ifr_ifru : t Ptr.t -> U_'_c_anonymous_ifr_ifru6.t Ptr.t -> unit
  val addr_ifr_ifru : t Ptr.t -> U_'_c_anonymous_ifr_ifru6.t Ptr.t
end

module In6_ifstat : sig
  type t = [ `in6_ifstat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifs6_in_receive : t Ptr.t -> int64
  val set_ifs6_in_receive : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_receive : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_hdrerr : t Ptr.t -> int64
  val set_ifs6_in_hdrerr : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_hdrerr : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_toobig : t Ptr.t -> int64
  val set_ifs6_in_toobig : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_toobig : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_noroute : t Ptr.t -> int64
  val set_ifs6_in_noroute : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_noroute : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_addrerr : t Ptr.t -> int64
  val set_ifs6_in_addrerr : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_addrerr : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_protounknown : t Ptr.t -> int64
  val set_ifs6_in_protounknown : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_protounknown : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_truncated : t Ptr.t -> int64
  val set_ifs6_in_truncated : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_truncated : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_discard : t Ptr.t -> int64
  val set_ifs6_in_discard : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_discard : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_deliver : t Ptr.t -> int64
  val set_ifs6_in_deliver : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_deliver : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_forward : t Ptr.t -> int64
  val set_ifs6_out_forward : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_forward : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_request : t Ptr.t -> int64
  val set_ifs6_out_request : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_request : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_discard : t Ptr.t -> int64
  val set_ifs6_out_discard : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_discard : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_fragok : t Ptr.t -> int64
  val set_ifs6_out_fragok : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_fragok : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_fragfail : t Ptr.t -> int64
  val set_ifs6_out_fragfail : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_fragfail : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_fragcreat : t Ptr.t -> int64
  val set_ifs6_out_fragcreat : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_fragcreat : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_reass_reqd : t Ptr.t -> int64
  val set_ifs6_reass_reqd : t Ptr.t -> int64 -> unit
  val addr_ifs6_reass_reqd : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_reass_ok : t Ptr.t -> int64
  val set_ifs6_reass_ok : t Ptr.t -> int64 -> unit
  val addr_ifs6_reass_ok : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_reass_fail : t Ptr.t -> int64
  val set_ifs6_reass_fail : t Ptr.t -> int64 -> unit
  val addr_ifs6_reass_fail : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_in_mcast : t Ptr.t -> int64
  val set_ifs6_in_mcast : t Ptr.t -> int64 -> unit
  val addr_ifs6_in_mcast : t Ptr.t -> Ptr.bits64 Ptr.t
  val ifs6_out_mcast : t Ptr.t -> int64
  val set_ifs6_out_mcast : t Ptr.t -> int64 -> unit
  val addr_ifs6_out_mcast : t Ptr.t -> Ptr.bits64 Ptr.t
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

module In_addr_4in6 : sig
  type t = [ `in_addr_4in6 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ia46_addr4 : t Ptr.t -> In_addr.t Ptr.t
  val set_ia46_addr4 : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_ia46_addr4 : t Ptr.t -> In_addr.t Ptr.t
end

module In_conninfo : sig
  type t = [ `in_conninfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val inc_flags : t Ptr.t -> int
  val set_inc_flags : t Ptr.t -> int -> unit
  val addr_inc_flags : t Ptr.t -> Ptr.bits8 Ptr.t
  val inc_len : t Ptr.t -> int
  val set_inc_len : t Ptr.t -> int -> unit
  val addr_inc_len : t Ptr.t -> Ptr.bits8 Ptr.t
  val inc_fibnum : t Ptr.t -> int
  val set_inc_fibnum : t Ptr.t -> int -> unit
  val addr_inc_fibnum : t Ptr.t -> Ptr.bits16 Ptr.t
  val inc_ie : t Ptr.t -> In_endpoints.t Ptr.t
  val set_inc_ie : t Ptr.t -> In_endpoints.t Ptr.t -> unit
  val addr_inc_ie : t Ptr.t -> In_endpoints.t Ptr.t
end

module In_dependaddr : sig
  type t = [ `in_dependaddr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val id46_addr : t Ptr.t -> In_addr_4in6.t Ptr.t
  val set_id46_addr : t Ptr.t -> In_addr_4in6.t Ptr.t -> unit
  val addr_id46_addr : t Ptr.t -> In_addr_4in6.t Ptr.t
  val id6_addr : t Ptr.t -> In6_addr.t Ptr.t
  val set_id6_addr : t Ptr.t -> In6_addr.t Ptr.t -> unit
  val addr_id6_addr : t Ptr.t -> In6_addr.t Ptr.t
end

module In_endpoints : sig
  type t = [ `in_endpoints ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ie_fport : t Ptr.t -> int
  val set_ie_fport : t Ptr.t -> int -> unit
  val addr_ie_fport : t Ptr.t -> Ptr.bits16 Ptr.t
  val ie_lport : t Ptr.t -> int
  val set_ie_lport : t Ptr.t -> int -> unit
  val addr_ie_lport : t Ptr.t -> Ptr.bits16 Ptr.t
  val ie_dependfaddr : t Ptr.t -> In_dependaddr.t Ptr.t
  val set_ie_dependfaddr : t Ptr.t -> In_dependaddr.t Ptr.t -> unit
  val addr_ie_dependfaddr : t Ptr.t -> In_dependaddr.t Ptr.t
  val ie_dependladdr : t Ptr.t -> In_dependaddr.t Ptr.t
  val set_ie_dependladdr : t Ptr.t -> In_dependaddr.t Ptr.t -> unit
  val addr_ie_dependladdr : t Ptr.t -> In_dependaddr.t Ptr.t
  val ie6_zoneid : t Ptr.t -> int
  val set_ie6_zoneid : t Ptr.t -> int -> unit
  val addr_ie6_zoneid : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Input_absinfo : sig
  type t = [ `input_absinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val value : t Ptr.t -> int
  val set_value : t Ptr.t -> int -> unit
  val addr_value : t Ptr.t -> Ptr.bits32 Ptr.t
  val minimum : t Ptr.t -> int
  val set_minimum : t Ptr.t -> int -> unit
  val addr_minimum : t Ptr.t -> Ptr.bits32 Ptr.t
  val maximum : t Ptr.t -> int
  val set_maximum : t Ptr.t -> int -> unit
  val addr_maximum : t Ptr.t -> Ptr.bits32 Ptr.t
  val fuzz : t Ptr.t -> int
  val set_fuzz : t Ptr.t -> int -> unit
  val addr_fuzz : t Ptr.t -> Ptr.bits32 Ptr.t
  val flat : t Ptr.t -> int
  val set_flat : t Ptr.t -> int -> unit
  val addr_flat : t Ptr.t -> Ptr.bits32 Ptr.t
  val resolution : t Ptr.t -> int
  val set_resolution : t Ptr.t -> int -> unit
  val addr_resolution : t Ptr.t -> Ptr.bits32 Ptr.t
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
  val type_ : t Ptr.t -> u_short
  val set_type_ : t Ptr.t -> u_short -> unit
  val addr_type_ : t Ptr.t -> U_short.t Ptr.t
  val code : t Ptr.t -> u_short
  val set_code : t Ptr.t -> u_short -> unit
  val addr_code : t Ptr.t -> U_short.t Ptr.t
  val value : t Ptr.t -> int
  val set_value : t Ptr.t -> int -> unit
  val addr_value : t Ptr.t -> Ptr.bits32 Ptr.t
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
  val mode : t Ptr.t -> mode_t
  val set_mode : t Ptr.t -> mode_t -> unit
  val addr_mode : t Ptr.t -> Mode_t.t Ptr.t
  val seq : t Ptr.t -> c_ushort
  val set_seq : t Ptr.t -> c_ushort -> unit
  val addr_seq : t Ptr.t -> C_ushort.t Ptr.t
  val key : t Ptr.t -> key_t
  val set_key : t Ptr.t -> key_t -> unit
  val addr_key : t Ptr.t -> Key_t.t Ptr.t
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

module Jail : sig
  type t = [ `jail ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val version : t Ptr.t -> int
  val set_version : t Ptr.t -> int -> unit
  val addr_version : t Ptr.t -> Ptr.bits32 Ptr.t
  val path : t Ptr.t -> C_char.t Ptr.t
  val set_path : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_path : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val hostname : t Ptr.t -> C_char.t Ptr.t
  val set_hostname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_hostname : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val jailname : t Ptr.t -> C_char.t Ptr.t
  val set_jailname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_jailname : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val ip4s : t Ptr.t -> c_uint
  val set_ip4s : t Ptr.t -> c_uint -> unit
  val addr_ip4s : t Ptr.t -> C_uint.t Ptr.t
  val ip6s : t Ptr.t -> c_uint
  val set_ip6s : t Ptr.t -> c_uint -> unit
  val addr_ip6s : t Ptr.t -> C_uint.t Ptr.t
  val ip4 : t Ptr.t -> In_addr.t Ptr.t
  val set_ip4 : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_ip4 : t Ptr.t -> In_addr.t Ptr.t Ptr.t
  val ip6 : t Ptr.t -> In6_addr.t Ptr.t
  val set_ip6 : t Ptr.t -> In6_addr.t Ptr.t -> unit
  val addr_ip6 : t Ptr.t -> In6_addr.t Ptr.t Ptr.t
end

module Kevent : sig
  type t = [ `kevent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ident : t Ptr.t -> uintptr_t
  val set_ident : t Ptr.t -> uintptr_t -> unit
  val addr_ident : t Ptr.t -> Uintptr_t.t Ptr.t
  val filter : t Ptr.t -> c_short
  val set_filter : t Ptr.t -> c_short -> unit
  val addr_filter : t Ptr.t -> C_short.t Ptr.t
  val flags : t Ptr.t -> c_ushort
  val set_flags : t Ptr.t -> c_ushort -> unit
  val addr_flags : t Ptr.t -> C_ushort.t Ptr.t
  val fflags : t Ptr.t -> c_uint
  val set_fflags : t Ptr.t -> c_uint -> unit
  val addr_fflags : t Ptr.t -> C_uint.t Ptr.t
  val data : t Ptr.t -> int64
  val set_data : t Ptr.t -> int64 -> unit
  val addr_data : t Ptr.t -> Ptr.bits64 Ptr.t
  val udata : t Ptr.t -> C_void.t Ptr.t
  val set_udata : t Ptr.t -> 'a Ptr.t -> unit
  val addr_udata : t Ptr.t -> C_void.t Ptr.t Ptr.t

  (** An array of 4 [u64]. *)
  val ext : t Ptr.t -> Ptr.bits64 Ptr.t

  val set_ext : t Ptr.t -> Ptr.bits64 Ptr.t -> unit
  val addr_ext : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Kinfo_file : sig
  type t = [ `kinfo_file ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val kf_structsize : t Ptr.t -> c_int
  val set_kf_structsize : t Ptr.t -> c_int -> unit
  val addr_kf_structsize : t Ptr.t -> C_int.t Ptr.t
  val kf_type : t Ptr.t -> c_int
  val set_kf_type : t Ptr.t -> c_int -> unit
  val addr_kf_type : t Ptr.t -> C_int.t Ptr.t
  val kf_fd : t Ptr.t -> c_int
  val set_kf_fd : t Ptr.t -> c_int -> unit
  val addr_kf_fd : t Ptr.t -> C_int.t Ptr.t
  val kf_ref_count : t Ptr.t -> c_int
  val set_kf_ref_count : t Ptr.t -> c_int -> unit
  val addr_kf_ref_count : t Ptr.t -> C_int.t Ptr.t
  val kf_flags : t Ptr.t -> c_int
  val set_kf_flags : t Ptr.t -> c_int -> unit
  val addr_kf_flags : t Ptr.t -> C_int.t Ptr.t
  val kf_offset : t Ptr.t -> int64
  val set_kf_offset : t Ptr.t -> int64 -> unit
  val addr_kf_offset : t Ptr.t -> Ptr.bits64 Ptr.t
  val kf_status : t Ptr.t -> int
  val set_kf_status : t Ptr.t -> int -> unit
  val addr_kf_status : t Ptr.t -> Ptr.bits16 Ptr.t
  val kf_cap_rights : t Ptr.t -> Cap_rights_t.t Ptr.t
  val set_kf_cap_rights : t Ptr.t -> Cap_rights_t.t Ptr.t -> unit
  val addr_kf_cap_rights : t Ptr.t -> Cap_rights_t.t Ptr.t

  (** An array of 1024 [c_char]. *)
  val kf_path : t Ptr.t -> C_char.t Ptr.t

  val set_kf_path : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_kf_path : t Ptr.t -> C_char.t Ptr.t
  val kf_path_string : t Ptr.t -> string
  val set_kf_path_string : t Ptr.t -> string -> unit
end

module Kinfo_proc : sig
  type t = [ `kinfo_proc ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ki_structsize : t Ptr.t -> c_int
  val set_ki_structsize : t Ptr.t -> c_int -> unit
  val addr_ki_structsize : t Ptr.t -> C_int.t Ptr.t
  val ki_layout : t Ptr.t -> c_int
  val set_ki_layout : t Ptr.t -> c_int -> unit
  val addr_ki_layout : t Ptr.t -> C_int.t Ptr.t
  val ki_args : t Ptr.t -> Pargs.t Ptr.t
  val set_ki_args : t Ptr.t -> Pargs.t Ptr.t -> unit
  val addr_ki_args : t Ptr.t -> Pargs.t Ptr.t Ptr.t
  val ki_paddr : t Ptr.t -> C_void.t Ptr.t
  val set_ki_paddr : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ki_paddr : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val ki_addr : t Ptr.t -> C_void.t Ptr.t
  val set_ki_addr : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ki_addr : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val ki_tracep : t Ptr.t -> C_void.t Ptr.t
  val set_ki_tracep : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ki_tracep : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val ki_textvp : t Ptr.t -> C_void.t Ptr.t
  val set_ki_textvp : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ki_textvp : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val ki_fd : t Ptr.t -> Filedesc.t Ptr.t
  val set_ki_fd : t Ptr.t -> Filedesc.t Ptr.t -> unit
  val addr_ki_fd : t Ptr.t -> Filedesc.t Ptr.t Ptr.t
  val ki_vmspace : t Ptr.t -> C_void.t Ptr.t
  val set_ki_vmspace : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ki_vmspace : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val ki_wchan : t Ptr.t -> C_void.t Ptr.t
  val set_ki_wchan : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ki_wchan : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val ki_pid : t Ptr.t -> pid_t
  val set_ki_pid : t Ptr.t -> pid_t -> unit
  val addr_ki_pid : t Ptr.t -> Pid_t.t Ptr.t
  val ki_ppid : t Ptr.t -> pid_t
  val set_ki_ppid : t Ptr.t -> pid_t -> unit
  val addr_ki_ppid : t Ptr.t -> Pid_t.t Ptr.t
  val ki_pgid : t Ptr.t -> pid_t
  val set_ki_pgid : t Ptr.t -> pid_t -> unit
  val addr_ki_pgid : t Ptr.t -> Pid_t.t Ptr.t
  val ki_tpgid : t Ptr.t -> pid_t
  val set_ki_tpgid : t Ptr.t -> pid_t -> unit
  val addr_ki_tpgid : t Ptr.t -> Pid_t.t Ptr.t
  val ki_sid : t Ptr.t -> pid_t
  val set_ki_sid : t Ptr.t -> pid_t -> unit
  val addr_ki_sid : t Ptr.t -> Pid_t.t Ptr.t
  val ki_tsid : t Ptr.t -> pid_t
  val set_ki_tsid : t Ptr.t -> pid_t -> unit
  val addr_ki_tsid : t Ptr.t -> Pid_t.t Ptr.t
  val ki_jobc : t Ptr.t -> c_short
  val set_ki_jobc : t Ptr.t -> c_short -> unit
  val addr_ki_jobc : t Ptr.t -> C_short.t Ptr.t
  val ki_spare_short1 : t Ptr.t -> c_short
  val set_ki_spare_short1 : t Ptr.t -> c_short -> unit
  val addr_ki_spare_short1 : t Ptr.t -> C_short.t Ptr.t
  val ki_tdev_freebsd11 : t Ptr.t -> int
  val set_ki_tdev_freebsd11 : t Ptr.t -> int -> unit
  val addr_ki_tdev_freebsd11 : t Ptr.t -> Ptr.bits32 Ptr.t
  val ki_siglist : t Ptr.t -> Sigset_t.t Ptr.t
  val set_ki_siglist : t Ptr.t -> Sigset_t.t Ptr.t -> unit
  val addr_ki_siglist : t Ptr.t -> Sigset_t.t Ptr.t
  val ki_sigmask : t Ptr.t -> Sigset_t.t Ptr.t
  val set_ki_sigmask : t Ptr.t -> Sigset_t.t Ptr.t -> unit
  val addr_ki_sigmask : t Ptr.t -> Sigset_t.t Ptr.t
  val ki_sigignore : t Ptr.t -> Sigset_t.t Ptr.t
  val set_ki_sigignore : t Ptr.t -> Sigset_t.t Ptr.t -> unit
  val addr_ki_sigignore : t Ptr.t -> Sigset_t.t Ptr.t
  val ki_sigcatch : t Ptr.t -> Sigset_t.t Ptr.t
  val set_ki_sigcatch : t Ptr.t -> Sigset_t.t Ptr.t -> unit
  val addr_ki_sigcatch : t Ptr.t -> Sigset_t.t Ptr.t
  val ki_uid : t Ptr.t -> uid_t
  val set_ki_uid : t Ptr.t -> uid_t -> unit
  val addr_ki_uid : t Ptr.t -> Uid_t.t Ptr.t
  val ki_ruid : t Ptr.t -> uid_t
  val set_ki_ruid : t Ptr.t -> uid_t -> unit
  val addr_ki_ruid : t Ptr.t -> Uid_t.t Ptr.t
  val ki_svuid : t Ptr.t -> uid_t
  val set_ki_svuid : t Ptr.t -> uid_t -> unit
  val addr_ki_svuid : t Ptr.t -> Uid_t.t Ptr.t
  val ki_rgid : t Ptr.t -> gid_t
  val set_ki_rgid : t Ptr.t -> gid_t -> unit
  val addr_ki_rgid : t Ptr.t -> Gid_t.t Ptr.t
  val ki_svgid : t Ptr.t -> gid_t
  val set_ki_svgid : t Ptr.t -> gid_t -> unit
  val addr_ki_svgid : t Ptr.t -> Gid_t.t Ptr.t
  val ki_ngroups : t Ptr.t -> c_short
  val set_ki_ngroups : t Ptr.t -> c_short -> unit
  val addr_ki_ngroups : t Ptr.t -> C_short.t Ptr.t
  val ki_spare_short2 : t Ptr.t -> c_short
  val set_ki_spare_short2 : t Ptr.t -> c_short -> unit
  val addr_ki_spare_short2 : t Ptr.t -> C_short.t Ptr.t

  (** An array of 16 [gid_t]. *)
  val ki_groups : t Ptr.t -> Gid_t.t Ptr.t

  val set_ki_groups : t Ptr.t -> Gid_t.t Ptr.t -> unit
  val addr_ki_groups : t Ptr.t -> Gid_t.t Ptr.t
  val ki_size : t Ptr.t -> vm_size_t
  val set_ki_size : t Ptr.t -> vm_size_t -> unit
  val addr_ki_size : t Ptr.t -> Vm_size_t.t Ptr.t
  val ki_rssize : t Ptr.t -> segsz_t
  val set_ki_rssize : t Ptr.t -> segsz_t -> unit
  val addr_ki_rssize : t Ptr.t -> Segsz_t.t Ptr.t
  val ki_swrss : t Ptr.t -> segsz_t
  val set_ki_swrss : t Ptr.t -> segsz_t -> unit
  val addr_ki_swrss : t Ptr.t -> Segsz_t.t Ptr.t
  val ki_tsize : t Ptr.t -> segsz_t
  val set_ki_tsize : t Ptr.t -> segsz_t -> unit
  val addr_ki_tsize : t Ptr.t -> Segsz_t.t Ptr.t
  val ki_dsize : t Ptr.t -> segsz_t
  val set_ki_dsize : t Ptr.t -> segsz_t -> unit
  val addr_ki_dsize : t Ptr.t -> Segsz_t.t Ptr.t
  val ki_ssize : t Ptr.t -> segsz_t
  val set_ki_ssize : t Ptr.t -> segsz_t -> unit
  val addr_ki_ssize : t Ptr.t -> Segsz_t.t Ptr.t
  val ki_xstat : t Ptr.t -> u_short
  val set_ki_xstat : t Ptr.t -> u_short -> unit
  val addr_ki_xstat : t Ptr.t -> U_short.t Ptr.t
  val ki_acflag : t Ptr.t -> u_short
  val set_ki_acflag : t Ptr.t -> u_short -> unit
  val addr_ki_acflag : t Ptr.t -> U_short.t Ptr.t
  val ki_pctcpu : t Ptr.t -> fixpt_t
  val set_ki_pctcpu : t Ptr.t -> fixpt_t -> unit
  val addr_ki_pctcpu : t Ptr.t -> Fixpt_t.t Ptr.t
  val ki_estcpu : t Ptr.t -> u_int
  val set_ki_estcpu : t Ptr.t -> u_int -> unit
  val addr_ki_estcpu : t Ptr.t -> U_int.t Ptr.t
  val ki_slptime : t Ptr.t -> u_int
  val set_ki_slptime : t Ptr.t -> u_int -> unit
  val addr_ki_slptime : t Ptr.t -> U_int.t Ptr.t
  val ki_swtime : t Ptr.t -> u_int
  val set_ki_swtime : t Ptr.t -> u_int -> unit
  val addr_ki_swtime : t Ptr.t -> U_int.t Ptr.t
  val ki_cow : t Ptr.t -> u_int
  val set_ki_cow : t Ptr.t -> u_int -> unit
  val addr_ki_cow : t Ptr.t -> U_int.t Ptr.t
  val ki_runtime : t Ptr.t -> int64
  val set_ki_runtime : t Ptr.t -> int64 -> unit
  val addr_ki_runtime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ki_start : t Ptr.t -> Timeval.t Ptr.t
  val set_ki_start : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_ki_start : t Ptr.t -> Timeval.t Ptr.t
  val ki_childtime : t Ptr.t -> Timeval.t Ptr.t
  val set_ki_childtime : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_ki_childtime : t Ptr.t -> Timeval.t Ptr.t
  val ki_flag : t Ptr.t -> c_long
  val set_ki_flag : t Ptr.t -> c_long -> unit
  val addr_ki_flag : t Ptr.t -> C_long.t Ptr.t
  val ki_kiflag : t Ptr.t -> c_long
  val set_ki_kiflag : t Ptr.t -> c_long -> unit
  val addr_ki_kiflag : t Ptr.t -> C_long.t Ptr.t
  val ki_traceflag : t Ptr.t -> c_int
  val set_ki_traceflag : t Ptr.t -> c_int -> unit
  val addr_ki_traceflag : t Ptr.t -> C_int.t Ptr.t
  val set_ki_stat : t Ptr.t -> c_char -> unit
  val addr_ki_stat : t Ptr.t -> C_char.t Ptr.t
  val ki_stat : t Ptr.t -> c_char
  val ki_nice : t Ptr.t -> int
  val set_ki_nice : t Ptr.t -> int -> unit
  val addr_ki_nice : t Ptr.t -> Ptr.bits8 Ptr.t
  val set_ki_lock : t Ptr.t -> c_char -> unit
  val addr_ki_lock : t Ptr.t -> C_char.t Ptr.t
  val ki_lock : t Ptr.t -> c_char
  val set_ki_rqindex : t Ptr.t -> c_char -> unit
  val addr_ki_rqindex : t Ptr.t -> C_char.t Ptr.t
  val ki_rqindex : t Ptr.t -> c_char
  val ki_oncpu_old : t Ptr.t -> c_uchar
  val set_ki_oncpu_old : t Ptr.t -> c_uchar -> unit
  val addr_ki_oncpu_old : t Ptr.t -> C_uchar.t Ptr.t
  val ki_lastcpu_old : t Ptr.t -> c_uchar
  val set_ki_lastcpu_old : t Ptr.t -> c_uchar -> unit
  val addr_ki_lastcpu_old : t Ptr.t -> C_uchar.t Ptr.t

  (** An array of 17 [c_char]. *)
  val ki_tdname : t Ptr.t -> C_char.t Ptr.t

  val set_ki_tdname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ki_tdname : t Ptr.t -> C_char.t Ptr.t
  val ki_tdname_string : t Ptr.t -> string
  val set_ki_tdname_string : t Ptr.t -> string -> unit

  (** An array of 9 [c_char]. *)
  val ki_wmesg : t Ptr.t -> C_char.t Ptr.t

  val set_ki_wmesg : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ki_wmesg : t Ptr.t -> C_char.t Ptr.t
  val ki_wmesg_string : t Ptr.t -> string
  val set_ki_wmesg_string : t Ptr.t -> string -> unit

  (** An array of 18 [c_char]. *)
  val ki_login : t Ptr.t -> C_char.t Ptr.t

  val set_ki_login : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ki_login : t Ptr.t -> C_char.t Ptr.t
  val ki_login_string : t Ptr.t -> string
  val set_ki_login_string : t Ptr.t -> string -> unit

  (** An array of 9 [c_char]. *)
  val ki_lockname : t Ptr.t -> C_char.t Ptr.t

  val set_ki_lockname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ki_lockname : t Ptr.t -> C_char.t Ptr.t
  val ki_lockname_string : t Ptr.t -> string
  val set_ki_lockname_string : t Ptr.t -> string -> unit

  (** An array of 20 [c_char]. *)
  val ki_comm : t Ptr.t -> C_char.t Ptr.t

  val set_ki_comm : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ki_comm : t Ptr.t -> C_char.t Ptr.t
  val ki_comm_string : t Ptr.t -> string
  val set_ki_comm_string : t Ptr.t -> string -> unit

  (** An array of 17 [c_char]. *)
  val ki_emul : t Ptr.t -> C_char.t Ptr.t

  val set_ki_emul : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ki_emul : t Ptr.t -> C_char.t Ptr.t
  val ki_emul_string : t Ptr.t -> string
  val set_ki_emul_string : t Ptr.t -> string -> unit

  (** An array of 18 [c_char]. *)
  val ki_loginclass : t Ptr.t -> C_char.t Ptr.t

  val set_ki_loginclass : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ki_loginclass : t Ptr.t -> C_char.t Ptr.t
  val ki_loginclass_string : t Ptr.t -> string
  val set_ki_loginclass_string : t Ptr.t -> string -> unit

  (** An array of 4 [c_char]. *)
  val ki_moretdname : t Ptr.t -> C_char.t Ptr.t

  val set_ki_moretdname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ki_moretdname : t Ptr.t -> C_char.t Ptr.t
  val ki_moretdname_string : t Ptr.t -> string
  val set_ki_moretdname_string : t Ptr.t -> string -> unit

  (** An array of 2 [[c_char; 23]]. *)
  val ki_sparestrings : t Ptr.t -> C_char.t Ptr.t

  val set_ki_sparestrings : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ki_sparestrings : t Ptr.t -> C_char.t Ptr.t

  (** An array of 2 [c_int]. *)
  val ki_spareints : t Ptr.t -> C_int.t Ptr.t

  val set_ki_spareints : t Ptr.t -> C_int.t Ptr.t -> unit
  val addr_ki_spareints : t Ptr.t -> C_int.t Ptr.t
  val ki_tdev : t Ptr.t -> dev_t
  val set_ki_tdev : t Ptr.t -> dev_t -> unit
  val addr_ki_tdev : t Ptr.t -> Dev_t.t Ptr.t
  val ki_oncpu : t Ptr.t -> c_int
  val set_ki_oncpu : t Ptr.t -> c_int -> unit
  val addr_ki_oncpu : t Ptr.t -> C_int.t Ptr.t
  val ki_lastcpu : t Ptr.t -> c_int
  val set_ki_lastcpu : t Ptr.t -> c_int -> unit
  val addr_ki_lastcpu : t Ptr.t -> C_int.t Ptr.t
  val ki_tracer : t Ptr.t -> c_int
  val set_ki_tracer : t Ptr.t -> c_int -> unit
  val addr_ki_tracer : t Ptr.t -> C_int.t Ptr.t
  val ki_flag2 : t Ptr.t -> c_int
  val set_ki_flag2 : t Ptr.t -> c_int -> unit
  val addr_ki_flag2 : t Ptr.t -> C_int.t Ptr.t
  val ki_fibnum : t Ptr.t -> c_int
  val set_ki_fibnum : t Ptr.t -> c_int -> unit
  val addr_ki_fibnum : t Ptr.t -> C_int.t Ptr.t
  val ki_cr_flags : t Ptr.t -> u_int
  val set_ki_cr_flags : t Ptr.t -> u_int -> unit
  val addr_ki_cr_flags : t Ptr.t -> U_int.t Ptr.t
  val ki_jid : t Ptr.t -> c_int
  val set_ki_jid : t Ptr.t -> c_int -> unit
  val addr_ki_jid : t Ptr.t -> C_int.t Ptr.t
  val ki_numthreads : t Ptr.t -> c_int
  val set_ki_numthreads : t Ptr.t -> c_int -> unit
  val addr_ki_numthreads : t Ptr.t -> C_int.t Ptr.t
  val ki_tid : t Ptr.t -> lwpid_t
  val set_ki_tid : t Ptr.t -> lwpid_t -> unit
  val addr_ki_tid : t Ptr.t -> Lwpid_t.t Ptr.t
  val ki_pri : t Ptr.t -> Priority.t Ptr.t
  val set_ki_pri : t Ptr.t -> Priority.t Ptr.t -> unit
  val addr_ki_pri : t Ptr.t -> Priority.t Ptr.t
  val ki_rusage : t Ptr.t -> Rusage.t Ptr.t
  val set_ki_rusage : t Ptr.t -> Rusage.t Ptr.t -> unit
  val addr_ki_rusage : t Ptr.t -> Rusage.t Ptr.t
  val ki_rusage_ch : t Ptr.t -> Rusage.t Ptr.t
  val set_ki_rusage_ch : t Ptr.t -> Rusage.t Ptr.t -> unit
  val addr_ki_rusage_ch : t Ptr.t -> Rusage.t Ptr.t
  val ki_pcb : t Ptr.t -> C_void.t Ptr.t
  val set_ki_pcb : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ki_pcb : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val ki_kstack : t Ptr.t -> C_void.t Ptr.t
  val set_ki_kstack : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ki_kstack : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val ki_udata : t Ptr.t -> C_void.t Ptr.t
  val set_ki_udata : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ki_udata : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val ki_tdaddr : t Ptr.t -> C_void.t Ptr.t
  val set_ki_tdaddr : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ki_tdaddr : t Ptr.t -> C_void.t Ptr.t Ptr.t

  (** An array of 6 [*mut c_void]. *)
  val ki_spareptrs : t Ptr.t -> C_void.t Ptr.t Ptr.t

  val set_ki_spareptrs : t Ptr.t -> C_void.t Ptr.t Ptr.t -> unit
  val addr_ki_spareptrs : t Ptr.t -> C_void.t Ptr.t Ptr.t

  (** An array of 12 [c_long]. *)
  val ki_sparelongs : t Ptr.t -> C_long.t Ptr.t

  val set_ki_sparelongs : t Ptr.t -> C_long.t Ptr.t -> unit
  val addr_ki_sparelongs : t Ptr.t -> C_long.t Ptr.t
  val ki_sflag : t Ptr.t -> c_long
  val set_ki_sflag : t Ptr.t -> c_long -> unit
  val addr_ki_sflag : t Ptr.t -> C_long.t Ptr.t
  val ki_tdflags : t Ptr.t -> c_long
  val set_ki_tdflags : t Ptr.t -> c_long -> unit
  val addr_ki_tdflags : t Ptr.t -> C_long.t Ptr.t
end

module Kinfo_vmentry : sig
  type t = [ `kinfo_vmentry ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val kve_structsize : t Ptr.t -> c_int
  val set_kve_structsize : t Ptr.t -> c_int -> unit
  val addr_kve_structsize : t Ptr.t -> C_int.t Ptr.t
  val kve_type : t Ptr.t -> c_int
  val set_kve_type : t Ptr.t -> c_int -> unit
  val addr_kve_type : t Ptr.t -> C_int.t Ptr.t
  val kve_start : t Ptr.t -> int64
  val set_kve_start : t Ptr.t -> int64 -> unit
  val addr_kve_start : t Ptr.t -> Ptr.bits64 Ptr.t
  val kve_end : t Ptr.t -> int64
  val set_kve_end : t Ptr.t -> int64 -> unit
  val addr_kve_end : t Ptr.t -> Ptr.bits64 Ptr.t
  val kve_offset : t Ptr.t -> int64
  val set_kve_offset : t Ptr.t -> int64 -> unit
  val addr_kve_offset : t Ptr.t -> Ptr.bits64 Ptr.t
  val kve_vn_fileid : t Ptr.t -> int64
  val set_kve_vn_fileid : t Ptr.t -> int64 -> unit
  val addr_kve_vn_fileid : t Ptr.t -> Ptr.bits64 Ptr.t
  val kve_vn_fsid_freebsd11 : t Ptr.t -> int
  val set_kve_vn_fsid_freebsd11 : t Ptr.t -> int -> unit
  val addr_kve_vn_fsid_freebsd11 : t Ptr.t -> Ptr.bits32 Ptr.t
  val kve_flags : t Ptr.t -> c_int
  val set_kve_flags : t Ptr.t -> c_int -> unit
  val addr_kve_flags : t Ptr.t -> C_int.t Ptr.t
  val kve_resident : t Ptr.t -> c_int
  val set_kve_resident : t Ptr.t -> c_int -> unit
  val addr_kve_resident : t Ptr.t -> C_int.t Ptr.t
  val kve_private_resident : t Ptr.t -> c_int
  val set_kve_private_resident : t Ptr.t -> c_int -> unit
  val addr_kve_private_resident : t Ptr.t -> C_int.t Ptr.t
  val kve_protection : t Ptr.t -> c_int
  val set_kve_protection : t Ptr.t -> c_int -> unit
  val addr_kve_protection : t Ptr.t -> C_int.t Ptr.t
  val kve_ref_count : t Ptr.t -> c_int
  val set_kve_ref_count : t Ptr.t -> c_int -> unit
  val addr_kve_ref_count : t Ptr.t -> C_int.t Ptr.t
  val kve_shadow_count : t Ptr.t -> c_int
  val set_kve_shadow_count : t Ptr.t -> c_int -> unit
  val addr_kve_shadow_count : t Ptr.t -> C_int.t Ptr.t
  val kve_vn_type : t Ptr.t -> c_int
  val set_kve_vn_type : t Ptr.t -> c_int -> unit
  val addr_kve_vn_type : t Ptr.t -> C_int.t Ptr.t
  val kve_vn_size : t Ptr.t -> int64
  val set_kve_vn_size : t Ptr.t -> int64 -> unit
  val addr_kve_vn_size : t Ptr.t -> Ptr.bits64 Ptr.t
  val kve_vn_rdev_freebsd11 : t Ptr.t -> int
  val set_kve_vn_rdev_freebsd11 : t Ptr.t -> int -> unit
  val addr_kve_vn_rdev_freebsd11 : t Ptr.t -> Ptr.bits32 Ptr.t
  val kve_vn_mode : t Ptr.t -> int
  val set_kve_vn_mode : t Ptr.t -> int -> unit
  val addr_kve_vn_mode : t Ptr.t -> Ptr.bits16 Ptr.t
  val kve_status : t Ptr.t -> int
  val set_kve_status : t Ptr.t -> int -> unit
  val addr_kve_status : t Ptr.t -> Ptr.bits16 Ptr.t
  val kve_vn_fsid : t Ptr.t -> int64
  val set_kve_vn_fsid : t Ptr.t -> int64 -> unit
  val addr_kve_vn_fsid : t Ptr.t -> Ptr.bits64 Ptr.t
  val kve_vn_rdev : t Ptr.t -> int64
  val set_kve_vn_rdev : t Ptr.t -> int64 -> unit
  val addr_kve_vn_rdev : t Ptr.t -> Ptr.bits64 Ptr.t

  (** An array of 32 [[c_char; 32]]. *)
  val kve_path : t Ptr.t -> C_char.t Ptr.t

  val set_kve_path : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_kve_path : t Ptr.t -> C_char.t Ptr.t
end

module Kqlist : sig
  type t = [ `kqlist ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Kvm_nlist : sig
  type t = [ `kvm_nlist ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val n_name : t Ptr.t -> C_char.t Ptr.t
  val set_n_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_n_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val n_type : t Ptr.t -> c_uchar
  val set_n_type : t Ptr.t -> c_uchar -> unit
  val addr_n_type : t Ptr.t -> C_uchar.t Ptr.t
  val n_value : t Ptr.t -> kvaddr_t
  val set_n_value : t Ptr.t -> kvaddr_t -> unit
  val addr_n_value : t Ptr.t -> Kvaddr_t.t Ptr.t
end

module Kvm_page : sig
  type t = [ `kvm_page ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val version : t Ptr.t -> c_uint
  val set_version : t Ptr.t -> c_uint -> unit
  val addr_version : t Ptr.t -> C_uint.t Ptr.t
  val paddr : t Ptr.t -> c_ulong
  val set_paddr : t Ptr.t -> c_ulong -> unit
  val addr_paddr : t Ptr.t -> C_ulong.t Ptr.t
  val kmap_vaddr : t Ptr.t -> c_ulong
  val set_kmap_vaddr : t Ptr.t -> c_ulong -> unit
  val addr_kmap_vaddr : t Ptr.t -> C_ulong.t Ptr.t
  val dmap_vaddr : t Ptr.t -> c_ulong
  val set_dmap_vaddr : t Ptr.t -> c_ulong -> unit
  val addr_dmap_vaddr : t Ptr.t -> C_ulong.t Ptr.t
  val prot : t Ptr.t -> vm_prot_t
  val set_prot : t Ptr.t -> vm_prot_t -> unit
  val addr_prot : t Ptr.t -> Vm_prot_t.t Ptr.t
  val offset : t Ptr.t -> u_long
  val set_offset : t Ptr.t -> u_long -> unit
  val addr_offset : t Ptr.t -> U_long.t Ptr.t
  val len : t Ptr.t -> size_t
  val set_len : t Ptr.t -> size_t -> unit
  val addr_len : t Ptr.t -> Size_t.t Ptr.t
end

module Kvm_swap : sig
  type t = [ `kvm_swap ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 32 [c_char]. *)
  val ksw_devname : t Ptr.t -> C_char.t Ptr.t

  val set_ksw_devname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ksw_devname : t Ptr.t -> C_char.t Ptr.t
  val ksw_devname_string : t Ptr.t -> string
  val set_ksw_devname_string : t Ptr.t -> string -> unit
  val ksw_used : t Ptr.t -> u_int
  val set_ksw_used : t Ptr.t -> u_int -> unit
  val addr_ksw_used : t Ptr.t -> U_int.t Ptr.t
  val ksw_total : t Ptr.t -> u_int
  val set_ksw_total : t Ptr.t -> u_int -> unit
  val addr_ksw_total : t Ptr.t -> U_int.t Ptr.t
  val ksw_flags : t Ptr.t -> c_int
  val set_ksw_flags : t Ptr.t -> c_int -> unit
  val addr_ksw_flags : t Ptr.t -> C_int.t Ptr.t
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

module Lock_object : sig
  type t = [ `lock_object ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Max_align_t : sig
  type t = [ `max_align_t ]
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
  val mc_flags : t Ptr.t -> int
  val set_mc_flags : t Ptr.t -> int -> unit
  val addr_mc_flags : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 4 [c_long]. *)
  val mc_spare : t Ptr.t -> C_long.t Ptr.t

  val set_mc_spare : t Ptr.t -> C_long.t Ptr.t -> unit
  val addr_mc_spare : t Ptr.t -> C_long.t Ptr.t
  val addr_mc_onstack : t Ptr.t -> Register_t.t Ptr.t
  val mc_onstack : t Ptr.t -> register_t
  val set_mc_onstack : t Ptr.t -> register_t -> unit
  val mc_gs : t Ptr.t -> int
  val set_mc_gs : t Ptr.t -> int -> unit
  val addr_mc_gs : t Ptr.t -> Ptr.bits16 Ptr.t
  val mc_fs : t Ptr.t -> int
  val set_mc_fs : t Ptr.t -> int -> unit
  val addr_mc_fs : t Ptr.t -> Ptr.bits16 Ptr.t
  val mc_es : t Ptr.t -> int
  val set_mc_es : t Ptr.t -> int -> unit
  val addr_mc_es : t Ptr.t -> Ptr.bits16 Ptr.t
  val mc_ds : t Ptr.t -> int
  val set_mc_ds : t Ptr.t -> int -> unit
  val addr_mc_ds : t Ptr.t -> Ptr.bits16 Ptr.t
  val mc_trapno : t Ptr.t -> int
  val set_mc_trapno : t Ptr.t -> int -> unit
  val addr_mc_trapno : t Ptr.t -> Ptr.bits32 Ptr.t
  val mc_err : t Ptr.t -> register_t
  val set_mc_err : t Ptr.t -> register_t -> unit
  val addr_mc_err : t Ptr.t -> Register_t.t Ptr.t
  val mc_cs : t Ptr.t -> register_t
  val set_mc_cs : t Ptr.t -> register_t -> unit
  val addr_mc_cs : t Ptr.t -> Register_t.t Ptr.t
  val mc_ss : t Ptr.t -> register_t
  val set_mc_ss : t Ptr.t -> register_t -> unit
  val addr_mc_ss : t Ptr.t -> Register_t.t Ptr.t
  val mc_len : t Ptr.t -> c_long
  val set_mc_len : t Ptr.t -> c_long -> unit
  val addr_mc_len : t Ptr.t -> C_long.t Ptr.t
  val mc_fpformat : t Ptr.t -> c_long
  val set_mc_fpformat : t Ptr.t -> c_long -> unit
  val addr_mc_fpformat : t Ptr.t -> C_long.t Ptr.t
  val mc_ownedfp : t Ptr.t -> c_long
  val set_mc_ownedfp : t Ptr.t -> c_long -> unit
  val addr_mc_ownedfp : t Ptr.t -> C_long.t Ptr.t

  (** An array of 64 [c_long]. *)
  val mc_fpstate : t Ptr.t -> C_long.t Ptr.t

  val set_mc_fpstate : t Ptr.t -> C_long.t Ptr.t -> unit
  val addr_mc_fpstate : t Ptr.t -> C_long.t Ptr.t
  val mc_fsbase : t Ptr.t -> register_t
  val set_mc_fsbase : t Ptr.t -> register_t -> unit
  val addr_mc_fsbase : t Ptr.t -> Register_t.t Ptr.t
  val mc_gsbase : t Ptr.t -> register_t
  val set_mc_gsbase : t Ptr.t -> register_t -> unit
  val addr_mc_gsbase : t Ptr.t -> Register_t.t Ptr.t
  val mc_xfpustate : t Ptr.t -> register_t
  val set_mc_xfpustate : t Ptr.t -> register_t -> unit
  val addr_mc_xfpustate : t Ptr.t -> Register_t.t Ptr.t
  val mc_xfpustate_len : t Ptr.t -> register_t
  val set_mc_xfpustate_len : t Ptr.t -> register_t -> unit
  val addr_mc_xfpustate_len : t Ptr.t -> Register_t.t Ptr.t
  val mc_rdi : t Ptr.t -> register_t
  val set_mc_rdi : t Ptr.t -> register_t -> unit
  val addr_mc_rdi : t Ptr.t -> Register_t.t Ptr.t
  val mc_rsi : t Ptr.t -> register_t
  val set_mc_rsi : t Ptr.t -> register_t -> unit
  val addr_mc_rsi : t Ptr.t -> Register_t.t Ptr.t
  val mc_rdx : t Ptr.t -> register_t
  val set_mc_rdx : t Ptr.t -> register_t -> unit
  val addr_mc_rdx : t Ptr.t -> Register_t.t Ptr.t
  val mc_rcx : t Ptr.t -> register_t
  val set_mc_rcx : t Ptr.t -> register_t -> unit
  val addr_mc_rcx : t Ptr.t -> Register_t.t Ptr.t
  val mc_r8 : t Ptr.t -> register_t
  val set_mc_r8 : t Ptr.t -> register_t -> unit
  val addr_mc_r8 : t Ptr.t -> Register_t.t Ptr.t
  val mc_r9 : t Ptr.t -> register_t
  val set_mc_r9 : t Ptr.t -> register_t -> unit
  val addr_mc_r9 : t Ptr.t -> Register_t.t Ptr.t
  val mc_rax : t Ptr.t -> register_t
  val set_mc_rax : t Ptr.t -> register_t -> unit
  val addr_mc_rax : t Ptr.t -> Register_t.t Ptr.t
  val mc_rbx : t Ptr.t -> register_t
  val set_mc_rbx : t Ptr.t -> register_t -> unit
  val addr_mc_rbx : t Ptr.t -> Register_t.t Ptr.t
  val mc_rbp : t Ptr.t -> register_t
  val set_mc_rbp : t Ptr.t -> register_t -> unit
  val addr_mc_rbp : t Ptr.t -> Register_t.t Ptr.t
  val mc_r10 : t Ptr.t -> register_t
  val set_mc_r10 : t Ptr.t -> register_t -> unit
  val addr_mc_r10 : t Ptr.t -> Register_t.t Ptr.t
  val mc_r11 : t Ptr.t -> register_t
  val set_mc_r11 : t Ptr.t -> register_t -> unit
  val addr_mc_r11 : t Ptr.t -> Register_t.t Ptr.t
  val mc_r12 : t Ptr.t -> register_t
  val set_mc_r12 : t Ptr.t -> register_t -> unit
  val addr_mc_r12 : t Ptr.t -> Register_t.t Ptr.t
  val mc_r13 : t Ptr.t -> register_t
  val set_mc_r13 : t Ptr.t -> register_t -> unit
  val addr_mc_r13 : t Ptr.t -> Register_t.t Ptr.t
  val mc_r14 : t Ptr.t -> register_t
  val set_mc_r14 : t Ptr.t -> register_t -> unit
  val addr_mc_r14 : t Ptr.t -> Register_t.t Ptr.t
  val mc_r15 : t Ptr.t -> register_t
  val set_mc_r15 : t Ptr.t -> register_t -> unit
  val addr_mc_r15 : t Ptr.t -> Register_t.t Ptr.t
  val mc_addr : t Ptr.t -> register_t
  val set_mc_addr : t Ptr.t -> register_t -> unit
  val addr_mc_addr : t Ptr.t -> Register_t.t Ptr.t
  val mc_rip : t Ptr.t -> register_t
  val set_mc_rip : t Ptr.t -> register_t -> unit
  val addr_mc_rip : t Ptr.t -> Register_t.t Ptr.t
  val mc_rflags : t Ptr.t -> register_t
  val set_mc_rflags : t Ptr.t -> register_t -> unit
  val addr_mc_rflags : t Ptr.t -> Register_t.t Ptr.t
  val mc_rsp : t Ptr.t -> register_t
  val set_mc_rsp : t Ptr.t -> register_t -> unit
  val addr_mc_rsp : t Ptr.t -> Register_t.t Ptr.t
end

module Memory_type : sig
  type t = [ `memory_type ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Memory_type_list : sig
  type t = [ `memory_type_list ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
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
  val msg_len : t Ptr.t -> ssize_t
  val set_msg_len : t Ptr.t -> ssize_t -> unit
  val addr_msg_len : t Ptr.t -> Ssize_t.t Ptr.t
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

module Mqd_t : sig
  type t = Ptr.void Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> mqd_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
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
  val msg_iovlen : t Ptr.t -> c_int
  val set_msg_iovlen : t Ptr.t -> c_int -> unit
  val addr_msg_iovlen : t Ptr.t -> C_int.t Ptr.t
  val msg_control : t Ptr.t -> C_void.t Ptr.t
  val set_msg_control : t Ptr.t -> 'a Ptr.t -> unit
  val addr_msg_control : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val msg_controllen : t Ptr.t -> socklen_t
  val set_msg_controllen : t Ptr.t -> socklen_t -> unit
  val addr_msg_controllen : t Ptr.t -> Socklen_t.t Ptr.t
  val msg_flags : t Ptr.t -> c_int
  val set_msg_flags : t Ptr.t -> c_int -> unit
  val addr_msg_flags : t Ptr.t -> C_int.t Ptr.t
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
  val msg_cbytes : t Ptr.t -> msglen_t
  val set_msg_cbytes : t Ptr.t -> msglen_t -> unit
  val addr_msg_cbytes : t Ptr.t -> Msglen_t.t Ptr.t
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
end

module Nlist : sig
  type t = [ `nlist ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val n_name : t Ptr.t -> C_char.t Ptr.t
  val set_n_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_n_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val n_type : t Ptr.t -> c_uchar
  val set_n_type : t Ptr.t -> c_uchar -> unit
  val addr_n_type : t Ptr.t -> C_uchar.t Ptr.t
  val set_n_other : t Ptr.t -> c_char -> unit
  val addr_n_other : t Ptr.t -> C_char.t Ptr.t
  val n_other : t Ptr.t -> c_char
  val n_desc : t Ptr.t -> c_short
  val set_n_desc : t Ptr.t -> c_short -> unit
  val addr_n_desc : t Ptr.t -> C_short.t Ptr.t
  val n_value : t Ptr.t -> c_ulong
  val set_n_value : t Ptr.t -> c_ulong -> unit
  val addr_n_value : t Ptr.t -> C_ulong.t Ptr.t
end

module Ntptimeval : sig
  type t = [ `ntptimeval ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val time : t Ptr.t -> Timespec.t Ptr.t
  val set_time : t Ptr.t -> Timespec.t Ptr.t -> unit
  val addr_time : t Ptr.t -> Timespec.t Ptr.t
  val maxerror : t Ptr.t -> c_long
  val set_maxerror : t Ptr.t -> c_long -> unit
  val addr_maxerror : t Ptr.t -> C_long.t Ptr.t
  val esterror : t Ptr.t -> c_long
  val set_esterror : t Ptr.t -> c_long -> unit
  val addr_esterror : t Ptr.t -> C_long.t Ptr.t
  val tai : t Ptr.t -> c_long
  val set_tai : t Ptr.t -> c_long -> unit
  val addr_tai : t Ptr.t -> C_long.t Ptr.t
  val time_state : t Ptr.t -> c_int
  val set_time_state : t Ptr.t -> c_int -> unit
  val addr_time_state : t Ptr.t -> C_int.t Ptr.t
end

module Oifaliasreq : sig
  type t = [ `oifaliasreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifra_name : t Ptr.t -> C_char.t Ptr.t

  val set_ifra_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifra_name : t Ptr.t -> C_char.t Ptr.t
  val ifra_name_string : t Ptr.t -> string
  val set_ifra_name_string : t Ptr.t -> string -> unit
  val ifra_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifra_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifra_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val ifra_broadaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifra_broadaddr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifra_broadaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val ifra_mask : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifra_mask : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifra_mask : t Ptr.t -> Sockaddr.t Ptr.t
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

module Pargs : sig
  type t = [ `pargs ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ar_ref : t Ptr.t -> u_int
  val set_ar_ref : t Ptr.t -> u_int -> unit
  val addr_ar_ref : t Ptr.t -> U_int.t Ptr.t
  val ar_length : t Ptr.t -> u_int
  val set_ar_length : t Ptr.t -> u_int -> unit
  val addr_ar_length : t Ptr.t -> U_int.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val ar_args : t Ptr.t -> C_uchar.t Ptr.t

  val set_ar_args : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_ar_args : t Ptr.t -> C_uchar.t Ptr.t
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
  val pw_change : t Ptr.t -> time_t
  val set_pw_change : t Ptr.t -> time_t -> unit
  val addr_pw_change : t Ptr.t -> Time_t.t Ptr.t
  val pw_class : t Ptr.t -> C_char.t Ptr.t
  val set_pw_class : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pw_class : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val pw_gecos : t Ptr.t -> C_char.t Ptr.t
  val set_pw_gecos : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pw_gecos : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val pw_dir : t Ptr.t -> C_char.t Ptr.t
  val set_pw_dir : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pw_dir : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val pw_shell : t Ptr.t -> C_char.t Ptr.t
  val set_pw_shell : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pw_shell : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val pw_expire : t Ptr.t -> time_t
  val set_pw_expire : t Ptr.t -> time_t -> unit
  val addr_pw_expire : t Ptr.t -> Time_t.t Ptr.t
  val pw_fields : t Ptr.t -> c_int
  val set_pw_fields : t Ptr.t -> c_int -> unit
  val addr_pw_fields : t Ptr.t -> C_int.t Ptr.t
end

module Pidfh : sig
  type t = [ `pidfh ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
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
  type t = Ptr.void Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> posix_spawn_file_actions_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module Posix_spawnattr_t : sig
  type t = Ptr.void Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> posix_spawnattr_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module Priority : sig
  type t = [ `priority ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pri_class : t Ptr.t -> u_char
  val set_pri_class : t Ptr.t -> u_char -> unit
  val addr_pri_class : t Ptr.t -> U_char.t Ptr.t
  val pri_level : t Ptr.t -> u_char
  val set_pri_level : t Ptr.t -> u_char -> unit
  val addr_pri_level : t Ptr.t -> U_char.t Ptr.t
  val pri_native : t Ptr.t -> u_char
  val set_pri_native : t Ptr.t -> u_char -> unit
  val addr_pri_native : t Ptr.t -> U_char.t Ptr.t
  val pri_user : t Ptr.t -> u_char
  val set_pri_user : t Ptr.t -> u_char -> unit
  val addr_pri_user : t Ptr.t -> U_char.t Ptr.t
end

module Procstat : sig
  type t = [ `procstat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tpe : t Ptr.t -> c_int
  val set_tpe : t Ptr.t -> c_int -> unit
  val addr_tpe : t Ptr.t -> C_int.t Ptr.t
  val kd : t Ptr.t -> uintptr_t
  val set_kd : t Ptr.t -> uintptr_t -> unit
  val addr_kd : t Ptr.t -> Uintptr_t.t Ptr.t
  val vmentries : t Ptr.t -> C_void.t Ptr.t
  val set_vmentries : t Ptr.t -> 'a Ptr.t -> unit
  val addr_vmentries : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val files : t Ptr.t -> C_void.t Ptr.t
  val set_files : t Ptr.t -> 'a Ptr.t -> unit
  val addr_files : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val argv : t Ptr.t -> C_void.t Ptr.t
  val set_argv : t Ptr.t -> 'a Ptr.t -> unit
  val addr_argv : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val envv : t Ptr.t -> C_void.t Ptr.t
  val set_envv : t Ptr.t -> 'a Ptr.t -> unit
  val addr_envv : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val core : t Ptr.t -> uintptr_t
  val set_core : t Ptr.t -> uintptr_t -> unit
  val addr_core : t Ptr.t -> Uintptr_t.t Ptr.t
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
  val sizeof : int
  val alignof : int
  type t = Ptr.void Ptr.t
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> pthread_attr_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module Pthread_barrier_t : sig
  val sizeof : int
  val alignof : int
  type t = [ `__c_anonymous_pthread_barrier ] Ptr.t
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> pthread_barrier_t
  val set : t Ptr.t -> pthread_barrier_t -> unit
end

module Pthread_barrierattr_t : sig
  type t = [ `__c_anonymous_pthread_barrierattr ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> pthread_barrierattr_t
  val set : t Ptr.t -> pthread_barrierattr_t -> unit
end

module Pthread_cond_t : sig
  val sizeof : int
  val alignof : int
  type t = Ptr.void Ptr.t
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> pthread_cond_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module Pthread_condattr_t : sig
  val sizeof : int
  val alignof : int
  type t = Ptr.void Ptr.t
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> pthread_condattr_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module Pthread_mutex_t : sig
  val sizeof : int
  val alignof : int
  type t = Ptr.void Ptr.t
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> pthread_mutex_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module Pthread_mutexattr_t : sig
  val sizeof : int
  val alignof : int
  type t = Ptr.void Ptr.t
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> pthread_mutexattr_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module Pthread_rwlock_t : sig
  val sizeof : int
  val alignof : int
  type t = Ptr.void Ptr.t
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> pthread_rwlock_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module Pthread_rwlockattr_t : sig
  val sizeof : int
  val alignof : int
  type t = Ptr.void Ptr.t
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> pthread_rwlockattr_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module Pthread_spinlock_t : sig
  val sizeof : int
  val alignof : int
  type t = [ `__c_anonymous_pthread_spinlock ] Ptr.t
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> pthread_spinlock_t
  val set : t Ptr.t -> pthread_spinlock_t -> unit
end

module Ptrace_coredump : sig
  type t = [ `ptrace_coredump ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pc_fd : t Ptr.t -> c_int
  val set_pc_fd : t Ptr.t -> c_int -> unit
  val addr_pc_fd : t Ptr.t -> C_int.t Ptr.t
  val pc_flags : t Ptr.t -> int
  val set_pc_flags : t Ptr.t -> int -> unit
  val addr_pc_flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val pc_limit : t Ptr.t -> off_t
  val set_pc_limit : t Ptr.t -> off_t -> unit
  val addr_pc_limit : t Ptr.t -> Off_t.t Ptr.t
end

module Ptrace_io_desc : sig
  type t = [ `ptrace_io_desc ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val piod_op : t Ptr.t -> c_int
  val set_piod_op : t Ptr.t -> c_int -> unit
  val addr_piod_op : t Ptr.t -> C_int.t Ptr.t
  val piod_offs : t Ptr.t -> C_void.t Ptr.t
  val set_piod_offs : t Ptr.t -> 'a Ptr.t -> unit
  val addr_piod_offs : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val piod_addr : t Ptr.t -> C_void.t Ptr.t
  val set_piod_addr : t Ptr.t -> 'a Ptr.t -> unit
  val addr_piod_addr : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val piod_len : t Ptr.t -> size_t
  val set_piod_len : t Ptr.t -> size_t -> unit
  val addr_piod_len : t Ptr.t -> Size_t.t Ptr.t
end

module Ptrace_lwpinfo : sig
  type t = [ `ptrace_lwpinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pl_lwpid : t Ptr.t -> lwpid_t
  val set_pl_lwpid : t Ptr.t -> lwpid_t -> unit
  val addr_pl_lwpid : t Ptr.t -> Lwpid_t.t Ptr.t
  val pl_event : t Ptr.t -> c_int
  val set_pl_event : t Ptr.t -> c_int -> unit
  val addr_pl_event : t Ptr.t -> C_int.t Ptr.t
  val pl_flags : t Ptr.t -> c_int
  val set_pl_flags : t Ptr.t -> c_int -> unit
  val addr_pl_flags : t Ptr.t -> C_int.t Ptr.t
  val pl_sigmask : t Ptr.t -> Sigset_t.t Ptr.t
  val set_pl_sigmask : t Ptr.t -> Sigset_t.t Ptr.t -> unit
  val addr_pl_sigmask : t Ptr.t -> Sigset_t.t Ptr.t
  val pl_siglist : t Ptr.t -> Sigset_t.t Ptr.t
  val set_pl_siglist : t Ptr.t -> Sigset_t.t Ptr.t -> unit
  val addr_pl_siglist : t Ptr.t -> Sigset_t.t Ptr.t
  val pl_siginfo : t Ptr.t -> Siginfo_t.t Ptr.t
  val set_pl_siginfo : t Ptr.t -> Siginfo_t.t Ptr.t -> unit
  val addr_pl_siginfo : t Ptr.t -> Siginfo_t.t Ptr.t

  (** An array of 20 [c_char]. *)
  val pl_tdname : t Ptr.t -> C_char.t Ptr.t

  val set_pl_tdname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pl_tdname : t Ptr.t -> C_char.t Ptr.t
  val pl_tdname_string : t Ptr.t -> string
  val set_pl_tdname_string : t Ptr.t -> string -> unit
  val pl_child_pid : t Ptr.t -> pid_t
  val set_pl_child_pid : t Ptr.t -> pid_t -> unit
  val addr_pl_child_pid : t Ptr.t -> Pid_t.t Ptr.t
  val pl_syscall_code : t Ptr.t -> c_uint
  val set_pl_syscall_code : t Ptr.t -> c_uint -> unit
  val addr_pl_syscall_code : t Ptr.t -> C_uint.t Ptr.t
  val pl_syscall_narg : t Ptr.t -> c_uint
  val set_pl_syscall_narg : t Ptr.t -> c_uint -> unit
  val addr_pl_syscall_narg : t Ptr.t -> C_uint.t Ptr.t
end

module Ptrace_sc_remote : sig
  type t = [ `ptrace_sc_remote ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pscr_ret : t Ptr.t -> Ptrace_sc_ret.t Ptr.t
  val set_pscr_ret : t Ptr.t -> Ptrace_sc_ret.t Ptr.t -> unit
  val addr_pscr_ret : t Ptr.t -> Ptrace_sc_ret.t Ptr.t
  val pscr_syscall : t Ptr.t -> c_uint
  val set_pscr_syscall : t Ptr.t -> c_uint -> unit
  val addr_pscr_syscall : t Ptr.t -> C_uint.t Ptr.t
  val pscr_nargs : t Ptr.t -> c_uint
  val set_pscr_nargs : t Ptr.t -> c_uint -> unit
  val addr_pscr_nargs : t Ptr.t -> C_uint.t Ptr.t
  val pscr_args : t Ptr.t -> Register_t.t Ptr.t
  val set_pscr_args : t Ptr.t -> Register_t.t Ptr.t -> unit
  val addr_pscr_args : t Ptr.t -> Register_t.t Ptr.t Ptr.t
end

module Ptrace_sc_ret : sig
  type t = [ `ptrace_sc_ret ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 2 [register_t]. *)
  val sr_retval : t Ptr.t -> Register_t.t Ptr.t

  val set_sr_retval : t Ptr.t -> Register_t.t Ptr.t -> unit
  val addr_sr_retval : t Ptr.t -> Register_t.t Ptr.t
  val sr_error : t Ptr.t -> c_int
  val set_sr_error : t Ptr.t -> c_int -> unit
  val addr_sr_error : t Ptr.t -> C_int.t Ptr.t
end

module Ptrace_vm_entry : sig
  type t = [ `ptrace_vm_entry ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pve_entry : t Ptr.t -> c_int
  val set_pve_entry : t Ptr.t -> c_int -> unit
  val addr_pve_entry : t Ptr.t -> C_int.t Ptr.t
  val pve_timestamp : t Ptr.t -> c_int
  val set_pve_timestamp : t Ptr.t -> c_int -> unit
  val addr_pve_timestamp : t Ptr.t -> C_int.t Ptr.t
  val pve_start : t Ptr.t -> c_ulong
  val set_pve_start : t Ptr.t -> c_ulong -> unit
  val addr_pve_start : t Ptr.t -> C_ulong.t Ptr.t
  val pve_end : t Ptr.t -> c_ulong
  val set_pve_end : t Ptr.t -> c_ulong -> unit
  val addr_pve_end : t Ptr.t -> C_ulong.t Ptr.t
  val pve_offset : t Ptr.t -> c_ulong
  val set_pve_offset : t Ptr.t -> c_ulong -> unit
  val addr_pve_offset : t Ptr.t -> C_ulong.t Ptr.t
  val pve_prot : t Ptr.t -> c_uint
  val set_pve_prot : t Ptr.t -> c_uint -> unit
  val addr_pve_prot : t Ptr.t -> C_uint.t Ptr.t
  val pve_pathlen : t Ptr.t -> c_uint
  val set_pve_pathlen : t Ptr.t -> c_uint -> unit
  val addr_pve_pathlen : t Ptr.t -> C_uint.t Ptr.t
  val pve_fileid : t Ptr.t -> c_long
  val set_pve_fileid : t Ptr.t -> c_long -> unit
  val addr_pve_fileid : t Ptr.t -> C_long.t Ptr.t
  val pve_fsid : t Ptr.t -> int
  val set_pve_fsid : t Ptr.t -> int -> unit
  val addr_pve_fsid : t Ptr.t -> Ptr.bits32 Ptr.t
  val pve_path : t Ptr.t -> C_char.t Ptr.t
  val set_pve_path : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pve_path : t Ptr.t -> C_char.t Ptr.t Ptr.t
end

module Ptsstat : sig
  type t = [ `ptsstat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val dev : t Ptr.t -> int64
  val set_dev : t Ptr.t -> int64 -> unit
  val addr_dev : t Ptr.t -> Ptr.bits64 Ptr.t

  (** An array of 64 [c_char]. *)
  val devname : t Ptr.t -> C_char.t Ptr.t

  val set_devname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_devname : t Ptr.t -> C_char.t Ptr.t
  val devname_string : t Ptr.t -> string
  val set_devname_string : t Ptr.t -> string -> unit
end

module Reg : sig
  type t = [ `reg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val r_r15 : t Ptr.t -> int64
  val set_r_r15 : t Ptr.t -> int64 -> unit
  val addr_r_r15 : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_r14 : t Ptr.t -> int64
  val set_r_r14 : t Ptr.t -> int64 -> unit
  val addr_r_r14 : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_r13 : t Ptr.t -> int64
  val set_r_r13 : t Ptr.t -> int64 -> unit
  val addr_r_r13 : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_r12 : t Ptr.t -> int64
  val set_r_r12 : t Ptr.t -> int64 -> unit
  val addr_r_r12 : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_r11 : t Ptr.t -> int64
  val set_r_r11 : t Ptr.t -> int64 -> unit
  val addr_r_r11 : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_r10 : t Ptr.t -> int64
  val set_r_r10 : t Ptr.t -> int64 -> unit
  val addr_r_r10 : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_r9 : t Ptr.t -> int64
  val set_r_r9 : t Ptr.t -> int64 -> unit
  val addr_r_r9 : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_r8 : t Ptr.t -> int64
  val set_r_r8 : t Ptr.t -> int64 -> unit
  val addr_r_r8 : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_rdi : t Ptr.t -> int64
  val set_r_rdi : t Ptr.t -> int64 -> unit
  val addr_r_rdi : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_rsi : t Ptr.t -> int64
  val set_r_rsi : t Ptr.t -> int64 -> unit
  val addr_r_rsi : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_rbp : t Ptr.t -> int64
  val set_r_rbp : t Ptr.t -> int64 -> unit
  val addr_r_rbp : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_rbx : t Ptr.t -> int64
  val set_r_rbx : t Ptr.t -> int64 -> unit
  val addr_r_rbx : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_rdx : t Ptr.t -> int64
  val set_r_rdx : t Ptr.t -> int64 -> unit
  val addr_r_rdx : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_rcx : t Ptr.t -> int64
  val set_r_rcx : t Ptr.t -> int64 -> unit
  val addr_r_rcx : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_rax : t Ptr.t -> int64
  val set_r_rax : t Ptr.t -> int64 -> unit
  val addr_r_rax : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_trapno : t Ptr.t -> int
  val set_r_trapno : t Ptr.t -> int -> unit
  val addr_r_trapno : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_fs : t Ptr.t -> int
  val set_r_fs : t Ptr.t -> int -> unit
  val addr_r_fs : t Ptr.t -> Ptr.bits16 Ptr.t
  val r_gs : t Ptr.t -> int
  val set_r_gs : t Ptr.t -> int -> unit
  val addr_r_gs : t Ptr.t -> Ptr.bits16 Ptr.t
  val r_err : t Ptr.t -> int
  val set_r_err : t Ptr.t -> int -> unit
  val addr_r_err : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_es : t Ptr.t -> int
  val set_r_es : t Ptr.t -> int -> unit
  val addr_r_es : t Ptr.t -> Ptr.bits16 Ptr.t
  val r_ds : t Ptr.t -> int
  val set_r_ds : t Ptr.t -> int -> unit
  val addr_r_ds : t Ptr.t -> Ptr.bits16 Ptr.t
  val r_rip : t Ptr.t -> int64
  val set_r_rip : t Ptr.t -> int64 -> unit
  val addr_r_rip : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_cs : t Ptr.t -> int64
  val set_r_cs : t Ptr.t -> int64 -> unit
  val addr_r_cs : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_rflags : t Ptr.t -> int64
  val set_r_rflags : t Ptr.t -> int64 -> unit
  val addr_r_rflags : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_rsp : t Ptr.t -> int64
  val set_r_rsp : t Ptr.t -> int64 -> unit
  val addr_r_rsp : t Ptr.t -> Ptr.bits64 Ptr.t
  val r_ss : t Ptr.t -> int64
  val set_r_ss : t Ptr.t -> int64 -> unit
  val addr_r_ss : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Reg32 : sig
  type t = [ `reg32 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val r_fs : t Ptr.t -> int
  val set_r_fs : t Ptr.t -> int -> unit
  val addr_r_fs : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_es : t Ptr.t -> int
  val set_r_es : t Ptr.t -> int -> unit
  val addr_r_es : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_ds : t Ptr.t -> int
  val set_r_ds : t Ptr.t -> int -> unit
  val addr_r_ds : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_edi : t Ptr.t -> int
  val set_r_edi : t Ptr.t -> int -> unit
  val addr_r_edi : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_esi : t Ptr.t -> int
  val set_r_esi : t Ptr.t -> int -> unit
  val addr_r_esi : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_ebp : t Ptr.t -> int
  val set_r_ebp : t Ptr.t -> int -> unit
  val addr_r_ebp : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_isp : t Ptr.t -> int
  val set_r_isp : t Ptr.t -> int -> unit
  val addr_r_isp : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_ebx : t Ptr.t -> int
  val set_r_ebx : t Ptr.t -> int -> unit
  val addr_r_ebx : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_edx : t Ptr.t -> int
  val set_r_edx : t Ptr.t -> int -> unit
  val addr_r_edx : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_ecx : t Ptr.t -> int
  val set_r_ecx : t Ptr.t -> int -> unit
  val addr_r_ecx : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_eax : t Ptr.t -> int
  val set_r_eax : t Ptr.t -> int -> unit
  val addr_r_eax : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_trapno : t Ptr.t -> int
  val set_r_trapno : t Ptr.t -> int -> unit
  val addr_r_trapno : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_err : t Ptr.t -> int
  val set_r_err : t Ptr.t -> int -> unit
  val addr_r_err : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_eip : t Ptr.t -> int
  val set_r_eip : t Ptr.t -> int -> unit
  val addr_r_eip : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_cs : t Ptr.t -> int
  val set_r_cs : t Ptr.t -> int -> unit
  val addr_r_cs : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_eflags : t Ptr.t -> int
  val set_r_eflags : t Ptr.t -> int -> unit
  val addr_r_eflags : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_esp : t Ptr.t -> int
  val set_r_esp : t Ptr.t -> int -> unit
  val addr_r_esp : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_ss : t Ptr.t -> int
  val set_r_ss : t Ptr.t -> int -> unit
  val addr_r_ss : t Ptr.t -> Ptr.bits32 Ptr.t
  val r_gs : t Ptr.t -> int
  val set_r_gs : t Ptr.t -> int -> unit
  val addr_r_gs : t Ptr.t -> Ptr.bits32 Ptr.t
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

module Rt_metrics : sig
  type t = [ `rt_metrics ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rmx_locks : t Ptr.t -> c_ulong
  val set_rmx_locks : t Ptr.t -> c_ulong -> unit
  val addr_rmx_locks : t Ptr.t -> C_ulong.t Ptr.t
  val rmx_mtu : t Ptr.t -> c_ulong
  val set_rmx_mtu : t Ptr.t -> c_ulong -> unit
  val addr_rmx_mtu : t Ptr.t -> C_ulong.t Ptr.t
  val rmx_hopcount : t Ptr.t -> c_ulong
  val set_rmx_hopcount : t Ptr.t -> c_ulong -> unit
  val addr_rmx_hopcount : t Ptr.t -> C_ulong.t Ptr.t
  val rmx_expire : t Ptr.t -> c_ulong
  val set_rmx_expire : t Ptr.t -> c_ulong -> unit
  val addr_rmx_expire : t Ptr.t -> C_ulong.t Ptr.t
  val rmx_recvpipe : t Ptr.t -> c_ulong
  val set_rmx_recvpipe : t Ptr.t -> c_ulong -> unit
  val addr_rmx_recvpipe : t Ptr.t -> C_ulong.t Ptr.t
  val rmx_sendpipe : t Ptr.t -> c_ulong
  val set_rmx_sendpipe : t Ptr.t -> c_ulong -> unit
  val addr_rmx_sendpipe : t Ptr.t -> C_ulong.t Ptr.t
  val rmx_ssthresh : t Ptr.t -> c_ulong
  val set_rmx_ssthresh : t Ptr.t -> c_ulong -> unit
  val addr_rmx_ssthresh : t Ptr.t -> C_ulong.t Ptr.t
  val rmx_rtt : t Ptr.t -> c_ulong
  val set_rmx_rtt : t Ptr.t -> c_ulong -> unit
  val addr_rmx_rtt : t Ptr.t -> C_ulong.t Ptr.t
  val rmx_rttvar : t Ptr.t -> c_ulong
  val set_rmx_rttvar : t Ptr.t -> c_ulong -> unit
  val addr_rmx_rttvar : t Ptr.t -> C_ulong.t Ptr.t
  val rmx_pksent : t Ptr.t -> c_ulong
  val set_rmx_pksent : t Ptr.t -> c_ulong -> unit
  val addr_rmx_pksent : t Ptr.t -> C_ulong.t Ptr.t
  val rmx_weight : t Ptr.t -> c_ulong
  val set_rmx_weight : t Ptr.t -> c_ulong -> unit
  val addr_rmx_weight : t Ptr.t -> C_ulong.t Ptr.t
  val rmx_nhidx : t Ptr.t -> c_ulong
  val set_rmx_nhidx : t Ptr.t -> c_ulong -> unit
  val addr_rmx_nhidx : t Ptr.t -> C_ulong.t Ptr.t
end

module Rt_msghdr : sig
  type t = [ `rt_msghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rtm_msglen : t Ptr.t -> c_ushort
  val set_rtm_msglen : t Ptr.t -> c_ushort -> unit
  val addr_rtm_msglen : t Ptr.t -> C_ushort.t Ptr.t
  val rtm_version : t Ptr.t -> c_uchar
  val set_rtm_version : t Ptr.t -> c_uchar -> unit
  val addr_rtm_version : t Ptr.t -> C_uchar.t Ptr.t
  val rtm_type : t Ptr.t -> c_uchar
  val set_rtm_type : t Ptr.t -> c_uchar -> unit
  val addr_rtm_type : t Ptr.t -> C_uchar.t Ptr.t
  val rtm_index : t Ptr.t -> c_ushort
  val set_rtm_index : t Ptr.t -> c_ushort -> unit
  val addr_rtm_index : t Ptr.t -> C_ushort.t Ptr.t
  val rtm_flags : t Ptr.t -> c_int
  val set_rtm_flags : t Ptr.t -> c_int -> unit
  val addr_rtm_flags : t Ptr.t -> C_int.t Ptr.t
  val rtm_addrs : t Ptr.t -> c_int
  val set_rtm_addrs : t Ptr.t -> c_int -> unit
  val addr_rtm_addrs : t Ptr.t -> C_int.t Ptr.t
  val rtm_pid : t Ptr.t -> pid_t
  val set_rtm_pid : t Ptr.t -> pid_t -> unit
  val addr_rtm_pid : t Ptr.t -> Pid_t.t Ptr.t
  val rtm_seq : t Ptr.t -> c_int
  val set_rtm_seq : t Ptr.t -> c_int -> unit
  val addr_rtm_seq : t Ptr.t -> C_int.t Ptr.t
  val rtm_errno : t Ptr.t -> c_int
  val set_rtm_errno : t Ptr.t -> c_int -> unit
  val addr_rtm_errno : t Ptr.t -> C_int.t Ptr.t
  val rtm_inits : t Ptr.t -> c_ulong
  val set_rtm_inits : t Ptr.t -> c_ulong -> unit
  val addr_rtm_inits : t Ptr.t -> C_ulong.t Ptr.t
  val rtm_rmx : t Ptr.t -> Rt_metrics.t Ptr.t
  val set_rtm_rmx : t Ptr.t -> Rt_metrics.t Ptr.t -> unit
  val addr_rtm_rmx : t Ptr.t -> Rt_metrics.t Ptr.t
  val rtm_fmask : t Ptr.t -> c_int
  val set_rtm_fmask : t Ptr.t -> c_int -> unit
  val addr_rtm_fmask : t Ptr.t -> C_int.t Ptr.t
end

module Rtprio : sig
  type t = [ `rtprio ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val type_ : t Ptr.t -> c_ushort
  val set_type_ : t Ptr.t -> c_ushort -> unit
  val addr_type_ : t Ptr.t -> C_ushort.t Ptr.t
  val prio : t Ptr.t -> c_ushort
  val set_prio : t Ptr.t -> c_ushort -> unit
  val addr_prio : t Ptr.t -> C_ushort.t Ptr.t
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

module Rusage_ext : sig
  type t = [ `rusage_ext ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rux_runtime : t Ptr.t -> int64
  val set_rux_runtime : t Ptr.t -> int64 -> unit
  val addr_rux_runtime : t Ptr.t -> Ptr.bits64 Ptr.t
  val rux_uticks : t Ptr.t -> int64
  val set_rux_uticks : t Ptr.t -> int64 -> unit
  val addr_rux_uticks : t Ptr.t -> Ptr.bits64 Ptr.t
  val rux_sticks : t Ptr.t -> int64
  val set_rux_sticks : t Ptr.t -> int64 -> unit
  val addr_rux_sticks : t Ptr.t -> Ptr.bits64 Ptr.t
  val rux_iticks : t Ptr.t -> int64
  val set_rux_iticks : t Ptr.t -> int64 -> unit
  val addr_rux_iticks : t Ptr.t -> Ptr.bits64 Ptr.t
  val rux_uu : t Ptr.t -> int64
  val set_rux_uu : t Ptr.t -> int64 -> unit
  val addr_rux_uu : t Ptr.t -> Ptr.bits64 Ptr.t
  val rux_su : t Ptr.t -> int64
  val set_rux_su : t Ptr.t -> int64 -> unit
  val addr_rux_su : t Ptr.t -> Ptr.bits64 Ptr.t
  val rux_tu : t Ptr.t -> int64
  val set_rux_tu : t Ptr.t -> int64 -> unit
  val addr_rux_tu : t Ptr.t -> Ptr.bits64 Ptr.t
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

module Sctp_adaptation_event : sig
  type t = [ `sctp_adaptation_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sai_type : t Ptr.t -> int
  val set_sai_type : t Ptr.t -> int -> unit
  val addr_sai_type : t Ptr.t -> Ptr.bits16 Ptr.t
  val sai_flags : t Ptr.t -> int
  val set_sai_flags : t Ptr.t -> int -> unit
  val addr_sai_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val sai_length : t Ptr.t -> int
  val set_sai_length : t Ptr.t -> int -> unit
  val addr_sai_length : t Ptr.t -> Ptr.bits32 Ptr.t
  val sai_adaptation_ind : t Ptr.t -> int
  val set_sai_adaptation_ind : t Ptr.t -> int -> unit
  val addr_sai_adaptation_ind : t Ptr.t -> Ptr.bits32 Ptr.t
  val sai_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_sai_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_sai_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Sctp_assoc_change : sig
  type t = [ `sctp_assoc_change ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sac_type : t Ptr.t -> int
  val set_sac_type : t Ptr.t -> int -> unit
  val addr_sac_type : t Ptr.t -> Ptr.bits16 Ptr.t
  val sac_flags : t Ptr.t -> int
  val set_sac_flags : t Ptr.t -> int -> unit
  val addr_sac_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val sac_length : t Ptr.t -> int
  val set_sac_length : t Ptr.t -> int -> unit
  val addr_sac_length : t Ptr.t -> Ptr.bits32 Ptr.t
  val sac_state : t Ptr.t -> int
  val set_sac_state : t Ptr.t -> int -> unit
  val addr_sac_state : t Ptr.t -> Ptr.bits16 Ptr.t
  val sac_error : t Ptr.t -> int
  val set_sac_error : t Ptr.t -> int -> unit
  val addr_sac_error : t Ptr.t -> Ptr.bits16 Ptr.t
  val sac_outbound_streams : t Ptr.t -> int
  val set_sac_outbound_streams : t Ptr.t -> int -> unit
  val addr_sac_outbound_streams : t Ptr.t -> Ptr.bits16 Ptr.t
  val sac_inbound_streams : t Ptr.t -> int
  val set_sac_inbound_streams : t Ptr.t -> int -> unit
  val addr_sac_inbound_streams : t Ptr.t -> Ptr.bits16 Ptr.t
  val sac_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_sac_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_sac_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val sac_info : t Ptr.t -> Ptr.bits8 Ptr.t

  val addr_sac_info : t Ptr.t -> Ptr.bits8 Ptr.t
end

module Sctp_authinfo : sig
  type t = [ `sctp_authinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val auth_keynumber : t Ptr.t -> int
  val set_auth_keynumber : t Ptr.t -> int -> unit
  val addr_auth_keynumber : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Sctp_chunkhdr : sig
  type t = [ `sctp_chunkhdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val chunk_type : t Ptr.t -> int
  val set_chunk_type : t Ptr.t -> int -> unit
  val addr_chunk_type : t Ptr.t -> Ptr.bits8 Ptr.t
  val chunk_flags : t Ptr.t -> int
  val set_chunk_flags : t Ptr.t -> int -> unit
  val addr_chunk_flags : t Ptr.t -> Ptr.bits8 Ptr.t
  val chunk_length : t Ptr.t -> int
  val set_chunk_length : t Ptr.t -> int -> unit
  val addr_chunk_length : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Sctp_default_prinfo : sig
  type t = [ `sctp_default_prinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pr_policy : t Ptr.t -> int
  val set_pr_policy : t Ptr.t -> int -> unit
  val addr_pr_policy : t Ptr.t -> Ptr.bits16 Ptr.t
  val pr_value : t Ptr.t -> int
  val set_pr_value : t Ptr.t -> int -> unit
  val addr_pr_value : t Ptr.t -> Ptr.bits32 Ptr.t
  val pr_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_pr_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_pr_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Sctp_error_auth_invalid_hmac : sig
  type t = [ `sctp_error_auth_invalid_hmac ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
  val set_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t -> unit
  val addr_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
  val hmac_id : t Ptr.t -> int
  val set_hmac_id : t Ptr.t -> int -> unit
  val addr_hmac_id : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Sctp_error_cause : sig
  type t = [ `sctp_error_cause ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val code : t Ptr.t -> int
  val set_code : t Ptr.t -> int -> unit
  val addr_code : t Ptr.t -> Ptr.bits16 Ptr.t
  val length : t Ptr.t -> int
  val set_length : t Ptr.t -> int -> unit
  val addr_length : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Sctp_error_invalid_stream : sig
  type t = [ `sctp_error_invalid_stream ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
  val set_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t -> unit
  val addr_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
  val stream_id : t Ptr.t -> int
  val set_stream_id : t Ptr.t -> int -> unit
  val addr_stream_id : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Sctp_error_missing_param : sig
  type t = [ `sctp_error_missing_param ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
  val set_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t -> unit
  val addr_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
  val num_missing_params : t Ptr.t -> int
  val set_num_missing_params : t Ptr.t -> int -> unit
  val addr_num_missing_params : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array that goes on past the end of the struct. *)
  val tpe : t Ptr.t -> Ptr.bits8 Ptr.t

  val addr_tpe : t Ptr.t -> Ptr.bits8 Ptr.t
end

module Sctp_error_no_user_data : sig
  type t = [ `sctp_error_no_user_data ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
  val set_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t -> unit
  val addr_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
  val tsn : t Ptr.t -> int
  val set_tsn : t Ptr.t -> int -> unit
  val addr_tsn : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Sctp_error_out_of_resource : sig
  type t = [ `sctp_error_out_of_resource ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
  val set_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t -> unit
  val addr_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
end

module Sctp_error_stale_cookie : sig
  type t = [ `sctp_error_stale_cookie ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
  val set_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t -> unit
  val addr_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
  val stale_time : t Ptr.t -> int
  val set_stale_time : t Ptr.t -> int -> unit
  val addr_stale_time : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Sctp_error_unrecognized_chunk : sig
  type t = [ `sctp_error_unrecognized_chunk ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
  val set_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t -> unit
  val addr_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
  val ch : t Ptr.t -> Sctp_chunkhdr.t Ptr.t
  val set_ch : t Ptr.t -> Sctp_chunkhdr.t Ptr.t -> unit
  val addr_ch : t Ptr.t -> Sctp_chunkhdr.t Ptr.t
end

module Sctp_error_unresolv_addr : sig
  type t = [ `sctp_error_unresolv_addr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
  val set_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t -> unit
  val addr_cause : t Ptr.t -> Sctp_error_cause.t Ptr.t
end

module Sctp_event : sig
  type t = [ `sctp_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val se_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_se_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_se_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
  val se_type : t Ptr.t -> int
  val set_se_type : t Ptr.t -> int -> unit
  val addr_se_type : t Ptr.t -> Ptr.bits16 Ptr.t
  val se_on : t Ptr.t -> int
  val set_se_on : t Ptr.t -> int -> unit
  val addr_se_on : t Ptr.t -> Ptr.bits8 Ptr.t
end

module Sctp_event_subscribe : sig
  type t = [ `sctp_event_subscribe ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sctp_data_io_event : t Ptr.t -> int
  val set_sctp_data_io_event : t Ptr.t -> int -> unit
  val addr_sctp_data_io_event : t Ptr.t -> Ptr.bits8 Ptr.t
  val sctp_association_event : t Ptr.t -> int
  val set_sctp_association_event : t Ptr.t -> int -> unit
  val addr_sctp_association_event : t Ptr.t -> Ptr.bits8 Ptr.t
  val sctp_address_event : t Ptr.t -> int
  val set_sctp_address_event : t Ptr.t -> int -> unit
  val addr_sctp_address_event : t Ptr.t -> Ptr.bits8 Ptr.t
  val sctp_send_failure_event : t Ptr.t -> int
  val set_sctp_send_failure_event : t Ptr.t -> int -> unit
  val addr_sctp_send_failure_event : t Ptr.t -> Ptr.bits8 Ptr.t
  val sctp_peer_error_event : t Ptr.t -> int
  val set_sctp_peer_error_event : t Ptr.t -> int -> unit
  val addr_sctp_peer_error_event : t Ptr.t -> Ptr.bits8 Ptr.t
  val sctp_shutdown_event : t Ptr.t -> int
  val set_sctp_shutdown_event : t Ptr.t -> int -> unit
  val addr_sctp_shutdown_event : t Ptr.t -> Ptr.bits8 Ptr.t
  val sctp_partial_delivery_event : t Ptr.t -> int
  val set_sctp_partial_delivery_event : t Ptr.t -> int -> unit
  val addr_sctp_partial_delivery_event : t Ptr.t -> Ptr.bits8 Ptr.t
  val sctp_adaptation_layer_event : t Ptr.t -> int
  val set_sctp_adaptation_layer_event : t Ptr.t -> int -> unit
  val addr_sctp_adaptation_layer_event : t Ptr.t -> Ptr.bits8 Ptr.t
  val sctp_authentication_event : t Ptr.t -> int
  val set_sctp_authentication_event : t Ptr.t -> int -> unit
  val addr_sctp_authentication_event : t Ptr.t -> Ptr.bits8 Ptr.t
  val sctp_sender_dry_event : t Ptr.t -> int
  val set_sctp_sender_dry_event : t Ptr.t -> int -> unit
  val addr_sctp_sender_dry_event : t Ptr.t -> Ptr.bits8 Ptr.t
  val sctp_stream_reset_event : t Ptr.t -> int
  val set_sctp_stream_reset_event : t Ptr.t -> int -> unit
  val addr_sctp_stream_reset_event : t Ptr.t -> Ptr.bits8 Ptr.t
end

module Sctp_extrcvinfo : sig
  type t = [ `sctp_extrcvinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sinfo_stream : t Ptr.t -> int
  val set_sinfo_stream : t Ptr.t -> int -> unit
  val addr_sinfo_stream : t Ptr.t -> Ptr.bits16 Ptr.t
  val sinfo_ssn : t Ptr.t -> int
  val set_sinfo_ssn : t Ptr.t -> int -> unit
  val addr_sinfo_ssn : t Ptr.t -> Ptr.bits16 Ptr.t
  val sinfo_flags : t Ptr.t -> int
  val set_sinfo_flags : t Ptr.t -> int -> unit
  val addr_sinfo_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val sinfo_ppid : t Ptr.t -> int
  val set_sinfo_ppid : t Ptr.t -> int -> unit
  val addr_sinfo_ppid : t Ptr.t -> Ptr.bits32 Ptr.t
  val sinfo_context : t Ptr.t -> int
  val set_sinfo_context : t Ptr.t -> int -> unit
  val addr_sinfo_context : t Ptr.t -> Ptr.bits32 Ptr.t
  val sinfo_timetolive : t Ptr.t -> int
  val set_sinfo_timetolive : t Ptr.t -> int -> unit
  val addr_sinfo_timetolive : t Ptr.t -> Ptr.bits32 Ptr.t
  val sinfo_tsn : t Ptr.t -> int
  val set_sinfo_tsn : t Ptr.t -> int -> unit
  val addr_sinfo_tsn : t Ptr.t -> Ptr.bits32 Ptr.t
  val sinfo_cumtsn : t Ptr.t -> int
  val set_sinfo_cumtsn : t Ptr.t -> int -> unit
  val addr_sinfo_cumtsn : t Ptr.t -> Ptr.bits32 Ptr.t
  val sinfo_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_sinfo_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_sinfo_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
  val serinfo_next_flags : t Ptr.t -> int
  val set_serinfo_next_flags : t Ptr.t -> int -> unit
  val addr_serinfo_next_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val serinfo_next_stream : t Ptr.t -> int
  val set_serinfo_next_stream : t Ptr.t -> int -> unit
  val addr_serinfo_next_stream : t Ptr.t -> Ptr.bits16 Ptr.t
  val serinfo_next_aid : t Ptr.t -> int
  val set_serinfo_next_aid : t Ptr.t -> int -> unit
  val addr_serinfo_next_aid : t Ptr.t -> Ptr.bits32 Ptr.t
  val serinfo_next_length : t Ptr.t -> int
  val set_serinfo_next_length : t Ptr.t -> int -> unit
  val addr_serinfo_next_length : t Ptr.t -> Ptr.bits32 Ptr.t
  val serinfo_next_ppid : t Ptr.t -> int
  val set_serinfo_next_ppid : t Ptr.t -> int -> unit
  val addr_serinfo_next_ppid : t Ptr.t -> Ptr.bits32 Ptr.t
  val sinfo_keynumber : t Ptr.t -> int
  val set_sinfo_keynumber : t Ptr.t -> int -> unit
  val addr_sinfo_keynumber : t Ptr.t -> Ptr.bits16 Ptr.t
  val sinfo_keynumber_valid : t Ptr.t -> int
  val set_sinfo_keynumber_valid : t Ptr.t -> int -> unit
  val addr_sinfo_keynumber_valid : t Ptr.t -> Ptr.bits16 Ptr.t

  (** An array of 4 [[u8; 19]]. *)
  val __reserve_pad : t Ptr.t -> Ptr.bits8 Ptr.t

  val set___reserve_pad : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr___reserve_pad : t Ptr.t -> Ptr.bits8 Ptr.t
end

module Sctp_gen_error_cause : sig
  type t = [ `sctp_gen_error_cause ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val code : t Ptr.t -> int
  val set_code : t Ptr.t -> int -> unit
  val addr_code : t Ptr.t -> Ptr.bits16 Ptr.t
  val length : t Ptr.t -> int
  val set_length : t Ptr.t -> int -> unit
  val addr_length : t Ptr.t -> Ptr.bits16 Ptr.t

  (** An array that goes on past the end of the struct. *)
  val info : t Ptr.t -> Ptr.bits8 Ptr.t

  val addr_info : t Ptr.t -> Ptr.bits8 Ptr.t
end

module Sctp_initmsg : sig
  type t = [ `sctp_initmsg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sinit_num_ostreams : t Ptr.t -> int
  val set_sinit_num_ostreams : t Ptr.t -> int -> unit
  val addr_sinit_num_ostreams : t Ptr.t -> Ptr.bits16 Ptr.t
  val sinit_max_instreams : t Ptr.t -> int
  val set_sinit_max_instreams : t Ptr.t -> int -> unit
  val addr_sinit_max_instreams : t Ptr.t -> Ptr.bits16 Ptr.t
  val sinit_max_attempts : t Ptr.t -> int
  val set_sinit_max_attempts : t Ptr.t -> int -> unit
  val addr_sinit_max_attempts : t Ptr.t -> Ptr.bits16 Ptr.t
  val sinit_max_init_timeo : t Ptr.t -> int
  val set_sinit_max_init_timeo : t Ptr.t -> int -> unit
  val addr_sinit_max_init_timeo : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Sctp_nxtinfo : sig
  type t = [ `sctp_nxtinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nxt_sid : t Ptr.t -> int
  val set_nxt_sid : t Ptr.t -> int -> unit
  val addr_nxt_sid : t Ptr.t -> Ptr.bits16 Ptr.t
  val nxt_flags : t Ptr.t -> int
  val set_nxt_flags : t Ptr.t -> int -> unit
  val addr_nxt_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val nxt_ppid : t Ptr.t -> int
  val set_nxt_ppid : t Ptr.t -> int -> unit
  val addr_nxt_ppid : t Ptr.t -> Ptr.bits32 Ptr.t
  val nxt_length : t Ptr.t -> int
  val set_nxt_length : t Ptr.t -> int -> unit
  val addr_nxt_length : t Ptr.t -> Ptr.bits32 Ptr.t
  val nxt_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_nxt_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_nxt_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Sctp_paddr_change : sig
  type t = [ `sctp_paddr_change ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val spc_type : t Ptr.t -> int
  val set_spc_type : t Ptr.t -> int -> unit
  val addr_spc_type : t Ptr.t -> Ptr.bits16 Ptr.t
  val spc_flags : t Ptr.t -> int
  val set_spc_flags : t Ptr.t -> int -> unit
  val addr_spc_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val spc_length : t Ptr.t -> int
  val set_spc_length : t Ptr.t -> int -> unit
  val addr_spc_length : t Ptr.t -> Ptr.bits32 Ptr.t
  val spc_aaddr : t Ptr.t -> Sockaddr_storage.t Ptr.t
  val set_spc_aaddr : t Ptr.t -> Sockaddr_storage.t Ptr.t -> unit
  val addr_spc_aaddr : t Ptr.t -> Sockaddr_storage.t Ptr.t
  val spc_state : t Ptr.t -> int
  val set_spc_state : t Ptr.t -> int -> unit
  val addr_spc_state : t Ptr.t -> Ptr.bits32 Ptr.t
  val spc_error : t Ptr.t -> int
  val set_spc_error : t Ptr.t -> int -> unit
  val addr_spc_error : t Ptr.t -> Ptr.bits32 Ptr.t
  val spc_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_spc_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_spc_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Sctp_paramhdr : sig
  type t = [ `sctp_paramhdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val param_type : t Ptr.t -> int
  val set_param_type : t Ptr.t -> int -> unit
  val addr_param_type : t Ptr.t -> Ptr.bits16 Ptr.t
  val param_length : t Ptr.t -> int
  val set_param_length : t Ptr.t -> int -> unit
  val addr_param_length : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Sctp_pcbinfo : sig
  type t = [ `sctp_pcbinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ep_count : t Ptr.t -> int
  val set_ep_count : t Ptr.t -> int -> unit
  val addr_ep_count : t Ptr.t -> Ptr.bits32 Ptr.t
  val asoc_count : t Ptr.t -> int
  val set_asoc_count : t Ptr.t -> int -> unit
  val addr_asoc_count : t Ptr.t -> Ptr.bits32 Ptr.t
  val laddr_count : t Ptr.t -> int
  val set_laddr_count : t Ptr.t -> int -> unit
  val addr_laddr_count : t Ptr.t -> Ptr.bits32 Ptr.t
  val raddr_count : t Ptr.t -> int
  val set_raddr_count : t Ptr.t -> int -> unit
  val addr_raddr_count : t Ptr.t -> Ptr.bits32 Ptr.t
  val chk_count : t Ptr.t -> int
  val set_chk_count : t Ptr.t -> int -> unit
  val addr_chk_count : t Ptr.t -> Ptr.bits32 Ptr.t
  val readq_count : t Ptr.t -> int
  val set_readq_count : t Ptr.t -> int -> unit
  val addr_readq_count : t Ptr.t -> Ptr.bits32 Ptr.t
  val free_chunks : t Ptr.t -> int
  val set_free_chunks : t Ptr.t -> int -> unit
  val addr_free_chunks : t Ptr.t -> Ptr.bits32 Ptr.t
  val stream_oque : t Ptr.t -> int
  val set_stream_oque : t Ptr.t -> int -> unit
  val addr_stream_oque : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Sctp_pdapi_event : sig
  type t = [ `sctp_pdapi_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pdapi_type : t Ptr.t -> int
  val set_pdapi_type : t Ptr.t -> int -> unit
  val addr_pdapi_type : t Ptr.t -> Ptr.bits16 Ptr.t
  val pdapi_flags : t Ptr.t -> int
  val set_pdapi_flags : t Ptr.t -> int -> unit
  val addr_pdapi_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val pdapi_length : t Ptr.t -> int
  val set_pdapi_length : t Ptr.t -> int -> unit
  val addr_pdapi_length : t Ptr.t -> Ptr.bits32 Ptr.t
  val pdapi_indication : t Ptr.t -> int
  val set_pdapi_indication : t Ptr.t -> int -> unit
  val addr_pdapi_indication : t Ptr.t -> Ptr.bits32 Ptr.t
  val pdapi_stream : t Ptr.t -> int
  val set_pdapi_stream : t Ptr.t -> int -> unit
  val addr_pdapi_stream : t Ptr.t -> Ptr.bits16 Ptr.t
  val pdapi_seq : t Ptr.t -> int
  val set_pdapi_seq : t Ptr.t -> int -> unit
  val addr_pdapi_seq : t Ptr.t -> Ptr.bits16 Ptr.t
  val pdapi_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_pdapi_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_pdapi_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Sctp_prinfo : sig
  type t = [ `sctp_prinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pr_policy : t Ptr.t -> int
  val set_pr_policy : t Ptr.t -> int -> unit
  val addr_pr_policy : t Ptr.t -> Ptr.bits16 Ptr.t
  val pr_value : t Ptr.t -> int
  val set_pr_value : t Ptr.t -> int -> unit
  val addr_pr_value : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Sctp_rcvinfo : sig
  type t = [ `sctp_rcvinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rcv_sid : t Ptr.t -> int
  val set_rcv_sid : t Ptr.t -> int -> unit
  val addr_rcv_sid : t Ptr.t -> Ptr.bits16 Ptr.t
  val rcv_ssn : t Ptr.t -> int
  val set_rcv_ssn : t Ptr.t -> int -> unit
  val addr_rcv_ssn : t Ptr.t -> Ptr.bits16 Ptr.t
  val rcv_flags : t Ptr.t -> int
  val set_rcv_flags : t Ptr.t -> int -> unit
  val addr_rcv_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val rcv_ppid : t Ptr.t -> int
  val set_rcv_ppid : t Ptr.t -> int -> unit
  val addr_rcv_ppid : t Ptr.t -> Ptr.bits32 Ptr.t
  val rcv_tsn : t Ptr.t -> int
  val set_rcv_tsn : t Ptr.t -> int -> unit
  val addr_rcv_tsn : t Ptr.t -> Ptr.bits32 Ptr.t
  val rcv_cumtsn : t Ptr.t -> int
  val set_rcv_cumtsn : t Ptr.t -> int -> unit
  val addr_rcv_cumtsn : t Ptr.t -> Ptr.bits32 Ptr.t
  val rcv_context : t Ptr.t -> int
  val set_rcv_context : t Ptr.t -> int -> unit
  val addr_rcv_context : t Ptr.t -> Ptr.bits32 Ptr.t
  val rcv_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_rcv_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_rcv_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Sctp_recvv_rn : sig
  type t = [ `sctp_recvv_rn ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val recvv_rcvinfo : t Ptr.t -> Sctp_rcvinfo.t Ptr.t
  val set_recvv_rcvinfo : t Ptr.t -> Sctp_rcvinfo.t Ptr.t -> unit
  val addr_recvv_rcvinfo : t Ptr.t -> Sctp_rcvinfo.t Ptr.t
  val recvv_nxtinfo : t Ptr.t -> Sctp_nxtinfo.t Ptr.t
  val set_recvv_nxtinfo : t Ptr.t -> Sctp_nxtinfo.t Ptr.t -> unit
  val addr_recvv_nxtinfo : t Ptr.t -> Sctp_nxtinfo.t Ptr.t
end

module Sctp_remote_error : sig
  type t = [ `sctp_remote_error ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sre_type : t Ptr.t -> int
  val set_sre_type : t Ptr.t -> int -> unit
  val addr_sre_type : t Ptr.t -> Ptr.bits16 Ptr.t
  val sre_flags : t Ptr.t -> int
  val set_sre_flags : t Ptr.t -> int -> unit
  val addr_sre_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val sre_length : t Ptr.t -> int
  val set_sre_length : t Ptr.t -> int -> unit
  val addr_sre_length : t Ptr.t -> Ptr.bits32 Ptr.t
  val sre_error : t Ptr.t -> int
  val set_sre_error : t Ptr.t -> int -> unit
  val addr_sre_error : t Ptr.t -> Ptr.bits16 Ptr.t
  val sre_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_sre_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_sre_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val sre_data : t Ptr.t -> Ptr.bits8 Ptr.t

  val addr_sre_data : t Ptr.t -> Ptr.bits8 Ptr.t
end

module Sctp_send_failed_event : sig
  type t = [ `sctp_send_failed_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ssfe_type : t Ptr.t -> int
  val set_ssfe_type : t Ptr.t -> int -> unit
  val addr_ssfe_type : t Ptr.t -> Ptr.bits16 Ptr.t
  val ssfe_flags : t Ptr.t -> int
  val set_ssfe_flags : t Ptr.t -> int -> unit
  val addr_ssfe_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val ssfe_length : t Ptr.t -> int
  val set_ssfe_length : t Ptr.t -> int -> unit
  val addr_ssfe_length : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssfe_error : t Ptr.t -> int
  val set_ssfe_error : t Ptr.t -> int -> unit
  val addr_ssfe_error : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssfe_info : t Ptr.t -> Sctp_sndinfo.t Ptr.t
  val set_ssfe_info : t Ptr.t -> Sctp_sndinfo.t Ptr.t -> unit
  val addr_ssfe_info : t Ptr.t -> Sctp_sndinfo.t Ptr.t
  val ssfe_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_ssfe_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_ssfe_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val ssfe_data : t Ptr.t -> Ptr.bits8 Ptr.t

  val addr_ssfe_data : t Ptr.t -> Ptr.bits8 Ptr.t
end

module Sctp_sender_dry_event : sig
  type t = [ `sctp_sender_dry_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sender_dry_type : t Ptr.t -> int
  val set_sender_dry_type : t Ptr.t -> int -> unit
  val addr_sender_dry_type : t Ptr.t -> Ptr.bits16 Ptr.t
  val sender_dry_flags : t Ptr.t -> int
  val set_sender_dry_flags : t Ptr.t -> int -> unit
  val addr_sender_dry_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val sender_dry_length : t Ptr.t -> int
  val set_sender_dry_length : t Ptr.t -> int -> unit
  val addr_sender_dry_length : t Ptr.t -> Ptr.bits32 Ptr.t
  val sender_dry_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_sender_dry_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_sender_dry_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Sctp_sendv_spa : sig
  type t = [ `sctp_sendv_spa ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sendv_flags : t Ptr.t -> int
  val set_sendv_flags : t Ptr.t -> int -> unit
  val addr_sendv_flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val sendv_sndinfo : t Ptr.t -> Sctp_sndinfo.t Ptr.t
  val set_sendv_sndinfo : t Ptr.t -> Sctp_sndinfo.t Ptr.t -> unit
  val addr_sendv_sndinfo : t Ptr.t -> Sctp_sndinfo.t Ptr.t
  val sendv_prinfo : t Ptr.t -> Sctp_prinfo.t Ptr.t
  val set_sendv_prinfo : t Ptr.t -> Sctp_prinfo.t Ptr.t -> unit
  val addr_sendv_prinfo : t Ptr.t -> Sctp_prinfo.t Ptr.t
  val sendv_authinfo : t Ptr.t -> Sctp_authinfo.t Ptr.t
  val set_sendv_authinfo : t Ptr.t -> Sctp_authinfo.t Ptr.t -> unit
  val addr_sendv_authinfo : t Ptr.t -> Sctp_authinfo.t Ptr.t
end

module Sctp_setadaptation : sig
  type t = [ `sctp_setadaptation ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ssb_adaptation_ind : t Ptr.t -> int
  val set_ssb_adaptation_ind : t Ptr.t -> int -> unit
  val addr_ssb_adaptation_ind : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Sctp_shutdown_event : sig
  type t = [ `sctp_shutdown_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sse_type : t Ptr.t -> int
  val set_sse_type : t Ptr.t -> int -> unit
  val addr_sse_type : t Ptr.t -> Ptr.bits16 Ptr.t
  val sse_flags : t Ptr.t -> int
  val set_sse_flags : t Ptr.t -> int -> unit
  val addr_sse_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val sse_length : t Ptr.t -> int
  val set_sse_length : t Ptr.t -> int -> unit
  val addr_sse_length : t Ptr.t -> Ptr.bits32 Ptr.t
  val sse_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_sse_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_sse_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Sctp_snd_all_completes : sig
  type t = [ `sctp_snd_all_completes ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sall_stream : t Ptr.t -> int
  val set_sall_stream : t Ptr.t -> int -> unit
  val addr_sall_stream : t Ptr.t -> Ptr.bits16 Ptr.t
  val sall_flags : t Ptr.t -> int
  val set_sall_flags : t Ptr.t -> int -> unit
  val addr_sall_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val sall_ppid : t Ptr.t -> int
  val set_sall_ppid : t Ptr.t -> int -> unit
  val addr_sall_ppid : t Ptr.t -> Ptr.bits32 Ptr.t
  val sall_context : t Ptr.t -> int
  val set_sall_context : t Ptr.t -> int -> unit
  val addr_sall_context : t Ptr.t -> Ptr.bits32 Ptr.t
  val sall_num_sent : t Ptr.t -> int
  val set_sall_num_sent : t Ptr.t -> int -> unit
  val addr_sall_num_sent : t Ptr.t -> Ptr.bits32 Ptr.t
  val sall_num_failed : t Ptr.t -> int
  val set_sall_num_failed : t Ptr.t -> int -> unit
  val addr_sall_num_failed : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Sctp_sndinfo : sig
  type t = [ `sctp_sndinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val snd_sid : t Ptr.t -> int
  val set_snd_sid : t Ptr.t -> int -> unit
  val addr_snd_sid : t Ptr.t -> Ptr.bits16 Ptr.t
  val snd_flags : t Ptr.t -> int
  val set_snd_flags : t Ptr.t -> int -> unit
  val addr_snd_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val snd_ppid : t Ptr.t -> int
  val set_snd_ppid : t Ptr.t -> int -> unit
  val addr_snd_ppid : t Ptr.t -> Ptr.bits32 Ptr.t
  val snd_context : t Ptr.t -> int
  val set_snd_context : t Ptr.t -> int -> unit
  val addr_snd_context : t Ptr.t -> Ptr.bits32 Ptr.t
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
  val sinfo_stream : t Ptr.t -> int
  val set_sinfo_stream : t Ptr.t -> int -> unit
  val addr_sinfo_stream : t Ptr.t -> Ptr.bits16 Ptr.t
  val sinfo_ssn : t Ptr.t -> int
  val set_sinfo_ssn : t Ptr.t -> int -> unit
  val addr_sinfo_ssn : t Ptr.t -> Ptr.bits16 Ptr.t
  val sinfo_flags : t Ptr.t -> int
  val set_sinfo_flags : t Ptr.t -> int -> unit
  val addr_sinfo_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val sinfo_ppid : t Ptr.t -> int
  val set_sinfo_ppid : t Ptr.t -> int -> unit
  val addr_sinfo_ppid : t Ptr.t -> Ptr.bits32 Ptr.t
  val sinfo_context : t Ptr.t -> int
  val set_sinfo_context : t Ptr.t -> int -> unit
  val addr_sinfo_context : t Ptr.t -> Ptr.bits32 Ptr.t
  val sinfo_timetolive : t Ptr.t -> int
  val set_sinfo_timetolive : t Ptr.t -> int -> unit
  val addr_sinfo_timetolive : t Ptr.t -> Ptr.bits32 Ptr.t
  val sinfo_tsn : t Ptr.t -> int
  val set_sinfo_tsn : t Ptr.t -> int -> unit
  val addr_sinfo_tsn : t Ptr.t -> Ptr.bits32 Ptr.t
  val sinfo_cumtsn : t Ptr.t -> int
  val set_sinfo_cumtsn : t Ptr.t -> int -> unit
  val addr_sinfo_cumtsn : t Ptr.t -> Ptr.bits32 Ptr.t
  val sinfo_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_sinfo_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_sinfo_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
  val sinfo_keynumber : t Ptr.t -> int
  val set_sinfo_keynumber : t Ptr.t -> int -> unit
  val addr_sinfo_keynumber : t Ptr.t -> Ptr.bits16 Ptr.t
  val sinfo_keynumber_valid : t Ptr.t -> int
  val set_sinfo_keynumber_valid : t Ptr.t -> int -> unit
  val addr_sinfo_keynumber_valid : t Ptr.t -> Ptr.bits16 Ptr.t

  (** An array of 4 [[u8; 23]]. *)
  val __reserve_pad : t Ptr.t -> Ptr.bits8 Ptr.t

  val set___reserve_pad : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr___reserve_pad : t Ptr.t -> Ptr.bits8 Ptr.t
end

module Sctp_sockstat : sig
  type t = [ `sctp_sockstat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ss_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_ss_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_ss_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
  val ss_total_sndbuf : t Ptr.t -> int
  val set_ss_total_sndbuf : t Ptr.t -> int -> unit
  val addr_ss_total_sndbuf : t Ptr.t -> Ptr.bits32 Ptr.t
  val ss_total_recv_buf : t Ptr.t -> int
  val set_ss_total_recv_buf : t Ptr.t -> int -> unit
  val addr_ss_total_recv_buf : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Sctp_stream_change_event : sig
  type t = [ `sctp_stream_change_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val strchange_type : t Ptr.t -> int
  val set_strchange_type : t Ptr.t -> int -> unit
  val addr_strchange_type : t Ptr.t -> Ptr.bits16 Ptr.t
  val strchange_flags : t Ptr.t -> int
  val set_strchange_flags : t Ptr.t -> int -> unit
  val addr_strchange_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val strchange_length : t Ptr.t -> int
  val set_strchange_length : t Ptr.t -> int -> unit
  val addr_strchange_length : t Ptr.t -> Ptr.bits32 Ptr.t
  val strchange_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_strchange_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_strchange_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
  val strchange_instrms : t Ptr.t -> int
  val set_strchange_instrms : t Ptr.t -> int -> unit
  val addr_strchange_instrms : t Ptr.t -> Ptr.bits16 Ptr.t
  val strchange_outstrms : t Ptr.t -> int
  val set_strchange_outstrms : t Ptr.t -> int -> unit
  val addr_strchange_outstrms : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Sctp_stream_reset_event : sig
  type t = [ `sctp_stream_reset_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val strreset_type : t Ptr.t -> int
  val set_strreset_type : t Ptr.t -> int -> unit
  val addr_strreset_type : t Ptr.t -> Ptr.bits16 Ptr.t
  val strreset_flags : t Ptr.t -> int
  val set_strreset_flags : t Ptr.t -> int -> unit
  val addr_strreset_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val strreset_length : t Ptr.t -> int
  val set_strreset_length : t Ptr.t -> int -> unit
  val addr_strreset_length : t Ptr.t -> Ptr.bits32 Ptr.t
  val strreset_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_strreset_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_strreset_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val strreset_stream_list : t Ptr.t -> Ptr.bits16 Ptr.t

  val addr_strreset_stream_list : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Sctphdr : sig
  type t = [ `sctphdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val src_port : t Ptr.t -> int
  val set_src_port : t Ptr.t -> int -> unit
  val addr_src_port : t Ptr.t -> Ptr.bits16 Ptr.t
  val dest_port : t Ptr.t -> int
  val set_dest_port : t Ptr.t -> int -> unit
  val addr_dest_port : t Ptr.t -> Ptr.bits16 Ptr.t
  val v_tag : t Ptr.t -> int
  val set_v_tag : t Ptr.t -> int -> unit
  val addr_v_tag : t Ptr.t -> Ptr.bits32 Ptr.t
  val checksum : t Ptr.t -> int
  val set_checksum : t Ptr.t -> int -> unit
  val addr_checksum : t Ptr.t -> Ptr.bits32 Ptr.t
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
  val sem_nsems : t Ptr.t -> c_ushort
  val set_sem_nsems : t Ptr.t -> c_ushort -> unit
  val addr_sem_nsems : t Ptr.t -> C_ushort.t Ptr.t
  val sem_otime : t Ptr.t -> time_t
  val set_sem_otime : t Ptr.t -> time_t -> unit
  val addr_sem_otime : t Ptr.t -> Time_t.t Ptr.t
  val sem_ctime : t Ptr.t -> time_t
  val set_sem_ctime : t Ptr.t -> time_t -> unit
  val addr_sem_ctime : t Ptr.t -> Time_t.t Ptr.t
  val __sem_base : t Ptr.t -> U_'_c_anonymous_sem.t Ptr.t
  val set___sem_base : t Ptr.t -> U_'_c_anonymous_sem.t Ptr.t -> unit
  val addr___sem_base : t Ptr.t -> U_'_c_anonymous_sem.t Ptr.t Ptr.t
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

module Sf_hdtr : sig
  type t = [ `sf_hdtr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val headers : t Ptr.t -> Iovec.t Ptr.t
  val set_headers : t Ptr.t -> Iovec.t Ptr.t -> unit
  val addr_headers : t Ptr.t -> Iovec.t Ptr.t Ptr.t
  val hdr_cnt : t Ptr.t -> c_int
  val set_hdr_cnt : t Ptr.t -> c_int -> unit
  val addr_hdr_cnt : t Ptr.t -> C_int.t Ptr.t
  val trailers : t Ptr.t -> Iovec.t Ptr.t
  val set_trailers : t Ptr.t -> Iovec.t Ptr.t -> unit
  val addr_trailers : t Ptr.t -> Iovec.t Ptr.t Ptr.t
  val trl_cnt : t Ptr.t -> c_int
  val set_trl_cnt : t Ptr.t -> c_int -> unit
  val addr_trl_cnt : t Ptr.t -> C_int.t Ptr.t
end

module Shm_largepage_conf : sig
  type t = [ `shm_largepage_conf ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val psind : t Ptr.t -> c_int
  val set_psind : t Ptr.t -> c_int -> unit
  val addr_psind : t Ptr.t -> C_int.t Ptr.t
  val alloc_policy : t Ptr.t -> c_int
  val set_alloc_policy : t Ptr.t -> c_int -> unit
  val addr_alloc_policy : t Ptr.t -> C_int.t Ptr.t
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

module Shmstat : sig
  type t = [ `shmstat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val size : t Ptr.t -> int64
  val set_size : t Ptr.t -> int64 -> unit
  val addr_size : t Ptr.t -> Ptr.bits64 Ptr.t
  val mode : t Ptr.t -> int
  val set_mode : t Ptr.t -> int -> unit
  val addr_mode : t Ptr.t -> Ptr.bits16 Ptr.t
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
  val sigev_notify_thread_id : t Ptr.t -> lwpid_t
  val set_sigev_notify_thread_id : t Ptr.t -> lwpid_t -> unit
  val addr_sigev_notify_thread_id : t Ptr.t -> Lwpid_t.t Ptr.t
end

module Siginfo_t : sig
  type t = [ `siginfo_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** [si_addr_ self] *)
  val si_addr_ : Siginfo_t.t Ptr.t -> C_void.t Ptr.t

  (** [si_pid_ self] *)
  val si_pid_ : Siginfo_t.t Ptr.t -> pid_t

  (** [si_status_ self] *)
  val si_status_ : Siginfo_t.t Ptr.t -> c_int

  (** [si_uid_ self] *)
  val si_uid_ : Siginfo_t.t Ptr.t -> uid_t

  (** [si_value_ self] *)
  val si_value_ : Siginfo_t.t Ptr.t -> Sigval.t Ptr.t
  val si_signo : t Ptr.t -> c_int
  val set_si_signo : t Ptr.t -> c_int -> unit
  val addr_si_signo : t Ptr.t -> C_int.t Ptr.t
  val si_errno : t Ptr.t -> c_int
  val set_si_errno : t Ptr.t -> c_int -> unit
  val addr_si_errno : t Ptr.t -> C_int.t Ptr.t
  val si_code : t Ptr.t -> c_int
  val set_si_code : t Ptr.t -> c_int -> unit
  val addr_si_code : t Ptr.t -> C_int.t Ptr.t
  val si_pid : t Ptr.t -> pid_t
  val set_si_pid : t Ptr.t -> pid_t -> unit
  val addr_si_pid : t Ptr.t -> Pid_t.t Ptr.t
  val si_uid : t Ptr.t -> uid_t
  val set_si_uid : t Ptr.t -> uid_t -> unit
  val addr_si_uid : t Ptr.t -> Uid_t.t Ptr.t
  val si_status : t Ptr.t -> c_int
  val set_si_status : t Ptr.t -> c_int -> unit
  val addr_si_status : t Ptr.t -> C_int.t Ptr.t
  val si_addr : t Ptr.t -> C_void.t Ptr.t
  val set_si_addr : t Ptr.t -> 'a Ptr.t -> unit
  val addr_si_addr : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val si_value : t Ptr.t -> Sigval.t Ptr.t
  val set_si_value : t Ptr.t -> Sigval.t Ptr.t -> unit
  val addr_si_value : t Ptr.t -> Sigval.t Ptr.t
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

module Sockaddr : sig
  type t = [ `sockaddr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sa_len : t Ptr.t -> int
  val set_sa_len : t Ptr.t -> int -> unit
  val addr_sa_len : t Ptr.t -> Ptr.bits8 Ptr.t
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

module Sockaddr_dl : sig
  type t = [ `sockaddr_dl ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sdl_len : t Ptr.t -> c_uchar
  val set_sdl_len : t Ptr.t -> c_uchar -> unit
  val addr_sdl_len : t Ptr.t -> C_uchar.t Ptr.t
  val sdl_family : t Ptr.t -> c_uchar
  val set_sdl_family : t Ptr.t -> c_uchar -> unit
  val addr_sdl_family : t Ptr.t -> C_uchar.t Ptr.t
  val sdl_index : t Ptr.t -> c_ushort
  val set_sdl_index : t Ptr.t -> c_ushort -> unit
  val addr_sdl_index : t Ptr.t -> C_ushort.t Ptr.t
  val sdl_type : t Ptr.t -> c_uchar
  val set_sdl_type : t Ptr.t -> c_uchar -> unit
  val addr_sdl_type : t Ptr.t -> C_uchar.t Ptr.t
  val sdl_nlen : t Ptr.t -> c_uchar
  val set_sdl_nlen : t Ptr.t -> c_uchar -> unit
  val addr_sdl_nlen : t Ptr.t -> C_uchar.t Ptr.t
  val sdl_alen : t Ptr.t -> c_uchar
  val set_sdl_alen : t Ptr.t -> c_uchar -> unit
  val addr_sdl_alen : t Ptr.t -> C_uchar.t Ptr.t
  val sdl_slen : t Ptr.t -> c_uchar
  val set_sdl_slen : t Ptr.t -> c_uchar -> unit
  val addr_sdl_slen : t Ptr.t -> C_uchar.t Ptr.t
  val set_sdl_data : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sdl_data : t Ptr.t -> C_char.t Ptr.t
  val sdl_data_string : t Ptr.t -> string
  val set_sdl_data_string : t Ptr.t -> string -> unit

  (** An array of 46 [c_char]. *)
  val sdl_data : t Ptr.t -> C_char.t Ptr.t
end

module Sockaddr_in : sig
  type t = [ `sockaddr_in ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sin_len : t Ptr.t -> int
  val set_sin_len : t Ptr.t -> int -> unit
  val addr_sin_len : t Ptr.t -> Ptr.bits8 Ptr.t
  val sin_family : t Ptr.t -> sa_family_t
  val set_sin_family : t Ptr.t -> sa_family_t -> unit
  val addr_sin_family : t Ptr.t -> Sa_family_t.t Ptr.t
  val sin_port : t Ptr.t -> in_port_t
  val set_sin_port : t Ptr.t -> in_port_t -> unit
  val addr_sin_port : t Ptr.t -> In_port_t.t Ptr.t
  val sin_addr : t Ptr.t -> In_addr.t Ptr.t
  val set_sin_addr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_sin_addr : t Ptr.t -> In_addr.t Ptr.t

  (** An array of 8 [c_char]. *)
  val sin_zero : t Ptr.t -> C_char.t Ptr.t

  val set_sin_zero : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sin_zero : t Ptr.t -> C_char.t Ptr.t
  val sin_zero_string : t Ptr.t -> string
  val set_sin_zero_string : t Ptr.t -> string -> unit
end

module Sockaddr_in6 : sig
  type t = [ `sockaddr_in6 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sin6_len : t Ptr.t -> int
  val set_sin6_len : t Ptr.t -> int -> unit
  val addr_sin6_len : t Ptr.t -> Ptr.bits8 Ptr.t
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

module Sockaddr_storage : sig
  type t = [ `sockaddr_storage ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ss_len : t Ptr.t -> int
  val set_ss_len : t Ptr.t -> int -> unit
  val addr_ss_len : t Ptr.t -> Ptr.bits8 Ptr.t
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
  val sun_len : t Ptr.t -> int
  val set_sun_len : t Ptr.t -> int -> unit
  val addr_sun_len : t Ptr.t -> Ptr.bits8 Ptr.t
  val sun_family : t Ptr.t -> sa_family_t
  val set_sun_family : t Ptr.t -> sa_family_t -> unit
  val addr_sun_family : t Ptr.t -> Sa_family_t.t Ptr.t

  (** An array of 104 [c_char]. *)
  val sun_path : t Ptr.t -> C_char.t Ptr.t
  val set_sun_path : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sun_path : t Ptr.t -> C_char.t Ptr.t
  val sun_path_string : t Ptr.t -> string
  val set_sun_path_string : t Ptr.t -> string -> unit
end

module Sockcred : sig
  type t = [ `sockcred ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sc_uid : t Ptr.t -> uid_t
  val set_sc_uid : t Ptr.t -> uid_t -> unit
  val addr_sc_uid : t Ptr.t -> Uid_t.t Ptr.t
  val sc_euid : t Ptr.t -> uid_t
  val set_sc_euid : t Ptr.t -> uid_t -> unit
  val addr_sc_euid : t Ptr.t -> Uid_t.t Ptr.t
  val sc_gid : t Ptr.t -> gid_t
  val set_sc_gid : t Ptr.t -> gid_t -> unit
  val addr_sc_gid : t Ptr.t -> Gid_t.t Ptr.t
  val sc_egid : t Ptr.t -> gid_t
  val set_sc_egid : t Ptr.t -> gid_t -> unit
  val addr_sc_egid : t Ptr.t -> Gid_t.t Ptr.t
  val sc_ngroups : t Ptr.t -> c_int
  val set_sc_ngroups : t Ptr.t -> c_int -> unit
  val addr_sc_ngroups : t Ptr.t -> C_int.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val sc_groups : t Ptr.t -> Gid_t.t Ptr.t

  val set_sc_groups : t Ptr.t -> Gid_t.t Ptr.t -> unit
  val addr_sc_groups : t Ptr.t -> Gid_t.t Ptr.t
end

module Sockcred2 : sig
  type t = [ `sockcred2 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sc_version : t Ptr.t -> c_int
  val set_sc_version : t Ptr.t -> c_int -> unit
  val addr_sc_version : t Ptr.t -> C_int.t Ptr.t
  val sc_pid : t Ptr.t -> pid_t
  val set_sc_pid : t Ptr.t -> pid_t -> unit
  val addr_sc_pid : t Ptr.t -> Pid_t.t Ptr.t
  val sc_uid : t Ptr.t -> uid_t
  val set_sc_uid : t Ptr.t -> uid_t -> unit
  val addr_sc_uid : t Ptr.t -> Uid_t.t Ptr.t
  val sc_euid : t Ptr.t -> uid_t
  val set_sc_euid : t Ptr.t -> uid_t -> unit
  val addr_sc_euid : t Ptr.t -> Uid_t.t Ptr.t
  val sc_gid : t Ptr.t -> gid_t
  val set_sc_gid : t Ptr.t -> gid_t -> unit
  val addr_sc_gid : t Ptr.t -> Gid_t.t Ptr.t
  val sc_egid : t Ptr.t -> gid_t
  val set_sc_egid : t Ptr.t -> gid_t -> unit
  val addr_sc_egid : t Ptr.t -> Gid_t.t Ptr.t
  val sc_ngroups : t Ptr.t -> c_int
  val set_sc_ngroups : t Ptr.t -> c_int -> unit
  val addr_sc_ngroups : t Ptr.t -> C_int.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val sc_groups : t Ptr.t -> Gid_t.t Ptr.t

  val set_sc_groups : t Ptr.t -> Gid_t.t Ptr.t -> unit
  val addr_sc_groups : t Ptr.t -> Gid_t.t Ptr.t
end

module Sockstat : sig
  type t = [ `sockstat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val inp_ppcb : t Ptr.t -> int64
  val set_inp_ppcb : t Ptr.t -> int64 -> unit
  val addr_inp_ppcb : t Ptr.t -> Ptr.bits64 Ptr.t
  val so_addr : t Ptr.t -> int64
  val set_so_addr : t Ptr.t -> int64 -> unit
  val addr_so_addr : t Ptr.t -> Ptr.bits64 Ptr.t
  val so_pcb : t Ptr.t -> int64
  val set_so_pcb : t Ptr.t -> int64 -> unit
  val addr_so_pcb : t Ptr.t -> Ptr.bits64 Ptr.t
  val unp_conn : t Ptr.t -> int64
  val set_unp_conn : t Ptr.t -> int64 -> unit
  val addr_unp_conn : t Ptr.t -> Ptr.bits64 Ptr.t
  val dom_family : t Ptr.t -> c_int
  val set_dom_family : t Ptr.t -> c_int -> unit
  val addr_dom_family : t Ptr.t -> C_int.t Ptr.t
  val proto : t Ptr.t -> c_int
  val set_proto : t Ptr.t -> c_int -> unit
  val addr_proto : t Ptr.t -> C_int.t Ptr.t
  val so_rcv_sb_state : t Ptr.t -> c_int
  val set_so_rcv_sb_state : t Ptr.t -> c_int -> unit
  val addr_so_rcv_sb_state : t Ptr.t -> C_int.t Ptr.t
  val so_snd_sb_state : t Ptr.t -> c_int
  val set_so_snd_sb_state : t Ptr.t -> c_int -> unit
  val addr_so_snd_sb_state : t Ptr.t -> C_int.t Ptr.t
  val sa_local : t Ptr.t -> Sockaddr_storage.t Ptr.t
  val set_sa_local : t Ptr.t -> Sockaddr_storage.t Ptr.t -> unit
  val addr_sa_local : t Ptr.t -> Sockaddr_storage.t Ptr.t
  val sa_peer : t Ptr.t -> Sockaddr_storage.t Ptr.t
  val set_sa_peer : t Ptr.t -> Sockaddr_storage.t Ptr.t -> unit
  val addr_sa_peer : t Ptr.t -> Sockaddr_storage.t Ptr.t
  val type_ : t Ptr.t -> c_int
  val set_type_ : t Ptr.t -> c_int -> unit
  val addr_type_ : t Ptr.t -> C_int.t Ptr.t

  (** An array of 32 [c_char]. *)
  val dname : t Ptr.t -> C_char.t Ptr.t

  val set_dname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_dname : t Ptr.t -> C_char.t Ptr.t
  val dname_string : t Ptr.t -> string
  val set_dname_string : t Ptr.t -> string -> unit
  val sendq : t Ptr.t -> c_uint
  val set_sendq : t Ptr.t -> c_uint -> unit
  val addr_sendq : t Ptr.t -> C_uint.t Ptr.t
  val recvq : t Ptr.t -> c_uint
  val set_recvq : t Ptr.t -> c_uint -> unit
  val addr_recvq : t Ptr.t -> C_uint.t Ptr.t
end

module Spacectl_range : sig
  type t = [ `spacectl_range ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val r_offset : t Ptr.t -> off_t
  val set_r_offset : t Ptr.t -> off_t -> unit
  val addr_r_offset : t Ptr.t -> Off_t.t Ptr.t
  val r_len : t Ptr.t -> off_t
  val set_r_len : t Ptr.t -> off_t -> unit
  val addr_r_len : t Ptr.t -> Off_t.t Ptr.t
end

module Splice : sig
  type t = [ `splice ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sp_fd : t Ptr.t -> c_int
  val set_sp_fd : t Ptr.t -> c_int -> unit
  val addr_sp_fd : t Ptr.t -> C_int.t Ptr.t
  val sp_max : t Ptr.t -> off_t
  val set_sp_max : t Ptr.t -> off_t -> unit
  val addr_sp_max : t Ptr.t -> Off_t.t Ptr.t
  val sp_idle : t Ptr.t -> Timeval.t Ptr.t
  val set_sp_idle : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_sp_idle : t Ptr.t -> Timeval.t Ptr.t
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
  val st_atime_nsec : t Ptr.t -> c_long
  val set_st_atime_nsec : t Ptr.t -> c_long -> unit
  val addr_st_atime_nsec : t Ptr.t -> C_long.t Ptr.t
  val st_mtime : t Ptr.t -> time_t
  val set_st_mtime : t Ptr.t -> time_t -> unit
  val addr_st_mtime : t Ptr.t -> Time_t.t Ptr.t
  val st_mtime_nsec : t Ptr.t -> c_long
  val set_st_mtime_nsec : t Ptr.t -> c_long -> unit
  val addr_st_mtime_nsec : t Ptr.t -> C_long.t Ptr.t
  val st_ctime : t Ptr.t -> time_t
  val set_st_ctime : t Ptr.t -> time_t -> unit
  val addr_st_ctime : t Ptr.t -> Time_t.t Ptr.t
  val st_ctime_nsec : t Ptr.t -> c_long
  val set_st_ctime_nsec : t Ptr.t -> c_long -> unit
  val addr_st_ctime_nsec : t Ptr.t -> C_long.t Ptr.t
  val st_birthtime : t Ptr.t -> time_t
  val set_st_birthtime : t Ptr.t -> time_t -> unit
  val addr_st_birthtime : t Ptr.t -> Time_t.t Ptr.t
  val st_birthtime_nsec : t Ptr.t -> c_long
  val set_st_birthtime_nsec : t Ptr.t -> c_long -> unit
  val addr_st_birthtime_nsec : t Ptr.t -> C_long.t Ptr.t
  val st_size : t Ptr.t -> off_t
  val set_st_size : t Ptr.t -> off_t -> unit
  val addr_st_size : t Ptr.t -> Off_t.t Ptr.t
  val st_blocks : t Ptr.t -> blkcnt_t
  val set_st_blocks : t Ptr.t -> blkcnt_t -> unit
  val addr_st_blocks : t Ptr.t -> Blkcnt_t.t Ptr.t
  val st_blksize : t Ptr.t -> blksize_t
  val set_st_blksize : t Ptr.t -> blksize_t -> unit
  val addr_st_blksize : t Ptr.t -> Blksize_t.t Ptr.t
  val st_flags : t Ptr.t -> fflags_t
  val set_st_flags : t Ptr.t -> fflags_t -> unit
  val addr_st_flags : t Ptr.t -> Fflags_t.t Ptr.t
  val st_gen : t Ptr.t -> int64
  val set_st_gen : t Ptr.t -> int64 -> unit
  val addr_st_gen : t Ptr.t -> Ptr.bits64 Ptr.t

  (** An array of 10 [u64]. *)
  val st_spare : t Ptr.t -> Ptr.bits64 Ptr.t

  val set_st_spare : t Ptr.t -> Ptr.bits64 Ptr.t -> unit
  val addr_st_spare : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Statfs : sig
  type t = [ `statfs ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val f_bsize : t Ptr.t -> int64
  val set_f_bsize : t Ptr.t -> int64 -> unit
  val addr_f_bsize : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_iosize : t Ptr.t -> int64
  val set_f_iosize : t Ptr.t -> int64 -> unit
  val addr_f_iosize : t Ptr.t -> Ptr.bits64 Ptr.t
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
  val f_owner : t Ptr.t -> uid_t
  val set_f_owner : t Ptr.t -> uid_t -> unit
  val addr_f_owner : t Ptr.t -> Uid_t.t Ptr.t
  val f_type : t Ptr.t -> int
  val set_f_type : t Ptr.t -> int -> unit
  val addr_f_type : t Ptr.t -> Ptr.bits32 Ptr.t
  val f_flags : t Ptr.t -> int64
  val set_f_flags : t Ptr.t -> int64 -> unit
  val addr_f_flags : t Ptr.t -> Ptr.bits64 Ptr.t

  (** An array of 16 [c_char]. *)
  val f_fstypename : t Ptr.t -> C_char.t Ptr.t

  val set_f_fstypename : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_f_fstypename : t Ptr.t -> C_char.t Ptr.t
  val f_fstypename_string : t Ptr.t -> string
  val set_f_fstypename_string : t Ptr.t -> string -> unit

  (** An array of 1024 [c_char]. *)
  val f_mntonname : t Ptr.t -> C_char.t Ptr.t

  val set_f_mntonname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_f_mntonname : t Ptr.t -> C_char.t Ptr.t
  val f_mntonname_string : t Ptr.t -> string
  val set_f_mntonname_string : t Ptr.t -> string -> unit

  (** An array of 1024 [c_char]. *)
  val f_mntfromname : t Ptr.t -> C_char.t Ptr.t

  val set_f_mntfromname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_f_mntfromname : t Ptr.t -> C_char.t Ptr.t
  val f_mntfromname_string : t Ptr.t -> string
  val set_f_mntfromname_string : t Ptr.t -> string -> unit
  val f_version : t Ptr.t -> int
  val set_f_version : t Ptr.t -> int -> unit
  val addr_f_version : t Ptr.t -> Ptr.bits32 Ptr.t
  val f_syncwrites : t Ptr.t -> int64
  val set_f_syncwrites : t Ptr.t -> int64 -> unit
  val addr_f_syncwrites : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_asyncwrites : t Ptr.t -> int64
  val set_f_asyncwrites : t Ptr.t -> int64 -> unit
  val addr_f_asyncwrites : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_syncreads : t Ptr.t -> int64
  val set_f_syncreads : t Ptr.t -> int64 -> unit
  val addr_f_syncreads : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_asyncreads : t Ptr.t -> int64
  val set_f_asyncreads : t Ptr.t -> int64 -> unit
  val addr_f_asyncreads : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_namemax : t Ptr.t -> int
  val set_f_namemax : t Ptr.t -> int -> unit
  val addr_f_namemax : t Ptr.t -> Ptr.bits32 Ptr.t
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
end

module Sx : sig
  type t = [ `sx ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Tcp_fastopen : sig
  type t = [ `tcp_fastopen ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val enable : t Ptr.t -> c_int
  val set_enable : t Ptr.t -> c_int -> unit
  val addr_enable : t Ptr.t -> C_int.t Ptr.t

  (** An array of 16 [u8]. *)
  val psk : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_psk : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_psk : t Ptr.t -> Ptr.bits8 Ptr.t
  val psk_string : t Ptr.t -> string
  val set_psk_string : t Ptr.t -> string -> unit
end

module Tcp_function_set : sig
  type t = [ `tcp_function_set ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 32 [c_char]. *)
  val function_set_name : t Ptr.t -> C_char.t Ptr.t

  val set_function_set_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_function_set_name : t Ptr.t -> C_char.t Ptr.t
  val function_set_name_string : t Ptr.t -> string
  val set_function_set_name_string : t Ptr.t -> string -> unit
  val pcbcnt : t Ptr.t -> int
  val set_pcbcnt : t Ptr.t -> int -> unit
  val addr_pcbcnt : t Ptr.t -> Ptr.bits32 Ptr.t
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
  val __tcpi_ca_state : t Ptr.t -> int
  val set___tcpi_ca_state : t Ptr.t -> int -> unit
  val addr___tcpi_ca_state : t Ptr.t -> Ptr.bits8 Ptr.t
  val __tcpi_retransmits : t Ptr.t -> int
  val set___tcpi_retransmits : t Ptr.t -> int -> unit
  val addr___tcpi_retransmits : t Ptr.t -> Ptr.bits8 Ptr.t
  val __tcpi_probes : t Ptr.t -> int
  val set___tcpi_probes : t Ptr.t -> int -> unit
  val addr___tcpi_probes : t Ptr.t -> Ptr.bits8 Ptr.t
  val __tcpi_backoff : t Ptr.t -> int
  val set___tcpi_backoff : t Ptr.t -> int -> unit
  val addr___tcpi_backoff : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_options : t Ptr.t -> int
  val set_tcpi_options : t Ptr.t -> int -> unit
  val addr_tcpi_options : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcp_snd_wscale : t Ptr.t -> int
  val set_tcp_snd_wscale : t Ptr.t -> int -> unit
  val addr_tcp_snd_wscale : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcp_rcv_wscale : t Ptr.t -> int
  val set_tcp_rcv_wscale : t Ptr.t -> int -> unit
  val addr_tcp_rcv_wscale : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_rto : t Ptr.t -> int
  val set_tcpi_rto : t Ptr.t -> int -> unit
  val addr_tcpi_rto : t Ptr.t -> Ptr.bits32 Ptr.t
  val __tcpi_ato : t Ptr.t -> int
  val set___tcpi_ato : t Ptr.t -> int -> unit
  val addr___tcpi_ato : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_mss : t Ptr.t -> int
  val set_tcpi_snd_mss : t Ptr.t -> int -> unit
  val addr_tcpi_snd_mss : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_mss : t Ptr.t -> int
  val set_tcpi_rcv_mss : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_mss : t Ptr.t -> Ptr.bits32 Ptr.t
  val __tcpi_unacked : t Ptr.t -> int
  val set___tcpi_unacked : t Ptr.t -> int -> unit
  val addr___tcpi_unacked : t Ptr.t -> Ptr.bits32 Ptr.t
  val __tcpi_sacked : t Ptr.t -> int
  val set___tcpi_sacked : t Ptr.t -> int -> unit
  val addr___tcpi_sacked : t Ptr.t -> Ptr.bits32 Ptr.t
  val __tcpi_lost : t Ptr.t -> int
  val set___tcpi_lost : t Ptr.t -> int -> unit
  val addr___tcpi_lost : t Ptr.t -> Ptr.bits32 Ptr.t
  val __tcpi_retrans : t Ptr.t -> int
  val set___tcpi_retrans : t Ptr.t -> int -> unit
  val addr___tcpi_retrans : t Ptr.t -> Ptr.bits32 Ptr.t
  val __tcpi_fackets : t Ptr.t -> int
  val set___tcpi_fackets : t Ptr.t -> int -> unit
  val addr___tcpi_fackets : t Ptr.t -> Ptr.bits32 Ptr.t
  val __tcpi_last_data_sent : t Ptr.t -> int
  val set___tcpi_last_data_sent : t Ptr.t -> int -> unit
  val addr___tcpi_last_data_sent : t Ptr.t -> Ptr.bits32 Ptr.t
  val __tcpi_last_ack_sent : t Ptr.t -> int
  val set___tcpi_last_ack_sent : t Ptr.t -> int -> unit
  val addr___tcpi_last_ack_sent : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_last_data_recv : t Ptr.t -> int
  val set_tcpi_last_data_recv : t Ptr.t -> int -> unit
  val addr_tcpi_last_data_recv : t Ptr.t -> Ptr.bits32 Ptr.t
  val __tcpi_last_ack_recv : t Ptr.t -> int
  val set___tcpi_last_ack_recv : t Ptr.t -> int -> unit
  val addr___tcpi_last_ack_recv : t Ptr.t -> Ptr.bits32 Ptr.t
  val __tcpi_pmtu : t Ptr.t -> int
  val set___tcpi_pmtu : t Ptr.t -> int -> unit
  val addr___tcpi_pmtu : t Ptr.t -> Ptr.bits32 Ptr.t
  val __tcpi_rcv_ssthresh : t Ptr.t -> int
  val set___tcpi_rcv_ssthresh : t Ptr.t -> int -> unit
  val addr___tcpi_rcv_ssthresh : t Ptr.t -> Ptr.bits32 Ptr.t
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
  val __tcpi_advmss : t Ptr.t -> int
  val set___tcpi_advmss : t Ptr.t -> int -> unit
  val addr___tcpi_advmss : t Ptr.t -> Ptr.bits32 Ptr.t
  val __tcpi_reordering : t Ptr.t -> int
  val set___tcpi_reordering : t Ptr.t -> int -> unit
  val addr___tcpi_reordering : t Ptr.t -> Ptr.bits32 Ptr.t
  val __tcpi_rcv_rtt : t Ptr.t -> int
  val set___tcpi_rcv_rtt : t Ptr.t -> int -> unit
  val addr___tcpi_rcv_rtt : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_space : t Ptr.t -> int
  val set_tcpi_rcv_space : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_space : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_wnd : t Ptr.t -> int
  val set_tcpi_snd_wnd : t Ptr.t -> int -> unit
  val addr_tcpi_snd_wnd : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_bwnd : t Ptr.t -> int
  val set_tcpi_snd_bwnd : t Ptr.t -> int -> unit
  val addr_tcpi_snd_bwnd : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_nxt : t Ptr.t -> int
  val set_tcpi_snd_nxt : t Ptr.t -> int -> unit
  val addr_tcpi_snd_nxt : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_nxt : t Ptr.t -> int
  val set_tcpi_rcv_nxt : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_nxt : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_toe_tid : t Ptr.t -> int
  val set_tcpi_toe_tid : t Ptr.t -> int -> unit
  val addr_tcpi_toe_tid : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_rexmitpack : t Ptr.t -> int
  val set_tcpi_snd_rexmitpack : t Ptr.t -> int -> unit
  val addr_tcpi_snd_rexmitpack : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_ooopack : t Ptr.t -> int
  val set_tcpi_rcv_ooopack : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_ooopack : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_zerowin : t Ptr.t -> int
  val set_tcpi_snd_zerowin : t Ptr.t -> int -> unit
  val addr_tcpi_snd_zerowin : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 26 [u32]. *)
  val __tcpi_pad : t Ptr.t -> Ptr.bits32 Ptr.t

  val set___tcpi_pad : t Ptr.t -> Ptr.bits32 Ptr.t -> unit
  val addr___tcpi_pad : t Ptr.t -> Ptr.bits32 Ptr.t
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

  (** An array of 20 [cc_t]. *)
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
  val sizeof : int
  val alignof : int
  type t = [ `__c_anonymous__timer ] Ptr.t
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> timer_t
  val set : t Ptr.t -> timer_t -> unit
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
end

module Timezone : sig
  type t = [ `timezone ]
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

module U_'_c_anonymous_'_timer : sig
  type t = [ `__c_anonymous__timer ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module U_'_c_anonymous_cr_pid : sig
  type t = [ `__c_anonymous_cr_pid ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cr_pid : t Ptr.t -> pid_t
  val set_cr_pid : t Ptr.t -> pid_t -> unit
  val addr_cr_pid : t Ptr.t -> Pid_t.t Ptr.t
end

module U_'_c_anonymous_elf32_auxv_union : sig
  type t = [ `__c_anonymous_elf32_auxv_union ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val a_val : t Ptr.t -> c_int
  val set_a_val : t Ptr.t -> c_int -> unit
  val addr_a_val : t Ptr.t -> C_int.t Ptr.t
end

module U_'_c_anonymous_elf64_auxv_union : sig
  type t = [ `__c_anonymous_elf64_auxv_union ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val a_val : t Ptr.t -> c_long
  val set_a_val : t Ptr.t -> c_long -> unit
  val addr_a_val : t Ptr.t -> C_long.t Ptr.t
  val a_ptr : t Ptr.t -> C_void.t Ptr.t
  val set_a_ptr : t Ptr.t -> 'a Ptr.t -> unit
  val addr_a_ptr : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val a_fcn : t Ptr.t -> (unit -> unit) Fn.t
  val set_a_fcn : t Ptr.t -> (unit -> unit) Fn.t -> unit
  val addr_a_fcn : t Ptr.t -> (unit -> unit) Fn.t Ptr.t
end

module U_'_c_anonymous_filestat : sig
  type t = [ `__c_anonymous_filestat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val stqe_next : t Ptr.t -> Filestat.t Ptr.t
  val set_stqe_next : t Ptr.t -> Filestat.t Ptr.t -> unit
  val addr_stqe_next : t Ptr.t -> Filestat.t Ptr.t Ptr.t
end

module U_'_c_anonymous_ifc_ifcu : sig
  type t = [ `__c_anonymous_ifc_ifcu ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifcu_buf : t Ptr.t -> caddr_t
  val set_ifcu_buf : t Ptr.t -> caddr_t -> unit
  val addr_ifcu_buf : t Ptr.t -> Caddr_t.t Ptr.t
  val ifcu_req : t Ptr.t -> Ifreq.t Ptr.t
  val set_ifcu_req : t Ptr.t -> Ifreq.t Ptr.t -> unit
  val addr_ifcu_req : t Ptr.t -> Ifreq.t Ptr.t Ptr.t
end

module U_'_c_anonymous_ifi_epoch : sig
  type t = [ `__c_anonymous_ifi_epoch ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tt : t Ptr.t -> time_t
  val set_tt : t Ptr.t -> time_t -> unit
  val addr_tt : t Ptr.t -> Time_t.t Ptr.t
  val ph : t Ptr.t -> int64
  val set_ph : t Ptr.t -> int64 -> unit
  val addr_ph : t Ptr.t -> Ptr.bits64 Ptr.t
end

module U_'_c_anonymous_ifi_lastchange : sig
  type t = [ `__c_anonymous_ifi_lastchange ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tv : t Ptr.t -> Timeval.t Ptr.t
  val set_tv : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_tv : t Ptr.t -> Timeval.t Ptr.t
  val ph : t Ptr.t -> U_'_c_anonymous_ph.t Ptr.t
  val set_ph : t Ptr.t -> U_'_c_anonymous_ph.t Ptr.t -> unit
  val addr_ph : t Ptr.t -> U_'_c_anonymous_ph.t Ptr.t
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
  val addr_ifru_flags : t Ptr.t -> C_short.t Ptr.t

  (** An array of 2 [c_short]. *)
  val ifru_flags : t Ptr.t -> C_short.t Ptr.t

  val set_ifru_flags : t Ptr.t -> C_short.t Ptr.t -> unit
  val ifru_mtu : t Ptr.t -> c_int
  val set_ifru_mtu : t Ptr.t -> c_int -> unit
  val addr_ifru_mtu : t Ptr.t -> C_int.t Ptr.t
  val ifru_phys : t Ptr.t -> c_int
  val set_ifru_phys : t Ptr.t -> c_int -> unit
  val addr_ifru_phys : t Ptr.t -> C_int.t Ptr.t
  val ifru_media : t Ptr.t -> c_int
  val set_ifru_media : t Ptr.t -> c_int -> unit
  val addr_ifru_media : t Ptr.t -> C_int.t Ptr.t
  val ifru_data : t Ptr.t -> caddr_t
  val set_ifru_data : t Ptr.t -> caddr_t -> unit
  val addr_ifru_data : t Ptr.t -> Caddr_t.t Ptr.t

  (** An array of 2 [c_int]. *)
  val ifru_cap : t Ptr.t -> C_int.t Ptr.t

  val set_ifru_cap : t Ptr.t -> C_int.t Ptr.t -> unit
  val addr_ifru_cap : t Ptr.t -> C_int.t Ptr.t
  val ifru_metric : t Ptr.t -> c_int
  val set_ifru_metric : t Ptr.t -> c_int -> unit
  val addr_ifru_metric : t Ptr.t -> C_int.t Ptr.t
  val ifru_buffer : t Ptr.t -> Ifreq_buffer.t Ptr.t
  val set_ifru_buffer : t Ptr.t -> Ifreq_buffer.t Ptr.t -> unit
  val addr_ifru_buffer : t Ptr.t -> Ifreq_buffer.t Ptr.t
  val ifru_index : t Ptr.t -> c_short
  val set_ifru_index : t Ptr.t -> c_short -> unit
  val addr_ifru_index : t Ptr.t -> C_short.t Ptr.t
  val ifru_jid : t Ptr.t -> c_int
  val set_ifru_jid : t Ptr.t -> c_int -> unit
  val addr_ifru_jid : t Ptr.t -> C_int.t Ptr.t
  val ifru_fib : t Ptr.t -> c_uint
  val set_ifru_fib : t Ptr.t -> c_uint -> unit
  val addr_ifru_fib : t Ptr.t -> C_uint.t Ptr.t
  val ifru_vlan_pcp : t Ptr.t -> c_uchar
  val set_ifru_vlan_pcp : t Ptr.t -> c_uchar -> unit
  val addr_ifru_vlan_pcp : t Ptr.t -> C_uchar.t Ptr.t
end

module U_'_c_anonymous_ifr_ifru6 : sig
  type t = [ `__c_anonymous_ifr_ifru6 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifru_addr : t Ptr.t -> Sockaddr_in6.t Ptr.t
  val set_ifru_addr : t Ptr.t -> Sockaddr_in6.t Ptr.t -> unit
  val addr_ifru_addr : t Ptr.t -> Sockaddr_in6.t Ptr.t
  val ifru_dstaddr : t Ptr.t -> Sockaddr_in6.t Ptr.t
  val set_ifru_dstaddr : t Ptr.t -> Sockaddr_in6.t Ptr.t -> unit
  val addr_ifru_dstaddr : t Ptr.t -> Sockaddr_in6.t Ptr.t
  val ifru_flags : t Ptr.t -> c_int
  val set_ifru_flags : t Ptr.t -> c_int -> unit
  val addr_ifru_flags : t Ptr.t -> C_int.t Ptr.t
  val ifru_flags6 : t Ptr.t -> c_int
  val set_ifru_flags6 : t Ptr.t -> c_int -> unit
  val addr_ifru_flags6 : t Ptr.t -> C_int.t Ptr.t
  val ifru_data : t Ptr.t -> caddr_t
  val set_ifru_data : t Ptr.t -> caddr_t -> unit
  val addr_ifru_data : t Ptr.t -> Caddr_t.t Ptr.t
  val ifru_lifetime : t Ptr.t -> In6_addrlifetime.t Ptr.t
  val set_ifru_lifetime : t Ptr.t -> In6_addrlifetime.t Ptr.t -> unit
  val addr_ifru_lifetime : t Ptr.t -> In6_addrlifetime.t Ptr.t
  val ifru_stat : t Ptr.t -> In6_ifstat.t Ptr.t
  val set_ifru_stat : t Ptr.t -> In6_ifstat.t Ptr.t -> unit
  val addr_ifru_stat : t Ptr.t -> In6_ifstat.t Ptr.t
  val ifru_icmp6stat : t Ptr.t -> Icmp6_ifstat.t Ptr.t
  val set_ifru_icmp6stat : t Ptr.t -> Icmp6_ifstat.t Ptr.t -> unit
  val addr_ifru_icmp6stat : t Ptr.t -> Icmp6_ifstat.t Ptr.t

  (** An array of 16 [u32]. *)
  val ifru_scope_id : t Ptr.t -> Ptr.bits32 Ptr.t

  val set_ifru_scope_id : t Ptr.t -> Ptr.bits32 Ptr.t -> unit
  val addr_ifru_scope_id : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifru_metric : t Ptr.t -> c_int
  val set_ifru_metric : t Ptr.t -> c_int -> unit
  val addr_ifru_metric : t Ptr.t -> C_int.t Ptr.t
end

module U_'_c_anonymous_ph : sig
  type t = [ `__c_anonymous_ph ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ph1 : t Ptr.t -> int64
  val set_ph1 : t Ptr.t -> int64 -> unit
  val addr_ph1 : t Ptr.t -> Ptr.bits64 Ptr.t
  val ph2 : t Ptr.t -> int64
  val set_ph2 : t Ptr.t -> int64 -> unit
  val addr_ph2 : t Ptr.t -> Ptr.bits64 Ptr.t
end

module U_'_c_anonymous_pthread_barrier : sig
  type t = [ `__c_anonymous_pthread_barrier ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module U_'_c_anonymous_pthread_barrierattr : sig
  type t = [ `__c_anonymous_pthread_barrierattr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module U_'_c_anonymous_pthread_spinlock : sig
  type t = [ `__c_anonymous_pthread_spinlock ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module U_'_c_anonymous_sem : sig
  type t = [ `__c_anonymous_sem ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module U_'_c_anonymous_stailq_entry_devstat : sig
  type t = [ `__c_anonymous_stailq_entry_devstat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val stqe_next : t Ptr.t -> Devstat.t Ptr.t
  val set_stqe_next : t Ptr.t -> Devstat.t Ptr.t -> unit
  val addr_stqe_next : t Ptr.t -> Devstat.t Ptr.t Ptr.t
end

module U_sem : sig
  type t = [ `_sem ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module U_umtx_time : sig
  type t = [ `_umtx_time ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val _timeout : t Ptr.t -> Timespec.t Ptr.t
  val set__timeout : t Ptr.t -> Timespec.t Ptr.t -> unit
  val addr__timeout : t Ptr.t -> Timespec.t Ptr.t
  val _flags : t Ptr.t -> int
  val set__flags : t Ptr.t -> int -> unit
  val addr__flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val _clockid : t Ptr.t -> int
  val set__clockid : t Ptr.t -> int -> unit
  val addr__clockid : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Ucond : sig
  type t = [ `ucond ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Ucontext_t : sig
  type t = [ `ucontext_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val uc_flags : t Ptr.t -> c_int
  val set_uc_flags : t Ptr.t -> c_int -> unit
  val addr_uc_flags : t Ptr.t -> C_int.t Ptr.t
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

module Umutex : sig
  type t = [ `umutex ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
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
  val set_ut_id : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ut_id : t Ptr.t -> C_char.t Ptr.t
  val ut_id_string : t Ptr.t -> string
  val set_ut_id_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_char]. *)
  val ut_id : t Ptr.t -> C_char.t Ptr.t
  val set_ut_line : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ut_line : t Ptr.t -> C_char.t Ptr.t
  val ut_line_string : t Ptr.t -> string
  val set_ut_line_string : t Ptr.t -> string -> unit

  (** An array of 16 [c_char]. *)
  val ut_line : t Ptr.t -> C_char.t Ptr.t
  val ut_pid : t Ptr.t -> pid_t
  val set_ut_pid : t Ptr.t -> pid_t -> unit
  val addr_ut_pid : t Ptr.t -> Pid_t.t Ptr.t
  val ut_type : t Ptr.t -> c_short
  val set_ut_type : t Ptr.t -> c_short -> unit
  val addr_ut_type : t Ptr.t -> C_short.t Ptr.t
  val ut_tv : t Ptr.t -> Timeval.t Ptr.t
  val set_ut_tv : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_ut_tv : t Ptr.t -> Timeval.t Ptr.t
  val set_ut_host : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ut_host : t Ptr.t -> C_char.t Ptr.t
  val ut_host_string : t Ptr.t -> string
  val set_ut_host_string : t Ptr.t -> string -> unit

  (** An array of 128 [c_char]. *)
  val ut_host : t Ptr.t -> C_char.t Ptr.t

  (** An array of 64 [c_char]. *)
  val __ut_spare : t Ptr.t -> C_char.t Ptr.t

  val set___ut_spare : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr___ut_spare : t Ptr.t -> C_char.t Ptr.t
  val __ut_spare_string : t Ptr.t -> string
  val set___ut_spare_string : t Ptr.t -> string -> unit
end

module Utsname : sig
  type t = [ `utsname ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 256 [c_char]. *)
  val sysname : t Ptr.t -> C_char.t Ptr.t
  val set_sysname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sysname : t Ptr.t -> C_char.t Ptr.t
  val sysname_string : t Ptr.t -> string
  val set_sysname_string : t Ptr.t -> string -> unit

  (** An array of 256 [c_char]. *)
  val nodename : t Ptr.t -> C_char.t Ptr.t
  val set_nodename : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_nodename : t Ptr.t -> C_char.t Ptr.t
  val nodename_string : t Ptr.t -> string
  val set_nodename_string : t Ptr.t -> string -> unit

  (** An array of 256 [c_char]. *)
  val release : t Ptr.t -> C_char.t Ptr.t
  val set_release : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_release : t Ptr.t -> C_char.t Ptr.t
  val release_string : t Ptr.t -> string
  val set_release_string : t Ptr.t -> string -> unit

  (** An array of 256 [c_char]. *)
  val version : t Ptr.t -> C_char.t Ptr.t
  val set_version : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_version : t Ptr.t -> C_char.t Ptr.t
  val version_string : t Ptr.t -> string
  val set_version_string : t Ptr.t -> string -> unit

  (** An array of 256 [c_char]. *)
  val machine : t Ptr.t -> C_char.t Ptr.t
  val set_machine : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_machine : t Ptr.t -> C_char.t Ptr.t
  val machine_string : t Ptr.t -> string
  val set_machine_string : t Ptr.t -> string -> unit
end

module Uuid : sig
  type t = [ `uuid ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val time_low : t Ptr.t -> int
  val set_time_low : t Ptr.t -> int -> unit
  val addr_time_low : t Ptr.t -> Ptr.bits32 Ptr.t
  val time_mid : t Ptr.t -> int
  val set_time_mid : t Ptr.t -> int -> unit
  val addr_time_mid : t Ptr.t -> Ptr.bits16 Ptr.t
  val time_hi_and_version : t Ptr.t -> int
  val set_time_hi_and_version : t Ptr.t -> int -> unit
  val addr_time_hi_and_version : t Ptr.t -> Ptr.bits16 Ptr.t
  val clock_seq_low : t Ptr.t -> int
  val set_clock_seq_low : t Ptr.t -> int -> unit
  val addr_clock_seq_low : t Ptr.t -> Ptr.bits8 Ptr.t

  (** An array of 6 [u8]. *)
  val node : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_node : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_node : t Ptr.t -> Ptr.bits8 Ptr.t
  val node_string : t Ptr.t -> string
  val set_node_string : t Ptr.t -> string -> unit
end

module Vmtotal : sig
  type t = [ `vmtotal ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val t_vm : t Ptr.t -> int64
  val set_t_vm : t Ptr.t -> int64 -> unit
  val addr_t_vm : t Ptr.t -> Ptr.bits64 Ptr.t
  val t_avm : t Ptr.t -> int64
  val set_t_avm : t Ptr.t -> int64 -> unit
  val addr_t_avm : t Ptr.t -> Ptr.bits64 Ptr.t
  val t_rm : t Ptr.t -> int64
  val set_t_rm : t Ptr.t -> int64 -> unit
  val addr_t_rm : t Ptr.t -> Ptr.bits64 Ptr.t
  val t_arm : t Ptr.t -> int64
  val set_t_arm : t Ptr.t -> int64 -> unit
  val addr_t_arm : t Ptr.t -> Ptr.bits64 Ptr.t
  val t_vmshr : t Ptr.t -> int64
  val set_t_vmshr : t Ptr.t -> int64 -> unit
  val addr_t_vmshr : t Ptr.t -> Ptr.bits64 Ptr.t
  val t_avmshr : t Ptr.t -> int64
  val set_t_avmshr : t Ptr.t -> int64 -> unit
  val addr_t_avmshr : t Ptr.t -> Ptr.bits64 Ptr.t
  val t_rmshr : t Ptr.t -> int64
  val set_t_rmshr : t Ptr.t -> int64 -> unit
  val addr_t_rmshr : t Ptr.t -> Ptr.bits64 Ptr.t
  val t_armshr : t Ptr.t -> int64
  val set_t_armshr : t Ptr.t -> int64 -> unit
  val addr_t_armshr : t Ptr.t -> Ptr.bits64 Ptr.t
  val t_free : t Ptr.t -> int64
  val set_t_free : t Ptr.t -> int64 -> unit
  val addr_t_free : t Ptr.t -> Ptr.bits64 Ptr.t
  val t_rq : t Ptr.t -> int
  val set_t_rq : t Ptr.t -> int -> unit
  val addr_t_rq : t Ptr.t -> Ptr.bits16 Ptr.t
  val t_dw : t Ptr.t -> int
  val set_t_dw : t Ptr.t -> int -> unit
  val addr_t_dw : t Ptr.t -> Ptr.bits16 Ptr.t
  val t_pw : t Ptr.t -> int
  val set_t_pw : t Ptr.t -> int -> unit
  val addr_t_pw : t Ptr.t -> Ptr.bits16 Ptr.t
  val t_sl : t Ptr.t -> int
  val set_t_sl : t Ptr.t -> int -> unit
  val addr_t_sl : t Ptr.t -> Ptr.bits16 Ptr.t
  val t_sw : t Ptr.t -> int
  val set_t_sw : t Ptr.t -> int -> unit
  val addr_t_sw : t Ptr.t -> Ptr.bits16 Ptr.t

  (** An array of 3 [u16]. *)
  val t_pad : t Ptr.t -> Ptr.bits16 Ptr.t

  val set_t_pad : t Ptr.t -> Ptr.bits16 Ptr.t -> unit
  val addr_t_pad : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Vnstat : sig
  type t = [ `vnstat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val vn_fileid : t Ptr.t -> int64
  val set_vn_fileid : t Ptr.t -> int64 -> unit
  val addr_vn_fileid : t Ptr.t -> Ptr.bits64 Ptr.t
  val vn_size : t Ptr.t -> int64
  val set_vn_size : t Ptr.t -> int64 -> unit
  val addr_vn_size : t Ptr.t -> Ptr.bits64 Ptr.t
  val vn_dev : t Ptr.t -> int64
  val set_vn_dev : t Ptr.t -> int64 -> unit
  val addr_vn_dev : t Ptr.t -> Ptr.bits64 Ptr.t
  val vn_fsid : t Ptr.t -> int64
  val set_vn_fsid : t Ptr.t -> int64 -> unit
  val addr_vn_fsid : t Ptr.t -> Ptr.bits64 Ptr.t
  val vn_mntdir : t Ptr.t -> C_char.t Ptr.t
  val set_vn_mntdir : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_vn_mntdir : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val vn_type : t Ptr.t -> c_int
  val set_vn_type : t Ptr.t -> c_int -> unit
  val addr_vn_type : t Ptr.t -> C_int.t Ptr.t
  val vn_mode : t Ptr.t -> int
  val set_vn_mode : t Ptr.t -> int -> unit
  val addr_vn_mode : t Ptr.t -> Ptr.bits16 Ptr.t

  (** An array of 64 [c_char]. *)
  val vn_devname : t Ptr.t -> C_char.t Ptr.t

  val set_vn_devname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_vn_devname : t Ptr.t -> C_char.t Ptr.t
  val vn_devname_string : t Ptr.t -> string
  val set_vn_devname_string : t Ptr.t -> string -> unit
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

module Xfile : sig
  type t = [ `xfile ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val xf_size : t Ptr.t -> ksize_t
  val set_xf_size : t Ptr.t -> ksize_t -> unit
  val addr_xf_size : t Ptr.t -> Ksize_t.t Ptr.t
  val xf_pid : t Ptr.t -> pid_t
  val set_xf_pid : t Ptr.t -> pid_t -> unit
  val addr_xf_pid : t Ptr.t -> Pid_t.t Ptr.t
  val xf_uid : t Ptr.t -> uid_t
  val set_xf_uid : t Ptr.t -> uid_t -> unit
  val addr_xf_uid : t Ptr.t -> Uid_t.t Ptr.t
  val xf_fd : t Ptr.t -> c_int
  val set_xf_fd : t Ptr.t -> c_int -> unit
  val addr_xf_fd : t Ptr.t -> C_int.t Ptr.t
  val xf_file : t Ptr.t -> kvaddr_t
  val set_xf_file : t Ptr.t -> kvaddr_t -> unit
  val addr_xf_file : t Ptr.t -> Kvaddr_t.t Ptr.t
  val xf_type : t Ptr.t -> c_short
  val set_xf_type : t Ptr.t -> c_short -> unit
  val addr_xf_type : t Ptr.t -> C_short.t Ptr.t
  val xf_count : t Ptr.t -> c_int
  val set_xf_count : t Ptr.t -> c_int -> unit
  val addr_xf_count : t Ptr.t -> C_int.t Ptr.t
  val xf_msgcount : t Ptr.t -> c_int
  val set_xf_msgcount : t Ptr.t -> c_int -> unit
  val addr_xf_msgcount : t Ptr.t -> C_int.t Ptr.t
  val xf_offset : t Ptr.t -> off_t
  val set_xf_offset : t Ptr.t -> off_t -> unit
  val addr_xf_offset : t Ptr.t -> Off_t.t Ptr.t
  val xf_data : t Ptr.t -> kvaddr_t
  val set_xf_data : t Ptr.t -> kvaddr_t -> unit
  val addr_xf_data : t Ptr.t -> Kvaddr_t.t Ptr.t
  val xf_vnode : t Ptr.t -> kvaddr_t
  val set_xf_vnode : t Ptr.t -> kvaddr_t -> unit
  val addr_xf_vnode : t Ptr.t -> Kvaddr_t.t Ptr.t
  val xf_flag : t Ptr.t -> c_uint
  val set_xf_flag : t Ptr.t -> c_uint -> unit
  val addr_xf_flag : t Ptr.t -> C_uint.t Ptr.t
end

module Xinpgen : sig
  type t = [ `xinpgen ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val xig_len : t Ptr.t -> ksize_t
  val set_xig_len : t Ptr.t -> ksize_t -> unit
  val addr_xig_len : t Ptr.t -> Ksize_t.t Ptr.t
  val xig_count : t Ptr.t -> int
  val set_xig_count : t Ptr.t -> int -> unit
  val addr_xig_count : t Ptr.t -> Ptr.bits32 Ptr.t
  val xig_gen : t Ptr.t -> inp_gen_t
  val set_xig_gen : t Ptr.t -> inp_gen_t -> unit
  val addr_xig_gen : t Ptr.t -> Inp_gen_t.t Ptr.t
  val xig_sogen : t Ptr.t -> so_gen_t
  val set_xig_sogen : t Ptr.t -> so_gen_t -> unit
  val addr_xig_sogen : t Ptr.t -> So_gen_t.t Ptr.t
end

module Xktls_session : sig
  type t = [ `xktls_session ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tsz : t Ptr.t -> int
  val set_tsz : t Ptr.t -> int -> unit
  val addr_tsz : t Ptr.t -> Ptr.bits32 Ptr.t
  val fsz : t Ptr.t -> int
  val set_fsz : t Ptr.t -> int -> unit
  val addr_fsz : t Ptr.t -> Ptr.bits32 Ptr.t
  val inp_gencnt : t Ptr.t -> int64
  val set_inp_gencnt : t Ptr.t -> int64 -> unit
  val addr_inp_gencnt : t Ptr.t -> Ptr.bits64 Ptr.t
  val so_pcb : t Ptr.t -> kvaddr_t
  val set_so_pcb : t Ptr.t -> kvaddr_t -> unit
  val addr_so_pcb : t Ptr.t -> Kvaddr_t.t Ptr.t
  val coninf : t Ptr.t -> In_conninfo.t Ptr.t
  val set_coninf : t Ptr.t -> In_conninfo.t Ptr.t -> unit
  val addr_coninf : t Ptr.t -> In_conninfo.t Ptr.t
  val rx_vlan_id : t Ptr.t -> c_ushort
  val set_rx_vlan_id : t Ptr.t -> c_ushort -> unit
  val addr_rx_vlan_id : t Ptr.t -> C_ushort.t Ptr.t
  val rcv : t Ptr.t -> Xktls_session_onedir.t Ptr.t
  val set_rcv : t Ptr.t -> Xktls_session_onedir.t Ptr.t -> unit
  val addr_rcv : t Ptr.t -> Xktls_session_onedir.t Ptr.t
  val snd : t Ptr.t -> Xktls_session_onedir.t Ptr.t
  val set_snd : t Ptr.t -> Xktls_session_onedir.t Ptr.t -> unit
  val addr_snd : t Ptr.t -> Xktls_session_onedir.t Ptr.t
end

module Xktls_session_onedir : sig
  type t = [ `xktls_session_onedir ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val gennum : t Ptr.t -> int64
  val set_gennum : t Ptr.t -> int64 -> unit
  val addr_gennum : t Ptr.t -> Ptr.bits64 Ptr.t

  (** An array of 32 [u8]. *)
  val iv : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_iv : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_iv : t Ptr.t -> Ptr.bits8 Ptr.t
  val iv_string : t Ptr.t -> string
  val set_iv_string : t Ptr.t -> string -> unit
  val cipher_algorithm : t Ptr.t -> int
  val set_cipher_algorithm : t Ptr.t -> int -> unit
  val addr_cipher_algorithm : t Ptr.t -> Ptr.bits32 Ptr.t
  val auth_algorithm : t Ptr.t -> int
  val set_auth_algorithm : t Ptr.t -> int -> unit
  val addr_auth_algorithm : t Ptr.t -> Ptr.bits32 Ptr.t
  val cipher_key_len : t Ptr.t -> int
  val set_cipher_key_len : t Ptr.t -> int -> unit
  val addr_cipher_key_len : t Ptr.t -> Ptr.bits16 Ptr.t
  val iv_len : t Ptr.t -> int
  val set_iv_len : t Ptr.t -> int -> unit
  val addr_iv_len : t Ptr.t -> Ptr.bits16 Ptr.t
  val auth_key_len : t Ptr.t -> int
  val set_auth_key_len : t Ptr.t -> int -> unit
  val addr_auth_key_len : t Ptr.t -> Ptr.bits16 Ptr.t
  val max_frame_len : t Ptr.t -> int
  val set_max_frame_len : t Ptr.t -> int -> unit
  val addr_max_frame_len : t Ptr.t -> Ptr.bits16 Ptr.t
  val tls_vmajor : t Ptr.t -> int
  val set_tls_vmajor : t Ptr.t -> int -> unit
  val addr_tls_vmajor : t Ptr.t -> Ptr.bits8 Ptr.t
  val tls_vminor : t Ptr.t -> int
  val set_tls_vminor : t Ptr.t -> int -> unit
  val addr_tls_vminor : t Ptr.t -> Ptr.bits8 Ptr.t
  val tls_hlen : t Ptr.t -> int
  val set_tls_hlen : t Ptr.t -> int -> unit
  val addr_tls_hlen : t Ptr.t -> Ptr.bits8 Ptr.t
  val tls_tlen : t Ptr.t -> int
  val set_tls_tlen : t Ptr.t -> int -> unit
  val addr_tls_tlen : t Ptr.t -> Ptr.bits8 Ptr.t
  val tls_bs : t Ptr.t -> int
  val set_tls_bs : t Ptr.t -> int -> unit
  val addr_tls_bs : t Ptr.t -> Ptr.bits8 Ptr.t
  val flags : t Ptr.t -> int
  val set_flags : t Ptr.t -> int -> unit
  val addr_flags : t Ptr.t -> Ptr.bits8 Ptr.t
  val drv_st_len : t Ptr.t -> int
  val set_drv_st_len : t Ptr.t -> int -> unit
  val addr_drv_st_len : t Ptr.t -> Ptr.bits16 Ptr.t

  (** An array of 16 [c_char]. *)
  val ifnet : t Ptr.t -> C_char.t Ptr.t

  val set_ifnet : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifnet : t Ptr.t -> C_char.t Ptr.t
  val ifnet_string : t Ptr.t -> string
  val set_ifnet_string : t Ptr.t -> string -> unit
end

module Xmmreg : sig
  type t = [ `xmmreg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 8 [u32]. *)
  val xmm_env : t Ptr.t -> Ptr.bits32 Ptr.t

  val set_xmm_env : t Ptr.t -> Ptr.bits32 Ptr.t -> unit
  val addr_xmm_env : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 8 [[u8; 16]]. *)
  val xmm_acc : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_xmm_acc : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_xmm_acc : t Ptr.t -> Ptr.bits8 Ptr.t

  (** An array of 8 [[u8; 16]]. *)
  val xmm_reg : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_xmm_reg : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_xmm_reg : t Ptr.t -> Ptr.bits8 Ptr.t

  (** An array of 224 [u8]. *)
  val xmm_pad : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_xmm_pad : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_xmm_pad : t Ptr.t -> Ptr.bits8 Ptr.t
  val xmm_pad_string : t Ptr.t -> string
  val set_xmm_pad_string : t Ptr.t -> string -> unit
end

module Xucred : sig
  type t = [ `xucred ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cr_version : t Ptr.t -> c_uint
  val set_cr_version : t Ptr.t -> c_uint -> unit
  val addr_cr_version : t Ptr.t -> C_uint.t Ptr.t
  val cr_uid : t Ptr.t -> uid_t
  val set_cr_uid : t Ptr.t -> uid_t -> unit
  val addr_cr_uid : t Ptr.t -> Uid_t.t Ptr.t
  val cr_ngroups : t Ptr.t -> c_short
  val set_cr_ngroups : t Ptr.t -> c_short -> unit
  val addr_cr_ngroups : t Ptr.t -> C_short.t Ptr.t

  (** An array of 16 [gid_t]. *)
  val cr_groups : t Ptr.t -> Gid_t.t Ptr.t

  val set_cr_groups : t Ptr.t -> Gid_t.t Ptr.t -> unit
  val addr_cr_groups : t Ptr.t -> Gid_t.t Ptr.t
  val cr_pid__c_anonymous_union : t Ptr.t -> U_'_c_anonymous_cr_pid.t Ptr.t
  val set_cr_pid__c_anonymous_union : t Ptr.t -> U_'_c_anonymous_cr_pid.t Ptr.t -> unit
  val addr_cr_pid__c_anonymous_union : t Ptr.t -> U_'_c_anonymous_cr_pid.t Ptr.t
end

(** {1 Modules of types} *)

module Elf32_Addr = Ocrab_scalars.U32
module Elf32_Half = Ocrab_scalars.U16
module Elf32_Lword = Ocrab_scalars.U64_in_int64
module Elf32_Off = Ocrab_scalars.U32
module Elf32_Sword = Ocrab_scalars.I32
module Elf32_Word = Ocrab_scalars.U32
module Elf64_Addr = Ocrab_scalars.U64_in_int64
module Elf64_Half = Ocrab_scalars.U16
module Elf64_Lword = Ocrab_scalars.U64_in_int64
module Elf64_Off = Ocrab_scalars.U64_in_int64
module Elf64_Sword = Ocrab_scalars.I32
module Elf64_Sxword = Ocrab_scalars.I64_in_int64
module Elf64_Word = Ocrab_scalars.U32
module Elf64_Xword = Ocrab_scalars.U64_in_int64
module U__c_anonymous__timer = U_'_c_anonymous_'_timer
module U__c_anonymous_cr_pid = U_'_c_anonymous_cr_pid
module U__c_anonymous_elf32_auxv_union = U_'_c_anonymous_elf32_auxv_union
module U__c_anonymous_elf64_auxv_union = U_'_c_anonymous_elf64_auxv_union
module U__c_anonymous_filestat = U_'_c_anonymous_filestat
module U__c_anonymous_ifc_ifcu = U_'_c_anonymous_ifc_ifcu
module U__c_anonymous_ifi_epoch = U_'_c_anonymous_ifi_epoch
module U__c_anonymous_ifi_lastchange = U_'_c_anonymous_ifi_lastchange
module U__c_anonymous_ifr_ifru = U_'_c_anonymous_ifr_ifru
module U__c_anonymous_ifr_ifru6 = U_'_c_anonymous_ifr_ifru6
module U__c_anonymous_ph = U_'_c_anonymous_ph
module U__c_anonymous_pthread_barrier = U_'_c_anonymous_pthread_barrier
module U__c_anonymous_pthread_barrierattr = U_'_c_anonymous_pthread_barrierattr
module U__c_anonymous_pthread_spinlock = U_'_c_anonymous_pthread_spinlock
module U__c_anonymous_sem = U_'_c_anonymous_sem
module U__c_anonymous_stailq_entry_devstat = U_'_c_anonymous_stailq_entry_devstat
module U__fixpt_t = Ocrab_scalars.U32
module U__lwpid_t = Ocrab_scalars.I32
module Au_asid_t = Ocrab_scalars.I32
module Au_id_t = Ocrab_scalars.U32
module Blkcnt_t = Ocrab_scalars.I64_in_int64
module Blksize_t = Ocrab_scalars.I32_in_int64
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
module Cc_t = Ocrab_scalars.U8
module Clock_t = Ocrab_scalars.I32_in_int64
module Clockid_t = Ocrab_scalars.I32
module Cpulevel_t = Ocrab_scalars.I32
module Cpusetid_t = Ocrab_scalars.I32
module Cpuwhich_t = Ocrab_scalars.I32
module Dev_t = Ocrab_scalars.U64_in_int64
module Eventfd_t = Ocrab_scalars.U64_in_int64
module Fflags_t = Ocrab_scalars.U32
module Fhandle_t = Fhandle
module Fixpt_t = Ocrab_scalars.U32
module Fsblkcnt_t = Ocrab_scalars.U64_in_int64
module Fsfilcnt_t = Ocrab_scalars.U64_in_int64
module Gid_t = Ocrab_scalars.U32
module Id_t = Ocrab_scalars.I64_in_int64
module Idtype_t = Ocrab_scalars.U32
module In_addr_t = Ocrab_scalars.U32
module In_port_t = Ocrab_scalars.U16
module Ino_t = Ocrab_scalars.U64_in_int64
module Inp_gen_t = Ocrab_scalars.U64_in_int64
module Int16_t = Ocrab_scalars.I16 [@@deprecated "Use i16 instead."]
module Int32_t = Ocrab_scalars.I32 [@@deprecated "Use i32 instead."]
module Int64_t = Ocrab_scalars.I64_in_int64 [@@deprecated "Use i64 instead."]
module Int8_t = Ocrab_scalars.I8 [@@deprecated "Use i8 instead."]
module Intmax_t = Ocrab_scalars.I64_in_int64
module Intptr_t = Ocrab_scalars.I64_in_int64
module Key_t = Ocrab_scalars.I64_in_int64
module Ksize_t = Ocrab_scalars.U64_in_int64
module Kvaddr_t = Ocrab_scalars.U64_in_int64
module Kvm_t = Ocrab_scalars.Void
module Lwpid_t = Ocrab_scalars.I32
module Mode_t = Ocrab_scalars.U16
module Msglen_t = Ocrab_scalars.U64_in_int64
module Msgqnum_t = Ocrab_scalars.U64_in_int64
module Nfds_t = Ocrab_scalars.U32_in_int64
module Nl_item = Ocrab_scalars.I32_in_int64
module Nlink_t = Ocrab_scalars.U64_in_int64
module Off_t = Ocrab_scalars.I64_in_int64
module Pid_t = Ocrab_scalars.I32
module Pthread_key_t = Ocrab_scalars.I32_in_int64
module Pthread_t = Ocrab_scalars.U64_in_int64
module Ptrdiff_t = Ocrab_scalars.Isize
module Register_t = Ocrab_scalars.I64_in_int64
module Regoff_t = Ocrab_scalars.I64_in_int64
module Rlim_t = Ocrab_scalars.I64_in_int64
module Sa_family_t = Ocrab_scalars.U8
module Sctp_assoc_t = Ocrab_scalars.U32
module Segsz_t = Ocrab_scalars.Isize
module Sem_t = U_sem
module Shmatt_t = Ocrab_scalars.U32_in_int64
module Sighandler_t = Ocrab_scalars.Usize
module Size_t = Ocrab_scalars.Usize
module So_gen_t = Ocrab_scalars.U64_in_int64
module Socklen_t = Ocrab_scalars.U32
module Speed_t = Ocrab_scalars.U32_in_int64
module Ssize_t = Ocrab_scalars.Isize
module Suseconds_t = Ocrab_scalars.I64_in_int64
module Tcflag_t = Ocrab_scalars.U32_in_int64
module Time_t = Ocrab_scalars.I64_in_int64
module U_char = Ocrab_scalars.U8
module U_int = Ocrab_scalars.U32
module U_long = Ocrab_scalars.U64_in_int64
module U_short = Ocrab_scalars.U16
module Uid_t = Ocrab_scalars.U32
module Uint16_t = Ocrab_scalars.U16 [@@deprecated "Use u16 instead."]
module Uint32_t = Ocrab_scalars.U32 [@@deprecated "Use u32 instead."]
module Uint64_t = Ocrab_scalars.U64_in_int64 [@@deprecated "Use u64 instead."]
module Uint8_t = Ocrab_scalars.U8 [@@deprecated "Use u8 instead."]
module Uintmax_t = Ocrab_scalars.U64_in_int64
module Uintptr_t = Ocrab_scalars.U64_in_int64
module Useconds_t = Ocrab_scalars.U32
module Uuid_t = Uuid
module Vm_prot_t = Ocrab_scalars.U8
module Vm_size_t = Ocrab_scalars.U64_in_int64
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
val af_appletalk : c_int
val af_arp : c_int
val af_atm : c_int
val af_bluetooth : c_int
val af_ccitt : c_int
val af_chaos : c_int
val af_cnt : c_int
val af_coip : c_int
val af_datakit : c_int
val af_decnet : c_int
val af_dli : c_int
val af_e164 : c_int
val af_ecma : c_int
val af_hylink : c_int
val af_ieee80211 : c_int
val af_implink : c_int
val af_inet : c_int
val af_inet6 : c_int
val af_inet6_sdp : c_int
val af_inet_sdp : c_int
val af_ipx : c_int
val af_isdn : c_int
val af_iso : c_int
val af_lat : c_int
val af_link : c_int
val af_local : c_int
val af_natm : c_int
val af_netbios : c_int
val af_netgraph : c_int
val af_osi : c_int
val af_pup : c_int
val af_route : c_int
val af_scluster : c_int
val af_sip : c_int
val af_slow : c_int
val af_sna : c_int
val af_unix : c_int
val af_unspec : c_int
val aio_alldone : c_int
val aio_canceled : c_int
val aio_listio_max : c_int
val aio_notcanceled : c_int
val ai_addrconfig : c_int
val ai_all : c_int
val ai_canonname : c_int
val ai_numerichost : c_int
val ai_numericserv : c_int
val ai_passive : c_int
val ai_v4mapped : c_int
val altmon_1 : nl_item
val altmon_10 : nl_item
val altmon_11 : nl_item
val altmon_12 : nl_item
val altmon_2 : nl_item
val altmon_3 : nl_item
val altmon_4 : nl_item
val altmon_5 : nl_item
val altmon_6 : nl_item
val altmon_7 : nl_item
val altmon_8 : nl_item
val altmon_9 : nl_item
val altwerase : tcflag_t
val alt_digits : nl_item
val am_str : nl_item
val arg_max : c_int
val arpop_reply : int
val arpop_request : int
val atf_com : c_int
val atf_perm : c_int
val atf_publ : c_int
val atf_usetrailers : c_int
val at_base : c_int
val at_canary : c_int
val at_eaccess : c_int
val at_egid : c_int
val at_empty_path : c_int
val at_entry : c_int
val at_euid : c_int
val at_execfd : c_int
val at_execpath : c_int
val at_fdcwd : c_int
val at_flags : c_int
val at_gid : c_int
val at_hwcap : c_int
val at_hwcap2 : c_int
val at_hwcap3 : c_int
val at_hwcap4 : c_int
val at_ignore : c_int
val at_ncpus : c_int
val at_notelf : c_int
val at_null : c_int
val at_osreldate : c_int
val at_pagesizes : c_int
val at_pagesz : c_int
val at_phdr : c_int
val at_phent : c_int
val at_phnum : c_int
val at_removedir : c_int
val at_rename_exchange : c_int
val at_rename_noreplace : c_int
val at_resolve_beneath : c_int
val at_symlink_follow : c_int
val at_symlink_nofollow : c_int
val at_timekeep : c_int
val at_uid : c_int
val at_usrstackbase : c_int
val at_usrstacklim : c_int
val b0 : speed_t
val b110 : speed_t
val b115200 : speed_t
val b1200 : speed_t
val b134 : speed_t
val b14400 : speed_t
val b150 : speed_t
val b1800 : speed_t
val b19200 : speed_t
val b200 : speed_t
val b230400 : speed_t
val b2400 : speed_t
val b28800 : speed_t
val b300 : speed_t
val b38400 : speed_t
val b460800 : speed_t
val b4800 : speed_t
val b50 : speed_t
val b57600 : speed_t
val b600 : speed_t
val b7200 : speed_t
val b75 : speed_t
val b76800 : speed_t
val b921600 : speed_t
val b9600 : speed_t
val bc_base_max : c_int
val bc_dim_max : c_int
val bc_scale_max : c_int
val bc_string_max : c_int
val biocflush : int64
val biocgblen : c_ulong
val biocgdlt : c_ulong
val biocgdltlist : c_ulong
val biocgetif : c_ulong
val biocghdrcmplt : c_ulong
val biocgrsig : c_ulong
val biocgrtimeout : c_ulong
val biocgseesent : c_ulong
val biocgstats : c_ulong
val biocimmediate : c_ulong
val biocpromisc : int64
val biocsblen : c_ulong
val biocsdlt : c_ulong
val biocsetf : c_ulong
val biocsetfnr : c_ulong
val biocsetif : c_ulong
val biocshdrcmplt : c_ulong
val biocsrsig : c_ulong
val biocsrtimeout : c_ulong
val biocsseesent : c_ulong
val biocversion : c_ulong
val boot_time : c_short
val bpf_alignment : int
val brkint : tcflag_t
val bufsiz : c_uint
val bus_adraln : c_int
val bus_adrerr : c_int
val bus_objerr : c_int
val cap_accept : int64
val cap_acl_check : int64
val cap_acl_delete : int64
val cap_acl_get : int64
val cap_acl_set : int64
val cap_all0 : int64 [@@deprecated "Not stable across OS versions"]
val cap_all1 : int64 [@@deprecated "Not stable across OS versions"]
val cap_bind : int64
val cap_bindat : int64
val cap_chflagsat : int64
val cap_connect : int64
val cap_connectat : int64
val cap_create : int64
val cap_event : int64
val cap_extattr_delete : int64
val cap_extattr_get : int64
val cap_extattr_list : int64
val cap_extattr_set : int64
val cap_fchdir : int64
val cap_fchflags : int64
val cap_fchmod : int64
val cap_fchmodat : int64
val cap_fchown : int64
val cap_fchownat : int64
val cap_fcntl : int64
val cap_fcntl_getfl : int
val cap_fcntl_getown : int
val cap_fcntl_setfl : int
val cap_fcntl_setown : int
val cap_fexecve : int64
val cap_flock : int64
val cap_fpathconf : int64
val cap_fsck : int64
val cap_fstat : int64
val cap_fstatat : int64
val cap_fstatfs : int64
val cap_fsync : int64
val cap_ftruncate : int64
val cap_futimes : int64
val cap_futimesat : int64
val cap_getpeername : int64
val cap_getsockname : int64
val cap_getsockopt : int64
val cap_ioctl : int64
val cap_kqueue : int64
val cap_kqueue_change : int64
val cap_kqueue_event : int64
val cap_linkat_source : int64
val cap_linkat_target : int64
val cap_listen : int64
val cap_lookup : int64
val cap_mac_get : int64
val cap_mac_set : int64
val cap_mkdirat : int64
val cap_mkfifoat : int64
val cap_mknodat : int64
val cap_mmap : int64
val cap_mmap_r : int64
val cap_mmap_rw : int64
val cap_mmap_rwx : int64
val cap_mmap_rx : int64
val cap_mmap_w : int64
val cap_mmap_wx : int64
val cap_mmap_x : int64
val cap_pdgetpid : int64
val cap_pdkill : int64
val cap_pdwait : int64
val cap_peeloff : int64
val cap_pread : int64
val cap_pwrite : int64
val cap_read : int64
val cap_recv : int64
val cap_renameat_source : int64
val cap_renameat_target : int64
val cap_rights_version : int
val cap_rights_version_00 : int
val cap_seek : int64
val cap_seek_tell : int64
val cap_sem_getvalue : int64
val cap_sem_post : int64
val cap_sem_wait : int64
val cap_send : int64
val cap_setsockopt : int64
val cap_shutdown : int64
val cap_sock_client : int64
val cap_sock_server : int64
val cap_symlinkat : int64
val cap_ttyhook : int64
val cap_unlinkat : int64
val cap_unused0_44 : int64 [@@deprecated "Not stable across OS versions"]
val cap_unused0_57 : int64 [@@deprecated "Not stable across OS versions"]
val cap_unused1_22 : int64 [@@deprecated "Not stable across OS versions"]
val cap_unused1_57 : int64 [@@deprecated "Not stable across OS versions"]
val cap_write : int64
val ccar_oflow : tcflag_t
val ccts_oflow : tcflag_t
val cdsr_oflow : tcflag_t
val cdtr_iflow : tcflag_t
val charclass_name_max : c_int
val child_max : c_int
val cignore : tcflag_t
val cld_continued : c_int
val cld_dumped : c_int
val cld_exited : c_int
val cld_killed : c_int
val cld_stopped : c_int
val cld_trapped : c_int
val clocal : tcflag_t
val clock_boottime : clockid_t
val clock_monotonic : clockid_t
val clock_monotonic_coarse : clockid_t
val clock_monotonic_fast : clockid_t
val clock_monotonic_precise : clockid_t
val clock_process_cputime_id : clockid_t
val clock_prof : clockid_t
val clock_realtime : clockid_t
val clock_realtime_coarse : clockid_t
val clock_realtime_fast : clockid_t
val clock_realtime_precise : clockid_t
val clock_second : clockid_t
val clock_thread_cputime_id : clockid_t
val clock_uptime : clockid_t
val clock_uptime_fast : clockid_t
val clock_uptime_precise : clockid_t
val clock_virtual : clockid_t
val close_range_cloexec : c_uint
val cmgroup_max : int
val codeset : nl_item
val coll_weights_max : c_int
val commlen : int
val cpuclock_which_pid : c_int
val cpuclock_which_tid : c_int
val cpustates : c_int
val cpu_level_cpuset : c_int
val cpu_level_root : c_int
val cpu_level_which : c_int
val cpu_setsize : c_int
val cpu_which_cpuset : c_int
val cpu_which_irq : c_int
val cpu_which_jail : c_int
val cpu_which_pid : c_int
val cpu_which_tid : c_int
val cp_idle : c_int
val cp_intr : c_int
val cp_nice : c_int
val cp_sys : c_int
val cp_user : c_int
val cread : tcflag_t
val crncystr : nl_item
val crtscts : tcflag_t
val crts_iflow : tcflag_t
val cs5 : tcflag_t
val cs6 : tcflag_t
val cs7 : tcflag_t
val cs8 : tcflag_t
val csize : tcflag_t
val cstopb : tcflag_t
val ctlflag_anybody : c_int
val ctlflag_caprd : c_int
val ctlflag_caprw : c_int
val ctlflag_capwr : c_int
val ctlflag_dormant : c_int
val ctlflag_dying : c_int
val ctlflag_dyn : c_int
val ctlflag_mpsafe : c_int
val ctlflag_needgiant : c_int
val ctlflag_nofetch : c_int
val ctlflag_prison : c_int
val ctlflag_rd : c_int
val ctlflag_rdtun : c_int
val ctlflag_rw : c_int
val ctlflag_rwtun : c_int
val ctlflag_secure : c_int
val ctlflag_secure1 : c_int
val ctlflag_secure2 : c_int
val ctlflag_secure3 : c_int
val ctlflag_skip : c_int
val ctlflag_stats : c_int
val ctlflag_tun : c_int
val ctlflag_vnet : c_int
val ctlflag_wr : c_int
val ctlmask_secure : c_int
val ctlshift_secure : c_int
val ctltype : c_int
val ctltype_int : c_int
val ctltype_long : c_int
val ctltype_node : c_int
val ctltype_opaque : c_int
val ctltype_s16 : c_int
val ctltype_s32 : c_int
val ctltype_s64 : c_int
val ctltype_s8 : c_int
val ctltype_string : c_int
val ctltype_struct : c_int
val ctltype_u16 : c_int
val ctltype_u32 : c_int
val ctltype_u64 : c_int
val ctltype_u8 : c_int
val ctltype_uint : c_int
val ctltype_ulong : c_int
val ctl_debug : c_int
val ctl_hw : c_int
val ctl_kern : c_int
val ctl_machdep : c_int
val ctl_maxid : c_int [@@deprecated "Removed in FreeBSD 11"]
val ctl_maxname : c_int
val ctl_net : c_int
val ctl_p1003_1b : c_int
val ctl_p1003_1b_aio_listio_max : c_int
val ctl_p1003_1b_aio_max : c_int
val ctl_p1003_1b_aio_prio_delta_max : c_int
val ctl_p1003_1b_asynchronous_io : c_int
val ctl_p1003_1b_delaytimer_max : c_int
val ctl_p1003_1b_fsync : c_int
val ctl_p1003_1b_mapped_files : c_int
val ctl_p1003_1b_maxid : c_int [@@deprecated "Removed in FreeBSD 13"]
val ctl_p1003_1b_memlock : c_int
val ctl_p1003_1b_memlock_range : c_int
val ctl_p1003_1b_memory_protection : c_int
val ctl_p1003_1b_message_passing : c_int
val ctl_p1003_1b_mq_open_max : c_int
val ctl_p1003_1b_pagesize : c_int
val ctl_p1003_1b_prioritized_io : c_int
val ctl_p1003_1b_priority_scheduling : c_int
val ctl_p1003_1b_realtime_signals : c_int
val ctl_p1003_1b_rtsig_max : c_int
val ctl_p1003_1b_semaphores : c_int
val ctl_p1003_1b_sem_nsems_max : c_int
val ctl_p1003_1b_sem_value_max : c_int
val ctl_p1003_1b_shared_memory_objects : c_int
val ctl_p1003_1b_sigqueue_max : c_int
val ctl_p1003_1b_synchronized_io : c_int
val ctl_p1003_1b_timers : c_int
val ctl_p1003_1b_timer_max : c_int
val ctl_sysctl : c_int
val ctl_sysctl_debug : c_int
val ctl_sysctl_name : c_int
val ctl_sysctl_name2oid : c_int
val ctl_sysctl_next : c_int
val ctl_sysctl_nextnoskip : c_int
val ctl_sysctl_oiddescr : c_int
val ctl_sysctl_oidfmt : c_int
val ctl_sysctl_oidlabel : c_int
val ctl_user : c_int
val ctl_vfs : c_int
val ctl_vm : c_int
val day_1 : nl_item
val day_2 : nl_item
val day_3 : nl_item
val day_4 : nl_item
val day_5 : nl_item
val day_6 : nl_item
val day_7 : nl_item
val dead_process : c_short
val devstat_name_len : c_int
val devstat_n_trans_flags : c_int
val dlt_arcnet : c_uint
val dlt_atm_rfc1483 : c_uint
val dlt_ax25 : c_uint
val dlt_chaos : c_uint
val dlt_en10mb : c_uint
val dlt_en3mb : c_uint
val dlt_fddi : c_uint
val dlt_ieee802 : c_uint
val dlt_loop : c_uint
val dlt_null : c_uint
val dlt_ppp : c_uint
val dlt_pronet : c_uint
val dlt_raw : c_uint
val dlt_slip : c_uint
val dot3compliance_colls : c_int
val dot3compliance_stats : c_int
val dst_aust : c_int
val dst_can : c_int
val dst_eet : c_int
val dst_met : c_int
val dst_none : c_int
val dst_usa : c_int
val dst_wet : c_int
val dtype_crypto : c_int
val dtype_dev : c_int
val dtype_eventfd : c_int
val dtype_fifo : c_int
val dtype_inotify : c_int
val dtype_jaildesc : c_int
val dtype_kqueue : c_int
val dtype_mqueue : c_int
val dtype_none : c_int
val dtype_pipe : c_int
val dtype_procdesc : c_int
val dtype_pts : c_int
val dtype_sem : c_int
val dtype_shm : c_int
val dtype_socket : c_int
val dtype_timerfd : c_int
val dtype_vnode : c_int
val dt_blk : int
val dt_chr : int
val dt_dir : int
val dt_fifo : int
val dt_lnk : int
val dt_reg : int
val dt_sock : int
val dt_unknown : int
val d_fmt : nl_item
val d_md_order : nl_item
val d_t_fmt : nl_item
val e2big : c_int
val eacces : c_int
val eaddrinuse : c_int
val eaddrnotavail : c_int
val eafnosupport : c_int
val eagain : c_int
val eai_again : c_int
val eai_badflags : c_int
val eai_fail : c_int
val eai_family : c_int
val eai_memory : c_int
val eai_noname : c_int
val eai_overflow : c_int
val eai_service : c_int
val eai_socktype : c_int
val eai_system : c_int
val ealready : c_int
val eauth : c_int
val ebadf : c_int
val ebadmsg : c_int
val ebadrpc : c_int
val ebusy : c_int
val ecanceled : c_int
val ecapmode : c_int
val echild : c_int
val echo : tcflag_t
val echoctl : tcflag_t
val echoe : tcflag_t
val echok : tcflag_t
val echoke : tcflag_t
val echonl : tcflag_t
val echoprt : tcflag_t
val econnaborted : c_int
val econnrefused : c_int
val econnreset : c_int
val edeadlk : c_int
val edestaddrreq : c_int
val edom : c_int
val edoofus : c_int
val edquot : c_int
val eexist : c_int
val efault : c_int
val efbig : c_int
val efd_cloexec : c_int
val efd_nonblock : c_int
val efd_semaphore : c_int
val eftype : c_int
val ehostdown : c_int
val ehostunreach : c_int
val eidrm : c_int
val eilseq : c_int
val einprogress : c_int
val eintegrity : c_int
val eintr : c_int
val einval : c_int
val eio : c_int
val eisconn : c_int
val eisdir : c_int
val elast : c_int
val eloop : c_int
val emfile : c_int
val emlink : c_int
val empty : c_short
val emsgsize : c_int
val emultihop : c_int
val enametoolong : c_int
val eneedauth : c_int
val enetdown : c_int
val enetreset : c_int
val enetunreach : c_int
val enfile : c_int
val enoattr : c_int
val enobufs : c_int
val enodev : c_int
val enoent : c_int
val enoexec : c_int
val enolck : c_int
val enolink : c_int
val enomem : c_int
val enomsg : c_int
val enoprotoopt : c_int
val enospc : c_int
val enosys : c_int
val enotblk : c_int
val enotcapable : c_int
val enotconn : c_int
val enotdir : c_int
val enotempty : c_int
val enotrecoverable : c_int
val enotsock : c_int
val enotsup : c_int
val enotty : c_int
val enxio : c_int
val eof : c_int
val eopnotsupp : c_int
val eoverflow : c_int
val eownerdead : c_int
val eperm : c_int
val epfnosupport : c_int
val epipe : c_int
val eproclim : c_int
val eprocunavail : c_int
val eprogmismatch : c_int
val eprogunavail : c_int
val eproto : c_int
val eprotonosupport : c_int
val eprototype : c_int
val era : nl_item
val erange : c_int
val era_d_fmt : nl_item
val era_d_t_fmt : nl_item
val era_t_fmt : nl_item
val eremote : c_int
val erofs : c_int
val erpcmismatch : c_int
val eshutdown : c_int
val esocktnosupport : c_int
val espipe : c_int
val esrch : c_int
val estale : c_int
val etimedout : c_int
val etoomanyrefs : c_int
val etxtbsy : c_int
val eui64_len : int
val eusers : c_int
val evfilt_aio : int
val evfilt_empty : int
val evfilt_fs : int
val evfilt_lio : int
val evfilt_proc : int
val evfilt_procdesc : int
val evfilt_read : int
val evfilt_sendfile : int
val evfilt_signal : int
val evfilt_timer : int
val evfilt_user : int
val evfilt_vnode : int
val evfilt_write : int
val ev_add : int
val ev_clear : int
val ev_delete : int
val ev_disable : int
val ev_dispatch : int
val ev_drop : int
val ev_enable : int
val ev_eof : int
val ev_error : int
val ev_flag1 : int
val ev_flag2 : int
val ev_forceoneshot : int
val ev_keepudata : int
val ev_oneshot : int
val ev_receipt : int
val ev_sysflags : int
val ewouldblock : c_int
val exdev : c_int
val exit_failure : c_int
val exit_success : c_int
val expr_nest_max : c_int
val exta : speed_t
val extattr_namespace_empty : c_int
val extattr_namespace_system : c_int
val extattr_namespace_user : c_int
val extb : speed_t
val extproc : tcflag_t
val fd_cloexec : c_int
val fd_setsize : int
val filename_max : c_uint
val fioasync : c_ulong
val fioclex : c_ulong
val fiodgname : c_ulong
val fiodtype : c_ulong
val fiogetlba : c_ulong
val fiogetown : c_ulong
val fionbio : c_ulong
val fionclex : c_ulong
val fionread : c_ulong
val fionspace : c_ulong
val fionwrite : c_ulong
val fioseekdata : c_ulong
val fioseekhole : c_ulong
val fiosetown : c_ulong
val fiosshmlpgcnf : c_ulong
val flusho : tcflag_t
val fnm_casefold : c_int
val fnm_noescape : c_int
val fnm_nomatch : c_int
val fnm_pathname : c_int
val fnm_period : c_int
val fopen_max : c_uint
val f_add_seals : c_int
val f_dup2fd : c_int
val f_dup2fd_cloexec : c_int
val f_dupfd : c_int
val f_dupfd_cloexec : c_int
val f_getfd : c_int
val f_getfl : c_int
val f_getlk : c_int
val f_getown : c_int
val f_get_seals : c_int
val f_kinfo : c_int
val f_lock : c_int
val f_ogetlk : c_int
val f_ok : c_int
val f_osetlk : c_int
val f_osetlkw : c_int
val f_rdahead : c_int
val f_rdlck : c_short
val f_readahead : c_int
val f_seal_grow : c_int
val f_seal_seal : c_int
val f_seal_shrink : c_int
val f_seal_write : c_int
val f_setfd : c_int
val f_setfl : c_int
val f_setlk : c_int
val f_setlkw : c_int
val f_setlk_remote : c_int
val f_setown : c_int
val f_test : c_int
val f_tlock : c_int
val f_ulock : c_int
val f_unlck : c_short
val f_wrlck : c_short
val glob_aborted : c_int
val glob_append : c_int
val glob_dooffs : c_int
val glob_err : c_int
val glob_mark : c_int
val glob_nocheck : c_int
val glob_noescape : c_int
val glob_nomatch : c_int
val glob_nosort : c_int
val glob_nospace : c_int
val grnd_insecure : c_uint
val grnd_nonblock : c_uint
val grnd_random : c_uint
val grpquota : c_int
val h4disc : c_int
val hostname_found : c_int
val hostname_incorrectname : c_int
val hostname_invalidaddr : c_int
val hostname_invalidname : c_int
val hupcl : tcflag_t
val hw_byteorder : c_int
val hw_disknames : c_int
val hw_diskstats : c_int
val hw_floatingpt : c_int
val hw_machine : c_int
val hw_machine_arch : c_int
val hw_maxid : c_int [@@deprecated "Removed in FreeBSD 11"]
val hw_model : c_int
val hw_ncpu : c_int
val hw_pagesize : c_int
val hw_physmem : c_int
val hw_realmem : c_int
val hw_usermem : c_int
val icanon : tcflag_t
val icmp6_filter : c_int
val icrnl : tcflag_t
val iexten : tcflag_t
val ifan_arrival : c_int
val ifan_departure : c_int
val ifcap_cantchange : c_int
val ifcap_hwcsum : c_int
val ifcap_hwcsum_ipv6 : c_int
val ifcap_hwrxtstmp : c_int
val ifcap_hwstats : c_int
val ifcap_jumbo_mtu : c_int
val ifcap_linkstate : c_int
val ifcap_lro : c_int
val ifcap_mextpg : c_int
val ifcap_netcons : c_int
val ifcap_netmap : c_int
val ifcap_nv : c_int
val ifcap_polling : c_int
val ifcap_rxcsum : c_int
val ifcap_rxcsum_ipv6 : c_int
val ifcap_toe : c_int
val ifcap_toe4 : c_int
val ifcap_toe6 : c_int
val ifcap_tso : c_int
val ifcap_tso4 : c_int
val ifcap_tso6 : c_int
val ifcap_txcsum : c_int
val ifcap_txcsum_ipv6 : c_int
val ifcap_txrtlmt : c_int
val ifcap_txtls : c_int
val ifcap_txtls4 : c_int
val ifcap_txtls6 : c_int
val ifcap_txtls_rtlmt : c_int
val ifcap_vlan_hwcsum : c_int
val ifcap_vlan_hwfilter : c_int
val ifcap_vlan_hwtagging : c_int
val ifcap_vlan_hwtso : c_int
val ifcap_vlan_mtu : c_int
val ifcap_vxlan_hwcsum : c_int
val ifcap_vxlan_hwtso : c_int
val ifcap_wol : c_int
val ifcap_wol_magic : c_int
val ifcap_wol_mcast : c_int
val ifcap_wol_ucast : c_int
val ifdata_drivername : c_int
val ifdata_general : c_int
val ifdata_linkspecific : c_int
val ifdr_msg_size : c_int
val ifdr_reason_msg : c_int
val ifdr_reason_vendor : c_int
val iff_allmulti : c_int
val iff_altphys : c_int
val iff_broadcast : c_int
val iff_cantconfig : c_int
val iff_debug : c_int
val iff_dying : c_int
val iff_knowsepoch : c_int [@@deprecated "Removed in FreeBSD 14"]
val iff_link0 : c_int
val iff_link1 : c_int
val iff_link2 : c_int
val iff_loopback : c_int
val iff_monitor : c_int
val iff_multicast : c_int
val iff_noarp : c_int
val iff_nogroup : c_int [@@deprecated "Removed in FreeBSD 14"]
val iff_oactive : c_int
val iff_pointopoint : c_int
val iff_ppromisc : c_int
val iff_promisc : c_int
val iff_renaming : c_int
val iff_running : c_int
val iff_simplex : c_int
val iff_staticarp : c_int
val iff_up : c_int
val ifmib_ifcount : c_int
val ifmib_ifdata : c_int
val ifmib_system : c_int
val ifnamsiz : size_t
val ifnet_pcp_none : c_int
val ifnet_slowhz : c_int
val ifq_maxlen : c_int
val ifstatmax : c_int
val if_maxunit : c_int
val if_namesize : size_t
val ignbrk : tcflag_t
val igncr : tcflag_t
val ignpar : tcflag_t
val imaxbel : tcflag_t
val in6_iff_anycast : c_int
val in6_iff_autoconf : c_int
val in6_iff_deprecated : c_int
val in6_iff_detached : c_int
val in6_iff_duplicated : c_int
val in6_iff_nodad : c_int
val in6_iff_prefer_source : c_int
val in6_iff_temporary : c_int
val in6_iff_tentative : c_int
val inaddr_any : in_addr_t
val inaddr_broadcast : in_addr_t
val inaddr_loopback : in_addr_t
val inaddr_none : in_addr_t
val inc_ipv6minmtu : c_uchar
val inc_isipv6 : c_uchar
val inherit_copy : c_int
val inherit_none : c_int
val inherit_share : c_int
val inherit_zero : c_int
val init_process : c_short
val inlcr : tcflag_t
val inpck : tcflag_t
val int_max : c_int [@@deprecated "Use `c_int::MAX` instead."]
val int_min : c_int [@@deprecated "Use `c_int::MIN` instead."]
val iov_max : c_int
val ipc_creat : c_int
val ipc_excl : c_int
val ipc_info : c_int
val ipc_m : c_int
val ipc_nowait : c_int
val ipc_private : key_t
val ipc_r : c_int
val ipc_rmid : c_int
val ipc_set : c_int
val ipc_stat : c_int
val ipc_w : c_int
val ipproto_3pc : c_int
val ipproto_adfs : c_int
val ipproto_ah : c_int
val ipproto_ahip : c_int
val ipproto_apes : c_int
val ipproto_argus : c_int
val ipproto_ax25 : c_int
val ipproto_bha : c_int
val ipproto_blt : c_int
val ipproto_brsatmon : c_int
val ipproto_carp : c_int
val ipproto_cftp : c_int
val ipproto_chaos : c_int
val ipproto_cmtp : c_int
val ipproto_cphb : c_int
val ipproto_cpnx : c_int
val ipproto_dccp : c_int
val ipproto_ddp : c_int
val ipproto_dgp : c_int
val ipproto_divert : c_int
val ipproto_done : c_int
val ipproto_dstopts : c_int
val ipproto_egp : c_int
val ipproto_emcon : c_int
val ipproto_encap : c_int
val ipproto_eon : c_int
val ipproto_esp : c_int
val ipproto_etherip : c_int
val ipproto_fragment : c_int
val ipproto_ggp : c_int
val ipproto_gmtp : c_int
val ipproto_gre : c_int
val ipproto_hello : c_int
val ipproto_hip : c_int
val ipproto_hmp : c_int
val ipproto_hopopts : c_int
val ipproto_icmp : c_int
val ipproto_icmpv6 : c_int
val ipproto_idp : c_int
val ipproto_idpr : c_int
val ipproto_idrp : c_int
val ipproto_igmp : c_int
val ipproto_igp : c_int
val ipproto_igrp : c_int
val ipproto_il : c_int
val ipproto_inlsp : c_int
val ipproto_inp : c_int
val ipproto_ip : c_int
val ipproto_ipcomp : c_int
val ipproto_ipcv : c_int
val ipproto_ipeip : c_int
val ipproto_ipip : c_int
val ipproto_ippc : c_int
val ipproto_ipv6 : c_int
val ipproto_irtp : c_int
val ipproto_kryptolan : c_int
val ipproto_larp : c_int
val ipproto_leaf1 : c_int
val ipproto_leaf2 : c_int
val ipproto_max : c_int
val ipproto_meas : c_int
val ipproto_mh : c_int
val ipproto_mhrp : c_int
val ipproto_micp : c_int
val ipproto_mobile : c_int
val ipproto_mpls : c_int
val ipproto_mtp : c_int
val ipproto_mux : c_int
val ipproto_nd : c_int
val ipproto_nhrp : c_int
val ipproto_none : c_int
val ipproto_nsp : c_int
val ipproto_nvpii : c_int
val ipproto_old_divert : c_int
val ipproto_ospfigp : c_int
val ipproto_pfsync : c_int
val ipproto_pgm : c_int
val ipproto_pigp : c_int
val ipproto_pim : c_int
val ipproto_prm : c_int
val ipproto_pup : c_int
val ipproto_pvp : c_int
val ipproto_raw : c_int
val ipproto_rccmon : c_int
val ipproto_rdp : c_int
val ipproto_routing : c_int
val ipproto_rsvp : c_int
val ipproto_rvd : c_int
val ipproto_satexpak : c_int
val ipproto_satmon : c_int
val ipproto_sccsp : c_int
val ipproto_sctp : c_int
val ipproto_sdrp : c_int
val ipproto_send : c_int
val ipproto_shim6 : c_int
val ipproto_skip : c_int
val ipproto_srpc : c_int
val ipproto_st : c_int
val ipproto_svmtp : c_int
val ipproto_swipe : c_int
val ipproto_tcf : c_int
val ipproto_tcp : c_int
val ipproto_tlsp : c_int
val ipproto_tp : c_int
val ipproto_tpxx : c_int
val ipproto_trunk1 : c_int
val ipproto_trunk2 : c_int
val ipproto_ttp : c_int
val ipproto_udp : c_int
val ipproto_udplite : c_int
val ipproto_vines : c_int
val ipproto_visa : c_int
val ipproto_vmtp : c_int
val ipproto_wbexpak : c_int
val ipproto_wbmon : c_int
val ipproto_wsn : c_int
val ipproto_xnet : c_int
val ipproto_xtp : c_int
val iptos_ecn_ce : int
val iptos_ecn_ect0 : int
val iptos_ecn_ect1 : int
val iptos_ecn_mask : int
val iptos_ecn_notect : int
val ipv6_bindany : c_int
val ipv6_checksum : c_int
val ipv6_dontfrag : c_int
val ipv6_hoplimit : c_int
val ipv6_join_group : c_int
val ipv6_leave_group : c_int
val ipv6_multicast_hops : c_int
val ipv6_multicast_if : c_int
val ipv6_multicast_loop : c_int
val ipv6_origdstaddr : c_int
val ipv6_pktinfo : c_int
val ipv6_recvhoplimit : c_int
val ipv6_recvorigdstaddr : c_int
val ipv6_recvpktinfo : c_int
val ipv6_recvtclass : c_int
val ipv6_tclass : c_int
val ipv6_unicast_hops : c_int
val ipv6_v6only : c_int
val ip_add_membership : c_int
val ip_add_source_membership : c_int
val ip_bindany : c_int
val ip_bindmulti : c_int
val ip_block_source : c_int
val ip_dontfrag : c_int
val ip_drop_membership : c_int
val ip_drop_source_membership : c_int
val ip_hdrincl : c_int
val ip_minttl : c_int
val ip_multicast_if : c_int
val ip_multicast_loop : c_int
val ip_multicast_ttl : c_int
val ip_origdstaddr : c_int
val ip_portrange : c_int
val ip_portrange_default : c_int
val ip_portrange_high : c_int
val ip_portrange_low : c_int
val ip_recvdstaddr : c_int
val ip_recvif : c_int
val ip_recvorigdstaddr : c_int
val ip_recvtos : c_int
val ip_recvttl : c_int
val ip_rss_listen_bucket : c_int
val ip_sendsrcaddr : c_int
val ip_tos : c_int
val ip_ttl : c_int
val ip_unblock_source : c_int
val isig : tcflag_t
val istrip : tcflag_t
val itimer_prof : c_int
val itimer_real : c_int
val itimer_virtual : c_int
val ixany : tcflag_t
val ixoff : tcflag_t
val ixon : tcflag_t
val jail_api_version : int
val jail_attach_ : c_int
val jail_create : c_int
val jail_dying : c_int
val jail_sys_disable : c_int
val jail_sys_inherit : c_int
val jail_sys_new : c_int
val jail_update : c_int
val kcmp_file : c_int
val kcmp_fileobj : c_int
val kcmp_files : c_int
val kcmp_sighand : c_int
val kcmp_vm : c_int
val kenv_dump : c_int
val kenv_dump_loader : c_int
val kenv_dump_static : c_int
val kenv_get : c_int
val kenv_mnamelen : c_int
val kenv_mvallen : c_int
val kenv_set : c_int
val kenv_unset : c_int
val kern_argmax : c_int
val kern_arnd : c_int
val kern_bootfile : c_int
val kern_boottime : c_int
val kern_clockrate : c_int
val kern_dummy : c_int
val kern_dumpdev : c_int
val kern_file : c_int
val kern_hostid : c_int
val kern_hostname : c_int
val kern_hostuuid : c_int
val kern_iov_max : c_int
val kern_ipc : c_int
val kern_job_control : c_int
val kern_logsigexit : c_int
val kern_maxfiles : c_int
val kern_maxfilesperproc : c_int
val kern_maxid : c_int [@@deprecated "Removed in FreeBSD 11"]
val kern_maxphys : c_int
val kern_maxproc : c_int
val kern_maxprocperuid : c_int
val kern_maxvnodes : c_int
val kern_ngroups : c_int
val kern_nisdomainname : c_int
val kern_ntp_pll : c_int
val kern_osreldate : c_int
val kern_osrelease : c_int
val kern_osrev : c_int
val kern_ostype : c_int
val kern_posix1 : c_int
val kern_proc : c_int
val kern_proc_all : c_int
val kern_proc_args : c_int
val kern_proc_auxv : c_int
val kern_proc_cwd : c_int
val kern_proc_env : c_int
val kern_proc_filedesc : c_int
val kern_proc_gid : c_int
val kern_proc_groups : c_int
val kern_proc_inc_thread : c_int
val kern_proc_kstack : c_int
val kern_proc_nfds : c_int
val kern_proc_ofiledesc : c_int
val kern_proc_osrel : c_int
val kern_proc_ovmmap : c_int
val kern_proc_pathname : c_int
val kern_proc_pgrp : c_int
val kern_proc_pid : c_int
val kern_proc_proc : c_int
val kern_proc_ps_strings : c_int
val kern_proc_rgid : c_int
val kern_proc_rlimit : c_int
val kern_proc_ruid : c_int
val kern_proc_session : c_int
val kern_proc_sigfastblk : c_int
val kern_proc_sigtramp : c_int
val kern_proc_sv_name : c_int
val kern_proc_tty : c_int
val kern_proc_uid : c_int
val kern_proc_umask : c_int
val kern_proc_vmmap : c_int
val kern_prof : c_int
val kern_ps_strings : c_int
val kern_saved_ids : c_int
val kern_securelvl : c_int
val kern_updateinterval : c_int
val kern_usrstack : c_int
val kern_version : c_int
val kern_vnode : c_int
val kf_attr_valid : c_int
val kf_fd_type_ctty : c_int
val kf_fd_type_cwd : c_int
val kf_fd_type_jail : c_int
val kf_fd_type_root : c_int
val kf_fd_type_text : c_int
val kf_fd_type_trace : c_int
val kf_flag_append : c_int
val kf_flag_async : c_int
val kf_flag_creat : c_int
val kf_flag_direct : c_int
val kf_flag_excl : c_int
val kf_flag_exec : c_int
val kf_flag_exlock : c_int
val kf_flag_fsync : c_int
val kf_flag_haslock : c_int
val kf_flag_nofollow : c_int
val kf_flag_nonblock : c_int
val kf_flag_read : c_int
val kf_flag_shlock : c_int
val kf_flag_trunc : c_int
val kf_flag_write : c_int
val kf_type_dev : c_int
val kf_type_fifo : c_int
val kf_type_kqueue : c_int
val kf_type_mqueue : c_int
val kf_type_none : c_int
val kf_type_pipe : c_int
val kf_type_procdesc : c_int
val kf_type_pts : c_int
val kf_type_sem : c_int
val kf_type_shm : c_int
val kf_type_socket : c_int
val kf_type_unknown : c_int
val kf_type_vnode : c_int
val kf_vtype_unknown : c_int
val kf_vtype_vbad : c_int
val kf_vtype_vblk : c_int
val kf_vtype_vchr : c_int
val kf_vtype_vdir : c_int
val kf_vtype_vfifo : c_int
val kf_vtype_vlnk : c_int
val kf_vtype_vnon : c_int
val kf_vtype_vreg : c_int
val kf_vtype_vsock : c_int
val kinfo_file_size : c_int
val kipc_maxsockbuf : c_int
val kipc_max_datalen : c_int
val kipc_max_hdr : c_int
val kipc_max_linkhdr : c_int
val kipc_max_protohdr : c_int
val kipc_sockbuf_waste : c_int
val kipc_somaxconn : c_int
val ki_crf_capability_mode : int
val ki_crf_grp_overflow : int
val ki_ctty : int
val ki_emulnamelen : int
val ki_lockblock : int
val ki_ngroups : int
val ki_nspare_int : int
val ki_nspare_long : int
val ki_nspare_ptr : int
val ki_sleader : int
val kkst_maxlen : c_int
val kkst_state_running : c_int
val kkst_state_stackok : c_int
val kkst_state_swapped : c_int
val kvme_flag_cow : c_int
val kvme_flag_grows_down : c_int
val kvme_flag_grows_up : c_int
val kvme_flag_needs_copy : c_int
val kvme_flag_nocoredump : c_int
val kvme_flag_super : c_int
val kvme_flag_user_wired : c_int
val kvme_prot_exec : c_int
val kvme_prot_read : c_int
val kvme_prot_write : c_int
val kvme_type_dead : c_int
val kvme_type_default : c_int
val kvme_type_device : c_int
val kvme_type_guard : c_int
val kvme_type_mgtdevice : c_int
val kvme_type_none : c_int
val kvme_type_phys : c_int
val kvme_type_sg : c_int
val kvme_type_swap : c_int
val kvme_type_unknown : c_int
val kvme_type_vnode : c_int
val lc_all : c_int
val lc_all_mask : c_int
val lc_collate : c_int
val lc_collate_mask : c_int
val lc_ctype : c_int
val lc_ctype_mask : c_int
val lc_messages : c_int
val lc_messages_mask : c_int
val lc_monetary : c_int
val lc_monetary_mask : c_int
val lc_numeric : c_int
val lc_numeric_mask : c_int
val lc_time : c_int
val lc_time_mask : c_int
val line_max : c_int
val link_state_down : c_int
val link_state_unknown : c_int
val link_state_up : c_int
val lio_nop : c_int
val lio_nowait : c_int
val lio_read : c_int
val lio_readv : c_int
val lio_vectored : c_int
val lio_wait : c_int
val lio_write : c_int
val lio_writev : c_int
val local_connwait : c_int
val local_creds : c_int
val local_creds_persistent : c_int
val local_peercred : c_int
val local_vendor : c_int
val locknamelen : int
val lock_ex : c_int
val lock_nb : c_int
val lock_sh : c_int
val lock_un : c_int
val loginclasslen : int
val login_process : c_short
val lognamelen : int
val log_alert : c_int
val log_auth : c_int
val log_authpriv : c_int
val log_cons : c_int
val log_console : c_int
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
val log_ntp : c_int
val log_odelay : c_int
val log_perror : c_int
val log_pid : c_int
val log_primask : c_int
val log_security : c_int
val log_syslog : c_int
val log_user : c_int
val log_uucp : c_int
val log_warning : c_int
val l_tmpnam : c_uint
val madv_autosync : c_int
val madv_core : c_int
val madv_dontneed : c_int
val madv_free : c_int
val madv_nocore : c_int
val madv_normal : c_int
val madv_nosync : c_int
val madv_protect : c_int
val madv_random : c_int
val madv_sequential : c_int
val madv_willneed : c_int
val mallocx_zero : c_int
val map_32bit : c_int
val map_aligned_super : c_int
val map_alignment_mask : c_int
val map_alignment_shift : c_int
val map_anon : c_int
val map_anonymous : c_int
val map_copy : c_int
val map_excl : c_int
val map_file : c_int
val map_fixed : c_int
val map_guard : c_int
val map_hassemaphore : c_int
val map_nocore : c_int
val map_nosync : c_int
val map_prefault_read : c_int
val map_private : c_int
val map_shared : c_int
val map_stack : c_int
val maxcomlen : int
val maxfidsz : c_int
val maxfreq : c_long
val maxhostnamelen : c_int
val maxinterp : c_int
val maxlogname : c_int
val maxpathlen : c_int
val maxphase : c_long
val maxsec : c_int
val maxsecflavors : c_int
val maxsymlinks : c_int
val maxtc : c_int
val maxuprc : c_int
val max_canon : c_int
val max_input : c_int
val mcast_block_source : c_int
val mcast_join_group : c_int
val mcast_join_source_group : c_int
val mcast_leave_group : c_int
val mcast_leave_source_group : c_int
val mcast_unblock_source : c_int
val mcl_current : c_int
val mcl_future : c_int
val mdmbuf : tcflag_t
val mfd_allow_sealing : c_uint
val mfd_cloexec : c_uint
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
val mfsnamelen : c_int
val mincore_incore : c_int
val mincore_modified : c_int
val mincore_modified_other : c_int
val mincore_referenced : c_int
val mincore_referenced_other : c_int
val mincore_super : c_int
val minsec : c_int
val minsigstksz : size_t
val mnamelen : c_int
val mnt_acls : c_int
val mnt_async : c_int
val mnt_automounted : int64
val mnt_byfsid : c_int
val mnt_deferred : int64
val mnt_defexported : c_int
val mnt_delexport : c_int
val mnt_emptydir : int64
val mnt_exkerb : c_int
val mnt_exportanon : c_int
val mnt_exported : c_int
val mnt_expublic : c_int
val mnt_exrdonly : c_int
val mnt_extls : int64
val mnt_extlscert : int64
val mnt_extlscertuser : int64
val mnt_force : c_int
val mnt_gjournal : c_int
val mnt_ignore : int64
val mnt_lazy : c_int
val mnt_local : int64
val mnt_multilabel : c_int
val mnt_nfs4acls : c_int
val mnt_noatime : c_int
val mnt_noclusterr : c_int
val mnt_noclusterw : c_int
val mnt_nocover : int64
val mnt_noexec : c_int
val mnt_nonbusy : c_int
val mnt_nosuid : c_int
val mnt_nosymfollow : c_int
val mnt_nowait : c_int
val mnt_quota : int64
val mnt_rdonly : c_int
val mnt_recurse : int64
val mnt_reload : c_int
val mnt_rootfs : int64
val mnt_snapshot : c_int
val mnt_softdep : c_int
val mnt_suiddir : c_int
val mnt_suj : int64
val mnt_suspend : c_int
val mnt_synchronous : c_int
val mnt_union : c_int
val mnt_untrusted : int64
val mnt_update : c_int
val mnt_user : int64
val mnt_verified : int64
val mnt_wait : c_int
val mod_clka : c_uint
val mod_clkb : c_uint
val mod_esterror : c_uint
val mod_frequency : c_uint
val mod_maxerror : c_uint
val mod_micro : c_uint
val mod_nano : c_uint
val mod_offset : c_uint
val mod_ppsmax : c_uint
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
val msg_cmsg_cloexec : c_int
val msg_compat : c_int
val msg_ctrunc : c_int
val msg_dontroute : c_int
val msg_dontwait : c_int
val msg_eof : c_int
val msg_eor : c_int
val msg_nbio : c_int
val msg_noerror : c_int
val msg_nosignal : c_int
val msg_notification : c_int
val msg_oob : c_int
val msg_peek : c_int
val msg_trunc : c_int
val msg_waitall : c_int
val msg_waitforone : c_int
val ms_async : c_int
val ms_invalidate : c_int
val ms_sync : c_int
val name_max : c_int
val nanosecond : c_long
val ncargs : c_int
val nccs : int
val netgraphdisc : c_int
val netlink_generic : c_int
val net_rt_dump : c_int
val net_rt_flags : c_int
val net_rt_iflist : c_int
val net_rt_iflistl : c_int
val net_rt_ifmalist : c_int
val new_time : c_short
val ngroups : c_int
val ngroups_max : c_int
val ni_dgram : c_int
val ni_maxhost : size_t
val ni_namereqd : c_int
val ni_nofqdn : c_int
val ni_numerichost : c_int
val ni_numericscope : c_int
val ni_numericserv : c_int
val noexpr : nl_item
val nofile : c_int
val noflsh : tcflag_t
val nogroup : c_int
val nokerninfo : tcflag_t
val nostr : nl_item
val note_abstime : int
val note_attrib : int
val note_child : int
val note_close : int
val note_close_write : int
val note_delete : int
val note_exec : int
val note_exit : int
val note_extend : int
val note_ffand : int
val note_ffcopy : int
val note_ffctrlmask : int
val note_fflagsmask : int
val note_ffnop : int
val note_ffor : int
val note_file_poll : int
val note_fork : int
val note_link : int
val note_lowat : int
val note_mseconds : int
val note_nseconds : int
val note_open : int
val note_pctrlmask : int [@@deprecated "Not stable across OS versions"]
val note_pdatamask : int
val note_read : int
val note_rename : int
val note_revoke : int
val note_seconds : int
val note_track : int
val note_trackerr : int
val note_trigger : int
val note_useconds : int
val note_write : int
val ntp_api : c_int
val nzero : c_int
val ocrnl : tcflag_t
val oid_auto : c_int
val old_time : c_short
val onlcr : tcflag_t
val onlret : tcflag_t
val onocr : tcflag_t
val onoeot : tcflag_t
val open_max : c_int
val opost : tcflag_t
val oxtabs : tcflag_t
val o_accmode : c_int
val o_append : c_int
val o_async : c_int
val o_cloexec : c_int
val o_creat : c_int
val o_direct : c_int
val o_directory : c_int
val o_dsync : c_int
val o_empty_path : c_int
val o_excl : c_int
val o_exec : c_int
val o_exlock : c_int
val o_fsync : c_int
val o_ndelay : c_int
val o_noctty : c_int
val o_nofollow : c_int
val o_nonblock : c_int
val o_path : c_int
val o_rdonly : c_int
val o_rdwr : c_int
val o_resolve_beneath : c_int
val o_search : c_int
val o_shlock : c_int
val o_sync : c_int
val o_trunc : c_int
val o_tty_init : c_int
val o_verify : c_int
val o_wronly : c_int
val p2_aslr_disable : c_int
val p2_aslr_enable : c_int
val p2_aslr_ignstart : c_int
val p2_ast_su : c_int
val p2_inherit_protected : c_int
val p2_notrace : c_int
val p2_notrace_exec : c_int
val p2_protmax_disable : c_int
val p2_protmax_enable : c_int
val p2_ptrace_fstp : c_int
val p2_stkgap_disable : c_int
val p2_stkgap_disable_exec : c_int
val p2_trapcap : c_int
val parenb : tcflag_t
val parmrk : tcflag_t
val parodd : tcflag_t
val path_max : c_int
val pc_all : int
val pc_compress : int
val pd_cloexec : c_int
val pd_daemon : c_int
val pendin : tcflag_t
val pf_appletalk : c_int
val pf_arp : c_int
val pf_atm : c_int
val pf_bluetooth : c_int
val pf_ccitt : c_int
val pf_chaos : c_int
val pf_cnt : c_int
val pf_coip : c_int
val pf_datakit : c_int
val pf_decnet : c_int
val pf_dli : c_int
val pf_ecma : c_int
val pf_hylink : c_int
val pf_ieee80211 : c_int
val pf_implink : c_int
val pf_inet : c_int
val pf_inet6 : c_int
val pf_inet6_sdp : c_int
val pf_inet_sdp : c_int
val pf_ipx : c_int
val pf_isdn : c_int
val pf_iso : c_int
val pf_key : c_int
val pf_lat : c_int
val pf_link : c_int
val pf_local : c_int
val pf_natm : c_int
val pf_netbios : c_int
val pf_netgraph : c_int
val pf_osi : c_int
val pf_pip : c_int
val pf_pup : c_int
val pf_route : c_int
val pf_rtip : c_int
val pf_scluster : c_int
val pf_sip : c_int
val pf_slow : c_int
val pf_sna : c_int
val pf_unix : c_int
val pf_unspec : c_int
val pf_xtp : c_int
val pinod : c_int
val piod_read_d : c_int
val piod_read_i : c_int
val piod_write_d : c_int
val piod_write_i : c_int
val pipe_buf : int
val pi_av : c_int
val pi_disk : c_int
val pi_dull : c_int
val pi_net : c_int
val pi_realtime : c_int
val pi_soft : c_int
val pi_tty : c_int
val plock : c_int
val pl_event_none : c_int
val pl_event_signal : c_int
val pl_flag_born : c_int
val pl_flag_bound : c_int
val pl_flag_child : c_int
val pl_flag_exec : c_int
val pl_flag_exited : c_int
val pl_flag_forked : c_int
val pl_flag_sa : c_int
val pl_flag_sce : c_int
val pl_flag_scx : c_int
val pl_flag_si : c_int
val pl_flag_vforked : c_int
val pl_flag_vfork_done : c_int
val pm_str : nl_item
val pollerr : c_short
val pollhup : c_short
val pollin : c_short
val pollinigneof : c_short
val pollnval : c_short
val pollout : c_short
val pollpri : c_short
val pollrdband : c_short
val pollrdhup : c_short
val pollrdnorm : c_short
val pollstandard : c_short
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
val posix_spawn_setsigdef : c_int
val posix_spawn_setsigmask : c_int
val ppause : c_int
val pppdisc : c_int
val pprot_clear : c_int
val pprot_descend : c_int
val pprot_inherit : c_int
val pprot_set : c_int
val pribio : c_int
val prio_max : c_int
val prio_min : c_int
val prio_pgrp : c_int
val prio_process : c_int
val prio_user : c_int
val pri_max : c_int
val pri_max_idle : c_int
val pri_max_ithd : c_int
val pri_max_kern : c_int
val pri_max_realtime : c_int
val pri_max_timeshare : c_int
val pri_min : c_int
val pri_min_idle : c_int
val pri_min_ithd : c_int
val pri_min_kern : c_int
val pri_min_realtime : c_int
val pri_min_timeshare : c_int
val proc_aslr_active : c_int
val proc_aslr_ctl : c_int
val proc_aslr_force_disable : c_int
val proc_aslr_force_enable : c_int
val proc_aslr_noforce : c_int
val proc_aslr_status : c_int
val proc_kpti_ctl : c_int
val proc_kpti_ctl_disable_on_exec : c_int
val proc_kpti_ctl_enable_on_exec : c_int
val proc_kpti_status : c_int
val proc_kpti_status_active : c_int
val proc_logsigexit_ctl : c_int
val proc_logsigexit_ctl_force_disable : c_int
val proc_logsigexit_ctl_force_enable : c_int
val proc_logsigexit_ctl_noforce : c_int
val proc_logsigexit_status : c_int
val proc_no_new_privs_ctl : c_int
val proc_no_new_privs_disable : c_int
val proc_no_new_privs_enable : c_int
val proc_no_new_privs_status : c_int
val proc_pdeathsig_ctl : c_int
val proc_pdeathsig_status : c_int
val proc_procctl_md_min : c_int
val proc_protmax_active : c_int
val proc_protmax_ctl : c_int
val proc_protmax_force_disable : c_int
val proc_protmax_force_enable : c_int
val proc_protmax_noforce : c_int
val proc_protmax_status : c_int
val proc_reap_acquire : c_int
val proc_reap_getpids : c_int
val proc_reap_kill : c_int
val proc_reap_release : c_int
val proc_reap_status : c_int
val proc_sprotect : c_int
val proc_stackgap_ctl : c_int
val proc_stackgap_disable : c_int
val proc_stackgap_disable_exec : c_int
val proc_stackgap_enable : c_int
val proc_stackgap_enable_exec : c_int
val proc_stackgap_status : c_int
val proc_trace_ctl : c_int
val proc_trace_ctl_disable : c_int
val proc_trace_ctl_disable_exec : c_int
val proc_trace_ctl_enable : c_int
val proc_trace_status : c_int
val proc_trapcap_ctl : c_int
val proc_trapcap_ctl_disable : c_int
val proc_trapcap_ctl_enable : c_int
val proc_trapcap_status : c_int
val proc_wxmap_ctl : c_int
val proc_wxmap_status : c_int
val proc_wxorx_enforce : c_int
val proc_wx_mappings_disallow_exec : c_int
val proc_wx_mappings_permit : c_int
val prot_exec : c_int
val prot_none : c_int
val prot_read : c_int
val prot_write : c_int
val psock : c_int
val pswp : c_int
val ps_fst_fflag_append : c_int
val ps_fst_fflag_async : c_int
val ps_fst_fflag_creat : c_int
val ps_fst_fflag_direct : c_int
val ps_fst_fflag_excl : c_int
val ps_fst_fflag_exec : c_int
val ps_fst_fflag_exlock : c_int
val ps_fst_fflag_haslock : c_int
val ps_fst_fflag_nofollow : c_int
val ps_fst_fflag_nonblock : c_int
val ps_fst_fflag_read : c_int
val ps_fst_fflag_shlock : c_int
val ps_fst_fflag_sync : c_int
val ps_fst_fflag_trunc : c_int
val ps_fst_fflag_write : c_int
val ps_fst_type_dev : c_int
val ps_fst_type_eventfd : c_int
val ps_fst_type_fifo : c_int
val ps_fst_type_kqueue : c_int
val ps_fst_type_mqueue : c_int
val ps_fst_type_none : c_int
val ps_fst_type_pipe : c_int
val ps_fst_type_procdesc : c_int
val ps_fst_type_pts : c_int
val ps_fst_type_sem : c_int
val ps_fst_type_shm : c_int
val ps_fst_type_socket : c_int
val ps_fst_type_unknown : c_int
val ps_fst_type_vnode : c_int
val ps_fst_uflag_cdir : c_int
val ps_fst_uflag_ctty : c_int
val ps_fst_uflag_jail : c_int
val ps_fst_uflag_mmap : c_int
val ps_fst_uflag_rdir : c_int
val ps_fst_uflag_text : c_int
val ps_fst_uflag_trace : c_int
val ps_fst_vtype_unknown : c_int
val ps_fst_vtype_vbad : c_int
val ps_fst_vtype_vblk : c_int
val ps_fst_vtype_vchr : c_int
val ps_fst_vtype_vdir : c_int
val ps_fst_vtype_vfifo : c_int
val ps_fst_vtype_vlnk : c_int
val ps_fst_vtype_vnon : c_int
val ps_fst_vtype_vreg : c_int
val ps_fst_vtype_vsock : c_int
val pthread_barrier_serial_thread : c_int
val pthread_create_detached : c_int
val pthread_create_joinable : c_int
val pthread_mutex_adaptive_np : c_int
val pthread_mutex_default : c_int
val pthread_mutex_errorcheck : c_int
val pthread_mutex_normal : c_int
val pthread_mutex_recursive : c_int
val pthread_mutex_robust : c_int
val pthread_mutex_stalled : c_int
val pthread_process_private : c_int
val pthread_process_shared : c_int
val pthread_stack_min : size_t
val ptrace_default : c_int
val ptrace_exec : c_int
val ptrace_fork : c_int
val ptrace_lwp : c_int
val ptrace_sce : c_int
val ptrace_scx : c_int
val ptrace_syscall : c_int
val ptrace_vfork : c_int
val pt_attach : c_int
val pt_clearstep : c_int
val pt_continue : c_int
val pt_coredump : c_int
val pt_detach : c_int
val pt_dynamic : int
val pt_firstmach : c_int
val pt_follow_fork : c_int
val pt_getdbregs : c_int
val pt_getfpregs : c_int
val pt_getlwplist : c_int
val pt_getnumlwps : c_int
val pt_getregs : c_int
val pt_getregset : c_int
val pt_get_event_mask : c_int
val pt_get_sc_args : c_int
val pt_get_sc_ret : c_int
val pt_gnu_eh_frame : int
val pt_gnu_relro : int
val pt_hios : int
val pt_hiproc : int
val pt_interp : int
val pt_io : c_int
val pt_kill : c_int
val pt_load : int
val pt_loos : int
val pt_loproc : int
val pt_lwpinfo : c_int
val pt_lwp_events : c_int
val pt_note : int
val pt_null : int
val pt_phdr : int
val pt_read_d : c_int
val pt_read_i : c_int
val pt_resume : c_int
val pt_sc_remote : c_int
val pt_setdbregs : c_int
val pt_setfpregs : c_int
val pt_setregs : c_int
val pt_setregset : c_int
val pt_setstep : c_int
val pt_set_event_mask : c_int
val pt_shlib : int
val pt_step : c_int
val pt_suspend : c_int
val pt_syscall : c_int
val pt_tls : int
val pt_to_sce : c_int
val pt_to_scx : c_int
val pt_trace_me : c_int
val pt_vm_entry : c_int
val pt_vm_timestamp : c_int
val pt_write_d : c_int
val pt_write_i : c_int
val puser : c_int
val pvfs : c_int
val pvm : c_int
val pwait : c_int
val pzero : c_int
val p_advlock : c_int
val p_all : idtype_t
val p_continued : c_int
val p_controlt : c_int
val p_exec : c_int
val p_hadthreads : c_int
val p_hwpmc : c_int
val p_inexec : c_int
val p_inmem : c_int
val p_jailed : c_int
val p_kproc : c_int
val p_magic : c_int
val p_pgid : idtype_t
val p_pid : idtype_t
val p_pptrace : c_int
val p_ppwait : c_int
val p_profil : c_int
val p_protected : c_int
val p_sigevent : c_int
val p_single_boundary : c_int
val p_single_exit : c_int
val p_statchild : c_int
val p_stopped : c_int
val p_stopped_sig : c_int
val p_stopped_single : c_int
val p_stopped_trace : c_int
val p_stopprof : c_int
val p_sugid : c_int
val p_swappingin : c_int
val p_swappingout : c_int
val p_system : c_int
val p_total_stop : c_int
val p_traced : c_int
val p_tree_first_orphan : c_int
val p_tree_grpexited : c_int
val p_tree_orphaned : c_int
val p_tree_reaper : c_int
val p_unused3 : c_int [@@deprecated "Replaced in FreeBSD 15 by P_IDLEPROC"]
val p_waited : c_int
val p_wexit : c_int
val p_wkilled : c_int
val q_getquota : c_int
val q_quotaoff : c_int
val q_quotaon : c_int
val q_setquota : c_int
val q_sync : c_int
val radixchar : nl_item
val rand_max : c_int
val rb_askname : c_int
val rb_cdrom : c_int
val rb_dfltroot : c_int
val rb_dump : c_int
val rb_gdb : c_int
val rb_halt : c_int
val rb_initname : c_int
val rb_kdb : c_int
val rb_miniroot : c_int
val rb_multiple : c_int
val rb_mute : c_int
val rb_nosync : c_int
val rb_pause : c_int
val rb_powercycle : c_int
val rb_poweroff : c_int
val rb_probe : c_int
val rb_rdonly : c_int
val rb_reroot : c_int
val rb_selftest : c_int
val rb_serial : c_int
val rb_single : c_int
val rb_verbose : c_int
val reg_assert : c_int
val reg_atoi : c_int
val reg_backr : c_int
val reg_badbr : c_int
val reg_badpat : c_int
val reg_badrpt : c_int
val reg_basic : c_int
val reg_dump : c_int
val reg_ebrace : c_int
val reg_ebrack : c_int
val reg_ecollate : c_int
val reg_ectype : c_int
val reg_eescape : c_int
val reg_empty : c_int
val reg_enosys : c_int
val reg_eparen : c_int
val reg_erange : c_int
val reg_espace : c_int
val reg_esubreg : c_int
val reg_extended : c_int
val reg_icase : c_int
val reg_illseq : c_int
val reg_invarg : c_int
val reg_itoa : c_int
val reg_large : c_int
val reg_newline : c_int
val reg_nomatch : c_int
val reg_nospec : c_int
val reg_nosub : c_int
val reg_notbol : c_int
val reg_noteol : c_int
val reg_pend : c_int
val reg_startend : c_int
val reg_trace : c_int
val rename_exchange : c_uint
val rename_noreplace : c_uint
val re_dup_max : c_int
val rfcfdg : c_int
val rffdg : c_int
val rflinuxthpn : c_int
val rfmem : c_int
val rfnowait : c_int
val rfproc : c_int
val rfsigshare : c_int
val rfspawn : c_int
val rfthread : c_int
val rftsigzmb : c_int
val rlimit_as : c_int
val rlimit_core : c_int
val rlimit_cpu : c_int
val rlimit_data : c_int
val rlimit_fsize : c_int
val rlimit_kqueues : c_int
val rlimit_memlock : c_int
val rlimit_nofile : c_int
val rlimit_nproc : c_int
val rlimit_npts : c_int
val rlimit_rss : c_int
val rlimit_sbsize : c_int
val rlimit_stack : c_int
val rlimit_swap : c_int
val rlimit_umtxp : c_int
val rlimit_vmem : c_int
val rlim_infinity : rlim_t
val rlim_nlimits : rlim_t [@@deprecated "Not stable across OS versions"]
val rlim_saved_cur : rlim_t
val rlim_saved_max : rlim_t
val rss_func_none : c_int
val rss_func_private : c_int
val rss_func_toeplitz : c_int
val rss_keylen : c_int
val rss_type_ipv4 : c_int
val rss_type_ipv6 : c_int
val rss_type_ipv6_ex : c_int
val rss_type_tcp_ipv4 : c_int
val rss_type_tcp_ipv6 : c_int
val rss_type_tcp_ipv6_ex : c_int
val rss_type_udp_ipv4 : c_int
val rss_type_udp_ipv6 : c_int
val rss_type_udp_ipv6_ex : c_int
val rtax_author : c_int
val rtax_brd : c_int
val rtax_dst : c_int
val rtax_gateway : c_int
val rtax_genmask : c_int
val rtax_ifa : c_int
val rtax_ifp : c_int
val rtax_max : c_int
val rtax_netmask : c_int
val rta_author : c_int
val rta_brd : c_int
val rta_dst : c_int
val rta_gateway : c_int
val rta_genmask : c_int
val rta_ifa : c_int
val rta_ifp : c_int
val rta_netmask : c_int
val rtf_blackhole : c_int
val rtf_broadcast : c_int
val rtf_done : c_int
val rtf_dynamic : c_int
val rtf_fixedmtu : c_int
val rtf_gateway : c_int
val rtf_host : c_int
val rtf_lldata : c_int
val rtf_llinfo : c_int
val rtf_local : c_int
val rtf_modified : c_int
val rtf_multicast : c_int
val rtf_pinned : c_int
val rtf_proto1 : c_int
val rtf_proto2 : c_int
val rtf_proto3 : c_int
val rtf_reject : c_int
val rtf_static : c_int
val rtf_up : c_int
val rtf_xresolve : c_int
val rtld_global : c_int
val rtld_lazy : c_int
val rtld_local : c_int
val rtld_nodelete : c_int
val rtld_noload : c_int
val rtld_now : c_int
val rtm_add : c_int
val rtm_change : c_int
val rtm_deladdr : c_int
val rtm_delete : c_int
val rtm_delmaddr : c_int
val rtm_get : c_int
val rtm_ieee80211 : c_int
val rtm_ifannounce : c_int
val rtm_ifinfo : c_int
val rtm_lock : c_int
val rtm_losing : c_int
val rtm_miss : c_int
val rtm_newaddr : c_int
val rtm_newmaddr : c_int
val rtm_redirect : c_int
val rtm_resolve : c_int
val rtm_version : c_int
val rtp_lookup : c_int
val rtp_prio_idle : c_ushort
val rtp_prio_max : c_ushort
val rtp_prio_min : c_ushort
val rtp_prio_normal : c_ushort
val rtp_prio_realtime : c_ushort
val rtp_set : c_int
val rusage_children : c_int
val rusage_self : c_int
val rusage_thread : c_int
val r_ok : c_int
val sa_nocldstop : c_int
val sa_nocldwait : c_int
val sa_nodefer : c_int
val sa_onstack : c_int
val sa_resethand : c_int
val sa_restart : c_int
val sa_siginfo : c_int
val scale_ppm : c_int
val sched_fifo : c_int
val sched_other : c_int
val sched_rr : c_int
val scm_bintime : c_int
val scm_creds : c_int
val scm_creds2 : c_int
val scm_monotonic : c_int
val scm_realtime : c_int
val scm_rights : c_int
val scm_timestamp : c_int
val scm_time_info : c_int
val sctp_abort : c_int
val sctp_active : c_int
val sctp_adaptation_layer : c_int
val sctp_adaption_layer : c_int
val sctp_addr_added : c_int
val sctp_addr_available : c_int
val sctp_addr_confirmed : c_int
val sctp_addr_made_prim : c_int
val sctp_addr_over : c_int
val sctp_addr_removed : c_int
val sctp_addr_unreachable : c_int
val sctp_all_assoc : c_int
val sctp_asconf_supported : c_int
val sctp_associnfo : c_int
val sctp_assoc_reset_denied : c_int
val sctp_assoc_reset_failed : c_int
val sctp_assoc_supports_asconf : c_int
val sctp_assoc_supports_auth : c_int
val sctp_assoc_supports_interleaving : c_int
val sctp_assoc_supports_max : c_int
val sctp_assoc_supports_multibuf : c_int
val sctp_assoc_supports_pr : c_int
val sctp_assoc_supports_re_config : c_int
val sctp_authinfo : c_int
val sctp_auth_active_key : c_int
val sctp_auth_chunk : c_int
val sctp_auth_deactivate_key : c_int
val sctp_auth_delete_key : c_int
val sctp_auth_free_key : c_int
val sctp_auth_key : c_int
val sctp_auth_newkey : c_int
val sctp_auth_new_key : c_int
val sctp_auth_no_auth : c_int
val sctp_auth_supported : c_int
val sctp_autoclose : c_int
val sctp_auto_asconf : c_int
val sctp_cant_str_assoc : c_int
val sctp_comm_lost : c_int
val sctp_comm_up : c_int
val sctp_complete : c_int
val sctp_context : c_int
val sctp_current_assoc : c_int
val sctp_data_sent : c_int
val sctp_data_unsent : c_int
val sctp_default_prinfo : c_int
val sctp_default_send_param : c_int
val sctp_default_sndinfo : c_int
val sctp_delayed_sack : c_int
val sctp_disable_fragments : c_int
val sctp_dstaddrv4 : c_int
val sctp_dstaddrv6 : c_int
val sctp_ecn_supported : c_int
val sctp_eof : c_int
val sctp_eor : c_int
val sctp_event : c_int
val sctp_events : c_int
val sctp_explicit_eor : c_int
val sctp_extrcv : c_int
val sctp_fragment_interleave : c_int
val sctp_future_assoc : c_int
val sctp_get_assoc_id_list : c_int
val sctp_get_assoc_number : c_int
val sctp_get_peer_addr_info : c_int
val sctp_hmac_ident : c_int
val sctp_inactive : c_int
val sctp_init : c_int
val sctp_initmsg : c_int
val sctp_i_want_mapped_v4_addr : c_int
val sctp_local_auth_chunks : c_int
val sctp_maxburst : c_int
val sctp_maxseg : c_int
val sctp_max_burst : c_int
val sctp_max_cwnd : c_int
val sctp_next_msg_avail : c_int
val sctp_next_msg_iscomplete : c_int
val sctp_next_msg_is_notification : c_int
val sctp_next_msg_is_unordered : c_int
val sctp_nodelay : c_int
val sctp_notification : c_int
val sctp_no_next_msg : c_int
val sctp_nrsack_supported : c_int
val sctp_nxtinfo : c_int
val sctp_partial_delivery_aborted : c_int
val sctp_partial_delivery_point : c_int
val sctp_peer_addr_params : c_int
val sctp_peer_addr_thlds : c_int
val sctp_peer_auth_chunks : c_int
val sctp_pktdrop_supported : c_int
val sctp_primary_addr : c_int
val sctp_prinfo : c_int
val sctp_pr_assoc_status : c_int
val sctp_pr_sctp_all : c_int
val sctp_pr_sctp_buf : c_int
val sctp_pr_sctp_max : c_int
val sctp_pr_sctp_none : c_int
val sctp_pr_sctp_prio : c_int
val sctp_pr_sctp_rtx : c_int
val sctp_pr_sctp_ttl : c_int
val sctp_pr_stream_status : c_int
val sctp_rcvinfo : c_int
val sctp_reconfig_supported : c_int
val sctp_recvnxtinfo : c_int
val sctp_recvrcvinfo : c_int
val sctp_recvv_noinfo : c_int
val sctp_recvv_nxtinfo : c_int
val sctp_recvv_rcvinfo : c_int
val sctp_recvv_rn : c_int
val sctp_remote_udp_encaps_port : c_int
val sctp_restart : c_int
val sctp_reuse_port : c_int
val sctp_rtoinfo : c_int
val sctp_sack_immediately : c_int
val sctp_sendall : c_int
val sctp_sendv_authinfo : c_int
val sctp_sendv_noinfo : c_int
val sctp_sendv_prinfo : c_int
val sctp_sendv_sndinfo : c_int
val sctp_sendv_spa : c_int
val sctp_send_authinfo_valid : c_int
val sctp_send_prinfo_valid : c_int
val sctp_send_sndinfo_valid : c_int
val sctp_set_peer_primary_addr : c_int
val sctp_shutdown_comp : c_int
val sctp_sndinfo : c_int
val sctp_sndrcv : c_int
val sctp_status : c_int
val sctp_stream_change_denied : c_int
val sctp_stream_change_failed : c_int
val sctp_stream_reset_denied : c_int
val sctp_stream_reset_failed : c_int
val sctp_stream_reset_incoming_ssn : c_int
val sctp_stream_reset_outgoing_ssn : c_int
val sctp_timeouts : c_int
val sctp_unconfirmed : c_int
val sctp_unordered : c_int
val sctp_use_ext_rcvinfo : c_int
val seek_cur : c_int
val seek_data : c_int
val seek_end : c_int
val seek_hole : c_int
val seek_set : c_int
val sf_append : c_ulong
val sf_archived : c_ulong
val sf_immutable : c_ulong
val sf_mnowait : c_int
val sf_nocache : c_int
val sf_nodiskio : c_int
val sf_nounlink : c_ulong
val sf_settable : c_ulong
val sf_snapshot : c_ulong
val sf_sync : c_int
val sf_user_readahead : c_int
val shm_info : c_int
val shm_largepage_alloc_default : c_int
val shm_largepage_alloc_hard : c_int
val shm_largepage_alloc_nowait : c_int
val shm_lock : c_int
val shm_r : c_int
val shm_rdonly : c_int
val shm_rename_exchange : c_int
val shm_rename_noreplace : c_int
val shm_rnd : c_int
val shm_stat : c_int
val shm_unlock : c_int
val shm_w : c_int
val shutdown_time : c_short
val shut_rd : c_int
val shut_rdwr : c_int
val shut_wr : c_int
val sidl : c_char
val sigabrt : c_int
val sigalrm : c_int
val sigbus : c_int
val sigchld : c_int
val sigcont : c_int
val sigemt : c_int
val sigev_kevent : c_int
val sigev_none : c_int
val sigev_signal : c_int
val sigev_thread : c_int
val sigev_thread_id : c_int
val sigfpe : c_int
val sighup : c_int
val sigill : c_int
val siginfo : c_int
val sigint : c_int
val sigio : c_int
val sigiot : c_int
val sigkill : c_int
val siglibrt : c_int
val siglwp : c_int
val sigpipe : c_int
val sigprof : c_int
val sigquit : c_int
val sigsegv : c_int
val sigstksz : size_t
val sigstop : c_int
val sigsys : c_int
val sigterm : c_int
val sigthr : c_int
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
val siocgifaddr : c_ulong
val siocgifaflag_in6 : c_ulong
val slipdisc : c_int
val slock : c_char
val sock_cloexec : c_int
val sock_dgram : c_int
val sock_maxaddrlen : c_int
val sock_nonblock : c_int
val sock_raw : c_int
val sock_rdm : c_int
val sock_seqpacket : c_int
val sock_stream : c_int
val sol_local : c_int
val sol_socket : c_int
val somaxconn : c_int
val so_acceptconn : c_int
val so_acceptfilter : c_int
val so_bintime : c_int
val so_broadcast : c_int
val so_debug : c_int
val so_domain : c_int
val so_dontroute : c_int
val so_error : c_int
val so_keepalive : c_int
val so_label : c_int
val so_linger : c_int
val so_listenincqlen : c_int
val so_listenqlen : c_int
val so_listenqlimit : c_int
val so_nosigpipe : c_int
val so_no_ddp : c_int
val so_no_offload : c_int
val so_oobinline : c_int
val so_peerlabel : c_int
val so_protocol : c_int
val so_prototype : c_int
val so_rcvbuf : c_int
val so_rcvlowat : c_int
val so_rcvtimeo : c_int
val so_rerror : c_int
val so_reuseaddr : c_int
val so_reuseport : c_int
val so_reuseport_lb : c_int
val so_setfib : c_int
val so_sndbuf : c_int
val so_sndlowat : c_int
val so_sndtimeo : c_int
val so_splice : c_int
val so_timestamp : c_int
val so_ts_bintime : c_int
val so_ts_clock : c_int
val so_ts_clock_max : c_int
val so_ts_default : c_int
val so_ts_monotonic : c_int
val so_ts_realtime : c_int
val so_ts_realtime_micro : c_int
val so_type : c_int
val so_useloopback : c_int
val so_user_cookie : c_int
val so_vendor : c_int
val spacectl_dealloc : c_int
val specnamelen : c_int
val srun : c_char
val ssleep : c_char
val sstop : c_char
val ss_disable : c_int
val ss_onstack : c_int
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
val st_nosuid : c_ulong
val st_rdonly : c_ulong
val swait : c_char
val szomb : c_char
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
val tab3 : tcflag_t
val tabdly : tcflag_t
val tciflush : c_int
val tcioff : c_int
val tcioflush : c_int
val tcion : c_int
val tcoflush : c_int
val tcooff : c_int
val tcoon : c_int
val tcp_bbr_algorithm : c_int
val tcp_bbr_drain_pg : c_int
val tcp_bbr_extra_state : c_int
val tcp_bbr_floor_min_tso : c_int
val tcp_bbr_hdwr_pace : c_int
val tcp_bbr_iwintso : c_int
val tcp_bbr_max_rto : c_int
val tcp_bbr_min_rto : c_int
val tcp_bbr_min_topaceout : c_int
val tcp_bbr_pace_cross : c_int
val tcp_bbr_pace_del_tar : c_int
val tcp_bbr_pace_oh : c_int
val tcp_bbr_pace_per_sec : c_int
val tcp_bbr_pace_seg_max : c_int
val tcp_bbr_pace_seg_min : c_int
val tcp_bbr_policer_detect : c_int
val tcp_bbr_probe_rtt_gain : c_int
val tcp_bbr_probe_rtt_int : c_int
val tcp_bbr_probe_rtt_len : c_int
val tcp_bbr_rack_init_rate : c_int
val tcp_bbr_rack_rtt_use : c_int
val tcp_bbr_retran_wtso : c_int
val tcp_bbr_send_iwnd_in_tso : c_int
val tcp_bbr_startup_loss_exit : c_int
val tcp_bbr_startup_pg : c_int
val tcp_bbr_tmr_pace_oh : c_int
val tcp_bbr_tslimits : c_int
val tcp_bbr_tstmp_raises : c_int
val tcp_bbr_usedel_rate : c_int
val tcp_bbr_use_rack_rr : c_int
val tcp_bbr_utter_max_tso : c_int
val tcp_ccalgoopt : c_int
val tcp_congestion : c_int
val tcp_delack : c_int
val tcp_fastopen : c_int
val tcp_fastopen_psk_len : c_int
val tcp_fin_is_rst : c_int
val tcp_function_alias : c_int
val tcp_function_blk : c_int
val tcp_function_name_len_max : c_int
val tcp_idle_reduce : c_int
val tcp_info : c_int
val tcp_keepcnt : c_int
val tcp_keepidle : c_int
val tcp_keepinit : c_int
val tcp_keepintvl : c_int
val tcp_log_limit : c_int
val tcp_lrd : c_int
val tcp_maxpeakrate : c_int [@@deprecated "Removed in FreeBSD 15"]
val tcp_maxseg : c_int
val tcp_maxunacktime : c_int
val tcp_md5sig : c_int
val tcp_nodelay : c_int
val tcp_noopt : c_int
val tcp_nopush : c_int
val tcp_pcap_in : c_int [@@deprecated "removed in FreeBSD 15"]
val tcp_pcap_out : c_int [@@deprecated "removed in FreeBSD 15"]
val tcp_perf_info : c_int
val tcp_proc_accounting : c_int
val tcp_rack_early_seg : c_int
val tcp_rack_mbuf_queue : c_int
val tcp_rack_min_to : c_int
val tcp_rack_pace_always : c_int
val tcp_rack_pace_max_seg : c_int
val tcp_rack_pkt_delay : c_int
val tcp_rack_prr_sendalot : c_int
val tcp_rack_reord_fade : c_int
val tcp_rack_reord_thresh : c_int
val tcp_rack_tlp_reduce : c_int
val tcp_rack_tlp_thresh : c_int
val tcp_remote_udp_encaps_port : c_int
val tcp_reusport_lb_numa : c_int
val tcp_shared_cwnd_allowed : c_int
val tcp_use_cmp_acks : c_int
val tcsadrain : c_int
val tcsaflush : c_int
val tcsanow : c_int
val tdb_born : c_int
val tdb_child : c_int
val tdb_exec : c_int
val tdb_exit : c_int
val tdb_fork : c_int
val tdb_fstp : c_int
val tdb_sce : c_int
val tdb_scx : c_int
val tdb_step : c_int
val tdb_stopatfork : c_int
val tdb_suspend : c_int
val tdb_userwr : c_int
val tdb_vfork : c_int
val tdb_xsig : c_int
val tdf_allprocsusp : c_int
val tdf_alrmpend : c_int [@@deprecated "Not stable across OS versions"]
val tdf_astpending : c_int [@@deprecated "Not stable across OS versions"]
val tdf_borrowing : c_int
val tdf_boundary : c_int
val tdf_canswap : c_int
val tdf_idletd : c_int
val tdf_inmem : c_int
val tdf_inpanic : c_int
val tdf_kth_susp : c_int
val tdf_macpend : c_int [@@deprecated "Not stable across OS versions"]
val tdf_needresched : c_int [@@deprecated "Not stable across OS versions"]
val tdf_needsigchk : c_int [@@deprecated "Not stable across OS versions"]
val tdf_needsuspchk : c_int [@@deprecated "Not stable across OS versions"]
val tdf_noload : c_int
val tdf_profpend : c_int [@@deprecated "Not stable across OS versions"]
val tdf_sbdry : c_int
val tdf_sched0 : c_int
val tdf_sched1 : c_int
val tdf_sched2 : c_int
val tdf_sched3 : c_int
val tdf_seintr : c_int
val tdf_serestart : c_int
val tdf_sintr : c_int
val tdf_swapinreq : c_int
val tdf_thrwakeup : c_int
val tdf_timeout : c_int
val tdf_unused23 : c_int [@@deprecated "Removed in FreeBSD 14"]
val tdf_upiblocked : c_int
val tdi_iwait : c_int
val tdi_lock : c_int
val tdi_sleeping : c_int
val tdi_suspended : c_int
val tdi_swapped : c_int
val tdnamlen : int
val tdp2_compat32rb : c_int
val tdp2_sbpages : c_int
val tdp_altstack : c_int
val tdp_auditrec : c_int
val tdp_bufneed : c_int
val tdp_callchain : c_int
val tdp_cowinprogress : c_int
val tdp_deadlktreat : c_int
val tdp_execvmspc : c_int
val tdp_geom : c_int
val tdp_ignsusp : c_int
val tdp_inbdflush : c_int
val tdp_inktr : c_int
val tdp_inktrace : c_int
val tdp_ithread : c_int
val tdp_kthread : c_int
val tdp_nerrno : c_int
val tdp_nofaulting : c_int
val tdp_norunningbuf : c_int
val tdp_oldmask : c_int
val tdp_oweupc : c_int
val tdp_resetspur : c_int
val tdp_rfppwait : c_int
val tdp_sched1 : c_int
val tdp_sched2 : c_int
val tdp_sched3 : c_int
val tdp_sched4 : c_int
val tdp_sigfastblock : c_int
val tdp_sigfastpending : c_int
val tdp_softdep : c_int
val tdp_syncio : c_int
val tdp_uioheld : c_int
val tdp_wakeup : c_int
val tfd_cloexec : c_int
val tfd_nonblock : c_int
val tfd_timer_abstime : c_int
val tfd_timer_cancel_on_set : c_int
val thousep : nl_item
val timer_abstime : c_int
val time_del : c_int
val time_error : c_int
val time_ins : c_int
val time_ok : c_int
val time_oop : c_int
val time_wait : c_int
val tioccbrk : int64
val tioccdtr : c_ulong
val tioccons : c_ulong
val tiocdrain : c_ulong
val tiocexcl : c_ulong
val tiocext : c_ulong
val tiocflush : c_ulong
val tiocgdrainwait : c_ulong
val tiocgeta : c_ulong
val tiocgetd : c_ulong
val tiocgpgrp : c_ulong
val tiocgptn : c_ulong
val tiocgsid : c_ulong
val tiocgwinsz : c_ulong
val tiocmbic : c_ulong
val tiocmbis : c_ulong
val tiocmgdtrwait : c_ulong [@@deprecated "unused since FreeBSD 8, removed in FreeBSD 15"]
val tiocmget : c_ulong
val tiocmsdtrwait : c_ulong [@@deprecated "unused since FreeBSD 8, removed in FreeBSD 15"]
val tiocmset : c_ulong
val tiocm_car : c_int
val tiocm_cd : c_int
val tiocm_cts : c_int
val tiocm_dcd : c_int
val tiocm_dsr : c_int
val tiocm_dtr : c_int
val tiocm_le : c_int
val tiocm_ri : c_int
val tiocm_rng : c_int
val tiocm_rts : c_int
val tiocm_sr : c_int
val tiocm_st : c_int
val tiocnotty : c_ulong
val tiocnxcl : c_ulong
val tiocoutq : c_ulong
val tiocpkt : c_ulong
val tiocpkt_data : c_int
val tiocpkt_dostop : c_int
val tiocpkt_flushread : c_int
val tiocpkt_flushwrite : c_int
val tiocpkt_ioctl : c_int
val tiocpkt_nostop : c_int
val tiocpkt_start : c_int
val tiocpkt_stop : c_int
val tiocptmaster : c_ulong
val tiocsbrk : int64
val tiocsctty : c_ulong
val tiocsdrainwait : c_ulong
val tiocsdtr : c_ulong
val tiocseta : c_ulong
val tiocsetaf : c_ulong
val tiocsetaw : c_ulong
val tiocsetd : c_ulong
val tiocsig : c_ulong
val tiocspgrp : c_ulong
val tiocstart : c_ulong
val tiocstat : c_ulong
val tiocsti : c_ulong
val tiocstop : c_ulong
val tiocswinsz : c_ulong
val tioctimestamp : c_ulong
val tiocucntl : c_ulong
val tmp_max : c_uint
val tostop : tcflag_t
val ttydisc : c_int
val t_fmt : nl_item
val t_fmt_ampm : nl_item
val uf_append : c_ulong
val uf_archive : c_ulong
val uf_hidden : c_ulong
val uf_immutable : c_ulong
val uf_nodump : c_ulong
val uf_nounlink : c_ulong
val uf_offline : c_ulong
val uf_opaque : c_ulong
val uf_readonly : c_ulong
val uf_reparse : c_ulong
val uf_settable : c_ulong
val uf_sparse : c_ulong
val uf_system : c_ulong
val umtx_abstime : int
val umtx_op_cv_broadcast : c_int
val umtx_op_cv_signal : c_int
val umtx_op_cv_wait : c_int
val umtx_op_mutex_lock : c_int
val umtx_op_mutex_trylock : c_int
val umtx_op_mutex_unlock : c_int
val umtx_op_mutex_wait : c_int
val umtx_op_mutex_wake2 : c_int
val umtx_op_nwake_private : c_int
val umtx_op_robust_lists : c_int
val umtx_op_rw_rdlock : c_int
val umtx_op_rw_unlock : c_int
val umtx_op_rw_wrlock : c_int
val umtx_op_sem2_wait : c_int
val umtx_op_sem2_wake : c_int
val umtx_op_set_ceiling : c_int
val umtx_op_shm : c_int
val umtx_op_wait : c_int
val umtx_op_wait_uint : c_int
val umtx_op_wait_uint_private : c_int
val umtx_op_wake : c_int
val umtx_op_wake_private : c_int
val user_bc_base_max : c_int
val user_bc_dim_max : c_int
val user_bc_scale_max : c_int
val user_bc_string_max : c_int
val user_coll_weights_max : c_int
val user_cs_path : c_int
val user_expr_nest_max : c_int
val user_line_max : c_int
val user_localbase : c_int
val user_maxid : c_int [@@deprecated "Removed in FreeBSD 11"]
val user_posix2_char_term : c_int
val user_posix2_c_bind : c_int
val user_posix2_c_dev : c_int
val user_posix2_fort_dev : c_int
val user_posix2_fort_run : c_int
val user_posix2_localedef : c_int
val user_posix2_sw_dev : c_int
val user_posix2_upe : c_int
val user_posix2_version : c_int
val user_process : c_short
val user_re_dup_max : c_int
val user_stream_max : c_int
val user_tzname_max : c_int
val usrquota : c_int
val utime_now : c_long
val utime_omit : c_long
val utxdb_active : c_int
val utxdb_lastlogin : c_int
val utxdb_log : c_int
val vdiscard : int
val vdsusp : int
val veof : int
val veol : int
val veol2 : int
val verase : int
val verase2 : int
val vfcf_delegadmin : c_int
val vfcf_jail : c_int
val vfcf_loopback : c_int
val vfcf_network : c_int
val vfcf_readonly : c_int
val vfcf_sbdry : c_int
val vfcf_static : c_int
val vfcf_synthetic : c_int
val vfcf_unicode : c_int
val vfs_conf : c_int
val vfs_generic : c_int
val vfs_maxtypenum : c_int
val vfs_vfsconf : c_int
val vintr : int
val vkill : int
val vlnext : int
val vmin : int
val vm_total : c_int
val vquit : int
val vreprint : int
val vstart : int
val vstatus : int
val vstop : int
val vsusp : int
val vtime : int
val vwerase : int
val wcontinued : c_int
val wexited : c_int
val wmesglen : int
val wnohang : c_int
val wnowait : c_int
val wstopped : c_int
val wtrapped : c_int
val wuntraced : c_int
val w_ok : c_int
val xucred_version : c_uint
val xu_ngroups : c_int
val x_ok : c_int
val yesexpr : nl_item
val yesstr : nl_item
val _cs_path : c_int
val _iofbf : c_int
val _iolbf : c_int
val _ionbf : c_int
val _mc_fpfmt_nodev : c_long
val _mc_fpfmt_xmm : c_long
val _mc_fpowned_fpu : c_long
val _mc_fpowned_none : c_long
val _mc_fpowned_pcb : c_long
val _mc_hasbases : int
val _mc_hasfpxstate : int
val _mc_hassegs : int
val _path_bshell : string
val _path_defpath : string
val _pc_acl_extended : c_int
val _pc_acl_nfs4 : c_int
val _pc_acl_path_max : c_int
val _pc_alloc_size_min : c_int
val _pc_async_io : c_int
val _pc_cap_present : c_int
val _pc_chown_restricted : c_int
val _pc_filesizebits : c_int
val _pc_inf_present : c_int
val _pc_link_max : c_int
val _pc_mac_present : c_int
val _pc_max_canon : c_int
val _pc_max_input : c_int
val _pc_min_hole_size : c_int
val _pc_name_max : c_int
val _pc_no_trunc : c_int
val _pc_path_max : c_int
val _pc_pipe_buf : c_int
val _pc_prio_io : c_int
val _pc_rec_incr_xfer_size : c_int
val _pc_rec_max_xfer_size : c_int
val _pc_rec_min_xfer_size : c_int
val _pc_rec_xfer_align : c_int
val _pc_symlink_max : c_int
val _pc_sync_io : c_int
val _pc_vdisable : c_int
val _posix2_bc_base_max : c_int
val _posix2_bc_dim_max : c_int
val _posix2_bc_scale_max : c_int
val _posix2_bc_string_max : c_int
val _posix2_charclass_name_max : c_int
val _posix2_coll_weights_max : c_int
val _posix2_equiv_class_max : c_int
val _posix2_expr_nest_max : c_int
val _posix2_line_max : c_int
val _posix2_re_dup_max : c_int
val _posix_arg_max : c_int
val _posix_link_max : c_int
val _posix_max_canon : c_int
val _posix_max_input : c_int
val _posix_name_max : c_int
val _posix_pipe_buf : c_int
val _posix_ssize_max : c_int
val _posix_stream_max : c_int
val _posix_vdisable : cc_t
val _sc_2_char_term : c_int
val _sc_2_c_bind : c_int
val _sc_2_c_dev : c_int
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
val _sc_barriers : c_int
val _sc_bc_base_max : c_int
val _sc_bc_dim_max : c_int
val _sc_bc_scale_max : c_int
val _sc_bc_string_max : c_int
val _sc_child_max : c_int
val _sc_clk_tck : c_int
val _sc_clock_selection : c_int
val _sc_coll_weights_max : c_int
val _sc_cpuset_size : c_int
val _sc_cputime : c_int
val _sc_delaytimer_max : c_int
val _sc_expr_nest_max : c_int
val _sc_file_locking : c_int
val _sc_fsync : c_int
val _sc_getgr_r_size_max : c_int
val _sc_getpw_r_size_max : c_int
val _sc_host_name_max : c_int
val _sc_iov_max : c_int
val _sc_ipv6 : c_int
val _sc_job_control : c_int
val _sc_line_max : c_int
val _sc_login_name_max : c_int
val _sc_mapped_files : c_int
val _sc_memlock : c_int
val _sc_memlock_range : c_int
val _sc_memory_protection : c_int
val _sc_message_passing : c_int
val _sc_monotonic_clock : c_int
val _sc_mq_open_max : c_int
val _sc_mq_prio_max : c_int
val _sc_ngroups_max : c_int
val _sc_nprocessors_conf : c_int
val _sc_nprocessors_onln : c_int
val _sc_open_max : c_int
val _sc_pagesize : c_int
val _sc_page_size : c_int
val _sc_phys_pages : c_int
val _sc_prioritized_io : c_int
val _sc_priority_scheduling : c_int
val _sc_raw_sockets : c_int
val _sc_reader_writer_locks : c_int
val _sc_realtime_signals : c_int
val _sc_regexp : c_int
val _sc_re_dup_max : c_int
val _sc_rtsig_max : c_int
val _sc_saved_ids : c_int
val _sc_semaphores : c_int
val _sc_sem_nsems_max : c_int
val _sc_sem_value_max : c_int
val _sc_shared_memory_objects : c_int
val _sc_shell : c_int
val _sc_sigqueue_max : c_int
val _sc_spawn : c_int
val _sc_spin_locks : c_int
val _sc_sporadic_server : c_int
val _sc_stream_max : c_int
val _sc_symloop_max : c_int
val _sc_synchronized_io : c_int
val _sc_threads : c_int
val _sc_thread_attr_stackaddr : c_int
val _sc_thread_attr_stacksize : c_int
val _sc_thread_destructor_iterations : c_int
val _sc_thread_keys_max : c_int
val _sc_thread_priority_scheduling : c_int
val _sc_thread_prio_inherit : c_int
val _sc_thread_prio_protect : c_int
val _sc_thread_process_shared : c_int
val _sc_thread_safe_functions : c_int
val _sc_thread_sporadic_server : c_int
val _sc_thread_stack_min : c_int
val _sc_thread_threads_max : c_int
val _sc_timeouts : c_int
val _sc_timers : c_int
val _sc_timer_max : c_int
val _sc_trace : c_int
val _sc_trace_event_filter : c_int
val _sc_trace_inherit : c_int
val _sc_trace_log : c_int
val _sc_tty_name_max : c_int
val _sc_typed_memory_objects : c_int
val _sc_tzname_max : c_int
val _sc_v6_ilp32_off32 : c_int
val _sc_v6_ilp32_offbig : c_int
val _sc_v6_lp64_off64 : c_int
val _sc_v6_lpbig_offbig : c_int
val _sc_version : c_int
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
val _uuid_node_len : int
val dot3chipsetamd7990 : c_int
val dot3chipsetamd79900 : c_int
val dot3chipsetamd79c940 : c_int
val dot3chipsetdigitaldc21040 : c_int
val dot3chipsetdigitaldc21041 : c_int
val dot3chipsetdigitaldc21140 : c_int
val dot3chipsetdigitaldc21140a : c_int
val dot3chipsetdigitaldc21142 : c_int
val dot3chipsetfujitsu86950 : c_int
val dot3chipsetintel82557 : c_int
val dot3chipsetintel82586 : c_int
val dot3chipsetintel82596 : c_int
val dot3chipsetnational8390 : c_int
val dot3chipsetnationalsonic : c_int
val dot3chipsetwesterndigital83c690 : c_int
val dot3chipsetwesterndigital83c790 : c_int
val pseudo_af_hdrcmplt : c_int
val pseudo_af_key : c_int
val pseudo_af_pip : c_int
val pseudo_af_rtip : c_int
val pseudo_af_xtp : c_int
val devstat_match_none : devstat_match_flags
val devstat_match_type : devstat_match_flags
val devstat_match_if : devstat_match_flags
val devstat_match_pass : devstat_match_flags
val dsm_none : devstat_metric
val dsm_total_bytes : devstat_metric
val dsm_total_bytes_read : devstat_metric
val dsm_total_bytes_write : devstat_metric
val dsm_total_transfers : devstat_metric
val dsm_total_transfers_read : devstat_metric
val dsm_total_transfers_write : devstat_metric
val dsm_total_transfers_other : devstat_metric
val dsm_total_blocks : devstat_metric
val dsm_total_blocks_read : devstat_metric
val dsm_total_blocks_write : devstat_metric
val dsm_kb_per_transfer : devstat_metric
val dsm_kb_per_transfer_read : devstat_metric
val dsm_kb_per_transfer_write : devstat_metric
val dsm_transfers_per_second : devstat_metric
val dsm_transfers_per_second_read : devstat_metric
val dsm_transfers_per_second_write : devstat_metric
val dsm_transfers_per_second_other : devstat_metric
val dsm_mb_per_second : devstat_metric
val dsm_mb_per_second_read : devstat_metric
val dsm_mb_per_second_write : devstat_metric
val dsm_blocks_per_second : devstat_metric
val dsm_blocks_per_second_read : devstat_metric
val dsm_blocks_per_second_write : devstat_metric
val dsm_ms_per_transaction : devstat_metric
val dsm_ms_per_transaction_read : devstat_metric
val dsm_ms_per_transaction_write : devstat_metric
val dsm_skip : devstat_metric
val dsm_total_bytes_free : devstat_metric
val dsm_total_transfers_free : devstat_metric
val dsm_total_blocks_free : devstat_metric
val dsm_kb_per_transfer_free : devstat_metric
val dsm_mb_per_second_free : devstat_metric
val dsm_transfers_per_second_free : devstat_metric
val dsm_blocks_per_second_free : devstat_metric
val dsm_ms_per_transaction_other : devstat_metric
val dsm_ms_per_transaction_free : devstat_metric
val dsm_busy_pct : devstat_metric
val dsm_queue_length : devstat_metric
val dsm_total_duration : devstat_metric
val dsm_total_duration_read : devstat_metric
val dsm_total_duration_write : devstat_metric
val dsm_total_duration_free : devstat_metric
val dsm_total_duration_other : devstat_metric
val dsm_total_busy_time : devstat_metric
val dsm_max : devstat_metric
val devstat_priority_min : devstat_priority
val devstat_priority_other : devstat_priority
val devstat_priority_pass : devstat_priority
val devstat_priority_fd : devstat_priority
val devstat_priority_wfd : devstat_priority
val devstat_priority_tape : devstat_priority
val devstat_priority_cd : devstat_priority
val devstat_priority_disk : devstat_priority
val devstat_priority_array : devstat_priority
val devstat_priority_max : devstat_priority
val ds_select_add : devstat_select_mode
val ds_select_only : devstat_select_mode
val ds_select_remove : devstat_select_mode
val ds_select_addonly : devstat_select_mode
val devstat_all_supported : devstat_support_flags
val devstat_no_blocksize : devstat_support_flags
val devstat_no_ordered_tags : devstat_support_flags
val devstat_bs_unavailable : devstat_support_flags
val devstat_tag_simple : devstat_tag_type
val devstat_tag_head : devstat_tag_type
val devstat_tag_ordered : devstat_tag_type
val devstat_tag_none : devstat_tag_type
val devstat_no_data : devstat_trans_flags
val devstat_read : devstat_trans_flags
val devstat_write : devstat_trans_flags
val devstat_free : devstat_trans_flags
val devstat_type_direct : devstat_type_flags
val devstat_type_sequential : devstat_type_flags
val devstat_type_printer : devstat_type_flags
val devstat_type_processor : devstat_type_flags
val devstat_type_worm : devstat_type_flags
val devstat_type_cdrom : devstat_type_flags
val devstat_type_scanner : devstat_type_flags
val devstat_type_optical : devstat_type_flags
val devstat_type_changer : devstat_type_flags
val devstat_type_comm : devstat_type_flags
val devstat_type_asc0 : devstat_type_flags
val devstat_type_asc1 : devstat_type_flags
val devstat_type_storarray : devstat_type_flags
val devstat_type_enclosure : devstat_type_flags
val devstat_type_floppy : devstat_type_flags
val devstat_type_mask : devstat_type_flags
val devstat_type_if_scsi : devstat_type_flags
val devstat_type_if_ide : devstat_type_flags
val devstat_type_if_other : devstat_type_flags
val devstat_type_if_mask : devstat_type_flags
val devstat_type_pass : devstat_type_flags
val dot3vendoramd : dot3vendors
val dot3vendorintel : dot3vendors
val dot3vendornational : dot3vendors
val dot3vendorfujitsu : dot3vendors
val dot3vendordigital : dot3vendors
val dot3vendorwesterndigital : dot3vendors

(** {1 Functions and statics of C} *)


(** [__cap_rights_clear rights ...] *)
val __cap_rights_clear : Cap_rights_t.t Ptr.t -> Va.t list -> Cap_rights_t.t Ptr.t

(** [__cap_rights_get version fd rightsp] *)
val __cap_rights_get : c_int -> c_int -> Cap_rights_t.t Ptr.t -> c_int

(** [__cap_rights_init version rights ...] *)
val __cap_rights_init : c_int -> Cap_rights_t.t Ptr.t -> Va.t list -> Cap_rights_t.t Ptr.t

(** [__cap_rights_is_set rights ...] *)
val __cap_rights_is_set : Cap_rights_t.t Ptr.t -> Va.t list -> bool

(** [__cap_rights_set rights ...] *)
val __cap_rights_set : Cap_rights_t.t Ptr.t -> Va.t list -> Cap_rights_t.t Ptr.t
val __error : unit -> C_int.t Ptr.t

(** [__xuname nmln buf] *)
val __xuname : c_int -> 'a Ptr.t -> c_int

(** [_exit status] *)
val _exit : c_int -> 'never

(** [_umtx_op obj op val uaddr uaddr2] *)
val _umtx_op : 'a Ptr.t -> c_int -> c_ulong -> 'b Ptr.t -> 'c Ptr.t -> c_int
val abort : unit -> 'never

(** [abs_ i] *)
val abs_ : c_int -> c_int

(** [accept socket address address_len] *)
val accept : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int

(** [accept4 s addr addrlen flags] *)
val accept4 : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int -> c_int

(** [access path amode] *)
val access : C_char.t Ptr.t -> c_int -> c_int

(** [acct filename] *)
val acct : C_char.t Ptr.t -> c_int

(** [adjtime delta olddelta] *)
val adjtime : Timeval.t Ptr.t -> Timeval.t Ptr.t -> c_int

(** [aio_cancel fd aiocbp] *)
val aio_cancel : c_int -> Aiocb.t Ptr.t -> c_int

(** [aio_error aiocbp] *)
val aio_error : Aiocb.t Ptr.t -> c_int

(** [aio_fsync op aiocbp] *)
val aio_fsync : c_int -> Aiocb.t Ptr.t -> c_int

(** [aio_read aiocbp] *)
val aio_read : Aiocb.t Ptr.t -> c_int

(** [aio_readv aiocbp] *)
val aio_readv : Aiocb.t Ptr.t -> c_int

(** [aio_return aiocbp] *)
val aio_return : Aiocb.t Ptr.t -> ssize_t

(** [aio_suspend aiocb_list nitems timeout] *)
val aio_suspend : Aiocb.t Ptr.t Ptr.t -> c_int -> Timespec.t Ptr.t -> c_int

(** [aio_waitcomplete iocbp timeout] *)
val aio_waitcomplete : Aiocb.t Ptr.t Ptr.t -> Timespec.t Ptr.t -> ssize_t

(** [aio_write aiocbp] *)
val aio_write : Aiocb.t Ptr.t -> c_int

(** [aio_writev aiocbp] *)
val aio_writev : Aiocb.t Ptr.t -> c_int

(** [alarm seconds] *)
val alarm : c_uint -> c_uint

(** [aligned_alloc alignment size] *)
val aligned_alloc : size_t -> size_t -> C_void.t Ptr.t
val arc4random : unit -> int

(** [arc4random_buf buf size] *)
val arc4random_buf : 'a Ptr.t -> size_t -> unit

(** [arc4random_uniform l] *)
val arc4random_uniform : int -> int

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

(** [backtrace addrlist len] *)
val backtrace : C_void.t Ptr.t Ptr.t -> size_t -> size_t

(** [backtrace_symbols addrlist len] *)
val backtrace_symbols : C_void.t Ptr.t Ptr.t -> size_t -> C_char.t Ptr.t Ptr.t

(** [backtrace_symbols_fd addrlist len fd] *)
val backtrace_symbols_fd : C_void.t Ptr.t Ptr.t -> size_t -> c_int -> c_int

(** [basename path] *)
val basename : C_char.t Ptr.t -> C_char.t Ptr.t

(** [bind socket address address_len] *)
val bind : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int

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
val cap_enter : unit -> c_int

(** [cap_fcntls_get fd fcntlrightsp] *)
val cap_fcntls_get : c_int -> Ptr.bits32 Ptr.t -> c_int

(** [cap_fcntls_limit fd fcntlrights] *)
val cap_fcntls_limit : c_int -> int -> c_int

(** [cap_getmode modep] *)
val cap_getmode : C_uint.t Ptr.t -> c_int

(** [cap_ioctls_get fd cmds maxcmds] *)
val cap_ioctls_get : c_int -> U_long.t Ptr.t -> int -> int

(** [cap_ioctls_limit fd cmds ncmds] *)
val cap_ioctls_limit : c_int -> U_long.t Ptr.t -> int -> c_int

(** [cap_rights_contains big little] *)
val cap_rights_contains : Cap_rights_t.t Ptr.t -> Cap_rights_t.t Ptr.t -> bool

(** [cap_rights_is_valid rights] *)
val cap_rights_is_valid : Cap_rights_t.t Ptr.t -> bool

(** [cap_rights_limit fd rights] *)
val cap_rights_limit : c_int -> Cap_rights_t.t Ptr.t -> c_int

(** [cap_rights_merge dst src] *)
val cap_rights_merge : Cap_rights_t.t Ptr.t -> Cap_rights_t.t Ptr.t -> Cap_rights_t.t Ptr.t

(** [cap_rights_remove dst src] *)
val cap_rights_remove : Cap_rights_t.t Ptr.t -> Cap_rights_t.t Ptr.t -> Cap_rights_t.t Ptr.t

val cap_sandboxed : unit -> bool

(** [cfgetispeed termios] *)
val cfgetispeed : Termios.t Ptr.t -> speed_t

(** [cfgetospeed termios] *)
val cfgetospeed : Termios.t Ptr.t -> speed_t

(** [cfmakeraw termios] *)
val cfmakeraw : Termios.t Ptr.t -> unit

(** [cfmakesane termios] *)
val cfmakesane : Termios.t Ptr.t -> unit

(** [cfsetispeed termios speed] *)
val cfsetispeed : Termios.t Ptr.t -> speed_t -> c_int

(** [cfsetospeed termios speed] *)
val cfsetospeed : Termios.t Ptr.t -> speed_t -> c_int

(** [cfsetspeed termios speed] *)
val cfsetspeed : Termios.t Ptr.t -> speed_t -> c_int

(** [chdir dir] *)
val chdir : C_char.t Ptr.t -> c_int

(** [chflags path flags] *)
val chflags : C_char.t Ptr.t -> c_ulong -> c_int

(** [chflagsat fd path flags atflag] *)
val chflagsat : c_int -> C_char.t Ptr.t -> c_ulong -> c_int -> c_int

(** [chmod path mode] *)
val chmod : C_char.t Ptr.t -> mode_t -> c_int

(** [chown path uid gid] *)
val chown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int

(** [chroot name] *)
val chroot : C_char.t Ptr.t -> c_int

(** [clearerr stream] *)
val clearerr : FILE.t Ptr.t -> unit

(** [clock_getcpuclockid pid clk_id] *)
val clock_getcpuclockid : pid_t -> Clockid_t.t Ptr.t -> c_int

(** [clock_getcpuclockid2 arg1 arg2 arg3] *)
val clock_getcpuclockid2 : id_t -> c_int -> Clockid_t.t Ptr.t -> c_int

(** [clock_getres clk_id tp] *)
val clock_getres : clockid_t -> Timespec.t Ptr.t -> c_int

(** [clock_gettime clk_id tp] *)
val clock_gettime : clockid_t -> Timespec.t Ptr.t -> c_int

(** [clock_nanosleep clk_id flags rqtp rmtp] *)
val clock_nanosleep : clockid_t -> c_int -> Timespec.t Ptr.t -> Timespec.t Ptr.t -> c_int

(** [clock_settime clk_id tp] *)
val clock_settime : clockid_t -> Timespec.t Ptr.t -> c_int

(** [close fd] *)
val close : c_int -> c_int

(** [close_range lowfd highfd flags] *)
val close_range : c_uint -> c_uint -> c_int -> c_int

(** [closedir dirp] *)
val closedir : DIR.t Ptr.t -> c_int

(** [closefrom lowfd] *)
val closefrom : c_int -> unit
val closelog : unit -> unit

(** [confstr name buf len] *)
val confstr : c_int -> C_char.t Ptr.t -> size_t -> size_t

(** [connect socket address len] *)
val connect : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int

(** [copy_file_range infd inoffp outfd outoffp len flags] *)
val copy_file_range :
  c_int -> Off_t.t Ptr.t -> c_int -> Off_t.t Ptr.t -> size_t -> c_uint -> ssize_t

(** [cpuset setid] *)
val cpuset : Cpusetid_t.t Ptr.t -> c_int

(** [cpuset_getaffinity level which id setsize mask] *)
val cpuset_getaffinity : cpulevel_t -> cpuwhich_t -> id_t -> size_t -> Cpuset_t.t Ptr.t -> c_int

(** [cpuset_getid level which id setid] *)
val cpuset_getid : cpulevel_t -> cpuwhich_t -> id_t -> Cpusetid_t.t Ptr.t -> c_int

(** [cpuset_setaffinity level which id setsize mask] *)
val cpuset_setaffinity : cpulevel_t -> cpuwhich_t -> id_t -> size_t -> Cpuset_t.t Ptr.t -> c_int

(** [cpuset_setid which id setid] *)
val cpuset_setid : cpuwhich_t -> id_t -> cpusetid_t -> c_int

(** [creat path mode] *)
val creat : C_char.t Ptr.t -> mode_t -> c_int

(** [daemon nochdir noclose] *)
val daemon : c_int -> c_int -> c_int

(** [dallocx ptr flags] *)
val dallocx : 'a Ptr.t -> c_int -> unit

(** [devname dev mode_t] *)
val devname : dev_t -> mode_t -> C_char.t Ptr.t

(** [devname_r dev mode buf len] *)
val devname_r : dev_t -> mode_t -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

(** [devstat_buildmatch match_str matches num_matches] *)
val devstat_buildmatch : C_char.t Ptr.t -> Devstat_match.t Ptr.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [devstat_checkversion kd] *)
val devstat_checkversion : 'a Ptr.t -> c_int

(** [devstat_getgeneration kd] *)
val devstat_getgeneration : 'a Ptr.t -> c_long

(** [devstat_getnumdevs kd] *)
val devstat_getnumdevs : 'a Ptr.t -> c_int

(** [devstat_getversion kd] *)
val devstat_getversion : 'a Ptr.t -> c_int

(** [devstat_selectdevs dev_select num_selected num_selections select_generation current_generation devices numdevs matches num_matches dev_selections num_dev_selections select_mode maxshowdevs perf_select] *)
val devstat_selectdevs :
  Device_selection.t Ptr.t Ptr.t ->
  C_int.t Ptr.t ->
  C_int.t Ptr.t ->
  C_long.t Ptr.t ->
  c_long ->
  Devstat.t Ptr.t ->
  c_int ->
  Devstat_match.t Ptr.t ->
  c_int ->
  C_char.t Ptr.t Ptr.t ->
  c_int ->
  devstat_select_mode ->
  c_int ->
  c_int ->
  c_int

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

(** [dlclose handle] *)
val dlclose : 'a Ptr.t -> c_int

val dlerror : unit -> C_char.t Ptr.t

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

(** [dup3 src dst flags] *)
val dup3 : c_int -> c_int -> c_int -> c_int

(** [duplocale base] *)
val duplocale : 'a Ptr.t -> locale_t

(** [eaccess path mode] *)
val eaccess : C_char.t Ptr.t -> c_int -> c_int

(** [elf_aux_info aux buf buflen] *)
val elf_aux_info : c_int -> 'a Ptr.t -> c_int -> c_int
val endgrent : unit -> unit
val endpwent : unit -> unit
val endservent : unit -> unit
val endutxent : unit -> unit

(** [erand48 xseed] *)
val erand48 : C_ushort.t Ptr.t -> c_double

(** [eui64_aton a e] *)
val eui64_aton : C_char.t Ptr.t -> Eui64.t Ptr.t -> c_int

(** [eui64_hostton hostname id] *)
val eui64_hostton : C_char.t Ptr.t -> Eui64.t Ptr.t -> c_int

(** [eui64_ntoa id a len] *)
val eui64_ntoa : Eui64.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int

(** [eui64_ntohost hostname len id] *)
val eui64_ntohost : C_char.t Ptr.t -> size_t -> Eui64.t Ptr.t -> c_int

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

(** [exect path argv envp] *)
val exect : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [execv prog argv] *)
val execv : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [execvp_ file search_path argv] *)
val execvp_ : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [execve prog argv envp] *)
val execve : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [execvp c argv] *)
val execvp : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [execvpe file argv envp] *)
val execvpe : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [exit_ status] *)
val exit_ : c_int -> 'never

(** [explicit_bzero s len] *)
val explicit_bzero : 'a Ptr.t -> size_t -> unit

(** [extattr_delete_fd fd attrnamespace attrname] *)
val extattr_delete_fd : c_int -> c_int -> C_char.t Ptr.t -> c_int

(** [extattr_delete_file path attrnamespace attrname] *)
val extattr_delete_file : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int

(** [extattr_delete_link path attrnamespace attrname] *)
val extattr_delete_link : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int

(** [extattr_get_fd fd attrnamespace attrname data nbytes] *)
val extattr_get_fd : c_int -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

(** [extattr_get_file path attrnamespace attrname data nbytes] *)
val extattr_get_file : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

(** [extattr_get_link path attrnamespace attrname data nbytes] *)
val extattr_get_link : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

(** [extattr_list_fd fd attrnamespace data nbytes] *)
val extattr_list_fd : c_int -> c_int -> 'a Ptr.t -> size_t -> ssize_t

(** [extattr_list_file path attrnamespace data nbytes] *)
val extattr_list_file : C_char.t Ptr.t -> c_int -> 'a Ptr.t -> size_t -> ssize_t

(** [extattr_list_link path attrnamespace data nbytes] *)
val extattr_list_link : C_char.t Ptr.t -> c_int -> 'a Ptr.t -> size_t -> ssize_t

(** [extattr_namespace_to_string attrnamespace string] *)
val extattr_namespace_to_string : c_int -> C_char.t Ptr.t Ptr.t -> c_int

(** [extattr_set_fd fd attrnamespace attrname data nbytes] *)
val extattr_set_fd : c_int -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

(** [extattr_set_file path attrnamespace attrname data nbytes] *)
val extattr_set_file : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

(** [extattr_set_link path attrnamespace attrname data nbytes] *)
val extattr_set_link : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

(** [extattr_string_to_namespace string attrnamespace] *)
val extattr_string_to_namespace : C_char.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [faccessat dirfd pathname mode flags] *)
val faccessat : c_int -> C_char.t Ptr.t -> c_int -> c_int -> c_int

(** [fchdir dirfd] *)
val fchdir : c_int -> c_int

(** [fchflags fd flags] *)
val fchflags : c_int -> c_ulong -> c_int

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

(** [ffs value] *)
val ffs : c_int -> c_int

(** [ffsl value] *)
val ffsl : c_long -> c_int

(** [ffsll value] *)
val ffsll : c_longlong -> c_int

(** [fgetc stream] *)
val fgetc : FILE.t Ptr.t -> c_int

(** [fgetpos stream ptr] *)
val fgetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

(** [fgets buf n stream] *)
val fgets : C_char.t Ptr.t -> c_int -> FILE.t Ptr.t -> C_char.t Ptr.t

(** [fhlink fhp to] *)
val fhlink : Fhandle_t.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [fhlinkat fhp tofd to] *)
val fhlinkat : Fhandle_t.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int

(** [fhopen fhp flags] *)
val fhopen : Fhandle_t.t Ptr.t -> c_int -> c_int

(** [fhreadlink fhp buf bufsize] *)
val fhreadlink : Fhandle_t.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int

(** [fhstat fhp buf] *)
val fhstat : Fhandle.t Ptr.t -> Stat.t Ptr.t -> c_int

(** [fhstatfs fhp buf] *)
val fhstatfs : Fhandle_t.t Ptr.t -> Statfs.t Ptr.t -> c_int

(** [fileno stream] *)
val fileno : FILE.t Ptr.t -> c_int

(** [flock fd operation] *)
val flock : c_int -> c_int -> c_int

(** [flopen path flags ...] *)
val flopen : C_char.t Ptr.t -> c_int -> Va.t list -> c_int

(** [flopenat fd path flags ...] *)
val flopenat : c_int -> C_char.t Ptr.t -> c_int -> Va.t list -> c_int

(** [fls value] *)
val fls : c_int -> c_int

(** [flsl value] *)
val flsl : c_long -> c_int

(** [flsll value] *)
val flsll : c_longlong -> c_int

(** [fmemopen buf size mode] *)
val fmemopen : 'a Ptr.t -> size_t -> C_char.t Ptr.t -> FILE.t Ptr.t

(** [fnmatch pattern name flags] *)
val fnmatch : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

(** [fopen filename mode] *)
val fopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t
val fork : unit -> pid_t

(** [forkpty amaster name termp winp] *)
val forkpty : C_int.t Ptr.t -> C_char.t Ptr.t -> Termios.t Ptr.t -> Winsize.t Ptr.t -> pid_t

(** [fparseln stream len lineno delim flags] *)
val fparseln :
  FILE.t Ptr.t -> Size_t.t Ptr.t -> Size_t.t Ptr.t -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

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

(** [free p] *)
val free : 'a Ptr.t -> unit

(** [freeaddrinfo res] *)
val freeaddrinfo : Addrinfo.t Ptr.t -> unit

(** [freeifaddrs ifa] *)
val freeifaddrs : Ifaddrs.t Ptr.t -> unit

(** [freelocale loc] *)
val freelocale : 'a Ptr.t -> unit

(** [freopen filename mode file] *)
val freopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t -> FILE.t Ptr.t

(** [fscanf stream format ...] *)
val fscanf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [fseek stream offset whence] *)
val fseek : FILE.t Ptr.t -> c_long -> c_int -> c_int

(** [fseeko stream offset whence] *)
val fseeko : FILE.t Ptr.t -> off_t -> c_int -> c_int

(** [fsetpos stream ptr] *)
val fsetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

(** [fspacectl fd cmd rqsr flags rmsr] *)
val fspacectl : c_int -> c_int -> Spacectl_range.t Ptr.t -> c_int -> Spacectl_range.t Ptr.t -> c_int

(** [fstat fildes buf] *)
val fstat : c_int -> Stat.t Ptr.t -> c_int

(** [fstatat dirfd pathname buf flags] *)
val fstatat : c_int -> C_char.t Ptr.t -> Stat.t Ptr.t -> c_int -> c_int

(** [fstatfs fd buf] *)
val fstatfs : c_int -> Statfs.t Ptr.t -> c_int

(** [fstatvfs fd buf] *)
val fstatvfs : c_int -> Statvfs.t Ptr.t -> c_int

(** [fsync fd] *)
val fsync : c_int -> c_int

(** [ftell stream] *)
val ftell : FILE.t Ptr.t -> c_long

(** [ftello stream] *)
val ftello : FILE.t Ptr.t -> off_t

(** [ftok pathname proj_id] *)
val ftok : C_char.t Ptr.t -> c_int -> key_t

(** [ftruncate fd length] *)
val ftruncate : c_int -> off_t -> c_int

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
val getchar : unit -> c_int
val getchar_unlocked : unit -> c_int

(** [getcwd buf size] *)
val getcwd : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

(** [getdomainname name len] *)
val getdomainname : C_char.t Ptr.t -> c_int -> c_int
val getdtablesize : unit -> c_int
val getegid : unit -> gid_t

(** [getentropy buf buflen] *)
val getentropy : 'a Ptr.t -> size_t -> c_int

(** [getenv s] *)
val getenv : C_char.t Ptr.t -> C_char.t Ptr.t
val geteuid : unit -> uid_t

(** [getfh path fhp] *)
val getfh : C_char.t Ptr.t -> Fhandle_t.t Ptr.t -> c_int

(** [getfhat fd path fhp flag] *)
val getfhat : c_int -> C_char.t Ptr.t -> Fhandle.t Ptr.t -> c_int -> c_int

(** [getfsstat buf bufsize mode] *)
val getfsstat : Statfs.t Ptr.t -> c_long -> c_int -> c_int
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

(** [getgrouplist name basegid groups ngroups] *)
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
val getlocalbase : unit -> C_char.t Ptr.t
val getlogin : unit -> C_char.t Ptr.t

(** [getmntinfo mntbufp mode] *)
val getmntinfo : Statfs.t Ptr.t Ptr.t -> c_int -> c_int

(** [getnameinfo sa salen host hostlen serv servlen flags] *)
val getnameinfo :
  Sockaddr.t Ptr.t ->
  socklen_t ->
  C_char.t Ptr.t ->
  size_t ->
  C_char.t Ptr.t ->
  size_t ->
  c_int ->
  c_int

(** [getopt argc argv optstr] *)
val getopt : c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [getopt_long argc argv optstring longopts longindex] *)
val getopt_long :
  c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t -> Option_.t Ptr.t -> C_int.t Ptr.t -> c_int
val getpagesize : unit -> c_int

(** [getpagesizes pagesize nelem] *)
val getpagesizes : Size_t.t Ptr.t -> c_int -> c_int

(** [getpeereid socket euid egid] *)
val getpeereid : c_int -> Uid_t.t Ptr.t -> Gid_t.t Ptr.t -> c_int

(** [getpeername socket address address_len] *)
val getpeername : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int

(** [getpgid pid] *)
val getpgid : pid_t -> pid_t

val getpgrp : unit -> pid_t
val getpid : unit -> pid_t
val getppid : unit -> pid_t

(** [getpriority which who] *)
val getpriority : c_int -> c_int -> c_int
val getprogname : unit -> C_char.t Ptr.t

(** [getprotobyname name] *)
val getprotobyname : C_char.t Ptr.t -> Protoent.t Ptr.t

(** [getprotobynumber proto] *)
val getprotobynumber : c_int -> Protoent.t Ptr.t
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
val getrlimit : c_int -> Rlimit.t Ptr.t -> c_int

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

(** [gettimeofday tp tz] *)
val gettimeofday : Timeval.t Ptr.t -> Timezone.t Ptr.t -> c_int
val getuid : unit -> uid_t
val getutxent : unit -> Utmpx.t Ptr.t

(** [getutxid ut] *)
val getutxid : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

(** [getutxline ut] *)
val getutxline : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

(** [getutxuser user] *)
val getutxuser : C_char.t Ptr.t -> Utmpx.t Ptr.t

(** [glob pattern flags errfunc pglob] *)
val glob :
  C_char.t Ptr.t -> c_int -> (Ptr.bits8 Ptr.t -> int -> int) Fn.t -> Glob_t.t Ptr.t -> c_int

(** [globfree pglob] *)
val globfree : Glob_t.t Ptr.t -> unit

(** [gmtime time_p] *)
val gmtime : Time_t.t Ptr.t -> Tm.t Ptr.t

(** [gmtime_r time_p result] *)
val gmtime_r : Time_t.t Ptr.t -> Tm.t Ptr.t -> Tm.t Ptr.t

(** [grantpt fd] *)
val grantpt : c_int -> c_int

(** [hexdump ptr length hdr flags] *)
val hexdump : 'a Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> unit

(** [hstrerror errcode] *)
val hstrerror : c_int -> C_char.t Ptr.t

(** [humanize_number buf len number suffix scale flags] *)
val humanize_number : C_char.t Ptr.t -> size_t -> int64 -> C_char.t Ptr.t -> c_int -> c_int -> c_int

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

(** [initgroups name basegid] *)
val initgroups : C_char.t Ptr.t -> gid_t -> c_int

(** [ioctl fd request ...] *)
val ioctl : c_int -> c_ulong -> Va.t list -> c_int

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
val issetugid : unit -> c_int

(** [isspace c] *)
val isspace : c_int -> c_int

(** [isupper c] *)
val isupper : c_int -> c_int

(** [isxdigit c] *)
val isxdigit : c_int -> c_int

(** [jail jail] *)
val jail : Jail.t Ptr.t -> c_int

(** [jail_attach jid] *)
val jail_attach : c_int -> c_int

(** [jail_get iov niov flags] *)
val jail_get : Iovec.t Ptr.t -> c_uint -> c_int -> c_int

(** [jail_remove jid] *)
val jail_remove : c_int -> c_int

(** [jail_set iov niov flags] *)
val jail_set : Iovec.t Ptr.t -> c_uint -> c_int -> c_int

(** [jrand48 xseed] *)
val jrand48 : C_ushort.t Ptr.t -> c_long

(** [kcmp pid1 pid2 type_ idx1 idx2] *)
val kcmp : pid_t -> pid_t -> c_int -> c_ulong -> c_ulong -> c_int

(** [kenv action name value len] *)
val kenv : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

(** [kevent kq changelist nchanges eventlist nevents timeout] *)
val kevent :
  c_int -> Kevent.t Ptr.t -> c_int -> Kevent.t Ptr.t -> c_int -> Timespec.t Ptr.t -> c_int

(** [kill pid sig] *)
val kill : pid_t -> c_int -> c_int

(** [killpg pgrp sig] *)
val killpg : pid_t -> c_int -> c_int

(** [kinfo_getvmmap pid cntp] *)
val kinfo_getvmmap : pid_t -> C_int.t Ptr.t -> Kinfo_vmentry.t Ptr.t

(** [kld_isloaded name] *)
val kld_isloaded : C_char.t Ptr.t -> c_int

(** [kld_load name] *)
val kld_load : C_char.t Ptr.t -> c_int
val kqueue : unit -> c_int

(** [kvm_close kd] *)
val kvm_close : 'a Ptr.t -> c_int

(** [kvm_counter_u64_fetch kd base] *)
val kvm_counter_u64_fetch : 'a Ptr.t -> c_ulong -> int64

(** [kvm_dpcpu_setcpu kd cpu] *)
val kvm_dpcpu_setcpu : 'a Ptr.t -> c_uint -> c_int

(** [kvm_getargv kd p nchr] *)
val kvm_getargv : 'a Ptr.t -> Kinfo_proc.t Ptr.t -> c_int -> C_char.t Ptr.t Ptr.t

(** [kvm_getcptime kd cp_time] *)
val kvm_getcptime : 'a Ptr.t -> C_long.t Ptr.t -> c_int

(** [kvm_getenvv kd p nchr] *)
val kvm_getenvv : 'a Ptr.t -> Kinfo_proc.t Ptr.t -> c_int -> C_char.t Ptr.t Ptr.t

(** [kvm_geterr kd] *)
val kvm_geterr : 'a Ptr.t -> C_char.t Ptr.t

(** [kvm_getloadavg kd loadavg nelem] *)
val kvm_getloadavg : 'a Ptr.t -> C_double.t Ptr.t -> c_int -> c_int

(** [kvm_getmaxcpu kd] *)
val kvm_getmaxcpu : 'a Ptr.t -> c_int

(** [kvm_getncpus kd] *)
val kvm_getncpus : 'a Ptr.t -> c_int

(** [kvm_getpcpu kd cpu] *)
val kvm_getpcpu : 'a Ptr.t -> c_int -> C_void.t Ptr.t

(** [kvm_getprocs kd op arg cnt] *)
val kvm_getprocs : 'a Ptr.t -> c_int -> c_int -> C_int.t Ptr.t -> Kinfo_proc.t Ptr.t

(** [kvm_getswapinfo kd info maxswap flags] *)
val kvm_getswapinfo : 'a Ptr.t -> Kvm_swap.t Ptr.t -> c_int -> c_int -> c_int

(** [kvm_native kd] *)
val kvm_native : 'a Ptr.t -> c_int

(** [kvm_nlist kd nl] *)
val kvm_nlist : 'a Ptr.t -> Nlist.t Ptr.t -> c_int

(** [kvm_nlist2 kd nl] *)
val kvm_nlist2 : 'a Ptr.t -> Kvm_nlist.t Ptr.t -> c_int

(** [kvm_open execfile corefile swapfile flags errstr] *)
val kvm_open :
  C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> Kvm_t.t Ptr.t

(** [kvm_openfiles execfile corefile swapfile flags errbuf] *)
val kvm_openfiles :
  C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> Kvm_t.t Ptr.t

(** [kvm_read kd addr buf nbytes] *)
val kvm_read : 'a Ptr.t -> c_ulong -> 'b Ptr.t -> size_t -> ssize_t

(** [kvm_read2 kd addr buf nbytes] *)
val kvm_read2 : 'a Ptr.t -> kvaddr_t -> 'b Ptr.t -> size_t -> ssize_t

(** [kvm_read_zpcpu kd base buf size cpu] *)
val kvm_read_zpcpu : 'a Ptr.t -> c_ulong -> 'b Ptr.t -> size_t -> c_int -> ssize_t

(** [kvm_write kd addr buf nbytes] *)
val kvm_write : 'a Ptr.t -> c_ulong -> 'b Ptr.t -> size_t -> ssize_t

(** [labs i] *)
val labs : c_long -> c_long

(** [lchflags path flags] *)
val lchflags : C_char.t Ptr.t -> c_ulong -> c_int

(** [lchmod path mode] *)
val lchmod : C_char.t Ptr.t -> mode_t -> c_int

(** [lchown path uid gid] *)
val lchown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int

(** [lcong48 p] *)
val lcong48 : C_ushort.t Ptr.t -> unit

(** [lgetfh path fhp] *)
val lgetfh : C_char.t Ptr.t -> Fhandle_t.t Ptr.t -> c_int

(** [link src dst] *)
val link : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [linkat olddirfd oldpath newdirfd newpath flags] *)
val linkat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> c_int

(** [lio_listio mode aiocb_list nitems sevp] *)
val lio_listio : c_int -> Aiocb.t Ptr.t Ptr.t -> c_int -> Sigevent.t Ptr.t -> c_int

(** [listen socket backlog] *)
val listen : c_int -> c_int -> c_int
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

(** [lseek fd offset whence] *)
val lseek : c_int -> off_t -> c_int -> off_t

(** [lstat path buf] *)
val lstat : C_char.t Ptr.t -> Stat.t Ptr.t -> c_int

(** [lutimes file times] *)
val lutimes : C_char.t Ptr.t -> Timeval.t Ptr.t -> c_int

(** [madvise addr len advice] *)
val madvise : 'a Ptr.t -> size_t -> c_int -> c_int

(** [mallctl name oldp oldlenp newp newlen] *)
val mallctl : C_char.t Ptr.t -> 'a Ptr.t -> Size_t.t Ptr.t -> 'b Ptr.t -> size_t -> c_int

(** [mallctlbymib mib mible oldp oldlenp newp newlen] *)
val mallctlbymib :
  Size_t.t Ptr.t -> size_t -> 'a Ptr.t -> Size_t.t Ptr.t -> 'b Ptr.t -> size_t -> c_int

(** [mallctlnametomib name mibp miplen] *)
val mallctlnametomib : C_char.t Ptr.t -> Size_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

(** [malloc size] *)
val malloc : size_t -> C_void.t Ptr.t

(** [malloc_stats_print write_cb cbopaque opt] *)
val malloc_stats_print :
  (C_void.t Ptr.t -> C_char.t Ptr.t -> unit) Fn.t -> 'a Ptr.t -> C_char.t Ptr.t -> unit

(** [malloc_usable_size ptr] *)
val malloc_usable_size : 'a Ptr.t -> size_t

(** [mallocx size flags] *)
val mallocx : size_t -> c_int -> C_void.t Ptr.t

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

(** [memrchr cx c n] *)
val memrchr : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

(** [memset dest c n] *)
val memset : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

(** [memset_s s smax c n] *)
val memset_s : 'a Ptr.t -> size_t -> c_int -> size_t -> c_int

(** [memstat_get_name mtp] *)
val memstat_get_name : Memory_type.t Ptr.t -> C_char.t Ptr.t

val memstat_mtl_alloc : unit -> Memory_type_list.t Ptr.t

(** [memstat_mtl_find list allocator name] *)
val memstat_mtl_find : Memory_type_list.t Ptr.t -> c_int -> C_char.t Ptr.t -> Memory_type.t Ptr.t

(** [memstat_mtl_first list] *)
val memstat_mtl_first : Memory_type_list.t Ptr.t -> Memory_type.t Ptr.t

(** [memstat_mtl_free list] *)
val memstat_mtl_free : Memory_type_list.t Ptr.t -> unit

(** [memstat_mtl_geterror list] *)
val memstat_mtl_geterror : Memory_type_list.t Ptr.t -> c_int

(** [memstat_mtl_next mtp] *)
val memstat_mtl_next : Memory_type.t Ptr.t -> Memory_type.t Ptr.t

(** [memstat_strerror error] *)
val memstat_strerror : c_int -> C_char.t Ptr.t

(** [mincore addr len vec] *)
val mincore : 'a Ptr.t -> size_t -> C_char.t Ptr.t -> c_int

(** [minherit addr len inherit] *)
val minherit : 'a Ptr.t -> size_t -> c_int -> c_int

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

(** [mlockall flags] *)
val mlockall : c_int -> c_int

(** [mmap addr len prot flags fd offset] *)
val mmap : 'a Ptr.t -> size_t -> c_int -> c_int -> c_int -> off_t -> C_void.t Ptr.t

(** [mount type_ dir flags data] *)
val mount : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> 'a Ptr.t -> c_int

(** [mprotect addr len prot] *)
val mprotect : 'a Ptr.t -> size_t -> c_int -> c_int

(** [mq_close mqd] *)
val mq_close : 'a Ptr.t -> c_int

(** [mq_getattr mqd attr] *)
val mq_getattr : 'a Ptr.t -> Mq_attr.t Ptr.t -> c_int

(** [mq_getfd_np mqd] *)
val mq_getfd_np : 'a Ptr.t -> c_int

(** [mq_notify mqd notification] *)
val mq_notify : 'a Ptr.t -> Sigevent.t Ptr.t -> c_int

(** [mq_open name oflag ...] *)
val mq_open : C_char.t Ptr.t -> c_int -> Va.t list -> mqd_t

(** [mq_receive mqd msg_ptr msg_len msg_prio] *)
val mq_receive : 'a Ptr.t -> C_char.t Ptr.t -> size_t -> C_uint.t Ptr.t -> ssize_t

(** [mq_send mqd msg_ptr msg_len msg_prio] *)
val mq_send : 'a Ptr.t -> C_char.t Ptr.t -> size_t -> c_uint -> c_int

(** [mq_setattr mqd newattr oldattr] *)
val mq_setattr : 'a Ptr.t -> Mq_attr.t Ptr.t -> Mq_attr.t Ptr.t -> c_int

(** [mq_timedreceive mqd msg_ptr msg_len msg_prio abs_timeout] *)
val mq_timedreceive :
  'a Ptr.t -> C_char.t Ptr.t -> size_t -> C_uint.t Ptr.t -> Timespec.t Ptr.t -> ssize_t

(** [mq_timedsend mqd msg_ptr msg_len msg_prio abs_timeout] *)
val mq_timedsend : 'a Ptr.t -> C_char.t Ptr.t -> size_t -> c_uint -> Timespec.t Ptr.t -> c_int

(** [mq_unlink name] *)
val mq_unlink : C_char.t Ptr.t -> c_int
val mrand48 : unit -> c_long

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

(** [nallocx size flags] *)
val nallocx : size_t -> c_int -> size_t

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

(** [nmount iov niov flags] *)
val nmount : Iovec.t Ptr.t -> c_uint -> c_int -> c_int

(** [nrand48 xseed] *)
val nrand48 : C_ushort.t Ptr.t -> c_long

(** [ntp_adjtime buf] *)
val ntp_adjtime : Timex.t Ptr.t -> c_int

(** [ntp_gettime buf] *)
val ntp_gettime : Ntptimeval.t Ptr.t -> c_int

(** [open_ path oflag ...] *)
val open_ : C_char.t Ptr.t -> c_int -> Va.t list -> c_int

(** [open_memstream ptr sizeloc] *)
val open_memstream : C_char.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t

(** [open_wmemstream ptr sizeloc] *)
val open_wmemstream : Wchar_t.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t

(** [openat dirfd pathname flags ...] *)
val openat : c_int -> C_char.t Ptr.t -> c_int -> Va.t list -> c_int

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

(** [pdfork fdp flags] *)
val pdfork : C_int.t Ptr.t -> c_int -> pid_t

(** [pdgetpid fd pidp] *)
val pdgetpid : c_int -> Pid_t.t Ptr.t -> c_int

(** [pdkill fd signum] *)
val pdkill : c_int -> c_int -> c_int

(** [perror s] *)
val perror : C_char.t Ptr.t -> unit

(** [pidfile_close path] *)
val pidfile_close : Pidfh.t Ptr.t -> c_int

(** [pidfile_fileno path] *)
val pidfile_fileno : Pidfh.t Ptr.t -> c_int

(** [pidfile_open path mode pidptr] *)
val pidfile_open : C_char.t Ptr.t -> mode_t -> Pid_t.t Ptr.t -> Pidfh.t Ptr.t

(** [pidfile_remove path] *)
val pidfile_remove : Pidfh.t Ptr.t -> c_int

(** [pidfile_write path] *)
val pidfile_write : Pidfh.t Ptr.t -> c_int

(** [pipe fds] *)
val pipe : C_int.t Ptr.t -> c_int

(** [pipe2 fds flags] *)
val pipe2 : C_int.t Ptr.t -> c_int -> c_int

(** [poll fds nfds timeout] *)
val poll : Pollfd.t Ptr.t -> nfds_t -> c_int -> c_int

(** [popen command mode] *)
val popen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t

(** [posix_fadvise fd offset len advise] *)
val posix_fadvise : c_int -> off_t -> off_t -> c_int -> c_int

(** [posix_fallocate fd offset len] *)
val posix_fallocate : c_int -> off_t -> off_t -> c_int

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

(** [posix_spawn_file_actions_adddup2 actions fd newfd] *)
val posix_spawn_file_actions_adddup2 : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int -> c_int

(** [posix_spawn_file_actions_addfchdir_np actions fd] *)
val posix_spawn_file_actions_addfchdir_np : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int

(** [posix_spawn_file_actions_addopen actions fd path oflag mode] *)
val posix_spawn_file_actions_addopen :
  Posix_spawn_file_actions_t.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> mode_t -> c_int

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

(** [pread fd buf count offset] *)
val pread : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t

(** [preadv fd iov iovcnt offset] *)
val preadv : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t

(** [printf format ...] *)
val printf : C_char.t Ptr.t -> Va.t list -> c_int

(** [procctl idtype id cmd data] *)
val procctl : idtype_t -> id_t -> c_int -> 'a Ptr.t -> c_int

(** [procstat_close procstat] *)
val procstat_close : Procstat.t Ptr.t -> unit

(** [procstat_freeargv procstat] *)
val procstat_freeargv : Procstat.t Ptr.t -> unit

(** [procstat_freeenvv procstat] *)
val procstat_freeenvv : Procstat.t Ptr.t -> unit

(** [procstat_freefiles procstat head] *)
val procstat_freefiles : Procstat.t Ptr.t -> Filestat_list.t Ptr.t -> unit

(** [procstat_freegroups procstat groups] *)
val procstat_freegroups : Procstat.t Ptr.t -> Gid_t.t Ptr.t -> unit

(** [procstat_freeprocs procstat p] *)
val procstat_freeprocs : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> unit

(** [procstat_freeptlwpinfo procstat pl] *)
val procstat_freeptlwpinfo : Procstat.t Ptr.t -> Ptrace_lwpinfo.t Ptr.t -> unit

(** [procstat_freevmmap procstat vmmap] *)
val procstat_freevmmap : Procstat.t Ptr.t -> Kinfo_vmentry.t Ptr.t -> unit

(** [procstat_get_pts_info proc_ fst pts errbuf] *)
val procstat_get_pts_info :
  Procstat.t Ptr.t -> Filestat.t Ptr.t -> Ptsstat.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [procstat_get_shm_info proc_ fst shm errbuf] *)
val procstat_get_shm_info :
  Procstat.t Ptr.t -> Filestat.t Ptr.t -> Shmstat.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [procstat_get_socket_info proc_ fst sock errbuf] *)
val procstat_get_socket_info :
  Procstat.t Ptr.t -> Filestat.t Ptr.t -> Sockstat.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [procstat_get_vnode_info proc_ fst vn errbuf] *)
val procstat_get_vnode_info :
  Procstat.t Ptr.t -> Filestat.t Ptr.t -> Vnstat.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [procstat_getargv procstat kp nchr] *)
val procstat_getargv : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> size_t -> C_char.t Ptr.t Ptr.t

(** [procstat_getenvv procstat kp nchr] *)
val procstat_getenvv : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> size_t -> C_char.t Ptr.t Ptr.t

(** [procstat_getfiles procstat kp mmapped] *)
val procstat_getfiles : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> c_int -> Filestat_list.t Ptr.t

(** [procstat_getgroups procstat kp count] *)
val procstat_getgroups : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> C_uint.t Ptr.t -> Gid_t.t Ptr.t

(** [procstat_getosrel procstat kp osrelp] *)
val procstat_getosrel : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [procstat_getpathname procstat kp pathname maxlen] *)
val procstat_getpathname :
  Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int

(** [procstat_getprocs procstat what arg count] *)
val procstat_getprocs : Procstat.t Ptr.t -> c_int -> c_int -> C_uint.t Ptr.t -> Kinfo_proc.t Ptr.t

(** [procstat_getrlimit procstat kp which rlimit] *)
val procstat_getrlimit : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> c_int -> Rlimit.t Ptr.t -> c_int

(** [procstat_getumask procstat kp maskp] *)
val procstat_getumask : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> C_ushort.t Ptr.t -> c_int

(** [procstat_getvmmap procstat kp count] *)
val procstat_getvmmap :
  Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> C_uint.t Ptr.t -> Kinfo_vmentry.t Ptr.t

(** [procstat_open_core filename] *)
val procstat_open_core : C_char.t Ptr.t -> Procstat.t Ptr.t

(** [procstat_open_kvm nlistf memf] *)
val procstat_open_kvm : C_char.t Ptr.t -> C_char.t Ptr.t -> Procstat.t Ptr.t

val procstat_open_sysctl : unit -> Procstat.t Ptr.t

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

(** [pthread_attr_get_np tid attr] *)
val pthread_attr_get_np : pthread_t -> Pthread_attr_t.t Ptr.t -> c_int

(** [pthread_attr_getguardsize attr guardsize] *)
val pthread_attr_getguardsize : Pthread_attr_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

(** [pthread_attr_getstack attr stackaddr stacksize] *)
val pthread_attr_getstack :
  Pthread_attr_t.t Ptr.t -> C_void.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> c_int

(** [pthread_attr_getstacksize attr stacksize] *)
val pthread_attr_getstacksize : Pthread_attr_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

(** [pthread_attr_init attr] *)
val pthread_attr_init : Pthread_attr_t.t Ptr.t -> c_int

(** [pthread_attr_setdetachstate attr state] *)
val pthread_attr_setdetachstate : Pthread_attr_t.t Ptr.t -> c_int -> c_int

(** [pthread_attr_setguardsize attr guardsize] *)
val pthread_attr_setguardsize : Pthread_attr_t.t Ptr.t -> size_t -> c_int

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

(** [pthread_get_name_np tid name len] *)
val pthread_get_name_np : pthread_t -> C_char.t Ptr.t -> size_t -> unit

(** [pthread_getaffinity_np td cpusetsize cpusetp] *)
val pthread_getaffinity_np : pthread_t -> size_t -> Cpuset_t.t Ptr.t -> c_int

(** [pthread_getcpuclockid thread clk_id] *)
val pthread_getcpuclockid : pthread_t -> Clockid_t.t Ptr.t -> c_int

(** [pthread_getname_np thread buffer length] *)
val pthread_getname_np : pthread_t -> C_char.t Ptr.t -> size_t -> c_int

(** [pthread_getschedparam native policy param] *)
val pthread_getschedparam : pthread_t -> C_int.t Ptr.t -> Sched_param.t Ptr.t -> c_int

(** [pthread_getspecific key] *)
val pthread_getspecific : pthread_key_t -> C_void.t Ptr.t
val pthread_getthreadid_np : unit -> c_int

(** [pthread_join native value] *)
val pthread_join : pthread_t -> C_void.t Ptr.t Ptr.t -> c_int

(** [pthread_key_create key dtor] *)
val pthread_key_create : Pthread_key_t.t Ptr.t -> (Ptr.void Ptr.t -> unit) Fn.t -> c_int

(** [pthread_key_delete key] *)
val pthread_key_delete : pthread_key_t -> c_int

(** [pthread_kill thread sig] *)
val pthread_kill : pthread_t -> c_int -> c_int
val pthread_main_np : unit -> c_int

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

(** [pthread_mutexattr_getpshared attr pshared] *)
val pthread_mutexattr_getpshared : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_mutexattr_getrobust attr robust] *)
val pthread_mutexattr_getrobust : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_mutexattr_init attr] *)
val pthread_mutexattr_init : Pthread_mutexattr_t.t Ptr.t -> c_int

(** [pthread_mutexattr_setpshared attr pshared] *)
val pthread_mutexattr_setpshared : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

(** [pthread_mutexattr_setrobust attr robust] *)
val pthread_mutexattr_setrobust : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

(** [pthread_mutexattr_settype attr _type] *)
val pthread_mutexattr_settype : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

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

(** [pthread_rwlockattr_getpshared attr val] *)
val pthread_rwlockattr_getpshared : Pthread_rwlockattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_rwlockattr_init attr] *)
val pthread_rwlockattr_init : Pthread_rwlockattr_t.t Ptr.t -> c_int

(** [pthread_rwlockattr_setpshared attr val] *)
val pthread_rwlockattr_setpshared : Pthread_rwlockattr_t.t Ptr.t -> c_int -> c_int
val pthread_self : unit -> pthread_t

(** [pthread_set_name_np tid name] *)
val pthread_set_name_np : pthread_t -> C_char.t Ptr.t -> unit

(** [pthread_setaffinity_np td cpusetsize cpusetp] *)
val pthread_setaffinity_np : pthread_t -> size_t -> Cpuset_t.t Ptr.t -> c_int

(** [pthread_setname_np thread name] *)
val pthread_setname_np : pthread_t -> C_char.t Ptr.t -> c_int

(** [pthread_setschedparam native policy param] *)
val pthread_setschedparam : pthread_t -> c_int -> Sched_param.t Ptr.t -> c_int

(** [pthread_setspecific key value] *)
val pthread_setspecific : pthread_key_t -> 'a Ptr.t -> c_int

(** [pthread_sigmask how set oldset] *)
val pthread_sigmask : c_int -> Sigset_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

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

(** [ptrace request pid addr data] *)
val ptrace : c_int -> pid_t -> C_char.t Ptr.t -> c_int -> c_int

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

(** [puts s] *)
val puts : C_char.t Ptr.t -> c_int

(** [pututxline ut] *)
val pututxline : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

(** [pwrite fd buf count offset] *)
val pwrite : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t

(** [pwritev fd iov iovcnt offset] *)
val pwritev : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t

(** [qsort base num size compar] *)
val qsort : 'a Ptr.t -> size_t -> size_t -> (Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t -> unit

(** [qsort_r base num size arg compar] *)
val qsort_r :
  'a Ptr.t ->
  size_t ->
  size_t ->
  'b Ptr.t ->
  (Ptr.void Ptr.t -> Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t ->
  unit

(** [querylocale mask loc] *)
val querylocale : c_int -> 'a Ptr.t -> C_char.t Ptr.t

(** [raise_ signum] *)
val raise_ : c_int -> c_int

(** [rallocx ptr size flags] *)
val rallocx : 'a Ptr.t -> size_t -> c_int -> C_void.t Ptr.t
val rand : unit -> c_int

(** [read fd buf count] *)
val read : c_int -> 'a Ptr.t -> size_t -> ssize_t

(** [readdir dirp] *)
val readdir : DIR.t Ptr.t -> Dirent.t Ptr.t

(** [readdir_r dirp entry result] *)
val readdir_r : DIR.t Ptr.t -> Dirent.t Ptr.t -> Dirent.t Ptr.t Ptr.t -> c_int

(** [readlink path buf bufsz] *)
val readlink : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t

(** [readlinkat dirfd pathname buf bufsiz] *)
val readlinkat : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t

(** [readv fd iov iovcnt] *)
val readv : c_int -> Iovec.t Ptr.t -> c_int -> ssize_t

(** [realhostname host hsize ip] *)
val realhostname : C_char.t Ptr.t -> size_t -> In_addr.t Ptr.t -> c_int

(** [realhostname_sa host hsize addr addrlen] *)
val realhostname_sa : C_char.t Ptr.t -> size_t -> Sockaddr.t Ptr.t -> c_int -> c_int

(** [realloc p size] *)
val realloc : 'a Ptr.t -> size_t -> C_void.t Ptr.t

(** [reallocarray ptr nmemb size] *)
val reallocarray : 'a Ptr.t -> size_t -> size_t -> C_void.t Ptr.t

(** [realpath pathname resolved] *)
val realpath : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [reboot howto] *)
val reboot : c_int -> c_int

(** [recv socket buf len flags] *)
val recv : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t

(** [recvfrom socket buf len flags addr addrlen] *)
val recvfrom :
  c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> ssize_t

(** [recvmmsg sockfd msgvec vlen flags timeout] *)
val recvmmsg : c_int -> Mmsghdr.t Ptr.t -> size_t -> c_int -> Timespec.t Ptr.t -> ssize_t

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

(** [remove filename] *)
val remove : C_char.t Ptr.t -> c_int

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

(** [rfork flags] *)
val rfork : c_int -> c_int

(** [rmdir path] *)
val rmdir : C_char.t Ptr.t -> c_int

(** [rtprio function pid rtp] *)
val rtprio : c_int -> pid_t -> Rtprio.t Ptr.t -> c_int

(** [rtprio_thread function lwpid rtp] *)
val rtprio_thread : c_int -> lwpid_t -> Rtprio.t Ptr.t -> c_int

(** [sallocx ptr flags] *)
val sallocx : 'a Ptr.t -> c_int -> size_t

(** [scanf format ...] *)
val scanf : C_char.t Ptr.t -> Va.t list -> c_int

(** [sched_get_priority_max policy] *)
val sched_get_priority_max : c_int -> c_int

(** [sched_get_priority_min policy] *)
val sched_get_priority_min : c_int -> c_int

(** [sched_getaffinity pid cpusetsz cpuset] *)
val sched_getaffinity : pid_t -> size_t -> Cpuset_t.t Ptr.t -> c_int
val sched_getcpu : unit -> c_int

(** [sched_getparam pid param] *)
val sched_getparam : pid_t -> Sched_param.t Ptr.t -> c_int

(** [sched_getscheduler pid] *)
val sched_getscheduler : pid_t -> c_int

(** [sched_rr_get_interval pid t] *)
val sched_rr_get_interval : pid_t -> Timespec.t Ptr.t -> c_int

(** [sched_setaffinity pid cpusetsz cpuset] *)
val sched_setaffinity : pid_t -> size_t -> Cpuset_t.t Ptr.t -> c_int

(** [sched_setparam pid param] *)
val sched_setparam : pid_t -> Sched_param.t Ptr.t -> c_int

(** [sched_setscheduler pid policy param] *)
val sched_setscheduler : pid_t -> c_int -> Sched_param.t Ptr.t -> c_int
val sched_yield : unit -> c_int

(** [sctp_bindx s addrs num tpe] *)
val sctp_bindx : c_int -> Sockaddr.t Ptr.t -> c_int -> c_int -> c_int

(** [sctp_connectx s addrs addrcnt id] *)
val sctp_connectx : c_int -> Sockaddr.t Ptr.t -> c_int -> Sctp_assoc_t.t Ptr.t -> c_int

(** [sctp_freeladdrs addrs] *)
val sctp_freeladdrs : Sockaddr.t Ptr.t -> unit

(** [sctp_freepaddrs addrs] *)
val sctp_freepaddrs : Sockaddr.t Ptr.t -> unit

(** [sctp_getaddrlen family] *)
val sctp_getaddrlen : sa_family_t -> c_int

(** [sctp_getladdrs s asocid addrs] *)
val sctp_getladdrs : c_int -> sctp_assoc_t -> Sockaddr.t Ptr.t Ptr.t -> c_int

(** [sctp_getpaddrs s asocid addrs] *)
val sctp_getpaddrs : c_int -> sctp_assoc_t -> Sockaddr.t Ptr.t Ptr.t -> c_int

(** [sctp_opt_info s id opt arg size] *)
val sctp_opt_info : c_int -> sctp_assoc_t -> c_int -> 'a Ptr.t -> Socklen_t.t Ptr.t -> c_int

(** [sctp_peeloff s id] *)
val sctp_peeloff : c_int -> sctp_assoc_t -> c_int

(** [sctp_recvv sd iov iovcnt from fromlen info infolen infotype flags] *)
val sctp_recvv :
  c_int ->
  Iovec.t Ptr.t ->
  c_int ->
  Sockaddr.t Ptr.t ->
  Socklen_t.t Ptr.t ->
  'a Ptr.t ->
  Socklen_t.t Ptr.t ->
  C_uint.t Ptr.t ->
  C_int.t Ptr.t ->
  ssize_t

(** [sctp_sendv sd iov iovcnt addrs addrcnt info infolen infotype flags] *)
val sctp_sendv :
  c_int ->
  Iovec.t Ptr.t ->
  c_int ->
  Sockaddr.t Ptr.t ->
  c_int ->
  'a Ptr.t ->
  socklen_t ->
  c_uint ->
  c_int ->
  ssize_t

(** [sdallocx ptr size flags] *)
val sdallocx : 'a Ptr.t -> size_t -> c_int -> unit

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

(** [semget key nsems semflg] *)
val semget : key_t -> c_int -> c_int -> c_int

(** [semop semid sops nsops] *)
val semop : c_int -> Sembuf.t Ptr.t -> size_t -> c_int

(** [send socket buf len flags] *)
val send : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t

(** [sendfile fd s offset nbytes hdtr sbytes flags] *)
val sendfile :
  c_int -> c_int -> off_t -> size_t -> Sf_hdtr.t Ptr.t -> Off_t.t Ptr.t -> c_int -> c_int

(** [sendmmsg sockfd msgvec vlen flags] *)
val sendmmsg : c_int -> Mmsghdr.t Ptr.t -> size_t -> c_int -> ssize_t

(** [sendmsg fd msg flags] *)
val sendmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t

(** [sendto socket buf len flags addr addrlen] *)
val sendto : c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> socklen_t -> ssize_t

(** [setaudit auditinfo] *)
val setaudit : Auditinfo_t.t Ptr.t -> c_int

(** [setbuf stream buf] *)
val setbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> unit

(** [setdomainname name len] *)
val setdomainname : C_char.t Ptr.t -> c_int -> c_int

(** [setegid gid] *)
val setegid : gid_t -> c_int

(** [setenv name val overwrite] *)
val setenv : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

(** [seteuid uid] *)
val seteuid : uid_t -> c_int

(** [setgid gid] *)
val setgid : gid_t -> c_int
val setgrent : unit -> unit

(** [setgroups ngroups ptr] *)
val setgroups : c_int -> Gid_t.t Ptr.t -> c_int

(** [sethostid hostid] *)
val sethostid : c_long -> unit

(** [sethostname name len] *)
val sethostname : C_char.t Ptr.t -> c_int -> c_int

(** [setitimer which new_value old_value] *)
val setitimer : c_int -> Itimerval.t Ptr.t -> Itimerval.t Ptr.t -> c_int

(** [setlocale category locale] *)
val setlocale : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [setlogin name] *)
val setlogin : C_char.t Ptr.t -> c_int

(** [setlogmask maskpri] *)
val setlogmask : c_int -> c_int

(** [setpgid pid pgid] *)
val setpgid : pid_t -> pid_t -> c_int

(** [setpriority which who prio] *)
val setpriority : c_int -> c_int -> c_int -> c_int

(** [setproctitle fmt ...] *)
val setproctitle : C_char.t Ptr.t -> Va.t list -> unit

(** [setproctitle_fast fmt ...] *)
val setproctitle_fast : C_char.t Ptr.t -> Va.t list -> unit

(** [setprogname name] *)
val setprogname : C_char.t Ptr.t -> unit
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
val setrlimit : c_int -> Rlimit.t Ptr.t -> c_int

(** [setservent stayopen] *)
val setservent : c_int -> unit
val setsid : unit -> pid_t

(** [setsockopt socket level name value option_len] *)
val setsockopt : c_int -> c_int -> c_int -> 'a Ptr.t -> socklen_t -> c_int

(** [settimeofday tv tz] *)
val settimeofday : Timeval.t Ptr.t -> Timezone.t Ptr.t -> c_int

(** [setuid uid] *)
val setuid : uid_t -> c_int

(** [setutxdb _type file] *)
val setutxdb : c_int -> C_char.t Ptr.t -> c_int
val setutxent : unit -> unit

(** [setvbuf stream buffer mode size] *)
val setvbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> c_int -> size_t -> c_int

(** [shm_create_largepage path flags psind alloc_policy mode] *)
val shm_create_largepage : C_char.t Ptr.t -> c_int -> c_int -> c_int -> mode_t -> c_int

(** [shm_open name oflag mode] *)
val shm_open : C_char.t Ptr.t -> c_int -> mode_t -> c_int

(** [shm_rename path_from path_to flags] *)
val shm_rename : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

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

(** [statfs path buf] *)
val statfs : C_char.t Ptr.t -> Statfs.t Ptr.t -> c_int

(** [statvfs path buf] *)
val statvfs : C_char.t Ptr.t -> Statvfs.t Ptr.t -> c_int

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

(** [strftime buf maxsize format timeptr] *)
val strftime : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t -> Tm.t Ptr.t -> size_t

(** [strftime_l buf maxsize format timeptr locale] *)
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

(** [symlink path1 path2] *)
val symlink : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [symlinkat target newdirfd linkpath] *)
val symlinkat : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int
val sync : unit -> unit

(** [syscall num ...] *)
val syscall : c_int -> Va.t list -> c_int

(** [sysconf name] *)
val sysconf : c_int -> c_long

(** [sysctl name namelen oldp oldlenp newp newlen] *)
val sysctl : C_int.t Ptr.t -> c_uint -> 'a Ptr.t -> Size_t.t Ptr.t -> 'b Ptr.t -> size_t -> c_int

(** [sysctlbyname name oldp oldlenp newp newlen] *)
val sysctlbyname : C_char.t Ptr.t -> 'a Ptr.t -> Size_t.t Ptr.t -> 'b Ptr.t -> size_t -> c_int

(** [sysctlnametomib name mibp sizep] *)
val sysctlnametomib : C_char.t Ptr.t -> C_int.t Ptr.t -> Size_t.t Ptr.t -> c_int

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

(** [telldir dirp] *)
val telldir : DIR.t Ptr.t -> c_long

(** [thr_kill id sig] *)
val thr_kill : c_long -> c_int -> c_int

(** [thr_kill2 pid id sig] *)
val thr_kill2 : pid_t -> c_long -> c_int -> c_int

(** [thr_self tid] *)
val thr_self : C_long.t Ptr.t -> c_int

(** [time time] *)
val time : Time_t.t Ptr.t -> time_t

(** [timegm tm] *)
val timegm : Tm.t Ptr.t -> time_t

(** [timer_create clock_id evp timerid] *)
val timer_create : clockid_t -> Sigevent.t Ptr.t -> Timer_t.t Ptr.t -> c_int

(** [timer_delete timerid] *)
val timer_delete : timer_t -> c_int

(** [timer_getoverrun timerid] *)
val timer_getoverrun : timer_t -> c_int

(** [timer_gettime timerid value] *)
val timer_gettime : timer_t -> Itimerspec.t Ptr.t -> c_int

(** [timer_settime timerid flags value ovalue] *)
val timer_settime : timer_t -> c_int -> Itimerspec.t Ptr.t -> Itimerspec.t Ptr.t -> c_int

(** [timerfd_create clockid flags] *)
val timerfd_create : c_int -> c_int -> c_int

(** [timerfd_gettime fd curr_value] *)
val timerfd_gettime : c_int -> Itimerspec.t Ptr.t -> c_int

(** [timerfd_settime fd flags new_value old_value] *)
val timerfd_settime : c_int -> c_int -> Itimerspec.t Ptr.t -> Itimerspec.t Ptr.t -> c_int

(** [times buf] *)
val times : Tms.t Ptr.t -> clock_t

(** [timingsafe_bcmp a b len] *)
val timingsafe_bcmp : 'a Ptr.t -> 'b Ptr.t -> size_t -> c_int

(** [timingsafe_memcmp a b len] *)
val timingsafe_memcmp : 'a Ptr.t -> 'b Ptr.t -> size_t -> c_int
val tmpfile : unit -> FILE.t Ptr.t

(** [tmpnam ptr] *)
val tmpnam : C_char.t Ptr.t -> C_char.t Ptr.t
[@@deprecated "function is obsolete; prefer tmpfile, mkstemp, or similar"]

(** [tolower c] *)
val tolower : c_int -> c_int

(** [toupper c] *)
val toupper : c_int -> c_int

(** [truncate_ path length] *)
val truncate_ : C_char.t Ptr.t -> off_t -> c_int

(** [ttyname fd] *)
val ttyname : c_int -> C_char.t Ptr.t

(** [ttyname_r fd buf buflen] *)
val ttyname_r : c_int -> C_char.t Ptr.t -> size_t -> c_int
val tzset : unit -> unit

(** [umask mask] *)
val umask : mode_t -> mode_t

(** [ungetc c stream] *)
val ungetc : c_int -> FILE.t Ptr.t -> c_int

(** [unlink c] *)
val unlink : C_char.t Ptr.t -> c_int

(** [unlinkat dirfd pathname flags] *)
val unlinkat : c_int -> C_char.t Ptr.t -> c_int -> c_int

(** [unlockpt fd] *)
val unlockpt : c_int -> c_int

(** [unmount target arg] *)
val unmount : C_char.t Ptr.t -> c_int -> c_int

(** [unsetenv name] *)
val unsetenv : C_char.t Ptr.t -> c_int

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

(** [utrace addr len] *)
val utrace : 'a Ptr.t -> size_t -> c_int

(** [uuidgen store count] *)
val uuidgen : Uuid.t Ptr.t -> c_int -> c_int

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

(** [xallocx ptr size extra flags] *)
val xallocx : 'a Ptr.t -> size_t -> size_t -> c_int -> size_t

(** {1 Other forms of the functions} *)


(** The same functions, which raise Libc_error when they fail. *)
module Checked : sig

  (** [__cap_rights_clear rights ...] *)
  val __cap_rights_clear : Cap_rights_t.t Ptr.t -> Va.t list -> Cap_rights_t.t Ptr.t

  (** [__cap_rights_get version fd rightsp] *)
  val __cap_rights_get : c_int -> c_int -> Cap_rights_t.t Ptr.t -> c_int

  (** [__cap_rights_init version rights ...] *)
  val __cap_rights_init : c_int -> Cap_rights_t.t Ptr.t -> Va.t list -> Cap_rights_t.t Ptr.t

  (** [__cap_rights_is_set rights ...] *)
  val __cap_rights_is_set : Cap_rights_t.t Ptr.t -> Va.t list -> bool

  (** [__cap_rights_set rights ...] *)
  val __cap_rights_set : Cap_rights_t.t Ptr.t -> Va.t list -> Cap_rights_t.t Ptr.t
  val __error : unit -> C_int.t Ptr.t

  (** [__xuname nmln buf] *)
  val __xuname : c_int -> 'a Ptr.t -> c_int

  (** [_exit status] *)
  val _exit : c_int -> 'never

  (** [_umtx_op obj op val uaddr uaddr2] *)
  val _umtx_op : 'a Ptr.t -> c_int -> c_ulong -> 'b Ptr.t -> 'c Ptr.t -> c_int
  val abort : unit -> 'never

  (** [abs_ i] *)
  val abs_ : c_int -> c_int

  (** [accept socket address address_len] *)
  val accept : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int

  (** [accept4 s addr addrlen flags] *)
  val accept4 : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int -> c_int

  (** [access path amode] *)
  val access : C_char.t Ptr.t -> c_int -> c_int

  (** [acct filename] *)
  val acct : C_char.t Ptr.t -> c_int

  (** [adjtime delta olddelta] *)
  val adjtime : Timeval.t Ptr.t -> Timeval.t Ptr.t -> c_int

  (** [aio_cancel fd aiocbp] *)
  val aio_cancel : c_int -> Aiocb.t Ptr.t -> c_int

  (** [aio_error aiocbp] *)
  val aio_error : Aiocb.t Ptr.t -> c_int

  (** [aio_fsync op aiocbp] *)
  val aio_fsync : c_int -> Aiocb.t Ptr.t -> c_int

  (** [aio_read aiocbp] *)
  val aio_read : Aiocb.t Ptr.t -> c_int

  (** [aio_readv aiocbp] *)
  val aio_readv : Aiocb.t Ptr.t -> c_int

  (** [aio_return aiocbp] *)
  val aio_return : Aiocb.t Ptr.t -> ssize_t

  (** [aio_suspend aiocb_list nitems timeout] *)
  val aio_suspend : Aiocb.t Ptr.t Ptr.t -> c_int -> Timespec.t Ptr.t -> c_int

  (** [aio_waitcomplete iocbp timeout] *)
  val aio_waitcomplete : Aiocb.t Ptr.t Ptr.t -> Timespec.t Ptr.t -> ssize_t

  (** [aio_write aiocbp] *)
  val aio_write : Aiocb.t Ptr.t -> c_int

  (** [aio_writev aiocbp] *)
  val aio_writev : Aiocb.t Ptr.t -> c_int

  (** [alarm seconds] *)
  val alarm : c_uint -> c_uint

  (** [aligned_alloc alignment size] *)
  val aligned_alloc : size_t -> size_t -> C_void.t Ptr.t
  val arc4random : unit -> int

  (** [arc4random_buf buf size] *)
  val arc4random_buf : 'a Ptr.t -> size_t -> unit

  (** [arc4random_uniform l] *)
  val arc4random_uniform : int -> int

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

  (** [backtrace addrlist len] *)
  val backtrace : C_void.t Ptr.t Ptr.t -> size_t -> size_t

  (** [backtrace_symbols addrlist len] *)
  val backtrace_symbols : C_void.t Ptr.t Ptr.t -> size_t -> C_char.t Ptr.t Ptr.t

  (** [backtrace_symbols_fd addrlist len fd] *)
  val backtrace_symbols_fd : C_void.t Ptr.t Ptr.t -> size_t -> c_int -> c_int

  (** [basename path] *)
  val basename : C_char.t Ptr.t -> C_char.t Ptr.t

  (** [bind socket address address_len] *)
  val bind : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int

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
  val cap_enter : unit -> c_int

  (** [cap_fcntls_get fd fcntlrightsp] *)
  val cap_fcntls_get : c_int -> Ptr.bits32 Ptr.t -> c_int

  (** [cap_fcntls_limit fd fcntlrights] *)
  val cap_fcntls_limit : c_int -> int -> c_int

  (** [cap_getmode modep] *)
  val cap_getmode : C_uint.t Ptr.t -> c_int

  (** [cap_ioctls_get fd cmds maxcmds] *)
  val cap_ioctls_get : c_int -> U_long.t Ptr.t -> int -> int

  (** [cap_ioctls_limit fd cmds ncmds] *)
  val cap_ioctls_limit : c_int -> U_long.t Ptr.t -> int -> c_int

  (** [cap_rights_contains big little] *)
  val cap_rights_contains : Cap_rights_t.t Ptr.t -> Cap_rights_t.t Ptr.t -> bool

  (** [cap_rights_is_valid rights] *)
  val cap_rights_is_valid : Cap_rights_t.t Ptr.t -> bool

  (** [cap_rights_limit fd rights] *)
  val cap_rights_limit : c_int -> Cap_rights_t.t Ptr.t -> c_int

  (** [cap_rights_merge dst src] *)
  val cap_rights_merge : Cap_rights_t.t Ptr.t -> Cap_rights_t.t Ptr.t -> Cap_rights_t.t Ptr.t

  (** [cap_rights_remove dst src] *)
  val cap_rights_remove : Cap_rights_t.t Ptr.t -> Cap_rights_t.t Ptr.t -> Cap_rights_t.t Ptr.t

  val cap_sandboxed : unit -> bool

  (** [cfgetispeed termios] *)
  val cfgetispeed : Termios.t Ptr.t -> speed_t

  (** [cfgetospeed termios] *)
  val cfgetospeed : Termios.t Ptr.t -> speed_t

  (** [cfmakeraw termios] *)
  val cfmakeraw : Termios.t Ptr.t -> unit

  (** [cfmakesane termios] *)
  val cfmakesane : Termios.t Ptr.t -> unit

  (** [cfsetispeed termios speed] *)
  val cfsetispeed : Termios.t Ptr.t -> speed_t -> c_int

  (** [cfsetospeed termios speed] *)
  val cfsetospeed : Termios.t Ptr.t -> speed_t -> c_int

  (** [cfsetspeed termios speed] *)
  val cfsetspeed : Termios.t Ptr.t -> speed_t -> c_int

  (** [chdir dir] *)
  val chdir : C_char.t Ptr.t -> c_int

  (** [chflags path flags] *)
  val chflags : C_char.t Ptr.t -> c_ulong -> c_int

  (** [chflagsat fd path flags atflag] *)
  val chflagsat : c_int -> C_char.t Ptr.t -> c_ulong -> c_int -> c_int

  (** [chmod path mode] *)
  val chmod : C_char.t Ptr.t -> mode_t -> c_int

  (** [chown path uid gid] *)
  val chown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int

  (** [chroot name] *)
  val chroot : C_char.t Ptr.t -> c_int

  (** [clearerr stream] *)
  val clearerr : FILE.t Ptr.t -> unit

  (** [clock_getcpuclockid pid clk_id] *)
  val clock_getcpuclockid : pid_t -> Clockid_t.t Ptr.t -> c_int

  (** [clock_getcpuclockid2 arg1 arg2 arg3] *)
  val clock_getcpuclockid2 : id_t -> c_int -> Clockid_t.t Ptr.t -> c_int

  (** [clock_getres clk_id tp] *)
  val clock_getres : clockid_t -> Timespec.t Ptr.t -> c_int

  (** [clock_gettime clk_id tp] *)
  val clock_gettime : clockid_t -> Timespec.t Ptr.t -> c_int

  (** [clock_nanosleep clk_id flags rqtp rmtp] *)
  val clock_nanosleep : clockid_t -> c_int -> Timespec.t Ptr.t -> Timespec.t Ptr.t -> c_int

  (** [clock_settime clk_id tp] *)
  val clock_settime : clockid_t -> Timespec.t Ptr.t -> c_int

  (** [close fd] *)
  val close : c_int -> c_int

  (** [close_range lowfd highfd flags] *)
  val close_range : c_uint -> c_uint -> c_int -> c_int

  (** [closedir dirp] *)
  val closedir : DIR.t Ptr.t -> c_int

  (** [closefrom lowfd] *)
  val closefrom : c_int -> unit
  val closelog : unit -> unit

  (** [confstr name buf len] *)
  val confstr : c_int -> C_char.t Ptr.t -> size_t -> size_t

  (** [connect socket address len] *)
  val connect : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int

  (** [copy_file_range infd inoffp outfd outoffp len flags] *)
  val copy_file_range :
    c_int -> Off_t.t Ptr.t -> c_int -> Off_t.t Ptr.t -> size_t -> c_uint -> ssize_t

  (** [cpuset setid] *)
  val cpuset : Cpusetid_t.t Ptr.t -> c_int

  (** [cpuset_getaffinity level which id setsize mask] *)
  val cpuset_getaffinity : cpulevel_t -> cpuwhich_t -> id_t -> size_t -> Cpuset_t.t Ptr.t -> c_int

  (** [cpuset_getid level which id setid] *)
  val cpuset_getid : cpulevel_t -> cpuwhich_t -> id_t -> Cpusetid_t.t Ptr.t -> c_int

  (** [cpuset_setaffinity level which id setsize mask] *)
  val cpuset_setaffinity : cpulevel_t -> cpuwhich_t -> id_t -> size_t -> Cpuset_t.t Ptr.t -> c_int

  (** [cpuset_setid which id setid] *)
  val cpuset_setid : cpuwhich_t -> id_t -> cpusetid_t -> c_int

  (** [creat path mode] *)
  val creat : C_char.t Ptr.t -> mode_t -> c_int

  (** [daemon nochdir noclose] *)
  val daemon : c_int -> c_int -> c_int

  (** [dallocx ptr flags] *)
  val dallocx : 'a Ptr.t -> c_int -> unit

  (** [devname dev mode_t] *)
  val devname : dev_t -> mode_t -> C_char.t Ptr.t

  (** [devname_r dev mode buf len] *)
  val devname_r : dev_t -> mode_t -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

  (** [devstat_buildmatch match_str matches num_matches] *)
  val devstat_buildmatch : C_char.t Ptr.t -> Devstat_match.t Ptr.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [devstat_checkversion kd] *)
  val devstat_checkversion : 'a Ptr.t -> c_int

  (** [devstat_getgeneration kd] *)
  val devstat_getgeneration : 'a Ptr.t -> c_long

  (** [devstat_getnumdevs kd] *)
  val devstat_getnumdevs : 'a Ptr.t -> c_int

  (** [devstat_getversion kd] *)
  val devstat_getversion : 'a Ptr.t -> c_int

  (** [devstat_selectdevs dev_select num_selected num_selections select_generation current_generation devices numdevs matches num_matches dev_selections num_dev_selections select_mode maxshowdevs perf_select] *)
  val devstat_selectdevs :
    Device_selection.t Ptr.t Ptr.t ->
    C_int.t Ptr.t ->
    C_int.t Ptr.t ->
    C_long.t Ptr.t ->
    c_long ->
    Devstat.t Ptr.t ->
    c_int ->
    Devstat_match.t Ptr.t ->
    c_int ->
    C_char.t Ptr.t Ptr.t ->
    c_int ->
    devstat_select_mode ->
    c_int ->
    c_int ->
    c_int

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

  (** [dlclose handle] *)
  val dlclose : 'a Ptr.t -> c_int

  val dlerror : unit -> C_char.t Ptr.t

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

  (** [dup3 src dst flags] *)
  val dup3 : c_int -> c_int -> c_int -> c_int

  (** [duplocale base] *)
  val duplocale : 'a Ptr.t -> locale_t

  (** [eaccess path mode] *)
  val eaccess : C_char.t Ptr.t -> c_int -> c_int

  (** [elf_aux_info aux buf buflen] *)
  val elf_aux_info : c_int -> 'a Ptr.t -> c_int -> c_int
  val endgrent : unit -> unit
  val endpwent : unit -> unit
  val endservent : unit -> unit
  val endutxent : unit -> unit

  (** [erand48 xseed] *)
  val erand48 : C_ushort.t Ptr.t -> c_double

  (** [eui64_aton a e] *)
  val eui64_aton : C_char.t Ptr.t -> Eui64.t Ptr.t -> c_int

  (** [eui64_hostton hostname id] *)
  val eui64_hostton : C_char.t Ptr.t -> Eui64.t Ptr.t -> c_int

  (** [eui64_ntoa id a len] *)
  val eui64_ntoa : Eui64.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int

  (** [eui64_ntohost hostname len id] *)
  val eui64_ntohost : C_char.t Ptr.t -> size_t -> Eui64.t Ptr.t -> c_int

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

  (** [exect path argv envp] *)
  val exect : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [execv prog argv] *)
  val execv : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [execvp_ file search_path argv] *)
  val execvp_ : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [execve prog argv envp] *)
  val execve : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [execvp c argv] *)
  val execvp : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [execvpe file argv envp] *)
  val execvpe : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [exit_ status] *)
  val exit_ : c_int -> 'never

  (** [explicit_bzero s len] *)
  val explicit_bzero : 'a Ptr.t -> size_t -> unit

  (** [extattr_delete_fd fd attrnamespace attrname] *)
  val extattr_delete_fd : c_int -> c_int -> C_char.t Ptr.t -> c_int

  (** [extattr_delete_file path attrnamespace attrname] *)
  val extattr_delete_file : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int

  (** [extattr_delete_link path attrnamespace attrname] *)
  val extattr_delete_link : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int

  (** [extattr_get_fd fd attrnamespace attrname data nbytes] *)
  val extattr_get_fd : c_int -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

  (** [extattr_get_file path attrnamespace attrname data nbytes] *)
  val extattr_get_file : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

  (** [extattr_get_link path attrnamespace attrname data nbytes] *)
  val extattr_get_link : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

  (** [extattr_list_fd fd attrnamespace data nbytes] *)
  val extattr_list_fd : c_int -> c_int -> 'a Ptr.t -> size_t -> ssize_t

  (** [extattr_list_file path attrnamespace data nbytes] *)
  val extattr_list_file : C_char.t Ptr.t -> c_int -> 'a Ptr.t -> size_t -> ssize_t

  (** [extattr_list_link path attrnamespace data nbytes] *)
  val extattr_list_link : C_char.t Ptr.t -> c_int -> 'a Ptr.t -> size_t -> ssize_t

  (** [extattr_namespace_to_string attrnamespace string] *)
  val extattr_namespace_to_string : c_int -> C_char.t Ptr.t Ptr.t -> c_int

  (** [extattr_set_fd fd attrnamespace attrname data nbytes] *)
  val extattr_set_fd : c_int -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

  (** [extattr_set_file path attrnamespace attrname data nbytes] *)
  val extattr_set_file : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

  (** [extattr_set_link path attrnamespace attrname data nbytes] *)
  val extattr_set_link : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t

  (** [extattr_string_to_namespace string attrnamespace] *)
  val extattr_string_to_namespace : C_char.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [faccessat dirfd pathname mode flags] *)
  val faccessat : c_int -> C_char.t Ptr.t -> c_int -> c_int -> c_int

  (** [fchdir dirfd] *)
  val fchdir : c_int -> c_int

  (** [fchflags fd flags] *)
  val fchflags : c_int -> c_ulong -> c_int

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

  (** [ffs value] *)
  val ffs : c_int -> c_int

  (** [ffsl value] *)
  val ffsl : c_long -> c_int

  (** [ffsll value] *)
  val ffsll : c_longlong -> c_int

  (** [fgetc stream] *)
  val fgetc : FILE.t Ptr.t -> c_int

  (** [fgetpos stream ptr] *)
  val fgetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

  (** [fgets buf n stream] *)
  val fgets : C_char.t Ptr.t -> c_int -> FILE.t Ptr.t -> C_char.t Ptr.t

  (** [fhlink fhp to] *)
  val fhlink : Fhandle_t.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [fhlinkat fhp tofd to] *)
  val fhlinkat : Fhandle_t.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int

  (** [fhopen fhp flags] *)
  val fhopen : Fhandle_t.t Ptr.t -> c_int -> c_int

  (** [fhreadlink fhp buf bufsize] *)
  val fhreadlink : Fhandle_t.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int

  (** [fhstat fhp buf] *)
  val fhstat : Fhandle.t Ptr.t -> Stat.t Ptr.t -> c_int

  (** [fhstatfs fhp buf] *)
  val fhstatfs : Fhandle_t.t Ptr.t -> Statfs.t Ptr.t -> c_int

  (** [fileno stream] *)
  val fileno : FILE.t Ptr.t -> c_int

  (** [flock fd operation] *)
  val flock : c_int -> c_int -> c_int

  (** [flopen path flags ...] *)
  val flopen : C_char.t Ptr.t -> c_int -> Va.t list -> c_int

  (** [flopenat fd path flags ...] *)
  val flopenat : c_int -> C_char.t Ptr.t -> c_int -> Va.t list -> c_int

  (** [fls value] *)
  val fls : c_int -> c_int

  (** [flsl value] *)
  val flsl : c_long -> c_int

  (** [flsll value] *)
  val flsll : c_longlong -> c_int

  (** [fmemopen buf size mode] *)
  val fmemopen : 'a Ptr.t -> size_t -> C_char.t Ptr.t -> FILE.t Ptr.t

  (** [fnmatch pattern name flags] *)
  val fnmatch : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

  (** [fopen filename mode] *)
  val fopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t
  val fork : unit -> pid_t

  (** [forkpty amaster name termp winp] *)
  val forkpty : C_int.t Ptr.t -> C_char.t Ptr.t -> Termios.t Ptr.t -> Winsize.t Ptr.t -> pid_t

  (** [fparseln stream len lineno delim flags] *)
  val fparseln :
    FILE.t Ptr.t -> Size_t.t Ptr.t -> Size_t.t Ptr.t -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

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

  (** [free p] *)
  val free : 'a Ptr.t -> unit

  (** [freeaddrinfo res] *)
  val freeaddrinfo : Addrinfo.t Ptr.t -> unit

  (** [freeifaddrs ifa] *)
  val freeifaddrs : Ifaddrs.t Ptr.t -> unit

  (** [freelocale loc] *)
  val freelocale : 'a Ptr.t -> unit

  (** [freopen filename mode file] *)
  val freopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t -> FILE.t Ptr.t

  (** [fscanf stream format ...] *)
  val fscanf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [fseek stream offset whence] *)
  val fseek : FILE.t Ptr.t -> c_long -> c_int -> c_int

  (** [fseeko stream offset whence] *)
  val fseeko : FILE.t Ptr.t -> off_t -> c_int -> c_int

  (** [fsetpos stream ptr] *)
  val fsetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

  (** [fspacectl fd cmd rqsr flags rmsr] *)
  val fspacectl :
    c_int -> c_int -> Spacectl_range.t Ptr.t -> c_int -> Spacectl_range.t Ptr.t -> c_int

  (** [fstat fildes buf] *)
  val fstat : c_int -> Stat.t Ptr.t -> c_int

  (** [fstatat dirfd pathname buf flags] *)
  val fstatat : c_int -> C_char.t Ptr.t -> Stat.t Ptr.t -> c_int -> c_int

  (** [fstatfs fd buf] *)
  val fstatfs : c_int -> Statfs.t Ptr.t -> c_int

  (** [fstatvfs fd buf] *)
  val fstatvfs : c_int -> Statvfs.t Ptr.t -> c_int

  (** [fsync fd] *)
  val fsync : c_int -> c_int

  (** [ftell stream] *)
  val ftell : FILE.t Ptr.t -> c_long

  (** [ftello stream] *)
  val ftello : FILE.t Ptr.t -> off_t

  (** [ftok pathname proj_id] *)
  val ftok : C_char.t Ptr.t -> c_int -> key_t

  (** [ftruncate fd length] *)
  val ftruncate : c_int -> off_t -> c_int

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
  val getchar : unit -> c_int
  val getchar_unlocked : unit -> c_int

  (** [getcwd buf size] *)
  val getcwd : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

  (** [getdomainname name len] *)
  val getdomainname : C_char.t Ptr.t -> c_int -> c_int
  val getdtablesize : unit -> c_int
  val getegid : unit -> gid_t

  (** [getentropy buf buflen] *)
  val getentropy : 'a Ptr.t -> size_t -> c_int

  (** [getenv s] *)
  val getenv : C_char.t Ptr.t -> C_char.t Ptr.t
  val geteuid : unit -> uid_t

  (** [getfh path fhp] *)
  val getfh : C_char.t Ptr.t -> Fhandle_t.t Ptr.t -> c_int

  (** [getfhat fd path fhp flag] *)
  val getfhat : c_int -> C_char.t Ptr.t -> Fhandle.t Ptr.t -> c_int -> c_int

  (** [getfsstat buf bufsize mode] *)
  val getfsstat : Statfs.t Ptr.t -> c_long -> c_int -> c_int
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

  (** [getgrouplist name basegid groups ngroups] *)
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
  val getlocalbase : unit -> C_char.t Ptr.t
  val getlogin : unit -> C_char.t Ptr.t

  (** [getmntinfo mntbufp mode] *)
  val getmntinfo : Statfs.t Ptr.t Ptr.t -> c_int -> c_int

  (** [getnameinfo sa salen host hostlen serv servlen flags] *)
  val getnameinfo :
    Sockaddr.t Ptr.t ->
    socklen_t ->
    C_char.t Ptr.t ->
    size_t ->
    C_char.t Ptr.t ->
    size_t ->
    c_int ->
    c_int

  (** [getopt argc argv optstr] *)
  val getopt : c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [getopt_long argc argv optstring longopts longindex] *)
  val getopt_long :
    c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t -> Option_.t Ptr.t -> C_int.t Ptr.t -> c_int
  val getpagesize : unit -> c_int

  (** [getpagesizes pagesize nelem] *)
  val getpagesizes : Size_t.t Ptr.t -> c_int -> c_int

  (** [getpeereid socket euid egid] *)
  val getpeereid : c_int -> Uid_t.t Ptr.t -> Gid_t.t Ptr.t -> c_int

  (** [getpeername socket address address_len] *)
  val getpeername : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int

  (** [getpgid pid] *)
  val getpgid : pid_t -> pid_t

  val getpgrp : unit -> pid_t
  val getpid : unit -> pid_t
  val getppid : unit -> pid_t

  (** [getpriority which who] *)
  val getpriority : c_int -> c_int -> c_int
  val getprogname : unit -> C_char.t Ptr.t

  (** [getprotobyname name] *)
  val getprotobyname : C_char.t Ptr.t -> Protoent.t Ptr.t

  (** [getprotobynumber proto] *)
  val getprotobynumber : c_int -> Protoent.t Ptr.t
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
  val getrlimit : c_int -> Rlimit.t Ptr.t -> c_int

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

  (** [gettimeofday tp tz] *)
  val gettimeofday : Timeval.t Ptr.t -> Timezone.t Ptr.t -> c_int
  val getuid : unit -> uid_t
  val getutxent : unit -> Utmpx.t Ptr.t

  (** [getutxid ut] *)
  val getutxid : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

  (** [getutxline ut] *)
  val getutxline : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

  (** [getutxuser user] *)
  val getutxuser : C_char.t Ptr.t -> Utmpx.t Ptr.t

  (** [glob pattern flags errfunc pglob] *)
  val glob :
    C_char.t Ptr.t -> c_int -> (Ptr.bits8 Ptr.t -> int -> int) Fn.t -> Glob_t.t Ptr.t -> c_int

  (** [globfree pglob] *)
  val globfree : Glob_t.t Ptr.t -> unit

  (** [gmtime time_p] *)
  val gmtime : Time_t.t Ptr.t -> Tm.t Ptr.t

  (** [gmtime_r time_p result] *)
  val gmtime_r : Time_t.t Ptr.t -> Tm.t Ptr.t -> Tm.t Ptr.t

  (** [grantpt fd] *)
  val grantpt : c_int -> c_int

  (** [hexdump ptr length hdr flags] *)
  val hexdump : 'a Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> unit

  (** [hstrerror errcode] *)
  val hstrerror : c_int -> C_char.t Ptr.t

  (** [humanize_number buf len number suffix scale flags] *)
  val humanize_number :
    C_char.t Ptr.t -> size_t -> int64 -> C_char.t Ptr.t -> c_int -> c_int -> c_int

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

  (** [initgroups name basegid] *)
  val initgroups : C_char.t Ptr.t -> gid_t -> c_int

  (** [ioctl fd request ...] *)
  val ioctl : c_int -> c_ulong -> Va.t list -> c_int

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
  val issetugid : unit -> c_int

  (** [isspace c] *)
  val isspace : c_int -> c_int

  (** [isupper c] *)
  val isupper : c_int -> c_int

  (** [isxdigit c] *)
  val isxdigit : c_int -> c_int

  (** [jail jail] *)
  val jail : Jail.t Ptr.t -> c_int

  (** [jail_attach jid] *)
  val jail_attach : c_int -> c_int

  (** [jail_get iov niov flags] *)
  val jail_get : Iovec.t Ptr.t -> c_uint -> c_int -> c_int

  (** [jail_remove jid] *)
  val jail_remove : c_int -> c_int

  (** [jail_set iov niov flags] *)
  val jail_set : Iovec.t Ptr.t -> c_uint -> c_int -> c_int

  (** [jrand48 xseed] *)
  val jrand48 : C_ushort.t Ptr.t -> c_long

  (** [kcmp pid1 pid2 type_ idx1 idx2] *)
  val kcmp : pid_t -> pid_t -> c_int -> c_ulong -> c_ulong -> c_int

  (** [kenv action name value len] *)
  val kenv : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

  (** [kevent kq changelist nchanges eventlist nevents timeout] *)
  val kevent :
    c_int -> Kevent.t Ptr.t -> c_int -> Kevent.t Ptr.t -> c_int -> Timespec.t Ptr.t -> c_int

  (** [kill pid sig] *)
  val kill : pid_t -> c_int -> c_int

  (** [killpg pgrp sig] *)
  val killpg : pid_t -> c_int -> c_int

  (** [kinfo_getvmmap pid cntp] *)
  val kinfo_getvmmap : pid_t -> C_int.t Ptr.t -> Kinfo_vmentry.t Ptr.t

  (** [kld_isloaded name] *)
  val kld_isloaded : C_char.t Ptr.t -> c_int

  (** [kld_load name] *)
  val kld_load : C_char.t Ptr.t -> c_int
  val kqueue : unit -> c_int

  (** [kvm_close kd] *)
  val kvm_close : 'a Ptr.t -> c_int

  (** [kvm_counter_u64_fetch kd base] *)
  val kvm_counter_u64_fetch : 'a Ptr.t -> c_ulong -> int64

  (** [kvm_dpcpu_setcpu kd cpu] *)
  val kvm_dpcpu_setcpu : 'a Ptr.t -> c_uint -> c_int

  (** [kvm_getargv kd p nchr] *)
  val kvm_getargv : 'a Ptr.t -> Kinfo_proc.t Ptr.t -> c_int -> C_char.t Ptr.t Ptr.t

  (** [kvm_getcptime kd cp_time] *)
  val kvm_getcptime : 'a Ptr.t -> C_long.t Ptr.t -> c_int

  (** [kvm_getenvv kd p nchr] *)
  val kvm_getenvv : 'a Ptr.t -> Kinfo_proc.t Ptr.t -> c_int -> C_char.t Ptr.t Ptr.t

  (** [kvm_geterr kd] *)
  val kvm_geterr : 'a Ptr.t -> C_char.t Ptr.t

  (** [kvm_getloadavg kd loadavg nelem] *)
  val kvm_getloadavg : 'a Ptr.t -> C_double.t Ptr.t -> c_int -> c_int

  (** [kvm_getmaxcpu kd] *)
  val kvm_getmaxcpu : 'a Ptr.t -> c_int

  (** [kvm_getncpus kd] *)
  val kvm_getncpus : 'a Ptr.t -> c_int

  (** [kvm_getpcpu kd cpu] *)
  val kvm_getpcpu : 'a Ptr.t -> c_int -> C_void.t Ptr.t

  (** [kvm_getprocs kd op arg cnt] *)
  val kvm_getprocs : 'a Ptr.t -> c_int -> c_int -> C_int.t Ptr.t -> Kinfo_proc.t Ptr.t

  (** [kvm_getswapinfo kd info maxswap flags] *)
  val kvm_getswapinfo : 'a Ptr.t -> Kvm_swap.t Ptr.t -> c_int -> c_int -> c_int

  (** [kvm_native kd] *)
  val kvm_native : 'a Ptr.t -> c_int

  (** [kvm_nlist kd nl] *)
  val kvm_nlist : 'a Ptr.t -> Nlist.t Ptr.t -> c_int

  (** [kvm_nlist2 kd nl] *)
  val kvm_nlist2 : 'a Ptr.t -> Kvm_nlist.t Ptr.t -> c_int

  (** [kvm_open execfile corefile swapfile flags errstr] *)
  val kvm_open :
    C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> Kvm_t.t Ptr.t

  (** [kvm_openfiles execfile corefile swapfile flags errbuf] *)
  val kvm_openfiles :
    C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> Kvm_t.t Ptr.t

  (** [kvm_read kd addr buf nbytes] *)
  val kvm_read : 'a Ptr.t -> c_ulong -> 'b Ptr.t -> size_t -> ssize_t

  (** [kvm_read2 kd addr buf nbytes] *)
  val kvm_read2 : 'a Ptr.t -> kvaddr_t -> 'b Ptr.t -> size_t -> ssize_t

  (** [kvm_read_zpcpu kd base buf size cpu] *)
  val kvm_read_zpcpu : 'a Ptr.t -> c_ulong -> 'b Ptr.t -> size_t -> c_int -> ssize_t

  (** [kvm_write kd addr buf nbytes] *)
  val kvm_write : 'a Ptr.t -> c_ulong -> 'b Ptr.t -> size_t -> ssize_t

  (** [labs i] *)
  val labs : c_long -> c_long

  (** [lchflags path flags] *)
  val lchflags : C_char.t Ptr.t -> c_ulong -> c_int

  (** [lchmod path mode] *)
  val lchmod : C_char.t Ptr.t -> mode_t -> c_int

  (** [lchown path uid gid] *)
  val lchown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int

  (** [lcong48 p] *)
  val lcong48 : C_ushort.t Ptr.t -> unit

  (** [lgetfh path fhp] *)
  val lgetfh : C_char.t Ptr.t -> Fhandle_t.t Ptr.t -> c_int

  (** [link src dst] *)
  val link : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [linkat olddirfd oldpath newdirfd newpath flags] *)
  val linkat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> c_int

  (** [lio_listio mode aiocb_list nitems sevp] *)
  val lio_listio : c_int -> Aiocb.t Ptr.t Ptr.t -> c_int -> Sigevent.t Ptr.t -> c_int

  (** [listen socket backlog] *)
  val listen : c_int -> c_int -> c_int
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

  (** [lseek fd offset whence] *)
  val lseek : c_int -> off_t -> c_int -> off_t

  (** [lstat path buf] *)
  val lstat : C_char.t Ptr.t -> Stat.t Ptr.t -> c_int

  (** [lutimes file times] *)
  val lutimes : C_char.t Ptr.t -> Timeval.t Ptr.t -> c_int

  (** [madvise addr len advice] *)
  val madvise : 'a Ptr.t -> size_t -> c_int -> c_int

  (** [mallctl name oldp oldlenp newp newlen] *)
  val mallctl : C_char.t Ptr.t -> 'a Ptr.t -> Size_t.t Ptr.t -> 'b Ptr.t -> size_t -> c_int

  (** [mallctlbymib mib mible oldp oldlenp newp newlen] *)
  val mallctlbymib :
    Size_t.t Ptr.t -> size_t -> 'a Ptr.t -> Size_t.t Ptr.t -> 'b Ptr.t -> size_t -> c_int

  (** [mallctlnametomib name mibp miplen] *)
  val mallctlnametomib : C_char.t Ptr.t -> Size_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

  (** [malloc size] *)
  val malloc : size_t -> C_void.t Ptr.t

  (** [malloc_stats_print write_cb cbopaque opt] *)
  val malloc_stats_print :
    (C_void.t Ptr.t -> C_char.t Ptr.t -> unit) Fn.t -> 'a Ptr.t -> C_char.t Ptr.t -> unit

  (** [malloc_usable_size ptr] *)
  val malloc_usable_size : 'a Ptr.t -> size_t

  (** [mallocx size flags] *)
  val mallocx : size_t -> c_int -> C_void.t Ptr.t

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

  (** [memrchr cx c n] *)
  val memrchr : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

  (** [memset dest c n] *)
  val memset : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

  (** [memset_s s smax c n] *)
  val memset_s : 'a Ptr.t -> size_t -> c_int -> size_t -> c_int

  (** [memstat_get_name mtp] *)
  val memstat_get_name : Memory_type.t Ptr.t -> C_char.t Ptr.t

  val memstat_mtl_alloc : unit -> Memory_type_list.t Ptr.t

  (** [memstat_mtl_find list allocator name] *)
  val memstat_mtl_find : Memory_type_list.t Ptr.t -> c_int -> C_char.t Ptr.t -> Memory_type.t Ptr.t

  (** [memstat_mtl_first list] *)
  val memstat_mtl_first : Memory_type_list.t Ptr.t -> Memory_type.t Ptr.t

  (** [memstat_mtl_free list] *)
  val memstat_mtl_free : Memory_type_list.t Ptr.t -> unit

  (** [memstat_mtl_geterror list] *)
  val memstat_mtl_geterror : Memory_type_list.t Ptr.t -> c_int

  (** [memstat_mtl_next mtp] *)
  val memstat_mtl_next : Memory_type.t Ptr.t -> Memory_type.t Ptr.t

  (** [memstat_strerror error] *)
  val memstat_strerror : c_int -> C_char.t Ptr.t

  (** [mincore addr len vec] *)
  val mincore : 'a Ptr.t -> size_t -> C_char.t Ptr.t -> c_int

  (** [minherit addr len inherit] *)
  val minherit : 'a Ptr.t -> size_t -> c_int -> c_int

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

  (** [mlockall flags] *)
  val mlockall : c_int -> c_int

  (** [mmap addr len prot flags fd offset] *)
  val mmap : 'a Ptr.t -> size_t -> c_int -> c_int -> c_int -> off_t -> C_void.t Ptr.t

  (** [mount type_ dir flags data] *)
  val mount : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> 'a Ptr.t -> c_int

  (** [mprotect addr len prot] *)
  val mprotect : 'a Ptr.t -> size_t -> c_int -> c_int

  (** [mq_close mqd] *)
  val mq_close : 'a Ptr.t -> c_int

  (** [mq_getattr mqd attr] *)
  val mq_getattr : 'a Ptr.t -> Mq_attr.t Ptr.t -> c_int

  (** [mq_getfd_np mqd] *)
  val mq_getfd_np : 'a Ptr.t -> c_int

  (** [mq_notify mqd notification] *)
  val mq_notify : 'a Ptr.t -> Sigevent.t Ptr.t -> c_int

  (** [mq_open name oflag ...] *)
  val mq_open : C_char.t Ptr.t -> c_int -> Va.t list -> mqd_t

  (** [mq_receive mqd msg_ptr msg_len msg_prio] *)
  val mq_receive : 'a Ptr.t -> C_char.t Ptr.t -> size_t -> C_uint.t Ptr.t -> ssize_t

  (** [mq_send mqd msg_ptr msg_len msg_prio] *)
  val mq_send : 'a Ptr.t -> C_char.t Ptr.t -> size_t -> c_uint -> c_int

  (** [mq_setattr mqd newattr oldattr] *)
  val mq_setattr : 'a Ptr.t -> Mq_attr.t Ptr.t -> Mq_attr.t Ptr.t -> c_int

  (** [mq_timedreceive mqd msg_ptr msg_len msg_prio abs_timeout] *)
  val mq_timedreceive :
    'a Ptr.t -> C_char.t Ptr.t -> size_t -> C_uint.t Ptr.t -> Timespec.t Ptr.t -> ssize_t

  (** [mq_timedsend mqd msg_ptr msg_len msg_prio abs_timeout] *)
  val mq_timedsend : 'a Ptr.t -> C_char.t Ptr.t -> size_t -> c_uint -> Timespec.t Ptr.t -> c_int

  (** [mq_unlink name] *)
  val mq_unlink : C_char.t Ptr.t -> c_int
  val mrand48 : unit -> c_long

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

  (** [nallocx size flags] *)
  val nallocx : size_t -> c_int -> size_t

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

  (** [nmount iov niov flags] *)
  val nmount : Iovec.t Ptr.t -> c_uint -> c_int -> c_int

  (** [nrand48 xseed] *)
  val nrand48 : C_ushort.t Ptr.t -> c_long

  (** [ntp_adjtime buf] *)
  val ntp_adjtime : Timex.t Ptr.t -> c_int

  (** [ntp_gettime buf] *)
  val ntp_gettime : Ntptimeval.t Ptr.t -> c_int

  (** [open_ path oflag ...] *)
  val open_ : C_char.t Ptr.t -> c_int -> Va.t list -> c_int

  (** [open_memstream ptr sizeloc] *)
  val open_memstream : C_char.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t

  (** [open_wmemstream ptr sizeloc] *)
  val open_wmemstream : Wchar_t.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t

  (** [openat dirfd pathname flags ...] *)
  val openat : c_int -> C_char.t Ptr.t -> c_int -> Va.t list -> c_int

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

  (** [pdfork fdp flags] *)
  val pdfork : C_int.t Ptr.t -> c_int -> pid_t

  (** [pdgetpid fd pidp] *)
  val pdgetpid : c_int -> Pid_t.t Ptr.t -> c_int

  (** [pdkill fd signum] *)
  val pdkill : c_int -> c_int -> c_int

  (** [perror s] *)
  val perror : C_char.t Ptr.t -> unit

  (** [pidfile_close path] *)
  val pidfile_close : Pidfh.t Ptr.t -> c_int

  (** [pidfile_fileno path] *)
  val pidfile_fileno : Pidfh.t Ptr.t -> c_int

  (** [pidfile_open path mode pidptr] *)
  val pidfile_open : C_char.t Ptr.t -> mode_t -> Pid_t.t Ptr.t -> Pidfh.t Ptr.t

  (** [pidfile_remove path] *)
  val pidfile_remove : Pidfh.t Ptr.t -> c_int

  (** [pidfile_write path] *)
  val pidfile_write : Pidfh.t Ptr.t -> c_int

  (** [pipe fds] *)
  val pipe : C_int.t Ptr.t -> c_int

  (** [pipe2 fds flags] *)
  val pipe2 : C_int.t Ptr.t -> c_int -> c_int

  (** [poll fds nfds timeout] *)
  val poll : Pollfd.t Ptr.t -> nfds_t -> c_int -> c_int

  (** [popen command mode] *)
  val popen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t

  (** [posix_fadvise fd offset len advise] *)
  val posix_fadvise : c_int -> off_t -> off_t -> c_int -> c_int

  (** [posix_fallocate fd offset len] *)
  val posix_fallocate : c_int -> off_t -> off_t -> c_int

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

  (** [posix_spawn_file_actions_adddup2 actions fd newfd] *)
  val posix_spawn_file_actions_adddup2 :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int -> c_int

  (** [posix_spawn_file_actions_addfchdir_np actions fd] *)
  val posix_spawn_file_actions_addfchdir_np : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int

  (** [posix_spawn_file_actions_addopen actions fd path oflag mode] *)
  val posix_spawn_file_actions_addopen :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> mode_t -> c_int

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

  (** [pread fd buf count offset] *)
  val pread : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t

  (** [preadv fd iov iovcnt offset] *)
  val preadv : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t

  (** [printf format ...] *)
  val printf : C_char.t Ptr.t -> Va.t list -> c_int

  (** [procctl idtype id cmd data] *)
  val procctl : idtype_t -> id_t -> c_int -> 'a Ptr.t -> c_int

  (** [procstat_close procstat] *)
  val procstat_close : Procstat.t Ptr.t -> unit

  (** [procstat_freeargv procstat] *)
  val procstat_freeargv : Procstat.t Ptr.t -> unit

  (** [procstat_freeenvv procstat] *)
  val procstat_freeenvv : Procstat.t Ptr.t -> unit

  (** [procstat_freefiles procstat head] *)
  val procstat_freefiles : Procstat.t Ptr.t -> Filestat_list.t Ptr.t -> unit

  (** [procstat_freegroups procstat groups] *)
  val procstat_freegroups : Procstat.t Ptr.t -> Gid_t.t Ptr.t -> unit

  (** [procstat_freeprocs procstat p] *)
  val procstat_freeprocs : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> unit

  (** [procstat_freeptlwpinfo procstat pl] *)
  val procstat_freeptlwpinfo : Procstat.t Ptr.t -> Ptrace_lwpinfo.t Ptr.t -> unit

  (** [procstat_freevmmap procstat vmmap] *)
  val procstat_freevmmap : Procstat.t Ptr.t -> Kinfo_vmentry.t Ptr.t -> unit

  (** [procstat_get_pts_info proc_ fst pts errbuf] *)
  val procstat_get_pts_info :
    Procstat.t Ptr.t -> Filestat.t Ptr.t -> Ptsstat.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [procstat_get_shm_info proc_ fst shm errbuf] *)
  val procstat_get_shm_info :
    Procstat.t Ptr.t -> Filestat.t Ptr.t -> Shmstat.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [procstat_get_socket_info proc_ fst sock errbuf] *)
  val procstat_get_socket_info :
    Procstat.t Ptr.t -> Filestat.t Ptr.t -> Sockstat.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [procstat_get_vnode_info proc_ fst vn errbuf] *)
  val procstat_get_vnode_info :
    Procstat.t Ptr.t -> Filestat.t Ptr.t -> Vnstat.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [procstat_getargv procstat kp nchr] *)
  val procstat_getargv : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> size_t -> C_char.t Ptr.t Ptr.t

  (** [procstat_getenvv procstat kp nchr] *)
  val procstat_getenvv : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> size_t -> C_char.t Ptr.t Ptr.t

  (** [procstat_getfiles procstat kp mmapped] *)
  val procstat_getfiles : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> c_int -> Filestat_list.t Ptr.t

  (** [procstat_getgroups procstat kp count] *)
  val procstat_getgroups : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> C_uint.t Ptr.t -> Gid_t.t Ptr.t

  (** [procstat_getosrel procstat kp osrelp] *)
  val procstat_getosrel : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [procstat_getpathname procstat kp pathname maxlen] *)
  val procstat_getpathname :
    Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int

  (** [procstat_getprocs procstat what arg count] *)
  val procstat_getprocs : Procstat.t Ptr.t -> c_int -> c_int -> C_uint.t Ptr.t -> Kinfo_proc.t Ptr.t

  (** [procstat_getrlimit procstat kp which rlimit] *)
  val procstat_getrlimit :
    Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> c_int -> Rlimit.t Ptr.t -> c_int

  (** [procstat_getumask procstat kp maskp] *)
  val procstat_getumask : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> C_ushort.t Ptr.t -> c_int

  (** [procstat_getvmmap procstat kp count] *)
  val procstat_getvmmap :
    Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> C_uint.t Ptr.t -> Kinfo_vmentry.t Ptr.t

  (** [procstat_open_core filename] *)
  val procstat_open_core : C_char.t Ptr.t -> Procstat.t Ptr.t

  (** [procstat_open_kvm nlistf memf] *)
  val procstat_open_kvm : C_char.t Ptr.t -> C_char.t Ptr.t -> Procstat.t Ptr.t

  val procstat_open_sysctl : unit -> Procstat.t Ptr.t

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

  (** [pthread_attr_get_np tid attr] *)
  val pthread_attr_get_np : pthread_t -> Pthread_attr_t.t Ptr.t -> c_int

  (** [pthread_attr_getguardsize attr guardsize] *)
  val pthread_attr_getguardsize : Pthread_attr_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

  (** [pthread_attr_getstack attr stackaddr stacksize] *)
  val pthread_attr_getstack :
    Pthread_attr_t.t Ptr.t -> C_void.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> c_int

  (** [pthread_attr_getstacksize attr stacksize] *)
  val pthread_attr_getstacksize : Pthread_attr_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

  (** [pthread_attr_init attr] *)
  val pthread_attr_init : Pthread_attr_t.t Ptr.t -> c_int

  (** [pthread_attr_setdetachstate attr state] *)
  val pthread_attr_setdetachstate : Pthread_attr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_attr_setguardsize attr guardsize] *)
  val pthread_attr_setguardsize : Pthread_attr_t.t Ptr.t -> size_t -> c_int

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

  (** [pthread_get_name_np tid name len] *)
  val pthread_get_name_np : pthread_t -> C_char.t Ptr.t -> size_t -> unit

  (** [pthread_getaffinity_np td cpusetsize cpusetp] *)
  val pthread_getaffinity_np : pthread_t -> size_t -> Cpuset_t.t Ptr.t -> c_int

  (** [pthread_getcpuclockid thread clk_id] *)
  val pthread_getcpuclockid : pthread_t -> Clockid_t.t Ptr.t -> c_int

  (** [pthread_getname_np thread buffer length] *)
  val pthread_getname_np : pthread_t -> C_char.t Ptr.t -> size_t -> c_int

  (** [pthread_getschedparam native policy param] *)
  val pthread_getschedparam : pthread_t -> C_int.t Ptr.t -> Sched_param.t Ptr.t -> c_int

  (** [pthread_getspecific key] *)
  val pthread_getspecific : pthread_key_t -> C_void.t Ptr.t
  val pthread_getthreadid_np : unit -> c_int

  (** [pthread_join native value] *)
  val pthread_join : pthread_t -> C_void.t Ptr.t Ptr.t -> c_int

  (** [pthread_key_create key dtor] *)
  val pthread_key_create : Pthread_key_t.t Ptr.t -> (Ptr.void Ptr.t -> unit) Fn.t -> c_int

  (** [pthread_key_delete key] *)
  val pthread_key_delete : pthread_key_t -> c_int

  (** [pthread_kill thread sig] *)
  val pthread_kill : pthread_t -> c_int -> c_int
  val pthread_main_np : unit -> c_int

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

  (** [pthread_mutexattr_getpshared attr pshared] *)
  val pthread_mutexattr_getpshared : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_mutexattr_getrobust attr robust] *)
  val pthread_mutexattr_getrobust : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_mutexattr_init attr] *)
  val pthread_mutexattr_init : Pthread_mutexattr_t.t Ptr.t -> c_int

  (** [pthread_mutexattr_setpshared attr pshared] *)
  val pthread_mutexattr_setpshared : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_mutexattr_setrobust attr robust] *)
  val pthread_mutexattr_setrobust : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_mutexattr_settype attr _type] *)
  val pthread_mutexattr_settype : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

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

  (** [pthread_rwlockattr_getpshared attr val] *)
  val pthread_rwlockattr_getpshared : Pthread_rwlockattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_rwlockattr_init attr] *)
  val pthread_rwlockattr_init : Pthread_rwlockattr_t.t Ptr.t -> c_int

  (** [pthread_rwlockattr_setpshared attr val] *)
  val pthread_rwlockattr_setpshared : Pthread_rwlockattr_t.t Ptr.t -> c_int -> c_int
  val pthread_self : unit -> pthread_t

  (** [pthread_set_name_np tid name] *)
  val pthread_set_name_np : pthread_t -> C_char.t Ptr.t -> unit

  (** [pthread_setaffinity_np td cpusetsize cpusetp] *)
  val pthread_setaffinity_np : pthread_t -> size_t -> Cpuset_t.t Ptr.t -> c_int

  (** [pthread_setname_np thread name] *)
  val pthread_setname_np : pthread_t -> C_char.t Ptr.t -> c_int

  (** [pthread_setschedparam native policy param] *)
  val pthread_setschedparam : pthread_t -> c_int -> Sched_param.t Ptr.t -> c_int

  (** [pthread_setspecific key value] *)
  val pthread_setspecific : pthread_key_t -> 'a Ptr.t -> c_int

  (** [pthread_sigmask how set oldset] *)
  val pthread_sigmask : c_int -> Sigset_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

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

  (** [ptrace request pid addr data] *)
  val ptrace : c_int -> pid_t -> C_char.t Ptr.t -> c_int -> c_int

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

  (** [puts s] *)
  val puts : C_char.t Ptr.t -> c_int

  (** [pututxline ut] *)
  val pututxline : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

  (** [pwrite fd buf count offset] *)
  val pwrite : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t

  (** [pwritev fd iov iovcnt offset] *)
  val pwritev : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t

  (** [qsort base num size compar] *)
  val qsort : 'a Ptr.t -> size_t -> size_t -> (Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t -> unit

  (** [qsort_r base num size arg compar] *)
  val qsort_r :
    'a Ptr.t ->
    size_t ->
    size_t ->
    'b Ptr.t ->
    (Ptr.void Ptr.t -> Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t ->
    unit

  (** [querylocale mask loc] *)
  val querylocale : c_int -> 'a Ptr.t -> C_char.t Ptr.t

  (** [raise_ signum] *)
  val raise_ : c_int -> c_int

  (** [rallocx ptr size flags] *)
  val rallocx : 'a Ptr.t -> size_t -> c_int -> C_void.t Ptr.t
  val rand : unit -> c_int

  (** [read fd buf count] *)
  val read : c_int -> 'a Ptr.t -> size_t -> ssize_t

  (** [readdir dirp] *)
  val readdir : DIR.t Ptr.t -> Dirent.t Ptr.t

  (** [readdir_r dirp entry result] *)
  val readdir_r : DIR.t Ptr.t -> Dirent.t Ptr.t -> Dirent.t Ptr.t Ptr.t -> c_int

  (** [readlink path buf bufsz] *)
  val readlink : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t

  (** [readlinkat dirfd pathname buf bufsiz] *)
  val readlinkat : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t

  (** [readv fd iov iovcnt] *)
  val readv : c_int -> Iovec.t Ptr.t -> c_int -> ssize_t

  (** [realhostname host hsize ip] *)
  val realhostname : C_char.t Ptr.t -> size_t -> In_addr.t Ptr.t -> c_int

  (** [realhostname_sa host hsize addr addrlen] *)
  val realhostname_sa : C_char.t Ptr.t -> size_t -> Sockaddr.t Ptr.t -> c_int -> c_int

  (** [realloc p size] *)
  val realloc : 'a Ptr.t -> size_t -> C_void.t Ptr.t

  (** [reallocarray ptr nmemb size] *)
  val reallocarray : 'a Ptr.t -> size_t -> size_t -> C_void.t Ptr.t

  (** [realpath pathname resolved] *)
  val realpath : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [reboot howto] *)
  val reboot : c_int -> c_int

  (** [recv socket buf len flags] *)
  val recv : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t

  (** [recvfrom socket buf len flags addr addrlen] *)
  val recvfrom :
    c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> ssize_t

  (** [recvmmsg sockfd msgvec vlen flags timeout] *)
  val recvmmsg : c_int -> Mmsghdr.t Ptr.t -> size_t -> c_int -> Timespec.t Ptr.t -> ssize_t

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

  (** [remove filename] *)
  val remove : C_char.t Ptr.t -> c_int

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

  (** [rfork flags] *)
  val rfork : c_int -> c_int

  (** [rmdir path] *)
  val rmdir : C_char.t Ptr.t -> c_int

  (** [rtprio function pid rtp] *)
  val rtprio : c_int -> pid_t -> Rtprio.t Ptr.t -> c_int

  (** [rtprio_thread function lwpid rtp] *)
  val rtprio_thread : c_int -> lwpid_t -> Rtprio.t Ptr.t -> c_int

  (** [sallocx ptr flags] *)
  val sallocx : 'a Ptr.t -> c_int -> size_t

  (** [scanf format ...] *)
  val scanf : C_char.t Ptr.t -> Va.t list -> c_int

  (** [sched_get_priority_max policy] *)
  val sched_get_priority_max : c_int -> c_int

  (** [sched_get_priority_min policy] *)
  val sched_get_priority_min : c_int -> c_int

  (** [sched_getaffinity pid cpusetsz cpuset] *)
  val sched_getaffinity : pid_t -> size_t -> Cpuset_t.t Ptr.t -> c_int
  val sched_getcpu : unit -> c_int

  (** [sched_getparam pid param] *)
  val sched_getparam : pid_t -> Sched_param.t Ptr.t -> c_int

  (** [sched_getscheduler pid] *)
  val sched_getscheduler : pid_t -> c_int

  (** [sched_rr_get_interval pid t] *)
  val sched_rr_get_interval : pid_t -> Timespec.t Ptr.t -> c_int

  (** [sched_setaffinity pid cpusetsz cpuset] *)
  val sched_setaffinity : pid_t -> size_t -> Cpuset_t.t Ptr.t -> c_int

  (** [sched_setparam pid param] *)
  val sched_setparam : pid_t -> Sched_param.t Ptr.t -> c_int

  (** [sched_setscheduler pid policy param] *)
  val sched_setscheduler : pid_t -> c_int -> Sched_param.t Ptr.t -> c_int
  val sched_yield : unit -> c_int

  (** [sctp_bindx s addrs num tpe] *)
  val sctp_bindx : c_int -> Sockaddr.t Ptr.t -> c_int -> c_int -> c_int

  (** [sctp_connectx s addrs addrcnt id] *)
  val sctp_connectx : c_int -> Sockaddr.t Ptr.t -> c_int -> Sctp_assoc_t.t Ptr.t -> c_int

  (** [sctp_freeladdrs addrs] *)
  val sctp_freeladdrs : Sockaddr.t Ptr.t -> unit

  (** [sctp_freepaddrs addrs] *)
  val sctp_freepaddrs : Sockaddr.t Ptr.t -> unit

  (** [sctp_getaddrlen family] *)
  val sctp_getaddrlen : sa_family_t -> c_int

  (** [sctp_getladdrs s asocid addrs] *)
  val sctp_getladdrs : c_int -> sctp_assoc_t -> Sockaddr.t Ptr.t Ptr.t -> c_int

  (** [sctp_getpaddrs s asocid addrs] *)
  val sctp_getpaddrs : c_int -> sctp_assoc_t -> Sockaddr.t Ptr.t Ptr.t -> c_int

  (** [sctp_opt_info s id opt arg size] *)
  val sctp_opt_info : c_int -> sctp_assoc_t -> c_int -> 'a Ptr.t -> Socklen_t.t Ptr.t -> c_int

  (** [sctp_peeloff s id] *)
  val sctp_peeloff : c_int -> sctp_assoc_t -> c_int

  (** [sctp_recvv sd iov iovcnt from fromlen info infolen infotype flags] *)
  val sctp_recvv :
    c_int ->
    Iovec.t Ptr.t ->
    c_int ->
    Sockaddr.t Ptr.t ->
    Socklen_t.t Ptr.t ->
    'a Ptr.t ->
    Socklen_t.t Ptr.t ->
    C_uint.t Ptr.t ->
    C_int.t Ptr.t ->
    ssize_t

  (** [sctp_sendv sd iov iovcnt addrs addrcnt info infolen infotype flags] *)
  val sctp_sendv :
    c_int ->
    Iovec.t Ptr.t ->
    c_int ->
    Sockaddr.t Ptr.t ->
    c_int ->
    'a Ptr.t ->
    socklen_t ->
    c_uint ->
    c_int ->
    ssize_t

  (** [sdallocx ptr size flags] *)
  val sdallocx : 'a Ptr.t -> size_t -> c_int -> unit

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

  (** [semget key nsems semflg] *)
  val semget : key_t -> c_int -> c_int -> c_int

  (** [semop semid sops nsops] *)
  val semop : c_int -> Sembuf.t Ptr.t -> size_t -> c_int

  (** [send socket buf len flags] *)
  val send : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t

  (** [sendfile fd s offset nbytes hdtr sbytes flags] *)
  val sendfile :
    c_int -> c_int -> off_t -> size_t -> Sf_hdtr.t Ptr.t -> Off_t.t Ptr.t -> c_int -> c_int

  (** [sendmmsg sockfd msgvec vlen flags] *)
  val sendmmsg : c_int -> Mmsghdr.t Ptr.t -> size_t -> c_int -> ssize_t

  (** [sendmsg fd msg flags] *)
  val sendmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t

  (** [sendto socket buf len flags addr addrlen] *)
  val sendto : c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> socklen_t -> ssize_t

  (** [setaudit auditinfo] *)
  val setaudit : Auditinfo_t.t Ptr.t -> c_int

  (** [setbuf stream buf] *)
  val setbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> unit

  (** [setdomainname name len] *)
  val setdomainname : C_char.t Ptr.t -> c_int -> c_int

  (** [setegid gid] *)
  val setegid : gid_t -> c_int

  (** [setenv name val overwrite] *)
  val setenv : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

  (** [seteuid uid] *)
  val seteuid : uid_t -> c_int

  (** [setgid gid] *)
  val setgid : gid_t -> c_int
  val setgrent : unit -> unit

  (** [setgroups ngroups ptr] *)
  val setgroups : c_int -> Gid_t.t Ptr.t -> c_int

  (** [sethostid hostid] *)
  val sethostid : c_long -> unit

  (** [sethostname name len] *)
  val sethostname : C_char.t Ptr.t -> c_int -> c_int

  (** [setitimer which new_value old_value] *)
  val setitimer : c_int -> Itimerval.t Ptr.t -> Itimerval.t Ptr.t -> c_int

  (** [setlocale category locale] *)
  val setlocale : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [setlogin name] *)
  val setlogin : C_char.t Ptr.t -> c_int

  (** [setlogmask maskpri] *)
  val setlogmask : c_int -> c_int

  (** [setpgid pid pgid] *)
  val setpgid : pid_t -> pid_t -> c_int

  (** [setpriority which who prio] *)
  val setpriority : c_int -> c_int -> c_int -> c_int

  (** [setproctitle fmt ...] *)
  val setproctitle : C_char.t Ptr.t -> Va.t list -> unit

  (** [setproctitle_fast fmt ...] *)
  val setproctitle_fast : C_char.t Ptr.t -> Va.t list -> unit

  (** [setprogname name] *)
  val setprogname : C_char.t Ptr.t -> unit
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
  val setrlimit : c_int -> Rlimit.t Ptr.t -> c_int

  (** [setservent stayopen] *)
  val setservent : c_int -> unit
  val setsid : unit -> pid_t

  (** [setsockopt socket level name value option_len] *)
  val setsockopt : c_int -> c_int -> c_int -> 'a Ptr.t -> socklen_t -> c_int

  (** [settimeofday tv tz] *)
  val settimeofday : Timeval.t Ptr.t -> Timezone.t Ptr.t -> c_int

  (** [setuid uid] *)
  val setuid : uid_t -> c_int

  (** [setutxdb _type file] *)
  val setutxdb : c_int -> C_char.t Ptr.t -> c_int
  val setutxent : unit -> unit

  (** [setvbuf stream buffer mode size] *)
  val setvbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> c_int -> size_t -> c_int

  (** [shm_create_largepage path flags psind alloc_policy mode] *)
  val shm_create_largepage : C_char.t Ptr.t -> c_int -> c_int -> c_int -> mode_t -> c_int

  (** [shm_open name oflag mode] *)
  val shm_open : C_char.t Ptr.t -> c_int -> mode_t -> c_int

  (** [shm_rename path_from path_to flags] *)
  val shm_rename : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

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

  (** [statfs path buf] *)
  val statfs : C_char.t Ptr.t -> Statfs.t Ptr.t -> c_int

  (** [statvfs path buf] *)
  val statvfs : C_char.t Ptr.t -> Statvfs.t Ptr.t -> c_int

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

  (** [strftime buf maxsize format timeptr] *)
  val strftime : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t -> Tm.t Ptr.t -> size_t

  (** [strftime_l buf maxsize format timeptr locale] *)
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

  (** [symlink path1 path2] *)
  val symlink : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [symlinkat target newdirfd linkpath] *)
  val symlinkat : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int
  val sync : unit -> unit

  (** [syscall num ...] *)
  val syscall : c_int -> Va.t list -> c_int

  (** [sysconf name] *)
  val sysconf : c_int -> c_long

  (** [sysctl name namelen oldp oldlenp newp newlen] *)
  val sysctl : C_int.t Ptr.t -> c_uint -> 'a Ptr.t -> Size_t.t Ptr.t -> 'b Ptr.t -> size_t -> c_int

  (** [sysctlbyname name oldp oldlenp newp newlen] *)
  val sysctlbyname : C_char.t Ptr.t -> 'a Ptr.t -> Size_t.t Ptr.t -> 'b Ptr.t -> size_t -> c_int

  (** [sysctlnametomib name mibp sizep] *)
  val sysctlnametomib : C_char.t Ptr.t -> C_int.t Ptr.t -> Size_t.t Ptr.t -> c_int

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

  (** [telldir dirp] *)
  val telldir : DIR.t Ptr.t -> c_long

  (** [thr_kill id sig] *)
  val thr_kill : c_long -> c_int -> c_int

  (** [thr_kill2 pid id sig] *)
  val thr_kill2 : pid_t -> c_long -> c_int -> c_int

  (** [thr_self tid] *)
  val thr_self : C_long.t Ptr.t -> c_int

  (** [time time] *)
  val time : Time_t.t Ptr.t -> time_t

  (** [timegm tm] *)
  val timegm : Tm.t Ptr.t -> time_t

  (** [timer_create clock_id evp timerid] *)
  val timer_create : clockid_t -> Sigevent.t Ptr.t -> Timer_t.t Ptr.t -> c_int

  (** [timer_delete timerid] *)
  val timer_delete : timer_t -> c_int

  (** [timer_getoverrun timerid] *)
  val timer_getoverrun : timer_t -> c_int

  (** [timer_gettime timerid value] *)
  val timer_gettime : timer_t -> Itimerspec.t Ptr.t -> c_int

  (** [timer_settime timerid flags value ovalue] *)
  val timer_settime : timer_t -> c_int -> Itimerspec.t Ptr.t -> Itimerspec.t Ptr.t -> c_int

  (** [timerfd_create clockid flags] *)
  val timerfd_create : c_int -> c_int -> c_int

  (** [timerfd_gettime fd curr_value] *)
  val timerfd_gettime : c_int -> Itimerspec.t Ptr.t -> c_int

  (** [timerfd_settime fd flags new_value old_value] *)
  val timerfd_settime : c_int -> c_int -> Itimerspec.t Ptr.t -> Itimerspec.t Ptr.t -> c_int

  (** [times buf] *)
  val times : Tms.t Ptr.t -> clock_t

  (** [timingsafe_bcmp a b len] *)
  val timingsafe_bcmp : 'a Ptr.t -> 'b Ptr.t -> size_t -> c_int

  (** [timingsafe_memcmp a b len] *)
  val timingsafe_memcmp : 'a Ptr.t -> 'b Ptr.t -> size_t -> c_int
  val tmpfile : unit -> FILE.t Ptr.t

  (** [tmpnam ptr] *)
  val tmpnam : C_char.t Ptr.t -> C_char.t Ptr.t
  [@@deprecated "function is obsolete; prefer tmpfile, mkstemp, or similar"]

  (** [tolower c] *)
  val tolower : c_int -> c_int

  (** [toupper c] *)
  val toupper : c_int -> c_int

  (** [truncate_ path length] *)
  val truncate_ : C_char.t Ptr.t -> off_t -> c_int

  (** [ttyname fd] *)
  val ttyname : c_int -> C_char.t Ptr.t

  (** [ttyname_r fd buf buflen] *)
  val ttyname_r : c_int -> C_char.t Ptr.t -> size_t -> c_int
  val tzset : unit -> unit

  (** [umask mask] *)
  val umask : mode_t -> mode_t

  (** [ungetc c stream] *)
  val ungetc : c_int -> FILE.t Ptr.t -> c_int

  (** [unlink c] *)
  val unlink : C_char.t Ptr.t -> c_int

  (** [unlinkat dirfd pathname flags] *)
  val unlinkat : c_int -> C_char.t Ptr.t -> c_int -> c_int

  (** [unlockpt fd] *)
  val unlockpt : c_int -> c_int

  (** [unmount target arg] *)
  val unmount : C_char.t Ptr.t -> c_int -> c_int

  (** [unsetenv name] *)
  val unsetenv : C_char.t Ptr.t -> c_int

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

  (** [utrace addr len] *)
  val utrace : 'a Ptr.t -> size_t -> c_int

  (** [uuidgen store count] *)
  val uuidgen : Uuid.t Ptr.t -> c_int -> c_int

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

  (** [xallocx ptr size extra flags] *)
  val xallocx : 'a Ptr.t -> size_t -> size_t -> c_int -> size_t

  (** [mallocx_align lg] *)
  val mallocx_align : c_uint -> c_int

  (** [uname buf] *)
  val uname : Utsname.t Ptr.t -> c_int
end

(** The same functions, with the errno that each call set, or 0. *)
module With_errno : sig

  (** [__cap_rights_clear rights ...] *)
  val __cap_rights_clear : Cap_rights_t.t Ptr.t -> Va.t list -> Cap_rights_t.t Ptr.t * int

  (** [__cap_rights_get version fd rightsp] *)
  val __cap_rights_get : c_int -> c_int -> Cap_rights_t.t Ptr.t -> c_int * int

  (** [__cap_rights_init version rights ...] *)
  val __cap_rights_init : c_int -> Cap_rights_t.t Ptr.t -> Va.t list -> Cap_rights_t.t Ptr.t * int

  (** [__cap_rights_is_set rights ...] *)
  val __cap_rights_is_set : Cap_rights_t.t Ptr.t -> Va.t list -> bool * int

  (** [__cap_rights_set rights ...] *)
  val __cap_rights_set : Cap_rights_t.t Ptr.t -> Va.t list -> Cap_rights_t.t Ptr.t * int
  val __error : unit -> C_int.t Ptr.t * int

  (** [__xuname nmln buf] *)
  val __xuname : c_int -> 'a Ptr.t -> c_int * int

  (** [_exit status] *)
  val _exit : c_int -> 'never * int

  (** [_umtx_op obj op val uaddr uaddr2] *)
  val _umtx_op : 'a Ptr.t -> c_int -> c_ulong -> 'b Ptr.t -> 'c Ptr.t -> c_int * int
  val abort : unit -> 'never * int

  (** [abs_ i] *)
  val abs_ : c_int -> c_int * int

  (** [accept socket address address_len] *)
  val accept : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int * int

  (** [accept4 s addr addrlen flags] *)
  val accept4 : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int -> c_int * int

  (** [access path amode] *)
  val access : C_char.t Ptr.t -> c_int -> c_int * int

  (** [acct filename] *)
  val acct : C_char.t Ptr.t -> c_int * int

  (** [adjtime delta olddelta] *)
  val adjtime : Timeval.t Ptr.t -> Timeval.t Ptr.t -> c_int * int

  (** [aio_cancel fd aiocbp] *)
  val aio_cancel : c_int -> Aiocb.t Ptr.t -> c_int * int

  (** [aio_error aiocbp] *)
  val aio_error : Aiocb.t Ptr.t -> c_int * int

  (** [aio_fsync op aiocbp] *)
  val aio_fsync : c_int -> Aiocb.t Ptr.t -> c_int * int

  (** [aio_read aiocbp] *)
  val aio_read : Aiocb.t Ptr.t -> c_int * int

  (** [aio_readv aiocbp] *)
  val aio_readv : Aiocb.t Ptr.t -> c_int * int

  (** [aio_return aiocbp] *)
  val aio_return : Aiocb.t Ptr.t -> ssize_t * int

  (** [aio_suspend aiocb_list nitems timeout] *)
  val aio_suspend : Aiocb.t Ptr.t Ptr.t -> c_int -> Timespec.t Ptr.t -> c_int * int

  (** [aio_waitcomplete iocbp timeout] *)
  val aio_waitcomplete : Aiocb.t Ptr.t Ptr.t -> Timespec.t Ptr.t -> ssize_t * int

  (** [aio_write aiocbp] *)
  val aio_write : Aiocb.t Ptr.t -> c_int * int

  (** [aio_writev aiocbp] *)
  val aio_writev : Aiocb.t Ptr.t -> c_int * int

  (** [alarm seconds] *)
  val alarm : c_uint -> c_uint * int

  (** [aligned_alloc alignment size] *)
  val aligned_alloc : size_t -> size_t -> C_void.t Ptr.t * int
  val arc4random : unit -> int * int

  (** [arc4random_buf buf size] *)
  val arc4random_buf : 'a Ptr.t -> size_t -> unit * int

  (** [arc4random_uniform l] *)
  val arc4random_uniform : int -> int * int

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

  (** [backtrace addrlist len] *)
  val backtrace : C_void.t Ptr.t Ptr.t -> size_t -> size_t * int

  (** [backtrace_symbols addrlist len] *)
  val backtrace_symbols : C_void.t Ptr.t Ptr.t -> size_t -> C_char.t Ptr.t Ptr.t * int

  (** [backtrace_symbols_fd addrlist len fd] *)
  val backtrace_symbols_fd : C_void.t Ptr.t Ptr.t -> size_t -> c_int -> c_int * int

  (** [basename path] *)
  val basename : C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [bind socket address address_len] *)
  val bind : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int * int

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
  val cap_enter : unit -> c_int * int

  (** [cap_fcntls_get fd fcntlrightsp] *)
  val cap_fcntls_get : c_int -> Ptr.bits32 Ptr.t -> c_int * int

  (** [cap_fcntls_limit fd fcntlrights] *)
  val cap_fcntls_limit : c_int -> int -> c_int * int

  (** [cap_getmode modep] *)
  val cap_getmode : C_uint.t Ptr.t -> c_int * int

  (** [cap_ioctls_get fd cmds maxcmds] *)
  val cap_ioctls_get : c_int -> U_long.t Ptr.t -> int -> int * int

  (** [cap_ioctls_limit fd cmds ncmds] *)
  val cap_ioctls_limit : c_int -> U_long.t Ptr.t -> int -> c_int * int

  (** [cap_rights_contains big little] *)
  val cap_rights_contains : Cap_rights_t.t Ptr.t -> Cap_rights_t.t Ptr.t -> bool * int

  (** [cap_rights_is_valid rights] *)
  val cap_rights_is_valid : Cap_rights_t.t Ptr.t -> bool * int

  (** [cap_rights_limit fd rights] *)
  val cap_rights_limit : c_int -> Cap_rights_t.t Ptr.t -> c_int * int

  (** [cap_rights_merge dst src] *)
  val cap_rights_merge : Cap_rights_t.t Ptr.t -> Cap_rights_t.t Ptr.t -> Cap_rights_t.t Ptr.t * int

  (** [cap_rights_remove dst src] *)
  val cap_rights_remove : Cap_rights_t.t Ptr.t -> Cap_rights_t.t Ptr.t -> Cap_rights_t.t Ptr.t * int

  val cap_sandboxed : unit -> bool * int

  (** [cfgetispeed termios] *)
  val cfgetispeed : Termios.t Ptr.t -> speed_t * int

  (** [cfgetospeed termios] *)
  val cfgetospeed : Termios.t Ptr.t -> speed_t * int

  (** [cfmakeraw termios] *)
  val cfmakeraw : Termios.t Ptr.t -> unit * int

  (** [cfmakesane termios] *)
  val cfmakesane : Termios.t Ptr.t -> unit * int

  (** [cfsetispeed termios speed] *)
  val cfsetispeed : Termios.t Ptr.t -> speed_t -> c_int * int

  (** [cfsetospeed termios speed] *)
  val cfsetospeed : Termios.t Ptr.t -> speed_t -> c_int * int

  (** [cfsetspeed termios speed] *)
  val cfsetspeed : Termios.t Ptr.t -> speed_t -> c_int * int

  (** [chdir dir] *)
  val chdir : C_char.t Ptr.t -> c_int * int

  (** [chflags path flags] *)
  val chflags : C_char.t Ptr.t -> c_ulong -> c_int * int

  (** [chflagsat fd path flags atflag] *)
  val chflagsat : c_int -> C_char.t Ptr.t -> c_ulong -> c_int -> c_int * int

  (** [chmod path mode] *)
  val chmod : C_char.t Ptr.t -> mode_t -> c_int * int

  (** [chown path uid gid] *)
  val chown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int * int

  (** [chroot name] *)
  val chroot : C_char.t Ptr.t -> c_int * int

  (** [clearerr stream] *)
  val clearerr : FILE.t Ptr.t -> unit * int

  (** [clock_getcpuclockid pid clk_id] *)
  val clock_getcpuclockid : pid_t -> Clockid_t.t Ptr.t -> c_int * int

  (** [clock_getcpuclockid2 arg1 arg2 arg3] *)
  val clock_getcpuclockid2 : id_t -> c_int -> Clockid_t.t Ptr.t -> c_int * int

  (** [clock_getres clk_id tp] *)
  val clock_getres : clockid_t -> Timespec.t Ptr.t -> c_int * int

  (** [clock_gettime clk_id tp] *)
  val clock_gettime : clockid_t -> Timespec.t Ptr.t -> c_int * int

  (** [clock_nanosleep clk_id flags rqtp rmtp] *)
  val clock_nanosleep : clockid_t -> c_int -> Timespec.t Ptr.t -> Timespec.t Ptr.t -> c_int * int

  (** [clock_settime clk_id tp] *)
  val clock_settime : clockid_t -> Timespec.t Ptr.t -> c_int * int

  (** [close fd] *)
  val close : c_int -> c_int * int

  (** [close_range lowfd highfd flags] *)
  val close_range : c_uint -> c_uint -> c_int -> c_int * int

  (** [closedir dirp] *)
  val closedir : DIR.t Ptr.t -> c_int * int

  (** [closefrom lowfd] *)
  val closefrom : c_int -> unit * int
  val closelog : unit -> unit * int

  (** [confstr name buf len] *)
  val confstr : c_int -> C_char.t Ptr.t -> size_t -> size_t * int

  (** [connect socket address len] *)
  val connect : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int * int

  (** [copy_file_range infd inoffp outfd outoffp len flags] *)
  val copy_file_range :
    c_int -> Off_t.t Ptr.t -> c_int -> Off_t.t Ptr.t -> size_t -> c_uint -> ssize_t * int

  (** [cpuset setid] *)
  val cpuset : Cpusetid_t.t Ptr.t -> c_int * int

  (** [cpuset_getaffinity level which id setsize mask] *)
  val cpuset_getaffinity :
    cpulevel_t -> cpuwhich_t -> id_t -> size_t -> Cpuset_t.t Ptr.t -> c_int * int

  (** [cpuset_getid level which id setid] *)
  val cpuset_getid : cpulevel_t -> cpuwhich_t -> id_t -> Cpusetid_t.t Ptr.t -> c_int * int

  (** [cpuset_setaffinity level which id setsize mask] *)
  val cpuset_setaffinity :
    cpulevel_t -> cpuwhich_t -> id_t -> size_t -> Cpuset_t.t Ptr.t -> c_int * int

  (** [cpuset_setid which id setid] *)
  val cpuset_setid : cpuwhich_t -> id_t -> cpusetid_t -> c_int * int

  (** [creat path mode] *)
  val creat : C_char.t Ptr.t -> mode_t -> c_int * int

  (** [daemon nochdir noclose] *)
  val daemon : c_int -> c_int -> c_int * int

  (** [dallocx ptr flags] *)
  val dallocx : 'a Ptr.t -> c_int -> unit * int

  (** [devname dev mode_t] *)
  val devname : dev_t -> mode_t -> C_char.t Ptr.t * int

  (** [devname_r dev mode buf len] *)
  val devname_r : dev_t -> mode_t -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t * int

  (** [devstat_buildmatch match_str matches num_matches] *)
  val devstat_buildmatch :
    C_char.t Ptr.t -> Devstat_match.t Ptr.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [devstat_checkversion kd] *)
  val devstat_checkversion : 'a Ptr.t -> c_int * int

  (** [devstat_getgeneration kd] *)
  val devstat_getgeneration : 'a Ptr.t -> c_long * int

  (** [devstat_getnumdevs kd] *)
  val devstat_getnumdevs : 'a Ptr.t -> c_int * int

  (** [devstat_getversion kd] *)
  val devstat_getversion : 'a Ptr.t -> c_int * int

  (** [devstat_selectdevs dev_select num_selected num_selections select_generation current_generation devices numdevs matches num_matches dev_selections num_dev_selections select_mode maxshowdevs perf_select] *)
  val devstat_selectdevs :
    Device_selection.t Ptr.t Ptr.t ->
    C_int.t Ptr.t ->
    C_int.t Ptr.t ->
    C_long.t Ptr.t ->
    c_long ->
    Devstat.t Ptr.t ->
    c_int ->
    Devstat_match.t Ptr.t ->
    c_int ->
    C_char.t Ptr.t Ptr.t ->
    c_int ->
    devstat_select_mode ->
    c_int ->
    c_int ->
    c_int * int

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

  (** [dlclose handle] *)
  val dlclose : 'a Ptr.t -> c_int * int

  val dlerror : unit -> C_char.t Ptr.t * int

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

  (** [dup3 src dst flags] *)
  val dup3 : c_int -> c_int -> c_int -> c_int * int

  (** [duplocale base] *)
  val duplocale : 'a Ptr.t -> locale_t * int

  (** [eaccess path mode] *)
  val eaccess : C_char.t Ptr.t -> c_int -> c_int * int

  (** [elf_aux_info aux buf buflen] *)
  val elf_aux_info : c_int -> 'a Ptr.t -> c_int -> c_int * int
  val endgrent : unit -> unit * int
  val endpwent : unit -> unit * int
  val endservent : unit -> unit * int
  val endutxent : unit -> unit * int

  (** [erand48 xseed] *)
  val erand48 : C_ushort.t Ptr.t -> c_double * int

  (** [eui64_aton a e] *)
  val eui64_aton : C_char.t Ptr.t -> Eui64.t Ptr.t -> c_int * int

  (** [eui64_hostton hostname id] *)
  val eui64_hostton : C_char.t Ptr.t -> Eui64.t Ptr.t -> c_int * int

  (** [eui64_ntoa id a len] *)
  val eui64_ntoa : Eui64.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int * int

  (** [eui64_ntohost hostname len id] *)
  val eui64_ntohost : C_char.t Ptr.t -> size_t -> Eui64.t Ptr.t -> c_int * int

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

  (** [exect path argv envp] *)
  val exect : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [execv prog argv] *)
  val execv : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [execvp_ file search_path argv] *)
  val execvp_ : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [execve prog argv envp] *)
  val execve : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [execvp c argv] *)
  val execvp : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [execvpe file argv envp] *)
  val execvpe : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [exit_ status] *)
  val exit_ : c_int -> 'never * int

  (** [explicit_bzero s len] *)
  val explicit_bzero : 'a Ptr.t -> size_t -> unit * int

  (** [extattr_delete_fd fd attrnamespace attrname] *)
  val extattr_delete_fd : c_int -> c_int -> C_char.t Ptr.t -> c_int * int

  (** [extattr_delete_file path attrnamespace attrname] *)
  val extattr_delete_file : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int * int

  (** [extattr_delete_link path attrnamespace attrname] *)
  val extattr_delete_link : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int * int

  (** [extattr_get_fd fd attrnamespace attrname data nbytes] *)
  val extattr_get_fd : c_int -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t * int

  (** [extattr_get_file path attrnamespace attrname data nbytes] *)
  val extattr_get_file :
    C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t * int

  (** [extattr_get_link path attrnamespace attrname data nbytes] *)
  val extattr_get_link :
    C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t * int

  (** [extattr_list_fd fd attrnamespace data nbytes] *)
  val extattr_list_fd : c_int -> c_int -> 'a Ptr.t -> size_t -> ssize_t * int

  (** [extattr_list_file path attrnamespace data nbytes] *)
  val extattr_list_file : C_char.t Ptr.t -> c_int -> 'a Ptr.t -> size_t -> ssize_t * int

  (** [extattr_list_link path attrnamespace data nbytes] *)
  val extattr_list_link : C_char.t Ptr.t -> c_int -> 'a Ptr.t -> size_t -> ssize_t * int

  (** [extattr_namespace_to_string attrnamespace string] *)
  val extattr_namespace_to_string : c_int -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [extattr_set_fd fd attrnamespace attrname data nbytes] *)
  val extattr_set_fd : c_int -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t * int

  (** [extattr_set_file path attrnamespace attrname data nbytes] *)
  val extattr_set_file :
    C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t * int

  (** [extattr_set_link path attrnamespace attrname data nbytes] *)
  val extattr_set_link :
    C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> ssize_t * int

  (** [extattr_string_to_namespace string attrnamespace] *)
  val extattr_string_to_namespace : C_char.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [faccessat dirfd pathname mode flags] *)
  val faccessat : c_int -> C_char.t Ptr.t -> c_int -> c_int -> c_int * int

  (** [fchdir dirfd] *)
  val fchdir : c_int -> c_int * int

  (** [fchflags fd flags] *)
  val fchflags : c_int -> c_ulong -> c_int * int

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

  (** [ffs value] *)
  val ffs : c_int -> c_int * int

  (** [ffsl value] *)
  val ffsl : c_long -> c_int * int

  (** [ffsll value] *)
  val ffsll : c_longlong -> c_int * int

  (** [fgetc stream] *)
  val fgetc : FILE.t Ptr.t -> c_int * int

  (** [fgetpos stream ptr] *)
  val fgetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int * int

  (** [fgets buf n stream] *)
  val fgets : C_char.t Ptr.t -> c_int -> FILE.t Ptr.t -> C_char.t Ptr.t * int

  (** [fhlink fhp to] *)
  val fhlink : Fhandle_t.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [fhlinkat fhp tofd to] *)
  val fhlinkat : Fhandle_t.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int * int

  (** [fhopen fhp flags] *)
  val fhopen : Fhandle_t.t Ptr.t -> c_int -> c_int * int

  (** [fhreadlink fhp buf bufsize] *)
  val fhreadlink : Fhandle_t.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int * int

  (** [fhstat fhp buf] *)
  val fhstat : Fhandle.t Ptr.t -> Stat.t Ptr.t -> c_int * int

  (** [fhstatfs fhp buf] *)
  val fhstatfs : Fhandle_t.t Ptr.t -> Statfs.t Ptr.t -> c_int * int

  (** [fileno stream] *)
  val fileno : FILE.t Ptr.t -> c_int * int

  (** [flock fd operation] *)
  val flock : c_int -> c_int -> c_int * int

  (** [flopen path flags ...] *)
  val flopen : C_char.t Ptr.t -> c_int -> Va.t list -> c_int * int

  (** [flopenat fd path flags ...] *)
  val flopenat : c_int -> C_char.t Ptr.t -> c_int -> Va.t list -> c_int * int

  (** [fls value] *)
  val fls : c_int -> c_int * int

  (** [flsl value] *)
  val flsl : c_long -> c_int * int

  (** [flsll value] *)
  val flsll : c_longlong -> c_int * int

  (** [fmemopen buf size mode] *)
  val fmemopen : 'a Ptr.t -> size_t -> C_char.t Ptr.t -> FILE.t Ptr.t * int

  (** [fnmatch pattern name flags] *)
  val fnmatch : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [fopen filename mode] *)
  val fopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t * int
  val fork : unit -> pid_t * int

  (** [forkpty amaster name termp winp] *)
  val forkpty : C_int.t Ptr.t -> C_char.t Ptr.t -> Termios.t Ptr.t -> Winsize.t Ptr.t -> pid_t * int

  (** [fparseln stream len lineno delim flags] *)
  val fparseln :
    FILE.t Ptr.t ->
    Size_t.t Ptr.t ->
    Size_t.t Ptr.t ->
    C_char.t Ptr.t ->
    c_int ->
    C_char.t Ptr.t * int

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

  (** [free p] *)
  val free : 'a Ptr.t -> unit * int

  (** [freeaddrinfo res] *)
  val freeaddrinfo : Addrinfo.t Ptr.t -> unit * int

  (** [freeifaddrs ifa] *)
  val freeifaddrs : Ifaddrs.t Ptr.t -> unit * int

  (** [freelocale loc] *)
  val freelocale : 'a Ptr.t -> unit * int

  (** [freopen filename mode file] *)
  val freopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t -> FILE.t Ptr.t * int

  (** [fscanf stream format ...] *)
  val fscanf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [fseek stream offset whence] *)
  val fseek : FILE.t Ptr.t -> c_long -> c_int -> c_int * int

  (** [fseeko stream offset whence] *)
  val fseeko : FILE.t Ptr.t -> off_t -> c_int -> c_int * int

  (** [fsetpos stream ptr] *)
  val fsetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int * int

  (** [fspacectl fd cmd rqsr flags rmsr] *)
  val fspacectl :
    c_int -> c_int -> Spacectl_range.t Ptr.t -> c_int -> Spacectl_range.t Ptr.t -> c_int * int

  (** [fstat fildes buf] *)
  val fstat : c_int -> Stat.t Ptr.t -> c_int * int

  (** [fstatat dirfd pathname buf flags] *)
  val fstatat : c_int -> C_char.t Ptr.t -> Stat.t Ptr.t -> c_int -> c_int * int

  (** [fstatfs fd buf] *)
  val fstatfs : c_int -> Statfs.t Ptr.t -> c_int * int

  (** [fstatvfs fd buf] *)
  val fstatvfs : c_int -> Statvfs.t Ptr.t -> c_int * int

  (** [fsync fd] *)
  val fsync : c_int -> c_int * int

  (** [ftell stream] *)
  val ftell : FILE.t Ptr.t -> c_long * int

  (** [ftello stream] *)
  val ftello : FILE.t Ptr.t -> off_t * int

  (** [ftok pathname proj_id] *)
  val ftok : C_char.t Ptr.t -> c_int -> key_t * int

  (** [ftruncate fd length] *)
  val ftruncate : c_int -> off_t -> c_int * int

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
  val getchar : unit -> c_int * int
  val getchar_unlocked : unit -> c_int * int

  (** [getcwd buf size] *)
  val getcwd : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t * int

  (** [getdomainname name len] *)
  val getdomainname : C_char.t Ptr.t -> c_int -> c_int * int
  val getdtablesize : unit -> c_int * int
  val getegid : unit -> gid_t * int

  (** [getentropy buf buflen] *)
  val getentropy : 'a Ptr.t -> size_t -> c_int * int

  (** [getenv s] *)
  val getenv : C_char.t Ptr.t -> C_char.t Ptr.t * int
  val geteuid : unit -> uid_t * int

  (** [getfh path fhp] *)
  val getfh : C_char.t Ptr.t -> Fhandle_t.t Ptr.t -> c_int * int

  (** [getfhat fd path fhp flag] *)
  val getfhat : c_int -> C_char.t Ptr.t -> Fhandle.t Ptr.t -> c_int -> c_int * int

  (** [getfsstat buf bufsize mode] *)
  val getfsstat : Statfs.t Ptr.t -> c_long -> c_int -> c_int * int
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

  (** [getgrouplist name basegid groups ngroups] *)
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
  val getlocalbase : unit -> C_char.t Ptr.t * int
  val getlogin : unit -> C_char.t Ptr.t * int

  (** [getmntinfo mntbufp mode] *)
  val getmntinfo : Statfs.t Ptr.t Ptr.t -> c_int -> c_int * int

  (** [getnameinfo sa salen host hostlen serv servlen flags] *)
  val getnameinfo :
    Sockaddr.t Ptr.t ->
    socklen_t ->
    C_char.t Ptr.t ->
    size_t ->
    C_char.t Ptr.t ->
    size_t ->
    c_int ->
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
  val getpagesize : unit -> c_int * int

  (** [getpagesizes pagesize nelem] *)
  val getpagesizes : Size_t.t Ptr.t -> c_int -> c_int * int

  (** [getpeereid socket euid egid] *)
  val getpeereid : c_int -> Uid_t.t Ptr.t -> Gid_t.t Ptr.t -> c_int * int

  (** [getpeername socket address address_len] *)
  val getpeername : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int * int

  (** [getpgid pid] *)
  val getpgid : pid_t -> pid_t * int

  val getpgrp : unit -> pid_t * int
  val getpid : unit -> pid_t * int
  val getppid : unit -> pid_t * int

  (** [getpriority which who] *)
  val getpriority : c_int -> c_int -> c_int * int
  val getprogname : unit -> C_char.t Ptr.t * int

  (** [getprotobyname name] *)
  val getprotobyname : C_char.t Ptr.t -> Protoent.t Ptr.t * int

  (** [getprotobynumber proto] *)
  val getprotobynumber : c_int -> Protoent.t Ptr.t * int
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
  val getrlimit : c_int -> Rlimit.t Ptr.t -> c_int * int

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

  (** [gettimeofday tp tz] *)
  val gettimeofday : Timeval.t Ptr.t -> Timezone.t Ptr.t -> c_int * int
  val getuid : unit -> uid_t * int
  val getutxent : unit -> Utmpx.t Ptr.t * int

  (** [getutxid ut] *)
  val getutxid : Utmpx.t Ptr.t -> Utmpx.t Ptr.t * int

  (** [getutxline ut] *)
  val getutxline : Utmpx.t Ptr.t -> Utmpx.t Ptr.t * int

  (** [getutxuser user] *)
  val getutxuser : C_char.t Ptr.t -> Utmpx.t Ptr.t * int

  (** [glob pattern flags errfunc pglob] *)
  val glob :
    C_char.t Ptr.t -> c_int -> (Ptr.bits8 Ptr.t -> int -> int) Fn.t -> Glob_t.t Ptr.t -> c_int * int

  (** [globfree pglob] *)
  val globfree : Glob_t.t Ptr.t -> unit * int

  (** [gmtime time_p] *)
  val gmtime : Time_t.t Ptr.t -> Tm.t Ptr.t * int

  (** [gmtime_r time_p result] *)
  val gmtime_r : Time_t.t Ptr.t -> Tm.t Ptr.t -> Tm.t Ptr.t * int

  (** [grantpt fd] *)
  val grantpt : c_int -> c_int * int

  (** [hexdump ptr length hdr flags] *)
  val hexdump : 'a Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> unit * int

  (** [hstrerror errcode] *)
  val hstrerror : c_int -> C_char.t Ptr.t * int

  (** [humanize_number buf len number suffix scale flags] *)
  val humanize_number :
    C_char.t Ptr.t -> size_t -> int64 -> C_char.t Ptr.t -> c_int -> c_int -> c_int * int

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

  (** [initgroups name basegid] *)
  val initgroups : C_char.t Ptr.t -> gid_t -> c_int * int

  (** [ioctl fd request ...] *)
  val ioctl : c_int -> c_ulong -> Va.t list -> c_int * int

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
  val issetugid : unit -> c_int * int

  (** [isspace c] *)
  val isspace : c_int -> c_int * int

  (** [isupper c] *)
  val isupper : c_int -> c_int * int

  (** [isxdigit c] *)
  val isxdigit : c_int -> c_int * int

  (** [jail jail] *)
  val jail : Jail.t Ptr.t -> c_int * int

  (** [jail_attach jid] *)
  val jail_attach : c_int -> c_int * int

  (** [jail_get iov niov flags] *)
  val jail_get : Iovec.t Ptr.t -> c_uint -> c_int -> c_int * int

  (** [jail_remove jid] *)
  val jail_remove : c_int -> c_int * int

  (** [jail_set iov niov flags] *)
  val jail_set : Iovec.t Ptr.t -> c_uint -> c_int -> c_int * int

  (** [jrand48 xseed] *)
  val jrand48 : C_ushort.t Ptr.t -> c_long * int

  (** [kcmp pid1 pid2 type_ idx1 idx2] *)
  val kcmp : pid_t -> pid_t -> c_int -> c_ulong -> c_ulong -> c_int * int

  (** [kenv action name value len] *)
  val kenv : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [kevent kq changelist nchanges eventlist nevents timeout] *)
  val kevent :
    c_int -> Kevent.t Ptr.t -> c_int -> Kevent.t Ptr.t -> c_int -> Timespec.t Ptr.t -> c_int * int

  (** [kill pid sig] *)
  val kill : pid_t -> c_int -> c_int * int

  (** [killpg pgrp sig] *)
  val killpg : pid_t -> c_int -> c_int * int

  (** [kinfo_getvmmap pid cntp] *)
  val kinfo_getvmmap : pid_t -> C_int.t Ptr.t -> Kinfo_vmentry.t Ptr.t * int

  (** [kld_isloaded name] *)
  val kld_isloaded : C_char.t Ptr.t -> c_int * int

  (** [kld_load name] *)
  val kld_load : C_char.t Ptr.t -> c_int * int
  val kqueue : unit -> c_int * int

  (** [kvm_close kd] *)
  val kvm_close : 'a Ptr.t -> c_int * int

  (** [kvm_counter_u64_fetch kd base] *)
  val kvm_counter_u64_fetch : 'a Ptr.t -> c_ulong -> int64 * int

  (** [kvm_dpcpu_setcpu kd cpu] *)
  val kvm_dpcpu_setcpu : 'a Ptr.t -> c_uint -> c_int * int

  (** [kvm_getargv kd p nchr] *)
  val kvm_getargv : 'a Ptr.t -> Kinfo_proc.t Ptr.t -> c_int -> C_char.t Ptr.t Ptr.t * int

  (** [kvm_getcptime kd cp_time] *)
  val kvm_getcptime : 'a Ptr.t -> C_long.t Ptr.t -> c_int * int

  (** [kvm_getenvv kd p nchr] *)
  val kvm_getenvv : 'a Ptr.t -> Kinfo_proc.t Ptr.t -> c_int -> C_char.t Ptr.t Ptr.t * int

  (** [kvm_geterr kd] *)
  val kvm_geterr : 'a Ptr.t -> C_char.t Ptr.t * int

  (** [kvm_getloadavg kd loadavg nelem] *)
  val kvm_getloadavg : 'a Ptr.t -> C_double.t Ptr.t -> c_int -> c_int * int

  (** [kvm_getmaxcpu kd] *)
  val kvm_getmaxcpu : 'a Ptr.t -> c_int * int

  (** [kvm_getncpus kd] *)
  val kvm_getncpus : 'a Ptr.t -> c_int * int

  (** [kvm_getpcpu kd cpu] *)
  val kvm_getpcpu : 'a Ptr.t -> c_int -> C_void.t Ptr.t * int

  (** [kvm_getprocs kd op arg cnt] *)
  val kvm_getprocs : 'a Ptr.t -> c_int -> c_int -> C_int.t Ptr.t -> Kinfo_proc.t Ptr.t * int

  (** [kvm_getswapinfo kd info maxswap flags] *)
  val kvm_getswapinfo : 'a Ptr.t -> Kvm_swap.t Ptr.t -> c_int -> c_int -> c_int * int

  (** [kvm_native kd] *)
  val kvm_native : 'a Ptr.t -> c_int * int

  (** [kvm_nlist kd nl] *)
  val kvm_nlist : 'a Ptr.t -> Nlist.t Ptr.t -> c_int * int

  (** [kvm_nlist2 kd nl] *)
  val kvm_nlist2 : 'a Ptr.t -> Kvm_nlist.t Ptr.t -> c_int * int

  (** [kvm_open execfile corefile swapfile flags errstr] *)
  val kvm_open :
    C_char.t Ptr.t ->
    C_char.t Ptr.t ->
    C_char.t Ptr.t ->
    c_int ->
    C_char.t Ptr.t ->
    Kvm_t.t Ptr.t * int

  (** [kvm_openfiles execfile corefile swapfile flags errbuf] *)
  val kvm_openfiles :
    C_char.t Ptr.t ->
    C_char.t Ptr.t ->
    C_char.t Ptr.t ->
    c_int ->
    C_char.t Ptr.t ->
    Kvm_t.t Ptr.t * int

  (** [kvm_read kd addr buf nbytes] *)
  val kvm_read : 'a Ptr.t -> c_ulong -> 'b Ptr.t -> size_t -> ssize_t * int

  (** [kvm_read2 kd addr buf nbytes] *)
  val kvm_read2 : 'a Ptr.t -> kvaddr_t -> 'b Ptr.t -> size_t -> ssize_t * int

  (** [kvm_read_zpcpu kd base buf size cpu] *)
  val kvm_read_zpcpu : 'a Ptr.t -> c_ulong -> 'b Ptr.t -> size_t -> c_int -> ssize_t * int

  (** [kvm_write kd addr buf nbytes] *)
  val kvm_write : 'a Ptr.t -> c_ulong -> 'b Ptr.t -> size_t -> ssize_t * int

  (** [labs i] *)
  val labs : c_long -> c_long * int

  (** [lchflags path flags] *)
  val lchflags : C_char.t Ptr.t -> c_ulong -> c_int * int

  (** [lchmod path mode] *)
  val lchmod : C_char.t Ptr.t -> mode_t -> c_int * int

  (** [lchown path uid gid] *)
  val lchown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int * int

  (** [lcong48 p] *)
  val lcong48 : C_ushort.t Ptr.t -> unit * int

  (** [lgetfh path fhp] *)
  val lgetfh : C_char.t Ptr.t -> Fhandle_t.t Ptr.t -> c_int * int

  (** [link src dst] *)
  val link : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [linkat olddirfd oldpath newdirfd newpath flags] *)
  val linkat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [lio_listio mode aiocb_list nitems sevp] *)
  val lio_listio : c_int -> Aiocb.t Ptr.t Ptr.t -> c_int -> Sigevent.t Ptr.t -> c_int * int

  (** [listen socket backlog] *)
  val listen : c_int -> c_int -> c_int * int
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

  (** [lseek fd offset whence] *)
  val lseek : c_int -> off_t -> c_int -> off_t * int

  (** [lstat path buf] *)
  val lstat : C_char.t Ptr.t -> Stat.t Ptr.t -> c_int * int

  (** [lutimes file times] *)
  val lutimes : C_char.t Ptr.t -> Timeval.t Ptr.t -> c_int * int

  (** [madvise addr len advice] *)
  val madvise : 'a Ptr.t -> size_t -> c_int -> c_int * int

  (** [mallctl name oldp oldlenp newp newlen] *)
  val mallctl : C_char.t Ptr.t -> 'a Ptr.t -> Size_t.t Ptr.t -> 'b Ptr.t -> size_t -> c_int * int

  (** [mallctlbymib mib mible oldp oldlenp newp newlen] *)
  val mallctlbymib :
    Size_t.t Ptr.t -> size_t -> 'a Ptr.t -> Size_t.t Ptr.t -> 'b Ptr.t -> size_t -> c_int * int

  (** [mallctlnametomib name mibp miplen] *)
  val mallctlnametomib : C_char.t Ptr.t -> Size_t.t Ptr.t -> Size_t.t Ptr.t -> c_int * int

  (** [malloc size] *)
  val malloc : size_t -> C_void.t Ptr.t * int

  (** [malloc_stats_print write_cb cbopaque opt] *)
  val malloc_stats_print :
    (C_void.t Ptr.t -> C_char.t Ptr.t -> unit) Fn.t -> 'a Ptr.t -> C_char.t Ptr.t -> unit * int

  (** [malloc_usable_size ptr] *)
  val malloc_usable_size : 'a Ptr.t -> size_t * int

  (** [mallocx size flags] *)
  val mallocx : size_t -> c_int -> C_void.t Ptr.t * int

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

  (** [memrchr cx c n] *)
  val memrchr : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t * int

  (** [memset dest c n] *)
  val memset : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t * int

  (** [memset_s s smax c n] *)
  val memset_s : 'a Ptr.t -> size_t -> c_int -> size_t -> c_int * int

  (** [memstat_get_name mtp] *)
  val memstat_get_name : Memory_type.t Ptr.t -> C_char.t Ptr.t * int

  val memstat_mtl_alloc : unit -> Memory_type_list.t Ptr.t * int

  (** [memstat_mtl_find list allocator name] *)
  val memstat_mtl_find :
    Memory_type_list.t Ptr.t -> c_int -> C_char.t Ptr.t -> Memory_type.t Ptr.t * int

  (** [memstat_mtl_first list] *)
  val memstat_mtl_first : Memory_type_list.t Ptr.t -> Memory_type.t Ptr.t * int

  (** [memstat_mtl_free list] *)
  val memstat_mtl_free : Memory_type_list.t Ptr.t -> unit * int

  (** [memstat_mtl_geterror list] *)
  val memstat_mtl_geterror : Memory_type_list.t Ptr.t -> c_int * int

  (** [memstat_mtl_next mtp] *)
  val memstat_mtl_next : Memory_type.t Ptr.t -> Memory_type.t Ptr.t * int

  (** [memstat_strerror error] *)
  val memstat_strerror : c_int -> C_char.t Ptr.t * int

  (** [mincore addr len vec] *)
  val mincore : 'a Ptr.t -> size_t -> C_char.t Ptr.t -> c_int * int

  (** [minherit addr len inherit] *)
  val minherit : 'a Ptr.t -> size_t -> c_int -> c_int * int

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

  (** [mlockall flags] *)
  val mlockall : c_int -> c_int * int

  (** [mmap addr len prot flags fd offset] *)
  val mmap : 'a Ptr.t -> size_t -> c_int -> c_int -> c_int -> off_t -> C_void.t Ptr.t * int

  (** [mount type_ dir flags data] *)
  val mount : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> 'a Ptr.t -> c_int * int

  (** [mprotect addr len prot] *)
  val mprotect : 'a Ptr.t -> size_t -> c_int -> c_int * int

  (** [mq_close mqd] *)
  val mq_close : 'a Ptr.t -> c_int * int

  (** [mq_getattr mqd attr] *)
  val mq_getattr : 'a Ptr.t -> Mq_attr.t Ptr.t -> c_int * int

  (** [mq_getfd_np mqd] *)
  val mq_getfd_np : 'a Ptr.t -> c_int * int

  (** [mq_notify mqd notification] *)
  val mq_notify : 'a Ptr.t -> Sigevent.t Ptr.t -> c_int * int

  (** [mq_open name oflag ...] *)
  val mq_open : C_char.t Ptr.t -> c_int -> Va.t list -> mqd_t * int

  (** [mq_receive mqd msg_ptr msg_len msg_prio] *)
  val mq_receive : 'a Ptr.t -> C_char.t Ptr.t -> size_t -> C_uint.t Ptr.t -> ssize_t * int

  (** [mq_send mqd msg_ptr msg_len msg_prio] *)
  val mq_send : 'a Ptr.t -> C_char.t Ptr.t -> size_t -> c_uint -> c_int * int

  (** [mq_setattr mqd newattr oldattr] *)
  val mq_setattr : 'a Ptr.t -> Mq_attr.t Ptr.t -> Mq_attr.t Ptr.t -> c_int * int

  (** [mq_timedreceive mqd msg_ptr msg_len msg_prio abs_timeout] *)
  val mq_timedreceive :
    'a Ptr.t -> C_char.t Ptr.t -> size_t -> C_uint.t Ptr.t -> Timespec.t Ptr.t -> ssize_t * int

  (** [mq_timedsend mqd msg_ptr msg_len msg_prio abs_timeout] *)
  val mq_timedsend :
    'a Ptr.t -> C_char.t Ptr.t -> size_t -> c_uint -> Timespec.t Ptr.t -> c_int * int

  (** [mq_unlink name] *)
  val mq_unlink : C_char.t Ptr.t -> c_int * int
  val mrand48 : unit -> c_long * int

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

  (** [nallocx size flags] *)
  val nallocx : size_t -> c_int -> size_t * int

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

  (** [nmount iov niov flags] *)
  val nmount : Iovec.t Ptr.t -> c_uint -> c_int -> c_int * int

  (** [nrand48 xseed] *)
  val nrand48 : C_ushort.t Ptr.t -> c_long * int

  (** [ntp_adjtime buf] *)
  val ntp_adjtime : Timex.t Ptr.t -> c_int * int

  (** [ntp_gettime buf] *)
  val ntp_gettime : Ntptimeval.t Ptr.t -> c_int * int

  (** [open_ path oflag ...] *)
  val open_ : C_char.t Ptr.t -> c_int -> Va.t list -> c_int * int

  (** [open_memstream ptr sizeloc] *)
  val open_memstream : C_char.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t * int

  (** [open_wmemstream ptr sizeloc] *)
  val open_wmemstream : Wchar_t.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t * int

  (** [openat dirfd pathname flags ...] *)
  val openat : c_int -> C_char.t Ptr.t -> c_int -> Va.t list -> c_int * int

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

  (** [pdfork fdp flags] *)
  val pdfork : C_int.t Ptr.t -> c_int -> pid_t * int

  (** [pdgetpid fd pidp] *)
  val pdgetpid : c_int -> Pid_t.t Ptr.t -> c_int * int

  (** [pdkill fd signum] *)
  val pdkill : c_int -> c_int -> c_int * int

  (** [perror s] *)
  val perror : C_char.t Ptr.t -> unit * int

  (** [pidfile_close path] *)
  val pidfile_close : Pidfh.t Ptr.t -> c_int * int

  (** [pidfile_fileno path] *)
  val pidfile_fileno : Pidfh.t Ptr.t -> c_int * int

  (** [pidfile_open path mode pidptr] *)
  val pidfile_open : C_char.t Ptr.t -> mode_t -> Pid_t.t Ptr.t -> Pidfh.t Ptr.t * int

  (** [pidfile_remove path] *)
  val pidfile_remove : Pidfh.t Ptr.t -> c_int * int

  (** [pidfile_write path] *)
  val pidfile_write : Pidfh.t Ptr.t -> c_int * int

  (** [pipe fds] *)
  val pipe : C_int.t Ptr.t -> c_int * int

  (** [pipe2 fds flags] *)
  val pipe2 : C_int.t Ptr.t -> c_int -> c_int * int

  (** [poll fds nfds timeout] *)
  val poll : Pollfd.t Ptr.t -> nfds_t -> c_int -> c_int * int

  (** [popen command mode] *)
  val popen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t * int

  (** [posix_fadvise fd offset len advise] *)
  val posix_fadvise : c_int -> off_t -> off_t -> c_int -> c_int * int

  (** [posix_fallocate fd offset len] *)
  val posix_fallocate : c_int -> off_t -> off_t -> c_int * int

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

  (** [posix_spawn_file_actions_adddup2 actions fd newfd] *)
  val posix_spawn_file_actions_adddup2 :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int -> c_int * int

  (** [posix_spawn_file_actions_addfchdir_np actions fd] *)
  val posix_spawn_file_actions_addfchdir_np :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int * int

  (** [posix_spawn_file_actions_addopen actions fd path oflag mode] *)
  val posix_spawn_file_actions_addopen :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> mode_t -> c_int * int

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

  (** [pread fd buf count offset] *)
  val pread : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t * int

  (** [preadv fd iov iovcnt offset] *)
  val preadv : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t * int

  (** [printf format ...] *)
  val printf : C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [procctl idtype id cmd data] *)
  val procctl : idtype_t -> id_t -> c_int -> 'a Ptr.t -> c_int * int

  (** [procstat_close procstat] *)
  val procstat_close : Procstat.t Ptr.t -> unit * int

  (** [procstat_freeargv procstat] *)
  val procstat_freeargv : Procstat.t Ptr.t -> unit * int

  (** [procstat_freeenvv procstat] *)
  val procstat_freeenvv : Procstat.t Ptr.t -> unit * int

  (** [procstat_freefiles procstat head] *)
  val procstat_freefiles : Procstat.t Ptr.t -> Filestat_list.t Ptr.t -> unit * int

  (** [procstat_freegroups procstat groups] *)
  val procstat_freegroups : Procstat.t Ptr.t -> Gid_t.t Ptr.t -> unit * int

  (** [procstat_freeprocs procstat p] *)
  val procstat_freeprocs : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> unit * int

  (** [procstat_freeptlwpinfo procstat pl] *)
  val procstat_freeptlwpinfo : Procstat.t Ptr.t -> Ptrace_lwpinfo.t Ptr.t -> unit * int

  (** [procstat_freevmmap procstat vmmap] *)
  val procstat_freevmmap : Procstat.t Ptr.t -> Kinfo_vmentry.t Ptr.t -> unit * int

  (** [procstat_get_pts_info proc_ fst pts errbuf] *)
  val procstat_get_pts_info :
    Procstat.t Ptr.t -> Filestat.t Ptr.t -> Ptsstat.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [procstat_get_shm_info proc_ fst shm errbuf] *)
  val procstat_get_shm_info :
    Procstat.t Ptr.t -> Filestat.t Ptr.t -> Shmstat.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [procstat_get_socket_info proc_ fst sock errbuf] *)
  val procstat_get_socket_info :
    Procstat.t Ptr.t -> Filestat.t Ptr.t -> Sockstat.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [procstat_get_vnode_info proc_ fst vn errbuf] *)
  val procstat_get_vnode_info :
    Procstat.t Ptr.t -> Filestat.t Ptr.t -> Vnstat.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [procstat_getargv procstat kp nchr] *)
  val procstat_getargv :
    Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> size_t -> C_char.t Ptr.t Ptr.t * int

  (** [procstat_getenvv procstat kp nchr] *)
  val procstat_getenvv :
    Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> size_t -> C_char.t Ptr.t Ptr.t * int

  (** [procstat_getfiles procstat kp mmapped] *)
  val procstat_getfiles :
    Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> c_int -> Filestat_list.t Ptr.t * int

  (** [procstat_getgroups procstat kp count] *)
  val procstat_getgroups :
    Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> C_uint.t Ptr.t -> Gid_t.t Ptr.t * int

  (** [procstat_getosrel procstat kp osrelp] *)
  val procstat_getosrel : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [procstat_getpathname procstat kp pathname maxlen] *)
  val procstat_getpathname :
    Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int * int

  (** [procstat_getprocs procstat what arg count] *)
  val procstat_getprocs :
    Procstat.t Ptr.t -> c_int -> c_int -> C_uint.t Ptr.t -> Kinfo_proc.t Ptr.t * int

  (** [procstat_getrlimit procstat kp which rlimit] *)
  val procstat_getrlimit :
    Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> c_int -> Rlimit.t Ptr.t -> c_int * int

  (** [procstat_getumask procstat kp maskp] *)
  val procstat_getumask : Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> C_ushort.t Ptr.t -> c_int * int

  (** [procstat_getvmmap procstat kp count] *)
  val procstat_getvmmap :
    Procstat.t Ptr.t -> Kinfo_proc.t Ptr.t -> C_uint.t Ptr.t -> Kinfo_vmentry.t Ptr.t * int

  (** [procstat_open_core filename] *)
  val procstat_open_core : C_char.t Ptr.t -> Procstat.t Ptr.t * int

  (** [procstat_open_kvm nlistf memf] *)
  val procstat_open_kvm : C_char.t Ptr.t -> C_char.t Ptr.t -> Procstat.t Ptr.t * int

  val procstat_open_sysctl : unit -> Procstat.t Ptr.t * int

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

  (** [pthread_attr_get_np tid attr] *)
  val pthread_attr_get_np : pthread_t -> Pthread_attr_t.t Ptr.t -> c_int * int

  (** [pthread_attr_getguardsize attr guardsize] *)
  val pthread_attr_getguardsize : Pthread_attr_t.t Ptr.t -> Size_t.t Ptr.t -> c_int * int

  (** [pthread_attr_getstack attr stackaddr stacksize] *)
  val pthread_attr_getstack :
    Pthread_attr_t.t Ptr.t -> C_void.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> c_int * int

  (** [pthread_attr_getstacksize attr stacksize] *)
  val pthread_attr_getstacksize : Pthread_attr_t.t Ptr.t -> Size_t.t Ptr.t -> c_int * int

  (** [pthread_attr_init attr] *)
  val pthread_attr_init : Pthread_attr_t.t Ptr.t -> c_int * int

  (** [pthread_attr_setdetachstate attr state] *)
  val pthread_attr_setdetachstate : Pthread_attr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_attr_setguardsize attr guardsize] *)
  val pthread_attr_setguardsize : Pthread_attr_t.t Ptr.t -> size_t -> c_int * int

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

  (** [pthread_get_name_np tid name len] *)
  val pthread_get_name_np : pthread_t -> C_char.t Ptr.t -> size_t -> unit * int

  (** [pthread_getaffinity_np td cpusetsize cpusetp] *)
  val pthread_getaffinity_np : pthread_t -> size_t -> Cpuset_t.t Ptr.t -> c_int * int

  (** [pthread_getcpuclockid thread clk_id] *)
  val pthread_getcpuclockid : pthread_t -> Clockid_t.t Ptr.t -> c_int * int

  (** [pthread_getname_np thread buffer length] *)
  val pthread_getname_np : pthread_t -> C_char.t Ptr.t -> size_t -> c_int * int

  (** [pthread_getschedparam native policy param] *)
  val pthread_getschedparam : pthread_t -> C_int.t Ptr.t -> Sched_param.t Ptr.t -> c_int * int

  (** [pthread_getspecific key] *)
  val pthread_getspecific : pthread_key_t -> C_void.t Ptr.t * int
  val pthread_getthreadid_np : unit -> c_int * int

  (** [pthread_join native value] *)
  val pthread_join : pthread_t -> C_void.t Ptr.t Ptr.t -> c_int * int

  (** [pthread_key_create key dtor] *)
  val pthread_key_create : Pthread_key_t.t Ptr.t -> (Ptr.void Ptr.t -> unit) Fn.t -> c_int * int

  (** [pthread_key_delete key] *)
  val pthread_key_delete : pthread_key_t -> c_int * int

  (** [pthread_kill thread sig] *)
  val pthread_kill : pthread_t -> c_int -> c_int * int
  val pthread_main_np : unit -> c_int * int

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

  (** [pthread_mutexattr_getpshared attr pshared] *)
  val pthread_mutexattr_getpshared : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_mutexattr_getrobust attr robust] *)
  val pthread_mutexattr_getrobust : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_mutexattr_init attr] *)
  val pthread_mutexattr_init : Pthread_mutexattr_t.t Ptr.t -> c_int * int

  (** [pthread_mutexattr_setpshared attr pshared] *)
  val pthread_mutexattr_setpshared : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_mutexattr_setrobust attr robust] *)
  val pthread_mutexattr_setrobust : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_mutexattr_settype attr _type] *)
  val pthread_mutexattr_settype : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int * int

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

  (** [pthread_rwlockattr_getpshared attr val] *)
  val pthread_rwlockattr_getpshared : Pthread_rwlockattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_rwlockattr_init attr] *)
  val pthread_rwlockattr_init : Pthread_rwlockattr_t.t Ptr.t -> c_int * int

  (** [pthread_rwlockattr_setpshared attr val] *)
  val pthread_rwlockattr_setpshared : Pthread_rwlockattr_t.t Ptr.t -> c_int -> c_int * int
  val pthread_self : unit -> pthread_t * int

  (** [pthread_set_name_np tid name] *)
  val pthread_set_name_np : pthread_t -> C_char.t Ptr.t -> unit * int

  (** [pthread_setaffinity_np td cpusetsize cpusetp] *)
  val pthread_setaffinity_np : pthread_t -> size_t -> Cpuset_t.t Ptr.t -> c_int * int

  (** [pthread_setname_np thread name] *)
  val pthread_setname_np : pthread_t -> C_char.t Ptr.t -> c_int * int

  (** [pthread_setschedparam native policy param] *)
  val pthread_setschedparam : pthread_t -> c_int -> Sched_param.t Ptr.t -> c_int * int

  (** [pthread_setspecific key value] *)
  val pthread_setspecific : pthread_key_t -> 'a Ptr.t -> c_int * int

  (** [pthread_sigmask how set oldset] *)
  val pthread_sigmask : c_int -> Sigset_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int * int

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

  (** [ptrace request pid addr data] *)
  val ptrace : c_int -> pid_t -> C_char.t Ptr.t -> c_int -> c_int * int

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

  (** [puts s] *)
  val puts : C_char.t Ptr.t -> c_int * int

  (** [pututxline ut] *)
  val pututxline : Utmpx.t Ptr.t -> Utmpx.t Ptr.t * int

  (** [pwrite fd buf count offset] *)
  val pwrite : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t * int

  (** [pwritev fd iov iovcnt offset] *)
  val pwritev : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t * int

  (** [qsort base num size compar] *)
  val qsort :
    'a Ptr.t -> size_t -> size_t -> (Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t -> unit * int

  (** [qsort_r base num size arg compar] *)
  val qsort_r :
    'a Ptr.t ->
    size_t ->
    size_t ->
    'b Ptr.t ->
    (Ptr.void Ptr.t -> Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t ->
    unit * int

  (** [querylocale mask loc] *)
  val querylocale : c_int -> 'a Ptr.t -> C_char.t Ptr.t * int

  (** [raise_ signum] *)
  val raise_ : c_int -> c_int * int

  (** [rallocx ptr size flags] *)
  val rallocx : 'a Ptr.t -> size_t -> c_int -> C_void.t Ptr.t * int
  val rand : unit -> c_int * int

  (** [read fd buf count] *)
  val read : c_int -> 'a Ptr.t -> size_t -> ssize_t * int

  (** [readdir dirp] *)
  val readdir : DIR.t Ptr.t -> Dirent.t Ptr.t * int

  (** [readdir_r dirp entry result] *)
  val readdir_r : DIR.t Ptr.t -> Dirent.t Ptr.t -> Dirent.t Ptr.t Ptr.t -> c_int * int

  (** [readlink path buf bufsz] *)
  val readlink : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t * int

  (** [readlinkat dirfd pathname buf bufsiz] *)
  val readlinkat : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> ssize_t * int

  (** [readv fd iov iovcnt] *)
  val readv : c_int -> Iovec.t Ptr.t -> c_int -> ssize_t * int

  (** [realhostname host hsize ip] *)
  val realhostname : C_char.t Ptr.t -> size_t -> In_addr.t Ptr.t -> c_int * int

  (** [realhostname_sa host hsize addr addrlen] *)
  val realhostname_sa : C_char.t Ptr.t -> size_t -> Sockaddr.t Ptr.t -> c_int -> c_int * int

  (** [realloc p size] *)
  val realloc : 'a Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [reallocarray ptr nmemb size] *)
  val reallocarray : 'a Ptr.t -> size_t -> size_t -> C_void.t Ptr.t * int

  (** [realpath pathname resolved] *)
  val realpath : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [reboot howto] *)
  val reboot : c_int -> c_int * int

  (** [recv socket buf len flags] *)
  val recv : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t * int

  (** [recvfrom socket buf len flags addr addrlen] *)
  val recvfrom :
    c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> ssize_t * int

  (** [recvmmsg sockfd msgvec vlen flags timeout] *)
  val recvmmsg : c_int -> Mmsghdr.t Ptr.t -> size_t -> c_int -> Timespec.t Ptr.t -> ssize_t * int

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

  (** [remove filename] *)
  val remove : C_char.t Ptr.t -> c_int * int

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

  (** [rfork flags] *)
  val rfork : c_int -> c_int * int

  (** [rmdir path] *)
  val rmdir : C_char.t Ptr.t -> c_int * int

  (** [rtprio function pid rtp] *)
  val rtprio : c_int -> pid_t -> Rtprio.t Ptr.t -> c_int * int

  (** [rtprio_thread function lwpid rtp] *)
  val rtprio_thread : c_int -> lwpid_t -> Rtprio.t Ptr.t -> c_int * int

  (** [sallocx ptr flags] *)
  val sallocx : 'a Ptr.t -> c_int -> size_t * int

  (** [scanf format ...] *)
  val scanf : C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [sched_get_priority_max policy] *)
  val sched_get_priority_max : c_int -> c_int * int

  (** [sched_get_priority_min policy] *)
  val sched_get_priority_min : c_int -> c_int * int

  (** [sched_getaffinity pid cpusetsz cpuset] *)
  val sched_getaffinity : pid_t -> size_t -> Cpuset_t.t Ptr.t -> c_int * int
  val sched_getcpu : unit -> c_int * int

  (** [sched_getparam pid param] *)
  val sched_getparam : pid_t -> Sched_param.t Ptr.t -> c_int * int

  (** [sched_getscheduler pid] *)
  val sched_getscheduler : pid_t -> c_int * int

  (** [sched_rr_get_interval pid t] *)
  val sched_rr_get_interval : pid_t -> Timespec.t Ptr.t -> c_int * int

  (** [sched_setaffinity pid cpusetsz cpuset] *)
  val sched_setaffinity : pid_t -> size_t -> Cpuset_t.t Ptr.t -> c_int * int

  (** [sched_setparam pid param] *)
  val sched_setparam : pid_t -> Sched_param.t Ptr.t -> c_int * int

  (** [sched_setscheduler pid policy param] *)
  val sched_setscheduler : pid_t -> c_int -> Sched_param.t Ptr.t -> c_int * int
  val sched_yield : unit -> c_int * int

  (** [sctp_bindx s addrs num tpe] *)
  val sctp_bindx : c_int -> Sockaddr.t Ptr.t -> c_int -> c_int -> c_int * int

  (** [sctp_connectx s addrs addrcnt id] *)
  val sctp_connectx : c_int -> Sockaddr.t Ptr.t -> c_int -> Sctp_assoc_t.t Ptr.t -> c_int * int

  (** [sctp_freeladdrs addrs] *)
  val sctp_freeladdrs : Sockaddr.t Ptr.t -> unit * int

  (** [sctp_freepaddrs addrs] *)
  val sctp_freepaddrs : Sockaddr.t Ptr.t -> unit * int

  (** [sctp_getaddrlen family] *)
  val sctp_getaddrlen : sa_family_t -> c_int * int

  (** [sctp_getladdrs s asocid addrs] *)
  val sctp_getladdrs : c_int -> sctp_assoc_t -> Sockaddr.t Ptr.t Ptr.t -> c_int * int

  (** [sctp_getpaddrs s asocid addrs] *)
  val sctp_getpaddrs : c_int -> sctp_assoc_t -> Sockaddr.t Ptr.t Ptr.t -> c_int * int

  (** [sctp_opt_info s id opt arg size] *)
  val sctp_opt_info : c_int -> sctp_assoc_t -> c_int -> 'a Ptr.t -> Socklen_t.t Ptr.t -> c_int * int

  (** [sctp_peeloff s id] *)
  val sctp_peeloff : c_int -> sctp_assoc_t -> c_int * int

  (** [sctp_recvv sd iov iovcnt from fromlen info infolen infotype flags] *)
  val sctp_recvv :
    c_int ->
    Iovec.t Ptr.t ->
    c_int ->
    Sockaddr.t Ptr.t ->
    Socklen_t.t Ptr.t ->
    'a Ptr.t ->
    Socklen_t.t Ptr.t ->
    C_uint.t Ptr.t ->
    C_int.t Ptr.t ->
    ssize_t * int

  (** [sctp_sendv sd iov iovcnt addrs addrcnt info infolen infotype flags] *)
  val sctp_sendv :
    c_int ->
    Iovec.t Ptr.t ->
    c_int ->
    Sockaddr.t Ptr.t ->
    c_int ->
    'a Ptr.t ->
    socklen_t ->
    c_uint ->
    c_int ->
    ssize_t * int

  (** [sdallocx ptr size flags] *)
  val sdallocx : 'a Ptr.t -> size_t -> c_int -> unit * int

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

  (** [semget key nsems semflg] *)
  val semget : key_t -> c_int -> c_int -> c_int * int

  (** [semop semid sops nsops] *)
  val semop : c_int -> Sembuf.t Ptr.t -> size_t -> c_int * int

  (** [send socket buf len flags] *)
  val send : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t * int

  (** [sendfile fd s offset nbytes hdtr sbytes flags] *)
  val sendfile :
    c_int -> c_int -> off_t -> size_t -> Sf_hdtr.t Ptr.t -> Off_t.t Ptr.t -> c_int -> c_int * int

  (** [sendmmsg sockfd msgvec vlen flags] *)
  val sendmmsg : c_int -> Mmsghdr.t Ptr.t -> size_t -> c_int -> ssize_t * int

  (** [sendmsg fd msg flags] *)
  val sendmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t * int

  (** [sendto socket buf len flags addr addrlen] *)
  val sendto :
    c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> socklen_t -> ssize_t * int

  (** [setaudit auditinfo] *)
  val setaudit : Auditinfo_t.t Ptr.t -> c_int * int

  (** [setbuf stream buf] *)
  val setbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> unit * int

  (** [setdomainname name len] *)
  val setdomainname : C_char.t Ptr.t -> c_int -> c_int * int

  (** [setegid gid] *)
  val setegid : gid_t -> c_int * int

  (** [setenv name val overwrite] *)
  val setenv : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [seteuid uid] *)
  val seteuid : uid_t -> c_int * int

  (** [setgid gid] *)
  val setgid : gid_t -> c_int * int
  val setgrent : unit -> unit * int

  (** [setgroups ngroups ptr] *)
  val setgroups : c_int -> Gid_t.t Ptr.t -> c_int * int

  (** [sethostid hostid] *)
  val sethostid : c_long -> unit * int

  (** [sethostname name len] *)
  val sethostname : C_char.t Ptr.t -> c_int -> c_int * int

  (** [setitimer which new_value old_value] *)
  val setitimer : c_int -> Itimerval.t Ptr.t -> Itimerval.t Ptr.t -> c_int * int

  (** [setlocale category locale] *)
  val setlocale : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [setlogin name] *)
  val setlogin : C_char.t Ptr.t -> c_int * int

  (** [setlogmask maskpri] *)
  val setlogmask : c_int -> c_int * int

  (** [setpgid pid pgid] *)
  val setpgid : pid_t -> pid_t -> c_int * int

  (** [setpriority which who prio] *)
  val setpriority : c_int -> c_int -> c_int -> c_int * int

  (** [setproctitle fmt ...] *)
  val setproctitle : C_char.t Ptr.t -> Va.t list -> unit * int

  (** [setproctitle_fast fmt ...] *)
  val setproctitle_fast : C_char.t Ptr.t -> Va.t list -> unit * int

  (** [setprogname name] *)
  val setprogname : C_char.t Ptr.t -> unit * int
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
  val setrlimit : c_int -> Rlimit.t Ptr.t -> c_int * int

  (** [setservent stayopen] *)
  val setservent : c_int -> unit * int
  val setsid : unit -> pid_t * int

  (** [setsockopt socket level name value option_len] *)
  val setsockopt : c_int -> c_int -> c_int -> 'a Ptr.t -> socklen_t -> c_int * int

  (** [settimeofday tv tz] *)
  val settimeofday : Timeval.t Ptr.t -> Timezone.t Ptr.t -> c_int * int

  (** [setuid uid] *)
  val setuid : uid_t -> c_int * int

  (** [setutxdb _type file] *)
  val setutxdb : c_int -> C_char.t Ptr.t -> c_int * int
  val setutxent : unit -> unit * int

  (** [setvbuf stream buffer mode size] *)
  val setvbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> c_int -> size_t -> c_int * int

  (** [shm_create_largepage path flags psind alloc_policy mode] *)
  val shm_create_largepage : C_char.t Ptr.t -> c_int -> c_int -> c_int -> mode_t -> c_int * int

  (** [shm_open name oflag mode] *)
  val shm_open : C_char.t Ptr.t -> c_int -> mode_t -> c_int * int

  (** [shm_rename path_from path_to flags] *)
  val shm_rename : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int * int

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

  (** [statfs path buf] *)
  val statfs : C_char.t Ptr.t -> Statfs.t Ptr.t -> c_int * int

  (** [statvfs path buf] *)
  val statvfs : C_char.t Ptr.t -> Statvfs.t Ptr.t -> c_int * int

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

  (** [strftime buf maxsize format timeptr] *)
  val strftime : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t -> Tm.t Ptr.t -> size_t * int

  (** [strftime_l buf maxsize format timeptr locale] *)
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

  (** [symlink path1 path2] *)
  val symlink : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [symlinkat target newdirfd linkpath] *)
  val symlinkat : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int * int
  val sync : unit -> unit * int

  (** [syscall num ...] *)
  val syscall : c_int -> Va.t list -> c_int * int

  (** [sysconf name] *)
  val sysconf : c_int -> c_long * int

  (** [sysctl name namelen oldp oldlenp newp newlen] *)
  val sysctl :
    C_int.t Ptr.t -> c_uint -> 'a Ptr.t -> Size_t.t Ptr.t -> 'b Ptr.t -> size_t -> c_int * int

  (** [sysctlbyname name oldp oldlenp newp newlen] *)
  val sysctlbyname :
    C_char.t Ptr.t -> 'a Ptr.t -> Size_t.t Ptr.t -> 'b Ptr.t -> size_t -> c_int * int

  (** [sysctlnametomib name mibp sizep] *)
  val sysctlnametomib : C_char.t Ptr.t -> C_int.t Ptr.t -> Size_t.t Ptr.t -> c_int * int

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

  (** [telldir dirp] *)
  val telldir : DIR.t Ptr.t -> c_long * int

  (** [thr_kill id sig] *)
  val thr_kill : c_long -> c_int -> c_int * int

  (** [thr_kill2 pid id sig] *)
  val thr_kill2 : pid_t -> c_long -> c_int -> c_int * int

  (** [thr_self tid] *)
  val thr_self : C_long.t Ptr.t -> c_int * int

  (** [time time] *)
  val time : Time_t.t Ptr.t -> time_t * int

  (** [timegm tm] *)
  val timegm : Tm.t Ptr.t -> time_t * int

  (** [timer_create clock_id evp timerid] *)
  val timer_create : clockid_t -> Sigevent.t Ptr.t -> Timer_t.t Ptr.t -> c_int * int

  (** [timer_delete timerid] *)
  val timer_delete : timer_t -> c_int * int

  (** [timer_getoverrun timerid] *)
  val timer_getoverrun : timer_t -> c_int * int

  (** [timer_gettime timerid value] *)
  val timer_gettime : timer_t -> Itimerspec.t Ptr.t -> c_int * int

  (** [timer_settime timerid flags value ovalue] *)
  val timer_settime : timer_t -> c_int -> Itimerspec.t Ptr.t -> Itimerspec.t Ptr.t -> c_int * int

  (** [timerfd_create clockid flags] *)
  val timerfd_create : c_int -> c_int -> c_int * int

  (** [timerfd_gettime fd curr_value] *)
  val timerfd_gettime : c_int -> Itimerspec.t Ptr.t -> c_int * int

  (** [timerfd_settime fd flags new_value old_value] *)
  val timerfd_settime : c_int -> c_int -> Itimerspec.t Ptr.t -> Itimerspec.t Ptr.t -> c_int * int

  (** [times buf] *)
  val times : Tms.t Ptr.t -> clock_t * int

  (** [timingsafe_bcmp a b len] *)
  val timingsafe_bcmp : 'a Ptr.t -> 'b Ptr.t -> size_t -> c_int * int

  (** [timingsafe_memcmp a b len] *)
  val timingsafe_memcmp : 'a Ptr.t -> 'b Ptr.t -> size_t -> c_int * int
  val tmpfile : unit -> FILE.t Ptr.t * int

  (** [tmpnam ptr] *)
  val tmpnam : C_char.t Ptr.t -> C_char.t Ptr.t * int
  [@@deprecated "function is obsolete; prefer tmpfile, mkstemp, or similar"]

  (** [tolower c] *)
  val tolower : c_int -> c_int * int

  (** [toupper c] *)
  val toupper : c_int -> c_int * int

  (** [truncate_ path length] *)
  val truncate_ : C_char.t Ptr.t -> off_t -> c_int * int

  (** [ttyname fd] *)
  val ttyname : c_int -> C_char.t Ptr.t * int

  (** [ttyname_r fd buf buflen] *)
  val ttyname_r : c_int -> C_char.t Ptr.t -> size_t -> c_int * int
  val tzset : unit -> unit * int

  (** [umask mask] *)
  val umask : mode_t -> mode_t * int

  (** [ungetc c stream] *)
  val ungetc : c_int -> FILE.t Ptr.t -> c_int * int

  (** [unlink c] *)
  val unlink : C_char.t Ptr.t -> c_int * int

  (** [unlinkat dirfd pathname flags] *)
  val unlinkat : c_int -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [unlockpt fd] *)
  val unlockpt : c_int -> c_int * int

  (** [unmount target arg] *)
  val unmount : C_char.t Ptr.t -> c_int -> c_int * int

  (** [unsetenv name] *)
  val unsetenv : C_char.t Ptr.t -> c_int * int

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

  (** [utrace addr len] *)
  val utrace : 'a Ptr.t -> size_t -> c_int * int

  (** [uuidgen store count] *)
  val uuidgen : Uuid.t Ptr.t -> c_int -> c_int * int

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

  (** [xallocx ptr size extra flags] *)
  val xallocx : 'a Ptr.t -> size_t -> size_t -> c_int -> size_t * int

  (** [mallocx_align lg] *)
  val mallocx_align : c_uint -> c_int * int

  (** [uname buf] *)
  val uname : Utsname.t Ptr.t -> c_int * int
end

(** Calls that keep the runtime lock, and give minus errno when they fail. *)
module Nonblocking : sig

  (** [accept socket address address_len] *)
  val accept : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int

  (** [accept4 s addr addrlen flags] *)
  val accept4 : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int -> c_int

  (** [close fd] *)
  val close : c_int -> c_int

  (** [connect socket address len] *)
  val connect : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int

  (** [eventfd_read fd value] *)
  val eventfd_read : c_int -> Eventfd_t.t Ptr.t -> c_int

  (** [eventfd_write fd value] *)
  val eventfd_write : c_int -> eventfd_t -> c_int

  (** [getsockopt sockfd level optname optval optlen] *)
  val getsockopt : c_int -> c_int -> c_int -> 'a Ptr.t -> Socklen_t.t Ptr.t -> c_int

  (** [kevent kq changelist nchanges eventlist nevents timeout] *)
  val kevent :
    c_int -> Kevent.t Ptr.t -> c_int -> Kevent.t Ptr.t -> c_int -> Timespec.t Ptr.t -> c_int

  (** [poll fds nfds timeout] *)
  val poll : Pollfd.t Ptr.t -> nfds_t -> c_int -> c_int

  (** [ppoll fds nfds timeout sigmask] *)
  val ppoll : Pollfd.t Ptr.t -> nfds_t -> Timespec.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

  (** [pread fd buf count offset] *)
  val pread : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t

  (** [preadv fd iov iovcnt offset] *)
  val preadv : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t

  (** [pwrite fd buf count offset] *)
  val pwrite : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t

  (** [pwritev fd iov iovcnt offset] *)
  val pwritev : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t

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
  val recvmmsg : c_int -> Mmsghdr.t Ptr.t -> size_t -> c_int -> Timespec.t Ptr.t -> ssize_t

  (** [recvmsg fd msg flags] *)
  val recvmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t

  (** [send socket buf len flags] *)
  val send : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t

  (** [sendfile fd s offset nbytes hdtr sbytes flags] *)
  val sendfile :
    c_int -> c_int -> off_t -> size_t -> Sf_hdtr.t Ptr.t -> Off_t.t Ptr.t -> c_int -> c_int

  (** [sendmmsg sockfd msgvec vlen flags] *)
  val sendmmsg : c_int -> Mmsghdr.t Ptr.t -> size_t -> c_int -> ssize_t

  (** [sendmsg fd msg flags] *)
  val sendmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t

  (** [sendto socket buf len flags addr addrlen] *)
  val sendto : c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> socklen_t -> ssize_t

  (** [setsockopt socket level name value option_len] *)
  val setsockopt : c_int -> c_int -> c_int -> 'a Ptr.t -> socklen_t -> c_int

  (** [shutdown socket how] *)
  val shutdown : c_int -> c_int -> c_int

  (** [waitpid pid status options] *)
  val waitpid : pid_t -> C_int.t Ptr.t -> c_int -> pid_t

  (** [write fd buf count] *)
  val write : c_int -> 'a Ptr.t -> size_t -> ssize_t

  (** [writev fd iov iovcnt] *)
  val writev : c_int -> Iovec.t Ptr.t -> c_int -> ssize_t
end

(** {1 Macros, and other items written in Rust} *)


(** [bpf_wordalign x] *)
val bpf_wordalign : int -> int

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

(** [cpu_clr cpu cpuset] *)
val cpu_clr : int -> Cpuset_t.t Ptr.t -> unit

(** [cpu_count cpuset] *)
val cpu_count : Cpuset_t.t Ptr.t -> c_int

(** [cpu_fill cpuset] *)
val cpu_fill : Cpuset_t.t Ptr.t -> unit

(** [cpu_isset cpu cpuset] *)
val cpu_isset : int -> Cpuset_t.t Ptr.t -> bool

(** [cpu_set cpu cpuset] *)
val cpu_set : int -> Cpuset_t.t Ptr.t -> unit

(** [cpu_zero cpuset] *)
val cpu_zero : Cpuset_t.t Ptr.t -> unit

(** [fd_clr fd set] *)
val fd_clr : c_int -> Fd_set.t Ptr.t -> unit

(** [fd_isset fd set] *)
val fd_isset : c_int -> Fd_set.t Ptr.t -> bool

(** [fd_set fd set] *)
val fd_set : c_int -> Fd_set.t Ptr.t -> unit

(** [fd_zero set] *)
val fd_zero : Fd_set.t Ptr.t -> unit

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

(** [invalid_sinfo_flag x] *)
val invalid_sinfo_flag : c_int -> bool

(** [mallocx_align lg] *)
val mallocx_align : c_uint -> c_int

(** [mallocx_arena a] *)
val mallocx_arena : c_int -> c_int

(** [mallocx_tcache tc] *)
val mallocx_tcache : c_int -> c_int

(** [map_aligned a] *)
val map_aligned : c_int -> c_int
val map_failed : C_void.t Ptr.t

(** [pprot_flags o] *)
val pprot_flags : c_int -> c_int

(** [pprot_op o] *)
val pprot_op : c_int -> c_int

(** [prot_max x] *)
val prot_max : c_int -> c_int

(** [prot_max_extract x] *)
val prot_max_extract : c_int -> c_int

(** [pr_sctp_buf_enabled x] *)
val pr_sctp_buf_enabled : c_int -> bool

(** [pr_sctp_enabled x] *)
val pr_sctp_enabled : c_int -> bool

(** [pr_sctp_invalid_policy x] *)
val pr_sctp_invalid_policy : c_int -> bool

(** [pr_sctp_policy x] *)
val pr_sctp_policy : c_int -> c_int

(** [pr_sctp_rtx_enabled x] *)
val pr_sctp_rtx_enabled : c_int -> bool

(** [pr_sctp_ttl_enabled x] *)
val pr_sctp_ttl_enabled : c_int -> bool

(** [pr_sctp_valid_policy x] *)
val pr_sctp_valid_policy : c_int -> bool
val pthread_cond_initializer : pthread_cond_t
val pthread_mutex_initializer : pthread_mutex_t
val pthread_rwlock_initializer : pthread_rwlock_t

(** [qcmd cmd type_] *)
val qcmd : c_int -> c_int -> c_int
val rtld_default : C_void.t Ptr.t
val rtld_next : C_void.t Ptr.t
val rtld_self : C_void.t Ptr.t
val sem_failed : Sem_t.t Ptr.t
val shm_anon : C_char.t Ptr.t

(** [sockcred2size ngrps] *)
val sockcred2size : int -> int

(** [sockcredsize ngrps] *)
val sockcredsize : int -> int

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

(** [_io g n] *)
val _io : c_ulong -> c_ulong -> c_ulong

(** [_ior g n size] *)
val _ior : c_ulong -> c_ulong -> int -> c_ulong

(** [_iow g n size] *)
val _iow : c_ulong -> c_ulong -> int -> c_ulong

(** [_iowint g n] *)
val _iowint : c_ulong -> c_ulong -> c_ulong

(** [_iowr g n size] *)
val _iowr : c_ulong -> c_ulong -> int -> c_ulong

(** [htonl hostlong] *)
val htonl : int -> int

(** [htons hostshort] *)
val htons : int -> int

(** [major dev] *)
val major : dev_t -> c_int

(** [makedev major minor] *)
val makedev : c_uint -> c_uint -> dev_t

(** [minor dev] *)
val minor : dev_t -> c_int

(** [ntohl netlong] *)
val ntohl : int -> int

(** [ntohs netshort] *)
val ntohs : int -> int

(** [uname buf] *)
val uname : Utsname.t Ptr.t -> c_int
