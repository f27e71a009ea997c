type cell = unit Mem.t ref

let cell () = ref Mem.null

let once cell make =
  if Mem.is_null !cell then begin
    let data = make () in
    Mem.retain data;
    cell := Mem.cast data
  end;
  Mem.cast !cell

let[@inline never] apart (steps : unit -> unit) = steps ()
