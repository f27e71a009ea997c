val twice : int -> string
