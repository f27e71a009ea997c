(** The interface on aarch64-apple-darwin. It is for reading: the build does not use it. *)

[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
include Libc_runtime.Exports

module Types : sig
  module CCCryptorStatus : sig type t = Ptr.bits32 end
  module CCRNGStatus : sig type t = Ptr.bits32 end
  module CCStatus : sig type t = Ptr.bits32 end
  module DIR : sig type t = [ `DIR ] end
  module Dl_info : sig type t = [ `Dl_info ] end
  module FILE : sig type t = [ `FILE ] end
  module U_'_c_anonymous_bfl_u : sig type t = [ `__c_anonymous_bfl_u ] end
  module U_'_c_anonymous_ifc_ifcu : sig type t = [ `__c_anonymous_ifc_ifcu ] end
  module U_'_c_anonymous_ifk_data : sig type t = [ `__c_anonymous_ifk_data ] end
  module U_'_c_anonymous_ifr_ifru : sig type t = [ `__c_anonymous_ifr_ifru ] end
  module U_'_c_anonymous_ifr_ifru6 : sig type t = [ `__c_anonymous_ifr_ifru6 ] end
  module U_'_darwin_arm_exception_state64 : sig type t = [ `__darwin_arm_exception_state64 ] end
  module U_'_darwin_arm_neon_state64 : sig type t = [ `__darwin_arm_neon_state64 ] end
  module U_'_darwin_arm_thread_state64 : sig type t = [ `__darwin_arm_thread_state64 ] end
  module U_'_darwin_mcontext64 : sig type t = [ `__darwin_mcontext64 ] end
  module U_'_darwin_ucontext : sig type t = [ `__darwin_ucontext ] end
  module U_'_int128 : sig type t = Ptr.bits128 end
  module U_'_int128_t : sig type t = Ptr.bits128 end
  module U_'_uint128 : sig type t = Ptr.bits128 end
  module U_'_uint128_t : sig type t = Ptr.bits128 end
  module Addrinfo : sig type t = [ `addrinfo ] end
  module Aiocb : sig type t = [ `aiocb ] end
  module Arphdr : sig type t = [ `arphdr ] end
  module Attrgroup_t : sig type t = Ptr.bits32 end
  module Attribute_set_t : sig type t = [ `attribute_set_t ] end
  module Attrlist : sig type t = [ `attrlist ] end
  module Attrreference_t : sig type t = [ `attrreference_t ] end
  module Blkcnt_t : sig type t = Ptr.bits64 end
  module Blksize_t : sig type t = Ptr.bits32 end
  module Boolean_t : sig type t = Ptr.bits32 end
  module Bpf_dltlist : sig type t = [ `bpf_dltlist ] end
  module Bpf_hdr : sig type t = [ `bpf_hdr ] end
  module Bpf_insn : sig type t = [ `bpf_insn ] end
  module Bpf_program : sig type t = [ `bpf_program ] end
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
  module Cc_t : sig type t = Ptr.bits8 end
  module Clock_t : sig type t = Ptr.bits64 end
  module Clockid_t : sig type t = Ptr.bits32 end
  module Cmsghdr : sig type t = [ `cmsghdr ] end
  module Copyfile_callback_t : sig type t =
    (int ->
     int ->
     Ptr.void Ptr.t ->
     Ptr.bits8 Ptr.t ->
     Ptr.bits8 Ptr.t ->
     Ptr.void Ptr.t ->
     int) Fn.t end
  module Copyfile_flags_t : sig type t = Ptr.bits32 end
  module Copyfile_state_t : sig type t = Ptr.void Ptr.t end
  module Cpu_subtype_t : sig type t = Ptr.bits32 end
  module Cpu_type_t : sig type t = Ptr.bits32 end
  module Ctl_info : sig type t = [ `ctl_info ] end
  module Dev_t : sig type t = Ptr.bits32 end
  module Dirent : sig type t = [ `dirent ] end
  module Dqblk : sig type t = [ `dqblk ] end
  module Fd_set : sig type t = [ `fd_set ] end
  module Flock : sig type t = [ `flock ] end
  module Fpos_t : sig type t = [ `fpos_t ] end
  module Fpunchhole_t : sig type t = [ `fpunchhole_t ] end
  module Fsblkcnt_t : sig type t = Ptr.bits32 end
  module Fsfilcnt_t : sig type t = Ptr.bits32 end
  module Fsid_t : sig type t = [ `fsid_t ] end
  module Fspecread_t : sig type t = [ `fspecread_t ] end
  module Fstore_t : sig type t = [ `fstore_t ] end
  module Ftrimactivefile_t : sig type t = [ `ftrimactivefile_t ] end
  module Gid_t : sig type t = Ptr.bits32 end
  module Glob_t : sig type t = [ `glob_t ] end
  module Group : sig type t = [ `group ] end
  module Group_req : sig type t = [ `group_req ] end
  module Group_source_req : sig type t = [ `group_source_req ] end
  module Host_cpu_load_info : sig type t = [ `host_cpu_load_info ] end
  module Host_cpu_load_info_data_t : sig type t = [ `host_cpu_load_info ] end
  module Host_cpu_load_info_t : sig type t = [ `host_cpu_load_info ] Ptr.t end
  module Host_flavor_t : sig type t = Ptr.bits32 end
  module Host_info64_t : sig type t = Ptr.bits32 Ptr.t end
  module Host_info_t : sig type t = Ptr.bits32 Ptr.t end
  module Host_t : sig type t = Ptr.bits32 end
  module Hostent : sig type t = [ `hostent ] end
  module Icmp6_filter : sig type t = [ `icmp6_filter ] end
  module Icmp6_ifstat : sig type t = [ `icmp6_ifstat ] end
  module Iconv_t : sig type t = Ptr.void Ptr.t end
  module Id_t : sig type t = Ptr.bits32 end
  module Idtype_t : sig type t = Ptr.bits32 end
  module If_data : sig type t = [ `if_data ] end
  module If_data64 : sig type t = [ `if_data64 ] end
  module If_msghdr : sig type t = [ `if_msghdr ] end
  module If_msghdr2 : sig type t = [ `if_msghdr2 ] end
  module If_nameindex : sig type t = [ `if_nameindex ] end
  module Ifa_msghdr : sig type t = [ `ifa_msghdr ] end
  module Ifaddrs : sig type t = [ `ifaddrs ] end
  module Ifaliasreq : sig type t = [ `ifaliasreq ] end
  module Ifconf : sig type t = [ `ifconf ] end
  module Ifdevmtu : sig type t = [ `ifdevmtu ] end
  module Ifkpi : sig type t = [ `ifkpi ] end
  module Ifma_msghdr : sig type t = [ `ifma_msghdr ] end
  module Ifma_msghdr2 : sig type t = [ `ifma_msghdr2 ] end
  module Ifmibdata : sig type t = [ `ifmibdata ] end
  module Ifreq : sig type t = [ `ifreq ] end
  module Ifs_iso_8802_3 : sig type t = [ `ifs_iso_8802_3 ] end
  module Image_offset : sig type t = [ `image_offset ] end
  module In6_addr : sig type t = [ `in6_addr ] end
  module In6_addrlifetime : sig type t = [ `in6_addrlifetime ] end
  module In6_aliasreq : sig type t = [ `in6_aliasreq ] end
  module In6_ifreq : sig type t = [ `in6_ifreq ] end
  module In6_ifstat : sig type t = [ `in6_ifstat ] end
  module In6_pktinfo : sig type t = [ `in6_pktinfo ] end
  module In_addr : sig type t = [ `in_addr ] end
  module In_addr_t : sig type t = Ptr.bits32 end
  module In_pktinfo : sig type t = [ `in_pktinfo ] end
  module In_port_t : sig type t = Ptr.bits16 end
  module Ino_t : sig type t = Ptr.bits64 end
  module Int16_t : sig type t = Ptr.bits16 end
  module Int32_t : sig type t = Ptr.bits32 end
  module Int64_t : sig type t = Ptr.bits64 end
  module Int8_t : sig type t = Ptr.bits8 end
  module Integer_t : sig type t = Ptr.bits32 end
  module Intmax_t : sig type t = Ptr.bits64 end
  module Intptr_t : sig type t = Ptr.bits64 end
  module Iovec : sig type t = [ `iovec ] end
  module Ip_mreq : sig type t = [ `ip_mreq ] end
  module Ip_mreq_source : sig type t = [ `ip_mreq_source ] end
  module Ip_mreqn : sig type t = [ `ip_mreqn ] end
  module Ipc_perm : sig type t = [ `ipc_perm ] end
  module Ipv6_mreq : sig type t = [ `ipv6_mreq ] end
  module Itimerval : sig type t = [ `itimerval ] end
  module Kern_return_t : sig type t = Ptr.bits32 end
  module Kevent : sig type t = [ `kevent ] end
  module Kevent64_s : sig type t = [ `kevent64_s ] end
  module Key_t : sig type t = Ptr.bits32 end
  module Lconv : sig type t = [ `lconv ] end
  module Ledger_array_t : sig type t = Ptr.bits32 Ptr.t end
  module Ledger_t : sig type t = Ptr.bits32 end
  module Linger : sig type t = [ `linger ] end
  module Load_command : sig type t = [ `load_command ] end
  module Locale_t : sig type t = Ptr.void Ptr.t end
  module Log2phys : sig type t = [ `log2phys ] end
  module Mach_error_t : sig type t = Ptr.bits32 end
  module Mach_header : sig type t = [ `mach_header ] end
  module Mach_header_64 : sig type t = [ `mach_header_64 ] end
  module Mach_msg_type_number_t : sig type t = Ptr.bits32 end
  module Mach_port_t : sig type t = Ptr.bits32 end
  module Mach_task_basic_info : sig type t = [ `mach_task_basic_info ] end
  module Mach_task_basic_info_data_t : sig type t = [ `mach_task_basic_info ] end
  module Mach_task_basic_info_t : sig type t = [ `mach_task_basic_info ] Ptr.t end
  module Mach_timebase_info : sig type t = [ `mach_timebase_info ] end
  module Mach_timebase_info_data_t : sig type t = [ `mach_timebase_info ] end
  module Mach_vm_address_t : sig type t = Ptr.bits64 end
  module Mach_vm_offset_t : sig type t = Ptr.bits64 end
  module Mach_vm_size_t : sig type t = Ptr.bits64 end
  module Malloc_statistics_t : sig type t = [ `malloc_statistics_t ] end
  module Malloc_zone_t : sig type t = [ `malloc_zone_t ] end
  module Max_align_t : sig type t = [ `max_align_t ] end
  module Mcontext_t : sig type t = [ `__darwin_mcontext64 ] Ptr.t end
  module Mem_entry_name_port_t : sig type t = Ptr.bits32 end
  module Memory_object_offset_t : sig type t = Ptr.bits64 end
  module Memory_object_t : sig type t = Ptr.bits32 end
  module Mode_t : sig type t = Ptr.bits16 end
  module Msghdr : sig type t = [ `msghdr ] end
  module Mstats : sig type t = [ `mstats ] end
  module Natural_t : sig type t = Ptr.bits32 end
  module Nfds_t : sig type t = Ptr.bits32 end
  module Nl_item : sig type t = Ptr.bits32 end
  module Nlink_t : sig type t = Ptr.bits16 end
  module Ntptimeval : sig type t = [ `ntptimeval ] end
  module Off_t : sig type t = Ptr.bits64 end
  module Option_ : sig type t = [ `option ] end
  module Os_clockid_t : sig type t = Ptr.bits32 end
  module Os_log_t : sig type t = Ptr.void Ptr.t end
  module Os_log_type_t : sig type t = Ptr.bits8 end
  module Os_signpost_id_t : sig type t = Ptr.bits64 end
  module Os_signpost_type_t : sig type t = Ptr.bits8 end
  module Os_sync_wait_on_address_flags_t : sig type t = Ptr.bits32 end
  module Os_sync_wake_by_address_flags_t : sig type t = Ptr.bits32 end
  module Os_unfair_lock : sig type t = [ `os_unfair_lock_s ] end
  module Os_unfair_lock_s : sig type t = [ `os_unfair_lock_s ] end
  module Os_unfair_lock_t : sig type t = [ `os_unfair_lock_s ] Ptr.t end
  module Passwd : sig type t = [ `passwd ] end
  module Pid_t : sig type t = Ptr.bits32 end
  module Policy_t : sig type t = Ptr.bits32 end
  module Pollfd : sig type t = [ `pollfd ] end
  module Posix_spawn_file_actions_t : sig type t = Ptr.void Ptr.t end
  module Posix_spawnattr_t : sig type t = Ptr.void Ptr.t end
  module Proc_bsdinfo : sig type t = [ `proc_bsdinfo ] end
  module Proc_bsdshortinfo : sig type t = [ `proc_bsdshortinfo ] end
  module Proc_fdinfo : sig type t = [ `proc_fdinfo ] end
  module Proc_regioninfo : sig type t = [ `proc_regioninfo ] end
  module Proc_regionwithpathinfo : sig type t = [ `proc_regionwithpathinfo ] end
  module Proc_taskallinfo : sig type t = [ `proc_taskallinfo ] end
  module Proc_taskinfo : sig type t = [ `proc_taskinfo ] end
  module Proc_threadinfo : sig type t = [ `proc_threadinfo ] end
  module Proc_vnodepathinfo : sig type t = [ `proc_vnodepathinfo ] end
  module Processor_basic_info : sig type t = [ `processor_basic_info ] end
  module Processor_basic_info_data_t : sig type t = [ `processor_basic_info ] end
  module Processor_basic_info_t : sig type t = [ `processor_basic_info ] Ptr.t end
  module Processor_cpu_load_info : sig type t = [ `processor_cpu_load_info ] end
  module Processor_cpu_load_info_data_t : sig type t = [ `processor_cpu_load_info ] end
  module Processor_cpu_load_info_t : sig type t = [ `processor_cpu_load_info ] Ptr.t end
  module Processor_flavor_t : sig type t = Ptr.bits32 end
  module Processor_info_array_t : sig type t = Ptr.bits32 Ptr.t end
  module Processor_info_t : sig type t = Ptr.bits32 Ptr.t end
  module Processor_set_basic_info : sig type t = [ `processor_set_basic_info ] end
  module Processor_set_basic_info_data_t : sig type t = [ `processor_set_basic_info ] end
  module Processor_set_basic_info_t : sig type t = [ `processor_set_basic_info ] Ptr.t end
  module Processor_set_load_info : sig type t = [ `processor_set_load_info ] end
  module Processor_set_load_info_data_t : sig type t = [ `processor_set_load_info ] end
  module Processor_set_load_info_t : sig type t = [ `processor_set_load_info ] Ptr.t end
  module Protoent : sig type t = [ `protoent ] end
  module Pthread_attr_t : sig type t = [ `pthread_attr_t ] end
  module Pthread_cond_t : sig type t = [ `pthread_cond_t ] end
  module Pthread_condattr_t : sig type t = [ `pthread_condattr_t ] end
  module Pthread_introspection_hook_t : sig type t =
    (int -> int64 -> Ptr.void Ptr.t -> int -> unit) Fn.t end
  module Pthread_jit_write_callback_t : sig type t = (Ptr.void Ptr.t -> int) Fn.t end
  module Pthread_key_t : sig type t = Ptr.bits64 end
  module Pthread_mutex_t : sig type t = [ `pthread_mutex_t ] end
  module Pthread_mutexattr_t : sig type t = [ `pthread_mutexattr_t ] end
  module Pthread_once_t : sig type t = [ `pthread_once_t ] end
  module Pthread_rwlock_t : sig type t = [ `pthread_rwlock_t ] end
  module Pthread_rwlockattr_t : sig type t = [ `pthread_rwlockattr_t ] end
  module Pthread_t : sig type t = Ptr.bits64 end
  module Ptrdiff_t : sig type t = Ptr.bits64 end
  module Qos_class_t : sig type t = Ptr.bits32 end
  module Quad_t : sig type t = Ptr.bits64 end
  module Radvisory : sig type t = [ `radvisory ] end
  module Regex_t : sig type t = [ `regex_t ] end
  module Regmatch_t : sig type t = [ `regmatch_t ] end
  module Regoff_t : sig type t = Ptr.bits64 end
  module Rlim_t : sig type t = Ptr.bits64 end
  module Rlimit : sig type t = [ `rlimit ] end
  module Rt_metrics : sig type t = [ `rt_metrics ] end
  module Rt_msghdr : sig type t = [ `rt_msghdr ] end
  module Rt_msghdr2 : sig type t = [ `rt_msghdr2 ] end
  module Rusage : sig type t = [ `rusage ] end
  module Rusage_info_t : sig type t = Ptr.void Ptr.t end
  module Rusage_info_v0 : sig type t = [ `rusage_info_v0 ] end
  module Rusage_info_v1 : sig type t = [ `rusage_info_v1 ] end
  module Rusage_info_v2 : sig type t = [ `rusage_info_v2 ] end
  module Rusage_info_v3 : sig type t = [ `rusage_info_v3 ] end
  module Rusage_info_v4 : sig type t = [ `rusage_info_v4 ] end
  module Sa_endpoints_t : sig type t = [ `sa_endpoints_t ] end
  module Sa_family_t : sig type t = Ptr.bits8 end
  module Sae_associd_t : sig type t = Ptr.bits32 end
  module Sae_connid_t : sig type t = Ptr.bits32 end
  module Sched_param : sig type t = [ `sched_param ] end
  module Segment_command : sig type t = [ `segment_command ] end
  module Segment_command_64 : sig type t = [ `segment_command_64 ] end
  module Sem_t : sig type t = Ptr.bits32 end
  module Sembuf : sig type t = [ `sembuf ] end
  module Semid_ds : sig type t = [ `semid_ds ] end
  module Semun : sig type t = [ `semun ] end
  module Servent : sig type t = [ `servent ] end
  module Sf_hdtr : sig type t = [ `sf_hdtr ] end
  module Shmatt_t : sig type t = Ptr.bits16 end
  module Shmid_ds : sig type t = [ `shmid_ds ] end
  module Sigaction : sig type t = [ `sigaction ] end
  module Sigevent : sig type t = [ `sigevent ] end
  module Sighandler_t : sig type t = Ptr.bits64 end
  module Siginfo_t : sig type t = [ `siginfo_t ] end
  module Sigset_t : sig type t = Ptr.bits32 end
  module Sigval : sig type t = [ `sigval ] end
  module Size_t : sig type t = Ptr.bits64 end
  module Sockaddr : sig type t = [ `sockaddr ] end
  module Sockaddr_ctl : sig type t = [ `sockaddr_ctl ] end
  module Sockaddr_dl : sig type t = [ `sockaddr_dl ] end
  module Sockaddr_in : sig type t = [ `sockaddr_in ] end
  module Sockaddr_in6 : sig type t = [ `sockaddr_in6 ] end
  module Sockaddr_inarp : sig type t = [ `sockaddr_inarp ] end
  module Sockaddr_ndrv : sig type t = [ `sockaddr_ndrv ] end
  module Sockaddr_storage : sig type t = [ `sockaddr_storage ] end
  module Sockaddr_un : sig type t = [ `sockaddr_un ] end
  module Sockaddr_vm : sig type t = [ `sockaddr_vm ] end
  module Socklen_t : sig type t = Ptr.bits32 end
  module Speed_t : sig type t = Ptr.bits64 end
  module Ssize_t : sig type t = Ptr.bits64 end
  module Stack_t : sig type t = [ `stack_t ] end
  module Stat : sig type t = [ `stat ] end
  module Statfs : sig type t = [ `statfs ] end
  module Statvfs : sig type t = [ `statvfs ] end
  module Suseconds_t : sig type t = Ptr.bits32 end
  module Sysdir_search_path_directory_t : sig type t = Ptr.bits32 end
  module Sysdir_search_path_domain_mask_t : sig type t = Ptr.bits32 end
  module Sysdir_search_path_enumeration_state : sig type t = Ptr.bits32 end
  module Task_flavor_t : sig type t = Ptr.bits32 end
  module Task_info_t : sig type t = Ptr.bits32 Ptr.t end
  module Task_inspect_t : sig type t = Ptr.bits32 end
  module Task_t : sig type t = Ptr.bits32 end
  module Task_thread_times_info : sig type t = [ `task_thread_times_info ] end
  module Task_thread_times_info_data_t : sig type t = [ `task_thread_times_info ] end
  module Task_thread_times_info_t : sig type t = [ `task_thread_times_info ] Ptr.t end
  module Tcflag_t : sig type t = Ptr.bits64 end
  module Tcp_connection_info : sig type t = [ `tcp_connection_info ] end
  module Termios : sig type t = [ `termios ] end
  module Thread_act_array_t : sig type t = Ptr.bits32 Ptr.t end
  module Thread_act_t : sig type t = Ptr.bits32 end
  module Thread_affinity_policy : sig type t = [ `thread_affinity_policy ] end
  module Thread_affinity_policy_data_t : sig type t = [ `thread_affinity_policy ] end
  module Thread_affinity_policy_t : sig type t = [ `thread_affinity_policy ] Ptr.t end
  module Thread_background_policy : sig type t = [ `thread_background_policy ] end
  module Thread_background_policy_data_t : sig type t = [ `thread_background_policy ] end
  module Thread_background_policy_t : sig type t = [ `thread_background_policy ] Ptr.t end
  module Thread_basic_info : sig type t = [ `thread_basic_info ] end
  module Thread_basic_info_data_t : sig type t = [ `thread_basic_info ] end
  module Thread_basic_info_t : sig type t = [ `thread_basic_info ] Ptr.t end
  module Thread_extended_info : sig type t = [ `thread_extended_info ] end
  module Thread_extended_info_data_t : sig type t = [ `thread_extended_info ] end
  module Thread_extended_info_t : sig type t = [ `thread_extended_info ] Ptr.t end
  module Thread_extended_policy : sig type t = [ `thread_extended_policy ] end
  module Thread_extended_policy_data_t : sig type t = [ `thread_extended_policy ] end
  module Thread_extended_policy_t : sig type t = [ `thread_extended_policy ] Ptr.t end
  module Thread_flavor_t : sig type t = Ptr.bits32 end
  module Thread_identifier_info : sig type t = [ `thread_identifier_info ] end
  module Thread_identifier_info_data_t : sig type t = [ `thread_identifier_info ] end
  module Thread_identifier_info_t : sig type t = [ `thread_identifier_info ] Ptr.t end
  module Thread_info_t : sig type t = Ptr.bits32 Ptr.t end
  module Thread_inspect_t : sig type t = Ptr.bits32 end
  module Thread_latency_qos_policy : sig type t = [ `thread_latency_qos_policy ] end
  module Thread_latency_qos_policy_data_t : sig type t = [ `thread_latency_qos_policy ] end
  module Thread_latency_qos_policy_t : sig type t = [ `thread_latency_qos_policy ] Ptr.t end
  module Thread_latency_qos_t : sig type t = Ptr.bits32 end
  module Thread_policy_flavor_t : sig type t = Ptr.bits32 end
  module Thread_policy_t : sig type t = Ptr.bits32 Ptr.t end
  module Thread_precedence_policy : sig type t = [ `thread_precedence_policy ] end
  module Thread_precedence_policy_data_t : sig type t = [ `thread_precedence_policy ] end
  module Thread_precedence_policy_t : sig type t = [ `thread_precedence_policy ] Ptr.t end
  module Thread_standard_policy : sig type t = [ `thread_standard_policy ] end
  module Thread_standard_policy_data_t : sig type t = [ `thread_standard_policy ] end
  module Thread_standard_policy_t : sig type t = [ `thread_standard_policy ] Ptr.t end
  module Thread_t : sig type t = Ptr.bits32 end
  module Thread_throughput_qos_policy : sig type t = [ `thread_throughput_qos_policy ] end
  module Thread_throughput_qos_policy_data_t : sig type t = [ `thread_throughput_qos_policy ] end
  module Thread_throughput_qos_policy_t : sig type t = [ `thread_throughput_qos_policy ] Ptr.t end
  module Thread_throughput_qos_t : sig type t = Ptr.bits32 end
  module Thread_time_constraint_policy : sig type t = [ `thread_time_constraint_policy ] end
  module Thread_time_constraint_policy_data_t : sig type t = [ `thread_time_constraint_policy ] end
  module Thread_time_constraint_policy_t : sig type t = [ `thread_time_constraint_policy ] Ptr.t end
  module Time_t : sig type t = Ptr.bits64 end
  module Time_value_t : sig type t = [ `time_value_t ] end
  module Timespec : sig type t = [ `timespec ] end
  module Timeval : sig type t = [ `timeval ] end
  module Timeval32 : sig type t = [ `timeval32 ] end
  module Timex : sig type t = [ `timex ] end
  module Timezone : sig type t = [ `timezone ] end
  module Tm : sig type t = [ `tm ] end
  module Tms : sig type t = [ `tms ] end
  module U_quad_t : sig type t = Ptr.bits64 end
  module Ucontext_t : sig type t = [ `__darwin_ucontext ] end
  module Uid_t : sig type t = Ptr.bits32 end
  module Uint16_t : sig type t = Ptr.bits16 end
  module Uint32_t : sig type t = Ptr.bits32 end
  module Uint64_t : sig type t = Ptr.bits64 end
  module Uint8_t : sig type t = Ptr.bits8 end
  module Uintmax_t : sig type t = Ptr.bits64 end
  module Uintptr_t : sig type t = Ptr.bits64 end
  module Useconds_t : sig type t = Ptr.bits32 end
  module Utimbuf : sig type t = [ `utimbuf ] end
  module Utmpx : sig type t = [ `utmpx ] end
  module Utsname : sig type t = [ `utsname ] end
  module Uuid_t : sig type t = Ptr.bits8 end
  module Vinfo_stat : sig type t = [ `vinfo_stat ] end
  module Vm_address_t : sig type t = Ptr.bits64 end
  module Vm_inherit_t : sig type t = Ptr.bits32 end
  module Vm_map_t : sig type t = Ptr.bits32 end
  module Vm_offset_t : sig type t = Ptr.bits64 end
  module Vm_prot_t : sig type t = Ptr.bits32 end
  module Vm_range_t : sig type t = [ `vm_range_t ] end
  module Vm_size_t : sig type t = Ptr.bits64 end
  module Vm_statistics : sig type t = [ `vm_statistics ] end
  module Vm_statistics64 : sig type t = [ `vm_statistics64 ] end
  module Vm_statistics64_data_t : sig type t = [ `vm_statistics64 ] end
  module Vm_statistics64_t : sig type t = [ `vm_statistics64 ] Ptr.t end
  module Vm_statistics_data_t : sig type t = [ `vm_statistics ] end
  module Vm_statistics_t : sig type t = [ `vm_statistics ] Ptr.t end
  module Vnode_info : sig type t = [ `vnode_info ] end
  module Vnode_info_path : sig type t = [ `vnode_info_path ] end
  module Vol_attributes_attr_t : sig type t = [ `vol_attributes_attr_t ] end
  module Vol_capabilities_attr_t : sig type t = [ `vol_capabilities_attr_t ] end
  module Vol_capabilities_set_t : sig type t = Ptr.bits32 end
  module Wchar_t : sig type t = Ptr.bits32 end
  module Winsize : sig type t = [ `winsize ] end
  module Xsw_usage : sig type t = [ `xsw_usage ] end
  module Xucred : sig type t = [ `xucred ] end
end
open! Types

type cccryptorstatus = int
type ccrngstatus = int
type ccstatus = int
type attrgroup_t = int
type blkcnt_t = int64
type blksize_t = int64
type boolean_t = int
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
type cc_t = int
type clock_t = int64
type clockid_t = int
type copyfile_callback_t =
  (int -> int -> Ptr.void Ptr.t -> Ptr.bits8 Ptr.t -> Ptr.bits8 Ptr.t -> Ptr.void Ptr.t -> int) Fn.t
type copyfile_flags_t = int
type copyfile_state_t = Ptr.void Ptr.t
type cpu_subtype_t = int
type cpu_type_t = int
type dev_t = int64
type fsblkcnt_t = int64
type fsfilcnt_t = int64
type gid_t = int
type host_cpu_load_info_t = [ `host_cpu_load_info ] Ptr.t
type host_flavor_t = int
type host_info64_t = Ptr.bits32 Ptr.t
type host_info_t = Ptr.bits32 Ptr.t
type host_t = int
type iconv_t = Ptr.void Ptr.t
type id_t = int64
type idtype_t = int
type in_addr_t = int
type in_port_t = int
type ino_t = int64
type int16_t = int [@@deprecated "Use i16 instead."]
type int32_t = int [@@deprecated "Use i32 instead."]
type int64_t = int64 [@@deprecated "Use i64 instead."]
type int8_t = int [@@deprecated "Use i8 instead."]
type integer_t = int
type intmax_t = int64
type intptr_t = int64
type kern_return_t = int
type key_t = int64
type ledger_array_t = Ptr.bits32 Ptr.t
type ledger_t = int
type locale_t = Ptr.void Ptr.t
type mach_error_t = int
type mach_msg_type_number_t = int
type mach_port_t = int
type mach_task_basic_info_t = [ `mach_task_basic_info ] Ptr.t
type mach_vm_address_t = int64
type mach_vm_offset_t = int64
type mach_vm_size_t = int64
type mcontext_t = [ `__darwin_mcontext64 ] Ptr.t
type mem_entry_name_port_t = int
type memory_object_offset_t = int64
type memory_object_t = int
type mode_t = int
type natural_t = int
type nfds_t = int64
type nl_item = int64
type nlink_t = int64
type off_t = int64
type os_clockid_t = int
type os_log_t = Ptr.void Ptr.t
type os_log_type_t = int
type os_signpost_id_t = int64
type os_signpost_type_t = int
type os_sync_wait_on_address_flags_t = int
type os_sync_wake_by_address_flags_t = int
type os_unfair_lock_t = [ `os_unfair_lock_s ] Ptr.t
type pid_t = int
type policy_t = int
type posix_spawn_file_actions_t = Ptr.void Ptr.t
type posix_spawnattr_t = Ptr.void Ptr.t
type processor_basic_info_t = [ `processor_basic_info ] Ptr.t
type processor_cpu_load_info_t = [ `processor_cpu_load_info ] Ptr.t
type processor_flavor_t = int
type processor_info_array_t = Ptr.bits32 Ptr.t
type processor_info_t = Ptr.bits32 Ptr.t
type processor_set_basic_info_t = [ `processor_set_basic_info ] Ptr.t
type processor_set_load_info_t = [ `processor_set_load_info ] Ptr.t
type pthread_introspection_hook_t = (int -> int64 -> Ptr.void Ptr.t -> int -> unit) Fn.t
type pthread_jit_write_callback_t = (Ptr.void Ptr.t -> int) Fn.t
type pthread_key_t = int64
type pthread_t = int64
type ptrdiff_t = int
type qos_class_t = int
type quad_t = int64
type regoff_t = int64
type rlim_t = int64
type rusage_info_t = Ptr.void Ptr.t
type sa_family_t = int
type sae_associd_t = int
type sae_connid_t = int
type sem_t = int
type shmatt_t = int64
type sighandler_t = int
type sigset_t = int
type size_t = int
type socklen_t = int
type speed_t = int64
type ssize_t = int
type suseconds_t = int64
type sysdir_search_path_directory_t = int
type sysdir_search_path_domain_mask_t = int
type sysdir_search_path_enumeration_state = int
type task_flavor_t = int
type task_info_t = Ptr.bits32 Ptr.t
type task_inspect_t = int
type task_t = int
type task_thread_times_info_t = [ `task_thread_times_info ] Ptr.t
type tcflag_t = int64
type thread_act_array_t = Ptr.bits32 Ptr.t
type thread_act_t = int
type thread_affinity_policy_t = [ `thread_affinity_policy ] Ptr.t
type thread_background_policy_t = [ `thread_background_policy ] Ptr.t
type thread_basic_info_t = [ `thread_basic_info ] Ptr.t
type thread_extended_info_t = [ `thread_extended_info ] Ptr.t
type thread_extended_policy_t = [ `thread_extended_policy ] Ptr.t
type thread_flavor_t = int
type thread_identifier_info_t = [ `thread_identifier_info ] Ptr.t
type thread_info_t = Ptr.bits32 Ptr.t
type thread_inspect_t = int
type thread_latency_qos_policy_t = [ `thread_latency_qos_policy ] Ptr.t
type thread_latency_qos_t = int
type thread_policy_flavor_t = int
type thread_policy_t = Ptr.bits32 Ptr.t
type thread_precedence_policy_t = [ `thread_precedence_policy ] Ptr.t
type thread_standard_policy_t = [ `thread_standard_policy ] Ptr.t
type thread_t = int
type thread_throughput_qos_policy_t = [ `thread_throughput_qos_policy ] Ptr.t
type thread_throughput_qos_t = int
type thread_time_constraint_policy_t = [ `thread_time_constraint_policy ] Ptr.t
type time_t = int64
type u_quad_t = int64
type uid_t = int
type uint16_t = int [@@deprecated "Use u16 instead."]
type uint32_t = int [@@deprecated "Use u32 instead."]
type uint64_t = int64 [@@deprecated "Use u64 instead."]
type uint8_t = int [@@deprecated "Use u8 instead."]
type uintmax_t = int64
type uintptr_t = int64
type useconds_t = int
type vm_address_t = int64
type vm_inherit_t = int
type vm_map_t = int
type vm_offset_t = int64
type vm_prot_t = int
type vm_size_t = int64
type vm_statistics64_t = [ `vm_statistics64 ] Ptr.t
type vm_statistics_t = [ `vm_statistics ] Ptr.t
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

module Attribute_set_t : sig
  type t = [ `attribute_set_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val commonattr : t Ptr.t -> attrgroup_t
  val set_commonattr : t Ptr.t -> attrgroup_t -> unit
  val addr_commonattr : t Ptr.t -> Attrgroup_t.t Ptr.t
  val volattr : t Ptr.t -> attrgroup_t
  val set_volattr : t Ptr.t -> attrgroup_t -> unit
  val addr_volattr : t Ptr.t -> Attrgroup_t.t Ptr.t
  val dirattr : t Ptr.t -> attrgroup_t
  val set_dirattr : t Ptr.t -> attrgroup_t -> unit
  val addr_dirattr : t Ptr.t -> Attrgroup_t.t Ptr.t
  val fileattr : t Ptr.t -> attrgroup_t
  val set_fileattr : t Ptr.t -> attrgroup_t -> unit
  val addr_fileattr : t Ptr.t -> Attrgroup_t.t Ptr.t
  val forkattr : t Ptr.t -> attrgroup_t
  val set_forkattr : t Ptr.t -> attrgroup_t -> unit
  val addr_forkattr : t Ptr.t -> Attrgroup_t.t Ptr.t
end

module Attrlist : sig
  type t = [ `attrlist ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bitmapcount : t Ptr.t -> c_ushort
  val set_bitmapcount : t Ptr.t -> c_ushort -> unit
  val addr_bitmapcount : t Ptr.t -> C_ushort.t Ptr.t
  val reserved : t Ptr.t -> int
  val set_reserved : t Ptr.t -> int -> unit
  val addr_reserved : t Ptr.t -> Ptr.bits16 Ptr.t
  val commonattr : t Ptr.t -> attrgroup_t
  val set_commonattr : t Ptr.t -> attrgroup_t -> unit
  val addr_commonattr : t Ptr.t -> Attrgroup_t.t Ptr.t
  val volattr : t Ptr.t -> attrgroup_t
  val set_volattr : t Ptr.t -> attrgroup_t -> unit
  val addr_volattr : t Ptr.t -> Attrgroup_t.t Ptr.t
  val dirattr : t Ptr.t -> attrgroup_t
  val set_dirattr : t Ptr.t -> attrgroup_t -> unit
  val addr_dirattr : t Ptr.t -> Attrgroup_t.t Ptr.t
  val fileattr : t Ptr.t -> attrgroup_t
  val set_fileattr : t Ptr.t -> attrgroup_t -> unit
  val addr_fileattr : t Ptr.t -> Attrgroup_t.t Ptr.t
  val forkattr : t Ptr.t -> attrgroup_t
  val set_forkattr : t Ptr.t -> attrgroup_t -> unit
  val addr_forkattr : t Ptr.t -> Attrgroup_t.t Ptr.t
end

module Attrreference_t : sig
  type t = [ `attrreference_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val attr_dataoffset : t Ptr.t -> int
  val set_attr_dataoffset : t Ptr.t -> int -> unit
  val addr_attr_dataoffset : t Ptr.t -> Ptr.bits32 Ptr.t
  val attr_length : t Ptr.t -> int
  val set_attr_length : t Ptr.t -> int -> unit
  val addr_attr_length : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Bpf_dltlist : sig
  type t = [ `bpf_dltlist ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bfl_len : t Ptr.t -> int
  val set_bfl_len : t Ptr.t -> int -> unit
  val addr_bfl_len : t Ptr.t -> Ptr.bits32 Ptr.t
  val bfl_u : t Ptr.t -> U_'_c_anonymous_bfl_u.t Ptr.t
  val set_bfl_u : t Ptr.t -> U_'_c_anonymous_bfl_u.t Ptr.t -> unit
  val addr_bfl_u : t Ptr.t -> U_'_c_anonymous_bfl_u.t Ptr.t
end

module Bpf_hdr : sig
  type t = [ `bpf_hdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bh_tstamp : t Ptr.t -> Timeval32.t Ptr.t
  val set_bh_tstamp : t Ptr.t -> Timeval32.t Ptr.t -> unit
  val addr_bh_tstamp : t Ptr.t -> Timeval32.t Ptr.t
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

module Copyfile_callback_t : sig
  type t =
    (int ->
     int ->
     Ptr.void Ptr.t ->
     Ptr.bits8 Ptr.t ->
     Ptr.bits8 Ptr.t ->
     Ptr.void Ptr.t ->
     int) Fn.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> copyfile_callback_t
  val set : t Ptr.t -> copyfile_callback_t -> unit
  val of_ptr : 'a Ptr.t -> copyfile_callback_t
  val to_ptr : copyfile_callback_t -> 'a Ptr.t
end

module Copyfile_state_t : sig
  type t = Ptr.void Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> copyfile_state_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module Ctl_info : sig
  type t = [ `ctl_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ctl_id : t Ptr.t -> int
  val set_ctl_id : t Ptr.t -> int -> unit
  val addr_ctl_id : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 96 [c_char]. *)
  val ctl_name : t Ptr.t -> C_char.t Ptr.t

  val set_ctl_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ctl_name : t Ptr.t -> C_char.t Ptr.t
  val ctl_name_string : t Ptr.t -> string
  val set_ctl_name_string : t Ptr.t -> string -> unit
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
  val d_ino : t Ptr.t -> int64
  val set_d_ino : t Ptr.t -> int64 -> unit
  val addr_d_ino : t Ptr.t -> Ptr.bits64 Ptr.t
  val d_seekoff : t Ptr.t -> int64
  val set_d_seekoff : t Ptr.t -> int64 -> unit
  val addr_d_seekoff : t Ptr.t -> Ptr.bits64 Ptr.t
  val d_reclen : t Ptr.t -> int
  val set_d_reclen : t Ptr.t -> int -> unit
  val addr_d_reclen : t Ptr.t -> Ptr.bits16 Ptr.t
  val d_namlen : t Ptr.t -> int
  val set_d_namlen : t Ptr.t -> int -> unit
  val addr_d_namlen : t Ptr.t -> Ptr.bits16 Ptr.t
  val d_type : t Ptr.t -> int
  val set_d_type : t Ptr.t -> int -> unit
  val addr_d_type : t Ptr.t -> Ptr.bits8 Ptr.t

  (** An array of 1024 [c_char]. *)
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
  val dqb_curbytes : t Ptr.t -> int64
  val set_dqb_curbytes : t Ptr.t -> int64 -> unit
  val addr_dqb_curbytes : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_ihardlimit : t Ptr.t -> int
  val set_dqb_ihardlimit : t Ptr.t -> int -> unit
  val addr_dqb_ihardlimit : t Ptr.t -> Ptr.bits32 Ptr.t
  val dqb_isoftlimit : t Ptr.t -> int
  val set_dqb_isoftlimit : t Ptr.t -> int -> unit
  val addr_dqb_isoftlimit : t Ptr.t -> Ptr.bits32 Ptr.t
  val dqb_curinodes : t Ptr.t -> int
  val set_dqb_curinodes : t Ptr.t -> int -> unit
  val addr_dqb_curinodes : t Ptr.t -> Ptr.bits32 Ptr.t
  val dqb_btime : t Ptr.t -> int
  val set_dqb_btime : t Ptr.t -> int -> unit
  val addr_dqb_btime : t Ptr.t -> Ptr.bits32 Ptr.t
  val dqb_itime : t Ptr.t -> int
  val set_dqb_itime : t Ptr.t -> int -> unit
  val addr_dqb_itime : t Ptr.t -> Ptr.bits32 Ptr.t
  val dqb_id : t Ptr.t -> int
  val set_dqb_id : t Ptr.t -> int -> unit
  val addr_dqb_id : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 4 [u32]. *)
  val dqb_spare : t Ptr.t -> Ptr.bits32 Ptr.t

  val set_dqb_spare : t Ptr.t -> Ptr.bits32 Ptr.t -> unit
  val addr_dqb_spare : t Ptr.t -> Ptr.bits32 Ptr.t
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

module Fpos_t : sig
  type t = [ `fpos_t ]
end

module Fpunchhole_t : sig
  type t = [ `fpunchhole_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val fp_flags : t Ptr.t -> c_uint
  val set_fp_flags : t Ptr.t -> c_uint -> unit
  val addr_fp_flags : t Ptr.t -> C_uint.t Ptr.t
  val reserved : t Ptr.t -> c_uint
  val set_reserved : t Ptr.t -> c_uint -> unit
  val addr_reserved : t Ptr.t -> C_uint.t Ptr.t
  val fp_offset : t Ptr.t -> off_t
  val set_fp_offset : t Ptr.t -> off_t -> unit
  val addr_fp_offset : t Ptr.t -> Off_t.t Ptr.t
  val fp_length : t Ptr.t -> off_t
  val set_fp_length : t Ptr.t -> off_t -> unit
  val addr_fp_length : t Ptr.t -> Off_t.t Ptr.t
end

module Fsid_t : sig
  type t = [ `fsid_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Fspecread_t : sig
  type t = [ `fspecread_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val fsr_flags : t Ptr.t -> c_uint
  val set_fsr_flags : t Ptr.t -> c_uint -> unit
  val addr_fsr_flags : t Ptr.t -> C_uint.t Ptr.t
  val reserved : t Ptr.t -> c_uint
  val set_reserved : t Ptr.t -> c_uint -> unit
  val addr_reserved : t Ptr.t -> C_uint.t Ptr.t
  val fsr_offset : t Ptr.t -> off_t
  val set_fsr_offset : t Ptr.t -> off_t -> unit
  val addr_fsr_offset : t Ptr.t -> Off_t.t Ptr.t
  val fsr_length : t Ptr.t -> off_t
  val set_fsr_length : t Ptr.t -> off_t -> unit
  val addr_fsr_length : t Ptr.t -> Off_t.t Ptr.t
end

module Fstore_t : sig
  type t = [ `fstore_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val fst_flags : t Ptr.t -> c_uint
  val set_fst_flags : t Ptr.t -> c_uint -> unit
  val addr_fst_flags : t Ptr.t -> C_uint.t Ptr.t
  val fst_posmode : t Ptr.t -> c_int
  val set_fst_posmode : t Ptr.t -> c_int -> unit
  val addr_fst_posmode : t Ptr.t -> C_int.t Ptr.t
  val fst_offset : t Ptr.t -> off_t
  val set_fst_offset : t Ptr.t -> off_t -> unit
  val addr_fst_offset : t Ptr.t -> Off_t.t Ptr.t
  val fst_length : t Ptr.t -> off_t
  val set_fst_length : t Ptr.t -> off_t -> unit
  val addr_fst_length : t Ptr.t -> Off_t.t Ptr.t
  val fst_bytesalloc : t Ptr.t -> off_t
  val set_fst_bytesalloc : t Ptr.t -> off_t -> unit
  val addr_fst_bytesalloc : t Ptr.t -> Off_t.t Ptr.t
end

module Ftrimactivefile_t : sig
  type t = [ `ftrimactivefile_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val fta_offset : t Ptr.t -> off_t
  val set_fta_offset : t Ptr.t -> off_t -> unit
  val addr_fta_offset : t Ptr.t -> Off_t.t Ptr.t
  val fta_length : t Ptr.t -> off_t
  val set_fta_length : t Ptr.t -> off_t -> unit
  val addr_fta_length : t Ptr.t -> Off_t.t Ptr.t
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

module Host_cpu_load_info : sig
  type t = [ `host_cpu_load_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 4 [natural_t]. *)
  val cpu_ticks : t Ptr.t -> Natural_t.t Ptr.t

  val set_cpu_ticks : t Ptr.t -> Natural_t.t Ptr.t -> unit
  val addr_cpu_ticks : t Ptr.t -> Natural_t.t Ptr.t
end

module Host_cpu_load_info_t : sig
  type t = [ `host_cpu_load_info ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> host_cpu_load_info_t
  val set : t Ptr.t -> host_cpu_load_info_t -> unit
end

module Host_info64_t : sig
  type t = Ptr.bits32 Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> host_info64_t
  val set : t Ptr.t -> host_info64_t -> unit
end

module Host_info_t : sig
  type t = Ptr.bits32 Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> host_info_t
  val set : t Ptr.t -> host_info_t -> unit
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
  val ifs6_in_msg : t Ptr.t -> u_quad_t
  val set_ifs6_in_msg : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_msg : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_error : t Ptr.t -> u_quad_t
  val set_ifs6_in_error : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_error : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_dstunreach : t Ptr.t -> u_quad_t
  val set_ifs6_in_dstunreach : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_dstunreach : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_adminprohib : t Ptr.t -> u_quad_t
  val set_ifs6_in_adminprohib : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_adminprohib : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_timeexceed : t Ptr.t -> u_quad_t
  val set_ifs6_in_timeexceed : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_timeexceed : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_paramprob : t Ptr.t -> u_quad_t
  val set_ifs6_in_paramprob : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_paramprob : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_pkttoobig : t Ptr.t -> u_quad_t
  val set_ifs6_in_pkttoobig : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_pkttoobig : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_echo : t Ptr.t -> u_quad_t
  val set_ifs6_in_echo : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_echo : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_echoreply : t Ptr.t -> u_quad_t
  val set_ifs6_in_echoreply : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_echoreply : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_routersolicit : t Ptr.t -> u_quad_t
  val set_ifs6_in_routersolicit : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_routersolicit : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_routeradvert : t Ptr.t -> u_quad_t
  val set_ifs6_in_routeradvert : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_routeradvert : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_neighborsolicit : t Ptr.t -> u_quad_t
  val set_ifs6_in_neighborsolicit : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_neighborsolicit : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_neighboradvert : t Ptr.t -> u_quad_t
  val set_ifs6_in_neighboradvert : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_neighboradvert : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_redirect : t Ptr.t -> u_quad_t
  val set_ifs6_in_redirect : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_redirect : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_mldquery : t Ptr.t -> u_quad_t
  val set_ifs6_in_mldquery : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_mldquery : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_mldreport : t Ptr.t -> u_quad_t
  val set_ifs6_in_mldreport : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_mldreport : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_mlddone : t Ptr.t -> u_quad_t
  val set_ifs6_in_mlddone : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_mlddone : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_msg : t Ptr.t -> u_quad_t
  val set_ifs6_out_msg : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_msg : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_error : t Ptr.t -> u_quad_t
  val set_ifs6_out_error : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_error : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_dstunreach : t Ptr.t -> u_quad_t
  val set_ifs6_out_dstunreach : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_dstunreach : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_adminprohib : t Ptr.t -> u_quad_t
  val set_ifs6_out_adminprohib : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_adminprohib : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_timeexceed : t Ptr.t -> u_quad_t
  val set_ifs6_out_timeexceed : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_timeexceed : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_paramprob : t Ptr.t -> u_quad_t
  val set_ifs6_out_paramprob : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_paramprob : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_pkttoobig : t Ptr.t -> u_quad_t
  val set_ifs6_out_pkttoobig : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_pkttoobig : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_echo : t Ptr.t -> u_quad_t
  val set_ifs6_out_echo : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_echo : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_echoreply : t Ptr.t -> u_quad_t
  val set_ifs6_out_echoreply : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_echoreply : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_routersolicit : t Ptr.t -> u_quad_t
  val set_ifs6_out_routersolicit : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_routersolicit : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_routeradvert : t Ptr.t -> u_quad_t
  val set_ifs6_out_routeradvert : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_routeradvert : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_neighborsolicit : t Ptr.t -> u_quad_t
  val set_ifs6_out_neighborsolicit : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_neighborsolicit : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_neighboradvert : t Ptr.t -> u_quad_t
  val set_ifs6_out_neighboradvert : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_neighboradvert : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_redirect : t Ptr.t -> u_quad_t
  val set_ifs6_out_redirect : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_redirect : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_mldquery : t Ptr.t -> u_quad_t
  val set_ifs6_out_mldquery : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_mldquery : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_mldreport : t Ptr.t -> u_quad_t
  val set_ifs6_out_mldreport : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_mldreport : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_mlddone : t Ptr.t -> u_quad_t
  val set_ifs6_out_mlddone : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_mlddone : t Ptr.t -> U_quad_t.t Ptr.t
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

module If_data : sig
  type t = [ `if_data ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifi_type : t Ptr.t -> c_uchar
  val set_ifi_type : t Ptr.t -> c_uchar -> unit
  val addr_ifi_type : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_typelen : t Ptr.t -> c_uchar
  val set_ifi_typelen : t Ptr.t -> c_uchar -> unit
  val addr_ifi_typelen : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_physical : t Ptr.t -> c_uchar
  val set_ifi_physical : t Ptr.t -> c_uchar -> unit
  val addr_ifi_physical : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_addrlen : t Ptr.t -> c_uchar
  val set_ifi_addrlen : t Ptr.t -> c_uchar -> unit
  val addr_ifi_addrlen : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_hdrlen : t Ptr.t -> c_uchar
  val set_ifi_hdrlen : t Ptr.t -> c_uchar -> unit
  val addr_ifi_hdrlen : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_recvquota : t Ptr.t -> c_uchar
  val set_ifi_recvquota : t Ptr.t -> c_uchar -> unit
  val addr_ifi_recvquota : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_xmitquota : t Ptr.t -> c_uchar
  val set_ifi_xmitquota : t Ptr.t -> c_uchar -> unit
  val addr_ifi_xmitquota : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_unused1 : t Ptr.t -> c_uchar
  val set_ifi_unused1 : t Ptr.t -> c_uchar -> unit
  val addr_ifi_unused1 : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_mtu : t Ptr.t -> int
  val set_ifi_mtu : t Ptr.t -> int -> unit
  val addr_ifi_mtu : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_metric : t Ptr.t -> int
  val set_ifi_metric : t Ptr.t -> int -> unit
  val addr_ifi_metric : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_baudrate : t Ptr.t -> int
  val set_ifi_baudrate : t Ptr.t -> int -> unit
  val addr_ifi_baudrate : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_ipackets : t Ptr.t -> int
  val set_ifi_ipackets : t Ptr.t -> int -> unit
  val addr_ifi_ipackets : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_ierrors : t Ptr.t -> int
  val set_ifi_ierrors : t Ptr.t -> int -> unit
  val addr_ifi_ierrors : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_opackets : t Ptr.t -> int
  val set_ifi_opackets : t Ptr.t -> int -> unit
  val addr_ifi_opackets : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_oerrors : t Ptr.t -> int
  val set_ifi_oerrors : t Ptr.t -> int -> unit
  val addr_ifi_oerrors : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_collisions : t Ptr.t -> int
  val set_ifi_collisions : t Ptr.t -> int -> unit
  val addr_ifi_collisions : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_ibytes : t Ptr.t -> int
  val set_ifi_ibytes : t Ptr.t -> int -> unit
  val addr_ifi_ibytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_obytes : t Ptr.t -> int
  val set_ifi_obytes : t Ptr.t -> int -> unit
  val addr_ifi_obytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_imcasts : t Ptr.t -> int
  val set_ifi_imcasts : t Ptr.t -> int -> unit
  val addr_ifi_imcasts : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_omcasts : t Ptr.t -> int
  val set_ifi_omcasts : t Ptr.t -> int -> unit
  val addr_ifi_omcasts : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_iqdrops : t Ptr.t -> int
  val set_ifi_iqdrops : t Ptr.t -> int -> unit
  val addr_ifi_iqdrops : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_noproto : t Ptr.t -> int
  val set_ifi_noproto : t Ptr.t -> int -> unit
  val addr_ifi_noproto : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_recvtiming : t Ptr.t -> int
  val set_ifi_recvtiming : t Ptr.t -> int -> unit
  val addr_ifi_recvtiming : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_xmittiming : t Ptr.t -> int
  val set_ifi_xmittiming : t Ptr.t -> int -> unit
  val addr_ifi_xmittiming : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_lastchange : t Ptr.t -> Timeval32.t Ptr.t
  val set_ifi_lastchange : t Ptr.t -> Timeval32.t Ptr.t -> unit
  val addr_ifi_lastchange : t Ptr.t -> Timeval32.t Ptr.t
  val ifi_unused2 : t Ptr.t -> int
  val set_ifi_unused2 : t Ptr.t -> int -> unit
  val addr_ifi_unused2 : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_hwassist : t Ptr.t -> int
  val set_ifi_hwassist : t Ptr.t -> int -> unit
  val addr_ifi_hwassist : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_reserved1 : t Ptr.t -> int
  val set_ifi_reserved1 : t Ptr.t -> int -> unit
  val addr_ifi_reserved1 : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_reserved2 : t Ptr.t -> int
  val set_ifi_reserved2 : t Ptr.t -> int -> unit
  val addr_ifi_reserved2 : t Ptr.t -> Ptr.bits32 Ptr.t
end

module If_data64 : sig
  type t = [ `if_data64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifi_type : t Ptr.t -> c_uchar
  val set_ifi_type : t Ptr.t -> c_uchar -> unit
  val addr_ifi_type : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_typelen : t Ptr.t -> c_uchar
  val set_ifi_typelen : t Ptr.t -> c_uchar -> unit
  val addr_ifi_typelen : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_physical : t Ptr.t -> c_uchar
  val set_ifi_physical : t Ptr.t -> c_uchar -> unit
  val addr_ifi_physical : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_addrlen : t Ptr.t -> c_uchar
  val set_ifi_addrlen : t Ptr.t -> c_uchar -> unit
  val addr_ifi_addrlen : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_hdrlen : t Ptr.t -> c_uchar
  val set_ifi_hdrlen : t Ptr.t -> c_uchar -> unit
  val addr_ifi_hdrlen : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_recvquota : t Ptr.t -> c_uchar
  val set_ifi_recvquota : t Ptr.t -> c_uchar -> unit
  val addr_ifi_recvquota : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_xmitquota : t Ptr.t -> c_uchar
  val set_ifi_xmitquota : t Ptr.t -> c_uchar -> unit
  val addr_ifi_xmitquota : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_unused1 : t Ptr.t -> c_uchar
  val set_ifi_unused1 : t Ptr.t -> c_uchar -> unit
  val addr_ifi_unused1 : t Ptr.t -> C_uchar.t Ptr.t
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
  val ifi_recvtiming : t Ptr.t -> int
  val set_ifi_recvtiming : t Ptr.t -> int -> unit
  val addr_ifi_recvtiming : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_xmittiming : t Ptr.t -> int
  val set_ifi_xmittiming : t Ptr.t -> int -> unit
  val addr_ifi_xmittiming : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifi_lastchange : t Ptr.t -> Timeval32.t Ptr.t
  val set_ifi_lastchange : t Ptr.t -> Timeval32.t Ptr.t -> unit
  val addr_ifi_lastchange : t Ptr.t -> Timeval32.t Ptr.t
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
end

module If_msghdr2 : sig
  type t = [ `if_msghdr2 ]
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
  val ifm_snd_len : t Ptr.t -> c_int
  val set_ifm_snd_len : t Ptr.t -> c_int -> unit
  val addr_ifm_snd_len : t Ptr.t -> C_int.t Ptr.t
  val ifm_snd_maxlen : t Ptr.t -> c_int
  val set_ifm_snd_maxlen : t Ptr.t -> c_int -> unit
  val addr_ifm_snd_maxlen : t Ptr.t -> C_int.t Ptr.t
  val ifm_snd_drops : t Ptr.t -> c_int
  val set_ifm_snd_drops : t Ptr.t -> c_int -> unit
  val addr_ifm_snd_drops : t Ptr.t -> C_int.t Ptr.t
  val ifm_timer : t Ptr.t -> c_int
  val set_ifm_timer : t Ptr.t -> c_int -> unit
  val addr_ifm_timer : t Ptr.t -> C_int.t Ptr.t
  val ifm_data : t Ptr.t -> If_data64.t Ptr.t
  val set_ifm_data : t Ptr.t -> If_data64.t Ptr.t -> unit
  val addr_ifm_data : t Ptr.t -> If_data64.t Ptr.t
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

module Ifdevmtu : sig
  type t = [ `ifdevmtu ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifdm_current : t Ptr.t -> c_int
  val set_ifdm_current : t Ptr.t -> c_int -> unit
  val addr_ifdm_current : t Ptr.t -> C_int.t Ptr.t
  val ifdm_min : t Ptr.t -> c_int
  val set_ifdm_min : t Ptr.t -> c_int -> unit
  val addr_ifdm_min : t Ptr.t -> C_int.t Ptr.t
  val ifdm_max : t Ptr.t -> c_int
  val set_ifdm_max : t Ptr.t -> c_int -> unit
  val addr_ifdm_max : t Ptr.t -> C_int.t Ptr.t
end

module Ifkpi : sig
  type t = [ `ifkpi ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifk_module_id : t Ptr.t -> c_uint
  val set_ifk_module_id : t Ptr.t -> c_uint -> unit
  val addr_ifk_module_id : t Ptr.t -> C_uint.t Ptr.t
  val ifk_type : t Ptr.t -> c_uint
  val set_ifk_type : t Ptr.t -> c_uint -> unit
  val addr_ifk_type : t Ptr.t -> C_uint.t Ptr.t
  val ifk_data : t Ptr.t -> U_'_c_anonymous_ifk_data.t Ptr.t
  val set_ifk_data : t Ptr.t -> U_'_c_anonymous_ifk_data.t Ptr.t -> unit
  val addr_ifk_data : t Ptr.t -> U_'_c_anonymous_ifk_data.t Ptr.t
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
end

module Ifma_msghdr2 : sig
  type t = [ `ifma_msghdr2 ]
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
  val ifmam_refcount : t Ptr.t -> int
  val set_ifmam_refcount : t Ptr.t -> int -> unit
  val addr_ifmam_refcount : t Ptr.t -> Ptr.bits32 Ptr.t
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
  val ifmd_pcount : t Ptr.t -> c_uint
  val set_ifmd_pcount : t Ptr.t -> c_uint -> unit
  val addr_ifmd_pcount : t Ptr.t -> C_uint.t Ptr.t
  val ifmd_flags : t Ptr.t -> c_uint
  val set_ifmd_flags : t Ptr.t -> c_uint -> unit
  val addr_ifmd_flags : t Ptr.t -> C_uint.t Ptr.t
  val ifmd_snd_len : t Ptr.t -> c_uint
  val set_ifmd_snd_len : t Ptr.t -> c_uint -> unit
  val addr_ifmd_snd_len : t Ptr.t -> C_uint.t Ptr.t
  val ifmd_snd_maxlen : t Ptr.t -> c_uint
  val set_ifmd_snd_maxlen : t Ptr.t -> c_uint -> unit
  val addr_ifmd_snd_maxlen : t Ptr.t -> C_uint.t Ptr.t
  val ifmd_snd_drops : t Ptr.t -> c_uint
  val set_ifmd_snd_drops : t Ptr.t -> c_uint -> unit
  val addr_ifmd_snd_drops : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 4 [c_uint]. *)
  val ifmd_filler : t Ptr.t -> C_uint.t Ptr.t

  val set_ifmd_filler : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_ifmd_filler : t Ptr.t -> C_uint.t Ptr.t
  val ifmd_data : t Ptr.t -> If_data64.t Ptr.t
  val set_ifmd_data : t Ptr.t -> If_data64.t Ptr.t -> unit
  val addr_ifmd_data : t Ptr.t -> If_data64.t Ptr.t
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

module Ifs_iso_8802_3 : sig
  type t = [ `ifs_iso_8802_3 ]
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

module Image_offset : sig
  type t = [ `image_offset ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [u8]. *)
  val uuid : t Ptr.t -> Uuid_t.t Ptr.t

  val set_uuid : t Ptr.t -> Uuid_t.t Ptr.t -> unit
  val addr_uuid : t Ptr.t -> Uuid_t.t Ptr.t
  val uuid_string : t Ptr.t -> string
  val set_uuid_string : t Ptr.t -> string -> unit
  val offset : t Ptr.t -> int
  val set_offset : t Ptr.t -> int -> unit
  val addr_offset : t Ptr.t -> Ptr.bits32 Ptr.t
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

module In6_aliasreq : sig
  type t = [ `in6_aliasreq ]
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
  val ifra_addr : t Ptr.t -> Sockaddr_in6.t Ptr.t
  val set_ifra_addr : t Ptr.t -> Sockaddr_in6.t Ptr.t -> unit
  val addr_ifra_addr : t Ptr.t -> Sockaddr_in6.t Ptr.t
  val ifra_dstaddr : t Ptr.t -> Sockaddr_in6.t Ptr.t
  val set_ifra_dstaddr : t Ptr.t -> Sockaddr_in6.t Ptr.t -> unit
  val addr_ifra_dstaddr : t Ptr.t -> Sockaddr_in6.t Ptr.t
  val ifra_prefixmask : t Ptr.t -> Sockaddr_in6.t Ptr.t
  val set_ifra_prefixmask : t Ptr.t -> Sockaddr_in6.t Ptr.t -> unit
  val addr_ifra_prefixmask : t Ptr.t -> Sockaddr_in6.t Ptr.t
  val ifra_flags : t Ptr.t -> c_int
  val set_ifra_flags : t Ptr.t -> c_int -> unit
  val addr_ifra_flags : t Ptr.t -> C_int.t Ptr.t
  val ifra_lifetime : t Ptr.t -> In6_addrlifetime.t Ptr.t
  val set_ifra_lifetime : t Ptr.t -> In6_addrlifetime.t Ptr.t -> unit
  val addr_ifra_lifetime : t Ptr.t -> In6_addrlifetime.t Ptr.t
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
  val ifs6_in_receive : t Ptr.t -> u_quad_t
  val set_ifs6_in_receive : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_receive : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_hdrerr : t Ptr.t -> u_quad_t
  val set_ifs6_in_hdrerr : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_hdrerr : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_toobig : t Ptr.t -> u_quad_t
  val set_ifs6_in_toobig : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_toobig : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_noroute : t Ptr.t -> u_quad_t
  val set_ifs6_in_noroute : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_noroute : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_addrerr : t Ptr.t -> u_quad_t
  val set_ifs6_in_addrerr : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_addrerr : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_protounknown : t Ptr.t -> u_quad_t
  val set_ifs6_in_protounknown : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_protounknown : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_truncated : t Ptr.t -> u_quad_t
  val set_ifs6_in_truncated : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_truncated : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_discard : t Ptr.t -> u_quad_t
  val set_ifs6_in_discard : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_discard : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_deliver : t Ptr.t -> u_quad_t
  val set_ifs6_in_deliver : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_deliver : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_forward : t Ptr.t -> u_quad_t
  val set_ifs6_out_forward : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_forward : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_request : t Ptr.t -> u_quad_t
  val set_ifs6_out_request : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_request : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_discard : t Ptr.t -> u_quad_t
  val set_ifs6_out_discard : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_discard : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_fragok : t Ptr.t -> u_quad_t
  val set_ifs6_out_fragok : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_fragok : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_fragfail : t Ptr.t -> u_quad_t
  val set_ifs6_out_fragfail : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_fragfail : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_fragcreat : t Ptr.t -> u_quad_t
  val set_ifs6_out_fragcreat : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_fragcreat : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_reass_reqd : t Ptr.t -> u_quad_t
  val set_ifs6_reass_reqd : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_reass_reqd : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_reass_ok : t Ptr.t -> u_quad_t
  val set_ifs6_reass_ok : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_reass_ok : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_atmfrag_rcvd : t Ptr.t -> u_quad_t
  val set_ifs6_atmfrag_rcvd : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_atmfrag_rcvd : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_reass_fail : t Ptr.t -> u_quad_t
  val set_ifs6_reass_fail : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_reass_fail : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_in_mcast : t Ptr.t -> u_quad_t
  val set_ifs6_in_mcast : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_in_mcast : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_out_mcast : t Ptr.t -> u_quad_t
  val set_ifs6_out_mcast : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_out_mcast : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_cantfoward_icmp6 : t Ptr.t -> u_quad_t
  val set_ifs6_cantfoward_icmp6 : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_cantfoward_icmp6 : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_addr_expiry_cnt : t Ptr.t -> u_quad_t
  val set_ifs6_addr_expiry_cnt : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_addr_expiry_cnt : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_pfx_expiry_cnt : t Ptr.t -> u_quad_t
  val set_ifs6_pfx_expiry_cnt : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_pfx_expiry_cnt : t Ptr.t -> U_quad_t.t Ptr.t
  val ifs6_defrtr_expiry_cnt : t Ptr.t -> u_quad_t
  val set_ifs6_defrtr_expiry_cnt : t Ptr.t -> u_quad_t -> unit
  val addr_ifs6_defrtr_expiry_cnt : t Ptr.t -> U_quad_t.t Ptr.t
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

module In_pktinfo : sig
  type t = [ `in_pktinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ipi_ifindex : t Ptr.t -> c_uint
  val set_ipi_ifindex : t Ptr.t -> c_uint -> unit
  val addr_ipi_ifindex : t Ptr.t -> C_uint.t Ptr.t
  val ipi_spec_dst : t Ptr.t -> In_addr.t Ptr.t
  val set_ipi_spec_dst : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_ipi_spec_dst : t Ptr.t -> In_addr.t Ptr.t
  val ipi_addr : t Ptr.t -> In_addr.t Ptr.t
  val set_ipi_addr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_ipi_addr : t Ptr.t -> In_addr.t Ptr.t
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
  val _seq : t Ptr.t -> c_ushort
  val set__seq : t Ptr.t -> c_ushort -> unit
  val addr__seq : t Ptr.t -> C_ushort.t Ptr.t
  val _key : t Ptr.t -> key_t
  val set__key : t Ptr.t -> key_t -> unit
  val addr__key : t Ptr.t -> Key_t.t Ptr.t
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
  val filter : t Ptr.t -> int
  val set_filter : t Ptr.t -> int -> unit
  val addr_filter : t Ptr.t -> Ptr.bits16 Ptr.t
  val flags : t Ptr.t -> int
  val set_flags : t Ptr.t -> int -> unit
  val addr_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val fflags : t Ptr.t -> int
  val set_fflags : t Ptr.t -> int -> unit
  val addr_fflags : t Ptr.t -> Ptr.bits32 Ptr.t
  val data : t Ptr.t -> intptr_t
  val set_data : t Ptr.t -> intptr_t -> unit
  val addr_data : t Ptr.t -> Intptr_t.t Ptr.t
  val udata : t Ptr.t -> C_void.t Ptr.t
  val set_udata : t Ptr.t -> 'a Ptr.t -> unit
  val addr_udata : t Ptr.t -> C_void.t Ptr.t Ptr.t
end

module Kevent64_s : sig
  type t = [ `kevent64_s ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ident : t Ptr.t -> int64
  val set_ident : t Ptr.t -> int64 -> unit
  val addr_ident : t Ptr.t -> Ptr.bits64 Ptr.t
  val filter : t Ptr.t -> int
  val set_filter : t Ptr.t -> int -> unit
  val addr_filter : t Ptr.t -> Ptr.bits16 Ptr.t
  val flags : t Ptr.t -> int
  val set_flags : t Ptr.t -> int -> unit
  val addr_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val fflags : t Ptr.t -> int
  val set_fflags : t Ptr.t -> int -> unit
  val addr_fflags : t Ptr.t -> Ptr.bits32 Ptr.t
  val data : t Ptr.t -> int64
  val set_data : t Ptr.t -> int64 -> unit
  val addr_data : t Ptr.t -> Ptr.bits64 Ptr.t
  val udata : t Ptr.t -> int64
  val set_udata : t Ptr.t -> int64 -> unit
  val addr_udata : t Ptr.t -> Ptr.bits64 Ptr.t

  (** An array of 2 [u64]. *)
  val ext : t Ptr.t -> Ptr.bits64 Ptr.t

  val set_ext : t Ptr.t -> Ptr.bits64 Ptr.t -> unit
  val addr_ext : t Ptr.t -> Ptr.bits64 Ptr.t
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

module Ledger_array_t : sig
  type t = Ptr.bits32 Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> ledger_array_t
  val set : t Ptr.t -> ledger_array_t -> unit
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

module Load_command : sig
  type t = [ `load_command ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cmd : t Ptr.t -> int
  val set_cmd : t Ptr.t -> int -> unit
  val addr_cmd : t Ptr.t -> Ptr.bits32 Ptr.t
  val cmdsize : t Ptr.t -> int
  val set_cmdsize : t Ptr.t -> int -> unit
  val addr_cmdsize : t Ptr.t -> Ptr.bits32 Ptr.t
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

module Log2phys : sig
  type t = [ `log2phys ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val l2p_flags : t Ptr.t -> c_uint
  val set_l2p_flags : t Ptr.t -> c_uint -> unit
  val addr_l2p_flags : t Ptr.t -> C_uint.t Ptr.t
  val l2p_contigbytes : t Ptr.t -> off_t
  val set_l2p_contigbytes : t Ptr.t -> off_t -> unit
  val addr_l2p_contigbytes : t Ptr.t -> Off_t.t Ptr.t
  val l2p_devoffset : t Ptr.t -> off_t
  val set_l2p_devoffset : t Ptr.t -> off_t -> unit
  val addr_l2p_devoffset : t Ptr.t -> Off_t.t Ptr.t
end

module Mach_header : sig
  type t = [ `mach_header ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val magic : t Ptr.t -> int
  val set_magic : t Ptr.t -> int -> unit
  val addr_magic : t Ptr.t -> Ptr.bits32 Ptr.t
  val cputype : t Ptr.t -> cpu_type_t
  val set_cputype : t Ptr.t -> cpu_type_t -> unit
  val addr_cputype : t Ptr.t -> Cpu_type_t.t Ptr.t
  val cpusubtype : t Ptr.t -> cpu_subtype_t
  val set_cpusubtype : t Ptr.t -> cpu_subtype_t -> unit
  val addr_cpusubtype : t Ptr.t -> Cpu_subtype_t.t Ptr.t
  val filetype : t Ptr.t -> int
  val set_filetype : t Ptr.t -> int -> unit
  val addr_filetype : t Ptr.t -> Ptr.bits32 Ptr.t
  val ncmds : t Ptr.t -> int
  val set_ncmds : t Ptr.t -> int -> unit
  val addr_ncmds : t Ptr.t -> Ptr.bits32 Ptr.t
  val sizeofcmds : t Ptr.t -> int
  val set_sizeofcmds : t Ptr.t -> int -> unit
  val addr_sizeofcmds : t Ptr.t -> Ptr.bits32 Ptr.t
  val flags : t Ptr.t -> int
  val set_flags : t Ptr.t -> int -> unit
  val addr_flags : t Ptr.t -> Ptr.bits32 Ptr.t
end [@@deprecated "Use the `mach2` crate instead"]

module Mach_header_64 : sig
  type t = [ `mach_header_64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val magic : t Ptr.t -> int
  val set_magic : t Ptr.t -> int -> unit
  val addr_magic : t Ptr.t -> Ptr.bits32 Ptr.t
  val cputype : t Ptr.t -> cpu_type_t
  val set_cputype : t Ptr.t -> cpu_type_t -> unit
  val addr_cputype : t Ptr.t -> Cpu_type_t.t Ptr.t
  val cpusubtype : t Ptr.t -> cpu_subtype_t
  val set_cpusubtype : t Ptr.t -> cpu_subtype_t -> unit
  val addr_cpusubtype : t Ptr.t -> Cpu_subtype_t.t Ptr.t
  val filetype : t Ptr.t -> int
  val set_filetype : t Ptr.t -> int -> unit
  val addr_filetype : t Ptr.t -> Ptr.bits32 Ptr.t
  val ncmds : t Ptr.t -> int
  val set_ncmds : t Ptr.t -> int -> unit
  val addr_ncmds : t Ptr.t -> Ptr.bits32 Ptr.t
  val sizeofcmds : t Ptr.t -> int
  val set_sizeofcmds : t Ptr.t -> int -> unit
  val addr_sizeofcmds : t Ptr.t -> Ptr.bits32 Ptr.t
  val flags : t Ptr.t -> int
  val set_flags : t Ptr.t -> int -> unit
  val addr_flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val reserved : t Ptr.t -> int
  val set_reserved : t Ptr.t -> int -> unit
  val addr_reserved : t Ptr.t -> Ptr.bits32 Ptr.t
end [@@deprecated "Use the `mach2` crate instead"]

module Mach_task_basic_info : sig
  type t = [ `mach_task_basic_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val virtual_size : t Ptr.t -> mach_vm_size_t
  val set_virtual_size : t Ptr.t -> mach_vm_size_t -> unit
  val addr_virtual_size : t Ptr.t -> Mach_vm_size_t.t Ptr.t
  val resident_size : t Ptr.t -> mach_vm_size_t
  val set_resident_size : t Ptr.t -> mach_vm_size_t -> unit
  val addr_resident_size : t Ptr.t -> Mach_vm_size_t.t Ptr.t
  val resident_size_max : t Ptr.t -> mach_vm_size_t
  val set_resident_size_max : t Ptr.t -> mach_vm_size_t -> unit
  val addr_resident_size_max : t Ptr.t -> Mach_vm_size_t.t Ptr.t
  val user_time : t Ptr.t -> Time_value_t.t Ptr.t
  val set_user_time : t Ptr.t -> Time_value_t.t Ptr.t -> unit
  val addr_user_time : t Ptr.t -> Time_value_t.t Ptr.t
  val system_time : t Ptr.t -> Time_value_t.t Ptr.t
  val set_system_time : t Ptr.t -> Time_value_t.t Ptr.t -> unit
  val addr_system_time : t Ptr.t -> Time_value_t.t Ptr.t
  val policy : t Ptr.t -> policy_t
  val set_policy : t Ptr.t -> policy_t -> unit
  val addr_policy : t Ptr.t -> Policy_t.t Ptr.t
  val suspend_count : t Ptr.t -> integer_t
  val set_suspend_count : t Ptr.t -> integer_t -> unit
  val addr_suspend_count : t Ptr.t -> Integer_t.t Ptr.t
end

module Mach_task_basic_info_t : sig
  type t = [ `mach_task_basic_info ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> mach_task_basic_info_t
  val set : t Ptr.t -> mach_task_basic_info_t -> unit
end

module Mach_timebase_info : sig
  type t = [ `mach_timebase_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val numer : t Ptr.t -> int
  val set_numer : t Ptr.t -> int -> unit
  val addr_numer : t Ptr.t -> Ptr.bits32 Ptr.t
  val denom : t Ptr.t -> int
  val set_denom : t Ptr.t -> int -> unit
  val addr_denom : t Ptr.t -> Ptr.bits32 Ptr.t
end [@@deprecated "Use the `mach2` crate instead"]

module Malloc_statistics_t : sig
  type t = [ `malloc_statistics_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val blocks_in_use : t Ptr.t -> c_uint
  val set_blocks_in_use : t Ptr.t -> c_uint -> unit
  val addr_blocks_in_use : t Ptr.t -> C_uint.t Ptr.t
  val size_in_use : t Ptr.t -> size_t
  val set_size_in_use : t Ptr.t -> size_t -> unit
  val addr_size_in_use : t Ptr.t -> Size_t.t Ptr.t
  val max_size_in_use : t Ptr.t -> size_t
  val set_max_size_in_use : t Ptr.t -> size_t -> unit
  val addr_max_size_in_use : t Ptr.t -> Size_t.t Ptr.t
  val size_allocated : t Ptr.t -> size_t
  val set_size_allocated : t Ptr.t -> size_t -> unit
  val addr_size_allocated : t Ptr.t -> Size_t.t Ptr.t
end

module Malloc_zone_t : sig
  type t = [ `malloc_zone_t ]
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
  type t = [ `__darwin_mcontext64 ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> mcontext_t
  val set : t Ptr.t -> mcontext_t -> unit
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

module Mstats : sig
  type t = [ `mstats ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bytes_total : t Ptr.t -> size_t
  val set_bytes_total : t Ptr.t -> size_t -> unit
  val addr_bytes_total : t Ptr.t -> Size_t.t Ptr.t
  val chunks_used : t Ptr.t -> size_t
  val set_chunks_used : t Ptr.t -> size_t -> unit
  val addr_chunks_used : t Ptr.t -> Size_t.t Ptr.t
  val bytes_used : t Ptr.t -> size_t
  val set_bytes_used : t Ptr.t -> size_t -> unit
  val addr_bytes_used : t Ptr.t -> Size_t.t Ptr.t
  val chunks_free : t Ptr.t -> size_t
  val set_chunks_free : t Ptr.t -> size_t -> unit
  val addr_chunks_free : t Ptr.t -> Size_t.t Ptr.t
  val bytes_free : t Ptr.t -> size_t
  val set_bytes_free : t Ptr.t -> size_t -> unit
  val addr_bytes_free : t Ptr.t -> Size_t.t Ptr.t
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

module Os_log_t : sig
  type t = Ptr.void Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> os_log_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module Os_unfair_lock_s : sig
  type t = [ `os_unfair_lock_s ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Os_unfair_lock_t : sig
  type t = [ `os_unfair_lock_s ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> os_unfair_lock_t
  val set : t Ptr.t -> os_unfair_lock_t -> unit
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

module Proc_bsdinfo : sig
  type t = [ `proc_bsdinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pbi_flags : t Ptr.t -> int
  val set_pbi_flags : t Ptr.t -> int -> unit
  val addr_pbi_flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val pbi_status : t Ptr.t -> int
  val set_pbi_status : t Ptr.t -> int -> unit
  val addr_pbi_status : t Ptr.t -> Ptr.bits32 Ptr.t
  val pbi_xstatus : t Ptr.t -> int
  val set_pbi_xstatus : t Ptr.t -> int -> unit
  val addr_pbi_xstatus : t Ptr.t -> Ptr.bits32 Ptr.t
  val pbi_pid : t Ptr.t -> int
  val set_pbi_pid : t Ptr.t -> int -> unit
  val addr_pbi_pid : t Ptr.t -> Ptr.bits32 Ptr.t
  val pbi_ppid : t Ptr.t -> int
  val set_pbi_ppid : t Ptr.t -> int -> unit
  val addr_pbi_ppid : t Ptr.t -> Ptr.bits32 Ptr.t
  val pbi_uid : t Ptr.t -> uid_t
  val set_pbi_uid : t Ptr.t -> uid_t -> unit
  val addr_pbi_uid : t Ptr.t -> Uid_t.t Ptr.t
  val pbi_gid : t Ptr.t -> gid_t
  val set_pbi_gid : t Ptr.t -> gid_t -> unit
  val addr_pbi_gid : t Ptr.t -> Gid_t.t Ptr.t
  val pbi_ruid : t Ptr.t -> uid_t
  val set_pbi_ruid : t Ptr.t -> uid_t -> unit
  val addr_pbi_ruid : t Ptr.t -> Uid_t.t Ptr.t
  val pbi_rgid : t Ptr.t -> gid_t
  val set_pbi_rgid : t Ptr.t -> gid_t -> unit
  val addr_pbi_rgid : t Ptr.t -> Gid_t.t Ptr.t
  val pbi_svuid : t Ptr.t -> uid_t
  val set_pbi_svuid : t Ptr.t -> uid_t -> unit
  val addr_pbi_svuid : t Ptr.t -> Uid_t.t Ptr.t
  val pbi_svgid : t Ptr.t -> gid_t
  val set_pbi_svgid : t Ptr.t -> gid_t -> unit
  val addr_pbi_svgid : t Ptr.t -> Gid_t.t Ptr.t
  val rfu_1 : t Ptr.t -> int
  val set_rfu_1 : t Ptr.t -> int -> unit
  val addr_rfu_1 : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 16 [c_char]. *)
  val pbi_comm : t Ptr.t -> C_char.t Ptr.t

  val set_pbi_comm : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pbi_comm : t Ptr.t -> C_char.t Ptr.t
  val pbi_comm_string : t Ptr.t -> string
  val set_pbi_comm_string : t Ptr.t -> string -> unit

  (** An array of 32 [c_char]. *)
  val pbi_name : t Ptr.t -> C_char.t Ptr.t

  val set_pbi_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pbi_name : t Ptr.t -> C_char.t Ptr.t
  val pbi_name_string : t Ptr.t -> string
  val set_pbi_name_string : t Ptr.t -> string -> unit
  val pbi_nfiles : t Ptr.t -> int
  val set_pbi_nfiles : t Ptr.t -> int -> unit
  val addr_pbi_nfiles : t Ptr.t -> Ptr.bits32 Ptr.t
  val pbi_pgid : t Ptr.t -> int
  val set_pbi_pgid : t Ptr.t -> int -> unit
  val addr_pbi_pgid : t Ptr.t -> Ptr.bits32 Ptr.t
  val pbi_pjobc : t Ptr.t -> int
  val set_pbi_pjobc : t Ptr.t -> int -> unit
  val addr_pbi_pjobc : t Ptr.t -> Ptr.bits32 Ptr.t
  val e_tdev : t Ptr.t -> int
  val set_e_tdev : t Ptr.t -> int -> unit
  val addr_e_tdev : t Ptr.t -> Ptr.bits32 Ptr.t
  val e_tpgid : t Ptr.t -> int
  val set_e_tpgid : t Ptr.t -> int -> unit
  val addr_e_tpgid : t Ptr.t -> Ptr.bits32 Ptr.t
  val pbi_nice : t Ptr.t -> int
  val set_pbi_nice : t Ptr.t -> int -> unit
  val addr_pbi_nice : t Ptr.t -> Ptr.bits32 Ptr.t
  val pbi_start_tvsec : t Ptr.t -> int64
  val set_pbi_start_tvsec : t Ptr.t -> int64 -> unit
  val addr_pbi_start_tvsec : t Ptr.t -> Ptr.bits64 Ptr.t
  val pbi_start_tvusec : t Ptr.t -> int64
  val set_pbi_start_tvusec : t Ptr.t -> int64 -> unit
  val addr_pbi_start_tvusec : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Proc_bsdshortinfo : sig
  type t = [ `proc_bsdshortinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pbsi_pid : t Ptr.t -> int
  val set_pbsi_pid : t Ptr.t -> int -> unit
  val addr_pbsi_pid : t Ptr.t -> Ptr.bits32 Ptr.t
  val pbsi_ppid : t Ptr.t -> int
  val set_pbsi_ppid : t Ptr.t -> int -> unit
  val addr_pbsi_ppid : t Ptr.t -> Ptr.bits32 Ptr.t
  val pbsi_pgid : t Ptr.t -> int
  val set_pbsi_pgid : t Ptr.t -> int -> unit
  val addr_pbsi_pgid : t Ptr.t -> Ptr.bits32 Ptr.t
  val pbsi_status : t Ptr.t -> int
  val set_pbsi_status : t Ptr.t -> int -> unit
  val addr_pbsi_status : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 16 [c_char]. *)
  val pbsi_comm : t Ptr.t -> C_char.t Ptr.t

  val set_pbsi_comm : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pbsi_comm : t Ptr.t -> C_char.t Ptr.t
  val pbsi_comm_string : t Ptr.t -> string
  val set_pbsi_comm_string : t Ptr.t -> string -> unit
  val pbsi_flags : t Ptr.t -> int
  val set_pbsi_flags : t Ptr.t -> int -> unit
  val addr_pbsi_flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val pbsi_uid : t Ptr.t -> uid_t
  val set_pbsi_uid : t Ptr.t -> uid_t -> unit
  val addr_pbsi_uid : t Ptr.t -> Uid_t.t Ptr.t
  val pbsi_gid : t Ptr.t -> gid_t
  val set_pbsi_gid : t Ptr.t -> gid_t -> unit
  val addr_pbsi_gid : t Ptr.t -> Gid_t.t Ptr.t
  val pbsi_ruid : t Ptr.t -> uid_t
  val set_pbsi_ruid : t Ptr.t -> uid_t -> unit
  val addr_pbsi_ruid : t Ptr.t -> Uid_t.t Ptr.t
  val pbsi_rgid : t Ptr.t -> gid_t
  val set_pbsi_rgid : t Ptr.t -> gid_t -> unit
  val addr_pbsi_rgid : t Ptr.t -> Gid_t.t Ptr.t
  val pbsi_svuid : t Ptr.t -> uid_t
  val set_pbsi_svuid : t Ptr.t -> uid_t -> unit
  val addr_pbsi_svuid : t Ptr.t -> Uid_t.t Ptr.t
  val pbsi_svgid : t Ptr.t -> gid_t
  val set_pbsi_svgid : t Ptr.t -> gid_t -> unit
  val addr_pbsi_svgid : t Ptr.t -> Gid_t.t Ptr.t
end

module Proc_fdinfo : sig
  type t = [ `proc_fdinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val proc_fd : t Ptr.t -> int
  val set_proc_fd : t Ptr.t -> int -> unit
  val addr_proc_fd : t Ptr.t -> Ptr.bits32 Ptr.t
  val proc_fdtype : t Ptr.t -> int
  val set_proc_fdtype : t Ptr.t -> int -> unit
  val addr_proc_fdtype : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Proc_regioninfo : sig
  type t = [ `proc_regioninfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pri_protection : t Ptr.t -> int
  val set_pri_protection : t Ptr.t -> int -> unit
  val addr_pri_protection : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_max_protection : t Ptr.t -> int
  val set_pri_max_protection : t Ptr.t -> int -> unit
  val addr_pri_max_protection : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_inheritance : t Ptr.t -> int
  val set_pri_inheritance : t Ptr.t -> int -> unit
  val addr_pri_inheritance : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_flags : t Ptr.t -> int
  val set_pri_flags : t Ptr.t -> int -> unit
  val addr_pri_flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_offset : t Ptr.t -> int64
  val set_pri_offset : t Ptr.t -> int64 -> unit
  val addr_pri_offset : t Ptr.t -> Ptr.bits64 Ptr.t
  val pri_behavior : t Ptr.t -> int
  val set_pri_behavior : t Ptr.t -> int -> unit
  val addr_pri_behavior : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_user_wired_count : t Ptr.t -> int
  val set_pri_user_wired_count : t Ptr.t -> int -> unit
  val addr_pri_user_wired_count : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_user_tag : t Ptr.t -> int
  val set_pri_user_tag : t Ptr.t -> int -> unit
  val addr_pri_user_tag : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_pages_resident : t Ptr.t -> int
  val set_pri_pages_resident : t Ptr.t -> int -> unit
  val addr_pri_pages_resident : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_pages_shared_now_private : t Ptr.t -> int
  val set_pri_pages_shared_now_private : t Ptr.t -> int -> unit
  val addr_pri_pages_shared_now_private : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_pages_swapped_out : t Ptr.t -> int
  val set_pri_pages_swapped_out : t Ptr.t -> int -> unit
  val addr_pri_pages_swapped_out : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_pages_dirtied : t Ptr.t -> int
  val set_pri_pages_dirtied : t Ptr.t -> int -> unit
  val addr_pri_pages_dirtied : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_ref_count : t Ptr.t -> int
  val set_pri_ref_count : t Ptr.t -> int -> unit
  val addr_pri_ref_count : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_shadow_depth : t Ptr.t -> int
  val set_pri_shadow_depth : t Ptr.t -> int -> unit
  val addr_pri_shadow_depth : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_share_mode : t Ptr.t -> int
  val set_pri_share_mode : t Ptr.t -> int -> unit
  val addr_pri_share_mode : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_private_pages_resident : t Ptr.t -> int
  val set_pri_private_pages_resident : t Ptr.t -> int -> unit
  val addr_pri_private_pages_resident : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_shared_pages_resident : t Ptr.t -> int
  val set_pri_shared_pages_resident : t Ptr.t -> int -> unit
  val addr_pri_shared_pages_resident : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_obj_id : t Ptr.t -> int
  val set_pri_obj_id : t Ptr.t -> int -> unit
  val addr_pri_obj_id : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_depth : t Ptr.t -> int
  val set_pri_depth : t Ptr.t -> int -> unit
  val addr_pri_depth : t Ptr.t -> Ptr.bits32 Ptr.t
  val pri_address : t Ptr.t -> int64
  val set_pri_address : t Ptr.t -> int64 -> unit
  val addr_pri_address : t Ptr.t -> Ptr.bits64 Ptr.t
  val pri_size : t Ptr.t -> int64
  val set_pri_size : t Ptr.t -> int64 -> unit
  val addr_pri_size : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Proc_regionwithpathinfo : sig
  type t = [ `proc_regionwithpathinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val prp_prinfo : t Ptr.t -> Proc_regioninfo.t Ptr.t
  val set_prp_prinfo : t Ptr.t -> Proc_regioninfo.t Ptr.t -> unit
  val addr_prp_prinfo : t Ptr.t -> Proc_regioninfo.t Ptr.t
  val prp_vip : t Ptr.t -> Vnode_info_path.t Ptr.t
  val set_prp_vip : t Ptr.t -> Vnode_info_path.t Ptr.t -> unit
  val addr_prp_vip : t Ptr.t -> Vnode_info_path.t Ptr.t
end

module Proc_taskallinfo : sig
  type t = [ `proc_taskallinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pbsd : t Ptr.t -> Proc_bsdinfo.t Ptr.t
  val set_pbsd : t Ptr.t -> Proc_bsdinfo.t Ptr.t -> unit
  val addr_pbsd : t Ptr.t -> Proc_bsdinfo.t Ptr.t
  val ptinfo : t Ptr.t -> Proc_taskinfo.t Ptr.t
  val set_ptinfo : t Ptr.t -> Proc_taskinfo.t Ptr.t -> unit
  val addr_ptinfo : t Ptr.t -> Proc_taskinfo.t Ptr.t
end

module Proc_taskinfo : sig
  type t = [ `proc_taskinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pti_virtual_size : t Ptr.t -> int64
  val set_pti_virtual_size : t Ptr.t -> int64 -> unit
  val addr_pti_virtual_size : t Ptr.t -> Ptr.bits64 Ptr.t
  val pti_resident_size : t Ptr.t -> int64
  val set_pti_resident_size : t Ptr.t -> int64 -> unit
  val addr_pti_resident_size : t Ptr.t -> Ptr.bits64 Ptr.t
  val pti_total_user : t Ptr.t -> int64
  val set_pti_total_user : t Ptr.t -> int64 -> unit
  val addr_pti_total_user : t Ptr.t -> Ptr.bits64 Ptr.t
  val pti_total_system : t Ptr.t -> int64
  val set_pti_total_system : t Ptr.t -> int64 -> unit
  val addr_pti_total_system : t Ptr.t -> Ptr.bits64 Ptr.t
  val pti_threads_user : t Ptr.t -> int64
  val set_pti_threads_user : t Ptr.t -> int64 -> unit
  val addr_pti_threads_user : t Ptr.t -> Ptr.bits64 Ptr.t
  val pti_threads_system : t Ptr.t -> int64
  val set_pti_threads_system : t Ptr.t -> int64 -> unit
  val addr_pti_threads_system : t Ptr.t -> Ptr.bits64 Ptr.t
  val pti_policy : t Ptr.t -> int
  val set_pti_policy : t Ptr.t -> int -> unit
  val addr_pti_policy : t Ptr.t -> Ptr.bits32 Ptr.t
  val pti_faults : t Ptr.t -> int
  val set_pti_faults : t Ptr.t -> int -> unit
  val addr_pti_faults : t Ptr.t -> Ptr.bits32 Ptr.t
  val pti_pageins : t Ptr.t -> int
  val set_pti_pageins : t Ptr.t -> int -> unit
  val addr_pti_pageins : t Ptr.t -> Ptr.bits32 Ptr.t
  val pti_cow_faults : t Ptr.t -> int
  val set_pti_cow_faults : t Ptr.t -> int -> unit
  val addr_pti_cow_faults : t Ptr.t -> Ptr.bits32 Ptr.t
  val pti_messages_sent : t Ptr.t -> int
  val set_pti_messages_sent : t Ptr.t -> int -> unit
  val addr_pti_messages_sent : t Ptr.t -> Ptr.bits32 Ptr.t
  val pti_messages_received : t Ptr.t -> int
  val set_pti_messages_received : t Ptr.t -> int -> unit
  val addr_pti_messages_received : t Ptr.t -> Ptr.bits32 Ptr.t
  val pti_syscalls_mach : t Ptr.t -> int
  val set_pti_syscalls_mach : t Ptr.t -> int -> unit
  val addr_pti_syscalls_mach : t Ptr.t -> Ptr.bits32 Ptr.t
  val pti_syscalls_unix : t Ptr.t -> int
  val set_pti_syscalls_unix : t Ptr.t -> int -> unit
  val addr_pti_syscalls_unix : t Ptr.t -> Ptr.bits32 Ptr.t
  val pti_csw : t Ptr.t -> int
  val set_pti_csw : t Ptr.t -> int -> unit
  val addr_pti_csw : t Ptr.t -> Ptr.bits32 Ptr.t
  val pti_threadnum : t Ptr.t -> int
  val set_pti_threadnum : t Ptr.t -> int -> unit
  val addr_pti_threadnum : t Ptr.t -> Ptr.bits32 Ptr.t
  val pti_numrunning : t Ptr.t -> int
  val set_pti_numrunning : t Ptr.t -> int -> unit
  val addr_pti_numrunning : t Ptr.t -> Ptr.bits32 Ptr.t
  val pti_priority : t Ptr.t -> int
  val set_pti_priority : t Ptr.t -> int -> unit
  val addr_pti_priority : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Proc_threadinfo : sig
  type t = [ `proc_threadinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pth_user_time : t Ptr.t -> int64
  val set_pth_user_time : t Ptr.t -> int64 -> unit
  val addr_pth_user_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val pth_system_time : t Ptr.t -> int64
  val set_pth_system_time : t Ptr.t -> int64 -> unit
  val addr_pth_system_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val pth_cpu_usage : t Ptr.t -> int
  val set_pth_cpu_usage : t Ptr.t -> int -> unit
  val addr_pth_cpu_usage : t Ptr.t -> Ptr.bits32 Ptr.t
  val pth_policy : t Ptr.t -> int
  val set_pth_policy : t Ptr.t -> int -> unit
  val addr_pth_policy : t Ptr.t -> Ptr.bits32 Ptr.t
  val pth_run_state : t Ptr.t -> int
  val set_pth_run_state : t Ptr.t -> int -> unit
  val addr_pth_run_state : t Ptr.t -> Ptr.bits32 Ptr.t
  val pth_flags : t Ptr.t -> int
  val set_pth_flags : t Ptr.t -> int -> unit
  val addr_pth_flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val pth_sleep_time : t Ptr.t -> int
  val set_pth_sleep_time : t Ptr.t -> int -> unit
  val addr_pth_sleep_time : t Ptr.t -> Ptr.bits32 Ptr.t
  val pth_curpri : t Ptr.t -> int
  val set_pth_curpri : t Ptr.t -> int -> unit
  val addr_pth_curpri : t Ptr.t -> Ptr.bits32 Ptr.t
  val pth_priority : t Ptr.t -> int
  val set_pth_priority : t Ptr.t -> int -> unit
  val addr_pth_priority : t Ptr.t -> Ptr.bits32 Ptr.t
  val pth_maxpriority : t Ptr.t -> int
  val set_pth_maxpriority : t Ptr.t -> int -> unit
  val addr_pth_maxpriority : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 64 [c_char]. *)
  val pth_name : t Ptr.t -> C_char.t Ptr.t

  val set_pth_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pth_name : t Ptr.t -> C_char.t Ptr.t
  val pth_name_string : t Ptr.t -> string
  val set_pth_name_string : t Ptr.t -> string -> unit
end

module Proc_vnodepathinfo : sig
  type t = [ `proc_vnodepathinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pvi_cdir : t Ptr.t -> Vnode_info_path.t Ptr.t
  val set_pvi_cdir : t Ptr.t -> Vnode_info_path.t Ptr.t -> unit
  val addr_pvi_cdir : t Ptr.t -> Vnode_info_path.t Ptr.t
  val pvi_rdir : t Ptr.t -> Vnode_info_path.t Ptr.t
  val set_pvi_rdir : t Ptr.t -> Vnode_info_path.t Ptr.t -> unit
  val addr_pvi_rdir : t Ptr.t -> Vnode_info_path.t Ptr.t
end

module Processor_basic_info : sig
  type t = [ `processor_basic_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cpu_type : t Ptr.t -> cpu_type_t
  val set_cpu_type : t Ptr.t -> cpu_type_t -> unit
  val addr_cpu_type : t Ptr.t -> Cpu_type_t.t Ptr.t
  val cpu_subtype : t Ptr.t -> cpu_subtype_t
  val set_cpu_subtype : t Ptr.t -> cpu_subtype_t -> unit
  val addr_cpu_subtype : t Ptr.t -> Cpu_subtype_t.t Ptr.t
  val running : t Ptr.t -> boolean_t
  val set_running : t Ptr.t -> boolean_t -> unit
  val addr_running : t Ptr.t -> Boolean_t.t Ptr.t
  val slot_num : t Ptr.t -> c_int
  val set_slot_num : t Ptr.t -> c_int -> unit
  val addr_slot_num : t Ptr.t -> C_int.t Ptr.t
  val is_master : t Ptr.t -> boolean_t
  val set_is_master : t Ptr.t -> boolean_t -> unit
  val addr_is_master : t Ptr.t -> Boolean_t.t Ptr.t
end

module Processor_basic_info_t : sig
  type t = [ `processor_basic_info ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> processor_basic_info_t
  val set : t Ptr.t -> processor_basic_info_t -> unit
end

module Processor_cpu_load_info : sig
  type t = [ `processor_cpu_load_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 4 [c_uint]. *)
  val cpu_ticks : t Ptr.t -> C_uint.t Ptr.t

  val set_cpu_ticks : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_cpu_ticks : t Ptr.t -> C_uint.t Ptr.t
end

module Processor_cpu_load_info_t : sig
  type t = [ `processor_cpu_load_info ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> processor_cpu_load_info_t
  val set : t Ptr.t -> processor_cpu_load_info_t -> unit
end

module Processor_info_array_t : sig
  type t = Ptr.bits32 Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> processor_info_array_t
  val set : t Ptr.t -> processor_info_array_t -> unit
end

module Processor_info_t : sig
  type t = Ptr.bits32 Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> processor_info_t
  val set : t Ptr.t -> processor_info_t -> unit
end

module Processor_set_basic_info : sig
  type t = [ `processor_set_basic_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val processor_count : t Ptr.t -> c_int
  val set_processor_count : t Ptr.t -> c_int -> unit
  val addr_processor_count : t Ptr.t -> C_int.t Ptr.t
  val default_policy : t Ptr.t -> c_int
  val set_default_policy : t Ptr.t -> c_int -> unit
  val addr_default_policy : t Ptr.t -> C_int.t Ptr.t
end

module Processor_set_basic_info_t : sig
  type t = [ `processor_set_basic_info ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> processor_set_basic_info_t
  val set : t Ptr.t -> processor_set_basic_info_t -> unit
end

module Processor_set_load_info : sig
  type t = [ `processor_set_load_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val task_count : t Ptr.t -> c_int
  val set_task_count : t Ptr.t -> c_int -> unit
  val addr_task_count : t Ptr.t -> C_int.t Ptr.t
  val thread_count : t Ptr.t -> c_int
  val set_thread_count : t Ptr.t -> c_int -> unit
  val addr_thread_count : t Ptr.t -> C_int.t Ptr.t
  val load_average : t Ptr.t -> integer_t
  val set_load_average : t Ptr.t -> integer_t -> unit
  val addr_load_average : t Ptr.t -> Integer_t.t Ptr.t
  val mach_factor : t Ptr.t -> integer_t
  val set_mach_factor : t Ptr.t -> integer_t -> unit
  val addr_mach_factor : t Ptr.t -> Integer_t.t Ptr.t
end

module Processor_set_load_info_t : sig
  type t = [ `processor_set_load_info ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> processor_set_load_info_t
  val set : t Ptr.t -> processor_set_load_info_t -> unit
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

module Pthread_introspection_hook_t : sig
  type t = (int -> int64 -> Ptr.void Ptr.t -> int -> unit) Fn.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> pthread_introspection_hook_t
  val set : t Ptr.t -> pthread_introspection_hook_t -> unit
  val of_ptr : 'a Ptr.t -> pthread_introspection_hook_t
  val to_ptr : pthread_introspection_hook_t -> 'a Ptr.t
end

module Pthread_jit_write_callback_t : sig
  type t = (Ptr.void Ptr.t -> int) Fn.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> pthread_jit_write_callback_t
  val set : t Ptr.t -> pthread_jit_write_callback_t -> unit
  val of_ptr : 'a Ptr.t -> pthread_jit_write_callback_t
  val to_ptr : pthread_jit_write_callback_t -> 'a Ptr.t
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

module Pthread_once_t : sig
  type t = [ `pthread_once_t ]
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

module Qos_class_t : sig
  include Integer.S with type t = Ptr.bits32 and type value = qos_class_t
  val qos_class_user_interactive : qos_class_t
  val qos_class_user_initiated : qos_class_t
  val qos_class_default : qos_class_t
  val qos_class_utility : qos_class_t
  val qos_class_background : qos_class_t
  val qos_class_unspecified : qos_class_t
end

module Radvisory : sig
  type t = [ `radvisory ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ra_offset : t Ptr.t -> off_t
  val set_ra_offset : t Ptr.t -> off_t -> unit
  val addr_ra_offset : t Ptr.t -> Off_t.t Ptr.t
  val ra_count : t Ptr.t -> c_int
  val set_ra_count : t Ptr.t -> c_int -> unit
  val addr_ra_count : t Ptr.t -> C_int.t Ptr.t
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
  val rmx_locks : t Ptr.t -> int
  val set_rmx_locks : t Ptr.t -> int -> unit
  val addr_rmx_locks : t Ptr.t -> Ptr.bits32 Ptr.t
  val rmx_mtu : t Ptr.t -> int
  val set_rmx_mtu : t Ptr.t -> int -> unit
  val addr_rmx_mtu : t Ptr.t -> Ptr.bits32 Ptr.t
  val rmx_hopcount : t Ptr.t -> int
  val set_rmx_hopcount : t Ptr.t -> int -> unit
  val addr_rmx_hopcount : t Ptr.t -> Ptr.bits32 Ptr.t
  val rmx_expire : t Ptr.t -> int
  val set_rmx_expire : t Ptr.t -> int -> unit
  val addr_rmx_expire : t Ptr.t -> Ptr.bits32 Ptr.t
  val rmx_recvpipe : t Ptr.t -> int
  val set_rmx_recvpipe : t Ptr.t -> int -> unit
  val addr_rmx_recvpipe : t Ptr.t -> Ptr.bits32 Ptr.t
  val rmx_sendpipe : t Ptr.t -> int
  val set_rmx_sendpipe : t Ptr.t -> int -> unit
  val addr_rmx_sendpipe : t Ptr.t -> Ptr.bits32 Ptr.t
  val rmx_ssthresh : t Ptr.t -> int
  val set_rmx_ssthresh : t Ptr.t -> int -> unit
  val addr_rmx_ssthresh : t Ptr.t -> Ptr.bits32 Ptr.t
  val rmx_rtt : t Ptr.t -> int
  val set_rmx_rtt : t Ptr.t -> int -> unit
  val addr_rmx_rtt : t Ptr.t -> Ptr.bits32 Ptr.t
  val rmx_rttvar : t Ptr.t -> int
  val set_rmx_rttvar : t Ptr.t -> int -> unit
  val addr_rmx_rttvar : t Ptr.t -> Ptr.bits32 Ptr.t
  val rmx_pksent : t Ptr.t -> int
  val set_rmx_pksent : t Ptr.t -> int -> unit
  val addr_rmx_pksent : t Ptr.t -> Ptr.bits32 Ptr.t
  val rmx_state : t Ptr.t -> int
  val set_rmx_state : t Ptr.t -> int -> unit
  val addr_rmx_state : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 3 [u32]. *)
  val rmx_filler : t Ptr.t -> Ptr.bits32 Ptr.t

  val set_rmx_filler : t Ptr.t -> Ptr.bits32 Ptr.t -> unit
  val addr_rmx_filler : t Ptr.t -> Ptr.bits32 Ptr.t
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
  val rtm_use : t Ptr.t -> c_int
  val set_rtm_use : t Ptr.t -> c_int -> unit
  val addr_rtm_use : t Ptr.t -> C_int.t Ptr.t
  val rtm_inits : t Ptr.t -> int
  val set_rtm_inits : t Ptr.t -> int -> unit
  val addr_rtm_inits : t Ptr.t -> Ptr.bits32 Ptr.t
  val rtm_rmx : t Ptr.t -> Rt_metrics.t Ptr.t
  val set_rtm_rmx : t Ptr.t -> Rt_metrics.t Ptr.t -> unit
  val addr_rtm_rmx : t Ptr.t -> Rt_metrics.t Ptr.t
end

module Rt_msghdr2 : sig
  type t = [ `rt_msghdr2 ]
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
  val rtm_refcnt : t Ptr.t -> int
  val set_rtm_refcnt : t Ptr.t -> int -> unit
  val addr_rtm_refcnt : t Ptr.t -> Ptr.bits32 Ptr.t
  val rtm_parentflags : t Ptr.t -> c_int
  val set_rtm_parentflags : t Ptr.t -> c_int -> unit
  val addr_rtm_parentflags : t Ptr.t -> C_int.t Ptr.t
  val rtm_reserved : t Ptr.t -> c_int
  val set_rtm_reserved : t Ptr.t -> c_int -> unit
  val addr_rtm_reserved : t Ptr.t -> C_int.t Ptr.t
  val rtm_use : t Ptr.t -> c_int
  val set_rtm_use : t Ptr.t -> c_int -> unit
  val addr_rtm_use : t Ptr.t -> C_int.t Ptr.t
  val rtm_inits : t Ptr.t -> int
  val set_rtm_inits : t Ptr.t -> int -> unit
  val addr_rtm_inits : t Ptr.t -> Ptr.bits32 Ptr.t
  val rtm_rmx : t Ptr.t -> Rt_metrics.t Ptr.t
  val set_rtm_rmx : t Ptr.t -> Rt_metrics.t Ptr.t -> unit
  val addr_rtm_rmx : t Ptr.t -> Rt_metrics.t Ptr.t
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

module Rusage_info_t : sig
  type t = Ptr.void Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> rusage_info_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module Rusage_info_v0 : sig
  type t = [ `rusage_info_v0 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [u8]. *)
  val ri_uuid : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_ri_uuid : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_ri_uuid : t Ptr.t -> Ptr.bits8 Ptr.t
  val ri_uuid_string : t Ptr.t -> string
  val set_ri_uuid_string : t Ptr.t -> string -> unit
  val ri_user_time : t Ptr.t -> int64
  val set_ri_user_time : t Ptr.t -> int64 -> unit
  val addr_ri_user_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_system_time : t Ptr.t -> int64
  val set_ri_system_time : t Ptr.t -> int64 -> unit
  val addr_ri_system_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_pkg_idle_wkups : t Ptr.t -> int64
  val set_ri_pkg_idle_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_pkg_idle_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_interrupt_wkups : t Ptr.t -> int64
  val set_ri_interrupt_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_interrupt_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_pageins : t Ptr.t -> int64
  val set_ri_pageins : t Ptr.t -> int64 -> unit
  val addr_ri_pageins : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_wired_size : t Ptr.t -> int64
  val set_ri_wired_size : t Ptr.t -> int64 -> unit
  val addr_ri_wired_size : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_resident_size : t Ptr.t -> int64
  val set_ri_resident_size : t Ptr.t -> int64 -> unit
  val addr_ri_resident_size : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_phys_footprint : t Ptr.t -> int64
  val set_ri_phys_footprint : t Ptr.t -> int64 -> unit
  val addr_ri_phys_footprint : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_proc_start_abstime : t Ptr.t -> int64
  val set_ri_proc_start_abstime : t Ptr.t -> int64 -> unit
  val addr_ri_proc_start_abstime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_proc_exit_abstime : t Ptr.t -> int64
  val set_ri_proc_exit_abstime : t Ptr.t -> int64 -> unit
  val addr_ri_proc_exit_abstime : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Rusage_info_v1 : sig
  type t = [ `rusage_info_v1 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [u8]. *)
  val ri_uuid : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_ri_uuid : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_ri_uuid : t Ptr.t -> Ptr.bits8 Ptr.t
  val ri_uuid_string : t Ptr.t -> string
  val set_ri_uuid_string : t Ptr.t -> string -> unit
  val ri_user_time : t Ptr.t -> int64
  val set_ri_user_time : t Ptr.t -> int64 -> unit
  val addr_ri_user_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_system_time : t Ptr.t -> int64
  val set_ri_system_time : t Ptr.t -> int64 -> unit
  val addr_ri_system_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_pkg_idle_wkups : t Ptr.t -> int64
  val set_ri_pkg_idle_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_pkg_idle_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_interrupt_wkups : t Ptr.t -> int64
  val set_ri_interrupt_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_interrupt_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_pageins : t Ptr.t -> int64
  val set_ri_pageins : t Ptr.t -> int64 -> unit
  val addr_ri_pageins : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_wired_size : t Ptr.t -> int64
  val set_ri_wired_size : t Ptr.t -> int64 -> unit
  val addr_ri_wired_size : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_resident_size : t Ptr.t -> int64
  val set_ri_resident_size : t Ptr.t -> int64 -> unit
  val addr_ri_resident_size : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_phys_footprint : t Ptr.t -> int64
  val set_ri_phys_footprint : t Ptr.t -> int64 -> unit
  val addr_ri_phys_footprint : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_proc_start_abstime : t Ptr.t -> int64
  val set_ri_proc_start_abstime : t Ptr.t -> int64 -> unit
  val addr_ri_proc_start_abstime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_proc_exit_abstime : t Ptr.t -> int64
  val set_ri_proc_exit_abstime : t Ptr.t -> int64 -> unit
  val addr_ri_proc_exit_abstime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_user_time : t Ptr.t -> int64
  val set_ri_child_user_time : t Ptr.t -> int64 -> unit
  val addr_ri_child_user_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_system_time : t Ptr.t -> int64
  val set_ri_child_system_time : t Ptr.t -> int64 -> unit
  val addr_ri_child_system_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_pkg_idle_wkups : t Ptr.t -> int64
  val set_ri_child_pkg_idle_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_child_pkg_idle_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_interrupt_wkups : t Ptr.t -> int64
  val set_ri_child_interrupt_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_child_interrupt_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_pageins : t Ptr.t -> int64
  val set_ri_child_pageins : t Ptr.t -> int64 -> unit
  val addr_ri_child_pageins : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_elapsed_abstime : t Ptr.t -> int64
  val set_ri_child_elapsed_abstime : t Ptr.t -> int64 -> unit
  val addr_ri_child_elapsed_abstime : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Rusage_info_v2 : sig
  type t = [ `rusage_info_v2 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [u8]. *)
  val ri_uuid : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_ri_uuid : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_ri_uuid : t Ptr.t -> Ptr.bits8 Ptr.t
  val ri_uuid_string : t Ptr.t -> string
  val set_ri_uuid_string : t Ptr.t -> string -> unit
  val ri_user_time : t Ptr.t -> int64
  val set_ri_user_time : t Ptr.t -> int64 -> unit
  val addr_ri_user_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_system_time : t Ptr.t -> int64
  val set_ri_system_time : t Ptr.t -> int64 -> unit
  val addr_ri_system_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_pkg_idle_wkups : t Ptr.t -> int64
  val set_ri_pkg_idle_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_pkg_idle_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_interrupt_wkups : t Ptr.t -> int64
  val set_ri_interrupt_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_interrupt_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_pageins : t Ptr.t -> int64
  val set_ri_pageins : t Ptr.t -> int64 -> unit
  val addr_ri_pageins : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_wired_size : t Ptr.t -> int64
  val set_ri_wired_size : t Ptr.t -> int64 -> unit
  val addr_ri_wired_size : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_resident_size : t Ptr.t -> int64
  val set_ri_resident_size : t Ptr.t -> int64 -> unit
  val addr_ri_resident_size : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_phys_footprint : t Ptr.t -> int64
  val set_ri_phys_footprint : t Ptr.t -> int64 -> unit
  val addr_ri_phys_footprint : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_proc_start_abstime : t Ptr.t -> int64
  val set_ri_proc_start_abstime : t Ptr.t -> int64 -> unit
  val addr_ri_proc_start_abstime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_proc_exit_abstime : t Ptr.t -> int64
  val set_ri_proc_exit_abstime : t Ptr.t -> int64 -> unit
  val addr_ri_proc_exit_abstime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_user_time : t Ptr.t -> int64
  val set_ri_child_user_time : t Ptr.t -> int64 -> unit
  val addr_ri_child_user_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_system_time : t Ptr.t -> int64
  val set_ri_child_system_time : t Ptr.t -> int64 -> unit
  val addr_ri_child_system_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_pkg_idle_wkups : t Ptr.t -> int64
  val set_ri_child_pkg_idle_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_child_pkg_idle_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_interrupt_wkups : t Ptr.t -> int64
  val set_ri_child_interrupt_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_child_interrupt_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_pageins : t Ptr.t -> int64
  val set_ri_child_pageins : t Ptr.t -> int64 -> unit
  val addr_ri_child_pageins : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_elapsed_abstime : t Ptr.t -> int64
  val set_ri_child_elapsed_abstime : t Ptr.t -> int64 -> unit
  val addr_ri_child_elapsed_abstime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_diskio_bytesread : t Ptr.t -> int64
  val set_ri_diskio_bytesread : t Ptr.t -> int64 -> unit
  val addr_ri_diskio_bytesread : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_diskio_byteswritten : t Ptr.t -> int64
  val set_ri_diskio_byteswritten : t Ptr.t -> int64 -> unit
  val addr_ri_diskio_byteswritten : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Rusage_info_v3 : sig
  type t = [ `rusage_info_v3 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [u8]. *)
  val ri_uuid : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_ri_uuid : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_ri_uuid : t Ptr.t -> Ptr.bits8 Ptr.t
  val ri_uuid_string : t Ptr.t -> string
  val set_ri_uuid_string : t Ptr.t -> string -> unit
  val ri_user_time : t Ptr.t -> int64
  val set_ri_user_time : t Ptr.t -> int64 -> unit
  val addr_ri_user_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_system_time : t Ptr.t -> int64
  val set_ri_system_time : t Ptr.t -> int64 -> unit
  val addr_ri_system_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_pkg_idle_wkups : t Ptr.t -> int64
  val set_ri_pkg_idle_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_pkg_idle_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_interrupt_wkups : t Ptr.t -> int64
  val set_ri_interrupt_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_interrupt_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_pageins : t Ptr.t -> int64
  val set_ri_pageins : t Ptr.t -> int64 -> unit
  val addr_ri_pageins : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_wired_size : t Ptr.t -> int64
  val set_ri_wired_size : t Ptr.t -> int64 -> unit
  val addr_ri_wired_size : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_resident_size : t Ptr.t -> int64
  val set_ri_resident_size : t Ptr.t -> int64 -> unit
  val addr_ri_resident_size : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_phys_footprint : t Ptr.t -> int64
  val set_ri_phys_footprint : t Ptr.t -> int64 -> unit
  val addr_ri_phys_footprint : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_proc_start_abstime : t Ptr.t -> int64
  val set_ri_proc_start_abstime : t Ptr.t -> int64 -> unit
  val addr_ri_proc_start_abstime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_proc_exit_abstime : t Ptr.t -> int64
  val set_ri_proc_exit_abstime : t Ptr.t -> int64 -> unit
  val addr_ri_proc_exit_abstime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_user_time : t Ptr.t -> int64
  val set_ri_child_user_time : t Ptr.t -> int64 -> unit
  val addr_ri_child_user_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_system_time : t Ptr.t -> int64
  val set_ri_child_system_time : t Ptr.t -> int64 -> unit
  val addr_ri_child_system_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_pkg_idle_wkups : t Ptr.t -> int64
  val set_ri_child_pkg_idle_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_child_pkg_idle_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_interrupt_wkups : t Ptr.t -> int64
  val set_ri_child_interrupt_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_child_interrupt_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_pageins : t Ptr.t -> int64
  val set_ri_child_pageins : t Ptr.t -> int64 -> unit
  val addr_ri_child_pageins : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_elapsed_abstime : t Ptr.t -> int64
  val set_ri_child_elapsed_abstime : t Ptr.t -> int64 -> unit
  val addr_ri_child_elapsed_abstime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_diskio_bytesread : t Ptr.t -> int64
  val set_ri_diskio_bytesread : t Ptr.t -> int64 -> unit
  val addr_ri_diskio_bytesread : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_diskio_byteswritten : t Ptr.t -> int64
  val set_ri_diskio_byteswritten : t Ptr.t -> int64 -> unit
  val addr_ri_diskio_byteswritten : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_cpu_time_qos_default : t Ptr.t -> int64
  val set_ri_cpu_time_qos_default : t Ptr.t -> int64 -> unit
  val addr_ri_cpu_time_qos_default : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_cpu_time_qos_maintenance : t Ptr.t -> int64
  val set_ri_cpu_time_qos_maintenance : t Ptr.t -> int64 -> unit
  val addr_ri_cpu_time_qos_maintenance : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_cpu_time_qos_background : t Ptr.t -> int64
  val set_ri_cpu_time_qos_background : t Ptr.t -> int64 -> unit
  val addr_ri_cpu_time_qos_background : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_cpu_time_qos_utility : t Ptr.t -> int64
  val set_ri_cpu_time_qos_utility : t Ptr.t -> int64 -> unit
  val addr_ri_cpu_time_qos_utility : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_cpu_time_qos_legacy : t Ptr.t -> int64
  val set_ri_cpu_time_qos_legacy : t Ptr.t -> int64 -> unit
  val addr_ri_cpu_time_qos_legacy : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_cpu_time_qos_user_initiated : t Ptr.t -> int64
  val set_ri_cpu_time_qos_user_initiated : t Ptr.t -> int64 -> unit
  val addr_ri_cpu_time_qos_user_initiated : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_cpu_time_qos_user_interactive : t Ptr.t -> int64
  val set_ri_cpu_time_qos_user_interactive : t Ptr.t -> int64 -> unit
  val addr_ri_cpu_time_qos_user_interactive : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_billed_system_time : t Ptr.t -> int64
  val set_ri_billed_system_time : t Ptr.t -> int64 -> unit
  val addr_ri_billed_system_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_serviced_system_time : t Ptr.t -> int64
  val set_ri_serviced_system_time : t Ptr.t -> int64 -> unit
  val addr_ri_serviced_system_time : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Rusage_info_v4 : sig
  type t = [ `rusage_info_v4 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [u8]. *)
  val ri_uuid : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_ri_uuid : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_ri_uuid : t Ptr.t -> Ptr.bits8 Ptr.t
  val ri_uuid_string : t Ptr.t -> string
  val set_ri_uuid_string : t Ptr.t -> string -> unit
  val ri_user_time : t Ptr.t -> int64
  val set_ri_user_time : t Ptr.t -> int64 -> unit
  val addr_ri_user_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_system_time : t Ptr.t -> int64
  val set_ri_system_time : t Ptr.t -> int64 -> unit
  val addr_ri_system_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_pkg_idle_wkups : t Ptr.t -> int64
  val set_ri_pkg_idle_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_pkg_idle_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_interrupt_wkups : t Ptr.t -> int64
  val set_ri_interrupt_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_interrupt_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_pageins : t Ptr.t -> int64
  val set_ri_pageins : t Ptr.t -> int64 -> unit
  val addr_ri_pageins : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_wired_size : t Ptr.t -> int64
  val set_ri_wired_size : t Ptr.t -> int64 -> unit
  val addr_ri_wired_size : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_resident_size : t Ptr.t -> int64
  val set_ri_resident_size : t Ptr.t -> int64 -> unit
  val addr_ri_resident_size : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_phys_footprint : t Ptr.t -> int64
  val set_ri_phys_footprint : t Ptr.t -> int64 -> unit
  val addr_ri_phys_footprint : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_proc_start_abstime : t Ptr.t -> int64
  val set_ri_proc_start_abstime : t Ptr.t -> int64 -> unit
  val addr_ri_proc_start_abstime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_proc_exit_abstime : t Ptr.t -> int64
  val set_ri_proc_exit_abstime : t Ptr.t -> int64 -> unit
  val addr_ri_proc_exit_abstime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_user_time : t Ptr.t -> int64
  val set_ri_child_user_time : t Ptr.t -> int64 -> unit
  val addr_ri_child_user_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_system_time : t Ptr.t -> int64
  val set_ri_child_system_time : t Ptr.t -> int64 -> unit
  val addr_ri_child_system_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_pkg_idle_wkups : t Ptr.t -> int64
  val set_ri_child_pkg_idle_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_child_pkg_idle_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_interrupt_wkups : t Ptr.t -> int64
  val set_ri_child_interrupt_wkups : t Ptr.t -> int64 -> unit
  val addr_ri_child_interrupt_wkups : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_pageins : t Ptr.t -> int64
  val set_ri_child_pageins : t Ptr.t -> int64 -> unit
  val addr_ri_child_pageins : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_child_elapsed_abstime : t Ptr.t -> int64
  val set_ri_child_elapsed_abstime : t Ptr.t -> int64 -> unit
  val addr_ri_child_elapsed_abstime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_diskio_bytesread : t Ptr.t -> int64
  val set_ri_diskio_bytesread : t Ptr.t -> int64 -> unit
  val addr_ri_diskio_bytesread : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_diskio_byteswritten : t Ptr.t -> int64
  val set_ri_diskio_byteswritten : t Ptr.t -> int64 -> unit
  val addr_ri_diskio_byteswritten : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_cpu_time_qos_default : t Ptr.t -> int64
  val set_ri_cpu_time_qos_default : t Ptr.t -> int64 -> unit
  val addr_ri_cpu_time_qos_default : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_cpu_time_qos_maintenance : t Ptr.t -> int64
  val set_ri_cpu_time_qos_maintenance : t Ptr.t -> int64 -> unit
  val addr_ri_cpu_time_qos_maintenance : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_cpu_time_qos_background : t Ptr.t -> int64
  val set_ri_cpu_time_qos_background : t Ptr.t -> int64 -> unit
  val addr_ri_cpu_time_qos_background : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_cpu_time_qos_utility : t Ptr.t -> int64
  val set_ri_cpu_time_qos_utility : t Ptr.t -> int64 -> unit
  val addr_ri_cpu_time_qos_utility : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_cpu_time_qos_legacy : t Ptr.t -> int64
  val set_ri_cpu_time_qos_legacy : t Ptr.t -> int64 -> unit
  val addr_ri_cpu_time_qos_legacy : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_cpu_time_qos_user_initiated : t Ptr.t -> int64
  val set_ri_cpu_time_qos_user_initiated : t Ptr.t -> int64 -> unit
  val addr_ri_cpu_time_qos_user_initiated : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_cpu_time_qos_user_interactive : t Ptr.t -> int64
  val set_ri_cpu_time_qos_user_interactive : t Ptr.t -> int64 -> unit
  val addr_ri_cpu_time_qos_user_interactive : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_billed_system_time : t Ptr.t -> int64
  val set_ri_billed_system_time : t Ptr.t -> int64 -> unit
  val addr_ri_billed_system_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_serviced_system_time : t Ptr.t -> int64
  val set_ri_serviced_system_time : t Ptr.t -> int64 -> unit
  val addr_ri_serviced_system_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_logical_writes : t Ptr.t -> int64
  val set_ri_logical_writes : t Ptr.t -> int64 -> unit
  val addr_ri_logical_writes : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_lifetime_max_phys_footprint : t Ptr.t -> int64
  val set_ri_lifetime_max_phys_footprint : t Ptr.t -> int64 -> unit
  val addr_ri_lifetime_max_phys_footprint : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_instructions : t Ptr.t -> int64
  val set_ri_instructions : t Ptr.t -> int64 -> unit
  val addr_ri_instructions : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_cycles : t Ptr.t -> int64
  val set_ri_cycles : t Ptr.t -> int64 -> unit
  val addr_ri_cycles : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_billed_energy : t Ptr.t -> int64
  val set_ri_billed_energy : t Ptr.t -> int64 -> unit
  val addr_ri_billed_energy : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_serviced_energy : t Ptr.t -> int64
  val set_ri_serviced_energy : t Ptr.t -> int64 -> unit
  val addr_ri_serviced_energy : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_interval_max_phys_footprint : t Ptr.t -> int64
  val set_ri_interval_max_phys_footprint : t Ptr.t -> int64 -> unit
  val addr_ri_interval_max_phys_footprint : t Ptr.t -> Ptr.bits64 Ptr.t
  val ri_runnable_time : t Ptr.t -> int64
  val set_ri_runnable_time : t Ptr.t -> int64 -> unit
  val addr_ri_runnable_time : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Sa_endpoints_t : sig
  type t = [ `sa_endpoints_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sae_srcif : t Ptr.t -> c_uint
  val set_sae_srcif : t Ptr.t -> c_uint -> unit
  val addr_sae_srcif : t Ptr.t -> C_uint.t Ptr.t
  val sae_srcaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_sae_srcaddr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_sae_srcaddr : t Ptr.t -> Sockaddr.t Ptr.t Ptr.t
  val sae_srcaddrlen : t Ptr.t -> socklen_t
  val set_sae_srcaddrlen : t Ptr.t -> socklen_t -> unit
  val addr_sae_srcaddrlen : t Ptr.t -> Socklen_t.t Ptr.t
  val sae_dstaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_sae_dstaddr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_sae_dstaddr : t Ptr.t -> Sockaddr.t Ptr.t Ptr.t
  val sae_dstaddrlen : t Ptr.t -> socklen_t
  val set_sae_dstaddrlen : t Ptr.t -> socklen_t -> unit
  val addr_sae_dstaddrlen : t Ptr.t -> Socklen_t.t Ptr.t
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

module Segment_command : sig
  type t = [ `segment_command ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cmd : t Ptr.t -> int
  val set_cmd : t Ptr.t -> int -> unit
  val addr_cmd : t Ptr.t -> Ptr.bits32 Ptr.t
  val cmdsize : t Ptr.t -> int
  val set_cmdsize : t Ptr.t -> int -> unit
  val addr_cmdsize : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 16 [c_char]. *)
  val segname : t Ptr.t -> C_char.t Ptr.t

  val set_segname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_segname : t Ptr.t -> C_char.t Ptr.t
  val segname_string : t Ptr.t -> string
  val set_segname_string : t Ptr.t -> string -> unit
  val vmaddr : t Ptr.t -> int
  val set_vmaddr : t Ptr.t -> int -> unit
  val addr_vmaddr : t Ptr.t -> Ptr.bits32 Ptr.t
  val vmsize : t Ptr.t -> int
  val set_vmsize : t Ptr.t -> int -> unit
  val addr_vmsize : t Ptr.t -> Ptr.bits32 Ptr.t
  val fileoff : t Ptr.t -> int
  val set_fileoff : t Ptr.t -> int -> unit
  val addr_fileoff : t Ptr.t -> Ptr.bits32 Ptr.t
  val filesize : t Ptr.t -> int
  val set_filesize : t Ptr.t -> int -> unit
  val addr_filesize : t Ptr.t -> Ptr.bits32 Ptr.t
  val maxprot : t Ptr.t -> vm_prot_t
  val set_maxprot : t Ptr.t -> vm_prot_t -> unit
  val addr_maxprot : t Ptr.t -> Vm_prot_t.t Ptr.t
  val initprot : t Ptr.t -> vm_prot_t
  val set_initprot : t Ptr.t -> vm_prot_t -> unit
  val addr_initprot : t Ptr.t -> Vm_prot_t.t Ptr.t
  val nsects : t Ptr.t -> int
  val set_nsects : t Ptr.t -> int -> unit
  val addr_nsects : t Ptr.t -> Ptr.bits32 Ptr.t
  val flags : t Ptr.t -> int
  val set_flags : t Ptr.t -> int -> unit
  val addr_flags : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Segment_command_64 : sig
  type t = [ `segment_command_64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cmd : t Ptr.t -> int
  val set_cmd : t Ptr.t -> int -> unit
  val addr_cmd : t Ptr.t -> Ptr.bits32 Ptr.t
  val cmdsize : t Ptr.t -> int
  val set_cmdsize : t Ptr.t -> int -> unit
  val addr_cmdsize : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 16 [c_char]. *)
  val segname : t Ptr.t -> C_char.t Ptr.t

  val set_segname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_segname : t Ptr.t -> C_char.t Ptr.t
  val segname_string : t Ptr.t -> string
  val set_segname_string : t Ptr.t -> string -> unit
  val vmaddr : t Ptr.t -> int64
  val set_vmaddr : t Ptr.t -> int64 -> unit
  val addr_vmaddr : t Ptr.t -> Ptr.bits64 Ptr.t
  val vmsize : t Ptr.t -> int64
  val set_vmsize : t Ptr.t -> int64 -> unit
  val addr_vmsize : t Ptr.t -> Ptr.bits64 Ptr.t
  val fileoff : t Ptr.t -> int64
  val set_fileoff : t Ptr.t -> int64 -> unit
  val addr_fileoff : t Ptr.t -> Ptr.bits64 Ptr.t
  val filesize : t Ptr.t -> int64
  val set_filesize : t Ptr.t -> int64 -> unit
  val addr_filesize : t Ptr.t -> Ptr.bits64 Ptr.t
  val maxprot : t Ptr.t -> vm_prot_t
  val set_maxprot : t Ptr.t -> vm_prot_t -> unit
  val addr_maxprot : t Ptr.t -> Vm_prot_t.t Ptr.t
  val initprot : t Ptr.t -> vm_prot_t
  val set_initprot : t Ptr.t -> vm_prot_t -> unit
  val addr_initprot : t Ptr.t -> Vm_prot_t.t Ptr.t
  val nsects : t Ptr.t -> int
  val set_nsects : t Ptr.t -> int -> unit
  val addr_nsects : t Ptr.t -> Ptr.bits32 Ptr.t
  val flags : t Ptr.t -> int
  val set_flags : t Ptr.t -> int -> unit
  val addr_flags : t Ptr.t -> Ptr.bits32 Ptr.t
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
  val sem_base : t Ptr.t -> int
  val set_sem_base : t Ptr.t -> int -> unit
  val addr_sem_base : t Ptr.t -> Ptr.bits32 Ptr.t
  val sem_nsems : t Ptr.t -> c_ushort
  val set_sem_nsems : t Ptr.t -> c_ushort -> unit
  val addr_sem_nsems : t Ptr.t -> C_ushort.t Ptr.t
  val sem_otime : t Ptr.t -> time_t
  val set_sem_otime : t Ptr.t -> time_t -> unit
  val addr_sem_otime : t Ptr.t -> Time_t.t Ptr.t
  val sem_pad1 : t Ptr.t -> int
  val set_sem_pad1 : t Ptr.t -> int -> unit
  val addr_sem_pad1 : t Ptr.t -> Ptr.bits32 Ptr.t
  val sem_ctime : t Ptr.t -> time_t
  val set_sem_ctime : t Ptr.t -> time_t -> unit
  val addr_sem_ctime : t Ptr.t -> Time_t.t Ptr.t
  val sem_pad2 : t Ptr.t -> int
  val set_sem_pad2 : t Ptr.t -> int -> unit
  val addr_sem_pad2 : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 4 [i32]. *)
  val sem_pad3 : t Ptr.t -> Ptr.bits32 Ptr.t

  val set_sem_pad3 : t Ptr.t -> Ptr.bits32 Ptr.t -> unit
  val addr_sem_pad3 : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Semun : sig
  type t = [ `semun ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val val_ : t Ptr.t -> c_int
  val set_val_ : t Ptr.t -> c_int -> unit
  val set_val : t Ptr.t -> c_int -> unit
  val addr_val_ : t Ptr.t -> C_int.t Ptr.t
  val addr_val : t Ptr.t -> C_int.t Ptr.t
  val buf : t Ptr.t -> Semid_ds.t Ptr.t
  val set_buf : t Ptr.t -> Semid_ds.t Ptr.t -> unit
  val addr_buf : t Ptr.t -> Semid_ds.t Ptr.t Ptr.t
  val array : t Ptr.t -> C_ushort.t Ptr.t
  val set_array : t Ptr.t -> C_ushort.t Ptr.t -> unit
  val addr_array : t Ptr.t -> C_ushort.t Ptr.t Ptr.t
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
  val shm_internal : t Ptr.t -> C_void.t Ptr.t
  val set_shm_internal : t Ptr.t -> 'a Ptr.t -> unit
  val addr_shm_internal : t Ptr.t -> C_void.t Ptr.t Ptr.t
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
  val sa_mask : t Ptr.t -> sigset_t
  val set_sa_mask : t Ptr.t -> sigset_t -> unit
  val addr_sa_mask : t Ptr.t -> Sigset_t.t Ptr.t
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
  val sigev_notify_attributes : t Ptr.t -> Pthread_attr_t.t Ptr.t
  val set_sigev_notify_attributes : t Ptr.t -> Pthread_attr_t.t Ptr.t -> unit
  val addr_sigev_notify_attributes : t Ptr.t -> Pthread_attr_t.t Ptr.t Ptr.t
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

  (** [si_value self] *)
  val si_value : Siginfo_t.t Ptr.t -> Sigval.t Ptr.t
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

module Sockaddr_ctl : sig
  type t = [ `sockaddr_ctl ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sc_len : t Ptr.t -> c_uchar
  val set_sc_len : t Ptr.t -> c_uchar -> unit
  val addr_sc_len : t Ptr.t -> C_uchar.t Ptr.t
  val sc_family : t Ptr.t -> c_uchar
  val set_sc_family : t Ptr.t -> c_uchar -> unit
  val addr_sc_family : t Ptr.t -> C_uchar.t Ptr.t
  val ss_sysaddr : t Ptr.t -> int
  val set_ss_sysaddr : t Ptr.t -> int -> unit
  val addr_ss_sysaddr : t Ptr.t -> Ptr.bits16 Ptr.t
  val sc_id : t Ptr.t -> int
  val set_sc_id : t Ptr.t -> int -> unit
  val addr_sc_id : t Ptr.t -> Ptr.bits32 Ptr.t
  val sc_unit : t Ptr.t -> int
  val set_sc_unit : t Ptr.t -> int -> unit
  val addr_sc_unit : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 5 [u32]. *)
  val sc_reserved : t Ptr.t -> Ptr.bits32 Ptr.t

  val set_sc_reserved : t Ptr.t -> Ptr.bits32 Ptr.t -> unit
  val addr_sc_reserved : t Ptr.t -> Ptr.bits32 Ptr.t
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

  (** An array of 12 [c_char]. *)
  val sdl_data : t Ptr.t -> C_char.t Ptr.t
  val set_sdl_data : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sdl_data : t Ptr.t -> C_char.t Ptr.t
  val sdl_data_string : t Ptr.t -> string
  val set_sdl_data_string : t Ptr.t -> string -> unit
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

module Sockaddr_inarp : sig
  type t = [ `sockaddr_inarp ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sin_len : t Ptr.t -> c_uchar
  val set_sin_len : t Ptr.t -> c_uchar -> unit
  val addr_sin_len : t Ptr.t -> C_uchar.t Ptr.t
  val sin_family : t Ptr.t -> c_uchar
  val set_sin_family : t Ptr.t -> c_uchar -> unit
  val addr_sin_family : t Ptr.t -> C_uchar.t Ptr.t
  val sin_port : t Ptr.t -> c_ushort
  val set_sin_port : t Ptr.t -> c_ushort -> unit
  val addr_sin_port : t Ptr.t -> C_ushort.t Ptr.t
  val sin_addr : t Ptr.t -> In_addr.t Ptr.t
  val set_sin_addr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_sin_addr : t Ptr.t -> In_addr.t Ptr.t
  val sin_srcaddr : t Ptr.t -> In_addr.t Ptr.t
  val set_sin_srcaddr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_sin_srcaddr : t Ptr.t -> In_addr.t Ptr.t
  val sin_tos : t Ptr.t -> c_ushort
  val set_sin_tos : t Ptr.t -> c_ushort -> unit
  val addr_sin_tos : t Ptr.t -> C_ushort.t Ptr.t
  val sin_other : t Ptr.t -> c_ushort
  val set_sin_other : t Ptr.t -> c_ushort -> unit
  val addr_sin_other : t Ptr.t -> C_ushort.t Ptr.t
end

module Sockaddr_ndrv : sig
  type t = [ `sockaddr_ndrv ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val snd_len : t Ptr.t -> c_uchar
  val set_snd_len : t Ptr.t -> c_uchar -> unit
  val addr_snd_len : t Ptr.t -> C_uchar.t Ptr.t
  val snd_family : t Ptr.t -> c_uchar
  val set_snd_family : t Ptr.t -> c_uchar -> unit
  val addr_snd_family : t Ptr.t -> C_uchar.t Ptr.t

  (** An array of 16 [c_uchar]. *)
  val snd_name : t Ptr.t -> C_uchar.t Ptr.t

  val set_snd_name : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_snd_name : t Ptr.t -> C_uchar.t Ptr.t
  val snd_name_string : t Ptr.t -> string
  val set_snd_name_string : t Ptr.t -> string -> unit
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

module Sockaddr_vm : sig
  type t = [ `sockaddr_vm ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val svm_len : t Ptr.t -> c_uchar
  val set_svm_len : t Ptr.t -> c_uchar -> unit
  val addr_svm_len : t Ptr.t -> C_uchar.t Ptr.t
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
  val st_flags : t Ptr.t -> int
  val set_st_flags : t Ptr.t -> int -> unit
  val addr_st_flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val st_gen : t Ptr.t -> int
  val set_st_gen : t Ptr.t -> int -> unit
  val addr_st_gen : t Ptr.t -> Ptr.bits32 Ptr.t
  val st_lspare : t Ptr.t -> int
  val set_st_lspare : t Ptr.t -> int -> unit
  val addr_st_lspare : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 2 [i64]. *)
  val st_qspare : t Ptr.t -> Ptr.bits64 Ptr.t

  val set_st_qspare : t Ptr.t -> Ptr.bits64 Ptr.t -> unit
  val addr_st_qspare : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Statfs : sig
  type t = [ `statfs ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val f_bsize : t Ptr.t -> int
  val set_f_bsize : t Ptr.t -> int -> unit
  val addr_f_bsize : t Ptr.t -> Ptr.bits32 Ptr.t
  val f_iosize : t Ptr.t -> int
  val set_f_iosize : t Ptr.t -> int -> unit
  val addr_f_iosize : t Ptr.t -> Ptr.bits32 Ptr.t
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
  val f_flags : t Ptr.t -> int
  val set_f_flags : t Ptr.t -> int -> unit
  val addr_f_flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val f_fssubtype : t Ptr.t -> int
  val set_f_fssubtype : t Ptr.t -> int -> unit
  val addr_f_fssubtype : t Ptr.t -> Ptr.bits32 Ptr.t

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
  val f_flags_ext : t Ptr.t -> int
  val set_f_flags_ext : t Ptr.t -> int -> unit
  val addr_f_flags_ext : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 7 [u32]. *)
  val f_reserved : t Ptr.t -> Ptr.bits32 Ptr.t

  val set_f_reserved : t Ptr.t -> Ptr.bits32 Ptr.t -> unit
  val addr_f_reserved : t Ptr.t -> Ptr.bits32 Ptr.t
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

module Sysdir_search_path_directory_t : sig
  include Integer.S with type t = Ptr.bits32 and type value = sysdir_search_path_directory_t
  val sysdir_directory_application : sysdir_search_path_directory_t
  val sysdir_directory_demo_application : sysdir_search_path_directory_t
  val sysdir_directory_developer_application : sysdir_search_path_directory_t
  val sysdir_directory_admin_application : sysdir_search_path_directory_t
  val sysdir_directory_library : sysdir_search_path_directory_t
  val sysdir_directory_developer : sysdir_search_path_directory_t
  val sysdir_directory_user : sysdir_search_path_directory_t
  val sysdir_directory_documentation : sysdir_search_path_directory_t
  val sysdir_directory_document : sysdir_search_path_directory_t
  val sysdir_directory_coreservice : sysdir_search_path_directory_t
  val sysdir_directory_autosaved_information : sysdir_search_path_directory_t
  val sysdir_directory_desktop : sysdir_search_path_directory_t
  val sysdir_directory_caches : sysdir_search_path_directory_t
  val sysdir_directory_application_support : sysdir_search_path_directory_t
  val sysdir_directory_downloads : sysdir_search_path_directory_t
  val sysdir_directory_input_methods : sysdir_search_path_directory_t
  val sysdir_directory_movies : sysdir_search_path_directory_t
  val sysdir_directory_music : sysdir_search_path_directory_t
  val sysdir_directory_pictures : sysdir_search_path_directory_t
  val sysdir_directory_printer_description : sysdir_search_path_directory_t
  val sysdir_directory_shared_public : sysdir_search_path_directory_t
  val sysdir_directory_preference_panes : sysdir_search_path_directory_t
  val sysdir_directory_all_applications : sysdir_search_path_directory_t
  val sysdir_directory_all_libraries : sysdir_search_path_directory_t
end

module Sysdir_search_path_domain_mask_t : sig
  include Integer.S with type t = Ptr.bits32 and type value = sysdir_search_path_domain_mask_t
  val sysdir_domain_mask_user : sysdir_search_path_domain_mask_t
  val sysdir_domain_mask_local : sysdir_search_path_domain_mask_t
  val sysdir_domain_mask_network : sysdir_search_path_domain_mask_t
  val sysdir_domain_mask_system : sysdir_search_path_domain_mask_t
  val sysdir_domain_mask_all : sysdir_search_path_domain_mask_t
end

module Task_info_t : sig
  type t = Ptr.bits32 Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> task_info_t
  val set : t Ptr.t -> task_info_t -> unit
end

module Task_thread_times_info : sig
  type t = [ `task_thread_times_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val user_time : t Ptr.t -> Time_value_t.t Ptr.t
  val set_user_time : t Ptr.t -> Time_value_t.t Ptr.t -> unit
  val addr_user_time : t Ptr.t -> Time_value_t.t Ptr.t
  val system_time : t Ptr.t -> Time_value_t.t Ptr.t
  val set_system_time : t Ptr.t -> Time_value_t.t Ptr.t -> unit
  val addr_system_time : t Ptr.t -> Time_value_t.t Ptr.t
end

module Task_thread_times_info_t : sig
  type t = [ `task_thread_times_info ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> task_thread_times_info_t
  val set : t Ptr.t -> task_thread_times_info_t -> unit
end

module Tcp_connection_info : sig
  type t = [ `tcp_connection_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tcpi_state : t Ptr.t -> int
  val set_tcpi_state : t Ptr.t -> int -> unit
  val addr_tcpi_state : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_snd_wscale : t Ptr.t -> int
  val set_tcpi_snd_wscale : t Ptr.t -> int -> unit
  val addr_tcpi_snd_wscale : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_rcv_wscale : t Ptr.t -> int
  val set_tcpi_rcv_wscale : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_wscale : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_options : t Ptr.t -> int
  val set_tcpi_options : t Ptr.t -> int -> unit
  val addr_tcpi_options : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_flags : t Ptr.t -> int
  val set_tcpi_flags : t Ptr.t -> int -> unit
  val addr_tcpi_flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rto : t Ptr.t -> int
  val set_tcpi_rto : t Ptr.t -> int -> unit
  val addr_tcpi_rto : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_maxseg : t Ptr.t -> int
  val set_tcpi_maxseg : t Ptr.t -> int -> unit
  val addr_tcpi_maxseg : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_ssthresh : t Ptr.t -> int
  val set_tcpi_snd_ssthresh : t Ptr.t -> int -> unit
  val addr_tcpi_snd_ssthresh : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_cwnd : t Ptr.t -> int
  val set_tcpi_snd_cwnd : t Ptr.t -> int -> unit
  val addr_tcpi_snd_cwnd : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_wnd : t Ptr.t -> int
  val set_tcpi_snd_wnd : t Ptr.t -> int -> unit
  val addr_tcpi_snd_wnd : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_sbbytes : t Ptr.t -> int
  val set_tcpi_snd_sbbytes : t Ptr.t -> int -> unit
  val addr_tcpi_snd_sbbytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_wnd : t Ptr.t -> int
  val set_tcpi_rcv_wnd : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_wnd : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rttcur : t Ptr.t -> int
  val set_tcpi_rttcur : t Ptr.t -> int -> unit
  val addr_tcpi_rttcur : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_srtt : t Ptr.t -> int
  val set_tcpi_srtt : t Ptr.t -> int -> unit
  val addr_tcpi_srtt : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rttvar : t Ptr.t -> int
  val set_tcpi_rttvar : t Ptr.t -> int -> unit
  val addr_tcpi_rttvar : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_tfo : t Ptr.t -> int
  val set_tcpi_tfo : t Ptr.t -> int -> unit
  val addr_tcpi_tfo : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_txpackets : t Ptr.t -> int64
  val set_tcpi_txpackets : t Ptr.t -> int64 -> unit
  val addr_tcpi_txpackets : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_txbytes : t Ptr.t -> int64
  val set_tcpi_txbytes : t Ptr.t -> int64 -> unit
  val addr_tcpi_txbytes : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_txretransmitbytes : t Ptr.t -> int64
  val set_tcpi_txretransmitbytes : t Ptr.t -> int64 -> unit
  val addr_tcpi_txretransmitbytes : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_rxpackets : t Ptr.t -> int64
  val set_tcpi_rxpackets : t Ptr.t -> int64 -> unit
  val addr_tcpi_rxpackets : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_rxbytes : t Ptr.t -> int64
  val set_tcpi_rxbytes : t Ptr.t -> int64 -> unit
  val addr_tcpi_rxbytes : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_rxoutoforderbytes : t Ptr.t -> int64
  val set_tcpi_rxoutoforderbytes : t Ptr.t -> int64 -> unit
  val addr_tcpi_rxoutoforderbytes : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_txretransmitpackets : t Ptr.t -> int64
  val set_tcpi_txretransmitpackets : t Ptr.t -> int64 -> unit
  val addr_tcpi_txretransmitpackets : t Ptr.t -> Ptr.bits64 Ptr.t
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

module Thread_act_array_t : sig
  type t = Ptr.bits32 Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> thread_act_array_t
  val set : t Ptr.t -> thread_act_array_t -> unit
end

module Thread_affinity_policy : sig
  type t = [ `thread_affinity_policy ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val affinity_tag : t Ptr.t -> integer_t
  val set_affinity_tag : t Ptr.t -> integer_t -> unit
  val addr_affinity_tag : t Ptr.t -> Integer_t.t Ptr.t
end

module Thread_affinity_policy_t : sig
  type t = [ `thread_affinity_policy ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> thread_affinity_policy_t
  val set : t Ptr.t -> thread_affinity_policy_t -> unit
end

module Thread_background_policy : sig
  type t = [ `thread_background_policy ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val priority : t Ptr.t -> integer_t
  val set_priority : t Ptr.t -> integer_t -> unit
  val addr_priority : t Ptr.t -> Integer_t.t Ptr.t
end

module Thread_background_policy_t : sig
  type t = [ `thread_background_policy ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> thread_background_policy_t
  val set : t Ptr.t -> thread_background_policy_t -> unit
end

module Thread_basic_info : sig
  type t = [ `thread_basic_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val user_time : t Ptr.t -> Time_value_t.t Ptr.t
  val set_user_time : t Ptr.t -> Time_value_t.t Ptr.t -> unit
  val addr_user_time : t Ptr.t -> Time_value_t.t Ptr.t
  val system_time : t Ptr.t -> Time_value_t.t Ptr.t
  val set_system_time : t Ptr.t -> Time_value_t.t Ptr.t -> unit
  val addr_system_time : t Ptr.t -> Time_value_t.t Ptr.t
  val cpu_usage : t Ptr.t -> integer_t
  val set_cpu_usage : t Ptr.t -> integer_t -> unit
  val addr_cpu_usage : t Ptr.t -> Integer_t.t Ptr.t
  val policy : t Ptr.t -> policy_t
  val set_policy : t Ptr.t -> policy_t -> unit
  val addr_policy : t Ptr.t -> Policy_t.t Ptr.t
  val run_state : t Ptr.t -> integer_t
  val set_run_state : t Ptr.t -> integer_t -> unit
  val addr_run_state : t Ptr.t -> Integer_t.t Ptr.t
  val flags : t Ptr.t -> integer_t
  val set_flags : t Ptr.t -> integer_t -> unit
  val addr_flags : t Ptr.t -> Integer_t.t Ptr.t
  val suspend_count : t Ptr.t -> integer_t
  val set_suspend_count : t Ptr.t -> integer_t -> unit
  val addr_suspend_count : t Ptr.t -> Integer_t.t Ptr.t
  val sleep_time : t Ptr.t -> integer_t
  val set_sleep_time : t Ptr.t -> integer_t -> unit
  val addr_sleep_time : t Ptr.t -> Integer_t.t Ptr.t
end

module Thread_basic_info_t : sig
  type t = [ `thread_basic_info ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> thread_basic_info_t
  val set : t Ptr.t -> thread_basic_info_t -> unit
end

module Thread_extended_info : sig
  type t = [ `thread_extended_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pth_user_time : t Ptr.t -> int64
  val set_pth_user_time : t Ptr.t -> int64 -> unit
  val addr_pth_user_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val pth_system_time : t Ptr.t -> int64
  val set_pth_system_time : t Ptr.t -> int64 -> unit
  val addr_pth_system_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val pth_cpu_usage : t Ptr.t -> int
  val set_pth_cpu_usage : t Ptr.t -> int -> unit
  val addr_pth_cpu_usage : t Ptr.t -> Ptr.bits32 Ptr.t
  val pth_policy : t Ptr.t -> int
  val set_pth_policy : t Ptr.t -> int -> unit
  val addr_pth_policy : t Ptr.t -> Ptr.bits32 Ptr.t
  val pth_run_state : t Ptr.t -> int
  val set_pth_run_state : t Ptr.t -> int -> unit
  val addr_pth_run_state : t Ptr.t -> Ptr.bits32 Ptr.t
  val pth_flags : t Ptr.t -> int
  val set_pth_flags : t Ptr.t -> int -> unit
  val addr_pth_flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val pth_sleep_time : t Ptr.t -> int
  val set_pth_sleep_time : t Ptr.t -> int -> unit
  val addr_pth_sleep_time : t Ptr.t -> Ptr.bits32 Ptr.t
  val pth_curpri : t Ptr.t -> int
  val set_pth_curpri : t Ptr.t -> int -> unit
  val addr_pth_curpri : t Ptr.t -> Ptr.bits32 Ptr.t
  val pth_priority : t Ptr.t -> int
  val set_pth_priority : t Ptr.t -> int -> unit
  val addr_pth_priority : t Ptr.t -> Ptr.bits32 Ptr.t
  val pth_maxpriority : t Ptr.t -> int
  val set_pth_maxpriority : t Ptr.t -> int -> unit
  val addr_pth_maxpriority : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 64 [c_char]. *)
  val pth_name : t Ptr.t -> C_char.t Ptr.t

  val set_pth_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pth_name : t Ptr.t -> C_char.t Ptr.t
  val pth_name_string : t Ptr.t -> string
  val set_pth_name_string : t Ptr.t -> string -> unit
end

module Thread_extended_info_t : sig
  type t = [ `thread_extended_info ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> thread_extended_info_t
  val set : t Ptr.t -> thread_extended_info_t -> unit
end

module Thread_extended_policy : sig
  type t = [ `thread_extended_policy ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val timeshare : t Ptr.t -> boolean_t
  val set_timeshare : t Ptr.t -> boolean_t -> unit
  val addr_timeshare : t Ptr.t -> Boolean_t.t Ptr.t
end

module Thread_extended_policy_t : sig
  type t = [ `thread_extended_policy ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> thread_extended_policy_t
  val set : t Ptr.t -> thread_extended_policy_t -> unit
end

module Thread_identifier_info : sig
  type t = [ `thread_identifier_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val thread_id : t Ptr.t -> int64
  val set_thread_id : t Ptr.t -> int64 -> unit
  val addr_thread_id : t Ptr.t -> Ptr.bits64 Ptr.t
  val thread_handle : t Ptr.t -> int64
  val set_thread_handle : t Ptr.t -> int64 -> unit
  val addr_thread_handle : t Ptr.t -> Ptr.bits64 Ptr.t
  val dispatch_qaddr : t Ptr.t -> int64
  val set_dispatch_qaddr : t Ptr.t -> int64 -> unit
  val addr_dispatch_qaddr : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Thread_identifier_info_t : sig
  type t = [ `thread_identifier_info ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> thread_identifier_info_t
  val set : t Ptr.t -> thread_identifier_info_t -> unit
end

module Thread_info_t : sig
  type t = Ptr.bits32 Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> thread_info_t
  val set : t Ptr.t -> thread_info_t -> unit
end

module Thread_latency_qos_policy : sig
  type t = [ `thread_latency_qos_policy ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val thread_latency_qos_tier : t Ptr.t -> thread_latency_qos_t
  val set_thread_latency_qos_tier : t Ptr.t -> thread_latency_qos_t -> unit
  val addr_thread_latency_qos_tier : t Ptr.t -> Thread_latency_qos_t.t Ptr.t
end

module Thread_latency_qos_policy_t : sig
  type t = [ `thread_latency_qos_policy ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> thread_latency_qos_policy_t
  val set : t Ptr.t -> thread_latency_qos_policy_t -> unit
end

module Thread_policy_t : sig
  type t = Ptr.bits32 Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> thread_policy_t
  val set : t Ptr.t -> thread_policy_t -> unit
end

module Thread_precedence_policy : sig
  type t = [ `thread_precedence_policy ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val importance : t Ptr.t -> integer_t
  val set_importance : t Ptr.t -> integer_t -> unit
  val addr_importance : t Ptr.t -> Integer_t.t Ptr.t
end

module Thread_precedence_policy_t : sig
  type t = [ `thread_precedence_policy ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> thread_precedence_policy_t
  val set : t Ptr.t -> thread_precedence_policy_t -> unit
end

module Thread_standard_policy : sig
  type t = [ `thread_standard_policy ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val no_data : t Ptr.t -> natural_t
  val set_no_data : t Ptr.t -> natural_t -> unit
  val addr_no_data : t Ptr.t -> Natural_t.t Ptr.t
end

module Thread_standard_policy_t : sig
  type t = [ `thread_standard_policy ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> thread_standard_policy_t
  val set : t Ptr.t -> thread_standard_policy_t -> unit
end

module Thread_throughput_qos_policy : sig
  type t = [ `thread_throughput_qos_policy ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val thread_throughput_qos_tier : t Ptr.t -> thread_throughput_qos_t
  val set_thread_throughput_qos_tier : t Ptr.t -> thread_throughput_qos_t -> unit
  val addr_thread_throughput_qos_tier : t Ptr.t -> Thread_throughput_qos_t.t Ptr.t
end

module Thread_throughput_qos_policy_t : sig
  type t = [ `thread_throughput_qos_policy ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> thread_throughput_qos_policy_t
  val set : t Ptr.t -> thread_throughput_qos_policy_t -> unit
end

module Thread_time_constraint_policy : sig
  type t = [ `thread_time_constraint_policy ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val period : t Ptr.t -> int
  val set_period : t Ptr.t -> int -> unit
  val addr_period : t Ptr.t -> Ptr.bits32 Ptr.t
  val computation : t Ptr.t -> int
  val set_computation : t Ptr.t -> int -> unit
  val addr_computation : t Ptr.t -> Ptr.bits32 Ptr.t
  val constraint_ : t Ptr.t -> int
  val set_constraint_ : t Ptr.t -> int -> unit
  val set_constraint : t Ptr.t -> int -> unit
  val addr_constraint_ : t Ptr.t -> Ptr.bits32 Ptr.t
  val addr_constraint : t Ptr.t -> Ptr.bits32 Ptr.t
  val preemptible : t Ptr.t -> boolean_t
  val set_preemptible : t Ptr.t -> boolean_t -> unit
  val addr_preemptible : t Ptr.t -> Boolean_t.t Ptr.t
end

module Thread_time_constraint_policy_t : sig
  type t = [ `thread_time_constraint_policy ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> thread_time_constraint_policy_t
  val set : t Ptr.t -> thread_time_constraint_policy_t -> unit
end

module Time_value_t : sig
  type t = [ `time_value_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val seconds : t Ptr.t -> integer_t
  val set_seconds : t Ptr.t -> integer_t -> unit
  val addr_seconds : t Ptr.t -> Integer_t.t Ptr.t
  val microseconds : t Ptr.t -> integer_t
  val set_microseconds : t Ptr.t -> integer_t -> unit
  val addr_microseconds : t Ptr.t -> Integer_t.t Ptr.t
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

module Timeval32 : sig
  type t = [ `timeval32 ]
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

module U_'_c_anonymous_bfl_u : sig
  type t = [ `__c_anonymous_bfl_u ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bflu_list : t Ptr.t -> Ptr.bits32 Ptr.t
  val set_bflu_list : t Ptr.t -> Ptr.bits32 Ptr.t -> unit
  val addr_bflu_list : t Ptr.t -> Ptr.bits32 Ptr.t Ptr.t
  val bflu_pad : t Ptr.t -> int64
  val set_bflu_pad : t Ptr.t -> int64 -> unit
  val addr_bflu_pad : t Ptr.t -> Ptr.bits64 Ptr.t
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

module U_'_c_anonymous_ifk_data : sig
  type t = [ `__c_anonymous_ifk_data ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifk_ptr : t Ptr.t -> C_void.t Ptr.t
  val set_ifk_ptr : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ifk_ptr : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val ifk_value : t Ptr.t -> c_int
  val set_ifk_value : t Ptr.t -> c_int -> unit
  val addr_ifk_value : t Ptr.t -> C_int.t Ptr.t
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
  val ifru_metrics : t Ptr.t -> c_int
  val set_ifru_metrics : t Ptr.t -> c_int -> unit
  val addr_ifru_metrics : t Ptr.t -> C_int.t Ptr.t
  val ifru_mtu : t Ptr.t -> c_int
  val set_ifru_mtu : t Ptr.t -> c_int -> unit
  val addr_ifru_mtu : t Ptr.t -> C_int.t Ptr.t
  val ifru_phys : t Ptr.t -> c_int
  val set_ifru_phys : t Ptr.t -> c_int -> unit
  val addr_ifru_phys : t Ptr.t -> C_int.t Ptr.t
  val ifru_media : t Ptr.t -> c_int
  val set_ifru_media : t Ptr.t -> c_int -> unit
  val addr_ifru_media : t Ptr.t -> C_int.t Ptr.t
  val ifru_intval : t Ptr.t -> c_int
  val set_ifru_intval : t Ptr.t -> c_int -> unit
  val addr_ifru_intval : t Ptr.t -> C_int.t Ptr.t
  val ifru_data : t Ptr.t -> C_char.t Ptr.t
  val set_ifru_data : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifru_data : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val ifru_devmtu : t Ptr.t -> Ifdevmtu.t Ptr.t
  val set_ifru_devmtu : t Ptr.t -> Ifdevmtu.t Ptr.t -> unit
  val addr_ifru_devmtu : t Ptr.t -> Ifdevmtu.t Ptr.t
  val ifru_kpi : t Ptr.t -> Ifkpi.t Ptr.t
  val set_ifru_kpi : t Ptr.t -> Ifkpi.t Ptr.t -> unit
  val addr_ifru_kpi : t Ptr.t -> Ifkpi.t Ptr.t
  val ifru_wake_flags : t Ptr.t -> int
  val set_ifru_wake_flags : t Ptr.t -> int -> unit
  val addr_ifru_wake_flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifru_route_refcnt : t Ptr.t -> int
  val set_ifru_route_refcnt : t Ptr.t -> int -> unit
  val addr_ifru_route_refcnt : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 2 [c_int]. *)
  val ifru_cap : t Ptr.t -> C_int.t Ptr.t

  val set_ifru_cap : t Ptr.t -> C_int.t Ptr.t -> unit
  val addr_ifru_cap : t Ptr.t -> C_int.t Ptr.t
  val ifru_functional_type : t Ptr.t -> int
  val set_ifru_functional_type : t Ptr.t -> int -> unit
  val addr_ifru_functional_type : t Ptr.t -> Ptr.bits32 Ptr.t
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
  val ifru_metrics : t Ptr.t -> c_int
  val set_ifru_metrics : t Ptr.t -> c_int -> unit
  val addr_ifru_metrics : t Ptr.t -> C_int.t Ptr.t
  val ifru_intval : t Ptr.t -> c_int
  val set_ifru_intval : t Ptr.t -> c_int -> unit
  val addr_ifru_intval : t Ptr.t -> C_int.t Ptr.t
  val ifru_data : t Ptr.t -> C_char.t Ptr.t
  val set_ifru_data : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifru_data : t Ptr.t -> C_char.t Ptr.t Ptr.t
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
end

module U_'_darwin_arm_exception_state64 : sig
  type t = [ `__darwin_arm_exception_state64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val __far : t Ptr.t -> int64
  val set___far : t Ptr.t -> int64 -> unit
  val addr___far : t Ptr.t -> Ptr.bits64 Ptr.t
  val __esr : t Ptr.t -> int
  val set___esr : t Ptr.t -> int -> unit
  val addr___esr : t Ptr.t -> Ptr.bits32 Ptr.t
  val __exception : t Ptr.t -> int
  val set___exception : t Ptr.t -> int -> unit
  val addr___exception : t Ptr.t -> Ptr.bits32 Ptr.t
end

module U_'_darwin_arm_neon_state64 : sig
  type t = [ `__darwin_arm_neon_state64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 32 [u128]. *)
  val __v : t Ptr.t -> Ptr.bits128 Ptr.t

  val set___v : t Ptr.t -> Ptr.bits128 Ptr.t -> unit
  val addr___v : t Ptr.t -> Ptr.bits128 Ptr.t
  val __fpsr : t Ptr.t -> int
  val set___fpsr : t Ptr.t -> int -> unit
  val addr___fpsr : t Ptr.t -> Ptr.bits32 Ptr.t
  val __fpcr : t Ptr.t -> int
  val set___fpcr : t Ptr.t -> int -> unit
  val addr___fpcr : t Ptr.t -> Ptr.bits32 Ptr.t
end

module U_'_darwin_arm_thread_state64 : sig
  type t = [ `__darwin_arm_thread_state64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 29 [u64]. *)
  val __x : t Ptr.t -> Ptr.bits64 Ptr.t

  val set___x : t Ptr.t -> Ptr.bits64 Ptr.t -> unit
  val addr___x : t Ptr.t -> Ptr.bits64 Ptr.t
  val __fp : t Ptr.t -> int64
  val set___fp : t Ptr.t -> int64 -> unit
  val addr___fp : t Ptr.t -> Ptr.bits64 Ptr.t
  val __lr : t Ptr.t -> int64
  val set___lr : t Ptr.t -> int64 -> unit
  val addr___lr : t Ptr.t -> Ptr.bits64 Ptr.t
  val __sp : t Ptr.t -> int64
  val set___sp : t Ptr.t -> int64 -> unit
  val addr___sp : t Ptr.t -> Ptr.bits64 Ptr.t
  val __pc : t Ptr.t -> int64
  val set___pc : t Ptr.t -> int64 -> unit
  val addr___pc : t Ptr.t -> Ptr.bits64 Ptr.t
  val __cpsr : t Ptr.t -> int
  val set___cpsr : t Ptr.t -> int -> unit
  val addr___cpsr : t Ptr.t -> Ptr.bits32 Ptr.t
  val __pad : t Ptr.t -> int
  val set___pad : t Ptr.t -> int -> unit
  val addr___pad : t Ptr.t -> Ptr.bits32 Ptr.t
end

module U_'_darwin_mcontext64 : sig
  type t = [ `__darwin_mcontext64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val __es : t Ptr.t -> U_'_darwin_arm_exception_state64.t Ptr.t
  val set___es : t Ptr.t -> U_'_darwin_arm_exception_state64.t Ptr.t -> unit
  val addr___es : t Ptr.t -> U_'_darwin_arm_exception_state64.t Ptr.t
  val __ss : t Ptr.t -> U_'_darwin_arm_thread_state64.t Ptr.t
  val set___ss : t Ptr.t -> U_'_darwin_arm_thread_state64.t Ptr.t -> unit
  val addr___ss : t Ptr.t -> U_'_darwin_arm_thread_state64.t Ptr.t
  val __ns : t Ptr.t -> U_'_darwin_arm_neon_state64.t Ptr.t
  val set___ns : t Ptr.t -> U_'_darwin_arm_neon_state64.t Ptr.t -> unit
  val addr___ns : t Ptr.t -> U_'_darwin_arm_neon_state64.t Ptr.t
end

module U_'_darwin_ucontext : sig
  type t = [ `__darwin_ucontext ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val uc_onstack : t Ptr.t -> c_int
  val set_uc_onstack : t Ptr.t -> c_int -> unit
  val addr_uc_onstack : t Ptr.t -> C_int.t Ptr.t
  val uc_sigmask : t Ptr.t -> sigset_t
  val set_uc_sigmask : t Ptr.t -> sigset_t -> unit
  val addr_uc_sigmask : t Ptr.t -> Sigset_t.t Ptr.t
  val uc_stack : t Ptr.t -> Stack_t.t Ptr.t
  val set_uc_stack : t Ptr.t -> Stack_t.t Ptr.t -> unit
  val addr_uc_stack : t Ptr.t -> Stack_t.t Ptr.t
  val uc_link : t Ptr.t -> Ucontext_t.t Ptr.t
  val set_uc_link : t Ptr.t -> Ucontext_t.t Ptr.t -> unit
  val addr_uc_link : t Ptr.t -> Ucontext_t.t Ptr.t Ptr.t
  val uc_mcsize : t Ptr.t -> int
  val set_uc_mcsize : t Ptr.t -> int -> unit
  val addr_uc_mcsize : t Ptr.t -> Ptr.bits64 Ptr.t
  val uc_mcontext : t Ptr.t -> mcontext_t
  val set_uc_mcontext : t Ptr.t -> mcontext_t -> unit
  val addr_uc_mcontext : t Ptr.t -> Mcontext_t.t Ptr.t
end

module U_'_int128 : sig
  type t = Ptr.bits128
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module U_'_int128_t : sig
  type t = Ptr.bits128
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module U_'_uint128 : sig
  type t = Ptr.bits128
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module U_'_uint128_t : sig
  type t = Ptr.bits128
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

  (** An array of 256 [c_char]. *)
  val ut_user : t Ptr.t -> C_char.t Ptr.t
  val set_ut_user : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ut_user : t Ptr.t -> C_char.t Ptr.t
  val ut_user_string : t Ptr.t -> string
  val set_ut_user_string : t Ptr.t -> string -> unit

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
  val ut_tv : t Ptr.t -> Timeval.t Ptr.t
  val set_ut_tv : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_ut_tv : t Ptr.t -> Timeval.t Ptr.t

  (** An array of 256 [c_char]. *)
  val ut_host : t Ptr.t -> C_char.t Ptr.t
  val set_ut_host : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ut_host : t Ptr.t -> C_char.t Ptr.t
  val ut_host_string : t Ptr.t -> string
  val set_ut_host_string : t Ptr.t -> string -> unit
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

module Uuid_t : sig
  type t = Ptr.bits8
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Vinfo_stat : sig
  type t = [ `vinfo_stat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val vst_dev : t Ptr.t -> int
  val set_vst_dev : t Ptr.t -> int -> unit
  val addr_vst_dev : t Ptr.t -> Ptr.bits32 Ptr.t
  val vst_mode : t Ptr.t -> int
  val set_vst_mode : t Ptr.t -> int -> unit
  val addr_vst_mode : t Ptr.t -> Ptr.bits16 Ptr.t
  val vst_nlink : t Ptr.t -> int
  val set_vst_nlink : t Ptr.t -> int -> unit
  val addr_vst_nlink : t Ptr.t -> Ptr.bits16 Ptr.t
  val vst_ino : t Ptr.t -> int64
  val set_vst_ino : t Ptr.t -> int64 -> unit
  val addr_vst_ino : t Ptr.t -> Ptr.bits64 Ptr.t
  val vst_uid : t Ptr.t -> uid_t
  val set_vst_uid : t Ptr.t -> uid_t -> unit
  val addr_vst_uid : t Ptr.t -> Uid_t.t Ptr.t
  val vst_gid : t Ptr.t -> gid_t
  val set_vst_gid : t Ptr.t -> gid_t -> unit
  val addr_vst_gid : t Ptr.t -> Gid_t.t Ptr.t
  val vst_atime : t Ptr.t -> int64
  val set_vst_atime : t Ptr.t -> int64 -> unit
  val addr_vst_atime : t Ptr.t -> Ptr.bits64 Ptr.t
  val vst_atimensec : t Ptr.t -> int64
  val set_vst_atimensec : t Ptr.t -> int64 -> unit
  val addr_vst_atimensec : t Ptr.t -> Ptr.bits64 Ptr.t
  val vst_mtime : t Ptr.t -> int64
  val set_vst_mtime : t Ptr.t -> int64 -> unit
  val addr_vst_mtime : t Ptr.t -> Ptr.bits64 Ptr.t
  val vst_mtimensec : t Ptr.t -> int64
  val set_vst_mtimensec : t Ptr.t -> int64 -> unit
  val addr_vst_mtimensec : t Ptr.t -> Ptr.bits64 Ptr.t
  val vst_ctime : t Ptr.t -> int64
  val set_vst_ctime : t Ptr.t -> int64 -> unit
  val addr_vst_ctime : t Ptr.t -> Ptr.bits64 Ptr.t
  val vst_ctimensec : t Ptr.t -> int64
  val set_vst_ctimensec : t Ptr.t -> int64 -> unit
  val addr_vst_ctimensec : t Ptr.t -> Ptr.bits64 Ptr.t
  val vst_birthtime : t Ptr.t -> int64
  val set_vst_birthtime : t Ptr.t -> int64 -> unit
  val addr_vst_birthtime : t Ptr.t -> Ptr.bits64 Ptr.t
  val vst_birthtimensec : t Ptr.t -> int64
  val set_vst_birthtimensec : t Ptr.t -> int64 -> unit
  val addr_vst_birthtimensec : t Ptr.t -> Ptr.bits64 Ptr.t
  val vst_size : t Ptr.t -> off_t
  val set_vst_size : t Ptr.t -> off_t -> unit
  val addr_vst_size : t Ptr.t -> Off_t.t Ptr.t
  val vst_blocks : t Ptr.t -> int64
  val set_vst_blocks : t Ptr.t -> int64 -> unit
  val addr_vst_blocks : t Ptr.t -> Ptr.bits64 Ptr.t
  val vst_blksize : t Ptr.t -> int
  val set_vst_blksize : t Ptr.t -> int -> unit
  val addr_vst_blksize : t Ptr.t -> Ptr.bits32 Ptr.t
  val vst_flags : t Ptr.t -> int
  val set_vst_flags : t Ptr.t -> int -> unit
  val addr_vst_flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val vst_gen : t Ptr.t -> int
  val set_vst_gen : t Ptr.t -> int -> unit
  val addr_vst_gen : t Ptr.t -> Ptr.bits32 Ptr.t
  val vst_rdev : t Ptr.t -> int
  val set_vst_rdev : t Ptr.t -> int -> unit
  val addr_vst_rdev : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 2 [i64]. *)
  val vst_qspare : t Ptr.t -> Ptr.bits64 Ptr.t

  val set_vst_qspare : t Ptr.t -> Ptr.bits64 Ptr.t -> unit
  val addr_vst_qspare : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Vm_range_t : sig
  type t = [ `vm_range_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val address : t Ptr.t -> vm_address_t
  val set_address : t Ptr.t -> vm_address_t -> unit
  val addr_address : t Ptr.t -> Vm_address_t.t Ptr.t
  val size : t Ptr.t -> vm_size_t
  val set_size : t Ptr.t -> vm_size_t -> unit
  val addr_size : t Ptr.t -> Vm_size_t.t Ptr.t
end

module Vm_statistics : sig
  type t = [ `vm_statistics ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val free_count : t Ptr.t -> natural_t
  val set_free_count : t Ptr.t -> natural_t -> unit
  val addr_free_count : t Ptr.t -> Natural_t.t Ptr.t
  val active_count : t Ptr.t -> natural_t
  val set_active_count : t Ptr.t -> natural_t -> unit
  val addr_active_count : t Ptr.t -> Natural_t.t Ptr.t
  val inactive_count : t Ptr.t -> natural_t
  val set_inactive_count : t Ptr.t -> natural_t -> unit
  val addr_inactive_count : t Ptr.t -> Natural_t.t Ptr.t
  val wire_count : t Ptr.t -> natural_t
  val set_wire_count : t Ptr.t -> natural_t -> unit
  val addr_wire_count : t Ptr.t -> Natural_t.t Ptr.t
  val zero_fill_count : t Ptr.t -> natural_t
  val set_zero_fill_count : t Ptr.t -> natural_t -> unit
  val addr_zero_fill_count : t Ptr.t -> Natural_t.t Ptr.t
  val reactivations : t Ptr.t -> natural_t
  val set_reactivations : t Ptr.t -> natural_t -> unit
  val addr_reactivations : t Ptr.t -> Natural_t.t Ptr.t
  val pageins : t Ptr.t -> natural_t
  val set_pageins : t Ptr.t -> natural_t -> unit
  val addr_pageins : t Ptr.t -> Natural_t.t Ptr.t
  val pageouts : t Ptr.t -> natural_t
  val set_pageouts : t Ptr.t -> natural_t -> unit
  val addr_pageouts : t Ptr.t -> Natural_t.t Ptr.t
  val faults : t Ptr.t -> natural_t
  val set_faults : t Ptr.t -> natural_t -> unit
  val addr_faults : t Ptr.t -> Natural_t.t Ptr.t
  val cow_faults : t Ptr.t -> natural_t
  val set_cow_faults : t Ptr.t -> natural_t -> unit
  val addr_cow_faults : t Ptr.t -> Natural_t.t Ptr.t
  val lookups : t Ptr.t -> natural_t
  val set_lookups : t Ptr.t -> natural_t -> unit
  val addr_lookups : t Ptr.t -> Natural_t.t Ptr.t
  val hits : t Ptr.t -> natural_t
  val set_hits : t Ptr.t -> natural_t -> unit
  val addr_hits : t Ptr.t -> Natural_t.t Ptr.t
  val purgeable_count : t Ptr.t -> natural_t
  val set_purgeable_count : t Ptr.t -> natural_t -> unit
  val addr_purgeable_count : t Ptr.t -> Natural_t.t Ptr.t
  val purges : t Ptr.t -> natural_t
  val set_purges : t Ptr.t -> natural_t -> unit
  val addr_purges : t Ptr.t -> Natural_t.t Ptr.t
  val speculative_count : t Ptr.t -> natural_t
  val set_speculative_count : t Ptr.t -> natural_t -> unit
  val addr_speculative_count : t Ptr.t -> Natural_t.t Ptr.t
end

module Vm_statistics64 : sig
  type t = [ `vm_statistics64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val free_count : t Ptr.t -> natural_t
  val set_free_count : t Ptr.t -> natural_t -> unit
  val addr_free_count : t Ptr.t -> Natural_t.t Ptr.t
  val active_count : t Ptr.t -> natural_t
  val set_active_count : t Ptr.t -> natural_t -> unit
  val addr_active_count : t Ptr.t -> Natural_t.t Ptr.t
  val inactive_count : t Ptr.t -> natural_t
  val set_inactive_count : t Ptr.t -> natural_t -> unit
  val addr_inactive_count : t Ptr.t -> Natural_t.t Ptr.t
  val wire_count : t Ptr.t -> natural_t
  val set_wire_count : t Ptr.t -> natural_t -> unit
  val addr_wire_count : t Ptr.t -> Natural_t.t Ptr.t
  val zero_fill_count : t Ptr.t -> int64
  val set_zero_fill_count : t Ptr.t -> int64 -> unit
  val addr_zero_fill_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val reactivations : t Ptr.t -> int64
  val set_reactivations : t Ptr.t -> int64 -> unit
  val addr_reactivations : t Ptr.t -> Ptr.bits64 Ptr.t
  val pageins : t Ptr.t -> int64
  val set_pageins : t Ptr.t -> int64 -> unit
  val addr_pageins : t Ptr.t -> Ptr.bits64 Ptr.t
  val pageouts : t Ptr.t -> int64
  val set_pageouts : t Ptr.t -> int64 -> unit
  val addr_pageouts : t Ptr.t -> Ptr.bits64 Ptr.t
  val faults : t Ptr.t -> int64
  val set_faults : t Ptr.t -> int64 -> unit
  val addr_faults : t Ptr.t -> Ptr.bits64 Ptr.t
  val cow_faults : t Ptr.t -> int64
  val set_cow_faults : t Ptr.t -> int64 -> unit
  val addr_cow_faults : t Ptr.t -> Ptr.bits64 Ptr.t
  val lookups : t Ptr.t -> int64
  val set_lookups : t Ptr.t -> int64 -> unit
  val addr_lookups : t Ptr.t -> Ptr.bits64 Ptr.t
  val hits : t Ptr.t -> int64
  val set_hits : t Ptr.t -> int64 -> unit
  val addr_hits : t Ptr.t -> Ptr.bits64 Ptr.t
  val purges : t Ptr.t -> int64
  val set_purges : t Ptr.t -> int64 -> unit
  val addr_purges : t Ptr.t -> Ptr.bits64 Ptr.t
  val purgeable_count : t Ptr.t -> natural_t
  val set_purgeable_count : t Ptr.t -> natural_t -> unit
  val addr_purgeable_count : t Ptr.t -> Natural_t.t Ptr.t
  val speculative_count : t Ptr.t -> natural_t
  val set_speculative_count : t Ptr.t -> natural_t -> unit
  val addr_speculative_count : t Ptr.t -> Natural_t.t Ptr.t
  val decompressions : t Ptr.t -> int64
  val set_decompressions : t Ptr.t -> int64 -> unit
  val addr_decompressions : t Ptr.t -> Ptr.bits64 Ptr.t
  val compressions : t Ptr.t -> int64
  val set_compressions : t Ptr.t -> int64 -> unit
  val addr_compressions : t Ptr.t -> Ptr.bits64 Ptr.t
  val swapins : t Ptr.t -> int64
  val set_swapins : t Ptr.t -> int64 -> unit
  val addr_swapins : t Ptr.t -> Ptr.bits64 Ptr.t
  val swapouts : t Ptr.t -> int64
  val set_swapouts : t Ptr.t -> int64 -> unit
  val addr_swapouts : t Ptr.t -> Ptr.bits64 Ptr.t
  val compressor_page_count : t Ptr.t -> natural_t
  val set_compressor_page_count : t Ptr.t -> natural_t -> unit
  val addr_compressor_page_count : t Ptr.t -> Natural_t.t Ptr.t
  val throttled_count : t Ptr.t -> natural_t
  val set_throttled_count : t Ptr.t -> natural_t -> unit
  val addr_throttled_count : t Ptr.t -> Natural_t.t Ptr.t
  val external_page_count : t Ptr.t -> natural_t
  val set_external_page_count : t Ptr.t -> natural_t -> unit
  val addr_external_page_count : t Ptr.t -> Natural_t.t Ptr.t
  val internal_page_count : t Ptr.t -> natural_t
  val set_internal_page_count : t Ptr.t -> natural_t -> unit
  val addr_internal_page_count : t Ptr.t -> Natural_t.t Ptr.t
  val total_uncompressed_pages_in_compressor : t Ptr.t -> int64
  val set_total_uncompressed_pages_in_compressor : t Ptr.t -> int64 -> unit
  val addr_total_uncompressed_pages_in_compressor : t Ptr.t -> Ptr.bits64 Ptr.t
  val swapped_count : t Ptr.t -> int64
  val set_swapped_count : t Ptr.t -> int64 -> unit
  val addr_swapped_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val total_tag_storage_pages : t Ptr.t -> int64
  val set_total_tag_storage_pages : t Ptr.t -> int64 -> unit
  val addr_total_tag_storage_pages : t Ptr.t -> Ptr.bits64 Ptr.t
  val nontag_pageable_tag_storage_pages : t Ptr.t -> int64
  val set_nontag_pageable_tag_storage_pages : t Ptr.t -> int64 -> unit
  val addr_nontag_pageable_tag_storage_pages : t Ptr.t -> Ptr.bits64 Ptr.t
  val nontag_wired_tag_storage_pages : t Ptr.t -> int64
  val set_nontag_wired_tag_storage_pages : t Ptr.t -> int64 -> unit
  val addr_nontag_wired_tag_storage_pages : t Ptr.t -> Ptr.bits64 Ptr.t
  val free_tag_storage_pages : t Ptr.t -> int64
  val set_free_tag_storage_pages : t Ptr.t -> int64 -> unit
  val addr_free_tag_storage_pages : t Ptr.t -> Ptr.bits64 Ptr.t
  val tag_storing_tag_storage_pages : t Ptr.t -> int64
  val set_tag_storing_tag_storage_pages : t Ptr.t -> int64 -> unit
  val addr_tag_storing_tag_storage_pages : t Ptr.t -> Ptr.bits64 Ptr.t
  val total_tagged_pages : t Ptr.t -> int64
  val set_total_tagged_pages : t Ptr.t -> int64 -> unit
  val addr_total_tagged_pages : t Ptr.t -> Ptr.bits64 Ptr.t
  val resident_tagged_pages : t Ptr.t -> int64
  val set_resident_tagged_pages : t Ptr.t -> int64 -> unit
  val addr_resident_tagged_pages : t Ptr.t -> Ptr.bits64 Ptr.t
  val compressed_tagged_pages : t Ptr.t -> int64
  val set_compressed_tagged_pages : t Ptr.t -> int64 -> unit
  val addr_compressed_tagged_pages : t Ptr.t -> Ptr.bits64 Ptr.t
  val tagged_compressions : t Ptr.t -> int64
  val set_tagged_compressions : t Ptr.t -> int64 -> unit
  val addr_tagged_compressions : t Ptr.t -> Ptr.bits64 Ptr.t
  val tagged_decompressions : t Ptr.t -> int64
  val set_tagged_decompressions : t Ptr.t -> int64 -> unit
  val addr_tagged_decompressions : t Ptr.t -> Ptr.bits64 Ptr.t
  val compressed_tag_storage_bytes : t Ptr.t -> int64
  val set_compressed_tag_storage_bytes : t Ptr.t -> int64 -> unit
  val addr_compressed_tag_storage_bytes : t Ptr.t -> Ptr.bits64 Ptr.t
  val speculative_pages_created : t Ptr.t -> int64
  val set_speculative_pages_created : t Ptr.t -> int64 -> unit
  val addr_speculative_pages_created : t Ptr.t -> Ptr.bits64 Ptr.t
  val speculative_pages_activated : t Ptr.t -> int64
  val set_speculative_pages_activated : t Ptr.t -> int64 -> unit
  val addr_speculative_pages_activated : t Ptr.t -> Ptr.bits64 Ptr.t
  val swap_count : t Ptr.t -> int64
  val set_swap_count : t Ptr.t -> int64 -> unit
  val addr_swap_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val empty_tag_storing_tag_storage_pages : t Ptr.t -> int64
  val set_empty_tag_storing_tag_storage_pages : t Ptr.t -> int64 -> unit
  val addr_empty_tag_storing_tag_storage_pages : t Ptr.t -> Ptr.bits64 Ptr.t
  val executable_count : t Ptr.t -> int64
  val set_executable_count : t Ptr.t -> int64 -> unit
  val addr_executable_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val shared_region_count : t Ptr.t -> int64
  val set_shared_region_count : t Ptr.t -> int64 -> unit
  val addr_shared_region_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val boot_stolen_count : t Ptr.t -> int64
  val set_boot_stolen_count : t Ptr.t -> int64 -> unit
  val addr_boot_stolen_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val secluded_count : t Ptr.t -> int64
  val set_secluded_count : t Ptr.t -> int64 -> unit
  val addr_secluded_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val active_internal_count : t Ptr.t -> int64
  val set_active_internal_count : t Ptr.t -> int64 -> unit
  val addr_active_internal_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val inactive_internal_count : t Ptr.t -> int64
  val set_inactive_internal_count : t Ptr.t -> int64 -> unit
  val addr_inactive_internal_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val active_external_count : t Ptr.t -> int64
  val set_active_external_count : t Ptr.t -> int64 -> unit
  val addr_active_external_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val inactive_external_count : t Ptr.t -> int64
  val set_inactive_external_count : t Ptr.t -> int64 -> unit
  val addr_inactive_external_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val purgeable_pageable_count : t Ptr.t -> int64
  val set_purgeable_pageable_count : t Ptr.t -> int64 -> unit
  val addr_purgeable_pageable_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val purgeable_wired_count : t Ptr.t -> int64
  val set_purgeable_wired_count : t Ptr.t -> int64 -> unit
  val addr_purgeable_wired_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val background_internal_count : t Ptr.t -> int64
  val set_background_internal_count : t Ptr.t -> int64 -> unit
  val addr_background_internal_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val background_external_count : t Ptr.t -> int64
  val set_background_external_count : t Ptr.t -> int64 -> unit
  val addr_background_external_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val donated_count : t Ptr.t -> int64
  val set_donated_count : t Ptr.t -> int64 -> unit
  val addr_donated_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val realtime_count : t Ptr.t -> int64
  val set_realtime_count : t Ptr.t -> int64 -> unit
  val addr_realtime_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val max_mem_count : t Ptr.t -> int64
  val set_max_mem_count : t Ptr.t -> int64 -> unit
  val addr_max_mem_count : t Ptr.t -> Ptr.bits64 Ptr.t
  val phantom_ghosts_found : t Ptr.t -> int64
  val set_phantom_ghosts_found : t Ptr.t -> int64 -> unit
  val addr_phantom_ghosts_found : t Ptr.t -> Ptr.bits64 Ptr.t
  val phantom_ghosts_added : t Ptr.t -> int64
  val set_phantom_ghosts_added : t Ptr.t -> int64 -> unit
  val addr_phantom_ghosts_added : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Vm_statistics64_t : sig
  type t = [ `vm_statistics64 ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> vm_statistics64_t
  val set : t Ptr.t -> vm_statistics64_t -> unit
end

module Vm_statistics_t : sig
  type t = [ `vm_statistics ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> vm_statistics_t
  val set : t Ptr.t -> vm_statistics_t -> unit
end

module Vnode_info : sig
  type t = [ `vnode_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val vi_stat : t Ptr.t -> Vinfo_stat.t Ptr.t
  val set_vi_stat : t Ptr.t -> Vinfo_stat.t Ptr.t -> unit
  val addr_vi_stat : t Ptr.t -> Vinfo_stat.t Ptr.t
  val vi_type : t Ptr.t -> c_int
  val set_vi_type : t Ptr.t -> c_int -> unit
  val addr_vi_type : t Ptr.t -> C_int.t Ptr.t
  val vi_pad : t Ptr.t -> c_int
  val set_vi_pad : t Ptr.t -> c_int -> unit
  val addr_vi_pad : t Ptr.t -> C_int.t Ptr.t
  val vi_fsid : t Ptr.t -> Fsid_t.t Ptr.t
  val set_vi_fsid : t Ptr.t -> Fsid_t.t Ptr.t -> unit
  val addr_vi_fsid : t Ptr.t -> Fsid_t.t Ptr.t
end

module Vnode_info_path : sig
  type t = [ `vnode_info_path ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val vip_vi : t Ptr.t -> Vnode_info.t Ptr.t
  val set_vip_vi : t Ptr.t -> Vnode_info.t Ptr.t -> unit
  val addr_vip_vi : t Ptr.t -> Vnode_info.t Ptr.t

  (** An array of 32 [[c_char; 32]]. *)
  val vip_path : t Ptr.t -> C_char.t Ptr.t

  val set_vip_path : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_vip_path : t Ptr.t -> C_char.t Ptr.t
end

module Vol_attributes_attr_t : sig
  type t = [ `vol_attributes_attr_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val validattr : t Ptr.t -> Attribute_set_t.t Ptr.t
  val set_validattr : t Ptr.t -> Attribute_set_t.t Ptr.t -> unit
  val addr_validattr : t Ptr.t -> Attribute_set_t.t Ptr.t
  val nativeattr : t Ptr.t -> Attribute_set_t.t Ptr.t
  val set_nativeattr : t Ptr.t -> Attribute_set_t.t Ptr.t -> unit
  val addr_nativeattr : t Ptr.t -> Attribute_set_t.t Ptr.t
end

module Vol_capabilities_attr_t : sig
  type t = [ `vol_capabilities_attr_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 4 [u32]. *)
  val capabilities : t Ptr.t -> Vol_capabilities_set_t.t Ptr.t

  val set_capabilities : t Ptr.t -> Vol_capabilities_set_t.t Ptr.t -> unit
  val addr_capabilities : t Ptr.t -> Vol_capabilities_set_t.t Ptr.t

  (** An array of 4 [u32]. *)
  val valid : t Ptr.t -> Vol_capabilities_set_t.t Ptr.t

  val set_valid : t Ptr.t -> Vol_capabilities_set_t.t Ptr.t -> unit
  val addr_valid : t Ptr.t -> Vol_capabilities_set_t.t Ptr.t
end

module Vol_capabilities_set_t : sig
  type t = Ptr.bits32
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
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

module Xsw_usage : sig
  type t = [ `xsw_usage ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val xsu_total : t Ptr.t -> int64
  val set_xsu_total : t Ptr.t -> int64 -> unit
  val addr_xsu_total : t Ptr.t -> Ptr.bits64 Ptr.t
  val xsu_avail : t Ptr.t -> int64
  val set_xsu_avail : t Ptr.t -> int64 -> unit
  val addr_xsu_avail : t Ptr.t -> Ptr.bits64 Ptr.t
  val xsu_used : t Ptr.t -> int64
  val set_xsu_used : t Ptr.t -> int64 -> unit
  val addr_xsu_used : t Ptr.t -> Ptr.bits64 Ptr.t
  val xsu_pagesize : t Ptr.t -> int
  val set_xsu_pagesize : t Ptr.t -> int -> unit
  val addr_xsu_pagesize : t Ptr.t -> Ptr.bits32 Ptr.t
  val xsu_encrypted : t Ptr.t -> boolean_t
  val set_xsu_encrypted : t Ptr.t -> boolean_t -> unit
  val addr_xsu_encrypted : t Ptr.t -> Boolean_t.t Ptr.t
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
end

(** {1 Modules of types} *)

module CCCryptorStatus = Ocrab_scalars.I32
module CCRNGStatus = Ocrab_scalars.I32
module CCStatus = Ocrab_scalars.I32
module U__c_anonymous_bfl_u = U_'_c_anonymous_bfl_u
module U__c_anonymous_ifc_ifcu = U_'_c_anonymous_ifc_ifcu
module U__c_anonymous_ifk_data = U_'_c_anonymous_ifk_data
module U__c_anonymous_ifr_ifru = U_'_c_anonymous_ifr_ifru
module U__c_anonymous_ifr_ifru6 = U_'_c_anonymous_ifr_ifru6
module U__darwin_arm_exception_state64 = U_'_darwin_arm_exception_state64
module U__darwin_arm_neon_state64 = U_'_darwin_arm_neon_state64
module U__darwin_arm_thread_state64 = U_'_darwin_arm_thread_state64
module U__darwin_mcontext64 = U_'_darwin_mcontext64
module U__darwin_ucontext = U_'_darwin_ucontext
module U__int128 = U_'_int128 [@@deprecated "Use i128 instead."]
module U__int128_t = U_'_int128_t [@@deprecated "Use i128 instead."]
module U__uint128 = U_'_uint128 [@@deprecated "Use u128 instead."]
module U__uint128_t = U_'_uint128_t [@@deprecated "Use u128 instead."]
module Attrgroup_t = Ocrab_scalars.U32
module Blkcnt_t = Ocrab_scalars.I64_in_int64
module Blksize_t = Ocrab_scalars.I32_in_int64
module Boolean_t = Ocrab_scalars.I32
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
module Clock_t = Ocrab_scalars.U64_in_int64
module Clockid_t = Ocrab_scalars.U32
module Copyfile_flags_t = Ocrab_scalars.U32
module Cpu_subtype_t = Ocrab_scalars.I32
module Cpu_type_t = Ocrab_scalars.I32
module Dev_t = Ocrab_scalars.I32_in_int64
module Fsblkcnt_t = Ocrab_scalars.U32_in_int64
module Fsfilcnt_t = Ocrab_scalars.U32_in_int64
module Gid_t = Ocrab_scalars.U32
module Host_cpu_load_info_data_t = Host_cpu_load_info
module Host_flavor_t = Ocrab_scalars.I32
module Host_t = Ocrab_scalars.U32
module Id_t = Ocrab_scalars.U32_in_int64
module Idtype_t = Ocrab_scalars.U32
module In_addr_t = Ocrab_scalars.U32
module In_port_t = Ocrab_scalars.U16
module Ino_t = Ocrab_scalars.U64_in_int64
module Int16_t = Ocrab_scalars.I16 [@@deprecated "Use i16 instead."]
module Int32_t = Ocrab_scalars.I32 [@@deprecated "Use i32 instead."]
module Int64_t = Ocrab_scalars.I64_in_int64 [@@deprecated "Use i64 instead."]
module Int8_t = Ocrab_scalars.I8 [@@deprecated "Use i8 instead."]
module Integer_t = Ocrab_scalars.I32
module Intmax_t = Ocrab_scalars.I64_in_int64
module Intptr_t = Ocrab_scalars.I64_in_int64
module Kern_return_t = Ocrab_scalars.I32
module Key_t = Ocrab_scalars.I32_in_int64
module Ledger_t = Ocrab_scalars.U32
module Mach_error_t = Ocrab_scalars.I32
module Mach_msg_type_number_t = Ocrab_scalars.U32
module Mach_port_t = Ocrab_scalars.U32
module Mach_task_basic_info_data_t = Mach_task_basic_info
module Mach_timebase_info_data_t = Mach_timebase_info [@@deprecated "Use the `mach2` crate instead"]
module Mach_vm_address_t = Ocrab_scalars.U64_in_int64
module Mach_vm_offset_t = Ocrab_scalars.U64_in_int64
module Mach_vm_size_t = Ocrab_scalars.U64_in_int64
module Mem_entry_name_port_t = Ocrab_scalars.U32
module Memory_object_offset_t = Ocrab_scalars.U64_in_int64
module Memory_object_t = Ocrab_scalars.U32
module Mode_t = Ocrab_scalars.U16
module Natural_t = Ocrab_scalars.U32
module Nfds_t = Ocrab_scalars.U32_in_int64
module Nl_item = Ocrab_scalars.I32_in_int64
module Nlink_t = Ocrab_scalars.U16_in_int64
module Off_t = Ocrab_scalars.I64_in_int64
module Os_clockid_t = Ocrab_scalars.U32
module Os_log_type_t = Ocrab_scalars.U8
module Os_signpost_id_t = Ocrab_scalars.U64_in_int64
module Os_signpost_type_t = Ocrab_scalars.U8
module Os_sync_wait_on_address_flags_t = Ocrab_scalars.U32
module Os_sync_wake_by_address_flags_t = Ocrab_scalars.U32
module Os_unfair_lock = Os_unfair_lock_s
module Pid_t = Ocrab_scalars.I32
module Policy_t = Ocrab_scalars.I32
module Processor_basic_info_data_t = Processor_basic_info
module Processor_cpu_load_info_data_t = Processor_cpu_load_info
module Processor_flavor_t = Ocrab_scalars.I32
module Processor_set_basic_info_data_t = Processor_set_basic_info
module Processor_set_load_info_data_t = Processor_set_load_info
module Pthread_key_t = Ocrab_scalars.U64_in_int64
module Pthread_t = Ocrab_scalars.U64_in_int64
module Ptrdiff_t = Ocrab_scalars.Isize
module Quad_t = Ocrab_scalars.I64_in_int64
module Regoff_t = Ocrab_scalars.I64_in_int64
module Rlim_t = Ocrab_scalars.U64_in_int64
module Sa_family_t = Ocrab_scalars.U8
module Sae_associd_t = Ocrab_scalars.U32
module Sae_connid_t = Ocrab_scalars.U32
module Sem_t = Ocrab_scalars.I32
module Shmatt_t = Ocrab_scalars.U16_in_int64
module Sighandler_t = Ocrab_scalars.Usize
module Sigset_t = Ocrab_scalars.U32
module Size_t = Ocrab_scalars.Usize
module Socklen_t = Ocrab_scalars.U32
module Speed_t = Ocrab_scalars.U64_in_int64
module Ssize_t = Ocrab_scalars.Isize
module Suseconds_t = Ocrab_scalars.I32_in_int64
module Sysdir_search_path_enumeration_state = Ocrab_scalars.U32
module Task_flavor_t = Ocrab_scalars.U32
module Task_inspect_t = Ocrab_scalars.U32
module Task_t = Ocrab_scalars.U32
module Task_thread_times_info_data_t = Task_thread_times_info
module Tcflag_t = Ocrab_scalars.U64_in_int64
module Thread_act_t = Ocrab_scalars.U32
module Thread_affinity_policy_data_t = Thread_affinity_policy
module Thread_background_policy_data_t = Thread_background_policy
module Thread_basic_info_data_t = Thread_basic_info
module Thread_extended_info_data_t = Thread_extended_info
module Thread_extended_policy_data_t = Thread_extended_policy
module Thread_flavor_t = Ocrab_scalars.U32
module Thread_identifier_info_data_t = Thread_identifier_info
module Thread_inspect_t = Ocrab_scalars.U32
module Thread_latency_qos_policy_data_t = Thread_latency_qos_policy
module Thread_latency_qos_t = Ocrab_scalars.I32
module Thread_policy_flavor_t = Ocrab_scalars.U32
module Thread_precedence_policy_data_t = Thread_precedence_policy
module Thread_standard_policy_data_t = Thread_standard_policy
module Thread_t = Ocrab_scalars.U32
module Thread_throughput_qos_policy_data_t = Thread_throughput_qos_policy
module Thread_throughput_qos_t = Ocrab_scalars.I32
module Thread_time_constraint_policy_data_t = Thread_time_constraint_policy
module Time_t = Ocrab_scalars.I64_in_int64
module U_quad_t = Ocrab_scalars.U64_in_int64
module Ucontext_t = U_'_darwin_ucontext
module Uid_t = Ocrab_scalars.U32
module Uint16_t = Ocrab_scalars.U16 [@@deprecated "Use u16 instead."]
module Uint32_t = Ocrab_scalars.U32 [@@deprecated "Use u32 instead."]
module Uint64_t = Ocrab_scalars.U64_in_int64 [@@deprecated "Use u64 instead."]
module Uint8_t = Ocrab_scalars.U8 [@@deprecated "Use u8 instead."]
module Uintmax_t = Ocrab_scalars.U64_in_int64
module Uintptr_t = Ocrab_scalars.U64_in_int64
module Useconds_t = Ocrab_scalars.U32
module Vm_address_t = Ocrab_scalars.U64_in_int64
module Vm_inherit_t = Ocrab_scalars.U32
module Vm_map_t = Ocrab_scalars.U32
module Vm_offset_t = Ocrab_scalars.U64_in_int64
module Vm_prot_t = Ocrab_scalars.I32
module Vm_size_t = Ocrab_scalars.U64_in_int64
module Vm_statistics64_data_t = Vm_statistics64
module Vm_statistics_data_t = Vm_statistics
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
val accounting : c_short
val af_appletalk : c_int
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
val af_ipx : c_int
val af_isdn : c_int
val af_iso : c_int
val af_lat : c_int
val af_link : c_int
val af_local : c_int
val af_natm : c_int
val af_ndrv : c_int
val af_netbios : c_int
val af_ns : c_int
val af_osi : c_int
val af_ppp : c_int
val af_pup : c_int
val af_route : c_int
val af_sip : c_int
val af_sna : c_int
val af_system : c_int
val af_sys_control : c_int
val af_unix : c_int
val af_unspec : c_int
val af_utun : c_int
val af_vsock : c_int
val aio_alldone : c_int
val aio_canceled : c_int
val aio_listio_max : c_int
val aio_notcanceled : c_int
val ai_addrconfig : c_int
val ai_all : c_int
val ai_canonname : c_int
val ai_default : c_int
val ai_mask : c_int
val ai_numerichost : c_int
val ai_numericserv : c_int
val ai_passive : c_int
val ai_unusable : c_int
val ai_v4mapped : c_int
val ai_v4mapped_cfg : c_int
val altwerase : tcflag_t
val alt_digits : nl_item
val am_str : nl_item
val arpop_reply : int
val arpop_request : int
val atf_com : c_int
val atf_perm : c_int
val atf_publ : c_int
val atf_usetrailers : c_int
val attr_bit_map_count : c_ushort
val attr_cmnext_cloneid : attrgroup_t
val attr_cmnext_ext_flags : attrgroup_t
val attr_cmnext_linkid : attrgroup_t
val attr_cmnext_nofirmlinkpath : attrgroup_t
val attr_cmnext_privatesize : attrgroup_t
val attr_cmnext_realdevid : attrgroup_t
val attr_cmnext_realfsid : attrgroup_t
val attr_cmnext_recursive_gencount : attrgroup_t
val attr_cmnext_relpath : attrgroup_t
val attr_cmn_accessmask : attrgroup_t
val attr_cmn_acctime : attrgroup_t
val attr_cmn_addedtime : attrgroup_t
val attr_cmn_bkuptime : attrgroup_t
val attr_cmn_chgtime : attrgroup_t
val attr_cmn_crtime : attrgroup_t
val attr_cmn_data_protect_flags : attrgroup_t
val attr_cmn_devid : attrgroup_t
val attr_cmn_document_id : attrgroup_t
val attr_cmn_extended_security : attrgroup_t
val attr_cmn_fileid : attrgroup_t
val attr_cmn_flags : attrgroup_t
val attr_cmn_fndrinfo : attrgroup_t
val attr_cmn_fsid : attrgroup_t
val attr_cmn_fullpath : attrgroup_t
val attr_cmn_gen_count : attrgroup_t
val attr_cmn_grpid : attrgroup_t
val attr_cmn_grpuuid : attrgroup_t
val attr_cmn_modtime : attrgroup_t
val attr_cmn_name : attrgroup_t
val attr_cmn_objid : attrgroup_t
val attr_cmn_objpermanentid : attrgroup_t
val attr_cmn_objtag : attrgroup_t
val attr_cmn_objtype : attrgroup_t
val attr_cmn_ownerid : attrgroup_t
val attr_cmn_parentid : attrgroup_t
val attr_cmn_parobjid : attrgroup_t
val attr_cmn_returned_attrs : attrgroup_t
val attr_cmn_script : attrgroup_t
val attr_cmn_useraccess : attrgroup_t
val attr_cmn_uuid : attrgroup_t
val attr_dir_allocsize : attrgroup_t
val attr_dir_datalength : attrgroup_t
val attr_dir_entrycount : attrgroup_t
val attr_dir_ioblocksize : attrgroup_t
val attr_dir_linkcount : attrgroup_t
val attr_dir_mountstatus : attrgroup_t
val attr_file_allocsize : attrgroup_t
val attr_file_dataallocsize : attrgroup_t
val attr_file_datalength : attrgroup_t
val attr_file_devtype : attrgroup_t
val attr_file_forkcount : attrgroup_t
val attr_file_forklist : attrgroup_t
val attr_file_ioblocksize : attrgroup_t
val attr_file_linkcount : attrgroup_t
val attr_file_rsrcallocsize : attrgroup_t
val attr_file_rsrclength : attrgroup_t
val attr_file_totalsize : attrgroup_t
val attr_vol_allocationclump : attrgroup_t
val attr_vol_attributes : attrgroup_t
val attr_vol_capabilities : attrgroup_t
val attr_vol_dircount : attrgroup_t
val attr_vol_encodingsused : attrgroup_t
val attr_vol_filecount : attrgroup_t
val attr_vol_fstype : attrgroup_t
val attr_vol_info : attrgroup_t
val attr_vol_ioblocksize : attrgroup_t
val attr_vol_maxobjcount : attrgroup_t
val attr_vol_minallocation : attrgroup_t
val attr_vol_mounteddevice : attrgroup_t
val attr_vol_mountflags : attrgroup_t
val attr_vol_mountpoint : attrgroup_t
val attr_vol_name : attrgroup_t
val attr_vol_objcount : attrgroup_t
val attr_vol_quota_size : attrgroup_t
val attr_vol_reserved_size : attrgroup_t
val attr_vol_signature : attrgroup_t
val attr_vol_size : attrgroup_t
val attr_vol_spaceavail : attrgroup_t
val attr_vol_spacefree : attrgroup_t
val attr_vol_spaceused : attrgroup_t
val attr_vol_uuid : attrgroup_t
val at_eaccess : c_int
val at_fdcwd : c_int
val at_removedir : c_int
val at_symlink_follow : c_int
val at_symlink_nofollow : c_int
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
val b4800 : speed_t
val b50 : speed_t
val b57600 : speed_t
val b600 : speed_t
val b7200 : speed_t
val b75 : speed_t
val b76800 : speed_t
val b9600 : speed_t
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
val bpf_alignment : size_t
val brkint : tcflag_t
val bs0 : tcflag_t
val bs1 : tcflag_t
val bsdly : tcflag_t
val bufsiz : c_uint
val bus_adraln : c_int
val bus_adrerr : c_int
val bus_objerr : c_int
val cignore : tcflag_t
val cld_continued : c_int
val cld_dumped : c_int
val cld_exited : c_int
val cld_killed : c_int
val cld_stopped : c_int
val cld_trapped : c_int
val clocal : tcflag_t
val clock_monotonic : clockid_t
val clock_monotonic_raw : clockid_t
val clock_monotonic_raw_approx : clockid_t
val clock_process_cputime_id : clockid_t
val clock_realtime : clockid_t
val clock_thread_cputime_id : clockid_t
val clock_uptime_raw : clockid_t
val clock_uptime_raw_approx : clockid_t
val codeset : nl_item
val connect_data_authenticated : c_uint
val connect_data_idempotent : c_uint
val connect_resume_on_read_write : c_uint
val copyfile_acl : copyfile_flags_t
val copyfile_check : copyfile_flags_t
val copyfile_clone : copyfile_flags_t
val copyfile_clone_force : copyfile_flags_t
val copyfile_continue : c_int
val copyfile_copy_data : c_int
val copyfile_copy_xattr : c_int
val copyfile_data : copyfile_flags_t
val copyfile_data_sparse : copyfile_flags_t
val copyfile_err : c_int
val copyfile_excl : copyfile_flags_t
val copyfile_finish : c_int
val copyfile_metadata : copyfile_flags_t
val copyfile_move : copyfile_flags_t
val copyfile_nofollow : copyfile_flags_t
val copyfile_nofollow_dst : copyfile_flags_t
val copyfile_nofollow_src : copyfile_flags_t
val copyfile_pack : copyfile_flags_t
val copyfile_preserve_dst_tracked : copyfile_flags_t
val copyfile_progress : c_int
val copyfile_quit : c_int
val copyfile_recurse_dir : c_int
val copyfile_recurse_dir_cleanup : c_int
val copyfile_recurse_error : c_int
val copyfile_recurse_file : c_int
val copyfile_recursive : copyfile_flags_t
val copyfile_run_in_place : copyfile_flags_t
val copyfile_security : copyfile_flags_t
val copyfile_skip : c_int
val copyfile_start : c_int
val copyfile_stat : copyfile_flags_t
val copyfile_state_bsize : c_int
val copyfile_state_copied : c_int
val copyfile_state_dst_bsize : c_int
val copyfile_state_dst_fd : c_int
val copyfile_state_dst_filename : c_int
val copyfile_state_quarantine : c_int
val copyfile_state_src_bsize : c_int
val copyfile_state_src_fd : c_int
val copyfile_state_src_filename : c_int
val copyfile_state_status_cb : c_int
val copyfile_state_status_ctx : c_int
val copyfile_state_was_cloned : c_int
val copyfile_state_xattrname : c_int
val copyfile_unlink : copyfile_flags_t
val copyfile_unpack : copyfile_flags_t
val copyfile_verbose : copyfile_flags_t
val copyfile_xattr : copyfile_flags_t
val cpu_state_idle : c_int
val cpu_state_max : c_int
val cpu_state_nice : c_int
val cpu_state_system : c_int
val cpu_state_user : c_int
val cr0 : tcflag_t
val cr1 : tcflag_t
val cr2 : tcflag_t
val cr3 : tcflag_t
val crdly : tcflag_t
val cread : tcflag_t
val crncystr : nl_item
val crtscts : tcflag_t
val cs5 : tcflag_t
val cs6 : tcflag_t
val cs7 : tcflag_t
val cs8 : tcflag_t
val csize : tcflag_t
val cstopb : tcflag_t
val ctlflag_anybody : c_int
val ctlflag_kern : c_int
val ctlflag_locked : c_int
val ctlflag_masked : c_int
val ctlflag_noauto : c_int
val ctlflag_nolock : c_int
val ctlflag_oid2 : c_int
val ctlflag_rd : c_int
val ctlflag_rw : c_int
val ctlflag_secure : c_int
val ctlflag_wr : c_int
val ctliocginfo : c_ulong
val ctltype : c_int
val ctltype_int : c_int
val ctltype_node : c_int
val ctltype_opaque : c_int
val ctltype_quad : c_int
val ctltype_string : c_int
val ctltype_struct : c_int
val ctl_debug : c_int
val ctl_debug_maxid : c_int
val ctl_debug_name : c_int
val ctl_debug_value : c_int
val ctl_hw : c_int
val ctl_kern : c_int
val ctl_machdep : c_int
val ctl_maxid : c_int
val ctl_net : c_int
val ctl_unspec : c_int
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
val dir_mntstatus_mntpoint : int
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
val eai_nodata : c_int
val eai_noname : c_int
val eai_overflow : c_int
val eai_service : c_int
val eai_socktype : c_int
val eai_system : c_int
val ealready : c_int
val eauth : c_int
val ebadarch : c_int
val ebadexec : c_int
val ebadf : c_int
val ebadmacho : c_int
val ebadmsg : c_int
val ebadrpc : c_int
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
val econnaborted : c_int
val econnrefused : c_int
val econnreset : c_int
val edeadlk : c_int
val edestaddrreq : c_int
val edeverr : c_int
val edom : c_int
val edquot : c_int
val eexist : c_int
val efault : c_int
val efbig : c_int
val eftype : c_int
val ehostdown : c_int
val ehostunreach : c_int
val eidrm : c_int
val eilseq : c_int
val einprogress : c_int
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
val enodata : c_int
val enodev : c_int
val enoent : c_int
val enoexec : c_int
val enolck : c_int
val enolink : c_int
val enomem : c_int
val enomsg : c_int
val enopolicy : c_int
val enoprotoopt : c_int
val enospc : c_int
val enosr : c_int
val enostr : c_int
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
val epwroff : c_int
val eqfull : c_int
val era : nl_item
val erange : c_int
val era_d_fmt : nl_item
val era_d_t_fmt : nl_item
val era_t_fmt : nl_item
val eremote : c_int
val erofs : c_int
val erpcmismatch : c_int
val eshlibvers : c_int
val eshutdown : c_int
val esocktnosupport : c_int
val espipe : c_int
val esrch : c_int
val estale : c_int
val etime : c_int
val etimedout : c_int
val etoomanyrefs : c_int
val etxtbsy : c_int
val eusers : c_int
val evfilt_aio : int
val evfilt_except : int
val evfilt_fs : int
val evfilt_machport : int
val evfilt_proc : int
val evfilt_read : int
val evfilt_signal : int
val evfilt_timer : int
val evfilt_user : int
val evfilt_vm : int
val evfilt_vnode : int
val evfilt_write : int
val ev_add : int
val ev_clear : int
val ev_delete : int
val ev_disable : int
val ev_dispatch : int
val ev_dispatch2 : int
val ev_enable : int
val ev_eof : int
val ev_error : int
val ev_flag0 : int
val ev_flag1 : int
val ev_oneshot : int
val ev_ooband : int
val ev_poll : int
val ev_receipt : int
val ev_sysflags : int
val ev_udata_specific : int
val ev_vanished : int
val ewouldblock : c_int
val exdev : c_int
val exit_failure : c_int
val exit_success : c_int
val exta : speed_t
val extb : speed_t
val extproc : tcflag_t
val fd_cloexec : c_int
val fd_setsize : int
val ff0 : tcflag_t
val ff1 : tcflag_t
val ffdly : tcflag_t
val filename_max : c_uint
val fioasync : c_ulong
val fioclex : c_ulong
val fiodtype : c_ulong
val fiogetown : c_ulong
val fionbio : c_ulong
val fionclex : c_ulong
val fionread : c_ulong
val fiosetown : c_ulong
val flusho : tcflag_t
val fnm_casefold : c_int
val fnm_noescape : c_int
val fnm_nomatch : c_int
val fnm_pathname : c_int
val fnm_period : c_int
val fopen_max : c_uint
val fsopt_attr_cmn_extended : int
val fsopt_nofollow : int
val fsopt_nofollow_any : int
val fsopt_pack_inval_attrs : int
val fsopt_report_fullsize : int
val fsopt_return_realdev : int
val f_allocateall : c_uint
val f_allocatecontig : c_uint
val f_allocatepersist : c_uint
val f_barrierfsync : c_int
val f_dupfd : c_int
val f_dupfd_cloexec : c_int
val f_freeze_fs : c_int
val f_fullfsync : c_int
val f_getfd : c_int
val f_getfl : c_int
val f_getlk : c_int
val f_getnosigpipe : c_int
val f_getown : c_int
val f_getpath : c_int
val f_getpath_nofirmlink : c_int
val f_global_nocache : c_int
val f_lock : c_int
val f_log2phys : c_int
val f_log2phys_ext : c_int
val f_nocache : c_int
val f_nodirect : c_int
val f_ofd_getlk : c_int
val f_ofd_setlk : c_int
val f_ofd_setlkw : c_int
val f_ok : c_int
val f_peofposmode : c_int
val f_preallocate : c_int
val f_punchhole : c_int
val f_rdadvise : c_int
val f_rdahead : c_int
val f_rdlck : c_short
val f_setfd : c_int
val f_setfl : c_int
val f_setlk : c_int
val f_setlkw : c_int
val f_setnosigpipe : c_int
val f_setown : c_int
val f_speculative_read : c_int
val f_test : c_int
val f_thaw_fs : c_int
val f_tlock : c_int
val f_transferextents : c_int
val f_trim_active_file : c_int
val f_ulock : c_int
val f_unlck : c_short
val f_volposmode : c_int
val f_wrlck : c_short
val getall : c_int
val getncnt : c_int
val getpid_ : c_int
val getval : c_int
val getzcnt : c_int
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
val grpquota : c_int
val host_cpu_load_info : int
val host_cpu_load_info_count : int
val host_expired_task_info : int
val host_extmod_info64 : int
val host_load_info : int
val host_vm_info : int
val host_vm_info64 : int
val host_vm_info64_count : mach_msg_type_number_t
val hupcl : tcflag_t
val hw_availcpu : c_int
val hw_bus_freq : c_int
val hw_byteorder : c_int
val hw_cacheline : c_int
val hw_cpu_freq : c_int
val hw_disknames : c_int
val hw_diskstats : c_int
val hw_epoch : c_int
val hw_floatingpt : c_int
val hw_l1dcachesize : c_int
val hw_l1icachesize : c_int
val hw_l2cachesize : c_int
val hw_l2settings : c_int
val hw_l3cachesize : c_int
val hw_l3settings : c_int
val hw_machine : c_int
val hw_machine_arch : c_int
val hw_maxid : c_int
val hw_memsize : c_int
val hw_model : c_int
val hw_ncpu : c_int
val hw_pagesize : c_int
val hw_physmem : c_int
val hw_product : c_int
val hw_target : c_int
val hw_tb_freq : c_int
val hw_usermem : c_int
val hw_vectorunit : c_int
val icanon : tcflag_t
val icmp6_filter : c_int
val icrnl : tcflag_t
val iexten : tcflag_t
val ifdata_addrs : c_int
val ifdata_general : c_int
val ifdata_linkspecific : c_int
val ifdata_multiaddrs : c_int
val iff_allmulti : c_int
val iff_altphys : c_int
val iff_broadcast : c_int
val iff_debug : c_int
val iff_link0 : c_int
val iff_link1 : c_int
val iff_link2 : c_int
val iff_loopback : c_int
val iff_multicast : c_int
val iff_noarp : c_int
val iff_notrailers : c_int
val iff_oactive : c_int
val iff_pointopoint : c_int
val iff_promisc : c_int
val iff_running : c_int
val iff_simplex : c_int
val iff_up : c_int
val ifmib_ifalldata : c_int
val ifmib_ifcount : c_int
val ifmib_ifdata : c_int
val ifmib_system : c_int
val ifnamsiz : size_t
val if_namesize : size_t
val ignbrk : tcflag_t
val igncr : tcflag_t
val ignpar : tcflag_t
val imaxbel : tcflag_t
val in6_iff_anycast : c_int
val in6_iff_autoconf : c_int
val in6_iff_clat46 : c_int
val in6_iff_deprecated : c_int
val in6_iff_detached : c_int
val in6_iff_duplicated : c_int
val in6_iff_dynamic : c_int
val in6_iff_nodad : c_int
val in6_iff_nopfx : c_int
val in6_iff_optimistic : c_int
val in6_iff_secured : c_int
val in6_iff_temporary : c_int
val in6_iff_tentative : c_int
val inaddr_any : in_addr_t
val inaddr_broadcast : in_addr_t
val inaddr_loopback : in_addr_t
val inaddr_none : in_addr_t
val init_process : c_short
val inlcr : tcflag_t
val inpck : tcflag_t
val int_max : c_int [@@deprecated "Use `c_int::MAX` instead."]
val int_min : c_int [@@deprecated "Use `c_int::MIN` instead."]
val iov_max : c_int
val ipc_creat : c_int
val ipc_excl : c_int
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
val ipproto_cftp : c_int
val ipproto_chaos : c_int
val ipproto_cmtp : c_int
val ipproto_cphb : c_int
val ipproto_cpnx : c_int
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
val ipproto_mhrp : c_int
val ipproto_micp : c_int
val ipproto_mtp : c_int
val ipproto_mux : c_int
val ipproto_nd : c_int
val ipproto_nhrp : c_int
val ipproto_none : c_int
val ipproto_nsp : c_int
val ipproto_nvpii : c_int
val ipproto_ospfigp : c_int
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
val ipproto_sep : c_int
val ipproto_srpc : c_int
val ipproto_st : c_int
val ipproto_svmtp : c_int
val ipproto_swipe : c_int
val ipproto_tcf : c_int
val ipproto_tcp : c_int
val ipproto_tp : c_int
val ipproto_tpxx : c_int
val ipproto_trunk1 : c_int
val ipproto_trunk2 : c_int
val ipproto_ttp : c_int
val ipproto_udp : c_int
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
val ipv6_bound_if : c_int
val ipv6_checksum : c_int
val ipv6_dontfrag : c_int
val ipv6_hoplimit : c_int
val ipv6_join_group : c_int
val ipv6_leave_group : c_int
val ipv6_multicast_hops : c_int
val ipv6_multicast_if : c_int
val ipv6_multicast_loop : c_int
val ipv6_pktinfo : c_int
val ipv6_recvhoplimit : c_int
val ipv6_recvpktinfo : c_int
val ipv6_recvtclass : c_int
val ipv6_tclass : c_int
val ipv6_unicast_hops : c_int
val ipv6_v6only : c_int
val ip_add_membership : c_int
val ip_add_source_membership : c_int
val ip_block_source : c_int
val ip_bound_if : c_int
val ip_dontfrag : c_int
val ip_drop_membership : c_int
val ip_drop_source_membership : c_int
val ip_hdrincl : c_int
val ip_multicast_if : c_int
val ip_multicast_loop : c_int
val ip_multicast_ttl : c_int
val ip_pktinfo : c_int
val ip_portrange : c_int
val ip_portrange_default : c_int
val ip_portrange_high : c_int
val ip_portrange_low : c_int
val ip_recvdstaddr : c_int
val ip_recvif : c_int
val ip_recvtos : c_int
val ip_recvttl : c_int
val ip_tos : c_int
val ip_ttl : c_int
val ip_unblock_source : c_int
val isig : tcflag_t
val istrip : tcflag_t
val itimer_prof : c_int
val itimer_real : c_int
val itimer_virtual : c_int
val iutf8 : tcflag_t
val ixany : tcflag_t
val ixoff : tcflag_t
val ixon : tcflag_t
val kern_aborted : c_int
val kern_affinity : c_int
val kern_aiomax : c_int
val kern_aioprocmax : c_int
val kern_aiothreads : c_int
val kern_already_in_set : c_int
val kern_already_waiting : c_int
val kern_argmax : c_int
val kern_bootfile : c_int
val kern_boottime : c_int
val kern_checkopenevt : c_int
val kern_classic : c_int
val kern_classichandler : c_int
val kern_clockrate : c_int
val kern_codesign_error : c_int
val kern_coredump : c_int
val kern_corefile : c_int
val kern_default_set : c_int
val kern_domainname : c_int
val kern_dummy : c_int
val kern_dumpdev : c_int
val kern_exception_protected : c_int
val kern_exec : c_int
val kern_failure : c_int
val kern_file : c_int
val kern_hostid : c_int
val kern_hostname : c_int
val kern_insufficient_buffer_size : c_int
val kern_invalid_address : c_int
val kern_invalid_argument : c_int
val kern_invalid_capability : c_int
val kern_invalid_host : c_int
val kern_invalid_ledger : c_int
val kern_invalid_memory_control : c_int
val kern_invalid_name : c_int
val kern_invalid_object : c_int
val kern_invalid_policy : c_int
val kern_invalid_processor_set : c_int
val kern_invalid_right : c_int
val kern_invalid_security : c_int
val kern_invalid_task : c_int
val kern_invalid_value : c_int
val kern_ipc : c_int
val kern_job_control : c_int
val kern_kdbufwait : c_int
val kern_kdcpumap : c_int
val kern_kddflags : c_int
val kern_kdebug : c_int
val kern_kdeflags : c_int
val kern_kdenable : c_int
val kern_kdgetbuf : c_int
val kern_kdgetentropy : c_int
val kern_kdgetreg : c_int
val kern_kdpidex : c_int
val kern_kdpidtr : c_int
val kern_kdreadcurthrmap : c_int
val kern_kdreadtr : c_int
val kern_kdremove : c_int
val kern_kdsetbuf : c_int
val kern_kdsetreg : c_int
val kern_kdsetrtcdec : c_int
val kern_kdsetup : c_int
val kern_kdset_typefilter : c_int
val kern_kdthrmap : c_int
val kern_kdwritemap : c_int
val kern_kdwritetr : c_int
val kern_lock_owned : c_int
val kern_lock_owned_self : c_int
val kern_lock_set_destroyed : c_int
val kern_lock_unstable : c_int
val kern_logsigexit : c_int
val kern_low_pri_delay : c_int
val kern_low_pri_window : c_int
val kern_maxfiles : c_int
val kern_maxfilesperproc : c_int
val kern_maxid : c_int
val kern_maxpartitions : c_int
val kern_maxproc : c_int
val kern_maxprocperuid : c_int
val kern_maxvnodes : c_int
val kern_memory_data_moved : c_int
val kern_memory_error : c_int
val kern_memory_failure : c_int
val kern_memory_present : c_int
val kern_memory_restart_copy : c_int
val kern_name_exists : c_int
val kern_netboot : c_int
val kern_ngroups : c_int
val kern_nisdomainname : c_int
val kern_node_down : c_int
val kern_not_depressed : c_int
val kern_not_in_set : c_int
val kern_not_receiver : c_int
val kern_not_supported : c_int
val kern_not_waiting : c_int
val kern_no_access : c_int
val kern_no_space : c_int
val kern_ntp_pll : c_int
val kern_nx_protection : c_int
val kern_openevt_proc : c_int
val kern_operation_timed_out : c_int
val kern_osreldate : c_int
val kern_osrelease : c_int
val kern_osrev : c_int
val kern_ostype : c_int
val kern_osversion : c_int
val kern_policy_limit : c_int
val kern_policy_static : c_int
val kern_posix : c_int
val kern_posix1 : c_int
val kern_proc : c_int
val kern_procargs : c_int
val kern_procargs2 : c_int
val kern_procdelayterm : c_int
val kern_procname : c_int
val kern_proc_all : c_int
val kern_proc_lcid : c_int
val kern_proc_pgrp : c_int
val kern_proc_pid : c_int
val kern_proc_ruid : c_int
val kern_proc_session : c_int
val kern_proc_tty : c_int
val kern_proc_uid : c_int
val kern_prof : c_int
val kern_protection_failure : c_int
val kern_ps_strings : c_int
val kern_ragevnode : c_int
val kern_rage_proc : c_int
val kern_rage_thread : c_int
val kern_resource_shortage : c_int
val kern_right_exists : c_int
val kern_rpc_continue_orphan : c_int
val kern_rpc_server_terminated : c_int
val kern_rpc_terminate_orphan : c_int
val kern_safeboot : c_int
val kern_saved_ids : c_int
val kern_securelvl : c_int
val kern_semaphore_destroyed : c_int
val kern_shreg_privatizable : c_int
val kern_speculative_reads : c_int
val kern_success : c_int
val kern_sugid_coredump : c_int
val kern_symfile : c_int
val kern_sysv : c_int
val kern_terminated : c_int
val kern_tfp : c_int
val kern_tfp_policy : c_int
val kern_tfp_policy_default : c_int
val kern_tfp_policy_deny : c_int
val kern_thaltstack : c_int
val kern_threadname : c_int
val kern_translate : c_int
val kern_tty : c_int
val kern_unopenevt_proc : c_int
val kern_unrage_proc : c_int
val kern_unrage_thread : c_int
val kern_updateinterval : c_int
val kern_urefs_overflow : c_int
val kern_usrstack32 : c_int
val kern_usrstack64 : c_int
val kern_version : c_int
val kern_vnode : c_int
val kevent_flag_error_events : c_uint
val kevent_flag_immediate : c_uint
val kevent_flag_none : c_uint
val kipc_maxsockbuf : c_int
val kipc_max_datalen : c_int
val kipc_max_hdr : c_int
val kipc_max_linkhdr : c_int
val kipc_max_protohdr : c_int
val kipc_mbstat : c_int
val kipc_nmbclusters : c_int
val kipc_sockbuf_waste : c_int
val kipc_somaxconn : c_int
val kipc_soqlimitcompat : c_int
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
val lc_segment : int
val lc_segment_64 : int
val lc_time : c_int
val lc_time_mask : c_int
val lio_nop : c_int
val lio_nowait : c_int
val lio_read : c_int
val lio_wait : c_int
val lio_write : c_int
val local_peercred : c_int
val local_peerepid : c_int
val local_peereuuid : c_int
val local_peerpid : c_int
val local_peertoken : c_int
val local_peeruuid : c_int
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
val log_install : c_int
val log_kern : c_int
val log_launchd : c_int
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
val log_netinfo : c_int
val log_news : c_int
val log_nfacilities : c_int
val log_notice : c_int
val log_nowait : c_int
val log_odelay : c_int
val log_perror : c_int
val log_pid : c_int
val log_primask : c_int
val log_ras : c_int
val log_remoteauth : c_int
val log_syslog : c_int
val log_user : c_int
val log_uucp : c_int
val log_warning : c_int
val l_tmpnam : c_uint
val mach_port_null : int
val mach_task_basic_info : int
val mach_task_basic_info_count : int
val madv_can_reuse : c_int
val madv_dontneed : c_int
val madv_free : c_int
val madv_free_reusable : c_int
val madv_free_reuse : c_int
val madv_normal : c_int
val madv_random : c_int
val madv_sequential : c_int
val madv_willneed : c_int
val madv_zero : c_int
val madv_zero_wired_pages : c_int
val map_anon : c_int
val map_anonymous : c_int
val map_copy : c_int
val map_file : c_int
val map_fixed : c_int
val map_hassemaphore : c_int
val map_jit : c_int
val map_nocache : c_int
val map_noextend : c_int
val map_noreserve : c_int
val map_private : c_int
val map_rename : c_int
val map_shared : c_int
val maxcomlen : int
val maxfreq : c_long
val maxpathlen : c_int
val maxphase : c_long
val maxsec : c_int
val maxtc : c_int
val maxthreadnamesize : int
val max_kctl_name : int
val max_sack_blks : c_int
val max_tcpoptlen : c_int
val mcast_block_source : c_int
val mcast_join_group : c_int
val mcast_join_source_group : c_int
val mcast_leave_group : c_int
val mcast_leave_source_group : c_int
val mcast_unblock_source : c_int
val mcl_current : c_int
val mcl_future : c_int
val mdmbuf : tcflag_t
val memory_object_null : memory_object_t
val mh_magic : int
val mh_magic_64 : int
val mincore_incore : c_int
val mincore_modified : c_int
val mincore_modified_other : c_int
val mincore_referenced : c_int
val mincore_referenced_other : c_int
val minsec : c_int
val minsigstksz : size_t
val mnt_async : c_int
val mnt_automounted : c_int
val mnt_cprotect : c_int
val mnt_defwrite : c_int
val mnt_dontbrowse : c_int
val mnt_dovolfs : c_int
val mnt_exported : c_int
val mnt_force : c_int
val mnt_ignore_ownership : c_int
val mnt_journaled : c_int
val mnt_local : c_int
val mnt_multilabel : c_int
val mnt_noatime : c_int
val mnt_noblock : c_int
val mnt_nodev : c_int
val mnt_noexec : c_int
val mnt_nosuid : c_int
val mnt_nouserxattr : c_int
val mnt_nowait : c_int
val mnt_quarantine : c_int
val mnt_quota : c_int
val mnt_rdonly : c_int
val mnt_reload : c_int
val mnt_rootfs : c_int
val mnt_snapshot : c_int
val mnt_synchronous : c_int
val mnt_union : c_int
val mnt_update : c_int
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
val msg_ctrunc : c_int
val msg_dontroute : c_int
val msg_dontwait : c_int
val msg_eof : c_int
val msg_eor : c_int
val msg_flush : c_int
val msg_havemore : c_int
val msg_hold : c_int
val msg_needsa : c_int
val msg_nosignal : c_int
val msg_oob : c_int
val msg_peek : c_int
val msg_rcvmore : c_int
val msg_send : c_int
val msg_trunc : c_int
val msg_waitall : c_int
val ms_async : c_int
val ms_deactivate : c_int
val ms_invalidate : c_int
val ms_killpages : c_int
val ms_sync : c_int
val nanosecond : c_long
val nccs : int
val netlink_generic : c_int
val net_rt_dump : c_int
val net_rt_dump2 : c_int
val net_rt_flags : c_int
val net_rt_iflist : c_int
val net_rt_iflist2 : c_int
val new_time : c_short
val ni_dgram : c_int
val ni_maxhost : socklen_t
val ni_maxserv : socklen_t
val ni_namereqd : c_int
val ni_nofqdn : c_int
val ni_numerichost : c_int
val ni_numericscope : c_int
val ni_numericserv : c_int
val nl0 : tcflag_t
val nl1 : tcflag_t
val nldly : tcflag_t
val noexpr : nl_item
val noflsh : tcflag_t
val nokerninfo : tcflag_t
val nostr : nl_item
val note_absolute : int
val note_attrib : int
val note_background : int
val note_child : int
val note_critical : int
val note_delete : int
val note_exec : int
val note_exit : int
val note_exitstatus : int
val note_exit_cserror : int
val note_exit_decryptfail : int
val note_exit_detail : int
val note_exit_detail_mask : int
val note_exit_memory : int
val note_extend : int
val note_ffand : int
val note_ffcopy : int
val note_ffctrlmask : int
val note_fflagsmask : int
val note_ffnop : int
val note_ffor : int
val note_fork : int
val note_funlock : int
val note_lease_downgrade : int
val note_lease_release : int
val note_leeway : int
val note_link : int
val note_lowat : int
val note_machtime : int
val note_mach_continuous_time : int
val note_none : int
val note_nseconds : int
val note_oob : int
val note_pctrlmask : int
val note_pdatamask : int
val note_rename : int
val note_revoke : int
val note_seconds : int
val note_signal : int
val note_track : int
val note_trackerr : int
val note_trigger : int
val note_useconds : int
val note_vm_error : int
val note_vm_pressure : int
val note_vm_pressure_sudden_terminate : int
val note_vm_pressure_terminate : int
val note_write : int
val ntp_api : c_int
val ocrnl : tcflag_t
val ofdel : tcflag_t
val ofill : tcflag_t
val old_time : c_short
val onlcr : tcflag_t
val onlret : tcflag_t
val onocr : tcflag_t
val onoeot : tcflag_t
val opost : tcflag_t
val os_clock_mach_absolute_time : os_clockid_t
val os_log_type_debug : os_log_type_t
val os_log_type_default : os_log_type_t
val os_log_type_error : os_log_type_t
val os_log_type_fault : os_log_type_t
val os_log_type_info : os_log_type_t
val os_signpost_event : os_signpost_type_t
val os_signpost_interval_begin : os_signpost_type_t
val os_signpost_interval_end : os_signpost_type_t
val os_sync_wait_on_address_none : os_sync_wait_on_address_flags_t
val os_sync_wait_on_address_shared : os_sync_wait_on_address_flags_t
val os_sync_wake_by_address_none : os_sync_wake_by_address_flags_t
val os_sync_wake_by_address_shared : os_sync_wake_by_address_flags_t
val oxtabs : tcflag_t
val o_accmode : c_int
val o_append : c_int
val o_async : c_int
val o_cloexec : c_int
val o_creat : c_int
val o_directory : c_int
val o_dsync : c_int
val o_evtonly : c_int
val o_excl : c_int
val o_exec : c_int
val o_exlock : c_int
val o_fsync : c_int
val o_ndelay : c_int
val o_noctty : c_int
val o_nofollow : c_int
val o_nofollow_any : c_int
val o_nonblock : c_int
val o_rdonly : c_int
val o_rdwr : c_int
val o_search : c_int
val o_shlock : c_int
val o_symlink : c_int
val o_sync : c_int
val o_trunc : c_int
val o_wronly : c_int
val parenb : tcflag_t
val parmrk : tcflag_t
val parodd : tcflag_t
val path_max : c_int
val pendin : tcflag_t
val pf_appletalk : c_int
val pf_ccitt : c_int
val pf_chaos : c_int
val pf_cnt : c_int
val pf_coip : c_int
val pf_datakit : c_int
val pf_decnet : c_int
val pf_dli : c_int
val pf_ecma : c_int
val pf_hylink : c_int
val pf_implink : c_int
val pf_inet : c_int
val pf_inet6 : c_int
val pf_ipx : c_int
val pf_isdn : c_int
val pf_iso : c_int
val pf_key : c_int
val pf_lat : c_int
val pf_link : c_int
val pf_local : c_int
val pf_natm : c_int
val pf_ndrv : c_int
val pf_netbios : c_int
val pf_ns : c_int
val pf_osi : c_int
val pf_pip : c_int
val pf_ppp : c_int
val pf_pup : c_int
val pf_route : c_int
val pf_rtip : c_int
val pf_sip : c_int
val pf_sna : c_int
val pf_system : c_int
val pf_unix : c_int
val pf_unspec : c_int
val pf_vsock : c_int
val pf_xtp : c_int
val pipe_buf : int
val pm_str : nl_item
val pollerr : c_short
val pollhup : c_short
val pollin : c_short
val pollnval : c_short
val pollout : c_short
val pollpri : c_short
val pollrdband : c_short
val pollrdnorm : c_short
val pollwrband : c_short
val pollwrnorm : c_short
val posix_madv_dontneed : c_int
val posix_madv_normal : c_int
val posix_madv_random : c_int
val posix_madv_sequential : c_int
val posix_madv_willneed : c_int
val posix_spawn_cloexec_default : c_int
val posix_spawn_resetids : c_int
val posix_spawn_setexec : c_int
val posix_spawn_setpgroup : c_int
val posix_spawn_setsigdef : c_int
val posix_spawn_setsigmask : c_int
val posix_spawn_start_suspended : c_int
val prio_darwin_bg : c_int
val prio_darwin_nonui : c_int
val prio_darwin_process : c_int
val prio_darwin_thread : c_int
val prio_max : c_int
val prio_min : c_int
val prio_pgrp : c_int
val prio_process : c_int
val prio_user : c_int
val processor_basic_info : c_int
val processor_cpu_load_info : c_int
val processor_pm_regs_info : c_int
val processor_set_basic_info : c_int
val processor_set_load_info : c_int
val processor_temperature : c_int
val proc_csm_all : c_uint
val proc_csm_nosmt : c_uint
val proc_csm_tecs : c_uint
val proc_pidlistfds : c_int
val proc_pidlistfd_size : c_int
val proc_pidpathinfo_maxsize : c_int
val proc_pidregionpathinfo : c_int
val proc_pidtaskallinfo : c_int
val proc_pidtaskinfo : c_int
val proc_pidtbsdinfo : c_int
val proc_pidthreadinfo : c_int
val proc_pidt_shortbsdinfo : c_int
val proc_pidvnodepathinfo : c_int
val prot_exec : c_int
val prot_none : c_int
val prot_read : c_int
val prot_write : c_int
val prox_fdtype_atalk : c_int
val prox_fdtype_channel : c_int
val prox_fdtype_fsevents : c_int
val prox_fdtype_kqueue : c_int
val prox_fdtype_netpolicy : c_int
val prox_fdtype_nexus : c_int
val prox_fdtype_pipe : c_int
val prox_fdtype_psem : c_int
val prox_fdtype_pshm : c_int
val prox_fdtype_socket : c_int
val prox_fdtype_vnode : c_int
val pthread_cancel_asynchronous : c_int
val pthread_cancel_deferred : c_int
val pthread_cancel_disable : c_int
val pthread_cancel_enable : c_int
val pthread_create_detached : c_int
val pthread_create_joinable : c_int
val pthread_explicit_sched : c_int
val pthread_inherit_sched : c_int
val pthread_introspection_thread_create : c_uint
val pthread_introspection_thread_destroy : c_uint
val pthread_introspection_thread_start : c_uint
val pthread_introspection_thread_terminate : c_uint
val pthread_mutex_default : c_int
val pthread_mutex_errorcheck : c_int
val pthread_mutex_normal : c_int
val pthread_mutex_recursive : c_int
val pthread_prio_inherit : c_int
val pthread_prio_none : c_int
val pthread_prio_protect : c_int
val pthread_process_private : c_int
val pthread_process_shared : c_int
val pthread_scope_process : c_int
val pthread_scope_system : c_int
val pthread_stack_min : size_t
val pt_attach : c_int
val pt_attachexc : c_int
val pt_continue : c_int
val pt_deny_attach : c_int
val pt_detach : c_int
val pt_firstmach : c_int
val pt_forcequota : c_int
val pt_kill : c_int
val pt_read_d : c_int
val pt_read_i : c_int
val pt_read_u : c_int
val pt_sigexc : c_int
val pt_step : c_int
val pt_thupdate : c_int
val pt_trace_me : c_int
val pt_write_d : c_int
val pt_write_i : c_int
val pt_write_u : c_int
val p_all : idtype_t
val p_pgid : idtype_t
val p_pid : idtype_t
val q_getquota : c_int
val q_quotaoff : c_int
val q_quotaon : c_int
val q_setquota : c_int
val q_sync : c_int
val radixchar : nl_item
val rand_max : c_int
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
val reg_eparen : c_int
val reg_erange : c_int
val reg_espace : c_int
val reg_esubreg : c_int
val reg_extended : c_int
val reg_icase : c_int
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
val rename_excl : c_uint
val rename_swap : c_uint
val rlimit_as : c_int
val rlimit_core : c_int
val rlimit_cpu : c_int
val rlimit_data : c_int
val rlimit_fsize : c_int
val rlimit_memlock : c_int
val rlimit_nofile : c_int
val rlimit_nproc : c_int
val rlimit_rss : c_int
val rlimit_stack : c_int
val rlim_infinity : rlim_t
val rlim_nlimits : c_int [@@deprecated "Not stable across OS versions"]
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
val rtf_cloning : c_int
val rtf_condemned : c_int
val rtf_dead : c_int
val rtf_delclone : c_int
val rtf_done : c_int
val rtf_dynamic : c_int
val rtf_gateway : c_int
val rtf_global : c_int
val rtf_host : c_int
val rtf_ifref : c_int
val rtf_ifscope : c_int
val rtf_llinfo : c_int
val rtf_local : c_int
val rtf_modified : c_int
val rtf_multicast : c_int
val rtf_noifref : c_int
val rtf_pinned : c_int
val rtf_prcloning : c_int
val rtf_proto1 : c_int
val rtf_proto2 : c_int
val rtf_proto3 : c_int
val rtf_proxy : c_int
val rtf_reject : c_int
val rtf_router : c_int
val rtf_static : c_int
val rtf_up : c_int
val rtf_wascloned : c_int
val rtf_xresolve : c_int
val rtld_first : c_int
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
val rtm_get2 : c_int
val rtm_ifinfo : c_int
val rtm_ifinfo2 : c_int
val rtm_lock : c_int
val rtm_losing : c_int
val rtm_miss : c_int
val rtm_newaddr : c_int
val rtm_newmaddr : c_int
val rtm_newmaddr2 : c_int
val rtm_oldadd : c_int
val rtm_olddel : c_int
val rtm_redirect : c_int
val rtm_resolve : c_int
val rtm_version : c_int
val rtv_expire : c_int
val rtv_hopcount : c_int
val rtv_mtu : c_int
val rtv_rpipe : c_int
val rtv_rtt : c_int
val rtv_rttvar : c_int
val rtv_spipe : c_int
val rtv_ssthresh : c_int
val run_lvl : c_short
val rusage_children : c_int
val rusage_info_v0 : c_int
val rusage_info_v1 : c_int
val rusage_info_v2 : c_int
val rusage_info_v3 : c_int
val rusage_info_v4 : c_int
val rusage_self : c_int
val r_ok : c_int
val sae_associd_all : sae_associd_t
val sae_associd_any : sae_associd_t
val sae_connid_all : sae_connid_t
val sae_connid_any : sae_connid_t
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
val scm_creds : c_int
val scm_rights : c_int
val scm_timestamp : c_int
val scope6_id_max : size_t
val seek_cur : c_int
val seek_data : c_int
val seek_end : c_int
val seek_hole : c_int
val seek_set : c_int
val sem_undo : c_int
val setall : c_int
val setval : c_int
val sf_append : c_uint
val sf_archived : c_uint
val sf_immutable : c_uint
val sf_settable : c_uint
val shmlba : c_int
val shm_r : c_int
val shm_rdonly : c_int
val shm_rnd : c_int
val shm_w : c_int
val shutdown_time : c_short
val shut_rd : c_int
val shut_rdwr : c_int
val shut_wr : c_int
val sidl : int
val sigabrt : c_int
val sigalrm : c_int
val sigbus : c_int
val sigchld : c_int
val sigcont : c_int
val sigemt : c_int
val sigev_none : c_int
val sigev_signal : c_int
val sigev_thread : c_int
val sigfpe : c_int
val sighup : c_int
val sigill : c_int
val siginfo : c_int
val sigint : c_int
val sigio : c_int
val sigiot : c_int
val sigkill : c_int
val signature : c_short
val sigpipe : c_int
val sigprof : c_int
val sigquit : c_int
val sigsegv : c_int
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
val siocaifaddr : c_ulong
val siocaifaddr_in6 : c_ulong
val siocarpipll : c_ulong
val siocatmark : c_ulong
val siocautoaddr : c_ulong
val siocautonetmask : c_ulong
val siocdelmulti : c_ulong
val siocdifaddr : c_ulong
val siocdifaddr_in6 : c_ulong
val siocdifphyaddr : c_ulong
val siocgdrvspec : c_ulong
val siocgetvlan : c_ulong
val siocghiwat : c_ulong
val siocgif6lowpan : c_ulong
val siocgifaddr : c_ulong
val siocgifaflag_in6 : c_ulong
val siocgifaltmtu : c_ulong
val siocgifasyncmap : c_ulong
val siocgifbond : c_ulong
val siocgifbrdaddr : c_ulong
val siocgifcap : c_ulong
val siocgifconf : c_ulong
val siocgifdevmtu : c_ulong
val siocgifdirectlink : c_ulong
val siocgifdstaddr : c_ulong
val siocgifflags : c_ulong
val siocgiffunctionaltype : c_ulong
val siocgifgeneric : c_ulong
val siocgifkpi : c_ulong
val siocgifmac : c_ulong
val siocgifmedia : c_ulong
val siocgifmetric : c_ulong
val siocgifmtu : c_ulong
val siocgifnetmask : c_ulong
val siocgifpdstaddr : c_ulong
val siocgifphys : c_ulong
val siocgifpsrcaddr : c_ulong
val siocgifstatus : c_ulong
val siocgifvlan : c_ulong
val siocgifwakeflags : c_ulong
val siocgifxmedia : c_ulong
val siocglowat : c_ulong
val siocgpgrp : c_ulong
val siocifcreate : c_ulong
val siocifcreate2 : c_ulong
val siocifdestroy : c_ulong
val siocifgcloners : c_ulong
val siocrslvmulti : c_ulong
val siocsdrvspec : c_ulong
val siocsetvlan : c_ulong
val siocshiwat : c_ulong
val siocsif6lowpan : c_ulong
val siocsifaddr : c_ulong
val siocsifaltmtu : c_ulong
val siocsifasyncmap : c_ulong
val siocsifbond : c_ulong
val siocsifbrdaddr : c_ulong
val siocsifcap : c_ulong
val siocsifdstaddr : c_ulong
val siocsifflags : c_ulong
val siocsifgeneric : c_ulong
val siocsifkpi : c_ulong
val siocsiflladdr : c_ulong
val siocsifmac : c_ulong
val siocsifmanagement : c_ulong
val siocsifmedia : c_ulong
val siocsifmetric : c_ulong
val siocsifmtu : c_ulong
val siocsifnetmask : c_ulong
val siocsifphyaddr : c_ulong
val siocsifphyaddr_in6 : c_ulong
val siocsifphys : c_ulong
val siocsifvlan : c_ulong
val siocslowat : c_ulong
val siocspgrp : c_ulong
val sock_dgram : c_int
val sock_maxaddrlen : c_int
val sock_raw : c_int
val sock_rdm : c_int
val sock_seqpacket : c_int
val sock_stream : c_int
val sol_local : c_int
val sol_socket : c_int
val somaxconn : c_int
val so_acceptconn : c_int
val so_broadcast : c_int
val so_debug : c_int
val so_dontroute : c_int
val so_donttrunc : c_int
val so_error : c_int
val so_keepalive : c_int
val so_label : c_int
val so_linger : c_int
val so_linger_sec : c_int
val so_nke : c_int
val so_noaddrerr : c_int
val so_nosigpipe : c_int
val so_notifyconflict : c_int
val so_np_extensions : c_int
val so_nread : c_int
val so_nwrite : c_int
val so_oobinline : c_int
val so_peerlabel : c_int
val so_randomport : c_int
val so_rcvbuf : c_int
val so_rcvlowat : c_int
val so_rcvtimeo : c_int
val so_reuseaddr : c_int
val so_reuseport : c_int
val so_reuseshareuid : c_int
val so_sndbuf : c_int
val so_sndlowat : c_int
val so_sndtimeo : c_int
val so_timestamp : c_int
val so_timestamp_monotonic : c_int
val so_type : c_int
val so_useloopback : c_int
val so_wantmore : c_int
val so_wantoobflag : c_int
val srun : int
val ssleep : int
val sstop : int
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
val superpage_none : c_int [@@deprecated "Use the `mach2` crate instead"]
val superpage_size_2mb : c_int [@@deprecated "Use the `mach2` crate instead"]
val superpage_size_any : c_int [@@deprecated "Use the `mach2` crate instead"]
val sysproto_control : c_int
val sysproto_event : c_int
val szomb : int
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
val task_thread_times_info : int
val task_thread_times_info_count : int
val tciflush : c_int
val tcioff : c_int
val tcioflush : c_int
val tcion : c_int
val tcoflush : c_int
val tcooff : c_int
val tcoon : c_int
val tcpolen_accecn_counter : c_int
val tcpolen_accecn_empty : c_int
val tcpolen_cc : c_int
val tcpolen_cc_appa : c_int
val tcpolen_eol : c_int
val tcpolen_fastopen_req : c_int
val tcpolen_maxseg : c_int
val tcpolen_nop : c_int
val tcpolen_sack : c_int
val tcpolen_sackhdr : c_int
val tcpolen_sack_permitted : c_int
val tcpolen_signature : c_int
val tcpolen_timestamp : c_int
val tcpolen_tstamp_appa : c_int
val tcpolen_window : c_int
val tcpopt_accecn0 : c_int
val tcpopt_accecn1 : c_int
val tcpopt_cc : c_int
val tcpopt_ccecho : c_int
val tcpopt_ccnew : c_int
val tcpopt_eol : c_int
val tcpopt_fastopen : c_int
val tcpopt_maxseg : c_int
val tcpopt_nop : c_int
val tcpopt_sack : c_int
val tcpopt_sack_hdr : c_int
val tcpopt_sack_permitted : c_int
val tcpopt_sack_permit_hdr : c_int
val tcpopt_signature : c_int
val tcpopt_timestamp : c_int
val tcpopt_tstamp_hdr : c_int
val tcpopt_window : c_int
val tcp_connection_info : c_int
val tcp_fastopen : c_int
val tcp_keepalive : c_int
val tcp_keepcnt : c_int
val tcp_keepintvl : c_int
val tcp_maxseg : c_int
val tcp_max_sack : c_int
val tcp_nodelay : c_int
val tcp_noopt : c_int
val tcp_nopush : c_int
val tcsadrain : c_int
val tcsaflush : c_int
val tcsanow : c_int
val thousep : nl_item
val thread_affinity_policy : c_int
val thread_affinity_policy_count : mach_msg_type_number_t
val thread_affinity_tag_null : c_int
val thread_background_policy : c_int
val thread_background_policy_count : mach_msg_type_number_t
val thread_background_policy_darwin_bg : c_int
val thread_basic_info : c_int
val thread_basic_info_count : mach_msg_type_number_t
val thread_extended_info : c_int
val thread_extended_info_count : mach_msg_type_number_t
val thread_extended_policy : c_int
val thread_extended_policy_count : mach_msg_type_number_t
val thread_identifier_info : c_int
val thread_identifier_info_count : mach_msg_type_number_t
val thread_latency_qos_policy : c_int
val thread_latency_qos_policy_count : mach_msg_type_number_t
val thread_precedence_policy : c_int
val thread_precedence_policy_count : mach_msg_type_number_t
val thread_standard_policy : c_int
val thread_standard_policy_count : c_int
val thread_throughput_qos_policy : c_int
val thread_throughput_qos_policy_count : mach_msg_type_number_t
val thread_time_constraint_policy : c_int
val thread_time_constraint_policy_count : mach_msg_type_number_t
val th_accept : c_int
val th_ace : c_int
val th_ack : c_int
val th_ae : c_int
val th_cwr : c_int
val th_ece : c_int
val th_fin : c_int
val th_flags : c_int
val th_flags_all : c_int
val th_flags_global_forced_idle : c_int
val th_flags_idle : c_int
val th_flags_swapped : c_int
val th_push : c_int
val th_rst : c_int
val th_state_halted : c_int
val th_state_running : c_int
val th_state_stopped : c_int
val th_state_uninterruptible : c_int
val th_state_waiting : c_int
val th_syn : c_int
val th_urg : c_int
val time_del : c_int
val time_error : c_int
val time_ins : c_int
val time_ok : c_int
val time_oop : c_int
val time_wait : c_int
val tioccbrk : int64
val tioccdtr : int64
val tioccons : c_ulong
val tiocdcdtimestamp : c_ulong
val tiocdrain : int64
val tiocdsimicrocode : int64
val tiocexcl : int64
val tiocext : c_ulong
val tiocflush : c_ulong
val tiocgdrainwait : c_ulong
val tiocgeta : c_ulong
val tiocgetd : c_ulong
val tiocgpgrp : c_ulong
val tiocgwinsz : c_ulong
val tiocixoff : int64
val tiocixon : int64
val tiocmbic : c_ulong
val tiocmbis : c_ulong
val tiocmgdtrwait : c_ulong
val tiocmget : c_ulong
val tiocmodg : c_ulong
val tiocmods : c_ulong
val tiocmsdtrwait : c_ulong
val tiocmset : c_ulong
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
val tiocnotty : c_ulong
val tiocnxcl : int64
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
val tiocptygname : int64
val tiocptygrant : int64
val tiocptyunlk : int64
val tiocremote : c_ulong [@@deprecated "Removed in MacOSX 12.0.1"]
val tiocsbrk : int64
val tiocscons : int64
val tiocsctty : int64
val tiocsdrainwait : c_ulong
val tiocsdtr : int64
val tiocseta : c_ulong
val tiocsetaf : c_ulong
val tiocsetaw : c_ulong
val tiocsetd : c_ulong
val tiocsig : int64
val tiocspgrp : c_ulong
val tiocstart : int64
val tiocstat : int64
val tiocsti : c_ulong
val tiocstop : int64
val tiocswinsz : c_ulong
val tioctimestamp : c_ulong
val tiocucntl : c_ulong
val tmp_max : c_uint
val tostop : tcflag_t
val t_fmt : nl_item
val t_fmt_ampm : nl_item
val uf_append : c_uint
val uf_compressed : c_uint
val uf_hidden : c_uint
val uf_immutable : c_uint
val uf_nodump : c_uint
val uf_opaque : c_uint
val uf_settable : c_uint
val uf_tracked : c_uint
val user_bc_base_max : c_int
val user_bc_dim_max : c_int
val user_bc_scale_max : c_int
val user_bc_string_max : c_int
val user_coll_weights_max : c_int
val user_cs_path : c_int
val user_expr_nest_max : c_int
val user_line_max : c_int
val user_maxid : c_int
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
val utun_opt_flags : c_int
val utun_opt_ifname : c_int
val vdiscard : int
val vdsusp : int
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
val vmaddr_cid_reserved : c_uint
val vmaddr_port_any : c_uint
val vmin : int
val vm_flags_alias_mask : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_anywhere : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_fixed : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_no_cache : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_overwrite : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_purgable : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_random_addr : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_resilient_codesign : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_resilient_media : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_return_4k_data_addr : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_return_data_addr : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_superpage_mask : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_superpage_none : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_superpage_shift : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_superpage_size_2mb : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_superpage_size_any : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_user_allocate : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_user_map : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_flags_user_remap : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_inherit_copy : c_int
val vm_inherit_donate_copy : c_int
val vm_inherit_none : c_int
val vm_inherit_share : c_int
val vm_loadavg : c_int
val vm_machfactor : c_int
val vm_maxid : c_int
val vm_memory_accelerate : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_analysis_tool : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_appkit : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_application_specific_1 : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_application_specific_16 : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_asl : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_assetsd : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_ats : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_carbon : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_cgimage : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_coredata : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_coredata_objectids : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_coregraphics : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_coregraphics_backingstores : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_coregraphics_data : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_coregraphics_framebuffers : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_coregraphics_misc : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_coregraphics_shared : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_coregraphics_xalloc : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_coreimage : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_coreprofile : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_coreservices : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_coreui : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_coreuifile : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_corpseinfo : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_dhmm : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_dyld : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_dyld_malloc : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_dylib : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_foundation : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_genealogy : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_glsl : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_guard : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_imageio : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_iokit : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_java : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_javascript_core : c_int [@@deprecated "Use the `mach2` crate instead"]

val vm_memory_javascript_jit_executable_allocator : c_int
[@@deprecated "Use the `mach2` crate instead"]

val vm_memory_javascript_jit_register_file : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_layerkit : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_libdispatch : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_mach_msg : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_malloc : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_malloc_huge : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_malloc_large : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_malloc_large_reusable : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_malloc_large_reused : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_malloc_nano : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_malloc_small : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_malloc_tiny : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_objc_dispatchers : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_opencl : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_os_alloc_once : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_rawcamera : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_realloc : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_sbrk : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_scenekit : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_shared_pmap : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_skywalk : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_sqlite : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_stack : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_swift_metadata : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_swift_runtime : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_tcmalloc : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_unshared_pmap : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_memory_webcore_purgeable_buffers : c_int [@@deprecated "Use the `mach2` crate instead"]
val vm_meter : c_int
val vm_page_query_page_copied : int
val vm_page_query_page_cs_nx : int
val vm_page_query_page_cs_tainted : int
val vm_page_query_page_cs_validated : int
val vm_page_query_page_dirty : int
val vm_page_query_page_external : int
val vm_page_query_page_fictitious : int
val vm_page_query_page_paged_out : int
val vm_page_query_page_present : int
val vm_page_query_page_ref : int
val vm_page_query_page_speculative : int
val vm_prot_execute : vm_prot_t
val vm_prot_none : vm_prot_t
val vm_prot_read : vm_prot_t
val vm_prot_write : vm_prot_t
val vm_swapusage : c_int
val vol_capabilities_format : int
val vol_capabilities_interfaces : int
val vol_cap_fmt_2tb_filesize : attrgroup_t
val vol_cap_fmt_64bit_object_ids : attrgroup_t
val vol_cap_fmt_case_preserving : attrgroup_t
val vol_cap_fmt_case_sensitive : attrgroup_t
val vol_cap_fmt_decmpfs_compression : attrgroup_t
val vol_cap_fmt_dir_hardlinks : attrgroup_t
val vol_cap_fmt_document_id : attrgroup_t
val vol_cap_fmt_fast_statfs : attrgroup_t
val vol_cap_fmt_hardlinks : attrgroup_t
val vol_cap_fmt_hidden_files : attrgroup_t
val vol_cap_fmt_journal : attrgroup_t
val vol_cap_fmt_journal_active : attrgroup_t
val vol_cap_fmt_no_immutable_files : attrgroup_t
val vol_cap_fmt_no_permissions : attrgroup_t
val vol_cap_fmt_no_root_times : attrgroup_t
val vol_cap_fmt_no_volume_sizes : attrgroup_t
val vol_cap_fmt_opendenymodes : attrgroup_t
val vol_cap_fmt_path_from_id : attrgroup_t
val vol_cap_fmt_persistentobjectids : attrgroup_t
val vol_cap_fmt_sealed : attrgroup_t
val vol_cap_fmt_shared_space : attrgroup_t
val vol_cap_fmt_sparse_files : attrgroup_t
val vol_cap_fmt_symboliclinks : attrgroup_t
val vol_cap_fmt_vol_groups : attrgroup_t
val vol_cap_fmt_write_generation_count : attrgroup_t
val vol_cap_fmt_zero_runs : attrgroup_t
val vol_cap_int_advlock : attrgroup_t
val vol_cap_int_allocate : attrgroup_t
val vol_cap_int_attrlist : attrgroup_t
val vol_cap_int_clone : attrgroup_t
val vol_cap_int_copyfile : attrgroup_t
val vol_cap_int_exchangedata : attrgroup_t
val vol_cap_int_extended_attr : attrgroup_t
val vol_cap_int_extended_security : attrgroup_t
val vol_cap_int_flock : attrgroup_t
val vol_cap_int_manlock : attrgroup_t
val vol_cap_int_namedstreams : attrgroup_t
val vol_cap_int_nfsexport : attrgroup_t
val vol_cap_int_readdirattr : attrgroup_t
val vol_cap_int_rename_excl : attrgroup_t
val vol_cap_int_rename_openfail : attrgroup_t
val vol_cap_int_rename_swap : attrgroup_t
val vol_cap_int_searchfs : attrgroup_t
val vol_cap_int_snapshot : attrgroup_t
val vol_cap_int_useraccess : attrgroup_t
val vol_cap_int_vol_rename : attrgroup_t
val vquit : int
val vreprint : int
val vstart : int
val vstatus : int
val vstop : int
val vsusp : int
val vt0 : tcflag_t
val vt1 : tcflag_t
val vtdly : tcflag_t
val vtime : int
val vwerase : int
val wcontinued : c_int
val wexited : c_int
val wnohang : c_int
val wnowait : c_int
val wstopped : c_int
val wuntraced : c_int
val w_ok : c_int
val xattr_create : c_int
val xattr_nodefault : c_int
val xattr_nofollow : c_int
val xattr_nosecurity : c_int
val xattr_replace : c_int
val xattr_showcompression : c_int
val xucred_version : c_uint
val x_ok : c_int
val yesexpr : nl_item
val yesstr : nl_item
val _cs_darwin_user_cache_dir : c_int
val _cs_darwin_user_dir : c_int
val _cs_darwin_user_temp_dir : c_int
val _cs_path : c_int
val _iofbf : c_int
val _iolbf : c_int
val _ionbf : c_int
val _path_bshell : string
val _path_defpath : string
val _pc_2_symlinks : c_int
val _pc_alloc_size_min : c_int
val _pc_async_io : c_int
val _pc_auth_opaque_np : c_int
val _pc_case_preserving : c_int
val _pc_case_sensitive : c_int
val _pc_chown_restricted : c_int
val _pc_extended_security_np : c_int
val _pc_filesizebits : c_int
val _pc_link_max : c_int
val _pc_max_canon : c_int
val _pc_max_input : c_int
val _pc_min_hole_size : c_int
val _pc_name_chars_max : c_int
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
val _pc_xattr_size_bits : c_int
val _posix_vdisable : cc_t
val _pthread_cond_sig_init : c_long
val _pthread_mutex_sig_init : c_long
val _pthread_rwlock_sig_init : c_long
val _rlimit_posix_flag : c_int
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
val _sc_pass_max : c_int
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
val _sc_ss_repl_max : c_int
val _sc_stream_max : c_int
val _sc_symloop_max : c_int
val _sc_synchronized_io : c_int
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
val _sc_v6_ilp32_off32 : c_int
val _sc_v6_ilp32_offbig : c_int
val _sc_v6_lp64_off64 : c_int
val _sc_v6_lpbig_offbig : c_int
val _sc_version : c_int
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
val _utx_hostsize : int
val _utx_idsize : int
val _utx_linesize : int
val _utx_usersize : int
val _wstopped : c_int
val __pthread_attr_size__ : int
val __pthread_condattr_size__ : int
val __pthread_cond_size__ : int
val __pthread_mutexattr_size__ : int
val __pthread_mutex_size__ : int
val __pthread_once_size__ : int
val __pthread_rwlockattr_size__ : int
val __pthread_rwlock_size__ : int
val __pthread_size__ : int
val kccalignmenterror : int
val kccbuffertoosmall : int
val kcccallsequenceerror : int
val kccdecodeerror : int
val kccinvalidkey : int
val kcckeysizeerror : int
val kccmemoryfailure : int
val kccoverflow : int
val kccparamerror : int
val kccrngfailure : int
val kccsuccess : int
val kccunimplemented : int
val kccunspecifiederror : int
val pseudo_af_hdrcmplt : c_int
val pseudo_af_key : c_int
val pseudo_af_pip : c_int
val pseudo_af_rtip : c_int
val pseudo_af_xtp : c_int
val qos_class_user_interactive : qos_class_t
val qos_class_user_initiated : qos_class_t
val qos_class_default : qos_class_t
val qos_class_utility : qos_class_t
val qos_class_background : qos_class_t
val qos_class_unspecified : qos_class_t
val sysdir_directory_application : sysdir_search_path_directory_t
val sysdir_directory_demo_application : sysdir_search_path_directory_t
val sysdir_directory_developer_application : sysdir_search_path_directory_t
val sysdir_directory_admin_application : sysdir_search_path_directory_t
val sysdir_directory_library : sysdir_search_path_directory_t
val sysdir_directory_developer : sysdir_search_path_directory_t
val sysdir_directory_user : sysdir_search_path_directory_t
val sysdir_directory_documentation : sysdir_search_path_directory_t
val sysdir_directory_document : sysdir_search_path_directory_t
val sysdir_directory_coreservice : sysdir_search_path_directory_t
val sysdir_directory_autosaved_information : sysdir_search_path_directory_t
val sysdir_directory_desktop : sysdir_search_path_directory_t
val sysdir_directory_caches : sysdir_search_path_directory_t
val sysdir_directory_application_support : sysdir_search_path_directory_t
val sysdir_directory_downloads : sysdir_search_path_directory_t
val sysdir_directory_input_methods : sysdir_search_path_directory_t
val sysdir_directory_movies : sysdir_search_path_directory_t
val sysdir_directory_music : sysdir_search_path_directory_t
val sysdir_directory_pictures : sysdir_search_path_directory_t
val sysdir_directory_printer_description : sysdir_search_path_directory_t
val sysdir_directory_shared_public : sysdir_search_path_directory_t
val sysdir_directory_preference_panes : sysdir_search_path_directory_t
val sysdir_directory_all_applications : sysdir_search_path_directory_t
val sysdir_directory_all_libraries : sysdir_search_path_directory_t
val sysdir_domain_mask_user : sysdir_search_path_domain_mask_t
val sysdir_domain_mask_local : sysdir_search_path_domain_mask_t
val sysdir_domain_mask_network : sysdir_search_path_domain_mask_t
val sysdir_domain_mask_system : sysdir_search_path_domain_mask_t
val sysdir_domain_mask_all : sysdir_search_path_domain_mask_t

(** {1 Functions and statics of C} *)


(** [ccrandomgeneratebytes bytes size] *)
val ccrandomgeneratebytes : 'a Ptr.t -> size_t -> ccrngstatus
val _nsgetargc : unit -> C_int.t Ptr.t
val _nsgetargv : unit -> C_char.t Ptr.t Ptr.t Ptr.t
val _nsgetenviron : unit -> C_char.t Ptr.t Ptr.t Ptr.t

(** [_nsgetexecutablepath buf bufsize] *)
val _nsgetexecutablepath : C_char.t Ptr.t -> Ptr.bits32 Ptr.t -> c_int
[@@deprecated "Use the `mach2` crate instead"]

val _nsgetprogname : unit -> C_char.t Ptr.t Ptr.t
val __error : unit -> C_int.t Ptr.t

(** [_dyld_get_image_header image_index] *)
val _dyld_get_image_header : int -> Mach_header.t Ptr.t
[@@deprecated "Use the `mach2` crate instead"]

(** [_dyld_get_image_name image_index] *)
val _dyld_get_image_name : int -> C_char.t Ptr.t [@@deprecated "Use the `mach2` crate instead"]

(** [_dyld_get_image_vmaddr_slide image_index] *)
val _dyld_get_image_vmaddr_slide : int -> intptr_t [@@deprecated "Use the `mach2` crate instead"]
val _dyld_image_count : unit -> int [@@deprecated "Use the `mach2` crate instead"]

(** [_exit status] *)
val _exit : c_int -> 'never
val abort : unit -> 'never

(** [abs_ i] *)
val abs_ : c_int -> c_int

(** [accept socket address address_len] *)
val accept : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int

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
val arc4random : unit -> int

(** [arc4random_buf buf size] *)
val arc4random_buf : 'a Ptr.t -> size_t -> unit

(** [arc4random_uniform l] *)
val arc4random_uniform : int -> int

(** [asctime tm] *)
val asctime : Tm.t Ptr.t -> C_char.t Ptr.t

(** [asctime_r tm result] *)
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

(** [backtrace_async array length task_id] *)
val backtrace_async : C_void.t Ptr.t Ptr.t -> size_t -> Ptr.bits32 Ptr.t -> size_t

(** [backtrace_from_fp startfp array size] *)
val backtrace_from_fp : 'a Ptr.t -> C_void.t Ptr.t Ptr.t -> c_int -> c_int

(** [backtrace_image_offsets array image_offsets size] *)
val backtrace_image_offsets : C_void.t Ptr.t Ptr.t -> Image_offset.t Ptr.t -> c_int -> unit

(** [backtrace_symbols addrs sz] *)
val backtrace_symbols : C_void.t Ptr.t Ptr.t -> c_int -> C_char.t Ptr.t Ptr.t

(** [backtrace_symbols_fd addrs sz fd] *)
val backtrace_symbols_fd : C_void.t Ptr.t Ptr.t -> c_int -> c_int -> unit

(** [basename path] *)
val basename : C_char.t Ptr.t -> C_char.t Ptr.t

(** [bind socket address address_len] *)
val bind : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int

(** [brk addr] *)
val brk : 'a Ptr.t -> C_void.t Ptr.t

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

(** [chflags path flags] *)
val chflags : C_char.t Ptr.t -> c_uint -> c_int

(** [chmod path mode] *)
val chmod : C_char.t Ptr.t -> mode_t -> c_int

(** [chown path uid gid] *)
val chown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int

(** [chroot name] *)
val chroot : C_char.t Ptr.t -> c_int

(** [clearerr stream] *)
val clearerr : FILE.t Ptr.t -> unit

(** [clock_getres clk_id tp] *)
val clock_getres : clockid_t -> Timespec.t Ptr.t -> c_int

(** [clock_gettime clk_id tp] *)
val clock_gettime : clockid_t -> Timespec.t Ptr.t -> c_int

(** [clock_settime clock_id tp] *)
val clock_settime : clockid_t -> Timespec.t Ptr.t -> c_int

(** [clonefile src dst flags] *)
val clonefile : C_char.t Ptr.t -> C_char.t Ptr.t -> int -> c_int

(** [clonefileat src_dirfd src dst_dirfd dst flags] *)
val clonefileat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> int -> c_int

(** [close fd] *)
val close : c_int -> c_int

(** [closedir dirp] *)
val closedir : DIR.t Ptr.t -> c_int
val closelog : unit -> unit

(** [confstr name buf len] *)
val confstr : c_int -> C_char.t Ptr.t -> size_t -> size_t

(** [connect socket address len] *)
val connect : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int

(** [connectx socket endpoints associd flags iov iovcnt len connid] *)
val connectx :
  c_int ->
  Sa_endpoints_t.t Ptr.t ->
  sae_associd_t ->
  c_uint ->
  Iovec.t Ptr.t ->
  c_uint ->
  Size_t.t Ptr.t ->
  Sae_connid_t.t Ptr.t ->
  c_int

(** [copyfile from to state flags] *)
val copyfile : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> copyfile_flags_t -> c_int

val copyfile_state_alloc : unit -> copyfile_state_t

(** [copyfile_state_free s] *)
val copyfile_state_free : 'a Ptr.t -> c_int

(** [copyfile_state_get s flags dst] *)
val copyfile_state_get : 'a Ptr.t -> int -> 'b Ptr.t -> c_int

(** [copyfile_state_set s flags src] *)
val copyfile_state_set : 'a Ptr.t -> int -> 'b Ptr.t -> c_int

(** [creat path mode] *)
val creat : C_char.t Ptr.t -> mode_t -> c_int

(** [ctime clock] *)
val ctime : Time_t.t Ptr.t -> C_char.t Ptr.t

(** [ctime_r clock result] *)
val ctime_r : Time_t.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [devname dev mode_t] *)
val devname : dev_t -> mode_t -> C_char.t Ptr.t

(** [difftime time1 time0] *)
val difftime : time_t -> time_t -> c_double

(** [dirfd dirp] *)
val dirfd : DIR.t Ptr.t -> c_int

(** [dirname path] *)
val dirname : C_char.t Ptr.t -> C_char.t Ptr.t

(** [disconnectx socket associd connid] *)
val disconnectx : c_int -> sae_associd_t -> sae_connid_t -> c_int

(** [dladdr addr info] *)
val dladdr : 'a Ptr.t -> Dl_info.t Ptr.t -> c_int

(** [dlclose handle] *)
val dlclose : 'a Ptr.t -> c_int

val dlerror : unit -> C_char.t Ptr.t

(** [dlopen filename flag] *)
val dlopen : C_char.t Ptr.t -> c_int -> C_void.t Ptr.t

(** [dlsym handle symbol] *)
val dlsym : 'a Ptr.t -> C_char.t Ptr.t -> C_void.t Ptr.t
val drand48 : unit -> c_double

(** [dup fd] *)
val dup : c_int -> c_int

(** [dup2 src dst] *)
val dup2 : c_int -> c_int -> c_int

(** [duplocale base] *)
val duplocale : 'a Ptr.t -> locale_t
val endgrent : unit -> unit
val endpwent : unit -> unit
val endservent : unit -> unit
val endutxent : unit -> unit

(** [erand48 xseed] *)
val erand48 : C_ushort.t Ptr.t -> c_double

(** [exchangedata path1 path2 options] *)
val exchangedata : C_char.t Ptr.t -> C_char.t Ptr.t -> c_uint -> c_int

(** [execl path arg0 ...] *)
val execl : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [execle path arg0 ...] *)
val execle : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [execlp file arg0 ...] *)
val execlp : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [execv prog argv] *)
val execv : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [execvp_ file search_path argv] *)
val execvp_ : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [execve prog argv envp] *)
val execve : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [execvp c argv] *)
val execvp : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [exit_ status] *)
val exit_ : c_int -> 'never

(** [faccessat dirfd pathname mode flags] *)
val faccessat : c_int -> C_char.t Ptr.t -> c_int -> c_int -> c_int

(** [fchdir dirfd] *)
val fchdir : c_int -> c_int

(** [fchflags fd flags] *)
val fchflags : c_int -> c_uint -> c_int

(** [fchmod fd mode] *)
val fchmod : c_int -> mode_t -> c_int

(** [fchmodat dirfd pathname mode flags] *)
val fchmodat : c_int -> C_char.t Ptr.t -> mode_t -> c_int -> c_int

(** [fchown fd owner group] *)
val fchown : c_int -> uid_t -> gid_t -> c_int

(** [fchownat dirfd pathname owner group flags] *)
val fchownat : c_int -> C_char.t Ptr.t -> uid_t -> gid_t -> c_int -> c_int

(** [fclonefileat srcfd dst_dirfd dst flags] *)
val fclonefileat : c_int -> c_int -> C_char.t Ptr.t -> int -> c_int

(** [fclose file] *)
val fclose : FILE.t Ptr.t -> c_int

(** [fcntl fd cmd ...] *)
val fcntl : c_int -> c_int -> Va.t list -> c_int

(** [fcopyfile from to state flags] *)
val fcopyfile : c_int -> c_int -> 'a Ptr.t -> copyfile_flags_t -> c_int

(** [fdopen fd mode] *)
val fdopen : c_int -> C_char.t Ptr.t -> FILE.t Ptr.t

(** [fdopendir fd] *)
val fdopendir : c_int -> DIR.t Ptr.t

(** [feof stream] *)
val feof : FILE.t Ptr.t -> c_int

(** [ferror stream] *)
val ferror : FILE.t Ptr.t -> c_int

(** [fflush file] *)
val fflush : FILE.t Ptr.t -> c_int

(** [fgetattrlist fd attrList attrBuf attrBufSize options] *)
val fgetattrlist : c_int -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int -> c_int

(** [fgetc stream] *)
val fgetc : FILE.t Ptr.t -> c_int

(** [fgetpos stream ptr] *)
val fgetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

(** [fgets buf n stream] *)
val fgets : C_char.t Ptr.t -> c_int -> FILE.t Ptr.t -> C_char.t Ptr.t

(** [fgetxattr filedes name value size position flags] *)
val fgetxattr : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> int -> c_int -> ssize_t

(** [fileno stream] *)
val fileno : FILE.t Ptr.t -> c_int

(** [flistxattr filedes list size flags] *)
val flistxattr : c_int -> C_char.t Ptr.t -> size_t -> c_int -> ssize_t

(** [flock fd operation] *)
val flock : c_int -> c_int -> c_int

(** [fmemopen buf size mode] *)
val fmemopen : 'a Ptr.t -> size_t -> C_char.t Ptr.t -> FILE.t Ptr.t

(** [fmount src fd flags data] *)
val fmount : C_char.t Ptr.t -> c_int -> c_int -> 'a Ptr.t -> c_int

(** [fnmatch pattern name flags] *)
val fnmatch : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

(** [fopen filename mode] *)
val fopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t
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

(** [freadlink fd buf size] *)
val freadlink : c_int -> C_char.t Ptr.t -> size_t -> c_int

(** [free p] *)
val free : 'a Ptr.t -> unit

(** [freeaddrinfo res] *)
val freeaddrinfo : Addrinfo.t Ptr.t -> unit

(** [freeifaddrs ifa] *)
val freeifaddrs : Ifaddrs.t Ptr.t -> unit

(** [freelocale loc] *)
val freelocale : 'a Ptr.t -> c_int

(** [fremovexattr filedes name flags] *)
val fremovexattr : c_int -> C_char.t Ptr.t -> c_int -> c_int

(** [freopen filename mode file] *)
val freopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t -> FILE.t Ptr.t

(** [fscanf stream format ...] *)
val fscanf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [fseek stream offset whence] *)
val fseek : FILE.t Ptr.t -> c_long -> c_int -> c_int

(** [fseeko stream offset whence] *)
val fseeko : FILE.t Ptr.t -> off_t -> c_int -> c_int

(** [fsetattrlist fd attrList attrBuf attrBufSize options] *)
val fsetattrlist : c_int -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int -> c_int

(** [fsetpos stream ptr] *)
val fsetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

(** [fsetxattr filedes name value size position flags] *)
val fsetxattr : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> int -> c_int -> c_int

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

(** [getattrlist path attrList attrBuf attrBufSize options] *)
val getattrlist : C_char.t Ptr.t -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int -> c_int

(** [getattrlistat fd path attrList attrBuf attrBufSize options] *)
val getattrlistat : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> 'b Ptr.t -> size_t -> c_ulong -> c_int

(** [getattrlistbulk dirfd attrList attrBuf attrBufSize options] *)
val getattrlistbulk : c_int -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int64 -> c_int
val getchar : unit -> c_int
val getchar_unlocked : unit -> c_int

(** [getcwd buf size] *)
val getcwd : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

(** [getdate datestr] *)
val getdate : C_char.t Ptr.t -> Tm.t Ptr.t

(** [getdomainname name len] *)
val getdomainname : C_char.t Ptr.t -> c_int -> c_int
val getdtablesize : unit -> c_int
val getegid : unit -> gid_t

(** [getentropy buf buflen] *)
val getentropy : 'a Ptr.t -> size_t -> c_int

(** [getenv s] *)
val getenv : C_char.t Ptr.t -> C_char.t Ptr.t
val geteuid : unit -> uid_t

(** [getfsstat mntbufp bufsize flags] *)
val getfsstat : Statfs.t Ptr.t -> c_int -> c_int -> c_int
val getgid : unit -> gid_t
val getgrent : unit -> Group.t Ptr.t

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
val getgrouplist : C_char.t Ptr.t -> c_int -> C_int.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [getgroups ngroups_max groups] *)
val getgroups : c_int -> Gid_t.t Ptr.t -> c_int
val gethostid : unit -> c_long

(** [gethostname name len] *)
val gethostname : C_char.t Ptr.t -> size_t -> c_int

(** [gethostuuid id timeout] *)
val gethostuuid : Ptr.bits8 Ptr.t -> Timespec.t Ptr.t -> c_int

(** [getifaddrs ifap] *)
val getifaddrs : Ifaddrs.t Ptr.t Ptr.t -> c_int

(** [getitimer which curr_value] *)
val getitimer : c_int -> Itimerval.t Ptr.t -> c_int

(** [getline lineptr n stream] *)
val getline : C_char.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t -> ssize_t

(** [getloadavg loadavg nelem] *)
val getloadavg : C_double.t Ptr.t -> c_int -> c_int
val getlogin : unit -> C_char.t Ptr.t

(** [getmntinfo mntbufp flags] *)
val getmntinfo : Statfs.t Ptr.t Ptr.t -> c_int -> c_int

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

(** [getopt argc argv optstr] *)
val getopt : c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [getopt_long argc argv optstring longopts longindex] *)
val getopt_long :
  c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t -> Option_.t Ptr.t -> C_int.t Ptr.t -> c_int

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
val getpriority : c_int -> id_t -> c_int
val getprogname : unit -> C_char.t Ptr.t

(** [getprotobyname name] *)
val getprotobyname : C_char.t Ptr.t -> Protoent.t Ptr.t

(** [getprotobynumber proto] *)
val getprotobynumber : c_int -> Protoent.t Ptr.t
val getpwent : unit -> Passwd.t Ptr.t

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
val gettimeofday : Timeval.t Ptr.t -> 'a Ptr.t -> c_int
val getuid : unit -> uid_t
val getutxent : unit -> Utmpx.t Ptr.t

(** [getutxid ut] *)
val getutxid : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

(** [getutxline ut] *)
val getutxline : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

(** [getxattr path name value size position flags] *)
val getxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> int -> c_int -> ssize_t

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

(** [host_processor_info host flavor out_processor_count out_processor_info out_processor_infoCnt] *)
val host_processor_info :
  host_t ->
  processor_flavor_t ->
  Natural_t.t Ptr.t ->
  Processor_info_array_t.t Ptr.t ->
  Mach_msg_type_number_t.t Ptr.t ->
  kern_return_t

(** [host_statistics host_priv flavor host_info_out host_info_outCnt] *)
val host_statistics :
  host_t -> host_flavor_t -> host_info_t -> Mach_msg_type_number_t.t Ptr.t -> kern_return_t

(** [host_statistics64 host_priv flavor host_info64_out host_info64_outCnt] *)
val host_statistics64 :
  host_t -> host_flavor_t -> host_info64_t -> Mach_msg_type_number_t.t Ptr.t -> kern_return_t

(** [hstrerror errcode] *)
val hstrerror : c_int -> C_char.t Ptr.t

(** [iconv cd inbuf inbytesleft outbuf outbytesleft] *)
val iconv :
  'a Ptr.t ->
  C_char.t Ptr.t Ptr.t ->
  Size_t.t Ptr.t ->
  C_char.t Ptr.t Ptr.t ->
  Size_t.t Ptr.t ->
  size_t [@@deprecated "Will be removed in 1.0 to avoid the `iconv` dependency"]

(** [iconv_close cd] *)
val iconv_close : 'a Ptr.t -> c_int
[@@deprecated "Will be removed in 1.0 to avoid the `iconv` dependency"]

(** [iconv_open tocode fromcode] *)
val iconv_open : C_char.t Ptr.t -> C_char.t Ptr.t -> iconv_t
[@@deprecated "Will be removed in 1.0 to avoid the `iconv` dependency"]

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

(** [initgroups user basegroup] *)
val initgroups : C_char.t Ptr.t -> c_int -> c_int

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

(** [jrand48 xseed] *)
val jrand48 : C_ushort.t Ptr.t -> c_long

(** [kevent kq changelist nchanges eventlist nevents timeout] *)
val kevent :
  c_int -> Kevent.t Ptr.t -> c_int -> Kevent.t Ptr.t -> c_int -> Timespec.t Ptr.t -> c_int

(** [kevent64 kq changelist nchanges eventlist nevents flags timeout] *)
val kevent64 :
  c_int ->
  Kevent64_s.t Ptr.t ->
  c_int ->
  Kevent64_s.t Ptr.t ->
  c_int ->
  c_uint ->
  Timespec.t Ptr.t ->
  c_int

(** [kill pid sig] *)
val kill : pid_t -> c_int -> c_int

(** [killpg pgrp sig] *)
val killpg : pid_t -> c_int -> c_int
val kqueue : unit -> c_int

(** [labs i] *)
val labs : c_long -> c_long

(** [lchflags path flags] *)
val lchflags : C_char.t Ptr.t -> c_uint -> c_int

(** [lchmod path mode] *)
val lchmod : C_char.t Ptr.t -> mode_t -> c_int

(** [lchown path uid gid] *)
val lchown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int

(** [lcong48 p] *)
val lcong48 : C_ushort.t Ptr.t -> unit

(** [link src dst] *)
val link : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [linkat olddirfd oldpath newdirfd newpath flags] *)
val linkat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> c_int

(** [lio_listio mode aiocb_list nitems sevp] *)
val lio_listio : c_int -> Aiocb.t Ptr.t Ptr.t -> c_int -> Sigevent.t Ptr.t -> c_int

(** [listen socket backlog] *)
val listen : c_int -> c_int -> c_int

(** [listxattr path list size flags] *)
val listxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int -> ssize_t
val localeconv : unit -> Lconv.t Ptr.t

(** [localeconv_l loc] *)
val localeconv_l : 'a Ptr.t -> Lconv.t Ptr.t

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
val mach_absolute_time : unit -> int64 [@@deprecated "Use the `mach2` crate instead"]

(** [mach_error_string error_value] *)
val mach_error_string : mach_error_t -> C_char.t Ptr.t

val mach_host_self : unit -> mach_port_t [@@deprecated "Use the `mach2` crate instead"]

(** The address of the static. *)
val mach_task_self_ : unit -> Mach_port_t.t Ptr.t [@@deprecated "use mach_task_self() instead"]

val mach_thread_self : unit -> mach_port_t [@@deprecated "Use the `mach2` crate instead"]

(** [mach_timebase_info info] *)
val mach_timebase_info : Mach_timebase_info.t Ptr.t -> c_int
[@@deprecated "Use the `mach2` crate instead"]

(** [mach_vm_map target_task address size mask flags object offset copy cur_protection max_protection inheritance] *)
val mach_vm_map :
  vm_map_t ->
  Mach_vm_address_t.t Ptr.t ->
  mach_vm_size_t ->
  mach_vm_offset_t ->
  c_int ->
  mem_entry_name_port_t ->
  memory_object_offset_t ->
  boolean_t ->
  vm_prot_t ->
  vm_prot_t ->
  vm_inherit_t ->
  kern_return_t [@@deprecated "Use the `mach2` crate instead"]

(** [madvise addr len advice] *)
val madvise : 'a Ptr.t -> size_t -> c_int -> c_int

(** [malloc size] *)
val malloc : size_t -> C_void.t Ptr.t
val malloc_default_zone : unit -> Malloc_zone_t.t Ptr.t

(** [malloc_good_size size] *)
val malloc_good_size : size_t -> size_t

(** [malloc_printf format ...] *)
val malloc_printf : C_char.t Ptr.t -> Va.t list -> unit

(** [malloc_size ptr] *)
val malloc_size : 'a Ptr.t -> size_t

(** [malloc_zone_calloc zone num_items size] *)
val malloc_zone_calloc : Malloc_zone_t.t Ptr.t -> size_t -> size_t -> C_void.t Ptr.t

(** [malloc_zone_check zone] *)
val malloc_zone_check : Malloc_zone_t.t Ptr.t -> boolean_t

(** [malloc_zone_free zone ptr] *)
val malloc_zone_free : Malloc_zone_t.t Ptr.t -> 'a Ptr.t -> unit

(** [malloc_zone_from_ptr ptr] *)
val malloc_zone_from_ptr : 'a Ptr.t -> Malloc_zone_t.t Ptr.t

(** [malloc_zone_log zone address] *)
val malloc_zone_log : Malloc_zone_t.t Ptr.t -> 'a Ptr.t -> unit

(** [malloc_zone_malloc zone size] *)
val malloc_zone_malloc : Malloc_zone_t.t Ptr.t -> size_t -> C_void.t Ptr.t

(** [malloc_zone_print zone verbose] *)
val malloc_zone_print : Malloc_zone_t.t Ptr.t -> boolean_t -> unit

(** [malloc_zone_print_ptr_info ptr] *)
val malloc_zone_print_ptr_info : 'a Ptr.t -> unit

(** [malloc_zone_realloc zone ptr size] *)
val malloc_zone_realloc : Malloc_zone_t.t Ptr.t -> 'a Ptr.t -> size_t -> C_void.t Ptr.t

(** [malloc_zone_statistics zone stats] *)
val malloc_zone_statistics : Malloc_zone_t.t Ptr.t -> Malloc_statistics_t.t Ptr.t -> unit

(** [malloc_zone_valloc zone size] *)
val malloc_zone_valloc : Malloc_zone_t.t Ptr.t -> size_t -> C_void.t Ptr.t

(** [memccpy dest src c n] *)
val memccpy : 'a Ptr.t -> 'b Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

(** [memchr cx c n] *)
val memchr : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

(** [memcmp cx ct n] *)
val memcmp : 'a Ptr.t -> 'b Ptr.t -> size_t -> c_int

(** [memcpy dest src n] *)
val memcpy : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

(** [memmem haystack haystacklen needle needlelen] *)
val memmem : 'a Ptr.t -> size_t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

(** [memmove dest src n] *)
val memmove : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

(** [memset dest c n] *)
val memset : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

(** [memset_pattern16 b pattern16 len] *)
val memset_pattern16 : 'a Ptr.t -> 'b Ptr.t -> size_t -> unit

(** [memset_pattern4 b pattern4 len] *)
val memset_pattern4 : 'a Ptr.t -> 'b Ptr.t -> size_t -> unit

(** [memset_pattern8 b pattern8 len] *)
val memset_pattern8 : 'a Ptr.t -> 'b Ptr.t -> size_t -> unit

(** [memset_s s smax c n] *)
val memset_s : 'a Ptr.t -> size_t -> c_int -> size_t -> c_int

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

(** [mount src target flags data] *)
val mount : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> 'a Ptr.t -> c_int

(** [mprotect addr len prot] *)
val mprotect : 'a Ptr.t -> size_t -> c_int -> c_int
val mrand48 : unit -> c_long
val mstats : unit -> Mstats.t Ptr.t

(** [msync addr len flags] *)
val msync : 'a Ptr.t -> size_t -> c_int -> c_int

(** [munlock addr len] *)
val munlock : 'a Ptr.t -> size_t -> c_int

val munlockall : unit -> c_int

(** [munmap addr len] *)
val munmap : 'a Ptr.t -> size_t -> c_int

(** [nanosleep rqtp rmtp] *)
val nanosleep : Timespec.t Ptr.t -> Timespec.t Ptr.t -> c_int

(** [newlocale mask locale base] *)
val newlocale : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> locale_t

(** [nice incr] *)
val nice : c_int -> c_int

(** [nl_langinfo item] *)
val nl_langinfo : nl_item -> C_char.t Ptr.t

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

(** [os_log_create subsystem category] *)
val os_log_create : C_char.t Ptr.t -> C_char.t Ptr.t -> os_log_t

(** [os_log_type_enabled oslog tpe] *)
val os_log_type_enabled : 'a Ptr.t -> os_log_type_t -> bool

(** [os_signpost_enabled log] *)
val os_signpost_enabled : 'a Ptr.t -> bool

(** [os_signpost_id_generate log] *)
val os_signpost_id_generate : 'a Ptr.t -> os_signpost_id_t

(** [os_signpost_id_make_with_pointer log ptr] *)
val os_signpost_id_make_with_pointer : 'a Ptr.t -> 'b Ptr.t -> os_signpost_id_t

(** [os_sync_wait_on_address addr value size flags] *)
val os_sync_wait_on_address :
  'a Ptr.t -> int64 -> size_t -> os_sync_wait_on_address_flags_t -> c_int

(** [os_sync_wait_on_address_with_deadline addr value size flags clockid deadline] *)
val os_sync_wait_on_address_with_deadline :
  'a Ptr.t -> int64 -> size_t -> os_sync_wait_on_address_flags_t -> os_clockid_t -> int64 -> c_int

(** [os_sync_wait_on_address_with_timeout addr value size flags clockid timeout_ns] *)
val os_sync_wait_on_address_with_timeout :
  'a Ptr.t -> int64 -> size_t -> os_sync_wait_on_address_flags_t -> os_clockid_t -> int64 -> c_int

(** [os_sync_wake_by_address_all addr size flags] *)
val os_sync_wake_by_address_all : 'a Ptr.t -> size_t -> os_sync_wake_by_address_flags_t -> c_int

(** [os_sync_wake_by_address_any addr size flags] *)
val os_sync_wake_by_address_any : 'a Ptr.t -> size_t -> os_sync_wake_by_address_flags_t -> c_int

(** [os_unfair_lock_assert_not_owner lock] *)
val os_unfair_lock_assert_not_owner : os_unfair_lock_t -> unit

(** [os_unfair_lock_assert_owner lock] *)
val os_unfair_lock_assert_owner : os_unfair_lock_t -> unit

(** [os_unfair_lock_lock lock] *)
val os_unfair_lock_lock : os_unfair_lock_t -> unit

(** [os_unfair_lock_trylock lock] *)
val os_unfair_lock_trylock : os_unfair_lock_t -> bool

(** [os_unfair_lock_unlock lock] *)
val os_unfair_lock_unlock : os_unfair_lock_t -> unit

(** [pathconf path name] *)
val pathconf : C_char.t Ptr.t -> c_int -> c_long
val pause : unit -> c_int

(** [pclose stream] *)
val pclose : FILE.t Ptr.t -> c_int

(** [perror s] *)
val perror : C_char.t Ptr.t -> unit

(** [pipe fds] *)
val pipe : C_int.t Ptr.t -> c_int

(** [poll fds nfds timeout] *)
val poll : Pollfd.t Ptr.t -> nfds_t -> c_int -> c_int

(** [popen command mode] *)
val popen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t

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

(** [posix_spawn_file_actions_addchdir actions path] *)
val posix_spawn_file_actions_addchdir :
  Posix_spawn_file_actions_t.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [posix_spawn_file_actions_addchdir_np actions path] *)
val posix_spawn_file_actions_addchdir_np :
  Posix_spawn_file_actions_t.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [posix_spawn_file_actions_addclose actions fd] *)
val posix_spawn_file_actions_addclose : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int

(** [posix_spawn_file_actions_adddup2 actions fd newfd] *)
val posix_spawn_file_actions_adddup2 : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int -> c_int

(** [posix_spawn_file_actions_addfchdir actions fd] *)
val posix_spawn_file_actions_addfchdir : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int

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

(** [posix_spawnattr_get_qos_class_np attr qos_class] *)
val posix_spawnattr_get_qos_class_np : Posix_spawnattr_t.t Ptr.t -> Qos_class_t.t Ptr.t -> c_int

(** [posix_spawnattr_getarchpref_np attr count pref subpref ocount] *)
val posix_spawnattr_getarchpref_np :
  Posix_spawnattr_t.t Ptr.t ->
  size_t ->
  Cpu_type_t.t Ptr.t ->
  Cpu_subtype_t.t Ptr.t ->
  Size_t.t Ptr.t ->
  c_int

(** [posix_spawnattr_getbinpref_np attr count pref ocount] *)
val posix_spawnattr_getbinpref_np :
  Posix_spawnattr_t.t Ptr.t -> size_t -> Cpu_type_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

(** [posix_spawnattr_getflags attr flags] *)
val posix_spawnattr_getflags : Posix_spawnattr_t.t Ptr.t -> C_short.t Ptr.t -> c_int

(** [posix_spawnattr_getpgroup attr flags] *)
val posix_spawnattr_getpgroup : Posix_spawnattr_t.t Ptr.t -> Pid_t.t Ptr.t -> c_int

(** [posix_spawnattr_getsigdefault attr default] *)
val posix_spawnattr_getsigdefault : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

(** [posix_spawnattr_getsigmask attr default] *)
val posix_spawnattr_getsigmask : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

(** [posix_spawnattr_init attr] *)
val posix_spawnattr_init : Posix_spawnattr_t.t Ptr.t -> c_int

(** [posix_spawnattr_set_qos_class_np attr qos_class] *)
val posix_spawnattr_set_qos_class_np : Posix_spawnattr_t.t Ptr.t -> qos_class_t -> c_int

(** [posix_spawnattr_setarchpref_np attr count pref subpref ocount] *)
val posix_spawnattr_setarchpref_np :
  Posix_spawnattr_t.t Ptr.t ->
  size_t ->
  Cpu_type_t.t Ptr.t ->
  Cpu_subtype_t.t Ptr.t ->
  Size_t.t Ptr.t ->
  c_int

(** [posix_spawnattr_setbinpref_np attr count pref ocount] *)
val posix_spawnattr_setbinpref_np :
  Posix_spawnattr_t.t Ptr.t -> size_t -> Cpu_type_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

(** [posix_spawnattr_setflags attr flags] *)
val posix_spawnattr_setflags : Posix_spawnattr_t.t Ptr.t -> c_short -> c_int

(** [posix_spawnattr_setpgroup attr flags] *)
val posix_spawnattr_setpgroup : Posix_spawnattr_t.t Ptr.t -> pid_t -> c_int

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

(** [pread fd buf count offset] *)
val pread : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t

(** [preadv fd iov iovcnt offset] *)
val preadv : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t

(** [printf format ...] *)
val printf : C_char.t Ptr.t -> Va.t list -> c_int

(** [proc_kmsgbuf buffer buffersize] *)
val proc_kmsgbuf : 'a Ptr.t -> int -> c_int

(** [proc_libversion major minor] *)
val proc_libversion : C_int.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [proc_listallpids buffer buffersize] *)
val proc_listallpids : 'a Ptr.t -> c_int -> c_int

(** [proc_listchildpids ppid buffer buffersize] *)
val proc_listchildpids : pid_t -> 'a Ptr.t -> c_int -> c_int

(** [proc_listpgrppids pgrpid buffer buffersize] *)
val proc_listpgrppids : pid_t -> 'a Ptr.t -> c_int -> c_int

(** [proc_listpids t typeinfo buffer buffersize] *)
val proc_listpids : int -> int -> 'a Ptr.t -> c_int -> c_int

(** [proc_name pid buffer buffersize] *)
val proc_name : c_int -> 'a Ptr.t -> int -> c_int

(** [proc_pid_rusage pid flavor buffer] *)
val proc_pid_rusage : c_int -> c_int -> Rusage_info_t.t Ptr.t -> c_int

(** [proc_pidfdinfo pid fd flavor buffer buffersize] *)
val proc_pidfdinfo : c_int -> c_int -> c_int -> 'a Ptr.t -> c_int -> c_int

(** [proc_pidfileportinfo pid fileport flavor buffer buffersize] *)
val proc_pidfileportinfo : c_int -> int -> c_int -> 'a Ptr.t -> c_int -> c_int

(** [proc_pidinfo pid flavor arg buffer buffersize] *)
val proc_pidinfo : c_int -> c_int -> int64 -> 'a Ptr.t -> c_int -> c_int

(** [proc_pidpath pid buffer buffersize] *)
val proc_pidpath : c_int -> 'a Ptr.t -> int -> c_int

(** [proc_regionfilename pid address buffer buffersize] *)
val proc_regionfilename : c_int -> int64 -> 'a Ptr.t -> int -> c_int

(** [proc_set_csm flags] *)
val proc_set_csm : int -> c_int
val proc_set_no_smt : unit -> c_int

(** [proc_setthread_csm flags] *)
val proc_setthread_csm : int -> c_int
val proc_setthread_no_smt : unit -> c_int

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

(** [pthread_attr_get_qos_class_np attr class priority] *)
val pthread_attr_get_qos_class_np :
  Pthread_attr_t.t Ptr.t -> Qos_class_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_attr_getdetachstate attr detachstate] *)
val pthread_attr_getdetachstate : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_attr_getinheritsched attr inheritsched] *)
val pthread_attr_getinheritsched : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_attr_getschedparam attr param] *)
val pthread_attr_getschedparam : Pthread_attr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int

(** [pthread_attr_getschedpolicy attr policy] *)
val pthread_attr_getschedpolicy : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_attr_getscope attr contentionscope] *)
val pthread_attr_getscope : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_attr_getstackaddr attr stackaddr] *)
val pthread_attr_getstackaddr : Pthread_attr_t.t Ptr.t -> C_void.t Ptr.t Ptr.t -> c_int

(** [pthread_attr_getstacksize attr stacksize] *)
val pthread_attr_getstacksize : Pthread_attr_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

(** [pthread_attr_init attr] *)
val pthread_attr_init : Pthread_attr_t.t Ptr.t -> c_int

(** [pthread_attr_set_qos_class_np attr class priority] *)
val pthread_attr_set_qos_class_np : Pthread_attr_t.t Ptr.t -> qos_class_t -> c_int -> c_int

(** [pthread_attr_setdetachstate attr state] *)
val pthread_attr_setdetachstate : Pthread_attr_t.t Ptr.t -> c_int -> c_int

(** [pthread_attr_setinheritsched attr inheritsched] *)
val pthread_attr_setinheritsched : Pthread_attr_t.t Ptr.t -> c_int -> c_int

(** [pthread_attr_setschedparam attr param] *)
val pthread_attr_setschedparam : Pthread_attr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int

(** [pthread_attr_setschedpolicy attr policy] *)
val pthread_attr_setschedpolicy : Pthread_attr_t.t Ptr.t -> c_int -> c_int

(** [pthread_attr_setscope attr contentionscope] *)
val pthread_attr_setscope : Pthread_attr_t.t Ptr.t -> c_int -> c_int

(** [pthread_attr_setstackaddr attr stackaddr] *)
val pthread_attr_setstackaddr : Pthread_attr_t.t Ptr.t -> 'a Ptr.t -> c_int

(** [pthread_attr_setstacksize attr stack_size] *)
val pthread_attr_setstacksize : Pthread_attr_t.t Ptr.t -> size_t -> c_int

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

(** [pthread_cond_timedwait_relative_np cond lock timeout] *)
val pthread_cond_timedwait_relative_np :
  Pthread_cond_t.t Ptr.t -> Pthread_mutex_t.t Ptr.t -> Timespec.t Ptr.t -> c_int

(** [pthread_cond_wait cond lock] *)
val pthread_cond_wait : Pthread_cond_t.t Ptr.t -> Pthread_mutex_t.t Ptr.t -> c_int

(** [pthread_condattr_destroy attr] *)
val pthread_condattr_destroy : Pthread_condattr_t.t Ptr.t -> c_int

(** [pthread_condattr_getpshared attr pshared] *)
val pthread_condattr_getpshared : Pthread_condattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_condattr_init attr] *)
val pthread_condattr_init : Pthread_condattr_t.t Ptr.t -> c_int

(** [pthread_condattr_setpshared attr pshared] *)
val pthread_condattr_setpshared : Pthread_condattr_t.t Ptr.t -> c_int -> c_int

(** [pthread_cpu_number_np cpu_number_out] *)
val pthread_cpu_number_np : Size_t.t Ptr.t -> c_int

(** [pthread_create native attr f value] *)
val pthread_create :
  Pthread_t.t Ptr.t ->
  Pthread_attr_t.t Ptr.t ->
  (C_void.t Ptr.t -> C_void.t Ptr.t) Fn.t ->
  'a Ptr.t ->
  c_int

(** [pthread_create_from_mach_thread thread attr f value] *)
val pthread_create_from_mach_thread :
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

(** [pthread_from_mach_thread_np port] *)
val pthread_from_mach_thread_np : mach_port_t -> pthread_t

(** [pthread_get_qos_class_np thread class priority] *)
val pthread_get_qos_class_np : pthread_t -> Qos_class_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_get_stackaddr_np thread] *)
val pthread_get_stackaddr_np : pthread_t -> C_void.t Ptr.t

(** [pthread_get_stacksize_np thread] *)
val pthread_get_stacksize_np : pthread_t -> size_t

(** [pthread_getname_np thread name len] *)
val pthread_getname_np : pthread_t -> C_char.t Ptr.t -> size_t -> c_int

(** [pthread_getschedparam native policy param] *)
val pthread_getschedparam : pthread_t -> C_int.t Ptr.t -> Sched_param.t Ptr.t -> c_int

(** [pthread_getspecific key] *)
val pthread_getspecific : pthread_key_t -> C_void.t Ptr.t

(** [pthread_introspection_getspecific_np thread key] *)
val pthread_introspection_getspecific_np : pthread_t -> pthread_key_t -> C_void.t Ptr.t

(** [pthread_introspection_hook_install hook] *)
val pthread_introspection_hook_install :
  pthread_introspection_hook_t -> pthread_introspection_hook_t

(** [pthread_introspection_setspecific_np thread key value] *)
val pthread_introspection_setspecific_np : pthread_t -> pthread_key_t -> 'a Ptr.t -> c_int
val pthread_jit_write_freeze_callbacks_np : unit -> unit

(** [pthread_jit_write_protect_np enabled] *)
val pthread_jit_write_protect_np : c_int -> unit

val pthread_jit_write_protect_supported_np : unit -> c_int

(** [pthread_jit_write_with_callback_np callback ctx] *)
val pthread_jit_write_with_callback_np : pthread_jit_write_callback_t -> 'a Ptr.t -> c_int

(** [pthread_join native value] *)
val pthread_join : pthread_t -> C_void.t Ptr.t Ptr.t -> c_int

(** [pthread_key_create key dtor] *)
val pthread_key_create : Pthread_key_t.t Ptr.t -> (Ptr.void Ptr.t -> unit) Fn.t -> c_int

(** [pthread_key_delete key] *)
val pthread_key_delete : pthread_key_t -> c_int

(** [pthread_kill thread sig] *)
val pthread_kill : pthread_t -> c_int -> c_int

(** [pthread_mach_thread_np thread] *)
val pthread_mach_thread_np : pthread_t -> mach_port_t
val pthread_main_np : unit -> c_int

(** [pthread_mutex_destroy lock] *)
val pthread_mutex_destroy : Pthread_mutex_t.t Ptr.t -> c_int

(** [pthread_mutex_init lock attr] *)
val pthread_mutex_init : Pthread_mutex_t.t Ptr.t -> Pthread_mutexattr_t.t Ptr.t -> c_int

(** [pthread_mutex_lock lock] *)
val pthread_mutex_lock : Pthread_mutex_t.t Ptr.t -> c_int

(** [pthread_mutex_trylock lock] *)
val pthread_mutex_trylock : Pthread_mutex_t.t Ptr.t -> c_int

(** [pthread_mutex_unlock lock] *)
val pthread_mutex_unlock : Pthread_mutex_t.t Ptr.t -> c_int

(** [pthread_mutexattr_destroy attr] *)
val pthread_mutexattr_destroy : Pthread_mutexattr_t.t Ptr.t -> c_int

(** [pthread_mutexattr_getpshared attr pshared] *)
val pthread_mutexattr_getpshared : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_mutexattr_init attr] *)
val pthread_mutexattr_init : Pthread_mutexattr_t.t Ptr.t -> c_int

(** [pthread_mutexattr_setpshared attr pshared] *)
val pthread_mutexattr_setpshared : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

(** [pthread_mutexattr_settype attr _type] *)
val pthread_mutexattr_settype : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

(** [pthread_once once_control init_routine] *)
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

(** [pthread_rwlockattr_getpshared attr val] *)
val pthread_rwlockattr_getpshared : Pthread_rwlockattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [pthread_rwlockattr_init attr] *)
val pthread_rwlockattr_init : Pthread_rwlockattr_t.t Ptr.t -> c_int

(** [pthread_rwlockattr_setpshared attr val] *)
val pthread_rwlockattr_setpshared : Pthread_rwlockattr_t.t Ptr.t -> c_int -> c_int
val pthread_self : unit -> pthread_t

(** [pthread_set_qos_class_self_np class priority] *)
val pthread_set_qos_class_self_np : qos_class_t -> c_int -> c_int

(** [pthread_setname_np name] *)
val pthread_setname_np : C_char.t Ptr.t -> c_int

(** [pthread_setschedparam native policy param] *)
val pthread_setschedparam : pthread_t -> c_int -> Sched_param.t Ptr.t -> c_int

(** [pthread_setspecific key value] *)
val pthread_setspecific : pthread_key_t -> 'a Ptr.t -> c_int

(** [pthread_sigmask how set oldset] *)
val pthread_sigmask : c_int -> Sigset_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

(** [pthread_stack_frame_decode_np frame_addr return_addr] *)
val pthread_stack_frame_decode_np : uintptr_t -> Uintptr_t.t Ptr.t -> uintptr_t

(** [pthread_threadid_np thread thread_id] *)
val pthread_threadid_np : pthread_t -> Ptr.bits64 Ptr.t -> c_int

(** [ptrace request pid addr data] *)
val ptrace : c_int -> pid_t -> C_char.t Ptr.t -> c_int -> c_int

(** [ptsname fd] *)
val ptsname : c_int -> C_char.t Ptr.t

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

(** [quotactl special cmd id data] *)
val quotactl : C_char.t Ptr.t -> c_int -> c_int -> C_char.t Ptr.t -> c_int

(** [raise_ signum] *)
val raise_ : c_int -> c_int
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

(** [realloc p size] *)
val realloc : 'a Ptr.t -> size_t -> C_void.t Ptr.t

(** [realpath pathname resolved] *)
val realpath : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [recv socket buf len flags] *)
val recv : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t

(** [recvfrom socket buf len flags addr addrlen] *)
val recvfrom :
  c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> ssize_t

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

(** [removexattr path name flags] *)
val removexattr : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

(** [rename oldname newname] *)
val rename : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [renameat olddirfd oldpath newdirfd newpath] *)
val renameat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int

(** [renameatx_np fromfd from tofd to flags] *)
val renameatx_np : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_uint -> c_int

(** [renamex_np from to flags] *)
val renamex_np : C_char.t Ptr.t -> C_char.t Ptr.t -> c_uint -> c_int
val res_init : unit -> c_int

(** [rewind stream] *)
val rewind : FILE.t Ptr.t -> unit

(** [rewinddir dirp] *)
val rewinddir : DIR.t Ptr.t -> unit

(** [rmdir path] *)
val rmdir : C_char.t Ptr.t -> c_int

(** [sbrk increment] *)
val sbrk : c_int -> C_void.t Ptr.t

(** [scanf format ...] *)
val scanf : C_char.t Ptr.t -> Va.t list -> c_int

(** [sched_get_priority_max policy] *)
val sched_get_priority_max : c_int -> c_int

(** [sched_get_priority_min policy] *)
val sched_get_priority_min : c_int -> c_int
val sched_yield : unit -> c_int

(** [seed48 xseed] *)
val seed48 : C_ushort.t Ptr.t -> C_ushort.t Ptr.t

(** [seekdir dirp loc] *)
val seekdir : DIR.t Ptr.t -> c_long -> unit

(** [select nfds readfds writefds errorfds timeout] *)
val select : c_int -> Fd_set.t Ptr.t -> Fd_set.t Ptr.t -> Fd_set.t Ptr.t -> Timeval.t Ptr.t -> c_int

(** [sem_close sem] *)
val sem_close : Sem_t.t Ptr.t -> c_int

(** [sem_open name oflag ...] *)
val sem_open : C_char.t Ptr.t -> c_int -> Va.t list -> Sem_t.t Ptr.t

(** [sem_post sem] *)
val sem_post : Sem_t.t Ptr.t -> c_int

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

(** [sendfile fd s offset len hdtr flags] *)
val sendfile : c_int -> c_int -> off_t -> Off_t.t Ptr.t -> Sf_hdtr.t Ptr.t -> c_int -> c_int

(** [sendmsg fd msg flags] *)
val sendmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t

(** [sendto socket buf len flags addr addrlen] *)
val sendto : c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> socklen_t -> ssize_t

(** [setattrlist path attrList attrBuf attrBufSize options] *)
val setattrlist : C_char.t Ptr.t -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int -> c_int

(** [setattrlistat dir_fd path attrList attrBuf attrBufSize options] *)
val setattrlistat : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int -> c_int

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
val setpriority : c_int -> id_t -> c_int -> c_int

(** [setprogname name] *)
val setprogname : C_char.t Ptr.t -> unit
val setpwent : unit -> unit

(** [setregid rgid egid] *)
val setregid : gid_t -> gid_t -> c_int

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
val setutxent : unit -> unit

(** [setvbuf stream buffer mode size] *)
val setvbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> c_int -> size_t -> c_int

(** [setxattr path name value size position flags] *)
val setxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> int -> c_int -> c_int

(** [shm_open name oflag ...] *)
val shm_open : C_char.t Ptr.t -> c_int -> Va.t list -> c_int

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

(** [sigsuspend mask] *)
val sigsuspend : Sigset_t.t Ptr.t -> c_int

(** [sigwait set sig] *)
val sigwait : Sigset_t.t Ptr.t -> C_int.t Ptr.t -> c_int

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

(** [strptime buf format timeptr] *)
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

(** [strtonum __numstr __minval __maxval errstrp] *)
val strtonum : C_char.t Ptr.t -> c_longlong -> c_longlong -> C_char.t Ptr.t Ptr.t -> c_longlong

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

(** [sysdir_get_next_search_path_enumeration state path] *)
val sysdir_get_next_search_path_enumeration :
  sysdir_search_path_enumeration_state -> C_char.t Ptr.t -> sysdir_search_path_enumeration_state

(** [sysdir_start_search_path_enumeration dir domainMask] *)
val sysdir_start_search_path_enumeration :
  sysdir_search_path_directory_t ->
  sysdir_search_path_domain_mask_t ->
  sysdir_search_path_enumeration_state

(** [syslog priority message ...] *)
val syslog : c_int -> C_char.t Ptr.t -> Va.t list -> unit

(** [system s] *)
val system : C_char.t Ptr.t -> c_int

(** [task_create target_task ledgers ledgersCnt inherit_memory child_task] *)
val task_create :
  task_t -> ledger_array_t -> mach_msg_type_number_t -> boolean_t -> Task_t.t Ptr.t -> kern_return_t

(** [task_for_pid host pid task] *)
val task_for_pid : mach_port_t -> pid_t -> Mach_port_t.t Ptr.t -> kern_return_t

(** [task_info host flavor task_info_out task_info_count] *)
val task_info :
  mach_port_t -> task_flavor_t -> task_info_t -> Mach_msg_type_number_t.t Ptr.t -> kern_return_t

(** [task_set_info target_task flavor task_info_in task_info_inCnt] *)
val task_set_info :
  task_t -> task_flavor_t -> task_info_t -> mach_msg_type_number_t -> kern_return_t

(** [task_terminate target_task] *)
val task_terminate : task_t -> kern_return_t

(** [task_threads target_task act_list act_listCnt] *)
val task_threads :
  task_inspect_t -> Thread_act_array_t.t Ptr.t -> Mach_msg_type_number_t.t Ptr.t -> kern_return_t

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

(** [thread_info target_act flavor thread_info_out thread_info_outCnt] *)
val thread_info :
  thread_inspect_t ->
  thread_flavor_t ->
  thread_info_t ->
  Mach_msg_type_number_t.t Ptr.t ->
  kern_return_t

(** [thread_policy_get thread flavor policy_info count get_default] *)
val thread_policy_get :
  thread_t ->
  thread_policy_flavor_t ->
  thread_policy_t ->
  Mach_msg_type_number_t.t Ptr.t ->
  Boolean_t.t Ptr.t ->
  kern_return_t

(** [thread_policy_set thread flavor policy_info count] *)
val thread_policy_set :
  thread_t -> thread_policy_flavor_t -> thread_policy_t -> mach_msg_type_number_t -> kern_return_t

(** [time time] *)
val time : Time_t.t Ptr.t -> time_t

(** [timegm tm] *)
val timegm : Tm.t Ptr.t -> time_t

(** [times buf] *)
val times : Tms.t Ptr.t -> clock_t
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

(** [utmpxname file] *)
val utmpxname : C_char.t Ptr.t -> c_int

(** [vm_allocate target_task address size flags] *)
val vm_allocate : vm_map_t -> Vm_address_t.t Ptr.t -> vm_size_t -> c_int -> kern_return_t

(** [vm_deallocate target_task address size] *)
val vm_deallocate : vm_map_t -> vm_address_t -> vm_size_t -> kern_return_t

(** The address of the static. *)
val vm_page_size : unit -> Vm_size_t.t Ptr.t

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

  (** [ccrandomgeneratebytes bytes size] *)
  val ccrandomgeneratebytes : 'a Ptr.t -> size_t -> ccrngstatus
  val _nsgetargc : unit -> C_int.t Ptr.t
  val _nsgetargv : unit -> C_char.t Ptr.t Ptr.t Ptr.t
  val _nsgetenviron : unit -> C_char.t Ptr.t Ptr.t Ptr.t

  (** [_nsgetexecutablepath buf bufsize] *)
  val _nsgetexecutablepath : C_char.t Ptr.t -> Ptr.bits32 Ptr.t -> c_int
  [@@deprecated "Use the `mach2` crate instead"]

  val _nsgetprogname : unit -> C_char.t Ptr.t Ptr.t
  val __error : unit -> C_int.t Ptr.t

  (** [_dyld_get_image_header image_index] *)
  val _dyld_get_image_header : int -> Mach_header.t Ptr.t
  [@@deprecated "Use the `mach2` crate instead"]

  (** [_dyld_get_image_name image_index] *)
  val _dyld_get_image_name : int -> C_char.t Ptr.t [@@deprecated "Use the `mach2` crate instead"]

  (** [_dyld_get_image_vmaddr_slide image_index] *)
  val _dyld_get_image_vmaddr_slide : int -> intptr_t [@@deprecated "Use the `mach2` crate instead"]
  val _dyld_image_count : unit -> int [@@deprecated "Use the `mach2` crate instead"]

  (** [_exit status] *)
  val _exit : c_int -> 'never
  val abort : unit -> 'never

  (** [abs_ i] *)
  val abs_ : c_int -> c_int

  (** [accept socket address address_len] *)
  val accept : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int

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
  val arc4random : unit -> int

  (** [arc4random_buf buf size] *)
  val arc4random_buf : 'a Ptr.t -> size_t -> unit

  (** [arc4random_uniform l] *)
  val arc4random_uniform : int -> int

  (** [asctime tm] *)
  val asctime : Tm.t Ptr.t -> C_char.t Ptr.t

  (** [asctime_r tm result] *)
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

  (** [backtrace_async array length task_id] *)
  val backtrace_async : C_void.t Ptr.t Ptr.t -> size_t -> Ptr.bits32 Ptr.t -> size_t

  (** [backtrace_from_fp startfp array size] *)
  val backtrace_from_fp : 'a Ptr.t -> C_void.t Ptr.t Ptr.t -> c_int -> c_int

  (** [backtrace_image_offsets array image_offsets size] *)
  val backtrace_image_offsets : C_void.t Ptr.t Ptr.t -> Image_offset.t Ptr.t -> c_int -> unit

  (** [backtrace_symbols addrs sz] *)
  val backtrace_symbols : C_void.t Ptr.t Ptr.t -> c_int -> C_char.t Ptr.t Ptr.t

  (** [backtrace_symbols_fd addrs sz fd] *)
  val backtrace_symbols_fd : C_void.t Ptr.t Ptr.t -> c_int -> c_int -> unit

  (** [basename path] *)
  val basename : C_char.t Ptr.t -> C_char.t Ptr.t

  (** [bind socket address address_len] *)
  val bind : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int

  (** [brk addr] *)
  val brk : 'a Ptr.t -> C_void.t Ptr.t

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

  (** [chflags path flags] *)
  val chflags : C_char.t Ptr.t -> c_uint -> c_int

  (** [chmod path mode] *)
  val chmod : C_char.t Ptr.t -> mode_t -> c_int

  (** [chown path uid gid] *)
  val chown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int

  (** [chroot name] *)
  val chroot : C_char.t Ptr.t -> c_int

  (** [clearerr stream] *)
  val clearerr : FILE.t Ptr.t -> unit

  (** [clock_getres clk_id tp] *)
  val clock_getres : clockid_t -> Timespec.t Ptr.t -> c_int

  (** [clock_gettime clk_id tp] *)
  val clock_gettime : clockid_t -> Timespec.t Ptr.t -> c_int

  (** [clock_settime clock_id tp] *)
  val clock_settime : clockid_t -> Timespec.t Ptr.t -> c_int

  (** [clonefile src dst flags] *)
  val clonefile : C_char.t Ptr.t -> C_char.t Ptr.t -> int -> c_int

  (** [clonefileat src_dirfd src dst_dirfd dst flags] *)
  val clonefileat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> int -> c_int

  (** [close fd] *)
  val close : c_int -> c_int

  (** [closedir dirp] *)
  val closedir : DIR.t Ptr.t -> c_int
  val closelog : unit -> unit

  (** [confstr name buf len] *)
  val confstr : c_int -> C_char.t Ptr.t -> size_t -> size_t

  (** [connect socket address len] *)
  val connect : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int

  (** [connectx socket endpoints associd flags iov iovcnt len connid] *)
  val connectx :
    c_int ->
    Sa_endpoints_t.t Ptr.t ->
    sae_associd_t ->
    c_uint ->
    Iovec.t Ptr.t ->
    c_uint ->
    Size_t.t Ptr.t ->
    Sae_connid_t.t Ptr.t ->
    c_int

  (** [copyfile from to state flags] *)
  val copyfile : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> copyfile_flags_t -> c_int

  val copyfile_state_alloc : unit -> copyfile_state_t

  (** [copyfile_state_free s] *)
  val copyfile_state_free : 'a Ptr.t -> c_int

  (** [copyfile_state_get s flags dst] *)
  val copyfile_state_get : 'a Ptr.t -> int -> 'b Ptr.t -> c_int

  (** [copyfile_state_set s flags src] *)
  val copyfile_state_set : 'a Ptr.t -> int -> 'b Ptr.t -> c_int

  (** [creat path mode] *)
  val creat : C_char.t Ptr.t -> mode_t -> c_int

  (** [ctime clock] *)
  val ctime : Time_t.t Ptr.t -> C_char.t Ptr.t

  (** [ctime_r clock result] *)
  val ctime_r : Time_t.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [devname dev mode_t] *)
  val devname : dev_t -> mode_t -> C_char.t Ptr.t

  (** [difftime time1 time0] *)
  val difftime : time_t -> time_t -> c_double

  (** [dirfd dirp] *)
  val dirfd : DIR.t Ptr.t -> c_int

  (** [dirname path] *)
  val dirname : C_char.t Ptr.t -> C_char.t Ptr.t

  (** [disconnectx socket associd connid] *)
  val disconnectx : c_int -> sae_associd_t -> sae_connid_t -> c_int

  (** [dladdr addr info] *)
  val dladdr : 'a Ptr.t -> Dl_info.t Ptr.t -> c_int

  (** [dlclose handle] *)
  val dlclose : 'a Ptr.t -> c_int

  val dlerror : unit -> C_char.t Ptr.t

  (** [dlopen filename flag] *)
  val dlopen : C_char.t Ptr.t -> c_int -> C_void.t Ptr.t

  (** [dlsym handle symbol] *)
  val dlsym : 'a Ptr.t -> C_char.t Ptr.t -> C_void.t Ptr.t
  val drand48 : unit -> c_double

  (** [dup fd] *)
  val dup : c_int -> c_int

  (** [dup2 src dst] *)
  val dup2 : c_int -> c_int -> c_int

  (** [duplocale base] *)
  val duplocale : 'a Ptr.t -> locale_t
  val endgrent : unit -> unit
  val endpwent : unit -> unit
  val endservent : unit -> unit
  val endutxent : unit -> unit

  (** [erand48 xseed] *)
  val erand48 : C_ushort.t Ptr.t -> c_double

  (** [exchangedata path1 path2 options] *)
  val exchangedata : C_char.t Ptr.t -> C_char.t Ptr.t -> c_uint -> c_int

  (** [execl path arg0 ...] *)
  val execl : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [execle path arg0 ...] *)
  val execle : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [execlp file arg0 ...] *)
  val execlp : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [execv prog argv] *)
  val execv : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [execvp_ file search_path argv] *)
  val execvp_ : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [execve prog argv envp] *)
  val execve : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [execvp c argv] *)
  val execvp : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [exit_ status] *)
  val exit_ : c_int -> 'never

  (** [faccessat dirfd pathname mode flags] *)
  val faccessat : c_int -> C_char.t Ptr.t -> c_int -> c_int -> c_int

  (** [fchdir dirfd] *)
  val fchdir : c_int -> c_int

  (** [fchflags fd flags] *)
  val fchflags : c_int -> c_uint -> c_int

  (** [fchmod fd mode] *)
  val fchmod : c_int -> mode_t -> c_int

  (** [fchmodat dirfd pathname mode flags] *)
  val fchmodat : c_int -> C_char.t Ptr.t -> mode_t -> c_int -> c_int

  (** [fchown fd owner group] *)
  val fchown : c_int -> uid_t -> gid_t -> c_int

  (** [fchownat dirfd pathname owner group flags] *)
  val fchownat : c_int -> C_char.t Ptr.t -> uid_t -> gid_t -> c_int -> c_int

  (** [fclonefileat srcfd dst_dirfd dst flags] *)
  val fclonefileat : c_int -> c_int -> C_char.t Ptr.t -> int -> c_int

  (** [fclose file] *)
  val fclose : FILE.t Ptr.t -> c_int

  (** [fcntl fd cmd ...] *)
  val fcntl : c_int -> c_int -> Va.t list -> c_int

  (** [fcopyfile from to state flags] *)
  val fcopyfile : c_int -> c_int -> 'a Ptr.t -> copyfile_flags_t -> c_int

  (** [fdopen fd mode] *)
  val fdopen : c_int -> C_char.t Ptr.t -> FILE.t Ptr.t

  (** [fdopendir fd] *)
  val fdopendir : c_int -> DIR.t Ptr.t

  (** [feof stream] *)
  val feof : FILE.t Ptr.t -> c_int

  (** [ferror stream] *)
  val ferror : FILE.t Ptr.t -> c_int

  (** [fflush file] *)
  val fflush : FILE.t Ptr.t -> c_int

  (** [fgetattrlist fd attrList attrBuf attrBufSize options] *)
  val fgetattrlist : c_int -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int -> c_int

  (** [fgetc stream] *)
  val fgetc : FILE.t Ptr.t -> c_int

  (** [fgetpos stream ptr] *)
  val fgetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

  (** [fgets buf n stream] *)
  val fgets : C_char.t Ptr.t -> c_int -> FILE.t Ptr.t -> C_char.t Ptr.t

  (** [fgetxattr filedes name value size position flags] *)
  val fgetxattr : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> int -> c_int -> ssize_t

  (** [fileno stream] *)
  val fileno : FILE.t Ptr.t -> c_int

  (** [flistxattr filedes list size flags] *)
  val flistxattr : c_int -> C_char.t Ptr.t -> size_t -> c_int -> ssize_t

  (** [flock fd operation] *)
  val flock : c_int -> c_int -> c_int

  (** [fmemopen buf size mode] *)
  val fmemopen : 'a Ptr.t -> size_t -> C_char.t Ptr.t -> FILE.t Ptr.t

  (** [fmount src fd flags data] *)
  val fmount : C_char.t Ptr.t -> c_int -> c_int -> 'a Ptr.t -> c_int

  (** [fnmatch pattern name flags] *)
  val fnmatch : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

  (** [fopen filename mode] *)
  val fopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t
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

  (** [freadlink fd buf size] *)
  val freadlink : c_int -> C_char.t Ptr.t -> size_t -> c_int

  (** [free p] *)
  val free : 'a Ptr.t -> unit

  (** [freeaddrinfo res] *)
  val freeaddrinfo : Addrinfo.t Ptr.t -> unit

  (** [freeifaddrs ifa] *)
  val freeifaddrs : Ifaddrs.t Ptr.t -> unit

  (** [freelocale loc] *)
  val freelocale : 'a Ptr.t -> c_int

  (** [fremovexattr filedes name flags] *)
  val fremovexattr : c_int -> C_char.t Ptr.t -> c_int -> c_int

  (** [freopen filename mode file] *)
  val freopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t -> FILE.t Ptr.t

  (** [fscanf stream format ...] *)
  val fscanf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [fseek stream offset whence] *)
  val fseek : FILE.t Ptr.t -> c_long -> c_int -> c_int

  (** [fseeko stream offset whence] *)
  val fseeko : FILE.t Ptr.t -> off_t -> c_int -> c_int

  (** [fsetattrlist fd attrList attrBuf attrBufSize options] *)
  val fsetattrlist : c_int -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int -> c_int

  (** [fsetpos stream ptr] *)
  val fsetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

  (** [fsetxattr filedes name value size position flags] *)
  val fsetxattr : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> int -> c_int -> c_int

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

  (** [getattrlist path attrList attrBuf attrBufSize options] *)
  val getattrlist : C_char.t Ptr.t -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int -> c_int

  (** [getattrlistat fd path attrList attrBuf attrBufSize options] *)
  val getattrlistat : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> 'b Ptr.t -> size_t -> c_ulong -> c_int

  (** [getattrlistbulk dirfd attrList attrBuf attrBufSize options] *)
  val getattrlistbulk : c_int -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int64 -> c_int
  val getchar : unit -> c_int
  val getchar_unlocked : unit -> c_int

  (** [getcwd buf size] *)
  val getcwd : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

  (** [getdate datestr] *)
  val getdate : C_char.t Ptr.t -> Tm.t Ptr.t

  (** [getdomainname name len] *)
  val getdomainname : C_char.t Ptr.t -> c_int -> c_int
  val getdtablesize : unit -> c_int
  val getegid : unit -> gid_t

  (** [getentropy buf buflen] *)
  val getentropy : 'a Ptr.t -> size_t -> c_int

  (** [getenv s] *)
  val getenv : C_char.t Ptr.t -> C_char.t Ptr.t
  val geteuid : unit -> uid_t

  (** [getfsstat mntbufp bufsize flags] *)
  val getfsstat : Statfs.t Ptr.t -> c_int -> c_int -> c_int
  val getgid : unit -> gid_t
  val getgrent : unit -> Group.t Ptr.t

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
  val getgrouplist : C_char.t Ptr.t -> c_int -> C_int.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [getgroups ngroups_max groups] *)
  val getgroups : c_int -> Gid_t.t Ptr.t -> c_int
  val gethostid : unit -> c_long

  (** [gethostname name len] *)
  val gethostname : C_char.t Ptr.t -> size_t -> c_int

  (** [gethostuuid id timeout] *)
  val gethostuuid : Ptr.bits8 Ptr.t -> Timespec.t Ptr.t -> c_int

  (** [getifaddrs ifap] *)
  val getifaddrs : Ifaddrs.t Ptr.t Ptr.t -> c_int

  (** [getitimer which curr_value] *)
  val getitimer : c_int -> Itimerval.t Ptr.t -> c_int

  (** [getline lineptr n stream] *)
  val getline : C_char.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t -> ssize_t

  (** [getloadavg loadavg nelem] *)
  val getloadavg : C_double.t Ptr.t -> c_int -> c_int
  val getlogin : unit -> C_char.t Ptr.t

  (** [getmntinfo mntbufp flags] *)
  val getmntinfo : Statfs.t Ptr.t Ptr.t -> c_int -> c_int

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

  (** [getopt argc argv optstr] *)
  val getopt : c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [getopt_long argc argv optstring longopts longindex] *)
  val getopt_long :
    c_int -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t -> Option_.t Ptr.t -> C_int.t Ptr.t -> c_int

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
  val getpriority : c_int -> id_t -> c_int
  val getprogname : unit -> C_char.t Ptr.t

  (** [getprotobyname name] *)
  val getprotobyname : C_char.t Ptr.t -> Protoent.t Ptr.t

  (** [getprotobynumber proto] *)
  val getprotobynumber : c_int -> Protoent.t Ptr.t
  val getpwent : unit -> Passwd.t Ptr.t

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
  val gettimeofday : Timeval.t Ptr.t -> 'a Ptr.t -> c_int
  val getuid : unit -> uid_t
  val getutxent : unit -> Utmpx.t Ptr.t

  (** [getutxid ut] *)
  val getutxid : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

  (** [getutxline ut] *)
  val getutxline : Utmpx.t Ptr.t -> Utmpx.t Ptr.t

  (** [getxattr path name value size position flags] *)
  val getxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> int -> c_int -> ssize_t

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

  (** [host_processor_info host flavor out_processor_count out_processor_info out_processor_infoCnt] *)
  val host_processor_info :
    host_t ->
    processor_flavor_t ->
    Natural_t.t Ptr.t ->
    Processor_info_array_t.t Ptr.t ->
    Mach_msg_type_number_t.t Ptr.t ->
    kern_return_t

  (** [host_statistics host_priv flavor host_info_out host_info_outCnt] *)
  val host_statistics :
    host_t -> host_flavor_t -> host_info_t -> Mach_msg_type_number_t.t Ptr.t -> kern_return_t

  (** [host_statistics64 host_priv flavor host_info64_out host_info64_outCnt] *)
  val host_statistics64 :
    host_t -> host_flavor_t -> host_info64_t -> Mach_msg_type_number_t.t Ptr.t -> kern_return_t

  (** [hstrerror errcode] *)
  val hstrerror : c_int -> C_char.t Ptr.t

  (** [iconv cd inbuf inbytesleft outbuf outbytesleft] *)
  val iconv :
    'a Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    Size_t.t Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    Size_t.t Ptr.t ->
    size_t [@@deprecated "Will be removed in 1.0 to avoid the `iconv` dependency"]

  (** [iconv_close cd] *)
  val iconv_close : 'a Ptr.t -> c_int
  [@@deprecated "Will be removed in 1.0 to avoid the `iconv` dependency"]

  (** [iconv_open tocode fromcode] *)
  val iconv_open : C_char.t Ptr.t -> C_char.t Ptr.t -> iconv_t
  [@@deprecated "Will be removed in 1.0 to avoid the `iconv` dependency"]

  (** [if_freenameindex ptr] *)
  val if_freenameindex : If_nameindex.t Ptr.t -> unit

  (** [if_indextoname ifindex ifname] *)
  val if_indextoname : c_uint -> C_char.t Ptr.t -> C_char.t Ptr.t
  val if_nameindex : unit -> If_nameindex.t Ptr.t

  (** [if_nametoindex ifname] *)
  val if_nametoindex : C_char.t Ptr.t -> c_uint

  (** [initgroups user basegroup] *)
  val initgroups : C_char.t Ptr.t -> c_int -> c_int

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

  (** [jrand48 xseed] *)
  val jrand48 : C_ushort.t Ptr.t -> c_long

  (** [kevent kq changelist nchanges eventlist nevents timeout] *)
  val kevent :
    c_int -> Kevent.t Ptr.t -> c_int -> Kevent.t Ptr.t -> c_int -> Timespec.t Ptr.t -> c_int

  (** [kevent64 kq changelist nchanges eventlist nevents flags timeout] *)
  val kevent64 :
    c_int ->
    Kevent64_s.t Ptr.t ->
    c_int ->
    Kevent64_s.t Ptr.t ->
    c_int ->
    c_uint ->
    Timespec.t Ptr.t ->
    c_int

  (** [kill pid sig] *)
  val kill : pid_t -> c_int -> c_int

  (** [killpg pgrp sig] *)
  val killpg : pid_t -> c_int -> c_int
  val kqueue : unit -> c_int

  (** [labs i] *)
  val labs : c_long -> c_long

  (** [lchflags path flags] *)
  val lchflags : C_char.t Ptr.t -> c_uint -> c_int

  (** [lchmod path mode] *)
  val lchmod : C_char.t Ptr.t -> mode_t -> c_int

  (** [lchown path uid gid] *)
  val lchown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int

  (** [lcong48 p] *)
  val lcong48 : C_ushort.t Ptr.t -> unit

  (** [link src dst] *)
  val link : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [linkat olddirfd oldpath newdirfd newpath flags] *)
  val linkat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> c_int

  (** [lio_listio mode aiocb_list nitems sevp] *)
  val lio_listio : c_int -> Aiocb.t Ptr.t Ptr.t -> c_int -> Sigevent.t Ptr.t -> c_int

  (** [listen socket backlog] *)
  val listen : c_int -> c_int -> c_int

  (** [listxattr path list size flags] *)
  val listxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int -> ssize_t
  val localeconv : unit -> Lconv.t Ptr.t

  (** [localeconv_l loc] *)
  val localeconv_l : 'a Ptr.t -> Lconv.t Ptr.t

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
  val mach_absolute_time : unit -> int64 [@@deprecated "Use the `mach2` crate instead"]

  (** [mach_error_string error_value] *)
  val mach_error_string : mach_error_t -> C_char.t Ptr.t

  val mach_host_self : unit -> mach_port_t [@@deprecated "Use the `mach2` crate instead"]
  val mach_thread_self : unit -> mach_port_t [@@deprecated "Use the `mach2` crate instead"]

  (** [mach_timebase_info info] *)
  val mach_timebase_info : Mach_timebase_info.t Ptr.t -> c_int
  [@@deprecated "Use the `mach2` crate instead"]

  (** [mach_vm_map target_task address size mask flags object offset copy cur_protection max_protection inheritance] *)
  val mach_vm_map :
    vm_map_t ->
    Mach_vm_address_t.t Ptr.t ->
    mach_vm_size_t ->
    mach_vm_offset_t ->
    c_int ->
    mem_entry_name_port_t ->
    memory_object_offset_t ->
    boolean_t ->
    vm_prot_t ->
    vm_prot_t ->
    vm_inherit_t ->
    kern_return_t [@@deprecated "Use the `mach2` crate instead"]

  (** [madvise addr len advice] *)
  val madvise : 'a Ptr.t -> size_t -> c_int -> c_int

  (** [malloc size] *)
  val malloc : size_t -> C_void.t Ptr.t
  val malloc_default_zone : unit -> Malloc_zone_t.t Ptr.t

  (** [malloc_good_size size] *)
  val malloc_good_size : size_t -> size_t

  (** [malloc_printf format ...] *)
  val malloc_printf : C_char.t Ptr.t -> Va.t list -> unit

  (** [malloc_size ptr] *)
  val malloc_size : 'a Ptr.t -> size_t

  (** [malloc_zone_calloc zone num_items size] *)
  val malloc_zone_calloc : Malloc_zone_t.t Ptr.t -> size_t -> size_t -> C_void.t Ptr.t

  (** [malloc_zone_check zone] *)
  val malloc_zone_check : Malloc_zone_t.t Ptr.t -> boolean_t

  (** [malloc_zone_free zone ptr] *)
  val malloc_zone_free : Malloc_zone_t.t Ptr.t -> 'a Ptr.t -> unit

  (** [malloc_zone_from_ptr ptr] *)
  val malloc_zone_from_ptr : 'a Ptr.t -> Malloc_zone_t.t Ptr.t

  (** [malloc_zone_log zone address] *)
  val malloc_zone_log : Malloc_zone_t.t Ptr.t -> 'a Ptr.t -> unit

  (** [malloc_zone_malloc zone size] *)
  val malloc_zone_malloc : Malloc_zone_t.t Ptr.t -> size_t -> C_void.t Ptr.t

  (** [malloc_zone_print zone verbose] *)
  val malloc_zone_print : Malloc_zone_t.t Ptr.t -> boolean_t -> unit

  (** [malloc_zone_print_ptr_info ptr] *)
  val malloc_zone_print_ptr_info : 'a Ptr.t -> unit

  (** [malloc_zone_realloc zone ptr size] *)
  val malloc_zone_realloc : Malloc_zone_t.t Ptr.t -> 'a Ptr.t -> size_t -> C_void.t Ptr.t

  (** [malloc_zone_statistics zone stats] *)
  val malloc_zone_statistics : Malloc_zone_t.t Ptr.t -> Malloc_statistics_t.t Ptr.t -> unit

  (** [malloc_zone_valloc zone size] *)
  val malloc_zone_valloc : Malloc_zone_t.t Ptr.t -> size_t -> C_void.t Ptr.t

  (** [memccpy dest src c n] *)
  val memccpy : 'a Ptr.t -> 'b Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

  (** [memchr cx c n] *)
  val memchr : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

  (** [memcmp cx ct n] *)
  val memcmp : 'a Ptr.t -> 'b Ptr.t -> size_t -> c_int

  (** [memcpy dest src n] *)
  val memcpy : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

  (** [memmem haystack haystacklen needle needlelen] *)
  val memmem : 'a Ptr.t -> size_t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

  (** [memmove dest src n] *)
  val memmove : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

  (** [memset dest c n] *)
  val memset : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

  (** [memset_pattern16 b pattern16 len] *)
  val memset_pattern16 : 'a Ptr.t -> 'b Ptr.t -> size_t -> unit

  (** [memset_pattern4 b pattern4 len] *)
  val memset_pattern4 : 'a Ptr.t -> 'b Ptr.t -> size_t -> unit

  (** [memset_pattern8 b pattern8 len] *)
  val memset_pattern8 : 'a Ptr.t -> 'b Ptr.t -> size_t -> unit

  (** [memset_s s smax c n] *)
  val memset_s : 'a Ptr.t -> size_t -> c_int -> size_t -> c_int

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

  (** [mount src target flags data] *)
  val mount : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> 'a Ptr.t -> c_int

  (** [mprotect addr len prot] *)
  val mprotect : 'a Ptr.t -> size_t -> c_int -> c_int
  val mrand48 : unit -> c_long
  val mstats : unit -> Mstats.t Ptr.t

  (** [msync addr len flags] *)
  val msync : 'a Ptr.t -> size_t -> c_int -> c_int

  (** [munlock addr len] *)
  val munlock : 'a Ptr.t -> size_t -> c_int

  val munlockall : unit -> c_int

  (** [munmap addr len] *)
  val munmap : 'a Ptr.t -> size_t -> c_int

  (** [nanosleep rqtp rmtp] *)
  val nanosleep : Timespec.t Ptr.t -> Timespec.t Ptr.t -> c_int

  (** [newlocale mask locale base] *)
  val newlocale : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> locale_t

  (** [nice incr] *)
  val nice : c_int -> c_int

  (** [nl_langinfo item] *)
  val nl_langinfo : nl_item -> C_char.t Ptr.t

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

  (** [os_log_create subsystem category] *)
  val os_log_create : C_char.t Ptr.t -> C_char.t Ptr.t -> os_log_t

  (** [os_log_type_enabled oslog tpe] *)
  val os_log_type_enabled : 'a Ptr.t -> os_log_type_t -> bool

  (** [os_signpost_enabled log] *)
  val os_signpost_enabled : 'a Ptr.t -> bool

  (** [os_signpost_id_generate log] *)
  val os_signpost_id_generate : 'a Ptr.t -> os_signpost_id_t

  (** [os_signpost_id_make_with_pointer log ptr] *)
  val os_signpost_id_make_with_pointer : 'a Ptr.t -> 'b Ptr.t -> os_signpost_id_t

  (** [os_sync_wait_on_address addr value size flags] *)
  val os_sync_wait_on_address :
    'a Ptr.t -> int64 -> size_t -> os_sync_wait_on_address_flags_t -> c_int

  (** [os_sync_wait_on_address_with_deadline addr value size flags clockid deadline] *)
  val os_sync_wait_on_address_with_deadline :
    'a Ptr.t -> int64 -> size_t -> os_sync_wait_on_address_flags_t -> os_clockid_t -> int64 -> c_int

  (** [os_sync_wait_on_address_with_timeout addr value size flags clockid timeout_ns] *)
  val os_sync_wait_on_address_with_timeout :
    'a Ptr.t -> int64 -> size_t -> os_sync_wait_on_address_flags_t -> os_clockid_t -> int64 -> c_int

  (** [os_sync_wake_by_address_all addr size flags] *)
  val os_sync_wake_by_address_all : 'a Ptr.t -> size_t -> os_sync_wake_by_address_flags_t -> c_int

  (** [os_sync_wake_by_address_any addr size flags] *)
  val os_sync_wake_by_address_any : 'a Ptr.t -> size_t -> os_sync_wake_by_address_flags_t -> c_int

  (** [os_unfair_lock_assert_not_owner lock] *)
  val os_unfair_lock_assert_not_owner : os_unfair_lock_t -> unit

  (** [os_unfair_lock_assert_owner lock] *)
  val os_unfair_lock_assert_owner : os_unfair_lock_t -> unit

  (** [os_unfair_lock_lock lock] *)
  val os_unfair_lock_lock : os_unfair_lock_t -> unit

  (** [os_unfair_lock_trylock lock] *)
  val os_unfair_lock_trylock : os_unfair_lock_t -> bool

  (** [os_unfair_lock_unlock lock] *)
  val os_unfair_lock_unlock : os_unfair_lock_t -> unit

  (** [pathconf path name] *)
  val pathconf : C_char.t Ptr.t -> c_int -> c_long
  val pause : unit -> c_int

  (** [pclose stream] *)
  val pclose : FILE.t Ptr.t -> c_int

  (** [perror s] *)
  val perror : C_char.t Ptr.t -> unit

  (** [pipe fds] *)
  val pipe : C_int.t Ptr.t -> c_int

  (** [poll fds nfds timeout] *)
  val poll : Pollfd.t Ptr.t -> nfds_t -> c_int -> c_int

  (** [popen command mode] *)
  val popen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t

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

  (** [posix_spawn_file_actions_addchdir actions path] *)
  val posix_spawn_file_actions_addchdir :
    Posix_spawn_file_actions_t.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [posix_spawn_file_actions_addchdir_np actions path] *)
  val posix_spawn_file_actions_addchdir_np :
    Posix_spawn_file_actions_t.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [posix_spawn_file_actions_addclose actions fd] *)
  val posix_spawn_file_actions_addclose : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int

  (** [posix_spawn_file_actions_adddup2 actions fd newfd] *)
  val posix_spawn_file_actions_adddup2 :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int -> c_int

  (** [posix_spawn_file_actions_addfchdir actions fd] *)
  val posix_spawn_file_actions_addfchdir : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int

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

  (** [posix_spawnattr_get_qos_class_np attr qos_class] *)
  val posix_spawnattr_get_qos_class_np : Posix_spawnattr_t.t Ptr.t -> Qos_class_t.t Ptr.t -> c_int

  (** [posix_spawnattr_getarchpref_np attr count pref subpref ocount] *)
  val posix_spawnattr_getarchpref_np :
    Posix_spawnattr_t.t Ptr.t ->
    size_t ->
    Cpu_type_t.t Ptr.t ->
    Cpu_subtype_t.t Ptr.t ->
    Size_t.t Ptr.t ->
    c_int

  (** [posix_spawnattr_getbinpref_np attr count pref ocount] *)
  val posix_spawnattr_getbinpref_np :
    Posix_spawnattr_t.t Ptr.t -> size_t -> Cpu_type_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

  (** [posix_spawnattr_getflags attr flags] *)
  val posix_spawnattr_getflags : Posix_spawnattr_t.t Ptr.t -> C_short.t Ptr.t -> c_int

  (** [posix_spawnattr_getpgroup attr flags] *)
  val posix_spawnattr_getpgroup : Posix_spawnattr_t.t Ptr.t -> Pid_t.t Ptr.t -> c_int

  (** [posix_spawnattr_getsigdefault attr default] *)
  val posix_spawnattr_getsigdefault : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

  (** [posix_spawnattr_getsigmask attr default] *)
  val posix_spawnattr_getsigmask : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

  (** [posix_spawnattr_init attr] *)
  val posix_spawnattr_init : Posix_spawnattr_t.t Ptr.t -> c_int

  (** [posix_spawnattr_set_qos_class_np attr qos_class] *)
  val posix_spawnattr_set_qos_class_np : Posix_spawnattr_t.t Ptr.t -> qos_class_t -> c_int

  (** [posix_spawnattr_setarchpref_np attr count pref subpref ocount] *)
  val posix_spawnattr_setarchpref_np :
    Posix_spawnattr_t.t Ptr.t ->
    size_t ->
    Cpu_type_t.t Ptr.t ->
    Cpu_subtype_t.t Ptr.t ->
    Size_t.t Ptr.t ->
    c_int

  (** [posix_spawnattr_setbinpref_np attr count pref ocount] *)
  val posix_spawnattr_setbinpref_np :
    Posix_spawnattr_t.t Ptr.t -> size_t -> Cpu_type_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

  (** [posix_spawnattr_setflags attr flags] *)
  val posix_spawnattr_setflags : Posix_spawnattr_t.t Ptr.t -> c_short -> c_int

  (** [posix_spawnattr_setpgroup attr flags] *)
  val posix_spawnattr_setpgroup : Posix_spawnattr_t.t Ptr.t -> pid_t -> c_int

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

  (** [pread fd buf count offset] *)
  val pread : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t

  (** [preadv fd iov iovcnt offset] *)
  val preadv : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t

  (** [printf format ...] *)
  val printf : C_char.t Ptr.t -> Va.t list -> c_int

  (** [proc_kmsgbuf buffer buffersize] *)
  val proc_kmsgbuf : 'a Ptr.t -> int -> c_int

  (** [proc_libversion major minor] *)
  val proc_libversion : C_int.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [proc_listallpids buffer buffersize] *)
  val proc_listallpids : 'a Ptr.t -> c_int -> c_int

  (** [proc_listchildpids ppid buffer buffersize] *)
  val proc_listchildpids : pid_t -> 'a Ptr.t -> c_int -> c_int

  (** [proc_listpgrppids pgrpid buffer buffersize] *)
  val proc_listpgrppids : pid_t -> 'a Ptr.t -> c_int -> c_int

  (** [proc_listpids t typeinfo buffer buffersize] *)
  val proc_listpids : int -> int -> 'a Ptr.t -> c_int -> c_int

  (** [proc_name pid buffer buffersize] *)
  val proc_name : c_int -> 'a Ptr.t -> int -> c_int

  (** [proc_pid_rusage pid flavor buffer] *)
  val proc_pid_rusage : c_int -> c_int -> Rusage_info_t.t Ptr.t -> c_int

  (** [proc_pidfdinfo pid fd flavor buffer buffersize] *)
  val proc_pidfdinfo : c_int -> c_int -> c_int -> 'a Ptr.t -> c_int -> c_int

  (** [proc_pidfileportinfo pid fileport flavor buffer buffersize] *)
  val proc_pidfileportinfo : c_int -> int -> c_int -> 'a Ptr.t -> c_int -> c_int

  (** [proc_pidinfo pid flavor arg buffer buffersize] *)
  val proc_pidinfo : c_int -> c_int -> int64 -> 'a Ptr.t -> c_int -> c_int

  (** [proc_pidpath pid buffer buffersize] *)
  val proc_pidpath : c_int -> 'a Ptr.t -> int -> c_int

  (** [proc_regionfilename pid address buffer buffersize] *)
  val proc_regionfilename : c_int -> int64 -> 'a Ptr.t -> int -> c_int

  (** [proc_set_csm flags] *)
  val proc_set_csm : int -> c_int
  val proc_set_no_smt : unit -> c_int

  (** [proc_setthread_csm flags] *)
  val proc_setthread_csm : int -> c_int
  val proc_setthread_no_smt : unit -> c_int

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

  (** [pthread_attr_get_qos_class_np attr class priority] *)
  val pthread_attr_get_qos_class_np :
    Pthread_attr_t.t Ptr.t -> Qos_class_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_attr_getdetachstate attr detachstate] *)
  val pthread_attr_getdetachstate : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_attr_getinheritsched attr inheritsched] *)
  val pthread_attr_getinheritsched : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_attr_getschedparam attr param] *)
  val pthread_attr_getschedparam : Pthread_attr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int

  (** [pthread_attr_getschedpolicy attr policy] *)
  val pthread_attr_getschedpolicy : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_attr_getscope attr contentionscope] *)
  val pthread_attr_getscope : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_attr_getstackaddr attr stackaddr] *)
  val pthread_attr_getstackaddr : Pthread_attr_t.t Ptr.t -> C_void.t Ptr.t Ptr.t -> c_int

  (** [pthread_attr_getstacksize attr stacksize] *)
  val pthread_attr_getstacksize : Pthread_attr_t.t Ptr.t -> Size_t.t Ptr.t -> c_int

  (** [pthread_attr_init attr] *)
  val pthread_attr_init : Pthread_attr_t.t Ptr.t -> c_int

  (** [pthread_attr_set_qos_class_np attr class priority] *)
  val pthread_attr_set_qos_class_np : Pthread_attr_t.t Ptr.t -> qos_class_t -> c_int -> c_int

  (** [pthread_attr_setdetachstate attr state] *)
  val pthread_attr_setdetachstate : Pthread_attr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_attr_setinheritsched attr inheritsched] *)
  val pthread_attr_setinheritsched : Pthread_attr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_attr_setschedparam attr param] *)
  val pthread_attr_setschedparam : Pthread_attr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int

  (** [pthread_attr_setschedpolicy attr policy] *)
  val pthread_attr_setschedpolicy : Pthread_attr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_attr_setscope attr contentionscope] *)
  val pthread_attr_setscope : Pthread_attr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_attr_setstackaddr attr stackaddr] *)
  val pthread_attr_setstackaddr : Pthread_attr_t.t Ptr.t -> 'a Ptr.t -> c_int

  (** [pthread_attr_setstacksize attr stack_size] *)
  val pthread_attr_setstacksize : Pthread_attr_t.t Ptr.t -> size_t -> c_int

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

  (** [pthread_cond_timedwait_relative_np cond lock timeout] *)
  val pthread_cond_timedwait_relative_np :
    Pthread_cond_t.t Ptr.t -> Pthread_mutex_t.t Ptr.t -> Timespec.t Ptr.t -> c_int

  (** [pthread_cond_wait cond lock] *)
  val pthread_cond_wait : Pthread_cond_t.t Ptr.t -> Pthread_mutex_t.t Ptr.t -> c_int

  (** [pthread_condattr_destroy attr] *)
  val pthread_condattr_destroy : Pthread_condattr_t.t Ptr.t -> c_int

  (** [pthread_condattr_getpshared attr pshared] *)
  val pthread_condattr_getpshared : Pthread_condattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_condattr_init attr] *)
  val pthread_condattr_init : Pthread_condattr_t.t Ptr.t -> c_int

  (** [pthread_condattr_setpshared attr pshared] *)
  val pthread_condattr_setpshared : Pthread_condattr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_cpu_number_np cpu_number_out] *)
  val pthread_cpu_number_np : Size_t.t Ptr.t -> c_int

  (** [pthread_create native attr f value] *)
  val pthread_create :
    Pthread_t.t Ptr.t ->
    Pthread_attr_t.t Ptr.t ->
    (C_void.t Ptr.t -> C_void.t Ptr.t) Fn.t ->
    'a Ptr.t ->
    c_int

  (** [pthread_create_from_mach_thread thread attr f value] *)
  val pthread_create_from_mach_thread :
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

  (** [pthread_from_mach_thread_np port] *)
  val pthread_from_mach_thread_np : mach_port_t -> pthread_t

  (** [pthread_get_qos_class_np thread class priority] *)
  val pthread_get_qos_class_np : pthread_t -> Qos_class_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_get_stackaddr_np thread] *)
  val pthread_get_stackaddr_np : pthread_t -> C_void.t Ptr.t

  (** [pthread_get_stacksize_np thread] *)
  val pthread_get_stacksize_np : pthread_t -> size_t

  (** [pthread_getname_np thread name len] *)
  val pthread_getname_np : pthread_t -> C_char.t Ptr.t -> size_t -> c_int

  (** [pthread_getschedparam native policy param] *)
  val pthread_getschedparam : pthread_t -> C_int.t Ptr.t -> Sched_param.t Ptr.t -> c_int

  (** [pthread_getspecific key] *)
  val pthread_getspecific : pthread_key_t -> C_void.t Ptr.t

  (** [pthread_introspection_getspecific_np thread key] *)
  val pthread_introspection_getspecific_np : pthread_t -> pthread_key_t -> C_void.t Ptr.t

  (** [pthread_introspection_hook_install hook] *)
  val pthread_introspection_hook_install :
    pthread_introspection_hook_t -> pthread_introspection_hook_t

  (** [pthread_introspection_setspecific_np thread key value] *)
  val pthread_introspection_setspecific_np : pthread_t -> pthread_key_t -> 'a Ptr.t -> c_int
  val pthread_jit_write_freeze_callbacks_np : unit -> unit

  (** [pthread_jit_write_protect_np enabled] *)
  val pthread_jit_write_protect_np : c_int -> unit

  val pthread_jit_write_protect_supported_np : unit -> c_int

  (** [pthread_jit_write_with_callback_np callback ctx] *)
  val pthread_jit_write_with_callback_np : pthread_jit_write_callback_t -> 'a Ptr.t -> c_int

  (** [pthread_join native value] *)
  val pthread_join : pthread_t -> C_void.t Ptr.t Ptr.t -> c_int

  (** [pthread_key_create key dtor] *)
  val pthread_key_create : Pthread_key_t.t Ptr.t -> (Ptr.void Ptr.t -> unit) Fn.t -> c_int

  (** [pthread_key_delete key] *)
  val pthread_key_delete : pthread_key_t -> c_int

  (** [pthread_kill thread sig] *)
  val pthread_kill : pthread_t -> c_int -> c_int

  (** [pthread_mach_thread_np thread] *)
  val pthread_mach_thread_np : pthread_t -> mach_port_t
  val pthread_main_np : unit -> c_int

  (** [pthread_mutex_destroy lock] *)
  val pthread_mutex_destroy : Pthread_mutex_t.t Ptr.t -> c_int

  (** [pthread_mutex_init lock attr] *)
  val pthread_mutex_init : Pthread_mutex_t.t Ptr.t -> Pthread_mutexattr_t.t Ptr.t -> c_int

  (** [pthread_mutex_lock lock] *)
  val pthread_mutex_lock : Pthread_mutex_t.t Ptr.t -> c_int

  (** [pthread_mutex_trylock lock] *)
  val pthread_mutex_trylock : Pthread_mutex_t.t Ptr.t -> c_int

  (** [pthread_mutex_unlock lock] *)
  val pthread_mutex_unlock : Pthread_mutex_t.t Ptr.t -> c_int

  (** [pthread_mutexattr_destroy attr] *)
  val pthread_mutexattr_destroy : Pthread_mutexattr_t.t Ptr.t -> c_int

  (** [pthread_mutexattr_getpshared attr pshared] *)
  val pthread_mutexattr_getpshared : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_mutexattr_init attr] *)
  val pthread_mutexattr_init : Pthread_mutexattr_t.t Ptr.t -> c_int

  (** [pthread_mutexattr_setpshared attr pshared] *)
  val pthread_mutexattr_setpshared : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_mutexattr_settype attr _type] *)
  val pthread_mutexattr_settype : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int

  (** [pthread_once once_control init_routine] *)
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

  (** [pthread_rwlockattr_getpshared attr val] *)
  val pthread_rwlockattr_getpshared : Pthread_rwlockattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [pthread_rwlockattr_init attr] *)
  val pthread_rwlockattr_init : Pthread_rwlockattr_t.t Ptr.t -> c_int

  (** [pthread_rwlockattr_setpshared attr val] *)
  val pthread_rwlockattr_setpshared : Pthread_rwlockattr_t.t Ptr.t -> c_int -> c_int
  val pthread_self : unit -> pthread_t

  (** [pthread_set_qos_class_self_np class priority] *)
  val pthread_set_qos_class_self_np : qos_class_t -> c_int -> c_int

  (** [pthread_setname_np name] *)
  val pthread_setname_np : C_char.t Ptr.t -> c_int

  (** [pthread_setschedparam native policy param] *)
  val pthread_setschedparam : pthread_t -> c_int -> Sched_param.t Ptr.t -> c_int

  (** [pthread_setspecific key value] *)
  val pthread_setspecific : pthread_key_t -> 'a Ptr.t -> c_int

  (** [pthread_sigmask how set oldset] *)
  val pthread_sigmask : c_int -> Sigset_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int

  (** [pthread_stack_frame_decode_np frame_addr return_addr] *)
  val pthread_stack_frame_decode_np : uintptr_t -> Uintptr_t.t Ptr.t -> uintptr_t

  (** [pthread_threadid_np thread thread_id] *)
  val pthread_threadid_np : pthread_t -> Ptr.bits64 Ptr.t -> c_int

  (** [ptrace request pid addr data] *)
  val ptrace : c_int -> pid_t -> C_char.t Ptr.t -> c_int -> c_int

  (** [ptsname fd] *)
  val ptsname : c_int -> C_char.t Ptr.t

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

  (** [quotactl special cmd id data] *)
  val quotactl : C_char.t Ptr.t -> c_int -> c_int -> C_char.t Ptr.t -> c_int

  (** [raise_ signum] *)
  val raise_ : c_int -> c_int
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

  (** [realloc p size] *)
  val realloc : 'a Ptr.t -> size_t -> C_void.t Ptr.t

  (** [realpath pathname resolved] *)
  val realpath : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [recv socket buf len flags] *)
  val recv : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t

  (** [recvfrom socket buf len flags addr addrlen] *)
  val recvfrom :
    c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> ssize_t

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

  (** [removexattr path name flags] *)
  val removexattr : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int

  (** [rename oldname newname] *)
  val rename : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [renameat olddirfd oldpath newdirfd newpath] *)
  val renameat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int

  (** [renameatx_np fromfd from tofd to flags] *)
  val renameatx_np : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_uint -> c_int

  (** [renamex_np from to flags] *)
  val renamex_np : C_char.t Ptr.t -> C_char.t Ptr.t -> c_uint -> c_int
  val res_init : unit -> c_int

  (** [rewind stream] *)
  val rewind : FILE.t Ptr.t -> unit

  (** [rewinddir dirp] *)
  val rewinddir : DIR.t Ptr.t -> unit

  (** [rmdir path] *)
  val rmdir : C_char.t Ptr.t -> c_int

  (** [sbrk increment] *)
  val sbrk : c_int -> C_void.t Ptr.t

  (** [scanf format ...] *)
  val scanf : C_char.t Ptr.t -> Va.t list -> c_int

  (** [sched_get_priority_max policy] *)
  val sched_get_priority_max : c_int -> c_int

  (** [sched_get_priority_min policy] *)
  val sched_get_priority_min : c_int -> c_int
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

  (** [sem_open name oflag ...] *)
  val sem_open : C_char.t Ptr.t -> c_int -> Va.t list -> Sem_t.t Ptr.t

  (** [sem_post sem] *)
  val sem_post : Sem_t.t Ptr.t -> c_int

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

  (** [sendfile fd s offset len hdtr flags] *)
  val sendfile : c_int -> c_int -> off_t -> Off_t.t Ptr.t -> Sf_hdtr.t Ptr.t -> c_int -> c_int

  (** [sendmsg fd msg flags] *)
  val sendmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t

  (** [sendto socket buf len flags addr addrlen] *)
  val sendto : c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> socklen_t -> ssize_t

  (** [setattrlist path attrList attrBuf attrBufSize options] *)
  val setattrlist : C_char.t Ptr.t -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int -> c_int

  (** [setattrlistat dir_fd path attrList attrBuf attrBufSize options] *)
  val setattrlistat : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int -> c_int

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
  val setpriority : c_int -> id_t -> c_int -> c_int

  (** [setprogname name] *)
  val setprogname : C_char.t Ptr.t -> unit
  val setpwent : unit -> unit

  (** [setregid rgid egid] *)
  val setregid : gid_t -> gid_t -> c_int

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
  val setutxent : unit -> unit

  (** [setvbuf stream buffer mode size] *)
  val setvbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> c_int -> size_t -> c_int

  (** [setxattr path name value size position flags] *)
  val setxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> int -> c_int -> c_int

  (** [shm_open name oflag ...] *)
  val shm_open : C_char.t Ptr.t -> c_int -> Va.t list -> c_int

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

  (** [sigsuspend mask] *)
  val sigsuspend : Sigset_t.t Ptr.t -> c_int

  (** [sigwait set sig] *)
  val sigwait : Sigset_t.t Ptr.t -> C_int.t Ptr.t -> c_int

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

  (** [strptime buf format timeptr] *)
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

  (** [strtonum __numstr __minval __maxval errstrp] *)
  val strtonum : C_char.t Ptr.t -> c_longlong -> c_longlong -> C_char.t Ptr.t Ptr.t -> c_longlong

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

  (** [sysdir_get_next_search_path_enumeration state path] *)
  val sysdir_get_next_search_path_enumeration :
    sysdir_search_path_enumeration_state -> C_char.t Ptr.t -> sysdir_search_path_enumeration_state

  (** [sysdir_start_search_path_enumeration dir domainMask] *)
  val sysdir_start_search_path_enumeration :
    sysdir_search_path_directory_t ->
    sysdir_search_path_domain_mask_t ->
    sysdir_search_path_enumeration_state

  (** [syslog priority message ...] *)
  val syslog : c_int -> C_char.t Ptr.t -> Va.t list -> unit

  (** [system s] *)
  val system : C_char.t Ptr.t -> c_int

  (** [task_create target_task ledgers ledgersCnt inherit_memory child_task] *)
  val task_create :
    task_t ->
    ledger_array_t ->
    mach_msg_type_number_t ->
    boolean_t ->
    Task_t.t Ptr.t ->
    kern_return_t

  (** [task_for_pid host pid task] *)
  val task_for_pid : mach_port_t -> pid_t -> Mach_port_t.t Ptr.t -> kern_return_t

  (** [task_info host flavor task_info_out task_info_count] *)
  val task_info :
    mach_port_t -> task_flavor_t -> task_info_t -> Mach_msg_type_number_t.t Ptr.t -> kern_return_t

  (** [task_set_info target_task flavor task_info_in task_info_inCnt] *)
  val task_set_info :
    task_t -> task_flavor_t -> task_info_t -> mach_msg_type_number_t -> kern_return_t

  (** [task_terminate target_task] *)
  val task_terminate : task_t -> kern_return_t

  (** [task_threads target_task act_list act_listCnt] *)
  val task_threads :
    task_inspect_t -> Thread_act_array_t.t Ptr.t -> Mach_msg_type_number_t.t Ptr.t -> kern_return_t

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

  (** [thread_info target_act flavor thread_info_out thread_info_outCnt] *)
  val thread_info :
    thread_inspect_t ->
    thread_flavor_t ->
    thread_info_t ->
    Mach_msg_type_number_t.t Ptr.t ->
    kern_return_t

  (** [thread_policy_get thread flavor policy_info count get_default] *)
  val thread_policy_get :
    thread_t ->
    thread_policy_flavor_t ->
    thread_policy_t ->
    Mach_msg_type_number_t.t Ptr.t ->
    Boolean_t.t Ptr.t ->
    kern_return_t

  (** [thread_policy_set thread flavor policy_info count] *)
  val thread_policy_set :
    thread_t -> thread_policy_flavor_t -> thread_policy_t -> mach_msg_type_number_t -> kern_return_t

  (** [time time] *)
  val time : Time_t.t Ptr.t -> time_t

  (** [timegm tm] *)
  val timegm : Tm.t Ptr.t -> time_t

  (** [times buf] *)
  val times : Tms.t Ptr.t -> clock_t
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

  (** [utmpxname file] *)
  val utmpxname : C_char.t Ptr.t -> c_int

  (** [vm_allocate target_task address size flags] *)
  val vm_allocate : vm_map_t -> Vm_address_t.t Ptr.t -> vm_size_t -> c_int -> kern_return_t

  (** [vm_deallocate target_task address size] *)
  val vm_deallocate : vm_map_t -> vm_address_t -> vm_size_t -> kern_return_t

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

  (** [ccrandomgeneratebytes bytes size] *)
  val ccrandomgeneratebytes : 'a Ptr.t -> size_t -> ccrngstatus * int
  val _nsgetargc : unit -> C_int.t Ptr.t * int
  val _nsgetargv : unit -> C_char.t Ptr.t Ptr.t Ptr.t * int
  val _nsgetenviron : unit -> C_char.t Ptr.t Ptr.t Ptr.t * int

  (** [_nsgetexecutablepath buf bufsize] *)
  val _nsgetexecutablepath : C_char.t Ptr.t -> Ptr.bits32 Ptr.t -> c_int * int
  [@@deprecated "Use the `mach2` crate instead"]

  val _nsgetprogname : unit -> C_char.t Ptr.t Ptr.t * int
  val __error : unit -> C_int.t Ptr.t * int

  (** [_dyld_get_image_header image_index] *)
  val _dyld_get_image_header : int -> Mach_header.t Ptr.t * int
  [@@deprecated "Use the `mach2` crate instead"]

  (** [_dyld_get_image_name image_index] *)
  val _dyld_get_image_name : int -> C_char.t Ptr.t * int
  [@@deprecated "Use the `mach2` crate instead"]

  (** [_dyld_get_image_vmaddr_slide image_index] *)
  val _dyld_get_image_vmaddr_slide : int -> intptr_t * int
  [@@deprecated "Use the `mach2` crate instead"]
  val _dyld_image_count : unit -> int * int [@@deprecated "Use the `mach2` crate instead"]

  (** [_exit status] *)
  val _exit : c_int -> 'never * int
  val abort : unit -> 'never * int

  (** [abs_ i] *)
  val abs_ : c_int -> c_int * int

  (** [accept socket address address_len] *)
  val accept : c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> c_int * int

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
  val arc4random : unit -> int * int

  (** [arc4random_buf buf size] *)
  val arc4random_buf : 'a Ptr.t -> size_t -> unit * int

  (** [arc4random_uniform l] *)
  val arc4random_uniform : int -> int * int

  (** [asctime tm] *)
  val asctime : Tm.t Ptr.t -> C_char.t Ptr.t * int

  (** [asctime_r tm result] *)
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

  (** [backtrace_async array length task_id] *)
  val backtrace_async : C_void.t Ptr.t Ptr.t -> size_t -> Ptr.bits32 Ptr.t -> size_t * int

  (** [backtrace_from_fp startfp array size] *)
  val backtrace_from_fp : 'a Ptr.t -> C_void.t Ptr.t Ptr.t -> c_int -> c_int * int

  (** [backtrace_image_offsets array image_offsets size] *)
  val backtrace_image_offsets : C_void.t Ptr.t Ptr.t -> Image_offset.t Ptr.t -> c_int -> unit * int

  (** [backtrace_symbols addrs sz] *)
  val backtrace_symbols : C_void.t Ptr.t Ptr.t -> c_int -> C_char.t Ptr.t Ptr.t * int

  (** [backtrace_symbols_fd addrs sz fd] *)
  val backtrace_symbols_fd : C_void.t Ptr.t Ptr.t -> c_int -> c_int -> unit * int

  (** [basename path] *)
  val basename : C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [bind socket address address_len] *)
  val bind : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int * int

  (** [brk addr] *)
  val brk : 'a Ptr.t -> C_void.t Ptr.t * int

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

  (** [chflags path flags] *)
  val chflags : C_char.t Ptr.t -> c_uint -> c_int * int

  (** [chmod path mode] *)
  val chmod : C_char.t Ptr.t -> mode_t -> c_int * int

  (** [chown path uid gid] *)
  val chown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int * int

  (** [chroot name] *)
  val chroot : C_char.t Ptr.t -> c_int * int

  (** [clearerr stream] *)
  val clearerr : FILE.t Ptr.t -> unit * int

  (** [clock_getres clk_id tp] *)
  val clock_getres : clockid_t -> Timespec.t Ptr.t -> c_int * int

  (** [clock_gettime clk_id tp] *)
  val clock_gettime : clockid_t -> Timespec.t Ptr.t -> c_int * int

  (** [clock_settime clock_id tp] *)
  val clock_settime : clockid_t -> Timespec.t Ptr.t -> c_int * int

  (** [clonefile src dst flags] *)
  val clonefile : C_char.t Ptr.t -> C_char.t Ptr.t -> int -> c_int * int

  (** [clonefileat src_dirfd src dst_dirfd dst flags] *)
  val clonefileat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> int -> c_int * int

  (** [close fd] *)
  val close : c_int -> c_int * int

  (** [closedir dirp] *)
  val closedir : DIR.t Ptr.t -> c_int * int
  val closelog : unit -> unit * int

  (** [confstr name buf len] *)
  val confstr : c_int -> C_char.t Ptr.t -> size_t -> size_t * int

  (** [connect socket address len] *)
  val connect : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int * int

  (** [connectx socket endpoints associd flags iov iovcnt len connid] *)
  val connectx :
    c_int ->
    Sa_endpoints_t.t Ptr.t ->
    sae_associd_t ->
    c_uint ->
    Iovec.t Ptr.t ->
    c_uint ->
    Size_t.t Ptr.t ->
    Sae_connid_t.t Ptr.t ->
    c_int * int

  (** [copyfile from to state flags] *)
  val copyfile : C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> copyfile_flags_t -> c_int * int

  val copyfile_state_alloc : unit -> copyfile_state_t * int

  (** [copyfile_state_free s] *)
  val copyfile_state_free : 'a Ptr.t -> c_int * int

  (** [copyfile_state_get s flags dst] *)
  val copyfile_state_get : 'a Ptr.t -> int -> 'b Ptr.t -> c_int * int

  (** [copyfile_state_set s flags src] *)
  val copyfile_state_set : 'a Ptr.t -> int -> 'b Ptr.t -> c_int * int

  (** [creat path mode] *)
  val creat : C_char.t Ptr.t -> mode_t -> c_int * int

  (** [ctime clock] *)
  val ctime : Time_t.t Ptr.t -> C_char.t Ptr.t * int

  (** [ctime_r clock result] *)
  val ctime_r : Time_t.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [devname dev mode_t] *)
  val devname : dev_t -> mode_t -> C_char.t Ptr.t * int

  (** [difftime time1 time0] *)
  val difftime : time_t -> time_t -> c_double * int

  (** [dirfd dirp] *)
  val dirfd : DIR.t Ptr.t -> c_int * int

  (** [dirname path] *)
  val dirname : C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [disconnectx socket associd connid] *)
  val disconnectx : c_int -> sae_associd_t -> sae_connid_t -> c_int * int

  (** [dladdr addr info] *)
  val dladdr : 'a Ptr.t -> Dl_info.t Ptr.t -> c_int * int

  (** [dlclose handle] *)
  val dlclose : 'a Ptr.t -> c_int * int

  val dlerror : unit -> C_char.t Ptr.t * int

  (** [dlopen filename flag] *)
  val dlopen : C_char.t Ptr.t -> c_int -> C_void.t Ptr.t * int

  (** [dlsym handle symbol] *)
  val dlsym : 'a Ptr.t -> C_char.t Ptr.t -> C_void.t Ptr.t * int
  val drand48 : unit -> c_double * int

  (** [dup fd] *)
  val dup : c_int -> c_int * int

  (** [dup2 src dst] *)
  val dup2 : c_int -> c_int -> c_int * int

  (** [duplocale base] *)
  val duplocale : 'a Ptr.t -> locale_t * int
  val endgrent : unit -> unit * int
  val endpwent : unit -> unit * int
  val endservent : unit -> unit * int
  val endutxent : unit -> unit * int

  (** [erand48 xseed] *)
  val erand48 : C_ushort.t Ptr.t -> c_double * int

  (** [exchangedata path1 path2 options] *)
  val exchangedata : C_char.t Ptr.t -> C_char.t Ptr.t -> c_uint -> c_int * int

  (** [execl path arg0 ...] *)
  val execl : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [execle path arg0 ...] *)
  val execle : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [execlp file arg0 ...] *)
  val execlp : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [execv prog argv] *)
  val execv : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [execvp_ file search_path argv] *)
  val execvp_ : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [execve prog argv envp] *)
  val execve : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [execvp c argv] *)
  val execvp : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [exit_ status] *)
  val exit_ : c_int -> 'never * int

  (** [faccessat dirfd pathname mode flags] *)
  val faccessat : c_int -> C_char.t Ptr.t -> c_int -> c_int -> c_int * int

  (** [fchdir dirfd] *)
  val fchdir : c_int -> c_int * int

  (** [fchflags fd flags] *)
  val fchflags : c_int -> c_uint -> c_int * int

  (** [fchmod fd mode] *)
  val fchmod : c_int -> mode_t -> c_int * int

  (** [fchmodat dirfd pathname mode flags] *)
  val fchmodat : c_int -> C_char.t Ptr.t -> mode_t -> c_int -> c_int * int

  (** [fchown fd owner group] *)
  val fchown : c_int -> uid_t -> gid_t -> c_int * int

  (** [fchownat dirfd pathname owner group flags] *)
  val fchownat : c_int -> C_char.t Ptr.t -> uid_t -> gid_t -> c_int -> c_int * int

  (** [fclonefileat srcfd dst_dirfd dst flags] *)
  val fclonefileat : c_int -> c_int -> C_char.t Ptr.t -> int -> c_int * int

  (** [fclose file] *)
  val fclose : FILE.t Ptr.t -> c_int * int

  (** [fcntl fd cmd ...] *)
  val fcntl : c_int -> c_int -> Va.t list -> c_int * int

  (** [fcopyfile from to state flags] *)
  val fcopyfile : c_int -> c_int -> 'a Ptr.t -> copyfile_flags_t -> c_int * int

  (** [fdopen fd mode] *)
  val fdopen : c_int -> C_char.t Ptr.t -> FILE.t Ptr.t * int

  (** [fdopendir fd] *)
  val fdopendir : c_int -> DIR.t Ptr.t * int

  (** [feof stream] *)
  val feof : FILE.t Ptr.t -> c_int * int

  (** [ferror stream] *)
  val ferror : FILE.t Ptr.t -> c_int * int

  (** [fflush file] *)
  val fflush : FILE.t Ptr.t -> c_int * int

  (** [fgetattrlist fd attrList attrBuf attrBufSize options] *)
  val fgetattrlist : c_int -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int -> c_int * int

  (** [fgetc stream] *)
  val fgetc : FILE.t Ptr.t -> c_int * int

  (** [fgetpos stream ptr] *)
  val fgetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int * int

  (** [fgets buf n stream] *)
  val fgets : C_char.t Ptr.t -> c_int -> FILE.t Ptr.t -> C_char.t Ptr.t * int

  (** [fgetxattr filedes name value size position flags] *)
  val fgetxattr : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> int -> c_int -> ssize_t * int

  (** [fileno stream] *)
  val fileno : FILE.t Ptr.t -> c_int * int

  (** [flistxattr filedes list size flags] *)
  val flistxattr : c_int -> C_char.t Ptr.t -> size_t -> c_int -> ssize_t * int

  (** [flock fd operation] *)
  val flock : c_int -> c_int -> c_int * int

  (** [fmemopen buf size mode] *)
  val fmemopen : 'a Ptr.t -> size_t -> C_char.t Ptr.t -> FILE.t Ptr.t * int

  (** [fmount src fd flags data] *)
  val fmount : C_char.t Ptr.t -> c_int -> c_int -> 'a Ptr.t -> c_int * int

  (** [fnmatch pattern name flags] *)
  val fnmatch : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [fopen filename mode] *)
  val fopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t * int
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

  (** [freadlink fd buf size] *)
  val freadlink : c_int -> C_char.t Ptr.t -> size_t -> c_int * int

  (** [free p] *)
  val free : 'a Ptr.t -> unit * int

  (** [freeaddrinfo res] *)
  val freeaddrinfo : Addrinfo.t Ptr.t -> unit * int

  (** [freeifaddrs ifa] *)
  val freeifaddrs : Ifaddrs.t Ptr.t -> unit * int

  (** [freelocale loc] *)
  val freelocale : 'a Ptr.t -> c_int * int

  (** [fremovexattr filedes name flags] *)
  val fremovexattr : c_int -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [freopen filename mode file] *)
  val freopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t -> FILE.t Ptr.t * int

  (** [fscanf stream format ...] *)
  val fscanf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [fseek stream offset whence] *)
  val fseek : FILE.t Ptr.t -> c_long -> c_int -> c_int * int

  (** [fseeko stream offset whence] *)
  val fseeko : FILE.t Ptr.t -> off_t -> c_int -> c_int * int

  (** [fsetattrlist fd attrList attrBuf attrBufSize options] *)
  val fsetattrlist : c_int -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int -> c_int * int

  (** [fsetpos stream ptr] *)
  val fsetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int * int

  (** [fsetxattr filedes name value size position flags] *)
  val fsetxattr : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> int -> c_int -> c_int * int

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

  (** [getattrlist path attrList attrBuf attrBufSize options] *)
  val getattrlist : C_char.t Ptr.t -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int -> c_int * int

  (** [getattrlistat fd path attrList attrBuf attrBufSize options] *)
  val getattrlistat :
    c_int -> C_char.t Ptr.t -> 'a Ptr.t -> 'b Ptr.t -> size_t -> c_ulong -> c_int * int

  (** [getattrlistbulk dirfd attrList attrBuf attrBufSize options] *)
  val getattrlistbulk : c_int -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int64 -> c_int * int
  val getchar : unit -> c_int * int
  val getchar_unlocked : unit -> c_int * int

  (** [getcwd buf size] *)
  val getcwd : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t * int

  (** [getdate datestr] *)
  val getdate : C_char.t Ptr.t -> Tm.t Ptr.t * int

  (** [getdomainname name len] *)
  val getdomainname : C_char.t Ptr.t -> c_int -> c_int * int
  val getdtablesize : unit -> c_int * int
  val getegid : unit -> gid_t * int

  (** [getentropy buf buflen] *)
  val getentropy : 'a Ptr.t -> size_t -> c_int * int

  (** [getenv s] *)
  val getenv : C_char.t Ptr.t -> C_char.t Ptr.t * int
  val geteuid : unit -> uid_t * int

  (** [getfsstat mntbufp bufsize flags] *)
  val getfsstat : Statfs.t Ptr.t -> c_int -> c_int -> c_int * int
  val getgid : unit -> gid_t * int
  val getgrent : unit -> Group.t Ptr.t * int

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
  val getgrouplist : C_char.t Ptr.t -> c_int -> C_int.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [getgroups ngroups_max groups] *)
  val getgroups : c_int -> Gid_t.t Ptr.t -> c_int * int
  val gethostid : unit -> c_long * int

  (** [gethostname name len] *)
  val gethostname : C_char.t Ptr.t -> size_t -> c_int * int

  (** [gethostuuid id timeout] *)
  val gethostuuid : Ptr.bits8 Ptr.t -> Timespec.t Ptr.t -> c_int * int

  (** [getifaddrs ifap] *)
  val getifaddrs : Ifaddrs.t Ptr.t Ptr.t -> c_int * int

  (** [getitimer which curr_value] *)
  val getitimer : c_int -> Itimerval.t Ptr.t -> c_int * int

  (** [getline lineptr n stream] *)
  val getline : C_char.t Ptr.t Ptr.t -> Size_t.t Ptr.t -> FILE.t Ptr.t -> ssize_t * int

  (** [getloadavg loadavg nelem] *)
  val getloadavg : C_double.t Ptr.t -> c_int -> c_int * int
  val getlogin : unit -> C_char.t Ptr.t * int

  (** [getmntinfo mntbufp flags] *)
  val getmntinfo : Statfs.t Ptr.t Ptr.t -> c_int -> c_int * int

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
  val getpriority : c_int -> id_t -> c_int * int
  val getprogname : unit -> C_char.t Ptr.t * int

  (** [getprotobyname name] *)
  val getprotobyname : C_char.t Ptr.t -> Protoent.t Ptr.t * int

  (** [getprotobynumber proto] *)
  val getprotobynumber : c_int -> Protoent.t Ptr.t * int
  val getpwent : unit -> Passwd.t Ptr.t * int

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
  val gettimeofday : Timeval.t Ptr.t -> 'a Ptr.t -> c_int * int
  val getuid : unit -> uid_t * int
  val getutxent : unit -> Utmpx.t Ptr.t * int

  (** [getutxid ut] *)
  val getutxid : Utmpx.t Ptr.t -> Utmpx.t Ptr.t * int

  (** [getutxline ut] *)
  val getutxline : Utmpx.t Ptr.t -> Utmpx.t Ptr.t * int

  (** [getxattr path name value size position flags] *)
  val getxattr :
    C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> int -> c_int -> ssize_t * int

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

  (** [host_processor_info host flavor out_processor_count out_processor_info out_processor_infoCnt] *)
  val host_processor_info :
    host_t ->
    processor_flavor_t ->
    Natural_t.t Ptr.t ->
    Processor_info_array_t.t Ptr.t ->
    Mach_msg_type_number_t.t Ptr.t ->
    kern_return_t * int

  (** [host_statistics host_priv flavor host_info_out host_info_outCnt] *)
  val host_statistics :
    host_t -> host_flavor_t -> host_info_t -> Mach_msg_type_number_t.t Ptr.t -> kern_return_t * int

  (** [host_statistics64 host_priv flavor host_info64_out host_info64_outCnt] *)
  val host_statistics64 :
    host_t ->
    host_flavor_t ->
    host_info64_t ->
    Mach_msg_type_number_t.t Ptr.t ->
    kern_return_t * int

  (** [hstrerror errcode] *)
  val hstrerror : c_int -> C_char.t Ptr.t * int

  (** [iconv cd inbuf inbytesleft outbuf outbytesleft] *)
  val iconv :
    'a Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    Size_t.t Ptr.t ->
    C_char.t Ptr.t Ptr.t ->
    Size_t.t Ptr.t ->
    size_t * int [@@deprecated "Will be removed in 1.0 to avoid the `iconv` dependency"]

  (** [iconv_close cd] *)
  val iconv_close : 'a Ptr.t -> c_int * int
  [@@deprecated "Will be removed in 1.0 to avoid the `iconv` dependency"]

  (** [iconv_open tocode fromcode] *)
  val iconv_open : C_char.t Ptr.t -> C_char.t Ptr.t -> iconv_t * int
  [@@deprecated "Will be removed in 1.0 to avoid the `iconv` dependency"]

  (** [if_freenameindex ptr] *)
  val if_freenameindex : If_nameindex.t Ptr.t -> unit * int

  (** [if_indextoname ifindex ifname] *)
  val if_indextoname : c_uint -> C_char.t Ptr.t -> C_char.t Ptr.t * int
  val if_nameindex : unit -> If_nameindex.t Ptr.t * int

  (** [if_nametoindex ifname] *)
  val if_nametoindex : C_char.t Ptr.t -> c_uint * int

  (** [initgroups user basegroup] *)
  val initgroups : C_char.t Ptr.t -> c_int -> c_int * int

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

  (** [jrand48 xseed] *)
  val jrand48 : C_ushort.t Ptr.t -> c_long * int

  (** [kevent kq changelist nchanges eventlist nevents timeout] *)
  val kevent :
    c_int -> Kevent.t Ptr.t -> c_int -> Kevent.t Ptr.t -> c_int -> Timespec.t Ptr.t -> c_int * int

  (** [kevent64 kq changelist nchanges eventlist nevents flags timeout] *)
  val kevent64 :
    c_int ->
    Kevent64_s.t Ptr.t ->
    c_int ->
    Kevent64_s.t Ptr.t ->
    c_int ->
    c_uint ->
    Timespec.t Ptr.t ->
    c_int * int

  (** [kill pid sig] *)
  val kill : pid_t -> c_int -> c_int * int

  (** [killpg pgrp sig] *)
  val killpg : pid_t -> c_int -> c_int * int
  val kqueue : unit -> c_int * int

  (** [labs i] *)
  val labs : c_long -> c_long * int

  (** [lchflags path flags] *)
  val lchflags : C_char.t Ptr.t -> c_uint -> c_int * int

  (** [lchmod path mode] *)
  val lchmod : C_char.t Ptr.t -> mode_t -> c_int * int

  (** [lchown path uid gid] *)
  val lchown : C_char.t Ptr.t -> uid_t -> gid_t -> c_int * int

  (** [lcong48 p] *)
  val lcong48 : C_ushort.t Ptr.t -> unit * int

  (** [link src dst] *)
  val link : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [linkat olddirfd oldpath newdirfd newpath flags] *)
  val linkat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [lio_listio mode aiocb_list nitems sevp] *)
  val lio_listio : c_int -> Aiocb.t Ptr.t Ptr.t -> c_int -> Sigevent.t Ptr.t -> c_int * int

  (** [listen socket backlog] *)
  val listen : c_int -> c_int -> c_int * int

  (** [listxattr path list size flags] *)
  val listxattr : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int -> ssize_t * int
  val localeconv : unit -> Lconv.t Ptr.t * int

  (** [localeconv_l loc] *)
  val localeconv_l : 'a Ptr.t -> Lconv.t Ptr.t * int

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
  val mach_absolute_time : unit -> int64 * int [@@deprecated "Use the `mach2` crate instead"]

  (** [mach_error_string error_value] *)
  val mach_error_string : mach_error_t -> C_char.t Ptr.t * int

  val mach_host_self : unit -> mach_port_t * int [@@deprecated "Use the `mach2` crate instead"]
  val mach_thread_self : unit -> mach_port_t * int [@@deprecated "Use the `mach2` crate instead"]

  (** [mach_timebase_info info] *)
  val mach_timebase_info : Mach_timebase_info.t Ptr.t -> c_int * int
  [@@deprecated "Use the `mach2` crate instead"]

  (** [mach_vm_map target_task address size mask flags object offset copy cur_protection max_protection inheritance] *)
  val mach_vm_map :
    vm_map_t ->
    Mach_vm_address_t.t Ptr.t ->
    mach_vm_size_t ->
    mach_vm_offset_t ->
    c_int ->
    mem_entry_name_port_t ->
    memory_object_offset_t ->
    boolean_t ->
    vm_prot_t ->
    vm_prot_t ->
    vm_inherit_t ->
    kern_return_t * int [@@deprecated "Use the `mach2` crate instead"]

  (** [madvise addr len advice] *)
  val madvise : 'a Ptr.t -> size_t -> c_int -> c_int * int

  (** [malloc size] *)
  val malloc : size_t -> C_void.t Ptr.t * int
  val malloc_default_zone : unit -> Malloc_zone_t.t Ptr.t * int

  (** [malloc_good_size size] *)
  val malloc_good_size : size_t -> size_t * int

  (** [malloc_printf format ...] *)
  val malloc_printf : C_char.t Ptr.t -> Va.t list -> unit * int

  (** [malloc_size ptr] *)
  val malloc_size : 'a Ptr.t -> size_t * int

  (** [malloc_zone_calloc zone num_items size] *)
  val malloc_zone_calloc : Malloc_zone_t.t Ptr.t -> size_t -> size_t -> C_void.t Ptr.t * int

  (** [malloc_zone_check zone] *)
  val malloc_zone_check : Malloc_zone_t.t Ptr.t -> boolean_t * int

  (** [malloc_zone_free zone ptr] *)
  val malloc_zone_free : Malloc_zone_t.t Ptr.t -> 'a Ptr.t -> unit * int

  (** [malloc_zone_from_ptr ptr] *)
  val malloc_zone_from_ptr : 'a Ptr.t -> Malloc_zone_t.t Ptr.t * int

  (** [malloc_zone_log zone address] *)
  val malloc_zone_log : Malloc_zone_t.t Ptr.t -> 'a Ptr.t -> unit * int

  (** [malloc_zone_malloc zone size] *)
  val malloc_zone_malloc : Malloc_zone_t.t Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [malloc_zone_print zone verbose] *)
  val malloc_zone_print : Malloc_zone_t.t Ptr.t -> boolean_t -> unit * int

  (** [malloc_zone_print_ptr_info ptr] *)
  val malloc_zone_print_ptr_info : 'a Ptr.t -> unit * int

  (** [malloc_zone_realloc zone ptr size] *)
  val malloc_zone_realloc : Malloc_zone_t.t Ptr.t -> 'a Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [malloc_zone_statistics zone stats] *)
  val malloc_zone_statistics : Malloc_zone_t.t Ptr.t -> Malloc_statistics_t.t Ptr.t -> unit * int

  (** [malloc_zone_valloc zone size] *)
  val malloc_zone_valloc : Malloc_zone_t.t Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [memccpy dest src c n] *)
  val memccpy : 'a Ptr.t -> 'b Ptr.t -> c_int -> size_t -> C_void.t Ptr.t * int

  (** [memchr cx c n] *)
  val memchr : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t * int

  (** [memcmp cx ct n] *)
  val memcmp : 'a Ptr.t -> 'b Ptr.t -> size_t -> c_int * int

  (** [memcpy dest src n] *)
  val memcpy : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [memmem haystack haystacklen needle needlelen] *)
  val memmem : 'a Ptr.t -> size_t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [memmove dest src n] *)
  val memmove : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [memset dest c n] *)
  val memset : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t * int

  (** [memset_pattern16 b pattern16 len] *)
  val memset_pattern16 : 'a Ptr.t -> 'b Ptr.t -> size_t -> unit * int

  (** [memset_pattern4 b pattern4 len] *)
  val memset_pattern4 : 'a Ptr.t -> 'b Ptr.t -> size_t -> unit * int

  (** [memset_pattern8 b pattern8 len] *)
  val memset_pattern8 : 'a Ptr.t -> 'b Ptr.t -> size_t -> unit * int

  (** [memset_s s smax c n] *)
  val memset_s : 'a Ptr.t -> size_t -> c_int -> size_t -> c_int * int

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

  (** [mount src target flags data] *)
  val mount : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> 'a Ptr.t -> c_int * int

  (** [mprotect addr len prot] *)
  val mprotect : 'a Ptr.t -> size_t -> c_int -> c_int * int
  val mrand48 : unit -> c_long * int
  val mstats : unit -> Mstats.t Ptr.t * int

  (** [msync addr len flags] *)
  val msync : 'a Ptr.t -> size_t -> c_int -> c_int * int

  (** [munlock addr len] *)
  val munlock : 'a Ptr.t -> size_t -> c_int * int

  val munlockall : unit -> c_int * int

  (** [munmap addr len] *)
  val munmap : 'a Ptr.t -> size_t -> c_int * int

  (** [nanosleep rqtp rmtp] *)
  val nanosleep : Timespec.t Ptr.t -> Timespec.t Ptr.t -> c_int * int

  (** [newlocale mask locale base] *)
  val newlocale : c_int -> C_char.t Ptr.t -> 'a Ptr.t -> locale_t * int

  (** [nice incr] *)
  val nice : c_int -> c_int * int

  (** [nl_langinfo item] *)
  val nl_langinfo : nl_item -> C_char.t Ptr.t * int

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

  (** [os_log_create subsystem category] *)
  val os_log_create : C_char.t Ptr.t -> C_char.t Ptr.t -> os_log_t * int

  (** [os_log_type_enabled oslog tpe] *)
  val os_log_type_enabled : 'a Ptr.t -> os_log_type_t -> bool * int

  (** [os_signpost_enabled log] *)
  val os_signpost_enabled : 'a Ptr.t -> bool * int

  (** [os_signpost_id_generate log] *)
  val os_signpost_id_generate : 'a Ptr.t -> os_signpost_id_t * int

  (** [os_signpost_id_make_with_pointer log ptr] *)
  val os_signpost_id_make_with_pointer : 'a Ptr.t -> 'b Ptr.t -> os_signpost_id_t * int

  (** [os_sync_wait_on_address addr value size flags] *)
  val os_sync_wait_on_address :
    'a Ptr.t -> int64 -> size_t -> os_sync_wait_on_address_flags_t -> c_int * int

  (** [os_sync_wait_on_address_with_deadline addr value size flags clockid deadline] *)
  val os_sync_wait_on_address_with_deadline :
    'a Ptr.t ->
    int64 ->
    size_t ->
    os_sync_wait_on_address_flags_t ->
    os_clockid_t ->
    int64 ->
    c_int * int

  (** [os_sync_wait_on_address_with_timeout addr value size flags clockid timeout_ns] *)
  val os_sync_wait_on_address_with_timeout :
    'a Ptr.t ->
    int64 ->
    size_t ->
    os_sync_wait_on_address_flags_t ->
    os_clockid_t ->
    int64 ->
    c_int * int

  (** [os_sync_wake_by_address_all addr size flags] *)
  val os_sync_wake_by_address_all :
    'a Ptr.t -> size_t -> os_sync_wake_by_address_flags_t -> c_int * int

  (** [os_sync_wake_by_address_any addr size flags] *)
  val os_sync_wake_by_address_any :
    'a Ptr.t -> size_t -> os_sync_wake_by_address_flags_t -> c_int * int

  (** [os_unfair_lock_assert_not_owner lock] *)
  val os_unfair_lock_assert_not_owner : os_unfair_lock_t -> unit * int

  (** [os_unfair_lock_assert_owner lock] *)
  val os_unfair_lock_assert_owner : os_unfair_lock_t -> unit * int

  (** [os_unfair_lock_lock lock] *)
  val os_unfair_lock_lock : os_unfair_lock_t -> unit * int

  (** [os_unfair_lock_trylock lock] *)
  val os_unfair_lock_trylock : os_unfair_lock_t -> bool * int

  (** [os_unfair_lock_unlock lock] *)
  val os_unfair_lock_unlock : os_unfair_lock_t -> unit * int

  (** [pathconf path name] *)
  val pathconf : C_char.t Ptr.t -> c_int -> c_long * int
  val pause : unit -> c_int * int

  (** [pclose stream] *)
  val pclose : FILE.t Ptr.t -> c_int * int

  (** [perror s] *)
  val perror : C_char.t Ptr.t -> unit * int

  (** [pipe fds] *)
  val pipe : C_int.t Ptr.t -> c_int * int

  (** [poll fds nfds timeout] *)
  val poll : Pollfd.t Ptr.t -> nfds_t -> c_int -> c_int * int

  (** [popen command mode] *)
  val popen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t * int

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

  (** [posix_spawn_file_actions_addchdir actions path] *)
  val posix_spawn_file_actions_addchdir :
    Posix_spawn_file_actions_t.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [posix_spawn_file_actions_addchdir_np actions path] *)
  val posix_spawn_file_actions_addchdir_np :
    Posix_spawn_file_actions_t.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [posix_spawn_file_actions_addclose actions fd] *)
  val posix_spawn_file_actions_addclose : Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int * int

  (** [posix_spawn_file_actions_adddup2 actions fd newfd] *)
  val posix_spawn_file_actions_adddup2 :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int -> c_int * int

  (** [posix_spawn_file_actions_addfchdir actions fd] *)
  val posix_spawn_file_actions_addfchdir :
    Posix_spawn_file_actions_t.t Ptr.t -> c_int -> c_int * int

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

  (** [posix_spawnattr_get_qos_class_np attr qos_class] *)
  val posix_spawnattr_get_qos_class_np :
    Posix_spawnattr_t.t Ptr.t -> Qos_class_t.t Ptr.t -> c_int * int

  (** [posix_spawnattr_getarchpref_np attr count pref subpref ocount] *)
  val posix_spawnattr_getarchpref_np :
    Posix_spawnattr_t.t Ptr.t ->
    size_t ->
    Cpu_type_t.t Ptr.t ->
    Cpu_subtype_t.t Ptr.t ->
    Size_t.t Ptr.t ->
    c_int * int

  (** [posix_spawnattr_getbinpref_np attr count pref ocount] *)
  val posix_spawnattr_getbinpref_np :
    Posix_spawnattr_t.t Ptr.t -> size_t -> Cpu_type_t.t Ptr.t -> Size_t.t Ptr.t -> c_int * int

  (** [posix_spawnattr_getflags attr flags] *)
  val posix_spawnattr_getflags : Posix_spawnattr_t.t Ptr.t -> C_short.t Ptr.t -> c_int * int

  (** [posix_spawnattr_getpgroup attr flags] *)
  val posix_spawnattr_getpgroup : Posix_spawnattr_t.t Ptr.t -> Pid_t.t Ptr.t -> c_int * int

  (** [posix_spawnattr_getsigdefault attr default] *)
  val posix_spawnattr_getsigdefault : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int * int

  (** [posix_spawnattr_getsigmask attr default] *)
  val posix_spawnattr_getsigmask : Posix_spawnattr_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int * int

  (** [posix_spawnattr_init attr] *)
  val posix_spawnattr_init : Posix_spawnattr_t.t Ptr.t -> c_int * int

  (** [posix_spawnattr_set_qos_class_np attr qos_class] *)
  val posix_spawnattr_set_qos_class_np : Posix_spawnattr_t.t Ptr.t -> qos_class_t -> c_int * int

  (** [posix_spawnattr_setarchpref_np attr count pref subpref ocount] *)
  val posix_spawnattr_setarchpref_np :
    Posix_spawnattr_t.t Ptr.t ->
    size_t ->
    Cpu_type_t.t Ptr.t ->
    Cpu_subtype_t.t Ptr.t ->
    Size_t.t Ptr.t ->
    c_int * int

  (** [posix_spawnattr_setbinpref_np attr count pref ocount] *)
  val posix_spawnattr_setbinpref_np :
    Posix_spawnattr_t.t Ptr.t -> size_t -> Cpu_type_t.t Ptr.t -> Size_t.t Ptr.t -> c_int * int

  (** [posix_spawnattr_setflags attr flags] *)
  val posix_spawnattr_setflags : Posix_spawnattr_t.t Ptr.t -> c_short -> c_int * int

  (** [posix_spawnattr_setpgroup attr flags] *)
  val posix_spawnattr_setpgroup : Posix_spawnattr_t.t Ptr.t -> pid_t -> c_int * int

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

  (** [pread fd buf count offset] *)
  val pread : c_int -> 'a Ptr.t -> size_t -> off_t -> ssize_t * int

  (** [preadv fd iov iovcnt offset] *)
  val preadv : c_int -> Iovec.t Ptr.t -> c_int -> off_t -> ssize_t * int

  (** [printf format ...] *)
  val printf : C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [proc_kmsgbuf buffer buffersize] *)
  val proc_kmsgbuf : 'a Ptr.t -> int -> c_int * int

  (** [proc_libversion major minor] *)
  val proc_libversion : C_int.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [proc_listallpids buffer buffersize] *)
  val proc_listallpids : 'a Ptr.t -> c_int -> c_int * int

  (** [proc_listchildpids ppid buffer buffersize] *)
  val proc_listchildpids : pid_t -> 'a Ptr.t -> c_int -> c_int * int

  (** [proc_listpgrppids pgrpid buffer buffersize] *)
  val proc_listpgrppids : pid_t -> 'a Ptr.t -> c_int -> c_int * int

  (** [proc_listpids t typeinfo buffer buffersize] *)
  val proc_listpids : int -> int -> 'a Ptr.t -> c_int -> c_int * int

  (** [proc_name pid buffer buffersize] *)
  val proc_name : c_int -> 'a Ptr.t -> int -> c_int * int

  (** [proc_pid_rusage pid flavor buffer] *)
  val proc_pid_rusage : c_int -> c_int -> Rusage_info_t.t Ptr.t -> c_int * int

  (** [proc_pidfdinfo pid fd flavor buffer buffersize] *)
  val proc_pidfdinfo : c_int -> c_int -> c_int -> 'a Ptr.t -> c_int -> c_int * int

  (** [proc_pidfileportinfo pid fileport flavor buffer buffersize] *)
  val proc_pidfileportinfo : c_int -> int -> c_int -> 'a Ptr.t -> c_int -> c_int * int

  (** [proc_pidinfo pid flavor arg buffer buffersize] *)
  val proc_pidinfo : c_int -> c_int -> int64 -> 'a Ptr.t -> c_int -> c_int * int

  (** [proc_pidpath pid buffer buffersize] *)
  val proc_pidpath : c_int -> 'a Ptr.t -> int -> c_int * int

  (** [proc_regionfilename pid address buffer buffersize] *)
  val proc_regionfilename : c_int -> int64 -> 'a Ptr.t -> int -> c_int * int

  (** [proc_set_csm flags] *)
  val proc_set_csm : int -> c_int * int
  val proc_set_no_smt : unit -> c_int * int

  (** [proc_setthread_csm flags] *)
  val proc_setthread_csm : int -> c_int * int
  val proc_setthread_no_smt : unit -> c_int * int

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

  (** [pthread_attr_get_qos_class_np attr class priority] *)
  val pthread_attr_get_qos_class_np :
    Pthread_attr_t.t Ptr.t -> Qos_class_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_attr_getdetachstate attr detachstate] *)
  val pthread_attr_getdetachstate : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_attr_getinheritsched attr inheritsched] *)
  val pthread_attr_getinheritsched : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_attr_getschedparam attr param] *)
  val pthread_attr_getschedparam : Pthread_attr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int * int

  (** [pthread_attr_getschedpolicy attr policy] *)
  val pthread_attr_getschedpolicy : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_attr_getscope attr contentionscope] *)
  val pthread_attr_getscope : Pthread_attr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_attr_getstackaddr attr stackaddr] *)
  val pthread_attr_getstackaddr : Pthread_attr_t.t Ptr.t -> C_void.t Ptr.t Ptr.t -> c_int * int

  (** [pthread_attr_getstacksize attr stacksize] *)
  val pthread_attr_getstacksize : Pthread_attr_t.t Ptr.t -> Size_t.t Ptr.t -> c_int * int

  (** [pthread_attr_init attr] *)
  val pthread_attr_init : Pthread_attr_t.t Ptr.t -> c_int * int

  (** [pthread_attr_set_qos_class_np attr class priority] *)
  val pthread_attr_set_qos_class_np : Pthread_attr_t.t Ptr.t -> qos_class_t -> c_int -> c_int * int

  (** [pthread_attr_setdetachstate attr state] *)
  val pthread_attr_setdetachstate : Pthread_attr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_attr_setinheritsched attr inheritsched] *)
  val pthread_attr_setinheritsched : Pthread_attr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_attr_setschedparam attr param] *)
  val pthread_attr_setschedparam : Pthread_attr_t.t Ptr.t -> Sched_param.t Ptr.t -> c_int * int

  (** [pthread_attr_setschedpolicy attr policy] *)
  val pthread_attr_setschedpolicy : Pthread_attr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_attr_setscope attr contentionscope] *)
  val pthread_attr_setscope : Pthread_attr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_attr_setstackaddr attr stackaddr] *)
  val pthread_attr_setstackaddr : Pthread_attr_t.t Ptr.t -> 'a Ptr.t -> c_int * int

  (** [pthread_attr_setstacksize attr stack_size] *)
  val pthread_attr_setstacksize : Pthread_attr_t.t Ptr.t -> size_t -> c_int * int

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

  (** [pthread_cond_timedwait_relative_np cond lock timeout] *)
  val pthread_cond_timedwait_relative_np :
    Pthread_cond_t.t Ptr.t -> Pthread_mutex_t.t Ptr.t -> Timespec.t Ptr.t -> c_int * int

  (** [pthread_cond_wait cond lock] *)
  val pthread_cond_wait : Pthread_cond_t.t Ptr.t -> Pthread_mutex_t.t Ptr.t -> c_int * int

  (** [pthread_condattr_destroy attr] *)
  val pthread_condattr_destroy : Pthread_condattr_t.t Ptr.t -> c_int * int

  (** [pthread_condattr_getpshared attr pshared] *)
  val pthread_condattr_getpshared : Pthread_condattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_condattr_init attr] *)
  val pthread_condattr_init : Pthread_condattr_t.t Ptr.t -> c_int * int

  (** [pthread_condattr_setpshared attr pshared] *)
  val pthread_condattr_setpshared : Pthread_condattr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_cpu_number_np cpu_number_out] *)
  val pthread_cpu_number_np : Size_t.t Ptr.t -> c_int * int

  (** [pthread_create native attr f value] *)
  val pthread_create :
    Pthread_t.t Ptr.t ->
    Pthread_attr_t.t Ptr.t ->
    (C_void.t Ptr.t -> C_void.t Ptr.t) Fn.t ->
    'a Ptr.t ->
    c_int * int

  (** [pthread_create_from_mach_thread thread attr f value] *)
  val pthread_create_from_mach_thread :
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

  (** [pthread_from_mach_thread_np port] *)
  val pthread_from_mach_thread_np : mach_port_t -> pthread_t * int

  (** [pthread_get_qos_class_np thread class priority] *)
  val pthread_get_qos_class_np : pthread_t -> Qos_class_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_get_stackaddr_np thread] *)
  val pthread_get_stackaddr_np : pthread_t -> C_void.t Ptr.t * int

  (** [pthread_get_stacksize_np thread] *)
  val pthread_get_stacksize_np : pthread_t -> size_t * int

  (** [pthread_getname_np thread name len] *)
  val pthread_getname_np : pthread_t -> C_char.t Ptr.t -> size_t -> c_int * int

  (** [pthread_getschedparam native policy param] *)
  val pthread_getschedparam : pthread_t -> C_int.t Ptr.t -> Sched_param.t Ptr.t -> c_int * int

  (** [pthread_getspecific key] *)
  val pthread_getspecific : pthread_key_t -> C_void.t Ptr.t * int

  (** [pthread_introspection_getspecific_np thread key] *)
  val pthread_introspection_getspecific_np : pthread_t -> pthread_key_t -> C_void.t Ptr.t * int

  (** [pthread_introspection_hook_install hook] *)
  val pthread_introspection_hook_install :
    pthread_introspection_hook_t -> pthread_introspection_hook_t * int

  (** [pthread_introspection_setspecific_np thread key value] *)
  val pthread_introspection_setspecific_np : pthread_t -> pthread_key_t -> 'a Ptr.t -> c_int * int
  val pthread_jit_write_freeze_callbacks_np : unit -> unit * int

  (** [pthread_jit_write_protect_np enabled] *)
  val pthread_jit_write_protect_np : c_int -> unit * int

  val pthread_jit_write_protect_supported_np : unit -> c_int * int

  (** [pthread_jit_write_with_callback_np callback ctx] *)
  val pthread_jit_write_with_callback_np : pthread_jit_write_callback_t -> 'a Ptr.t -> c_int * int

  (** [pthread_join native value] *)
  val pthread_join : pthread_t -> C_void.t Ptr.t Ptr.t -> c_int * int

  (** [pthread_key_create key dtor] *)
  val pthread_key_create : Pthread_key_t.t Ptr.t -> (Ptr.void Ptr.t -> unit) Fn.t -> c_int * int

  (** [pthread_key_delete key] *)
  val pthread_key_delete : pthread_key_t -> c_int * int

  (** [pthread_kill thread sig] *)
  val pthread_kill : pthread_t -> c_int -> c_int * int

  (** [pthread_mach_thread_np thread] *)
  val pthread_mach_thread_np : pthread_t -> mach_port_t * int
  val pthread_main_np : unit -> c_int * int

  (** [pthread_mutex_destroy lock] *)
  val pthread_mutex_destroy : Pthread_mutex_t.t Ptr.t -> c_int * int

  (** [pthread_mutex_init lock attr] *)
  val pthread_mutex_init : Pthread_mutex_t.t Ptr.t -> Pthread_mutexattr_t.t Ptr.t -> c_int * int

  (** [pthread_mutex_lock lock] *)
  val pthread_mutex_lock : Pthread_mutex_t.t Ptr.t -> c_int * int

  (** [pthread_mutex_trylock lock] *)
  val pthread_mutex_trylock : Pthread_mutex_t.t Ptr.t -> c_int * int

  (** [pthread_mutex_unlock lock] *)
  val pthread_mutex_unlock : Pthread_mutex_t.t Ptr.t -> c_int * int

  (** [pthread_mutexattr_destroy attr] *)
  val pthread_mutexattr_destroy : Pthread_mutexattr_t.t Ptr.t -> c_int * int

  (** [pthread_mutexattr_getpshared attr pshared] *)
  val pthread_mutexattr_getpshared : Pthread_mutexattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_mutexattr_init attr] *)
  val pthread_mutexattr_init : Pthread_mutexattr_t.t Ptr.t -> c_int * int

  (** [pthread_mutexattr_setpshared attr pshared] *)
  val pthread_mutexattr_setpshared : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_mutexattr_settype attr _type] *)
  val pthread_mutexattr_settype : Pthread_mutexattr_t.t Ptr.t -> c_int -> c_int * int

  (** [pthread_once once_control init_routine] *)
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

  (** [pthread_rwlockattr_getpshared attr val] *)
  val pthread_rwlockattr_getpshared : Pthread_rwlockattr_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [pthread_rwlockattr_init attr] *)
  val pthread_rwlockattr_init : Pthread_rwlockattr_t.t Ptr.t -> c_int * int

  (** [pthread_rwlockattr_setpshared attr val] *)
  val pthread_rwlockattr_setpshared : Pthread_rwlockattr_t.t Ptr.t -> c_int -> c_int * int
  val pthread_self : unit -> pthread_t * int

  (** [pthread_set_qos_class_self_np class priority] *)
  val pthread_set_qos_class_self_np : qos_class_t -> c_int -> c_int * int

  (** [pthread_setname_np name] *)
  val pthread_setname_np : C_char.t Ptr.t -> c_int * int

  (** [pthread_setschedparam native policy param] *)
  val pthread_setschedparam : pthread_t -> c_int -> Sched_param.t Ptr.t -> c_int * int

  (** [pthread_setspecific key value] *)
  val pthread_setspecific : pthread_key_t -> 'a Ptr.t -> c_int * int

  (** [pthread_sigmask how set oldset] *)
  val pthread_sigmask : c_int -> Sigset_t.t Ptr.t -> Sigset_t.t Ptr.t -> c_int * int

  (** [pthread_stack_frame_decode_np frame_addr return_addr] *)
  val pthread_stack_frame_decode_np : uintptr_t -> Uintptr_t.t Ptr.t -> uintptr_t * int

  (** [pthread_threadid_np thread thread_id] *)
  val pthread_threadid_np : pthread_t -> Ptr.bits64 Ptr.t -> c_int * int

  (** [ptrace request pid addr data] *)
  val ptrace : c_int -> pid_t -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [ptsname fd] *)
  val ptsname : c_int -> C_char.t Ptr.t * int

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

  (** [quotactl special cmd id data] *)
  val quotactl : C_char.t Ptr.t -> c_int -> c_int -> C_char.t Ptr.t -> c_int * int

  (** [raise_ signum] *)
  val raise_ : c_int -> c_int * int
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

  (** [realloc p size] *)
  val realloc : 'a Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [realpath pathname resolved] *)
  val realpath : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [recv socket buf len flags] *)
  val recv : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t * int

  (** [recvfrom socket buf len flags addr addrlen] *)
  val recvfrom :
    c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> Socklen_t.t Ptr.t -> ssize_t * int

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

  (** [removexattr path name flags] *)
  val removexattr : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [rename oldname newname] *)
  val rename : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [renameat olddirfd oldpath newdirfd newpath] *)
  val renameat : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_int * int

  (** [renameatx_np fromfd from tofd to flags] *)
  val renameatx_np : c_int -> C_char.t Ptr.t -> c_int -> C_char.t Ptr.t -> c_uint -> c_int * int

  (** [renamex_np from to flags] *)
  val renamex_np : C_char.t Ptr.t -> C_char.t Ptr.t -> c_uint -> c_int * int
  val res_init : unit -> c_int * int

  (** [rewind stream] *)
  val rewind : FILE.t Ptr.t -> unit * int

  (** [rewinddir dirp] *)
  val rewinddir : DIR.t Ptr.t -> unit * int

  (** [rmdir path] *)
  val rmdir : C_char.t Ptr.t -> c_int * int

  (** [sbrk increment] *)
  val sbrk : c_int -> C_void.t Ptr.t * int

  (** [scanf format ...] *)
  val scanf : C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [sched_get_priority_max policy] *)
  val sched_get_priority_max : c_int -> c_int * int

  (** [sched_get_priority_min policy] *)
  val sched_get_priority_min : c_int -> c_int * int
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

  (** [sem_open name oflag ...] *)
  val sem_open : C_char.t Ptr.t -> c_int -> Va.t list -> Sem_t.t Ptr.t * int

  (** [sem_post sem] *)
  val sem_post : Sem_t.t Ptr.t -> c_int * int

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

  (** [sendfile fd s offset len hdtr flags] *)
  val sendfile : c_int -> c_int -> off_t -> Off_t.t Ptr.t -> Sf_hdtr.t Ptr.t -> c_int -> c_int * int

  (** [sendmsg fd msg flags] *)
  val sendmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t * int

  (** [sendto socket buf len flags addr addrlen] *)
  val sendto :
    c_int -> 'a Ptr.t -> size_t -> c_int -> Sockaddr.t Ptr.t -> socklen_t -> ssize_t * int

  (** [setattrlist path attrList attrBuf attrBufSize options] *)
  val setattrlist : C_char.t Ptr.t -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int -> c_int * int

  (** [setattrlistat dir_fd path attrList attrBuf attrBufSize options] *)
  val setattrlistat :
    c_int -> C_char.t Ptr.t -> 'a Ptr.t -> 'b Ptr.t -> size_t -> int -> c_int * int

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
  val setpriority : c_int -> id_t -> c_int -> c_int * int

  (** [setprogname name] *)
  val setprogname : C_char.t Ptr.t -> unit * int
  val setpwent : unit -> unit * int

  (** [setregid rgid egid] *)
  val setregid : gid_t -> gid_t -> c_int * int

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
  val setutxent : unit -> unit * int

  (** [setvbuf stream buffer mode size] *)
  val setvbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> c_int -> size_t -> c_int * int

  (** [setxattr path name value size position flags] *)
  val setxattr :
    C_char.t Ptr.t -> C_char.t Ptr.t -> 'a Ptr.t -> size_t -> int -> c_int -> c_int * int

  (** [shm_open name oflag ...] *)
  val shm_open : C_char.t Ptr.t -> c_int -> Va.t list -> c_int * int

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

  (** [sigsuspend mask] *)
  val sigsuspend : Sigset_t.t Ptr.t -> c_int * int

  (** [sigwait set sig] *)
  val sigwait : Sigset_t.t Ptr.t -> C_int.t Ptr.t -> c_int * int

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

  (** [strptime buf format timeptr] *)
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

  (** [strtonum __numstr __minval __maxval errstrp] *)
  val strtonum :
    C_char.t Ptr.t -> c_longlong -> c_longlong -> C_char.t Ptr.t Ptr.t -> c_longlong * int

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

  (** [sysdir_get_next_search_path_enumeration state path] *)
  val sysdir_get_next_search_path_enumeration :
    sysdir_search_path_enumeration_state ->
    C_char.t Ptr.t ->
    sysdir_search_path_enumeration_state * int

  (** [sysdir_start_search_path_enumeration dir domainMask] *)
  val sysdir_start_search_path_enumeration :
    sysdir_search_path_directory_t ->
    sysdir_search_path_domain_mask_t ->
    sysdir_search_path_enumeration_state * int

  (** [syslog priority message ...] *)
  val syslog : c_int -> C_char.t Ptr.t -> Va.t list -> unit * int

  (** [system s] *)
  val system : C_char.t Ptr.t -> c_int * int

  (** [task_create target_task ledgers ledgersCnt inherit_memory child_task] *)
  val task_create :
    task_t ->
    ledger_array_t ->
    mach_msg_type_number_t ->
    boolean_t ->
    Task_t.t Ptr.t ->
    kern_return_t * int

  (** [task_for_pid host pid task] *)
  val task_for_pid : mach_port_t -> pid_t -> Mach_port_t.t Ptr.t -> kern_return_t * int

  (** [task_info host flavor task_info_out task_info_count] *)
  val task_info :
    mach_port_t ->
    task_flavor_t ->
    task_info_t ->
    Mach_msg_type_number_t.t Ptr.t ->
    kern_return_t * int

  (** [task_set_info target_task flavor task_info_in task_info_inCnt] *)
  val task_set_info :
    task_t -> task_flavor_t -> task_info_t -> mach_msg_type_number_t -> kern_return_t * int

  (** [task_terminate target_task] *)
  val task_terminate : task_t -> kern_return_t * int

  (** [task_threads target_task act_list act_listCnt] *)
  val task_threads :
    task_inspect_t ->
    Thread_act_array_t.t Ptr.t ->
    Mach_msg_type_number_t.t Ptr.t ->
    kern_return_t * int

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

  (** [thread_info target_act flavor thread_info_out thread_info_outCnt] *)
  val thread_info :
    thread_inspect_t ->
    thread_flavor_t ->
    thread_info_t ->
    Mach_msg_type_number_t.t Ptr.t ->
    kern_return_t * int

  (** [thread_policy_get thread flavor policy_info count get_default] *)
  val thread_policy_get :
    thread_t ->
    thread_policy_flavor_t ->
    thread_policy_t ->
    Mach_msg_type_number_t.t Ptr.t ->
    Boolean_t.t Ptr.t ->
    kern_return_t * int

  (** [thread_policy_set thread flavor policy_info count] *)
  val thread_policy_set :
    thread_t ->
    thread_policy_flavor_t ->
    thread_policy_t ->
    mach_msg_type_number_t ->
    kern_return_t * int

  (** [time time] *)
  val time : Time_t.t Ptr.t -> time_t * int

  (** [timegm tm] *)
  val timegm : Tm.t Ptr.t -> time_t * int

  (** [times buf] *)
  val times : Tms.t Ptr.t -> clock_t * int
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

  (** [utmpxname file] *)
  val utmpxname : C_char.t Ptr.t -> c_int * int

  (** [vm_allocate target_task address size flags] *)
  val vm_allocate : vm_map_t -> Vm_address_t.t Ptr.t -> vm_size_t -> c_int -> kern_return_t * int

  (** [vm_deallocate target_task address size] *)
  val vm_deallocate : vm_map_t -> vm_address_t -> vm_size_t -> kern_return_t * int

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

  (** [close fd] *)
  val close : c_int -> c_int

  (** [connect socket address len] *)
  val connect : c_int -> Sockaddr.t Ptr.t -> socklen_t -> c_int

  (** [getsockopt sockfd level optname optval optlen] *)
  val getsockopt : c_int -> c_int -> c_int -> 'a Ptr.t -> Socklen_t.t Ptr.t -> c_int

  (** [kevent kq changelist nchanges eventlist nevents timeout] *)
  val kevent :
    c_int -> Kevent.t Ptr.t -> c_int -> Kevent.t Ptr.t -> c_int -> Timespec.t Ptr.t -> c_int

  (** [kevent64 kq changelist nchanges eventlist nevents flags timeout] *)
  val kevent64 :
    c_int ->
    Kevent64_s.t Ptr.t ->
    c_int ->
    Kevent64_s.t Ptr.t ->
    c_int ->
    c_uint ->
    Timespec.t Ptr.t ->
    c_int

  (** [poll fds nfds timeout] *)
  val poll : Pollfd.t Ptr.t -> nfds_t -> c_int -> c_int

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

  (** [recvmsg fd msg flags] *)
  val recvmsg : c_int -> Msghdr.t Ptr.t -> c_int -> ssize_t

  (** [send socket buf len flags] *)
  val send : c_int -> 'a Ptr.t -> size_t -> c_int -> ssize_t

  (** [sendfile fd s offset len hdtr flags] *)
  val sendfile : c_int -> c_int -> off_t -> Off_t.t Ptr.t -> Sf_hdtr.t Ptr.t -> c_int -> c_int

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
val map_failed : C_void.t Ptr.t
val os_unfair_lock_init : unit -> Os_unfair_lock.t Ptr.t
val pthread_canceled : C_void.t Ptr.t
val pthread_cond_initializer : unit -> Pthread_cond_t.t Ptr.t
val pthread_mutex_initializer : unit -> Pthread_mutex_t.t Ptr.t
val pthread_once_init : unit -> Pthread_once_t.t Ptr.t
val pthread_rwlock_initializer : unit -> Pthread_rwlock_t.t Ptr.t

(** [qcmd cmd type_] *)
val qcmd : c_int -> c_int -> c_int
val rtld_default : C_void.t Ptr.t
val rtld_main_only : C_void.t Ptr.t
val rtld_next : C_void.t Ptr.t
val rtld_self : C_void.t Ptr.t
val sem_failed : Sem_t.t Ptr.t

(** [vm_make_tag id] *)
val vm_make_tag : int -> int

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

(** [_iowr g n size] *)
val _iowr : c_ulong -> c_ulong -> int -> c_ulong

(** [_wstatus status] *)
val _wstatus : c_int -> c_int

(** [htonl hostlong] *)
val htonl : int -> int

(** [htons hostshort] *)
val htons : int -> int
val mach_task_self : unit -> mach_port_t [@@deprecated "Use the `mach2` crate instead"]

(** [major dev] *)
val major : dev_t -> int

(** [makedev major minor] *)
val makedev : int -> int -> dev_t

(** [minor dev] *)
val minor : dev_t -> int

(** [ntohl netlong] *)
val ntohl : int -> int

(** [ntohs netshort] *)
val ntohs : int -> int
