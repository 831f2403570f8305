// How the names of a target's calls and rows translate to a golden's: msprobe's -am, -cm, -dm and -lm.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace model {

// The target's name and the golden's, in the order of their file.
using NamePairs = std::vector<std::pair<std::string, std::string>>;

struct ApiMapping {
    enum Part { Arguments, Outputs, Parameters, Gradients };

    std::string target; // "Functional.abs"
    std::string golden;
    // For each Part. Where there is a list, a position that it leaves out has no partner.
    std::array<std::optional<NamePairs>, 4> positions;

    bool operator==(const ApiMapping&) const = default;
};

// A mapping is on if it has a value, which is empty for an option without a file.
struct NameMapping {
    std::optional<std::vector<ApiMapping>> apis;
    std::optional<NamePairs> cells;                         // "<path>.<Class>", or any part of it
    std::optional<NamePairs> data;                          // names of rows
    std::optional<std::map<std::string, NamePairs>> layers; // names of children, by their parent's class

    bool empty() const { return !apis && !cells && !data && !layers; }
    bool operator==(const NameMapping&) const = default;
};

} // namespace model
