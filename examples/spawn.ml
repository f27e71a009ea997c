(* Starts `sort` with posix_spawn, feeds it through one pipe and reads its answer from another. *)

open Libc

let make_pipe () =
  let ends = C_int.make_array 2 in
  ignore (Checked.pipe ends);
  let reader = C_int.get ends and writer = C_int.get (C_int.nth ends 1) in
  List.iter (fun fd -> ignore (Checked.fcntl fd f_setfd [ Va.Int fd_cloexec ])) [ reader; writer ];
  (reader, writer)

let spawn command ~input ~output =
  let actions = Posix_spawn_file_actions_t.make () and pid = Pid_t.make () in
  ignore (Checked.posix_spawn_file_actions_init actions);
  Fun.protect ~finally:(fun () -> ignore (posix_spawn_file_actions_destroy actions)) @@ fun () ->
  ignore (Checked.posix_spawn_file_actions_adddup2 actions input stdin_fileno);
  ignore (Checked.posix_spawn_file_actions_adddup2 actions output stdout_fileno);
  let argv = Ptr.of_strings command and environment = Ptr.of_strings [ "LC_ALL=C" ] in
  ignore (Checked.posix_spawnp pid (Ptr.get argv) actions Ptr.null argv environment);
  Pid_t.get pid

let rec print_all fd buffer =
  let length = Checked.read fd buffer 4096 in
  print_string (Ptr.read_string buffer length);
  if length > 0 then print_all fd buffer

let () =
  let input, to_child = make_pipe () and from_child, output = make_pipe () in
  let pid = spawn [ "sort" ] ~input ~output in
  let text = "pear\napple\nfig\n" in
  ignore (Checked.write to_child (Ptr.of_string text) (String.length text));
  List.iter (fun fd -> ignore (close fd)) [ input; output; to_child ];
  print_all from_child (Ptr.alloc 4096);
  let status = C_int.make () in
  ignore (Checked.waitpid pid status 0);
  let status = C_int.get status in
  if wifexited status then Printf.printf "exit status %d\n" (wexitstatus status)
  else Printf.printf "killed by signal %d\n" (wtermsig status)
