#include "analysis/cluster/link_sizes.h"

#include <map>

namespace analysis {
namespace {

// By group, type and transport: the logarithms of the packets' sizes weighted by their bytes, and those
// bytes.
using PacketSizes =
    std::map<std::tuple<std::uint32_t, std::uint32_t, model::Transport>, std::pair<double, double>>;

PacketSizes packetSizesOf(const Cluster& cluster, const ClusterRank& rank,
                          std::optional<model::Transport> transport) {
    PacketSizes sizes;
    for (const model::DigestPackets& packets : rank.digest->packets) {
        if (packets.packetBytes <= 0 || packets.bytes <= 0 ||
            transport.value_or(packets.transport) != packets.transport)
            continue;
        const std::string_view type = rank.digest->strings[rank.digest->exchanges[packets.exchange].type];
        const auto index =
            std::lower_bound(cluster.types.begin(), cluster.types.end(), type) - cluster.types.begin();
        auto& [sum, weight] =
            sizes[{cluster.matches[rank.matchOf[packets.exchange]].group, index, packets.transport}];
        sum += std::log2(packets.packetBytes) * static_cast<double>(packets.bytes);
        weight += static_cast<double>(packets.bytes);
    }
    return sizes;
}

} // namespace

std::vector<SizedLink> sizedLinksOf(const Cluster& cluster, std::optional<model::Transport> transport,
                                    const std::stop_token& stop) {
    std::vector<PacketSizes> sizes;
    for (const ClusterRank& rank : cluster.ranks) {
        if (stop.stop_requested())
            return {};
        sizes.push_back(packetSizesOf(cluster, rank, transport));
    }
    const auto packetSize = [&](int number, const ClusterLink& link) -> std::optional<double> {
        const auto rank = cluster.rankNumbered(number);
        if (!rank)
            return std::nullopt;
        const auto found = sizes[*rank].find({link.group, link.type, link.transport});
        return found != sizes[*rank].end() ? std::optional(found->second.first / found->second.second)
                                           : std::nullopt;
    };
    std::vector<SizedLink> sized;
    for (const ClusterLink& link : cluster.links) {
        if (link.figure != model::LinkFigure::Total || transport.value_or(link.transport) != link.transport ||
            link.bytes <= 0 || link.timeNs <= 0)
            continue;
        // No message is larger than all that the link moved.
        const double whole = std::log2(link.bytes);
        auto size = packetSize(link.source, link);
        size = size ? size : packetSize(link.destination, link);
        sized.push_back({&link, std::min(size.value_or(whole), whole)});
    }
    return sized;
}

} // namespace analysis
