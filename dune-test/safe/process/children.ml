open Libc_safe
open Check
open Witness

let () =
  test "fork and _exit" @@ fun () ->
  let parent = Unix.getpid () in
  equal_int parent (getpid ());
  equal_int (Unix.getppid ()) (getppid ());
  flush_all ();
  match fork () with
  | 0 -> _exit (if getppid () = parent then 7 else 1)
  | child -> holds "the child exits with 7" (Unix.waitpid [] child = (child, WEXITED 7))

let () =
  test "abort" @@ fun () ->
  let child =
    start (fun () ->
        setrlimit Resource.core (Rlimit.both 0L);
        Unix.close Unix.stderr;
        abort ())
  in
  holds "SIGABRT ends it" (snd (Unix.waitpid [] child) = WSIGNALED Sys.sigabrt)

let () =
  test "daemon" @@ fun () ->
  let reader, writer = Unix.pipe () in
  let report () =
    let first = Unix.getpid () and session = getsid 0 in
    daemon false true;
    let text = Printf.sprintf "%b %b %s\n" (Unix.getpid () <> first) (getsid 0 <> session) (Sys.getcwd ()) in
    equal_int (String.length text) (Unix.write_substring writer text 0 (String.length text))
  in
  equal_view (Exited 0) (finish (start report));
  Unix.close writer;
  closing reader (fun fd -> equal_string "true true /" (input_line (Unix.in_channel_of_descr fd)))

let () =
  test "wait and wait4" @@ fun () ->
  let child = start (fun () -> Unix._exit 3) in
  let pid, status = wait () in
  equal_int child pid;
  equal_view (Exited 3) (Wait_status.view status);
  equal_int 0x300 (Wait_status.to_int status);
  equal_pp Wait_status.pp status (Wait_status.of_int 0x300);
  equal_string "exited with 3" (Format.asprintf "%a" Wait_status.pp status);
  fails_with ECHILD wait;
  let child = start (fun () -> while Sys.time () < 0.02 do () done) in
  let pid, status, usage = wait4 child Wait.empty in
  equal_int child pid;
  equal_view (Exited 0) (Wait_status.view status);
  holds "it used the processor" (usage.ru_utime <> Timeval.make () || usage.ru_stime <> Timeval.make ())

let () =
  test "waitpid sees each change" @@ fun () ->
  with_sleeper @@ fun child ->
  let after signal options =
    Unix.kill child signal;
    Wait_status.view (snd (waitpid child options))
  in
  equal_int 0 (fst (waitpid child Wait.nohang));
  equal_view (Stopped Signal.stop) (after Sys.sigstop Wait.untraced);
  equal_view Continued (after Sys.sigcont Wait.continued);
  equal_view (killed_by Signal.term) (after Sys.sigterm Wait.empty);
  equal_view (Signaled { signal = Signal.segv; core_dumped = true }) Wait_status.(view (of_int (0x80 + 11)))

let () =
  test "waitid sees each change" @@ fun () ->
  with_sleeper @@ fun child ->
  let after signal options =
    Unix.kill child signal;
    let info = waitid Idtype.pid child options in
    equal_ints [ child; Unix.getuid () ] [ Siginfo.si_pid info; Siginfo.si_uid info ];
    Option.get (Siginfo.child info)
  in
  holds "nothing has changed" (Siginfo.child (waitid Idtype.all 0 Wait.(exited + nohang)) = None);
  equal_view (Stopped Signal.stop) (after Sys.sigstop Wait.stopped);
  equal_view Continued (after Sys.sigcont Wait.continued);
  equal_view (killed_by Signal.kill) (after Sys.sigkill Wait.(exited + nowait));
  equal_view (killed_by Signal.kill) (finish child)

let () =
  test "groups and sessions" @@ fun () ->
  let stat_field n = int_of_string (shell (Printf.sprintf "cut -d ' ' -f %d /proc/self/stat" n)) in
  equal_ints [ stat_field 5; stat_field 5; stat_field 6 ] [ getpgrp (); getpgid 0; getsid 0 ];
  with_sleeper (fun child ->
      setpgid child child;
      equal_int child (getpgid child));
  in_child @@ fun () ->
  equal_int (Unix.getpid ()) (setsid ());
  equal_int (Unix.getpid ()) (stat_field 6);
  fails_with EPERM setsid

let () =
  test "exec" @@ fun () ->
  let argv = [| "sh"; "-c"; {|printf '%s|%s|%s' "$0" "$1" "$WHO" >said|}; "a b"; "" |] and envp = [| "WHO=given" |] in
  let says who exec =
    let run () =
      Unix.putenv "WHO" "inherited";
      exec ()
    in
    equal_view (Exited 0) (finish (start run));
    equal_string ("a b||" ^ who) (read_file "said");
    Sys.remove "said"
  in
  says "inherited" (fun () -> execv "/bin/sh" argv);
  says "inherited" (fun () -> execvp "sh" argv);
  says "given" (fun () -> execve "/bin/sh" argv envp);
  says "given" (fun () -> execvpe "sh" argv envp);
  raises (( = ) (Unix.Unix_error (ENOENT, "execv", "absent"))) (fun () -> execv "absent" argv);
  is_invalid (fun () -> execv "absent" [| "a\000b" |]);
  says "given" (fun () -> fexecve (Unix.openfile "/bin/sh" [ O_RDONLY ] 0) argv envp);
  fails_with ENOENT (fun () -> or_skip [ ENOSYS ] (fun () -> execveat at_fdcwd "absent" argv envp At.empty));
  says "given" (fun () -> execveat (Unix.openfile "/bin" [ O_RDONLY ] 0) "sh" argv envp At.empty)

let run_script ?actions ?attributes script =
  equal_view (Exited 0) (finish (posix_spawn "/bin/sh" actions attributes [| "sh"; "-c"; script |] (Unix.environment ())))

let () =
  test "posix_spawnp" @@ fun () ->
  equal_view (Exited 5) (finish (posix_spawnp "sh" None None [| "sh"; "-c"; "exit $CODE" |] [| "CODE=5" |]));
  (* POSIX allows either way of saying that the program could not start. *)
  match posix_spawnp "./absent" None None [| "absent" |] [||] with
  | child -> equal_view (Exited 127) (finish child)
  | exception Unix.Unix_error (ENOENT, _, path) -> equal_string "./absent" path

let () =
  test "file actions" @@ fun () ->
  let actions = posix_spawn_file_actions_init () in
  posix_spawn_file_actions_addopen actions Unix.stdout (String.concat "" [ "l"; "og" ]) O.(wronly + creat) 0o600;
  posix_spawn_file_actions_adddup2 actions Unix.stdout Unix.stderr;
  posix_spawn_file_actions_addclose actions Unix.stdin;
  Gc.compact ();
  run_script ~actions "echo out; echo error >&2; test -e /proc/$$/fd/0 || echo closed";
  equal_string "out\nerror\nclosed\n" (read_file "log");
  equal_int 0o600 (Unix.stat "log").st_perm;
  posix_spawn_file_actions_destroy actions;
  is_invalid (fun () -> posix_spawn_file_actions_addclose actions Unix.stdin);
  is_invalid (fun () -> run_script ~actions "true")

let () =
  test "file actions that change folder" @@ fun () ->
  List.iter (fun folder -> Unix.mkdir folder 0o755) [ "a"; "a/b" ];
  closing (Unix.openfile "a" [ O_RDONLY ] 0) @@ fun folder ->
  let actions = posix_spawn_file_actions_init () in
  posix_spawn_file_actions_addfchdir_np actions folder;
  posix_spawn_file_actions_addchdir_np actions "b";
  run_script ~actions ": >here";
  holds "it ran in a/b" (Sys.file_exists "a/b/here")

let () =
  test "attributes" @@ fun () ->
  in_child @@ fun () ->
  let attributes = posix_spawnattr_init () and flags = Posix_spawn.(setpgroup + setsigmask + setsigdef) in
  let mask = Sigset.of_list [ Signal.usr1 ] and defaults = Sigset.of_list [ Signal.term ] in
  posix_spawnattr_setflags attributes flags;
  equal_pp Posix_spawn.pp flags (posix_spawnattr_getflags attributes);
  posix_spawnattr_setpgroup attributes 12;
  equal_int 12 (posix_spawnattr_getpgroup attributes);
  posix_spawnattr_setpgroup attributes 0;
  posix_spawnattr_setsigmask attributes mask;
  equal_pp Sigset.pp mask (posix_spawnattr_getsigmask attributes);
  posix_spawnattr_setsigdefault attributes defaults;
  equal_pp Sigset.pp defaults (posix_spawnattr_getsigdefault attributes);
  Sys.set_signal Sys.sigterm Signal_ignore;
  let child = posix_spawnp "sleep" None (Some attributes) [| "sleep"; "60" |] [||] in
  (* Under an emulator the child may not have started yet. *)
  while String.trim (read_file (Printf.sprintf "/proc/%d/comm" child)) <> "sleep" do Unix.sleepf 0.001 done;
  let group = getpgid child in
  List.iter (Unix.kill child) [ Sys.sigusr1; Sys.sigterm ];
  equal_view (killed_by Signal.term) (finish child);
  equal_int child group;
  posix_spawnattr_destroy attributes;
  is_invalid (fun () -> posix_spawnattr_getflags attributes)

let () =
  test "attributes for the scheduler" @@ fun () ->
  let attributes = posix_spawnattr_init () in
  posix_spawnattr_setschedpolicy attributes Sched.rr;
  equal_pp Sched.pp Sched.rr (posix_spawnattr_getschedpolicy attributes);
  posix_spawnattr_setschedparam attributes { sched_priority = 3 };
  equal_int 3 (posix_spawnattr_getschedparam attributes).sched_priority

let () =
  test "the environment" @@ fun () ->
  in_child @@ fun () ->
  let is value =
    let show = Option.value ~default:"unset" in
    List.iter (equal show value) [ getenv "COLOUR"; Sys.getenv_opt "COLOUR" ]
  in
  setenv "COLOUR" "red" true;
  is (Some "red");
  setenv "COLOUR" "green" false;
  equal_string "red" (shell "echo $COLOUR");
  setenv "COLOUR" "" true;
  is (Some "");
  unsetenv "COLOUR";
  is None;
  fails_with EINVAL (fun () -> setenv "A=B" "" true);
  is_invalid (fun () -> setenv "A" "\000" true);
  clearenv ();
  holds "PATH is gone" (Sys.getenv_opt "PATH" = None);
  setenv "ONLY" "this" true;
  equal_strings [ "ONLY=this" ] (Array.to_list (Unix.environment ()))
