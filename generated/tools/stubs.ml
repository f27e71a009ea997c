(* The lines of stubs.c. ocrab_import.h defines the macros, each of which is given one line. *)

type line =
  | Import of { symbol : Probe.symbol; start : string list; name : string }
  | Entries of { id : string; primitives : string list }
  | Primitive of string
  | Other

let parse text =
  match String.split_on_char '(' text with
  | head :: _ :: _ when String.starts_with ~prefix:"value " head ->
      Primitive (String.sub head 6 (String.length head - 6))
  | macro :: arguments :: _ when String.starts_with ~prefix:"OCRAB_" macro -> (
      let arguments = List.hd (String.split_on_char ')' arguments) in
      let unquote literal = String.sub literal 1 (String.length literal - 2) in
      match (macro, List.map String.trim (String.split_on_char ',' arguments)) with
      | ("OCRAB_ENTRY" | "OCRAB_LONG_ENTRY" | "OCRAB_BYTECODE_ENTRY"), id :: _ :: primitive :: _ ->
          Entries { id; primitives = [ primitive ] }
      | "OCRAB_FORMS", _ :: id :: plain :: checked :: with_errno :: _ ->
          Entries { id; primitives = [ plain; checked; with_errno ] }
      | _, id :: kind :: shown :: flags :: name :: rest -> (
          let import label version = Import { symbol = { id; label; version }; start = [ id; kind; shown; flags; name ]; name } in
          match (macro, rest) with
          | "OCRAB_IMPORT", [] -> import ("OCRAB_PREFIX " ^ name) None
          | "OCRAB_IMPORT_LABEL", [ label ] -> import label None
          | "OCRAB_IMPORT_VERSION", [ version ] -> import name (Some (unquote name, unquote version))
          | _ -> Other)
      | _ -> Other)
  | _ -> Other

let read path = List.rev (List.rev_map (fun text -> (text, parse text)) (String.split_on_char '\n' (Files.read path)))
let imports lines = List.filter_map (function _, Import { symbol; name; _ } -> Some (symbol, name) | _ -> None) lines

let primitives lines =
  List.concat_map (function _, Entries { primitives; _ } -> primitives | _, Primitive name -> [ name ] | _ -> []) lines

(* The text of the lines, with each import made in its way. *)
let source way_of lines =
  let rewritten (text, line) =
    match line with
    | Import { symbol = { id; label; version }; start; _ } ->
        let macro, last =
          match (way_of id, version) with
          | Probe.Lookup, Some (_, version) -> ("LOOKUP", Printf.sprintf "%S" version)
          | Lookup, None -> ("LOOKUP", "0")
          | Weak, _ -> ("WEAK", label)
          | _ -> ("LABEL", label)
        in
        Printf.sprintf "OCRAB_IMPORT_%s(%s, %s)\n" macro (String.concat ", " start) last
    | _ -> text ^ "\n"
  in
  String.concat "" (List.rev (List.rev_map rewritten lines))

(* The source of a primitive that says of a name whether it is no import (0), one that is missing (1), or one that is there. *)
let finder primitive way_of lines =
  let is_import (text, _) = String.starts_with ~prefix:"OCRAB_IMPORT" text in
  {|#include "ocrab.h"
#undef OCRAB_IMPORT_LABEL
#undef OCRAB_IMPORT_WEAK
#undef OCRAB_IMPORT_LOOKUP
#define OCRAB_IMPORT_LABEL(id, kind, name, ...) {name},
#define OCRAB_IMPORT_WEAK(id, kind, name, flags, symbol, label) {name, symbol},
#define OCRAB_IMPORT_LOOKUP(id, kind, name, flags, symbol, version) {name, symbol, version},
static const struct import { const char *name, *symbol, *version; } imports[] = {
|}
  ^ source way_of (List.filter is_import lines)
  ^ Printf.sprintf
      {|{0}};
void *ocrab_find_symbol(const char *symbol, const char *version);
value %s(value name) {
  const struct import *import = imports;
  while (import->name && __builtin_strcmp(import->name, String_val(name))) import++;
  return Val_int(!import->name ? 0 : import->symbol && !ocrab_find_symbol(import->symbol, import->version) ? 1 : 2);
}
|}
      primitive
