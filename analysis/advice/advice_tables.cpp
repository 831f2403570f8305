#include "analysis/advice/advice_tables.h"

#include "analysis/cluster/rank_ranges.h"
#include "analysis/words.h"

namespace analysis::advice {
namespace {

using model::Unit;

struct FindingRow {
    AdvicePtr advice;
    std::size_t index = 0;
    std::optional<int> step;

    const Finding* operator->() const { return &advice->findings[index]; }
};

std::string adviceAside(const Advice& advice) {
    std::string aside =
        advice.skipped.empty()
            ? filled(Words::tr("All %1 rules ran."), std::to_string(advice.rulesRun))
            : filled(Words::tr("%1 of %2 rules ran; the others lack data."), std::to_string(advice.rulesRun),
                     std::to_string(advice.rulesRun + advice.skipped.size()));
    if (advice.inspectedRanks > 0 && advice.inspectedRanks < advice.jobRanks)
        addSentence(aside, filled(Words::tr("Timelines inspected: %1 of %2."),
                                  model::formatCount(static_cast<std::int64_t>(advice.inspectedRanks)),
                                  model::formatCount(static_cast<std::int64_t>(advice.jobRanks))));
    if (std::ranges::count_if(advice.findings, [](const Finding& finding) { return finding.savingNs > 0; }) >
        1)
        addSentence(aside, Words::tr("Each saving is for that change alone; they do not add up."));
    return aside;
}

} // namespace

AdviceAnswer answerOf(const Advice& advice) {
    const std::string step = model::formatDuration(advice.stepNs);
    if (advice.standsOut()) {
        const Finding& first = *std::ranges::find(advice.findings, true, &Finding::standsOut);
        if (first.savingNs.value_or(0) == 0)
            return {withFullStop(first.title), first.seen, adviceAside(advice)};
        return {filled(Words::tr("%1: this could save %2 of a step of %3."), first.title,
                       savingText(advice, first), step),
                {},
                adviceAside(advice)};
    }
    const std::string count = std::to_string(advice.findings.size());
    if (advice.stepNs <= 0)
        return {Words::tr("There is no step to measure, so no saving can be estimated."),
                filled(Words::tr("Findings: %1."), count), adviceAside(advice)};
    return {Words::tr("Nothing stands out."),
            advice.findings.empty()
                ? filled(Words::tr("A step takes %1, and no rule finds anything."), step)
                : filled(Words::tr("A step takes %1, and no finding is known to save 5% of it."), step),
            adviceAside(advice)};
}

std::string savingText(const Advice& advice, const Finding& finding) {
    if (finding.savingNs.value_or(0) == 0)
        return finding.savingNs ? Words::tr("nothing") : Words::tr("unknown");
    return filled(Words::tr("%1 (%2)"), model::formatDuration(*finding.savingNs),
                  percentText(*finding.savingNs, advice.stepNs));
}

std::string savingSentence(const Advice& advice, const Finding& finding) {
    if (!finding.savingNs)
        return Words::tr("This cannot be estimated from the capture.");
    return sentencesOf(*finding.savingNs > 0 ? withFullStop(savingText(advice, finding))
                                             : Words::tr("Nothing, as it is not on the critical path."),
                       finding.assumption);
}

std::string ranksText(const Finding& finding) {
    std::vector<int> numbers = finding.ranks;
    std::ranges::sort(numbers);
    return rankRangesText(numbers);
}

model::Table answerTable(const Advice& advice) {
    model::TableOf<AdviceAnswer> of("answer", {answerOf(advice)});
    const auto add = [&](const char* id, Unit unit, auto value) {
        of.add(id, "", unit, [value](const AdviceAnswer&) { return value; });
    };
    of.add("headline", "", Unit::Text, &AdviceAnswer::headline);
    add("stands_out", Unit::Id, advice.standsOut());
    add("step_ns", Unit::Duration, advice.stepNs > 0 ? std::optional(advice.stepNs) : std::nullopt);
    add("ranks", Unit::Count, advice.jobRanks);
    add("inspected_ranks", Unit::Count, advice.inspectedRanks);
    return std::move(of.table);
}

model::Table findingsTable(const AdvicePtr& advice) {
    using Row = const FindingRow&;
    std::vector<FindingRow> rows;
    rows.reserve(advice->findings.size());
    for (std::size_t index = 0; index < advice->findings.size(); ++index)
        rows.push_back({advice, index});
    model::TableOf<FindingRow> of("findings", std::move(rows));
    of.add("title", Words::tr("Finding"), Unit::Text, [](Row row) { return row->title; });
    of.add("rule", Words::tr("Rule"), Unit::Text, [](Row row) { return row->rule; });
    of.add("rank", Words::tr("Rank"), Unit::Id, [](Row row) { return row->rank; });
    of.add("ranks", "", Unit::IdList, [](Row row) {
        std::vector<int> numbers = row->ranks;
        std::ranges::sort(numbers);
        std::string list;
        for (const int number : numbers)
            list += (list.empty() ? "" : ", ") + std::to_string(number);
        return '[' + list + ']';
    });
    of.add("step", "", Unit::Id, [](Row row) { return row.advice->step; });
    of.add("saving_ns", Words::tr("Saves"), Unit::Duration, [](Row row) { return row->savingNs; }).bar = true;
    of.add("saving_share", Words::tr("Of a step"), Unit::Share, [](Row row) {
        return row->savingNs ? model::shareOf(*row->savingNs, row.advice->stepNs) : model::Cell{};
    });
    of.add("evidence", Words::tr("Seen"), Unit::Text, [](Row row) { return row->seen; });
    of.add("against", Words::tr("Against"), Unit::Text, [](Row row) { return row->against; });
    of.add("advice", Words::tr("Change", "what to do"), Unit::Text, [](Row row) { return row->change; });
    of.add("assumption", Words::tr("Assumes"), Unit::Text,
           [](Row row) { return model::knownText(row->assumption); });
    of.table.evidence = of.byRow([](Row row) {
        return row->evidence.empty() ? model::SliceRef{}
                                     : model::SliceRef{row->timeline, row->evidence.front()};
    });
    return std::move(of.table);
}

model::Table topFindingsTable(const AdvicePtr& advice) {
    model::Table table = findingsTable(advice);
    table.rowCount = std::min(table.rowCount, topFindings);
    table.evidence = {};
    table.sortedBy = "saving_ns";
    for (const char* id : {"rule", "rank", "evidence", "against", "assumption"})
        table.retitle(id, "");
    table.retitle("title", !advice->standsOut()         ? Words::tr("Nothing stands out; minor advice")
                           : advice->inspectedRanks > 1 ? Words::tr("What to fix, over all ranks")
                                                        : Words::tr("What to fix"));
    std::ranges::find(table.columns, "advice", &model::Column::id)->wide = true;
    return table;
}

model::Table skippedTable(const Advice& advice) {
    model::TableOf<SkippedRule> of("skipped_rules", advice.skipped);
    of.add("rule", "", Unit::Text, &SkippedRule::rule);
    of.add("name", Words::tr("Not checked"), Unit::Text, &SkippedRule::name);
    of.add("needs", Words::tr("What it takes"), Unit::Text, &SkippedRule::needs).wide = true;
    return std::move(of.table);
}

model::Table overviewFindings(const std::vector<StepAdvice>& all) {
    using Row = const FindingRow&;
    std::vector<FindingRow> rows;
    for (const StepAdvice& one : all) {
        for (std::size_t index = 0; index < one.advice->findings.size(); ++index) {
            if (index < topFindings || one.advice->findings[index].savingNs > one.advice->stepNs / 50)
                rows.push_back({one.advice, index, one.step});
        }
    }
    model::TableOf<FindingRow> of("findings", std::move(rows));
    of.add("rank", Words::tr("Rank"), Unit::Id, [](Row row) { return row->rank; });
    of.add("step", Words::tr("Step"), Unit::Id, &FindingRow::step);
    // Scripts know idle time by its cause.
    of.add("kind", "", Unit::Text, [](Row row) {
        return row->lead.cause ? causeId(*row->lead.cause) : row->rule == "overall" ? "compute" : row->rule;
    });
    of.add("title", Words::tr("Finding"), Unit::Text, [](Row row) { return row->title; });
    // Scripts rely on its being a number.
    of.add("at_stake_ns", "", Unit::Duration, [](Row row) { return row->savingNs.value_or(0); });
    of.add("saving_ns", Words::tr("Saves"), Unit::Duration, [](Row row) { return row->savingNs; }).bar = true;
    of.add("evidence", Words::tr("Evidence"), Unit::Text, [](Row row) { return row->seen; }).wide = true;
    of.add("rule", "", Unit::Text, [](Row row) { return row->rule; });
    of.add("advice", "", Unit::Text, [](Row row) { return row->change; });
    return std::move(of.table);
}

} // namespace analysis::advice
