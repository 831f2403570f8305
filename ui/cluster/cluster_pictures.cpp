#include "ui/cluster/cluster_pictures.h"

#include "ui/cluster/rank_choice.h"
#include "ui/views/scope_controls.h"
#include "widgets/charts/pipeline_chart.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>

namespace ui {

using widgets::qt;

ClusterPictures::ClusterPictures(ClusterState& state)
    : heat(new widgets::HeatMap), map(new widgets::RankMap), bars(new widgets::RankBars),
      pipeline(new widgets::PipelineChart), m_state(state), m_tabs(new QTabBar),
      m_by(choiceBox(tr("How to arrange the ranks"), 7)), m_metric(choiceBox(tr("What to colour by"), 17)),
      m_order(choiceBox(tr("How to sort the ranks"), 20)), m_stack(new QStackedWidget),
      m_message(widgets::plainLabel({}, true)) {
    m_tabs->setObjectName("clusterTabs");
    m_by->setObjectName("clusterArrangement");
    m_metric->setObjectName("clusterMetric");
    m_order->setObjectName("clusterOrder");
    m_message->setObjectName("noPicture");
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setWordWrap(true);
    m_message->setMargin(24);
    m_message->setFocusPolicy(Qt::ClickFocus);
    m_tabs->setExpanding(false);
    for (const auto& [chart, tab, name] : std::initializer_list<std::tuple<QWidget*, QString, QString>>{
             {heat, tr("Steps"), tr("Each rank in each step")},
             {map, tr("Map"), tr("All ranks by host or by parallel layout")},
             {bars, tr("Bars"), tr("Where each rank's step goes")},
             {pipeline, tr("Pipeline"), tr("The stages of the chosen rank's pipeline against time")}}) {
        m_tabs->setTabToolTip(m_tabs->addTab(tab), name);
        chart->setAccessibleName(name);
        m_stack->addWidget(chart);
    }
    m_stack->addWidget(m_message);
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    row->addWidget(m_tabs);
    row->addStretch(1);
    for (QComboBox* box : {m_by, m_metric, m_order}) {
        box->setMaximumHeight(fontMetrics().height() + 8);
        box->setMinimumWidth(4 * fontMetrics().height());
        row->addWidget(box);
    }
    for (QComboBox* box : {m_metric, m_order})
        box->view()->setMinimumWidth(14 * fontMetrics().height());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(5);
    layout->addLayout(row);
    layout->addWidget(m_stack, 1);
    setFocusProxy(heat);
    followInput();
}

void ClusterPictures::followInput() {
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        m_chosenTab = static_cast<Tab>(tab);
        showTab();
    });
    connect(m_tabs, &QTabBar::tabBarClicked, this,
            [this](int tab) { m_chosenTab = tab >= 0 ? std::optional(static_cast<Tab>(tab)) : m_chosenTab; });
    const auto follow = [this]<typename Choice>(QComboBox* box, std::optional<Choice>& choice) {
        connect(box, &QComboBox::activated, this, [this, box, &choice] {
            const QVariant data = box->currentData();
            choice = data.isValid() ? std::optional(static_cast<Choice>(data.toInt())) : std::nullopt;
            Q_EMIT lookChanged();
        });
    };
    follow(m_by, m_look.by);
    follow(m_metric, m_look.metric);
    follow(m_order, m_look.order);
    for (widgets::RankChart* chart : std::initializer_list<widgets::RankChart*>{map, bars, pipeline}) {
        connect(chart, &widgets::RankChart::rankChosen, this,
                [this](int rank) { chooseRank(m_state, rank); });
        connect(chart, &widgets::RankChart::rankActivated, this,
                [this](int rank) { showBesidePeer(m_state, rank); });
        chart->setHint([this, chart](int rank) {
            return !m_scene ? QString()
                            : m_scene->hintOn(rank, chart == map    ? m_scene->metric
                                                    : chart == bars ? m_look.order
                                                                    : std::nullopt);
        });
    }
    connect(heat, &widgets::HeatMap::cellChosen, this, [this](widgets::HeatCell cell) {
        if (!m_scene)
            return;
        const auto [rank, step] = m_scene->placeOf(cell);
        m_heatStep = step;
        chooseRank(m_state, m_scene->numberOf(rank));
    });
    heat->installEventFilter(this);
    connect(&m_state.workspace(), &Workspace::narrowingChanged, this, [this] { m_heatStep.reset(); });
    connect(&m_state.workspace(), &Workspace::jobChanged, this, [this] {
        m_look = {};
        m_scene.reset(); // the pictures are hidden until the next
        m_chosenTab.reset();
        m_heatStep.reset();
    });
}

ClusterLook ClusterPictures::look() const {
    ClusterLook now = m_look;
    now.rank = m_state.question().rank;
    return now;
}

// A heat map can be chosen from, and knows nothing of activating.
bool ClusterPictures::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (!m_scene ||
        (key != Qt::Key_Return && key != Qt::Key_Enter && event->type() != QEvent::MouseButtonDblClick))
        return QWidget::eventFilter(watched, event);
    const std::vector<std::optional<int>>& steps = m_scene->answer->cluster->steps;
    showBesidePeer(m_state, m_state.question().rank.value_or(m_scene->numberOf(m_scene->rank)),
                   m_heatStep && *m_heatStep < steps.size() ? steps[*m_heatStep] : std::nullopt);
    return true;
}

ClusterPictures::Tab ClusterPictures::fittingTab(const ClusterAnswer& answer) {
    const analysis::Cluster& cluster = *answer.cluster;
    const std::int64_t ranks = answer.partial ? cluster.worldSize : std::ssize(cluster.ranks);
    if (ranks > 64 || (ranks > 16 && cluster.steps.size() < 2))
        return Map;
    return cluster.steps.size() > 1 && (ranks > 4 || !answer.verdict.stragglers.empty()) ? Steps : Bars;
}

void ClusterPictures::present(const std::shared_ptr<const ClusterScene>& scene, const QString& caption) {
    const bool sameLists = m_scene && m_scene->answer == scene->answer;
    if (!m_scene || m_scene->answer->cluster != scene->answer->cluster) // narrowing keeps the tab
        m_firstTab = fittingTab(*scene->answer);
    m_scene = scene;
    const bool changes = scene->answer->baseline != nullptr;
    heat->setGrid(scene->heat);
    heat->setChosen(
        scene->cellOf(scene->rank, m_heatStep.value_or(stepInQuestion(*scene->answer, scene->rank))));
    map->setTiles(scene->tiles);
    bars->setBars(scene->bars, changes);
    pipeline->setPipeline(scene->pipeline);
    for (widgets::RankChart* chart : std::initializer_list<widgets::RankChart*>{map, bars, pipeline})
        chart->setChosen(scene->numberOf(scene->rank));
    const QString pattern = changes ? tr("%1: %2, change against the baseline") : tr("%1: %2");
    heat->setAccessibleDescription(pattern.arg(caption, qt(analysis::rankMetricTitle(scene->metric))));
    map->setAccessibleDescription(heat->accessibleDescription());
    bars->setAccessibleDescription(pattern.arg(caption, tr("Time for each step")));
    pipeline->setAccessibleDescription(caption);
    if (!sameLists)
        listChoices();
    m_by->setCurrentIndex(m_by->findData(static_cast<int>(scene->by)));
    m_metric->setCurrentIndex(m_metric->findData(static_cast<int>(scene->metric)));
    m_order->setCurrentIndex(m_look.order ? std::max(0, m_order->findData(static_cast<int>(*m_look.order)))
                                          : 0);
    const QSignalBlocker notByTheUser(m_tabs);
    m_tabs->setCurrentIndex(m_chosenTab.value_or(m_firstTab));
    showTab();
}

void ClusterPictures::listChoices() {
    for (QComboBox* box : {m_by, m_metric, m_order})
        box->clear();
    for (const analysis::RanksBy by : analysis::waysToArrange(*m_scene->answer->cluster))
        m_by->addItem(qt(analysis::ranksByTitle(by)), static_cast<int>(by));
    m_order->addItem(tr("Sort by rank"));
    for (int index = 0; index < static_cast<int>(analysis::rankMetricCount); ++index) {
        const auto metric = static_cast<analysis::RankMetric>(index);
        if (!m_scene->report->metrics[metric].recorded && metric != m_scene->report->telling)
            continue;
        const QString title = (m_scene->answer->baseline ? tr("%1, change") : QString("%1"))
                                  .arg(qt(analysis::rankMetricTitle(metric)));
        m_metric->addItem(title, index);
        m_order->addItem(tr("Sort: %1").arg(title), index);
    }
}

QString ClusterPictures::whyNoPicture() const {
    const int tab = m_tabs->currentIndex();
    const auto hasTime = [](const widgets::RankBar& bar) { return bar.partsNs != decltype(bar.partsNs){}; };
    if ((tab == Steps && m_scene->heat.cells.empty()) ||
        (tab == Bars && !m_scene->answer->baseline && std::ranges::none_of(m_scene->bars, hasTime)))
        return tr("These ranks have no figures for their steps. Those come from a timeline with kernels or "
                  "operators, or from step_trace_time.csv.");
    if (tab != Stages || !m_scene->pipeline.lanes.empty())
        return {};
    return m_scene->answer->cluster->stages < 2
               ? tr("No pipeline stages were found in this job. If it has some, give its sizes under Layout.")
               : tr("No sends or receives of this pipeline were recorded in this step. On Ascend, record "
                    "with "
                    "profiler_level Level1 or higher; on a GPU, with the CUDA activity.");
}

void ClusterPictures::showTab() {
    if (!m_scene)
        return;
    const int tab = m_tabs->currentIndex();
    const bool hadFocus = m_stack->isAncestorOf(window()->focusWidget());
    m_message->setText(whyNoPicture());
    m_stack->setCurrentWidget(m_message->text().isEmpty() ? m_stack->widget(tab) : m_message);
    m_by->setVisible(tab == Map && m_by->count() > 1);
    m_metric->setVisible(tab == Steps || tab == Map);
    m_order->setVisible(tab == Bars);
    setFocusProxy(m_stack->currentWidget());
    if (hadFocus)
        setFocus();
}

} // namespace ui
