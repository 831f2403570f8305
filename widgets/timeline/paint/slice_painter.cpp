#include "widgets/timeline/paint/slice_painter.h"

#include "widgets/text.h"
#include "widgets/theme.h"

namespace widgets {

// What stays the same along one row.
struct SlicePainter::Pass {
    const Scene& scene;
    const model::Rank& rank;
    const Raster& raster;
    RankCache& cache;
    const model::SliceSet* hits;
    model::Nanos shiftNs;
    Band band;
    bool labelled;
    const Theme& colours = theme();
    QRgb dimmedColour = mix(colours.silhouette.rgb(), colours.panel.rgb(), 0.62);
    QRgb hitColour = colours.accent.rgb();

    double deviceX(model::Nanos rawNs) const {
        return std::clamp((scene.axis.xOf(rawNs - shiftNs) - scene.axis.left()) * raster.scale(), -8.0,
                          raster.width() + 8.0);
    }
};

SlicePainter::RankCache& SlicePainter::cacheOf(const model::Rank& rank) {
    constexpr std::size_t mostShapedNames = 20'000;
    RankCache& cache = m_caches[&rank];
    for (std::size_t label = cache.shades.size(); label < rank.labels.size(); ++label)
        cache.shades.push_back(Theme::shadeOf(rank.strings[rank.labels[label].name]));
    if (cache.names.size() + cache.dimmedNames.size() > mostShapedNames) {
        cache.names.clear();
        cache.dimmedNames.clear();
    }
    return cache;
}

void SlicePainter::paint(const Scene& scene, const TrackRow& row, int top, const Raster& raster,
                         const std::vector<QRgb>& ground) {
    const TrackNode& node = *row.node;
    const model::RankOnAxis on = scene.on(node.rank);
    const model::TimeRange visible =
        on.toRaw({scene.axis.visible().startNs - 1, scene.axis.visible().endNs + 1});
    // A power of two, so that slices keep their groups while the zoom changes a little.
    const auto quantumNs = static_cast<model::Nanos>(
        std::bit_ceil(static_cast<std::uint64_t>(std::ceil(scene.axis.nsPerPixel()))));
    const bool searched = scene.search && scene.search->sets.contains(node.rank.get());
    Pass pass{scene,
              *node.rank,
              raster,
              cacheOf(*node.rank),
              searched ? &scene.search->sets.at(node.rank.get()) : nullptr,
              on.shiftNs};

    for (int index = 0; index < row.shownRows(); ++index) {
        pass.band = {top + row.sliceRow(index).top, row.sliceRow(index).height};
        pass.labelled = index < row.fullRows;
        if (!raster.shows(pass.band))
            continue;
        m_line = ground;
        const std::span<const Segment> segments = node.segments;
        for (const Segment& segment :
             node.tracks.size() == 1 ? segments.subspan(static_cast<std::size_t>(index), 1) : segments) {
            if (segment.row == index)
                node.rank->slices.forEachRun(segment.slices, visible, quantumNs,
                                             [&](const model::SliceRun& run) { m_runs.push_back(run); });
        }
        paintRuns(pass);
        raster.copyLine(pass.band, m_line);
        drawZeroMarks(raster, pass.band);
    }
}

// Each run needs a few cells from far-apart places of the columns. Fetching them in a loop of their own lets
// the processor wait for many at once.
void SlicePainter::paintRuns(const Pass& pass) {
    const model::Slices& slices = pass.rank.slices;
    m_pieces.resize(m_runs.size());
    for (std::size_t i = 0; i < m_runs.size(); ++i) {
        const model::SliceRun& run = m_runs[i];
        const model::SliceId hit = pass.hits ? pass.hits->firstIn(run.slices) : run.longest;
        const model::SliceId shown = hit != model::noSlice ? hit : run.longest;
        m_pieces[i] = {{slices.startNs[run.slices.begin], slices.endNs(run.slices.end - 1)},
                       shown,
                       slices.label[shown],
                       slices.kind[shown],
                       hit == model::noSlice,
                       slices.durationNs[run.longest] == 0};
    }
    for (const Piece& piece : m_pieces)
        paintPiece(pass, piece);
    m_runs.clear();
}

void SlicePainter::paintPiece(const Pass& pass, const Piece& piece) {
    const bool dimmed = piece.dimmed;
    QRgb colour =
        dimmed ? pass.dimmedColour : pass.colours.sliceColour(piece.kind, pass.cache.shades[piece.label]);
    const double left = pass.deviceX(piece.time.startNs);
    const double right = pass.deviceX(piece.time.endNs);
    const int first = static_cast<int>(left + 8) - 8; // rounds down, as `left` is never below -8
    int end = std::max(static_cast<int>(right + 8.5) - 8,
                       first + std::max(1, static_cast<int>(pass.raster.scale())));
    const double width = (right - left) / pass.raster.scale();
    if (width >= 4) // a hairline keeps neighbours of one colour apart
        --end;
    else if (pass.hits && !dimmed)
        colour = pass.hitColour; // a pale sliver would be lost among the dimmed ones
    for (int x = std::max(first, 0); x < std::min(end, pass.raster.width()); ++x)
        m_line[static_cast<std::size_t>(x)] = colour;

    constexpr double narrowestLabelled = 22;
    if (pass.labelled && piece.zeroLength)
        m_zeroMarks.emplace_back(first, colour);
    else if (pass.labelled && width >= narrowestLabelled)
        addLabel(pass, piece.shown, dimmed, std::max(left, 0.0),
                 std::min<double>(right, pass.raster.width()));
}

void SlicePainter::addLabel(const Pass& pass, model::SliceId id, bool dimmed, double left, double right) {
    constexpr double padding = 3;
    LabelBatch& batch = dimmed ? m_dimmedLabels : m_labels;
    const auto [entry, isNew] =
        (dimmed ? pass.cache.dimmedNames : pass.cache.names).try_emplace(pass.rank.nameId(id));
    if (isNew)
        entry->second = batch.shape(qt(pass.rank.name(id)));
    batch.add(entry->second, pass.scene.axis.left() + left / pass.raster.scale() + padding,
              pass.band.top + pass.band.height / 2.0, (right - left) / pass.raster.scale() - 2 * padding);
}

// A slice of no length is a line with a small triangle on top.
void SlicePainter::drawZeroMarks(const Raster& raster, Band band) {
    constexpr int height = 4;
    const int reach = raster.device(height) - 1;
    raster.forEachLine({band.top, height}, [&](int y, QRgb* pixels) {
        for (const auto& [centre, colour] : m_zeroMarks) {
            for (int x = std::max(0, centre - reach + y);
                 x <= std::min(raster.width() - 1, centre + reach - y); ++x)
                pixels[x] = colour;
        }
    });
    m_zeroMarks.clear();
}

void SlicePainter::drawLabels(QPainter& painter) {
    m_labels.draw(painter, theme().text);
    m_dimmedLabels.draw(painter, QColor(mix(theme().quietText.rgb(), theme().panel.rgb(), 0.25)));
}

} // namespace widgets
