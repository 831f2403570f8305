#include "importers/io/sqlite_scan.h"

#include "model/parallel.h"

#include <atomic>
#include <condition_variable>

namespace importers {
namespace {

std::vector<RowIdRange> cutIntoChunks(std::optional<RowIdRange> all) {
    constexpr std::uint64_t chunkRows = 16'384;
    constexpr std::uint64_t mostChunks = 1 << 16; // row ids may lie far apart
    std::vector<RowIdRange> chunks(1);
    if (!all)
        return chunks;
    const std::uint64_t span = static_cast<std::uint64_t>(all->last) - static_cast<std::uint64_t>(all->first);
    const std::uint64_t size = std::max(chunkRows, span / mostChunks);
    for (std::uint64_t index = 1; index <= span / size; ++index) {
        const auto first = static_cast<std::int64_t>(static_cast<std::uint64_t>(all->first) + index * size);
        chunks.back().last = first - 1;
        chunks.push_back({first});
    }
    return chunks;
}

} // namespace

QString scanIntegers(const SqliteFile& file, const QString& table, const QStringList& columns, int threads,
                     const std::stop_token& stop, const std::function<void(const IntegerRow&)>& visit) {
    const std::vector<RowIdRange> chunks = cutIntoChunks(file.rowIdsOf(table));
    const auto width = static_cast<std::size_t>(columns.size()) + 1;
    std::atomic<std::size_t> claimed = 0;
    std::mutex mutex;
    std::condition_variable turnPassed;
    std::size_t turn = 0;
    bool abandoned = false;
    QString firstError;
    const auto work = [&](const SqliteFile& connection) {
        std::vector<std::int64_t> values;
        for (std::size_t chunk = claimed++; chunk < chunks.size(); chunk = claimed++) {
            values.clear();
            const QString error =
                connection.appendIntegers(table, columns, chunks[chunk], IntegerRow::null, values);
            std::unique_lock lock(mutex);
            turnPassed.wait(lock, [&] { return turn == chunk || abandoned; });
            if (abandoned)
                return;
            for (std::size_t at = 0; at < values.size(); at += width)
                visit(IntegerRow(values.data() + at));
            firstError = error;
            abandoned = !error.isEmpty() || stop.stop_requested();
            ++turn;
            turnPassed.notify_all();
        }
    };
    model::parallelFor(std::min(chunks.size(), static_cast<std::size_t>(threads)), threads,
                       [&](std::size_t worker) {
                           try {
                               worker == 0 ? work(file) : work(file.anotherConnection());
                           } catch (...) { // the others must not wait for a turn that never comes
                               const std::lock_guard lock(mutex);
                               abandoned = true;
                               turnPassed.notify_all();
                               throw;
                           }
                       });
    return firstError;
}

} // namespace importers
