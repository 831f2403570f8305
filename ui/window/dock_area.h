// Dockable views and their layout: a project on the left, pages in the centre, tables below and details on
// the right.
#pragma once

#include "ui/views/view.h"

#include <QMainWindow>

namespace ui {

class DockArea : public QMainWindow {
    Q_OBJECT
public:
    // The pages first, then the side panes, then the tables.
    const std::vector<View*>& views() const { return m_views; }
    const std::vector<View*>& pages() const { return m_plan.pages; }
    const std::vector<View*>& tables() const { return m_plan.tables; }
    View* view(const QString& id) const;
    bool isPage(const QString& id) const { return std::ranges::count(m_plan.pages, view(id)) > 0; }

    void resetLayout();
    // Both wait until the area is next shown and has its size.
    void restoreLayout(const QByteArray& state);
    QByteArray layoutState() const;
    void toggleTables();
    bool hidesTables() const { return std::ranges::all_of(m_plan.tables, &View::isHidden); }
    // Brings a view to the front, and gives a table most of the height.
    void feature(const QString& id);
    // The page that a job opens on; the first unless this is called.
    void setFirstPage(const QString& id) { m_firstPage = id; }
    virtual void showFirstPage();

Q_SIGNALS:
    // By a stored one or the default, which also says which views are closed.
    void layoutReplaced();

protected:
    struct Plan {
        std::vector<View*> pages;
        View* details = nullptr; // optional
        std::vector<View*> tables;
        View* oldestPage = nullptr; // which every stored layout names; the first unless it is set
        int tablePercent = 32;
    };

    DockArea();
    const QString& firstPage() const { return m_firstPage; }
    void arrange(Workspace& workspace, Plan plan);
    void raiseUnlessClosed(const QString& id);

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void resetWidths();
    void resetSizes();
    void placeNewViews();

    Plan m_plan;
    std::vector<View*> m_views;
    QByteArray m_stateWithTables; // while they are toggled away
    QByteArray m_storedState;
    bool m_shown = false;
    QString m_firstPage;
};

} // namespace ui
