// The files of msprof-analyze's cluster_analysis_output, and the rows of communication in them.
#pragma once

#include "importers/tables/communication_columns.h"
#include "model/diagnostic.h"

#include <QStringList>

#include <stop_token>

namespace importers::cluster_output {

enum class OutputFile : std::uint8_t { Database, Steps, Calls, Links, Groups };

std::optional<OutputFile> outputFileNamed(const QString& name);
// The first of that kind; empty if there is none.
QString fileOfKind(const QStringList& paths, OutputFile kind);

// The rows of the Calls or of the Links, from the text file of that kind or from the database. Returns
// whether nothing was lost.
bool readOutputRows(const QString& path, OutputFile part, model::Diagnostics& diagnostics,
                    const std::stop_token& stop, const VisitCommunicationRow& visit);

} // namespace importers::cluster_output
