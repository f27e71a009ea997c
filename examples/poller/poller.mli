(** Waits for descriptors to become readable: with epoll on Linux, and with kqueue on macOS and the BSDs. *)

type t

val create : unit -> t
val close : t -> unit

val mechanism : t -> string
(** ["epoll"] or ["kqueue"]. *)

val add : t -> Unix.file_descr -> unit
val remove : t -> Unix.file_descr -> unit

val wait : t -> milliseconds:int -> Unix.file_descr list
(** Those that are readable, or none once the time is up. *)

val send : Unix.file_descr -> string -> int
(** Sends on a socket. If the peer has gone, it raises [EPIPE], and the process gets no [SIGPIPE]. *)

val created : string -> int64 option
(** When the file was created, in seconds since 1970, if the system can tell. *)
