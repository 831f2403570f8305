// Simulated traces of shapes that are hard on an importer. Their events are as long as Kineto's operators.
#include "tests/benchmarks/timing.h"

#include <QSaveFile>

#include <numeric>
#include <random>

namespace benchmark {

bool writeOddTrace(const QString& shape, const QString& path, int megabytes) {
    constexpr auto event =
        "  {\n    \"ph\": \"X\", \"cat\": \"cpu_op\", \"name\": \"simulated::operator_%06lld\", \"pid\": "
        "4100, "
        "\"tid\": %lld,\n    \"ts\": %lld.125, \"dur\": %lld.250,\n    \"args\": {\n      \"External id\": "
        "%lld, "
        "\"Record function id\": 0, \"Sequence number\": 1200, \"Fwd thread id\": 0, \"Input type\": "
        "[\"float\", \"float\"], \"Input Dims\": [[32, 1024], [1024, 1024]], \"Ev Idx\": %lld\n    }\n  },\n";
    if (!QStringList{"names", "tracks", "deep", "shuffled"}.contains(shape))
        return false;
    const long long names = shape == "names" ? 100'000 : 200;
    const long long tracks = shape == "tracks" ? 5'000 : 8;
    const long long depth = shape == "deep" ? 500 : 4;
    const qint64 wantedBytes = qint64{megabytes} * 1'000'000;
    std::vector<long long> order(static_cast<std::size_t>(wantedBytes / 365));
    std::iota(order.begin(), order.end(), 0);
    std::mt19937 random(megabytes);
    if (shape == "shuffled")
        std::shuffle(order.begin(), order.end(), random);

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return false;
    file.write("{\"traceEvents\": [\n");
    for (const long long index : order) {
        const long long stack = index / depth;
        const long long level = index % depth;
        char text[512];
        file.write(text, std::snprintf(text, sizeof text, event, static_cast<long long>(random()) % names,
                                       stack % tracks,
                                       1'700'000'000'000'000 + stack / tracks * (2 * depth + 5) + level,
                                       2 * (depth - level), index, index));
    }
    file.write(R"({"ph": "M", "name": "process_name", "pid": 4100, "args": {"name": "simulated"}}]})");
    return file.commit();
}

} // namespace benchmark
