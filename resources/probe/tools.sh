# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh comes first
# needs: probe/common.sh
# Compilers and build tools. Arguments: C++ compilers that the user has named.

describe_compiler() {
  local name=${2##*/} c_compiler
  name=${name/clang++/clang}
  name=${name/g++/gcc}
  c_compiler=${2%/*}/${name/c++/cc}
  [[ -x $c_compiler ]] || c_compiler=
  emit compiler "$1" "$2" "$c_compiler" "$([[ $2 != "$default" ]] || echo default)" \
    "$(ask "$2" -E -P -x c++ - <<<'gcc __GNUC__ __GNUC_MINOR__ __GNUC_PATCHLEVEL__ clang __clang_major__ __clang_minor__ __clang_patchlevel__')"
}

default=$(command -v c++ || command -v g++)
rank=0
while IFS= read -r name; do
  compiler=$(command -v "$name") || continue
  # The user's own choice is described under the name that they gave it.
  is_new "$(readlink -f "$compiler")" || [[ " $* " == *" $name "* ]] || continue
  describe_compiler "$rank" "$compiler" &
  rank=$((rank + 1))
done < <(
  printf '%s\n' "${CXX:-}" "$default" "$@"
  on_path 'g++'
  on_path 'g++-[0-9]*'
  on_path 'clang++'
  on_path 'clang++-[0-9]*'
  printf '%s\n' /opt/rh/*toolset-*/root/usr/bin/g++
)
emit compilers "$rank"

for tool in cmake ninja git ccache; do
  if path=$(command -v "$tool"); then
    emit tool "$tool" "$path" "$(ask "$path" --version)" &
  else
    emit tool "$tool"
  fi
done

for program in "${MAMBA_EXE:-}" micromamba mamba "${CONDA_EXE:-}" conda "${conda_roots[@]/%//bin/conda}" "$HOME/.local/bin/micromamba"; do
  if path=$(command -v "$program"); then
    emit conda "$path"
    break
  fi
done
[[ -n $path ]] || emit conda
emit mpi "$(command -v mpicc || printf '%s\n' /usr/lib64/{openmpi,mpich}/bin/mpic[c] | head -n 1)"

# Only a library without a version suffix can be linked against.
blas=({/usr/lib{,64,/*-linux-gnu},/usr/local/lib,/opt/OpenBLAS/lib,"${CONDA_PREFIX:-/none}"/lib}/lib{openblas,mkl_rt,flexiblas,lapack}.s[o]
  {/opt/intel{,/oneapi}/mkl{,/latest},"${MKLROOT:-/none}"}/lib{,/intel64}/libmkl_rt.s[o])
emit blas "${blas[@]}"
wait
