#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "widgets/table/table_widget.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTableView>
#include <QThread>

#include <atomic>
#include <numeric>

namespace tests {

class TableWidgetTest : public QObject {
    Q_OBJECT

    static model::Table numbered(std::size_t rows,
                                 const std::shared_ptr<std::atomic<int>>& readsOnGuiThread) {
        const auto name = [readsOnGuiThread](std::size_t row) {
            *readsOnGuiThread += QThread::currentThread() == qApp->thread() ? 1 : 0;
            return model::Cell{"<b>op " + std::to_string(row % 1000)};
        };
        return {"t",
                rows,
                {{"name", "Name", model::Unit::Text, name},
                 {"time_ns", "Time", model::Unit::Duration,
                  [](std::size_t row) { return model::toCell(row); }, true}}};
    }

private Q_SLOTS:
    void sortingAndFilteringMatchAStableSort() {
        struct Row {
            std::string name;
            std::optional<double> value;
        };
        Random random(1);
        std::vector<Row> rows(500);
        for (Row& row : rows)
            row = {std::string(1, "abCd"[random.index(4)]) + "xy"[random.index(2)],
                   random.oneIn(9) ? std::nullopt
                                   : std::optional(static_cast<double>(random.below(40) - 20) / 4)};
        model::TableOf<Row> of("t", rows);
        of.add("name", "Name", model::Unit::Text, &Row::name);
        of.add("value", "Value", model::Unit::Number, &Row::value);

        std::vector<std::uint32_t> expected(rows.size());
        std::iota(expected.begin(), expected.end(), 0);
        std::erase_if(expected, [&](std::uint32_t row) { return rows[row].name[1] != 'x'; });
        std::vector<std::uint32_t> byName = expected;
        std::ranges::stable_sort(byName, {},
                                 [&](std::uint32_t row) { return std::tolower(rows[row].name[0]); });
        QCOMPARE(widgets::orderRows(of.table, {0, false, " X "}).rows, byName);
        std::ranges::stable_sort(expected, std::greater{},
                                 [&](std::uint32_t row) { return rows[row].value; });
        QCOMPARE(widgets::orderRows(of.table, {1, true, "x"}).rows, expected);
    }

    void aMillionRowsSortWithoutTheGuiThreadReadingThem() {
        const auto reads = std::make_shared<std::atomic<int>>(0);
        widgets::TableWidget widget;
        widget.resize(600, 300);
        widget.show();
        widget.setTable(numbered(1'000'000, reads));
        widgets::LatestTask::settle();
        QTableView& grid = widget.grid();
        QHeaderView& header = *grid.horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(1) + 20, 8});
        widget.setFilter("op 998");
        widgets::LatestTask::settle();
        QCOMPARE(grid.model()->rowCount(), 1000);
        QCOMPARE(grid.model()->index(0, 1).data().toString(), "1.000 ms");
        QVERIFY(grid.model()->index(0, 0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));
        QVERIFY2(*reads < 2000, qPrintable(QString::number(*reads)));

        QSignalSpy chosen(&widget, &widgets::TableWidget::rowChosen);
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {},
                          grid.visualRect(grid.model()->index(0, 0)).center());
        QCOMPARE(chosen.last().at(0).toULongLong(), 999'998U);
        QTest::keyClick(&grid, Qt::Key_Down);
        QCOMPARE(chosen.last().at(0).toULongLong(), 998'998U);
    }

    void theNameColumnStaysWhileTheRestScrolls() {
        model::Table table = numbered(50, std::make_shared<std::atomic<int>>(0));
        table.columns.resize(12, table.columns.back());
        widgets::TableWidget widget;
        widget.resize(500, 300);
        widget.show();
        widget.setTable(table);
        widgets::LatestTask::settle();
        QTableView& grid = widget.grid();
        grid.verticalScrollBar()->setValue(20);
        const QRect names(2, 30, grid.columnWidth(0) - 4, 200);
        const QImage before = widget.grab(names).toImage();
        grid.horizontalScrollBar()->setValue(300);
        QCOMPARE(grid.horizontalScrollBar()->value(), 300);
        QCOMPARE(widget.grab(names).toImage(), before);
    }
};

STEPSCOPE_SUITE(TableWidgetTest);

} // namespace tests

#include "table_widget_test.moc"
