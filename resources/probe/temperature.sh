# shellcheck shell=bash

# A Jetson's hottest zone, in degrees. A zone that is off reads as nothing or as -256, and the
# power chip's always as 100.
jetson_temperature() {
  local root=${TORCHKILN_PROBE_ROOT:-} zone
  grep -qs tegra "$root/proc/device-tree/compatible" || [[ -e $root/etc/nv_tegra_release ]] || return 0
  for zone in "$root"/sys/class/thermal/thermal_zone*; do
    grep -qsi pmic "$zone/type" || grep -sxE '[0-9]{4,6}' "$zone/temp"
  done | sort -n | sed -n '$s/...$//p'
}
