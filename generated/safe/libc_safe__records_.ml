[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' = Libc_safe__support_
open! Libc_safe__families_

module Pollfd = struct
  type t = { fd : Unix.file_descr; events : Poll.t; revents : Poll.t }

  let make ?fd ?events ?revents () =
    { fd = Support'.default (Obj.magic 0) fd;
      events = Support'.default (Obj.magic 0) events;
      revents = Support'.default (Obj.magic 0) revents }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "fd" Support'.fd t.fd; Support'.field "events" Poll.pp t.events;
        Support'.field "revents" Poll.pp t.revents ]
end

module Epoll_event = struct
  type t = { events : Epoll.t; u64 : int64 }

  let make ?events ?u64 () =
    { events = Support'.default (Obj.magic 0) events; u64 = Support'.default 0L u64 }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "events" Epoll.pp t.events; Support'.field "u64" Support'.int64 t.u64 ]
end

module Statx_timestamp = struct
  type t = { tv_sec : int64; tv_nsec : int }

  let make ?tv_sec ?tv_nsec () =
    { tv_sec = Support'.default 0L tv_sec; tv_nsec = Support'.default 0 tv_nsec }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "tv_sec" Support'.int64 t.tv_sec;
        Support'.field "tv_nsec" Support'.int t.tv_nsec ]
end

module Statx = struct
  type t =
    { stx_mask : Statx_mask.t;
      stx_blksize : int;
      stx_attributes : Statx_attr.t;
      stx_attributes_mask : Statx_attr.t;
      stx_nlink : int;
      stx_uid : int;
      stx_gid : int;
      stx_mode : int;
      stx_ino : int64;
      stx_size : int64;
      stx_blocks : int64;
      stx_atime : Statx_timestamp.t;
      stx_btime : Statx_timestamp.t;
      stx_ctime : Statx_timestamp.t;
      stx_mtime : Statx_timestamp.t;
      stx_rdev_major : int;
      stx_rdev_minor : int;
      stx_dev_major : int;
      stx_dev_minor : int;
      stx_mnt_id : int64;
      stx_dio_mem_align : int;
      stx_dio_offset_align : int }

  let make ?stx_mask ?stx_blksize ?stx_attributes ?stx_attributes_mask ?stx_nlink ?stx_uid ?stx_gid ?stx_mode ?stx_ino ?stx_size ?stx_blocks ?stx_atime ?stx_btime ?stx_ctime ?stx_mtime ?stx_rdev_major ?stx_rdev_minor ?stx_dev_major ?stx_dev_minor ?stx_mnt_id ?stx_dio_mem_align ?stx_dio_offset_align () =
    { stx_mask = Support'.default (Obj.magic 0) stx_mask;
      stx_blksize = Support'.default 0 stx_blksize;
      stx_attributes = Support'.default (Obj.magic 0) stx_attributes;
      stx_attributes_mask = Support'.default (Obj.magic 0) stx_attributes_mask;
      stx_nlink = Support'.default 0 stx_nlink;
      stx_uid = Support'.default 0 stx_uid;
      stx_gid = Support'.default 0 stx_gid;
      stx_mode = Support'.default 0 stx_mode;
      stx_ino = Support'.default 0L stx_ino;
      stx_size = Support'.default 0L stx_size;
      stx_blocks = Support'.default 0L stx_blocks;
      stx_atime = Support'.default (Statx_timestamp.make ()) stx_atime;
      stx_btime = Support'.default (Statx_timestamp.make ()) stx_btime;
      stx_ctime = Support'.default (Statx_timestamp.make ()) stx_ctime;
      stx_mtime = Support'.default (Statx_timestamp.make ()) stx_mtime;
      stx_rdev_major = Support'.default 0 stx_rdev_major;
      stx_rdev_minor = Support'.default 0 stx_rdev_minor;
      stx_dev_major = Support'.default 0 stx_dev_major;
      stx_dev_minor = Support'.default 0 stx_dev_minor;
      stx_mnt_id = Support'.default 0L stx_mnt_id;
      stx_dio_mem_align = Support'.default 0 stx_dio_mem_align;
      stx_dio_offset_align = Support'.default 0 stx_dio_offset_align }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "stx_mask" Statx_mask.pp t.stx_mask;
        Support'.field "stx_blksize" Support'.int t.stx_blksize;
        Support'.field "stx_attributes" Statx_attr.pp t.stx_attributes;
        Support'.field "stx_attributes_mask" Statx_attr.pp t.stx_attributes_mask;
        Support'.field "stx_nlink" Support'.int t.stx_nlink;
        Support'.field "stx_uid" Support'.int t.stx_uid;
        Support'.field "stx_gid" Support'.int t.stx_gid;
        Support'.field "stx_mode" Support'.int t.stx_mode;
        Support'.field "stx_ino" Support'.int64 t.stx_ino;
        Support'.field "stx_size" Support'.int64 t.stx_size;
        Support'.field "stx_blocks" Support'.int64 t.stx_blocks;
        Support'.field "stx_atime" Statx_timestamp.pp t.stx_atime;
        Support'.field "stx_btime" Statx_timestamp.pp t.stx_btime;
        Support'.field "stx_ctime" Statx_timestamp.pp t.stx_ctime;
        Support'.field "stx_mtime" Statx_timestamp.pp t.stx_mtime;
        Support'.field "stx_rdev_major" Support'.int t.stx_rdev_major;
        Support'.field "stx_rdev_minor" Support'.int t.stx_rdev_minor;
        Support'.field "stx_dev_major" Support'.int t.stx_dev_major;
        Support'.field "stx_dev_minor" Support'.int t.stx_dev_minor;
        Support'.field "stx_mnt_id" Support'.int64 t.stx_mnt_id;
        Support'.field "stx_dio_mem_align" Support'.int t.stx_dio_mem_align;
        Support'.field "stx_dio_offset_align" Support'.int t.stx_dio_offset_align ]
end

module Mntent = struct
  type t =
    { mnt_fsname : string;
      mnt_dir : string;
      mnt_type : string;
      mnt_opts : string;
      mnt_freq : int;
      mnt_passno : int }

  let make ?mnt_fsname ?mnt_dir ?mnt_type ?mnt_opts ?mnt_freq ?mnt_passno () =
    { mnt_fsname = Support'.default "" mnt_fsname;
      mnt_dir = Support'.default "" mnt_dir;
      mnt_type = Support'.default "" mnt_type;
      mnt_opts = Support'.default "" mnt_opts;
      mnt_freq = Support'.default 0 mnt_freq;
      mnt_passno = Support'.default 0 mnt_passno }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "mnt_fsname" Support'.string t.mnt_fsname;
        Support'.field "mnt_dir" Support'.string t.mnt_dir;
        Support'.field "mnt_type" Support'.string t.mnt_type;
        Support'.field "mnt_opts" Support'.string t.mnt_opts;
        Support'.field "mnt_freq" Support'.int t.mnt_freq;
        Support'.field "mnt_passno" Support'.int t.mnt_passno ]
end

module Stat = struct
  type t =
    { st_dev : int64;
      st_ino : int64;
      st_mode : int;
      st_nlink : int;
      st_uid : int;
      st_gid : int;
      st_rdev : int64;
      st_size : int64;
      st_blksize : int;
      st_blocks : int64;
      st_atime : int64;
      st_atime_nsec : int;
      st_mtime : int64;
      st_mtime_nsec : int;
      st_ctime : int64;
      st_ctime_nsec : int }

  let make ?st_dev ?st_ino ?st_mode ?st_nlink ?st_uid ?st_gid ?st_rdev ?st_size ?st_blksize ?st_blocks ?st_atime ?st_atime_nsec ?st_mtime ?st_mtime_nsec ?st_ctime ?st_ctime_nsec () =
    { st_dev = Support'.default 0L st_dev;
      st_ino = Support'.default 0L st_ino;
      st_mode = Support'.default 0 st_mode;
      st_nlink = Support'.default 0 st_nlink;
      st_uid = Support'.default 0 st_uid;
      st_gid = Support'.default 0 st_gid;
      st_rdev = Support'.default 0L st_rdev;
      st_size = Support'.default 0L st_size;
      st_blksize = Support'.default 0 st_blksize;
      st_blocks = Support'.default 0L st_blocks;
      st_atime = Support'.default 0L st_atime;
      st_atime_nsec = Support'.default 0 st_atime_nsec;
      st_mtime = Support'.default 0L st_mtime;
      st_mtime_nsec = Support'.default 0 st_mtime_nsec;
      st_ctime = Support'.default 0L st_ctime;
      st_ctime_nsec = Support'.default 0 st_ctime_nsec }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "st_dev" Support'.int64 t.st_dev;
        Support'.field "st_ino" Support'.int64 t.st_ino;
        Support'.field "st_mode" Support'.int t.st_mode;
        Support'.field "st_nlink" Support'.int t.st_nlink;
        Support'.field "st_uid" Support'.int t.st_uid;
        Support'.field "st_gid" Support'.int t.st_gid;
        Support'.field "st_rdev" Support'.int64 t.st_rdev;
        Support'.field "st_size" Support'.int64 t.st_size;
        Support'.field "st_blksize" Support'.int t.st_blksize;
        Support'.field "st_blocks" Support'.int64 t.st_blocks;
        Support'.field "st_atime" Support'.int64 t.st_atime;
        Support'.field "st_atime_nsec" Support'.int t.st_atime_nsec;
        Support'.field "st_mtime" Support'.int64 t.st_mtime;
        Support'.field "st_mtime_nsec" Support'.int t.st_mtime_nsec;
        Support'.field "st_ctime" Support'.int64 t.st_ctime;
        Support'.field "st_ctime_nsec" Support'.int t.st_ctime_nsec ]
end

module Statvfs = struct
  type t =
    { f_bsize : int;
      f_frsize : int;
      f_blocks : int64;
      f_bfree : int64;
      f_bavail : int64;
      f_files : int64;
      f_ffree : int64;
      f_favail : int64;
      f_fsid : int64;
      f_flag : St.t;
      f_namemax : int }

  let make ?f_bsize ?f_frsize ?f_blocks ?f_bfree ?f_bavail ?f_files ?f_ffree ?f_favail ?f_fsid ?f_flag ?f_namemax () =
    { f_bsize = Support'.default 0 f_bsize;
      f_frsize = Support'.default 0 f_frsize;
      f_blocks = Support'.default 0L f_blocks;
      f_bfree = Support'.default 0L f_bfree;
      f_bavail = Support'.default 0L f_bavail;
      f_files = Support'.default 0L f_files;
      f_ffree = Support'.default 0L f_ffree;
      f_favail = Support'.default 0L f_favail;
      f_fsid = Support'.default 0L f_fsid;
      f_flag = Support'.default (Obj.magic 0) f_flag;
      f_namemax = Support'.default 0 f_namemax }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "f_bsize" Support'.int t.f_bsize;
        Support'.field "f_frsize" Support'.int t.f_frsize;
        Support'.field "f_blocks" Support'.int64 t.f_blocks;
        Support'.field "f_bfree" Support'.int64 t.f_bfree;
        Support'.field "f_bavail" Support'.int64 t.f_bavail;
        Support'.field "f_files" Support'.int64 t.f_files;
        Support'.field "f_ffree" Support'.int64 t.f_ffree;
        Support'.field "f_favail" Support'.int64 t.f_favail;
        Support'.field "f_fsid" Support'.int64 t.f_fsid; Support'.field "f_flag" St.pp t.f_flag;
        Support'.field "f_namemax" Support'.int t.f_namemax ]
end

module Statfs = struct
  type t =
    { f_type : int64;
      f_bsize : int;
      f_frsize : int;
      f_blocks : int64;
      f_bfree : int64;
      f_bavail : int64;
      f_files : int64;
      f_ffree : int64;
      f_namelen : int }

  let make ?f_type ?f_bsize ?f_frsize ?f_blocks ?f_bfree ?f_bavail ?f_files ?f_ffree ?f_namelen () =
    { f_type = Support'.default 0L f_type;
      f_bsize = Support'.default 0 f_bsize;
      f_frsize = Support'.default 0 f_frsize;
      f_blocks = Support'.default 0L f_blocks;
      f_bfree = Support'.default 0L f_bfree;
      f_bavail = Support'.default 0L f_bavail;
      f_files = Support'.default 0L f_files;
      f_ffree = Support'.default 0L f_ffree;
      f_namelen = Support'.default 0 f_namelen }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "f_type" Support'.int64 t.f_type;
        Support'.field "f_bsize" Support'.int t.f_bsize;
        Support'.field "f_frsize" Support'.int t.f_frsize;
        Support'.field "f_blocks" Support'.int64 t.f_blocks;
        Support'.field "f_bfree" Support'.int64 t.f_bfree;
        Support'.field "f_bavail" Support'.int64 t.f_bavail;
        Support'.field "f_files" Support'.int64 t.f_files;
        Support'.field "f_ffree" Support'.int64 t.f_ffree;
        Support'.field "f_namelen" Support'.int t.f_namelen ]
end

module Dirent = struct
  type t = { d_ino : int64; d_type : Dt.t; d_name : string }

  let make ?d_ino ?d_type ?d_name () =
    { d_ino = Support'.default 0L d_ino;
      d_type = Support'.default (Obj.magic 0) d_type;
      d_name = Support'.default "" d_name }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "d_ino" Support'.int64 t.d_ino; Support'.field "d_type" Dt.pp t.d_type;
        Support'.field "d_name" Support'.string t.d_name ]
end

module Flock = struct
  type t =
    { l_type : Lock_type.t; l_whence : Whence.t; l_start : int64; l_len : int64; l_pid : int }

  let make ?l_type ?l_whence ?l_start ?l_len ?l_pid () =
    { l_type = Support'.default (Obj.magic 0) l_type;
      l_whence = Support'.default (Obj.magic 0) l_whence;
      l_start = Support'.default 0L l_start;
      l_len = Support'.default 0L l_len;
      l_pid = Support'.default 0 l_pid }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "l_type" Lock_type.pp t.l_type;
        Support'.field "l_whence" Whence.pp t.l_whence;
        Support'.field "l_start" Support'.int64 t.l_start;
        Support'.field "l_len" Support'.int64 t.l_len; Support'.field "l_pid" Support'.int t.l_pid ]
end

module Mq_attr = struct
  type t = { mq_flags : O.t; mq_maxmsg : int; mq_msgsize : int; mq_curmsgs : int }

  let make ?mq_flags ?mq_maxmsg ?mq_msgsize ?mq_curmsgs () =
    { mq_flags = Support'.default (Obj.magic 0) mq_flags;
      mq_maxmsg = Support'.default 0 mq_maxmsg;
      mq_msgsize = Support'.default 0 mq_msgsize;
      mq_curmsgs = Support'.default 0 mq_curmsgs }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "mq_flags" O.pp t.mq_flags;
        Support'.field "mq_maxmsg" Support'.int t.mq_maxmsg;
        Support'.field "mq_msgsize" Support'.int t.mq_msgsize;
        Support'.field "mq_curmsgs" Support'.int t.mq_curmsgs ]
end

module Ipc_perm = struct
  type t = { uid : int; gid : int; cuid : int; cgid : int; mode : int }

  let make ?uid ?gid ?cuid ?cgid ?mode () =
    { uid = Support'.default 0 uid;
      gid = Support'.default 0 gid;
      cuid = Support'.default 0 cuid;
      cgid = Support'.default 0 cgid;
      mode = Support'.default 0 mode }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "uid" Support'.int t.uid; Support'.field "gid" Support'.int t.gid;
        Support'.field "cuid" Support'.int t.cuid; Support'.field "cgid" Support'.int t.cgid;
        Support'.field "mode" Support'.int t.mode ]
end

module Sembuf = struct
  type t = { sem_num : int; sem_op : int; sem_flg : Semflg.t }

  let make ?sem_num ?sem_op ?sem_flg () =
    { sem_num = Support'.default 0 sem_num;
      sem_op = Support'.default 0 sem_op;
      sem_flg = Support'.default (Obj.magic 0) sem_flg }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "sem_num" Support'.int t.sem_num;
        Support'.field "sem_op" Support'.int t.sem_op;
        Support'.field "sem_flg" Semflg.pp t.sem_flg ]
end

module Msqid_ds = struct
  type t =
    { msg_perm : Ipc_perm.t;
      msg_stime : int64;
      msg_rtime : int64;
      msg_ctime : int64;
      msg_qnum : int;
      msg_qbytes : int;
      msg_lspid : int;
      msg_lrpid : int }

  let make ?msg_perm ?msg_stime ?msg_rtime ?msg_ctime ?msg_qnum ?msg_qbytes ?msg_lspid ?msg_lrpid () =
    { msg_perm = Support'.default (Ipc_perm.make ()) msg_perm;
      msg_stime = Support'.default 0L msg_stime;
      msg_rtime = Support'.default 0L msg_rtime;
      msg_ctime = Support'.default 0L msg_ctime;
      msg_qnum = Support'.default 0 msg_qnum;
      msg_qbytes = Support'.default 0 msg_qbytes;
      msg_lspid = Support'.default 0 msg_lspid;
      msg_lrpid = Support'.default 0 msg_lrpid }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "msg_perm" Ipc_perm.pp t.msg_perm;
        Support'.field "msg_stime" Support'.int64 t.msg_stime;
        Support'.field "msg_rtime" Support'.int64 t.msg_rtime;
        Support'.field "msg_ctime" Support'.int64 t.msg_ctime;
        Support'.field "msg_qnum" Support'.int t.msg_qnum;
        Support'.field "msg_qbytes" Support'.int t.msg_qbytes;
        Support'.field "msg_lspid" Support'.int t.msg_lspid;
        Support'.field "msg_lrpid" Support'.int t.msg_lrpid ]
end

module Semid_ds = struct
  type t = { sem_perm : Ipc_perm.t; sem_otime : int64; sem_ctime : int64; sem_nsems : int }

  let make ?sem_perm ?sem_otime ?sem_ctime ?sem_nsems () =
    { sem_perm = Support'.default (Ipc_perm.make ()) sem_perm;
      sem_otime = Support'.default 0L sem_otime;
      sem_ctime = Support'.default 0L sem_ctime;
      sem_nsems = Support'.default 0 sem_nsems }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "sem_perm" Ipc_perm.pp t.sem_perm;
        Support'.field "sem_otime" Support'.int64 t.sem_otime;
        Support'.field "sem_ctime" Support'.int64 t.sem_ctime;
        Support'.field "sem_nsems" Support'.int t.sem_nsems ]
end

module Shmid_ds = struct
  type t =
    { shm_perm : Ipc_perm.t;
      shm_atime : int64;
      shm_dtime : int64;
      shm_ctime : int64;
      shm_segsz : int;
      shm_cpid : int;
      shm_lpid : int;
      shm_nattch : int }

  let make ?shm_perm ?shm_atime ?shm_dtime ?shm_ctime ?shm_segsz ?shm_cpid ?shm_lpid ?shm_nattch () =
    { shm_perm = Support'.default (Ipc_perm.make ()) shm_perm;
      shm_atime = Support'.default 0L shm_atime;
      shm_dtime = Support'.default 0L shm_dtime;
      shm_ctime = Support'.default 0L shm_ctime;
      shm_segsz = Support'.default 0 shm_segsz;
      shm_cpid = Support'.default 0 shm_cpid;
      shm_lpid = Support'.default 0 shm_lpid;
      shm_nattch = Support'.default 0 shm_nattch }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "shm_perm" Ipc_perm.pp t.shm_perm;
        Support'.field "shm_atime" Support'.int64 t.shm_atime;
        Support'.field "shm_dtime" Support'.int64 t.shm_dtime;
        Support'.field "shm_ctime" Support'.int64 t.shm_ctime;
        Support'.field "shm_segsz" Support'.int t.shm_segsz;
        Support'.field "shm_cpid" Support'.int t.shm_cpid;
        Support'.field "shm_lpid" Support'.int t.shm_lpid;
        Support'.field "shm_nattch" Support'.int t.shm_nattch ]
end

module Timespec = struct
  type t = { tv_sec : int64; tv_nsec : int }

  let make ?tv_sec ?tv_nsec () =
    { tv_sec = Support'.default 0L tv_sec; tv_nsec = Support'.default 0 tv_nsec }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "tv_sec" Support'.int64 t.tv_sec;
        Support'.field "tv_nsec" Support'.int t.tv_nsec ]
end

module Timeval = struct
  type t = { tv_sec : int64; tv_usec : int }

  let make ?tv_sec ?tv_usec () =
    { tv_sec = Support'.default 0L tv_sec; tv_usec = Support'.default 0 tv_usec }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "tv_sec" Support'.int64 t.tv_sec;
        Support'.field "tv_usec" Support'.int t.tv_usec ]
end

module Mallinfo2 = struct
  type t =
    { arena : int;
      ordblks : int;
      smblks : int;
      hblks : int;
      hblkhd : int;
      usmblks : int;
      fsmblks : int;
      uordblks : int;
      fordblks : int;
      keepcost : int }

  let make ?arena ?ordblks ?smblks ?hblks ?hblkhd ?usmblks ?fsmblks ?uordblks ?fordblks ?keepcost () =
    { arena = Support'.default 0 arena;
      ordblks = Support'.default 0 ordblks;
      smblks = Support'.default 0 smblks;
      hblks = Support'.default 0 hblks;
      hblkhd = Support'.default 0 hblkhd;
      usmblks = Support'.default 0 usmblks;
      fsmblks = Support'.default 0 fsmblks;
      uordblks = Support'.default 0 uordblks;
      fordblks = Support'.default 0 fordblks;
      keepcost = Support'.default 0 keepcost }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "arena" Support'.int t.arena;
        Support'.field "ordblks" Support'.int t.ordblks;
        Support'.field "smblks" Support'.int t.smblks; Support'.field "hblks" Support'.int t.hblks;
        Support'.field "hblkhd" Support'.int t.hblkhd;
        Support'.field "usmblks" Support'.int t.usmblks;
        Support'.field "fsmblks" Support'.int t.fsmblks;
        Support'.field "uordblks" Support'.int t.uordblks;
        Support'.field "fordblks" Support'.int t.fordblks;
        Support'.field "keepcost" Support'.int t.keepcost ]
end

module Sock_filter = struct
  type t = { code : int; jt : int; jf : int; k : int64 }

  let make ?code ?jt ?jf ?k () =
    { code = Support'.default 0 code;
      jt = Support'.default 0 jt;
      jf = Support'.default 0 jf;
      k = Support'.default 0L k }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "code" Support'.int t.code; Support'.field "jt" Support'.int t.jt;
        Support'.field "jf" Support'.int t.jf; Support'.field "k" Support'.int64 t.k ]
end

module Sock_fprog = struct
  type t = { filter : Sock_filter.t list } [@@boxed]
  let make ?filter () = { filter = Support'.default [] filter }

  let pp formatter t =
    Support'.record formatter [ Support'.field "filter" (Support'.list Sock_filter.pp) t.filter ]
end

module Sock_txtime = struct
  type t = { clockid : Clock.t; flags : int }

  let make ?clockid ?flags () =
    { clockid = Support'.default (Obj.magic 0) clockid; flags = Support'.default 0 flags }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "clockid" Clock.pp t.clockid; Support'.field "flags" Support'.int t.flags ]
end

module Packet_mreq = struct
  type t = { mr_ifindex : int; mr_type : int; mr_address : string }

  let make ?mr_ifindex ?mr_type ?mr_address () =
    { mr_ifindex = Support'.default 0 mr_ifindex;
      mr_type = Support'.default 0 mr_type;
      mr_address = Support'.default "" mr_address }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "mr_ifindex" Support'.int t.mr_ifindex;
        Support'.field "mr_type" Support'.int t.mr_type;
        Support'.field "mr_address" Support'.string t.mr_address ]
end

module Tcp_info = struct
  type t =
    { tcpi_state : int;
      tcpi_ca_state : int;
      tcpi_retransmits : int;
      tcpi_probes : int;
      tcpi_backoff : int;
      tcpi_options : int;
      tcpi_snd_rcv_wscale : int;
      tcpi_rto : int;
      tcpi_ato : int;
      tcpi_snd_mss : int;
      tcpi_rcv_mss : int;
      tcpi_unacked : int;
      tcpi_sacked : int;
      tcpi_lost : int;
      tcpi_retrans : int;
      tcpi_fackets : int;
      tcpi_last_data_sent : int64;
      tcpi_last_ack_sent : int64;
      tcpi_last_data_recv : int64;
      tcpi_last_ack_recv : int64;
      tcpi_pmtu : int;
      tcpi_rcv_ssthresh : int64;
      tcpi_rtt : int;
      tcpi_rttvar : int;
      tcpi_snd_ssthresh : int64;
      tcpi_snd_cwnd : int;
      tcpi_advmss : int;
      tcpi_reordering : int;
      tcpi_rcv_rtt : int;
      tcpi_rcv_space : int;
      tcpi_total_retrans : int;
      tcpi_pacing_rate : int64;
      tcpi_max_pacing_rate : int64;
      tcpi_bytes_acked : int64;
      tcpi_bytes_received : int64;
      tcpi_segs_out : int;
      tcpi_segs_in : int;
      tcpi_notsent_bytes : int;
      tcpi_min_rtt : int;
      tcpi_data_segs_in : int;
      tcpi_data_segs_out : int;
      tcpi_delivery_rate : int64;
      tcpi_busy_time : int64;
      tcpi_rwnd_limited : int64;
      tcpi_sndbuf_limited : int64;
      tcpi_delivered : int;
      tcpi_delivered_ce : int;
      tcpi_bytes_sent : int64;
      tcpi_bytes_retrans : int64;
      tcpi_dsack_dups : int;
      tcpi_reord_seen : int;
      tcpi_rcv_ooopack : int;
      tcpi_snd_wnd : int;
      tcpi_rcv_wnd : int;
      tcpi_rehash : int;
      tcpi_total_rto : int;
      tcpi_total_rto_recoveries : int;
      tcpi_total_rto_time : int;
      tcpi_received_ce : int;
      tcpi_delivered_e1_bytes : int;
      tcpi_delivered_e0_bytes : int;
      tcpi_delivered_ce_bytes : int;
      tcpi_received_e1_bytes : int;
      tcpi_received_e0_bytes : int;
      tcpi_received_ce_bytes : int;
      tcpi_accecn_fail_mode : int;
      tcpi_accecn_opt_seen : int }

  let make ?tcpi_state ?tcpi_ca_state ?tcpi_retransmits ?tcpi_probes ?tcpi_backoff ?tcpi_options ?tcpi_snd_rcv_wscale ?tcpi_rto ?tcpi_ato ?tcpi_snd_mss ?tcpi_rcv_mss ?tcpi_unacked ?tcpi_sacked ?tcpi_lost ?tcpi_retrans ?tcpi_fackets ?tcpi_last_data_sent ?tcpi_last_ack_sent ?tcpi_last_data_recv ?tcpi_last_ack_recv ?tcpi_pmtu ?tcpi_rcv_ssthresh ?tcpi_rtt ?tcpi_rttvar ?tcpi_snd_ssthresh ?tcpi_snd_cwnd ?tcpi_advmss ?tcpi_reordering ?tcpi_rcv_rtt ?tcpi_rcv_space ?tcpi_total_retrans ?tcpi_pacing_rate ?tcpi_max_pacing_rate ?tcpi_bytes_acked ?tcpi_bytes_received ?tcpi_segs_out ?tcpi_segs_in ?tcpi_notsent_bytes ?tcpi_min_rtt ?tcpi_data_segs_in ?tcpi_data_segs_out ?tcpi_delivery_rate ?tcpi_busy_time ?tcpi_rwnd_limited ?tcpi_sndbuf_limited ?tcpi_delivered ?tcpi_delivered_ce ?tcpi_bytes_sent ?tcpi_bytes_retrans ?tcpi_dsack_dups ?tcpi_reord_seen ?tcpi_rcv_ooopack ?tcpi_snd_wnd ?tcpi_rcv_wnd ?tcpi_rehash ?tcpi_total_rto ?tcpi_total_rto_recoveries ?tcpi_total_rto_time ?tcpi_received_ce ?tcpi_delivered_e1_bytes ?tcpi_delivered_e0_bytes ?tcpi_delivered_ce_bytes ?tcpi_received_e1_bytes ?tcpi_received_e0_bytes ?tcpi_received_ce_bytes ?tcpi_accecn_fail_mode ?tcpi_accecn_opt_seen () =
    { tcpi_state = Support'.default 0 tcpi_state;
      tcpi_ca_state = Support'.default 0 tcpi_ca_state;
      tcpi_retransmits = Support'.default 0 tcpi_retransmits;
      tcpi_probes = Support'.default 0 tcpi_probes;
      tcpi_backoff = Support'.default 0 tcpi_backoff;
      tcpi_options = Support'.default 0 tcpi_options;
      tcpi_snd_rcv_wscale = Support'.default 0 tcpi_snd_rcv_wscale;
      tcpi_rto = Support'.default 0 tcpi_rto;
      tcpi_ato = Support'.default 0 tcpi_ato;
      tcpi_snd_mss = Support'.default 0 tcpi_snd_mss;
      tcpi_rcv_mss = Support'.default 0 tcpi_rcv_mss;
      tcpi_unacked = Support'.default 0 tcpi_unacked;
      tcpi_sacked = Support'.default 0 tcpi_sacked;
      tcpi_lost = Support'.default 0 tcpi_lost;
      tcpi_retrans = Support'.default 0 tcpi_retrans;
      tcpi_fackets = Support'.default 0 tcpi_fackets;
      tcpi_last_data_sent = Support'.default 0L tcpi_last_data_sent;
      tcpi_last_ack_sent = Support'.default 0L tcpi_last_ack_sent;
      tcpi_last_data_recv = Support'.default 0L tcpi_last_data_recv;
      tcpi_last_ack_recv = Support'.default 0L tcpi_last_ack_recv;
      tcpi_pmtu = Support'.default 0 tcpi_pmtu;
      tcpi_rcv_ssthresh = Support'.default 0L tcpi_rcv_ssthresh;
      tcpi_rtt = Support'.default 0 tcpi_rtt;
      tcpi_rttvar = Support'.default 0 tcpi_rttvar;
      tcpi_snd_ssthresh = Support'.default 0L tcpi_snd_ssthresh;
      tcpi_snd_cwnd = Support'.default 0 tcpi_snd_cwnd;
      tcpi_advmss = Support'.default 0 tcpi_advmss;
      tcpi_reordering = Support'.default 0 tcpi_reordering;
      tcpi_rcv_rtt = Support'.default 0 tcpi_rcv_rtt;
      tcpi_rcv_space = Support'.default 0 tcpi_rcv_space;
      tcpi_total_retrans = Support'.default 0 tcpi_total_retrans;
      tcpi_pacing_rate = Support'.default 0L tcpi_pacing_rate;
      tcpi_max_pacing_rate = Support'.default 0L tcpi_max_pacing_rate;
      tcpi_bytes_acked = Support'.default 0L tcpi_bytes_acked;
      tcpi_bytes_received = Support'.default 0L tcpi_bytes_received;
      tcpi_segs_out = Support'.default 0 tcpi_segs_out;
      tcpi_segs_in = Support'.default 0 tcpi_segs_in;
      tcpi_notsent_bytes = Support'.default 0 tcpi_notsent_bytes;
      tcpi_min_rtt = Support'.default 0 tcpi_min_rtt;
      tcpi_data_segs_in = Support'.default 0 tcpi_data_segs_in;
      tcpi_data_segs_out = Support'.default 0 tcpi_data_segs_out;
      tcpi_delivery_rate = Support'.default 0L tcpi_delivery_rate;
      tcpi_busy_time = Support'.default 0L tcpi_busy_time;
      tcpi_rwnd_limited = Support'.default 0L tcpi_rwnd_limited;
      tcpi_sndbuf_limited = Support'.default 0L tcpi_sndbuf_limited;
      tcpi_delivered = Support'.default 0 tcpi_delivered;
      tcpi_delivered_ce = Support'.default 0 tcpi_delivered_ce;
      tcpi_bytes_sent = Support'.default 0L tcpi_bytes_sent;
      tcpi_bytes_retrans = Support'.default 0L tcpi_bytes_retrans;
      tcpi_dsack_dups = Support'.default 0 tcpi_dsack_dups;
      tcpi_reord_seen = Support'.default 0 tcpi_reord_seen;
      tcpi_rcv_ooopack = Support'.default 0 tcpi_rcv_ooopack;
      tcpi_snd_wnd = Support'.default 0 tcpi_snd_wnd;
      tcpi_rcv_wnd = Support'.default 0 tcpi_rcv_wnd;
      tcpi_rehash = Support'.default 0 tcpi_rehash;
      tcpi_total_rto = Support'.default 0 tcpi_total_rto;
      tcpi_total_rto_recoveries = Support'.default 0 tcpi_total_rto_recoveries;
      tcpi_total_rto_time = Support'.default 0 tcpi_total_rto_time;
      tcpi_received_ce = Support'.default 0 tcpi_received_ce;
      tcpi_delivered_e1_bytes = Support'.default 0 tcpi_delivered_e1_bytes;
      tcpi_delivered_e0_bytes = Support'.default 0 tcpi_delivered_e0_bytes;
      tcpi_delivered_ce_bytes = Support'.default 0 tcpi_delivered_ce_bytes;
      tcpi_received_e1_bytes = Support'.default 0 tcpi_received_e1_bytes;
      tcpi_received_e0_bytes = Support'.default 0 tcpi_received_e0_bytes;
      tcpi_received_ce_bytes = Support'.default 0 tcpi_received_ce_bytes;
      tcpi_accecn_fail_mode = Support'.default 0 tcpi_accecn_fail_mode;
      tcpi_accecn_opt_seen = Support'.default 0 tcpi_accecn_opt_seen }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "tcpi_state" Support'.int t.tcpi_state;
        Support'.field "tcpi_ca_state" Support'.int t.tcpi_ca_state;
        Support'.field "tcpi_retransmits" Support'.int t.tcpi_retransmits;
        Support'.field "tcpi_probes" Support'.int t.tcpi_probes;
        Support'.field "tcpi_backoff" Support'.int t.tcpi_backoff;
        Support'.field "tcpi_options" Support'.int t.tcpi_options;
        Support'.field "tcpi_snd_rcv_wscale" Support'.int t.tcpi_snd_rcv_wscale;
        Support'.field "tcpi_rto" Support'.int t.tcpi_rto;
        Support'.field "tcpi_ato" Support'.int t.tcpi_ato;
        Support'.field "tcpi_snd_mss" Support'.int t.tcpi_snd_mss;
        Support'.field "tcpi_rcv_mss" Support'.int t.tcpi_rcv_mss;
        Support'.field "tcpi_unacked" Support'.int t.tcpi_unacked;
        Support'.field "tcpi_sacked" Support'.int t.tcpi_sacked;
        Support'.field "tcpi_lost" Support'.int t.tcpi_lost;
        Support'.field "tcpi_retrans" Support'.int t.tcpi_retrans;
        Support'.field "tcpi_fackets" Support'.int t.tcpi_fackets;
        Support'.field "tcpi_last_data_sent" Support'.int64 t.tcpi_last_data_sent;
        Support'.field "tcpi_last_ack_sent" Support'.int64 t.tcpi_last_ack_sent;
        Support'.field "tcpi_last_data_recv" Support'.int64 t.tcpi_last_data_recv;
        Support'.field "tcpi_last_ack_recv" Support'.int64 t.tcpi_last_ack_recv;
        Support'.field "tcpi_pmtu" Support'.int t.tcpi_pmtu;
        Support'.field "tcpi_rcv_ssthresh" Support'.int64 t.tcpi_rcv_ssthresh;
        Support'.field "tcpi_rtt" Support'.int t.tcpi_rtt;
        Support'.field "tcpi_rttvar" Support'.int t.tcpi_rttvar;
        Support'.field "tcpi_snd_ssthresh" Support'.int64 t.tcpi_snd_ssthresh;
        Support'.field "tcpi_snd_cwnd" Support'.int t.tcpi_snd_cwnd;
        Support'.field "tcpi_advmss" Support'.int t.tcpi_advmss;
        Support'.field "tcpi_reordering" Support'.int t.tcpi_reordering;
        Support'.field "tcpi_rcv_rtt" Support'.int t.tcpi_rcv_rtt;
        Support'.field "tcpi_rcv_space" Support'.int t.tcpi_rcv_space;
        Support'.field "tcpi_total_retrans" Support'.int t.tcpi_total_retrans;
        Support'.field "tcpi_pacing_rate" Support'.int64 t.tcpi_pacing_rate;
        Support'.field "tcpi_max_pacing_rate" Support'.int64 t.tcpi_max_pacing_rate;
        Support'.field "tcpi_bytes_acked" Support'.int64 t.tcpi_bytes_acked;
        Support'.field "tcpi_bytes_received" Support'.int64 t.tcpi_bytes_received;
        Support'.field "tcpi_segs_out" Support'.int t.tcpi_segs_out;
        Support'.field "tcpi_segs_in" Support'.int t.tcpi_segs_in;
        Support'.field "tcpi_notsent_bytes" Support'.int t.tcpi_notsent_bytes;
        Support'.field "tcpi_min_rtt" Support'.int t.tcpi_min_rtt;
        Support'.field "tcpi_data_segs_in" Support'.int t.tcpi_data_segs_in;
        Support'.field "tcpi_data_segs_out" Support'.int t.tcpi_data_segs_out;
        Support'.field "tcpi_delivery_rate" Support'.int64 t.tcpi_delivery_rate;
        Support'.field "tcpi_busy_time" Support'.int64 t.tcpi_busy_time;
        Support'.field "tcpi_rwnd_limited" Support'.int64 t.tcpi_rwnd_limited;
        Support'.field "tcpi_sndbuf_limited" Support'.int64 t.tcpi_sndbuf_limited;
        Support'.field "tcpi_delivered" Support'.int t.tcpi_delivered;
        Support'.field "tcpi_delivered_ce" Support'.int t.tcpi_delivered_ce;
        Support'.field "tcpi_bytes_sent" Support'.int64 t.tcpi_bytes_sent;
        Support'.field "tcpi_bytes_retrans" Support'.int64 t.tcpi_bytes_retrans;
        Support'.field "tcpi_dsack_dups" Support'.int t.tcpi_dsack_dups;
        Support'.field "tcpi_reord_seen" Support'.int t.tcpi_reord_seen;
        Support'.field "tcpi_rcv_ooopack" Support'.int t.tcpi_rcv_ooopack;
        Support'.field "tcpi_snd_wnd" Support'.int t.tcpi_snd_wnd;
        Support'.field "tcpi_rcv_wnd" Support'.int t.tcpi_rcv_wnd;
        Support'.field "tcpi_rehash" Support'.int t.tcpi_rehash;
        Support'.field "tcpi_total_rto" Support'.int t.tcpi_total_rto;
        Support'.field "tcpi_total_rto_recoveries" Support'.int t.tcpi_total_rto_recoveries;
        Support'.field "tcpi_total_rto_time" Support'.int t.tcpi_total_rto_time;
        Support'.field "tcpi_received_ce" Support'.int t.tcpi_received_ce;
        Support'.field "tcpi_delivered_e1_bytes" Support'.int t.tcpi_delivered_e1_bytes;
        Support'.field "tcpi_delivered_e0_bytes" Support'.int t.tcpi_delivered_e0_bytes;
        Support'.field "tcpi_delivered_ce_bytes" Support'.int t.tcpi_delivered_ce_bytes;
        Support'.field "tcpi_received_e1_bytes" Support'.int t.tcpi_received_e1_bytes;
        Support'.field "tcpi_received_e0_bytes" Support'.int t.tcpi_received_e0_bytes;
        Support'.field "tcpi_received_ce_bytes" Support'.int t.tcpi_received_ce_bytes;
        Support'.field "tcpi_accecn_fail_mode" Support'.int t.tcpi_accecn_fail_mode;
        Support'.field "tcpi_accecn_opt_seen" Support'.int t.tcpi_accecn_opt_seen ]
end

module Ifreq = struct
  type t = { ifr_name : string; ifr_addr : Sockaddr.t }

  let make ?ifr_name ?ifr_addr () =
    { ifr_name = Support'.default "" ifr_name; ifr_addr = Support'.default (Obj.magic "") ifr_addr }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "ifr_name" Support'.string t.ifr_name;
        Support'.field "ifr_addr" (Support'.abstract "Sockaddr") t.ifr_addr ]
end

module Servent = struct
  type t = { s_name : string; s_aliases : string list; s_port : int; s_proto : string }

  let make ?s_name ?s_aliases ?s_port ?s_proto () =
    { s_name = Support'.default "" s_name;
      s_aliases = Support'.default [] s_aliases;
      s_port = Support'.default 0 s_port;
      s_proto = Support'.default "" s_proto }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "s_name" Support'.string t.s_name;
        Support'.field "s_aliases" (Support'.list Support'.string) t.s_aliases;
        Support'.field "s_port" Support'.int t.s_port;
        Support'.field "s_proto" Support'.string t.s_proto ]
end

module Protoent = struct
  type t = { p_name : string; p_aliases : string list; p_proto : int }

  let make ?p_name ?p_aliases ?p_proto () =
    { p_name = Support'.default "" p_name;
      p_aliases = Support'.default [] p_aliases;
      p_proto = Support'.default 0 p_proto }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "p_name" Support'.string t.p_name;
        Support'.field "p_aliases" (Support'.list Support'.string) t.p_aliases;
        Support'.field "p_proto" Support'.int t.p_proto ]
end

module Netent = struct
  type t = { n_name : string; n_aliases : string list; n_addrtype : Af.t; n_net : int64 }

  let make ?n_name ?n_aliases ?n_addrtype ?n_net () =
    { n_name = Support'.default "" n_name;
      n_aliases = Support'.default [] n_aliases;
      n_addrtype = Support'.default (Obj.magic 0) n_addrtype;
      n_net = Support'.default 0L n_net }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "n_name" Support'.string t.n_name;
        Support'.field "n_aliases" (Support'.list Support'.string) t.n_aliases;
        Support'.field "n_addrtype" Af.pp t.n_addrtype;
        Support'.field "n_net" Support'.int64 t.n_net ]
end

module If_nameindex = struct
  type t = { if_index : int; if_name : string }

  let make ?if_index ?if_name () =
    { if_index = Support'.default 0 if_index; if_name = Support'.default "" if_name }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "if_index" Support'.int t.if_index;
        Support'.field "if_name" Support'.string t.if_name ]
end

module Addrinfo = struct
  type t =
    { ai_family : Af.t;
      ai_socktype : Sock.t;
      ai_protocol : int;
      ai_addr : Sockaddr.t;
      ai_canonname : string option }

  let make ?ai_family ?ai_socktype ?ai_protocol ?ai_addr ?ai_canonname () =
    { ai_family = Support'.default (Obj.magic 0) ai_family;
      ai_socktype = Support'.default (Obj.magic 0) ai_socktype;
      ai_protocol = Support'.default 0 ai_protocol;
      ai_addr = Support'.default (Obj.magic "") ai_addr;
      ai_canonname = Support'.default None ai_canonname }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "ai_family" Af.pp t.ai_family;
        Support'.field "ai_socktype" Sock.pp t.ai_socktype;
        Support'.field "ai_protocol" Support'.int t.ai_protocol;
        Support'.field "ai_addr" (Support'.abstract "Sockaddr") t.ai_addr;
        Support'.field "ai_canonname" (Support'.option Support'.string) t.ai_canonname ]
end

module Ifaddrs = struct
  type t =
    { ifa_name : string;
      ifa_flags : Iff.t;
      ifa_addr : Sockaddr.t option;
      ifa_netmask : Sockaddr.t option;
      ifa_dstaddr : Sockaddr.t option }

  let make ?ifa_name ?ifa_flags ?ifa_addr ?ifa_netmask ?ifa_dstaddr () =
    { ifa_name = Support'.default "" ifa_name;
      ifa_flags = Support'.default (Obj.magic 0) ifa_flags;
      ifa_addr = Support'.default None ifa_addr;
      ifa_netmask = Support'.default None ifa_netmask;
      ifa_dstaddr = Support'.default None ifa_dstaddr }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "ifa_name" Support'.string t.ifa_name;
        Support'.field "ifa_flags" Iff.pp t.ifa_flags;
        Support'.field "ifa_addr" (Support'.option (Support'.abstract "Sockaddr")) t.ifa_addr;
        Support'.field "ifa_netmask" (Support'.option (Support'.abstract "Sockaddr")) t.ifa_netmask;
        Support'.field "ifa_dstaddr" (Support'.option (Support'.abstract "Sockaddr"))
          t.ifa_dstaddr ]
end

module Linger = struct
  type t = { l_onoff : bool; l_linger : int }

  let make ?l_onoff ?l_linger () =
    { l_onoff = Support'.default false l_onoff; l_linger = Support'.default 0 l_linger }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "l_onoff" Support'.bool t.l_onoff;
        Support'.field "l_linger" Support'.int t.l_linger ]
end

module Ip_mreq = struct
  type t = { imr_multiaddr : In_addr.t; imr_interface : In_addr.t }

  let make ?imr_multiaddr ?imr_interface () =
    { imr_multiaddr = Support'.default (Obj.magic "") imr_multiaddr;
      imr_interface = Support'.default (Obj.magic "") imr_interface }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "imr_multiaddr" (Support'.abstract "In_addr") t.imr_multiaddr;
        Support'.field "imr_interface" (Support'.abstract "In_addr") t.imr_interface ]
end

module Ip_mreq_source = struct
  type t = { imr_multiaddr : In_addr.t; imr_sourceaddr : In_addr.t; imr_interface : In_addr.t }

  let make ?imr_multiaddr ?imr_sourceaddr ?imr_interface () =
    { imr_multiaddr = Support'.default (Obj.magic "") imr_multiaddr;
      imr_sourceaddr = Support'.default (Obj.magic "") imr_sourceaddr;
      imr_interface = Support'.default (Obj.magic "") imr_interface }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "imr_multiaddr" (Support'.abstract "In_addr") t.imr_multiaddr;
        Support'.field "imr_sourceaddr" (Support'.abstract "In_addr") t.imr_sourceaddr;
        Support'.field "imr_interface" (Support'.abstract "In_addr") t.imr_interface ]
end

module Ipv6_mreq = struct
  type t = { ipv6mr_multiaddr : In6_addr.t; ipv6mr_interface : int }

  let make ?ipv6mr_multiaddr ?ipv6mr_interface () =
    { ipv6mr_multiaddr = Support'.default (Obj.magic "") ipv6mr_multiaddr;
      ipv6mr_interface = Support'.default 0 ipv6mr_interface }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "ipv6mr_multiaddr" (Support'.abstract "In6_addr") t.ipv6mr_multiaddr;
        Support'.field "ipv6mr_interface" Support'.int t.ipv6mr_interface ]
end

module Ucred = struct
  type t = { pid : int; uid : int; gid : int }

  let make ?pid ?uid ?gid () =
    { pid = Support'.default 0 pid; uid = Support'.default 0 uid; gid = Support'.default 0 gid }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "pid" Support'.int t.pid; Support'.field "uid" Support'.int t.uid;
        Support'.field "gid" Support'.int t.gid ]
end

module In_pktinfo = struct
  type t = { ipi_ifindex : int; ipi_spec_dst : In_addr.t; ipi_addr : In_addr.t }

  let make ?ipi_ifindex ?ipi_spec_dst ?ipi_addr () =
    { ipi_ifindex = Support'.default 0 ipi_ifindex;
      ipi_spec_dst = Support'.default (Obj.magic "") ipi_spec_dst;
      ipi_addr = Support'.default (Obj.magic "") ipi_addr }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "ipi_ifindex" Support'.int t.ipi_ifindex;
        Support'.field "ipi_spec_dst" (Support'.abstract "In_addr") t.ipi_spec_dst;
        Support'.field "ipi_addr" (Support'.abstract "In_addr") t.ipi_addr ]
end

module In6_pktinfo = struct
  type t = { ipi6_addr : In6_addr.t; ipi6_ifindex : int }

  let make ?ipi6_addr ?ipi6_ifindex () =
    { ipi6_addr = Support'.default (Obj.magic "") ipi6_addr;
      ipi6_ifindex = Support'.default 0 ipi6_ifindex }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "ipi6_addr" (Support'.abstract "In6_addr") t.ipi6_addr;
        Support'.field "ipi6_ifindex" Support'.int t.ipi6_ifindex ]
end

module Sock_extended_err = struct
  type t =
    { ee_errno : Unix.error;
      ee_origin : int;
      ee_type : int;
      ee_code : int;
      ee_info : int;
      ee_data : int }

  let make ?ee_errno ?ee_origin ?ee_type ?ee_code ?ee_info ?ee_data () =
    { ee_errno = Support'.default (Unix.EUNKNOWNERR 0) ee_errno;
      ee_origin = Support'.default 0 ee_origin;
      ee_type = Support'.default 0 ee_type;
      ee_code = Support'.default 0 ee_code;
      ee_info = Support'.default 0 ee_info;
      ee_data = Support'.default 0 ee_data }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "ee_errno" Support'.errno t.ee_errno;
        Support'.field "ee_origin" Support'.int t.ee_origin;
        Support'.field "ee_type" Support'.int t.ee_type;
        Support'.field "ee_code" Support'.int t.ee_code;
        Support'.field "ee_info" Support'.int t.ee_info;
        Support'.field "ee_data" Support'.int t.ee_data ]
end

module Iovec = struct
  type t = { iov_base : string } [@@boxed]
  let make ?iov_base () = { iov_base = Support'.default "" iov_base }

  let pp formatter t =
    Support'.record formatter [ Support'.field "iov_base" Support'.string t.iov_base ]
end

module Mmsghdr = struct
  type t =
    { msg_name : Sockaddr.t option;
      msg_iov : Iovec.t array;
      msg_control : Control.t option;
      msg_flags : Msg.t;
      msg_len : int }

  let make ?msg_name ?msg_iov ?msg_control ?msg_flags ?msg_len () =
    { msg_name = Support'.default None msg_name;
      msg_iov = Support'.default [||] msg_iov;
      msg_control = Support'.default None msg_control;
      msg_flags = Support'.default (Obj.magic 0) msg_flags;
      msg_len = Support'.default 0 msg_len }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "msg_name" (Support'.option (Support'.abstract "Sockaddr")) t.msg_name;
        Support'.field "msg_iov" (Support'.array Iovec.pp) t.msg_iov;
        Support'.field "msg_control" (Support'.option (Support'.abstract "Control")) t.msg_control;
        Support'.field "msg_flags" Msg.pp t.msg_flags;
        Support'.field "msg_len" Support'.int t.msg_len ]
end

module Capability_words = struct
  type t = { effective : int64; permitted : int64; inheritable : int64 }

  let make ?effective ?permitted ?inheritable () =
    { effective = Support'.default 0L effective;
      permitted = Support'.default 0L permitted;
      inheritable = Support'.default 0L inheritable }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "effective" Support'.int64 t.effective;
        Support'.field "permitted" Support'.int64 t.permitted;
        Support'.field "inheritable" Support'.int64 t.inheritable ]
end

module Rlimit = struct
  type t = { rlim_cur : int64; rlim_max : int64 }

  let make ?rlim_cur ?rlim_max () =
    { rlim_cur = Support'.default 0L rlim_cur; rlim_max = Support'.default 0L rlim_max }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "rlim_cur" Support'.int64 t.rlim_cur;
        Support'.field "rlim_max" Support'.int64 t.rlim_max ]
end

module Rusage = struct
  type t =
    { ru_utime : Timeval.t;
      ru_stime : Timeval.t;
      ru_maxrss : int64;
      ru_ixrss : int64;
      ru_idrss : int64;
      ru_isrss : int64;
      ru_minflt : int64;
      ru_majflt : int64;
      ru_nswap : int64;
      ru_inblock : int64;
      ru_oublock : int64;
      ru_msgsnd : int64;
      ru_msgrcv : int64;
      ru_nsignals : int64;
      ru_nvcsw : int64;
      ru_nivcsw : int64 }

  let make ?ru_utime ?ru_stime ?ru_maxrss ?ru_ixrss ?ru_idrss ?ru_isrss ?ru_minflt ?ru_majflt ?ru_nswap ?ru_inblock ?ru_oublock ?ru_msgsnd ?ru_msgrcv ?ru_nsignals ?ru_nvcsw ?ru_nivcsw () =
    { ru_utime = Support'.default (Timeval.make ()) ru_utime;
      ru_stime = Support'.default (Timeval.make ()) ru_stime;
      ru_maxrss = Support'.default 0L ru_maxrss;
      ru_ixrss = Support'.default 0L ru_ixrss;
      ru_idrss = Support'.default 0L ru_idrss;
      ru_isrss = Support'.default 0L ru_isrss;
      ru_minflt = Support'.default 0L ru_minflt;
      ru_majflt = Support'.default 0L ru_majflt;
      ru_nswap = Support'.default 0L ru_nswap;
      ru_inblock = Support'.default 0L ru_inblock;
      ru_oublock = Support'.default 0L ru_oublock;
      ru_msgsnd = Support'.default 0L ru_msgsnd;
      ru_msgrcv = Support'.default 0L ru_msgrcv;
      ru_nsignals = Support'.default 0L ru_nsignals;
      ru_nvcsw = Support'.default 0L ru_nvcsw;
      ru_nivcsw = Support'.default 0L ru_nivcsw }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "ru_utime" Timeval.pp t.ru_utime;
        Support'.field "ru_stime" Timeval.pp t.ru_stime;
        Support'.field "ru_maxrss" Support'.int64 t.ru_maxrss;
        Support'.field "ru_ixrss" Support'.int64 t.ru_ixrss;
        Support'.field "ru_idrss" Support'.int64 t.ru_idrss;
        Support'.field "ru_isrss" Support'.int64 t.ru_isrss;
        Support'.field "ru_minflt" Support'.int64 t.ru_minflt;
        Support'.field "ru_majflt" Support'.int64 t.ru_majflt;
        Support'.field "ru_nswap" Support'.int64 t.ru_nswap;
        Support'.field "ru_inblock" Support'.int64 t.ru_inblock;
        Support'.field "ru_oublock" Support'.int64 t.ru_oublock;
        Support'.field "ru_msgsnd" Support'.int64 t.ru_msgsnd;
        Support'.field "ru_msgrcv" Support'.int64 t.ru_msgrcv;
        Support'.field "ru_nsignals" Support'.int64 t.ru_nsignals;
        Support'.field "ru_nvcsw" Support'.int64 t.ru_nvcsw;
        Support'.field "ru_nivcsw" Support'.int64 t.ru_nivcsw ]
end

module Tms = struct
  type t = { tms_utime : int64; tms_stime : int64; tms_cutime : int64; tms_cstime : int64 }

  let make ?tms_utime ?tms_stime ?tms_cutime ?tms_cstime () =
    { tms_utime = Support'.default 0L tms_utime;
      tms_stime = Support'.default 0L tms_stime;
      tms_cutime = Support'.default 0L tms_cutime;
      tms_cstime = Support'.default 0L tms_cstime }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "tms_utime" Support'.int64 t.tms_utime;
        Support'.field "tms_stime" Support'.int64 t.tms_stime;
        Support'.field "tms_cutime" Support'.int64 t.tms_cutime;
        Support'.field "tms_cstime" Support'.int64 t.tms_cstime ]
end

module Sched_param = struct
  type t = { sched_priority : int } [@@boxed]
  let make ?sched_priority () = { sched_priority = Support'.default 0 sched_priority }

  let pp formatter t =
    Support'.record formatter [ Support'.field "sched_priority" Support'.int t.sched_priority ]
end

module Signalfd_siginfo = struct
  type t =
    { ssi_signo : Signal.t;
      ssi_errno : int;
      ssi_code : int;
      ssi_pid : int;
      ssi_uid : int;
      ssi_fd : int;
      ssi_tid : int;
      ssi_band : int;
      ssi_overrun : int;
      ssi_status : int;
      ssi_int : int64;
      ssi_ptr : int64;
      ssi_utime : int64;
      ssi_stime : int64 }

  let make ?ssi_signo ?ssi_errno ?ssi_code ?ssi_pid ?ssi_uid ?ssi_fd ?ssi_tid ?ssi_band ?ssi_overrun ?ssi_status ?ssi_int ?ssi_ptr ?ssi_utime ?ssi_stime () =
    { ssi_signo = Support'.default (Obj.magic 0) ssi_signo;
      ssi_errno = Support'.default 0 ssi_errno;
      ssi_code = Support'.default 0 ssi_code;
      ssi_pid = Support'.default 0 ssi_pid;
      ssi_uid = Support'.default 0 ssi_uid;
      ssi_fd = Support'.default 0 ssi_fd;
      ssi_tid = Support'.default 0 ssi_tid;
      ssi_band = Support'.default 0 ssi_band;
      ssi_overrun = Support'.default 0 ssi_overrun;
      ssi_status = Support'.default 0 ssi_status;
      ssi_int = Support'.default 0L ssi_int;
      ssi_ptr = Support'.default 0L ssi_ptr;
      ssi_utime = Support'.default 0L ssi_utime;
      ssi_stime = Support'.default 0L ssi_stime }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "ssi_signo" Signal.pp t.ssi_signo;
        Support'.field "ssi_errno" Support'.int t.ssi_errno;
        Support'.field "ssi_code" Support'.int t.ssi_code;
        Support'.field "ssi_pid" Support'.int t.ssi_pid;
        Support'.field "ssi_uid" Support'.int t.ssi_uid;
        Support'.field "ssi_fd" Support'.int t.ssi_fd;
        Support'.field "ssi_tid" Support'.int t.ssi_tid;
        Support'.field "ssi_band" Support'.int t.ssi_band;
        Support'.field "ssi_overrun" Support'.int t.ssi_overrun;
        Support'.field "ssi_status" Support'.int t.ssi_status;
        Support'.field "ssi_int" Support'.int64 t.ssi_int;
        Support'.field "ssi_ptr" Support'.int64 t.ssi_ptr;
        Support'.field "ssi_utime" Support'.int64 t.ssi_utime;
        Support'.field "ssi_stime" Support'.int64 t.ssi_stime ]
end

module Remote_iovec = struct
  type t = { iov_base : int64; iov_len : int }

  let make ?iov_base ?iov_len () =
    { iov_base = Support'.default 0L iov_base; iov_len = Support'.default 0 iov_len }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "iov_base" Support'.int64 t.iov_base;
        Support'.field "iov_len" Support'.int t.iov_len ]
end

module Passwd = struct
  type t =
    { pw_name : string;
      pw_passwd : string;
      pw_uid : int;
      pw_gid : int;
      pw_gecos : string;
      pw_dir : string;
      pw_shell : string }

  let make ?pw_name ?pw_passwd ?pw_uid ?pw_gid ?pw_gecos ?pw_dir ?pw_shell () =
    { pw_name = Support'.default "" pw_name;
      pw_passwd = Support'.default "" pw_passwd;
      pw_uid = Support'.default 0 pw_uid;
      pw_gid = Support'.default 0 pw_gid;
      pw_gecos = Support'.default "" pw_gecos;
      pw_dir = Support'.default "" pw_dir;
      pw_shell = Support'.default "" pw_shell }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "pw_name" Support'.string t.pw_name;
        Support'.field "pw_passwd" Support'.string t.pw_passwd;
        Support'.field "pw_uid" Support'.int t.pw_uid;
        Support'.field "pw_gid" Support'.int t.pw_gid;
        Support'.field "pw_gecos" Support'.string t.pw_gecos;
        Support'.field "pw_dir" Support'.string t.pw_dir;
        Support'.field "pw_shell" Support'.string t.pw_shell ]
end

module Group = struct
  type t = { gr_name : string; gr_passwd : string; gr_gid : int; gr_mem : string list }

  let make ?gr_name ?gr_passwd ?gr_gid ?gr_mem () =
    { gr_name = Support'.default "" gr_name;
      gr_passwd = Support'.default "" gr_passwd;
      gr_gid = Support'.default 0 gr_gid;
      gr_mem = Support'.default [] gr_mem }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "gr_name" Support'.string t.gr_name;
        Support'.field "gr_passwd" Support'.string t.gr_passwd;
        Support'.field "gr_gid" Support'.int t.gr_gid;
        Support'.field "gr_mem" (Support'.list Support'.string) t.gr_mem ]
end

module Spwd = struct
  type t =
    { sp_namp : string;
      sp_pwdp : string;
      sp_lstchg : int option;
      sp_min : int option;
      sp_max : int option;
      sp_warn : int option;
      sp_inact : int option;
      sp_expire : int option }

  let make ?sp_namp ?sp_pwdp ?sp_lstchg ?sp_min ?sp_max ?sp_warn ?sp_inact ?sp_expire () =
    { sp_namp = Support'.default "" sp_namp;
      sp_pwdp = Support'.default "" sp_pwdp;
      sp_lstchg = Support'.default None sp_lstchg;
      sp_min = Support'.default None sp_min;
      sp_max = Support'.default None sp_max;
      sp_warn = Support'.default None sp_warn;
      sp_inact = Support'.default None sp_inact;
      sp_expire = Support'.default None sp_expire }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "sp_namp" Support'.string t.sp_namp;
        Support'.field "sp_pwdp" Support'.string t.sp_pwdp;
        Support'.field "sp_lstchg" (Support'.option Support'.int) t.sp_lstchg;
        Support'.field "sp_min" (Support'.option Support'.int) t.sp_min;
        Support'.field "sp_max" (Support'.option Support'.int) t.sp_max;
        Support'.field "sp_warn" (Support'.option Support'.int) t.sp_warn;
        Support'.field "sp_inact" (Support'.option Support'.int) t.sp_inact;
        Support'.field "sp_expire" (Support'.option Support'.int) t.sp_expire ]
end

module Utmpx = struct
  type t =
    { ut_type : Ut_type.t;
      ut_pid : int;
      ut_line : string;
      ut_id : string;
      ut_user : string;
      ut_host : string;
      tv_sec : int64;
      tv_usec : int }

  let make ?ut_type ?ut_pid ?ut_line ?ut_id ?ut_user ?ut_host ?tv_sec ?tv_usec () =
    { ut_type = Support'.default (Obj.magic 0) ut_type;
      ut_pid = Support'.default 0 ut_pid;
      ut_line = Support'.default "" ut_line;
      ut_id = Support'.default "" ut_id;
      ut_user = Support'.default "" ut_user;
      ut_host = Support'.default "" ut_host;
      tv_sec = Support'.default 0L tv_sec;
      tv_usec = Support'.default 0 tv_usec }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "ut_type" Ut_type.pp t.ut_type;
        Support'.field "ut_pid" Support'.int t.ut_pid;
        Support'.field "ut_line" Support'.string t.ut_line;
        Support'.field "ut_id" Support'.string t.ut_id;
        Support'.field "ut_user" Support'.string t.ut_user;
        Support'.field "ut_host" Support'.string t.ut_host;
        Support'.field "tv_sec" Support'.int64 t.tv_sec;
        Support'.field "tv_usec" Support'.int t.tv_usec ]
end

module Sysinfo = struct
  type t =
    { uptime : int64;
      totalram : int64;
      freeram : int64;
      sharedram : int64;
      bufferram : int64;
      totalswap : int64;
      freeswap : int64;
      totalhigh : int64;
      freehigh : int64;
      loads : int64 list;
      procs : int;
      mem_unit : int }

  let make ?uptime ?totalram ?freeram ?sharedram ?bufferram ?totalswap ?freeswap ?totalhigh ?freehigh ?loads ?procs ?mem_unit () =
    { uptime = Support'.default 0L uptime;
      totalram = Support'.default 0L totalram;
      freeram = Support'.default 0L freeram;
      sharedram = Support'.default 0L sharedram;
      bufferram = Support'.default 0L bufferram;
      totalswap = Support'.default 0L totalswap;
      freeswap = Support'.default 0L freeswap;
      totalhigh = Support'.default 0L totalhigh;
      freehigh = Support'.default 0L freehigh;
      loads = Support'.default [] loads;
      procs = Support'.default 0 procs;
      mem_unit = Support'.default 0 mem_unit }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "uptime" Support'.int64 t.uptime;
        Support'.field "totalram" Support'.int64 t.totalram;
        Support'.field "freeram" Support'.int64 t.freeram;
        Support'.field "sharedram" Support'.int64 t.sharedram;
        Support'.field "bufferram" Support'.int64 t.bufferram;
        Support'.field "totalswap" Support'.int64 t.totalswap;
        Support'.field "freeswap" Support'.int64 t.freeswap;
        Support'.field "totalhigh" Support'.int64 t.totalhigh;
        Support'.field "freehigh" Support'.int64 t.freehigh;
        Support'.field "loads" (Support'.list Support'.int64) t.loads;
        Support'.field "procs" Support'.int t.procs;
        Support'.field "mem_unit" Support'.int t.mem_unit ]
end

module Utsname = struct
  type t =
    { sysname : string;
      nodename : string;
      release : string;
      version : string;
      machine : string;
      domainname : string }

  let make ?sysname ?nodename ?release ?version ?machine ?domainname () =
    { sysname = Support'.default "" sysname;
      nodename = Support'.default "" nodename;
      release = Support'.default "" release;
      version = Support'.default "" version;
      machine = Support'.default "" machine;
      domainname = Support'.default "" domainname }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "sysname" Support'.string t.sysname;
        Support'.field "nodename" Support'.string t.nodename;
        Support'.field "release" Support'.string t.release;
        Support'.field "version" Support'.string t.version;
        Support'.field "machine" Support'.string t.machine;
        Support'.field "domainname" Support'.string t.domainname ]
end

module Winsize = struct
  type t = { ws_row : int; ws_col : int; ws_xpixel : int; ws_ypixel : int }

  let make ?ws_row ?ws_col ?ws_xpixel ?ws_ypixel () =
    { ws_row = Support'.default 0 ws_row;
      ws_col = Support'.default 0 ws_col;
      ws_xpixel = Support'.default 0 ws_xpixel;
      ws_ypixel = Support'.default 0 ws_ypixel }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "ws_row" Support'.int t.ws_row;
        Support'.field "ws_col" Support'.int t.ws_col;
        Support'.field "ws_xpixel" Support'.int t.ws_xpixel;
        Support'.field "ws_ypixel" Support'.int t.ws_ypixel ]
end

module Termios = struct
  type t =
    { c_iflag : Iflag.t;
      c_oflag : Oflag.t;
      c_cflag : Cflag.t;
      c_lflag : Lflag.t;
      c_cc : string;
      rest : Support'.rest }

  let make ?c_iflag ?c_oflag ?c_cflag ?c_lflag ?c_cc ?rest () =
    { c_iflag = Support'.default (Obj.magic 0) c_iflag;
      c_oflag = Support'.default (Obj.magic 0) c_oflag;
      c_cflag = Support'.default (Obj.magic 0) c_cflag;
      c_lflag = Support'.default (Obj.magic 0) c_lflag;
      c_cc = Support'.default "" c_cc;
      rest = Support'.default (Obj.magic "") rest }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "c_iflag" Iflag.pp t.c_iflag; Support'.field "c_oflag" Oflag.pp t.c_oflag;
        Support'.field "c_cflag" Cflag.pp t.c_cflag; Support'.field "c_lflag" Lflag.pp t.c_lflag;
        Support'.field "c_cc" Support'.string t.c_cc;
        Support'.field "rest" (Support'.abstract "bytes") t.rest ]
end

module Regmatch = struct
  type t = { rm_so : int; rm_eo : int }
  let make ?rm_so ?rm_eo () = { rm_so = Support'.default 0 rm_so; rm_eo = Support'.default 0 rm_eo }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "rm_so" Support'.int t.rm_so; Support'.field "rm_eo" Support'.int t.rm_eo ]
end

module Lconv = struct
  type t =
    { decimal_point : string;
      thousands_sep : string;
      grouping : string;
      int_curr_symbol : string;
      currency_symbol : string;
      mon_decimal_point : string;
      mon_thousands_sep : string;
      mon_grouping : string;
      positive_sign : string;
      negative_sign : string;
      int_frac_digits : int;
      frac_digits : int;
      p_cs_precedes : int;
      p_sep_by_space : int;
      n_cs_precedes : int;
      n_sep_by_space : int;
      p_sign_posn : int;
      n_sign_posn : int;
      int_p_cs_precedes : int;
      int_p_sep_by_space : int;
      int_n_cs_precedes : int;
      int_n_sep_by_space : int;
      int_p_sign_posn : int;
      int_n_sign_posn : int }

  let make ?decimal_point ?thousands_sep ?grouping ?int_curr_symbol ?currency_symbol ?mon_decimal_point ?mon_thousands_sep ?mon_grouping ?positive_sign ?negative_sign ?int_frac_digits ?frac_digits ?p_cs_precedes ?p_sep_by_space ?n_cs_precedes ?n_sep_by_space ?p_sign_posn ?n_sign_posn ?int_p_cs_precedes ?int_p_sep_by_space ?int_n_cs_precedes ?int_n_sep_by_space ?int_p_sign_posn ?int_n_sign_posn () =
    { decimal_point = Support'.default "" decimal_point;
      thousands_sep = Support'.default "" thousands_sep;
      grouping = Support'.default "" grouping;
      int_curr_symbol = Support'.default "" int_curr_symbol;
      currency_symbol = Support'.default "" currency_symbol;
      mon_decimal_point = Support'.default "" mon_decimal_point;
      mon_thousands_sep = Support'.default "" mon_thousands_sep;
      mon_grouping = Support'.default "" mon_grouping;
      positive_sign = Support'.default "" positive_sign;
      negative_sign = Support'.default "" negative_sign;
      int_frac_digits = Support'.default 0 int_frac_digits;
      frac_digits = Support'.default 0 frac_digits;
      p_cs_precedes = Support'.default 0 p_cs_precedes;
      p_sep_by_space = Support'.default 0 p_sep_by_space;
      n_cs_precedes = Support'.default 0 n_cs_precedes;
      n_sep_by_space = Support'.default 0 n_sep_by_space;
      p_sign_posn = Support'.default 0 p_sign_posn;
      n_sign_posn = Support'.default 0 n_sign_posn;
      int_p_cs_precedes = Support'.default 0 int_p_cs_precedes;
      int_p_sep_by_space = Support'.default 0 int_p_sep_by_space;
      int_n_cs_precedes = Support'.default 0 int_n_cs_precedes;
      int_n_sep_by_space = Support'.default 0 int_n_sep_by_space;
      int_p_sign_posn = Support'.default 0 int_p_sign_posn;
      int_n_sign_posn = Support'.default 0 int_n_sign_posn }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "decimal_point" Support'.string t.decimal_point;
        Support'.field "thousands_sep" Support'.string t.thousands_sep;
        Support'.field "grouping" Support'.string t.grouping;
        Support'.field "int_curr_symbol" Support'.string t.int_curr_symbol;
        Support'.field "currency_symbol" Support'.string t.currency_symbol;
        Support'.field "mon_decimal_point" Support'.string t.mon_decimal_point;
        Support'.field "mon_thousands_sep" Support'.string t.mon_thousands_sep;
        Support'.field "mon_grouping" Support'.string t.mon_grouping;
        Support'.field "positive_sign" Support'.string t.positive_sign;
        Support'.field "negative_sign" Support'.string t.negative_sign;
        Support'.field "int_frac_digits" Support'.int t.int_frac_digits;
        Support'.field "frac_digits" Support'.int t.frac_digits;
        Support'.field "p_cs_precedes" Support'.int t.p_cs_precedes;
        Support'.field "p_sep_by_space" Support'.int t.p_sep_by_space;
        Support'.field "n_cs_precedes" Support'.int t.n_cs_precedes;
        Support'.field "n_sep_by_space" Support'.int t.n_sep_by_space;
        Support'.field "p_sign_posn" Support'.int t.p_sign_posn;
        Support'.field "n_sign_posn" Support'.int t.n_sign_posn;
        Support'.field "int_p_cs_precedes" Support'.int t.int_p_cs_precedes;
        Support'.field "int_p_sep_by_space" Support'.int t.int_p_sep_by_space;
        Support'.field "int_n_cs_precedes" Support'.int t.int_n_cs_precedes;
        Support'.field "int_n_sep_by_space" Support'.int t.int_n_sep_by_space;
        Support'.field "int_p_sign_posn" Support'.int t.int_p_sign_posn;
        Support'.field "int_n_sign_posn" Support'.int t.int_n_sign_posn ]
end

module Tm = struct
  type t =
    { tm_sec : int;
      tm_min : int;
      tm_hour : int;
      tm_mday : int;
      tm_mon : int;
      tm_year : int;
      tm_wday : int;
      tm_yday : int;
      tm_isdst : int;
      tm_gmtoff : int;
      tm_zone : string option }

  let make ?tm_sec ?tm_min ?tm_hour ?tm_mday ?tm_mon ?tm_year ?tm_wday ?tm_yday ?tm_isdst ?tm_gmtoff ?tm_zone () =
    { tm_sec = Support'.default 0 tm_sec;
      tm_min = Support'.default 0 tm_min;
      tm_hour = Support'.default 0 tm_hour;
      tm_mday = Support'.default 0 tm_mday;
      tm_mon = Support'.default 0 tm_mon;
      tm_year = Support'.default 0 tm_year;
      tm_wday = Support'.default 0 tm_wday;
      tm_yday = Support'.default 0 tm_yday;
      tm_isdst = Support'.default 0 tm_isdst;
      tm_gmtoff = Support'.default 0 tm_gmtoff;
      tm_zone = Support'.default None tm_zone }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "tm_sec" Support'.int t.tm_sec;
        Support'.field "tm_min" Support'.int t.tm_min;
        Support'.field "tm_hour" Support'.int t.tm_hour;
        Support'.field "tm_mday" Support'.int t.tm_mday;
        Support'.field "tm_mon" Support'.int t.tm_mon;
        Support'.field "tm_year" Support'.int t.tm_year;
        Support'.field "tm_wday" Support'.int t.tm_wday;
        Support'.field "tm_yday" Support'.int t.tm_yday;
        Support'.field "tm_isdst" Support'.int t.tm_isdst;
        Support'.field "tm_gmtoff" Support'.int t.tm_gmtoff;
        Support'.field "tm_zone" (Support'.option Support'.string) t.tm_zone ]
end

module Itimerval = struct
  type t = { it_interval : Timeval.t; it_value : Timeval.t }

  let make ?it_interval ?it_value () =
    { it_interval = Support'.default (Timeval.make ()) it_interval;
      it_value = Support'.default (Timeval.make ()) it_value }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "it_interval" Timeval.pp t.it_interval;
        Support'.field "it_value" Timeval.pp t.it_value ]
end

module Itimerspec = struct
  type t = { it_interval : Timespec.t; it_value : Timespec.t }

  let make ?it_interval ?it_value () =
    { it_interval = Support'.default (Timespec.make ()) it_interval;
      it_value = Support'.default (Timespec.make ()) it_value }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "it_interval" Timespec.pp t.it_interval;
        Support'.field "it_value" Timespec.pp t.it_value ]
end

module Timex = struct
  type t =
    { modes : Adj.t;
      offset : int64;
      freq : int64;
      maxerror : int64;
      esterror : int64;
      status : Sta.t;
      constant : int64;
      precision : int64;
      tolerance : int64;
      time : Timeval.t;
      tick : int64;
      ppsfreq : int64;
      jitter : int64;
      shift : int;
      stabil : int64;
      jitcnt : int64;
      calcnt : int64;
      errcnt : int64;
      stbcnt : int64;
      tai : int }

  let make ?modes ?offset ?freq ?maxerror ?esterror ?status ?constant ?precision ?tolerance ?time ?tick ?ppsfreq ?jitter ?shift ?stabil ?jitcnt ?calcnt ?errcnt ?stbcnt ?tai () =
    { modes = Support'.default (Obj.magic 0) modes;
      offset = Support'.default 0L offset;
      freq = Support'.default 0L freq;
      maxerror = Support'.default 0L maxerror;
      esterror = Support'.default 0L esterror;
      status = Support'.default (Obj.magic 0) status;
      constant = Support'.default 0L constant;
      precision = Support'.default 0L precision;
      tolerance = Support'.default 0L tolerance;
      time = Support'.default (Timeval.make ()) time;
      tick = Support'.default 0L tick;
      ppsfreq = Support'.default 0L ppsfreq;
      jitter = Support'.default 0L jitter;
      shift = Support'.default 0 shift;
      stabil = Support'.default 0L stabil;
      jitcnt = Support'.default 0L jitcnt;
      calcnt = Support'.default 0L calcnt;
      errcnt = Support'.default 0L errcnt;
      stbcnt = Support'.default 0L stbcnt;
      tai = Support'.default 0 tai }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "modes" Adj.pp t.modes; Support'.field "offset" Support'.int64 t.offset;
        Support'.field "freq" Support'.int64 t.freq;
        Support'.field "maxerror" Support'.int64 t.maxerror;
        Support'.field "esterror" Support'.int64 t.esterror;
        Support'.field "status" Sta.pp t.status;
        Support'.field "constant" Support'.int64 t.constant;
        Support'.field "precision" Support'.int64 t.precision;
        Support'.field "tolerance" Support'.int64 t.tolerance;
        Support'.field "time" Timeval.pp t.time; Support'.field "tick" Support'.int64 t.tick;
        Support'.field "ppsfreq" Support'.int64 t.ppsfreq;
        Support'.field "jitter" Support'.int64 t.jitter;
        Support'.field "shift" Support'.int t.shift;
        Support'.field "stabil" Support'.int64 t.stabil;
        Support'.field "jitcnt" Support'.int64 t.jitcnt;
        Support'.field "calcnt" Support'.int64 t.calcnt;
        Support'.field "errcnt" Support'.int64 t.errcnt;
        Support'.field "stbcnt" Support'.int64 t.stbcnt; Support'.field "tai" Support'.int t.tai ]
end

module Ntptimeval = struct
  type t = { tv_sec : int64; maxerror : int64; esterror : int64 }

  let make ?tv_sec ?maxerror ?esterror () =
    { tv_sec = Support'.default 0L tv_sec;
      maxerror = Support'.default 0L maxerror;
      esterror = Support'.default 0L esterror }

  let pp formatter t =
    Support'.record formatter
      [ Support'.field "tv_sec" Support'.int64 t.tv_sec;
        Support'.field "maxerror" Support'.int64 t.maxerror;
        Support'.field "esterror" Support'.int64 t.esterror ]
end
