#include "importers/io/gbk.h"
#include "tests/support/suite.h"

#include <QStringDecoder>

namespace tests {

class GbkTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void chineseIsReadInEveryBuild() {
        for (const auto decode : {importers::fromGbk, importers::fromGbkByTable})
            QCOMPARE(decode("a\xCB\xE3\xD7\xD3,\xD5\x5C\x81\x40"), "a算子,誠丂");
    }

    void aBrokenCodeCostsOneCharacter() {
        QCOMPARE(importers::fromGbkByTable("\xCB,\xFF\x81\x30\x81\x30z\x80\xCB"),
                 "\uFFFD,\uFFFD\uFFFDz€\uFFFD");
    }

    void theTableAgreesWithIcuOnEveryHanzi() {
        if (!QStringDecoder("GB18030").isValid())
            QSKIP("this Qt has no ICU");
        int hanzi = 0;
        for (int code = 0x8140; code < 0xFF00; ++code) {
            const QByteArray bytes = QByteArray::fromHex(QByteArray::number(code, 16));
            const QString expected = importers::fromGbk(bytes);
            if (expected.size() == 1 && expected[0].unicode() >= 0x4E00 && expected[0].unicode() <= 0x9FA5) {
                QCOMPARE(importers::fromGbkByTable(bytes), expected);
                ++hanzi;
            }
        }
        QCOMPARE(hanzi, 20902);
    }
};

STEPSCOPE_SUITE(GbkTest);

} // namespace tests

#include "gbk_test.moc"
