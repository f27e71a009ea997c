let fanotify_init flags event_flags = fanotify_init flags (with_large_files event_flags)
