#include "importers/ascend_db/row_arguments.h"

#include "importers/ascend_db/database.h"
#include "importers/trace/problems.h"

namespace importers::ascend_db {
namespace {

// The table that gives the texts for a column's ids, if it holds ids.
QString lookUpTableFor(const QString& column, const SqliteFile& file) {
    static const QStringList strings{"taskType",      "opType",          "opState",     "hf32Eligible",
                                     "attrInfo",      "groupName",       "algType",     "domainId",
                                     "inputFormats",  "inputDataTypes",  "inputDtypes", "inputShapes",
                                     "outputFormats", "outputDataTypes", "outputShapes"};
    static const QStringList enumerations{"dataType", "linkType", "transportType", "rdmaType"};
    if (!enumerations.contains(column))
        return strings.contains(column) ? "STRING_IDS" : "";
    const QString own = "ENUM_HCCL_" + column.chopped(4).toUpper() + "_TYPE";
    return file.has(own) ? own : "STRING_IDS"; // early databases have no enumerations
}

class RowReader {
public:
    explicit RowReader(const QString& path) : m_file(path), m_failed(!m_file.error().isEmpty()) {}

    model::Arguments argumentsOf(std::uint64_t source) {
        const auto table = static_cast<SliceTable>(trace::fileOf(source));
        m_arguments.clear();
        m_keys.clear();
        addRow(sliceTableNames[trace::fileOf(source)], "rowid",
               static_cast<std::int64_t>(trace::offsetOf(source)));
        if (table == SliceTable::Task && m_keys.contains("globalTaskId"))
            addRow("COMPUTE_TASK_INFO", "globalTaskId", m_keys["globalTaskId"]);
        if (table == SliceTable::Framework) {
            nameShapesAndTypes();
            if (m_keys.contains("callchainId"))
                addCallStack(m_keys["callchainId"]);
        }
        return m_arguments;
    }

    bool failed() const { return m_failed; }

private:
    void select(const QString& table, const QStringList& columns, const QString& key, std::int64_t value,
                const SqliteFile::Visit& visit) {
        m_failed = !m_file.forEachRow(table, columns, visit, key, value).isEmpty() || m_failed;
    }

    // The row ids by a column that has no index, gathered once so that a search does not scan for every
    // slice.
    const std::unordered_multimap<std::int64_t, std::int64_t>& rowsBy(const QString& table,
                                                                      const QString& key) {
        const auto [entry, isNew] = m_indexes.try_emplace(table);
        std::unordered_multimap<std::int64_t, std::int64_t>& index = entry->second;
        if (isNew) {
            select(table, {key}, {}, 0, [&](const SqliteRow& row) {
                index.emplace(row.integer(0).value_or(-1), row.rowId());
                return true;
            });
        }
        return index;
    }

    void selectBy(const QString& table, const QStringList& columns, const QString& key, std::int64_t value,
                  const SqliteFile::Visit& visit) {
        if (key == "rowid")
            return select(table, columns, key, value, visit);
        for (auto [at, end] = rowsBy(table, key).equal_range(value); at != end; ++at)
            select(table, columns, "rowid", at->second, visit);
    }

    std::string lookUp(const QString& table, std::int64_t id) {
        std::string text = std::to_string(id);
        selectBy(table, {table == "STRING_IDS" ? "value" : "name"}, "id", id, [&](const SqliteRow& row) {
            text = row.text(0);
            return false;
        });
        return text;
    }

    void addRow(const QString& table, const QString& key, std::int64_t value) {
        // What the slice shows anyway, keys into other tables, and what MindStudio Insight leaves behind.
        static const QStringList leftOut{"startNs",      "endNs",       "name",      "opName",
                                         "message",      "type",        "globalTid", "globalPid",
                                         "globalTaskId", "callchainId", "depth",     "waitNs"};
        const QStringList columns = m_file.columnsOf(table);
        selectBy(table, columns, key, value, [&](const SqliteRow& row) {
            for (int i = 0; i < columns.size(); ++i) {
                const std::optional<std::int64_t> id = row.integer(i);
                const QString texts = lookUpTableFor(columns[i], m_file);
                const QString name =
                    table == "COMPUTE_TASK_INFO" && columns[i] == "taskType" ? "acceleratorCore" : columns[i];
                if (id)
                    m_keys[columns[i]] = *id;
                if (!leftOut.contains(name) && !row.text(i).empty())
                    m_arguments.push_back({name.toStdString(), id && !texts.isEmpty()
                                                                   ? lookUp(texts, *id)
                                                                   : std::string(row.text(i))});
            }
            return false;
        });
    }

    void nameShapesAndTypes() {
        for (model::Argument& argument : m_arguments) {
            if (argument.key == "inputDtypes" || argument.key == "inputShapes")
                argument.key = listsTypes(argument.value) ? "Input type" : "Input Dims";
        }
    }

    void addCallStack(std::int64_t chain) {
        std::map<std::int64_t, std::string> frames;
        selectBy("PYTORCH_CALLCHAINS", {"stackDepth", "stack"}, "id", chain, [&](const SqliteRow& row) {
            frames[row.integer(0).value_or(0)] = lookUp("STRING_IDS", row.integer(1).value_or(-1));
            return true;
        });
        std::string stack;
        for (const auto& [depth, frame] : frames)
            stack.append(stack.empty() ? "" : ";\n").append(frame);
        m_arguments.push_back({"Call stack", stack});
    }

    SqliteFile m_file;
    bool m_failed;
    model::Arguments m_arguments;
    std::map<QString, std::int64_t> m_keys;
    std::map<QString, std::unordered_multimap<std::int64_t, std::int64_t>> m_indexes;
};

} // namespace

std::string RowArguments::read(std::span<const std::uint64_t> sources, const Visit& visit) const {
    if (m_file.changed())
        return m_file.whyArgumentsAreGone();
    RowReader reader(m_file.path());
    for (std::size_t i = 0; i < sources.size() && !reader.failed(); ++i) {
        if (!visit(i, reader.argumentsOf(sources[i])))
            break;
    }
    return reader.failed() ? m_file.whyArgumentsAreGone() : std::string();
}

} // namespace importers::ascend_db
