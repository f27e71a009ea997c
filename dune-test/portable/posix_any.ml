(* One program for every Unix, 32-bit ones too: each integer goes through its type's module. *)

open Libc

let int = C_int.of_int
let size = Size_t.of_int
let put fd text = ignore (Checked.write fd (Ptr.of_string text) (size (String.length text)))

let take fd =
  let buffer = Ptr.alloc 64 in
  Ptr.read_string buffer (Ssize_t.to_int (Checked.read fd buffer (size 64)))

let files_and_mmap () =
  let path = Ptr.of_string (Filename.temp_file "posix" "") and st = Stat.make () in
  ignore (Checked.unlink path);
  let fd = Checked.open_ path C_int.(o_rdwr lor o_creat lor o_excl) [ Va.Int Mode_t.(to_int (s_irusr lor s_iwusr)) ] in
  ignore (Checked.unlink path);
  put fd "shore";
  ignore (Checked.fstat fd st);
  assert (Stat.st_size st = 5L && Stat.st_nlink st = 0L);
  assert (Mode_t.(Stat.st_mode st land s_ifmt) = s_ifreg && Mode_t.to_int (Stat.st_mode st) land 0o777 = 0o600);
  let memory = Checked.mmap Ptr.null (size 5) C_int.(prot_read lor prot_write) map_shared fd 0L in
  Ptr.set_char memory 0 'c';
  ignore (Checked.msync memory (size 5) ms_sync);
  ignore (Checked.munmap memory (size 5));
  assert (Checked.lseek fd 0L seek_set = 0L);
  assert (take fd = "chore");
  ignore (Checked.close fd);
  assert (With_errno.access path f_ok = (int (-1), C_int.to_int enoent))

let sockets_and_poll () =
  let address = Sockaddr_in.make () and length = Socklen_t.make () in
  Sockaddr_in.set_sin_family address (Sa_family_t.of_int (C_int.to_int af_inet));
  In_addr.set_s_addr (Sockaddr_in.sin_addr address) (htonl inaddr_loopback);
  Socklen_t.set length (Socklen_t.of_int Sockaddr_in.sizeof);
  let tcp () = Checked.socket af_inet sock_stream (int 0) in
  let listener = tcp () and client = tcp () in
  ignore (Checked.bind listener (Ptr.cast address) (Socklen_t.get length));
  ignore (Checked.listen listener (int 1));
  ignore (Checked.getsockname listener (Ptr.cast address) length);
  ignore (Checked.connect client (Ptr.cast address) (Socklen_t.get length));
  let server = Checked.accept listener Ptr.null Ptr.null and watched = Pollfd.make () in
  ignore (Checked.fcntl server f_setfl [ Va.Int (C_int.to_int o_nonblock) ]);
  assert (Ssize_t.to_int (Nonblocking.read server (Ptr.alloc 1) (size 1)) = -C_int.to_int eagain);
  Pollfd.set_fd watched server;
  Pollfd.set_events watched pollin;
  assert (Checked.poll watched 1L (int 0) = int 0);
  put client "tide";
  assert (Checked.poll watched 1L (int 60_000) = int 1 && Pollfd.revents watched land pollin <> 0);
  let waiting = C_int.make () in
  ignore (Checked.ioctl server fionread [ Va.Ptr waiting ]);
  assert (C_int.get waiting = int 4 && take server = "tide")

let signals () =
  let action = Sigaction.make () and current = Sigaction.make () in
  Sigaction.set_sa_sigaction action sig_ign;
  Sigaction.set_sa_flags action sa_restart;
  ignore (Checked.sigemptyset (Sigaction.addr_sa_mask action));
  ignore (Checked.sigaddset (Sigaction.addr_sa_mask action) sigusr2);
  ignore (Checked.sigaction sigusr1 action Ptr.null);
  ignore (Checked.raise_ sigusr1);
  ignore (Checked.sigaction sigusr1 Ptr.null current);
  assert (Sigaction.sa_sigaction current = sig_ign && C_int.(Sigaction.sa_flags current land sa_restart) = sa_restart);
  assert (Checked.sigismember (Sigaction.addr_sa_mask current) sigusr2 = int 1)

let spawning () =
  let fds = C_int.make_array 2 in
  ignore (Checked.pipe fds);
  let actions = Posix_spawn_file_actions_t.make () and pid = Pid_t.make () and status = C_int.make () in
  ignore (Checked.posix_spawn_file_actions_init actions);
  ignore (Checked.posix_spawn_file_actions_adddup2 actions (C_int.get (C_int.nth fds 1)) stdout_fileno);
  let argv = Ptr.of_strings [ "/bin/sh"; "-c"; "echo $WORD; exit 3" ] in
  ignore (Checked.posix_spawn pid (Ptr.get argv) actions Ptr.null argv (Ptr.of_strings [ "WORD=claw" ]));
  ignore (Checked.posix_spawn_file_actions_destroy actions);
  ignore (Checked.waitpid (Pid_t.get pid) status (int 0));
  assert (wifexited (C_int.get status) && wexitstatus (C_int.get status) = int 3);
  assert (take (C_int.get fds) = "claw\n")

let terminals () =
  let flags = C_int.(o_rdwr lor o_noctty) in
  let master = Checked.posix_openpt flags in
  ignore (Checked.grantpt master);
  ignore (Checked.unlockpt master);
  let terminal = Checked.open_ (Checked.ptsname master) flags [] in
  let wanted = Termios.make () and found = Termios.make () in
  let minimum settings = Cc_t.nth (Termios.c_cc settings) (Size_t.to_int vmin) in
  ignore (Checked.tcgetattr terminal wanted);
  Termios.set_c_lflag wanted Tcflag_t.(Termios.c_lflag wanted land lnot (echo lor icanon));
  Cc_t.set (minimum wanted) 3;
  ignore (Checked.cfsetospeed wanted b9600);
  ignore (Checked.tcsetattr terminal tcsanow wanted);
  ignore (Checked.tcgetattr terminal found);
  assert (Tcflag_t.(Termios.c_lflag found land echo) = 0L && Cc_t.get (minimum found) = 3);
  assert (cfgetospeed found = b9600);
  let window = Winsize.make () and seen = Winsize.make () in
  Winsize.set_ws_col window 132;
  ignore (Checked.ioctl terminal tiocswinsz [ Va.Ptr window ]);
  ignore (Checked.ioctl terminal tiocgwinsz [ Va.Ptr seen ]);
  assert (Winsize.ws_col seen = 132)

let () =
  files_and_mmap ();
  sockets_and_poll ();
  signals ();
  spawning ();
  terminals ()
