let realtime n =
  let first = Libc.C_int.to_int (Libc.sigrtmin ()) and last = Libc.C_int.to_int (Libc.sigrtmax ()) in
  if n < 0 || n > last - first then invalid_arg "Signal.realtime";
  of_int (first + n)
