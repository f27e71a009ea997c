let of_fd ?(fflags = Note.empty) (fd : Unix.file_descr) filter flags =
  { ident = Int64.of_int (Obj.magic fd); filter; flags; fflags; data = 0L; udata = 0L }

let fd event : Unix.file_descr = Obj.magic (Int64.to_int event.ident)
