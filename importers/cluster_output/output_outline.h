// What the small parts of a cluster_analysis_output say: its ranks, their steps and their groups.
#pragma once

#include "model/digest.h"
#include "model/rank.h"

#include <QStringList>

#include <map>
#include <stop_token>

namespace importers::cluster_output {

struct OutlineRank {
    std::vector<model::RecordedStep> steps; // in order
    std::optional<int> device;
    std::string host;
};

struct Outline {
    std::map<int, OutlineRank> ranks;
    std::vector<model::DigestGroup> groups; // those that the job declared
    model::Arguments settings;              // its distributed_args
    model::Diagnostics diagnostics;
};

// Each rank asks for the same files, so the last answer is kept.
std::shared_ptr<const Outline> outlineOf(const QStringList& paths, const std::stop_token& stop);

} // namespace importers::cluster_output
