#include "ui/cluster/links_view.h"

#include "analysis/cluster/cluster_figures.h"
#include "analysis/cluster/cluster_tables.h"
#include "analysis/cluster/communication_report.h"
#include "ui/cluster/cluster_controls.h"
#include "ui/views/scope_controls.h"
#include "widgets/controls.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>

#include <map>
#include <numeric>

namespace ui {
namespace {

// People get the name that the choice of group has, and scripts keep the id.
model::Table withGroupTitles(model::Table table, const analysis::Cluster& cluster) {
    std::map<std::string, std::string> titles;
    for (const analysis::ClusterGroup& group : cluster.groups)
        titles[group.id] = groupTitle(group).toStdString();
    const auto ids = std::ranges::find(table.columns, "group", &model::Column::id);
    table.columns.insert(ids, {"group_title", std::exchange(ids->title, {}), model::Unit::Text,
                               [titles, id = ids->value](std::size_t row) {
                                   return model::Cell(titles.at(model::exactText(id(row))));
                               }});
    return table;
}

} // namespace

model::Table linksTableOf(const ClusterAnswer& answer, LinksList list) {
    const analysis::ClusterPtr& cluster = answer.cluster;
    const analysis::ClusterPtr& baseline = answer.baseline;
    const bool comparesLinks = baseline && !baseline->links.empty();
    if (list == LinksList::SingleCollectives)
        return analysis::singleCollectivesTable(cluster, answer.scope);
    if (list == LinksList::Collectives)
        return baseline ? analysis::collectiveDifferencesTable(baseline, cluster, answer.scope)
                        : analysis::collectivesTable(cluster, answer.scope);
    if (list == LinksList::AllLinks)
        return comparesLinks ? analysis::linkDifferencesTable(baseline, cluster, answer.scope)
                             : withGroupTitles(analysis::clusterLinksTable(cluster, answer.scope), *cluster);
    const analysis::ClusterVerdict slow{
        .slowLinks = analysis::slowLinksInScope(*cluster, answer.scope, answer.verdict)};
    model::Table table = analysis::slowLinksTable(cluster, slow);
    if (comparesLinks)
        analysis::addBaselineBandwidth(table, slow.slowLinks, *baseline,
                                       analysis::scopeInBaseline(*baseline, *cluster, answer.scope));
    return table;
}

LinksView::LinksView(ClusterState& state)
    : TableView(state.workspace(), "links", tr("Links")), m_state(state),
      m_list(choiceBox(tr("List"), 22,
                       {tr("Slow links"), tr("All links"), tr("Collectives by group and type"),
                        tr("Single collectives")})),
      m_summary(widgets::plainLabel({}, true)) {
    auto* copy = new QAction(widgets::icon(widgets::Glyph::Copy), tr("Copy with Hosts and Devices"), this);
    m_copy = widgets::toolButton(copy);
    m_copy->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_copy->setObjectName("copySlowLinks");
    m_copy->hide();
    m_list->setObjectName("linksList");
    m_summary->setIndent(10);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addControl(m_list);
    addControl(m_copy);
    addControl(m_summary, 1);
    addFilterAndExport();

    connect(&state, &ClusterState::answerChanged, this, &LinksView::invalidate);
    connect(&m_workspace, &Workspace::jobChanged, this, [this] { m_wanted.reset(); });
    connect(m_list, &QComboBox::activated, this, [this](int index) {
        m_wanted = static_cast<LinksList>(index);
        invalidate();
    });
    connect(copy, &QAction::triggered, this, [this] {
        std::vector<std::uint32_t> rows(m_table->table().rowCount);
        std::iota(rows.begin(), rows.end(), 0);
        Q_EMIT m_table->copyRequested(rows);
    });
    connect(m_table, &widgets::TableWidget::rowChosen, this, &LinksView::chooseAbove);
    connect(m_table, &widgets::TableWidget::rowActivated, this, &LinksView::chooseAbove);
    invalidate();
}

void LinksView::drop() {
    m_shown.reset();
    m_copy->hide();
    m_summary->clear();
    TableView::drop();
}

void LinksView::refresh() {
    if (m_workspace.job())
        m_state.require();
    const std::shared_ptr<const ClusterAnswer> answer = m_state.answer();
    if (!answer) {
        drop();
        return showTable({}, m_state.whyNothing());
    }
    const LinksList list = m_wanted.value_or(!answer->verdict.slowLinks.empty() ? LinksList::SlowLinks
                                             : !answer->cluster->links.empty()  ? LinksList::AllLinks
                                                                                : LinksList::Collectives);
    m_list->setCurrentIndex(static_cast<int>(list));
    m_task.run([answer, list](const std::stop_token&) { return linksTableOf(*answer, list); },
               [this, answer, list](model::Table table) {
                   const bool ofLinks = list <= LinksList::AllLinks;
                   const QString missing = widgets::qt(analysis::missingLinksText(*answer->cluster));
                   m_shown = answer;
                   m_copy->setVisible(list == LinksList::SlowLinks && table.rowCount > 0);
                   m_summary->setText(table.name.ends_with("differences")
                                          ? tr("Against the baseline, the largest loss first")
                                      : table.name == "collectives" ? tr("Times are sums, on the mean rank")
                                                                    : QString());
                   showTable(
                       std::move(table),
                       !ofLinks             ? tr("No collective is of this step, group and type.")
                       : !missing.isEmpty() ? missing
                       : list == LinksList::SlowLinks
                           ? tr("No link is slower than its peers of the same transport and message size.")
                           : tr("No link is of this step, group and type."));
               });
}

void LinksView::chooseAbove(std::size_t row) {
    const model::Table& table = m_table->table();
    if (!m_shown || row >= table.rowCount)
        return;
    const analysis::Cluster& cluster = *m_shown->cluster;
    const auto number = [&](const char* id) { return std::get<std::int64_t>(table.column(id)->value(row)); };
    const auto text = [&](const char* id) { return model::exactText(table.column(id)->value(row)); };
    ClusterQuestion question = m_state.question();
    std::optional<std::uint32_t> match;
    if (table.column("src")) {
        question.link = {number("src"), number("dst")};
        question.collective.reset();
    } else if (table.column("match")) {
        match = number("match");
    } else {
        match = analysis::matchWithMostWaiting(
            cluster, {m_shown->scope.step,
                      std::ranges::find(cluster.groups, text("group"), &analysis::ClusterGroup::id) -
                          cluster.groups.begin(),
                      std::ranges::find(cluster.types, text("type")) - cluster.types.begin()});
    }
    if (match && *match < cluster.matches.size())
        question.collective = analysis::keyOfMatch(cluster, *match);
    m_workspace.ask([&](Selection& selection) { selection.questions.cluster = question; }, "communication",
                    false);
}

} // namespace ui
