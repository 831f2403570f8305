// Traces and ranks made for tests.
#pragma once

#include "importers/importer.h"
#include "model/table.h"

#include <QTemporaryDir>

#include <random>

namespace tests {

// The same numbers on every standard library.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    std::int64_t below(std::int64_t limit) {
        return static_cast<std::int64_t>(m_engine() % static_cast<std::uint64_t>(limit));
    }
    std::size_t index(std::size_t size) { return static_cast<std::size_t>(m_engine() % size); }
    bool oneIn(int odds) { return below(odds) == 0; }
    model::TimeRange rangeIn(model::TimeRange whole) {
        const model::Nanos startNs = whole.startNs - 5 + below(whole.durationNs() + 10);
        return {startNs, startNs + below(oneIn(3) ? 30 : whole.durationNs() + 1)};
    }

private:
    std::mt19937_64 m_engine;
};

// A temporary folder whose path has a space and Chinese in it.
class Scratch {
public:
    Scratch();

    QString path(const QString& name = {}) const;
    // Makes the folders on the way, and returns the file's path.
    QString write(const QString& name, std::string_view content) const;

private:
    QTemporaryDir m_folder;
};

std::string gzipped(std::string_view text);

importers::Loaded loadFile(const QString& path, std::size_t blockBytes = 0, int threads = 1);
// The file is gone afterwards, so arguments cannot be read.
importers::Loaded loadText(std::string_view text, std::size_t blockBytes = 0, int threads = 1);
// Discovers the folder's one job and loads it.
std::vector<importers::Loaded> loadFolder(const QString& path);

// `more` is further members, such as R"("cat":"kernel")".
std::string slice(std::string_view name, double tsUs, double durUs, std::string_view more = {});
std::string traceOf(const std::vector<std::string>& events);

// A few tracks of nested, crossing, touching and zero-length slices under a few names, within about 20,000
// ns.
model::RankPtr randomRank(Random& random, std::size_t slices);

// The first slice of that name, or noSlice.
model::SliceId sliceNamed(const model::Rank& rank, std::string_view name);
int warningsIn(const model::Diagnostics& diagnostics);
// In the first row whose first cell is that name; -1 if there is none.
std::int64_t integerAt(const model::Table& table, std::string_view name, std::string_view column);

} // namespace tests
