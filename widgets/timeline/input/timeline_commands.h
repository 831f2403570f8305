// The timeline's commands as actions with their keys, sorted into menus.
#pragma once

#include "widgets/timeline/input/mouse_input.h"

#include <QKeySequence>

class QAction;
class QMenu;
class QWidget;

namespace widgets {

class TimelineCommands final : public QObject {
    Q_OBJECT
public:
    TimelineCommands(Timeline& timeline, MouseInput& mouse, QWidget* canvas);

    QMenu* navigate;
    QMenu* select;
    QMenu* mark;
    QMenu* tracks;
    QMenu* flows;
    QMenu* align;

    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* showEverything = nullptr;
    QAction* dragPans = nullptr;

    // The menu for a right-click at that point of the canvas.
    void fillContextMenu(QMenu& menu, QPoint point);

Q_SIGNALS:
    void searchRequested(const QString& name);
    void searchDismissed();
    void earlierPinsRequested();

private:
    // Keys that lists and text fields need work only while the canvas has the focus.
    enum class Reach { Window, Canvas };
    QAction* add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys, std::function<void()> run,
                 Reach reach = Reach::Window);
    void addSwitch(const QString& text, bool TrackChoices::*choice);

    void addNavigation();
    void addSelecting();
    void addAreas();
    void addMarking();
    void addTracks();
    void addAligning();
    void fillFlows();
    void fillAlignment();
    void fillTrackMenu(QMenu& menu, const TrackNode& node);
    void fillSliceMenu(QMenu& menu, const model::SliceRef& slice);

    void findTrack();
    void pinMatching();
    void askOffset(const model::RankPtr& rank);
    void changeSelectedTrack(const std::function<void(TrackTree&, const TrackNode&)>& change);

    Timeline& m_timeline;
    MouseInput& m_mouse;
    QWidget* m_canvas;
    QAction* m_firstFixedAlignAction = nullptr;
    QList<QAction*> m_sliceActions;
};

} // namespace widgets
