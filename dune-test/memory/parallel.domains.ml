(* Starts a job, and gives the function that waits for it. *)
let start job =
  let domain = Domain.spawn job in
  fun () -> Domain.join domain
