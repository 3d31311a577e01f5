# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh and processes.sh come first
# needs: script/processes.sh probe/common.sh
# Whether a detached process outlives the command that started it, and can then still run a program.
# Arguments: "start", or in a later command "look"; and a token.
if [[ $1 == start ]]; then
  # shellcheck disable=SC2016 # the inner shell's argument
  TORCHKILN_WAITING=$2 setsid bash -c 'sleep 0.5 && exec env -u TORCHKILN_WAITING "TORCHKILN_ALIVE=$0" sleep 20' "$2" >/dev/null &
  exit 0
fi
[[ -e /proc/self/environ ]] || exit 0
misses=0
# A process shows no variables while it changes programs, so one miss proves nothing.
for ((round = 0; round < 150 && misses < 5; round++)); do
  if [[ -n $(list_processes "TORCHKILN_ALIVE=$2") ]]; then
    end_processes "TORCHKILN_ALIVE=$2"
    emit survives 1
    exit 0
  fi
  if [[ -n $(list_processes "TORCHKILN_WAITING=$2") ]]; then misses=0; else misses=$((misses + 1)); fi
  sleep 0.1
done
((misses < 5)) || emit survives 0
