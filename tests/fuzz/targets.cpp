#include "tests/fuzz/targets.h"

#include "importers/cache/timeline_cache.h"
#include "importers/digest/digest_file.h"
#include "importers/job_loader.h"
#include "importers/msprobe/dump_reader.h"
#include "importers/project/project_file.h"
#include "importers/rank_loader.h"
#include "importers/tensors/tensor_file.h"
#include "importers/trace/trace_importer.h"
#include "model/table.h"
#include "tests/fuzz/seeds.h"

#include <QDirIterator>

namespace fuzz {

struct Kind {
    const char* name;
    void (*write)(const QString& folder);
    bool (*read)(const QString& folder, const QString& file);
};

namespace {

// Asks for all that a rank leaves in its files until someone does.
bool readTheRest(const model::RankPtr& rank) {
    if (!rank)
        return false;
    std::vector<std::uint64_t> sources;
    for (model::SliceId id = 0; id < rank->slices.size(); ++id) {
        if (rank->slices.source[id] != model::noArguments)
            sources.push_back(rank->slices.source[id]);
    }
    if (rank->arguments)
        rank->arguments->read(sources, [](std::size_t, const model::Arguments&) { return true; });
    if (rank->hardwareCounters)
        rank->hardwareCounters->of(*rank);
    model::Diagnostics said;
    for (const model::RecordedTable& recorded : rank->recordedTables) {
        const model::Table table = recorded.read(said);
        for (const model::Column& column : table.columns) {
            for (std::size_t row = 0; row < table.rowCount; ++row)
                column.value(row);
        }
    }
    return true;
}

// Small blocks, so that a small input meets the guessing of where an event starts.
bool readTrace(const QString&, const QString& file) {
    const importers::trace::TraceImporter importer(700);
    return readTheRest(importers::loadRank({.importer = &importer, .files = {file}}, {}).rank);
}

bool readFolder(const QString& folder, const QString&) {
    const importers::Discovery found = importers::discover({folder});
    return !found.jobs.empty() && readTheRest(importers::loadSource(found.jobs.front(), 0, {}).rank);
}

bool readDumpBeside(const QString&, const QString& file) {
    model::Diagnostics said;
    const auto dump = importers::msprobe::readDump(QFileInfo(file).path() + "/dump.json", said);
    if (dump && !dump->calls.empty())
        importers::msprobe::entryText(*dump, dump->calls.back());
    return dump != nullptr;
}

bool readTensor(const QString&, const QString& file) {
    importers::isTensorFile(file);
    const auto tensor = importers::openTensor(file).tensor;
    if (!tensor)
        return false;
    const std::int64_t count = std::min<std::int64_t>(tensor->size, 64);
    std::vector<double> first(static_cast<std::size_t>(count));
    std::vector<float> last(first.size());
    return tensor->read(0, first).empty() && tensor->readFloats(tensor->size - count, last).empty();
}

bool readDigest(const QString&, const QString& file) {
    const std::string open = contentOf(file);
    importers::decodeDigestFile(QByteArray::fromStdString(open));
    return importers::decodeDigestFile(sealedDigest(open)).digest != nullptr;
}

bool readCacheEntry(const QString& folder, const QString&) {
    const importers::Source source = importers::discover({cachedTraceIn(folder)}).jobs.at(0).sources.at(0);
    const importers::TimelineCacheOptions usual =
        importers::setTimelineCache({.folder = folder, .leastTextBytes = 0});
    importers::TimelineCache cache(source, false);
    importers::setTimelineCache(usual);
    importers::trace::TraceData records;
    std::vector<importers::TextFile> files{importers::TextFile(source.files.front())};
    return cache.restoreReading(records, files);
}

bool readProject(const QString&, const QString& file) {
    importers::isNewerProject(file);
    return !importers::readProjectFile(file).refusal;
}

constexpr Kind kinds[] = {{"trace", writeTraces, readTrace},          {"csv", writeAscendTables, readFolder},
                          {"dump", writeDump, readDumpBeside},        {"npy", writeNpyFiles, readTensor},
                          {"pt", writePtFiles, readTensor},           {"digest", writeOpenDigest, readDigest},
                          {"cache", writeCacheEntry, readCacheEntry}, {"project", writeProject, readProject}};

const Kind& kindNamed(const QString& name) {
    for (const Kind& kind : kinds) {
        if (name == kind.name)
            return kind;
    }
    qFatal("The targets are: %s", qPrintable(Target::names().join(' ')));
}

} // namespace

QStringList Target::names() {
    QStringList all;
    for (const Kind& kind : kinds)
        all << kind.name;
    return all;
}

Target::Target(const QString& name) : m_kind(kindNamed(name)) {
    QDir(m_folder.path()).mkdir("files");
    m_kind.write(m_folder.filePath("files"));
    for (QDirIterator found(m_folder.filePath("files"), QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();)
        m_files << found.next();
    m_files.sort();
    for (const QString& file : std::as_const(m_files)) {
        m_healthy.push_back(contentOf(file));
        m_seeds.push_back(static_cast<char>(m_seeds.size()) + m_healthy.back());
    }
}

bool Target::read(std::string_view input) const {
    if (input.empty())
        return false;
    const std::size_t chosen = static_cast<unsigned char>(input.front()) % m_healthy.size();
    const QString& file = m_files[static_cast<qsizetype>(chosen)];
    writeFile(file, input.substr(1));
    const bool usable = m_kind.read(m_folder.filePath("files"), file);
    writeFile(file, m_healthy[chosen]);
    return usable;
}

} // namespace fuzz
