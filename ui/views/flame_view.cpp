#include "ui/views/flame_view.h"

#include "ui/views/scope_controls.h"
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
    addSpace();
    addExportButton([this] { return std::vector{analysis::flameTable(m_graph->tree())}; });
    offerChart(m_graph, "flame_graph", tr("Save the Chart…"));
    setPage(buildPage());

    connect(m_scope, &ScopeControls::changed, this, &FlameView::invalidate);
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
    layout->addWidget(scroll);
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
    m_task.run(
        [scope, query](const std::stop_token&) {
            return std::make_shared<const model::FlameTree>(analysis::flameTree(scope, query));
        },
        [this, remedy = widgets::qt(
                   first.remedy(query.deviceTime ? model::Topic::Kernels : model::Topic::HostOperators))](
            const std::shared_ptr<const model::FlameTree>& tree) {
            m_graph->setTree(tree);
            tree->nodes.front().totalNs > 0
                ? showPage()
                : showMessage(tr("There is no such time here.") + "\n\n" + remedy);
        });
}

void FlameView::describe() {
    const model::Nanos foundNs = m_graph->highlight(m_find->text());
    if (!m_graph->tree())
        return;
    m_graph->setAccessibleDescription(
        QStringList{m_scope->caption(), m_time->currentText(), m_direction->currentText(),
                    widgets::durationText(m_graph->tree()->nodes[m_graph->current()].totalNs)}
            .join(", "));
    const QString hint =
        m_lack.isEmpty() ? tr("Click a frame to zoom; double-click for its longest call.") : m_lack;
    m_status->setText(!m_find->text().isEmpty()
                          ? tr("%1 under the frames that match").arg(widgets::durationText(foundNs))
                      : m_graph->current() == 0
                          ? widgets::durationText(m_graph->tree()->nodes.front().totalNs) + " · " + hint
                          : m_graph->describe(m_graph->current()));
}

} // namespace ui
