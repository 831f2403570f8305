// The simulator of msprobe's dumps: its arithmetic is right, its files read, and its truth is true.
#include "importers/msprobe/dump_reader.h"
#include "tests/simulator/dumps/dump_command.h"
#include "tests/simulator/dumps/network.h"
#include "tests/simulator/random.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QFloat16>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <cmath>
#include <sstream>

namespace tests::dump_simulation {
namespace {

namespace sim = simulator::dumps;

struct Scratch {
    QTemporaryDir folder;
    std::filesystem::path path = folder.path().toStdU16String();
};

model::DumpPtr readClean(const std::filesystem::path& file) {
    model::Diagnostics diagnostics;
    model::DumpPtr dump =
        importers::msprobe::readDump(QString::fromStdU16String(file.u16string()), diagnostics);
    if (!diagnostics.empty())
        throw std::runtime_error(diagnostics.front().message);
    return dump;
}

std::string nameOf(const model::Dump& dump, const model::DumpCall& call) {
    return std::string(dump.strings[call.name]);
}

bool listed(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::find(names, name) != names.end();
}

// By checksums, leaving out the inserted calls. Empty if all agree.
std::string firstDifference(const sim::PairTruth& truth, std::size_t file) {
    const model::DumpPtr golden = readClean(truth.golden.files[file]),
                         target = readClean(truth.target.files[file]);
    auto partner = golden->calls.begin();
    for (const model::DumpCall& call : target->calls) {
        if (listed(truth.target.inserted, nameOf(*target, call)))
            continue;
        while (listed(truth.golden.inserted, nameOf(*golden, *partner)))
            ++partner;
        const auto same = [&](const model::DumpValue& left, const model::DumpValue& right) {
            return golden->strings[left.checksum] == target->strings[right.checksum];
        };
        if (!std::ranges::equal(golden->valuesOf(*partner++), target->valuesOf(call), same))
            return nameOf(*target, call);
    }
    return {};
}

double firstOutputNorm(const std::filesystem::path& file, const std::string& name) {
    const model::DumpPtr dump = readClean(file);
    for (const model::DumpCall& call : dump->calls)
        for (const model::DumpValue& value : dump->valuesOf(call))
            if (value.role == model::ValueRole::Output && nameOf(*dump, call) == name)
                return value[model::Stat::Norm].number().value_or(0);
    return 0;
}

QMap<QString, QByteArray> filesIn(const QTemporaryDir& folder) {
    QMap<QString, QByteArray> files;
    for (QDirIterator walk(folder.path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();)
        if (QFile file(walk.next()); file.open(QIODevice::ReadOnly))
            files[QDir(folder.path()).relativeFilePath(file.fileName())] = file.readAll();
    return files;
}

class DumpSimulatorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormReadsWithoutDiagnostics() {
        for (int i = 0; i < 18; ++i) {
            const sim::Options options{.blocks = 1,
                                       .ranks = i % 4 == 0 ? 2 : 1,
                                       .level = static_cast<sim::Level>(i % 3),
                                       .mode = static_cast<sim::Mode>(i / 3 % 3),
                                       .dtype = static_cast<sim::Dtype>((i + i / 3) % 3),
                                       .framework = static_cast<sim::Framework>(i / 9),
                                       .batched = i % 2 == 0,
                                       .insertions = 2};
            const Scratch scratch;
            const std::filesystem::path file = sim::writeRun(options, scratch.path).files.back();
            const model::DumpPtr dump = readClean(file);
            QCOMPARE(static_cast<int>(dump->mode), static_cast<int>(options.mode) + 1);
            QCOMPARE(static_cast<int>(dump->framework), static_cast<int>(options.framework));
            QCOMPARE(dump->structure.empty(), options.level == sim::Level::L1);
            QVERIFY(dump->calls.size() > 30);
            for (const model::DumpCall& call : dump->calls) {
                QVERIFY(options.level !=
                        (call.kind == model::CallKind::Module ? sim::Level::L1 : sim::Level::L0));
                QVERIFY2(!dump->stackOf(call).empty(), nameOf(*dump, call).c_str());
            }
            for (const model::DumpValue& value : dump->values)
                if (value.isTensor() && options.mode == sim::Mode::Tensors)
                    QVERIFY(
                        is_regular_file(file.parent_path() / "dump_tensor_data" / dump->strings[value.file]));
        }
    }

    void gradientsAgreeWithFiniteDifferences() {
        const sim::Device device(sim::Dtype::Float32, {});
        const sim::Weights weights = sim::drawWeights(device, 2, 5);
        for (const bool batched : {false, true}) {
            const auto run = [&](const sim::Weights& with) {
                sim::Tape tape(device, sim::Framework::PyTorch);
                return sim::runPass(tape, with, sim::drawBatch(5, 0, 0, batched));
            };
            const sim::PassResult pass = run(weights);
            simulator::Random random(5, 1);
            for (std::size_t w = 0; w < weights.size(); ++w) {
                sim::Tensor above = *weights[w].value, below = above;
                double expected = 0, squares = 0;
                for (int i = 0; i < above.size(); ++i) {
                    const float nudge = random.oneIn(2) ? 0.002F : -0.002F;
                    above.data[i] += nudge;
                    below.data[i] -= nudge;
                    const double share = 2.0 * nudge * pass.gradients[w]->data[i];
                    expected += share;
                    squares += share * share;
                }
                sim::Weights moved = weights;
                moved[w].value = device.store(above);
                const double higher = run(moved).loss;
                moved[w].value = device.store(below);
                QVERIFY2(std::abs(higher - run(moved).loss - expected) < 0.01 * std::sqrt(squares),
                         weights[w].name.c_str());
            }
        }
    }

    void trainingLowersTheLoss() {
        const Scratch scratch;
        const sim::Options options{.blocks = 1, .steps = 12, .ranks = 2, .dtype = sim::Dtype::BFloat16};
        const std::vector<double> losses = sim::writeRun(options, scratch.path).losses;
        QVERIFY(losses[22] + losses[23] < 0.75 * (losses[0] + losses[1]));
    }

    void roundsAsTheFormatsDo() {
        simulator::Random random(1, 0);
        for (int i = 0; i < 5000; ++i) {
            const auto significand = static_cast<float>(random.between(-0x7FFFFF, 0x7FFFFF) | 1);
            const float value = std::ldexp(significand, static_cast<int>(random.between(-36, -8)));
            const float half = sim::rounded(value, sim::Dtype::Float16);
            QVERIFY(half == static_cast<float>(std::bit_cast<qfloat16>(sim::halfBits(half))));
            QVERIFY(std::abs(half - value) <= std::max(std::abs(value) * 0x1p-11F, 0x1p-25F));
        }
        QCOMPARE(sim::rounded(65519, sim::Dtype::Float16), 65504.0F);
        QVERIFY(std::isinf(sim::rounded(65520, sim::Dtype::Float16)));
        QCOMPARE(sim::rounded(257, sim::Dtype::BFloat16), 256.0F);
        QCOMPARE(sim::rounded(259, sim::Dtype::BFloat16), 260.0F);
    }

    void theSameSeedGivesTheSameBytes() {
        sim::Options options{.blocks = 1, .level = sim::Level::L0, .mode = sim::Mode::Tensors, .noise = 3};
        const Scratch first, second, other;
        sim::writeRun(options, first.path);
        sim::writeRun(options, second.path);
        ++options.seed;
        sim::writeRun(options, other.path);
        QVERIFY(filesIn(first.folder) == filesIn(second.folder));
        QVERIFY(filesIn(first.folder) != filesIn(other.folder));
    }

    void noiseChangesLittle() {
        for (const auto& [dtype, limit] : {std::pair{sim::Dtype::Float32, 1e-5},
                                           {sim::Dtype::Float16, 1e-2},
                                           {sim::Dtype::BFloat16, 1e-1}}) {
            const Scratch scratch;
            const sim::PairTruth truth =
                sim::writePair({.steps = 2, .dtype = dtype, .noise = 7}, scratch.path);
            const model::DumpPtr golden = readClean(truth.golden.files[1]),
                                 target = readClean(truth.target.files[1]);
            QCOMPARE(golden->values.size(), target->values.size());
            double worst = 0;
            for (std::size_t i = 0; i < golden->values.size(); ++i) {
                const double was = golden->values[i][model::Stat::Norm].number().value_or(0);
                const double is = target->values[i][model::Stat::Norm].number().value_or(0);
                QVERIFY(!std::isnan(is));
                if (is != was)
                    worst = std::max(worst, std::abs(is / was - 1));
            }
            QVERIFY2(worst > 0 && worst < limit, qPrintable(QString::number(worst)));
        }
    }

    void editsChangeNoValue() {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const Scratch scratch;
            const sim::PairTruth truth = sim::writePair(
                {.steps = 2, .mode = sim::Mode::Checksums, .insertions = 3, .insertionSeed = seed},
                scratch.path, 2);
            QCOMPARE(std::ssize(truth.target.inserted), 6);
            QCOMPARE(std::ssize(truth.golden.inserted), 4);
            QCOMPARE(firstDifference(truth, 1), std::string());
        }
    }

    void nothingDiffersBeforeAFault() {
        simulator::Random random(2, 0);
        for (int i = 0; i < 60; ++i) {
            sim::Options options{.seed = static_cast<std::uint64_t>(i), .blocks = 1, .steps = 2, .ranks = 2};
            options.mode = sim::Mode::Checksums;
            options.level = i / 10 % 2 == 0 ? sim::Level::Mix : sim::Level::L1;
            options.insertions = i % 3;
            const auto draw = [&](std::int64_t count) {
                return static_cast<int>(random.between(0, count - 1));
            };
            options.fault = {static_cast<sim::FaultKind>(i % 10),
                             draw(std::ssize(sim::eligibleCalls(options))), draw(2), draw(2)};
            const Scratch scratch;
            const sim::PairTruth truth = sim::writePair(options, scratch.path);
            const sim::FaultTruth& fault = truth.target.fault.value();
            const int file = fault.step * 2 + fault.rank;
            for (int earlier = 0; earlier < fault.step * 2; ++earlier)
                QCOMPARE(firstDifference(truth, earlier), std::string());
            if (fault.rank == 1 && !firstDifference(truth, file - 1).empty())
                QVERIFY(firstDifference(truth, file - 1).starts_with("Distributed.all_reduce."));
            QCOMPARE(firstDifference(truth, file), fault.elementChange > 0 ? fault.api : std::string());
            QCOMPARE(fault.names.front(), fault.api);
        }
    }

    void theTruthNamesAndMeasuresAFault() {
        using Names = std::vector<std::string>;
        const Scratch scratch;
        const auto strike = [&](const std::string& api, sim::Level level, sim::FaultKind kind = {}) {
            const Names calls = sim::eligibleCalls({});
            const sim::Fault fault{kind, static_cast<int>(std::ranges::find(calls, api) - calls.begin())};
            return sim::writePair({.level = level, .fault = fault}, scratch.path);
        };
        const auto names = [&](const std::string& api, sim::Level level) {
            return strike(api, level).target.fault->names;
        };
        const std::string gelu = "Functional.gelu.1.backward", softmax = "Functional.softmax.0.forward";
        QCOMPARE(names(gelu, sim::Level::Mix), (Names{gelu, "Module.blocks.1.mlp.act.GELU.backward.0"}));
        QCOMPARE(names(softmax, sim::Level::Mix), Names{softmax});
        QCOMPARE(names(softmax, sim::Level::L0), Names{"Module.blocks.0.attn.Attention.forward.0"});
        QCOMPARE(names("Functional.cross_entropy.0.backward", sim::Level::L0), Names{});
        QCOMPARE(names("Functional.embedding.0.backward", sim::Level::L0),
                 (Names{"Module.embed.Embedding.backward.0", "Module.embed.Embedding.parameters_grad.0"}));
        for (const auto kind : {sim::FaultKind::Scale, sim::FaultKind::ZeroPart, sim::FaultKind::Rotate}) {
            const sim::PairTruth truth = strike(gelu, sim::Level::L1, kind);
            const double ratio =
                firstOutputNorm(truth.target.files[0], gelu) / firstOutputNorm(truth.golden.files[0], gelu);
            QVERIFY(std::abs(std::abs(ratio - 1) - truth.target.fault->normChange) < 1e-6);
            QCOMPARE(truth.target.fault->normChange < 1e-9, kind == sim::FaultKind::Rotate);
            QVERIFY(truth.target.fault->elementChange > 0.1);
        }
    }

    void theCommandWritesItsTruthAndRefusesNonsense() {
        const Scratch scratch;
        std::ostringstream out;
        const auto run = [&](std::vector<std::string> words) {
            words.push_back(scratch.folder.path().toStdString());
            sim::runDumpCommand(words, out);
        };
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, run({"--fault", "nan", "--fault-call", "9999"}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, run({"--fault", "nan", "--fault-rank", "1"}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, run({"--fault-step", "0"}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, run({"--dtype", "int8"}));
        QVERIFY(filesIn(scratch.folder).empty());
        run({"--fault", "nan", "--fault-call", "Torch.matmul.2.forward"});
        const QMap<QString, QByteArray> files = filesIn(scratch.folder);
        QCOMPARE(files.size(), 7);
        const QJsonValue cause = QJsonDocument::fromJson(files["truth.json"]).object().value("root_cause");
        QCOMPARE(cause["api"].toString(), "Torch.matmul.2.forward");
        QCOMPARE(cause["norm_change"].toString(), "Infinity");
    }
};

STEPSCOPE_SUITE(DumpSimulatorTest);

} // namespace
} // namespace tests::dump_simulation

#include "dump_simulator_test.moc"
