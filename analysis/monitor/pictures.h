// What the monitor's charts show of a run.
#pragma once

#include "analysis/monitor/health.h"
#include "model/step_line.h"

namespace analysis::monitor {

struct CurveQuery {
    Scope scope = Scope::Other;
    int attempt = 0;
    std::string statistic;
    std::optional<int> rank;
    std::string filter; // words that a layer's name must hold, whatever their case

    bool operator==(const CurveQuery&) const = default;
};

bool nameMatches(std::string_view name, std::string_view filter);
std::vector<CurvePtr> curvesFor(const Run& run, const CurveQuery& query);

struct CurvePicture {
    HealthPtr health;
    std::vector<const Curve*> curves; // those that get a line of their own
    std::vector<model::StepLine> lines;
    std::size_t chosen = 0;
    const Curve* counterpart = nullptr; // of the chosen one, in the baseline
    model::StepLine baseline;
    model::StepLine lowest, highest; // of all that match, if some get no line
    std::size_t matching = 0;
};

// The chosen layer, its peers, the anomalies and then a spread of the rest get a line. On a logarithmic scale
// a height is the power of ten of the value's size. NaN and Inf lie above the scale.
CurvePicture curvePicture(const HealthPtr& health, const CurveQuery& query, std::string_view name,
                          std::optional<int> rank, bool logarithmic);

struct LayerMap {
    HealthPtr health;
    std::vector<std::string> names;
    std::vector<int> steps; // the first of each column
    int lastStep = 0;
    bool relative = true; // the cells are powers of ten against each curve's early level, or else values
    // Row by row: the most extreme of the ranks and steps in a cell, and where it is.
    std::vector<double> cells;
    std::vector<std::pair<const Curve*, int>> sources;
};

LayerMap layerMap(const HealthPtr& health, const CurveQuery& query, double fromStep, double toStep);

} // namespace analysis::monitor
