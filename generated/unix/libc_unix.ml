external number_of_descr : Unix.file_descr -> int = "libc_unix_number_of_descr"
external descr_of_number : int -> Unix.file_descr = "libc_unix_descr_of_number"
external number_of_error : Unix.error -> int = "libc_unix_number_of_error" [@@noalloc]
external to_error : int -> Unix.error = "libc_unix_error_of_number"
external number_of_signal : int -> int = "libc_unix_number_of_signal" [@@noalloc]
external signal_of_number : int -> int = "libc_unix_signal_of_number" [@@noalloc]

let non_negative message number = if number < 0 then invalid_arg message else number
let of_file_descr descr = Libc.C_int.of_int (number_of_descr descr)

let to_file_descr fd =
  Libc.C_int.to_int fd |> non_negative "Libc_unix.to_file_descr: negative descriptor" |> descr_of_number

(* OCaml's tables hold a negative number for an error or a signal that the system lacks. *)
let of_error = function
  | Unix.EUNKNOWNERR _ as error -> number_of_error error
  | error -> number_of_error error |> non_negative "Libc_unix.of_error: no such error on this system"

let of_signal signal =
  number_of_signal signal |> non_negative "Libc_unix.of_signal: no such signal on this system" |> Libc.C_int.of_int

let to_signal signal =
  Libc.C_int.to_int signal |> non_negative "Libc_unix.to_signal: negative signal" |> signal_of_number

let with_unix_error f =
  try f ()
  with Libc.Libc_error (errno, name) ->
    let backtrace = Printexc.get_raw_backtrace () in
    Printexc.raise_with_backtrace (Unix.Unix_error (to_error errno, name, "")) backtrace
