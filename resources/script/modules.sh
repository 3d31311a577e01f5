# shellcheck shell=bash
# shellcheck disable=SC2034 # the attempt and the probes read module_failure

# ---- Environment modules -----------------------------------------------------------------------

# A shell that ssh starts for a command has not read the site's profile, which sets MODULEPATH and
# often the PATH of sbatch. Some profiles replace PATH, so its earlier entries are put back in front.
read_site_profile() {
  local before=$PATH folder folders profile=${TORCHKILN_PROBE_ROOT:-}/etc/profile
  [[ -r $profile && -z ${has_read_profile:-} ]] || return 0
  has_read_profile=1
  # shellcheck source=/dev/null
  source "$profile" </dev/null >/dev/null 2>&1 || true
  IFS=: read -ra folders <<<"$PATH"
  PATH=$before
  for folder in "${folders[@]}"; do
    [[ :$PATH: == *":$folder:"* ]] || PATH+=:$folder
  done
}

find_slurm() { command -v sbatch >/dev/null || read_site_profile; }

# Usage: load_modules NAME... What went wrong is left in $module_failure.
load_modules() {
  local file said
  module_failure=
  (($#)) || return 0
  declare -F module >/dev/null || read_site_profile
  for file in "${MODULESHOME:-/usr/share/modules}/init/bash" /etc/profile.d/*{modules,lmod}*.sh; do
    ! declare -F module >/dev/null || break
    # shellcheck source=/dev/null
    [[ ! -r $file ]] || source "$file" </dev/null >/dev/null 2>&1 || true
  done
  said=$(mktemp)
  module load "$@" </dev/null >"$said" 2>&1 && ! grep -qE '\bERROR\b|detected the following error' "$said" ||
    module_failure="module load $*: $(head -c 2000 "$said" | tr -s '[:space:]' ' ')"
  rm -f "$said"
}
