let size_of_file path =
  let channel = open_in_bin path in
  Fun.protect ~finally:(fun () -> close_in channel) @@ fun () -> LargeFile.in_channel_length channel

let () = print_string (Int64.to_string (size_of_file Sys.argv.(1)))
