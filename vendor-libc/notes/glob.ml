let glob pattern flags =
  let depth = String.fold_left (fun depth char -> if char = '/' || char = '{' then depth + 1 else depth) 0 pattern in
  if depth > 128 || String.length pattern > 4096 then invalid_arg "glob: the pattern is too large";
  glob pattern flags
