#include "analysis/overview/step_report.h"
#include "analysis/overview/step_walls.h"
#include "app/table_command.h"

#include <deque>

namespace app {
namespace {

std::vector<model::Table> overviewTables(const Question& question) {
    std::deque<model::StepWalls> devices;
    std::vector<const model::StepWalls*> walls;
    std::vector<analysis::StepReport> reports;
    std::vector<std::shared_ptr<const analysis::IdleTime>> idle;
    for (const model::RankOnAxis& on : question.scope().ranks) {
        std::vector<model::StepWalls> own = analysis::measureStepWalls(on.rank);
        if (own.empty())
            question.noteLack(*on.rank, model::Topic::Kernels);
        for (model::StepWalls& device : own) {
            const model::StepWalls& kept = *walls.emplace_back(&devices.emplace_back(std::move(device)));
            idle.push_back(
                reports.emplace_back(analysis::reportOnStep(kept, analysis::chosenStep(kept, question.step)))
                    .idle);
        }
    }
    std::vector<model::Table> tables = analysis::reportTables(reports);
    tables.insert(tables.begin() + 2, analysis::wallTable(walls, question.step));
    tables.push_back(analysis::idleTable(idle));
    return tables;
}

} // namespace

Command overviewCommand() {
    return {"overview",
            Cli::tr("Why a typical step, or the one that --step names, takes as long as it does."),
            Output::options() + Narrowing::options(), [](const QCommandLineParser& parser) {
                return printTables(Narrowing::from(parser), Output::from(parser), overviewTables);
            }};
}

} // namespace app
