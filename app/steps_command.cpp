#include "app/table_command.h"

namespace app {

Command stepsCommand() {
    return {"steps", Cli::tr("Split each step's device time into computing, communication and free."),
            Output::options() + Narrowing::options(), [](const QCommandLineParser& parser) {
                return printTables(Narrowing::from(parser), Output::from(parser), pipelines::breakDownJobs);
            }};
}

} // namespace app
