// Builds a Program with scopes that nest as the ranges do, and gives blocks their addresses as a caching
// allocator would.
#pragma once

#include "tests/simulator/program.h"

#include <map>

namespace simulator {

class ProgramBuilder {
public:
    // Closes its ranges when it goes out of scope.
    class [[nodiscard]] Scope {
    public:
        Scope(ProgramBuilder& builder, int ranges) : m_builder(builder), m_ranges(ranges) {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        ProgramBuilder& m_builder;
        int m_ranges;
    };

    struct Block {
        std::int64_t address = 0, bytes = 0;
    };

    // For `detailedMemory`, see JobSpec::memory.
    ProgramBuilder(std::int64_t residentBytes, bool detailedMemory);

    bool detailedMemory() const { return m_detailedMemory; }

    Scope range(Range opened);
    Scope op(std::string name, std::vector<Tensor> inputs = {});
    Scope annotation(std::string name);
    Scope frame(std::string name);
    // The frames of a call to the next instance of an nn.Module class whose forward() is at `source`.
    Scope moduleCall(const std::string& className, const std::string& source);

    // An operator that only launches `task`.
    void launchFrom(std::string name, std::vector<Tensor> inputs, const Task& task);
    void launch(const Task& task) { m_program.instructions.emplace_back(task); }
    void work(std::int64_t durationNs) { m_program.instructions.emplace_back(HostWork{durationNs}); }
    void switchTo(Thread thread) { m_thread = thread; }
    int newAutogradNode() { return m_program.autogradNodes++; }

    void stall(std::int64_t durationNs) { m_program.instructions.emplace_back(HostWork{durationNs, true}); }
    // The modules that are called next are those that were called first.
    void restartModules() { m_moduleInstances.clear(); }
    void repeatCalls(int percent) { m_repeatedPercent = percent; }
    void swapRandom() { m_program.instructions.emplace_back(SwapRandom{}); }
    // How many more times the next of the model's operators runs.
    int nextRepeats();

    Block allocate(std::int64_t bytes);
    void release(const Block& block);
    void leak(std::int64_t bytes);

    Program finish() { return std::move(m_program); }

private:
    void open(Range opened);
    void addChange(std::int64_t address, std::int64_t bytes, bool leaks = false);

    Program m_program;
    Thread m_thread = Thread::Main;
    std::map<std::string, int> m_moduleInstances;
    std::map<std::int64_t, std::vector<std::int64_t>> m_freeAddressesBySize;
    int m_repeatedPercent = 0, m_owedPercent = 0;
    bool m_detailedMemory;
    std::int64_t m_allocatedBytes;
    std::int64_t m_carvedBytes; // cut into blocks, whether in use or cached
};

} // namespace simulator
