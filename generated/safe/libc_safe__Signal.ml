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
end
open! Scope'

include Libc_safe__families_s_.Signal


let of_sys_poll = [ (Sys.sigpoll, poll) ]

let none = of_int 0

(* Sys has negative numbers for these, and takes C's for any other. *)
let of_sys_numbers =
  [ (Sys.sigabrt, abrt); (Sys.sigalrm, alrm); (Sys.sigbus, bus); (Sys.sigchld, chld); (Sys.sigcont, cont);
    (Sys.sigfpe, fpe); (Sys.sighup, hup); (Sys.sigill, ill); (Sys.sigint, int); (Sys.sigkill, kill);
    (Sys.sigpipe, pipe); (Sys.sigprof, prof); (Sys.sigquit, quit); (Sys.sigsegv, segv);
    (Sys.sigstop, stop); (Sys.sigsys, sys); (Sys.sigterm, term); (Sys.sigtrap, trap); (Sys.sigtstp, tstp);
    (Sys.sigttin, ttin); (Sys.sigttou, ttou); (Sys.sigurg, urg); (Sys.sigusr1, usr1); (Sys.sigusr2, usr2);
    (Sys.sigvtalrm, vtalrm); (Sys.sigxcpu, xcpu); (Sys.sigxfsz, xfsz) ]
  @ of_sys_poll

let to_sys signal =
  match List.find_opt (fun (_, known) -> known = signal) of_sys_numbers with
  | Some (number, _) -> number
  | None -> to_int signal

let of_sys number =
  match List.assoc_opt number of_sys_numbers with
  | Some signal -> signal
  | None -> if number < 0 then invalid_arg "Signal.of_sys" else of_int number

let realtime n =
  let first = Libc.C_int.to_int (Libc.sigrtmin ()) and last = Libc.C_int.to_int (Libc.sigrtmax ()) in
  if n < 0 || n > last - first then invalid_arg "Signal.realtime";
  of_int (first + n)
