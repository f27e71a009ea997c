(* Prints a caller for each function, which takes its arguments from Values. *)

open Interface

let sprintf = Printf.sprintf
let identifier name = String.map (function '.' | '\'' -> '_' | c -> c) name

let basic = function
  | "unit" | "bool" | "char" | "int" | "int32" | "int64" | "float" | "string" | "bytes" | "bigstring" as name -> Some name
  | "Array1.t" -> Some "bigstring"
  | "Unix.file_descr" | "Unix.error" | "Unix.inet_addr" | "Unix.sockaddr" | "Format.formatter" as name -> Some (last 1 name)
  | _ -> None

(* A type such as [int32 Shared.t] has a pool for each argument. *)
let instance = function
  | Named (name, [ Named (argument, []) ]) when String.contains name '.' -> Some (Named (argument ^ "_" ^ name, []))
  | _ -> None

let is_buffer = function Named (name, _) -> List.mem (basic name) [ Some "bytes"; Some "bigstring" ] | _ -> false

let rec substitute variable by = function
  | Variable name when name = variable -> by
  | (Variable _ | Tags _) as other -> other
  | Named (name, arguments) -> Named (name, List.map (substitute variable by) arguments)
  | Tuple parts -> Tuple (List.map (substitute variable by) parts)
  | Arrow (label, left, right) -> Arrow (label, substitute variable by left, substitute variable by right)

let rec flatten = function
  | Arrow (label, left, right) ->
      let parameters, result = flatten right in
      ((label, left) :: parameters, result)
  | result -> ([], result)

let print interface stubs output =
  let print format = Printf.fprintf output (format ^^ "\n") in
  let is_record name = List.mem_assoc name interface.records in
  let is_family name = List.mem_assoc (Filename.remove_extension name) interface.families && last 1 name = "t" in
  let pools = ref [] and records = ref [] and wanted = ref [] and made = ref [] in
  let pool name =
    if not (List.mem name !pools) then pools := name :: !pools;
    "pool_" ^ identifier name
  in
  (* A function from unit to a value of the type. *)
  let rec generator user = function
    | Variable _ -> "unit"
    | Tags tags -> sprintf "(fun () -> one_of [| %s |])" (String.concat "; " tags)
    | Named (name, _) when basic name <> None -> Option.get (basic name)
    | Named (("list" | "array" | "option" as name), [ element ]) -> sprintf "(%s %s)" name (generator user element)
    | Named (name, []) when is_record name ->
        if not (List.mem_assoc name !records) then (
          let field (path, ty) = sprintf "S.%s = %s ()" path (generator user ty) in
          let fields = List.map field (List.assoc name interface.records) in
          records := (name, String.concat "; " fields) :: !records);
        "record_" ^ identifier name
    | Named (name, []) ->
        wanted := (name, user) :: !wanted;
        sprintf "(take %s)" (pool name)
    | Named (name, _) as ty -> (
        match instance ty with Some ty -> generator user ty | None -> Text.fail "%s: there is no generator for %s" user name)
    | Tuple [ buffer; Named ("int", _); Named ("int", _) ] when is_buffer buffer -> generator user buffer ^ "_slice"
    | Tuple parts -> sprintf "(fun () -> (%s))" (String.concat ", " (List.map (fun part -> generator user part ^ " ()") parts))
    | Arrow (label, _, result) -> sprintf "(fun () %s_ -> %s ())" label (generator user result)
  in
  (* A function that puts the abstract parts of a result in their pools and closes its descriptors, and the names of those pools. *)
  let rec keeper = function
    | Named (("list" | "array" | "option" | "Stdlib.result" as name), element :: _) ->
        let iterator = if name = "Stdlib.result" then "Result" else String.capitalize_ascii name in
        Option.map (fun (keep, names) -> (sprintf "(%s.iter %s)" iterator keep, names)) (keeper element)
    | Named (name, []) when is_record name ->
        let fields = List.filter (function _, Named (name, _) -> not (is_family name) | _ -> true) (List.assoc name interface.records) in
        several "r" (List.map (fun (path, ty) -> ("r.S." ^ path, ty)) fields)
    | Named ("Unix.file_descr", _) -> Some ("release", [])
    | Named (name, []) when basic name = None -> Some (sprintf "(keep %s)" (pool name), [ name ])
    | Tuple parts ->
        let parts = List.mapi (fun index ty -> (sprintf "_part%d" index, ty)) parts in
        several (sprintf "(%s)" (String.concat ", " (List.map fst parts))) parts
    | ty -> Option.bind (instance ty) keeper
  and several pattern parts =
    let part (name, ty) = Option.map (fun (keep, names) -> (keep ^ " " ^ name, names)) (keeper ty) in
    match List.split (List.filter_map part parts) with
    | [], _ -> None
    | keeps, names -> Some (sprintf "(fun %s -> %s)" pattern (String.concat "; " keeps), List.concat names)
  in
  let caller name path request ty =
    let parameters, result = flatten ty in
    let rec arguments index = function
      | [] -> []
      | ("", buffer) :: ("", Named ("int", _)) :: ("", Named ("int", _)) :: rest when is_buffer buffer ->
          (sprintf "let a%d, position%d, length%d = %s_slice () in " index index index (generator name buffer),
           sprintf "a%d position%d length%d" index index index)
          :: arguments (index + 1) rest
      | (label, Named (kind, [ _ ])) :: rest when List.mem_assoc kind request ->
          ("", sprintf "%sS.%s" label (List.assoc kind request)) :: arguments index rest
      | (label, ty) :: rest ->
          let ty = if String.starts_with ~prefix:"?" label then Named ("option", [ ty ]) else ty in
          (sprintf "let a%d = %s () in " index (generator name ty), sprintf "%sa%d" label index) :: arguments (index + 1) rest
    in
    let bindings, arguments = List.split (arguments 0 parameters) in
    let keep, names = Option.value (keeper result) ~default:("ignore", []) in
    made := names @ !made;
    sprintf "add %S [%s] (fun () -> %s%s (call (fun () -> S.%s %s)))" name
      (String.concat "; " (List.map (fun name -> pool name ^ ".makers") names))
      (String.concat "" bindings) keep path (String.concat " " arguments)
  in
  (* A function that takes a request is called with each one. *)
  let statements { path; ty; primitive } =
    let request = function
      | _, Named (kind, [ Variable variable ]) when String.contains kind '.' -> Some (kind, variable)
      | _ -> None
    in
    match (ty, List.find_map request (fst (flatten ty))) with
    | _, Some (kind, variable) ->
        let each = function
          | { path = request; ty = Named (own, [ by ]); _ } when own = kind ->
              Some (caller (path ^ " " ^ request) path [ (kind, request) ] (substitute variable by ty))
          | { path = maker; ty = Arrow _ as made; _ } -> (
              match snd (flatten made) with
              | Named (own, [ (Named _ as by) ]) when own = kind -> Some (caller (path ^ " " ^ maker) path [] (substitute variable by ty))
              | _ -> None)
          | _ -> None
        in
        let callers = List.filter_map each interface.values in
        if callers = [] then Text.fail "%s: there is no generator for %s" path kind;
        callers
    | Arrow (_, Named (handle, []), Named ("unit", _)), _ when Option.fold ~none:false ~some:(Mocks.consumes stubs) primitive ->
        [ sprintf "closes %s S.%s" (pool handle) path; caller path path [] ty ]
    | Arrow _, _ -> [ caller path path [] ty ]
    | _ -> []
  in
  let family (name, kind) =
    made := (name ^ ".t") :: !made;
    sprintf "%s %S (module S.%s) %s" (String.lowercase_ascii kind) name name (pool (name ^ ".t"))
  in
  let statements = List.concat_map statements interface.values @ List.map family interface.families in
  let constants name = List.filter_map (fun { path; ty; _ } -> if ty = Named (name, []) then Some ("S." ^ path) else None) interface.values in
  List.iter
    (fun (name, user) -> if not (List.mem name !made) && constants name = [] then Text.fail "%s: there is no generator for %s" user name)
    !wanted;
  print "open Values\nmodule S = Libc_safe\n";
  List.iter (fun name -> print "let %s = pool %S [| %s |]" (pool name) name (String.concat "; " (constants name))) !pools;
  List.iter (fun (name, fields) -> print "let record_%s () = { %s }" (identifier name) fields) (List.rev !records);
  (* flambda runs out of stack on thousands of definitions, and on one of thousands of statements. *)
  let close = "  ())) ()" in
  statements
  |> List.iteri (fun index statement ->
         if index mod 50 = 0 then print "%s\nlet () = (Sys.opaque_identity (fun () ->" (if index = 0 then "" else close);
         print "  %s;" statement);
  print "%s" close
