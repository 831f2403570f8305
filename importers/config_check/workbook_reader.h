// Reads the result.xlsx of msprobe's configuration check.
#pragma once

#include "model/config_check.h"
#include "model/diagnostic.h"

#include <QString>

#include <stop_token>

namespace importers::config {

// By the titles on its first sheets.
bool isCheckWorkbook(const QString& path);
// The sides of its env sheet are put right.
model::config::Result readCheckWorkbook(const QString& path, model::Diagnostics& diagnostics,
                                        const std::stop_token& stop = {});

} // namespace importers::config
