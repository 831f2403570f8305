// A target's names in the golden's terms, under -am and -cm.
#pragma once

#include "model/dump.h"
#include "model/name_mapping.h"

namespace analysis {

// By the built-in table. Any name that starts with the API's two parts.
std::string withPytorchApi(std::string_view name);
// The name of a row under an entry of an -am file; nothing if the entry leaves its position out.
std::optional<std::string> rowUnderApiEntry(const model::Dump& dump, const model::DumpValue& value,
                                            const model::ApiMapping& entry);
// "<path>.<Class>" under the entries of a -cm file.
std::string cellUnderEntries(std::string_view cell, const model::NamePairs& entries);

} // namespace analysis
