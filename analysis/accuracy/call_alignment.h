// The default matching: by module, operation and shape, and not by the number in a call's name.
#pragma once

#include "model/dump.h"
#include "model/name_mapping.h"

namespace analysis {

model::Partners alignCalls(const model::Dump& target, const model::Dump& golden,
                           const model::NameMapping& mapping = {});

// Some of a dump's calls.
struct DumpPart {
    std::vector<bool> calls;             // for each of the dump's, whether it belongs
    std::uint32_t head = model::noIndex; // pairs with the other part's, however unlike they are
    std::string_view moduleStem;         // of the module that holds them, whose path is then ignored
};

// None of their values may have a partner yet.
void alignParts(const model::Dump& target, const DumpPart& ourPart, const model::Dump& golden,
                const DumpPart& theirPart, const model::NameMapping& mapping, model::Partners& partners);

// By the calls' names. Without a golden's, the target's call has no partner.
struct HandPair {
    std::string target;
    std::string golden;
    bool withChildren = false; // what the two modules hold is paired afresh, or loses its partners

    bool operator==(const HandPair&) const = default;
};

// Their backward calls follow, and a later pair overrides an earlier one. A pair with a name that its dump
// lacks is passed over.
void applyHandPairs(const model::Dump& target, const model::Dump& golden, const std::vector<HandPair>& pairs,
                    model::Partners& partners, const model::NameMapping& mapping = {});

} // namespace analysis
