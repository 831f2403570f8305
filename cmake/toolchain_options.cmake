# Compiler settings shared by every target. No -march: the binary must run on any x86-64, and simdjson
# picks its vector code at run time.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)
# Qt 6.4's moc cannot parse libstdc++'s <concepts> if a header reaches it before any of Qt's.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)

if(NOT MSVC)
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    if(STEPSCOPE_WERROR)
        add_compile_options(-Werror)
    endif()
    if(STEPSCOPE_SANITIZE)
        add_compile_definitions(_GLIBCXX_ASSERTIONS)
        add_compile_options(-g1 -fsanitize=${STEPSCOPE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
        add_link_options(-fsanitize=${STEPSCOPE_SANITIZE})
    endif()
endif()
