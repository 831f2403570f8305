#include "ui/views/memory_view.h"

#include "ui/compare/baseline_switch.h"
#include "ui/compare/compare_state.h"
#include "ui/views/memory_choice.h"
#include "ui/views/scope_controls.h"
#include "widgets/change.h"
#include "widgets/controls.h"
#include "widgets/plots/memory_chart.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QEvent>
#include <QLabel>
#include <QVBoxLayout>

namespace ui {

using widgets::bytesText;

MemoryView::MemoryView(Workspace& workspace)
    : PageView(workspace, "memory", tr("Memory")),
      m_scope(new ScopeControls(workspace, {[&workspace] { return memoryRank(workspace); }})),
      m_pool(choiceBox(tr("Device and component"), 22)),
      m_switch(new BaselineSwitch(workspace, "memoryDifference")), m_answer(widgets::plainLabel()),
      m_text(new QLabel), m_chart(new widgets::MemoryChart) {
    addControl(m_scope);
    addControl(m_pool);
    addControl(m_switch);
    addSpace();
    addExportButton([this] {
        if (!m_summary)
            return std::vector<model::Table>();
        std::vector tables{analysis::componentsTable({m_summary->ref.on}, {}),
                           analysis::stepLevelsTable({m_summary->ref}, {}), m_growth};
        if (m_difference)
            tables.insert(tables.begin(), analysis::memoryDifferenceTable(*m_difference));
        return tables;
    });
    offerChart(m_chart, "memory_curve", tr("Save the Chart…"));
    m_answer->setObjectName("answer");
    m_answer->setWordWrap(true);
    m_text->setObjectName("memoryText");
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_text->setIndent(4);
    m_text->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_chart->setMinimumHeight(8 * fontMetrics().height());
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 6, 8, 2);
    layout->setSpacing(2);
    layout->addWidget(m_answer);
    layout->addWidget(m_text);
    layout->addWidget(m_chart, 1);
    page->setFocusProxy(m_chart);
    setPage(page);

    connect(m_scope, &ScopeControls::changed, this, &MemoryView::invalidate);
    connect(m_switch, &BaselineSwitch::changed, this, [this] {
        m_summary.reset();
        invalidate();
    });
    connect(&workspace, &Workspace::narrowingChanged, this, &MemoryView::invalidate);
    connect(&workspace, &Workspace::jobChanged, this, [this] {
        m_difference.reset();
        m_baseRank.reset();
        m_summary.reset();
        m_growth = {};
        m_chart->setScene({});
        explainNoRank();
    });
    connect(&workspace, &Workspace::questionsChanged, this, &MemoryView::invalidate);
    connect(&workspace, &Workspace::notesChanged, this, &MemoryView::invalidate);
    connect(m_pool, &QComboBox::activated, this, [this](int index) {
        askFor(m_workspace.selection().questions.memory.list,
               [index](MemoryQuestion& question) { question.pool = static_cast<std::size_t>(index); });
    });
    connect(m_chart, &widgets::MemoryChart::momentChosen, this, [this](std::optional<model::Nanos> timeNs) {
        askFor(MemoryList::Alive, [timeNs](MemoryQuestion& question) { question.momentNs = timeNs; });
    });
    connect(m_text, &QLabel::linkActivated, this, [this](const QString& link) {
        askFor(link == "steps" ? MemoryList::Steps : MemoryList::Growth);
        if (link == "origin")
            m_workspace.jumpTo(m_growth.evidence(0), Spotlight::Memory);
    });
    connect(m_chart, &widgets::MemoryChart::activated, this,
            [this] { m_workspace.ask([](Selection&) {}, "allocations"); });
}

void MemoryView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && widget() && m_summary)
        presentText();
    PageView::changeEvent(event);
}

void MemoryView::askFor(MemoryList list, const std::function<void(MemoryQuestion&)>& change) {
    m_workspace.ask(
        [&](Selection& selection) {
            selection.questions.memory.list = list;
            if (change)
                change(selection.questions.memory);
        },
        "allocations", false); // the keys stay with the chart
}

void MemoryView::refresh() {
    const std::optional<analysis::PoolRef> ref = chosenPool(m_workspace);

    m_pool->clear();
    m_pool->setEnabled(ref.has_value());
    if (const model::RankPtr rank = memoryRank(m_workspace); !ref)
        return rank ? showMessage(tr("This rank has no record of memory.") + "\n\n" +
                                  widgets::qt(rank->remedy(model::Topic::Memory)))
                    : explainNoRank();
    for (const model::MemoryPool& pool : ref->rank().memory) {
        using enum model::MemoryPool::Kind;
        const QString kind = pool.kind == Allocator ? tr("%1 (an allocator)")
                             : pool.kind == Total   ? tr("%1 (a total)")
                                                    : "%1";
        m_pool->addItem(kind.arg(widgets::qt(pool.title())));
    }
    m_pool->setCurrentIndex(static_cast<int>(ref->index));
    const model::RankPtr base = m_switch->isOn() ? pairedRanks(m_workspace, ref->on.rank).base : nullptr;
    const std::optional<int> step = base ? m_workspace.selection().step : std::nullopt;
    if (m_summary && m_summary->ref == *ref && m_baseRank == base && m_step == step)
        return presentChart();
    m_task.run(
        [ref = *ref, base, step](const std::stop_token&) {
            return std::tuple(analysis::summariseMemory(ref),
                              analysis::growthTable({ref}, analysis::OriginBy::Operator),
                              base ? analysis::memoryDifference(base, ref, step) : std::nullopt);
        },
        [this, base,
         step](std::tuple<analysis::MemorySummary, model::Table, std::optional<analysis::MemoryDifference>>
                   result) {
            std::tie(m_summary, m_growth, m_difference) = std::move(result);
            std::tie(m_baseRank, m_step) = std::tie(base, step);
            presentText();
            presentChart();
        });
}

void MemoryView::presentChart() {
    const analysis::PoolRef& ref = m_summary->ref;
    const auto curve = [](const analysis::PoolRef& of, std::optional<std::uint32_t> index) {
        return index ? &of.rank().counters[*index] : nullptr;
    };
    widgets::MemoryScene::Baseline baseline;
    if (m_difference) {
        const analysis::PoolRef& base = m_difference->pools.base;
        baseline = {base.on.rank, curve(base, base.pool().allocated), curve(base, base.pool().reserved),
                    m_difference->aheadNs(), m_difference->times.base.shifted(-m_difference->aheadNs())};
    }
    m_chart->setScene({ref.on,
                       curve(ref, ref.pool().allocated),
                       curve(ref, ref.pool().reserved),
                       {m_summary->peak.timeNs, static_cast<double>(m_summary->peak.bytes)},
                       m_workspace.selection().questions.memory.momentNs.value_or(m_summary->peak.timeNs),
                       m_workspace.job()->notes.markers,
                       {},
                       baseline});
    showPage();
}

QString MemoryView::differenceText() const {
    if (!m_difference)
        return !m_switch->isOn() ? QString()
               : m_baseRank
                   ? tr("The baseline has no record of this memory.") + ' ' +
                         widgets::qt(m_baseRank->memory.empty() ? m_baseRank->remedy(model::Topic::Memory)
                                                                : "")
                   : whyNoPartner(m_workspace);
    const auto& [base, now] = m_difference->steps;
    QString text = base && now
                       ? tr("The baseline's step %1 is drawn from the start of step %2.").arg(*base).arg(*now)
                       : tr("A side has no steps, so the baseline is drawn from the start of the capture.");
    if (m_difference->pools.base.pool().fromZero != m_difference->pools.now.pool().fromZero)
        text += ' ' + tr("Only one side counts what was allocated before its capture, so compare the shapes "
                         "and not the levels.");
    return text;
}

void MemoryView::presentText() {
    const analysis::MemorySummary& summary = *m_summary;
    const model::Rank& rank = summary.ref.rank();
    const auto link = [](const QString& target, const QString& text) {
        return QString("<a href='%1' style='text-decoration:none; color:%2'>%3</a>")
            .arg(target, widgets::theme().accent.name(), text.toHtmlEscaped());
    };
    const model::Step* step = rank.stepAt(summary.peak.timeNs);
    const QString whose =
        widgets::captionText({widgets::qt(rank.label), widgets::qt(summary.ref.pool().title())});
    const QString level = (summary.ref.pool().allocated ? tr("%1 allocated") : tr("%1 reserved"))
                              .arg(bytesText(summary.peak.bytes));
    const QString growth =
        summary.growthPerStepBytes > 0
            ? ' ' + tr("It grows by %1 a step.").arg(bytesText(*summary.growthPerStepBytes))
            : QString();
    m_answer->setText(
        (step ? tr("%1 peaks at %2, in step %3.").arg(whose, level, QString::number(step->number))
              : tr("%1 peaks at %2.").arg(whose, level)) +
        (!m_difference ? QString()
         : m_difference->peakBytes.now == m_difference->peakBytes.base
             ? ' ' + tr("The baseline's peak is the same.")
             : ' ' + tr("That is %1 against the baseline's %2.")
                         .arg(widgets::bytesChangeText(m_difference->peakBytes.now -
                                                       m_difference->peakBytes.base),
                              bytesText(m_difference->peakBytes.base))) +
        growth);

    m_chart->setAccessibleDescription(widgets::captionText({m_workspace.job()->sources.name, whose}));
    QStringList lines;
    if (const QString difference = differenceText(); !difference.isEmpty())
        lines << difference.toHtmlEscaped();
    if (summary.ref.pool().fromZero)
        lines << tr(
            "The profiler counted only what was allocated while it ran, so the real levels are higher.");
    if (const std::int64_t reserved = summary.peak.reservedBytes.value_or(0);
        summary.ref.pool().allocated && reserved > 0)
        lines << tr("Of the %1 reserved then, %2 (%3%) is unused: cached or fragmented.")
                     .arg(bytesText(reserved), bytesText(reserved - summary.peak.bytes),
                          QString::number(qRound(100.0 * static_cast<double>(reserved - summary.peak.bytes) /
                                                 static_cast<double>(reserved))));
    if (summary.steps.size() > 1)
        lines << tr("%1 go from %2 to %3.")
                     .arg(link("steps", tr("The levels at the steps' ends")),
                          bytesText(summary.steps.front().end.bytes),
                          bytesText(summary.steps.back().end.bytes));
    else if (summary.steps.size() == 1)
        lines << tr("One step cannot show a leak; record three or more.");
    const std::int64_t topBytes =
        m_growth.rowCount > 0 ? std::get<std::int64_t>(m_growth.column("growth_bytes")->value(0)) : 0;
    if (topBytes > 0 && summary.steps.size() > 1 &&
        summary.steps.back().end.bytes > summary.steps.front().end.bytes)
        lines << tr("Of %1, the largest share is from %2: %3.")
                     .arg(link("growth", tr("that growth")),
                          link("origin",
                               widgets::shortened(
                                   widgets::qt(model::exactText(m_growth.columns.front().value(0))), 60)),
                          bytesText(topBytes));
    m_text->setText(widgets::tightened(lines.join(' ')));
    m_text->setVisible(!lines.isEmpty());
}

} // namespace ui
