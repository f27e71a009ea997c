(* What the benchmarks of Libc_safe share. They run in a scratch folder, with threads started so that the lock is real. *)

let () = Thread.join (Thread.create ignore ())
let repeat call count = for _ = 1 to count do ignore (Sys.opaque_identity (call ())) done

(** Times a call of ours against the same call of another library. *)
let twin ?goal library name ours theirs = Measure.against name (repeat ours) [ (library, goal, repeat theirs) ]

let file = Unix.openfile "file" [ O_RDWR; O_CREAT ] 0o600
let zero = Unix.openfile "/dev/zero" [ O_RDWR ] 0
let bytes = Bytes.make 65536 'x'
let loopback = Unix.ADDR_INET (Unix.inet_addr_loopback, 0)

let datagrams =
  let socket = Unix.socket PF_INET SOCK_DGRAM 0 in
  Unix.bind socket loopback;
  socket

let () =
  ignore (Unix.write file bytes 0 4096);
  if not (Sys.file_exists "link") then Unix.symlink "file" "link"
