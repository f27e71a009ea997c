let mincore memory =
  let page = Int64.to_int (Option.get (sysconf Sc.pagesize)) in
  let length = Bigarray.Array1.dim memory in
  let count = if length = 0 then 0 else ((length - 1) / page) + 1 in
  (* Some systems take memory that starts within a page, and so report one more. *)
  let states = Bigarray.Array1.create Bigarray.char Bigarray.c_layout (count + 1) in
  mincore memory states;
  Array.init count (fun index -> Char.code states.{index} land 1 = 1)
