
  external error : int -> Unix.error = "{{prefix}}error"
  (** The error that minus errno stands for. *)
