#!/usr/bin/env bash
# Cross-builds the portable zip and the installer for Windows into dist/. With --test, runs the test suites under Wine.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/dependencies.sh"
install_missing "${build_packages[@]}" dpkg-dev make tcl g++-mingw-w64-x86-64-posix libz-mingw-w64-dev lld nsis wine \
    wine64 zip

use_target windows
build_dependencies

# Wine runs the simulator, which writes the bundled sample, and the tests.
runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe=" LC_ALL=C.UTF-8
export WINEPATH="$prefix/bin;$runtime;/usr/x86_64-w64-mingw32/lib"
build_program -DCMAKE_CROSSCOMPILING_EMULATOR=wine

stage "Stepscope-$version-windows"
mkdir "$staged/platforms"
cp "$build"/bin/stepscope.{exe,com} "$prefix"/bin/{Qt6{Core,Gui,Widgets,PrintSupport},libQCustomPlotQt6}.dll \
    "$runtime"/lib{stdc++-6,gcc_s_seh-1}.dll /usr/x86_64-w64-mingw32/lib/{libwinpthread-1,zlib1}.dll "$staged"
cp "$prefix/plugins/platforms/qwindows.dll" "$staged/platforms"
find "$staged" -regex '.*\.\(exe\|com\|dll\)' -exec x86_64-w64-mingw32-strip {} +

archive=$checkout/dist/${staged##*/}.zip
installer=$checkout/dist/Stepscope-$version-setup.exe
rm -f "$archive"
(cd "$staged/.." && zip -qr "$archive" "${staged##*/}")

# The uninstaller removes exactly these, and so spares whatever else the user keeps in that folder.
(cd "$staged" && find . -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n') |
    tr / '\\' >"$build/package/remove.nsh"
makensis -V2 -WX "-DVERSION=$version" "-DFILES=$staged" "-DREMOVE=$build/package/remove.nsh" "-DOUTPUT=$installer" \
    "$packaging/windows/installer.nsi"
ls -lh "$archive" "$installer"

if [[ ${1:-} == --test ]]; then
    install_missing xvfb xauth
    cmake --build "$build" --target stepscope-tests
    # Off screen, Qt takes the first font of a folder, so it gets only the one that the tests have on Linux.
    mkdir -p "$build/fonts"
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf "$build/fonts"
    # Wine drops variables that start with QT_, and passes these on without their WINE.
    export WINEQT_FORCE_STDERR_LOGGING=1 WINEQT_QPA_FONTDIR=Z:$build/fonts
    # Wine's services start first. Started by a suite, they would hold its output open, and CTest would wait for them.
    xvfb-run -a bash -c 'wineserver --wait; trap "wineserver --kill" EXIT
        { wineserver --persistent; wine cmd /c exit; } &>/dev/null
        "$@"' - ctest --test-dir "$build" --output-on-failure --parallel "$(cores)"
fi
