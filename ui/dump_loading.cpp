#include "ui/dump_loading.h"

#include "importers/messages.h"
#include "importers/msprobe/mapping_reader.h"

namespace ui {
namespace {

class DumpLoading {
    Q_DECLARE_TR_FUNCTIONS(ui::DumpLoading)
};

std::optional<model::DumpRun> findGolden(const QString& path, model::Diagnostics& diagnostics,
                                         const std::stop_token& stop) {
    importers::Discovery found = importers::discover({path}, stop);
    std::erase_if(found.dumps, [](const model::DumpRun& run) { return run.sources.front().isResult; });
    if (found.dumps.size() == 1)
        return std::move(found.dumps.front());
    diagnostics.push_back(importers::diagnostic(
        model::Severity::Warning, path,
        found.dumps.empty() ? DumpLoading::tr("The golden dump is not there, so the target is shown alone.")
                            : DumpLoading::tr("This holds several runs, so none is taken for the golden.")));
    return std::nullopt;
}

model::NameMapping readMappings(const QStringList& paths, model::Diagnostics& diagnostics) {
    model::NameMapping mapping;
    for (const QString& path : paths) {
        const std::optional<importers::msprobe::MappingKind> kind =
            importers::msprobe::kindOfMappingFile(path);
        importers::msprobe::readMapping(kind.value_or(importers::msprobe::MappingKind::Data), path, mapping,
                                        diagnostics);
    }
    return mapping;
}

} // namespace

std::shared_ptr<const analysis::RunComparison>
compareDumps(const model::DumpRun& target, const DumpNotes& notes,
             const std::shared_ptr<const analysis::RunComparison>& earlier, int threads,
             std::int64_t budgetBytes, const std::function<void(double)>& progress,
             const std::stop_token& stop) {
    constexpr std::int64_t bytesForARow = 1000; // with its share of both dumps
    model::Diagnostics diagnostics;
    analysis::RunQuestion question{
        target,
        {},
        {notes.matchBy, readMappings(notes.mappingFiles, diagnostics), notes.handPairs},
        notes.thresholds,
        threads,
        static_cast<std::size_t>(budgetBytes / bytesForARow)};
    const bool sameRuns =
        earlier &&
        (earlier->question.golden ? earlier->question.golden->path : "") == notes.golden.toStdString() &&
        earlier->question.matching.mapping == question.matching.mapping;
    if (!notes.golden.isEmpty())
        question.golden = sameRuns ? earlier->question.golden : findGolden(notes.golden, diagnostics, stop);
    analysis::RunComparison run =
        analysis::compareRuns(std::move(question), stop, {progress}, sameRuns ? earlier.get() : nullptr);
    if (!sameRuns)
        std::ranges::copy(diagnostics, std::back_inserter(run.diagnostics));
    return std::make_shared<const analysis::RunComparison>(std::move(run));
}

QString runName(const model::DumpRun& run) {
    const QString name = QString::fromStdString(run.name);
    return QString::fromStdString(run.path).startsWith(sampleDumpsPath())
               ? DumpLoading::tr("%1 (simulated)").arg(name)
               : name;
}

} // namespace ui
