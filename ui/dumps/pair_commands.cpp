// The commands of DumpCommands that pair calls by hand.
#include "ui/dumps/dump_commands.h"
#include "widgets/picker.h"
#include "widgets/text.h"

#include <QMenu>

namespace ui {

using model::noIndex;

void DumpCommands::connectPairing() {
    connect(pairByHand, &QAction::triggered, this, [this] { askForPartner(false); });
    connect(pairWithContents, &QAction::triggered, this, [this] { askForPartner(true); });
    for (QAction* action : {unpair, unpairWithContents}) {
        connect(action, &QAction::triggered, this, [this, withChildren = action == unpairWithContents] {
            // A golden's call is unpaired by its partner's name.
            const PairSubject subject = m_state.subject();
            setPartner({subject.isTarget ? subject.name : subject.partner, {}, withChildren});
        });
    }
    connect(forgetPairs, &QAction::triggered, this, [this] { m_state.setPairs({}); });
    connect(undo, &QAction::triggered, &m_state, &DumpState::undoPairing);
    connect(redo, &QAction::triggered, &m_state, &DumpState::redoPairing);
}

void DumpCommands::enablePairing() const {
    const PairSubject& subject = m_state.subject();
    const bool possible = m_state.run() && m_state.run()->question.golden && !subject.name.empty();
    pairByHand->setEnabled(possible && subject.hasValues);
    pairWithContents->setEnabled(possible && subject.isModule);
    unpair->setEnabled(possible && subject.hasValues && !subject.partner.empty());
    unpairWithContents->setEnabled(possible && subject.isModule &&
                                   (subject.isTarget || !subject.partner.empty()));
    forgetPairs->setEnabled(m_state.workspace().job() &&
                            !m_state.workspace().job()->notes.dumps.handPairs.empty());
    undo->setEnabled(m_state.canUndoPairing());
    redo->setEnabled(m_state.canRedoPairing());
}

void DumpCommands::offerPairing(QMenu& menu, const PairSubject& earlier, const PairSubject& now) {
    if (!m_state.run()->question.golden || earlier.name.empty() || now.name.empty() ||
        earlier.isTarget == now.isTarget)
        return;
    const analysis::HandPair pair{(now.isTarget ? now : earlier).name, (now.isTarget ? earlier : now).name};
    const QString other = widgets::menuText(widgets::qt(earlier.name));
    if (earlier.hasValues && now.hasValues && earlier.partner != now.name)
        menu.addAction(tr("Pair With %1").arg(other), this, [this, pair] { setPartner(pair); });
    if (earlier.isModule && now.isModule)
        menu.addAction(tr("Pair With %1, and Their Contents").arg(other), this, [this, pair] {
            setPartner({pair.target, pair.golden, true});
        });
    menu.addSeparator();
}

// The calls of the other side in the same pass: those without a partner first, and then the nearest. Modules
// that only the structure names come last.
void DumpCommands::askForPartner(bool withChildren) {
    const analysis::Comparison& comparison = *m_state.comparison();
    const PairSubject subject = m_state.subject();
    const model::Dump& other = subject.isTarget ? *comparison.pair->golden : *comparison.pair->target;
    std::vector<std::tuple<int, std::int64_t, model::StringId>> candidates;
    std::vector<bool> listed(other.strings.size());
    listed[0] = true;
    for (std::uint32_t index = 0; index < comparison.calls.size(); ++index) {
        const analysis::ComparedCall& call = comparison.calls[index];
        const std::uint32_t theirs = subject.isTarget ? call.golden : call.target;
        if (theirs == noIndex)
            continue;
        listed[other.calls[theirs].name] = true;
        if (other.calls[theirs].pass == subject.pass &&
            (!withChildren || other.calls[theirs].kind == model::CallKind::Module))
            candidates.emplace_back(call.target != noIndex && call.golden != noIndex,
                                    std::abs(std::int64_t{index} - m_state.call()), other.calls[theirs].name);
    }
    for (const auto& [name, parent] : other.structure) {
        if (withChildren && !listed[parent])
            candidates.emplace_back(2, std::ssize(candidates), parent);
        listed[parent] = true;
    }
    std::ranges::sort(candidates);
    std::vector<widgets::PickerItem> items;
    for (const auto& candidate : candidates) {
        const std::string theirs(other.strings[std::get<2>(candidate)]);
        const analysis::HandPair pair{subject.isTarget ? subject.name : theirs,
                                      subject.isTarget ? theirs : subject.name, withChildren};
        items.push_back({widgets::qt(theirs), std::get<0>(candidate) == 0 ? tr("unmatched") : QString(),
                         [this, pair] { setPartner(pair); }});
    }
    widgets::showPicker(m_window, tr("The partner of %1").arg(widgets::qt(subject.name)), std::move(items));
}

void DumpCommands::setPartner(const analysis::HandPair& pair) {
    if (m_state.subject().hasValues)
        m_state.chooseIn(m_state.unit(), pair.target);
    else // or it would follow the root cause, wherever that goes
        m_state.choose(m_state.call());
    std::vector<analysis::HandPair> pairs = m_state.workspace().job()->notes.dumps.handPairs;
    std::erase_if(pairs, [&](const analysis::HandPair& own) {
        return own.target == pair.target && (pair.withChildren || !own.withChildren);
    });
    pairs.push_back(pair);
    m_state.setPairs(std::move(pairs));
}

} // namespace ui
