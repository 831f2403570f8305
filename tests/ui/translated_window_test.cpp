#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "translations/language.h"
#include "ui/report/report_builder.h"
#include "ui/views/exports.h"
#include "ui/views/page_parts.h"
#include "ui/window/translated_window.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QTranslator>

#include <mutex>

namespace tests {

// Installed first, it is asked last: for the texts that the catalogue lacks.
class MissedTexts final : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char* meaning, int) const override {
        const std::scoped_lock lock(m_mutex);
        if (context[0] != 'Q' && !meaning) // cells are looked up with a meaning, and may be users' data
            m_texts.insert(QString("%1: %2").arg(context, text));
        return {};
    }
    QString take() {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_texts, {}).values().join('\n');
    }

private:
    mutable std::mutex m_mutex;
    mutable QSet<QString> m_texts;
};

class TranslatedWindowTest : public QObject {
    Q_OBJECT

    static bool isChinese(const QString& text) { return text.contains(QRegularExpression("\\p{Han}")); }

    // In the program's own loop, which a window that closes might end.
    static bool switchTo(const QString& language) {
        QTimer::singleShot(0, [language] { translations::useLanguage(language); });
        QTimer end;
        connect(&end, &QTimer::timeout, [] { QApplication::exit(1); });
        QTimer::singleShot(0, &end, [&end] { end.start(0); });
        int turns = 0;
        while (turns < 4 && QApplication::exec() == 1) {
            end.start(0);
            ++turns;
        }
        end.stop();
        widgets::LatestTask::settle();
        return turns == 4;
    }

private Q_SLOTS:
    void cleanup() { translations::useLanguage("en"); }

    void onlySimplifiedChineseIsTakenForChinese() {
        for (const char* name : {"zh_CN", "zh-SG", "zh-Hans", "zh-Hans-HK", "zh", "zh_CN.UTF-8"})
            QCOMPARE(translations::languageAmong({name, "en"}), "zh_CN");
        for (const char* name : {"zh_TW", "zh-Hant", "zh-HK", "en-GB"})
            QCOMPARE(translations::languageAmong({name, "zh"}), "en");
        QCOMPARE(translations::languageAmong({"de-DE", "zh-CN"}), "zh_CN");
        QCOMPARE(translations::languageAmong({"ja"}), "en");
    }

    void qtsOwnButtonsAreChinese() {
        translations::useLanguage("zh_CN");
        QVERIFY(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text().startsWith("取消"));
    }

    void everyViewAndTheReportAreChinese() {
        MissedTexts missed;
        QApplication::installTranslator(&missed);
        translations::useLanguage("zh_CN");
        missed.take();
        QApplication::translate("ui::View", QByteArray("in no catalogue").constData());
        QCOMPARE(missed.take(), "ui::View: in no catalogue");

        WindowDriver driver;
        driver.project.open(ui::wholeSamplePaths());
        widgets::LatestTask::settle();
        int answers = 0;
        for (const ui::JobPtr& job : std::vector(driver.project.jobs())) {
            driver.window.showJob(job);
            for (ui::View* view : driver.window.shownArea()->views()) {
                view->bringToFront();
                widgets::LatestTask::settle();
                view->grab();
                QVERIFY2(isChinese(view->windowTitle()), qPrintable(view->objectName()));
                for (const ui::AnswerText* answer : view->findChildren<ui::AnswerText*>()) {
                    const QString said = answer->lines().join(' ');
                    answers += isChinese(said);
                    QVERIFY2(!said.contains(QRegularExpression(" (the|is|and|of) ")), qPrintable(said));
                }
            }
        }
        QVERIFY(answers >= 10);
        const Scratch scratch;
        QCOMPARE(exporters::exportHtml(scratch.path("a.html"), ui::buildReport(driver.project, {}).value()),
                 "");
        const QString lacking = missed.take();
        QVERIFY2(lacking.isEmpty(), qPrintable(lacking));
    }

    void switchingKeepsTheWorkAndRewordsWhatWasRead() {
        const Scratch scratch;
        const QString folder = writeSmallJob(scratch);
        scratch.write("job/cut.json",
                      R"({"traceEvents":[{"ph":"X","name":"a","pid":1,"tid":1,"ts":1,"dur":1},{"ph)");
        ui::Storage storage;
        ui::Project project(storage, 2);
        ui::Workspace workspace(project);
        ui::TranslatedWindow window(workspace);
        window->show();
        project.open({ui::sampleDumpsPath(), folder});
        widgets::LatestTask::settle();
        window->showJob(workspace.job());
        window->docks().view("timeline")->bringToFront();
        widgets::LatestTask::settle();
        const auto keys = [&] {
            QStringList all;
            for (const model::RankPtr& rank : workspace.job()->ranks())
                widgets::buildRankNode(rank, {})->forEachLeaf([&](const auto& leaf) { all << leaf.key; });
            return all;
        };
        const auto message = [&] { return QString::fromStdString(workspace.diagnostics().at(0).message); };
        const QStringList keysInEnglish = keys();
        const QString english = message();
        const std::size_t jobs = project.jobs().size();
        workspace.changeNotes([&](ui::JobNotes& notes) { notes.tracks.pinned = {keysInEnglish.front()}; });

        QVERIFY(switchTo("zh_CN"));
        QCOMPARE(window->menuBar()->actions().front()->text(), "文件(&F)");
        QVERIFY(window->isVisible() && window->docks().view("timeline")->isInFront());
        QVERIFY2(isChinese(message()), qPrintable(message()));
        QCOMPARE(project.jobs().size(), jobs);
        QCOMPARE(keys(), keysInEnglish);
        QCOMPARE(workspace.job()->notes.tracks.pinned, {keysInEnglish.front()});

        QDialog dialog(&*window);
        dialog.setModal(true);
        dialog.show();
        const QPointer<ui::MainWindow> alive(&*window);
        QVERIFY(switchTo("en"));
        QVERIFY(alive);
        dialog.setParent(nullptr);
        QTRY_VERIFY(!alive);
        widgets::LatestTask::settle();
        QCOMPARE(message(), english);
    }

    void jsonFromTheWindowIsNeverChinese() {
        translations::useLanguage("zh_CN");
        const Scratch scratch;
        const auto tableOf = [](std::function<model::Cell(std::size_t)> value) {
            return std::vector{model::Table{"steps", 1, {{"what", "", model::Unit::Text, std::move(value)}}}};
        };
        const auto word = [](std::size_t) { return model::Cell(ui::View::tr("Idle").toStdString()); };
        QCOMPARE(ui::exportTables(scratch.path("a.json"), tableOf(word), true), "");
        QFile file(scratch.path("a.json"));
        QVERIFY(file.open(QIODevice::ReadOnly) && file.readAll().contains("\"Idle\""));

        const auto worded = tableOf([cell = word(0)](std::size_t) { return cell; });
        QVERIFY(isChinese(ui::exportTables(scratch.path("b.json"), worded, true)));
        QVERIFY(!QFile::exists(scratch.path("b.json")));
        QCOMPARE(ui::exportTables(scratch.path("b.csv"), worded, true), "");
    }
};

STEPSCOPE_SUITE(TranslatedWindowTest);

} // namespace tests

#include "translated_window_test.moc"
