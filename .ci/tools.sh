# shellcheck shell=bash
# Installs what the checks need. Source it from the root of the repository.

PATH=$PATH:/usr/sbin

apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq --no-install-recommends "$@" >/dev/null
}

# Takes programs whose Debian packages have the same names.
need_programs() {
  local program missing=()
  for program; do
    command -v "$program" >/dev/null || missing+=("$program")
  done
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}"
}

# Takes a package of conda-forge as NAME=VERSION, and puts its programs on the PATH.
need_conda_package() {
  local prefix=${CARGO_TARGET_DIR:-$PWD/target}/tools/${1/=/-}
  if ! compgen -G "$prefix/conda-meta/${1/=/-}*" >/dev/null; then
    command -v micromamba >/dev/null ||
      { echo "Install micromamba, with which this check gets $1 from conda-forge." >&2 && return 1; }
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$1" >&2
  fi
  export CONDA_PREFIX=$prefix PATH=$prefix/bin:$PATH
}

# The headless shell loads a page with a third less work than the whole browser.
need_chromium() {
  [[ -n ${CHROMIUM:-} ]] || command -v chromium-headless-shell >/dev/null ||
    apt_install chromium-headless-shell fonts-liberation fonts-noto-color-emoji
}

need_browsers() {
  need_chromium
  local missing=()
  command -v firefox-esr >/dev/null || missing+=(firefox-esr)
  command -v WebKitWebDriver >/dev/null || missing+=(webkit2gtk-driver)
  # The layout is also tested in Japanese.
  dpkg -s fonts-noto-cjk &>/dev/null || missing+=(fonts-noto-cjk)
  # WebKit has no headless mode.
  { command -v xvfb-run && command -v xauth; } >/dev/null || missing+=(xvfb xauth)
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}"
}

need_linters() {
  local venv=target/tools/deploy
  python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv
  [[ -x $venv/bin/pip ]] || python3 -m venv "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check --no-compile \
    --requirement deploy/requirements.txt
  PATH=$PWD/$venv/bin:$PATH
}

need_binding_tools() {
  need_chromium
  need_programs valgrind
}
