[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' := Libc_safe__support_

module Landlock_access_fs : sig
  include Support'.FLAGS
  val execute : t
  val ioctl_dev : t
  val make_block : t
  val make_char : t
  val make_dir : t
  val make_fifo : t
  val make_reg : t
  val make_sock : t
  val make_sym : t
  val read_dir : t
  val read_file : t
  val refer : t
  val remove_dir : t
  val remove_file : t
  val truncate : t
  val write_file : t
end

module Landlock_access_net : sig
  include Support'.FLAGS
  val bind_tcp : t
  val connect_tcp : t
end

module Landlock_scope : sig
  include Support'.FLAGS
  val abstract_unix_socket : t
  val signal : t
end

module Landlock_ruleset : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Landlock_path_beneath : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Landlock_net_port : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Mount_attr : sig
  include Support'.FLAGS
  val idmap : t
  val noatime : t
  val nodev : t
  val nodiratime : t
  val noexec : t
  val nosuid : t
  val nosymfollow : t
  val rdonly : t
  val relatime : t
  val strictatime : t
  val mount_attr__atime : t
end

module Move_mount : sig
  include Support'.FLAGS
  val beneath : t
  val f_automounts : t
  val f_empty_path : t
  val f_symlinks : t
  val set_group : t
  val t_automounts : t
  val t_empty_path : t
  val t_symlinks : t
end

module Ms : sig
  include Support'.FLAGS
  val rdonly : t
  val nosuid : t
  val nodev : t
  val noexec : t
  val synchronous : t
  val remount : t
  val mandlock : t
  val dirsync : t
  val nosymfollow : t
  val noatime : t
  val nodiratime : t
  val bind : t
  val move : t
  val rec_ : t
  val silent : t
  val posixacl : t
  val unbindable : t
  val private_ : t
  val slave : t
  val shared : t
  val relatime : t
  val i_version : t
  val strictatime : t
  val lazytime : t
end

module Mount_table : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Lock : sig
  include Support'.FLAGS
  val sh : t
  val ex : t
  val nb : t
  val un : t
end

module Lockf : sig
  include Support'.CHOICES
  val lock : t
  val tlock : t
  val ulock : t
  val test : t
end

module Lock_type : sig
  include Support'.CHOICES
  val rdlck : t
  val wrlck : t
  val unlck : t
end

module Membarrier : sig
  include Support'.FLAGS
  val global : t
  val global_expedited : t
  val private_expedited : t
  val private_expedited_rseq : t
  val private_expedited_sync_core : t
  val register_global_expedited : t
  val register_private_expedited : t
  val register_private_expedited_rseq : t
  val register_private_expedited_sync_core : t
end

module Msgflg : sig
  include Support'.FLAGS
  val ipc_nowait : t
  val msg_noerror : t
  val msg_except : t
  val msg_copy : t
end

module Mq : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Msync : sig
  include Support'.FLAGS
  val async : t
  val sync : t
  val invalidate : t
end

module Mcl : sig
  include Support'.FLAGS
  val current : t
  val future : t
  val onfault : t
end

module Mlock : sig
  include Support'.FLAGS
  val onfault : t
end

module Mfd : sig
  include Support'.FLAGS
  val cloexec : t
  val allow_sealing : t
  val noexec_seal : t
  val exec : t
end

module Mmap : sig
  include Support'.FLAGS
  val shared : t
  val private_ : t
  val anon : t
  val anonymous : t
  val noreserve : t
  val populate : t
  val locked : t
end

module Madv : sig
  include Support'.CHOICES
  val normal : t
  val random : t
  val sequential : t
  val willneed : t
  val dontneed : t
  val free : t
  val remove : t
  val mergeable : t
  val unmergeable : t
  val hugepage : t
  val nohugepage : t
  val collapse : t
  val dontdump : t
  val dodump : t
  val wipeonfork : t
  val keeponfork : t
  val cold : t
  val pageout : t
  val populate_read : t
  val populate_write : t
end

module Ni : sig
  include Support'.FLAGS
  val dgram : t
  val idn : t
  val namereqd : t
  val nofqdn : t
  val numerichost : t
  val numericserv : t
end

module Msg : sig
  include Support'.FLAGS
  val oob : t
  val peek : t
  val dontroute : t
  val ctrunc : t
  val trunc : t
  val dontwait : t
  val eor : t
  val waitall : t
  val nosignal : t
  val cmsg_cloexec : t
  val waitforone : t
  val confirm : t
  val errqueue : t
  val more : t
  val fastopen : t
  val notification : t
end

module Log_option : sig
  include Support'.FLAGS
  val pid : t
  val cons : t
  val odelay : t
  val ndelay : t
  val nowait : t
  val perror : t
end

module Log : sig
  include Support'.FLAGS
  val emerg : t
  val alert : t
  val crit : t
  val err : t
  val warning : t
  val notice : t
  val info : t
  val debug : t
  val kern : t
  val user : t
  val mail : t
  val daemon : t
  val auth : t
  val syslog : t
  val lpr : t
  val news : t
  val uucp : t
  val cron : t
  val authpriv : t
  val ftp : t
  val local0 : t
  val local1 : t
  val local2 : t
  val local3 : t
  val local4 : t
  val local5 : t
  val local6 : t
  val local7 : t
end

module Lflag : sig
  include Support'.FLAGS
  val isig : t
  val icanon : t
  val echo : t
  val echoe : t
  val echok : t
  val echonl : t
  val echoctl : t
  val echoprt : t
  val echoke : t
  val flusho : t
  val noflsh : t
  val tostop : t
  val pendin : t
  val iexten : t
  val extproc : t
end

module Lc : sig
  include Support'.CHOICES
  val address : t
  val all : t
  val collate : t
  val ctype : t
  val identification : t
  val measurement : t
  val messages : t
  val monetary : t
  val name : t
  val numeric : t
  val paper : t
  val telephone : t
  val time : t
end

module Langinfo : sig
  include Support'.CHOICES
  val codeset : t
  val d_t_fmt : t
  val d_fmt : t
  val t_fmt : t
  val t_fmt_ampm : t
  val am_str : t
  val pm_str : t
  val day_1 : t
  val day_2 : t
  val day_3 : t
  val day_4 : t
  val day_5 : t
  val day_6 : t
  val day_7 : t
  val abday_1 : t
  val abday_2 : t
  val abday_3 : t
  val abday_4 : t
  val abday_5 : t
  val abday_6 : t
  val abday_7 : t
  val mon_1 : t
  val mon_10 : t
  val mon_11 : t
  val mon_12 : t
  val mon_2 : t
  val mon_3 : t
  val mon_4 : t
  val mon_5 : t
  val mon_6 : t
  val mon_7 : t
  val mon_8 : t
  val mon_9 : t
  val abmon_1 : t
  val abmon_10 : t
  val abmon_11 : t
  val abmon_12 : t
  val abmon_2 : t
  val abmon_3 : t
  val abmon_4 : t
  val abmon_5 : t
  val abmon_6 : t
  val abmon_7 : t
  val abmon_8 : t
  val abmon_9 : t
  val era_d_fmt : t
  val era_d_t_fmt : t
  val era_t_fmt : t
  val radixchar : t
  val thousep : t
  val yesexpr : t
  val noexpr : t
  val crncystr : t
end
