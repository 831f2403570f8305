#!/usr/bin/env bash
# packaging/deb.sh [check]
# Builds dist/stepscope_VERSION_ARCH.deb, for the Debian release that it runs on. With "check" it packs the program
# that ./check builds, which is compiled alike, and so saves building it again.
# As for Debian's own tools, DEBFULLNAME and DEBEMAIL name the maintainer.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/scripts/setup.sh"

if ! is_debian; then
    echo "A .deb is built on Debian. Elsewhere, use ./run --version and then: cmake --install build" >&2
    exit 1
fi
install_missing "${build_packages[@]}" dpkg-dev file
preset=release build=$root/build
[[ ${1:-} != check ]] || preset=check build=$root/build/check
build_preset "$root" "$preset" "$build"

maintainer=()
[[ -z ${DEBEMAIL:-} ]] || maintainer=(-D "CPACK_DEBIAN_PACKAGE_MAINTAINER=${DEBFULLNAME:-$DEBEMAIL} <$DEBEMAIL>")
packages=$build/deb
rm -rf "$packages"
cpack --config "$build/CPackConfig.cmake" -B "$packages" "${maintainer[@]}" >&2
mkdir -p "$root/dist"
for package in "$packages"/*.deb; do
    mv "$package" "$root/dist/"
    echo "$root/dist/${package##*/}"
done
