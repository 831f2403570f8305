#include "ui/monitor/monitor_view.h"

#include "analysis/monitor/health_tables.h"
#include "analysis/monitor/health_words.h"
#include "ui/views/page_parts.h"
#include "ui/views/scope_controls.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QCheckBox>
#include <QDateTime>
#include <QLabel>
#include <QLineEdit>

namespace ui {
namespace {

using ChoiceItems = QList<std::pair<QString, QVariant>>;

// A list that is open stays as it is while the run grows.
void fillMonitorBox(QComboBox& box, const ChoiceItems& items, const QVariant& current) {
    bool same = box.count() == items.size();
    for (int index = 0; same && index < box.count(); ++index)
        same = box.itemText(index) == items[index].first;
    if (!same) {
        box.clear();
        for (const auto& [text, data] : items)
            box.addItem(text, data);
    }
    box.setCurrentIndex(std::max(0, box.findData(current)));
}

} // namespace

using widgets::qt;

MonitorView::MonitorView(StageState& state)
    : PageView(state.workspace(), "monitor", tr("Monitor")), m_state(state),
      m_scope(choiceBox(tr("Scope"), 17)), m_statistic(choiceBox(tr("Statistic"), 5)),
      m_rank(choiceBox(tr("Rank"), 8)),
      m_filter(widgets::textField(widgets::Glyph::Filter, tr("Filter layers"))),
      m_logarithmic(new QCheckBox(tr("Log"))), m_follow(new QCheckBox(tr("Follow"))),
      m_answer(new AnswerText("monitorAnswer")), m_curves(new widgets::CurveChart),
      m_heat(new widgets::HeatMap) {
    buildControls();
    buildPage();
    connectChoices();
    connect(&state, &StageState::answerChanged, this, [this] {
        greetJob();
        invalidate();
    });
    connect(&state, &StageState::choiceChanged, this, &MonitorView::invalidate);
    connect(m_curves, &widgets::CurveChart::viewChanged, this, &MonitorView::showMap);
    connect(&m_followTimer, &QTimer::timeout, &state, &StageState::readAgain);
    connect(m_follow, &QCheckBox::toggled, this, [this](bool follows) {
        follows ? m_followTimer.start() : m_followTimer.stop();
        if (follows && m_follow->hasFocus())
            m_state.readAgain();
    });
    greetJob();
    invalidate();
}

void MonitorView::buildControls() {
    const std::pair<QWidget*, const char*> controls[] = {
        {m_scope, "monitorScope"},   {m_statistic, "monitorStatistic"}, {m_rank, "monitorRank"},
        {m_filter, "monitorFilter"}, {m_logarithmic, "monitorLog"},     {m_follow, "monitorFollow"}};
    for (const auto& [control, name] : controls) {
        control->setObjectName(name);
        addControl(control);
    }
    m_filter->setMinimumWidth(90);
    m_filter->setMaximumWidth(170);
    m_filter->setToolTip(tr("Words that a layer's name must hold"));
    m_logarithmic->setChecked(true);
    m_logarithmic->setToolTip(tr("Draw sizes, without their sign, on a logarithmic scale"));
    m_follow->setToolTip(tr("Keep reading what the running job adds to the folder"));
    addSpace();
    addControl(m_state.makeBaselineControl(tr("No baseline"), tr("Against %1")));
    addExportButton([this] { return exportedTables(); });
    offerChart(m_curves, "monitor_curves", tr("Save the Curves…"));
    offerChart(m_heat, "monitor_layers", tr("Save the Heat Map…"));
}

void MonitorView::buildPage() {
    QWidget* page = answerOverPair(m_answer, underHeading(m_curves, m_curvesHeading),
                                   underHeading(m_heat, m_heatHeading), 61);
    page->setFocusProxy(m_curves);
    setPage(page);
}

void MonitorView::connectChoices() {
    const auto chooseInBoxes = [this] {
        StageChoice choice = m_choice;
        choice.group = m_scope->currentData().toString().toStdString();
        choice.part = m_statistic->currentText().toStdString();
        m_state.choose(choice);
    };
    connect(m_scope, &QComboBox::activated, this, chooseInBoxes);
    connect(m_statistic, &QComboBox::activated, this, chooseInBoxes);
    connect(m_rank, &QComboBox::activated, this, &MonitorView::invalidate);
    connect(m_filter, &QLineEdit::textChanged, this, &MonitorView::invalidate);
    connect(m_filter, &QLineEdit::returnPressed, m_curves, qOverload<>(&QWidget::setFocus));
    connect(m_logarithmic, &QCheckBox::toggled, this, &MonitorView::invalidate);
    connect(m_curves, &widgets::CurveChart::pointChosen, this, [this](std::size_t line, int step) {
        m_state.choose(choiceOf(*m_picture->curves[line], m_query.statistic, step));
    });
    connect(m_heat, &widgets::HeatMap::cellChosen, this, [this](widgets::HeatCell cell) {
        const auto [curve, step] = m_map->sources[static_cast<std::size_t>(cell.row) * m_map->steps.size() +
                                                  static_cast<std::size_t>(cell.column)];
        if (curve)
            m_state.choose(choiceOf(*curve, m_query.statistic, step));
    });
    connect(&m_workspace, &Workspace::viewWanted, this, [this](const QString& id) {
        const StageChoice& wanted = m_state.choice();
        if (id != objectName() || wanted.item.empty())
            return;
        // What a table leads to is not to be hidden.
        if (m_rank->currentData().toInt() != wanted.rank)
            m_rank->setCurrentIndex(0);
        if (!analysis::monitor::nameMatches(wanted.item, m_filter->text().toStdString()))
            m_filter->clear();
        m_curves->setStep({});
        invalidate();
    });
}

void MonitorView::greetJob() {
    constexpr qint64 recentMs = 600'000;
    constexpr qint64 shortestPauseMs = 2000;
    const auto answer = m_state.answer<MonitorAnswer>();
    if (!answer) {
        m_picture.reset(); // first, as emptying the chart asks for a map of it
        m_mapTask.cancel();
        m_curves->setSeries({});
        m_heat->setGrid({});
        m_map.reset();
        m_mapped = {};
        return;
    }
    const bool isNew = std::exchange(m_greeted, m_workspace.job()).lock() != m_workspace.job();
    // A large run is to leave the processor to the training.
    m_followTimer.setInterval(
        static_cast<int>(isNew ? shortestPauseMs : std::max(shortestPauseMs, 4 * answer->tookMs)));
    if (!isNew)
        return;
    m_rank->setCurrentIndex(0);
    m_filter->clear();
    m_curves->showAll();
    m_follow->setChecked(!answer->reading->path.startsWith(':') &&
                         QDateTime::currentMSecsSinceEpoch() - answer->reading->lastWrittenMs < recentMs);
}

void MonitorView::refresh() {
    const auto answer = m_state.answer<MonitorAnswer>();
    if (!answer)
        return showMessage(m_state.whyNothing());
    if (answer->health->run->curves.empty())
        return showMessage(tr("The monitor's files hold no row that can be read yet. The Messages view says "
                              "why. With Follow, the curves appear as soon as the job writes some."));
    const analysis::monitor::HealthAnswer said = analysis::monitor::answerOf(*answer->health);
    m_answer->say(said.tone, qt(said.headline), qt(said.reason), qt(said.baseline));
    m_choice = choiceIn(*answer->health, m_state.choice());
    fillControls(*answer->health);
    showCurves(answer->health);
    showPage();
}

void MonitorView::fillControls(const analysis::monitor::Health& health) {
    const model::monitor::Run& run = *health.run;
    ChoiceItems scopes;
    for (const model::monitor::Curve* curve : groupsOf(run)) {
        const QString text = qt(analysis::monitor::scopeText(curve->scope));
        scopes.append({run.attempts > 1 ? tr("attempt %1: %2").arg(curve->attempt + 1).arg(text) : text,
                       qt(monitorGroupOf(*curve))});
        if (monitorGroupOf(*curve) == m_choice.group)
            m_query = {curve->scope, curve->attempt};
    }
    ChoiceItems statistics;
    const std::vector<std::string>* last = nullptr;
    for (const model::monitor::CurvePtr& curve : run.curves) {
        if (curve->scope != m_query.scope ||
            std::exchange(last, curve->statistics.get()) == curve->statistics.get())
            continue;
        for (const std::string& name : *curve->statistics) {
            if (!statistics.contains({qt(name), qt(name)}))
                statistics.insert(name == "norm" ? 0 : statistics.size(), {qt(name), qt(name)});
        }
    }
    ChoiceItems ranks{{tr("All ranks"), -1}};
    for (const int rank : run.ranks)
        ranks.append({tr("Rank %1").arg(rank), rank});
    fillMonitorBox(*m_scope, scopes, qt(m_choice.group));
    fillMonitorBox(*m_statistic, statistics, qt(m_choice.part));
    fillMonitorBox(*m_rank, ranks, m_rank->currentData());
    m_rank->setEnabled(run.ranks.size() > 1);
    m_query.statistic = m_statistic->currentText().toStdString();
    m_query.rank = m_rank->currentIndex() > 0 ? std::optional(m_rank->currentData().toInt()) : std::nullopt;
    m_query.filter = m_filter->text().trimmed().toStdString();
}

void MonitorView::showCurves(const analysis::monitor::HealthPtr& health) {
    m_task.run(
        [health, query = m_query, choice = m_choice,
         logarithmic = m_logarithmic->isChecked()](const std::stop_token&) {
            return std::make_shared<const analysis::monitor::CurvePicture>(
                analysis::monitor::curvePicture(health, query, choice.item, choice.rank, logarithmic));
        },
        [this](const CurvePicturePtr& picture) {
            m_picture = picture;
            const QString what = qt(m_query.statistic);
            const QString scope = qt(analysis::monitor::scopeText(m_query.scope));
            const bool signless =
                m_logarithmic->isChecked() && (what == "min" || what == "max" || what == "mean");
            m_curvesHeading->setText(
                (signless ? tr("The size of the %1 of the %2, by step") : tr("The %1 of the %2, by step"))
                    .arg(what, scope));
            m_curves->setAccessibleDescription(m_curvesHeading->text());
            m_curves->setSeries(curveSeriesOf(picture, m_query, m_logarithmic->isChecked()));
            m_curves->setStep(m_choice.step);
            showMap();
        });
}

// Of the steps that the curves show.
void MonitorView::showMap() {
    if (!m_picture)
        return;
    const auto markChoice = [this] {
        if (m_map && !m_picture->curves.empty())
            m_heat->setChosen(cellIn(*m_map, m_picture->curves[m_picture->chosen]->name, m_choice.step));
    };
    const std::tuple wanted(m_picture->health.get(), m_query, m_curves->stepsInView());
    if (std::exchange(m_mapped, wanted) == wanted)
        return markChoice();
    m_mapTask.run(
        [health = m_picture->health, query = m_query,
         steps = m_curves->stepsInView()](const std::stop_token&) {
            return std::make_shared<const analysis::monitor::LayerMap>(
                analysis::monitor::layerMap(health, query, steps.first, steps.second));
        },
        [this, markChoice, query = m_query](const LayerMapPtr& map) {
            m_map = map;
            m_heatHeading->setText(map->relative ? tr("Each layer against its early level")
                                                 : tr("By layer and step"));
            m_heat->setAccessibleDescription(m_curvesHeading->text() + ". " + m_heatHeading->text());
            m_heat->setGrid(heatGridOf(map, query));
            markChoice();
        });
}

std::vector<model::Table> MonitorView::exportedTables() const {
    const std::vector runs{m_state.answer<MonitorAnswer>()->health};
    std::vector tables{analysis::monitor::anomaliesTable(runs), analysis::monitor::consequencesTable(runs)};
    if (runs.front()->baseline)
        tables.push_back(analysis::monitor::partingsTable(runs));
    tables.push_back(analysis::monitor::runsTable(runs));
    return tables;
}

} // namespace ui
