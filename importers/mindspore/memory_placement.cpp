#include "importers/mindspore/memory_placement.h"

#include "importers/mindspore/readers.h"

#include <unordered_map>

namespace importers::mindspore {
namespace {

using KernelsByName = std::unordered_map<std::string, std::vector<model::SliceId>>;

struct Execution {
    model::TimeRange time;
    std::size_t index; // of the operator in its graph
};

KernelsByName kernelsByName(const model::Rank& rank) {
    KernelsByName kernels;
    for (model::SliceId id = 0; id < rank.slices.size(); ++id) {
        if (model::isKernelOrCollective(rank.slices.kind[id]))
            kernels[std::string(shortName(rank.name(id)))].push_back(id);
    }
    return kernels;
}

// In order of time. A kernel belongs to the first operator of its name.
std::vector<Execution> takeExecutions(const PlannedGraph& graph, KernelsByName& kernels,
                                      const model::Slices& slices) {
    std::vector<Execution> executions;
    for (std::size_t index = 0; index < graph.operators.size(); ++index) {
        if (const auto own = kernels.extract(std::string(shortName(graph.operators[index])))) {
            for (const model::SliceId id : own.mapped())
                executions.push_back({slices.time(id), index});
        }
    }
    std::ranges::stable_sort(executions, {}, [](const Execution& one) { return one.time.startNs; });
    return executions;
}

// Streams run a little out of order, so only an operator that comes again, or a jump back over half the
// graph, begins the next run.
std::size_t lengthOfRun(std::span<const Execution> executions, std::size_t operators) {
    std::vector<bool> seen(operators);
    for (std::size_t at = 0; at < executions.size(); ++at) {
        const std::size_t index = executions[at].index;
        if (seen[index] || (at > 0 && executions[at - 1].index > index + operators / 2))
            return at;
        seen[index] = true;
    }
    return executions.size();
}

// By operator: when it or any later one began, and when it and all earlier ones had ended. That also serves
// for operators that have no kernel.
std::vector<model::TimeRange> operatorTimes(std::span<const Execution> run, std::size_t operators) {
    std::vector<model::TimeRange> times(operators,
                                        {model::Allocation::never, model::Allocation::beforeCapture});
    for (const Execution& execution : run)
        times[execution.index] = execution.time;
    for (std::size_t i = 1, back = operators - 1; i < operators; ++i, --back) {
        times[i].endNs = std::max(times[i].endNs, times[i - 1].endNs);
        times[back - 1].startNs = std::min(times[back - 1].startNs, times[back].startNs);
    }
    return times;
}

} // namespace

Placement placeTensors(const std::vector<PlannedGraph>& graphs, const model::Rank& rank,
                       model::StringPool& names) {
    std::int64_t budget = 20'000'000; // operators and tensors, over all runs
    Placement placement;
    KernelsByName kernels = kernelsByName(rank);
    for (const PlannedGraph& graph : graphs) {
        const std::vector<Execution> executions = takeExecutions(graph, kernels, rank.slices);
        std::vector<model::StringId> nameIds;
        nameIds.reserve(graph.operators.size());
        for (const std::string& name : graph.operators)
            nameIds.push_back(names.intern(name));
        std::vector<bool> placed(graph.tensors.size());
        for (std::span<const Execution> rest = executions; !rest.empty();) {
            budget -= std::ssize(graph.operators) + std::ssize(graph.tensors);
            placement.cutShort = budget < 0;
            if (placement.cutShort)
                break;
            const std::span<const Execution> run = rest.first(lengthOfRun(rest, graph.operators.size()));
            rest = rest.subspan(run.size());
            const std::vector<model::TimeRange> times = operatorTimes(run, graph.operators.size());
            for (std::size_t i = 0; i < graph.tensors.size(); ++i) {
                const PlannedTensor& tensor = graph.tensors[i];
                const model::TimeRange life{times[tensor.first].startNs, times[tensor.last].endNs};
                placed[i] = placed[i] || tensor.bytes == 0 || life.startNs <= life.endNs;
                if (tensor.bytes > 0 && life.startNs <= life.endNs)
                    placement.allocations.push_back(
                        {life.startNs, life.endNs, tensor.bytes, nameIds[tensor.producer]});
            }
        }
        placement.unplaced += std::count(placed.begin(), placed.end(), false);
    }
    return placement;
}

} // namespace importers::mindspore
