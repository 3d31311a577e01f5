# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # the finished script joins these files

# ---- Secrets, mirrors and the proxy ------------------------------------------------------------
# Secrets come from the caller, and are kept in this shell alone. A key is "git SCHEME://HOST",
# "env NAME", "proxy" or "index". All but the first may go on with further words.

host_of() { [[ $1 =~ ^(https?://)([^/]*@)?([^/]+) ]] && printf '%s\n' "${BASH_REMATCH[1]}${BASH_REMATCH[3],,}"; }

keep_git_token() { [[ -z $1 ]] || ! host_of "$source_url" >/dev/null || secrets["git $(host_of "$source_url")"]=$1; }

take_secrets_from_environment() {
  local name
  declare -gA secrets=()
  for name in "${secret_variables[@]}"; do
    [[ -z $(printenv "$name") ]] || secrets["env $name"]=$(printenv "$name")
  done
  keep_git_token "${TORCHKILN_GIT_TOKEN:-}"
  [[ -z ${TORCHKILN_PROXY_PASSWORD:-} ]] || secrets[proxy]=$TORCHKILN_PROXY_PASSWORD
  [[ -z ${TORCHKILN_INDEX_PASSWORD:-} ]] || secrets[index]=$TORCHKILN_INDEX_PASSWORD
  unset TORCHKILN_GIT_TOKEN TORCHKILN_PROXY_PASSWORD TORCHKILN_INDEX_PASSWORD
}

# A line each: the key, a tab, the secret.
read_secrets() {
  local line key
  while IFS= read -r line && [[ $line == ?*$'\t'?* ]]; do
    key=${line%%$'\t'*}
    case $key in
      git\ *) ;;
      env\ *) key=$(cut -d' ' -f1,2 <<<"$key") ;;
      *) key=${key%% *} ;;
    esac
    secrets[$key]=${line#*$'\t'}
  done
}

print_secrets() {
  local key
  for key in "${!secrets[@]}"; do
    printf '%s\t%s\n' "$key" "${secrets[$key]}"
  done
}

# Through the environment, so that they are on no command line.
export_secret_variables() {
  local name
  for name in "${secret_variables[@]}"; do
    if [[ -n ${secrets["env $name"]:-} ]]; then
      export "$name=${secrets["env $name"]}"
    elif [[ -z $(build_value "$name")$in_job ]]; then
      say "Warning: the secret $name is not set. Export it, and run again" | record
    fi
  done
}

percent_encoded() {
  local LC_ALL=C index letter
  for ((index = 0; index < ${#1}; index++)); do
    letter=${1:index:1}
    if [[ $letter == [A-Za-z0-9._~-] ]]; then printf '%s' "$letter"; else printf '%%%02X' "$(($(printf %d "'$letter") & 255))"; fi
  done
}

# Usage: with_password ADDRESS KEY
with_password() {
  if [[ -n ${secrets[$2]:-} && $1 =~ ^([a-z0-9]+://[^/@]*)(@.*)$ ]]; then
    local user=${BASH_REMATCH[1]} rest=${BASH_REMATCH[2]}
    printf '%s\n' "$user:$(percent_encoded "${secrets[$2]}")$rest"
  else
    printf '%s\n' "$1"
  fi
}

# Copies its input without the secrets. One of under four letters would only garble the log.
masked() {
  local secret lines=()
  ((${#secrets[@]})) || exec cat
  ! command -v stdbuf >/dev/null || lines=(stdbuf -oL)
  LC_ALL=C "${lines[@]}" sed -f <(
    for secret in "${secrets[@]}"; do
      ((${#secret} < 4)) || printf '%s\n' "$secret" "$(percent_encoded "$secret")"
    done | LC_ALL=C sed 's|[][\\/.*^$]|\\&|g; s|.*|s/&/****/g|'
  )
}

# Usage: mirrored ADDRESS. The longest match wins, as with git.
mirrored() {
  local mirror from longest='' result=$1
  for mirror in "${git_mirrors[@]}"; do
    from=${mirror%%=*}
    [[ $1 != "$from"* ]] || ((${#from} <= ${#longest})) || longest=$from result=${mirror#*=}${1#"$from"}
  done
  printf '%s\n' "$result"
}

# As `git -c` would, but also for the git that PyTorch's build runs.
configure_git() { export GIT_CONFIG_PARAMETERS="${GIT_CONFIG_PARAMETERS:+$GIT_CONFIG_PARAMETERS }'${1//\'/\'\\\'\'}'"; }

# Through the environment, so that no configuration file is touched.
apply_network_choices() {
  local address mirror
  [[ -z $pip_index ]] || { PIP_INDEX_URL=$(with_password "$pip_index" index) && export PIP_INDEX_URL; }
  if [[ -n $proxy ]]; then
    address=$(with_password "$proxy" proxy)
    export http_proxy=$address https_proxy=$address HTTP_PROXY=$address HTTPS_PROXY=$address
    # The user's own credential helper would store the password.
    [[ -z ${secrets[proxy]:-} ]] || ! host_of "$proxy" >/dev/null || configure_git "credential.$(host_of "$proxy").helper="
  fi
  for mirror in "${git_mirrors[@]}"; do
    configure_git "url.${mirror#*=}.insteadOf=${mirror%%=*}"
  done
}

# git in $source_dir, and never in a repository around it. A token reaches only its own host, and
# no command line or file.
source_git() {
  local key number=0 options=(-c core.autocrlf=false -c advice.detachedHead=false -c gc.auto=0)
  # git refuses submodules from local folders unless told otherwise.
  [[ ! $(mirrored "$source_url") =~ ^(file:/)?/ ]] || options+=(-c protocol.file.allow=always)
  for key in "${!secrets[@]}"; do
    [[ $key == git\ * ]] || continue
    local -x "TORCHKILN_TOKEN_$((++number))=${secrets[$key]}"
    options+=(-c "credential.${key#git }.helper=" -c "credential.${key#git }.helper=!f() {
      grep -q ^username= || echo username=token; printf 'password=%s\\n' \"\$TORCHKILN_TOKEN_$number\"; }; f")
  done
  GIT_CEILING_DIRECTORIES=$(dirname "$(realpath -m "$source_dir")") GIT_TERMINAL_PROMPT=0 GIT_ASKPASS='' \
    git -C "$source_dir" "${options[@]}" "$@"
}
