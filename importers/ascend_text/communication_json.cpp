// communication.json and communication_matrix.json, as tables to look at.
#include "importers/ascend_text/communication_rows.h"
#include "importers/ascend_text/readers.h"
#include "importers/io/json_file.h"
#include "importers/tables/text_table.h"

namespace importers::ascend_text {
namespace {

model::Table communicationTable(const QString& path, const CommunicationTable& spec,
                                model::Diagnostics& diagnostics) {
    TextTable table(spec.name, spec.titles());
    const bool whole = readCommunicationJson(path, diagnostics, {}, [&](const CommunicationRow& row) {
        for (std::size_t i = 0; row.table == &spec && !row.isTotal() && i < row.cells.size(); ++i)
            table.add(row.cells[i]);
    });
    if (!whole)
        readJsonObject(path, diagnostics);
    return std::move(table).finish();
}

} // namespace

void offerCommunicationJson(const QString& path, Capture& capture) {
    // The rows are read when someone asks, and that is also when damage to a large file shows.
    if (isCheckedOnLoad(path))
        readJsonObject(path, capture.diagnostics);
    const auto offer = [&](const CommunicationTable& spec) {
        capture.addTable({spec.name, QDir::toNativeSeparators(path).toStdString(),
                          [path, &spec](model::Diagnostics& diagnostics) {
                              return communicationTable(path, spec, diagnostics);
                          }});
    };
    if (QFileInfo(path).fileName().contains("matrix", Qt::CaseInsensitive))
        return offer(communicationMatrix);
    offer(communicationTimes);
    offer(communicationBandwidth);
}

} // namespace importers::ascend_text
