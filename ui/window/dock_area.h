// The dockable views and their layout.
#pragma once

#include "ui/views/view.h"

#include <QMainWindow>

namespace ui {

class TimelineView;

class DockArea final : public QMainWindow {
    Q_OBJECT
public:
    explicit DockArea(Workspace& workspace);

    // The pages first, then the side panes, then the tables.
    const std::vector<View*>& views() const { return m_views; }
    View* view(const QString& id) const;
    TimelineView& timeline() const { return *m_timeline; }

    // Projects on the left, the pages in the centre, tables below and details on the right.
    void resetLayout();
    // Both wait until the area is shown and has its size.
    void restoreLayout(const QByteArray& state);
    QByteArray layoutState() const;
    void toggleTables();
    // Brings a view to the front, and gives a table most of the height.
    void feature(const QString& id);
    // The page that a job opens on; the overview unless this is called.
    void setFirstPage(const QString& id) { m_firstPage = id; }
    void showFirstPage();

protected:
    void showEvent(QShowEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void resetSizes();
    void placeNewViews();
    void raiseUnlessClosed(const QString& id);

    TimelineView* m_timeline;
    std::vector<View*> m_views;
    std::vector<View*> m_pages;
    std::vector<View*> m_tables;
    QByteArray m_stateWithTables; // while they are toggled away
    QByteArray m_storedState;
    bool m_shown = false;
    QString m_firstPage = "overview";
};

} // namespace ui
