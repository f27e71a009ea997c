(* file_server.ml under Lwt, so it serves many clients at once. Lwt waits for descriptors, and Nonblocking makes the calls. *)

open Libc_safe
open Lwt.Syntax

let watch fd = Lwt_unix.of_unix_file_descr ~blocking:false fd

(* Repeats a call each time that the descriptor is ready, until it would not block. *)
let rec when_ready wait socket name call =
  match call (Lwt_unix.unix_file_descr socket) with
  | Ok result -> Lwt.return result
  | Error code -> (
      match Nonblocking.error code with
      | EAGAIN | EINTR -> Lwt.bind (wait socket) (fun () -> when_ready wait socket name call)
      | error -> Lwt.fail (Unix.Unix_error (error, name, "")))

let counted count = if count < 0 then Error count else Ok count

let rec send_text client text =
  let* sent = when_ready Lwt_unix.wait_write client "write" (fun fd -> counted (Nonblocking.write_string fd text)) in
  if sent < String.length text then send_text client (String.sub text sent (String.length text - sent)) else Lwt.return_unit

let send_head client status length = send_text client (Printf.sprintf "HTTP/1.0 %s\r\nContent-Length: %Ld\r\n\r\n" status length)

let rec send_file client file =
  let* sent = when_ready Lwt_unix.wait_write client "sendfile" (fun fd -> counted (Nonblocking.sendfile fd file None 0x100000)) in
  if sent > 0 then Lwt.bind (Lwt.pause ()) (fun () -> send_file client file) else Lwt.return_unit

(* The request up to its empty line, or as much of it as arrives and fits. *)
let read_request client =
  let buffer = Bytes.create 8192 in
  let rec from filled =
    let read fd = counted (Nonblocking.read fd buffer filled (Bytes.length buffer - filled)) in
    let* length = when_ready Lwt_unix.wait_read client "read" read in
    let request = Bytes.sub_string buffer 0 (filled + length) in
    if length = 0 || String.ends_with ~suffix:"\r\n\r\n" request then Lwt.return request else from (filled + length)
  in
  Lwt_unix.with_timeout 10. (fun () -> from 0)

(* With no slash in its name and no link to follow, a file is inside the folder. *)
let open_requested folder request =
  match Scanf.sscanf request "GET /%[^/ \000] HTTP/" (fun name -> openat folder name O.(rdonly + nofollow + nonblock + cloexec) 0) with
  | file -> Some file
  | exception (Scanf.Scan_failure _ | End_of_file | Unix.Unix_error _) -> None

let respond folder client =
  let* request = read_request client in
  let not_found () = send_head client "404 Not Found" 0L in
  match open_requested folder request with
  | None -> not_found ()
  | Some file ->
      Lwt.finalize
        (fun () ->
          let status = fstat file in
          if Stat.kind status <> Dt.reg then not_found ()
          else Lwt.bind (send_head client "200 OK" status.st_size) (fun () -> send_file client file))
        (fun () -> Lwt.return (close file))

let rec serve folder listener =
  let* fd, address = when_ready Lwt_unix.wait_read listener "accept4" (fun fd -> Nonblocking.accept4 fd Sock.(nonblock + cloexec)) in
  let client = watch fd in
  Lwt.dont_wait
    (fun () -> Lwt.finalize (fun () -> respond folder client) (fun () -> Lwt_unix.close client))
    (fun error -> Format.eprintf "%a: %s@." Sockaddr.pp address (Printexc.to_string error));
  serve folder listener

let () =
  let folder = open_ Sys.argv.(1) O.(rdonly + directory + cloexec) 0 in
  (* A client that leaves early raises SIGPIPE, which stays blocked. *)
  let stop = Sigset.of_list Signal.[ int; term ] in
  let _previous = sigprocmask Sig.block (Sigset.add Signal.pipe stop) in
  let signals = watch (signalfd None stop Sfd.(nonblock + cloexec)) in
  let listener = socket Af.inet Sock.(stream + nonblock + cloexec) 0 in
  bind listener (Sockaddr.inet In_addr.loopback 0);
  listen listener 16;
  Printf.printf "listening on port %d\n%!" (Sockaddr.port (getsockname listener));
  let stopped = when_ready Lwt_unix.wait_read signals "read" Nonblocking.signalfd_read in
  let signal = Lwt_main.run (Lwt.pick [ stopped; serve folder (watch listener) ]) in
  Format.printf "stopped by %a@." Signal.pp signal.ssi_signo
