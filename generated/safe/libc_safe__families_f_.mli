[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Support' := Libc_safe__support_

module Fd_set : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Inode_flags : sig
  include Support'.FLAGS
  val append_fl : t
  val dirsync_fl : t
  val immutable_fl : t
  val noatime_fl : t
  val nocow_fl : t
  val nodump_fl : t
  val sync_fl : t
end

module Fs_type : sig
  include Support'.CHOICES
  val adfs_super_magic : t
  val affs_super_magic : t
  val afs_super_magic : t
  val autofs_super_magic : t
  val bcachefs_super_magic : t
  val binderfs_super_magic : t
  val btrfs_super_magic : t
  val cgroup2_super_magic : t
  val cgroup_super_magic : t
  val coda_super_magic : t
  val devpts_super_magic : t
  val ecryptfs_super_magic : t
  val efs_super_magic : t
  val ext2_super_magic : t
  val ext3_super_magic : t
  val ext4_super_magic : t
  val f2fs_super_magic : t
  val fuse_super_magic : t
  val futexfs_super_magic : t
  val hostfs_super_magic : t
  val hpfs_super_magic : t
  val isofs_super_magic : t
  val jffs2_super_magic : t
  val minix2_super_magic : t
  val minix3_super_magic : t
  val minix_super_magic : t
  val msdos_super_magic : t
  val ncp_super_magic : t
  val nfs_super_magic : t
  val nilfs_super_magic : t
  val ocfs2_super_magic : t
  val openprom_super_magic : t
  val overlayfs_super_magic : t
  val proc_super_magic : t
  val qnx4_super_magic : t
  val qnx6_super_magic : t
  val rdtgroup_super_magic : t
  val reiserfs_super_magic : t
  val smb_super_magic : t
  val udf_super_magic : t
  val usbdevice_super_magic : t
  val xenfs_super_magic : t
  val xfs_super_magic : t
  val bpf_fs_magic : t
  val cramfs_magic : t
  val debugfs_magic : t
  val hugetlbfs_magic : t
  val nsfs_magic : t
  val securityfs_magic : t
  val selinux_magic : t
  val smack_magic : t
  val sysfs_magic : t
  val tmpfs_magic : t
  val tracefs_magic : t
end

module Fsopen : sig
  include Support'.FLAGS
  val cloexec : t
end

module Fspick : sig
  include Support'.FLAGS
  val cloexec : t
  val empty_path : t
  val no_automount : t
  val symlink_nofollow : t
end

module Fsmount : sig
  include Support'.FLAGS
  val cloexec : t
end

module Glob : sig
  include Support'.FLAGS
  val err : t
  val mark : t
  val nosort : t
  val nocheck : t
  val noescape : t
  val period : t
  val brace : t
  val nomagic : t
  val onlydir : t
end

module Fnm : sig
  include Support'.FLAGS
  val pathname : t
  val period : t
  val noescape : t
  val casefold : t
end

module In_init : sig
  include Support'.FLAGS
  val cloexec : t
  val nonblock : t
end

module Fan_mark : sig
  include Support'.FLAGS
  val add : t
  val dont_follow : t
  val evictable : t
  val filesystem : t
  val flush : t
  val ignore : t
  val ignored_mask : t
  val ignored_surv_modify : t
  val ignore_surv : t
  val inode : t
  val mount : t
  val onlydir : t
  val remove : t
end

module Fan_init : sig
  include Support'.FLAGS
  val cloexec : t
  val nonblock : t
  val class_content : t
  val class_notif : t
  val class_pre_content : t
  val unlimited_marks : t
  val unlimited_queue : t
  val enable_audit : t
  val report_dfid_name : t
  val report_dfid_name_target : t
  val report_dir_fid : t
  val report_fid : t
  val report_name : t
  val report_pidfd : t
  val report_target_fid : t
  val report_tid : t
end

module Fan_response : sig
  include Support'.FLAGS
  val allow : t
  val deny : t
  val audit : t
end

module In : sig
  include Support'.FLAGS
  val access : t
  val modify : t
  val attrib : t
  val open_ : t
  val close : t
  val close_nowrite : t
  val close_write : t
  val move : t
  val moved_from : t
  val moved_to : t
  val move_self : t
  val create : t
  val delete : t
  val delete_self : t
  val all_events : t
  val unmount : t
  val q_overflow : t
  val ignored : t
  val isdir : t
  val onlydir : t
  val dont_follow : t
  val excl_unlink : t
  val mask_add : t
  val mask_create : t
  val oneshot : t
end

module Fan : sig
  include Support'.FLAGS
  val access : t
  val access_perm : t
  val modify : t
  val attrib : t
  val open_ : t
  val open_exec : t
  val open_exec_perm : t
  val open_perm : t
  val close : t
  val close_nowrite : t
  val close_write : t
  val move : t
  val moved_from : t
  val moved_to : t
  val move_self : t
  val rename : t
  val create : t
  val delete : t
  val delete_self : t
  val q_overflow : t
  val fs_error : t
  val event_on_child : t
  val ondir : t
end

module Fd : sig
  include Support'.FLAGS
  val cloexec : t
end

module Falloc : sig
  include Support'.FLAGS
  val collapse_range : t
  val insert_range : t
  val keep_size : t
  val punch_hole : t
  val unshare_range : t
  val zero_range : t
end

module Ipc : sig
  include Support'.FLAGS
  val creat : t
  val excl : t
end

module Iff : sig
  include Support'.FLAGS
  val up : t
  val broadcast : t
  val debug : t
  val loopback : t
  val pointopoint : t
  val notrailers : t
  val running : t
  val noarp : t
  val promisc : t
  val allmulti : t
  val multicast : t
  val master : t
  val slave : t
  val portsel : t
  val automedia : t
  val dynamic : t
  val lower_up : t
  val dormant : t
  val echo : t
end

module In_addr : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module In6_addr : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Ioprio : sig
  include Support'.CHOICES
  val none : t
  val idle : t
end

module Ioprio_who : sig
  include Support'.CHOICES
  val pgrp : t
  val process : t
  val user : t
end

module Idtype : sig
  include Support'.CHOICES
  val all : t
  val pid : t
  val pgid : t
end

module Grnd : sig
  include Support'.FLAGS
  val insecure : t
  val nonblock : t
  val random : t
end

module Iflag : sig
  include Support'.FLAGS
  val ignbrk : t
  val brkint : t
  val ignpar : t
  val parmrk : t
  val inpck : t
  val istrip : t
  val inlcr : t
  val igncr : t
  val icrnl : t
  val iuclc : t
  val ixon : t
  val ixany : t
  val ixoff : t
  val imaxbel : t
  val iutf8 : t
end

module Iconv : sig
  type t
  val pp : Format.formatter -> t -> unit
end

module Itimer : sig
  include Support'.CHOICES
  val real : t
  val virtual_ : t
  val prof : t
end
