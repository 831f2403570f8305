#include "ui/dumps/layer_grid.h"

#include "analysis/accuracy/accuracy_words.h"
#include "widgets/text.h"

#include <QCoreApplication>

#include <cmath>

namespace ui {
namespace {

class LayerWords {
    Q_DECLARE_TR_FUNCTIONS(ui::LayerWords)
};

} // namespace

LayerGrid::LayerGrid(std::shared_ptr<const analysis::RunComparison> of) : run(std::move(of)) {
    for (const bool backward : {false, true}) {
        for (const analysis::DumpSummary& unit : run->units) {
            for (const analysis::LayerError& layer : unit.layers) {
                if (layer.backward == backward &&
                    rows.try_emplace({backward, layer.name}, static_cast<int>(layers.size())).second)
                    layers.push_back(&layer);
            }
            if (!backward && (steps.empty() || steps.back() != unit.health.step))
                steps.push_back(unit.health.step);
        }
    }
    places.resize(layers.size() * steps.size());
    for (std::size_t unit = 0; unit < run->units.size(); ++unit) {
        const auto column =
            static_cast<std::size_t>(std::ranges::lower_bound(steps, run->health[unit].step) - steps.begin());
        for (const analysis::LayerError& layer : run->units[unit].layers) {
            const widgets::HeatCell cell{rows.at({layer.backward, layer.name}), static_cast<int>(column)};
            const bool isCause = !run->causes.empty() && run->causes.front().unit == unit &&
                                 run->causes.front().cause.call == layer.call;
            Place& place = places[static_cast<std::size_t>(cell.row) * steps.size() + column];
            if (isCause || (layer.error > place.error && cell != culprit))
                place = {unit, layer.call, layer.error};
            culprit = isCause ? cell : culprit;
        }
    }
}

std::optional<LayerGrid::Place> LayerGrid::placeAt(widgets::HeatCell cell) const {
    const Place& place =
        places[static_cast<std::size_t>(cell.row) * steps.size() + static_cast<std::size_t>(cell.column)];
    return place.call != model::noIndex ? std::optional(place) : std::nullopt;
}

std::optional<widgets::HeatCell> LayerGrid::cellOf(std::size_t unit, const analysis::Comparison& comparison,
                                                   std::uint32_t call) const {
    const analysis::ComparedCall& own = comparison.calls[call];
    const auto row = rows.find(analysis::layerOf(comparison.dumpOf(own), comparison.sourceOf(own)));
    if (row == rows.end())
        return std::nullopt;
    return widgets::HeatCell{
        row->second,
        static_cast<int>(std::ranges::lower_bound(steps, run->health[unit].step) - steps.begin())};
}

widgets::HeatGrid heatGridOf(const std::shared_ptr<const LayerGrid>& grid) {
    const bool errors = grid->run->isComparison();
    widgets::HeatGrid heat{static_cast<int>(grid->layers.size()), static_cast<int>(grid->steps.size())};
    double least = INFINITY;
    double most = 0;
    for (const LayerGrid::Place& place : grid->places) {
        heat.cells.push_back(place.call != model::noIndex ? place.error : NAN);
        if (place.error > 0 && std::isfinite(place.error))
            std::tie(least, most) =
                std::pair(std::min<double>(least, place.error), std::max<double>(most, place.error));
    }
    // Calm is what rounding explains, up to where it would hide the root cause.
    const std::vector<analysis::RootCause>& causes = grid->run->causes;
    const double noise =
        std::min(std::ranges::max(grid->run->units, {}, &analysis::DumpSummary::noise).noise,
                 causes.empty() || causes.front().cause.error == 0 ? 0.1 : causes.front().cause.error / 3);
    heat.scale = errors ? widgets::HeatGrid::Scale::Severity : widgets::HeatGrid::Scale::Magnitude;
    heat.low = errors ? std::clamp(noise, 1e-9, 0.1) : std::min(least, most);
    heat.high = errors ? std::clamp(most, std::min(1.0, heat.low * 100), 1.0) : most;
    heat.culprit = grid->culprit;
    heat.valueText = [errors](double value) {
        return std::isinf(value)
                   ? LayerWords::tr("NaN, Inf")
                   : widgets::qt(errors ? model::formatError(value) : model::formatNumber(value));
    };
    heat.rowLabel = [grid](int row) {
        const analysis::LayerError& layer = *grid->layers[static_cast<std::size_t>(row)];
        return (layer.backward ? LayerWords::tr("%1, back") : QString("%1")).arg(widgets::qt(layer.name));
    };
    heat.columnLabel = [grid](int column) {
        const std::optional<int> step = grid->steps[static_cast<std::size_t>(column)];
        return !step                     ? QString()
               : grid->steps.size() <= 4 ? LayerWords::tr("Step %1").arg(*step)
                                         : QString::number(*step);
    };
    heat.cellText = [grid, text = heat.valueText](widgets::HeatCell cell) {
        return grid->placeAt(cell) ? text(grid->placeAt(cell)->error) : QString();
    };
    heat.hint = [grid, text = heat.cellText, label = heat.rowLabel](widgets::HeatCell cell) {
        const analysis::DumpHealth& unit = grid->run->health[grid->placeAt(cell)->unit];
        return LayerWords::tr("%1: %2 in %3")
            .arg(label(cell.row), text(cell), widgets::qt(analysis::placeText(unit.step, unit.rank)));
    };
    return heat;
}

} // namespace ui
