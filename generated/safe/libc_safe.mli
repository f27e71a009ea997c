[@@@warning "-3-32-33-34-37-39-60-66-69"]

(** The safe layer, which OCrab generated from the crate and its notes. No sequence of these calls, from
    any threads, touches memory wrongly. *)

exception Call_error of { call : string; code : int; message : string }
(** A function failed with a code of the library's own. *)

exception Unavailable of string
(** The C library that the program runs with lacks this function. *)

type bigstring = (char, Bigarray.int8_unsigned_elt, Bigarray.c_layout) Bigarray.Array1.t

module type CHOICES = Libc_safe__support_.CHOICES
module type FLAGS = Libc_safe__support_.FLAGS

val retry : (unit -> 'a) -> 'a
(** [retry f] calls [f] again for as long as it fails with [EINTR]. *)


(** {1 Modules} *)

module Access = Libc_safe__families_a_.Access
module Addrinfo = Libc_safe__records_.Addrinfo

(** The fields of a Timex that are to be set. *)
module Adj = Libc_safe__families_a_.Adj

(** A family of addresses. *)
module Af = Libc_safe__families_a_.Af

(** How getaddrinfo searches. *)
module Ai = Libc_safe__families_a_.Ai
module At = Libc_safe__families_a_.At
module At_handle = Libc_safe__families_a_.At_handle

(** What the kernel tells a program as it starts. *)
module Auxv = Libc_safe__families_a_.Auxv

(** The speed of a line. *)
module Baud = Libc_safe__families_a_.Baud

(** One of the privileges of root. *)
module Cap = Libc_safe__Cap
module Capabilities = Libc_safe__Capabilities

(** A terminal's special characters. *)
module Cc = Libc_safe__families_a_.Cc
module Cflag = Libc_safe__families_a_.Cflag
module Clock = Libc_safe__families_a_.Clock
module Clock_state = Libc_safe__families_a_.Clock_state

(** Namespaces, and what else a process can stop sharing. *)
module Clone = Libc_safe__families_a_.Clone
module Close_range = Libc_safe__families_a_.Close_range

(** The control messages that go with one message. See cmsg(3). *)
module Control = Libc_safe__Control

(** A set of processors, which count from 0. *)
module Cpu_set = Libc_safe__Cpu_set

(** What confstr knows. *)
module Cs = Libc_safe__families_a_.Cs
module Dev = Libc_safe__Dev

(** A folder that is being listed. *)
module Dir = Libc_safe__families_a_.Dir

(** An entry of a folder. Some file systems give every type as unknown. *)
module Dirent = Libc_safe__Dirent

(** The type of a file. *)
module Dt = Libc_safe__families_a_.Dt

(** The code in a Call_error of getaddrinfo or getnameinfo. *)
module Eai = Libc_safe__families_a_.Eai
module Efd = Libc_safe__families_a_.Efd

(** What a descriptor is ready for, and how epoll reports it. *)
module Epoll = Libc_safe__families_a_.Epoll
module Epoll_create = Libc_safe__families_a_.Epoll_create
module Epoll_ctl = Libc_safe__families_a_.Epoll_ctl
module Epoll_event = Libc_safe__Epoll_event
module Extattr_namespace = Libc_safe__families_a_.Extattr_namespace
module Falloc = Libc_safe__families_f_.Falloc

(** The events of fanotify. *)
module Fan = Libc_safe__families_f_.Fan
module Fan_init = Libc_safe__families_f_.Fan_init
module Fan_mark = Libc_safe__families_f_.Fan_mark
module Fan_response = Libc_safe__families_f_.Fan_response
module Fanotify_event = Libc_safe__Fanotify_event
module Fcntl = Libc_safe__requests_.Fcntl

(** The flags of one descriptor, which its duplicates do not share. *)
module Fd = Libc_safe__families_f_.Fd

(** A set of descriptors, whose numbers are below FD_SETSIZE. *)
module Fd_set = Libc_safe__Fd_set
module File_handle = Libc_safe__File_handle

(** A lock on a range of a file. A length of 0 reaches to any end. *)
module Flock = Libc_safe__records_.Flock
module Fnm = Libc_safe__families_f_.Fnm

(** The type of a file system. *)
module Fs_type = Libc_safe__families_f_.Fs_type
module Fsconfig = Libc_safe__requests_.Fsconfig
module Fsmount = Libc_safe__families_f_.Fsmount
module Fsopen = Libc_safe__families_f_.Fsopen
module Fspick = Libc_safe__families_f_.Fspick
module Futex = Libc_safe__requests_.Futex
module Glob = Libc_safe__families_f_.Glob
module Grnd = Libc_safe__families_f_.Grnd
module Group = Libc_safe__records_.Group

(** A conversion between two encodings. *)
module Iconv = Libc_safe__families_f_.Iconv

(** Which children waitid's id stands for. *)
module Idtype = Libc_safe__families_f_.Idtype
module If_nameindex = Libc_safe__records_.If_nameindex
module Ifaddrs = Libc_safe__records_.Ifaddrs

(** The state of an interface. *)
module Iff = Libc_safe__families_f_.Iff
module Iflag = Libc_safe__families_f_.Iflag
module Ifreq = Libc_safe__records_.Ifreq

(** The events of inotify, and the options of a watch. *)
module In = Libc_safe__families_f_.In

(** An IPv6 address. *)
module In6_addr = Libc_safe__In6_addr
module In6_pktinfo = Libc_safe__records_.In6_pktinfo

(** An IPv4 address. *)
module In_addr = Libc_safe__In_addr
module In_init = Libc_safe__families_f_.In_init
module In_pktinfo = Libc_safe__records_.In_pktinfo

(** What chattr sets. *)
module Inode_flags = Libc_safe__families_f_.Inode_flags
module Inotify_event = Libc_safe__Inotify_event
module Ioctl = Libc_safe__requests_.Ioctl

(** A priority for input and output: a class, and a level in it. *)
module Ioprio = Libc_safe__Ioprio

(** What the id of ioprio_get and ioprio_set stands for. *)
module Ioprio_who = Libc_safe__families_f_.Ioprio_who
module Ip_mreq = Libc_safe__records_.Ip_mreq
module Ip_mreq_source = Libc_safe__records_.Ip_mreq_source

(** Add the permissions with of_int. *)
module Ipc = Libc_safe__families_f_.Ipc
module Ipc_perm = Libc_safe__records_.Ipc_perm
module Ipv6_mreq = Libc_safe__records_.Ipv6_mreq
module Itimer = Libc_safe__families_f_.Itimer
module Itimerspec = Libc_safe__records_.Itimerspec
module Itimerval = Libc_safe__records_.Itimerval
module Klog = Libc_safe__requests_.Klog
module Landlock_access_fs = Libc_safe__families_j_.Landlock_access_fs
module Landlock_access_net = Libc_safe__families_j_.Landlock_access_net

(** A rule about a TCP port. *)
module Landlock_net_port = Libc_safe__Landlock_net_port

(** A rule about a file, or a folder and all that is in it. *)
module Landlock_path_beneath = Libc_safe__Landlock_path_beneath

(** What is denied unless a rule allows it. *)
module Landlock_ruleset = Libc_safe__Landlock_ruleset
module Landlock_scope = Libc_safe__families_j_.Landlock_scope
module Langinfo = Libc_safe__families_j_.Langinfo

(** A category of the locale. *)
module Lc = Libc_safe__families_j_.Lc
module Lconv = Libc_safe__records_.Lconv
module Lflag = Libc_safe__families_j_.Lflag
module Linger = Libc_safe__records_.Linger

(** What flock does. *)
module Lock = Libc_safe__families_j_.Lock
module Lock_type = Libc_safe__families_j_.Lock_type
module Lockf = Libc_safe__families_j_.Lockf

(** A level, a facility, or the sum of one of each. *)
module Log = Libc_safe__families_j_.Log
module Log_option = Libc_safe__families_j_.Log_option
module Madv = Libc_safe__families_j_.Madv
module Mallinfo2 = Libc_safe__records_.Mallinfo2
module Mcl = Libc_safe__families_j_.Mcl
module Membarrier = Libc_safe__families_j_.Membarrier
module Mfd = Libc_safe__families_j_.Mfd
module Mlock = Libc_safe__families_j_.Mlock
module Mmap = Libc_safe__families_j_.Mmap

(** A line of a table of mounts. *)
module Mntent = Libc_safe__records_.Mntent
module Mount_attr = Libc_safe__families_j_.Mount_attr

(** An open file such as /etc/fstab or /proc/mounts. *)
module Mount_table = Libc_safe__families_j_.Mount_table
module Move_mount = Libc_safe__families_j_.Move_mount

(** An open message queue. *)
module Mq = Libc_safe__families_j_.Mq
module Mq_attr = Libc_safe__records_.Mq_attr

(** How a file system is mounted. *)
module Ms = Libc_safe__families_j_.Ms

(** How a message is sent or received. *)
module Msg = Libc_safe__families_j_.Msg
module Msgctl = Libc_safe__requests_.Msgctl
module Msgflg = Libc_safe__families_j_.Msgflg
module Msqid_ds = Libc_safe__records_.Msqid_ds
module Msync = Libc_safe__families_j_.Msync
module Netent = Libc_safe__records_.Netent

(** How getnameinfo names an address. *)
module Ni = Libc_safe__families_j_.Ni
module Ntptimeval = Libc_safe__records_.Ntptimeval

(** How a file is opened. *)
module O = Libc_safe__families_o_.O
module Oflag = Libc_safe__families_o_.Oflag
module Open_tree = Libc_safe__families_o_.Open_tree
module Packet_mreq = Libc_safe__records_.Packet_mreq
module Passwd = Libc_safe__records_.Passwd

(** A limit or an option of a file system. *)
module Pc = Libc_safe__families_p_.Pc
module Personality = Libc_safe__families_p_.Personality
module Pidfd = Libc_safe__families_p_.Pidfd

(** How the MTU of a path is found, for IPv6 too. *)
module Pmtudisc = Libc_safe__families_p_.Pmtudisc

(** What a descriptor is ready for. *)
module Poll = Libc_safe__families_p_.Poll
module Pollfd = Libc_safe__records_.Pollfd
module Port_source = Libc_safe__families_p_.Port_source
module Posix_fadv = Libc_safe__families_p_.Posix_fadv
module Posix_madv = Libc_safe__families_p_.Posix_madv

(** Which attributes a spawned process gets. *)
module Posix_spawn = Libc_safe__families_p_.Posix_spawn

(** What a spawned process does to its descriptors, in order. *)
module Posix_spawn_file_actions = Libc_safe__families_p_.Posix_spawn_file_actions

(** The attributes of a spawned process. Each needs its flag. *)
module Posix_spawnattr = Libc_safe__families_p_.Posix_spawnattr

(** When corrupt memory kills a thread. *)
module Pr_mce_kill = Libc_safe__families_p_.Pr_mce_kill

(** How memory is kept from being both written and executed. *)
module Pr_mdwe = Libc_safe__families_p_.Pr_mdwe
module Prctl = Libc_safe__requests_.Prctl

(** What the id of getpriority and setpriority stands for. *)
module Prio = Libc_safe__families_p_.Prio
module Prot = Libc_safe__families_p_.Prot
module Protoent = Libc_safe__records_.Protoent

(** What reboot does. *)
module Rb = Libc_safe__families_p_.Rb
module Regcomp = Libc_safe__families_p_.Regcomp

(** A compiled regular expression. *)
module Regex = Libc_safe__families_p_.Regex
module Regexec = Libc_safe__families_p_.Regexec

(** Where a group starts and ends, or -1 if it took no part. *)
module Regmatch = Libc_safe__records_.Regmatch

(** A range of a process's memory. *)
module Remote_iovec = Libc_safe__records_.Remote_iovec
module Rename = Libc_safe__families_p_.Rename

(** What openat2 may do on the way to a file. *)
module Resolve = Libc_safe__families_p_.Resolve

(** What a limit is about. *)
module Resource = Libc_safe__families_p_.Resource

(** A soft limit, and the hard one up to which it may be raised. *)
module Rlimit = Libc_safe__Rlimit
module Rusage = Libc_safe__records_.Rusage

(** Whose use of resources is asked for. *)
module Rusage_of = Libc_safe__families_p_.Rusage_of

(** How one read or write is done. *)
module Rwf = Libc_safe__families_p_.Rwf

(** What sysconf knows. *)
module Sc = Libc_safe__families_s_.Sc

(** A scheduling policy. *)
module Sched = Libc_safe__families_s_.Sched
module Sched_param = Libc_safe__records_.Sched_param
module Seal = Libc_safe__families_s_.Seal
module Secbit = Libc_safe__families_s_.Secbit
module Seccomp_mode = Libc_safe__families_s_.Seccomp_mode

(** An open named semaphore. *)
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

(** The directions that shutdown ends. *)
module Shut = Libc_safe__families_s_.Shut

(** How a signal mask changes. *)
module Sig = Libc_safe__families_s_.Sig

(** How an event is announced. *)
module Sigev = Libc_safe__families_s_.Sigev

(** Where a signal came from. *)
module Siginfo = Libc_safe__Siginfo

(** C's signals, whose numbers are not those of Sys. *)
module Signal = Libc_safe__Signal
module Signalfd_siginfo = Libc_safe__records_.Signalfd_siginfo

(** A set of signals. *)
module Sigset = Libc_safe__Sigset

(** One type of socket, and any flags. *)
module Sock = Libc_safe__families_s_.Sock
module Sock_extended_err = Libc_safe__records_.Sock_extended_err

(** An instruction of classic BPF. *)
module Sock_filter = Libc_safe__records_.Sock_filter
module Sock_fprog = Libc_safe__records_.Sock_fprog
module Sock_txtime = Libc_safe__records_.Sock_txtime

(** The address of a socket, of any family. *)
module Sockaddr = Libc_safe__Sockaddr
module Sockopt = Libc_safe__requests_.Sockopt

(** Which timestamps a socket makes and reports. *)
module Sof_timestamping = Libc_safe__families_s_.Sof_timestamping
module Splice = Libc_safe__families_s_.Splice

(** An entry of the shadow file. Its numbers are days. *)
module Spwd = Libc_safe__records_.Spwd

(** How a file system is mounted. *)
module St = Libc_safe__families_s_.St

(** The status of the clock's discipline. *)
module Sta = Libc_safe__families_s_.Sta
module Stat = Libc_safe__Stat

(** Its fields differ between systems, and those of Statvfs do not. *)
module Statfs = Libc_safe__Statfs
module Statvfs = Libc_safe__records_.Statvfs
module Statx = Libc_safe__records_.Statx
module Statx_attr = Libc_safe__families_s_.Statx_attr

(** The fields that statx is asked for, or has filled. *)
module Statx_mask = Libc_safe__families_s_.Statx_mask
module Statx_timestamp = Libc_safe__records_.Statx_timestamp

(** Add a priority to prefer with of_int. *)
module Swap_flag = Libc_safe__families_s_.Swap_flag
module Sync_file_range = Libc_safe__families_s_.Sync_file_range
module Sysinfo = Libc_safe__records_.Sysinfo
module Tcflow = Libc_safe__families_t_.Tcflow
module Tcflush = Libc_safe__families_t_.Tcflush
module Tcp_info = Libc_safe__records_.Tcp_info

(** When new attributes take effect. *)
module Tcsa = Libc_safe__families_t_.Tcsa
module Termios = Libc_safe__Termios
module Tfd = Libc_safe__families_t_.Tfd
module Tfd_timer = Libc_safe__families_t_.Tfd_timer

(** A timer, which stops if it is dropped. *)
module Timer = Libc_safe__families_t_.Timer
module Timer_flags = Libc_safe__families_t_.Timer_flags
module Timespec = Libc_safe__records_.Timespec
module Timeval = Libc_safe__records_.Timeval
module Timex = Libc_safe__records_.Timex

(** The lines of a modem. *)
module Tiocm = Libc_safe__families_t_.Tiocm

(** A date and a time of day. *)
module Tm = Libc_safe__records_.Tm

(** Processor time, in clock ticks. *)
module Tms = Libc_safe__records_.Tms

(** The credentials of a process. *)
module Ucred = Libc_safe__records_.Ucred
module Umount = Libc_safe__families_t_.Umount

(** What a login record is about. *)
module Ut_type = Libc_safe__families_t_.Ut_type

(** A login record. Its id is a few bytes, padded with NULs. *)
module Utmpx = Libc_safe__records_.Utmpx
module Utsname = Libc_safe__records_.Utsname

(** Which changes of a child to wait for, and how. *)
module Wait = Libc_safe__families_t_.Wait

(** What happened to a child. *)
module Wait_status = Libc_safe__Wait_status

(** Where an offset counts from. *)
module Whence = Libc_safe__families_t_.Whence
module Winsize = Libc_safe__records_.Winsize
module Xattr = Libc_safe__families_t_.Xattr


(** {1 Constants and functions} *)

val s_ifblk : int
val s_ifchr : int
val s_ifdir : int
val s_ififo : int
val s_iflnk : int
val s_ifmt : int
val s_ifreg : int
val s_ifsock : int
val s_isuid : int
val s_isgid : int
val s_isvtx : int
val utime_now : int
val utime_omit : int
val at_fdcwd : Unix.file_descr
val ipc_private : int64
val somaxconn : int
val ipproto_ip : int
val ipproto_icmp : int
val ipproto_tcp : int
val ipproto_udp : int
val ipproto_ipv6 : int
val ipproto_icmpv6 : int
val ipproto_sctp : int
val ipproto_udplite : int
val ipproto_mptcp : int
val ipproto_raw : int
val netlink_route : int
val netlink_usersock : int
val netlink_sock_diag : int
val netlink_xfrm : int
val netlink_audit : int
val netlink_connector : int
val netlink_netfilter : int
val netlink_kobject_uevent : int
val netlink_generic : int

(** [poll fds milliseconds] is [(result, fds)]. It returns how many are ready, and a copy with
    revents set. See [man poll]. *)
external poll : Pollfd.t array -> int -> int * Pollfd.t array = "ocrab_libc_safe__plain_poll"

(** [select read write except timeout] is [(result, read, write, except)]. See [man select]. *)
external select :
  Fd_set.t -> Fd_set.t -> Fd_set.t -> Timeval.t option -> int * Fd_set.t * Fd_set.t * Fd_set.t
  = "ocrab_libc_safe__plain_select"

(** [epoll_create size]. See [man epoll_create]. *)
external epoll_create : int -> Unix.file_descr = "ocrab_libc_safe__plain_epoll_create"

(** [epoll_create1 flags]. See [man epoll_create1]. *)
external epoll_create1 : Epoll_create.t -> Unix.file_descr = "ocrab_libc_safe__plain_epoll_create1"

(** [epoll_ctl epoll operation fd event]. See [man epoll_ctl]. *)
external epoll_ctl :
  Unix.file_descr -> Epoll_ctl.t -> Unix.file_descr -> Epoll_event.t -> unit
  = "ocrab_libc_safe__plain_epoll_ctl"

(** [epoll_wait epoll capacity milliseconds]. See [man epoll_wait]. *)
external epoll_wait :
  Unix.file_descr -> int -> int -> Epoll_event.t array
  = "ocrab_libc_safe__plain_epoll_wait"

(** [eventfd count flags]. See [man eventfd]. *)
external eventfd : int -> Efd.t -> Unix.file_descr = "ocrab_libc_safe__plain_eventfd"

(** [eventfd_read fd]. See [man eventfd_read]. *)
external eventfd_read : Unix.file_descr -> int64 = "ocrab_libc_safe__plain_eventfd_read"

(** [eventfd_write fd count]. See [man eventfd_write]. *)
external eventfd_write : Unix.file_descr -> int64 -> unit = "ocrab_libc_safe__plain_eventfd_write"

(** [getxattr path name]. See [man getxattr]. *)
external getxattr : string -> string -> string = "ocrab_libc_safe__plain_getxattr"

(** [lgetxattr path name]. See [man lgetxattr]. *)
external lgetxattr : string -> string -> string = "ocrab_libc_safe__plain_lgetxattr"

(** [fgetxattr fd name]. See [man fgetxattr]. *)
external fgetxattr : Unix.file_descr -> string -> string = "ocrab_libc_safe__plain_fgetxattr"

(** [setxattr path name value flags]. See [man setxattr]. *)
external setxattr :
  string -> string -> string -> Xattr.t -> unit
  = "ocrab_libc_safe__plain_setxattr"

(** [lsetxattr path name value flags]. See [man lsetxattr]. *)
external lsetxattr :
  string -> string -> string -> Xattr.t -> unit
  = "ocrab_libc_safe__plain_lsetxattr"

(** [fsetxattr fd name value flags]. See [man fsetxattr]. *)
external fsetxattr :
  Unix.file_descr -> string -> string -> Xattr.t -> unit
  = "ocrab_libc_safe__plain_fsetxattr"

(** [removexattr path name]. See [man removexattr]. *)
external removexattr : string -> string -> unit = "ocrab_libc_safe__plain_removexattr"

(** [lremovexattr path name]. See [man lremovexattr]. *)
external lremovexattr : string -> string -> unit = "ocrab_libc_safe__plain_lremovexattr"

(** [fremovexattr fd name]. See [man fremovexattr]. *)
external fremovexattr : Unix.file_descr -> string -> unit = "ocrab_libc_safe__plain_fremovexattr"

(** [landlock_abi_version ()]. See [man landlock_abi_version]. *)
external landlock_abi_version : unit -> int = "ocrab_libc_safe__plain_landlock_abi_version"

(** [landlock_create_ruleset ruleset]. See [man landlock_create_ruleset]. *)
external landlock_create_ruleset :
  Landlock_ruleset.t -> Unix.file_descr
  = "ocrab_libc_safe__plain_landlock_create_ruleset"

(** [landlock_add_rule ruleset rule]. See [man landlock_add_rule]. *)
external landlock_add_rule :
  Unix.file_descr -> Landlock_path_beneath.t -> unit
  = "ocrab_libc_safe__plain_landlock_add_rule"

(** [landlock_add_net_rule ruleset rule]. See [man landlock_add_net_rule]. *)
external landlock_add_net_rule :
  Unix.file_descr -> Landlock_net_port.t -> unit
  = "ocrab_libc_safe__plain_landlock_add_net_rule"

(** [landlock_restrict_self ruleset]. It binds the calling thread and those that it starts. Set
    PR_SET_NO_NEW_PRIVS first. See [man landlock_restrict_self]. *)
external landlock_restrict_self :
  Unix.file_descr -> unit
  = "ocrab_libc_safe__plain_landlock_restrict_self"

(** [statx dirfd path flags mask]. See [man statx]. *)
external statx :
  Unix.file_descr -> string -> At.t -> Statx_mask.t -> Statx.t
  = "ocrab_libc_safe__plain_statx"

(** [getdents64 fd buffer position length]. Dirent.decode reads the entries. See
    [man getdents64]. *)
external getdents64 :
  Unix.file_descr -> bytes -> int -> int -> int
  = "ocrab_libc_safe__plain_getdents64"

(** [openat2 dirfd path flags mode resolve]. See [man openat2]. *)
external openat2 :
  Unix.file_descr -> string -> O.t -> int -> Resolve.t -> Unix.file_descr
  = "ocrab_libc_safe__plain_openat2"

(** [mount source target filesystem flags options]. See [man mount]. *)
external mount :
  string option -> string -> string option -> Ms.t -> string option -> unit
  = "ocrab_libc_safe__plain_mount"

(** [umount target]. See [man umount]. *)
external umount : string -> unit = "ocrab_libc_safe__plain_umount"

(** [umount2 target flags]. See [man umount2]. *)
external umount2 : string -> Umount.t -> unit = "ocrab_libc_safe__plain_umount2"

(** [pivot_root new_root put_old]. See [man pivot_root]. *)
external pivot_root : string -> string -> unit = "ocrab_libc_safe__plain_pivot_root"

(** [fsopen filesystem flags]. See [man fsopen]. *)
external fsopen : string -> Fsopen.t -> Unix.file_descr = "ocrab_libc_safe__plain_fsopen"

(** [fspick dirfd path flags]. See [man fspick]. *)
external fspick :
  Unix.file_descr -> string -> Fspick.t -> Unix.file_descr
  = "ocrab_libc_safe__plain_fspick"

(** [fsmount context flags attributes]. See [man fsmount]. *)
external fsmount :
  Unix.file_descr -> Fsmount.t -> Mount_attr.t -> Unix.file_descr
  = "ocrab_libc_safe__plain_fsmount"

(** [open_tree dirfd path flags]. See [man open_tree]. *)
external open_tree :
  Unix.file_descr -> string -> Open_tree.t -> Unix.file_descr
  = "ocrab_libc_safe__plain_open_tree"

(** [move_mount source_dirfd source target_dirfd target flags]. See [man move_mount]. *)
external move_mount :
  Unix.file_descr -> string -> Unix.file_descr -> string -> Move_mount.t -> unit
  = "ocrab_libc_safe__plain_move_mount"

(** [mount_setattr dirfd path flags attr_set attr_clr propagation userns_fd]. See
    [man mount_setattr]. *)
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

(** [getmntent table]. See [man getmntent]. *)
external getmntent : Mount_table.t -> Mntent.t option = "ocrab_libc_safe__plain_getmntent"

(** [endmntent table]. See [man endmntent]. *)
external endmntent : Mount_table.t -> unit = "ocrab_libc_safe__plain_endmntent"

(** [hasmntopt entry option]. It gives the options from that one on. See [man hasmntopt]. *)
external hasmntopt : Mntent.t -> string -> string option = "ocrab_libc_safe__plain_hasmntopt"

(** [stat path]. See [man stat]. *)
external stat : string -> Stat.t = "ocrab_libc_safe__plain_stat"

(** [lstat path]. See [man lstat]. *)
external lstat : string -> Stat.t = "ocrab_libc_safe__plain_lstat"

(** [fstat fd]. See [man fstat]. *)
external fstat : Unix.file_descr -> Stat.t = "ocrab_libc_safe__plain_fstat"

(** [fstatat dirfd path flags]. See [man fstatat]. *)
external fstatat : Unix.file_descr -> string -> At.t -> Stat.t = "ocrab_libc_safe__plain_fstatat"

(** [statvfs path]. See [man statvfs]. *)
external statvfs : string -> Statvfs.t = "ocrab_libc_safe__plain_statvfs"

(** [fstatvfs fd]. See [man fstatvfs]. *)
external fstatvfs : Unix.file_descr -> Statvfs.t = "ocrab_libc_safe__plain_fstatvfs"

(** [statfs path]. See [man statfs]. *)
external statfs : string -> Statfs.t = "ocrab_libc_safe__plain_statfs"

(** [fstatfs fd]. See [man fstatfs]. *)
external fstatfs : Unix.file_descr -> Statfs.t = "ocrab_libc_safe__plain_fstatfs"

(** [pathconf path name]. None means that there is no limit. See [man pathconf]. *)
external pathconf : string -> Pc.t -> int64 option = "ocrab_libc_safe__plain_pathconf"

(** [fpathconf fd name]. None means that there is no limit. See [man fpathconf]. *)
external fpathconf : Unix.file_descr -> Pc.t -> int64 option = "ocrab_libc_safe__plain_fpathconf"

(** [access path mode]. See [man access]. *)
external access : string -> Access.t -> unit = "ocrab_libc_safe__plain_access"

(** [eaccess path mode]. See [man eaccess]. *)
external eaccess : string -> Access.t -> unit = "ocrab_libc_safe__plain_eaccess"

(** [euidaccess path mode]. See [man euidaccess]. *)
external euidaccess : string -> Access.t -> unit = "ocrab_libc_safe__plain_euidaccess"

(** [faccessat dirfd path mode flags]. See [man faccessat]. *)
external faccessat :
  Unix.file_descr -> string -> Access.t -> At.t -> unit
  = "ocrab_libc_safe__plain_faccessat"

(** [umask mask]. See [man umask]. *)
external umask : int -> int = "ocrab_libc_safe__plain_umask"

(** [chmod path mode]. See [man chmod]. *)
external chmod : string -> int -> unit = "ocrab_libc_safe__plain_chmod"

(** [fchmod fd mode]. See [man fchmod]. *)
external fchmod : Unix.file_descr -> int -> unit = "ocrab_libc_safe__plain_fchmod"

(** [fchmodat dirfd path mode flags]. See [man fchmodat]. *)
external fchmodat :
  Unix.file_descr -> string -> int -> At.t -> unit
  = "ocrab_libc_safe__plain_fchmodat"

(** [chown path uid gid]. An id of -1 stays as it is. See [man chown]. *)
external chown : string -> int -> int -> unit = "ocrab_libc_safe__plain_chown"

(** [lchown path uid gid]. An id of -1 stays as it is. See [man lchown]. *)
external lchown : string -> int -> int -> unit = "ocrab_libc_safe__plain_lchown"

(** [fchown fd uid gid]. An id of -1 stays as it is. See [man fchown]. *)
external fchown : Unix.file_descr -> int -> int -> unit = "ocrab_libc_safe__plain_fchown"

(** [fchownat dirfd path uid gid flags]. An id of -1 stays as it is. See [man fchownat]. *)
external fchownat :
  Unix.file_descr -> string -> int -> int -> At.t -> unit
  = "ocrab_libc_safe__plain_fchownat"

(** [utime path actime modtime]. See [man utime]. *)
external utime : string -> int64 -> int64 -> unit = "ocrab_libc_safe__plain_utime"

(** [utimes path times]. The times are of access and of modification. None is now. See
    [man utimes]. *)
external utimes : string -> (Timeval.t * Timeval.t) option -> unit = "ocrab_libc_safe__plain_utimes"

(** [lutimes path times]. The times are of access and of modification. None is now. See
    [man lutimes]. *)
external lutimes :
  string -> (Timeval.t * Timeval.t) option -> unit
  = "ocrab_libc_safe__plain_lutimes"

(** [futimes fd times]. The times are of access and of modification. None is now. See
    [man futimes]. *)
external futimes :
  Unix.file_descr -> (Timeval.t * Timeval.t) option -> unit
  = "ocrab_libc_safe__plain_futimes"

(** [futimens fd times]. The times are of access and of modification. None is now. See
    [man futimens]. *)
external futimens :
  Unix.file_descr -> (Timespec.t * Timespec.t) option -> unit
  = "ocrab_libc_safe__plain_futimens"

(** [utimensat dirfd path times flags]. The times are of access and of modification. None is now.
    See [man utimensat]. *)
external utimensat :
  Unix.file_descr -> string -> (Timespec.t * Timespec.t) option -> At.t -> unit
  = "ocrab_libc_safe__plain_utimensat"

(** [mkdir path mode]. See [man mkdir]. *)
external mkdir : string -> int -> unit = "ocrab_libc_safe__plain_mkdir"

(** [mkfifo path mode]. See [man mkfifo]. *)
external mkfifo : string -> int -> unit = "ocrab_libc_safe__plain_mkfifo"

(** [mkdirat dirfd path mode]. See [man mkdirat]. *)
external mkdirat : Unix.file_descr -> string -> int -> unit = "ocrab_libc_safe__plain_mkdirat"

(** [mkfifoat dirfd path mode]. See [man mkfifoat]. *)
external mkfifoat : Unix.file_descr -> string -> int -> unit = "ocrab_libc_safe__plain_mkfifoat"

(** [mknod path mode device]. See [man mknod]. *)
external mknod : string -> int -> int64 -> unit = "ocrab_libc_safe__plain_mknod"

(** [mknodat dirfd path mode device]. See [man mknodat]. *)
external mknodat :
  Unix.file_descr -> string -> int -> int64 -> unit
  = "ocrab_libc_safe__plain_mknodat"

(** [link existing path]. See [man link]. *)
external link : string -> string -> unit = "ocrab_libc_safe__plain_link"

(** [linkat existing_dirfd existing dirfd path flags]. See [man linkat]. *)
external linkat :
  Unix.file_descr -> string -> Unix.file_descr -> string -> At.t -> unit
  = "ocrab_libc_safe__plain_linkat"

(** [symlink target path]. See [man symlink]. *)
external symlink : string -> string -> unit = "ocrab_libc_safe__plain_symlink"

(** [symlinkat target dirfd path]. See [man symlinkat]. *)
external symlinkat :
  string -> Unix.file_descr -> string -> unit
  = "ocrab_libc_safe__plain_symlinkat"

(** [readlink path]. See [man readlink]. *)
external readlink : string -> string = "ocrab_libc_safe__plain_readlink"

(** [readlinkat dirfd path]. See [man readlinkat]. *)
external readlinkat : Unix.file_descr -> string -> string = "ocrab_libc_safe__plain_readlinkat"

(** [unlink path]. See [man unlink]. *)
external unlink : string -> unit = "ocrab_libc_safe__plain_unlink"

(** [rmdir path]. See [man rmdir]. *)
external rmdir : string -> unit = "ocrab_libc_safe__plain_rmdir"

(** [remove path]. See [man remove]. *)
external remove : string -> unit = "ocrab_libc_safe__plain_remove"

(** [unlinkat dirfd path flags]. See [man unlinkat]. *)
external unlinkat : Unix.file_descr -> string -> At.t -> unit = "ocrab_libc_safe__plain_unlinkat"

(** [rename source target]. See [man rename]. *)
external rename : string -> string -> unit = "ocrab_libc_safe__plain_rename"

(** [renameat source_dirfd source target_dirfd target]. See [man renameat]. *)
external renameat :
  Unix.file_descr -> string -> Unix.file_descr -> string -> unit
  = "ocrab_libc_safe__plain_renameat"

(** [renameat2 source_dirfd source target_dirfd target flags]. See [man renameat2]. *)
external renameat2 :
  Unix.file_descr -> string -> Unix.file_descr -> string -> Rename.t -> unit
  = "ocrab_libc_safe__plain_renameat2"

(** [chdir path]. See [man chdir]. *)
external chdir : string -> unit = "ocrab_libc_safe__plain_chdir"

(** [chroot path]. See [man chroot]. *)
external chroot : string -> unit = "ocrab_libc_safe__plain_chroot"

(** [fchdir fd]. See [man fchdir]. *)
external fchdir : Unix.file_descr -> unit = "ocrab_libc_safe__plain_fchdir"

(** [getcwd ()]. See [man getcwd]. *)
external getcwd : unit -> string = "ocrab_libc_safe__plain_getcwd"

(** [realpath path]. See [man realpath]. *)
external realpath : string -> string = "ocrab_libc_safe__plain_realpath"

(** [opendir path]. See [man opendir]. *)
external opendir : string -> Dir.t = "ocrab_libc_safe__plain_opendir"

(** [fdopendir fd]. The descriptor now belongs to the handle, and is closed with it. See
    [man fdopendir]. *)
external fdopendir : Unix.file_descr -> Dir.t = "ocrab_libc_safe__plain_fdopendir"

(** [readdir dir]. See [man readdir]. *)
external readdir : Dir.t -> Dirent.t option = "ocrab_libc_safe__plain_readdir"

(** [dirfd dir]. The descriptor is closed with the handle, which the GC does once the program has
    dropped it. See [man dirfd]. *)
external dirfd : Dir.t -> Unix.file_descr = "ocrab_libc_safe__plain_dirfd"

(** [telldir dir]. See [man telldir]. *)
external telldir : Dir.t -> int64 = "ocrab_libc_safe__plain_telldir"

(** [seekdir dir position]. See [man seekdir]. *)
external seekdir : Dir.t -> int64 -> unit = "ocrab_libc_safe__plain_seekdir"

(** [rewinddir dir]. See [man rewinddir]. *)
external rewinddir : Dir.t -> unit = "ocrab_libc_safe__plain_rewinddir"

(** [closedir dir]. See [man closedir]. *)
external closedir : Dir.t -> unit = "ocrab_libc_safe__plain_closedir"

(** [inotify_init ()]. See [man inotify_init]. *)
external inotify_init : unit -> Unix.file_descr = "ocrab_libc_safe__plain_inotify_init"

(** [inotify_init1 flags]. Inotify_event.read gives its events. See [man inotify_init1]. *)
external inotify_init1 : In_init.t -> Unix.file_descr = "ocrab_libc_safe__plain_inotify_init1"

(** [inotify_add_watch fd path mask]. See [man inotify_add_watch]. *)
external inotify_add_watch :
  Unix.file_descr -> string -> In.t -> int
  = "ocrab_libc_safe__plain_inotify_add_watch"

(** [inotify_rm_watch fd wd]. See [man inotify_rm_watch]. *)
external inotify_rm_watch :
  Unix.file_descr -> int -> unit
  = "ocrab_libc_safe__plain_inotify_rm_watch"

(** [fanotify_init flags event_flags]. Fanotify_event.read gives its events. See
    [man fanotify_init]. *)
external fanotify_init :
  Fan_init.t -> O.t -> Unix.file_descr
  = "ocrab_libc_safe__plain_fanotify_init"

(** [fanotify_mark fd flags mask dirfd path]. See [man fanotify_mark]. *)
external fanotify_mark :
  Unix.file_descr -> Fan_mark.t -> Fan.t -> Unix.file_descr -> string option -> unit
  = "ocrab_libc_safe__plain_fanotify_mark"

(** [fanotify_respond fanotify fd response]. It answers the event that came with this descriptor
    and asks for permission. See [man fanotify_respond]. *)
external fanotify_respond :
  Unix.file_descr -> Unix.file_descr -> Fan_response.t -> unit
  = "ocrab_libc_safe__plain_fanotify_respond"

(** [open_ path flags mode]. See [man open]. *)
external open_ : string -> O.t -> int -> Unix.file_descr = "ocrab_libc_safe__plain_open"

(** [openat dirfd path flags mode]. See [man openat]. *)
external openat :
  Unix.file_descr -> string -> O.t -> int -> Unix.file_descr
  = "ocrab_libc_safe__plain_openat"

(** [creat path mode]. See [man creat]. *)
external creat : string -> int -> Unix.file_descr = "ocrab_libc_safe__plain_creat"

(** [close fd]. See [man close]. *)
external close : Unix.file_descr -> unit = "ocrab_libc_safe__plain_close"

(** [close_range first last flags]. None stands for the highest descriptor. See
    [man close_range]. *)
external close_range :
  Unix.file_descr -> Unix.file_descr option -> Close_range.t -> unit
  = "ocrab_libc_safe__plain_close_range"

(** [dup fd]. See [man dup]. *)
external dup : Unix.file_descr -> Unix.file_descr = "ocrab_libc_safe__plain_dup"

(** [dup2 fd target]. See [man dup2]. *)
external dup2 : Unix.file_descr -> Unix.file_descr -> unit = "ocrab_libc_safe__plain_dup2"

(** [dup3 fd target flags]. See [man dup3]. *)
external dup3 : Unix.file_descr -> Unix.file_descr -> O.t -> unit = "ocrab_libc_safe__plain_dup3"

(** [pipe ()]. See [man pipe]. *)
external pipe : unit -> Unix.file_descr * Unix.file_descr = "ocrab_libc_safe__plain_pipe"

(** [pipe2 flags]. See [man pipe2]. *)
external pipe2 : O.t -> Unix.file_descr * Unix.file_descr = "ocrab_libc_safe__plain_pipe2"

(** [mkdtemp template]. See [man mkdtemp]. *)
external mkdtemp : string -> string = "ocrab_libc_safe__plain_mkdtemp"

(** [mkstemp template] is [(result, template)]. See [man mkstemp]. *)
external mkstemp : string -> Unix.file_descr * string = "ocrab_libc_safe__plain_mkstemp"

(** [mkstemps template suffix_length] is [(result, template)]. See [man mkstemps]. *)
external mkstemps : string -> int -> Unix.file_descr * string = "ocrab_libc_safe__plain_mkstemps"

(** [mkostemp template flags] is [(result, template)]. See [man mkostemp]. *)
external mkostemp : string -> O.t -> Unix.file_descr * string = "ocrab_libc_safe__plain_mkostemp"

(** [mkostemps template suffix_length flags] is [(result, template)]. See [man mkostemps]. *)
external mkostemps :
  string -> int -> O.t -> Unix.file_descr * string
  = "ocrab_libc_safe__plain_mkostemps"

(** [read fd buffer position length]. See [man read]. *)
external read : Unix.file_descr -> bytes -> int -> int -> int = "ocrab_libc_safe__plain_read"

(** [write fd buffer position length]. See [man write]. *)
external write : Unix.file_descr -> bytes -> int -> int -> int = "ocrab_libc_safe__plain_write"

(** [write_string fd text]. Like write, it may take only a part. See [man write_string]. *)
external write_string : Unix.file_descr -> string -> int = "ocrab_libc_safe__plain_write_string"

(** [pread fd buffer position length offset]. See [man pread]. *)
external pread :
  Unix.file_descr -> bytes -> int -> int -> int64 -> int
  = "ocrab_libc_safe__plain_pread"

(** [pwrite fd buffer position length offset]. See [man pwrite]. *)
external pwrite :
  Unix.file_descr -> bytes -> int -> int -> int64 -> int
  = "ocrab_libc_safe__plain_pwrite"

(** [readv fd buffers]. See [man readv]. *)
external readv :
  Unix.file_descr -> (bytes * int * int) array -> int
  = "ocrab_libc_safe__plain_readv"

(** [writev fd buffers]. See [man writev]. *)
external writev :
  Unix.file_descr -> (bytes * int * int) array -> int
  = "ocrab_libc_safe__plain_writev"

(** [preadv fd buffers offset]. See [man preadv]. *)
external preadv :
  Unix.file_descr -> (bytes * int * int) array -> int64 -> int
  = "ocrab_libc_safe__plain_preadv"

(** [pwritev fd buffers offset]. See [man pwritev]. *)
external pwritev :
  Unix.file_descr -> (bytes * int * int) array -> int64 -> int
  = "ocrab_libc_safe__plain_pwritev"

(** [preadv2 fd buffers offset flags]. An offset of -1 is the file's own. See [man preadv2]. *)
external preadv2 :
  Unix.file_descr -> (bytes * int * int) array -> int64 -> Rwf.t -> int
  = "ocrab_libc_safe__plain_preadv2"

(** [pwritev2 fd buffers offset flags]. An offset of -1 is the file's own. See [man pwritev2]. *)
external pwritev2 :
  Unix.file_descr -> (bytes * int * int) array -> int64 -> Rwf.t -> int
  = "ocrab_libc_safe__plain_pwritev2"

(** [lseek fd offset whence]. See [man lseek]. *)
external lseek : Unix.file_descr -> int64 -> Whence.t -> int64 = "ocrab_libc_safe__plain_lseek"

(** [sendfile target source offset count]. With no offset, it uses and moves that of the source.
    See [man sendfile]. *)
external sendfile :
  Unix.file_descr -> Unix.file_descr -> int64 option -> int -> int
  = "ocrab_libc_safe__plain_sendfile"

(** [splice source source_offset target target_offset count flags]. With no offset, it uses and
    moves that of the file. See [man splice]. *)
external splice :
  Unix.file_descr -> int64 option -> Unix.file_descr -> int64 option -> int -> Splice.t -> int
  = "ocrab_libc_safe__byteplain_splice" "ocrab_libc_safe__plain_splice"

(** [copy_file_range source source_offset target target_offset count]. With no offset, it uses
    and moves that of the file. See [man copy_file_range]. *)
external copy_file_range :
  Unix.file_descr -> int64 option -> Unix.file_descr -> int64 option -> int -> int
  = "ocrab_libc_safe__plain_copy_file_range"

(** [tee source target count flags]. See [man tee]. *)
external tee :
  Unix.file_descr -> Unix.file_descr -> int -> Splice.t -> int
  = "ocrab_libc_safe__plain_tee"

(** [truncate_ path length]. See [man truncate]. *)
external truncate_ : string -> int64 -> unit = "ocrab_libc_safe__plain_truncate"

(** [ftruncate fd length]. See [man ftruncate]. *)
external ftruncate : Unix.file_descr -> int64 -> unit = "ocrab_libc_safe__plain_ftruncate"

(** [fallocate fd mode offset length]. See [man fallocate]. *)
external fallocate :
  Unix.file_descr -> Falloc.t -> int64 -> int64 -> unit
  = "ocrab_libc_safe__plain_fallocate"

(** [posix_fallocate fd offset length]. See [man posix_fallocate]. *)
external posix_fallocate :
  Unix.file_descr -> int64 -> int64 -> unit
  = "ocrab_libc_safe__plain_posix_fallocate"

(** [posix_fadvise fd offset length advice]. See [man posix_fadvise]. *)
external posix_fadvise :
  Unix.file_descr -> int64 -> int64 -> Posix_fadv.t -> unit
  = "ocrab_libc_safe__plain_posix_fadvise"

(** [readahead fd offset count]. See [man readahead]. *)
external readahead : Unix.file_descr -> int64 -> int -> unit = "ocrab_libc_safe__plain_readahead"

(** [sync ()]. See [man sync]. *)
external sync : unit -> unit = "ocrab_libc_safe__plain_sync"

(** [fsync fd]. See [man fsync]. *)
external fsync : Unix.file_descr -> unit = "ocrab_libc_safe__plain_fsync"

(** [fdatasync fd]. See [man fdatasync]. *)
external fdatasync : Unix.file_descr -> unit = "ocrab_libc_safe__plain_fdatasync"

(** [syncfs fd]. See [man syncfs]. *)
external syncfs : Unix.file_descr -> unit = "ocrab_libc_safe__plain_syncfs"

(** [sync_file_range fd offset length flags]. See [man sync_file_range]. *)
external sync_file_range :
  Unix.file_descr -> int64 -> int64 -> Sync_file_range.t -> unit
  = "ocrab_libc_safe__plain_sync_file_range"

(** [flock fd operation]. See [man flock]. *)
external flock : Unix.file_descr -> Lock.t -> unit = "ocrab_libc_safe__plain_flock"

(** [lockf fd command length]. See [man lockf]. *)
external lockf : Unix.file_descr -> Lockf.t -> int64 -> unit = "ocrab_libc_safe__plain_lockf"

(** [membarrier command]. See [man membarrier]. *)
external membarrier : Membarrier.t -> unit = "ocrab_libc_safe__plain_membarrier"

(** [membarrier_query ()]. It gives the commands that the kernel has. See [man membarrier_query]. *)
external membarrier_query : unit -> Membarrier.t = "ocrab_libc_safe__plain_membarrier_query"

(** [mq_open name flags mode attributes]. See [man mq_open]. *)
external mq_open :
  string -> O.t -> int -> Mq_attr.t option -> Mq.t
  = "ocrab_libc_safe__plain_mq_open"

(** [mq_close queue]. See [man mq_close]. *)
external mq_close : Mq.t -> unit = "ocrab_libc_safe__plain_mq_close"

(** [mq_unlink name]. See [man mq_unlink]. *)
external mq_unlink : string -> unit = "ocrab_libc_safe__plain_mq_unlink"

(** [mq_getattr queue]. See [man mq_getattr]. *)
external mq_getattr : Mq.t -> Mq_attr.t = "ocrab_libc_safe__plain_mq_getattr"

(** [mq_setattr queue attributes]. See [man mq_setattr]. *)
external mq_setattr : Mq.t -> Mq_attr.t -> Mq_attr.t = "ocrab_libc_safe__plain_mq_setattr"

(** [mq_send queue message position length priority]. See [man mq_send]. *)
external mq_send : Mq.t -> bytes -> int -> int -> int -> unit = "ocrab_libc_safe__plain_mq_send"

(** [mq_timedsend queue message position length priority deadline]. See [man mq_timedsend]. *)
external mq_timedsend :
  Mq.t -> bytes -> int -> int -> int -> Timespec.t -> unit
  = "ocrab_libc_safe__byteplain_mq_timedsend" "ocrab_libc_safe__plain_mq_timedsend"

(** [mq_receive queue buffer position length] is [(result, priority)]. See [man mq_receive]. *)
external mq_receive : Mq.t -> bytes -> int -> int -> int * int = "ocrab_libc_safe__plain_mq_receive"

(** [mq_timedreceive queue buffer position length deadline] is [(result, priority)]. See
    [man mq_timedreceive]. *)
external mq_timedreceive :
  Mq.t -> bytes -> int -> int -> Timespec.t -> int * int
  = "ocrab_libc_safe__plain_mq_timedreceive"

(** [mq_notify queue sigev_notify sigev_signo sival_ptr]. See [man mq_notify]. *)
external mq_notify :
  Mq.t -> Sigev.t -> Signal.t -> int64 -> unit
  = "ocrab_libc_safe__plain_mq_notify"

(** [mq_notify_cancel queue]. See [man mq_notify_cancel]. *)
external mq_notify_cancel : Mq.t -> unit = "ocrab_libc_safe__plain_mq_notify_cancel"

(** [sem_open name flags mode value]. See [man sem_open]. *)
external sem_open : string -> O.t -> int -> int -> Sem.t = "ocrab_libc_safe__plain_sem_open"

(** [sem_close semaphore]. See [man sem_close]. *)
external sem_close : Sem.t -> unit = "ocrab_libc_safe__plain_sem_close"

(** [sem_post semaphore]. See [man sem_post]. *)
external sem_post : Sem.t -> unit = "ocrab_libc_safe__plain_sem_post"

(** [sem_wait semaphore]. See [man sem_wait]. *)
external sem_wait : Sem.t -> unit = "ocrab_libc_safe__plain_sem_wait"

(** [sem_trywait semaphore]. See [man sem_trywait]. *)
external sem_trywait : Sem.t -> unit = "ocrab_libc_safe__plain_sem_trywait"

(** [sem_timedwait semaphore deadline]. See [man sem_timedwait]. *)
external sem_timedwait : Sem.t -> Timespec.t -> unit = "ocrab_libc_safe__plain_sem_timedwait"

(** [sem_getvalue semaphore]. See [man sem_getvalue]. *)
external sem_getvalue : Sem.t -> int = "ocrab_libc_safe__plain_sem_getvalue"

(** [sem_unlink name]. See [man sem_unlink]. *)
external sem_unlink : string -> unit = "ocrab_libc_safe__plain_sem_unlink"

(** [ftok path project]. See [man ftok]. *)
external ftok : string -> int -> int64 = "ocrab_libc_safe__plain_ftok"

(** [msgget key flags]. See [man msgget]. *)
external msgget : int64 -> Ipc.t -> int = "ocrab_libc_safe__plain_msgget"

(** [semget key count flags]. See [man semget]. *)
external semget : int64 -> int -> Ipc.t -> int = "ocrab_libc_safe__plain_semget"

(** [semop id operations]. See [man semop]. *)
external semop : int -> Sembuf.t list -> unit = "ocrab_libc_safe__plain_semop"

(** [shmget key size flags]. See [man shmget]. *)
external shmget : int64 -> int -> Ipc.t -> int = "ocrab_libc_safe__plain_shmget"

(** [clock_gettime clock]. See [man clock_gettime]. *)
external clock_gettime : Clock.t -> Timespec.t = "ocrab_libc_safe__plain_clock_gettime"

(** [strerror error]. See [man strerror]. *)
external strerror : Unix.error -> string = "ocrab_libc_safe__plain_strerror"

(** [msync memory flags]. See [man msync]. *)
external msync : bigstring -> Msync.t -> unit = "ocrab_libc_safe__plain_msync"

(** [madvise memory advice]. See [man madvise]. *)
external madvise : bigstring -> Madv.t -> unit = "ocrab_libc_safe__plain_madvise"

(** [posix_madvise memory advice]. See [man posix_madvise]. *)
external posix_madvise : bigstring -> Posix_madv.t -> unit = "ocrab_libc_safe__plain_posix_madvise"

(** [mlock memory]. See [man mlock]. *)
external mlock : bigstring -> unit = "ocrab_libc_safe__plain_mlock"

(** [munlock memory]. See [man munlock]. *)
external munlock : bigstring -> unit = "ocrab_libc_safe__plain_munlock"

(** [mlock2 memory flags]. See [man mlock2]. *)
external mlock2 : bigstring -> Mlock.t -> unit = "ocrab_libc_safe__plain_mlock2"

(** [mlockall flags]. See [man mlockall]. *)
external mlockall : Mcl.t -> unit = "ocrab_libc_safe__plain_mlockall"

(** [munlockall ()]. See [man munlockall]. *)
external munlockall : unit -> unit = "ocrab_libc_safe__plain_munlockall"

(** [memfd_create name flags]. See [man memfd_create]. *)
external memfd_create : string -> Mfd.t -> Unix.file_descr = "ocrab_libc_safe__plain_memfd_create"

(** [shm_open name flags mode]. See [man shm_open]. *)
external shm_open : string -> O.t -> int -> Unix.file_descr = "ocrab_libc_safe__plain_shm_open"

(** [shm_unlink name]. See [man shm_unlink]. *)
external shm_unlink : string -> unit = "ocrab_libc_safe__plain_shm_unlink"

(** [mallinfo2 ()]. See [man mallinfo2]. *)
external mallinfo2 : unit -> Mallinfo2.t = "ocrab_libc_safe__plain_mallinfo2"

(** [malloc_trim pad]. See [man malloc_trim]. *)
external malloc_trim : int -> bool = "ocrab_libc_safe__plain_malloc_trim"

(** [setsockopt_attach_filter fd filter]. See [man setsockopt_attach_filter]. *)
external setsockopt_attach_filter :
  Unix.file_descr -> Sock_filter.t list -> unit
  = "ocrab_libc_safe__plain_setsockopt_attach_filter"

(** [getaddrinfo node service ai_flags ai_family ai_socktype ai_protocol]. It gives None for a
    name that is unknown or has no address. It may read the environment, which no other thread
    may change meanwhile. See [man getaddrinfo]. *)
external getaddrinfo :
  string option -> string option -> Ai.t -> Af.t -> Sock.t -> int -> Addrinfo.t list option
  = "ocrab_libc_safe__byteplain_getaddrinfo" "ocrab_libc_safe__plain_getaddrinfo"

(** [getnameinfo address flags] is [(host, service)]. See [man getnameinfo]. *)
external getnameinfo : Sockaddr.t -> Ni.t -> string * string = "ocrab_libc_safe__plain_getnameinfo"

(** [gai_strerror code]. See [man gai_strerror]. *)
external gai_strerror : Eai.t -> string = "ocrab_libc_safe__plain_gai_strerror"

(** [hstrerror code]. See [man hstrerror]. *)
external hstrerror : int -> string = "ocrab_libc_safe__plain_hstrerror"

(** [getservbyname name protocol]. See [man getservbyname]. *)
external getservbyname :
  string -> string option -> Servent.t option
  = "ocrab_libc_safe__plain_getservbyname"

(** [getservbyport port protocol]. See [man getservbyport]. *)
external getservbyport :
  int -> string option -> Servent.t option
  = "ocrab_libc_safe__plain_getservbyport"

(** [getservent ()]. See [man getservent]. *)
external getservent : unit -> Servent.t option = "ocrab_libc_safe__plain_getservent"

(** [getprotobyname name]. See [man getprotobyname]. *)
external getprotobyname : string -> Protoent.t option = "ocrab_libc_safe__plain_getprotobyname"

(** [getprotobynumber protocol]. See [man getprotobynumber]. *)
external getprotobynumber : int -> Protoent.t option = "ocrab_libc_safe__plain_getprotobynumber"

(** [getnetbyname name]. See [man getnetbyname]. *)
external getnetbyname : string -> Netent.t option = "ocrab_libc_safe__plain_getnetbyname"

(** [getnetbyaddr network family]. See [man getnetbyaddr]. *)
external getnetbyaddr : int64 -> Af.t -> Netent.t option = "ocrab_libc_safe__plain_getnetbyaddr"

(** [getnetent ()]. See [man getnetent]. *)
external getnetent : unit -> Netent.t option = "ocrab_libc_safe__plain_getnetent"

(** [setservent stay_open]. See [man setservent]. *)
external setservent : bool -> unit = "ocrab_libc_safe__plain_setservent"

(** [setnetent stay_open]. See [man setnetent]. *)
external setnetent : bool -> unit = "ocrab_libc_safe__plain_setnetent"

(** [endservent ()]. See [man endservent]. *)
external endservent : unit -> unit = "ocrab_libc_safe__plain_endservent"

(** [endnetent ()]. See [man endnetent]. *)
external endnetent : unit -> unit = "ocrab_libc_safe__plain_endnetent"

(** [getifaddrs ()]. See [man getifaddrs]. *)
external getifaddrs : unit -> Ifaddrs.t list = "ocrab_libc_safe__plain_getifaddrs"

(** [if_nameindex ()]. See [man if_nameindex]. *)
external if_nameindex : unit -> If_nameindex.t list = "ocrab_libc_safe__plain_if_nameindex"

(** [if_nametoindex name]. See [man if_nametoindex]. *)
external if_nametoindex : string -> int = "ocrab_libc_safe__plain_if_nametoindex"

(** [if_indextoname index]. See [man if_indextoname]. *)
external if_indextoname : int -> string = "ocrab_libc_safe__plain_if_indextoname"

(** [socket domain kind protocol]. See [man socket]. *)
external socket : Af.t -> Sock.t -> int -> Unix.file_descr = "ocrab_libc_safe__plain_socket"

(** [socketpair domain kind protocol]. See [man socketpair]. *)
external socketpair :
  Af.t -> Sock.t -> int -> Unix.file_descr * Unix.file_descr
  = "ocrab_libc_safe__plain_socketpair"

(** [bind fd address]. See [man bind]. *)
external bind : Unix.file_descr -> Sockaddr.t -> unit = "ocrab_libc_safe__plain_bind"

(** [connect fd address]. See [man connect]. *)
external connect : Unix.file_descr -> Sockaddr.t -> unit = "ocrab_libc_safe__plain_connect"

(** [listen fd backlog]. See [man listen]. *)
external listen : Unix.file_descr -> int -> unit = "ocrab_libc_safe__plain_listen"

(** [accept fd] is [(result, address)]. See [man accept]. *)
external accept : Unix.file_descr -> Unix.file_descr * Sockaddr.t = "ocrab_libc_safe__plain_accept"

(** [accept4 fd flags] is [(result, addr)]. See [man accept4]. *)
external accept4 :
  Unix.file_descr -> Sock.t -> Unix.file_descr * Sockaddr.t
  = "ocrab_libc_safe__plain_accept4"

(** [shutdown fd how]. See [man shutdown]. *)
external shutdown : Unix.file_descr -> Shut.t -> unit = "ocrab_libc_safe__plain_shutdown"

(** [getsockname fd]. See [man getsockname]. *)
external getsockname : Unix.file_descr -> Sockaddr.t = "ocrab_libc_safe__plain_getsockname"

(** [getpeername fd]. See [man getpeername]. *)
external getpeername : Unix.file_descr -> Sockaddr.t = "ocrab_libc_safe__plain_getpeername"

(** [send fd buffer position length flags]. See [man send]. *)
external send :
  Unix.file_descr -> bytes -> int -> int -> Msg.t -> int
  = "ocrab_libc_safe__plain_send"

(** [recv fd buffer position length flags]. See [man recv]. *)
external recv :
  Unix.file_descr -> bytes -> int -> int -> Msg.t -> int
  = "ocrab_libc_safe__plain_recv"

(** [sendto fd buffer position length flags address]. See [man sendto]. *)
external sendto :
  Unix.file_descr -> bytes -> int -> int -> Msg.t -> Sockaddr.t -> int
  = "ocrab_libc_safe__byteplain_sendto" "ocrab_libc_safe__plain_sendto"

(** [recvfrom fd buffer position length flags] is [(result, addr)]. See [man recvfrom]. *)
external recvfrom :
  Unix.file_descr -> bytes -> int -> int -> Msg.t -> int * Sockaddr.t
  = "ocrab_libc_safe__plain_recvfrom"

(** [sendmsg fd msg_name msg_iov msg_control flags]. See [man sendmsg]. *)
external sendmsg :
  Unix.file_descr ->
  Sockaddr.t option ->
  (bytes * int * int) array ->
  Control.t option ->
  Msg.t ->
  int
  = "ocrab_libc_safe__plain_sendmsg"

(** [recvmsg fd msg_iov capacity flags] is [(result, msg_name, msg_control, msg_flags)]. The
    integer is the room for control messages, in bytes. It returns the length, the sender, those
    messages and the flags. See [man recvmsg]. *)
external recvmsg :
  Unix.file_descr ->
  (bytes * int * int) array ->
  int ->
  Msg.t ->
  int * Sockaddr.t * Control.t * Msg.t
  = "ocrab_libc_safe__plain_recvmsg"

(** [sched_getaffinity pid]. See [man sched_getaffinity]. *)
external sched_getaffinity : int -> Cpu_set.t = "ocrab_libc_safe__plain_sched_getaffinity"

(** [sched_setaffinity pid set]. See [man sched_setaffinity]. *)
external sched_setaffinity : int -> Cpu_set.t -> unit = "ocrab_libc_safe__plain_sched_setaffinity"

(** [pthread_getaffinity_np ()]. It is about the calling thread. See
    [man pthread_getaffinity_np]. *)
external pthread_getaffinity_np :
  unit -> Cpu_set.t
  = "ocrab_libc_safe__plain_pthread_getaffinity_np"

(** [pthread_setaffinity_np set]. It changes the calling thread. See
    [man pthread_setaffinity_np]. *)
external pthread_setaffinity_np :
  Cpu_set.t -> unit
  = "ocrab_libc_safe__plain_pthread_setaffinity_np"

(** [getrlimit resource]. See [man getrlimit]. *)
external getrlimit : Resource.t -> Rlimit.t = "ocrab_libc_safe__plain_getrlimit"

(** [setrlimit resource limit]. See [man setrlimit]. *)
external setrlimit : Resource.t -> Rlimit.t -> unit = "ocrab_libc_safe__plain_setrlimit"

(** [prlimit pid resource limit]. It returns the limit as it was. See [man prlimit]. *)
external prlimit :
  int -> Resource.t -> Rlimit.t option -> Rlimit.t
  = "ocrab_libc_safe__plain_prlimit"

(** [getdtablesize ()]. See [man getdtablesize]. *)
external getdtablesize : unit -> int = "ocrab_libc_safe__plain_getdtablesize"

(** [getrusage who]. See [man getrusage]. *)
external getrusage : Rusage_of.t -> Rusage.t = "ocrab_libc_safe__plain_getrusage"

(** [times ()] is [(result, buf)]. See [man times]. *)
external times : unit -> int64 * Tms.t = "ocrab_libc_safe__plain_times"

(** [nice increment]. See [man nice]. *)
external nice : int -> int = "ocrab_libc_safe__plain_nice"

(** [getpriority which who]. See [man getpriority]. *)
external getpriority : Prio.t -> int -> int = "ocrab_libc_safe__plain_getpriority"

(** [setpriority which who priority]. See [man setpriority]. *)
external setpriority : Prio.t -> int -> int -> unit = "ocrab_libc_safe__plain_setpriority"

(** [sched_yield ()]. See [man sched_yield]. *)
external sched_yield : unit -> unit = "ocrab_libc_safe__plain_sched_yield"

(** [sched_getcpu ()]. See [man sched_getcpu]. *)
external sched_getcpu : unit -> int = "ocrab_libc_safe__plain_sched_getcpu"

(** [sched_get_priority_min policy]. See [man sched_get_priority_min]. *)
external sched_get_priority_min : Sched.t -> int = "ocrab_libc_safe__plain_sched_get_priority_min"

(** [sched_get_priority_max policy]. See [man sched_get_priority_max]. *)
external sched_get_priority_max : Sched.t -> int = "ocrab_libc_safe__plain_sched_get_priority_max"

(** [sched_getscheduler pid]. See [man sched_getscheduler]. *)
external sched_getscheduler : int -> Sched.t = "ocrab_libc_safe__plain_sched_getscheduler"

(** [sched_setscheduler pid policy param]. See [man sched_setscheduler]. *)
external sched_setscheduler :
  int -> Sched.t -> Sched_param.t -> unit
  = "ocrab_libc_safe__plain_sched_setscheduler"

(** [sched_getparam pid]. See [man sched_getparam]. *)
external sched_getparam : int -> Sched_param.t = "ocrab_libc_safe__plain_sched_getparam"

(** [sched_setparam pid param]. See [man sched_setparam]. *)
external sched_setparam : int -> Sched_param.t -> unit = "ocrab_libc_safe__plain_sched_setparam"

(** [sched_rr_get_interval pid]. See [man sched_rr_get_interval]. *)
external sched_rr_get_interval : int -> Timespec.t = "ocrab_libc_safe__plain_sched_rr_get_interval"

(** [pthread_self ()]. A number that tells running threads apart. See [man pthread_self]. *)
external pthread_self : unit -> int64 = "ocrab_libc_safe__plain_pthread_self"

(** [pthread_kill signal]. It signals the calling thread. On Linux, tgkill reaches the others.
    See [man pthread_kill]. *)
external pthread_kill : Signal.t -> unit = "ocrab_libc_safe__plain_pthread_kill"

(** [pthread_sigqueue signal sival_ptr]. It signals the calling thread. See
    [man pthread_sigqueue]. *)
external pthread_sigqueue : Signal.t -> int64 -> unit = "ocrab_libc_safe__plain_pthread_sigqueue"

(** [pthread_getcpuclockid ()]. The clock of the calling thread, which others may read. See
    [man pthread_getcpuclockid]. *)
external pthread_getcpuclockid : unit -> Clock.t = "ocrab_libc_safe__plain_pthread_getcpuclockid"

(** [pthread_getschedparam ()] is [(policy, param)]. It is about the calling thread. See
    [man pthread_getschedparam]. *)
external pthread_getschedparam :
  unit -> Sched.t * Sched_param.t
  = "ocrab_libc_safe__plain_pthread_getschedparam"

(** [pthread_setschedparam policy param]. It changes the calling thread. See
    [man pthread_setschedparam]. *)
external pthread_setschedparam :
  Sched.t -> Sched_param.t -> unit
  = "ocrab_libc_safe__plain_pthread_setschedparam"

(** [pthread_setschedprio priority]. It changes the calling thread. See
    [man pthread_setschedprio]. *)
external pthread_setschedprio : int -> unit = "ocrab_libc_safe__plain_pthread_setschedprio"

(** [pthread_getname_np ()]. The name of the calling thread. See [man pthread_getname_np]. *)
external pthread_getname_np : unit -> string = "ocrab_libc_safe__plain_pthread_getname_np"

(** [pthread_setname_np name]. It names the calling thread. See [man pthread_setname_np]. *)
external pthread_setname_np : string -> unit = "ocrab_libc_safe__plain_pthread_setname_np"

(** [gettid ()]. See [man gettid]. *)
external gettid : unit -> int = "ocrab_libc_safe__plain_gettid"

(** [tgkill pid tid signal]. See [man tgkill]. *)
external tgkill : int -> int -> Signal.t -> unit = "ocrab_libc_safe__plain_tgkill"

(** [execveat dirfd path argv envp flags]. See [man execveat]. *)
external execveat :
  Unix.file_descr -> string -> string array -> string array -> At.t -> 'never
  = "ocrab_libc_safe__plain_execveat"

(** [signalfd fd mask flags]. None makes a new descriptor. Block the signals first. See
    [man signalfd]. *)
external signalfd :
  Unix.file_descr option -> Sigset.t -> Sfd.t -> Unix.file_descr
  = "ocrab_libc_safe__plain_signalfd"

(** [signalfd_read fd]. The next signal of a signalfd. See [man signalfd_read]. *)
external signalfd_read :
  Unix.file_descr -> Signalfd_siginfo.t
  = "ocrab_libc_safe__plain_signalfd_read"

(** [pidfd_open pid flags]. See [man pidfd_open]. *)
external pidfd_open : int -> Pidfd.t -> Unix.file_descr = "ocrab_libc_safe__plain_pidfd_open"

(** [pidfd_send_signal pidfd signal]. See [man pidfd_send_signal]. *)
external pidfd_send_signal :
  Unix.file_descr -> Signal.t -> unit
  = "ocrab_libc_safe__plain_pidfd_send_signal"

(** [pidfd_getfd pidfd target]. See [man pidfd_getfd]. *)
external pidfd_getfd :
  Unix.file_descr -> int -> Unix.file_descr
  = "ocrab_libc_safe__plain_pidfd_getfd"

(** [waitid_pidfd pidfd options]. Siginfo.child reads the result. See [man waitid_pidfd]. *)
external waitid_pidfd :
  Unix.file_descr -> Wait.t -> Siginfo.t
  = "ocrab_libc_safe__plain_waitid_pidfd"

(** [unshare flags]. See [man unshare]. *)
external unshare : Clone.t -> unit = "ocrab_libc_safe__plain_unshare"

(** [setns fd nstype]. See [man setns]. *)
external setns : Unix.file_descr -> Clone.t -> unit = "ocrab_libc_safe__plain_setns"

(** [personality persona]. It returns the persona as it was. See [man personality]. *)
external personality : Personality.t -> Personality.t = "ocrab_libc_safe__plain_personality"

(** [personality_get ()]. See [man personality_get]. *)
external personality_get : unit -> Personality.t = "ocrab_libc_safe__plain_personality_get"

(** [process_vm_readv pid local remote]. See [man process_vm_readv]. *)
external process_vm_readv :
  int -> (bytes * int * int) array -> Remote_iovec.t list -> int
  = "ocrab_libc_safe__plain_process_vm_readv"

(** [ioprio_get which who]. See [man ioprio_get]. *)
external ioprio_get : Ioprio_who.t -> int -> Ioprio.t = "ocrab_libc_safe__plain_ioprio_get"

(** [ioprio_set which who priority]. See [man ioprio_set]. *)
external ioprio_set : Ioprio_who.t -> int -> Ioprio.t -> unit = "ocrab_libc_safe__plain_ioprio_set"

(** [prctl_cap_ambient_is_set capability]. See [man prctl_cap_ambient_is_set]. *)
external prctl_cap_ambient_is_set :
  Cap.t -> bool
  = "ocrab_libc_safe__plain_prctl_cap_ambient_is_set"

(** [prctl_cap_ambient_raise capability]. See [man prctl_cap_ambient_raise]. *)
external prctl_cap_ambient_raise : Cap.t -> unit = "ocrab_libc_safe__plain_prctl_cap_ambient_raise"

(** [prctl_cap_ambient_lower capability]. See [man prctl_cap_ambient_lower]. *)
external prctl_cap_ambient_lower : Cap.t -> unit = "ocrab_libc_safe__plain_prctl_cap_ambient_lower"

(** [prctl_cap_ambient_clear_all ()]. See [man prctl_cap_ambient_clear_all]. *)
external prctl_cap_ambient_clear_all :
  unit -> unit
  = "ocrab_libc_safe__plain_prctl_cap_ambient_clear_all"

(** [kill pid signal]. See [man kill]. *)
external kill : int -> Signal.t -> unit = "ocrab_libc_safe__plain_kill"

(** [killpg pgid signal]. See [man killpg]. *)
external killpg : int -> Signal.t -> unit = "ocrab_libc_safe__plain_killpg"

(** [raise_ signal]. See [man raise]. *)
external raise_ : Signal.t -> unit = "ocrab_libc_safe__plain_raise"

(** [sigqueue pid signal sival_ptr]. See [man sigqueue]. *)
external sigqueue : int -> Signal.t -> int64 -> unit = "ocrab_libc_safe__plain_sigqueue"

(** [strsignal signal]. See [man strsignal]. *)
external strsignal : Signal.t -> string = "ocrab_libc_safe__plain_strsignal"

(** [sigemptyset ()]. See [man sigemptyset]. *)
external sigemptyset : unit -> Sigset.t = "ocrab_libc_safe__plain_sigemptyset"

(** [sigfillset ()]. See [man sigfillset]. *)
external sigfillset : unit -> Sigset.t = "ocrab_libc_safe__plain_sigfillset"

(** [sigpending ()]. See [man sigpending]. *)
external sigpending : unit -> Sigset.t = "ocrab_libc_safe__plain_sigpending"

(** [sigaddset set signal]. See [man sigaddset]. *)
external sigaddset : Sigset.t -> Signal.t -> Sigset.t = "ocrab_libc_safe__plain_sigaddset"

(** [sigdelset set signal]. See [man sigdelset]. *)
external sigdelset : Sigset.t -> Signal.t -> Sigset.t = "ocrab_libc_safe__plain_sigdelset"

(** [sigismember set signal]. See [man sigismember]. *)
external sigismember : Sigset.t -> Signal.t -> bool = "ocrab_libc_safe__plain_sigismember"

(** [sigprocmask how set]. It returns the mask as it was. See [man sigprocmask]. *)
external sigprocmask : Sig.t -> Sigset.t -> Sigset.t = "ocrab_libc_safe__plain_sigprocmask"

(** [pthread_sigmask how set]. It returns the mask as it was. See [man pthread_sigmask]. *)
external pthread_sigmask : Sig.t -> Sigset.t -> Sigset.t = "ocrab_libc_safe__plain_pthread_sigmask"

(** [pause ()]. See [man pause]. *)
external pause : unit -> unit = "ocrab_libc_safe__plain_pause"

(** [sigwait set]. See [man sigwait]. *)
external sigwait : Sigset.t -> Signal.t = "ocrab_libc_safe__plain_sigwait"

(** [sigwaitinfo set]. See [man sigwaitinfo]. *)
external sigwaitinfo : Sigset.t -> Siginfo.t = "ocrab_libc_safe__plain_sigwaitinfo"

(** [sigtimedwait set timeout]. It gives None if the time runs out. See [man sigtimedwait]. *)
external sigtimedwait :
  Sigset.t -> Timespec.t -> Siginfo.t option
  = "ocrab_libc_safe__plain_sigtimedwait"

(** [getuid ()]. See [man getuid]. *)
external getuid : unit -> int = "ocrab_libc_safe__plain_getuid"

(** [geteuid ()]. See [man geteuid]. *)
external geteuid : unit -> int = "ocrab_libc_safe__plain_geteuid"

(** [getgid ()]. See [man getgid]. *)
external getgid : unit -> int = "ocrab_libc_safe__plain_getgid"

(** [getegid ()]. See [man getegid]. *)
external getegid : unit -> int = "ocrab_libc_safe__plain_getegid"

(** [getresuid ()] is [(real, effective, saved)]. See [man getresuid]. *)
external getresuid : unit -> int * int * int = "ocrab_libc_safe__plain_getresuid"

(** [getresgid ()] is [(real, effective, saved)]. See [man getresgid]. *)
external getresgid : unit -> int * int * int = "ocrab_libc_safe__plain_getresgid"

(** [setuid uid]. See [man setuid]. *)
external setuid : int -> unit = "ocrab_libc_safe__plain_setuid"

(** [seteuid uid]. See [man seteuid]. *)
external seteuid : int -> unit = "ocrab_libc_safe__plain_seteuid"

(** [setgid gid]. See [man setgid]. *)
external setgid : int -> unit = "ocrab_libc_safe__plain_setgid"

(** [setegid gid]. See [man setegid]. *)
external setegid : int -> unit = "ocrab_libc_safe__plain_setegid"

(** [setreuid real effective]. -1 leaves an id as it is. See [man setreuid]. *)
external setreuid : int -> int -> unit = "ocrab_libc_safe__plain_setreuid"

(** [setregid real effective]. -1 leaves an id as it is. See [man setregid]. *)
external setregid : int -> int -> unit = "ocrab_libc_safe__plain_setregid"

(** [setresuid real effective saved]. -1 leaves an id as it is. See [man setresuid]. *)
external setresuid : int -> int -> int -> unit = "ocrab_libc_safe__plain_setresuid"

(** [setresgid real effective saved]. -1 leaves an id as it is. See [man setresgid]. *)
external setresgid : int -> int -> int -> unit = "ocrab_libc_safe__plain_setresgid"

(** [setfsuid id]. It returns the id as it was, and reports no failure. See [man setfsuid]. *)
external setfsuid : int -> int = "ocrab_libc_safe__plain_setfsuid"

(** [setfsgid id]. It returns the id as it was, and reports no failure. See [man setfsgid]. *)
external setfsgid : int -> int = "ocrab_libc_safe__plain_setfsgid"

(** [getgroups ()]. See [man getgroups]. *)
external getgroups : unit -> int list = "ocrab_libc_safe__plain_getgroups"

(** [setgroups groups]. See [man setgroups]. *)
external setgroups : int list -> unit = "ocrab_libc_safe__plain_setgroups"

(** [initgroups user group]. See [man initgroups]. *)
external initgroups : string -> int -> unit = "ocrab_libc_safe__plain_initgroups"

(** [getgrouplist user group]. See [man getgrouplist]. *)
external getgrouplist : string -> int -> int list = "ocrab_libc_safe__plain_getgrouplist"

(** [getpwnam name]. See [man getpwnam]. *)
external getpwnam : string -> Passwd.t option = "ocrab_libc_safe__plain_getpwnam"

(** [getpwuid uid]. See [man getpwuid]. *)
external getpwuid : int -> Passwd.t option = "ocrab_libc_safe__plain_getpwuid"

(** [getgrnam name]. See [man getgrnam]. *)
external getgrnam : string -> Group.t option = "ocrab_libc_safe__plain_getgrnam"

(** [getgrgid gid]. See [man getgrgid]. *)
external getgrgid : int -> Group.t option = "ocrab_libc_safe__plain_getgrgid"

(** [getspnam name]. See [man getspnam]. *)
external getspnam : string -> Spwd.t option = "ocrab_libc_safe__plain_getspnam"

(** [setpwent ()]. See [man setpwent]. *)
external setpwent : unit -> unit = "ocrab_libc_safe__plain_setpwent"

(** [endpwent ()]. See [man endpwent]. *)
external endpwent : unit -> unit = "ocrab_libc_safe__plain_endpwent"

(** [getpwent ()]. See [man getpwent]. *)
external getpwent : unit -> Passwd.t option = "ocrab_libc_safe__plain_getpwent"

(** [setgrent ()]. See [man setgrent]. *)
external setgrent : unit -> unit = "ocrab_libc_safe__plain_setgrent"

(** [endgrent ()]. See [man endgrent]. *)
external endgrent : unit -> unit = "ocrab_libc_safe__plain_endgrent"

(** [getgrent ()]. See [man getgrent]. *)
external getgrent : unit -> Group.t option = "ocrab_libc_safe__plain_getgrent"

(** [setspent ()]. See [man setspent]. *)
external setspent : unit -> unit = "ocrab_libc_safe__plain_setspent"

(** [endspent ()]. See [man endspent]. *)
external endspent : unit -> unit = "ocrab_libc_safe__plain_endspent"

(** [getspent ()]. See [man getspent]. *)
external getspent : unit -> Spwd.t option = "ocrab_libc_safe__plain_getspent"

(** [getlogin ()]. See [man getlogin]. *)
external getlogin : unit -> string option = "ocrab_libc_safe__plain_getlogin"

(** [setutxent ()]. See [man setutxent]. *)
external setutxent : unit -> unit = "ocrab_libc_safe__plain_setutxent"

(** [endutxent ()]. See [man endutxent]. *)
external endutxent : unit -> unit = "ocrab_libc_safe__plain_endutxent"

(** [getutxent ()]. See [man getutxent]. *)
external getutxent : unit -> Utmpx.t option = "ocrab_libc_safe__plain_getutxent"

(** [getutxid like]. See [man getutxid]. *)
external getutxid : Utmpx.t -> Utmpx.t option = "ocrab_libc_safe__plain_getutxid"

(** [getutxline like]. See [man getutxline]. *)
external getutxline : Utmpx.t -> Utmpx.t option = "ocrab_libc_safe__plain_getutxline"

(** [pututxline record]. See [man pututxline]. *)
external pututxline : Utmpx.t -> unit = "ocrab_libc_safe__plain_pututxline"

(** [utmpxname path]. See [man utmpxname]. *)
external utmpxname : string -> unit = "ocrab_libc_safe__plain_utmpxname"

(** [fork ()]. See [man fork]. *)
external fork : unit -> int = "ocrab_libc_safe__plain_fork"

(** [daemon nochdir noclose]. See [man daemon]. *)
external daemon : bool -> bool -> unit = "ocrab_libc_safe__plain_daemon"

(** [_exit status]. See [man _exit]. *)
external _exit : int -> 'never = "ocrab_libc_safe__plain__exit"

(** [abort ()]. See [man abort]. *)
external abort : unit -> 'never = "ocrab_libc_safe__plain_abort"

(** [execv path argv]. See [man execv]. *)
external execv : string -> string array -> 'never = "ocrab_libc_safe__plain_execv"

(** [execvp path argv]. See [man execvp]. *)
external execvp : string -> string array -> 'never = "ocrab_libc_safe__plain_execvp"

(** [execve path argv envp]. See [man execve]. *)
external execve : string -> string array -> string array -> 'never = "ocrab_libc_safe__plain_execve"

(** [execvpe file argv envp]. See [man execvpe]. *)
external execvpe :
  string -> string array -> string array -> 'never
  = "ocrab_libc_safe__plain_execvpe"

(** [fexecve fd argv envp]. See [man fexecve]. *)
external fexecve :
  Unix.file_descr -> string array -> string array -> 'never
  = "ocrab_libc_safe__plain_fexecve"

(** [wait ()] is [(result, status)]. See [man wait]. *)
external wait : unit -> int * Wait_status.t = "ocrab_libc_safe__plain_wait"

(** [waitpid pid options] is [(result, status)]. With Wait.nohang, a pid of 0 says that no child
    has changed. See [man waitpid]. *)
external waitpid : int -> Wait.t -> int * Wait_status.t = "ocrab_libc_safe__plain_waitpid"

(** [wait4 pid options] is [(result, status, rusage)]. See [man wait4]. *)
external wait4 : int -> Wait.t -> int * Wait_status.t * Rusage.t = "ocrab_libc_safe__plain_wait4"

(** [waitid idtype id options]. Siginfo.child reads the result. See [man waitid]. *)
external waitid : Idtype.t -> int -> Wait.t -> Siginfo.t = "ocrab_libc_safe__plain_waitid"

(** [posix_spawn path actions attributes argv envp]. See [man posix_spawn]. *)
external posix_spawn :
  string ->
  Posix_spawn_file_actions.t option ->
  Posix_spawnattr.t option ->
  string array ->
  string array ->
  int
  = "ocrab_libc_safe__plain_posix_spawn"

(** [posix_spawnp file actions attributes argv envp]. See [man posix_spawnp]. *)
external posix_spawnp :
  string ->
  Posix_spawn_file_actions.t option ->
  Posix_spawnattr.t option ->
  string array ->
  string array ->
  int
  = "ocrab_libc_safe__plain_posix_spawnp"

(** [posix_spawn_file_actions_init ()]. See [man posix_spawn_file_actions_init]. *)
external posix_spawn_file_actions_init :
  unit -> Posix_spawn_file_actions.t
  = "ocrab_libc_safe__plain_posix_spawn_file_actions_init"

(** [posix_spawn_file_actions_destroy actions]. See [man posix_spawn_file_actions_destroy]. *)
external posix_spawn_file_actions_destroy :
  Posix_spawn_file_actions.t -> unit
  = "ocrab_libc_safe__plain_posix_spawn_file_actions_destroy"

(** [posix_spawn_file_actions_addopen actions fd path flags mode]. See
    [man posix_spawn_file_actions_addopen]. *)
external posix_spawn_file_actions_addopen :
  Posix_spawn_file_actions.t -> Unix.file_descr -> string -> O.t -> int -> unit
  = "ocrab_libc_safe__plain_posix_spawn_file_actions_addopen"

(** [posix_spawn_file_actions_adddup2 actions fd newfd]. See
    [man posix_spawn_file_actions_adddup2]. *)
external posix_spawn_file_actions_adddup2 :
  Posix_spawn_file_actions.t -> Unix.file_descr -> Unix.file_descr -> unit
  = "ocrab_libc_safe__plain_posix_spawn_file_actions_adddup2"

(** [posix_spawn_file_actions_addclose actions fd]. See [man posix_spawn_file_actions_addclose]. *)
external posix_spawn_file_actions_addclose :
  Posix_spawn_file_actions.t -> Unix.file_descr -> unit
  = "ocrab_libc_safe__plain_posix_spawn_file_actions_addclose"

(** [posix_spawn_file_actions_addclosefrom_np actions lowest]. See
    [man posix_spawn_file_actions_addclosefrom_np]. *)
external posix_spawn_file_actions_addclosefrom_np :
  Posix_spawn_file_actions.t -> int -> unit
  = "ocrab_libc_safe__plain_posix_spawn_file_actions_addclosefrom_np"

(** [posix_spawn_file_actions_addtcsetpgrp_np actions terminal]. See
    [man posix_spawn_file_actions_addtcsetpgrp_np]. *)
external posix_spawn_file_actions_addtcsetpgrp_np :
  Posix_spawn_file_actions.t -> Unix.file_descr -> unit
  = "ocrab_libc_safe__plain_posix_spawn_file_actions_addtcsetpgrp_np"

(** [posix_spawn_file_actions_addchdir_np actions path]. See
    [man posix_spawn_file_actions_addchdir_np]. *)
external posix_spawn_file_actions_addchdir_np :
  Posix_spawn_file_actions.t -> string -> unit
  = "ocrab_libc_safe__plain_posix_spawn_file_actions_addchdir_np"

(** [posix_spawn_file_actions_addfchdir_np actions fd]. See
    [man posix_spawn_file_actions_addfchdir_np]. *)
external posix_spawn_file_actions_addfchdir_np :
  Posix_spawn_file_actions.t -> Unix.file_descr -> unit
  = "ocrab_libc_safe__plain_posix_spawn_file_actions_addfchdir_np"

(** [posix_spawnattr_init ()]. See [man posix_spawnattr_init]. *)
external posix_spawnattr_init :
  unit -> Posix_spawnattr.t
  = "ocrab_libc_safe__plain_posix_spawnattr_init"

(** [posix_spawnattr_destroy attributes]. See [man posix_spawnattr_destroy]. *)
external posix_spawnattr_destroy :
  Posix_spawnattr.t -> unit
  = "ocrab_libc_safe__plain_posix_spawnattr_destroy"

(** [posix_spawnattr_getflags attributes]. See [man posix_spawnattr_getflags]. *)
external posix_spawnattr_getflags :
  Posix_spawnattr.t -> Posix_spawn.t
  = "ocrab_libc_safe__plain_posix_spawnattr_getflags"

(** [posix_spawnattr_setflags attributes flags]. See [man posix_spawnattr_setflags]. *)
external posix_spawnattr_setflags :
  Posix_spawnattr.t -> Posix_spawn.t -> unit
  = "ocrab_libc_safe__plain_posix_spawnattr_setflags"

(** [posix_spawnattr_getpgroup attributes]. See [man posix_spawnattr_getpgroup]. *)
external posix_spawnattr_getpgroup :
  Posix_spawnattr.t -> int
  = "ocrab_libc_safe__plain_posix_spawnattr_getpgroup"

(** [posix_spawnattr_setpgroup attributes pgid]. See [man posix_spawnattr_setpgroup]. *)
external posix_spawnattr_setpgroup :
  Posix_spawnattr.t -> int -> unit
  = "ocrab_libc_safe__plain_posix_spawnattr_setpgroup"

(** [posix_spawnattr_getsigdefault attributes]. See [man posix_spawnattr_getsigdefault]. *)
external posix_spawnattr_getsigdefault :
  Posix_spawnattr.t -> Sigset.t
  = "ocrab_libc_safe__plain_posix_spawnattr_getsigdefault"

(** [posix_spawnattr_getsigmask attributes]. See [man posix_spawnattr_getsigmask]. *)
external posix_spawnattr_getsigmask :
  Posix_spawnattr.t -> Sigset.t
  = "ocrab_libc_safe__plain_posix_spawnattr_getsigmask"

(** [posix_spawnattr_setsigdefault attributes signals]. See [man posix_spawnattr_setsigdefault]. *)
external posix_spawnattr_setsigdefault :
  Posix_spawnattr.t -> Sigset.t -> unit
  = "ocrab_libc_safe__plain_posix_spawnattr_setsigdefault"

(** [posix_spawnattr_setsigmask attributes signals]. See [man posix_spawnattr_setsigmask]. *)
external posix_spawnattr_setsigmask :
  Posix_spawnattr.t -> Sigset.t -> unit
  = "ocrab_libc_safe__plain_posix_spawnattr_setsigmask"

(** [posix_spawnattr_getschedpolicy attributes]. See [man posix_spawnattr_getschedpolicy]. *)
external posix_spawnattr_getschedpolicy :
  Posix_spawnattr.t -> Sched.t
  = "ocrab_libc_safe__plain_posix_spawnattr_getschedpolicy"

(** [posix_spawnattr_setschedpolicy attributes policy]. See [man posix_spawnattr_setschedpolicy]. *)
external posix_spawnattr_setschedpolicy :
  Posix_spawnattr.t -> Sched.t -> unit
  = "ocrab_libc_safe__plain_posix_spawnattr_setschedpolicy"

(** [posix_spawnattr_getschedparam attributes]. See [man posix_spawnattr_getschedparam]. *)
external posix_spawnattr_getschedparam :
  Posix_spawnattr.t -> Sched_param.t
  = "ocrab_libc_safe__plain_posix_spawnattr_getschedparam"

(** [posix_spawnattr_setschedparam attributes param]. See [man posix_spawnattr_setschedparam]. *)
external posix_spawnattr_setschedparam :
  Posix_spawnattr.t -> Sched_param.t -> unit
  = "ocrab_libc_safe__plain_posix_spawnattr_setschedparam"

(** [getpid ()]. See [man getpid]. *)
external getpid : unit -> int = "ocrab_libc_safe__plain_getpid"

(** [getppid ()]. See [man getppid]. *)
external getppid : unit -> int = "ocrab_libc_safe__plain_getppid"

(** [getpgrp ()]. See [man getpgrp]. *)
external getpgrp : unit -> int = "ocrab_libc_safe__plain_getpgrp"

(** [getpgid pid]. See [man getpgid]. *)
external getpgid : int -> int = "ocrab_libc_safe__plain_getpgid"

(** [getsid pid]. See [man getsid]. *)
external getsid : int -> int = "ocrab_libc_safe__plain_getsid"

(** [setpgid pid pgid]. See [man setpgid]. *)
external setpgid : int -> int -> unit = "ocrab_libc_safe__plain_setpgid"

(** [setsid ()]. See [man setsid]. *)
external setsid : unit -> int = "ocrab_libc_safe__plain_setsid"

(** [acct path]. See [man acct]. *)
external acct : string option -> unit = "ocrab_libc_safe__plain_acct"

(** [getenv name]. See [man getenv]. *)
external getenv : string -> string option = "ocrab_libc_safe__plain_getenv"

(** [setenv name value overwrite]. As with Unix.putenv, no other thread may be in a C function
    that reads the environment, such as getaddrinfo. See [man setenv]. *)
external setenv : string -> string -> bool -> unit = "ocrab_libc_safe__plain_setenv"

(** [unsetenv name]. The same care is needed as with setenv. See [man unsetenv]. *)
external unsetenv : string -> unit = "ocrab_libc_safe__plain_unsetenv"

(** [clearenv ()]. The same care is needed as with setenv. See [man clearenv]. *)
external clearenv : unit -> unit = "ocrab_libc_safe__plain_clearenv"

(** [sysinfo ()]. See [man sysinfo]. *)
external sysinfo : unit -> Sysinfo.t = "ocrab_libc_safe__plain_sysinfo"

(** [getauxval entry]. See [man getauxval]. *)
external getauxval : Auxv.t -> int64 option = "ocrab_libc_safe__plain_getauxval"

(** [swapon path flags]. See [man swapon]. *)
external swapon : string -> Swap_flag.t -> unit = "ocrab_libc_safe__plain_swapon"

(** [swapoff path]. See [man swapoff]. *)
external swapoff : string -> unit = "ocrab_libc_safe__plain_swapoff"

(** [sysconf name]. None means that there is no limit, or no such option. See [man sysconf]. *)
external sysconf : Sc.t -> int64 option = "ocrab_libc_safe__plain_sysconf"

(** [confstr name]. See [man confstr]. *)
external confstr : Cs.t -> string = "ocrab_libc_safe__plain_confstr"

(** [uname ()]. See [man uname]. *)
external uname : unit -> Utsname.t = "ocrab_libc_safe__plain_uname"

(** [gethostname ()]. See [man gethostname]. *)
external gethostname : unit -> string = "ocrab_libc_safe__plain_gethostname"

(** [getdomainname ()]. See [man getdomainname]. *)
external getdomainname : unit -> string = "ocrab_libc_safe__plain_getdomainname"

(** [sethostname name]. See [man sethostname]. *)
external sethostname : string -> unit = "ocrab_libc_safe__plain_sethostname"

(** [setdomainname name]. See [man setdomainname]. *)
external setdomainname : string -> unit = "ocrab_libc_safe__plain_setdomainname"

(** [gethostid ()]. See [man gethostid]. *)
external gethostid : unit -> int64 = "ocrab_libc_safe__plain_gethostid"

(** [sethostid id]. See [man sethostid]. *)
external sethostid : int64 -> unit = "ocrab_libc_safe__plain_sethostid"

(** [getloadavg ()]. See [man getloadavg]. *)
external getloadavg : unit -> float list = "ocrab_libc_safe__plain_getloadavg"

(** [gnu_get_libc_version ()]. See [man gnu_get_libc_version]. *)
external gnu_get_libc_version : unit -> string = "ocrab_libc_safe__plain_gnu_get_libc_version"

(** [gnu_get_libc_release ()]. See [man gnu_get_libc_release]. *)
external gnu_get_libc_release : unit -> string = "ocrab_libc_safe__plain_gnu_get_libc_release"

(** [reboot command]. See [man reboot]. *)
external reboot : Rb.t -> unit = "ocrab_libc_safe__plain_reboot"

(** [openlog name options facility]. See [man openlog]. *)
external openlog : string -> Log_option.t -> Log.t -> unit = "ocrab_libc_safe__plain_openlog"

(** [syslog priority message]. See [man syslog]. *)
external syslog : Log.t -> string -> unit = "ocrab_libc_safe__plain_syslog"

(** [setlogmask mask]. See [man setlogmask]. *)
external setlogmask : int -> int = "ocrab_libc_safe__plain_setlogmask"

(** [closelog ()]. See [man closelog]. *)
external closelog : unit -> unit = "ocrab_libc_safe__plain_closelog"

(** [getrandom buffer position length flags]. See [man getrandom]. *)
external getrandom : bytes -> int -> int -> Grnd.t -> int = "ocrab_libc_safe__plain_getrandom"

(** [getentropy buffer position length]. See [man getentropy]. *)
external getentropy : bytes -> int -> int -> unit = "ocrab_libc_safe__plain_getentropy"

(** [isatty fd]. See [man isatty]. *)
external isatty : Unix.file_descr -> bool = "ocrab_libc_safe__plain_isatty"

(** [ttyname fd]. See [man ttyname]. *)
external ttyname : Unix.file_descr -> string = "ocrab_libc_safe__plain_ttyname"

(** [ctermid ()]. See [man ctermid]. *)
external ctermid : unit -> string = "ocrab_libc_safe__plain_ctermid"

(** [tcgetattr fd]. See [man tcgetattr]. *)
external tcgetattr : Unix.file_descr -> Termios.t = "ocrab_libc_safe__plain_tcgetattr"

(** [tcsetattr fd moment attributes]. See [man tcsetattr]. *)
external tcsetattr :
  Unix.file_descr -> Tcsa.t -> Termios.t -> unit
  = "ocrab_libc_safe__plain_tcsetattr"

(** [cfgetispeed attributes]. See [man cfgetispeed]. *)
external cfgetispeed : Termios.t -> Baud.t = "ocrab_libc_safe__plain_cfgetispeed"

(** [cfgetospeed attributes]. See [man cfgetospeed]. *)
external cfgetospeed : Termios.t -> Baud.t = "ocrab_libc_safe__plain_cfgetospeed"

(** [cfsetispeed attributes speed]. See [man cfsetispeed]. *)
external cfsetispeed : Termios.t -> Baud.t -> Termios.t = "ocrab_libc_safe__plain_cfsetispeed"

(** [cfsetospeed attributes speed]. See [man cfsetospeed]. *)
external cfsetospeed : Termios.t -> Baud.t -> Termios.t = "ocrab_libc_safe__plain_cfsetospeed"

(** [cfsetspeed attributes speed]. See [man cfsetspeed]. *)
external cfsetspeed : Termios.t -> Baud.t -> Termios.t = "ocrab_libc_safe__plain_cfsetspeed"

(** [cfmakeraw attributes]. See [man cfmakeraw]. *)
external cfmakeraw : Termios.t -> Termios.t = "ocrab_libc_safe__plain_cfmakeraw"

(** [tcdrain fd]. See [man tcdrain]. *)
external tcdrain : Unix.file_descr -> unit = "ocrab_libc_safe__plain_tcdrain"

(** [tcflow fd action]. See [man tcflow]. *)
external tcflow : Unix.file_descr -> Tcflow.t -> unit = "ocrab_libc_safe__plain_tcflow"

(** [tcflush fd queue]. See [man tcflush]. *)
external tcflush : Unix.file_descr -> Tcflush.t -> unit = "ocrab_libc_safe__plain_tcflush"

(** [tcsendbreak fd duration]. See [man tcsendbreak]. *)
external tcsendbreak : Unix.file_descr -> int -> unit = "ocrab_libc_safe__plain_tcsendbreak"

(** [tcgetpgrp fd]. See [man tcgetpgrp]. *)
external tcgetpgrp : Unix.file_descr -> int = "ocrab_libc_safe__plain_tcgetpgrp"

(** [tcgetsid fd]. See [man tcgetsid]. *)
external tcgetsid : Unix.file_descr -> int = "ocrab_libc_safe__plain_tcgetsid"

(** [tcsetpgrp fd group]. See [man tcsetpgrp]. *)
external tcsetpgrp : Unix.file_descr -> int -> unit = "ocrab_libc_safe__plain_tcsetpgrp"

(** [vhangup ()]. See [man vhangup]. *)
external vhangup : unit -> unit = "ocrab_libc_safe__plain_vhangup"

(** [posix_openpt flags]. See [man posix_openpt]. *)
external posix_openpt : O.t -> Unix.file_descr = "ocrab_libc_safe__plain_posix_openpt"

(** [getpt ()]. See [man getpt]. *)
external getpt : unit -> Unix.file_descr = "ocrab_libc_safe__plain_getpt"

(** [grantpt fd]. See [man grantpt]. *)
external grantpt : Unix.file_descr -> unit = "ocrab_libc_safe__plain_grantpt"

(** [unlockpt fd]. See [man unlockpt]. *)
external unlockpt : Unix.file_descr -> unit = "ocrab_libc_safe__plain_unlockpt"

(** [login_tty fd]. See [man login_tty]. *)
external login_tty : Unix.file_descr -> unit = "ocrab_libc_safe__plain_login_tty"

(** [ptsname fd]. See [man ptsname]. *)
external ptsname : Unix.file_descr -> string = "ocrab_libc_safe__plain_ptsname"

(** [openpty attributes size] is [(master, slave)]. See [man openpty]. *)
external openpty :
  Termios.t option -> Winsize.t option -> Unix.file_descr * Unix.file_descr
  = "ocrab_libc_safe__plain_openpty"

(** [forkpty attributes size] is [(result, master)]. In the child, the descriptor is standard
    input. See [man forkpty]. *)
external forkpty :
  Termios.t option -> Winsize.t option -> int * Unix.file_descr
  = "ocrab_libc_safe__plain_forkpty"

(** [setlocale category locale]. See [man setlocale]. *)
external setlocale : Lc.t -> string option -> string option = "ocrab_libc_safe__plain_setlocale"

(** [nl_langinfo item]. See [man nl_langinfo]. *)
external nl_langinfo : Langinfo.t -> string = "ocrab_libc_safe__plain_nl_langinfo"

(** [localeconv ()]. See [man localeconv]. *)
external localeconv : unit -> Lconv.t = "ocrab_libc_safe__plain_localeconv"

(** [strcoll left right]. See [man strcoll]. *)
external strcoll : string -> string -> int = "ocrab_libc_safe__plain_strcoll"

(** [regexec regex text capacity flags]. The number is that of the groups to report, the whole
    match first. See [man regexec]. *)
external regexec :
  Regex.t -> string -> int -> Regexec.t -> Regmatch.t array option
  = "ocrab_libc_safe__plain_regexec"

(** [regfree regex]. See [man regfree]. *)
external regfree : Regex.t -> unit = "ocrab_libc_safe__plain_regfree"

(** [iconv_open target source]. See [man iconv_open]. *)
external iconv_open : string -> string -> Iconv.t = "ocrab_libc_safe__plain_iconv_open"

(** [iconv_close conversion]. See [man iconv_close]. *)
external iconv_close : Iconv.t -> unit = "ocrab_libc_safe__plain_iconv_close"

(** [iconv conversion input position length output position length] is
    [(result, inbytesleft, outbytesleft)]. It gives why it stopped early, and how much is left of
    the input and of the room for output. See [man iconv]. *)
external iconv :
  Iconv.t -> bytes -> int -> int -> bytes -> int -> int -> Unix.error option * int * int
  = "ocrab_libc_safe__byteplain_iconv" "ocrab_libc_safe__plain_iconv"

(** [iconv_flush conversion output position length]. It ends the output in the initial state, and
    gives the room that is left. See [man iconv_flush]. *)
external iconv_flush : Iconv.t -> bytes -> int -> int -> int = "ocrab_libc_safe__plain_iconv_flush"

(** [time ()]. See [man time]. *)
external time : unit -> int64 = "ocrab_libc_safe__plain_time"

(** [gettimeofday ()]. See [man gettimeofday]. *)
external gettimeofday : unit -> Timeval.t = "ocrab_libc_safe__plain_gettimeofday"

(** [settimeofday time]. See [man settimeofday]. *)
external settimeofday : Timeval.t -> unit = "ocrab_libc_safe__plain_settimeofday"

(** [clock_getres clock]. See [man clock_getres]. *)
external clock_getres : Clock.t -> Timespec.t = "ocrab_libc_safe__plain_clock_getres"

(** [clock_settime clock time]. See [man clock_settime]. *)
external clock_settime : Clock.t -> Timespec.t -> unit = "ocrab_libc_safe__plain_clock_settime"

(** [clock_getcpuclockid pid]. See [man clock_getcpuclockid]. *)
external clock_getcpuclockid : int -> Clock.t = "ocrab_libc_safe__plain_clock_getcpuclockid"

(** [adjtime delta]. See [man adjtime]. *)
external adjtime : Timeval.t option -> Timeval.t = "ocrab_libc_safe__plain_adjtime"

(** [adjtimex buf] is [(result, buf)]. See [man adjtimex]. *)
external adjtimex : Timex.t -> Clock_state.t * Timex.t = "ocrab_libc_safe__plain_adjtimex"

(** [ntp_adjtime buf] is [(result, buf)]. See [man ntp_adjtime]. *)
external ntp_adjtime : Timex.t -> Clock_state.t * Timex.t = "ocrab_libc_safe__plain_ntp_adjtime"

(** [clock_adjtime clock buf] is [(result, buf)]. See [man clock_adjtime]. *)
external clock_adjtime :
  Clock.t -> Timex.t -> Clock_state.t * Timex.t
  = "ocrab_libc_safe__plain_clock_adjtime"

(** [ntp_gettime ()] is [(result, buf)]. See [man ntp_gettime]. *)
external ntp_gettime : unit -> Clock_state.t * Ntptimeval.t = "ocrab_libc_safe__plain_ntp_gettime"

(** [tzset ()]. See [man tzset]. *)
external tzset : unit -> unit = "ocrab_libc_safe__plain_tzset"

(** [gmtime time]. See [man gmtime]. *)
external gmtime : int64 -> Tm.t = "ocrab_libc_safe__plain_gmtime"

(** [localtime time]. See [man localtime]. *)
external localtime : int64 -> Tm.t = "ocrab_libc_safe__plain_localtime"

(** [mktime tm] is [(result, tm)]. See [man mktime]. *)
external mktime : Tm.t -> int64 * Tm.t = "ocrab_libc_safe__plain_mktime"

(** [timegm tm] is [(result, tm)]. See [man timegm]. *)
external timegm : Tm.t -> int64 * Tm.t = "ocrab_libc_safe__plain_timegm"

(** [difftime later earlier]. See [man difftime]. *)
external difftime : int64 -> int64 -> float = "ocrab_libc_safe__plain_difftime"

(** [strptime text format] is [(result, tm)]. It gives the rest of the text, and zero in each
    field that the format does not set. See [man strptime]. *)
external strptime : string -> string -> (string * Tm.t) option = "ocrab_libc_safe__plain_strptime"

(** [sleep seconds]. See [man sleep]. *)
external sleep : int -> int = "ocrab_libc_safe__plain_sleep"

(** [usleep microseconds]. See [man usleep]. *)
external usleep : int -> unit = "ocrab_libc_safe__plain_usleep"

(** [nanosleep duration]. See [man nanosleep]. *)
external nanosleep : Timespec.t -> unit = "ocrab_libc_safe__plain_nanosleep"

(** [nanosleep_left duration]. It gives the time that a signal left unslept, or zero. See
    [man nanosleep_left]. *)
external nanosleep_left : Timespec.t -> Timespec.t = "ocrab_libc_safe__plain_nanosleep_left"

(** [clock_nanosleep clock flags time]. See [man clock_nanosleep]. *)
external clock_nanosleep :
  Clock.t -> Timer_flags.t -> Timespec.t -> unit
  = "ocrab_libc_safe__plain_clock_nanosleep"

(** [alarm seconds]. See [man alarm]. *)
external alarm : int -> int = "ocrab_libc_safe__plain_alarm"

(** [getitimer which]. See [man getitimer]. *)
external getitimer : Itimer.t -> Itimerval.t = "ocrab_libc_safe__plain_getitimer"

(** [setitimer which setting]. See [man setitimer]. *)
external setitimer : Itimer.t -> Itimerval.t -> Itimerval.t = "ocrab_libc_safe__plain_setitimer"

(** [timer_create clock sigev_notify sigev_signo sival_ptr]. See [man timer_create]. *)
external timer_create :
  Clock.t -> Sigev.t -> Signal.t -> int64 -> Timer.t
  = "ocrab_libc_safe__plain_timer_create"

(** [timer_delete timer]. See [man timer_delete]. *)
external timer_delete : Timer.t -> unit = "ocrab_libc_safe__plain_timer_delete"

(** [timer_getoverrun timer]. See [man timer_getoverrun]. *)
external timer_getoverrun : Timer.t -> int = "ocrab_libc_safe__plain_timer_getoverrun"

(** [timer_gettime timer]. See [man timer_gettime]. *)
external timer_gettime : Timer.t -> Itimerspec.t = "ocrab_libc_safe__plain_timer_gettime"

(** [timer_settime timer flags setting]. See [man timer_settime]. *)
external timer_settime :
  Timer.t -> Timer_flags.t -> Itimerspec.t -> Itimerspec.t
  = "ocrab_libc_safe__plain_timer_settime"

(** [timerfd_create clock flags]. See [man timerfd_create]. *)
external timerfd_create :
  Clock.t -> Tfd.t -> Unix.file_descr
  = "ocrab_libc_safe__plain_timerfd_create"

(** [timerfd_gettime fd]. See [man timerfd_gettime]. *)
external timerfd_gettime :
  Unix.file_descr -> Itimerspec.t
  = "ocrab_libc_safe__plain_timerfd_gettime"

(** [timerfd_settime fd flags setting]. See [man timerfd_settime]. *)
external timerfd_settime :
  Unix.file_descr -> Tfd_timer.t -> Itimerspec.t -> Itimerspec.t
  = "ocrab_libc_safe__plain_timerfd_settime"

(** [fsconfig context request]. See [man fsconfig]. *)
val fsconfig : Unix.file_descr -> 'a Fsconfig.t -> 'a

(** [fcntl fd request]. See [man fcntl]. *)
val fcntl : Unix.file_descr -> 'a Fcntl.t -> 'a

(** [ioctl fd request]. See [man ioctl]. *)
val ioctl : Unix.file_descr -> 'a Ioctl.t -> 'a

(** [futex word request]. The word is the first four bytes, so choose it with
    Bigarray.Array1.sub. See [man futex]. *)
val futex : bigstring -> 'a Futex.t -> 'a

(** [msgctl id request]. See [man msgctl]. *)
val msgctl : int -> 'a Msgctl.t -> 'a

(** [semctl id number request]. See [man semctl]. *)
val semctl : int -> int -> 'a Semctl.t -> 'a

(** [shmctl id request]. See [man shmctl]. *)
val shmctl : int -> 'a Shmctl.t -> 'a

(** [getsockopt fd request]. See [man getsockopt]. *)
val getsockopt : Unix.file_descr -> 'a Sockopt.t -> 'a

(** [setsockopt fd request value]. See [man setsockopt]. *)
val setsockopt : Unix.file_descr -> 'a Sockopt.t -> 'a -> unit

(** [prctl request]. See [man prctl]. *)
val prctl : 'a Prctl.t -> 'a

(** [klogctl request]. See [man klogctl]. *)
val klogctl : 'a Klog.t -> 'a

val pselect : Fd_set.t -> Fd_set.t -> Fd_set.t -> Timespec.t option -> Sigset.t option -> int * Fd_set.t * Fd_set.t * Fd_set.t
(** [pselect read write except timeout mask] is {!select} under that signal mask. The handler of a
    signal has run when it fails with [EINTR]. See pselect(2). *)

val ppoll : Pollfd.t array -> Timespec.t option -> Sigset.t option -> int * Pollfd.t array
(** [ppoll fds timeout mask] is {!poll} under a signal mask, as in {!pselect}. See ppoll(2). *)

val epoll_pwait : Unix.file_descr -> int -> int -> Sigset.t option -> Epoll_event.t array
(** [epoll_pwait epoll most milliseconds mask] is {!epoll_wait} under a signal mask, as in {!pselect}. See epoll_pwait(2). *)

val epoll_pwait2 : Unix.file_descr -> int -> Timespec.t option -> Sigset.t option -> Epoll_event.t array
(** [epoll_pwait2 epoll most timeout mask] is {!epoll_pwait} with a finer timeout. See epoll_pwait2(2). *)

val listxattr : string -> string list
(** [listxattr path] is the names of the file's extended attributes. See listxattr(2). *)

val llistxattr : string -> string list
(** The same, but of a symbolic link itself. *)

val flistxattr : Unix.file_descr -> string list
(** The same, of an open file. *)

val name_to_handle_at : Unix.file_descr -> string -> At_handle.t -> File_handle.t * int
(** [name_to_handle_at dirfd path flags] is the file's handle, and the id of its mount. See name_to_handle_at(2). *)

val open_by_handle_at : Unix.file_descr -> File_handle.t -> O.t -> Unix.file_descr
(** [open_by_handle_at mount handle flags], where [mount] is any open file of the same file system. See open_by_handle_at(2). *)

val setmntent : string -> string -> Mount_table.t
(** [setmntent path mode], where the mode is ["r"], ["w"] or ["a"], perhaps with a ["+"]. See setmntent(3). *)

val addmntent : Mount_table.t -> Mntent.t -> unit
(** [addmntent table entry]. See addmntent(3).

    @raise Invalid_argument if a field has more than 4096 bytes. *)

val glob : string -> Glob.t -> string list
(** [glob pattern flags] is the paths that match, which may be none. See glob(3).

    @raise Invalid_argument if the pattern has more than 4096 bytes, or 128 slashes and opening
    braces. The C library recurses on each, and could overflow the stack. *)

val fnmatch : string -> string -> Fnm.t -> bool
(** [fnmatch pattern name flags] is whether the name matches. See fnmatch(3). *)

val msgsnd : int -> int -> string -> Msgflg.t -> unit
(** [msgsnd id kind text flags]. See msgsnd(2). *)

val msgrcv : int -> int -> int -> Msgflg.t -> int * string
(** [msgrcv id capacity kind flags] is a message's type and its text. See msgrcv(2). *)

val mmap : int -> Prot.t -> Mmap.t -> Unix.file_descr option -> int64 -> bigstring
(** [mmap length protection flags fd offset] is a mapping, which the GC unmaps. See mmap(2).

    A Bigarray can always be written, so without [Prot.write] the mapping is private, and what is
    written to it reaches no file. It fails with [ENXIO] if it would pass the end of a file.
    As with [Unix.map_file], the system sends [SIGBUS] for a page that a file has lost since,
    or that a device lacks. *)

val mincore : bigstring -> bool array
(** Whether each page of mapped memory is resident. See mincore(2). *)

val sendmmsg : Unix.file_descr -> (Sockaddr.t option * (bytes * int * int) array * Control.t option) array -> Msg.t -> int array
(** [sendmmsg fd messages flags] sends each message as {!sendmsg} would. It returns the lengths of
    those that were sent, which may be fewer. See sendmmsg(2). *)

val recvmmsg :
  Unix.file_descr -> ((bytes * int * int) array * int) array -> Msg.t -> Timespec.t option -> (int * Sockaddr.t * Control.t * Msg.t) array
(** [recvmmsg fd places flags timeout] has buffers for each message, and room for its control
    messages. For each that it receives, it returns what {!recvmsg} would. See recvmmsg(2). *)

val capget : int -> Capabilities.t
(** [capget tid] is what that thread has, or the caller for 0. See capget(2). *)

val capset : Capabilities.t -> unit
(** [capset capabilities] changes the calling thread. See capset(2). *)

val sigsuspend : Sigset.t -> unit
(** [sigsuspend mask] waits under that mask until a handler has run. See sigsuspend(2). *)

val regcomp : string -> Regcomp.t -> Regex.t
(** [regcomp pattern flags]. See regcomp(3).

    @raise Invalid_argument if the pattern has a back-reference, or more than 4000 parts once its
    repetitions are written out. Either can make the C library overflow the stack. It may still take
    very long over a pattern that was made to that end. *)

val strftime : string -> Tm.t -> string
(** [strftime format tm]. See strftime(3). It fails with [ERANGE] if the text would pass a megabyte. *)


(** {1 Other forms} *)


(** The functions that take bytes, for a Bigarray, which is not copied. *)
module Bigstring : sig
  (** [getdents64 fd buffer position length]. Dirent.decode reads the entries. See
      [man getdents64]. *)
  external getdents64 :
    Unix.file_descr -> bigstring -> int -> int -> int
    = "ocrab_libc_safe__plain_getdents64"

  (** [read fd buffer position length]. See [man read]. *)
  external read : Unix.file_descr -> bigstring -> int -> int -> int = "ocrab_libc_safe__plain_read"

  (** [write fd buffer position length]. See [man write]. *)
  external write :
    Unix.file_descr -> bigstring -> int -> int -> int
    = "ocrab_libc_safe__plain_write"

  (** [pread fd buffer position length offset]. See [man pread]. *)
  external pread :
    Unix.file_descr -> bigstring -> int -> int -> int64 -> int
    = "ocrab_libc_safe__plain_pread"

  (** [pwrite fd buffer position length offset]. See [man pwrite]. *)
  external pwrite :
    Unix.file_descr -> bigstring -> int -> int -> int64 -> int
    = "ocrab_libc_safe__plain_pwrite"

  (** [readv fd buffers]. See [man readv]. *)
  external readv :
    Unix.file_descr -> (bigstring * int * int) array -> int
    = "ocrab_libc_safe__plain_readv"

  (** [writev fd buffers]. See [man writev]. *)
  external writev :
    Unix.file_descr -> (bigstring * int * int) array -> int
    = "ocrab_libc_safe__plain_writev"

  (** [preadv fd buffers offset]. See [man preadv]. *)
  external preadv :
    Unix.file_descr -> (bigstring * int * int) array -> int64 -> int
    = "ocrab_libc_safe__plain_preadv"

  (** [pwritev fd buffers offset]. See [man pwritev]. *)
  external pwritev :
    Unix.file_descr -> (bigstring * int * int) array -> int64 -> int
    = "ocrab_libc_safe__plain_pwritev"

  (** [preadv2 fd buffers offset flags]. An offset of -1 is the file's own. See [man preadv2]. *)
  external preadv2 :
    Unix.file_descr -> (bigstring * int * int) array -> int64 -> Rwf.t -> int
    = "ocrab_libc_safe__plain_preadv2"

  (** [pwritev2 fd buffers offset flags]. An offset of -1 is the file's own. See [man pwritev2]. *)
  external pwritev2 :
    Unix.file_descr -> (bigstring * int * int) array -> int64 -> Rwf.t -> int
    = "ocrab_libc_safe__plain_pwritev2"

  (** [mq_send queue message position length priority]. See [man mq_send]. *)
  external mq_send :
    Mq.t -> bigstring -> int -> int -> int -> unit
    = "ocrab_libc_safe__plain_mq_send"

  (** [mq_timedsend queue message position length priority deadline]. See [man mq_timedsend]. *)
  external mq_timedsend :
    Mq.t -> bigstring -> int -> int -> int -> Timespec.t -> unit
    = "ocrab_libc_safe__byteplain_mq_timedsend" "ocrab_libc_safe__plain_mq_timedsend"

  (** [mq_receive queue buffer position length] is [(result, priority)]. See [man mq_receive]. *)
  external mq_receive :
    Mq.t -> bigstring -> int -> int -> int * int
    = "ocrab_libc_safe__plain_mq_receive"

  (** [mq_timedreceive queue buffer position length deadline] is [(result, priority)]. See
      [man mq_timedreceive]. *)
  external mq_timedreceive :
    Mq.t -> bigstring -> int -> int -> Timespec.t -> int * int
    = "ocrab_libc_safe__plain_mq_timedreceive"

  (** [send fd buffer position length flags]. See [man send]. *)
  external send :
    Unix.file_descr -> bigstring -> int -> int -> Msg.t -> int
    = "ocrab_libc_safe__plain_send"

  (** [recv fd buffer position length flags]. See [man recv]. *)
  external recv :
    Unix.file_descr -> bigstring -> int -> int -> Msg.t -> int
    = "ocrab_libc_safe__plain_recv"

  (** [sendto fd buffer position length flags address]. See [man sendto]. *)
  external sendto :
    Unix.file_descr -> bigstring -> int -> int -> Msg.t -> Sockaddr.t -> int
    = "ocrab_libc_safe__byteplain_sendto" "ocrab_libc_safe__plain_sendto"

  (** [recvfrom fd buffer position length flags] is [(result, addr)]. See [man recvfrom]. *)
  external recvfrom :
    Unix.file_descr -> bigstring -> int -> int -> Msg.t -> int * Sockaddr.t
    = "ocrab_libc_safe__plain_recvfrom"

  (** [sendmsg fd msg_name msg_iov msg_control flags]. See [man sendmsg]. *)
  external sendmsg :
    Unix.file_descr ->
    Sockaddr.t option ->
    (bigstring * int * int) array ->
    Control.t option ->
    Msg.t ->
    int
    = "ocrab_libc_safe__plain_sendmsg"

  (** [recvmsg fd msg_iov capacity flags] is [(result, msg_name, msg_control, msg_flags)]. The
      integer is the room for control messages, in bytes. It returns the length, the sender,
      those messages and the flags. See [man recvmsg]. *)
  external recvmsg :
    Unix.file_descr ->
    (bigstring * int * int) array ->
    int ->
    Msg.t ->
    int * Sockaddr.t * Control.t * Msg.t
    = "ocrab_libc_safe__plain_recvmsg"

  (** [process_vm_readv pid local remote]. See [man process_vm_readv]. *)
  external process_vm_readv :
    int -> (bigstring * int * int) array -> Remote_iovec.t list -> int
    = "ocrab_libc_safe__plain_process_vm_readv"

  (** [getrandom buffer position length flags]. See [man getrandom]. *)
  external getrandom : bigstring -> int -> int -> Grnd.t -> int = "ocrab_libc_safe__plain_getrandom"

  (** [getentropy buffer position length]. See [man getentropy]. *)
  external getentropy : bigstring -> int -> int -> unit = "ocrab_libc_safe__plain_getentropy"

  (** [iconv conversion input position length output position length] is
      [(result, inbytesleft, outbytesleft)]. It gives why it stopped early, and how much is left
      of the input and of the room for output. See [man iconv]. *)
  external iconv :
    Iconv.t -> bigstring -> int -> int -> bigstring -> int -> int -> Unix.error option * int * int
    = "ocrab_libc_safe__byteplain_iconv" "ocrab_libc_safe__plain_iconv"

  (** [iconv_flush conversion output position length]. It ends the output in the initial state,
      and gives the room that is left. See [man iconv_flush]. *)
  external iconv_flush :
    Iconv.t -> bigstring -> int -> int -> int
    = "ocrab_libc_safe__plain_iconv_flush"
end

(** These keep the runtime lock and copy nothing, so they must not block. A failure gives minus
    errno. *)
module Nonblocking : sig
  (** [poll fds milliseconds] is [(result, fds)]. It returns how many are ready, and a copy with
      revents set. See [man poll]. *)
  external poll :
    Pollfd.t array -> int -> (int * Pollfd.t array, int) Stdlib.result
    = "ocrab_libc_safe__nonblocking_poll"

  (** [epoll_ctl epoll operation fd event]. See [man epoll_ctl]. *)
  external epoll_ctl :
    Unix.file_descr -> Epoll_ctl.t -> Unix.file_descr -> Epoll_event.t -> int
    = "ocrab_libc_safe__nonblocking_epoll_ctl"

  (** [epoll_wait epoll capacity milliseconds]. See [man epoll_wait]. *)
  external epoll_wait :
    Unix.file_descr -> int -> int -> (Epoll_event.t array, int) Stdlib.result
    = "ocrab_libc_safe__nonblocking_epoll_wait"

  (** [eventfd_read fd]. See [man eventfd_read]. *)
  external eventfd_read :
    Unix.file_descr -> (int64, int) Stdlib.result
    = "ocrab_libc_safe__nonblocking_eventfd_read"

  (** [eventfd_write fd count]. See [man eventfd_write]. *)
  external eventfd_write :
    Unix.file_descr -> int64 -> int
    = "ocrab_libc_safe__nonblocking_eventfd_write"

  (** [fanotify_respond fanotify fd response]. It answers the event that came with this
      descriptor and asks for permission. See [man fanotify_respond]. *)
  external fanotify_respond :
    Unix.file_descr -> Unix.file_descr -> Fan_response.t -> int
    = "ocrab_libc_safe__nonblocking_fanotify_respond"

  (** [close fd]. See [man close]. *)
  external close : Unix.file_descr -> int = "ocrab_libc_safe__nonblocking_close"

  (** [read fd buffer position length]. See [man read]. *)
  external read :
    Unix.file_descr -> bytes -> int -> int -> int
    = "ocrab_libc_safe__nonblocking_read"

  (** [write fd buffer position length]. See [man write]. *)
  external write :
    Unix.file_descr -> bytes -> int -> int -> int
    = "ocrab_libc_safe__nonblocking_write"

  (** [write_string fd text]. Like write, it may take only a part. See [man write_string]. *)
  external write_string :
    Unix.file_descr -> string -> int
    = "ocrab_libc_safe__nonblocking_write_string"

  (** [pread fd buffer position length offset]. See [man pread]. *)
  external pread :
    Unix.file_descr -> bytes -> int -> int -> int64 -> int
    = "ocrab_libc_safe__nonblocking_pread"

  (** [pwrite fd buffer position length offset]. See [man pwrite]. *)
  external pwrite :
    Unix.file_descr -> bytes -> int -> int -> int64 -> int
    = "ocrab_libc_safe__nonblocking_pwrite"

  (** [readv fd buffers]. See [man readv]. *)
  external readv :
    Unix.file_descr -> (bytes * int * int) array -> int
    = "ocrab_libc_safe__nonblocking_readv"

  (** [writev fd buffers]. See [man writev]. *)
  external writev :
    Unix.file_descr -> (bytes * int * int) array -> int
    = "ocrab_libc_safe__nonblocking_writev"

  (** [preadv fd buffers offset]. See [man preadv]. *)
  external preadv :
    Unix.file_descr -> (bytes * int * int) array -> int64 -> int
    = "ocrab_libc_safe__nonblocking_preadv"

  (** [pwritev fd buffers offset]. See [man pwritev]. *)
  external pwritev :
    Unix.file_descr -> (bytes * int * int) array -> int64 -> int
    = "ocrab_libc_safe__nonblocking_pwritev"

  (** [preadv2 fd buffers offset flags]. An offset of -1 is the file's own. See [man preadv2]. *)
  external preadv2 :
    Unix.file_descr -> (bytes * int * int) array -> int64 -> Rwf.t -> int
    = "ocrab_libc_safe__nonblocking_preadv2"

  (** [pwritev2 fd buffers offset flags]. An offset of -1 is the file's own. See [man pwritev2]. *)
  external pwritev2 :
    Unix.file_descr -> (bytes * int * int) array -> int64 -> Rwf.t -> int
    = "ocrab_libc_safe__nonblocking_pwritev2"

  (** [sendfile target source offset count]. With no offset, it uses and moves that of the
      source. See [man sendfile]. *)
  external sendfile :
    Unix.file_descr -> Unix.file_descr -> int64 option -> int -> int
    = "ocrab_libc_safe__nonblocking_sendfile"

  (** [splice source source_offset target target_offset count flags]. With no offset, it uses and
      moves that of the file. See [man splice]. *)
  external splice :
    Unix.file_descr -> int64 option -> Unix.file_descr -> int64 option -> int -> Splice.t -> int
    = "ocrab_libc_safe__bytenonblocking_splice" "ocrab_libc_safe__nonblocking_splice"

  (** [tee source target count flags]. See [man tee]. *)
  external tee :
    Unix.file_descr -> Unix.file_descr -> int -> Splice.t -> int
    = "ocrab_libc_safe__nonblocking_tee"

  (** [setsockopt_attach_filter fd filter]. See [man setsockopt_attach_filter]. *)
  external setsockopt_attach_filter :
    Unix.file_descr -> Sock_filter.t list -> int
    = "ocrab_libc_safe__nonblocking_setsockopt_attach_filter"

  (** [connect fd address]. See [man connect]. *)
  external connect : Unix.file_descr -> Sockaddr.t -> int = "ocrab_libc_safe__nonblocking_connect"

  (** [accept fd] is [(result, address)]. See [man accept]. *)
  external accept :
    Unix.file_descr -> (Unix.file_descr * Sockaddr.t, int) Stdlib.result
    = "ocrab_libc_safe__nonblocking_accept"

  (** [accept4 fd flags] is [(result, addr)]. See [man accept4]. *)
  external accept4 :
    Unix.file_descr -> Sock.t -> (Unix.file_descr * Sockaddr.t, int) Stdlib.result
    = "ocrab_libc_safe__nonblocking_accept4"

  (** [shutdown fd how]. See [man shutdown]. *)
  external shutdown : Unix.file_descr -> Shut.t -> int = "ocrab_libc_safe__nonblocking_shutdown"

  (** [send fd buffer position length flags]. See [man send]. *)
  external send :
    Unix.file_descr -> bytes -> int -> int -> Msg.t -> int
    = "ocrab_libc_safe__nonblocking_send"

  (** [recv fd buffer position length flags]. See [man recv]. *)
  external recv :
    Unix.file_descr -> bytes -> int -> int -> Msg.t -> int
    = "ocrab_libc_safe__nonblocking_recv"

  (** [sendto fd buffer position length flags address]. See [man sendto]. *)
  external sendto :
    Unix.file_descr -> bytes -> int -> int -> Msg.t -> Sockaddr.t -> int
    = "ocrab_libc_safe__bytenonblocking_sendto" "ocrab_libc_safe__nonblocking_sendto"

  (** [recvfrom fd buffer position length flags] is [(result, addr)]. See [man recvfrom]. *)
  external recvfrom :
    Unix.file_descr -> bytes -> int -> int -> Msg.t -> (int * Sockaddr.t, int) Stdlib.result
    = "ocrab_libc_safe__nonblocking_recvfrom"

  (** [sendmsg fd msg_name msg_iov msg_control flags]. See [man sendmsg]. *)
  external sendmsg :
    Unix.file_descr ->
    Sockaddr.t option ->
    (bytes * int * int) array ->
    Control.t option ->
    Msg.t ->
    int
    = "ocrab_libc_safe__nonblocking_sendmsg"

  (** [recvmsg fd msg_iov capacity flags] is [(result, msg_name, msg_control, msg_flags)]. The
      integer is the room for control messages, in bytes. It returns the length, the sender,
      those messages and the flags. See [man recvmsg]. *)
  external recvmsg :
    Unix.file_descr ->
    (bytes * int * int) array ->
    int ->
    Msg.t ->
    (int * Sockaddr.t * Control.t * Msg.t, int) Stdlib.result
    = "ocrab_libc_safe__nonblocking_recvmsg"

  (** [signalfd_read fd]. The next signal of a signalfd. See [man signalfd_read]. *)
  external signalfd_read :
    Unix.file_descr -> (Signalfd_siginfo.t, int) Stdlib.result
    = "ocrab_libc_safe__nonblocking_signalfd_read"

  (** [waitpid pid options] is [(result, status)]. With Wait.nohang, a pid of 0 says that no
      child has changed. See [man waitpid]. *)
  external waitpid :
    int -> Wait.t -> (int * Wait_status.t, int) Stdlib.result
    = "ocrab_libc_safe__nonblocking_waitpid"

  module Bigstring : sig
    (** [read fd buffer position length]. See [man read]. *)
    external read :
      Unix.file_descr -> bigstring -> int -> int -> int
      = "ocrab_libc_safe__nonblocking_read"

    (** [write fd buffer position length]. See [man write]. *)
    external write :
      Unix.file_descr -> bigstring -> int -> int -> int
      = "ocrab_libc_safe__nonblocking_write"

    (** [pread fd buffer position length offset]. See [man pread]. *)
    external pread :
      Unix.file_descr -> bigstring -> int -> int -> int64 -> int
      = "ocrab_libc_safe__nonblocking_pread"

    (** [pwrite fd buffer position length offset]. See [man pwrite]. *)
    external pwrite :
      Unix.file_descr -> bigstring -> int -> int -> int64 -> int
      = "ocrab_libc_safe__nonblocking_pwrite"

    (** [readv fd buffers]. See [man readv]. *)
    external readv :
      Unix.file_descr -> (bigstring * int * int) array -> int
      = "ocrab_libc_safe__nonblocking_readv"

    (** [writev fd buffers]. See [man writev]. *)
    external writev :
      Unix.file_descr -> (bigstring * int * int) array -> int
      = "ocrab_libc_safe__nonblocking_writev"

    (** [preadv fd buffers offset]. See [man preadv]. *)
    external preadv :
      Unix.file_descr -> (bigstring * int * int) array -> int64 -> int
      = "ocrab_libc_safe__nonblocking_preadv"

    (** [pwritev fd buffers offset]. See [man pwritev]. *)
    external pwritev :
      Unix.file_descr -> (bigstring * int * int) array -> int64 -> int
      = "ocrab_libc_safe__nonblocking_pwritev"

    (** [preadv2 fd buffers offset flags]. An offset of -1 is the file's own. See [man preadv2]. *)
    external preadv2 :
      Unix.file_descr -> (bigstring * int * int) array -> int64 -> Rwf.t -> int
      = "ocrab_libc_safe__nonblocking_preadv2"

    (** [pwritev2 fd buffers offset flags]. An offset of -1 is the file's own. See
        [man pwritev2]. *)
    external pwritev2 :
      Unix.file_descr -> (bigstring * int * int) array -> int64 -> Rwf.t -> int
      = "ocrab_libc_safe__nonblocking_pwritev2"

    (** [send fd buffer position length flags]. See [man send]. *)
    external send :
      Unix.file_descr -> bigstring -> int -> int -> Msg.t -> int
      = "ocrab_libc_safe__nonblocking_send"

    (** [recv fd buffer position length flags]. See [man recv]. *)
    external recv :
      Unix.file_descr -> bigstring -> int -> int -> Msg.t -> int
      = "ocrab_libc_safe__nonblocking_recv"

    (** [sendto fd buffer position length flags address]. See [man sendto]. *)
    external sendto :
      Unix.file_descr -> bigstring -> int -> int -> Msg.t -> Sockaddr.t -> int
      = "ocrab_libc_safe__bytenonblocking_sendto" "ocrab_libc_safe__nonblocking_sendto"

    (** [recvfrom fd buffer position length flags] is [(result, addr)]. See [man recvfrom]. *)
    external recvfrom :
      Unix.file_descr -> bigstring -> int -> int -> Msg.t -> (int * Sockaddr.t, int) Stdlib.result
      = "ocrab_libc_safe__nonblocking_recvfrom"

    (** [sendmsg fd msg_name msg_iov msg_control flags]. See [man sendmsg]. *)
    external sendmsg :
      Unix.file_descr ->
      Sockaddr.t option ->
      (bigstring * int * int) array ->
      Control.t option ->
      Msg.t ->
      int
      = "ocrab_libc_safe__nonblocking_sendmsg"

    (** [recvmsg fd msg_iov capacity flags] is [(result, msg_name, msg_control, msg_flags)]. The
        integer is the room for control messages, in bytes. It returns the length, the sender,
        those messages and the flags. See [man recvmsg]. *)
    external recvmsg :
      Unix.file_descr ->
      (bigstring * int * int) array ->
      int ->
      Msg.t ->
      (int * Sockaddr.t * Control.t * Msg.t, int) Stdlib.result
      = "ocrab_libc_safe__nonblocking_recvmsg"
  end

  external error : int -> Unix.error = "ocrab_libc_safe__run_error"
  (** The error that minus errno stands for. *)
end
