# A program either has a console or has none, and cmd waits only for one that has. So it is linked twice:
# stepscope.exe for the double-click, and stepscope.com, which cmd and PowerShell prefer when "stepscope" is typed.
enable_language(RC)
configure_file(stepscope.rc.in stepscope.rc @ONLY)
add_library(identity OBJECT "${CMAKE_CURRENT_BINARY_DIR}/stepscope.rc")
add_library(thread_exit OBJECT thread_exit.cpp)
# Qt's entry point brings in libmingw32 first, whose function of this name is not the one that Qt Core calls.
target_link_options(thread_exit INTERFACE -Wl,-u,__cxa_thread_atexit -lstdc++)

set_target_properties(stepscope PROPERTIES SUFFIX .com)
target_sources(stepscope PRIVATE $<TARGET_OBJECTS:identity> $<TARGET_OBJECTS:thread_exit>)
add_executable(stepscope-window WIN32)
set_target_properties(stepscope-window PROPERTIES OUTPUT_NAME stepscope)
target_link_libraries(stepscope-window PRIVATE app resources identity thread_exit)

add_dependencies(stepscope stepscope-window)
