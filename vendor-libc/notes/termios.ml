let cc attributes which = attributes.c_cc.[Cc.to_int which]

let with_cc attributes which char =
  let c_cc = Bytes.of_string attributes.c_cc in
  Bytes.set c_cc (Cc.to_int which) char;
  { attributes with c_cc = Bytes.to_string c_cc }
