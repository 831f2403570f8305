#include "app/table_command.h"

namespace app {

Command overviewCommand() {
    return {
        "overview", Cli::tr("Why a typical step, or the one that --step names, takes as long as it does."),
        Output::options() + Narrowing::options(), [](const QCommandLineParser& parser) {
            const Narrowing narrowing = Narrowing::from(parser);
            return printTables(narrowing, Output::from(parser), [&](const Question& question) {
                std::vector<model::Table> tables = pipelines::overviewTables(question);
                tables.insert(tables.begin() + 1, pipelines::adviceOfEachRank(question, narrowing.threads));
                return tables;
            });
        }};
}

} // namespace app
