#include "analysis/accuracy/accuracy_tables.h"

#include "analysis/accuracy/accuracy_words.h"
#include "analysis/msprobe/row_figures.h"
#include "analysis/words.h"

namespace analysis {
namespace {

using model::Cell;
using model::noIndex;
using model::Unit;

Cell errorCell(double error) {
    return error == noError ? Cell{} : Cell{error};
}

// Builds a table whose rows run through several comparisons.
class RowColumns {
public:
    using Get = std::function<Cell(const Comparison&, const ComparedRow&)>;

    explicit RowColumns(std::vector<ComparisonPtr> comparisons) : table{"rows"} {
        const auto parts = std::make_shared<Parts>();
        for (ComparisonPtr& comparison : comparisons) {
            const std::size_t rows = comparison->rows.size();
            parts->emplace_back(table.rowCount, std::move(comparison));
            table.rowCount += rows;
        }
        m_parts = parts;
    }

    void add(std::string id, std::string title, Unit unit, const Get& get) {
        table.columns.push_back(
            {std::move(id), std::move(title), unit, [parts = m_parts, get](std::size_t row) {
                 const auto part =
                     std::prev(std::ranges::upper_bound(*parts, row, {}, &Parts::value_type::first));
                 return get(*part->second, part->second->rows[row - part->first]);
             }});
    }

    // A column for the target and one for the golden.
    void addSides(const std::string& id, const std::array<std::string, 2>& titles, Unit unit,
                  const std::function<Cell(const model::Dump&, const model::DumpValue&)>& get) {
        add("target_" + id, titles[0], unit, [get](const Comparison& of, const ComparedRow& row) {
            return row.target != noIndex ? get(*of.pair->target, of.pair->target->values[row.target])
                                         : Cell{};
        });
        add("golden_" + id, titles[1], unit, [get](const Comparison& of, const ComparedRow& row) {
            return row.golden != noIndex ? get(*of.pair->golden, of.pair->golden->values[row.golden])
                                         : Cell{};
        });
    }

    void addMetric(std::string id, std::string title, double model::TensorMetrics::*metric) {
        add(std::move(id), std::move(title), Unit::Number,
            [metric](const Comparison& of, const ComparedRow& row) {
                using State = model::TensorMetrics::State;
                const model::TensorMetrics* own =
                    row.target < of.pair->metrics.size() ? &of.pair->metrics[row.target] : nullptr;
                const bool ofOne = metric == &model::TensorMetrics::maxAbsError ||
                                   metric == &model::TensorMetrics::maxRelativeError;
                return own && (own->state == State::Compared || (ofOne && own->state == State::OneElement))
                           ? Cell{own->*metric}
                           : Cell{};
            });
    }

    model::Table table;

private:
    using Parts = std::vector<std::pair<std::size_t, ComparisonPtr>>;
    std::shared_ptr<const Parts> m_parts;
};

void addStatistics(RowColumns& columns) {
    constexpr std::array<const char*, 4> names{"max", "min", "mean", "norm"};
    for (const model::Stat stat : model::allStats) {
        const std::string name = names[static_cast<std::size_t>(stat)];
        columns.addSides(name, {}, Unit::Number,
                         [stat](const model::Dump& dump, const model::DumpValue& value) {
                             return statisticCell(dump, value, stat);
                         });
        for (const bool relative : {false, true}) {
            columns.add(name + (relative ? "_ratio_error" : "_difference"), "", Unit::Number,
                        [stat, relative](const Comparison& of, const ComparedRow& row) {
                            using Kind = StatisticError::Kind;
                            if (row.verdict == Verdict::Unmatched || row.golden == noIndex)
                                return Cell{};
                            const StatisticError error = statisticError(*of.pair, row.target, stat);
                            if (error.kind == Kind::Unknown || error.kind == Kind::Differs)
                                return Cell{};
                            return Cell{!relative || error.kind == Kind::NonFinite ? error.difference
                                        : error.kind == Kind::OverZero             ? double{INFINITY}
                                                                                   : error.percent / 100};
                        });
        }
    }
}

model::Table startTable(const RunComparison& run) {
    using Row = std::pair<const char*, StartFact>;
    const std::array<StartFact, 4> facts = startFactsOf(run);
    model::TableOf<Row> of(
        "start", {{"inputs", facts[0]}, {"weights", facts[1]}, {"dtypes", facts[2]}, {"shapes", facts[3]}});
    of.add("topic", "", Unit::Text, [](const Row& row) { return row.first; });
    of.add("verdict", "", Unit::Text, [](const Row& row) {
        return row.second.differing > 0 ? "differ" : row.second.compared > 0 ? "agree" : "unknown";
    });
    of.add("differing", "", Unit::Count, [](const Row& row) { return row.second.differing; });
    of.add("op", "", Unit::Text, [](const Row& row) { return model::knownText(row.second.op); });
    of.add("detail", "", Unit::Text, [](const Row& row) { return model::knownText(row.second.detail); });
    return std::move(of.table);
}

model::Table dumpsTable(const RunComparison& run) {
    using Row = const DumpSummary&;
    model::TableOf<DumpSummary> of("dumps", run.units);
    of.add("step", Words::tr("Step"), Unit::Id, [](Row row) { return row.health.step; });
    of.add("rank", Words::tr("Rank"), Unit::Id, [](Row row) { return row.health.rank; });
    of.add("mode", "", Unit::Text, [](Row row) {
        return std::array{"structure", "statistics", "md5", "tensor"}[static_cast<std::size_t>(row.mode)];
    });
    of.add("calls", Words::tr("Calls"), Unit::Count, &DumpSummary::calls);
    of.add("matched_calls", Words::tr("Matched"), Unit::Count, &DumpSummary::matchedCalls);
    of.add("golden_only_calls", Words::tr("Golden only"), Unit::Count, &DumpSummary::goldenOnlyCalls);
    of.add("consequences", Words::tr("Consequences"), Unit::Count, &DumpSummary::consequences);
    const std::array<std::string, 4> titles{Words::tr("Rows that pass"), Words::tr("Unmatched"),
                                            Words::tr("Warnings"), Words::tr("Errors")};
    for (std::size_t verdict = 0; verdict < titles.size(); ++verdict)
        of.add(verdictText(static_cast<Verdict>(verdict)) + "_rows", titles[verdict], Unit::Count,
               [verdict](Row row) { return row.rows[verdict]; });
    of.add("worst_error", Words::tr("Worst error"), Unit::Error,
           [](Row row) { return errorCell(row.worstError); });
    of.add("path", "", Unit::Text, [](Row row) { return row.health.path; });
    return std::move(of.table);
}

} // namespace

Cell statisticCell(const model::Dump& dump, const model::DumpValue& value, model::Stat stat) {
    switch (value[stat].kind) {
    case model::Statistic::Kind::None: return {};
    case model::Statistic::Kind::Float: return *value[stat].number();
    case model::Statistic::Kind::Integer: return value[stat].bits;
    default: return model::pythonText(value[stat], dump.strings);
    }
}

model::Table rootCausesTable(const RunComparison& run) {
    using Row = const RootCause&;
    constexpr std::array kinds{"operation", "input",      "weights",      "argument", "dtype",
                               "shape",     "extra_call", "missing_call", "received", "hidden_gradient"};
    model::TableOf<RootCause> of("root_causes", run.causes);
    of.add("step", Words::tr("Step"), Unit::Id, &RootCause::step);
    of.add("rank", Words::tr("Rank"), Unit::Id, &RootCause::rank);
    of.add("op", Words::tr("Root cause"), Unit::Text, &RootCause::op);
    of.add("kind", "", Unit::Text,
           [kinds](Row row) { return kinds[static_cast<std::size_t>(row.cause.kind)]; });
    of.add("module", "", Unit::Text, [](Row row) { return model::knownText(row.module); });
    of.add("error", Words::tr("Error"), Unit::Error, [](Row row) { return row.cause.error; });
    of.add("input_error", "", Unit::Number, [](Row row) { return row.cause.carried; });
    of.add("elsewhere", "", Unit::Count, &RootCause::elsewhere);
    of.add("source", Words::tr("Source"), Unit::Text, [](Row row) { return model::knownText(row.source); });
    of.add("reason", "", Unit::Text, &RootCause::reason);
    return std::move(of.table);
}

std::vector<model::Table> answerTables(const RunComparison& run) {
    using Line = std::pair<const char*, std::string>;
    const RunAnswer answer = answerOf(run);
    std::vector<Line> lines{{"headline", answer.headline},
                            {"start", answer.start},
                            {"reason", answer.reason},
                            {"scope", answer.scope}};
    std::erase_if(lines, [](const Line& line) { return line.second.empty(); });
    model::TableOf<Line> of("answer", std::move(lines));
    of.add("part", "", Unit::Text, [](const Line& line) { return line.first; });
    of.add("text", "", Unit::Text, &Line::second);
    return {std::move(of.table), startTable(run), rootCausesTable(run), dumpsTable(run)};
}

model::Table layersTable(const RunComparison& run) {
    struct Row {
        std::optional<int> step;
        int rank;
        LayerError layer;
    };
    std::vector<Row> rows;
    for (const DumpSummary& unit : run.units) {
        for (const LayerError& layer : unit.layers)
            rows.push_back({unit.health.step, unit.health.rank, layer});
    }
    model::TableOf<Row> of("layers", std::move(rows));
    of.add("step", Words::tr("Step"), Unit::Id, &Row::step);
    of.add("rank", Words::tr("Rank"), Unit::Id, &Row::rank);
    of.add("layer", Words::tr("Layer"), Unit::Text, [](const Row& row) { return row.layer.name; });
    of.add("pass", Words::tr("Pass"), Unit::Text,
           [](const Row& row) { return row.layer.backward ? "backward" : "forward"; });
    of.add(run.isComparison() ? "error" : "largest",
           run.isComparison() ? Words::tr("Error") : Words::tr("Largest magnitude"),
           run.isComparison() ? Unit::Error : Unit::Number, [](const Row& row) { return row.layer.error; });
    return std::move(of.table);
}

model::Table rowsTable(std::vector<ComparisonPtr> comparisons) {
    using Of = const Comparison&;
    using Row = const ComparedRow&;
    using Side = const model::Dump&;
    using Value = const model::DumpValue&;
    const model::DumpMode mode =
        comparisons.empty() ? model::DumpMode::Statistics : comparisons.front()->pair->mode;
    RowColumns columns(std::move(comparisons));
    columns.add("step", Words::tr("Step"), Unit::Id,
                [](Of of, Row) { return model::toCell(of.pair->target->step); });
    columns.add("rank", Words::tr("Rank"), Unit::Id,
                [](Of of, Row) { return model::toCell(of.pair->target->rank); });
    columns.addSides("name", {Words::tr("Target"), Words::tr("Golden")}, Unit::Text,
                     [](Side dump, Value value) { return Cell{dump.rowName(value)}; });
    columns.add("verdict", Words::tr("Verdict"), Unit::Text,
                [](Of, Row row) { return Cell{verdictText(row.verdict)}; });
    columns.add("blame", Words::tr("Blame"), Unit::Text, [](Of, Row row) {
        return model::knownText(
            std::array{"", "consequence", "received", "cause"}[static_cast<std::size_t>(row.blame)]);
    });
    columns.add("error", Words::tr("Error"), Unit::Error, [](Of, Row row) { return errorCell(row.error); });
    columns.addSides("dtype", {}, Unit::Text,
                     [](Side dump, Value value) { return model::knownText(dump.strings[value.dtype]); });
    columns.addSides("shape", {}, Unit::Text,
                     [](Side dump, Value value) { return model::knownText(dump.strings[value.shape]); });
    addStatistics(columns);
    const auto titled = [mode](const std::string& title) {
        return mode == model::DumpMode::Tensors ? title : std::string();
    };
    columns.addMetric("cosine", titled(Words::tr("Cosine")), &model::TensorMetrics::cosine);
    columns.addMetric("distance", "", &model::TensorMetrics::distance);
    columns.addMetric("max_abs_error", titled(Words::tr("Largest error")),
                      &model::TensorMetrics::maxAbsError);
    columns.addMetric("max_relative_error", "", &model::TensorMetrics::maxRelativeError);
    columns.addMetric("within_thousandth", "", &model::TensorMetrics::withinThousandth);
    columns.addMetric("within_five_thousandths", "", &model::TensorMetrics::withinFiveThousandths);
    columns.addSides("checksum", {}, Unit::Text, [](Side dump, Value value) {
        return dump.mode == model::DumpMode::Checksums ? model::knownText(dump.strings[value.checksum])
                                                       : Cell{};
    });
    columns.add("reason", Words::tr("Why"), Unit::Text,
                [](Of of, Row row) { return model::knownText(reasonFor(of, row)); });
    return std::move(columns.table);
}

} // namespace analysis
