let sendfile target source offset count =
  if count < 0 then invalid_arg "sendfile";
  let start = match offset with Some offset -> offset | None -> sendfile_seek source 0L in
  (* To macOS and the BSDs, a count of 0 means the whole file. *)
  match if count = 0 then (None, 0) else sendfile source target start count with
  | Some error, 0 -> raise (Unix.Unix_error (error, "sendfile", ""))
  | _, sent ->
      if offset = None then ignore (sendfile_seek source (Int64.of_int sent));
      sent
