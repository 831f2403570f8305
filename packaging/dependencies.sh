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
    mkdir -p "$prefix"/{built,include,lib,licences} "$cache/sources"
    cross=(-G Ninja --toolchain "$packaging/toolchains/$target.cmake" "-DSTEPSCOPE_PREFIX=$prefix"
        -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG" "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG"
        -DQT_HOST_PATH=/usr "-DQT_HOST_PATH_CMAKE_DIR=/usr/lib/$(gcc -print-multiarch)/cmake")
}

# apt-get on the system's Debian mirrors, but in a folder of its own. It needs no root, and leaves the system alone.
own_apt() {
    local apt=$cache/apt
    local options=(-qq -o "Dir::Etc::sourceparts=$apt/parts" -o Dir::Etc::sourcelist=/dev/null
        -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt" -o Dir::State::status=/dev/null
        -o APT::Architectures=amd64,arm64)
    if [[ ! ${lists_are_fresh:-} ]]; then
        mkdir -p "$apt"/{parts,lists/partial}
        apt-get indextargets --format '$(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u |
            sed 's/.*/deb &\ndeb-src &/' >"$apt/parts/sources.list"
        apt-get "${options[@]}" update
        lists_are_fresh=yes
    fi
    rm -rf "$cache/download"
    mkdir "$cache/download"
    (cd "$cache/download" && apt-get "${options[@]}" "$@")
}

# Unpacks source packages, with Debian's patches, into $cache/sources.
unpack() {
    local name
    for name in "$@"; do
        if [[ ! -d $cache/sources/$name ]]; then
            own_apt source --download-only "$name"
            dpkg-source -q --no-check -x "$cache"/download/*.dsc "$cache/download/unpacked" # apt has checked it
            mv "$cache/download/unpacked" "$cache/sources/$name"
        fi
        cp "$cache/sources/$name/debian/copyright" "$prefix/licences/$name.txt"
    done
}

# take DEVELOPMENT_PACKAGE LIBRARY_PACKAGE: the static library and the headers that Debian has built for the target.
take() {
    local architecture=amd64 tree=$cache/download/tree package
    [[ $target == linux-aarch64 ]] && architecture=arm64
    [[ -f $prefix/built/$1 ]] && return
    own_apt download "$1:$architecture" "$2:$architecture"
    for package in "$cache"/download/*.deb; do
        dpkg-deb -x "$package" "$tree"
    done
    cp -r "$tree"/usr/include/* "$prefix/include"
    cp "$tree"/usr/lib/*/*.a "$prefix/lib"
    cp "$tree/usr/share/doc/$2/copyright" "$prefix/licences/$2.txt"
    touch "$prefix/built/$1"
}

# build NAME SOURCE_FOLDER [CMAKE_OPTION...]
build() {
    local name=$1 folder=$2
    shift 2
    [[ -f $prefix/built/$name ]] && return
    echo "== $name for $target"
    # Afresh, as an interrupted build may have been configured from another checkout.
    cmake --fresh -S "$folder" -B "$cache/$target/$name" "${cross[@]}" --no-warn-unused-cli --log-level=WARNING \
        "-DCMAKE_INSTALL_PREFIX=$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_INSTALL_MESSAGE=NEVER "$@"
    cmake --build "$cache/$target/$name" --target install
    touch "$prefix/built/$name"
    rm -r "${cache:?}/$target/$name"
}

mend_qt_for_windows() {
    [[ -f $1/mended ]] && return
    # Qt 6.4 has its DirectWrite font engine only together with Direct2D, which two files overlook.
    sed -i 's/^#if QT_CONFIG(directwrite3\?)$/& \&\& QT_CONFIG(direct2d)/' \
        "$1"/{printsupport/platform/windows/qprintengine_win,plugins/platforms/windows/qwindowsintegration}.cpp
    # Debian has removed the headers that the Windows platform needs for pen tablets.
    grep -rl tabletevent "$1/plugins/platforms/windows" |
        xargs sed -i 's/QT_CONFIG(tabletevent)/0/; s/QT_FEATURE_tabletevent/FALSE/'
    touch "$1/mended"
}

build_qt() {
    local options=(-DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DQT_BUILD_TOOLS_WHEN_CROSSCOMPILING=OFF
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DINPUT_opengl=no
        -DFEATURE_{network,sql,dbus,xml,concurrent,pkg_config,icu,glib,system_zlib}=OFF)
    if [[ $target == windows ]]; then
        options+=(-DBUILD_SHARED_LIBS=ON -DFEATURE_{direct2d,jpeg,gif,textmarkdownreader,textmarkdownwriter}=OFF
            -DFEATURE_{textodfwriter,mdiarea,wizard,graphicsview,lcdnumber,dial,columnview,fontdialog}=OFF)
    else
        options+=(-DFEATURE_{gui,widgets,dlopen,library,backtrace,mimetype,animation}=OFF
            -DFEATURE_forkfd_pidfd=OFF) # qemu-user cannot start a process in that way
    fi
    unpack qt6-base
    [[ $target != windows ]] || mend_qt_for_windows "$cache/sources/qt6-base/src"
    build qt "$cache/sources/qt6-base" "${options[@]}"
}

build_windows_libraries() {
    local sources=$cache/sources
    unpack bzip2 sqlite3 xz-utils qcustomplot
    if [[ ! -f $sources/sqlite3/sqlite3.c ]]; then
        (cd "$sources/sqlite3" && ./configure --disable-tcl >/dev/null && make --silent sqlite3.c)
    fi
    build libraries "$packaging/libraries" "-DSOURCES=$sources"
    build lzma "$sources/xz-utils"
    build qcustomplot "$sources/qcustomplot"
    local package
    for package in libz-mingw-w64 mingw-w64-common gcc-mingw-w64-base; do
        cp "/usr/share/doc/$package/copyright" "$prefix/licences/$package.txt"
    done
}

take_linux_libraries() {
    take zlib1g-dev zlib1g
    take libbz2-dev libbz2-1.0
    take liblzma-dev liblzma5
    take libzstd-dev libzstd1
    take libsqlite3-dev libsqlite3-0
    cp /usr/share/doc/libc6/copyright "$prefix/licences/glibc.txt"
    cp /usr/share/doc/libstdc++6/copyright "$prefix/licences/gcc.txt"
}

build_dependencies() {
    local sources=$cache/sources
    build_qt
    if [[ $target == windows ]]; then build_windows_libraries; else take_linux_libraries; fi

    unpack libarchive libxlsxwriter simdjson yaml-cpp
    # It has no option to leave out the shared library, which Debian's static ones cannot go into.
    sed -i '/^# archive_static/,/^ENDIF/d; s/ archive_static$//
        s/^ADD_LIBRARY(archive SHARED/ADD_DEFINITIONS(-DLIBARCHIVE_STATIC)\nADD_LIBRARY(archive STATIC/' \
        "$sources/libarchive/libarchive/CMakeLists.txt"
    # Its one test that has to run asks whether zlib has a special calling convention, which it has not.
    build libarchive "$sources/libarchive" -DCMAKE_CROSSCOMPILING_EMULATOR=false \
        -DENABLE_{OPENSSL,LIBB2,LZ4,LIBXML2,EXPAT,PCREPOSIX,TAR,CPIO,CAT,XATTR,ACL,ICONV,TEST,WERROR}=OFF
    if [[ $target != windows ]]; then # a static Qt has its own functions of these names
        "${target#linux-}-linux-gnu-objcopy" --preserve-dates --redefine-syms <(
            for name in blake2s{,_init,_init_key,_init_param,_update,_final}; do echo "$name archive_$name"; done
        ) "$prefix/lib/libarchive.a"
    fi
    build libxlsxwriter "$sources/libxlsxwriter"
    build simdjson "$sources/simdjson"
    build yaml-cpp "$sources/yaml-cpp" -DYAML_CPP_BUILD_{TESTS,TOOLS,CONTRIB}=OFF

    # These two are headers only.
    cp -ru /usr/include/{nlohmann,protozero} "$prefix/include"
    mkdir -p "$prefix/share/cmake"
    cp -ru /usr/share/cmake/nlohmann_json "$prefix/share/cmake"
    cp /usr/share/doc/nlohmann-json3-dev/copyright "$prefix/licences/nlohmann_json.txt"
    cp /usr/share/doc/libprotozero-dev/copyright "$prefix/licences/protozero.txt"
    # Debian's notices refer to these texts.
    cp -rL /usr/share/common-licenses "$prefix/licences"
}

# build_program [CMAKE_OPTION...] sets $build and $version. The tests are built only by the test scripts.
build_program() {
    build=$checkout/build/$target
    cmake -S "$checkout" -B "$build" "${cross[@]}" --log-level=WARNING -DCMAKE_UNITY_BUILD=ON -DSTEPSCOPE_TESTS=ON "$@"
    cmake --build "$build" --target stepscope
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
}

# stage NAME sets $staged to a new folder with what every package has.
stage() {
    staged=$build/package/$1
    rm -rf "$build/package"
    mkdir -p "$staged" "$checkout/dist"
    cp "$checkout/LICENSE" "$staged/LICENSE.txt"
    cp -r "$checkout"/README*.md "$checkout/docs" "$prefix/licences" "$staged"
}
