(* Reads declarations.tsv, which says what the binding takes the headers to declare. *)

type value = Integer of { size : int; decimal : string } | Float of { size : int; value : float } | Text of string

type member =
  | Field of { name : string; offset : int; shape : Shape.t }
  (* A method that reads [width] bits from bit [first] of the struct. *)
  | Getter of { name : string; first : int; width : int; extends_sign : bool }

(* An opaque struct has no size and alignment. *)
type record = { layout : (int * int) option; members : member list }

type kind =
  | Constant of value
  | Alias of Shape.t
  | Record of record
  (* A function or a static. *)
  | Import of { symbol : string; shape : Shape.t }

(* [names] are those that C may know it by. *)
type item = { path : string; names : string list; kind : kind }

let of_hex digits = String.init (String.length digits / 2) (fun at -> Char.chr (int_of_string ("0x" ^ String.sub digits (2 * at) 2)))

let read path =
  let int = int_of_string in
  (* From the last row to the first, so that a record finds its members waiting. *)
  let add (items, members) row =
    let item path names kind = ({ path; names = String.split_on_char ' ' names; kind } :: items, []) in
    match String.split_on_char '\t' (String.trim row) with
    | [ "field"; name; offset; shape ] -> (items, Field { name; offset = int offset; shape = Shape.of_string shape } :: members)
    | [ "getter"; name; first; width; extends ] ->
        (items, Getter { name; first = int first; width = int width; extends_sign = bool_of_string extends } :: members)
    | [ "record"; path; names; size; alignment ] -> item path names (Record { layout = Some (int size, int alignment); members })
    | [ "opaque"; path; names ] -> item path names (Record { layout = None; members })
    | [ "alias"; path; names; shape ] -> item path names (Alias (Shape.of_string shape))
    | [ "import"; path; names; symbol; shape ] -> item path names (Import { symbol; shape = Shape.of_string shape })
    | [ "integer"; path; names; size; decimal ] -> item path names (Constant (Integer { size = int size; decimal }))
    | [ "float"; path; names; size; value ] -> item path names (Constant (Float { size = int size; value = float_of_string value }))
    | "text" :: path :: names :: digits -> item path names (Constant (Text (of_hex (String.concat "" digits))))
    | [ "" ] -> (items, members)
    | _ -> invalid_arg row
  in
  fst (List.fold_left add ([], []) (List.rev (String.split_on_char '\n' (Compiler.read path))))
