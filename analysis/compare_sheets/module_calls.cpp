#include "analysis/compare_sheets/module_calls.h"

#include "analysis/attribution/attribution.h"
#include "analysis/compare_sheets/call_texts.h"

namespace analysis::sheets {

using model::Activity;
using model::noSlice;
using model::SliceId;

ModuleCalls::ModuleCalls(std::shared_ptr<const HostTree> of) : tree(std::move(of)) {
    const model::Rank& rank = *tree->rank;
    paths.intern("");
    std::vector<SliceId> ids = hostSlices(rank, {}, rank.wholeTime, [&](SliceId id) {
        return rank.labelOf(id).activity == Activity::Module && tree->scope.includes(rank, id);
    });
    if (ids.empty())
        return;
    for (const HostTree::Node& node : tree->nodes) {
        if (rank.labelOf(node.slice).activity == Activity::Optimiser)
            ids.push_back(node.slice);
    }
    sortByStart(rank.slices, ids);
    nest(forwardRoot, ids, {});

    ids.clear();
    std::unordered_map<SliceId, std::uint32_t> forwardOf;
    for (const model::Flow flow : tree->backwardFlows) {
        const std::uint32_t call = callAt(forwardRoot, rank.slices.startNs[flow.from]);
        if (call != noNode && forwardOf.emplace(flow.to, call).second)
            ids.push_back(flow.to);
    }
    sortByStart(rank.slices, ids);
    nest(backwardRoot, ids, forwardOf);
    m_frames.clear();
    addOperators();
}

void ModuleCalls::nest(std::uint32_t root, const std::vector<SliceId>& ids,
                       const std::unordered_map<SliceId, std::uint32_t>& forwardOf) {
    constexpr int deepest = 200; // paths grow with the square of it
    const model::Rank& rank = *tree->rank;
    std::uint32_t parent = root;
    for (const SliceId id : ids) {
        while (parent != root && (rank.slices.endNs(calls[parent].slice) <= rank.slices.startNs[id] ||
                                  calls[parent].level >= deepest))
            parent = calls[parent].parent;
        const Call* forward = root == backwardRoot ? &calls[forwardOf.at(id)] : nullptr;
        const std::string path = std::string(paths[calls[parent].path]) +
                                 (forward ? "/[ BACKWARD ]" + std::string(paths[forward->path])
                                          : '/' + std::string(rank.name(id)));
        const SliceId caller =
            callerAt(rank.trackOf(forward ? forward->slice : id).thread, rank.slices.startNs[id]);
        calls.push_back({id, parent, paths.intern(path), calls[parent].level + 1, caller});
        parent = static_cast<std::uint32_t>(calls.size() - 1);
    }
    std::vector<std::pair<std::uint32_t, std::uint32_t>> nested;
    for (std::uint32_t call = 2; call < calls.size(); ++call)
        nested.emplace_back(calls[call].parent, call);
    children = {calls.size(), nested};
}

std::uint32_t ModuleCalls::callAt(std::uint32_t root, model::Nanos timeNs) const {
    for (std::uint32_t call = root;;) {
        const std::span<const std::uint32_t> below = children[call];
        const auto next =
            std::ranges::upper_bound(below, timeNs, {}, [this](std::uint32_t one) { return startNs(one); });
        if (next == below.begin() || tree->rank->slices.endNs(calls[next[-1]].slice) <= timeNs)
            return call != root ? call : noNode;
        call = next[-1];
    }
}

SliceId ModuleCalls::callerAt(model::StringId thread, model::Nanos timeNs) {
    const model::Rank& rank = *tree->rank;
    const auto [entry, isNew] = m_frames.try_emplace(thread);
    if (isNew) {
        entry->second = {rank.slices,
                         hostSlices(rank, thread, rank.wholeTime,
                                    [&](SliceId id) {
                                        return rank.slices.kind[id] == model::SliceKind::Python &&
                                               rank.labelOf(id).activity != Activity::Module;
                                    }),
                         Partition::Prefer::Innermost};
    }
    SliceId frame = entry->second.at(timeNs).slice;
    while (frame != noSlice && rank.slices.startNs[frame] >= timeNs)
        frame = rank.slices.parent[frame];
    return frame;
}

void ModuleCalls::addOperators() {
    const std::vector<HostTree::Node>& nodes = tree->nodes;
    std::vector<std::uint32_t> callOf(nodes.size(), noNode);
    std::vector<std::uint32_t> outermost(nodes.size(), noNode);
    std::vector<std::pair<std::uint32_t, std::uint32_t>> called;
    std::vector<std::pair<std::uint32_t, SliceId>> launched;
    for (std::uint32_t node = 0; node < nodes.size(); ++node) {
        const model::TimeRange time = tree->time(node);
        std::uint32_t call = callAt(backwardRoot, time.startNs);
        if (call = call != noNode ? call : callAt(forwardRoot, time.startNs); call == noNode)
            continue;
        const std::uint32_t parent = nodes[node].parent;
        // Not the call's own slice, nor one around it that starts with it.
        if (calls[call].slice != nodes[node].slice &&
            time.endNs <= tree->rank->slices.endNs(calls[call].slice)) {
            callOf[node] = call;
            outermost[node] = parent != noNode && callOf[parent] == call ? outermost[parent] : node;
        }
        if (outermost[node] == node)
            called.emplace_back(call, node);
        for (const SliceId kernel : tree->kernels[node]) {
            model::addDuration(calls[call].selfNs, tree->rank->slices.durationNs[kernel]);
            if (outermost[node] != noNode)
                launched.emplace_back(outermost[node], kernel);
        }
    }
    operators = {calls.size(), called};
    kernels = {nodes.size(), launched};
    for (auto call = calls.rbegin(); call->parent != noNode; ++call) {
        model::addDuration(call->totalNs, call->selfNs);
        model::addDuration(calls[call->parent].totalNs, call->totalNs);
    }
}

std::string ModuleCalls::stackOf(std::uint32_t call) const {
    const model::Rank& rank = *tree->rank;
    std::vector<SliceId> frames;
    for (SliceId id = calls[call].caller; id != noSlice; id = rank.slices.parent[id]) {
        if (rank.slices.kind[id] == model::SliceKind::Python && rank.labelOf(id).activity != Activity::Module)
            frames.push_back(id);
    }
    for (const bool noCaller = frames.empty(); noCaller && calls[call].parent != noNode;
         call = calls[call].parent)
        frames.push_back(calls[call].slice);
    std::string stack;
    for (auto frame = frames.rbegin(); frame != frames.rend() && stack.size() < longestListBytes; ++frame)
        stack.append(stack.empty() ? "" : ";\n").append(rank.name(*frame));
    return stack;
}

} // namespace analysis::sheets
