#!/usr/bin/env bash
# packaging/server.sh x86_64|aarch64 [--test]
# Builds the command-line program for training servers, as one static file, into dist/. With --test, runs its suites.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/dependencies.sh"
architecture=${1:-}
if [[ $architecture != x86_64 && $architecture != aarch64 ]]; then
    echo "Usage: $0 x86_64|aarch64 [--test]" >&2
    exit 2
fi

install_missing "${build_packages[@]}" dpkg-dev
emulator=/usr/bin/env
if [[ $architecture != "$(uname -m)" ]]; then
    install_missing "g++-${architecture/_/-}-linux-gnu" qemu-user
    emulator=qemu-$architecture
fi

use_target "linux-$architecture"
build_dependencies
build_program -DSTEPSCOPE_WINDOW=OFF "-DCMAKE_CROSSCOMPILING_EMULATOR=$emulator"

stage "stepscope-$version-server-$architecture"
"$architecture-linux-gnu-strip" -o "$staged/stepscope" "$build/bin/stepscope"
archive=$checkout/dist/${staged##*/}.tar.gz
tar -C "$staged/.." --owner=0 --group=0 --numeric-owner -czf "$archive" "${staged##*/}"
ls -lh "$archive"

if [[ ${2:-} == --test ]]; then
    cmake --build "$build" --target stepscope-tests
    ctest --test-dir "$build" --output-on-failure --parallel "$(cores)"
fi
