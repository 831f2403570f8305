#include "importers/migration/report_log.h"

#include "importers/io/archive_names.h"
#include "importers/io/text_file.h"
#include "importers/name_patterns.h"

#include <set>

namespace importers::migration {
namespace {

using model::migration::Item;
using model::migration::Topic;

class MigrationLog {
public:
    MigrationLog(model::migration::Reports& reports, model::Diagnostics& diagnostics)
        : m_reports(reports), m_diagnostics(diagnostics) {}

    void read(const QString& path) {
        QString damage;
        const QStringList lines = linesOfScript(path, damage);
        if (!damage.isEmpty())
            warn(path, damage);
        for (qsizetype number = 0; number < lines.size(); ++number) {
            const QRegularExpressionMatch match =
                matchName(R"(\[(INFO|WARNING|ERROR)\]\s*(?:\[Progress:[^\]]*\])?\s*(.*))", lines[number]);
            if (match.captured(1) == "ERROR" && m_errors++ == 0)
                m_firstError = Messages::tr("Line %1: the migration tool reports an error: %2")
                                   .arg(QString::number(number + 1), match.captured(2).left(300));
            readMessage(match.captured(2).trimmed(), match.captured(1) != "INFO");
        }
    }

    void finish(const QString& path) {
        if (m_errors > 0)
            warn(path, m_firstError, m_errors);
        if (!m_succeeded)
            warn(path, Messages::tr(
                           "The log does not say that the run succeeded, so the reports may be incomplete."));
        for (Item& item : m_reports.items) {
            const auto found = m_affinityFiles.find({item.line.value_or(0), item.api});
            if (item.topic == Topic::Affinity && item.file.empty() && found != m_affinityFiles.end())
                item.file = m_affinityFiles.extract(m_affinityFiles.lower_bound(found->first)).mapped();
        }
    }

private:
    void warn(const QString& path, const QString& message, std::int64_t count = 1) {
        m_reports.incomplete = true;
        m_diagnostics.push_back(diagnostic(model::Severity::Warning, path, message, {}, count));
    }

    void readMessage(const QString& text, bool warns) {
        const auto start = matchName(R"(^Start the analysis of (.+)\.$)", text);
        const auto affinity =
            matchName(R"(^line: (\d+) ~ \d+ Operation Type: HAVE AFFINITY API Message: (\S+))", text);
        if (start.hasMatch())
            m_file = start.captured(1).replace('\\', '/');
        else if (affinity.hasMatch())
            m_affinityFiles.emplace(
                std::pair(affinity.captured(1).toInt(), affinity.captured(2).toStdString()),
                m_file.toStdString());
        else if (warns && !text.startsWith("line: ") && matchName(R"(\bskip(ped)?\b)", text).hasMatch())
            noteSkipped(text);
        else if (text.contains("run succeeded"))
            m_succeeded = true;
    }

    // The message has the absolute path, and the one before it the path within the project.
    void noteSkipped(const QString& text) {
        const QString plain = QString(text).replace('\\', '/');
        const QString named = matchName(R"(^(.+?\.py)\b)", plain).captured(1);
        const QString file = !m_file.isEmpty() && plain.contains(m_file) ? m_file : named;
        const bool syntax = text.contains("unsupported python syntax");
        if (m_skipped.insert(file.isEmpty() ? text : file).second)
            m_reports.items.push_back(
                {.topic = Topic::Skipped,
                 .file = file.toStdString(),
                 .text = (syntax ? Messages::tr("The tool cannot parse it, so no report covers it.") : text)
                             .toStdString()});
    }

    model::migration::Reports& m_reports;
    model::Diagnostics& m_diagnostics;
    QString m_file;
    std::multimap<std::pair<int, std::string>, std::string> m_affinityFiles; // by line and API
    std::set<QString> m_skipped;
    QString m_firstError;
    std::int64_t m_errors = 0;
    bool m_succeeded = false;
};

} // namespace

void addMigrationLog(QStringList logs, model::migration::Reports& reports, model::Diagnostics& diagnostics,
                     const std::stop_token& stop) {
    // The highest number is the oldest.
    std::ranges::sort(logs, {},
                      [](const QString& path) { return -numberInName(R"(\.(\d+)$)", path).value_or(0); });
    MigrationLog log(reports, diagnostics);
    for (const QString& path : std::as_const(logs)) {
        if (!stop.stop_requested())
            log.read(path);
    }
    log.finish(logs.back());
    reports.hasLog = true;
}

QStringList linesOfScript(const QString& path, QString& damage) {
    constexpr std::size_t usualBytes = 64 << 10;
    constexpr std::size_t mostBytes = 8 << 20;
    std::string text = TextFile::head(path, usualBytes, &damage);
    if (text.size() + byteOrderMark.size() >= usualBytes)
        text = TextFile::head(path, mostBytes, &damage);
    if (text.size() + byteOrderMark.size() >= mostBytes)
        damage = Messages::tr("Only the first 8 MB of the file were read.");
    QString whole = decodeMemberName(QByteArray::fromStdString(text), false);
    whole.replace("\r\n", "\n").replace('\r', '\n').chop(whole.endsWith('\n') ? 1 : 0);
    return whole.split('\n');
}

} // namespace importers::migration
