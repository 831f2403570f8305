stepscope_layer(widgets USES model LIBRARIES Qt6::Widgets
    PRIVATE_LIBRARIES QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
if(TARGET Qt6::Svg)
    target_link_libraries(widgets PRIVATE Qt6::Svg)
endif()
set_target_properties(widgets PROPERTIES AUTOMOC ON)
# QCustomPlot's header is heavy, and uses Qt's keywords and older calls. Only plots/ includes it.
file(GLOB plots CONFIGURE_DEPENDS plots/*.cpp)
set_source_files_properties(${plots} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS "-UQT_NO_KEYWORDS;-UQT_DISABLE_DEPRECATED_BEFORE;-DQCUSTOMPLOT_USE_LIBRARY")
