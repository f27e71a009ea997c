  external error : int -> Unix.error = "{{prefix}}error"
