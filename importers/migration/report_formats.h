// The reports that the migration tool writes. Four share a header, so they are told apart by name.
#pragma once

#include "model/migration.h"

#include <QString>

#include <span>
#include <string_view>

namespace importers::migration {

struct ReportFormat {
    std::string_view name;
    model::migration::Topic topic;
    std::vector<std::string_view> titles;
    std::string_view api;  // the title of the column that no row can do without
    std::string_view text; // that of its tip or message, if it has one
};

std::span<const ReportFormat> reportFormats();
// Null for any other file. With `renamed`, the name may have more around it, as a copy's does.
const ReportFormat* reportFormatOf(const QString& fileName, bool renamed);
// Also one that has been rotated.
bool isMigrationLog(const QString& fileName);

} // namespace importers::migration
