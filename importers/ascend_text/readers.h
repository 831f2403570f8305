// What each of Ascend's text files adds to a capture.
#pragma once

#include "importers/ascend_text/table_files.h"
#include "importers/capture.h"

namespace importers {
class CsvReader;
}

namespace importers::ascend_text {

// The views that the file would have filled then name it.
void markDamaged(TableKind kind, const QString& path, Capture& capture);
// Describes the timeline's kernels, or stands in for the timeline if that has none.
void readKernelTable(const TableFiles& table, Capture& capture);
void readStepTable(const TableFiles& table, Capture& capture);
// `wanted` is optional, and is asked about each row before it is read.
void readStepRows(CsvReader& csv, const std::function<bool()>& wanted,
                  const std::function<void(const model::RecordedStep&)>& visit);
// Any of the three memory files.
void readMemoryTable(const TableFiles& table, Capture& capture);
// communication.json or communication_matrix.json
void offerCommunicationJson(const QString& path, Capture& capture);

} // namespace importers::ascend_text
