[@@@warning "-3-32-33-34-39-60-66-69"]

open struct
  module Block = Libc__Block
  module Mem = Libc__Mem
  module Call = Libc__Call
  module Errors = Libc__Errors
  module Ptr = Libc__Ptr
end

type 'f t = 'f Call.fn

let null = Call.null
let is_null f = f == null
let equal = Call.equal
let of_address = Call.of_address

let address f =
  match Call.address f with
  | Some address -> address
  | None -> invalid_arg "Fn.address: a closure has none"

let show f =
  match Call.address f with Some address -> Ptr.show (Ptr.of_address address) | None -> "<closure>"

let of_closure = Call.of_closure
let release = Call.release

let with_closure code use =
  let f = of_closure code in
  match use f with
  | result -> release f; result
  | exception exn -> release f; raise exn

let call = Call.call

type _ word =
  | Void : unit word
  | Bool : bool word
  | Int : int word
  | Int32 : int32 word
  | Size : int word
  | Ptr : 'a Ptr.t word

type _ prototype = Returning : 'r word -> 'r prototype | Taking : 'a word * 'b prototype -> ('a -> 'b) prototype

let returning word = Returning word
let ( @-> ) word rest = Taking (word, rest)

let to_int bits =
  if Nativeint.(of_int (to_int bits)) <> bits then failwith "Fn: a number does not fit in an int";
  Nativeint.to_int bits

(* C leaves anything in the bits of a word that its type does not have. *)
let of_word : type a. a word -> Call.word -> a =
 fun word p ->
  let bits = Ptr.address p in
  match word with
  | Void -> ()
  | Bool -> Nativeint.logand bits 0xffn <> 0n
  | Int -> to_int Nativeint.(of_int32 (to_int32 bits))
  | Int32 -> Nativeint.to_int32 bits
  | Size -> to_int bits
  | Ptr -> Ptr.cast p

let to_word : type a. a word -> a -> Call.word =
 fun word v ->
  let of_int32 n = Ptr.of_address (Nativeint.of_int32 n) in
  match word with
  | Void -> Ptr.null
  | Bool -> of_int32 (if v then 1l else 0l)
  | Int -> of_int32 (Int32.of_int (Mem.narrow ~bits:32 (Int64.of_int v)))
  | Int32 -> of_int32 v
  | Size -> Ptr.of_address (Nativeint.of_int v)
  | Ptr -> Ptr.cast v

let width : type a. a word -> int = function Void -> 0 | _ -> 1

let rec signature : type f. int -> f prototype -> Call.words Call.signature =
 fun taken -> function
  | Returning _ when taken > 5 -> invalid_arg "Fn: a prototype has at most five arguments"
  | Returning _ -> Call.words taken
  | Taking (word, rest) -> signature (taken + width word) rest

let to_ptr prototype f =
  let rec apply : type f. f prototype -> f -> Call.word array -> int -> Call.word =
   fun prototype f words at ->
    match prototype with
    | Returning word -> to_word word f
    | Taking (Void, rest) -> apply rest (f ()) words at
    | Taking (word, rest) -> apply rest (f (of_word word words.(at))) words (at + 1)
  in
  Call.adapted prototype (signature 0 prototype) (fun f a b c d e -> apply prototype f [| a; b; c; d; e |] 0) f

let call_ptr prototype p =
  let call : Call.words = call (Call.fn_of_ptr (signature 0 prototype) p) in
  (* Each argument has a closure of its own, so that a partial application can be used again. *)
  let rec gather : type f. f prototype -> (int -> Call.word) -> int -> f =
   fun prototype given at ->
    match prototype with
    | Returning word -> of_word word (call (given 0) (given 1) (given 2) (given 3) (given 4))
    | Taking (word, rest) ->
        fun v -> gather rest (fun index -> if index = at then to_word word v else given index) (at + width word)
  in
  gather prototype (fun _ -> Ptr.null) 0
