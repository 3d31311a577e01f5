# shellcheck shell=bash
# shellcheck disable=SC2034 # used by the probes
# Comes before each probe. A probe prints records, one a line, and judges nothing.
export LC_ALL=C
shopt -s nullglob
exec </dev/null 2>/dev/null

# Lets a folder stand in for the /proc, /sys and /etc of hardware that is not at hand.
sysroot=${TORCHKILN_PROBE_ROOT:-}

# One record of tab-separated fields, in one write, since tools are asked side by side.
emit() {
  local field line=
  for field; do
    line+=${field//[$'\t\r\n']/ }$'\t'
  done
  printf '%s\n' "${line%$'\t'}"
}

# Runs a tool that may hang or babble, and prints the start of what it says.
ask() {
  local limit=()
  ! command -v timeout >/dev/null || limit=(timeout -s KILL "${patience:-6}")
  "${limit[@]}" "$@" 2>&1 | head -c 3000 | tr -d '\0'
}

emit_file() { [[ ! -r $sysroot$2 ]] || emit "$1" "$2" "$(head -c 3000 "$sysroot$2" | tr '\0' ' ')"; }

# Succeeds the first time that it is given this key.
seen=$'\n'
is_new() { [[ $seen != *$'\n'"$1"$'\n'* ]] && seen+=$1$'\n'; }

# Programs on the PATH whose name fits a pattern. WSL's Windows folders are slow and hold none.
on_path() {
  local folder folders file
  IFS=: read -ra folders <<<"$PATH"
  for folder in "${folders[@]}"; do
    [[ $folder == /* && $folder != /mnt/?/* ]] || continue
    for file in "$folder"/$1; do
      [[ ! -f $file || ! -x $file ]] || printf '%s\n' "$file"
    done
  done
}

conda_roots=(
  "$HOME"/{miniconda,anaconda,miniforge,mambaforge,micromamba,archiconda}* "$HOME"/.conda "$HOME"/.local/share/mamba
  /opt/{conda,miniconda,anaconda,miniforge,mambaforge}* ${MAMBA_ROOT_PREFIX:+"$MAMBA_ROOT_PREFIX"}
  ${CONDA_EXE:+"${CONDA_EXE%/*/*}"}
)

conda_environments() {
  local root
  [[ -z ${CONDA_PREFIX:-} ]] || printf '%s\n' "$CONDA_PREFIX"
  for root in "${conda_roots[@]}"; do
    printf '%s\n' "$root" "$root"/envs/*
  done
  # micromamba also lists those in build directories, which belong to one build and go with it.
  while IFS= read -r root; do
    [[ -e ${root%/*}/run/owned ]] || printf '%s\n' "$root"
  done <"$HOME/.conda/environments.txt"
}
