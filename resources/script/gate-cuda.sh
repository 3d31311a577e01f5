# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # the finished script joins these files

# ---- The configure gate for CUDA ----------------------------------------------------------------

gate_toolkit() {
  local wanted found
  wanted=$(build_value CUDA_HOME)
  [[ -n $wanted ]] && found=$(summary_value "$1" 'CUDA root directory') || return 0
  [[ $found/bin/nvcc -ef $wanted/bin/nvcc ]] || gate_refuses "The toolkit in $found was picked up, not the one in $wanted."
}

# NCCL's folders are only hints to CMake, so a wrong one falls through to another NCCL.
gate_nccl() {
  local line root header library wanted
  line=$(grep -a 'Found NCCL (include:' "$1") || return 0
  [[ $line =~ include:\ (.*),\ library:\ (.*)\) ]] || return 0
  header=${BASH_REMATCH[1]}/nccl.h library=${BASH_REMATCH[2]}
  root=$(build_value NCCL_ROOT)
  wanted=$(build_value NCCL_INCLUDE_DIR)
  wanted=${wanted:-${root:+$root/include}}
  [[ -z $wanted || $header -ef $wanted/nccl.h ]] || gate_refuses "$header was picked up, not the NCCL in $wanted."
  wanted=$(build_value NCCL_LIB_DIR)
  [[ -z $wanted || $library -ef $wanted/${library##*/} ]] || gate_refuses "$library was picked up, not the NCCL in $wanted."
}

gate_magma() {
  [[ -z $(build_value MAGMA_HOME) || $(build_value USE_MAGMA) == 0 ]] || ! grep -qaF 'MAGMA not found' "$1" ||
    gate_refuses "USE_MAGMA was asked for, but came out off."
}

gate_cuda() {
  gate_toolkit "$1"
  gate_nccl "$1"
  gate_magma "$1"
}
