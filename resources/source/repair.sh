# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # the build script's own functions come before this
# Repairs what an audit found. Arguments: a kind and a path inside the tree, for each. Standard input
# has the secrets. Nothing is deleted: what is in the way goes to a folder beside the tree.

set_aside() {
  [[ -e $source_dir/$2 || -L $source_dir/$2 ]] || return 0
  if [[ -z $aside ]]; then
    aside=$(mktemp -d "${source_dir%/}-aside-$(date +%Y%m%d-%H%M)-XXX" 2>/dev/null || mktemp -d "$work_dir/aside-XXX")
    printf 'aside\t%s\n' "$aside" >&3
  fi
  mkdir -p "$(dirname "$aside/$2")"
  case $1 in
    copy) cp -a --backup=numbered -T "$source_dir/$2" "$aside/$2" ;;
    move) mv --backup=numbered -T "$source_dir/$2" "$aside/$2" ;;
  esac
}

# Usage: set_work_aside SUBMODULE. Its changes and the files that git does not know.
set_work_aside() {
  local file staged=$attempt_dir/staged.patch
  source_dir=$source_dir/$1 source_git diff --binary --cached --ignore-submodules >"$staged"
  {
    source_dir=$source_dir/$1 source_git diff -z --name-only --no-renames --ignore-submodules HEAD
    source_dir=$source_dir/$1 source_git ls-files -z --others
  } >"$attempt_dir/work"
  while IFS= read -r -d '' file; do
    set_aside move "$1/${file%/}"
  done <"$attempt_dir/work"
  [[ ! -s $staged || -z $aside ]] || cp "$staged" "$aside/$1.staged.patch"
  source_dir=$source_dir/$1 source_git reset --quiet --hard
}

# The repository that pins a submodule.
parent_of() {
  local folder
  folder=$(dirname "$source_dir/$1")
  until [[ -e $folder/.git || $folder == / ]]; do folder=$(dirname "$folder"); done
  printf '%s\n' "$folder"
}

# Usage: move_to_pin SUBMODULE COMMIT URL. For one that has files.
move_to_pin() {
  local folder=$source_dir/$1 before
  before=$(source_dir=$folder head_commit) || true
  [[ $before != "$2" ]] || return 0
  # Commits of the user's own would otherwise be left with no name.
  [[ -z $before ]] || source_dir=$folder source_git branch --force "before-repair-${before:0:10}" "$before" >/dev/null 2>&1 || true
  ! (fetch_submodule "$1" "$2" "$folder" "$3") >"$attempt_dir/tried" 2>&1 || return 0
  if source_dir=$folder has_commit "$2"; then
    set_work_aside "$1"
  else # Another tag may take it from another address.
    source_dir=$(parent_of "$1") source_git submodule --quiet sync -- "$folder"
    ! (fetch_submodule "$1" "$2" "$folder" "$3") >"$attempt_dir/tried" 2>&1 || return 0
    source_dir=$folder has_commit "$2" || { cat "$attempt_dir/tried" && fail "Could not fetch $1."; }
    set_work_aside "$1"
  fi
  (fetch_submodule "$1" "$2" "$folder" "$3")
}

repair_submodule() {
  local job folder=$source_dir/$1 parent earlier inner fetch_output=$attempt_dir/fetch.out
  parent=$(parent_of "$1")
  job=$(source_dir=$parent list_submodules urls | grep -F " $folder"$'\t') || return 0
  if ! has_files "$folder"; then
    if [[ ! -e $folder/.git && -d $(source_dir=$parent source_git rev-parse --absolute-git-dir)/modules/${folder#"$parent"/} ]]; then
      # git still has its history.
      source_dir=$parent source_git submodule --quiet update --no-fetch -- "$folder" >/dev/null 2>&1 || true
    fi
    fetch_submodules "$job"
    return
  fi
  mapfile -t earlier < <(source_dir=$folder list_submodules | cut -d' ' -f2-)
  move_to_pin "$1" "${job%% *}" "${job##*$'\t'}"
  for job in "${earlier[@]}"; do
    [[ -n $(source_dir=$folder source_git ls-files -- ":(literal)${job#"$folder"/}") ]] || set_aside move "${job#"$source_dir"/}"
  done
  mapfile -t inner < <(source_dir=$folder list_submodules | cut -d' ' -f2-)
  for job in "${inner[@]}"; do
    repair_submodule "${job#"$source_dir"/}"
  done
}

repair_one() {
  case $1 in
    crlf)
      [[ -f $source_dir/$2 ]] || return 0
      set_aside copy "$2"
      LC_ALL=C sed -i 's/\r*$//' "$source_dir/$2"
      ;;
    not-executable) [[ ! -f $source_dir/$2 ]] || chmod +x "$source_dir/$2" ;;
    submodule-left-over | foreign-build) set_aside move "$2" ;;
    submodule-copied) set_aside move "$2" && mkdir "$source_dir/$2" && repair_submodule "$2" ;;
    submodule-empty | submodule-stale) repair_submodule "$2" ;;
  esac
}

set -e -o pipefail
exec 3>&1 >&2
settings
derive_paths
take_secrets_from_environment
read_secrets
speak_english
apply_local_choices
open_run_folder
take_locks
attempt_dir=$(mktemp -d "$run_dir/repair.XXXX") aside=
trap 'rm -rf "$attempt_dir"' EXIT
export TORCHKILN_ATTEMPT=repair-$$
source_url=${source_url:-$(source_git config remote.origin.url 2>/dev/null || echo "$source_dir")}
{
  while (($#)); do
    repair_one "$1" "$2"
    shift 2
  done
  # A generator that could not run has left an empty file there, which make takes for up to date.
  set_aside move build/nccl
  rm -f "$build_dir/torchkiln-options"
} 2>&1 | masked
