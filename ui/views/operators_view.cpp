#include "ui/views/operators_view.h"

#include "ui/views/exports.h"
#include "ui/views/scope_controls.h"
#include "widgets/charts/split_chart.h"
#include "widgets/controls.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QLabel>

namespace ui {
namespace {

using analysis::GroupBy;
using analysis::OperatorsOf;

constexpr std::size_t topEntries = 7;

// By self time, which unlike the total adds up.
std::vector<widgets::SplitPart> topParts(const model::Table& table, const QString& othersName) {
    std::vector<std::pair<model::Nanos, std::size_t>> rows;
    for (std::size_t row = 0; row < table.rowCount; ++row)
        rows.emplace_back(-std::get<std::int64_t>(table.column("self_ns")->value(row)), row);
    std::partial_sort(rows.begin(),
                      rows.begin() + static_cast<std::ptrdiff_t>(std::min(topEntries, rows.size())),
                      rows.end());
    std::vector<widgets::SplitPart> parts;
    for (const auto& [negatedNs, row] : rows) {
        if (parts.size() == topEntries)
            parts.push_back(
                {othersName.arg(rows.size() - topEntries), 0, [] { return widgets::theme().raised; }});
        if (parts.size() > topEntries) {
            model::addDuration(parts.back().timeNs, -negatedNs);
            continue;
        }
        const std::string name = model::exactText(table.columns.front().value(row));
        const model::SliceRef slice = table.evidence(row);
        const model::Column* shapes = table.column("shapes");
        parts.push_back(
            {widgets::shortened(
                 widgets::qt(name + (shapes ? ' ' + model::exactText(shapes->value(row)) : "")), 300),
             -negatedNs,
             [kind = slice.rank->slices.kind[slice.id], shade = widgets::Theme::shadeOf(name)] {
                 return QColor(widgets::theme().sliceColour(kind, shade));
             },
             static_cast<int>(row)});
    }
    return parts;
}

} // namespace

OperatorsView::OperatorsView(Workspace& workspace)
    : TableView(workspace, "operators", tr("Operators")), m_of(choiceBox(tr("What to list"), 12)),
      m_by(choiceBox(tr("What to group by"), 10)),
      m_only(choiceBox(tr("Only a class or a phase"), 10, {tr("Any class")})),
      m_scope(new ScopeControls(workspace, {{}, tr("All steps"), true})),
      m_counters(new QCheckBox(tr("Counters"))), m_lack(widgets::plainLabel()),
      m_top(new widgets::SplitChart) {
    const std::pair<QString, OperatorsOf> kinds[] = {
        {tr("Kernels"), OperatorsOf::Kernels},         {tr("Compute"), OperatorsOf::Compute},
        {tr("Collectives"), OperatorsOf::Collectives}, {tr("Copies"), OperatorsOf::Copies},
        {tr("Host operators"), OperatorsOf::Host},     {tr("Runtime calls"), OperatorsOf::Runtime},
        {tr("All slices"), OperatorsOf::Slices}};
    for (const auto& [name, of] : kinds)
        m_of->addItem(name, static_cast<int>(of));
    m_by->addItems({tr("By name"), tr("By type"), tr("By shape"), tr("By module"), tr("By core"),
                    tr("By operator"), tr("By stack")});
    for (std::size_t index = 0; index < model::computeClassCount; ++index)
        m_only->addItem(widgets::qt(analysis::className(static_cast<model::ComputeClass>(index))));
    for (std::size_t index = 0; index < analysis::phaseCount; ++index)
        m_only->addItem(widgets::qt(analysis::phaseName(static_cast<analysis::Phase>(index))));

    m_counters->setToolTip(tr("Add the hardware counters as columns"));
    m_of->setObjectName("operatorsOf");
    m_by->setObjectName("operatorsBy");
    for (QComboBox* choice : {m_of, m_by, m_only}) {
        addControl(choice);
        connect(choice, &QComboBox::activated, this, &OperatorsView::ask);
    }
    addControl(m_scope);
    addControl(m_counters);
    addSpace();
    addFilterAndExport();
    jumpOnChoice(Spotlight::None);

    m_lack->setObjectName("note");
    m_lack->setWordWrap(true);
    m_lack->hide();
    m_top->setObjectName("top_entries");
    m_top->setAccessibleName(tr("The largest entries by self time"));
    exports().offer(m_top);
    addAbove(m_lack);
    addAbove(m_top);
    connect(m_top, &widgets::SplitChart::partChosen, this, [this](int row) {
        m_table->showRow(static_cast<std::size_t>(row));
        chooseRow(static_cast<std::size_t>(row), false);
    });
    connect(m_counters, &QCheckBox::clicked, this, &OperatorsView::ask);
    connect(m_scope, &ScopeControls::changed, this, &OperatorsView::invalidate);
    connect(&workspace, &Workspace::questionsChanged, this, [this] {
        if (const auto& asked = m_workspace.selection().questions.operators;
            std::exchange(m_asked, asked) != asked)
            invalidate();
    });
}

void OperatorsView::resizeEvent(QResizeEvent* event) {
    const bool tall = height() > 30 * fontMetrics().height();
    m_top->setFixedHeight(m_top->heightFor(tall ? static_cast<int>(m_top->parts().size()) : 0));
    if (event)
        TableView::resizeEvent(event);
}

analysis::OperatorQuery OperatorsView::query() const {
    return m_asked.value_or(analysis::OperatorQuery{analysis::defaultOperators(m_workspace.aligned().ranks)});
}

void OperatorsView::ask() {
    const int only = m_only->currentIndex() - 1;
    const int phase = only - static_cast<int>(model::computeClassCount);
    m_workspace.ask([&](Selection& selection) {
        selection.questions.operators = {
            static_cast<OperatorsOf>(m_of->currentData().toInt()), static_cast<GroupBy>(m_by->currentIndex()),
            only >= 0 && phase < 0 ? std::optional(static_cast<model::ComputeClass>(only)) : std::nullopt,
            phase >= 0 ? std::optional(static_cast<analysis::Phase>(phase)) : std::nullopt,
            m_counters->isChecked()};
    });
}

void OperatorsView::refresh() {
    const analysis::Scope scope = m_scope->scope();
    const analysis::OperatorQuery asked = query();
    m_of->setCurrentIndex(m_of->findData(static_cast<int>(asked.of)));
    m_by->setCurrentIndex(static_cast<int>(asked.by));
    m_only->setCurrentIndex(asked.computeClass ? 1 + static_cast<int>(*asked.computeClass)
                            : asked.phase      ? 1 + static_cast<int>(model::computeClassCount) +
                                                static_cast<int>(*asked.phase)
                                          : 0);
    m_counters->setChecked(asked.counters);

    if (scope.ranks.empty())
        return present({}, whyNoRank());
    if (asked.counters)
        present({}, tr("Reading the hardware counters…"));
    m_task.run(
        [scope, asked](const std::stop_token&) {
            const model::Rank& first = *scope.ranks.front().rank;
            model::Table table = analysis::operatorsTable(scope, asked);
            const std::optional<model::Topic> lack = analysis::lackFor(first, asked);
            const model::Diagnostics problems = asked.counters && first.hardwareCounters
                                                    ? first.hardwareCounters->of(first).diagnostics
                                                    : model::Diagnostics();
            return std::pair(std::move(table), lack ? first.remedy(*lack)
                                               : problems.empty()
                                                   ? ""
                                                   : problems.front().file + ": " + problems.front().message);
        },
        [this](std::pair<model::Table, std::string> result) {
            present(std::move(result.first), widgets::qt(result.second));
        });
}

void OperatorsView::present(model::Table table, const QString& lack) {
    m_lack->setText(lack);
    m_lack->setVisible(table.rowCount > 0 && !lack.isEmpty());
    const model::Column* self = table.column("self_ns");
    m_top->setAccessibleDescription(m_scope->caption() + ", " + m_of->currentText() + ", " +
                                    m_by->currentText().toLower());
    m_top->setParts({}, self && !self->title.empty() ? tr("Self time") : QString(),
                    topParts(table, tr("%1 others")));
    m_top->setVisible(table.rowCount > 1);
    resizeEvent(nullptr);
    showTable(std::move(table), lack.isEmpty() ? tr("There are none here.") : lack);
}

} // namespace ui
