let size = Libc.Cpuset_t.sizeof
