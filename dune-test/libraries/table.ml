(* An SQLite table, read with a row callback and with a function of SQL's that is a closure. *)

open Sqlite3

let c = Ptr.of_string
let ok status = assert (status = sqlite_ok)

let database =
  let cell = Ptr.cell () in
  ok (sqlite3_open (c ":memory:") cell);
  Ptr.get cell

let execute sql on_row = sqlite3_exec database (c sql) on_row Ptr.null Ptr.null

let query sql =
  let rows = ref [] in
  let on_row _ count values _ =
    Gc.compact ();
    rows := List.init count (fun i -> Ptr.to_string (Ptr.get (Ptr.nth values i))) :: !rows;
    0
  in
  ok (Fn.with_closure on_row (execute sql));
  List.rev !rows

let () =
  ok (execute "create table crabs (name text, legs real)" Fn.null);
  let cell = Ptr.cell () in
  ok (sqlite3_prepare_v2 database (c "insert into crabs values (?, ?)") (-1) cell Ptr.null);
  let insert (name, legs) =
    let statement = Ptr.get cell and transient = Fn.of_address (-1n) in
    ok (sqlite3_bind_text statement 1 (c name) (-1) transient);
    ok (sqlite3_bind_double statement 2 legs);
    Gc.compact ();
    assert (sqlite3_step statement = sqlite_done);
    ok (sqlite3_reset statement)
  in
  List.iter insert [ ("hermit", 10.); ("king", 8.5) ];
  ok (sqlite3_finalize (Ptr.get cell));
  assert (query "select * from crabs order by legs" = [ [ "king"; "8.5" ]; [ "hermit"; "10.0" ] ])

let () =
  let twice context _ values = sqlite3_result_double context (2. *. sqlite3_value_double (Ptr.get values)) in
  Fn.with_closure twice @@ fun f ->
  ok (sqlite3_create_function_v2 database (c "twice") 1 sqlite_utf8 Ptr.null f Fn.null Fn.null Fn.null);
  assert (query "select twice(sum(legs)) from crabs" = [ [ "37.0" ] ])

let () =
  (match Fn.with_closure (fun _ _ _ _ -> raise Exit) (execute "select * from crabs") with
  | _ -> assert false
  | exception Exit -> ());
  let text = sqlite3_mprintf (c "%q %lld %.1f") Va.[ Ptr (c "it's"); Int64 Int64.max_int; Float 0.5 ] in
  assert (Ptr.to_string text = "it''s 9223372036854775807 0.5");
  sqlite3_free text;
  ok (sqlite3_close database)
