// Every view and dialog by keyboard alone: names for a screen reader, the way of Tab, and a focus that shows.
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/stages/stage_guide.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>

namespace tests {

class AccessibilityTest : public QObject {
    Q_OBJECT

    static QString describe(const QWidget* widget) {
        QStringList path;
        for (const QWidget* own = widget; own && !qobject_cast<const QMainWindow*>(own);
             own = own->parentWidget()) {
            if (own == widget || (!own->objectName().isEmpty() && !own->objectName().startsWith("qt_")))
                path.prepend(own->objectName().isEmpty() ? own->metaObject()->className()
                                                         : own->objectName());
        }
        return path.join('/');
    }

    static bool hasName(QWidget* widget) {
        if (!qobject_cast<QComboBox*>(widget)) // on Linux, Qt gives its current text for its name
            return !QAccessible::queryAccessibleInterface(widget)
                        ->text(QAccessible::Name)
                        .trimmed()
                        .isEmpty();
        return !widget->accessibleName().isEmpty() ||
               std::ranges::count(widget->window()->findChildren<QLabel*>(), widget, &QLabel::buddy) > 0;
    }

    static QRect placeOf(const QWidget* widget) {
        return {widget->mapTo(widget->window(), QPoint()), widget->size()};
    }

    static bool isBehindATab(const QWidget* widget) {
        for (const QWidget* own = widget; own; own = own->parentWidget()) {
            if (const auto* view = qobject_cast<const ui::View*>(own))
                return !view->isInFront();
        }
        return false;
    }

    // Once around. A text with links keeps the focus for a Tab each.
    QWidgetList walk(QWidget& window, Qt::Key key) {
        constexpr int mostPresses = 400;
        QWidgetList stops;
        for (int press = 0; press < mostPresses; ++press) {
            QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, key);
            QWidget* now = window.focusWidget();
            if (!stops.isEmpty() && now == stops.back())
                continue;
            if (stops.contains(now))
                return stops.mid(stops.indexOf(now));
            stops.append(now);
            const QWidget* ring = window.findChild<QWidget*>("focusRing", Qt::FindDirectChildrenOnly);
            if (press > 0 && (!ring || !ring->isVisible() || !placeOf(now).contains(ring->geometry())))
                m_faults.insert(describe(now) + " does not show its focus");
        }
        if (!window.inherits("QMessageBox")) // whose one button is all there is
            m_faults.insert(describe(stops.back()) + " keeps the focus");
        return stops;
    }

    // Tab may go up only to begin a new column, or anew.
    void checkOrder(const QWidgetList& stops) {
        QStringList backwards;
        for (qsizetype i = 0; i < stops.size(); ++i) {
            const QWidget* next = stops[(i + 1) % stops.size()];
            const QRect from = placeOf(stops[i]);
            const QRect to = placeOf(next);
            if (to.bottom() < from.top() ? to.left() <= from.right()
                                         : to.right() < from.left() && to.top() <= from.bottom())
                backwards.append(describe(stops[i]) + " to " + describe(next));
        }
        if (backwards.size() > 1)
            m_faults.insert("Tab goes backwards from " + backwards.join(", and from "));
    }

    void inspect(QWidget& window) {
        const QWidgetList stops = walk(window, Qt::Key_Tab);
        QWidgetList back = walk(window, Qt::Key_Backtab);
        std::ranges::reverse(back);
        std::rotate(back.begin(), std::ranges::find(back, stops.front()), back.end());
        if (back != stops)
            m_faults.insert("Shift+Tab does not retrace Tab in " + window.windowTitle());
        checkOrder(stops);
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (widget->window() != &window || !widget->isVisible() || widget->focusProxy() ||
                (widget->focusPolicy() & Qt::TabFocus) == 0)
                continue;
            if (stops.contains(widget) != (widget->isEnabled() && !isBehindATab(widget)))
                m_faults.insert(describe(widget) +
                                (stops.contains(widget) ? " is a stop out of sight" : " is passed over"));
            const bool blank = widget->inherits("QLabel") && !widget->isEnabled();
            if (!isBehindATab(widget) && !blank && !hasName(widget))
                m_faults.insert(describe(widget) + " has no name");
        }
        for (QLabel* label : window.findChildren<QLabel*>()) {
            if (label->isVisible() && !isBehindATab(label) && label->text().contains("<a ") &&
                !stops.contains(label))
                m_faults.insert(describe(label) + " has links for the mouse only");
        }
        m_stops += stops.size();
    }

    void inspectViews(WindowDriver& user) {
        for (ui::View* view : user.window.shownArea()->views()) {
            view->bringToFront();
            widgets::LatestTask::settle();
            if (!view->isAncestorOf(QApplication::focusWidget()))
                m_faults.insert(view->objectName() + " does not take the focus");
            inspect(user.window);
        }
    }

    void inspectDialog(WindowDriver& user, const QString& command, const QString& thenPicked = {}) {
        user.command(command);
        if (!thenPicked.isEmpty()) {
            QVERIFY(hasName(QApplication::focusWidget()));
            user.type(thenPicked);
            user.press(Qt::Key_Return);
        }
        const QList<QDialog*> dialogs = user.window.findChildren<QDialog*>();
        const auto open = std::ranges::find_if(dialogs, &QWidget::isVisible);
        QVERIFY2(open != dialogs.end(), qPrintable(command));
        const QPointer<QDialog> dialog = *open;
        dialog->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        inspect(*dialog);
        user.press(Qt::Key_Escape);
        QVERIFY(!dialog || !dialog->isVisible());
        user.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window));
    }

    std::set<QString> m_faults;
    qsizetype m_stops = 0;

private Q_SLOTS:
    void cleanup() {
        for (const QString& fault : m_faults)
            qWarning().noquote() << fault;
        QVERIFY(std::exchange(m_faults, {}).empty());
        QVERIFY(std::exchange(m_stops, 0) > 10);
    }

    void theStartPageAndEveryViewOfEveryStage() {
        WindowDriver user;
        inspect(user.window);
        user.drop(ui::wholeSamplePaths());
        inspect(user.window);
        for (int stage = 1; stage <= std::ssize(ui::allStages); ++stage) {
            user.click(user.find(QString("openStage%1").arg(stage)));
            QVERIFY(user.window.shownArea());
            inspectViews(user);
            user.window.showStart();
        }
    }

    void theViewsOfTwoRunsWithASliceChosen() {
        const Scratch scratch;
        WindowDriver user;
        user.project.open({writeSmallJob(scratch)}, {}, writeSmallJob(scratch, "base"));
        widgets::LatestTask::settle();
        QVERIFY(user.workspace.baseline());
        user.click(user.pointOf(user.named("forward")));
        user.clickRow("operatorsTable", 0);
        inspectViews(user);
        user.command("Changes");
        user.clickRow("changesTable", 0);
        inspectDialog(user, "Pair by Hand", "Tick several");
    }

    void theDialogs() {
        WindowDriver user;
        for (const char* command :
             {"File Import Data", "Preferences", "Keys and Gestures", "About Stepscope"})
            inspectDialog(user, command);
        user.drop({ui::sampleDumpsPath()});
        inspectDialog(user, "Thresholds");
        user.drop({ui::samplePath()});
        user.command("Cluster");
        inspectDialog(user, "Cluster Layout");
    }
};

STEPSCOPE_SUITE(AccessibilityTest);

} // namespace tests

#include "accessibility_test.moc"
