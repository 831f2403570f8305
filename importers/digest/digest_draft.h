// A digest while it is being filled: finds its groups and steps, and puts its exchanges in order.
#pragma once

#include "model/digest.h"

#include <map>

namespace importers::communication {

class DigestDraft {
public:
    model::RankDigest digest;

    // Each of these makes the group if it is new.
    std::uint32_t group(std::string_view id);
    // By its hash or by its long name.
    std::uint32_t hcclGroup(std::string_view name);
    // The only group whose hash ends in the digits that an operator's name has.
    std::optional<std::uint32_t> groupEndingIn(std::string_view digits) const;
    // Sets the members, unless they are known, and the rank's own place among them.
    void declare(std::uint32_t group, model::RankList ranks);

    // All steps must be there before anything refers to one.
    void addStep(std::optional<int> number);
    // By its number if there is such a step, and otherwise by the time.
    std::uint32_t stepFor(std::optional<int> number, std::optional<model::Nanos> timeNs);

    // Sets its name, type and kind.
    model::DigestExchange& addExchange(std::string_view name, std::string_view type);
    model::RankDigest finish() &&;

private:
    std::map<std::string, std::uint32_t, std::less<>> m_groups;
    std::uint32_t m_indexedSteps = 0;
    std::map<std::optional<int>, std::vector<std::uint32_t>> m_stepsByNumber;
    std::vector<std::uint32_t> m_timedSteps;
};

} // namespace importers::communication
