// The calls of a rank's modules and optimisers, and the nodes of the backward pass under their modules'
// names.
#pragma once

#include "analysis/attribution/partition.h"
#include "analysis/compare_sheets/host_tree.h"

#include <unordered_map>

namespace analysis::sheets {

class ModuleCalls {
public:
    // The first two calls are no modules, but hold the others.
    static constexpr std::uint32_t forwardRoot = 0;
    static constexpr std::uint32_t backwardRoot = 1;

    struct Call {
        model::SliceId slice = model::noSlice;
        std::uint32_t parent = noNode;
        model::StringId path = 0; // "/nn.Module: Net_0/nn.Module: Linear_1"
        int level = 1;
        model::SliceId caller = model::noSlice; // the Python frame around it
        model::Nanos selfNs = 0;                // on the device
        model::Nanos totalNs = 0;
    };

    explicit ModuleCalls(std::shared_ptr<const HostTree> of);

    std::shared_ptr<const HostTree> tree;
    model::StringPool paths;
    std::vector<Call> calls = std::vector<Call>(2);
    ListsByNode<std::uint32_t> children;
    ListsByNode<std::uint32_t> operators; // the outermost nodes of the tree in each call
    ListsByNode<model::SliceId> kernels;  // by such a node

    bool empty() const { return calls.size() == 2; }
    model::Nanos startNs(std::uint32_t call) const { return tree->rank->slices.startNs[calls[call].slice]; }
    std::string stackOf(std::uint32_t call) const;

private:
    void nest(std::uint32_t root, const std::vector<model::SliceId>& ids,
              const std::unordered_map<model::SliceId, std::uint32_t>& forwardOf);
    // The innermost call under the root that holds the time, or noNode.
    std::uint32_t callAt(std::uint32_t root, model::Nanos timeNs) const;
    model::SliceId callerAt(model::StringId thread, model::Nanos timeNs);
    void addOperators();

    std::map<model::StringId, Partition> m_frames; // by thread
};

} // namespace analysis::sheets
