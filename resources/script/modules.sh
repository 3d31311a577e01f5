# shellcheck shell=bash
# shellcheck disable=SC2034 # the attempt and the probes read module_failure

# ---- Environment modules -----------------------------------------------------------------------

# Usage: load_modules NAME... What went wrong is left in $module_failure.
load_modules() {
  local file said
  module_failure=
  (($#)) || return 0
  for file in "${MODULESHOME:-/usr/share/modules}/init/bash" /etc/profile.d/*{modules,lmod}*.sh /etc/profile; do
    ! declare -F module >/dev/null || break
    # shellcheck source=/dev/null
    [[ ! -r $file ]] || source "$file" </dev/null >/dev/null 2>&1 || true
  done
  said=$(mktemp)
  module load "$@" </dev/null >"$said" 2>&1 && ! grep -qE '\bERROR\b|detected the following error' "$said" ||
    module_failure="module load $*: $(head -c 2000 "$said" | tr -s '[:space:]' ' ')"
  rm -f "$said"
}
