(* Each name follows a byte that holds its length. *)
let rec extattr_names bytes at =
  if at >= String.length bytes then []
  else
    let length = Char.code bytes.[at] in
    String.sub bytes (at + 1) length :: extattr_names bytes (at + 1 + length)

let extattr_list_file path namespace = extattr_names (extattr_list_file path namespace) 0
let extattr_list_link path namespace = extattr_names (extattr_list_link path namespace) 0
let extattr_list_fd fd namespace = extattr_names (extattr_list_fd fd namespace) 0
