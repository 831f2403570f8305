#include "analysis/path/path_tables.h"

#include "analysis/words.h"
#include "model/parallel.h"

#include <numeric>

namespace analysis::path {
namespace {

using model::Nanos;
using model::Unit;

bool spansRanks(const std::vector<PathSetPtr>& sets) {
    return sets.size() > 1 || (!sets.empty() && sets.front()->graph->ranks().size() > 1);
}

std::string nameOfTotal(const OperatorTotal& total) {
    return total.name.empty() ? '(' + kindName(total.kind) + ')' : total.name;
}

template <typename Row>
void addKindColumns(model::TableOf<Row>& of, PieceKind (*kindOf)(const Row&)) {
    of.add("kind_text", Words::tr("Kind"), Unit::Text, [kindOf](const Row& row) {
          return kindName(kindOf(row));
      }).widest = kindName(PieceKind::GarbageCollection);
    of.add("kind", "", Unit::Text, [kindOf](const Row& row) { return kindId(kindOf(row)); });
}

struct TotalRow {
    PathSetPtr set;
    OperatorTotal total;
    Nanos wholeNs = 0;
};

void addTotalColumns(model::TableOf<TotalRow>& of) {
    of.add("total_ns", Words::tr("On the path"), Unit::Duration, [](const TotalRow& row) {
          return row.total.totalNs;
      }).bar = true;
    of.add("share", Words::tr("Share"), Unit::Share,
           [](const TotalRow& row) { return model::shareOf(row.total.totalNs, row.wholeNs); });
    of.add("count", Words::tr("Pieces"), Unit::Count, [](const TotalRow& row) { return row.total.count; });
    of.add("max_ns", Words::tr("Longest"), Unit::Duration,
           [](const TotalRow& row) { return row.total.longest.time.durationNs(); });
    of.table.sortedBy = "total_ns";
}

// Beside its total there is little room, and none for what every row would repeat.
model::Table piecesOfTotal(const PathSetPtr& set, bool oneRank,
                           const std::function<bool(const Piece&)>& wanted) {
    model::Table table = pathTable({set}, wanted);
    table.retitle("kind_text", "");
    if (set->paths.size() == 1)
        table.retitle("step", "");
    if (oneRank)
        table.retitle("rank", "");
    return table;
}

std::vector<OperatorTotal> kindsOf(const PathSet& set) {
    std::vector<OperatorTotal> kinds;
    for (const OperatorTotal& total : set.totals) {
        const auto known = std::ranges::find(kinds, total.kind, &OperatorTotal::kind);
        OperatorTotal& kind =
            known != kinds.end() ? *known : kinds.emplace_back(OperatorTotal{set.rank, total.kind});
        kind.totalNs += total.totalNs;
        kind.count += total.count;
        if (total.longest.time.durationNs() > kind.longest.time.durationNs())
            kind.longest = total.longest;
    }
    std::ranges::stable_sort(kinds, std::greater{}, &OperatorTotal::totalNs);
    return kinds;
}

std::vector<TotalRow> totalRowsOf(const std::vector<PathSetPtr>& sets, bool byKind) {
    std::vector<TotalRow> rows;
    for (const PathSetPtr& set : sets) {
        const Nanos wholeNs = set->totalNs();
        for (const OperatorTotal& total : byKind ? kindsOf(*set) : set->totals)
            rows.push_back({set, total, wholeNs});
    }
    return rows;
}

} // namespace

Nanos PathSet::totalNs() const {
    return std::transform_reduce(paths.begin(), paths.end(), Nanos{0}, std::plus{},
                                 [](const StepPath& path) { return path.time.durationNs(); });
}

PathSetPtr pathSetOf(const GraphPtr& graph, std::uint32_t rank, std::vector<std::size_t> steps, int threads) {
    auto set = std::make_shared<PathSet>(PathSet{graph, rank, std::move(steps)});
    set->paths.resize(set->steps.size());
    model::parallelFor(set->steps.size(), threads,
                       [&](std::size_t i) { set->paths[i] = graph->criticalPath(rank, set->steps[i]); });
    set->totals = totalsByOperator(*graph, set->paths);
    return set;
}

model::Table pathTable(const std::vector<PathSetPtr>& sets, const std::function<bool(const Piece&)>& wanted) {
    struct Row {
        const DependencyGraph* graph;
        const StepPath* path;
        const Piece* piece;
        Nanos startNs;

        const model::RankPtr& rank() const { return graph->ranks()[piece->rank]; }
    };
    std::vector<Row> rows;
    for (const PathSetPtr& set : sets) {
        for (const StepPath& path : set->paths) {
            Nanos atNs = path.time.startNs;
            for (const Piece& piece : path.pieces) {
                if (!wanted || wanted(piece))
                    rows.push_back({set->graph.get(), &path, &piece, atNs});
                atNs += piece.time.durationNs();
            }
        }
    }
    model::TableOf<Row> of("path", std::move(rows));
    of.add("name", Words::tr("Name"), Unit::Text, [](const Row& row) {
        return row.piece->slice != model::noSlice ? std::string(row.rank()->name(row.piece->slice))
                                                  : '(' + kindName(row.piece->kind) + ')';
    });
    addKindColumns<Row>(of, [](const Row& row) { return row.piece->kind; });
    of.add("step", Words::tr("Step"), Unit::Id, [](const Row& row) { return row.path->number; });
    of.add("rank", spansRanks(sets) ? Words::tr("Rank") : "", Unit::Id,
           [](const Row& row) { return row.rank()->number; });
    of.add("offset_ns", Words::tr("Into the step"), Unit::Duration,
           [](const Row& row) { return row.startNs - row.path->time.startNs; });
    of.add("duration_ns", Words::tr("Duration"), Unit::Duration, [](const Row& row) {
          return row.piece->time.durationNs();
      }).bar = true;
    of.add("start_ns", "", Unit::ClockTime, [](const Row& row) { return row.startNs; });
    of.add("end_ns", "", Unit::ClockTime,
           [](const Row& row) { return row.startNs + row.piece->time.durationNs(); });
    of.add("own_start_ns", "", Unit::ClockTime, [](const Row& row) { return row.piece->time.startNs; });
    of.add("piece", "", Unit::Id, [](const Row& row) { return row.piece - row.path->pieces.data(); });
    // The rows point into the sets, and any one column may outlive the others.
    for (model::Column& column : of.table.columns)
        column.value = [sets, value = std::move(column.value)](std::size_t row) { return value(row); };
    return std::move(of.table);
}

model::Table kindTable(const std::vector<PathSetPtr>& sets) {
    model::TableOf<TotalRow> of("kinds", totalRowsOf(sets, true));
    addKindColumns<TotalRow>(of, [](const TotalRow& row) { return row.total.kind; });
    addTotalColumns(of);
    of.table.children = of.byRow([](const TotalRow& row) {
        return piecesOfTotal(row.set, false,
                             [&](const Piece& piece) { return piece.kind == row.total.kind; });
    });
    return std::move(of.table);
}

model::Table operatorTotalTable(const std::vector<PathSetPtr>& sets) {
    model::TableOf<TotalRow> of("operators", totalRowsOf(sets, false));
    of.add("name", Words::tr("Name"), Unit::Text, [](const TotalRow& row) { return nameOfTotal(row.total); });
    addKindColumns<TotalRow>(of, [](const TotalRow& row) { return row.total.kind; });
    of.add("rank", spansRanks(sets) ? Words::tr("Rank") : "", Unit::Id,
           [](const TotalRow& row) { return row.set->graph->ranks()[row.total.rank]->number; });
    addTotalColumns(of);
    of.table.children = of.byRow([](const TotalRow& row) {
        return piecesOfTotal(row.set, true, [&](const Piece& piece) {
            return piece.kind == row.total.kind && piece.rank == row.total.rank &&
                   totalName(*row.set->graph, piece) == row.total.name;
        });
    });
    return std::move(of.table);
}

std::string pathSentence(const PathSet& set) {
    const std::vector<OperatorTotal> kinds = kindsOf(set);
    const auto wholeNs = static_cast<double>(set.totalNs());
    if (kinds.empty())
        return Words::tr("This step has no time of its own.");
    std::string parts;
    for (std::size_t i = 0;
         i < std::min<std::size_t>(3, kinds.size()) && static_cast<double>(kinds[i].totalNs) >= wholeNs / 100;
         ++i)
        parts += filled(i == 0 ? Words::tr("%1 %2") : Words::tr(", %1 %2"), kindName(kinds[i].kind),
                        percentText(static_cast<double>(kinds[i].totalNs), wholeNs));
    const std::string time = model::formatDuration(set.totalNs() / std::ssize(set.paths));
    const std::optional<int> number = set.paths.front().number;
    std::string text = set.paths.size() > 1
                           ? filled(Words::tr("The critical path of %1 steps takes %2 a step: %3."),
                                    std::to_string(set.paths.size()), time, parts)
                       : number ? filled(Words::tr("The critical path of step %1 takes %2: %3."),
                                         std::to_string(*number), time, parts)
                                : filled(Words::tr("The critical path takes %1: %2."), time, parts);
    std::vector<Nanos> byRankNs(set.graph->ranks().size());
    for (const OperatorTotal& total : set.totals)
        byRankNs[total.rank] += total.totalNs;
    if (const auto most = std::ranges::max_element(byRankNs); byRankNs.size() > 1)
        addSentence(text,
                    filled(Words::tr("%1 of it is on %2."), percentText(static_cast<double>(*most), wholeNs),
                           set.graph->ranks()[static_cast<std::size_t>(most - byRankNs.begin())]->label));
    return text;
}

Prediction predict(const PathSetPtr& set, const WhatIf& whatIf) {
    const std::vector<Nanos> allNs = set->graph->replay(whatIf)[set->rank];
    Prediction prediction{set};
    for (const std::size_t step : set->steps)
        prediction.stepsNs.push_back(allNs[step]);
    return prediction;
}

model::Table predictionTable(const std::vector<Prediction>& predictions) {
    struct Row {
        std::optional<int> step, rank;
        Nanos measuredNs, predictedNs;
    };
    std::vector<Row> rows;
    for (const Prediction& one : predictions) {
        for (std::size_t i = 0; i < one.stepsNs.size(); ++i)
            rows.push_back({one.set->paths[i].number, one.set->graph->ranks()[one.set->rank]->number,
                            one.set->paths[i].time.durationNs(), one.stepsNs[i]});
    }
    model::TableOf<Row> of("what_if", std::move(rows));
    of.add("step", Words::tr("Step"), Unit::Id, &Row::step);
    of.add("rank", Words::tr("Rank"), Unit::Id, &Row::rank);
    of.add("measured_ns", Words::tr("Measured"), Unit::Duration, &Row::measuredNs);
    of.add("predicted_ns", Words::tr("Predicted"), Unit::Duration, &Row::predictedNs);
    of.add("saving_ns", Words::tr("Saving"), Unit::Duration,
           [](const Row& row) { return row.measuredNs - row.predictedNs; });
    return std::move(of.table);
}

std::string predictionSentence(const Prediction& prediction) {
    const auto count = std::max<Nanos>(1, std::ssize(prediction.stepsNs));
    const Nanos measuredNs = prediction.set->totalNs() / count;
    const Nanos predictedNs = std::reduce(prediction.stepsNs.begin(), prediction.stepsNs.end()) / count;
    if (predictedNs == measuredNs)
        return filled(Words::tr("The step would still take %1: that does not shorten the critical path."),
                      model::formatDuration(measuredNs));
    const Nanos changeNs = std::abs(measuredNs - predictedNs);
    if (model::formatDuration(predictedNs) == model::formatDuration(measuredNs))
        return filled(Words::tr("The step would still take about %1: that changes it by only %2."),
                      model::formatDuration(measuredNs), model::formatDuration(changeNs));
    return filled(predictedNs < measuredNs
                      ? Words::tr("The step would take %1 instead of %2, which is %3 (%4) less.")
                      : Words::tr("The step would take %1 instead of %2, which is %3 (%4) more."),
                  model::formatDuration(predictedNs), model::formatDuration(measuredNs),
                  model::formatDuration(changeNs),
                  percentText(static_cast<double>(changeNs), static_cast<double>(measuredNs)));
}

} // namespace analysis::path
