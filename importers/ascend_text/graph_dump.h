// The graphs that Ascend's Graph Engine dumps with DUMP_GE_GRAPH, as a table of their operators.
#pragma once

#include "model/records.h"

#include <QStringList>

namespace importers::ascend_text {

// The *Build.txt files in a rank's folder and in the folders directly inside it.
QStringList graphDumpsIn(const QString& root);

// Table "graph_operators": `graph`, `name`, `type`, and `inputs`, the operators that feed it, between
// semicolons; and `input_` and `output_` of `shapes`, `formats` and `dtypes`, likewise.
model::RecordedTable graphDumpTable(const QStringList& paths);

} // namespace importers::ascend_text
