# shellcheck shell=bash
# Starts the build script in the background. Arguments: the script's text, then its options.
# Standard input goes to the script.
script=$(mktemp) || exit 2
trap 'rm -f "$script"' EXIT
printf '%s' "$1" >"$script" || exit 2
shift
bash "$script" "$@"
