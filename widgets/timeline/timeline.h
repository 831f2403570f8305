// The state of a timeline, and every way to change it. The canvas, the overview strip, the mouse and the keys
// all go through here.
#pragma once

#include "widgets/timeline/scene.h"

#include <QElapsedTimer>
#include <QObject>

namespace widgets {

class Timeline final : public QObject {
    Q_OBJECT
public:
    // How a change of view enters the undo list: a run of gestures in quick succession counts as one.
    enum class Move { Jump, Gesture };

    using QObject::QObject;

    const Scene& scene() const { return m_scene; }
    const model::Alignment& alignment() const { return m_alignment; }

    // Starts on another job.
    void reset(TrackChoices choices);
    // `expected` is how many ranks there will be once all have loaded.
    void setRanks(std::vector<model::RankPtr> ranks, std::size_t expected, const model::Alignment& alignment);
    void setAlignment(const model::Alignment& alignment);
    void resize(QSize size, int headerWidth, int rowHeight);

    void moveView(Move move, const std::function<void(TimeAxis&)>& change);
    void showRange(model::TimeRange range, double margin = 0);
    // Fills most of the view with it; a point in time is put in the middle.
    void frame(model::TimeRange time);
    void centre(model::TimeRange time);
    void showEverything();
    void undoView();
    bool showsEverything() const { return m_showsEverything; }
    // Scrolls the pane under that height.
    void scrollBy(int pixels, int screenY);
    void scrollTo(const TrackNode& node);
    // Also opens it, and selects its slice nearest to the middle of the view, so that the keys can go on from
    // there.
    void goToTrack(const TrackNode& node);

    void select(const model::SliceRef& slice);
    // While `dragging`, nobody but the painters is told.
    void selectArea(model::Area area, bool dragging = false);
    void setSelection(const model::SliceRef& slice, std::optional<model::Area> area);
    // The selected slice's time, or else the area's.
    std::optional<model::TimeRange> selectedTime() const;
    // Opens the slice's track and scrolls to it; pans and zooms only as far as needed to make it out.
    void reveal(const model::SliceRef& slice, bool mayZoom = true);
    // Does nothing for no slice.
    void selectAndReveal(const model::SliceRef& slice, bool mayZoom = true);

    void changeTracks(const std::function<void(TrackTree&)>& change);
    // Shows all tracks again, with the selection in sight.
    void endSpotlight();
    void setMarkers(std::vector<model::Marker> markers);
    void addMarker(model::TimeRange time);
    void setAreaLocked(bool locked);
    // For what is merely drawn: the pointer, the search hits, the flow kinds, the temporary mark.
    void decorate(const std::function<void(Scene&)>& change);

Q_SIGNALS:
    void changed();
    void ranksChanged();
    void viewChanged();
    void selectionChanged();
    void tracksChanged();
    void markersChanged();
    void alignmentChanged();
    void lockedAreaChanged();

private:
    void align();
    void arrange();
    void scrollIntoView(const Pane& pane, Band screenBand);

    Scene m_scene;
    std::vector<model::RankPtr> m_ranks;
    model::Alignment m_alignment;
    bool m_compact = false;
    bool m_showsEverything = true; // and goes on doing so as ranks arrive
    std::vector<model::TimeRange> m_earlierViews;
    QElapsedTimer m_sinceGesture;
};

} // namespace widgets
