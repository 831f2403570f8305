// A run's layers against its steps, each cell with the worst of all ranks.
#pragma once

#include "analysis/accuracy/run_comparison.h"
#include "widgets/charts/heat_map.h"

namespace ui {

struct LayerGrid {
    struct Place {
        std::size_t unit = 0;
        std::uint32_t call = model::noIndex;
        float error = analysis::noError;
    };

    explicit LayerGrid(std::shared_ptr<const analysis::RunComparison> of);

    std::optional<Place> placeAt(widgets::HeatCell cell) const;
    std::optional<widgets::HeatCell> cellOf(std::size_t unit, const analysis::Comparison& comparison,
                                            std::uint32_t call) const;

    std::shared_ptr<const analysis::RunComparison> run;
    std::vector<const analysis::LayerError*> layers; // the forward pass, then the backward
    std::map<std::pair<bool, std::string_view>, int> rows;
    std::vector<std::optional<int>> steps;
    std::vector<Place> places; // row by row
    std::optional<widgets::HeatCell> culprit;
};

widgets::HeatGrid heatGridOf(const std::shared_ptr<const LayerGrid>& grid);

} // namespace ui
