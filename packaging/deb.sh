#!/usr/bin/env bash
# Builds dist/stepscope_VERSION_ARCH.deb, for the Debian release that it runs on.
# As for Debian's own tools, DEBFULLNAME and DEBEMAIL name the maintainer.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/scripts/setup.sh"

if ! is_debian; then
    echo "A .deb is built on Debian. Elsewhere, use ./run --version and then: cmake --install build" >&2
    exit 1
fi
install_missing "${build_packages[@]}" dpkg-dev file
build_preset "$root" release "$root/build"

maintainer=()
[[ -z ${DEBEMAIL:-} ]] || maintainer=(-D "CPACK_DEBIAN_PACKAGE_MAINTAINER=${DEBFULLNAME:-$DEBEMAIL} <$DEBEMAIL>")
packages=$root/build/deb
rm -rf "$packages"
cpack --config "$root/build/CPackConfig.cmake" -B "$packages" "${maintainer[@]}" >&2
mkdir -p "$root/dist"
for package in "$packages"/*.deb; do
    mv "$package" "$root/dist/"
    echo "$root/dist/${package##*/}"
done
