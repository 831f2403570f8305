#include "importers/job_loader.h"

#include "importers/messages.h"
#include "importers/rank_loader.h"
#include "model/parallel.h"

#include <map>
#include <utility>

namespace importers {
namespace {

using Wording = QString (*)(const char* english);

QString translatedWording(const char* english) {
    return Messages::tr(english);
}

QString englishWording(const char* english) {
    return english;
}

QString numberLabel(int rank, Wording wording) {
    return wording(QT_TRANSLATE_NOOP("importers", "Rank %1")).arg(rank);
}

QString wordedLabel(const JobSources& job, std::size_t index, Wording wording) {
    const Source& source = job.sources[index];
    QString file = QFileInfo(source.root).fileName();
    if (!source.rank && !source.device)
        return file;
    if (!source.rank)
        return wording(QT_TRANSLATE_NOOP("importers", "Device %1 (%2)")).arg(*source.device).arg(file);
    const bool twice = (index > 0 && job.sources[index - 1].rank == source.rank) ||
                       (index + 1 < job.sources.size() && job.sources[index + 1].rank == source.rank);
    return twice ? wording(QT_TRANSLATE_NOOP("importers", "Rank %1 (%2)")).arg(*source.rank).arg(file)
                 : numberLabel(*source.rank, wording);
}

} // namespace

void labelRank(model::Rank& rank, const JobSources& job, std::size_t index) {
    const bool foundOut = rank.number && rank.number != job.sources[index].rank;
    const auto label = [&](Wording wording) {
        return (foundOut ? numberLabel(*rank.number, wording) : wordedLabel(job, index, wording))
            .toStdString();
    };
    rank.label = label(translatedWording);
    rank.key = label(englishWording);
}

Loaded loadSource(const JobSources& job, std::size_t index, const LoadContext& context) {
    const Source& source = job.sources[index];
    try {
        Loaded loaded = loadRank(source, context);
        if (model::Rank* rank = loaded.rank.get()) {
            labelRank(*rank, job, index);
            rank->path = QDir::toNativeSeparators(source.files.front()).toStdString();
        }
        return loaded;
    } catch (const std::bad_alloc&) {
        return {nullptr,
                {diagnostic(model::Severity::Error, source.files.front(),
                            Messages::tr("There is not enough memory to open this rank."))}};
    } catch (const std::system_error& error) {
        return {
            nullptr,
            {diagnostic(
                model::Severity::Error, source.files.front(),
                Messages::tr("The rank cannot be opened: %1.").arg(QString::fromLocal8Bit(error.what())))}};
    }
}

void loadJob(const JobSources& job, int threads, const std::stop_token& stop, const LoadListener& listener) {
    // Ranks side by side keep every core busy, also in the parts of an import that use only one.
    const int atOnce =
        static_cast<int>(std::clamp<std::size_t>(job.sources.size(), 1, static_cast<std::size_t>(threads)));
    model::parallelFor(job.sources.size(), atOnce, [&](std::size_t index) {
        if (stop.stop_requested())
            return;
        LoadContext context{(threads + atOnce - 1) / atOnce, stop};
        if (listener.progress)
            context.progress = [&](double share) { listener.progress(index, share); };
        Loaded loaded = loadSource(job, index, context);
        if (!stop.stop_requested())
            listener.finished(index, std::move(loaded));
    });
}

QString sourceLabel(const JobSources& job, std::size_t index) {
    return wordedLabel(job, index, translatedWording);
}

model::Diagnostics checkRanks(const JobSources& job, const std::vector<model::RankPtr>& ranks) {
    std::map<int, int> uses;
    int worldSize = 0;
    for (const model::RankPtr& rank : ranks) {
        if (rank->number)
            ++uses[*rank->number];
        worldSize = std::max(worldSize, rank->worldSize.value_or(0));
    }
    model::Diagnostics notes;
    for (const auto& [number, count] : uses) {
        if (count > 1)
            notes.push_back(diagnostic(model::Severity::Note, job.path,
                                       Messages::tr("Rank %1 comes %2 times, probably from different runs or "
                                                    "cycles. Each is shown on its own.")
                                           .arg(number)
                                           .arg(count)));
    }
    if (!uses.empty() && std::cmp_less(uses.size(), worldSize))
        notes.push_back(diagnostic(
            model::Severity::Note, job.path,
            Messages::tr("This covers %1 of the job's %2 ranks.").arg(uses.size()).arg(worldSize)));
    return notes;
}

} // namespace importers
