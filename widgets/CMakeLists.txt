stepscope_layer(widgets USES model LIBRARIES Qt6::Widgets
    PRIVATE_LIBRARIES QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
set_target_properties(widgets PROPERTIES AUTOMOC ON)
# QCustomPlot's header is heavy, and uses Qt's keywords and older calls.
set_source_files_properties(charts/histogram.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS "-UQT_NO_KEYWORDS;-UQT_DISABLE_DEPRECATED_BEFORE;-DQCUSTOMPLOT_USE_LIBRARY")
