// SQL on the current job, whatever its kind: an editor, the tables, and the result.
#pragma once

#include "analysis/query/examples.h"
#include "analysis/query/query.h"
#include "ui/query/queried_job.h"
#include "ui/views/page_view.h"

#include <QTimer>

namespace ui {

class AnswerText;
class SchemaList;
class SqlEditor;

class QueryView final : public PageView {
    Q_OBJECT
public:
    explicit QueryView(Workspace& workspace);

protected:
    void refresh() override;
    void drop() override;

private:
    void addControls();
    void addMenu(const QString& id, const QString& title, void (QueryView::*fill)(QMenu&));
    void offerSql(QMenu& menu, const QString& title, const QString& sql);
    void listExamples(QMenu& menu);
    void listHistory(QMenu& menu);
    void listSaved(QMenu& menu);
    void saveQuery();

    void follow();
    void showTables(const std::vector<analysis::query::ListedTable>& tables);
    void runTyped();
    void start(const QString& sql, bool typed);
    void cancel();
    void setRunning(bool running);
    void showOutcome(analysis::query::Outcome outcome, qint64 tookMs);
    QString limitsOf(const analysis::query::Outcome& outcome) const;
    void jumpToRow(std::size_t row);

    SchemaList* m_schema;
    SqlEditor* m_editor;
    AnswerText* m_answer;
    widgets::TableWidget* m_result;
    QAction* m_cancel = nullptr;
    QueriedJob m_queried;
    analysis::query::CataloguePtr m_catalogue;
    std::vector<analysis::query::Example> m_examples;
    QString m_repeated;   // which runs again when the data changes
    bool m_typed = false; // the user has run something
    QTimer m_slow;
    widgets::LatestTask m_listing;
};

} // namespace ui
