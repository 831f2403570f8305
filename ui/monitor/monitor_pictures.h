// Puts words to the monitor's pictures, for their widgets.
#pragma once

#include "analysis/monitor/pictures.h"
#include "widgets/charts/heat_map.h"
#include "widgets/plots/curve_chart.h"

namespace ui {

using CurvePicturePtr = std::shared_ptr<const analysis::monitor::CurvePicture>;
using LayerMapPtr = std::shared_ptr<const analysis::monitor::LayerMap>;

widgets::CurveSeries curveSeriesOf(const CurvePicturePtr& picture, const analysis::monitor::CurveQuery& query,
                                   bool logarithmic);
widgets::HeatGrid heatGridOf(const LayerMapPtr& map, const analysis::monitor::CurveQuery& query);
std::optional<widgets::HeatCell> cellIn(const analysis::monitor::LayerMap& map, std::string_view name,
                                        std::optional<int> step);

} // namespace ui
