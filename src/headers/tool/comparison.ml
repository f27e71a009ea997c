(* Compares each item of a binding with what the headers declare under its name. *)

open Printf

(* [subject] is an item or a member, and [aspect] what was compared of it. *)
type difference = { subject : string; aspect : string; ours : string; theirs : string }

(* [None] if the headers lack the item. *)
type verdict = difference list option

type t = {
  compiler : Compiler.t;
  declared : C_parser.t;
  (* The bytes of a pointer. *)
  word : int;
  records : (string, Binding.item) Hashtbl.t;
  by_symbol : (string, C_parser.declaration) Hashtbl.t;
}

let ( let* ) = Option.bind
let unless holds subject aspect ours theirs = if holds then [] else [ { subject; aspect; ours; theirs } ]
let numbers subject aspect ours theirs = unless (ours = theirs) subject aspect (string_of_int ours) (string_of_int theirs)
let integers { compiler; _ } expressions = Option.map (List.map Int64.to_int) (Compiler.integers compiler expressions)

(* A label is the whole name in the object file, with any prefix that the platform gives C's names. *)
let symbol_of compiler name ({ label; _ } : C_parser.declaration) =
  let prefix = Option.value (Compiler.macro compiler "__USER_LABEL_PREFIX__") ~default:"" in
  match label with
  | Some label when String.starts_with ~prefix label -> String.(sub label (length prefix) (length label - length prefix))
  | label -> Option.value label ~default:name

let create (compiler : Compiler.t) items =
  let records = Hashtbl.create 256 and by_symbol = Hashtbl.create 1024 and declared = compiler.declared in
  List.iter (function { Binding.kind = Record _; path; _ } as item -> Hashtbl.replace records path item | _ -> ()) items;
  let index name declaration =
    let symbol = symbol_of compiler name declaration in
    (* The latest declaration comes first, and says the most. *)
    if not (Hashtbl.mem by_symbol symbol) then Hashtbl.add by_symbol symbol declaration
  in
  Hashtbl.iter index declared.declarations;
  let word = Option.fold (Compiler.macro compiler "__SIZEOF_POINTER__") ~none:(Sys.word_size / 8) ~some:int_of_string in
  { compiler; declared; word; records; by_symbol }

(* Constants. *)

let is_constant { declared; _ } name =
  match Hashtbl.find_opt declared.macros name with
  (* One of these would make the compiler lose its place, and blame the next question. *)
  | Some body -> body <> "" && (body.[0] = '"' || not (String.exists (fun c -> c = '{' || c = '}' || c = ';') body))
  | None -> Hashtbl.mem declared.enumerators name

(* C's types of constants are accidents of spelling, so 0xffffffff may stand for -1, at either's width. *)
let same_integer size ours theirs =
  let spare = 64 - (8 * min size 8) in
  let top value = Int64.shift_left value spare in
  let fits value = List.mem value [ Int64.shift_right (top value) spare; Int64.shift_right_logical (top value) spare ] in
  fits ours && fits theirs && top ours = top theirs

let constant ({ compiler; _ } as t) path name : Binding.value -> verdict = function
  | Integer { size; decimal } -> (
      match Compiler.integers compiler [ name; sprintf "(%s) < 0" name; sprintf "sizeof(%s)" name ] with
      | Some [ theirs; is_negative; their_size ] ->
          let ours = Int64.of_string (if decimal.[0] = '-' then decimal else "0u" ^ decimal) in
          let agrees = ours = theirs || same_integer (min (max size 4) (max (Int64.to_int their_size) 4)) ours theirs || same_integer size ours theirs in
          Some (unless agrees path "value" decimal (sprintf (if is_negative = 1L then "%Ld" else "%Lu") theirs))
      | _ -> None)
  | Float { size; value } ->
      let bytes = Compiler.ask compiler "double" (sprintf "(%s)" name) and their_size = integers t [ sprintf "sizeof(%s)" name ] in
      let* bytes = bytes in
      let theirs = Int64.float_of_bits (Compiler.number compiler bytes 0) in
      let round x = if size = 4 || their_size = Some [ 4 ] then Int32.float_of_bits (Int32.bits_of_float x) else x in
      let show x = List.find (fun text -> Float.equal (float_of_string text) x) [ sprintf "%.15g" x; sprintf "%.17g" x ] in
      Some (unless (Float.equal (round value) (round theirs)) path "value" (show value) (show theirs))
  | Text ours ->
      let* theirs = Compiler.ask compiler (sprintf "char[sizeof(\"\" %s)]" name) ("\"\" " ^ name) in
      let bare text = if String.ends_with ~suffix:"\000" text then String.sub text 0 (String.length text - 1) else text in
      Some (unless (ours = theirs || ours = bare theirs) path "value" (sprintf "%S" (bare ours)) (sprintf "%S" (bare theirs)))

(* Types. *)

(* The complete struct or union of one of these names, or else the typedef, and how C spells it. *)
let find_record { declared; _ } names =
  let find name =
    match (Hashtbl.find_opt declared.tags name, Hashtbl.find_opt declared.typedefs name) with
    | Some (Record { spelling = Some spelling; members = Some _ } as ty), _ -> Some (spelling, ty)
    | _, Some ty -> ( match C_parser.resolved ty with Record { members = None; _ } | Void | Function _ -> None | ty -> Some (name, ty))
    | _ -> None
  in
  (* A macro may have renamed it. *)
  List.find_map find (List.filter_map (Hashtbl.find_opt declared.macros) names @ names)

let layout t spelling =
  match integers t [ sprintf "sizeof(%s)" spelling; sprintf "_Alignof(%s)" spelling ] with
  | Some [ size; alignment ] -> Some (size, alignment)
  | _ -> None

(* A struct whose size differs is reported once, and not again by all that mention it. *)
let as_in_header t =
  Shape.map_records @@ fun path size ->
  let theirs =
    let* { names; _ } = Hashtbl.find_opt t.records path in
    let* spelling, _ = find_record t names in
    layout t spelling
  in
  match theirs with Some (theirs, _) when size > 0 -> theirs | _ -> size

let shapes t subject aspect ours theirs =
  if List.exists (fun ours -> Shape.agree ~word:t.word ours theirs) [ as_in_header t ours; ours ] then []
  else [ { subject; aspect; ours = Shape.to_string ours; theirs = Shape.to_string theirs } ]

(* The first bit of a bit-field and how many it has, counted as bindgen counts them. *)
let bits { compiler; _ } spelling name =
  let* bytes = Compiler.ask compiler spelling (sprintf "{ .%s = -1 }" name) in
  let first = ref max_int and width = ref 0 in
  let note at byte =
    for bit = 0 to 7 do
      if Char.code byte land (1 lsl if Compiler.is_big_endian compiler then 7 - bit else bit) <> 0 then (
        first := min !first ((8 * at) + bit);
        incr width)
    done
  in
  String.iteri note bytes;
  Some (!first, !width)

let show_bits (first, width) = sprintf "bits %d to %d" first (first + width - 1)

let is_signed t (ty : C_parser.ty) =
  match ty with
  | Typedef (name, _) | Spelled name | Enum (Some name) -> integers t [ sprintf "(%s) -1 < 0" name ] = Some [ 1 ]
  | _ -> false

(* Rust adds an underscore to a name that is one of its keywords. *)
let spellings name =
  if String.ends_with ~suffix:"_" name then [ name; String.sub name 0 (String.length name - 1) ] else [ name ]

(* Compares our members, which lie [base] bytes into the type that C spells so, with [theirs]. *)
let rec members t ~path ~spelling ~base (ours : Binding.member list) (theirs : C_parser.member list) =
  let by_name = Hashtbl.create 16 in
  List.iter (fun (member : C_parser.member) -> Hashtbl.replace by_name member.name member) theirs;
  let type_of name = sprintf "__typeof__(((%s *) 0)->%s)" spelling name in
  let find name : C_parser.member option =
    match List.find_map (Hashtbl.find_opt by_name) (spellings name) with
    (* A macro may lead to a member of a member, as sa_handler does. *)
    | None when is_constant t name -> Some { name; ty = Spelled (type_of name); is_bit_field = false; nested = false }
    | found -> found
  in
  (* Rust has to name the types that C leaves anonymous. *)
  let inner_members : Shape.t -> _ = function
    | Record { name; _ } -> (
        match Hashtbl.find_opt t.records name with
        | Some { kind = Record { members; _ }; names; _ } when Option.is_none (find_record t names) -> members
        | _ -> [])
    | _ -> []
  in
  let compare : Binding.member -> _ = function
    | Field { name; offset; shape } -> (
        let subject = path ^ "." ^ name and offset = base + offset in
        match find name with
        | None ->
            let nested = List.filter (fun (member : C_parser.member) -> member.nested) theirs in
            members t ~path:subject ~spelling ~base:offset (inner_members shape) nested
        | Some { name; is_bit_field = true; _ } -> (
            (* Some crates name a whole word after the first bit-field in it. *)
            match (bits t spelling name, Shape.size ~word:t.word shape) with
            | Some (first, width), Some size ->
                let lies_within = first = 8 * offset && width <= 8 * size in
                unless lies_within subject "place" (show_bits (8 * offset, 8 * size)) (show_bits (first, width))
            | _ -> [])
        | Some { name; ty; _ } -> (
            let types = shapes t subject "type" shape (Shape.of_c t.compiler ~spelling:(type_of name) ty) in
            let inner =
              match C_parser.resolved ty with
              | Record { members = Some theirs; _ } -> members t ~path:subject ~spelling:(type_of name) ~base:0 (inner_members shape) theirs
              | _ -> []
            in
            match integers t [ sprintf "__builtin_offsetof(%s, %s)" spelling name ] with
            | Some [ theirs ] -> numbers subject "offset" offset theirs @ types @ inner
            | _ -> []))
    | Getter { name; first; width; extends_sign } -> (
        let subject = path ^ "::" ^ name and ours = ((8 * base) + first, width) in
        match find name with
        | Some { name; ty; is_bit_field = true; _ } ->
            let sign = unless (extends_sign || not (is_signed t ty)) subject "bit-field" "read as unsigned" "signed" in
            let place theirs = unless (ours = theirs) subject "place" (show_bits ours) (show_bits theirs) in
            Option.fold (bits t spelling name) ~none:[] ~some:place @ sign
        | _ -> [])
  in
  List.concat_map compare ours

let record t path names ({ layout = ours; members = our_members } : Binding.record) =
  let* spelling, ty = find_record t names in
  let theirs = match ty with Record { members = Some members; _ } -> members | _ -> [] in
  let members = members t ~path ~spelling ~base:0 our_members theirs in
  match (ours, layout t spelling) with
  | Some (size, alignment), Some (their_size, their_alignment) ->
      Some (numbers path "size" size their_size @ numbers path "alignment" alignment their_alignment @ members)
  | _ -> if our_members = [] then None else Some members

(* Its class is left to the items that use it, as bindgen gives aliases to every type of the system's headers. *)
let alias ({ declared; word; _ } as t) path names ours =
  let find name = List.find_map (fun table -> Hashtbl.find_opt table name) [ declared.typedefs; declared.tags ] in
  let* ty = List.find_map find names in
  match (ours, Shape.of_c t.compiler ty) with
  | Shape.Pointer (Function _), ((Function _ as callee) | Pointer (Function _ as callee)) -> Some (shapes t path "type" ours (Pointer callee))
  | _, theirs -> (
      match (Shape.size ~word (as_in_header t ours), Shape.size ~word theirs) with
      | Some ours, Some theirs -> Some (numbers path "size" ours theirs)
      | _ -> None)

(* Functions and statics. *)

let import ({ compiler; declared; _ } as t) path names symbol (ours : Shape.t) =
  let prototype name ({ declared = ty; is_thread_local; _ } : C_parser.declaration) =
    let spelling = Option.map (sprintf "__typeof__(%s)") name in
    (* An ELF linker refuses the plain reference, so the stubs look the variable up for each thread. *)
    unless ((not is_thread_local) || Compiler.macro compiler "__ELF__" <> None) path "storage" "shared" "thread-local"
    @
    match (ours, C_parser.resolved ty) with
    | Function _, Spelled _ -> []
    | Function _, _ -> shapes t path "prototype" ours (Shape.of_c compiler ?spelling ty)
    | _ -> shapes t path "type" ours (Shape.of_c compiler ?spelling ty)
  in
  let name = List.find_opt (Hashtbl.mem declared.declarations) (symbol :: names) in
  match (Hashtbl.find_opt t.by_symbol symbol, name) with
  | Some declaration, _ -> Some (prototype (if name = Some symbol then name else None) declaration)
  | None, None -> None
  | None, Some name -> (
      match Hashtbl.find declared.declarations name with
      (* The header has moved on to another symbol, and ours may have the ABI of an older release. *)
      | { label = Some _; _ } as declaration ->
          Some (unless false path "symbol" symbol (symbol_of compiler name declaration) @ prototype (Some name) declaration)
      (* Ours is another function, or a version of this one. *)
      | declaration -> if String.starts_with ~prefix:(name ^ "@") symbol then Some (prototype (Some name) declaration) else None)

let item t ({ path; names; kind } : Binding.item) : verdict =
  match kind with
  | Constant value ->
      let* name = List.find_opt (is_constant t) names in
      constant t path name value
  | Alias shape -> alias t path names shape
  | Record ours -> record t path names ours
  | Import { symbol; shape } -> import t path names symbol shape

let all compiler items =
  let t = create compiler items in
  Compiler.with_answers compiler (fun () -> List.rev (List.rev_map (fun each -> (each, item t each)) items))
