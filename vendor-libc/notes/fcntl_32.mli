val f_getlk : (Flock.t -> Flock.t) t
val f_setlk : (Flock.t -> unit) t
val f_setlkw : (Flock.t -> unit) t
