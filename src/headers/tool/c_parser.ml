(* Finds what preprocessed C declares. It evaluates nothing: sizes and values are the compiler's to give. *)

type ty =
  | Void
  (* A type that only the compiler can take apart, such as [unsigned long] or [__typeof__(x)]. *)
  | Spelled of string
  | Typedef of string * ty
  (* With its spelling, if it has a tag. *)
  | Enum of string option
  | Record of record
  | Pointer of ty
  | Array of { element : ty; has_length : bool }
  (* [int f()] does not give its parameters. *)
  | Function of { parameters : ty list option; variadic : bool; result : ty }

and record = { spelling : string option; mutable members : member list option }

(* The members of an anonymous struct or union stand among those of its parent, as [nested]. *)
and member = { name : string; ty : ty; is_bit_field : bool; nested : bool }

(* A function or a variable that a linker can find. *)
type declaration = { label : string option; declared : ty; is_thread_local : bool }

type t = {
  macros : (string, string) Hashtbl.t;
  typedefs : (string, ty) Hashtbl.t;
  tags : (string, ty) Hashtbl.t;
  enumerators : (string, unit) Hashtbl.t;
  (* A name may be declared several times, and gain a label. *)
  declarations : (string, declaration) Hashtbl.t;
}

let rec resolved = function Typedef (_, ty) -> resolved ty | ty -> ty

type keyword = Storage | Qualifier | Attribute | Label | Basic | Operator | Tag | Assertion | Name

let keyword = function
  | "typedef" | "extern" | "static" | "constexpr" | "_Thread_local" | "thread_local" | "__thread" -> Storage
  | "const" | "__const" | "__const__" | "volatile" | "__volatile" | "__volatile__" | "restrict" | "__restrict"
  | "__restrict__" | "_Atomic" | "inline" | "__inline" | "__inline__" | "_Noreturn" | "register" | "__extension__"
  | "_Nonnull" | "_Nullable" | "_Nullable_result" | "_Null_unspecified" | "__cdecl" | "__stdcall" | "__fastcall"
  | "__unaligned" ->
      Qualifier
  | "__attribute__" | "__attribute" | "__declspec" | "_Alignas" | "alignas" -> Attribute
  | "asm" | "__asm" | "__asm__" -> Label
  | "void" | "char" | "short" | "int" | "long" | "float" | "double" | "signed" | "__signed" | "__signed__" | "unsigned"
  | "_Bool" | "_Complex" | "__complex__" | "__int128" ->
      Basic
  | "typeof" | "__typeof" | "__typeof__" | "typeof_unqual" | "_BitInt" -> Operator
  | "struct" | "union" | "enum" -> Tag
  | "_Static_assert" | "static_assert" -> Assertion
  | _ -> Name

exception Unexpected

let parse { C_lexer.tokens; macros } =
  let table () = Hashtbl.create 1024 in
  let found = { macros; typedefs = table (); tags = table (); enumerators = table (); declarations = table () } in
  let position = ref 0 in
  let ahead count = if !position + count < Array.length tokens then tokens.(!position + count) else "" in
  let peek () = ahead 0 in
  let next () = match peek () with "" -> raise Unexpected | token -> incr position; token in
  let accept token = peek () = token && (incr position; true) in
  let expect token = if not (accept token) then raise Unexpected in
  let is_name token = C_lexer.is_identifier token && keyword token = Name in
  (* Passes one token, or all up to the bracket that closes it. *)
  let rec skip () =
    match next () with
    | "(" | "[" | "{" -> skip_until [ ")"; "]"; "}" ]; incr position
    | _ -> ()
  and skip_until stops = while not (List.mem (peek ()) stops) do skip () done in
  let group () =
    let start = !position in
    skip ();
    Array.to_list (Array.sub tokens start (!position - start))
  in
  let rec skip_attributes () =
    match keyword (peek ()) with
    | Attribute -> skip (); skip (); skip_attributes ()
    | Qualifier when not (peek () = "_Atomic" && ahead 1 = "(") -> skip (); skip_attributes ()
    | _ when peek () = "[" && ahead 1 = "[" -> skip (); skip_attributes ()
    | _ -> ()
  in
  let begins_type token = C_lexer.is_identifier token && (keyword token <> Name || Hashtbl.mem found.typedefs token) in

  (* The words of storage, and the type. *)
  let rec specifiers () =
    let rec gather storage words ty =
      skip_attributes ();
      let token = peek () in
      match keyword token with
      | Storage -> gather (next () :: storage) words ty
      | Basic -> gather storage (next () :: words) ty
      | Operator | Qualifier ->
          incr position;
          gather storage (String.concat " " (token :: group ()) :: words) ty
      | Tag -> gather storage words (Some (tagged ()))
      | Name when is_name token && Option.is_none ty && List.for_all (( = ) "_Complex") words -> (
          incr position;
          match Hashtbl.find_opt found.typedefs token with
          | Some _ as ty -> gather storage words ty
          (* One of the compiler's own, such as __builtin_va_list. *)
          | None -> gather storage (token :: words) None)
      | _ -> (
          match (ty, words) with
          | Some ty, _ -> (storage, ty)
          | None, [] -> raise Unexpected
          | None, [ "void" ] -> (storage, Void)
          | None, words -> (storage, Spelled (String.concat " " (List.rev words))))
    in
    gather [] [] None

  and tagged () =
    let kind = next () in
    skip_attributes ();
    let tag = if is_name (peek ()) then Some (next ()) else None in
    let spelling = Option.map (fun tag -> kind ^ " " ^ tag) tag in
    let ty =
      match Option.bind tag (Hashtbl.find_opt found.tags) with
      | Some ty -> ty
      | None -> if kind = "enum" then Enum spelling else Record { spelling; members = None }
    in
    Option.iter (fun tag -> Hashtbl.replace found.tags tag ty) tag;
    if kind = "enum" && peek () = ":" && begins_type (ahead 1) then (incr position; ignore (specifiers ()));
    (if accept "{" then match ty with Record record -> record.members <- Some (members []) | _ -> enumerators ());
    ty

  and enumerators () =
    while not (accept "}") do
      Hashtbl.replace found.enumerators (next ()) ();
      skip_until [ ","; "}" ];
      ignore (accept ",")
    done

  and members earlier =
    if accept "}" then List.rev earlier
    else if accept ";" then members earlier
    else if keyword (peek ()) = Assertion then (skip_until [ ";" ]; members earlier)
    else
      let _, base = specifiers () in
      let rec declarators earlier =
        let name, ty = declarator base in
        skip_attributes ();
        let is_bit_field = peek () = ":" in
        skip_until [ ","; ";"; "}" ];
        let all = match name with Some name -> { name; ty; is_bit_field; nested = false } :: earlier | None -> earlier in
        if accept "," then declarators all else all
      in
      match resolved base with
      | Record { members = Some inner; _ } when peek () = ";" ->
          members (List.rev_append (List.map (fun member -> { member with nested = true }) inner) earlier)
      | _ -> members (declarators earlier)

  and declarator base =
    let name, derive = derivation () in
    (name, derive base)

  (* The name, if there is one, and what the declarator makes of the type before it. *)
  and derivation () =
    skip_attributes ();
    if accept "*" then
      let name, derive = derivation () in
      (name, fun ty -> derive (Pointer ty))
    else if accept "^" then
      (* Apple's blocks are pointers, but not to their functions. *)
      let name, derive = derivation () in
      (name, fun _ -> derive (Pointer Void))
    else
      let name, derive =
        if is_name (peek ()) then (Some (next ()), Fun.id)
        else if opens_declarator () then (
          expect "(";
          let inner = derivation () in
          skip_attributes ();
          expect ")";
          inner)
        else (None, Fun.id)
      in
      let suffix = suffixes () in
      (name, fun ty -> derive (suffix ty))

  (* Whether a parenthesis comes that is not that of a list of parameters. *)
  and opens_declarator () =
    let start = !position in
    let opens = accept "(" && (skip_attributes (); List.mem (peek ()) [ "*"; "^"; "(" ] || (is_name (peek ()) && not (begins_type (peek ())))) in
    position := start;
    opens

  and suffixes () =
    if peek () = "[" && ahead 1 <> "[" then (
      let has_length = ahead 1 <> "]" in
      skip ();
      let rest = suffixes () in
      fun ty -> Array { element = rest ty; has_length })
    else if accept "(" then
      let parameters, variadic = if accept ")" then (None, false) else parameters [] in
      fun result -> Function { parameters; variadic; result }
    else Fun.id

  and parameters earlier =
    if accept "..." then (expect ")"; (Some (List.rev earlier), true))
    else
      let _, ty = declarator (snd (specifiers ())) in
      skip_attributes ();
      let all = match resolved ty with Void -> earlier | _ -> ty :: earlier in
      if accept "," then parameters all else (expect ")"; (Some (List.rev all), false))
  in

  let label () =
    skip_attributes ();
    if keyword (peek ()) <> Label then None
    else
      let contents token = if token.[0] = '"' then String.sub token 1 (String.length token - 2) else "" in
      incr position;
      Some (String.concat "" (List.map contents (group ())))
  in
  let external_declaration () =
    let storage, base = specifiers () in
    let has words = List.exists (fun word -> List.mem word storage) words in
    let rec declarators () =
      let name, ty = declarator base in
      let label = label () in
      skip_attributes ();
      (match name with
      | Some name when has [ "typedef" ] -> Hashtbl.replace found.typedefs name (Typedef (name, ty))
      | Some name when not (has [ "static"; "constexpr" ]) ->
          let is_thread_local = has [ "_Thread_local"; "thread_local"; "__thread" ] in
          Hashtbl.add found.declarations name { label; declared = ty; is_thread_local }
      | _ -> ());
      if peek () = "{" then skip ()
      else (skip_until [ ","; ";" ]; if next () = "," then declarators ())
    in
    declarators ()
  in
  (* What is not understood costs one declaration, which the header then seems to lack. *)
  let recover start =
    position := start;
    try skip_until [ ";"; "{" ]; skip () with Unexpected -> position := Array.length tokens
  in
  while peek () <> "" do
    let start = !position in
    if not (accept ";") then try external_declaration () with Unexpected -> recover start
  done;
  found
