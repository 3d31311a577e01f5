# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # the finished script joins these files

# ---- The compiler launcher, ccache and the linker ----------------------------------------------
# The launcher is part of every command, so adding or removing it compiles everything again. A new
# build folder therefore gets it even with the governor off, and one that was begun without never does.

has_launcher() { [[ -e $build_dir/torchkiln-launch ]]; }

# A launcher of the user's runs inside ours, in place of ccache.
add_launcher_variables() {
  local language own kind
  has_launcher || return 0
  for language in C CXX CUDA; do
    own=$(build_value "CMAKE_${language}_COMPILER_LAUNCHER") kind=cached
    [[ -z $own && $(build_value USE_CCACHE) != 0 ]] || kind=plain
    set_build_value "CMAKE_${language}_COMPILER_LAUNCHER" "$build_dir/torchkiln-launch;--$kind${own:+;$own}"
  done
  for language in C CXX; do
    own=$(build_value "CMAKE_${language}_LINKER_LAUNCHER")
    set_build_value "CMAKE_${language}_LINKER_LAUNCHER" "$build_dir/torchkiln-launch;--link${own:+;$own}"
  done
}

# Fails where the launcher does not compile or run.
make_governor() (
  mkdir -p "$governor_dir/bin" && cd "$governor_dir" && write_governor || exit
  # shellcheck disable=SC2016 # the build's own variables
  cmp -s launch.c launch.built ||
    { in_build_env sh -c '${CC:-cc} -std=gnu99 -O1 launch.c -o launch' && ./launch --plain true && cp launch.c launch.built; }
)

# CMake would split a path with a semicolon.
may_add_launcher() { [[ $build_dir != *\;* && ! -e $build_dir/.ninja_log ]]; }

place_launcher() {
  if ! make_governor || ! cp -f "$governor_dir/launch" "$build_dir/torchkiln-launch"; then
    printf '#!/bin/sh\nshift\nexec "$@"\n' >"$build_dir/torchkiln-launch"
    chmod +x "$build_dir/torchkiln-launch"
  fi
}

# Neither setting is kept in ccache's configuration, and the user's own win.
fit_ccache() {
  local settings folder free
  settings=$(in_build_env ccache -p 2>/dev/null) || return 0
  # With relative paths, the clones of other sessions find the same entries.
  if has_launcher && [[ $source_dir == "$work_dir"/* && $settings == *'(default) base_dir'* ]]; then
    export CCACHE_BASEDIR=$work_dir
  fi
  [[ $settings == *'(default) max_size'* ]] || return 0
  folder=$(sed -n 's/^.*) cache_dir = //p' <<<"$settings")
  mkdir -p "$folder" 2>/dev/null && free=$(df -P -BG "$folder" | awk 'NR == 2 { print $4 + 0 }') || return 0
  ((free < 24)) || export CCACHE_MAXSIZE=$((free < 100 ? free / 4 : 25))G
}

# Prints the option for a linker that is known to work with PyTorch, and works here. Debian links
# the CPU build with mold, and upstream advises lld.
faster_linker() {
  local linker linkers=(lld)
  [[ $(uname -m) == x86_64 && $(build_value USE_PRIORITIZED_TEXT_FOR_LD) != 1 ]] || return 0
  [[ $(build_value USE_CUDA) != 0 ]] || linkers=(mold lld)
  for linker in "${linkers[@]}"; do
    # shellcheck disable=SC2016 # the build's own variables
    if in_build_env sh -c '${CXX:-c++} -shared "$1" -x c++ /dev/null -o "$2"' sh "-fuse-ld=$linker" "$governor_dir/trial.so" 2>/dev/null; then
      echo "-fuse-ld=$linker"
      return
    fi
  done
}
