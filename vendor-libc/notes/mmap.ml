let mmap length protection flags fd offset =
  let passes_end fd =
    let mode, size = mmap_file_status fd in
    let is_regular = mode land 0o170000 = 0o100000 in
    is_regular && (offset < 0L || Int64.of_int length > Int64.sub size offset)
  in
  if Option.fold ~none:false ~some:passes_end fd then Stdlib.raise (Unix.Unix_error (ENXIO, "mmap", ""));
  let flags = if Prot.mem Prot.write protection then flags else Mmap.(flags - shared + private_) in
  mmap length Prot.(protection + read + write) flags fd offset
