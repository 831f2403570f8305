#include "widgets/focus.h"

#include "widgets/theme.h"

#include <QApplication>
#include <QFocusEvent>
#include <QLabel>
#include <QMainWindow>
#include <QPainter>

#include <span>

namespace widgets {
namespace {

// Cuts wherever a straight line passes between the widgets, across before down, and so on within the pieces.
void sortAsRead(std::span<QWidget*> siblings) {
    if (siblings.size() < 2)
        return;
    for (const bool across : {true, false}) {
        const auto from = [across](const QWidget* own) { return across ? own->y() : own->x(); };
        std::ranges::stable_sort(siblings, {}, from);
        int reach = 0;
        for (std::size_t i = 0; i < siblings.size(); ++i) {
            if (i > 0 && from(siblings[i]) >= reach) {
                sortAsRead(siblings.first(i));
                return sortAsRead(siblings.subspan(i));
            }
            const int end = from(siblings[i]) + (across ? siblings[i]->height() : siblings[i]->width());
            reach = i == 0 ? end : std::max(reach, end);
        }
    }
}

// Such as the focus ring and the handles between docks, which lie across others and would leave no cut.
bool isOnlyToLookAt(const QWidget& widget) {
    return widget.focusPolicy() == Qt::NoFocus && !widget.inherits("QAbstractButton") &&
           !widget.findChild<QWidget*>();
}

void appendAsRead(QWidget& parent, QWidgetList& found) {
    QWidgetList children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    const bool holdsDocks =
        qobject_cast<QMainWindow*>(&parent) != nullptr; // which it hides by moving them out
    children.removeIf([&](const QWidget* child) {
        return child->isWindow() || !child->isVisible() ||
               (holdsDocks && !parent.rect().intersects(child->geometry())) || isOnlyToLookAt(*child);
    });
    sortAsRead({children.data(), static_cast<std::size_t>(children.size())});
    for (QWidget* child : children) {
        found.append(child);
        appendAsRead(*child, found);
    }
}

// Going backwards, Qt finds a link at the very start of a label again and again.
class LinkLabelExit final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* label, QEvent* event) override {
        return event->type() == QEvent::KeyPress &&
               static_cast<QKeyEvent*>(event)->key() == Qt::Key_Backtab &&
               moveFocusInReadingOrder(*static_cast<QWidget*>(label)->window(), false);
    }
};

class FocusRingFrame final : public QWidget {
public:
    static constexpr int thickness = 2;

    explicit FocusRingFrame(QWidget* window) : QWidget(window) {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent*) override { QPainter(this).fillRect(rect(), theme().accent); }
};

} // namespace

QWidgetList inReadingOrder(QWidget& root) {
    QWidgetList found;
    appendAsRead(root, found);
    return found;
}

bool moveFocusInReadingOrder(QWidget& window, bool forwards) {
    QWidgetList order = inReadingOrder(window);
    if (!forwards)
        std::ranges::reverse(order);
    const qsizetype now = order.indexOf(window.focusWidget());
    for (qsizetype ahead = 1; ahead <= order.size(); ++ahead) {
        QWidget* next = order[(now + ahead) % order.size()];
        if (next->isEnabled() && !next->focusProxy() && (next->focusPolicy() & Qt::TabFocus) != 0) {
            next->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

void reachLinksByKey(QLabel* label) {
    label->setTextInteractionFlags(label->textInteractionFlags() | Qt::LinksAccessibleByMouse |
                                   Qt::LinksAccessibleByKeyboard);
    label->setFocusPolicy(Qt::TabFocus);
    label->installEventFilter(new LinkLabelExit(label));
}

FocusRing::FocusRing(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

FocusRing::~FocusRing() {
    delete m_frame;
}

bool FocusRing::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            watched == QApplication::focusWidget() && !watched->inherits("QMenuBar") &&
            (m_target || reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason))
            surround(QApplication::focusWidget());
        break;
    case QEvent::FocusOut:
        if (watched == m_target && m_frame)
            m_frame->hide();
        break;
    case QEvent::MouseButtonPress: surround(nullptr); break;
    case QEvent::Move:
    case QEvent::Resize:
    case QEvent::Hide:
        if (m_target && watched->isWidgetType() && static_cast<QWidget*>(watched)->isAncestorOf(m_target))
            surround(m_target);
        break;
    default: break;
    }
    return false;
}

void FocusRing::surround(QWidget* target) {
    m_target = target;
    if (!target || !target->isVisible()) {
        if (m_frame)
            m_frame->hide();
        return;
    }
    QWidget* window = target->window();
    if (!m_frame || m_frame->parentWidget() != window) {
        delete m_frame;
        m_frame = new FocusRingFrame(window);
    }
    QRect inSight = window->rect();
    for (const QWidget* own = target; own != window; own = own->parentWidget())
        inSight &= QRect(own->mapTo(window, QPoint()), own->size());
    constexpr int inset = FocusRingFrame::thickness;
    m_frame->setGeometry(inSight);
    m_frame->setMask(QRegion(m_frame->rect()) - m_frame->rect().adjusted(inset, inset, -inset, -inset));
    m_frame->raise();
    m_frame->show();
}

} // namespace widgets
