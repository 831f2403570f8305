#include "pipelines/stacked_tables.h"

#include "analysis/words.h"

namespace pipelines {

using analysis::Words;

model::Table stacked(const std::string& name, const model::Column& key, std::vector<model::Table> parts) {
    struct Stack {
        std::vector<model::Table> parts;
        std::vector<std::size_t> ends;

        std::size_t partOf(std::size_t row) const {
            return static_cast<std::size_t>(std::ranges::upper_bound(ends, row) - ends.begin());
        }
    };
    const auto stack = std::make_shared<Stack>(Stack{std::move(parts)});
    model::Table all{name};
    all.columns.push_back({key.id, key.title, key.unit, [stack, value = key.value](std::size_t row) {
                               return value(stack->partOf(row));
                           }});
    for (const model::Table& table : stack->parts) {
        stack->ends.push_back(all.rowCount += table.rowCount);
        for (const model::Column& column : table.columns) {
            const std::string id = column.id == key.id ? key.id + "_in_file" : column.id;
            if (all.column(id))
                continue;
            all.columns.push_back({id, column.title, column.unit, [stack, own = column.id](std::size_t row) {
                                       const std::size_t place = stack->partOf(row);
                                       const model::Table& part = stack->parts[place];
                                       const model::Column* found = part.column(own);
                                       return found ? found->value(row + part.rowCount - stack->ends[place])
                                                    : model::Cell{};
                                   }});
        }
    }
    return all;
}

model::Table listOfTables(const analysis::Scope& scope) {
    using Row = std::pair<model::RankPtr, const model::RecordedTable*>;
    std::vector<Row> rows;
    for (const model::RankOnAxis& on : scope.ranks) {
        for (const model::RecordedTable& table : on.rank->recordedTables)
            rows.emplace_back(on.rank, &table);
    }
    model::TableOf<Row> of("tables", std::move(rows));
    of.add("rank", Words::tr("Rank"), model::Unit::Id, [](const Row& row) { return row.first->number; });
    of.add("name", Words::tr("Table"), model::Unit::Text, [](const Row& row) { return row.second->name; });
    of.add("file", Words::tr("File"), model::Unit::Text, [](const Row& row) { return row.second->file; });
    return std::move(of.table);
}

std::optional<model::Table> recordedTable(const analysis::Scope& scope, const std::string& name,
                                          model::Diagnostics& diagnostics) {
    std::vector<std::optional<int>> numbers;
    std::vector<model::Table> parts;
    for (const model::RankOnAxis& on : scope.ranks) {
        for (const model::RecordedTable& table : on.rank->recordedTables) {
            if (table.name != name)
                continue;
            numbers.push_back(on.rank->number);
            parts.push_back(table.read(diagnostics));
        }
    }
    if (parts.empty())
        return std::nullopt;
    return stacked(name,
                   {"rank", Words::tr("Rank"), model::Unit::Id,
                    [numbers](std::size_t part) { return model::toCell(numbers[part]); }},
                   std::move(parts));
}

} // namespace pipelines
