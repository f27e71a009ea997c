let kind stat = Dt.of_int ((stat.st_mode lsr 12) land 0o17)
let permissions stat = stat.st_mode land 0o7777
