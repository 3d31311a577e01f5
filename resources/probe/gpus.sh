# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # common.sh comes first
# The NVIDIA driver and its GPUs.
patience=10

emit_file driver /proc/driver/nvidia/version
if ! smi=$(command -v nvidia-smi || command -v "$sysroot/usr/lib/wsl/lib/nvidia-smi"); then
  emit no-nvidia-smi
  exit
fi

query() { ask "$smi" "--query-gpu=$1" --format=csv,noheader,nounits; }

answer=$(query name,driver_version,memory.total,compute_cap)
# Drivers up to 470, and so all for Kepler, refuse the whole query over this one field.
[[ $answer != *compute_cap* ]] || answer=$(query name,driver_version,memory.total)
while IFS= read -r line; do
  emit gpu "$line"
done <<<"$answer"
