// A cluster's tables with a row for each rank, or for each rank and step.
#include "analysis/cluster/cluster_columns.h"
#include "analysis/cluster/cluster_tables.h"

namespace analysis {
namespace {

using model::Cell;
using model::Unit;

struct ClusterRankRow : RankFigures {
    const ClusterRank* rank = nullptr;
    model::Nanos blameNs = 0;
};

// An axis of one place is kept for scripts only.
void addLayoutColumns(model::TableOf<ClusterRankRow>& of, const Cluster& cluster) {
    const auto add = [&](const char* id, const std::string& title, int size, int ClusterRank::*place) {
        const bool known = cluster.layoutSource != LayoutSource::Unknown || size > 1;
        of.add(id, size > 1 ? title : "", Unit::Id,
               [known, place](const ClusterRankRow& row) { return known ? Cell{row.rank->*place} : Cell{}; });
    };
    const model::ParallelSizes& sizes = cluster.layout.sizes;
    add("stage", Words::tr("Stage"), cluster.stages, &ClusterRank::stage);
    add("dp", "DP", sizes.data, &ClusterRank::data);
    add("tp", "TP", sizes.tensor, &ClusterRank::tensor);
    add("cp", "CP", sizes.context, &ClusterRank::context);
    add("ep", "EP", sizes.expert, &ClusterRank::expert);
}

struct ClusterStepRow {
    const ClusterRank* rank = nullptr;
    model::DigestStep step;
};

struct RankDifference {
    std::optional<RankFigures> base;
    std::optional<RankFigures> now;
    int number = 0;
};

std::optional<model::Nanos> figureOfEachStep(const std::optional<RankFigures>& figures,
                                             model::Nanos RankFigures::*figure) {
    return figures && figures->steps > 0 ? std::optional((*figures).*figure / figures->steps) : std::nullopt;
}

std::optional<model::Nanos> changeOfFigure(const RankDifference& row, model::Nanos RankFigures::*figure) {
    const auto base = figureOfEachStep(row.base, figure);
    const auto now = figureOfEachStep(row.now, figure);
    return base && now ? std::optional(*now - *base) : std::nullopt;
}

} // namespace

model::Table clusterRanksTable(const ClusterPtr& cluster, const ClusterScope& scope,
                               const ClusterVerdict& verdict) {
    using Row = const ClusterRankRow&;
    const std::vector<RankFigures> figures = rankFiguresOf(*cluster, scope);
    const std::size_t steps = cluster->steps.size();
    std::vector<ClusterRankRow> rows;
    for (const std::uint32_t rank : ranksInScope(*cluster, scope)) {
        rows.push_back({figures[rank], &cluster->ranks[rank]});
        for (std::size_t step = 0; step < steps && rank * steps + step < verdict.blameNs.size(); ++step)
            if (scope.step.value_or(step) == step)
                model::addDuration(rows.back().blameNs, verdict.blameNs[rank * steps + step]);
    }
    model::TableOf<ClusterRankRow> of("ranks", std::move(rows));
    of.add("rank", Words::tr("Rank"), Unit::Id, [](Row row) { return row.rank->number; });
    of.add("host", Words::tr("Host"), Unit::Text,
           [](Row row) { return model::knownText(row.rank->digest->host); });
    of.add("device", Words::tr("Device"), Unit::Id, [](Row row) { return row.rank->digest->device; });
    addLayoutColumns(of, *cluster);
    of.add("computing_ns", Words::tr("Computing"), Unit::Duration, &RankFigures::computingNs);
    of.add("exposed_communication_ns", "", Unit::Duration, &RankFigures::exposedCommunicationNs);
    of.add("free_ns", Words::tr("Copies and idle"), Unit::Duration, &RankFigures::freeNs);
    of.add("exchanges", "", Unit::Count, &RankFigures::exchanges);
    of.add("wait_ns", Words::tr("Waiting"), Unit::Duration, &RankFigures::waitNs);
    of.add("transfer_ns", Words::tr("Transfer"), Unit::Duration, &RankFigures::transferNs);
    of.add("last_share", Words::tr("Arrives last"), Unit::Share, [](Row row) {
        return model::shareOf(static_cast<double>(row.last), static_cast<double>(row.shared));
    });
    of.add("blame_ns", Words::tr("Keeps others waiting"), Unit::Duration, &ClusterRankRow::blameNs).bar =
        true;
    of.add("clock_offset_ns", Words::tr("Clock ahead"), Unit::Duration,
           [](Row row) { return row.rank->clockErrorNs ? Cell{row.rank->clockNs} : Cell{}; });
    of.add("clock_error_ns", Words::tr("Clock error"), Unit::Duration,
           [](Row row) { return row.rank->clockErrorNs; });
    of.add("path", "", Unit::Text, [](Row row) { return row.rank->digest->path; });
    return keepingAlive(std::move(of.table), cluster);
}

model::Table clusterStepsTable(const ClusterPtr& cluster, const ClusterScope& scope) {
    using Row = const ClusterStepRow&;
    std::vector<ClusterStepRow> rows;
    for (const std::uint32_t rank : ranksInScope(*cluster, scope))
        for (const model::DigestStep& step : cluster->ranks[rank].digest->steps)
            if (!scope.step || step.number == cluster->steps[*scope.step])
                rows.push_back({&cluster->ranks[rank], stepAsShown(*cluster->ranks[rank].digest, step)});
    model::TableOf<ClusterStepRow> of("steps", std::move(rows));
    of.add("rank", Words::tr("Rank"), Unit::Id, [](Row row) { return row.rank->number; });
    of.add("device", "", Unit::Id, [](Row row) { return row.step.device; });
    of.add("step", Words::tr("Step"), Unit::Id, [](Row row) { return row.step.number; });
    of.add("preparing_ns", Words::tr("Preparing"), Unit::Duration,
           [](Row row) { return row.step.preparingNs; });
    of.add("computing_ns", Words::tr("Computing"), Unit::Duration,
           [](Row row) { return row.step.computingNs; });
    of.add("exposed_communication_ns", Words::tr("Exposed communication"), Unit::Duration,
           [](Row row) { return row.step.exposedCommunicationNs; });
    of.add("free_ns", Words::tr("Copies and idle"), Unit::Duration, [](Row row) { return row.step.freeNs; });
    of.add("communication_ns", "", Unit::Duration, [](Row row) { return row.step.communicationNs; });
    of.add("overlapped_ns", Words::tr("Overlapped"), Unit::Duration,
           [](Row row) { return row.step.communicationNs - row.step.exposedCommunicationNs; });
    of.add("bubble_ns", Words::tr("Bubble"), Unit::Duration, [](Row row) { return row.step.bubbleNs; });
    return keepingAlive(std::move(of.table), cluster);
}

model::Table rankDifferencesTable(const ClusterPtr& baseline, const ClusterPtr& cluster,
                                  const ClusterScope& scope) {
    using Row = const RankDifference&;
    const std::vector<RankFigures> base =
        rankFiguresOf(*baseline, scopeInBaseline(*baseline, *cluster, scope));
    const std::vector<RankFigures> now = rankFiguresOf(*cluster, scope);
    std::vector<RankDifference> rows;
    for (const std::uint32_t rank : ranksInScope(*cluster, scope)) {
        const auto other = baseline->rankNumbered(cluster->ranks[rank].number);
        rows.push_back(
            {other ? std::optional(base[*other]) : std::nullopt, now[rank], cluster->ranks[rank].number});
    }
    for (std::size_t rank = 0; !scope.group && rank < base.size(); ++rank)
        if (!cluster->rankNumbered(baseline->ranks[rank].number))
            rows.push_back({base[rank], std::nullopt, baseline->ranks[rank].number});
    // A rank that waits longer is not the one that changed.
    std::ranges::stable_sort(rows, std::greater{}, [](Row row) {
        const auto computing = changeOfFigure(row, &RankFigures::computingNs);
        const auto free = changeOfFigure(row, &RankFigures::freeNs);
        return computing && free ? std::optional(static_cast<double>(*computing) + static_cast<double>(*free))
                                 : std::nullopt;
    });
    model::TableOf<RankDifference> of("rank_differences", std::move(rows));
    of.add("rank", Words::tr("Rank"), Unit::Id, &RankDifference::number);
    const auto add = [&](const std::string& id, const std::string& title, model::Nanos RankFigures::*figure) {
        of.add("base_" + id + "_ns", "", Unit::Duration,
               [figure](Row row) { return figureOfEachStep(row.base, figure); });
        of.add("new_" + id + "_ns", title, Unit::Duration,
               [figure](Row row) { return figureOfEachStep(row.now, figure); });
        of.add("diff_" + id + "_ns", Words::tr("Change"), Unit::Duration,
               [figure](Row row) { return changeOfFigure(row, figure); });
    };
    add("computing", Words::tr("Computing a step"), &RankFigures::computingNs);
    add("free", Words::tr("Copies and idle"), &RankFigures::freeNs);
    add("exposed_communication", Words::tr("Exposed communication"), &RankFigures::exposedCommunicationNs);
    add("wait", Words::tr("Waiting"), &RankFigures::waitNs);
    add("transfer", Words::tr("Transfer"), &RankFigures::transferNs);
    return std::move(of.table);
}

} // namespace analysis
