val fanotify_init : Fan_init.t -> O.t -> Unix.file_descr
(** [fanotify_init flags event_flags]. [Fanotify_event.read] gives its events. See fanotify_init(2). *)
