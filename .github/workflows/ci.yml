name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
      - run: rustup default 1.95
      - run: cargo fmt --all --check
      - run: cargo clippy --workspace --all-targets --locked -- -D warnings
      - run: cargo run --locked -- check
      - run: scripts/test

  platforms:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    strategy:
      fail-fast: false
      matrix:
        checks: [toolchains, windows systems cross]
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/test ${{ matrix.checks }}

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: ocaml/setup-ocaml@v3
        with:
          ocaml-compiler: "5.3"
          opam-pin: false
      - run: opam install dune
      - run: opam exec -- scripts/test ocaml
