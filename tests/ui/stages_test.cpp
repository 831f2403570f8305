// The way through the stages: the start page, folders of several kinds, and the report.
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/stages/stage_guide.h"

#include <QApplication>
#include <QClipboard>
#include <QDirIterator>
#include <QFileDialog>
#include <QTimer>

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
