(* As much of a type as decides how it is stored and passed. Both Rust's types and C's come to this. *)

type sign = Signed | Unsigned | Either

type t =
  (* It agrees with any other. *)
  | Unknown
  | Void
  | Integer of sign * int
  (* Rust's usize and isize, which also stand for pointers. *)
  | Word of sign * int
  | Float of int
  | Record of { name : string; size : int }
  | Array of int
  | Pointer of t
  | Function of { parameters : t list option; variadic : bool; result : t }

let rec to_string = function
  | Unknown -> "_"
  | Void -> "void"
  | Integer (Either, 1) -> "char"
  | Integer (sign, size) | Word (sign, size) ->
      Printf.sprintf "%s%d" (match sign with Signed -> "i" | Unsigned -> "u" | Either -> "enum") (8 * size)
  | Float size when size > 8 -> Printf.sprintf "long double (%d bytes)" size
  | Float size -> Printf.sprintf "f%d" (8 * size)
  | Record { name; size } -> Printf.sprintf "%s (%d bytes)" (if name = "" then "a struct" else name) size
  | Array 0 -> "an array"
  | Array size -> Printf.sprintf "an array of %d bytes" size
  | Pointer (Function _ as callee) -> to_string callee
  | Pointer pointee -> "*" ^ to_string pointee
  | Function { parameters; variadic; result } ->
      let parameters = List.map to_string (Option.value parameters ~default:[]) @ if variadic then [ "..." ] else [] in
      Printf.sprintf "fn(%s) -> %s" (String.concat ", " parameters) (to_string result)

(* Reads a type of declarations.tsv, where words with spaces between them give it in prefix order. *)
let of_string text =
  let rec one = function
    | "_" :: rest -> (Unknown, rest)
    | "void" :: rest -> (Void, rest)
    | "*" :: rest ->
        let pointee, rest = one rest in
        (Pointer pointee, rest)
    | "(" :: rest -> signature [] false rest
    | "record" :: name :: size :: rest -> (Record { name = (if name = "_" then "" else name); size = int_of_string size }, rest)
    | kind :: size :: rest -> (
        let size = int_of_string size in
        match kind with
        | "signed" -> (Integer (Signed, size), rest)
        | "unsigned" -> (Integer (Unsigned, size), rest)
        | "enum" -> (Integer (Either, size), rest)
        | "isize" -> (Word (Signed, size), rest)
        | "usize" -> (Word (Unsigned, size), rest)
        | "float" -> (Float size, rest)
        | "array" -> (Array size, rest)
        | _ -> invalid_arg text)
    | _ -> invalid_arg text
  and signature earlier variadic = function
    | "..." :: rest -> signature earlier true rest
    | ")" :: rest ->
        let result, rest = one rest in
        (Function { parameters = Some (List.rev earlier); variadic; result }, rest)
    | words ->
        let parameter, rest = one words in
        signature (parameter :: earlier) variadic rest
  in
  fst (one (String.split_on_char ' ' text))

let rec map_records f = function
  | Record { name; size } -> Record { name; size = f name size }
  | Pointer pointee -> Pointer (map_records f pointee)
  | Function { parameters; variadic; result } ->
      Function { parameters = Option.map (List.map (map_records f)) parameters; variadic; result = map_records f result }
  | shape -> shape

(* What the compiler says of the complete type that C spells so. *)
let measured compiler ~name spelling =
  let value = Printf.sprintf "*(%s *) 0" spelling in
  let wide = if Compiler.macro compiler "__SIZEOF_INT128__" = None then "" else "__int128: 1, " in
  Compiler.integers compiler
    [
      Printf.sprintf "sizeof(%s)" spelling;
      Printf.sprintf "__builtin_classify_type(%s)" value;
      Printf.sprintf "_Generic(%s, signed char: 1, short: 1, int: 1, long: 1, long long: 1, %schar: 2, default: 0)" value wide;
      Printf.sprintf "__builtin_types_compatible_p(%s, __typeof__((void) 0, %s))" spelling value;
    ]
  |> Option.map (List.map Int64.to_int)
  |> function
  | Some [ size; (1 | 2 | 3 | 4); sign; _ ] -> Integer ((if sign = 1 then Signed else if sign = 2 then Either else Unsigned), size)
  | Some [ _; 5; _; 1 ] -> Pointer Unknown
  | Some [ size; (5 | 14); _; _ ] -> Array size
  | Some [ size; 8; _; _ ] -> Float size
  | Some (size :: _) -> Record { name; size }
  | _ -> Unknown

(* [spelling] names the type for the compiler, in case it has no name of its own. *)
let rec of_c compiler ?spelling (ty : C_parser.ty) =
  let name = match ty with Typedef (name, _) | Spelled name | Enum (Some name) | Record { spelling = Some name; _ } -> Some name | _ -> None in
  let measure () =
    match if name = None then spelling else name with
    | Some spelling -> measured compiler ~name:(Option.value name ~default:"") spelling
    | None -> Unknown
  in
  match C_parser.resolved ty with
  | Void -> Void
  | Pointer pointee -> Pointer (of_c compiler pointee)
  | Record { members = None; _ } -> Unknown
  | Array { has_length = false; _ } -> Array 0
  | Enum _ -> ( match measure () with Integer (_, size) -> Integer (Either, size) | shape -> shape)
  | Function { parameters; variadic; result } ->
      Function { parameters = Option.map (List.map (parameter compiler)) parameters; variadic; result = of_c compiler result }
  | _ -> measure ()

and parameter compiler ty =
  match C_parser.resolved ty with
  | Array { element; _ } -> Pointer (of_c compiler element)
  (* Where it is a struct, crates declare it as the pointer that the ABI passes. *)
  | Spelled "__builtin_va_list" -> ( match of_c compiler ty with Array _ | Pointer _ -> Pointer Unknown | _ -> Unknown)
  | _ -> ( match of_c compiler ty with Function _ as callee -> Pointer callee | Array _ -> Pointer Unknown | shape -> shape)

(* [None] if it has none, or only a flexible one. *)
let size ~word = function
  | Integer (_, size) | Word (_, size) | Float size | Record { size; _ } | Array size -> if size = 0 then None else Some size
  | Pointer _ -> Some word
  | Unknown | Void | Function _ -> None

(* Whether the binding's type, on the left, can stand for the header's. A pointer has [word] bytes. *)
let agree ~word =
  let same_size ours theirs =
    match (size ~word ours, size ~word theirs) with Some ours, Some theirs -> ours = theirs | _ -> true
  in
  let rec stored ours theirs =
    match (ours, theirs) with
    | Unknown, _ | _, Unknown | Void, Void -> true
    | Pointer ours, Pointer theirs -> pointed_to ours theirs
    | Word _, Pointer _ -> true
    | (Integer (ours, size) | Word (ours, size)), Integer (theirs, their_size) ->
        size = their_size && (ours = theirs || size = 1 || List.mem Either [ ours; theirs ])
    | Function _, Function _ -> called ours theirs
    | Pointer _, Array _ | Array _, Pointer _ | Void, _ | _, Void | Function _, _ | _, Function _ -> false
    | (Integer _ | Word _), Float _ | Float _, (Integer _ | Pointer _) | Pointer _, Float _ -> false
    | Integer _, Pointer _ | Pointer _, Integer _ -> false
    | _ -> same_size ours theirs
  (* Pointers to bytes and to void stand for any other, and a larger struct for its first member. *)
  and pointed_to ours theirs =
    match (ours, theirs) with
    | (Void | Integer (_, 1)), _ | _, (Void | Integer (_, 1)) | Array _, _ | _, Array _ -> true
    (* What stands for a function of any type. *)
    | Function { parameters = Some []; result = Void; _ }, _ | _, Function { parameters = Some []; result = Void; _ } -> true
    (* Rust has no other way to spell C's [int f()]. *)
    | Function { parameters = Some []; result = ours; _ }, Function { result = theirs; _ } -> passed ours theirs
    | Record _, _ | _, Record _ -> (
        match (size ~word ours, size ~word theirs) with Some ours, Some theirs -> ours >= theirs | _ -> true)
    | _ -> stored ours theirs
  (* Registers depend on the class, but a transparent union is passed as its first member. *)
  and passed ours theirs =
    match (ours, theirs) with
    | (Record _ | Array _), Float _ | Float _, Record _ -> false
    | _ -> stored ours theirs
  and called ours theirs =
    match (ours, theirs) with
    | Function ours, Function theirs -> (
        passed ours.result theirs.result
        &&
        match (ours.parameters, theirs.parameters) with
        | Some left, Some right ->
            ours.variadic = theirs.variadic && List.length left = List.length right && List.for_all2 passed left right
        | _ -> true)
    | _ -> false
  in
  stored
