#include "tests/fuzz/seeds.h"

#include "importers/cache/timeline_cache.h"
#include "importers/job_loader.h"
#include "tests/simulator/dumps/dump_simulator.h"
#include "tests/simulator/simulator.h"
#include "tests/support/tensor_files.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QtEndian>

#include <zlib.h>

namespace fuzz {
namespace {

constexpr std::string_view smallTrace = R"({"distributedInfo":{"rank":1,"world_size":2},"traceEvents":[
{"ph":"M","name":"process_name","pid":1,"args":{"name":"Python"}},
{"ph":"M","name":"thread_sort_index","pid":1,"tid":1,"args":{"sort_index":2}},
{"ph":"X","name":"ProfilerStep#1","cat":"user_annotation","pid":1,"tid":1,"ts":1.5,"dur":90},
{"ph":"X","name":"aten::mm","cat":"cpu_op","pid":1,"tid":1,"ts":"3","dur":20,"args":{"Input Dims":[[2,3]]}},
{"ph":"X","name":"cudaLaunchKernel","cat":"cuda_runtime","pid":1,"tid":1,"ts":4,"dur":2,"args":{"correlation":7}},
{"ph":"X","name":"gemm \u524d","cat":"kernel","pid":0,"tid":7,"ts":9,"dur":5,"args":{"correlation":7,"device":0}},
{"ph":"s","id":7,"cat":"ac2g","pid":1,"tid":1,"ts":4},{"ph":"f","bp":"e","id":7,"cat":"ac2g","pid":0,"tid":7,"ts":9},
{"ph":"B","name":"open","pid":1,"tid":2,"ts":5},{"ph":"E","pid":1,"tid":2,"ts":8e0},
{"ph":"b","name":"async","id2":{"local":"0x1"},"pid":1,"ts":5},{"ph":"e","id2":{"local":"0x1"},"pid":1,"ts":6},
{"ph":"C","name":"clock","pid":0,"ts":2,"args":{"MHz":1800}},
{"ph":"i","name":"[memory]","pid":1,"tid":1,"ts":6,"args":{"Addr":16,"Bytes":512,"Device Type":1,"Device Id":0,
"Total Allocated":512,"Total Reserved":1024}}],"baseTimeNanoseconds":1000})";

constexpr std::size_t digestHeaderBytes = 24;

QStringList filesBelow(const QString& folder) {
    QStringList files;
    for (QDirIterator found(folder, QDir::Files, QDirIterator::Subdirectories); found.hasNext();)
        files << found.next();
    return files;
}

void writeSmallRank(simulator::Vendor vendor, const QString& folder) {
    simulator::writeJob({.vendor = vendor,
                         .ranks = 1,
                         .steps = 1,
                         .layers = 1,
                         .memory = true,
                         .form = simulator::Form::Text},
                        QDir(folder).filesystemPath());
}

} // namespace

std::string contentOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(path));
    return file.readAll().toStdString();
}

void writeFile(const QString& path, std::string_view content) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content.data(), std::ssize(content)) < 0)
        qFatal("cannot write %s", qPrintable(path));
}

// Pieces from all over a trace of each vendor. Their ends are cut, as those of real files may be.
void writeTraces(const QString& folder) {
    constexpr std::size_t pieces = 16;
    writeFile(folder + "/small.json", smallTrace);
    for (const simulator::Vendor vendor : {simulator::Vendor::Ascend, simulator::Vendor::Kineto}) {
        const QString job = folder + "/job";
        writeSmallRank(vendor, job);
        const std::string text =
            contentOf(filesBelow(job).filter(QRegularExpression("trace(_view)?\\.json$")).at(0));
        QDir(job).removeRecursively();
        for (std::size_t piece = 0; piece < pieces; ++piece) {
            const std::size_t start = text.rfind('{', text.find("\"ph\"", piece * text.size() / pieces));
            writeFile(QString("%1/%2-%3.json").arg(folder).arg(static_cast<int>(vendor)).arg(piece),
                      '[' + text.substr(start, 3000));
        }
    }
}

void writeAscendTables(const QString& folder) {
    writeSmallRank(simulator::Vendor::Ascend, folder);
    for (const QString& file : filesBelow(folder)) {
        if (file.endsWith("trace_view.json"))
            QFile::remove(file);
        else if (file.endsWith(".csv"))
            writeFile(file, QByteArray::fromStdString(contentOf(file))
                                .split('\n')
                                .mid(0, 7)
                                .join('\n')
                                .append('\n')
                                .toStdString());
    }
}

void writeDump(const QString& folder) {
    simulator::dumps::writeRun({.blocks = 1}, QDir(folder).filesystemPath());
    for (const QString& file : filesBelow(folder))
        writeFile(file, contentOf(file).substr(0, 5000));
}

void writeNpyFiles(const QString& folder) {
    const std::string elements(96, '\x3C');
    writeFile(folder + "/a.npy", tests::npyFile("<f4", {2, 3, 4}, elements));
    writeFile(folder + "/b.npy", tests::npyFile(">i8", {3, 4}, elements, true, 2));
    writeFile(folder + "/c.npy", tests::npyFile("<c8", {}, elements.substr(0, 8), false, 3));
}

void writePtFiles(const QString& folder) {
    const std::string elements(96, '\x3C');
    writeFile(folder + "/a.pt", tests::TorchTensor{"FloatStorage", {4, 6}, {6, 1}, 0, elements}.file());
    writeFile(folder + "/b.pt",
              tests::TorchTensor{"uint16", {2, 2, 3, 2}, {1, 2, 4, 12}, 3, elements}.file(true));
}

void writeProject(const QString& folder) {
    writeFile(folder + "/study.stepscope",
              contentOf(STEPSCOPE_SOURCE "/tests/fixtures/project-1/study.stepscope"));
}

QString cachedTraceIn(const QString& folder) {
    return folder + "/../trace.json";
}

void writeCacheEntry(const QString& folder) {
    writeFile(cachedTraceIn(folder), smallTrace);
    const importers::TimelineCacheOptions usual =
        importers::setTimelineCache({.folder = folder, .leastTextBytes = 0});
    importers::loadSource(importers::discover({cachedTraceIn(folder)}).jobs.at(0), 0, {});
    importers::setTimelineCache(usual);
}

// Two bytes for the length of the head, the head, and the body.
void writeOpenDigest(const QString& folder) {
    const std::string file = contentOf(STEPSCOPE_SOURCE "/tests/fixtures/digest-1/rank3-made-up.digest");
    const std::size_t headBytes = qFromLittleEndian<quint32>(&file[12]);
    const QByteArray packed = QByteArray::fromStdString(file.substr(digestHeaderBytes + headBytes));
    const QByteArray body = qUncompress(QByteArray("\0\1\0\0", 4) + packed);
    writeFile(folder + "/open", tests::littleEndian(headBytes, 2) +
                                    file.substr(digestHeaderBytes, headBytes) + body.toStdString());
}

QByteArray sealedDigest(std::string_view open) {
    if (open.size() < 2)
        return {};
    const std::string head(open.substr(2, qFromLittleEndian<quint16>(open.data())));
    const std::string plain(open.substr(2 + head.size()));
    const std::string body = qCompress(QByteArray::fromStdString(plain), 0).mid(4).toStdString();
    const auto sumOf = [](const std::string& bytes) {
        return tests::littleEndian(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()), 4);
    };
    return QByteArray::fromStdString("\x89SDG\r\n\x1A\n" + tests::littleEndian(1, 4) +
                                     tests::littleEndian(head.size(), 4) + sumOf(head) + sumOf(body) + head +
                                     body);
}

} // namespace fuzz
