exception Return
exception Break
exception Continue

let unreachable _ = failwith "entered unreachable code"
