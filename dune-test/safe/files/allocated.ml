open Libc_safe
open Check

let () =
  test "the bytes that a file takes" @@ fun () ->
  let fd = Unix.openfile Sys.executable_name [ O_RDONLY ] 0 in
  Unix.fsync fd;
  let listed = shell (Printf.sprintf "echo $(($(stat -c '%%b * %%B' %s)))" (Filename.quote Sys.executable_name)) in
  match ioctl fd Ioctl.fioqsize with
  | bytes -> equal_string listed (Int64.to_string bytes)
  | exception Unix.Unix_error ((ENOSYS | ENOTTY), _, _) -> skip "there is no FIOQSIZE"
