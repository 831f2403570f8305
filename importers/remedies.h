// What to tell someone whose capture lacks something: the file that holds it, and the option that records it.
#pragma once

#include "model/rank.h"

#include <QString>

namespace importers {

void addRemedies(model::Rank& rank, const std::array<QString, model::topicCount>& damagedFiles);

} // namespace importers
