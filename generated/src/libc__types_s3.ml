[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module Sigset_t = struct
  type t = [ `sigset_t ]
  let sizeof = 128
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Sigval = struct
  type t = [ `sigval ]
  let sizeof = 8
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let sival_ptr p = Mem.get_ptr p 0
  let set_sival_ptr p v = Mem.set_ptr p 0 v
  let addr_sival_ptr = Mem.field_at 0
end

module Sock_extended_err = struct
  type t = [ `sock_extended_err ]
  let sizeof = 16
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] ee_errno p = Mem.get_u32 p 0
  let[@inline] set_ee_errno p v = Mem.put_32 p 0 v
  let addr_ee_errno = Mem.field_at 0
  let[@inline] ee_origin p = Mem.get_u8 p 4
  let[@inline] set_ee_origin p v = Mem.put_8 p 4 v
  let addr_ee_origin = Mem.field_at 4
  let[@inline] ee_type p = Mem.get_u8 p 5
  let[@inline] set_ee_type p v = Mem.put_8 p 5 v
  let addr_ee_type = Mem.field_at 5
  let[@inline] ee_code p = Mem.get_u8 p 6
  let[@inline] set_ee_code p v = Mem.put_8 p 6 v
  let addr_ee_code = Mem.field_at 6
  let[@inline] ee_pad p = Mem.get_u8 p 7
  let[@inline] set_ee_pad p v = Mem.put_8 p 7 v
  let addr_ee_pad = Mem.field_at 7
  let[@inline] ee_info p = Mem.get_u32 p 8
  let[@inline] set_ee_info p v = Mem.put_32 p 8 v
  let addr_ee_info = Mem.field_at 8
  let[@inline] ee_data p = Mem.get_u32 p 12
  let[@inline] set_ee_data p v = Mem.put_32 p 12 v
  let addr_ee_data = Mem.field_at 12
end

module Sock_filter = struct
  type t = [ `sock_filter ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] code p = Mem.get_u16 p 0
  let[@inline] set_code p v = Mem.put_16 p 0 v
  let addr_code = Mem.field_at 0
  let[@inline] jt p = Mem.get_u8 p 2
  let[@inline] set_jt p v = Mem.put_8 p 2 v
  let addr_jt = Mem.field_at 2
  let[@inline] jf p = Mem.get_u8 p 3
  let[@inline] set_jf p v = Mem.put_8 p 3 v
  let addr_jf = Mem.field_at 3
  let[@inline] k p = Mem.get_u32 p 4
  let[@inline] set_k p v = Mem.put_32 p 4 v
  let addr_k = Mem.field_at 4
end

module Sock_fprog = struct
  type t = [ `sock_fprog ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] len p = Mem.get_u16 p 0
  let[@inline] set_len p v = Mem.put_16 p 0 v
  let addr_len = Mem.field_at 0
  let filter p = Mem.get_ptr p 8
  let set_filter p v = Mem.set_ptr p 8 v
  let addr_filter = Mem.field_at 8
end

module Sock_txtime = struct
  type t = [ `sock_txtime ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] clockid p = Mem.get_i32 p 0
  let[@inline] set_clockid p v = Mem.put_32 p 0 v
  let addr_clockid = Mem.field_at 0
  let[@inline] flags p = Mem.get_u32 p 4
  let[@inline] set_flags p v = Mem.put_32 p 4 v
  let addr_flags = Mem.field_at 4
end

module Sockaddr = struct
  type t = [ `sockaddr ]
  let sizeof = 16
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] sa_family p = Mem.get_u16 p 0
  let[@inline] set_sa_family p v = Mem.put_16 p 0 v
  let addr_sa_family = Mem.field_at 0
  let sa_data = Mem.array_field_at ~size:14 2
  let set_sa_data p v = Mem.copy ~size:14 p 2 v
  let addr_sa_data = Mem.array_field_at ~size:14 2
  let sa_data_string p = Mem.get_chars ~size:14 p 2
  let set_sa_data_string p v = Mem.set_chars ~size:14 p 2 v
end

module Sockaddr_alg = struct
  type t = [ `sockaddr_alg ]
  let sizeof = 88
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] salg_family p = Mem.get_u16 p 0
  let[@inline] set_salg_family p v = Mem.put_16 p 0 v
  let addr_salg_family = Mem.field_at 0
  let salg_type = Mem.array_field_at ~size:14 2
  let set_salg_type p v = Mem.copy ~size:14 p 2 v
  let addr_salg_type = Mem.array_field_at ~size:14 2
  let salg_type_string p = Mem.get_chars ~size:14 p 2
  let set_salg_type_string p v = Mem.set_chars ~size:14 p 2 v
  let[@inline] salg_feat p = Mem.get_u32 p 16
  let[@inline] set_salg_feat p v = Mem.put_32 p 16 v
  let addr_salg_feat = Mem.field_at 16
  let[@inline] salg_mask p = Mem.get_u32 p 20
  let[@inline] set_salg_mask p v = Mem.put_32 p 20 v
  let addr_salg_mask = Mem.field_at 20
  let salg_name = Mem.array_field_at ~size:64 24
  let set_salg_name p v = Mem.copy ~size:64 p 24 v
  let addr_salg_name = Mem.array_field_at ~size:64 24
  let salg_name_string p = Mem.get_chars ~size:64 p 24
  let set_salg_name_string p v = Mem.set_chars ~size:64 p 24 v
end

module Sockaddr_can = struct
  type t = [ `sockaddr_can ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] can_family p = Mem.get_u16 p 0
  let[@inline] set_can_family p v = Mem.put_16 p 0 v
  let addr_can_family = Mem.field_at 0
  let[@inline] can_ifindex p = Mem.get_i32 p 4
  let[@inline] set_can_ifindex p v = Mem.put_32 p 4 v
  let addr_can_ifindex = Mem.field_at 4
  let can_addr = Mem.field_at 8
  let set_can_addr p v = Mem.copy ~size:16 p 8 v
  let addr_can_addr = Mem.field_at 8
end

module Sockaddr_in = struct
  type t = [ `sockaddr_in ]
  let sizeof = 16
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] sin_family p = Mem.get_u16 p 0
  let[@inline] set_sin_family p v = Mem.put_16 p 0 v
  let addr_sin_family = Mem.field_at 0
  let[@inline] sin_port p = Mem.get_u16 p 2
  let[@inline] set_sin_port p v = Mem.put_16 p 2 v
  let addr_sin_port = Mem.field_at 2
  let sin_addr = Mem.field_at 4
  let set_sin_addr p v = Mem.copy ~size:4 p 4 v
  let addr_sin_addr = Mem.field_at 4
  let sin_zero = Mem.array_field_at ~size:8 8
  let set_sin_zero p v = Mem.copy ~size:8 p 8 v
  let addr_sin_zero = Mem.array_field_at ~size:8 8
  let sin_zero_string p = Mem.get_chars ~size:8 p 8
  let set_sin_zero_string p v = Mem.set_chars ~size:8 p 8 v
end

module Sockaddr_in6 = struct
  type t = [ `sockaddr_in6 ]
  let sizeof = 28
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] sin6_family p = Mem.get_u16 p 0
  let[@inline] set_sin6_family p v = Mem.put_16 p 0 v
  let addr_sin6_family = Mem.field_at 0
  let[@inline] sin6_port p = Mem.get_u16 p 2
  let[@inline] set_sin6_port p v = Mem.put_16 p 2 v
  let addr_sin6_port = Mem.field_at 2
  let[@inline] sin6_flowinfo p = Mem.get_u32 p 4
  let[@inline] set_sin6_flowinfo p v = Mem.put_32 p 4 v
  let addr_sin6_flowinfo = Mem.field_at 4
  let sin6_addr = Mem.field_at 8
  let set_sin6_addr p v = Mem.copy ~size:16 p 8 v
  let addr_sin6_addr = Mem.field_at 8
  let[@inline] sin6_scope_id p = Mem.get_u32 p 24
  let[@inline] set_sin6_scope_id p v = Mem.put_32 p 24 v
  let addr_sin6_scope_id = Mem.field_at 24
end

module Sockaddr_iucv = struct
  type t = [ `sockaddr_iucv ]
  let sizeof = 32
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] siucv_family p = Mem.get_u16 p 0
  let[@inline] set_siucv_family p v = Mem.put_16 p 0 v
  let addr_siucv_family = Mem.field_at 0
  let siucv_nodeid = Mem.array_field_at ~size:8 8
  let set_siucv_nodeid p v = Mem.copy ~size:8 p 8 v
  let addr_siucv_nodeid = Mem.array_field_at ~size:8 8
  let siucv_nodeid_string p = Mem.get_chars ~size:8 p 8
  let set_siucv_nodeid_string p v = Mem.set_chars ~size:8 p 8 v
  let siucv_user_id = Mem.array_field_at ~size:8 16
  let set_siucv_user_id p v = Mem.copy ~size:8 p 16 v
  let addr_siucv_user_id = Mem.array_field_at ~size:8 16
  let siucv_user_id_string p = Mem.get_chars ~size:8 p 16
  let set_siucv_user_id_string p v = Mem.set_chars ~size:8 p 16 v
  let siucv_name = Mem.array_field_at ~size:8 24
  let set_siucv_name p v = Mem.copy ~size:8 p 24 v
  let addr_siucv_name = Mem.array_field_at ~size:8 24
  let siucv_name_string p = Mem.get_chars ~size:8 p 24
  let set_siucv_name_string p v = Mem.set_chars ~size:8 p 24 v
end

module Sockaddr_ll = struct
  type t = [ `sockaddr_ll ]
  let sizeof = 20
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] sll_family p = Mem.get_u16 p 0
  let[@inline] set_sll_family p v = Mem.put_16 p 0 v
  let addr_sll_family = Mem.field_at 0
  let[@inline] sll_protocol p = Mem.get_u16 p 2
  let[@inline] set_sll_protocol p v = Mem.put_16 p 2 v
  let addr_sll_protocol = Mem.field_at 2
  let[@inline] sll_ifindex p = Mem.get_i32 p 4
  let[@inline] set_sll_ifindex p v = Mem.put_32 p 4 v
  let addr_sll_ifindex = Mem.field_at 4
  let[@inline] sll_hatype p = Mem.get_u16 p 8
  let[@inline] set_sll_hatype p v = Mem.put_16 p 8 v
  let addr_sll_hatype = Mem.field_at 8
  let[@inline] sll_pkttype p = Mem.get_u8 p 10
  let[@inline] set_sll_pkttype p v = Mem.put_8 p 10 v
  let addr_sll_pkttype = Mem.field_at 10
  let[@inline] sll_halen p = Mem.get_u8 p 11
  let[@inline] set_sll_halen p v = Mem.put_8 p 11 v
  let addr_sll_halen = Mem.field_at 11
  let sll_addr = Mem.array_field_at ~size:8 12
  let set_sll_addr p v = Mem.copy ~size:8 p 12 v
  let addr_sll_addr = Mem.array_field_at ~size:8 12
  let sll_addr_string p = Mem.get_chars ~size:8 p 12
  let set_sll_addr_string p v = Mem.set_chars ~size:8 p 12 v
end

module Sockaddr_nl = struct
  type t = [ `sockaddr_nl ]
  let sizeof = 12
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] nl_family p = Mem.get_u16 p 0
  let[@inline] set_nl_family p v = Mem.put_16 p 0 v
  let addr_nl_family = Mem.field_at 0
  let[@inline] nl_pid p = Mem.get_u32 p 4
  let[@inline] set_nl_pid p v = Mem.put_32 p 4 v
  let addr_nl_pid = Mem.field_at 4
  let[@inline] nl_groups p = Mem.get_u32 p 8
  let[@inline] set_nl_groups p v = Mem.put_32 p 8 v
  let addr_nl_groups = Mem.field_at 8
end
