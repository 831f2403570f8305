#include "ui/window/command_help.h"

#include "ui/window/dock_area.h"
#include "ui/window/main_window.h"
#include "widgets/controls.h"
#include "widgets/focus.h"
#include "widgets/picker.h"

#include <QApplication>
#include <QComboBox>
#include <QMenuBar>
#include <QToolButton>

namespace ui {
namespace {

class CommandLister {
    Q_DECLARE_TR_FUNCTIONS(ui::CommandLister)
public:
    std::vector<ListedCommand> commands;

    void addActions(const QList<QAction*>& actions, const QString& place, bool enabled, bool inMenuBar) {
        for (QAction* action : actions) {
            const QString name = widgets::commandName(action->text());
            if (!action->isVisible() || name.isEmpty() || !m_seen.insert(action).second)
                continue;
            if (QMenu* menu = QMenu::menuInAction(action)) {
                Q_EMIT menu->aboutToShow(); // some are filled or enabled only then
                addActions(menu->actions(), inMenuBar ? name : place, enabled && action->isEnabled(),
                           inMenuBar);
            } else {
                add({place, name, keysOf(*action), enabled && action->isEnabled(), action->isChecked(),
                     whileAlive(action, &QAction::trigger)});
            }
        }
    }

    void addControlsOf(QWidget& pane, const QString& place) {
        QWidgetList controls = widgets::inReadingOrder(pane);
        // Of two tables with the same commands, the one with the focus is meant.
        std::stable_partition(controls.begin(), controls.end(), std::mem_fn(&QWidget::hasFocus));
        for (QWidget* control : std::as_const(controls)) {
            const auto* tool = qobject_cast<QToolButton*>(control);
            if (tool && tool->menu())
                addActions(tool->menu()->actions(), place, tool->isEnabled(), false);
            else if (auto* button = qobject_cast<QAbstractButton*>(control);
                     button && button->actions().isEmpty())
                addButton(*button, place);
            else if (auto* box = qobject_cast<QComboBox*>(control))
                addChoices(*box, place);
            else
                addActions(control->actions(), place, control->isEnabled(), false);
        }
    }

private:
    template <typename Object>
    static std::function<void()> whileAlive(Object* object, void (Object::*call)()) {
        return [own = QPointer(object), call] {
            if (own)
                (own->*call)();
        };
    }

    static QString keysOf(const QAction& action) {
        QStringList keys;
        for (const QKeySequence& key : action.shortcuts().mid(0, 2))
            keys.append(key.toString(QKeySequence::NativeText));
        return keys.join(tr(" or "));
    }

    void add(ListedCommand command) {
        if (!command.name.isEmpty() && m_names.emplace(command.place, command.name).second)
            commands.push_back(std::move(command));
    }

    void addButton(QAbstractButton& button, const QString& place) {
        QString name =
            button.accessibleName().isEmpty() ? widgets::commandName(button.text()) : button.accessibleName();
        if (!button.accessibleDescription().isEmpty()) // which tells the stages' buttons apart
            name += " (" + button.accessibleDescription() + ')';
        add({place,
             name,
             {},
             button.isEnabled(),
             button.isChecked(),
             whileAlive(&button, &QAbstractButton::click)});
    }

    // A long list, such as that of the ranks, is only opened.
    void addChoices(QComboBox& box, const QString& place) {
        constexpr int mostListed = 12;
        if (box.count() > mostListed)
            return add({place,
                        box.accessibleName() + u'…',
                        {},
                        box.isEnabled(),
                        false,
                        whileAlive(&box, &QComboBox::showPopup)});
        for (int index = 0; index < box.count(); ++index) {
            const QModelIndex item = box.model()->index(index, 0);
            add({place,
                 box.accessibleName() + " → " + box.itemText(index),
                 {},
                 box.isEnabled() && item.flags().testFlag(Qt::ItemIsEnabled),
                 index == box.currentIndex(),
                 [own = QPointer(&box), index] {
                     if (own && index < own->count()) {
                         own->setCurrentIndex(index);
                         Q_EMIT own->activated(index);
                     }
                 }});
        }
    }

    std::set<const QAction*> m_seen;
    std::set<std::pair<QString, QString>> m_names;
};

// Of each kind of data that is not shown, the views are offered once: for the current job, or else the first.
void offerOtherJobs(MainWindow& window, Workspace& workspace, std::vector<widgets::PickerItem>& items) {
    std::vector<JobPtr> jobs = workspace.project().jobs();
    std::stable_partition(jobs.begin(), jobs.end(),
                          [&](const JobPtr& job) { return job == workspace.job(); });
    std::set<const DockArea*> offered{window.shownArea()};
    for (const JobPtr& job : jobs) {
        const auto show = [&window, &workspace, job](View* view) {
            if (std::ranges::count(workspace.project().jobs(), job) == 0)
                return;
            window.showJob(job);
            if (view)
                view->bringToFront();
        };
        if (job != workspace.job())
            items.push_back(
                {CommandLister::tr("Go to %1").arg(job->sources.name), {}, [show] { show(nullptr); }});
        if (const DockArea& area = window.areaOf(job->kind()); offered.insert(&area).second) {
            for (View* view : area.views())
                items.push_back(
                    {job->sources.name + ": " + view->windowTitle(), {}, [show, view] { show(view); }});
        }
    }
}

} // namespace

std::vector<ListedCommand> listCommands(MainWindow& window) {
    CommandLister lister;
    lister.addActions(window.menuBar()->actions(), {}, true, true);
    for (View* view : window.shownArea() ? window.shownArea()->views() : std::vector<View*>()) {
        if (view->isInFront())
            lister.addControlsOf(*view, view->windowTitle());
    }
    if (!window.shownArea())
        lister.addControlsOf(*window.centralWidget(), CommandLister::tr("Start Page"));
    return std::move(lister.commands);
}

void showCommandPicker(MainWindow& window, Workspace& workspace) {
    std::vector<widgets::PickerItem> items;
    for (ListedCommand& command : listCommands(window)) {
        if (command.enabled)
            items.push_back({command.place + ": " + command.name,
                             ((command.checked ? "✓  " : "") + command.keys).trimmed(),
                             std::move(command.run)});
    }
    offerOtherJobs(window, workspace, items);
    widgets::showPicker(&window, CommandLister::tr("Find a command"), std::move(items));
}

} // namespace ui
