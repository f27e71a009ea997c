[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' = Libc_safe__support_

module Xattr = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Xattr"
    let is_flags = true
    let is_closed = false
  end)

  let create = member' "create" 1
  let replace = member' "replace" 2
end

module Umount = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Umount"
    let is_flags = true
    let is_closed = false
  end)

  let mnt_force = member' "mnt_force" 1
  let mnt_detach = member' "mnt_detach" 2
  let mnt_expire = member' "mnt_expire" 4
  let nofollow = member' "nofollow" 8
end

module Whence = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Whence"
    let is_flags = false
    let is_closed = false
  end)

  let cur = member' "cur" 1
  let data = member' "data" 3
  let end_ = member' "end_" 2
  let hole = member' "hole" 4
  let set = member' "set" 0
end

module Ut_type = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Ut_type"
    let is_flags = false
    let is_closed = false
  end)

  let empty_ = member' "empty_" 0
  let run_lvl = member' "run_lvl" 1
  let boot_time = member' "boot_time" 2
  let new_time = member' "new_time" 3
  let old_time = member' "old_time" 4
  let init_process = member' "init_process" 5
  let login_process = member' "login_process" 6
  let user_process = member' "user_process" 7
  let dead_process = member' "dead_process" 8
  let accounting = member' "accounting" 9
end

module Wait = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Wait"
    let is_flags = true
    let is_closed = false
  end)

  let nohang = member' "nohang" 1
  let untraced = member' "untraced" 2
  let continued = member' "continued" 8
  let exited = member' "exited" 4
  let stopped = member' "stopped" 2
  let nowait = member' "nowait" 16777216
end

module Wait_status = struct
  type t
  let pp formatter t = Support'.abstract "Wait_status" formatter t
end

module Tiocm = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Tiocm"
    let is_flags = true
    let is_closed = false
  end)

  let car = member' "car" 64
  let cd = member' "cd" 64
  let cts = member' "cts" 32
  let dsr = member' "dsr" 256
  let dtr = member' "dtr" 2
  let le = member' "le" 1
  let ri = member' "ri" 128
  let rng = member' "rng" 128
  let rts = member' "rts" 4
  let sr = member' "sr" 16
  let st = member' "st" 8
end

module Tcsa = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Tcsa"
    let is_flags = false
    let is_closed = false
  end)

  let now = member' "now" 0
  let drain = member' "drain" 1
  let flush = member' "flush" 2
end

module Tcflow = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Tcflow"
    let is_flags = false
    let is_closed = false
  end)

  let ooff = member' "ooff" 0
  let oon = member' "oon" 1
  let ioff = member' "ioff" 2
  let ion = member' "ion" 3
end

module Tcflush = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Tcflush"
    let is_flags = false
    let is_closed = false
  end)

  let iflush = member' "iflush" 0
  let oflush = member' "oflush" 1
  let ioflush = member' "ioflush" 2
end

module Timer_flags = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Timer_flags"
    let is_flags = true
    let is_closed = false
  end)

  let abstime = member' "abstime" 1
end

module Tfd = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Tfd"
    let is_flags = true
    let is_closed = false
  end)

  let cloexec = member' "cloexec" 524288
  let nonblock = member' "nonblock" 2048
end

module Tfd_timer = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Tfd_timer"
    let is_flags = true
    let is_closed = false
  end)

  let abstime = member' "abstime" 1
  let cancel_on_set = member' "cancel_on_set" 2
end

module Timer = struct
  type t
  let pp formatter t = Support'.abstract "Timer" formatter t
end
