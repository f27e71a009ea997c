type link = { index : int; kind : int; name : string; address : string }

let to_link t =
  let place = view Af.link t in
  (* The name and the address may run past the end of sdl_data. *)
  let name = Ptr.add place (Ptr.diff (Libc.Sockaddr_dl.sdl_data place) place) in
  let name_length = Libc.Sockaddr_dl.sdl_nlen place in
  {
    index = Libc.Sockaddr_dl.sdl_index place;
    kind = Libc.Sockaddr_dl.sdl_type place;
    name = Ptr.read_string name name_length;
    address = Ptr.read_string (Ptr.add name name_length) (Libc.Sockaddr_dl.sdl_alen place);
  }
