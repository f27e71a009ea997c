(* When C returns, a signal that interrupted it is masked again, and OCaml has only recorded it. So
   the mask is opened once more for its handler. *)
let handling_signals call mask =
  try call mask
  with Unix.Unix_error (EINTR, _, _) as interrupted when Option.is_some mask ->
    let previous = get_signal_mask () in
    let exn = match Option.iter set_signal_mask mask with () -> interrupted | exception exn -> exn in
    set_signal_mask previous;
    Stdlib.raise exn

let pselect read write except timeout mask = handling_signals (pselect read write except timeout) mask
