let infinity = Libc.rlim_infinity
