[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' = Libc_safe__support_

module Fd_set = struct
  type t
  let pp formatter t = Support'.abstract "Fd_set" formatter t
end

module Inode_flags = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Inode_flags"
    let is_flags = true
    let is_closed = false
  end)

  let append_fl = member' "append_fl" 32
  let dirsync_fl = member' "dirsync_fl" 65536
  let immutable_fl = member' "immutable_fl" 16
  let noatime_fl = member' "noatime_fl" 128
  let nocow_fl = member' "nocow_fl" 8388608
  let nodump_fl = member' "nodump_fl" 64
  let sync_fl = member' "sync_fl" 8
end

module Fs_type = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Fs_type"
    let is_flags = false
    let is_closed = false
  end)

  let adfs_super_magic = member' "adfs_super_magic" 44533
  let affs_super_magic = member' "affs_super_magic" 44543
  let afs_super_magic = member64' "afs_super_magic" 1397113167L
  let autofs_super_magic = member' "autofs_super_magic" 391
  let bcachefs_super_magic = member64' "bcachefs_super_magic" 3393526350L
  let binderfs_super_magic = member64' "binderfs_super_magic" 1819242352L
  let btrfs_super_magic = member64' "btrfs_super_magic" 2435016766L
  let cgroup2_super_magic = member64' "cgroup2_super_magic" 1667723888L
  let cgroup_super_magic = member' "cgroup_super_magic" 2613483
  let coda_super_magic = member64' "coda_super_magic" 1937076805L
  let devpts_super_magic = member' "devpts_super_magic" 7377
  let ecryptfs_super_magic = member' "ecryptfs_super_magic" 61791
  let efs_super_magic = member' "efs_super_magic" 4278867
  let ext2_super_magic = member' "ext2_super_magic" 61267
  let ext3_super_magic = member' "ext3_super_magic" 61267
  let ext4_super_magic = member' "ext4_super_magic" 61267
  let f2fs_super_magic = member64' "f2fs_super_magic" 4076150800L
  let fuse_super_magic = member64' "fuse_super_magic" 1702057286L
  let futexfs_super_magic = member' "futexfs_super_magic" 195894762
  let hostfs_super_magic = member' "hostfs_super_magic" 12648430
  let hpfs_super_magic = member64' "hpfs_super_magic" 4187351113L
  let isofs_super_magic = member' "isofs_super_magic" 38496
  let jffs2_super_magic = member' "jffs2_super_magic" 29366
  let minix2_super_magic = member' "minix2_super_magic" 9320
  let minix3_super_magic = member' "minix3_super_magic" 19802
  let minix_super_magic = member' "minix_super_magic" 4991
  let msdos_super_magic = member' "msdos_super_magic" 19780
  let ncp_super_magic = member' "ncp_super_magic" 22092
  let nfs_super_magic = member' "nfs_super_magic" 26985
  let nilfs_super_magic = member' "nilfs_super_magic" 13364
  let ocfs2_super_magic = member64' "ocfs2_super_magic" 1952539503L
  let openprom_super_magic = member' "openprom_super_magic" 40865
  let overlayfs_super_magic = member64' "overlayfs_super_magic" 2035054128L
  let proc_super_magic = member' "proc_super_magic" 40864
  let qnx4_super_magic = member' "qnx4_super_magic" 47
  let qnx6_super_magic = member64' "qnx6_super_magic" 1746473250L
  let rdtgroup_super_magic = member' "rdtgroup_super_magic" 124082209
  let reiserfs_super_magic = member64' "reiserfs_super_magic" 1382369651L
  let smb_super_magic = member' "smb_super_magic" 20859
  let udf_super_magic = member' "udf_super_magic" 352400198
  let usbdevice_super_magic = member' "usbdevice_super_magic" 40866
  let xenfs_super_magic = member64' "xenfs_super_magic" 2881100148L
  let xfs_super_magic = member64' "xfs_super_magic" 1481003842L
  let bpf_fs_magic = member64' "bpf_fs_magic" 3405662737L
  let cramfs_magic = member' "cramfs_magic" 684539205
  let debugfs_magic = member64' "debugfs_magic" 1684170528L
  let hugetlbfs_magic = member64' "hugetlbfs_magic" 2508478710L
  let nsfs_magic = member64' "nsfs_magic" 1853056627L
  let securityfs_magic = member64' "securityfs_magic" 1935894131L
  let selinux_magic = member64' "selinux_magic" 4185718668L
  let smack_magic = member64' "smack_magic" 1128357203L
  let sysfs_magic = member64' "sysfs_magic" 1650812274L
  let tmpfs_magic = member' "tmpfs_magic" 16914836
  let tracefs_magic = member64' "tracefs_magic" 1953653091L
end

module Fsopen = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Fsopen"
    let is_flags = true
    let is_closed = false
  end)

  let cloexec = member' "cloexec" 1
end

module Fspick = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Fspick"
    let is_flags = true
    let is_closed = false
  end)

  let cloexec = member' "cloexec" 1
  let empty_path = member' "empty_path" 8
  let no_automount = member' "no_automount" 4
  let symlink_nofollow = member' "symlink_nofollow" 2
end

module Fsmount = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Fsmount"
    let is_flags = true
    let is_closed = false
  end)

  let cloexec = member' "cloexec" 1
end

module Glob = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Glob"
    let is_flags = true
    let is_closed = true
  end)

  let err = member' "err" 1
  let mark = member' "mark" 2
  let nosort = member' "nosort" 4
  let nocheck = member' "nocheck" 16
  let noescape = member' "noescape" 64
  let period = member' "period" 128
  let brace = member' "brace" 1024
  let nomagic = member' "nomagic" 2048
  let onlydir = member' "onlydir" 8192
end

module Fnm = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Fnm"
    let is_flags = true
    let is_closed = true
  end)

  let pathname = member' "pathname" 1
  let period = member' "period" 4
  let noescape = member' "noescape" 2
  let casefold = member' "casefold" 16
end

module In_init = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "In_init"
    let is_flags = true
    let is_closed = false
  end)

  let cloexec = member' "cloexec" 524288
  let nonblock = member' "nonblock" 2048
end

module Fan_mark = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Fan_mark"
    let is_flags = true
    let is_closed = false
  end)

  let add = member' "add" 1
  let dont_follow = member' "dont_follow" 4
  let evictable = member' "evictable" 512
  let filesystem = member' "filesystem" 256
  let flush = member' "flush" 128
  let ignore = member' "ignore" 1024
  let ignored_mask = member' "ignored_mask" 32
  let ignored_surv_modify = member' "ignored_surv_modify" 64
  let ignore_surv = member' "ignore_surv" 1088
  let inode = member' "inode" 0
  let mount = member' "mount" 16
  let onlydir = member' "onlydir" 8
  let remove = member' "remove" 2
end

module Fan_init = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Fan_init"
    let is_flags = true
    let is_closed = false
  end)

  let cloexec = member' "cloexec" 1
  let nonblock = member' "nonblock" 2
  let class_content = member' "class_content" 4
  let class_notif = member' "class_notif" 0
  let class_pre_content = member' "class_pre_content" 8
  let unlimited_marks = member' "unlimited_marks" 32
  let unlimited_queue = member' "unlimited_queue" 16
  let enable_audit = member' "enable_audit" 64
  let report_dfid_name = member' "report_dfid_name" 3072
  let report_dfid_name_target = member' "report_dfid_name_target" 7680
  let report_dir_fid = member' "report_dir_fid" 1024
  let report_fid = member' "report_fid" 512
  let report_name = member' "report_name" 2048
  let report_pidfd = member' "report_pidfd" 128
  let report_target_fid = member' "report_target_fid" 4096
  let report_tid = member' "report_tid" 256
end

module Fan_response = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Fan_response"
    let is_flags = true
    let is_closed = false
  end)

  let allow = member' "allow" 1
  let deny = member' "deny" 2
  let audit = member' "audit" 16
end

module In = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "In"
    let is_flags = true
    let is_closed = false
  end)

  let access = member' "access" 1
  let modify = member' "modify" 2
  let attrib = member' "attrib" 4
  let open_ = member' "open_" 32
  let close = member' "close" 24
  let close_nowrite = member' "close_nowrite" 16
  let close_write = member' "close_write" 8
  let move = member' "move" 192
  let moved_from = member' "moved_from" 64
  let moved_to = member' "moved_to" 128
  let move_self = member' "move_self" 2048
  let create = member' "create" 256
  let delete = member' "delete" 512
  let delete_self = member' "delete_self" 1024
  let all_events = member' "all_events" 4095
  let unmount = member' "unmount" 8192
  let q_overflow = member' "q_overflow" 16384
  let ignored = member' "ignored" 32768
  let isdir = member64' "isdir" 1073741824L
  let onlydir = member' "onlydir" 16777216
  let dont_follow = member' "dont_follow" 33554432
  let excl_unlink = member' "excl_unlink" 67108864
  let mask_add = member' "mask_add" 536870912
  let mask_create = member' "mask_create" 268435456
  let oneshot = member64' "oneshot" 2147483648L
end

module Fan = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Fan"
    let is_flags = true
    let is_closed = false
  end)

  let access = member' "access" 1
  let access_perm = member' "access_perm" 131072
  let modify = member' "modify" 2
  let attrib = member' "attrib" 4
  let open_ = member' "open_" 32
  let open_exec = member' "open_exec" 4096
  let open_exec_perm = member' "open_exec_perm" 262144
  let open_perm = member' "open_perm" 65536
  let close = member' "close" 24
  let close_nowrite = member' "close_nowrite" 16
  let close_write = member' "close_write" 8
  let move = member' "move" 192
  let moved_from = member' "moved_from" 64
  let moved_to = member' "moved_to" 128
  let move_self = member' "move_self" 2048
  let rename = member' "rename" 268435456
  let create = member' "create" 256
  let delete = member' "delete" 512
  let delete_self = member' "delete_self" 1024
  let q_overflow = member' "q_overflow" 16384
  let fs_error = member' "fs_error" 32768
  let event_on_child = member' "event_on_child" 134217728
  let ondir = member64' "ondir" 1073741824L
end

module Fd = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Fd"
    let is_flags = true
    let is_closed = false
  end)

  let cloexec = member' "cloexec" 1
end

module Falloc = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Falloc"
    let is_flags = true
    let is_closed = false
  end)

  let collapse_range = member' "collapse_range" 8
  let insert_range = member' "insert_range" 32
  let keep_size = member' "keep_size" 1
  let punch_hole = member' "punch_hole" 2
  let unshare_range = member' "unshare_range" 64
  let zero_range = member' "zero_range" 16
end

module Ipc = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Ipc"
    let is_flags = true
    let is_closed = false
  end)

  let creat = member' "creat" 512
  let excl = member' "excl" 1024
end

module Iff = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Iff"
    let is_flags = true
    let is_closed = false
  end)

  let up = member' "up" 1
  let broadcast = member' "broadcast" 2
  let debug = member' "debug" 4
  let loopback = member' "loopback" 8
  let pointopoint = member' "pointopoint" 16
  let notrailers = member' "notrailers" 32
  let running = member' "running" 64
  let noarp = member' "noarp" 128
  let promisc = member' "promisc" 256
  let allmulti = member' "allmulti" 512
  let multicast = member' "multicast" 4096
  let master = member' "master" 1024
  let slave = member' "slave" 2048
  let portsel = member' "portsel" 8192
  let automedia = member' "automedia" 16384
  let dynamic = member' "dynamic" 32768
  let lower_up = member' "lower_up" 65536
  let dormant = member' "dormant" 131072
  let echo = member' "echo" 262144
end

module In_addr = struct
  type t
  let pp formatter t = Support'.abstract "In_addr" formatter t
end

module In6_addr = struct
  type t
  let pp formatter t = Support'.abstract "In6_addr" formatter t
end

module Ioprio = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Ioprio"
    let is_flags = false
    let is_closed = false
  end)

  let none = member' "none" 0
  let idle = member' "idle" 24576
end

module Ioprio_who = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Ioprio_who"
    let is_flags = false
    let is_closed = false
  end)

  let pgrp = member' "pgrp" 2
  let process = member' "process" 1
  let user = member' "user" 3
end

module Idtype = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Idtype"
    let is_flags = false
    let is_closed = false
  end)

  let all = member' "all" 0
  let pid = member' "pid" 1
  let pgid = member' "pgid" 2
end

module Grnd = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Grnd"
    let is_flags = true
    let is_closed = false
  end)

  let insecure = member' "insecure" 4
  let nonblock = member' "nonblock" 1
  let random = member' "random" 2
end

module Iflag = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Iflag"
    let is_flags = true
    let is_closed = false
  end)

  let ignbrk = member' "ignbrk" 1
  let brkint = member' "brkint" 2
  let ignpar = member' "ignpar" 4
  let parmrk = member' "parmrk" 8
  let inpck = member' "inpck" 16
  let istrip = member' "istrip" 32
  let inlcr = member' "inlcr" 64
  let igncr = member' "igncr" 128
  let icrnl = member' "icrnl" 256
  let iuclc = member' "iuclc" 512
  let ixon = member' "ixon" 1024
  let ixany = member' "ixany" 2048
  let ixoff = member' "ixoff" 4096
  let imaxbel = member' "imaxbel" 8192
  let iutf8 = member' "iutf8" 16384
end

module Iconv = struct
  type t
  let pp formatter t = Support'.abstract "Iconv" formatter t
end

module Itimer = struct
  include Support'.Family (struct
    type t = Obj.t
    let name = "Itimer"
    let is_flags = false
    let is_closed = false
  end)

  let real = member' "real" 0
  let virtual_ = member' "virtual_" 1
  let prof = member' "prof" 2
end
