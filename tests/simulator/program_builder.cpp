// See program_builder.h.
#include "tests/simulator/program_builder.h"

namespace simulator {
namespace {

constexpr std::int64_t heapAddress = 0x12c0'4000'0000, leakAddress = 0x2000'0000'0000;
constexpr std::int64_t granuleBytes = 512;
constexpr std::int64_t largeSegmentBytes = std::int64_t{20} << 20; // PyTorch's

} // namespace

ProgramBuilder::Scope::~Scope() {
    for (int i = 0; i < m_ranges; ++i)
        m_builder.m_program.instructions.emplace_back(EndRange{});
}

ProgramBuilder::ProgramBuilder(std::int64_t residentBytes, bool detailedMemory)
    : m_program{.segmentBytes = detailedMemory ? largeSegmentBytes : 1}, m_detailedMemory(detailedMemory),
      m_allocatedBytes(roundedUp(residentBytes, m_program.segmentBytes)), m_carvedBytes(m_allocatedBytes) {
    m_program.residentBytes = m_allocatedBytes;
}

void ProgramBuilder::open(Range opened) {
    opened.thread = m_thread;
    m_program.instructions.emplace_back(std::move(opened));
}

ProgramBuilder::Scope ProgramBuilder::range(Range opened) {
    open(std::move(opened));
    return {*this, 1};
}

ProgramBuilder::Scope ProgramBuilder::op(std::string name, std::vector<Tensor> inputs) {
    return range({RangeKind::Operator, std::move(name), std::move(inputs)});
}

ProgramBuilder::Scope ProgramBuilder::annotation(std::string name) {
    return range({RangeKind::Annotation, std::move(name)});
}

ProgramBuilder::Scope ProgramBuilder::frame(std::string name) {
    return range({RangeKind::PythonFrame, std::move(name)});
}

ProgramBuilder::Scope ProgramBuilder::moduleCall(const std::string& className, const std::string& source) {
    const int instance = m_moduleInstances[className]++;
    open({.kind = RangeKind::PythonFrame,
          .name = "nn.Module: " + className + "_" + std::to_string(instance),
          .moduleId = instance});
    open({RangeKind::PythonFrame, source + ": forward"});
    return {*this, 2};
}

void ProgramBuilder::launchFrom(std::string name, std::vector<Tensor> inputs, const Task& task) {
    const Scope scope = op(std::move(name), std::move(inputs));
    launch(task);
}

int ProgramBuilder::nextRepeats() {
    const int owed = m_owedPercent + m_repeatedPercent;
    m_owedPercent = owed % 100;
    return owed / 100;
}

ProgramBuilder::Block ProgramBuilder::allocate(std::int64_t bytes) {
    Block block{heapAddress + m_carvedBytes, roundedUp(bytes, granuleBytes)};
    std::vector<std::int64_t>& cached = m_freeAddressesBySize[block.bytes];
    if (cached.empty()) {
        m_carvedBytes += block.bytes;
    } else {
        block.address = cached.back();
        cached.pop_back();
    }
    m_allocatedBytes += block.bytes;
    addChange(block.address, block.bytes);
    return block;
}

void ProgramBuilder::release(const Block& block) {
    if (block.bytes == 0)
        return;
    m_freeAddressesBySize[block.bytes].push_back(block.address);
    m_allocatedBytes -= block.bytes;
    addChange(block.address, -block.bytes);
}

void ProgramBuilder::leak(std::int64_t bytes) {
    addChange(leakAddress, roundedUp(bytes, granuleBytes), true);
}

void ProgramBuilder::addChange(std::int64_t address, std::int64_t bytes, bool leaks) {
    m_program.instructions.emplace_back(MemoryChange{
        address, bytes, m_allocatedBytes, roundedUp(m_carvedBytes, m_program.segmentBytes), leaks});
}

} // namespace simulator
