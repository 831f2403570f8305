// An Ascend profiler database, with its strings at hand.
#pragma once

#include "importers/io/sqlite_file.h"
#include "model/diagnostic.h"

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

class Database {
public:
    explicit Database(QString path, std::stop_token stop = {});

    const SqliteFile& file() const { return m_file; }
    // Damage costs the rest of that table, and becomes a diagnostic.
    void read(const QString& table, const QStringList& columns,
              const std::function<void(const SqliteRow&)>& visit);
    void loadStrings();
    // The text that an id stands for; empty if there is none.
    std::string_view text(std::optional<std::int64_t> id) const;
    void warn(const QString& message, std::int64_t count = 1);

    model::Diagnostics diagnostics;

private:
    QString m_path;
    std::stop_token m_stop;
    SqliteFile m_file;
    std::unordered_map<std::int64_t, std::string> m_strings;
};

} // namespace importers::ascend_db
