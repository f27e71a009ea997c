val fnmatch : string -> string -> Fnm.t -> bool
(** [fnmatch pattern name flags] is whether the name matches. See fnmatch(3). *)
