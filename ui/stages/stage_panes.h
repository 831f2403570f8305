// The panes beside and below a stage's page, which show what they are given.
#pragma once

#include "ui/views/table_view.h"

class QComboBox;
class QTextBrowser;

namespace ui {

class TextPane final : public View {
    Q_OBJECT
public:
    // `html` is asked again when the theme changes.
    TextPane(Workspace& workspace, const QString& id, std::function<QString()> html);

    using View::invalidate;

Q_SIGNALS:
    void linkFollowed();

protected:
    void refresh() override;
    void changeEvent(QEvent* event) override;

private:
    QTextBrowser* m_text;
    std::function<QString()> m_html;
};

// One of several tables, chosen in a box.
class TablesPane final : public TableView {
    Q_OBJECT
public:
    TablesPane(Workspace& workspace, const QString& id, const QString& title);

    // The chosen one stays if its name does.
    void setTables(std::vector<model::Table> tables, const QString& emptyText);

Q_SIGNALS:
    // A row's evidence may lie in another job.
    void evidenceWanted(const model::SliceRef& slice);

protected:
    void refresh() override;

private:
    QComboBox* m_choice;
    std::vector<model::Table> m_tables;
    QString m_emptyText;
};

} // namespace ui
