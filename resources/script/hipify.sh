# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # the finished script joins these files

# ---- Sources for ROCm ---------------------------------------------------------------------------

# PyTorch has no sources for ROCm until this script has translated those for CUDA, in place.
hipify() {
  local script=tools/amd_build/build_amd.py
  if [[ $(build_value USE_ROCM) == 1 && -f $source_dir/$script ]]; then
    touch "$(tree_note hipified)"
    (cd "$source_dir" && run "$python" "$script" >"$attempt_dir/hipify.log") || fail "hipify failed. See $attempt_dir/hipify.log"
    say "The sources are translated for ROCm"
  elif [[ $(build_value USE_CUDA) == 1 && -e $(tree_note hipified) && -d $source_dir/aten/src/ATen/hip ]]; then
    fail "$source_dir was translated for ROCm, and cannot be built for CUDA. Use a fresh clone."
  fi
}
