# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # the finished script joins these files

# ---- What the defaults download ----------------------------------------------------------------
# default_downloads holds three words for each: its name, how to do without it, and its packages.

# Usage: without_default_downloads PACKAGE... Prints the others, one a line.
without_default_downloads() {
  local package index
  for package; do
    for ((index = 2; index < ${#default_downloads[@]}; index += 3)); do
      [[ " ${default_downloads[index]} " != *" $package "* ]] || continue 2
    done
    printf '%s\n' "$package"
  done
}

# Usage: install_default_downloads INSTALLER PACKAGE... Those among the packages, one at a time,
# so that a failure names the one that cannot be had.
install_default_downloads() {
  local index packages
  for ((index = 0; index < ${#default_downloads[@]}; index += 3)); do
    read -ra packages <<<"${default_downloads[index + 2]}"
    [[ " ${*:2} " == *" ${packages[0]} "* ]] || continue
    "$1" "${packages[@]}" ||
      fail "${default_downloads[index]} could not be downloaded. Check the network or the mirror, or build without it: ${default_downloads[index + 1]}"
  done
}

tools_dir() { echo "$work_dir/conda/tools"; }

