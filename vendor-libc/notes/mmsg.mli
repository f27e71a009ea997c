val sendmmsg : Unix.file_descr -> (Sockaddr.t option * (bytes * int * int) array * Control.t option) array -> Msg.t -> int array
(** [sendmmsg fd messages flags] sends each message as {!sendmsg} would. It returns the lengths of
    those that were sent, which may be fewer. See sendmmsg(2). *)

val recvmmsg :
  Unix.file_descr -> ((bytes * int * int) array * int) array -> Msg.t -> Timespec.t option -> (int * Sockaddr.t * Control.t * Msg.t) array
(** [recvmmsg fd places flags timeout] has buffers for each message, and room for its control
    messages. For each that it receives, it returns what {!recvmsg} would. See recvmmsg(2). *)
