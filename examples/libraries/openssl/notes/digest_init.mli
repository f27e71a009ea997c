val evp_digest_init : Md.t -> Md_ctx.t
(** A new context for the algorithm. *)
