#include "app/table_command.h"
#include "pipelines/stacked_tables.h"

namespace app {
namespace {

std::vector<model::Table> recordedTables(const Question& question, const QStringList& names) {
    const analysis::Scope scope = question.scope();
    if (names.isEmpty())
        return {pipelines::listOfTables(scope)};
    std::vector<model::Table> tables;
    for (const QString& name : names) {
        std::optional<model::Table> table =
            pipelines::recordedTable(scope, name.toStdString(), question.diagnostics);
        if (!table)
            question.diagnostics.push_back(
                {model::Severity::Error,
                 scope.ranks.front().rank->path,
                 {},
                 Cli::tr("There is no table \"%1\" here. Leave out --name for a list.")
                     .arg(name)
                     .toStdString()});
        else
            tables.push_back(std::move(*table));
    }
    return tables;
}

} // namespace

Command tablesCommand() {
    const QList<QCommandLineOption> own{
        {"name", Cli::tr("The tables to print, such as api_statistic. Without it, they are listed."),
         "TABLE"}};
    return {"tables", Cli::tr("The profiler's own tables and settings."),
            own + Output::options() + Narrowing::options(), [](const QCommandLineParser& parser) {
                QStringList names = parser.values("name").join(',').split(',', Qt::SkipEmptyParts);
                names.removeDuplicates();
                return printTables(Narrowing::from(parser), Output::from(parser),
                                   [&](const Question& question) { return recordedTables(question, names); });
            }};
}

} // namespace app
