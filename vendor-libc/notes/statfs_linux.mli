val kind : t -> Fs_type.t
(** What [f_type] stands for. *)
