#include "analysis/compare/changes.h"

#include "analysis/compare/call_pairs.h"
#include "analysis/words.h"
#include "model/text_tests.h"

#include <cmath>

namespace analysis::compare {
namespace {

bool callsDiffer(double a, double b) {
    return std::abs(a - b) > 1e-6 * std::max(a, b);
}

double amountOfCall(const Cost& cost) {
    return cost.calls > 0 ? static_cast<double>(cost.amount) / cost.calls : 0;
}

// What says which rank, process or moment this was, and not how it was set up.
bool isIncidentalSetting(std::string_view name) {
    return model::isAnyOf(name,
                          {"rank", "rank_id", "device_id", "distributedInfo.rank",
                           "distributedInfo.world_size", "distributedInfo.pg_config", "deviceProperties",
                           "traceName", "trace_id", "traceEvents", "baseTimeNanoseconds", "displayTimeUnit",
                           "host_name", "hostname", "INFO", "WARNING", "ERROR"}) ||
           model::startsWithAnyOf(name,
                                  {"start_info.", "end_info.", "parallel_group_info.", "PROFILER_METADATA"});
}

} // namespace

Why whyOf(const Sides<Cost>& costs, const std::vector<Change>& shapes) {
    if (costs.base.calls == 0 || costs.now.calls == 0)
        return costs.base.calls == 0 ? Why::New : Why::Gone;
    double bySpeed = 0;
    Sides<double> restCalls;
    Sides<double> restAmount;
    const auto split = [&](const Sides<Cost>& shape) {
        const double shared = std::min(shape.base.calls, shape.now.calls);
        bySpeed += shared * (amountOfCall(shape.now) - amountOfCall(shape.base));
        for (const Side side : bothSides) {
            restCalls[side] += shape[side].calls - shared;
            restAmount[side] += (shape[side].calls - shared) * amountOfCall(shape[side]);
        }
    };
    for (const Change& shape : shapes)
        split(shape.costs);
    if (shapes.empty())
        split(costs);
    const double swapped = std::min(restCalls.base, restCalls.now);
    const bool otherShapes = swapped > 1e-6;
    const double byShapes =
        otherShapes ? swapped * (restAmount.now / restCalls.now - restAmount.base / restCalls.base) : 0;
    const double byCalls = restAmount.now - restAmount.base - byShapes;
    const bool otherCalls = callsDiffer(costs.base.calls, costs.now.calls);
    const Why calls = costs.now.calls > costs.base.calls ? Why::MoreCalls : Why::FewerCalls;

    constexpr double unnoticed = 0.02;
    const auto change = static_cast<double>(costs.now.amount - costs.base.amount);
    if (std::abs(change) <= unnoticed * static_cast<double>(costs.base.amount))
        return otherCalls ? calls : otherShapes ? Why::OtherShapes : Why::Same;
    const double sign = change > 0 ? 1 : -1;
    if (sign * bySpeed >= std::max(sign * byCalls, sign * byShapes) || (!otherCalls && !otherShapes))
        return change > 0 ? Why::Slower : Why::Faster;
    return otherCalls && sign * byCalls >= sign * byShapes ? calls : Why::OtherShapes;
}

void finishChange(Change& change, const RunDiff& diff) {
    for (const Side side : bothSides) {
        const std::int64_t units = std::max<std::int64_t>(1, diff.runs[side]->units);
        Cost& cost = change.costs[side];
        cost = {roundedQuotient(cost.amount, units), roundedQuotient(cost.hostNs, units),
                cost.calls / static_cast<double>(units), cost.example};
    }
    change.why = whyOf(change.costs);
}

void sortChanges(std::vector<Change>& changes) {
    std::ranges::stable_sort(changes, std::greater{}, [](const Change& change) {
        return std::tuple(std::abs(change.diff()),
                          std::abs(change.costs.now.hostNs - change.costs.base.hostNs),
                          change.costs.now.amount);
    });
}

void finishChanges(std::vector<Change>& changes, const RunDiff& diff) {
    for (Change& change : changes) {
        finishChange(change, diff);
        finishChanges(change.parts, diff);
    }
    sortChanges(changes);
}

std::string joinedNames(const std::vector<std::string>& names, bool shortened) {
    std::string text;
    for (const std::string& name : names)
        text.append(text.empty() ? "" : " + ").append(shortened ? shortOperatorName(name) : name);
    return text;
}

std::string Change::title() const {
    const std::vector<std::string>& own = names.now.empty() ? names.base : names.now;
    return own.empty() ? name : joinedNames(own, true);
}

std::vector<Change> changesByName(const RunDiff& diff, List list) {
    const auto member = list == List::Kernels         ? &RunCosts::kernels
                        : list == List::Communication ? &RunCosts::collectives
                        : list == List::Apis          ? &RunCosts::apis
                                                      : &RunCosts::memory;
    const auto hasTypes = [&](Side side) {
        return std::ranges::any_of(diff.runs[side]->kernels,
                                   [](const KeyedCost& one) { return one.key.detail != 0; });
    };
    const bool byType =
        list == List::Kernels && diff.options.kernelsByType && hasTypes(Side::Base) && hasTypes(Side::Now);
    ChangeRows rows;
    std::map<std::pair<const std::string, std::string_view>, std::size_t> shapePlaces;
    for (const Side side : bothSides) {
        const RunCosts& run = *diff.runs[side];
        for (const KeyedCost& one : run.*member) {
            const std::string_view name =
                run.texts[byType && one.key.detail != 0 ? one.key.detail : one.key.name];
            const std::string key(list == List::Memory ? pairingName(name) : name);
            Change& row = rows[key];
            row.name = name.empty() ? Words::tr("(no operator)") : std::string(name);
            row.kind = one.kind;
            row.overhead = one.overhead;
            row.collective = one.collective;
            row.costs[side].add(one.cost);
            const auto [place, isNew] =
                shapePlaces.try_emplace({key, run.texts[one.key.shapes]}, row.parts.size());
            if (isNew)
                row.parts.push_back({.name = row.name, .shapes = std::string(place->first.second)});
            row.parts[place->second].costs[side].add(one.cost);
        }
    }
    finishChanges(rows.rows, diff);
    for (Change& row : rows.rows) {
        // Shapes that only one side has recorded are no other shapes.
        const auto lacksShapes = [&](Side side) {
            return row.costs[side].calls > 0 && std::ranges::all_of(row.parts, [side](const Change& part) {
                       return part.shapes.empty() || part.costs[side].calls == 0;
                   });
        };
        if (lacksShapes(Side::Base) || lacksShapes(Side::Now))
            row.parts.clear();
        row.why = whyOf(row.costs, row.parts);
        takeExamples(row, row.parts);
    }
    if (list == List::Apis) { // a change shows in the total of every call around it
        std::ranges::stable_sort(rows.rows, std::greater{}, [](const Change& row) {
            return std::abs(row.costs.now.hostNs - row.costs.base.hostNs);
        });
    }
    return std::move(rows.rows);
}

void takeExamples(Change& row, const std::vector<Change>& parts) {
    for (const Side side : bothSides) {
        const auto found =
            std::ranges::find_if(parts, [side](const Change& part) { return part.costs[side].calls > 0; });
        if (found != parts.end())
            row.costs[side].example = found->costs[side].example;
    }
}

std::vector<SettingChange> settingChanges(const Sides<std::shared_ptr<const RunCosts>>& runs) {
    std::vector<SettingChange> all;
    std::map<std::string_view, std::size_t> places;
    for (const Side side : bothSides) {
        for (const model::Argument& setting : runs[side]->settings) {
            if (setting.value.empty() || isIncidentalSetting(setting.key))
                continue;
            const auto [place, isNew] = places.try_emplace(setting.key, all.size());
            (isNew ? all.emplace_back(SettingChange{setting.key}) : all[place->second]).values[side] =
                setting.value;
        }
    }
    // Another vendor's profiler has other options altogether.
    const bool otherVendor =
        runs.base->family != runs.now->family &&
        (runs.base->family == DeviceFamily::Npu || runs.now->family == DeviceFamily::Npu);
    std::erase_if(all, [&](const SettingChange& one) {
        // Not every format names the device and the size of the job.
        const bool isFact = one.name == Words::tr("Device") || one.name == Words::tr("World size");
        return one.values.base == one.values.now ||
               ((otherVendor || isFact) && !(one.values.base && one.values.now));
    });
    return all;
}

} // namespace analysis::compare
