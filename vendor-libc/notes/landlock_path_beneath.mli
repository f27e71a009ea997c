val make : Landlock_access_fs.t -> Unix.file_descr -> t
(** [make allowed file]. The file is best opened with [O.path]. *)
