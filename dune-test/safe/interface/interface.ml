(* Reads the interfaces of Libc_safe. The compiler's own parser differs between releases, and not every toolchain has it. *)

type ty =
  | Variable of string
  | Named of string * ty list  (** With at most one module before the name. *)
  | Tuple of ty list
  | Tags of string list  (** A polymorphic variant, without arguments. *)
  | Arrow of string * ty * ty  (** With a label, such as [""], ["~level:"] or ["?flags:"]. *)

type value = { path : string; ty : ty; primitive : string option }

type t = {
  mutable values : value list;
  mutable records : (string * (string * ty) list) list;
  mutable families : (string * string) list;  (** Each module, and the signature that it includes. *)
}

let is_type_name token =
  (match token.[0] with 'a' .. 'z' | 'A' .. 'Z' -> true | _ -> false)
  && not (List.mem token [ "val"; "external"; "type"; "module"; "include"; "end"; "exception"; "open"; "and" ])

let last count path =
  String.concat "." (List.rev (List.filteri (fun index _ -> index < count) (List.rev (String.split_on_char '.' path))))

let unexpected tokens = Text.fail "cannot read: %s" (String.concat " " (List.filteri (fun index _ -> index < 12) tokens))

let rec separated separator element tokens =
  match element tokens with
  | first, token :: rest when token = separator ->
      let others, rest = separated separator element rest in
      (first :: others, rest)
  | first, rest -> ([ first ], rest)

let rec ty resolve tokens =
  let label, tokens =
    match tokens with
    | "?" :: name :: ":" :: rest -> ("?" ^ name ^ ":", rest)
    | name :: ":" :: rest -> ("~" ^ name ^ ":", rest)
    | _ -> ("", tokens)
  in
  let parts, rest = separated "*" (application resolve) tokens in
  let left = match parts with [ only ] -> only | _ -> Tuple parts in
  match rest with
  | "->" :: rest ->
      let right, rest = ty resolve rest in
      (Arrow (label, left, right), rest)
  | _ -> (left, rest)

and application resolve tokens =
  let rec apply arguments tokens =
    match (arguments, tokens) with
    | _, name :: rest when is_type_name name -> apply [ Named (resolve name, arguments) ] rest
    | [ only ], _ -> (only, tokens)
    | _ -> unexpected tokens
  in
  match tokens with
  | "(" :: rest -> (
      match separated "," (ty resolve) rest with arguments, ")" :: rest -> apply arguments rest | _, rest -> unexpected rest)
  | "[" :: rest -> (
      let tag = function "`" :: name :: rest -> ("`" ^ name, rest) | tokens -> unexpected tokens in
      match separated "|" tag rest with tags, "]" :: rest -> apply [ Tags tags ] rest | _, rest -> unexpected rest)
  | name :: rest when name.[0] = '\'' -> apply [ Variable name ] rest
  | _ -> apply [] tokens

let rec fields resolve = function
  | "}" :: rest -> ([], rest)
  | (";" | "mutable") :: rest -> fields resolve rest
  | name :: ":" :: rest ->
      let field, rest = ty resolve rest in
      let others, rest = fields resolve rest in
      ((name, field) :: others, rest)
  | tokens -> unexpected tokens

let read folder =
  let found = { values = []; records = []; families = [] } and units = Hashtbl.create 64 in
  let unit name =
    if not (Hashtbl.mem units name) then
      Hashtbl.add units name (Text.tokens (Text.read (Filename.concat folder (String.uncapitalize_ascii name ^ ".mli"))));
    Hashtbl.find units name
  in
  let rec inside name = function
    | "module" :: own :: ":" :: "sig" :: rest when own = name -> rest
    | _ :: rest -> inside name rest
    | [] -> Text.fail "there is no module %s" name
  in
  (* Gives the tokens after the signature. *)
  let rec signature prefix types tokens =
    let resolve name = last 2 (if List.mem name types then prefix ^ name else name) in
    let next = signature prefix types in
    match tokens with
    | [] -> []
    | "end" :: rest -> rest
    | ("val" | "external") :: rest ->
        let name, rest =
          match rest with
          | name :: ":" :: rest -> (name, rest)
          | "(" :: operator :: ")" :: ":" :: rest -> ("( " ^ operator ^ " )", rest)
          | _ -> unexpected rest
        in
        let ty, rest = ty resolve rest in
        let primitive = match rest with "=" :: text :: _ -> Some (Scanf.sscanf text "%S" Fun.id) | _ -> None in
        found.values <- { path = prefix ^ name; ty; primitive } :: found.values;
        next rest
    | "module" :: "type" :: _ :: "=" :: _ :: rest | "module" :: _ :: ":=" :: rest -> next rest
    | "module" :: name :: ":" :: "sig" :: rest -> next (signature (prefix ^ name ^ ".") [] rest)
    | "module" :: name :: "=" :: path :: rest ->
        let tokens = match String.split_on_char '.' path with [ file; own ] -> inside own (unit file) | _ -> unit path in
        ignore (signature (prefix ^ name ^ ".") [] tokens);
        next rest
    | "include" :: ("Support'.CHOICES" | "Support'.FLAGS" as name) :: rest ->
        found.families <- (Filename.chop_suffix prefix ".", last 1 name) :: found.families;
        signature prefix ("t" :: types) rest
    | ("module" | "include") :: _ -> unexpected tokens
    | ("type" | "and") :: _ when prefix = "" -> next (List.tl tokens)
    | ("type" | "and") :: parameter :: name :: rest when parameter.[0] = '\'' -> signature prefix (name :: types) rest
    | ("type" | "and") :: name :: ("=" :: "{" :: rest | "=" :: _ :: "=" :: "{" :: rest) ->
        let fields, rest = fields resolve rest in
        found.records <- (last 2 (prefix ^ name), List.map (fun (field, ty) -> (prefix ^ field, ty)) fields) :: found.records;
        signature prefix (name :: types) rest
    | ("type" | "and") :: name :: rest -> signature prefix (name :: types) rest
    | _ :: rest -> next rest
  in
  ignore (signature "" [] (unit "Libc_safe"));
  { found with values = List.rev found.values }
