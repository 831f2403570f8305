// What choosing a rank means, in the cluster view and its table alike. Ranks go by their numbers.
#pragma once

#include "ui/cluster/cluster_state.h"

namespace ui {

// Among the cluster's: the chosen rank, or else the worst straggler, or else a typical one.
std::uint32_t rankInQuestion(const ClusterAnswer& answer, std::optional<int> chosen);
// Among the cluster's: the chosen step, or else the one with the evidence against that rank, or a middle one.
std::uint32_t stepInQuestion(const ClusterAnswer& answer, std::uint32_t rank);

void chooseRank(ClusterState& state, int number);
// In the timeline: at the evidence against it, or else for a whole step.
void showBesidePeer(ClusterState& state, int number, std::optional<int> stepNumber = {});
// In the communication view: the collective at which a straggler is latest, or its slow link.
void showLateness(ClusterState& state, int number);

} // namespace ui
