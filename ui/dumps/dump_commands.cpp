#include "ui/dumps/dump_commands.h"

#include "ui/dumps/thresholds_dialog.h"
#include "widgets/icons.h"
#include "widgets/picker.h"
#include "widgets/text.h"

#include <QFileDialog>
#include <QMenu>
#include <QToolTip>

namespace ui {

DumpCommands::DumpCommands(DumpState& state, QWidget* window)
    : QObject(window), rootCause(make(tr("Go to the &Root Cause"), {Qt::Key_R})),
      nextProblem(make(tr("&Next Problem"), {Qt::Key_N, Qt::Key_F8})),
      previousProblem(make(tr("Pre&vious Problem"), {Qt::SHIFT | Qt::Key_N, Qt::SHIFT | Qt::Key_F8})),
      search(make(tr("&Find Calls"), {Qt::Key_Slash, QKeySequence::Find})),
      goToPeer(make(tr("&Go to the Same Collective on Another Rank…"), {Qt::Key_G})),
      swapSides(make(tr("&Swap Target and Golden"), {Qt::Key_X})),
      pairByHand(make(tr("&Pair This Call With…"), {Qt::Key_P})),
      pairWithContents(make(tr("Pair This Module and Its &Contents With…"), {Qt::SHIFT | Qt::Key_P})),
      unpair(make(tr("&Unpair This Call"), {Qt::Key_U})),
      unpairWithContents(make(tr("Unpair This Module and Its Contents"), {Qt::SHIFT | Qt::Key_U})),
      undo(make(tr("Un&do the Pairing"), {Qt::CTRL | Qt::Key_Z})),
      redo(make(tr("R&edo the Pairing"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z})),
      forgetPairs(make(tr("Forget the Pairs Made by &Hand"))), addMapping(make(tr("Use a &Mapping File…"))),
      forgetMappings(make(tr("Forget the Mapping Files"))), thresholds(make(tr("&Thresholds…"), {Qt::Key_T})),
      m_state(state), m_window(window) {
    nextProblem->setIcon(widgets::icon(widgets::Glyph::Down));
    previousProblem->setIcon(widgets::icon(widgets::Glyph::Up));
    swapSides->setIcon(widgets::icon(widgets::Glyph::Swap));
    rootCause->setIcon(widgets::icon(widgets::Glyph::Culprit));
    connect(rootCause, &QAction::triggered, &state, &DumpState::chooseRootCause);
    connect(swapSides, &QAction::triggered, this,
            [this] { m_state.workspace().project().swapSides(JobPtr(m_state.workspace().job())); });
    connectPairing();
    connect(goToPeer, &QAction::triggered, this, &DumpCommands::askForPeer);
    connect(forgetMappings, &QAction::triggered, this,
            [this] { m_state.changeNotes([](DumpNotes& notes) { notes.mappingFiles.clear(); }); });
    connect(addMapping, &QAction::triggered, this, [this] {
        const QString path = QFileDialog::getOpenFileName(
            m_window, tr("Use a Mapping File"), QFileInfo(m_state.workspace().job()->sources.path).path(),
            tr("msprobe's mappings (*.yaml *.yml);;All files (*)"));
        if (!path.isEmpty())
            m_state.changeNotes([&](DumpNotes& notes) { notes.mappingFiles.append(path); });
    });
    connect(thresholds, &QAction::triggered, this, &DumpCommands::askForThresholds);
    connect(&state, &DumpState::choiceChanged, this, &DumpCommands::enable);
    connect(&state, &DumpState::subjectChanged, this, &DumpCommands::enablePairing);
    connect(&state, &DumpState::refused, this, [this](const QString& why) {
        QToolTip::showText(m_window->mapToGlobal(m_window->rect().center()), widgets::toolTipText(why),
                           m_window, {}, 5000);
    });
    enable();
}

void DumpCommands::takeOver(QAction* action, std::function<bool()> answer) {
    if (!m_answers.contains(action))
        connect(action, &QAction::triggered, this, [this, action] {
            for (const std::function<bool()>& own : m_answers.at(action)) {
                if (own())
                    break;
            }
        });
    m_answers[action].push_back(std::move(answer));
}

QAction* DumpCommands::make(const QString& text, const QList<QKeySequence>& keys) {
    auto* action = new QAction(text, this);
    action->setShortcuts(keys);
    return action;
}

void DumpCommands::fillMenu(QMenu& menu) const {
    menu.addActions({rootCause, nextProblem, previousProblem, search, goToPeer});
    menu.addSeparator();
    menu.addActions({pairByHand, pairWithContents, unpair, unpairWithContents, undo, redo, forgetPairs});
    menu.addSeparator();
    menu.addActions({addMapping, forgetMappings, swapSides, thresholds});
}

void DumpCommands::enable() const {
    const JobPtr& job = m_state.workspace().job();
    const bool hasCall = m_state.call() != model::noIndex;
    const bool hasGolden = m_state.run() && m_state.run()->question.golden;
    for (QAction* action : {rootCause, nextProblem, previousProblem, search})
        action->setEnabled(hasCall);
    swapSides->setEnabled(hasGolden);
    addMapping->setEnabled(hasGolden);
    thresholds->setEnabled(m_state.run() && m_state.run()->isComparison());
    goToPeer->setEnabled(!m_state.peerRanks().empty());
    enablePairing();
    forgetMappings->setEnabled(job && !job->notes.dumps.mappingFiles.isEmpty());
}

void DumpCommands::askForPeer() {
    std::vector<widgets::PickerItem> items;
    for (const int rank : m_state.peerRanks())
        items.push_back({tr("Rank %1").arg(rank), {}, [this, rank] { m_state.choosePeer(rank); }});
    if (items.size() == 1)
        items.front().chosen();
    else
        widgets::showPicker(m_window, tr("The rank to go to"), std::move(items));
}

void DumpCommands::askForThresholds() {
    showThresholdsDialog(m_window, m_state.workspace().job()->notes.dumps.thresholds,
                         [this](const analysis::Thresholds& chosen) {
                             m_state.changeNotes([&](DumpNotes& notes) { notes.thresholds = chosen; });
                         });
}

} // namespace ui
