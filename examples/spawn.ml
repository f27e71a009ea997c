(* Starts `sort` with posix_spawn, feeds it through one pipe and reads its answer from another. *)

open Libc_safe

let spawn argv ~input ~output =
  let actions = posix_spawn_file_actions_init () in
  posix_spawn_file_actions_adddup2 actions input Unix.stdin;
  posix_spawn_file_actions_adddup2 actions output Unix.stdout;
  let pid = posix_spawnp argv.(0) (Some actions) None argv [| "LC_ALL=C" |] in
  posix_spawn_file_actions_destroy actions;
  pid

let rec print_all fd buffer =
  let length = read fd buffer 0 (Bytes.length buffer) in
  print_string (Bytes.sub_string buffer 0 length);
  if length > 0 then print_all fd buffer

let () =
  let input, to_child = Unix.pipe ~cloexec:true () and from_child, output = Unix.pipe ~cloexec:true () in
  let pid = spawn [| "sort" |] ~input ~output in
  List.iter close [ input; output ];
  let channel = Unix.out_channel_of_descr to_child in
  output_string channel "pear\napple\nfig\n";
  close_out channel;
  print_all from_child (Bytes.create 4096);
  let _, status = waitpid pid Wait.empty in
  match Wait_status.view status with
  | Exited code -> Printf.printf "exit status %d\n" code
  | other -> Format.printf "%a@." Wait_status.pp_view other
