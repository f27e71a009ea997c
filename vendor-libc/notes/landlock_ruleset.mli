val make : ?fs:Landlock_access_fs.t -> ?net:Landlock_access_net.t -> ?scoped:Landlock_scope.t -> unit -> t
(** A kernel refuses the flags that are newer than its [landlock_abi_version]. See landlock(7). *)
