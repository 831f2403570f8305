// Extra checks against msprobe's own results, which do not ship with the project.
#include "analysis/msprobe/first_difference.h"
#include "analysis/msprobe/overflow_check.h"
#include "analysis/tensors/tensor_metrics.h"
#include "exporters/msprobe_files.h"
#include "importers/msprobe/mapping_reader.h"
#include "importers/tables/csv_reader.h"
#include "importers/tensors/tensor_file.h"
#include "tests/support/small_dumps.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QDirIterator>
#include <QRegularExpression>

#include <cmath>

namespace tests {

class MsprobeReferencesTest : public QObject {
    Q_OBJECT

    static QString data(const QString& path) { return STEPSCOPE_SOURCE "/../shared/data/msprobe/" + path; }

    static QByteArray contents(const QString& path) {
        QFile file(data(path));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray("missing");
    }

    // The only one in or below that folder.
    static model::DumpPtr dumpIn(const QString& folder) {
        model::Diagnostics diagnostics;
        return importers::msprobe::readDump(
            QDirIterator(data(folder), {"dump.json"}, QDir::Files, QDirIterator::Subdirectories).next(),
            diagnostics);
    }

    static model::OpenedTensor tensorOf(const model::Dump& dump, const model::DumpValue& value) {
        const QString name = QString::fromStdString(std::string(dump.strings[value.file]));
        return importers::openTensor(QFileInfo(dump.path.c_str()).path() + "/dump_tensor_data/" + name,
                                     dump.strings[value.dtype]);
    }

    static void compareTensors(analysis::PairedDumps& pair) {
        pair.metrics.resize(pair.partners.size());
        for (std::size_t row = 0; row < pair.partners.size(); ++row) {
            if (!pair.partnerOf(row))
                continue;
            const model::OpenedTensor ours = tensorOf(*pair.target, pair.target->values[row]);
            const model::OpenedTensor theirs = tensorOf(*pair.golden, *pair.partnerOf(row));
            if (ours.tensor && theirs.tensor)
                pair.metrics[row] = analysis::compareTensors(*ours.tensor, *theirs.tensor, 1);
        }
    }

    static bool sameCell(const std::string& column, QString got, QString wanted) {
        if (column == "Err_message") { // the levels, in order
            static const QRegularExpression sentence(R"(: [^"]*")");
            return got.remove(sentence) == wanted.remove(sentence);
        }
        bool gotNumber = false;
        bool wantedNumber = false;
        const double ours = got.section('%', 0, 0).toDouble(&gotNumber);
        const double theirs = wanted.section('%', 0, 0).toDouble(&wantedNumber);
        return got == wanted || (gotNumber && wantedNumber && got.endsWith('%') == wanted.endsWith('%') &&
                                 std::abs(ours - theirs) <= 1e-5 * std::abs(theirs) + 1e-9);
    }

    static void compareFiles(const QString& path, const QString& reference, bool targetOnly) {
        importers::CsvReader ours(path);
        importers::CsvReader theirs(reference);
        QCOMPARE(ours.header(), theirs.header());
        int rows = 0;
        for (; theirs.next(); ++rows) {
            QVERIFY(ours.next());
            for (std::size_t index = 0; index < ours.header().size(); ++index) {
                if (targetOnly && !ours.header()[index].starts_with("NPU"))
                    continue;
                const QString got = QString::fromStdString(std::string(ours.written({index})));
                const QString wanted = QString::fromStdString(std::string(theirs.written({index})));
                QVERIFY2(sameCell(ours.header()[index], got, wanted),
                         qPrintable(QString("row %1, %2: %3, not %4")
                                        .arg(rows)
                                        .arg(ours.header()[index].c_str(), got, wanted)));
            }
        }
        QVERIFY(rows > 0 && !ours.next());
    }

private Q_SLOTS:
    void init() {
        if (!QFileInfo::exists(data({})))
            QSKIP("msprobe's results are not in ../shared/data");
    }

    void resultFiles_data() {
        QTest::addColumn<QString>("unit");
        QTest::addColumn<QString>("option");
        const auto add = [](const QString& tag, const QString& unit, const QString& option = {}) {
            QTest::newRow(qPrintable(tag)) << unit << option;
        };
        for (const QString name :
             {"identical", "l1_only", "md5", "mindspore_npy", "nan_behind_mask", "nan_inf", "stats_drift",
              "structure_shift", "tensor_dtypes", "tensor_fp32"})
            add(name + "/compare_step0_rank0", "step0");
        add("stats_drift/compare_step1_rank0", "step1");
        add("stats_drift/compare_step1_fuzzy", "step1", "fm");
        add("two_ranks/compare_step0_rank0", "step0/rank0");
        add("two_ranks/compare_step0_rank1", "step0/rank1");
        add("mindspore_npy/cross_api_mapping", "step0", "am");
        add("mindspore_npy/cross_cell_mapping", "step0", "cm");
        add("mindspore_npy/cross_data_mapping", "step0", "dm");
        add("ms_vs_pt_public/compare", "");
        add("ms_vs_pt_public/compare_layer_mapping", "", "lm");
    }

    void resultFiles() {
        using enum importers::msprobe::MappingKind;
        QFETCH(QString, unit);
        QFETCH(QString, option);
        const QString folder = QString(QTest::currentDataTag()).section('/', 0, 0);
        const QString name = QString(QTest::currentDataTag()).section('/', 1);
        model::NameMapping mapping;
        model::Diagnostics diagnostics;
        if (option == "am" || option == "cm")
            readMapping(option == "am" ? Api : Cell, {}, mapping, diagnostics);
        if (option == "dm" || option == "lm") {
            const QString file =
                data(folder + (option == "dm" ? "/data_mapping.yaml" : "/layer_mapping.yaml"));
            readMapping(importers::msprobe::kindOfMappingFile(file).value(), file, mapping, diagnostics);
        }
        QVERIFY(diagnostics.empty());
        analysis::PairedDumps pair = small::paired(
            dumpIn(folder + "/target/" + unit),
            dumpIn(folder + (name.startsWith("cross") ? "/golden_pytorch/" : "/golden/") + unit), mapping);
        analysis::FuzzyMatches fuzzy;
        if (option == "fm") {
            fuzzy = analysis::matchFuzzily(*pair.target, *pair.golden);
            pair.partners = fuzzy.partners;
        }
        if (pair.mode == model::DumpMode::Tensors)
            compareTensors(pair);
        const Scratch out;
        const exporters::WrittenFiles files = exporters::writeMsprobeResult(
            out.path(), {}, analysis::msprobeResult(pair, {}, fuzzy.lostRows), exporters::ResultFormat::Csv);
        QCOMPARE(files.paths.size(), 1);
        // Fuzzily on statistics, msprobe 26.0.0 shifts the golden's cells by a column and so loses its pairs.
        compareFiles(files.paths[0], data(folder + "/reference/" + name + ".csv"), option == "fm");
    }

    void firstDifference() {
        std::vector<analysis::PairedDumps> ranks;
        for (const QString rank : {"rank0", "rank1"}) {
            const auto target = std::make_shared<model::Dump>(*dumpIn("two_ranks/target/step0/" + rank));
            target->rank = static_cast<int>(ranks.size());
            ranks.push_back(small::paired(target, dumpIn("two_ranks/golden/step0/" + rank)));
            QBuffer out;
            out.open(QIODevice::WriteOnly);
            analysis::writeCallComparison(out, ranks.back());
            const QStringList ours = QString(out.data()).split('"');
            const QStringList theirs =
                QString(contents("two_ranks/reference/first_difference/compare_result_" + rank + ".json"))
                    .split('"');
            QCOMPARE(ours.size(), theirs.size());
            for (qsizetype index = 0; index < ours.size(); ++index) // msprobe's differences lose last digits
                QVERIFY2(sameCell({}, ours[index], theirs[index]),
                         qPrintable(ours[index] + ", not " + theirs[index]));
        }
        QCOMPARE(QByteArray::fromStdString(analysis::findFirstDifference(ranks).json),
                 contents("two_ranks/reference/first_difference/diff_analyze.json"));
    }

    void overflowCheck() {
        for (const QString name : {"nan_inf", "nan_behind_mask"}) {
            const std::array dumps{dumpIn(name + "/target")};
            QCOMPARE(
                QByteArray::fromStdString(analysis::checkOverflow(dumps, importers::msprobe::entryText).json)
                    .split('\n'),
                contents(name + "/reference/anomaly_analyze.json").split('\n'));
        }
    }
};

STEPSCOPE_SUITE(MsprobeReferencesTest);

} // namespace tests

#include "msprobe_references_test.moc"
