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

type t = Families'.Control.t
val pp : Format.formatter -> t -> unit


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

val scm_credentials : Ucred.t kind
val scm_timestampns : Timespec.t kind

val scm_timestamping : (Timespec.t * Timespec.t) kind
(** The times from the software and from the hardware. *)

val so_rxq_ovfl : int kind
val ip_pktinfo : In_pktinfo.t kind
val ip_ttl : int kind
val ip_tos : int kind
val ipv6_hoplimit : int kind
val ip_origdstaddr : Sockaddr.t kind
val ipv6_origdstaddr : Sockaddr.t kind

val ip_recverr : (Sock_extended_err.t * Sockaddr.t) kind
(** An error from [Msg.errqueue], and who reported it. *)

val ipv6_recverr : (Sock_extended_err.t * Sockaddr.t) kind
val udp_segment : int kind
val udp_gro : int kind
val alg_set_op : [ `Decrypt | `Encrypt ] kind
val alg_set_iv : string kind
val alg_set_aead_assoclen : int kind
