// The current graph file: an SQLite database with the tables tb_nodes, tb_stack and tb_config.
#include "importers/io/sqlite_file.h"
#include "importers/io/text_file.h"
#include "importers/messages.h"
#include "importers/msprobe/vis_files.h"
#include "importers/msprobe/vis_graph.h"
#include "importers/text_tests.h"

#include <cmath>
#include <mutex>

namespace importers::msprobe {
namespace {

using VisUnit = std::pair<int, int>; // a step and a rank

namespace vis_column {
enum : int {
    Step,
    Rank,
    Side,
    Name,
    Type,
    Order,
    Parent,
    Children,
    Link,
    Stack,
    Inputs,
    Outputs,
    Index,
    Overflow,
    MicroStep
};
const QStringList& names() {
    static const QStringList all{
        "step",       "rank",        "data_source",     "node_name",         "node_type",
        "node_order", "up_node",     "sub_nodes",       "matched_node_link", "stack_id",
        "input_data", "output_data", "precision_index", "overflow_level",    "micro_step_id"};
    return all;
}
} // namespace vis_column

VisUnit visUnitOf(std::optional<std::int64_t> step, std::optional<std::int64_t> rank) {
    const auto number = [](std::optional<std::int64_t> cell) {
        return static_cast<int>(std::clamp<std::int64_t>(cell.value_or(0), 0, 1'000'000'000));
    };
    return {number(step), number(rank)};
}

// What all steps and ranks of one file share.
class VisDatabase {
public:
    explicit VisDatabase(QString path) : m_path(std::move(path)) {
        SqliteFile file(m_path);
        if (QFileInfo(m_path).size() == 0) {
            say(model::Severity::Error, Messages::tr("The file is empty."));
        } else if (!file.error().isEmpty() && !file.has("tb_nodes")) {
            say(model::Severity::Error, Messages::tr("The database cannot be read: %1.").arg(file.error()));
        } else if (!file.hasColumn("tb_nodes", "node_name")) {
            say(model::Severity::Error,
                Messages::tr("The database is no graph of msprobe's: it lacks the table "
                             "tb_nodes, or its column node_name."));
        } else {
            checkSchema(file);
            readSettings(file);
            listUnits(file);
        }
        if (QFileInfo(m_path + "-wal").size() > 0) // it is read from a copy, which is made only once
            m_copy.emplace(std::move(file));
    }

    std::shared_ptr<model::Dump> read(VisUnit unit, model::Diagnostics& diagnostics,
                                      const std::stop_token& stop) {
        std::ranges::copy(m_diagnostics, std::back_inserter(diagnostics));
        if (!units.contains(unit))
            return nullptr;
        const SqliteFile file = m_copy ? m_copy->anotherConnection() : SqliteFile(m_path);
        std::call_once(m_stacksRead, [&] { readStacks(file); });
        if (!m_stackDamage.isEmpty())
            diagnostics.push_back(
                damage("tb_stack", m_stackDamage, Messages::tr("Some nodes have no stack.")));
        VisGraph graph{m_path, unit.first, unit.second, m_settings};
        readNodes(file, unit, graph, diagnostics, stop);
        if (stop.stop_requested())
            return nullptr;
        std::shared_ptr<model::Dump> dump = graph.finish(diagnostics);
        const auto say = [&](model::Severity severity, const QString& message) {
            diagnostics.push_back(diagnostic(severity, m_path, message.arg(unit.first).arg(unit.second)));
        };
        if (!dump)
            say(model::Severity::Error,
                Messages::tr("Step %1, rank %2 has no node of the target in tb_nodes."));
        else if (compared && !dump->recorded)
            say(model::Severity::Warning,
                Messages::tr("Step %1, rank %2 has no node of the golden in tb_nodes, so "
                             "the target is shown alone."));
        return dump;
    }

    std::map<VisUnit, std::vector<RowIdRange>> units;
    bool compared = true;

private:
    void say(model::Severity severity, const QString& message) {
        m_diagnostics.push_back(diagnostic(severity, m_path, message));
    }

    model::Diagnostic damage(const QString& place, const QString& cause, const QString& loss) const {
        return diagnostic(
            model::Severity::Warning, m_path,
            Messages::tr("The database is damaged or cut short in %1: %2. %3").arg(place, cause, loss));
    }

    void checkSchema(const SqliteFile& file) {
        QStringList lacking;
        const auto need = [&](const QString& table, const QStringList& columns) {
            if (!file.has(table))
                return lacking.append(table);
            for (const QString& column : columns) {
                if (!file.hasColumn(table, column))
                    lacking.append(table + '.' + column);
            }
        };
        // The first databases had the frames in the node's own row.
        m_stacksInNodes = !file.has("tb_stack") && file.hasColumn("tb_nodes", "stack_info");
        m_columns.replaceInStrings("stack_id", m_stacksInNodes ? "stack_info" : "stack_id");
        m_hasSides = file.hasColumn("tb_nodes", "data_source");
        need("tb_nodes", m_columns);
        if (!m_stacksInNodes)
            need("tb_stack", {"id", "stack_info"});
        need("tb_config", {"graph_type", "task", "node_colors"});
        if (!lacking.isEmpty())
            say(model::Severity::Warning,
                Messages::tr("The database lacks these tables or columns, and is read without them: %1.")
                    .arg(lacking.join(", ")));
    }

    void readSettings(const SqliteFile& file) {
        const QString error = file.forEachRow(
            "tb_config", {"graph_type", "task", "node_colors", "overflow_check"},
            [this](const SqliteRow& row) {
                compared = row.text(0) != "build";
                m_settings = {row.exactText(1), row.exactText(2), row.integer(3).value_or(0) != 0};
                return false;
            });
        const QString loss =
            Messages::tr("The task is told from the values, and the colours are the usual ones.");
        if (!error.isEmpty())
            m_diagnostics.push_back(damage("tb_config", error, loss));
    }

    // From an index if there is a sound one. Otherwise from the table, stepping over what is damaged.
    void listUnits(const SqliteFile& file) {
        std::map<VisUnit, std::vector<std::int64_t>> rows;
        const QString error = file.forEachRow("tb_nodes", {"step", "rank"}, [&](const SqliteRow& row) {
            rows[visUnitOf(row.integer(0), row.integer(1))].push_back(row.rowId());
            return true;
        });
        if (!error.isEmpty()) {
            rows.clear();
            constexpr std::int64_t farthest = std::int64_t{1} << 40;
            constexpr int singleSteps = 2000; // about the rows beneath one inner page
            std::int64_t next = 0;
            bool lost = false;
            for (int failures = 0; next < farthest; ++failures) {
                std::vector<std::int64_t> cells;
                const bool ended =
                    file.appendIntegers("tb_nodes", {"step", "rank"}, {next, farthest}, 0, cells).isEmpty();
                for (std::size_t at = 0; at + 2 < cells.size(); at += 3) {
                    rows[visUnitOf(cells[at + 1], cells[at + 2])].push_back(cells[at]);
                    if (cells[at] >= next && cells[at] <= farthest)
                        std::tie(next, failures) = std::pair(cells[at], 0);
                }
                lost = lost || !ended;
                next = ended ? farthest : next + (std::int64_t{1} << std::max(0, failures - singleSteps));
            }
            m_diagnostics.push_back(
                lost ? damage("tb_nodes", error, Messages::tr("The rows that remain are read."))
                     : damage(Messages::tr("an index of tb_nodes"), error, Messages::tr("No node is lost.")));
        }
        for (auto& [unit, ids] : rows) {
            std::ranges::sort(ids);
            std::vector<RowIdRange>& ranges = units[unit];
            for (const std::int64_t id : ids) {
                if (ranges.empty() || (id > ranges.back().last && id - 1 > ranges.back().last))
                    ranges.push_back({id, id});
                ranges.back().last = id;
            }
        }
        if (units.empty())
            say(model::Severity::Error, Messages::tr("The table tb_nodes has no row that can be read."));
    }

    void readStacks(const SqliteFile& file) {
        m_stackDamage = file.forEachRow("tb_stack", {"id", "stack_info"}, [this](const SqliteRow& row) {
            m_stacks[std::string(row.text(0))] = m_stackTexts.intern(row.text(1));
            return true;
        });
    }

    void addNode(const SqliteRow& row, VisGraph& graph) const {
        using namespace vis_column;
        if (m_hasSides && !isAnyOf(row.text(Side), {"NPU", "Bench"}))
            return graph.target.problems.add(
                Messages::tr("Row %1 of tb_nodes is left out, as its data_source is neither NPU nor Bench."),
                std::to_string(row.rowId()));
        const auto stack = m_stacks.find(std::string(row.text(Stack)));
        const std::optional<double> index = row.number(Index);
        (row.text(Side) == "Bench" ? graph.golden : graph.target)
            .add({row.exactText(Name), row.exactText(Parent), row.text(Overflow), row.text(Children),
                  row.text(Link),
                  m_stacksInNodes           ? row.text(Stack)
                  : stack != m_stacks.end() ? m_stackTexts[stack->second]
                                            : "",
                  row.text(Inputs), row.text(Outputs), row.text(Type) == "9",
                  row.integer(Order).value_or(row.rowId()), row.integer(MicroStep).value_or(0),
                  std::isfinite(index.value_or(NAN)) ? index : std::nullopt});
    }

    // One pass over the table is fastest while it has few steps and ranks. What that has not given is asked
    // for row by row.
    void readNodes(const SqliteFile& file, VisUnit unit, VisGraph& graph, model::Diagnostics& diagnostics,
                   const std::stop_token& stop) const {
        constexpr std::size_t fewUnits = 100;
        const std::vector<RowIdRange>& ranges = units.at(unit);
        std::optional<std::int64_t> last;
        const SqliteFile::Visit visit = [&](const SqliteRow& row) {
            if (visUnitOf(row.integer(vis_column::Step), row.integer(vis_column::Rank)) == unit) {
                addNode(row, graph);
                last = row.rowId();
            }
            return last != ranges.back().last && !stop.stop_requested();
        };
        if (units.size() <= fewUnits)
            file.forEachRow("tb_nodes", m_columns, visit, units.size() > 1 ? "rank" : "", unit.second);
        const std::optional<std::int64_t> scanned = last;
        std::int64_t lost = 0;
        for (const RowIdRange& range : ranges) {
            for (std::int64_t offset = 0; offset <= range.last - range.first && !stop.stop_requested();
                 ++offset) {
                const std::int64_t id = range.first + offset;
                const QString error =
                    id > scanned ? file.forEachRow("tb_nodes", m_columns, visit, "rowid", id) : QString();
                if (!error.isEmpty() && lost++ == 0)
                    diagnostics.push_back(damage(Messages::tr("row %1 of tb_nodes").arg(id), error,
                                                 Messages::tr("Its node is left out.")));
            }
        }
        if (lost > 0)
            diagnostics.back().count = lost;
    }

    QString m_path;
    std::optional<SqliteFile> m_copy;
    QStringList m_columns = vis_column::names();
    VisSettings m_settings;
    model::Diagnostics m_diagnostics;
    bool m_stacksInNodes = false;
    bool m_hasSides = false;
    std::once_flag m_stacksRead;
    std::unordered_map<std::string, model::StringId> m_stacks;
    model::StringPool m_stackTexts;
    QString m_stackDamage;
};

} // namespace

bool isVisDatabase(const QString& path) {
    return TextFile::head(path, 16).starts_with("SQLite format 3") && SqliteFile(path).has("tb_nodes");
}

std::vector<model::DumpSource> visDatabaseSources(const QString& path) {
    const auto database = std::make_shared<VisDatabase>(path);
    std::vector<model::DumpSource> sources;
    const auto add = [&](VisUnit unit) {
        sources.push_back({unit.first, unit.second,
                           database->units.size() > 1 ? "rank" + std::to_string(unit.second) : "",
                           QDir::toNativeSeparators(path).toStdString(), database->compared,
                           [database, unit](model::Diagnostics& diagnostics, const std::stop_token& stop) {
                               return database->read(unit, diagnostics, stop);
                           }});
    };
    for (const auto& [unit, rows] : database->units)
        add(unit);
    if (sources.empty())
        add({});
    return sources;
}

} // namespace importers::msprobe
