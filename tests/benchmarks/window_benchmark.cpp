// Walks the real window through a job's views, and times the longest wait of its event loop in each.
#include "model/parallel.h"
#include "tests/benchmarks/timing.h"
#include "ui/window/dock_area.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QKeyEvent>
#include <QTableView>

namespace benchmark {
namespace {

void timeStall(const QString& what, const std::function<void()>& act) {
    constexpr double budgetMs = 50;
    qint64 longestNs = 0;
    QElapsedTimer sinceBeat;
    const auto beat = [&] {
        longestNs = std::max(longestNs, sinceBeat.nsecsElapsed());
        sinceBeat.start();
    };
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heart, &QTimer::timeout, beat);
    heart.start(1);
    sinceBeat.start();
    const double wholeMs = millisecondsOf([&] {
        act();
        widgets::LatestTask::settle();
    });
    beat();
    report("stall: " + what, static_cast<double>(longestNs) / 1e6, budgetMs,
           QString("done in %1 ms").arg(qRound(wholeMs)));
}

void pressOn(QWidget& widget, Qt::Key key) {
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key, {});
        QApplication::sendEvent(&widget, &event);
    }
}

} // namespace

bool measureStalls(const QStringList& paths) {
    ui::Storage storage;
    ui::Project project(storage, model::defaultThreadCount());
    ui::Workspace workspace(project);
    ui::MainWindow window(workspace);
    window.setWindowState(Qt::WindowNoState);
    window.setFixedSize(1366, 768);
    window.show();
    widgets::LatestTask::settle();
    timeStall("opening", [&] { project.open(paths); });
    if (!window.shownArea())
        return false;
    for (ui::View* view : window.shownArea()->views()) {
        timeStall(view->objectName(), [&] { view->bringToFront(); });
        auto* table = view->findChild<QTableView*>();
        if (!table || !table->isVisible() || table->model()->rowCount() == 0)
            continue;
        timeStall(view->objectName() + ", its first row", [&] {
            table->setCurrentIndex(table->model()->index(0, 0));
            pressOn(*table, Qt::Key_Return);
        });
    }
    timeStall("closing", [&] { project.closeAll(project.jobs()); });
    return true;
}

} // namespace benchmark
