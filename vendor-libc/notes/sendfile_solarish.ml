let sendfile source target offset count =
  let error, stop = sendfile target source offset count in
  (error, Int64.to_int (Int64.sub stop offset))
