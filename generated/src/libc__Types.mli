[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

(** @canonical Libc.DIR *)
module DIR : sig type t = [ `DIR ] end

(** @canonical Libc.Dl_info *)
module Dl_info : sig type t = [ `Dl_info ] end

(** @canonical Libc.Elf32_Addr *)
module Elf32_Addr : sig type t = Ptr.bits32 end

(** @canonical Libc.Elf32_Chdr *)
module Elf32_Chdr : sig type t = [ `Elf32_Chdr ] end

(** @canonical Libc.Elf32_Ehdr *)
module Elf32_Ehdr : sig type t = [ `Elf32_Ehdr ] end

(** @canonical Libc.Elf32_Half *)
module Elf32_Half : sig type t = Ptr.bits16 end

(** @canonical Libc.Elf32_Off *)
module Elf32_Off : sig type t = Ptr.bits32 end

(** @canonical Libc.Elf32_Phdr *)
module Elf32_Phdr : sig type t = [ `Elf32_Phdr ] end

(** @canonical Libc.Elf32_Rel *)
module Elf32_Rel : sig type t = [ `__c_anonymous_elf32_rel ] end

(** @canonical Libc.Elf32_Rela *)
module Elf32_Rela : sig type t = [ `__c_anonymous_elf32_rela ] end

(** @canonical Libc.Elf32_Relr *)
module Elf32_Relr : sig type t = Ptr.bits32 end

(** @canonical Libc.Elf32_Section *)
module Elf32_Section : sig type t = Ptr.bits16 end

(** @canonical Libc.Elf32_Shdr *)
module Elf32_Shdr : sig type t = [ `Elf32_Shdr ] end

(** @canonical Libc.Elf32_Sword *)
module Elf32_Sword : sig type t = Ptr.bits32 end

(** @canonical Libc.Elf32_Sym *)
module Elf32_Sym : sig type t = [ `Elf32_Sym ] end

(** @canonical Libc.Elf32_Word *)
module Elf32_Word : sig type t = Ptr.bits32 end

(** @canonical Libc.Elf32_Xword *)
module Elf32_Xword : sig type t = Ptr.bits64 end

(** @canonical Libc.Elf64_Addr *)
module Elf64_Addr : sig type t = Ptr.bits64 end

(** @canonical Libc.Elf64_Chdr *)
module Elf64_Chdr : sig type t = [ `Elf64_Chdr ] end

(** @canonical Libc.Elf64_Ehdr *)
module Elf64_Ehdr : sig type t = [ `Elf64_Ehdr ] end

(** @canonical Libc.Elf64_Half *)
module Elf64_Half : sig type t = Ptr.bits16 end

(** @canonical Libc.Elf64_Off *)
module Elf64_Off : sig type t = Ptr.bits64 end

(** @canonical Libc.Elf64_Phdr *)
module Elf64_Phdr : sig type t = [ `Elf64_Phdr ] end

(** @canonical Libc.Elf64_Rel *)
module Elf64_Rel : sig type t = [ `__c_anonymous_elf64_rel ] end

(** @canonical Libc.Elf64_Rela *)
module Elf64_Rela : sig type t = [ `__c_anonymous_elf64_rela ] end

(** @canonical Libc.Elf64_Relr *)
module Elf64_Relr : sig type t = Ptr.bits64 end

(** @canonical Libc.Elf64_Section *)
module Elf64_Section : sig type t = Ptr.bits16 end

(** @canonical Libc.Elf64_Shdr *)
module Elf64_Shdr : sig type t = [ `Elf64_Shdr ] end

(** @canonical Libc.Elf64_Sword *)
module Elf64_Sword : sig type t = Ptr.bits32 end

(** @canonical Libc.Elf64_Sxword *)
module Elf64_Sxword : sig type t = Ptr.bits64 end

(** @canonical Libc.Elf64_Sym *)
module Elf64_Sym : sig type t = [ `Elf64_Sym ] end

(** @canonical Libc.Elf64_Word *)
module Elf64_Word : sig type t = Ptr.bits32 end

(** @canonical Libc.Elf64_Xword *)
module Elf64_Xword : sig type t = Ptr.bits64 end

(** @canonical Libc.FILE *)
module FILE : sig type t = [ `FILE ] end

(** @canonical Libc.Ioctl *)
module Ioctl : sig type t = Ptr.bits64 end

(** @canonical Libc.Lmid_t *)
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

(** @canonical Libc.U_libc_fpstate *)
module U_libc_fpstate : sig type t = [ `_libc_fpstate ] end

(** @canonical Libc.U_libc_fpxreg *)
module U_libc_fpxreg : sig type t = [ `_libc_fpxreg ] end

(** @canonical Libc.U_libc_xmmreg *)
module U_libc_xmmreg : sig type t = [ `_libc_xmmreg ] end

(** @canonical Libc.Addrinfo *)
module Addrinfo : sig type t = [ `addrinfo ] end

(** @canonical Libc.Af_alg_iv *)
module Af_alg_iv : sig type t = [ `af_alg_iv ] end

(** @canonical Libc.Aiocb *)
module Aiocb : sig type t = [ `aiocb ] end

(** @canonical Libc.Arpd_request *)
module Arpd_request : sig type t = [ `arpd_request ] end

(** @canonical Libc.Arphdr *)
module Arphdr : sig type t = [ `arphdr ] end

(** @canonical Libc.Arpreq *)
module Arpreq : sig type t = [ `arpreq ] end

(** @canonical Libc.Arpreq_old *)
module Arpreq_old : sig type t = [ `arpreq_old ] end

(** @canonical Libc.Bcm_msg_head *)
module Bcm_msg_head : sig type t = [ `bcm_msg_head ] end

(** @canonical Libc.Bcm_timeval *)
module Bcm_timeval : sig type t = [ `bcm_timeval ] end

(** @canonical Libc.Blkcnt64_t *)
module Blkcnt64_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Blkcnt_t *)
module Blkcnt_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Blksize_t *)
module Blksize_t : sig type t = Ptr.bits64 end

(** @canonical Libc.C_char *)
module C_char : sig type t = Ptr.bits8 end

(** @canonical Libc.C_double *)
module C_double : sig type t = Ptr.float64 end

(** @canonical Libc.C_float *)
module C_float : sig type t = Ptr.float32 end

(** @canonical Libc.C_int *)
module C_int : sig type t = Ptr.bits32 end

(** @canonical Libc.C_long *)
module C_long : sig type t = Ptr.bits64 end

(** @canonical Libc.C_longlong *)
module C_longlong : sig type t = Ptr.bits64 end

(** @canonical Libc.C_schar *)
module C_schar : sig type t = Ptr.bits8 end

(** @canonical Libc.C_short *)
module C_short : sig type t = Ptr.bits16 end

(** @canonical Libc.C_uchar *)
module C_uchar : sig type t = Ptr.bits8 end

(** @canonical Libc.C_uint *)
module C_uint : sig type t = Ptr.bits32 end

(** @canonical Libc.C_ulong *)
module C_ulong : sig type t = Ptr.bits64 end

(** @canonical Libc.C_ulonglong *)
module C_ulonglong : sig type t = Ptr.bits64 end

(** @canonical Libc.C_ushort *)
module C_ushort : sig type t = Ptr.bits16 end

(** @canonical Libc.C_void *)
module C_void : sig type t = Ptr.void end

(** @canonical Libc.Can_berr_counter *)
module Can_berr_counter : sig type t = [ `can_berr_counter ] end

(** @canonical Libc.Can_bittiming *)
module Can_bittiming : sig type t = [ `can_bittiming ] end

(** @canonical Libc.Can_bittiming_const *)
module Can_bittiming_const : sig type t = [ `can_bittiming_const ] end

(** @canonical Libc.Can_clock *)
module Can_clock : sig type t = [ `can_clock ] end

(** @canonical Libc.Can_ctrlmode *)
module Can_ctrlmode : sig type t = [ `can_ctrlmode ] end

(** @canonical Libc.Can_device_stats *)
module Can_device_stats : sig type t = [ `can_device_stats ] end

(** @canonical Libc.Can_err_mask_t *)
module Can_err_mask_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Can_filter *)
module Can_filter : sig type t = [ `can_filter ] end

(** @canonical Libc.Can_frame *)
module Can_frame : sig type t = [ `can_frame ] end

(** @canonical Libc.Can_state *)
module Can_state : sig type t = Ptr.bits32 end

(** @canonical Libc.Canfd_frame *)
module Canfd_frame : sig type t = [ `canfd_frame ] end

(** @canonical Libc.Canid_t *)
module Canid_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Canxl_frame *)
module Canxl_frame : sig type t = [ `canxl_frame ] end

(** @canonical Libc.Cap_user_data_t *)
module Cap_user_data_t : sig type t = [ `__user_cap_data_struct ] Ptr.t end

(** @canonical Libc.Cap_user_header_t *)
module Cap_user_header_t : sig type t = [ `__user_cap_header_struct ] Ptr.t end

(** @canonical Libc.Cc_t *)
module Cc_t : sig type t = Ptr.bits8 end

(** @canonical Libc.Clock_t *)
module Clock_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Clockid_t *)
module Clockid_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Clone_args *)
module Clone_args : sig type t = [ `clone_args ] end

(** @canonical Libc.Cmsghdr *)
module Cmsghdr : sig type t = [ `cmsghdr ] end

(** @canonical Libc.Cpu_set_t *)
module Cpu_set_t : sig type t = [ `cpu_set_t ] end

(** @canonical Libc.Dev_t *)
module Dev_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Dirent *)
module Dirent : sig type t = [ `dirent ] end

(** @canonical Libc.Dirent64 *)
module Dirent64 : sig type t = [ `dirent64 ] end

(** @canonical Libc.Dl_phdr_info *)
module Dl_phdr_info : sig type t = [ `dl_phdr_info ] end

(** @canonical Libc.Dmabuf_cmsg *)
module Dmabuf_cmsg : sig type t = [ `dmabuf_cmsg ] end

(** @canonical Libc.Dmabuf_token *)
module Dmabuf_token : sig type t = [ `dmabuf_token ] end

(** @canonical Libc.Dqblk *)
module Dqblk : sig type t = [ `dqblk ] end

(** @canonical Libc.Epoll_event *)
module Epoll_event : sig type t = [ `epoll_event ] end

(** @canonical Libc.Epoll_params *)
module Epoll_params : sig type t = [ `epoll_params ] end

(** @canonical Libc.Ethhdr *)
module Ethhdr : sig type t = [ `ethhdr ] end

(** @canonical Libc.Eventfd_t *)
module Eventfd_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Fanotify_event_info_error *)
module Fanotify_event_info_error : sig type t = [ `fanotify_event_info_error ] end

(** @canonical Libc.Fanotify_event_info_fid *)
module Fanotify_event_info_fid : sig type t = [ `fanotify_event_info_fid ] end

(** @canonical Libc.Fanotify_event_info_header *)
module Fanotify_event_info_header : sig type t = [ `fanotify_event_info_header ] end

(** @canonical Libc.Fanotify_event_info_pidfd *)
module Fanotify_event_info_pidfd : sig type t = [ `fanotify_event_info_pidfd ] end

(** @canonical Libc.Fanotify_event_metadata *)
module Fanotify_event_metadata : sig type t = [ `fanotify_event_metadata ] end

(** @canonical Libc.Fanotify_response *)
module Fanotify_response : sig type t = [ `fanotify_response ] end

(** @canonical Libc.Fanout_args *)
module Fanout_args : sig type t = [ `fanout_args ] end

(** @canonical Libc.Fd_set *)
module Fd_set : sig type t = [ `fd_set ] end

(** @canonical Libc.Ff_condition_effect *)
module Ff_condition_effect : sig type t = [ `ff_condition_effect ] end

(** @canonical Libc.Ff_constant_effect *)
module Ff_constant_effect : sig type t = [ `ff_constant_effect ] end

(** @canonical Libc.Ff_effect *)
module Ff_effect : sig type t = [ `ff_effect ] end

(** @canonical Libc.Ff_envelope *)
module Ff_envelope : sig type t = [ `ff_envelope ] end

(** @canonical Libc.Ff_periodic_effect *)
module Ff_periodic_effect : sig type t = [ `ff_periodic_effect ] end

(** @canonical Libc.Ff_ramp_effect *)
module Ff_ramp_effect : sig type t = [ `ff_ramp_effect ] end

(** @canonical Libc.Ff_replay *)
module Ff_replay : sig type t = [ `ff_replay ] end

(** @canonical Libc.Ff_rumble_effect *)
module Ff_rumble_effect : sig type t = [ `ff_rumble_effect ] end

(** @canonical Libc.Ff_trigger *)
module Ff_trigger : sig type t = [ `ff_trigger ] end

(** @canonical Libc.File_clone_range *)
module File_clone_range : sig type t = [ `file_clone_range ] end

(** @canonical Libc.File_handle *)
module File_handle : sig type t = [ `file_handle ] end

(** @canonical Libc.Flock *)
module Flock : sig type t = [ `flock ] end

(** @canonical Libc.Flock64 *)
module Flock64 : sig type t = [ `flock64 ] end

(** @canonical Libc.Fpos64_t *)
module Fpos64_t : sig type t = [ `fpos64_t ] end

(** @canonical Libc.Fpos_t *)
module Fpos_t : sig type t = [ `fpos_t ] end

(** @canonical Libc.Fsblkcnt_t *)
module Fsblkcnt_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Fsconfig_command *)
module Fsconfig_command : sig type t = Ptr.bits32 end

(** @canonical Libc.Fsfilcnt_t *)
module Fsfilcnt_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Fsid_t *)
module Fsid_t : sig type t = [ `fsid_t ] end

(** @canonical Libc.Fsverity_descriptor *)
module Fsverity_descriptor : sig type t = [ `fsverity_descriptor ] end

(** @canonical Libc.Fsverity_digest *)
module Fsverity_digest : sig type t = [ `fsverity_digest ] end

(** @canonical Libc.Fsverity_enable_arg *)
module Fsverity_enable_arg : sig type t = [ `fsverity_enable_arg ] end

(** @canonical Libc.Fsverity_formatted_digest *)
module Fsverity_formatted_digest : sig type t = [ `fsverity_formatted_digest ] end

(** @canonical Libc.Fsverity_read_metadata_arg *)
module Fsverity_read_metadata_arg : sig type t = [ `fsverity_read_metadata_arg ] end

(** @canonical Libc.Futex_waitv *)
module Futex_waitv : sig type t = [ `futex_waitv ] end

(** @canonical Libc.Genlmsghdr *)
module Genlmsghdr : sig type t = [ `genlmsghdr ] end

(** @canonical Libc.Gid_t *)
module Gid_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Glob64_t *)
module Glob64_t : sig type t = [ `glob64_t ] end

(** @canonical Libc.Glob_t *)
module Glob_t : sig type t = [ `glob_t ] end

(** @canonical Libc.Greg_t *)
module Greg_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Group *)
module Group : sig type t = [ `group ] end

(** @canonical Libc.Group_req *)
module Group_req : sig type t = [ `group_req ] end

(** @canonical Libc.Group_source_req *)
module Group_source_req : sig type t = [ `group_source_req ] end

(** @canonical Libc.Hostent *)
module Hostent : sig type t = [ `hostent ] end

(** @canonical Libc.Hwtstamp_config *)
module Hwtstamp_config : sig type t = [ `hwtstamp_config ] end

(** @canonical Libc.Icmp6_filter *)
module Icmp6_filter : sig type t = [ `icmp6_filter ] end

(** @canonical Libc.Iconv_t *)
module Iconv_t : sig type t = Ptr.void Ptr.t end

(** @canonical Libc.Id_t *)
module Id_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Idtype_t *)
module Idtype_t : sig type t = Ptr.bits32 end

(** @canonical Libc.If_nameindex *)
module If_nameindex : sig type t = [ `if_nameindex ] end

(** @canonical Libc.Ifaddrmsg *)
module Ifaddrmsg : sig type t = [ `ifaddrmsg ] end

(** @canonical Libc.Ifaddrs *)
module Ifaddrs : sig type t = [ `ifaddrs ] end

(** @canonical Libc.Ifconf *)
module Ifconf : sig type t = [ `ifconf ] end

(** @canonical Libc.Ifinfomsg *)
module Ifinfomsg : sig type t = [ `ifinfomsg ] end

(** @canonical Libc.Ifreq *)
module Ifreq : sig type t = [ `ifreq ] end

(** @canonical Libc.In6_addr *)
module In6_addr : sig type t = [ `in6_addr ] end

(** @canonical Libc.In6_ifreq *)
module In6_ifreq : sig type t = [ `in6_ifreq ] end

(** @canonical Libc.In6_pktinfo *)
module In6_pktinfo : sig type t = [ `in6_pktinfo ] end

(** @canonical Libc.In6_rtmsg *)
module In6_rtmsg : sig type t = [ `in6_rtmsg ] end

(** @canonical Libc.In_addr *)
module In_addr : sig type t = [ `in_addr ] end

(** @canonical Libc.In_addr_t *)
module In_addr_t : sig type t = Ptr.bits32 end

(** @canonical Libc.In_pktinfo *)
module In_pktinfo : sig type t = [ `in_pktinfo ] end

(** @canonical Libc.In_port_t *)
module In_port_t : sig type t = Ptr.bits16 end

(** @canonical Libc.Ino64_t *)
module Ino64_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Ino_t *)
module Ino_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Inotify_event *)
module Inotify_event : sig type t = [ `inotify_event ] end

(** @canonical Libc.Input_absinfo *)
module Input_absinfo : sig type t = [ `input_absinfo ] end

(** @canonical Libc.Input_event *)
module Input_event : sig type t = [ `input_event ] end

(** @canonical Libc.Input_id *)
module Input_id : sig type t = [ `input_id ] end

(** @canonical Libc.Input_keymap_entry *)
module Input_keymap_entry : sig type t = [ `input_keymap_entry ] end

(** @canonical Libc.Input_mask *)
module Input_mask : sig type t = [ `input_mask ] end

(** @canonical Libc.Int16_t *)
module Int16_t : sig type t = Ptr.bits16 end

(** @canonical Libc.Int32_t *)
module Int32_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Int64_t *)
module Int64_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Int8_t *)
module Int8_t : sig type t = Ptr.bits8 end

(** @canonical Libc.Intmax_t *)
module Intmax_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Intptr_t *)
module Intptr_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Iocb *)
module Iocb : sig type t = [ `iocb ] end

(** @canonical Libc.Iovec *)
module Iovec : sig type t = [ `iovec ] end

(** @canonical Libc.Ip_mreq *)
module Ip_mreq : sig type t = [ `ip_mreq ] end

(** @canonical Libc.Ip_mreq_source *)
module Ip_mreq_source : sig type t = [ `ip_mreq_source ] end

(** @canonical Libc.Ip_mreqn *)
module Ip_mreqn : sig type t = [ `ip_mreqn ] end

(** @canonical Libc.Ipc_perm *)
module Ipc_perm : sig type t = [ `ipc_perm ] end

(** @canonical Libc.Ipv6_mreq *)
module Ipv6_mreq : sig type t = [ `ipv6_mreq ] end

(** @canonical Libc.Itimerspec *)
module Itimerspec : sig type t = [ `itimerspec ] end

(** @canonical Libc.Itimerval *)
module Itimerval : sig type t = [ `itimerval ] end

(** @canonical Libc.Iw_discarded *)
module Iw_discarded : sig type t = [ `iw_discarded ] end

(** @canonical Libc.Iw_encode_ext *)
module Iw_encode_ext : sig type t = [ `iw_encode_ext ] end

(** @canonical Libc.Iw_event *)
module Iw_event : sig type t = [ `iw_event ] end

(** @canonical Libc.Iw_freq *)
module Iw_freq : sig type t = [ `iw_freq ] end

(** @canonical Libc.Iw_michaelmicfailure *)
module Iw_michaelmicfailure : sig type t = [ `iw_michaelmicfailure ] end

(** @canonical Libc.Iw_missed *)
module Iw_missed : sig type t = [ `iw_missed ] end

(** @canonical Libc.Iw_mlme *)
module Iw_mlme : sig type t = [ `iw_mlme ] end

(** @canonical Libc.Iw_param *)
module Iw_param : sig type t = [ `iw_param ] end

(** @canonical Libc.Iw_pmkid_cand *)
module Iw_pmkid_cand : sig type t = [ `iw_pmkid_cand ] end

(** @canonical Libc.Iw_pmksa *)
module Iw_pmksa : sig type t = [ `iw_pmksa ] end

(** @canonical Libc.Iw_point *)
module Iw_point : sig type t = [ `iw_point ] end

(** @canonical Libc.Iw_priv_args *)
module Iw_priv_args : sig type t = [ `iw_priv_args ] end

(** @canonical Libc.Iw_quality *)
module Iw_quality : sig type t = [ `iw_quality ] end

(** @canonical Libc.Iw_range *)
module Iw_range : sig type t = [ `iw_range ] end

(** @canonical Libc.Iw_scan_req *)
module Iw_scan_req : sig type t = [ `iw_scan_req ] end

(** @canonical Libc.Iw_statistics *)
module Iw_statistics : sig type t = [ `iw_statistics ] end

(** @canonical Libc.Iw_thrspy *)
module Iw_thrspy : sig type t = [ `iw_thrspy ] end

(** @canonical Libc.Iwreq *)
module Iwreq : sig type t = [ `iwreq ] end

(** @canonical Libc.Iwreq_data *)
module Iwreq_data : sig type t = [ `iwreq_data ] end

(** @canonical Libc.J1939_filter *)
module J1939_filter : sig type t = [ `j1939_filter ] end

(** @canonical Libc.Key_t *)
module Key_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Lconv *)
module Lconv : sig type t = [ `lconv ] end

(** @canonical Libc.Linger *)
module Linger : sig type t = [ `linger ] end

(** @canonical Libc.Locale_t *)
module Locale_t : sig type t = Ptr.void Ptr.t end

(** @canonical Libc.Loff_t *)
module Loff_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Mallinfo *)
module Mallinfo : sig type t = [ `mallinfo ] end

(** @canonical Libc.Mallinfo2 *)
module Mallinfo2 : sig type t = [ `mallinfo2 ] end

(** @canonical Libc.Max_align_t *)
module Max_align_t : sig type t = [ `max_align_t ] end

(** @canonical Libc.Mbstate_t *)
module Mbstate_t : sig type t = [ `mbstate_t ] end

(** @canonical Libc.Mcontext_t *)
module Mcontext_t : sig type t = [ `mcontext_t ] end

(** @canonical Libc.Membarrier_cmd *)
module Membarrier_cmd : sig type t = Ptr.bits32 end

(** @canonical Libc.Mmc_ioc_cmd *)
module Mmc_ioc_cmd : sig type t = [ `mmc_ioc_cmd ] end

(** @canonical Libc.Mmc_ioc_multi_cmd *)
module Mmc_ioc_multi_cmd : sig type t = [ `mmc_ioc_multi_cmd ] end

(** @canonical Libc.Mmsghdr *)
module Mmsghdr : sig type t = [ `mmsghdr ] end

(** @canonical Libc.Mnt_ns_info *)
module Mnt_ns_info : sig type t = [ `mnt_ns_info ] end

(** @canonical Libc.Mntent *)
module Mntent : sig type t = [ `mntent ] end

(** @canonical Libc.Mode_t *)
module Mode_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Mount_attr *)
module Mount_attr : sig type t = [ `mount_attr ] end

(** @canonical Libc.Mq_attr *)
module Mq_attr : sig type t = [ `mq_attr ] end

(** @canonical Libc.Mqd_t *)
module Mqd_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Msghdr *)
module Msghdr : sig type t = [ `msghdr ] end

(** @canonical Libc.Msginfo *)
module Msginfo : sig type t = [ `msginfo ] end

(** @canonical Libc.Msglen_t *)
module Msglen_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Msgqnum_t *)
module Msgqnum_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Msqid_ds *)
module Msqid_ds : sig type t = [ `msqid_ds ] end

(** @canonical Libc.Name_t *)
module Name_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Netent *)
module Netent : sig type t = [ `netent ] end

(** @canonical Libc.Nfds_t *)
module Nfds_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Nl_item *)
module Nl_item : sig type t = Ptr.bits32 end

(** @canonical Libc.Nl_mmap_hdr *)
module Nl_mmap_hdr : sig type t = [ `nl_mmap_hdr ] end

(** @canonical Libc.Nl_mmap_req *)
module Nl_mmap_req : sig type t = [ `nl_mmap_req ] end

(** @canonical Libc.Nl_pktinfo *)
module Nl_pktinfo : sig type t = [ `nl_pktinfo ] end

(** @canonical Libc.Nlattr *)
module Nlattr : sig type t = [ `nlattr ] end

(** @canonical Libc.Nlink_t *)
module Nlink_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Nlmsgerr *)
module Nlmsgerr : sig type t = [ `nlmsgerr ] end

(** @canonical Libc.Nlmsghdr *)
module Nlmsghdr : sig type t = [ `nlmsghdr ] end

(** @canonical Libc.Ntptimeval *)
module Ntptimeval : sig type t = [ `ntptimeval ] end

(** @canonical Libc.Off64_t *)
module Off64_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Off_t *)
module Off_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Open_how *)
module Open_how : sig type t = [ `open_how ] end

(** @canonical Libc.Option_ *)
module Option_ : sig type t = [ `option ] end

(** @canonical Libc.Packet_mreq *)
module Packet_mreq : sig type t = [ `packet_mreq ] end

(** @canonical Libc.Page_region *)
module Page_region : sig type t = [ `page_region ] end

(** @canonical Libc.Passwd *)
module Passwd : sig type t = [ `passwd ] end

(** @canonical Libc.Pgn_t *)
module Pgn_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Pid_t *)
module Pid_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Pid_type *)
module Pid_type : sig type t = Ptr.bits32 end

(** @canonical Libc.Pidfd_info *)
module Pidfd_info : sig type t = [ `pidfd_info ] end

(** @canonical Libc.Pm_scan_arg *)
module Pm_scan_arg : sig type t = [ `pm_scan_arg ] end

(** @canonical Libc.Pollfd *)
module Pollfd : sig type t = [ `pollfd ] end

(** @canonical Libc.Posix_spawn_file_actions_t *)
module Posix_spawn_file_actions_t : sig type t = [ `posix_spawn_file_actions_t ] end

(** @canonical Libc.Posix_spawnattr_t *)
module Posix_spawnattr_t : sig type t = [ `posix_spawnattr_t ] end

(** @canonical Libc.Priority_t *)
module Priority_t : sig type t = Ptr.bits8 end

(** @canonical Libc.Proc_cn_event *)
module Proc_cn_event : sig type t = Ptr.bits32 end

(** @canonical Libc.Proc_cn_mcast_op *)
module Proc_cn_mcast_op : sig type t = Ptr.bits32 end

(** @canonical Libc.Procmap_query *)
module Procmap_query : sig type t = [ `procmap_query ] end

(** @canonical Libc.Protoent *)
module Protoent : sig type t = [ `protoent ] end

(** @canonical Libc.Pthread_attr_t *)
module Pthread_attr_t : sig type t = [ `pthread_attr_t ] end

(** @canonical Libc.Pthread_barrier_t *)
module Pthread_barrier_t : sig type t = [ `pthread_barrier_t ] end

(** @canonical Libc.Pthread_barrierattr_t *)
module Pthread_barrierattr_t : sig type t = [ `pthread_barrierattr_t ] end

(** @canonical Libc.Pthread_cond_t *)
module Pthread_cond_t : sig type t = [ `pthread_cond_t ] end

(** @canonical Libc.Pthread_condattr_t *)
module Pthread_condattr_t : sig type t = [ `pthread_condattr_t ] end

(** @canonical Libc.Pthread_key_t *)
module Pthread_key_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Pthread_mutex_t *)
module Pthread_mutex_t : sig type t = [ `pthread_mutex_t ] end

(** @canonical Libc.Pthread_mutexattr_t *)
module Pthread_mutexattr_t : sig type t = [ `pthread_mutexattr_t ] end

(** @canonical Libc.Pthread_once_t *)
module Pthread_once_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Pthread_rwlock_t *)
module Pthread_rwlock_t : sig type t = [ `pthread_rwlock_t ] end

(** @canonical Libc.Pthread_rwlockattr_t *)
module Pthread_rwlockattr_t : sig type t = [ `pthread_rwlockattr_t ] end

(** @canonical Libc.Pthread_spinlock_t *)
module Pthread_spinlock_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Pthread_t *)
module Pthread_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Ptp_clock_caps *)
module Ptp_clock_caps : sig type t = [ `ptp_clock_caps ] end

(** @canonical Libc.Ptp_clock_time *)
module Ptp_clock_time : sig type t = [ `ptp_clock_time ] end

(** @canonical Libc.Ptp_extts_event *)
module Ptp_extts_event : sig type t = [ `ptp_extts_event ] end

(** @canonical Libc.Ptp_extts_request *)
module Ptp_extts_request : sig type t = [ `ptp_extts_request ] end

(** @canonical Libc.Ptp_perout_request *)
module Ptp_perout_request : sig type t = [ `ptp_perout_request ] end

(** @canonical Libc.Ptp_pin_desc *)
module Ptp_pin_desc : sig type t = [ `ptp_pin_desc ] end

(** @canonical Libc.Ptp_sys_offset *)
module Ptp_sys_offset : sig type t = [ `ptp_sys_offset ] end

(** @canonical Libc.Ptp_sys_offset_extended *)
module Ptp_sys_offset_extended : sig type t = [ `ptp_sys_offset_extended ] end

(** @canonical Libc.Ptp_sys_offset_precise *)
module Ptp_sys_offset_precise : sig type t = [ `ptp_sys_offset_precise ] end

(** @canonical Libc.Ptrace_peeksiginfo_args *)
module Ptrace_peeksiginfo_args : sig type t = [ `ptrace_peeksiginfo_args ] end

(** @canonical Libc.Ptrace_rseq_configuration *)
module Ptrace_rseq_configuration : sig type t = [ `ptrace_rseq_configuration ] end

(** @canonical Libc.Ptrace_sud_config *)
module Ptrace_sud_config : sig type t = [ `ptrace_sud_config ] end

(** @canonical Libc.Ptrace_syscall_info *)
module Ptrace_syscall_info : sig type t = [ `ptrace_syscall_info ] end

(** @canonical Libc.Ptrdiff_t *)
module Ptrdiff_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Regex_t *)
module Regex_t : sig type t = [ `regex_t ] end

(** @canonical Libc.Regmatch_t *)
module Regmatch_t : sig type t = [ `regmatch_t ] end

(** @canonical Libc.Regoff_t *)
module Regoff_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Rlim64_t *)
module Rlim64_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Rlim_t *)
module Rlim_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Rlimit *)
module Rlimit : sig type t = [ `rlimit ] end

(** @canonical Libc.Rlimit64 *)
module Rlimit64 : sig type t = [ `rlimit64 ] end

(** @canonical Libc.Rtattr *)
module Rtattr : sig type t = [ `rtattr ] end

(** @canonical Libc.Rtentry *)
module Rtentry : sig type t = [ `rtentry ] end

(** @canonical Libc.Rusage *)
module Rusage : sig type t = [ `rusage ] end

(** @canonical Libc.Sa_family_t *)
module Sa_family_t : sig type t = Ptr.bits16 end

(** @canonical Libc.Sched_attr *)
module Sched_attr : sig type t = [ `sched_attr ] end

(** @canonical Libc.Sched_param *)
module Sched_param : sig type t = [ `sched_param ] end

(** @canonical Libc.Sctp_assoc_t *)
module Sctp_assoc_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Sctp_authinfo *)
module Sctp_authinfo : sig type t = [ `sctp_authinfo ] end

(** @canonical Libc.Sctp_initmsg *)
module Sctp_initmsg : sig type t = [ `sctp_initmsg ] end

(** @canonical Libc.Sctp_nxtinfo *)
module Sctp_nxtinfo : sig type t = [ `sctp_nxtinfo ] end

(** @canonical Libc.Sctp_prinfo *)
module Sctp_prinfo : sig type t = [ `sctp_prinfo ] end

(** @canonical Libc.Sctp_rcvinfo *)
module Sctp_rcvinfo : sig type t = [ `sctp_rcvinfo ] end

(** @canonical Libc.Sctp_sndinfo *)
module Sctp_sndinfo : sig type t = [ `sctp_sndinfo ] end

(** @canonical Libc.Sctp_sndrcvinfo *)
module Sctp_sndrcvinfo : sig type t = [ `sctp_sndrcvinfo ] end

(** @canonical Libc.Seccomp_data *)
module Seccomp_data : sig type t = [ `seccomp_data ] end

(** @canonical Libc.Seccomp_notif *)
module Seccomp_notif : sig type t = [ `seccomp_notif ] end

(** @canonical Libc.Seccomp_notif_addfd *)
module Seccomp_notif_addfd : sig type t = [ `seccomp_notif_addfd ] end

(** @canonical Libc.Seccomp_notif_resp *)
module Seccomp_notif_resp : sig type t = [ `seccomp_notif_resp ] end

(** @canonical Libc.Seccomp_notif_sizes *)
module Seccomp_notif_sizes : sig type t = [ `seccomp_notif_sizes ] end

(** @canonical Libc.Sem_t *)
module Sem_t : sig type t = [ `sem_t ] end

(** @canonical Libc.Sembuf *)
module Sembuf : sig type t = [ `sembuf ] end

(** @canonical Libc.Semid_ds *)
module Semid_ds : sig type t = [ `semid_ds ] end

(** @canonical Libc.Seminfo *)
module Seminfo : sig type t = [ `seminfo ] end

(** @canonical Libc.Servent *)
module Servent : sig type t = [ `servent ] end

(** @canonical Libc.Shmatt_t *)
module Shmatt_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Shmid_ds *)
module Shmid_ds : sig type t = [ `shmid_ds ] end

(** @canonical Libc.Sigaction *)
module Sigaction : sig type t = [ `sigaction ] end

(** @canonical Libc.Sigevent *)
module Sigevent : sig type t = [ `sigevent ] end

(** @canonical Libc.Sighandler_t *)
module Sighandler_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Siginfo_t *)
module Siginfo_t : sig type t = [ `siginfo_t ] end

(** @canonical Libc.Signalfd_siginfo *)
module Signalfd_siginfo : sig type t = [ `signalfd_siginfo ] end

(** @canonical Libc.Sigset_t *)
module Sigset_t : sig type t = [ `sigset_t ] end

(** @canonical Libc.Sigval *)
module Sigval : sig type t = [ `sigval ] end

(** @canonical Libc.Size_t *)
module Size_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Sock_extended_err *)
module Sock_extended_err : sig type t = [ `sock_extended_err ] end

(** @canonical Libc.Sock_filter *)
module Sock_filter : sig type t = [ `sock_filter ] end

(** @canonical Libc.Sock_fprog *)
module Sock_fprog : sig type t = [ `sock_fprog ] end

(** @canonical Libc.Sock_txtime *)
module Sock_txtime : sig type t = [ `sock_txtime ] end

(** @canonical Libc.Sockaddr *)
module Sockaddr : sig type t = [ `sockaddr ] end

(** @canonical Libc.Sockaddr_alg *)
module Sockaddr_alg : sig type t = [ `sockaddr_alg ] end

(** @canonical Libc.Sockaddr_can *)
module Sockaddr_can : sig type t = [ `sockaddr_can ] end

(** @canonical Libc.Sockaddr_in *)
module Sockaddr_in : sig type t = [ `sockaddr_in ] end

(** @canonical Libc.Sockaddr_in6 *)
module Sockaddr_in6 : sig type t = [ `sockaddr_in6 ] end

(** @canonical Libc.Sockaddr_iucv *)
module Sockaddr_iucv : sig type t = [ `sockaddr_iucv ] end

(** @canonical Libc.Sockaddr_ll *)
module Sockaddr_ll : sig type t = [ `sockaddr_ll ] end

(** @canonical Libc.Sockaddr_nl *)
module Sockaddr_nl : sig type t = [ `sockaddr_nl ] end

(** @canonical Libc.Sockaddr_pkt *)
module Sockaddr_pkt : sig type t = [ `sockaddr_pkt ] end

(** @canonical Libc.Sockaddr_storage *)
module Sockaddr_storage : sig type t = [ `sockaddr_storage ] end

(** @canonical Libc.Sockaddr_un *)
module Sockaddr_un : sig type t = [ `sockaddr_un ] end

(** @canonical Libc.Sockaddr_vm *)
module Sockaddr_vm : sig type t = [ `sockaddr_vm ] end

(** @canonical Libc.Sockaddr_xdp *)
module Sockaddr_xdp : sig type t = [ `sockaddr_xdp ] end

(** @canonical Libc.Socklen_t *)
module Socklen_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Speed_t *)
module Speed_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Spwd *)
module Spwd : sig type t = [ `spwd ] end

(** @canonical Libc.Ssize_t *)
module Ssize_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Stack_t *)
module Stack_t : sig type t = [ `stack_t ] end

(** @canonical Libc.Stat *)
module Stat : sig type t = [ `stat ] end

(** @canonical Libc.Stat64 *)
module Stat64 : sig type t = [ `stat64 ] end

(** @canonical Libc.Statfs *)
module Statfs : sig type t = [ `statfs ] end

(** @canonical Libc.Statfs64 *)
module Statfs64 : sig type t = [ `statfs64 ] end

(** @canonical Libc.Statvfs *)
module Statvfs : sig type t = [ `statvfs ] end

(** @canonical Libc.Statvfs64 *)
module Statvfs64 : sig type t = [ `statvfs64 ] end

(** @canonical Libc.Statx *)
module Statx : sig type t = [ `statx ] end

(** @canonical Libc.Statx_timestamp *)
module Statx_timestamp : sig type t = [ `statx_timestamp ] end

(** @canonical Libc.Suseconds_t *)
module Suseconds_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Sysinfo *)
module Sysinfo : sig type t = [ `sysinfo ] end

(** @canonical Libc.Tcflag_t *)
module Tcflag_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Tcp_info *)
module Tcp_info : sig type t = [ `tcp_info ] end

(** @canonical Libc.Termios *)
module Termios : sig type t = [ `termios ] end

(** @canonical Libc.Termios2 *)
module Termios2 : sig type t = [ `termios2 ] end

(** @canonical Libc.Time_t *)
module Time_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Timer_t *)
module Timer_t : sig type t = Ptr.void Ptr.t end

(** @canonical Libc.Timespec *)
module Timespec : sig type t = [ `timespec ] end

(** @canonical Libc.Timeval *)
module Timeval : sig type t = [ `timeval ] end

(** @canonical Libc.Timex *)
module Timex : sig type t = [ `timex ] end

(** @canonical Libc.Timezone *)
module Timezone : sig type t = [ `timezone ] end

(** @canonical Libc.Tls12_crypto_info_aes_ccm_128 *)
module Tls12_crypto_info_aes_ccm_128 : sig type t = [ `tls12_crypto_info_aes_ccm_128 ] end

(** @canonical Libc.Tls12_crypto_info_aes_gcm_128 *)
module Tls12_crypto_info_aes_gcm_128 : sig type t = [ `tls12_crypto_info_aes_gcm_128 ] end

(** @canonical Libc.Tls12_crypto_info_aes_gcm_256 *)
module Tls12_crypto_info_aes_gcm_256 : sig type t = [ `tls12_crypto_info_aes_gcm_256 ] end

(** @canonical Libc.Tls12_crypto_info_aria_gcm_128 *)
module Tls12_crypto_info_aria_gcm_128 : sig type t = [ `tls12_crypto_info_aria_gcm_128 ] end

(** @canonical Libc.Tls12_crypto_info_aria_gcm_256 *)
module Tls12_crypto_info_aria_gcm_256 : sig type t = [ `tls12_crypto_info_aria_gcm_256 ] end

(** @canonical Libc.Tls12_crypto_info_chacha20_poly1305 *)
module Tls12_crypto_info_chacha20_poly1305 : sig type t =
  [ `tls12_crypto_info_chacha20_poly1305 ] end

(** @canonical Libc.Tls12_crypto_info_sm4_ccm *)
module Tls12_crypto_info_sm4_ccm : sig type t = [ `tls12_crypto_info_sm4_ccm ] end

(** @canonical Libc.Tls12_crypto_info_sm4_gcm *)
module Tls12_crypto_info_sm4_gcm : sig type t = [ `tls12_crypto_info_sm4_gcm ] end

(** @canonical Libc.Tls_crypto_info *)
module Tls_crypto_info : sig type t = [ `tls_crypto_info ] end

(** @canonical Libc.Tm *)
module Tm : sig type t = [ `tm ] end

(** @canonical Libc.Tms *)
module Tms : sig type t = [ `tms ] end

(** @canonical Libc.Tpacket2_hdr *)
module Tpacket2_hdr : sig type t = [ `tpacket2_hdr ] end

(** @canonical Libc.Tpacket3_hdr *)
module Tpacket3_hdr : sig type t = [ `tpacket3_hdr ] end

(** @canonical Libc.Tpacket_auxdata *)
module Tpacket_auxdata : sig type t = [ `tpacket_auxdata ] end

(** @canonical Libc.Tpacket_bd_header_u *)
module Tpacket_bd_header_u : sig type t = [ `tpacket_bd_header_u ] end

(** @canonical Libc.Tpacket_bd_ts *)
module Tpacket_bd_ts : sig type t = [ `tpacket_bd_ts ] end

(** @canonical Libc.Tpacket_block_desc *)
module Tpacket_block_desc : sig type t = [ `tpacket_block_desc ] end

(** @canonical Libc.Tpacket_hdr *)
module Tpacket_hdr : sig type t = [ `tpacket_hdr ] end

(** @canonical Libc.Tpacket_hdr_v1 *)
module Tpacket_hdr_v1 : sig type t = [ `tpacket_hdr_v1 ] end

(** @canonical Libc.Tpacket_hdr_variant1 *)
module Tpacket_hdr_variant1 : sig type t = [ `tpacket_hdr_variant1 ] end

(** @canonical Libc.Tpacket_req *)
module Tpacket_req : sig type t = [ `tpacket_req ] end

(** @canonical Libc.Tpacket_req3 *)
module Tpacket_req3 : sig type t = [ `tpacket_req3 ] end

(** @canonical Libc.Tpacket_req_u *)
module Tpacket_req_u : sig type t = [ `tpacket_req_u ] end

(** @canonical Libc.Tpacket_rollover_stats *)
module Tpacket_rollover_stats : sig type t = [ `tpacket_rollover_stats ] end

(** @canonical Libc.Tpacket_stats *)
module Tpacket_stats : sig type t = [ `tpacket_stats ] end

(** @canonical Libc.Tpacket_stats_v3 *)
module Tpacket_stats_v3 : sig type t = [ `tpacket_stats_v3 ] end

(** @canonical Libc.Tpacket_versions *)
module Tpacket_versions : sig type t = Ptr.bits32 end

(** @canonical Libc.Ucontext_t *)
module Ucontext_t : sig type t = [ `ucontext_t ] end

(** @canonical Libc.Ucred *)
module Ucred : sig type t = [ `ucred ] end

(** @canonical Libc.Uid_t *)
module Uid_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Uinput_abs_setup *)
module Uinput_abs_setup : sig type t = [ `uinput_abs_setup ] end

(** @canonical Libc.Uinput_ff_erase *)
module Uinput_ff_erase : sig type t = [ `uinput_ff_erase ] end

(** @canonical Libc.Uinput_ff_upload *)
module Uinput_ff_upload : sig type t = [ `uinput_ff_upload ] end

(** @canonical Libc.Uinput_setup *)
module Uinput_setup : sig type t = [ `uinput_setup ] end

(** @canonical Libc.Uinput_user_dev *)
module Uinput_user_dev : sig type t = [ `uinput_user_dev ] end

(** @canonical Libc.Uint16_t *)
module Uint16_t : sig type t = Ptr.bits16 end

(** @canonical Libc.Uint32_t *)
module Uint32_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Uint64_t *)
module Uint64_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Uint8_t *)
module Uint8_t : sig type t = Ptr.bits8 end

(** @canonical Libc.Uintmax_t *)
module Uintmax_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Uintptr_t *)
module Uintptr_t : sig type t = Ptr.bits64 end

(** @canonical Libc.Useconds_t *)
module Useconds_t : sig type t = Ptr.bits32 end

(** @canonical Libc.User *)
module User : sig type t = [ `user ] end

(** @canonical Libc.User_fpregs_struct *)
module User_fpregs_struct : sig type t = [ `user_fpregs_struct ] end

(** @canonical Libc.User_regs_struct *)
module User_regs_struct : sig type t = [ `user_regs_struct ] end

(** @canonical Libc.Utimbuf *)
module Utimbuf : sig type t = [ `utimbuf ] end

(** @canonical Libc.Utmpx *)
module Utmpx : sig type t = [ `utmpx ] end

(** @canonical Libc.Utsname *)
module Utsname : sig type t = [ `utsname ] end

(** @canonical Libc.Wchar_t *)
module Wchar_t : sig type t = Ptr.bits32 end

(** @canonical Libc.Winsize *)
module Winsize : sig type t = [ `winsize ] end

(** @canonical Libc.Xdp_desc *)
module Xdp_desc : sig type t = [ `xdp_desc ] end

(** @canonical Libc.Xdp_mmap_offsets *)
module Xdp_mmap_offsets : sig type t = [ `xdp_mmap_offsets ] end

(** @canonical Libc.Xdp_mmap_offsets_v1 *)
module Xdp_mmap_offsets_v1 : sig type t = [ `xdp_mmap_offsets_v1 ] end

(** @canonical Libc.Xdp_options *)
module Xdp_options : sig type t = [ `xdp_options ] end

(** @canonical Libc.Xdp_ring_offset *)
module Xdp_ring_offset : sig type t = [ `xdp_ring_offset ] end

(** @canonical Libc.Xdp_ring_offset_v1 *)
module Xdp_ring_offset_v1 : sig type t = [ `xdp_ring_offset_v1 ] end

(** @canonical Libc.Xdp_statistics *)
module Xdp_statistics : sig type t = [ `xdp_statistics ] end

(** @canonical Libc.Xdp_statistics_v1 *)
module Xdp_statistics_v1 : sig type t = [ `xdp_statistics_v1 ] end

(** @canonical Libc.Xdp_umem_reg *)
module Xdp_umem_reg : sig type t = [ `xdp_umem_reg ] end

(** @canonical Libc.Xdp_umem_reg_v1 *)
module Xdp_umem_reg_v1 : sig type t = [ `xdp_umem_reg_v1 ] end

(** @canonical Libc.Xsk_tx_metadata *)
module Xsk_tx_metadata : sig type t = [ `xsk_tx_metadata ] end

(** @canonical Libc.Xsk_tx_metadata_completion *)
module Xsk_tx_metadata_completion : sig type t = [ `xsk_tx_metadata_completion ] end

(** @canonical Libc.Xsk_tx_metadata_request *)
module Xsk_tx_metadata_request : sig type t = [ `xsk_tx_metadata_request ] end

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
