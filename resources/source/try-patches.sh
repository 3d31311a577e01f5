# shellcheck shell=bash
# shellcheck disable=SC2034 # the build script's own functions come before this
# needs: script/source.sh script/patches.sh probe/common.sh
# Tries patches without changing the tree. Arguments: the tree, then the words of source_patches.
source_dir=${1/#\~/$HOME}
source_patches=("${@:2}")
dry_run=$(mktemp -d)
trap 'rm -rf "$dry_run"' EXIT
say() { :; }
fail() {
  emit patch-misfit "$*"
  exit
}
[[ ! -d $source_dir ]] || ! command -v git >/dev/null || try_patches
