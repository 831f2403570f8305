#include "exporters/exporters.h"
#include "exporters/html_exporter.h"
#include "exporters/xlsx_exporter.h"
#include "model/commit_whole.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>

namespace exporters {
namespace {

QString cannotWrite(const QString& path, const QString& cause) {
    return QCoreApplication::translate("exporters", "%1 cannot be written: %2.")
        .arg(QDir::toNativeSeparators(path), cause);
}

QString save(const QString& path, const std::function<void(QSaveFile&)>& write) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (model::commitWhole(file))
            return {};
    }
    return cannotWrite(path, file.errorString());
}

} // namespace

// libxlsxwriter writes only to a path, so the workbook is made aside and then copied.
QString saveWorkbook(const QString& path, const std::vector<model::Table>& tables,
                     const std::vector<ColumnBlock>& blocks) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        return cannotWrite(path, folder.errorString());
    QFile made(folder.filePath("export.xlsx"));
    if (const QString cause = writeWorkbook(made.fileName(), tables, blocks); !cause.isEmpty())
        return cannotWrite(path, cause);
    if (!made.open(QIODevice::ReadOnly))
        return cannotWrite(path, made.errorString());
    return save(path, [&](QSaveFile& out) {
        for (QByteArray bytes = made.read(1 << 20); !bytes.isEmpty(); bytes = made.read(1 << 20))
            out.write(bytes);
        if (out.pos() != made.size() && out.error() == QFileDevice::NoError)
            out.cancelWriting();
    });
}

bool canExportTo(const QString& path) {
    return path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".xlsx", Qt::CaseInsensitive) ||
           path.endsWith(".json", Qt::CaseInsensitive) || path.endsWith(".html", Qt::CaseInsensitive);
}

QString exportHtml(const QString& path, const HtmlReport& report) {
    return save(path, [&](QIODevice& out) { writeHtml(out, report); });
}

QString exportReport(const QString& path, const Report& report) {
    if (!canExportTo(path))
        return QCoreApplication::translate("exporters",
                                           "The name of an export must end in .csv, .xlsx, .json or .html.");
    if (path.endsWith(".xlsx", Qt::CaseInsensitive))
        return saveWorkbook(path, report.tables);
    if (path.endsWith(".json", Qt::CaseInsensitive))
        return save(path, [&](QIODevice& out) { writeJson(out, report); });
    if (path.endsWith(".html", Qt::CaseInsensitive))
        return exportHtml(path,
                          {{{.sections = {{.tables = report.tables}}, .diagnostics = report.diagnostics}}});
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
