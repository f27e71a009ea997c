type link = { index : int; kind : int; name : string; address : string }
(** An interface and its hardware address, as [getifaddrs] gives them. *)

val to_link : t -> link
(** @raise Invalid_argument for another family. *)
