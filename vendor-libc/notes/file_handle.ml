type t = { handle_type : int; f_handle : string }
