# shellcheck shell=bash
# Lists a work folder's attempts, oldest first. Argument: the work folder.
run_dir=$(expand_home "$1")/run
find "$run_dir/attempts" -mindepth 1 -maxdepth 1 -printf '%f\n' 2>/dev/null | sort -n | while read -r number; do
  attempt=$run_dir/attempts/$number
  [[ -f $attempt/status ]] || continue
  IFS=$'\t' read -r state _ ended < <(reported "$attempt" ended | tail -n 1)
  if [[ -z $state ]]; then
    state=interrupted
    [[ $number != "$(contents "$run_dir/latest")" ]] || ! attempt_is_running "$attempt" || state=running
  fi
  printf 'attempt\t%s\t%s\t%s\t%s\t%s\t%s\n' "$number" "$state" "$(reported "$attempt" started)" "$ended" \
    "$(reported "$attempt" step | tail -n 1 | cut -f1)" "$attempt/log"
done
