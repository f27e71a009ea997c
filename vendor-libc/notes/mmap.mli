val mmap : int -> Prot.t -> Mmap.t -> Unix.file_descr option -> int64 -> bigstring
(** [mmap length protection flags fd offset] is a mapping, which the GC unmaps. See mmap(2).

    A Bigarray can always be written, so without [Prot.write] the mapping is private, and what is
    written to it reaches no file. It fails with [ENXIO] if it would pass the end of a file.
    As with [Unix.map_file], the system sends [SIGBUS] for a page that a file has lost since,
    or that a device lacks. *)
