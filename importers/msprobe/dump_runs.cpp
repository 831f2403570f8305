#include "importers/msprobe/dump_runs.h"

#include "importers/io/archive_places.h"
#include "importers/io/text_file.h"
#include "importers/messages.h"
#include "importers/msprobe/dump_reader.h"
#include "importers/msprobe/lone_tensor.h"
#include "importers/msprobe/result_reader.h"
#include "importers/msprobe/vis_files.h"
#include "importers/name_patterns.h"
#include "importers/natural_order.h"
#include "importers/tensors/tensor_file.h"
#include "importers/text_tests.h"

#include <set>

namespace importers::msprobe {
namespace {

using Kind = DumpFile::Kind;

bool looksLikeDump(const QString& path) {
    const std::string head = TextFile::head(path, 4096);
    return containsAnyOf(head, {"\"data\""}) &&
           containsAnyOf(head, {"\"dump_data_dir\"", "\"input_args\""}) &&
           !containsAnyOf(head, {"\"traceEvents\""});
}

// In a folder only msprobe's endings count, and .vis is other programs' too.
std::optional<Kind> graphKindOf(const QString& path, bool chosen) {
    const QString name = QFileInfo(path).fileName();
    const bool database = matchName(R"(\.vis\b[^.]*\.db$)", name).hasMatch();
    const bool json = matchName(R"(\.vis(\.gz)?$)", name).hasMatch();
    if (!chosen && !database && !json)
        return std::nullopt;
    if (isVisJson(path))
        return Kind::GraphJson;
    if (database || isVisDatabase(path))
        return Kind::GraphDatabase;
    return chosen && json ? std::optional(Kind::GraphJson) : std::nullopt;
}

// One file for each step and rank, which its name tells.
bool isNamedUnit(const DumpFile& file) {
    return file.kind == Kind::Result || file.kind == Kind::GraphJson;
}

struct PlacedDump {
    DumpFile file;
    QString place; // of the folder or file that stands for it
    QString root;  // of its run
    model::DumpSource source;
};

PlacedDump placeDump(const DumpFile& file, const ArchivePlaces& places) {
    const QFileInfo info(places.placeOf(file.path));
    PlacedDump placed{file,
                      info.filePath(),
                      info.filePath(),
                      {.path = QDir::toNativeSeparators(file.path).toStdString(),
                       .isResult = file.kind == Kind::Result ||
                                   (file.kind == Kind::GraphJson && isComparedVisJson(file.path))}};
    if (isNamedUnit(file)) {
        placed.source.step = numberInName(R"(step(\d+))", info.fileName());
        placed.source.rank = numberInName(R"(rank(\d+))", info.fileName()).value_or(0);
        if (matchName(R"(rank\d)", info.fileName())
                .hasMatch()) // the files of one command differ in nothing else
            placed.root = info.path() + '/' + info.fileName().remove(QRegularExpression(R"(\d+)"));
    }
    if (file.kind != Kind::Dump || !info.fileName().startsWith("dump.json"))
        return placed;
    QFileInfo folder(placed.place = info.path());
    if (matchName(R"(^(rank\d*|proc\d+)$)", folder.fileName()).hasMatch()) {
        placed.source.unit = folder.fileName().toStdString();
        placed.source.rank = numberInName(R"(^rank(\d+)$)", folder.fileName()).value_or(0);
        folder = QFileInfo(folder.path());
    }
    placed.source.step = numberInName(R"(^step(\d+)$)", folder.fileName());
    placed.root = placed.source.step ? folder.path() : folder.filePath();
    return placed;
}

std::pair<std::optional<int>, int> stepAndRank(const PlacedDump& dump) {
    return {dump.source.step, dump.source.rank};
}

// Several processes without ranks, or several runs that were dumped into one folder.
void numberRepeats(std::vector<PlacedDump>& dumps, model::Diagnostics& diagnostics) {
    std::int64_t repeats = 0;
    QString first;
    for (std::size_t i = 1; i < dumps.size(); ++i) {
        if (dumps[i].source.step != dumps[i - 1].source.step ||
            dumps[i].source.rank > dumps[i - 1].source.rank)
            continue;
        dumps[i].source.rank = dumps[i - 1].source.rank + 1;
        first = repeats++ == 0 ? dumps[i].place : first;
    }
    if (repeats > 0)
        diagnostics.push_back(
            diagnostic(model::Severity::Warning, first,
                       Messages::tr("Another folder of this step has the same rank, so this one counts as "
                                    "the next. If it is of another run, open each by itself."),
                       {}, repeats));
}

model::DumpRun runOf(std::vector<PlacedDump> dumps, const ArchivePlaces& places,
                     model::Diagnostics& diagnostics) {
    std::ranges::sort(dumps, naturallyBefore,
                      [](const PlacedDump& dump) { return dump.place.toStdString(); });
    std::ranges::stable_sort(dumps, {}, stepAndRank);
    numberRepeats(dumps, diagnostics);
    QString path = dumps.front().place;
    model::DumpRun run;
    for (PlacedDump& dump : dumps) {
        while (dump.place != path && !dump.place.startsWith(path + '/') && QFileInfo(path).path() != path)
            path = QFileInfo(path).path();
        dump.source.load = [file = dump.file, step = dump.source.step, rank = dump.source.rank](
                               model::Diagnostics& problems, const std::stop_token& stop) {
            std::shared_ptr<model::Dump> read =
                file.kind == Kind::Dump        ? readDump(file.path, problems, stop)
                : file.kind == Kind::Result    ? readResult(file.path, problems, stop)
                : file.kind == Kind::GraphJson ? readVisJson(file.path, step, rank, problems, stop)
                                               : readLoneTensor(file.path, problems);
            if (read)
                std::tie(read->step, read->rank) = std::tie(step, rank);
            return read;
        };
        run.sources.push_back(dump.source);
    }
    // Names that every run has say nothing.
    QFileInfo named(path.size() > dumps.front().root.size() && dumps.front().file.kind == Kind::Dump
                        ? dumps.front().root
                        : path);
    while (matchName("^(pynative|graph)$", named.fileName()).hasMatch())
        named = QFileInfo(named.path());
    run.name = (named.fileName().isEmpty() ? path : named.fileName()).toStdString();
    run.path = places.pathOf(path).toStdString();
    return run;
}

} // namespace

std::vector<DumpFile> takeDumpFiles(Listing& listing) {
    const QDir folder(listing.folder);
    const QString own = folder.filePath(
        !folder.exists("dump.json") && folder.exists("dump.json.gz") ? "dump.json.gz" : "dump.json");
    std::vector<DumpFile> files;
    if (!listing.chosen && folder.dirName() == "dump_tensor_data" &&
        QFileInfo::exists(folder.filePath("../dump.json")))
        files.push_back({Kind::Dump, QDir::cleanPath(folder.filePath("../dump.json"))});
    listing.files.removeIf([&](const QString& name) {
        const QString path = folder.filePath(name);
        const std::size_t before = files.size();
        if (matchName(R"(^(dump|stack|construct)\.json(\.gz)?$)", name).hasMatch() &&
            QFileInfo(own).isFile()) {
            // A trace may have that name too.
            if (!containsAnyOf(TextFile::head(own, 4096), {"\"traceEvents\"", "\"ph\""}))
                files.push_back({Kind::Dump, own});
        } else if (const std::optional<Kind> graph = graphKindOf(path, listing.chosen)) {
            files.push_back({*graph, path});
        } else if (listing.chosen && isTensorFile(path)) {
            files.push_back({Kind::Tensor, path});
        } else if (listing.chosen && looksLikeDump(path)) {
            files.push_back({Kind::Dump, path});
        } else if ((listing.chosen || matchName(R"(^compare.*\.(csv|xlsx)$)", name).hasMatch()) &&
                   isResultFile(path)) {
            files.push_back({Kind::Result, path});
        }
        return files.size() > before;
    });
    for (const DumpFile& file : files) {
        for (const char* ending : {"-wal", "-shm"})
            listing.files.removeAll(QFileInfo(file.path).fileName() + ending);
    }
    if (!files.empty())
        listing.folders.removeAll("dump_tensor_data");
    return files;
}

// As with profiles, folders whose names differ only in digits are the nodes of one run if they share no rank.
std::vector<model::DumpRun> groupIntoRuns(const std::vector<DumpFile>& files, const ArchivePlaces& places,
                                          model::Diagnostics& diagnostics) {
    static const QRegularExpression digits(R"(\d+)");
    std::map<QString, std::map<QString, std::vector<PlacedDump>>> byPatternAndRoot;
    std::set<QString> seen;
    std::vector<model::DumpRun> runs;
    for (const DumpFile& file : files) {
        if (!seen.insert(QFileInfo(file.path).canonicalFilePath()).second)
            continue;
        if (file.kind == Kind::GraphDatabase) {
            runs.push_back({QFileInfo(file.path).fileName().toStdString(),
                            places.pathOf(places.placeOf(file.path)).toStdString(),
                            visDatabaseSources(file.path)});
            continue;
        }
        const PlacedDump dump = placeDump(file, places);
        byPatternAndRoot[QString(dump.root).replace(digits, "0")][dump.root].push_back(dump);
    }
    for (const auto& [pattern, roots] : byPatternAndRoot) {
        std::vector<PlacedDump> together;
        std::map<int, QString> rootOfRank;
        std::set<std::pair<std::optional<int>, int>> units;
        bool distinct = true;
        for (const auto& [root, dumps] : roots) {
            for (const PlacedDump& dump : dumps) {
                distinct = distinct && rootOfRank.try_emplace(dump.source.rank, root).first->second == root;
                distinct = distinct && (units.insert(stepAndRank(dump)).second || !isNamedUnit(dump.file));
                together.push_back(dump);
            }
        }
        if (distinct) {
            runs.push_back(runOf(std::move(together), places, diagnostics));
        } else if (isNamedUnit(together.front().file)) {
            for (const PlacedDump& dump : together)
                runs.push_back(runOf({dump}, places, diagnostics));
        } else {
            for (const auto& [root, dumps] : roots)
                runs.push_back(runOf(dumps, places, diagnostics));
        }
    }
    std::ranges::sort(runs, naturallyBefore, &model::DumpRun::path);
    std::stable_partition(runs.begin(), runs.end(),
                          [](const model::DumpRun& run) { return !run.sources.front().isResult; });
    return runs;
}

void keepOnly(model::DumpRun& run, std::optional<int> step, const QList<int>& ranks) {
    std::erase_if(run.sources, [&](const model::DumpSource& source) {
        return (step && source.step != step) || (!ranks.isEmpty() && !ranks.contains(source.rank));
    });
}

bool isSourceOf(const model::DumpRun& run, const QString& path) {
    const QFileInfo target(path);
    return target.exists() && std::ranges::any_of(run.sources, [&](const model::DumpSource& source) {
               const QFileInfo own(QString::fromStdString(source.path));
               return own == target || QFileInfo(own.dir().filePath("stack.json")) == target ||
                      QFileInfo(own.dir().filePath("construct.json")) == target;
           });
}

} // namespace importers::msprobe
