# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh comes first
# needs: probe/common.sh
# Room and rights in the folders that a build writes to.
# Arguments: the work, source, temporary and ccache folders. The last two may be empty.

# The options of the last mount at the folder's mount point.
mount_options() {
  awk -v point="$(stat -c %m "$1")" '{ gsub(/\\040/, " ", $2) } $2 == point { found = $3 "," $4 } END { print found }' "$sysroot/proc/mounts"
}

# Kibibytes left of the user's quota, or nothing.
quota_left() {
  ! command -v quota >/dev/null || ask quota --no-wrap --hide-device --filesystem "$1" |
    awk '{ gsub(/\*/, "") } $1 ~ /^[0-9]+$/ && $2 + $3 > 0 { left = ($2 > 0 ? $2 : $3) - $1; print (left > 0 ? left : 0); exit }'
}

describe() {
  local folder=${2/#\~/$HOME}
  while [[ $folder == /* && ! -e $folder ]]; do
    folder=$(dirname "$folder")
  done
  emit "$1" "$folder" "$(ask stat -f -c '%a %S' "$folder")" "$(quota_left "$folder")" \
    "$([[ -d $folder && -w $folder ]] && echo writable)" "$(mount_options "$folder")"
}

describe work "$1" &
describe source "$2" &
describe temporary "${3:-${TMPDIR:-/tmp}}" &
! command -v ccache >/dev/null || describe cache "${4:-${CCACHE_DIR:-$(ask ccache --get-config cache_dir)}}" &
describe shared-memory /dev/shm &
for folder in ${SCRATCH:+"$SCRATCH"} {/scratch,/local/scratch,/local,/data,/raid,/mnt/scratch}{/"${USER:-$(id -un)}",} "$HOME"; do
  [[ ! -d $folder || ! -w $folder ]] || describe spare "$folder"
done
[[ ! -d ${2/#\~/$HOME}/build ]] || emit begun
run_dir=${1/#\~/$HOME}/run
emit has-run "$([[ -e $run_dir ]] && echo 1 || echo 0)"
[[ ! -e $run_dir/wheel && ! -e $run_dir/finished/compile ]] || emit has-wheel
wait
