#include "ui/compare/twin_view.h"

#include "ui/compare/baseline_switch.h"
#include "ui/compare/compare_state.h"
#include "ui/compare/pair_text.h"
#include "ui/compare/twin_timelines.h"
#include "ui/views/page_parts.h"
#include "ui/views/scope_controls.h"
#include "widgets/change.h"
#include "widgets/controls.h"

#include <QAction>
#include <QToolButton>
#include <QVBoxLayout>

namespace ui {

using analysis::compare::bothSides;
using analysis::compare::Side;
using analysis::compare::Sides;
using analysis::twin::Linked;
using analysis::twin::TwinSteps;

TwinView::TwinView(Workspace& workspace)
    : PageView(workspace, "twin", tr("Two Timelines")), m_timelines(new TwinTimelines),
      m_scope(new ScopeControls(workspace, {[&workspace] {
                                                const model::RankPtr paired =
                                                    pairedRanks(workspace, nullptr).now;
                                                return paired ? paired : workspace.firstRank();
                                            },
                                            tr("Typical step")})),
      m_linked(choiceBox(tr("What the bands link"), 12, {tr("Link operators"), tr("Link kernels")})),
      m_aligned(choiceBox(tr("Where the timelines are aligned"), 15,
                          {tr("Align the steps"), tr("Align the selection")})),
      m_answer(new AnswerText("twinAnswer")) {
    addControls();
    auto* page = new QWidget;
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 3, 8, 3);
    top->addWidget(m_answer);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_timelines, 1);
    page->setFocusProxy(m_timelines);
    setPage(page);
    followWorkspace();
}

void TwinView::addControls() {
    auto* whole = new QAction(widgets::icon(widgets::Glyph::Fit), tr("Show the Whole Steps"), this);
    whole->setShortcut(Qt::Key_Home);
    whole->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_timelines->addAction(whole);
    m_linked->setObjectName("twinLinked");
    m_aligned->setObjectName("twinAligned");
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_scope, m_linked, m_aligned, widgets::toolButton(whole)})
        addControl(control);
    addSpace();
    addExportButton([this] {
        return m_timelines->twins() ? std::vector{analysis::twin::linkedCallsTable(m_timelines->twins(),
                                                                                   m_timelines->linked())}
                                    : std::vector<model::Table>();
    });
    offerChart(m_timelines, "twin_timelines", tr("Save the Picture…"));
    connect(whole, &QAction::triggered, this, [this] {
        if (m_timelines->twins())
            m_timelines->showSteps();
    });
    connect(m_linked, &QComboBox::activated, this,
            [this](int index) { m_timelines->setLinked(static_cast<Linked>(index)); });
    connect(m_aligned, &QComboBox::activated, this, [this](int index) {
        if (m_timelines->twins())
            m_timelines->setAlignedAtPair(index == 1);
    });
    connect(m_timelines, &TwinTimelines::changed, this, &TwinView::say);
    connect(m_timelines, &TwinTimelines::changed, this, &TwinView::describePair);
    // Queued, as the page is also hidden while the window is taken apart.
    connect(this, &View::visibilityChanged, this, &TwinView::describePair, Qt::QueuedConnection);
}

void TwinView::followWorkspace() {
    followBaseline(m_workspace, this, [this] { invalidate(); });
    for (const auto signal : {&Workspace::ranksChanged, &Workspace::notesChanged})
        connect(&m_workspace, signal, this, &TwinView::invalidate);
    connect(&m_workspace, &Workspace::narrowingChanged, this, [this] {
        m_followsQuestion = false;
        invalidate();
    });
    const auto followQuestion = [this] {
        const CompareQuestion& question = m_workspace.selection().questions.compare;
        m_asked = {question.base, question.now};
        m_followsQuestion = true;
        invalidate();
    };
    connect(&m_workspace, &Workspace::questionsChanged, this, [this, followQuestion] {
        const CompareQuestion& question = m_workspace.selection().questions.compare;
        if (m_asked != Sides<model::SliceRef>{question.base, question.now})
            followQuestion();
    });
    // The same row again, after the user has looked elsewhere.
    connect(&m_workspace, &Workspace::viewWanted, this, [this, followQuestion](const QString& id) {
        if (id != objectName())
            return;
        followQuestion();
        if (m_timelines->twins() && request() == m_shown)
            frameRequest();
    });
    // The other views know only this job's slices.
    connect(m_timelines, &TwinTimelines::selected, this,
            [this] { m_workspace.select(m_timelines->timeline(Side::Now).scene().selected, {}); });
    connect(&m_workspace, &Workspace::selectionChanged, this, [this] {
        const model::SliceRef& slice = m_workspace.selection().slice;
        if (m_timelines->twins() && slice.rank == m_shown.ranks.now &&
            slice.id != m_timelines->selection().now)
            m_timelines->select(Side::Now, slice.id);
    });
}

TwinView::Request TwinView::request() const {
    const Selection& selection = m_workspace.selection();
    const JobPtr baseline = m_workspace.baseline();
    if (!baseline)
        return {};
    const bool asked = m_followsQuestion && (m_asked.base || m_asked.now) &&
                       m_workspace.aligned().find(m_asked.now.rank.get()) &&
                       std::ranges::count(baseline->ranks(), m_asked.base.rank) > 0;
    if (asked)
        return {{m_asked.base.rank, m_asked.now.rank},
                {m_asked.base.id, m_asked.now.id},
                {},
                selection.job->notes.operatorPairs};
    return {pairedRanks(m_workspace, selection.rank), TwinTimelines::noPair, selection.step,
            selection.job->notes.operatorPairs};
}

void TwinView::drop() {
    if (!m_timelines->twins() || request() == m_shown)
        return;
    m_shown = {};
    m_timelines->setTwins(nullptr);
    describePair();
    showMessage(tr("Pairing the operators…"));
}

void TwinView::refresh() {
    const Request wanted = request();
    if (!wanted.ranks.base || !wanted.ranks.now) {
        drop();
        return m_workspace.firstRank() ? showMessage(whyNoPartner(m_workspace)) : explainNoRank();
    }
    if (wanted == m_shown)
        return;
    if (!m_timelines->twins())
        showMessage(tr("Pairing the operators…"));
    m_task.run(
        [wanted](const std::stop_token&) {
            return std::make_shared<const TwinSteps>(
                analysis::twin::twinSteps(wanted.ranks, wanted.slices, wanted.step, wanted.byHand));
        },
        [this, wanted,
         names = Sides<QString>{m_workspace.baseline()->sources.name, m_workspace.job()->sources.name}](
            const std::shared_ptr<const TwinSteps>& twins) {
            Sides<QString> captions{tr("Baseline"), tr("New")};
            for (const Side side : bothSides) {
                if (const std::optional<int> rank = twins->ranks[side]->number)
                    captions[side] = widgets::captionText({captions[side], tr("rank %1").arg(*rank)});
                if (twins->numbers[side])
                    captions[side] =
                        widgets::captionText({captions[side], tr("step %1").arg(*twins->numbers[side])});
                captions[side] += " · " + names[side];
            }
            m_shown = wanted;
            showPage();
            m_timelines->setAccessibleDescription(captions.base + " / " + captions.now);
            m_timelines->setTwins(twins, captions);
            frameRequest();
        });
}

void TwinView::frameRequest() {
    const Side given = m_shown.slices.now != model::noSlice ? Side::Now : Side::Base;
    const model::SliceId id = m_shown.slices[given];
    if (id != model::noSlice)
        m_timelines->setLinked(model::isDeviceWork(m_shown.ranks[given]->slices.kind[id]) ? Linked::Work
                                                                                          : Linked::Calls);
    // A row names any one of its calls on each side; two that are linked say more.
    TwinTimelines::Pair pair = m_shown.slices;
    if (pair.base != model::noSlice && pair.now != model::noSlice) {
        const model::SliceId partner = m_timelines->twins()->partnerOf(Side::Now, pair.now);
        if (partner != model::noSlice &&
            m_shown.ranks.base->name(partner) == m_shown.ranks.base->name(pair.base))
            pair.base = partner;
    }
    m_timelines->select(pair);
    m_timelines->frameSelection();
}

void TwinView::describePair() {
    const TwinTimelines::Pair pair = m_timelines->selection();
    std::function<QString()> html;
    if (isInFront() && m_timelines->twins() && pair != TwinTimelines::noPair)
        html = [twins = m_timelines->twins(), pair] { return pairHtml(*twins, pair); };
    Q_EMIT pairShown(m_timelines->timeline(Side::Now).scene().selected, html);
}

void TwinView::say() {
    const std::shared_ptr<const TwinSteps>& twins = m_timelines->twins();
    m_linked->setCurrentIndex(static_cast<int>(m_timelines->linked()));
    m_aligned->setCurrentIndex(m_timelines->isAlignedAtPair() ? 1 : 0);
    if (!twins)
        return;
    const TwinTimelines::Pair pair = m_timelines->selection();
    m_aligned->setEnabled(m_timelines->isAlignedAtPair() ||
                          (pair.base != model::noSlice && pair.now != model::noSlice));
    const auto change = [](Sides<model::Nanos> timesNs) {
        return tr("%1 against %2 (%3)")
            .arg(widgets::durationText(timesNs.now), widgets::durationText(timesNs.base),
                 widgets::durationChangeText(timesNs.now - timesNs.base));
    };
    Sides<QString> names;
    Sides<model::Nanos> ownNs;
    Sides<model::Nanos> workNs;
    for (const Side side : bothSides) {
        if (pair[side] == model::noSlice)
            continue;
        const model::Rank& rank = *twins->ranks[side];
        names[side] = widgets::shortened(widgets::qt(rank.name(pair[side])), 44);
        ownNs[side] = rank.slices.durationNs[pair[side]];
        if (const auto work = twins->workOf[side].find(pair[side]); work != twins->workOf[side].end()) {
            for (const model::SliceId id : work->second)
                model::addDuration(workNs[side], rank.slices.durationNs[id]);
        }
    }
    QString detail;
    if (pair == TwinTimelines::noPair && (*twins)[Linked::Calls].empty())
        detail = tr("No operators pair, so nothing is linked.");
    else if (pair == TwinTimelines::noPair)
        detail = tr("%1 calls pair; %2 are new and %3 gone. A red band (+) takes longer, and a green one (-) "
                    "less.")
                     .arg(widgets::countText(std::ssize((*twins)[Linked::Calls])),
                          QString::number(twins->unpaired.now), QString::number(twins->unpaired.base));
    else if (pair.base == model::noSlice)
        detail = tr("%1 takes %2, and has no partner in the baseline's step.")
                     .arg(names.now, widgets::durationText(ownNs.now));
    else if (pair.now == model::noSlice)
        detail = tr("%1 took %2 in the baseline, and has no partner in the new step.")
                     .arg(names.base, widgets::durationText(ownNs.base));
    else
        detail = (workNs == Sides<model::Nanos>{} ? tr("%1: %2.").arg(names.now, change(ownNs))
                                                  : tr("%1: %2 on the host, and %3 on the device.")
                                                        .arg(names.now, change(ownNs), change(workNs))) +
                 (names.base != names.now ? ' ' + tr("The baseline's is %1.").arg(names.base) : QString());
    m_answer->say(widgets::changeTone(twins->wallNs.base, twins->wallNs.now),
                  (twins->numbers.now ? tr("This step takes %1.") : tr("This capture takes %1."))
                      .arg(change(twins->wallNs)),
                  fontMetrics().elidedText(detail, Qt::ElideRight,
                                           width() - 60)); // a second line would move the tracks
}

} // namespace ui
