// One number for each slice and track of any rank: 30,000,000,012 is slice 12 of rank 3.
#pragma once

#include "model/selection.h"

#include <mutex>

namespace analysis::query {

class SliceIds {
public:
    static constexpr std::int64_t stride = 10'000'000'000;

    // The id of the rank's slice 0. A rank whose number is unknown or taken gets the first free one. A
    // capture that is read again keeps its ids.
    std::int64_t baseOf(const model::RankPtr& rank) {
        const std::lock_guard lock(m_mutex);
        const auto [known, isNew] = m_places.try_emplace({rank->path, rank->number, rank->device});
        if (isNew) {
            std::int64_t place = std::clamp(rank->number.value_or(0), 0, 100'000'000);
            while (!m_ranks.try_emplace(place, rank).second)
                ++place;
            known->second = place;
        }
        return known->second * stride;
    }

    model::SliceRef sliceOf(std::int64_t id) const {
        const std::lock_guard lock(m_mutex);
        const auto found = m_ranks.find(id / stride);
        if (id < 0 || found == m_ranks.end() || id % stride >= found->second->slices.size())
            return {};
        return {found->second, static_cast<model::SliceId>(id % stride)};
    }

private:
    mutable std::mutex m_mutex;
    std::map<std::tuple<std::string, std::optional<int>, std::optional<int>>, std::int64_t> m_places;
    std::map<std::int64_t, model::RankPtr> m_ranks;
};

} // namespace analysis::query
