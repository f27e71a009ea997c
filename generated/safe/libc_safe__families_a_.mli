[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' := Libc_safe__support_

module Epoll : sig
  include Support'.FLAGS
  val err : t
  val et : t
  val exclusive : t
  val hup : t
  val in_ : t
  val msg : t
  val oneshot : t
  val out : t
  val pri : t
  val rdband : t
  val rdhup : t
  val rdnorm : t
  val wakeup : t
  val wrband : t
  val wrnorm : t
end

module Epoll_create : sig
  include Support'.FLAGS
  val cloexec : t
end

module Efd : sig
  include Support'.FLAGS
  val cloexec : t
  val nonblock : t
  val semaphore : t
end

module Epoll_ctl : sig
  include Support'.CHOICES
  val add : t
  val del : t
  val mod_ : t
end

module Extattr_namespace : sig
  include Support'.CHOICES
end

module At_handle : sig
  include Support'.FLAGS
  val empty_path : t
  val symlink_follow : t
  val handle_fid : t
  val handle_connectable : t
end

module Access : sig
  include Support'.FLAGS
  val f_ok : t
  val r_ok : t
  val w_ok : t
  val x_ok : t
end

module Dt : sig
  include Support'.CHOICES
  val unknown : t
  val fifo : t
  val chr : t
  val dir : t
  val blk : t
  val reg : t
  val lnk : t
  val sock : t
end

module Dir : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module At : sig
  include Support'.FLAGS
  val symlink_follow : t
  val symlink_nofollow : t
  val removedir : t
  val eaccess : t
  val empty_path : t
  val no_automount : t
  val recursive : t
  val statx_dont_sync : t
  val statx_force_sync : t
  val statx_sync_as_stat : t
  val statx_sync_type : t
end

module Close_range : sig
  include Support'.FLAGS
  val cloexec : t
  val unshare : t
end

module Clock : sig
  include Support'.CHOICES
  val boottime : t
  val boottime_alarm : t
  val monotonic : t
  val monotonic_coarse : t
  val monotonic_raw : t
  val process_cputime_id : t
  val realtime : t
  val realtime_alarm : t
  val realtime_coarse : t
  val tai : t
  val thread_cputime_id : t
end

module Ai : sig
  include Support'.FLAGS
  val addrconfig : t
  val all : t
  val canonname : t
  val numerichost : t
  val numericserv : t
  val passive : t
  val v4mapped : t
end

module Eai : sig
  include Support'.CHOICES
  val again : t
  val badflags : t
  val fail : t
  val family : t
  val memory : t
  val nodata : t
  val noname : t
  val overflow : t
  val service : t
  val socktype : t
  val system : t
end

module Af : sig
  include Support'.CHOICES
  val alg : t
  val appletalk : t
  val ash : t
  val atmpvc : t
  val atmsvc : t
  val ax25 : t
  val bluetooth : t
  val bridge : t
  val caif : t
  val can : t
  val decnet : t
  val econet : t
  val ib : t
  val ieee802154 : t
  val inet : t
  val inet6 : t
  val ipx : t
  val irda : t
  val isdn : t
  val iucv : t
  val key : t
  val llc : t
  val mpls : t
  val netbeui : t
  val netlink : t
  val netrom : t
  val nfc : t
  val packet : t
  val phonet : t
  val pppox : t
  val rds : t
  val rose : t
  val route : t
  val rxrpc : t
  val security : t
  val sna : t
  val tipc : t
  val unix : t
  val unspec : t
  val vsock : t
  val wanpipe : t
  val x25 : t
  val xdp : t
end

module Control : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Cpu_set : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Cap : sig
  include Support'.CHOICES
  val audit_control : t
  val audit_read : t
  val audit_write : t
  val block_suspend : t
  val bpf : t
  val checkpoint_restore : t
  val chown : t
  val dac_override : t
  val dac_read_search : t
  val fowner : t
  val fsetid : t
  val ipc_lock : t
  val ipc_owner : t
  val kill : t
  val lease : t
  val linux_immutable : t
  val mac_admin : t
  val mac_override : t
  val mknod : t
  val net_admin : t
  val net_bind_service : t
  val net_broadcast : t
  val net_raw : t
  val perfmon : t
  val setfcap : t
  val setgid : t
  val setpcap : t
  val setuid : t
  val syslog : t
  val sys_admin : t
  val sys_boot : t
  val sys_chroot : t
  val sys_module : t
  val sys_nice : t
  val sys_pacct : t
  val sys_ptrace : t
  val sys_rawio : t
  val sys_resource : t
  val sys_time : t
  val sys_tty_config : t
  val wake_alarm : t
end

module Clone : sig
  include Support'.FLAGS
  val newcgroup : t
  val newipc : t
  val newnet : t
  val newns : t
  val newpid : t
  val newtime : t
  val newuser : t
  val newuts : t
  val files : t
  val fs : t
  val sysvsem : t
end

module Auxv : sig
  include Support'.CHOICES
  val pagesz : t
  val clktck : t
  val uid : t
  val euid : t
  val gid : t
  val egid : t
  val secure : t
  val hwcap : t
  val hwcap2 : t
  val hwcap3 : t
  val hwcap4 : t
  val minsigstksz : t
  val flags : t
  val base : t
  val entry : t
  val phdr : t
  val phent : t
  val phnum : t
  val sysinfo_ehdr : t
end

module Cs : sig
  include Support'.CHOICES
  val gnu_libc_version : t
  val gnu_libpthread_version : t
  val path : t
  val posix_v5_width_restricted_envs : t
  val posix_v6_ilp32_off32_cflags : t
  val posix_v6_ilp32_off32_ldflags : t
  val posix_v6_ilp32_off32_libs : t
  val posix_v6_ilp32_off32_lintflags : t
  val posix_v6_ilp32_offbig_cflags : t
  val posix_v6_ilp32_offbig_ldflags : t
  val posix_v6_ilp32_offbig_libs : t
  val posix_v6_ilp32_offbig_lintflags : t
  val posix_v6_lp64_off64_cflags : t
  val posix_v6_lp64_off64_ldflags : t
  val posix_v6_lp64_off64_libs : t
  val posix_v6_lp64_off64_lintflags : t
  val posix_v6_lpbig_offbig_cflags : t
  val posix_v6_lpbig_offbig_ldflags : t
  val posix_v6_lpbig_offbig_libs : t
  val posix_v6_lpbig_offbig_lintflags : t
  val posix_v6_width_restricted_envs : t
  val posix_v7_ilp32_off32_cflags : t
  val posix_v7_ilp32_off32_ldflags : t
  val posix_v7_ilp32_off32_libs : t
  val posix_v7_ilp32_off32_lintflags : t
  val posix_v7_ilp32_offbig_cflags : t
  val posix_v7_ilp32_offbig_ldflags : t
  val posix_v7_ilp32_offbig_libs : t
  val posix_v7_ilp32_offbig_lintflags : t
  val posix_v7_lp64_off64_cflags : t
  val posix_v7_lp64_off64_ldflags : t
  val posix_v7_lp64_off64_libs : t
  val posix_v7_lp64_off64_lintflags : t
  val posix_v7_lpbig_offbig_cflags : t
  val posix_v7_lpbig_offbig_ldflags : t
  val posix_v7_lpbig_offbig_libs : t
  val posix_v7_lpbig_offbig_lintflags : t
  val posix_v7_width_restricted_envs : t
  val v6_env : t
  val v7_env : t
end

module Cflag : sig
  include Support'.FLAGS
  val csize : t
  val cs5 : t
  val cs6 : t
  val cs7 : t
  val cs8 : t
  val cstopb : t
  val cread : t
  val parenb : t
  val parodd : t
  val hupcl : t
  val clocal : t
  val cmspar : t
  val crtscts : t
end

module Baud : sig
  include Support'.CHOICES
  val b0 : t
  val b1000000 : t
  val b110 : t
  val b115200 : t
  val b1152000 : t
  val b1200 : t
  val b134 : t
  val b150 : t
  val b1500000 : t
  val b1800 : t
  val b19200 : t
  val b200 : t
  val b2000000 : t
  val b230400 : t
  val b2400 : t
  val b2500000 : t
  val b300 : t
  val b3000000 : t
  val b3500000 : t
  val b38400 : t
  val b4000000 : t
  val b460800 : t
  val b4800 : t
  val b50 : t
  val b500000 : t
  val b57600 : t
  val b576000 : t
  val b600 : t
  val b75 : t
  val b921600 : t
  val b9600 : t
end

module Cc : sig
  include Support'.CHOICES
  val vintr : t
  val vquit : t
  val verase : t
  val vkill : t
  val veof : t
  val vtime : t
  val vmin : t
  val vstart : t
  val vstop : t
  val vsusp : t
  val veol : t
  val veol2 : t
  val vreprint : t
  val vdiscard : t
  val vwerase : t
  val vlnext : t
end

module Adj : sig
  include Support'.FLAGS
  val esterror : t
  val frequency : t
  val maxerror : t
  val micro : t
  val nano : t
  val offset : t
  val status : t
  val tai : t
  val timeconst : t
  val setoffset : t
  val tick : t
  val offset_singleshot : t
  val offset_ss_read : t
end

module Clock_state : sig
  include Support'.CHOICES
  val ok : t
  val ins : t
  val del : t
  val oop : t
  val wait : t
  val error : t
end
