#include "ui/cluster/cluster_controls.h"

#include "ui/views/baseline_box.h"
#include "ui/views/scope_controls.h"
#include "widgets/text.h"

#include <QAbstractItemView>
#include <QHBoxLayout>

namespace ui {

using widgets::qt;

QString groupTitle(const analysis::ClusterGroup& group) {
    constexpr std::size_t mostListed = 4;
    const std::vector<int>& ranks = group.ranks;
    QStringList parts;
    for (const int rank : std::span(ranks).first(std::min(ranks.size(), mostListed)))
        parts << QString::number(rank);
    const bool inARow = ranks.size() > 2 && std::ranges::is_sorted(ranks) &&
                        ranks.back() - ranks.front() + 1 == std::ssize(ranks);
    const QString listed = inARow ? QString("%1-%2").arg(ranks.front()).arg(ranks.back())
                                  : parts.join(", ") + (ranks.size() > mostListed ? ", …" : "");
    const QString id = qt(group.id).toULongLong() > 0 || group.id == "0"
                           ? '#' + qt(group.id).right(4)
                           : widgets::shortened(qt(group.id), 20);
    return (group.role.empty() ? id : widgets::shortened(qt(group.role), 30)) + ": " + listed;
}

ClusterControls::ClusterControls(ClusterState& state, bool withType)
    : m_state(state), m_withType(withType), m_step(choiceBox(tr("Step"), 8)),
      m_group(choiceBox(tr("Communication group"), 11)), m_type(choiceBox(tr("Type of collective"), 10)),
      m_baseline(baselineBox(state.workspace(), 12, tr("No baseline"), tr("Against %1"))) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    for (const auto& [box, name] :
         {std::pair(m_step, "clusterStep"), std::pair(m_group, "clusterGroup"),
          std::pair(m_type, "clusterType"), std::pair(m_baseline, "clusterBaseline")}) {
        box->setObjectName(name);
        layout->addWidget(box);
    }
    m_group->view()->setMinimumWidth(16 * fontMetrics().height());
    Workspace& workspace = state.workspace();
    connect(m_step, &QComboBox::activated, this, [this, &workspace] {
        const QVariant step = m_step->currentData();
        workspace.narrow(workspace.selection().rank,
                         step.isValid() ? std::optional(step.toInt()) : std::nullopt);
    });
    connect(m_group, &QComboBox::activated, this, [this] {
        m_state.ask([this](ClusterQuestion& question) {
            question.group = m_group->currentData().toString().toStdString();
        });
    });
    connect(m_type, &QComboBox::activated, this, [this] {
        m_state.ask([this](ClusterQuestion& question) {
            question.type = m_type->currentData().toString().toStdString();
        });
    });

    connect(&state, &ClusterState::answerChanged, this, &ClusterControls::follow);
    connect(&workspace.project(), &Project::jobsChanged, this, &ClusterControls::follow);
    follow();
}

QString ClusterControls::caption() const {
    QStringList parts{m_state.workspace().job() ? m_state.workspace().job()->sources.name : QString()};
    for (const QComboBox* box : {m_step, m_group, m_type}) {
        if (!box->isHidden())
            parts << box->currentText();
    }
    return widgets::captionText(parts);
}

void ClusterControls::follow() {
    const std::shared_ptr<const ClusterAnswer>& answer = m_state.answer();
    if (const analysis::ClusterPtr cluster = answer ? answer->cluster : nullptr;
        std::exchange(m_listed, cluster) != cluster || !cluster) {
        for (const auto& [box, all] :
             {std::pair(m_step, tr("All steps")), std::pair(m_group, tr("All groups")),
              std::pair(m_type, tr("All types"))}) {
            box->clear();
            box->addItem(all);
        }
        for (std::size_t step = 0; cluster && step < cluster->steps.size(); ++step) {
            if (const std::optional<int> number = cluster->steps[step])
                m_step->addItem(tr("Step %1").arg(*number), *number);
        }
        for (std::size_t group = 0; cluster && group < cluster->groups.size(); ++group)
            m_group->addItem(groupTitle(cluster->groups[group]), qt(cluster->groups[group].id));
        for (std::size_t type = 0; cluster && type < cluster->types.size(); ++type)
            m_type->addItem(widgets::shortened(qt(cluster->types[type]), 40), qt(cluster->types[type]));
    }
    static const analysis::ClusterScope whole;
    const analysis::ClusterScope& scope = answer ? answer->scope : whole;
    m_step->setCurrentIndex(scope.step ? m_step->findData(answer->cluster->steps[*scope.step].value_or(0))
                                       : 0);
    m_group->setCurrentIndex(scope.group ? static_cast<int>(*scope.group) + 1 : 0);
    m_type->setCurrentIndex(scope.type ? static_cast<int>(*scope.type) + 1 : 0);
    m_step->setVisible(m_step->count() > 2);
    m_group->setVisible(m_group->count() > 2);
    m_type->setVisible(m_withType && m_type->count() > 2);
    m_baseline->setVisible(m_baseline->count() > 1);
}

} // namespace ui
