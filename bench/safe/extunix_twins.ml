(* Functions of Libc_safe beside their twins in ExtUnix. A call that needs undoing is timed with what undoes it. *)

open Twins
open Libc_safe
module Ext = ExtUnix.Specific

let twin name = twin "ExtUnix" name
let here = at_fdcwd

let files () =
  twin "fstatat" (fun () -> fstatat here "file" At.empty) (fun () -> Ext.fstatat here "file" []);
  twin "readlinkat" (fun () -> readlinkat here "link") (fun () -> Ext.readlinkat here "link");
  twin "renameat" (fun () -> renameat here "file" here "file") (fun () -> Ext.renameat here "file" here "file");
  twin "fchmodat" (fun () -> fchmodat here "file" 0o600 At.empty) (fun () -> Ext.fchmodat here "file" 0o600 []);
  twin "fchownat" (fun () -> fchownat here "file" (-1) (-1) At.empty) (fun () -> Ext.fchownat here "file" (-1) (-1) []);
  twin "linkat + unlinkat"
    (fun () -> linkat here "file" here "new" At.empty; unlinkat here "new" At.empty)
    (fun () -> Ext.linkat here "file" here "new" []; Ext.unlinkat here "new" []);
  twin "mkdtemp + rmdir" (fun () -> rmdir (mkdtemp "newXXXXXX")) (fun () -> rmdir (Ext.mkdtemp "newXXXXXX"));
  twin "statvfs" (fun () -> statvfs ".") (fun () -> Ext.statvfs ".");
  twin "fstatvfs" (fun () -> fstatvfs file) (fun () -> Ext.fstatvfs file);
  let ours = opendir "." and theirs = Unix.opendir "." in
  twin "dirfd" (fun () -> dirfd ours) (fun () -> Ext.dirfd theirs)

let descriptors () =
  twin "pread" (fun () -> pread file bytes 0 64 0L) (fun () -> Ext.single_pread file 0 bytes 0 64);
  let text = String.make 64 'x' in
  twin "pwrite" (fun () -> pwrite zero bytes 0 64 0L) (fun () -> Ext.single_pwrite zero 0 text 0 64);
  twin "posix_fadvise" (fun () -> posix_fadvise file 0L 0L Posix_fadv.normal) (fun () -> Ext.fadvise file 0 0 POSIX_FADV_NORMAL);
  twin "posix_fallocate" (fun () -> posix_fallocate file 0L 64L) (fun () -> Ext.fallocate file 0 64);
  let event = eventfd 0 Efd.empty in
  twin "eventfd_write + eventfd_read"
    (fun () -> eventfd_write event 1L; eventfd_read event)
    (fun () -> Ext.eventfd_write event 1L; Ext.eventfd_read event);
  let ours = [| Pollfd.make ~fd:zero ~events:Poll.in_ () |] and theirs = [| (zero, Ext.Poll.pollin) |] in
  twin "poll" (fun () -> poll ours 0) (fun () -> Ext.poll theirs 0.);
  let terminal, other = openpty None None in
  twin "ptsname" (fun () -> ptsname terminal) (fun () -> Ext.ptsname terminal);
  twin "ttyname" (fun () -> ttyname other) (fun () -> Ext.ttyname other);
  twin "ctermid" ctermid Ext.ctermid

let process () =
  twin "gettid" gettid Ext.gettid;
  twin "getpgid" (fun () -> getpgid 0) (fun () -> Ext.getpgid 0);
  twin "getsid" (fun () -> getsid 0) (fun () -> Ext.getsid 0);
  twin "getpriority" (fun () -> getpriority Prio.process 0) (fun () -> Ext.getpriority (PRIO_PROCESS 0));
  twin "getrlimit" (fun () -> getrlimit Resource.nofile) (fun () -> Ext.getrlimit RLIMIT_NOFILE);
  twin "unsetenv" (fun () -> unsetenv "CRAB") (fun () -> Ext.unsetenv "CRAB");
  twin "uname" uname Ext.uname;
  twin "sysinfo" sysinfo Ext.sysinfo;
  twin "sysconf" (fun () -> sysconf Sc.pagesize) (fun () -> Ext.sysconf PAGESIZE);
  twin "getifaddrs" getifaddrs Ext.getifaddrs;
  let ours = gmtime 0L and theirs = Unix.gmtime 0. in
  twin "timegm" (fun () -> timegm ours) (fun () -> Ext.timegm theirs);
  twin "strftime" (fun () -> strftime "%F %T" ours) (fun () -> Ext.strftime "%F %T" theirs);
  twin "strptime" (fun () -> strptime "2001-02-03" "%F") (fun () -> Ext.strptime "%F" "2001-02-03")

let () = List.iter (fun part -> part ()) [ files; descriptors; process ]
