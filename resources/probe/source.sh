# shellcheck shell=bash
# What a source folder says of itself. Argument: the folder.
if cd "${1/#\~/"$HOME"}"; then
  emit folder
  [[ ! -f setup.py && ! -f pyproject.toml ]] || emit build-files
  emit version "$(head -c 100 version.txt)"
fi
emit examined
