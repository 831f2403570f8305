// Which of the ranks that were found make up a job, and what it is called.
#pragma once

#include "importers/importer.h"

namespace importers {

class ArchivePlaces;

struct JobSources {
    QString name;
    QString path;                // the one rank's root, or the folder that holds them all
    std::vector<Source> sources; // by rank
    QStringList archives;        // that the sources were unpacked from
};

// Ranks that lie side by side are one job. So are those of folders whose names differ only in digits (node0,
// node1), as long as no rank comes twice; otherwise such folders are separate runs.
std::vector<JobSources> groupIntoJobs(std::vector<Source> sources, const ArchivePlaces& places);

// How much text its files may hold, if it has a timeline.
qint64 likelyTextBytes(const Source& source);

// Its name when other jobs are open too.
QString nameAmongOthers(const JobSources& job, const ArchivePlaces& places);

// Drops the sources that are known to be of other ranks. With no ranks given, it keeps all.
void keepOnlyRanks(JobSources& job, const QList<int>& ranks);

// Whether writing to that path would overwrite one of the job's files or archives, or a .csv, .json or .db
// file beside an Ascend export.
bool isSourceOf(const JobSources& job, const QString& path);

} // namespace importers
