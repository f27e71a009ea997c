(** What happened to a watched file. See inotify(7). *)

type t = {
  wd : int;  (** The watch, as [inotify_add_watch] gave it. *)
  mask : In.t;
  cookie : int32;  (** The same in both halves of a rename. *)
  name : string;  (** The entry of a watched folder, or [""] for the watched file itself. *)
}

val read : Unix.file_descr -> t list
(** The next events, oldest first. It waits for one, unless the descriptor is nonblocking. *)

val pp : Format.formatter -> t -> unit
