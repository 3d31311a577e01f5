# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # the finished script joins these files

# ---- The governor for NCCL's make ---------------------------------------------------------------

# NCCL's make takes no launcher, but it takes its compilers by name. Its limit on the load would
# let it run only one beside the others.
# shellcheck disable=SC2016 # the programs' own variables
write_nccl_wrappers() {
  local tool
  for tool in NVCC CXX; do
    printf '#!/bin/sh\nexec "${0%%/*}/../launch" --plain $TORCHKILN_%s "$@"\n' "$tool" >"$governor_dir/bin/governed-$tool"
  done
  cat >"$governor_dir/bin/make" <<'END_OF_PROGRAM'
#!/usr/bin/env bash
words=()
for word; do
  [[ " $*" != *" NVCC="* ]] || case $word in
    *=governed-*) ;;
    NVCC=?* | CXX=?*) export "TORCHKILN_${word?}" && word=${word%%=*}=governed-${word%%=*} ;;
    -j[0-9]*) word=-j$TORCHKILN_MAKE_JOBS ;;
    -l[0-9]*) continue ;;
  esac
  words+=("$word")
done
exec "${TORCHKILN_MAKE:-/usr/bin/make}" "${words[@]}"
END_OF_PROGRAM
  chmod +x "$governor_dir"/bin/*
}
