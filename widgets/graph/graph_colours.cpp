#include "widgets/graph/graph_colours.h"

#include "widgets/text.h"

#include <QCoreApplication>

#include <cmath>

namespace widgets {
namespace {

class GraphColours {
    Q_DECLARE_TR_FUNCTIONS(widgets::GraphColours)
};

constexpr double magnitudeSpan = 1e6; // between the palest box and the darkest

BoxColours tintedBox(QRgb tint, double share, Tone sign, double weight) {
    return {mix(theme().panel.rgb(), tint, share),
            mix(theme().panel.rgb(), tint, std::min(1.0, 0.3 + share * 1.8)), sign, weight};
}

BoxColours boxOfTone(Tone tone) {
    const auto weight = static_cast<double>(tone);
    switch (tone) {
    case Tone::Quiet: return tintedBox(0x8A929E, 0.3, tone, weight);
    case Tone::Warning: return tintedBox(0xF0A818, 0.27, tone, weight);
    case Tone::Error: return tintedBox(0xE5484D, 0.17, tone, weight);
    case Tone::Culprit: return {mix(theme().panel.rgb(), 0xE5484D, 0.33), theme().error, tone, weight};
    default: return tintedBox(theme().accent.rgb(), 0.06, tone, 0);
    }
}

BoxColours boxOfOverflow(std::uint8_t level) {
    return boxOfTone(std::array{Tone::Plain, Tone::Warning, Tone::Error, Tone::Culprit}[level]);
}

BoxColours boxOfMagnitude(double magnitude, double largest) {
    if (std::isinf(magnitude))
        return boxOfTone(Tone::Error);
    const double share =
        magnitude > 0 ? std::clamp(1 + std::log(magnitude / largest) / std::log(magnitudeSpan), 0.0, 1.0) : 0;
    // Pale enough for the words and the selection to stand out.
    return tintedBox(theme().accent.rgb(), 0.03 + 0.4 * share * share, Tone::Plain, share);
}

BoxColours boxOfBand(const model::RecordedGraph::Band& band, Tone tone) {
    return {QColor(band.rgb), QColor(band.rgb).darker(135), tone == Tone::Culprit ? tone : Tone::Plain,
            static_cast<double>(tone)};
}

} // namespace

BoxColours boxColours(const GraphScene& scene, model::BoxRef ref) {
    const model::BoxMarks& marks =
        scene.layout.isOpen(ref.box) ? scene.faceOf(ref).own : scene.faceOf(ref).worst;
    if (scene.colourBy == ColourBy::Overflow)
        return boxOfOverflow(marks.overflow);
    if (scene.colourBy == ColourBy::Magnitude)
        return boxOfMagnitude(marks.magnitude, scene.diagram().largestMagnitude);
    const model::RecordedGraph::Band* found = nullptr;
    for (const model::RecordedGraph::Band& band : scene.bands) {
        if (scene.colourBy == ColourBy::RecordedIndex &&
            marks.recordedIndex >= static_cast<float>(band.low) &&
            marks.recordedIndex <= static_cast<float>(band.high) && (!found || band.low > found->low))
            found = &band;
    }
    return found ? boxOfBand(*found, marks.tone) : boxOfTone(marks.tone);
}

QColor inkFor(const QColor& ground) {
    return qGray(ground.rgb()) > 140 ? QColor(0x1D2229) : QColor(0xF2F4F7);
}

std::vector<LegendEntry> graphLegend(const GraphScene& scene) {
    std::vector<LegendEntry> entries;
    switch (scene.colourBy) {
    case ColourBy::Verdict:
        return {{boxOfTone(Tone::Culprit), GraphColours::tr("Root cause")},
                {boxOfTone(Tone::Error), GraphColours::tr("Error")},
                {boxOfTone(Tone::Warning), GraphColours::tr("Warning")},
                {boxOfTone(Tone::Good), GraphColours::tr("Pass")},
                {boxOfTone(Tone::Plain), GraphColours::tr("Inherited, or no data")},
                {boxOfTone(Tone::Quiet), GraphColours::tr("Unmatched")}};
    case ColourBy::Overflow:
        return {{boxOfOverflow(3), GraphColours::tr("Critical: makes NaN or Inf")},
                {boxOfOverflow(2), GraphColours::tr("High: hands it on, or grows 100×")},
                {boxOfOverflow(1), GraphColours::tr("Medium: takes it in")}};
    case ColourBy::Magnitude:
        for (const double part : {1e-6, 1e-4, 1e-2, 1.0}) {
            const double largest = std::max(scene.diagram().largestMagnitude, 1e-30F);
            entries.push_back(
                {boxOfMagnitude(largest * part, largest), qt(model::formatNumber(largest * part))});
        }
        entries.push_back({boxOfTone(Tone::Error), GraphColours::tr("NaN or Inf")});
        return entries;
    case ColourBy::RecordedIndex:
        for (const model::RecordedGraph::Band& band : scene.bands)
            entries.push_back({boxOfBand(band, Tone::Plain),
                               band.low == band.high ? QString::number(band.low)
                                                     : QString("%1–%2").arg(band.low).arg(band.high)});
        entries.push_back({boxOfTone(Tone::Quiet), GraphColours::tr("Unmatched")});
    }
    return entries;
}

} // namespace widgets
