[@@@warning "-3-32-33-34-37-39-60-66-69"]


(**/**)
module Core' := Libc_safe__core_
open! Libc_safe__core_
module Fsconfig := Libc_safe__requests_.Fsconfig
module Fcntl := Libc_safe__requests_.Fcntl
module Ioctl := Libc_safe__requests_.Ioctl
module Futex := Libc_safe__requests_.Futex
module Msgctl := Libc_safe__requests_.Msgctl
module Semctl := Libc_safe__requests_.Semctl
module Shmctl := Libc_safe__requests_.Shmctl
module Sockopt := Libc_safe__requests_.Sockopt
module Prctl := Libc_safe__requests_.Prctl
module Klog := Libc_safe__requests_.Klog

(**/**)

include Support'.CHOICES with type t = Families'.Cap.t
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


val to_mask : t list -> int64
(** The bits of these capabilities, as in [Capabilities.t] and in /proc.
    @raise Invalid_argument on a number that has no bit. *)

val of_mask : int64 -> t list
