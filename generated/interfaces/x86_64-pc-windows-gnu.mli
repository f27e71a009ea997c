(** The interface on x86_64-pc-windows-gnu. It is for reading: the build does not use it. *)

[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
include Libc_runtime.Exports

module Types : sig
  module FILE : sig type t = [ `FILE ] end
  module SOCKET : sig type t = Ptr.bits64 end
  module C_char : sig type t = Ptr.bits8 end
  module C_double : sig type t = Ptr.float64 end
  module C_float : sig type t = Ptr.float32 end
  module C_int : sig type t = Ptr.bits32 end
  module C_long : sig type t = Ptr.bits32 end
  module C_longlong : sig type t = Ptr.bits64 end
  module C_schar : sig type t = Ptr.bits8 end
  module C_short : sig type t = Ptr.bits16 end
  module C_uchar : sig type t = Ptr.bits8 end
  module C_uint : sig type t = Ptr.bits32 end
  module C_ulong : sig type t = Ptr.bits32 end
  module C_ulonglong : sig type t = Ptr.bits64 end
  module C_ushort : sig type t = Ptr.bits16 end
  module C_void : sig type t = Ptr.void end
  module Clock_t : sig type t = Ptr.bits32 end
  module Dev_t : sig type t = Ptr.bits32 end
  module Errno_t : sig type t = Ptr.bits32 end
  module Fpos_t : sig type t = [ `fpos_t ] end
  module Ino_t : sig type t = Ptr.bits16 end
  module Int16_t : sig type t = Ptr.bits16 end
  module Int32_t : sig type t = Ptr.bits32 end
  module Int64_t : sig type t = Ptr.bits64 end
  module Int8_t : sig type t = Ptr.bits8 end
  module Intmax_t : sig type t = Ptr.bits64 end
  module Intptr_t : sig type t = Ptr.bits64 end
  module Max_align_t : sig type t = [ `max_align_t ] end
  module Off_t : sig type t = Ptr.bits32 end
  module Ptrdiff_t : sig type t = Ptr.bits64 end
  module Sighandler_t : sig type t = Ptr.bits64 end
  module Size_t : sig type t = Ptr.bits64 end
  module Sockaddr : sig type t = [ `sockaddr ] end
  module Ssize_t : sig type t = Ptr.bits64 end
  module Stat : sig type t = [ `stat ] end
  module Time64_t : sig type t = Ptr.bits64 end
  module Time_t : sig type t = Ptr.bits64 end
  module Timespec : sig type t = [ `timespec ] end
  module Timeval : sig type t = [ `timeval ] end
  module Timezone : sig type t = [ `timezone ] end
  module Tm : sig type t = [ `tm ] end
  module Uint16_t : sig type t = Ptr.bits16 end
  module Uint32_t : sig type t = Ptr.bits32 end
  module Uint64_t : sig type t = Ptr.bits64 end
  module Uint8_t : sig type t = Ptr.bits8 end
  module Uintmax_t : sig type t = Ptr.bits64 end
  module Uintptr_t : sig type t = Ptr.bits64 end
  module Utimbuf : sig type t = [ `utimbuf ] end
  module Wchar_t : sig type t = Ptr.bits16 end
end
open! Types

type socket = int64
type c_char = int
type c_double = float
type c_float = float
type c_int = int
type c_long = int64
type c_longlong = int64
type c_schar = int
type c_short = int
type c_uchar = int
type c_uint = int
type c_ulong = int64
type c_ulonglong = int64
type c_ushort = int
type clock_t = int64
type dev_t = int64
type errno_t = int
type ino_t = int64
type int16_t = int [@@deprecated "Use i16 instead."]
type int32_t = int [@@deprecated "Use i32 instead."]
type int64_t = int64 [@@deprecated "Use i64 instead."]
type int8_t = int [@@deprecated "Use i8 instead."]
type intmax_t = int64
type intptr_t = int64
type off_t = int64
type ptrdiff_t = int
type sighandler_t = int
type size_t = int
type ssize_t = int
type time64_t = int64
type time_t = int64
type uint16_t = int [@@deprecated "Use u16 instead."]
type uint32_t = int [@@deprecated "Use u32 instead."]
type uint64_t = int64 [@@deprecated "Use u64 instead."]
type uint8_t = int [@@deprecated "Use u8 instead."]
type uintmax_t = int64
type uintptr_t = int64
type wchar_t = int

module FILE : sig
  type t = [ `FILE ]
end

module Fpos_t : sig
  type t = [ `fpos_t ]
end

module Max_align_t : sig
  type t = [ `max_align_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Sockaddr : sig
  type t = [ `sockaddr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sa_family : t Ptr.t -> c_ushort
  val set_sa_family : t Ptr.t -> c_ushort -> unit
  val addr_sa_family : t Ptr.t -> C_ushort.t Ptr.t

  (** An array of 14 [c_char]. *)
  val sa_data : t Ptr.t -> C_char.t Ptr.t

  val set_sa_data : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sa_data : t Ptr.t -> C_char.t Ptr.t
  val sa_data_string : t Ptr.t -> string
  val set_sa_data_string : t Ptr.t -> string -> unit
end

module Stat : sig
  type t = [ `stat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val st_dev : t Ptr.t -> dev_t
  val set_st_dev : t Ptr.t -> dev_t -> unit
  val addr_st_dev : t Ptr.t -> Dev_t.t Ptr.t
  val st_mode : t Ptr.t -> int
  val set_st_mode : t Ptr.t -> int -> unit
  val addr_st_mode : t Ptr.t -> Ptr.bits16 Ptr.t
  val st_nlink : t Ptr.t -> c_short
  val set_st_nlink : t Ptr.t -> c_short -> unit
  val addr_st_nlink : t Ptr.t -> C_short.t Ptr.t
  val st_ino : t Ptr.t -> ino_t
  val set_st_ino : t Ptr.t -> ino_t -> unit
  val addr_st_ino : t Ptr.t -> Ino_t.t Ptr.t
  val st_uid : t Ptr.t -> c_short
  val set_st_uid : t Ptr.t -> c_short -> unit
  val addr_st_uid : t Ptr.t -> C_short.t Ptr.t
  val st_gid : t Ptr.t -> c_short
  val set_st_gid : t Ptr.t -> c_short -> unit
  val addr_st_gid : t Ptr.t -> C_short.t Ptr.t
  val st_rdev : t Ptr.t -> dev_t
  val set_st_rdev : t Ptr.t -> dev_t -> unit
  val addr_st_rdev : t Ptr.t -> Dev_t.t Ptr.t
  val st_atime : t Ptr.t -> time64_t
  val set_st_atime : t Ptr.t -> time64_t -> unit
  val addr_st_atime : t Ptr.t -> Time64_t.t Ptr.t
  val st_mtime : t Ptr.t -> time64_t
  val set_st_mtime : t Ptr.t -> time64_t -> unit
  val addr_st_mtime : t Ptr.t -> Time64_t.t Ptr.t
  val st_ctime : t Ptr.t -> time64_t
  val set_st_ctime : t Ptr.t -> time64_t -> unit
  val addr_st_ctime : t Ptr.t -> Time64_t.t Ptr.t
  val st_size : t Ptr.t -> int64
  val set_st_size : t Ptr.t -> int64 -> unit
  val addr_st_size : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Timespec : sig
  type t = [ `timespec ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tv_sec : t Ptr.t -> time_t
  val set_tv_sec : t Ptr.t -> time_t -> unit
  val addr_tv_sec : t Ptr.t -> Time_t.t Ptr.t
  val tv_nsec : t Ptr.t -> c_long
  val set_tv_nsec : t Ptr.t -> c_long -> unit
  val addr_tv_nsec : t Ptr.t -> C_long.t Ptr.t
end

module Timeval : sig
  type t = [ `timeval ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val addr_tv_sec : t Ptr.t -> C_long.t Ptr.t
  val tv_sec : t Ptr.t -> c_long
  val set_tv_sec : t Ptr.t -> c_long -> unit
  val tv_usec : t Ptr.t -> c_long
  val set_tv_usec : t Ptr.t -> c_long -> unit
  val addr_tv_usec : t Ptr.t -> C_long.t Ptr.t
end

module Timezone : sig
  type t = [ `timezone ]
end

module Tm : sig
  type t = [ `tm ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tm_sec : t Ptr.t -> c_int
  val set_tm_sec : t Ptr.t -> c_int -> unit
  val addr_tm_sec : t Ptr.t -> C_int.t Ptr.t
  val tm_min : t Ptr.t -> c_int
  val set_tm_min : t Ptr.t -> c_int -> unit
  val addr_tm_min : t Ptr.t -> C_int.t Ptr.t
  val tm_hour : t Ptr.t -> c_int
  val set_tm_hour : t Ptr.t -> c_int -> unit
  val addr_tm_hour : t Ptr.t -> C_int.t Ptr.t
  val tm_mday : t Ptr.t -> c_int
  val set_tm_mday : t Ptr.t -> c_int -> unit
  val addr_tm_mday : t Ptr.t -> C_int.t Ptr.t
  val tm_mon : t Ptr.t -> c_int
  val set_tm_mon : t Ptr.t -> c_int -> unit
  val addr_tm_mon : t Ptr.t -> C_int.t Ptr.t
  val tm_year : t Ptr.t -> c_int
  val set_tm_year : t Ptr.t -> c_int -> unit
  val addr_tm_year : t Ptr.t -> C_int.t Ptr.t
  val tm_wday : t Ptr.t -> c_int
  val set_tm_wday : t Ptr.t -> c_int -> unit
  val addr_tm_wday : t Ptr.t -> C_int.t Ptr.t
  val tm_yday : t Ptr.t -> c_int
  val set_tm_yday : t Ptr.t -> c_int -> unit
  val addr_tm_yday : t Ptr.t -> C_int.t Ptr.t
  val tm_isdst : t Ptr.t -> c_int
  val set_tm_isdst : t Ptr.t -> c_int -> unit
  val addr_tm_isdst : t Ptr.t -> C_int.t Ptr.t
end

module Utimbuf : sig
  type t = [ `utimbuf ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val actime : t Ptr.t -> time64_t
  val set_actime : t Ptr.t -> time64_t -> unit
  val addr_actime : t Ptr.t -> Time64_t.t Ptr.t
  val modtime : t Ptr.t -> time64_t
  val set_modtime : t Ptr.t -> time64_t -> unit
  val addr_modtime : t Ptr.t -> Time64_t.t Ptr.t
end

(** {1 Modules of types} *)

module SOCKET = Ocrab_scalars.U64_in_int64
module C_char = Ocrab_scalars.I8
module C_double = Ocrab_scalars.F64
module C_float = Ocrab_scalars.F32
module C_int = Ocrab_scalars.I32
module C_long = Ocrab_scalars.I32_in_int64
module C_longlong = Ocrab_scalars.I64_in_int64
module C_schar = Ocrab_scalars.I8
module C_short = Ocrab_scalars.I16
module C_uchar = Ocrab_scalars.U8
module C_uint = Ocrab_scalars.U32
module C_ulong = Ocrab_scalars.U32_in_int64
module C_ulonglong = Ocrab_scalars.U64_in_int64
module C_ushort = Ocrab_scalars.U16
module C_void = Ocrab_scalars.Void
module Clock_t = Ocrab_scalars.I32_in_int64
module Dev_t = Ocrab_scalars.U32_in_int64
module Errno_t = Ocrab_scalars.I32
module Ino_t = Ocrab_scalars.U16_in_int64
module Int16_t = Ocrab_scalars.I16 [@@deprecated "Use i16 instead."]
module Int32_t = Ocrab_scalars.I32 [@@deprecated "Use i32 instead."]
module Int64_t = Ocrab_scalars.I64_in_int64 [@@deprecated "Use i64 instead."]
module Int8_t = Ocrab_scalars.I8 [@@deprecated "Use i8 instead."]
module Intmax_t = Ocrab_scalars.I64_in_int64
module Intptr_t = Ocrab_scalars.I64_in_int64
module Off_t = Ocrab_scalars.I32_in_int64
module Ptrdiff_t = Ocrab_scalars.Isize
module Sighandler_t = Ocrab_scalars.Usize
module Size_t = Ocrab_scalars.Usize
module Ssize_t = Ocrab_scalars.Isize
module Time64_t = Ocrab_scalars.I64_in_int64
module Time_t = Ocrab_scalars.I64_in_int64
module Uint16_t = Ocrab_scalars.U16 [@@deprecated "Use u16 instead."]
module Uint32_t = Ocrab_scalars.U32 [@@deprecated "Use u32 instead."]
module Uint64_t = Ocrab_scalars.U64_in_int64 [@@deprecated "Use u64 instead."]
module Uint8_t = Ocrab_scalars.U8 [@@deprecated "Use u8 instead."]
module Uintmax_t = Ocrab_scalars.U64_in_int64
module Uintptr_t = Ocrab_scalars.U64_in_int64
module Wchar_t = Ocrab_scalars.U16

(** {1 Constants} *)

val bufsiz : c_uint
val e2big : c_int
val eacces : c_int
val eaddrinuse : c_int
val eaddrnotavail : c_int
val eafnosupport : c_int
val eagain : c_int
val ealready : c_int
val ebadf : c_int
val ebadmsg : c_int
val ebusy : c_int
val ecanceled : c_int
val echild : c_int
val econnaborted : c_int
val econnrefused : c_int
val econnreset : c_int
val edeadlk : c_int
val edeadlock : c_int
val edestaddrreq : c_int
val edom : c_int
val eexist : c_int
val efault : c_int
val efbig : c_int
val ehostunreach : c_int
val eidrm : c_int
val eilseq : c_int
val einprogress : c_int
val eintr : c_int
val einval : c_int
val eio : c_int
val eisconn : c_int
val eisdir : c_int
val eloop : c_int
val emfile : c_int
val emlink : c_int
val emsgsize : c_int
val enametoolong : c_int
val enetdown : c_int
val enetreset : c_int
val enetunreach : c_int
val enfile : c_int
val enobufs : c_int
val enodata : c_int
val enodev : c_int
val enoent : c_int
val enoexec : c_int
val enolck : c_int
val enolink : c_int
val enomem : c_int
val enomsg : c_int
val enoprotoopt : c_int
val enospc : c_int
val enosr : c_int
val enostr : c_int
val enosys : c_int
val enotconn : c_int
val enotdir : c_int
val enotempty : c_int
val enotrecoverable : c_int
val enotsock : c_int
val enotsup : c_int
val enotty : c_int
val enxio : c_int
val eof : c_int
val eopnotsupp : c_int
val eoverflow : c_int
val eownerdead : c_int
val eperm : c_int
val epipe : c_int
val eproto : c_int
val eprotonosupport : c_int
val eprototype : c_int
val erange : c_int
val erofs : c_int
val espipe : c_int
val esrch : c_int
val etime : c_int
val etimedout : c_int
val etxtbsy : c_int
val ewouldblock : c_int
val exdev : c_int
val exit_failure : c_int
val exit_success : c_int
val filename_max : c_uint
val fopen_max : c_uint
val int_max : c_int [@@deprecated "Use `c_int::MAX` instead."]
val int_min : c_int [@@deprecated "Use `c_int::MIN` instead."]
val lc_all : c_int
val lc_collate : c_int
val lc_ctype : c_int
val lc_monetary : c_int
val lc_numeric : c_int
val lc_time : c_int
val l_tmpnam : c_uint
val nsig : c_int
val o_append : c_int
val o_binary : c_int
val o_creat : c_int
val o_excl : c_int
val o_noinherit : c_int
val o_random : c_int
val o_raw : c_int
val o_rdonly : c_int
val o_rdwr : c_int
val o_sequential : c_int
val o_temporary : c_int
val o_text : c_int
val o_trunc : c_int
val o_wronly : c_int
val rand_max : c_int
val seek_cur : c_int
val seek_end : c_int
val seek_set : c_int
val sigabrt : c_int
val sigfpe : c_int
val sigill : c_int
val sigint : c_int
val sigsegv : c_int
val sigterm : c_int
val sig_ack : sighandler_t
val sig_dfl : sighandler_t
val sig_err : c_int
val sig_get : sighandler_t
val sig_ign : sighandler_t
val sig_sge : sighandler_t
val stderr_fileno : c_int
val stdin_fileno : c_int
val stdout_fileno : c_int
val struncate : c_int
val s_iexec : c_int
val s_ifchr : c_int
val s_ifdir : c_int
val s_ifmt : c_int
val s_ifreg : c_int
val s_iread : c_int
val s_iwrite : c_int
val tmp_max : c_uint
val _iofbf : c_int
val _iolbf : c_int
val _ionbf : c_int
val _o_obtain_dir : c_int
val _o_short_lived : c_int
val _o_u16text : c_int
val _o_u8text : c_int
val _o_wtext : c_int

(** {1 Functions and statics of C} *)


(** [_exit status] *)
val _exit : c_int -> 'never

(** [_msize p] *)
val _msize : 'a Ptr.t -> size_t
val abort : unit -> 'never

(** [abs_ i] *)
val abs_ : c_int -> c_int

(** [accept s addr addrlen] *)
val accept : socket -> Sockaddr.t Ptr.t -> C_int.t Ptr.t -> socket

(** [access path amode] *)
val access : C_char.t Ptr.t -> c_int -> c_int

(** [aligned_free ptr] *)
val aligned_free : 'a Ptr.t -> unit

(** [aligned_malloc size alignment] *)
val aligned_malloc : size_t -> size_t -> C_void.t Ptr.t

(** [aligned_realloc memblock size alignment] *)
val aligned_realloc : 'a Ptr.t -> size_t -> size_t -> C_void.t Ptr.t

(** [atexit cb] *)
val atexit : (unit -> unit) Fn.t -> c_int

(** [atof s] *)
val atof : C_char.t Ptr.t -> c_double

(** [atoi s] *)
val atoi : C_char.t Ptr.t -> c_int

(** [atol s] *)
val atol : C_char.t Ptr.t -> c_long

(** [atoll s] *)
val atoll : C_char.t Ptr.t -> c_longlong

(** [bind s name namelen] *)
val bind : socket -> Sockaddr.t Ptr.t -> c_int -> c_int

(** [calloc nobj size] *)
val calloc : size_t -> size_t -> C_void.t Ptr.t

(** [chdir dir] *)
val chdir : C_char.t Ptr.t -> c_int

(** [chmod path mode] *)
val chmod : C_char.t Ptr.t -> c_int -> c_int
val clock : unit -> clock_t

(** [close fd] *)
val close : c_int -> c_int

(** [commit fd] *)
val commit : c_int -> c_int

(** [connect s name namelen] *)
val connect : socket -> Sockaddr.t Ptr.t -> c_int -> c_int

(** [creat path mode] *)
val creat : C_char.t Ptr.t -> c_int -> c_int

(** [ctime sourceTime] *)
val ctime : Time_t.t Ptr.t -> C_char.t Ptr.t

(** [difftime timeEnd timeStart] *)
val difftime : time_t -> time_t -> c_double

(** [dup fd] *)
val dup : c_int -> c_int

(** [dup2 src dst] *)
val dup2 : c_int -> c_int -> c_int

(** [execl path arg0 ...] *)
val execl : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> intptr_t

(** [execle path arg0 ...] *)
val execle : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> intptr_t

(** [execlp path arg0 ...] *)
val execlp : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> intptr_t

(** [execlpe path arg0 ...] *)
val execlpe : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> intptr_t

(** [execv prog argv] *)
val execv : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> intptr_t

(** [execve prog argv envp] *)
val execve : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [execvp c argv] *)
val execvp : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [execvpe c argv envp] *)
val execvpe : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

(** [exit_ status] *)
val exit_ : c_int -> 'never

(** [fclose file] *)
val fclose : FILE.t Ptr.t -> c_int

(** [fdopen fd mode] *)
val fdopen : c_int -> C_char.t Ptr.t -> FILE.t Ptr.t

(** [feof stream] *)
val feof : FILE.t Ptr.t -> c_int

(** [ferror stream] *)
val ferror : FILE.t Ptr.t -> c_int

(** [fflush file] *)
val fflush : FILE.t Ptr.t -> c_int

(** [fgetc stream] *)
val fgetc : FILE.t Ptr.t -> c_int

(** [fgetpos stream ptr] *)
val fgetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

(** [fgets buf n stream] *)
val fgets : C_char.t Ptr.t -> c_int -> FILE.t Ptr.t -> C_char.t Ptr.t

(** [fileno stream] *)
val fileno : FILE.t Ptr.t -> c_int

(** [fopen filename mode] *)
val fopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t

(** [fprintf stream format ...] *)
val fprintf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [fputc c stream] *)
val fputc : c_int -> FILE.t Ptr.t -> c_int

(** [fputs s stream] *)
val fputs : C_char.t Ptr.t -> FILE.t Ptr.t -> c_int

(** [fread ptr size nobj stream] *)
val fread : 'a Ptr.t -> size_t -> size_t -> FILE.t Ptr.t -> size_t

(** [free p] *)
val free : 'a Ptr.t -> unit

(** [freopen filename mode file] *)
val freopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t -> FILE.t Ptr.t

(** [fscanf stream format ...] *)
val fscanf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [fseek stream offset whence] *)
val fseek : FILE.t Ptr.t -> c_long -> c_int -> c_int

(** [fsetpos stream ptr] *)
val fsetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

(** [fstat fildes buf] *)
val fstat : c_int -> Stat.t Ptr.t -> c_int

(** [ftell stream] *)
val ftell : FILE.t Ptr.t -> c_long

(** [fwrite ptr size nobj stream] *)
val fwrite : 'a Ptr.t -> size_t -> size_t -> FILE.t Ptr.t -> size_t

(** [get_daylight hours] *)
val get_daylight : C_int.t Ptr.t -> errno_t

(** [get_dstbias seconds] *)
val get_dstbias : C_long.t Ptr.t -> errno_t

(** [get_osfhandle fd] *)
val get_osfhandle : c_int -> intptr_t

(** [get_timezone seconds] *)
val get_timezone : C_long.t Ptr.t -> errno_t

(** [get_tzname p_return_value time_zone_name size_in_bytes index] *)
val get_tzname : Size_t.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int -> errno_t
val getchar : unit -> c_int

(** [getcwd buf size] *)
val getcwd : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

(** [getenv s] *)
val getenv : C_char.t Ptr.t -> C_char.t Ptr.t

(** [getpeername s name nameln] *)
val getpeername : socket -> Sockaddr.t Ptr.t -> C_int.t Ptr.t -> c_int
val getpid : unit -> c_int

(** [getsockname s name nameln] *)
val getsockname : socket -> Sockaddr.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [getsockopt s level optname optval optlen] *)
val getsockopt : socket -> c_int -> c_int -> C_char.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [gmtime_s destTime srcTime] *)
val gmtime_s : Tm.t Ptr.t -> Time_t.t Ptr.t -> c_int

(** [isalnum c] *)
val isalnum : c_int -> c_int

(** [isalpha c] *)
val isalpha : c_int -> c_int

(** [isatty fd] *)
val isatty : c_int -> c_int

(** [isblank c] *)
val isblank : c_int -> c_int

(** [iscntrl c] *)
val iscntrl : c_int -> c_int

(** [isdigit c] *)
val isdigit : c_int -> c_int

(** [isgraph c] *)
val isgraph : c_int -> c_int

(** [islower c] *)
val islower : c_int -> c_int

(** [isprint c] *)
val isprint : c_int -> c_int

(** [ispunct c] *)
val ispunct : c_int -> c_int

(** [isspace c] *)
val isspace : c_int -> c_int

(** [isupper c] *)
val isupper : c_int -> c_int

(** [isxdigit c] *)
val isxdigit : c_int -> c_int

(** [labs i] *)
val labs : c_long -> c_long

(** [listen s backlog] *)
val listen : socket -> c_int -> c_int

(** [localtime_s tmDest sourceTime] *)
val localtime_s : Tm.t Ptr.t -> Time_t.t Ptr.t -> errno_t

(** [lseek fd offset origin] *)
val lseek : c_int -> c_long -> c_int -> c_long

(** [lseek64 fd offset origin] *)
val lseek64 : c_int -> c_longlong -> c_int -> c_longlong

(** [malloc size] *)
val malloc : size_t -> C_void.t Ptr.t

(** [memchr cx c n] *)
val memchr : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

(** [memcmp cx ct n] *)
val memcmp : 'a Ptr.t -> 'b Ptr.t -> size_t -> c_int

(** [memcpy dest src n] *)
val memcpy : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

(** [memmove dest src n] *)
val memmove : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

(** [memset dest c n] *)
val memset : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

(** [mkdir path] *)
val mkdir : C_char.t Ptr.t -> c_int

(** [open_ path oflag ...] *)
val open_ : C_char.t Ptr.t -> c_int -> Va.t list -> c_int

(** [open_osfhandle osfhandle flags] *)
val open_osfhandle : intptr_t -> c_int -> c_int

(** [pclose stream] *)
val pclose : FILE.t Ptr.t -> c_int

(** [perror s] *)
val perror : C_char.t Ptr.t -> unit

(** [pipe fds psize textmode] *)
val pipe : C_int.t Ptr.t -> c_uint -> c_int -> c_int

(** [popen command mode] *)
val popen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t

(** [printf format ...] *)
val printf : C_char.t Ptr.t -> Va.t list -> c_int

(** [putchar c] *)
val putchar : c_int -> c_int

(** [putenv envstring] *)
val putenv : C_char.t Ptr.t -> c_int

(** [putenv_s envstring value_string] *)
val putenv_s : C_char.t Ptr.t -> C_char.t Ptr.t -> errno_t

(** [puts s] *)
val puts : C_char.t Ptr.t -> c_int

(** [qsort base num size compar] *)
val qsort : 'a Ptr.t -> size_t -> size_t -> (Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t -> unit

(** [qsort_s base num size compar arg] *)
val qsort_s :
  'a Ptr.t ->
  size_t ->
  size_t ->
  (Ptr.void Ptr.t -> Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t ->
  'b Ptr.t ->
  unit

(** [raise_ signum] *)
val raise_ : c_int -> c_int
val rand : unit -> c_int

(** [read fd buf count] *)
val read : c_int -> 'a Ptr.t -> c_uint -> c_int

(** [realloc p size] *)
val realloc : 'a Ptr.t -> size_t -> C_void.t Ptr.t

(** [recvfrom s buf len flags from fromlen] *)
val recvfrom :
  socket -> C_char.t Ptr.t -> c_int -> c_int -> Sockaddr.t Ptr.t -> C_int.t Ptr.t -> c_int

(** [remove filename] *)
val remove : C_char.t Ptr.t -> c_int

(** [rename oldname newname] *)
val rename : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [rewind stream] *)
val rewind : FILE.t Ptr.t -> unit

(** [rmdir path] *)
val rmdir : C_char.t Ptr.t -> c_int

(** [scanf format ...] *)
val scanf : C_char.t Ptr.t -> Va.t list -> c_int

(** [sendto s buf len flags to tolen] *)
val sendto : socket -> C_char.t Ptr.t -> c_int -> c_int -> Sockaddr.t Ptr.t -> c_int -> c_int

(** [setbuf stream buf] *)
val setbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> unit

(** [setlocale category locale] *)
val setlocale : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [setsockopt s level optname optval optlen] *)
val setsockopt : socket -> c_int -> c_int -> C_char.t Ptr.t -> c_int -> c_int

(** [setvbuf stream buffer mode size] *)
val setvbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> c_int -> size_t -> c_int

(** [signal signum handler] *)
val signal : c_int -> sighandler_t -> sighandler_t

(** [snprintf buffer count format ...] *)
val snprintf : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [socket af socket_type protocol] *)
val socket : c_int -> c_int -> c_int -> socket

(** [sprintf buffer format ...] *)
val sprintf : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [srand seed] *)
val srand : c_uint -> unit

(** [sscanf buffer format ...] *)
val sscanf : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

(** [stat path buf] *)
val stat : C_char.t Ptr.t -> Stat.t Ptr.t -> c_int

(** [strcasecmp s1 s2] *)
val strcasecmp : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [strcat s ct] *)
val strcat : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [strchr cs c] *)
val strchr : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

(** [strcmp cs ct] *)
val strcmp : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [strcoll cs ct] *)
val strcoll : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

(** [strcpy dst src] *)
val strcpy : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [strcspn cs ct] *)
val strcspn : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t

(** [strdup cs] *)
val strdup : C_char.t Ptr.t -> C_char.t Ptr.t

(** [strerror n] *)
val strerror : c_int -> C_char.t Ptr.t

(** [strlen cs] *)
val strlen : C_char.t Ptr.t -> size_t

(** [strncasecmp s1 s2 n] *)
val strncasecmp : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int

(** [strncat s ct n] *)
val strncat : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

(** [strncmp cs ct n] *)
val strncmp : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int

(** [strncpy dst src n] *)
val strncpy : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

(** [strnlen cs maxlen] *)
val strnlen : C_char.t Ptr.t -> size_t -> size_t

(** [strpbrk cs ct] *)
val strpbrk : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [strrchr cs c] *)
val strrchr : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

(** [strspn cs ct] *)
val strspn : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t

(** [strstr cs ct] *)
val strstr : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [strtod s endp] *)
val strtod : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_double

(** [strtof s endp] *)
val strtof : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_float

(** [strtok s t] *)
val strtok : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

(** [strtol s endp base] *)
val strtol : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_long

(** [strtoll s endp base] *)
val strtoll : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_longlong

(** [strtoul s endp base] *)
val strtoul : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_ulong

(** [strtoull s endp base] *)
val strtoull : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_ulonglong

(** [strxfrm s ct n] *)
val strxfrm : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> size_t

(** [system s] *)
val system : C_char.t Ptr.t -> c_int

(** [time destTime] *)
val time : Time_t.t Ptr.t -> time_t
val tmpfile : unit -> FILE.t Ptr.t

(** [tolower c] *)
val tolower : c_int -> c_int

(** [toupper c] *)
val toupper : c_int -> c_int
val tzset : unit -> unit

(** [ungetc c stream] *)
val ungetc : c_int -> FILE.t Ptr.t -> c_int

(** [unlink c] *)
val unlink : C_char.t Ptr.t -> c_int

(** [wchmod path mode] *)
val wchmod : Wchar_t.t Ptr.t -> c_int -> c_int

(** [wcslen buf] *)
val wcslen : Wchar_t.t Ptr.t -> size_t

(** [wcsnlen str numberOfElements] *)
val wcsnlen : Wchar_t.t Ptr.t -> size_t -> size_t

(** [wcstombs dest src n] *)
val wcstombs : C_char.t Ptr.t -> Wchar_t.t Ptr.t -> size_t -> size_t

(** [wexecl path arg0 ...] *)
val wexecl : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t -> Va.t list -> intptr_t

(** [wexecle path arg0 ...] *)
val wexecle : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t -> Va.t list -> intptr_t

(** [wexeclp path arg0 ...] *)
val wexeclp : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t -> Va.t list -> intptr_t

(** [wexeclpe path arg0 ...] *)
val wexeclpe : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t -> Va.t list -> intptr_t

(** [wexecv prog argv] *)
val wexecv : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> intptr_t

(** [wexecve prog argv envp] *)
val wexecve : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> intptr_t

(** [wexecvp c argv] *)
val wexecvp : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> intptr_t

(** [wexecvpe c argv envp] *)
val wexecvpe : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> intptr_t

(** [wmemchr cx c n] *)
val wmemchr : Wchar_t.t Ptr.t -> wchar_t -> size_t -> Wchar_t.t Ptr.t

(** [wopen path oflag ...] *)
val wopen : Wchar_t.t Ptr.t -> c_int -> Va.t list -> c_int

(** [wputenv envstring] *)
val wputenv : Wchar_t.t Ptr.t -> c_int

(** [wputenv_s envstring value_string] *)
val wputenv_s : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t -> errno_t

(** [write fd buf count] *)
val write : c_int -> 'a Ptr.t -> c_uint -> c_int

(** [wrmdir path] *)
val wrmdir : Wchar_t.t Ptr.t -> c_int

(** [wsetlocale category locale] *)
val wsetlocale : c_int -> Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t

(** [wstat path buf] *)
val wstat : Wchar_t.t Ptr.t -> Stat.t Ptr.t -> c_int

(** [wutime file buf] *)
val wutime : Wchar_t.t Ptr.t -> Utimbuf.t Ptr.t -> c_int

(** {1 Other forms of the functions} *)


(** The same functions, which raise Libc_error when they fail. *)
module Checked : sig

  (** [_exit status] *)
  val _exit : c_int -> 'never

  (** [_msize p] *)
  val _msize : 'a Ptr.t -> size_t
  val abort : unit -> 'never

  (** [abs_ i] *)
  val abs_ : c_int -> c_int

  (** [accept s addr addrlen] *)
  val accept : socket -> Sockaddr.t Ptr.t -> C_int.t Ptr.t -> socket

  (** [access path amode] *)
  val access : C_char.t Ptr.t -> c_int -> c_int

  (** [aligned_free ptr] *)
  val aligned_free : 'a Ptr.t -> unit

  (** [aligned_malloc size alignment] *)
  val aligned_malloc : size_t -> size_t -> C_void.t Ptr.t

  (** [aligned_realloc memblock size alignment] *)
  val aligned_realloc : 'a Ptr.t -> size_t -> size_t -> C_void.t Ptr.t

  (** [atexit cb] *)
  val atexit : (unit -> unit) Fn.t -> c_int

  (** [atof s] *)
  val atof : C_char.t Ptr.t -> c_double

  (** [atoi s] *)
  val atoi : C_char.t Ptr.t -> c_int

  (** [atol s] *)
  val atol : C_char.t Ptr.t -> c_long

  (** [atoll s] *)
  val atoll : C_char.t Ptr.t -> c_longlong

  (** [bind s name namelen] *)
  val bind : socket -> Sockaddr.t Ptr.t -> c_int -> c_int

  (** [calloc nobj size] *)
  val calloc : size_t -> size_t -> C_void.t Ptr.t

  (** [chdir dir] *)
  val chdir : C_char.t Ptr.t -> c_int

  (** [chmod path mode] *)
  val chmod : C_char.t Ptr.t -> c_int -> c_int
  val clock : unit -> clock_t

  (** [close fd] *)
  val close : c_int -> c_int

  (** [commit fd] *)
  val commit : c_int -> c_int

  (** [connect s name namelen] *)
  val connect : socket -> Sockaddr.t Ptr.t -> c_int -> c_int

  (** [creat path mode] *)
  val creat : C_char.t Ptr.t -> c_int -> c_int

  (** [ctime sourceTime] *)
  val ctime : Time_t.t Ptr.t -> C_char.t Ptr.t

  (** [difftime timeEnd timeStart] *)
  val difftime : time_t -> time_t -> c_double

  (** [dup fd] *)
  val dup : c_int -> c_int

  (** [dup2 src dst] *)
  val dup2 : c_int -> c_int -> c_int

  (** [execl path arg0 ...] *)
  val execl : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> intptr_t

  (** [execle path arg0 ...] *)
  val execle : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> intptr_t

  (** [execlp path arg0 ...] *)
  val execlp : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> intptr_t

  (** [execlpe path arg0 ...] *)
  val execlpe : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> intptr_t

  (** [execv prog argv] *)
  val execv : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> intptr_t

  (** [execve prog argv envp] *)
  val execve : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [execvp c argv] *)
  val execvp : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [execvpe c argv envp] *)
  val execvpe : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int

  (** [exit_ status] *)
  val exit_ : c_int -> 'never

  (** [fclose file] *)
  val fclose : FILE.t Ptr.t -> c_int

  (** [fdopen fd mode] *)
  val fdopen : c_int -> C_char.t Ptr.t -> FILE.t Ptr.t

  (** [feof stream] *)
  val feof : FILE.t Ptr.t -> c_int

  (** [ferror stream] *)
  val ferror : FILE.t Ptr.t -> c_int

  (** [fflush file] *)
  val fflush : FILE.t Ptr.t -> c_int

  (** [fgetc stream] *)
  val fgetc : FILE.t Ptr.t -> c_int

  (** [fgetpos stream ptr] *)
  val fgetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

  (** [fgets buf n stream] *)
  val fgets : C_char.t Ptr.t -> c_int -> FILE.t Ptr.t -> C_char.t Ptr.t

  (** [fileno stream] *)
  val fileno : FILE.t Ptr.t -> c_int

  (** [fopen filename mode] *)
  val fopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t

  (** [fprintf stream format ...] *)
  val fprintf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [fputc c stream] *)
  val fputc : c_int -> FILE.t Ptr.t -> c_int

  (** [fputs s stream] *)
  val fputs : C_char.t Ptr.t -> FILE.t Ptr.t -> c_int

  (** [fread ptr size nobj stream] *)
  val fread : 'a Ptr.t -> size_t -> size_t -> FILE.t Ptr.t -> size_t

  (** [free p] *)
  val free : 'a Ptr.t -> unit

  (** [freopen filename mode file] *)
  val freopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t -> FILE.t Ptr.t

  (** [fscanf stream format ...] *)
  val fscanf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [fseek stream offset whence] *)
  val fseek : FILE.t Ptr.t -> c_long -> c_int -> c_int

  (** [fsetpos stream ptr] *)
  val fsetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int

  (** [fstat fildes buf] *)
  val fstat : c_int -> Stat.t Ptr.t -> c_int

  (** [ftell stream] *)
  val ftell : FILE.t Ptr.t -> c_long

  (** [fwrite ptr size nobj stream] *)
  val fwrite : 'a Ptr.t -> size_t -> size_t -> FILE.t Ptr.t -> size_t

  (** [get_daylight hours] *)
  val get_daylight : C_int.t Ptr.t -> errno_t

  (** [get_dstbias seconds] *)
  val get_dstbias : C_long.t Ptr.t -> errno_t

  (** [get_osfhandle fd] *)
  val get_osfhandle : c_int -> intptr_t

  (** [get_timezone seconds] *)
  val get_timezone : C_long.t Ptr.t -> errno_t

  (** [get_tzname p_return_value time_zone_name size_in_bytes index] *)
  val get_tzname : Size_t.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int -> errno_t
  val getchar : unit -> c_int

  (** [getcwd buf size] *)
  val getcwd : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

  (** [getenv s] *)
  val getenv : C_char.t Ptr.t -> C_char.t Ptr.t

  (** [getpeername s name nameln] *)
  val getpeername : socket -> Sockaddr.t Ptr.t -> C_int.t Ptr.t -> c_int
  val getpid : unit -> c_int

  (** [getsockname s name nameln] *)
  val getsockname : socket -> Sockaddr.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [getsockopt s level optname optval optlen] *)
  val getsockopt : socket -> c_int -> c_int -> C_char.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [gmtime_s destTime srcTime] *)
  val gmtime_s : Tm.t Ptr.t -> Time_t.t Ptr.t -> c_int

  (** [isalnum c] *)
  val isalnum : c_int -> c_int

  (** [isalpha c] *)
  val isalpha : c_int -> c_int

  (** [isatty fd] *)
  val isatty : c_int -> c_int

  (** [isblank c] *)
  val isblank : c_int -> c_int

  (** [iscntrl c] *)
  val iscntrl : c_int -> c_int

  (** [isdigit c] *)
  val isdigit : c_int -> c_int

  (** [isgraph c] *)
  val isgraph : c_int -> c_int

  (** [islower c] *)
  val islower : c_int -> c_int

  (** [isprint c] *)
  val isprint : c_int -> c_int

  (** [ispunct c] *)
  val ispunct : c_int -> c_int

  (** [isspace c] *)
  val isspace : c_int -> c_int

  (** [isupper c] *)
  val isupper : c_int -> c_int

  (** [isxdigit c] *)
  val isxdigit : c_int -> c_int

  (** [labs i] *)
  val labs : c_long -> c_long

  (** [listen s backlog] *)
  val listen : socket -> c_int -> c_int

  (** [localtime_s tmDest sourceTime] *)
  val localtime_s : Tm.t Ptr.t -> Time_t.t Ptr.t -> errno_t

  (** [lseek fd offset origin] *)
  val lseek : c_int -> c_long -> c_int -> c_long

  (** [lseek64 fd offset origin] *)
  val lseek64 : c_int -> c_longlong -> c_int -> c_longlong

  (** [malloc size] *)
  val malloc : size_t -> C_void.t Ptr.t

  (** [memchr cx c n] *)
  val memchr : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

  (** [memcmp cx ct n] *)
  val memcmp : 'a Ptr.t -> 'b Ptr.t -> size_t -> c_int

  (** [memcpy dest src n] *)
  val memcpy : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

  (** [memmove dest src n] *)
  val memmove : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t

  (** [memset dest c n] *)
  val memset : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t

  (** [mkdir path] *)
  val mkdir : C_char.t Ptr.t -> c_int

  (** [open_ path oflag ...] *)
  val open_ : C_char.t Ptr.t -> c_int -> Va.t list -> c_int

  (** [open_osfhandle osfhandle flags] *)
  val open_osfhandle : intptr_t -> c_int -> c_int

  (** [pclose stream] *)
  val pclose : FILE.t Ptr.t -> c_int

  (** [perror s] *)
  val perror : C_char.t Ptr.t -> unit

  (** [pipe fds psize textmode] *)
  val pipe : C_int.t Ptr.t -> c_uint -> c_int -> c_int

  (** [popen command mode] *)
  val popen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t

  (** [printf format ...] *)
  val printf : C_char.t Ptr.t -> Va.t list -> c_int

  (** [putchar c] *)
  val putchar : c_int -> c_int

  (** [putenv envstring] *)
  val putenv : C_char.t Ptr.t -> c_int

  (** [putenv_s envstring value_string] *)
  val putenv_s : C_char.t Ptr.t -> C_char.t Ptr.t -> errno_t

  (** [puts s] *)
  val puts : C_char.t Ptr.t -> c_int

  (** [qsort base num size compar] *)
  val qsort : 'a Ptr.t -> size_t -> size_t -> (Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t -> unit

  (** [qsort_s base num size compar arg] *)
  val qsort_s :
    'a Ptr.t ->
    size_t ->
    size_t ->
    (Ptr.void Ptr.t -> Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t ->
    'b Ptr.t ->
    unit

  (** [raise_ signum] *)
  val raise_ : c_int -> c_int
  val rand : unit -> c_int

  (** [read fd buf count] *)
  val read : c_int -> 'a Ptr.t -> c_uint -> c_int

  (** [realloc p size] *)
  val realloc : 'a Ptr.t -> size_t -> C_void.t Ptr.t

  (** [recvfrom s buf len flags from fromlen] *)
  val recvfrom :
    socket -> C_char.t Ptr.t -> c_int -> c_int -> Sockaddr.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [remove filename] *)
  val remove : C_char.t Ptr.t -> c_int

  (** [rename oldname newname] *)
  val rename : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [rewind stream] *)
  val rewind : FILE.t Ptr.t -> unit

  (** [rmdir path] *)
  val rmdir : C_char.t Ptr.t -> c_int

  (** [scanf format ...] *)
  val scanf : C_char.t Ptr.t -> Va.t list -> c_int

  (** [sendto s buf len flags to tolen] *)
  val sendto : socket -> C_char.t Ptr.t -> c_int -> c_int -> Sockaddr.t Ptr.t -> c_int -> c_int

  (** [setbuf stream buf] *)
  val setbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> unit

  (** [setlocale category locale] *)
  val setlocale : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [setsockopt s level optname optval optlen] *)
  val setsockopt : socket -> c_int -> c_int -> C_char.t Ptr.t -> c_int -> c_int

  (** [setvbuf stream buffer mode size] *)
  val setvbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> c_int -> size_t -> c_int

  (** [signal signum handler] *)
  val signal : c_int -> sighandler_t -> sighandler_t

  (** [snprintf buffer count format ...] *)
  val snprintf : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [socket af socket_type protocol] *)
  val socket : c_int -> c_int -> c_int -> socket

  (** [sprintf buffer format ...] *)
  val sprintf : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [srand seed] *)
  val srand : c_uint -> unit

  (** [sscanf buffer format ...] *)
  val sscanf : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int

  (** [stat path buf] *)
  val stat : C_char.t Ptr.t -> Stat.t Ptr.t -> c_int

  (** [strcasecmp s1 s2] *)
  val strcasecmp : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [strcat s ct] *)
  val strcat : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [strchr cs c] *)
  val strchr : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

  (** [strcmp cs ct] *)
  val strcmp : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [strcoll cs ct] *)
  val strcoll : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int

  (** [strcpy dst src] *)
  val strcpy : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [strcspn cs ct] *)
  val strcspn : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t

  (** [strdup cs] *)
  val strdup : C_char.t Ptr.t -> C_char.t Ptr.t

  (** [strerror n] *)
  val strerror : c_int -> C_char.t Ptr.t

  (** [strlen cs] *)
  val strlen : C_char.t Ptr.t -> size_t

  (** [strncasecmp s1 s2 n] *)
  val strncasecmp : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int

  (** [strncat s ct n] *)
  val strncat : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

  (** [strncmp cs ct n] *)
  val strncmp : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int

  (** [strncpy dst src n] *)
  val strncpy : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> C_char.t Ptr.t

  (** [strnlen cs maxlen] *)
  val strnlen : C_char.t Ptr.t -> size_t -> size_t

  (** [strpbrk cs ct] *)
  val strpbrk : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [strrchr cs c] *)
  val strrchr : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t

  (** [strspn cs ct] *)
  val strspn : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t

  (** [strstr cs ct] *)
  val strstr : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [strtod s endp] *)
  val strtod : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_double

  (** [strtof s endp] *)
  val strtof : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_float

  (** [strtok s t] *)
  val strtok : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t

  (** [strtol s endp base] *)
  val strtol : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_long

  (** [strtoll s endp base] *)
  val strtoll : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_longlong

  (** [strtoul s endp base] *)
  val strtoul : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_ulong

  (** [strtoull s endp base] *)
  val strtoull : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_ulonglong

  (** [strxfrm s ct n] *)
  val strxfrm : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> size_t

  (** [system s] *)
  val system : C_char.t Ptr.t -> c_int

  (** [time destTime] *)
  val time : Time_t.t Ptr.t -> time_t
  val tmpfile : unit -> FILE.t Ptr.t

  (** [tolower c] *)
  val tolower : c_int -> c_int

  (** [toupper c] *)
  val toupper : c_int -> c_int
  val tzset : unit -> unit

  (** [ungetc c stream] *)
  val ungetc : c_int -> FILE.t Ptr.t -> c_int

  (** [unlink c] *)
  val unlink : C_char.t Ptr.t -> c_int

  (** [wchmod path mode] *)
  val wchmod : Wchar_t.t Ptr.t -> c_int -> c_int

  (** [wcslen buf] *)
  val wcslen : Wchar_t.t Ptr.t -> size_t

  (** [wcsnlen str numberOfElements] *)
  val wcsnlen : Wchar_t.t Ptr.t -> size_t -> size_t

  (** [wcstombs dest src n] *)
  val wcstombs : C_char.t Ptr.t -> Wchar_t.t Ptr.t -> size_t -> size_t

  (** [wexecl path arg0 ...] *)
  val wexecl : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t -> Va.t list -> intptr_t

  (** [wexecle path arg0 ...] *)
  val wexecle : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t -> Va.t list -> intptr_t

  (** [wexeclp path arg0 ...] *)
  val wexeclp : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t -> Va.t list -> intptr_t

  (** [wexeclpe path arg0 ...] *)
  val wexeclpe : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t -> Va.t list -> intptr_t

  (** [wexecv prog argv] *)
  val wexecv : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> intptr_t

  (** [wexecve prog argv envp] *)
  val wexecve : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> intptr_t

  (** [wexecvp c argv] *)
  val wexecvp : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> intptr_t

  (** [wexecvpe c argv envp] *)
  val wexecvpe : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> intptr_t

  (** [wmemchr cx c n] *)
  val wmemchr : Wchar_t.t Ptr.t -> wchar_t -> size_t -> Wchar_t.t Ptr.t

  (** [wopen path oflag ...] *)
  val wopen : Wchar_t.t Ptr.t -> c_int -> Va.t list -> c_int

  (** [wputenv envstring] *)
  val wputenv : Wchar_t.t Ptr.t -> c_int

  (** [wputenv_s envstring value_string] *)
  val wputenv_s : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t -> errno_t

  (** [write fd buf count] *)
  val write : c_int -> 'a Ptr.t -> c_uint -> c_int

  (** [wrmdir path] *)
  val wrmdir : Wchar_t.t Ptr.t -> c_int

  (** [wsetlocale category locale] *)
  val wsetlocale : c_int -> Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t

  (** [wstat path buf] *)
  val wstat : Wchar_t.t Ptr.t -> Stat.t Ptr.t -> c_int

  (** [wutime file buf] *)
  val wutime : Wchar_t.t Ptr.t -> Utimbuf.t Ptr.t -> c_int
end

(** The same functions, with the errno that each call set, or 0. *)
module With_errno : sig

  (** [_exit status] *)
  val _exit : c_int -> 'never * int

  (** [_msize p] *)
  val _msize : 'a Ptr.t -> size_t * int
  val abort : unit -> 'never * int

  (** [abs_ i] *)
  val abs_ : c_int -> c_int * int

  (** [accept s addr addrlen] *)
  val accept : socket -> Sockaddr.t Ptr.t -> C_int.t Ptr.t -> socket * int

  (** [access path amode] *)
  val access : C_char.t Ptr.t -> c_int -> c_int * int

  (** [aligned_free ptr] *)
  val aligned_free : 'a Ptr.t -> unit * int

  (** [aligned_malloc size alignment] *)
  val aligned_malloc : size_t -> size_t -> C_void.t Ptr.t * int

  (** [aligned_realloc memblock size alignment] *)
  val aligned_realloc : 'a Ptr.t -> size_t -> size_t -> C_void.t Ptr.t * int

  (** [atexit cb] *)
  val atexit : (unit -> unit) Fn.t -> c_int * int

  (** [atof s] *)
  val atof : C_char.t Ptr.t -> c_double * int

  (** [atoi s] *)
  val atoi : C_char.t Ptr.t -> c_int * int

  (** [atol s] *)
  val atol : C_char.t Ptr.t -> c_long * int

  (** [atoll s] *)
  val atoll : C_char.t Ptr.t -> c_longlong * int

  (** [bind s name namelen] *)
  val bind : socket -> Sockaddr.t Ptr.t -> c_int -> c_int * int

  (** [calloc nobj size] *)
  val calloc : size_t -> size_t -> C_void.t Ptr.t * int

  (** [chdir dir] *)
  val chdir : C_char.t Ptr.t -> c_int * int

  (** [chmod path mode] *)
  val chmod : C_char.t Ptr.t -> c_int -> c_int * int
  val clock : unit -> clock_t * int

  (** [close fd] *)
  val close : c_int -> c_int * int

  (** [commit fd] *)
  val commit : c_int -> c_int * int

  (** [connect s name namelen] *)
  val connect : socket -> Sockaddr.t Ptr.t -> c_int -> c_int * int

  (** [creat path mode] *)
  val creat : C_char.t Ptr.t -> c_int -> c_int * int

  (** [ctime sourceTime] *)
  val ctime : Time_t.t Ptr.t -> C_char.t Ptr.t * int

  (** [difftime timeEnd timeStart] *)
  val difftime : time_t -> time_t -> c_double * int

  (** [dup fd] *)
  val dup : c_int -> c_int * int

  (** [dup2 src dst] *)
  val dup2 : c_int -> c_int -> c_int * int

  (** [execl path arg0 ...] *)
  val execl : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> intptr_t * int

  (** [execle path arg0 ...] *)
  val execle : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> intptr_t * int

  (** [execlp path arg0 ...] *)
  val execlp : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> intptr_t * int

  (** [execlpe path arg0 ...] *)
  val execlpe : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> intptr_t * int

  (** [execv prog argv] *)
  val execv : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> intptr_t * int

  (** [execve prog argv envp] *)
  val execve : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [execvp c argv] *)
  val execvp : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [execvpe c argv envp] *)
  val execvpe : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int * int

  (** [exit_ status] *)
  val exit_ : c_int -> 'never * int

  (** [fclose file] *)
  val fclose : FILE.t Ptr.t -> c_int * int

  (** [fdopen fd mode] *)
  val fdopen : c_int -> C_char.t Ptr.t -> FILE.t Ptr.t * int

  (** [feof stream] *)
  val feof : FILE.t Ptr.t -> c_int * int

  (** [ferror stream] *)
  val ferror : FILE.t Ptr.t -> c_int * int

  (** [fflush file] *)
  val fflush : FILE.t Ptr.t -> c_int * int

  (** [fgetc stream] *)
  val fgetc : FILE.t Ptr.t -> c_int * int

  (** [fgetpos stream ptr] *)
  val fgetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int * int

  (** [fgets buf n stream] *)
  val fgets : C_char.t Ptr.t -> c_int -> FILE.t Ptr.t -> C_char.t Ptr.t * int

  (** [fileno stream] *)
  val fileno : FILE.t Ptr.t -> c_int * int

  (** [fopen filename mode] *)
  val fopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t * int

  (** [fprintf stream format ...] *)
  val fprintf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [fputc c stream] *)
  val fputc : c_int -> FILE.t Ptr.t -> c_int * int

  (** [fputs s stream] *)
  val fputs : C_char.t Ptr.t -> FILE.t Ptr.t -> c_int * int

  (** [fread ptr size nobj stream] *)
  val fread : 'a Ptr.t -> size_t -> size_t -> FILE.t Ptr.t -> size_t * int

  (** [free p] *)
  val free : 'a Ptr.t -> unit * int

  (** [freopen filename mode file] *)
  val freopen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t -> FILE.t Ptr.t * int

  (** [fscanf stream format ...] *)
  val fscanf : FILE.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [fseek stream offset whence] *)
  val fseek : FILE.t Ptr.t -> c_long -> c_int -> c_int * int

  (** [fsetpos stream ptr] *)
  val fsetpos : FILE.t Ptr.t -> Fpos_t.t Ptr.t -> c_int * int

  (** [fstat fildes buf] *)
  val fstat : c_int -> Stat.t Ptr.t -> c_int * int

  (** [ftell stream] *)
  val ftell : FILE.t Ptr.t -> c_long * int

  (** [fwrite ptr size nobj stream] *)
  val fwrite : 'a Ptr.t -> size_t -> size_t -> FILE.t Ptr.t -> size_t * int

  (** [get_daylight hours] *)
  val get_daylight : C_int.t Ptr.t -> errno_t * int

  (** [get_dstbias seconds] *)
  val get_dstbias : C_long.t Ptr.t -> errno_t * int

  (** [get_osfhandle fd] *)
  val get_osfhandle : c_int -> intptr_t * int

  (** [get_timezone seconds] *)
  val get_timezone : C_long.t Ptr.t -> errno_t * int

  (** [get_tzname p_return_value time_zone_name size_in_bytes index] *)
  val get_tzname : Size_t.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int -> errno_t * int
  val getchar : unit -> c_int * int

  (** [getcwd buf size] *)
  val getcwd : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t * int

  (** [getenv s] *)
  val getenv : C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [getpeername s name nameln] *)
  val getpeername : socket -> Sockaddr.t Ptr.t -> C_int.t Ptr.t -> c_int * int
  val getpid : unit -> c_int * int

  (** [getsockname s name nameln] *)
  val getsockname : socket -> Sockaddr.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [getsockopt s level optname optval optlen] *)
  val getsockopt : socket -> c_int -> c_int -> C_char.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [gmtime_s destTime srcTime] *)
  val gmtime_s : Tm.t Ptr.t -> Time_t.t Ptr.t -> c_int * int

  (** [isalnum c] *)
  val isalnum : c_int -> c_int * int

  (** [isalpha c] *)
  val isalpha : c_int -> c_int * int

  (** [isatty fd] *)
  val isatty : c_int -> c_int * int

  (** [isblank c] *)
  val isblank : c_int -> c_int * int

  (** [iscntrl c] *)
  val iscntrl : c_int -> c_int * int

  (** [isdigit c] *)
  val isdigit : c_int -> c_int * int

  (** [isgraph c] *)
  val isgraph : c_int -> c_int * int

  (** [islower c] *)
  val islower : c_int -> c_int * int

  (** [isprint c] *)
  val isprint : c_int -> c_int * int

  (** [ispunct c] *)
  val ispunct : c_int -> c_int * int

  (** [isspace c] *)
  val isspace : c_int -> c_int * int

  (** [isupper c] *)
  val isupper : c_int -> c_int * int

  (** [isxdigit c] *)
  val isxdigit : c_int -> c_int * int

  (** [labs i] *)
  val labs : c_long -> c_long * int

  (** [listen s backlog] *)
  val listen : socket -> c_int -> c_int * int

  (** [localtime_s tmDest sourceTime] *)
  val localtime_s : Tm.t Ptr.t -> Time_t.t Ptr.t -> errno_t * int

  (** [lseek fd offset origin] *)
  val lseek : c_int -> c_long -> c_int -> c_long * int

  (** [lseek64 fd offset origin] *)
  val lseek64 : c_int -> c_longlong -> c_int -> c_longlong * int

  (** [malloc size] *)
  val malloc : size_t -> C_void.t Ptr.t * int

  (** [memchr cx c n] *)
  val memchr : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t * int

  (** [memcmp cx ct n] *)
  val memcmp : 'a Ptr.t -> 'b Ptr.t -> size_t -> c_int * int

  (** [memcpy dest src n] *)
  val memcpy : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [memmove dest src n] *)
  val memmove : 'a Ptr.t -> 'b Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [memset dest c n] *)
  val memset : 'a Ptr.t -> c_int -> size_t -> C_void.t Ptr.t * int

  (** [mkdir path] *)
  val mkdir : C_char.t Ptr.t -> c_int * int

  (** [open_ path oflag ...] *)
  val open_ : C_char.t Ptr.t -> c_int -> Va.t list -> c_int * int

  (** [open_osfhandle osfhandle flags] *)
  val open_osfhandle : intptr_t -> c_int -> c_int * int

  (** [pclose stream] *)
  val pclose : FILE.t Ptr.t -> c_int * int

  (** [perror s] *)
  val perror : C_char.t Ptr.t -> unit * int

  (** [pipe fds psize textmode] *)
  val pipe : C_int.t Ptr.t -> c_uint -> c_int -> c_int * int

  (** [popen command mode] *)
  val popen : C_char.t Ptr.t -> C_char.t Ptr.t -> FILE.t Ptr.t * int

  (** [printf format ...] *)
  val printf : C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [putchar c] *)
  val putchar : c_int -> c_int * int

  (** [putenv envstring] *)
  val putenv : C_char.t Ptr.t -> c_int * int

  (** [putenv_s envstring value_string] *)
  val putenv_s : C_char.t Ptr.t -> C_char.t Ptr.t -> errno_t * int

  (** [puts s] *)
  val puts : C_char.t Ptr.t -> c_int * int

  (** [qsort base num size compar] *)
  val qsort :
    'a Ptr.t -> size_t -> size_t -> (Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t -> unit * int

  (** [qsort_s base num size compar arg] *)
  val qsort_s :
    'a Ptr.t ->
    size_t ->
    size_t ->
    (Ptr.void Ptr.t -> Ptr.void Ptr.t -> Ptr.void Ptr.t -> int) Fn.t ->
    'b Ptr.t ->
    unit * int

  (** [raise_ signum] *)
  val raise_ : c_int -> c_int * int
  val rand : unit -> c_int * int

  (** [read fd buf count] *)
  val read : c_int -> 'a Ptr.t -> c_uint -> c_int * int

  (** [realloc p size] *)
  val realloc : 'a Ptr.t -> size_t -> C_void.t Ptr.t * int

  (** [recvfrom s buf len flags from fromlen] *)
  val recvfrom :
    socket -> C_char.t Ptr.t -> c_int -> c_int -> Sockaddr.t Ptr.t -> C_int.t Ptr.t -> c_int * int

  (** [remove filename] *)
  val remove : C_char.t Ptr.t -> c_int * int

  (** [rename oldname newname] *)
  val rename : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [rewind stream] *)
  val rewind : FILE.t Ptr.t -> unit * int

  (** [rmdir path] *)
  val rmdir : C_char.t Ptr.t -> c_int * int

  (** [scanf format ...] *)
  val scanf : C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [sendto s buf len flags to tolen] *)
  val sendto :
    socket -> C_char.t Ptr.t -> c_int -> c_int -> Sockaddr.t Ptr.t -> c_int -> c_int * int

  (** [setbuf stream buf] *)
  val setbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> unit * int

  (** [setlocale category locale] *)
  val setlocale : c_int -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [setsockopt s level optname optval optlen] *)
  val setsockopt : socket -> c_int -> c_int -> C_char.t Ptr.t -> c_int -> c_int * int

  (** [setvbuf stream buffer mode size] *)
  val setvbuf : FILE.t Ptr.t -> C_char.t Ptr.t -> c_int -> size_t -> c_int * int

  (** [signal signum handler] *)
  val signal : c_int -> sighandler_t -> sighandler_t * int

  (** [snprintf buffer count format ...] *)
  val snprintf : C_char.t Ptr.t -> size_t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [socket af socket_type protocol] *)
  val socket : c_int -> c_int -> c_int -> socket * int

  (** [sprintf buffer format ...] *)
  val sprintf : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [srand seed] *)
  val srand : c_uint -> unit * int

  (** [sscanf buffer format ...] *)
  val sscanf : C_char.t Ptr.t -> C_char.t Ptr.t -> Va.t list -> c_int * int

  (** [stat path buf] *)
  val stat : C_char.t Ptr.t -> Stat.t Ptr.t -> c_int * int

  (** [strcasecmp s1 s2] *)
  val strcasecmp : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [strcat s ct] *)
  val strcat : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [strchr cs c] *)
  val strchr : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t * int

  (** [strcmp cs ct] *)
  val strcmp : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [strcoll cs ct] *)
  val strcoll : C_char.t Ptr.t -> C_char.t Ptr.t -> c_int * int

  (** [strcpy dst src] *)
  val strcpy : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [strcspn cs ct] *)
  val strcspn : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t * int

  (** [strdup cs] *)
  val strdup : C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [strerror n] *)
  val strerror : c_int -> C_char.t Ptr.t * int

  (** [strlen cs] *)
  val strlen : C_char.t Ptr.t -> size_t * int

  (** [strncasecmp s1 s2 n] *)
  val strncasecmp : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int * int

  (** [strncat s ct n] *)
  val strncat : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> C_char.t Ptr.t * int

  (** [strncmp cs ct n] *)
  val strncmp : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> c_int * int

  (** [strncpy dst src n] *)
  val strncpy : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> C_char.t Ptr.t * int

  (** [strnlen cs maxlen] *)
  val strnlen : C_char.t Ptr.t -> size_t -> size_t * int

  (** [strpbrk cs ct] *)
  val strpbrk : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [strrchr cs c] *)
  val strrchr : C_char.t Ptr.t -> c_int -> C_char.t Ptr.t * int

  (** [strspn cs ct] *)
  val strspn : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t * int

  (** [strstr cs ct] *)
  val strstr : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [strtod s endp] *)
  val strtod : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_double * int

  (** [strtof s endp] *)
  val strtof : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_float * int

  (** [strtok s t] *)
  val strtok : C_char.t Ptr.t -> C_char.t Ptr.t -> C_char.t Ptr.t * int

  (** [strtol s endp base] *)
  val strtol : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_long * int

  (** [strtoll s endp base] *)
  val strtoll : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_longlong * int

  (** [strtoul s endp base] *)
  val strtoul : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_ulong * int

  (** [strtoull s endp base] *)
  val strtoull : C_char.t Ptr.t -> C_char.t Ptr.t Ptr.t -> c_int -> c_ulonglong * int

  (** [strxfrm s ct n] *)
  val strxfrm : C_char.t Ptr.t -> C_char.t Ptr.t -> size_t -> size_t * int

  (** [system s] *)
  val system : C_char.t Ptr.t -> c_int * int

  (** [time destTime] *)
  val time : Time_t.t Ptr.t -> time_t * int
  val tmpfile : unit -> FILE.t Ptr.t * int

  (** [tolower c] *)
  val tolower : c_int -> c_int * int

  (** [toupper c] *)
  val toupper : c_int -> c_int * int
  val tzset : unit -> unit * int

  (** [ungetc c stream] *)
  val ungetc : c_int -> FILE.t Ptr.t -> c_int * int

  (** [unlink c] *)
  val unlink : C_char.t Ptr.t -> c_int * int

  (** [wchmod path mode] *)
  val wchmod : Wchar_t.t Ptr.t -> c_int -> c_int * int

  (** [wcslen buf] *)
  val wcslen : Wchar_t.t Ptr.t -> size_t * int

  (** [wcsnlen str numberOfElements] *)
  val wcsnlen : Wchar_t.t Ptr.t -> size_t -> size_t * int

  (** [wcstombs dest src n] *)
  val wcstombs : C_char.t Ptr.t -> Wchar_t.t Ptr.t -> size_t -> size_t * int

  (** [wexecl path arg0 ...] *)
  val wexecl : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t -> Va.t list -> intptr_t * int

  (** [wexecle path arg0 ...] *)
  val wexecle : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t -> Va.t list -> intptr_t * int

  (** [wexeclp path arg0 ...] *)
  val wexeclp : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t -> Va.t list -> intptr_t * int

  (** [wexeclpe path arg0 ...] *)
  val wexeclpe : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t -> Va.t list -> intptr_t * int

  (** [wexecv prog argv] *)
  val wexecv : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> intptr_t * int

  (** [wexecve prog argv envp] *)
  val wexecve : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> intptr_t * int

  (** [wexecvp c argv] *)
  val wexecvp : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> intptr_t * int

  (** [wexecvpe c argv envp] *)
  val wexecvpe : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> Wchar_t.t Ptr.t Ptr.t -> intptr_t * int

  (** [wmemchr cx c n] *)
  val wmemchr : Wchar_t.t Ptr.t -> wchar_t -> size_t -> Wchar_t.t Ptr.t * int

  (** [wopen path oflag ...] *)
  val wopen : Wchar_t.t Ptr.t -> c_int -> Va.t list -> c_int * int

  (** [wputenv envstring] *)
  val wputenv : Wchar_t.t Ptr.t -> c_int * int

  (** [wputenv_s envstring value_string] *)
  val wputenv_s : Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t -> errno_t * int

  (** [write fd buf count] *)
  val write : c_int -> 'a Ptr.t -> c_uint -> c_int * int

  (** [wrmdir path] *)
  val wrmdir : Wchar_t.t Ptr.t -> c_int * int

  (** [wsetlocale category locale] *)
  val wsetlocale : c_int -> Wchar_t.t Ptr.t -> Wchar_t.t Ptr.t * int

  (** [wstat path buf] *)
  val wstat : Wchar_t.t Ptr.t -> Stat.t Ptr.t -> c_int * int

  (** [wutime file buf] *)
  val wutime : Wchar_t.t Ptr.t -> Utimbuf.t Ptr.t -> c_int * int
end

(** Calls that keep the runtime lock, and give minus errno when they fail. *)
module Nonblocking : sig

  (** [close fd] *)
  val close : c_int -> c_int

  (** [connect s name namelen] *)
  val connect : socket -> Sockaddr.t Ptr.t -> c_int -> c_int

  (** [getsockopt s level optname optval optlen] *)
  val getsockopt : socket -> c_int -> c_int -> C_char.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [read fd buf count] *)
  val read : c_int -> 'a Ptr.t -> c_uint -> c_int

  (** [recvfrom s buf len flags from fromlen] *)
  val recvfrom :
    socket -> C_char.t Ptr.t -> c_int -> c_int -> Sockaddr.t Ptr.t -> C_int.t Ptr.t -> c_int

  (** [sendto s buf len flags to tolen] *)
  val sendto : socket -> C_char.t Ptr.t -> c_int -> c_int -> Sockaddr.t Ptr.t -> c_int -> c_int

  (** [setsockopt s level optname optval optlen] *)
  val setsockopt : socket -> c_int -> c_int -> C_char.t Ptr.t -> c_int -> c_int

  (** [write fd buf count] *)
  val write : c_int -> 'a Ptr.t -> c_uint -> c_int
end
