#include "importers/trace/memory_events.h"

#include "importers/memory/block_pairing.h"

namespace importers::trace {
namespace {

// By PyTorch's numbers for the types of device.
PoolRecords& poolOf(MemoryRecords& memory, const MemoryEvent& event) {
    constexpr std::int16_t cuda = 1;
    constexpr std::int16_t hip = 6;
    const std::string number = std::to_string(event.device);
    const std::string place = event.deviceType == 0 ? "CPU"
                              : event.deviceType == cuda || event.deviceType == hip
                                  ? "GPU " + number
                                  : "Device " + std::to_string(event.deviceType) + ':' + number;
    return memory.pool(model::MemoryPool::Kind::Allocator, place, place);
}

} // namespace

void readMemoryEvents(TraceData& data, MemoryRecords& memory) {
    struct Device {
        PoolRecords* records;
        BlockPairing blocks;
        std::int64_t allocated = 0;
    };
    std::vector<MemoryEvent> events = std::move(data.memoryEvents);
    if (events.empty())
        return;
    std::ranges::stable_sort(events, {}, &MemoryEvent::timeNs);
    std::vector<model::StringId> threads;
    for (std::uint32_t lane = 0; lane < data.keys.lanes.size(); ++lane)
        threads.push_back(memory.names.intern(threadKey(data.keys.lanes[lane])));
    const model::StringId unnamed = memory.names.intern("");

    std::map<std::pair<int, int>, Device> devices;
    for (const MemoryEvent& event : events) {
        const std::pair<int, int> key(event.deviceType, event.deviceType == 0 ? 0 : event.device);
        auto found = devices.find(key);
        if (found == devices.end()) {
            PoolRecords& records = poolOf(memory, event);
            found = devices.emplace(key, Device{&records, BlockPairing(records.pool.allocations)}).first;
        }
        Device& device = found->second;
        device.allocated = event.allocated >= 0 ? event.allocated : device.allocated + event.bytes;
        device.records->pool.fromZero = event.allocated < 0 || device.records->pool.onHost;
        device.records->addLevels(event.timeNs, device.allocated,
                                  event.reserved >= 0 ? std::optional(event.reserved) : std::nullopt);
        if (event.bytes > 0)
            device.blocks.allocate(event.address, {event.timeNs, model::Allocation::never, event.bytes,
                                                   unnamed, threads[event.lane]});
        else
            device.blocks.release(event.address, -event.bytes, event.timeNs);
    }
}

} // namespace importers::trace
