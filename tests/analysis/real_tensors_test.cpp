// Extra checks on files that PyTorch and msprobe wrote, which do not ship with the project.
#include "analysis/tensors/tensor_metrics.h"
#include "importers/tables/csv_reader.h"
#include "importers/tensors/tensor_file.h"
#include "model/dump.h"
#include "tests/support/suite.h"
#include "tests/support/tensor_files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tests {

class RealTensorsTest : public QObject {
    Q_OBJECT

    const QString m_root = STEPSCOPE_SOURCE "/../shared/data/msprobe/";

    static model::OpenedTensor openIn(const QString& run, const QString& name) {
        const QDir step(run + "/step0");
        return importers::openTensor(
            step.filePath(step.entryList({"proc*"}).value(0) + "/dump_tensor_data/" + name));
    }

private Q_SLOTS:
    void init() {
        if (!QFileInfo::exists(m_root))
            QSKIP("the real dumps are not in ../shared/data");
    }

    void viewsHaveTheValuesThatPyTorchSaw() {
        const QDir folder(m_root + "tensor_dtypes/extra_tensors");
        QFile file(folder.filePath("values.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject all = QJsonDocument::fromJson(file.readAll()).object();
        QCOMPARE(all.size(), 9);
        for (const QString& name : all.keys()) {
            QVERIFY(importers::isTensorFile(folder.filePath(name)));
            const model::OpenedTensor opened = importers::openTensor(folder.filePath(name));
            QVERIFY2(opened.tensor, opened.error.c_str());
            QCOMPARE(opened.tensor->dtype, model::plainDtype(all[name]["dtype"].toString().toStdString()));
            Extents shape;
            for (const QJsonValue length : all[name]["shape"].toArray())
                shape.push_back(length.toInteger());
            QCOMPARE(opened.tensor->shape, shape);
            std::vector<double> expected;
            for (const QJsonValue value : all[name]["values"].toArray())
                expected.push_back(value.toDouble(std::nan("")));
            std::vector<double> values(static_cast<std::size_t>(opened.tensor->size));
            QCOMPARE(opened.tensor->read(0, values), "");
            QVERIFY2(std::ranges::equal(values, expected, sameNumber), qPrintable(name));
        }
    }

    void metricsAreMsprobes_data() {
        QTest::addColumn<int>("rows");
        QTest::newRow("tensor_fp32") << 109;
        QTest::newRow("tensor_dtypes") << 54;
        QTest::newRow("mindspore_npy") << 47;
    }

    void metricsAreMsprobes() {
        using State = model::TensorMetrics::State;
        const QString folder = m_root + QTest::currentDataTag();
        importers::CsvReader csv(folder + "/reference/compare_step0_rank0.csv");
        const auto cell = [&](std::string_view title) {
            return QString::fromStdString(std::string(csv.written(csv.column({title}))));
        };
        int compared = 0;
        while (csv.next()) {
            if (cell("MaxAbsErr") == "unsupported")
                continue;
            const QStringList files = cell("Data_name").split('\'');
            const model::OpenedTensor target = openIn(folder + "/target", files.value(1));
            const model::OpenedTensor golden = openIn(folder + "/golden", files.value(3));
            QCOMPARE(target.error + golden.error, "");
            const model::TensorMetrics ours = analysis::compareTensors(*target.tensor, *golden.tensor, 1);
            ++compared;
            QCOMPARE(ours.state, cell("Cosine") == "shape unmatched" ? State::ShapesDiffer
                                 : cell("Cosine") == "unsupported"   ? State::OneElement
                                                                     : State::Compared);
            // msprobe rounds to 12 decimals, and a cosine near 1 to 6.
            const std::tuple<const char*, double, double> figures[] = {
                {"Cosine", ours.cosine, 1e-6},
                {"EucDist", ours.distance, 1e-10},
                {"MaxAbsErr", ours.maxAbsError, 1e-10},
                {"MaxRelativeErr", ours.maxRelativeError, 1e-10},
                {"One Thousandth Err Ratio", ours.withinThousandth, 0},
                {"Five Thousandths Err Ratio", ours.withinFiveThousandths, 0}};
            for (const auto& [title, figure, tolerance] : figures) {
                bool isNumber = false;
                const double theirs = cell(title).toDouble(&isNumber);
                QVERIFY2(
                    !isNumber || std::abs(figure - theirs) <= 1e-12 + tolerance * std::abs(theirs),
                    qPrintable(QString("%1 of %2 is %3").arg(title, files.value(1)).arg(figure, 0, 'g', 15)));
            }
        }
        QTEST(compared, "rows");
    }
};

STEPSCOPE_SUITE(RealTensorsTest);

} // namespace tests

#include "real_tensors_test.moc"
