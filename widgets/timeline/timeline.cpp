#include "widgets/timeline/timeline.h"

namespace widgets {
namespace {

constexpr double wholeViewMargin = 0.01;

int rowsInView(const Scene& scene, const TrackNode& node) {
    const model::TimeRange raw = scene.on(node.rank).toRaw(scene.axis.visible());
    int rows = 1;
    for (const Segment& segment : node.segments) {
        if (segment.row >= rows && !node.rank->slices.touching(segment.slices, raw).empty())
            rows = segment.row + 1;
    }
    return rows;
}

} // namespace

void Timeline::reset(TrackChoices choices) {
    m_scene = Scene{.metrics = m_scene.metrics, .size = m_scene.size, .headerWidth = m_scene.headerWidth};
    m_scene.tree.choices = std::move(choices);
    m_ranks.clear();
    m_alignment = {};
    m_earlierViews.clear();
    m_showsEverything = true;
    arrange();
    Q_EMIT ranksChanged();
    Q_EMIT lockedAreaChanged();
}

void Timeline::setRanks(std::vector<model::RankPtr> ranks, std::size_t expected,
                        const model::Alignment& alignment) {
    m_ranks = std::move(ranks);
    m_alignment = alignment;
    m_compact = expected > 1;
    m_scene.tree.build(m_ranks, m_compact);
    align();
}

void Timeline::setAlignment(const model::Alignment& alignment) {
    if (std::exchange(m_alignment, alignment) == alignment)
        return;
    const std::vector<model::RankOnAxis> before = m_scene.aligned.ranks;
    align();
    std::vector<model::Marker> markers = m_scene.markers;
    for (model::Marker& marker : markers) {
        const auto anchor = std::ranges::find(before, marker.rankPath,
                                              [](const model::RankOnAxis& on) { return on.rank->path; });
        if (anchor != before.end())
            marker.time = m_scene.on(anchor->rank).toAxis(anchor->toRaw(marker.time));
    }
    m_scene.temporaryMark.reset();
    setMarkers(std::move(markers));
    Q_EMIT alignmentChanged();
    if (m_scene.area)
        Q_EMIT selectionChanged();
}

void Timeline::align() {
    const model::Nanos earlierOriginNs = m_scene.aligned.originNs;
    m_scene.aligned = model::alignRanks(m_ranks, m_alignment);
    m_scene.shiftsNs.clear();
    model::TimeRange limits = m_scene.aligned.extent();
    for (const model::RankOnAxis& on : m_scene.aligned.ranks) {
        m_scene.shiftsNs[on.rank.get()] = on.shiftNs;
        limits = limits.united(on.toAxis(on.rank->wholeTime));
    }
    for (std::size_t i = 0; m_scene.area && i < m_scene.area->parts.size(); ++i)
        m_scene.area->parts[i].on = m_scene.on(m_scene.area->parts[i].on.rank);

    const model::TimeRange view = m_scene.axis.visible();
    m_scene.axis.setLimits(limits);
    if (m_showsEverything)
        m_scene.axis.show(m_scene.aligned.extent(), wholeViewMargin);
    else // a rank that starts earlier has moved the origin, which must not move what is in view
        m_scene.axis.show(view.shifted(earlierOriginNs - m_scene.aligned.originNs));
    arrange();
    Q_EMIT ranksChanged();
    Q_EMIT viewChanged();
}

void Timeline::resize(QSize size, int headerWidth, int rowHeight) {
    m_scene.size = size;
    m_scene.headerWidth = headerWidth;
    m_scene.metrics.row = rowHeight;
    arrange();
}

void Timeline::arrange() {
    m_scene.axis.place(m_scene.headerWidth, m_scene.size.width() - m_scene.headerWidth);
    m_scene.layout.arrange(
        m_scene.tree, m_scene.metrics, m_scene.size.height(),
        [this](const TrackNode& node) {
            return m_scene.tree.fitsHeights() ? std::min(rowsInView(m_scene, node), rowsOfPath(m_scene, node))
                                              : node.rowCount;
        },
        m_scene.path && !m_scene.tree.spotlight.empty());
    Q_EMIT changed();
}

void Timeline::moveView(Move move, const std::function<void(TimeAxis&)>& change) {
    constexpr qint64 gesturePauseMs = 700;
    constexpr std::size_t mostViewsKept = 200;
    const model::TimeRange before = m_scene.axis.visible();
    change(m_scene.axis);
    if (m_scene.axis.visible() != before) {
        if (move == Move::Jump || !m_sinceGesture.isValid() || m_sinceGesture.hasExpired(gesturePauseMs))
            m_earlierViews.push_back(before);
        if (m_earlierViews.size() > mostViewsKept)
            m_earlierViews.erase(m_earlierViews.begin());
        if (move == Move::Gesture)
            m_sinceGesture.start();
        else
            m_sinceGesture.invalidate();
        m_showsEverything = false;
    }
    if (m_scene.tree.fitsHeights())
        arrange();
    Q_EMIT changed();
    Q_EMIT viewChanged();
}

void Timeline::showRange(model::TimeRange range, double margin) {
    moveView(Move::Jump, [&](TimeAxis& axis) { axis.show(range, margin); });
}

void Timeline::frame(model::TimeRange time) {
    if (time.durationNs() > 0)
        showRange(time, 0.15);
    else
        centre(time);
}

void Timeline::centre(model::TimeRange time) {
    moveView(Move::Jump, [&](TimeAxis& axis) { axis.centre(time); });
}

void Timeline::showEverything() {
    showRange(m_scene.aligned.extent(), wholeViewMargin);
    m_showsEverything = true;
    Q_EMIT viewChanged();
}

void Timeline::undoView() {
    if (m_earlierViews.empty())
        return;
    std::vector<model::TimeRange> earlier = m_earlierViews;
    showRange(earlier.back());
    earlier.pop_back();
    m_earlierViews = std::move(earlier);
}

void Timeline::scrollBy(int pixels, int screenY) {
    TrackLayout& layout = m_scene.layout;
    Pane& pane =
        layout.pinned.screen.contains(screenY) && layout.pinned.maxScroll() > 0 ? layout.pinned : layout.main;
    pane.scroll = std::clamp(pane.scroll + pixels, 0, pane.maxScroll());
    Q_EMIT changed();
}

void Timeline::scrollIntoView(const Pane& pane, Band screenBand) {
    const int covered = &pane == &m_scene.layout.main ? m_scene.metrics.rank() : 0; // by the sticky rank
    if (screenBand.top >= pane.screen.top + covered && screenBand.bottom() <= pane.screen.bottom())
        return;
    if (&pane == &m_scene.layout.main || pane.maxScroll() > 0)
        scrollBy(screenBand.top - pane.screen.top - pane.screen.height / 2, pane.screen.top);
}

void Timeline::scrollTo(const TrackNode& node) {
    changeTracks([&](TrackTree& tree) { tree.reveal(node); });
    const Pane& pane = m_scene.layout.main;
    if (const TrackRow* row = pane.rowOf(&node))
        scrollBy(row->band.top - pane.scroll -
                     (node.kind == TrackNode::Kind::Rank ? 0 : pane.screen.height / 3),
                 pane.screen.top);
}

void Timeline::goToTrack(const TrackNode& node) {
    if (!node.isLeaf())
        changeTracks([&](TrackTree& tree) { tree.choices.open[node.key] = true; });
    scrollTo(node);
    if (node.kind == TrackNode::Kind::Slices) {
        const model::Nanos middleNs = m_scene.axis.timeAt(m_scene.axis.left() + m_scene.axis.width() / 2);
        select({node.rank, nearestSlice(m_scene, node, 0, middleNs, model::maxTimeNs)});
    }
}

void Timeline::select(const model::SliceRef& slice) {
    setSelection(slice, m_scene.areaLocked ? m_scene.area : std::nullopt);
}

void Timeline::selectArea(model::Area area, bool dragging) {
    m_scene.area = std::move(area);
    m_scene.selected = {};
    m_scene.chain.clear();
    Q_EMIT changed();
    if (dragging)
        return;
    Q_EMIT selectionChanged();
    if (m_scene.areaLocked)
        Q_EMIT lockedAreaChanged();
}

void Timeline::setSelection(const model::SliceRef& slice, std::optional<model::Area> area) {
    const bool areaChanged = area != m_scene.area;
    if (slice == m_scene.selected && !areaChanged)
        return;
    m_scene.selected = m_scene.holds(slice) ? slice : model::SliceRef{};
    m_scene.chain =
        m_scene.selected ? model::chainThrough(*slice.rank, slice.id) : std::vector<model::Arrow>{};
    m_scene.area = std::move(area);
    for (std::size_t i = 0; m_scene.area && i < m_scene.area->parts.size(); ++i)
        m_scene.area->parts[i].on = m_scene.on(m_scene.area->parts[i].on.rank);
    if (areaChanged)
        setAreaLocked(false);
    Q_EMIT changed();
    Q_EMIT selectionChanged();
}

std::optional<model::TimeRange> Timeline::selectedTime() const {
    if (m_scene.selected)
        return m_scene.timeOf(m_scene.selected);
    return m_scene.area ? std::optional(m_scene.area->time) : std::nullopt;
}

void Timeline::reveal(const model::SliceRef& slice, bool mayZoom) {
    constexpr double legiblePixels = 12;
    if (!m_scene.holds(slice))
        return;
    const model::TimeRange time = m_scene.timeOf(slice);
    moveView(Move::Jump, [&](TimeAxis& axis) {
        const model::TimeRange view = axis.visible();
        const double pixels = static_cast<double>(time.durationNs()) / axis.nsPerPixel();
        const bool inView = view.contains(time.startNs) && view.contains(time.endNs);
        if (mayZoom && time.durationNs() > 0 && pixels < legiblePixels)
            axis.show(time, 4);
        else if (pixels > axis.width() && time.overlapNs(view) == 0)
            axis.show(time, 0.15);
        else if (pixels <= axis.width() && !inView)
            axis.centre(time);
    });
    const TrackNode& node = *nodeOfSlice(m_scene, *slice.rank, slice.id);
    changeTracks([&](TrackTree& tree) {
        if (!m_scene.layout.pinned.rowOf(&node))
            tree.reveal(node);
        if (rowInNode(node, slice.id) >= node.rowsWhenFolded && !tree.isOpen(node))
            tree.choices.open[node.key] = true;
    });
    if (const SliceSpot spot = locate(m_scene, *slice.rank, slice.id))
        scrollIntoView(*spot.pane, spot.band);
}

void Timeline::selectAndReveal(const model::SliceRef& slice, bool mayZoom) {
    if (!slice)
        return;
    select(slice);
    reveal(slice, mayZoom);
}

void Timeline::changeTracks(const std::function<void(TrackTree&)>& change) {
    const bool merged = m_scene.tree.choices.mergeStreams;
    change(m_scene.tree);
    if (merged != m_scene.tree.choices.mergeStreams) {
        m_scene.tree.spotlight.clear();
        m_scene.tree.build(m_ranks, m_compact);
    }
    arrange();
    Q_EMIT tracksChanged();
}

void Timeline::endSpotlight() {
    if (!m_scene.tree.spotlight.empty())
        m_scene.temporaryMark.reset();
    changeTracks([](TrackTree& tree) { tree.spotlight.clear(); });
    reveal(m_scene.selected, false);
}

void Timeline::setMarkers(std::vector<model::Marker> markers) {
    if (m_scene.markers == markers)
        return;
    m_scene.markers = std::move(markers);
    Q_EMIT changed();
    Q_EMIT markersChanged();
}

void Timeline::addMarker(model::TimeRange time) {
    constexpr std::uint32_t colours[] = {0xD6409F, 0x12A594, 0xD98A00, 0x8E4EC6, 0x3E83F8};
    std::vector<model::Marker> markers = m_scene.markers;
    const QString name = (time.durationNs() == 0 ? tr("Flag %1") : tr("Range %1")).arg(markers.size() + 1);
    model::RankPtr anchor = m_scene.selected.rank;
    if (!anchor && m_scene.area && !m_scene.area->parts.empty())
        anchor = m_scene.area->parts.front().on.rank;
    if (m_ranks.empty())
        return;
    markers.push_back({time, name.toStdString(), colours[markers.size() % std::size(colours)],
                       (anchor ? anchor : m_ranks.front())->path});
    setMarkers(std::move(markers));
}

void Timeline::setAreaLocked(bool locked) {
    locked = locked && m_scene.area;
    if (std::exchange(m_scene.areaLocked, locked) == locked)
        return;
    Q_EMIT changed();
    Q_EMIT lockedAreaChanged();
}

void Timeline::decorate(const std::function<void(Scene&)>& change) {
    change(m_scene);
    Q_EMIT changed();
}

} // namespace widgets
