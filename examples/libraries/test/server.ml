(* Prints its URL on the loopback interface, and answers there until its standard input ends.
   A PUT gets its own body back. *)

let rec headers input = match String.trim (input_line input) with "" -> [] | line -> line :: headers input

let rec chunks input =
  let size = int_of_string ("0x" ^ String.trim (input_line input)) in
  let chunk = really_input_string input size in
  ignore (input_line input);
  if size = 0 then [] else chunk :: chunks input

let serve input output =
  let answer ?(extra = "") status body =
    Printf.fprintf output "HTTP/1.1 %s\r\n%sContent-Type: text/plain\r\nContent-Length: %d\r\nConnection: close\r\n\r\n%s%!" status extra
      (String.length body) body
  in
  match String.split_on_char ' ' (List.hd (headers input)) with
  | "GET" :: "/hello" :: _ -> answer "200 OK" "Hello.\n"
  | "GET" :: "/moved" :: _ -> answer "302 Found" "" ~extra:"Location: /hello\r\n"
  | "PUT" :: _ ->
      Printf.fprintf output "HTTP/1.1 100 Continue\r\n\r\n%!";
      answer "201 Created" (String.concat "" (chunks input))
  | _ -> answer "404 Not Found" ""

let () =
  Sys.set_signal Sys.sigpipe Signal_ignore;
  let listener = Unix.socket PF_INET SOCK_STREAM 0 in
  Unix.bind listener (ADDR_INET (Unix.inet_addr_loopback, 0));
  Unix.listen listener 8;
  (match Unix.getsockname listener with ADDR_INET (_, port) -> Printf.printf "http://127.0.0.1:%d\n%!" port | _ -> assert false);
  while Unix.select [ listener; Unix.stdin ] [] [] (-1.) = ([ listener ], [], []) do
    let client, _ = Unix.accept listener in
    let output = Unix.out_channel_of_descr client in
    (try serve (Unix.in_channel_of_descr client) output with End_of_file | Sys_error _ -> ());
    close_out_noerr output
  done
