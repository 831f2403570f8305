#include "ui/cluster/cluster_view.h"

#include "analysis/cluster/cluster_tables.h"
#include "analysis/cluster/rank_ranges.h"
#include "ui/cluster/cluster_controls.h"
#include "ui/cluster/cluster_pictures.h"
#include "ui/cluster/layout_dialog.h"
#include "ui/cluster/rank_panel.h"
#include "ui/views/page_parts.h"
#include "widgets/charts/pipeline_chart.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QAction>
#include <QGridLayout>
#include <QToolButton>

namespace ui {

using widgets::qt;

ClusterView::ClusterView(ClusterState& state)
    : PageView(state.workspace(), "cluster", tr("Cluster")), m_state(state),
      m_controls(new ClusterControls(state, false)), m_layout(new QAction(tr("Layout…"), this)),
      m_answer(new AnswerText("clusterAnswer")), m_pictures(new ClusterPictures(state)),
      m_panel(new RankPanel(state, this)) {
    m_layout->setToolTip(tr("Give the sizes and the order of the parallel layout"));
    QToolButton* layoutButton = widgets::toolButton(m_layout);
    layoutButton->setObjectName("clusterLayout");
    addControl(m_controls);
    addSpace();
    addControl(layoutButton);
    addExportButton([this] { return tables(); });
    offerChart(m_pictures->heat, "ranks_by_step", tr("Save the Heat Map…"));
    offerChart(m_pictures->map, "rank_map", tr("Save the Map…"));
    offerChart(m_pictures->bars, "rank_bars", tr("Save the Bars…"));
    offerChart(m_pictures->pipeline, "pipeline", tr("Save the Pipeline…"));
    auto* page = new QWidget;
    auto* layout = new QGridLayout(page);
    layout->setContentsMargins(10, 8, 8, 4);
    layout->setHorizontalSpacing(16);
    layout->setVerticalSpacing(8);
    layout->addWidget(m_answer, 0, 0);
    layout->addWidget(m_pictures, 1, 0);
    layout->addWidget(m_panel, 0, 1, 2, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
    // Or its texts would decide how large the dock is, also while it is behind the timeline.
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    page->setFocusProxy(m_pictures);
    setPage(page);

    const auto followWhileEmpty = [this] {
        if (!m_state.answer()) {
            m_scene.reset();
            invalidate();
        }
    };
    connect(&state, &ClusterState::answerChanged, this, followWhileEmpty);
    connect(&m_workspace.project(), &Project::progressed, this, followWhileEmpty);
    connect(&state, &ClusterState::choiceChanged, this, &ClusterView::invalidate);
    connect(m_pictures, &ClusterPictures::lookChanged, this, &ClusterView::invalidate);
    connect(m_layout, &QAction::triggered, this, [this] { showLayoutDialog(this, m_state); });
    invalidate();
}

void ClusterView::refresh() {
    m_state.require();
    const std::shared_ptr<const ClusterAnswer> answer = m_state.answer();
    m_layout->setEnabled(answer && !answer->cluster->ranks.empty());
    if (!m_layout->isEnabled())
        return showMessage(answer ? tr("No rank could be read. Messages says why.") : m_state.whyNothing());
    if (!m_scene)
        showMessage(m_state.whyNothing());
    m_task.run(
        [answer, known = m_scene && m_scene->answer == answer ? m_scene->report : nullptr,
         look = m_pictures->look()](const std::stop_token&) {
            return std::make_shared<const ClusterScene>(clusterSceneOf(answer, known, look));
        },
        [this](const std::shared_ptr<const ClusterScene>& scene) {
            m_scene = scene;
            sayVerdict();
            m_pictures->present(scene, m_controls->caption());
            m_panel->present(scene);
            showPage();
        });
}

void ClusterView::sayVerdict() {
    const ClusterAnswer& answer = *m_scene->answer;
    const analysis::Cluster& cluster = *answer.cluster;
    QStringList aside;
    if (answer.partial) {
        aside << tr("%1 of %2 ranks are in.")
                     .arg(widgets::countText(std::ssize(cluster.ranks)),
                          widgets::countText(std::max<std::int64_t>(std::ssize(m_workspace.job()->members),
                                                                    std::ssize(cluster.ranks))));
    } else {
        aside << qt(analysis::clusterDescription(cluster));
        if (!cluster.missingRanks.empty())
            aside << tr("Missing: %1.").arg(qt(analysis::rankRangesText(cluster.missingRanks, 5)));
    }
    if (!answer.verdict.slowLinks.empty() && answer.verdict.stragglers.empty())
        aside << tr("Some links are slow: see Communication.");
    if (answer.baseline)
        aside << qt(m_scene->report->change);
    const bool judged =
        cluster.ranks.size() > 1 && m_scene->report->metrics[analysis::RankMetric::OwnWork].recorded;
    m_answer->say(!answer.verdict.stragglers.empty() ? widgets::Tone::Culprit
                  : answer.partial || !judged        ? widgets::Tone::Quiet
                                                     : widgets::Tone::Good,
                  (answer.partial ? tr("So far: %1") : QString("%1")).arg(qt(answer.verdict.headline)),
                  qt(answer.verdict.reason), aside.join(' '));
}

std::vector<model::Table> ClusterView::tables() const {
    if (!m_scene)
        return {};
    const ClusterAnswer& answer = *m_scene->answer;
    const analysis::ClusterScope scope{answer.scope.step, answer.scope.group};
    std::vector all{analysis::stragglersTable(answer.cluster, answer.verdict),
                    analysis::peerFiguresTable(m_scene->numberOf(m_scene->rank), m_scene->figures),
                    analysis::clusterRanksTable(answer.cluster, scope, answer.verdict),
                    analysis::rankClassesTable(answer.cluster, scope, answer.verdict),
                    analysis::clusterStepsTable(answer.cluster, scope)};
    if (answer.baseline)
        all.push_back(analysis::rankDifferencesTable(answer.baseline, answer.cluster, scope));
    return all;
}

} // namespace ui
