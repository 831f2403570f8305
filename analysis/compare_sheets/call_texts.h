// What the sheets quote of calls, kernels and blocks, in msprof-analyze's spelling.
#pragma once

#include "analysis/compare_sheets/host_tree.h"

#include <unordered_map>

namespace analysis::sheets {

// A cell holds 32,767 characters, so a list ends once it is surely longer than that.
constexpr std::size_t longestListBytes = 100'000;

// The inputs' shapes as kernel_details.csv has them, in quotes. Empty if they were not recorded.
std::string quotedShapes(const model::Rank& rank, const model::Label& kernel);

// As text, because a double cannot hold all its digits.
std::string clockInUs(model::Nanos timeNs);

// Reads the arguments of all the slices in one pass, because each reading opens the file.
void forEachArgument(const model::Rank& rank, std::vector<model::SliceId> ids,
                     model::Diagnostics& diagnostics,
                     const std::function<void(model::SliceId, const model::Argument&)>& visit);

class CallTexts {
public:
    enum Key : std::uint8_t { Shapes, Types, Stack, TaskId, TaskType };
    static constexpr std::string_view unknown = "N/A";

    CallTexts(model::RankPtr rank, std::vector<model::SliceId> ids, model::Diagnostics& diagnostics);

    // `unknown` if it has none.
    std::string of(model::SliceId id, Key key) const;
    // Adds a line for each to the list.
    void listKernels(std::string& list, std::span<const model::SliceId> kernels) const;

private:
    model::RankPtr m_rank;
    model::StringPool m_texts;
    std::unordered_map<model::SliceId, std::array<model::StringId, 5>> m_arguments;
};

// The kernels whose lines quote arguments.
std::vector<model::SliceId> quotedKernels(const HostTree& tree);

void listBlocks(std::string& list, const HostTree& tree, std::uint32_t node);
model::Nanos lifetimeNs(const model::Allocation& block);

} // namespace analysis::sheets
