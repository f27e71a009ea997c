(* The CMSG_* helpers agree with the kernel, and stay inside the buffer that they are given. *)

open Libc

let int = C_int.of_int
let size = Size_t.of_int
let space count = C_uint.to_int (cmsg_space (int (count * C_int.sizeof)))
let length count = C_uint.to_int (cmsg_len (int (count * C_int.sizeof)))
let descriptors header : C_int.t Ptr.t = Ptr.cast (cmsg_data header)

let pair create =
  let fds = C_int.make_array 2 in
  ignore (create fds);
  (C_int.get fds, C_int.get (C_int.nth fds 1))

let left, right = pair (Checked.socketpair af_unix sock_dgram (int 0))

(* The control buffer is exactly this large, so a helper that read past it would raise. *)
let message room =
  let data = Iovec.make () and message = Msghdr.make () in
  Iovec.set_iov_base data (Ptr.alloc 1);
  Iovec.set_iov_len data (size 1);
  Msghdr.set_msg_iov message data;
  Msghdr.set_msg_iovlen message (size 1);
  Msghdr.set_msg_control message (Ptr.alloc room);
  Msghdr.set_msg_controllen message (size room);
  message

(* One control message for each list of descriptors. *)
let send groups =
  let message = message (List.fold_left (fun room fds -> room + space (List.length fds)) 0 groups) in
  let fill header fds =
    Cmsghdr.set_cmsg_level header sol_socket;
    Cmsghdr.set_cmsg_type header scm_rights;
    Cmsghdr.set_cmsg_len header (size (length (List.length fds)));
    List.iteri (fun i fd -> C_int.set (C_int.nth (descriptors header) i) fd) fds;
    cmsg_nxthdr message header
  in
  assert (Ptr.is_null (List.fold_left fill (cmsg_firsthdr message) groups));
  ignore (Checked.sendmsg left message (int 0))

let receive room =
  let message = message room in
  ignore (Checked.recvmsg right message (int 0));
  let rec collect header =
    if Ptr.is_null header then []
    else
      let count = (Size_t.to_int (Cmsghdr.cmsg_len header) - length 0) / C_int.sizeof in
      List.init count (fun i -> C_int.get (C_int.nth (descriptors header) i))
      @ collect (cmsg_nxthdr message header)
  in
  collect (cmsg_firsthdr message)

let pipe_holding letter =
  let reader, writer = pair Checked.pipe in
  ignore (Checked.write writer (Ptr.of_string letter) (size 1));
  reader

let letter_in fd =
  let buffer = Ptr.alloc 1 in
  ignore (Checked.read fd buffer (size 1));
  Ptr.read_string buffer 1

let exchange room =
  send [ [ pipe_holding "a" ]; List.map pipe_holding [ "b"; "c"; "d" ] ];
  String.concat "" (List.map letter_in (receive room))

(* With too little room, the message is cut short. *)
let () =
  assert (exchange (space 4) = "abcd");
  assert (exchange (space 2) = "ab");
  assert (exchange (length 3) = "abc");
  assert (exchange (length 0 - 1) = "")

(* A length that would lead outside the buffer ends the walk. *)
let () =
  let message = message (2 * space 1) in
  let header = cmsg_firsthdr message in
  List.iter
    (fun length ->
      Cmsghdr.set_cmsg_len header (size length);
      assert (Ptr.is_null (cmsg_nxthdr message header)))
    [ 0; length 0 - 1; (2 * space 1) - 1; 2 * space 1; 0x3fff_ffff ]

(* What a helper returns keeps its block alive, and knows where that ends. *)
let () =
  let data = cmsg_data (cmsg_firsthdr (message (space 2))) in
  Gc.compact ();
  assert (Ptr.room data = Some (2 * C_int.sizeof))

(* C would write outside the set. *)
let () =
  let set = Fd_set.make () in
  List.iter
    (fun fd ->
      match fd_set (int fd) set with () -> assert false | exception Failure _ -> ())
    [ -1; 8 * Fd_set.sizeof ]
