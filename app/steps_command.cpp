#include "analysis/steps/step_breakdown.h"
#include "app/table_command.h"

namespace app {
namespace {

std::vector<model::Table> breakDownJobs(const Question& question) {
    const std::optional<int> step = question.step;
    std::vector<analysis::Breakdown> steps;
    std::vector<analysis::Breakdown> totals;
    for (const OpenedJob& job : question.jobs) {
        for (const model::RankPtr& rank : job.ranks) {
            std::ranges::copy_if(analysis::breakDownSteps(rank), std::back_inserter(steps),
                                 [step](const analysis::Breakdown& row) {
                                     return !step || (row.step && row.step->number == step);
                                 });
            std::ranges::copy(analysis::breakDownRank(rank, step), std::back_inserter(totals));
        }
    }
    return {analysis::stepsTable(std::move(steps)), analysis::totalsTable(std::move(totals))};
}

} // namespace

Command stepsCommand() {
    return {"steps", Cli::tr("Split each step's device time into computing, communication and free."),
            Output::options() + Narrowing::options(), [](const QCommandLineParser& parser) {
                return printTables(Narrowing::from(parser), Output::from(parser), breakDownJobs);
            }};
}

} // namespace app
