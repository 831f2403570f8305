#include "analysis/accuracy/non_finite.h"

#include "analysis/words.h"

#include <map>

namespace analysis {
namespace {

struct StepHealth {
    std::optional<int> step;
    std::vector<const DumpHealth*> flawed; // earliest first
    bool hasStatistics = false;
    bool hasFloat16 = false;
    bool whole = true;

    bool isClean() const { return flawed.empty() && hasStatistics && whole; }
    // Under loss scaling the forward pass is sound, and the gradients overflow.
    bool overflowsInBackward() const {
        const auto isOwn = [](const DumpHealth* dump) { return dump->first->arrival != Arrival::Received; };
        return hasFloat16 && std::ranges::any_of(flawed, isOwn) &&
               std::ranges::all_of(flawed,
                                   [&](auto* dump) { return dump->first->inBackward || !isOwn(dump); });
    }
};

std::vector<StepHealth> healthBySteps(std::span<const DumpHealth> dumps) {
    std::map<std::optional<int>, StepHealth> byStep;
    for (const DumpHealth& dump : dumps) {
        StepHealth& step = byStep[dump.step];
        step.step = dump.step;
        step.hasStatistics = step.hasStatistics || dump.hasStatistics;
        step.hasFloat16 = step.hasFloat16 || dump.hasFloat16;
        step.whole = step.whole && dump.whole;
        if (dump.first)
            step.flawed.push_back(&dump);
    }
    std::vector<StepHealth> steps;
    for (auto& entry : byStep) {
        std::ranges::sort(entry.second.flawed, {}, [](const DumpHealth* dump) {
            const FirstNonFinite& first = *dump->first;
            return std::tuple(first.arrival == Arrival::Received, first.collectivesBefore,
                              first.arrival != Arrival::InWeights, first.arrival, first.call, dump->rank);
        });
        steps.push_back(std::move(entry.second));
    }
    return steps;
}

// `inherited`: the step before had NaN or Inf too.
std::vector<NonFiniteOrigin> originsInStep(const StepHealth& step, bool inherited) {
    std::vector<NonFiniteOrigin> origins;
    std::vector<const DumpHealth*> followers;
    bool produced = false;
    for (const DumpHealth* dump : step.flawed) {
        const FirstNonFinite& first = *dump->first;
        const FirstNonFinite& earliest = *step.flawed.front()->first;
        bool isOrigin = true;
        if (first.arrival == Arrival::Received)
            isOrigin = earliest.arrival == Arrival::Received &&
                       first.collectivesBefore == earliest.collectivesBefore;
        else if (first.arrival != Arrival::Produced) // not every transfer between ranks is dumped
            isOrigin = !produced && (!inherited || (first.inBackward && earliest.inBackward));
        produced = produced || first.arrival == Arrival::Produced;
        if (isOrigin)
            origins.push_back({*dump});
        else
            followers.push_back(dump);
    }
    if (origins.empty() || (inherited && origins.front().dump.rank != step.flawed.front()->rank))
        return origins;
    for (const DumpHealth* follower : followers) {
        const auto sender = std::ranges::find_if(origins, [&](const NonFiniteOrigin& origin) {
            return origin.dump.rank == follower->first->peer;
        });
        (sender != origins.end() ? *sender : origins.front()).reached.push_back(follower->rank);
    }
    for (NonFiniteOrigin& origin : origins)
        std::ranges::sort(origin.reached);
    return origins;
}

std::string nonFiniteReason(const NonFiniteOrigin& origin) {
    const FirstNonFinite& first = *origin.dump.first;
    const auto say = [&](const std::string& pattern) { return filled(pattern, first.what, first.value); };
    switch (first.arrival) {
    case Arrival::Produced:
        return say(first.readsBuffer
                       ? Words::tr("It returns %1 in %2, and reads memory that may never have been written.")
                       : Words::tr("It returns %1 in %2 from inputs that have none."));
    case Arrival::Received:
        return first.peer ? filled(Words::tr("%1 arrives in %2 from rank %3."), first.what, first.value,
                                   std::to_string(*first.peer))
                          : say(Words::tr("%1 arrives in %2 from another rank, or the reduction overflows."));
    case Arrival::InWeights:
        return origin.cleanStepBefore
                   ? filled(Words::tr("%1 is in its weights (%2) already. Step %3 is clean, so look at the "
                                      "update after it."),
                            first.what, first.value, std::to_string(*origin.cleanStepBefore))
                   : say(Words::tr(
                         "%1 is in its weights (%2) already, from an earlier step or a checkpoint."));
    case Arrival::InInput: break;
    }
    return say(Words::tr("%1 is in %2 already, from the data, an earlier step, or a call that was not "
                         "dumped, such as a cast."));
}

std::string placeOfOrigin(const DumpHealth& dump) {
    const FirstNonFinite& first = *dump.first;
    const bool saysModule =
        first.module.empty() || first.op.find('.' + first.module + '.') != std::string::npos;
    const std::string call = saysModule ? first.op : first.op + " (" + first.module + ')';
    return dump.step ? filled(Words::tr("%1 at step %2 on rank %3"), call, std::to_string(*dump.step),
                              std::to_string(dump.rank))
                     : filled(Words::tr("%1 on rank %2"), call, std::to_string(dump.rank));
}

std::string answerWithoutOrigin(std::span<const DumpHealth> dumps) {
    std::int64_t calls = 0;
    std::int64_t passedOver = 0;
    std::int64_t unchecked = 0;
    for (const DumpHealth& dump : dumps) {
        calls += dump.hasStatistics ? dump.calls : 0;
        passedOver += dump.passedOver;
        unchecked += dump.hasStatistics && dump.whole ? 0 : 1;
    }
    if (calls == 0)
        return Words::tr("The dumps hold no statistics, so NaN and Inf cannot be seen. Dump with the task "
                         "statistics or tensor.");
    std::string text =
        passedOver == 0
            ? filled(Words::tr("No NaN or Inf in %1 calls."), model::formatCount(calls))
            : filled(Words::tr(
                         "No NaN or Inf in %1 calls, apart from masks and unwritten buffers in %2 of them."),
                     model::formatCount(calls), model::formatCount(passedOver));
    if (unchecked > 0)
        addSentence(text, filled(Words::tr("Dumps that are cut short or have no statistics: %1."),
                                 model::formatCount(unchecked)));
    return text;
}

template <typename Get>
auto ofFirstNonFinite(Get get) {
    return [get](const NonFiniteOrigin& row) {
        const model::Cell cell =
            row.dump.first ? model::toCell(std::invoke(get, *row.dump.first)) : model::Cell{};
        return cell == model::Cell(std::string()) ? model::Cell{} : cell;
    };
}

model::TableOf<NonFiniteOrigin> healthTable(std::string name, std::vector<NonFiniteOrigin> rows) {
    using model::Unit;
    using Row = const NonFiniteOrigin&;
    model::TableOf<NonFiniteOrigin> of(std::move(name), std::move(rows));
    of.add("step", Words::tr("Step"), Unit::Id, [](Row row) { return row.dump.step; });
    of.add("rank", Words::tr("Rank"), Unit::Id, [](Row row) { return row.dump.rank; });
    of.add("op", Words::tr("First NaN or Inf"), Unit::Text, ofFirstNonFinite(&FirstNonFinite::op));
    of.add("module", Words::tr("Module"), Unit::Text, ofFirstNonFinite(&FirstNonFinite::module));
    of.add("what", Words::tr("What"), Unit::Text, ofFirstNonFinite(&FirstNonFinite::what));
    of.add("arrival", "", Unit::Text, ofFirstNonFinite([](const FirstNonFinite& first) {
               return std::array{"produced", "in_input", "in_weights",
                                 "received"}[static_cast<std::size_t>(first.arrival)];
           }));
    of.add("value", "", Unit::Text, ofFirstNonFinite(&FirstNonFinite::value));
    of.add("dtype", Words::tr("Dtype"), Unit::Text, ofFirstNonFinite(&FirstNonFinite::dtype));
    of.add("call", "", Unit::Id, ofFirstNonFinite(&FirstNonFinite::call));
    of.add("source", "", Unit::Text, ofFirstNonFinite(&FirstNonFinite::source));
    of.add("path", "", Unit::Text, [](Row row) { return row.dump.path; });
    return of;
}

} // namespace

std::vector<NonFiniteOrigin> nonFiniteOrigins(std::span<const DumpHealth> dumps) {
    const std::vector<StepHealth> steps = healthBySteps(dumps);
    std::vector<NonFiniteOrigin> origins;
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        const StepHealth* before = step != steps.begin() ? &*std::prev(step) : nullptr;
        // The scale may have to fall several times.
        const auto after = std::find_if_not(step, steps.end(), std::mem_fn(&StepHealth::overflowsInBackward));
        for (NonFiniteOrigin& origin : originsInStep(*step, before && !before->flawed.empty())) {
            if (before && before->isClean())
                origin.cleanStepBefore = before->step;
            if (after != steps.end() && after->isClean())
                origin.recoveredAt = after->step;
            origins.push_back(std::move(origin));
        }
    }
    return origins;
}

model::Table leadUpTable(const FirstNonFinite& first) {
    using model::Unit;
    model::TableOf<CallMagnitude> of("lead_up", first.leadUp);
    of.add("op", Words::tr("Leading up to it"), Unit::Text, &CallMagnitude::op);
    of.add("call", "", Unit::Id, &CallMagnitude::call);
    of.add("value", Words::tr("Value"), Unit::Text, &CallMagnitude::value);
    of.add("dtype", Words::tr("Dtype"), Unit::Text, &CallMagnitude::dtype);
    of.add("largest", Words::tr("Largest"), Unit::Number, &CallMagnitude::largest);
    of.add("limit", Words::tr("Limit"), Unit::Number, &CallMagnitude::limit);
    of.add("share", Words::tr("Of the limit"), Unit::Share,
           [](const CallMagnitude& row) { return model::shareOf(row.largest, row.limit.value_or(0)); });
    return std::move(of.table);
}

std::vector<model::Table> nonFiniteTables(std::span<const DumpHealth> dumps) {
    using model::Unit;
    using Row = const NonFiniteOrigin&;
    std::vector<NonFiniteOrigin> found = nonFiniteOrigins(dumps);
    model::Table leadUp = leadUpTable(found.empty() ? FirstNonFinite() : *found.front().dump.first);
    model::TableOf<NonFiniteOrigin> origins = healthTable("origins", std::move(found));
    origins.add("ranks_reached", "", Unit::Count, [](Row row) { return row.reached.size(); });
    origins.add("recovered_at", "", Unit::Id, &NonFiniteOrigin::recoveredAt);
    origins.add("reason", Words::tr("Why"), Unit::Text, nonFiniteReason);

    std::vector<NonFiniteOrigin> cells;
    for (const DumpHealth& dump : dumps)
        cells.push_back({dump});
    std::ranges::stable_sort(cells, {}, [](Row row) { return std::pair(row.dump.step, row.dump.rank); });
    model::TableOf<NonFiniteOrigin> grid = healthTable("grid", std::move(cells));
    grid.table.retitle("arrival", Words::tr("How"));
    grid.add("calls", "", Unit::Count, [](Row row) { return row.dump.calls; });
    grid.add("state", Words::tr("State"), Unit::Text, [](Row row) {
        return row.dump.first            ? "non_finite"
               : !row.dump.hasStatistics ? "no_statistics"
               : row.dump.whole          ? "clean"
                                         : "cut_short";
    });
    return {std::move(origins.table), std::move(leadUp), std::move(grid.table)};
}

std::string nonFiniteAnswer(std::span<const DumpHealth> dumps) {
    const std::vector<NonFiniteOrigin> origins = nonFiniteOrigins(dumps);
    if (origins.empty())
        return answerWithoutOrigin(dumps);
    const NonFiniteOrigin& origin = origins.front();
    std::string text = sentencesOf(
        filled(Words::tr("%1 first appears in %2."), origin.dump.first->what, placeOfOrigin(origin.dump)),
        nonFiniteReason(origin));
    if (origin.reached.size() == 1)
        addSentence(text,
                    filled(Words::tr("It then reaches rank %1."), std::to_string(origin.reached.front())));
    else if (!origin.reached.empty())
        addSentence(text, filled(Words::tr("It then reaches %1 other ranks."),
                                 std::to_string(origin.reached.size())));
    if (!origin.recoveredAt)
        return text;
    addSentence(text, filled(Words::tr("Only gradients overflow and step %1 is clean, which is normal for "
                                       "float16 with loss scaling."),
                             std::to_string(*origin.recoveredAt)));
    const auto lasting = std::ranges::find_if(origins, [](const auto& other) { return !other.recoveredAt; });
    if (lasting != origins.end())
        addSentence(text, filled(Words::tr("Look at %1 instead."), placeOfOrigin(lasting->dump)));
    return text;
}

} // namespace analysis
