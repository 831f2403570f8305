// The way through the stages: the start page, folders of several kinds, and the report.
#include "tests/simulator/stages/config_simulator.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/stages/stage_guide.h"

#include <QApplication>
#include <QClipboard>
#include <QDirIterator>
#include <QFileDialog>
#include <QTimer>
#include <QTreeWidget>

namespace tests {

class StagesTest : public QObject {
    Q_OBJECT

    static QString verdict(const WindowDriver& user, int stage) {
        const QWidget* text = user.find(QString("stageVerdict%1").arg(stage));
        return text->isVisible() ? text->accessibleName() : QString();
    }

    QString folderOfEveryStage() const {
        for (const QString& sample : ui::wholeSamplePaths()) {
            for (QDirIterator files(sample, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                QFile file(files.next());
                if (file.open(QIODevice::ReadOnly))
                    m_scratch.write("all" + file.fileName().mid(1), file.readAll().toStdString());
            }
        }
        return m_scratch.path("all");
    }

    Scratch m_scratch;

private Q_SLOTS:
    void aFolderOfSeveralKindsGivesEveryVerdict() {
        WindowDriver user;
        user.drop({folderOfEveryStage()});
        QVERIFY(!user.window.shownArea());
        QVERIFY(verdict(user, 5).contains("Functional.gelu.2.forward"));
        QVERIFY(verdict(user, 6).contains("Rank 2"));
        for (int stage = 1; stage <= 6; ++stage) {
            const QString said = verdict(user, stage);
            user.click(user.find(QString("openStage%1").arg(stage)));
            const ui::JobPtr job = user.workspace.job();
            QCOMPARE(job->kind(), ui::allStages[static_cast<std::size_t>(stage - 1)]);
            QCOMPARE(user.window.shownArea(), &user.window.areaOf(job->kind()));
            QVERIFY(!job->stage || said.contains(QString::fromStdString(job->stage->answer->headline)));
            QCOMPARE(user.workspace.baseline() != nullptr, stage >= 2 && stage <= 4);
            user.press(Qt::Key_Home, Qt::AltModifier);
            QVERIFY(!user.window.shownArea());
        }
    }

    void eachStageHasASampleAndLinesToCopy() {
        WindowDriver user;
        for (int stage = 1; stage <= 6; ++stage) {
            QVERIFY(verdict(user, stage).isEmpty());
            QVERIFY(!user.find(QString("copyStage%1").arg(stage))->isVisible());
            user.click(user.find(QString("collectStage%1").arg(stage)));
            user.click(user.find(QString("copyStage%1").arg(stage)));
            const model::Stage own = ui::allStages[static_cast<std::size_t>(stage - 1)];
            QCOMPARE(QApplication::clipboard()->text().trimmed(), ui::guideTo(own).howToCollect);
            user.click(user.find(QString("openStage%1").arg(stage)));
            QCOMPARE(user.workspace.job()->kind(), own);
            user.press(Qt::Key_Home, Qt::AltModifier);
            QVERIFY(verdict(user, stage).contains("simulated"));
        }
    }

    void aSideThatIsClosedNoLongerCounts() {
        WindowDriver user;
        user.drop({folderOfEveryStage() + "/simulated-stages/config"});
        const ui::JobPtr job = user.workspace.job();
        const std::string compared = job->stage->answer->headline;
        const QString other = user.workspace.baseline()->sources.path;
        user.project.close(user.workspace.baseline());
        widgets::LatestTask::settle();
        QVERIFY(job->stage->answer->headline != compared);
        user.drop({other});
        QCOMPARE(user.workspace.job(), job);
        QCOMPARE(job->stage->answer->headline, compared);
    }

    void everyStageCanBeLeftForEveryOther() {
        WindowDriver user;
        user.drop({folderOfEveryStage()});
        const auto show = [&](model::Stage stage) {
            user.window.showJob(ui::leadingJobs(user.project, stage).front());
            widgets::LatestTask::settle();
            return user.window.shownArea() == &user.window.areaOf(stage);
        };
        for (const model::Stage from : ui::allStages) {
            for (const model::Stage to : ui::allStages)
                QVERIFY(from >= to || (show(from) && show(to) && show(from)));
        }
        const auto* tree = user.window.shownArea()->view("project")->findChild<QTreeWidget*>();
        QCOMPARE(tree->topLevelItem(0)->text(0), "Migration");
        QCOMPARE(tree->topLevelItem(2)->text(0), "Configuration");
        QCOMPARE(tree->topLevelItemCount(), static_cast<int>(user.project.jobs().size()) + 6);
    }

    void backReturnsToTheStartPageAndTheLinkLeadsToTheLoss() {
        WindowDriver user;
        user.drop({folderOfEveryStage()});
        user.click(user.find("openStage4"));
        user.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(!user.window.shownArea());
        user.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(user.window.shownArea(), &user.window.areaOf(model::Stage::Precheck));
        user.click(user.find("showInDump"));
        const auto& unit =
            user.workspace.job()->dumps->result->health.at(*user.workspace.selection().questions.dump.unit);
        QVERIFY(unit.step == 1 && unit.rank == 1);
    }

    void whatLiesInAnArchiveCanBeReloaded() {
        const QByteArray zip = simulator::zippedPack(
            {{"gpu.zip", simulator::zippedPack(simulator::packMembers(simulator::PackSide::Gpu))},
             {"npu.zip", simulator::zippedPack(simulator::packMembers(simulator::PackSide::FaultyNpu))}});
        WindowDriver user;
        user.drop({m_scratch.write("both.zip", zip.toStdString())});
        const ui::JobPtr before = user.workspace.job();
        user.press(Qt::Key_F5);
        QVERIFY(user.workspace.diagnostics().empty());
        QVERIFY(user.workspace.job() != before);
        QCOMPARE(user.workspace.job()->stage->answer->headline, before->stage->answer->headline);
    }

    void packsDoNotKeepOtherArchivesClosed() {
        QVERIFY(simulator::writeConfigSample(m_scratch.path("zips")));
        const QByteArray run = simulator::zippedPack(
            {{"rank_0/weight_grad_step0-0.csv", "step,module_name,scope,norm\n0,w,reduced,nan\n"}});
        m_scratch.write("zips/monitor.zip", run.toStdString());
        WindowDriver user;
        user.drop({m_scratch.path("zips")});
        QVERIFY(verdict(user, 2).contains("differences"));
        QVERIFY(verdict(user, 3).contains("NaN"));
    }

    void aVerdictOnDamagedDataSaysSo() {
        m_scratch.write("run/rank_0/weight_grad_step0-0.csv", "step,module_name,scope,norm\n0,w,reduced,1\n");
        WindowDriver user;
        user.drop({m_scratch.path("run")});
        user.press(Qt::Key_Home, Qt::AltModifier);
        QVERIFY(verdict(user, 3).contains("healthy") && !verdict(user, 3).contains("problems"));
        m_scratch.write("run/rank_0/weight_grad_step1-1.csv", "step,scope,norm\n1,reduced,nan\n");
        user.press(Qt::Key_F5);
        user.press(Qt::Key_Home, Qt::AltModifier);
        QVERIFY(verdict(user, 3).contains("problems"));
    }

    void theWindowExportsAReportAndStaysAsItWas() {
        WindowDriver user;
        user.drop({writeSmallJob(m_scratch)});
        user.click(user.pointOf(user.named("gemm")));
        QFile report(m_scratch.path("report.html"));
        QTimer answer;
        connect(&answer, &QTimer::timeout, this, [&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->selectFile(report.fileName());
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        answer.start(20);
        user.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(report.open(QIODevice::ReadOnly));
        QVERIFY(report.readAll().contains("data:image/png"));
        QCOMPARE(user.selectedName(), "gemm");
        QVERIFY(user.canvas.isVisible());
    }
};

STEPSCOPE_SUITE(StagesTest);

} // namespace tests

#include "stages_test.moc"
