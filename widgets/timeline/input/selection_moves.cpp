#include "widgets/timeline/input/selection_moves.h"

#include "widgets/picker.h"
#include "widgets/text.h"
#include "widgets/timeline/area_editing.h"

#include <QCoreApplication>

namespace widgets {
namespace {

// Steps through near relatives at the zoom that the user chose.
void selectRelative(Timeline& timeline,
                    const std::function<model::SliceId(const model::Rank&, model::SliceId)>& relative) {
    if (const model::SliceRef from = timeline.scene().selected)
        timeline.selectAndReveal({from.rank, relative(*from.rank, from.id)}, false);
}

void selectFirstInView(Timeline& timeline) {
    const Scene& scene = timeline.scene();
    const model::TimeRange view = scene.axis.visible();
    for (const Pane* pane : {&scene.layout.pinned, &scene.layout.main}) {
        for (const TrackRow& row : pane->visibleRows()) {
            const model::SliceId id = row.showsSlices()
                                          ? nearestSlice(scene, *row.node, 0, view.startNs, view.durationNs())
                                          : model::noSlice;
            if (id != model::noSlice)
                return timeline.selectAndReveal({row.node->rank, id}, false);
        }
    }
}

} // namespace

void selectNeighbour(Timeline& timeline, model::Direction direction) {
    if (!timeline.scene().selected)
        return selectFirstInView(timeline);
    selectRelative(timeline, [direction](const model::Rank& rank, model::SliceId id) {
        return model::neighbourInRow(rank, id, direction);
    });
}

void selectInNextTrack(Timeline& timeline, model::Direction direction) {
    const Scene& scene = timeline.scene();
    const SliceSpot spot =
        scene.selected ? locate(scene, *scene.selected.rank, scene.selected.id) : SliceSpot{};
    if (!spot)
        return selectFirstInView(timeline);
    const std::ptrdiff_t step = direction == model::Direction::Forward ? 1 : -1;
    const std::vector<TrackRow>& rows = spot.pane->rows;
    for (std::ptrdiff_t at = spot.row - rows.data() + step; at >= 0 && at < std::ssize(rows); at += step) {
        const TrackRow& row = rows[static_cast<std::size_t>(at)];
        if (row.showsSlices()) {
            const model::SliceId id =
                nearestSlice(scene, *row.node, 0, scene.timeOf(scene.selected).startNs, model::maxTimeNs);
            return timeline.selectAndReveal({row.node->rank, id}, false);
        }
    }
}

void selectParent(Timeline& timeline) {
    selectRelative(timeline,
                   [](const model::Rank& rank, model::SliceId id) { return rank.slices.parent[id]; });
}

void selectChild(Timeline& timeline) {
    selectRelative(timeline, model::firstChild);
}

void selectSameName(Timeline& timeline, model::Direction direction) {
    selectRelative(timeline, [direction](const model::Rank& rank, model::SliceId id) {
        return model::neighbourOfSameName(rank, id, direction);
    });
}

void followFlow(Timeline& timeline, model::Direction direction, QWidget* pickerParent) {
    const model::SliceRef from = timeline.scene().selected;
    if (!from)
        return;
    std::vector<model::Arrow> arrows = model::arrowsAt(*from.rank, from.id, direction);
    if (arrows.empty() &&
        direction == model::Direction::Forward) { // an operator's launches start from calls inside it
        for (const model::Arrow& arrow : timeline.scene().chain) {
            if (arrow.flow.to != from.id &&
                from.rank->slices.time(from.id).contains(from.rank->slices.startNs[arrow.flow.from]))
                arrows.push_back(arrow);
        }
    }
    std::vector<PickerItem> items;
    for (const model::Arrow& arrow : arrows) {
        const model::SliceRef to{from.rank, arrow.farEnd(direction)};
        items.push_back(
            {qt(to.rank->name(to.id)), qt(arrow.kind), [&timeline, to] { timeline.selectAndReveal(to); }});
    }
    if (pickerParent && !items.empty())
        showPicker(pickerParent, QCoreApplication::translate("widgets", "Follow which flow?"),
                   std::move(items));
    else if (!items.empty())
        items.front().chosen();
}

void focusSelection(Timeline& timeline) {
    const std::optional<model::TimeRange> time = timeline.selectedTime();
    if (!time)
        return;
    TimeAxis centred = timeline.scene().axis;
    centred.centre(*time);
    if (std::abs(centred.xOf(time->startNs) - timeline.scene().axis.xOf(time->startNs)) < 1)
        timeline.frame(*time);
    else
        timeline.centre(*time);
    timeline.reveal(timeline.scene().selected, false);
}

void selectEverything(Timeline& timeline) {
    model::Area area{timeline.scene().aligned.extent()};
    addToArea(area, timeline.scene(), timeline.scene().tree.root());
    timeline.selectArea(std::move(area));
}

void sliceToArea(Timeline& timeline) {
    const Scene& scene = timeline.scene();
    if (!scene.selected)
        return;
    model::Area area{scene.timeOf(scene.selected)};
    addToArea(area, scene, *nodeOfSlice(scene, *scene.selected.rank, scene.selected.id));
    timeline.selectArea(std::move(area));
}

void toggleTemporaryMark(Timeline& timeline) {
    const std::optional<model::TimeRange> time = timeline.selectedTime();
    timeline.decorate(
        [&](Scene& scene) { scene.temporaryMark = scene.temporaryMark == time ? std::nullopt : time; });
}

void addFlag(Timeline& timeline) {
    const Scene& scene = timeline.scene();
    model::Nanos timeNs = scene.axis.timeAt(scene.axis.left() + scene.axis.width() / 2);
    if (scene.pointer && scene.pointer->x() >= scene.headerWidth)
        timeNs = snappedTime(scene, *scene.pointer);
    else if (const std::optional<model::TimeRange> selected = timeline.selectedTime())
        timeNs = selected->startNs;
    timeline.addMarker({timeNs, timeNs});
}

void alignToBase(Timeline& timeline, model::Nanos model::TimeRange::*edge) {
    const Scene& scene = timeline.scene();
    if (!scene.base || !scene.selected || scene.base.rank == scene.selected.rank)
        return;
    model::Alignment alignment = timeline.alignment();
    alignment.offsetsNs[scene.selected.rank->path] +=
        scene.timeOf(scene.selected).*edge - scene.timeOf(scene.base).*edge;
    timeline.setAlignment(alignment);
}

} // namespace widgets
