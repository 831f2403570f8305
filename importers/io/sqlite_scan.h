// Reads whole tables of integers from an SQLite file, on several threads, and hands the rows over in order.
#pragma once

#include "importers/io/sqlite_file.h"

#include <stop_token>

namespace importers {

class IntegerRow {
public:
    static constexpr std::int64_t null = std::numeric_limits<std::int64_t>::min();

    explicit IntegerRow(const std::int64_t* values) : m_values(values) {}

    std::int64_t rowId() const { return m_values[0]; }
    std::optional<std::int64_t> integer(int column) const {
        return m_values[column + 1] != null ? std::optional(m_values[column + 1]) : std::nullopt;
    }

private:
    const std::int64_t* m_values;
};

// `visit` runs on any of the threads, but never on two at once. Returns why the reading stopped short, or an
// empty text.
QString scanIntegers(const SqliteFile& file, const QString& table, const QStringList& columns, int threads,
                     const std::stop_token& stop, const std::function<void(const IntegerRow&)>& visit);

} // namespace importers
