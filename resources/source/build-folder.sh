# shellcheck shell=bash
# needs: probe/common.sh
# Whom a tree's build folder was configured for, where that is not this build.
# Arguments: the tree, the C++ compiler, and the Python that will build.
tree=${1/#\~/$HOME} compiler=${2/#\~/$HOME} python=${3/#\~/$HOME}
cached() { sed -n "s/^$1:[A-Z]*=//p" "$tree/build/CMakeCache.txt" | head -n 1; }

[[ -f $tree/build/CMakeCache.txt ]] || exit 0
[[ ! -e $tree/build/torchkiln-toolchain ]] || emit build-is-ours
home=$(cached CMAKE_HOME_DIRECTORY)
[[ -z $home || $home -ef $tree ]] || emit foreign-build path "$home"
used=$(cached CMAKE_CXX_COMPILER)
[[ -z $used || -z $compiler || $(command -v "$used") -ef $(command -v "$compiler") ]] || emit foreign-build compiler "$used"
used=$(cached '\(PYTHON\|Python\)_EXECUTABLE')
[[ -z $used || -z $python || $used -ef $(command -v "$python") ]] || emit foreign-build python "$used"
