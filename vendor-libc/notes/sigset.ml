let empty = sigemptyset ()
let full = sigfillset ()
let add signal set = sigaddset set signal
let remove signal set = sigdelset set signal
let mem signal set = sigismember set signal
let of_list signals = List.fold_left sigaddset empty signals

(* No system has more than 128 signals, and each refuses a number past its last. *)
let to_list set =
  let is_member signal = try mem signal set with Unix.Unix_error (EINVAL, _, _) -> false in
  List.filter is_member (List.init 128 (fun n -> Signal.of_int (n + 1)))

let pp formatter set =
  let pp_sep formatter () = Format.fprintf formatter ";@ " in
  Format.fprintf formatter "@[<1>[%a]@]" (Format.pp_print_list ~pp_sep Signal.pp) (to_list set)
