#include "analysis/compare_sheets/collective_groups.h"

#include "analysis/attribution/partition.h"
#include "model/recorded_settings.h"

namespace analysis::sheets {
namespace {

using model::SliceId;

std::vector<SliceId> slicesInOrderOf(const model::Rank& rank, const model::Track& track) {
    std::vector<SliceId> ids(track.all().size());
    std::iota(ids.begin(), ids.end(), track.all().begin);
    sortByStart(rank.slices, ids);
    return ids;
}

// A database numbers its groups' tracks, and names the groups in the arguments.
void nameCollectiveGroup(CollectiveGroup& group, const model::Rank& rank, const model::Arguments& settings) {
    const std::uint64_t source = rank.slices.source[group.collectives.front()];
    if (rank.arguments && source != model::noArguments) {
        rank.arguments->read({&source, 1}, [&](std::size_t, const model::Arguments& arguments) {
            const auto found = std::ranges::find(arguments, "groupName", &model::Argument::key);
            group.name = found != arguments.end() ? found->value : group.name;
            return true;
        });
    }
    std::string_view id = group.name;
    if (id.starts_with("Group "))
        id = id.substr(6, id.rfind(' ') - 6);
    const auto role = std::ranges::find(settings, "parallel_group_info." + std::string(id) + ".group_name",
                                        &model::Argument::key);
    group.role = role != settings.end() ? role->value : "";
}

void addPlaneTo(CollectiveGroup& group, const model::Rank& rank, const model::Track& plane,
                Partition& collectives) {
    std::string before = "...."; // the last tasks: R sends over RDMA, and N waits for a notification
    for (const SliceId task : slicesInOrderOf(rank, plane)) {
        const char kind = rank.name(task) == "RDMASend" ? 'R' : rank.name(task) == "Notify_Wait" ? 'N' : '.';
        if (const SliceId collective = collectives.at(rank.slices.startNs[task]).slice;
            collective != model::noSlice) {
            group.tasks.emplace_back(task, collective);
            if (kind == 'N' && !before.ends_with("RR") && before != "RRNR")
                group.waits.push_back(task);
        }
        before = before.substr(1) + kind;
    }
}

} // namespace

std::vector<CollectiveGroup> collectiveGroupsOf(const HostTree& tree) {
    const model::Rank& rank = *tree.rank;
    const model::Arguments settings = model::recordedSettings(rank);
    std::vector<CollectiveGroup> groups;
    for (auto track = rank.tracks.begin(); track != rank.tracks.end() && !tree.work.empty(); ++track) {
        if (track->role != model::TrackRole::Communication || !track->name.ends_with("Communication") ||
            rank.deviceOf(*track) != rank.deviceOf(rank.trackOf(tree.work.front())))
            continue;
        CollectiveGroup group{track->name, {}, slicesInOrderOf(rank, *track)};
        std::erase_if(group.collectives, [&](SliceId id) { return !tree.scope.includes(rank, id); });
        if (group.collectives.empty())
            continue;
        nameCollectiveGroup(group, rank, settings);
        Partition collectives(rank.slices, group.collectives, Partition::Prefer::Innermost);
        for (auto plane = track + 1; plane != rank.tracks.end() && plane->process == track->process &&
                                     plane->role == model::TrackRole::Control;
             ++plane)
            addPlaneTo(group, rank, *plane, collectives);
        std::ranges::stable_sort(group.tasks, {},
                                 [&](const auto& task) { return rank.slices.startNs[task.first]; });
        groups.push_back(std::move(group));
    }
    return groups;
}

} // namespace analysis::sheets
