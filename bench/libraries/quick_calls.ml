(* What a call that never blocks costs more than from C. *)

external changes_in_c : int -> unit = "bench_changes"
external dirfd_in_c : int -> unit = "bench_dirfd"
external sysconf_in_c : int -> unit = "bench_sysconf"

let excess name ours in_c =
  match Measure.nanoseconds [ ours; in_c ] with
  | [ ours; in_c ] -> Printf.printf "%s, more than from C\t%f\tns\t\t\t3\n%!" name (ours -. in_c)
  | _ -> assert false

let () =
  Thread.join (Thread.create ignore ());
  let db = Sqlite_safe.(sqlite3_open_v2 ":memory:" Open.readwrite) in
  excess "sqlite3_changes" (fun count -> for _ = 1 to count do ignore (Sqlite_safe.sqlite3_changes db) done) changes_in_c;
  let open Libc_safe in
  let folder = opendir "." and name = Sc.pagesize in
  excess "dirfd" (fun count -> for _ = 1 to count do ignore (dirfd folder) done) dirfd_in_c;
  excess "sysconf" (fun count -> for _ = 1 to count do ignore (sysconf name) done) sysconf_in_c
