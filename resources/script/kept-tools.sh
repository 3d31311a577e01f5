# shellcheck shell=bash
# shellcheck disable=SC2154 # the settings come first in the finished script

# ---- The tools that the first run found on the PATH ---------------------------------------------
# Another compiler or ninja, as after `conda activate`, would have everything compiled again. Other
# modules or a new redetect number are the user's own change, and start the record afresh.

kept_tools_file() { echo "$work_dir/run/kept-tools"; }
keeps_tools() { [[ $(contents "$(kept_tools_file)" | head -n 1) == "$redetect ${modules[*]}" ]]; }

note_kept_tools() {
  ! keeps_tools || return 0
  { printf '%s\n' "$redetect ${modules[*]}" "$PATH" && { type -P cc c++ cmake ninja || true; }; } | put_whole "$(kept_tools_file)"
}

prefer_kept_tools() {
  local tool
  keeps_tools || return 0
  while IFS= read -r tool; do
    if [[ -x $tool && $tool != "$(type -P "${tool##*/}")" ]]; then
      PATH=$(sed -n 2p "$(kept_tools_file)"):$PATH
      return
    fi
  done < <(tail -n +3 "$(kept_tools_file)")
}
