(* Puts a terminal in raw mode, where keys arrive at once and Ctrl-C is just a byte.
   A pseudo-terminal stands in for the user's, which would be [Unix.stdin]. *)

open Libc_safe

let with_raw_mode terminal f =
  let saved = tcgetattr terminal in
  tcsetattr terminal Tcsa.now (cfmakeraw saved);
  Fun.protect f ~finally:(fun () -> tcsetattr terminal Tcsa.now saved)

let echoes terminal = Lflag.mem Lflag.echo (tcgetattr terminal).c_lflag

let () =
  let keyboard, terminal = openpty None None in
  with_raw_mode terminal (fun () ->
      Printf.printf "echo in raw mode: %b\n" (echoes terminal);
      let typed = write_string keyboard "q\003" and key = Bytes.create 1 in
      for _ = 1 to typed do
        if read terminal key 0 1 = 1 then Printf.printf "key %C\n" (Bytes.get key 0)
      done);
  Printf.printf "echo afterwards: %b\n" (echoes terminal)
