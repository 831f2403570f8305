#include "ui/dumps/dump_commands.h"

#include "ui/dumps/thresholds_dialog.h"
#include "widgets/icons.h"
#include "widgets/picker.h"
#include "widgets/text.h"

#include <QFileDialog>
#include <QMenu>

namespace ui {

DumpCommands::DumpCommands(DumpState& state, QWidget* window)
    : QObject(window), rootCause(make(tr("Go to the &Root Cause"), {Qt::Key_R})),
      nextProblem(make(tr("&Next Problem"), {Qt::Key_N, Qt::Key_F8})),
      previousProblem(make(tr("Pre&vious Problem"), {Qt::SHIFT | Qt::Key_N, Qt::SHIFT | Qt::Key_F8})),
      search(make(tr("&Find Calls"), {Qt::Key_Slash, QKeySequence::Find})),
      swapSides(make(tr("&Swap Target and Golden"), {Qt::Key_X})),
      pairByHand(make(tr("&Pair This Call With…"), {Qt::Key_P})),
      unpair(make(tr("&Unpair This Call"), {Qt::Key_U})),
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
    connect(pairByHand, &QAction::triggered, this, &DumpCommands::askForPartner);
    connect(unpair, &QAction::triggered, this, [this] {
        setPartner(std::string(m_state.comparison()->nameOf(m_state.comparison()->calls[m_state.call()])),
                   {});
    });
    connect(forgetPairs, &QAction::triggered, this,
            [this] { m_state.changeNotes([](DumpNotes& notes) { notes.handPairs.clear(); }); });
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
    enable();
}

QAction* DumpCommands::make(const QString& text, const QList<QKeySequence>& keys) {
    auto* action = new QAction(text, this);
    action->setShortcuts(keys);
    return action;
}

void DumpCommands::fillMenu(QMenu& menu) const {
    menu.addActions({rootCause, nextProblem, previousProblem, search});
    menu.addSeparator();
    menu.addActions({pairByHand, unpair, forgetPairs, addMapping, forgetMappings});
    menu.addSeparator();
    menu.addActions({swapSides, thresholds});
}

void DumpCommands::enable() const {
    const JobPtr& job = m_state.workspace().job();
    const bool hasCall = m_state.call() != model::noIndex;
    const bool hasGolden = m_state.run() && m_state.run()->question.golden;
    const analysis::ComparedCall call =
        hasCall ? m_state.comparison()->calls[m_state.call()] : analysis::ComparedCall{};
    for (QAction* action : {rootCause, nextProblem, previousProblem, search})
        action->setEnabled(hasCall);
    swapSides->setEnabled(hasGolden);
    addMapping->setEnabled(hasGolden);
    thresholds->setEnabled(m_state.run() && m_state.run()->isComparison());
    pairByHand->setEnabled(hasGolden && hasCall);
    unpair->setEnabled(hasGolden && call.target != model::noIndex && call.golden != model::noIndex);
    forgetPairs->setEnabled(job && !job->notes.dumps.handPairs.empty());
    forgetMappings->setEnabled(job && !job->notes.dumps.mappingFiles.isEmpty());
}

// The calls of the other side in the same pass: those without a partner first, and then the nearest.
void DumpCommands::askForPartner() {
    const analysis::Comparison& comparison = *m_state.comparison();
    const analysis::ComparedCall& own = comparison.calls[m_state.call()];
    const bool isTarget = own.target != model::noIndex;
    const model::Dump& other = isTarget ? *comparison.pair->golden : *comparison.pair->target;
    std::vector<std::tuple<bool, std::int64_t, std::uint32_t>> candidates;
    for (std::uint32_t index = 0; index < comparison.calls.size(); ++index) {
        const analysis::ComparedCall& call = comparison.calls[index];
        if (const std::uint32_t theirs = isTarget ? call.golden : call.target;
            theirs != model::noIndex && other.calls[theirs].pass == comparison.sourceOf(own).pass)
            candidates.emplace_back(call.target != model::noIndex && call.golden != model::noIndex,
                                    std::abs(std::int64_t{index} - m_state.call()), theirs);
    }
    std::ranges::sort(candidates);
    const std::string name(comparison.nameOf(own));
    std::vector<widgets::PickerItem> items;
    for (const auto& candidate : candidates) {
        const std::string theirs(other.strings[other.calls[std::get<2>(candidate)].name]);
        items.push_back({widgets::qt(theirs), std::get<0>(candidate) ? QString() : tr("unmatched"),
                         [this, isTarget, name, theirs] {
                             isTarget ? setPartner(name, theirs) : setPartner(theirs, name);
                         }});
    }
    widgets::showPicker(m_window, tr("The partner of %1").arg(widgets::qt(name)), std::move(items));
}

void DumpCommands::setPartner(const std::string& target, const std::string& golden) {
    m_state.chooseIn(m_state.unit(), target);
    m_state.changeNotes([&](DumpNotes& notes) {
        std::erase_if(notes.handPairs, [&](const analysis::HandPair& pair) { return pair.target == target; });
        notes.handPairs.push_back({target, golden});
    });
}

void DumpCommands::askForThresholds() {
    showThresholdsDialog(m_window, m_state.workspace().job()->notes.dumps.thresholds,
                         [this](const analysis::Thresholds& chosen) {
                             m_state.changeNotes([&](DumpNotes& notes) { notes.thresholds = chosen; });
                         });
}

} // namespace ui
