let check_slice call (buffer, position, length) =
  if position < 0 || length < 0 || position > Bytes.length buffer - length then
    invalid_arg (call ^ ": the position or the length is outside the buffer")

let sendmmsg fd messages flags =
  let vector ((buffer, position, length) as slice) =
    check_slice "sendmmsg" slice;
    { Iovec.iov_base = Bytes.sub_string buffer position length }
  in
  let header (msg_name, slices, msg_control) =
    { Mmsghdr.msg_name; msg_iov = Array.map vector slices; msg_control; msg_flags = Msg.empty; msg_len = 0 }
  in
  let count, headers = sendmmsg_headers fd (Array.map header messages) flags in
  Array.init count (fun index -> headers.(index).Mmsghdr.msg_len)

let recvmmsg fd places flags timeout =
  (* No system's sockaddr_storage is smaller. *)
  let msg_name = Some (Sockaddr.of_bytes (String.make 128 '\000')) in
  let vector ((_, _, length) as slice) =
    check_slice "recvmmsg" slice;
    { Iovec.iov_base = String.make length '\000' }
  in
  let header (slices, room) =
    if room < 0 || room > 0x10_0000 then invalid_arg "recvmmsg: the room for control messages is out of range";
    let msg_control = Some (Control.of_bytes (String.make room '\000')) in
    { Mmsghdr.msg_name; msg_iov = Array.map vector slices; msg_control; msg_flags = Msg.empty; msg_len = 0 }
  in
  let count, headers = recvmmsg_headers fd (Array.map header places) flags timeout in
  Array.init count @@ fun index ->
  let { Mmsghdr.msg_name; msg_iov; msg_control; msg_flags; msg_len } = headers.(index) in
  let left = ref msg_len in
  let fill (buffer, position, length) { Iovec.iov_base } =
    let filled = min !left length in
    Bytes.blit_string iov_base 0 buffer position filled;
    left := !left - filled
  in
  Array.iter2 fill (fst places.(index)) msg_iov;
  (msg_len, Option.get msg_name, Option.get msg_control, msg_flags)
