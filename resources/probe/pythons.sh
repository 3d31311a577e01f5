# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh comes first
# needs: probe/common.sh
# Every Python. Arguments: the text of describe_python.py, then Pythons that the user has named.
program=$1
shift

candidates() {
  local folder
  [[ -z ${VIRTUAL_ENV:-} ]] || printf '%s\n' "$VIRTUAL_ENV/bin/python"
  command -v python3
  on_path python3
  on_path 'python3.[0-9]'
  on_path 'python3.[0-9][0-9]'
  conda_environments | while IFS= read -r folder; do
    printf '%s\n' "$folder/bin/python"
  done
  printf '%s\n' "${PYENV_ROOT:-$HOME/.pyenv}"/versions/*/bin/python3 "$HOME"/.local/share/uv/python/*/bin/python3 \
    "$HOME"/.virtualenvs/*/bin/python
}

describe() {
  emit python "$rank" "$1" "$(cd / && ask "$1" -I -c "$program")" &
  rank=$((rank + 1))
  ((rank % 16)) || wait
}

rank=0
default=$(command -v python3)
while IFS= read -r python; do
  # pyenv's shims are slow, and all but the default one repeat its versions folder.
  [[ -x $python && ($python != */shims/* || $python == "$default") ]] || continue
  # Two names are one Python if they lead to one program from one folder.
  is_new "$(readlink -f "${python%/*}")/$(readlink -f "$python")" || continue
  describe "$python"
done < <(candidates)
for named; do
  named=${named/#\~/$HOME}
  if command -v "$named" >/dev/null; then
    describe "$named"
  fi
done
emit pythons "$rank"
wait
