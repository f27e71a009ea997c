(* On 32 bits, RLIM_INFINITY is that of the calls with 32-bit limits. *)
let infinity = -1L
