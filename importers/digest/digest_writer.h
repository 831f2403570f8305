// Writes the ranks of jobs into a folder of digest files, and skips those that are already there.
#pragma once

#include "importers/digest/digest_loader.h"

namespace importers {

struct DigestTarget {
    const JobSources* job = nullptr;
    std::size_t index = 0; // among its sources
    QString path;

    const Source& source() const { return job->sources[index]; }
};

// One for each source, and a folder for each job if there are several. `node` goes into the names of ranks
// without a number, which may have one path on every node.
std::vector<DigestTarget> digestTargets(const std::vector<JobSources>& jobs, const QString& folder,
                                        const QString& node = {});

// The first of the folders among `paths`, or of those of the jobs' ranks, that one of the targets lies in.
QString inputFolderAround(const std::vector<DigestTarget>& targets, const QStringList& paths);

enum class DigestState {
    Written,
    Current,  // it was there already
    Unusable, // its file holds only the reason
    NotWritten,
};

struct WrittenDigest {
    DigestState state = DigestState::NotWritten;
    std::optional<int> number;
    model::Diagnostics diagnostics;
};

// In the order of the targets. It gives up once a file cannot be written.
std::vector<WrittenDigest> writeDigests(const std::vector<DigestTarget>& targets,
                                        const DigestOptions& options);

} // namespace importers
