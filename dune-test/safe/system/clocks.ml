open Libc_safe
open Check

let seconds (time : Timespec.t) = Int64.to_float time.tv_sec +. (float time.tv_nsec /. 1e9)
let milliseconds count : Timespec.t = { tv_sec = Int64.of_int (count / 1000); tv_nsec = count mod 1000 * 1_000_000 }
let now () = seconds (clock_gettime Clock.monotonic)
let once delay = Itimerspec.make ~it_value:(milliseconds delay) ()

let in_zone zone =
  Unix.putenv "TZ" zone;
  tzset ()

let takes_at_least duration body =
  let start = now () in
  body ();
  holds "it slept" (now () -. start >= duration)

(* The signal repeats, so that one of them finds the body asleep. *)
let interrupted body =
  Sys.set_signal Sys.sigalrm (Signal_handle ignore);
  ignore (Unix.setitimer ITIMER_REAL { it_value = 0.02; it_interval = 0.02 });
  Fun.protect body ~finally:(fun () -> ignore (Unix.setitimer ITIMER_REAL { it_value = 0.; it_interval = 0. }))

let () =
  test "the time is Unix's" (fun () ->
      let before = Unix.gettimeofday () in
      let whole = time () and exact = clock_gettime Clock.realtime and day = gettimeofday () in
      let after = Unix.gettimeofday () in
      let is_between slack time = before -. slack <= time && time <= after +. 1e-5 in
      holds "time agrees" (is_between 2. (Int64.to_float whole));
      holds "clock_gettime agrees" (is_between 1e-5 (seconds exact));
      holds "gettimeofday agrees" (is_between 1e-5 (Int64.to_float day.tv_sec +. (float day.tv_usec /. 1e6))));

  test "clocks" (fun () ->
      let resolution = seconds (clock_getres Clock.monotonic) in
      holds "the clock is fine" (0. < resolution && resolution <= 0.01);
      let before = Sys.time () in
      let used = seconds (clock_gettime (clock_getcpuclockid (Unix.getpid ()))) in
      holds "it counts this process's time" (before -. 0.05 <= used && used <= Sys.time () +. 0.05);
      fails_with EINVAL (fun () -> clock_gettime (Clock.of_int 1000)));

  test "calendars" (fun () ->
      in_zone "CRB-2";
      let utc = gmtime 1_000_000_000L and local = localtime 1_000_000_000L and unix = Unix.localtime 1e9 in
      equal_string "2001-09-09 01:46:40" (strftime "%F %T" utc);
      equal_string (shell "date -d @1000000000 '+%F %T %j %z'") (strftime "%F %T %j %z" local);
      equal_int unix.tm_hour local.tm_hour;
      equal_int unix.tm_wday local.tm_wday;
      holds "the zone is named" (local.tm_zone = Some "CRB");
      equal_int64 1_000_000_000L (fst (mktime local));
      equal_int64 1_000_000_000L (fst (timegm utc));
      equal_int64 (-1L) (fst (timegm (gmtime (-1L))));
      equal_int64 (-1L) (fst (mktime (localtime (-1L))));
      equal_string "2000-02-01" (strftime "%F" (snd (timegm (Tm.make ~tm_year:100 ~tm_mday:32 ()))));
      holds "difftime subtracts" (difftime 10L 25L = -15.);
      raises (function Unix.Unix_error (EOVERFLOW, _, _) | Invalid_argument _ -> true | _ -> false) (fun () -> gmtime Int64.max_int));

  test "strftime of any length" (fun () ->
      let epoch = gmtime 0L in
      equal_string "" (strftime "" epoch);
      equal_int 8000 (String.length (strftime (String.concat "" (List.init 2000 (fun _ -> "%Y"))) epoch));
      fails_with ERANGE (fun () -> strftime (String.make 2_000_000 'x') epoch);
      ignore (strftime "%a %b %Z" (Tm.make ~tm_wday:100_000 ~tm_mon:(-100_000) ~tm_isdst:100_000 ())));

  test "strptime" (fun () ->
      let rest, date = Option.get (strptime "1999-12-31 and on" "%Y-%m-%d") in
      equal_string " and on" rest;
      equal_string "1999-12-31" (strftime "%F" date);
      holds "other text is None" (strptime "soon" "%Y" = None));

  test "sleeping" (fun () ->
      takes_at_least 0.01 (fun () -> usleep 10_000);
      takes_at_least 0.01 (fun () -> nanosleep (milliseconds 10));
      takes_at_least 0.01 (fun () -> clock_nanosleep Clock.monotonic Timer_flags.empty (milliseconds 10));
      clock_nanosleep Clock.realtime Timer_flags.abstime (milliseconds 1_000_000);
      equal_pp Timespec.pp (milliseconds 0) (nanosleep_left (milliseconds 1));
      fails_with EINVAL (fun () -> nanosleep { tv_sec = 0L; tv_nsec = -1 }));

  test "a signal ends a sleep" (fun () ->
      interrupted (fun () ->
          holds "sleep has time left" (sleep 100 > 50);
          holds "nanosleep has time left" (seconds (nanosleep_left (milliseconds 100_000)) > 50.);
          fails_with EINTR (fun () -> nanosleep (milliseconds 100_000));
          fails_with EINTR (fun () -> clock_nanosleep Clock.monotonic Timer_flags.empty (milliseconds 100_000))));

  test "interval timers" (fun () ->
      equal_int 0 (alarm 1000);
      holds "the alarm is set" ((Unix.getitimer ITIMER_REAL).it_value > 900.);
      let setting = Itimerval.make ~it_value:{ tv_sec = 500L; tv_usec = 0 } ~it_interval:{ tv_sec = 7L; tv_usec = 0 } () in
      holds "it gives the old setting" ((setitimer Itimer.real setting).it_value.tv_sec > 900L);
      holds "Unix sees the new one" ((Unix.getitimer ITIMER_REAL).it_interval = 7.);
      equal_int64 7L (getitimer Itimer.real).it_interval.tv_sec;
      holds "alarm gives what was left" (alarm 0 > 400));

  test "timers" (fun () ->
      let has_fired = ref false in
      Sys.set_signal Sys.sigusr1 (Signal_handle (fun _ -> has_fired := true));
      let timer = timer_create Clock.monotonic Sigev.signal Signal.usr1 0L in
      equal_pp Itimerspec.pp (once 0) (timer_settime timer Timer_flags.empty (once 1_000_000));
      holds "it runs" ((timer_gettime timer).it_value.tv_sec > 900L);
      ignore (timer_settime timer Timer_flags.empty (once 1));
      let deadline = now () +. 30. in
      while (not !has_fired) && now () < deadline do
        Unix.sleepf 0.001
      done;
      holds "it fired" !has_fired;
      equal_int 0 (timer_getoverrun timer);
      timer_delete timer;
      is_invalid (fun () -> timer_gettime timer);
      is_invalid (fun () -> Sigev.of_int 2));

  test "timerfd" (fun () ->
      closing (timerfd_create Clock.monotonic Tfd.cloexec) @@ fun fd ->
      ignore (timerfd_settime fd Tfd_timer.empty (once 1_000_000));
      holds "it runs" ((timerfd_gettime fd).it_value.tv_sec > 900L);
      holds "it gives the old setting" ((timerfd_settime fd Tfd_timer.abstime (once 1)).it_value.tv_sec > 900L);
      equal_int 8 (Unix.read fd (Bytes.create 8) 0 8))
