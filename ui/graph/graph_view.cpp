#include "ui/graph/graph_view.h"

#include "analysis/accuracy/accuracy_words.h"
#include "analysis/graph/node_table.h"
#include "ui/dump_loading.h"
#include "ui/dumps/dump_controls.h"
#include "ui/graph/breadcrumbs.h"
#include "ui/graph/graph_content.h"
#include "ui/views/exports.h"
#include "ui/views/html_page.h"
#include "ui/views/scope_controls.h"
#include "widgets/controls.h"
#include "widgets/focus.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QStandardItemModel>
#include <QToolButton>

namespace ui {

using analysis::BoxFilter;
using widgets::ColourBy;
using widgets::qt;

GraphView::GraphView(GraphState& state, DumpCommands& commands)
    : PageView(state.dumps().workspace(), "graph", tr("Graph")), m_state(state), m_commands(commands),
      m_canvas(new widgets::GraphCanvas), m_microBatch(choiceBox(tr("Micro-batch"), 13)),
      m_colourBy(choiceBox(tr("What the colours show"), 11)),
      m_filter(choiceBox(tr("Which nodes to find"), 12,
                         {tr("All nodes"), tr("Problems"), tr("Errors"), tr("Warnings"), tr("Unmatched"),
                          tr("Any overflow"), tr("High overflow"), tr("Critical overflow")})),
      m_search(widgets::textField(widgets::Glyph::Search, tr("Find  ( / )"))), m_summary(new QLabel) {
    addControls();
    offerChart(m_canvas, "module_graph", tr("Save the Graph…"));
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(makePathRow());
    layout->addWidget(m_canvas, 1);
    page->setFocusProxy(m_canvas);
    setPage(page);

    connectSearch();
    connect(&state, &GraphState::outdated, this, &GraphView::invalidate);
    connect(&state, &GraphState::picturedChanged, this, &GraphView::showGraph);
    connect(&state, &GraphState::hitsChanged, this, &GraphView::showHits);
    connect(&state, &GraphState::selectionChanged, this, [this] {
        m_canvas->showBox(m_state.selected());
        showSummary();
    });
    connect(m_canvas, &widgets::GraphCanvas::boxChosen, &state, &GraphState::select);
    connect(m_canvas, &widgets::GraphCanvas::menuWanted, this, &GraphView::showMenu);
    connect(m_microBatch, &QComboBox::activated, this, [this](int index) {
        m_state.setMicroBatch(index > 0 ? std::optional<std::uint32_t>(index - 1) : std::nullopt);
    });
    connect(m_colourBy, &QComboBox::activated, this,
            [this] { m_canvas->setColourBy(static_cast<ColourBy>(m_colourBy->currentData().toInt())); });
    invalidate();
}

void GraphView::addControls() {
    m_microBatch->setObjectName("microBatch");
    m_microBatch->hide();
    m_colourBy->setObjectName("colourBy");
    m_filter->setObjectName("graphFilter");
    m_search->setObjectName("graphSearch");
    m_search->setMaximumWidth(260);
    m_search->setMinimumWidth(90);
    addControl(new UnitControls(m_state.dumps()));
    for (QWidget* control : {m_microBatch, m_colourBy, m_filter})
        addControl(control);
    addControl(m_search, 4);
    for (QAction* action : {m_commands.rootCause, m_commands.previousProblem, m_commands.nextProblem})
        addControl(widgets::toolButton(action));
    addSpace();
    addExportButton([this] {
        return m_state.hits() ? std::vector{analysis::nodeTable(m_state.pictured(), *m_state.hits())}
                              : std::vector<model::Table>();
    });
}

QWidget* GraphView::makePathRow() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(8, 1, 2, 0);
    layout->setSpacing(1);
    layout->addWidget(new Breadcrumbs(m_state), 1);
    layout->addWidget(m_summary);
    layout->addSpacing(6);
    m_summary->setObjectName("graphSummary");
    m_summary->setTextFormat(Qt::RichText);
    const auto add = [&](widgets::Glyph glyph, const QString& text, const std::function<void()>& act) {
        auto* action = new QAction(widgets::icon(glyph), text, this);
        connect(action, &QAction::triggered, this, act);
        QToolButton* button = widgets::toolButton(action);
        button->setFixedHeight(fontMetrics().height() + 6);
        button->setFocusPolicy(Qt::NoFocus);
        layout->addWidget(button);
    };
    add(widgets::Glyph::ZoomOut, tr("Zoom Out (S)"), [this] { m_canvas->zoomBy(1 / 1.2); });
    add(widgets::Glyph::ZoomIn, tr("Zoom In (W)"), [this] { m_canvas->zoomBy(1.2); });
    add(widgets::Glyph::Fit, tr("Fit, or Back to Life Size (F)"), [this] { m_canvas->fit(); });
    return row;
}

// While something is searched for, the next problem is the next hit.
void GraphView::connectSearch() {
    const auto ask = [this] {
        m_state.setQuery(static_cast<BoxFilter>(m_filter->currentIndex()), m_search->text());
    };
    connect(m_filter, &QComboBox::currentIndexChanged, this, [this, ask](int index) {
        if (const int overflow = m_colourBy->findData(static_cast<int>(ColourBy::Overflow));
            index >= static_cast<int>(BoxFilter::Overflow) && overflow >= 0) {
            m_colourBy->setCurrentIndex(overflow);
            m_canvas->setColourBy(ColourBy::Overflow);
        }
        ask();
    });
    connect(m_search, &QLineEdit::textChanged, this, ask);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_state.stepThroughHits(false);
        m_canvas->setFocus();
    });
    const auto clear = [this] {
        m_search->clear();
        m_filter->setCurrentIndex(0);
    };
    connect(&m_state, &GraphState::clearingWanted, this, clear);
    QAction* escape = addAction({}, Qt::Key_Escape, this, [this, clear] {
        clear();
        m_canvas->setFocus();
    });
    escape->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    widgets::reachLinksByKey(m_summary);
    connect(m_summary, &QLabel::linkActivated, this,
            [this] { m_filter->setCurrentIndex(static_cast<int>(BoxFilter::Unmatched)); });
    m_commands.takeOver(m_commands.search, [this] {
        if (isInFront()) {
            m_search->setFocus();
            m_search->selectAll();
        }
        return isInFront();
    });
    for (QAction* action : {m_commands.previousProblem, m_commands.nextProblem}) {
        m_commands.takeOver(action, [this, backwards = action == m_commands.previousProblem] {
            if (!isInFront() || !m_state.isCurrent())
                return false;
            if (!m_state.isSearching())
                return hasFileVerdicts() &&
                       m_state.stepThrough(m_state.pictured().find(BoxFilter::Problems, {}), backwards);
            m_state.stepThroughHits(backwards);
            return true;
        });
    }
}

// The table judges the file's figures anew, and may not find what its boxes are marked with.
bool GraphView::hasFileVerdicts() const {
    const analysis::GraphPtr& graph = m_state.pictured().graph;
    return graph && graph->hasGolden() && graph->target.tree.dump->graph;
}

void GraphView::refresh() {
    m_state.require();
    if (!m_state.dumps().comparison())
        showMessage(m_state.dumps().whyNothing());
    else if (m_canvas->isEmpty())
        showMessage(tr("Laying out the graph…"));
}

void GraphView::showGraph() {
    const analysis::PicturedGraph& pictured = m_state.pictured();
    if (!pictured.graph)
        return m_canvas->setContent({}, false);
    const analysis::RunComparison& run = *m_state.dumps().run();
    const analysis::DumpHealth& unit = run.health[m_state.dumps().unit()];
    widgets::GraphCanvas::Content content = graphContent(pictured, *m_canvas);
    content.titles = {pictured.graph->hasGolden() ? tr("Target: %1").arg(runName(run.question.target))
                                                  : runName(run.question.target),
                      run.question.golden ? tr("Golden: %1").arg(runName(*run.question.golden))
                                          : tr("Golden")};
    const bool fresh = m_canvas->isEmpty() || m_canvas->scene().diagram().sides != pictured.diagram->sides;
    m_canvas->setAccessibleDescription(tr("Modules, %1").arg(qt(analysis::placeText(unit.step, unit.rank))));
    m_canvas->setContent(std::move(content), true);
    m_unmatched = 0;
    for (const analysis::GraphSide* side : {&pictured.graph->target, &pictured.graph->golden})
        m_unmatched += static_cast<std::size_t>(
            std::ranges::count(side->facts, analysis::Verdict::Unmatched, &analysis::NodeFacts::verdict));
    listChoices(fresh);
    showSummary();
    pictured.diagram->hasChildren(0) ? showPage() : showMessage(tr("This step and rank has no calls."));
}

void GraphView::listChoices(bool fresh) {
    const analysis::PicturedGraph& pictured = m_state.pictured();
    m_microBatch->clear();
    m_microBatch->addItem(tr("All micro-batches"));
    for (std::uint32_t number = 0; number < pictured.graph->target.tree.microBatches; ++number)
        m_microBatch->addItem(tr("Micro-batch %1").arg(number));
    m_microBatch->setCurrentIndex(m_state.microBatch() ? static_cast<int>(*m_state.microBatch()) + 1 : 0);
    m_microBatch->setVisible(m_microBatch->count() > 2);

    // One dump alone has no verdicts to filter by.
    for (int index = static_cast<int>(BoxFilter::Problems); index < static_cast<int>(BoxFilter::Overflow);
         ++index) {
        static_cast<QStandardItemModel*>(m_filter->model())
            ->item(index)
            ->setEnabled(pictured.graph->hasGolden());
        if (!pictured.graph->hasGolden() && m_filter->currentIndex() == index)
            m_filter->setCurrentIndex(0);
    }

    const bool overflows = m_state.dumps().run()->health[m_state.dumps().unit()].first.has_value();
    const ColourBy telling = pictured.graph->hasGolden() ? ColourBy::Verdict
                             : overflows                 ? ColourBy::Overflow
                                                         : ColourBy::Magnitude;
    // Older files have an index of any size, which three verdicts do not show.
    const bool graded = pictured.graph->hasGolden() && m_canvas->scene().bands.size() > 3;
    const ColourBy wanted = !fresh ? m_canvas->scene().colourBy : graded ? ColourBy::RecordedIndex : telling;
    m_colourBy->clear();
    if (pictured.graph->hasGolden())
        m_colourBy->addItem(tr("By verdict"), static_cast<int>(ColourBy::Verdict));
    m_colourBy->addItem(tr("By magnitude"), static_cast<int>(ColourBy::Magnitude));
    m_colourBy->addItem(tr("By NaN and Inf"), static_cast<int>(ColourBy::Overflow));
    if (pictured.graph->hasGolden() && !m_canvas->scene().bands.empty())
        m_colourBy->addItem(tr("As in the file"), static_cast<int>(ColourBy::RecordedIndex));
    m_colourBy->setCurrentIndex(std::max(0, m_colourBy->findData(static_cast<int>(wanted))));
    m_canvas->setColourBy(static_cast<ColourBy>(m_colourBy->currentData().toInt()));
}

void GraphView::showHits() {
    m_canvas->setHits(m_state.isSearching() ? m_state.hits() : nullptr);
    showSummary();
}

void GraphView::showSummary() {
    if (!m_state.isSearching() || !m_state.hits()) {
        QStringList parts;
        if (hasFileVerdicts())
            parts << HtmlPage::escaped(tr("Verdicts from the file"));
        if (const auto count = static_cast<std::int64_t>(m_unmatched); count > 0)
            parts << HtmlPage::link("unmatched", tr("%1 unmatched").arg(widgets::countText(count)));
        return m_summary->setText(parts.join(" · "));
    }
    const std::vector<model::BoxRef>& hits = *m_state.hits();
    const auto found = std::ranges::lower_bound(hits, m_state.selected().box, {}, &model::BoxRef::box);
    const QString count = widgets::countText(std::ssize(hits));
    m_summary->setText(
        HtmlPage::escaped(found != hits.end() && found->box == m_state.selected().box
                              ? tr("%1 of %2").arg(widgets::countText(found - hits.begin() + 1), count)
                              : tr("%1 found").arg(count)));
}

// With a node of one side selected, a node of the other offers to pair the two.
void GraphView::showMenu(model::BoxRef ref, QPoint position) {
    if (!m_state.isCurrent())
        return;
    auto* menu = new QMenu(this);
    menu->setObjectName("graphMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (ref) {
        const PairSubject before = m_state.dumps().subject();
        m_state.select(ref);
        m_commands.offerPairing(*menu, before, m_state.dumps().subject());
        menu->addActions({m_commands.pairByHand, m_commands.pairWithContents, m_commands.unpair,
                          m_commands.unpairWithContents});
        menu->addSeparator();
        if (const model::BoxRef other = m_canvas->scene().counterpart)
            menu->addAction(tr("Go to Its Partner\tO"), this, [this, other] { m_canvas->choose(other); });
        if (m_commands.goToPeer->isEnabled())
            menu->addAction(m_commands.goToPeer);
    }
    if (const std::uint32_t box = ref ? ref.box : 0; m_state.pictured().diagram->hasChildren(box)) {
        menu->addAction(ref ? tr("Expand All Inside\tShift+Right") : tr("Expand All"), this,
                        [this, box] { m_canvas->setOpen(box, true, true); });
        menu->addAction(ref ? tr("Collapse All Inside\tShift+Left") : tr("Collapse All"), this,
                        [this, box] { m_canvas->setOpen(box, false, true); });
    }
    menu->addAction(tr("Save the Graph…"), this, [this] { exports().saveChart(*m_canvas); });
    connect(&m_state, &GraphState::picturedChanged, menu, &QMenu::close);
    menu->popup(position);
}

} // namespace ui
