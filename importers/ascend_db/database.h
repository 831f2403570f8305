// An Ascend profiler database, with its strings at hand.
#pragma once

#include "importers/ascend_db/id_lookups.h"
#include "model/diagnostic.h"
#include "model/nanos.h"

#include <array>
#include <stop_token>
#include <unordered_map>

namespace importers::ascend_db {

// The tables whose rows become slices. A slice's source is its table's index here and its row id.
enum class SliceTable : std::uint8_t {
    Framework,
    Cann,
    Task,
    Collective,
    PlaneTask,
    Marker,
    GarbageCollection
};
constexpr std::array<const char*, 7> sliceTableNames{
    "PYTORCH_API", "CANN_API", "TASK", "COMMUNICATION_OP", "COMMUNICATION_TASK_INFO",
    "MSTX_EVENTS", "GC_RECORD"};

std::optional<int> smallIndex(std::optional<std::int64_t> number);
std::optional<model::TimeRange> validTime(std::optional<std::int64_t> startNs,
                                          std::optional<std::int64_t> endNs);
// Some versions write an operator's shapes and its types each in the other's column, so the content decides.
bool listsTypes(std::string_view list);

class Database {
public:
    explicit Database(QString path, std::stop_token stop = {}, int threads = 1);

    const QString& path() const { return m_path; }
    const SqliteFile& file() const { return m_file; }
    // Damage costs the rest of that table, and becomes a diagnostic.
    void read(const QString& table, const QStringList& columns,
              const std::function<void(const SqliteRow&)>& visit);
    // The same for columns of integers, and several times as fast.
    void scan(const QString& table, const QStringList& columns,
              const std::function<void(const IntegerRow&)>& visit);
    // The names in an ENUM_ table.
    std::map<std::int64_t, std::string> enumeration(const QString& table);
    void loadStrings();
    // The text that an id stands for; empty if there is none.
    std::string_view text(std::optional<std::int64_t> id) const;
    void warn(const QString& message, std::int64_t count = 1);

    model::Diagnostics diagnostics;

private:
    void reportEnd(const QString& table, std::int64_t rows, const QString& error);

    QString m_path;
    int m_threads;
    std::stop_token m_stop;
    SqliteFile m_file;
    std::unordered_map<std::int64_t, std::string> m_strings;
};

} // namespace importers::ascend_db
