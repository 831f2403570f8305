// MindSpore's tables leave most units out of their headers. These put them in.
#pragma once

#include "importers/capture.h"

namespace importers::mindspore {

// Makes counts, shares and points in time of the columns that are, by their names.
model::Table withUnits(model::Table table);

void addReadTable(Capture& capture, const QString& path, model::Table table);
// Its rows are read when someone asks. `unitOf` is asked about each title that has no unit.
void addCsvTable(Capture& capture, const std::string& name, const QString& path,
                 const std::vector<std::string_view>& expected,
                 const std::function<std::string_view(std::string_view)>& unitOf = {});

} // namespace importers::mindspore
