# Sourced by the scripts of this folder: builds Qt and the other libraries for a target from Debian's source packages.
# Each is built once into the cache. Delete a stamp in $prefix/built, or the whole cache, to build it again.

packaging=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
checkout=$(dirname "$packaging")
cache=${STEPSCOPE_PACKAGING_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/stepscope-packaging}
source "$checkout/scripts/setup.sh"
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}

# use_target windows|linux-x86_64|linux-aarch64
use_target() {
    target=$1
    prefix=$cache/$target/prefix
    mkdir -p "$prefix"/{built,include,lib} "$cache/sources"
    cross=(-G Ninja --toolchain "$packaging/toolchains/$target.cmake" "-DSTEPSCOPE_PREFIX=$prefix"
        -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG" "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG"
        -DQT_HOST_PATH=/usr "-DQT_HOST_PATH_CMAKE_DIR=/usr/lib/$(gcc -print-multiarch)/cmake")
}

# Unpacks a source package, with Debian's patches, into $cache/sources/NAME. apt works in a folder of its own, so this
# needs no root and leaves the system's set-up alone.
unpack() {
    local apt=$cache/apt
    local options=(-o "Dir::Etc::sourceparts=$apt/parts" -o Dir::Etc::sourcelist=/dev/null
        -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt")
    [[ -d $cache/sources/$1 ]] && return
    if [[ ! -f $apt/updated ]]; then
        mkdir -p "$apt"/{parts,lists/partial}
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
            sort -u >"$apt/parts/sources.list"
        apt-get "${options[@]}" update -qq
        touch "$apt/updated"
    fi
    local download
    download=$(mktemp -d "$cache/download.XXXXXX")
    (cd "$download" && apt-get "${options[@]}" source -qq --download-only "$1" && dpkg-source -q -x ./*.dsc unpacked)
    mv "$download/unpacked" "$cache/sources/$1"
    rm -r "$download"
}

# build NAME SOURCE_FOLDER [CMAKE_OPTION...]
build() {
    local name=$1 folder=$2
    shift 2
    [[ -f $prefix/built/$name ]] && return
    echo "== $name for $target"
    cmake -S "$folder" -B "$cache/$target/$name" "${cross[@]}" --no-warn-unused-cli --log-level=WARNING \
        "-DCMAKE_INSTALL_PREFIX=$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_INSTALL_MESSAGE=NEVER "$@"
    cmake --build "$cache/$target/$name" --target install
    touch "$prefix/built/$name"
    rm -r "${cache:?}/$target/$name"
}

build_qt() {
    local options=(-DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DQT_BUILD_TOOLS_WHEN_CROSSCOMPILING=OFF
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DINPUT_opengl=no
        -DFEATURE_{network,sql,dbus,xml,concurrent,pkg_config,icu,glib,system_zlib}=OFF)
    if [[ $target == windows ]]; then
        options+=(-DBUILD_SHARED_LIBS=ON -DFEATURE_{direct2d,jpeg,gif,textmarkdownreader,textmarkdownwriter}=OFF
            -DFEATURE_{textodfwriter,mdiarea,wizard,graphicsview,lcdnumber,dial,columnview,fontdialog}=OFF)
    else
        options+=(-DFEATURE_{gui,widgets,dlopen,library,backtrace,mimetype,animation}=OFF)
    fi
    unpack qt6-base
    build qt "$cache/sources/qt6-base" "${options[@]}"
}
