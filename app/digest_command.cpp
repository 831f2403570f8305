// `stepscope digest`: one small file for each rank, made beside the data.
#include "analysis/cluster/rank_summary.h"
#include "app/table_command.h"
#include "importers/digest/digest_writer.h"
#include "importers/digest/launcher_share.h"
#include "importers/discovery.h"
#include "importers/messages.h"

#include <QSysInfo>

namespace app {
namespace {

using importers::DigestState;

struct DigestRow {
    importers::DigestTarget target;
    importers::WrittenDigest written;
};

model::Table digestRowsTable(std::vector<DigestRow> rows) {
    using model::Cell;
    using model::Unit;
    using Row = const DigestRow&;
    const auto native = [](const QString& path) { return QDir::toNativeSeparators(path).toStdString(); };
    model::TableOf<DigestRow> of("ranks", std::move(rows));
    of.add("rank", Cli::tr("Rank").toStdString(), Unit::Id, [](Row row) { return row.written.number; });
    of.add("state", Cli::tr("State").toStdString(), Unit::Text, [](Row row) {
        return std::array{"written", "current", "unusable"}[static_cast<std::size_t>(row.written.state)];
    });
    of.add("bytes", Cli::tr("Size").toStdString(), Unit::Bytes,
           [](Row row) { return Cell{std::int64_t{QFileInfo(row.target.path).size()}}; });
    of.add("path", Cli::tr("Digest").toStdString(), Unit::Text,
           [native](Row row) { return native(row.target.path); });
    of.add("source", "", Unit::Text, [native](Row row) { return native(row.target.source().files.front()); });
    return std::move(of.table);
}

std::vector<importers::JobSources> jobsToDigest(const Narrowing& narrowing, const Output& output,
                                                model::Diagnostics& diagnostics) {
    importers::Discovery found = importers::discover(narrowing.paths);
    diagnostics = std::move(found.diagnostics);
    const bool anything = !found.jobs.empty() || !found.dumps.empty();
    for (importers::JobSources& job : found.jobs) {
        if (importers::isSourceOf(job, output.exportPath))
            throw UsageError{Cli::tr("--export names one of the input files, which is never overwritten.")};
        if (std::erase_if(job.sources, std::not_fn(importers::hasTimeline)) > 0)
            diagnostics.push_back(importers::diagnostic(
                model::Severity::Note, job.path, Cli::tr("Left out, because it is a summary already.")));
    }
    std::erase_if(found.jobs, [](const importers::JobSources& job) { return job.sources.empty(); });
    if (found.jobs.empty() && anything)
        diagnostics.push_back(importers::diagnostic(model::Severity::Error, narrowing.paths.front(),
                                                    Cli::tr("This holds no profile to digest.")));
    return std::move(found.jobs);
}

// False if a file could not be written.
bool digestShare(const std::vector<importers::DigestTarget>& targets, const importers::ShareOfRanks& share,
                 int threads, std::vector<DigestRow>& rows, model::Diagnostics& diagnostics) {
    std::vector<importers::DigestTarget> chosen;
    for (const std::vector<std::size_t>* part : {&share.own, &share.spare}) {
        for (const std::size_t index : *part)
            chosen.push_back(targets[index]);
    }
    const std::vector<importers::WrittenDigest> written =
        importers::writeDigests(chosen, {.summarise = analysis::summariseRank, .threads = threads});
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        if (i >= share.own.size() && written[i].state == DigestState::Current)
            continue;
        std::ranges::copy(written[i].diagnostics, std::back_inserter(diagnostics));
        if (written[i].state != DigestState::NotWritten)
            rows.push_back({chosen[i], written[i]});
    }
    std::ranges::sort(rows, {},
                      [](const DigestRow& row) { return std::pair(row.target.job, row.target.index); });
    return std::ranges::count(written, DigestState::NotWritten, &importers::WrittenDigest::state) == 0;
}

int runDigest(const QCommandLineParser& parser) {
    const Narrowing narrowing = Narrowing::from(parser);
    const Output output = Output::from(parser);
    const auto disks =
        static_cast<importers::Disks>(choiceOption(parser, "disks", {"auto", "shared", "local"}).value_or(0));
    if (parser.value("output").isEmpty())
        throw UsageError{Cli::tr("Name a folder for the digests with -o.")};
    if (narrowing.step)
        throw UsageError{Cli::tr("A digest holds all steps. Give --step to the command that reads it.")};
    const importers::LauncherShare share =
        parser.isSet("alone") ? importers::LauncherShare{}
                              : importers::launcherShare(QProcessEnvironment::systemEnvironment());

    exporters::Report report;
    const std::vector<importers::JobSources> jobs = jobsToDigest(narrowing, output, report.diagnostics);
    const bool byNode =
        disks == importers::Disks::Local || (share.spansNodes() && disks != importers::Disks::Shared);
    std::vector<importers::DigestTarget> targets = importers::digestTargets(
        jobs, parser.value("output"), byNode ? QSysInfo::machineHostName() : QString());
    if (const QString input = importers::inputFolderAround(targets, narrowing.paths); !input.isEmpty())
        throw UsageError{Cli::tr("-o leads into %1, and an input folder is never written to.")
                             .arg(QDir::toNativeSeparators(input))};
    const auto isLeftOut = [&](const importers::DigestTarget& target) {
        return !narrowing.ranks.isEmpty() && !narrowing.ranks.contains(target.source().rank.value_or(-1));
    };
    if (std::erase_if(targets, isLeftOut) > 0 && targets.empty())
        report.diagnostics.push_back(importers::diagnostic(model::Severity::Error, narrowing.paths.front(),
                                                           Cli::tr("No rank here matches --rank.")));

    const int threads =
        parser.isSet("jobs") ? narrowing.threads : std::max(1, narrowing.threads / share.onNode.count);
    std::vector<DigestRow> rows;
    const bool written = digestShare(targets, importers::shareOfRanks(share, disks, targets.size()), threads,
                                     rows, report.diagnostics);
    const bool usable = std::ranges::any_of(
        rows, [](const DigestRow& row) { return row.written.state != DigestState::Unusable; });
    // A launcher ends all processes when one fails, so one that merely has nothing to do must not.
    const bool othersMayHave =
        share.inJob.count > 1 &&
        (!targets.empty() || (share.spansNodes() && disks != importers::Disks::Shared));
    if (written && (usable || othersMayHave))
        report.tables.push_back(digestRowsTable(std::move(rows)));
    if (share.inJob.count > 1 && share.inJob.index == 0)
        report.diagnostics.push_back(
            importers::diagnostic(model::Severity::Note, narrowing.paths.front(),
                                  Cli::tr("The %1 processes of %2 share the ranks, and each lists its own.")
                                      .arg(QString::number(share.inJob.count), share.launcher)));
    return printReport(std::move(report), output);
}

} // namespace

Command digestCommand() {
    const QList<QCommandLineOption> own{
        {{"o", "output"}, Cli::tr("The folder for the digests. It then opens like the job."), "DIR"},
        {"disks",
         Cli::tr("Under a launcher: shared if every node sees all ranks, local if each sees only its own. "
                 "The default, auto, is right for both, but may do a rank twice."),
         "KIND"},
        {"alone", Cli::tr("Do all ranks, even in the environment of mpirun, srun or torchrun.")}};
    return {"digest", Cli::tr("Write a small summary of each rank, to analyse a large job elsewhere."),
            own + Output::options() + Narrowing::options(), runDigest};
}

} // namespace app
