(* Steps of an LMDB cursor, against stubs by hand. *)

open Lmdb_safe

module By_hand = struct
  type cursor

  external cursor : string -> cursor = "bench_cursor"
  external get_int : cursor -> int -> int = "bench_get_int" [@@noalloc]
  external get : cursor -> int -> (string * string) option = "bench_get"
end

let rows = 20_000

let filled path =
  let env = mdb_env_open ~mapsize:(1 lsl 26) path Env_flags.(nosubdir + nosync) 0o600 in
  let txn = mdb_txn_begin_write env and number = Bytes.create 4 in
  for row = 0 to rows - 1 do
    Bytes.set_int32_ne number 0 (Int32.of_int row);
    mdb_put txn (mdb_dbi_open txn) (Printf.sprintf "%08d" row) (Bytes.to_string number) Put.append
  done;
  mdb_txn_commit txn;
  env

let ours =
  let txn = mdb_txn_begin_read (filled "ours.mdb") in
  mdb_cursor_open txn (mdb_dbi_open txn)

let theirs =
  mdb_env_close (filled "theirs.mdb");
  By_hand.cursor "theirs.mdb"

let first = Op.first
let next = Op.next
let first_code = Op.to_int first
let next_code = Op.to_int next

(* Each scan gives the sum of the values. *)

let ints sum op =
  let sum = ref (sum + mdb_cursor_get_int ours op) in
  (try while true do sum := !sum + mdb_cursor_get_int ours next done with Error _ -> ());
  !sum

let rec options sum op = match mdb_cursor_find_int ours op with Some n -> options (sum + n) next | None -> sum
let rec ints_by_hand sum op = match By_hand.get_int theirs op with -1 -> sum | n -> ints_by_hand (sum + n) next_code
let add sum data = sum + Int32.to_int (String.get_int32_ne data 0)
let rec pairs sum op = match mdb_cursor_get ours op with Some (_, data) -> pairs (add sum data) next | None -> sum
let rec pairs_by_hand sum op = match By_hand.get theirs op with Some (_, data) -> pairs_by_hand (add sum data) next_code | None -> sum

(* It allocates, for OCaml 4 lets another thread run only then. *)
let checked scan op () = assert (!(Sys.opaque_identity (ref (scan 0 op))) = rows * (rows - 1) / 2)

let cases =
  [
    ("an int", "a noalloc stub by hand", checked ints first, checked ints_by_hand first_code);
    ("an int option", "a noalloc stub by hand", checked options first, checked ints_by_hand first_code);
    ("two strings", "a stub by hand", checked pairs first, checked pairs_by_hand first_code);
  ]

(* Waiting for the other thread counts, so this is the time on the wall. *)
let ns_on_the_wall scan =
  let start = Unix.gettimeofday () in
  let rec go scans =
    scan ();
    let passed = Unix.gettimeofday () -. start in
    if passed < 2. then go (scans + 1) else passed *. 1e9 /. float (scans * rows)
  in
  go 1

let () =
  Thread.join (Thread.create ignore ());
  List.iter
    (fun (name, baseline, ours, theirs) ->
      Measure.per rows ("LMDB cursor step, " ^ name) ours [ (baseline, Some 1.3, theirs) ])
    cases;
  ignore (Thread.create (fun () -> while true do ignore (Sys.opaque_identity (ref 0)) done) ());
  List.iter
    (fun (name, baseline, ours, theirs) ->
      let theirs = ns_on_the_wall theirs in
      Printf.printf "%s, beside a busy thread\t%f\tns\t%s\t%f\t1.3\n%!" name (ns_on_the_wall ours) baseline theirs)
    cases
