(** [available "statx"] is whether this platform and its C library have that function, so that a call would not
    raise [Unavailable]. The kernel may still refuse it with [ENOSYS].

    @raise Invalid_argument if no platform has a function of that name. *)
let available = {{Portable}}__functions.available

(** Every constant, as an option that is [None] on the platforms which lack it. *)
module Optional = {{Portable}}__Optional
