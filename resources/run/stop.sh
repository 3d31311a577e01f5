# shellcheck shell=bash
# Has the latest attempt's own script stop it. Argument: the work folder.
run_dir=$(expand_home "$1")/run
script=$run_dir/attempts/$(contents "$run_dir/latest")/build.sh
[[ ! -f $script ]] || bash "$script" --stop
