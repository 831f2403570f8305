// The tables of run against run that are about the step as a whole.
#include "analysis/compare/changes.h"
#include "analysis/compare/diff_tables.h"
#include "analysis/overview/step_walls.h"
#include "analysis/words.h"

namespace analysis::compare {
namespace {

using model::Cell;
using model::Unit;
using model::WallPart;

// The mean over the ranks that have any.
std::optional<StepParts> meanTotalsOf(const RunCosts& run) {
    StepParts sums{};
    std::int64_t count = 0;
    for (const RankSteps& rank : run.ranks) {
        if (const std::optional<Totals>& own = rank.totals) {
            const StepParts parts{own->computingNs, own->exposedCommunicationNs, own->exposedCopyNs,
                                  own->freeNs - own->exposedCopyNs};
            for (std::size_t part = 0; part < parts.size(); ++part)
                model::addDuration(sums[part], parts[part]);
            ++count;
        }
    }
    if (count == 0)
        return std::nullopt;
    for (model::Nanos& sumNs : sums)
        sumNs = roundedQuotient(sumNs, count);
    return sums;
}

template <typename T>
Cell differenceOf(const Sides<std::optional<T>>& values) {
    return values.base && values.now ? Cell{*values.now - *values.base} : Cell{};
}

struct PairedStep {
    Sides<std::optional<int>> ranks, steps;
    Sides<std::optional<model::Nanos>> wallsNs;
    StepUse use = StepUse::Compared;
};

void addPairedSteps(const Sides<const RankSteps*>& ranks, std::vector<PairedStep>& rows) {
    Sides<std::vector<std::size_t>> compared;
    Sides<std::vector<std::optional<int>>> numbers;
    for (const Side side : bothSides) {
        for (std::size_t step = 0; step < ranks[side]->steps.size(); ++step) {
            if (ranks[side]->uses[step] == StepUse::Compared) {
                compared[side].push_back(step);
                numbers[side].push_back(ranks[side]->steps[step].number);
            }
        }
    }
    Sides<std::vector<bool>> listed{std::vector<bool>(ranks.base->steps.size()),
                                    std::vector<bool>(ranks.now->steps.size())};
    const auto put = [&](Side side, std::size_t step) {
        rows.back().steps[side] = ranks[side]->steps[step].number;
        rows.back().wallsNs[side] = ranks[side]->steps[step].time.durationNs();
        rows.back().use = ranks[side]->uses[step];
        listed[side][step] = true;
    };
    for (const Sides<std::size_t> pair : pairRanks(numbers.base, numbers.now)) {
        rows.push_back({{ranks.base->number, ranks.now->number}});
        for (const Side side : bothSides)
            put(side, compared[side][pair[side]]);
    }
    for (const Side side : bothSides) {
        for (std::size_t step = 0; step < listed[side].size(); ++step) {
            if (listed[side][step] || ranks[side]->uses[step] == StepUse::NotChosen)
                continue;
            rows.push_back({{ranks.base->number, ranks.now->number}});
            put(side, step);
        }
    }
}

} // namespace

model::Table overallTable(const RunDiff& diff) {
    struct Row {
        std::string metric, title;
        Sides<std::optional<model::Nanos>> valuesNs;
    };
    Sides<std::optional<StepParts>> parts;
    for (const Side side : bothSides)
        parts[side] = diff.options.whole ? meanTotalsOf(*diff.runs[side])
                      : diff.step        ? std::optional((*diff.step)[side])
                                         : std::nullopt;
    std::vector<Row> rows;
    const auto add = [&](const char* metric, const std::string& title,
                         std::initializer_list<WallPart> which) {
        Row& row = rows.emplace_back(Row{metric, title});
        for (const Side side : bothSides) {
            if (!parts[side] ||
                (which.size() < model::wallPartCount && !diff.options.whole && !diff.splitsStep()))
                continue;
            for (const WallPart part : which)
                model::addDuration(row.valuesNs[side] ? *row.valuesNs[side] : row.valuesNs[side].emplace(0),
                                   (*parts[side])[static_cast<std::size_t>(part)]);
        }
    };
    add("end_to_end", diff.options.whole ? Words::tr("End to end") : Words::tr("Step"),
        {WallPart::Compute, WallPart::Communication, WallPart::Copies, WallPart::Idle});
    add("computing", partName(WallPart::Compute, false), {WallPart::Compute});
    add("exposed_communication", partName(WallPart::Communication, false), {WallPart::Communication});
    add("free", Words::tr("Copies and idle"), {WallPart::Copies, WallPart::Idle});
    add("exposed_copy", partName(WallPart::Copies, false), {WallPart::Copies});
    add("idle", partName(WallPart::Idle, false), {WallPart::Idle});

    model::TableOf<Row> of("overall", std::move(rows));
    of.add("metric", "", Unit::Text, &Row::metric);
    of.add("title", diff.options.whole ? Words::tr("Whole capture") : Words::tr("For each step"), Unit::Text,
           &Row::title);
    of.add("base_ns", Words::tr("Baseline"), Unit::Duration,
           [](const Row& row) { return row.valuesNs.base; });
    of.add("new_ns", Words::tr("New run"), Unit::Duration, [](const Row& row) { return row.valuesNs.now; });
    of.add("diff_ns", Words::tr("Change"), Unit::Duration,
           [](const Row& row) { return differenceOf(row.valuesNs); });
    of.add("diff_share", "%", Unit::Share, [](const Row& row) {
        const auto& [base, now] = row.valuesNs;
        return base && now ? model::shareOf(static_cast<double>(*now - *base), static_cast<double>(*base))
                           : Cell{};
    });
    return std::move(of.table);
}

model::Table diffSummaryTable(const RunDiff& diff) {
    model::Table table{"summary", 1};
    const auto add = [&](const std::string& id, Unit unit, const auto& value) {
        table.columns.push_back({id, "", unit, [cell = model::toCell(value)](std::size_t) { return cell; }});
    };
    const auto ifMeasured = [&](model::Nanos timeNs) { return diff.step ? Cell{timeNs} : Cell{}; };
    add("ranks", Unit::Count, diff.runs.now->ranks.size());
    add("diff_step_ns", Unit::Duration, ifMeasured(diff.changeNs()));
    add("noise_ns", Unit::Duration, diff.noiseNs);
    for (const Side side : bothSides) {
        const std::string prefix = side == Side::Base ? "base_" : "new_";
        add(prefix + "step_ns", Unit::Duration, ifMeasured(diff.stepNs(side)));
        add(prefix + "operators_ns", Unit::Duration, diff.operatorNs[side]);
        add(prefix + "unmatched_ns", Unit::Duration, diff.unmatchedNs[side]);
        add(prefix + "unmatched_by_name_ns", Unit::Duration, diff.aloneNs[side]);
        add(prefix + "peak_bytes", Unit::Bytes, diff.runs[side]->peakBytes());
    }
    return table;
}

model::Table pairedStepsTable(const RunDiff& diff) {
    std::vector<PairedStep> rows;
    for (std::size_t rank = 0; rank < std::min(diff.runs.base->ranks.size(), diff.runs.now->ranks.size());
         ++rank)
        addPairedSteps({&diff.runs.base->ranks[rank], &diff.runs.now->ranks[rank]}, rows);
    using Row = const PairedStep&;
    model::TableOf<PairedStep> of("steps", std::move(rows));
    of.add("base_rank", Words::tr("Baseline rank"), Unit::Id, [](Row row) { return row.ranks.base; });
    of.add("base_step", Words::tr("Its step"), Unit::Id, [](Row row) { return row.steps.base; });
    of.add("rank", Words::tr("Rank"), Unit::Id, [](Row row) { return row.ranks.now; });
    of.add("step", Words::tr("Step"), Unit::Id, [](Row row) { return row.steps.now; });
    of.add("base_ns", Words::tr("Baseline"), Unit::Duration, [](Row row) { return row.wallsNs.base; });
    of.add("new_ns", Words::tr("New run"), Unit::Duration, [](Row row) { return row.wallsNs.now; });
    of.add("diff_ns", Words::tr("Change"), Unit::Duration, [](Row row) { return differenceOf(row.wallsNs); });
    of.add("left_out", Words::tr("Left out as"), Unit::Text, [](Row row) {
        return model::knownText(row.use == StepUse::WarmUp     ? "warm_up"
                                : row.use == StepUse::CutShort ? "cut_short"
                                                               : "");
    });
    return std::move(of.table);
}

model::Table settingsTable(const RunDiff& diff) {
    using Row = const SettingChange&;
    model::TableOf<SettingChange> of("settings", diff.settings);
    of.add("name", Words::tr("Setting"), Unit::Text, &SettingChange::name);
    of.add("base", Words::tr("Baseline"), Unit::Text, [](Row row) { return row.values.base; });
    of.add("new", Words::tr("New run"), Unit::Text, [](Row row) { return row.values.now; });
    return std::move(of.table);
}

} // namespace analysis::compare
