// The default matching: by module, operation and shape, and not by the number in a call's name.
#pragma once

#include "model/dump.h"
#include "model/name_mapping.h"

namespace analysis {

model::Partners alignCalls(const model::Dump& target, const model::Dump& golden,
                           const model::NameMapping& mapping = {});

// By the calls' names. Without a golden's, the target's call has no partner.
struct HandPair {
    std::string target;
    std::string golden;
    bool withChildren = false; // what the two modules hold is paired afresh, or loses its partners

    bool operator==(const HandPair&) const = default;
};

// Their backward calls follow. A name that a dump lacks is passed over.
void applyHandPairs(const model::Dump& target, const model::Dump& golden, const std::vector<HandPair>& pairs,
                    model::Partners& partners);

} // namespace analysis
