open Libc_safe
open Check
open Witness

let () =
  test "pidfds" @@ fun () ->
  with_sleeper @@ fun child ->
  closing (pidfd_open child Pidfd.empty) @@ fun pidfd ->
  holds "it is not ready" (Unix.select [ pidfd ] [] [] 0. = ([], [], []));
  pidfd_send_signal pidfd Signal.term;
  holds "it becomes ready" (Unix.select [ pidfd ] [] [] (-1.) = ([ pidfd ], [], []));
  let info = waitid_pidfd pidfd Wait.exited in
  equal_int child (Siginfo.si_pid info);
  equal_view (killed_by Signal.term) (Option.get (Siginfo.child info));
  fails_with ESRCH (fun () -> pidfd_send_signal pidfd Signal.none)

let () =
  test "pidfd_getfd" @@ fun () ->
  in_child @@ fun () ->
  write_file "input" "its input\n";
  Unix.dup2 (Unix.openfile "input" [ O_RDONLY ] 0) Unix.stdin;
  with_sleeper @@ fun child ->
  let copy = or_skip [ EPERM ] (fun () -> pidfd_getfd (pidfd_open child Pidfd.empty) 0) in
  equal_string "its input" (input_line (Unix.in_channel_of_descr copy))

let () =
  test "process_vm_readv" @@ fun () ->
  let block = Libc.Ptr.of_string "abcdef" in
  with_sleeper @@ fun child ->
  Libc.Ptr.fill block 6 '-';
  let range offset iov_len : Remote_iovec.t =
    let address = Int64.of_nativeint (Libc.Ptr.address (Libc.Ptr.add block offset)) in
    { iov_base = (if Sys.word_size = 32 then Int64.logand address 0xffff_ffffL else address); iov_len }
  in
  let buffer = Bytes.make 7 '.' in
  let read ranges = or_skip [ EPERM ] (fun () -> process_vm_readv child [| (buffer, 1, 1); (buffer, 3, 4) |] ranges) in
  equal_int 4 (read [ range 4 2; range 0 2 ]);
  equal_string ".e.fab." (Bytes.to_string buffer);
  fails_with EFAULT (fun () -> read [ { iov_base = 0L; iov_len = 1 } ])

let () =
  test "unshare" @@ fun () ->
  is_invalid (fun () -> Clone.of_int Libc.(C_int.to_int clone_vm));
  in_child @@ fun () ->
  let namespace () = Unix.readlink "/proc/self/ns/uts" in
  let before = namespace () in
  or_skip [ EPERM ] (fun () -> unshare Clone.newuts);
  holds "the namespace is new" (namespace () <> before)

let () =
  test "requests of namespaces" @@ fun () ->
  closing (Unix.openfile "/proc/self/ns/uts" [ O_RDONLY ] 0) @@ fun uts ->
  equal_pp Clone.pp Clone.newuts (or_skip [ ENOTTY ] (fun () -> ioctl uts Ioctl.ns_get_nstype));
  fails_with EINVAL (fun () -> ioctl uts Ioctl.ns_get_parent);
  closing (or_skip [ EPERM ] (fun () -> ioctl uts Ioctl.ns_get_userns)) @@ fun user ->
  equal_int (Unix.stat "/proc/self/ns/user").st_ino (Unix.fstat user).st_ino;
  holds "it has an owner" (ioctl user Ioctl.ns_get_owner_uid >= 0)

let () =
  test "personality" @@ fun () ->
  in_child @@ fun () ->
  let in_proc () = Personality.of_int (int_of_string ("0x" ^ String.trim (read_file "/proc/self/personality"))) in
  let first = personality_get () in
  equal_pp Personality.pp (in_proc ()) first;
  equal_pp Personality.pp first (or_skip [ EPERM ] (fun () -> personality Personality.addr_no_randomize));
  equal_pp Personality.pp Personality.addr_no_randomize (in_proc ())

let () =
  test "ioprio" @@ fun () ->
  is_invalid (fun () -> Ioprio.realtime 8);
  in_child @@ fun () ->
  [ (Ioprio.best_effort 6, "best-effort: prio 6"); (Ioprio.idle, "idle") ]
  |> List.iter @@ fun (priority, text) ->
     ioprio_set Ioprio_who.process 0 priority;
     equal_string text (shell "ionice");
     equal_pp Ioprio.pp priority (ioprio_get Ioprio_who.process 0)

let capabilities_in_proc () : Capabilities.t =
  { effective = status_mask "CapEff"; permitted = status_mask "CapPrm"; inheritable = status_mask "CapInh" }

let needing capability body =
  in_child (fun () ->
      if List.mem capability (Cap.of_mask (status_mask "CapEff")) then body ()
      else skip (Format.asprintf "it needs %a" Cap.pp capability))

let () =
  test "capget and capset" @@ fun () ->
  equal_pp Capabilities.pp (capabilities_in_proc ()) (capget 0);
  equal_int64 0x4_0000_0001L (Cap.to_mask [ Cap.chown; Cap.syslog ]);
  is_invalid (fun () -> Cap.to_mask [ Cap.of_int 64 ]);
  needing Cap.chown @@ fun () ->
  let fewer = { (capget 0) with effective = Cap.to_mask [ Cap.chown ] } in
  [ fewer; Capabilities.make () ]
  |> List.iter (fun capabilities ->
         capset capabilities;
         equal_pp Capabilities.pp capabilities (capabilities_in_proc ()));
  fails_with EPERM (fun () -> capset fewer)

(* An emulator, or an older kernel, answers EINVAL to a request that it does not know. *)
let request name body = test name (fun () -> in_child (fun () -> or_skip [ EINVAL ] body))

let () =
  request "ambient and bounding capabilities" @@ fun () ->
  holds "CAP_CHOWN is as in /proc" (prctl Prctl.pr_capbset_read Cap.chown = (Int64.logand (status_mask "CapBnd") 1L = 1L));
  needing Cap.setpcap @@ fun () ->
  let is_ambient expected =
    holds "prctl and /proc agree" (prctl_cap_ambient_is_set Cap.setpcap = expected);
    equal_int64 (Cap.to_mask (if expected then [ Cap.setpcap ] else [])) (status_mask "CapAmb")
  in
  capset { (capget 0) with inheritable = Cap.to_mask [ Cap.setpcap ] };
  [ (fun () -> prctl_cap_ambient_lower Cap.setpcap); prctl_cap_ambient_clear_all ]
  |> List.iter (fun remove ->
         prctl_cap_ambient_raise Cap.setpcap;
         is_ambient true;
         remove ();
         is_ambient false);
  prctl Prctl.pr_capbset_drop Cap.chown;
  equal_int64 0L (Int64.logand (status_mask "CapBnd") 1L);
  prctl Prctl.pr_set_securebits Secbit.keep_caps;
  equal_pp Secbit.pp Secbit.keep_caps (prctl Prctl.pr_get_securebits);
  holds "that is PR_SET_KEEPCAPS" (prctl Prctl.pr_get_keepcaps)

let () =
  Prctl.
    [ ("dumpable", pr_get_dumpable, pr_set_dumpable); ("keepcaps", pr_get_keepcaps, pr_set_keepcaps);
      ("child subreaper", pr_get_child_subreaper, pr_set_child_subreaper); ("huge pages", pr_get_thp_disable, pr_set_thp_disable) ]
  |> List.iter @@ fun (name, get, set) ->
     request name @@ fun () ->
     [ false; true; false ]
     |> List.iter @@ fun is_on ->
        prctl set is_on;
        equal string_of_bool is_on (prctl get)

let () =
  request "no new privileges" @@ fun () ->
  prctl Prctl.pr_set_no_new_privs true;
  equal_ints [ 1 ] (status_ints "NoNewPrivs");
  holds "it reads back" (prctl Prctl.pr_get_no_new_privs);
  equal_ints (status_ints "Seccomp") [ Seccomp_mode.to_int (prctl Prctl.pr_get_seccomp) ]

let () =
  request "names" @@ fun () ->
  prctl Prctl.pr_set_name "a-name-that-is-too-long";
  equal_strings [ "a-name-that-is-" ] (status "Name");
  equal_string "a-name-that-is-" (prctl Prctl.pr_get_name)

let () =
  request "the signal at a parent's death" @@ fun () ->
  prctl Prctl.pr_set_pdeathsig Signal.usr2;
  equal_signal Signal.usr2 (prctl Prctl.pr_get_pdeathsig)

let () =
  request "timer slack" @@ fun () ->
  prctl Prctl.pr_set_timerslack 12345;
  equal_int 12345 (prctl Prctl.pr_get_timerslack);
  equal_string "12345\n" (read_file "/proc/self/timerslack_ns")

let () =
  request "corrupt memory" @@ fun () ->
  prctl Prctl.pr_mce_kill Pr_mce_kill.early;
  equal_pp Pr_mce_kill.pp Pr_mce_kill.early (prctl Prctl.pr_mce_kill_get)
