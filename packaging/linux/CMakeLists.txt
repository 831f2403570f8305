# What `cmake --install` puts on a Linux desktop, and the Debian package of the same files.
include(GNUInstallDirs)
set(share "${CMAKE_INSTALL_DATADIR}")
set(doc "${CMAKE_INSTALL_DATAROOTDIR}/doc/stepscope")
set(made "${CMAKE_CURRENT_BINARY_DIR}")
set(icons "${PROJECT_SOURCE_DIR}/resources/icons")

add_custom_command(
    OUTPUT stepscope.1.gz stepscope.bash _stepscope
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/from_help.sh" "$<TARGET_FILE:stepscope>" "${made}"
    DEPENDS stepscope from_help.sh help.awk man_page.awk completion.awk
    COMMENT "Writing the man page and the completions from the program's help"
    VERBATIM)
add_custom_target(from_help ALL DEPENDS stepscope.1.gz stepscope.bash _stepscope)

install(TARGETS stepscope)
install(FILES stepscope.desktop DESTINATION "${share}/applications")
install(FILES stepscope.xml DESTINATION "${share}/mime/packages")
install(FILES "${icons}/stepscope.svg" DESTINATION "${share}/icons/hicolor/scalable/apps")
foreach(side 16 24 32 48 64 128 256)
    install(FILES "${icons}/stepscope-${side}.png" DESTINATION "${share}/icons/hicolor/${side}x${side}/apps"
        RENAME stepscope.png)
endforeach()
install(FILES "${made}/stepscope.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${made}/stepscope.bash" DESTINATION "${share}/bash-completion/completions" RENAME stepscope)
# Debian's zsh looks in another folder under /usr than under any other prefix, which is known only when installing.
install(CODE [[
    set(zsh_folder site-functions)
    if(CMAKE_INSTALL_PREFIX MATCHES "/usr$" AND EXISTS /etc/debian_version)
        set(zsh_folder vendor-completions)
    endif()]])
install(FILES "${made}/_stepscope" DESTINATION "${share}/zsh/\${zsh_folder}")

file(GLOB pages "${PROJECT_SOURCE_DIR}/*.md")
install(FILES ${pages} "${PROJECT_SOURCE_DIR}/LICENSE" copyright DESTINATION "${doc}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${doc}")
# Even a shared library leaves the code of its headers in the program. Debian keeps each one's notices in one file.
foreach(package qt6-base-dev qt6-svg-dev libqcustomplot-dev nlohmann-json3-dev libsimdjson-dev libprotozero-dev
        libsqlite3-dev zlib1g-dev libarchive-dev libxlsxwriter-dev libyaml-cpp-dev)
    if(EXISTS /etc/debian_version)
        get_filename_component(notices "/usr/share/doc/${package}/copyright" REALPATH)
        string(REGEX REPLACE "-dev$" ".txt" name "${package}")
        install(FILES "${notices}" DESTINATION "${doc}/third-party" RENAME "${name}" OPTIONAL)
    endif()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME stepscope)
set(CPACK_PACKAGE_CONTACT "The Stepscope developers") # packaging/deb.sh puts in whoever publishes it
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "find where a training job loses time and accuracy")
set(CPACK_PACKAGE_DESCRIPTION
"Stepscope opens the profiles and tensor dumps of training jobs on Ascend NPUs
and on GPUs. It says why a step is slow, which rank holds the job back, and at
which call the numbers first go wrong. It has a window, and commands that give
the same tables to scripts.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins are loaded at run time, so shlibdeps cannot see them. `screenshot` and `report` need the offscreen one,
# which lies in this package or in libqt6gui6, depending on the release.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "fonts-dejavu-core, fonts-wqy-microhei | fonts-noto-cjk, qt6-translations-l10n, qt6-wayland")
include(CPack)

if(STEPSCOPE_TESTS)
    foreach(test installed_files manual)
        add_test(NAME ${test}_test COMMAND "${PROJECT_SOURCE_DIR}/tests/packaging/${test}_test.sh"
            "$<TARGET_FILE:stepscope>" "${PROJECT_BINARY_DIR}")
    endforeach()
endif()
