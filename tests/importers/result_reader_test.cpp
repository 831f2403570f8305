// msprobe's result files, current and older, as CSV and as workbooks.
#include "exporters/xlsx_exporter.h"
#include "importers/msprobe/dump_reader.h"
#include "importers/msprobe/result_reader.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tests {

class ResultReaderTest : public QObject {
    Q_OBJECT
    using Verdict = model::RecordedComparison::Verdict;
    using State = model::TensorMetrics::State;

    static QString describe(const model::Dump& dump, std::size_t index, bool withNumbers = true,
                            bool withChecksum = false) {
        const model::DumpValue& value = dump.values.at(index);
        std::string text(dump.strings[dump.calls[value.call].name]);
        for (const model::StringId part :
             {value.path, value.dtype, value.shape, withChecksum ? value.checksum : 0})
            text.append(part != 0 ? "|" : "").append(dump.strings[part]);
        text += {'|', "IPO"[static_cast<int>(value.role)], "0tso"[static_cast<int>(value.kind)],
                 "?-+"[static_cast<int>(value.gradient)]};
        for (const model::Stat stat : model::allStats)
            text += withNumbers ? '|' + model::pythonText(value[stat], dump.strings) : "";
        return QString::fromStdString(text);
    }

    model::DumpPtr read(const std::string& text, const QString& name = "result.csv") {
        m_said.clear();
        return importers::msprobe::readResult(m_scratch.write(name, text), m_said);
    }

    // Every value that the result names is as in the dump.
    static void compareWithDump(const model::Dump& rebuilt, const QString& path, bool isTarget) {
        model::Diagnostics diagnostics;
        const auto dump = importers::msprobe::readDump(path, diagnostics);
        QVERIFY2(dump, qPrintable(path));
        const bool checksums = dump->mode == model::DumpMode::Checksums;
        QStringList values;
        for (std::size_t index = 0; index < dump->values.size(); ++index)
            values << describe(*dump, index, !checksums, checksums);
        for (std::size_t index = 0; index < rebuilt.values.size(); ++index) {
            const QString value = describe(rebuilt, index, !checksums, checksums);
            QVERIFY2(values.contains(value), qPrintable(path + ' ' + value));
        }
        QCOMPARE(rebuilt.mode, dump->mode);
        QVERIFY(rebuilt.values.empty() || rebuilt.framework == dump->framework);
        if (!isTarget || rebuilt.calls.size() != dump->calls.size())
            return;
        const auto frames = [](const model::Dump& side, std::size_t call) {
            std::string text;
            for (const model::StringId frame : side.stackOf(side.calls[call]))
                text.append(side.strings[frame]).append(1, '|');
            return QString::fromStdString(text);
        };
        for (std::size_t call = 0; call < dump->calls.size(); ++call)
            QCOMPARE(frames(rebuilt, call), frames(*dump, call));
    }

    Scratch m_scratch;
    model::Diagnostics m_said;
    const std::string m_titles =
        "NPU Name,Bench Name,NPU Dtype,Bench Dtype,NPU Tensor Shape,Bench Tensor Shape,";

private Q_SLOTS:
    void statisticsGiveBothSides() {
        const auto dump = read(
            m_titles + "NPU Requires_grad,NPU max,NPU min,Bench max,Result,Err_message,NPU_Stack_Info\n" +
                R"x(Module.output.Head.forward.0.input.0,Module.output.Head.forward.1.input.0,Float16,Float16,"[2, 4]","[2, 4]",TRUE,2, -inf,Nan,error,"[""error: a"", ""warning: b""]","['File a.py, \n f(\'x\')', ""it's""]"
Module.output.Head.forward.0.kwargs.mode,N/A,<class 'str'>,N/A,[],N/A,N/A,nan,nan,N/A,pass,[],N/A
Module.output.Head.forward.0.output.0,Module.other.Head.forward.0.output.0,Int64,None,[1],None,False,81064793292668937,None,None,warning,[],N/A
Module.output.Head.parameters_grad.0.weight,Module.output.Head.forward.1.parameters.weight,Float16,Float16,[1],[1],N/A,1e-05,oops,3.0,pass,[],N/A
total,,,,,,,,,,,,
)x",
            "compare_result_rank12_20250101.csv");
        QVERIFY(dump);
        const model::RecordedComparison& recorded = *dump->recorded;
        QCOMPARE(describe(*dump, 0),
                 "Module.output.Head.forward.0|input.0|Float16|[2, 4]|It+|2.0|-inf|None|None");
        QCOMPARE(describe(*dump, 1),
                 "Module.output.Head.forward.0|input.mode|<class 'str'>|[]|Is?|nan|nan|None|None");
        QCOMPARE(describe(*dump, 2),
                 "Module.output.Head.forward.0|output.0|Int64|[1]|Ot-|81064793292668937|None|None|None");
        QCOMPARE(describe(*dump, 3),
                 "Module.output.Head.parameters_grad.0|weight|Float16|[1]|Ot?|1e-05|None|None|None");
        QCOMPARE(recorded.partners, (model::Partners{0, model::noIndex, 2, 1}));
        QCOMPARE(recorded.golden->calls[0].endValue, 2U);
        QCOMPARE(describe(*recorded.golden, 0),
                 "Module.output.Head.forward.1|input.0|Float16|[2, 4]|It?|nan|None|None|None");
        QCOMPARE(recorded.verdicts[2].verdict, Verdict::Warning);
        QCOMPARE(dump->strings[recorded.verdicts[0].message], "error: a\nwarning: b");
        QCOMPARE(dump->strings[dump->stackOf(dump->calls[1])[0]], "File a.py, \n f('x')");
        QCOMPARE(dump->strings[dump->stacks[0].at(1)], "it's");
        QVERIFY(dump->rank == 12 && dump->level == "L0" && dump->framework == model::Framework::MindSpore);
        QCOMPARE(m_said.size(), 2U);
        QVERIFY(QString::fromStdString(m_said[1].message).contains(R"("oops" in column "NPU min")"));
    }

    void tensorMetricsKeepTheirStates() {
        std::string text =
            m_titles + "Cosine,EucDist,MaxAbsErr,One Thousandth Err Ratio,NPU max,NPU l2norm,Data_name\n";
        int number = 0;
        for (const char* cells :
             {"0.5,3.0,2.0,25%,1.0,4.0,", "unsupported,unsupported,2.0,unsupported,-3.0,-3.0,",
              "shape unmatched,,shape unmatched,,1,1,", "N/A,N/A,N/A,N/A,Nan,Nan,",
              R"(unsupported,,unsupported,,1,1,"['-1', '-1']")",
              R"(unsupported,,unsupported,,1,1,"['a.pt', 'a.pt']")"}) {
            const std::string name = "Torch.add.0.forward.input." + std::to_string(number++) + ',';
            text += name + name + "torch.float32,torch.float32,[2],[2]," + cells + '\n';
        }
        const auto dump = read(text);
        QVERIFY(dump && m_said.empty());
        const std::vector<model::TensorMetrics>& metrics = dump->recorded->metrics;
        std::vector<State> states;
        std::ranges::transform(metrics, std::back_inserter(states), &model::TensorMetrics::state);
        QCOMPARE(states, (std::vector{State::Compared, State::OneElement, State::ShapesDiffer,
                                      State::NonFiniteDiffer, State::NoFile, State::Unreadable}));
        QVERIFY(metrics[0].cosine == 0.5 && metrics[0].distance == 3 && metrics[0].withinThousandth == 0.25);
        QVERIFY(metrics[0].targetNorm == 4 && metrics[1].targetNorm == 3);
    }

    void olderResultsRead() {
        const auto dump =
            read("NPU Name,Bench Name,NPU Tensor Dtype,NPU Tensor Shape,Cosine,MaxAbsErr,NPU l2norm,Bench "
                 "l2norm,Accuracy Reached or Not\n"
                 "Torch_add_0_forward_input.0,Torch_add_0_forward_input.0,torch.float32,\"(4,)\",0,4,3,4,No\n"
                 "Torch_add_0_forward_output,Nan,torch.float32,\"(4, 2)\",Nan,Nan,inf\t,Nan,Yes\n");
        QVERIFY(dump && m_said.empty());
        QCOMPARE(describe(*dump, 0, false), "Torch_add_0_forward|input.0|torch.float32|[4]|It?");
        QCOMPARE(describe(*dump, 1),
                 "Torch_add_0_forward|output|torch.float32|[4, 2]|Ot?|None|None|None|inf");
        QCOMPARE(dump->recorded->partners, (model::Partners{0, model::noIndex}));
        QCOMPARE(dump->recorded->metrics[0].distance, 5.0);
        QCOMPARE(dump->recorded->verdicts[0].verdict, Verdict::Error);
    }

    void aWorkbookGoesOnInItsNextSheet() {
        const auto sheet = [](const std::string& name,
                              const std::vector<std::pair<std::string, model::Cell>>& cells) {
            model::Table table{.name = name, .rowCount = 1};
            for (const auto& cell : cells)
                table.columns.push_back(
                    {cell.first, cell.first, model::Unit::Text, [cell](std::size_t) { return cell.second; }});
            return table;
        };
        const auto part = [&](const std::string& name, const std::string& row, const model::Cell& checksum) {
            return sheet(
                name,
                {{"NPU Name", row}, {"Bench Name", row}, {"NPU MD5", checksum}, {"Result", "Different"}});
        };
        const QString path = m_scratch.path("result.xlsx");
        QCOMPARE(exporters::writeWorkbook(
                     path, {sheet("notes", {{"who", "me"}}),
                            part("part_0", "Torch.add.0.forward.input.0", "f50a0667"),
                            part("part_1", "Torch.add.0.forward.output.0", std::int64_t{123456})}),
                 "");
        QVERIFY(importers::msprobe::isResultFile(path));
        m_said.clear();
        const auto dump = importers::msprobe::readResult(path, m_said);
        QVERIFY(dump && m_said.empty() && dump->mode == model::DumpMode::Checksums);
        QCOMPARE(dump->values.size(), 2U);
        QCOMPARE(dump->strings[dump->values[1].checksum], "00123456");
    }

    void otherFilesAndSortedRowsAreReported() {
        for (const char* text :
             {"", "Name,Duration\na,1\n", "PK\x03\x04 no more", R"({"NPU Name":"a","Bench Name":"a"})"}) {
            QVERIFY(!read(text));
            QCOMPARE(m_said.back().severity, model::Severity::Error);
            QVERIFY(!importers::msprobe::isResultFile(m_scratch.path("result.csv")));
        }
        const auto dump = read("NPU Name,Bench "
                               "Name,Result\nT.a.0.forward.output.0,N/A,error\nT.b.0.forward.input.0,N/"
                               "A,pass\nT.a.0.forward.input.0,N/A,warning\n");
        QCOMPARE(warningsIn(m_said), 1);
        QCOMPARE(dump->rowName(dump->values[1]), "T.a.0.forward.output.0");
        QCOMPARE(dump->recorded->verdicts[1].verdict, Verdict::Error);
    }

    void realResultsAgreeWithTheirDumps() {
        const QDir data(STEPSCOPE_SOURCE "/../shared/data/msprobe");
        if (!data.exists())
            QSKIP("the real dumps are not in ../shared/data");
        int results = 0;
        for (QDirIterator files(data.path(), {"expected.json"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile notes(files.next());
            QVERIFY(notes.open(QIODevice::ReadOnly));
            const QDir folder = files.fileInfo().dir();
            for (const QJsonValue entry : QJsonDocument::fromJson(notes.readAll())["reference"].toArray()) {
                const QString path = folder.filePath(entry["csv"].toString());
                const auto dumpOf = [&](const char* side) {
                    return folder.filePath(entry[side].toString() + "/dump.json");
                };
                QVERIFY(importers::msprobe::isResultFile(path));
                m_said.clear();
                const auto dump = importers::msprobe::readResult(path, m_said);
                QVERIFY2(dump && m_said.empty(), qPrintable(path));
                QCOMPARE(std::ssize(dump->values), entry["rows"].toInt());
                QCOMPARE(std::ranges::count(dump->recorded->verdicts, Verdict::Error,
                                            &model::RecordedComparison::Judgement::verdict),
                         entry["error"].toInt());
                compareWithDump(*dump, dumpOf("target"), true);
                compareWithDump(*dump->recorded->golden, dumpOf("golden"), false);
                ++results;
            }
        }
        QVERIFY(results >= 14);
    }
};

STEPSCOPE_SUITE(ResultReaderTest);

} // namespace tests

#include "result_reader_test.moc"
