(* Usage: anagrams DATABASE < WORDS
   Adds a word from each line to the database, and prints all its groups of anagrams. *)

open Sqlite_safe

let sorted_letters word =
  String.lowercase_ascii word |> String.to_seq |> List.of_seq |> List.sort Char.compare |> List.to_seq |> String.of_seq

let with_statement db sql f =
  let statement = sqlite3_prepare_v2 db sql in
  Fun.protect ~finally:(fun () -> sqlite3_finalize statement) (fun () -> f statement)

let add_words db =
  sqlite3_exec db "CREATE TABLE IF NOT EXISTS words (word TEXT PRIMARY KEY); BEGIN";
  with_statement db "INSERT OR IGNORE INTO words VALUES (?)" (fun insert ->
      try
        while true do
          sqlite3_bind_text insert 1 (read_line ());
          ignore (sqlite3_step insert : bool);
          sqlite3_reset insert
        done
      with End_of_file -> ());
  sqlite3_exec db "COMMIT"

let print_groups db =
  sqlite3_create_function db "letters" 1 (fun context arguments ->
      sqlite3_result_text context (sorted_letters (sqlite3_value_text arguments.(0))));
  with_statement db
    "SELECT count(*) AS size, group_concat(word, ' ') FROM (SELECT word FROM words ORDER BY word) \
     GROUP BY letters(word) HAVING size > 1 ORDER BY size DESC, min(word)"
  @@ fun groups ->
  while sqlite3_step groups do
    Printf.printf "%d: %s\n" (sqlite3_column_int groups 0) (sqlite3_column_text groups 1)
  done

let () =
  try
    let db = sqlite3_open_v2 Sys.argv.(1) Open.(readwrite + create + nomutex) in
    Fun.protect ~finally:(fun () -> sqlite3_close db) (fun () -> add_words db; print_groups db)
  with Error { message; _ } ->
    prerr_endline ("anagrams: " ^ message);
    exit 1
