open Libc_safe
open Check

let fd (number : int) : Unix.file_descr = Obj.magic number
let does name arguments body = test name (fun () -> Mock.expect name arguments body)

(* The mocks that make a descriptor give this one. *)
let opens name arguments body = test name (fun () -> holds "it gives the descriptor" (Mock.expect name arguments body = fd 77))

let () =
  does "sync" "" sync;
  does "syncfs" "90" (fun () -> syncfs (fd 90));
  does "chroot" "absent" (fun () -> chroot "absent");
  does "SYS_pivot_root" "new, old" (fun () -> pivot_root "new" "old");
  does "mount" "none, absent, tmpfs, 0x6, size=1m" (fun () -> mount (Some "none") "absent" (Some "tmpfs") Ms.(nosuid + nodev) (Some "size=1m"));
  does "mount" "NULL, absent, NULL, 0x44000, NULL" (fun () -> mount None "absent" None Ms.(rec_ + private_) None);
  does "umount" "absent" (fun () -> umount "absent");
  does "umount2" "absent, 0xa" (fun () -> umount2 "absent" Umount.(mnt_detach + nofollow));
  test "a failed mount" (fun () -> Mock.fails "mount" EBUSY (fun () -> mount None "absent" None Ms.remount None))

let () =
  opens "SYS_fsopen" "tmpfs, 0x1" (fun () -> fsopen "tmpfs" Fsopen.cloexec);
  opens "SYS_fspick" "90, absent, 0x4" (fun () -> fspick (fd 90) "absent" Fspick.no_automount);
  opens "SYS_fsmount" "90, 0x1, 0x9" (fun () -> fsmount (fd 90) Fsmount.cloexec Mount_attr.(rdonly + noexec));
  opens "SYS_open_tree" "90, absent, 0x8001" (fun () -> open_tree (fd 90) "absent" Open_tree.(clone + at_recursive));
  does "SYS_move_mount" "90, , 91, absent, 0x4" (fun () -> move_mount (fd 90) "" (fd 91) "absent" Move_mount.f_empty_path);
  does "SYS_mount_setattr" "90, absent, 0x8000, {0x100000, 0x1, 0x100000, 91}, 32" (fun () ->
      mount_setattr (fd 90) "absent" At.recursive Mount_attr.idmap Mount_attr.rdonly Ms.shared (Some (fd 91)))

let () =
  let configures arguments = does "SYS_fsconfig" ("90, " ^ arguments) and context = fd 90 in
  configures "0, ro, NULL, 0" (fun () -> fsconfig context Fsconfig.fsconfig_set_flag "ro");
  configures "1, size, 1m, 0" (fun () -> fsconfig context Fsconfig.fsconfig_set_string "size" "1m");
  configures "2, key, abc, 3" (fun () -> fsconfig context Fsconfig.fsconfig_set_binary "key" "abc");
  configures "3, source, absent, 91" (fun () -> fsconfig context Fsconfig.fsconfig_set_path "source" "absent" (fd 91));
  configures "4, source, , 91" (fun () -> fsconfig context Fsconfig.fsconfig_set_path_empty "source" "" (fd 91));
  configures "5, source, NULL, 91" (fun () -> fsconfig context Fsconfig.fsconfig_set_fd "source" (fd 91));
  configures "6, NULL, NULL, 0" (fun () -> fsconfig context Fsconfig.fsconfig_cmd_create);
  configures "7, NULL, NULL, 0" (fun () -> fsconfig context Fsconfig.fsconfig_cmd_reconfigure);
  configures "8, NULL, NULL, 0" (fun () -> fsconfig context Fsconfig.fsconfig_cmd_create_excl)

(* These need a disk, or a file system that shares blocks. *)
let () =
  does "FICLONE" "91" (fun () -> ioctl (fd 90) Ioctl.ficlone (fd 91));
  does "FICLONERANGE" "91, 1, 5000000000, 3" (fun () -> ioctl (fd 90) Ioctl.ficlonerange (fd 91) 1L 5_000_000_000L 3L);
  Ioctl.[ ("BLKSSZGET", blksszget); ("BLKPBSZGET", blkpbszget); ("BLKIOMIN", blkiomin); ("BLKIOOPT", blkioopt) ]
  |> List.iter (fun (name, request) -> test name (fun () -> equal_int 4096 (Mock.expect name "" (fun () -> ioctl (fd 90) request))))
