type t =
  | Int of int
  | Int32 of int32
  | Long of int64
  | Int64 of int64
  | Float of float
  | Ptr : 'a Ptr.t -> t
  | Size of int
