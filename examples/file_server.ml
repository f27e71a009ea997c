(* Serves the files of one folder over HTTP with sendfile, on a free loopback port, one client at a time.
   SIGINT and SIGTERM arrive through a signalfd, so it stops between two requests. *)

open Libc_safe

let rec send_text client text =
  let sent = send client (Bytes.of_string text) 0 (String.length text) Msg.empty in
  if sent < String.length text then send_text client (String.sub text sent (String.length text - sent))

let send_head client status length = send_text client (Printf.sprintf "HTTP/1.0 %s\r\nContent-Length: %Ld\r\n\r\n" status length)
let rec send_file client file = if sendfile client file None 0x100000 > 0 then send_file client file

(* The request up to its empty line, or as much of it as arrives and fits. *)
let read_request client =
  let buffer = Bytes.create 8192 in
  let rec from filled =
    let length = read client buffer filled (Bytes.length buffer - filled) in
    let request = Bytes.sub_string buffer 0 (filled + length) in
    if length = 0 || String.ends_with ~suffix:"\r\n\r\n" request then request else from (filled + length)
  in
  from 0

(* With no slash in its name and no link to follow, a file is inside the folder. *)
let open_requested folder request =
  match Scanf.sscanf request "GET /%[^/ \000] HTTP/" (fun name -> openat folder name O.(rdonly + nofollow + nonblock + cloexec) 0) with
  | file -> Some file
  | exception (Scanf.Scan_failure _ | End_of_file | Unix.Unix_error _) -> None

let closing fd use = Fun.protect ~finally:(fun () -> close fd) (fun () -> use fd)

let respond folder client =
  List.iter (fun timeout -> setsockopt client timeout (Timeval.make ~tv_sec:10L ())) Sockopt.[ so_rcvtimeo; so_sndtimeo ];
  let not_found () = send_head client "404 Not Found" 0L in
  match open_requested folder (read_request client) with
  | None -> not_found ()
  | Some file ->
      closing file @@ fun file ->
      let status = fstat file in
      if Stat.kind status <> Dt.reg then not_found ()
      else begin
        send_head client "200 OK" status.st_size;
        send_file client file
      end

let () =
  let folder = open_ Sys.argv.(1) O.(rdonly + directory + cloexec) 0 in
  (* A client that leaves early raises SIGPIPE, which stays blocked. *)
  let stop = Sigset.of_list Signal.[ int; term ] in
  let _previous = sigprocmask Sig.block (Sigset.add Signal.pipe stop) in
  let signals = signalfd None stop Sfd.cloexec in
  let listener = socket Af.inet Sock.(stream + cloexec) 0 in
  bind listener (Sockaddr.inet In_addr.loopback 0);
  listen listener 16;
  Printf.printf "listening on port %d\n%!" (Sockaddr.port (getsockname listener));
  let watched = Array.map (fun fd -> Pollfd.make ~fd ~events:Poll.in_ ()) [| signals; listener |] in
  let rec serve () =
    let _count, ready = retry (fun () -> poll watched (-1)) in
    if Poll.mem Poll.in_ ready.(0).revents then Format.printf "stopped by %a@." Signal.pp (signalfd_read signals).ssi_signo
    else begin
      let client, address = accept4 listener Sock.cloexec in
      (try closing client (respond folder)
       with Unix.Unix_error (error, call, _) -> Format.eprintf "%a: %s: %s@." Sockaddr.pp address call (Unix.error_message error));
      serve ()
    end
  in
  serve ()
