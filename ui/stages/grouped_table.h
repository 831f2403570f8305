// Shows a table's rows under headings that fold.
#pragma once

#include "model/table.h"

#include <QWidget>

class QLineEdit;

namespace widgets {
class TableWidget;
}

namespace ui {

struct RowGroup {
    std::string title;
    bool open = true;
    std::vector<std::size_t> rows;
};

class GroupedTable final : public QWidget {
    Q_OBJECT
public:
    explicit GroupedTable(const QString& id);

    widgets::TableWidget* tree() const { return m_tree; }
    // For the view to place. While it has a text, folded rows are searched too.
    QLineEdit* filter() const { return m_filter; }

    // A row has the tone that the table's look gives it, and a folded heading the worst of its rows'.
    void setTable(model::Table table, std::vector<RowGroup> groups, const QString& emptyText);
    // Unfolds its group if need be, without any signal.
    void showRow(std::size_t row);
    // A page with the answer above this table.
    QWidget* pageUnder(QWidget* answer);

Q_SIGNALS:
    // Rows are those of the table that was given.
    void rowChosen(std::size_t row);
    void rowActivated(std::size_t row);

private:
    struct Line {
        std::size_t group = 0;
        std::optional<std::size_t> row; // none for the heading
    };

    void present(bool anew);
    void fold(std::size_t line, bool open);

    widgets::TableWidget* m_tree;
    QLineEdit* m_filter;
    model::Table m_table;
    std::vector<RowGroup> m_groups;
    std::vector<Line> m_lines;
    QString m_emptyText;
};

} // namespace ui
