// A view that fills the centre of the window, and says why when it has nothing to show.
#pragma once

#include "ui/views/view.h"

class QLabel;
class QMenu;
class QStackedWidget;

namespace widgets {
class Chart;
}

namespace ui {

class PageView : public View {
    Q_OBJECT
public:
    PageView(Workspace& workspace, const QString& id, const QString& title);

    // What a report takes from it. Both are empty while it shows a message.
    std::vector<model::Table> tables() const;
    std::vector<widgets::Chart*> charts() const;
    QString message() const;

protected:
    void setPage(QWidget* page);
    void showPage();
    void showMessage(const QString& text);
    // That the job is still being read, or why it could not be.
    void explainNoRank();
    // The last of the controls. Charts are added to its menu by offerChart().
    void addExportButton(const std::function<std::vector<model::Table>()>& tables);
    void offerChart(widgets::Chart* chart, const QString& id, const QString& title);

private:
    QStackedWidget* m_stack;
    QLabel* m_message;
    QMenu* m_exportMenu;
    std::function<std::vector<model::Table>()> m_tables;
    std::vector<widgets::Chart*> m_charts;
    bool m_explainsNoRank = false;
};

} // namespace ui
