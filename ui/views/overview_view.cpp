#include "ui/views/overview_view.h"

#include "analysis/advice/advice_tables.h"
#include "analysis/overview/step_walls.h"
#include "ui/views/html_page.h"
#include "ui/views/scope_controls.h"
#include "widgets/charts/split_chart.h"
#include "widgets/controls.h"
#include "widgets/focus.h"
#include "widgets/plots/step_chart.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace ui {
namespace {

using model::WallPart;
using widgets::SplitChart;

// The parts that have any time, largest first.
template <std::size_t N, typename NameOf>
std::vector<widgets::SplitPart> shadedParts(const std::array<model::Nanos, N>& timesNs, WallPart whole,
                                            const NameOf& nameOf) {
    std::vector<widgets::SplitPart> parts;
    for (std::size_t index = 0; index < N; ++index) {
        if (timesNs[index] > 0)
            parts.push_back(
                {widgets::qt(nameOf(index)), timesNs[index],
                 [whole, index] { return widgets::theme().variant(widgets::partColour(whole), index); },
                 static_cast<int>(index)});
    }
    std::ranges::stable_sort(parts, std::greater{}, &widgets::SplitPart::timeNs);
    return parts;
}

} // namespace

OverviewView::OverviewView(AdviceState& advice)
    : PageView(advice.workspace(), "overview", tr("Overview")), m_advice(advice),
      m_scope(
          new ScopeControls(m_workspace, {[this] { return m_workspace.firstRank(); }, tr("Typical step")})),
      m_device(choiceBox(tr("Device"), 8)), m_jobFinding(new QLabel), m_sentence(widgets::plainLabel()),
      m_steps(new widgets::StepChart), m_wall(new SplitChart), m_classes(new SplitChart),
      m_phases(new SplitChart), m_causes(new SplitChart), m_findings(new widgets::TableWidget) {
    addControl(m_scope);
    addControl(m_device);
    m_device->hide();
    m_jobFinding->setObjectName("jobFinding");
    m_jobFinding->setTextFormat(Qt::RichText);
    widgets::reachLinksByKey(m_jobFinding);
    m_jobFinding->setEnabled(false); // or Tab would stop at nothing
    m_jobFinding->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_jobFinding->setIndent(8);
    connect(m_jobFinding, &QLabel::linkActivated, this,
            [this](const QString& view) { Q_EMIT m_workspace.viewWanted(view, true); });
    addControl(m_jobFinding, 1);
    addExportButton([this] { return tables(); });
    offerChart(m_steps, "steps", tr("Save the Steps Chart…"));
    offerChart(m_wall, "wall_time", tr("Save the Wall Time Chart…"));
    offerChart(m_classes, "compute_by_class", tr("Save the Class Chart…"));
    offerChart(m_phases, "compute_by_phase", tr("Save the Phase Chart…"));
    offerChart(m_causes, "idle_by_cause", tr("Save the Idle Chart…"));
    offerCopyAndExport(m_findings);
    setPage(buildPage());

    connect(m_scope, &ScopeControls::changed, this, &OverviewView::invalidate);
    connect(&m_workspace, &Workspace::jobChanged, this, [this] {
        m_newJob = true;
        m_devices.reset();
        m_report.reset();
        drop();
        explainNoRank();
    });
    connect(&m_workspace, &Workspace::questionsChanged, this, [this] {
        if (m_workspace.selection().questions.device != m_shownDevice)
            invalidate();
    });
    connect(&advice, &AdviceState::changed, this, &OverviewView::invalidate);
    connect(m_device, &QComboBox::activated, this, [this](int index) {
        m_workspace.ask(
            [index](Selection& selection) { selection.questions.device = static_cast<std::size_t>(index); });
    });
    connect(m_steps, &widgets::StepChart::stepChosen, this, [this](int number) { follow({.step = number}); });
    connect(m_wall, &SplitChart::partChosen, this, [this](int id) { follow({static_cast<WallPart>(id)}); });
    connect(m_causes, &SplitChart::partChosen, this, [this](int id) {
        follow({WallPart::Idle, static_cast<analysis::IdleCause>(id)});
    });
    connect(m_classes, &SplitChart::partChosen, this, [this](int id) {
        follow({WallPart::Compute, {}, static_cast<model::ComputeClass>(id)});
    });
    connect(m_phases, &SplitChart::partChosen, this, [this](int id) {
        follow({WallPart::Compute, {}, {}, static_cast<analysis::Phase>(id)});
    });
    const auto followFinding = [this](std::size_t row, bool byKey = false) {
        if (!byKey)
            m_advice.choose(row, "advice");
    };
    connect(m_findings, &widgets::TableWidget::rowChosen, this, followFinding);
    connect(m_findings, &widgets::TableWidget::rowActivated, this,
            [followFinding](std::size_t row) { followFinding(row); });
}

void OverviewView::setJobFinding(const QString& text, const QString& viewId) {
    m_jobFinding->setText(text.isEmpty() ? text : HtmlPage::link(viewId, text + " ›"));
    m_jobFinding->setEnabled(!text.isEmpty());
}

QWidget* OverviewView::buildPage() {
    const int line = fontMetrics().height();
    m_sentence->setObjectName("answer");
    m_sentence->setWordWrap(true);
    m_sentence->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_findings->setObjectName("findingsTable");
    m_findings->setMinimumHeight(4 * (line + 8) + 4);
    m_findings->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_steps->setMinimumSize(16 * line, 9 * line);
    m_steps->setMaximumHeight(15 * line);
    m_wall->setMaximumHeight(15 * line);
    auto* body = new QFrame;
    body->setObjectName("page");
    auto* grid = new QGridLayout(body);
    grid->setContentsMargins(8, 6, 8, 0);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    grid->addWidget(m_sentence, 0, 0, 1, 6);
    grid->addWidget(m_steps, 1, 0, 1, 3);
    grid->addWidget(m_wall, 1, 3, 1, 3);
    grid->addWidget(m_classes, 2, 0, 1, 2);
    grid->addWidget(m_phases, 2, 2, 1, 2);
    grid->addWidget(m_causes, 2, 4, 1, 2);
    grid->addWidget(m_findings, 3, 0, 1, 6);
    for (int column = 0; column < grid->columnCount(); ++column)
        grid->setColumnStretch(column, 1);
    grid->setRowStretch(1, 1);
    grid->setRowStretch(3, 1);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(body);
    scroll->setFocusProxy(m_wall);
    return scroll;
}

const model::StepWalls& OverviewView::walls() const {
    return (*m_devices)[std::min(m_shownDevice, m_devices->size() - 1)];
}

void OverviewView::refresh() {
    const analysis::Scope scope = m_scope->scope();

    if (scope.ranks.empty())
        return explainNoRank();
    const model::RankPtr rank = scope.ranks.front().rank;
    const std::size_t device = m_workspace.selection().questions.device;
    const Devices known = m_devices && !m_devices->empty() && walls().rank == rank ? m_devices : nullptr;
    if (known && m_report && device == m_shownDevice && scope.step == m_askedStep) {
        m_task.cancel();
        presentAdvice();
        return showPage();
    }
    m_task.run(
        [rank, known, device, step = scope.step](const std::stop_token&) {
            const Devices devices =
                known
                    ? known
                    : std::make_shared<const std::vector<model::StepWalls>>(analysis::measureStepWalls(rank));
            const model::StepWalls* own =
                devices->empty() ? nullptr : &(*devices)[std::min(device, devices->size() - 1)];
            return std::pair(
                devices, own ? std::optional(analysis::reportOnStep(*own, analysis::chosenStep(*own, step)))
                             : std::nullopt);
        },
        [this, device, step = scope.step, remedy = widgets::qt(rank->remedy(model::Topic::Kernels))](
            std::pair<Devices, std::optional<analysis::StepReport>> result) {
            std::tie(m_devices, m_report) = std::move(result);
            m_shownDevice = device;
            m_askedStep = step;
            m_report
                ? present()
                : showMessage(
                      tr("This rank has neither kernels nor operators, so there is no step to explain.") +
                      "\n\n" + remedy);
            if (std::exchange(m_newJob, false) && !m_report)
                Q_EMIT foundNothing();
        });
}

void OverviewView::present() {
    const analysis::StepReport& report = *m_report;
    m_device->clear();
    for (const model::StepWalls& own : *m_devices)
        m_device->addItem(own.device ? tr("Device %1").arg(*own.device) : tr("Device"));
    m_device->setCurrentIndex(static_cast<int>(&walls() - m_devices->data()));
    m_device->setVisible(m_devices->size() > 1);
    m_sentence->setText(widgets::qt(report.sentence));
    QStringList partNames;
    for (std::size_t part = 0; part < model::wallPartCount; ++part)
        partNames.append(widgets::qt(analysis::partName(static_cast<WallPart>(part), report.onHost)));
    const auto chosen =
        std::ranges::find(walls().steps, report.step.time, &model::StepWall::time) - walls().steps.begin();
    m_steps->setSteps(walls().steps, walls().medianNs, static_cast<std::size_t>(chosen), partNames,
                      !report.onHost);
    presentSplits();
    presentAdvice();
    showPage();
}

void OverviewView::drop() {
    m_shownAdvice.reset();
    m_findings->setTable({});
}

// It comes after the charts, which need far less time.
void OverviewView::presentAdvice() {
    m_advice.require();
    if (m_shownAdvice && m_shownAdvice == m_advice.advice())
        return;
    m_shownAdvice = m_advice.advice();
    if (!m_shownAdvice)
        return m_findings->setTable({}, m_advice.whyNothing());
    m_findings->setTable(analysis::advice::topFindingsTable(m_shownAdvice), tr("Nothing stands out."));
}

void OverviewView::presentSplits() {
    const analysis::StepReport& report = *m_report;
    std::vector<widgets::SplitPart> parts;
    for (std::size_t index = 0; index < model::wallPartCount; ++index) {
        const auto part = static_cast<WallPart>(index);
        parts.push_back({widgets::qt(analysis::partName(part, report.onHost)), report.step[part],
                         [part] { return widgets::partColour(part); }, static_cast<int>(index)});
    }
    const QString wallTime = widgets::durationText(report.step.time.durationNs());
    QStringList notes;
    if (report.step.hostNs && report.step.hostNs != report.step.time.durationNs())
        notes << tr("%1 on the host").arg(widgets::durationText(*report.step.hostNs));
    if (report.step.overlappedNs > 0)
        notes << tr("%1 overlapped").arg(widgets::durationText(report.step.overlappedNs));
    m_wall->setNoteHint(tr("A step's wall time runs until the device has finished its work, so it can differ "
                           "from its length on the host. "
                           "Overlapped communication runs beside compute, and is part of that."));
    const QString whose =
        widgets::captionText({m_workspace.job()->sources.name, widgets::qt(report.rank->label)});
    m_steps->setAccessibleDescription(whose);
    for (SplitChart* chart : {m_wall, m_classes, m_phases, m_causes})
        chart->setAccessibleDescription(
            report.step.number ? tr("%1, step %2").arg(whose, QString::number(*report.step.number)) : whose);
    m_wall->setParts(report.step.number ? tr("Step %1: %2").arg(*report.step.number).arg(wallTime)
                                        : tr("Whole capture: %1").arg(wallTime),
                     notes.join(" · "), parts);
    m_classes->setParts(tr("Compute by class"), {},
                        shadedParts(report.byClassNs, WallPart::Compute, [](std::size_t i) {
                            return analysis::className(static_cast<model::ComputeClass>(i));
                        }));
    m_phases->setParts(tr("Compute by phase"), {},
                       shadedParts(report.byPhaseNs, WallPart::Compute, [](std::size_t i) {
                           return analysis::phaseName(static_cast<analysis::Phase>(i));
                       }));
    m_causes->setParts(report.onHost ? tr("Outside operators") : tr("Idle by cause"), {},
                       shadedParts(report.idle->byCauseNs, WallPart::Idle, [&](std::size_t i) {
                           return analysis::causeName(static_cast<analysis::IdleCause>(i), report.onHost);
                       }));
    m_wall->setMinimumHeight(m_wall->heightFor(model::wallPartCount));
    const std::size_t rows = std::max({m_classes->parts().size(), m_phases->parts().size(),
                                       std::min<std::size_t>(m_causes->parts().size(), 5)});
    for (SplitChart* chart : {m_classes, m_phases, m_causes})
        chart->setFixedHeight(chart->heightFor(static_cast<int>(rows)));
}

void OverviewView::follow(const analysis::advice::Lead& lead) {
    if (m_report)
        followLead(m_workspace, lead, model::RankPtr(m_report->rank), m_report->step.number,
                   m_report->onHost);
}

std::vector<model::Table> OverviewView::tables() const {
    if (!m_report)
        return {};
    std::vector<model::Table> all = analysis::reportTables({*m_report});
    if (m_shownAdvice)
        all.insert(all.begin() + 1,
                   analysis::advice::overviewFindings({{m_shownAdvice, m_report->step.number}}));
    all.push_back(analysis::wallTable({&walls()}));
    all.push_back(analysis::idleTable({m_report->idle}));
    return all;
}

} // namespace ui
