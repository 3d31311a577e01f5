# shellcheck shell=bash
# needs: probe/common.sh
# Audits a source tree with git, as core/source/localaudit.cpp does with libgit2. Argument: the tree.
# Each record is a kind and a path inside the tree.
cd "${1/#\~/$HOME}" || exit
export GIT_OPTIONAL_LOCKS=0
unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE

in_tree() {
  GIT_CEILING_DIRECTORIES=$(dirname "$(pwd -P)") git -c core.fileMode=false -c core.autocrlf=false -c core.fsmonitor= "$@"
}
# git diff refreshes the index when a file's timestamp is all that differs, as after a copy. It gets a copy to write to.
diff_with_head() {
  local scratch
  scratch=$(mktemp -d) || return
  cp -p "$(in_tree rev-parse --git-path index)" "$scratch/index"
  GIT_INDEX_FILE=$scratch/index in_tree -c diff.autoRefreshIndex=true diff "$@" HEAD
  rm -rf "$scratch"
}
is_repository() { [[ -e .git ]] && in_tree rev-parse --git-dir >/dev/null; }
is_empty() { [[ -z $(find "$1" -mindepth 1 -maxdepth 1 ! -name .git -print -quit) ]]; }
lines() { tr '\0' '\n'; }
emit_each() { while IFS= read -r path; do emit "$1" "$prefix${path#./}"; done; }

is_converted() { [[ -n ${index:-} && -e .git && $(in_tree hash-object --no-filters -- "$1") != "$(in_tree rev-parse ":$1")" ]]; }

# Takes paths, a line each. Only the start of most files is read.
# shellcheck disable=SC2016 # the inner shell's arguments
find_crlf_scripts() {
  xargs -r -d '\n' grep -sHanom1 -D skip -d skip -e '^..\?' -- | sed -n 's/:1:#!$//p' |
    xargs -r -d '\n' bash -c 'for file; do [[ -L $file ]] || ! grep -qa "$0" -- "$file" || printf "%s\n" "$file"; done' $'\r$' |
    while IFS= read -r path; do emit crlf "$prefix${path#./}" "$(! is_converted "$path" || echo converted)"; done
}

# Usage: submodule_key PATH. "submodule.NAME", if .gitmodules has the path.
submodule_key() { in_tree config -f .gitmodules --get-regexp '^submodule\..*\.path$' | awk -v tail=".path $1" 'substr($0, length($0) - length(tail) + 1) == tail { print substr($0, 1, length($0) - length(tail)) }'; }

audit_plain() {
  local prefix=$1
  find . \( -path ./build -o -name .git \) -prune -o -type f -print | find_crlf_scripts
}

audit_submodule() {
  local key
  key=$(submodule_key "$2")
  [[ -n $key && $(in_tree config -f .gitmodules "$key.update") != none ]] || return 0
  if is_empty "$2"; then
    emit submodule-empty "$prefix$2"
  elif ! (cd "$2" && is_repository); then
    emit submodule-copied "$prefix$2"
    (cd "$2" && audit_plain "$prefix$2/")
  else
    [[ $(cd "$2" && in_tree rev-parse --quiet --verify HEAD) == "$1" ]] || emit submodule-stale "$prefix$2"
    (cd "$2" && audit_repository "$prefix$2/")
  fi
}

audit_repository() {
  local prefix=$1 index commit path
  # Without what a sparse checkout leaves out.
  index=$(in_tree ls-files -z -t --stage | lines | sed -n 's/^[^S] //p')
  sed -n 's/^100... [^\t]*\t//p' <<<"$index" | uniq | find_crlf_scripts
  sed -n 's/^100755 [^\t]*\t/.\//p' <<<"$index" | xargs -r -d '\n' sh -c 'find "$@" -maxdepth 0 -type f ! -perm -u+x' find | emit_each not-executable
  diff_with_head --numstat -z --no-renames --no-ext-diff --no-textconv --ignore-cr-at-eol --ignore-submodules | lines |
    grep -v $'^0\t0\t' | cut -f3- | emit_each edited
  in_tree -c diff.autoRefreshIndex=false diff --cached --raw -z --no-renames --no-abbrev --ignore-submodules | lines | paste - - | awk -F '[ \t]' '$3 != $4' | cut -f2- | emit_each edited
  in_tree ls-files -z --others --exclude-standard --directory --no-empty-directory | lines | while IFS= read -r path; do
    if [[ $path == */ && -n $(find "./$path" -maxdepth 2 -name .git -print -quit) ]]; then
      emit repository "$prefix${path%/}" "$([[ -d $path.git ]] && echo own)"
    else
      emit untracked "$prefix${path%/}"
    fi
  done
  sed -n 's/^160000 \([0-9a-f]*\) .\t/\1 /p' <<<"$index" | while read -r commit path; do
    audit_submodule "$commit" "$path"
  done
}

if is_repository; then
  audit_repository ''
  in_tree tag --points-at HEAD | while IFS= read -r tag; do emit tag "$tag"; done
  emit origin "$(in_tree config remote.origin.url)"
  emit audited git
else
  sed -n 's/\r$//; s/^[[:space:]]*path *= *//p' .gitmodules | while IFS= read -r path; do
    ! is_empty "$path" || emit archive-empty "$path"
  done
  audit_plain ''
  emit audited "$([[ -e .git ]] && echo unreadable || echo plain)"
fi
