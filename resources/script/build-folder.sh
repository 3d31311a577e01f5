# shellcheck shell=bash
# shellcheck disable=SC2154 # the settings come first in the finished script

# ---- PyTorch's build folder --------------------------------------------------------------------
# Its CMake cache ignores changed variables, so the folder records what it was made for.

record_in_build() { mkdir -p "$build_dir" && put_whole "$build_dir/torchkiln-$1" <<<"$2"; }
recorded_in_build() { [[ $(contents "$build_dir/torchkiln-$1") == "$2" ]]; }

# Its record goes last, so that what a kill leaves is not taken for a folder to go on in.
remove_build() {
  if [[ -d $build_dir && ! -L $build_dir ]]; then
    rm -f "$build_dir/torchkiln-options"
    # Without writing, which a full disk would refuse.
    : >"$build_dir/torchkiln-toolchain" || true
    find "$build_dir" -mindepth 1 -maxdepth 1 ! -name torchkiln-toolchain -exec rm -rf {} +
  fi
  rm -rf "$build_dir"
}

# For the build folder of NCCL or torchvision.
keep_build_only_for() {
  if [[ $mode == clean ]] || ! recorded_in_build toolchain "$1"; then
    remove_build
  fi
  record_in_build toolchain "$1"
}

# A change here makes every object file useless.
toolchain_identity() { list_toolchain unnamed | digest; }

# Usage: list_toolchain [unnamed]. Build directories have recorded the digest of the values alone.
list_toolchain() {
  local name
  printf '%s\n' "$source_dir" "$torch_version" "$python"
  "$python" -c 'import sys; print(sys.version_info[:2])' || true
  for name in "${toolchain_variables[@]}"; do
    (($#)) || printf '%s=' "$name"
    build_value "$name"
  done
  # shellcheck disable=SC2016 # the build's own variables
  in_build_env sh -c '${CXX:-c++} --version; [ "$USE_CUDA" = 0 ] || "${CUDACXX:-nvcc}" --version' || true
} 2>/dev/null

# What PyTorch 2.12 and later made of the list that TorchKiln 0.1.0 gave them.
lost_launcher_option() { grep -qs '^CMAKE_CUDA_COMPILER_LAUNCHER:.*/torchkiln-launch$' "$build_dir/CMakeCache.txt"; }

# A change here needs CMake to run again.
options_identity() { { toolchain_identity && list_options; } | digest; }

list_options() {
  local assignment
  printf '%s\n' "${gate_expects[@]}" "${requirements[@]}" "${toolchain_packages[@]}" "${cmake_cache[@]}"
  for assignment in "${build_env[@]}"; do
    [[ " ${run_time_variables[*]} PATH LD_LIBRARY_PATH " == *" ${assignment%%=*} "* ]] || printf '%s\n' "$assignment"
  done
  [[ $(build_value USE_CUDA) == 0 ]] || ! lost_launcher_option || echo lost
  "$python" -c 'import numpy; print(numpy.__version__)' || true
  in_build_env cmake --version || true
} 2>/dev/null

# CMake installs into the source tree, where a library of an earlier recipe would reach the wheel.
remove_installed_binaries() {
  local file
  [[ -f $build_dir/install_manifest.txt ]] || return 0
  while IFS= read -r file || [[ -n $file ]]; do
    case $file in
      */torch/lib/*.so | */torch/lib/*.so.* | */torch/lib/*.a | */torch/bin/*)
        [[ ! $file -ef $source_dir/torch/${file##*/torch/} ]] || rm -f "$file"
        ;;
    esac
  done <"$build_dir/install_manifest.txt"
}

discard_build() {
  announce_loss build "$build_dir"
  remove_installed_binaries
  remove_build
}

is_fresh_enough() { version_at_most "$fresh_build" "$(contents "$build_dir/torchkiln-fresh" | grep . || echo 0)"; }

is_for_other_toolchain() { [[ -e $build_dir/torchkiln-toolchain ]] && ! recorded_in_build toolchain "$(toolchain_identity)"; }

discard_outdated_build() {
  local toolchain architectures
  toolchain=$(toolchain_identity)
  architectures=$(build_value TORCH_CUDA_ARCH_LIST)
  if is_for_other_toolchain; then
    say "The version, compiler, toolkit or Python has changed."
    discard_build
  fi
  is_fresh_enough || discard_build
  # The bundled NCCL has a make of its own, which does not notice new architectures.
  recorded_in_build architectures "$architectures" || rm -rf "$build_dir/torchkiln-architectures" "$build_dir/nccl"
  remove_installed_binaries
  # Its generator reads the version label from the environment, which ninja does not see.
  ! grep -qs '^build [^:]*/torch/version\.py[ :]' "$build_dir/build.ninja" || rm -f "$source_dir/torch/version.py"
  rm -f "$build_dir/CMakeCache.txt"
  record_in_build fresh "$fresh_build"
  record_in_build toolchain "$toolchain"
  record_in_build architectures "$architectures"
}

# CMake includes this file after each project(), which is early enough for every variable in it.
add_cmake_variables() {
  local entry own file=$build_dir/torchkiln-cache.cmake
  add_launcher_variables
  ((${#cmake_cache[@]})) || return 0
  own=$(build_value CMAKE_PROJECT_INCLUDE)
  {
    for entry in "${cmake_cache[@]}"; do
      printf 'set(%s "%s" CACHE STRING "" FORCE)\n' "${entry%%=*}" "${entry#*=}"
    done
    [[ -z $own ]] || printf 'include([==[%s]==])\n' "$own"
  } | put_if_changed "$file"
  set_build_value CMAKE_PROJECT_INCLUDE "$file"
}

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

configure_only() {
  cd "$source_dir" || return
  build_env+=("${configure_env[@]}")
  add_cmake_variables
  if ((${#configure_command[@]})); then
    run "$python" "${configure_command[@]}"
  else
    build_until_configured
  fi
}

# For releases that cannot configure alone: begin the build, and end it when CMake has finished.
build_until_configured() {
  local line marker=TORCHKILN_CONFIGURING=$TORCHKILN_ATTEMPT
  build_env+=("$marker")
  while IFS= read -r line; do
    printf '%s\n' "$line"
    if [[ $line == *'-- Build files have been written to: '* && ${line#*written to: } -ef $build_dir ]]; then
      end_processes "$marker"
      return
    fi
  done < <(run "$python" "${wheel_command[@]}" "$run_dir/dist" 2>&1)
  fail "CMake did not finish configuring."
}
