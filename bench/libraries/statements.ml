(* SQLite's statements through the safe layer, sqlite3-ocaml and ctypes. Each has a database of its own,
   opened with the same flags. All release the runtime lock for a step, but ctypes, which by default never does. *)

let rows = 2000
let schema =
  Printf.sprintf
    "CREATE TABLE source (n, text); CREATE TABLE target (n, text); \
     WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < %d) \
     INSERT INTO source SELECT n, 'some text' FROM up"
    rows

let select = "SELECT n, text FROM source"
let insert = "INSERT INTO target VALUES (?, ?)"
let apply = "SELECT sum(twice(n)) FROM source"
let total = rows * (rows + 1) / 2

module type WORK = sig
  val read : unit -> int
  val write : unit -> unit
  val call : unit -> int
end

module Safe (Connection : sig val flags : Sqlite_safe.Open.t end) : WORK = struct
  open Sqlite_safe

  let db = sqlite3_open_v2 ":memory:" Open.(readwrite + create + Connection.flags)

  let () =
    sqlite3_exec db schema;
    sqlite3_create_function db "twice" 1 (fun context arguments -> sqlite3_result_int context (2 * sqlite3_value_int arguments.(0)))

  let select, insert, apply = (sqlite3_prepare_v2 db select, sqlite3_prepare_v2 db insert, sqlite3_prepare_v2 db apply)

  let rec from sum =
    if sqlite3_step select then from (sum + sqlite3_column_int select 0 + String.length (sqlite3_column_text select 1)) else sum

  let read () = sqlite3_reset select; from 0

  let write () =
    sqlite3_exec db "BEGIN";
    for n = 1 to rows do
      sqlite3_bind_int insert 1 n;
      sqlite3_bind_text insert 2 "some text";
      assert (not (sqlite3_step insert));
      sqlite3_reset insert
    done;
    sqlite3_exec db "ROLLBACK"

  let call () =
    sqlite3_reset apply;
    assert (sqlite3_step apply);
    sqlite3_column_int apply 0
end

module Ours = Safe (struct let flags = Sqlite_safe.Open.empty end)

(* Calls take turns in the safe layer, so it stays safe with threads without SQLite's own mutex. *)
module Ours_without_mutex = Safe (struct let flags = Sqlite_safe.Open.nomutex end)

module Debian : WORK = struct
  open Sqlite3

  let db = db_open ":memory:"

  let () =
    Rc.check (exec db schema);
    create_fun1 db "twice" (function Data.INT n -> Data.INT (Int64.mul 2L n) | _ -> Data.NULL)

  let select, insert, apply = (prepare db select, prepare db insert, prepare db apply)
  let rec from sum = if step select = Rc.ROW then from (sum + column_int select 0 + String.length (column_text select 1)) else sum
  let ok = function Rc.OK -> () | _ -> assert false
  let read () = ok (reset select); from 0

  let write () =
    ok (exec db "BEGIN");
    for n = 1 to rows do
      ok (bind_int insert 1 n);
      ok (bind_text insert 2 "some text");
      assert (step insert = Rc.DONE);
      ok (reset insert)
    done;
    ok (exec db "ROLLBACK")

  let call () =
    ok (reset apply);
    assert (step apply = Rc.ROW);
    column_int apply 0
end

module Libffi : WORK = struct
  open Ctypes

  let foreign name = Foreign.foreign ("sqlite3_" ^ name)
  let handle = ptr void
  let ok code = assert (code = 0)

  let made make =
    let place = allocate handle null in
    ok (make place);
    !@place

  let db = made (foreign "open" (string @-> ptr handle @-> returning int) ":memory:")
  let exec = foreign "exec" (handle @-> string @-> handle @-> handle @-> handle @-> returning int)
  let exec sql = ok (exec db sql null null null)
  let prepare = foreign "prepare_v2" (handle @-> string @-> int @-> ptr handle @-> handle @-> returning int)
  let prepare sql = made (fun place -> prepare db sql (-1) place null)
  let step = foreign "step" (handle @-> returning int)
  let reset = foreign "reset" (handle @-> returning int)
  let column_int = foreign "column_int" (handle @-> int @-> returning int)
  let column_text = foreign "column_text" (handle @-> int @-> returning string)
  let bind_int = foreign "bind_int" (handle @-> int @-> int @-> returning int)
  let bind_text = foreign "bind_text" (handle @-> int @-> ocaml_string @-> int @-> long @-> returning int)
  let value_int = foreign "value_int" (handle @-> returning int)
  let result_int = foreign "result_int" (handle @-> int @-> returning void)
  let twice context _ arguments = result_int context (2 * value_int !@arguments)

  let () =
    let scalar = Foreign.funptr (handle @-> int @-> ptr handle @-> returning void) in
    let create = foreign "create_function" (handle @-> string @-> int @-> int @-> handle @-> scalar @-> handle @-> handle @-> returning int) in
    exec schema;
    ok (create db "twice" 1 1 null twice null null)

  let select, insert, apply = (prepare select, prepare insert, prepare apply)
  let row, finished = (100, 101)
  let rec from sum = if step select = row then from (sum + column_int select 0 + String.length (column_text select 1)) else sum
  let read () = ok (reset select); from 0

  let write () =
    exec "BEGIN";
    for n = 1 to rows do
      ok (bind_int insert 1 n);
      ok (bind_text insert 2 (ocaml_string_start "some text") 9 Signed.Long.minus_one);
      assert (step insert = finished);
      ok (reset insert)
    done;
    exec "ROLLBACK"

  let call () =
    ok (reset apply);
    assert (step apply = row);
    (* C's pointer lasts only as long as the closure. *)
    ignore (Sys.opaque_identity twice : _ -> _);
    column_int apply 0
end

let side_by_side name (work : (module WORK) -> unit) =
  Measure.per rows ("SQLite " ^ name)
    (fun () -> work (module Ours))
    [ ("sqlite3-ocaml", Some 1., fun () -> work (module Debian)); ("ctypes with libffi", Some 0.5, fun () -> work (module Libffi)) ];
  Measure.per rows ("SQLite " ^ name ^ ", nomutex") (fun () -> work (module Ours_without_mutex)) [ ("sqlite3-ocaml", None, fun () -> work (module Debian)) ]

let () =
  Thread.join (Thread.create ignore ());
  side_by_side "row of two columns" (fun (module Work) -> assert (Work.read () = total + (rows * 9)));
  side_by_side "insert" (fun (module Work) -> Work.write ());
  side_by_side "user function" (fun (module Work) -> assert (Work.call () = 2 * total))
