#include "app/advisor_files.h"

#include "app/command.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

namespace app {
namespace {

// What AOE takes as --tune_ops_file.
std::string tuningFileOf(const std::vector<std::string>& kernels) {
    QJsonArray names;
    for (const std::string& name : kernels)
        names.append(QString::fromStdString(name));
    return QJsonDocument(QJsonObject{{"tune_ops_name", names}}).toJson().toStdString();
}

} // namespace

exporters::WrittenFiles writeAdvisorFiles(const QString& path, const analysis::sheets::advisor::Book& book,
                                          const exporters::Report& report) {
    const QDir folder(path);
    if (!QDir().mkpath(folder.filePath("log")))
        return {{},
                Cli::tr("%1 cannot be written: the folder cannot be made.")
                    .arg(QDir::toNativeSeparators(folder.filePath("log")))};
    QString name;
    // A second run within the same second takes the next free one, and so replaces nothing.
    for (QDateTime time = QDateTime::currentDateTime();
         name.isEmpty() || folder.exists(name + ".html") || folder.exists("log/" + name + ".xlsx");
         time = time.addSecs(1))
        name = "mstt_advisor_" + QLocale::c().toString(time, u"yyyyMMddHHmmss");
    exporters::WrittenFiles written;
    if (!book.kernelsToTune.empty())
        written = exporters::writeTextResults(
            path, {{"operator_tuning_file_" + name.section('_', -1).toStdString() + ".cfg",
                    tuningFileOf(book.kernelsToTune)}});
    const auto add = [&](const QString& file, const exporters::Report& content) {
        if (written.error.isEmpty())
            written.error = exporters::exportReport(folder.filePath(file), content);
        if (written.error.isEmpty())
            written.paths.append(folder.filePath(file));
    };
    add("log/" + name + ".xlsx", {book.sheets});
    add(name + ".html", report);
    return written;
}

} // namespace app
