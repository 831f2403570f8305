// The YAML files of -am, -cm, -dm and -lm.
#include "importers/msprobe/mapping_reader.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace tests {

class MappingReaderTest : public QObject {
    Q_OBJECT

    using Kind = importers::msprobe::MappingKind;

    // As the kind that it is guessed to be.
    model::NameMapping read(std::string_view text) {
        const QString path = m_scratch.write("映射.yaml", text);
        model::NameMapping mapping;
        if (const std::optional<Kind> kind = importers::msprobe::kindOfMappingFile(path))
            readMapping(*kind, path, mapping, m_diagnostics);
        return mapping;
    }

    QString refusal(Kind kind, std::string_view text) {
        model::NameMapping mapping;
        const bool read = readMapping(kind, m_scratch.write("bad.yaml", text), mapping, m_diagnostics);
        return read || !mapping.empty() ? "accepted" : QString::fromStdString(m_diagnostics.back().message);
    }

    Scratch m_scratch;
    model::Diagnostics m_diagnostics;

private Q_SLOTS:
    void init() { m_diagnostics.clear(); }

    void eachKindIsRecognisedAndRead() {
        const std::vector<model::ApiMapping> apis{
            {"Mint.a", "Torch.b", {model::NamePairs{{"0", "1"}, {"x", "y"}}, model::NamePairs{{"0", "0"}}}}};
        QVERIFY(read("- ms_api: Mint.a\n  pt_api: Torch.b\n  ms_args: [0, x]\n  pt_args:\n  - 1\n  - y\n"
                     "  ms_output: [0]\n  pt_outputs: [0]\n  ms_parameters:\n")
                    .apis == apis);
        QVERIFY(read("b: 1\na: 2\nb: 3\n").cells == (model::NamePairs{{"b", "3"}, {"a", "2"}}));
        QVERIFY(read("A.b.0.forward.input.0: c").data == (model::NamePairs{{"A.b.0.forward.input.0", "c"}}));
        QCOMPARE(read("A: &a\n  x: y\n  u: v\nEmpty:\nB:\n  <<: *a\n  x: z\n").layers.value().at("B"),
                 (model::NamePairs{{"x", "z"}, {"u", "v"}}));
        QVERIFY(read("just words").empty() && read("").empty() && read("- 1\n- 2").empty());
        QVERIFY(m_diagnostics.empty());
    }

    void anOptionNeedsNoFile() {
        model::NameMapping mapping;
        for (const Kind kind : {Kind::Api, Kind::Cell, Kind::Layer})
            QVERIFY(readMapping(kind, {}, mapping, m_diagnostics));
        QVERIFY(mapping.apis && mapping.cells && mapping.layers && !mapping.data);
    }

    void encodingsReadTheSame() {
        const model::NamePairs wanted{{"层", "b"}, {"c", "d"}};
        const QString text = QString(QChar(0xFEFF)) + "层: b\r\nc: d\r\n";
        QVERIFY(read(text.toStdString()).cells == wanted);
        QVERIFY(read("```yaml\r层: b\rc:\u00A0d\r```\r").cells == wanted);
        QVERIFY(read({reinterpret_cast<const char*>(text.utf16()), static_cast<std::size_t>(text.size()) * 2})
                    .cells == wanted);
    }

    void unusableEntriesAreReported() {
        QCOMPARE(read("- {ms_api: a, pt_api: b}\n- {ms_api: c, pt_api: d, ms_args: [0], pt_args: []}")
                     .apis.value()
                     .size(),
                 1);
        QCOMPARE(m_diagnostics.at(0).message,
                 "Line 2: ms_args and pt_args differ in length, so the entry is left out.");
        QCOMPARE(read("a: b\nc:\n---\ne: f\n").cells.value().size(), 1);
        QCOMPARE(warningsIn(m_diagnostics), 3);
    }

    void errorsNameTheLineAndTheCause() {
        QCOMPARE(refusal(Kind::Cell, "a: b\nc: [d]\n"), "Line 2: a single name is expected here.");
        QCOMPARE(refusal(Kind::Api, "- ms_api: a\n"), "Line 1: an entry needs one ms_api and one pt_api.");
        QVERIFY(refusal(Kind::Api, "a: b").contains("a list of entries"));
        QVERIFY(refusal(Kind::Layer, "A:\n  b: c\nD: e").startsWith("Line 3: lines of the form"));
        QVERIFY(refusal(Kind::Data, "a: b\nc: d: e\n").startsWith("Line 2: "));
        QCOMPARE(refusal(Kind::Data, std::string(100'000, '[')), "Line 1: the values are nested too deeply.");
        model::NameMapping mapping;
        QVERIFY(!readMapping(Kind::Data, m_scratch.path("absent.yaml"), mapping, m_diagnostics));
    }

    void aliasesCannotFillTheMemory() {
        std::string text = "A: &a\n  x: " + std::string(100'000, 'y') + '\n';
        for (int copy = 0; copy < 1000; ++copy)
            text += 'B' + std::to_string(copy) + ": *a\n";
        QVERIFY(refusal(Kind::Layer, text).contains("aliases"));
        QVERIFY(refusal(Kind::Layer, "A: &a\n  <<: [*a, *a]\n").contains("aliases"));
    }
};

STEPSCOPE_SUITE(MappingReaderTest);

} // namespace tests

#include "mapping_reader_test.moc"
