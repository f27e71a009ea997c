[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Core' = Libc_safe__core_
open! Libc_safe__core_

module Fsconfig = struct
  type 'a t = 'a Core'.Fsconfig.t

  let make'Fsconfig_FSCONFIG_SET_FLAG request =
    Core'.Fsconfig.of_calls (stub'fsconfig_Fsconfig_FSCONFIG_SET_FLAG request)

  let fsconfig_set_flag = make'Fsconfig_FSCONFIG_SET_FLAG (Obj.magic 0)

  let make'Fsconfig_FSCONFIG_SET_STRING request =
    Core'.Fsconfig.of_calls (stub'fsconfig_Fsconfig_FSCONFIG_SET_STRING request)

  let fsconfig_set_string = make'Fsconfig_FSCONFIG_SET_STRING (Obj.magic 1)

  let make'Fsconfig_FSCONFIG_SET_BINARY request =
    Core'.Fsconfig.of_calls (stub'fsconfig_Fsconfig_FSCONFIG_SET_BINARY request)

  let fsconfig_set_binary = make'Fsconfig_FSCONFIG_SET_BINARY (Obj.magic 2)

  let make'Fsconfig_FSCONFIG_SET_PATH request =
    Core'.Fsconfig.of_calls (stub'fsconfig_Fsconfig_FSCONFIG_SET_PATH request)

  let fsconfig_set_path = make'Fsconfig_FSCONFIG_SET_PATH (Obj.magic 3)
  let fsconfig_set_path_empty = make'Fsconfig_FSCONFIG_SET_PATH (Obj.magic 4)

  let make'Fsconfig_FSCONFIG_SET_FD request =
    Core'.Fsconfig.of_calls (stub'fsconfig_Fsconfig_FSCONFIG_SET_FD request)

  let fsconfig_set_fd = make'Fsconfig_FSCONFIG_SET_FD (Obj.magic 5)

  let make'Fsconfig_FSCONFIG_CMD_CREATE request =
    Core'.Fsconfig.of_calls (stub'fsconfig_Fsconfig_FSCONFIG_CMD_CREATE request)

  let fsconfig_cmd_create = make'Fsconfig_FSCONFIG_CMD_CREATE (Obj.magic 6)
  let fsconfig_cmd_create_excl = make'Fsconfig_FSCONFIG_CMD_CREATE (Obj.magic 8)
  let fsconfig_cmd_reconfigure = make'Fsconfig_FSCONFIG_CMD_CREATE (Obj.magic 7)
end

module Fcntl = struct
  type 'a t = 'a Core'.Fcntl.t
  let make'Fcntl_F_DUPFD request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_DUPFD request)
  let f_dupfd = make'Fcntl_F_DUPFD (Obj.magic 0)
  let f_dupfd_cloexec = make'Fcntl_F_DUPFD (Obj.magic 1030)
  let make'Fcntl_F_GETFD request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_GETFD request)
  let f_getfd = make'Fcntl_F_GETFD (Obj.magic 1)
  let make'Fcntl_F_SETFD request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_SETFD request)
  let f_setfd = make'Fcntl_F_SETFD (Obj.magic 2)
  let make'Fcntl_F_GETFL request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_GETFL request)
  let f_getfl = make'Fcntl_F_GETFL (Obj.magic 3)
  let make'Fcntl_F_SETFL request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_SETFL request)
  let f_setfl = make'Fcntl_F_SETFL (Obj.magic 4)
  let make'Fcntl_F_GETOWN request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_GETOWN request)
  let f_getown = make'Fcntl_F_GETOWN (Obj.magic 9)
  let make'Fcntl_F_SETOWN request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_SETOWN request)
  let f_setown = make'Fcntl_F_SETOWN (Obj.magic 8)
  let make'Fcntl_F_GETLK request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_GETLK request)
  let f_getlk = make'Fcntl_F_GETLK (Obj.magic 5)
  let make'Fcntl_F_SETLK request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_SETLK request)
  let f_setlk = make'Fcntl_F_SETLK (Obj.magic 6)
  let f_setlkw = make'Fcntl_F_SETLK (Obj.magic 7)
  let make'Fcntl_F_OFD_GETLK request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_OFD_GETLK request)
  let f_ofd_getlk = make'Fcntl_F_OFD_GETLK (Obj.magic 36)
  let make'Fcntl_F_OFD_SETLK request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_OFD_SETLK request)
  let f_ofd_setlk = make'Fcntl_F_OFD_SETLK (Obj.magic 37)
  let f_ofd_setlkw = make'Fcntl_F_OFD_SETLK (Obj.magic 38)
  let make'Fcntl_F_GETLEASE request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_GETLEASE request)
  let f_getlease = make'Fcntl_F_GETLEASE (Obj.magic 1025)
  let make'Fcntl_F_SETLEASE request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_SETLEASE request)
  let f_setlease = make'Fcntl_F_SETLEASE (Obj.magic 1024)
  let make'Fcntl_F_GETPIPE_SZ request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_GETPIPE_SZ request)
  let f_getpipe_sz = make'Fcntl_F_GETPIPE_SZ (Obj.magic 1032)
  let make'Fcntl_F_SETPIPE_SZ request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_SETPIPE_SZ request)
  let f_setpipe_sz = make'Fcntl_F_SETPIPE_SZ (Obj.magic 1031)
  let make'Fcntl_F_GET_SEALS request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_GET_SEALS request)
  let f_get_seals = make'Fcntl_F_GET_SEALS (Obj.magic 1034)
  let make'Fcntl_F_ADD_SEALS request = Core'.Fcntl.of_calls (stub'fcntl_Fcntl_F_ADD_SEALS request)
  let f_add_seals = make'Fcntl_F_ADD_SEALS (Obj.magic 1033)
end

module Ioctl = struct
  type 'a t = 'a Core'.Ioctl.t
  let make'Ioctl_FIOQSIZE request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_FIOQSIZE request)
  let fioqsize = make'Ioctl_FIOQSIZE (Obj.magic 21600)
  let make'Ioctl_FICLONE request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_FICLONE request)
  let ficlone = make'Ioctl_FICLONE (Obj.magic (Runtime'.bits 1074041865L))
  let make'Ioctl_FICLONERANGE request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_FICLONERANGE request)
  let ficlonerange = make'Ioctl_FICLONERANGE (Obj.magic (Runtime'.bits 1075876877L))

  let make'Ioctl_FS_IOC_GETFLAGS request =
    Core'.Ioctl.of_calls (stub'ioctl_Ioctl_FS_IOC_GETFLAGS request)

  let fs_ioc_getflags = make'Ioctl_FS_IOC_GETFLAGS (Obj.magic (Runtime'.bits 2148034049L))

  let make'Ioctl_FS_IOC_SETFLAGS request =
    Core'.Ioctl.of_calls (stub'ioctl_Ioctl_FS_IOC_SETFLAGS request)

  let fs_ioc_setflags = make'Ioctl_FS_IOC_SETFLAGS (Obj.magic (Runtime'.bits 1074292226L))
  let make'Ioctl_BLKSSZGET request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_BLKSSZGET request)
  let blksszget = make'Ioctl_BLKSSZGET (Obj.magic 4712)
  let blkpbszget = make'Ioctl_BLKSSZGET (Obj.magic 4731)
  let blkiomin = make'Ioctl_BLKSSZGET (Obj.magic 4728)
  let blkioopt = make'Ioctl_BLKSSZGET (Obj.magic 4729)
  let make'Ioctl_FIONREAD request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_FIONREAD request)
  let fionread = make'Ioctl_FIONREAD (Obj.magic 21531)
  let make'Ioctl_FIONBIO request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_FIONBIO request)
  let fionbio = make'Ioctl_FIONBIO (Obj.magic 21537)
  let fioasync = make'Ioctl_FIONBIO (Obj.magic 21586)
  let make'Ioctl_FIOCLEX request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_FIOCLEX request)
  let fioclex = make'Ioctl_FIOCLEX (Obj.magic 21585)
  let fionclex = make'Ioctl_FIOCLEX (Obj.magic 21584)
  let make'Ioctl_SIOCGIFINDEX request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCGIFINDEX request)
  let siocgifindex = make'Ioctl_SIOCGIFINDEX (Obj.magic 35123)
  let make'Ioctl_SIOCGIFNAME request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCGIFNAME request)
  let siocgifname = make'Ioctl_SIOCGIFNAME (Obj.magic 35088)
  let make'Ioctl_SIOCSIFNAME request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCSIFNAME request)
  let siocsifname = make'Ioctl_SIOCSIFNAME (Obj.magic 35107)

  let make'Ioctl_SIOCGIFHWADDR request =
    Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCGIFHWADDR request)

  let siocgifhwaddr = make'Ioctl_SIOCGIFHWADDR (Obj.magic 35111)

  let make'Ioctl_SIOCSIFHWADDR request =
    Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCSIFHWADDR request)

  let siocsifhwaddr = make'Ioctl_SIOCSIFHWADDR (Obj.magic 35108)

  let make'Ioctl_SIOCGIFTXQLEN request =
    Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCGIFTXQLEN request)

  let siocgiftxqlen = make'Ioctl_SIOCGIFTXQLEN (Obj.magic 35138)

  let make'Ioctl_SIOCSIFTXQLEN request =
    Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCSIFTXQLEN request)

  let siocsiftxqlen = make'Ioctl_SIOCSIFTXQLEN (Obj.magic 35139)
  let make'Ioctl_SIOCGIFCONF request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCGIFCONF request)
  let siocgifconf = make'Ioctl_SIOCGIFCONF (Obj.magic 35090)
  let make'Ioctl_SIOCOUTQNSD request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCOUTQNSD request)
  let siocoutqnsd = make'Ioctl_SIOCOUTQNSD (Obj.magic 35147)
  let make'Ioctl_SIOCGSKNS request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCGSKNS request)
  let siocgskns = make'Ioctl_SIOCGSKNS (Obj.magic 35148)
  let make'Ioctl_SIOCGIFADDR request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCGIFADDR request)
  let siocgifaddr = make'Ioctl_SIOCGIFADDR (Obj.magic 35093)
  let siocgifdstaddr = make'Ioctl_SIOCGIFADDR (Obj.magic 35095)
  let siocgifbrdaddr = make'Ioctl_SIOCGIFADDR (Obj.magic 35097)
  let siocgifnetmask = make'Ioctl_SIOCGIFADDR (Obj.magic 35099)
  let make'Ioctl_SIOCSIFADDR request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCSIFADDR request)
  let siocsifaddr = make'Ioctl_SIOCSIFADDR (Obj.magic 35094)
  let siocsifdstaddr = make'Ioctl_SIOCSIFADDR (Obj.magic 35096)
  let siocsifbrdaddr = make'Ioctl_SIOCSIFADDR (Obj.magic 35098)
  let siocsifnetmask = make'Ioctl_SIOCSIFADDR (Obj.magic 35100)
  let make'Ioctl_SIOCGIFFLAGS request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCGIFFLAGS request)
  let siocgifflags = make'Ioctl_SIOCGIFFLAGS (Obj.magic 35091)
  let make'Ioctl_SIOCSIFFLAGS request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCSIFFLAGS request)
  let siocsifflags = make'Ioctl_SIOCSIFFLAGS (Obj.magic 35092)
  let make'Ioctl_SIOCGIFMTU request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCGIFMTU request)
  let siocgifmtu = make'Ioctl_SIOCGIFMTU (Obj.magic 35105)
  let make'Ioctl_SIOCSIFMTU request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_SIOCSIFMTU request)
  let siocsifmtu = make'Ioctl_SIOCSIFMTU (Obj.magic 35106)

  let make'Ioctl_NS_GET_USERNS request =
    Core'.Ioctl.of_calls (stub'ioctl_Ioctl_NS_GET_USERNS request)

  let ns_get_userns = make'Ioctl_NS_GET_USERNS (Obj.magic 46849)
  let ns_get_parent = make'Ioctl_NS_GET_USERNS (Obj.magic 46850)

  let make'Ioctl_NS_GET_NSTYPE request =
    Core'.Ioctl.of_calls (stub'ioctl_Ioctl_NS_GET_NSTYPE request)

  let ns_get_nstype = make'Ioctl_NS_GET_NSTYPE (Obj.magic 46851)

  let make'Ioctl_NS_GET_OWNER_UID request =
    Core'.Ioctl.of_calls (stub'ioctl_Ioctl_NS_GET_OWNER_UID request)

  let ns_get_owner_uid = make'Ioctl_NS_GET_OWNER_UID (Obj.magic 46852)
  let make'Ioctl_TIOCGWINSZ request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_TIOCGWINSZ request)
  let tiocgwinsz = make'Ioctl_TIOCGWINSZ (Obj.magic 21523)
  let make'Ioctl_TIOCSWINSZ request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_TIOCSWINSZ request)
  let tiocswinsz = make'Ioctl_TIOCSWINSZ (Obj.magic 21524)
  let make'Ioctl_TIOCSCTTY request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_TIOCSCTTY request)
  let tiocsctty = make'Ioctl_TIOCSCTTY (Obj.magic 21518)
  let make'Ioctl_TIOCNOTTY request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_TIOCNOTTY request)
  let tiocnotty = make'Ioctl_TIOCNOTTY (Obj.magic 21538)
  let tiocexcl = make'Ioctl_TIOCNOTTY (Obj.magic 21516)
  let tiocnxcl = make'Ioctl_TIOCNOTTY (Obj.magic 21517)
  let tiocsbrk = make'Ioctl_TIOCNOTTY (Obj.magic 21543)
  let tioccbrk = make'Ioctl_TIOCNOTTY (Obj.magic 21544)
  let make'Ioctl_TIOCGPGRP request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_TIOCGPGRP request)
  let tiocgpgrp = make'Ioctl_TIOCGPGRP (Obj.magic 21519)
  let tiocgsid = make'Ioctl_TIOCGPGRP (Obj.magic 21545)
  let tiocoutq = make'Ioctl_TIOCGPGRP (Obj.magic 21521)
  let tiocgetd = make'Ioctl_TIOCGPGRP (Obj.magic 21540)
  let make'Ioctl_TIOCSPGRP request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_TIOCSPGRP request)
  let tiocspgrp = make'Ioctl_TIOCSPGRP (Obj.magic 21520)
  let make'Ioctl_TIOCPKT request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_TIOCPKT request)
  let tiocpkt = make'Ioctl_TIOCPKT (Obj.magic 21536)
  let make'Ioctl_TIOCMGET request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_TIOCMGET request)
  let tiocmget = make'Ioctl_TIOCMGET (Obj.magic 21525)
  let make'Ioctl_TIOCMSET request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_TIOCMSET request)
  let tiocmset = make'Ioctl_TIOCMSET (Obj.magic 21528)
  let tiocmbis = make'Ioctl_TIOCMSET (Obj.magic 21526)
  let tiocmbic = make'Ioctl_TIOCMSET (Obj.magic 21527)
  let make'Ioctl_TIOCGPTN request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_TIOCGPTN request)
  let tiocgptn = make'Ioctl_TIOCGPTN (Obj.magic (Runtime'.bits 2147767344L))
  let make'Ioctl_TIOCGEXCL request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_TIOCGEXCL request)
  let tiocgexcl = make'Ioctl_TIOCGEXCL (Obj.magic (Runtime'.bits 2147767360L))
  let make'Ioctl_TIOCSPTLCK request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_TIOCSPTLCK request)
  let tiocsptlck = make'Ioctl_TIOCSPTLCK (Obj.magic (Runtime'.bits 1074025521L))
  let make'Ioctl_TIOCGPTPEER request = Core'.Ioctl.of_calls (stub'ioctl_Ioctl_TIOCGPTPEER request)
  let tiocgptpeer = make'Ioctl_TIOCGPTPEER (Obj.magic 21569)
end

module Futex = struct
  type 'a t = 'a Core'.Futex.t
  let make'Futex_FUTEX_WAIT request = Core'.Futex.of_calls (stub'futex_Futex_FUTEX_WAIT request)
  let futex_wait = make'Futex_FUTEX_WAIT (Obj.magic 0)
  let futex_wait_private = make'Futex_FUTEX_WAIT (Obj.magic 128)
  let make'Futex_FUTEX_WAKE request = Core'.Futex.of_calls (stub'futex_Futex_FUTEX_WAKE request)
  let futex_wake = make'Futex_FUTEX_WAKE (Obj.magic 1)
  let futex_wake_private = make'Futex_FUTEX_WAKE (Obj.magic 129)

  let make'Futex_FUTEX_WAIT_BITSET request =
    Core'.Futex.of_calls (stub'futex_Futex_FUTEX_WAIT_BITSET request)

  let futex_wait_bitset = make'Futex_FUTEX_WAIT_BITSET (Obj.magic 9)

  let make'Futex_FUTEX_WAKE_BITSET request =
    Core'.Futex.of_calls (stub'futex_Futex_FUTEX_WAKE_BITSET request)

  let futex_wake_bitset = make'Futex_FUTEX_WAKE_BITSET (Obj.magic 10)

  let make'Futex_FUTEX_CMP_REQUEUE request =
    Core'.Futex.of_calls (stub'futex_Futex_FUTEX_CMP_REQUEUE request)

  let futex_cmp_requeue = make'Futex_FUTEX_CMP_REQUEUE (Obj.magic 4)

  let make'Futex_FUTEX_LOCK_PI request =
    Core'.Futex.of_calls (stub'futex_Futex_FUTEX_LOCK_PI request)

  let futex_lock_pi = make'Futex_FUTEX_LOCK_PI (Obj.magic 6)

  let make'Futex_FUTEX_TRYLOCK_PI request =
    Core'.Futex.of_calls (stub'futex_Futex_FUTEX_TRYLOCK_PI request)

  let futex_trylock_pi = make'Futex_FUTEX_TRYLOCK_PI (Obj.magic 8)
  let futex_unlock_pi = make'Futex_FUTEX_TRYLOCK_PI (Obj.magic 7)
end

module Msgctl = struct
  type 'a t = 'a Core'.Msgctl.t
  let make'Msgctl_IPC_STAT request = Core'.Msgctl.of_calls (stub'msgctl_Msgctl_IPC_STAT request)
  let ipc_stat = make'Msgctl_IPC_STAT (Obj.magic 2)
  let make'Msgctl_IPC_SET request = Core'.Msgctl.of_calls (stub'msgctl_Msgctl_IPC_SET request)
  let ipc_set = make'Msgctl_IPC_SET (Obj.magic 1)
  let make'Msgctl_IPC_RMID request = Core'.Msgctl.of_calls (stub'msgctl_Msgctl_IPC_RMID request)
  let ipc_rmid = make'Msgctl_IPC_RMID (Obj.magic 0)
end

module Semctl = struct
  type 'a t = 'a Core'.Semctl.t
  let make'Semctl_IPC_STAT request = Core'.Semctl.of_calls (stub'semctl_Semctl_IPC_STAT request)
  let ipc_stat = make'Semctl_IPC_STAT (Obj.magic 2)
  let make'Semctl_IPC_SET request = Core'.Semctl.of_calls (stub'semctl_Semctl_IPC_SET request)
  let ipc_set = make'Semctl_IPC_SET (Obj.magic 1)
  let make'Semctl_IPC_RMID request = Core'.Semctl.of_calls (stub'semctl_Semctl_IPC_RMID request)
  let ipc_rmid = make'Semctl_IPC_RMID (Obj.magic 0)
  let make'Semctl_GETVAL request = Core'.Semctl.of_calls (stub'semctl_Semctl_GETVAL request)
  let getval = make'Semctl_GETVAL (Obj.magic 12)
  let getpid = make'Semctl_GETVAL (Obj.magic 11)
  let getncnt = make'Semctl_GETVAL (Obj.magic 14)
  let getzcnt = make'Semctl_GETVAL (Obj.magic 15)
  let make'Semctl_SETVAL request = Core'.Semctl.of_calls (stub'semctl_Semctl_SETVAL request)
  let setval = make'Semctl_SETVAL (Obj.magic 16)
end

module Shmctl = struct
  type 'a t = 'a Core'.Shmctl.t
  let make'Shmctl_IPC_STAT request = Core'.Shmctl.of_calls (stub'shmctl_Shmctl_IPC_STAT request)
  let ipc_stat = make'Shmctl_IPC_STAT (Obj.magic 2)
  let make'Shmctl_IPC_SET request = Core'.Shmctl.of_calls (stub'shmctl_Shmctl_IPC_SET request)
  let ipc_set = make'Shmctl_IPC_SET (Obj.magic 1)
  let make'Shmctl_IPC_RMID request = Core'.Shmctl.of_calls (stub'shmctl_Shmctl_IPC_RMID request)
  let ipc_rmid = make'Shmctl_IPC_RMID (Obj.magic 0)
  let shm_lock = make'Shmctl_IPC_RMID (Obj.magic 11)
  let shm_unlock = make'Shmctl_IPC_RMID (Obj.magic 12)
end

module Sockopt = struct
  type 'a t = 'a Core'.Sockopt.t

  let make'Sockopt_SO_PASSCRED request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_PASSCRED (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_PASSCRED (Obj.magic 1) request)

  let so_passcred = make'Sockopt_SO_PASSCRED (Obj.magic 16)
  let so_passsec = make'Sockopt_SO_PASSCRED (Obj.magic 34)
  let so_passpidfd = make'Sockopt_SO_PASSCRED (Obj.magic 76)
  let so_timestampns = make'Sockopt_SO_PASSCRED (Obj.magic 35)
  let so_rxq_ovfl = make'Sockopt_SO_PASSCRED (Obj.magic 40)
  let so_lock_filter = make'Sockopt_SO_PASSCRED (Obj.magic 44)

  let make'Sockopt_SO_MARK request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_MARK (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_MARK (Obj.magic 1) request)

  let so_mark = make'Sockopt_SO_MARK (Obj.magic 36)
  let so_priority = make'Sockopt_SO_MARK (Obj.magic 12)
  let so_rcvbufforce = make'Sockopt_SO_MARK (Obj.magic 33)
  let so_sndbufforce = make'Sockopt_SO_MARK (Obj.magic 32)
  let so_peek_off = make'Sockopt_SO_MARK (Obj.magic 42)
  let so_busy_poll = make'Sockopt_SO_MARK (Obj.magic 46)
  let so_incoming_cpu = make'Sockopt_SO_MARK (Obj.magic 49)
  let so_incoming_napi_id = make'Sockopt_SO_MARK (Obj.magic 56)
  let so_bindtoifindex = make'Sockopt_SO_MARK (Obj.magic 62)

  let make'Sockopt_SO_DETACH_FILTER request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_DETACH_FILTER (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_DETACH_FILTER (Obj.magic 1) request)

  let so_detach_filter = make'Sockopt_SO_DETACH_FILTER (Obj.magic 27)
  let so_detach_bpf = make'Sockopt_SO_DETACH_FILTER (Obj.magic 27)
  let so_detach_reuseport_bpf = make'Sockopt_SO_DETACH_FILTER (Obj.magic 68)

  let make'Sockopt_SO_ATTACH_BPF request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_ATTACH_BPF (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_ATTACH_BPF (Obj.magic 1) request)

  let so_attach_bpf = make'Sockopt_SO_ATTACH_BPF (Obj.magic 50)
  let so_attach_reuseport_ebpf = make'Sockopt_SO_ATTACH_BPF (Obj.magic 52)
  let so_peerpidfd = make'Sockopt_SO_ATTACH_BPF (Obj.magic 77)

  let make'Sockopt_SO_ATTACH_REUSEPORT_CBPF request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF (Obj.magic 1) request)

  let so_attach_reuseport_cbpf = make'Sockopt_SO_ATTACH_REUSEPORT_CBPF (Obj.magic 51)

  let make'Sockopt_SO_COOKIE request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_COOKIE (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_COOKIE (Obj.magic 1) request)

  let so_cookie = make'Sockopt_SO_COOKIE (Obj.magic 57)
  let so_netns_cookie = make'Sockopt_SO_COOKIE (Obj.magic 71)

  let make'Sockopt_SO_BINDTODEVICE request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_BINDTODEVICE (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_BINDTODEVICE (Obj.magic 1) request)

  let so_bindtodevice = make'Sockopt_SO_BINDTODEVICE (Obj.magic 25)

  let make'Sockopt_SO_PEERSEC request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_PEERSEC (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_PEERSEC (Obj.magic 1) request)

  let so_peersec = make'Sockopt_SO_PEERSEC (Obj.magic 31)

  let make'Sockopt_SO_PEERCRED request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_PEERCRED (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_PEERCRED (Obj.magic 1) request)

  let so_peercred = make'Sockopt_SO_PEERCRED (Obj.magic 17)

  let make'Sockopt_SO_TIMESTAMPING request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_TIMESTAMPING (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_TIMESTAMPING (Obj.magic 1) request)

  let so_timestamping = make'Sockopt_SO_TIMESTAMPING (Obj.magic 37)

  let make'Sockopt_SO_TXTIME request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_TXTIME (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_TXTIME (Obj.magic 1) request)

  let so_txtime = make'Sockopt_SO_TXTIME (Obj.magic 61)

  let make'Sockopt_TCP_QUICKACK request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_TCP_QUICKACK (Obj.magic 6) request,
       stub'setsockopt_Sockopt_TCP_QUICKACK (Obj.magic 6) request)

  let tcp_quickack = make'Sockopt_TCP_QUICKACK (Obj.magic 12)
  let tcp_fastopen_connect = make'Sockopt_TCP_QUICKACK (Obj.magic 30)
  let tcp_thin_linear_timeouts = make'Sockopt_TCP_QUICKACK (Obj.magic 16)

  let make'Sockopt_TCP_USER_TIMEOUT request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_TCP_USER_TIMEOUT (Obj.magic 6) request,
       stub'setsockopt_Sockopt_TCP_USER_TIMEOUT (Obj.magic 6) request)

  let tcp_user_timeout = make'Sockopt_TCP_USER_TIMEOUT (Obj.magic 18)
  let tcp_syncnt = make'Sockopt_TCP_USER_TIMEOUT (Obj.magic 7)
  let tcp_linger2 = make'Sockopt_TCP_USER_TIMEOUT (Obj.magic 8)
  let tcp_defer_accept = make'Sockopt_TCP_USER_TIMEOUT (Obj.magic 9)
  let tcp_window_clamp = make'Sockopt_TCP_USER_TIMEOUT (Obj.magic 10)
  let tcp_notsent_lowat = make'Sockopt_TCP_USER_TIMEOUT (Obj.magic 25)
  let tcp_repair = make'Sockopt_TCP_USER_TIMEOUT (Obj.magic 19)

  let make'Sockopt_TCP_ULP request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_TCP_ULP (Obj.magic 6) request,
       stub'setsockopt_Sockopt_TCP_ULP (Obj.magic 6) request)

  let tcp_ulp = make'Sockopt_TCP_ULP (Obj.magic 31)

  let make'Sockopt_TCP_INFO request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_TCP_INFO (Obj.magic 6) request,
       stub'setsockopt_Sockopt_TCP_INFO (Obj.magic 6) request)

  let tcp_info = make'Sockopt_TCP_INFO (Obj.magic 11)

  let make'Sockopt_UDP_CORK request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_UDP_CORK (Obj.magic 17) request,
       stub'setsockopt_Sockopt_UDP_CORK (Obj.magic 17) request)

  let udp_cork = make'Sockopt_UDP_CORK (Obj.magic 1)
  let udp_gro = make'Sockopt_UDP_CORK (Obj.magic 104)

  let make'Sockopt_UDP_SEGMENT request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_UDP_SEGMENT (Obj.magic 17) request,
       stub'setsockopt_Sockopt_UDP_SEGMENT (Obj.magic 17) request)

  let udp_segment = make'Sockopt_UDP_SEGMENT (Obj.magic 103)

  let make'Sockopt_IP_FREEBIND request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IP_FREEBIND (Obj.magic 0) request,
       stub'setsockopt_Sockopt_IP_FREEBIND (Obj.magic 0) request)

  let ip_freebind = make'Sockopt_IP_FREEBIND (Obj.magic 15)
  let ip_transparent = make'Sockopt_IP_FREEBIND (Obj.magic 19)
  let ip_recverr = make'Sockopt_IP_FREEBIND (Obj.magic 11)
  let ip_bind_address_no_port = make'Sockopt_IP_FREEBIND (Obj.magic 24)
  let ip_multicast_all = make'Sockopt_IP_FREEBIND (Obj.magic 49)

  let make'Sockopt_IP_MTU request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IP_MTU (Obj.magic 0) request,
       stub'setsockopt_Sockopt_IP_MTU (Obj.magic 0) request)

  let ip_mtu = make'Sockopt_IP_MTU (Obj.magic 14)

  let make'Sockopt_IP_MTU_DISCOVER request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IP_MTU_DISCOVER (Obj.magic 0) request,
       stub'setsockopt_Sockopt_IP_MTU_DISCOVER (Obj.magic 0) request)

  let ip_mtu_discover = make'Sockopt_IP_MTU_DISCOVER (Obj.magic 10)

  let make'Sockopt_SO_ORIGINAL_DST request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_ORIGINAL_DST (Obj.magic 0) request,
       stub'setsockopt_Sockopt_SO_ORIGINAL_DST (Obj.magic 0) request)

  let so_original_dst = make'Sockopt_SO_ORIGINAL_DST (Obj.magic 80)

  let make'Sockopt_IPV6_FREEBIND request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IPV6_FREEBIND (Obj.magic 41) request,
       stub'setsockopt_Sockopt_IPV6_FREEBIND (Obj.magic 41) request)

  let ipv6_freebind = make'Sockopt_IPV6_FREEBIND (Obj.magic 78)
  let ipv6_transparent = make'Sockopt_IPV6_FREEBIND (Obj.magic 75)
  let ipv6_recverr = make'Sockopt_IPV6_FREEBIND (Obj.magic 25)

  let make'Sockopt_IPV6_MTU request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IPV6_MTU (Obj.magic 41) request,
       stub'setsockopt_Sockopt_IPV6_MTU (Obj.magic 41) request)

  let ipv6_mtu = make'Sockopt_IPV6_MTU (Obj.magic 24)

  let make'Sockopt_IPV6_MTU_DISCOVER request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IPV6_MTU_DISCOVER (Obj.magic 41) request,
       stub'setsockopt_Sockopt_IPV6_MTU_DISCOVER (Obj.magic 41) request)

  let ipv6_mtu_discover = make'Sockopt_IPV6_MTU_DISCOVER (Obj.magic 23)

  let make'Sockopt_IP6T_SO_ORIGINAL_DST request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IP6T_SO_ORIGINAL_DST (Obj.magic 41) request,
       stub'setsockopt_Sockopt_IP6T_SO_ORIGINAL_DST (Obj.magic 41) request)

  let ip6t_so_original_dst = make'Sockopt_IP6T_SO_ORIGINAL_DST (Obj.magic 80)

  let make'Sockopt_NETLINK_ADD_MEMBERSHIP request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP (Obj.magic 270) request,
       stub'setsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP (Obj.magic 270) request)

  let netlink_add_membership = make'Sockopt_NETLINK_ADD_MEMBERSHIP (Obj.magic 1)
  let netlink_drop_membership = make'Sockopt_NETLINK_ADD_MEMBERSHIP (Obj.magic 2)

  let make'Sockopt_NETLINK_PKTINFO request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_NETLINK_PKTINFO (Obj.magic 270) request,
       stub'setsockopt_Sockopt_NETLINK_PKTINFO (Obj.magic 270) request)

  let netlink_pktinfo = make'Sockopt_NETLINK_PKTINFO (Obj.magic 3)
  let netlink_no_enobufs = make'Sockopt_NETLINK_PKTINFO (Obj.magic 5)
  let netlink_cap_ack = make'Sockopt_NETLINK_PKTINFO (Obj.magic 10)
  let netlink_ext_ack = make'Sockopt_NETLINK_PKTINFO (Obj.magic 11)
  let netlink_get_strict_chk = make'Sockopt_NETLINK_PKTINFO (Obj.magic 12)

  let make'Sockopt_PACKET_ADD_MEMBERSHIP request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_PACKET_ADD_MEMBERSHIP (Obj.magic 263) request,
       stub'setsockopt_Sockopt_PACKET_ADD_MEMBERSHIP (Obj.magic 263) request)

  let packet_add_membership = make'Sockopt_PACKET_ADD_MEMBERSHIP (Obj.magic 1)
  let packet_drop_membership = make'Sockopt_PACKET_ADD_MEMBERSHIP (Obj.magic 2)

  let make'Sockopt_PACKET_AUXDATA request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_PACKET_AUXDATA (Obj.magic 263) request,
       stub'setsockopt_Sockopt_PACKET_AUXDATA (Obj.magic 263) request)

  let packet_auxdata = make'Sockopt_PACKET_AUXDATA (Obj.magic 8)
  let packet_ignore_outgoing = make'Sockopt_PACKET_AUXDATA (Obj.magic 23)
  let packet_qdisc_bypass = make'Sockopt_PACKET_AUXDATA (Obj.magic 20)

  let make'Sockopt_TLS_TX request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_TLS_TX (Obj.magic 282) request,
       stub'setsockopt_Sockopt_TLS_TX (Obj.magic 282) request)

  let tls_tx = make'Sockopt_TLS_TX (Obj.magic 1)
  let tls_rx = make'Sockopt_TLS_TX (Obj.magic 2)

  let make'Sockopt_ALG_SET_KEY request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_ALG_SET_KEY (Obj.magic 279) request,
       stub'setsockopt_Sockopt_ALG_SET_KEY (Obj.magic 279) request)

  let alg_set_key = make'Sockopt_ALG_SET_KEY (Obj.magic 1)
  let alg_set_aead_authsize = make'Sockopt_ALG_SET_KEY (Obj.magic 5)

  let make'Sockopt_SO_ACCEPTCONN request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_ACCEPTCONN (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_ACCEPTCONN (Obj.magic 1) request)

  let so_acceptconn = make'Sockopt_SO_ACCEPTCONN (Obj.magic 30)
  let so_broadcast = make'Sockopt_SO_ACCEPTCONN (Obj.magic 6)
  let so_debug = make'Sockopt_SO_ACCEPTCONN (Obj.magic 1)
  let so_dontroute = make'Sockopt_SO_ACCEPTCONN (Obj.magic 5)
  let so_keepalive = make'Sockopt_SO_ACCEPTCONN (Obj.magic 9)
  let so_oobinline = make'Sockopt_SO_ACCEPTCONN (Obj.magic 10)
  let so_reuseaddr = make'Sockopt_SO_ACCEPTCONN (Obj.magic 2)
  let so_reuseport = make'Sockopt_SO_ACCEPTCONN (Obj.magic 15)
  let so_timestamp = make'Sockopt_SO_ACCEPTCONN (Obj.magic 29)

  let make'Sockopt_SO_RCVBUF request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_RCVBUF (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_RCVBUF (Obj.magic 1) request)

  let so_rcvbuf = make'Sockopt_SO_RCVBUF (Obj.magic 8)
  let so_sndbuf = make'Sockopt_SO_RCVBUF (Obj.magic 7)
  let so_rcvlowat = make'Sockopt_SO_RCVBUF (Obj.magic 18)
  let so_sndlowat = make'Sockopt_SO_RCVBUF (Obj.magic 19)
  let so_protocol = make'Sockopt_SO_RCVBUF (Obj.magic 38)

  let make'Sockopt_SO_RCVTIMEO request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_RCVTIMEO (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_RCVTIMEO (Obj.magic 1) request)

  let so_rcvtimeo = make'Sockopt_SO_RCVTIMEO (Obj.magic 20)
  let so_sndtimeo = make'Sockopt_SO_RCVTIMEO (Obj.magic 21)

  let make'Sockopt_SO_LINGER request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_LINGER (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_LINGER (Obj.magic 1) request)

  let so_linger = make'Sockopt_SO_LINGER (Obj.magic 13)

  let make'Sockopt_SO_ERROR request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_ERROR (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_ERROR (Obj.magic 1) request)

  let so_error = make'Sockopt_SO_ERROR (Obj.magic 4)

  let make'Sockopt_SO_TYPE request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_TYPE (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_TYPE (Obj.magic 1) request)

  let so_type = make'Sockopt_SO_TYPE (Obj.magic 3)

  let make'Sockopt_SO_DOMAIN request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_SO_DOMAIN (Obj.magic 1) request,
       stub'setsockopt_Sockopt_SO_DOMAIN (Obj.magic 1) request)

  let so_domain = make'Sockopt_SO_DOMAIN (Obj.magic 39)

  let make'Sockopt_TCP_NODELAY request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_TCP_NODELAY (Obj.magic 6) request,
       stub'setsockopt_Sockopt_TCP_NODELAY (Obj.magic 6) request)

  let tcp_nodelay = make'Sockopt_TCP_NODELAY (Obj.magic 1)
  let tcp_cork = make'Sockopt_TCP_NODELAY (Obj.magic 3)

  let make'Sockopt_TCP_MAXSEG request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_TCP_MAXSEG (Obj.magic 6) request,
       stub'setsockopt_Sockopt_TCP_MAXSEG (Obj.magic 6) request)

  let tcp_maxseg = make'Sockopt_TCP_MAXSEG (Obj.magic 2)
  let tcp_keepidle = make'Sockopt_TCP_MAXSEG (Obj.magic 4)
  let tcp_keepintvl = make'Sockopt_TCP_MAXSEG (Obj.magic 5)
  let tcp_keepcnt = make'Sockopt_TCP_MAXSEG (Obj.magic 6)
  let tcp_fastopen = make'Sockopt_TCP_MAXSEG (Obj.magic 23)

  let make'Sockopt_TCP_CONGESTION request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_TCP_CONGESTION (Obj.magic 6) request,
       stub'setsockopt_Sockopt_TCP_CONGESTION (Obj.magic 6) request)

  let tcp_congestion = make'Sockopt_TCP_CONGESTION (Obj.magic 13)

  let make'Sockopt_IP_TOS request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IP_TOS (Obj.magic 0) request,
       stub'setsockopt_Sockopt_IP_TOS (Obj.magic 0) request)

  let ip_tos = make'Sockopt_IP_TOS (Obj.magic 1)
  let ip_ttl = make'Sockopt_IP_TOS (Obj.magic 2)
  let ip_minttl = make'Sockopt_IP_TOS (Obj.magic 21)

  let make'Sockopt_IP_HDRINCL request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IP_HDRINCL (Obj.magic 0) request,
       stub'setsockopt_Sockopt_IP_HDRINCL (Obj.magic 0) request)

  let ip_hdrincl = make'Sockopt_IP_HDRINCL (Obj.magic 3)
  let ip_pktinfo = make'Sockopt_IP_HDRINCL (Obj.magic 8)
  let ip_recvtos = make'Sockopt_IP_HDRINCL (Obj.magic 13)
  let ip_recvttl = make'Sockopt_IP_HDRINCL (Obj.magic 12)
  let ip_recvorigdstaddr = make'Sockopt_IP_HDRINCL (Obj.magic 20)

  let make'Sockopt_IP_MULTICAST_TTL request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IP_MULTICAST_TTL (Obj.magic 0) request,
       stub'setsockopt_Sockopt_IP_MULTICAST_TTL (Obj.magic 0) request)

  let ip_multicast_ttl = make'Sockopt_IP_MULTICAST_TTL (Obj.magic 33)

  let make'Sockopt_IP_MULTICAST_LOOP request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IP_MULTICAST_LOOP (Obj.magic 0) request,
       stub'setsockopt_Sockopt_IP_MULTICAST_LOOP (Obj.magic 0) request)

  let ip_multicast_loop = make'Sockopt_IP_MULTICAST_LOOP (Obj.magic 34)

  let make'Sockopt_IP_MULTICAST_IF request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IP_MULTICAST_IF (Obj.magic 0) request,
       stub'setsockopt_Sockopt_IP_MULTICAST_IF (Obj.magic 0) request)

  let ip_multicast_if = make'Sockopt_IP_MULTICAST_IF (Obj.magic 32)

  let make'Sockopt_IP_ADD_MEMBERSHIP request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IP_ADD_MEMBERSHIP (Obj.magic 0) request,
       stub'setsockopt_Sockopt_IP_ADD_MEMBERSHIP (Obj.magic 0) request)

  let ip_add_membership = make'Sockopt_IP_ADD_MEMBERSHIP (Obj.magic 35)
  let ip_drop_membership = make'Sockopt_IP_ADD_MEMBERSHIP (Obj.magic 36)

  let make'Sockopt_IP_ADD_SOURCE_MEMBERSHIP request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP (Obj.magic 0) request,
       stub'setsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP (Obj.magic 0) request)

  let ip_add_source_membership = make'Sockopt_IP_ADD_SOURCE_MEMBERSHIP (Obj.magic 39)
  let ip_drop_source_membership = make'Sockopt_IP_ADD_SOURCE_MEMBERSHIP (Obj.magic 40)
  let ip_block_source = make'Sockopt_IP_ADD_SOURCE_MEMBERSHIP (Obj.magic 38)
  let ip_unblock_source = make'Sockopt_IP_ADD_SOURCE_MEMBERSHIP (Obj.magic 37)

  let make'Sockopt_IPV6_V6ONLY request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IPV6_V6ONLY (Obj.magic 41) request,
       stub'setsockopt_Sockopt_IPV6_V6ONLY (Obj.magic 41) request)

  let ipv6_v6only = make'Sockopt_IPV6_V6ONLY (Obj.magic 26)
  let ipv6_multicast_loop = make'Sockopt_IPV6_V6ONLY (Obj.magic 19)
  let ipv6_dontfrag = make'Sockopt_IPV6_V6ONLY (Obj.magic 62)
  let ipv6_recvpktinfo = make'Sockopt_IPV6_V6ONLY (Obj.magic 49)
  let ipv6_recvtclass = make'Sockopt_IPV6_V6ONLY (Obj.magic 66)
  let ipv6_recvhoplimit = make'Sockopt_IPV6_V6ONLY (Obj.magic 51)
  let ipv6_recvorigdstaddr = make'Sockopt_IPV6_V6ONLY (Obj.magic 74)

  let make'Sockopt_IPV6_UNICAST_HOPS request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IPV6_UNICAST_HOPS (Obj.magic 41) request,
       stub'setsockopt_Sockopt_IPV6_UNICAST_HOPS (Obj.magic 41) request)

  let ipv6_unicast_hops = make'Sockopt_IPV6_UNICAST_HOPS (Obj.magic 16)
  let ipv6_multicast_hops = make'Sockopt_IPV6_UNICAST_HOPS (Obj.magic 18)
  let ipv6_multicast_if = make'Sockopt_IPV6_UNICAST_HOPS (Obj.magic 17)
  let ipv6_tclass = make'Sockopt_IPV6_UNICAST_HOPS (Obj.magic 67)
  let ipv6_checksum = make'Sockopt_IPV6_UNICAST_HOPS (Obj.magic 7)

  let make'Sockopt_IPV6_JOIN_GROUP request =
    Core'.Sockopt.of_calls
      (stub'getsockopt_Sockopt_IPV6_JOIN_GROUP (Obj.magic 41) request,
       stub'setsockopt_Sockopt_IPV6_JOIN_GROUP (Obj.magic 41) request)

  let ipv6_join_group = make'Sockopt_IPV6_JOIN_GROUP (Obj.magic 20)
  let ipv6_leave_group = make'Sockopt_IPV6_JOIN_GROUP (Obj.magic 21)
  let ipv6_add_membership = make'Sockopt_IPV6_JOIN_GROUP (Obj.magic 20)
  let ipv6_drop_membership = make'Sockopt_IPV6_JOIN_GROUP (Obj.magic 21)
end

module Prctl = struct
  type 'a t = 'a Core'.Prctl.t

  let make'Prctl_PR_GET_DUMPABLE request =
    Core'.Prctl.of_calls (stub'prctl_Prctl_PR_GET_DUMPABLE request)

  let pr_get_dumpable = make'Prctl_PR_GET_DUMPABLE (Obj.magic 3)
  let pr_get_keepcaps = make'Prctl_PR_GET_DUMPABLE (Obj.magic 7)
  let pr_get_no_new_privs = make'Prctl_PR_GET_DUMPABLE (Obj.magic 39)
  let pr_get_thp_disable = make'Prctl_PR_GET_DUMPABLE (Obj.magic 42)
  let pr_get_io_flusher = make'Prctl_PR_GET_DUMPABLE (Obj.magic 58)
  let pr_get_memory_merge = make'Prctl_PR_GET_DUMPABLE (Obj.magic 68)

  let make'Prctl_PR_SET_DUMPABLE request =
    Core'.Prctl.of_calls (stub'prctl_Prctl_PR_SET_DUMPABLE request)

  let pr_set_dumpable = make'Prctl_PR_SET_DUMPABLE (Obj.magic 4)
  let pr_set_keepcaps = make'Prctl_PR_SET_DUMPABLE (Obj.magic 8)
  let pr_set_no_new_privs = make'Prctl_PR_SET_DUMPABLE (Obj.magic 38)
  let pr_set_thp_disable = make'Prctl_PR_SET_DUMPABLE (Obj.magic 41)
  let pr_set_io_flusher = make'Prctl_PR_SET_DUMPABLE (Obj.magic 57)
  let pr_set_memory_merge = make'Prctl_PR_SET_DUMPABLE (Obj.magic 67)
  let pr_set_child_subreaper = make'Prctl_PR_SET_DUMPABLE (Obj.magic 36)

  let make'Prctl_PR_GET_CHILD_SUBREAPER request =
    Core'.Prctl.of_calls (stub'prctl_Prctl_PR_GET_CHILD_SUBREAPER request)

  let pr_get_child_subreaper = make'Prctl_PR_GET_CHILD_SUBREAPER (Obj.magic 37)
  let make'Prctl_PR_GET_NAME request = Core'.Prctl.of_calls (stub'prctl_Prctl_PR_GET_NAME request)
  let pr_get_name = make'Prctl_PR_GET_NAME (Obj.magic 16)
  let make'Prctl_PR_SET_NAME request = Core'.Prctl.of_calls (stub'prctl_Prctl_PR_SET_NAME request)
  let pr_set_name = make'Prctl_PR_SET_NAME (Obj.magic 15)

  let make'Prctl_PR_GET_PDEATHSIG request =
    Core'.Prctl.of_calls (stub'prctl_Prctl_PR_GET_PDEATHSIG request)

  let pr_get_pdeathsig = make'Prctl_PR_GET_PDEATHSIG (Obj.magic 2)

  let make'Prctl_PR_SET_PDEATHSIG request =
    Core'.Prctl.of_calls (stub'prctl_Prctl_PR_SET_PDEATHSIG request)

  let pr_set_pdeathsig = make'Prctl_PR_SET_PDEATHSIG (Obj.magic 1)

  let make'Prctl_PR_GET_TIMERSLACK request =
    Core'.Prctl.of_calls (stub'prctl_Prctl_PR_GET_TIMERSLACK request)

  let pr_get_timerslack = make'Prctl_PR_GET_TIMERSLACK (Obj.magic 30)

  let make'Prctl_PR_SET_TIMERSLACK request =
    Core'.Prctl.of_calls (stub'prctl_Prctl_PR_SET_TIMERSLACK request)

  let pr_set_timerslack = make'Prctl_PR_SET_TIMERSLACK (Obj.magic 29)

  let make'Prctl_PR_MCE_KILL_GET request =
    Core'.Prctl.of_calls (stub'prctl_Prctl_PR_MCE_KILL_GET request)

  let pr_mce_kill_get = make'Prctl_PR_MCE_KILL_GET (Obj.magic 34)
  let make'Prctl_PR_MCE_KILL request = Core'.Prctl.of_calls (stub'prctl_Prctl_PR_MCE_KILL request)
  let pr_mce_kill = make'Prctl_PR_MCE_KILL (Obj.magic 33)

  let make'Prctl_PR_GET_SECUREBITS request =
    Core'.Prctl.of_calls (stub'prctl_Prctl_PR_GET_SECUREBITS request)

  let pr_get_securebits = make'Prctl_PR_GET_SECUREBITS (Obj.magic 27)

  let make'Prctl_PR_SET_SECUREBITS request =
    Core'.Prctl.of_calls (stub'prctl_Prctl_PR_SET_SECUREBITS request)

  let pr_set_securebits = make'Prctl_PR_SET_SECUREBITS (Obj.magic 28)
  let make'Prctl_PR_GET_MDWE request = Core'.Prctl.of_calls (stub'prctl_Prctl_PR_GET_MDWE request)
  let pr_get_mdwe = make'Prctl_PR_GET_MDWE (Obj.magic 66)
  let make'Prctl_PR_SET_MDWE request = Core'.Prctl.of_calls (stub'prctl_Prctl_PR_SET_MDWE request)
  let pr_set_mdwe = make'Prctl_PR_SET_MDWE (Obj.magic 65)

  let make'Prctl_PR_CAPBSET_READ request =
    Core'.Prctl.of_calls (stub'prctl_Prctl_PR_CAPBSET_READ request)

  let pr_capbset_read = make'Prctl_PR_CAPBSET_READ (Obj.magic 23)

  let make'Prctl_PR_CAPBSET_DROP request =
    Core'.Prctl.of_calls (stub'prctl_Prctl_PR_CAPBSET_DROP request)

  let pr_capbset_drop = make'Prctl_PR_CAPBSET_DROP (Obj.magic 24)

  let make'Prctl_PR_GET_SECCOMP request =
    Core'.Prctl.of_calls (stub'prctl_Prctl_PR_GET_SECCOMP request)

  let pr_get_seccomp = make'Prctl_PR_GET_SECCOMP (Obj.magic 21)

  let make'Prctl_PR_SET_PTRACER request =
    Core'.Prctl.of_calls (stub'prctl_Prctl_PR_SET_PTRACER request)

  let pr_set_ptracer = make'Prctl_PR_SET_PTRACER (Obj.magic (Runtime'.bits 1499557217L))
  let make'Prctl_PR_SET_VMA request = Core'.Prctl.of_calls (stub'prctl_Prctl_PR_SET_VMA request)
  let pr_set_vma = make'Prctl_PR_SET_VMA (Obj.magic (Runtime'.bits 1398164801L))

  let make'Prctl_PR_TASK_PERF_EVENTS_DISABLE request =
    Core'.Prctl.of_calls (stub'prctl_Prctl_PR_TASK_PERF_EVENTS_DISABLE request)

  let pr_task_perf_events_disable = make'Prctl_PR_TASK_PERF_EVENTS_DISABLE (Obj.magic 31)
  let pr_task_perf_events_enable = make'Prctl_PR_TASK_PERF_EVENTS_DISABLE (Obj.magic 32)
end

module Klog = struct
  type 'a t = 'a Core'.Klog.t

  let make'Klog_SYSLOG_ACTION_READ request =
    Core'.Klog.of_calls (stub'klogctl_Klog_SYSLOG_ACTION_READ request)

  let syslog_action_read = make'Klog_SYSLOG_ACTION_READ (Obj.magic 2)
  let syslog_action_read_all = make'Klog_SYSLOG_ACTION_READ (Obj.magic 3)
  let syslog_action_read_clear = make'Klog_SYSLOG_ACTION_READ (Obj.magic 4)

  let make'Klog_SYSLOG_ACTION_CLEAR request =
    Core'.Klog.of_calls (stub'klogctl_Klog_SYSLOG_ACTION_CLEAR request)

  let syslog_action_clear = make'Klog_SYSLOG_ACTION_CLEAR (Obj.magic 5)
  let syslog_action_console_off = make'Klog_SYSLOG_ACTION_CLEAR (Obj.magic 6)
  let syslog_action_console_on = make'Klog_SYSLOG_ACTION_CLEAR (Obj.magic 7)

  let make'Klog_SYSLOG_ACTION_CONSOLE_LEVEL request =
    Core'.Klog.of_calls (stub'klogctl_Klog_SYSLOG_ACTION_CONSOLE_LEVEL request)

  let syslog_action_console_level = make'Klog_SYSLOG_ACTION_CONSOLE_LEVEL (Obj.magic 8)

  let make'Klog_SYSLOG_ACTION_SIZE_UNREAD request =
    Core'.Klog.of_calls (stub'klogctl_Klog_SYSLOG_ACTION_SIZE_UNREAD request)

  let syslog_action_size_unread = make'Klog_SYSLOG_ACTION_SIZE_UNREAD (Obj.magic 9)
  let syslog_action_size_buffer = make'Klog_SYSLOG_ACTION_SIZE_UNREAD (Obj.magic 10)
end
