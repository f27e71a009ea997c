(* A parent sends an open descriptor to its child over a Unix socket. *)

open Libc

(* One byte of data, which a control message needs to travel, and room for one descriptor. *)
let make_message () =
  let data = Iovec.make () and message = Msghdr.make () in
  Iovec.set_iov_base data (Ptr.alloc 1);
  Iovec.set_iov_len data 1;
  Msghdr.set_msg_iov message data;
  Msghdr.set_msg_iovlen message 1;
  Msghdr.set_msg_control message (Ptr.alloc (cmsg_space C_int.sizeof));
  Msghdr.set_msg_controllen message (cmsg_space C_int.sizeof);
  message

let send_descriptor socket fd =
  let message = make_message () in
  let header = cmsg_firsthdr message in
  Cmsghdr.set_cmsg_level header sol_socket;
  Cmsghdr.set_cmsg_type header scm_rights;
  Cmsghdr.set_cmsg_len header (cmsg_len C_int.sizeof);
  C_int.set (Ptr.cast (cmsg_data header)) fd;
  ignore (Checked.sendmsg socket message 0)

let receive_descriptor socket =
  let message = make_message () in
  ignore (Checked.recvmsg socket message 0);
  let header = cmsg_firsthdr message in
  if Ptr.is_null header || Cmsghdr.cmsg_type header <> scm_rights then failwith "no descriptor came";
  C_int.get (Ptr.cast (cmsg_data header))

let pair create =
  let fds = C_int.make_array 2 in
  ignore (create fds);
  (C_int.get fds, C_int.get (C_int.nth fds 1))

let () =
  let parent_end, child_end = pair (Checked.socketpair af_unix sock_stream 0) in
  if Checked.fork () = 0 then begin
    let buffer = Ptr.alloc 64 in
    let length = Checked.read (receive_descriptor child_end) buffer 64 in
    Printf.printf "the child read %S\n" (Ptr.read_string buffer length)
  end
  else begin
    (* The pipe is younger than the child, so the child cannot have inherited it. *)
    let reader, writer = pair Checked.pipe in
    ignore (Checked.write writer (Ptr.of_string "hello") 5);
    send_descriptor parent_end reader;
    ignore (Checked.wait Ptr.null)
  end
