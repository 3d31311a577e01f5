# shellcheck shell=bash
# shellcheck disable=SC2034 # common.sh reads patience
# needs: probe/common.sh
# The container engines that answer, and what runs in them.
patience=12

for engine in docker podman; do
  command -v "$engine" >/dev/null || continue
  # Podman's stand-in for docker takes Podman's options.
  [[ $engine != docker || $(ask docker --version) != *[Pp]odman* ]] || continue
  if listed=$(timeout "$patience" "$engine" ps --format '{{.Names}} {{.Image}}'); then
    emit engine "$engine"
    while read -r name image; do
      [[ -z $name ]] || emit running "$engine" "${name%%,*}" "$image"
    done <<<"$listed"
  else
    emit refused "$engine" "$(ask "$engine" ps)"
  fi
done
! command -v docker >/dev/null || [[ $(ask docker info --format '{{.SecurityOptions}}') != *rootless* ]] || emit rootless-docker
[[ $EUID == 0 || $(ask loginctl show-user "$EUID" --property Linger) != Linger=no ]] || emit no-linger
emit gpu-groups "$(getent group video render | cut -d: -f3)"
emit home "$HOME"
emit owner "$(id -u):$(id -g)"
emit_file l4t /etc/nv_tegra_release
if command -v nvidia-container-cli >/dev/null && [[ -e /dev/nvidiactl || -e /dev/dxg || -e /etc/nv_tegra_release ]]; then
  emit passes-gpus
fi
