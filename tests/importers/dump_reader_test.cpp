// Reading dump.json and the files beside it: whole, older, cut off, damaged, and saved in other ways.
#include "tests/support/small_dumps.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"

#include <QStringEncoder>

namespace tests {

class DumpReaderTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    model::Diagnostics m_said;

    model::DumpPtr read(const QByteArray& text, const QString& name = "dump.json") {
        m_said.clear();
        QFile::remove(m_scratch.path(name)); // overwriting would wait for the disk
        return importers::msprobe::readDump(m_scratch.write(name, text.toStdString()), m_said);
    }
    static QByteArray fileOf(const QStringList& entries, const QString& head = R"("task":"statistics",)") {
        return ('{' + head + "\n \"data\": {\n  " + entries.join(",\n  ") + "\n }\n}").toUtf8();
    }
    static QString text(const model::Dump& dump, model::StringId id) {
        return QString::fromUtf8(dump.strings[id]);
    }

    // For each call, its name and then each value's path, dtype, shape and statistics.
    static QStringList contents(const model::DumpPtr& dump) {
        QStringList calls;
        for (std::size_t index = 0; dump && index < dump->calls.size(); ++index) {
            QString line = text(*dump, dump->calls[index].name);
            for (const model::DumpValue& value : dump->valuesOf(dump->calls[index])) {
                line += '|' + text(*dump, value.path) + ' ' + text(*dump, value.dtype) + ' ' +
                        text(*dump, value.shape);
                for (const model::Stat stat : model::allStats)
                    line += ' ' + QString::fromStdString(model::pythonText(value[stat], dump->strings));
            }
            calls << line;
        }
        return calls;
    }

    const QStringList m_entries{
        small::call("Torch.exp.0.forward", small::tensor("-Infinity")),
        small::call("Torch.cat.0.forward", "[null," + small::scalar("12") + ']', small::tensor("1e-05"),
                    R"("how":{"type":"str","value":"a\"}, 中\u6587"})"),
        R"("Module.fc.Linear.parameters_grad.0":{"weight":[)" + small::tensor("NaN") + "]}",
        R"("Torch.exp.0.backward":{"input":[null],"output":[null]})"};

private Q_SLOTS:
    void namesGiveStemNumberPassAndForwardCall() {
        const model::DumpPtr dump = read(fileOf(small::calls(
            {"Tensor.__add__.1.forward", "Tensor.__add__.0.forward", "Module.0.net.12.ReLU.forward.3",
             "Primitive.matmul.MatMul.1.forward", "Cell.forward.Dense.forward.0", "Tensor.__add__.1.backward",
             "Tensor.__add__.2.backward", "Module.0.net.12.ReLU.backward.3",
             "Cell.forward.Dense.parameters_grad", "Distributed.all_reduce.0.forward",
             "Tensor.new_empty.0.forward", "odd"})));
        QStringList calls;
        for (const model::DumpCall& call : dump->calls)
            calls << QString("%1 %2 %3%4 %5")
                         .arg(text(*dump, call.stem))
                         .arg(call.number)
                         .arg("FBG?"[static_cast<int>(call.pass)])
                         .arg("OMCUPS"[static_cast<int>(call.kind)])
                         .arg(static_cast<int>(call.forward));
        QCOMPARE(calls,
                 QStringList({"Tensor.__add__ 1 FO -1", "Tensor.__add__ 0 FO -1",
                              "Module.0.net.12.ReLU 3 FM -1", "Primitive.matmul.MatMul 1 FO -1",
                              "Cell.forward.Dense 0 FM -1", "Tensor.__add__ 1 BO 0", "Tensor.__add__ 2 BO -1",
                              "Module.0.net.12.ReLU 3 BM 2", "Cell.forward.Dense 0 GM 4",
                              "Distributed.all_reduce 0 FC -1", "Tensor.new_empty 0 FU -1", "odd 0 ?O -1"}));
    }

    void everyKindOfLeafIsRead() {
        const std::pair<const char*, const char*> leaves[] = {
            {R"({"type":"torch.Tensor","dtype":"f","shape":[2,3],"Max":Infinity,"Min":-Infinity,"Mean":NaN,"Norm":9.0})",
             " f [2, 3] inf -inf nan 9.0"},
            {R"({"type":"torch.Tensor","dtype":"f","shape":[],"Max":"inf","Min":"-Infinity","Mean":"NaN","Norm":"Inf"})",
             " f [] inf -inf nan inf"},
            {R"({"Max":81064793292668937,"Min":-9,"Mean":null,"dtype":"i","shape":[1],"type":"numpy.ndarray"})",
             " i [1] 81064793292668937 -9 None None"},
            {R"({"type":"torch.Tensor","dtype":"b","shape":[1],"Max":true,"Min":false,"Max_except_inf_nan":1})",
             " b [1] True False None None"},
            {R"({"type":"float","value":-Infinity})", " <class 'float'> [] -inf -inf -inf -inf"},
            {R"({"type":"float","value":1})", " <class 'float'> [] 1.0 1.0 1.0 1.0"},
            {R"({"type":"int","value":"2.0"})", " <class 'int'> [] 2 2 2 2"},
            {R"({"type":"t","dtype":"f","shape":[10.0,"3"]})", " f [10, 3] None None None None"},
            {R"({"type":"str","value":"nan"})", " <class 'str'> [] nan nan nan nan"},
            {R"({"type":"torch.Size","value":[2,4]})", " torch.Size [2, 4] None None None None"},
            {R"({"type":"slice","value":[null,1,null]})", " slice (3,) None None None None"},
            {R"({"type":"torch.ProcessGroup","group_ranks":[0]})", " torch.ProcessGroup [] [0] [0] [0] [0]"},
            {R"({"class_type":"P2POp","peer":1,"tensor":{"type":"t","dtype":"f","shape":[1],"Max":1}})",
             " f [1] 1 None None None"},
            {R"({"type":{"type":"int","value":1}})", ".type <class 'int'> [] 1 1 1 1"},
            {"[[],{},[null]]", ".2.0 None None None None None None"}};
        for (const auto& [leaf, expected] : leaves) {
            QCOMPARE(contents(read(fileOf({small::call("a.0.forward", leaf, {})}))).join(""),
                     QString("a.0.forward|input.0") + expected);
            QCOMPARE(saidIn(m_said), "");
        }
        QCOMPARE(contents(read(fileOf({R"("x.0.debug":)" + small::tensor()}))).join(""),
                 "x.0.debug|output torch.float32 [2] 1.0 0.0 0.5 1.0");
    }

    void valuesComeInTheOrderOfRows() {
        const model::DumpPtr dump = read(fileOf(
            {R"("Module.a.A.forward.0":{"output":[null],"is_recompute":false,"parameters":{"w":null,"b":null},
                "input_kwargs":{"z":null,"x.forward":null},"input_args":[null]})",
             R"("Module.a.A.parameters_grad":{"w":[null],"is_recompute":false})"}));
        QCOMPARE(contents(dump).join(' ').remove(" None"),
                 "Module.a.A.forward.0|input.0|input.z|input.x.forward|parameters.w|parameters.b|output.0 "
                 "Module.a.A.parameters_grad|w");
        QCOMPARE(dump->values.back().role, model::ValueRole::Output);
    }

    void modeAndFrameworkComeFromTheHeadOrTheValues() {
        using enum model::DumpMode;
        const auto with = [&](const QString& head, const QString& value) {
            return read(fileOf({small::call("a.0.forward", {}, value)}, head));
        };
        QCOMPARE(with("", small::tensor())->mode, Statistics);
        QCOMPARE(with(R"("task":"tensor",)", small::tensor())->mode, Tensors);
        QCOMPARE(with(R"("task":"structure",)", "null")->mode, Structure);
        QCOMPARE(with("", small::tensor("1", "torch.int8", R"(,"md5":"0000abcd")"))->mode, Checksums);
        QCOMPARE(with("", small::tensor())->framework, model::Framework::PyTorch);
        QCOMPARE(with("", small::tensor("1", "BFloat16"))->framework, model::Framework::MindSpore);
        QCOMPARE(with(R"("framework":"mindspore",)", "null")->framework, model::Framework::MindSpore);
    }

    void aFileCutAtAnyByteKeepsItsWholeCalls() {
        const QByteArray whole = fileOf(m_entries);
        const QStringList all = contents(read(whole));
        QCOMPARE(all.size(), 4);
        for (qsizetype size = 0; size < whole.size(); ++size) {
            const QByteArray cut = whole.left(size);
            const model::DumpPtr dump = read(cut);
            QCOMPARE(contents(dump), all.mid(0, std::ranges::count_if(m_entries, [&](const QString& entry) {
                                                 return cut.contains(entry.toUtf8());
                                             })));
            QCOMPARE(m_said.size(), 1);
            VERIFY_SAID(m_said, size == 0 ? "empty" : "cut short");
            QCOMPARE(m_said[0].severity, dump ? model::Severity::Warning : model::Severity::Error);
            QVERIFY(m_said[0].position <= size && (!dump || !dump->whole));
        }
    }

    // Damage within a text or a number cannot be seen, so only marks are lost or doubled.
    void damageInTheMiddleCostsOneCallAndIsSaid() {
        const QByteArray whole = fileOf(m_entries);
        const QStringList all = contents(read(whole));
        for (qsizetype at = whole.indexOf("\"Torch.cat"); at < whole.indexOf("\"Module") - 4; ++at) {
            const bool inText = at > whole.indexOf("a\\") && at < whole.indexOf("u6587");
            std::vector<QByteArray> damaged{QByteArray(whole).replace(at, 1, QByteArray(3, '\0'))};
            if (QByteArray("{}[]\":").contains(whole[at]) && !inText)
                damaged.insert(damaged.end(),
                               {QByteArray(whole).remove(at, 1), QByteArray(whole).insert(at, whole[at])});
            for (const QByteArray& file : damaged) {
                QStringList calls = contents(read(file));
                QVERIFY2(saidIn(m_said).contains("damaged") && m_said.size() == 1,
                         file.toPercentEncoding("{}[]\":, \n"));
                calls.removeAll(all[1]);
                QVERIFY2(calls == QStringList({all[0], all[2], all[3]}), file);
                QVERIFY(m_said[0].position > whole.indexOf("Infinity") &&
                        m_said[0].position < whole.indexOf("weight"));
            }
        }
        QCOMPARE(contents(read(QByteArray(whole).replace("1e-05", "1e-0?"))).size(), 3);
        QCOMPARE(
            contents(read(fileOf({small::call("a.0.forward", QString(100'000, '[')), m_entries[0]}))).size(),
            1);
        QCOMPARE(contents(read(whole + whole)), all);
        VERIFY_SAID(m_said, "goes on");
    }

    void whatIsNoDumpSaysWhy() {
        for (const char* file : {"[1]", "hello", "{}", R"({"data":[]})", R"({"data":{}})"}) {
            QVERIFY(!read(file));
            VERIFY_SAID(m_said, QByteArray(file).contains(":{") ? "no calls" : "no msprobe dump");
            QCOMPARE(m_said.at(0).severity, model::Severity::Error);
        }
        m_said.clear();
        QVERIFY(!importers::msprobe::readDump(m_scratch.path("gone.json"), m_said));
        VERIFY_SAID(m_said, "gone.json");
    }

    void aFileSavedInAnotherWayReadsTheSame() {
        // Longer than one stretch of the reader's.
        const QByteArray plain = fileOf(m_entries, R"("pad":")" + QString(262'000, 'x') + "\",");
        const QStringList all = contents(read(plain));
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(plain));
        for (const QByteArray& file :
             {plain, "\xEF\xBB\xBF" + plain, QByteArray(plain).replace("\n", "\r\n"), wide,
              QByteArray::fromStdString(gzipped(plain.toStdString())), plain + "\n\n"}) {
            const model::DumpPtr dump = read(file);
            QCOMPARE(saidIn(m_said), "");
            QCOMPARE(contents(dump), all);
            QVERIFY(m_entries[1].endsWith(
                "0.forward\":" +
                QString::fromStdString(importers::msprobe::entryText(*dump, dump->calls[1]))));
        }
    }

    void reorderedCallsAreNoticed() {
        QStringList names;
        for (const char letter : std::string_view("abcdefgh"))
            names << QString("Torch.%1.0.forward").arg(letter);
        QVERIFY(read(fileOf(small::calls(names))));
        VERIFY_SAID(m_said, "sorted by name");
        QVERIFY(read(fileOf({m_entries.rbegin(), m_entries.rend()})));
        VERIFY_SAID(m_said, "shuffled");
    }

    void sideFilesMayBeOlderPackedDamagedOrMissing() {
        const auto around = [&](const QString& folder, const std::string& stacks,
                                const std::string& structure, const QString& ending = {}) {
            m_scratch.write(folder + "/stack.json" + ending, stacks);
            m_scratch.write(folder + "/construct.json" + ending, structure);
            const model::DumpPtr dump = read(fileOf(m_entries), folder + "/dump.json");
            QStringList found;
            for (const model::DumpCall& call : dump->calls)
                found << text(*dump, call.parent) +
                             (dump->stackOf(call).empty() ? "" : text(*dump, dump->stackOf(call)[0]));
            return found.join(',');
        };
        const std::string stacks =
            R"({"0":[["Torch.exp.0.forward"],["f","g"]],"1":[["Torch.cat.0.forward"],["h"]]})";
        const std::string structure = R"({"Torch.exp.0.forward":null,"Torch.cat.0.forward":"M"})";
        QCOMPARE(around("now", stacks, structure), "f,Mh,,f");
        QCOMPARE(around("packed", gzipped(stacks), gzipped(structure), ".gz"), "f,Mh,,f");
        QCOMPARE(
            around(
                "older", R"({"Torch.cat.0.forward":["h","i"]})",
                R"({"Torch.exp.0.forward":"","Torch.cat.0.forward":["M",2],"megatron_micro_step_number":2})"),
            ",Mh,,");
        QCOMPARE(around("missing", stacks, structure, ".old"), ",,,");
        QCOMPARE(saidIn(m_said), "");
        QCOMPARE(around("damaged", stacks.substr(0, stacks.size() - 4), "?"), "f,,,f");
        VERIFY_SAID(m_said, "stack.json: The file is cut short");
        VERIFY_SAID(m_said, "construct.json: The file is damaged");
    }

    void aTensorIsOnlyLookedForInItsFolder() {
        const auto named = [](const QString& name) {
            return small::tensor("1", "torch.int8", R"(,"data_name":")" + name + '"');
        };
        const model::DumpPtr dump = read(fileOf({small::call(
            "a.0.forward", {},
            QStringList{named("gone.pt"), named("-1"), named("../a.pt"), named("..\\\\a.pt")}.join(','))}));
        QCOMPARE(std::ranges::count(dump->values, 0U, &model::DumpValue::file), 3);
        VERIFY_SAID(m_said, "holds a folder");
        QCOMPARE(m_said.at(0).count, 2);
        const model::OpenedTensor opened = dump->openTensor(*dump, dump->values[0]);
        QVERIFY(!opened.tensor && opened.error.find("gone.pt") != std::string::npos);
    }
};

STEPSCOPE_SUITE(DumpReaderTest);

} // namespace tests

#include "dump_reader_test.moc"
