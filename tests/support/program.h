// Runs the built program, as a script would.
#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace tests {

struct ProgramRun {
    int status = -1; // also after a crash
    QByteArray out;
    QByteArray errors;

    QJsonArray rows(const char* table) const {
        return QJsonDocument::fromJson(out)["tables"][table].toArray();
    }
    // "0 compute, 3 host"
    QString cells(const char* table, const QStringList& columns) const {
        QStringList all;
        for (const QJsonValue row : rows(table)) {
            QStringList cells;
            for (const QString& column : columns)
                cells << row[column].toVariant().toString();
            all << cells.join(' ');
        }
        return all.join(", ");
    }
};

inline ProgramRun runProgram(const QStringList& arguments, const QString& folder = {},
                             const QString& program = STEPSCOPE_PROGRAM) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(200'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace tests
