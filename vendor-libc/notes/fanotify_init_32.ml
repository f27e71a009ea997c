let fanotify_init flags event_flags = fanotify_init_as_given flags (with_large_files event_flags)
