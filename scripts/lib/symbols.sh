# shellcheck shell=bash
# Comparing the symbols that stubs refer to with those that the facts name. The caller is in a scratch folder.

# Prints the target's symbols as its object files spell them.
expected_symbols() {
  ocrab generate --emit facts --target "$1" -o "facts-$1"
  awk -F '\t' -v target="$1" '
    # Winsock is all that libc declares as extern "system". Each of its arguments takes four bytes.
    BEGIN { winsock = "^(accept|bind|connect|getpeername|getsockname|getsockopt|listen|recvfrom|sendto|setsockopt|socket)$" }
    $1 != "fn" && $1 != "static" { next }
    # These would corrupt the OCaml runtime, so their stubs only raise.
    $2 ~ /^(vfork|pthread_(exit|cancel)|(get|set|make|swap)context)$/ { next }
    # The probe drops a version that is the default, and looks any other up.
    target ~ /freebsd/ { sub(/@.*/, "", $4) }
    target ~ /^i686-.*windows/ && $2 ~ winsock { print "_" $4 "@" 4 * split($3, arguments, ","); next }
    { print (target ~ /apple|^i686-.*windows/ ? "_" : "") $4 }' "facts-$1/$1.tsv" | sort -u
}

undefined_symbols() {
  llvm-nm --undefined-only --just-symbol-name "$@" | grep -v '^$\|:$' | sort -u
}

# compare_symbols TARGET OBJECT
# Writes the file `unlinked`, of the symbols that the object does not refer to. Fails if it refers to others.
compare_symbols() {
  # What the stubs need besides: OCaml, the runtime, and the compiler's own helpers.
  local support='^(__imp_)?_?(caml_|Caml_state|ocrab[0-9]*_|_errno$|mem(cpy|set)$|__stack_chk_|__chkstk|__guard_local$)|^_GLOBAL_OFFSET_TABLE_$'
  expected_symbols "$1" >expected
  undefined_symbols "$2" >found
  [ -s expected ] || fail "the facts of $1 name no symbol"
  comm -23 expected found >unlinked
  ! comm -13 expected found | grep -Ev "$support" || fail "those symbols are not in the facts of $1"
}
