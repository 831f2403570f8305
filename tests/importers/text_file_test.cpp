#include "importers/io/text_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace tests {

class TextFileTest : public QObject {
    Q_OBJECT

    static std::string readBytes(importers::ByteStream& stream, std::size_t size) {
        std::string bytes(size, '\0');
        bytes.resize(stream.read(bytes.data(), size));
        return bytes;
    }
    static std::string utf16(const std::string& text, QStringConverter::Encoding encoding) {
        return QByteArray(
                   QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString::fromStdString(text)))
            .toStdString();
    }
    static std::string argumentsOf(const model::Rank& rank, std::string_view name) {
        std::string text;
        const std::uint64_t source = rank.slices.source[sliceNamed(rank, name)];
        const std::string error =
            rank.arguments->read({&source, 1}, [&](std::size_t, const model::Arguments& arguments) {
                for (const model::Argument& argument : arguments)
                    text += argument.key + '=' + argument.value + ';';
                return true;
            });
        return text + error;
    }

    Scratch m_scratch;

private Q_SLOTS:
    void seekingMatchesTheText() {
        Random random(1);
        std::string text = "\xEF\xBB\xBF";
        while (text.size() < (10 << 20))
            text += std::to_string(random.below(1'000'000)) + (random.oneIn(5) ? "前😀" : " ");
        const std::string members =
            gzipped(text.substr(0, 5 << 20)) + gzipped(text.substr(5 << 20)) + std::string(100, '\0');
        for (const std::string& saved : {text, members, utf16(text.substr(3), QStringConverter::Utf16LE)}) {
            importers::TextFile file(m_scratch.write("text", saved));
            const auto first = file.open();
            QVERIFY(readBytes(*first, text.size() + 1) == text);
            QCOMPARE(first->damage(), QString());
            const auto stream = file.reopen();
            for (const std::size_t offset : {std::size_t{9} << 20, (std::size_t{5} << 20) - 50,
                                             std::size_t{0}, random.index(text.size()), text.size() - 10}) {
                stream->seek(offset);
                QCOMPARE(readBytes(*stream, 100), text.substr(offset, 100));
            }
        }
    }

    void argumentsComeBackHoweverTheFileWasSaved() {
        const std::string text = traceOf(
            {slice("a", 1, 1),
             slice("前", 2, 1, R"("args":{"dims":[[1, 2]],"path":"C:\dir","bw":inf,"n":1,5,"none":null})")});
        for (const std::string& saved : {text, gzipped(text), utf16(text, QStringConverter::Utf16BE),
                                         gzipped(utf16(text, QStringConverter::Utf16LE))}) {
            const model::RankPtr rank = loadFile(m_scratch.write("trace.json", saved)).rank;
            QCOMPARE(argumentsOf(*rank, "前"), R"(dims=[[1, 2]];path=C:\dir;bw=inf;n=1.5;none=null;)");
        }
    }

    void aSourceThatChangesOrVanishesGivesAMessage() {
        const QString path = m_scratch.write("gone.json", traceOf({slice("a", 1, 1, R"("args":{"k":1})")}));
        const model::RankPtr rank = loadFile(path).rank;
        QCOMPARE(argumentsOf(*rank, "a"), "k=1;");
        m_scratch.write("gone.json", traceOf({slice("a", 1, 1, R"("args":{"k":222})")}));
        QVERIFY(argumentsOf(*rank, "a").find("gone.json is damaged, has changed") != std::string::npos);
        QFile::remove(path);
        QVERIFY(argumentsOf(*rank, "a").find("gone.json is damaged, has changed") != std::string::npos);
    }

    void aWrongChecksumIsReported() {
        std::string packed = gzipped(traceOf({slice("a", 1, 1)}));
        packed[packed.size() - 6] ^= 1;
        const importers::Loaded loaded = loadText(packed);
        QCOMPARE(loaded.rank->slices.size(), 1U);
        QVERIFY(loaded.diagnostics.at(0).message.find("gzip data is damaged") != std::string::npos);
    }
};

STEPSCOPE_SUITE(TextFileTest);

} // namespace tests

#include "text_file_test.moc"
