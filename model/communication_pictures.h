// What the communication view draws: a sparse matrix of links, bandwidths as points, and one collective.
#pragma once

#include "model/digest.h"

#include <algorithm>
#include <span>

namespace model {

enum class LinkMetric : std::uint8_t { Bandwidth, Bytes, Time, Transport };

struct LinkAmount {
    std::int64_t bytes = 0;
    Nanos timeNs = 0;

    // Bandwidth is in GB/s, and unknown without a time.
    std::optional<double> of(LinkMetric metric) const {
        if (metric == LinkMetric::Bytes || metric == LinkMetric::Time)
            return static_cast<double>(metric == LinkMetric::Bytes ? bytes : timeNs);
        return timeNs > 0 ? std::optional(static_cast<double>(bytes) / static_cast<double>(timeNs))
                          : std::nullopt;
    }
};

struct MatrixLink {
    int row = 0; // the source's place among the matrix's ranks
    int column = 0;
    Transport transport = Transport::Unknown;
    bool slow = false;
    std::optional<LinkAmount> own; // none if only the baseline has the link
    std::optional<LinkAmount> baseline;
    std::optional<double> value; // the metric, or its change
    float share = 0;             // of its transport's scale: 0 to 1; for a change, -1 (better) to 1 (worse)
    float badness = 0;           // of links that share a place, the largest shows
};

// From 0 to `high`; for a change, from `-high`.
struct TransportScale {
    Transport transport = Transport::Unknown;
    std::string name;
    double high = 0;
};

struct HostRun {
    int first = 0; // places
    int end = 0;
    std::string name; // or empty
};

using LinkEnds = std::pair<int, int>; // the numbers of source and destination

struct LinkMatrix {
    LinkMetric metric = LinkMetric::Bandwidth;
    bool compared = false;         // amounts are then for each step
    std::vector<int> ranks;        // numbers, in order
    std::vector<HostRun> hosts;    // empty if there is only one
    std::vector<MatrixLink> links; // by row and column; two ranks may be joined by several transports
    std::vector<TransportScale> scales;
    std::optional<LinkEnds> worst;

    int placeOf(int rank) const {
        const auto found = std::ranges::lower_bound(ranks, rank);
        return found != ranks.end() && *found == rank ? static_cast<int>(found - ranks.begin()) : -1;
    }
    LinkEnds endsOf(const MatrixLink& link) const {
        return {ranks[static_cast<std::size_t>(link.row)], ranks[static_cast<std::size_t>(link.column)]};
    }
    // From one row and column up to another, in reading order.
    std::span<const MatrixLink> between(std::pair<int, int> first, std::pair<int, int> end) const {
        const auto place = [](const MatrixLink& link) { return std::pair(link.row, link.column); };
        return {std::ranges::lower_bound(links, first, {}, place),
                std::ranges::lower_bound(links, std::max(first, end), {}, place)};
    }
    // The one that its cell shows, or null.
    const MatrixLink* find(LinkEnds ends) const {
        const int row = placeOf(ends.first);
        const int column = placeOf(ends.second);
        const auto all = between({row, column}, {row, column + 1});
        return all.empty() ? nullptr : &*std::ranges::max_element(all, {}, &MatrixLink::badness);
    }
};

struct BandwidthPoint {
    double x = 0; // bytes, or a place among the steps
    double gigabytesPerSecond = 0;
    std::string what;
};

struct BandwidthSeries {
    enum class Role : std::uint8_t { Peers, Baseline, Related, Own };
    Role role = Role::Own;
    std::string name;
    std::vector<BandwidthPoint> points; // by x
};

struct BandwidthPicture {
    std::vector<std::string> steps;      // their labels; without any, x is a size
    std::vector<BandwidthSeries> series; // the last is the subject
    std::string whyEmpty;
};

struct StripRow {
    int rank = 0;
    std::string host;
    Nanos waitNs = 0;
    Nanos transferNs = 0;
};

struct CollectiveRows {
    std::vector<StripRow> rows;      // by rank
    std::optional<std::size_t> last; // to arrive; none for a rank alone
};

} // namespace model
