# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # the finished script joins these files

# ---- Packages that are built against torch ------------------------------------------------------
# pip is never asked to resolve their dependencies, since it might then fetch a published torch.

# Usage: with_package SHORT_NAME COMMAND... Runs it on that package's source, and with its variables.
with_package() {
  local package_id=$1 package_name package_env reference="package_$1_env[@]"
  package_name=$(package_setting "$1" name) package_env=("${!reference}")
  local build_env=("${build_env[@]}" "${package_env[@]}")
  ((!installs_aside)) || build_env+=("PYTHONPATH=$side_install_dir")
  with_source "$(package_setting "$1" dir)" "$(package_setting "$1" url)" "$(package_setting "$1" ref)" "${@:2}"
}

# Usage: package_setting SHORT_NAME KEY
package_setting() {
  local reference=package_$1_$2
  printf '%s\n' "${!reference}"
}

package_wheel() { printf '%s\n' "$wheel_dir/$(contents "$run_dir/$1-wheel")"; }

print_package_env() {
  local package reference variables
  for package in "${packages[@]}"; do
    reference="package_${package}_env[@]" variables=("${!reference}")
    ((${#variables[@]} == 0)) || printf '%s\n' "${variables[@]}"
  done
}

package_origins() {
  local package origins=()
  for package in "${packages[@]}"; do
    origins+=("$(package_setting "$package" url) $(package_setting "$package" ref)")
  done
  echo "${origins[*]}"
}

# Usage: prepare_packages FOLDER
prepare_packages() {
  local package url
  for package in "${packages[@]}"; do
    url=$(package_setting "$package" url)
    [[ -z $url ]] || with_source "$1/$package" "$url" "$(package_setting "$package" ref)" obtain_source
  done
}

# Appends to the verifier's arguments, which are in $built.
add_package_wheels() {
  local package wheel
  for package in "${packages[@]}"; do
    wheel=$(package_wheel "$package")
    [[ -f $wheel ]] || fail "There is no wheel of $(package_setting "$package" name) to verify yet. Build first."
    built+=("$package-built=$wheel")
    report "$package-wheel" "$wheel"
  done
}

# Usage: installed_files PACKAGE. Where it is, and the size and time of its compiled parts.
installed_files() (
  cd / && folder=$(in_build_env "$python" -c 'import importlib.util as u, sys; print(u.find_spec(sys.argv[1]).submodule_search_locations[0])' "$1") &&
    find "$folder/" -maxdepth 2 \( -name '*.so' -o -name version.py \) -printf '%p %s\n' | sort
)

# The functions below run inside with_package.

require_package_source() {
  local module
  module=$(package_setting "$package_id" module)
  [[ -d $source_dir/$module || -d $source_dir/src/$module ]] || fail "$source_dir does not contain the source of $package_name."
}

# A change here makes the package's object files useless.
package_identity() {
  {
    toolchain_identity
    printf '%s\n' "${package_env[@]}"
    build_value TORCH_CUDA_ARCH_LIST
    installed_files torch
    contents "$run_dir/finished/compile"
  } | digest
}

package_facts() { list_toolchain && printf '%s\n' "${package_env[@]}" "torch $(contents "$run_dir/finished/compile")"; }

package_inputs() {
  package_identity && cksum <"$(package_wheel "$package_id")" &&
    installed_files "$(package_setting "$package_id" module)" && track_inputs scan
}

# Usage: build_package_with COMMAND... It has to leave one wheel in $run_dir/dist.
build_package_with() {
  local identity
  # A torch of an earlier recipe would hide the installed one.
  if ! has_step compile && [[ $package_id == "${packages[0]}" && -e $run_dir/owned/${side_install_dir##*/} ]]; then
    rm -rf "$side_install_dir"
  fi
  installed_files torch >/dev/null 2>&1 || fail "$python has no torch to build $package_name against."
  identity=$(package_identity)
  keep_build_only_for "$identity"
  track_inputs scan >/dev/null
  # setuptools would keep its copy of a Python file that has an older timestamp.
  rm -rf "$run_dir/dist" "$build_dir"/lib.linux-* "$build_dir"/bdist.*
  cd "$source_dir" || return
  run "$@"
  keep_wheel "$package_id-wheel" "$run_dir"/dist/*.whl
  install_package
}

install_package() {
  local wheel place=(--force-reinstall)
  wheel=$(package_wheel "$package_id")
  if ((installs_aside)); then
    claim "$side_install_dir"
    place=(--upgrade --target "$side_install_dir")
  fi
  cd / && PIP_CONSTRAINT=/dev/null pip_install --no-deps "${place[@]}" "$wheel"
  ((installs_aside)) || move_pin "${package_name//-/_}" "$wheel"
}
