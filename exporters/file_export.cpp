#include "exporters/exporters.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

namespace exporters {
namespace {

QString save(const QString& path, const std::function<void(QIODevice&)>& write) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.commit())
            return {};
    }
    return QCoreApplication::translate("exporters", "%1 cannot be written: %2.")
        .arg(QDir::toNativeSeparators(path), file.errorString());
}

} // namespace

bool canExportTo(const QString& path) {
    return path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".json", Qt::CaseInsensitive);
}

QString exportReport(const QString& path, const Report& report) {
    if (!canExportTo(path))
        return QCoreApplication::translate("exporters", "The name of an export must end in .csv or .json.");
    if (path.endsWith(".json", Qt::CaseInsensitive))
        return save(path, [&](QIODevice& out) { writeJson(out, report); });
    for (const model::Table& table : report.tables) {
        const QString own = &table == report.tables.data()
                                ? path
                                : path.chopped(4) + '-' + QString::fromStdString(table.name) + ".csv";
        if (QString error = save(own, [&](QIODevice& out) { writeCsv(out, table); }); !error.isEmpty())
            return error;
    }
    return {};
}

} // namespace exporters
