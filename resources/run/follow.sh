# shellcheck shell=bash
# Prints the latest attempt's status, an empty line, and then a piece of its log.
# Arguments: the work folder, the attempt id that the offset belongs to, the offset, the most bytes.
run_dir=$(expand_home "$1")/run
number=$(contents "$run_dir/latest")
attempt=$run_dir/attempts/$number
[[ -n $number && -f $attempt/status ]] || exit 0

# In this order, an attempt that ends meanwhile is never taken for one that vanished, and the log
# of an attempt that has ended is whole.
printf 'format\t%s\nnumber\t%s\n' "$(contents "$run_dir/format")" "$number"
! attempt_is_running "$attempt" || printf 'alive\t1\n'
grep -av '^$' "$attempt/status"
printf 'log-size\t%s\n\n' "$(stat -c %s "$attempt/log" 2>/dev/null)"
[[ $(reported "$attempt" id) != "$2" ]] || tail -c "+$(($3 + 1))" "$attempt/log" 2>/dev/null | head -c "$4"
exit 0
