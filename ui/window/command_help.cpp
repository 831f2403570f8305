#include "ui/window/command_help.h"

#include "widgets/picker.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QDialog>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace ui {
namespace {

class KeySheet {
    Q_DECLARE_TR_FUNCTIONS(ui::KeySheet)
public:
    using Lines = std::vector<std::pair<QString, QString>>;

    static Lines gestures() {
        return {{tr("W, S, Ctrl+wheel, pinch"), tr("Zoom at the pointer")},
                {tr("A, D, Shift+wheel"), tr("Pan")},
                {tr("Shift, Ctrl or middle drag"), tr("Pan")},
                {tr("Alt+drag"), tr("Zoom to a range")},
                {tr("Drag"), tr("Select an area; Alt stops the snapping")},
                {tr("Drag on the ruler"), tr("Select an area of all tracks")},
                {tr("Double-click"), tr("Frame a slice")},
                {tr("Click under the ruler"), tr("Add a flag; drag for a range")},
                {tr("Drag a track's name"), tr("Reorder it")},
                {tr("Enter, Shift+Enter"), tr("Next and previous search hit")},
                {tr("T, C (under Cluster)"), tr("The rank in the timeline; its late collective")}};
    }

    static Lines graphGestures() {
        return {{tr("Double-click, Enter, Space"), tr("Expand or collapse")},
                {tr("Arrow keys"), tr("Walk the tree; Shift takes in all inside")},
                {tr("O"), tr("Go to the other side")},
                {tr("W, S, Ctrl+wheel"), tr("Zoom")},
                {tr("F, 0"), tr("Fit; life size")},
                {tr("Drag, wheel, A, D"), tr("Pan")},
                {tr("Right-click on the other side"), tr("Pair with the selection")},
                {tr("Esc"), tr("Clear the search and the filter")}};
    }

    static QString section(const QString& title, const Lines& lines) {
        QString html = "<p style='font-weight:bold; margin:8px 0 2px 0'>" + title.toHtmlEscaped() +
                       "</p><table width='100%' cellspacing='0' cellpadding='1'>";
        for (const auto& [keys, meaning] : lines)
            html += "<tr><td width='42%' style='color:" + widgets::theme().accent.name() + "'>" +
                    keys.toHtmlEscaped() + "</td><td>" + meaning.toHtmlEscaped() + "</td></tr>";
        return html + "</table>";
    }
};

void forEachCommand(const QList<QAction*>& actions, const QString& menuTitle,
                    const std::function<void(const QString&, QAction*)>& visit) {
    for (QAction* action : actions) {
        if (!action->isVisible())
            continue;
        if (const QMenu* menu = QMenu::menuInAction(action))
            forEachCommand(menu->actions(), action->iconText(), visit);
        else if (!action->isSeparator())
            visit(menuTitle, action);
    }
}

QString keysOf(const QAction& action) {
    QStringList keys;
    for (const QKeySequence& key : action.shortcuts().mid(0, 2))
        keys.append(key.toString(QKeySequence::NativeText));
    return keys.join(KeySheet::tr(" or "));
}

} // namespace

void showCommandPicker(QMenuBar& menus) {
    std::vector<widgets::PickerItem> items;
    forEachCommand(menus.actions(), {}, [&](const QString& menu, QAction* action) {
        if (action->isEnabled()) {
            items.push_back({menu + ": " + action->iconText(), keysOf(*action), [own = QPointer(action)] {
                                 if (own)
                                     own->trigger();
                             }});
        }
    });
    widgets::showPicker(&menus, KeySheet::tr("Find a command"), std::move(items));
}

void showKeySheet(QMenuBar& menus, bool forDumps) {
    std::vector<std::pair<QString, KeySheet::Lines>> sections{
        forDumps ? std::pair(KeySheet::tr("In the graph"), KeySheet::graphGestures())
                 : std::pair(KeySheet::tr("Mouse and held keys"), KeySheet::gestures())};
    std::size_t lineCount = sections.front().second.size();
    forEachCommand(menus.actions(), {}, [&](const QString& menu, QAction* action) {
        if (action->shortcut().isEmpty())
            return;
        if (sections.back().first != menu)
            sections.emplace_back(menu, KeySheet::Lines{});
        sections.back().second.emplace_back(keysOf(*action), action->iconText());
        ++lineCount;
    });
    QString html = "<table width='100%' cellspacing='0' cellpadding='8'><tr><td width='50%'>";
    std::size_t written = 0;
    for (const auto& [title, lines] : sections) {
        const bool firstHalf = written < lineCount / 2;
        written += lines.size();
        html += KeySheet::section(title, lines) +
                (firstHalf && written >= lineCount / 2 ? "</td><td width='50%'>" : "");
    }
    auto* dialog = new QDialog(menus.window());
    dialog->setObjectName("keySheet");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(KeySheet::tr("Keys and Gestures"));
    auto* text = new QTextBrowser;
    text->setHtml(html + "</td></tr></table>");
    (new QVBoxLayout(dialog))->addWidget(text);
    dialog->layout()->setContentsMargins(0, 0, 0, 0);
    dialog->resize(QSize(70, 46) * menus.fontMetrics().height());
    dialog->show();
}

} // namespace ui
