#include "app/table_command.h"

namespace app {
namespace {

model::Table listOfTables(const analysis::Scope& scope) {
    using Row = std::pair<model::RankPtr, const model::RecordedTable*>;
    std::vector<Row> rows;
    for (const model::RankOnAxis& on : scope.ranks) {
        for (const model::RecordedTable& table : on.rank->recordedTables)
            rows.emplace_back(on.rank, &table);
    }
    model::TableOf<Row> of("tables", std::move(rows));
    of.add("rank", Cli::tr("Rank").toStdString(), model::Unit::Id,
           [](const Row& row) { return row.first->number; });
    of.add("name", Cli::tr("Table").toStdString(), model::Unit::Text,
           [](const Row& row) { return row.second->name; });
    of.add("file", Cli::tr("File").toStdString(), model::Unit::Text,
           [](const Row& row) { return row.second->file; });
    return std::move(of.table);
}

// The ranks' tables one under the other, with every column that any of them has.
model::Table stacked(const std::string& name,
                     const std::vector<std::pair<std::optional<int>, model::Table>>& parts) {
    const auto shared =
        std::make_shared<const std::vector<std::pair<std::optional<int>, model::Table>>>(parts);
    std::vector<std::size_t> ends;
    ends.reserve(parts.size());
    model::Table all{name};
    for (const auto& [rank, table] : parts)
        ends.push_back(all.rowCount += table.rowCount);
    const auto partOf = [ends](std::size_t row) {
        return static_cast<std::size_t>(std::ranges::upper_bound(ends, row) - ends.begin());
    };
    all.columns.push_back(
        {"rank", Cli::tr("Rank").toStdString(), model::Unit::Id,
         [shared, partOf](std::size_t row) { return model::toCell((*shared)[partOf(row)].first); }});
    for (const auto& [rank, table] : parts) {
        for (const model::Column& column : table.columns) {
            const std::string id = column.id == "rank" ? "rank_in_file" : column.id;
            if (all.column(id))
                continue;
            all.columns.push_back(
                {id, column.title, column.unit, [shared, partOf, ends, own = column.id](std::size_t row) {
                     const model::Table& part = (*shared)[partOf(row)].second;
                     const model::Column* found = part.column(own);
                     return found ? found->value(row + part.rowCount - ends[partOf(row)]) : model::Cell{};
                 }});
        }
    }
    return all;
}

std::vector<model::Table> recordedTables(const Question& question, const QStringList& names) {
    const analysis::Scope scope = question.scope();
    if (names.isEmpty())
        return {listOfTables(scope)};
    std::vector<model::Table> tables;
    for (const QString& name : names) {
        std::vector<std::pair<std::optional<int>, model::Table>> parts;
        for (const model::RankOnAxis& on : scope.ranks) {
            for (const model::RecordedTable& table : on.rank->recordedTables) {
                if (table.name == name.toStdString())
                    parts.emplace_back(on.rank->number, table.read(question.diagnostics));
            }
        }
        if (parts.empty())
            question.diagnostics.push_back(
                {model::Severity::Error,
                 scope.ranks.front().rank->path,
                 {},
                 Cli::tr("There is no table \"%1\" here. Leave out --name for a list.")
                     .arg(name)
                     .toStdString()});
        else
            tables.push_back(stacked(name.toStdString(), parts));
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
