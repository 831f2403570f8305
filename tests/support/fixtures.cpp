#include "tests/support/fixtures.h"

#include "importers/job_loader.h"
#include "importers/rank_loader.h"
#include "importers/trace/trace_importer.h"
#include "model/slice_layout.h"

#include <zlib.h>

namespace tests {

Scratch::Scratch() : m_folder(QDir::tempPath() + "/stepscope 测试 XXXXXX") {}

QString Scratch::path(const QString& name) const {
    return name.isEmpty() ? m_folder.path() : m_folder.filePath(name);
}

QString Scratch::write(const QString& name, std::string_view content) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(content.data(), std::ssize(content)) != std::ssize(content))
        qFatal("cannot write a fixture");
    return path(name);
}

std::string gzipped(std::string_view text) {
    z_stream stream{};
    deflateInit2(&stream, 3, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
    std::string input(text);
    std::string packed(deflateBound(&stream, static_cast<uLong>(text.size())), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(input.data());
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

importers::Loaded loadFile(const QString& path, std::size_t blockBytes, int threads) {
    const importers::trace::TraceImporter importer(blockBytes);
    return importers::loadRank({.importer = &importer, .files = {path}}, {.threads = threads});
}

importers::Loaded loadText(std::string_view text, std::size_t blockBytes, int threads) {
    const Scratch scratch;
    importers::Loaded loaded = loadFile(scratch.write("trace.json", text), blockBytes, threads);
    for (model::Diagnostic& diagnostic : loaded.diagnostics)
        diagnostic.file = QFileInfo(QString::fromStdString(diagnostic.file)).fileName().toStdString();
    return loaded;
}

std::vector<importers::Loaded> loadFolder(const QString& path) {
    const importers::Discovery discovery = importers::discover({path});
    if (discovery.jobs.size() != 1)
        return {};
    std::vector<importers::Loaded> loaded(discovery.jobs.front().sources.size());
    importers::loadJob(discovery.jobs.front(), 2, {}, {.finished = [&](std::size_t i, importers::Loaded one) {
                           loaded[i] = std::move(one);
                       }});
    return loaded;
}

std::string slice(std::string_view name, double tsUs, double durUs, std::string_view more) {
    const auto number = [](double value) { return QByteArray::number(value, 'f', 3).toStdString(); };
    return R"({"ph":"X","name":")" + std::string(name) + R"(","ts":)" + number(tsUs) + R"(,"dur":)" +
           number(durUs) + (more.empty() ? "" : ",") + std::string(more) + "}";
}

std::string traceOf(const std::vector<std::string>& events) {
    std::string text = "[";
    for (const std::string& event : events)
        text.append(text.size() > 1 ? ",\n" : "").append(event);
    return text + "]";
}

model::RankPtr randomRank(Random& random, std::size_t slices) {
    static const std::vector<model::SliceKind> kinds(5, model::SliceKind::Operator);
    auto rank = std::make_shared<model::Rank>();
    rank->label = rank->path = "random " + std::to_string(random.below(1'000'000));
    rank->processes.push_back({"process"});
    for (const char* name : {"add", "Add_grad", "matmul", "前向", "relu"})
        rank->labels.push_back({rank->strings.intern(name), rank->strings.intern("")});
    std::vector<model::TrackDraft> drafts(3);
    for (std::size_t i = 0; i < drafts.size(); ++i) {
        drafts[i].track = {.name = "track " + std::to_string(i), .nests = i != 0};
        drafts[i].kindByLabel = kinds;
    }
    const model::Nanos firstNs = random.oneIn(2) ? -9'000 : 1'700'000'000'000'000'000;
    for (std::size_t i = 0; i < std::max(slices, drafts.size()); ++i) {
        const model::Nanos durationNs = random.oneIn(10) ? 0 : random.below(random.oneIn(30) ? 5'000 : 40);
        drafts[i % drafts.size()].slices.add({firstNs + random.below(20'000), durationNs, i,
                                              static_cast<model::LabelId>(random.index(kinds.size()))});
    }
    model::layOutSlices(*rank, std::move(drafts), 2);
    return rank;
}

model::SliceId sliceNamed(const model::Rank& rank, std::string_view name) {
    for (model::SliceId id = 0; id < rank.slices.size(); ++id) {
        if (rank.name(id) == name)
            return id;
    }
    return model::noSlice;
}

int warningsIn(const model::Diagnostics& diagnostics) {
    return static_cast<int>(
        std::ranges::count(diagnostics, model::Severity::Warning, &model::Diagnostic::severity));
}

std::int64_t integerAt(const model::Table& table, std::string_view name, std::string_view column) {
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        if (std::get<std::string>(table.columns.front().value(row)) == name)
            return std::get<std::int64_t>(table.column(column)->value(row));
    }
    return -1;
}

} // namespace tests
