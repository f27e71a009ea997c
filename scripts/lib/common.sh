# shellcheck shell=bash
# Shared by the scripts: where things are, how a step is announced, and how a missing tool is installed.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# Compilers that no system package provides are kept here between runs.
tools=${OCRAB_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ocrab}
export root tools

step() {
  printf '\n== %s (at %d s)\n' "$*" "$SECONDS" >&2
}

fail() {
  echo "${0##*/}: $*" >&2
  exit 2
}

has() {
  command -v "$1" >/dev/null
}

ocrab() {
  cargo run --quiet --locked --manifest-path "$root/Cargo.toml" -- "$@"
}

# Sets $scratch to an empty folder that lasts until the script ends.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
}

# From here on, any attempt to use Rust fails.
hide_rust() {
  mkdir "$scratch/no-rust"
  for tool in cargo rustc ocrab; do ln -s "$(type -P false)" "$scratch/no-rust/$tool"; done
  PATH=$scratch/no-rust:$PATH
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# alone LOCK COMMAND...
# Runs the command once no other script is running one under that lock. macOS has no flock, and runs nothing side by side.
alone() (
  mkdir -p "$tools"
  exec 9>"$tools/.$1.lock"
  ! has flock || flock 9
  "${@:2}" 9>&-
)

# need PROOF=PACKAGE...
# Installs each Debian package whose proof, a command or an absolute path, is missing.
need() {
  local pair missing=()
  for pair; do
    has "${pair%=*}" || [[ $pair = /* && -e ${pair%=*} ]] || missing+=("${pair##*=}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  has apt-get || fail "install your system's equivalent of these Debian packages: ${missing[*]}"
  step "Installing ${missing[*]}"
  alone apt as_root apt-get update -qq >&2
  alone apt as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

need_ocaml() {
  need cc=gcc ocamlopt=ocaml-nox dune=ocaml-dune
}

# once NAME COMMAND...
# Has the command fill the empty folder $tools/NAME, unless an earlier run did so to the end.
once() {
  [ -e "$tools/$1/.complete" ] || alone "$1" fill "$@"
}

fill() {
  local folder=$tools/$1
  [ ! -e "$folder/.complete" ] || return 0
  step "Setting up $1 in $folder"
  rm -rf "$folder"
  "${@:2}" "$folder" >&2
  touch "$folder/.complete"
}

# side_by_side COMMAND ARGUMENT...
# Runs the command on each argument, as many at a time as there are processors. Each one's output comes in one piece.
side_by_side() {
  local argument logs running=0 status=0
  logs=$(mktemp -d)
  for argument in "${@:2}"; do
    if ((running < $(nproc))); then ((++running)); else wait -n || true; fi
    (
      SECONDS=0
      set +e
      (
        set -e
        "$1" "$argument"
      ) &>"$logs/$argument"
      code=$?
      [ $code = 0 ] && touch "$logs/$argument.passed"
      alone output cat <(printf '\n== %s: status %d after %d s\n' "$argument" $code $SECONDS) "$logs/$argument"
    ) &
  done
  wait
  for argument in "${@:2}"; do
    [ -e "$logs/$argument.passed" ] || { echo "Failed: $argument" && status=1; }
  done
  rm -r "$logs"
  return $status
}

# need_conda NAME PACKAGE...
# Installs packages from conda-forge in $tools/NAME.
need_conda() {
  [ -e "$tools/$1/.complete" ] || has micromamba || fail "install micromamba, which fetches ${*:2} from conda-forge"
  once "$1" micromamba create --yes --quiet --override-channels --channel conda-forge "${@:2}" --prefix
}

# unpack_debian ARCH FOLDER PACKAGE...
# apt gets package lists of its own, so the system's architectures stay as they are.
unpack_debian() (
  mkdir -p "$2/apt/lists/partial"
  cd "$2/apt" || exit
  touch status
  local apt=(apt-get -qq -o "APT::Architecture=$1" -o "APT::Architectures=$1" -o "APT::Sandbox::User=$(id -un)"
    -o "Dir::State::lists=$PWD/lists" -o "Dir::State::status=$PWD/status" -o "Dir::Cache=$PWD")
  "${apt[@]}" update
  "${apt[@]}" download "${@:3}"
  for package in *.deb; do dpkg-deb --extract "$package" ..; done
  rm -r "$2/apt"
)

unpack_ocaml_source() {
  unpack_debian amd64 "$1" ocaml-source
  tar -xOf "$1"/usr/src/ocaml-source-*.tar --wildcards '*.orig.tar.gz' | tar -xzC "$1" --strip-components=1
}
