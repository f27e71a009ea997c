type 'a kind
(** A level and a type of message, which carries an ['a]. *)

val make : 'a kind -> 'a -> t
(** One message: [Control.(make scm_rights) [ fd ]]. *)

val concat : t list -> t

val find_all : 'a kind -> t -> 'a list
(** The messages of one kind, less any that was cut short. *)

val find : 'a kind -> t -> 'a option

val space : int -> int
(** The room that [recvmsg] needs for a message of so many bytes. A descriptor has 4. *)

val to_list : t -> (int * int * string) list
(** The level, the type and the bytes of each message. *)

val pp : Format.formatter -> t -> unit

(** {2 Kinds} *)

val other : level:int -> int -> string kind

val scm_rights : Unix.file_descr list kind
(** The receiver must close each descriptor that has arrived, also if the message was cut short. *)

val scm_timestamp : Timeval.t kind
val ipv6_pktinfo : In6_pktinfo.t kind
val ipv6_tclass : int kind
