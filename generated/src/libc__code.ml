[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types

module type Externals' = sig
  external plain'strlen : Ptr.bits8 Ptr.t -> int = "ocrab_libc__plain_strlen"
  external signature'to_unit : unit -> _ Call.signature = "ocrab_libc__getsignature_to_unit"

  external signature'ptr_ptr_to_i32 :
    unit -> _ Call.signature
    = "ocrab_libc__getsignature_ptr_ptr_to_i32"

  external signature'ptr_to_i32 : unit -> _ Call.signature = "ocrab_libc__getsignature_ptr_to_i32"

  external signature'ptr_u64size_ptr_to_i32 :
    unit -> _ Call.signature
    = "ocrab_libc__getsignature_ptr_u64size_ptr_to_i32"

  external signature'ptr_i32_to_i32 :
    unit -> _ Call.signature
    = "ocrab_libc__getsignature_ptr_i32_to_i32"

  external signature'ptr_to_ptr : unit -> _ Call.signature = "ocrab_libc__getsignature_ptr_to_ptr"
  external signature'ptr_to_unit : unit -> _ Call.signature = "ocrab_libc__getsignature_ptr_to_unit"

  external signature'ptr_ptr_ptr_to_i32 :
    unit -> _ Call.signature
    = "ocrab_libc__getsignature_ptr_ptr_ptr_to_i32"
end
include (val Stdlib.Obj.magic () : Externals')

let[@inline] bpf_class (code : int) = code land 7

let[@inline] bpf_jump (code : int) (k : int) (jt : int) (jf : int) =
  let k = Arith.fit 32 k in
  let jt = Arith.fit 8 jt in
  let jf = Arith.fit 8 jf in
  let t = Mem.make ~size:8 ~align:4 in
  Mem.set_16 t 0 (Arith.fit 16 code);
  Mem.set_8 t 2 jt;
  Mem.set_8 t 3 jf;
  Mem.set_32 t 4 k;
  t

let[@inline] bpf_miscop (code : int) = code land 0xf8
let[@inline] bpf_mode (code : int) = code land 0xe0
let[@inline] bpf_op (code : int) = code land 0xf0
let[@inline] bpf_rval (code : int) = code land 0x18
let[@inline] bpf_size (code : int) = code land 0x18
let[@inline] bpf_src (code : int) = code land 8

let[@inline] bpf_stmt (code : int) (k : int) =
  let k = Arith.fit 32 k in
  let t = Mem.make ~size:8 ~align:4 in
  Mem.set_16 t 0 (Arith.fit 16 code);
  Mem.set_8 t 2 0;
  Mem.set_8 t 3 0;
  Mem.set_32 t 4 k;
  t

let[@inline] cmsg_data cmsg = Mem.move cmsg 16

let[@inline] cmsg_firsthdr mhdr =
  if Arith.ge_u64 (Mem.get_int64 mhdr 40) 16L then begin
    let value = Mem.get_ptr mhdr 32 in
    Mem.cast value
  end else Mem.null

let[@inline] cpu_alloc_size (count : int) =
  Int64.to_int (Int64.shift_right_logical (Int64.of_int (Arith.fit_i32 count + 64 - 1)) 3)

let[@inline] cpu_clr (cpu : int) cpuset =
  let value = Int64.to_int (Int64.shift_right_logical (Int64.of_int cpu) 6) in
  let value2 = cpu land 0x3f in
  let value2 = Int64.lognot (Int64.shift_left 1L value2) in
  ignore (Arith.index value 16);
  Mem.set_int64 cpuset (Arith.index value 16 * 8)
    (Int64.logand (Mem.get_int64 cpuset (Arith.index value 16 * 8)) value2)

let[@inline] cpu_isset (cpu : int) cpuset =
  let value = Int64.to_int (Int64.shift_right_logical (Int64.of_int cpu) 6) in
  let value2 = cpu land 0x3f in
  0L <> Int64.logand (Mem.get_int64 cpuset (Arith.index value 16 * 8)) (Int64.shift_left 1L value2)

let[@inline] cpu_set (cpu : int) cpuset =
  let value = Int64.to_int (Int64.shift_right_logical (Int64.of_int cpu) 6) in
  let value2 = cpu land 0x3f in
  let value2 = Int64.shift_left 1L value2 in
  ignore (Arith.index value 16);
  Mem.set_int64 cpuset (Arith.index value 16 * 8)
    (Int64.logor (Mem.get_int64 cpuset (Arith.index value 16 * 8)) value2)

let[@inline] cpu_zero cpuset =
  for index = 0 to 15 do
    let slot_offset = index * 8 in
    Mem.set_int64 cpuset slot_offset 0L
  done

let[@inline] elf32_r_info (sym : int) (t : int) =
  ((Arith.fit 32 sym lsl 8) + (t land 0xff)) land 0xffffffff

let[@inline] elf32_r_sym (val_ : int) = (Arith.fit 32 val_ land 0xffffffff) lsr 8
let[@inline] elf32_r_type (val_ : int) = val_ land 0xff

let[@inline] elf64_r_info (sym : int64) (t : int64) =
  let value = Int64.shift_left sym 32 in
  Int64.add value t

let[@inline] elf64_r_sym (val_ : int64) = Int64.shift_right_logical val_ 32
let[@inline] elf64_r_type (val_ : int64) = Int64.of_int (Int64.to_int val_ land 0xffffffff)

let[@inline] fd_clr (fd : int) set =
  let fd = Arith.fit_i32 fd in
  let index = Int64.to_int (Int64.shift_right_logical (Int64.of_int fd) 6) in
  if index >= 16 then
    raise
      (Failure
         ("fd "
          ^ Flow.digits 10L (Int64.of_int fd)
          ^ " out of range: valid fds are 0..FD_SETSIZE (0..1024)"));
  let slot_offset = index * 8 in
  Mem.set_int64 set slot_offset
    (Int64.logand (Mem.get_int64 set slot_offset)
       (Int64.lognot (Int64.shift_left 1L (fd land 0x3f))))

let[@inline] fd_isset (fd : int) set =
  let fd = Arith.fit_i32 fd in
  let index = Int64.to_int (Int64.shift_right_logical (Int64.of_int fd) 6) in
  if index >= 16 then
    raise
      (Failure
         ("fd "
          ^ Flow.digits 10L (Int64.of_int fd)
          ^ " out of range: valid fds are 0..FD_SETSIZE (0..1024)"));
  let slot_offset = index * 8 in
  Int64.logand (Mem.get_int64 set slot_offset) (Int64.shift_left 1L (fd land 0x3f)) <> 0L

let[@inline] fd_set (fd : int) set =
  let fd = Arith.fit_i32 fd in
  let index = Int64.to_int (Int64.shift_right_logical (Int64.of_int fd) 6) in
  if index >= 16 then
    raise
      (Failure
         ("fd "
          ^ Flow.digits 10L (Int64.of_int fd)
          ^ " out of range: valid fds are 0..FD_SETSIZE (0..1024)"));
  let slot_offset = index * 8 in
  Mem.set_int64 set slot_offset
    (Int64.logor (Mem.get_int64 set slot_offset) (Int64.shift_left 1L (fd land 0x3f)))

let[@inline] fd_zero set =
  for index = 0 to 15 do
    let slot_offset = index * 8 in
    Mem.set_int64 set slot_offset 0L
  done

let[@inline] futex_op (op : int) (oparg : int) (cmp : int) (cmparg : int) =
  Arith.to_i32
    (((op land 0xf) lsl 28)
     lor ((cmp land 0xf) lsl 24)
     lor ((oparg land 0xfff) lsl 12)
     lor (cmparg land 0xfff))

let[@inline] icmp6_filter_setblock (typ : int) filt =
  let typ = Arith.fit 8 typ land 0xff in
  let value = 1 lsl (typ land 0x1f) in
  let index = typ lsr 5 in
  Mem.set_32 filt (index * 4) (Mem.get_u32 filt (index * 4) lor value)

let[@inline] icmp6_filter_setblockall filt =
  for index = 0 to 7 do
    let slot_offset = index * 4 in
    Mem.set_32 filt slot_offset 4294967295
  done

let[@inline] icmp6_filter_setpass (typ : int) filt =
  let typ = Arith.fit 8 typ land 0xff in
  let value = lnot (1 lsl (typ land 0x1f)) land 0xffffffff in
  let index = typ lsr 5 in
  Mem.set_32 filt (index * 4) (Mem.get_u32 filt (index * 4) land value)

let[@inline] icmp6_filter_setpassall filt =
  for index = 0 to 7 do
    let slot_offset = index * 4 in
    Mem.set_32 filt slot_offset 0
  done

let[@inline] icmp6_filter_willblock (typ : int) filt =
  let typ = Arith.fit 8 typ land 0xff in
  Mem.get_u32 filt ((typ lsr 5) * 4) land (1 lsl (typ land 0x1f)) <> 0

let[@inline] icmp6_filter_willpass (typ : int) filt =
  let typ = Arith.fit 8 typ land 0xff in
  Mem.get_u32 filt ((typ lsr 5) * 4) land (1 lsl (typ land 0x1f)) = 0

let in6addr_any_init () : In6_addr.t Ptr.t = Mem.make ~size:16 ~align:4

let in6addr_loopback_init () : In6_addr.t Ptr.t =
  Mem.of_bytes ~align:4 "\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\001"

let[@inline] ipopt_class (o : int) = o land 0x60 (* IPOPT_CLASS_MASK *)
let[@inline] ipopt_copied (o : int) = o land 0x80 (* IPOPT_COPY *)
let[@inline] ipopt_number (o : int) = o land 0x1f (* IPOPT_NUMBER_MASK *)
let[@inline] iptos_ecn (x : int) = x land 3 (* IPTOS_ECN_MASK *)
let[@inline] iptos_prec (tos : int) = tos land 0xe0 (* IPTOS_PREC_MASK *)
let[@inline] iptos_tos (tos : int) = tos land 0x1e (* IPTOS_TOS_MASK *)

let[@inline] kernel_version (a : int) (b : int) (c : int) =
  let c = Arith.fit 32 c land 0xffffffff in
  ((Arith.fit 32 a lsl 16) + (Arith.fit 32 b lsl 8) + (if c > 255 then 255 else c)) land 0xffffffff

let map_failed : C_void.t Ptr.t = Ptr.of_address (-1n)

let[@inline] nla_align (len : int) =
  Arith.to_i32 ((Arith.fit_i32 len + 4 (* NLA_ALIGNTO *) - 1) land (-4))

let[@inline] nlmsg_align' (size : int64) =
  Arith.to_i32 (Int64.to_int (Int64.logand (Int64.sub (Int64.add size 4L) 1L) (-4L)))

let[@inline] nlmsg_align (size : int) = nlmsg_align' (Int64.of_int size)
let[@inline] nlmsg_data nlh = Mem.move nlh 16
let[@inline] nlmsg_length' (size : int64) = Arith.to_i32 (Int64.to_int size + 16)
let[@inline] nlmsg_length (size : int) = nlmsg_length' (Int64.of_int size)

let[@inline] nlmsg_next nlh size =
  let value = nlmsg_align' (Int64.of_int (Mem.get_u32 nlh 0)) in
  Mem.set_32 size 0 (Mem.get_i32 size 0 - value);
  let count = nlmsg_align' (Int64.of_int (Mem.get_u32 nlh 0)) in
  Mem.move nlh count

let[@inline] nlmsg_ok nlh (size : int) =
  let size = Arith.fit_i32 size in
  size >= 16 && Mem.get_u32 nlh 0 >= 16 && Mem.get_u32 nlh 0 <= size land 0xffffffff

let[@inline] nlmsg_space' (size : int64) = nlmsg_align' (Int64.of_int (nlmsg_length' size))
let[@inline] nlmsg_space (size : int) = nlmsg_space' (Int64.of_int size)

let[@inline] nlmsg_payload nlh (size : int) =
  let t = Mem.get_u32 nlh 0 in
  Arith.to_i32 (t - nlmsg_space' (Int64.of_int (Arith.fit_i32 size)))

let pthread_adaptive_mutex_initializer_np () : Pthread_mutex_t.t Ptr.t =
  Mem.of_bytes ~align:8
    "\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\003\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000"

let pthread_cond_initializer () : Pthread_cond_t.t Ptr.t = Mem.make ~size:48 ~align:8

let pthread_errorcheck_mutex_initializer_np () : Pthread_mutex_t.t Ptr.t =
  Mem.of_bytes ~align:8
    "\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\002\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000"

let pthread_mutex_initializer () : Pthread_mutex_t.t Ptr.t = Mem.make ~size:40 ~align:8

let pthread_recursive_mutex_initializer_np () : Pthread_mutex_t.t Ptr.t =
  Mem.of_bytes ~align:8
    "\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\001\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000"

let pthread_rwlock_initializer () : Pthread_rwlock_t.t Ptr.t = Mem.make ~size:56 ~align:8

let[@inline] qcmd (cmd : int) (type_ : int) =
  Arith.to_i32 ((Arith.fit_i32 cmd lsl 8) lor (type_ land 0xff))

let rtld_default : C_void.t Ptr.t = Ptr.null
let rtld_next : C_void.t Ptr.t = Ptr.of_address (-1n)
let[@inline] rt_addrclass (flags : int) = (Arith.fit 32 flags land 0xffffffff) lsr 23
let[@inline] rt_localaddr (flags : int) = flags land 0xf8000000 (* RTF_ADDRCLASSMASK *) = 3221225472
let[@inline] rt_tos (tos : int) = tos land 0x1e (* IPTOS_TOS_MASK *)
let[@inline] sctp_pr_index (policy : int) = Arith.fit_i32 policy asr 3
let[@inline] sctp_pr_policy (policy : int) = policy land 0x30 (* SCTP_PR_SCTP_MASK *)
let[@inline] sctp_pr_prio_enabled (policy : int) = Arith.fit_i32 policy = 48 (* SCTP_PR_SCTP_PRIO *)
let[@inline] sctp_pr_rtx_enabled (policy : int) = Arith.fit_i32 policy = 32 (* SCTP_PR_SCTP_RTX *)

let[@inline] sctp_pr_set_policy flags (policy : int) =
  let policy = Arith.fit_i32 policy in
  Mem.set_32 flags 0 (Mem.get_i32 flags 0 land (-49));
  Mem.set_32 flags 0 (Mem.get_i32 flags 0 lor policy)

let[@inline] sctp_pr_ttl_enabled (policy : int) = Arith.fit_i32 policy = 16 (* SCTP_PR_SCTP_TTL *)
let sem_failed : Sem_t.t Ptr.t = Ptr.null
let[@inline] so_ee_offender ee = Mem.move ee 16

let[@inline] sun_len s =
  let s2 = Mem.make ~size:110 ~align:2 in
  let data = Mem.make ~size:110 ~align:2 in
  Mem.copy ~size:110 s2 0 s;
  try
    Mem.copy ~size:110 data 0 (Mem.make ~size:110 ~align:2);
    let off =
      if
        not
          (Arith.gt_u64
             (Int64.sub (Int64.add (Int64.of_nativeint (Mem.address data)) 2L)
                (Int64.of_nativeint (Mem.address data)))
             (Int64.add (Int64.of_nativeint (Mem.address data)) 2L))
      then
        Int64.sub (Int64.add (Int64.of_nativeint (Mem.address data)) 2L)
          (Int64.of_nativeint (Mem.address data))
      else raise (Failure "called `Option::unwrap()` on a `None` value")
    in
    if not (Arith.le_u64 off 110L) then raise (Failure "assertion failed");
    Arith.size (Int64.add off (Int64.of_int (plain'strlen (Mem.move s2 2))))
  with error ->
    Mem.keep_alive s2;
    Mem.keep_alive data;
    Mem.keep_alive s;
    raise error

let[@inline] tpacket_align (x : int) =
  Arith.size
    (Int64.logand (Int64.sub (Int64.add (Int64.of_int x) (16L (* TPACKET_ALIGNMENT *))) 1L) (-16L))

let[@inline] wcoredump (status : int) = status land 0x80 <> 0
let[@inline] wexitstatus (status : int) = (status asr 8) land 0xff
let[@inline] wifcontinued (status : int) = Arith.fit_i32 status = 65535
let[@inline] wifexited (status : int) = status land 0x7f = 0
let[@inline] wifsignaled (status : int) = Arith.to_i8 ((status land 0x7f) + 1) >= 2
let[@inline] wifstopped (status : int) = status land 0xff = 127
let[@inline] wstopsig (status : int) = (status asr 8) land 0xff
let[@inline] wtermsig (status : int) = status land 0x7f

let[@inline] w_exitcode (ret : int) (sig_ : int) =
  Arith.to_i32 ((Arith.fit_i32 ret lsl 8) lor Arith.fit_i32 sig_)

let[@inline] w_stopcode (sig_ : int) = Arith.to_i32 ((Arith.fit_i32 sig_ lsl 8) lor 0x7f)

let[@inline] htonl (hostlong : int) =
  let x = Arith.fit 32 hostlong land 0xffffffff in
  ((x lsl 24) lor ((x land 0xff00) lsl 8) lor ((x lsr 8) land 0xff00) lor (x lsr 24))
  land 0xffffffff

let[@inline] htons (hostshort : int) =
  let hostshort = Arith.fit 16 hostshort land 0xffff in
  ((hostshort lsl 8) lor (hostshort lsr 8)) land 0xffff

let[@inline] major (dev : int64) =
  let major = ref 0L in
  major := Int64.logor !major (Int64.of_int ((Int64.to_int dev land 0xfff00) lsr 8));
  major := Int64.logor !major (Int64.shift_right_logical (Int64.logand dev 0xfffff00000000000L) 32);
  Int64.to_int !major land 0xffffffff

let[@inline] makedev (major : int) (minor : int) =
  let major = Arith.fit 32 major land 0xffffffff in
  let minor = Arith.fit 32 minor land 0xffffffff in
  let dev = ref 0L in
  dev := Int64.logor !dev (Int64.of_int ((major land 0xfff) lsl 8));
  dev := Int64.logor !dev (Int64.shift_left (Int64.of_int (major land 0xfffff000)) 32);
  dev := Int64.logor !dev (Int64.of_int (minor land 0xff));
  dev := Int64.logor !dev (Int64.of_int ((minor land 0xffffff00) lsl 12));
  !dev

let[@inline] minor (dev : int64) =
  let minor = ref 0L in
  minor := Int64.logor !minor (Int64.of_int (Int64.to_int dev land 0xff));
  minor := Int64.logor !minor (Int64.of_int ((Int64.to_int dev land 0xffffff00000) lsr 12));
  Int64.to_int !minor land 0xffffffff

let[@inline] ntohl (netlong : int) =
  let x = Arith.fit 32 netlong land 0xffffffff in
  ((x lsl 24) lor ((x land 0xff00) lsl 8) lor ((x lsr 8) land 0xff00) lor (x lsr 24))
  land 0xffffffff

let[@inline] ntohs (netshort : int) =
  let netshort = Arith.fit 16 netshort land 0xffff in
  ((netshort lsl 8) lor (netshort lsr 8)) land 0xffff

let[@inline] siginfo_t'si_addr self = Mem.cast (Mem.get_ptr self 16)
let[@inline] siginfo_t'si_addr_lsb self = Mem.get_i16 self 24
let[@inline] siginfo_t'si_arch self = Mem.get_u32 self 28
let[@inline] siginfo_t'si_band self = Mem.get_int64 self 16
let[@inline] siginfo_t'si_call_addr self = Mem.cast (Mem.get_ptr self 16)
let[@inline] siginfo_t'si_fd self = Mem.get_i32 self 24

let[@inline] siginfo_t'si_int self =
  Arith.to_i32 (Int64.to_int (Int64.of_nativeint (Mem.address (Mem.get_ptr self 24))))

let[@inline] siginfo_t'si_lower self = Mem.cast (Mem.get_ptr self 32)
let[@inline] siginfo_t'si_overrun self = Mem.get_i32 self 20
let[@inline] siginfo_t'si_pid self = Mem.get_i32 self 16
let[@inline] siginfo_t'si_pkey self = Mem.get_u32 self 32
let[@inline] siginfo_t'si_ptr self = Mem.cast (Mem.get_ptr self 24)
let[@inline] siginfo_t'si_status self = Mem.get_i32 self 24
let[@inline] siginfo_t'si_stime self = Mem.get_int64 self 40
let[@inline] siginfo_t'si_syscall self = Mem.get_i32 self 24
let[@inline] siginfo_t'si_timerid self = Mem.get_i32 self 16
let[@inline] siginfo_t'si_uid self = Mem.get_u32 self 20
let[@inline] siginfo_t'si_upper self = Mem.cast (Mem.get_ptr self 40)
let[@inline] siginfo_t'si_utime self = Mem.get_int64 self 32

let[@inline] siginfo_t'si_value self =
  let t = Mem.make ~size:8 ~align:8 in
  Mem.set_ptr t 0 (Mem.get_ptr self 24);
  t

let[@inline] cmsg_align' (len : int64) = Int64.logand (Int64.sub (Int64.add len 8L) 1L) (-8L)

let[@inline] cmsg_space (length : int) =
  let t = cmsg_align' (Int64.of_int (Arith.fit 32 length land 0xffffffff)) in
  Int64.to_int (Int64.add t (cmsg_align' 16L)) land 0xffffffff

let[@inline] cmsg_nxthdr mhdr cmsg =
  if Arith.lt_u64 (Mem.get_int64 cmsg 0) 16L then Mem.null
  else begin
    let count = cmsg_align' (Mem.get_int64 cmsg 0) in
    if
      Arith.lt_u64 (Int64.add (Int64.of_nativeint (Mem.address cmsg)) count)
        (Int64.of_nativeint (Mem.address cmsg))
    then
      Mem.null
    else begin
      let max_addr =
        Int64.add (Int64.of_nativeint (Mem.address (Mem.get_ptr mhdr 32))) (Mem.get_int64 mhdr 40)
      in
      if
        Arith.gt_u64 (Int64.add (Int64.add (Int64.of_nativeint (Mem.address cmsg)) count) 16L)
          max_addr
      then
        Mem.null
      else Mem.move_native cmsg (Int64.to_nativeint count)
    end
  end

let[@inline] cmsg_len (length : int) =
  let length = Arith.fit 32 length in
  (Int64.to_int (cmsg_align' 16L) + length) land 0xffffffff

let[@inline] _ioc' (dir : int) (ty : int) (nr : int) (size : int64) =
  Int64.of_int (((dir lsl 30) lor (ty lsl 8) lor nr lor (Int64.to_int size lsl 16)) land 0xffffffff)

let[@inline] _iowr (ty : int) (nr : int) (size : int) =
  _ioc' 3 (Arith.fit 32 ty land 0xffffffff) (Arith.fit 32 nr land 0xffffffff) (Int64.of_int size)

let[@inline] _iow (ty : int) (nr : int) (size : int) =
  _ioc' 1 (Arith.fit 32 ty land 0xffffffff) (Arith.fit 32 nr land 0xffffffff) (Int64.of_int size)

let[@inline] _ior (ty : int) (nr : int) (size : int) =
  _ioc' 2 (Arith.fit 32 ty land 0xffffffff) (Arith.fit 32 nr land 0xffffffff) (Int64.of_int size)

let[@inline] _io (ty : int) (nr : int) =
  _ioc' 0 (Arith.fit 32 ty land 0xffffffff) (Arith.fit 32 nr land 0xffffffff) 0L

let[@inline] count_ones_u64 (self : int64) =
  let self = ref self in
  let count = ref 0 in
  while !self <> 0L do
    self := Int64.logand !self (Int64.sub !self 1L);
    count := (!count + 1) land 0xffffffff
  done;
  !count

let[@inline] cpu_count_s' (size : int64) cpuset =
  let s = ref 0 in
  let end_ = Int64.to_int (Int64.shift_right_logical size 3) in
  if end_ > 16 then raise (Failure "range out of bounds");
  for index = 0 to end_ - 1 do
    let i_offset = Int64.mul (Int64.of_int index) 8L in
    let value = count_ones_u64 (Mem.get_int64 cpuset (Arith.offset_i64 i_offset)) in
    s := (!s + value) land 0xffffffff
  done;
  Arith.to_i32 !s

let[@inline] cpu_count_s (size : int) cpuset = cpu_count_s' (Int64.of_int size) cpuset
let[@inline] cpu_count cpuset = cpu_count_s' 128L cpuset

let[@inline] equals_u64' self (self_length : int64) other (other_length : int64) =
  let result = ref false in
  try
    if self_length <> other_length then false
    else begin
      for i = 0 to Arith.limit_u64 self_length - 1 do
        if not (Arith.lt_u64 (Int64.of_int i) self_length) then
          raise (Failure "index out of bounds");
        let t = Mem.get_int64 self (i * 8) in
        if not (Arith.lt_u64 (Int64.of_int i) other_length) then
          raise (Failure "index out of bounds");
        if t <> Mem.get_int64 other (i * 8) then begin
          result := false;
          raise_notrace Flow.Return
        end
      done;
      true
    end
  with Flow.Return -> !result

let[@inline] cpu_equal set1 set2 = equals_u64' (Mem.cast set1) 16L (Mem.cast set2) 16L
