# For a build against what dependencies.sh made. A static library does not name the libraries that it needs.
find_package(BZip2 REQUIRED)
find_package(LibLZMA REQUIRED)
target_link_libraries(LibArchive::LibArchive INTERFACE BZip2::BZip2 LibLZMA::LibLZMA ZLIB::ZLIB)
add_library(xlsxwriter STATIC IMPORTED)
set_target_properties(xlsxwriter PROPERTIES IMPORTED_LOCATION "${XLSXWRITER_LIBRARY}" INTERFACE_LINK_LIBRARIES ZLIB::ZLIB)
set(XLSXWRITER_LIBRARY xlsxwriter)
if(WIN32)
    target_link_libraries(LibArchive::LibArchive INTERFACE bcrypt)
    target_compile_definitions(LibArchive::LibArchive INTERFACE LIBARCHIVE_STATIC)
    # As on Linux, which the limits on nesting were chosen for. Windows' usual stack is a quarter of that.
    add_link_options(-Wl,--stack,8388608)
else()
    find_library(ZSTD_LIBRARY zstd REQUIRED)
    target_link_libraries(LibArchive::LibArchive INTERFACE "${ZSTD_LIBRARY}")
    # glibc too, as training servers often have an older one.
    add_link_options(-static)
endif()
