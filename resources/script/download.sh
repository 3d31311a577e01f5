# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # the finished script joins these files

# ---- Downloading a file -------------------------------------------------------------------------

# Usage: download_once URL FILE SECONDS. Goes on where the last try ended.
download_once() {
  local token=${secrets["git $(host_of "$1" || true)"]:-} user=token
  if [[ -n $token && $1 =~ ^(https?://)([^/]*)@(.*) ]]; then
    user=${BASH_REMATCH[2]}
    set -- "${BASH_REMATCH[1]}${BASH_REMATCH[3]}" "${@:2}"
  fi
  if command -v curl >/dev/null; then
    # curl takes the token from a pipe, and follows no redirection to another host with it.
    { [[ -z $token ]] || sed 's/["\\]/\\&/g; s/.*/user = "&"/' < <(printf '%s:%s\n' "$user" "$token"); } |
      curl --config - --fail --silent --show-error --location --continue-at - --connect-timeout "$3" --speed-limit 1 --speed-time "$3" --output "$2" "$1"
  elif command -v wget >/dev/null && [[ $1 != file:* ]]; then
    wget --no-verbose --continue --tries 1 --timeout "$3" --output-document "$2" "$1"
  else
    python3 -c 'import socket, sys, urllib.request as r; socket.setdefaulttimeout(int(sys.argv[3])); r.urlretrieve(*sys.argv[1:3])' "$@"
  fi >"$fetch_output" 2>&1 && return
  ! grep -qE 'byte ranges|error: 416' "$fetch_output" || { rm -f "$2" && echo "The server cannot resume." >"$fetch_output"; }
  return 1
}

# Usage: download URL FILE
download() {
  local fetch_output=$2.out
  retrying "${1##*/}" download_once "$(mirrored "$1")" "$2" || { show_fetch_output && return 1; }
  rm -f "$fetch_output"
}
