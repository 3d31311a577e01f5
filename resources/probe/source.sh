# shellcheck shell=bash
# shellcheck disable=SC2034 # common.sh reads patience
# needs: probe/common.sh
# What a source says of itself. Arguments: its folder; for a clone, its URL and ref; "fetch" if the
# user has let TorchKiln contact that repository, or "none" to read no limits; and its mirror.
folder=${1/#\~/$HOME} url=${2:-} ref=${3:-}
patience=20

if [[ -z $url ]]; then
  [[ ! -f $folder/setup.py && ! -f $folder/pyproject.toml ]] || emit build-files
  emit examined
fi
is_fetched() { [[ $(cat "$folder"/{.git/,.}torchkiln-origin | head -n 2) == "$url"$'\n'"$ref" && -n $(ls "$folder") ]]; }
[[ -z $url ]] || ! is_fetched || emit fetched
if [[ ${4:-} == none ]]; then
  exit
elif [[ -z $url ]] || is_fetched; then
  show() { cat "$folder/$1"; }
elif [[ $url == file://* ]]; then
  show() { git -C "${url#file://}" show "$ref:$1"; }
elif [[ ${4:-} == fetch ]]; then
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  export GIT_TERMINAL_PROMPT=0
  # Without file contents, which git then fetches one by one as they are shown.
  ask git clone --quiet --bare --depth 1 --filter=blob:none --branch "$ref" -- "${5:-$url}" "$scratch" >/dev/null
  show() { git -C "$scratch" show "HEAD:$1"; }
else
  exit
fi

# Usage: limit NAME PATTERN FILE...
limit() {
  local file line
  for file in "${@:3}"; do
    show "$file"
  done | grep -aoiE "$2" | while IFS= read -r line; do
    emit "$1" "$line"
  done
}

emit version "$(show version.txt | head -c 100)"
limit python '^(requires-python *= *">= *[0-9.]+|python_min_version *= *\([0-9, ]+)' pyproject.toml setup.py
limit cmake '^cmake_minimum_required\(VERSION [0-9.]+' CMakeLists.txt
limit gcc 'GCC-?[0-9.]+ or newer is required' CMakeLists.txt
limit cuda 'PyTorch (requires|needs) CUDA [0-9.]+' cmake/public/cuda.cmake
limit cudnn 'PyTorch (requires|needs) cuDNN[ -][0-9.]+' cmake/public/cuda.cmake cmake/Dependencies.cmake
