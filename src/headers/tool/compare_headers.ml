(* Usage: compare_headers DECLARATIONS.tsv INCLUDED.h COMPARED.tsv CC CFLAGS... -- LIBRARY_CFLAGS...

   Compares a binding with the headers that INCLUDED.h includes, and fails if they differ.
   COMPARED.tsv says of each item whether it is the same, is absent or differs, and then how. *)

open Printf

let declarations, included, compared, command =
  (* OCaml always asks for large files, but only with 64-bit times is that how the system's libraries are built. *)
  let is_ocamls flag = flag = "-D_FILE_OFFSET_BITS=64" && not (Array.mem "-D_TIME_BITS=64" Sys.argv) in
  let rec command = function
    | "--" :: flags -> flags
    | word :: rest -> if is_ocamls word then command rest else word :: command rest
    | [] -> []
  in
  match Array.to_list Sys.argv with
  | _ :: declarations :: included :: compared :: (_ :: _ as rest) -> (declarations, included, compared, command rest)
  | _ -> failwith "usage: compare_headers DECLARATIONS.tsv INCLUDED.h COMPARED.tsv CC CFLAGS... -- LIBRARY_CFLAGS..."

let headers =
  let name line = match String.split_on_char '"' line with [ _; name; _ ] -> Some name | _ -> None in
  String.concat ", " (List.filter_map name (String.split_on_char '\n' (Compiler.read included)))

let verdicts =
  try Comparison.all (Compiler.start command included) (Binding.read declarations)
  with Compiler.Failed messages ->
    eprintf
      "%s\n\
       The C compiler cannot read %s, so the binding cannot be compared with it.\n\
       Install the library's headers, or generate again with --pkg-config, --include-path or --define.\n\
       If a header needs another before it, give --header for each, in order.\n"
      messages headers;
    exit 2

let () =
  let rows = Buffer.create 65536 in
  let add ({ Binding.path; _ }, verdict) =
    match verdict with
    | None -> bprintf rows "absent\t%s\n" path
    | Some [] -> bprintf rows "same\t%s\n" path
    | Some differences ->
        bprintf rows "differs\t%s\n" path;
        let add { Comparison.subject; aspect; ours; theirs } = bprintf rows "\t%s\t%s\t%s\t%s\n" subject aspect ours theirs in
        List.iter add differences
  in
  List.iter add verdicts;
  Compiler.write compared (Buffer.contents rows)

(* One field that has moved takes the rest along, so a few differences stand for an item's others. *)
let print_differences differences =
  let shown = 3 in
  let print { Comparison.subject; aspect; ours; theirs } =
    if String.length ours + String.length theirs < 60 then eprintf "  %s: %s is %s in the binding, but %s in the header\n" subject aspect ours theirs
    else eprintf "  %s: %s is\n      %s in the binding, but\n      %s in the header\n" subject aspect ours theirs
  in
  List.iteri (fun index difference -> if index < shown then print difference) differences;
  if List.length differences > shown then eprintf "    and %d more in its members\n" (List.length differences - shown)

let () =
  let differing = List.filter_map (function item, Some (_ :: _ as differences) -> Some (item, differences) | _ -> None) verdicts in
  let constants, others = List.partition (function { Binding.kind = Constant _; _ }, _ -> true | _ -> false) differing in
  match List.rev_append (List.rev constants) others with
  | [] ->
      if verdicts <> [] && List.for_all (fun (_, verdict) -> verdict = None) verdicts then
        eprintf "Warning: nothing was compared, as %s has none of the binding's items.\n" headers
  | all ->
      eprintf "The binding differs from the installed %s:\n\n" headers;
      List.iter (fun (_, differences) -> print_differences differences) all;
      eprintf
        "\n\
         Use a release of the crate that is made for this release of the library. Or generate again with:\n\
        \  --only or --skip PATTERN       to leave out the items that you do not use\n\
        \  --allow-difference PATTERN     to keep those whose difference is harmless, such as a version number\n\
         A pattern is a name in which * stands for any text, as in: --allow-difference '*_VERSION*'\n";
      exit 1
