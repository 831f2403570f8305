// The main window in the language that is in use. Views take their texts when they are made, and findings
// when data is read, so a change of language makes a new window and reads the jobs again.
#pragma once

#include "ui/window/main_window.h"

#include <QTimer>

namespace ui {

class TranslatedWindow final : public QObject {
public:
    explicit TranslatedWindow(Workspace& workspace);

    MainWindow* operator->() const { return m_window.get(); }
    MainWindow& operator*() const { return *m_window; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followLanguage();

    Workspace& m_workspace;
    QString m_language;
    std::unique_ptr<MainWindow> m_window;
    QTimer m_soon;
};

} // namespace ui
