# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # the finished script joins these files

# ---- The NCCL that PyTorch would clone while it configures --------------------------------------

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

# Usage: clone_pinned_nccl TREE. Into that tree, which need not be the one that pins it.
clone_pinned_nccl() {
  local pin
  pin=$(pinned_nccl)
  source_dir=$1 clone_third_party nccl https://github.com/NVIDIA/nccl.git "$pin"
}
