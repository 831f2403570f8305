#include "tests/simulator/simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tests {

class LanguageOptionTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_job = m_scratch.path("job");

    ProgramRun runIn(const QString& locale, const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES"})
            environment.remove(name);
        environment.insert("LANG", locale + ".UTF-8");
#ifdef Q_OS_WIN
        environment.insert("LANGUAGE", locale);
#endif
        environment.insert("XDG_CACHE_HOME", m_scratch.path("cache"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(STEPSCOPE_PROGRAM, arguments);
        process.waitForFinished(200'000);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    // Beyond that of the scratch folder's name.
    bool isChinese(const QByteArray& bytes) const {
        static const QRegularExpression han("\\p{Han}");
        QString text = bytes;
        for (const QChar character : m_scratch.path()) {
            if (character.script() == QChar::Script_Han)
                text.remove(character);
        }
        return text.contains(han);
    }

    static QByteArray contentOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private Q_SLOTS:
    void initTestCase() {
        simulator::writeJob({.ranks = 2, .steps = 3, .layers = 1, .form = simulator::Form::Text},
                            QDir(m_job).filesystemPath());
        const QString trace =
            QDirIterator(m_job, {"trace_view.json"}, QDir::Files, QDirIterator::Subdirectories).next();
        QVERIFY(QFile::resize(trace, QFileInfo(trace).size() - 20)); // for a diagnostic
    }

    void plainOutputFollowsTheSystemOrTheOption() {
        for (const char* command : {"overview", "advisor", "cluster"}) {
            const ProgramRun chinese = runIn("zh_CN", {command, m_job});
            QVERIFY2(isChinese(chinese.out) && isChinese(chinese.errors), command);
            QCOMPARE(runIn("en_US", {command, m_job, "--language", "zh_CN"}).out, chinese.out);
            const ProgramRun english = runIn("zh_CN", {command, m_job, "--language", "en"});
            QVERIFY2(english.status == 0 && !isChinese(english.out + english.errors), command);
        }
        QVERIFY(isChinese(runIn("zh_SG", {"--help"}).out));
        QVERIFY(!isChinese(runIn("zh_CN", {"info", "--help", "--language", "en"}).out));
        QCOMPARE(runIn("en_US", {"info", m_job, "--language", "fr"}).status, 2);
    }

    // Each follows a Chinese run, which has filled the cache.
    void jsonIsTheSameInEveryLanguage() {
        for (const char* command : {"info", "overview", "advisor", "critical-path", "cluster"}) {
            runIn("zh_CN", {command, m_job});
            const ProgramRun run = runIn("zh_CN", {command, m_job, "--json", "--language", "zh_CN"});
            QVERIFY2(run.out.contains("\"message\"") && !isChinese(run.out), command);
            QCOMPARE(run.out, runIn("en_US", {command, m_job, "--json"}).out);
        }
        runIn("zh_CN", {"advisor", m_job, "--export", m_scratch.path("zh.JSON")});
        runIn("en_US", {"advisor", m_job, "--export", m_scratch.path("en.json")});
        QVERIFY(contentOf(m_scratch.path("zh.JSON")).contains("\"rule\""));
        QCOMPARE(contentOf(m_scratch.path("zh.JSON")), contentOf(m_scratch.path("en.json")));
    }

    void columnNamesAndOtherToolsFilesStayEnglish() {
        runIn("zh_CN", {"operators", m_job, "--export", m_scratch.path("a.csv")});
        const QByteArray header = contentOf(m_scratch.path("a.csv")).split('\n').front();
        QVERIFY(header.contains("name") && !isChinese(header));

        const ProgramRun run = runIn("zh_CN", {"cluster", "-d", m_job, "-o", m_scratch.path("out")});
        QVERIFY(run.status == 0 && !isChinese(run.out + run.errors));
    }

    void aReportTakesTheLanguage() {
#ifndef QT_GUI_LIB
        QSKIP("the server build draws no report");
#endif
        QCOMPARE(
            runIn("en_US", {"report", m_job, "-o", m_scratch.path("a.html"), "--language", "zh_CN"}).status,
            0);
        const QByteArray page = contentOf(m_scratch.path("a.html"));
        QVERIFY(page.contains("<html lang=\"zh-CN\">") && page.contains("<summary>发现"));
    }
};

STEPSCOPE_SUITE(LanguageOptionTest);

} // namespace tests

#include "language_option_test.moc"
