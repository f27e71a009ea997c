(* Most fields are in unions that differ between systems, which the raw layer knows. *)
let raw info : Libc.Siginfo_t.t Libc.Ptr.t = Libc.Ptr.cast (Libc.Ptr.of_data (to_bytes info))
let int_field get info = Libc.C_int.to_int (get (raw info))
let si_signo info = Signal.of_int (int_field Libc.Siginfo_t.si_signo info)
let si_code info = int_field Libc.Siginfo_t.si_code info
let si_pid info = Libc.Pid_t.to_int (Libc.Siginfo_t.si_pid (raw info))
let si_uid info = Libc.Uid_t.to_int (Libc.Siginfo_t.si_uid (raw info))
let si_value info = Int64.of_nativeint (Libc.Ptr.address (Libc.Sigval.sival_ptr (Libc.Siginfo_t.si_value (raw info))))

let child info : Wait_status.view option =
  let code = Libc.Siginfo_t.si_code (raw info) and status () = int_field Libc.Siginfo_t.si_status info in
  if si_signo info <> Signal.chld then None
  else if code = Libc.cld_exited then Some (Exited (status ()))
  else if code = Libc.cld_killed || code = Libc.cld_dumped then
    Some (Signaled { signal = Signal.of_int (status ()); core_dumped = code = Libc.cld_dumped })
  else if code = Libc.cld_stopped || code = Libc.cld_trapped then Some (Stopped (Signal.of_int (status ())))
  else if code = Libc.cld_continued then Some Continued
  else None

let pp formatter info =
  Format.fprintf formatter "@[<2>{ si_signo = %a;@ si_code = %d }@]" Signal.pp (si_signo info) (si_code info)
