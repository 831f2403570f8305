cmake_minimum_required(VERSION 3.22)
project(Stepscope VERSION 0.1.0 LANGUAGES CXX)

option(STEPSCOPE_TESTS "Build the tests and benchmarks" OFF)
option(STEPSCOPE_WERROR "Treat compiler warnings as errors" OFF)
set(STEPSCOPE_SANITIZE "" CACHE STRING "The value of -fsanitize=")

include(cmake/toolchain_options.cmake)
include(cmake/layers.cmake)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(simdjson 3 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)

add_subdirectory(model)
add_subdirectory(importers)
add_subdirectory(analysis)
add_subdirectory(exporters)
add_subdirectory(widgets)
add_subdirectory(ui)
add_subdirectory(tests/simulator) # writes the bundled sample
add_subdirectory(resources)
add_subdirectory(app)

if(STEPSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
