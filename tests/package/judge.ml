(* Each function compares what the library has with a fact, and prints the label if they differ. *)

open Libc

let same print found expected label =
  if found <> expected then Printf.printf "%s: %s, not %s\n" label (print found) (print expected)

let int = same string_of_int
let int32 = same Int32.to_string
let int64 = same Int64.to_string
let address = same Nativeint.to_string
let string = same String.escaped
let contents p = Ptr.read_string p (Option.get (Ptr.room p))
let block p = string (contents p)

let layout sizeof alignof make size align label =
  int sizeof size label;
  int alignof align label;
  let p = make () in
  int (Option.get (Ptr.room p)) size label;
  address (Nativeint.rem (Ptr.address p) (Nativeint.of_int align)) 0n label

let field make addr offset =
  let p = make () in
  int (Ptr.diff (addr p) p) offset

(* All ones, read from a struct and written to another, must be in the field's bytes alone. *)
let integer_field make addr offset size get set label =
  field make addr offset label;
  let source = make () and copy = make () in
  Ptr.fill (Ptr.add source offset) size '\255';
  set copy (get source);
  string (contents copy) (contents source) label
