(* Puts a terminal in raw mode, where keys arrive at once and Ctrl-C is just a byte.
   A pseudo-terminal stands in for the user's, which would be [stdin_fileno]. *)

open Libc

let with_raw_mode terminal f =
  let saved = Termios.make () and raw = Termios.make () in
  ignore (Checked.tcgetattr terminal saved);
  Ptr.blit ~src:saved ~dst:raw Termios.sizeof;
  cfmakeraw raw;
  ignore (Checked.tcsetattr terminal tcsanow raw);
  Fun.protect f ~finally:(fun () -> ignore (tcsetattr terminal tcsanow saved))

let echoes terminal =
  let settings = Termios.make () in
  ignore (Checked.tcgetattr terminal settings);
  Int64.logand (Termios.c_lflag settings) echo <> 0L

let () =
  let keyboard = Checked.posix_openpt (o_rdwr lor o_noctty) in
  ignore (Checked.grantpt keyboard);
  ignore (Checked.unlockpt keyboard);
  let terminal = Checked.open_ (Checked.ptsname keyboard) (o_rdwr lor o_noctty) [] in
  with_raw_mode terminal (fun () ->
      Printf.printf "echo in raw mode: %b\n" (echoes terminal);
      ignore (Checked.write keyboard (Ptr.of_string "q\003") 2);
      let key = Ptr.alloc 1 in
      for _ = 1 to 2 do
        ignore (Checked.read terminal key 1);
        Printf.printf "key %C\n" (Ptr.get_char key 0)
      done);
  Printf.printf "echo afterwards: %b\n" (echoes terminal)
