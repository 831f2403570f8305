// Asks where to save tables, a chart or a report, and saves them.
#pragma once

#include "model/table.h"
#include "ui/workspace.h"

namespace widgets {
class Chart;
}

namespace ui {

// Returns why it could not, or an empty text. `translated` tells that the tables were not made in English.
QString exportTables(const QString& path, const std::vector<model::Table>& tables, bool translated);

class Exports final : public QObject {
    Q_OBJECT
public:
    Exports(Workspace& workspace, QWidget* parent);

    void saveTables(const std::vector<model::Table>& tables);
    // On every job that has been looked at.
    void saveReport();
    void saveChart(widgets::Chart& chart);
    // Its own menu then leads here too.
    void offer(widgets::Chart* chart);

private:
    // Empty if the user gave up, or named an input.
    QString askForPath(const QString& title, const QString& name, const QStringList& formats);
    void complain(const QString& error);
    void report(const QString& path, const QString& error);

    Workspace& m_workspace;
    QWidget* m_parent;
    widgets::LatestTask m_task;
};

} // namespace ui
