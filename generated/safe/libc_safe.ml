[@@@warning "-3-32-33-34-37-39-60-66-69"]

include Libc_safe__core_

module Scope' = struct
  module Fsconfig = Libc_safe__requests_.Fsconfig
  module Fcntl = Libc_safe__requests_.Fcntl
  module Ioctl = Libc_safe__requests_.Ioctl
  module Futex = Libc_safe__requests_.Futex
  module Msgctl = Libc_safe__requests_.Msgctl
  module Semctl = Libc_safe__requests_.Semctl
  module Shmctl = Libc_safe__requests_.Shmctl
  module Sockopt = Libc_safe__requests_.Sockopt
  module Prctl = Libc_safe__requests_.Prctl
  module Klog = Libc_safe__requests_.Klog
  module File_handle = Libc_safe__File_handle
  module Capabilities = Libc_safe__Capabilities

  module O = struct
    include Runtime'.Family (struct
      type t = Families'.O.t
      let name = "O"
      let is_flags = true
      let is_closed = false
    end)

    let accmode = member' "accmode" 3
    let append = member' "append" 1024
    let async = member' "async" 8192
    let cloexec = member' "cloexec" 524288
    let creat = member' "creat" 64
    let direct = member' "direct" 16384
    let directory = member' "directory" 65536
    let dsync = member' "dsync" 4096
    let excl = member' "excl" 128
    let fsync = member' "fsync" 1052672
    let largefile = member' "largefile" 0
    let ndelay = member' "ndelay" 2048
    let noatime = member' "noatime" 262144
    let noctty = member' "noctty" 256
    let nofollow = member' "nofollow" 131072
    let nonblock = member' "nonblock" 2048
    let path = member' "path" 2097152
    let rdonly = member' "rdonly" 0
    let rdwr = member' "rdwr" 2
    let rsync = member' "rsync" 1052672
    let sync = member' "sync" 1052672
    let tmpfile = member' "tmpfile" 4259840
    let trunc = member' "trunc" 512
    let wronly = member' "wronly" 1
  end

  module Prot = struct
    include Runtime'.Family (struct
      type t = Families'.Prot.t
      let name = "Prot"
      let is_flags = true
      let is_closed = true
    end)

    let read = member' "read" 1
    let write = member' "write" 2
    let exec = member' "exec" 4
  end

  module Mmap = struct
    include Runtime'.Family (struct
      type t = Families'.Mmap.t
      let name = "Mmap"
      let is_flags = true
      let is_closed = true
    end)

    let shared = member' "shared" 1
    let private_ = member' "private_" 2
    let anon = member' "anon" 32
    let anonymous = member' "anonymous" 32
    let noreserve = member' "noreserve" 16384
    let populate = member' "populate" 32768
    let locked = member' "locked" 8192
  end

  module Msg = struct
    include Runtime'.Family (struct
      type t = Families'.Msg.t
      let name = "Msg"
      let is_flags = true
      let is_closed = false
    end)

    let oob = member' "oob" 1
    let peek = member' "peek" 2
    let dontroute = member' "dontroute" 4
    let ctrunc = member' "ctrunc" 8
    let trunc = member' "trunc" 32
    let dontwait = member' "dontwait" 64
    let eor = member' "eor" 128
    let waitall = member' "waitall" 256
    let nosignal = member' "nosignal" 16384
    let cmsg_cloexec = member64' "cmsg_cloexec" 1073741824L
    let waitforone = member' "waitforone" 65536
    let confirm = member' "confirm" 2048
    let errqueue = member' "errqueue" 8192
    let more = member' "more" 32768
    let fastopen = member' "fastopen" 536870912
    let notification = member' "notification" 32768
  end

  module Sc = struct
    include Runtime'.Family (struct
      type t = Families'.Sc.t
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

  module Regcomp = struct
    include Runtime'.Family (struct
      type t = Families'.Regcomp.t
      let name = "Regcomp"
      let is_flags = true
      let is_closed = true
    end)

    let extended = member' "extended" 1
    let icase = member' "icase" 2
    let newline = member' "newline" 4
    let nosub = member' "nosub" 8
  end
end
open! Scope'


(* When C returns, a signal that interrupted it is masked again, and OCaml has only recorded it. So
   the mask is opened once more for its handler. *)
let handling_signals call mask =
  try call mask
  with Unix.Unix_error (EINTR, _, _) as interrupted when Option.is_some mask ->
    let previous = get_signal_mask () in
    let exn = match Option.iter set_signal_mask mask with () -> interrupted | exception exn -> exn in
    set_signal_mask previous;
    Stdlib.raise exn

let pselect read write except timeout mask = handling_signals (pselect read write except timeout) mask

let ppoll fds timeout mask = handling_signals (ppoll fds timeout) mask

let epoll_pwait epoll most milliseconds mask = handling_signals (epoll_pwait epoll most milliseconds) mask

let epoll_pwait2 epoll most timeout mask = handling_signals (epoll_pwait2 epoll most timeout) mask

(* Each name ends in NUL. *)
let xattr_names bytes = if bytes = "" then [] else String.split_on_char '\000' (String.sub bytes 0 (String.length bytes - 1))
let listxattr path = xattr_names (listxattr path)
let llistxattr path = xattr_names (llistxattr path)
let flistxattr fd = xattr_names (flistxattr fd)

let with_large_files (flags : O.t) = flags

(* C's struct: the size of the handle, its type, and its bytes. *)
let file_handle_bytes handle_type f_handle =
  if Int32.to_int (Int32.of_int handle_type) <> handle_type || String.length f_handle > 128 then invalid_arg "open_by_handle_at: this is no handle";
  let header = Bytes.create 8 in
  Bytes.set_int32_ne header 0 (Int32.of_int (String.length f_handle));
  Bytes.set_int32_ne header 4 (Int32.of_int handle_type);
  Bytes.to_string header ^ f_handle

let name_to_handle_at dirfd path flags : File_handle.t * int =
  let bytes, mount_id = name_to_handle_at dirfd path (file_handle_bytes 0 (String.make 128 '\000')) flags in
  let field at = Int32.to_int (String.get_int32_ne bytes at) in
  ({ handle_type = field 4; f_handle = String.sub bytes 8 (field 0) }, mount_id)

let open_by_handle_at mount ({ handle_type; f_handle } : File_handle.t) flags =
  open_by_handle_at mount (file_handle_bytes handle_type f_handle) (with_large_files flags)

(* glibc copies the mode to the stack, as its older versions do the fields of an entry. *)
let setmntent path = function
  | ("r" | "r+" | "w" | "w+" | "a" | "a+") as mode -> setmntent path mode
  | _ -> invalid_arg "setmntent: no such mode"

let addmntent table (entry : Mntent.t) =
  let check field = if String.length field > 4096 then invalid_arg "addmntent: a field is too long" in
  Array.iter check [| entry.mnt_fsname; entry.mnt_dir; entry.mnt_type; entry.mnt_opts |];
  addmntent table entry

let glob pattern flags =
  let depth = String.fold_left (fun depth char -> if char = '/' || char = '{' then depth + 1 else depth) 0 pattern in
  if depth > 128 || String.length pattern > 4096 then invalid_arg "glob: the pattern is too large";
  glob pattern flags

let fnmatch pattern name flags = match fnmatch pattern name flags with Some () -> true | None -> false

(* In C a message is its type, as a long, and then its text. *)
let message_header = Sys.word_size / 8

let msgsnd id kind text flags =
  let header = Bytes.create message_header in
  if message_header = 8 then Bytes.set_int64_ne header 0 (Int64.of_int kind) else Bytes.set_int32_ne header 0 (Int32.of_int kind);
  msgsnd id (Bytes.to_string header ^ text) (String.length text) flags

let msgrcv id capacity kind flags =
  if capacity < 0 || capacity > Sys.max_string_length then invalid_arg "msgrcv";
  let message = Bigarray.Array1.create Bigarray.char Bigarray.c_layout (message_header + capacity) in
  let length = msgrcv id message capacity kind flags in
  let header = Bytes.init message_header (fun index -> message.{index}) in
  let kind = if message_header = 8 then Int64.to_int (Bytes.get_int64_ne header 0) else Int32.to_int (Bytes.get_int32_ne header 0) in
  (kind, String.init length (fun index -> message.{message_header + index}))

let mmap length protection flags fd offset =
  let passes_end fd =
    let mode, size = mmap_file_status fd in
    let is_regular = mode land 0o170000 = 0o100000 in
    is_regular && (offset < 0L || Int64.of_int length > Int64.sub size offset)
  in
  if Option.fold ~none:false ~some:passes_end fd then Stdlib.raise (Unix.Unix_error (ENXIO, "mmap", ""));
  let flags = if Prot.mem Prot.write protection then flags else Mmap.(flags - shared + private_) in
  mmap length Prot.(protection + read + write) flags fd offset

let mincore memory =
  let page = Int64.to_int (Option.get (sysconf Sc.pagesize)) in
  let length = Bigarray.Array1.dim memory in
  let count = if length = 0 then 0 else ((length - 1) / page) + 1 in
  (* Some systems take memory that starts within a page, and so report one more. *)
  let states = Bigarray.Array1.create Bigarray.char Bigarray.c_layout (count + 1) in
  mincore memory states;
  Array.init count (fun index -> Char.code states.{index} land 1 = 1)

let check_slice call (buffer, position, length) =
  if position < 0 || length < 0 || position > Bytes.length buffer - length then
    invalid_arg (call ^ ": the position or the length is outside the buffer")

let sendmmsg fd messages flags =
  let vector ((buffer, position, length) as slice) =
    check_slice "sendmmsg" slice;
    { Iovec.iov_base = Bytes.sub_string buffer position length }
  in
  let header (msg_name, slices, msg_control) =
    { Mmsghdr.msg_name; msg_iov = Array.map vector slices; msg_control; msg_flags = Msg.empty; msg_len = 0 }
  in
  let count, headers = sendmmsg_headers fd (Array.map header messages) flags in
  Array.init count (fun index -> headers.(index).Mmsghdr.msg_len)

let recvmmsg fd places flags timeout =
  (* No system's sockaddr_storage is smaller. *)
  let msg_name = Some (Sockaddr.of_bytes (String.make 128 '\000')) in
  let vector ((_, _, length) as slice) =
    check_slice "recvmmsg" slice;
    { Iovec.iov_base = String.make length '\000' }
  in
  let header (slices, room) =
    if room < 0 || room > 0x10_0000 then invalid_arg "recvmmsg: the room for control messages is out of range";
    let msg_control = Some (Control.of_bytes (String.make room '\000')) in
    { Mmsghdr.msg_name; msg_iov = Array.map vector slices; msg_control; msg_flags = Msg.empty; msg_len = 0 }
  in
  let count, headers = recvmmsg_headers fd (Array.map header places) flags timeout in
  Array.init count @@ fun index ->
  let { Mmsghdr.msg_name; msg_iov; msg_control; msg_flags; msg_len } = headers.(index) in
  let left = ref msg_len in
  let fill (buffer, position, length) { Iovec.iov_base } =
    let filled = min !left length in
    Bytes.blit_string iov_base 0 buffer position filled;
    left := !left - filled
  in
  Array.iter2 fill (fst places.(index)) msg_iov;
  (msg_len, Option.get msg_name, Option.get msg_control, msg_flags)

let capget tid : Capabilities.t =
  let (low : Capability_words.t), high = capget_words tid in
  let join low high = Int64.logor low (Int64.shift_left high 32) in
  {
    effective = join low.effective high.effective;
    permitted = join low.permitted high.permitted;
    inheritable = join low.inheritable high.inheritable;
  }

let capset ({ effective; permitted; inheritable } : Capabilities.t) =
  let words shift : Capability_words.t =
    let word mask = Int64.logand (Int64.shift_right_logical mask shift) 0xffff_ffffL in
    { effective = word effective; permitted = word permitted; inheritable = word inheritable }
  in
  capset_words (words 0, words 32)

(* When C returns, the signal is masked again, and OCaml has only recorded it. So the mask is opened
   once more for its handler. *)
let sigsuspend mask =
  let previous = get_signal_mask () in
  sigsuspend mask;
  match set_signal_mask mask with
  | () -> set_signal_mask previous
  | exception exn ->
      set_signal_mask previous;
      Stdlib.raise exn

(* The index after the bracket expression whose content starts here. *)
let after_bracket pattern start =
  let length = String.length pattern in
  let is index char = index < length && pattern.[index] = char in
  let rec after_class mark index = if index >= length || (is index mark && is (index + 1) ']') then index + 2 else after_class mark (index + 1) in
  let rec scan index =
    if index >= length || is index ']' then index + 1
    else if is index '[' && List.exists (is (index + 1)) [ ':'; '.'; '=' ] then scan (after_class pattern.[index + 1] (index + 2))
    else scan (index + 1)
  in
  let start = if is start '^' then start + 1 else start in
  scan (if is start ']' then start + 1 else start)

let regcomp pattern flags =
  let limit = 4000 and length = String.length pattern in
  (* The largest number in an interval, and the index after it. *)
  let rec interval index number most =
    match if index < length then pattern.[index] else '}' with
    | '0' .. '9' as digit -> interval (index + 1) (min limit ((number * 10) + Char.code digit - Char.code '0')) most
    | '\\' -> interval (index + 1) number most
    | ',' -> interval (index + 1) 0 (max number most)
    | char -> (max number most, if char = '}' then index + 1 else index)
  in
  (* Of the [total] parts so far, [last] would be repeated. [groups] has the total where each open group began. *)
  let rec scan index ~total ~last groups =
    if total > limit then invalid_arg "regcomp: the pattern is too large";
    if index < length then
      let is_escaped = pattern.[index] = '\\' && index + 1 < length in
      let next = if is_escaped then index + 2 else index + 1 in
      let is_operator = is_escaped <> Regcomp.mem Regcomp.extended flags in
      let repeat ?(next = next) copies = scan next ~total:(total + (last * (copies - 1)) + 1) ~last:((last * copies) + 1) groups in
      match (pattern.[next - 1], groups) with
      | '1' .. '9', _ when is_escaped -> invalid_arg "regcomp: the pattern has a back-reference"
      | '[', _ when not is_escaped -> scan (after_bracket pattern next) ~total:(total + 1) ~last:1 groups
      | '(', _ when is_operator -> scan next ~total:(total + 1) ~last:1 (total :: groups)
      | ')', start :: outer when is_operator -> scan next ~total:(total + 1) ~last:(total + 1 - start) outer
      | '{', _ when is_operator ->
          let most, next = interval next 0 0 in
          repeat ~next (most + 1)
      | '+', _ when is_operator -> repeat 2
      | '?', _ when is_operator -> repeat 1
      | '*', _ when not is_escaped -> repeat 1
      | _ -> scan next ~total:(total + 1) ~last:1 groups
  in
  scan 0 ~total:0 ~last:0 [];
  regcomp pattern flags

(* C gives 0 both for an empty text and for one that does not fit, so a space goes first. *)
let strftime format tm =
  let rec within capacity =
    match strftime capacity (" " ^ format) tm with
    | "" when capacity >= 1 lsl 20 -> Stdlib.raise (Unix.Unix_error (ERANGE, "strftime", ""))
    | "" -> within (capacity * 16)
    | text -> String.sub text 1 (String.length text - 1)
  in
  within 256

module Access = Libc_safe__families_a_.Access
module Addrinfo = Libc_safe__records_.Addrinfo
module Adj = Libc_safe__families_a_.Adj
module Af = Libc_safe__families_a_.Af
module Ai = Libc_safe__families_a_.Ai
module At = Libc_safe__families_a_.At
module At_handle = Libc_safe__families_a_.At_handle
module Auxv = Libc_safe__families_a_.Auxv
module Baud = Libc_safe__families_a_.Baud
module Cap = Libc_safe__Cap
module Capabilities = Libc_safe__Capabilities
module Cc = Libc_safe__families_a_.Cc
module Cflag = Libc_safe__families_a_.Cflag
module Clock = Libc_safe__families_a_.Clock
module Clock_state = Libc_safe__families_a_.Clock_state
module Clone = Libc_safe__families_a_.Clone
module Close_range = Libc_safe__families_a_.Close_range
module Control = Libc_safe__Control
module Cpu_set = Libc_safe__Cpu_set
module Cs = Libc_safe__families_a_.Cs
module Dev = Libc_safe__Dev
module Dir = Libc_safe__families_a_.Dir
module Dirent = Libc_safe__Dirent
module Dt = Libc_safe__families_a_.Dt
module Eai = Libc_safe__families_a_.Eai
module Efd = Libc_safe__families_a_.Efd
module Epoll = Libc_safe__families_a_.Epoll
module Epoll_create = Libc_safe__families_a_.Epoll_create
module Epoll_ctl = Libc_safe__families_a_.Epoll_ctl
module Epoll_event = Libc_safe__Epoll_event
module Extattr_namespace = Libc_safe__families_a_.Extattr_namespace
module Falloc = Libc_safe__families_f_.Falloc
module Fan = Libc_safe__families_f_.Fan
module Fan_init = Libc_safe__families_f_.Fan_init
module Fan_mark = Libc_safe__families_f_.Fan_mark
module Fan_response = Libc_safe__families_f_.Fan_response
module Fanotify_event = Libc_safe__Fanotify_event
module Fcntl = Libc_safe__requests_.Fcntl
module Fd = Libc_safe__families_f_.Fd
module Fd_set = Libc_safe__Fd_set
module File_handle = Libc_safe__File_handle
module Flock = Libc_safe__records_.Flock
module Fnm = Libc_safe__families_f_.Fnm
module Fs_type = Libc_safe__families_f_.Fs_type
module Fsconfig = Libc_safe__requests_.Fsconfig
module Fsmount = Libc_safe__families_f_.Fsmount
module Fsopen = Libc_safe__families_f_.Fsopen
module Fspick = Libc_safe__families_f_.Fspick
module Futex = Libc_safe__requests_.Futex
module Glob = Libc_safe__families_f_.Glob
module Grnd = Libc_safe__families_f_.Grnd
module Group = Libc_safe__records_.Group
module Iconv = Libc_safe__families_f_.Iconv
module Idtype = Libc_safe__families_f_.Idtype
module If_nameindex = Libc_safe__records_.If_nameindex
module Ifaddrs = Libc_safe__records_.Ifaddrs
module Iff = Libc_safe__families_f_.Iff
module Iflag = Libc_safe__families_f_.Iflag
module Ifreq = Libc_safe__records_.Ifreq
module In = Libc_safe__families_f_.In
module In6_addr = Libc_safe__In6_addr
module In6_pktinfo = Libc_safe__records_.In6_pktinfo
module In_addr = Libc_safe__In_addr
module In_init = Libc_safe__families_f_.In_init
module In_pktinfo = Libc_safe__records_.In_pktinfo
module Inode_flags = Libc_safe__families_f_.Inode_flags
module Inotify_event = Libc_safe__Inotify_event
module Ioctl = Libc_safe__requests_.Ioctl
module Ioprio = Libc_safe__Ioprio
module Ioprio_who = Libc_safe__families_f_.Ioprio_who
module Ip_mreq = Libc_safe__records_.Ip_mreq
module Ip_mreq_source = Libc_safe__records_.Ip_mreq_source
module Ipc = Libc_safe__families_f_.Ipc
module Ipc_perm = Libc_safe__records_.Ipc_perm
module Ipv6_mreq = Libc_safe__records_.Ipv6_mreq
module Itimer = Libc_safe__families_f_.Itimer
module Itimerspec = Libc_safe__records_.Itimerspec
module Itimerval = Libc_safe__records_.Itimerval
module Klog = Libc_safe__requests_.Klog
module Landlock_access_fs = Libc_safe__families_j_.Landlock_access_fs
module Landlock_access_net = Libc_safe__families_j_.Landlock_access_net
module Landlock_net_port = Libc_safe__Landlock_net_port
module Landlock_path_beneath = Libc_safe__Landlock_path_beneath
module Landlock_ruleset = Libc_safe__Landlock_ruleset
module Landlock_scope = Libc_safe__families_j_.Landlock_scope
module Langinfo = Libc_safe__families_j_.Langinfo
module Lc = Libc_safe__families_j_.Lc
module Lconv = Libc_safe__records_.Lconv
module Lflag = Libc_safe__families_j_.Lflag
module Linger = Libc_safe__records_.Linger
module Lock = Libc_safe__families_j_.Lock
module Lock_type = Libc_safe__families_j_.Lock_type
module Lockf = Libc_safe__families_j_.Lockf
module Log = Libc_safe__families_j_.Log
module Log_option = Libc_safe__families_j_.Log_option
module Madv = Libc_safe__families_j_.Madv
module Mallinfo2 = Libc_safe__records_.Mallinfo2
module Mcl = Libc_safe__families_j_.Mcl
module Membarrier = Libc_safe__families_j_.Membarrier
module Mfd = Libc_safe__families_j_.Mfd
module Mlock = Libc_safe__families_j_.Mlock
module Mmap = Libc_safe__families_j_.Mmap
module Mntent = Libc_safe__records_.Mntent
module Mount_attr = Libc_safe__families_j_.Mount_attr
module Mount_table = Libc_safe__families_j_.Mount_table
module Move_mount = Libc_safe__families_j_.Move_mount
module Mq = Libc_safe__families_j_.Mq
module Mq_attr = Libc_safe__records_.Mq_attr
module Ms = Libc_safe__families_j_.Ms
module Msg = Libc_safe__families_j_.Msg
module Msgctl = Libc_safe__requests_.Msgctl
module Msgflg = Libc_safe__families_j_.Msgflg
module Msqid_ds = Libc_safe__records_.Msqid_ds
module Msync = Libc_safe__families_j_.Msync
module Netent = Libc_safe__records_.Netent
module Ni = Libc_safe__families_j_.Ni
module Ntptimeval = Libc_safe__records_.Ntptimeval
module O = Libc_safe__families_o_.O
module Oflag = Libc_safe__families_o_.Oflag
module Open_tree = Libc_safe__families_o_.Open_tree
module Packet_mreq = Libc_safe__records_.Packet_mreq
module Passwd = Libc_safe__records_.Passwd
module Pc = Libc_safe__families_p_.Pc
module Personality = Libc_safe__families_p_.Personality
module Pidfd = Libc_safe__families_p_.Pidfd
module Pmtudisc = Libc_safe__families_p_.Pmtudisc
module Poll = Libc_safe__families_p_.Poll
module Pollfd = Libc_safe__records_.Pollfd
module Port_source = Libc_safe__families_p_.Port_source
module Posix_fadv = Libc_safe__families_p_.Posix_fadv
module Posix_madv = Libc_safe__families_p_.Posix_madv
module Posix_spawn = Libc_safe__families_p_.Posix_spawn
module Posix_spawn_file_actions = Libc_safe__families_p_.Posix_spawn_file_actions
module Posix_spawnattr = Libc_safe__families_p_.Posix_spawnattr
module Pr_mce_kill = Libc_safe__families_p_.Pr_mce_kill
module Pr_mdwe = Libc_safe__families_p_.Pr_mdwe
module Prctl = Libc_safe__requests_.Prctl
module Prio = Libc_safe__families_p_.Prio
module Prot = Libc_safe__families_p_.Prot
module Protoent = Libc_safe__records_.Protoent
module Rb = Libc_safe__families_p_.Rb
module Regcomp = Libc_safe__families_p_.Regcomp
module Regex = Libc_safe__families_p_.Regex
module Regexec = Libc_safe__families_p_.Regexec
module Regmatch = Libc_safe__records_.Regmatch
module Remote_iovec = Libc_safe__records_.Remote_iovec
module Rename = Libc_safe__families_p_.Rename
module Resolve = Libc_safe__families_p_.Resolve
module Resource = Libc_safe__families_p_.Resource
module Rlimit = Libc_safe__Rlimit
module Rusage = Libc_safe__records_.Rusage
module Rusage_of = Libc_safe__families_p_.Rusage_of
module Rwf = Libc_safe__families_p_.Rwf
module Sc = Libc_safe__families_s_.Sc
module Sched = Libc_safe__families_s_.Sched
module Sched_param = Libc_safe__records_.Sched_param
module Seal = Libc_safe__families_s_.Seal
module Secbit = Libc_safe__families_s_.Secbit
module Seccomp_mode = Libc_safe__families_s_.Seccomp_mode
module Sem = Libc_safe__families_s_.Sem
module Sembuf = Libc_safe__records_.Sembuf
module Semctl = Libc_safe__requests_.Semctl
module Semflg = Libc_safe__families_s_.Semflg
module Semid_ds = Libc_safe__records_.Semid_ds
module Servent = Libc_safe__records_.Servent
module Sfd = Libc_safe__families_s_.Sfd
module Shared = Libc_safe__Shared
module Shmctl = Libc_safe__requests_.Shmctl
module Shmid_ds = Libc_safe__records_.Shmid_ds
module Shut = Libc_safe__families_s_.Shut
module Sig = Libc_safe__families_s_.Sig
module Sigev = Libc_safe__families_s_.Sigev
module Siginfo = Libc_safe__Siginfo
module Signal = Libc_safe__Signal
module Signalfd_siginfo = Libc_safe__records_.Signalfd_siginfo
module Sigset = Libc_safe__Sigset
module Sock = Libc_safe__families_s_.Sock
module Sock_extended_err = Libc_safe__records_.Sock_extended_err
module Sock_filter = Libc_safe__records_.Sock_filter
module Sock_fprog = Libc_safe__records_.Sock_fprog
module Sock_txtime = Libc_safe__records_.Sock_txtime
module Sockaddr = Libc_safe__Sockaddr
module Sockopt = Libc_safe__requests_.Sockopt
module Sof_timestamping = Libc_safe__families_s_.Sof_timestamping
module Splice = Libc_safe__families_s_.Splice
module Spwd = Libc_safe__records_.Spwd
module St = Libc_safe__families_s_.St
module Sta = Libc_safe__families_s_.Sta
module Stat = Libc_safe__Stat
module Statfs = Libc_safe__Statfs
module Statvfs = Libc_safe__records_.Statvfs
module Statx = Libc_safe__records_.Statx
module Statx_attr = Libc_safe__families_s_.Statx_attr
module Statx_mask = Libc_safe__families_s_.Statx_mask
module Statx_timestamp = Libc_safe__records_.Statx_timestamp
module Swap_flag = Libc_safe__families_s_.Swap_flag
module Sync_file_range = Libc_safe__families_s_.Sync_file_range
module Sysinfo = Libc_safe__records_.Sysinfo
module Tcflow = Libc_safe__families_t_.Tcflow
module Tcflush = Libc_safe__families_t_.Tcflush
module Tcp_info = Libc_safe__records_.Tcp_info
module Tcsa = Libc_safe__families_t_.Tcsa
module Termios = Libc_safe__Termios
module Tfd = Libc_safe__families_t_.Tfd
module Tfd_timer = Libc_safe__families_t_.Tfd_timer
module Timer = Libc_safe__families_t_.Timer
module Timer_flags = Libc_safe__families_t_.Timer_flags
module Timespec = Libc_safe__records_.Timespec
module Timeval = Libc_safe__records_.Timeval
module Timex = Libc_safe__records_.Timex
module Tiocm = Libc_safe__families_t_.Tiocm
module Tm = Libc_safe__records_.Tm
module Tms = Libc_safe__records_.Tms
module Ucred = Libc_safe__records_.Ucred
module Umount = Libc_safe__families_t_.Umount
module Ut_type = Libc_safe__families_t_.Ut_type
module Utmpx = Libc_safe__records_.Utmpx
module Utsname = Libc_safe__records_.Utsname
module Wait = Libc_safe__families_t_.Wait
module Wait_status = Libc_safe__Wait_status
module Whence = Libc_safe__families_t_.Whence
module Winsize = Libc_safe__records_.Winsize
module Xattr = Libc_safe__families_t_.Xattr
