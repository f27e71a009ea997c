type t = { effective : int64; permitted : int64; inheritable : int64 }

let make ?(effective = []) ?(permitted = []) ?(inheritable = []) () =
  { effective = Cap.to_mask effective; permitted = Cap.to_mask permitted; inheritable = Cap.to_mask inheritable }

let pp formatter { effective; permitted; inheritable } =
  Format.fprintf formatter "@[<2>{ effective = 0x%Lx;@ permitted = 0x%Lx;@ inheritable = 0x%Lx }@]" effective permitted inheritable
