(* Domains run at once, so a call that never blocks must take its turn too. The library aborts if it does not. *)

open Toy_safe

let () =
  let db = toy_open "a" and steps = 20_000 and lent = Atomic.make None in
  let cursor = toy_cursor_open db in
  let work () =
    for _ = 1 to steps do
      ignore (toy_cursor_skip cursor);
      let swap row _ =
        (* Another domain's loan is refused, whether or not it has ended. *)
        (match Option.map toy_row_number (Atomic.exchange lent (Some row)) with
        | Some _ -> failwith "a loan outlived its call"
        | None | (exception (Failure _ | Invalid_argument _)) -> ());
        toy_row_number row
      in
      assert (toy_each 2 swap = 1)
    done
  in
  List.iter Domain.join (List.init 3 (fun _ -> Domain.spawn work));
  assert (toy_cursor_skip cursor = (3 * steps) + 1);
  toy_close db
