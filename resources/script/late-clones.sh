# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # the finished script joins these files

# ---- Repositories that PyTorch clones while it configures ---------------------------------------
# They are fetched beforehand, with mirrors and retries, and on a node that has a network.

wants_bundled_nccl() {
  [[ $(build_value USE_CUDA) != 0 && $(build_value USE_DISTRIBUTED) != 0 && $(build_value USE_NCCL) != 0 &&
  $(build_value USE_SYSTEM_NCCL) != 1 && -z $(build_value USE_SYSTEM_LIBS) ]]
}

# Prints the NCCL tag that the tree pins for this CUDA version. Nothing before PyTorch 2.7.
pinned_nccl() {
  local cuda name
  wants_bundled_nccl || return 0
  cuda=$(build_value DESIRED_CUDA | grep . || build_value CUDA_VERSION)
  cuda=$(sed -E 's/^cu//; s/^([0-9]+)\.([0-9]+).*/\1\2/' <<<"$cuda")
  for name in "nccl-cu$cuda" "nccl-cu${cuda:0:2}" nccl nccl-cu12; do
    ! grep -sm1 . "$source_dir/.ci/docker/ci_commit_pins/$name.txt" || return 0
  done
}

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

# Usage: clone_pinned_nccl [TREE]. Into that tree, in place of the one that pins it.
clone_pinned_nccl() {
  local pin
  pin=$(pinned_nccl)
  source_dir=${1:-$source_dir} clone_third_party nccl https://github.com/NVIDIA/nccl.git "$pin"
}
