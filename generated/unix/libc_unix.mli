(** Conversions between [Libc] and the standard library.

    [Unix] hides descriptors, and numbers errors and signals in its own way. Each [of_] function
    gives C's number, and each [to_] function takes it. *)

(** {1 Descriptors}

    Nothing is duplicated: both values name one open file, so close it once. On Windows the number
    is the C runtime's descriptor, not a handle or a socket. *)

val of_file_descr : Unix.file_descr -> Libc.c_int

val to_file_descr : Libc.c_int -> Unix.file_descr
(** @raise Invalid_argument on a negative number, such as the result of a failed call. *)

(** {1 Errors} *)

val of_error : Unix.error -> int
(** @raise Invalid_argument if this system has no such error. *)

val to_error : int -> Unix.error
(** An errno that [Unix] has no name for is [EUNKNOWNERR]. Where two names have one number, as
    [EAGAIN] and [EWOULDBLOCK] do on Linux, the result is the one that [Unix] itself raises. *)

val with_unix_error : (unit -> 'a) -> 'a
(** Runs the function, and raises [Unix.Unix_error] in place of [Libc.Libc_error]. *)

(** {1 Signals} *)

val of_signal : int -> Libc.c_int
(** [of_signal Sys.sigint] is [Libc.sigint]. A positive number is C's already, and stays as it is.
    @raise Invalid_argument if this system has no such signal. *)

val to_signal : Libc.c_int -> int
(** A signal that [Sys] has no name for keeps its number, which [Sys] and [Unix] accept too.
    @raise Invalid_argument on a negative number. *)
