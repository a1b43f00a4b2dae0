# shellcheck shell=bash disable=SC2034
# What the checks of generated clients share. Source it from the root of the repository.

source .ci/tools.sh
target=${CARGO_TARGET_DIR:-$PWD/target}
document=$PWD/openapi/openapi.json
screenshot=$PWD/reader/tests/pictures/plain.png

# Takes a generator of openapi-generator, a folder for its client, and any further options.
generate_client() {
  local venv=$target/tools/openapi-generator log
  command -v java >/dev/null || apt_install default-jre-headless
  [[ -x $venv/bin/pip ]] || python3 -m venv "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check openapi-generator-cli==7.26.0
  log=$("$venv/bin/openapi-generator-cli" generate -i "$document" -g "$1" -o "$2" "${@:3}") ||
    { echo "$log" && return 1; }
}

# Starts the debug build on a free port, until the script ends, and sets `address`.
start_server() {
  local greeting first_line
  exec {greeting}< <(exec "$target/debug/pourhouse" --host 127.0.0.1 --port 0 --log warn)
  server=$!
  trap 'kill "$server"' EXIT
  read -r -u "$greeting" first_line
  address=${first_line##* }
}
