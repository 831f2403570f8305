#include "tests/support/window_driver.h"

#include "ui/views/timeline_view.h"
#include "widgets/table/table_widget.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>

namespace tests {

using widgets::LatestTask;

WindowDriver::WindowDriver(const QString& storageFolder, const QString& firstPage)
    : storage(storageFolder), project(storage, 2), workspace(project), window(workspace),
      canvas(*find<widgets::TimelineCanvas>()), scene(window.docks().timeline().timeline().scene()) {
    window.setWindowState(Qt::WindowNoState);
    window.setFixedSize(1366, 900);
    if (!firstPage.isEmpty())
        window.docks().setFirstPage(firstPage);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("the window did not open");
}

void WindowDriver::drop(const QStringList& paths, bool wait) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    const QPoint middle = window.rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QDropEvent release(middle, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &enter);
    QApplication::sendEvent(window.windowHandle(), &release);
    if (wait)
        LatestTask::settle();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    LatestTask::settle();
}

void WindowDriver::type(const QString& text) {
    for (const QChar character : text)
        QTest::keyClick(QApplication::focusWidget(), character.toLatin1());
    LatestTask::settle();
}

void WindowDriver::click(QPoint onCanvas) {
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, canvas.mapTo(&window, onCanvas));
    LatestTask::settle();
}

void WindowDriver::click(QWidget* widget) {
    click(canvas.mapFrom(&window, widget->mapTo(&window, widget->rect().center())));
}

void WindowDriver::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    QTest::mousePress(window.windowHandle(), button, modifiers, canvas.mapTo(&window, from));
    for (const QPoint point : {(from + to) / 2, to})
        QTest::mouseEvent(QTest::MouseMove, window.windowHandle(), Qt::NoButton, modifiers,
                          canvas.mapTo(&window, point));
    QTest::mouseRelease(window.windowHandle(), button, modifiers, canvas.mapTo(&window, to));
    LatestTask::settle();
}

void WindowDriver::wheel(QPoint onCanvas, QPoint angle, Qt::KeyboardModifiers modifiers) {
    QWheelEvent event(onCanvas, canvas.mapToGlobal(onCanvas), {}, angle, Qt::NoButton, modifiers,
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&canvas, &event);
}

QTableView& WindowDriver::grid(const QString& table) const {
    return find<widgets::TableWidget>(table)->grid();
}

void WindowDriver::clickRow(const QString& table, int row) {
    QTableView& view = grid(table);
    click(canvas.mapFrom(
        &window, view.viewport()->mapTo(&window, view.visualRect(view.model()->index(row, 0)).center())));
}

void WindowDriver::command(const QString& words) {
    press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
    type(words);
    press(Qt::Key_Return);
}

QString WindowDriver::cell(const QString& table, int row, int column) const {
    return grid(table).model()->index(row, column).data().toString();
}

QString WindowDriver::details() const {
    return find("details")->findChild<QTextBrowser*>()->toPlainText();
}

model::SliceRef WindowDriver::named(std::string_view name, std::size_t rank) const {
    const model::RankPtr& own = scene.aligned.ranks.at(rank).rank;
    return {own, sliceNamed(*own, name)};
}

std::string WindowDriver::selectedName() const {
    const model::SliceRef& selected = workspace.selection().slice;
    return selected ? std::string(selected.rank->name(selected.id)) : "";
}

QPoint WindowDriver::pointOf(const model::SliceRef& slice) const {
    const model::TimeRange time = scene.timeOf(slice);
    const widgets::Band band = widgets::locate(scene, *slice.rank, slice.id).band;
    return {static_cast<int>(scene.axis.xOf(time.startNs + time.durationNs() / 2)),
            band.top + band.height / 2};
}

int WindowDriver::xOf(double axisUs) const {
    return static_cast<int>(std::lround(scene.axis.xOf(std::llround(axisUs * 1000))));
}

QString writeSmallJob(const Scratch& scratch, const QString& name) {
    for (const int rank : {0, 1}) {
        const double at = 5000 + 100 * rank;
        const auto flow = [](const char* phase, double tsUs, const char* lane) {
            return QString(R"({"ph":"%1","cat":"ac2g","id":1,"bp":"e","ts":%2,%3})")
                .arg(phase)
                .arg(tsUs)
                .arg(lane)
                .toStdString();
        };
        const std::string events = traceOf(
            {slice("ProfilerStep#1", at, 1000, R"("cat":"user_annotation","pid":1)"),
             slice("forward", at + 100, 300,
                   R"("cat":"cpu_op","pid":1,"args":{"Input Dims":[[8,64]],"note":"<b>x</b>"})"),
             slice("launch", at + 150, 50, R"("cat":"cuda_runtime","pid":1,"args":{"correlation":1})"),
             slice("backward", at + 500, 400, R"("cat":"cpu_op","pid":1)"),
             slice("gemm", at + 300, 200 + rank,
                   R"("cat":"kernel","pid":2,"tid":7,"args":{"correlation":1})"),
             slice("tiny", at + 800, 0.5, R"("cat":"kernel","pid":2,"tid":7)"),
             slice("ncclAllReduce", at + 600, 150, R"("cat":"kernel","pid":2,"tid":9)"),
             flow("s", at + 150, R"("pid":1)"), flow("f", at + 300, R"("pid":2,"tid":7)")});
        scratch.write(QString("%1/rank-%2.json").arg(name).arg(rank), events);
    }
    return scratch.path(name);
}

} // namespace tests
