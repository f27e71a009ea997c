# shellcheck shell=bash disable=SC2154
# Builds OCaml's compilers and libraries for another configuration, from Debian's source.
# The system's OCaml compiles them, which spares the bootstrap.

# wrapper FILE WORD...
# Writes a script that runs the words, followed by its own arguments.
wrapper() {
  mkdir -p "${1%/*}"
  printf '#!/bin/bash\nexec %s"$@"\n' "$(printf '%q ' "${@:2}")" >"$1"
  chmod +x "$1"
}

# Makes the source in this folder use a Makefile.config, without running configure.
use_configuration() {
  cp "$1" Makefile.config
  # shellcheck disable=SC2016
  printf '%s\n' 'include $(ROOTDIR)/Makefile.config' BOOTSTRAPPING_FLEXDLL=false COMPUTE_DEPS=false >Makefile.build_config
}

# build_compilers CONFIGURATION
# In a source folder, where they may have been built for another. Config is opaque, so only the back end is compiled again.
build_compilers() {
  local compile=(ocamlopt.opt -w -a -linscan) tool
  use_configuration "$1"
  make --silent -C utils config.ml
  if [ ! -e runtime/primitives ]; then
    (cd runtime && ./gen_primitives.sh >primitives)
    for tool in tools/{cvt_emit,make_opcodes}; do ocamllex -q "$tool.mll" && ocamlc.opt "$tool.ml" -o "$tool"; done
    ocamlc.opt -c utils/config.mli
  fi
  "${compile[@]}" -opaque -I utils -c utils/config.ml
  if ! grep -qx "ARCH=$(dirname "$(readlink asmcomp/arch.ml)")" Makefile.config; then
    rm -f asmcomp/{arch,proc,selection,CSE,reload,scheduling,emit}.{ml,cm?}
  fi
  rm -f compilerlibs/ocamlcommon.cmxa
  # shellcheck disable=SC2016
  make --silent -j"$(nproc)" --assume-old={config.status,ocamlopt,utils/config.{ml,cmi,cmx},runtime/{primitives,sak},tools/{cvt_emit,make_opcodes}} \
    {,NEW_}OCAMLRUN= {CAML,OCAML}LEX=ocamllex CAMLC=ocamlc.opt CAMLOPT="${compile[*]}" COMPFLAGS='-w -a $(INCLUDES)' \
    CPP='gcc -E -P' EXE= BYTECCLIBS= ocamlc.opt ocamlopt.opt
  rm -f tools/ocamlmklib.mli
  "${compile[@]}" -I utils compilerlibs/ocamlcommon.cmxa tools/ocamlmklib.ml -o ocamlmklib.opt
}

set_up_compilers() (
  unpack_ocaml_source "$1"
  cd "$1" && build_compilers /usr/lib/ocaml/Makefile.config
)

# cross_compilers CONFIGURATION BIN
cross_compilers() (
  local source=$2/source tool
  mkdir -p "$source"
  if grep -qx ARCH=arm "$1"; then
    # ocamlopt takes the size of a word from the machine that runs it.
    "$root/scripts/with" i386 true
    # shellcheck disable=SC2030
    export PATH=$tools/i386/wrappers:$PATH OCAMLLIB=$tools/i386/usr/lib/ocaml
    unpack_ocaml_source "$source"
  else
    once compilers set_up_compilers
    cp -a "$tools/compilers/." "$source"
  fi
  cd "$source" || exit
  build_compilers "$1"
  for tool in ocamlc ocamlopt ocamlmklib; do
    mv $tool.opt "$2/$tool.real"
    rm -f "$2/$tool.opt"
    # -linscan gave them large frames.
    wrapper "$2/$tool.opt" prlimit --stack=unlimited "$2/$tool.real"
    ln -sf $tool.opt "$2/$tool"
  done
  rm -r "$source"
)

# native_library OCAMLOPT SOURCE INSTALLED GOAL...
# Compiles a library of the source in this folder, against the interfaces that are installed.
native_library() {
  local interfaces=() file
  for file in "$3"/*.cmi; do
    [ "$2" = stdlib ] || [ -e "$2/$(basename "$file" .cmi).mli" ] || continue
    cp "$file" "$2/"
    interfaces+=("--assume-old=${file##*/}")
  done
  # The makefiles run this tool, so it must be the host's.
  [ -e sak ] || gcc -w -I/usr/lib/ocaml/caml runtime/sak.c -o sak
  make --silent -j"$(nproc)" -C "$2" "${interfaces[@]}" SAK="$PWD/sak" OPTCOMPILER= CAMLOPT="$1" \
    MKLIB="${1%/*}/ocamlmklib" "${@:4}"
  cp "$2"/*.{cmx,cmxa,a} "$3/"
  [ "$2" != stdlib ] || cp stdlib/std_exit.o "$3/"
}
