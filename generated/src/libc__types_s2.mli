[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Seccomp_notif_resp : sig
  type t = [ `seccomp_notif_resp ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val id : t Ptr.t -> __u64
  val set_id : t Ptr.t -> __u64 -> unit
  val addr_id : t Ptr.t -> U_'_u64.t Ptr.t
  val val_ : t Ptr.t -> __s64
  val set_val_ : t Ptr.t -> __s64 -> unit
  val set_val : t Ptr.t -> __s64 -> unit
  val addr_val_ : t Ptr.t -> U_'_s64.t Ptr.t
  val addr_val : t Ptr.t -> U_'_s64.t Ptr.t
  val error : t Ptr.t -> __s32
  val set_error : t Ptr.t -> __s32 -> unit
  val addr_error : t Ptr.t -> U_'_s32.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
end

module Seccomp_notif_sizes : sig
  type t = [ `seccomp_notif_sizes ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val seccomp_notif : t Ptr.t -> __u16
  val set_seccomp_notif : t Ptr.t -> __u16 -> unit
  val addr_seccomp_notif : t Ptr.t -> U_'_u16.t Ptr.t
  val seccomp_notif_resp : t Ptr.t -> __u16
  val set_seccomp_notif_resp : t Ptr.t -> __u16 -> unit
  val addr_seccomp_notif_resp : t Ptr.t -> U_'_u16.t Ptr.t
  val seccomp_data : t Ptr.t -> __u16
  val set_seccomp_data : t Ptr.t -> __u16 -> unit
  val addr_seccomp_data : t Ptr.t -> U_'_u16.t Ptr.t
end

module Sem_t : sig
  type t = [ `sem_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Sembuf : sig
  type t = [ `sembuf ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sem_num : t Ptr.t -> c_ushort
  val set_sem_num : t Ptr.t -> c_ushort -> unit
  val addr_sem_num : t Ptr.t -> C_ushort.t Ptr.t
  val sem_op : t Ptr.t -> c_short
  val set_sem_op : t Ptr.t -> c_short -> unit
  val addr_sem_op : t Ptr.t -> C_short.t Ptr.t
  val sem_flg : t Ptr.t -> c_short
  val set_sem_flg : t Ptr.t -> c_short -> unit
  val addr_sem_flg : t Ptr.t -> C_short.t Ptr.t
end

module Semid_ds : sig
  type t = [ `semid_ds ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sem_perm : t Ptr.t -> Ipc_perm.t Ptr.t
  val set_sem_perm : t Ptr.t -> Ipc_perm.t Ptr.t -> unit
  val addr_sem_perm : t Ptr.t -> Ipc_perm.t Ptr.t
  val sem_otime : t Ptr.t -> time_t
  val set_sem_otime : t Ptr.t -> time_t -> unit
  val addr_sem_otime : t Ptr.t -> Time_t.t Ptr.t
  val sem_ctime : t Ptr.t -> time_t
  val set_sem_ctime : t Ptr.t -> time_t -> unit
  val addr_sem_ctime : t Ptr.t -> Time_t.t Ptr.t
  val sem_nsems : t Ptr.t -> __syscall_ulong_t
  val set_sem_nsems : t Ptr.t -> __syscall_ulong_t -> unit
  val addr_sem_nsems : t Ptr.t -> U_'_syscall_ulong_t.t Ptr.t
end

module Seminfo : sig
  type t = [ `seminfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val semmap : t Ptr.t -> c_int
  val set_semmap : t Ptr.t -> c_int -> unit
  val addr_semmap : t Ptr.t -> C_int.t Ptr.t
  val semmni : t Ptr.t -> c_int
  val set_semmni : t Ptr.t -> c_int -> unit
  val addr_semmni : t Ptr.t -> C_int.t Ptr.t
  val semmns : t Ptr.t -> c_int
  val set_semmns : t Ptr.t -> c_int -> unit
  val addr_semmns : t Ptr.t -> C_int.t Ptr.t
  val semmnu : t Ptr.t -> c_int
  val set_semmnu : t Ptr.t -> c_int -> unit
  val addr_semmnu : t Ptr.t -> C_int.t Ptr.t
  val semmsl : t Ptr.t -> c_int
  val set_semmsl : t Ptr.t -> c_int -> unit
  val addr_semmsl : t Ptr.t -> C_int.t Ptr.t
  val semopm : t Ptr.t -> c_int
  val set_semopm : t Ptr.t -> c_int -> unit
  val addr_semopm : t Ptr.t -> C_int.t Ptr.t
  val semume : t Ptr.t -> c_int
  val set_semume : t Ptr.t -> c_int -> unit
  val addr_semume : t Ptr.t -> C_int.t Ptr.t
  val semusz : t Ptr.t -> c_int
  val set_semusz : t Ptr.t -> c_int -> unit
  val addr_semusz : t Ptr.t -> C_int.t Ptr.t
  val semvmx : t Ptr.t -> c_int
  val set_semvmx : t Ptr.t -> c_int -> unit
  val addr_semvmx : t Ptr.t -> C_int.t Ptr.t
  val semaem : t Ptr.t -> c_int
  val set_semaem : t Ptr.t -> c_int -> unit
  val addr_semaem : t Ptr.t -> C_int.t Ptr.t
end

module Servent : sig
  type t = [ `servent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val s_name : t Ptr.t -> C_char.t Ptr.t
  val set_s_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_s_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val s_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_s_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_s_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
  val s_port : t Ptr.t -> c_int
  val set_s_port : t Ptr.t -> c_int -> unit
  val addr_s_port : t Ptr.t -> C_int.t Ptr.t
  val s_proto : t Ptr.t -> C_char.t Ptr.t
  val set_s_proto : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_s_proto : t Ptr.t -> C_char.t Ptr.t Ptr.t
end

module Shmid_ds : sig
  type t = [ `shmid_ds ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val shm_perm : t Ptr.t -> Ipc_perm.t Ptr.t
  val set_shm_perm : t Ptr.t -> Ipc_perm.t Ptr.t -> unit
  val addr_shm_perm : t Ptr.t -> Ipc_perm.t Ptr.t
  val shm_segsz : t Ptr.t -> size_t
  val set_shm_segsz : t Ptr.t -> size_t -> unit
  val addr_shm_segsz : t Ptr.t -> Size_t.t Ptr.t
  val shm_atime : t Ptr.t -> time_t
  val set_shm_atime : t Ptr.t -> time_t -> unit
  val addr_shm_atime : t Ptr.t -> Time_t.t Ptr.t
  val shm_dtime : t Ptr.t -> time_t
  val set_shm_dtime : t Ptr.t -> time_t -> unit
  val addr_shm_dtime : t Ptr.t -> Time_t.t Ptr.t
  val shm_ctime : t Ptr.t -> time_t
  val set_shm_ctime : t Ptr.t -> time_t -> unit
  val addr_shm_ctime : t Ptr.t -> Time_t.t Ptr.t
  val shm_cpid : t Ptr.t -> pid_t
  val set_shm_cpid : t Ptr.t -> pid_t -> unit
  val addr_shm_cpid : t Ptr.t -> Pid_t.t Ptr.t
  val shm_lpid : t Ptr.t -> pid_t
  val set_shm_lpid : t Ptr.t -> pid_t -> unit
  val addr_shm_lpid : t Ptr.t -> Pid_t.t Ptr.t
  val shm_nattch : t Ptr.t -> shmatt_t
  val set_shm_nattch : t Ptr.t -> shmatt_t -> unit
  val addr_shm_nattch : t Ptr.t -> Shmatt_t.t Ptr.t
end

module Sigaction : sig
  type t = [ `sigaction ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sa_sigaction : t Ptr.t -> sighandler_t
  val set_sa_sigaction : t Ptr.t -> sighandler_t -> unit
  val addr_sa_sigaction : t Ptr.t -> Sighandler_t.t Ptr.t
  val sa_mask : t Ptr.t -> Sigset_t.t Ptr.t
  val set_sa_mask : t Ptr.t -> Sigset_t.t Ptr.t -> unit
  val addr_sa_mask : t Ptr.t -> Sigset_t.t Ptr.t
  val sa_flags : t Ptr.t -> c_int
  val set_sa_flags : t Ptr.t -> c_int -> unit
  val addr_sa_flags : t Ptr.t -> C_int.t Ptr.t
  val sa_restorer : t Ptr.t -> (unit -> unit) Fn.t
  val set_sa_restorer : t Ptr.t -> (unit -> unit) Fn.t -> unit
  val addr_sa_restorer : t Ptr.t -> (unit -> unit) Fn.t Ptr.t
end

module Sigevent : sig
  type t = [ `sigevent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sigev_value : t Ptr.t -> Sigval.t Ptr.t
  val set_sigev_value : t Ptr.t -> Sigval.t Ptr.t -> unit
  val addr_sigev_value : t Ptr.t -> Sigval.t Ptr.t
  val sigev_signo : t Ptr.t -> c_int
  val set_sigev_signo : t Ptr.t -> c_int -> unit
  val addr_sigev_signo : t Ptr.t -> C_int.t Ptr.t
  val sigev_notify : t Ptr.t -> c_int
  val set_sigev_notify : t Ptr.t -> c_int -> unit
  val addr_sigev_notify : t Ptr.t -> C_int.t Ptr.t
  val sigev_notify_thread_id : t Ptr.t -> c_int
  val set_sigev_notify_thread_id : t Ptr.t -> c_int -> unit
  val addr_sigev_notify_thread_id : t Ptr.t -> C_int.t Ptr.t
end

module Siginfo_t : sig
  type t = [ `siginfo_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** [si_addr self] *)
  val si_addr : Siginfo_t.t Ptr.t -> C_void.t Ptr.t

  (** [si_addr_lsb self] *)
  val si_addr_lsb : Siginfo_t.t Ptr.t -> c_short

  (** [si_arch self] *)
  val si_arch : Siginfo_t.t Ptr.t -> c_uint

  (** [si_band self] *)
  val si_band : Siginfo_t.t Ptr.t -> c_long

  (** [si_call_addr self] *)
  val si_call_addr : Siginfo_t.t Ptr.t -> C_void.t Ptr.t

  (** [si_fd self] *)
  val si_fd : Siginfo_t.t Ptr.t -> c_int

  (** [si_int self] *)
  val si_int : Siginfo_t.t Ptr.t -> c_int

  (** [si_lower self] *)
  val si_lower : Siginfo_t.t Ptr.t -> C_void.t Ptr.t

  (** [si_overrun self] *)
  val si_overrun : Siginfo_t.t Ptr.t -> c_int

  (** [si_pid self] *)
  val si_pid : Siginfo_t.t Ptr.t -> pid_t

  (** [si_pkey self] *)
  val si_pkey : Siginfo_t.t Ptr.t -> int

  (** [si_ptr self] *)
  val si_ptr : Siginfo_t.t Ptr.t -> C_void.t Ptr.t

  (** [si_status self] *)
  val si_status : Siginfo_t.t Ptr.t -> c_int

  (** [si_stime self] *)
  val si_stime : Siginfo_t.t Ptr.t -> clock_t

  (** [si_syscall self] *)
  val si_syscall : Siginfo_t.t Ptr.t -> c_int

  (** [si_timerid self] *)
  val si_timerid : Siginfo_t.t Ptr.t -> c_int

  (** [si_uid self] *)
  val si_uid : Siginfo_t.t Ptr.t -> uid_t

  (** [si_upper self] *)
  val si_upper : Siginfo_t.t Ptr.t -> C_void.t Ptr.t

  (** [si_utime self] *)
  val si_utime : Siginfo_t.t Ptr.t -> clock_t

  (** [si_value self] *)
  val si_value : Siginfo_t.t Ptr.t -> Sigval.t Ptr.t

  val si_signo : t Ptr.t -> c_int
  val set_si_signo : t Ptr.t -> c_int -> unit
  val addr_si_signo : t Ptr.t -> C_int.t Ptr.t
  val si_errno : t Ptr.t -> c_int
  val set_si_errno : t Ptr.t -> c_int -> unit
  val addr_si_errno : t Ptr.t -> C_int.t Ptr.t
  val si_code : t Ptr.t -> c_int
  val set_si_code : t Ptr.t -> c_int -> unit
  val addr_si_code : t Ptr.t -> C_int.t Ptr.t
end

module Signalfd_siginfo : sig
  type t = [ `signalfd_siginfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ssi_signo : t Ptr.t -> int
  val set_ssi_signo : t Ptr.t -> int -> unit
  val addr_ssi_signo : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_errno : t Ptr.t -> int
  val set_ssi_errno : t Ptr.t -> int -> unit
  val addr_ssi_errno : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_code : t Ptr.t -> int
  val set_ssi_code : t Ptr.t -> int -> unit
  val addr_ssi_code : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_pid : t Ptr.t -> int
  val set_ssi_pid : t Ptr.t -> int -> unit
  val addr_ssi_pid : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_uid : t Ptr.t -> int
  val set_ssi_uid : t Ptr.t -> int -> unit
  val addr_ssi_uid : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_fd : t Ptr.t -> int
  val set_ssi_fd : t Ptr.t -> int -> unit
  val addr_ssi_fd : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_tid : t Ptr.t -> int
  val set_ssi_tid : t Ptr.t -> int -> unit
  val addr_ssi_tid : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_band : t Ptr.t -> int
  val set_ssi_band : t Ptr.t -> int -> unit
  val addr_ssi_band : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_overrun : t Ptr.t -> int
  val set_ssi_overrun : t Ptr.t -> int -> unit
  val addr_ssi_overrun : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_trapno : t Ptr.t -> int
  val set_ssi_trapno : t Ptr.t -> int -> unit
  val addr_ssi_trapno : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_status : t Ptr.t -> int
  val set_ssi_status : t Ptr.t -> int -> unit
  val addr_ssi_status : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_int : t Ptr.t -> int
  val set_ssi_int : t Ptr.t -> int -> unit
  val addr_ssi_int : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_ptr : t Ptr.t -> int64
  val set_ssi_ptr : t Ptr.t -> int64 -> unit
  val addr_ssi_ptr : t Ptr.t -> Ptr.bits64 Ptr.t
  val ssi_utime : t Ptr.t -> int64
  val set_ssi_utime : t Ptr.t -> int64 -> unit
  val addr_ssi_utime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ssi_stime : t Ptr.t -> int64
  val set_ssi_stime : t Ptr.t -> int64 -> unit
  val addr_ssi_stime : t Ptr.t -> Ptr.bits64 Ptr.t
  val ssi_addr : t Ptr.t -> int64
  val set_ssi_addr : t Ptr.t -> int64 -> unit
  val addr_ssi_addr : t Ptr.t -> Ptr.bits64 Ptr.t
  val ssi_addr_lsb : t Ptr.t -> int
  val set_ssi_addr_lsb : t Ptr.t -> int -> unit
  val addr_ssi_addr_lsb : t Ptr.t -> Ptr.bits16 Ptr.t
  val ssi_syscall : t Ptr.t -> int
  val set_ssi_syscall : t Ptr.t -> int -> unit
  val addr_ssi_syscall : t Ptr.t -> Ptr.bits32 Ptr.t
  val ssi_call_addr : t Ptr.t -> int64
  val set_ssi_call_addr : t Ptr.t -> int64 -> unit
  val addr_ssi_call_addr : t Ptr.t -> Ptr.bits64 Ptr.t
  val ssi_arch : t Ptr.t -> int
  val set_ssi_arch : t Ptr.t -> int -> unit
  val addr_ssi_arch : t Ptr.t -> Ptr.bits32 Ptr.t
end
