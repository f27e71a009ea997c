open Libc

(* The crate names a version of these, and a static link knows no versions. *)
let () =
  let settings = Termios.make () in
  assert (cfsetispeed settings b9600 = 0 && cfgetispeed settings = b9600);
  assert (cfsetospeed settings b1200 = 0 && cfgetospeed settings = b1200)

(* Before 2.34, glibc has these in libutil, librt, libpthread and libdl. *)
let () =
  assert (login_tty (-1) = -1);
  assert (shm_unlink (Ptr.of_string "/") = -1);
  assert (sem_init (Sem_t.make ()) 0 1 = 0);
  ignore (dlerror ())
