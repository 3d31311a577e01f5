# shellcheck shell=bash
# shellcheck disable=SC2154 # the settings come first in the finished script

# ---- The source tree ---------------------------------------------------------------------------

# git in the checkout. The token reaches only the source's own host, and no command line or file.
source_git() {
  local options=(-c core.autocrlf=false -c advice.detachedHead=false)
  # git refuses submodules from local folders unless told otherwise.
  [[ $source_url != file://* && $source_url != /* ]] || options+=(-c protocol.file.allow=always)
  if [[ -n $git_token && $source_url =~ ^(https?://)([^/]*@)?([^/]+) ]]; then
    local key="credential.${BASH_REMATCH[1]}${BASH_REMATCH[3]}.helper"
    # shellcheck disable=SC2016 # git's own shell expands the token
    options+=(-c "$key=" -c "$key="'!f() { printf "username=token\npassword=%s\n" "$TORCHKILN_GIT_TOKEN"; }; f')
  fi
  TORCHKILN_GIT_TOKEN=$git_token GIT_TERMINAL_PROMPT=0 git -C "$source_dir" "${options[@]}" "$@"
}

# Checks out the ref alone. An abbreviated commit can only be found in the whole history.
check_out_ref() {
  local commit
  if [[ $source_ref =~ ^[0-9a-f]{7,39}$ ]]; then
    source_git fetch --progress --tags origin
    commit=$(source_git rev-parse --quiet --verify "$source_ref^{commit}" ||
      source_git rev-parse --verify "origin/$source_ref^{commit}")
  else
    source_git fetch --progress --depth 1 origin "$source_ref" || source_git fetch --progress origin "$source_ref"
    commit=$(source_git rev-parse --verify 'FETCH_HEAD^{commit}')
  fi
  source_git checkout --detach "$commit"
}

clone_source() {
  command -v git >/dev/null || fail "git is not installed, and the source has to be cloned."
  say "Cloning $source_ref from $source_url"
  if [[ ! -e $source_dir/.git ]]; then
    source_git init --quiet
    printf '%s\n' "$source_url" "$source_ref" >"$source_dir/.git/torchkiln-origin"
  fi
  source_git config remote.origin.url "$source_url"
  source_git config remote.origin.fetch '+refs/heads/*:refs/remotes/origin/*'
  source_git rev-parse --quiet --verify HEAD >/dev/null || check_out_ref
  [[ -e $source_dir/.git/torchkiln-commit ]] || source_git rev-parse HEAD >"$source_dir/.git/torchkiln-commit"
  source_git submodule sync --recursive
  # Not every server hands out a single commit.
  source_git submodule update --init --recursive --jobs 4 --depth 1 || source_git submodule update --init --recursive --jobs 4
  # git takes a submodule that a broken run left empty for one that is checked out.
  # shellcheck disable=SC2016 # git's own shell runs this
  source_git submodule --quiet foreach --recursive '[ -n "$(ls)" ] || git checkout --force --quiet HEAD'
}

has_all_submodules() { ! source_git submodule status --recursive | grep '^-' >/dev/null; }

# PyTorch tells git to overlook changes in its submodules. Ignored files are the user's too, except
# where the build writes its own.
checkout_is_untouched() {
  [[ -z $(source_git status --porcelain --ignore-submodules=none) &&
    -z $(source_git ls-files --others --directory | sed -E '/^(build|torch|torchgen|functorch|caffe2|aten|tools)\/|egg-info|__pycache__/d') &&
    -z $(source_git for-each-ref refs/heads refs/stash) &&
    $(source_git rev-parse --quiet --verify HEAD) == "$(contents "$source_dir/.git/torchkiln-commit")" ]]
}

is_wanted_clone() { [[ $(contents "$source_dir/.git/torchkiln-origin") == "$source_url"$'\n'"$source_ref" ]]; }

# Another version starts from a fresh clone: submodules left behind break a build at its very end.
retire_other_checkout() {
  local aside
  [[ -e $source_dir/.git ]] && ! is_wanted_clone || return 0
  if checkout_is_untouched; then
    rm -rf "$source_dir"
  else
    aside=$source_dir-before-attempt-${attempt_dir##*/}
    say "The earlier checkout has changes. It is kept as $aside"
    mv "$source_dir" "$aside"
  fi
}

# A digest of the commit and the changes to tracked files. Fails where git cannot tell.
tracked_edits() {
  [[ -e $source_dir/.git ]] &&
    { git -C "$source_dir" rev-parse HEAD && git -C "$source_dir" diff --no-ext-diff --submodule=diff --ignore-submodules=none HEAD; } 2>/dev/null | digest
}

list_source_files() (
  cd "$source_dir" &&
    find . \( -path ./build -o -name .git -o -name __pycache__ -o -samefile "$work_dir" \) -prune -o \
      ! -type d -printf '%p %s %T@\n' | sort
)
