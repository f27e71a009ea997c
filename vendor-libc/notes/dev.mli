(** The numbers of devices, as in [st_dev] and [st_rdev]. See makedev(3). *)

val make : major:int -> minor:int -> int64
val major : int64 -> int
val minor : int64 -> int
