(* It adds its callers to Values. *)
