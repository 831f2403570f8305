stepscope_layer(translations LIBRARIES Qt6::Core)

# A compiled catalogue is the same on every platform, so a cross-build takes the tool and Qt's texts from its host.
set(qt_folders ${QT_HOST_PATH} "${QT6_INSTALL_PREFIX}" /usr)
find_program(LRELEASE NAMES lrelease-qt6 lrelease HINTS ${qt_folders} PATH_SUFFIXES lib/qt6/bin bin
    NAMES_PER_DIR NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(QT_CHINESE qtbase_zh_CN.qm HINTS ${qt_folders}
    PATH_SUFFIXES share/qt6/translations share/qt/translations translations NO_CMAKE_FIND_ROOT_PATH REQUIRED)

file(GLOB catalogues CONFIGURE_DEPENDS *_zh_CN.ts)
file(CONFIGURE OUTPUT translations.qrc CONTENT [[
<RCC><qresource prefix="/translations">
    <file>stepscope_zh_CN.qm</file>
    <file alias="qtbase_zh_CN.qm">@QT_CHINESE@</file>
</qresource></RCC>]] @ONLY)
add_custom_command(
    OUTPUT qrc_translations.cpp
    COMMAND "${LRELEASE}" -silent -nounfinished ${catalogues} -qm stepscope_zh_CN.qm
    COMMAND Qt6::rcc --name translations --no-compress --output qrc_translations.cpp translations.qrc
    DEPENDS ${catalogues} "${QT_CHINESE}" "${CMAKE_CURRENT_BINARY_DIR}/translations.qrc"
    COMMENT "Compiling the translations"
    VERBATIM)
target_sources(translations PRIVATE qrc_translations.cpp)
set_target_properties(translations PROPERTIES UNITY_BUILD OFF)
