#include "analysis/attribution/attribution.h"

#include "analysis/words.h"

namespace analysis {

using model::Activity;
using model::noSlice;
using model::SliceId;

std::string phaseName(Phase phase) {
    return phase == Phase::Forward    ? Words::tr("Forward")
           : phase == Phase::Backward ? Words::tr("Backward")
                                      : Words::tr("Optimiser");
}

std::string className(model::ComputeClass computeClass) {
    switch (computeClass) {
    case model::ComputeClass::Matmul: return Words::tr("Matmul");
    case model::ComputeClass::Attention: return Words::tr("Attention");
    case model::ComputeClass::Convolution: return Words::tr("Convolution");
    case model::ComputeClass::Vector: return Words::tr("Vector");
    case model::ComputeClass::Other: break;
    }
    return Words::tr("Other");
}

SliceId originOf(const model::Rank& rank, SliceId id) {
    if (!model::isDeviceWork(rank.slices.kind[id]))
        return id;
    const model::Launch* launch = rank.launchOf(id);
    return launch ? launch->origin() : noSlice;
}

SliceId calledOperator(const model::Rank& rank, SliceId id) {
    SliceId called = id;
    for (; id != noSlice; id = rank.slices.parent[id]) {
        if (rank.slices.kind[id] == model::SliceKind::Operator && rank.labelOf(id).dispatched)
            called = id;
    }
    return called;
}

bool isCalledOperator(const model::Rank& rank, SliceId id) {
    const auto isDispatched = [&](SliceId slice) {
        return rank.slices.kind[slice] == model::SliceKind::Operator && rank.labelOf(slice).dispatched;
    };
    if (!isDispatched(id))
        return false;
    while ((id = rank.slices.parent[id]) != noSlice && !isDispatched(id)) {
    }
    return id == noSlice;
}

Phase phaseOf(const model::Rank& rank, SliceId id) {
    // In graph mode a kernel's own name says it.
    for (SliceId at = id; at != noSlice; at = at == id && model::isDeviceWork(rank.slices.kind[id])
                                                  ? originOf(rank, id)
                                                  : rank.slices.parent[at]) {
        if (const Activity activity = rank.labelOf(at).activity;
            activity == Activity::Backward || activity == Activity::Optimiser)
            return activity == Activity::Backward ? Phase::Backward : Phase::Optimiser;
    }
    return Phase::Forward;
}

model::ComputeClass computeClassOf(const model::Rank& rank, SliceId id) {
    using model::ComputeClass;
    // A GPU computes a convolution or attention with kernels of many names, matrix products among them.
    const SliceId origin = rank.labelOf(id).type == 0 ? originOf(rank, id) : noSlice;
    const ComputeClass above = origin != noSlice ? rank.labelOf(origin).computeClass : ComputeClass::Other;
    return above == ComputeClass::Attention || above == ComputeClass::Convolution
               ? above
               : rank.labelOf(id).computeClass;
}

std::string_view ownLineIn(const model::Arguments& arguments) {
    const auto found = std::ranges::find(arguments, "Call stack", &model::Argument::key);
    std::string_view stack = found != arguments.end() ? std::string_view(found->value) : "";
    for (std::size_t end = 0; !stack.empty(); stack.remove_prefix(std::min(end + 1, stack.size()))) {
        stack.remove_prefix(std::min(stack.find_first_not_of("\r\n"), stack.size()));
        const std::string_view line = stack.substr(0, end = std::min(stack.find(';'), stack.size()));
        if (line.find("-packages") == std::string_view::npos && !line.starts_with("torch/"))
            return line;
    }
    return {};
}

Frames::Frames(const model::Rank& rank) : m_rank(rank) {
    m_paths.intern("");
    const auto isBackward = [&](SliceId id) {
        return id != noSlice && rank.slices.kind[id] == model::SliceKind::Operator &&
               rank.labelOf(id).activity == Activity::Backward;
    };
    for (const model::FlowSet& set : rank.flows) {
        for (const model::Flow flow : set.byTarget) {
            if (!isBackward(flow.to) || rank.slices.kind[flow.from] != model::SliceKind::Operator)
                continue;
            m_forward.resize(rank.slices.size(), noSlice);
            m_forward[flow.to] = flow.from;
            // The engine's slice around the node also sums and accumulates its gradients.
            if (const SliceId engine = rank.slices.parent[flow.to];
                isBackward(engine) && m_forward[engine] == noSlice)
                m_forward[engine] = flow.from;
        }
    }
}

SliceId Frames::frameOf(SliceId id, Activity activity) {
    if (id = originOf(m_rank, id); id == noSlice)
        return noSlice;
    for (SliceId at = id; !m_forward.empty() && at != noSlice; at = m_rank.slices.parent[at]) {
        if (m_forward[at] != noSlice) {
            id = m_forward[at];
            break;
        }
    }
    const model::StringId thread = m_rank.trackOf(id).thread;
    const auto [entry, isNew] = m_partitions.try_emplace({thread, activity});
    if (isNew) {
        entry->second = {
            m_rank.slices,
            hostSlices(m_rank, thread, m_rank.wholeTime,
                       [&](SliceId frame) { return m_rank.labelOf(frame).activity == activity; }),
            Partition::Prefer::Innermost};
    }
    return entry->second.at(m_rank.slices.startNs[id]).slice;
}

model::StringId Frames::pathOf(SliceId frame) {
    constexpr std::size_t deepest = 64;
    const auto [entry, isNew] = m_pathOfFrame.try_emplace(frame);
    if (isNew) {
        std::string path;
        for (std::size_t depth = 0; frame != noSlice && depth < deepest;
             frame = m_rank.slices.parent[frame]) {
            if (m_rank.labelOf(frame).activity == Activity::Module)
                path.insert(0, std::string(m_rank.strings[m_rank.labelOf(frame).type]) +
                                   (depth++ > 0 ? "/" : ""));
        }
        entry->second = m_paths.intern(path);
    }
    return entry->second;
}

model::StringId Frames::moduleOf(SliceId id) {
    return pathOf(frameOf(id, Activity::Module));
}

} // namespace analysis
