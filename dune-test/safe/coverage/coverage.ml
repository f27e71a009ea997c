(* On x86_64 Linux, each function of C is in Libc_safe, or the notes say why it is not. *)

open Check

let lines text = String.split_on_char '\n' text
let words text = Str.split (Str.regexp "[ \n\"]+") text
let has_prefix prefix = String.starts_with ~prefix
let without_comments text = List.filter (fun line -> not (has_prefix "#" line)) (lines text)

let rec until is_last = function line :: rest when not (is_last line) -> line :: until is_last rest | _ -> []
let rec after first = function line :: rest -> if line = first then rest else after first rest | [] -> []

(* C's names for the values at this depth of an interface. A keyword has gained an underscore. *)
let values ~indent lines =
  let declaration = Str.regexp (indent ^ {|\(val\|external\) \([a-z0-9_]*[a-z0-9]\)_? |}) in
  List.filter_map (fun line -> if Str.string_match declaration line 0 then Some (Str.matched_group 2 line) else None) lines

(* The names and patterns of a file's [unwrapped] table, in OCaml's case. Its keys are the reasons. *)
let excused notes =
  without_comments (String.lowercase_ascii notes) |> after "[unwrapped]" |> until (has_prefix "[")
  |> List.concat_map (fun line -> words (Str.replace_first (Str.regexp {|^.* = |}) "" line))

let matches pattern name = Str.string_match (Str.regexp (Str.global_replace (Str.regexp_string "*") ".*" pattern ^ "$")) name 0

(* One function of the safe layer stands for its twins too. *)
let plain name = Str.global_replace (Str.regexp {|64v\|64\|_r$|}) "" name

let () =
  match Sys.argv with
  | [| _; "x86_64-unknown-linux-gnu"; raw; safe; required; notes |] ->
      let functions = lines (read_file raw) |> after "module Checked : sig" |> until (( = ) "end") |> values ~indent:"  " in
      let wrapped = values ~indent:"" (lines (read_file safe)) in
      let required = List.concat_map words (without_comments (read_file required)) in
      let excused =
        Array.to_list (Sys.readdir notes)
        |> List.filter (fun file -> Filename.check_suffix file ".toml")
        |> List.concat_map (fun file -> excused (read_file (Filename.concat notes file)))
      in
      let lacking names has = equal_strings [] (List.filter (fun name -> not (has name)) names) in
      test "the required functions are there" (fun () ->
          equal_int 455 (List.length (List.sort_uniq compare required));
          lacking required (fun name -> List.mem name wrapped));
      test "every other is wrapped, or has a reason" (fun () ->
          holds "the raw layer was read" (List.length functions > 800);
          lacking functions (fun name ->
              List.mem name wrapped || List.mem (plain name) wrapped || List.exists (fun pattern -> matches pattern name) excused));
      test "no reason is out of date" (fun () -> lacking wrapped (fun name -> not (List.mem name excused)))
  | _ -> test "coverage" (fun () -> skip "the list is that of x86_64 Linux with glibc")
