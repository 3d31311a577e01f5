# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh comes first
# needs: probe/common.sh
# CUDA toolkits, cuDNN and NCCL. Arguments: folders that the user has named.
named=("${@/#\~/$HOME}")

toolkit_candidates() {
  local nvcc
  printf '%s\n' "${CUDA_HOME:-}" "${CUDA_PATH:-}"
  on_path nvcc | while IFS= read -r nvcc; do
    nvcc=$(readlink -f "$nvcc")
    printf '%s\n' "${nvcc%/bin/*}"
  done
  printf '%s\n' "$sysroot"/usr/local/cuda{,-*} "$sysroot"/opt/cuda{,-*,/*} "$HOME"/cuda{,-*} "$HOME"/.local/cuda{,-*} \
    "$sysroot"/opt/nvidia/hpc_sdk/*/*/cuda/[0-9]* "${named[@]}"
  conda_environments
}

describe_toolkit() {
  local headers=("$2"/{,targets/*/}include/cuda_runtime.[h]) cufile=("$2"/{lib64,lib,lib/*-linux-gnu,targets/*/lib}/libcufile.s[o])
  emit toolkit "$1" "$2" "$(ask "$2/bin/nvcc" --version)" "$(ask "$2/bin/nvcc" --list-gpu-arch)" \
    "$(grep -hs -m1 -E '^#if __GNUC__ > [0-9]+' "$2"/{,targets/*/}include/crt/host_config.h)" \
    "${headers[0]:-}" "$( ((${#cufile[@]})) || echo no-cufile)"
}

# Usage: cuda_of_cudnn FOLDER. Its headers do not say which CUDA it is for.
cuda_of_cudnn() {
  LD_LIBRARY_PATH=$1${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} ask python3 -I -S -c \
    'import ctypes, sys; print("cuda", ctypes.CDLL(sys.argv[1]).cudnnGetCudartVersion())' "$1/libcudnn.so"
}

# Usage: describe_library NAME MACRO_PREFIX ROOT HEADER...
describe_library() {
  local name=$1 macros=$2 root=$3 header version folder files environment=
  shift 3
  [[ ! -d $root/conda-meta ]] || environment=$root
  for header; do
    version=$(grep -hs -E "^#define +${macros}_(MAJOR|MINOR|PATCH)" "$header") || continue
    is_new "$(readlink -f "$header")" || return
    for folder in "$root"/{lib64,lib,lib/*-linux-gnu,targets/*/lib} "${named[@]}" ''; do
      files=("$folder/lib$name".s[o] "$folder/lib$name"_static.[a])
      ((${#files[@]} == 0)) || break
    done
    emit "$name" "$version" "${header%/*}" "$folder" "${files[*]##*/}" "$environment"
    [[ $name != cudnn ]] || emit cudnn-cuda "${header%/*}" "$(cuda_of_cudnn "$folder")" &
    return
  done
}

roots=()
while IFS= read -r root; do
  root=${root%/}
  [[ -n $root && -x $root/bin/nvcc ]] || continue
  is_new "$(readlink -f "$root/bin/nvcc")" || [[ " ${named[*]} " == *" $root "* ]] || continue
  describe_toolkit "${#roots[@]}" "$root" &
  roots+=("$root")
done < <(toolkit_candidates)
emit toolkits "${#roots[@]}"

while IFS= read -r root; do
  [[ -d $root ]] || continue
  describe_library cudnn CUDNN "$root" "$root"/{include,include/*-linux-gnu,targets/*/include}/cudnn{_version,_version_v?,,_v?}.h
  describe_library nccl NCCL "$root" "$root"/{include,include/*-linux-gnu,targets/*/include}/nccl.h
done < <(
  printf '%s\n' "${roots[@]}" "$sysroot/usr" "$sysroot/usr/local" "${named[@]%/include}" "$HOME"/nccl*/build "$HOME"/cudnn*
  conda_environments
)
emit libraries
wait
