#include "importers/ascend_db/kernel_rows.h"

#include "importers/labels/label_details.h"
#include "importers/messages.h"
#include "model/parallel.h"

#include <cmath>

namespace importers::ascend_db {
namespace {

void addBlockDims(Database& database, const std::unordered_map<std::int64_t, std::size_t>& rowOfTask,
                  model::HardwareCounters& counters) {
    const QString table = "COMPUTE_TASK_INFO";
    const QString column = database.file().hasColumn(table, "blockNum") ? "blockNum" : "blockDim";
    if (!database.file().hasColumn(table, column))
        return;
    model::HardwareCounter blocks{model::blockDimCounter, false,
                                  std::vector<float>(counters.kernels.size(), NAN)};
    database.scan(table, {"globalTaskId", column}, [&](const IntegerRow& row) {
        if (const auto task = rowOfTask.find(row.integer(0).value_or(-1));
            task != rowOfTask.end() && row.integer(1) > 0)
            blocks.value[task->second] = static_cast<float>(*row.integer(1));
    });
    counters.counters.push_back(std::move(blocks));
}

model::HardwareCounters readHardwareCounters(const QString& path, const model::Rank& rank) {
    Database database(path, {}, model::defaultThreadCount());
    if (!database.file().error().isEmpty())
        database.warn(Messages::tr("The database cannot be opened: %1.").arg(database.file().error()));
    database.loadStrings();
    std::vector<std::int64_t> ids;
    model::HardwareCounters result{matchKernels(rank, readKernelRows(database, &ids))};
    result.kernels.resize(ids.size());
    std::unordered_map<std::int64_t, std::size_t> rowOfTask;
    for (std::size_t row = 0; row < ids.size(); ++row)
        rowOfTask.emplace(ids[row], row);
    std::unordered_map<std::int64_t, std::size_t> counterOfName;
    database.read("TASK_PMU_INFO", {"globalTaskId", "name", "value"}, [&](const SqliteRow& row) {
        const auto task = rowOfTask.find(row.integer(0).value_or(-1));
        const auto [counter, isNew] = counterOfName.try_emplace(row.integer(1).value_or(-1));
        if (isNew) { // one text may have several ids
            model::HardwareCounter named = hardwareCounterNamed(database.text(row.integer(1)));
            counter->second = static_cast<std::size_t>(
                std::ranges::find(result.counters, named.name, &model::HardwareCounter::name) -
                result.counters.begin());
            if (counter->second == result.counters.size())
                result.counters.emplace_back(std::move(named)).value.assign(ids.size(), NAN);
        }
        if (task != rowOfTask.end())
            result.counters[counter->second].value[task->second] =
                static_cast<float>(std::clamp(row.number(2).value_or(NAN), -1e38, 1e38));
    });
    addBlockDims(database, rowOfTask, result);
    result.diagnostics = database.diagnostics;
    return result;
}

} // namespace

KernelInfo::KernelInfo(Database& database, trace::KeyPool<2>& labels) {
    constexpr Detail details[] = {Detail::Type,   Detail::Core,    Detail::Shapes,
                                  Detail::Dtypes, Detail::Formats, Detail::OutputShapes};
    IdCache<7> known;
    database.scan("COMPUTE_TASK_INFO",
                  {"name", "opType", "taskType", "inputShapes", "inputDataTypes", "inputFormats",
                   "outputShapes", "globalTaskId"},
                  [&](const IntegerRow& row) {
                      m_labels.add(row.integer(7).value_or(-1), known.of(idsIn<7>(row, 0), [&] {
                          std::string packed;
                          for (int i = 0; i < std::ssize(details); ++i)
                              addDetail(packed, details[i], database.text(row.integer(i + 1)));
                          return labels.intern({database.text(row.integer(0)), packed});
                      }));
                  });
    m_labels.sort();
}

std::optional<std::uint32_t> KernelInfo::labelOf(std::int64_t globalTaskId) {
    const auto found = m_labels.of(globalTaskId);
    return found.empty() ? std::nullopt : std::optional(found.front().second);
}

std::string CollectiveDetails::of(const IntegerRow& row, int first) const {
    const auto type = m_dataTypes.find(row.integer(first + 2).value_or(-1));
    std::string packed;
    addDetail(packed, Detail::Type, m_database.text(row.integer(first)));
    addDetail(packed, Detail::Core, "HCCL");
    addDetail(packed, Detail::Elements,
              row.integer(first + 1) ? std::to_string(*row.integer(first + 1)) : "");
    addDetail(packed, Detail::ElementType, type != m_dataTypes.end() ? type->second : "");
    return packed;
}

KernelTable readKernelRows(Database& database, std::vector<std::int64_t>* globalTaskIds) {
    KernelTable table;
    const auto add = [&](const IntegerRow& row, std::uint32_t label) {
        const std::optional<model::TimeRange> time = validTime(row.integer(0), row.integer(1));
        if (time)
            table.rows.push_back({time->startNs, time->durationNs(), label});
        return time.has_value();
    };
    KernelInfo info(database, table.labels);
    database.scan("TASK", {"startNs", "endNs", "globalTaskId"}, [&](const IntegerRow& row) {
        const std::optional<std::uint32_t> label = info.labelOf(row.integer(2).value_or(-2));
        if (label && add(row, *label) && globalTaskIds)
            globalTaskIds->push_back(*row.integer(2));
    });
    const CollectiveDetails details(database);
    database.scan("COMMUNICATION_OP",
                  QStringList{"startNs", "endNs", "opName"} + CollectiveDetails::columns(),
                  [&](const IntegerRow& row) {
                      add(row, table.labels.intern({database.text(row.integer(2)), details.of(row, 3)}));
                  });
    return table;
}

std::shared_ptr<model::HardwareCounterSource> databaseCounters(const Database& database) {
    if (!database.file().rowIdsOf("TASK_PMU_INFO"))
        return nullptr;
    return std::make_shared<model::HardwareCounterSource>(
        [path = database.path()](const model::Rank& rank) { return readHardwareCounters(path, rank); });
}

} // namespace importers::ascend_db
