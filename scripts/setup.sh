# Shared by ./run and ./check: installs what is missing, and builds a preset. All output goes to standard error.

build_packages=(g++ cmake ninja-build qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev libqcustomplot-dev nlohmann-json3-dev
    libsimdjson-dev libsqlite3-dev zlib1g-dev libarchive-dev libxlsxwriter-dev libprotozero-dev libyaml-cpp-dev
    qt6-l10n-tools qt6-translations-l10n fonts-dejavu-core fonts-wqy-microhei)
check_packages=(ccache clang-format clang-tidy-22 python3 mypy openmpi-bin)

needs="a C++20 compiler, CMake 3.22, Ninja, Qt 6.4 (Widgets, PrintSupport, Svg, Test, Linguist tools, translations),
QCustomPlot 2.1 built for Qt 6,
nlohmann_json 3, simdjson 3, SQLite 3, zlib, libarchive, libxlsxwriter, protozero and yaml-cpp;
./check also needs clang-format 14, clang-tidy 22, Python 3 and mypy, and skips one test without Open MPI"

is_debian() {
    [[ -f /etc/debian_version ]] && command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

install_missing() {
    is_debian || return 0
    local missing=() as_root=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing the missing Debian packages: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq || echo "The package lists could not all be updated; trying with those at hand."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null
} >&2

# build_preset SOURCE_FOLDER PRESET BUILD_FOLDER
build_preset() {
    if [[ ! -f $3/build.ninja ]] && ! cmake -S "$1" --preset "$2"; then
        printf '\nStepscope needs %s.\n' "$needs"
        is_debian || echo "This system is not Debian, so please install them yourself and run this again."
        exit 1
    fi
    cmake --build "$3" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}"
} >&2

cores() {
    nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}
