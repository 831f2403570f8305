#include "importers/memory/ascend_memory.h"

namespace importers {

PoolRecords& ascendPool(MemoryRecords& memory, std::string_view component, std::int64_t device) {
    const bool total = component == "APP" || component.find('+') != std::string_view::npos;
    return memory.pool(total ? model::MemoryPool::Kind::Total : model::MemoryPool::Kind::Allocator, component,
                       "NPU " + std::to_string(device));
}

PoolRecords& ascendDriverPool(MemoryRecords& memory, std::string_view module, std::int64_t device) {
    return memory.pool(model::MemoryPool::Kind::Driver, module, "NPU " + std::to_string(device));
}

void addAscendBlock(MemoryRecords& memory, const AscendBlock& block, bool withLevels) {
    constexpr std::string_view cannPrefix = "cann::"; // only the text export has it
    const bool prefixed = block.name.starts_with(cannPrefix);
    // MindSpore's allocator has another name than PyTorch's, and the blocks do not give it.
    const std::string_view framework = memory.hasAllocator("MindSpore") ? "MindSpore" : "PTA";
    PoolRecords& records = ascendPool(memory, block.ofCann || prefixed ? "GE" : framework, block.device);
    model::Allocation allocation{
        .bytes = block.bytes,
        .name = memory.names.intern(block.name.substr(prefixed ? cannPrefix.size() : 0))};
    allocation.allocatedNs = block.allocation.timeNs.value_or(allocation.allocatedNs);
    // A free is two records, and the allocated total drops at the first, whichever that is.
    if (block.release.timeNs)
        allocation.releasedNs =
            std::min(*block.release.timeNs, block.activeReleaseNs.value_or(*block.release.timeNs));
    records.pool.allocations.push_back(allocation);
    records.streams.resize(records.pool.allocations.size());
    records.streams.back() = block.stream;
    if (withLevels && block.allocation.timeNs)
        records.addLevels(allocation.allocatedNs, block.allocation.allocated, block.allocation.reserved);
    if (withLevels && block.release.timeNs)
        records.addLevels(allocation.releasedNs, block.release.allocated, block.release.reserved);
}

} // namespace importers
