# shellcheck shell=bash
# Type-checking a package for other platforms. dune cannot, as it waits for C stubs that only their own platform can build.
# The caller has set $package, and is in a scratch folder.
# shellcheck disable=SC2154

build_assembler() {
  cp "$package/tools/assemble.ml" .
  ocamlopt assemble.ml -o assemble
}

# type_check PLATFORM FILE...
# It has the warnings of dune's default profile, and sees the platform's other folders.
type_check() {
  local folder includes=()
  for folder in "$scratch/$1"/*/; do includes+=(-I "$folder"); done
  OCAMLRUNPARAM=o=1000 ocamlc -stop-after typing -no-alias-deps -strict-sequence -w @1..3@5..28@30..39@43@46..47@49..57@61..62-40-49 \
    -I +unix "${includes[@]}" -c "${@:2}"
}

# assemble_folder PLATFORM FOLDER [interfaces]
# Takes that platform's lines of one of the package's folders, or only of its interfaces.
assemble_folder() (
  shopt -s nullglob
  mkdir -p "$scratch/$1/$2"
  cd "$scratch/$1/$2" || exit
  ln -s "$package/$2"/libc*.ml{,i}{,.in} .
  if [ $# = 3 ]; then
    interfaces=(*.mli *.mli.in)
    interfaces=("${interfaces[@]%%.*}")
    rm -f "${interfaces[@]/%/.ml}" "${interfaces[@]/%/.ml.in}"
  fi
  marked=(*.in)
  "$scratch/assemble" "$package/src/platforms.txt" "$1" "${marked[@]%.in}"
)

# type_check_folder PLATFORM FOLDER
type_check_folder() (
  shopt -s nullglob
  cd "$scratch/$1/$2" || exit
  read -ra sorted < <(ocamldep -sort ./*.ml ./*.mli)
  type_check "$1" "${sorted[@]}"
)

# type_check_sources PLATFORM FILE...
type_check_sources() (
  mkdir -p "$scratch/$1/sources"
  cp "${@:2}" "$scratch/$1/sources"
  cd "$scratch/$1/sources" || exit
  local files=("${@:2}")
  type_check "$1" "${files[@]##*/}"
)
