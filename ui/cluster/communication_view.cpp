#include "ui/cluster/communication_view.h"

#include "analysis/cluster/cluster_figures.h"
#include "analysis/cluster/communication_report.h"
#include "ui/cluster/cluster_controls.h"
#include "ui/cluster/links_view.h"
#include "ui/views/page_parts.h"
#include "ui/views/scope_controls.h"
#include "widgets/charts/collective_strip.h"
#include "widgets/controls.h"
#include "widgets/plots/bandwidth_chart.h"
#include "widgets/plots/link_matrix_chart.h"
#include "widgets/text.h"

#include <QAction>
#include <QLabel>
#include <QMenu>
#include <QTabBar>

namespace ui {

using widgets::qt;

CommunicationView::CommunicationView(ClusterState& state)
    : PageView(state.workspace(), "communication", tr("Communication")), m_state(state),
      m_controls(new ClusterControls(state, true)), m_answer(new AnswerText("communicationAnswer")),
      m_toCluster(new QLabel("<a href='cluster'>" + tr("Who keeps them waiting?") + "</a>")),
      m_tabs(new QTabBar), m_metric(choiceBox(tr("What the matrix shows"), 10,
                                              {tr("Bandwidth"), tr("Bytes"), tr("Time"), tr("Transport")})),
      m_collectiveTitle(widgets::plainLabel()), m_note(widgets::plainLabel()),
      m_matrix(new widgets::LinkMatrixChart), m_strip(new widgets::CollectiveStrip),
      m_bySize(new widgets::BandwidthChart), m_bySteps(new widgets::BandwidthChart) {
    addControl(m_controls);
    addSpace();
    addExportButton([this] { return tables(); });
    offerChart(m_matrix, "link_matrix", tr("Save the Matrix…"));
    offerChart(m_strip, "collective", tr("Save the Collective…"));
    auto* exportMenu = findChild<QMenu*>(QString(), Qt::FindDirectChildrenOnly);
    connect(exportMenu, &QMenu::aboutToShow, this, [this, saves = exportMenu->actions().last(2)] {
        saves[Links]->setVisible(!m_matrix->isHidden());
        saves[Collective]->setVisible(!m_strip->isHidden());
    });
    offerChart(m_bySize, "bandwidth_by_size", tr("Save Bandwidth by Size…"));
    offerChart(m_bySteps, "bandwidth_by_step", tr("Save Bandwidth by Step…"));
    setPage(makePage());
    connectCharts();

    connect(&state, &ClusterState::answerChanged, this, &CommunicationView::invalidate);
    connect(&state, &ClusterState::choiceChanged, this, &CommunicationView::noteQuestion);
    connect(&m_workspace.project(), &Project::progressed, this, [this] {
        if (!m_state.answer())
            invalidate();
    });
    connect(&m_workspace, &Workspace::jobChanged, this, [this] {
        m_leftCollective.reset();
        m_seen = m_state.question();
        m_wantedTab = m_seen.collective ? Collective : Links;
    });
    connect(&m_workspace, &Workspace::narrowingChanged, this, [this] { m_insists = false; });
    connect(m_metric, &QComboBox::currentIndexChanged, this, &CommunicationView::invalidate);
    connect(m_tabs, &QTabBar::currentChanged, this, &CommunicationView::chooseTab);
    connect(m_toCluster, &QLabel::linkActivated, this,
            [this] { m_state.ask([](ClusterQuestion&) {}, "cluster"); });
    invalidate();
}

void CommunicationView::drop() {
    m_choiceTask.cancel();
    m_shown.reset();
    m_story.reset();
    showMessage({});
}

void CommunicationView::refresh() {
    if (m_workspace.job())
        m_state.require();
    const std::shared_ptr<const ClusterAnswer> answer = m_state.answer();
    if (!answer) {
        drop();
        return showMessage(m_state.whyNothing());
    }
    using Page =
        std::tuple<analysis::CommunicationAnswer, model::LinkMatrix, std::optional<std::uint32_t>, bool>;
    m_task.run(
        [answer, metric = static_cast<model::LinkMetric>(m_metric->currentIndex())](const std::stop_token&) {
            const analysis::Cluster& cluster = *answer->cluster;
            const auto slow = analysis::slowLinksInScope(cluster, answer->scope, answer->verdict);
            return Page(analysis::communicationAnswerOf(cluster, answer->baseline.get(), answer->scope, slow),
                        analysis::linkMatrixOf(cluster, answer->baseline.get(), answer->scope, slow, metric),
                        analysis::tellingMatch(cluster, answer->scope, answer->verdict), !slow.empty());
        },
        [this, answer](Page&& page) {
            auto& [words, matrix, telling, anySlow] = page;
            const analysis::Cluster& cluster = *answer->cluster;
            if (cluster.matches.empty() && cluster.links.empty()) {
                drop();
                return showMessage(
                    tr("These captures hold no collective, send or receive. On Ascend, record a job of "
                       "several ranks with profiler_level Level1 or higher, and keep "
                       "communication.json and communication_matrix.json, or analysis.db."));
            }
            m_shown = answer;
            m_story.reset();
            m_tellingMatch = telling;
            m_answer->say(
                anySlow                                        ? widgets::Tone::Culprit
                : !answer->verdict.stragglers.empty()          ? widgets::Tone::Warning
                : cluster.links.empty() || words.mostlyWaiting ? widgets::Tone::Plain
                                                               : widgets::Tone::Good,
                qt(words.headline), qt(words.links),
                ((answer->partial ? tr("Some ranks have not been read yet.") : qt(words.uncaptured)) + ' ' +
                 qt(words.change))
                    .trimmed());
            m_toCluster->setVisible(cluster.ranks.size() > 1);
            m_matrix->setAccessibleDescription(
                m_metric->currentText() + ", " + m_controls->caption() +
                (matrix.compared ? tr(", change against the baseline") : QString()));
            m_matrix->setMatrix(std::move(matrix));
            showChoice();
            showPage();
        });
}

CommunicationView::Tab CommunicationView::tab() const {
    return m_shown->cluster->links.empty()     ? Collective
           : m_shown->cluster->matches.empty() ? Links
                                               : m_wantedTab;
}

void CommunicationView::noteQuestion() {
    const ClusterQuestion& now = m_state.question();
    const ClusterQuestion before = std::exchange(m_seen, now);
    if (now.collective != before.collective) {
        m_wantedTab = now.collective ? Collective : Links;
        m_leftCollective = before.collective;
        m_insists = true;
        if (now.collective && !isInFront())
            Q_EMIT wantsAttention();
    } else if (now.link != before.link) {
        m_wantedTab = Links;
    } else if (now != before) {
        m_insists = false;
    }
    if (m_shown && (now.collective != before.collective || now.link != before.link))
        showChoice();
}

// The tab is part of the question, so that Back returns to it.
void CommunicationView::chooseTab(int index) {
    if (!m_shown || index == tab())
        return;
    m_wantedTab = static_cast<Tab>(index);
    std::optional<analysis::CollectiveKey> collective;
    if (index == Collective && (m_leftCollective || m_tellingMatch))
        collective =
            m_leftCollective ? *m_leftCollective : analysis::keyOfMatch(*m_shown->cluster, *m_tellingMatch);
    m_leftCollective = std::exchange(m_seen.collective, collective);
    m_insists = false;
    m_state.ask([&](ClusterQuestion& question) { question.collective = collective; });
    showChoice();
}

void CommunicationView::showChoice() {
    const bool links = tab() == Links;
    QWidget* shown = links ? static_cast<QWidget*>(m_matrix) : m_strip;
    QWidget* other = links ? static_cast<QWidget*>(m_strip) : m_matrix;
    m_tabs->setCurrentIndex(tab());
    m_tabs->setVisible(!m_shown->cluster->links.empty() && !m_shown->cluster->matches.empty());
    (links ? m_collectiveTools : m_linkTools)->hide();
    (links ? m_linkTools : m_collectiveTools)->show();
    shown->show();
    shown->parentWidget()->setFocusProxy(shown);
    if (other->hasFocus())
        shown->setFocus();
    other->hide();
    m_choiceTask.cancel();
    links ? showLink() : showCollective();
}

void CommunicationView::showLink() {
    const model::LinkMatrix& matrix = m_matrix->matrix();
    const std::optional<model::LinkEnds> asked = m_state.question().link;
    const std::optional<model::LinkEnds> ends = asked && matrix.find(*asked) ? asked : matrix.worst;
    m_matrix->setChosen(ends);
    m_note->setText(tr("No link is of this step, group and type."));
    m_note->setVisible(!ends);
    if (!ends)
        return showPictures({}, {}, {});
    const model::Transport transport = matrix.find(*ends)->transport;
    m_choiceTask.run(
        [answer = m_shown, ends, transport](const std::stop_token& stop) {
            return analysis::linkPicturesOf(*answer->cluster, answer->baseline.get(), answer->scope, *ends,
                                            transport, stop);
        },
        [this,
         name = tr("%1 → %2 (%3)")
                    .arg(ends->first)
                    .arg(ends->second)
                    .arg(qt(analysis::transportName(transport)))](analysis::BandwidthPictures pictures) {
            showPictures(std::move(pictures), tr("%1 by message size").arg(name), tr("%1 by step").arg(name));
        });
}

void CommunicationView::showCollective() {
    const analysis::Cluster& cluster = *m_shown->cluster;
    const std::optional<analysis::CollectiveKey> asked = m_state.question().collective;
    std::optional<std::uint32_t> match = asked ? analysis::matchOfKey(cluster, *asked) : std::nullopt;
    if (!match || !(m_insists || analysis::matchInScope(cluster, cluster.matches[*match], m_shown->scope)))
        match = m_tellingMatch;
    m_note->show();
    if (!match) {
        m_note->setText(tr("No collective is of this step, group and type."));
        m_collectiveTools->hide();
        m_strip->setRows({});
        return showPictures({}, {}, {});
    }
    m_choiceTask.run(
        [answer = m_shown, match](const std::stop_token&) {
            return analysis::collectiveStoryOf(*answer->cluster, answer->scope, *match);
        },
        [this, &cluster](analysis::CollectiveStory story) {
            const analysis::Match& own = cluster.matches[story.match];
            const analysis::CollectiveFigures figures = analysis::collectiveFiguresOf(cluster, story.match);
            const QString type = widgets::shortened(qt(figures.type), 30);
            const std::optional<int> step = cluster.steps[own.step];
            m_collectiveTitle->setText(tr("%1 in %2").arg(type, groupTitle(cluster.groups[own.group])) +
                                       (step ? tr(", step %1").arg(*step) : QString()) +
                                       tr(" (%1 of %2)").arg(story.place + 1).arg(story.count));
            m_note->setText(qt(story.text));
            m_previous->setEnabled(story.previous.has_value());
            m_next->setEnabled(story.next.has_value());
            m_strip->setAccessibleDescription(m_collectiveTitle->text());
            m_strip->setRows(std::move(story.strip));
            showPictures(std::move(story.pictures),
                         (figures.busGigabytesPerSecond ? tr("%1: bus bandwidth by size") : tr("%1 by size"))
                             .arg(type),
                         tr("%1 in this group by step").arg(type));
            m_story = std::move(story);
        });
}

void CommunicationView::showPictures(analysis::BandwidthPictures pictures, const QString& bySize,
                                     const QString& bySteps) {
    m_bySizeHeading->setText(bySize);
    m_byStepsHeading->setText(bySteps);
    m_bySize->setAccessibleDescription(bySize);
    m_bySteps->setAccessibleDescription(bySteps);
    m_bySize->setPicture(std::move(pictures.bySize));
    m_bySteps->setPicture(std::move(pictures.bySteps));
}

void CommunicationView::chooseNeighbour(bool next) {
    if (const auto match = !m_story ? std::nullopt : next ? m_story->next : m_story->previous)
        m_state.ask([&](ClusterQuestion& question) {
            question.collective = analysis::keyOfMatch(*m_shown->cluster, *match);
        });
}

// Beside the rank that it waited for; or if it is that one, beside the rank that waited longest.
void CommunicationView::openInTimeline(std::size_t row) {
    if (!m_story || !m_state.answer() || m_state.answer()->cluster != m_shown->cluster)
        return;
    const analysis::Cluster& cluster = *m_shown->cluster;
    const analysis::MatchMember& own = m_story->members[row];
    const analysis::MatchMember& last = cluster.members[cluster.matches[m_story->match].last];
    const analysis::MatchMember& other =
        own.rank != last.rank
            ? last
            : *std::ranges::max_element(m_story->members, {}, &analysis::MatchMember::waitNs);
    const model::Nanos lengthNs =
        std::max(cluster.exchangeOf(own).durationNs, cluster.exchangeOf(other).durationNs);
    const auto stretchOf = [&](const analysis::MatchMember& member) {
        const model::Nanos endNs = cluster.exchangeOf(member).startNs + cluster.exchangeOf(member).durationNs;
        return RankStretch{member.rank, model::TimeRange{endNs - lengthNs, endNs}};
    };
    std::vector stretches{stretchOf(own)};
    if (other.rank != own.rank)
        stretches.push_back(stretchOf(other));
    m_state.showInTimeline(stretches);
}

std::vector<model::Table> CommunicationView::tables() const {
    if (!m_shown)
        return {};
    const ClusterAnswer& answer = *m_shown;
    std::vector all{linksTableOf(answer, LinksList::Collectives),
                    linksTableOf(answer, LinksList::SingleCollectives)};
    if (!answer.cluster->links.empty())
        all.insert(all.begin(),
                   {linksTableOf(answer, LinksList::SlowLinks), linksTableOf(answer, LinksList::AllLinks)});
    return all;
}

} // namespace ui
