(* Two processes add to one counter in shared memory, under a lock made of a futex.
   The lock's word is 0 when it is free, 1 when it is held, and 2 when someone may be waiting. *)

open Libc_safe

let memory = mmap 4096 Prot.(read + write) Mmap.(shared + anon) None 0L
let word = Shared.int32 memory 0
let counter = Shared.int32 memory 4

let lock () =
  if not (Shared.compare_and_set word 0l 1l) then
    while Shared.exchange word 2l <> 0l do
      try futex memory Futex.futex_wait 2 None with Unix.Unix_error ((EAGAIN | EINTR), _, _) -> ()
    done

let unlock () =
  if Shared.exchange word 0l = 2l then
    let _woken = futex memory Futex.futex_wake 1 in
    ()

(* Now and then the other process gets a turn between the read and the write, which only the lock makes harmless. *)
let count () =
  for round = 1 to 20_000 do
    lock ();
    let seen = Shared.get counter in
    if round mod 1000 = 0 then usleep 100;
    Shared.set counter (Int32.succ seen);
    unlock ()
  done

let () =
  match fork () with
  | 0 -> count ()
  | child ->
      count ();
      let _pid, status = waitpid child Wait.empty in
      Format.printf "the child %a, and the counter is %ld@." Wait_status.pp status (Shared.get counter)
