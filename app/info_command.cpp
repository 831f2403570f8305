#include "app/table_command.h"

namespace app {

Command infoCommand() {
    return {"info", Cli::tr("List the ranks, and what each one holds."),
            Output::options() + Narrowing::options(), [](const QCommandLineParser& parser) {
                return printTables(Narrowing::from(parser), Output::from(parser), describeRanks);
            }};
}

} // namespace app
