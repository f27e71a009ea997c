[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Uinput_abs_setup : sig
  type t = [ `uinput_abs_setup ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val code : t Ptr.t -> __u16
  val set_code : t Ptr.t -> __u16 -> unit
  val addr_code : t Ptr.t -> U_'_u16.t Ptr.t
  val absinfo : t Ptr.t -> Input_absinfo.t Ptr.t
  val set_absinfo : t Ptr.t -> Input_absinfo.t Ptr.t -> unit
  val addr_absinfo : t Ptr.t -> Input_absinfo.t Ptr.t
end

module Uinput_ff_erase : sig
  type t = [ `uinput_ff_erase ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val request_id : t Ptr.t -> __u32
  val set_request_id : t Ptr.t -> __u32 -> unit
  val addr_request_id : t Ptr.t -> U_'_u32.t Ptr.t
  val retval : t Ptr.t -> __s32
  val set_retval : t Ptr.t -> __s32 -> unit
  val addr_retval : t Ptr.t -> U_'_s32.t Ptr.t
  val effect_id : t Ptr.t -> __u32
  val set_effect_id : t Ptr.t -> __u32 -> unit
  val addr_effect_id : t Ptr.t -> U_'_u32.t Ptr.t
end

module Uinput_ff_upload : sig
  type t = [ `uinput_ff_upload ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val request_id : t Ptr.t -> __u32
  val set_request_id : t Ptr.t -> __u32 -> unit
  val addr_request_id : t Ptr.t -> U_'_u32.t Ptr.t
  val retval : t Ptr.t -> __s32
  val set_retval : t Ptr.t -> __s32 -> unit
  val addr_retval : t Ptr.t -> U_'_s32.t Ptr.t
  val effect_ : t Ptr.t -> Ff_effect.t Ptr.t
  val set_effect_ : t Ptr.t -> Ff_effect.t Ptr.t -> unit
  val set_effect : t Ptr.t -> Ff_effect.t Ptr.t -> unit
  val addr_effect_ : t Ptr.t -> Ff_effect.t Ptr.t
  val addr_effect : t Ptr.t -> Ff_effect.t Ptr.t
  val old : t Ptr.t -> Ff_effect.t Ptr.t
  val set_old : t Ptr.t -> Ff_effect.t Ptr.t -> unit
  val addr_old : t Ptr.t -> Ff_effect.t Ptr.t
end

module Uinput_setup : sig
  type t = [ `uinput_setup ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val id : t Ptr.t -> Input_id.t Ptr.t
  val set_id : t Ptr.t -> Input_id.t Ptr.t -> unit
  val addr_id : t Ptr.t -> Input_id.t Ptr.t

  (** An array of 80 [c_char]. *)
  val name : t Ptr.t -> C_char.t Ptr.t

  val set_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_name : t Ptr.t -> C_char.t Ptr.t
  val name_string : t Ptr.t -> string
  val set_name_string : t Ptr.t -> string -> unit
  val ff_effects_max : t Ptr.t -> __u32
  val set_ff_effects_max : t Ptr.t -> __u32 -> unit
  val addr_ff_effects_max : t Ptr.t -> U_'_u32.t Ptr.t
end

module Uinput_user_dev : sig
  type t = [ `uinput_user_dev ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 80 [c_char]. *)
  val name : t Ptr.t -> C_char.t Ptr.t

  val set_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_name : t Ptr.t -> C_char.t Ptr.t
  val name_string : t Ptr.t -> string
  val set_name_string : t Ptr.t -> string -> unit
  val id : t Ptr.t -> Input_id.t Ptr.t
  val set_id : t Ptr.t -> Input_id.t Ptr.t -> unit
  val addr_id : t Ptr.t -> Input_id.t Ptr.t
  val ff_effects_max : t Ptr.t -> __u32
  val set_ff_effects_max : t Ptr.t -> __u32 -> unit
  val addr_ff_effects_max : t Ptr.t -> U_'_u32.t Ptr.t

  (** An array of 64 [__s32]. *)
  val absmax : t Ptr.t -> U_'_s32.t Ptr.t

  val set_absmax : t Ptr.t -> U_'_s32.t Ptr.t -> unit
  val addr_absmax : t Ptr.t -> U_'_s32.t Ptr.t

  (** An array of 64 [__s32]. *)
  val absmin : t Ptr.t -> U_'_s32.t Ptr.t

  val set_absmin : t Ptr.t -> U_'_s32.t Ptr.t -> unit
  val addr_absmin : t Ptr.t -> U_'_s32.t Ptr.t

  (** An array of 64 [__s32]. *)
  val absfuzz : t Ptr.t -> U_'_s32.t Ptr.t

  val set_absfuzz : t Ptr.t -> U_'_s32.t Ptr.t -> unit
  val addr_absfuzz : t Ptr.t -> U_'_s32.t Ptr.t

  (** An array of 64 [__s32]. *)
  val absflat : t Ptr.t -> U_'_s32.t Ptr.t

  val set_absflat : t Ptr.t -> U_'_s32.t Ptr.t -> unit
  val addr_absflat : t Ptr.t -> U_'_s32.t Ptr.t
end

module User : sig
  type t = [ `user ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val regs : t Ptr.t -> User_regs_struct.t Ptr.t
  val set_regs : t Ptr.t -> User_regs_struct.t Ptr.t -> unit
  val addr_regs : t Ptr.t -> User_regs_struct.t Ptr.t
  val u_fpvalid : t Ptr.t -> c_int
  val set_u_fpvalid : t Ptr.t -> c_int -> unit
  val addr_u_fpvalid : t Ptr.t -> C_int.t Ptr.t
  val i387 : t Ptr.t -> User_fpregs_struct.t Ptr.t
  val set_i387 : t Ptr.t -> User_fpregs_struct.t Ptr.t -> unit
  val addr_i387 : t Ptr.t -> User_fpregs_struct.t Ptr.t
  val u_tsize : t Ptr.t -> c_ulonglong
  val set_u_tsize : t Ptr.t -> c_ulonglong -> unit
  val addr_u_tsize : t Ptr.t -> C_ulonglong.t Ptr.t
  val u_dsize : t Ptr.t -> c_ulonglong
  val set_u_dsize : t Ptr.t -> c_ulonglong -> unit
  val addr_u_dsize : t Ptr.t -> C_ulonglong.t Ptr.t
  val u_ssize : t Ptr.t -> c_ulonglong
  val set_u_ssize : t Ptr.t -> c_ulonglong -> unit
  val addr_u_ssize : t Ptr.t -> C_ulonglong.t Ptr.t
  val start_code : t Ptr.t -> c_ulonglong
  val set_start_code : t Ptr.t -> c_ulonglong -> unit
  val addr_start_code : t Ptr.t -> C_ulonglong.t Ptr.t
  val start_stack : t Ptr.t -> c_ulonglong
  val set_start_stack : t Ptr.t -> c_ulonglong -> unit
  val addr_start_stack : t Ptr.t -> C_ulonglong.t Ptr.t
  val signal : t Ptr.t -> c_longlong
  val set_signal : t Ptr.t -> c_longlong -> unit
  val addr_signal : t Ptr.t -> C_longlong.t Ptr.t
  val u_ar0 : t Ptr.t -> User_regs_struct.t Ptr.t
  val set_u_ar0 : t Ptr.t -> User_regs_struct.t Ptr.t -> unit
  val addr_u_ar0 : t Ptr.t -> User_regs_struct.t Ptr.t Ptr.t
  val u_fpstate : t Ptr.t -> User_fpregs_struct.t Ptr.t
  val set_u_fpstate : t Ptr.t -> User_fpregs_struct.t Ptr.t -> unit
  val addr_u_fpstate : t Ptr.t -> User_fpregs_struct.t Ptr.t Ptr.t
  val magic : t Ptr.t -> c_ulonglong
  val set_magic : t Ptr.t -> c_ulonglong -> unit
  val addr_magic : t Ptr.t -> C_ulonglong.t Ptr.t

  (** An array of 32 [c_char]. *)
  val u_comm : t Ptr.t -> C_char.t Ptr.t

  val set_u_comm : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_u_comm : t Ptr.t -> C_char.t Ptr.t
  val u_comm_string : t Ptr.t -> string
  val set_u_comm_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_ulonglong]. *)
  val u_debugreg : t Ptr.t -> C_ulonglong.t Ptr.t

  val set_u_debugreg : t Ptr.t -> C_ulonglong.t Ptr.t -> unit
  val addr_u_debugreg : t Ptr.t -> C_ulonglong.t Ptr.t
end

module User_fpregs_struct : sig
  type t = [ `user_fpregs_struct ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cwd : t Ptr.t -> c_ushort
  val set_cwd : t Ptr.t -> c_ushort -> unit
  val addr_cwd : t Ptr.t -> C_ushort.t Ptr.t
  val swd : t Ptr.t -> c_ushort
  val set_swd : t Ptr.t -> c_ushort -> unit
  val addr_swd : t Ptr.t -> C_ushort.t Ptr.t
  val ftw : t Ptr.t -> c_ushort
  val set_ftw : t Ptr.t -> c_ushort -> unit
  val addr_ftw : t Ptr.t -> C_ushort.t Ptr.t
  val fop : t Ptr.t -> c_ushort
  val set_fop : t Ptr.t -> c_ushort -> unit
  val addr_fop : t Ptr.t -> C_ushort.t Ptr.t
  val rip : t Ptr.t -> c_ulonglong
  val set_rip : t Ptr.t -> c_ulonglong -> unit
  val addr_rip : t Ptr.t -> C_ulonglong.t Ptr.t
  val rdp : t Ptr.t -> c_ulonglong
  val set_rdp : t Ptr.t -> c_ulonglong -> unit
  val addr_rdp : t Ptr.t -> C_ulonglong.t Ptr.t
  val mxcsr : t Ptr.t -> c_uint
  val set_mxcsr : t Ptr.t -> c_uint -> unit
  val addr_mxcsr : t Ptr.t -> C_uint.t Ptr.t
  val mxcr_mask : t Ptr.t -> c_uint
  val set_mxcr_mask : t Ptr.t -> c_uint -> unit
  val addr_mxcr_mask : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 32 [c_uint]. *)
  val st_space : t Ptr.t -> C_uint.t Ptr.t

  val set_st_space : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_st_space : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 64 [c_uint]. *)
  val xmm_space : t Ptr.t -> C_uint.t Ptr.t

  val set_xmm_space : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_xmm_space : t Ptr.t -> C_uint.t Ptr.t
end

module User_regs_struct : sig
  type t = [ `user_regs_struct ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val r15 : t Ptr.t -> c_ulonglong
  val set_r15 : t Ptr.t -> c_ulonglong -> unit
  val addr_r15 : t Ptr.t -> C_ulonglong.t Ptr.t
  val r14 : t Ptr.t -> c_ulonglong
  val set_r14 : t Ptr.t -> c_ulonglong -> unit
  val addr_r14 : t Ptr.t -> C_ulonglong.t Ptr.t
  val r13 : t Ptr.t -> c_ulonglong
  val set_r13 : t Ptr.t -> c_ulonglong -> unit
  val addr_r13 : t Ptr.t -> C_ulonglong.t Ptr.t
  val r12 : t Ptr.t -> c_ulonglong
  val set_r12 : t Ptr.t -> c_ulonglong -> unit
  val addr_r12 : t Ptr.t -> C_ulonglong.t Ptr.t
  val rbp : t Ptr.t -> c_ulonglong
  val set_rbp : t Ptr.t -> c_ulonglong -> unit
  val addr_rbp : t Ptr.t -> C_ulonglong.t Ptr.t
  val rbx : t Ptr.t -> c_ulonglong
  val set_rbx : t Ptr.t -> c_ulonglong -> unit
  val addr_rbx : t Ptr.t -> C_ulonglong.t Ptr.t
  val r11 : t Ptr.t -> c_ulonglong
  val set_r11 : t Ptr.t -> c_ulonglong -> unit
  val addr_r11 : t Ptr.t -> C_ulonglong.t Ptr.t
  val r10 : t Ptr.t -> c_ulonglong
  val set_r10 : t Ptr.t -> c_ulonglong -> unit
  val addr_r10 : t Ptr.t -> C_ulonglong.t Ptr.t
  val r9 : t Ptr.t -> c_ulonglong
  val set_r9 : t Ptr.t -> c_ulonglong -> unit
  val addr_r9 : t Ptr.t -> C_ulonglong.t Ptr.t
  val r8 : t Ptr.t -> c_ulonglong
  val set_r8 : t Ptr.t -> c_ulonglong -> unit
  val addr_r8 : t Ptr.t -> C_ulonglong.t Ptr.t
  val rax : t Ptr.t -> c_ulonglong
  val set_rax : t Ptr.t -> c_ulonglong -> unit
  val addr_rax : t Ptr.t -> C_ulonglong.t Ptr.t
  val rcx : t Ptr.t -> c_ulonglong
  val set_rcx : t Ptr.t -> c_ulonglong -> unit
  val addr_rcx : t Ptr.t -> C_ulonglong.t Ptr.t
  val rdx : t Ptr.t -> c_ulonglong
  val set_rdx : t Ptr.t -> c_ulonglong -> unit
  val addr_rdx : t Ptr.t -> C_ulonglong.t Ptr.t
  val rsi : t Ptr.t -> c_ulonglong
  val set_rsi : t Ptr.t -> c_ulonglong -> unit
  val addr_rsi : t Ptr.t -> C_ulonglong.t Ptr.t
  val rdi : t Ptr.t -> c_ulonglong
  val set_rdi : t Ptr.t -> c_ulonglong -> unit
  val addr_rdi : t Ptr.t -> C_ulonglong.t Ptr.t
  val orig_rax : t Ptr.t -> c_ulonglong
  val set_orig_rax : t Ptr.t -> c_ulonglong -> unit
  val addr_orig_rax : t Ptr.t -> C_ulonglong.t Ptr.t
  val rip : t Ptr.t -> c_ulonglong
  val set_rip : t Ptr.t -> c_ulonglong -> unit
  val addr_rip : t Ptr.t -> C_ulonglong.t Ptr.t
  val cs : t Ptr.t -> c_ulonglong
  val set_cs : t Ptr.t -> c_ulonglong -> unit
  val addr_cs : t Ptr.t -> C_ulonglong.t Ptr.t
  val eflags : t Ptr.t -> c_ulonglong
  val set_eflags : t Ptr.t -> c_ulonglong -> unit
  val addr_eflags : t Ptr.t -> C_ulonglong.t Ptr.t
  val rsp : t Ptr.t -> c_ulonglong
  val set_rsp : t Ptr.t -> c_ulonglong -> unit
  val addr_rsp : t Ptr.t -> C_ulonglong.t Ptr.t
  val ss : t Ptr.t -> c_ulonglong
  val set_ss : t Ptr.t -> c_ulonglong -> unit
  val addr_ss : t Ptr.t -> C_ulonglong.t Ptr.t
  val fs_base : t Ptr.t -> c_ulonglong
  val set_fs_base : t Ptr.t -> c_ulonglong -> unit
  val addr_fs_base : t Ptr.t -> C_ulonglong.t Ptr.t
  val gs_base : t Ptr.t -> c_ulonglong
  val set_gs_base : t Ptr.t -> c_ulonglong -> unit
  val addr_gs_base : t Ptr.t -> C_ulonglong.t Ptr.t
  val ds : t Ptr.t -> c_ulonglong
  val set_ds : t Ptr.t -> c_ulonglong -> unit
  val addr_ds : t Ptr.t -> C_ulonglong.t Ptr.t
  val es : t Ptr.t -> c_ulonglong
  val set_es : t Ptr.t -> c_ulonglong -> unit
  val addr_es : t Ptr.t -> C_ulonglong.t Ptr.t
  val fs : t Ptr.t -> c_ulonglong
  val set_fs : t Ptr.t -> c_ulonglong -> unit
  val addr_fs : t Ptr.t -> C_ulonglong.t Ptr.t
  val gs : t Ptr.t -> c_ulonglong
  val set_gs : t Ptr.t -> c_ulonglong -> unit
  val addr_gs : t Ptr.t -> C_ulonglong.t Ptr.t
end
