open Libc_safe
open Check

let () =
  test "acct" @@ fun () ->
  Mock.expect "acct" "log" (fun () -> acct (Some "log"));
  Mock.expect "acct" "NULL" (fun () -> acct None);
  Mock.fails "acct" EPERM (fun () -> acct None)

let () =
  test "setns" @@ fun () ->
  Mock.expect "setns" "2, 0x44000000" (fun () -> setns Unix.stderr Clone.(newuts + newnet));
  Mock.fails "setns" EINVAL (fun () -> setns Unix.stderr Clone.empty)

let () =
  test "the shadow file" @@ fun () ->
  let entry sp_namp = Spwd.make ~sp_namp ~sp_pwdp:"!" ~sp_lstchg:(Some 19000) ~sp_min:(Some 0) ~sp_max:(Some 90) ~sp_warn:(Some 7) ~sp_inact:None ~sp_expire:None () in
  let equal_entry = equal_pp (Format.pp_print_option Spwd.pp) in
  let look_up name = fst (Mock.calls [ "getspnam_r" ] (fun () -> getspnam name)) in
  (* The long name needs a larger buffer. *)
  List.iter (fun name -> equal_entry (Some (entry name)) (look_up name)) [ "user"; String.make 5000 'x' ];
  equal_entry None (look_up "");
  Mock.fails "getspnam_r" EACCES (fun () -> getspnam "user");
  Mock.expect "setspent" "" setspent;
  equal_entry (Some (entry "only")) (Mock.expect "getspent" "" getspent);
  equal_entry None (Mock.expect "getspent" "" getspent);
  Mock.expect "endspent" "" endspent

(* Few kernels have these, or they need another process to show. *)
let () =
  test "prctl" @@ fun () ->
  let switch set_name set get_name get =
    Mock.expect set_name "1, 0, 0, 0" (fun () -> prctl set true);
    holds "it is on" (Mock.expect get_name "0, 0, 0, 0" (fun () -> prctl get))
  in
  switch "PR_SET_IO_FLUSHER" Prctl.pr_set_io_flusher "PR_GET_IO_FLUSHER" Prctl.pr_get_io_flusher;
  switch "PR_SET_MEMORY_MERGE" Prctl.pr_set_memory_merge "PR_GET_MEMORY_MERGE" Prctl.pr_get_memory_merge;
  Mock.expect "PR_SET_MDWE" "3, 0, 0, 0" (fun () -> prctl Prctl.pr_set_mdwe Pr_mdwe.(refuse_exec_gain + no_inherit));
  equal_pp Pr_mdwe.pp Pr_mdwe.refuse_exec_gain (Mock.expect "PR_GET_MDWE" "0, 0, 0, 0" (fun () -> prctl Prctl.pr_get_mdwe));
  Mock.expect "PR_SET_PTRACER" "-1, 0, 0, 0" (fun () -> prctl Prctl.pr_set_ptracer (-1));
  Mock.expect "PR_TASK_PERF_EVENTS_DISABLE" "0, 0, 0, 0" (fun () -> prctl Prctl.pr_task_perf_events_disable);
  Mock.expect "PR_TASK_PERF_EVENTS_ENABLE" "0, 0, 0, 0" (fun () -> prctl Prctl.pr_task_perf_events_enable);
  let memory = Bigarray.(Array1.init char c_layout 4 (String.get "abcd")) in
  Mock.expect "PR_SET_VMA" "0, abcd, heap" (fun () -> prctl Prctl.pr_set_vma memory (Some "heap"))
