(* Usage: find_libraries ROOT LINKING.txt CC CFLAGS...
          find_libraries ROOT --copy SOURCE TARGET

   Looks at what dune cannot watch: pkg-config's packages, and files outside its build folder. So it
   runs in every build, and the rules that read its findings run again only if those have changed.

   - found.txt is LINKING.txt with absolute paths, with flags for packages, and with digests;
   - c_flags has the options that the headers need, one a line. *)

open Files

(* A relative path starts at this folder's twin in the source tree. [root] is the way from here up to
   the top of the build tree, which may be a sandbox. *)
let absolute root path =
  let steps = String.split_on_char '/' in
  let rec twin source here = function
    | ".." :: up -> Filename.concat (twin source (Filename.dirname here) up) (Filename.basename here)
    | _ -> source
  in
  let step folder = function ".." -> Filename.dirname folder | "." -> folder | name -> Filename.concat folder name in
  match Sys.getenv_opt "DUNE_SOURCEROOT" with
  | _ when not (Filename.is_relative path) -> path
  | Some source -> List.fold_left step (twin source (Sys.getcwd ()) (steps root)) (steps path)
  | None -> stop "find_libraries must be run by dune"

(* pkg-config writes a backslash before each character that a shell would not take as it is. *)
let words text =
  let word = Buffer.create 64 and words = ref [] and is_escaped = ref false in
  let take = function
    | '\\' when not !is_escaped -> is_escaped := true
    | (' ' | '\t' | '\r' | '\n') when not !is_escaped ->
        if Buffer.length word > 0 then words := Buffer.contents word :: !words;
        Buffer.clear word
    | character -> is_escaped := false; Buffer.add_char word character
  in
  String.iter take (text ^ "\n");
  List.rev !words

let ask options packages =
  let stdout = scratch "flags" in
  match run ~stdout (pkg_config ()) (("--print-errors" :: options) @ packages) with
  | true, _ -> Ok (words (read stdout))
  | false, messages -> Error messages

let must_find options packages =
  match if packages = [] then Ok [] else ask options packages with
  | Ok words -> words
  | Error messages ->
      stop "pkg-config cannot find %s:\n%s\nInstall pkg-config and the library's development files, or add the folder of its .pc file to PKG_CONFIG_PATH."
        (String.concat ", " packages) messages

let without prefix word =
  let length = String.length prefix in
  if String.starts_with ~prefix word then Some (String.sub word length (String.length word - length)) else None

let flag key word = match without "-L" word with Some folder -> ("library-path", folder) | None -> (key, word)
let digest path = ("digest", Digest.to_hex (Digest.file path))

let find root settings compiler cflags =
  let located = function
    | (("library-path" | "include-path") as key), path -> (key, absolute root path)
    | setting -> setting
  in
  let settings = List.map located settings in
  let packages = all "pkg-config" settings in
  let flags = must_find [ "--libs" ] packages in
  let static = if packages = [] then flags else Result.value (ask [ "--static"; "--libs" ] packages) ~default:flags in
  let found =
    settings
    @ List.map (flag "flag") flags
    @ List.map (flag "static-flag") (if static = flags then [] else static)
    @ List.map (fun version -> ("version", version)) (must_find [ "--modversion" ] packages)
  in
  let c_flags =
    List.map (( ^ ) "-I") (all "include-path" settings)
    @ must_find [ "--cflags" ] packages
    @ List.map (( ^ ) "-D") (all "define" settings)
  in
  let check_width text =
    Scanf.sscanf text "%s %s" @@ fun name widening ->
    if List.mem widening c_flags then
      stop "The C library is used with %s, but this binding's %s has 32 bits.\n\
            If the library's offsets and times both have 64, set OCRAB_TARGET to this platform's variant +time64."
        widening name
  in
  List.iter check_width (all "narrow" settings);
  write "c_flags" (String.concat "" (List.map (fun flag -> flag ^ "\n") c_flags));
  let names = List.map (fun text -> (Linker.library text).name) (all "link" found) @ List.filter_map (without "-l") flags in
  let files name = name :: List.map (fun suffix -> "lib" ^ name ^ suffix) [ ".a"; ".so"; ".dylib" ] in
  let in_folder folder = List.map (Filename.concat folder) (List.concat_map files names) in
  let is_file path = Sys.file_exists path && not (Sys.is_directory path) in
  let libraries = List.filter is_file (List.concat_map in_folder (all "library-path" found)) in
  let headers =
    match all "header" settings with
    | [] -> []
    | headers ->
        let source = scratch "headers.c" and stdout = scratch "headers.i" in
        write source (String.concat "" (List.map (Printf.sprintf "#include <%s>\n") headers));
        (* The check of the headers reports what is wrong with them. *)
        ignore (run ~stdout compiler (cflags @ c_flags @ [ "-E"; "-P"; "-dD"; source ]));
        [ stdout ]
  in
  let line (key, text) = key ^ " " ^ text ^ "\n" in
  write "found.txt" (String.concat "" (List.map line (found @ List.map digest (libraries @ headers))))

let () =
  match List.tl (Array.to_list Sys.argv) with
  | [ root; "--copy"; source; target ] ->
      let source = absolute root source in
      if Sys.file_exists source then write target (read source)
      else stop "The archive %s does not exist.\nIf a dune rule makes it, generate the binding again inside that dune project." source
  | root :: linking :: compiler :: cflags -> find root (settings linking) compiler cflags
  | _ -> stop "usage: find_libraries ROOT LINKING.txt CC CFLAGS..."
