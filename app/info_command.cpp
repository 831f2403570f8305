#include "analysis/ranks/rank_facts.h"
#include "app/table_command.h"

namespace app {

std::vector<model::Table> describeRanks(const Question& question) {
    std::vector<analysis::RankFacts> rows;
    for (const OpenedJob& job : question.jobs) {
        for (const model::RankPtr& rank : job.ranks)
            rows.emplace_back(analysis::countRank(rank, question.step)).job = job.name.toStdString();
    }
    return {analysis::ranksTable(std::move(rows))};
}

Command infoCommand() {
    return {"info", Cli::tr("List the ranks, and what each one holds."),
            Output::options() + Narrowing::options(), [](const QCommandLineParser& parser) {
                return printTables(Narrowing::from(parser), Output::from(parser), describeRanks);
            }};
}

} // namespace app
