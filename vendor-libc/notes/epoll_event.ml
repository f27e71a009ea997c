let of_fd (fd : Unix.file_descr) events = { events; u64 = Int64.of_int (Obj.magic fd) }
let fd event : Unix.file_descr = Obj.magic (Int64.to_int event.u64)
