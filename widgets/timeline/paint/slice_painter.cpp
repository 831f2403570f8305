#include "widgets/timeline/paint/slice_painter.h"

#include "model/parallel.h"
#include "widgets/text.h"
#include "widgets/theme.h"

namespace widgets {

namespace {

// Of a merged track, all: any of them may lie in the row.
std::span<const Segment> segmentsOf(const TrackNode& node, int row) {
    const std::span<const Segment> all = node.segments;
    return node.tracks.size() == 1 ? all.subspan(static_cast<std::size_t>(row), 1) : all;
}

model::TimeRange visibleIn(const Scene& scene, const TrackNode& node) {
    const model::TimeRange view = scene.axis.visible();
    return model::TimeRange{view.startNs - 1, view.endNs + 1}.shifted(scene.shiftsNs.at(node.rank.get()));
}

const model::SliceSet* hitsIn(const Scene& scene, const model::Rank& rank) {
    const auto* sets = scene.search ? &scene.search->sets : scene.path ? &scene.path->sets : nullptr;
    return sets && sets->contains(&rank) ? &sets->at(&rank) : nullptr;
}

} // namespace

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

void SlicePainter::paint(const Scene& scene, const Pane& pane, const Raster& raster,
                         const std::vector<QRgb>& ground) {
    constexpr std::size_t slicesWorthThreads = 100'000;
    constexpr int mostThreads = 4;
    std::size_t count = 0;
    std::size_t slicesInView = 0;
    for (const TrackRow& row : pane.visibleRows()) {
        for (int index = 0; row.showsSlices() && index < row.shownRows(); ++index) {
            const Band band{pane.screenTop(row) + row.sliceRow(index).top, row.sliceRow(index).height};
            if (!raster.shows(band))
                continue;
            m_strips.resize(std::max(m_strips.size(), ++count));
            m_strips[count - 1] = {row.node, index, band, index < row.fullRows,
                                   std::move(m_strips[count - 1].pieces)};
            const model::TimeRange visible = visibleIn(scene, *row.node);
            for (const Segment& segment : segmentsOf(*row.node, index))
                slicesInView += segment.row == index
                                    ? row.node->rank->slices.touching(segment.slices, visible).size()
                                    : 0;
        }
    }
    // A dense frame spends most of its time waiting for memory, which several cores can do at once.
    const int threads =
        slicesInView > slicesWorthThreads ? std::min(model::defaultThreadCount(), mostThreads) : 1;
    model::parallelFor(count, threads, [&](std::size_t i) { gather(scene, m_strips[i]); });

    int paintedTo = pane.screen.top;
    const auto paintGroundTo = [&](int y) { raster.copyLine({paintedTo, y - paintedTo}, ground); };
    for (const Strip& strip : std::span(m_strips).first(count)) {
        paintGroundTo(strip.band.top);
        paintedTo = strip.band.bottom();
        const model::RankOnAxis on = scene.on(strip.node->rank);
        const Pass pass{scene,      *on.rank,   raster,        cacheOf(*on.rank), hitsIn(scene, *on.rank),
                        on.shiftNs, strip.band, strip.labelled};
        m_line = ground;
        for (const Piece& piece : strip.pieces)
            paintPiece(pass, piece);
        raster.copyLine(strip.band, m_line);
        drawZeroMarks(raster, strip.band);
    }
    paintGroundTo(pane.screen.bottom());
}

void SlicePainter::gather(const Scene& scene, Strip& strip) {
    const model::Slices& slices = strip.node->rank->slices;
    const model::SliceSet* hits = hitsIn(scene, *strip.node->rank);
    const model::TimeRange visible = visibleIn(scene, *strip.node);
    // A power of two, so that slices keep their groups while the zoom changes a little.
    const auto quantumNs = static_cast<model::Nanos>(
        std::bit_ceil(static_cast<std::uint64_t>(std::ceil(scene.axis.nsPerPixel()))));
    strip.pieces.clear();
    for (const Segment& segment : segmentsOf(*strip.node, strip.row)) {
        if (segment.row != strip.row)
            continue;
        // With hundreds of slices to a pixel, each group costs many misses of the cache, and wider ones look
        // the same.
        const double perPixel =
            static_cast<double>(slices.touching(segment.slices, visible).size()) / scene.axis.width();
        for (const model::SliceRun& run :
             slices.runsOf(segment.slices, visible, perPixel > 100 ? 2 * quantumNs : quantumNs)) {
            const model::SliceId hit = hits ? hits->firstIn(run.slices) : run.longest;
            strip.pieces.push_back(
                {.time = {slices.startNs[run.slices.begin], slices.endNs(run.slices.end - 1)},
                 .shown = hit != model::noSlice ? hit : run.longest,
                 .longest = run.longest,
                 .dimmed = hit == model::noSlice});
        }
    }
    // These lie far apart in their columns. In a loop of their own, the processor waits for many at once.
    for (Piece& piece : strip.pieces) {
        piece.label = slices.label[piece.shown];
        piece.kind = slices.kind[piece.shown];
        piece.zeroLength = slices.durationNs[piece.longest] == 0;
    }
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
    else if (pass.scene.search && pass.hits && !dimmed)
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
