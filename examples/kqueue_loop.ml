(* Copies standard input to standard output with kqueue, and says so when a second passes in silence.
   It is for macOS and the BSDs. *)

open Libc_safe

let () =
  let queue = kqueue () and buffer = Bytes.create 4096 in
  let second = Timespec.make ~tv_sec:1L () in
  let rec loop changes =
    match retry (fun () -> kevent queue changes 1 (Some second)) with
    | [| event |] ->
        let length = read (Kevent.fd event) buffer 0 (Bytes.length buffer) in
        output stdout buffer 0 length;
        flush stdout;
        if length > 0 then loop []
    | _ ->
        prerr_endline "still waiting";
        loop []
  in
  loop [ Kevent.of_fd Unix.stdin Evfilt.read Ev.add ]
