(* Times loops against each other, and prints rows for scripts/bench to lay out. *)

external cpu_ns : unit -> int = "bench_cpu_ns" [@@noalloc]

type loop = int -> unit
(** Does the thing that many times. *)

let time loop count =
  let start = cpu_ns () in
  loop count;
  cpu_ns () - start

let rec count_for_5_ms loop count = if time loop count > 5_000_000 then count else count_for_5_ms loop (count * 2)

(* The loops take turns, so a noisy moment hits them alike, and each one's median round counts. *)
let nanoseconds loops =
  let counts = List.map (fun loop -> count_for_5_ms loop 1) loops in
  let round _ = List.map2 (fun loop count -> float (time loop count) /. float count) loops counts in
  let rounds = List.init 31 round in
  List.mapi (fun i _ -> List.nth (List.sort compare (List.map (fun round -> List.nth round i) rounds)) 15) loops

(** Each baseline has a name, perhaps the highest ratio that meets the goal, and a loop. *)
let against ?(items = 1) name (ours : loop) baselines =
  let times = nanoseconds (ours :: List.map (fun (_, _, loop) -> loop) baselines) in
  let times = List.map (fun time -> time /. float items) times in
  List.iter2
    (fun (baseline, goal, _) theirs ->
      let goal = Option.fold ~none:"" ~some:string_of_float goal in
      Printf.printf "%s\t%f\tns\t%s\t%f\t%s\n%!" name (List.hd times) baseline theirs goal)
    baselines (List.tl times)

(** The same for functions that each handle so many items, giving the time of one. *)
let per items name ours baselines =
  let repeat f count = for _ = 1 to count do f () done in
  against ~items name (repeat ours) (List.map (fun (baseline, goal, f) -> (baseline, goal, repeat f)) baselines)

(** A figure whose goal, if it has one, is in nanoseconds. *)
let within name (loop : loop) goal =
  let goal = Option.fold ~none:"" ~some:string_of_float goal in
  Printf.printf "%s\t%f\tns\t\t\t%s\n%!" name (List.hd (nanoseconds [ loop ])) goal

(* What a loop allocates to get started is in both counts, and so not in their difference. *)
let allocates_nothing name (loop : loop) =
  let words count =
    let before = Gc.minor_words () in
    loop count;
    Gc.minor_words () -. before
  in
  Printf.printf "%s, allocated\t%f\twords\t\t\t0\n%!" name ((words 20_000 -. words 10_000) /. 10_000.)
