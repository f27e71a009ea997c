type import = Unknown | Missing | Found

external safe : string -> import = "ocrab_{{library}}_safe__find_import"
external raw : string -> import = "ocrab_{{library}}__find_import"

let available name =
  let name = if String.ends_with ~suffix:"_" name then String.sub name 0 (String.length name - 1) else name in
  if not (List.mem name all) then invalid_arg ("available: no platform has " ^ name);
  (* A function that is written by hand may call the raw layer's, or none of that name. *)
  (not (List.exists (List.mem name) lacking)) && (match safe name with Unknown -> raw name | known -> known) <> Missing
