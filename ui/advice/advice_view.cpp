#include "ui/advice/advice_view.h"

#include "analysis/advice/advice_tables.h"
#include "ui/views/html_page.h"
#include "ui/views/page_parts.h"
#include "ui/views/scope_controls.h"
#include "widgets/charts/savings_chart.h"
#include "widgets/plots/step_chart.h"
#include "widgets/table/table_widget.h"

#include <QEvent>
#include <QScrollArea>
#include <QTabWidget>
#include <QTextBrowser>

namespace ui {
namespace {

using analysis::advice::Finding;
using widgets::qt;

enum AdviceTab { FindingTab, EvidenceTab, SkippedTab };

// That of the part of the step which it would shorten.
model::WallPart partOfFinding(const Finding& finding) {
    using analysis::advice::Area;
    return finding.lead.part.value_or(finding.area == Area::Computation || finding.rule == "kernel_compare"
                                          ? model::WallPart::Compute
                                      : finding.area == Area::Communication || finding.area == Area::Cluster
                                          ? model::WallPart::Communication
                                          : model::WallPart::Idle);
}

QString titleOfLead(const analysis::advice::Lead& lead) {
    using Page = analysis::advice::Lead::Page;
    return lead.page == Page::Memory            ? AdviceView::tr("Memory")
           : lead.page == Page::Cluster         ? AdviceView::tr("The rank among its peers")
           : lead.page == Page::Links           ? AdviceView::tr("The links")
           : lead.part == model::WallPart::Idle ? AdviceView::tr("Idle time by code")
           : lead.part                          ? AdviceView::tr("By type")
           : lead.step                          ? AdviceView::tr("Advice for step %1").arg(*lead.step)
                                                : QString();
}

} // namespace

AdviceView::AdviceView(AdviceState& state)
    : PageView(state.workspace(), "advice", tr("Advice")), m_state(state),
      m_scope(new ScopeControls(m_workspace, {.anyStep = tr("Mean step")})),
      m_answer(new AnswerText("adviceAnswer")), m_chart(new widgets::SavingsChart), m_scroll(new QScrollArea),
      m_tabs(new QTabWidget), m_text(new QTextBrowser), m_evidence(new widgets::TableWidget),
      m_skipped(new widgets::TableWidget) {
    addControl(m_scope);
    addSpace();
    addExportButton([this] {
        return m_shown ? std::vector{analysis::advice::findingsTable(m_shown),
                                     analysis::advice::skippedTable(*m_shown)}
                       : std::vector<model::Table>();
    });
    offerChart(m_chart, "savings", tr("Save the Savings Chart…"));
    offerCopyAndExport(m_evidence);
    offerCopyAndExport(m_skipped);
    setPage(buildPage());

    connect(&state, &AdviceState::changed, this, &AdviceView::invalidate);
    connect(&m_workspace, &Workspace::questionsChanged, this, &AdviceView::presentFinding);
    connect(&m_workspace, &Workspace::jobChanged, this, &AdviceView::invalidate);
    connect(&m_workspace.project(), &Project::progressed, this, [this] {
        if (!m_shown)
            invalidate();
    });
    connect(m_chart, &widgets::SavingsChart::rowChosen, this, [this](std::size_t row) {
        m_state.choose(row);
        if (m_tabs->currentIndex() == SkippedTab)
            m_tabs->setCurrentIndex(FindingTab);
    });
    connect(m_chart, &widgets::SavingsChart::rowActivated, this,
            [this] { followLink(finding() && !finding()->evidence.empty() ? "slice" : "lead"); });
    connect(m_text, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { followLink(link.toString()); });
    const auto jumpToRow = [this](std::size_t row, bool byKey = false) {
        const model::Table& table = m_evidence->table();
        if (const model::SliceRef slice = table.evidence && !byKey ? table.evidence(row) : model::SliceRef{};
            slice && slice.rank == finding()->timeline)
            m_workspace.jumpTo(slice);
    };
    connect(m_evidence, &widgets::TableWidget::rowChosen, this, jumpToRow);
    connect(m_evidence, &widgets::TableWidget::rowActivated, this,
            [jumpToRow](std::size_t row) { jumpToRow(row); });
    invalidate();
}

QWidget* AdviceView::buildPage() {
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidget(m_chart);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_text->setObjectName("findingText");
    m_text->setAccessibleName(tr("The chosen finding"));
    m_text->setOpenLinks(false);
    m_text->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_text->document()->setDocumentMargin(8);
    m_evidence->setObjectName("evidenceTable");
    m_skipped->setObjectName("skippedTable");
    m_tabs->setObjectName("adviceTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_text, tr("Finding"));
    m_tabs->addTab(m_evidence, {});
    m_tabs->addTab(m_skipped, {});
    for (QWidget* pane : std::initializer_list<QWidget*>{m_scroll, m_tabs})
        pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QWidget* page = answerOverPair(m_answer, m_scroll, m_tabs, 47);
    // Or its texts would decide how large the dock is, also while it is behind the timeline.
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    page->setFocusProxy(m_chart);
    return page;
}

void AdviceView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && widget() && std::exchange(m_chosen, std::nullopt))
        presentFinding();
    PageView::changeEvent(event);
}

void AdviceView::drop() {
    m_shown.reset();
    m_chosen.reset();
    m_evidence->setTable({});
}

void AdviceView::refresh() {
    m_state.inspectSuspects();
    m_state.require();
    if (m_shown && m_shown == m_state.advice())
        return;
    drop();
    m_shown = m_state.advice();
    m_shown ? present() : showMessage(m_state.whyNothing());
}

void AdviceView::present() {
    const analysis::advice::Advice& advice = *m_shown;
    const analysis::advice::AdviceAnswer answer = analysis::advice::answerOf(advice);
    m_answer->say(advice.standsOut()  ? widgets::Tone::Warning
                  : advice.stepNs > 0 ? widgets::Tone::Good
                                      : widgets::Tone::Quiet,
                  qt(answer.headline), qt(answer.reason), qt(answer.aside));
    std::vector<widgets::SavingRow> rows;
    rows.reserve(advice.findings.size());
    for (const Finding& one : advice.findings)
        rows.push_back({qt(one.title), qt(analysis::advice::savingText(advice, one)), qt(one.seen),
                        advice.stepNs > 0 ? static_cast<double>(one.savingNs.value_or(0)) /
                                                static_cast<double>(advice.stepNs)
                                          : 0,
                        one.standsOut ? widgets::Tone::Warning : widgets::Tone::Plain,
                        [part = partOfFinding(one)] { return widgets::partColour(part); }});
    m_chart->setRows(advice.stepNs > 0
                         ? tr("Savings in a step of %1").arg(widgets::durationText(advice.stepNs))
                         : tr("Findings"),
                     std::move(rows));
    m_chart->setAccessibleDescription(m_scope->caption());
    m_skipped->setTable(analysis::advice::skippedTable(advice), tr("Every rule ran."));
    m_tabs->setTabText(SkippedTab, tr("Not checked (%1)").arg(advice.skipped.size()));
    presentFinding();
    showPage();
}

const Finding* AdviceView::finding() const {
    return m_shown && m_chosen && *m_chosen < m_shown->findings.size() ? &m_shown->findings[*m_chosen]
                                                                       : nullptr;
}

void AdviceView::presentFinding() {
    if (!m_shown || m_shown != m_state.advice() ||
        std::exchange(m_chosen, m_state.chosen()) == m_state.chosen())
        return;
    const Finding* one = finding();
    model::Table details = one && one->details ? *one->details : model::Table{};
    m_tabs->setTabText(EvidenceTab, tr("Evidence (%1)").arg(details.rowCount));
    m_evidence->setTable(std::move(details), tr("This finding has no list."));
    if (!one)
        return m_text->setPlainText(tr("No rule finds anything."));
    m_chart->setCurrent(*m_chosen);
    const QRect place = m_chart->placeOf(*m_chosen);
    m_scroll->ensureVisible(0, place.center().y(), 0, place.height());
    QStringList links;
    if (!one->evidence.empty())
        links << HtmlPage::link("slice", tr("Show in the timeline") + " ›");
    if (const QString title = titleOfLead(one->lead); !title.isEmpty())
        links << HtmlPage::link("lead", title + " ›");
    HtmlPage page;
    page.title(qt(one->title));
    page.line(links.join("&nbsp;&nbsp;&nbsp;&nbsp;"));
    const auto field = [&](const QString& name, const std::string& text) {
        if (!text.empty())
            page.row(name, HtmlPage::escaped(qt(text)), 4);
    };
    field(tr("Saves"), analysis::advice::savingSentence(*m_shown, *one));
    field(tr("Seen"), one->seen);
    field(tr("Against"), one->against);
    field(tr("Change", "what to do about a finding"), one->change);
    field(tr("Ranks"), m_shown->jobRanks > 1 ? analysis::advice::ranksText(*one) : "");
    field(tr("Rule"), one->rule);
    m_text->setHtml(page.finish());
}

void AdviceView::followLink(const QString& link) {
    const analysis::advice::AdvicePtr kept = m_shown; // following may replace it
    const Finding* one = finding();
    if (one && link == "slice")
        m_workspace.jumpTo({one->timeline, one->evidence.front()},
                           one->lead.cause &&
                                   model::isDeviceWork(one->timeline->slices.kind[one->evidence.front()])
                               ? Spotlight::Launch
                               : Spotlight::None);
    else if (one && !titleOfLead(one->lead).isEmpty())
        m_state.followLead(*one);
}

} // namespace ui
