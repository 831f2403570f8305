// See topology.h.
#include "tests/simulator/topology.h"

#include "tests/simulator/random.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace simulator {
namespace {

std::string hcclHashOf(std::string_view id) {
    std::uint32_t high = 0, low = 0;
    for (const char character : id) {
        high = 29 * high + static_cast<unsigned char>(character);
        low = 131 * low + static_cast<unsigned char>(character);
    }
    return std::to_string(std::uint64_t{high} << 32 | low);
}

// What the ranks of a group have in common.
std::array<int, 4> sharedAxes(const RankPlace& place, Role role, const Layout& layout) {
    switch (role) {
    case Role::World: return {};
    case Role::Data: return {place.stage, place.context, place.tensor};
    case Role::DataContext: return {place.stage, place.tensor};
    case Role::Context: return {place.stage, place.data, place.tensor};
    case Role::Model: return {place.data, place.context};
    case Role::Tensor: return {place.stage, place.data, place.context};
    case Role::Pipeline:
    case Role::Embedding: return {place.data, place.context, place.tensor};
    case Role::Expert: return {place.stage, place.data / layout.expert, place.context, place.tensor};
    case Role::ExpertData: return {place.stage, place.expert, place.context, place.tensor};
    }
    return {};
}

} // namespace

int Group::placeOf(int rank) const {
    return static_cast<int>(std::ranges::lower_bound(ranks, rank) - ranks.begin());
}

const RoleNames& roleNames(Role role) {
    static constexpr std::array<RoleNames, roleCount> names{
        {{"default_group", "default_pg"},
         {"dp", "DATA_PARALLEL_GROUP"},
         {"dp_cp", "DATA_PARALLEL_GROUP_WITH_CP"},
         {"cp", "CONTEXT_PARALLEL_GROUP"},
         {"mp", "MODEL_PARALLEL_GROUP"},
         {"tp", "TENSOR_MODEL_PARALLEL_GROUP"},
         {"pp", "PIPELINE_MODEL_PARALLEL_GROUP"},
         {"embd", "EMBEDDING_GROUP"},
         {"exp", "EXPERT_MODEL_PARALLEL_GROUP"},
         {"dp_modulo_exp", "EXPERT_DATA_PARALLEL_GROUP"}}};
    return names[static_cast<std::size_t>(role)];
}

std::string rankList(const std::vector<int>& ranks) {
    std::string text = "[";
    for (const int rank : ranks)
        text.append(text.size() == 1 ? "" : ", ").append(std::to_string(rank));
    return text + "]";
}

Topology::Topology(const JobSpec& spec)
    : m_cluster(spec.cluster.value_or(ClusterSpec{})), m_wanderings(spec.ranks) {
    addPlaces(spec);
    std::array<int, roleCount> none{};
    none.fill(-1);
    m_memberships.assign(spec.ranks, none);
    for (std::size_t role = 0; role < (spec.cluster ? roleCount : 1); ++role)
        addGroups(static_cast<Role>(role));

    Random random(spec.seed, wanderingStream);
    std::iota(m_wanderings.begin(), m_wanderings.end(), 0);
    for (int i = spec.ranks - 1; i > 0; --i)
        std::swap(m_wanderings[i], m_wanderings[random.between(0, i)]);
}

void Topology::addPlaces(const JobSpec& spec) {
    const Layout& layout = m_cluster.layout;
    const int inner = layout.tensor * layout.context, dataSize = spec.ranks / inner / layout.pipeline;
    const bool dataFirst = layout.order == RankOrder::TpCpDpPp;
    const Random clocks(spec.seed, clockStream);
    for (int rank = 0; rank < spec.ranks; ++rank) {
        const Placement seat(spec, rank);
        const int outer = rank / inner, data = dataFirst ? outer % dataSize : outer / layout.pipeline;
        const std::int64_t hostNs = clocks.branch(seat.host).within(m_cluster.clockSkewNs / 2);
        const std::int64_t ownNs = clocks.branch(-1 - rank).within(m_cluster.clockSkewNs / 200);
        m_places.push_back({.host = seat.host,
                            .tensor = rank % layout.tensor,
                            .context = rank / layout.tensor % layout.context,
                            .data = data,
                            .stage = dataFirst ? outer / dataSize : outer % layout.pipeline,
                            .expert = data % layout.expert,
                            .hostName = seat.hostName(),
                            .clockNs = 2 * (hostNs + ownNs)});
    }
}

void Topology::addGroups(Role role) {
    std::map<std::array<int, 4>, int> numbers;
    for (int rank = 0; rank < std::ssize(m_places); ++rank) {
        const RankPlace& place = m_places[rank];
        if (role == Role::Embedding && place.stage != 0 && place.stage != m_cluster.layout.pipeline - 1)
            continue;
        const auto [entry, isNew] =
            numbers.try_emplace(sharedAxes(place, role, m_cluster.layout), std::ssize(m_groups));
        const int number = entry->second;
        if (isNew) { // named after its first rank's address and device, and the time of its creation
            const std::string id = "192.0.2." + std::to_string(1 + place.host % 250) + "%eth0_60000_" +
                                   std::to_string(rank % m_cluster.ranksPerHost) + '_' +
                                   std::to_string(1'741'000'000'000'000 + std::int64_t{number} * 51'347);
            m_groups.push_back({number, role, {}, {0}, id, hcclHashOf(id)});
        }
        Group& group = m_groups[number];
        if (isNew || m_places[group.ranks.back()].host != place.host)
            group.hostStarts.push_back(group.size());
        group.ranks.push_back(rank);
        group.hostStarts.back() = group.size();
        m_memberships[rank][static_cast<std::size_t>(role)] = number;
    }
}

std::vector<const Group*> Topology::groupsOf(int rank) const {
    std::vector<const Group*> groups;
    for (const int number : m_memberships[rank])
        if (number >= 0)
            groups.push_back(&m_groups[number]);
    return groups;
}

bool Topology::struck(int rank, int step) const {
    if (fault().kind == FaultKind::None)
        return false;
    switch (fault().scope) {
    case FaultScope::Rank: return rank == fault().target;
    case FaultScope::Host: return m_places[rank].host == fault().target;
    case FaultScope::Stage: return m_places[rank].stage == fault().target;
    case FaultScope::Wandering: return rank == m_wanderings[step % m_wanderings.size()];
    }
    return false;
}

} // namespace simulator
