#include "ui/views/flame_view.h"

#include "ui/compare/baseline_switch.h"
#include "ui/compare/compare_state.h"
#include "ui/views/page_parts.h"
#include "ui/views/scope_controls.h"
#include "widgets/change.h"
#include "widgets/charts/flame_graph.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QVBoxLayout>

namespace ui {

FlameView::FlameView(Workspace& workspace)
    : PageView(workspace, "flame", tr("Flame Graph")),
      m_time(choiceBox(tr("Whose time"), 10, {tr("Host time"), tr("Device time")})),
      m_stacks(choiceBox(tr("What to stack"), 9, {tr("Own code"), tr("All frames"), tr("Modules")})),
      m_direction(choiceBox(tr("Direction"), 9, {tr("Top-down"), tr("Bottom-up")})),
      m_scope(new ScopeControls(workspace, {{}, tr("All steps"), true})),
      m_difference(new BaselineSwitch(workspace, "flameDifference")), m_answer(new AnswerText("flameAnswer")),
      m_find(widgets::textField(widgets::Glyph::Search, tr("Find frames"))),
      m_status(widgets::plainLabel({}, true)), m_graph(new widgets::FlameGraph) {
    m_time->setObjectName("flameTime");
    m_direction->setObjectName("flameDirection");
    for (QComboBox* choice : {m_time, m_stacks, m_direction}) {
        addControl(choice);
        connect(choice, &QComboBox::activated, this, [this, choice] {
            m_timeChosen = m_timeChosen || choice == m_time;
            invalidate();
        });
    }
    addControl(m_scope);
    addControl(m_difference);
    addSpace();
    addExportButton([this] { return std::vector{analysis::flameTable(m_graph->tree())}; });
    offerChart(m_graph, "flame_graph", tr("Save the Chart…"));
    setPage(buildPage());

    connect(m_scope, &ScopeControls::changed, this, &FlameView::invalidate);
    connect(m_difference, &BaselineSwitch::changed, this, &FlameView::invalidate);
    connect(&workspace, &Workspace::jobChanged, this, [this] {
        m_timeChosen = false;
        m_find->clear();
        m_graph->setTree(nullptr);
        explainNoRank();
    });
    connect(m_find, &QLineEdit::textChanged, this, &FlameView::describe);
    connect(m_find, &QLineEdit::returnPressed, m_graph, qOverload<>(&QWidget::setFocus));
    connect(m_graph, &widgets::FlameGraph::currentChanged, this, &FlameView::describe);
    connect(m_graph, &widgets::FlameGraph::activated, this,
            [this](std::uint32_t node) { m_workspace.jumpTo(m_graph->tree()->evidence(node)); });
}

QWidget* FlameView::buildPage() {
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setVerticalScrollBarPolicy(
        Qt::ScrollBarAlwaysOn); // or its coming and going would change the layout
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(m_graph);
    connect(m_graph, &widgets::FlameGraph::currentChanged, scroll,
            [this, scroll] { scroll->ensureVisible(0, m_graph->placeOf(m_graph->current()).top(), 0, 60); });
    m_status->setObjectName("flameStatus");
    m_status->setWordWrap(true);
    m_find->setFixedWidth(170);
    auto* footer = new QFrame;
    footer->setObjectName("footer");
    auto* footerLayout = new QHBoxLayout(footer);
    footerLayout->setContentsMargins(8, 3, 4, 2);
    footerLayout->addWidget(m_status, 1);
    footerLayout->addWidget(m_find);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 4, 8, 0);
    top->addWidget(m_answer);
    layout->addLayout(top);
    layout->addWidget(scroll, 1);
    layout->addWidget(footer);
    page->setFocusProxy(m_graph);
    return page;
}

void FlameView::refresh() {
    const analysis::Scope scope = m_scope->scope();

    if (scope.ranks.empty())
        return explainNoRank();
    const model::Rank& first = *scope.ranks.front().rank;
    if (!m_timeChosen)
        m_time->setCurrentIndex(
            first.hasTrack(model::TrackRole::Compute) && !first.hasTrack(model::TrackRole::Framework) ? 1
                                                                                                      : 0);
    const analysis::FlameQuery query{m_time->currentIndex() == 1,
                                     static_cast<analysis::FlameStacks>(m_stacks->currentIndex()),
                                     m_direction->currentIndex() == 1};
    m_lack = first.hasTrack(model::TrackRole::PythonStack) ? QString()
                                                           : widgets::qt(first.remedy(model::Topic::Stacks));
    std::vector<analysis::compare::Sides<model::RankPtr>> pairs;
    m_difference->setEnabled(!scope.range); // the baseline has no such range
    for (const model::RankOnAxis& on : scope.ranks) {
        if (const auto pair = m_difference->isOn() ? pairedRanks(m_workspace, on.rank)
                                                   : analysis::compare::Sides<model::RankPtr>();
            pair.base && pair.now == on.rank)
            pairs.push_back(pair);
    }
    if (m_difference->isOn() && pairs.empty())
        m_lack = whyNoPartner(m_workspace);
    m_task.run(
        [scope, pairs, query](const std::stop_token&) {
            return std::make_shared<const model::FlameTree>(
                pairs.empty() ? analysis::flameTree(scope, query)
                              : analysis::flameDifference(pairs, scope.step, query));
        },
        [this, remedy = widgets::qt(
                   first.remedy(query.deviceTime ? model::Topic::Kernels : model::Topic::HostOperators))](
            const std::shared_ptr<const model::FlameTree>& tree) {
            m_graph->setTree(tree);
            sayChange();
            tree->nodes.front().widthNs() > 0
                ? showPage()
                : showMessage(tr("There is no such time here.") + "\n\n" + remedy);
        });
}

void FlameView::sayChange() {
    using Compared = model::FlameTree::Compared;
    const model::FlameTree& tree = *m_graph->tree();
    m_answer->setVisible(tree.compared != Compared::No);
    if (tree.compared == Compared::No)
        return m_answer->say(widgets::Tone::Plain, {}, {});
    const model::FlameNode& root = tree.nodes.front();
    const auto [most, mostNs] = analysis::mostChangedFrame(tree);
    m_answer->say(widgets::changeTone(root.baseTotalNs, root.totalNs),
                  (tree.compared == Compared::PerStep
                       ? tr("%1 a step: %2, from %3 in the baseline to %4.")
                       : tr("%1 of the whole capture: %2, from %3 in the baseline to %4."))
                      .arg(m_time->currentText(), widgets::durationChangeText(root.changeNs()),
                           widgets::durationText(root.baseTotalNs), widgets::durationText(root.totalNs)),
                  mostNs == 0 || m_direction->currentIndex() == 1
                      ? QString()
                      : tr("Of single frames, %1 changed most: %2.")
                            .arg(widgets::shortened(widgets::qt(tree.names[tree.nodes[most].name]), 70),
                                 widgets::durationChangeText(mostNs)));
}

void FlameView::describe() {
    const model::Nanos foundNs = m_graph->highlight(m_find->text());
    if (!m_graph->tree())
        return;
    m_graph->setAccessibleDescription(
        QStringList{m_scope->caption(), m_time->currentText(), m_direction->currentText(),
                    widgets::durationText(m_graph->tree()->nodes[m_graph->current()].totalNs)}
            .join(", "));
    const QString hint = m_graph->tree()->compared != model::FlameTree::Compared::No
                             ? tr("Red (+) takes longer, green (-) less, and hatched is gone.")
                         : m_lack.isEmpty() ? tr("Click a frame to zoom; double-click for its longest call.")
                                            : m_lack;
    m_status->setText(!m_find->text().isEmpty()
                          ? tr("%1 under the frames that match").arg(widgets::durationText(foundNs))
                      : m_graph->current() == 0
                          ? widgets::durationText(m_graph->tree()->nodes.front().totalNs) + " · " + hint
                          : m_graph->describe(m_graph->current()));
}

} // namespace ui
