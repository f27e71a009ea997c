#!/usr/bin/env bash
# Usage: apart.sh OCAMLC LIBC-CMI RUNTIME-ARCHIVE
set -euo pipefail

compiles() {
  { echo 'module Old = struct' && cat old.ml && echo "end let _ = $1"; } >mixed.ml
  "$ocamlc" -I "$library" -I "$runtime" -i mixed.ml &>/dev/null
}

ocamlc=$1 library=${2%/*} runtime=${3%/*}
trap 'rm -f mixed.ml' EXIT
compiles 'Libc.Ptr.is_null Libc.Ptr.null, Libc.Fn.is_null Libc.Fn.null, Old.pointer, Old.fn'
for mixture in 'Libc.Ptr.is_null (Old.pointer ())' 'Libc.Fn.is_null (Old.fn ())'; do
  if compiles "$mixture"; then echo "this compiles: $mixture" && exit 1; fi
done

symbols=$(nm --extern-only --defined-only "$3" | awk 'NF == 3 && $3 !~ /^__x86/ { print $3 }')
grep -q _allocate <<<"$symbols"
if grep -v 'ocrab[0-9]' <<<"$symbols"; then echo "these symbols have no version" && exit 1; fi
