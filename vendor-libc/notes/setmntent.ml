(* glibc copies the mode to the stack, as its older versions do the fields of an entry. *)
let setmntent path = function
  | ("r" | "r+" | "w" | "w+" | "a" | "a+") as mode -> setmntent path mode
  | _ -> invalid_arg "setmntent: no such mode"

let addmntent table (entry : Mntent.t) =
  let check field = if String.length field > 4096 then invalid_arg "addmntent: a field is too long" in
  Array.iter check [| entry.mnt_fsname; entry.mnt_dir; entry.mnt_type; entry.mnt_opts |];
  addmntent table entry
