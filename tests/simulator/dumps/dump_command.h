// `stepscope-simulate --dumps`: writes a golden run, a target run and the truth about them.
#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace simulator::dumps {

inline constexpr std::string_view dumpUsage =
    "Usage: stepscope-simulate --dumps [--seed N] [--blocks N] [--steps N] [--ranks N] [--batched]\n"
    "           [--level L0|L1|mix] [--mode statistics|checksums|tensors] [--framework pytorch|mindspore]\n"
    "           [--dtype float32|bfloat16|float16] [--noise SEED] [--insert N] [--remove N] [--edit-seed N]\n"
    "           [--fault KIND] [--fault-call N|NAME] [--fault-step N] [--fault-rank N] [--fault-amount X]\n"
    "           FOLDER | --list-calls\n"
    "Writes simulated msprobe dumps to FOLDER/golden and FOLDER/target, and FOLDER/truth.json.\n"
    "KIND is scale, offset, zero, inf, nan, coarse or rotate for one call, or else data, weight or dtype.\n"
    "Defaults: seed 1, 2 blocks, 1 step, 1 rank, mix, statistics, pytorch, float32; a fault strikes call 0\n"
    "from step 0 on all ranks, by 1.5. --list-calls prints the calls that it can strike.\n";

// Takes the words other than --dumps. Throws as writeRun() does.
void runDumpCommand(const std::vector<std::string>& words, std::ostream& out);

} // namespace simulator::dumps
