// What the names of collectives and groups say, whichever library wrote them.
#pragma once

#include "model/collective_type.h"
#include "model/digest.h"

namespace importers::communication {

using model::typeInName;
model::ExchangeKind kindOfType(std::string_view type);

// hcom_<type>__<the last digits of the group's hash>_<place in the group>[_<run of the graph>]
struct HcclName {
    std::string_view groupDigits;
    std::optional<std::int64_t> sequence;
};
HcclName parseHcclName(std::string_view name);

std::string hcclHashOf(std::string_view longName);
bool isDecimal(std::string_view text);
// A rank, step or size, also as "3.0".
std::optional<int> indexInText(std::string_view text);
// The numbers in "[0, 1]" or "(2,)". None if the list is abridged.
std::vector<int> ranksInText(std::string_view list);

} // namespace importers::communication
