(* Starts a job, and gives the function that waits for it. *)
let start job =
  let thread = Thread.create job () in
  fun () -> Thread.join thread
