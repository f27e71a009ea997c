[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Runtime' = Libc_safe__runtime_
module Support' = Libc_safe__support_
module Families' = Libc_safe__families_
module Records' = Libc_safe__records_

exception Call_error = Libc_safe__runtime_.Call_error
exception Unavailable = Libc_safe__runtime_.Unavailable

type bigstring = Libc_safe__runtime_.bigstring

module type CHOICES = Libc_safe__support_.CHOICES
module type FLAGS = Libc_safe__support_.FLAGS

let retry = Runtime'.retry

module Poll = Libc_safe__families_p_.Poll
module Epoll = Libc_safe__families_a_.Epoll
module Epoll_create = Libc_safe__families_a_.Epoll_create
module Efd = Libc_safe__families_a_.Efd
module Epoll_ctl = Libc_safe__families_a_.Epoll_ctl
module Port_source = Libc_safe__families_p_.Port_source
module Pollfd = Libc_safe__records_.Pollfd
module Epoll_event = Libc_safe__records_.Epoll_event

module Fd_set = struct
  type t = Families'.Fd_set.t
  external of_bytes : string -> t = "%identity"
  external to_bytes : t -> string = "%identity"
end
module Xattr = Libc_safe__families_t_.Xattr
module Extattr_namespace = Libc_safe__families_a_.Extattr_namespace
module Landlock_access_fs = Libc_safe__families_j_.Landlock_access_fs
module Landlock_access_net = Libc_safe__families_j_.Landlock_access_net
module Landlock_scope = Libc_safe__families_j_.Landlock_scope

module Landlock_ruleset = struct
  type t = Families'.Landlock_ruleset.t
  external of_bytes : string -> t = "%identity"
  external to_bytes : t -> string = "%identity"
end

module Landlock_path_beneath = struct
  type t = Families'.Landlock_path_beneath.t
  external of_bytes : string -> t = "%identity"
  external to_bytes : t -> string = "%identity"
end

module Landlock_net_port = struct
  type t = Families'.Landlock_net_port.t
  external of_bytes : string -> t = "%identity"
  external to_bytes : t -> string = "%identity"
end
module Statx_mask = Libc_safe__families_s_.Statx_mask
module Statx_attr = Libc_safe__families_s_.Statx_attr
module Resolve = Libc_safe__families_p_.Resolve
module Inode_flags = Libc_safe__families_f_.Inode_flags
module At_handle = Libc_safe__families_a_.At_handle
module Fs_type = Libc_safe__families_f_.Fs_type
module Statx_timestamp = Libc_safe__records_.Statx_timestamp
module Statx = Libc_safe__records_.Statx
module Umount = Libc_safe__families_t_.Umount
module Fsopen = Libc_safe__families_f_.Fsopen
module Fspick = Libc_safe__families_f_.Fspick
module Fsmount = Libc_safe__families_f_.Fsmount
module Mount_attr = Libc_safe__families_j_.Mount_attr
module Move_mount = Libc_safe__families_j_.Move_mount
module Open_tree = Libc_safe__families_o_.Open_tree
module Ms = Libc_safe__families_j_.Ms
module Mntent = Libc_safe__records_.Mntent
module Mount_table = Libc_safe__families_j_.Mount_table
module Access = Libc_safe__families_a_.Access
module Rename = Libc_safe__families_p_.Rename
module St = Libc_safe__families_s_.St
module Glob = Libc_safe__families_f_.Glob
module Fnm = Libc_safe__families_f_.Fnm
module Dt = Libc_safe__families_a_.Dt
module Pc = Libc_safe__families_p_.Pc
module Stat = Libc_safe__records_.Stat
module Statvfs = Libc_safe__records_.Statvfs
module Statfs = Libc_safe__records_.Statfs
module Dirent = Libc_safe__records_.Dirent
module Dir = Libc_safe__families_a_.Dir
module In_init = Libc_safe__families_f_.In_init
module Fan_mark = Libc_safe__families_f_.Fan_mark
module Fan_init = Libc_safe__families_f_.Fan_init
module Fan_response = Libc_safe__families_f_.Fan_response
module In = Libc_safe__families_f_.In
module Fan = Libc_safe__families_f_.Fan
module At = Libc_safe__families_a_.At
module Fd = Libc_safe__families_f_.Fd
module Close_range = Libc_safe__families_a_.Close_range
module Rwf = Libc_safe__families_p_.Rwf
module Falloc = Libc_safe__families_f_.Falloc
module Sync_file_range = Libc_safe__families_s_.Sync_file_range
module Splice = Libc_safe__families_s_.Splice
module Lock = Libc_safe__families_j_.Lock
module Seal = Libc_safe__families_s_.Seal
module Whence = Libc_safe__families_t_.Whence
module Posix_fadv = Libc_safe__families_p_.Posix_fadv
module Lockf = Libc_safe__families_j_.Lockf
module Lock_type = Libc_safe__families_j_.Lock_type
module Flock = Libc_safe__records_.Flock
module Membarrier = Libc_safe__families_j_.Membarrier
module Ipc = Libc_safe__families_f_.Ipc
module Msgflg = Libc_safe__families_j_.Msgflg
module Semflg = Libc_safe__families_s_.Semflg
module Mq_attr = Libc_safe__records_.Mq_attr
module Ipc_perm = Libc_safe__records_.Ipc_perm
module Sembuf = Libc_safe__records_.Sembuf
module Msqid_ds = Libc_safe__records_.Msqid_ds
module Semid_ds = Libc_safe__records_.Semid_ds
module Shmid_ds = Libc_safe__records_.Shmid_ds
module Mq = Libc_safe__families_j_.Mq
module Sem = Libc_safe__families_s_.Sem
module O = Libc_safe__families_o_.O
module Clock = Libc_safe__families_a_.Clock
module Signal = Libc_safe__families_s_.Signal
module Timespec = Libc_safe__records_.Timespec
module Timeval = Libc_safe__records_.Timeval

module Sigset = struct
  type t = Families'.Sigset.t
  external of_bytes : string -> t = "%identity"
  external to_bytes : t -> string = "%identity"
end
module Prot = Libc_safe__families_p_.Prot
module Msync = Libc_safe__families_j_.Msync
module Mcl = Libc_safe__families_j_.Mcl
module Mlock = Libc_safe__families_j_.Mlock
module Mfd = Libc_safe__families_j_.Mfd
module Mmap = Libc_safe__families_j_.Mmap
module Posix_madv = Libc_safe__families_p_.Posix_madv
module Madv = Libc_safe__families_j_.Madv
module Mallinfo2 = Libc_safe__records_.Mallinfo2
module Sof_timestamping = Libc_safe__families_s_.Sof_timestamping
module Pmtudisc = Libc_safe__families_p_.Pmtudisc
module Sock_filter = Libc_safe__records_.Sock_filter
module Sock_fprog = Libc_safe__records_.Sock_fprog
module Sock_txtime = Libc_safe__records_.Sock_txtime
module Packet_mreq = Libc_safe__records_.Packet_mreq
module Tcp_info = Libc_safe__records_.Tcp_info
module Ifreq = Libc_safe__records_.Ifreq
module Ai = Libc_safe__families_a_.Ai
module Ni = Libc_safe__families_j_.Ni
module Iff = Libc_safe__families_f_.Iff
module Eai = Libc_safe__families_a_.Eai
module Servent = Libc_safe__records_.Servent
module Protoent = Libc_safe__records_.Protoent
module Netent = Libc_safe__records_.Netent
module If_nameindex = Libc_safe__records_.If_nameindex
module Addrinfo = Libc_safe__records_.Addrinfo
module Ifaddrs = Libc_safe__records_.Ifaddrs
module Linger = Libc_safe__records_.Linger
module Ip_mreq = Libc_safe__records_.Ip_mreq
module Ip_mreq_source = Libc_safe__records_.Ip_mreq_source
module Ipv6_mreq = Libc_safe__records_.Ipv6_mreq
module Sock = Libc_safe__families_s_.Sock
module Msg = Libc_safe__families_j_.Msg
module Af = Libc_safe__families_a_.Af
module Shut = Libc_safe__families_s_.Shut
module Ucred = Libc_safe__records_.Ucred
module In_pktinfo = Libc_safe__records_.In_pktinfo
module In6_pktinfo = Libc_safe__records_.In6_pktinfo
module Sock_extended_err = Libc_safe__records_.Sock_extended_err
module Iovec = Libc_safe__records_.Iovec
module Mmsghdr = Libc_safe__records_.Mmsghdr

module In_addr = struct
  type t = Families'.In_addr.t
  external of_bytes : string -> t = "%identity"
  external to_bytes : t -> string = "%identity"
end

module In6_addr = struct
  type t = Families'.In6_addr.t
  external of_bytes : string -> t = "%identity"
  external to_bytes : t -> string = "%identity"
end

module Control = struct
  type t = Families'.Control.t
  external of_bytes : string -> t = "%identity"
  external to_bytes : t -> string = "%identity"
end

module Sockaddr = struct
  type t = Families'.Sockaddr.t
  external of_bytes : string -> t = "%identity"
  external to_bytes : t -> string = "%identity"
end

module Cpu_set = struct
  type t = Families'.Cpu_set.t
  external of_bytes : string -> t = "%identity"
  external to_bytes : t -> string = "%identity"
end
module Cap = Libc_safe__families_a_.Cap
module Capability_words = Libc_safe__records_.Capability_words
module Resource = Libc_safe__families_p_.Resource
module Rusage_of = Libc_safe__families_p_.Rusage_of
module Prio = Libc_safe__families_p_.Prio
module Sched = Libc_safe__families_s_.Sched
module Rlimit = Libc_safe__records_.Rlimit
module Rusage = Libc_safe__records_.Rusage
module Tms = Libc_safe__records_.Tms
module Sched_param = Libc_safe__records_.Sched_param
module Sfd = Libc_safe__families_s_.Sfd
module Pidfd = Libc_safe__families_p_.Pidfd
module Clone = Libc_safe__families_a_.Clone
module Personality = Libc_safe__families_p_.Personality
module Secbit = Libc_safe__families_s_.Secbit
module Pr_mdwe = Libc_safe__families_p_.Pr_mdwe
module Ioprio = Libc_safe__families_f_.Ioprio
module Ioprio_who = Libc_safe__families_f_.Ioprio_who
module Pr_mce_kill = Libc_safe__families_p_.Pr_mce_kill
module Seccomp_mode = Libc_safe__families_s_.Seccomp_mode
module Signalfd_siginfo = Libc_safe__records_.Signalfd_siginfo
module Remote_iovec = Libc_safe__records_.Remote_iovec
module Sig = Libc_safe__families_s_.Sig

module Siginfo = struct
  type t = Families'.Siginfo.t
  external of_bytes : string -> t = "%identity"
  external to_bytes : t -> string = "%identity"
end
module Ut_type = Libc_safe__families_t_.Ut_type
module Passwd = Libc_safe__records_.Passwd
module Group = Libc_safe__records_.Group
module Spwd = Libc_safe__records_.Spwd
module Utmpx = Libc_safe__records_.Utmpx
module Wait = Libc_safe__families_t_.Wait
module Posix_spawn = Libc_safe__families_p_.Posix_spawn
module Idtype = Libc_safe__families_f_.Idtype

module Wait_status = struct
  type t = Families'.Wait_status.t
  external of_bytes : string -> t = "%identity"
  external to_bytes : t -> string = "%identity"
end
module Posix_spawn_file_actions = Libc_safe__families_p_.Posix_spawn_file_actions
module Posix_spawnattr = Libc_safe__families_p_.Posix_spawnattr
module Swap_flag = Libc_safe__families_s_.Swap_flag
module Auxv = Libc_safe__families_a_.Auxv
module Sysinfo = Libc_safe__records_.Sysinfo
module Rb = Libc_safe__families_p_.Rb
module Grnd = Libc_safe__families_f_.Grnd
module Log_option = Libc_safe__families_j_.Log_option
module Log = Libc_safe__families_j_.Log
module Sc = Libc_safe__families_s_.Sc
module Cs = Libc_safe__families_a_.Cs
module Utsname = Libc_safe__records_.Utsname
module Iflag = Libc_safe__families_f_.Iflag
module Oflag = Libc_safe__families_o_.Oflag
module Cflag = Libc_safe__families_a_.Cflag
module Lflag = Libc_safe__families_j_.Lflag
module Tiocm = Libc_safe__families_t_.Tiocm
module Baud = Libc_safe__families_a_.Baud
module Tcsa = Libc_safe__families_t_.Tcsa
module Tcflow = Libc_safe__families_t_.Tcflow
module Tcflush = Libc_safe__families_t_.Tcflush
module Cc = Libc_safe__families_a_.Cc
module Winsize = Libc_safe__records_.Winsize
module Termios = Libc_safe__records_.Termios
module Regcomp = Libc_safe__families_p_.Regcomp
module Regexec = Libc_safe__families_p_.Regexec
module Lc = Libc_safe__families_j_.Lc
module Langinfo = Libc_safe__families_j_.Langinfo
module Regmatch = Libc_safe__records_.Regmatch
module Lconv = Libc_safe__records_.Lconv
module Regex = Libc_safe__families_p_.Regex
module Iconv = Libc_safe__families_f_.Iconv
module Timer_flags = Libc_safe__families_t_.Timer_flags
module Tfd = Libc_safe__families_t_.Tfd
module Tfd_timer = Libc_safe__families_t_.Tfd_timer
module Adj = Libc_safe__families_a_.Adj
module Sta = Libc_safe__families_s_.Sta
module Itimer = Libc_safe__families_f_.Itimer
module Clock_state = Libc_safe__families_a_.Clock_state
module Sigev = Libc_safe__families_s_.Sigev
module Tm = Libc_safe__records_.Tm
module Itimerval = Libc_safe__records_.Itimerval
module Itimerspec = Libc_safe__records_.Itimerspec
module Timex = Libc_safe__records_.Timex
module Ntptimeval = Libc_safe__records_.Ntptimeval
module Timer = Libc_safe__families_t_.Timer

module Fsconfig = struct
  type 'a t
  type 'a calls = Unix.file_descr -> 'a
  external of_calls : 'a calls -> 'a t = "%identity"
  external to_calls : 'a t -> 'a calls = "%identity"
end

module Fcntl = struct
  type 'a t
  type 'a calls = Unix.file_descr -> 'a
  external of_calls : 'a calls -> 'a t = "%identity"
  external to_calls : 'a t -> 'a calls = "%identity"
end

module Ioctl = struct
  type 'a t
  type 'a calls = Unix.file_descr -> 'a
  external of_calls : 'a calls -> 'a t = "%identity"
  external to_calls : 'a t -> 'a calls = "%identity"
end

module Futex = struct
  type 'a t
  type 'a calls = bigstring -> 'a
  external of_calls : 'a calls -> 'a t = "%identity"
  external to_calls : 'a t -> 'a calls = "%identity"
end

module Msgctl = struct
  type 'a t
  type 'a calls = int -> 'a
  external of_calls : 'a calls -> 'a t = "%identity"
  external to_calls : 'a t -> 'a calls = "%identity"
end

module Semctl = struct
  type 'a t
  type 'a calls = int -> int -> 'a
  external of_calls : 'a calls -> 'a t = "%identity"
  external to_calls : 'a t -> 'a calls = "%identity"
end

module Shmctl = struct
  type 'a t
  type 'a calls = int -> 'a
  external of_calls : 'a calls -> 'a t = "%identity"
  external to_calls : 'a t -> 'a calls = "%identity"
end

module Sockopt = struct
  type 'a t
  type 'a calls = (Unix.file_descr -> 'a) * (Unix.file_descr -> 'a -> unit)
  external of_calls : 'a calls -> 'a t = "%identity"
  external to_calls : 'a t -> 'a calls = "%identity"
end

module Prctl = struct
  type 'a t
  type 'a calls = unit -> 'a
  external of_calls : 'a calls -> 'a t = "%identity"
  external to_calls : 'a t -> 'a calls = "%identity"
end

module Klog = struct
  type 'a t
  type 'a calls = unit -> 'a
  external of_calls : 'a calls -> 'a t = "%identity"
  external to_calls : 'a t -> 'a calls = "%identity"
end

module type Externals' = sig
  external poll : Pollfd.t array -> int -> int * Pollfd.t array = "ocrab_libc_safe__plain_poll"

  external ppoll :
    Pollfd.t array -> Timespec.t option -> Sigset.t option -> int * Pollfd.t array
    = "ocrab_libc_safe__plain_ppoll"

  external select :
    Fd_set.t -> Fd_set.t -> Fd_set.t -> Timeval.t option -> int * Fd_set.t * Fd_set.t * Fd_set.t
    = "ocrab_libc_safe__plain_select"

  external pselect :
    Fd_set.t ->
    Fd_set.t ->
    Fd_set.t ->
    Timespec.t option ->
    Sigset.t option ->
    int * Fd_set.t * Fd_set.t * Fd_set.t
    = "ocrab_libc_safe__plain_pselect"

  external epoll_create : int -> Unix.file_descr = "ocrab_libc_safe__plain_epoll_create"

  external epoll_create1 :
    Epoll_create.t -> Unix.file_descr
    = "ocrab_libc_safe__plain_epoll_create1"

  external epoll_ctl :
    Unix.file_descr -> Epoll_ctl.t -> Unix.file_descr -> Epoll_event.t -> unit
    = "ocrab_libc_safe__plain_epoll_ctl"

  external epoll_wait :
    Unix.file_descr -> int -> int -> Epoll_event.t array
    = "ocrab_libc_safe__plain_epoll_wait"

  external epoll_pwait :
    Unix.file_descr -> int -> int -> Sigset.t option -> Epoll_event.t array
    = "ocrab_libc_safe__plain_epoll_pwait"

  external epoll_pwait2 :
    Unix.file_descr -> int -> Timespec.t option -> Sigset.t option -> Epoll_event.t array
    = "ocrab_libc_safe__plain_epoll_pwait2"

  external eventfd : int -> Efd.t -> Unix.file_descr = "ocrab_libc_safe__plain_eventfd"
  external eventfd_read : Unix.file_descr -> int64 = "ocrab_libc_safe__plain_eventfd_read"
  external eventfd_write : Unix.file_descr -> int64 -> unit = "ocrab_libc_safe__plain_eventfd_write"
  external getxattr : string -> string -> string = "ocrab_libc_safe__plain_getxattr"
  external lgetxattr : string -> string -> string = "ocrab_libc_safe__plain_lgetxattr"
  external fgetxattr : Unix.file_descr -> string -> string = "ocrab_libc_safe__plain_fgetxattr"

  external setxattr :
    string -> string -> string -> Xattr.t -> unit
    = "ocrab_libc_safe__plain_setxattr"

  external lsetxattr :
    string -> string -> string -> Xattr.t -> unit
    = "ocrab_libc_safe__plain_lsetxattr"

  external fsetxattr :
    Unix.file_descr -> string -> string -> Xattr.t -> unit
    = "ocrab_libc_safe__plain_fsetxattr"

  external removexattr : string -> string -> unit = "ocrab_libc_safe__plain_removexattr"
  external lremovexattr : string -> string -> unit = "ocrab_libc_safe__plain_lremovexattr"
  external fremovexattr : Unix.file_descr -> string -> unit = "ocrab_libc_safe__plain_fremovexattr"
  external listxattr : string -> string = "ocrab_libc_safe__plain_listxattr"
  external llistxattr : string -> string = "ocrab_libc_safe__plain_llistxattr"
  external flistxattr : Unix.file_descr -> string = "ocrab_libc_safe__plain_flistxattr"
  external landlock_abi_version : unit -> int = "ocrab_libc_safe__plain_landlock_abi_version"

  external landlock_create_ruleset :
    Landlock_ruleset.t -> Unix.file_descr
    = "ocrab_libc_safe__plain_landlock_create_ruleset"

  external landlock_add_rule :
    Unix.file_descr -> Landlock_path_beneath.t -> unit
    = "ocrab_libc_safe__plain_landlock_add_rule"

  external landlock_add_net_rule :
    Unix.file_descr -> Landlock_net_port.t -> unit
    = "ocrab_libc_safe__plain_landlock_add_net_rule"

  external landlock_restrict_self :
    Unix.file_descr -> unit
    = "ocrab_libc_safe__plain_landlock_restrict_self"

  external statx :
    Unix.file_descr -> string -> At.t -> Statx_mask.t -> Statx.t
    = "ocrab_libc_safe__plain_statx"

  external getdents64 :
    Unix.file_descr -> bytes -> int -> int -> int
    = "ocrab_libc_safe__plain_getdents64"

  external openat2 :
    Unix.file_descr -> string -> O.t -> int -> Resolve.t -> Unix.file_descr
    = "ocrab_libc_safe__plain_openat2"

  external name_to_handle_at :
    Unix.file_descr -> string -> string -> At_handle.t -> string * int
    = "ocrab_libc_safe__plain_name_to_handle_at"

  external open_by_handle_at :
    Unix.file_descr -> string -> O.t -> Unix.file_descr
    = "ocrab_libc_safe__plain_open_by_handle_at"

  external mount :
    string option -> string -> string option -> Ms.t -> string option -> unit
    = "ocrab_libc_safe__plain_mount"

  external umount : string -> unit = "ocrab_libc_safe__plain_umount"
  external umount2 : string -> Umount.t -> unit = "ocrab_libc_safe__plain_umount2"
  external pivot_root : string -> string -> unit = "ocrab_libc_safe__plain_pivot_root"
  external fsopen : string -> Fsopen.t -> Unix.file_descr = "ocrab_libc_safe__plain_fsopen"

  external fspick :
    Unix.file_descr -> string -> Fspick.t -> Unix.file_descr
    = "ocrab_libc_safe__plain_fspick"

  external fsmount :
    Unix.file_descr -> Fsmount.t -> Mount_attr.t -> Unix.file_descr
    = "ocrab_libc_safe__plain_fsmount"

  external open_tree :
    Unix.file_descr -> string -> Open_tree.t -> Unix.file_descr
    = "ocrab_libc_safe__plain_open_tree"

  external move_mount :
    Unix.file_descr -> string -> Unix.file_descr -> string -> Move_mount.t -> unit
    = "ocrab_libc_safe__plain_move_mount"

  external mount_setattr :
    Unix.file_descr ->
    string ->
    At.t ->
    Mount_attr.t ->
    Mount_attr.t ->
    Ms.t ->
    Unix.file_descr option ->
    unit
    = "ocrab_libc_safe__byteplain_mount_setattr" "ocrab_libc_safe__plain_mount_setattr"

  external setmntent : string -> string -> Mount_table.t = "ocrab_libc_safe__plain_setmntent"
  external getmntent : Mount_table.t -> Mntent.t option = "ocrab_libc_safe__plain_getmntent"
  external addmntent : Mount_table.t -> Mntent.t -> unit = "ocrab_libc_safe__plain_addmntent"
  external endmntent : Mount_table.t -> unit = "ocrab_libc_safe__plain_endmntent"
  external hasmntopt : Mntent.t -> string -> string option = "ocrab_libc_safe__plain_hasmntopt"
  external stat : string -> Stat.t = "ocrab_libc_safe__plain_stat"
  external lstat : string -> Stat.t = "ocrab_libc_safe__plain_lstat"
  external fstat : Unix.file_descr -> Stat.t = "ocrab_libc_safe__plain_fstat"
  external fstatat : Unix.file_descr -> string -> At.t -> Stat.t = "ocrab_libc_safe__plain_fstatat"
  external statvfs : string -> Statvfs.t = "ocrab_libc_safe__plain_statvfs"
  external fstatvfs : Unix.file_descr -> Statvfs.t = "ocrab_libc_safe__plain_fstatvfs"
  external statfs : string -> Statfs.t = "ocrab_libc_safe__plain_statfs"
  external fstatfs : Unix.file_descr -> Statfs.t = "ocrab_libc_safe__plain_fstatfs"
  external pathconf : string -> Pc.t -> int64 option = "ocrab_libc_safe__plain_pathconf"
  external fpathconf : Unix.file_descr -> Pc.t -> int64 option = "ocrab_libc_safe__plain_fpathconf"
  external access : string -> Access.t -> unit = "ocrab_libc_safe__plain_access"
  external eaccess : string -> Access.t -> unit = "ocrab_libc_safe__plain_eaccess"
  external euidaccess : string -> Access.t -> unit = "ocrab_libc_safe__plain_euidaccess"

  external faccessat :
    Unix.file_descr -> string -> Access.t -> At.t -> unit
    = "ocrab_libc_safe__plain_faccessat"

  external umask : int -> int = "ocrab_libc_safe__plain_umask"
  external chmod : string -> int -> unit = "ocrab_libc_safe__plain_chmod"
  external fchmod : Unix.file_descr -> int -> unit = "ocrab_libc_safe__plain_fchmod"

  external fchmodat :
    Unix.file_descr -> string -> int -> At.t -> unit
    = "ocrab_libc_safe__plain_fchmodat"

  external chown : string -> int -> int -> unit = "ocrab_libc_safe__plain_chown"
  external lchown : string -> int -> int -> unit = "ocrab_libc_safe__plain_lchown"
  external fchown : Unix.file_descr -> int -> int -> unit = "ocrab_libc_safe__plain_fchown"

  external fchownat :
    Unix.file_descr -> string -> int -> int -> At.t -> unit
    = "ocrab_libc_safe__plain_fchownat"

  external utime : string -> int64 -> int64 -> unit = "ocrab_libc_safe__plain_utime"

  external utimes :
    string -> (Timeval.t * Timeval.t) option -> unit
    = "ocrab_libc_safe__plain_utimes"

  external lutimes :
    string -> (Timeval.t * Timeval.t) option -> unit
    = "ocrab_libc_safe__plain_lutimes"

  external futimes :
    Unix.file_descr -> (Timeval.t * Timeval.t) option -> unit
    = "ocrab_libc_safe__plain_futimes"

  external futimens :
    Unix.file_descr -> (Timespec.t * Timespec.t) option -> unit
    = "ocrab_libc_safe__plain_futimens"

  external utimensat :
    Unix.file_descr -> string -> (Timespec.t * Timespec.t) option -> At.t -> unit
    = "ocrab_libc_safe__plain_utimensat"

  external mkdir : string -> int -> unit = "ocrab_libc_safe__plain_mkdir"
  external mkfifo : string -> int -> unit = "ocrab_libc_safe__plain_mkfifo"
  external mkdirat : Unix.file_descr -> string -> int -> unit = "ocrab_libc_safe__plain_mkdirat"
  external mkfifoat : Unix.file_descr -> string -> int -> unit = "ocrab_libc_safe__plain_mkfifoat"
  external mknod : string -> int -> int64 -> unit = "ocrab_libc_safe__plain_mknod"

  external mknodat :
    Unix.file_descr -> string -> int -> int64 -> unit
    = "ocrab_libc_safe__plain_mknodat"

  external link : string -> string -> unit = "ocrab_libc_safe__plain_link"

  external linkat :
    Unix.file_descr -> string -> Unix.file_descr -> string -> At.t -> unit
    = "ocrab_libc_safe__plain_linkat"

  external symlink : string -> string -> unit = "ocrab_libc_safe__plain_symlink"

  external symlinkat :
    string -> Unix.file_descr -> string -> unit
    = "ocrab_libc_safe__plain_symlinkat"

  external readlink : string -> string = "ocrab_libc_safe__plain_readlink"
  external readlinkat : Unix.file_descr -> string -> string = "ocrab_libc_safe__plain_readlinkat"
  external unlink : string -> unit = "ocrab_libc_safe__plain_unlink"
  external rmdir : string -> unit = "ocrab_libc_safe__plain_rmdir"
  external remove : string -> unit = "ocrab_libc_safe__plain_remove"
  external unlinkat : Unix.file_descr -> string -> At.t -> unit = "ocrab_libc_safe__plain_unlinkat"
  external rename : string -> string -> unit = "ocrab_libc_safe__plain_rename"

  external renameat :
    Unix.file_descr -> string -> Unix.file_descr -> string -> unit
    = "ocrab_libc_safe__plain_renameat"

  external renameat2 :
    Unix.file_descr -> string -> Unix.file_descr -> string -> Rename.t -> unit
    = "ocrab_libc_safe__plain_renameat2"

  external chdir : string -> unit = "ocrab_libc_safe__plain_chdir"
  external chroot : string -> unit = "ocrab_libc_safe__plain_chroot"
  external fchdir : Unix.file_descr -> unit = "ocrab_libc_safe__plain_fchdir"
  external getcwd : unit -> string = "ocrab_libc_safe__plain_getcwd"
  external realpath : string -> string = "ocrab_libc_safe__plain_realpath"
  external opendir : string -> Dir.t = "ocrab_libc_safe__plain_opendir"
  external fdopendir : Unix.file_descr -> Dir.t = "ocrab_libc_safe__plain_fdopendir"
  external readdir : Dir.t -> Dirent.t option = "ocrab_libc_safe__plain_readdir"
  external dirfd : Dir.t -> Unix.file_descr = "ocrab_libc_safe__plain_dirfd"
  external telldir : Dir.t -> int64 = "ocrab_libc_safe__plain_telldir"
  external seekdir : Dir.t -> int64 -> unit = "ocrab_libc_safe__plain_seekdir"
  external rewinddir : Dir.t -> unit = "ocrab_libc_safe__plain_rewinddir"
  external closedir : Dir.t -> unit = "ocrab_libc_safe__plain_closedir"
  external glob : string -> Glob.t -> string list = "ocrab_libc_safe__plain_glob"
  external fnmatch : string -> string -> Fnm.t -> unit option = "ocrab_libc_safe__plain_fnmatch"
  external inotify_init : unit -> Unix.file_descr = "ocrab_libc_safe__plain_inotify_init"
  external inotify_init1 : In_init.t -> Unix.file_descr = "ocrab_libc_safe__plain_inotify_init1"

  external inotify_add_watch :
    Unix.file_descr -> string -> In.t -> int
    = "ocrab_libc_safe__plain_inotify_add_watch"

  external inotify_rm_watch :
    Unix.file_descr -> int -> unit
    = "ocrab_libc_safe__plain_inotify_rm_watch"

  external fanotify_init :
    Fan_init.t -> O.t -> Unix.file_descr
    = "ocrab_libc_safe__plain_fanotify_init"

  external fanotify_mark :
    Unix.file_descr -> Fan_mark.t -> Fan.t -> Unix.file_descr -> string option -> unit
    = "ocrab_libc_safe__plain_fanotify_mark"

  external fanotify_respond :
    Unix.file_descr -> Unix.file_descr -> Fan_response.t -> unit
    = "ocrab_libc_safe__plain_fanotify_respond"

  external open_ : string -> O.t -> int -> Unix.file_descr = "ocrab_libc_safe__plain_open"

  external openat :
    Unix.file_descr -> string -> O.t -> int -> Unix.file_descr
    = "ocrab_libc_safe__plain_openat"

  external creat : string -> int -> Unix.file_descr = "ocrab_libc_safe__plain_creat"
  external close : Unix.file_descr -> unit = "ocrab_libc_safe__plain_close"

  external close_range :
    Unix.file_descr -> Unix.file_descr option -> Close_range.t -> unit
    = "ocrab_libc_safe__plain_close_range"

  external dup : Unix.file_descr -> Unix.file_descr = "ocrab_libc_safe__plain_dup"
  external dup2 : Unix.file_descr -> Unix.file_descr -> unit = "ocrab_libc_safe__plain_dup2"
  external dup3 : Unix.file_descr -> Unix.file_descr -> O.t -> unit = "ocrab_libc_safe__plain_dup3"
  external pipe : unit -> Unix.file_descr * Unix.file_descr = "ocrab_libc_safe__plain_pipe"
  external pipe2 : O.t -> Unix.file_descr * Unix.file_descr = "ocrab_libc_safe__plain_pipe2"
  external mkdtemp : string -> string = "ocrab_libc_safe__plain_mkdtemp"
  external mkstemp : string -> Unix.file_descr * string = "ocrab_libc_safe__plain_mkstemp"
  external mkstemps : string -> int -> Unix.file_descr * string = "ocrab_libc_safe__plain_mkstemps"
  external mkostemp : string -> O.t -> Unix.file_descr * string = "ocrab_libc_safe__plain_mkostemp"

  external mkostemps :
    string -> int -> O.t -> Unix.file_descr * string
    = "ocrab_libc_safe__plain_mkostemps"

  external read : Unix.file_descr -> bytes -> int -> int -> int = "ocrab_libc_safe__plain_read"
  external write : Unix.file_descr -> bytes -> int -> int -> int = "ocrab_libc_safe__plain_write"
  external write_string : Unix.file_descr -> string -> int = "ocrab_libc_safe__plain_write_string"

  external pread :
    Unix.file_descr -> bytes -> int -> int -> int64 -> int
    = "ocrab_libc_safe__plain_pread"

  external pwrite :
    Unix.file_descr -> bytes -> int -> int -> int64 -> int
    = "ocrab_libc_safe__plain_pwrite"

  external readv :
    Unix.file_descr -> (bytes * int * int) array -> int
    = "ocrab_libc_safe__plain_readv"

  external writev :
    Unix.file_descr -> (bytes * int * int) array -> int
    = "ocrab_libc_safe__plain_writev"

  external preadv :
    Unix.file_descr -> (bytes * int * int) array -> int64 -> int
    = "ocrab_libc_safe__plain_preadv"

  external pwritev :
    Unix.file_descr -> (bytes * int * int) array -> int64 -> int
    = "ocrab_libc_safe__plain_pwritev"

  external preadv2 :
    Unix.file_descr -> (bytes * int * int) array -> int64 -> Rwf.t -> int
    = "ocrab_libc_safe__plain_preadv2"

  external pwritev2 :
    Unix.file_descr -> (bytes * int * int) array -> int64 -> Rwf.t -> int
    = "ocrab_libc_safe__plain_pwritev2"

  external lseek : Unix.file_descr -> int64 -> Whence.t -> int64 = "ocrab_libc_safe__plain_lseek"

  external sendfile :
    Unix.file_descr -> Unix.file_descr -> int64 option -> int -> int
    = "ocrab_libc_safe__plain_sendfile"

  external splice :
    Unix.file_descr -> int64 option -> Unix.file_descr -> int64 option -> int -> Splice.t -> int
    = "ocrab_libc_safe__byteplain_splice" "ocrab_libc_safe__plain_splice"

  external copy_file_range :
    Unix.file_descr -> int64 option -> Unix.file_descr -> int64 option -> int -> int
    = "ocrab_libc_safe__plain_copy_file_range"

  external tee :
    Unix.file_descr -> Unix.file_descr -> int -> Splice.t -> int
    = "ocrab_libc_safe__plain_tee"

  external truncate_ : string -> int64 -> unit = "ocrab_libc_safe__plain_truncate"
  external ftruncate : Unix.file_descr -> int64 -> unit = "ocrab_libc_safe__plain_ftruncate"

  external fallocate :
    Unix.file_descr -> Falloc.t -> int64 -> int64 -> unit
    = "ocrab_libc_safe__plain_fallocate"

  external posix_fallocate :
    Unix.file_descr -> int64 -> int64 -> unit
    = "ocrab_libc_safe__plain_posix_fallocate"

  external posix_fadvise :
    Unix.file_descr -> int64 -> int64 -> Posix_fadv.t -> unit
    = "ocrab_libc_safe__plain_posix_fadvise"

  external readahead : Unix.file_descr -> int64 -> int -> unit = "ocrab_libc_safe__plain_readahead"
  external sync : unit -> unit = "ocrab_libc_safe__plain_sync"
  external fsync : Unix.file_descr -> unit = "ocrab_libc_safe__plain_fsync"
  external fdatasync : Unix.file_descr -> unit = "ocrab_libc_safe__plain_fdatasync"
  external syncfs : Unix.file_descr -> unit = "ocrab_libc_safe__plain_syncfs"

  external sync_file_range :
    Unix.file_descr -> int64 -> int64 -> Sync_file_range.t -> unit
    = "ocrab_libc_safe__plain_sync_file_range"

  external flock : Unix.file_descr -> Lock.t -> unit = "ocrab_libc_safe__plain_flock"
  external lockf : Unix.file_descr -> Lockf.t -> int64 -> unit = "ocrab_libc_safe__plain_lockf"
  external membarrier : Membarrier.t -> unit = "ocrab_libc_safe__plain_membarrier"
  external membarrier_query : unit -> Membarrier.t = "ocrab_libc_safe__plain_membarrier_query"

  external mq_open :
    string -> O.t -> int -> Mq_attr.t option -> Mq.t
    = "ocrab_libc_safe__plain_mq_open"

  external mq_close : Mq.t -> unit = "ocrab_libc_safe__plain_mq_close"
  external mq_unlink : string -> unit = "ocrab_libc_safe__plain_mq_unlink"
  external mq_getattr : Mq.t -> Mq_attr.t = "ocrab_libc_safe__plain_mq_getattr"
  external mq_setattr : Mq.t -> Mq_attr.t -> Mq_attr.t = "ocrab_libc_safe__plain_mq_setattr"
  external mq_send : Mq.t -> bytes -> int -> int -> int -> unit = "ocrab_libc_safe__plain_mq_send"

  external mq_timedsend :
    Mq.t -> bytes -> int -> int -> int -> Timespec.t -> unit
    = "ocrab_libc_safe__byteplain_mq_timedsend" "ocrab_libc_safe__plain_mq_timedsend"

  external mq_receive :
    Mq.t -> bytes -> int -> int -> int * int
    = "ocrab_libc_safe__plain_mq_receive"

  external mq_timedreceive :
    Mq.t -> bytes -> int -> int -> Timespec.t -> int * int
    = "ocrab_libc_safe__plain_mq_timedreceive"

  external mq_notify :
    Mq.t -> Sigev.t -> Signal.t -> int64 -> unit
    = "ocrab_libc_safe__plain_mq_notify"

  external mq_notify_cancel : Mq.t -> unit = "ocrab_libc_safe__plain_mq_notify_cancel"
  external sem_open : string -> O.t -> int -> int -> Sem.t = "ocrab_libc_safe__plain_sem_open"
  external sem_close : Sem.t -> unit = "ocrab_libc_safe__plain_sem_close"
  external sem_post : Sem.t -> unit = "ocrab_libc_safe__plain_sem_post"
  external sem_wait : Sem.t -> unit = "ocrab_libc_safe__plain_sem_wait"
  external sem_trywait : Sem.t -> unit = "ocrab_libc_safe__plain_sem_trywait"
  external sem_timedwait : Sem.t -> Timespec.t -> unit = "ocrab_libc_safe__plain_sem_timedwait"
  external sem_getvalue : Sem.t -> int = "ocrab_libc_safe__plain_sem_getvalue"
  external sem_unlink : string -> unit = "ocrab_libc_safe__plain_sem_unlink"
  external ftok : string -> int -> int64 = "ocrab_libc_safe__plain_ftok"
  external msgget : int64 -> Ipc.t -> int = "ocrab_libc_safe__plain_msgget"
  external msgsnd : int -> string -> int -> Msgflg.t -> unit = "ocrab_libc_safe__plain_msgsnd"

  external msgrcv :
    int -> bigstring -> int -> int -> Msgflg.t -> int
    = "ocrab_libc_safe__plain_msgrcv"

  external semget : int64 -> int -> Ipc.t -> int = "ocrab_libc_safe__plain_semget"
  external semop : int -> Sembuf.t list -> unit = "ocrab_libc_safe__plain_semop"
  external shmget : int64 -> int -> Ipc.t -> int = "ocrab_libc_safe__plain_shmget"
  external clock_gettime : Clock.t -> Timespec.t = "ocrab_libc_safe__plain_clock_gettime"
  external strerror : Unix.error -> string = "ocrab_libc_safe__plain_strerror"

  external mmap :
    int -> Prot.t -> Mmap.t -> Unix.file_descr option -> int64 -> bigstring
    = "ocrab_libc_safe__plain_mmap"

  external mmap_file_status :
    Unix.file_descr -> int * int64
    = "ocrab_libc_safe__plain_mmap_file_status"

  external mincore : bigstring -> bigstring -> unit = "ocrab_libc_safe__plain_mincore"
  external msync : bigstring -> Msync.t -> unit = "ocrab_libc_safe__plain_msync"
  external madvise : bigstring -> Madv.t -> unit = "ocrab_libc_safe__plain_madvise"

  external posix_madvise :
    bigstring -> Posix_madv.t -> unit
    = "ocrab_libc_safe__plain_posix_madvise"

  external mlock : bigstring -> unit = "ocrab_libc_safe__plain_mlock"
  external munlock : bigstring -> unit = "ocrab_libc_safe__plain_munlock"
  external mlock2 : bigstring -> Mlock.t -> unit = "ocrab_libc_safe__plain_mlock2"
  external mlockall : Mcl.t -> unit = "ocrab_libc_safe__plain_mlockall"
  external munlockall : unit -> unit = "ocrab_libc_safe__plain_munlockall"
  external memfd_create : string -> Mfd.t -> Unix.file_descr = "ocrab_libc_safe__plain_memfd_create"
  external shm_open : string -> O.t -> int -> Unix.file_descr = "ocrab_libc_safe__plain_shm_open"
  external shm_unlink : string -> unit = "ocrab_libc_safe__plain_shm_unlink"
  external mallinfo2 : unit -> Mallinfo2.t = "ocrab_libc_safe__plain_mallinfo2"
  external malloc_trim : int -> bool = "ocrab_libc_safe__plain_malloc_trim"

  external setsockopt_attach_filter :
    Unix.file_descr -> Sock_filter.t list -> unit
    = "ocrab_libc_safe__plain_setsockopt_attach_filter"

  external extended_error_of_data :
    string -> Sock_extended_err.t
    = "ocrab_libc_safe__plain_extended_error_of_data"

  external getaddrinfo :
    string option -> string option -> Ai.t -> Af.t -> Sock.t -> int -> Addrinfo.t list option
    = "ocrab_libc_safe__byteplain_getaddrinfo" "ocrab_libc_safe__plain_getaddrinfo"

  external getnameinfo :
    Sockaddr.t -> Ni.t -> string * string
    = "ocrab_libc_safe__plain_getnameinfo"

  external gai_strerror : Eai.t -> string = "ocrab_libc_safe__plain_gai_strerror"
  external hstrerror : int -> string = "ocrab_libc_safe__plain_hstrerror"

  external getservbyname :
    string -> string option -> Servent.t option
    = "ocrab_libc_safe__plain_getservbyname"

  external getservbyport :
    int -> string option -> Servent.t option
    = "ocrab_libc_safe__plain_getservbyport"

  external getservent : unit -> Servent.t option = "ocrab_libc_safe__plain_getservent"
  external getprotobyname : string -> Protoent.t option = "ocrab_libc_safe__plain_getprotobyname"
  external getprotobynumber : int -> Protoent.t option = "ocrab_libc_safe__plain_getprotobynumber"
  external getnetbyname : string -> Netent.t option = "ocrab_libc_safe__plain_getnetbyname"
  external getnetbyaddr : int64 -> Af.t -> Netent.t option = "ocrab_libc_safe__plain_getnetbyaddr"
  external getnetent : unit -> Netent.t option = "ocrab_libc_safe__plain_getnetent"
  external setservent : bool -> unit = "ocrab_libc_safe__plain_setservent"
  external setnetent : bool -> unit = "ocrab_libc_safe__plain_setnetent"
  external endservent : unit -> unit = "ocrab_libc_safe__plain_endservent"
  external endnetent : unit -> unit = "ocrab_libc_safe__plain_endnetent"
  external getifaddrs : unit -> Ifaddrs.t list = "ocrab_libc_safe__plain_getifaddrs"
  external if_nameindex : unit -> If_nameindex.t list = "ocrab_libc_safe__plain_if_nameindex"
  external if_nametoindex : string -> int = "ocrab_libc_safe__plain_if_nametoindex"
  external if_indextoname : int -> string = "ocrab_libc_safe__plain_if_indextoname"
  external socket : Af.t -> Sock.t -> int -> Unix.file_descr = "ocrab_libc_safe__plain_socket"

  external socketpair :
    Af.t -> Sock.t -> int -> Unix.file_descr * Unix.file_descr
    = "ocrab_libc_safe__plain_socketpair"

  external bind : Unix.file_descr -> Sockaddr.t -> unit = "ocrab_libc_safe__plain_bind"
  external connect : Unix.file_descr -> Sockaddr.t -> unit = "ocrab_libc_safe__plain_connect"
  external listen : Unix.file_descr -> int -> unit = "ocrab_libc_safe__plain_listen"

  external accept :
    Unix.file_descr -> Unix.file_descr * Sockaddr.t
    = "ocrab_libc_safe__plain_accept"

  external accept4 :
    Unix.file_descr -> Sock.t -> Unix.file_descr * Sockaddr.t
    = "ocrab_libc_safe__plain_accept4"

  external shutdown : Unix.file_descr -> Shut.t -> unit = "ocrab_libc_safe__plain_shutdown"
  external getsockname : Unix.file_descr -> Sockaddr.t = "ocrab_libc_safe__plain_getsockname"
  external getpeername : Unix.file_descr -> Sockaddr.t = "ocrab_libc_safe__plain_getpeername"

  external send :
    Unix.file_descr -> bytes -> int -> int -> Msg.t -> int
    = "ocrab_libc_safe__plain_send"

  external recv :
    Unix.file_descr -> bytes -> int -> int -> Msg.t -> int
    = "ocrab_libc_safe__plain_recv"

  external sendto :
    Unix.file_descr -> bytes -> int -> int -> Msg.t -> Sockaddr.t -> int
    = "ocrab_libc_safe__byteplain_sendto" "ocrab_libc_safe__plain_sendto"

  external recvfrom :
    Unix.file_descr -> bytes -> int -> int -> Msg.t -> int * Sockaddr.t
    = "ocrab_libc_safe__plain_recvfrom"

  external sendmsg :
    Unix.file_descr ->
    Sockaddr.t option ->
    (bytes * int * int) array ->
    Control.t option ->
    Msg.t ->
    int
    = "ocrab_libc_safe__plain_sendmsg"

  external recvmsg :
    Unix.file_descr ->
    (bytes * int * int) array ->
    int ->
    Msg.t ->
    int * Sockaddr.t * Control.t * Msg.t
    = "ocrab_libc_safe__plain_recvmsg"

  external sendmmsg_headers :
    Unix.file_descr -> Mmsghdr.t array -> Msg.t -> int * Mmsghdr.t array
    = "ocrab_libc_safe__plain_sendmmsg_headers"

  external recvmmsg_headers :
    Unix.file_descr -> Mmsghdr.t array -> Msg.t -> Timespec.t option -> int * Mmsghdr.t array
    = "ocrab_libc_safe__plain_recvmmsg_headers"

  external sched_getaffinity : int -> Cpu_set.t = "ocrab_libc_safe__plain_sched_getaffinity"
  external sched_setaffinity : int -> Cpu_set.t -> unit = "ocrab_libc_safe__plain_sched_setaffinity"

  external pthread_getaffinity_np :
    unit -> Cpu_set.t
    = "ocrab_libc_safe__plain_pthread_getaffinity_np"

  external pthread_setaffinity_np :
    Cpu_set.t -> unit
    = "ocrab_libc_safe__plain_pthread_setaffinity_np"

  external capget_words :
    int -> Capability_words.t * Capability_words.t
    = "ocrab_libc_safe__plain_capget_words"

  external capset_words :
    Capability_words.t * Capability_words.t -> unit
    = "ocrab_libc_safe__plain_capset_words"

  external getrlimit : Resource.t -> Rlimit.t = "ocrab_libc_safe__plain_getrlimit"
  external setrlimit : Resource.t -> Rlimit.t -> unit = "ocrab_libc_safe__plain_setrlimit"

  external prlimit :
    int -> Resource.t -> Rlimit.t option -> Rlimit.t
    = "ocrab_libc_safe__plain_prlimit"

  external getdtablesize : unit -> int = "ocrab_libc_safe__plain_getdtablesize"
  external getrusage : Rusage_of.t -> Rusage.t = "ocrab_libc_safe__plain_getrusage"
  external times : unit -> int64 * Tms.t = "ocrab_libc_safe__plain_times"
  external nice : int -> int = "ocrab_libc_safe__plain_nice"
  external getpriority : Prio.t -> int -> int = "ocrab_libc_safe__plain_getpriority"
  external setpriority : Prio.t -> int -> int -> unit = "ocrab_libc_safe__plain_setpriority"
  external sched_yield : unit -> unit = "ocrab_libc_safe__plain_sched_yield"
  external sched_getcpu : unit -> int = "ocrab_libc_safe__plain_sched_getcpu"
  external sched_get_priority_min : Sched.t -> int = "ocrab_libc_safe__plain_sched_get_priority_min"
  external sched_get_priority_max : Sched.t -> int = "ocrab_libc_safe__plain_sched_get_priority_max"
  external sched_getscheduler : int -> Sched.t = "ocrab_libc_safe__plain_sched_getscheduler"

  external sched_setscheduler :
    int -> Sched.t -> Sched_param.t -> unit
    = "ocrab_libc_safe__plain_sched_setscheduler"

  external sched_getparam : int -> Sched_param.t = "ocrab_libc_safe__plain_sched_getparam"
  external sched_setparam : int -> Sched_param.t -> unit = "ocrab_libc_safe__plain_sched_setparam"

  external sched_rr_get_interval :
    int -> Timespec.t
    = "ocrab_libc_safe__plain_sched_rr_get_interval"

  external pthread_self : unit -> int64 = "ocrab_libc_safe__plain_pthread_self"
  external pthread_kill : Signal.t -> unit = "ocrab_libc_safe__plain_pthread_kill"
  external pthread_sigqueue : Signal.t -> int64 -> unit = "ocrab_libc_safe__plain_pthread_sigqueue"
  external pthread_getcpuclockid : unit -> Clock.t = "ocrab_libc_safe__plain_pthread_getcpuclockid"

  external pthread_getschedparam :
    unit -> Sched.t * Sched_param.t
    = "ocrab_libc_safe__plain_pthread_getschedparam"

  external pthread_setschedparam :
    Sched.t -> Sched_param.t -> unit
    = "ocrab_libc_safe__plain_pthread_setschedparam"

  external pthread_setschedprio : int -> unit = "ocrab_libc_safe__plain_pthread_setschedprio"
  external pthread_getname_np : unit -> string = "ocrab_libc_safe__plain_pthread_getname_np"
  external pthread_setname_np : string -> unit = "ocrab_libc_safe__plain_pthread_setname_np"
  external gettid : unit -> int = "ocrab_libc_safe__plain_gettid"
  external tgkill : int -> int -> Signal.t -> unit = "ocrab_libc_safe__plain_tgkill"

  external execveat :
    Unix.file_descr -> string -> string array -> string array -> At.t -> 'never
    = "ocrab_libc_safe__plain_execveat"

  external signalfd :
    Unix.file_descr option -> Sigset.t -> Sfd.t -> Unix.file_descr
    = "ocrab_libc_safe__plain_signalfd"

  external signalfd_read :
    Unix.file_descr -> Signalfd_siginfo.t
    = "ocrab_libc_safe__plain_signalfd_read"

  external pidfd_open : int -> Pidfd.t -> Unix.file_descr = "ocrab_libc_safe__plain_pidfd_open"

  external pidfd_send_signal :
    Unix.file_descr -> Signal.t -> unit
    = "ocrab_libc_safe__plain_pidfd_send_signal"

  external pidfd_getfd :
    Unix.file_descr -> int -> Unix.file_descr
    = "ocrab_libc_safe__plain_pidfd_getfd"

  external waitid_pidfd :
    Unix.file_descr -> Wait.t -> Siginfo.t
    = "ocrab_libc_safe__plain_waitid_pidfd"

  external unshare : Clone.t -> unit = "ocrab_libc_safe__plain_unshare"
  external setns : Unix.file_descr -> Clone.t -> unit = "ocrab_libc_safe__plain_setns"
  external personality : Personality.t -> Personality.t = "ocrab_libc_safe__plain_personality"
  external personality_get : unit -> Personality.t = "ocrab_libc_safe__plain_personality_get"

  external process_vm_readv :
    int -> (bytes * int * int) array -> Remote_iovec.t list -> int
    = "ocrab_libc_safe__plain_process_vm_readv"

  external ioprio_get : Ioprio_who.t -> int -> Ioprio.t = "ocrab_libc_safe__plain_ioprio_get"

  external ioprio_set :
    Ioprio_who.t -> int -> Ioprio.t -> unit
    = "ocrab_libc_safe__plain_ioprio_set"

  external prctl_cap_ambient_is_set :
    Cap.t -> bool
    = "ocrab_libc_safe__plain_prctl_cap_ambient_is_set"

  external prctl_cap_ambient_raise :
    Cap.t -> unit
    = "ocrab_libc_safe__plain_prctl_cap_ambient_raise"

  external prctl_cap_ambient_lower :
    Cap.t -> unit
    = "ocrab_libc_safe__plain_prctl_cap_ambient_lower"

  external prctl_cap_ambient_clear_all :
    unit -> unit
    = "ocrab_libc_safe__plain_prctl_cap_ambient_clear_all"

  external kill : int -> Signal.t -> unit = "ocrab_libc_safe__plain_kill"
  external killpg : int -> Signal.t -> unit = "ocrab_libc_safe__plain_killpg"
  external raise_ : Signal.t -> unit = "ocrab_libc_safe__plain_raise"
  external sigqueue : int -> Signal.t -> int64 -> unit = "ocrab_libc_safe__plain_sigqueue"
  external strsignal : Signal.t -> string = "ocrab_libc_safe__plain_strsignal"
  external sigemptyset : unit -> Sigset.t = "ocrab_libc_safe__plain_sigemptyset"
  external sigfillset : unit -> Sigset.t = "ocrab_libc_safe__plain_sigfillset"
  external sigpending : unit -> Sigset.t = "ocrab_libc_safe__plain_sigpending"
  external sigaddset : Sigset.t -> Signal.t -> Sigset.t = "ocrab_libc_safe__plain_sigaddset"
  external sigdelset : Sigset.t -> Signal.t -> Sigset.t = "ocrab_libc_safe__plain_sigdelset"
  external sigismember : Sigset.t -> Signal.t -> bool = "ocrab_libc_safe__plain_sigismember"
  external sigprocmask : Sig.t -> Sigset.t -> Sigset.t = "ocrab_libc_safe__plain_sigprocmask"

  external pthread_sigmask :
    Sig.t -> Sigset.t -> Sigset.t
    = "ocrab_libc_safe__plain_pthread_sigmask"

  external pause : unit -> unit = "ocrab_libc_safe__plain_pause"
  external sigsuspend : Sigset.t -> unit = "ocrab_libc_safe__plain_sigsuspend"
  external get_signal_mask : unit -> Sigset.t = "ocrab_libc_safe__plain_get_signal_mask"
  external set_signal_mask : Sigset.t -> unit = "ocrab_libc_safe__plain_set_signal_mask"
  external sigwait : Sigset.t -> Signal.t = "ocrab_libc_safe__plain_sigwait"
  external sigwaitinfo : Sigset.t -> Siginfo.t = "ocrab_libc_safe__plain_sigwaitinfo"

  external sigtimedwait :
    Sigset.t -> Timespec.t -> Siginfo.t option
    = "ocrab_libc_safe__plain_sigtimedwait"

  external getuid : unit -> int = "ocrab_libc_safe__plain_getuid"
  external geteuid : unit -> int = "ocrab_libc_safe__plain_geteuid"
  external getgid : unit -> int = "ocrab_libc_safe__plain_getgid"
  external getegid : unit -> int = "ocrab_libc_safe__plain_getegid"
  external getresuid : unit -> int * int * int = "ocrab_libc_safe__plain_getresuid"
  external getresgid : unit -> int * int * int = "ocrab_libc_safe__plain_getresgid"
  external setuid : int -> unit = "ocrab_libc_safe__plain_setuid"
  external seteuid : int -> unit = "ocrab_libc_safe__plain_seteuid"
  external setgid : int -> unit = "ocrab_libc_safe__plain_setgid"
  external setegid : int -> unit = "ocrab_libc_safe__plain_setegid"
  external setreuid : int -> int -> unit = "ocrab_libc_safe__plain_setreuid"
  external setregid : int -> int -> unit = "ocrab_libc_safe__plain_setregid"
  external setresuid : int -> int -> int -> unit = "ocrab_libc_safe__plain_setresuid"
  external setresgid : int -> int -> int -> unit = "ocrab_libc_safe__plain_setresgid"
  external setfsuid : int -> int = "ocrab_libc_safe__plain_setfsuid"
  external setfsgid : int -> int = "ocrab_libc_safe__plain_setfsgid"
  external getgroups : unit -> int list = "ocrab_libc_safe__plain_getgroups"
  external setgroups : int list -> unit = "ocrab_libc_safe__plain_setgroups"
  external initgroups : string -> int -> unit = "ocrab_libc_safe__plain_initgroups"
  external getgrouplist : string -> int -> int list = "ocrab_libc_safe__plain_getgrouplist"
  external getpwnam : string -> Passwd.t option = "ocrab_libc_safe__plain_getpwnam"
  external getpwuid : int -> Passwd.t option = "ocrab_libc_safe__plain_getpwuid"
  external getgrnam : string -> Group.t option = "ocrab_libc_safe__plain_getgrnam"
  external getgrgid : int -> Group.t option = "ocrab_libc_safe__plain_getgrgid"
  external getspnam : string -> Spwd.t option = "ocrab_libc_safe__plain_getspnam"
  external setpwent : unit -> unit = "ocrab_libc_safe__plain_setpwent"
  external endpwent : unit -> unit = "ocrab_libc_safe__plain_endpwent"
  external getpwent : unit -> Passwd.t option = "ocrab_libc_safe__plain_getpwent"
  external setgrent : unit -> unit = "ocrab_libc_safe__plain_setgrent"
  external endgrent : unit -> unit = "ocrab_libc_safe__plain_endgrent"
  external getgrent : unit -> Group.t option = "ocrab_libc_safe__plain_getgrent"
  external setspent : unit -> unit = "ocrab_libc_safe__plain_setspent"
  external endspent : unit -> unit = "ocrab_libc_safe__plain_endspent"
  external getspent : unit -> Spwd.t option = "ocrab_libc_safe__plain_getspent"
  external getlogin : unit -> string option = "ocrab_libc_safe__plain_getlogin"
  external setutxent : unit -> unit = "ocrab_libc_safe__plain_setutxent"
  external endutxent : unit -> unit = "ocrab_libc_safe__plain_endutxent"
  external getutxent : unit -> Utmpx.t option = "ocrab_libc_safe__plain_getutxent"
  external getutxid : Utmpx.t -> Utmpx.t option = "ocrab_libc_safe__plain_getutxid"
  external getutxline : Utmpx.t -> Utmpx.t option = "ocrab_libc_safe__plain_getutxline"
  external pututxline : Utmpx.t -> unit = "ocrab_libc_safe__plain_pututxline"
  external utmpxname : string -> unit = "ocrab_libc_safe__plain_utmpxname"
  external fork : unit -> int = "ocrab_libc_safe__plain_fork"
  external daemon : bool -> bool -> unit = "ocrab_libc_safe__plain_daemon"
  external _exit : int -> 'never = "ocrab_libc_safe__plain__exit"
  external abort : unit -> 'never = "ocrab_libc_safe__plain_abort"
  external execv : string -> string array -> 'never = "ocrab_libc_safe__plain_execv"
  external execvp : string -> string array -> 'never = "ocrab_libc_safe__plain_execvp"

  external execve :
    string -> string array -> string array -> 'never
    = "ocrab_libc_safe__plain_execve"

  external execvpe :
    string -> string array -> string array -> 'never
    = "ocrab_libc_safe__plain_execvpe"

  external fexecve :
    Unix.file_descr -> string array -> string array -> 'never
    = "ocrab_libc_safe__plain_fexecve"

  external wait : unit -> int * Wait_status.t = "ocrab_libc_safe__plain_wait"
  external waitpid : int -> Wait.t -> int * Wait_status.t = "ocrab_libc_safe__plain_waitpid"
  external wait4 : int -> Wait.t -> int * Wait_status.t * Rusage.t = "ocrab_libc_safe__plain_wait4"
  external waitid : Idtype.t -> int -> Wait.t -> Siginfo.t = "ocrab_libc_safe__plain_waitid"

  external posix_spawn :
    string ->
    Posix_spawn_file_actions.t option ->
    Posix_spawnattr.t option ->
    string array ->
    string array ->
    int
    = "ocrab_libc_safe__plain_posix_spawn"

  external posix_spawnp :
    string ->
    Posix_spawn_file_actions.t option ->
    Posix_spawnattr.t option ->
    string array ->
    string array ->
    int
    = "ocrab_libc_safe__plain_posix_spawnp"

  external posix_spawn_file_actions_init :
    unit -> Posix_spawn_file_actions.t
    = "ocrab_libc_safe__plain_posix_spawn_file_actions_init"

  external posix_spawn_file_actions_destroy :
    Posix_spawn_file_actions.t -> unit
    = "ocrab_libc_safe__plain_posix_spawn_file_actions_destroy"

  external posix_spawn_file_actions_addopen :
    Posix_spawn_file_actions.t -> Unix.file_descr -> string -> O.t -> int -> unit
    = "ocrab_libc_safe__plain_posix_spawn_file_actions_addopen"

  external posix_spawn_file_actions_adddup2 :
    Posix_spawn_file_actions.t -> Unix.file_descr -> Unix.file_descr -> unit
    = "ocrab_libc_safe__plain_posix_spawn_file_actions_adddup2"

  external posix_spawn_file_actions_addclose :
    Posix_spawn_file_actions.t -> Unix.file_descr -> unit
    = "ocrab_libc_safe__plain_posix_spawn_file_actions_addclose"

  external posix_spawn_file_actions_addclosefrom_np :
    Posix_spawn_file_actions.t -> int -> unit
    = "ocrab_libc_safe__plain_posix_spawn_file_actions_addclosefrom_np"

  external posix_spawn_file_actions_addtcsetpgrp_np :
    Posix_spawn_file_actions.t -> Unix.file_descr -> unit
    = "ocrab_libc_safe__plain_posix_spawn_file_actions_addtcsetpgrp_np"

  external posix_spawn_file_actions_addchdir_np :
    Posix_spawn_file_actions.t -> string -> unit
    = "ocrab_libc_safe__plain_posix_spawn_file_actions_addchdir_np"

  external posix_spawn_file_actions_addfchdir_np :
    Posix_spawn_file_actions.t -> Unix.file_descr -> unit
    = "ocrab_libc_safe__plain_posix_spawn_file_actions_addfchdir_np"

  external posix_spawnattr_init :
    unit -> Posix_spawnattr.t
    = "ocrab_libc_safe__plain_posix_spawnattr_init"

  external posix_spawnattr_destroy :
    Posix_spawnattr.t -> unit
    = "ocrab_libc_safe__plain_posix_spawnattr_destroy"

  external posix_spawnattr_getflags :
    Posix_spawnattr.t -> Posix_spawn.t
    = "ocrab_libc_safe__plain_posix_spawnattr_getflags"

  external posix_spawnattr_setflags :
    Posix_spawnattr.t -> Posix_spawn.t -> unit
    = "ocrab_libc_safe__plain_posix_spawnattr_setflags"

  external posix_spawnattr_getpgroup :
    Posix_spawnattr.t -> int
    = "ocrab_libc_safe__plain_posix_spawnattr_getpgroup"

  external posix_spawnattr_setpgroup :
    Posix_spawnattr.t -> int -> unit
    = "ocrab_libc_safe__plain_posix_spawnattr_setpgroup"

  external posix_spawnattr_getsigdefault :
    Posix_spawnattr.t -> Sigset.t
    = "ocrab_libc_safe__plain_posix_spawnattr_getsigdefault"

  external posix_spawnattr_getsigmask :
    Posix_spawnattr.t -> Sigset.t
    = "ocrab_libc_safe__plain_posix_spawnattr_getsigmask"

  external posix_spawnattr_setsigdefault :
    Posix_spawnattr.t -> Sigset.t -> unit
    = "ocrab_libc_safe__plain_posix_spawnattr_setsigdefault"

  external posix_spawnattr_setsigmask :
    Posix_spawnattr.t -> Sigset.t -> unit
    = "ocrab_libc_safe__plain_posix_spawnattr_setsigmask"

  external posix_spawnattr_getschedpolicy :
    Posix_spawnattr.t -> Sched.t
    = "ocrab_libc_safe__plain_posix_spawnattr_getschedpolicy"

  external posix_spawnattr_setschedpolicy :
    Posix_spawnattr.t -> Sched.t -> unit
    = "ocrab_libc_safe__plain_posix_spawnattr_setschedpolicy"

  external posix_spawnattr_getschedparam :
    Posix_spawnattr.t -> Sched_param.t
    = "ocrab_libc_safe__plain_posix_spawnattr_getschedparam"

  external posix_spawnattr_setschedparam :
    Posix_spawnattr.t -> Sched_param.t -> unit
    = "ocrab_libc_safe__plain_posix_spawnattr_setschedparam"

  external getpid : unit -> int = "ocrab_libc_safe__plain_getpid"
  external getppid : unit -> int = "ocrab_libc_safe__plain_getppid"
  external getpgrp : unit -> int = "ocrab_libc_safe__plain_getpgrp"
  external getpgid : int -> int = "ocrab_libc_safe__plain_getpgid"
  external getsid : int -> int = "ocrab_libc_safe__plain_getsid"
  external setpgid : int -> int -> unit = "ocrab_libc_safe__plain_setpgid"
  external setsid : unit -> int = "ocrab_libc_safe__plain_setsid"
  external acct : string option -> unit = "ocrab_libc_safe__plain_acct"
  external getenv : string -> string option = "ocrab_libc_safe__plain_getenv"
  external setenv : string -> string -> bool -> unit = "ocrab_libc_safe__plain_setenv"
  external unsetenv : string -> unit = "ocrab_libc_safe__plain_unsetenv"
  external clearenv : unit -> unit = "ocrab_libc_safe__plain_clearenv"
  external sysinfo : unit -> Sysinfo.t = "ocrab_libc_safe__plain_sysinfo"
  external getauxval : Auxv.t -> int64 option = "ocrab_libc_safe__plain_getauxval"
  external swapon : string -> Swap_flag.t -> unit = "ocrab_libc_safe__plain_swapon"
  external swapoff : string -> unit = "ocrab_libc_safe__plain_swapoff"
  external sysconf : Sc.t -> int64 option = "ocrab_libc_safe__plain_sysconf"
  external confstr : Cs.t -> string = "ocrab_libc_safe__plain_confstr"
  external uname : unit -> Utsname.t = "ocrab_libc_safe__plain_uname"
  external gethostname : unit -> string = "ocrab_libc_safe__plain_gethostname"
  external getdomainname : unit -> string = "ocrab_libc_safe__plain_getdomainname"
  external sethostname : string -> unit = "ocrab_libc_safe__plain_sethostname"
  external setdomainname : string -> unit = "ocrab_libc_safe__plain_setdomainname"
  external gethostid : unit -> int64 = "ocrab_libc_safe__plain_gethostid"
  external sethostid : int64 -> unit = "ocrab_libc_safe__plain_sethostid"
  external getloadavg : unit -> float list = "ocrab_libc_safe__plain_getloadavg"
  external gnu_get_libc_version : unit -> string = "ocrab_libc_safe__plain_gnu_get_libc_version"
  external gnu_get_libc_release : unit -> string = "ocrab_libc_safe__plain_gnu_get_libc_release"
  external reboot : Rb.t -> unit = "ocrab_libc_safe__plain_reboot"
  external openlog : string -> Log_option.t -> Log.t -> unit = "ocrab_libc_safe__plain_openlog"
  external syslog : Log.t -> string -> unit = "ocrab_libc_safe__plain_syslog"
  external setlogmask : int -> int = "ocrab_libc_safe__plain_setlogmask"
  external closelog : unit -> unit = "ocrab_libc_safe__plain_closelog"
  external getrandom : bytes -> int -> int -> Grnd.t -> int = "ocrab_libc_safe__plain_getrandom"
  external getentropy : bytes -> int -> int -> unit = "ocrab_libc_safe__plain_getentropy"
  external isatty : Unix.file_descr -> bool = "ocrab_libc_safe__plain_isatty"
  external ttyname : Unix.file_descr -> string = "ocrab_libc_safe__plain_ttyname"
  external ctermid : unit -> string = "ocrab_libc_safe__plain_ctermid"
  external tcgetattr : Unix.file_descr -> Termios.t = "ocrab_libc_safe__plain_tcgetattr"

  external tcsetattr :
    Unix.file_descr -> Tcsa.t -> Termios.t -> unit
    = "ocrab_libc_safe__plain_tcsetattr"

  external cfgetispeed : Termios.t -> Baud.t = "ocrab_libc_safe__plain_cfgetispeed"
  external cfgetospeed : Termios.t -> Baud.t = "ocrab_libc_safe__plain_cfgetospeed"
  external cfsetispeed : Termios.t -> Baud.t -> Termios.t = "ocrab_libc_safe__plain_cfsetispeed"
  external cfsetospeed : Termios.t -> Baud.t -> Termios.t = "ocrab_libc_safe__plain_cfsetospeed"
  external cfsetspeed : Termios.t -> Baud.t -> Termios.t = "ocrab_libc_safe__plain_cfsetspeed"
  external cfmakeraw : Termios.t -> Termios.t = "ocrab_libc_safe__plain_cfmakeraw"
  external tcdrain : Unix.file_descr -> unit = "ocrab_libc_safe__plain_tcdrain"
  external tcflow : Unix.file_descr -> Tcflow.t -> unit = "ocrab_libc_safe__plain_tcflow"
  external tcflush : Unix.file_descr -> Tcflush.t -> unit = "ocrab_libc_safe__plain_tcflush"
  external tcsendbreak : Unix.file_descr -> int -> unit = "ocrab_libc_safe__plain_tcsendbreak"
  external tcgetpgrp : Unix.file_descr -> int = "ocrab_libc_safe__plain_tcgetpgrp"
  external tcgetsid : Unix.file_descr -> int = "ocrab_libc_safe__plain_tcgetsid"
  external tcsetpgrp : Unix.file_descr -> int -> unit = "ocrab_libc_safe__plain_tcsetpgrp"
  external vhangup : unit -> unit = "ocrab_libc_safe__plain_vhangup"
  external posix_openpt : O.t -> Unix.file_descr = "ocrab_libc_safe__plain_posix_openpt"
  external getpt : unit -> Unix.file_descr = "ocrab_libc_safe__plain_getpt"
  external grantpt : Unix.file_descr -> unit = "ocrab_libc_safe__plain_grantpt"
  external unlockpt : Unix.file_descr -> unit = "ocrab_libc_safe__plain_unlockpt"
  external login_tty : Unix.file_descr -> unit = "ocrab_libc_safe__plain_login_tty"
  external ptsname : Unix.file_descr -> string = "ocrab_libc_safe__plain_ptsname"

  external openpty :
    Termios.t option -> Winsize.t option -> Unix.file_descr * Unix.file_descr
    = "ocrab_libc_safe__plain_openpty"

  external forkpty :
    Termios.t option -> Winsize.t option -> int * Unix.file_descr
    = "ocrab_libc_safe__plain_forkpty"

  external setlocale : Lc.t -> string option -> string option = "ocrab_libc_safe__plain_setlocale"
  external nl_langinfo : Langinfo.t -> string = "ocrab_libc_safe__plain_nl_langinfo"
  external localeconv : unit -> Lconv.t = "ocrab_libc_safe__plain_localeconv"
  external strcoll : string -> string -> int = "ocrab_libc_safe__plain_strcoll"
  external regcomp : string -> Regcomp.t -> Regex.t = "ocrab_libc_safe__plain_regcomp"

  external regexec :
    Regex.t -> string -> int -> Regexec.t -> Regmatch.t array option
    = "ocrab_libc_safe__plain_regexec"

  external regfree : Regex.t -> unit = "ocrab_libc_safe__plain_regfree"
  external iconv_open : string -> string -> Iconv.t = "ocrab_libc_safe__plain_iconv_open"
  external iconv_close : Iconv.t -> unit = "ocrab_libc_safe__plain_iconv_close"

  external iconv :
    Iconv.t -> bytes -> int -> int -> bytes -> int -> int -> Unix.error option * int * int
    = "ocrab_libc_safe__byteplain_iconv" "ocrab_libc_safe__plain_iconv"

  external iconv_flush :
    Iconv.t -> bytes -> int -> int -> int
    = "ocrab_libc_safe__plain_iconv_flush"

  external time : unit -> int64 = "ocrab_libc_safe__plain_time"
  external gettimeofday : unit -> Timeval.t = "ocrab_libc_safe__plain_gettimeofday"
  external settimeofday : Timeval.t -> unit = "ocrab_libc_safe__plain_settimeofday"
  external clock_getres : Clock.t -> Timespec.t = "ocrab_libc_safe__plain_clock_getres"
  external clock_settime : Clock.t -> Timespec.t -> unit = "ocrab_libc_safe__plain_clock_settime"
  external clock_getcpuclockid : int -> Clock.t = "ocrab_libc_safe__plain_clock_getcpuclockid"
  external adjtime : Timeval.t option -> Timeval.t = "ocrab_libc_safe__plain_adjtime"
  external adjtimex : Timex.t -> Clock_state.t * Timex.t = "ocrab_libc_safe__plain_adjtimex"
  external ntp_adjtime : Timex.t -> Clock_state.t * Timex.t = "ocrab_libc_safe__plain_ntp_adjtime"

  external clock_adjtime :
    Clock.t -> Timex.t -> Clock_state.t * Timex.t
    = "ocrab_libc_safe__plain_clock_adjtime"

  external ntp_gettime : unit -> Clock_state.t * Ntptimeval.t = "ocrab_libc_safe__plain_ntp_gettime"
  external tzset : unit -> unit = "ocrab_libc_safe__plain_tzset"
  external gmtime : int64 -> Tm.t = "ocrab_libc_safe__plain_gmtime"
  external localtime : int64 -> Tm.t = "ocrab_libc_safe__plain_localtime"
  external mktime : Tm.t -> int64 * Tm.t = "ocrab_libc_safe__plain_mktime"
  external timegm : Tm.t -> int64 * Tm.t = "ocrab_libc_safe__plain_timegm"
  external difftime : int64 -> int64 -> float = "ocrab_libc_safe__plain_difftime"
  external strftime : int -> string -> Tm.t -> string = "ocrab_libc_safe__plain_strftime"
  external strptime : string -> string -> (string * Tm.t) option = "ocrab_libc_safe__plain_strptime"
  external sleep : int -> int = "ocrab_libc_safe__plain_sleep"
  external usleep : int -> unit = "ocrab_libc_safe__plain_usleep"
  external nanosleep : Timespec.t -> unit = "ocrab_libc_safe__plain_nanosleep"
  external nanosleep_left : Timespec.t -> Timespec.t = "ocrab_libc_safe__plain_nanosleep_left"

  external clock_nanosleep :
    Clock.t -> Timer_flags.t -> Timespec.t -> unit
    = "ocrab_libc_safe__plain_clock_nanosleep"

  external alarm : int -> int = "ocrab_libc_safe__plain_alarm"
  external getitimer : Itimer.t -> Itimerval.t = "ocrab_libc_safe__plain_getitimer"
  external setitimer : Itimer.t -> Itimerval.t -> Itimerval.t = "ocrab_libc_safe__plain_setitimer"

  external timer_create :
    Clock.t -> Sigev.t -> Signal.t -> int64 -> Timer.t
    = "ocrab_libc_safe__plain_timer_create"

  external timer_delete : Timer.t -> unit = "ocrab_libc_safe__plain_timer_delete"
  external timer_getoverrun : Timer.t -> int = "ocrab_libc_safe__plain_timer_getoverrun"
  external timer_gettime : Timer.t -> Itimerspec.t = "ocrab_libc_safe__plain_timer_gettime"

  external timer_settime :
    Timer.t -> Timer_flags.t -> Itimerspec.t -> Itimerspec.t
    = "ocrab_libc_safe__plain_timer_settime"

  external timerfd_create :
    Clock.t -> Tfd.t -> Unix.file_descr
    = "ocrab_libc_safe__plain_timerfd_create"

  external timerfd_gettime :
    Unix.file_descr -> Itimerspec.t
    = "ocrab_libc_safe__plain_timerfd_gettime"

  external timerfd_settime :
    Unix.file_descr -> Tfd_timer.t -> Itimerspec.t -> Itimerspec.t
    = "ocrab_libc_safe__plain_timerfd_settime"

  external stub'ioctl_Ioctl_FIOQSIZE :
    Obj.t -> Unix.file_descr -> int64
    = "ocrab_libc_safe__plain_ioctl_Ioctl_FIOQSIZE"

  external stub'ioctl_Ioctl_FICLONE :
    Obj.t -> Unix.file_descr -> Unix.file_descr -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_FICLONE"

  external stub'ioctl_Ioctl_FICLONERANGE :
    Obj.t -> Unix.file_descr -> Unix.file_descr -> int64 -> int64 -> int64 -> unit
    = "ocrab_libc_safe__byteplain_ioctl_Ioctl_FICLONERANGE" "ocrab_libc_safe__plain_ioctl_Ioctl_FICLONERANGE"

  external stub'ioctl_Ioctl_FS_IOC_GETFLAGS :
    Obj.t -> Unix.file_descr -> Inode_flags.t
    = "ocrab_libc_safe__plain_ioctl_Ioctl_FS_IOC_GETFLAGS"

  external stub'ioctl_Ioctl_FS_IOC_SETFLAGS :
    Obj.t -> Unix.file_descr -> Inode_flags.t -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_FS_IOC_SETFLAGS"

  external stub'ioctl_Ioctl_BLKSSZGET :
    Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_ioctl_Ioctl_BLKSSZGET"

  external stub'fsconfig_Fsconfig_FSCONFIG_SET_FLAG :
    Obj.t -> Unix.file_descr -> string -> unit
    = "ocrab_libc_safe__plain_fsconfig_Fsconfig_FSCONFIG_SET_FLAG"

  external stub'fsconfig_Fsconfig_FSCONFIG_SET_STRING :
    Obj.t -> Unix.file_descr -> string -> string -> unit
    = "ocrab_libc_safe__plain_fsconfig_Fsconfig_FSCONFIG_SET_STRING"

  external stub'fsconfig_Fsconfig_FSCONFIG_SET_BINARY :
    Obj.t -> Unix.file_descr -> string -> string -> unit
    = "ocrab_libc_safe__plain_fsconfig_Fsconfig_FSCONFIG_SET_BINARY"

  external stub'fsconfig_Fsconfig_FSCONFIG_SET_PATH :
    Obj.t -> Unix.file_descr -> string -> string -> Unix.file_descr -> unit
    = "ocrab_libc_safe__plain_fsconfig_Fsconfig_FSCONFIG_SET_PATH"

  external stub'fsconfig_Fsconfig_FSCONFIG_SET_FD :
    Obj.t -> Unix.file_descr -> string -> Unix.file_descr -> unit
    = "ocrab_libc_safe__plain_fsconfig_Fsconfig_FSCONFIG_SET_FD"

  external stub'fsconfig_Fsconfig_FSCONFIG_CMD_CREATE :
    Obj.t -> Unix.file_descr -> unit
    = "ocrab_libc_safe__plain_fsconfig_Fsconfig_FSCONFIG_CMD_CREATE"

  external stub'fcntl_Fcntl_F_DUPFD :
    Obj.t -> Unix.file_descr -> int -> Unix.file_descr
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_DUPFD"

  external stub'fcntl_Fcntl_F_GETFD :
    Obj.t -> Unix.file_descr -> Fd.t
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_GETFD"

  external stub'fcntl_Fcntl_F_SETFD :
    Obj.t -> Unix.file_descr -> Fd.t -> unit
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_SETFD"

  external stub'fcntl_Fcntl_F_GETFL :
    Obj.t -> Unix.file_descr -> O.t
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_GETFL"

  external stub'fcntl_Fcntl_F_SETFL :
    Obj.t -> Unix.file_descr -> O.t -> unit
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_SETFL"

  external stub'fcntl_Fcntl_F_GETOWN :
    Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_GETOWN"

  external stub'fcntl_Fcntl_F_SETOWN :
    Obj.t -> Unix.file_descr -> int -> unit
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_SETOWN"

  external stub'fcntl_Fcntl_F_GETLK :
    Obj.t -> Unix.file_descr -> Flock.t -> Flock.t
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_GETLK"

  external stub'fcntl_Fcntl_F_SETLK :
    Obj.t -> Unix.file_descr -> Flock.t -> unit
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_SETLK"

  external stub'fcntl_Fcntl_F_OFD_GETLK :
    Obj.t -> Unix.file_descr -> Flock.t -> Flock.t
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_OFD_GETLK"

  external stub'fcntl_Fcntl_F_OFD_SETLK :
    Obj.t -> Unix.file_descr -> Flock.t -> unit
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_OFD_SETLK"

  external stub'fcntl_Fcntl_F_GETLEASE :
    Obj.t -> Unix.file_descr -> Lock_type.t
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_GETLEASE"

  external stub'fcntl_Fcntl_F_SETLEASE :
    Obj.t -> Unix.file_descr -> Lock_type.t -> unit
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_SETLEASE"

  external stub'fcntl_Fcntl_F_GETPIPE_SZ :
    Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_GETPIPE_SZ"

  external stub'fcntl_Fcntl_F_SETPIPE_SZ :
    Obj.t -> Unix.file_descr -> int -> int
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_SETPIPE_SZ"

  external stub'fcntl_Fcntl_F_GET_SEALS :
    Obj.t -> Unix.file_descr -> Seal.t
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_GET_SEALS"

  external stub'fcntl_Fcntl_F_ADD_SEALS :
    Obj.t -> Unix.file_descr -> Seal.t -> unit
    = "ocrab_libc_safe__plain_fcntl_Fcntl_F_ADD_SEALS"

  external stub'ioctl_Ioctl_FIONREAD :
    Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_ioctl_Ioctl_FIONREAD"

  external stub'ioctl_Ioctl_FIONBIO :
    Obj.t -> Unix.file_descr -> bool -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_FIONBIO"

  external stub'ioctl_Ioctl_FIOCLEX :
    Obj.t -> Unix.file_descr -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_FIOCLEX"

  external stub'futex_Futex_FUTEX_WAIT :
    Obj.t -> bigstring -> int -> Timespec.t option -> unit
    = "ocrab_libc_safe__plain_futex_Futex_FUTEX_WAIT"

  external stub'futex_Futex_FUTEX_WAKE :
    Obj.t -> bigstring -> int -> int
    = "ocrab_libc_safe__plain_futex_Futex_FUTEX_WAKE"

  external stub'futex_Futex_FUTEX_WAIT_BITSET :
    Obj.t -> bigstring -> int -> Timespec.t option -> int -> unit
    = "ocrab_libc_safe__plain_futex_Futex_FUTEX_WAIT_BITSET"

  external stub'futex_Futex_FUTEX_WAKE_BITSET :
    Obj.t -> bigstring -> int -> int -> int
    = "ocrab_libc_safe__plain_futex_Futex_FUTEX_WAKE_BITSET"

  external stub'futex_Futex_FUTEX_CMP_REQUEUE :
    Obj.t -> bigstring -> int -> int -> bigstring -> int -> int
    = "ocrab_libc_safe__byteplain_futex_Futex_FUTEX_CMP_REQUEUE" "ocrab_libc_safe__plain_futex_Futex_FUTEX_CMP_REQUEUE"

  external stub'futex_Futex_FUTEX_LOCK_PI :
    Obj.t -> bigstring -> Timespec.t option -> unit
    = "ocrab_libc_safe__plain_futex_Futex_FUTEX_LOCK_PI"

  external stub'futex_Futex_FUTEX_TRYLOCK_PI :
    Obj.t -> bigstring -> unit
    = "ocrab_libc_safe__plain_futex_Futex_FUTEX_TRYLOCK_PI"

  external stub'msgctl_Msgctl_IPC_STAT :
    Obj.t -> int -> Msqid_ds.t
    = "ocrab_libc_safe__plain_msgctl_Msgctl_IPC_STAT"

  external stub'msgctl_Msgctl_IPC_SET :
    Obj.t -> int -> Msqid_ds.t -> unit
    = "ocrab_libc_safe__plain_msgctl_Msgctl_IPC_SET"

  external stub'msgctl_Msgctl_IPC_RMID :
    Obj.t -> int -> unit
    = "ocrab_libc_safe__plain_msgctl_Msgctl_IPC_RMID"

  external stub'semctl_Semctl_IPC_STAT :
    Obj.t -> int -> int -> Semid_ds.t
    = "ocrab_libc_safe__plain_semctl_Semctl_IPC_STAT"

  external stub'semctl_Semctl_IPC_SET :
    Obj.t -> int -> int -> Semid_ds.t -> unit
    = "ocrab_libc_safe__plain_semctl_Semctl_IPC_SET"

  external stub'semctl_Semctl_IPC_RMID :
    Obj.t -> int -> int -> unit
    = "ocrab_libc_safe__plain_semctl_Semctl_IPC_RMID"

  external stub'semctl_Semctl_GETVAL :
    Obj.t -> int -> int -> int
    = "ocrab_libc_safe__plain_semctl_Semctl_GETVAL"

  external stub'semctl_Semctl_SETVAL :
    Obj.t -> int -> int -> int -> unit
    = "ocrab_libc_safe__plain_semctl_Semctl_SETVAL"

  external stub'shmctl_Shmctl_IPC_STAT :
    Obj.t -> int -> Shmid_ds.t
    = "ocrab_libc_safe__plain_shmctl_Shmctl_IPC_STAT"

  external stub'shmctl_Shmctl_IPC_SET :
    Obj.t -> int -> Shmid_ds.t -> unit
    = "ocrab_libc_safe__plain_shmctl_Shmctl_IPC_SET"

  external stub'shmctl_Shmctl_IPC_RMID :
    Obj.t -> int -> unit
    = "ocrab_libc_safe__plain_shmctl_Shmctl_IPC_RMID"

  external stub'getsockopt_Sockopt_SO_PASSCRED :
    Obj.t -> Obj.t -> Unix.file_descr -> bool
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_PASSCRED"

  external stub'setsockopt_Sockopt_SO_PASSCRED :
    Obj.t -> Obj.t -> Unix.file_descr -> bool -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_PASSCRED"

  external stub'getsockopt_Sockopt_SO_MARK :
    Obj.t -> Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_MARK"

  external stub'setsockopt_Sockopt_SO_MARK :
    Obj.t -> Obj.t -> Unix.file_descr -> int -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_MARK"

  external stub'getsockopt_Sockopt_SO_DETACH_FILTER :
    Obj.t -> Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_DETACH_FILTER"

  external stub'setsockopt_Sockopt_SO_DETACH_FILTER :
    Obj.t -> Obj.t -> Unix.file_descr -> int -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_DETACH_FILTER"

  external stub'getsockopt_Sockopt_SO_ATTACH_BPF :
    Obj.t -> Obj.t -> Unix.file_descr -> Unix.file_descr
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_ATTACH_BPF"

  external stub'setsockopt_Sockopt_SO_ATTACH_BPF :
    Obj.t -> Obj.t -> Unix.file_descr -> Unix.file_descr -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_ATTACH_BPF"

  external stub'getsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF :
    Obj.t -> Obj.t -> Unix.file_descr -> Sock_fprog.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF"

  external stub'setsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF :
    Obj.t -> Obj.t -> Unix.file_descr -> Sock_fprog.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF"

  external stub'getsockopt_Sockopt_SO_COOKIE :
    Obj.t -> Obj.t -> Unix.file_descr -> int64
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_COOKIE"

  external stub'setsockopt_Sockopt_SO_COOKIE :
    Obj.t -> Obj.t -> Unix.file_descr -> int64 -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_COOKIE"

  external stub'getsockopt_Sockopt_SO_BINDTODEVICE :
    Obj.t -> Obj.t -> Unix.file_descr -> string
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_BINDTODEVICE"

  external stub'setsockopt_Sockopt_SO_BINDTODEVICE :
    Obj.t -> Obj.t -> Unix.file_descr -> string -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_BINDTODEVICE"

  external stub'getsockopt_Sockopt_SO_PEERSEC :
    Obj.t -> Obj.t -> Unix.file_descr -> string
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_PEERSEC"

  external stub'setsockopt_Sockopt_SO_PEERSEC :
    Obj.t -> Obj.t -> Unix.file_descr -> string -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_PEERSEC"

  external stub'getsockopt_Sockopt_SO_PEERCRED :
    Obj.t -> Obj.t -> Unix.file_descr -> Ucred.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_PEERCRED"

  external stub'setsockopt_Sockopt_SO_PEERCRED :
    Obj.t -> Obj.t -> Unix.file_descr -> Ucred.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_PEERCRED"

  external stub'getsockopt_Sockopt_SO_TIMESTAMPING :
    Obj.t -> Obj.t -> Unix.file_descr -> Sof_timestamping.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_TIMESTAMPING"

  external stub'setsockopt_Sockopt_SO_TIMESTAMPING :
    Obj.t -> Obj.t -> Unix.file_descr -> Sof_timestamping.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_TIMESTAMPING"

  external stub'getsockopt_Sockopt_SO_TXTIME :
    Obj.t -> Obj.t -> Unix.file_descr -> Sock_txtime.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_TXTIME"

  external stub'setsockopt_Sockopt_SO_TXTIME :
    Obj.t -> Obj.t -> Unix.file_descr -> Sock_txtime.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_TXTIME"

  external stub'getsockopt_Sockopt_TCP_QUICKACK :
    Obj.t -> Obj.t -> Unix.file_descr -> bool
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_TCP_QUICKACK"

  external stub'setsockopt_Sockopt_TCP_QUICKACK :
    Obj.t -> Obj.t -> Unix.file_descr -> bool -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_TCP_QUICKACK"

  external stub'getsockopt_Sockopt_TCP_USER_TIMEOUT :
    Obj.t -> Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_TCP_USER_TIMEOUT"

  external stub'setsockopt_Sockopt_TCP_USER_TIMEOUT :
    Obj.t -> Obj.t -> Unix.file_descr -> int -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_TCP_USER_TIMEOUT"

  external stub'getsockopt_Sockopt_TCP_ULP :
    Obj.t -> Obj.t -> Unix.file_descr -> string
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_TCP_ULP"

  external stub'setsockopt_Sockopt_TCP_ULP :
    Obj.t -> Obj.t -> Unix.file_descr -> string -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_TCP_ULP"

  external stub'getsockopt_Sockopt_TCP_INFO :
    Obj.t -> Obj.t -> Unix.file_descr -> Tcp_info.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_TCP_INFO"

  external stub'setsockopt_Sockopt_TCP_INFO :
    Obj.t -> Obj.t -> Unix.file_descr -> Tcp_info.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_TCP_INFO"

  external stub'getsockopt_Sockopt_UDP_CORK :
    Obj.t -> Obj.t -> Unix.file_descr -> bool
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_UDP_CORK"

  external stub'setsockopt_Sockopt_UDP_CORK :
    Obj.t -> Obj.t -> Unix.file_descr -> bool -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_UDP_CORK"

  external stub'getsockopt_Sockopt_UDP_SEGMENT :
    Obj.t -> Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_UDP_SEGMENT"

  external stub'setsockopt_Sockopt_UDP_SEGMENT :
    Obj.t -> Obj.t -> Unix.file_descr -> int -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_UDP_SEGMENT"

  external stub'getsockopt_Sockopt_IP_FREEBIND :
    Obj.t -> Obj.t -> Unix.file_descr -> bool
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IP_FREEBIND"

  external stub'setsockopt_Sockopt_IP_FREEBIND :
    Obj.t -> Obj.t -> Unix.file_descr -> bool -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IP_FREEBIND"

  external stub'getsockopt_Sockopt_IP_MTU :
    Obj.t -> Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IP_MTU"

  external stub'setsockopt_Sockopt_IP_MTU :
    Obj.t -> Obj.t -> Unix.file_descr -> int -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IP_MTU"

  external stub'getsockopt_Sockopt_IP_MTU_DISCOVER :
    Obj.t -> Obj.t -> Unix.file_descr -> Pmtudisc.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IP_MTU_DISCOVER"

  external stub'setsockopt_Sockopt_IP_MTU_DISCOVER :
    Obj.t -> Obj.t -> Unix.file_descr -> Pmtudisc.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IP_MTU_DISCOVER"

  external stub'getsockopt_Sockopt_SO_ORIGINAL_DST :
    Obj.t -> Obj.t -> Unix.file_descr -> Sockaddr.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_ORIGINAL_DST"

  external stub'setsockopt_Sockopt_SO_ORIGINAL_DST :
    Obj.t -> Obj.t -> Unix.file_descr -> Sockaddr.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_ORIGINAL_DST"

  external stub'getsockopt_Sockopt_IPV6_FREEBIND :
    Obj.t -> Obj.t -> Unix.file_descr -> bool
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IPV6_FREEBIND"

  external stub'setsockopt_Sockopt_IPV6_FREEBIND :
    Obj.t -> Obj.t -> Unix.file_descr -> bool -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IPV6_FREEBIND"

  external stub'getsockopt_Sockopt_IPV6_MTU :
    Obj.t -> Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IPV6_MTU"

  external stub'setsockopt_Sockopt_IPV6_MTU :
    Obj.t -> Obj.t -> Unix.file_descr -> int -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IPV6_MTU"

  external stub'getsockopt_Sockopt_IPV6_MTU_DISCOVER :
    Obj.t -> Obj.t -> Unix.file_descr -> Pmtudisc.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IPV6_MTU_DISCOVER"

  external stub'setsockopt_Sockopt_IPV6_MTU_DISCOVER :
    Obj.t -> Obj.t -> Unix.file_descr -> Pmtudisc.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IPV6_MTU_DISCOVER"

  external stub'getsockopt_Sockopt_IP6T_SO_ORIGINAL_DST :
    Obj.t -> Obj.t -> Unix.file_descr -> Sockaddr.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IP6T_SO_ORIGINAL_DST"

  external stub'setsockopt_Sockopt_IP6T_SO_ORIGINAL_DST :
    Obj.t -> Obj.t -> Unix.file_descr -> Sockaddr.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IP6T_SO_ORIGINAL_DST"

  external stub'getsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP :
    Obj.t -> Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP"

  external stub'setsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP :
    Obj.t -> Obj.t -> Unix.file_descr -> int -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP"

  external stub'getsockopt_Sockopt_NETLINK_PKTINFO :
    Obj.t -> Obj.t -> Unix.file_descr -> bool
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_NETLINK_PKTINFO"

  external stub'setsockopt_Sockopt_NETLINK_PKTINFO :
    Obj.t -> Obj.t -> Unix.file_descr -> bool -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_NETLINK_PKTINFO"

  external stub'getsockopt_Sockopt_PACKET_ADD_MEMBERSHIP :
    Obj.t -> Obj.t -> Unix.file_descr -> Packet_mreq.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_PACKET_ADD_MEMBERSHIP"

  external stub'setsockopt_Sockopt_PACKET_ADD_MEMBERSHIP :
    Obj.t -> Obj.t -> Unix.file_descr -> Packet_mreq.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_PACKET_ADD_MEMBERSHIP"

  external stub'getsockopt_Sockopt_PACKET_AUXDATA :
    Obj.t -> Obj.t -> Unix.file_descr -> bool
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_PACKET_AUXDATA"

  external stub'setsockopt_Sockopt_PACKET_AUXDATA :
    Obj.t -> Obj.t -> Unix.file_descr -> bool -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_PACKET_AUXDATA"

  external stub'getsockopt_Sockopt_TLS_TX :
    Obj.t -> Obj.t -> Unix.file_descr -> string
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_TLS_TX"

  external stub'setsockopt_Sockopt_TLS_TX :
    Obj.t -> Obj.t -> Unix.file_descr -> string -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_TLS_TX"

  external stub'getsockopt_Sockopt_ALG_SET_KEY :
    Obj.t -> Obj.t -> Unix.file_descr -> string
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_ALG_SET_KEY"

  external stub'setsockopt_Sockopt_ALG_SET_KEY :
    Obj.t -> Obj.t -> Unix.file_descr -> string -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_ALG_SET_KEY"

  external stub'ioctl_Ioctl_SIOCGIFINDEX :
    Obj.t -> Unix.file_descr -> string -> int
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFINDEX"

  external stub'ioctl_Ioctl_SIOCGIFNAME :
    Obj.t -> Unix.file_descr -> int -> string
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFNAME"

  external stub'ioctl_Ioctl_SIOCSIFNAME :
    Obj.t -> Unix.file_descr -> string -> string -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCSIFNAME"

  external stub'ioctl_Ioctl_SIOCGIFHWADDR :
    Obj.t -> Unix.file_descr -> string -> Sockaddr.t
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFHWADDR"

  external stub'ioctl_Ioctl_SIOCSIFHWADDR :
    Obj.t -> Unix.file_descr -> string -> Sockaddr.t -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCSIFHWADDR"

  external stub'ioctl_Ioctl_SIOCGIFTXQLEN :
    Obj.t -> Unix.file_descr -> string -> int
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFTXQLEN"

  external stub'ioctl_Ioctl_SIOCSIFTXQLEN :
    Obj.t -> Unix.file_descr -> string -> int -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCSIFTXQLEN"

  external stub'ioctl_Ioctl_SIOCGIFCONF :
    Obj.t -> Unix.file_descr -> Ifreq.t list
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFCONF"

  external stub'ioctl_Ioctl_SIOCOUTQNSD :
    Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCOUTQNSD"

  external stub'ioctl_Ioctl_SIOCGSKNS :
    Obj.t -> Unix.file_descr -> Unix.file_descr
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGSKNS"

  external stub'ioctl_Ioctl_SIOCGIFADDR :
    Obj.t -> Unix.file_descr -> string -> Sockaddr.t
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFADDR"

  external stub'ioctl_Ioctl_SIOCSIFADDR :
    Obj.t -> Unix.file_descr -> string -> Sockaddr.t -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCSIFADDR"

  external stub'ioctl_Ioctl_SIOCGIFFLAGS :
    Obj.t -> Unix.file_descr -> string -> Iff.t
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFFLAGS"

  external stub'ioctl_Ioctl_SIOCSIFFLAGS :
    Obj.t -> Unix.file_descr -> string -> Iff.t -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCSIFFLAGS"

  external stub'ioctl_Ioctl_SIOCGIFMTU :
    Obj.t -> Unix.file_descr -> string -> int
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFMTU"

  external stub'ioctl_Ioctl_SIOCSIFMTU :
    Obj.t -> Unix.file_descr -> string -> int -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_SIOCSIFMTU"

  external stub'getsockopt_Sockopt_SO_ACCEPTCONN :
    Obj.t -> Obj.t -> Unix.file_descr -> bool
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_ACCEPTCONN"

  external stub'setsockopt_Sockopt_SO_ACCEPTCONN :
    Obj.t -> Obj.t -> Unix.file_descr -> bool -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_ACCEPTCONN"

  external stub'getsockopt_Sockopt_SO_RCVBUF :
    Obj.t -> Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_RCVBUF"

  external stub'setsockopt_Sockopt_SO_RCVBUF :
    Obj.t -> Obj.t -> Unix.file_descr -> int -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_RCVBUF"

  external stub'getsockopt_Sockopt_SO_RCVTIMEO :
    Obj.t -> Obj.t -> Unix.file_descr -> Timeval.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_RCVTIMEO"

  external stub'setsockopt_Sockopt_SO_RCVTIMEO :
    Obj.t -> Obj.t -> Unix.file_descr -> Timeval.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_RCVTIMEO"

  external stub'getsockopt_Sockopt_SO_LINGER :
    Obj.t -> Obj.t -> Unix.file_descr -> Linger.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_LINGER"

  external stub'setsockopt_Sockopt_SO_LINGER :
    Obj.t -> Obj.t -> Unix.file_descr -> Linger.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_LINGER"

  external stub'getsockopt_Sockopt_SO_ERROR :
    Obj.t -> Obj.t -> Unix.file_descr -> Unix.error option
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_ERROR"

  external stub'setsockopt_Sockopt_SO_ERROR :
    Obj.t -> Obj.t -> Unix.file_descr -> Unix.error option -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_ERROR"

  external stub'getsockopt_Sockopt_SO_TYPE :
    Obj.t -> Obj.t -> Unix.file_descr -> Sock.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_TYPE"

  external stub'setsockopt_Sockopt_SO_TYPE :
    Obj.t -> Obj.t -> Unix.file_descr -> Sock.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_TYPE"

  external stub'getsockopt_Sockopt_SO_DOMAIN :
    Obj.t -> Obj.t -> Unix.file_descr -> Af.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_SO_DOMAIN"

  external stub'setsockopt_Sockopt_SO_DOMAIN :
    Obj.t -> Obj.t -> Unix.file_descr -> Af.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_SO_DOMAIN"

  external stub'getsockopt_Sockopt_TCP_NODELAY :
    Obj.t -> Obj.t -> Unix.file_descr -> bool
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_TCP_NODELAY"

  external stub'setsockopt_Sockopt_TCP_NODELAY :
    Obj.t -> Obj.t -> Unix.file_descr -> bool -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_TCP_NODELAY"

  external stub'getsockopt_Sockopt_TCP_MAXSEG :
    Obj.t -> Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_TCP_MAXSEG"

  external stub'setsockopt_Sockopt_TCP_MAXSEG :
    Obj.t -> Obj.t -> Unix.file_descr -> int -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_TCP_MAXSEG"

  external stub'getsockopt_Sockopt_TCP_CONGESTION :
    Obj.t -> Obj.t -> Unix.file_descr -> string
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_TCP_CONGESTION"

  external stub'setsockopt_Sockopt_TCP_CONGESTION :
    Obj.t -> Obj.t -> Unix.file_descr -> string -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_TCP_CONGESTION"

  external stub'getsockopt_Sockopt_IP_TOS :
    Obj.t -> Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IP_TOS"

  external stub'setsockopt_Sockopt_IP_TOS :
    Obj.t -> Obj.t -> Unix.file_descr -> int -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IP_TOS"

  external stub'getsockopt_Sockopt_IP_HDRINCL :
    Obj.t -> Obj.t -> Unix.file_descr -> bool
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IP_HDRINCL"

  external stub'setsockopt_Sockopt_IP_HDRINCL :
    Obj.t -> Obj.t -> Unix.file_descr -> bool -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IP_HDRINCL"

  external stub'getsockopt_Sockopt_IP_MULTICAST_TTL :
    Obj.t -> Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IP_MULTICAST_TTL"

  external stub'setsockopt_Sockopt_IP_MULTICAST_TTL :
    Obj.t -> Obj.t -> Unix.file_descr -> int -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IP_MULTICAST_TTL"

  external stub'getsockopt_Sockopt_IP_MULTICAST_LOOP :
    Obj.t -> Obj.t -> Unix.file_descr -> bool
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IP_MULTICAST_LOOP"

  external stub'setsockopt_Sockopt_IP_MULTICAST_LOOP :
    Obj.t -> Obj.t -> Unix.file_descr -> bool -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IP_MULTICAST_LOOP"

  external stub'getsockopt_Sockopt_IP_MULTICAST_IF :
    Obj.t -> Obj.t -> Unix.file_descr -> In_addr.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IP_MULTICAST_IF"

  external stub'setsockopt_Sockopt_IP_MULTICAST_IF :
    Obj.t -> Obj.t -> Unix.file_descr -> In_addr.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IP_MULTICAST_IF"

  external stub'getsockopt_Sockopt_IP_ADD_MEMBERSHIP :
    Obj.t -> Obj.t -> Unix.file_descr -> Ip_mreq.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IP_ADD_MEMBERSHIP"

  external stub'setsockopt_Sockopt_IP_ADD_MEMBERSHIP :
    Obj.t -> Obj.t -> Unix.file_descr -> Ip_mreq.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IP_ADD_MEMBERSHIP"

  external stub'getsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP :
    Obj.t -> Obj.t -> Unix.file_descr -> Ip_mreq_source.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP"

  external stub'setsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP :
    Obj.t -> Obj.t -> Unix.file_descr -> Ip_mreq_source.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP"

  external stub'getsockopt_Sockopt_IPV6_V6ONLY :
    Obj.t -> Obj.t -> Unix.file_descr -> bool
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IPV6_V6ONLY"

  external stub'setsockopt_Sockopt_IPV6_V6ONLY :
    Obj.t -> Obj.t -> Unix.file_descr -> bool -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IPV6_V6ONLY"

  external stub'getsockopt_Sockopt_IPV6_UNICAST_HOPS :
    Obj.t -> Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IPV6_UNICAST_HOPS"

  external stub'setsockopt_Sockopt_IPV6_UNICAST_HOPS :
    Obj.t -> Obj.t -> Unix.file_descr -> int -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IPV6_UNICAST_HOPS"

  external stub'getsockopt_Sockopt_IPV6_JOIN_GROUP :
    Obj.t -> Obj.t -> Unix.file_descr -> Ipv6_mreq.t
    = "ocrab_libc_safe__plain_getsockopt_Sockopt_IPV6_JOIN_GROUP"

  external stub'setsockopt_Sockopt_IPV6_JOIN_GROUP :
    Obj.t -> Obj.t -> Unix.file_descr -> Ipv6_mreq.t -> unit
    = "ocrab_libc_safe__plain_setsockopt_Sockopt_IPV6_JOIN_GROUP"

  external stub'prctl_Prctl_PR_GET_DUMPABLE :
    Obj.t -> unit -> bool
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_GET_DUMPABLE"

  external stub'prctl_Prctl_PR_SET_DUMPABLE :
    Obj.t -> unit -> bool -> unit
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_SET_DUMPABLE"

  external stub'prctl_Prctl_PR_GET_CHILD_SUBREAPER :
    Obj.t -> unit -> bool
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_GET_CHILD_SUBREAPER"

  external stub'prctl_Prctl_PR_GET_NAME :
    Obj.t -> unit -> string
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_GET_NAME"

  external stub'prctl_Prctl_PR_SET_NAME :
    Obj.t -> unit -> string -> unit
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_SET_NAME"

  external stub'prctl_Prctl_PR_GET_PDEATHSIG :
    Obj.t -> unit -> Signal.t
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_GET_PDEATHSIG"

  external stub'prctl_Prctl_PR_SET_PDEATHSIG :
    Obj.t -> unit -> Signal.t -> unit
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_SET_PDEATHSIG"

  external stub'prctl_Prctl_PR_GET_TIMERSLACK :
    Obj.t -> unit -> int
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_GET_TIMERSLACK"

  external stub'prctl_Prctl_PR_SET_TIMERSLACK :
    Obj.t -> unit -> int -> unit
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_SET_TIMERSLACK"

  external stub'prctl_Prctl_PR_MCE_KILL_GET :
    Obj.t -> unit -> Pr_mce_kill.t
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_MCE_KILL_GET"

  external stub'prctl_Prctl_PR_MCE_KILL :
    Obj.t -> unit -> Pr_mce_kill.t -> unit
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_MCE_KILL"

  external stub'prctl_Prctl_PR_GET_SECUREBITS :
    Obj.t -> unit -> Secbit.t
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_GET_SECUREBITS"

  external stub'prctl_Prctl_PR_SET_SECUREBITS :
    Obj.t -> unit -> Secbit.t -> unit
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_SET_SECUREBITS"

  external stub'prctl_Prctl_PR_GET_MDWE :
    Obj.t -> unit -> Pr_mdwe.t
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_GET_MDWE"

  external stub'prctl_Prctl_PR_SET_MDWE :
    Obj.t -> unit -> Pr_mdwe.t -> unit
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_SET_MDWE"

  external stub'prctl_Prctl_PR_CAPBSET_READ :
    Obj.t -> unit -> Cap.t -> bool
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_CAPBSET_READ"

  external stub'prctl_Prctl_PR_CAPBSET_DROP :
    Obj.t -> unit -> Cap.t -> unit
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_CAPBSET_DROP"

  external stub'prctl_Prctl_PR_GET_SECCOMP :
    Obj.t -> unit -> Seccomp_mode.t
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_GET_SECCOMP"

  external stub'prctl_Prctl_PR_SET_PTRACER :
    Obj.t -> unit -> int -> unit
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_SET_PTRACER"

  external stub'prctl_Prctl_PR_SET_VMA :
    Obj.t -> unit -> bigstring -> string option -> unit
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_SET_VMA"

  external stub'prctl_Prctl_PR_TASK_PERF_EVENTS_DISABLE :
    Obj.t -> unit -> unit
    = "ocrab_libc_safe__plain_prctl_Prctl_PR_TASK_PERF_EVENTS_DISABLE"

  external stub'ioctl_Ioctl_NS_GET_USERNS :
    Obj.t -> Unix.file_descr -> Unix.file_descr
    = "ocrab_libc_safe__plain_ioctl_Ioctl_NS_GET_USERNS"

  external stub'ioctl_Ioctl_NS_GET_NSTYPE :
    Obj.t -> Unix.file_descr -> Clone.t
    = "ocrab_libc_safe__plain_ioctl_Ioctl_NS_GET_NSTYPE"

  external stub'ioctl_Ioctl_NS_GET_OWNER_UID :
    Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_ioctl_Ioctl_NS_GET_OWNER_UID"

  external stub'klogctl_Klog_SYSLOG_ACTION_READ :
    Obj.t -> unit -> int -> string
    = "ocrab_libc_safe__plain_klogctl_Klog_SYSLOG_ACTION_READ"

  external stub'klogctl_Klog_SYSLOG_ACTION_CLEAR :
    Obj.t -> unit -> unit
    = "ocrab_libc_safe__plain_klogctl_Klog_SYSLOG_ACTION_CLEAR"

  external stub'klogctl_Klog_SYSLOG_ACTION_CONSOLE_LEVEL :
    Obj.t -> unit -> int -> unit
    = "ocrab_libc_safe__plain_klogctl_Klog_SYSLOG_ACTION_CONSOLE_LEVEL"

  external stub'klogctl_Klog_SYSLOG_ACTION_SIZE_UNREAD :
    Obj.t -> unit -> int
    = "ocrab_libc_safe__plain_klogctl_Klog_SYSLOG_ACTION_SIZE_UNREAD"

  external stub'ioctl_Ioctl_TIOCGWINSZ :
    Obj.t -> Unix.file_descr -> Winsize.t
    = "ocrab_libc_safe__plain_ioctl_Ioctl_TIOCGWINSZ"

  external stub'ioctl_Ioctl_TIOCSWINSZ :
    Obj.t -> Unix.file_descr -> Winsize.t -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_TIOCSWINSZ"

  external stub'ioctl_Ioctl_TIOCSCTTY :
    Obj.t -> Unix.file_descr -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_TIOCSCTTY"

  external stub'ioctl_Ioctl_TIOCNOTTY :
    Obj.t -> Unix.file_descr -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_TIOCNOTTY"

  external stub'ioctl_Ioctl_TIOCGPGRP :
    Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_ioctl_Ioctl_TIOCGPGRP"

  external stub'ioctl_Ioctl_TIOCSPGRP :
    Obj.t -> Unix.file_descr -> int -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_TIOCSPGRP"

  external stub'ioctl_Ioctl_TIOCPKT :
    Obj.t -> Unix.file_descr -> bool -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_TIOCPKT"

  external stub'ioctl_Ioctl_TIOCMGET :
    Obj.t -> Unix.file_descr -> Tiocm.t
    = "ocrab_libc_safe__plain_ioctl_Ioctl_TIOCMGET"

  external stub'ioctl_Ioctl_TIOCMSET :
    Obj.t -> Unix.file_descr -> Tiocm.t -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_TIOCMSET"

  external stub'ioctl_Ioctl_TIOCGPTN :
    Obj.t -> Unix.file_descr -> int
    = "ocrab_libc_safe__plain_ioctl_Ioctl_TIOCGPTN"

  external stub'ioctl_Ioctl_TIOCGEXCL :
    Obj.t -> Unix.file_descr -> bool
    = "ocrab_libc_safe__plain_ioctl_Ioctl_TIOCGEXCL"

  external stub'ioctl_Ioctl_TIOCSPTLCK :
    Obj.t -> Unix.file_descr -> bool -> unit
    = "ocrab_libc_safe__plain_ioctl_Ioctl_TIOCSPTLCK"

  external stub'ioctl_Ioctl_TIOCGPTPEER :
    Obj.t -> Unix.file_descr -> O.t -> Unix.file_descr
    = "ocrab_libc_safe__plain_ioctl_Ioctl_TIOCGPTPEER"
end
include (val Stdlib.Obj.magic () : Externals')

let s_ifblk : int = 24576
let s_ifchr : int = 8192
let s_ifdir : int = 16384
let s_ififo : int = 4096
let s_iflnk : int = 40960
let s_ifmt : int = 61440
let s_ifreg : int = 32768
let s_ifsock : int = 49152
let s_isuid : int = 2048
let s_isgid : int = 1024
let s_isvtx : int = 512
let utime_now : int = 1073741823
let utime_omit : int = 1073741822
let at_fdcwd : Unix.file_descr = Obj.magic (-100)
let ipc_private : int64 = 0L
let somaxconn : int = 4096
let ipproto_ip : int = 0
let ipproto_icmp : int = 1
let ipproto_tcp : int = 6
let ipproto_udp : int = 17
let ipproto_ipv6 : int = 41
let ipproto_icmpv6 : int = 58
let ipproto_sctp : int = 132
let ipproto_udplite : int = 136
let ipproto_mptcp : int = 262
let ipproto_raw : int = 255
let netlink_route : int = 0
let netlink_usersock : int = 2
let netlink_sock_diag : int = 4
let netlink_xfrm : int = 6
let netlink_audit : int = 9
let netlink_connector : int = 11
let netlink_netfilter : int = 12
let netlink_kobject_uevent : int = 15
let netlink_generic : int = 16

let fsconfig a0 request =
  let call = Fsconfig.to_calls request in
  call a0

let fcntl a0 request =
  let call = Fcntl.to_calls request in
  call a0

let ioctl a0 request =
  let call = Ioctl.to_calls request in
  call a0

let futex a0 request =
  let call = Futex.to_calls request in
  call a0

let msgctl a0 request =
  let call = Msgctl.to_calls request in
  call a0

let semctl a0 a1 request =
  let call = Semctl.to_calls request in
  call a0 a1

let shmctl a0 request =
  let call = Shmctl.to_calls request in
  call a0

let getsockopt a0 request =
  let (call, _) = Sockopt.to_calls request in
  call a0

let setsockopt a0 request a1 =
  let (_, call) = Sockopt.to_calls request in
  call a0 a1

let prctl request =
  let call = Prctl.to_calls request in
  call ()

let klogctl request =
  let call = Klog.to_calls request in
  call ()

module Bigstring = struct

  module type Externals' = sig
    external getdents64 :
      Unix.file_descr -> bigstring -> int -> int -> int
      = "ocrab_libc_safe__plain_getdents64"

    external read :
      Unix.file_descr -> bigstring -> int -> int -> int
      = "ocrab_libc_safe__plain_read"

    external write :
      Unix.file_descr -> bigstring -> int -> int -> int
      = "ocrab_libc_safe__plain_write"

    external pread :
      Unix.file_descr -> bigstring -> int -> int -> int64 -> int
      = "ocrab_libc_safe__plain_pread"

    external pwrite :
      Unix.file_descr -> bigstring -> int -> int -> int64 -> int
      = "ocrab_libc_safe__plain_pwrite"

    external readv :
      Unix.file_descr -> (bigstring * int * int) array -> int
      = "ocrab_libc_safe__plain_readv"

    external writev :
      Unix.file_descr -> (bigstring * int * int) array -> int
      = "ocrab_libc_safe__plain_writev"

    external preadv :
      Unix.file_descr -> (bigstring * int * int) array -> int64 -> int
      = "ocrab_libc_safe__plain_preadv"

    external pwritev :
      Unix.file_descr -> (bigstring * int * int) array -> int64 -> int
      = "ocrab_libc_safe__plain_pwritev"

    external preadv2 :
      Unix.file_descr -> (bigstring * int * int) array -> int64 -> Rwf.t -> int
      = "ocrab_libc_safe__plain_preadv2"

    external pwritev2 :
      Unix.file_descr -> (bigstring * int * int) array -> int64 -> Rwf.t -> int
      = "ocrab_libc_safe__plain_pwritev2"

    external mq_send :
      Mq.t -> bigstring -> int -> int -> int -> unit
      = "ocrab_libc_safe__plain_mq_send"

    external mq_timedsend :
      Mq.t -> bigstring -> int -> int -> int -> Timespec.t -> unit
      = "ocrab_libc_safe__byteplain_mq_timedsend" "ocrab_libc_safe__plain_mq_timedsend"

    external mq_receive :
      Mq.t -> bigstring -> int -> int -> int * int
      = "ocrab_libc_safe__plain_mq_receive"

    external mq_timedreceive :
      Mq.t -> bigstring -> int -> int -> Timespec.t -> int * int
      = "ocrab_libc_safe__plain_mq_timedreceive"

    external send :
      Unix.file_descr -> bigstring -> int -> int -> Msg.t -> int
      = "ocrab_libc_safe__plain_send"

    external recv :
      Unix.file_descr -> bigstring -> int -> int -> Msg.t -> int
      = "ocrab_libc_safe__plain_recv"

    external sendto :
      Unix.file_descr -> bigstring -> int -> int -> Msg.t -> Sockaddr.t -> int
      = "ocrab_libc_safe__byteplain_sendto" "ocrab_libc_safe__plain_sendto"

    external recvfrom :
      Unix.file_descr -> bigstring -> int -> int -> Msg.t -> int * Sockaddr.t
      = "ocrab_libc_safe__plain_recvfrom"

    external sendmsg :
      Unix.file_descr ->
      Sockaddr.t option ->
      (bigstring * int * int) array ->
      Control.t option ->
      Msg.t ->
      int
      = "ocrab_libc_safe__plain_sendmsg"

    external recvmsg :
      Unix.file_descr ->
      (bigstring * int * int) array ->
      int ->
      Msg.t ->
      int * Sockaddr.t * Control.t * Msg.t
      = "ocrab_libc_safe__plain_recvmsg"

    external process_vm_readv :
      int -> (bigstring * int * int) array -> Remote_iovec.t list -> int
      = "ocrab_libc_safe__plain_process_vm_readv"

    external getrandom :
      bigstring -> int -> int -> Grnd.t -> int
      = "ocrab_libc_safe__plain_getrandom"

    external getentropy : bigstring -> int -> int -> unit = "ocrab_libc_safe__plain_getentropy"

    external iconv :
      Iconv.t -> bigstring -> int -> int -> bigstring -> int -> int -> Unix.error option * int * int
      = "ocrab_libc_safe__byteplain_iconv" "ocrab_libc_safe__plain_iconv"

    external iconv_flush :
      Iconv.t -> bigstring -> int -> int -> int
      = "ocrab_libc_safe__plain_iconv_flush"
  end
  include (val Stdlib.Obj.magic () : Externals')
end

module Nonblocking = struct

  module type Externals' = sig
    external poll :
      Pollfd.t array -> int -> (int * Pollfd.t array, int) Stdlib.result
      = "ocrab_libc_safe__nonblocking_poll"

    external ppoll :
      Pollfd.t array ->
      Timespec.t option ->
      Sigset.t option ->
      (int * Pollfd.t array, int) Stdlib.result
      = "ocrab_libc_safe__nonblocking_ppoll"

    external epoll_ctl :
      Unix.file_descr -> Epoll_ctl.t -> Unix.file_descr -> Epoll_event.t -> int
      = "ocrab_libc_safe__nonblocking_epoll_ctl"

    external epoll_wait :
      Unix.file_descr -> int -> int -> (Epoll_event.t array, int) Stdlib.result
      = "ocrab_libc_safe__nonblocking_epoll_wait"

    external epoll_pwait :
      Unix.file_descr -> int -> int -> Sigset.t option -> (Epoll_event.t array, int) Stdlib.result
      = "ocrab_libc_safe__nonblocking_epoll_pwait"

    external eventfd_read :
      Unix.file_descr -> (int64, int) Stdlib.result
      = "ocrab_libc_safe__nonblocking_eventfd_read"

    external eventfd_write :
      Unix.file_descr -> int64 -> int
      = "ocrab_libc_safe__nonblocking_eventfd_write"

    external fanotify_respond :
      Unix.file_descr -> Unix.file_descr -> Fan_response.t -> int
      = "ocrab_libc_safe__nonblocking_fanotify_respond"

    external close : Unix.file_descr -> int = "ocrab_libc_safe__nonblocking_close"

    external read :
      Unix.file_descr -> bytes -> int -> int -> int
      = "ocrab_libc_safe__nonblocking_read"

    external write :
      Unix.file_descr -> bytes -> int -> int -> int
      = "ocrab_libc_safe__nonblocking_write"

    external write_string :
      Unix.file_descr -> string -> int
      = "ocrab_libc_safe__nonblocking_write_string"

    external pread :
      Unix.file_descr -> bytes -> int -> int -> int64 -> int
      = "ocrab_libc_safe__nonblocking_pread"

    external pwrite :
      Unix.file_descr -> bytes -> int -> int -> int64 -> int
      = "ocrab_libc_safe__nonblocking_pwrite"

    external readv :
      Unix.file_descr -> (bytes * int * int) array -> int
      = "ocrab_libc_safe__nonblocking_readv"

    external writev :
      Unix.file_descr -> (bytes * int * int) array -> int
      = "ocrab_libc_safe__nonblocking_writev"

    external preadv :
      Unix.file_descr -> (bytes * int * int) array -> int64 -> int
      = "ocrab_libc_safe__nonblocking_preadv"

    external pwritev :
      Unix.file_descr -> (bytes * int * int) array -> int64 -> int
      = "ocrab_libc_safe__nonblocking_pwritev"

    external preadv2 :
      Unix.file_descr -> (bytes * int * int) array -> int64 -> Rwf.t -> int
      = "ocrab_libc_safe__nonblocking_preadv2"

    external pwritev2 :
      Unix.file_descr -> (bytes * int * int) array -> int64 -> Rwf.t -> int
      = "ocrab_libc_safe__nonblocking_pwritev2"

    external sendfile :
      Unix.file_descr -> Unix.file_descr -> int64 option -> int -> int
      = "ocrab_libc_safe__nonblocking_sendfile"

    external splice :
      Unix.file_descr -> int64 option -> Unix.file_descr -> int64 option -> int -> Splice.t -> int
      = "ocrab_libc_safe__bytenonblocking_splice" "ocrab_libc_safe__nonblocking_splice"

    external tee :
      Unix.file_descr -> Unix.file_descr -> int -> Splice.t -> int
      = "ocrab_libc_safe__nonblocking_tee"

    external setsockopt_attach_filter :
      Unix.file_descr -> Sock_filter.t list -> int
      = "ocrab_libc_safe__nonblocking_setsockopt_attach_filter"

    external connect : Unix.file_descr -> Sockaddr.t -> int = "ocrab_libc_safe__nonblocking_connect"

    external accept :
      Unix.file_descr -> (Unix.file_descr * Sockaddr.t, int) Stdlib.result
      = "ocrab_libc_safe__nonblocking_accept"

    external accept4 :
      Unix.file_descr -> Sock.t -> (Unix.file_descr * Sockaddr.t, int) Stdlib.result
      = "ocrab_libc_safe__nonblocking_accept4"

    external shutdown : Unix.file_descr -> Shut.t -> int = "ocrab_libc_safe__nonblocking_shutdown"

    external send :
      Unix.file_descr -> bytes -> int -> int -> Msg.t -> int
      = "ocrab_libc_safe__nonblocking_send"

    external recv :
      Unix.file_descr -> bytes -> int -> int -> Msg.t -> int
      = "ocrab_libc_safe__nonblocking_recv"

    external sendto :
      Unix.file_descr -> bytes -> int -> int -> Msg.t -> Sockaddr.t -> int
      = "ocrab_libc_safe__bytenonblocking_sendto" "ocrab_libc_safe__nonblocking_sendto"

    external recvfrom :
      Unix.file_descr -> bytes -> int -> int -> Msg.t -> (int * Sockaddr.t, int) Stdlib.result
      = "ocrab_libc_safe__nonblocking_recvfrom"

    external sendmsg :
      Unix.file_descr ->
      Sockaddr.t option ->
      (bytes * int * int) array ->
      Control.t option ->
      Msg.t ->
      int
      = "ocrab_libc_safe__nonblocking_sendmsg"

    external recvmsg :
      Unix.file_descr ->
      (bytes * int * int) array ->
      int ->
      Msg.t ->
      (int * Sockaddr.t * Control.t * Msg.t, int) Stdlib.result
      = "ocrab_libc_safe__nonblocking_recvmsg"

    external sendmmsg_headers :
      Unix.file_descr -> Mmsghdr.t array -> Msg.t -> (int * Mmsghdr.t array, int) Stdlib.result
      = "ocrab_libc_safe__nonblocking_sendmmsg_headers"

    external recvmmsg_headers :
      Unix.file_descr ->
      Mmsghdr.t array ->
      Msg.t ->
      Timespec.t option ->
      (int * Mmsghdr.t array, int) Stdlib.result
      = "ocrab_libc_safe__nonblocking_recvmmsg_headers"

    external signalfd_read :
      Unix.file_descr -> (Signalfd_siginfo.t, int) Stdlib.result
      = "ocrab_libc_safe__nonblocking_signalfd_read"

    external waitpid :
      int -> Wait.t -> (int * Wait_status.t, int) Stdlib.result
      = "ocrab_libc_safe__nonblocking_waitpid"
  end
  include (val Stdlib.Obj.magic () : Externals')

  module Bigstring = struct

    module type Externals' = sig
      external read :
        Unix.file_descr -> bigstring -> int -> int -> int
        = "ocrab_libc_safe__nonblocking_read"

      external write :
        Unix.file_descr -> bigstring -> int -> int -> int
        = "ocrab_libc_safe__nonblocking_write"

      external pread :
        Unix.file_descr -> bigstring -> int -> int -> int64 -> int
        = "ocrab_libc_safe__nonblocking_pread"

      external pwrite :
        Unix.file_descr -> bigstring -> int -> int -> int64 -> int
        = "ocrab_libc_safe__nonblocking_pwrite"

      external readv :
        Unix.file_descr -> (bigstring * int * int) array -> int
        = "ocrab_libc_safe__nonblocking_readv"

      external writev :
        Unix.file_descr -> (bigstring * int * int) array -> int
        = "ocrab_libc_safe__nonblocking_writev"

      external preadv :
        Unix.file_descr -> (bigstring * int * int) array -> int64 -> int
        = "ocrab_libc_safe__nonblocking_preadv"

      external pwritev :
        Unix.file_descr -> (bigstring * int * int) array -> int64 -> int
        = "ocrab_libc_safe__nonblocking_pwritev"

      external preadv2 :
        Unix.file_descr -> (bigstring * int * int) array -> int64 -> Rwf.t -> int
        = "ocrab_libc_safe__nonblocking_preadv2"

      external pwritev2 :
        Unix.file_descr -> (bigstring * int * int) array -> int64 -> Rwf.t -> int
        = "ocrab_libc_safe__nonblocking_pwritev2"

      external send :
        Unix.file_descr -> bigstring -> int -> int -> Msg.t -> int
        = "ocrab_libc_safe__nonblocking_send"

      external recv :
        Unix.file_descr -> bigstring -> int -> int -> Msg.t -> int
        = "ocrab_libc_safe__nonblocking_recv"

      external sendto :
        Unix.file_descr -> bigstring -> int -> int -> Msg.t -> Sockaddr.t -> int
        = "ocrab_libc_safe__bytenonblocking_sendto" "ocrab_libc_safe__nonblocking_sendto"

      external recvfrom :
        Unix.file_descr -> bigstring -> int -> int -> Msg.t -> (int * Sockaddr.t, int) Stdlib.result
        = "ocrab_libc_safe__nonblocking_recvfrom"

      external sendmsg :
        Unix.file_descr ->
        Sockaddr.t option ->
        (bigstring * int * int) array ->
        Control.t option ->
        Msg.t ->
        int
        = "ocrab_libc_safe__nonblocking_sendmsg"

      external recvmsg :
        Unix.file_descr ->
        (bigstring * int * int) array ->
        int ->
        Msg.t ->
        (int * Sockaddr.t * Control.t * Msg.t, int) Stdlib.result
        = "ocrab_libc_safe__nonblocking_recvmsg"
    end
    include (val Stdlib.Obj.magic () : Externals')
  end
  external error : int -> Unix.error = "ocrab_libc_safe__run_error"
end
