let utf_8 code =
  let last = if code < 0x80 then 0 else if code < 0x800 then 1 else if code < 0x10000 then 2 else 3 in
  String.init (last + 1) (fun index ->
      let bits = code lsr (6 * (last - index)) in
      Char.unsafe_chr (if index > 0 then 0x80 lor (bits land 0x3f) else [| 0; 0xc0; 0xe0; 0xf0 |].(last) lor bits))

let quoted quote text =
  let escape index =
    match text.[index] with
    | '\000' -> "\\0"
    | '\t' -> "\\t"
    | '\n' -> "\\n"
    | '\r' -> "\\r"
    | c when c < ' ' || c = '\127' -> "\\u{" ^ digits 16L (Int64.of_int (Char.code c)) ^ "}"
    | c -> (if c = '\\' || c = quote.[0] then "\\" else "") ^ String.make 1 c
  in
  let rec escapes index later = if index < 0 then later else escapes (index - 1) (escape index :: later) in
  String.concat "" (quote :: escapes (String.length text - 1) [ quote ])
