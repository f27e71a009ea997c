(* Random stores, copies, permutations by C, views and collections, against a model of what must be
   alive and what must be freed. Several workers run at once, and also race on one shared array.

   Usage: model.exe [SECONDS [SEED]] *)

open Libc
open Check

let word = Sys.word_size / 8

(* A block is a tag, a spare slot and then [slots]. The model holds no pointer to it. *)
type node = {
  tag : int32;
  start : nativeint;
  slots : (node * int) option array;  (** the target, and the offset into it *)
  mutable may_keep : node list;
  mutable retained : int;
  mutable visited : int;
  block : Obj.t Weak.t;
}

type world = {
  random : Random.State.t;
  roots : (node * Ptr.bits8 Ptr.t) option array;
  views : (int32 * (int32, Bigarray.int32_elt, Bigarray.c_layout) Bigarray.Array1.t) option array;
  mutable nodes : node list;
  mutable walks : int;
}

let place slot = (2 + slot) * word
let bytes_of node = place (Array.length node.slots)
let below world bound = Random.State.int world.random bound
let any world array = below world (Array.length array)
let may_keep node target = if not (List.memq target node.may_keep) then node.may_keep <- target :: node.may_keep
let targets node = List.filter_map (Option.map fst) (Array.to_list node.slots)

let create world =
  let count = [| 1; 1; 2; 5; 12; 40; 150; 1100 |].(below world 8) in
  let p =
    if below world 5 > 0 then Ptr.alloc (place count)
    else Ptr.of_bigarray Bigarray.(Array1.init char c_layout (place count) (fun _ -> '\000'))
  in
  let tag = Int32.of_int (below world 0xffff) and block = Weak.create 1 in
  Ptr.set_int32 p 0 tag;
  Weak.set block 0 (Some (Obj.field (Obj.repr p) 2));
  let slots = Array.make count None in
  let node = { tag; start = Ptr.address p; slots; may_keep = []; retained = 0; visited = 0; block } in
  world.nodes <- node :: world.nodes;
  (node, p)

let pick world =
  let index = any world world.roots in
  if Option.is_none world.roots.(index) then world.roots.(index) <- Some (create world);
  Option.get world.roots.(index)

let verify node p =
  assert (Weak.check node.block 0 && Ptr.address p = node.start);
  assert (Ptr.room p = Some (bytes_of node) && Ptr.get_int32 p 0 = node.tag)

let load (node, p) slot =
  let loaded = Ptr.get_ptr p (place slot) in
  match node.slots.(slot) with
  | None -> assert (Ptr.is_null loaded); None
  | Some (target, offset) ->
      let p = Ptr.add loaded (-offset) in
      verify target p;
      Some (target, p)

let store world (node, p) slot (target, q) =
  let offset = if below world 3 = 0 then below world (bytes_of target) else 0 in
  Ptr.set_ptr p (place slot) (Ptr.add q offset);
  node.slots.(slot) <- Some (target, offset);
  may_keep node target

let copy world how =
  let (source, p), (heir, q) = (pick world, pick world) in
  let most = min (Array.length source.slots) (Array.length heir.slots) in
  let count = if below world 2 = 0 then most else 1 + below world most in
  let start node = below world (Array.length node.slots - count + 1) in
  let from = start source and into = start heir in
  how ~src:(Ptr.add p (place from)) ~dst:(Ptr.add q (place into)) (count * word);
  Array.blit source.slots from heir.slots into count;
  List.iter (may_keep heir) (source :: source.may_keep);
  (* A call does not know which way C has copied. *)
  List.iter (may_keep source) (heir :: heir.may_keep)

(* C sorts by address, while the comparison stores into the same block. *)
let sort world (node, p) =
  let address = function None -> 0n | Some (target, offset) -> Nativeint.(add target.start (of_int offset)) in
  let order a b =
    if below world 8 = 0 then Ptr.set_ptr p word (Ptr.alloc 1);
    int (compare (Ptr.get_nativeint a 0) (Ptr.get_nativeint b 0))
  in
  Fn.with_closure order (qsort (Ptr.add p (place 0)) (size (Array.length node.slots)) (size word));
  Array.sort (fun a b -> compare (address a) (address b)) node.slots

(* After enough stores, a block keeps only what its bytes may point to. *)
let settle (node, p) =
  let may_be_pointed_to = Hashtbl.create 16 in
  Ptr.set_ptr p word Ptr.null;
  for _ = 0 to bytes_of node + (4 * List.length node.may_keep) + 64 do
    Ptr.set_ptr p word p;
    Ptr.set_ptr p word Ptr.null
  done;
  let note_words () =
    for at = 0 to bytes_of node - word do Hashtbl.replace may_be_pointed_to (Ptr.get_nativeint p at) () done
  in
  note_words ();
  Ptr.set_nativeint p word node.start;
  note_words ();
  Ptr.set_nativeint p word 0n;
  let reaches target address () found =
    found || Nativeint.(unsigned_compare (sub address target.start) (of_int (bytes_of target + 1))) <= 0
  in
  node.may_keep <- List.filter (fun target -> Hashtbl.fold (reaches target) may_be_pointed_to false) node.may_keep

(* The pointer comes back through C's memory, and is owned because it is retained. *)
let recover node =
  let cell = Checked.malloc (size word) in
  Ptr.set_nativeint cell 0 node.start;
  let p = Ptr.get_ptr cell 0 in
  free cell;
  verify node p;
  p

let shared = Ptr.cells 24

let race world =
  let slot () = Ptr.nth shared (below world 24) in
  for _ = 1 to 20 do
    let mine = Ptr.cell () in
    (match below world 4 with
    | 0 -> Ptr.set (slot ()) (c "shared")
    | 1 -> Ptr.blit ~src:(slot ()) ~dst:(slot ()) word
    | 2 -> Ptr.blit ~src:(slot ()) ~dst:mine word
    | _ -> Ptr.set mine (Ptr.get (slot ())));
    let p = Ptr.get mine in
    assert (Ptr.is_null p || (Ptr.room p = Some 7 && Ptr.to_string p = "shared"))
  done

let step world =
  let ((node, p) as owner) = pick world in
  let slot = any world node.slots in
  match below world 20 with
  | 0 | 1 | 2 -> store world owner slot (pick world)
  | 3 | 4 -> for _ = 0 to below world 12 do store world owner (any world node.slots) (create world) done
  | 5 -> Ptr.set_ptr p (place slot) Ptr.null; node.slots.(slot) <- None
  | 6 | 7 -> world.roots.(any world world.roots) <- load owner slot
  | 8 -> world.roots.(any world world.roots) <- None
  | 9 | 10 -> copy world Ptr.blit
  | 11 | 12 -> copy world (fun ~src ~dst bytes -> ignore (memmove dst src (size bytes)))
  | 13 -> if Array.length node.slots <= 40 then sort world owner
  | 14 ->
      let count = 1 + below world (Array.length node.slots - slot) and first = Ptr.add p (place slot) in
      if below world 2 = 0 then Ptr.fill first (count * word) '\000'
      else ignore (memset first (int 0) (size (count * word)));
      Array.fill node.slots slot count None
  | 15 -> world.views.(any world world.views) <- Some (node.tag, Ptr.view Bigarray.int32 p 1)
  | 16 -> Ptr.retain p; node.retained <- node.retained + 1
  | 17 ->
      List.find_opt (fun node -> node.retained > 0) (List.rev world.nodes)
      |> Option.iter (fun node ->
             let p = recover node in
             Ptr.release p;
             node.retained <- node.retained - 1;
             world.roots.(any world world.roots) <- Some (node, p))
  | 18 -> race world; Thread.yield ()
  | _ -> if below world 4 = 0 then Gc.minor () else if Array.length node.slots <= 150 then settle owner

let origins world =
  List.filter_map Fun.id (Array.to_list world.roots)
  @ List.filter_map (fun node -> if node.retained > 0 then Some (node, recover node) else None) world.nodes

let is_new world node = node.visited < world.walks && (node.visited <- world.walks; true)

let check_alive world =
  world.walks <- world.walks + 1;
  let rec visit ((node, p) as owner) =
    verify node p;
    if is_new world node then Array.iteri (fun slot _ -> Option.iter visit (load owner slot)) node.slots
  in
  List.iter visit (origins world);
  Array.iter (Option.iter (fun (tag, view) -> assert (view.{0} = tag))) world.views

let check_freed world =
  world.walks <- world.walks + 1;
  let rec visit node = if is_new world node then List.iter visit (targets node @ node.may_keep) in
  List.iter (fun (node, _) -> visit node) (origins world);
  let kept, dropped = List.partition (fun node -> node.visited = world.walks) world.nodes in
  List.iter (fun node -> if Weak.check node.block 0 then failwith "a block was not freed") dropped;
  world.nodes <- kept

let new_world seed =
  let random = Random.State.make seed in
  { random; roots = Array.make 6 None; views = Array.make 3 None; nodes = []; walks = 0 }

let run seed =
  let name = "seed " ^ string_of_int seed and worlds = Array.init 3 (fun i -> new_world [| seed; i |]) in
  let work i () = test name (fun () -> for _ = 1 to 100 do step worlds.(i) done) in
  let check what = Array.iter (fun world -> test name (fun () -> apart (fun () -> what world))) worlds in
  for round = 1 to 4 do
    let thread = Thread.create (work 0) () and wait = Parallel.start (work 1) in
    apart (work 2);
    wait ();
    Thread.join thread;
    if round = 2 then Gc.compact ();
    Gc.full_major ();
    check check_alive;
    check check_freed
  done;
  check (fun world -> List.iter (fun node -> for _ = 1 to node.retained do Ptr.release (recover node) done) world.nodes)

let () =
  let argument index = if Array.length Sys.argv > index then int_of_string Sys.argv.(index) else 0 in
  let deadline = Unix.gettimeofday () +. float (argument 1) and count = ref 0 in
  while !failures = 0 && (!count < 4 || Unix.gettimeofday () < deadline) do
    run (argument 2 + !count);
    incr count
  done;
  if argument 1 > 0 then Printf.printf "%d seeds\n" !count
