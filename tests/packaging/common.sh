# shellcheck shell=bash
# shellcheck disable=SC2034 # the tests read the variables
# Each test takes the build folder, and runs in an empty folder that is also its home.

build_dir=$1
packaging=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../packaging" && pwd)
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
trap 'echo "failed in line $LINENO: $BASH_COMMAND" >&2' ERR
set -o errtrace
cd "$HOME" || exit
unset "${!XDG_@}" "${!TORCHKILN_@}" LANGUAGE
export LC_ALL=C.UTF-8 TORCHKILN_COMPRESSION=0 DBUS_SESSION_BUS_ADDRESS=unix:path=$HOME/no-bus

install_plainly() {
  cmake --install "$build_dir" --prefix "$HOME/usr" >/dev/null
  PATH=$HOME/usr/bin:$PATH
}

commands() { torchkiln-cli --help | sed -n 's/^  \([a-z][a-z-]*\).*/\1/p' | sort; }

options_of() { torchkiln-cli "$1" --help | sed -n 's/^  \(--[a-z-]*\).*/\1/p' | sort; }
