// Graph files for tests: SQL to make and to question them, and what they open as.
#pragma once

#include "importers/discovery.h"
#include "tests/support/fixtures.h"

#include <QUrl>

#include <sqlite3.h>

namespace tests::vis {

// Each row's cells, with "NULL" for none. A failure gives its message as the only cell.
inline QList<QStringList> query(const QString& path, const QString& sql, bool write = false) {
    sqlite3* database = nullptr;
    sqlite3_open_v2(
        write ? path.toUtf8() : QUrl::fromLocalFile(path).toEncoded() + "?immutable=1", &database,
        write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, nullptr);
    QList<QStringList> rows;
    const auto keep = [](void* all, int count, char** cells, char**) {
        QStringList& row = static_cast<QList<QStringList>*>(all)->emplace_back();
        for (int index = 0; index < count; ++index)
            row << (cells[index] ? cells[index] : "NULL");
        return 0;
    };
    if (sqlite3_exec(database, sql.toUtf8().constData(), keep, &rows, nullptr) != SQLITE_OK)
        rows = {{sqlite3_errmsg(database)}};
    sqlite3_close(database);
    return rows;
}

// "a|b c|d"
inline QString answer(const QString& path, const QString& sql) {
    QStringList rows;
    for (const QStringList& row : query(path, sql))
        rows << row.join('|');
    return rows.join(' ');
}

struct Opened {
    std::vector<model::DumpRun> runs;
    std::vector<model::DumpPtr> dumps; // of the first run
    model::Diagnostics diagnostics;

    explicit Opened(const QString& path) {
        importers::Discovery found = importers::discover({path});
        runs = std::move(found.dumps);
        diagnostics = std::move(found.diagnostics);
        for (std::size_t index = 0; !runs.empty() && index < runs.front().sources.size(); ++index)
            dumps.push_back(runs.front().sources[index].load(diagnostics, {}));
    }

    QString said() const {
        QStringList messages;
        for (const model::Diagnostic& one : diagnostics)
            messages << QString::fromStdString(one.message);
        return messages.join('\n');
    }
};

inline QString textOf(const model::Dump& dump, model::StringId id) {
    return QString::fromStdString(std::string(dump.strings[id]));
}

inline QStringList callNames(const model::Dump& dump) {
    QStringList names;
    for (const model::DumpCall& call : dump.calls)
        names << textOf(dump, call.name);
    return names;
}

} // namespace tests::vis
