[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types

let pointer = Print.pointer
let function_pointer = Print.function_pointer
let dl_info : Dl_info.t Print.t =
  Print.record "dli_fname 0 ptr dli_fbase 8 ptr dli_sname 16 ptr dli_saddr 24 ptr"

let elf32_chdr : Elf32_Chdr.t Print.t =
  Print.record "ch_type 0 u32 ch_size 4 u32 ch_addralign 8 u32"

let elf32_ehdr : Elf32_Ehdr.t Print.t =
  Print.record
    "e_ident 0 chars 16 e_type 16 u16 e_machine 18 u16 e_version 20 u32 e_entry 24 u32 e_phoff 28 u32 e_shoff 32 u32 e_flags 36 u32 e_ehsize 40 u16 e_phentsize 42 u16 e_phnum 44 u16 e_shentsize 46 u16 e_shnum 48 u16 e_shstrndx 50 u16"

let elf32_phdr : Elf32_Phdr.t Print.t =
  Print.record
    "p_type 0 u32 p_offset 4 u32 p_vaddr 8 u32 p_paddr 12 u32 p_filesz 16 u32 p_memsz 20 u32 p_flags 24 u32 p_align 28 u32"

let elf32_shdr : Elf32_Shdr.t Print.t =
  Print.record
    "sh_name 0 u32 sh_type 4 u32 sh_flags 8 u32 sh_addr 12 u32 sh_offset 16 u32 sh_size 20 u32 sh_link 24 u32 sh_info 28 u32 sh_addralign 32 u32 sh_entsize 36 u32"

let elf32_sym : Elf32_Sym.t Print.t =
  Print.record
    "st_name 0 u32 st_value 4 u32 st_size 8 u32 st_info 12 u8 st_other 13 u8 st_shndx 14 u16"

let elf64_chdr : Elf64_Chdr.t Print.t =
  Print.record "ch_type 0 u32 ch_reserved 4 u32 ch_size 8 u64 ch_addralign 16 u64"

let elf64_ehdr : Elf64_Ehdr.t Print.t =
  Print.record
    "e_ident 0 chars 16 e_type 16 u16 e_machine 18 u16 e_version 20 u32 e_entry 24 u64 e_phoff 32 u64 e_shoff 40 u64 e_flags 48 u32 e_ehsize 52 u16 e_phentsize 54 u16 e_phnum 56 u16 e_shentsize 58 u16 e_shnum 60 u16 e_shstrndx 62 u16"

let elf64_phdr : Elf64_Phdr.t Print.t =
  Print.record
    "p_type 0 u32 p_flags 4 u32 p_offset 8 u64 p_vaddr 16 u64 p_paddr 24 u64 p_filesz 32 u64 p_memsz 40 u64 p_align 48 u64"

let elf64_shdr : Elf64_Shdr.t Print.t =
  Print.record
    "sh_name 0 u32 sh_type 4 u32 sh_flags 8 u64 sh_addr 16 u64 sh_offset 24 u64 sh_size 32 u64 sh_link 40 u32 sh_info 44 u32 sh_addralign 48 u64 sh_entsize 56 u64"

let elf64_sym : Elf64_Sym.t Print.t =
  Print.record
    "st_name 0 u32 st_info 4 u8 st_other 5 u8 st_shndx 6 u16 st_value 8 u64 st_size 16 u64"

let __c_anonymous__kernel_fsid_t : U_'_c_anonymous_'_kernel_fsid_t.t Print.t =
  Print.record "val 0 array 2 4 i32"

let __c_anonymous_elf32_rel : U_'_c_anonymous_elf32_rel.t Print.t =
  Print.record "r_offset 0 u32 r_info 4 u32"

let __c_anonymous_elf32_rela : U_'_c_anonymous_elf32_rela.t Print.t =
  Print.record "r_offset 0 u32 r_info 4 u32 r_addend 8 i32"

let __c_anonymous_elf64_rel : U_'_c_anonymous_elf64_rel.t Print.t =
  Print.record "r_offset 0 u64 r_info 8 u64"

let __c_anonymous_elf64_rela : U_'_c_anonymous_elf64_rela.t Print.t =
  Print.record "r_offset 0 u64 r_info 8 u64 r_addend 16 i64"

let __c_anonymous_ifc_ifcu : U_'_c_anonymous_ifc_ifcu.t Print.t =
  Print.record "ifcu_buf 0 ptr ifcu_req 0 ptr"

let __c_anonymous_ifr_ifru : U_'_c_anonymous_ifr_ifru.t Print.t =
  Print.record
    "ifru_addr 0 { sa_family 0 u16 sa_data 2 chars 14 } ifru_dstaddr 0 { sa_family 0 u16 sa_data 2 chars 14 } ifru_broadaddr 0 { sa_family 0 u16 sa_data 2 chars 14 } ifru_netmask 0 { sa_family 0 u16 sa_data 2 chars 14 } ifru_hwaddr 0 { sa_family 0 u16 sa_data 2 chars 14 } ifru_flags 0 i16 ifru_ifindex 0 i32 ifru_metric 0 i32 ifru_mtu 0 i32 ifru_map 0 { mem_start 0 u64 mem_end 8 u64 base_addr 16 u16 irq 18 u8 dma 19 u8 port 20 u8 } ifru_slave 0 chars 16 ifru_newname 0 chars 16 ifru_data 0 ptr"

let __c_anonymous_ifru_map : U_'_c_anonymous_ifru_map.t Print.t =
  Print.record "mem_start 0 u64 mem_end 8 u64 base_addr 16 u16 irq 18 u8 dma 19 u8 port 20 u8"

let __c_anonymous_iwreq : U_'_c_anonymous_iwreq.t Print.t = Print.record "ifrn_name 0 chars 16"

let __c_anonymous_ptp_perout_request_1 : U_'_c_anonymous_ptp_perout_request_1.t Print.t =
  Print.record
    "start 0 { sec 0 i64 nsec 8 u32 reserved 12 u32 } phase 0 { sec 0 i64 nsec 8 u32 reserved 12 u32 }"

let __c_anonymous_ptp_perout_request_2 : U_'_c_anonymous_ptp_perout_request_2.t Print.t =
  Print.record "on 0 { sec 0 i64 nsec 8 u32 reserved 12 u32 } rsv 0 array 4 4 u32"

let __c_anonymous_ptrace_syscall_info_data : U_'_c_anonymous_ptrace_syscall_info_data.t Print.t =
  Print.record
    "entry 0 { nr 0 u64 args 8 array 6 8 u64 } exit 0 { sval 0 i64 is_error 8 u8 } seccomp 0 { nr 0 u64 args 8 array 6 8 u64 ret_data 56 u32 }"

let __c_anonymous_ptrace_syscall_info_entry : U_'_c_anonymous_ptrace_syscall_info_entry.t Print.t =
  Print.record "nr 0 u64 args 8 array 6 8 u64"

let __c_anonymous_ptrace_syscall_info_exit : U_'_c_anonymous_ptrace_syscall_info_exit.t Print.t =
  Print.record "sval 0 i64 is_error 8 u8"

let __c_anonymous_ptrace_syscall_info_seccomp : U_'_c_anonymous_ptrace_syscall_info_seccomp.t Print.t =
  Print.record "nr 0 u64 args 8 array 6 8 u64 ret_data 56 u32"

let __c_anonymous_sockaddr_can_can_addr : U_'_c_anonymous_sockaddr_can_can_addr.t Print.t =
  Print.record "tp 0 { rx_id 0 u32 tx_id 4 u32 } j1939 0 { name 0 u64 pgn 8 u32 addr 12 u8 }"

let __c_anonymous_sockaddr_can_j1939 : U_'_c_anonymous_sockaddr_can_j1939.t Print.t =
  Print.record "name 0 u64 pgn 8 u32 addr 12 u8"

let __c_anonymous_sockaddr_can_tp : U_'_c_anonymous_sockaddr_can_tp.t Print.t =
  Print.record "rx_id 0 u32 tx_id 4 u32"

let __c_anonymous_xsk_tx_metadata_union : U_'_c_anonymous_xsk_tx_metadata_union.t Print.t =
  Print.record
    "request 0 { csum_start 0 u16 csum_offset 2 u16 } completion 0 { tx_timestamp 0 u64 }"

let __exit_status : U_'_exit_status.t Print.t = Print.record "e_termination 0 i16 e_exit 2 i16"
let __timeval : U_'_timeval.t Print.t = Print.record "tv_sec 0 i32 tv_usec 4 i32"

let __user_cap_data_struct : U_'_user_cap_data_struct.t Print.t =
  Print.record "effective 0 u32 permitted 4 u32 inheritable 8 u32"

let __user_cap_header_struct : U_'_user_cap_header_struct.t Print.t =
  Print.record "version 0 u32 pid 4 i32"

let _libc_fpstate : U_libc_fpstate.t Print.t =
  Print.record
    "cwd 0 u16 swd 2 u16 ftw 4 u16 fop 6 u16 rip 8 u64 rdp 16 u64 mxcsr 24 u32 mxcr_mask 28 u32 _st 32 array 8 16 { significand 0 array 4 2 u16 exponent 8 u16 } _xmm 160 array 16 16 { element 0 array 4 4 u32 }"

let _libc_fpxreg : U_libc_fpxreg.t Print.t =
  Print.record "significand 0 array 4 2 u16 exponent 8 u16"

let _libc_xmmreg : U_libc_xmmreg.t Print.t = Print.record "element 0 array 4 4 u32"

let addrinfo : Addrinfo.t Print.t =
  Print.record
    "ai_flags 0 i32 ai_family 4 i32 ai_socktype 8 i32 ai_protocol 12 i32 ai_addrlen 16 u32 ai_addr 24 ptr ai_canonname 32 ptr ai_next 40 ptr"

let af_alg_iv : Af_alg_iv.t Print.t = Print.record "ivlen 0 u32 iv 4 chars 0"

let aiocb : Aiocb.t Print.t =
  Print.record
    "aio_fildes 0 i32 aio_lio_opcode 4 i32 aio_reqprio 8 i32 aio_buf 16 ptr aio_nbytes 24 u64 aio_sigevent 32 { sigev_value 0 { sival_ptr 0 ptr } sigev_signo 8 i32 sigev_notify 12 i32 sigev_notify_thread_id 16 i32 } aio_offset 128 i64"

let arpd_request : Arpd_request.t Print.t =
  Print.record "req 0 u16 ip 4 u32 dev 8 u64 stamp 16 u64 updated 24 u64 ha 32 chars 7"

let arphdr : Arphdr.t Print.t =
  Print.record "ar_hrd 0 u16 ar_pro 2 u16 ar_hln 4 u8 ar_pln 5 u8 ar_op 6 u16"

let arpreq : Arpreq.t Print.t =
  Print.record
    "arp_pa 0 { sa_family 0 u16 sa_data 2 chars 14 } arp_ha 16 { sa_family 0 u16 sa_data 2 chars 14 } arp_flags 32 i32 arp_netmask 36 { sa_family 0 u16 sa_data 2 chars 14 } arp_dev 52 chars 16"

let arpreq_old : Arpreq_old.t Print.t =
  Print.record
    "arp_pa 0 { sa_family 0 u16 sa_data 2 chars 14 } arp_ha 16 { sa_family 0 u16 sa_data 2 chars 14 } arp_flags 32 i32 arp_netmask 36 { sa_family 0 u16 sa_data 2 chars 14 }"

let bcm_msg_head : Bcm_msg_head.t Print.t =
  Print.record
    "opcode 0 u32 flags 4 u32 count 8 u32 ival1 16 { tv_sec 0 i64 tv_usec 8 i64 } ival2 32 { tv_sec 0 i64 tv_usec 8 i64 } can_id 48 u32 nframes 52 u32 frames 56 array 0 16 { can_id 0 u32 can_dlc 4 u8 len8_dlc 7 u8 data 8 chars 8 }"

let bcm_timeval : Bcm_timeval.t Print.t = Print.record "tv_sec 0 i64 tv_usec 8 i64"
let can_berr_counter : Can_berr_counter.t Print.t = Print.record "txerr 0 u16 rxerr 2 u16"

let can_bittiming : Can_bittiming.t Print.t =
  Print.record
    "bitrate 0 u32 sample_point 4 u32 tq 8 u32 prop_seg 12 u32 phase_seg1 16 u32 phase_seg2 20 u32 sjw 24 u32 brp 28 u32"

let can_bittiming_const : Can_bittiming_const.t Print.t =
  Print.record
    "name 0 chars 16 tseg1_min 16 u32 tseg1_max 20 u32 tseg2_min 24 u32 tseg2_max 28 u32 sjw_max 32 u32 brp_min 36 u32 brp_max 40 u32 brp_inc 44 u32"

let can_clock : Can_clock.t Print.t = Print.record "freq 0 u32"
let can_ctrlmode : Can_ctrlmode.t Print.t = Print.record "mask 0 u32 flags 4 u32"

let can_device_stats : Can_device_stats.t Print.t =
  Print.record
    "bus_error 0 u32 error_warning 4 u32 error_passive 8 u32 bus_off 12 u32 arbitration_lost 16 u32 restarts 20 u32"

let can_filter : Can_filter.t Print.t = Print.record "can_id 0 u32 can_mask 4 u32"

let can_frame : Can_frame.t Print.t =
  Print.record "can_id 0 u32 can_dlc 4 u8 len8_dlc 7 u8 data 8 chars 8"

let canfd_frame : Canfd_frame.t Print.t =
  Print.record "can_id 0 u32 len 4 u8 flags 5 u8 data 8 chars 64"

let canxl_frame : Canxl_frame.t Print.t =
  Print.record "prio 0 u32 flags 4 u8 sdt 5 u8 len 6 u16 af 8 u32 data 12 chars 2048"

let clone_args : Clone_args.t Print.t =
  Print.record
    "flags 0 u64 pidfd 8 u64 child_tid 16 u64 parent_tid 24 u64 exit_signal 32 u64 stack 40 u64 stack_size 48 u64 tls 56 u64 set_tid 64 u64 set_tid_size 72 u64 cgroup 80 u64"

let cmsghdr : Cmsghdr.t Print.t = Print.record "cmsg_len 0 u64 cmsg_level 8 i32 cmsg_type 12 i32"

let dirent : Dirent.t Print.t =
  Print.record "d_ino 0 u64 d_off 8 i64 d_reclen 16 u16 d_type 18 u8 d_name 19 chars 256"

let dirent64 : Dirent64.t Print.t =
  Print.record "d_ino 0 u64 d_off 8 i64 d_reclen 16 u16 d_type 18 u8 d_name 19 chars 256"

let dl_phdr_info : Dl_phdr_info.t Print.t =
  Print.record
    "dlpi_addr 0 u64 dlpi_name 8 ptr dlpi_phdr 16 ptr dlpi_phnum 24 u16 dlpi_adds 32 u64 dlpi_subs 40 u64 dlpi_tls_modid 48 u64 dlpi_tls_data 56 ptr"

let dmabuf_cmsg : Dmabuf_cmsg.t Print.t =
  Print.record "frag_offset 0 u64 frag_size 8 u32 frag_token 12 u32 dmabuf_id 16 u32 flags 20 u32"

let dmabuf_token : Dmabuf_token.t Print.t = Print.record "token_start 0 u32 token_count 4 u32"

let dqblk : Dqblk.t Print.t =
  Print.record
    "dqb_bhardlimit 0 u64 dqb_bsoftlimit 8 u64 dqb_curspace 16 u64 dqb_ihardlimit 24 u64 dqb_isoftlimit 32 u64 dqb_curinodes 40 u64 dqb_btime 48 u64 dqb_itime 56 u64 dqb_valid 64 u32"

let epoll_event : Epoll_event.t Print.t = Print.record "events 0 u32 u64 4 u64"

let epoll_params : Epoll_params.t Print.t =
  Print.record "busy_poll_usecs 0 u32 busy_poll_budget 4 u16 prefer_busy_poll 6 u8 __pad 7 u8"

let ethhdr : Ethhdr.t Print.t = Print.record "h_dest 0 chars 6 h_source 6 chars 6 h_proto 12 u16"

let fanotify_event_info_error : Fanotify_event_info_error.t Print.t =
  Print.record "hdr 0 { info_type 0 u8 pad 1 u8 len 2 u16 } error 4 i32 error_count 8 u32"

let fanotify_event_info_fid : Fanotify_event_info_fid.t Print.t =
  Print.record
    "hdr 0 { info_type 0 u8 pad 1 u8 len 2 u16 } fsid 4 { val 0 array 2 4 i32 } handle 12 chars 0"

let fanotify_event_info_header : Fanotify_event_info_header.t Print.t =
  Print.record "info_type 0 u8 pad 1 u8 len 2 u16"

let fanotify_event_info_pidfd : Fanotify_event_info_pidfd.t Print.t =
  Print.record "hdr 0 { info_type 0 u8 pad 1 u8 len 2 u16 } pidfd 4 i32"

let fanotify_event_metadata : Fanotify_event_metadata.t Print.t =
  Print.record
    "event_len 0 u32 vers 4 u8 reserved 5 u8 metadata_len 6 u16 mask 8 u64 fd 16 i32 pid 20 i32"

let fanotify_response : Fanotify_response.t Print.t = Print.record "fd 0 i32 response 4 u32"

let fanout_args : Fanout_args.t Print.t =
  Print.record "id 0 u16 type_flags 2 u16 max_num_members 4 u32"

let ff_condition_effect : Ff_condition_effect.t Print.t =
  Print.record
    "right_saturation 0 u16 left_saturation 2 u16 right_coeff 4 i16 left_coeff 6 i16 deadband 8 u16 center 10 i16"

let ff_constant_effect : Ff_constant_effect.t Print.t =
  Print.record
    "level 0 i16 envelope 2 { attack_length 0 u16 attack_level 2 u16 fade_length 4 u16 fade_level 6 u16 }"

let ff_effect : Ff_effect.t Print.t =
  Print.record
    "type_ 0 u16 id 2 i16 direction 4 u16 trigger 6 { button 0 u16 interval 2 u16 } replay 10 { length 0 u16 delay 2 u16 } u 16 array 4 8 u64"

let ff_envelope : Ff_envelope.t Print.t =
  Print.record "attack_length 0 u16 attack_level 2 u16 fade_length 4 u16 fade_level 6 u16"

let ff_periodic_effect : Ff_periodic_effect.t Print.t =
  Print.record
    "waveform 0 u16 period 2 u16 magnitude 4 i16 offset 6 i16 phase 8 u16 envelope 10 { attack_length 0 u16 attack_level 2 u16 fade_length 4 u16 fade_level 6 u16 } custom_len 20 u32 custom_data 24 ptr"

let ff_ramp_effect : Ff_ramp_effect.t Print.t =
  Print.record
    "start_level 0 i16 end_level 2 i16 envelope 4 { attack_length 0 u16 attack_level 2 u16 fade_length 4 u16 fade_level 6 u16 }"

let ff_replay : Ff_replay.t Print.t = Print.record "length 0 u16 delay 2 u16"

let ff_rumble_effect : Ff_rumble_effect.t Print.t =
  Print.record "strong_magnitude 0 u16 weak_magnitude 2 u16"

let ff_trigger : Ff_trigger.t Print.t = Print.record "button 0 u16 interval 2 u16"

let file_clone_range : File_clone_range.t Print.t =
  Print.record "src_fd 0 i64 src_offset 8 u64 src_length 16 u64 dest_offset 24 u64"

let file_handle : File_handle.t Print.t =
  Print.record "handle_bytes 0 u32 handle_type 4 i32 f_handle 8 chars 0"

let flock : Flock.t Print.t =
  Print.record "l_type 0 i16 l_whence 2 i16 l_start 8 i64 l_len 16 i64 l_pid 24 i32"

let flock64 : Flock64.t Print.t =
  Print.record "l_type 0 i16 l_whence 2 i16 l_start 8 i64 l_len 16 i64 l_pid 24 i32"

let fsverity_descriptor : Fsverity_descriptor.t Print.t =
  Print.record
    "version 0 u8 hash_algorithm 1 u8 log_blocksize 2 u8 salt_size 3 u8 data_size 8 u64 root_hash 16 chars 64 salt 80 chars 32"

let fsverity_digest : Fsverity_digest.t Print.t =
  Print.record "digest_algorithm 0 u16 digest_size 2 u16 digest 4 chars 0"

let fsverity_enable_arg : Fsverity_enable_arg.t Print.t =
  Print.record
    "version 0 u32 hash_algorithm 4 u32 block_size 8 u32 salt_size 12 u32 salt_ptr 16 u64 sig_size 24 u32 sig_ptr 32 u64"

let fsverity_formatted_digest : Fsverity_formatted_digest.t Print.t =
  Print.record "magic 0 chars 8 digest_algorithm 8 u16 digest_size 10 u16 digest 12 chars 0"

let fsverity_read_metadata_arg : Fsverity_read_metadata_arg.t Print.t =
  Print.record "metadata_type 0 u64 offset 8 u64 length 16 u64 buf_ptr 24 u64"

let futex_waitv : Futex_waitv.t Print.t = Print.record "val 0 u64 uaddr 8 u64 flags 16 u32"
let genlmsghdr : Genlmsghdr.t Print.t = Print.record "cmd 0 u8 version 1 u8 reserved 2 u16"

let glob64_t : Glob64_t.t Print.t =
  Print.record "gl_pathc 0 u64 gl_pathv 8 ptr gl_offs 16 u64 gl_flags 24 i32"

let glob_t : Glob_t.t Print.t =
  Print.record "gl_pathc 0 u64 gl_pathv 8 ptr gl_offs 16 u64 gl_flags 24 i32"

let group : Group.t Print.t =
  Print.record "gr_name 0 ptr gr_passwd 8 ptr gr_gid 16 u32 gr_mem 24 ptr"

let group_req : Group_req.t Print.t =
  Print.record "gr_interface 0 u32 gr_group 8 { ss_family 0 u16 }"

let group_source_req : Group_source_req.t Print.t =
  Print.record
    "gsr_interface 0 u32 gsr_group 8 { ss_family 0 u16 } gsr_source 136 { ss_family 0 u16 }"

let hostent : Hostent.t Print.t =
  Print.record "h_name 0 ptr h_aliases 8 ptr h_addrtype 16 i32 h_length 20 i32 h_addr_list 24 ptr"

let hwtstamp_config : Hwtstamp_config.t Print.t =
  Print.record "flags 0 i32 tx_type 4 i32 rx_filter 8 i32"

let if_nameindex : If_nameindex.t Print.t = Print.record "if_index 0 u32 if_name 8 ptr"

let ifaddrmsg : Ifaddrmsg.t Print.t =
  Print.record "ifa_family 0 u8 ifa_prefixlen 1 u8 ifa_flags 2 u8 ifa_scope 3 u8 ifa_index 4 u32"

let ifaddrs : Ifaddrs.t Print.t =
  Print.record
    "ifa_next 0 ptr ifa_name 8 ptr ifa_flags 16 u32 ifa_addr 24 ptr ifa_netmask 32 ptr ifa_ifu 40 ptr ifa_data 48 ptr"

let ifconf : Ifconf.t Print.t =
  Print.record "ifc_len 0 i32 ifc_ifcu 8 { ifcu_buf 0 ptr ifcu_req 0 ptr }"

let ifinfomsg : Ifinfomsg.t Print.t =
  Print.record "ifi_family 0 u8 ifi_type 2 u16 ifi_index 4 i32 ifi_flags 8 u32 ifi_change 12 u32"

let ifreq : Ifreq.t Print.t =
  Print.record
    "ifr_name 0 chars 16 ifr_ifru 16 { ifru_addr 0 { sa_family 0 u16 sa_data 2 chars 14 } ifru_dstaddr 0 { sa_family 0 u16 sa_data 2 chars 14 } ifru_broadaddr 0 { sa_family 0 u16 sa_data 2 chars 14 } ifru_netmask 0 { sa_family 0 u16 sa_data 2 chars 14 } ifru_hwaddr 0 { sa_family 0 u16 sa_data 2 chars 14 } ifru_flags 0 i16 ifru_ifindex 0 i32 ifru_metric 0 i32 ifru_mtu 0 i32 ifru_map 0 { mem_start 0 u64 mem_end 8 u64 base_addr 16 u16 irq 18 u8 dma 19 u8 port 20 u8 } ifru_slave 0 chars 16 ifru_newname 0 chars 16 ifru_data 0 ptr }"

let in6_addr : In6_addr.t Print.t = Print.record "s6_addr 0 chars 16"

let in6_ifreq : In6_ifreq.t Print.t =
  Print.record "ifr6_addr 0 { s6_addr 0 chars 16 } ifr6_prefixlen 16 u32 ifr6_ifindex 20 i32"

let in6_pktinfo : In6_pktinfo.t Print.t =
  Print.record "ipi6_addr 0 { s6_addr 0 chars 16 } ipi6_ifindex 16 u32"

let in_addr : In_addr.t Print.t = Print.record "s_addr 0 u32"

let in_pktinfo : In_pktinfo.t Print.t =
  Print.record "ipi_ifindex 0 i32 ipi_spec_dst 4 { s_addr 0 u32 } ipi_addr 8 { s_addr 0 u32 }"

let inotify_event : Inotify_event.t Print.t =
  Print.record "wd 0 i32 mask 4 u32 cookie 8 u32 len 12 u32"

let input_absinfo : Input_absinfo.t Print.t =
  Print.record "value 0 i32 minimum 4 i32 maximum 8 i32 fuzz 12 i32 flat 16 i32 resolution 20 i32"

let input_event : Input_event.t Print.t =
  Print.record "time 0 { tv_sec 0 i64 tv_usec 8 i64 } type_ 16 u16 code 18 u16 value 20 i32"

let input_id : Input_id.t Print.t =
  Print.record "bustype 0 u16 vendor 2 u16 product 4 u16 version 6 u16"

let input_keymap_entry : Input_keymap_entry.t Print.t =
  Print.record "flags 0 u8 len 1 u8 index 2 u16 keycode 4 u32 scancode 8 chars 32"

let input_mask : Input_mask.t Print.t = Print.record "type_ 0 u32 codes_size 4 u32 codes_ptr 8 u64"

let iocb : Iocb.t Print.t =
  Print.record
    "aio_data 0 u64 aio_key 8 u32 aio_rw_flags 12 i32 aio_lio_opcode 16 u16 aio_reqprio 18 i16 aio_fildes 20 u32 aio_buf 24 u64 aio_nbytes 32 u64 aio_offset 40 i64 aio_flags 56 u32 aio_resfd 60 u32"

let iovec : Iovec.t Print.t = Print.record "iov_base 0 ptr iov_len 8 u64"

let ip_mreq : Ip_mreq.t Print.t =
  Print.record "imr_multiaddr 0 { s_addr 0 u32 } imr_interface 4 { s_addr 0 u32 }"

let ip_mreq_source : Ip_mreq_source.t Print.t =
  Print.record
    "imr_multiaddr 0 { s_addr 0 u32 } imr_interface 4 { s_addr 0 u32 } imr_sourceaddr 8 { s_addr 0 u32 }"

let ip_mreqn : Ip_mreqn.t Print.t =
  Print.record "imr_multiaddr 0 { s_addr 0 u32 } imr_address 4 { s_addr 0 u32 } imr_ifindex 8 i32"

let ipc_perm : Ipc_perm.t Print.t =
  Print.record "__key 0 i32 uid 4 u32 gid 8 u32 cuid 12 u32 cgid 16 u32 mode 20 u16 __seq 24 u16"

let ipv6_mreq : Ipv6_mreq.t Print.t =
  Print.record "ipv6mr_multiaddr 0 { s6_addr 0 chars 16 } ipv6mr_interface 16 u32"

let itimerspec : Itimerspec.t Print.t =
  Print.record
    "it_interval 0 { tv_sec 0 i64 tv_nsec 8 i64 } it_value 16 { tv_sec 0 i64 tv_nsec 8 i64 }"

let itimerval : Itimerval.t Print.t =
  Print.record
    "it_interval 0 { tv_sec 0 i64 tv_usec 8 i64 } it_value 16 { tv_sec 0 i64 tv_usec 8 i64 }"

let iw_discarded : Iw_discarded.t Print.t =
  Print.record "nwid 0 u32 code 4 u32 fragment 8 u32 retries 12 u32"

let iw_encode_ext : Iw_encode_ext.t Print.t =
  Print.record
    "ext_flags 0 u32 tx_seq 4 chars 8 rx_seq 12 chars 8 addr 20 { sa_family 0 u16 sa_data 2 chars 14 } alg 36 u16 key_len 38 u16 key 40 chars 0"

let iw_event : Iw_event.t Print.t =
  Print.record
    "len 0 u16 cmd 2 u16 u 8 { name 0 chars 16 essid 0 { pointer 0 ptr length 8 u16 flags 10 u16 } nwid 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } freq 0 { m 0 i32 e 4 i16 i 6 u8 flags 7 u8 } sens 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } bitrate 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } txpower 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } rts 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } frag 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } mode 0 u32 retry 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } encoding 0 { pointer 0 ptr length 8 u16 flags 10 u16 } power 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } qual 0 { qual 0 u8 level 1 u8 noise 2 u8 updated 3 u8 } ap_addr 0 { sa_family 0 u16 sa_data 2 chars 14 } addr 0 { sa_family 0 u16 sa_data 2 chars 14 } param 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } data 0 { pointer 0 ptr length 8 u16 flags 10 u16 } }"

let iw_freq : Iw_freq.t Print.t = Print.record "m 0 i32 e 4 i16 i 6 u8 flags 7 u8"

let iw_michaelmicfailure : Iw_michaelmicfailure.t Print.t =
  Print.record "flags 0 u32 src_addr 4 { sa_family 0 u16 sa_data 2 chars 14 } tsc 20 chars 8"

let iw_missed : Iw_missed.t Print.t = Print.record "beacon 0 u32"

let iw_mlme : Iw_mlme.t Print.t =
  Print.record "cmd 0 u16 reason_code 2 u16 addr 4 { sa_family 0 u16 sa_data 2 chars 14 }"

let iw_param : Iw_param.t Print.t = Print.record "value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16"

let iw_pmkid_cand : Iw_pmkid_cand.t Print.t =
  Print.record "flags 0 u32 index 4 u32 bssid 8 { sa_family 0 u16 sa_data 2 chars 14 }"

let iw_pmksa : Iw_pmksa.t Print.t =
  Print.record "cmd 0 u32 bssid 4 { sa_family 0 u16 sa_data 2 chars 14 } pmkid 20 chars 16"

let iw_point : Iw_point.t Print.t = Print.record "pointer 0 ptr length 8 u16 flags 10 u16"

let iw_priv_args : Iw_priv_args.t Print.t =
  Print.record "cmd 0 u32 set_args 4 u16 get_args 6 u16 name 8 chars 16"

let iw_quality : Iw_quality.t Print.t = Print.record "qual 0 u8 level 1 u8 noise 2 u8 updated 3 u8"

let iw_range : Iw_range.t Print.t =
  Print.record
    "throughput 0 u32 min_nwid 4 u32 max_nwid 8 u32 old_num_channels 12 u16 old_num_frequency 14 u8 scan_capa 15 u8 event_capa 16 array 6 4 u32 sensitivity 40 i32 max_qual 44 { qual 0 u8 level 1 u8 noise 2 u8 updated 3 u8 } avg_qual 48 { qual 0 u8 level 1 u8 noise 2 u8 updated 3 u8 } num_bitrates 52 u8 bitrate 56 array 32 4 i32 min_rts 184 i32 max_rts 188 i32 min_frag 192 i32 max_frag 196 i32 min_pmp 200 i32 max_pmp 204 i32 min_pmt 208 i32 max_pmt 212 i32 pmp_flags 216 u16 pmt_flags 218 u16 pm_capa 220 u16 encoding_size 222 array 8 2 u16 num_encoding_sizes 238 u8 max_encoding_tokens 239 u8 encoding_login_index 240 u8 txpower_capa 242 u16 num_txpower 244 u8 txpower 248 array 8 4 i32 we_version_compiled 280 u8 we_version_source 281 u8 retry_capa 282 u16 retry_flags 284 u16 r_time_flags 286 u16 min_retry 288 i32 max_retry 292 i32 min_r_time 296 i32 max_r_time 300 i32 num_channels 304 u16 num_frequency 306 u8 freq 308 array 32 8 { m 0 i32 e 4 i16 i 6 u8 flags 7 u8 } enc_capa 564 u32"

let iw_scan_req : Iw_scan_req.t Print.t =
  Print.record
    "scan_type 0 u8 essid_len 1 u8 num_channels 2 u8 flags 3 u8 bssid 4 { sa_family 0 u16 sa_data 2 chars 14 } essid 20 chars 32 min_channel_time 52 u32 max_channel_time 56 u32 channel_list 60 array 32 8 { m 0 i32 e 4 i16 i 6 u8 flags 7 u8 }"

let iw_statistics : Iw_statistics.t Print.t =
  Print.record
    "status 0 u16 qual 2 { qual 0 u8 level 1 u8 noise 2 u8 updated 3 u8 } discard 8 { nwid 0 u32 code 4 u32 fragment 8 u32 retries 12 u32 } miss 28 { beacon 0 u32 }"

let iw_thrspy : Iw_thrspy.t Print.t =
  Print.record
    "addr 0 { sa_family 0 u16 sa_data 2 chars 14 } qual 16 { qual 0 u8 level 1 u8 noise 2 u8 updated 3 u8 } low 20 { qual 0 u8 level 1 u8 noise 2 u8 updated 3 u8 } high 24 { qual 0 u8 level 1 u8 noise 2 u8 updated 3 u8 }"

let iwreq : Iwreq.t Print.t =
  Print.record
    "ifr_ifrn 0 { ifrn_name 0 chars 16 } u 16 { name 0 chars 16 essid 0 { pointer 0 ptr length 8 u16 flags 10 u16 } nwid 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } freq 0 { m 0 i32 e 4 i16 i 6 u8 flags 7 u8 } sens 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } bitrate 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } txpower 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } rts 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } frag 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } mode 0 u32 retry 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } encoding 0 { pointer 0 ptr length 8 u16 flags 10 u16 } power 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } qual 0 { qual 0 u8 level 1 u8 noise 2 u8 updated 3 u8 } ap_addr 0 { sa_family 0 u16 sa_data 2 chars 14 } addr 0 { sa_family 0 u16 sa_data 2 chars 14 } param 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } data 0 { pointer 0 ptr length 8 u16 flags 10 u16 } }"

let iwreq_data : Iwreq_data.t Print.t =
  Print.record
    "name 0 chars 16 essid 0 { pointer 0 ptr length 8 u16 flags 10 u16 } nwid 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } freq 0 { m 0 i32 e 4 i16 i 6 u8 flags 7 u8 } sens 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } bitrate 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } txpower 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } rts 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } frag 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } mode 0 u32 retry 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } encoding 0 { pointer 0 ptr length 8 u16 flags 10 u16 } power 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } qual 0 { qual 0 u8 level 1 u8 noise 2 u8 updated 3 u8 } ap_addr 0 { sa_family 0 u16 sa_data 2 chars 14 } addr 0 { sa_family 0 u16 sa_data 2 chars 14 } param 0 { value 0 i32 fixed 4 u8 disabled 5 u8 flags 6 u16 } data 0 { pointer 0 ptr length 8 u16 flags 10 u16 }"

let j1939_filter : J1939_filter.t Print.t =
  Print.record "name 0 u64 name_mask 8 u64 pgn 16 u32 pgn_mask 20 u32 addr 24 u8 addr_mask 25 u8"

let lconv : Lconv.t Print.t =
  Print.record
    "decimal_point 0 ptr thousands_sep 8 ptr grouping 16 ptr int_curr_symbol 24 ptr currency_symbol 32 ptr mon_decimal_point 40 ptr mon_thousands_sep 48 ptr mon_grouping 56 ptr positive_sign 64 ptr negative_sign 72 ptr int_frac_digits 80 i8 frac_digits 81 i8 p_cs_precedes 82 i8 p_sep_by_space 83 i8 n_cs_precedes 84 i8 n_sep_by_space 85 i8 p_sign_posn 86 i8 n_sign_posn 87 i8 int_p_cs_precedes 88 i8 int_p_sep_by_space 89 i8 int_n_cs_precedes 90 i8 int_n_sep_by_space 91 i8 int_p_sign_posn 92 i8 int_n_sign_posn 93 i8"

let linger : Linger.t Print.t = Print.record "l_onoff 0 i32 l_linger 4 i32"

let mallinfo : Mallinfo.t Print.t =
  Print.record
    "arena 0 i32 ordblks 4 i32 smblks 8 i32 hblks 12 i32 hblkhd 16 i32 usmblks 20 i32 fsmblks 24 i32 uordblks 28 i32 fordblks 32 i32 keepcost 36 i32"

let mallinfo2 : Mallinfo2.t Print.t =
  Print.record
    "arena 0 u64 ordblks 8 u64 smblks 16 u64 hblks 24 u64 hblkhd 32 u64 usmblks 40 u64 fsmblks 48 u64 uordblks 56 u64 fordblks 64 u64 keepcost 72 u64"

let mcontext_t : Mcontext_t.t Print.t = Print.record "gregs 0 array 23 8 i64 fpregs 184 ptr"

let mmc_ioc_cmd : Mmc_ioc_cmd.t Print.t =
  Print.record
    "write_flag 0 i32 is_acmd 4 i32 opcode 8 u32 arg 12 u32 response 16 array 4 4 u32 flags 32 u32 blksz 36 u32 blocks 40 u32 postsleep_min_us 44 u32 postsleep_max_us 48 u32 data_timeout_ns 52 u32 cmd_timeout_ms 56 u32 data_ptr 64 u64"

let mmc_ioc_multi_cmd : Mmc_ioc_multi_cmd.t Print.t =
  Print.record
    "num_of_cmds 0 u64 cmds 8 array 0 72 { write_flag 0 i32 is_acmd 4 i32 opcode 8 u32 arg 12 u32 response 16 array 4 4 u32 flags 32 u32 blksz 36 u32 blocks 40 u32 postsleep_min_us 44 u32 postsleep_max_us 48 u32 data_timeout_ns 52 u32 cmd_timeout_ms 56 u32 data_ptr 64 u64 }"

let mmsghdr : Mmsghdr.t Print.t =
  Print.record
    "msg_hdr 0 { msg_name 0 ptr msg_namelen 8 u32 msg_iov 16 ptr msg_iovlen 24 u64 msg_control 32 ptr msg_controllen 40 u64 msg_flags 48 i32 } msg_len 56 u32"

let mnt_ns_info : Mnt_ns_info.t Print.t = Print.record "size 0 u32 nr_mounts 4 u32 mnt_ns_id 8 u64"

let mntent : Mntent.t Print.t =
  Print.record
    "mnt_fsname 0 ptr mnt_dir 8 ptr mnt_type 16 ptr mnt_opts 24 ptr mnt_freq 32 i32 mnt_passno 36 i32"

let mount_attr : Mount_attr.t Print.t =
  Print.record "attr_set 0 u64 attr_clr 8 u64 propagation 16 u64 userns_fd 24 u64"

let mq_attr : Mq_attr.t Print.t =
  Print.record "mq_flags 0 i64 mq_maxmsg 8 i64 mq_msgsize 16 i64 mq_curmsgs 24 i64"

let msghdr : Msghdr.t Print.t =
  Print.record
    "msg_name 0 ptr msg_namelen 8 u32 msg_iov 16 ptr msg_iovlen 24 u64 msg_control 32 ptr msg_controllen 40 u64 msg_flags 48 i32"

let msginfo : Msginfo.t Print.t =
  Print.record
    "msgpool 0 i32 msgmap 4 i32 msgmax 8 i32 msgmnb 12 i32 msgmni 16 i32 msgssz 20 i32 msgtql 24 i32 msgseg 28 u16"

let msqid_ds : Msqid_ds.t Print.t =
  Print.record
    "msg_perm 0 { __key 0 i32 uid 4 u32 gid 8 u32 cuid 12 u32 cgid 16 u32 mode 20 u16 __seq 24 u16 } msg_stime 48 i64 msg_rtime 56 i64 msg_ctime 64 i64 __msg_cbytes 72 u64 msg_qnum 80 u64 msg_qbytes 88 u64 msg_lspid 96 i32 msg_lrpid 100 i32"

let netent : Netent.t Print.t =
  Print.record "n_name 0 ptr n_aliases 8 ptr n_addrtype 16 i32 n_net 20 u32"

let nl_mmap_hdr : Nl_mmap_hdr.t Print.t =
  Print.record
    "nm_status 0 u32 nm_len 4 u32 nm_group 8 u32 nm_pid 12 u32 nm_uid 16 u32 nm_gid 20 u32"

let nl_mmap_req : Nl_mmap_req.t Print.t =
  Print.record "nm_block_size 0 u32 nm_block_nr 4 u32 nm_frame_size 8 u32 nm_frame_nr 12 u32"

let nl_pktinfo : Nl_pktinfo.t Print.t = Print.record "group 0 u32"
let nlattr : Nlattr.t Print.t = Print.record "nla_len 0 u16 nla_type 2 u16"

let nlmsgerr : Nlmsgerr.t Print.t =
  Print.record
    "error 0 i32 msg 4 { nlmsg_len 0 u32 nlmsg_type 4 u16 nlmsg_flags 6 u16 nlmsg_seq 8 u32 nlmsg_pid 12 u32 }"

let nlmsghdr : Nlmsghdr.t Print.t =
  Print.record "nlmsg_len 0 u32 nlmsg_type 4 u16 nlmsg_flags 6 u16 nlmsg_seq 8 u32 nlmsg_pid 12 u32"

let ntptimeval : Ntptimeval.t Print.t =
  Print.record
    "time 0 { tv_sec 0 i64 tv_usec 8 i64 } maxerror 16 i64 esterror 24 i64 tai 32 i64 __glibc_reserved1 40 i64 __glibc_reserved2 48 i64 __glibc_reserved3 56 i64 __glibc_reserved4 64 i64"

let open_how : Open_how.t Print.t = Print.record "flags 0 u64 mode 8 u64 resolve 16 u64"
let option_ : Option_.t Print.t = Print.record "name 0 ptr has_arg 8 i32 flag 16 ptr val 24 i32"

let packet_mreq : Packet_mreq.t Print.t =
  Print.record "mr_ifindex 0 i32 mr_type 4 u16 mr_alen 6 u16 mr_address 8 chars 8"

let page_region : Page_region.t Print.t = Print.record "start 0 u64 end 8 u64 categories 16 u64"

let passwd : Passwd.t Print.t =
  Print.record
    "pw_name 0 ptr pw_passwd 8 ptr pw_uid 16 u32 pw_gid 20 u32 pw_gecos 24 ptr pw_dir 32 ptr pw_shell 40 ptr"

let pidfd_info : Pidfd_info.t Print.t =
  Print.record
    "mask 0 u64 cgroupid 8 u64 pid 16 u32 tgid 20 u32 ppid 24 u32 ruid 28 u32 rgid 32 u32 euid 36 u32 egid 40 u32 suid 44 u32 sgid 48 u32 fsuid 52 u32 fsgid 56 u32 exit_code 60 i32"

let pm_scan_arg : Pm_scan_arg.t Print.t =
  Print.record
    "size 0 u64 flags 8 u64 start 16 u64 end 24 u64 walk_end 32 u64 vec 40 u64 vec_len 48 u64 max_pages 56 u64 category_inverted 64 u64 category_mask 72 u64 category_anyof_mask 80 u64 return_mask 88 u64"

let pollfd : Pollfd.t Print.t = Print.record "fd 0 i32 events 4 i16 revents 6 i16"

let procmap_query : Procmap_query.t Print.t =
  Print.record
    "size 0 u64 query_flags 8 u64 query_addr 16 u64 vma_start 24 u64 vma_end 32 u64 vma_flags 40 u64 vma_page_size 48 u64 vma_offset 56 u64 inode 64 u64 dev_major 72 u32 dev_minor 76 u32 vma_name_size 80 u32 build_id_size 84 u32 vma_name_addr 88 u64 build_id_addr 96 u64"

let protoent : Protoent.t Print.t = Print.record "p_name 0 ptr p_aliases 8 ptr p_proto 16 i32"

let ptp_clock_caps : Ptp_clock_caps.t Print.t =
  Print.record
    "max_adj 0 i32 n_alarm 4 i32 n_ext_ts 8 i32 n_per_out 12 i32 pps 16 i32 n_pins 20 i32 cross_timestamping 24 i32 adjust_phase 28 i32 max_phase_adj 32 i32 rsv 36 array 11 4 i32"

let ptp_clock_time : Ptp_clock_time.t Print.t = Print.record "sec 0 i64 nsec 8 u32 reserved 12 u32"

let ptp_extts_event : Ptp_extts_event.t Print.t =
  Print.record "t 0 { sec 0 i64 nsec 8 u32 reserved 12 u32 }"

let ptp_extts_request : Ptp_extts_request.t Print.t =
  Print.record "index 0 u32 flags 4 u32 rsv 8 array 2 4 u32"

let ptp_perout_request : Ptp_perout_request.t Print.t =
  Print.record
    "anonymous_1 0 { start 0 { sec 0 i64 nsec 8 u32 reserved 12 u32 } phase 0 { sec 0 i64 nsec 8 u32 reserved 12 u32 } } period 16 { sec 0 i64 nsec 8 u32 reserved 12 u32 } index 32 u32 flags 36 u32 anonymous_2 40 { on 0 { sec 0 i64 nsec 8 u32 reserved 12 u32 } rsv 0 array 4 4 u32 }"

let ptp_pin_desc : Ptp_pin_desc.t Print.t =
  Print.record "name 0 chars 64 index 64 u32 func 68 u32 chan 72 u32 rsv 76 array 5 4 u32"

let ptp_sys_offset : Ptp_sys_offset.t Print.t =
  Print.record
    "n_samples 0 u32 rsv 4 array 3 4 u32 ts 16 array 51 16 { sec 0 i64 nsec 8 u32 reserved 12 u32 }"

let ptp_sys_offset_extended : Ptp_sys_offset_extended.t Print.t =
  Print.record
    "n_samples 0 u32 clockid 4 i32 rsv 8 array 2 4 u32 ts 16 array 25 48 array 3 16 { sec 0 i64 nsec 8 u32 reserved 12 u32 }"

let ptp_sys_offset_precise : Ptp_sys_offset_precise.t Print.t =
  Print.record
    "device 0 { sec 0 i64 nsec 8 u32 reserved 12 u32 } sys_realtime 16 { sec 0 i64 nsec 8 u32 reserved 12 u32 } sys_monoraw 32 { sec 0 i64 nsec 8 u32 reserved 12 u32 } rsv 48 array 4 4 u32"

let ptrace_peeksiginfo_args : Ptrace_peeksiginfo_args.t Print.t =
  Print.record "off 0 u64 flags 8 u32 nr 12 i32"

let ptrace_rseq_configuration : Ptrace_rseq_configuration.t Print.t =
  Print.record "rseq_abi_pointer 0 u64 rseq_abi_size 8 u32 signature 12 u32 flags 16 u32 pad 20 u32"

let ptrace_sud_config : Ptrace_sud_config.t Print.t =
  Print.record "mode 0 u64 selector 8 u64 offset 16 u64 len 24 u64"

let ptrace_syscall_info : Ptrace_syscall_info.t Print.t =
  Print.record
    "op 0 u8 flags 2 u16 arch 4 u32 instruction_pointer 8 u64 stack_pointer 16 u64 u 24 { entry 0 { nr 0 u64 args 8 array 6 8 u64 } exit 0 { sval 0 i64 is_error 8 u8 } seccomp 0 { nr 0 u64 args 8 array 6 8 u64 ret_data 56 u32 } }"

let regmatch_t : Regmatch_t.t Print.t = Print.record "rm_so 0 i32 rm_eo 4 i32"
let rlimit : Rlimit.t Print.t = Print.record "rlim_cur 0 u64 rlim_max 8 u64"
let rlimit64 : Rlimit64.t Print.t = Print.record "rlim_cur 0 u64 rlim_max 8 u64"
let rtattr : Rtattr.t Print.t = Print.record "rta_len 0 u16 rta_type 2 u16"

let rtentry : Rtentry.t Print.t =
  Print.record
    "rt_pad1 0 u64 rt_dst 8 { sa_family 0 u16 sa_data 2 chars 14 } rt_gateway 24 { sa_family 0 u16 sa_data 2 chars 14 } rt_genmask 40 { sa_family 0 u16 sa_data 2 chars 14 } rt_flags 56 u16 rt_pad2 58 i16 rt_pad3 64 u64 rt_tos 72 u8 rt_class 73 u8 rt_pad4 74 array 3 2 i16 rt_metric 80 i16 rt_dev 88 ptr rt_mtu 96 u64 rt_window 104 u64 rt_irtt 112 u16"

let rusage : Rusage.t Print.t =
  Print.record
    "ru_utime 0 { tv_sec 0 i64 tv_usec 8 i64 } ru_stime 16 { tv_sec 0 i64 tv_usec 8 i64 } ru_maxrss 32 i64 ru_ixrss 40 i64 ru_idrss 48 i64 ru_isrss 56 i64 ru_minflt 64 i64 ru_majflt 72 i64 ru_nswap 80 i64 ru_inblock 88 i64 ru_oublock 96 i64 ru_msgsnd 104 i64 ru_msgrcv 112 i64 ru_nsignals 120 i64 ru_nvcsw 128 i64 ru_nivcsw 136 i64"

let sched_attr : Sched_attr.t Print.t =
  Print.record
    "size 0 u32 sched_policy 4 u32 sched_flags 8 u64 sched_nice 16 i32 sched_priority 20 u32 sched_runtime 24 u64 sched_deadline 32 u64 sched_period 40 u64"

let sched_param : Sched_param.t Print.t = Print.record "sched_priority 0 i32"
let sctp_authinfo : Sctp_authinfo.t Print.t = Print.record "auth_keynumber 0 u16"

let sctp_initmsg : Sctp_initmsg.t Print.t =
  Print.record
    "sinit_num_ostreams 0 u16 sinit_max_instreams 2 u16 sinit_max_attempts 4 u16 sinit_max_init_timeo 6 u16"

let sctp_nxtinfo : Sctp_nxtinfo.t Print.t =
  Print.record "nxt_sid 0 u16 nxt_flags 2 u16 nxt_ppid 4 u32 nxt_length 8 u32 nxt_assoc_id 12 i32"

let sctp_prinfo : Sctp_prinfo.t Print.t = Print.record "pr_policy 0 u16 pr_value 4 u32"

let sctp_rcvinfo : Sctp_rcvinfo.t Print.t =
  Print.record
    "rcv_sid 0 u16 rcv_ssn 2 u16 rcv_flags 4 u16 rcv_ppid 8 u32 rcv_tsn 12 u32 rcv_cumtsn 16 u32 rcv_context 20 u32 rcv_assoc_id 24 i32"

let sctp_sndinfo : Sctp_sndinfo.t Print.t =
  Print.record "snd_sid 0 u16 snd_flags 2 u16 snd_ppid 4 u32 snd_context 8 u32 snd_assoc_id 12 i32"

let sctp_sndrcvinfo : Sctp_sndrcvinfo.t Print.t =
  Print.record
    "sinfo_stream 0 u16 sinfo_ssn 2 u16 sinfo_flags 4 u16 sinfo_ppid 8 u32 sinfo_context 12 u32 sinfo_timetolive 16 u32 sinfo_tsn 20 u32 sinfo_cumtsn 24 u32 sinfo_assoc_id 28 i32"

let seccomp_data : Seccomp_data.t Print.t =
  Print.record "nr 0 i32 arch 4 u32 instruction_pointer 8 u64 args 16 array 6 8 u64"

let seccomp_notif : Seccomp_notif.t Print.t =
  Print.record
    "id 0 u64 pid 8 u32 flags 12 u32 data 16 { nr 0 i32 arch 4 u32 instruction_pointer 8 u64 args 16 array 6 8 u64 }"

let seccomp_notif_addfd : Seccomp_notif_addfd.t Print.t =
  Print.record "id 0 u64 flags 8 u32 srcfd 12 u32 newfd 16 u32 newfd_flags 20 u32"

let seccomp_notif_resp : Seccomp_notif_resp.t Print.t =
  Print.record "id 0 u64 val 8 i64 error 16 i32 flags 20 u32"

let seccomp_notif_sizes : Seccomp_notif_sizes.t Print.t =
  Print.record "seccomp_notif 0 u16 seccomp_notif_resp 2 u16 seccomp_data 4 u16"

let sembuf : Sembuf.t Print.t = Print.record "sem_num 0 u16 sem_op 2 i16 sem_flg 4 i16"

let semid_ds : Semid_ds.t Print.t =
  Print.record
    "sem_perm 0 { __key 0 i32 uid 4 u32 gid 8 u32 cuid 12 u32 cgid 16 u32 mode 20 u16 __seq 24 u16 } sem_otime 48 i64 sem_ctime 64 i64 sem_nsems 80 u64"

let seminfo : Seminfo.t Print.t =
  Print.record
    "semmap 0 i32 semmni 4 i32 semmns 8 i32 semmnu 12 i32 semmsl 16 i32 semopm 20 i32 semume 24 i32 semusz 28 i32 semvmx 32 i32 semaem 36 i32"

let servent : Servent.t Print.t =
  Print.record "s_name 0 ptr s_aliases 8 ptr s_port 16 i32 s_proto 24 ptr"

let shmid_ds : Shmid_ds.t Print.t =
  Print.record
    "shm_perm 0 { __key 0 i32 uid 4 u32 gid 8 u32 cuid 12 u32 cgid 16 u32 mode 20 u16 __seq 24 u16 } shm_segsz 48 u64 shm_atime 56 i64 shm_dtime 64 i64 shm_ctime 72 i64 shm_cpid 80 i32 shm_lpid 84 i32 shm_nattch 88 u64"

let sigaction : Sigaction.t Print.t =
  Print.record "sa_sigaction 0 u64 sa_mask 8 { } sa_flags 136 i32 sa_restorer 144 ptr"

let sigevent : Sigevent.t Print.t =
  Print.record
    "sigev_value 0 { sival_ptr 0 ptr } sigev_signo 8 i32 sigev_notify 12 i32 sigev_notify_thread_id 16 i32"

let siginfo_t : Siginfo_t.t Print.t = Print.record "si_signo 0 i32 si_errno 4 i32 si_code 8 i32"

let signalfd_siginfo : Signalfd_siginfo.t Print.t =
  Print.record
    "ssi_signo 0 u32 ssi_errno 4 i32 ssi_code 8 i32 ssi_pid 12 u32 ssi_uid 16 u32 ssi_fd 20 i32 ssi_tid 24 u32 ssi_band 28 u32 ssi_overrun 32 u32 ssi_trapno 36 u32 ssi_status 40 i32 ssi_int 44 i32 ssi_ptr 48 u64 ssi_utime 56 u64 ssi_stime 64 u64 ssi_addr 72 u64 ssi_addr_lsb 80 u16 ssi_syscall 84 i32 ssi_call_addr 88 u64 ssi_arch 96 u32"

let sigval : Sigval.t Print.t = Print.record "sival_ptr 0 ptr"

let sock_extended_err : Sock_extended_err.t Print.t =
  Print.record
    "ee_errno 0 u32 ee_origin 4 u8 ee_type 5 u8 ee_code 6 u8 ee_pad 7 u8 ee_info 8 u32 ee_data 12 u32"

let sock_filter : Sock_filter.t Print.t = Print.record "code 0 u16 jt 2 u8 jf 3 u8 k 4 u32"
let sock_fprog : Sock_fprog.t Print.t = Print.record "len 0 u16 filter 8 ptr"
let sock_txtime : Sock_txtime.t Print.t = Print.record "clockid 0 i32 flags 4 u32"
let sockaddr : Sockaddr.t Print.t = Print.record "sa_family 0 u16 sa_data 2 chars 14"

let sockaddr_alg : Sockaddr_alg.t Print.t =
  Print.record
    "salg_family 0 u16 salg_type 2 chars 14 salg_feat 16 u32 salg_mask 20 u32 salg_name 24 chars 64"

let sockaddr_can : Sockaddr_can.t Print.t =
  Print.record
    "can_family 0 u16 can_ifindex 4 i32 can_addr 8 { tp 0 { rx_id 0 u32 tx_id 4 u32 } j1939 0 { name 0 u64 pgn 8 u32 addr 12 u8 } }"

let sockaddr_in : Sockaddr_in.t Print.t =
  Print.record "sin_family 0 u16 sin_port 2 u16 sin_addr 4 { s_addr 0 u32 } sin_zero 8 chars 8"

let sockaddr_in6 : Sockaddr_in6.t Print.t =
  Print.record
    "sin6_family 0 u16 sin6_port 2 u16 sin6_flowinfo 4 u32 sin6_addr 8 { s6_addr 0 chars 16 } sin6_scope_id 24 u32"

let sockaddr_iucv : Sockaddr_iucv.t Print.t =
  Print.record
    "siucv_family 0 u16 siucv_nodeid 8 chars 8 siucv_user_id 16 chars 8 siucv_name 24 chars 8"

let sockaddr_ll : Sockaddr_ll.t Print.t =
  Print.record
    "sll_family 0 u16 sll_protocol 2 u16 sll_ifindex 4 i32 sll_hatype 8 u16 sll_pkttype 10 u8 sll_halen 11 u8 sll_addr 12 chars 8"

let sockaddr_nl : Sockaddr_nl.t Print.t =
  Print.record "nl_family 0 u16 nl_pid 4 u32 nl_groups 8 u32"

let sockaddr_pkt : Sockaddr_pkt.t Print.t =
  Print.record "spkt_family 0 u16 spkt_device 2 chars 14 spkt_protocol 16 u16"

let sockaddr_storage : Sockaddr_storage.t Print.t = Print.record "ss_family 0 u16"
let sockaddr_un : Sockaddr_un.t Print.t = Print.record "sun_family 0 u16 sun_path 2 chars 108"

let sockaddr_vm : Sockaddr_vm.t Print.t =
  Print.record
    "svm_family 0 u16 svm_reserved1 2 u16 svm_port 4 u32 svm_cid 8 u32 svm_zero 12 chars 4"

let sockaddr_xdp : Sockaddr_xdp.t Print.t =
  Print.record
    "sxdp_family 0 u16 sxdp_flags 2 u16 sxdp_ifindex 4 u32 sxdp_queue_id 8 u32 sxdp_shared_umem_fd 12 u32"

let spwd : Spwd.t Print.t =
  Print.record
    "sp_namp 0 ptr sp_pwdp 8 ptr sp_lstchg 16 i64 sp_min 24 i64 sp_max 32 i64 sp_warn 40 i64 sp_inact 48 i64 sp_expire 56 i64 sp_flag 64 u64"

let stack_t : Stack_t.t Print.t = Print.record "ss_sp 0 ptr ss_flags 8 i32 ss_size 16 u64"

let stat : Stat.t Print.t =
  Print.record
    "st_dev 0 u64 st_ino 8 u64 st_nlink 16 u64 st_mode 24 u32 st_uid 28 u32 st_gid 32 u32 st_rdev 40 u64 st_size 48 i64 st_blksize 56 i64 st_blocks 64 i64 st_atime 72 i64 st_atime_nsec 80 i64 st_mtime 88 i64 st_mtime_nsec 96 i64 st_ctime 104 i64 st_ctime_nsec 112 i64"

let stat64 : Stat64.t Print.t =
  Print.record
    "st_dev 0 u64 st_ino 8 u64 st_nlink 16 u64 st_mode 24 u32 st_uid 28 u32 st_gid 32 u32 st_rdev 40 u64 st_size 48 i64 st_blksize 56 i64 st_blocks 64 i64 st_atime 72 i64 st_atime_nsec 80 i64 st_mtime 88 i64 st_mtime_nsec 96 i64 st_ctime 104 i64 st_ctime_nsec 112 i64"

let statfs : Statfs.t Print.t =
  Print.record
    "f_type 0 i64 f_bsize 8 i64 f_blocks 16 u64 f_bfree 24 u64 f_bavail 32 u64 f_files 40 u64 f_ffree 48 u64 f_fsid 56 { } f_namelen 64 i64 f_frsize 72 i64"

let statfs64 : Statfs64.t Print.t =
  Print.record
    "f_type 0 i64 f_bsize 8 i64 f_blocks 16 u64 f_bfree 24 u64 f_bavail 32 u64 f_files 40 u64 f_ffree 48 u64 f_fsid 56 { } f_namelen 64 i64 f_frsize 72 i64 f_flags 80 i64 f_spare 88 array 4 8 i64"

let statvfs : Statvfs.t Print.t =
  Print.record
    "f_bsize 0 u64 f_frsize 8 u64 f_blocks 16 u64 f_bfree 24 u64 f_bavail 32 u64 f_files 40 u64 f_ffree 48 u64 f_favail 56 u64 f_fsid 64 u64 f_flag 72 u64 f_namemax 80 u64 f_type 88 u32"

let statvfs64 : Statvfs64.t Print.t =
  Print.record
    "f_bsize 0 u64 f_frsize 8 u64 f_blocks 16 u64 f_bfree 24 u64 f_bavail 32 u64 f_files 40 u64 f_ffree 48 u64 f_favail 56 u64 f_fsid 64 u64 f_flag 72 u64 f_namemax 80 u64 f_type 88 u32"

let statx : Statx.t Print.t =
  Print.record
    "stx_mask 0 u32 stx_blksize 4 u32 stx_attributes 8 u64 stx_nlink 16 u32 stx_uid 20 u32 stx_gid 24 u32 stx_mode 28 u16 stx_ino 32 u64 stx_size 40 u64 stx_blocks 48 u64 stx_attributes_mask 56 u64 stx_atime 64 { tv_sec 0 i64 tv_nsec 8 u32 } stx_btime 80 { tv_sec 0 i64 tv_nsec 8 u32 } stx_ctime 96 { tv_sec 0 i64 tv_nsec 8 u32 } stx_mtime 112 { tv_sec 0 i64 tv_nsec 8 u32 } stx_rdev_major 128 u32 stx_rdev_minor 132 u32 stx_dev_major 136 u32 stx_dev_minor 140 u32 stx_mnt_id 144 u64 stx_dio_mem_align 152 u32 stx_dio_offset_align 156 u32 stx_subvol 160 u64 stx_atomic_write_unit_min 168 u32 stx_atomic_write_unit_max 172 u32 stx_atomic_write_segments_max 176 u32 stx_dio_read_offset_align 180 u32 stx_atomic_write_unit_max_opt 184 u32"

let statx_timestamp : Statx_timestamp.t Print.t = Print.record "tv_sec 0 i64 tv_nsec 8 u32"

let sysinfo : Sysinfo.t Print.t =
  Print.record
    "uptime 0 i64 loads 8 array 3 8 u64 totalram 32 u64 freeram 40 u64 sharedram 48 u64 bufferram 56 u64 totalswap 64 u64 freeswap 72 u64 procs 80 u16 pad 82 u16 totalhigh 88 u64 freehigh 96 u64 mem_unit 104 u32 _f 108 chars 0"

let tcp_info : Tcp_info.t Print.t =
  Print.record
    "tcpi_state 0 u8 tcpi_ca_state 1 u8 tcpi_retransmits 2 u8 tcpi_probes 3 u8 tcpi_backoff 4 u8 tcpi_options 5 u8 tcpi_snd_rcv_wscale 6 u8 tcpi_rto 8 u32 tcpi_ato 12 u32 tcpi_snd_mss 16 u32 tcpi_rcv_mss 20 u32 tcpi_unacked 24 u32 tcpi_sacked 28 u32 tcpi_lost 32 u32 tcpi_retrans 36 u32 tcpi_fackets 40 u32 tcpi_last_data_sent 44 u32 tcpi_last_ack_sent 48 u32 tcpi_last_data_recv 52 u32 tcpi_last_ack_recv 56 u32 tcpi_pmtu 60 u32 tcpi_rcv_ssthresh 64 u32 tcpi_rtt 68 u32 tcpi_rttvar 72 u32 tcpi_snd_ssthresh 76 u32 tcpi_snd_cwnd 80 u32 tcpi_advmss 84 u32 tcpi_reordering 88 u32 tcpi_rcv_rtt 92 u32 tcpi_rcv_space 96 u32 tcpi_total_retrans 100 u32 tcpi_pacing_rate 104 u64 tcpi_max_pacing_rate 112 u64 tcpi_bytes_acked 120 u64 tcpi_bytes_received 128 u64 tcpi_segs_out 136 u32 tcpi_segs_in 140 u32 tcpi_notsent_bytes 144 u32 tcpi_min_rtt 148 u32 tcpi_data_segs_in 152 u32 tcpi_data_segs_out 156 u32 tcpi_delivery_rate 160 u64 tcpi_busy_time 168 u64 tcpi_rwnd_limited 176 u64 tcpi_sndbuf_limited 184 u64 tcpi_delivered 192 u32 tcpi_delivered_ce 196 u32 tcpi_bytes_sent 200 u64 tcpi_bytes_retrans 208 u64 tcpi_dsack_dups 216 u32 tcpi_reord_seen 220 u32 tcpi_rcv_ooopack 224 u32 tcpi_snd_wnd 228 u32 tcpi_rcv_wnd 232 u32 tcpi_rehash 236 u32 tcpi_total_rto 240 u16 tcpi_total_rto_recoveries 242 u16 tcpi_total_rto_time 244 u32 tcpi_received_ce 248 u32 tcpi_delivered_e1_bytes 252 u32 tcpi_delivered_e0_bytes 256 u32 tcpi_delivered_ce_bytes 260 u32 tcpi_received_e1_bytes 264 u32 tcpi_received_e0_bytes 268 u32 tcpi_received_ce_bytes 272 u32 tcpi_accecn_fail_mode 276 u16 tcpi_accecn_opt_seen 278 u16"

let termios : Termios.t Print.t =
  Print.record
    "c_iflag 0 u32 c_oflag 4 u32 c_cflag 8 u32 c_lflag 12 u32 c_line 16 u8 c_cc 17 chars 32 c_ispeed 52 u32 c_ospeed 56 u32"

let termios2 : Termios2.t Print.t =
  Print.record
    "c_iflag 0 u32 c_oflag 4 u32 c_cflag 8 u32 c_lflag 12 u32 c_line 16 u8 c_cc 17 chars 19 c_ispeed 36 u32 c_ospeed 40 u32"

let timespec : Timespec.t Print.t = Print.record "tv_sec 0 i64 tv_nsec 8 i64"
let timeval : Timeval.t Print.t = Print.record "tv_sec 0 i64 tv_usec 8 i64"

let timex : Timex.t Print.t =
  Print.record
    "modes 0 u32 offset 8 i64 freq 16 i64 maxerror 24 i64 esterror 32 i64 status 40 i32 constant 48 i64 precision 56 i64 tolerance 64 i64 time 72 { tv_sec 0 i64 tv_usec 8 i64 } tick 88 i64 ppsfreq 96 i64 jitter 104 i64 shift 112 i32 stabil 120 i64 jitcnt 128 i64 calcnt 136 i64 errcnt 144 i64 stbcnt 152 i64 tai 160 i32 __unused1 164 i32 __unused2 168 i32 __unused3 172 i32 __unused4 176 i32 __unused5 180 i32 __unused6 184 i32 __unused7 188 i32 __unused8 192 i32 __unused9 196 i32 __unused10 200 i32 __unused11 204 i32"

let tls12_crypto_info_aes_ccm_128 : Tls12_crypto_info_aes_ccm_128.t Print.t =
  Print.record
    "info 0 { version 0 u16 cipher_type 2 u16 } iv 4 chars 8 key 12 chars 16 salt 28 chars 4 rec_seq 32 chars 8"

let tls12_crypto_info_aes_gcm_128 : Tls12_crypto_info_aes_gcm_128.t Print.t =
  Print.record
    "info 0 { version 0 u16 cipher_type 2 u16 } iv 4 chars 8 key 12 chars 16 salt 28 chars 4 rec_seq 32 chars 8"

let tls12_crypto_info_aes_gcm_256 : Tls12_crypto_info_aes_gcm_256.t Print.t =
  Print.record
    "info 0 { version 0 u16 cipher_type 2 u16 } iv 4 chars 8 key 12 chars 32 salt 44 chars 4 rec_seq 48 chars 8"

let tls12_crypto_info_aria_gcm_128 : Tls12_crypto_info_aria_gcm_128.t Print.t =
  Print.record
    "info 0 { version 0 u16 cipher_type 2 u16 } iv 4 chars 8 key 12 chars 16 salt 28 chars 4 rec_seq 32 chars 8"

let tls12_crypto_info_aria_gcm_256 : Tls12_crypto_info_aria_gcm_256.t Print.t =
  Print.record
    "info 0 { version 0 u16 cipher_type 2 u16 } iv 4 chars 8 key 12 chars 32 salt 44 chars 4 rec_seq 48 chars 8"

let tls12_crypto_info_chacha20_poly1305 : Tls12_crypto_info_chacha20_poly1305.t Print.t =
  Print.record
    "info 0 { version 0 u16 cipher_type 2 u16 } iv 4 chars 12 key 16 chars 32 salt 48 chars 0 rec_seq 48 chars 8"

let tls12_crypto_info_sm4_ccm : Tls12_crypto_info_sm4_ccm.t Print.t =
  Print.record
    "info 0 { version 0 u16 cipher_type 2 u16 } iv 4 chars 8 key 12 chars 16 salt 28 chars 4 rec_seq 32 chars 8"

let tls12_crypto_info_sm4_gcm : Tls12_crypto_info_sm4_gcm.t Print.t =
  Print.record
    "info 0 { version 0 u16 cipher_type 2 u16 } iv 4 chars 8 key 12 chars 16 salt 28 chars 4 rec_seq 32 chars 8"

let tls_crypto_info : Tls_crypto_info.t Print.t = Print.record "version 0 u16 cipher_type 2 u16"

let tm : Tm.t Print.t =
  Print.record
    "tm_sec 0 i32 tm_min 4 i32 tm_hour 8 i32 tm_mday 12 i32 tm_mon 16 i32 tm_year 20 i32 tm_wday 24 i32 tm_yday 28 i32 tm_isdst 32 i32 tm_gmtoff 40 i64 tm_zone 48 ptr"

let tms : Tms.t Print.t =
  Print.record "tms_utime 0 i64 tms_stime 8 i64 tms_cutime 16 i64 tms_cstime 24 i64"

let tpacket2_hdr : Tpacket2_hdr.t Print.t =
  Print.record
    "tp_status 0 u32 tp_len 4 u32 tp_snaplen 8 u32 tp_mac 12 u16 tp_net 14 u16 tp_sec 16 u32 tp_nsec 20 u32 tp_vlan_tci 24 u16 tp_vlan_tpid 26 u16 tp_padding 28 chars 4"

let tpacket3_hdr : Tpacket3_hdr.t Print.t =
  Print.record
    "tp_next_offset 0 u32 tp_sec 4 u32 tp_nsec 8 u32 tp_snaplen 12 u32 tp_len 16 u32 tp_status 20 u32 tp_mac 24 u16 tp_net 26 u16 hv1 28 { tp_rxhash 0 u32 tp_vlan_tci 4 u32 tp_vlan_tpid 8 u16 tp_padding 10 u16 } tp_padding 40 chars 8"

let tpacket_auxdata : Tpacket_auxdata.t Print.t =
  Print.record
    "tp_status 0 u32 tp_len 4 u32 tp_snaplen 8 u32 tp_mac 12 u16 tp_net 14 u16 tp_vlan_tci 16 u16 tp_vlan_tpid 18 u16"

let tpacket_bd_header_u : Tpacket_bd_header_u.t Print.t =
  Print.record
    "bh1 0 { block_status 0 u32 num_pkts 4 u32 offset_to_first_pkt 8 u32 blk_len 12 u32 seq_num 16 u64 ts_first_pkt 24 { ts_sec 0 u32 ts_usec 4 u32 } ts_last_pkt 32 { ts_sec 0 u32 ts_usec 4 u32 } }"

let tpacket_bd_ts : Tpacket_bd_ts.t Print.t = Print.record "ts_sec 0 u32 ts_usec 4 u32"

let tpacket_block_desc : Tpacket_block_desc.t Print.t =
  Print.record
    "version 0 u32 offset_to_priv 4 u32 hdr 8 { bh1 0 { block_status 0 u32 num_pkts 4 u32 offset_to_first_pkt 8 u32 blk_len 12 u32 seq_num 16 u64 ts_first_pkt 24 { ts_sec 0 u32 ts_usec 4 u32 } ts_last_pkt 32 { ts_sec 0 u32 ts_usec 4 u32 } } }"

let tpacket_hdr : Tpacket_hdr.t Print.t =
  Print.record
    "tp_status 0 u64 tp_len 8 u32 tp_snaplen 12 u32 tp_mac 16 u16 tp_net 18 u16 tp_sec 20 u32 tp_usec 24 u32"

let tpacket_hdr_v1 : Tpacket_hdr_v1.t Print.t =
  Print.record
    "block_status 0 u32 num_pkts 4 u32 offset_to_first_pkt 8 u32 blk_len 12 u32 seq_num 16 u64 ts_first_pkt 24 { ts_sec 0 u32 ts_usec 4 u32 } ts_last_pkt 32 { ts_sec 0 u32 ts_usec 4 u32 }"

let tpacket_hdr_variant1 : Tpacket_hdr_variant1.t Print.t =
  Print.record "tp_rxhash 0 u32 tp_vlan_tci 4 u32 tp_vlan_tpid 8 u16 tp_padding 10 u16"

let tpacket_req : Tpacket_req.t Print.t =
  Print.record "tp_block_size 0 u32 tp_block_nr 4 u32 tp_frame_size 8 u32 tp_frame_nr 12 u32"

let tpacket_req3 : Tpacket_req3.t Print.t =
  Print.record
    "tp_block_size 0 u32 tp_block_nr 4 u32 tp_frame_size 8 u32 tp_frame_nr 12 u32 tp_retire_blk_tov 16 u32 tp_sizeof_priv 20 u32 tp_feature_req_word 24 u32"

let tpacket_req_u : Tpacket_req_u.t Print.t =
  Print.record
    "req 0 { tp_block_size 0 u32 tp_block_nr 4 u32 tp_frame_size 8 u32 tp_frame_nr 12 u32 } req3 0 { tp_block_size 0 u32 tp_block_nr 4 u32 tp_frame_size 8 u32 tp_frame_nr 12 u32 tp_retire_blk_tov 16 u32 tp_sizeof_priv 20 u32 tp_feature_req_word 24 u32 }"

let tpacket_rollover_stats : Tpacket_rollover_stats.t Print.t =
  Print.record "tp_all 0 u64 tp_huge 8 u64 tp_failed 16 u64"

let tpacket_stats : Tpacket_stats.t Print.t = Print.record "tp_packets 0 u32 tp_drops 4 u32"

let tpacket_stats_v3 : Tpacket_stats_v3.t Print.t =
  Print.record "tp_packets 0 u32 tp_drops 4 u32 tp_freeze_q_cnt 8 u32"

let ucontext_t : Ucontext_t.t Print.t =
  Print.record
    "uc_flags 0 u64 uc_link 8 ptr uc_stack 16 { ss_sp 0 ptr ss_flags 8 i32 ss_size 16 u64 } uc_mcontext 40 { gregs 0 array 23 8 i64 fpregs 184 ptr } uc_sigmask 296 { }"

let ucred : Ucred.t Print.t = Print.record "pid 0 i32 uid 4 u32 gid 8 u32"

let uinput_abs_setup : Uinput_abs_setup.t Print.t =
  Print.record
    "code 0 u16 absinfo 4 { value 0 i32 minimum 4 i32 maximum 8 i32 fuzz 12 i32 flat 16 i32 resolution 20 i32 }"

let uinput_ff_erase : Uinput_ff_erase.t Print.t =
  Print.record "request_id 0 u32 retval 4 i32 effect_id 8 u32"

let uinput_ff_upload : Uinput_ff_upload.t Print.t =
  Print.record
    "request_id 0 u32 retval 4 i32 effect 8 { type_ 0 u16 id 2 i16 direction 4 u16 trigger 6 { button 0 u16 interval 2 u16 } replay 10 { length 0 u16 delay 2 u16 } u 16 array 4 8 u64 } old 56 { type_ 0 u16 id 2 i16 direction 4 u16 trigger 6 { button 0 u16 interval 2 u16 } replay 10 { length 0 u16 delay 2 u16 } u 16 array 4 8 u64 }"

let uinput_setup : Uinput_setup.t Print.t =
  Print.record
    "id 0 { bustype 0 u16 vendor 2 u16 product 4 u16 version 6 u16 } name 8 chars 80 ff_effects_max 88 u32"

let uinput_user_dev : Uinput_user_dev.t Print.t =
  Print.record
    "name 0 chars 80 id 80 { bustype 0 u16 vendor 2 u16 product 4 u16 version 6 u16 } ff_effects_max 88 u32 absmax 92 array 64 4 i32 absmin 348 array 64 4 i32 absfuzz 604 array 64 4 i32 absflat 860 array 64 4 i32"

let user : User.t Print.t =
  Print.record
    "regs 0 { r15 0 u64 r14 8 u64 r13 16 u64 r12 24 u64 rbp 32 u64 rbx 40 u64 r11 48 u64 r10 56 u64 r9 64 u64 r8 72 u64 rax 80 u64 rcx 88 u64 rdx 96 u64 rsi 104 u64 rdi 112 u64 orig_rax 120 u64 rip 128 u64 cs 136 u64 eflags 144 u64 rsp 152 u64 ss 160 u64 fs_base 168 u64 gs_base 176 u64 ds 184 u64 es 192 u64 fs 200 u64 gs 208 u64 } u_fpvalid 216 i32 i387 224 { cwd 0 u16 swd 2 u16 ftw 4 u16 fop 6 u16 rip 8 u64 rdp 16 u64 mxcsr 24 u32 mxcr_mask 28 u32 st_space 32 array 32 4 u32 xmm_space 160 array 64 4 u32 } u_tsize 736 u64 u_dsize 744 u64 u_ssize 752 u64 start_code 760 u64 start_stack 768 u64 signal 776 i64 u_ar0 792 ptr u_fpstate 800 ptr magic 808 u64 u_comm 816 chars 32 u_debugreg 848 array 8 8 u64"

let user_fpregs_struct : User_fpregs_struct.t Print.t =
  Print.record
    "cwd 0 u16 swd 2 u16 ftw 4 u16 fop 6 u16 rip 8 u64 rdp 16 u64 mxcsr 24 u32 mxcr_mask 28 u32 st_space 32 array 32 4 u32 xmm_space 160 array 64 4 u32"

let user_regs_struct : User_regs_struct.t Print.t =
  Print.record
    "r15 0 u64 r14 8 u64 r13 16 u64 r12 24 u64 rbp 32 u64 rbx 40 u64 r11 48 u64 r10 56 u64 r9 64 u64 r8 72 u64 rax 80 u64 rcx 88 u64 rdx 96 u64 rsi 104 u64 rdi 112 u64 orig_rax 120 u64 rip 128 u64 cs 136 u64 eflags 144 u64 rsp 152 u64 ss 160 u64 fs_base 168 u64 gs_base 176 u64 ds 184 u64 es 192 u64 fs 200 u64 gs 208 u64"

let utimbuf : Utimbuf.t Print.t = Print.record "actime 0 i64 modtime 8 i64"

let utmpx : Utmpx.t Print.t =
  Print.record
    "ut_type 0 i16 ut_pid 4 i32 ut_line 8 chars 32 ut_id 40 chars 4 ut_user 44 chars 32 ut_host 76 chars 256 ut_exit 332 { e_termination 0 i16 e_exit 2 i16 } ut_session 336 i32 ut_tv 340 { tv_sec 0 i32 tv_usec 4 i32 } ut_addr_v6 348 array 4 4 i32"

let utsname : Utsname.t Print.t =
  Print.record
    "sysname 0 chars 65 nodename 65 chars 65 release 130 chars 65 version 195 chars 65 machine 260 chars 65 domainname 325 chars 65"

let winsize : Winsize.t Print.t =
  Print.record "ws_row 0 u16 ws_col 2 u16 ws_xpixel 4 u16 ws_ypixel 6 u16"

let xdp_desc : Xdp_desc.t Print.t = Print.record "addr 0 u64 len 8 u32 options 12 u32"

let xdp_mmap_offsets : Xdp_mmap_offsets.t Print.t =
  Print.record
    "rx 0 { producer 0 u64 consumer 8 u64 desc 16 u64 flags 24 u64 } tx 32 { producer 0 u64 consumer 8 u64 desc 16 u64 flags 24 u64 } fr 64 { producer 0 u64 consumer 8 u64 desc 16 u64 flags 24 u64 } cr 96 { producer 0 u64 consumer 8 u64 desc 16 u64 flags 24 u64 }"

let xdp_mmap_offsets_v1 : Xdp_mmap_offsets_v1.t Print.t =
  Print.record
    "rx 0 { producer 0 u64 consumer 8 u64 desc 16 u64 } tx 24 { producer 0 u64 consumer 8 u64 desc 16 u64 } fr 48 { producer 0 u64 consumer 8 u64 desc 16 u64 } cr 72 { producer 0 u64 consumer 8 u64 desc 16 u64 }"

let xdp_options : Xdp_options.t Print.t = Print.record "flags 0 u32"

let xdp_ring_offset : Xdp_ring_offset.t Print.t =
  Print.record "producer 0 u64 consumer 8 u64 desc 16 u64 flags 24 u64"

let xdp_ring_offset_v1 : Xdp_ring_offset_v1.t Print.t =
  Print.record "producer 0 u64 consumer 8 u64 desc 16 u64"

let xdp_statistics : Xdp_statistics.t Print.t =
  Print.record
    "rx_dropped 0 u64 rx_invalid_descs 8 u64 tx_invalid_descs 16 u64 rx_ring_full 24 u64 rx_fill_ring_empty_descs 32 u64 tx_ring_empty_descs 40 u64"

let xdp_statistics_v1 : Xdp_statistics_v1.t Print.t =
  Print.record "rx_dropped 0 u64 rx_invalid_descs 8 u64 tx_invalid_descs 16 u64"

let xdp_umem_reg : Xdp_umem_reg.t Print.t =
  Print.record
    "addr 0 u64 len 8 u64 chunk_size 16 u32 headroom 20 u32 flags 24 u32 tx_metadata_len 28 u32"

let xdp_umem_reg_v1 : Xdp_umem_reg_v1.t Print.t =
  Print.record "addr 0 u64 len 8 u64 chunk_size 16 u32 headroom 20 u32"

let xsk_tx_metadata : Xsk_tx_metadata.t Print.t =
  Print.record
    "flags 0 u64 xsk_tx_metadata_union 8 { request 0 { csum_start 0 u16 csum_offset 2 u16 } completion 0 { tx_timestamp 0 u64 } }"

let xsk_tx_metadata_completion : Xsk_tx_metadata_completion.t Print.t =
  Print.record "tx_timestamp 0 u64"

let xsk_tx_metadata_request : Xsk_tx_metadata_request.t Print.t =
  Print.record "csum_start 0 u16 csum_offset 2 u16"
