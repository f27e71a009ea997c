(* Variadic calls. *)

open Libc
open Check

let format text arguments =
  let buffer = Ptr.alloc 1024 in
  ignore (Checked.snprintf buffer (size 1024) (c text) arguments);
  Ptr.to_string buffer

let () =
  test "open takes a mode" @@ fun () ->
  with_file @@ fun path ->
  Sys.remove path;
  ignore (umask (Mode_t.of_int 0));
  let st = Stat.make () in
  ignore (Checked.fstat (Checked.open_ (c path) (o_creat ||| o_wronly) [ Va.Int 0o641 ]) st);
  equal_int 0o641 (Mode_t.to_int (Stat.st_mode st) land 0o777)

(* An argument, its conversion, and what that prints. *)
let any_argument () =
  let small = Random.int 2_000_000 - 1_000_000 in
  let large = Int64.(sub (Random.int64 max_int) (Random.int64 max_int)) in
  match Random.int 7 with
  | 0 -> (Va.Int small, "%d", string_of_int small)
  | 1 -> (Va.Int32 (Int64.to_int32 large), "%u", Printf.sprintf "%lu" (Int64.to_int32 large))
  | 2 -> (Va.Long (Int64.of_int small), "%ld", string_of_int small)
  | 3 -> (Va.Int64 large, "%lld", Int64.to_string large)
  | 4 -> (Va.Ptr (c (string_of_int small)), "%s", string_of_int small)
  | _ -> (Va.Float (float small +. 0.25), "%.2f", Printf.sprintf "%.2f" (float small +. 0.25))

let check arguments =
  let joined part = String.concat " " (List.map part arguments) in
  let text = format (joined (fun (_, it, _) -> it)) (List.map (fun (it, _, _) -> it) arguments) in
  equal_string (joined (fun (_, _, it) -> it)) text

let () =
  test "any mix up to the limit" @@ fun () ->
  Random.init 1;
  for round = 0 to 2000 do
    check (List.init (round mod 17) (fun _ -> any_argument ()))
  done;
  check (List.init 16 (fun i -> (Va.Float (float i), "%.0f", string_of_int i)));
  check (List.init 16 (fun i -> (Va.Int64 (Int64.of_int i), "%lld", string_of_int i)))

let () =
  test "one more is refused" @@ fun () ->
  is_invalid (fun () -> format "" (List.init 17 (fun i -> Va.Int i)))

let () =
  test "C writes through variadic pointers" @@ fun () ->
  let number = C_int.make () and real = C_double.make () in
  assert (sscanf (c "7 2.5") (c "%d %lf") Va.[ Ptr number; Ptr real ] = int 2);
  assert (C_int.get number = int 7 && C_double.get real = 2.5)

let () =
  test "no argument loses bits that matter" @@ fun () ->
  let refused argument =
    raises_exactly
      (Invalid_argument "snprintf: an argument does not fit in its C type")
      (fun () -> format "" [ argument ])
  in
  let five_gib = 0x1_4000_0000L in
  equal_string "ffffffff fffffffe" (format "%x %lx" Va.[ Int (-1); Long 0xffff_fffeL ]);
  equal_string (Printf.sprintf "%d -2" max_int) (format "%zu %zd" Va.[ Size max_int; Size (-2) ]);
  if Sys.word_size = 64 then (
    equal_string "7fffffff" (format "%x" [ Va.Int (lnot (1 lsl 31)) ]);
    refused (Va.Int (Int64.to_int five_gib));
    refused (Va.Int (Int64.to_int (Int64.neg five_gib))))
  else refused (Va.Long five_gib)
