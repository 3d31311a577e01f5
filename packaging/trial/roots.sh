# shellcheck shell=bash
# shellcheck disable=SC2154 # run sets checkout and deps_dir
# Clean roots. Each is made once; a trial's changes go to an overlay, which is thrown away.

scratch=$(mktemp -d)
system=$scratch/system
trap 'kill $(jobs -p); wait; ! mountpoint -q "$system" || umount --lazy "$system"; rm -rf --one-file-system "$scratch"' EXIT

# Debian's release that this machine runs, with apt and nothing more.
minimal_root() {
  local release mirror folder
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  folder=$deps_dir/minimal-$release
  if [[ ! -e $folder ]]; then
    # shellcheck disable=SC2016 # apt's own placeholder
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    rm -rf --one-file-system "$folder.new"
    mmdebstrap --quiet --variant=apt --aptopt='Acquire::Check-Valid-Until "false"' --dpkgopt=force-unsafe-io \
      "$release" "$folder.new" "deb $mirror $release main" >&2 && mv "$folder.new" "$folder"
  fi
  echo "$folder"
}

# Usage: inside USER [NAME=VALUE]... COMMAND...
inside() {
  local home=/home/user
  [[ $1 != root ]] || home=/root
  chroot --userspec="$1:$1" "$system" env --ignore-environment --chdir="$home" HOME="$home" USER="$1" LANG=C.UTF-8 \
    PATH="$home/.local/bin:/usr/sbin:/usr/bin:/sbin:/bin" DEBIAN_FRONTEND=noninteractive \
    PIP_NO_INDEX=1 PIP_FIND_LINKS=/trial/wheels "${@:2}"
}

# Usage: enter_root ROOT WHEELS
enter_root() {
  mkdir "$system" "$scratch/changes" "$scratch/overlay"
  mount -t overlay overlay -o "lowerdir=$1,upperdir=$scratch/changes,workdir=$scratch/overlay" "$system"
  mkdir -p "$system/trial/wheels" "$system/tmp/.X11-unix"
  mount -t proc proc "$system/proc"
  mount --rbind /dev "$system/dev"
  mount --bind /tmp/.X11-unix "$system/tmp/.X11-unix"
  mount --bind -o ro "$2" "$system/trial/wheels"
  cp --remove-destination /etc/{hosts,resolv.conf} "$system/etc/"
  cp "$checkout"/packaging/trial/{isolation,miniature} "$system/trial/"
  cp -r "$checkout/tests/fixtures" "$system/trial/"
  inside root useradd --create-home --user-group --shell /bin/bash user
}
