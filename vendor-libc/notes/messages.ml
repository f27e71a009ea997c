(* In C a message is its type, as a long, and then its text. *)
let message_header = Sys.word_size / 8

let msgsnd id kind text flags =
  let header = Bytes.create message_header in
  if message_header = 8 then Bytes.set_int64_ne header 0 (Int64.of_int kind) else Bytes.set_int32_ne header 0 (Int32.of_int kind);
  msgsnd id (Bytes.to_string header ^ text) (String.length text) flags

let msgrcv id capacity kind flags =
  if capacity < 0 || capacity > Sys.max_string_length then invalid_arg "msgrcv";
  let message = Bigarray.Array1.create Bigarray.char Bigarray.c_layout (message_header + capacity) in
  let length = msgrcv id message capacity kind flags in
  let header = Bytes.init message_header (fun index -> message.{index}) in
  let kind = if message_header = 8 then Int64.to_int (Bytes.get_int64_ne header 0) else Int32.to_int (Bytes.get_int32_ne header 0) in
  (kind, String.init length (fun index -> message.{message_header + index}))
