(* Calls and memory beside other domains. *)

open Libc
open Check

let in_parallel body = List.init 3 (fun i -> Domain.spawn (fun () -> body i)) |> List.iter Domain.join

let () =
  test "a blocked call lets another domain collect" @@ fun () ->
  let source, sink = pipe () in
  let reader = Domain.spawn (fun () -> take source 5) in
  pause_ms 50;
  churn ();
  put sink "hello";
  equal_string "hello" (Domain.join reader)

let () =
  test "domains store pointers in one block at once" @@ fun () ->
  let each = 3000 in
  let array = Ptr.cells ((3 * each) + 1) in
  in_parallel (fun domain ->
      for i = domain * each to ((domain + 1) * each) - 1 do
        Ptr.set (Ptr.nth array i) (c (string_of_int i))
      done);
  churn ();
  assert (List.for_all (fun p -> Ptr.room p <> None) (Ptr.to_list array));
  assert (Ptr.to_strings array = List.init (3 * each) string_of_int)

let () =
  test "domains have their own closures and errno" @@ fun () ->
  in_parallel @@ fun domain ->
  for _ = 1 to 2000 do
    let text = c "bca" and sign = if domain = 0 then 1 else -1 in
    let order a b = int (sign * (Ptr.get_uint8 a 0 - Ptr.get_uint8 b 0)) in
    Fn.with_closure order (qsort text (size 3) (size 1));
    equal_string (if domain = 0 then "abc" else "cba") (Ptr.to_string text);
    if domain = 0 then fails_with ebadf "close" (fun () -> Checked.close (int (-1)))
    else fails_with enoent "access" (fun () -> Checked.access (c "/no/such/file") f_ok)
  done

let () =
  test "fork refuses where Unix.fork does" @@ fun () ->
  is_failure (fun () -> if fork () = Pid_t.of_int 0 then _exit (int 0))

let () =
  test "without threads, a closure cannot be a key's destructor" @@ fun () ->
  is_failure (fun () -> Fn.with_closure ignore (pthread_key_create (Pthread_key_t.make ())))
