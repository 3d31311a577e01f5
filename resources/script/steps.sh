# shellcheck shell=bash
# shellcheck disable=SC2154 # the settings come first in the finished script

# ---- Steps -------------------------------------------------------------------------------------
# step_NAME does the work. inputs_NAME prints all that its result depends on, and fails when there
# is no result to keep. A step is skipped while that output stays as it was when the step ended.

has_step() { [[ " ${steps[*]} " == *" $1 "* ]]; }

inputs_toolchain() {
  ((${#toolchain_packages[@]} == 0)) || [[ -d $toolchain_dir/conda-meta ]] || return
  printf '%s\n' "${toolchain_packages[@]}" "${optional_tools[@]}"
}

step_toolchain() {
  ((${#toolchain_packages[@]} == 0)) || install_toolchain
  install_optional_tools
}

inputs_source() {
  [[ -n $source_url ]] && is_wanted_clone && has_all_submodules && ! has_patches && wanted_origin && pinned_nccl
}

step_source() {
  [[ -z $source_url ]] || obtain_source
  [[ -f $source_dir/setup.py || -f $source_dir/pyproject.toml ]] ||
    fail "$source_dir is no PyTorch source folder: it has neither setup.py nor pyproject.toml."
  apply_patches
  clone_pinned_nccl
  say "Source: $source_dir"
  warn_of_other_version
}

warn_of_other_version() {
  local label told
  label=$(build_value PYTORCH_BUILD_VERSION) told=$(contents "$source_dir/version.txt" | grep -Eom1 '^[0-9]+\.[0-9]+' || true)
  [[ -z $label || -z $told || $label == "$told".* ]] ||
    say "Warning: the source is PyTorch $told, but PYTORCH_BUILD_VERSION labels the wheel $label"
}

inputs_environment() {
  # Anything may have happened to an environment that is not ours.
  [[ $env_kind != existing ]] && python_identity || return
  printf '%s\n' "$env_kind" "$base_python" "$cmake_requirement" "${requirements[@]}" \
    "${new_conda_environment[@]}" "${conda_packages[@]}" "${toolchain_packages[@]}"
  cat "$source_dir/requirements-build.txt" 2>/dev/null || true
}

step_environment() {
  [[ $env_kind != conda ]] || make_conda_environment
  command -v "$base_python" >/dev/null || fail "There is no Python at $base_python."
  ((${#conda_packages[@]} == 0)) || update_conda_environment
  [[ $env_kind != venv* ]] || make_venv
  local wanted
  mapfile -t wanted < <(without_default_downloads "${requirements[@]}")
  [[ ! -f $source_dir/requirements-build.txt ]] || wanted+=(-r "$source_dir/requirements-build.txt")
  [[ -z $cmake_requirement ]] || cmake_fits || wanted+=("$cmake_requirement")
  in_build_env ninja --version >/dev/null 2>&1 || wanted+=(ninja)
  has_step compile || "$python" -c 'import setuptools.command.bdist_wheel' 2>/dev/null || wanted+=(wheel)
  install_requirements "${wanted[@]}"
  install_default_downloads install_requirements "${requirements[@]}"
  ! has_step compile || require_python_headers
  ! needs_job || install_dependencies_early
}

facts_configure() { list_toolchain && list_options; }

inputs_configure() {
  local options
  options=$(options_identity)
  [[ -f $build_dir/CMakeCache.txt ]] && is_fresh_enough && recorded_in_build options "$options" && echo "$options"
}

# For the steps after it, in which those have just been recorded.
configured_inputs() { cat "$run_dir/finished/configure"; }
configured_facts() { cat "$run_dir/facts/configure"; }

step_configure() {
  discard_outdated_build
  record_in_build options none
  if has_launcher || may_add_launcher; then
    place_launcher
  fi
  hipify
  configure_only 2>&1 | masked | tee "$attempt_dir/configure.log"
  pass_gate "$attempt_dir/configure.log"
  record_in_build options "$(options_identity)"
}

facts_compile() { configured_facts && echo "output $output" && echo "commit $(head_commit || true)"; }

inputs_compile() {
  configured_inputs || return
  if [[ $output == develop ]]; then
    python_is_installed_from_source || return
  else
    cksum <"$(built_wheel)" || return
  fi
  echo "$output"
  head_commit || true
  unchanged_inputs
}

prepare_to_compile() {
  ! has_launcher || place_launcher
  add_cmake_variables
  fit_ccache
  hipify
}

# From 2.14, gigabytes are installed into TMPDIR on their way to the wheel, and /tmp is often smaller.
use_own_temporary_directory() {
  [[ ${wheel_command[0]} != setup.py && -z $(build_value TMPDIR)${TMPDIR:-} ]] || return 0
  rm -rf "$run_dir/tmp"
  mkdir "$run_dir/tmp"
  set_build_value TMPDIR "$run_dir/tmp"
}

compile_once() {
  heed_shadowed_headers
  if [[ $output == develop ]]; then
    govern "$build_dir" "$python" "${develop_command[@]}"
    # An installed torch may hide the new one. It goes only now that there is one to take its place.
    if ! python_is_installed_from_source; then
      run "$python" -m pip uninstall --yes --quiet torch
      run "$python" "${develop_command[@]}"
    fi
  else
    # setuptools would pack files that have since left the source.
    rm -rf "$run_dir/dist" "$build_dir"/lib.linux-* "$build_dir"/bdist.*
    govern "$build_dir" "$python" "${wheel_command[@]}" "$run_dir/dist"
  fi
}

step_compile() {
  local round changes wheels=()
  prepare_to_compile
  [[ $output == develop ]] || use_own_temporary_directory
  # CMake would keep an installed file whose timestamp matches the source's.
  export CMAKE_INSTALL_ALWAYS=1
  cd "$source_dir" || return
  track_inputs scan >/dev/null
  for round in 1 2 3; do
    compile_once
    [[ $output == develop ]] || wheels=("$run_dir"/dist/*.whl)
    [[ $output == develop || -f ${wheels[0]} ]] || fail "The build ended without making a wheel."
    ! changes=$(track_inputs seal "${wheels[@]:0:1}") || break
    ((round < 3)) || fail "The source keeps changing during the build ($changes). Run again when it is final."
    say "Compiling again, for what was edited during the build ($changes)"
  done
  [[ $output == develop ]] || keep_wheel wheel "${wheels[@]}"
  note_recipe
}

step_install() {
  # A constraint on torch, as in NVIDIA's images, would refuse the new one.
  local -x PIP_CONSTRAINT=/dev/null
  if [[ $output == develop ]]; then
    # Only its dependencies are missing. Without this test, pip would fetch a published torch.
    python_is_installed_from_source || fail "The develop build did not register torch in $python."
    pip_install torch
    move_pin torch
  elif installs_aside; then
    claim "$side_install_dir"
    pip_install --upgrade --target "$side_install_dir" "$(built_wheel)"
  else
    pip_install --force-reinstall --no-deps "$(built_wheel)"
    pip_install "$(built_wheel)"
    move_pin torch "$(built_wheel)"
  fi
}

step_verify() {
  local built=()
  [[ $mode == verify ]] || note_recipe
  report_recipe
  if has_step compile && [[ $output == develop ]]; then
    built+=("built=$source_dir")
  elif has_step compile; then
    [[ -f $(built_wheel) ]] || fail "There is no wheel to verify yet. Build first."
    built+=("built=$(built_wheel)")
    report wheel "$(built_wheel)"
  fi
  if has_step vision; then
    [[ -f $(vision_wheel) ]] || fail "There is no wheel of torchvision to verify yet. Build first."
    built+=("vision-built=$(vision_wheel)")
    report vision-wheel "$(vision_wheel)"
  fi
  if installs_aside; then
    build_env+=("PYTHONPATH=$side_install_dir")
  else
    report python "$python"
  fi
  mkdir -p "$attempt_dir/neutral"
  cd "$attempt_dir/neutral" || return
  write_verifier
  in_build_env "$python" -B kiln_verify.py "$attempt_dir/status" "${expectations[@]}" "${built[@]}"
}
