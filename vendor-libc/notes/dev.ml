let make ~major ~minor = Libc.makedev (Libc.C_uint.of_int major) (Libc.C_uint.of_int minor)
let major device = Libc.C_uint.to_int (Libc.major device)
let minor device = Libc.C_uint.to_int (Libc.minor device)
