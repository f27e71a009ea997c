open Libc_safe
open Check

let kernel name = String.trim (read_file ("/proc/sys/kernel/" ^ name))
let getconf name = Int64.of_string (shell ("getconf " ^ name))

let () =
  test "names" (fun () ->
      let names = uname () in
      equal_string (shell "uname -s -n -r") (String.concat " " [ names.sysname; names.nodename; names.release ]);
      equal_string (Unix.gethostname ()) (gethostname ());
      equal_string (kernel "domainname") (getdomainname ()));

  test "limits" (fun () ->
      holds "the page size is getconf's" (sysconf Sc.pagesize = Some (getconf "PAGESIZE"));
      holds "open queues have no limit" (sysconf Sc.mq_open_max = None);
      fails_with EINVAL (fun () -> sysconf (Sc.of_int 100_000));
      holds "the standard path has /usr/bin" (List.mem "/usr/bin" (String.split_on_char ':' (confstr Cs.path)));
      fails_with EINVAL (fun () -> confstr (Cs.of_int 100_000)));

  test "the auxiliary vector" (fun () ->
      holds "it has the page size" (getauxval Auxv.pagesz = Some (getconf "PAGESIZE"));
      holds "zero is a value" (getauxval Auxv.secure = Some 0L);
      holds "an unknown entry is None" (getauxval (Auxv.of_int 100_000) = None));

  test "sysinfo" (fun () ->
      let uptime () = Scanf.sscanf (read_file "/proc/uptime") "%Ld" Fun.id in
      let before = uptime () in
      let info = sysinfo () in
      holds "the uptime is /proc's" (before <= info.uptime && info.uptime <= Int64.add (uptime ()) 2L);
      equal_int 3 (List.length info.loads);
      if Sys.word_size = 32 then Emulation.skip "cuts the sizes of memory to 32 bits";
      holds "some memory is in use" (0L < info.freeram && info.freeram < info.totalram));

  (* The averages change every five seconds, so they are those of before or of after. *)
  test "load" (fun () ->
      let listed () = Scanf.sscanf (read_file "/proc/loadavg") "%f %f %f" (fun a b c -> [ a; b; c ]) in
      let before = listed () in
      let loads = getloadavg () in
      let agrees = List.for_all2 (fun a b -> Float.abs (a -. b) < 0.02) loads in
      holds "they are /proc's" (agrees before || agrees (listed ())));

  test "random bytes" (fun () ->
      let buffer = Bytes.make 40 '.' in
      equal_int 32 (getrandom buffer 4 32 Grnd.empty);
      equal_string "........" (Bytes.sub_string buffer 0 4 ^ Bytes.sub_string buffer 36 4);
      holds "the rest is filled" (buffer <> Bytes.make 40 '.');
      is_invalid (fun () -> getrandom buffer 9 32 Grnd.empty))
