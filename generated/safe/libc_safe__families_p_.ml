[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' = Libc_safe__support_

module Poll = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Poll"
    let is_flags = true
    let is_closed = false
  end)

  let in_ = member' "in_" 1
  let pri = member' "pri" 2
  let out = member' "out" 4
  let err = member' "err" 8
  let hup = member' "hup" 16
  let nval = member' "nval" 32
  let rdhup = member' "rdhup" 8192
  let rdnorm = member' "rdnorm" 64
  let rdband = member' "rdband" 128
  let wrnorm = member' "wrnorm" 256
  let wrband = member' "wrband" 512
end

module Port_source = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Port_source"
    let is_flags = false
    let is_closed = false
  end)
end

module Resolve = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Resolve"
    let is_flags = true
    let is_closed = false
  end)

  let beneath = member' "beneath" 8
  let cached = member' "cached" 32
  let in_root = member' "in_root" 16
  let no_magiclinks = member' "no_magiclinks" 2
  let no_symlinks = member' "no_symlinks" 4
  let no_xdev = member' "no_xdev" 1
end

module Rename = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Rename"
    let is_flags = true
    let is_closed = false
  end)

  let exchange = member' "exchange" 2
  let noreplace = member' "noreplace" 1
  let whiteout = member' "whiteout" 4
end

module Pc = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Pc"
    let is_flags = false
    let is_closed = false
  end)

  let _pc_2_symlinks = member' "_pc_2_symlinks" 20
  let alloc_size_min = member' "alloc_size_min" 18
  let async_io = member' "async_io" 10
  let chown_restricted = member' "chown_restricted" 6
  let filesizebits = member' "filesizebits" 13
  let link_max = member' "link_max" 0
  let max_canon = member' "max_canon" 1
  let max_input = member' "max_input" 2
  let name_max = member' "name_max" 3
  let no_trunc = member' "no_trunc" 7
  let path_max = member' "path_max" 4
  let pipe_buf = member' "pipe_buf" 5
  let prio_io = member' "prio_io" 11
  let rec_incr_xfer_size = member' "rec_incr_xfer_size" 14
  let rec_max_xfer_size = member' "rec_max_xfer_size" 15
  let rec_min_xfer_size = member' "rec_min_xfer_size" 16
  let rec_xfer_align = member' "rec_xfer_align" 17
  let sock_maxbuf = member' "sock_maxbuf" 12
  let symlink_max = member' "symlink_max" 19
  let sync_io = member' "sync_io" 9
  let vdisable = member' "vdisable" 8
end

module Rwf = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Rwf"
    let is_flags = true
    let is_closed = false
  end)

  let append = member' "append" 16
  let atomic = member' "atomic" 64
  let dontcache = member' "dontcache" 128
  let dsync = member' "dsync" 2
  let hipri = member' "hipri" 1
  let noappend = member' "noappend" 32
  let nowait = member' "nowait" 8
  let sync = member' "sync" 4
end

module Posix_fadv = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Posix_fadv"
    let is_flags = false
    let is_closed = false
  end)

  let dontneed = member' "dontneed" 4
  let noreuse = member' "noreuse" 5
  let normal = member' "normal" 0
  let random = member' "random" 1
  let sequential = member' "sequential" 2
  let willneed = member' "willneed" 3
end

module Prot = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Prot"
    let is_flags = true
    let is_closed = true
  end)

  let read = member' "read" 1
  let write = member' "write" 2
  let exec = member' "exec" 4
end

module Posix_madv = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Posix_madv"
    let is_flags = false
    let is_closed = true
  end)

  let dontneed = member' "dontneed" 4
  let normal = member' "normal" 0
  let random = member' "random" 1
  let sequential = member' "sequential" 2
  let willneed = member' "willneed" 3
end

module Pmtudisc = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Pmtudisc"
    let is_flags = false
    let is_closed = false
  end)

  let do_ = member' "do_" 2
  let dont = member' "dont" 0
  let interface = member' "interface" 4
  let omit = member' "omit" 5
  let probe = member' "probe" 3
  let want = member' "want" 1
end

module Resource = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Resource"
    let is_flags = false
    let is_closed = false
  end)

  let as_ = member' "as_" 9
  let core = member' "core" 4
  let cpu = member' "cpu" 0
  let data = member' "data" 2
  let fsize = member' "fsize" 1
  let locks = member' "locks" 10
  let memlock = member' "memlock" 8
  let msgqueue = member' "msgqueue" 12
  let nice = member' "nice" 13
  let nofile = member' "nofile" 7
  let nproc = member' "nproc" 6
  let rss = member' "rss" 5
  let rtprio = member' "rtprio" 14
  let rttime = member' "rttime" 15
  let sigpending = member' "sigpending" 11
  let stack = member' "stack" 3
end

module Rusage_of = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Rusage_of"
    let is_flags = false
    let is_closed = false
  end)

  let self = member' "self" 0
  let children = member' "children" (-1)
  let thread = member' "thread" 1
end

module Prio = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Prio"
    let is_flags = false
    let is_closed = false
  end)

  let process = member' "process" 0
  let pgrp = member' "pgrp" 1
  let user = member' "user" 2
end

module Pidfd = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Pidfd"
    let is_flags = true
    let is_closed = false
  end)

  let nonblock = member' "nonblock" 2048
  let thread = member' "thread" 128
end

module Personality = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Personality"
    let is_flags = true
    let is_closed = false
  end)

  let addr_no_randomize = member' "addr_no_randomize" 262144
  let addr_compat_layout = member' "addr_compat_layout" 2097152
  let addr_limit_32bit = member' "addr_limit_32bit" 8388608
  let addr_limit_3gb = member' "addr_limit_3gb" 134217728
  let mmap_page_zero = member' "mmap_page_zero" 1048576
  let read_implies_exec = member' "read_implies_exec" 4194304
  let short_inode = member' "short_inode" 16777216
  let whole_seconds = member' "whole_seconds" 33554432
  let sticky_timeouts = member' "sticky_timeouts" 67108864
  let uname26 = member' "uname26" 131072
end

module Pr_mdwe = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Pr_mdwe"
    let is_flags = true
    let is_closed = false
  end)

  let no_inherit = member' "no_inherit" 2
  let refuse_exec_gain = member' "refuse_exec_gain" 1
end

module Pr_mce_kill = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Pr_mce_kill"
    let is_flags = false
    let is_closed = false
  end)

  let early = member' "early" 1
  let late = member' "late" 0
  let default = member' "default" 2
end

module Posix_spawn = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Posix_spawn"
    let is_flags = true
    let is_closed = false
  end)

  let resetids = member' "resetids" 1
  let setpgroup = member' "setpgroup" 2
  let setschedparam = member' "setschedparam" 16
  let setscheduler = member' "setscheduler" 32
  let setsid = member' "setsid" 128
  let setsigdef = member' "setsigdef" 4
  let setsigmask = member' "setsigmask" 8
  let usevfork = member' "usevfork" 64
end

module Posix_spawn_file_actions = struct
  type t
  let pp formatter t = Support'.abstract "Posix_spawn_file_actions" formatter t
end

module Posix_spawnattr = struct
  type t
  let pp formatter t = Support'.abstract "Posix_spawnattr" formatter t
end

module Rb = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Rb"
    let is_flags = true
    let is_closed = false
  end)

  let autoboot = member' "autoboot" 19088743
  let disable_cad = member' "disable_cad" 0
  let enable_cad = member64' "enable_cad" 2309737967L
  let halt_system = member64' "halt_system" 3454992675L
  let kexec = member64' "kexec" 1163412803L
  let power_off = member64' "power_off" 1126301404L
  let sw_suspend = member64' "sw_suspend" 3489725666L
end

module Regcomp = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Regcomp"
    let is_flags = true
    let is_closed = true
  end)

  let extended = member' "extended" 1
  let icase = member' "icase" 2
  let newline = member' "newline" 4
  let nosub = member' "nosub" 8
end

module Regexec = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Regexec"
    let is_flags = true
    let is_closed = true
  end)

  let notbol = member' "notbol" 1
  let noteol = member' "noteol" 2
end

module Regex = struct
  type t
  let pp formatter t = Support'.abstract "Regex" formatter t
end
