# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # common.sh comes first
# needs: probe/common.sh
# NVIDIA's driver and GPUs, and AMD's GPUs and ROCm.

# Without persistence mode, nvidia-smi needs seconds for each GPU.
patience=40

# The kernel knows the GPUs even when nvidia-smi fails, or no driver is loaded.
emit_file driver /proc/driver/nvidia/version
for file in "$sysroot"/proc/driver/nvidia/gpus/*/information; do
  emit driver-gpu "$(sed -n 's/^Model:[[:space:]]*//p' "$file")"
done
while IFS= read -r file; do
  device=${file%/vendor}
  [[ $(<"$device/class") != 0x03* ]] || emit pci-gpu "${device##*/}" "$(ask lspci -s "${device##*/}")"
done < <(grep -lsx 0x10de /dev/null "$sysroot"/sys/bus/pci/devices/*/vendor)

emit amd-targets "$(sed -n 's/^gfx_target_version //p' /dev/null "$sysroot"/sys/class/kfd/kfd/topology/nodes/*/properties)"
for file in "${ROCM_PATH:-/none}"/bin/hipcc "$sysroot"/opt/rocm/bin/hipcc "$(command -v hipcc)" ''; do
  [[ ! -x $file ]] || break
done
emit rocm "${file%/bin/hipcc}"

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
