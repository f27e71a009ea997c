[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' = Libc_safe__support_

module Statx_mask = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Statx_mask"
    let is_flags = true
    let is_closed = false
  end)

  let atime = member' "atime" 32
  let basic_stats = member' "basic_stats" 2047
  let blocks = member' "blocks" 1024
  let btime = member' "btime" 2048
  let ctime = member' "ctime" 128
  let dioalign = member' "dioalign" 8192
  let dio_read_align = member' "dio_read_align" 131072
  let gid = member' "gid" 16
  let ino = member' "ino" 256
  let mnt_id = member' "mnt_id" 4096
  let mnt_id_unique = member' "mnt_id_unique" 16384
  let mode = member' "mode" 2
  let mtime = member' "mtime" 64
  let nlink = member' "nlink" 4
  let size = member' "size" 512
  let subvol = member' "subvol" 32768
  let type_ = member' "type_" 1
  let uid = member' "uid" 8
  let write_atomic = member' "write_atomic" 65536
end

module Statx_attr = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Statx_attr"
    let is_flags = true
    let is_closed = false
  end)

  let append = member' "append" 32
  let automount = member' "automount" 4096
  let compressed = member' "compressed" 4
  let dax = member' "dax" 2097152
  let encrypted = member' "encrypted" 2048
  let immutable = member' "immutable" 16
  let mount_root = member' "mount_root" 8192
  let nodump = member' "nodump" 64
  let verity = member' "verity" 1048576
  let write_atomic = member' "write_atomic" 4194304
end

module St = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "St"
    let is_flags = true
    let is_closed = false
  end)

  let rdonly = member' "rdonly" 1
  let nosuid = member' "nosuid" 2
  let nodev = member' "nodev" 4
  let noexec = member' "noexec" 8
  let synchronous = member' "synchronous" 16
  let mandlock = member' "mandlock" 64
  let noatime = member' "noatime" 1024
  let nodiratime = member' "nodiratime" 2048
  let relatime = member' "relatime" 4096
end

module Sync_file_range = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Sync_file_range"
    let is_flags = true
    let is_closed = false
  end)

  let wait_after = member' "wait_after" 4
  let wait_before = member' "wait_before" 1
  let write = member' "write" 2
end

module Splice = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Splice"
    let is_flags = true
    let is_closed = false
  end)

  let gift = member' "gift" 8
  let more = member' "more" 4
  let move = member' "move" 1
  let nonblock = member' "nonblock" 2
end

module Seal = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Seal"
    let is_flags = true
    let is_closed = false
  end)

  let exec = member' "exec" 32
  let future_write = member' "future_write" 16
  let grow = member' "grow" 4
  let seal = member' "seal" 1
  let shrink = member' "shrink" 2
  let write = member' "write" 8
end

module Semflg = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Semflg"
    let is_flags = true
    let is_closed = false
  end)

  let ipc_nowait = member' "ipc_nowait" 2048
  let sem_undo = member' "sem_undo" 4096
end

module Sem = struct
  type t
  let pp formatter t = Support'.abstract "Sem" formatter t
end

module Signal = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Signal"
    let is_flags = false
    let is_closed = false
  end)

  let abrt = member' "abrt" 6
  let alrm = member' "alrm" 14
  let bus = member' "bus" 7
  let chld = member' "chld" 17
  let cont = member' "cont" 18
  let fpe = member' "fpe" 8
  let hup = member' "hup" 1
  let ill = member' "ill" 4
  let int = member' "int" 2
  let io = member' "io" 29
  let iot = member' "iot" 6
  let kill = member' "kill" 9
  let pipe = member' "pipe" 13
  let poll = member' "poll" 29
  let prof = member' "prof" 27
  let pwr = member' "pwr" 30
  let quit = member' "quit" 3
  let segv = member' "segv" 11
  let stkflt = member' "stkflt" 16
  let stop = member' "stop" 19
  let sys = member' "sys" 31
  let term = member' "term" 15
  let trap = member' "trap" 5
  let tstp = member' "tstp" 20
  let ttin = member' "ttin" 21
  let ttou = member' "ttou" 22
  let urg = member' "urg" 23
  let usr1 = member' "usr1" 10
  let usr2 = member' "usr2" 12
  let vtalrm = member' "vtalrm" 26
  let winch = member' "winch" 28
  let xcpu = member' "xcpu" 24
  let xfsz = member' "xfsz" 25
end

module Sigset = struct
  type t
  let pp formatter t = Support'.abstract "Sigset" formatter t
end

module Sof_timestamping = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Sof_timestamping"
    let is_flags = true
    let is_closed = false
  end)

  let bind_phc = member' "bind_phc" 32768
  let opt_cmsg = member' "opt_cmsg" 1024
  let opt_id = member' "opt_id" 128
  let opt_id_tcp = member' "opt_id_tcp" 65536
  let opt_pktinfo = member' "opt_pktinfo" 8192
  let opt_rx_filter = member' "opt_rx_filter" 131072
  let opt_stats = member' "opt_stats" 4096
  let opt_tsonly = member' "opt_tsonly" 2048
  let opt_tx_swhw = member' "opt_tx_swhw" 16384
  let raw_hardware = member' "raw_hardware" 64
  let rx_hardware = member' "rx_hardware" 4
  let rx_software = member' "rx_software" 8
  let software = member' "software" 16
  let sys_hardware = member' "sys_hardware" 32
  let tx_ack = member' "tx_ack" 512
  let tx_hardware = member' "tx_hardware" 1
  let tx_sched = member' "tx_sched" 256
  let tx_software = member' "tx_software" 2
end

module Sock = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Sock"
    let is_flags = true
    let is_closed = false
  end)

  let stream = member' "stream" 1
  let dgram = member' "dgram" 2
  let raw = member' "raw" 3
  let rdm = member' "rdm" 4
  let seqpacket = member' "seqpacket" 5
  let cloexec = member' "cloexec" 524288
  let nonblock = member' "nonblock" 2048
end

module Shut = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Shut"
    let is_flags = false
    let is_closed = false
  end)

  let rd = member' "rd" 0
  let rdwr = member' "rdwr" 2
  let wr = member' "wr" 1
end

module Sockaddr = struct
  type t
  let pp formatter t = Support'.abstract "Sockaddr" formatter t
end

module Sched = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Sched"
    let is_flags = false
    let is_closed = false
  end)

  let other = member' "other" 0
  let normal = member' "normal" 0
  let fifo = member' "fifo" 1
  let rr = member' "rr" 2
  let batch = member' "batch" 3
  let idle = member' "idle" 5
  let deadline = member' "deadline" 6
end

module Sfd = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Sfd"
    let is_flags = true
    let is_closed = false
  end)

  let cloexec = member' "cloexec" 524288
  let nonblock = member' "nonblock" 2048
end

module Secbit = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Secbit"
    let is_flags = true
    let is_closed = false
  end)

  let exec_deny_interactive = member' "exec_deny_interactive" 1024
  let exec_deny_interactive_locked = member' "exec_deny_interactive_locked" 2048
  let exec_restrict_file = member' "exec_restrict_file" 256
  let exec_restrict_file_locked = member' "exec_restrict_file_locked" 512
  let keep_caps = member' "keep_caps" 16
  let keep_caps_locked = member' "keep_caps_locked" 32
  let noroot = member' "noroot" 1
  let noroot_locked = member' "noroot_locked" 2
  let no_cap_ambient_raise = member' "no_cap_ambient_raise" 64
  let no_cap_ambient_raise_locked = member' "no_cap_ambient_raise_locked" 128
  let no_setuid_fixup = member' "no_setuid_fixup" 4
  let no_setuid_fixup_locked = member' "no_setuid_fixup_locked" 8
end

module Seccomp_mode = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Seccomp_mode"
    let is_flags = false
    let is_closed = false
  end)

  let disabled = member' "disabled" 0
  let filter = member' "filter" 2
  let strict = member' "strict" 1
end

module Sig = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Sig"
    let is_flags = false
    let is_closed = false
  end)

  let block = member' "block" 0
  let unblock = member' "unblock" 1
  let setmask = member' "setmask" 2
end

module Siginfo = struct
  type t
  let pp formatter t = Support'.abstract "Siginfo" formatter t
end

module Swap_flag = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Swap_flag"
    let is_flags = true
    let is_closed = false
  end)

  let prefer = member' "prefer" 32768
  let discard = member' "discard" 65536
end

module Sc = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Sc"
    let is_flags = false
    let is_closed = false
  end)

  let _sc_2_char_term = member' "_sc_2_char_term" 95
  let _sc_2_c_bind = member' "_sc_2_c_bind" 47
  let _sc_2_c_dev = member' "_sc_2_c_dev" 48
  let _sc_2_c_version = member' "_sc_2_c_version" 96
  let _sc_2_fort_dev = member' "_sc_2_fort_dev" 49
  let _sc_2_fort_run = member' "_sc_2_fort_run" 50
  let _sc_2_localedef = member' "_sc_2_localedef" 52
  let _sc_2_pbs = member' "_sc_2_pbs" 168
  let _sc_2_pbs_accounting = member' "_sc_2_pbs_accounting" 169
  let _sc_2_pbs_checkpoint = member' "_sc_2_pbs_checkpoint" 175
  let _sc_2_pbs_locate = member' "_sc_2_pbs_locate" 170
  let _sc_2_pbs_message = member' "_sc_2_pbs_message" 171
  let _sc_2_pbs_track = member' "_sc_2_pbs_track" 172
  let _sc_2_sw_dev = member' "_sc_2_sw_dev" 51
  let _sc_2_upe = member' "_sc_2_upe" 97
  let _sc_2_version = member' "_sc_2_version" 46
  let advisory_info = member' "advisory_info" 132
  let aio_listio_max = member' "aio_listio_max" 23
  let aio_max = member' "aio_max" 24
  let aio_prio_delta_max = member' "aio_prio_delta_max" 25
  let arg_max = member' "arg_max" 0
  let asynchronous_io = member' "asynchronous_io" 12
  let atexit_max = member' "atexit_max" 87
  let avphys_pages = member' "avphys_pages" 86
  let barriers = member' "barriers" 133
  let base = member' "base" 134
  let bc_base_max = member' "bc_base_max" 36
  let bc_dim_max = member' "bc_dim_max" 37
  let bc_scale_max = member' "bc_scale_max" 38
  let bc_string_max = member' "bc_string_max" 39
  let charclass_name_max = member' "charclass_name_max" 45
  let char_bit = member' "char_bit" 101
  let char_max = member' "char_max" 102
  let char_min = member' "char_min" 103
  let child_max = member' "child_max" 1
  let clk_tck = member' "clk_tck" 2
  let clock_selection = member' "clock_selection" 137
  let coll_weights_max = member' "coll_weights_max" 40
  let cputime = member' "cputime" 138
  let c_lang_support = member' "c_lang_support" 135
  let c_lang_support_r = member' "c_lang_support_r" 136
  let delaytimer_max = member' "delaytimer_max" 26
  let device_io = member' "device_io" 140
  let device_specific = member' "device_specific" 141
  let device_specific_r = member' "device_specific_r" 142
  let equiv_class_max = member' "equiv_class_max" 41
  let expr_nest_max = member' "expr_nest_max" 42
  let fd_mgmt = member' "fd_mgmt" 143
  let fifo = member' "fifo" 144
  let file_attributes = member' "file_attributes" 146
  let file_locking = member' "file_locking" 147
  let file_system = member' "file_system" 148
  let fsync = member' "fsync" 15
  let getgr_r_size_max = member' "getgr_r_size_max" 69
  let getpw_r_size_max = member' "getpw_r_size_max" 70
  let host_name_max = member' "host_name_max" 180
  let int_max = member' "int_max" 104
  let int_min = member' "int_min" 105
  let iov_max = member' "iov_max" 60
  let ipv6 = member' "ipv6" 235
  let job_control = member' "job_control" 7
  let level1_dcache_assoc = member' "level1_dcache_assoc" 189
  let level1_dcache_linesize = member' "level1_dcache_linesize" 190
  let level1_dcache_size = member' "level1_dcache_size" 188
  let level1_icache_assoc = member' "level1_icache_assoc" 186
  let level1_icache_linesize = member' "level1_icache_linesize" 187
  let level1_icache_size = member' "level1_icache_size" 185
  let level2_cache_assoc = member' "level2_cache_assoc" 192
  let level2_cache_linesize = member' "level2_cache_linesize" 193
  let level2_cache_size = member' "level2_cache_size" 191
  let level3_cache_assoc = member' "level3_cache_assoc" 195
  let level3_cache_linesize = member' "level3_cache_linesize" 196
  let level3_cache_size = member' "level3_cache_size" 194
  let level4_cache_assoc = member' "level4_cache_assoc" 198
  let level4_cache_linesize = member' "level4_cache_linesize" 199
  let level4_cache_size = member' "level4_cache_size" 197
  let line_max = member' "line_max" 43
  let login_name_max = member' "login_name_max" 71
  let long_bit = member' "long_bit" 106
  let mapped_files = member' "mapped_files" 16
  let mb_len_max = member' "mb_len_max" 108
  let memlock = member' "memlock" 17
  let memlock_range = member' "memlock_range" 18
  let memory_protection = member' "memory_protection" 19
  let message_passing = member' "message_passing" 20
  let minsigstksz = member' "minsigstksz" 249
  let monotonic_clock = member' "monotonic_clock" 149
  let mq_open_max = member' "mq_open_max" 27
  let mq_prio_max = member' "mq_prio_max" 28
  let multi_process = member' "multi_process" 150
  let networking = member' "networking" 152
  let ngroups_max = member' "ngroups_max" 3
  let nl_argmax = member' "nl_argmax" 119
  let nl_langmax = member' "nl_langmax" 120
  let nl_msgmax = member' "nl_msgmax" 121
  let nl_nmax = member' "nl_nmax" 122
  let nl_setmax = member' "nl_setmax" 123
  let nl_textmax = member' "nl_textmax" 124
  let nprocessors_conf = member' "nprocessors_conf" 83
  let nprocessors_onln = member' "nprocessors_onln" 84
  let nzero = member' "nzero" 109
  let open_max = member' "open_max" 4
  let pagesize = member' "pagesize" 30
  let page_size = member' "page_size" 30
  let pass_max = member' "pass_max" 88
  let phys_pages = member' "phys_pages" 85
  let pii = member' "pii" 53
  let pii_internet = member' "pii_internet" 56
  let pii_internet_dgram = member' "pii_internet_dgram" 62
  let pii_internet_stream = member' "pii_internet_stream" 61
  let pii_osi = member' "pii_osi" 57
  let pii_osi_clts = member' "pii_osi_clts" 64
  let pii_osi_cots = member' "pii_osi_cots" 63
  let pii_osi_m = member' "pii_osi_m" 65
  let pii_socket = member' "pii_socket" 55
  let pii_xti = member' "pii_xti" 54
  let pipe = member' "pipe" 145
  let poll = member' "poll" 58
  let prioritized_io = member' "prioritized_io" 13
  let priority_scheduling = member' "priority_scheduling" 10
  let raw_sockets = member' "raw_sockets" 236
  let reader_writer_locks = member' "reader_writer_locks" 153
  let realtime_signals = member' "realtime_signals" 9
  let regexp = member' "regexp" 155
  let regex_version = member' "regex_version" 156
  let re_dup_max = member' "re_dup_max" 44
  let rtsig_max = member' "rtsig_max" 31
  let saved_ids = member' "saved_ids" 8
  let schar_max = member' "schar_max" 111
  let schar_min = member' "schar_min" 112
  let select = member' "select" 59
  let semaphores = member' "semaphores" 21
  let sem_nsems_max = member' "sem_nsems_max" 32
  let sem_value_max = member' "sem_value_max" 33
  let shared_memory_objects = member' "shared_memory_objects" 22
  let shell = member' "shell" 157
  let shrt_max = member' "shrt_max" 113
  let shrt_min = member' "shrt_min" 114
  let signals = member' "signals" 158
  let sigqueue_max = member' "sigqueue_max" 34
  let single_process = member' "single_process" 151
  let spawn = member' "spawn" 159
  let spin_locks = member' "spin_locks" 154
  let sporadic_server = member' "sporadic_server" 160
  let ssize_max = member' "ssize_max" 110
  let ss_repl_max = member' "ss_repl_max" 241
  let streams = member' "streams" 174
  let stream_max = member' "stream_max" 5
  let symloop_max = member' "symloop_max" 173
  let synchronized_io = member' "synchronized_io" 14
  let system_database = member' "system_database" 162
  let system_database_r = member' "system_database_r" 163
  let threads = member' "threads" 67
  let thread_attr_stackaddr = member' "thread_attr_stackaddr" 77
  let thread_attr_stacksize = member' "thread_attr_stacksize" 78
  let thread_cputime = member' "thread_cputime" 139
  let thread_destructor_iterations = member' "thread_destructor_iterations" 73
  let thread_keys_max = member' "thread_keys_max" 74
  let thread_priority_scheduling = member' "thread_priority_scheduling" 79
  let thread_prio_inherit = member' "thread_prio_inherit" 80
  let thread_prio_protect = member' "thread_prio_protect" 81
  let thread_process_shared = member' "thread_process_shared" 82
  let thread_robust_prio_inherit = member' "thread_robust_prio_inherit" 247
  let thread_robust_prio_protect = member' "thread_robust_prio_protect" 248
  let thread_safe_functions = member' "thread_safe_functions" 68
  let thread_sporadic_server = member' "thread_sporadic_server" 161
  let thread_stack_min = member' "thread_stack_min" 75
  let thread_threads_max = member' "thread_threads_max" 76
  let timeouts = member' "timeouts" 164
  let timers = member' "timers" 11
  let timer_max = member' "timer_max" 35
  let trace = member' "trace" 181
  let trace_event_filter = member' "trace_event_filter" 182
  let trace_event_name_max = member' "trace_event_name_max" 242
  let trace_inherit = member' "trace_inherit" 183
  let trace_log = member' "trace_log" 184
  let trace_name_max = member' "trace_name_max" 243
  let trace_sys_max = member' "trace_sys_max" 244
  let trace_user_event_max = member' "trace_user_event_max" 245
  let tty_name_max = member' "tty_name_max" 72
  let typed_memory_objects = member' "typed_memory_objects" 165
  let tzname_max = member' "tzname_max" 6
  let t_iov_max = member' "t_iov_max" 66
  let uchar_max = member' "uchar_max" 115
  let uint_max = member' "uint_max" 116
  let uio_maxiov = member' "uio_maxiov" 60
  let ulong_max = member' "ulong_max" 117
  let user_groups = member' "user_groups" 166
  let user_groups_r = member' "user_groups_r" 167
  let ushrt_max = member' "ushrt_max" 118
  let v6_ilp32_off32 = member' "v6_ilp32_off32" 176
  let v6_ilp32_offbig = member' "v6_ilp32_offbig" 177
  let v6_lp64_off64 = member' "v6_lp64_off64" 178
  let v6_lpbig_offbig = member' "v6_lpbig_offbig" 179
  let v7_ilp32_off32 = member' "v7_ilp32_off32" 237
  let v7_ilp32_offbig = member' "v7_ilp32_offbig" 238
  let v7_lp64_off64 = member' "v7_lp64_off64" 239
  let v7_lpbig_offbig = member' "v7_lpbig_offbig" 240
  let version = member' "version" 29
  let word_bit = member' "word_bit" 107
  let xbs5_ilp32_off32 = member' "xbs5_ilp32_off32" 125
  let xbs5_ilp32_offbig = member' "xbs5_ilp32_offbig" 126
  let xbs5_lp64_off64 = member' "xbs5_lp64_off64" 127
  let xbs5_lpbig_offbig = member' "xbs5_lpbig_offbig" 128
  let xopen_crypt = member' "xopen_crypt" 92
  let xopen_enh_i18n = member' "xopen_enh_i18n" 93
  let xopen_legacy = member' "xopen_legacy" 129
  let xopen_realtime = member' "xopen_realtime" 130
  let xopen_realtime_threads = member' "xopen_realtime_threads" 131
  let xopen_shm = member' "xopen_shm" 94
  let xopen_streams = member' "xopen_streams" 246
  let xopen_unix = member' "xopen_unix" 91
  let xopen_version = member' "xopen_version" 89
  let xopen_xcu_version = member' "xopen_xcu_version" 90
  let xopen_xpg2 = member' "xopen_xpg2" 98
  let xopen_xpg3 = member' "xopen_xpg3" 99
  let xopen_xpg4 = member' "xopen_xpg4" 100
end

module Sta = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Sta"
    let is_flags = true
    let is_closed = false
  end)

  let clk = member' "clk" 32768
  let clockerr = member' "clockerr" 4096
  let del = member' "del" 32
  let fll = member' "fll" 8
  let freqhold = member' "freqhold" 128
  let ins = member' "ins" 16
  let mode = member' "mode" 16384
  let nano = member' "nano" 8192
  let pll = member' "pll" 1
  let ppserror = member' "ppserror" 2048
  let ppsfreq = member' "ppsfreq" 2
  let ppsjitter = member' "ppsjitter" 512
  let ppssignal = member' "ppssignal" 256
  let ppstime = member' "ppstime" 4
  let ppswander = member' "ppswander" 1024
  let unsync = member' "unsync" 64
end

module Sigev = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Sigev"
    let is_flags = false
    let is_closed = true
  end)

  let none = member' "none" 1
  let signal = member' "signal" 0
end
