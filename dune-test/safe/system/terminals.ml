open Libc_safe
open Check

let size = Winsize.make ~ws_row:24 ~ws_col:132 ()

let with_pty body =
  let master, slave = openpty None (Some size) in
  closing master (fun master -> closing slave (body master))

let put fd text = equal_int (String.length text) (Unix.write_substring fd text 0 (String.length text))

let take fd =
  let buffer = Bytes.create 100 in
  Bytes.sub_string buffer 0 (Unix.read fd buffer 0 100)

let is_readable ~within fd = Unix.select [ fd ] [] [] within <> ([], [], [])
let stty slave arguments = shell (Printf.sprintf "stty -F %s %s" (ttyname slave) arguments)

let () =
  test "names" (fun () ->
      with_pty @@ fun master slave ->
      holds "it is a terminal" (isatty slave);
      equal_string (Printf.sprintf "/dev/pts/%d" (ioctl master Ioctl.tiocgptn)) (ttyname slave);
      equal_string (ttyname slave) (ptsname master);
      equal_string "/dev/tty" (ctermid ());
      closing (Unix.openfile "file" [ O_CREAT ] 0o600) @@ fun file ->
      holds "a file is none" (not (isatty file));
      fails_with ENOTTY (fun () -> ttyname file);
      fails_with ENOTTY (fun () -> tcgetattr file));

  test "opening one by hand" (fun () ->
      closing (posix_openpt O.(rdwr + noctty)) @@ fun master ->
      let open_slave () = Unix.openfile (ptsname master) [ O_RDWR; O_NOCTTY ] 0 in
      grantpt master;
      fails_with EIO open_slave;
      unlockpt master;
      closing (open_slave ()) (fun slave ->
          put master "hello\n";
          equal_string "hello\n" (take slave));
      closing (ioctl master Ioctl.tiocgptpeer O.(rdwr + noctty)) (fun slave -> equal_string (ptsname master) (ttyname slave));
      ioctl master Ioctl.tiocsptlck true;
      fails_with EIO open_slave);

  test "attributes" (fun () ->
      with_pty @@ fun _ slave ->
      let cooked = tcgetattr slave in
      holds "it echoes" (Lflag.mem Lflag.echo cooked.c_lflag);
      holds "^C interrupts" (Termios.cc cooked Cc.vintr = '\003');
      tcsetattr slave Tcsa.now (Termios.with_cc (cfmakeraw cooked) Cc.vmin '\005');
      let unix = Unix.tcgetattr slave in
      holds "Unix sees it raw" (not (unix.c_echo || unix.c_icanon || unix.c_opost));
      equal_int 5 unix.c_vmin;
      tcsetattr slave Tcsa.flush cooked;
      is_invalid (fun () -> tcsetattr slave Tcsa.now { cooked with c_cc = String.make 1000 'x' });
      let restored = tcgetattr slave in
      equal_pp Termios.pp cooked { restored with rest = cooked.rest };
      Emulation.skip "does not give the speeds of POWER's termios";
      equal_pp Termios.pp cooked restored);

  test "speeds" (fun () ->
      with_pty @@ fun _ slave ->
      tcsetattr slave Tcsa.drain (cfsetspeed (tcgetattr slave) Baud.b9600);
      equal_string "9600" (stty slave "speed");
      let faster = cfsetospeed (cfsetispeed (tcgetattr slave) Baud.b115200) Baud.b115200 in
      equal_pp Baud.pp Baud.b115200 (cfgetispeed faster);
      equal_pp Baud.pp Baud.b115200 (cfgetospeed faster));

  test "the window's size" (fun () ->
      with_pty @@ fun master slave ->
      equal_pp Winsize.pp size (ioctl slave Ioctl.tiocgwinsz);
      ioctl master Ioctl.tiocswinsz { size with ws_row = 50 };
      equal_string "50 132" (stty slave "size"));

  test "queues" (fun () ->
      with_pty @@ fun master slave ->
      tcsetattr slave Tcsa.now (cfmakeraw (tcgetattr slave));
      put master "lost";
      holds "it arrives" (is_readable ~within:30. slave);
      tcflush slave Tcflush.iflush;
      holds "it is gone" (not (is_readable ~within:0. slave));
      tcflow slave Tcflow.ioff;
      equal_string "\019" (take master);
      tcdrain slave;
      tcsendbreak slave 0;
      equal_int 0 (ioctl slave Ioctl.tiocoutq);
      equal_int 0 (ioctl slave Ioctl.tiocgetd);
      ioctl master Ioctl.tiocpkt true;
      put slave "x";
      equal_string "\000x" (take master);
      closing (Unix.openfile "file" [ O_CREAT ] 0o600) @@ fun file ->
      fails_with ENOTTY (fun () -> tcdrain file);
      fails_with ENOTTY (fun () -> tcsendbreak file 0));

  test "exclusive use" (fun () ->
      with_pty @@ fun _ slave ->
      let is_exclusive () = try ioctl slave Ioctl.tiocgexcl with Unix.Unix_error (ENOTTY, _, _) -> skip "there is no TIOCGEXCL" in
      ioctl slave Ioctl.tiocexcl;
      holds "it is exclusive" (is_exclusive ());
      ioctl slave Ioctl.tiocnxcl;
      holds "it is shared" (not (is_exclusive ())));

  test "controlling a session" (fun () ->
      Emulation.skip "gives nothing back from TIOCGSID";
      with_pty @@ fun _ slave ->
      in_child (fun () ->
          let leader = Unix.setsid () in
          fails_with ENOTTY (fun () -> tcgetpgrp slave);
          ioctl slave Ioctl.tiocsctty;
          tcsetpgrp slave leader;
          ioctl slave Ioctl.tiocspgrp leader;
          List.iter (equal_int leader) [ tcgetpgrp slave; tcgetsid slave; ioctl slave Ioctl.tiocgpgrp; ioctl slave Ioctl.tiocgsid ];
          Sys.set_signal Sys.sighup Signal_ignore;
          ioctl slave Ioctl.tiocnotty;
          fails_with ENOTTY (fun () -> tcsetpgrp slave leader)));

  test "login_tty" (fun () ->
      Emulation.skip "gives nothing back from TIOCGSID";
      with_pty @@ fun _ slave ->
      in_child (fun () ->
          let name = ttyname slave in
          login_tty slave;
          equal_string name (ttyname Unix.stdout);
          equal_int (Unix.getpid ()) (tcgetsid Unix.stdin)));

  test "forkpty" (fun () ->
      match forkpty None (Some size) with
      | 0, terminal ->
          put Unix.stdout (string_of_int (ioctl terminal Ioctl.tiocgwinsz).ws_col);
          Unix._exit (String.length (take terminal))
      | child, master ->
          closing master @@ fun master ->
          equal_string "132" (take master);
          put master "go\n";
          holds "the child read the line" (snd (Unix.waitpid [] child) = WEXITED 3))
