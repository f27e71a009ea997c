[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' = Libc_safe__support_

module Landlock_access_fs = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Landlock_access_fs"
    let is_flags = true
    let is_closed = false
  end)

  let execute = member' "execute" 1
  let ioctl_dev = member' "ioctl_dev" 32768
  let make_block = member' "make_block" 2048
  let make_char = member' "make_char" 64
  let make_dir = member' "make_dir" 128
  let make_fifo = member' "make_fifo" 1024
  let make_reg = member' "make_reg" 256
  let make_sock = member' "make_sock" 512
  let make_sym = member' "make_sym" 4096
  let read_dir = member' "read_dir" 8
  let read_file = member' "read_file" 4
  let refer = member' "refer" 8192
  let remove_dir = member' "remove_dir" 16
  let remove_file = member' "remove_file" 32
  let truncate = member' "truncate" 16384
  let write_file = member' "write_file" 2
end

module Landlock_access_net = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Landlock_access_net"
    let is_flags = true
    let is_closed = false
  end)

  let bind_tcp = member' "bind_tcp" 1
  let connect_tcp = member' "connect_tcp" 2
end

module Landlock_scope = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Landlock_scope"
    let is_flags = true
    let is_closed = false
  end)

  let abstract_unix_socket = member' "abstract_unix_socket" 1
  let signal = member' "signal" 2
end

module Landlock_ruleset = struct
  type t
  let pp formatter t = Support'.abstract "Landlock_ruleset" formatter t
end

module Landlock_path_beneath = struct
  type t
  let pp formatter t = Support'.abstract "Landlock_path_beneath" formatter t
end

module Landlock_net_port = struct
  type t
  let pp formatter t = Support'.abstract "Landlock_net_port" formatter t
end

module Mount_attr = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Mount_attr"
    let is_flags = true
    let is_closed = false
  end)

  let idmap = member' "idmap" 1048576
  let noatime = member' "noatime" 16
  let nodev = member' "nodev" 4
  let nodiratime = member' "nodiratime" 128
  let noexec = member' "noexec" 8
  let nosuid = member' "nosuid" 2
  let nosymfollow = member' "nosymfollow" 2097152
  let rdonly = member' "rdonly" 1
  let relatime = member' "relatime" 0
  let strictatime = member' "strictatime" 32
  let mount_attr__atime = member' "mount_attr__atime" 112
end

module Move_mount = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Move_mount"
    let is_flags = true
    let is_closed = false
  end)

  let beneath = member' "beneath" 512
  let f_automounts = member' "f_automounts" 2
  let f_empty_path = member' "f_empty_path" 4
  let f_symlinks = member' "f_symlinks" 1
  let set_group = member' "set_group" 256
  let t_automounts = member' "t_automounts" 32
  let t_empty_path = member' "t_empty_path" 64
  let t_symlinks = member' "t_symlinks" 16
end

module Ms = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Ms"
    let is_flags = true
    let is_closed = false
  end)

  let rdonly = member' "rdonly" 1
  let nosuid = member' "nosuid" 2
  let nodev = member' "nodev" 4
  let noexec = member' "noexec" 8
  let synchronous = member' "synchronous" 16
  let remount = member' "remount" 32
  let mandlock = member' "mandlock" 64
  let dirsync = member' "dirsync" 128
  let nosymfollow = member' "nosymfollow" 256
  let noatime = member' "noatime" 1024
  let nodiratime = member' "nodiratime" 2048
  let bind = member' "bind" 4096
  let move = member' "move" 8192
  let rec_ = member' "rec_" 16384
  let silent = member' "silent" 32768
  let posixacl = member' "posixacl" 65536
  let unbindable = member' "unbindable" 131072
  let private_ = member' "private_" 262144
  let slave = member' "slave" 524288
  let shared = member' "shared" 1048576
  let relatime = member' "relatime" 2097152
  let i_version = member' "i_version" 8388608
  let strictatime = member' "strictatime" 16777216
  let lazytime = member' "lazytime" 33554432
end

module Mount_table = struct
  type t
  let pp formatter t = Support'.abstract "Mount_table" formatter t
end

module Lock = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Lock"
    let is_flags = true
    let is_closed = false
  end)

  let sh = member' "sh" 1
  let ex = member' "ex" 2
  let nb = member' "nb" 4
  let un = member' "un" 8
end

module Lockf = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Lockf"
    let is_flags = false
    let is_closed = false
  end)

  let lock = member' "lock" 1
  let tlock = member' "tlock" 2
  let ulock = member' "ulock" 0
  let test = member' "test" 3
end

module Lock_type = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Lock_type"
    let is_flags = false
    let is_closed = false
  end)

  let rdlck = member' "rdlck" 0
  let wrlck = member' "wrlck" 1
  let unlck = member' "unlck" 2
end

module Membarrier = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Membarrier"
    let is_flags = true
    let is_closed = false
  end)

  let global = member' "global" 1
  let global_expedited = member' "global_expedited" 2
  let private_expedited = member' "private_expedited" 8
  let private_expedited_rseq = member' "private_expedited_rseq" 128
  let private_expedited_sync_core = member' "private_expedited_sync_core" 32
  let register_global_expedited = member' "register_global_expedited" 4
  let register_private_expedited = member' "register_private_expedited" 16
  let register_private_expedited_rseq = member' "register_private_expedited_rseq" 256
  let register_private_expedited_sync_core = member' "register_private_expedited_sync_core" 64
end

module Msgflg = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Msgflg"
    let is_flags = true
    let is_closed = false
  end)

  let ipc_nowait = member' "ipc_nowait" 2048
  let msg_noerror = member' "msg_noerror" 4096
  let msg_except = member' "msg_except" 8192
  let msg_copy = member' "msg_copy" 16384
end

module Mq = struct
  type t
  let pp formatter t = Support'.abstract "Mq" formatter t
end

module Msync = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Msync"
    let is_flags = true
    let is_closed = false
  end)

  let async = member' "async" 1
  let sync = member' "sync" 4
  let invalidate = member' "invalidate" 2
end

module Mcl = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Mcl"
    let is_flags = true
    let is_closed = false
  end)

  let current = member' "current" 1
  let future = member' "future" 2
  let onfault = member' "onfault" 4
end

module Mlock = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Mlock"
    let is_flags = true
    let is_closed = false
  end)

  let onfault = member' "onfault" 1
end

module Mfd = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Mfd"
    let is_flags = true
    let is_closed = false
  end)

  let cloexec = member' "cloexec" 1
  let allow_sealing = member' "allow_sealing" 2
  let noexec_seal = member' "noexec_seal" 8
  let exec = member' "exec" 16
end

module Mmap = struct
  include Support'.Family (struct
    type t = Obj.t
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

module Madv = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Madv"
    let is_flags = false
    let is_closed = true
  end)

  let normal = member' "normal" 0
  let random = member' "random" 1
  let sequential = member' "sequential" 2
  let willneed = member' "willneed" 3
  let dontneed = member' "dontneed" 4
  let free = member' "free" 8
  let remove = member' "remove" 9
  let mergeable = member' "mergeable" 12
  let unmergeable = member' "unmergeable" 13
  let hugepage = member' "hugepage" 14
  let nohugepage = member' "nohugepage" 15
  let collapse = member' "collapse" 25
  let dontdump = member' "dontdump" 16
  let dodump = member' "dodump" 17
  let wipeonfork = member' "wipeonfork" 18
  let keeponfork = member' "keeponfork" 19
  let cold = member' "cold" 20
  let pageout = member' "pageout" 21
  let populate_read = member' "populate_read" 22
  let populate_write = member' "populate_write" 23
end

module Ni = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Ni"
    let is_flags = true
    let is_closed = false
  end)

  let dgram = member' "dgram" 16
  let idn = member' "idn" 32
  let namereqd = member' "namereqd" 8
  let nofqdn = member' "nofqdn" 4
  let numerichost = member' "numerichost" 1
  let numericserv = member' "numericserv" 2
end

module Msg = struct
  include Support'.Family (struct
    type t = Obj.t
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

module Log_option = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Log_option"
    let is_flags = true
    let is_closed = false
  end)

  let pid = member' "pid" 1
  let cons = member' "cons" 2
  let odelay = member' "odelay" 4
  let ndelay = member' "ndelay" 8
  let nowait = member' "nowait" 16
  let perror = member' "perror" 32
end

module Log = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Log"
    let is_flags = true
    let is_closed = false
  end)

  let emerg = member' "emerg" 0
  let alert = member' "alert" 1
  let crit = member' "crit" 2
  let err = member' "err" 3
  let warning = member' "warning" 4
  let notice = member' "notice" 5
  let info = member' "info" 6
  let debug = member' "debug" 7
  let kern = member' "kern" 0
  let user = member' "user" 8
  let mail = member' "mail" 16
  let daemon = member' "daemon" 24
  let auth = member' "auth" 32
  let syslog = member' "syslog" 40
  let lpr = member' "lpr" 48
  let news = member' "news" 56
  let uucp = member' "uucp" 64
  let cron = member' "cron" 72
  let authpriv = member' "authpriv" 80
  let ftp = member' "ftp" 88
  let local0 = member' "local0" 128
  let local1 = member' "local1" 136
  let local2 = member' "local2" 144
  let local3 = member' "local3" 152
  let local4 = member' "local4" 160
  let local5 = member' "local5" 168
  let local6 = member' "local6" 176
  let local7 = member' "local7" 184
end

module Lflag = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Lflag"
    let is_flags = true
    let is_closed = false
  end)

  let isig = member' "isig" 1
  let icanon = member' "icanon" 2
  let echo = member' "echo" 8
  let echoe = member' "echoe" 16
  let echok = member' "echok" 32
  let echonl = member' "echonl" 64
  let echoctl = member' "echoctl" 512
  let echoprt = member' "echoprt" 1024
  let echoke = member' "echoke" 2048
  let flusho = member' "flusho" 4096
  let noflsh = member' "noflsh" 128
  let tostop = member' "tostop" 256
  let pendin = member' "pendin" 16384
  let iexten = member' "iexten" 32768
  let extproc = member' "extproc" 65536
end

module Lc = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Lc"
    let is_flags = false
    let is_closed = true
  end)

  let address = member' "address" 9
  let all = member' "all" 6
  let collate = member' "collate" 3
  let ctype = member' "ctype" 0
  let identification = member' "identification" 12
  let measurement = member' "measurement" 11
  let messages = member' "messages" 5
  let monetary = member' "monetary" 4
  let name = member' "name" 8
  let numeric = member' "numeric" 1
  let paper = member' "paper" 7
  let telephone = member' "telephone" 10
  let time = member' "time" 2
end

module Langinfo = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Langinfo"
    let is_flags = false
    let is_closed = true
  end)

  let codeset = member' "codeset" 14
  let d_t_fmt = member' "d_t_fmt" 131112
  let d_fmt = member' "d_fmt" 131113
  let t_fmt = member' "t_fmt" 131114
  let t_fmt_ampm = member' "t_fmt_ampm" 131115
  let am_str = member' "am_str" 131110
  let pm_str = member' "pm_str" 131111
  let day_1 = member' "day_1" 131079
  let day_2 = member' "day_2" 131080
  let day_3 = member' "day_3" 131081
  let day_4 = member' "day_4" 131082
  let day_5 = member' "day_5" 131083
  let day_6 = member' "day_6" 131084
  let day_7 = member' "day_7" 131085
  let abday_1 = member' "abday_1" 131072
  let abday_2 = member' "abday_2" 131073
  let abday_3 = member' "abday_3" 131074
  let abday_4 = member' "abday_4" 131075
  let abday_5 = member' "abday_5" 131076
  let abday_6 = member' "abday_6" 131077
  let abday_7 = member' "abday_7" 131078
  let mon_1 = member' "mon_1" 131098
  let mon_10 = member' "mon_10" 131107
  let mon_11 = member' "mon_11" 131108
  let mon_12 = member' "mon_12" 131109
  let mon_2 = member' "mon_2" 131099
  let mon_3 = member' "mon_3" 131100
  let mon_4 = member' "mon_4" 131101
  let mon_5 = member' "mon_5" 131102
  let mon_6 = member' "mon_6" 131103
  let mon_7 = member' "mon_7" 131104
  let mon_8 = member' "mon_8" 131105
  let mon_9 = member' "mon_9" 131106
  let abmon_1 = member' "abmon_1" 131086
  let abmon_10 = member' "abmon_10" 131095
  let abmon_11 = member' "abmon_11" 131096
  let abmon_12 = member' "abmon_12" 131097
  let abmon_2 = member' "abmon_2" 131087
  let abmon_3 = member' "abmon_3" 131088
  let abmon_4 = member' "abmon_4" 131089
  let abmon_5 = member' "abmon_5" 131090
  let abmon_6 = member' "abmon_6" 131091
  let abmon_7 = member' "abmon_7" 131092
  let abmon_8 = member' "abmon_8" 131093
  let abmon_9 = member' "abmon_9" 131094
  let era_d_fmt = member' "era_d_fmt" 131118
  let era_d_t_fmt = member' "era_d_t_fmt" 131120
  let era_t_fmt = member' "era_t_fmt" 131121
  let radixchar = member' "radixchar" 65536
  let thousep = member' "thousep" 65537
  let yesexpr = member' "yesexpr" 327680
  let noexpr = member' "noexpr" 327681
  let crncystr = member' "crncystr" 262159
end
