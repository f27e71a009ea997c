val regcomp : string -> Regcomp.t -> Regex.t
(** [regcomp pattern flags]. See regcomp(3).

    @raise Invalid_argument if the pattern has a back-reference, or more than 4000 parts once its
    repetitions are written out. Either can make the C library overflow the stack. It may still take
    very long over a pattern that was made to that end. *)
