// Moving through a window by Tab, and seeing where one is.
#pragma once

#include <QPointer>
#include <QWidget>

class QLabel;

namespace widgets {

// Everything within `root` that is in sight or can be scrolled to, as one would read it: pane after pane,
// from the top and from the left. Qt's own order is that of making, and includes docks that lie behind a tab.
QWidgetList inReadingOrder(QWidget& root);
// For a window's focusNextPrevChild().
bool moveFocusInReadingOrder(QWidget& window, bool forwards);
// Tab stops at each of its links, and Enter follows it.
void reachLinksByKey(QLabel* label);

// A frame around whatever Tab has led to, in any window, until the mouse is used. Charts, lists and tab bars
// hardly show their focus themselves.
class FocusRing final : public QObject {
public:
    explicit FocusRing(QObject* parent);
    ~FocusRing() override;
    Q_DISABLE_COPY_MOVE(FocusRing)

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void surround(QWidget* target);

    QPointer<QWidget> m_target;
    QPointer<QWidget> m_frame; // a child of the target's window
};

} // namespace widgets
