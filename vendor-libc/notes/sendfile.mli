val sendfile : Unix.file_descr -> Unix.file_descr -> int64 option -> int -> int
(** [sendfile target source offset count] is how many bytes were sent, as on Linux. With no offset, it uses
    and moves that of the source. On macOS and the BSDs the target is a socket. See sendfile(2). *)
