let ip_recvdstaddr = sized 4 ~set:set_in_addr ~get:get_in_addr Libc.ipproto_ip Libc.ip_recvdstaddr
let ip_recvif = address Libc.ipproto_ip Libc.ip_recvif
