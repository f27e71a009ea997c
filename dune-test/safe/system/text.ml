open Libc_safe
open Check

let groups regex text count =
  let part (group : Regmatch.t) = if group.rm_so < 0 then "-" else String.sub text group.rm_so (group.rm_eo - group.rm_so) in
  Option.fold ~none:[] ~some:(fun groups -> List.map part (Array.to_list groups)) (regexec regex text count Regexec.empty)

let repeated count text = String.concat "" (List.init count (fun _ -> text))

let convert conversion input room =
  let output = Bytes.make room '.' in
  let error, unread, unused = iconv conversion (Bytes.of_string input) 0 (String.length input) output 0 room in
  (error, unread, Bytes.sub_string output 0 (room - unused))

let () =
  test "locales" (fun () ->
      holds "it starts as C" (setlocale Lc.all None = Some "C");
      equal_string "Sunday" (nl_langinfo Langinfo.day_1);
      equal_string "." (localeconv ()).decimal_point;
      holds "capitals come first" (strcoll "Z" "a" < 0 && strcoll "a" "a" = 0);
      is_invalid (fun () -> Langinfo.of_int 100_000_000);
      holds "C is not UTF-8" (nl_langinfo Langinfo.codeset <> "UTF-8");
      if setlocale Lc.ctype (Some "C.UTF-8") = None then skip "there is no C.UTF-8";
      equal_string "UTF-8" (nl_langinfo Langinfo.codeset);
      ignore (setlocale Lc.all (Some "C")));

  test "regular expressions" (fun () ->
      let regex = regcomp "([a-z]+)-([0-9]{2,3})(x)?" Regcomp.(extended + icase) in
      equal_strings [ "Crab-123"; "Crab"; "123"; "-"; "-" ] (groups regex "a Crab-1234" 5);
      equal_strings [ "Crab-12" ] (groups regex "Crab-12" 1);
      equal_strings [] (groups regex "crab" 1);
      regfree regex;
      is_invalid (fun () -> groups regex "" 1);
      let start = regcomp {|^\(a\)\{2\}|} Regcomp.empty in
      holds "no group need be reported" (regexec start "aa" 0 Regexec.empty = Some [||]);
      holds "the flags count" (regexec start "aa" 0 Regexec.notbol = None);
      raises
        (function Call_error { call = "regcomp"; message; _ } -> message <> "" | _ -> false)
        (fun () -> regcomp "[a" Regcomp.empty));

  test "patterns that would overflow the stack" (fun () ->
      [ repeated 100_000 "("; {|(|)(\1\1)*|}; "a{0,32767}"; "((a{100})[)]{2}){100}"; "a{100}{100}"; "a" ^ repeated 40 "+"; "(){1\\000\\00}" ]
      |> List.iter (fun pattern -> is_invalid (fun () -> regcomp pattern Regcomp.extended));
      is_invalid (fun () -> regcomp {|\(a\{100\}\)\{100\}|} Regcomp.empty);
      [ repeated 1900 "(" ^ "a" ^ repeated 1900 ")"; "a{1,255}"; {|[\1][]{9999}][[:alpha:]{9999}]|}; "x{8}-x{4}-x{4}-x{4}-x{12}" ]
      |> List.iter (fun pattern -> regfree (regcomp pattern Regcomp.extended)));

  test "iconv" (fun () ->
      let conversion =
        try iconv_open "UTF-16BE" "UTF-8" with Unix.Unix_error (EINVAL, _, _) -> skip "the C library's converters are not installed"
      in
      let result = convert conversion in
      holds "all is converted" (result "a\xc3\xa9" 10 = (None, 0, "\000a\000\xe9"));
      holds "it stops when full" (result "abc" 5 = (Some E2BIG, 1, "\000a\000b"));
      holds "it stops in a character" (result "a\xc3" 10 = (Some EINVAL, 1, "\000a"));
      holds "it stops at a bad byte" (match result "a\xffb" 10 with Some (EUNKNOWNERR _), 2, "\000a" -> true | _ -> false);
      equal_int 10 (iconv_flush conversion (Bytes.create 10) 0 10);
      iconv_close conversion;
      is_invalid (fun () -> result "a" 2);
      fails_with EINVAL (fun () -> iconv_open "crab" "UTF-8"))
