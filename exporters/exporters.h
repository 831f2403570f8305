// Tables as text, JSON, CSV and Excel workbooks. The window and the command line both write through these.
#pragma once

#include "model/diagnostic.h"
#include "model/table.h"

#include <QIODevice>

namespace exporters {

struct Report {
    std::vector<model::Table> tables;
    model::Diagnostics diagnostics;
};

// Aligned, in human units, and only the columns that have a title.
void writeText(QIODevice& out, const model::Table& table);
// With spaces after it, up to so many cells of a terminal.
QString paddedTo(qsizetype cells, const QString& text);

// A line for each that is not empty.
void writeSentences(QIODevice& out, const std::vector<std::string>& sentences);
// "warning: FILE, byte 120: MESSAGE (3 times)"
std::string diagnosticLine(const model::Diagnostic& diagnostic);

void writeJson(QIODevice& out, const Report& report);

// UTF-8 with a byte-order mark, which Excel needs to read Chinese names.
void writeCsv(QIODevice& out, const model::Table& table);
// The given rows, tab-separated and with every digit, for pasting into a spreadsheet.
std::string clipboardText(const model::Table& table, std::span<const std::uint32_t> rows);

bool canExportTo(const QString& path);
// Picks the format by the file's ending (.csv, .xlsx, .json or .html), and replaces the file only once it is
// whole. A CSV file holds one table, so further tables go beside it as NAME-TABLE.csv. Returns why it failed,
// or an empty text.
QString exportReport(const QString& path, const Report& report);

} // namespace exporters
