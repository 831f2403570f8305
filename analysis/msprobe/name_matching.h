// Pairs the values of two dumps by their names, as msprobe does (docs/msprobe-compatibility.md).
#pragma once

#include "model/dump.h"
#include "model/name_mapping.h"

namespace analysis {

model::Partners matchByName(const model::Dump& target, const model::Dump& golden,
                            const model::NameMapping& mapping = {});

struct FuzzyMatches {
    model::Partners partners;
    std::size_t lostRows = 0; // the target's last values, which the search never reached
};
// With a data or layer mapping, names must be equal after all, as in msprobe.
FuzzyMatches matchFuzzily(const model::Dump& target, const model::Dump& golden,
                          const model::NameMapping& mapping = {});

// "Mint.tanh" gives "Torch.tanh", "Functional.dense" "Functional.linear", "Cell.fc.Dense" "Module.fc.Dense".
// For MindSpore's stems only: PyTorch has some of the same names for other things.
std::string pytorchStem(std::string_view mindSporeStem);
// Under the files of -am and -cm; unchanged if neither names it. An API's new stem is the golden's own and
// needs no pytorchStem(), while a cell keeps its "Cell.".
std::string mappedStem(std::string_view stem, const model::NameMapping& mapping);

} // namespace analysis
