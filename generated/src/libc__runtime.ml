[@@@warning "-32-34-39-60-66-69"]
[@@@alert "-deprecated"]

module Block = struct
  (* The representation of pointers, and what keeps blocks alive. ocrab.h mirrors these records. *)

  module Offsets = Map.Make (Int)

  (* An address, split as in a pointer, and a size. *)
  module Ranges = Map.Make (struct
    type t = int * int * int

    let compare ((high, low, size) : t) (high', low', size') =
      if high <> high' then Int.compare high high'
      else if low <> low' then Int.compare low low'
      else Int.compare size size'
  end)

  (* A custom block that frees the memory, or a Bigarray. *)
  type memory

  (* C gives these records the tag of objects and one identity, so that polymorphic comparison and
     hashing find them all equal and look no further. *)
  type t = {
    mutable kept : kept;
    identity : int;
    start_low : int;
    start_high : int;
    size : int;
    memory : memory;
    (* [low - bias] is an offset plus [min_int], so one signed comparison tests both ends. Each limit
       is the first such number at which that many bytes do not fit. *)
    bias : int;
    limit1 : int;
    limit2 : int;
    limit4 : int;
    limit8 : int;
  }

  and kept =
    | Nothing
    | Kept of {
        slots : t Offsets.t;  (* by the place of the pointer; negative for what is lent to a place *)
        targets : (t * int) Ranges.t;  (* by address, each with the number of reasons to keep it *)
      }

  (* An [int] lacks a bit, so [high] has the address's top two and [low] all but the top one. *)
  type raw = { high : int; low : int; block : t }

  (* Every generated library has a copy of this runtime, and a structural type is the same in all. *)
  type 'a pointer = < ocrab_pointer : 'a >

  external raw : 'a pointer -> raw = "%identity"
  external typed : raw -> 'a pointer = "%identity"

  (* The first value that any copy of the runtime has given this name. *)
  external shared : string -> 'a -> 'a = "ocrab_shared"

  external unowned : int -> t = "ocrab_unowned"
  external allocate : int -> int -> t = "ocrab_allocate"
  external holds : t -> 'a pointer -> bool = "ocrab_holds" [@@noalloc]

  (* The block of C's memory, that of NULL and its like, and the owner of what is retained. *)
  let foreign = shared "ocrab.foreign" (unowned max_int)
  let nowhere = shared "ocrab.nowhere" (unowned 0)
  let root = shared "ocrab.root" (unowned 0)
  let[@inline] is_owned block = block != foreign && block != nowhere

  let[@inline] address p =
    Nativeint.(
      logor (shift_left (of_int (raw p).high) (Sys.word_size - 2)) (logand (of_int (raw p).low) max_int))

  let[@inline] at block address =
    let high = Nativeint.(to_int (shift_right_logical address (Sys.word_size - 2))) in
    typed { high; low = Nativeint.to_int address; block }

  (* No system maps its first or last page, where NULL, MAP_FAILED and their kind lie. *)
  let[@inline] of_address (address : nativeint) =
    at (if address >= -4096n && address < 4096n then nowhere else foreign) address

  let[@inline] start block = typed { high = block.start_high; low = block.start_low; block }
  let[@inline] block_of p = (raw p).block
  let[@inline] in_block block p = typed { (raw p) with block }
  let[@inline] offset p = (raw p).low - (raw p).block.start_low
  let range block = (block.start_high, block.start_low, block.size)

  let count change block targets =
    let recount known =
      let block, reasons = match known with Some known -> known | None -> (block, 0) in
      if reasons + change > 0 then Some (block, reasons + change) else None
    in
    Ranges.update (range block) recount targets

  (* Domains may write different fields of one block at once. [kept] is the record's first field,
     which is all that an [Atomic.t] has. *)
  let rec update owner change =
    let before = owner.kept in
    let slots, targets =
      match before with
      | Nothing -> change Offsets.empty Ranges.empty
      | Kept { slots; targets } -> change slots targets
    in
    let after = if Ranges.is_empty targets then Nothing else Kept { slots; targets } in
    if not (Atomic.compare_and_set (Obj.magic owner : kept Atomic.t) before after) then
      update owner change

  let slot owner place =
    match owner.kept with
    | Nothing -> nowhere
    | Kept { slots; _ } -> ( try Offsets.find place slots with Not_found -> nowhere)

  let store owner place target =
    let target = if is_owned target && target != owner then target else nowhere in
    if is_owned owner && slot owner place != target then
      update owner @@ fun slots targets ->
      let targets =
        match Offsets.find_opt place slots with
        | Some old -> count (-1) old targets
        | None -> targets
      in
      if target == nowhere then (Offsets.remove place slots, targets)
      else (Offsets.add place target slots, count 1 target targets)

  let change_reasons change owner target =
    if is_owned target then update owner (fun slots targets -> (slots, count change target targets))

  (* The block that [p] lies in, if that is [owner] or one that it keeps, or else [nowhere]. *)
  let find owner p =
    if holds owner p then owner
    else
      match owner.kept with
      | Nothing -> nowhere
      | Kept { targets; _ } -> (
          let { high = high'; low = low'; _ } = raw p in
          let starts_before (high, low, _) = high < high' || (high = high' && low <= low') in
          match Ranges.find_last_opt starts_before targets with
          | Some (_, (block, _)) when holds block p -> block
          | _ -> nowhere)

  (* The slots of [owner] among [size] places from [first]. *)
  let slots_within owner first size =
    let rec take slots found =
      match slots () with
      | Seq.Cons (((place, _) as slot), rest) when place < first + size -> take rest (slot :: found)
      | _ -> found
    in
    match owner.kept with Nothing -> [] | Kept { slots; _ } -> take (Offsets.to_seq_from first slots) []

  let () =
    Callback.register "ocrab.find" find;
    Callback.register "ocrab.store" store
end

module Mem = struct
  open Block

  type 'a t = 'a pointer

  external cast : 'a t -> 'b t = "%identity"

  let null = typed { high = 0; low = 0; block = nowhere }
  let[@inline] is_null p = (raw p).low lor (raw p).high = 0
  let[@inline] keep_alive p = ignore (Sys.opaque_identity p)
  let address = address
  let of_address = of_address
  let outside = Invalid_argument "Ptr: access through NULL or outside an owned block"

  (* Where addresses have 32 bits, no limit covers all of C's memory. *)
  let[@inline] check_limit p at (limit : int) =
    if (raw p).low + at - (block_of p).bias >= limit && (Sys.word_size = 64 || block_of p != foreign)
    then raise outside

  let check p at length =
    let first = offset p + at and size = (block_of p).size in
    if length < 0 || (block_of p != foreign && (first < 0 || length > size || first > size - length))
    then raise outside

  let room p = if is_owned (block_of p) then Some ((block_of p).size - offset p) else None
  let[@inline] move_native p bytes = at (block_of p) (Nativeint.add (address p) bytes)
  let[@inline] move p bytes = move_native p (Nativeint.of_int bytes)

  let[@inline never] field p bytes =
    if block_of p == nowhere then raise outside;
    move p bytes

  let times size count =
    (* Most products are small enough to need no division. *)
    if (size lor count) lsr 15 <> 0 && size > 0 && (count > max_int / size || count < min_int / size)
    then invalid_arg "Ptr: too many elements";
    size * count

  let[@inline never] nth ~size p index = move p (times size index)

  let[@inline never] make ~size ~align =
    if size < 0 then invalid_arg "Ptr: negative size";
    start (allocate size align)

  let[@inline never] make_array ~size ~align count =
    if count < 0 then invalid_arg "Ptr: negative number of elements";
    start (allocate (times size count) align)

  let adopt source p =
    let block = if is_owned (block_of p) then nowhere else find (block_of source) p in
    if block == nowhere then cast p else in_block block p

  (* Native code reaches any address as an index into "bytes" that are really an immediate: the GC
     ignores it, and the machine adds its bits, which are odd, to the index. Stubs's primitives
     would look for a length there, so it has stubs that do the same sum. *)
  let[@inline] base p at : bytes =
    if Sys.word_size = 64 then Obj.magic 0
    else Obj.magic Nativeint.(to_int (shift_right (add (address p) (of_int at)) 1))

  let[@inline] index p at = if Sys.word_size = 64 then (raw p).low + at - 1 else (((raw p).low + at) land 1) - 1

  external backend : unit -> Sys.backend_type = "%backend_type"

  module Native = struct
    external get8 : bytes -> int -> int = "%bytes_unsafe_get"
    external get16 : bytes -> int -> int = "%caml_bytes_get16u"
    external get32 : bytes -> int -> int32 = "%caml_bytes_get32u"
    external get64 : bytes -> int -> int64 = "%caml_bytes_get64u"
    external set8 : bytes -> int -> int -> unit = "%bytes_unsafe_set"
    external set16 : bytes -> int -> int -> unit = "%caml_bytes_set16u"
    external set32 : bytes -> int -> int32 -> unit = "%caml_bytes_set32u"
    external set64 : bytes -> int -> int64 -> unit = "%caml_bytes_set64u"
  end

  module Stubs = struct
    external get8 : 'a t -> int -> int = "ocrab_get8"
    external get16 : 'a t -> int -> int = "ocrab_get16"
    external get32 : 'a t -> int -> int32 = "ocrab_get32"
    external get64 : 'a t -> int -> (int64[@unboxed]) = "ocrab_get64" "ocrab_get64_unboxed"
      [@@noalloc]
    external set8 : 'a t -> int -> int -> unit = "ocrab_set8"
    external set16 : 'a t -> int -> int -> unit = "ocrab_set16"
    external set32 : 'a t -> int -> int32 -> unit = "ocrab_set32"
    external set64 : 'a t -> int -> (int64[@unboxed]) -> unit = "ocrab_set64" "ocrab_set64_unboxed"
      [@@noalloc]
  end

  let[@inline] is_native () = backend () == Sys.Native

  (* With words of 32 bits, native code calls the bytecode's primitives for 64. *)
  let[@inline] has_64_bits () = is_native () && Sys.word_size = 64

  (* Nothing allocates between reading the address and the access, so the block cannot die there. *)
  let[@inline] get_u8 p at =
    check_limit p at (block_of p).limit1;
    if is_native () then Native.get8 (base p at) (index p at) else Stubs.get8 p at

  let[@inline] get_u16 p at =
    check_limit p at (block_of p).limit2;
    if is_native () then Native.get16 (base p at) (index p at) else Stubs.get16 p at

  let[@inline] get_int32 p at =
    check_limit p at (block_of p).limit4;
    if is_native () then Native.get32 (base p at) (index p at) else Stubs.get32 p at

  let[@inline] get_int64 p at =
    check_limit p at (block_of p).limit8;
    if has_64_bits () then Native.get64 (base p at) (index p at) else Stubs.get64 p at

  let[@inline] set_8 p at v =
    check_limit p at (block_of p).limit1;
    if is_native () then Native.set8 (base p at) (index p at) v else Stubs.set8 p at v

  let[@inline] set_16 p at v =
    check_limit p at (block_of p).limit2;
    if is_native () then Native.set16 (base p at) (index p at) v else Stubs.set16 p at v

  let[@inline] set_int32 p at v =
    check_limit p at (block_of p).limit4;
    if is_native () then Native.set32 (base p at) (index p at) v else Stubs.set32 p at v

  let[@inline] set_int64 p at v =
    check_limit p at (block_of p).limit8;
    if has_64_bits () then Native.set64 (base p at) (index p at) v else Stubs.set64 p at v

  let[@inline] get_i8 p at = (get_u8 p at lxor 0x80) - 0x80
  let[@inline] get_i16 p at = (get_u16 p at lxor 0x8000) - 0x8000
  let[@inline] get_i32 p at = Int32.to_int (get_int32 p at)
  let[@inline] get_i32_wide p at = Int64.of_int32 (get_int32 p at)
  let[@inline] get_u32_wide p at = Int64.logand (get_i32_wide p at) 0xffff_ffffL
  let[@inline] get_u32 p at = Int64.to_int (get_u32_wide p at)
  let[@inline] set_32 p at v = set_int32 p at (Int32.of_int v)
  let[@inline] set_32_wide p at v = set_int32 p at (Int64.to_int32 v)
  let too_large = Failure "Ptr: a size does not fit in an int"

  let[@inline] get_size p at =
    let bits = get_int64 p at in
    if Int64.of_int (Int64.to_int bits) <> bits then raise too_large;
    Int64.to_int bits

  let[@inline] set_size p at v = set_int64 p at (Int64.of_int v)

  let[@inline] get_native p at =
    if Sys.word_size = 64 then Int64.to_nativeint (get_int64 p at)
    else Nativeint.of_int32 (get_int32 p at)

  let[@inline] set_native p at v =
    if Sys.word_size = 64 then set_int64 p at (Int64.of_nativeint v)
    else set_int32 p at (Nativeint.to_int32 v)

  let[@inline] get_bool p at = get_u8 p at <> 0
  let[@inline] set_bool p at v = set_8 p at (if v then 1 else 0)
  let[@inline] get_f32 p at = Int32.float_of_bits (get_int32 p at)
  let[@inline] set_f32 p at v = set_int32 p at (Int32.bits_of_float v)
  let[@inline] get_f64 p at = Int64.float_of_bits (get_int64 p at)
  let[@inline] set_f64 p at v = set_int64 p at (Int64.bits_of_float v)

  (* C may have moved the pointer since it was stored, or stored another. *)
  let[@inline never] get_ptr p at =
    let target = of_address (get_native p at) in
    let block = slot (block_of p) (offset p + at) in
    if holds block target then in_block block target else adopt p target

  let[@inline never] set_ptr p at target =
    set_native p at (address target);
    store (block_of p) (offset p + at) (block_of target)

  external memmove : 'a t -> int -> 'b t -> int -> unit = "ocrab_memmove" [@@noalloc]
  external memset : 'a t -> int -> int -> int -> unit = "ocrab_memset" [@@noalloc]
  external read : 'a t -> int -> bytes -> int -> int -> unit = "ocrab_read" [@@noalloc]
  external write : string -> int -> 'a t -> int -> int -> unit = "ocrab_write" [@@noalloc]

  let word = Sys.word_size / 8

  (* The blocks that a run of bytes points into, each with the distance of its pointer. Where C wrote
     a pointer nothing says so, and any word may be one. *)
  let targets_within p size =
    let rec scan at found =
      if at + word > size then found
      else
        let target = get_ptr p at in
        scan (at + word) (if is_owned (block_of target) then (at, (block_of target)) :: found else found)
    in
    let stored = slots_within (block_of p) (offset p) size in
    List.rev_append
      (List.rev_map (fun (place, block) -> (place - offset p, block)) stored)
      (scan (-(raw p).low land (word - 1)) [])

  external points_into_itself : 'a t -> int -> bool = "ocrab_points_into_itself" [@@noalloc]

  let replace_slots p size targets =
    let first = offset p in
    List.iter (fun (place, _) -> store (block_of p) place nowhere) (slots_within (block_of p) first size);
    List.iter (fun (at, block) -> store (block_of p) (first + at) block) targets

  let[@inline never] copy ~size p at source =
    check p at size;
    check source 0 size;
    let targets =
      if is_owned (block_of p) && ((block_of source).kept != Nothing || points_into_itself source size) then
        targets_within source size
      else []
    in
    memmove p at source size;
    if targets != [] || (block_of p).kept != Nothing then replace_slots (move p at) size targets

  let[@inline never] clone ~size ~align source =
    let p = make ~size ~align in
    copy ~size p 0 source;
    p

  let fill ~size p at byte =
    check p at size;
    memset p at byte size;
    if (block_of p).kept != Nothing then replace_slots (move p at) size []

  let blit_to_bytes p at bytes start size =
    check p at size;
    if start < 0 || start > Bytes.length bytes - size then invalid_arg "Ptr: outside the bytes";
    read p at bytes start size

  let blit_from_string string start p at size =
    check p at size;
    if start < 0 || start > String.length string - size then invalid_arg "Ptr: outside the string";
    write string start p at size

  let get_string ~size p at =
    check p at size;
    let bytes = Bytes.create size in
    read p at bytes 0 size;
    Bytes.unsafe_to_string bytes

  let set_string p at string = blit_from_string string 0 p at (String.length string)

  let of_bytes ~align string =
    let p = make ~size:(String.length string) ~align in
    set_string p 0 string;
    p

  let attach ~owner p =
    if is_owned (block_of p) && not (is_owned (block_of owner)) then
      invalid_arg "Ptr.attach: the owner is not an owned block";
    change_reasons 1 (block_of owner) (block_of p)

  let retain p = change_reasons 1 root (block_of p)
  let release p = change_reasons (-1) root (if is_owned (block_of p) then (block_of p) else find root p)

  let lend ~owner p =
    if is_owned (block_of owner) then store (block_of owner) (-1 - offset owner) (block_of p)
    else if block_of owner == foreign then retain p

  module Holders = Map.Make (struct
    type t = nativeint * string

    let compare = compare
  end)

  type held = Block.t list

  let holders : held Holders.t Atomic.t = shared "ocrab.holders" (Atomic.make Holders.empty)

  (* Gives what the key held before. *)
  let rec change_held key change =
    let before = Atomic.get holders in
    let held = try Holders.find key before with Not_found -> [] in
    let after =
      match change held with [] -> Holders.remove key before | now -> Holders.add key now before
    in
    if Atomic.compare_and_set holders before after then held else change_held key change

  let hold ~key p =
    let block = block_of p in
    let add held = if List.memq block held then held else block :: held in
    if is_owned block && not (is_null key) then ignore (change_held (address key, "") add)

  let take ~key = change_held (address key, "") (fun _ -> [])
  let let_go = keep_alive

  let hold_last name p =
    if not (is_null p) then ignore (change_held (0n, name) (fun _ -> [ block_of p ]))

  let refuse_owned name p =
    if is_owned (block_of p) then invalid_arg (name ^ ": the GC frees this memory")
end

module Call = struct
  module type Exceptions = sig
    exception Libc_error of int * string
    exception Gai_error of int * string
    exception Unavailable of string
  end

  let own : (module Exceptions) =
    (module struct
      exception Libc_error of int * string
      exception Gai_error of int * string
      exception Unavailable of string
    end)

  include (val Block.shared "ocrab.exceptions" own)

  (* ocrab.h numbers these constructors, and closures.c those of [raw]. *)
  type ('c, 'r) form =
    | Plain : ('c, 'c) form
    | Checked : ('c, 'c) form
    | With_errno : ('c, 'c * int) form
    | Nonblocking : ('c, 'c) form

  let result : type c r. (c, r) form -> r -> c =
   fun form r -> match form with Plain -> r | Checked -> r | With_errno -> fst r | Nonblocking -> r

  (* The address of a [struct ocrab_signature]. *)
  type 'f signature = nativeint

  type 'f raw =
    | Null
    | Address of nativeint
    | Typed of nativeint * 'f signature
    | Closure of { code : 'f; mutable released : bool }
  [@@warning "-37"]

  type 'f fn = < ocrab_function : 'f >

  external raw : 'f fn -> 'f raw = "%identity"
  external typed : 'f raw -> 'f fn = "%identity"
  external fn_of_address : 'f signature -> nativeint -> 'f fn = "ocrab_fn_of_address"
  external fn_address : 'f signature -> 'f fn -> nativeint = "ocrab_fn_address"
  external release : 'f fn -> unit = "ocrab_fn_release"
  external arity : 'f signature -> int = "ocrab_fn_arity"
  external invoke : 'f signature -> nativeint -> Obj.t list -> Obj.t = "ocrab_fn_invoke"

  let get_fn signature p at = fn_of_address signature (Mem.get_native p at)

  let set_fn signature p at f =
    Mem.check p at (Sys.word_size / 8);
    Mem.set_native p at (fn_address signature f)

  let null = typed Null
  let of_address address = if address = 0n then null else typed (Address address)
  let of_closure code = typed (Closure { code; released = false })

  let address f =
    match raw f with
    | Null -> Some 0n
    | Address address | Typed (address, _) -> Some address
    | Closure _ -> None

  let equal f g = f == g || (address f <> None && address f = address g)

  let functions : (string * nativeint) list Atomic.t = Atomic.make []

  let rec function_address name signature code =
    let known = Atomic.get functions in
    match List.assoc_opt name known with
    | Some address -> address
    | None ->
        let f = of_closure code in
        let entry = (name, fn_address signature f) in
        if not (Atomic.compare_and_set functions known (entry :: known)) then release f;
        function_address name signature code

  let refuse_closure name f =
    if address f = None then invalid_arg (name ^ ": OCaml cannot run where C would call a closure");
    f

  external has_threads : unit -> bool = "ocrab_has_threads"

  let require_threads name f =
    if address f = None && not (has_threads ()) then
      failwith (name ^ ": a closure can run in a new thread only if threads.posix is linked")

  let call f =
    match raw f with
    | Null -> invalid_arg "Fn.call: NULL"
    | Address _ -> invalid_arg "Fn.call: the pointer's C type is unknown"
    | Closure { code; _ } -> code
    | Typed (address, signature) ->
        let rec gather missing reversed =
          if missing = 0 then invoke signature address reversed
          else Obj.repr (fun argument -> gather (missing - 1) (argument :: reversed))
        in
        Obj.obj (gather (arity signature) [])

  external init : unit -> unit = "ocrab_init"
  external run_callback : int -> unit = "ocrab_run_callback"

  let () =
    Callback.register_exception "ocrab.Libc_error" (Libc_error (0, ""));
    Callback.register_exception "ocrab.Gai_error" (Gai_error (0, ""));
    Callback.register_exception "ocrab.Unavailable" (Unavailable "");
    Callback.register "ocrab.run_callback" run_callback;
    init ()
end

module Ptr = struct
  type 'a t = 'a Mem.t
  type void = [ `void ]
  type bits8 = [ `bits8 ]
  type bits16 = [ `bits16 ]
  type bits32 = [ `bits32 ]
  type bits64 = [ `bits64 ]
  type bits128 = [ `bits128 ]
  type float32 = [ `float32 ]
  type float64 = [ `float64 ]

  external cast : 'a t -> 'b t = "%identity"

  let null = Mem.null
  let is_null = Mem.is_null
  let address = Mem.address
  let of_address = Mem.of_address
  let room = Mem.room
  let add = Mem.move
  let equal p q = address p = address q
  let compare p q = Nativeint.unsigned_compare (address p) (address q)
  let hash p = Nativeint.(to_int (logxor (address p) (shift_right_logical (address p) 4))) land max_int

  let diff p q =
    let bytes = Nativeint.sub (address p) (address q) in
    if Nativeint.(of_int (to_int bytes)) <> bytes then failwith "Ptr.diff: does not fit in an int";
    Nativeint.to_int bytes

  external format : string -> nativeint -> string = "caml_nativeint_format"

  let show p = if is_null p then "NULL" else format "0x%x" (address p)

  let word = Sys.word_size / 8

  let alloc ?(align = 16) size =
    if align <= 0 || align land (align - 1) <> 0 then invalid_arg "Ptr.alloc: bad alignment";
    Mem.make ~size ~align

  let cell () = Mem.make ~size:word ~align:word
  let cells count = Mem.make_array ~size:word ~align:word count
  let get p = Mem.get_ptr p 0
  let set p target = Mem.set_ptr p 0 target
  let nth p index = Mem.nth ~size:word p index

  let of_list_with convert items =
    let array = cells (List.length items + 1) in
    List.iteri (fun index item -> set (nth array index) (convert item)) items;
    array

  let to_list_with convert array =
    let rec gather index items =
      let p = get (nth array index) in
      if is_null p then List.rev items else gather (index + 1) (convert p :: items)
    in
    gather 0 []

  let of_list pointers = of_list_with (fun p -> p) pointers
  let to_list array = to_list_with (fun p -> p) array
  let of_data string = Mem.of_bytes ~align:16 string
  let read_string p size = Mem.get_string ~size p 0
  let write_string p string = Mem.set_string p 0 string
  let of_bytes bytes = of_data (Bytes.unsafe_to_string bytes)
  let read_bytes p size = Bytes.unsafe_of_string (read_string p size)
  let blit_from_string string start p size = Mem.blit_from_string string start p 0 size
  let blit_from_bytes bytes = blit_from_string (Bytes.unsafe_to_string bytes)
  let blit_to_bytes p bytes start size = Mem.blit_to_bytes p 0 bytes start size
  let blit ~src ~dst size = Mem.copy ~size dst 0 src
  let fill p size byte = Mem.fill ~size p 0 (Char.code byte)

  external is_c_safe : string -> bool = "ocrab_is_c_safe" [@@noalloc]
  external string_length : bits8 t -> int = "ocrab_string_length" [@@noalloc]

  let of_string string =
    if not (is_c_safe string) then invalid_arg "Ptr.of_string: the string holds a NUL";
    let p = alloc (String.length string + 1) in
    write_string p string;
    p

  let to_string p =
    Mem.check p 0 1;
    let length = string_length p in
    if length < 0 then invalid_arg "Ptr.to_string: the block ends before a NUL";
    read_string p length

  let to_string_opt p = if is_null p then None else Some (to_string p)
  let of_strings strings = of_list_with of_string strings
  let to_strings array = to_list_with to_string array

  external of_bigarray : ('a, 'b, Bigarray.c_layout) Bigarray.Array1.t -> bits8 t
    = "ocrab_of_bigarray"

  external unsafe_view :
    ('a, 'b) Bigarray.kind -> 'c t -> int -> ('a, 'b, Bigarray.c_layout) Bigarray.Array1.t
    = "ocrab_view"

  external kind_size : ('a, 'b) Bigarray.kind -> int = "ocrab_kind_size" [@@noalloc]

  let view kind p count =
    let size = kind_size kind in
    if count < 0 || count > max_int / size then invalid_arg "Ptr.view: bad number of elements";
    Mem.check p 0 (count * size);
    unsafe_view kind p count

  let to_bigarray p size = view Bigarray.Char p size
  let[@inline] get_char p at = Char.unsafe_chr (Mem.get_u8 p at)
  let[@inline] set_char p at c = Mem.set_8 p at (Char.code c)
  let get_bool = Mem.get_bool
  let set_bool = Mem.set_bool
  let get_int8 = Mem.get_i8
  let get_uint8 = Mem.get_u8
  let set_int8 = Mem.set_8
  let set_uint8 = Mem.set_8
  let get_int16 = Mem.get_i16
  let get_uint16 = Mem.get_u16
  let set_int16 = Mem.set_16
  let set_uint16 = Mem.set_16
  let get_int32 = Mem.get_int32
  let set_int32 = Mem.set_int32
  let get_int64 = Mem.get_int64
  let set_int64 = Mem.set_int64
  let get_nativeint = Mem.get_native
  let set_nativeint = Mem.set_native
  let get_float32 = Mem.get_f32
  let set_float32 = Mem.set_f32
  let get_float64 = Mem.get_f64
  let set_float64 = Mem.set_f64
  let get_ptr = Mem.get_ptr
  let set_ptr = Mem.set_ptr
  let keep_alive = Mem.keep_alive
  let attach = Mem.attach
  let retain = Mem.retain
  let release = Mem.release
end

module Fn = struct
  type 'f t = 'f Call.fn

  let null = Call.null
  let is_null f = f == null
  let equal = Call.equal
  let of_address = Call.of_address

  let address f =
    match Call.address f with
    | Some address -> address
    | None -> invalid_arg "Fn.address: a closure has none"

  let show f =
    match Call.address f with Some address -> Ptr.show (Ptr.of_address address) | None -> "<closure>"

  let of_closure = Call.of_closure
  let release = Call.release

  let with_closure code use =
    let f = of_closure code in
    match use f with
    | result -> release f; result
    | exception exn -> release f; raise exn

  let call = Call.call
end

module Va = struct
  type t =
    | Int of int
    | Int32 of int32
    | Long of int64
    | Int64 of int64
    | Float of float
    | Ptr : 'a Ptr.t -> t
end

module Integer = struct
  external format_int64 : string -> int64 -> string = "caml_int64_format"

  module type S = sig
    type t
    type value
    val sizeof : int
    val alignof : int
    val make : unit -> t Ptr.t
    val make_array : int -> t Ptr.t
    val nth : t Ptr.t -> int -> t Ptr.t
    val get : t Ptr.t -> value
    val set : t Ptr.t -> value -> unit
    val of_int : int -> value
    val to_int : value -> int
    val of_int64 : int64 -> value
    val to_int64 : value -> int64
    val to_string : value -> string
    val equal : value -> value -> bool
    val compare : value -> value -> int
    val logand : value -> value -> value
    val logor : value -> value -> value
    val logxor : value -> value -> value
    val lognot : value -> value
    val shift_left : value -> int -> value
    val shift_right : value -> int -> value
    val ( land ) : value -> value -> value
    val ( lor ) : value -> value -> value
    val ( lxor ) : value -> value -> value
    val lnot : value -> value
    val ( lsl ) : value -> int -> value
    val ( lsr ) : value -> int -> value
    val ( asr ) : value -> int -> value
  end

  module type Carrier = sig
    type t

    val of_int : int -> t
    val to_int : t -> int
    val of_int64 : int64 -> t
    val to_int64 : t -> int64
    val equal : t -> t -> bool
    val logand : t -> t -> t
    val logor : t -> t -> t
    val logxor : t -> t -> t
  end

  module type Width = sig
    val bits : int
    val signed : bool
    val is_size : bool
  end

  module Make (C : Carrier) (W : Width) = struct
    type value = C.t

    let spare = 64 - W.bits
    let with_sign n = Int64.(shift_right (shift_left n spare) spare)
    let without_sign n = Int64.(shift_right_logical (shift_left n spare) spare)
    let extends_sign = W.signed || W.is_size
    let extend n = if extends_sign then with_sign n else without_sign n
    let of_int64 n = C.of_int64 (extend n)
    let to_int64 x = extend (C.to_int64 x)

    (* The [int]s that are values of the type, which need no [int64] on their way. *)
    let greatest =
      let bits = W.bits - (if extends_sign then 1 else 0) in
      if bits >= Sys.int_size - 1 then max_int else (1 lsl bits) - 1

    let least = if extends_sign then lnot greatest else 0
    let of_int n = if least <= n && n <= greatest then C.of_int n else of_int64 (Int64.of_int n)

    let to_string x =
      if W.signed then Int64.to_string (to_int64 x) else format_int64 "%u" (without_sign (to_int64 x))

    let to_int x =
      let n = C.to_int x in
      if least <= n && n <= greatest && C.equal (C.of_int n) x then n
      else
        let n = Int64.to_int (to_int64 x) in
        if n >= least && Int64.of_int n = to_int64 x then n
        else failwith (to_string x ^ " does not fit an int")

    let equal x y = C.equal x y || to_int64 x = to_int64 y
    let compare x y = (if W.signed then Int64.compare else Int64.unsigned_compare) (to_int64 x) (to_int64 y)
    let logand = C.logand
    let logor = C.logor
    let logxor = C.logxor
    let lognot x = of_int64 (Int64.lognot (to_int64 x))
    let shift_left x count = of_int64 (Int64.shift_left (to_int64 x) count)
    let ( land ) = logand
    let ( lor ) = logor
    let ( lxor ) = logxor
    let lnot = lognot
    let ( lsl ) = shift_left
    let ( lsr ) x count = of_int64 (Int64.shift_right_logical (without_sign (to_int64 x)) count)
    let ( asr ) x count = of_int64 (Int64.shift_right (with_sign (to_int64 x)) count)
    let shift_right = if W.signed then ( asr ) else ( lsr )
  end

  module Int = struct
    include Int

    let of_int n = n
    let to_int n = n
    let to_int64 = Int64.of_int

    let of_int64 n =
      if Int64.of_int (Int64.to_int n) = n then Int64.to_int n
      else failwith (format_int64 "%u" n ^ " does not fit an int")
  end

  module Int32 = struct
    include Int32

    let of_int64 = Int64.to_int32
    let to_int64 = Int64.of_int32
  end

  module Int64 = struct
    include Int64

    let of_int64 n = n
    let to_int64 n = n
  end
end

module Arith = struct
  let[@inline] to_i8 x = (x lsl (Sys.int_size - 8)) asr (Sys.int_size - 8)
  let[@inline] to_i16 x = (x lsl (Sys.int_size - 16)) asr (Sys.int_size - 16)
  let[@inline] to_i32 x = (x lsl (Sys.int_size - 32)) asr (Sys.int_size - 32)
  let[@inline] to_f32 x = Int32.float_of_bits (Int32.bits_of_float x)

  (* Flipping the top bit turns the unsigned order into the signed one. *)
  let[@inline] lt_u32 a b = Int32.add a Int32.min_int < Int32.add b Int32.min_int
  let[@inline] gt_u32 a b = lt_u32 b a
  let[@inline] le_u32 a b = not (lt_u32 b a)
  let[@inline] ge_u32 a b = not (lt_u32 a b)
  let[@inline] widen x = Int64.logand (Int64.of_int32 x) 0xffff_ffffL
  let[@inline] div_u32 a b = Int64.to_int32 (Int64.div (widen a) (widen b))
  let[@inline] rem_u32 a b = Int64.to_int32 (Int64.rem (widen a) (widen b))
  let[@inline] lt_u64 a b = Int64.add a Int64.min_int < Int64.add b Int64.min_int
  let[@inline] gt_u64 a b = lt_u64 b a
  let[@inline] le_u64 a b = not (lt_u64 b a)
  let[@inline] ge_u64 a b = not (lt_u64 a b)

  (* Dividing half of [a] and doubling falls short by one at most. *)
  let[@inline] div_u64 a b =
    let near = if b < 0L then 0L else Int64.(shift_left (div (shift_right_logical a 1) b) 1) in
    if lt_u64 (Int64.sub a (Int64.mul near b)) b then near else Int64.add near 1L

  let[@inline] rem_u64 a b = Int64.sub a (Int64.mul (div_u64 a b) b)

  (* Drops low bits, but remembers whether any was set, so that a later rounding goes the right way. *)
  let[@inline] shorten x bits =
    let mask = Int64.(sub (shift_left 1L bits) 1L) in
    Int64.(logand (logor x (add (logand x mask) mask)) (lognot mask))

  let[@inline] f64_of_i64 x = Int64.to_float x

  let[@inline] f64_of_u64 x =
    if x >= 0L then Int64.to_float x
    else 2. *. Int64.to_float (Int64.shift_right_logical (shorten x 1) 1)

  let[@inline] f32_of_u64 x = to_f32 (f64_of_u64 (if lt_u64 x 0x20_0000_0000_0000L then x else shorten x 11))
  let[@inline] f32_of_i64 x = if x >= 0L then f32_of_u64 x else -.f32_of_u64 (Int64.neg x)

  let[@inline] saturate low high (x : float) =
    if x <> x then 0L else Int64.of_float (if x < low then low else if x > high then high else x)

  let[@inline] saturate_i64 x = if x >= 0x1p63 then Int64.max_int else saturate (-0x1p63) 0x1p63 x

  let[@inline] saturate_u64 x =
    if x >= 0x1p64 then -1L
    else if x >= 0x1p63 then Int64.add (Int64.of_float (x -. 0x1p63)) Int64.min_int
    else saturate 0. 0x1p63 x

  let outside = Invalid_argument "index out of bounds"
  let[@inline] out_of_bounds () = raise outside
  let[@inline] index i length = if i < 0 || i >= length then raise outside else i
  let[@inline] fits x = Int64.of_int (Int64.to_int x) = x
  let[@inline] offset_i64 x = if fits x then Int64.to_int x else raise outside
  let[@inline] offset_i32 x = if Int32.of_int (Int32.to_int x) = x then Int32.to_int x else raise outside
  let too_large = Failure "a size does not fit in an int"
  let[@inline] size x = if fits x then Int64.to_int x else raise too_large
  let[@inline] limit_u64 x = Int64.to_int (if lt_u64 x 0x3ff_ffff_ffff_ffffL then x else 0x3ff_ffff_ffff_ffffL)
  let[@inline] length n = if n < 0 then raise outside else n
end

module Int128 = struct
  type t = { high : int64; low : int64 }

  let make high low = { high; low }
  let of_int64 low = { high = Int64.shift_right low 63; low }
  let of_unsigned_int64 low = { high = 0L; low }
  let to_int64 x = x.low
  let zero = { high = 0L; low = 0L }
  let one = { high = 0L; low = 1L }
  let least = { high = Int64.min_int; low = 0L }
  let high_at = if Sys.big_endian then 0 else 8
  let get p at = { high = Mem.get_int64 p (at + high_at); low = Mem.get_int64 p (at + 8 - high_at) }

  let set p at x =
    Mem.check p at 16;
    Mem.set_int64 p (at + high_at) x.high;
    Mem.set_int64 p (at + 8 - high_at) x.low

  let order compare_high a b =
    if a.high <> b.high then compare_high a.high b.high else Int64.unsigned_compare a.low b.low

  let compare a b = order Int64.compare a b
  let unsigned_compare a b = order Int64.unsigned_compare a b
  let logand a b = { high = Int64.logand a.high b.high; low = Int64.logand a.low b.low }
  let logor a b = { high = Int64.logor a.high b.high; low = Int64.logor a.low b.low }
  let logxor a b = { high = Int64.logxor a.high b.high; low = Int64.logxor a.low b.low }
  let lognot a = { high = Int64.lognot a.high; low = Int64.lognot a.low }

  let shift_left a n =
    let open Int64 in
    if n = 0 then a
    else if n >= 64 then { high = shift_left a.low (n - 64); low = 0L }
    else
      { high = logor (shift_left a.high n) (shift_right_logical a.low (64 - n)); low = shift_left a.low n }

  let shift_right_logical a n =
    let open Int64 in
    if n = 0 then a
    else if n >= 64 then { high = 0L; low = shift_right_logical a.high (n - 64) }
    else
      {
        high = shift_right_logical a.high n;
        low = logor (shift_right_logical a.low n) (shift_left a.high (64 - n));
      }

  let is_negative a = a.high < 0L

  let shift_right a n =
    if is_negative a then lognot (shift_right_logical (lognot a) n) else shift_right_logical a n

  let add a b =
    let low = Int64.add a.low b.low in
    let carry = if Arith.lt_u64 low a.low then 1L else 0L in
    { high = Int64.add (Int64.add a.high b.high) carry; low }

  let neg a = add (lognot a) one
  let sub a b = add a (neg b)
  let abs a = if is_negative a then neg a else a

  (* The upper half of a product of 64 bits by 64, from those of 32 by 32. *)
  let carried a b =
    let open Int64 in
    let top x = shift_right_logical x 32 and bottom x = logand x 0xffff_ffffL in
    let first = add (mul (top a) (bottom b)) (top (mul (bottom a) (bottom b))) in
    let second = add (mul (bottom a) (top b)) (bottom first) in
    add (mul (top a) (top b)) (add (top first) (top second))

  let mul a b =
    let across = Int64.add (Int64.mul a.high b.low) (Int64.mul a.low b.high) in
    { high = Int64.add across (carried a.low b.low); low = Int64.mul a.low b.low }

  let rec bit_length a = if a = zero then 0 else 1 + bit_length (shift_right_logical a 1)

  let divide a b =
    let rec step bit quotient rest =
      if bit < 0 then (quotient, rest)
      else
        let part = shift_left b bit in
        if unsigned_compare rest part < 0 then step (bit - 1) quotient rest
        else step (bit - 1) (logor quotient (shift_left one bit)) (sub rest part)
    in
    if a.high = 0L && b.high = 0L then
      (of_unsigned_int64 (Arith.div_u64 a.low b.low), of_unsigned_int64 (Arith.rem_u64 a.low b.low))
    else if b = zero then raise Division_by_zero
    else step (bit_length a - bit_length b) zero a

  let unsigned_div a b = fst (divide a b)
  let unsigned_rem a b = snd (divide a b)

  let div a b =
    if a = least && b = lognot zero then failwith "attempt to divide with overflow";
    let quotient = unsigned_div (abs a) (abs b) in
    if is_negative a <> is_negative b then neg quotient else quotient

  let rem a b = sub a (mul (div a b) b)

  (* Converts the top 64 bits, with the last one set if any below it was. *)
  let scaled convert a =
    let dropped = max 0 (bit_length a - 64) in
    let top = shift_right_logical a dropped in
    ldexp (convert (if shift_left top dropped = a then top.low else Int64.logor top.low 1L)) dropped

  let unsigned_to_f64 a = scaled Arith.f64_of_u64 a
  let unsigned_to_f32 a = Arith.to_f32 (scaled Arith.f32_of_u64 a)
  let with_sign convert a = if is_negative a then -.convert (neg a) else convert a
  let to_f64 a = with_sign unsigned_to_f64 a
  let to_f32 a = with_sign unsigned_to_f32 a

  let unsigned_of_float x =
    if x >= 0x1p128 then lognot zero
    else { high = Arith.saturate_u64 (x *. 0x1p-64); low = Arith.saturate_u64 (mod_float x 0x1p64) }

  let of_float x =
    if x >= 0x1p127 then lognot least
    else if x <= -0x1p127 then least
    else if x < 0. then neg (unsigned_of_float (-.x))
    else unsigned_of_float x
end

module Flow = struct
  exception Return
  exception Break
  exception Continue

  let unreachable _ = failwith "entered unreachable code"

  type cell = unit Mem.t ref

  let cell () = ref Mem.null

  let once cell make =
    if Mem.is_null !cell then begin
      let data = make () in
      Mem.retain data;
      cell := Mem.cast data
    end;
    Mem.cast !cell
end
