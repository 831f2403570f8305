// Tables and diagnostics as text, so that a test can compare them and a failure shows the difference.
#pragma once

#include "model/table.h"
#include "model/units.h"

#include <QFileInfo>

namespace tests {

// "a|b; a|b": these columns of every row. An unknown cell is empty, and a missing column is "?".
inline QString cellsOf(const model::Table& table, const QStringList& columns) {
    QStringList rows;
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        QStringList cells;
        for (const QString& id : columns) {
            const model::Column* column = table.column(id.toStdString());
            cells << (column ? QString::fromStdString(model::exactText(column->value(row))) : "?");
        }
        rows << cells.join('|');
    }
    return rows.join("; ");
}

// A line for each: the file's name, and the message.
inline QString saidIn(const model::Diagnostics& diagnostics) {
    QStringList lines;
    for (const model::Diagnostic& one : diagnostics)
        lines << QFileInfo(QString::fromStdString(one.file)).fileName() + ": " +
                     QString::fromStdString(one.message);
    return lines.join('\n');
}

// Without rows if the rank has none of that name.
inline model::Table recordedTable(const model::Rank& rank, std::string_view name,
                                  model::Diagnostics* said = nullptr) {
    model::Diagnostics unheard;
    const auto found = std::ranges::find(rank.recordedTables, name, &model::RecordedTable::name);
    return found != rank.recordedTables.end() ? found->read(said ? *said : unheard) : model::Table{};
}

} // namespace tests

#define VERIFY_SAID(diagnostics, text)                                                                       \
    QVERIFY2(saidIn(diagnostics).contains(text), qPrintable(saidIn(diagnostics)))
