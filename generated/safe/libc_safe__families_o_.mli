[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' := Libc_safe__support_

module Open_tree : sig
  include Support'.FLAGS
  val cloexec : t
  val clone : t
  val namespace : t
  val at_empty_path : t
  val at_no_automount : t
  val at_recursive : t
  val at_symlink_nofollow : t
end

module O : sig
  include Support'.FLAGS
  val accmode : t
  val append : t
  val async : t
  val cloexec : t
  val creat : t
  val direct : t
  val directory : t
  val dsync : t
  val excl : t
  val fsync : t
  val largefile : t
  val ndelay : t
  val noatime : t
  val noctty : t
  val nofollow : t
  val nonblock : t
  val path : t
  val rdonly : t
  val rdwr : t
  val rsync : t
  val sync : t
  val tmpfile : t
  val trunc : t
  val wronly : t
end

module Oflag : sig
  include Support'.FLAGS
  val opost : t
  val olcuc : t
  val onlcr : t
  val ocrnl : t
  val onocr : t
  val onlret : t
  val ofill : t
  val ofdel : t
  val nldly : t
  val crdly : t
  val tabdly : t
  val tab3 : t
  val bsdly : t
  val vtdly : t
  val ffdly : t
end
