// The rows in the JSON files of HCCL's analysis: a rank's, msprof's and msprof-analyze's.
#pragma once

#include "importers/tables/communication_columns.h"
#include "model/diagnostic.h"

#include <QFileInfo>

#include <stop_token>

namespace importers::ascend_text {

// In one pass over a file of any size, totals included. Damage costs the entry that it is in and all later
// ones, and gives false; readJsonObject then says what is wrong, and where.
bool readCommunicationJson(const QString& path, model::Diagnostics& diagnostics, const std::stop_token& stop,
                           const VisitCommunicationRow& visit);
// Whether loading a rank has reported any damage to that file of it.
inline bool isCheckedOnLoad(const QString& path) {
    return QFileInfo(path).size() < 4 << 20;
}

} // namespace importers::ascend_text
