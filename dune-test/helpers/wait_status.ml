(* Every W* helper equals C's macro on 0..65535. *)

open Libc

external macro : int -> int -> int = "test_wait_macro"
external is_glibc : unit -> bool = "test_is_glibc"

let test helper status = Bool.to_int (helper (C_int.of_int status))
let number helper status = C_int.to_int (helper (C_int.of_int status))
let exit_code status = C_int.(to_int (w_exitcode (of_int (Stdlib.( lsr ) status 8)) (of_int (status mod 256))))

let helpers =
  [
    ("WIFEXITED", test wifexited);
    ("WIFSIGNALED", test wifsignaled);
    ("WIFSTOPPED", test wifstopped);
    ("WIFCONTINUED", test wifcontinued);
    ("WCOREDUMP", test wcoredump);
    ("WEXITSTATUS", number wexitstatus);
    ("WTERMSIG", number wtermsig);
    ("WSTOPSIG", number wstopsig);
    ("W_EXITCODE", exit_code);
    ("W_STOPCODE", number w_stopcode);
  ]

(* libc follows glibc everywhere, and musl's macros differ on statuses that no kernel gives. *)
let is_real status =
  let signal = status land 0x7f and high = status lsr 8 in
  status = 0xffff || status land 0xff = 0 || if signal = 0x7f then status land 0x80 = 0 && high > 0 else high = 0 && signal > 0

let () =
  helpers
  |> List.iteri @@ fun which (name, helper) ->
     for status = 0 to 65535 do
       if (is_glibc () || is_real status) && helper status <> macro which status then
         Printf.ksprintf failwith "%s(%d) is %d, not %d" name status (helper status) (macro which status)
     done
