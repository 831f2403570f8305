// communication.json and communication_matrix.json: by step, then kind, then "<operator>@<group>".
#include "importers/ascend_text/readers.h"
#include "importers/io/json_file.h"
#include "importers/tables/communication_columns.h"
#include "importers/tables/text_table.h"
#include "importers/text_tests.h"

namespace importers::ascend_text {
namespace {

// Takes a row's values from the object, and from the list for the columns that the object does not have.
using AddRow = std::function<void(const JsonMembers&, std::vector<std::string>)>;

JsonMembers inside(const JsonToken& token) {
    return LenientJson::membersOf(token.raw);
}

// Python writes NaN or Infinity for a speed that it cannot work out.
std::string figureText(const JsonToken& token) {
    const std::string text = token.text();
    return isAnyOf(lowerAscii(text), {"nan", "infinity", "-infinity", "inf", "n/a"}) ? "" : text;
}

void addTimeRows(const JsonMembers& op, const AddRow& add) {
    add(inside(memberOf(op, "Communication Time Info")), {});
}

void addBandwidthRows(const JsonMembers& op, const AddRow& add) {
    for (const JsonMember& transport : inside(memberOf(op, "Communication Bandwidth Info"))) {
        const JsonMembers figures = inside(transport.value);
        const JsonMembers sizes = inside(memberOf(figures, "Size Distribution"));
        if (sizes.empty() && memberOf(figures, "Transit Size(MB)").finiteNumber() > 0)
            add(figures, {transport.key.text()});
        for (const JsonMember& size : sizes) {
            std::vector<std::string> others{transport.key.text(), size.key.text()};
            for (const JsonMember& figure : inside(size.value))
                others.push_back(figure.value.text());
            add(figures, others);
        }
    }
}

void addMatrixRows(const JsonMembers& op, const AddRow& add) {
    for (const JsonMember& link : op) {
        const std::string ends = link.key.text();
        add(inside(link.value), {ends.substr(0, ends.find('-')), ends.substr(ends.find('-') + 1)});
    }
}

model::Table communicationTable(const QString& path, const CommunicationTable& spec,
                                void (*addRows)(const JsonMembers&, const AddRow&),
                                model::Diagnostics& diagnostics) {
    TextTable table(spec.name, spec.titles());
    const std::vector<CommunicationColumn> columns = spec.columns();
    const std::string text = readJsonObject(path, diagnostics);
    for (const JsonMember& step : LenientJson::membersOf(text)) {
        for (const JsonMember& kind : inside(step.value)) {
            for (const JsonMember& op : inside(kind.value)) {
                const std::string key = op.key.text();
                const std::size_t at = key.find('@');
                if (key.starts_with("Total Op Info")) // the sum of the others
                    continue;
                addRows(inside(op.value), [&](const JsonMembers& figures, std::vector<std::string> others) {
                    others.insert(others.begin(),
                                  {key.substr(0, at), at != std::string::npos ? key.substr(at + 1) : "",
                                   step.key.text(), kind.key.text()});
                    others.resize(columns.size());
                    auto other = others.begin();
                    for (const CommunicationColumn& column : columns)
                        table.add(column.inJson ? figureText(memberOf(figures, column.inJson)) : *other++);
                });
            }
        }
    }
    return std::move(table).finish();
}

} // namespace

void offerCommunicationJson(const QString& path, Capture& capture) {
    // The rows are read when someone asks, and that is also when damage to a large file shows.
    if (constexpr qint64 smallBytes = 4 << 20; QFileInfo(path).size() < smallBytes)
        readJsonObject(path, capture.diagnostics);
    const auto offer = [&](const CommunicationTable& spec,
                           void (*addRows)(const JsonMembers&, const AddRow&)) {
        capture.addTable({spec.name, QDir::toNativeSeparators(path).toStdString(),
                          [path, &spec, addRows](model::Diagnostics& diagnostics) {
                              return communicationTable(path, spec, addRows, diagnostics);
                          }});
    };
    if (QFileInfo(path).fileName().contains("matrix", Qt::CaseInsensitive))
        return offer(communicationMatrix, addMatrixRows);
    offer(communicationTimes, addTimeRows);
    offer(communicationBandwidth, addBandwidthRows);
}

} // namespace importers::ascend_text
