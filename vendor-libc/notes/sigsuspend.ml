(* When C returns, the signal is masked again, and OCaml has only recorded it. So the mask is opened
   once more for its handler. *)
let sigsuspend mask =
  let previous = get_signal_mask () in
  sigsuspend mask;
  match set_signal_mask mask with
  | () -> set_signal_mask previous
  | exception exn ->
      set_signal_mask previous;
      Stdlib.raise exn
