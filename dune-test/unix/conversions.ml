open Libc
open Libc_unix

let refused f = match f () with _ -> false | exception Invalid_argument _ -> true

let descriptors () =
  assert (of_file_descr Unix.stderr = stderr_fileno);
  assert (to_file_descr stdin_fileno = Unix.stdin);
  assert (refused (fun () -> to_file_descr (C_int.of_int (-1))));
  let reader, writer = Unix.pipe () in
  ignore (Checked.write (of_file_descr writer) (Ptr.of_string "crab") (Size_t.of_int 4));
  let copy = to_file_descr (Checked.dup (of_file_descr reader)) in
  assert (really_input_string (Unix.in_channel_of_descr copy) 4 = "crab")

let errors () =
  [ (Unix.ENOENT, enoent); (EAGAIN, eagain); (ELOOP, eloop); (ECONNREFUSED, econnrefused); (EOVERFLOW, eoverflow) ]
  |> List.iter (fun (error, errno) ->
         assert (of_error error = C_int.to_int errno);
         assert (to_error (C_int.to_int errno) = error));
  assert (of_error EWOULDBLOCK = C_int.to_int ewouldblock);
  assert (to_error (C_int.to_int ecanceled) = EUNKNOWNERR (C_int.to_int ecanceled));
  for errno = 0 to 200 do
    assert (of_error (to_error errno) = errno)
  done;
  match with_unix_error (fun () -> Checked.close (C_int.of_int (-1))) with
  | _ -> assert false
  | exception Unix.Unix_error (EBADF, "close", "") -> ()

let signals () =
  [ (Sys.sigint, sigint); (Sys.sigchld, sigchld); (Sys.sigusr1, sigusr1); (Sys.sigbus, sigbus); (Sys.sigxfsz, sigxfsz) ]
  |> List.iter (fun (ocaml, c) ->
         assert (of_signal ocaml = c);
         assert (to_signal c = ocaml));
  for number = 0 to 64 do
    assert (of_signal (to_signal (C_int.of_int number)) = C_int.of_int number)
  done;
  assert (refused (fun () -> of_signal (-1000)));
  assert (refused (fun () -> to_signal (C_int.of_int (-1))));
  let seen = ref 0 in
  Sys.set_signal Sys.sigusr2 (Signal_handle (fun signal -> seen := signal));
  ignore (Checked.raise_ sigusr2);
  Unix.sleepf 0.001;
  assert (of_signal !seen = sigusr2)

let () =
  descriptors ();
  errors ();
  signals ()
