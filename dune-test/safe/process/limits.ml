open Libc_safe
open Check
open Witness

let equal_limit = equal_pp Rlimit.pp
let microseconds ({ tv_sec; tv_usec } : Timeval.t) = (Int64.to_float tv_sec *. 1e6) +. float tv_usec

let () =
  test "limits" @@ fun () ->
  in_child @@ fun () ->
  setrlimit Resource.nofile { rlim_cur = 40L; rlim_max = 50L };
  equal_string "40\n50" (shell "ulimit -n; ulimit -Hn");
  equal_limit { rlim_cur = 40L; rlim_max = 50L } (getrlimit Resource.nofile);
  equal_int 40 (getdtablesize ());
  fails_with EINVAL (fun () -> setrlimit Resource.nofile { rlim_cur = 41L; rlim_max = 40L });
  fails_with EINVAL (fun () -> getrlimit (Resource.of_int 1000))

let () =
  test "limits past 32 bits" @@ fun () ->
  in_child @@ fun () ->
  if shell "ulimit -Hf" <> "unlimited" then skip "files are limited already";
  equal_int64 Rlimit.infinity (getrlimit Resource.fsize).rlim_max;
  setrlimit Resource.fsize { rlim_cur = 0x2_0000_0000L; rlim_max = Rlimit.infinity };
  equal_string "16777216\nunlimited" (shell "ulimit -f; ulimit -Hf");
  equal_int64 0x2_0000_0000L (getrlimit Resource.fsize).rlim_cur

let () =
  test "prlimit" @@ fun () ->
  with_sleeper @@ fun child ->
  equal_limit (getrlimit Resource.nofile) (prlimit child Resource.nofile (Some (Rlimit.both 33L)));
  equal_limit (Rlimit.both 33L) (prlimit child Resource.nofile None);
  let rows = List.map words (lines (read_file (Printf.sprintf "/proc/%d/limits" child))) in
  holds "/proc has the limit" (List.mem [ "Max"; "open"; "files"; "33"; "33"; "files" ] rows)

let () =
  test "getrusage and times" @@ fun () ->
  while Sys.time () < 0.05 do () done;
  let before = Unix.times () in
  let usage = getrusage Rusage_of.self and _, ticks = times () in
  let after = Unix.times () in
  let is_between ~slack used =
    used >= ((before.tms_utime +. before.tms_stime) *. 1e6) -. slack && used <= ((after.tms_utime +. after.tms_stime) *. 1e6) +. slack
  in
  holds "getrusage agrees with Unix" (is_between ~slack:2. (microseconds usage.ru_utime +. microseconds usage.ru_stime));
  holds "it has memory" (usage.ru_maxrss > 0L);
  let tick = 1e6 /. float_of_string (shell "getconf CLK_TCK") in
  holds "times agrees with Unix" (is_between ~slack:(3. *. tick) (Int64.(to_float (add ticks.tms_utime ticks.tms_stime)) *. tick))

let () =
  test "priorities" @@ fun () ->
  in_child @@ fun () ->
  let first = int_of_string (shell "nice") in
  equal_int first (getpriority Prio.process 0);
  equal_int (min 19 (first + 1)) (nice 1);
  setpriority Prio.process 0 19;
  equal_string "19" (shell "nice");
  (* Here -1 is no failure. *)
  or_skip [ EACCES; EPERM ] (fun () -> setpriority Prio.process 0 (-1));
  equal_ints [ -1; -1 ] [ getpriority Prio.process 0; nice 0 ]

let policy_in_proc () = int_of_string (shell "cut -d ' ' -f 41 /proc/self/stat")

let () =
  test "policies" @@ fun () ->
  equal_ints [ 1; 99 ] [ sched_get_priority_min Sched.fifo; sched_get_priority_max Sched.fifo ];
  sched_yield ();
  holds "a time slice is under a minute" ((sched_rr_get_interval 0).tv_sec < 60L);
  fails_with EINVAL (fun () -> sched_rr_get_interval (-1));
  in_child @@ fun () ->
  sched_setscheduler 0 Sched.batch { sched_priority = 0 };
  equal_int (Sched.to_int Sched.batch) (policy_in_proc ());
  equal_pp Sched.pp Sched.batch (sched_getscheduler 0);
  sched_setparam 0 { sched_priority = 0 };
  fails_with EINVAL (fun () -> sched_setparam 0 { sched_priority = 1 });
  equal_int 0 (sched_getparam 0).sched_priority

let () =
  test "a thread's policy" @@ fun () ->
  in_child @@ fun () ->
  pthread_setschedparam Sched.batch { sched_priority = 0 };
  equal_int (Sched.to_int Sched.batch) (policy_in_proc ());
  holds "it reads back" (pthread_getschedparam () = (Sched.batch, { sched_priority = 0 }));
  pthread_setschedprio 0;
  fails_with EINVAL (fun () -> pthread_setschedprio 1)

let () =
  test "sets of processors" @@ fun () ->
  let last = Cpu_set.capacity - 1 in
  let set = Cpu_set.(remove 9 (add 70 (of_list [ last; 9; 0 ]))) in
  equal_ints [ 0; 70; last ] (Cpu_set.to_list set);
  equal_ints [ 3; 0 ] Cpu_set.[ cardinal set; cardinal empty ];
  holds "mem agrees" (List.map (fun cpu -> Cpu_set.mem cpu set) [ 70; 9; -1; max_int ] = [ true; false; false; false ]);
  List.iter (fun cpu -> is_invalid (fun () -> Cpu_set.add cpu set)) [ -1; Cpu_set.capacity ]

let () =
  test "affinity" @@ fun () ->
  [ ((fun () -> sched_getaffinity 0), sched_setaffinity 0); (pthread_getaffinity_np, pthread_setaffinity_np) ]
  |> List.iter @@ fun (get, set) ->
     in_child @@ fun () ->
     let last = List.hd (List.rev (Cpu_set.to_list (get ()))) in
     set (Cpu_set.of_list [ last ]);
     equal_ints [ last ] (status_ints "Cpus_allowed_list");
     equal_ints [ last ] (Cpu_set.to_list (get ()));
     equal_int last (sched_getcpu ());
     fails_with EINVAL (fun () -> set Cpu_set.empty)

let () =
  test "the calling thread" @@ fun () ->
  in_child @@ fun () ->
  equal_int (Unix.getpid ()) (gettid ());
  pthread_setname_np "first";
  let seen = ref None in
  let look () =
    pthread_setname_np "second";
    let name = read_file (Printf.sprintf "/proc/self/task/%d/comm" (gettid ())) in
    seen := Some (pthread_self (), pthread_getcpuclockid (), [ name; pthread_getname_np () ])
  in
  Thread.join (Thread.create look ());
  let thread, clock, names = Option.get !seen in
  equal_strings [ "second\n"; "second"; "first" ] (names @ [ pthread_getname_np () ]);
  holds "threads differ" (thread <> pthread_self () && pthread_self () = pthread_self ());
  holds "their clocks differ" (clock <> pthread_getcpuclockid ());
  holds "its clock runs" (clock_gettime (pthread_getcpuclockid ()) <> Timespec.make ());
  fails_with ERANGE (fun () -> pthread_setname_np (String.make 16 'x'))
