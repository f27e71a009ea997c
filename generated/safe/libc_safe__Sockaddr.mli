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
module In_addr := Libc_safe__In_addr
module In6_addr := Libc_safe__In6_addr

(**/**)

type t = Families'.Sockaddr.t
val pp : Format.formatter -> t -> unit


val family : t -> Af.t
(** [Af.unspec] for the empty address, which [recvfrom] gives on a connected socket. *)

val unspecified : t
(** A datagram socket that is connected to this has no peer. *)

val unix : string -> t
(** A path. On Linux, a name that starts with NUL is abstract, and the empty one has [bind] choose.
    @raise Invalid_argument if it is too long, or is a path that holds a NUL. *)

val inet : In_addr.t -> int -> t
(** An address and a port. *)

val inet6 : ?flowinfo:int -> ?scope_id:int -> In6_addr.t -> int -> t
val of_unix : Unix.sockaddr -> t

val to_unix : t -> Unix.sockaddr
(** It drops the flow and the scope of IPv6. The empty address is [ADDR_UNIX ""], as in [Unix].
    @raise Invalid_argument for a family that [Unix] lacks. *)

(** Each of these raises [Invalid_argument] for a family that has no such part. *)

val port : t -> int
val flowinfo : t -> int
val scope_id : t -> int

val of_data : Af.t -> string -> t
(** An address of any family, from C's bytes after the family.
    @raise Invalid_argument if they do not fit in a [sockaddr_storage]. *)

val data : t -> string
val equal : t -> t -> bool

val to_string : t -> string
(** A path, [127.0.0.1:80], [[::1]:80], or else the family and the bytes. *)

val pp : Format.formatter -> t -> unit

(** {2 Linux}

    Each [to_] function raises [Invalid_argument] for another family. *)

type netlink = { pid : int; groups : int }
(** The kernel's [pid] is 0. See netlink(7). *)

val netlink : pid:int -> groups:int -> t
val to_netlink : t -> netlink

type packet = { protocol : int; ifindex : int; hatype : int; pkttype : int; address : string }
(** The [protocol] is in the machine's byte order. See packet(7). *)

val packet : ?address:string -> protocol:int -> int -> t
(** [packet ~protocol ifindex]. The hardware address has at most 8 bytes. *)

val to_packet : t -> packet

val alg : kind:string -> string -> t
(** An algorithm of the kernel's: [alg ~kind:"hash" "sha256"]. *)

type vsock = { cid : int; port : int }
(** Either is -1 for any. See vsock(7). *)

val vsock : cid:int -> port:int -> t

val to_vsock : t -> vsock
(** @raise Invalid_argument for another family. *)
