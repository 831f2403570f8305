#include "analysis/operators/operators.h"
#include "app/table_command.h"

namespace app {
namespace {

std::vector<model::Table> operatorsOf(const std::vector<OpenedJob>& jobs, std::optional<int> step,
                                      std::optional<analysis::OperatorsOf> of) {
    analysis::Scope scope{{}, step};
    for (const OpenedJob& job : jobs) {
        for (const model::RankPtr& rank : job.ranks)
            scope.ranks.push_back({rank});
    }
    return {analysis::operatorsTable(scope, of.value_or(analysis::defaultOperators(scope.ranks)))};
}

int runOperators(const QCommandLineParser& parser) {
    std::optional<analysis::OperatorsOf> of;
    if (const std::optional<int> choice = choiceOption(parser, "of", {"kernels", "host", "slices"}))
        of = static_cast<analysis::OperatorsOf>(*choice);
    choiceOption(parser, "by", {"name"});
    return printTables(Narrowing::from(parser), Output::from(parser),
                       [of](const std::vector<OpenedJob>& jobs, std::optional<int> step) {
                           return operatorsOf(jobs, step, of);
                       });
}

} // namespace

std::vector<model::Table> listOperators(const std::vector<OpenedJob>& jobs, std::optional<int> step) {
    return operatorsOf(jobs, step, {});
}

Command operatorsCommand() {
    const QList<QCommandLineOption> own{
        {"of", Cli::tr("kernels (with collectives; the default where there are any), host or slices."),
         "WHAT"},
        {"by", Cli::tr("What to group by: name."), "KEY"}};
    return {"operators", Cli::tr("Total and self time by name, largest first."),
            own + Output::options() + Narrowing::options(), runOperators};
}

} // namespace app
