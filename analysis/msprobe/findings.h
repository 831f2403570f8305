// What a search across the ranks of one step found.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace analysis {

struct FoundCall {
    std::size_t dump = 0; // its place in the list that was searched
    std::uint32_t call = 0;
};

struct MsprobeFindings {
    std::vector<FoundCall> calls;
    std::string json; // the contents of msprobe's file; empty if there are no calls
};

} // namespace analysis
