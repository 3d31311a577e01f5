# shellcheck shell=bash
# shellcheck disable=SC2317 # the first argument names the function
# needs: script/processes.sh
# The two ends of a copy. Arguments: a function, a file, and that function's own.
file=$(expand_home "$2")

describe() { stat -L --printf '%s ' -- "$file" && sha256sum <"$file"; }
piece() { tail -c "+$(($1 + 1))" -- "$file" | head -c "$2"; }

begin() { mkdir -p -- "${file%/*}" && : >>"$file" && stat -c %s -- "$file"; }
append() { cat >>"$file"; }

# Usage: conclude SHA256 NAME
conclude() {
  if [[ $(sha256sum <"$file") != "$1 "* ]]; then
    rm -f -- "$file"
    echo "what arrived has another checksum, and is discarded." >&2
    return 1
  fi
  mv -fT -- "$file" "${file%/*}/$2" && printf %s "${file%/*}/$2"
}

"$1" "${@:3}"
