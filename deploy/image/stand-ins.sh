# shellcheck shell=bash
# Stand-ins for the Dockerfile's two base images, made without a registry.

# Makes the images build-stand-in and run-stand-in, working in the given folder.
make_stand_ins() {
  local build=$1/build run=$1/run

  # As the Rust image: Debian 13 with a C compiler, and Rust. The crates are copied in beforehand.
  debootstrap --variant=minbase --include=gcc,libc6-dev trixie "$build" >/dev/null
  cp -a "$(rustc --print sysroot)"/{bin,lib} "$build/usr/local/"
  mkdir "$build/.cargo"
  cargo vendor --locked "$build/vendor" 2>/dev/null | sed "s|$build||" >"$build/.cargo/config.toml"

  # As the distroless image: Debian's C libraries, and no program at all.
  local libraries
  mapfile -t libraries < <(chroot "$build" dpkg-query --listfiles libc6 libgcc-s1 | grep '\.so')
  mkdir "$run"
  (cd "$build" && cp --archive --parents lib* "${libraries[@]#/}" "$run")

  commit_folder "$build" build-stand-in
  commit_folder "$run" run-stand-in
}

commit_folder() {
  local container
  container=$(buildah from scratch)
  buildah copy --quiet "$container" "$1" /
  buildah config --env PATH=/usr/local/bin:/usr/bin "$container"
  buildah commit --quiet --rm "$container" "$2" >/dev/null
}
