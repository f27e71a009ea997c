(* Leaves a test under qemu, whose programs see another machine than the shell does. *)
let skip fault = if (Libc_safe.uname ()).machine <> Check.shell "uname -m" then Check.skip ("qemu " ^ fault)
