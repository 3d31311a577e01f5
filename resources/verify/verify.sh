# shellcheck shell=bash
# needs: script/processes.sh
# Runs the checks with any Python. Arguments: that Python, then the expectations. write_verifier comes
# before this. Prints the checks' records, an empty line, and the log.
python=$(expand_home "$1")
neutral=$(mktemp -d) && cd "$neutral" || exit 2
trap 'rm -rf "$neutral"' EXIT
command -v "$python" >/dev/null || { echo "There is no Python at $python." >&2 && exit 2; }
python=$(command -v "$python")
write_verifier
: >status
PATH=${python%/*}:$PATH "$python" -B kiln_verify.py status "${@:2}" >log 2>&1 </dev/null
printf 'status\t%s\n' $? # So that a line comes before the empty one, even if no check ran.
cat status
echo
tail -c 1000000 log
