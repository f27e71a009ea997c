val glob : string -> Glob.t -> string list
(** [glob pattern flags] is the paths that match, which may be none. See glob(3).

    @raise Invalid_argument if the pattern has more than 4096 bytes, or 128 slashes and opening
    braces. The C library recurses on each, and could overflow the stack. *)
