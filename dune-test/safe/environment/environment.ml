(* What changes the environment waits for the calls that read it without the runtime lock. *)

open Libc_safe
open Check

(* Starts a look-up. Gives the function that lets it end, and says whether the environment stood still. *)
let resolving () =
  let ours, theirs = Unix.socketpair PF_UNIX SOCK_STREAM 0 and byte = Bytes.create 1 and stood_still = ref false in
  let resolve () =
    stood_still := getaddrinfo None (Some (string_of_int (Obj.magic theirs))) Ai.numericserv Af.inet Sock.stream 0 = None
  in
  let resolver = Thread.create resolve () in
  ignore (Unix.read ours byte 0 1);
  fun () ->
    ignore (Unix.write ours byte 0 1);
    Thread.join resolver;
    List.iter Unix.close [ ours; theirs ];
    !stood_still

let waits name change expected =
  test (name ^ " waits for getaddrinfo") @@ fun () ->
  let first = resolving () and second = resolving () in
  holds "other readers do not wait" (getenv "OCRAB_CHANGED" <> expected && strerror ENOENT <> "");
  let changer = Thread.create change () in
  List.iter (fun finish -> Thread.delay 0.02; holds "the environment stood still" (finish ())) [ first; second ];
  Thread.join changer;
  holds "it has changed since" (getenv "OCRAB_CHANGED" = expected)

let () =
  waits "setenv" (fun () -> setenv "OCRAB_CHANGED" "yes" true) (Some "yes");
  waits "unsetenv" (fun () -> unsetenv "OCRAB_CHANGED") None
