[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' = Libc_safe__support_

module Open_tree = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Open_tree"
    let is_flags = true
    let is_closed = false
  end)

  let cloexec = member' "cloexec" 524288
  let clone = member' "clone" 1
  let namespace = member' "namespace" 2
  let at_empty_path = member' "at_empty_path" 4096
  let at_no_automount = member' "at_no_automount" 2048
  let at_recursive = member' "at_recursive" 32768
  let at_symlink_nofollow = member' "at_symlink_nofollow" 256
end

module O = struct
  include Support'.Family (struct
    type t = Obj.t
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

module Oflag = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Oflag"
    let is_flags = true
    let is_closed = false
  end)

  let opost = member' "opost" 1
  let olcuc = member' "olcuc" 2
  let onlcr = member' "onlcr" 4
  let ocrnl = member' "ocrnl" 8
  let onocr = member' "onocr" 16
  let onlret = member' "onlret" 32
  let ofill = member' "ofill" 64
  let ofdel = member' "ofdel" 128
  let nldly = member' "nldly" 256
  let crdly = member' "crdly" 1536
  let tabdly = member' "tabdly" 6144
  let tab3 = member' "tab3" 6144
  let bsdly = member' "bsdly" 8192
  let vtdly = member' "vtdly" 16384
  let ffdly = member' "ffdly" 32768
end
