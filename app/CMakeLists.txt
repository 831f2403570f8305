if(STEPSCOPE_WINDOW)
    stepscope_layer(app OBJECT USES model importers analysis pipelines exporters translations widgets ui WITHOUT no_window.cpp)
else()
    stepscope_layer(app OBJECT USES model importers analysis pipelines exporters translations
        WITHOUT application.cpp head_start.h report_command.cpp screenshot_command.cpp window_command.cpp)
endif()
target_compile_definitions(app PRIVATE STEPSCOPE_VERSION="${PROJECT_VERSION}")
# The macros of windows.h must not reach other files.
set_source_files_properties(terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(stepscope)
target_link_libraries(stepscope PRIVATE app resources)
