# shellcheck shell=bash
# KDE Syntax-Highlighting for Qt 6. KF6 needs Qt 6.5, and the KF5 packages of Debian 12 and
# Ubuntu 24.04 link Qt 5, so those systems get the last 5.x release, built once against Qt 6.

highlighting_version=5.116.0
highlighting_sha256=6f8ccacebd0dc9ce050b2b23b715750c97938b3336fbbb80967920cb8c1dfaa7

# The machine's own apt mirrors first, then KDE.
highlighting_urls() {
  local mirror
  # shellcheck disable=SC2016 # apt expands the field
  apt-get indextargets --format '$(REPO_URI)' | sort -u | while read -r mirror; do
    echo "${mirror}pool/main/k/ksyntax-highlighting/ksyntax-highlighting_$highlighting_version.orig.tar.xz"
  done
  echo "https://download.kde.org/stable/frameworks/${highlighting_version%.*}/syntax-highlighting-$highlighting_version.tar.xz"
}

download_highlighting() {
  local archive=$1 url
  for url in $(highlighting_urls); do
    /usr/lib/apt/apt-helper download-file "$url" "$archive" "SHA256:$highlighting_sha256" >/dev/null 2>&1 && return
  done
  die "could not download KDE Syntax-Highlighting $highlighting_version. Check the network and run this again."
}

build_highlighting() {
  local prefix=$1 scratch=$1-build
  say "building KDE Syntax-Highlighting $highlighting_version for Qt 6 into $prefix (once)"
  rm -rf "$scratch"
  mkdir -p "$scratch/source"
  download_highlighting "$scratch/source.tar.xz"
  tar -xf "$scratch/source.tar.xz" -C "$scratch/source" --strip-components=1 --exclude='*/poqm'
  # It asks for the CMake modules of its own release, but uses nothing that Debian 12's lack.
  sed -i "s/find_package(ECM $highlighting_version/find_package(ECM 5.103.0/" "$scratch/source/CMakeLists.txt"
  {
    cmake -S "$scratch/source" -B "$scratch/build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
      -DCMAKE_INSTALL_PREFIX="$prefix" -DKDE_INSTALL_USE_QT_SYS_PATHS=OFF -DCMAKE_POSITION_INDEPENDENT_CODE=ON \
      -DBUILD_WITH_QT6=ON -DBUILD_TESTING=OFF -DBUILD_SHARED_LIBS=OFF \
      -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Quick=ON -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Widgets=ON &&
      cmake --build "$scratch/build" --target install --parallel "$(nproc)"
  } >"$scratch/log" 2>&1 || die "KDE Syntax-Highlighting did not build. See $scratch/log."
  touch "$prefix/complete"
  rm -rf "$scratch"
}

provide_syntax_highlighting() {
  local prefix=${deps_dir:?}/syntax-highlighting package=libkf6syntaxhighlighting-dev
  if is_installed "$package" || [[ -e $prefix/complete ]]; then
    return
  fi
  refresh_package_lists
  if apt-cache show "$package" >/dev/null 2>&1; then
    install_packages "$package"
  else
    install_packages extra-cmake-modules perl xz-utils
    build_highlighting "$prefix"
  fi
}
