(* Files and pipes to test on, made through Unix. *)

open Check

let with_file ?(name = "file") text body =
  write_file name text;
  closing (Unix.openfile name [ O_RDWR ] 0) body

let with_folder name body =
  Unix.mkdir name 0o755;
  closing (Unix.openfile name [ O_RDONLY ] 0) body

let with_pipe body =
  let reader, writer = Unix.pipe () in
  closing reader @@ fun _ -> closing writer (body reader)

let take fd =
  let buffer = Bytes.create 100 in
  Bytes.sub_string buffer 0 (Unix.read fd buffer 0 100)

let give fd text = equal_int (String.length text) (Unix.write_substring fd text 0 (String.length text))
let number (fd : Unix.file_descr) : int = Obj.magic fd
let position fd = Unix.LargeFile.lseek fd 0L SEEK_CUR
let size path = (Unix.LargeFile.stat path).st_size
let inode path = Int64.of_string ("0u" ^ shell ("stat -c %i " ^ path))
let equal_bool = equal string_of_bool

(* An offset that does not fit in 32 bits. *)
let far = 5_000_000_000L

(* For what only some file systems, kernels or users can do. *)
let if_supported body =
  try body () with Unix.Unix_error (((EOPNOTSUPP | ENOTTY | EPERM) as error), call, _) -> skip (call ^ ": " ^ Unix.error_message error)

let closes_on_exec fd = shell (Printf.sprintf "test -e /proc/self/fd/%d || echo closed" (number fd)) = "closed"
