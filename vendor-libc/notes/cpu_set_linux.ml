let size = Libc.Cpu_set_t.sizeof
