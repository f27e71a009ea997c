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
