# Builds the libraries whose sources, in -DSOURCES=FOLDER, have no CMake files of their own.
cmake_minimum_required(VERSION 3.22)
project(Libraries LANGUAGES C)

set(bzip2 blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)
list(TRANSFORM bzip2 PREPEND "${SOURCES}/bzip2/")
add_library(bz2 STATIC ${bzip2})

add_library(sqlite3 STATIC "${SOURCES}/sqlite3/sqlite3.c")
target_compile_definitions(sqlite3 PRIVATE SQLITE_ENABLE_MATH_FUNCTIONS SQLITE_ENABLE_COLUMN_METADATA
    SQLITE_OMIT_LOAD_EXTENSION)

install(TARGETS bz2 sqlite3)
install(FILES "${SOURCES}/bzip2/bzlib.h" "${SOURCES}/sqlite3/sqlite3.h" TYPE INCLUDE)
