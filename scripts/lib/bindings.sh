# shellcheck shell=bash
# The bindings of examples/libraries, which a check and a benchmark both build.
# shellcheck disable=SC2154

# copy_examples FOLDER
copy_examples() {
  need pkg-config=pkg-config /usr/include/sqlite3.h=libsqlite3-dev /usr/include/lmdb.h=liblmdb-dev
  mkdir "$1"
  tar -cC "$root/examples/libraries" --exclude binding --exclude _build . | tar -xC "$1"
}

# generate_binding EXAMPLE
generate_binding() {
  ocrab "$1"/notes/*.toml -o "$1/binding" 2>"$1/messages" || fail "$(<"$1/messages")"
}
