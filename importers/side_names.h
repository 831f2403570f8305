// Tells the side that is right from the side under test, by words such as "golden", "bench" and "npu".
#pragma once

#include <string>

namespace importers {

// Only the parts in which the two paths differ count. False if they do not tell.
bool looksLikeBaseline(const std::string& path, const std::string& other);

} // namespace importers
