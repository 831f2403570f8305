// Which steps and ranks of two runs meet, and how two dumps of different kinds are paired.
#include "analysis/accuracy/dump_pairing.h"
#include "tests/support/small_dumps.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"
#include "tests/support/tensor_files.h"

namespace tests {

class DumpPairingTest : public QObject {
    Q_OBJECT

    // "3.1" is step 3 of rank 1, and ".0" has no step.
    static model::DumpRun runOf(const QString& units) {
        model::DumpRun run;
        for (const QString& unit : units.split(' '))
            run.sources.push_back(
                {.step = unit.startsWith('.') ? std::nullopt : std::optional(unit.section('.', 0, 0).toInt()),
                 .rank = unit.section('.', 1).toInt(),
                 .path = unit.toStdString()});
        return run;
    }

private Q_SLOTS:
    void stepsAndRanksMeetByNumberOrElseInOrder() {
        // The target, the golden, their pairs, and each diagnostic's severity, place and count.
        const std::array<const char*, 4> cases[] = {
            {"0.0 0.1 1.0 1.1", "0.0 0.1 1.0 1.1", "0.0=0.0 0.1=0.1 1.0=1.0 1.1=1.1", ""},
            {"0.0 1.0 2.0", "2.0 3.0", "2.0=2.0", "W0.0x2 W3.0x1"},
            {"0.0 0.2", "0.0 0.1 0.2", "0.0=0.0 0.2=0.2", "W0.1x1"},
            {"0.0 0.1 1.0", "0.0 1.0 1.1", "0.0=0.0 1.0=1.0", "W0.1x1 W1.1x1"},
            {"10.0 11.0 12.0", "0.0 1.0", "10.0=0.0 11.0=1.0", "W12.0x1 N10.0x1"},
            {"0.8 0.9", "0.0 0.1", "0.8=0.0 0.9=0.1", "N0.8x1"},
            {".0", "4.0 5.0", ".0=4.0", "W5.0x1"},
            {"0.0 1.1", "0.1 1.0", "", "W0.0x2 W0.1x2"}};
        for (const auto& [target, golden, expected, expectedSaid] : cases) {
            const analysis::RunQuestion question{runOf(target), runOf(golden)};
            model::Diagnostics diagnostics;
            QStringList pairs;
            QStringList said;
            for (const analysis::SourcePair& pair : analysis::pairSources(question, diagnostics))
                pairs << QString::fromStdString(question.target.sources[pair.target].path + '=' +
                                                question.golden->sources[*pair.golden].path);
            for (const model::Diagnostic& one : diagnostics)
                said << QString::fromStdString("NWE"[static_cast<int>(one.severity)] + one.file + 'x' +
                                               std::to_string(one.count));
            QCOMPARE(pairs.join(' '), expected);
            QCOMPARE(said.join(' '), expectedSaid);
        }
    }

    void eachWayOfMatchingTakesHandPairs() {
        using enum analysis::MatchBy;
        const model::DumpPtr target = small::dump(small::calls({"Torch.exp.1.forward"}));
        const model::DumpPtr golden =
            small::dump(small::calls({"Torch.exp.0.forward", "Torch.log.0.forward"}));
        model::Diagnostics said;
        for (const analysis::MatchBy by : {Alignment, Name, FuzzyName}) {
            QCOMPARE(analysis::pairDumps(target, golden, {by}, 1, said)->partners.at(0),
                     by == Name ? model::noIndex : 0);
            const analysis::Matching byHand{by, {}, {{"Torch.exp.1.forward", "Torch.log.0.forward"}}};
            QCOMPARE(analysis::pairDumps(target, golden, byHand, 1, said)->partners.at(0), 1);
        }
        QCOMPARE(analysis::pairDumps(target, nullptr, {}, 1, said)->partners.at(0), model::noIndex);
        QCOMPARE(saidIn(said), "");
    }

    void aMissingOrDamagedTensorCostsItsOwnRow() {
        using State = model::TensorMetrics::State;
        const std::array<Scratch, 2> folders;
        std::vector<std::shared_ptr<model::Dump>> dumps;
        const std::string tensor = npyFile("|u1", {2}, "\1\2");
        for (const Scratch& folder : folders) {
            QStringList outputs;
            for (const QString name : {"gone.npy", "cut.npy", "good.npy"}) {
                outputs << small::tensor("2", "torch.uint8", R"(,"data_name":")" + name + '"');
                folder.write("dump_tensor_data/" + name, tensor);
            }
            dumps.push_back(
                small::dump(folder, {small::call("Torch.split.0.forward", {}, outputs.join(','))}));
            dumps.back()->mode = model::DumpMode::Tensors;
        }
        QVERIFY(QFile::remove(folders[0].path("dump_tensor_data/gone.npy")));
        folders[1].write("dump_tensor_data/cut.npy", tensor.substr(0, tensor.size() - 1));
        model::Diagnostics said;
        const auto pair = analysis::pairDumps(dumps[0], dumps[1], {}, 2, said);
        QVERIFY(pair->metrics.at(0).state == State::Unreadable &&
                pair->metrics.at(1).state == State::Unreadable);
        QCOMPARE(pair->metrics.at(2).state, State::Compared);
        VERIFY_SAID(said, "gone.npy");
        QCOMPARE(said.at(0).count, 2);

        dumps[1]->mode = model::DumpMode::Checksums;
        QCOMPARE(analysis::pairDumps(dumps[0], dumps[1], {}, 1, said)->mode, model::DumpMode::Statistics);
        VERIFY_SAID(said, "so they are compared by");
    }
};

STEPSCOPE_SUITE(DumpPairingTest);

} // namespace tests

#include "dump_pairing_test.moc"
