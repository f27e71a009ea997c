# shellcheck shell=bash disable=SC2154
# The toolchains of scripts/with that compile for another operating system. dune knows each as `-x cross`.

# cross_ocaml FOLDER CONFIGURE_OPTION...
# Leaves the compilers in bin, the native runtime and standard library in lib, and this shell in the configured source.
cross_ocaml() {
  local lib=$1/lib tool
  cd "$1/source" || exit
  ./configure --quiet --build=x86_64-pc-linux-gnu --disable-dependency-generation --libdir="$lib" "${@:2}"
  cross_compilers "$PWD/Makefile.config" "$1/bin"
  ln -s /usr/bin/{ocamldep,ocamlobjinfo} "$1/bin/"
  mkdir -p "$lib"/{caml,stublibs} "$1/findlib.conf.d"
  cp /usr/lib/ocaml/{camlinternal*.cmi,std*.cm[aio]} Makefile.config "$lib/"
  echo "$lib/stublibs" >"$lib/ld.conf"
  touch "$lib/camlheader"
  echo 'path="/usr/lib/ocaml"' >"$1/findlib.conf"
  {
    printf '%s(cross)="%s"\n' path "$lib" stdlib "$lib"
    for tool in ocamlc ocamlopt ocamlmklib; do printf '%s(cross)="%s"\n' $tool "$1/bin/$tool"; done
  } >"$1/findlib.conf.d/cross.conf"

  sed -i 's/^BOOTSTRAPPING_FLEXDLL=.*/BOOTSTRAPPING_FLEXDLL=false/' Makefile.build_config
  # Only Windows gets the runtime for bytecode, which alone reads these.
  printf '#define OCAML_STDLIB_DIR L""\n#define HOST ""\n' >runtime/build_config.h
  runtime_library "$1" libasmrun.a
  cp runtime/caml/*.{h,tbl} "$lib/caml/"
  native_library "$1/bin/ocamlopt" stdlib "$lib" allopt
}

runtime_library() {
  make --silent -j"$(nproc)" -C runtime --assume-old={sak,sak.exe,build_config.h} CFLAGS='-O0 -g0 -w' "$2"
  cp "runtime/$2" "$1/lib/"
}

# cross_library FOLDER NAME LINK_OPTIONS MODULE...
# Compiles the OCaml of a library in this folder. Its C is libNAME.a.
cross_library() {
  local files=() module into=$1/lib
  [ "$2" != threads ] || into+=/threads
  for module in "${@:4}"; do files+=("$module".{mli,ml}); done
  "$1/bin/ocamlc" -w -a -nolabels -a -linkall -o "$2.cma" "${files[@]}" -cclib "-l$2 $3"
  "$1/bin/ocamlopt" -w -a -nolabels -a -linkall -o "$2.cmxa" "${files[@]}" -cclib "-l${2/threads/threadsnat} $3"
  install -D -m 644 "/usr/lib/ocaml/$2/META" "$1/lib/$2/META"
  cp ./*.cm[iax] "$2".{a,cmxa} "$into/"
}

# cross_c_library FOLDER NAME OPTION_OR_FILE...
cross_c_library() {
  rm -f ./*.o
  "$1/bin/ocamlc" -ccopt "-O0 -w -DCAML_NAME_SPACE" -c "${@:3}"
  "$1/bin/ocamlmklib" -custom -oc "$1/lib/$2" ./*.o
}

# No package has flexlink, so scripts/lib/flexlink stands in for it. Bytecode needs (modes byte_complete).
set_up_windows() (
  unpack_ocaml_source "$1/source"
  cp "$root/scripts/lib/flexlink/flexdll.h" "$1/source/flexdll/"
  x86_64-w64-mingw32-gcc -c "$root/scripts/lib/flexlink/flexdll.c" -o "$1/flexdll.o"
  cross_ocaml "$1" --host=x86_64-w64-mingw32
  runtime_library "$1" libcamlrun.a
  cp otherlibs/{win32unix/unixsupport.h,systhreads/threads.h} "$1/lib/caml/"
  cd otherlibs/win32unix || exit
  # shellcheck disable=SC2016,SC2046
  cp -n ../unix/{unix.mli,cst2constr.h,socketaddr.h} \
    $(make --silent -f Makefile -f - files <<<'files: ; @echo $(addprefix ../unix/,$(UNIX_FILES))') .
  cross_c_library "$1" unix -ccopt '-DUNICODE -D_UNICODE -DWINDOWS_UNICODE=1' ./*.c
  cross_library "$1" unix '-lws2_32 -ladvapi32' unix
  cd ../systhreads || exit
  cross_c_library "$1" threads st_stubs.c
  cross_c_library "$1" threadsnat -ccopt '-DNATIVE_CODE -DTARGET_amd64 -DSYS_mingw64' st_stubs.c
  cross_library "$1" threads '' thread mutex condition event semaphore
  rm -r "$1/source"
)

with_windows() {
  need x86_64-w64-mingw32-gcc=gcc-mingw-w64-x86-64-win32 wine=wine /usr/lib/wine/wine64=wine64 make=make ocamlfind=ocaml-findlib
  need_ocaml
  once windows set_up_windows
  export WINEPREFIX=$tools/wine WINEDEBUG=${WINEDEBUG:--all} WINEDLLOVERRIDES='mscoree,mshtml='
  once wine sh -c 'wine wineboot --init && wineserver --wait'
  PATH=$root/scripts/lib/flexlink:$PATH FLEXDIR=$tools/windows OCAMLFIND_CONF=$tools/windows/findlib.conf exec "$@"
}

# set_up_zig ZIG_TARGET TRIPLE FOLDER
set_up_zig() (
  local bin=$3/bin zig=$tools/zig/bin/zig kit=$tools/zig/lib/zig name
  local command=("$zig" cc -target "$1" -fno-sanitize=undefined)
  unpack_ocaml_source "$3/source"
  # These libraries come with the system but not with zig, so their symbols count as missing.
  mkdir "$3/system"
  for name in iconv devstat kvm memstat procstat; do echo '!<arch>' >"$3/system/lib$name.a"; done
  if [[ $1 = *-macos ]]; then
    # zig's own linker crashes on OCaml's objects. The SDK is far newer than the version that programs are for.
    command=("$zig" clang -target "${1%-*}-apple-macos11" -nostdinc -isystem "$kit/include" -isystem "$kit/libc/include/any-macos-any"
      -fuse-ld=lld --ld-path="$(dirname "$(realpath /usr/bin/ld.lld)")/ld64.lld")
    sed -i 's/-Wl,-no_compact_unwind//' "$3/source/configure"
    for name in System m pthread; do ln -s "$kit/libc/darwin/libSystem.tbd" "$3/system/lib$name.tbd"; done
  fi
  command+=(-L"$3/system" -Wno-unused-command-line-argument)
  wrapper "$bin/cc" "${command[@]}"
  wrapper "$bin/ar" "$zig" ar
  wrapper "$bin/ranlib" "$zig" ranlib
  cross_ocaml "$3" --host="$2" CC="$bin/cc" AS="$bin/cc -c" ASPP="$bin/cc -c" AR="$bin/ar" RANLIB="$bin/ranlib"
  cp otherlibs/unix/unixsupport.h "$3/lib/caml/"
  cd otherlibs/unix || exit
  cross_c_library "$3" unix ./*.c
  cross_library "$3" unix '' unix
  rm -r "$3/source"
  # Every stub of the safe layer declares the same variables, whether or not it needs them.
  wrapper "$bin/cc" "${command[@]}" -Wall -Werror -Wno-unused-variable -Wno-unused-but-set-variable
)

# with_zig ZIG_TARGET TRIPLE COMMAND...
with_zig() {
  need make=make ocamlfind=ocaml-findlib ld.lld=lld
  need_ocaml
  need_conda zig zig=0.15
  once "$1" set_up_zig "$1" "$2"
  OCAMLFIND_CONF=$tools/$1/findlib.conf exec "${@:3}"
}
