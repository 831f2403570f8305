#include "importers/monitor/monitor_reader.h"

#include "importers/monitor/curve_builder.h"
#include "importers/monitor/monitor_finder.h"
#include "model/parallel.h"

#include <set>

namespace importers::monitor {

struct FileState {
    QString path;
    FileName name;
    qint64 size = 0;
    qint64 writtenMs = 0;
    std::optional<CsvPlace> end;
    std::optional<CsvPlace> unfinished;
    bool growing = false;
    std::int64_t rows = 0;
    model::Diagnostics diagnostics;

    bool isSameAs(const FileState& other) const {
        return path == other.path && size == other.size && writtenMs == other.writtenMs;
    }
};

// The files of one kind, in the order of their steps.
struct FileSeries {
    std::vector<FileState> files;
    std::string head; // of the last, to tell whether it has grown or has been replaced
    std::vector<model::monitor::CurvePtr> curves;
    std::vector<int> steps;
    int attempts = 1;
};

struct RankFiles {
    int rank = 0;
    std::vector<FileSeries> series;
};

namespace {

constexpr std::size_t comparedHeadBytes = 1024;

struct RankWork {
    std::shared_ptr<RankFiles> files;
    bool goesOn = false; // from an earlier reading
    bool failed = false; // to go on: it must be read from the start
    std::optional<CurveBuilder> builder;
    std::map<int, std::size_t> takesAtStep; // of files that hold one step
};

struct FileWork {
    RankWork* rank = nullptr;
    FileSeries* series = nullptr;
    FileState* file = nullptr;
    FileRows rows;
};

void addSteps(std::vector<int>& steps, const std::vector<int>& more) {
    if (more.empty())
        return;
    const auto unchanged = std::ranges::lower_bound(steps, std::ranges::min(more)) - steps.begin();
    std::ranges::unique_copy(more, std::back_inserter(steps));
    std::stable_sort(steps.begin() + unchanged, steps.end());
    steps.erase(std::unique(steps.begin() + unchanged, steps.end()), steps.end());
}

std::vector<RankFiles> listRanks(const QStringList& paths, int threads) {
    std::vector<std::pair<int, FileState>> files(static_cast<std::size_t>(paths.size()));
    model::parallelFor(files.size(), threads, [&](std::size_t index) {
        const QFileInfo info(paths[static_cast<qsizetype>(index)]);
        files[index] = {rankOfFolder(info.path()),
                        {info.filePath(), parseFileName(info.filePath()), info.size(),
                         info.lastModified().toMSecsSinceEpoch()}};
    });
    // The modules come last, as only the other kinds can tell their micro-batches from a second run.
    std::ranges::sort(files, {}, [](const std::pair<int, FileState>& own) {
        const FileName& name = own.second.name;
        return std::tuple<int, bool, const QString&, qint64, const QString&>(
            own.first, name.kind == u"module", name.kind, name.firstStep, own.second.path);
    });
    std::vector<RankFiles> ranks;
    for (auto& [rank, file] : files) {
        if (ranks.empty() || ranks.back().rank != rank)
            ranks.push_back({rank});
        std::vector<FileSeries>& series = ranks.back().series;
        if (series.empty() || series.back().files.back().name.kind != file.name.kind)
            series.emplace_back();
        series.back().files.push_back(std::move(file));
    }
    return ranks;
}

bool hasSameFiles(const RankFiles& now, const RankFiles& before) {
    return std::ranges::equal(now.series, before.series, [](const FileSeries& a, const FileSeries& b) {
        return std::ranges::equal(a.files, b.files, &FileState::isSameAs);
    });
}

// Takes over what has been read, if files have only been added at the end, or the last has grown. Returns the
// first file with anything new.
std::optional<std::size_t> takeOver(FileSeries& now, const FileSeries& before) {
    const std::size_t last = before.files.size() - 1;
    if (before.attempts > 1 || now.files.size() <= last ||
        !std::ranges::equal(std::span(now.files).first(last), std::span(before.files).first(last),
                            &FileState::isSameAs))
        return std::nullopt;
    const FileState& known = before.files.back();
    const FileState found = now.files[last];
    const bool grown = !found.isSameAs(known);
    if (grown && (found.path != known.path || found.size <= known.size || (!known.end && known.rows > 0) ||
                  !TextFile::head(found.path, comparedHeadBytes).starts_with(before.head)))
        return std::nullopt;
    std::ranges::copy(before.files, now.files.begin());
    if (grown && known.rows == 0)
        now.files[last] = found;
    now.files[last].size = found.size;
    now.files[last].writtenMs = found.writtenMs;
    now.head = before.head;
    now.curves = before.curves;
    now.steps = before.steps;
    return last + (grown ? 0 : 1);
}

void planRank(RankWork& work, const RankFiles& now, const RankFiles* before, std::vector<FileWork>& plan) {
    work = {std::make_shared<RankFiles>(now), before != nullptr};
    std::vector<std::size_t> firsts(now.series.size());
    for (const FileSeries& known : before ? std::span(before->series) : std::span<const FileSeries>()) {
        const auto same =
            std::ranges::find(work.files->series, known.files.front().name.kind,
                              [](const FileSeries& own) { return own.files.front().name.kind; });
        const std::optional<std::size_t> first =
            same != work.files->series.end() ? takeOver(*same, known) : std::nullopt;
        if (!first)
            return planRank(work, now, nullptr, plan);
        firsts[static_cast<std::size_t>(same - work.files->series.begin())] = *first;
    }
    for (std::size_t index = 0; index < firsts.size(); ++index) {
        FileSeries& series = work.files->series[index];
        for (FileState& file : std::span(series.files).subspan(firsts[index]))
            plan.push_back({&work, &series, &file});
    }
}

void shareTakes(RankWork& rank, FileWork& work) {
    FileRows& rows = work.rows;
    if (rows.steps.empty() || std::ranges::count(rows.steps, rows.steps.front()) != std::ssize(rows.steps))
        return;
    const auto known = rank.takesAtStep.find(rows.steps.front());
    if (rows.takes.size() > 1) {
        rank.takesAtStep[rows.steps.front()] = rows.takes.size();
    } else if (known != rank.takesAtStep.end() &&
               rows.steps.size() % (known->second * rows.tensors.size()) == 0) {
        for (std::size_t take = 1; take < known->second; ++take)
            rows.takes.push_back(rows.steps.size() / known->second * take);
    }
}

void joinFile(FileWork& work) {
    RankWork& rank = *work.rank;
    FileSeries& series = *work.series;
    FileState& file = *work.file;
    if (!rank.builder)
        rank.builder.emplace(series.curves);
    rank.failed = rank.failed || (rank.goesOn && !rank.builder->isContinuedBy(work.rows));
    shareTakes(rank, work);
    rank.builder->add(work.rows, &file != series.files.data() && file.writtenMs < (&file - 1)->writtenMs);
    addSteps(series.steps, work.rows.steps);
    file.end = work.rows.end;
    file.unfinished = work.rows.unfinished;
    file.growing = rank.goesOn;
    file.rows += std::ssize(work.rows.steps);
    std::ranges::copy(work.rows.diagnostics, std::back_inserter(file.diagnostics));
    work.rows = {};
    if (&file != &series.files.back())
        return;
    series.curves = rank.builder->finish(rank.files->rank);
    series.attempts = series.curves.empty() ? 1 : series.curves.back()->attempt + 1;
    series.head = TextFile::head(file.path, comparedHeadBytes);
    rank.builder.reset();
}

// A batch at a time, which bounds the memory for rows that wait to be joined. Returns their number.
std::int64_t readFiles(std::vector<FileWork>& plan, const LoadContext& context) {
    constexpr qint64 batchBytes = 48 << 20;
    std::int64_t rows = 0;
    for (std::size_t first = 0, end = 0; first < plan.size() && !context.stop.stop_requested(); first = end) {
        std::vector<std::size_t> rankStarts;
        for (qint64 bytes = 0; end < plan.size() && (bytes < batchBytes ||
                                                     end - first < static_cast<std::size_t>(context.threads));
             ++end) {
            bytes += plan[end].file->size;
            if (end == first || plan[end].rank != plan[end - 1].rank)
                rankStarts.push_back(end);
        }
        model::parallelFor(end - first, context.threads, [&](std::size_t index) {
            FileWork& work = plan[first + index];
            work.rows = readMonitorFile(work.file->path, work.file->end, context.stop);
        });
        for (std::size_t index = first; index < end; ++index)
            rows += std::ssize(plan[index].rows.steps);
        rankStarts.push_back(end);
        model::parallelFor(rankStarts.size() - 1, context.threads, [&](std::size_t rank) {
            for (std::size_t index = rankStarts[rank]; index < rankStarts[rank + 1]; ++index)
                joinFile(plan[index]);
        });
        context.report(static_cast<double>(end) / static_cast<double>(plan.size()));
    }
    return rows;
}

// A fault that thousands of files share is said once.
void addFileDiagnostics(const FileState& file, Reading& reading, std::map<std::string, std::size_t>& said) {
    model::Diagnostics own = file.diagnostics;
    if (file.unfinished)
        own.push_back(diagnostic(file.growing ? model::Severity::Note : model::Severity::Warning, file.path,
                                 Messages::tr("Line %1: the file ends in the middle of a row, which is left "
                                              "out until it has been written in full.")
                                     .arg(file.unfinished->linesBefore + 1),
                                 file.unfinished->offset));
    for (const model::Diagnostic& one : own) {
        if (const auto [first, isNew] = said.try_emplace(one.message, reading.diagnostics.size()); isNew)
            reading.diagnostics.push_back(one);
        else
            reading.diagnostics[first->second].count += one.count;
    }
}

void assembleRun(const StageSource& source, Reading& reading) {
    const auto run = std::make_shared<model::monitor::Run>();
    run->name = source.name.toStdString();
    std::map<std::string, std::size_t> said;
    for (const auto& rank : reading.ranks) {
        const std::size_t before = run->curves.size();
        for (const FileSeries& series : rank->series) {
            std::ranges::copy(series.curves, std::back_inserter(run->curves));
            addSteps(run->steps, series.steps);
            run->attempts = std::max(run->attempts, series.attempts);
            for (const FileState& file : series.files) {
                run->rows += file.rows;
                reading.lastWrittenMs = std::max(reading.lastWrittenMs, file.writtenMs);
                addFileDiagnostics(file, reading, said);
            }
        }
        if (run->curves.size() > before)
            run->ranks.push_back(rank->rank);
    }
    std::ranges::stable_sort(run->curves, {},
                             [](const auto& curve) { return std::pair(curve->attempt, curve->scope); });
    const auto say = [&](model::Severity severity, const QString& path, const QString& message,
                         qsizetype count = 1) {
        reading.diagnostics.push_back(diagnostic(severity, path, message, {}, count));
    };
    if (const QStringList empty = emptyRankFolders(source); !empty.isEmpty())
        say(model::Severity::Note, empty.front(),
            Messages::tr("This rank has recorded nothing. The monitor's configuration may not select it."),
            empty.size());
    if (run->attempts > 1)
        say(model::Severity::Note, source.path,
            Messages::tr("Steps repeat, because the job was started %1 times with this folder. Each attempt "
                         "is judged by itself.")
                .arg(run->attempts));
    if (run->curves.empty())
        say(model::Severity::Error, source.path, Messages::tr("The monitor's files hold no usable row."));
    reading.run = run;
}

} // namespace

ReadingPtr readRun(const StageSource& source, const LoadContext& context, const ReadingPtr& earlier) {
    const bool again = earlier && earlier->path == source.path;
    StageSource current = source;
    if (again)
        current.files = currentFiles(source);
    const std::vector<RankFiles> listed = listRanks(current.files, context.threads);
    const auto reading = std::make_shared<Reading>(Reading{source.path});
    std::map<int, std::shared_ptr<const RankFiles>> known;
    for (std::size_t index = 0; again && index < earlier->ranks.size(); ++index)
        known[earlier->ranks[index]->rank] = earlier->ranks[index];
    std::vector<RankWork> work(listed.size());
    std::vector<FileWork> plan;
    for (std::size_t index = 0; index < listed.size(); ++index) {
        const std::shared_ptr<const RankFiles>& before = known[listed[index].rank];
        if (!before || !hasSameFiles(listed[index], *before))
            planRank(work[index], listed[index], before.get(), plan);
    }
    reading->rowsParsed = readFiles(plan, context);
    plan.clear();
    for (std::size_t index = 0; index < listed.size(); ++index) {
        if (work[index].failed)
            planRank(work[index], listed[index], nullptr, plan);
        reading->ranks.push_back(work[index].files ? work[index].files : known[listed[index].rank]);
    }
    reading->rowsParsed += readFiles(plan, context);
    if (again && reading->ranks == earlier->ranks)
        return earlier;
    assembleRun(current, *reading);
    return reading;
}

} // namespace importers::monitor
