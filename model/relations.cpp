#include "model/relations.h"

#include <set>

namespace model {
namespace {

constexpr std::size_t chainArrowLimit = 600;
constexpr std::size_t chainSliceLimit = 2000;

// The slice and those nested in it, outermost first.
std::vector<SliceId> family(const Rank& rank, SliceId id) {
    std::vector<SliceId> members{id};
    for (std::size_t i = 0; i < members.size() && members.size() < chainSliceLimit; ++i) {
        for (const SliceId child : childrenOf(rank, members[i], chainSliceLimit - members.size()))
            members.push_back(child);
    }
    return members;
}

// Traces without flow events still say, by correlation id, which call launched which work.
void addLaunchArrows(const Rank& rank, SliceId id, Direction direction, std::vector<Arrow>& arrows) {
    const auto add = [&](Flow flow) {
        if (flow.from != noSlice && std::ranges::find(arrows, flow, &Arrow::flow) == arrows.end())
            arrows.push_back({flow, {}});
    };
    if (direction == Direction::Backward) {
        if (const Launch* launch = rank.launchOf(id))
            add({launch->call, id});
    } else {
        const auto callOf = [&](std::uint32_t index) { return rank.launches[index].call; };
        auto at = std::ranges::lower_bound(rank.launchesByCall, id, {}, callOf);
        for (; at != rank.launchesByCall.end() && callOf(*at) == id; ++at)
            add({id, rank.launches[*at].work});
    }
}

class Chain {
public:
    explicit Chain(const Rank& rank) : m_rank(rank) {}

    void follow(std::vector<SliceId> pending, Direction direction) {
        for (std::size_t i = 0; i < pending.size() && arrows.size() < chainArrowLimit; ++i) {
            for (const Arrow& arrow : arrowsAt(m_rank, pending[i], direction)) {
                if (add(arrow))
                    pending.push_back(arrow.farEnd(direction));
            }
        }
    }

    // Where a queue lies between an operator and its launch, the hop through it belongs to the chain.
    void addQueueHop(const Launch& launch) {
        for (const SliceId member : family(m_rank, launch.op)) {
            if (m_rank.slices.kind[member] != SliceKind::Queue)
                continue;
            for (const Arrow& arrow : arrowsAt(m_rank, member, Direction::Forward)) {
                if (launch.call == noSlice ||
                    m_rank.slices.time(arrow.flow.to).contains(m_rank.slices.startNs[launch.call]))
                    add(arrow);
            }
        }
    }

    std::vector<Arrow> arrows;

private:
    bool add(const Arrow& arrow) {
        if (arrows.size() >= chainArrowLimit || !m_seen.emplace(arrow.flow.from, arrow.flow.to).second)
            return false;
        arrows.push_back(arrow);
        return true;
    }

    const Rank& m_rank;
    std::set<std::pair<SliceId, SliceId>> m_seen;
};

} // namespace

SliceId neighbourInRow(const Rank& rank, SliceId id, Direction direction) {
    const SlicePlace place = rank.place(id);
    const SliceId neighbour = direction == Direction::Forward ? id + 1 : id - 1;
    return rank.tracks[place.track].row(place.row).contains(neighbour) ? neighbour : noSlice;
}

std::vector<SliceId> childrenOf(const Rank& rank, SliceId id, std::size_t limit) {
    const SlicePlace place = rank.place(id);
    const Track& track = rank.tracks[place.track];
    const std::size_t lastRow = track.irregular ? track.rowCount() : std::size_t{place.row} + 2;
    std::vector<SliceId> children;
    for (std::size_t row = place.row + 1; track.nests && row < std::min(lastRow, track.rowCount()); ++row) {
        const SliceRange under = rank.slices.touching(track.row(row), rank.slices.time(id));
        for (SliceId child = under.begin; child < under.end && children.size() < limit; ++child) {
            if (rank.slices.parent[child] == id)
                children.push_back(child);
        }
    }
    return children;
}

SliceId firstChild(const Rank& rank, SliceId id) {
    const std::vector<SliceId> children = childrenOf(rank, id, 1);
    return children.empty() ? noSlice : children.front();
}

SliceId neighbourOfSameName(const Rank& rank, SliceId id, Direction direction) {
    const StringId name = rank.nameId(id);
    const auto order = [&](SliceId slice) {
        const Nanos startNs = rank.slices.startNs[slice];
        return direction == Direction::Forward ? std::pair(startNs, Nanos{slice})
                                               : std::pair(-startNs, -Nanos{slice});
    };
    SliceId best = noSlice;
    for (SliceId other = 0; other < rank.slices.size(); ++other) {
        if (rank.nameId(other) == name && order(other) > order(id) &&
            (best == noSlice || order(other) < order(best)))
            best = other;
    }
    return best;
}

std::vector<Arrow> arrowsAt(const Rank& rank, SliceId id, Direction direction) {
    const bool forward = direction == Direction::Forward;
    const auto nearEnd = [&](const Flow& flow) { return forward ? flow.from : flow.to; };
    const auto nearStart = [&](const Flow& flow) { return rank.slices.startNs[nearEnd(flow)]; };
    std::vector<Arrow> arrows;
    for (const FlowSet& set : rank.flows) {
        const std::vector<Flow>& flows = forward ? set.bySource : set.byTarget;
        auto at = std::ranges::lower_bound(flows, rank.slices.startNs[id], {}, nearStart);
        for (; at != flows.end() && nearStart(*at) == rank.slices.startNs[id]; ++at) {
            if (nearEnd(*at) == id)
                arrows.push_back({*at, set.name});
        }
    }
    addLaunchArrows(rank, id, direction, arrows);
    return arrows;
}

std::vector<Arrow> chainThrough(const Rank& rank, SliceId id) {
    Chain chain(rank);
    chain.follow({id}, Direction::Backward);
    if (const Launch* launch = rank.launchOf(id); launch && launch->op != noSlice)
        chain.addQueueHop(*launch);
    // A step or a Python frame holds thousands of launches, which would only hide the view.
    const SliceKind kind = rank.slices.kind[id];
    chain.follow(kind == SliceKind::Operator ? family(rank, id) : std::vector{id}, Direction::Forward);
    return std::move(chain.arrows);
}

std::vector<SliceId> launchHops(const Rank& rank, SliceId work) {
    std::vector<SliceId> hops;
    const Launch* launch = rank.launchOf(work);
    if (launch && launch->op != noSlice) {
        Chain queue(rank);
        queue.addQueueHop(*launch);
        hops.push_back(launch->op);
        if (!queue.arrows.empty())
            hops.insert(hops.end(), {queue.arrows.front().flow.from, queue.arrows.front().flow.to});
    }
    if (launch && launch->call != noSlice)
        hops.push_back(launch->call);
    hops.push_back(work);
    return hops;
}

SliceId workBefore(const Rank& rank, SliceId work) {
    const Slices& slices = rank.slices;
    SliceId best = noSlice;
    for (const Track& track : rank.tracks) {
        if (!isStream(track.role) || track.role == TrackRole::Control ||
            rank.deviceOf(track) != rank.deviceOf(rank.trackOf(work)))
            continue;
        for (std::size_t row = 0; row < track.rowCount(); ++row) {
            SliceId end = slices.firstStartingFrom(track.row(row), slices.startNs[work]);
            while (end > track.row(row).begin && !isDeviceWork(slices.kind[end - 1]))
                --end;
            if (end > track.row(row).begin && (best == noSlice || slices.endNs(end - 1) > slices.endNs(best)))
                best = end - 1;
        }
    }
    return best;
}

} // namespace model
