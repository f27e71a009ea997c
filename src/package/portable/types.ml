let unavailable' name = raise (Unavailable name)

module Support' = struct
  type rest
end

(* Flags or choices that this platform lacks. All are empty, so they can be combined at any time. *)
module Family' = struct
  type t = Absent

  let empty = Absent
  let of_int (_ : int) = Absent
  let to_int Absent = 0
  let of_int64 (_ : int64) = Absent
  let to_int64 Absent = 0L
  let equal Absent Absent = true
  let pp formatter Absent = Format.pp_print_string formatter "<absent>"
  let ( + ) Absent Absent = Absent
  let ( - ) Absent Absent = Absent
  let inter Absent Absent = Absent
  let mem Absent Absent = false
end
