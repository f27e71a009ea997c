# shellcheck shell=bash
# Fetching crates, and running libc's build script. The caller is in $root, and has called make_scratch.
# shellcheck disable=SC2154

pinned_version() {
  sed -n 's/^version = "\(.*\)"$/\1/p' vendor-libc/pin.toml
}

# Has cargo fetch a crate into the project $scratch/fetch, and prints the folder of its source.
fetch_crate() {
  local name=$1 version=$2
  mkdir -p "$scratch/fetch"
  cat >"$scratch/fetch/Cargo.toml" <<EOF
package = { name = "fetch", edition = "2021" }
lib.path = "lib.rs"
dependencies.$name = "=$version"
workspace = {}
EOF
  cargo metadata --quiet --format-version 1 --manifest-path "$scratch/fetch/Cargo.toml" |
    jq -er --arg name "$name" '.packages[] | select(.name == $name) | .manifest_path | rtrimstr("/Cargo.toml")'
}

edition_of() {
  sed -n 's/^edition = "\(.*\)"$/\1/p' "$1/Cargo.toml" | grep . || echo 2015
}

compile_build_script() {
  rustc --edition "$(edition_of "$1")" --cap-lints allow "$1/build.rs" -o "$scratch/build-script"
}

# Prints the cfgs that the build script sets for a target, given the target's own as `name` or `name=value`.
# The environment is clean, so that no tool or setting of this machine shows in the result.
build_script_cfgs() {
  local target=$1 cfg name
  local -A values=()
  local variables=()
  shift
  for cfg; do
    name=${cfg%%=*}
    [[ $cfg == *=* ]] || cfg+="="
    values[$name]+=",${cfg#*=}"
  done
  for name in "${!values[@]}"; do
    variables+=("CARGO_CFG_${name^^}=${values[$name]#,}")
  done
  env -i PATH="$scratch/nothing" RUSTC="$(rustc --print sysroot)/bin/rustc" TARGET="$target" \
    CARGO_FEATURE_DEFAULT=1 CARGO_FEATURE_STD=1 "${variables[@]}" "$scratch/build-script" |
    sed -n 's/^cargo::\{0,1\}rustc-cfg=//p'
}

# Runs the compiled build script for each target and variant, and records what it sets.
record_cfgs() {
  local target cfgs
  {
    echo "# What the pinned libc's build.rs sets for each target. \`scripts/update-libc\` writes this file."
    awk -F '\t' '/^#/ { next }
      NR == FNR { cfgs[$1] = $7; print $1, $7; next }
      { split($1, name, "+"); print $1, cfgs[name[1]], $2 }' src/target/{table,variants}.tsv | while read -r target cfgs; do
      # shellcheck disable=SC2086
      build_script_cfgs "${target%+*}" $cfgs | sed "s/^/$target\t/"
    done
  } >"$scratch/cfgs.tsv"
  cp "$scratch/cfgs.tsv" vendor-libc/cfgs.tsv
}
