#include "ui/dumps/accuracy_view.h"

#include "analysis/accuracy/accuracy_tables.h"
#include "analysis/accuracy/accuracy_words.h"
#include "analysis/accuracy/call_tree.h"
#include "ui/dump_loading.h"
#include "ui/dumps/dump_controls.h"
#include "ui/dumps/layer_grid.h"
#include "ui/views/scope_controls.h"
#include "widgets/controls.h"
#include "widgets/plots/call_chart.h"
#include "widgets/text.h"

#include <QAction>
#include <QDir>
#include <QLabel>
#include <QToolButton>

namespace ui {

using widgets::qt;

AccuracyView::AccuracyView(DumpState& state, const DumpCommands& commands)
    : PageView(state.workspace(), "accuracy", tr("Accuracy")), m_state(state),
      m_target(widgets::plainLabel()), m_golden(choiceBox(tr("The golden dump"), 21)),
      m_match(choiceBox(tr("How calls are matched"), 13,
                        {tr("Align the calls"), tr("Match by name"), tr("Match fuzzily")})),
      m_answer(new AnswerText("accuracyAnswer")), m_calls(new widgets::CallChart),
      m_layers(new widgets::HeatMap) {
    addControls(commands);
    offerChart(m_calls, "error_by_call", tr("Save the Chart of Calls…"));
    offerChart(m_layers, "error_by_layer", tr("Save the Map of Layers…"));
    QWidget* page = answerOverPair(m_answer, underHeading(m_calls, m_callsHeading),
                                   underHeading(m_layers, m_layersHeading), 62);
    page->setFocusProxy(m_calls);
    setPage(page);

    connect(&state, &DumpState::runChanged, this, [this] { m_grid.reset(); });
    connect(&state, &DumpState::comparisonChanged, this, &AccuracyView::invalidate);
    connect(&state, &DumpState::choiceChanged, this, &AccuracyView::markChoice);
    connect(&m_workspace.project(), &Project::jobsChanged, this, &AccuracyView::listGoldens);
    connect(m_calls, &widgets::CallChart::callChosen, this,
            [this](std::size_t call) { m_state.choose(static_cast<std::uint32_t>(call)); });
    connect(m_layers, &widgets::HeatMap::cellChosen, this, [this](widgets::HeatCell cell) {
        if (const std::optional<LayerGrid::Place> place = m_grid ? m_grid->placeAt(cell) : std::nullopt)
            m_state.chooseIn(place->unit, place->call);
    });
    invalidate();
}

void AccuracyView::addControls(const DumpCommands& commands) {
    m_golden->setObjectName("golden");
    m_match->setObjectName("matchBy");
    addControl(m_target);
    addControl(widgets::toolButton(commands.swapSides));
    addControl(m_golden);
    addControl(new UnitControls(m_state));
    addControl(m_match);
    addSpace();
    addControl(widgets::toolButton(commands.thresholds));
    addExportButton([this] {
        std::vector<model::Table> tables = analysis::answerTables(*m_state.run());
        tables.push_back(analysis::layersTable(*m_state.run()));
        if (m_state.comparison())
            tables.push_back(analysis::rowsTable({m_state.comparison()}));
        return tables;
    });
    connect(m_golden, &QComboBox::activated, this, [this] {
        m_state.chooseRootCause();
        m_state.changeNotes(
            [golden = m_golden->currentData().toString()](DumpNotes& notes) { notes.golden = golden; });
    });
    connect(m_match, &QComboBox::activated, this, [this](int index) {
        m_state.changeNotes(
            [index](DumpNotes& notes) { notes.matchBy = static_cast<analysis::MatchBy>(index); });
    });
}

void AccuracyView::listGoldens() {
    const JobPtr& job = m_workspace.job();
    if (!job || !job->dumps)
        return;
    m_target->setText(
        tr("Target: %1").arg(fontMetrics().elidedText(job->sources.name, Qt::ElideMiddle, 130)));
    m_target->setToolTip(widgets::toolTipText(QDir::toNativeSeparators(job->sources.path)));
    const bool isResult = job->dumps->run.sources.front().isResult;
    m_golden->clear();
    m_golden->addItem(isResult ? tr("Golden: in the file") : tr("No golden"), QString());
    const auto offer = [&](const model::DumpRun& run) {
        if (run.path == job->dumps->run.path || run.sources.front().isResult ||
            m_golden->findData(qt(run.path)) >= 0)
            return;
        m_golden->addItem(tr("Golden: %1").arg(runName(run)), qt(run.path));
        m_golden->setItemData(m_golden->count() - 1,
                              widgets::toolTipText(QDir::toNativeSeparators(qt(run.path))), Qt::ToolTipRole);
    };
    for (const JobPtr& other : m_workspace.project().jobs()) {
        if (other->dumps)
            offer(other->dumps->run);
    }
    const model::DumpRun* golden =
        m_state.run() && m_state.run()->question.golden ? &*m_state.run()->question.golden : nullptr;
    if (golden)
        offer(*golden);
    m_golden->setCurrentIndex(
        std::max(0, m_golden->findData(golden ? qt(golden->path) : job->notes.dumps.golden)));
    m_golden->setEnabled(!isResult);
    m_match->setCurrentIndex(static_cast<int>(job->notes.dumps.matchBy));
    m_match->setVisible(!job->notes.dumps.golden.isEmpty());
}

void AccuracyView::refresh() {
    listGoldens();
    if (!m_state.run())
        return showMessage(m_state.whyNothing());
    const analysis::RunComparison& run = *m_state.run();
    const analysis::RunAnswer answer = analysis::answerOf(run);
    const QString hint =
        run.isComparison() ? QString() : "  ·  " + tr("Drop a golden dump here to compare with it.");
    m_answer->say(answer.verdict == analysis::Verdict::Error ? widgets::Tone::Culprit
                                                             : analysis::toneOf(answer.verdict, {}),
                  qt(answer.headline), (qt(answer.start) + '\n' + qt(answer.reason)).trimmed(),
                  qt(answer.scope) + hint);
    if (!m_grid)
        showLayers();
    showCalls();
    markChoice();
    showPage();
}

void AccuracyView::showLayers() {
    m_grid = std::make_shared<const LayerGrid>(m_state.run());
    m_layersHeading->setText(m_state.run()->isComparison() ? tr("Worst error by layer and step")
                                                           : tr("Largest magnitude by layer and step"));
    m_layers->setAccessibleDescription(m_layersHeading->text());
    m_layers->setGrid(heatGridOf(m_grid));
}

void AccuracyView::showCalls() {
    const analysis::ComparisonPtr comparison = m_state.comparison();
    const analysis::DumpHealth& unit = m_state.run()->health[m_state.unit()];
    const bool errors = m_state.run()->isComparison();
    widgets::CallSeries series{.errors = errors};
    for (std::size_t index = 0; comparison && index < comparison->calls.size(); ++index) {
        const analysis::ComparedCall& call = comparison->calls[index];
        const widgets::Tone tone = analysis::toneOf(call.verdict, call.blame);
        const float value = errors ? call.outputError : analysis::outputMagnitude(*comparison, call);
        series.points.push_back(
            {tone == widgets::Tone::Culprit ? std::max(value, call.inputError) : value, call.noise, tone});
        if (series.firstBackward == 0 && comparison->sourceOf(call).pass == model::Pass::Backward)
            series.firstBackward = index;
        if (series.culpritName.isEmpty() && tone == widgets::Tone::Culprit)
            series.culpritName = widgets::shortened(qt(comparison->nameOf(call)), 44);
    }
    series.hint = [comparison, errors](std::size_t index) {
        const analysis::ComparedCall& call = comparison->calls[index];
        const std::string value = errors ? model::formatError(std::max(0.0F, call.outputError))
                                         : model::formatNumber(analysis::outputMagnitude(*comparison, call));
        return qt(comparison->nameOf(call)) + '\n' +
               tr("%1, %2").arg(qt(value), qt(analysis::verdictTitle(call.verdict, call.blame)));
    };
    m_callsHeading->setText(!comparison ? m_state.whyNothing().simplified()
                                        : (errors ? tr("Error of each call's outputs, %1")
                                                  : tr("Largest magnitude of each call's outputs, %1"))
                                              .arg(qt(analysis::placeText(unit.step, unit.rank))));
    m_calls->setAccessibleDescription(m_callsHeading->text());
    m_calls->setSeries(std::move(series));
}

void AccuracyView::markChoice() {
    if (!isInFront())
        return invalidate();
    m_calls->setChosen(m_state.call());
    if (m_grid)
        m_layers->setChosen(m_state.call() != model::noIndex
                                ? m_grid->cellOf(m_state.unit(), *m_state.comparison(), m_state.call())
                                : std::nullopt);
}

} // namespace ui
