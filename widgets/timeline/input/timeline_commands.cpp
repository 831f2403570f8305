// The commands that are always there. Those that depend on the data or the pointer are in timeline_menus.cpp.
#include "widgets/timeline/input/timeline_commands.h"

#include "widgets/icons.h"
#include "widgets/timeline/input/key_motion.h"
#include "widgets/timeline/input/selection_moves.h"

#include <QMenu>

namespace widgets {

using model::Direction;

TimelineCommands::TimelineCommands(Timeline& timeline, MouseInput& mouse, QWidget* canvas)
    : QObject(canvas), navigate(new QMenu(tr("&Navigate"), canvas)), select(new QMenu(tr("&Select"), canvas)),
      mark(new QMenu(tr("&Mark"), canvas)), tracks(new QMenu(tr("&Tracks"), canvas)),
      flows(new QMenu(tr("&Flows"), canvas)), align(new QMenu(tr("&Align"), canvas)), m_timeline(timeline),
      m_mouse(mouse), m_canvas(canvas) {
    addNavigation();
    addSelecting();
    addAreas();
    addMarking();
    addTracks();
    addAligning();
    connect(&timeline, &Timeline::ranksChanged, this, &TimelineCommands::fillFlows, Qt::QueuedConnection);
    connect(&timeline, &Timeline::ranksChanged, this, &TimelineCommands::fillAlignment, Qt::QueuedConnection);
}

QAction* TimelineCommands::add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                               std::function<void()> run, Reach reach) {
    QAction* action = menu->addAction(text, this, std::move(run));
    action->setShortcuts(keys);
    action->setShortcutContext(reach == Reach::Canvas ? Qt::WidgetShortcut : Qt::WindowShortcut);
    m_canvas->addAction(action);
    return action;
}

void TimelineCommands::addNavigation() {
    const auto zoom = [this](double factor) {
        return [this, factor] {
            const double x = zoomAnchorX(m_timeline);
            m_timeline.moveView(Timeline::Move::Gesture, [&](TimeAxis& axis) { axis.zoom(factor, x); });
        };
    };
    const auto pan = [this](double share) {
        return [this, share] {
            m_timeline.moveView(Timeline::Move::Gesture,
                                [&](TimeAxis& axis) { axis.pan(share * axis.width()); });
        };
    };
    const auto scroll = [this](double pages) {
        return [this, pages] {
            m_timeline.scrollBy(static_cast<int>(pages * m_timeline.scene().layout.main.screen.height), -1);
        };
    };
    zoomIn = add(navigate, tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal}, zoom(2));
    zoomOut = add(navigate, tr("Zoom Out"), {Qt::Key_Minus}, zoom(0.5));
    showEverything = add(navigate, tr("Show the Whole Trace"), {Qt::CTRL | Qt::Key_0},
                         [this] { m_timeline.showEverything(); });
    m_sliceActions << add(navigate, tr("Zoom to the Selection"), {Qt::SHIFT | Qt::Key_Z}, [this] {
        if (const std::optional<model::TimeRange> time = m_timeline.selectedTime())
            m_timeline.frame(*time);
    });
    add(navigate, tr("Centre the Selection, Then Fit It"), {Qt::Key_F},
        [this] { focusSelection(m_timeline); });
    add(navigate, tr("Undo Zoom"), {Qt::Key_Backspace}, [this] { m_timeline.undoView(); });
    navigate->addSeparator();
    add(navigate, tr("Pan Left"), {Qt::Key_Left}, pan(-0.1), Reach::Canvas);
    add(navigate, tr("Pan Right"), {Qt::Key_Right}, pan(0.1), Reach::Canvas);
    add(navigate, tr("Scroll Up"), {Qt::Key_Up}, scroll(-0.12), Reach::Canvas);
    add(navigate, tr("Scroll Down"), {Qt::Key_Down}, scroll(0.12), Reach::Canvas);
    add(navigate, tr("Page Up"), {Qt::Key_PageUp}, scroll(-0.9), Reach::Canvas);
    add(navigate, tr("Page Down"), {Qt::Key_PageDown}, scroll(0.9), Reach::Canvas);
    dragPans = add(navigate, tr("Dragging Pans"), {}, [this] { m_mouse.dragPans = dragPans->isChecked(); });
    dragPans->setCheckable(true);
    for (const auto& [action, glyph] :
         {std::pair(zoomIn, Glyph::ZoomIn), std::pair(zoomOut, Glyph::ZoomOut),
          std::pair(showEverything, Glyph::Fit), std::pair(dragPans, Glyph::Move)}) {
        action->setIcon(icon(glyph));
        action->setIconVisibleInMenu(false);
    }
}

void TimelineCommands::addSelecting() {
    Timeline& line = m_timeline;
    add(select, tr("Previous Slice"), {Qt::Key_Comma}, [&] { selectNeighbour(line, Direction::Backward); });
    add(select, tr("Next Slice"), {Qt::Key_Period}, [&] { selectNeighbour(line, Direction::Forward); });
    add(
        select, tr("Parent Slice"), {Qt::SHIFT | Qt::Key_Up}, [&] { selectParent(line); }, Reach::Canvas);
    add(
        select, tr("Child Slice"), {Qt::SHIFT | Qt::Key_Down}, [&] { selectChild(line); }, Reach::Canvas);
    add(
        select, tr("Slice in the Track Above"), {Qt::CTRL | Qt::Key_Up},
        [&] { selectInNextTrack(line, Direction::Backward); }, Reach::Canvas);
    add(
        select, tr("Slice in the Track Below"), {Qt::CTRL | Qt::Key_Down},
        [&] { selectInNextTrack(line, Direction::Forward); }, Reach::Canvas);
    add(select, tr("Previous of This Name"), {Qt::SHIFT | Qt::Key_N},
        [&] { selectSameName(line, Direction::Backward); });
    m_sliceActions << add(select, tr("Next of This Name"), {Qt::Key_N},
                          [&] { selectSameName(line, Direction::Forward); });
    select->addSeparator();
    m_sliceActions << add(select, tr("Follow the Flow Back"), {Qt::Key_BracketLeft},
                          [&] { followFlow(line, Direction::Backward); });
    m_sliceActions << add(select, tr("Follow the Flow On"), {Qt::Key_BracketRight},
                          [&] { followFlow(line, Direction::Forward); });
    add(select, tr("Pick a Flow Back…"), {Qt::CTRL | Qt::Key_BracketLeft},
        [this] { followFlow(m_timeline, Direction::Backward, m_canvas); });
    add(select, tr("Pick a Flow On…"), {Qt::CTRL | Qt::Key_BracketRight},
        [this] { followFlow(m_timeline, Direction::Forward, m_canvas); });
    select->addSeparator();
}

void TimelineCommands::addAreas() {
    add(
        select, tr("Everything as an Area"), {QKeySequence::SelectAll},
        [this] { selectEverything(m_timeline); }, Reach::Canvas);
    m_sliceActions << add(select, tr("Slice as an Area, or Align Its End to the Base"), {Qt::Key_R}, [this] {
        if (m_timeline.scene().base)
            alignToBase(m_timeline, &model::TimeRange::endNs);
        else
            sliceToArea(m_timeline);
    });
    QAction* byDepth =
        select->addAction(tr("Select Areas by Depth"), this, [this](bool on) { m_mouse.selectByDepth = on; });
    byDepth->setCheckable(true);
    QAction* lock = add(select, tr("Lock the Area for Search and Flows"), {Qt::SHIFT | Qt::Key_L},
                        [this] { m_timeline.setAreaLocked(!m_timeline.scene().areaLocked); });
    lock->setCheckable(true);
    lock->setEnabled(false);
    connect(&m_timeline, &Timeline::changed, lock, [this, lock] {
        lock->setEnabled(m_timeline.scene().area.has_value());
        lock->setChecked(m_timeline.scene().areaLocked);
    });
    add(select, tr("Show All Tracks, or Clear the Selection or the Search"), {Qt::Key_Escape}, [this] {
        if (!m_timeline.scene().tree.spotlight.empty())
            m_timeline.endSpotlight();
        else if (m_timeline.selectedTime())
            m_timeline.setSelection({}, {});
        else
            Q_EMIT searchDismissed();
    });
}

void TimelineCommands::addMarking() {
    m_sliceActions << add(mark, tr("Mark the Selection for Now"), {Qt::Key_M},
                          [this] { toggleTemporaryMark(m_timeline); });
    m_sliceActions << add(mark, tr("Keep the Selection as a Range"), {Qt::SHIFT | Qt::Key_M}, [this] {
        if (const std::optional<model::TimeRange> time = m_timeline.selectedTime())
            m_timeline.addMarker(*time);
    });
    add(mark, tr("Add a Flag"), {Qt::Key_K}, [this] { addFlag(m_timeline); });
    add(mark, tr("Delete All Markers"), {}, [this] { m_timeline.setMarkers({}); });
}

void TimelineCommands::changeSelectedTrack(const std::function<void(TrackTree&, const TrackNode&)>& change) {
    const Scene& scene = m_timeline.scene();
    if (scene.selected)
        m_timeline.changeTracks([&](TrackTree& tree) {
            change(tree, *nodeOfSlice(scene, *scene.selected.rank, scene.selected.id));
        });
}

void TimelineCommands::addSwitch(const QString& text, bool TrackChoices::*choice) {
    QAction* action = tracks->addAction(text, this, [this, choice](bool on) {
        m_timeline.changeTracks([&](TrackTree& tree) { tree.choices.*choice = on; });
    });
    action->setCheckable(true);
    connect(&m_timeline, &Timeline::changed, action,
            [this, action, choice] { action->setChecked(m_timeline.scene().tree.choices.*choice); });
}

void TimelineCommands::addTracks() {
    const auto onTree = [this](void (*change)(TrackTree&)) {
        return [this, change] { m_timeline.changeTracks(change); };
    };
    const auto onTrack = [this](void (*change)(TrackTree&, const TrackNode&)) {
        return [this, change] { changeSelectedTrack(change); };
    };
    add(tracks, tr("Find a Track…"), {Qt::CTRL | Qt::Key_P}, [this] { findTrack(); });
    add(tracks, tr("Open All Tracks"), {},
        onTree([](TrackTree& tree) { tree.setOpenUnder(tree.root(), true); }));
    add(tracks, tr("Fold All Tracks"), {},
        onTree([](TrackTree& tree) { tree.setOpenUnder(tree.root(), false); }));
    tracks->addSeparator();
    add(tracks, tr("Open or Fold the Selected Track"), {Qt::Key_E},
        onTrack([](TrackTree& tree, const TrackNode& node) {
            // In a spotlight all count as open, but the critical path's stacks wait for this choice.
            tree.choices.open[node.key] =
                !(tree.spotlight.empty() ? tree.isOpen(node) : tree.choices.open[node.key]);
        }));
    add(tracks, tr("Pin or Unpin the Selected Track"), {Qt::Key_P},
        onTrack([](TrackTree& tree, const TrackNode& node) { tree.togglePin(node); }));
    add(tracks, tr("Pin the Selected Track in Every Rank"), {Qt::SHIFT | Qt::Key_P},
        onTrack([](TrackTree& tree, const TrackNode& node) { tree.pinTwins(node); }));
    add(tracks, tr("Hide the Selected Track"), {Qt::Key_H},
        onTrack([](TrackTree& tree, const TrackNode& node) { tree.hide(node); }));
    add(tracks, tr("Move the Selected Track Up"), {Qt::ALT | Qt::Key_Up},
        onTrack([](TrackTree& tree, const TrackNode& node) { tree.moveBy(node, -1); }));
    add(tracks, tr("Move the Selected Track Down"), {Qt::ALT | Qt::Key_Down},
        onTrack([](TrackTree& tree, const TrackNode& node) { tree.moveBy(node, 1); }));
    tracks->addSeparator();
    add(tracks, tr("Pin Tracks That Match…"), {}, [this] { pinMatching(); });
    add(tracks, tr("Use the Pins and Order of the Last Job"), {}, [this] { Q_EMIT earlierPinsRequested(); });
    add(tracks, tr("Unpin All Tracks"), {}, onTree([](TrackTree& tree) { tree.choices.pinned.clear(); }));
    add(tracks, tr("Show Hidden Tracks"), {Qt::SHIFT | Qt::Key_H},
        onTree([](TrackTree& tree) { tree.choices.hidden.clear(); }));
    add(tracks, tr("Reset the Tracks"), {}, onTree([](TrackTree& tree) { tree.choices = {}; }));
    tracks->addSeparator();
    addSwitch(tr("Merge Streams"), &TrackChoices::mergeStreams);
    addSwitch(tr("Hide Python Stacks"), &TrackChoices::hideStacks);
    addSwitch(tr("Fit Track Heights to the View"), &TrackChoices::fitHeights);
}

void TimelineCommands::addAligning() {
    m_firstFixedAlignAction = align->addSeparator();
    m_sliceActions << add(align, tr("Set or Clear the Base Slice"), {Qt::Key_B}, [this] {
        m_timeline.decorate([](Scene& scene) {
            scene.base = scene.base == scene.selected ? model::SliceRef{} : scene.selected;
        });
    });
    m_sliceActions << add(align, tr("Align the Slice's Start to the Base"), {Qt::Key_L}, [this] {
        if (m_timeline.scene().base)
            alignToBase(m_timeline, &model::TimeRange::startNs);
        else
            sliceToArea(m_timeline);
    });
    add(align, tr("Type a Rank's Offset…"), {}, [this] { askOffset(m_timeline.scene().selected.rank); });
    add(align, tr("Reset the Offsets"), {}, [this] {
        m_timeline.setAlignment({m_timeline.alignment().by, m_timeline.alignment().step});
    });
}

} // namespace widgets
