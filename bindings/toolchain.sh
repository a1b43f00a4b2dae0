# shellcheck shell=bash
# Gets Rust's standard library for another platform. Source it from a build script.

# Takes a target, and a version of Rust that conda-forge has for that target. Where rustup cannot
# add the target, a whole toolchain of that version comes from conda-forge and goes on the PATH.
need_rust_target() {
  local platform=$1 version=$2 library tools toolchain
  library=$(rustc --print target-libdir --target "$platform") || return
  [[ ! -d $library ]] || return 0

  tools=${CARGO_TARGET_DIR:-$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/target}/tools
  toolchain=$tools/rust-$version-$platform
  if [[ ! -x $toolchain/bin/cargo ]]; then
    if rustup target add "$platform" >&2; then return; fi
    if ! command -v micromamba >/dev/null; then
      echo "Rust's standard library for $platform is missing, and rustup could not add it." >&2
      return 1
    fi
    micromamba create --quiet --yes --prefix "$toolchain" --channel conda-forge --no-deps \
      "rust=$version" "rust-std-$platform=$version" "rust-std-$(rustc --print host-tuple)=$version" >&2
  fi
  PATH=$toolchain/bin:$PATH
}
