type cell = unit Mem.t ref

let cell () : cell = ref Mem.null

let once cell make =
  if Mem.is_null !cell then begin
    let data = make () in
    Mem.retain data;
    cell := Mem.cast data
  end;
  Mem.cast !cell
