(* Usage: lifetimes URL
   Drops handles of each library half used, and uses others wrongly. Under valgrind, nothing may leak. *)

let raises expected f = assert (match f () with _ -> false | exception exn -> expected exn)
let is_invalid f = raises (function Invalid_argument _ -> true | _ -> false) f
let is_failure f = raises (function Failure _ -> true | _ -> false) f

(* One cycle finds them, and the next frees what their closures held. *)
let collect () = Gc.full_major (); Gc.full_major ()

let in_thread f =
  let outcome = ref (Ok ()) in
  Thread.join (Thread.create (fun () -> try f () with exn -> outcome := Error exn) ());
  Result.iter_error raise !outcome

let sqlite () =
  let open Sqlite_safe in
  let connect () = sqlite3_open_v2 ":memory:" Open.readwrite in
  let query db sql = sqlite3_prepare_v2 db sql in
  let leave_open () =
    let db = connect () in
    sqlite3_create_function db "one" 0 (fun context _ -> sqlite3_result_int context 1);
    let statement = query db "SELECT one() UNION ALL SELECT 2" in
    collect ();
    assert (sqlite3_step statement && sqlite3_column_int statement 0 = 1)
  in
  leave_open ();
  raises (function Error { code = 14; _ } -> true | _ -> false) (fun () -> sqlite3_open_v2 "absent/db" Open.readwrite);
  let db = connect () and escaped = ref [||] in
  raises (function Error { message; _ } -> message = "no such table: t" | _ -> false) (fun () -> query db "SELECT * FROM t");
  is_failure (fun () -> query db "-- No statement.");
  sqlite3_create_function db "stop" 1 (fun _ arguments ->
      escaped := arguments;
      is_failure (fun () -> sqlite3_close db);
      raise Exit);
  raises (( = ) Exit) (fun () -> sqlite3_exec db "CREATE TABLE t (a); INSERT INTO t VALUES (stop(1))");
  is_invalid (fun () -> sqlite3_value_int !escaped.(0));
  let count = query db "SELECT count(*) FROM t" in
  assert (sqlite3_step count && sqlite3_column_int count 0 = 0);
  sqlite3_close db;
  is_invalid (fun () -> sqlite3_column_int count 0);
  collect ();
  assert (sqlite3_memory_used () = 0)

let lmdb () =
  let open Lmdb_safe in
  let connect path = mdb_env_open ~mapsize:(1 lsl 20) path Env_flags.nosubdir 0o600 in
  let write env key =
    let txn = mdb_txn_begin_write env in
    mdb_put txn (mdb_dbi_open txn) key "value" Put.empty;
    txn
  in
  let cursor txn = mdb_cursor_open txn (mdb_dbi_open txn) in
  raises (function Error { message; _ } -> message = "No such file or directory" | _ -> false) (fun () -> connect "absent/db");
  let env = connect "lifetimes.mdb" in
  ignore (cursor (write env "dropped"));
  collect ();
  let txn = write env "kept" in
  let in_writer = cursor txn in
  in_thread (fun () ->
      is_failure (fun () -> mdb_txn_commit txn);
      is_failure (fun () -> mdb_env_close env));
  mdb_txn_commit txn;
  is_invalid (fun () -> mdb_cursor_get in_writer Op.first);
  let in_reader = cursor (mdb_txn_begin_read env) in
  collect ();
  in_thread (fun () -> assert (mdb_cursor_seek in_reader "a" = Some ("kept", "value")));
  mdb_env_close env;
  is_invalid (fun () -> mdb_cursor_get in_reader Op.next);
  ignore (cursor (write (connect "lifetimes.mdb") "dropped"))

let zlib () =
  let open Zlib_safe in
  let text = Bytes.make 1000 'z' and packed = Bytes.create 100 in
  let _, unread, room = deflate (deflateinit2 6 15) text 0 1000 packed 0 100 Flush.sync_flush in
  assert (unread = 0 && inflate (inflateinit2 15) packed 0 (100 - room) text 0 1 Flush.no_flush <> (true, 0, 0));
  raises (function Error { code = -2; _ } -> true | _ -> false) (fun () -> deflateinit2 99 15);
  let stream = deflateinit2 6 15 in
  deflateend stream;
  is_invalid (fun () -> deflatereset stream)

let curl () =
  let open Curl_safe in
  let transfer path write =
    let easy = curl_easy_init () in
    curl_easy_setopt easy Opt.curlopt_url (Sys.argv.(1) ^ path);
    curl_easy_setopt easy Opt.curlopt_writefunction write;
    collect ();
    easy
  in
  curl_easy_perform (transfer "/hello" String.length);
  raises (( = ) Exit) (fun () -> curl_easy_perform (transfer "/hello" (fun _ -> raise Exit)));
  let easy = transfer "/put" String.length in
  curl_easy_setopt easy Opt.curlopt_upload true;
  curl_easy_setopt easy Opt.curlopt_readfunction (fun _ -> curl_easy_cleanup easy; "");
  is_failure (fun () -> curl_easy_perform easy);
  (* The server has not taken the exception for the end of the body. *)
  assert (curl_easy_getinfo easy Info.curlinfo_response_code <> 201);
  curl_easy_cleanup easy;
  is_invalid (fun () -> curl_easy_perform easy)

let openssl () =
  let open Openssl_safe in
  evp_digestupdate (evp_digest_init (evp_sha256 ())) (Bytes.make 9 'x') 0 9;
  let context = evp_digest_init (evp_md5 ()) in
  assert (evp_digestfinal_ex context = Digest.string "");
  evp_md_ctx_free context;
  is_invalid (fun () -> evp_digestfinal_ex context)

let rust () =
  let open Lexicon_safe in
  let words = lexicon_new () in
  lexicon_add words "word";
  (* Rust is iterating over the map. *)
  is_failure (fun () -> lexicon_complete words "" (fun _ _ -> lexicon_add words "other"; true));
  assert (lexicon_suggest words "" = Some "word" && lexicon_suggest words "o" = None)

let () = List.iter (fun test -> test (); collect ()) [ sqlite; lmdb; zlib; curl; openssl; rust ]
