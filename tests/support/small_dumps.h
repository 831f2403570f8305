// Small dumps in msprobe's format, written and read back for tests.
#pragma once

#include "analysis/msprobe/name_matching.h"
#include "analysis/msprobe/result_table.h"
#include "importers/msprobe/dump_reader.h"
#include "tests/support/fixtures.h"

namespace tests::small {

// Its largest element and its norm are `size`. `more` is further members, after a comma.
inline QString tensor(const QString& size = "1.0", const QString& dtype = "torch.float32",
                      const QString& more = {}) {
    return QString(
               R"({"type":"%1.Tensor","dtype":"%2","shape":[2],"Max":%3,"Min":0.0,"Mean":0.5,"Norm":%3%4})")
        .arg(dtype.startsWith("torch") ? "torch" : "mindspore", dtype, size, more);
}

inline QString scalar(const QString& value) {
    return QString(R"({"type":"int","value":%1})").arg(value);
}

inline QString call(const QString& name, const QString& inputs = {}, const QString& outputs = tensor(),
                    const QString& keywords = {}) {
    return QString(R"("%1":{"input_args":[%2],"input_kwargs":{%3},"output":[%4]})")
        .arg(name, inputs, keywords, outputs);
}

inline QStringList calls(const QStringList& names) {
    QStringList entries;
    for (const QString& name : names)
        entries << call(name);
    return entries;
}

// `structure` and `stacks` are the members of construct.json and stack.json.
inline std::shared_ptr<model::Dump> dump(const Scratch& folder, const QStringList& entries,
                                         const QString& structure = {}, const QString& stacks = {}) {
    folder.write("construct.json", ('{' + structure + '}').toStdString());
    folder.write("stack.json", ('{' + stacks + '}').toStdString());
    const QString text = R"({"task":"statistics","level":"mix","data":{)" + entries.join(',') + "}}";
    model::Diagnostics diagnostics;
    return importers::msprobe::readDump(folder.write("dump.json", text.toStdString()), diagnostics);
}

inline std::shared_ptr<model::Dump> dump(const QStringList& entries, const QString& structure = {},
                                         const QString& stacks = {}) {
    return dump(Scratch(), entries, structure, stacks);
}

inline analysis::PairedDumps paired(const model::DumpPtr& target, const model::DumpPtr& golden,
                                    const model::NameMapping& mapping = {}) {
    return {target, golden, target->mode, analysis::matchByName(*target, *golden, mapping)};
}

inline QStringList cells(const model::Table& table, std::string_view id) {
    QStringList texts;
    for (std::size_t row = 0; row < table.rowCount; ++row)
        texts << QString::fromStdString(std::get<std::string>(table.column(id)->value(row)));
    return texts;
}

} // namespace tests::small
