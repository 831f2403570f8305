#include "ui/compare/twin_timelines.h"

#include "ui/views/spotlights.h"

#include <QAction>
#include <QPainter>
#include <QScopedValueRollback>
#include <QWheelEvent>

namespace ui {

using analysis::compare::bothSides;
using analysis::compare::otherSide;
using analysis::twin::Linked;
using analysis::twin::Sides;
using model::noSlice;
using widgets::Timeline;

TwinTimelines::TwinTimelines()
    : m_canvases{new widgets::TimelineCanvas(m_timelines.base, this), nullptr}, m_lower(new QWidget(this)),
      m_links(new TwinLinks({&m_timelines.base.scene(), &m_timelines.now.scene()})) {
    m_links->setParent(this);
    m_canvases.now = new widgets::TimelineCanvas(m_timelines.now, m_lower);
    m_canvases.now->findChild<QWidget*>("trackFilter")->setFocusPolicy(Qt::NoFocus); // it is cut off
    m_canvases.base->setAccessibleName(tr("The baseline's timeline"));
    m_canvases.now->setAccessibleName(tr("The new timeline"));
    m_canvases.base->setObjectName("twinBase");
    m_canvases.now->setObjectName("twinNow");
    setAccessibleName(tr("Two timelines"));
    setMinimumSize(360, 250);
    setFocusProxy(m_canvases.now);
    setTabOrder(m_canvases.base, m_links);
    setTabOrder(m_links, m_canvases.now);
    for (const Side side : bothSides) {
        for (QAction* action : m_canvases[side]->actions()) // the window has a timeline with the same keys
            action->setShortcutContext(Qt::WidgetShortcut);
        m_canvases[side]->setMinimumHeight(0);
        follow(side);
    }
    connect(m_links, &TwinLinks::chosen, this, [this](const TwinLink& link, bool framed) {
        select({link.base.slice, link.now.slice});
        framed ? frameSelection() : revealSelection();
        Q_EMIT selected();
    });
    connect(m_links, &TwinLinks::wheeled, this, [this](const QWheelEvent* event) {
        m_timelines.now.moveView(Timeline::Move::Gesture, [&](widgets::TimeAxis& axis) {
            axis.pan(-event->angleDelta().x() / 2.0);
            axis.zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position().x());
        });
    });
}

TwinTimelines::~TwinTimelines() {
    for (const Side side : bothSides)
        m_timelines[side].disconnect(this);
    delete m_links; // these refer to the timelines, which would otherwise go first
    delete m_canvases.base;
    delete m_canvases.now;
}

void TwinTimelines::follow(Side side) {
    Timeline& own = m_timelines[side];
    Timeline& other = m_timelines[otherSide(side)];
    connect(&own, &Timeline::viewChanged, this, [&] {
        if (m_sharingView || !m_twins)
            return;
        const QScopedValueRollback sharing(m_sharingView, true);
        other.moveView(Timeline::Move::Gesture, [&](widgets::TimeAxis& axis) { axis = own.scene().axis; });
    });
    connect(&own, &Timeline::changed, this, [&] {
        if (const widgets::Scene& scene = other.scene(); scene.headerWidth != own.scene().headerWidth)
            other.resize(scene.size, own.scene().headerWidth, scene.metrics.row);
        shareHeight();
        m_links->update();
    });
    connect(&own, &Timeline::alignmentChanged, this, &TwinTimelines::shareLimits);
    connect(&own, &Timeline::selectionChanged, this, [this, side] {
        if (m_selecting || !m_twins)
            return;
        select(side, selection()[side]);
        // The view stays under the pointer, even if the partner lies outside it.
        const QScopedValueRollback sharing(m_sharingView, true);
        Timeline& partner = m_timelines[otherSide(side)];
        if (const model::SliceRef& slice = partner.scene().selected;
            slice && !widgets::locate(partner.scene(), *slice.rank, slice.id))
            pinTracks();
        partner.reveal(partner.scene().selected, false);
        partner.moveView(Timeline::Move::Gesture,
                         [&](widgets::TimeAxis& axis) { axis = m_timelines[side].scene().axis; });
        Q_EMIT selected();
    });
}

void TwinTimelines::resizeEvent(QResizeEvent*) {
    shareHeight();
}

int TwinTimelines::rulerHeight() const {
    return widgets::TrackMetrics{fontMetrics().height() + 4}.top();
}

int TwinTimelines::spareHeight() const {
    return height() - rulerHeight() - m_links->minimumHeight() -
           m_timelines.base.scene().layout.neededHeight() - m_timelines.now.scene().layout.neededHeight();
}

void TwinTimelines::shareHeight() {
    if (m_sharingHeight)
        return;
    const QScopedValueRollback sharing(m_sharingHeight, true);
    const int ruler = rulerHeight();
    const int spare = spareHeight();
    const int links = m_links->minimumHeight() + std::clamp(spare, 0, 2 * m_links->minimumHeight());
    const int needed = m_timelines.base.scene().layout.neededHeight();
    const int top = ruler + std::min(needed, std::max((height() - ruler - links) / 2, needed + spare));
    m_canvases.base->setGeometry(0, 0, width(), top);
    m_links->setGeometry(0, top, width(), links);
    m_lower->setGeometry(0, top + links, width(), height() - top - links);
    m_canvases.now->setGeometry(0, -ruler, width(), ruler + m_lower->height());
}

void TwinTimelines::foldTracks() {
    for (const Side side : bothSides) {
        m_timelines[side].changeTracks([&](widgets::TrackTree& tree) {
            for (const QString& key : m_ownPins[side])
                tree.choices.open[key] = false;
        });
    }
}

void TwinTimelines::unfoldIfRoom() {
    for (const Side side : {Side::Now, Side::Base}) {
        for (const QString& key : std::as_const(m_ownPins[side])) {
            bool was = false;
            m_timelines[side].changeTracks(
                [&](widgets::TrackTree& tree) { was = std::exchange(tree.choices.open[key], true); });
            if (spareHeight() < 0)
                m_timelines[side].changeTracks(
                    [&](widgets::TrackTree& tree) { tree.choices.open[key] = was; });
        }
    }
}

void TwinTimelines::paintPicture(QPaintDevice& device, QSize, const Prepare& prepare) {
    QPainter painter(&device);
    if (prepare)
        prepare(painter);
    painter.drawPixmap(rect(), grab());
}

void TwinTimelines::setTwins(std::shared_ptr<const analysis::twin::TwinSteps> twins,
                             const Sides<QString>& captions) {
    const auto before = std::exchange(m_twins, nullptr);
    const QScopedValueRollback selecting(m_selecting, true);
    for (const Side side : bothSides) {
        Timeline& line = m_timelines[side];
        line.setSelection({}, {});
        if (twins && before && twins->ranks[side] == before->ranks[side])
            continue;
        line.reset({.fitHeights = true});
        m_ownPins[side].clear();
        if (!twins)
            continue;
        line.setRanks({twins->ranks[side]}, 1, {});
        line.changeTracks(
            [&](widgets::TrackTree& tree) { tree.hide(*tree.nodeOf(twins->ranks[side].get())); });
    }
    m_twins = std::move(twins);
    m_captions = captions;
    m_links->setTwins(m_twins, m_linked, m_captions);
    if (!m_twins)
        return;
    select(noPair);
    showSteps();
}

void TwinTimelines::setLinked(Linked linked) {
    m_linked = linked;
    m_links->setTwins(m_twins, m_linked, m_captions);
    if (m_twins)
        pinTracks();
    Q_EMIT changed();
}

std::vector<model::SliceId> TwinTimelines::selectedWithWork(Side side) const {
    const model::SliceId selected = selection()[side];
    const auto work = m_twins->workOf[side].find(selected);
    std::vector<model::SliceId> ids =
        work != m_twins->workOf[side].end() ? work->second : std::vector<model::SliceId>();
    if (selected != noSlice)
        ids.push_back(selected);
    return ids;
}

// Those of the selection, and unless that is framed, the busiest. What is linked lies next to the links.
void TwinTimelines::pinTracks() {
    for (const Side side : bothSides) {
        const model::Rank& rank = *m_twins->ranks[side];
        m_timelines[side].changeTracks([&](widgets::TrackTree& tree) {
            const model::SliceId selected = selection()[side];
            QStringList keys;
            const auto add = [&](model::SliceId id) {
                if (const widgets::TrackNode* node =
                        id != noSlice ? tree.nodeOf(&rank, rank.place(id).track) : nullptr;
                    node && !keys.contains(node->key))
                    keys << node->key;
            };
            if (!m_framed || selected == noSlice) {
                keys = tracksThatTell(tree, {{m_twins->ranks[side], m_twins->times[side]}});
                for (const TwinLink& link : (*m_twins)[Linked::Calls])
                    add(link[side].call);
            }
            add(selected != noSlice ? m_twins->callAround(side, selected) : noSlice);
            std::ranges::for_each(selectedWithWork(side), add);
            std::stable_partition(keys.begin(), keys.end(), [&](const QString& key) {
                const bool onDevice = model::isStream(rank.tracks[tree.find(key)->tracks.front()].role);
                return (onDevice == (m_linked == Linked::Work)) == (side == Side::Now);
            });
            QStringList& pinned = tree.choices.pinned;
            pinned.removeIf(
                [&](const QString& key) { return m_ownPins[side].contains(key) || keys.contains(key); });
            pinned = side == Side::Base ? pinned + keys : keys + pinned;
            for (const QString& key : m_ownPins[side] = keys)
                tree.choices.open.try_emplace(key, false);
        });
    }
    if (const widgets::Pane& above = m_timelines.base.scene().layout.pinned;
        m_linked == Linked::Work && above.maxScroll() > 0)
        m_timelines.base.scrollBy(above.maxScroll(), above.screen.top);
}

void TwinTimelines::align() {
    const Pair pair = selection();
    const bool atPair = m_atPair && pair.base != noSlice && pair.now != noSlice;
    {
        const QScopedValueRollback sharing(m_sharingView, true);
        for (const Side side : bothSides) {
            const model::Rank& rank = *m_twins->ranks[side];
            const model::Nanos zeroNs =
                atPair ? rank.slices.startNs[pair[side]] : m_twins->times[side].startNs;
            m_timelines[side].setAlignment({.offsetsNs = {{rank.path, zeroNs - rank.viewTime.startNs}}});
        }
    }
    shareLimits();
}

// Or the shorter capture could not follow the longer one's view.
void TwinTimelines::shareLimits() {
    if (!m_twins)
        return;
    const model::TimeRange limits =
        m_timelines.base.scene().aligned.extent().united(m_timelines.now.scene().aligned.extent());
    for (const Side side : bothSides)
        m_timelines[side].moveView(Timeline::Move::Gesture,
                                   [&](widgets::TimeAxis& axis) { axis.setLimits(limits); });
}

void TwinTimelines::setAlignedAtPair(bool atPair) {
    m_atPair = atPair;
    align();
    if (const model::SliceRef& slice = m_timelines.now.scene().selected)
        m_timelines.now.centre(m_timelines.now.scene().timeOf(slice));
    Q_EMIT changed();
}

TwinTimelines::Pair TwinTimelines::selection() const {
    return {m_timelines.base.scene().selected.id, m_timelines.now.scene().selected.id};
}

void TwinTimelines::select(Pair pair) {
    const QScopedValueRollback selecting(m_selecting, true);
    for (const Side side : bothSides) {
        const model::SliceRef slice =
            pair[side] != noSlice ? model::SliceRef{m_twins->ranks[side], pair[side]} : model::SliceRef();
        m_timelines[side].setSelection(slice, slice ? std::nullopt : m_timelines[side].scene().area);
    }
    Q_EMIT changed();
}

void TwinTimelines::select(Side side, model::SliceId id) {
    Pair pair;
    pair[side] = id;
    pair[otherSide(side)] = id != noSlice ? m_twins->partnerOf(side, id) : noSlice;
    select(pair);
}

void TwinTimelines::revealSelection() {
    pinTracks();
    for (const Side side : bothSides)
        m_timelines[side].reveal(m_timelines[side].scene().selected, false);
}

void TwinTimelines::frameSelection() {
    constexpr model::Nanos leastPart = 50; // of the view, that the longer of the two must fill
    const auto timeOfBoth = [this] {
        const std::optional<model::TimeRange> base = m_timelines.base.selectedTime();
        const std::optional<model::TimeRange> now = m_timelines.now.selectedTime();
        const model::TimeRange one = base.value_or(now.value_or(model::TimeRange()));
        return std::pair(one.united(now.value_or(one)),
                         std::max(one.durationNs(), now.value_or(one).durationNs()));
    };
    if (selection() == noPair)
        return showSteps();
    m_atPair = false;
    align();
    if (const auto [time, longestNs] = timeOfBoth(); longestNs < time.durationNs() / leastPart)
        setAlignedAtPair(true);
    m_framed = true;
    const auto [time, longestNs] = timeOfBoth();
    model::TimeRange withWork = time;
    for (const Side side : bothSides) {
        for (const model::SliceId id : selectedWithWork(side))
            withWork = withWork.united(m_timelines[side].scene().timeOf({m_twins->ranks[side], id}));
    }
    const model::TimeRange shown = longestNs >= withWork.durationNs() / leastPart ? withWork : time;
    m_timelines.now.showRange(shown, longestNs > shown.durationNs() / 2 ? 0.6 : 0.08);
    foldTracks();
    revealSelection();
    unfoldIfRoom();
    Q_EMIT changed();
}

void TwinTimelines::showSteps() {
    m_atPair = m_framed = false;
    foldTracks();
    pinTracks();
    align();
    m_timelines.now.showRange(
        {0, std::max(m_twins->times.base.durationNs(), m_twins->times.now.durationNs())}, 0.02);
    unfoldIfRoom();
    Q_EMIT changed();
}

} // namespace ui
