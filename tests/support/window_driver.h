// The real window, driven by input events as a user would.
#pragma once

#include "tests/support/fixtures.h"
#include "ui/window/main_window.h"
#include "ui/window/profile_area.h"
#include "widgets/timeline/timeline_canvas.h"

class QTableView;

namespace tests {

class WindowDriver {
public:
    // With no folder, nothing is stored. With no first page, a job opens as it does for users.
    explicit WindowDriver(const QString& storageFolder = {}, const QString& firstPage = "timeline");

    ui::Storage storage;
    ui::Project project;
    ui::Workspace workspace;
    ui::MainWindow window;
    widgets::TimelineCanvas& canvas;
    const widgets::Scene& scene;

    // Each of these waits until the window has finished what it started.
    void drop(const QStringList& paths, bool wait = true);
    // To whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void click(QPoint onCanvas);
    void click(QWidget* widget);
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    void wheel(QPoint onCanvas, QPoint angle, Qt::KeyboardModifiers modifiers = {});
    void clickRow(const QString& table, int row);
    // Through the command picker.
    void command(const QString& words);

    template <typename Widget = QWidget>
    Widget* find(const QString& name = {}) const {
        return window.findChild<Widget*>(name);
    }
    QTableView& grid(const QString& table) const;
    QString cell(const QString& table, int row, int column) const;
    QString details() const;

    model::SliceRef named(std::string_view name, std::size_t rank = 0) const;
    std::string selectedName() const;
    // On the canvas: the middle of a slice, and the name of its track.
    QPoint pointOf(const model::SliceRef& slice) const;
    QPoint headerOf(const model::SliceRef& slice) const { return {100, pointOf(slice).y()}; }
    int xOf(double axisUs) const;
};

// Two ranks of a small GPU job; rank 1's clock is 100 µs ahead. Returns the job's folder.
QString writeSmallJob(const Scratch& scratch, const QString& name = "job");

} // namespace tests
