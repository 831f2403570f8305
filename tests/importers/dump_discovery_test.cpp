// Dumps and tensors are found at whatever level they are dropped, and grouped into runs.
#include "importers/discovery.h"
#include "importers/msprobe/dump_runs.h"
#include "importers/side_names.h"
#include "tests/support/small_dumps.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"
#include "tests/support/tensor_files.h"

#include <archive.h>
#include <archive_entry.h>

namespace tests {

class DumpDiscoveryTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    importers::Discovery m_found;
    const std::string m_dump =
        R"({"dump_data_dir":null,"data":{)" + small::call("Torch.exp.0.forward").toStdString() + "}}";
    const std::string m_tensor = npyFile("|u1", {2}, "\3\4");

    void writeDumps(const QStringList& folders) const {
        for (const QString& folder : folders)
            m_scratch.write(folder + "/dump.json", m_dump);
    }

    static std::string zipOf(const std::map<std::string, std::string>& files) {
        std::string bytes(1 << 16, '\0');
        std::size_t used = 0;
        archive* out = archive_write_new();
        archive_write_set_format_zip(out);
        archive_write_open_memory(out, bytes.data(), bytes.size(), &used);
        for (const auto& [name, content] : files) {
            archive_entry* entry = archive_entry_new();
            archive_entry_set_pathname(entry, name.c_str());
            archive_entry_set_filetype(entry, AE_IFREG);
            archive_write_header(out, entry);
            archive_write_data(out, content.data(), content.size());
            archive_entry_free(entry);
        }
        archive_write_free(out);
        return bytes.substr(0, used);
    }

    // "name: step.rank ...; ..." of what could be loaded.
    QString runsAt(QStringList paths) {
        for (QString& path : paths)
            path = m_scratch.path(path);
        m_found = importers::discover(paths);
        QStringList runs;
        for (const model::DumpRun& run : m_found.dumps) {
            runs << QString::fromStdString(run.name) + ':';
            for (const model::DumpSource& source : run.sources) {
                if (const model::DumpPtr dump = source.load(m_found.diagnostics, {}))
                    runs.back() +=
                        QString(" %1.%2").arg(dump->step ? QString::number(*dump->step) : "").arg(dump->rank);
            }
        }
        return runs.join("; ");
    }

private Q_SLOTS:
    void anyLevelOfARunOpens() {
        writeDumps({"a/run/step2/rank9", "a/run/step2/rank10", "a/run/step10/rank9"});
        m_scratch.write("a/run/step2/rank9/stack.json", "{}");
        m_scratch.write("a/run/step2/rank9/dump_tensor_data/x.npy", m_tensor);
        QCOMPARE(runsAt({"a"}), "run: 2.9 2.10 10.9");
        QCOMPARE(runsAt({"a/run/step10", "a/run/step2", "a/run"}), "run: 2.9 2.10 10.9");
        QCOMPARE(runsAt({"a/run/step2/"}), "run: 2.9 2.10");
        for (const QString part : {"", "/dump.json", "/stack.json", "/dump_tensor_data"}) {
            QCOMPARE(runsAt({"a/run/step2/rank9" + part}), "run: 2.9");
            QCOMPARE(saidIn(m_found.diagnostics), "");
            QVERIFY(m_found.jobs.empty());
        }
    }

    void everyLayoutHasItsStepsAndRanks() {
        writeDumps({"b/bare", "b/mixed/pynative/step1/rank0", "b/now/step0/proc812", "b/older/step3/rank",
                    "nodes/node1/step0/rank0", "nodes/node2/step0/rank8", "twice/step0/proc7",
                    "twice/step0/proc9"});
        QCOMPARE(runsAt({"b"}), "bare: .0; mixed: 1.0; now: 0.0; older: 3.0");
        QCOMPARE(runsAt({"nodes"}), "nodes: 0.0 0.8");
        QCOMPARE(runsAt({"twice"}), "twice: 0.0 0.1");
        VERIFY_SAID(m_found.diagnostics, "proc9: Another folder");
        m_scratch.write("renamed/npu.json", m_dump);
        m_scratch.write("packed/dump.json.gz", gzipped(m_dump));
        QCOMPARE(runsAt({"renamed/npu.json", "packed"}), "packed: .0; npu.json: .0");
    }

    void twoRunsSayWhichIsTheGolden() {
        writeDumps({"npu/bench/step0/rank0", "npu/mine/step0/rank0"});
        QCOMPARE(runsAt({"npu"}), "bench: 0.0; mine: 0.0");
        QVERIFY(importers::looksLikeBaseline(m_found.dumps[0].path, m_found.dumps[1].path));
        QVERIFY(!importers::looksLikeBaseline(m_found.dumps[1].path, m_found.dumps[0].path));
    }

    void aTensorOpensOnlyIfItIsNamed() {
        m_scratch.write("lone/x.npy", m_tensor);
        m_scratch.write("lone/cut.npy", m_tensor.substr(0, 20));
        QCOMPARE(runsAt({"lone"}), "");
        QCOMPARE(runsAt({"lone/x.npy"}), "x.npy: .0");
        const model::DumpPtr dump = m_found.dumps[0].sources[0].load(m_found.diagnostics, {});
        QCOMPARE(dump->values.at(0)[model::Stat::Norm].number(), 5.0);
        QVERIFY(dump->openTensor(*dump, dump->values[0]).tensor);
        QCOMPARE(runsAt({"lone/cut.npy"}), "cut.npy:");
        VERIFY_SAID(m_found.diagnostics, "cut.npy: ");
    }

    void anArchiveOpensLikeItsFolder() {
        const QString output = small::tensor("4", "torch.uint8", R"(,"data_name":"x.npy")");
        const std::string dump = R"({"data":{)" + small::call("a.0.forward", {}, output).toStdString() + "}}";
        m_scratch.write("both.zip", zipOf({{"golden/step1/rank2/dump.json", dump},
                                           {"golden/step1/rank2/construct.json", R"({"a.0.forward":"M"})"},
                                           {"golden/step1/rank2/stack.json", R"({"a.0.forward":["f"]})"},
                                           {"golden/step1/rank2/dump_tensor_data/x.npy", m_tensor},
                                           {"target/step1/rank2/dump.json", m_dump}}));
        QCOMPARE(runsAt({"both.zip"}), "golden: 1.2; target: 1.2");
        const model::DumpPtr golden = m_found.dumps[0].sources[0].load(m_found.diagnostics, {});
        QCOMPARE(saidIn(m_found.diagnostics), "");
        QVERIFY(golden->structure.size() == 1 && golden->stacks.size() == 1);
        QVERIFY(golden->openTensor(*golden, golden->values.at(0)).tensor);
        m_scratch.write("flat.zip", zipOf({{"dump.json", m_dump}}));
        QCOMPARE(runsAt({"flat.zip"}), "flat.zip: .0");
    }
};

STEPSCOPE_SUITE(DumpDiscoveryTest);

} // namespace tests

#include "dump_discovery_test.moc"
