// Saving, opening and relocating a project, and its tree. Never change the fixture; add a new one.
#include "tests/simulator/dumps/dump_simulator.h"
#include "tests/simulator/stages/config_simulator.h"

#include "tests/support/project_driver.h"
#include "tests/support/suite.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>

namespace tests {

class ProjectTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QString writeZippedJob(const Scratch& scratch, const QString& name) {
        const Scratch other;
        const QString job = writeSmallJob(other);
        return scratch.write(name, simulator::zippedPack({{"job/rank-0.json", bytesOf(job + "/rank-0.json")},
                                                          {"job/rank-1.json", bytesOf(job + "/rank-1.json")}})
                                       .toStdString());
    }

    static void choosePath(ProjectDriver& user, const QString& path) {
        user.whenAsked<QFileDialog>([path](QFileDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog&>(dialog).accept();
        });
    }

    static void answerWith(ProjectDriver& user, QMessageBox::StandardButton button) {
        user.whenAsked<QMessageBox>([button](QMessageBox& box) { box.button(button)->click(); });
    }

    static void enterText(ProjectDriver& user, const QString& text) {
        QTRY_COMPARE(QApplication::activeWindow(), QApplication::activeModalWidget());
        auto* field = QApplication::activeModalWidget()->findChild<QLineEdit*>();
        field->setText(text);
        QTest::keyClick(field, Qt::Key_Return);
        user.comeBack();
    }

    static QTreeWidget& treeOf(ProjectDriver& user) {
        return *user.window.shownArea()->view("project")->findChild<QTreeWidget*>();
    }

    static void clickJob(ProjectDriver& user, int row, Qt::KeyboardModifiers modifiers = {}) {
        const QTreeWidget& tree = treeOf(user);
        QTest::mouseClick(
            user.window.windowHandle(), Qt::LeftButton, modifiers,
            tree.viewport()->mapTo(&user.window, tree.visualItemRect(tree.topLevelItem(row)).center()));
        widgets::LatestTask::settle();
    }

    static void runInTree(ProjectDriver& user, const QString& text) {
        const QList<QAction*> actions = treeOf(user).actions();
        (*std::ranges::find(actions, text, &QAction::text))->trigger();
    }

    // A baseline in an archive, a profile with an offset, and two dumps with a mapping file, all in data/.
    static QString writeStudy(const Scratch& scratch) {
        simulator::dumps::writePair({}, scratch.path("data").toStdU16String());
        ProjectDriver user;
        user.drop({scratch.path("data/target"), scratch.path("data/golden")});
        user.workspace.changeNotes([&](ui::JobNotes& notes) {
            notes.dumps.mappingFiles = {scratch.write("data/names.yaml", "a: b\n")};
        });
        user.drop({writeZippedJob(scratch, "data/old.zip"), writeSmallJob(scratch, "data/new")});
        user.workspace.changeNotes([&](ui::JobNotes& notes) {
            notes.alignment = {.offsetsNs = {{user.scene.aligned.ranks.at(1).rank->path, 7000}}};
        });
        const QString path = scratch.path("study.stepscope");
        return user.document().saveAs(path).isEmpty() ? path : QString();
    }

    static void verifyStudy(ProjectDriver& user, const QString& data) {
        QCOMPARE(user.project.jobs().size(), 4U);
        QVERIFY(user.document().missing().empty() && !user.find("missingSummary")->isVisible());
        const auto jobAt = [&](const QString& path) {
            for (const ui::JobPtr& job : user.project.jobs()) {
                if (importers::liesWithin(job->sources.path, path))
                    return job;
            }
            return ui::JobPtr();
        };
        QVERIFY(jobAt(data + "/new") && jobAt(data + "/target") && jobAt(data + "/golden"));
        user.workspace.showJob(jobAt(data + "/new"));
        widgets::LatestTask::settle();
        QVERIFY(user.workspace.baseline());
        QCOMPARE(user.workspace.baseline()->sources.archives, QStringList{data + "/old.zip"});
        QCOMPARE(user.scene.aligned.offsetNs(user.scene.aligned.ranks.at(1)), 7000);
        user.workspace.showJob(jobAt(data + "/target"));
        widgets::LatestTask::settle();
        QCOMPARE(user.notes().dumps.mappingFiles, QStringList{data + "/names.yaml"});
        QCOMPARE(user.workspace.job()->dumps->result->question.golden->path,
                 jobAt(data + "/golden")->sources.path.toStdString());
    }

    QList<QUrl> m_revealed;

public Q_SLOTS:
    void noteRevealed(const QUrl& url) { m_revealed << url; }

private Q_SLOTS:
    void version1OpensWhole() {
        const Scratch scratch;
        writeSmallJob(scratch, "new");
        writeZippedJob(scratch, "old.zip");
        const QString path = scratch.write(
            "study/study.stepscope",
            bytesOf(STEPSCOPE_SOURCE "/tests/fixtures/project-1/study.stepscope").toStdString());
        model::Diagnostics said;
        const ui::ProjectContents read = ui::readProject(path, said).value();
        const ui::JobNotes profile{
            .alignment = model::Alignment{model::AlignBy::StepStart,
                                          1,
                                          {{scratch.path("new/rank-1.json").toStdString(), -1500}}},
            .markers =
                {{{300, 9007199254740993}, "慢", 0xD6409F, scratch.path("new/rank-0.json").toStdString()}},
            .tracks = {.pinned = {"Rank 0/Python/operators#1"},
                       .order = {{"Rank 0/GPU", {"Rank 0/GPU/stream 9"}}}},
            .layout = analysis::TypedLayout{{1, 1, 2, 1, 1}, analysis::RankOrder::MindSpeed},
            .baseline = scratch.path("old.zip/job"),
            .operatorPairs = {{"forward", "backward"}},
            .sourceFolder = scratch.path("study/code")};
        ui::DumpNotes dumps{"E:/dumps/golden",
                            analysis::MatchBy::FuzzyName,
                            {scratch.path("study/layers.yaml")},
                            {{"Torch.add.0.forward", "Torch.add.1.forward", true}}};
        dumps.thresholds.noise = 2.5;
        QVERIFY(said.empty() && read.entries.at(1).notes == profile &&
                read.entries.at(2).notes.dumps == dumps);
        QVERIFY(read.queries ==
                (ui::QueryNotes{{{"最慢", "SELECT name FROM slices"}}, {"SELECT 2", "SELECT 1"}}));
        QVERIFY(read.layout == (ui::WindowLayout{{{"profile", "docks"}}, "timeline"}));
        QCOMPARE(ui::writeProject(scratch.path("copy.stepscope"), read), QString());
        QVERIFY(ui::readProject(scratch.path("copy.stepscope"), said) == read);

        ProjectDriver user;
        user.drop({path});
        QCOMPARE(user.window.windowTitle(), "新版 - study - Stepscope");
        QCOMPARE(user.workspace.baseline()->sources.name, "old.zip");
        QCOMPARE(user.find<QLabel>("missingSummary")->text(),
                 "Missing: " + QDir::toNativeSeparators("E:/dumps/target"));
    }

    void whatIsSavedComesBack() {
        const Scratch scratch;
        const QString settings = scratch.path("settings");
        ui::JobNotes notes;
        {
            ProjectDriver user(settings);
            user.drop({writeSmallJob(scratch)});
            user.pinAndMark("gemm");
            user.project.queries().save({"mine", "SELECT 1"});
            user.find("details")->close();
            choosePath(user, scratch.path("llama-3.1"));
            user.press(Qt::Key_S, Qt::ControlModifier);
            user.comeBack();
            QCOMPARE(user.window.windowTitle(), "job - llama-3.1 - Stepscope");
            user.pinAndMark("backward");
            QCOMPARE(user.window.windowTitle(), "job - llama-3.1* - Stepscope");
            user.press(Qt::Key_S, Qt::ControlModifier);
            QCOMPARE(user.window.windowTitle(), "job - llama-3.1 - Stepscope");
            notes = user.notes();
        }
        ProjectDriver user(settings, {});
        auto* recent = user.find<QListWidget>("recent");
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {},
                          recent->visualItemRect(recent->item(0)).center());
        widgets::LatestTask::settle();
        QCOMPARE(user.window.windowTitle(), "job - llama-3.1 - Stepscope");
        QVERIFY(user.notes() == notes && user.scene.markers.size() == 2 &&
                user.scene.layout.pinned.rows.size() == 2);
        QCOMPARE(user.project.queries().notes().saved.at(0).sql, "SELECT 1");
        QVERIFY(!user.find("details")->isVisible() && user.window.docks().view("timeline")->isInFront());

        user.drop({writeSmallJob(scratch, "next")});
        user.command("pins last job");
        QCOMPARE(user.scene.layout.pinned.rows.size(), 2U);
        QCOMPARE(user.storage.notes(scratch.path("job")).markers.size(), 1U); // as before it had a file
    }

    void everyStageComesBack() {
        const Scratch scratch;
        ProjectDriver user;
        user.project.open(ui::wholeSamplePaths());
        widgets::LatestTask::settle();
        const ui::ProjectContents before = user.document().contents();
        QCOMPARE(user.document().saveAs(scratch.path("all.stepscope")), QString());
        user.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(user.project.jobs().empty() && user.window.windowTitle() == "Stepscope");
        choosePath(user, scratch.path("all.stepscope"));
        user.press(Qt::Key_O, Qt::ControlModifier | Qt::AltModifier);
        QVERIFY(before.entries.size() > 6 && user.document().contents().entries == before.entries);
    }

    void unsavedChangesAreAskedAbout() {
        const Scratch scratch;
        ProjectDriver user;
        user.drop({writeSmallJob(scratch)});
        const QString path = scratch.path("p.stepscope");
        QCOMPARE(user.document().saveAs(path), QString());
        user.pinAndMark("gemm");
        answerWith(user, QMessageBox::Cancel);
        QVERIFY(!user.window.close());
        answerWith(user, QMessageBox::Discard);
        user.project.open({path});
        user.comeBack();
        QVERIFY(user.scene.markers.empty());
        user.pinAndMark("gemm");
        answerWith(user, QMessageBox::Save);
        QVERIFY(user.window.close());
        QVERIFY(bytesOf(path).contains("start_ns"));
    }

    void aProjectMovesWithItsData() {
        const Scratch scratch;
        const QString path = writeStudy(scratch);
        QVERIFY(QDir().mkdir(scratch.path("moved")) &&
                QDir().rename(scratch.path("data"), scratch.path("moved/data")));
        QVERIFY(QFile::rename(path, scratch.path("moved/study.stepscope")));
        ProjectDriver user;
        user.drop({scratch.path("moved/study.stepscope")});
        verifyStudy(user, scratch.path("moved/data"));
        QVERIFY(!user.document().isModified());
    }

    void missingSourcesSurviveASaveAndOneRelocationFindsAll() {
        const Scratch scratch;
        const QString path = writeStudy(scratch);
        QVERIFY(QDir().rename(scratch.path("data"), scratch.path("elsewhere")));
        ProjectDriver user;
        user.drop({path});
        QVERIFY(user.find<QLabel>("missingSummary")->text().endsWith("and 3 more"));
        QCOMPARE(user.document().saveAs(scratch.path("deeper/copy.stepscope")), QString());
        user.drop({scratch.path("deeper/copy.stepscope")});

        user.click(user.find("locateMissing"));
        enterText(user, scratch.path("deeper"));
        QVERIFY(user.find<QLabel>("importProblem")->text().contains("is not here") &&
                user.document().missing().size() == 4);
        user.click(user.find("locateMissing"));
        enterText(user, scratch.path("elsewhere"));
        verifyStudy(user, scratch.path("elsewhere"));
        QVERIFY(user.document().isModified());
    }

    void anOpenJobFollowsItsRelocatedBaseline() {
        const Scratch scratch;
        const QString path = writeStudy(scratch);
        QVERIFY(QFile::rename(scratch.path("data/old.zip"), scratch.path("renamed.zip")));
        ProjectDriver user;
        user.drop({path});
        QVERIFY(!user.workspace.baseline());
        treeOf(user).setCurrentItem(treeOf(user).topLevelItem(treeOf(user).topLevelItemCount() - 1));
        runInTree(user, "Locate…");
        enterText(user, scratch.path("renamed.zip"));
        QVERIFY(user.workspace.baseline());
        QCOMPARE(user.workspace.baseline()->sources.name, "renamed.zip");
    }

    void aNewerProjectIsRefusedAndLeftUntouched() {
        const Scratch scratch;
        const QByteArray newer = R"({"format": "stepscope-project", "version": 2})";
        const QString path = scratch.write("p.stepscope", newer.toStdString());
        ProjectDriver user;
        user.drop({writeSmallJob(scratch)});
        user.drop({path});
        QVERIFY(user.find<QLabel>("damageSummary")->text().contains("newer Stepscope"));
        QCOMPARE(user.window.windowTitle(), "job - Stepscope");
        QVERIFY(user.document().saveAs(path).contains("newer"));
        QCOMPARE(bytesOf(path), newer);
    }

    void damagedNotesAreNamedAndTheRestOpens() {
        const Scratch scratch;
        writeSmallJob(scratch);
        ProjectDriver user;
        user.drop({scratch.write("p.stepscope", R"({"format": "stepscope-project", "version": 1, "sources":
            [{"kind": "profile", "path": "job", "notes": {"markers": [{"start_ns": "x"}]}}]})")});
        QCOMPARE(user.scene.aligned.ranks.size(), 2U);
        QVERIFY(user.find<QLabel>("damageSummary")
                    ->text()
                    .contains("p.stepscope: The project is damaged at sources[0].notes"));
    }

    void theTreeRenamesAddsRevealsAndRemoves() {
        const Scratch scratch;
        ProjectDriver user;
        user.drop({writeSmallJob(scratch, "a")});
        for (const QString& path : {writeZippedJob(scratch, "zipped/b.zip"), writeSmallJob(scratch, "c")}) {
            runInTree(user, "Add Data…");
            enterText(user, path);
        }
        QCOMPARE(treeOf(user).topLevelItemCount(), 3);
        clickJob(user, 1);
        user.press(Qt::Key_F2);
        enterText(user, "<b>二</b>");
        user.press(Qt::Key_F5);
        QCOMPARE(treeOf(user).topLevelItem(1)->text(0), "<b>二</b>");
        QCOMPARE(user.window.windowTitle(), "<b>二</b>* - Stepscope");

        clickJob(user, 1);
        QDesktopServices::setUrlHandler("file", this, "noteRevealed");
        runInTree(user, "Show in the File Manager");
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_revealed, QList{QUrl::fromLocalFile(scratch.path("zipped"))});

        clickJob(user, 0, Qt::ControlModifier);
        user.press(Qt::Key_Delete);
        QCOMPARE(treeOf(user).topLevelItemCount(), 1);
        QCOMPARE(user.window.windowTitle(), "c - Stepscope");
        QVERIFY(QFile::exists(scratch.path("a/rank-0.json")));
    }

    void twoWindowsKeepEachOthersQueries() {
        const Scratch scratch;
        ui::Storage storage(scratch.path());
        ui::Project first(storage, 1);
        ui::Project second(storage, 1);
        first.queries().save({"a", "SELECT 1"});
        second.queries().save({"b", "SELECT 2"});
        second.queries().noteRun("SELECT 2");
        QCOMPARE(ui::Project(storage, 1).queries().notes().saved.size(), 2U);
        first.queries().remove("a");
        QVERIFY(storage.queries().saved == second.queries().notes().saved);
    }
};

STEPSCOPE_SUITE(ProjectTest);

} // namespace tests

#include "project_test.moc"
