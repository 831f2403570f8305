// Where each rank sits on the hosts and the parallel axes, the process groups that follow, and whom the fault
// strikes.
#pragma once

#include "tests/simulator/platform.h"
#include "tests/simulator/program.h"

#include <array>

namespace simulator {

struct Group {
    int number; // in the order of creation, which is PyTorch's name for it
    Role role;
    std::vector<int> ranks;      // ascending
    std::vector<int> hostStarts; // the place of each host's first rank, and then the size
    std::string id;              // HCCL's
    std::string hash;            // of the id, in decimal

    int size() const { return static_cast<int>(ranks.size()); }
    int placeOf(int rank) const;
};

struct RoleNames {
    std::string_view ascend, kineto;
};

const RoleNames& roleNames(Role role);

// "[0, 1, 2]"
std::string rankList(const std::vector<int>& ranks);

class Topology {
public:
    // A job without a ClusterSpec has only the group of all ranks.
    explicit Topology(const JobSpec& spec);

    const std::vector<RankPlace>& places() const { return m_places; }
    const std::vector<Group>& groups() const { return m_groups; }
    const Group& groupOf(int rank, Role role) const {
        return m_groups[m_memberships[rank][static_cast<std::size_t>(role)]];
    }
    std::vector<const Group*> groupsOf(int rank) const;

    // `step` counts from 0. The far end of a slow link is not struck.
    bool struck(int rank, int step) const;
    const Fault& fault() const { return m_cluster.fault; }

private:
    void addPlaces(const JobSpec& spec);
    void addGroups(Role role);

    ClusterSpec m_cluster;
    std::vector<RankPlace> m_places;
    std::vector<Group> m_groups;
    std::vector<std::array<int, roleCount>> m_memberships; // by rank; -1 for none
    std::vector<int> m_wanderings;                         // the ranks, shuffled
};

} // namespace simulator
