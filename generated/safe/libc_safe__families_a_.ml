[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' = Libc_safe__support_

module Epoll = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Epoll"
    let is_flags = true
    let is_closed = false
  end)

  let err = member' "err" 8
  let et = member64' "et" 2147483648L
  let exclusive = member' "exclusive" 268435456
  let hup = member' "hup" 16
  let in_ = member' "in_" 1
  let msg = member' "msg" 1024
  let oneshot = member64' "oneshot" 1073741824L
  let out = member' "out" 4
  let pri = member' "pri" 2
  let rdband = member' "rdband" 128
  let rdhup = member' "rdhup" 8192
  let rdnorm = member' "rdnorm" 64
  let wakeup = member' "wakeup" 536870912
  let wrband = member' "wrband" 512
  let wrnorm = member' "wrnorm" 256
end

module Epoll_create = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Epoll_create"
    let is_flags = true
    let is_closed = false
  end)

  let cloexec = member' "cloexec" 524288
end

module Efd = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Efd"
    let is_flags = true
    let is_closed = false
  end)

  let cloexec = member' "cloexec" 524288
  let nonblock = member' "nonblock" 2048
  let semaphore = member' "semaphore" 1
end

module Epoll_ctl = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Epoll_ctl"
    let is_flags = false
    let is_closed = false
  end)

  let add = member' "add" 1
  let del = member' "del" 2
  let mod_ = member' "mod_" 3
end

module Extattr_namespace = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Extattr_namespace"
    let is_flags = false
    let is_closed = false
  end)
end

module At_handle = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "At_handle"
    let is_flags = true
    let is_closed = true
  end)

  let empty_path = member' "empty_path" 4096
  let symlink_follow = member' "symlink_follow" 1024
  let handle_fid = member' "handle_fid" 512
  let handle_connectable = member' "handle_connectable" 2
end

module Access = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Access"
    let is_flags = true
    let is_closed = false
  end)

  let f_ok = member' "f_ok" 0
  let r_ok = member' "r_ok" 4
  let w_ok = member' "w_ok" 2
  let x_ok = member' "x_ok" 1
end

module Dt = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Dt"
    let is_flags = false
    let is_closed = false
  end)

  let unknown = member' "unknown" 0
  let fifo = member' "fifo" 1
  let chr = member' "chr" 2
  let dir = member' "dir" 4
  let blk = member' "blk" 6
  let reg = member' "reg" 8
  let lnk = member' "lnk" 10
  let sock = member' "sock" 12
end

module Dir = struct
  type t
  let pp formatter t = Support'.abstract "Dir" formatter t
end

module At = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "At"
    let is_flags = true
    let is_closed = false
  end)

  let symlink_follow = member' "symlink_follow" 1024
  let symlink_nofollow = member' "symlink_nofollow" 256
  let removedir = member' "removedir" 512
  let eaccess = member' "eaccess" 512
  let empty_path = member' "empty_path" 4096
  let no_automount = member' "no_automount" 2048
  let recursive = member' "recursive" 32768
  let statx_dont_sync = member' "statx_dont_sync" 16384
  let statx_force_sync = member' "statx_force_sync" 8192
  let statx_sync_as_stat = member' "statx_sync_as_stat" 0
  let statx_sync_type = member' "statx_sync_type" 24576
end

module Close_range = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Close_range"
    let is_flags = true
    let is_closed = false
  end)

  let cloexec = member' "cloexec" 4
  let unshare = member' "unshare" 2
end

module Clock = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Clock"
    let is_flags = false
    let is_closed = false
  end)

  let boottime = member' "boottime" 7
  let boottime_alarm = member' "boottime_alarm" 9
  let monotonic = member' "monotonic" 1
  let monotonic_coarse = member' "monotonic_coarse" 6
  let monotonic_raw = member' "monotonic_raw" 4
  let process_cputime_id = member' "process_cputime_id" 2
  let realtime = member' "realtime" 0
  let realtime_alarm = member' "realtime_alarm" 8
  let realtime_coarse = member' "realtime_coarse" 5
  let tai = member' "tai" 11
  let thread_cputime_id = member' "thread_cputime_id" 3
end

module Ai = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Ai"
    let is_flags = true
    let is_closed = false
  end)

  let addrconfig = member' "addrconfig" 32
  let all = member' "all" 16
  let canonname = member' "canonname" 2
  let numerichost = member' "numerichost" 4
  let numericserv = member' "numericserv" 1024
  let passive = member' "passive" 1
  let v4mapped = member' "v4mapped" 8
end

module Eai = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Eai"
    let is_flags = false
    let is_closed = false
  end)

  let again = member' "again" (-3)
  let badflags = member' "badflags" (-1)
  let fail = member' "fail" (-4)
  let family = member' "family" (-6)
  let memory = member' "memory" (-10)
  let nodata = member' "nodata" (-5)
  let noname = member' "noname" (-2)
  let overflow = member' "overflow" (-12)
  let service = member' "service" (-8)
  let socktype = member' "socktype" (-7)
  let system = member' "system" (-11)
end

module Af = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Af"
    let is_flags = false
    let is_closed = false
  end)

  let alg = member' "alg" 38
  let appletalk = member' "appletalk" 5
  let ash = member' "ash" 18
  let atmpvc = member' "atmpvc" 8
  let atmsvc = member' "atmsvc" 20
  let ax25 = member' "ax25" 3
  let bluetooth = member' "bluetooth" 31
  let bridge = member' "bridge" 7
  let caif = member' "caif" 37
  let can = member' "can" 29
  let decnet = member' "decnet" 12
  let econet = member' "econet" 19
  let ib = member' "ib" 27
  let ieee802154 = member' "ieee802154" 36
  let inet = member' "inet" 2
  let inet6 = member' "inet6" 10
  let ipx = member' "ipx" 4
  let irda = member' "irda" 23
  let isdn = member' "isdn" 34
  let iucv = member' "iucv" 32
  let key = member' "key" 15
  let llc = member' "llc" 26
  let mpls = member' "mpls" 28
  let netbeui = member' "netbeui" 13
  let netlink = member' "netlink" 16
  let netrom = member' "netrom" 6
  let nfc = member' "nfc" 39
  let packet = member' "packet" 17
  let phonet = member' "phonet" 35
  let pppox = member' "pppox" 24
  let rds = member' "rds" 21
  let rose = member' "rose" 11
  let route = member' "route" 16
  let rxrpc = member' "rxrpc" 33
  let security = member' "security" 14
  let sna = member' "sna" 22
  let tipc = member' "tipc" 30
  let unix = member' "unix" 1
  let unspec = member' "unspec" 0
  let vsock = member' "vsock" 40
  let wanpipe = member' "wanpipe" 25
  let x25 = member' "x25" 9
  let xdp = member' "xdp" 44
end

module Control = struct
  type t
  let pp formatter t = Support'.abstract "Control" formatter t
end

module Cpu_set = struct
  type t
  let pp formatter t = Support'.abstract "Cpu_set" formatter t
end

module Cap = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Cap"
    let is_flags = false
    let is_closed = false
  end)

  let audit_control = member' "audit_control" 30
  let audit_read = member' "audit_read" 37
  let audit_write = member' "audit_write" 29
  let block_suspend = member' "block_suspend" 36
  let bpf = member' "bpf" 39
  let checkpoint_restore = member' "checkpoint_restore" 40
  let chown = member' "chown" 0
  let dac_override = member' "dac_override" 1
  let dac_read_search = member' "dac_read_search" 2
  let fowner = member' "fowner" 3
  let fsetid = member' "fsetid" 4
  let ipc_lock = member' "ipc_lock" 14
  let ipc_owner = member' "ipc_owner" 15
  let kill = member' "kill" 5
  let lease = member' "lease" 28
  let linux_immutable = member' "linux_immutable" 9
  let mac_admin = member' "mac_admin" 33
  let mac_override = member' "mac_override" 32
  let mknod = member' "mknod" 27
  let net_admin = member' "net_admin" 12
  let net_bind_service = member' "net_bind_service" 10
  let net_broadcast = member' "net_broadcast" 11
  let net_raw = member' "net_raw" 13
  let perfmon = member' "perfmon" 38
  let setfcap = member' "setfcap" 31
  let setgid = member' "setgid" 6
  let setpcap = member' "setpcap" 8
  let setuid = member' "setuid" 7
  let syslog = member' "syslog" 34
  let sys_admin = member' "sys_admin" 21
  let sys_boot = member' "sys_boot" 22
  let sys_chroot = member' "sys_chroot" 18
  let sys_module = member' "sys_module" 16
  let sys_nice = member' "sys_nice" 23
  let sys_pacct = member' "sys_pacct" 20
  let sys_ptrace = member' "sys_ptrace" 19
  let sys_rawio = member' "sys_rawio" 17
  let sys_resource = member' "sys_resource" 24
  let sys_time = member' "sys_time" 25
  let sys_tty_config = member' "sys_tty_config" 26
  let wake_alarm = member' "wake_alarm" 35
end

module Clone = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Clone"
    let is_flags = true
    let is_closed = true
  end)

  let newcgroup = member' "newcgroup" 33554432
  let newipc = member' "newipc" 134217728
  let newnet = member64' "newnet" 1073741824L
  let newns = member' "newns" 131072
  let newpid = member' "newpid" 536870912
  let newtime = member' "newtime" 128
  let newuser = member' "newuser" 268435456
  let newuts = member' "newuts" 67108864
  let files = member' "files" 1024
  let fs = member' "fs" 512
  let sysvsem = member' "sysvsem" 262144
end

module Auxv = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Auxv"
    let is_flags = false
    let is_closed = false
  end)

  let pagesz = member' "pagesz" 6
  let clktck = member' "clktck" 17
  let uid = member' "uid" 11
  let euid = member' "euid" 12
  let gid = member' "gid" 13
  let egid = member' "egid" 14
  let secure = member' "secure" 23
  let hwcap = member' "hwcap" 16
  let hwcap2 = member' "hwcap2" 26
  let hwcap3 = member' "hwcap3" 29
  let hwcap4 = member' "hwcap4" 30
  let minsigstksz = member' "minsigstksz" 51
  let flags = member' "flags" 8
  let base = member' "base" 7
  let entry = member' "entry" 9
  let phdr = member' "phdr" 3
  let phent = member' "phent" 4
  let phnum = member' "phnum" 5
  let sysinfo_ehdr = member' "sysinfo_ehdr" 33
end

module Cs = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Cs"
    let is_flags = false
    let is_closed = false
  end)

  let gnu_libc_version = member' "gnu_libc_version" 2
  let gnu_libpthread_version = member' "gnu_libpthread_version" 3
  let path = member' "path" 0
  let posix_v5_width_restricted_envs = member' "posix_v5_width_restricted_envs" 4
  let posix_v6_ilp32_off32_cflags = member' "posix_v6_ilp32_off32_cflags" 1116
  let posix_v6_ilp32_off32_ldflags = member' "posix_v6_ilp32_off32_ldflags" 1117
  let posix_v6_ilp32_off32_libs = member' "posix_v6_ilp32_off32_libs" 1118
  let posix_v6_ilp32_off32_lintflags = member' "posix_v6_ilp32_off32_lintflags" 1119
  let posix_v6_ilp32_offbig_cflags = member' "posix_v6_ilp32_offbig_cflags" 1120
  let posix_v6_ilp32_offbig_ldflags = member' "posix_v6_ilp32_offbig_ldflags" 1121
  let posix_v6_ilp32_offbig_libs = member' "posix_v6_ilp32_offbig_libs" 1122
  let posix_v6_ilp32_offbig_lintflags = member' "posix_v6_ilp32_offbig_lintflags" 1123
  let posix_v6_lp64_off64_cflags = member' "posix_v6_lp64_off64_cflags" 1124
  let posix_v6_lp64_off64_ldflags = member' "posix_v6_lp64_off64_ldflags" 1125
  let posix_v6_lp64_off64_libs = member' "posix_v6_lp64_off64_libs" 1126
  let posix_v6_lp64_off64_lintflags = member' "posix_v6_lp64_off64_lintflags" 1127
  let posix_v6_lpbig_offbig_cflags = member' "posix_v6_lpbig_offbig_cflags" 1128
  let posix_v6_lpbig_offbig_ldflags = member' "posix_v6_lpbig_offbig_ldflags" 1129
  let posix_v6_lpbig_offbig_libs = member' "posix_v6_lpbig_offbig_libs" 1130
  let posix_v6_lpbig_offbig_lintflags = member' "posix_v6_lpbig_offbig_lintflags" 1131
  let posix_v6_width_restricted_envs = member' "posix_v6_width_restricted_envs" 1
  let posix_v7_ilp32_off32_cflags = member' "posix_v7_ilp32_off32_cflags" 1132
  let posix_v7_ilp32_off32_ldflags = member' "posix_v7_ilp32_off32_ldflags" 1133
  let posix_v7_ilp32_off32_libs = member' "posix_v7_ilp32_off32_libs" 1134
  let posix_v7_ilp32_off32_lintflags = member' "posix_v7_ilp32_off32_lintflags" 1135
  let posix_v7_ilp32_offbig_cflags = member' "posix_v7_ilp32_offbig_cflags" 1136
  let posix_v7_ilp32_offbig_ldflags = member' "posix_v7_ilp32_offbig_ldflags" 1137
  let posix_v7_ilp32_offbig_libs = member' "posix_v7_ilp32_offbig_libs" 1138
  let posix_v7_ilp32_offbig_lintflags = member' "posix_v7_ilp32_offbig_lintflags" 1139
  let posix_v7_lp64_off64_cflags = member' "posix_v7_lp64_off64_cflags" 1140
  let posix_v7_lp64_off64_ldflags = member' "posix_v7_lp64_off64_ldflags" 1141
  let posix_v7_lp64_off64_libs = member' "posix_v7_lp64_off64_libs" 1142
  let posix_v7_lp64_off64_lintflags = member' "posix_v7_lp64_off64_lintflags" 1143
  let posix_v7_lpbig_offbig_cflags = member' "posix_v7_lpbig_offbig_cflags" 1144
  let posix_v7_lpbig_offbig_ldflags = member' "posix_v7_lpbig_offbig_ldflags" 1145
  let posix_v7_lpbig_offbig_libs = member' "posix_v7_lpbig_offbig_libs" 1146
  let posix_v7_lpbig_offbig_lintflags = member' "posix_v7_lpbig_offbig_lintflags" 1147
  let posix_v7_width_restricted_envs = member' "posix_v7_width_restricted_envs" 5
  let v6_env = member' "v6_env" 1148
  let v7_env = member' "v7_env" 1149
end

module Cflag = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Cflag"
    let is_flags = true
    let is_closed = false
  end)

  let csize = member' "csize" 48
  let cs5 = member' "cs5" 0
  let cs6 = member' "cs6" 16
  let cs7 = member' "cs7" 32
  let cs8 = member' "cs8" 48
  let cstopb = member' "cstopb" 64
  let cread = member' "cread" 128
  let parenb = member' "parenb" 256
  let parodd = member' "parodd" 512
  let hupcl = member' "hupcl" 1024
  let clocal = member' "clocal" 2048
  let cmspar = member64' "cmspar" 1073741824L
  let crtscts = member64' "crtscts" 2147483648L
end

module Baud = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Baud"
    let is_flags = false
    let is_closed = false
  end)

  let b0 = member' "b0" 0
  let b1000000 = member' "b1000000" 4104
  let b110 = member' "b110" 3
  let b115200 = member' "b115200" 4098
  let b1152000 = member' "b1152000" 4105
  let b1200 = member' "b1200" 9
  let b134 = member' "b134" 4
  let b150 = member' "b150" 5
  let b1500000 = member' "b1500000" 4106
  let b1800 = member' "b1800" 10
  let b19200 = member' "b19200" 14
  let b200 = member' "b200" 6
  let b2000000 = member' "b2000000" 4107
  let b230400 = member' "b230400" 4099
  let b2400 = member' "b2400" 11
  let b2500000 = member' "b2500000" 4108
  let b300 = member' "b300" 7
  let b3000000 = member' "b3000000" 4109
  let b3500000 = member' "b3500000" 4110
  let b38400 = member' "b38400" 15
  let b4000000 = member' "b4000000" 4111
  let b460800 = member' "b460800" 4100
  let b4800 = member' "b4800" 12
  let b50 = member' "b50" 1
  let b500000 = member' "b500000" 4101
  let b57600 = member' "b57600" 4097
  let b576000 = member' "b576000" 4102
  let b600 = member' "b600" 8
  let b75 = member' "b75" 2
  let b921600 = member' "b921600" 4103
  let b9600 = member' "b9600" 13
end

module Cc = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Cc"
    let is_flags = false
    let is_closed = true
  end)

  let vintr = member' "vintr" 0
  let vquit = member' "vquit" 1
  let verase = member' "verase" 2
  let vkill = member' "vkill" 3
  let veof = member' "veof" 4
  let vtime = member' "vtime" 5
  let vmin = member' "vmin" 6
  let vstart = member' "vstart" 8
  let vstop = member' "vstop" 9
  let vsusp = member' "vsusp" 10
  let veol = member' "veol" 11
  let veol2 = member' "veol2" 16
  let vreprint = member' "vreprint" 12
  let vdiscard = member' "vdiscard" 13
  let vwerase = member' "vwerase" 14
  let vlnext = member' "vlnext" 15
end

module Adj = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Adj"
    let is_flags = true
    let is_closed = false
  end)

  let esterror = member' "esterror" 8
  let frequency = member' "frequency" 2
  let maxerror = member' "maxerror" 4
  let micro = member' "micro" 4096
  let nano = member' "nano" 8192
  let offset = member' "offset" 1
  let status = member' "status" 16
  let tai = member' "tai" 128
  let timeconst = member' "timeconst" 32
  let setoffset = member' "setoffset" 256
  let tick = member' "tick" 16384
  let offset_singleshot = member' "offset_singleshot" 32769
  let offset_ss_read = member' "offset_ss_read" 40961
end

module Clock_state = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Clock_state"
    let is_flags = false
    let is_closed = false
  end)

  let ok = member' "ok" 0
  let ins = member' "ins" 1
  let del = member' "del" 2
  let oop = member' "oop" 3
  let wait = member' "wait" 4
  let error = member' "error" 5
end
