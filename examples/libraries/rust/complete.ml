(* Usage: complete PREFIX < TEXT
   Prints the text's words with this prefix, how often each occurs, and the commonest. *)

open Lexicon_safe

let rec add_all words =
  match Scanf.scanf "%_[^a-zA-Z]%[a-zA-Z]" String.lowercase_ascii with
  | "" -> ()
  | word -> lexicon_add words word; add_all words

let () =
  let words = lexicon_new () and prefix = Sys.argv.(1) in
  add_all words;
  lexicon_complete words prefix (fun word count -> Printf.printf "%s %d\n" word count; true);
  Option.iter (Printf.printf "commonest: %s\n") (lexicon_suggest words prefix);
  lexicon_free words
