val readdir : Dir.t -> Dirent.t option
(** [readdir dir]. See readdir(3). *)
