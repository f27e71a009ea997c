(* Functions of Libc_safe beside their twins in Unix. A call that needs undoing is timed with what undoes it. *)

open Twins
open Libc_safe

let twin name = twin "Unix" name
let close_both close (a, b) = close a; close b

let files () =
  twin "lstat" (fun () -> lstat "link") (fun () -> Unix.lstat "link");
  twin "fstat" (fun () -> fstat file) (fun () -> Unix.fstat file);
  twin "access" (fun () -> access "file" Access.empty) (fun () -> Unix.access "file" [ F_OK ]);
  twin "chmod" (fun () -> chmod "file" 0o600) (fun () -> Unix.chmod "file" 0o600);
  twin "fchmod" (fun () -> fchmod file 0o600) (fun () -> Unix.fchmod file 0o600);
  twin "chown" (fun () -> chown "file" (-1) (-1)) (fun () -> Unix.chown "file" (-1) (-1));
  twin "fchown" (fun () -> fchown file (-1) (-1)) (fun () -> Unix.fchown file (-1) (-1));
  twin "umask" (fun () -> umask 0o22) (fun () -> Unix.umask 0o22);
  twin "utimes" (fun () -> utimes "file" None) (fun () -> Unix.utimes "file" 0. 0.);
  twin "readlink" (fun () -> readlink "link") (fun () -> Unix.readlink "link");
  twin "realpath" (fun () -> realpath "link") (fun () -> Unix.realpath "link");
  twin "getcwd" getcwd Unix.getcwd;
  twin "chdir" (fun () -> chdir ".") (fun () -> Unix.chdir ".");
  twin "rename" (fun () -> rename "file" "file") (fun () -> Unix.rename "file" "file");
  twin "link + unlink" (fun () -> link "file" "new"; unlink "new") (fun () -> Unix.link "file" "new"; Unix.unlink "new");
  twin "symlink + unlink" (fun () -> symlink "file" "new"; unlink "new") (fun () -> Unix.symlink "file" "new"; Unix.unlink "new");
  twin "mkfifo + unlink" (fun () -> mkfifo "new" 0o600; unlink "new") (fun () -> Unix.mkfifo "new" 0o600; Unix.unlink "new");
  twin "mkdir + rmdir" (fun () -> mkdir "new" 0o700; rmdir "new") (fun () -> Unix.mkdir "new" 0o700; Unix.rmdir "new");
  twin "opendir + closedir" (fun () -> closedir (opendir ".")) (fun () -> Unix.closedir (Unix.opendir "."));
  let ours = opendir "/usr/bin" and theirs = Unix.opendir "/usr/bin" in
  twin "readdir"
    (fun () -> if Option.is_none (readdir ours) then rewinddir ours)
    (fun () -> try ignore (Unix.readdir theirs) with End_of_file -> Unix.rewinddir theirs);
  twin "stat, failing"
    (fun () -> try ignore (stat "none") with Unix.Unix_error _ -> ())
    (fun () -> try ignore (Unix.stat "none") with Unix.Unix_error _ -> ())

let descriptors () =
  twin "read, 64 KiB" (fun () -> read zero bytes 0 65536) (fun () -> Unix.read zero bytes 0 65536);
  twin "write, 1 B" (fun () -> write zero bytes 0 1) (fun () -> Unix.single_write zero bytes 0 1);
  twin "write, 64 KiB" (fun () -> write zero bytes 0 65536) (fun () -> Unix.single_write zero bytes 0 65536);
  twin "lseek" (fun () -> lseek file 0L Whence.set) (fun () -> Unix.LargeFile.lseek file 0L SEEK_SET);
  twin "truncate" (fun () -> truncate_ "file" 4096L) (fun () -> Unix.truncate "file" 4096);
  twin "ftruncate" (fun () -> ftruncate file 4096L) (fun () -> Unix.ftruncate file 4096);
  twin "lockf" (fun () -> lockf file Lockf.ulock 0L) (fun () -> Unix.lockf file F_ULOCK 0);
  twin "dup + close" (fun () -> close (dup file)) (fun () -> Unix.close (Unix.dup file));
  let copy = dup file in
  twin "dup2" (fun () -> dup2 file copy) (fun () -> Unix.dup2 file copy);
  twin "pipe + close" (fun () -> close_both close (pipe ())) (fun () -> close_both Unix.close (Unix.pipe ()));
  twin "fcntl, to set O_NONBLOCK"
    (fun () -> fcntl file Fcntl.f_setfl O.(fcntl file Fcntl.f_getfl + nonblock))
    (fun () -> Unix.set_nonblock file);
  twin "isatty" (fun () -> isatty file) (fun () -> Unix.isatty file);
  let terminal, _ = openpty None None in
  twin "tcgetattr" (fun () -> tcgetattr terminal) (fun () -> Unix.tcgetattr terminal);
  twin "tcdrain" (fun () -> tcdrain terminal) (fun () -> Unix.tcdrain terminal);
  let set = Fd_set.of_list [ zero ] in
  twin "select" (fun () -> select set Fd_set.empty Fd_set.empty None) (fun () -> Unix.select [ zero ] [] [] (-1.))

let sockets () =
  twin "socket + close" (fun () -> close (socket Af.inet Sock.dgram 0)) (fun () -> Unix.close (Unix.socket PF_INET SOCK_DGRAM 0));
  twin "socketpair + close"
    (fun () -> close_both close (socketpair Af.unix Sock.stream 0))
    (fun () -> close_both Unix.close (Unix.socketpair PF_UNIX SOCK_STREAM 0));
  twin "getsockname" (fun () -> getsockname datagrams) (fun () -> Unix.getsockname datagrams);
  let ours = getsockname datagrams and theirs = Unix.getsockname datagrams in
  twin "connect" (fun () -> connect datagrams ours) (fun () -> Unix.connect datagrams theirs);
  twin "getpeername" (fun () -> getpeername datagrams) (fun () -> Unix.getpeername datagrams);
  twin "send + recv"
    (fun () -> recv datagrams bytes 0 (send datagrams bytes 0 64 Msg.empty) Msg.empty)
    (fun () -> Unix.recv datagrams bytes 0 (Unix.send datagrams bytes 0 64 []) []);
  twin "getsockopt" (fun () -> getsockopt datagrams Sockopt.so_keepalive) (fun () -> Unix.getsockopt datagrams SO_KEEPALIVE);
  twin "setsockopt" (fun () -> setsockopt datagrams Sockopt.so_keepalive true) (fun () -> Unix.setsockopt datagrams SO_KEEPALIVE true);
  twin "getaddrinfo, numeric"
    (fun () -> getaddrinfo (Some "127.0.0.1") (Some "80") Ai.numerichost Af.inet Sock.stream 0)
    (fun () -> Unix.getaddrinfo "127.0.0.1" "80" [ AI_NUMERICHOST; AI_FAMILY PF_INET; AI_SOCKTYPE SOCK_STREAM ]);
  twin "getnameinfo, numeric"
    (fun () -> getnameinfo ours Ni.(numerichost + numericserv))
    (fun () -> Unix.getnameinfo theirs [ NI_NUMERICHOST; NI_NUMERICSERV ]);
  twin "gethostname" gethostname Unix.gethostname

let process () =
  List.iter
    (fun (name, ours, theirs) -> twin name ours theirs)
    [ ("getpid", getpid, Unix.getpid); ("getppid", getppid, Unix.getppid); ("getuid", getuid, Unix.getuid);
      ("geteuid", geteuid, Unix.geteuid); ("getgid", getgid, Unix.getgid); ("getegid", getegid, Unix.getegid) ];
  twin "getgroups" getgroups Unix.getgroups;
  twin "getpwuid" (fun () -> getpwuid 0) (fun () -> Unix.getpwuid 0);
  twin "getpwnam" (fun () -> getpwnam "root") (fun () -> Unix.getpwnam "root");
  twin "getgrgid" (fun () -> getgrgid 0) (fun () -> Unix.getgrgid 0);
  twin "getgrnam" (fun () -> getgrnam "root") (fun () -> Unix.getgrnam "root");
  twin "getenv" (fun () -> getenv "PATH") (fun () -> Unix.getenv "PATH");
  twin "setenv" (fun () -> setenv "CRAB" "1" true) (fun () -> Unix.putenv "CRAB" "1");
  twin "nice" (fun () -> nice 0) (fun () -> Unix.nice 0);
  let self = getpid () in
  twin "kill, with no signal" (fun () -> kill self (Signal.of_int 0)) (fun () -> Unix.kill self 0);
  twin "sigprocmask" (fun () -> sigprocmask Sig.block Sigset.empty) (fun () -> Unix.sigprocmask SIG_BLOCK []);
  twin "sigpending" sigpending Unix.sigpending;
  twin "fork + waitpid"
    (fun () -> match fork () with 0 -> _exit 0 | child -> waitpid child Wait.empty)
    (fun () -> match Unix.fork () with 0 -> Unix._exit 0 | child -> Unix.waitpid [] child);
  twin "strerror" (fun () -> strerror ENOENT) (fun () -> Unix.error_message ENOENT)

let clocks () =
  twin "time" time Unix.time;
  twin "gettimeofday" gettimeofday Unix.gettimeofday;
  twin "times" times Unix.times;
  twin "gmtime" (fun () -> gmtime 1_000_000_000L) (fun () -> Unix.gmtime 1e9);
  twin "localtime" (fun () -> localtime 1_000_000_000L) (fun () -> Unix.localtime 1e9);
  let ours = gmtime 1_000_000_000L and theirs = Unix.gmtime 1e9 in
  twin "mktime" (fun () -> mktime ours) (fun () -> Unix.mktime theirs);
  twin "alarm" (fun () -> alarm 0) (fun () -> Unix.alarm 0);
  twin "getitimer" (fun () -> getitimer Itimer.real) (fun () -> Unix.getitimer ITIMER_REAL)

let () = List.iter (fun part -> part ()) [ files; descriptors; sockets; process; clocks ]
