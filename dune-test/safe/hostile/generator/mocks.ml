(* Prints a copy of the stubs, in which each import that is not confined is a mock.
   What a call is given is touched just before it, where the buffers' roles can be seen. *)

open Text

type t = {
  lines : string list;
  bodies : (string, string list) Hashtbl.t;  (** By stub. *)
  stubs : (string, string) Hashtbl.t;  (** By import, and by primitive. *)
}

let macro line =
  match cut "(" line with
  | Some (name, rest) when is_at name 0 "OCRAB_" && not (String.contains name ' ') ->
      Some (name, List.map String.trim (String.split_on_char ',' (before ")" rest)))
  | _ -> None

let stub_start line = if is_at line 0 "OCRAB_SHARED value " then Some (before "(" (drop 19 line)) else None

let read path =
  let t = { lines = lines path; bodies = Hashtbl.create 512; stubs = Hashtbl.create 2048 } in
  let rec body = function "}" :: _ | [] -> [] | line :: rest -> String.trim line :: body rest in
  let rec scan = function
    | [] -> t
    | line :: rest ->
        Option.iter (fun stub -> Hashtbl.add t.bodies stub (body rest)) (stub_start line);
        (match macro line with
        | Some (name, import :: _ :: primitive :: stub :: _) when contains "ENTRY" name ->
            List.iter (fun key -> Hashtbl.replace t.stubs key stub) [ import; primitive ]
        | _ -> ());
        scan rest
  in
  scan t.lines

let body t key = match Hashtbl.find_opt t.stubs key with Some stub -> Hashtbl.find t.bodies stub | None -> []
let mentions body part = List.exists (contains part) body
let consumes t primitive = mentions (body t primitive) "safe_consume("

let mock body =
  let result = List.find_map (fun line -> Option.map (fun (ty, _) -> String.trim ty) (cut "(*function)" line)) body in
  match result with
  | None -> ("intptr_t", "return 0;")
  | Some "void" -> ("void", "mock_fails();")
  | Some "void *" when mentions body "safe_mapping(" -> ("void *", "errno = ENOMEM; return (void *) -1;")
  | Some "void *" ->
      let failure = if mentions body "result == (void *) (intptr_t) -1" then "(void *) -1" else "NULL" in
      let success = if mentions body "__pointee_free)" then "calloc(1, sizeof mock_zeros)" else "mock_zeros" in
      ("void *", Printf.sprintf "return mock_fails() ? %s : %s;" failure success)
  | Some ty when is_at ty 0 "record_" -> (ty, Printf.sprintf "mock_fails(); return (%s){0};" ty)
  (* Given 0, the runtime would take this process for a child. *)
  | Some ty when mentions body "OCRAB_FORKS" -> (ty, "return mock_fails() ? -1 : 1;")
  | Some ty -> (ty, "return -mock_fails();")

let touches body =
  let slot text = drop 1 (before "," text) in
  let touch line =
    match cut " = " line with
    | Some (place, value) when is_at value 0 "safe_length(f, " ->
        let number = slot (drop 15 value) in
        let is_assigned name = mentions body (Printf.sprintf "%s%s = " name number) in
        let start = if is_assigned "p" then Some "p" else if is_assigned "a" then Some "a" else None in
        let how = if mentions body ("p" ^ number ^ " = safe_vectors(") then "vectors" else "bytes" in
        Option.map (fun start -> Printf.sprintf "mock_touch_%s(%s%s, %s);" how start number place) start
    | Some (place, value) when is_at value 0 "safe_text(" -> Some (Printf.sprintf "mock_touch_text(%s);" place)
    | _ -> None
  in
  List.filter_map touch body

let print t output =
  let print format = Printf.fprintf output (format ^^ "\n") in
  let stub = ref [] and imports = ref 0 in
  let line text =
    Option.iter (fun name -> stub := Hashtbl.find t.bodies name) (stub_start text);
    let statement = String.trim text in
    if !stub <> [] && (is_at statement 0 "function(" || is_at statement 0 "result = function(") then
      print "mock_reach(Ocrab_import(entry)); %s" (String.concat " " (touches !stub));
    if text = "}" then stub := [];
    match macro text with
    | Some (("OCRAB_IMPORT" | "OCRAB_IMPORT_VERSION" | "OCRAB_IMPORT_LABEL" as macro), id :: _ :: name :: flags :: symbol :: rest) ->
        if Hashtbl.mem t.stubs id then incr imports;
        if Confined.has (Scanf.sscanf symbol "%S" Fun.id) then
          let symbol, version =
            match (macro, rest) with
            | "OCRAB_IMPORT_VERSION", [ version ] -> (symbol, version)
            | _, [ label ] -> (label, "0")
            | _ -> (symbol, "0")
          in
          print "OCRAB_IMPORT_LOOKUP(%s, function, %s, %s, %s, %s)" id name flags symbol version
        else
          let result, statements = mock (body t id) in
          print "static %s mock_%s() { %s }" result id statements;
          print "OCRAB_DESCRIBE(%s, mock_%s, %s, %s, 0, 0)" id id name flags
    | Some (name, _) when not (contains "ENTRY" name || name = "OCRAB_UNAVAILABLE") -> fail "cannot mock: %s" text
    | _ ->
        print "%s" text;
        if text = {|#include "ocrab_safe.h"|} then print {|#include "mocks.h"|}
  in
  List.iter line t.lines;
  print "value mock_imports(value unit) { return Val_int(%d); }" !imports

(* Only the safe layer's own imports are mocked, so its OCaml must not reach the system in another way. *)
let check_detours ~raw_imports source =
  let check token =
    let name = Interface.last 1 token in
    let is_detour =
      match String.split_on_char '.' token with
      | [ "Libc"; "" ] | [ "Unix"; "" ] | [ ("Libc" | "Unix") ] -> true
      | "Libc" :: ([ _ ] | [ ("Checked" | "With_errno" | "Nonblocking"); _ ]) ->
          let symbol = if String.ends_with ~suffix:"_" name then Filename.chop_suffix name "_" else name in
          List.mem symbol raw_imports && not (Confined.has symbol)
      | "Unix" :: _ -> name = String.uncapitalize_ascii name && not (List.mem name Confined.unix)
      | _ -> false
    in
    if is_detour then fail "%s uses %s, which is not mocked. Call a hidden function, or add it to confined.ml." source token
  in
  List.iter check (tokens (Text.read source))
