(* On 32 bits the kernel opens a large file only on request, and openat2 refuses that request beside O_PATH. *)
let with_large_files flags = if O.mem O.path flags then flags else O.(flags + largefile)
