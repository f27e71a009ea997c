(* Seeded arguments, and what must hold after a call with them. Strings and descriptors are hostile
   but confined, as generator/confined.ml requires. *)

let random = ref (Random.State.make [| 0 |])
let below bound = Random.State.int !random bound
let one_of choices = choices.(below (Array.length choices))

(* Calls. *)

type attempt = {
  name : string;
  hostility : int;  (** The percentage of hostile values. With few, a call gets past its checks. *)
  depth : int;  (** How many calls wait for this one to make them an argument. *)
  mutable must_raise : string option;
  mutable afterwards : (unit -> unit) list;
  mutable was_made : bool;
  mutable was_real : bool;
}

type caller = string * (unit -> unit)

exception Broken of string
exception Raised
exception No_argument

let callers : caller list ref = ref []
let current = ref { name = ""; hostility = 0; depth = -1; must_raise = None; afterwards = []; was_made = false; was_real = false }
let on_call = ref (fun (_ : string) -> ())
let is_alone = ref true
let broken format = Printf.ksprintf (fun why -> raise (Broken (!current.name ^ ": " ^ why))) format
let is_hostile () = below 100 < !current.hostility
let either tame hostile () = one_of (if is_hostile () then hostile else tame)

let add name makers run =
  List.iter (fun list -> list := (name, run) :: !list) (callers :: makers)

(* Says whether there were arguments to call it with. *)
let attempt ~hostility (name, run) =
  let outer = !current in
  let own = { name; hostility; depth = outer.depth + 1; must_raise = None; afterwards = []; was_made = false; was_real = false } in
  current := own;
  Fun.protect ~finally:(fun () -> current := outer) (fun () -> try run () with Raised | No_argument -> ());
  own.was_made

let descriptor : int -> Unix.file_descr = Obj.magic

let lowest_free_descriptor () =
  let fd = Unix.dup Unix.stderr in
  Unix.close fd;
  fd

let call f =
  let attempt = !current and lowest = lowest_free_descriptor () in
  attempt.was_made <- true;
  !on_call attempt.name;
  Mocked.set_failing (attempt.depth = 0 && below 4 = 0);
  let real_before = Mocked.real_calls () in
  let outcome = try Ok (f ()) with exn -> Error exn in
  attempt.was_real <- Mocked.real_calls () > real_before;
  List.iter (fun check -> check ()) attempt.afterwards;
  match outcome with
  | Ok result ->
      Option.iter (broken "it accepted %s") attempt.must_raise;
      ignore (Obj.reachable_words (Obj.repr result));
      result
  | Error (Invalid_argument _ | Failure _ | Out_of_memory | Unix.Unix_error _ | Libc_safe.Call_error _ | Libc_safe.Unavailable _) ->
      if !is_alone && lowest_free_descriptor () > lowest then broken "it raised, and left a descriptor open";
      raise Raised
  | Error exn -> broken "it raised %s" (Printexc.to_string exn)

(* Numbers. None asks for memory that is both available and slow to fill. *)

let unit () = ()
let bool () = below 2 = 0
let char () = Char.chr (below 256)
let float = either [| 0.; 1.5 |] [| nan; infinity; neg_infinity; -1.; max_float |]

let edges =
  [| -1L; -2L; 127L; 128L; 255L; 256L; 1023L; 1024L; 3583L; 3584L; 4097L; 32768L; 65535L; 65536L; -0x8000_0000L;
     -0x8000_0001L; 0x100_0000_0000L; 0x3fff_ffff_ffff_ffffL; -0x4000_0000_0000_0000L; Int64.max_int; Int64.min_int |]

let int = either [| 0; 0; 1; 2; 8; 64 |] (Array.append [| min_int; min_int + 1; max_int; max_int - 1 |] (Array.map Int64.to_int edges))
let int64 = either [| 0L; 1L; 100L |] (Array.append [| 0x7fff_ffffL; 0x8000_0000L; 0xffff_ffffL; 0x1_0000_0000L |] edges)
let int32 () = Int64.to_int32 (int64 ())
let error () = if is_hostile () then Unix.EUNKNOWNERR (int ()) else Unix.ENOENT

(* Strings. None starts with a slash, or has two dots in a row. *)

let repeat count text = String.concat "" (List.init count (fun _ -> text))

let odd_strings =
  Array.append
    [| ""; "\000"; "file\000tail"; "\255\254\128"; "%s%s%n%1000000d%"; "\\"; "[[:"; "a=b=c\n"; "link/link"; "file/"; "XXXXX";
       repeat 3000 "a/"; repeat 300 "%c"; repeat 20000 "("; repeat 20000 "*"; repeat 40 "\255" |]
    (Array.map (fun length -> String.make length 'a') [| 7; 8; 15; 16; 107; 108; 255; 256; 3583; 3584; 4096; 70000 |])

(* A new string is in the minor heap, where it moves soonest. *)
let string () = Bytes.unsafe_to_string (Bytes.of_string (either [| "file"; "folder"; "link"; "r"; "UTF-8"; "newXXXXXX" |] odd_strings ()))

(* Buffers. *)

let size = either [| 16; 64; 256 |] [| 0; 1; 7; 3583; 3584; 4096; 70000 |]

let bytes () =
  let buffer = Bytes.make (size ()) (one_of [| '\000'; '\001'; 'a'; '\255' |]) in
  for index = 0 to min 32 (Bytes.length buffer) - 1 do
    if below 8 = 0 then Bytes.set buffer index (char ())
  done;
  buffer

let bigstring () : Libc_safe.bigstring =
  let size = size () in
  if size > 0 && below 4 = 0 then (
    let fd = Unix.openfile "/dev/zero" [ O_RDWR ] 0 in
    Fun.protect ~finally:(fun () -> Unix.close fd) (fun () ->
        try Bigarray.array1_of_genarray (Unix.map_file fd Char C_layout false [| size |])
        with Unix.Unix_error _ -> raise No_argument))
  else
    let whole = Bigarray.Array1.create Char C_layout (size + 1) in
    Bigarray.Array1.fill whole 'a';
    Bigarray.Array1.sub whole 1 size

let slice buffer size get =
  let position, length =
    if is_hostile () && bool () then (
      !current.must_raise <- Some "a position or a length outside the buffer";
      one_of [| (-1, 1); (0, -1); (0, size + 1); (size, 1); (size + 1, 0); (1, max_int); (max_int, 1); (max_int, max_int); (min_int, min_int) |])
    else
      let position = one_of [| 0; below (size + 1) |] in
      (position, one_of [| size - position; below (size - position + 1) |])
  in
  let neighbours () = List.map (fun index -> if 0 <= index && index < size then get index else ' ') [ position - 1; position + length ] in
  let before = neighbours () in
  !current.afterwards <- (fun () -> if neighbours () <> before then broken "it wrote outside its slice") :: !current.afterwards;
  (buffer, position, length)

let bytes_slice () =
  let buffer = bytes () in
  slice buffer (Bytes.length buffer) (Bytes.get buffer)

let bigstring_slice () =
  let buffer = bigstring () in
  slice buffer (Bigarray.Array1.dim buffer) (Bigarray.Array1.get buffer)

(* Descriptors: the working folder, a file in it, a pipe and a pair of sockets, none of which waits. *)

let own_descriptors = Array.init 6 (fun index -> descriptor (900 + index))
let file_descr = either own_descriptors (Array.map descriptor [| -1; -2; 950; 1023; 1024; 0x3fff_fff0; -0x3fff_fff0 |])
let release fd = if !current.was_real && fd > Unix.stderr then Unix.close fd
let inet_addr () = one_of [| Unix.inet_addr_loopback; Unix.inet6_addr_loopback |]
let sockaddr () = if bool () then Unix.ADDR_UNIX (string ()) else Unix.ADDR_INET (inet_addr (), int ())
let formatter () = Format.make_formatter (fun _ _ _ -> ()) ignore

(* Containers. *)

let option element () = if below 3 = 0 then None else Some (element ())
let array element () = Array.init (if below 16 = 0 then either [| 5 |] [| 300 |] () else below 3) (fun _ -> element ())
let list element () = Array.to_list (array element ())

(* Values of abstract types come from the library's constants and from earlier results. *)

type 'a pool = {
  kind : string;
  constants : 'a array;
  mutable recent : 'a list;
  makers : caller list ref;
  mutable close : ('a -> unit) option;
}

let pool kind constants = { kind; constants; recent = []; makers = ref []; close = None }
let keep pool value = pool.recent <- value :: List.filteri (fun index _ -> index < 3) pool.recent

(* Each closes the newest handle of one kind. *)
let closers : (unit -> unit) list ref = ref []

let is_closed_by close handle =
  match close handle with () | (exception (Invalid_argument _ | Unix.Unix_error _)) -> true | exception Failure _ -> false

let closes pool close =
  pool.close <- Some close;
  closers := (fun () -> match pool.recent with newest :: _ -> ignore (is_closed_by close newest) | [] -> ()) :: !closers

let make pool =
  let before = pool.recent and makers = Array.of_list !(pool.makers) in
  let is_needed = (before == [] && Array.length pool.constants = 0) || Option.is_some pool.close in
  let rec retry count =
    if count > 0 && pool.recent == before then (
      ignore (attempt ~hostility:(if count mod 2 = 0 then 0 else !current.hostility) (one_of makers));
      retry (count - 1))
  in
  if Array.length makers > 0 && !current.depth < 2 then retry (if is_needed && !current.depth = 0 then 999 else 3)

let take pool () =
  if Array.length pool.constants > 0 && not (is_hostile ()) then one_of pool.constants
  else (
    if pool.recent == [] || below 2 = 0 then make pool;
    match (pool.recent, pool.close) with
    | [], _ -> if Array.length pool.constants > 0 then one_of pool.constants else raise No_argument
    | newest :: _, Some close ->
        let is_used = not (Filename.check_suffix !current.name ".pp") in
        if is_used && is_hostile () && bool () && is_closed_by close newest then !current.must_raise <- Some ("a closed " ^ pool.kind);
        newest
    | recent, None -> one_of (Array.of_list recent))

let choices (type t) name (module M : Libc_safe.CHOICES with type t = t) (pool : t pool) =
  let maker own f argument = add (name ^ "." ^ own) [ pool.makers ] (fun () -> let a = argument () in keep pool (call (fun () -> f a))) in
  let user own f = add (name ^ "." ^ own) [] (fun () -> let a = take pool () in ignore (call (fun () -> f a))) in
  maker "of_int" M.of_int int;
  maker "of_int64" M.of_int64 int64;
  user "to_int" M.to_int;
  user "to_int64" M.to_int64;
  user "equal" (fun a -> M.equal a a);
  user "pp" (fun a -> M.pp (formatter ()) a)

let flags (type t) name (module M : Libc_safe.FLAGS with type t = t) (pool : t pool) =
  choices name (module M) pool;
  let operator own f =
    add (name ^ "." ^ own) [ pool.makers ] (fun () ->
        let a = take pool () in
        let b = take pool () in
        keep pool (call (fun () -> f a b)))
  in
  operator "+" M.( + );
  operator "-" M.( - );
  operator "inter" M.inter;
  operator "mem" (fun a b -> if M.mem a b then M.empty else a)
