#include "ui/views/allocations_view.h"

#include "ui/views/memory_choice.h"
#include "ui/views/scope_controls.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QLabel>

namespace ui {

AllocationsView::AllocationsView(Workspace& workspace)
    : TableView(workspace, "allocations", tr("Allocations")),
      m_list(choiceBox(tr("What to list"), 13,
                       {tr("Alive"), tr("Growth"), tr("All blocks"), tr("Steps"), tr("Components"),
                        tr("Peaks of all ranks")})),
      m_by(choiceBox(tr("What to group by"), 10, {tr("By operator"), tr("By module")})),
      m_summary(widgets::plainLabel({}, true)) {
    m_list->setObjectName("allocationsList");
    m_summary->setObjectName("allocationsSummary");
    m_summary->setIndent(10);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (QComboBox* choice : {m_list, m_by}) {
        addControl(choice);
        connect(choice, &QComboBox::activated, this, [this] {
            m_workspace.ask([this](Selection& selection) {
                selection.questions.memory.list = static_cast<MemoryList>(m_list->currentIndex());
                selection.questions.memory.by = static_cast<analysis::OriginBy>(m_by->currentIndex());
            });
        });
    }
    addControl(m_summary, 1);
    addFilterAndExport();
    jumpOnChoice(Spotlight::Memory);
    for (const auto signal :
         {&Workspace::ranksChanged, &Workspace::narrowingChanged, &Workspace::questionsChanged})
        connect(&workspace, signal, this, &AllocationsView::follow);
}

void AllocationsView::follow() {
    const Selection& selection = m_workspace.selection();
    const std::tuple asked(chosenPool(m_workspace), selection.questions.memory,
                           m_workspace.aligned().ranks.size());
    if (std::exchange(m_asked, asked) != asked || !std::get<0>(asked))
        invalidate();
}

void AllocationsView::refresh() {
    const std::optional<analysis::PoolRef> ref = std::get<0>(m_asked);
    const MemoryQuestion question = std::get<1>(m_asked);
    m_list->setCurrentIndex(static_cast<int>(question.list));
    m_by->setCurrentIndex(static_cast<int>(question.by));
    m_by->setEnabled(question.list == MemoryList::Alive || question.list == MemoryList::Growth);
    m_summary->clear();

    if (const model::RankPtr rank = memoryRank(m_workspace); !ref)
        return showTable({}, rank ? widgets::qt(rank->remedy(model::Topic::Memory)) : whyNoRank());

    const analysis::MemoryMoment moment =
        question.momentNs ? analysis::momentAt(*ref, *question.momentNs) : analysis::peakOf(*ref);
    const QString whose =
        widgets::captionText({widgets::qt(ref->rank().label), widgets::qt(ref->pool().title())});
    const QString when =
        question.momentNs
            ? tr("at %1").arg(widgets::qt(model::formatTime(moment.timeNs - ref->on.shiftNs, 1000)))
            : tr("at the peak");
    if (question.list != MemoryList::Peaks)
        m_summary->setText(question.list == MemoryList::Alive
                               ? tr("%1: %2 %3").arg(whose, widgets::bytesText(moment.bytes), when)
                               : whose);
    m_task.run(
        [pool = *ref, question, moment, ranks = m_workspace.aligned().ranks](const std::stop_token&) {
            switch (question.list) {
            case MemoryList::Alive: return analysis::aliveTable("alive", {{pool, moment}}, question.by);
            case MemoryList::Growth: return analysis::growthTable({pool}, question.by);
            case MemoryList::Blocks: return analysis::allocationsTable({pool}, {});
            case MemoryList::Steps: return analysis::stepLevelsTable({pool}, {});
            case MemoryList::Components: return analysis::componentsTable({pool.on}, {});
            case MemoryList::Peaks: break;
            }
            return analysis::peaksTable(ranks, {});
        },
        [this, list = question.list](model::Table table) {
            showTable(std::move(table), list == MemoryList::Steps ? tr("The capture has no steps.")
                                        : list == MemoryList::Growth
                                            ? tr("No recorded block outlives its step.")
                                            : tr("No block is recorded here."));
        });
}

} // namespace ui
