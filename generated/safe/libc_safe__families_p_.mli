[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' := Libc_safe__support_

module Poll : sig
  include Support'.FLAGS
  val in_ : t
  val pri : t
  val out : t
  val err : t
  val hup : t
  val nval : t
  val rdhup : t
  val rdnorm : t
  val rdband : t
  val wrnorm : t
  val wrband : t
end

module Port_source : sig
  include Support'.CHOICES
end

module Resolve : sig
  include Support'.FLAGS
  val beneath : t
  val cached : t
  val in_root : t
  val no_magiclinks : t
  val no_symlinks : t
  val no_xdev : t
end

module Rename : sig
  include Support'.FLAGS
  val exchange : t
  val noreplace : t
  val whiteout : t
end

module Pc : sig
  include Support'.CHOICES
  val _pc_2_symlinks : t
  val alloc_size_min : t
  val async_io : t
  val chown_restricted : t
  val filesizebits : t
  val link_max : t
  val max_canon : t
  val max_input : t
  val name_max : t
  val no_trunc : t
  val path_max : t
  val pipe_buf : t
  val prio_io : t
  val rec_incr_xfer_size : t
  val rec_max_xfer_size : t
  val rec_min_xfer_size : t
  val rec_xfer_align : t
  val sock_maxbuf : t
  val symlink_max : t
  val sync_io : t
  val vdisable : t
end

module Rwf : sig
  include Support'.FLAGS
  val append : t
  val atomic : t
  val dontcache : t
  val dsync : t
  val hipri : t
  val noappend : t
  val nowait : t
  val sync : t
end

module Posix_fadv : sig
  include Support'.CHOICES
  val dontneed : t
  val noreuse : t
  val normal : t
  val random : t
  val sequential : t
  val willneed : t
end

module Prot : sig
  include Support'.FLAGS
  val read : t
  val write : t
  val exec : t
end

module Posix_madv : sig
  include Support'.CHOICES
  val dontneed : t
  val normal : t
  val random : t
  val sequential : t
  val willneed : t
end

module Pmtudisc : sig
  include Support'.CHOICES
  val do_ : t
  val dont : t
  val interface : t
  val omit : t
  val probe : t
  val want : t
end

module Resource : sig
  include Support'.CHOICES
  val as_ : t
  val core : t
  val cpu : t
  val data : t
  val fsize : t
  val locks : t
  val memlock : t
  val msgqueue : t
  val nice : t
  val nofile : t
  val nproc : t
  val rss : t
  val rtprio : t
  val rttime : t
  val sigpending : t
  val stack : t
end

module Rusage_of : sig
  include Support'.CHOICES
  val self : t
  val children : t
  val thread : t
end

module Prio : sig
  include Support'.CHOICES
  val process : t
  val pgrp : t
  val user : t
end

module Pidfd : sig
  include Support'.FLAGS
  val nonblock : t
  val thread : t
end

module Personality : sig
  include Support'.FLAGS
  val addr_no_randomize : t
  val addr_compat_layout : t
  val addr_limit_32bit : t
  val addr_limit_3gb : t
  val mmap_page_zero : t
  val read_implies_exec : t
  val short_inode : t
  val whole_seconds : t
  val sticky_timeouts : t
  val uname26 : t
end

module Pr_mdwe : sig
  include Support'.FLAGS
  val no_inherit : t
  val refuse_exec_gain : t
end

module Pr_mce_kill : sig
  include Support'.CHOICES
  val early : t
  val late : t
  val default : t
end

module Posix_spawn : sig
  include Support'.FLAGS
  val resetids : t
  val setpgroup : t
  val setschedparam : t
  val setscheduler : t
  val setsid : t
  val setsigdef : t
  val setsigmask : t
  val usevfork : t
end

module Posix_spawn_file_actions : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Posix_spawnattr : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Rb : sig
  include Support'.FLAGS
  val autoboot : t
  val disable_cad : t
  val enable_cad : t
  val halt_system : t
  val kexec : t
  val power_off : t
  val sw_suspend : t
end

module Regcomp : sig
  include Support'.FLAGS
  val extended : t
  val icase : t
  val newline : t
  val nosub : t
end

module Regexec : sig
  include Support'.FLAGS
  val notbol : t
  val noteol : t
end

module Regex : sig
  type t
  val pp : Format.formatter -> t -> unit
end
