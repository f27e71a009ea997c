[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' := Libc_safe__support_

module Statx_mask : sig
  include Support'.FLAGS
  val atime : t
  val basic_stats : t
  val blocks : t
  val btime : t
  val ctime : t
  val dioalign : t
  val dio_read_align : t
  val gid : t
  val ino : t
  val mnt_id : t
  val mnt_id_unique : t
  val mode : t
  val mtime : t
  val nlink : t
  val size : t
  val subvol : t
  val type_ : t
  val uid : t
  val write_atomic : t
end

module Statx_attr : sig
  include Support'.FLAGS
  val append : t
  val automount : t
  val compressed : t
  val dax : t
  val encrypted : t
  val immutable : t
  val mount_root : t
  val nodump : t
  val verity : t
  val write_atomic : t
end

module St : sig
  include Support'.FLAGS
  val rdonly : t
  val nosuid : t
  val nodev : t
  val noexec : t
  val synchronous : t
  val mandlock : t
  val noatime : t
  val nodiratime : t
  val relatime : t
end

module Sync_file_range : sig
  include Support'.FLAGS
  val wait_after : t
  val wait_before : t
  val write : t
end

module Splice : sig
  include Support'.FLAGS
  val gift : t
  val more : t
  val move : t
  val nonblock : t
end

module Seal : sig
  include Support'.FLAGS
  val exec : t
  val future_write : t
  val grow : t
  val seal : t
  val shrink : t
  val write : t
end

module Semflg : sig
  include Support'.FLAGS
  val ipc_nowait : t
  val sem_undo : t
end

module Sem : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Signal : sig
  include Support'.CHOICES
  val abrt : t
  val alrm : t
  val bus : t
  val chld : t
  val cont : t
  val fpe : t
  val hup : t
  val ill : t
  val int : t
  val io : t
  val iot : t
  val kill : t
  val pipe : t
  val poll : t
  val prof : t
  val pwr : t
  val quit : t
  val segv : t
  val stkflt : t
  val stop : t
  val sys : t
  val term : t
  val trap : t
  val tstp : t
  val ttin : t
  val ttou : t
  val urg : t
  val usr1 : t
  val usr2 : t
  val vtalrm : t
  val winch : t
  val xcpu : t
  val xfsz : t
end

module Sigset : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Sof_timestamping : sig
  include Support'.FLAGS
  val bind_phc : t
  val opt_cmsg : t
  val opt_id : t
  val opt_id_tcp : t
  val opt_pktinfo : t
  val opt_rx_filter : t
  val opt_stats : t
  val opt_tsonly : t
  val opt_tx_swhw : t
  val raw_hardware : t
  val rx_hardware : t
  val rx_software : t
  val software : t
  val sys_hardware : t
  val tx_ack : t
  val tx_hardware : t
  val tx_sched : t
  val tx_software : t
end

module Sock : sig
  include Support'.FLAGS
  val stream : t
  val dgram : t
  val raw : t
  val rdm : t
  val seqpacket : t
  val cloexec : t
  val nonblock : t
end

module Shut : sig
  include Support'.CHOICES
  val rd : t
  val rdwr : t
  val wr : t
end

module Sockaddr : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Sched : sig
  include Support'.CHOICES
  val other : t
  val normal : t
  val fifo : t
  val rr : t
  val batch : t
  val idle : t
  val deadline : t
end

module Sfd : sig
  include Support'.FLAGS
  val cloexec : t
  val nonblock : t
end

module Secbit : sig
  include Support'.FLAGS
  val exec_deny_interactive : t
  val exec_deny_interactive_locked : t
  val exec_restrict_file : t
  val exec_restrict_file_locked : t
  val keep_caps : t
  val keep_caps_locked : t
  val noroot : t
  val noroot_locked : t
  val no_cap_ambient_raise : t
  val no_cap_ambient_raise_locked : t
  val no_setuid_fixup : t
  val no_setuid_fixup_locked : t
end

module Seccomp_mode : sig
  include Support'.CHOICES
  val disabled : t
  val filter : t
  val strict : t
end

module Sig : sig
  include Support'.CHOICES
  val block : t
  val unblock : t
  val setmask : t
end

module Siginfo : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Swap_flag : sig
  include Support'.FLAGS
  val prefer : t
  val discard : t
end

module Sc : sig
  include Support'.CHOICES
  val _sc_2_char_term : t
  val _sc_2_c_bind : t
  val _sc_2_c_dev : t
  val _sc_2_c_version : t
  val _sc_2_fort_dev : t
  val _sc_2_fort_run : t
  val _sc_2_localedef : t
  val _sc_2_pbs : t
  val _sc_2_pbs_accounting : t
  val _sc_2_pbs_checkpoint : t
  val _sc_2_pbs_locate : t
  val _sc_2_pbs_message : t
  val _sc_2_pbs_track : t
  val _sc_2_sw_dev : t
  val _sc_2_upe : t
  val _sc_2_version : t
  val advisory_info : t
  val aio_listio_max : t
  val aio_max : t
  val aio_prio_delta_max : t
  val arg_max : t
  val asynchronous_io : t
  val atexit_max : t
  val avphys_pages : t
  val barriers : t
  val base : t
  val bc_base_max : t
  val bc_dim_max : t
  val bc_scale_max : t
  val bc_string_max : t
  val charclass_name_max : t
  val char_bit : t
  val char_max : t
  val char_min : t
  val child_max : t
  val clk_tck : t
  val clock_selection : t
  val coll_weights_max : t
  val cputime : t
  val c_lang_support : t
  val c_lang_support_r : t
  val delaytimer_max : t
  val device_io : t
  val device_specific : t
  val device_specific_r : t
  val equiv_class_max : t
  val expr_nest_max : t
  val fd_mgmt : t
  val fifo : t
  val file_attributes : t
  val file_locking : t
  val file_system : t
  val fsync : t
  val getgr_r_size_max : t
  val getpw_r_size_max : t
  val host_name_max : t
  val int_max : t
  val int_min : t
  val iov_max : t
  val ipv6 : t
  val job_control : t
  val level1_dcache_assoc : t
  val level1_dcache_linesize : t
  val level1_dcache_size : t
  val level1_icache_assoc : t
  val level1_icache_linesize : t
  val level1_icache_size : t
  val level2_cache_assoc : t
  val level2_cache_linesize : t
  val level2_cache_size : t
  val level3_cache_assoc : t
  val level3_cache_linesize : t
  val level3_cache_size : t
  val level4_cache_assoc : t
  val level4_cache_linesize : t
  val level4_cache_size : t
  val line_max : t
  val login_name_max : t
  val long_bit : t
  val mapped_files : t
  val mb_len_max : t
  val memlock : t
  val memlock_range : t
  val memory_protection : t
  val message_passing : t
  val minsigstksz : t
  val monotonic_clock : t
  val mq_open_max : t
  val mq_prio_max : t
  val multi_process : t
  val networking : t
  val ngroups_max : t
  val nl_argmax : t
  val nl_langmax : t
  val nl_msgmax : t
  val nl_nmax : t
  val nl_setmax : t
  val nl_textmax : t
  val nprocessors_conf : t
  val nprocessors_onln : t
  val nzero : t
  val open_max : t
  val pagesize : t
  val page_size : t
  val pass_max : t
  val phys_pages : t
  val pii : t
  val pii_internet : t
  val pii_internet_dgram : t
  val pii_internet_stream : t
  val pii_osi : t
  val pii_osi_clts : t
  val pii_osi_cots : t
  val pii_osi_m : t
  val pii_socket : t
  val pii_xti : t
  val pipe : t
  val poll : t
  val prioritized_io : t
  val priority_scheduling : t
  val raw_sockets : t
  val reader_writer_locks : t
  val realtime_signals : t
  val regexp : t
  val regex_version : t
  val re_dup_max : t
  val rtsig_max : t
  val saved_ids : t
  val schar_max : t
  val schar_min : t
  val select : t
  val semaphores : t
  val sem_nsems_max : t
  val sem_value_max : t
  val shared_memory_objects : t
  val shell : t
  val shrt_max : t
  val shrt_min : t
  val signals : t
  val sigqueue_max : t
  val single_process : t
  val spawn : t
  val spin_locks : t
  val sporadic_server : t
  val ssize_max : t
  val ss_repl_max : t
  val streams : t
  val stream_max : t
  val symloop_max : t
  val synchronized_io : t
  val system_database : t
  val system_database_r : t
  val threads : t
  val thread_attr_stackaddr : t
  val thread_attr_stacksize : t
  val thread_cputime : t
  val thread_destructor_iterations : t
  val thread_keys_max : t
  val thread_priority_scheduling : t
  val thread_prio_inherit : t
  val thread_prio_protect : t
  val thread_process_shared : t
  val thread_robust_prio_inherit : t
  val thread_robust_prio_protect : t
  val thread_safe_functions : t
  val thread_sporadic_server : t
  val thread_stack_min : t
  val thread_threads_max : t
  val timeouts : t
  val timers : t
  val timer_max : t
  val trace : t
  val trace_event_filter : t
  val trace_event_name_max : t
  val trace_inherit : t
  val trace_log : t
  val trace_name_max : t
  val trace_sys_max : t
  val trace_user_event_max : t
  val tty_name_max : t
  val typed_memory_objects : t
  val tzname_max : t
  val t_iov_max : t
  val uchar_max : t
  val uint_max : t
  val uio_maxiov : t
  val ulong_max : t
  val user_groups : t
  val user_groups_r : t
  val ushrt_max : t
  val v6_ilp32_off32 : t
  val v6_ilp32_offbig : t
  val v6_lp64_off64 : t
  val v6_lpbig_offbig : t
  val v7_ilp32_off32 : t
  val v7_ilp32_offbig : t
  val v7_lp64_off64 : t
  val v7_lpbig_offbig : t
  val version : t
  val word_bit : t
  val xbs5_ilp32_off32 : t
  val xbs5_ilp32_offbig : t
  val xbs5_lp64_off64 : t
  val xbs5_lpbig_offbig : t
  val xopen_crypt : t
  val xopen_enh_i18n : t
  val xopen_legacy : t
  val xopen_realtime : t
  val xopen_realtime_threads : t
  val xopen_shm : t
  val xopen_streams : t
  val xopen_unix : t
  val xopen_version : t
  val xopen_xcu_version : t
  val xopen_xpg2 : t
  val xopen_xpg3 : t
  val xopen_xpg4 : t
end

module Sta : sig
  include Support'.FLAGS
  val clk : t
  val clockerr : t
  val del : t
  val fll : t
  val freqhold : t
  val ins : t
  val mode : t
  val nano : t
  val pll : t
  val ppserror : t
  val ppsfreq : t
  val ppsjitter : t
  val ppssignal : t
  val ppstime : t
  val ppswander : t
  val unsync : t
end

module Sigev : sig
  include Support'.CHOICES
  val none : t
  val signal : t
end
