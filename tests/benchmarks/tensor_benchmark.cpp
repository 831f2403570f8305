// Times the comparison of two large simulated tensors against merely reading their files.
#include "analysis/tensors/tensor_metrics.h"
#include "importers/tensors/tensor_file.h"
#include "model/parallel.h"
#include "tests/benchmarks/timing.h"

#include <QDir>
#include <QSaveFile>

#include <random>

namespace benchmark {
namespace {

// Both sides are the same numbers, each times 1 + noise * another.
bool writeSimulatedTensor(const QString& path, std::int64_t megabytes, float noise) {
    std::vector<float> row(1 << 18);
    const QByteArray header = QString("{'descr': '<f4', 'fortran_order': False, 'shape': (%1, %2), }")
                                  .arg(megabytes)
                                  .arg(row.size())
                                  .toLatin1();
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return false;
    file.write(QByteArray("\x93NUMPY\1\0\x76\0", 10) + header.leftJustified(0x75) + '\n');
    std::mt19937_64 random(1);
    for (std::int64_t i = 0; i < megabytes; ++i) {
        for (float& value : row) {
            const std::uint64_t bits = random();
            value = static_cast<float>(static_cast<std::int32_t>(bits)) * 0x1p-31F *
                    (1 + noise * static_cast<float>(bits >> 32) * 0x1p-32F);
        }
        file.write(reinterpret_cast<const char*>(row.data()), 1 << 20);
    }
    return file.commit();
}

// Each thread reads its part of each file.
void readAndDiscard(const QStringList& paths, int threads) {
    model::parallelFor(static_cast<std::size_t>(threads), threads, [&](std::size_t part) {
        constexpr qint64 block = 1 << 19;
        std::vector<char> buffer(block);
        for (const QString& path : paths) {
            QFile file(path);
            const qint64 blocks = file.size() / block / threads + 1;
            if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ||
                !file.seek(static_cast<qint64>(part) * blocks * block))
                return;
            for (qint64 i = 0; i < blocks; ++i)
                file.read(buffer.data(), block);
        }
    });
}

} // namespace

// Of `megabytes` each, in float32. The files stay in the folder for the next run.
void measureTensors(const QString& folder, std::int64_t megabytes) {
    QDir().mkpath(folder);
    QStringList paths;
    for (const auto& [side, noise] : {std::pair("target", 0.002F), std::pair("golden", 0.0F)}) {
        paths << QDir(folder).filePath(QString("simulated-%1-%2mb.npy").arg(side).arg(megabytes));
        if (!QFileInfo::exists(paths.back()) && !writeSimulatedTensor(paths.back(), megabytes, noise)) {
            QTextStream(stderr) << "Cannot write " << paths.back() << '\n';
            return;
        }
    }
    for (const int threads : {1, model::defaultThreadCount()}) {
        model::TensorMetrics metrics;
        std::vector<double> reading(5);
        std::vector<double> comparing(5);
        for (std::size_t i = 0; i < reading.size(); ++i) {
            reading[i] = millisecondsOf([&] { readAndDiscard(paths, threads); });
            comparing[i] = millisecondsOf([&] {
                const model::OpenedTensor target = importers::openTensor(paths[0]);
                const model::OpenedTensor golden = importers::openTensor(paths[1]);
                metrics = target.tensor && golden.tensor
                              ? analysis::compareTensors(*target.tensor, *golden.tensor, threads)
                              : model::TensorMetrics{.problem = target.error + golden.error};
            });
        }
        if (!metrics.problem.empty()) {
            QTextStream(stderr) << QString::fromStdString(metrics.problem) << '\n';
            return;
        }
        const double read = percentile(reading, 50);
        const double compared = percentile(comparing, 50);
        report(QString("compare 2 x %1 MB, threads: %2").arg(megabytes).arg(threads), compared,
               std::round(2 * read),
               QString("%1 times the %2 ms of reading; %3 within a thousandth")
                   .arg(compared / read, 0, 'f', 2)
                   .arg(read, 0, 'f', 1)
                   .arg(metrics.withinThousandth, 0, 'f', 3));
    }
}

} // namespace benchmark
