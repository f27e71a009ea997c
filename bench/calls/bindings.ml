(* The benchmark's functions as a user of ctypes declares them, for 64-bit Linux. *)

open Ctypes

let timespec : [ `timespec ] structure typ = structure "timespec"
let tv_sec = field timespec "tv_sec" long
let tv_nsec = field timespec "tv_nsec" long
let () = seal timespec
let pollfd : [ `pollfd ] structure typ = structure "pollfd"
let fd = field pollfd "fd" int
let _ = field pollfd "events" short
let _ = field pollfd "revents" short
let () = seal pollfd

(* Only the size, and the place of the one field that is read, matter here. They are x86_64's. *)
let stat : [ `stat ] structure typ = structure "stat"
let _ = field stat "before" (array 6 int64_t)
let st_size = field stat "st_size" int64_t
let _ = field stat "after" (array 11 int64_t)
let () = seal stat

module Functions (F : FOREIGN) = struct
  open F

  let clock_gettime = foreign "clock_gettime" (int @-> ptr timespec @-> returning int)
  let read = foreign "read" (int @-> ptr char @-> size_t @-> returning PosixTypes.ssize_t)
  let fstat = foreign "fstat" (int @-> ptr stat @-> returning int)
end
