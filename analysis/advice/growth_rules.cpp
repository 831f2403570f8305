// Rules on what takes longer than in a baseline, or on a straggler, than on its peer.
#include "analysis/advice/rule_parts.h"
#include "analysis/compare/diff_tables.h"

#include <cmath>
#include <unordered_map>

namespace analysis::advice {
namespace {

using model::Nanos;

// Kernels count by their time, and host calls by their own time, without what they call.
Nanos grownAmountNs(const compare::Cost& cost, compare::List list) {
    return list == compare::List::Apis ? cost.hostNs : cost.amount;
}

Outcome reportGrowth(const Subject& subject, compare::List list, Observation words) {
    if (!subject.diff)
        return Outcome::lacking(
            Words::tr("A baseline to compare with: mark one in the window, or give it with -bp."));
    if (const std::string& lack = subject.diff->lacks[static_cast<std::size_t>(list)]; !lack.empty())
        return Outcome::lacking(lack);
    std::unordered_map<std::string_view, double> shares; // by name: how much of its time is growth
    compare::Sides<Nanos> totalsNs;
    const compare::Change* worst = nullptr;
    const auto growthNs = [&](const compare::Change& change) {
        return grownAmountNs(change.costs.now, list) - grownAmountNs(change.costs.base, list);
    };
    for (const compare::Change& change : (*subject.diff)[list]) {
        // Time spent waiting for the device says nothing of the host.
        const model::SliceRef example = subject.diff->runs.now->slice(change.costs.now.example);
        const model::SliceRef other =
            example ? example : subject.diff->runs.base->slice(change.costs.base.example);
        if (other && other.rank->labelOf(other.id).activity == model::Activity::Sync)
            continue;
        for (const compare::Side side : compare::bothSides)
            totalsNs[side] += grownAmountNs(change.costs[side], list);
        if (growthNs(change) > 0)
            shares[change.name] = static_cast<double>(growthNs(change)) /
                                  static_cast<double>(grownAmountNs(change.costs.now, list));
        worst = worst && growthNs(*worst) >= growthNs(change) ? worst : &change;
    }
    const Nanos netNs = totalsNs.now - totalsNs.base;
    if (!worst || !matters(subject, netNs) || netNs < totalsNs.base / 20)
        return {};
    words.seen = filled(Words::tr("They take %1 a step. %2 grew the most, by %3."),
                        model::formatDuration(totalsNs.now), briefName(worst->name, true),
                        model::formatDuration(growthNs(*worst)));
    words.against = subject.peer ? filled(Words::tr("On its peer, rank %1, they take %2."),
                                          std::to_string(*subject.peer), model::formatDuration(totalsNs.base))
                                 : filled(Words::tr("In the baseline they take %1."),
                                          model::formatDuration(totalsNs.base));
    words.assumption = Words::tr("If none took longer than there.");
    words.details = compare::listTable(subject.diff, list);
    if (const model::SliceRef example = subject.diff->runs.now->slice(worst->costs.now.example))
        words.evidence = {example.id};
    words.remedy.emplace();
    const model::Rank& rank = subject.rank;
    for (model::LabelId label = 0; label < rank.labels.size(); ++label) {
        auto share = shares.find(rank.strings[rank.labels[label].name]);
        share = share != shares.end() ? share : shares.find(rank.strings[rank.labels[label].type]);
        for (const model::SliceId id :
             share != shares.end() ? subject.slicesOf(label) : std::span<const model::SliceId>()) {
            if ((rank.slices.kind[id] == model::SliceKind::Kernel) == (list == compare::List::Kernels))
                words.remedy->cuts.push_back(
                    {subject.place, id,
                     std::llround(share->second * static_cast<double>(rank.slices.selfNs[id]))});
        }
    }
    return Outcome::found(std::move(words));
}

} // namespace

Outcome checkKernelGrowth(const Subject& subject) {
    return reportGrowth(
        subject, compare::List::Kernels,
        {.title = subject.peer ? Words::tr("Kernels take longer than on a peer")
                               : Words::tr("Kernels take longer than in the baseline"),
         .change = Words::tr("Go through the kinds that grew. More calls or other shapes come from the "
                             "program; slower calls from the device, its clock or its libraries.")});
}

Outcome checkCallGrowth(const Subject& subject) {
    return reportGrowth(
        subject, compare::List::Apis,
        {.title = subject.peer ? Words::tr("Host calls take longer than on a peer")
                               : Words::tr("Host calls take longer than in the baseline"),
         .change = Words::tr("Go through the calls that grew. If all grew alike, look at the host's load, "
                             "the binding to cores and the profiler's options.")});
}

} // namespace analysis::advice
