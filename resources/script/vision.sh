# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # the finished script joins these files

# ---- torchvision -------------------------------------------------------------------------------
# pip is never asked to resolve its dependencies, since it might then fetch a published torch.

# Usage: with_source FOLDER URL REF COMMAND... Has a function of PyTorch's tree work on another.
with_source() {
  local source_dir=$1 build_dir=$1/build source_url=$2 source_ref=$3 source_patches=() fresh_clone=0
  "${@:4}"
}

with_vision() {
  local build_env=("${build_env[@]}" "${vision_env[@]}")
  ! installs_aside || build_env+=("PYTHONPATH=$side_install_dir")
  with_source "$vision_dir" "$vision_url" "$vision_ref" "$@"
}

vision_wheel() { printf '%s\n' "$wheel_dir/$(contents "$run_dir/vision-wheel")"; }

# Usage: installed_files PACKAGE. Where it is, and the size and time of its compiled parts.
installed_files() (
  cd / && folder=$(in_build_env "$python" -c 'import importlib.util as u, sys; print(u.find_spec(sys.argv[1]).submodule_search_locations[0])' "$1") &&
    find "$folder/" -maxdepth 2 \( -name '*.so' -o -name version.py \) -printf '%p %s\n' | sort
)

# A change here makes torchvision's object files useless.
vision_identity() {
  {
    toolchain_identity
    printf '%s\n' "${vision_env[@]}"
    build_value TORCH_CUDA_ARCH_LIST
    installed_files torch
    contents "$run_dir/finished/compile"
  } | digest
}

step_vision_source() {
  [[ -z $vision_url ]] || with_vision obtain_source
  [[ -d $vision_dir/torchvision ]] || fail "$vision_dir is no torchvision source folder."
}

describe_vision() { vision_identity && cksum <"$(vision_wheel)" && installed_files torchvision && track_inputs scan; }
facts_vision() { list_toolchain && printf '%s\n' "${vision_env[@]}" "torch $(contents "$run_dir/finished/compile")"; }
inputs_vision() { with_vision describe_vision; }

build_vision() {
  local identity place=(--force-reinstall)
  installed_files torch >/dev/null 2>&1 || fail "$python has no torch to build torchvision against."
  identity=$(vision_identity)
  keep_build_only_for "$identity"
  track_inputs scan >/dev/null
  # setuptools would keep its copy of a Python file that has an older timestamp.
  rm -rf "$run_dir/dist" "$build_dir"/lib.linux-* "$build_dir"/bdist.*
  cd "$source_dir" || return
  # Without pip's isolation, which would build against a published torch.
  run "$python" -m pip wheel --disable-pip-version-check --verbose --no-build-isolation --no-deps --wheel-dir "$run_dir/dist" .
  keep_wheel vision-wheel "$run_dir"/dist/*.whl
  if installs_aside; then
    claim "$side_install_dir"
    place=(--upgrade --target "$side_install_dir")
  fi
  cd / && PIP_CONSTRAINT=/dev/null pip_install --no-deps "${place[@]}" "$(vision_wheel)"
  installs_aside || move_pin torchvision "$(vision_wheel)"
}

step_vision() {
  # A torch of an earlier recipe would hide the installed one.
  has_step compile || [[ ! -e $run_dir/owned/trial ]] || rm -rf "$side_install_dir"
  with_vision build_vision
}
