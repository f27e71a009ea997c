(* Runs each example that is named on the command line, and checks what it did through Unix alone. *)

let expect wanted found = if found <> wanted then failwith (Printf.sprintf "expected %S, found %S" wanted found)
let rec lines channel = match input_line channel with line -> line ^ "\n" ^ lines channel | exception End_of_file -> ""
let start program arguments = Unix.open_process_args_in program (Array.of_list (program :: arguments))

let finish process =
  let output = lines process in
  assert (Unix.close_process_in process = WEXITED 0);
  output

let write_file path text =
  let channel = open_out path in
  output_string channel text;
  close_out channel

let with_folder f =
  let folder = Filename.temp_file "example" "" in
  Sys.remove folder;
  Unix.mkdir folder 0o700;
  let inside = Filename.concat folder in
  f folder inside;
  Array.iter (fun name -> Sys.remove (inside name)) (Sys.readdir folder);
  Unix.rmdir folder

let find program =
  with_folder @@ fun folder inside ->
  Unix.mkdir (inside "src") 0o700;
  List.iter (fun name -> write_file (inside name) "") [ "notes"; "src/main.ml" ];
  Unix.symlink "." (inside "loop.ml");
  let finds arguments names =
    let found = List.sort compare (String.split_on_char '\n' (finish (start program (folder :: arguments)))) in
    expect (String.concat " " ("" :: List.map inside names)) (String.concat " " found)
  in
  finds [] [ "loop.ml"; "notes"; "src"; "src/main.ml" ];
  finds [ "*.ml" ] [ "loop.ml"; "src/main.ml" ];
  Sys.remove (inside "src/main.ml");
  Unix.rmdir (inside "src")

let ls program =
  with_folder @@ fun folder inside ->
  write_file (inside "big") "";
  Unix.LargeFile.truncate (inside "big") 5_000_000_000L;
  Unix.chmod (inside "big") 0o640;
  write_file (inside "script") "true\n";
  Unix.chmod (inside "script") 0o755;
  Unix.link (inside "script") (inside ".hidden");
  expect "-rw-r-----  1 5000000000 big\n-rwxr-xr-x  2        5 script\n" (finish (start program [ folder ]))

let mapped_file program =
  with_folder @@ fun _ inside ->
  [ ""; "ten legs\n" ]
  |> List.iter @@ fun text ->
     write_file (inside "text") text;
     expect "" (finish (start program [ inside "text" ]));
     expect (String.uppercase_ascii text) (lines (open_in (inside "text")))

(* Unix would call fstat first. Linux may give a new socket the times of a closed one, such as those that
   the hostile test sets, and on 32 bits fstat then fails. *)
external in_channel : Unix.file_descr -> in_channel = "caml_ml_open_descriptor_in"
external out_channel : Unix.file_descr -> out_channel = "caml_ml_open_descriptor_out"

let connect port =
  let socket = Unix.socket ~cloexec:true PF_INET SOCK_STREAM 0 in
  Unix.connect socket (ADDR_INET (Unix.inet_addr_loopback, port));
  (in_channel socket, out_channel socket)

let echo_server program =
  let server = start program [] in
  let port = Scanf.sscanf (input_line server) "listening on port %d" Fun.id in
  let clients = List.init 3 (fun _ -> connect port) in
  let message i = String.make (1 + (i * 5000)) "abc".[i] in
  List.iteri (fun i (_, output) -> Printf.fprintf output "%s\n%!" (message i)) clients;
  List.iteri (fun i (input, _) -> expect (message i) (input_line input)) clients;
  List.iter (fun (input, _) -> close_in input) clients;
  expect "" (finish server)

let file_server program =
  with_folder @@ fun folder inside ->
  let text = String.init 3_000_000 (fun i -> if i mod 100 = 99 then '\n' else Char.chr (97 + (i mod 23))) in
  write_file (inside "text") text;
  Unix.symlink "text" (inside "link");
  let server = start program [ folder ] in
  let port = Scanf.sscanf (input_line server) "listening on port %d" Fun.id in
  let get name =
    let input, output = connect port in
    Printf.fprintf output "GET /%s HTTP/1.0\r\n\r\n%!" name;
    let response = Buffer.create 4096 in
    (try Buffer.add_channel response input 4_000_000 with End_of_file -> close_in input);
    Buffer.contents response
  in
  assert (get "text" = "HTTP/1.0 200 OK\r\nContent-Length: 3000000\r\n\r\n" ^ text);
  [ "missing"; "link"; ".."; "../" ^ Filename.basename folder ^ "/text" ]
  |> List.iter (fun name -> expect "HTTP/1.0 404 Not Found\r\nContent-Length: 0\r\n\r\n" (get name));
  Unix.kill (Unix.process_in_pid server) Sys.sigterm;
  expect "stopped by term\n" (finish server)

let supervisor program =
  let sorted text = String.concat "\n" (List.sort compare (String.split_on_char '\n' (String.trim text))) in
  expect "32\nexit 3: exited with 3\nexit 3: exited with 3\nexit 3: exited with 3\nulimit -n: exited with 0"
    (sorted (finish (start program [ "100"; "ulimit -n"; "exit 3" ])));
  expect "out of time\nexec sleep 100: killed by kill\n" (finish (start program [ "0.05"; "exec sleep 100" ]))

let check program =
  let prints text = expect text (finish (start program [])) in
  match Filename.(basename (remove_extension program)) with
  | "echo_server" -> echo_server program
  | "file_server" | "file_server_lwt" -> file_server program
  | "find" -> find program
  | "futex_lock" -> prints "the child exited with 0, and the counter is 40000\n"
  | "ls" -> ls program
  | "mapped_file" -> mapped_file program
  | "pass_descriptor" -> prints "the child read \"hello\"\n"
  | "raw_terminal" -> prints "echo in raw mode: false\nkey 'q'\nkey '\\003'\necho afterwards: true\n"
  | "resolve" -> prints "127.0.0.1 port 8080\n::1 port 8080\n\"not a number\" is no address\n"
  | "spawn" -> prints "apple\nfig\npear\nexit status 0\n"
  | "supervisor" -> supervisor program
  | "watch_folder" -> prints "created notes.txt\ndeleted notes.txt\n"
  | name -> failwith ("no check for " ^ name)

let () =
  ignore (Unix.alarm 120);
  List.iter check (List.tl (Array.to_list Sys.argv))
