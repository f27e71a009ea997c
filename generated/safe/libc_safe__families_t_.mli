[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' := Libc_safe__support_

module Xattr : sig
  include Support'.FLAGS
  val create : t
  val replace : t
end

module Umount : sig
  include Support'.FLAGS
  val mnt_force : t
  val mnt_detach : t
  val mnt_expire : t
  val nofollow : t
end

module Whence : sig
  include Support'.CHOICES
  val cur : t
  val data : t
  val end_ : t
  val hole : t
  val set : t
end

module Ut_type : sig
  include Support'.CHOICES
  val empty_ : t
  val run_lvl : t
  val boot_time : t
  val new_time : t
  val old_time : t
  val init_process : t
  val login_process : t
  val user_process : t
  val dead_process : t
  val accounting : t
end

module Wait : sig
  include Support'.FLAGS
  val nohang : t
  val untraced : t
  val continued : t
  val exited : t
  val stopped : t
  val nowait : t
end

module Wait_status : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Tiocm : sig
  include Support'.FLAGS
  val car : t
  val cd : t
  val cts : t
  val dsr : t
  val dtr : t
  val le : t
  val ri : t
  val rng : t
  val rts : t
  val sr : t
  val st : t
end

module Tcsa : sig
  include Support'.CHOICES
  val now : t
  val drain : t
  val flush : t
end

module Tcflow : sig
  include Support'.CHOICES
  val ooff : t
  val oon : t
  val ioff : t
  val ion : t
end

module Tcflush : sig
  include Support'.CHOICES
  val iflush : t
  val oflush : t
  val ioflush : t
end

module Timer_flags : sig
  include Support'.FLAGS
  val abstime : t
end

module Tfd : sig
  include Support'.FLAGS
  val cloexec : t
  val nonblock : t
end

module Tfd_timer : sig
  include Support'.FLAGS
  val abstime : t
  val cancel_on_set : t
end

module Timer : sig
  type t
  val pp : Format.formatter -> t -> unit
end
