// What one folder holds, whatever else a walk has found. So many folders can be surveyed side by side.
#pragma once

#include "importers/msprobe/dump_runs.h"
#include "importers/stage_sources.h"

#include <map>

namespace importers {

struct FolderSurvey {
    bool readable = true;
    Listing whole;
    Listing left; // what nothing has claimed
    std::vector<StageFile> stages;
    std::vector<msprobe::DumpFile> dumps;
    QStringList archives; // by name
    std::vector<Source> sources;
    model::Diagnostics diagnostics;
};

// Of files that the user named, in one folder.
FolderSurvey surveyFiles(const QString& folder, const QStringList& names, const std::stop_token& stop);

class FolderSurveys {
public:
    explicit FolderSurveys(std::stop_token stop) : m_stop(std::move(stop)) {}

    FolderSurvey take(const QString& folder);
    // Works ahead on the folders that are left in a listing, if they are many.
    void prepare(const Listing& listing);

private:
    std::stop_token m_stop;
    std::map<QString, FolderSurvey> m_prepared;
};

} // namespace importers
