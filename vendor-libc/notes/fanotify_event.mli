(** What happened to a marked file, or is about to. See fanotify(7). *)

type file = {
  fsid : string;  (** The 8 bytes that identify its file system. *)
  handle : File_handle.t;
  name : string option;  (** The entry, if the handle is that of its folder. *)
}

(** What the [report_] flags of [fanotify_init] add. *)
type info =
  | File of file
  | Folder of file
  | Old_folder of file  (** Of a rename. *)
  | New_folder of file
  | Pidfd of Unix.file_descr option  (** The caller must close it. *)
  | Other of int * string  (** The type of the record, and the bytes after its header. *)

type t = { mask : Fan.t; fd : Unix.file_descr option;  (** The caller must close it. *) pid : int; info : info list }

val read : Unix.file_descr -> t list
(** The next events, oldest first. It waits for one, unless the descriptor is nonblocking. *)
