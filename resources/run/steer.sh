# shellcheck shell=bash
# Hands options to the latest attempt's own script. Arguments: the work folder, then those options.
run_dir=$(expand_home "$1")/run
attempt=$run_dir/attempts/$(contents "$run_dir/latest")
if [[ $2 == --stop ]]; then
  [[ ! -f $attempt/build.sh ]] || bash "$attempt/build.sh" --stop
elif [[ -e $attempt/wishes ]]; then
  bash "$attempt/build.sh" "${@:2}"
else
  echo "The governor is not at work there: no build is compiling PyTorch with it." >&2
  exit 2
fi
