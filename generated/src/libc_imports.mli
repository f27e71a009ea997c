val available : string -> bool
(** [available "name"] is whether [Libc] binds a C function or variable of that name on this platform, and the
    C library that the program runs with has it. Nothing is called. *)
