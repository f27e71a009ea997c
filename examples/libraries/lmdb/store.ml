(* Usage: store FILE (put KEY VALUE | get KEY | delete KEY | list [PREFIX])
   Keeps keys and values in a file, which many processes may use at once. *)

open Lmdb_safe

let transaction txn f =
  match f txn (mdb_dbi_open txn) with
  | result -> mdb_txn_commit txn; result
  | exception exn -> mdb_txn_abort txn; raise exn

(* The cursor is closed with its transaction. *)
let list prefix txn dbi =
  let cursor = mdb_cursor_open txn dbi in
  let rec from = function
    | Some (key, value) when String.starts_with ~prefix key ->
        Printf.printf "%s=%s\n" key value;
        from (mdb_cursor_get cursor Op.next)
    | _ -> ()
  in
  from (if prefix = "" then mdb_cursor_get cursor Op.first else mdb_cursor_seek cursor prefix)

let run env command =
  let reading f = transaction (mdb_txn_begin_read env) f and writing f = transaction (mdb_txn_begin_write env) f in
  let found = function Some result -> result | None -> failwith "there is no such key" in
  match command with
  | [ "put"; key; value ] -> writing (fun txn dbi -> mdb_put txn dbi key value Put.empty)
  | [ "get"; key ] -> print_endline (found (reading (fun txn dbi -> mdb_get txn dbi key)))
  | [ "delete"; key ] -> found (writing (fun txn dbi -> mdb_del txn dbi key))
  | [ "list" ] -> reading (list "")
  | [ "list"; prefix ] -> reading (list prefix)
  | _ -> failwith "expected put, get, delete or list"

let () =
  try
    let env = mdb_env_open ~mapsize:(1 lsl 26) Sys.argv.(1) Env_flags.nosubdir 0o644 in
    Fun.protect ~finally:(fun () -> mdb_env_close env) (fun () -> run env (List.tl (List.tl (Array.to_list Sys.argv))))
  with Error { message; _ } | Failure message ->
    prerr_endline ("store: " ^ message);
    exit 1
