(* Children for the tests, and what the kernel says about a process. *)

open Libc_safe

let lines text = List.filter (( <> ) "") (String.split_on_char '\n' text)
let words text = List.filter (( <> ) "") (String.split_on_char ' ' (String.map (function '\t' -> ' ' | c -> c) text))
let equal_ints expected actual = Check.equal_strings (List.map string_of_int expected) (List.map string_of_int actual)
let equal_signal = Check.equal_pp Signal.pp
let equal_view = Check.equal_pp Wait_status.pp_view
let killed_by signal = Wait_status.Signaled { signal; core_dumped = false }

(* The words after a key of /proc/self/status. *)
let status key =
  let rows = List.map words (lines (Check.read_file "/proc/self/status")) in
  match List.find_opt (fun row -> List.hd row = key ^ ":") rows with
  | Some row -> List.tl row
  | None -> Check.skip ("/proc has no " ^ key)

let status_ints key = List.map int_of_string (status key)
let status_mask key = Int64.of_string ("0x" ^ List.hd (status key))

(* A child that runs the body, and exits with 0, or with 99 if it raises. *)
let start body =
  flush_all ();
  match Unix.fork () with 0 -> Unix._exit (match body () with () -> 0 | exception _ -> 99) | child -> child

let finish child = Wait_status.view (snd (waitpid child Wait.empty))

(* Its sleep is bounded, so that a test that crashes leaves nothing behind. *)
let with_sleeper body =
  let child = start (fun () -> Unix.sleep 60) in
  let reap () =
    match Unix.waitpid [ WNOHANG ] child with
    | 0, _ ->
        Unix.kill child Sys.sigkill;
        ignore (Unix.waitpid [] child)
    | _ | (exception Unix.Unix_error (ECHILD, _, _)) -> ()
  in
  Fun.protect ~finally:reap (fun () -> body child)

(* Containers and emulators refuse some calls, whatever their arguments. *)
let or_skip errors body =
  try body ()
  with Unix.Unix_error (error, call, _) when List.mem error errors -> Check.skip (call ^ ": " ^ Unix.error_message error)

let as_root body = Check.in_child (fun () -> if Unix.geteuid () = 0 then body () else Check.skip "it needs root")
