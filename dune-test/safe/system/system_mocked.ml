open Libc_safe
open Check

let () =
  test "reboot and swap" (fun () ->
      Mock.expect "reboot" "0x4321fedc" (fun () -> reboot Rb.power_off);
      Mock.fails "reboot" EPERM (fun () -> reboot Rb.autoboot);
      Mock.expect "swapon" "pages, 0x8005" (fun () -> swapon "pages" Swap_flag.(prefer + of_int 5));
      Mock.expect "swapoff" "pages" (fun () -> swapoff "pages"));

  test "the machine's names" (fun () ->
      Mock.expect "sethostname" "crab, 4" (fun () -> sethostname "crab");
      equal_int64 0x7f0101L (Mock.expect "gethostid" "" gethostid);
      Mock.expect "setdomainname" "shore, 5" (fun () -> setdomainname "shore"));

  test "setting the clock" (fun () ->
      Mock.expect "settimeofday" "12.000034, 0" (fun () -> settimeofday { tv_sec = 12L; tv_usec = 34 });
      Mock.expect "clock_settime" "0, 56.000000078" (fun () -> clock_settime Clock.realtime { tv_sec = 56L; tv_nsec = 78 });
      let left = Mock.expect "adjtime" "1.000002" (fun () -> adjtime (Some { tv_sec = 1L; tv_usec = 2 })) in
      equal_pp Timeval.pp { tv_sec = 3L; tv_usec = 4 } left;
      equal_pp Timeval.pp left (Mock.expect "adjtime" "NULL" (fun () -> adjtime None)));

  test "tuning the clock" (fun () ->
      let tunes name arguments call =
        let state, timex = Mock.expect name arguments (fun () -> call (Timex.make ~modes:Adj.(offset + status) ~offset:(-9L) ())) in
        equal_pp Clock_state.pp Clock_state.ins state;
        equal_pp Sta.pp Sta.(pll + ins) timex.Timex.status;
        equal_int64 77L timex.time.tv_sec
      in
      tunes "adjtimex" "0x11, -9" adjtimex;
      tunes "clock_adjtime" "1, 0x11, -9" (clock_adjtime Clock.monotonic));

  test "the kernel's log" (fun () ->
      let reads action request = Mock.expect "klogctl" (action ^ ", buffer, 64") (fun () -> klogctl request 64) in
      equal_string "<6>booted\n" (reads "2" Klog.syslog_action_read);
      equal_string "<6>booted\n" (reads "3" Klog.syslog_action_read_all);
      equal_string "<6>booted\n" (reads "4" Klog.syslog_action_read_clear);
      Mock.expect "klogctl" "5, NULL, 0" (fun () -> klogctl Klog.syslog_action_clear);
      Mock.expect "klogctl" "8, NULL, 3" (fun () -> klogctl Klog.syslog_action_console_level 3);
      equal_int 4096 (Mock.expect "klogctl" "10, NULL, 0" (fun () -> klogctl Klog.syslog_action_size_buffer)));

  test "syslog keeps its name, and takes no format" (fun () ->
      Mock.expect "openlog" "cccc, 0x1, 0x18" (fun () -> openlog (String.make 4 'c') Log_option.pid Log.daemon);
      Gc.compact ();
      Mock.expect "syslog" "0x83, cccc: 100%s%n" (fun () -> syslog Log.(err + local0) "100%s%n");
      equal_int 0xff (Mock.expect "setlogmask" "0xf" (fun () -> setlogmask 0xf));
      Mock.expect "closelog" "" closelog);

  test "serial lines" (fun () ->
      let master, line = openpty None None in
      equal_pp Tiocm.pp Tiocm.(dtr + cts) (Mock.expect "TIOCMGET" "" (fun () -> ioctl line Ioctl.tiocmget));
      Mock.expect "TIOCMSET" "0x6" (fun () -> ioctl line Ioctl.tiocmset Tiocm.(dtr + rts));
      Mock.expect "TIOCMBIS" "0x2" (fun () -> ioctl line Ioctl.tiocmbis Tiocm.dtr);
      Mock.expect "TIOCMBIC" "0x4" (fun () -> ioctl line Ioctl.tiocmbic Tiocm.rts);
      Mock.expect "TIOCSBRK" "" (fun () -> ioctl line Ioctl.tiocsbrk);
      Mock.expect "TIOCCBRK" "" (fun () -> ioctl line Ioctl.tioccbrk);
      Mock.expect "vhangup" "" vhangup;
      List.iter Unix.close [ master; line ])
