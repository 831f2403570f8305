#include "importers/migration/script_lines.h"

#include "importers/messages.h"
#include "importers/migration/report_log.h"
#include "importers/name_patterns.h"

namespace importers::migration {
namespace {

using model::migration::Item;
using model::migration::Topic;

// Empty if there is no such file inside the folder, which must be canonical.
QString scriptWithin(const QString& folder, const std::string& file) {
    const QString name = QString::fromStdString(file);
    const QString inside = folder.endsWith('/') ? folder : folder + '/';
    // Judged before the system is asked, for a path could name another machine.
    const QString path = QDir::cleanPath(QDir(folder).absoluteFilePath(name));
    if (folder.isEmpty() || !path.startsWith(inside) ||
        !matchName(R"(\.(pyi?|c|cc|cpp|cu|h)$)", path).hasMatch())
        return {};
    const QFileInfo real(QFileInfo(path).canonicalFilePath());
    return real.filePath().startsWith(inside) && real.isFile() ? real.filePath() : QString();
}

// The tool writes <name>_analysis or <name>_msft/transplant_result_file, for the project <name>.
QStringList projectsNear(const QString& reportFolder, QString& rewritten) {
    const bool transplanted = reportFolder.endsWith("/transplant_result_file");
    const QFileInfo output(transplanted ? QFileInfo(reportFolder).path() : reportFolder);
    rewritten = transplanted ? output.canonicalFilePath() : QString();
    const QString name = matchName("^(.+)_(analysis|msft|msft_multi)$", output.fileName()).captured(1);
    QStringList folders;
    for (const char* up : {"/", "/../", "/../../"}) {
        if (!name.isEmpty())
            folders << QDir::cleanPath(output.path() + up + name);
    }
    return folders << rewritten;
}

// Inserted lines push all later ones down.
int lineShiftOf(const Item& item, const std::vector<const Item*>& insertions) {
    int shift = 0;
    for (const Item* other : insertions) {
        if (other != &item && other->line <= item.line)
            shift += 1 + static_cast<int>(std::ranges::count(other->text, '\n'));
    }
    return shift;
}

std::optional<model::migration::Excerpt> excerptOf(const QStringList& lines, qsizetype first,
                                                   qsizetype last) {
    constexpr qsizetype around = 3;
    constexpr qsizetype mostLines = 20;
    constexpr qsizetype longestLine = 400;
    if (first < 1 || first > lines.size())
        return std::nullopt;
    last = std::clamp(last, first, std::min(first + mostLines, lines.size()));
    const qsizetype from = std::max<qsizetype>(first - around, 1);
    model::migration::Excerpt excerpt{int(from), {}, std::size_t(first - from), std::size_t(last - from + 1)};
    for (qsizetype line = from; line <= std::min(last + around, lines.size()); ++line)
        excerpt.lines.push_back(lines[line - 1].left(longestLine).toStdString());
    return excerpt;
}

// Returns how many of the items lie beyond the file's end.
std::int64_t addExcerptsOfFile(const QStringList& lines, const std::vector<Item*>& items, bool rewritten) {
    std::vector<const Item*> insertions;
    std::ranges::copy_if(items, std::back_inserter(insertions), [&](const Item* item) {
        return rewritten && item->topic == Topic::Change && item->api == "INSERT";
    });
    std::int64_t beyond = 0;
    for (Item* item : items) {
        qsizetype first = item->line.value_or(0);
        if (item->line) {
            first += lineShiftOf(*item, insertions);
        } else if (item->topic == Topic::CudaOperator) { // where it is registered
            const QString quoted = '"' + QString::fromStdString(item->api).section('.', -1);
            const auto found = std::ranges::find_if(lines, [&](const QString& line) {
                return line.contains(quoted + '"') || line.contains(quoted + '(');
            });
            first = found - lines.begin() + 1;
        }
        item->excerpt = excerptOf(lines, first, first + item->endLine.value_or(0) - item->line.value_or(0));
        beyond += item->line && !item->excerpt ? 1 : 0;
    }
    return beyond;
}

} // namespace

void addExcerpts(model::migration::Reports& reports, const StageSource& source, const QString& chosenFolder,
                 model::Diagnostics& diagnostics, const std::stop_token& stop) {
    std::map<std::string, std::vector<Item*>> byFile;
    for (Item& item : reports.items) {
        if (!item.file.empty())
            byFile[item.file].push_back(&item);
    }
    QString rewritten;
    QString folder;
    const QStringList nearby = projectsNear(QFileInfo(source.files.front()).path(), rewritten);
    for (const QString& candidate : QStringList(chosenFolder) + nearby) {
        const QString real = candidate.isEmpty() ? QString() : QFileInfo(candidate).canonicalFilePath();
        if (std::ranges::any_of(
                byFile, [&](const auto& file) { return !scriptWithin(real, file.first).isEmpty(); })) {
            folder = real;
            break;
        }
        if (!candidate.isEmpty() && candidate == chosenFolder && !byFile.empty())
            diagnostics.push_back(
                diagnostic(model::Severity::Warning, chosenFolder,
                           Messages::tr("This folder has none of the files that the reports name, "
                                        "such as %1. Choose the one that the tool was given.")
                               .arg(QString::fromStdString(byFile.begin()->first))));
    }
    reports.sourceFolder = folder.toStdString();
    reports.fromRewritten = !folder.isEmpty() && folder == rewritten;
    for (const auto& [file, items] : byFile) {
        const QString path = stop.stop_requested() ? QString() : scriptWithin(folder, file);
        QString damage;
        const std::int64_t beyond =
            path.isEmpty() ? 0 : addExcerptsOfFile(linesOfScript(path, damage), items, reports.fromRewritten);
        if (beyond > 0 || !damage.isEmpty())
            diagnostics.push_back(diagnostic(
                model::Severity::Note, path,
                !damage.isEmpty()
                    ? damage
                    : Messages::tr("The reports name a line beyond the end of this file, so it has "
                                   "changed since. Its other lines may be off too."),
                {}, std::max<std::int64_t>(beyond, 1)));
    }
}

} // namespace importers::migration
