#include "analysis/words.h"
#include "exporters/exporters.h"
#include "tests/support/suite.h"
#include "translations/language.h"

#include <QBuffer>

namespace tests {

class ChineseTextTest : public QObject {
    Q_OBJECT

    // One row, whose name is a user's and happens to be an id too.
    static model::Table verdictTable(const std::string& verdictTitle) {
        model::TableOf<int> of("calls", {0});
        of.add("verdict", verdictTitle, model::Unit::Text, [](int) { return "warning"; });
        of.add("name", "N", model::Unit::Text, [](int) { return "error"; });
        return of.table;
    }

    static QString writtenBy(void (*write)(QIODevice&, const model::Table&), const model::Table& table) {
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        write(out, table);
        return out.data();
    }

private Q_SLOTS:
    void init() { translations::useLanguage("zh_CN"); }
    void cleanup() { translations::useLanguage("en"); }

    void idsAreTranslatedOnlyForReaders() {
        QCOMPARE(writtenBy(exporters::writeText, verdictTable("V")), "V     N\n警告  error\n");
        QVERIFY(writtenBy(exporters::writeCsv, verdictTable("V")).contains("warning,error"));
        QVERIFY(writtenBy(exporters::writeText, verdictTable("verdict")).contains("warning"));
    }

    void labelsArePaddedByCells() { QCOMPARE(exporters::paddedTo(8, "现象"), "现象    "); }

    void noSpaceFollowsAChineseFullStop() {
        QCOMPARE(analysis::sentencesOf("", analysis::withFullStop("甲"), "", "乙。"), "甲。乙。");
        translations::useLanguage("en");
        QCOMPARE(analysis::sentencesOf("", analysis::withFullStop("A"), "", "B."), "A. B.");
    }
};

STEPSCOPE_SUITE(ChineseTextTest);

} // namespace tests

#include "chinese_text_test.moc"
