let both limit = { rlim_cur = limit; rlim_max = limit }
