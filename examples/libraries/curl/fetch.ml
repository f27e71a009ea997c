(* Usage: fetch [--put] URL
   Prints what the URL holds, following redirects. With --put, it first sends standard input there. *)

open Curl_safe

let read_up_to room =
  let buffer = Bytes.create room in
  Bytes.sub_string buffer 0 (input stdin buffer 0 room)

let fetch easy ~put url =
  curl_easy_setopt easy Opt.curlopt_url url;
  curl_easy_setopt easy Opt.curlopt_followlocation true;
  curl_easy_setopt easy Opt.curlopt_maxredirs 10;
  curl_easy_setopt easy Opt.curlopt_failonerror true;
  curl_easy_setopt easy Opt.curlopt_writefunction (fun data -> print_string data; String.length data);
  curl_easy_setopt easy Opt.curlopt_upload put;
  curl_easy_setopt easy Opt.curlopt_readfunction read_up_to;
  curl_easy_perform easy;
  Printf.eprintf "%d %s\n"
    (curl_easy_getinfo easy Info.curlinfo_response_code)
    (Option.value (curl_easy_getinfo easy Info.curlinfo_content_type) ~default:"of no type")

let () =
  let easy = curl_easy_init () and url = Sys.argv.(Array.length Sys.argv - 1) in
  try Fun.protect ~finally:(fun () -> curl_easy_cleanup easy) (fun () -> fetch easy ~put:(Array.mem "--put" Sys.argv) url)
  with Error { message; _ } ->
    prerr_endline ("fetch: " ^ message);
    exit 1
