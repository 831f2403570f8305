// The command palette, the sheet of keys and the View menu.
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/stages/stage_guide.h"
#include "ui/window/command_help.h"
#include "widgets/controls.h"
#include "widgets/picker.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>
#include <QTableView>
#include <QTextBrowser>
#include <QTreeWidget>

namespace tests {

class CommandHelpTest : public QObject {
    Q_OBJECT

    static QString offered(WindowDriver& user, const QString& words) {
        user.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        user.type(words);
        const QTreeWidgetItem* first =
            QApplication::focusWidget()->parent()->findChild<QTreeWidget*>()->currentItem();
        QString text = first ? first->text(0) : QString();
        user.press(Qt::Key_Escape);
        return text;
    }

private Q_SLOTS:
    void everyViewHasItsOwnKeyAndIsFoundFromAnyArea() {
        WindowDriver user;
        user.drop(ui::wholeSamplePaths());
        for (const model::Stage stage : ui::allStages) {
            const ui::DockArea& area = user.window.areaOf(stage);
            const ui::JobPtr job = *std::ranges::find(user.project.jobs(), stage, &ui::Job::kind);
            user.command(job->sources.name + ": " + area.tables().back()->windowTitle());
            QCOMPARE(user.window.shownArea(), &area);
            QVERIFY(area.tables().back()->isInFront());
            QStringList keys;
            const std::vector<ui::ListedCommand> commands = ui::listCommands(user.window);
            for (const ui::ListedCommand& command : commands) {
                if (command.keys.startsWith("Ctrl+"))
                    keys.append(command.keys);
            }
            QCOMPARE(keys.removeDuplicates(), 0);
            for (ui::View* view : area.views()) {
                const auto listed =
                    std::ranges::find(commands, view->windowTitle(), &ui::ListedCommand::name);
                QVERIFY2(listed != commands.end() && !listed->keys.isEmpty(), qPrintable(view->objectName()));
                user.command(view->windowTitle());
                QVERIFY2(view->isInFront(), qPrintable(view->objectName()));
            }
            for (const QAction* title : user.window.menuBar()->actions())
                QVERIFY2(QMenu::menuInAction(title)->sizeHint().height() < 560, qPrintable(title->text()));
        }
    }

    void theControlsOfAViewAreCommandsToo() {
        const Scratch scratch;
        WindowDriver user;
        QCOMPARE(offered(user, "zoom in"), QString()); // there is no timeline yet
        QCOMPARE(offered(user, "sample tune"), "Start Page: Try a Sample (Tune the speed)");
        user.drop({writeSmallJob(scratch)});
        QVERIFY(offered(user, "zoom in").endsWith("Zoom In"));
        const QString byName = user.cell("operatorsTable", 0, 0);
        user.command("operators host");
        QVERIFY(user.cell("operatorsTable", 0, 0) != byName);
        user.command("close details");
        QVERIFY(user.find("details")->isHidden());
    }

    void thePaletteKeepsTheKeysAndGivesTheFocusBack() {
        const Scratch scratch;
        WindowDriver user;
        user.drop({writeSmallJob(scratch)});
        user.click(user.pointOf(user.named("forward")));
        user.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        user.press(Qt::Key_W, Qt::ControlModifier);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.selectedName(), "forward");
        QVERIFY(user.canvas.hasFocus());
        user.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        user.click(&user.grid("operatorsTable")); // beside the palette, which takes the click
        QVERIFY(user.canvas.hasFocus());
    }

    void chineseIsFoundWithoutSpacesOrKeyMarks() {
        QCOMPARE(widgets::commandName("导出报告(&E)…"), "导出报告…");
        QCOMPARE(widgets::commandName("&Open a&&b"), "Open a&b");
        QVERIFY(widgets::holdsWords("文件: 导出 HTML 报告…", widgets::searchWords("导出报告　html")));
        QVERIFY(!widgets::holdsWords("文件: 导入数据…", widgets::searchWords("导出")));
    }

    void theSheetFitsTheDataAndNarrows() {
        WindowDriver user;
        user.drop({ui::sampleDumpsPath()});
        user.press(Qt::Key_F1);
        const auto* text = user.find("keySheet")->findChild<QTextBrowser*>();
        QVERIFY(text->toPlainText().contains("Go to the other side"));
        QVERIFY(!text->toPlainText().contains("ruler"));
        user.find("keySheet")->findChild<QLineEdit*>()->setText("ctrl+g");
        QCOMPARE(text->toPlainText().simplified(), "View Ctrl+G Graph");
    }
};

STEPSCOPE_SUITE(CommandHelpTest);

} // namespace tests

#include "command_help_test.moc"
