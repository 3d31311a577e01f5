# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # the finished script joins these files

# ---- Repositories that PyTorch clones while it configures ---------------------------------------
# They are fetched beforehand, with mirrors and retries, and on a node that has a network.

# Usage: clone_third_party NAME URL REF. A directory that this script did not clone is left alone.
clone_third_party() {
  local source_dir=$source_dir/third_party/$1 source_url=$2 source_ref=$3 source_patches=() fresh_clone=0
  [[ -n $source_ref ]] || return 0
  [[ -e $(tree_note origin) ]] || ! has_files "$source_dir" || return 0
  retire_other_checkout
  rm -rf "$source_dir.torchkiln-retired"
  if [[ -n $prepared_dir && ! -e $source_dir/.git && -d $prepared_dir/third_party/$1 ]]; then
    cp -a --no-preserve=ownership "$prepared_dir/third_party/$1" "$source_dir.torchkiln-retired"
    mv -T "$source_dir.torchkiln-retired" "$source_dir"
  fi
  clone_source
}

