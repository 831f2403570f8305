#include "importers/cluster_output/output_files.h"

#include "importers/ascend_text/communication_rows.h"
#include "importers/digest/hccl_files.h"
#include "importers/io/json_file.h"
#include "importers/name_patterns.h"

namespace importers::cluster_output {

std::optional<OutputFile> outputFileNamed(const QString& name) {
    constexpr std::pair<const char*, OutputFile> patterns[] = {
        {R"(^cluster_analysis\b.*\.db$)", OutputFile::Database},
        {R"(^cluster_step_trace_time.*\.(csv|tsv|txt)(\.gz)?$)", OutputFile::Steps},
        {R"(^cluster_communication_matrix.*\.json(\.gz)?$)", OutputFile::Links},
        {R"(^cluster_communication\b.*\.json(\.gz)?$)", OutputFile::Calls},
        {R"(^communication_group.*\.json(\.gz)?$)", OutputFile::Groups}};
    if (!name.startsWith('c', Qt::CaseInsensitive)) // every file that discovery meets comes here
        return std::nullopt;
    for (const auto& [pattern, kind] : patterns) {
        if (matchName(pattern, name).hasMatch())
            return kind;
    }
    return std::nullopt;
}

QString fileOfKind(const QStringList& paths, OutputFile kind) {
    const auto found = std::ranges::find(
        paths, kind, [](const QString& path) { return outputFileNamed(QFileInfo(path).fileName()); });
    return found != paths.end() ? *found : QString();
}

bool readOutputRows(const QString& path, OutputFile part, model::Diagnostics& diagnostics,
                    const std::stop_token& stop, const VisitCommunicationRow& visit) {
    if (outputFileNamed(QFileInfo(path).fileName()) != OutputFile::Database) {
        const bool whole = ascend_text::readCommunicationJson(path, diagnostics, stop, visit);
        if (!whole)
            readJsonObject(path, diagnostics);
        return whole;
    }
    ascend_db::Database database(path, stop);
    for (const CommunicationTable* spec :
         {&communicationTimes, &communicationBandwidth, &communicationMatrix}) {
        const QString older = QString("Cluster") + spec->inDatabase;
        const QString current = QString(older).replace("CommAnalyzer", "Communication");
        if ((part == OutputFile::Links) == (spec == &communicationMatrix))
            communication::readCommunicationTable(
                database, database.file().has(current) ? current : older, *spec, visit,
                {{"elapse_time", "elapsed_time"}, {"transport_type", "band_type"}});
    }
    std::ranges::copy(database.diagnostics, std::back_inserter(diagnostics));
    return database.diagnostics.empty();
}

} // namespace importers::cluster_output
