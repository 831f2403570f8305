#include "app/table_command.h"

namespace app {
namespace {

int runMemory(const QCommandLineParser& parser) {
    const pipelines::MemoryOptions options{
        static_cast<analysis::OriginBy>(choiceOption(parser, "by", {"operator", "module"}).value_or(0)),
        timeOption(parser, "at"), parser.isSet("allocations")};
    return printTables(Narrowing::from(parser), Output::from(parser),
                       [options](const Question& question) { return memoryTables(question, options); });
}

} // namespace

Command memoryCommand() {
    const QList<QCommandLineOption> own{
        {"by", Cli::tr("Group blocks by operator (the default) or module."), "KEY"},
        {"at", Cli::tr("Also list what is alive at this time of the timeline, such as 1.5s."), "TIME"},
        {"allocations", Cli::tr("Also list every block.")}};
    return {"memory", Cli::tr("The peak, what is alive at it, and growth from step to step."),
            own + Output::options() + Narrowing::options(), runMemory};
}

} // namespace app
