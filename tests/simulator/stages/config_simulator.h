// Writes the configuration packs of a simulated job on a GPU and on an NPU.
#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace simulator {

// Names and texts, in the order in which msprobe writes them. A name may repeat.
using PackMembers = std::vector<std::pair<QString, QByteArray>>;

enum class PackSide {
    Gpu,
    Npu,       // configured alike
    FaultyNpu, // with another warm-up, no determinism and a further package with kernels
};

PackMembers packMembers(PackSide side);
// The same members give the same bytes.
QByteArray zippedPack(const PackMembers& members);

// bench_gpu.zip, and cmp_npu.zip with the faults. False if one could not be written.
bool writeConfigSample(const QString& folder);

} // namespace simulator
