exception Skip of string

let skip reason = raise (Skip reason)
let failf format = Printf.ksprintf failwith format
let holds claim is_true = if not is_true then failf "it is false that %s" claim
let equal show expected actual = if expected <> actual then failf "expected %s, got %s" (show expected) (show actual)
let equal_pp pp = equal (Format.asprintf "%a" pp)
let equal_int = equal string_of_int
let equal_int64 = equal Int64.to_string
let equal_string = equal (Printf.sprintf "%S")
let equal_strings = equal (fun strings -> "[" ^ String.concat "; " (List.map (Printf.sprintf "%S") strings) ^ "]")

let raises is_expected body =
  match body () with
  | _ -> failwith "nothing was raised"
  | exception exn when is_expected exn -> ()

let is_invalid body = raises (function Invalid_argument _ -> true | _ -> false) body
let fails_with error body = raises (function Unix.Unix_error (actual, _, _) -> actual = error | _ -> false) body
let closing fd body = Fun.protect ~finally:(fun () -> Unix.close fd) (fun () -> body fd)

(* Files of /proc have no length to ask for. *)
let read_all channel =
  let text = Buffer.create 4096 in
  try
    while true do
      Buffer.add_channel text channel 4096
    done;
    assert false
  with End_of_file -> Buffer.contents text

let read_file path =
  let channel = open_in_bin path in
  Fun.protect ~finally:(fun () -> close_in channel) (fun () -> read_all channel)

let write_file path text =
  let channel = open_out_bin path in
  output_string channel text;
  close_out channel

let shell command =
  let channel = Unix.open_process_in command in
  let text = read_all channel in
  if Unix.close_process_in channel <> WEXITED 0 then failf "%s failed" command;
  String.trim text

type outcome = Passed | Skipped of string | Failed of string

let outcome body =
  match body () with
  | () -> Passed
  | exception Skip reason -> Skipped reason
  | exception (Unix.Unix_error (ENOSYS, call, _) | Libc.Unavailable call | Libc_safe.Unavailable call) -> Skipped ("there is no " ^ call)
  | exception exn -> Failed (String.trim (Printexc.to_string exn ^ "\n" ^ Printexc.get_backtrace ()))

let rec wait_for child = try snd (Unix.waitpid [] child) with Unix.Unix_error (EINTR, _, _) -> wait_for child

let in_child body =
  let reader, writer = Unix.pipe ~cloexec:true () in
  flush_all ();
  match Unix.fork () with
  | 0 ->
      let report = Marshal.to_string (outcome body) [] in
      flush_all ();
      Unix._exit (try ignore (Unix.write_substring writer report 0 (String.length report)); 0 with _ -> 1)
  | child -> (
      Unix.close writer;
      let report = closing reader (fun fd -> read_all (Unix.in_channel_of_descr fd)) in
      if wait_for child <> WEXITED 0 || report = "" then failwith "the child ended without a report";
      match Marshal.from_string report 0 with
      | Passed -> ()
      | Skipped reason -> skip reason
      | Failed message -> failwith message)

let rec remove path =
  if (Unix.LargeFile.lstat path).st_kind = S_DIR then (
    Array.iter (fun name -> remove (Filename.concat path name)) (Sys.readdir path);
    Unix.rmdir path)
  else Unix.unlink path

let in_scratch body =
  let scratch = Filename.temp_file "safe" "" in
  Sys.remove scratch;
  Unix.mkdir scratch 0o755;
  Sys.chdir scratch;
  Fun.protect body ~finally:(fun () ->
      Sys.chdir "/";
      remove scratch)

let has_failed = ref false

let test name body =
  match in_scratch (fun () -> outcome body) with
  | Passed -> ()
  | Skipped reason -> Printf.eprintf "skipped %s: %s\n%!" name reason
  | Failed message ->
      has_failed := true;
      Printf.eprintf "FAILED %s: %s\n%!" name message

let () =
  Printexc.record_backtrace true;
  at_exit (fun () -> if !has_failed then (flush_all (); Unix._exit 1))
