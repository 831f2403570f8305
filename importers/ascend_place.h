// Works out whose an Ascend export is from the folders and files around it.
#pragma once

#include "importers/importer.h"

#include <QDir>

namespace importers {

// A PROF_* folder, even if it has been renamed.
bool isMsprofCapture(const QDir& folder);

// Sets the root of a source that lies in `folder`, and its rank, device and host as far as they can be told.
void identifyByPlace(const QString& folder, Source& source);

// Adds the device's core counts and rated frequency, from info.json in the raw capture at or under `root`.
void addDeviceInfo(const QString& root, model::Arguments& settings);

} // namespace importers
