open Libc_portable

type t = Epoll of Unix.file_descr | Kqueue of Unix.file_descr

let create () = if available "epoll_create1" then Epoll (epoll_create1 Epoll_create.cloexec) else Kqueue (kqueue ())
let close (Epoll queue | Kqueue queue) = close queue
let mechanism = function Epoll _ -> "epoll" | Kqueue _ -> "kqueue"

let change poller ~epoll ~kqueue fd =
  match poller with
  | Epoll queue -> epoll_ctl queue epoll fd (Epoll_event.of_fd fd Epoll.in_)
  | Kqueue queue -> ignore (kevent queue [ Kevent.of_fd fd Evfilt.read kqueue ] 0 None)

let add = change ~epoll:Epoll_ctl.add ~kqueue:Ev.add
let remove = change ~epoll:Epoll_ctl.del ~kqueue:Ev.delete

let wait poller ~milliseconds =
  let most = 64 in
  Array.to_list @@ retry @@ fun () ->
  match poller with
  | Epoll queue -> Array.map Epoll_event.fd (epoll_wait queue most milliseconds)
  | Kqueue queue ->
      let tv_sec = Int64.of_int (milliseconds / 1000) and tv_nsec = milliseconds mod 1000 * 1_000_000 in
      Array.map Kevent.fd (kevent queue [] most (Some { tv_sec; tv_nsec }))

(* macOS and some BSDs have an option for the socket, and others a flag for the call. *)
let send socket text =
  Option.iter (fun option -> setsockopt socket option true) Optional.Sockopt.so_nosigpipe;
  let flags = Option.value Optional.Msg.nosignal ~default:Msg.empty in
  send socket (Bytes.unsafe_of_string text) 0 (String.length text) flags

let created path =
  match Optional.Statx_mask.btime with
  | Some btime when available "statx" -> (
      match statx at_fdcwd path At.empty btime with
      | { stx_mask; stx_btime; _ } when Statx_mask.mem btime stx_mask -> Some stx_btime.tv_sec
      | _ | (exception Unix.Unix_error (ENOSYS, _, _)) -> None)
  | _ -> None
