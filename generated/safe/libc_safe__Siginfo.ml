[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Core' = Libc_safe__core_
open! Libc_safe__core_

module Scope' = struct
  module Fsconfig = Libc_safe__requests_.Fsconfig
  module Fcntl = Libc_safe__requests_.Fcntl
  module Ioctl = Libc_safe__requests_.Ioctl
  module Futex = Libc_safe__requests_.Futex
  module Msgctl = Libc_safe__requests_.Msgctl
  module Semctl = Libc_safe__requests_.Semctl
  module Shmctl = Libc_safe__requests_.Shmctl
  module Sockopt = Libc_safe__requests_.Sockopt
  module Prctl = Libc_safe__requests_.Prctl
  module Klog = Libc_safe__requests_.Klog

  module Wait_status = struct
    include Libc_safe__Wait_status
    external of_bytes : string -> t = "%identity"
    external to_bytes : t -> string = "%identity"
  end
end
open! Scope'

include Libc_safe__families_s_.Siginfo
external of_bytes : string -> t = "%identity"
external to_bytes : t -> string = "%identity"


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
