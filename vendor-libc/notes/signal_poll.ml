let of_sys_poll = [ (Sys.sigpoll, poll) ]
