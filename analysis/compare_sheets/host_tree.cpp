#include "analysis/compare_sheets/host_tree.h"

#include "analysis/attribution/attribution.h"
#include "analysis/compare/totals.h"
#include "analysis/steps/device_work.h"
#include "model/relations.h"
#include "model/text_tests.h"

namespace analysis::sheets {
namespace {

using model::noSlice;
using model::SliceId;
using model::SliceKind;

bool isSheetCall(const model::Rank& rank, SliceId id) {
    const SliceKind kind = rank.slices.kind[id];
    return kind == SliceKind::Operator || kind == SliceKind::Annotation ||
           kind == SliceKind::HostCollective ||
           (kind == SliceKind::Runtime && model::isAnyOf(rank.category(id), {"cuda_runtime", "Runtime"}));
}

} // namespace

void sortByStart(const model::Slices& slices, std::vector<SliceId>& ids) {
    std::ranges::sort(ids, [&](SliceId a, SliceId b) {
        return std::tuple(slices.startNs[a], -slices.durationNs[a], a) <
               std::tuple(slices.startNs[b], -slices.durationNs[b], b);
    });
}

HostTree::HostTree(model::RankPtr of, std::optional<int> step, std::string_view launchFlows)
    : rank(std::move(of)), scope{.step = step}, work(deviceWorkOf(*rank).begin()->second),
      m_nodeOfSlice(rank->slices.size(), noNode) {
    std::erase_if(work, [&](SliceId id) { return !scope.includes(*rank, id); });
    for (const model::FlowSet& set : rank->flows) {
        if (model::isAnyOf(set.name, {"fwdbwd", "forward_backward"}))
            backwardFlows.insert(backwardFlows.end(), set.byTarget.begin(), set.byTarget.end());
    }
    if (!backwardFlows.empty())
        m_backwardThread = rank->trackOf(backwardFlows.front().to).thread;
    nest();
    addKernels(launchFlows);
    addBlocks();
}

std::uint32_t HostTree::nodeOf(SliceId id) const {
    while (id != noSlice && m_nodeOfSlice[id] == noNode)
        id = rank->slices.parent[id];
    return id != noSlice ? m_nodeOfSlice[id] : noNode;
}

std::vector<std::uint32_t> HostTree::subtree(std::uint32_t node) const {
    std::vector<std::uint32_t> found(node != noNode ? 1 : 0, node);
    for (std::size_t at = 0; at < found.size(); ++at) {
        const std::span<const std::uint32_t> below = children[found[at]];
        found.insert(found.end(), below.begin(), below.end());
    }
    return found;
}

// Threads nest apart. But a range that was named around the backward pass waits for the thread that runs it,
// and so holds that thread's calls.
void HostTree::nest() {
    const model::Slices& slices = rank->slices;
    std::vector<SliceId> ids = hostSlices(*rank, {}, rank->wholeTime, [&](SliceId id) {
        return isSheetCall(*rank, id) && scope.includes(*rank, id);
    });
    sortByStart(slices, ids);
    std::vector<std::pair<std::uint32_t, std::uint32_t>> nested;
    std::vector<std::uint32_t> ranges;
    nodes.reserve(ids.size());
    for (const SliceId id : ids) {
        const auto node = static_cast<std::uint32_t>(nodes.size());
        const model::Label& label = rank->labelOf(id);
        const bool isBackward = label.activity == model::Activity::Backward;
        std::uint32_t parent = nodeOf(slices.parent[id]);
        while (!ranges.empty() && time(ranges.back()).endNs <= slices.startNs[id])
            ranges.pop_back();
        if (parent == noNode && isBackward && !ranges.empty() &&
            time(ranges.back()).endNs >= slices.endNs(id))
            parent = ranges.back();
        if (!label.dispatched && !isBackward && slices.kind[id] != SliceKind::Runtime &&
            slices.kind[id] != SliceKind::HostCollective)
            ranges.push_back(node);
        m_nodeOfSlice[id] = node;
        nodes.push_back({id, parent});
        if (parent == noNode)
            top.push_back(node);
        else
            nested.emplace_back(parent, node);
    }
    children = {nodes.size(), nested};
}

void HostTree::addKernels(std::string_view launchFlows) {
    for (const model::Launch& launch : rank->launches) {
        const std::uint32_t caller = nodeOf(launch.call);
        m_nodeOfSlice[launch.work] = caller != noNode ? caller : nodeOf(launch.op);
    }
    for (const model::FlowSet& set : rank->flows) {
        for (std::size_t at = 0; !launchFlows.empty() && set.name == launchFlows && at < set.byTarget.size();
             ++at) {
            if (const model::Flow flow = set.byTarget[at]; model::isDeviceWork(rank->slices.kind[flow.to]))
                m_nodeOfSlice[flow.to] = nodeOf(flow.from);
        }
    }
    std::vector<std::pair<std::uint32_t, SliceId>> launched;
    for (const auto& [device, ids] : deviceWorkOf(*rank)) {
        for (const SliceId id : ids) {
            const std::uint32_t node = m_nodeOfSlice[id];
            if (node == noNode || compare::isOverlooked(rank->category(id)))
                continue;
            launched.emplace_back(node, id);
            ++nodes[node].kernelCount;
            model::addDuration(nodes[node].deviceNs, rank->slices.durationNs[id]);
        }
    }
    kernels = {nodes.size(), launched};
    for (std::size_t at = nodes.size(); at-- > 0;) {
        if (const Node& node = nodes[at]; node.parent != noNode) {
            nodes[node.parent].kernelCount += node.kernelCount;
            model::addDuration(nodes[node.parent].deviceNs, node.deviceNs);
        }
    }
}

std::uint32_t HostTree::innermostAt(std::uint32_t node, model::Nanos timeNs) const {
    for (std::span<const std::uint32_t> below = node != noNode ? children[node] : top;;
         below = children[node]) {
        const auto next = std::ranges::upper_bound(below, timeNs, {},
                                                   [this](std::uint32_t one) { return time(one).startNs; });
        if (next == below.begin() || time(next[-1]).endNs < timeNs)
            return node;
        node = next[-1];
    }
}

void HostTree::addBlocks() {
    if (rank->memory.empty())
        return;
    // CANN allocates on the thread that empties the task queue, for the operator that filled it.
    Partition dequeues(rank->slices,
                       hostSlices(*rank, {}, rank->wholeTime,
                                  [&](SliceId id) {
                                      return rank->slices.kind[id] == SliceKind::Queue &&
                                             rank->category(id) == "dequeue";
                                  }),
                       Partition::Prefer::Outermost);
    const auto enqueuerAt = [&](model::Nanos timeNs) {
        const SliceId dequeue = dequeues.at(timeNs).slice;
        if (dequeue == noSlice)
            return noNode;
        const std::vector<model::Arrow> arrows = model::arrowsAt(*rank, dequeue, model::Direction::Backward);
        return arrows.empty() ? noNode : nodeOf(arrows.front().flow.from);
    };
    std::vector<std::pair<std::uint32_t, Block>> owned;
    for (const model::MemoryPool& pool : rank->memory) {
        const bool ofCann = pool.component == "GE";
        for (const model::Allocation& block : pool.allocations) {
            if (pool.onHost || block.allocatedNs == model::Allocation::beforeCapture)
                continue;
            const std::uint32_t node =
                ofCann ? enqueuerAt(block.allocatedNs) : innermostAt(nodeOf(block.owner), block.allocatedNs);
            if (node != noNode)
                owned.push_back({node, {&block, ofCann}});
        }
    }
    std::ranges::stable_sort(owned, {},
                             [](const auto& entry) { return entry.second.allocation->allocatedNs; });
    blocks = {nodes.size(), owned};
}

} // namespace analysis::sheets
