// The time that the APIs of a migration report take in a profile.
#pragma once

#include "model/migration.h"
#include "model/selection.h"

namespace analysis::migration {

struct ApiTime {
    std::int64_t calls = 0;
    model::Nanos hostNs = 0;
    model::Nanos deviceNs = 0; // of what the calls launch
    model::SliceRef longest;   // on the host

    // The two overlap, so the longer is what the API costs at least.
    model::Nanos timeNs() const { return std::max(hostNs, deviceNs); }
    std::string operatorName() const { return std::string(longest.rank->name(longest.id)); }
};

struct Profile {
    std::vector<model::RankPtr> ranks;
    std::optional<int> step;
};

// By API, over all ranks. One that the profile does not show is left out.
using ApiTimes = std::map<std::string, ApiTime>;

ApiTimes apiTimes(const std::vector<model::migration::Item>& items, const Profile& profile);

} // namespace analysis::migration
