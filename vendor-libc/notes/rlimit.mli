val infinity : int64
(** No limit. It is negative on some systems, so compare limits with [Int64.unsigned_compare]. *)

val both : int64 -> t
(** This soft and hard limit. *)
