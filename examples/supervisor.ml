(* supervisor SECONDS COMMAND...
   Runs shell commands side by side, under limits. One that fails is started again, twice at most,
   and whatever still runs after SECONDS is killed. Unlike a pid, a pidfd can be polled, and never
   comes to mean another process. *)

open Libc_safe

type job = { command : string; restarts : int; pidfd : Unix.file_descr }

let limits = [ (Resource.nofile, 32L); (Resource.cpu, 10L); (Resource.core, 0L) ]

let run command =
  prctl Prctl.pr_set_pdeathsig Signal.kill;
  List.iter (fun (resource, limit) -> setrlimit resource (Rlimit.both limit)) limits;
  execvp "sh" [| "sh"; "-c"; command |]

let start ~restarts command =
  match fork () with
  | 0 -> ( try run command with Unix.Unix_error _ -> _exit 127)
  | pid -> { command; restarts; pidfd = pidfd_open pid Pidfd.empty }

(* Reports how a job ended, and gives its next run if it has one. *)
let reap job =
  let outcome = Option.get (Siginfo.child (waitid_pidfd job.pidfd Wait.exited)) in
  close job.pidfd;
  Format.printf "%s: %a@." job.command Wait_status.pp_view outcome;
  if outcome = Exited 0 || job.restarts = 0 then None else Some (start ~restarts:(job.restarts - 1) job.command)

let stop job =
  pidfd_send_signal job.pidfd Signal.kill;
  { job with restarts = 0 }

let now () =
  let time = clock_gettime Clock.monotonic in
  Int64.to_float time.tv_sec +. (float time.tv_nsec /. 1e9)

let rec supervise ~deadline jobs =
  let left = deadline -. now () in
  if jobs = [] then ()
  else if left <= 0. then (
    print_endline "out of time";
    supervise ~deadline (List.filter_map reap (List.map stop jobs)))
  else
    let watch job = Pollfd.make ~fd:job.pidfd ~events:Poll.in_ () in
    let _, polled = poll (Array.of_list (List.map watch jobs)) (Float.to_int (left *. 1000.) + 1) in
    let next index job = if polled.(index).revents = Poll.empty then Some job else reap job in
    supervise ~deadline (List.filter_map Fun.id (List.mapi next jobs))

let () =
  match Array.to_list Sys.argv with
  | _ :: seconds :: commands -> supervise ~deadline:(now () +. float_of_string seconds) (List.map (start ~restarts:2) commands)
  | _ ->
      prerr_endline "usage: supervisor SECONDS COMMAND...";
      exit 2
