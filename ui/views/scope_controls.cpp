#include "ui/views/scope_controls.h"

#include "widgets/text.h"

#include <QHBoxLayout>

namespace ui {
namespace {

constexpr int rangeItem = -1; // no step has that number

} // namespace

QComboBox* choiceBox(const QString& name, int letters, const QStringList& items) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setIconSize({0, 0});
    box->setMinimumContentsLength(letters);
    box->setMaxVisibleItems(20);
    box->addItems(items);
    return box;
}

ScopeControls::ScopeControls(Workspace& workspace, Options options)
    : m_workspace(workspace), m_options(std::move(options)), m_rank(choiceBox(tr("Rank"), 8)),
      m_step(choiceBox(tr("Step"), 12)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(m_rank);
    layout->addWidget(m_step);
    m_step->setHidden(m_options.anyStep.isEmpty());
    connect(m_rank, &QComboBox::activated, this, &ScopeControls::choose);
    connect(m_step, &QComboBox::activated, this, &ScopeControls::choose);
    for (const auto signal :
         {&Workspace::ranksChanged, &Workspace::narrowingChanged, &Workspace::questionsChanged})
        connect(&workspace, signal, this, &ScopeControls::follow);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (m_options.withRange && (scope() != m_announced || m_workspace.selection().area.has_value() !=
                                                                  (m_step->findData(rangeItem) >= 0)))
            follow();
    });
}

analysis::Scope ScopeControls::scope() const {
    const Selection& selection = m_workspace.selection();
    const model::RankPtr rank =
        selection.rank || !m_options.defaultRank ? selection.rank : m_options.defaultRank();
    analysis::Scope scope{m_workspace.aligned().ranks,
                          m_options.anyStep.isEmpty() ? std::nullopt : selection.step};
    std::erase_if(scope.ranks, [&](const model::RankOnAxis& on) {
        return (rank || m_options.defaultRank) && on.rank != rank;
    });
    if (m_options.withRange && selection.questions.inRange && selection.area)
        return {scope.ranks, {}, selection.area->time};
    return scope;
}

QString ScopeControls::caption() const {
    QStringList parts{m_workspace.job() ? m_workspace.job()->sources.name : QString(), m_rank->currentText()};
    if (!m_options.anyStep.isEmpty())
        parts << m_step->currentText();
    return widgets::captionText(parts);
}

void ScopeControls::follow() {
    const analysis::Scope now = scope();
    std::set<int> steps;
    m_rank->clear();
    if (!m_options.defaultRank)
        m_rank->addItem(m_workspace.job() &&
                                m_workspace.aligned().ranks.size() < m_workspace.job()->members.size()
                            ? tr("All loaded")
                            : tr("All ranks"));
    for (const model::RankOnAxis& on : m_workspace.aligned().ranks) {
        m_rank->addItem(widgets::shortened(widgets::qt(on.rank->label), 40));
        if (m_options.defaultRank ? !now.ranks.empty() && on == now.ranks.front()
                                  : on.rank == m_workspace.selection().rank)
            m_rank->setCurrentIndex(m_rank->count() - 1);
    }
    for (const model::RankOnAxis& on : now.ranks) {
        for (const model::Step& step : on.rank->steps)
            steps.insert(step.number);
    }
    if (now.step)
        steps.insert(*now.step);
    m_rank->setHidden(m_workspace.job() && m_workspace.job()->members.size() == 1);
    m_step->clear();
    m_step->addItem(steps.empty() ? tr("No steps") : m_options.anyStep);
    if (m_options.withRange && m_workspace.selection().area)
        m_step->addItem(tr("Selected range"), rangeItem);
    for (const int step : steps)
        m_step->addItem(tr("Step %1").arg(step), step);
    m_step->setCurrentIndex(now.range || now.step ? m_step->findData(now.step.value_or(rangeItem)) : 0);
    m_step->setEnabled(m_step->count() > 1);
    if (std::exchange(m_announced, now) != now)
        Q_EMIT changed();
}

void ScopeControls::choose() {
    const int rank = m_rank->currentIndex() - (m_options.defaultRank ? 0 : 1);
    const QVariant step = m_step->currentData();
    m_workspace.ask([&](Selection& selection) {
        selection.rank =
            rank >= 0 ? m_workspace.aligned().ranks[static_cast<std::size_t>(rank)].rank : nullptr;
        if (m_options.anyStep.isEmpty())
            return;
        selection.questions.inRange = step == rangeItem;
        if (!selection.questions.inRange)
            selection.step = step.isValid() ? std::optional(step.toInt()) : std::nullopt;
    });
}

} // namespace ui
