#include "tests/simulator/stages/config_simulator.h"

#include <QDir>
#include <QFile>

#include <archive.h>
#include <archive_entry.h>

namespace simulator {
namespace {

QByteArray packedTensor(const QString& name, double scale) {
    return QString(R"("%1": {"max": %2, "min": %3, "mean": %4, "norm": %5})")
        .arg(name)
        .arg(0.25 * scale, 0, 'g', 12)
        .arg(-0.24 * scale, 0, 'g', 12)
        .arg(0.002 * scale, 0, 'g', 12)
        .arg(4.5 * scale, 0, 'g', 12)
        .toUtf8();
}

QByteArray packedWeights(int step, double rate) {
    QByteArrayList tensors;
    for (const char* name :
         {"embed.weight", "blocks.0.attention.weight", "blocks.0.mlp.weight", "head.weight"})
        tensors << packedTensor(name, 1 + 0.1 * static_cast<double>(tensors.size()) + rate * step);
    return '{' + tensors.join(", ") + '}';
}

QByteArray packedEnvironment(PackSide side) {
    const QByteArray shared = R"({"LANG": "C.UTF-8", "JOB_NAME": "simulated", "WORLD_SIZE": "2", )";
    if (side == PackSide::Gpu)
        return shared + R"("CUDA_VISIBLE_DEVICES": "0,1", "NCCL_DETERMINISTIC": "true", "HOSTNAME": "gpu-07",
            "MASTER_PORT": "29500", "HF_TOKEN": "simulated-secret-1"})";
    return shared + R"("ASCEND_RT_VISIBLE_DEVICES": "0,1", "HOSTNAME": "npu-12", "MASTER_PORT": "6000",
        "HF_TOKEN": "simulated-secret-2", "TASK_QUEUE_ENABLE": "2")" +
           (side == PackSide::Npu ? R"(, "HCCL_DETERMINISTIC": "true"})" : "}");
}

} // namespace

PackMembers packMembers(PackSide side) {
    const bool faulty = side == PackSide::FaultyNpu;
    PackMembers members{
        {"env", packedEnvironment(side)},
        {"pip", QByteArray("torch=2.6.0\nnumpy=1.26.4\ntransformers=4.51.0\n") +
                    (side == PackSide::Gpu ? "nvidia-cublas-cu12=12.4.5.8\n" : "torch_npu=2.6.0\n") +
                    (faulty ? "apex=0.1\n" : "")},
        {"hyperparameters/hyperparameters_static.json",
         QByteArray(
             R"({"lr": "3e-4", "global-batch-size": "32", "bf16": true, "seed": "1234", "lr-warmup-iters": )") +
             (faulty ? R"("10"})" : R"("100"})")},
        {"random/rank0.json", R"j({"torch.manual_seed": [{"count": 1, "stack": [
            "File /simulated/train.py, line 12, in main, torch.manual_seed(args.seed)"]}]})j"}};
    for (int step = 0; step < 3; ++step) {
        for (int rank = 0; rank < 2; ++rank) {
            const QString folder = QString("/step%1/rank%2/").arg(step).arg(rank);
            members.emplace_back("dataset" + folder + "dataset.json",
                                 R"({"args": {)" + packedTensor("0", 2 + step + 0.5 * rank) +
                                     R"(}, "kwargs": {"mask": ""}})");
            members.emplace_back("weights" + folder + "weight.json",
                                 packedWeights(step, faulty ? 0.02 : 0.002));
        }
    }
    return members;
}

QByteArray zippedPack(const PackMembers& members) {
    QByteArray bytes;
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_set_bytes_in_last_block(zip, 1);
    archive_write_open(
        zip, &bytes, nullptr,
        [](archive*, void* out, const void* data, std::size_t size) {
            static_cast<QByteArray*>(out)->append(static_cast<const char*>(data),
                                                  static_cast<qsizetype>(size));
            return static_cast<la_ssize_t>(size);
        },
        nullptr);
    for (const auto& [name, text] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.toUtf8().constData());
        archive_entry_set_mode(entry, AE_IFREG | 0644);
        archive_entry_set_size(entry, text.size());
        archive_write_header(zip, entry);
        archive_write_data(zip, text.constData(), static_cast<std::size_t>(text.size()));
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    return bytes;
}

bool writeConfigSample(const QString& folder) {
    const auto write = [&](const char* name, PackSide side) {
        QFile file(QDir(folder).filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(zippedPack(packMembers(side))) > 0 &&
               file.flush();
    };
    return QDir().mkpath(folder) && write("bench_gpu.zip", PackSide::Gpu) &&
           write("cmp_npu.zip", PackSide::FaultyNpu);
}

} // namespace simulator
