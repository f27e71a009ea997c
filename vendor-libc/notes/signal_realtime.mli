val realtime : int -> t
(** [realtime n] is [SIGRTMIN + n].
    @raise Invalid_argument unless that is between [SIGRTMIN] and [SIGRTMAX]. *)
