external give_up_root : unit -> bool = "mock_give_up_root"
external is_in_effect : string -> bool = "mock_is_in_effect"
external take_log : unit -> string = "mock_take_log"
external set_error : int -> unit = "mock_set_error"

let () =
  if not (give_up_root ()) then failwith "Mock: the program is still privileged";
  (* $TMPDIR may be root's alone. *)
  Filename.set_temp_dir_name "/tmp"

let calls names body =
  List.iter (fun name -> Check.holds (name ^ " is mocked") (is_in_effect name)) names;
  ignore (take_log ());
  let result = body () in
  (result, List.filter (( <> ) "") (String.split_on_char '\n' (take_log ())))

let expect name arguments body =
  let result, log = calls [ name ] body in
  Check.equal_strings [ Printf.sprintf "%s(%s)" name arguments ] log;
  result

let fails name error body =
  let failing () =
    set_error (Libc_unix.of_error error);
    Fun.protect ~finally:(fun () -> set_error 0) (fun () -> Check.fails_with error body)
  in
  Check.holds (name ^ " was called") (snd (calls [ name ] failing) <> [])
