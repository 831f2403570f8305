// The rows and header of a table: compact, with share bars, and a name column that stays put and takes the
// spare width.
#pragma once

#include <QTableView>

namespace widgets {

class TableModel;

class TableGrid final : public QTableView {
public:
    static constexpr int indentWidth = 16;

    explicit TableGrid(TableModel* model, QWidget* parent = nullptr);

    // Call when the columns have changed.
    void fitColumns();
    // Shown in place of the rows while there are none.
    void setEmptyText(const QString& text);
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void updateGeometries() override;

private:
    bool hasNameColumn() const;
    void stretchNameColumn();
    void makeFrozenColumn();

    TableModel* m_model;
    QTableView* m_frozen = nullptr; // lies over the first column while the grid is scrolled sideways
    QString m_emptyText;
    int m_naturalWidth = 0; // of the first column
};

} // namespace widgets
