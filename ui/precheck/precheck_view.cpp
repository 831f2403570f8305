#include "ui/precheck/precheck_view.h"

#include "analysis/precheck/review_tables.h"
#include "analysis/precheck/review_words.h"
#include "ui/precheck/dump_link.h"
#include "ui/views/page_parts.h"
#include "ui/views/scope_controls.h"
#include "widgets/charts/limit_chart.h"
#include "widgets/controls.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"

#include <QGridLayout>
#include <QLabel>

namespace ui {
namespace {

namespace checked = analysis::precheck;
using widgets::qt;

widgets::LimitRow limitRowOf(const checked::Review& review, std::uint32_t output,
                             const checked::Check& check) {
    using widgets::Tone;
    QString hint = qt(checked::checkText(check));
    const auto number = [&](const checked::Measured& side) {
        const std::optional<double> value =
            side[check.metric == checked::Metric::UlpShareRatio ? checked::Metric::UlpShare : check.metric];
        return value ? qt(model::formatNumber(*value)) : PrecheckView::tr("blank");
    };
    if (check.isRatio && review.gpu)
        hint += ' ' + PrecheckView::tr("Against the CPU, the NPU has %1 and the GPU %2.")
                          .arg(number(review.onNpu(output)), number(review.onGpu(output)));
    if (!check.counts)
        hint += ' ' + PrecheckView::tr("It does not decide the verdict.");
    const Tone tone = !check.counts                                               ? Tone::Quiet
                      : check.verdict == checked::Verdict::Error                  ? Tone::Error
                      : check.blank || check.verdict == checked::Verdict::Warning ? Tone::Warning
                                                                                  : Tone::Good;
    return {qt(checked::metricTitle(check.metric)),
            qt(checked::valueText(check)),
            qt(checked::limitText(check)),
            check.load(),
            tone,
            hint};
}

std::vector<widgets::LimitRow> limitRowsOf(const checked::Review& review, std::uint32_t output) {
    std::vector<widgets::LimitRow> rows;
    for (const checked::Judgement& judgement : review.judgementsOf(output)) {
        const bool isOlder = !rows.empty() && judgement.standard != checked::Standard::Own;
        const bool allBlank =
            judgement.count > 0 && std::ranges::all_of(judgement.checks(), &checked::Check::blank);
        const QString heading = isOlder    ? PrecheckView::tr("%1, of older versions: %2")
                                : allBlank ? PrecheckView::tr("%1: %2, with every metric blank")
                                : judgement.standard == checked::Standard::None
                                    ? PrecheckView::tr("%1 applies: %2")
                                    : PrecheckView::tr("%1: %2");
        rows.push_back({heading.arg(
            qt(checked::standardTitle(judgement.standard)),
            widgets::idText(checked::verdictId(std::max(judgement.verdict, checked::Verdict::Skip))))});
        for (const checked::Check& check : judgement.checks().first(allBlank ? 0 : judgement.count))
            rows.push_back(limitRowOf(review, output, check));
    }
    return rows;
}

} // namespace

PrecheckView::PrecheckView(StageState& state)
    : PageView(state.workspace(), "precheck", tr("API Pre-check")), m_state(state),
      m_side(widgets::plainLabel()), m_answer(new AnswerText("precheckAnswer")),
      m_failures(new widgets::TableWidget), m_callName(widgets::plainLabel()),
      m_outputs(choiceBox(tr("The output of the call"), 22)), m_chart(new widgets::LimitChart),
      m_note(widgets::plainLabel()), m_link(new DumpLink(state.workspace())) {
    addControl(m_side);
    addControl(state.makeBaselineControl(tr("No GPU side"), tr("GPU: %1")));
    addSpace();
    addExportButton([this] {
        return std::vector{checked::failuresTable(m_shown.review),
                           checked::callsTable(m_shown.review, m_shown.review->worstFirst),
                           checked::metricsTable(m_shown.review, m_shown.call)};
    });
    offerChart(m_chart, "metrics_against_limits", tr("Save the Chart of Metrics…"));
    offerCopyAndExport(m_failures);
    m_failures->setObjectName("precheckFailures");
    auto* page = new QWidget;
    auto* layout = new QGridLayout(page);
    QLabel* heading = nullptr;
    layout->setContentsMargins(10, 8, 10, 6);
    layout->setHorizontalSpacing(16);
    layout->setVerticalSpacing(10);
    layout->addWidget(m_answer, 0, 0, 1, 2);
    layout->addWidget(underHeading(m_failures, heading), 1, 0);
    layout->addWidget(makeCallPane(), 1, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 44);
    layout->setColumnStretch(1, 56);
    heading->setText(tr("Failures by API and dtype"));
    page->setFocusProxy(m_failures);
    setPage(page);

    connect(&state, &StageState::answerChanged, this, &PrecheckView::invalidate);
    connect(&state, &StageState::choiceChanged, this, &PrecheckView::invalidate);
    connect(m_failures, &widgets::TableWidget::rowChosen, this, [this](std::size_t row) {
        if (m_shown.review && row < m_shown.review->groups.size())
            PrecheckChoice{
                .review = m_shown.review, .call = m_shown.review->groups[row].worstCall, .inGroup = true}
                .choose(m_state);
    });
    connect(m_failures, &widgets::TableWidget::rowActivated, m_link, &DumpLink::follow);
    connect(m_outputs, &QComboBox::activated, this, [this] {
        PrecheckChoice{m_shown.review, m_shown.call, m_outputs->currentData().toUInt(), m_shown.inGroup}
            .choose(m_state);
    });
    connect(m_chart, &widgets::LimitChart::rankChosen, this,
            [this](int row) { m_note->setText(m_chart->rows()[static_cast<std::size_t>(row)].hint); });
    invalidate();
}

QWidget* PrecheckView::makeCallPane() {
    m_callName->setObjectName("viewName");
    m_callName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_outputs->setObjectName("precheckOutput");
    m_chart->setAccessibleName(tr("Each metric against its limit"));
    m_note->setObjectName("precheckNote");
    m_note->setWordWrap(true);
    m_note->setMinimumWidth(1);
    m_note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* pane = new QWidget;
    auto* layout = new QGridLayout(pane);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setVerticalSpacing(4);
    layout->addWidget(m_callName, 0, 0);
    layout->addWidget(m_outputs, 0, 1);
    layout->addWidget(m_chart, 1, 0, 1, 2);
    layout->addWidget(m_note, 2, 0, 1, 2);
    layout->addWidget(m_link, 4, 0, 1, 2);
    layout->setRowStretch(1, 100);
    layout->setRowStretch(3, 1);
    layout->setColumnStretch(0, 1);
    return pane;
}

void PrecheckView::drop() {
    m_shown = {};
    m_failures->setTable({});
    showMessage(m_state.whyNothing());
}

void PrecheckView::refresh() {
    const auto answer = m_state.answer<PrecheckAnswer>();
    const PrecheckChoice choice = PrecheckChoice::in(m_state);
    if (const JobPtr& job = m_workspace.job(); job) {
        const QString name = fontMetrics().elidedText(job->sources.name, Qt::ElideMiddle, 220);
        m_side->setText(choice.review && choice.review->gpu ? tr("NPU: %1").arg(name) : name);
        m_side->setToolTip(widgets::toolTipText(job->sources.path));
    }
    if (!choice.review) {
        drop();
        return showMessage(answer ? qt(answer->headline) : m_state.whyNothing());
    }
    if (std::exchange(m_shown, choice).review != choice.review)
        showAnswer(*answer);
    if (const std::uint32_t group = choice.review->calls[choice.call].group;
        !choice.review->groups[group].tally.isClean())
        m_failures->showRow(group);
    showCall();
    showPage();
}

void PrecheckView::showAnswer(const PrecheckAnswer& answer) {
    const checked::Review& review = *answer.review;
    const checked::Answer words = checked::answerOf(review);
    const QString hint =
        answer.sidesAreGuessed
            ? tr("The names do not confirm which side is the NPU: swap them above if need be.")
        : review.gpu || review.npu->isComparison ? QString()
        : review.npu->outputs.empty() ? tr("The metrics are in the accuracy_checking_details file.")
        : m_workspace.baseline()      ? tr("Messages says why the sides were not compared.")
                                      : tr("Drop the other device's details file to compare with it.");
    m_answer->say(words.tone, qt(words.headline), widgets::shortened(qt(words.reason), 400),
                  (qt(words.scope) + ' ' + hint).trimmed());
    model::Table failures = checked::failuresTable(answer.review);
    failures.retitle("summary", {}); // the other half of the page has it
    m_failures->setTable(std::move(failures), tr("No call has an error, a warning or a concern."));
}

void PrecheckView::showCall() {
    const checked::Review& review = *m_shown.review;
    const checked::Call& call = review.calls[m_shown.call];
    m_callName->setText(qt(call.name));
    m_outputs->clear();
    for (const std::uint32_t output : review.outputsOf(m_shown.call)) {
        const QString name = qt(review.nameOf(output));
        const checked::Verdict verdict = std::max(review.judgementOf(output).verdict, checked::Verdict::Skip);
        m_outputs->addItem(
            tr("%1: %2").arg(name.section('.', -3), widgets::idText(checked::verdictId(verdict))), output);
    }
    m_outputs->setCurrentIndex(m_outputs->findData(m_shown.output));
    const bool hasOutput = m_shown.output != checked::none;
    m_outputs->setVisible(hasOutput);
    m_chart->setRows(hasOutput ? limitRowsOf(review, m_shown.output)
                               : std::vector<widgets::LimitRow>{
                                     {tr("There are no metrics for this call, only a verdict: %1")
                                          .arg(widgets::idText(checked::verdictId(call.verdict())))}});
    const QString name = qt(hasOutput ? review.nameOf(m_shown.output) : call.name);
    m_chart->setAccessibleDescription(tr("Each metric of %1 against its limit").arg(name));
    const std::string reason = m_shown.output == call.tellingOutput
                                   ? checked::reasonOf(review, call)
                                   : checked::reasonOf(review, m_shown.output);
    m_note->setText(widgets::shortened(qt(reason + ' ' + checked::concernText(call)).trimmed(), 400));
    const std::string whole = name.toStdString();
    const checked::OutputName parts = checked::OutputName::of(whole);
    m_link->setCall(parts.call.empty() ? whole + ".forward"
                                       : std::string(parts.call).append(".").append(parts.direction));
}

} // namespace ui
