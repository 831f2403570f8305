#include "app/msprobe_results.h"

#include "analysis/msprobe/first_difference.h"
#include "analysis/msprobe/name_matching.h"
#include "analysis/msprobe/result_table.h"
#include "app/dump_command.h"

namespace app {

MsprobeResults::MsprobeResults(Options options, const analysis::RunQuestion& question)
    : m_options(std::move(options)), m_question(question) {}

void MsprobeResults::add(const analysis::DumpSummary& summary, const analysis::ComparisonPtr& comparison) {
    const model::DumpSource& source = m_question.target.sources[summary.targetSource];
    const QString folder = folderOfStep(m_options.folder, m_question.target, source.step);
    if (folder != m_stepFolder)
        endStep();
    m_stepFolder = folder;
    const analysis::PairedDumps& pair = *comparison->pair;
    const QString unit = QString::fromStdString(source.unit);
    if (m_options.firstDifference) {
        m_step.push_back(pair);
        m_written.push_back(
            exporters::writeMsprobeCalls(folder, QString("rank%1").arg(source.rank),
                                         [&](QIODevice& out) { analysis::writeCallComparison(out, pair); }));
        return;
    }
    const std::size_t lostRows =
        m_question.matching.by == analysis::MatchBy::FuzzyName
            ? analysis::matchFuzzily(*pair.target, *pair.golden, m_question.matching.mapping).lostRows
            : 0;
    m_written.push_back(exporters::writeMsprobeResult(
        folder, unit, analysis::msprobeResult(comparison->pair, m_question.thresholds.rules, lostRows),
        m_options.workbook ? exporters::ResultFormat::Xlsx : exporters::ResultFormat::Csv));
}

void MsprobeResults::endStep() {
    if (!m_step.empty())
        m_written.push_back(
            exporters::writeDiffAnalysis(m_stepFolder, analysis::findFirstDifference(m_step).json));
    m_step.clear();
}

bool MsprobeResults::finish(model::Diagnostics& diagnostics) {
    endStep();
    return std::ranges::count_if(m_written, [&](const exporters::WrittenFiles& files) {
               return !reportFiles(files, diagnostics);
           }) == 0;
}

} // namespace app
