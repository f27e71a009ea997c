val mincore : bigstring -> bool array
(** Whether each page of mapped memory is resident. See mincore(2). *)
