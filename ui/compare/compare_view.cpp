#include "ui/compare/compare_view.h"

#include "analysis/compare/diff_tables.h"
#include "analysis/compare/diff_words.h"
#include "analysis/overview/step_walls.h"
#include "ui/views/baseline_box.h"
#include "ui/views/page_parts.h"
#include "ui/views/scope_controls.h"
#include "widgets/charts/waterfall_chart.h"
#include "widgets/plots/step_chart.h"
#include "widgets/text.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace ui {
namespace {

namespace compare = analysis::compare;

widgets::Waterfall waterfallOf(const compare::RunDiff& diff) {
    widgets::Waterfall waterfall{{CompareView::tr("Baseline"), CompareView::tr("New run")}, {}, diff.noiseNs};
    if (!diff.step)
        return waterfall;
    for (std::size_t index = 0; diff.splitsStep() && index < model::wallPartCount; ++index) {
        const auto part = static_cast<model::WallPart>(index);
        waterfall.parts.push_back({widgets::qt(analysis::partName(part, diff.onHost)),
                                   {diff.step->base[index], diff.step->now[index]},
                                   [part] { return widgets::partColour(part); }});
    }
    if (!diff.splitsStep())
        waterfall.parts.push_back({CompareView::tr("The whole step"),
                                   {diff.stepNs(compare::Side::Base), diff.stepNs(compare::Side::Now)},
                                   [] { return widgets::theme().silhouette; }});
    for (const compare::Side side : compare::bothSides) {
        for (const compare::RankSteps& rank : diff.runs[side]->ranks) {
            for (std::size_t step = 0; step < rank.steps.size(); ++step) {
                if (rank.uses[step] == compare::StepUse::Compared)
                    waterfall.samplesNs[static_cast<std::size_t>(side)].push_back(
                        rank.steps[step].time.durationNs());
            }
        }
    }
    return waterfall;
}

} // namespace

CompareView::CompareView(CompareState& state)
    : PageView(state.workspace(), "compare", tr("Compare")), m_state(state),
      m_scope(new ScopeControls(m_workspace, {.anyStep = tr("All but warm-up")})),
      m_answer(new AnswerText("compareAnswer")), m_evidence(new QPushButton(tr("Show It in Both Timelines"))),
      m_allRanks(new QPushButton), m_waterfall(new widgets::WaterfallChart), m_settings(new QListWidget) {
    QComboBox* baseline = baselineBox(m_workspace, 22, tr("No baseline"), tr("Against %1"));
    baseline->setObjectName("compareBaseline");
    addControl(withSwapButton(m_workspace, baseline, "swapProfiles"));
    addControl(m_scope);
    addSpace();
    addControl(m_allRanks);
    addControl(m_evidence);
    addExportButton([this] { return allTables(); });
    offerChart(m_waterfall, "waterfall", tr("Save the Waterfall…"));
    m_evidence->setObjectName("compareEvidence");
    m_evidence->setToolTip(tr("The call that changed most, in the baseline and in the new run"));
    m_allRanks->setObjectName("compareAllRanks");
    m_settings->setObjectName("compareSettings");
    m_settings->setAccessibleName(tr("Settings that differ"));
    m_settings->setWordWrap(true);
    m_settings->setSpacing(2);
    m_settings->setFrameShape(QFrame::NoFrame);
    m_settings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QWidget* page = answerOverPair(m_answer, m_waterfall, underHeading(m_settings, m_settingsHeading), 67);
    m_settingsHeading->setText(m_settings->accessibleName());
    // Or its texts would decide how large the dock is, also while it is behind the timeline.
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    page->setFocusProxy(m_waterfall);
    setPage(page);

    connect(&state, &CompareState::diffChanged, this, &CompareView::invalidate);
    connect(m_allRanks, &QPushButton::clicked, &state, &CompareState::compareAllRanks);
    connect(m_waterfall, &widgets::WaterfallChart::partChosen, this, [this](std::size_t part) {
        if (m_state.diff())
            m_state.showList(compare::listOfPart(*m_state.diff(), static_cast<model::WallPart>(part)));
    });
    connect(m_evidence, &QPushButton::clicked, this, [this] {
        const compare::RunDiffPtr diff = m_state.diff();
        if (const compare::DiffAnswer answer = diff ? compare::answerOf(*diff) : compare::DiffAnswer();
            answer.row)
            m_state.showInTimelines(answer.list, (*diff)[answer.list][*answer.row], true);
    });
    invalidate();
}

void CompareView::refresh() {
    m_state.require();
    const compare::RunDiffPtr& diff = m_state.diff();
    m_evidence->hide();
    m_allRanks->setVisible(m_state.pairsLeftOut() > 0);
    m_allRanks->setEnabled(!m_state.isWorking());
    if (!diff)
        return showMessage(m_state.whyNothing());
    m_allRanks->setText(m_state.isWorking() ? tr("Reading the Ranks…") : tr("Compare All Ranks"));
    showAnswer(*diff);
    m_waterfall->setWaterfall(waterfallOf(*diff));
    m_waterfall->setAccessibleDescription(
        tr("%1, against %2")
            .arg(m_scope->caption(),
                 m_workspace.baseline() ? m_workspace.baseline()->sources.name : QString()));
    m_waterfall->setVisible(diff->step.has_value());
    showSettings(*diff);
    showPage();
}

void CompareView::showSettings(const compare::RunDiff& diff) {
    const auto valueText = [](const std::optional<std::string>& value) {
        return value ? widgets::qt(*value) : tr("not set");
    };
    m_settings->clear();
    for (const compare::SettingChange& setting : diff.settings) {
        const QString name = widgets::qt(setting.name);
        const QString base = valueText(setting.values.base);
        const QString now = valueText(setting.values.now);
        // The last part of a name tells them apart, and there is room for little more.
        auto* item = new QListWidgetItem(
            tr("%1: %2 → %3")
                .arg(name.section('.', -1), widgets::shortened(base, 60), widgets::shortened(now, 60)),
            m_settings);
        item->setToolTip(widgets::toolTipText(tr("%1\nBaseline: %2\nNew run: %3").arg(name, base, now)));
    }
    if (diff.settings.empty())
        (new QListWidgetItem(tr("None of those that were recorded."), m_settings))->setFlags({});
}

void CompareView::showAnswer(const compare::RunDiff& diff) {
    using Trend = compare::DiffAnswer::Trend;
    const compare::DiffAnswer answer = compare::answerOf(diff);
    const auto joined = [](const std::vector<std::string>& sentences) {
        QStringList parts;
        for (const std::string& sentence : sentences)
            parts << widgets::qt(sentence);
        parts.removeAll(QString());
        return parts.join(' ');
    };
    std::vector<std::string> reasons = diff.limits;
    reasons.insert(reasons.end(), {answer.cause, answer.unmatched});
    QString aside = joined({answer.scope, answer.memory});
    if (const std::size_t leftOut = m_state.pairsLeftOut(); leftOut > 0)
        aside += ' ' + tr("Pairs of ranks that are not open, and so left out: %1.").arg(leftOut);
    m_answer->say(answer.trend == Trend::Slower                            ? widgets::Tone::Error
                  : answer.trend == Trend::Unknown || !diff.limits.empty() ? widgets::Tone::Warning
                                                                           : widgets::Tone::Good,
                  widgets::qt(answer.headline), joined(reasons), aside);
    m_evidence->setVisible(answer.row.has_value());
}

std::vector<model::Table> CompareView::allTables() const {
    return m_state.diff() ? compare::allDiffTables(m_state.diff()) : std::vector<model::Table>();
}

} // namespace ui
