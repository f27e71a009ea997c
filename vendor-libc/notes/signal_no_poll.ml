let of_sys_poll = []
