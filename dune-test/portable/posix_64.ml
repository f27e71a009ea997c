(* One program for every 64-bit Unix, written with plain ints. *)

open Libc

let pair create =
  let fds = C_int.make_array 2 in
  ignore (create fds);
  (C_int.get fds, C_int.get (C_int.nth fds 1))

let put fd text = assert (Checked.write fd (Ptr.of_string text) (String.length text) = String.length text)

let take fd =
  let buffer = Ptr.alloc 64 in
  Ptr.read_string buffer (Checked.read fd buffer 64)

let files_and_mmap () =
  let path = Ptr.of_string (Filename.temp_file "posix" "") and st = Stat.make () in
  ignore (Checked.unlink path);
  let fd = Checked.open_ path (o_rdwr lor o_creat lor o_excl) [ Va.Int (s_irusr lor s_iwusr) ] in
  ignore (Checked.unlink path);
  put fd "shore";
  ignore (Checked.fstat fd st);
  assert (Stat.st_size st = 5L && Stat.st_nlink st = 0L);
  assert (Stat.st_mode st land s_ifmt = s_ifreg && Stat.st_mode st land 0o777 = 0o600);
  let memory = Checked.mmap Ptr.null 5 (prot_read lor prot_write) map_shared fd 0L in
  Ptr.set_char memory 0 'c';
  ignore (Checked.msync memory 5 ms_sync);
  ignore (Checked.munmap memory 5);
  assert (Checked.lseek fd 0L seek_set = 0L);
  assert (take fd = "chore");
  ignore (Checked.close fd);
  assert (With_errno.access path f_ok = (-1, enoent))

let sockets_and_poll () =
  let address = Sockaddr_in.make () and length = Socklen_t.make () in
  Sockaddr_in.set_sin_family address af_inet;
  In_addr.set_s_addr (Sockaddr_in.sin_addr address) (htonl inaddr_loopback);
  Socklen_t.set length Sockaddr_in.sizeof;
  let listener = Checked.socket af_inet sock_stream 0 and client = Checked.socket af_inet sock_stream 0 in
  ignore (Checked.bind listener (Ptr.cast address) Sockaddr_in.sizeof);
  ignore (Checked.listen listener 1);
  ignore (Checked.getsockname listener (Ptr.cast address) length);
  ignore (Checked.connect client (Ptr.cast address) (Socklen_t.get length));
  let server = Checked.accept listener Ptr.null Ptr.null and watched = Pollfd.make () in
  ignore (Checked.fcntl server f_setfl [ Va.Int o_nonblock ]);
  assert (Nonblocking.read server (Ptr.alloc 1) 1 = -eagain);
  Pollfd.set_fd watched server;
  Pollfd.set_events watched pollin;
  assert (Checked.poll watched 1L 0 = 0);
  put client "tide";
  assert (Checked.poll watched 1L 60_000 = 1 && Pollfd.revents watched land pollin <> 0);
  let waiting = C_int.make () in
  ignore (Checked.ioctl server fionread [ Va.Ptr waiting ]);
  assert (C_int.get waiting = 4 && take server = "tide")

let signals () =
  let action = Sigaction.make () and current = Sigaction.make () in
  Sigaction.set_sa_sigaction action sig_ign;
  Sigaction.set_sa_flags action sa_restart;
  ignore (Checked.sigemptyset (Sigaction.addr_sa_mask action));
  ignore (Checked.sigaddset (Sigaction.addr_sa_mask action) sigusr2);
  ignore (Checked.sigaction sigusr1 action Ptr.null);
  ignore (Checked.raise_ sigusr1);
  ignore (Checked.sigaction sigusr1 Ptr.null current);
  assert (Sigaction.sa_sigaction current = sig_ign && Sigaction.sa_flags current land sa_restart <> 0);
  assert (Checked.sigismember (Sigaction.addr_sa_mask current) sigusr2 = 1)

let spawning () =
  let reader, writer = pair Checked.pipe in
  let actions = Posix_spawn_file_actions_t.make () and pid = Pid_t.make () and status = C_int.make () in
  ignore (Checked.posix_spawn_file_actions_init actions);
  ignore (Checked.posix_spawn_file_actions_adddup2 actions writer stdout_fileno);
  let argv = Ptr.of_strings [ "/bin/sh"; "-c"; "echo $WORD; exit 3" ] in
  ignore (Checked.posix_spawn pid (Ptr.get argv) actions Ptr.null argv (Ptr.of_strings [ "WORD=claw" ]));
  ignore (Checked.posix_spawn_file_actions_destroy actions);
  ignore (Checked.waitpid (Pid_t.get pid) status 0);
  assert (wifexited (C_int.get status) && wexitstatus (C_int.get status) = 3);
  assert (take reader = "claw\n")

let terminals () =
  let master = Checked.posix_openpt (o_rdwr lor o_noctty) in
  ignore (Checked.grantpt master);
  ignore (Checked.unlockpt master);
  let terminal = Checked.open_ (Checked.ptsname master) (o_rdwr lor o_noctty) [] in
  let wanted = Termios.make () and found = Termios.make () in
  ignore (Checked.tcgetattr terminal wanted);
  Termios.set_c_lflag wanted Int64.(logand (Termios.c_lflag wanted) (lognot (logor echo icanon)));
  Cc_t.set (Cc_t.nth (Termios.c_cc wanted) vmin) 3;
  ignore (Checked.cfsetospeed wanted b9600);
  ignore (Checked.tcsetattr terminal tcsanow wanted);
  ignore (Checked.tcgetattr terminal found);
  assert (Int64.logand (Termios.c_lflag found) echo = 0L && Cc_t.get (Cc_t.nth (Termios.c_cc found) vmin) = 3);
  assert (cfgetospeed found = b9600);
  let size = Winsize.make () and seen = Winsize.make () in
  Winsize.set_ws_col size 132;
  ignore (Checked.ioctl terminal tiocswinsz [ Va.Ptr size ]);
  ignore (Checked.ioctl terminal tiocgwinsz [ Va.Ptr seen ]);
  assert (Winsize.ws_col seen = 132)

let () =
  files_and_mmap ();
  sockets_and_poll ();
  signals ();
  spawning ();
  terminals ()
