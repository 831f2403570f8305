// The real window, with the dialogs that belong to projects.
#pragma once

#include "tests/support/window_driver.h"
#include "ui/projects/project_document.h"

#include <QApplication>
#include <QDialog>
#include <QTest>

namespace tests {

class ProjectDriver : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    ui::ProjectDocument& document() const { return project.document(); }
    const ui::JobNotes& notes() const { return workspace.job()->notes; }

    // Answers the next dialog that blocks.
    template <typename Dialog>
    void whenAsked(const std::function<void(Dialog&)>& answer) {
        auto* timer = new QTimer(&window);
        QObject::connect(timer, &QTimer::timeout, &window, [timer, answer] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                timer->stop();
                answer(*dialog);
            }
        });
        timer->start(10);
    }

    void comeBack() {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        widgets::LatestTask::settle();
    }

    void pinAndMark(std::string_view slice) {
        click(pointOf(named(slice)));
        press(Qt::Key_P);
        press(Qt::Key_M, Qt::ShiftModifier);
    }
};

} // namespace tests
