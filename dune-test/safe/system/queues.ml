open Libc_safe
open Check

let name = Printf.sprintf "/ocrab-queues-%d" (Unix.getpid ())
let past = Timespec.make ()
let create = O.(rdwr + creat + excl)
let for_owner = Ipc.(creat + of_int 0o600)
let removing remove body = Fun.protect ~finally:remove body

(* The columns of the kernel's row for an object. *)
let listed kind id =
  let words line = List.filter (( <> ) "") (String.split_on_char ' ' line) in
  let rows = List.map words (String.split_on_char '\n' (read_file ("/proc/sysvipc/" ^ kind))) in
  Array.of_list (List.find (fun row -> List.nth_opt row 1 = Some (string_of_int id)) rows)

let with_queue body =
  let queue = mq_open name create 0o600 (Some (Mq_attr.make ~mq_maxmsg:2 ~mq_msgsize:16 ())) in
  mq_unlink name;
  body queue

let () =
  test "POSIX messages" (fun () ->
      with_queue @@ fun queue ->
      fails_with ENOENT (fun () -> mq_open name O.rdwr 0 None);
      let buffer = Bytes.make 20 '.' in
      mq_send queue (Bytes.of_string "a low") 2 3 1;
      mq_timedsend queue (Bytes.of_string "high") 0 4 9 past;
      fails_with ETIMEDOUT (fun () -> mq_timedsend queue buffer 0 1 0 past);
      equal_pp Mq_attr.pp (Mq_attr.make ~mq_maxmsg:2 ~mq_msgsize:16 ~mq_curmsgs:2 ()) (mq_getattr queue);
      holds "the higher comes first" (mq_receive queue buffer 0 16 = (4, 9));
      holds "the lower comes next" (mq_timedreceive queue buffer 4 16 past = (3, 1));
      equal_string "highlow." (Bytes.sub_string buffer 0 8);
      equal_pp O.pp O.empty (mq_setattr queue (Mq_attr.make ~mq_flags:O.nonblock ())).mq_flags;
      fails_with EAGAIN (fun () -> mq_receive queue buffer 0 16);
      mq_close queue;
      is_invalid (fun () -> mq_getattr queue));

  test "named semaphores" (fun () ->
      let semaphore = sem_open name create 0o600 1 in
      removing (fun () -> sem_unlink name) (fun () -> in_child (fun () -> sem_post (sem_open name O.empty 0 0)));
      fails_with ENOENT (fun () -> sem_open name O.empty 0 0);
      equal_int 2 (sem_getvalue semaphore);
      sem_wait semaphore;
      sem_trywait semaphore;
      fails_with EAGAIN (fun () -> sem_trywait semaphore);
      fails_with ETIMEDOUT (fun () -> sem_timedwait semaphore past);
      sem_close semaphore;
      is_invalid (fun () -> sem_post semaphore));

  test "ftok" (fun () ->
      let key = ftok "." 0x42 in
      equal_int64 0x42L (Int64.shift_right key 24);
      equal_int ((Unix.stat ".").st_ino land 0xffff) (Int64.to_int (Int64.logand key 0xffffL));
      fails_with ENOENT (fun () -> ftok "absent" 1));

  test "System V messages" (fun () ->
      let id = msgget ipc_private for_owner in
      removing (fun () -> msgctl id Msgctl.ipc_rmid) @@ fun () ->
      msgsnd id 1 "one\000two" Msgflg.empty;
      msgsnd id 700 "three" Msgflg.empty;
      equal_string "12" (listed "msg" id).(3);
      let status = msgctl id Msgctl.ipc_stat in
      equal_int 2 status.msg_qnum;
      holds "it is chosen by type" (msgrcv id 100 700 Msgflg.empty = (700, "three"));
      fails_with E2BIG (fun () -> msgrcv id 5 0 Msgflg.empty);
      holds "it is cut short" (msgrcv id 5 0 Msgflg.msg_noerror = (1, "one\000t"));
      raises (function Unix.Unix_error _ -> true | _ -> false) (fun () -> msgrcv id 5 0 Msgflg.ipc_nowait);
      is_invalid (fun () -> msgrcv id (-1) 0 Msgflg.ipc_nowait);
      Emulation.skip "mistranslates msqid_ds";
      equal_int (Unix.getpid ()) status.msg_lspid;
      msgctl id Msgctl.ipc_set { status with msg_perm = { status.msg_perm with mode = 0o640 } };
      equal_string "640" (listed "msg" id).(2));

  test "System V semaphores" (fun () ->
      let id = semget ipc_private 3 for_owner in
      removing (fun () -> semctl id 0 Semctl.ipc_rmid) @@ fun () ->
      let add sem_num sem_op = Sembuf.make ~sem_num ~sem_op ~sem_flg:Semflg.ipc_nowait () in
      semop id [ add 0 2; add 2 5; add 2 (-1) ];
      fails_with EAGAIN (fun () -> semop id [ add 0 (-1); add 1 (-1) ]);
      holds "they have these values" (List.map (fun number -> semctl id number Semctl.getval) [ 0; 1; 2 ] = [ 2; 0; 4 ]);
      equal_int (Unix.getpid ()) (semctl id 2 Semctl.getpid);
      equal_int 0 (semctl id 2 Semctl.getncnt);
      equal_string "3" (listed "sem" id).(3));

  test "System V memory" (fun () ->
      let id = shmget ipc_private 5000 for_owner in
      removing (fun () -> shmctl id Shmctl.ipc_rmid) @@ fun () ->
      equal_string "5000" (listed "shm" id).(3);
      let status = shmctl id Shmctl.ipc_stat in
      equal_int 5000 status.shm_segsz;
      equal_int (Unix.getpid ()) status.shm_cpid;
      Emulation.skip "mistranslates ipc_perm";
      shmctl id Shmctl.ipc_set { status with shm_perm = { status.shm_perm with mode = 0o640 } };
      equal_string "640" (listed "shm" id).(2))
