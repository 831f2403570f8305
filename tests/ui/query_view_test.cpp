// The Query view: from typing to the timeline and back, on every kind of data.
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/project_queries.h"
#include "ui/query/schema_list.h"
#include "ui/query/sql_editor.h"
#include "ui/views/page_parts.h"
#include "widgets/table/table_widget.h"

#include <QInputDialog>
#include <QMenu>
#include <QTimer>

namespace tests {

class QueryViewTest : public QObject {
    Q_OBJECT

    struct Queries : WindowDriver {
        explicit Queries(const QStringList& paths) {
            drop(paths);
            press(Qt::Key_Q, Qt::ControlModifier | Qt::ShiftModifier);
        }
        template <typename Widget>
        Widget& part(const QString& name = {}) const {
            return *window.shownArea()->view("query")->findChild<Widget*>(name);
        }
        QString answer() const { return part<ui::AnswerText>().lines().join('\n'); }
        const model::Table& result() const { return part<widgets::TableWidget>().table(); }
        void run(const QString& sql) {
            part<ui::SqlEditor>().setFocus();
            part<ui::SqlEditor>().replaceSql(sql);
            press(Qt::Key_Return, Qt::ControlModifier);
        }
        QList<QAction*> menu(const QString& name) const {
            Q_EMIT part<QMenu>(name).aboutToShow();
            return part<QMenu>(name).actions();
        }
        void openFirstRow() {
            part<widgets::TableWidget>().showRow(0);
            part<widgets::TableWidget>().setFocus();
            press(Qt::Key_Return);
        }
    };

private Q_SLOTS:
    void aRowLeadsToTheTimelineAndBackReturns() {
        Queries driver({ui::samplePath()});
        QVERIFY2(driver.result().column("total_ns"), qPrintable(driver.answer())); // the first example
        driver.run("SELECT name, slice_id FROM kernels WHERE rank = 5 ORDER BY duration_ns DESC LIMIT 3");
        QVERIFY2(driver.answer().startsWith("Rows: 3,") && driver.answer().contains("timeline"),
                 qPrintable(driver.answer()));
        driver.openFirstRow();
        QVERIFY(driver.workspace.selection().inFront.contains("timeline"));
        QCOMPARE(driver.selectedName(), std::get<std::string>(driver.result().columns[0].value(0)));
        QCOMPARE(driver.workspace.selection().slice.rank->number, 5);
        driver.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(driver.workspace.selection().inFront.contains("query") && driver.result().rowCount == 3);

        driver.run("SELECT 20000000 AS axis_start_ns, 1000000 AS duration_ns");
        driver.openFirstRow();
        const model::TimeRange view = driver.workspace.selection().view.value_or(model::TimeRange{});
        QVERIFY(view.contains(20'000'000) && view.contains(21'000'000) && view.durationNs() < 2'000'000);
    }

    void escapeCancelsAndErrorsAreMarked() {
        const Scratch scratch;
        Queries driver({writeSmallJob(scratch)});
        auto& editor = driver.part<ui::SqlEditor>();
        editor.replaceSql(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n");
        QTest::keyClick(&editor, Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY(driver.answer().startsWith("Running"));
        driver.press(Qt::Key_Escape); // which waits until the work has ended
        QVERIFY2(driver.answer().contains("cancelled"), qPrintable(driver.answer()));

        driver.run("SELECT '卡', nme FROM slices");
        QVERIFY2(driver.answer().contains("column 13"), qPrintable(driver.answer()));
        QCOMPARE(editor.extraSelections().value(0).cursor.selectedText(), "nme");
    }

    void theListInsertsNamesAndQueriesAreKept() {
        const Scratch scratch;
        Queries driver({writeSmallJob(scratch)});
        auto& editor = driver.part<ui::SqlEditor>();
        auto& schema = driver.part<ui::SchemaList>();
        const auto insert = [&](QTreeWidgetItem* item) {
            schema.scrollToItem(item);
            QTest::mouseClick(schema.viewport(), Qt::LeftButton, {}, schema.visualItemRect(item).center());
            QTest::mouseDClick(schema.viewport(), Qt::LeftButton, {}, schema.visualItemRect(item).center());
        };
        QTreeWidgetItem* kernels = schema.findItems("kernels", Qt::MatchExactly).constFirst();
        kernels->setExpanded(true);
        widgets::LatestTask::settle();
        editor.replaceSql("SELECT");
        insert(schema.findItems("group", Qt::MatchExactly | Qt::MatchRecursive).constFirst());
        driver.type(" FROM");
        insert(kernels);
        const QString sql = R"(SELECT "group" FROM kernels)";
        QCOMPARE(editor.sql(), sql);
        driver.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(driver.project.queries().notes().history, QStringList{sql});

        QTimer::singleShot(0, &driver.window, [&] {
            driver.find<QInputDialog>()->setTextValue("Mine & yours");
            driver.find<QInputDialog>()->accept();
        });
        driver.menu("querySaved").at(1)->trigger();
        driver.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        for (const auto& [menu, place] : {std::pair("querySaved", 0), {"queryHistory", 1}}) {
            driver.run("SELECT 1");
            driver.menu(menu).at(place)->trigger();
            widgets::LatestTask::settle();
            QVERIFY2(editor.sql() == sql && driver.result().column("group"), menu);
        }
        QCOMPARE(driver.menu("querySaved").front()->text(), "Mine && yours");
        driver.menu("querySaved").back()->menu()->actions().constFirst()->trigger();
        QVERIFY(driver.project.queries().notes().saved.empty());
    }

    void everyKindOfDataHasItsExamples_data() {
        QTest::addColumn<QStringList>("paths");
        QTest::addColumn<QString>("table");
        QTest::newRow("profiles") << QStringList() << "compare_operators";
        QTest::newRow("dumps") << QStringList{ui::sampleDumpsPath()} << "root_causes";
        for (const auto& [stage, table] : {std::pair("monitor", "partings"),
                                           {"config", "checks"},
                                           {"precheck", "metrics"},
                                           {"migration", "by_api"}})
            QTest::newRow(stage) << QStringList{ui::sampleStagesPath() + '/' + stage} << table;
    }
    void everyKindOfDataHasItsExamples() {
        QFETCH(const QStringList, paths);
        QFETCH(const QString, table);
        const Scratch scratch;
        Queries driver(paths.isEmpty()
                           ? QStringList{writeSmallJob(scratch, "base"), writeSmallJob(scratch, "new")}
                           : paths);
        const QList<QAction*> examples = driver.menu("queryExamples");
        QVERIFY(examples.size() > 1 && driver.result().rowCount > 0);
        for (QAction* example : examples) {
            example->trigger();
            widgets::LatestTask::settle();
            QVERIFY2(driver.answer().startsWith("Rows: "), qPrintable(driver.answer()));
        }
        driver.run("SELECT * FROM " + table);
        QVERIFY2(driver.result().rowCount > 0, qPrintable(driver.answer()));
    }
};

STEPSCOPE_SUITE(QueryViewTest);

} // namespace tests

#include "query_view_test.moc"
