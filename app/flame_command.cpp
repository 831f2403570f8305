#include "analysis/flame/flame.h"
#include "app/table_command.h"

namespace app {
namespace {

int runFlame(const QCommandLineParser& parser) {
    const analysis::FlameQuery query{
        choiceOption(parser, "time", {"host", "device"}) == 1,
        static_cast<analysis::FlameStacks>(
            choiceOption(parser, "stacks", {"own", "all", "modules"}).value_or(0)),
        parser.isSet("bottom-up")};
    const std::optional<model::TimeRange> range = rangeOption(parser);
    return printTables(Narrowing::from(parser), Output::from(parser), [&](const Question& question) {
        return std::vector{analysis::flameTable(
            std::make_shared<const model::FlameTree>(analysis::flameTree(question.scope(range), query)))};
    });
}

} // namespace

Command flameCommand() {
    const QList<QCommandLineOption> own{
        {"time", Cli::tr("host (the default) or device."), "WHOSE"},
        {"stacks", Cli::tr("own (the default: without the framework's Python frames), all or modules."),
         "WHICH"},
        {"bottom-up", Cli::tr("Start from where the time is spent.")}};
    return {"flame", Cli::tr("The frames of the flame graph, depth first."),
            own + rangeOptions() + Output::options() + Narrowing::options(), runFlame};
}

} // namespace app
