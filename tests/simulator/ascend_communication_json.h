// The JSON files that only a cluster's rank has: communication.json, communication_matrix.json and
// profiler_metadata.json.
#pragma once

#include "tests/simulator/ascend_step.h"

#include <memory>

namespace simulator {

std::unique_ptr<AscendOutput> openAscendCommunicationJson(const std::filesystem::path& folder);

// Names with their values in JSON, which a database has as rows. Empty for a job without a ClusterSpec.
using AscendMetadata = std::vector<std::pair<std::string_view, std::string>>;

AscendMetadata ascendMetadataOf(const JobSpec& spec, const Topology& topology, int rank);
void writeAscendMetadata(const std::filesystem::path& path, const AscendMetadata& metadata);

} // namespace simulator
