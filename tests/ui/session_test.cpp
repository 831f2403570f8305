// Work comes back after the program is killed, and preferences take effect.
#include "tests/simulator/dumps/dump_simulator.h"
#include "tests/support/project_driver.h"
#include "tests/support/suite.h"
#include "translations/language.h"
#include "ui/projects/preferences_dialog.h"
#include "ui/projects/session.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QProcess>
#include <QPushButton>
#include <QSpinBox>

namespace tests {

class SessionTest : public QObject {
    Q_OBJECT
    static constexpr int patienceMs = 60'000;

    static QStringList sessionsIn(const Scratch& scratch, const QString& pattern = "*.stepscope") {
        return QDir(scratch.path("stepscope/sessions")).entryList({pattern}, QDir::Files);
    }

    static void start(ProjectDriver& user, const Scratch& scratch, const QStringList& paths = {}) {
        user.document().session().start(scratch.path("stepscope/sessions"), paths);
        widgets::LatestTask::settle();
    }

    static void startProgram(QProcess& program, const Scratch& scratch, const QStringList& paths = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", scratch.path());
        program.setProcessEnvironment(environment);
        program.start(STEPSCOPE_PROGRAM, paths);
    }

    // A saved project with a marker and a query that are not saved, whose window never ends its session.
    static void leaveUnsavedWork(const Scratch& scratch) {
        ProjectDriver user;
        start(user, scratch, {writeSmallJob(scratch)});
        QCOMPARE(user.document().saveAs(scratch.path("p.stepscope")), QString());
        user.pinAndMark("gemm");
        user.project.queries().save({"mine", "SELECT 1"});
        model::Diagnostics said;
        const auto hasAll = [&] {
            const auto kept =
                ui::readProject(scratch.path("stepscope/sessions/" + sessionsIn(scratch).value(0)), said);
            return kept && !kept->queries.saved.empty();
        };
        QTRY_VERIFY(hasAll());
    }

    static void verifyUnsavedWork(ProjectDriver& user) {
        QCOMPARE(user.window.windowTitle(), "job - p* - Stepscope");
        QCOMPARE(user.scene.markers.size(), 1U);
        QCOMPARE(user.scene.layout.pinned.rows.size(), 1U);
        QCOMPARE(user.project.queries().notes().saved.size(), 1U);
    }

private Q_SLOTS:
    void whatWasOpenComesBackAfterAKill() {
        const Scratch scratch;
        QProcess program;
        startProgram(program, scratch, {writeSmallJob(scratch)});
        QTRY_COMPARE_WITH_TIMEOUT(sessionsIn(scratch).size(), 1, patienceMs);
        {
            ProjectDriver second;
            start(second, scratch);
            QVERIFY(second.project.jobs().empty() && !second.find("sessionOffer")->isVisible());
            second.document().session().end();
        }
        program.kill();
        QVERIFY(program.waitForFinished());
        ProjectDriver user;
        start(user, scratch);
        QCOMPARE(user.window.windowTitle(), "job - Stepscope");
        QCOMPARE(user.scene.aligned.ranks.size(), 2U);
        user.document().session().end();
        QCOMPARE(sessionsIn(scratch, "*"), QStringList());
    }

    void unsavedWorkSurvivesTheProgramThatRestoredItBeingKilled() {
        const Scratch scratch;
        leaveUnsavedWork(scratch);
        const QString left = sessionsIn(scratch).value(0);
        QProcess program;
        startProgram(program, scratch);
        QTRY_VERIFY_WITH_TIMEOUT(
            !sessionsIn(scratch).contains(left) && sessionsIn(scratch, "*.restoring").isEmpty(), patienceMs);
        program.kill();
        QVERIFY(program.waitForFinished());
        ProjectDriver user;
        start(user, scratch, {scratch.path("p.stepscope")});
        verifyUnsavedWork(user);
    }

    void withOtherPathsItIsOnlyOffered() {
        const Scratch scratch;
        leaveUnsavedWork(scratch);
        ProjectDriver user;
        start(user, scratch, {writeSmallJob(scratch, "other")});
        QCOMPARE(user.window.windowTitle(), "other - Stepscope");
        QVERIFY(user.find<QLabel>("sessionOffer")->text().contains("p.stepscope"));
        user.click(user.find("restoreSession"));
        verifyUnsavedWork(user);
        QVERIFY(!user.find("sessionOffer")->isVisible());
    }

    void whatNeverFinishedRestoringIsOnlyOffered() {
        const Scratch scratch;
        leaveUnsavedWork(scratch);
        ProjectDriver().document().session().start(scratch.path("stepscope/sessions"), {});
        ProjectDriver user;
        start(user, scratch);
        QVERIFY(user.project.jobs().empty());
        user.click(user.find("discardSession"));
        QVERIFY(sessionsIn(scratch).isEmpty() && !user.find("sessionOffer")->isVisible());
    }

    void preferencesAreStoredAndUsed() {
        const Scratch scratch;
        simulator::dumps::writePair({}, scratch.path().toStdU16String());
        ProjectDriver user(scratch.path("config"));
        user.press(Qt::Key_Comma, Qt::ControlModifier);
        auto* dialog = user.find<ui::PreferencesDialog>();
        dialog->findChild<QComboBox*>("theme")->setCurrentText("Dark");
        dialog->findChild<QComboBox*>("language")->setCurrentText(translations::languageName("zh_CN"));
        dialog->findChild<QSpinBox*>()->setValue(300);
        dialog->accept();
        const auto used = std::pair(widgets::theme().mode, translations::currentLanguage());
        widgets::applyTheme(widgets::ThemeMode::Light);
        translations::useLanguage("en");
        QVERIFY(used == std::pair(widgets::ThemeMode::Dark, QString("zh_CN")));
        QCOMPARE(user.project.timelines().budgetBytes, 300'000'000);
        user.drop({scratch.path("target"), scratch.path("golden")});
        QCOMPARE(user.workspace.job()->dumps->result->question.keptRows, 300'000U);

        ui::Storage next(scratch.path("config"));
        QVERIFY(next.settings().theme == widgets::ThemeMode::Dark && next.settings().language == "zh_CN");
        QCOMPARE(ui::Project(next, 1).timelines().budgetBytes, 300'000'000);
    }

    void theCacheShowsItsSizeAndIsCleared() {
        const Scratch cache;
        const QString entry = cache.write("digests/0123", std::string(700, 'x'));
        ui::Storage storage;
        ui::Project project(storage, 1);
        const ui::PreferencesDialog dialog(project, cache.path(), nullptr);
        widgets::LatestTask::settle();
        QCOMPARE(dialog.findChild<QLabel*>("cacheSize")->text(), "700 B");
        dialog.findChild<QPushButton*>("clearCache")->click();
        widgets::LatestTask::settle();
        QCOMPARE(dialog.findChild<QLabel*>("cacheSize")->text(), "0 B");
        QVERIFY(!QFile::exists(entry));
    }
};

STEPSCOPE_SUITE(SessionTest);

} // namespace tests

#include "session_test.moc"
