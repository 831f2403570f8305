// A project file's sources, as the commands read them: moved, missing, damaged and newer.
#include "importers/io/archive_places.h"
#include "importers/io/cache_folder.h"
#include "importers/project/project_discovery.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tests {

class ProjectFileTest : public QObject {
    Q_OBJECT

    static QString writeRank(const Scratch& scratch, const QString& name, const char* operation = "forward") {
        return scratch.write(name, traceOf({slice(operation, 0, 10, R"("cat":"kernel")")}));
    }

    static QString save(const Scratch& scratch, const QString& name, const QStringList& dropped) {
        importers::ArchivePlaces places;
        importers::ProjectFile file{.paths = importers::ProjectPaths(QFileInfo(scratch.path(name)).path())};
        for (const importers::JobSources& job : importers::discover(dropped, {}, places).jobs) {
            file.sources.push_back(importers::projectSourceOf(model::Stage::Speed, job.path,
                                                              job.sources[0].files[0], dropped, places));
            file.notes.emplace_back(QJsonObject());
        }
        return scratch.write(name, importers::encodeProjectFile(file).toStdString());
    }

    static QStringList filesOf(const QString& project) {
        QStringList files;
        for (const importers::JobSources& job : importers::discover({project}).jobs) {
            for (const importers::Source& source : job.sources)
                files << source.files;
        }
        return files;
    }

private Q_SLOTS:
    void relativePathsComeFirstAndAbsoluteOnesNext() {
        const Scratch scratch;
        const QString original = writeRank(scratch, "a/data/rank-0.json");
        const QString project = save(scratch, "a/p.stepscope", {scratch.path("a/data")});
        const QString copy = scratch.path("b/p.stepscope");
        QVERIFY(QDir().mkdir(scratch.path("b")) && QFile::copy(project, copy));
        QCOMPARE(filesOf(copy), QStringList{original});
        const QString beside = writeRank(scratch, "b/data/rank-0.json");
        QCOMPARE(filesOf(copy), QStringList{beside});
    }

    void aProjectMovedOutOfItsDataDoesNotTakeItsNewFolderForIt() {
        const Scratch scratch;
        const QStringList ranks{writeRank(scratch, "job/rank-0.json"), writeRank(scratch, "job/rank-1.json")};
        const QString project = save(scratch, "job/p.stepscope", {scratch.path("job")});
        QCOMPARE(filesOf(scratch.path("job")), ranks);
        writeRank(scratch, "downloads/other.json");
        const QString moved = scratch.path("downloads/p.stepscope");
        QVERIFY(QFile::rename(project, moved));
        QCOMPARE(filesOf(moved), ranks);
        QVERIFY(QDir(scratch.path("job")).removeRecursively());
        QCOMPARE(filesOf(moved), QStringList());
        QCOMPARE(importers::discover({moved}).diagnostics.at(0).file,
                 QDir::toNativeSeparators(scratch.path("job")).toStdString());
    }

    void onlyWhatWasOpenComesBack() {
        const Scratch scratch;
        const QStringList picked{writeRank(scratch, "job/rank-0.json"),
                                 writeRank(scratch, "job/rank-2.json")};
        const QString other = writeRank(scratch, "job/rank-1.json");
        const QString part = save(scratch, "part.stepscope", picked);
        const QString whole = save(scratch, "whole.stepscope", {scratch.path("job")});
        writeRank(scratch, "job/later/rank-0.json");
        QCOMPARE(filesOf(part), picked);
        QCOMPARE(filesOf(whole), (QStringList{picked[0], other, picked[1]}));
    }

    void runsKeepTheNamesOfTheirFolders() {
        const Scratch scratch;
        for (const QString run : {"logs/fast", "logs/slow"})
            writeRank(scratch, run + "/worker0.1.pt.trace.json");
        const QString project = save(scratch, "p.stepscope", {scratch.path("logs")});
        QCOMPARE(importers::discover({project}).jobs.at(1).name, "slow");
    }

    void pathsMoveAlong() {
        QCOMPARE(importers::movedAlong("/a/job/r0", "/a/job", "D:/b/run"), "D:/b/run/r0");
        QCOMPARE(importers::movedAlong("D:/a/job2/r0", "D:/a/job", "/mnt/b/job"), "/mnt/b/job2/r0");
        QCOMPARE(importers::movedAlong("/x/y", "D:/a/job", "/mnt/b/job"), "/x/y");
    }

    void whatIsRefusedSaysWhereAndWhy_data() {
        const QString head = "{\"format\": \"stepscope-project\",\n\"version\": ";
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("said");
        QTest::newRow("empty") << ""
                               << "is empty";
        QTest::newRow("foreign") << R"({"traceEvents": []})"
                                 << "not a Stepscope project";
        QTest::newRow("newer") << head + R"(2, "sources": 7})"
                               << "newer Stepscope (version 2";
        QTest::newRow("cut") << head + "1,\n\"sources\": [{\"ki"
                             << "line 3: unterminated string";
        QTest::newRow("version") << head + R"("1", "sources": []})"
                                 << "at version";
        QTest::newRow("no list") << head + "1}"
                                 << "at sources";
        QTest::newRow("path") << head + R"(1, "sources": [{"kind": "dump", "path": 3}]})"
                              << "sources[0].path";
        QTest::newRow("kind") << head + R"(1, "sources": [{"path": "a"}]})"
                              << "sources[0].kind";
    }

    void whatIsRefusedSaysWhereAndWhy() {
        QFETCH(const QString, text);
        QFETCH(const QString, said);
        const Scratch scratch;
        const model::Diagnostics all =
            importers::discover({scratch.write("p.stepscope", text.toStdString())}).diagnostics;
        QCOMPARE(all.size(), 1U);
        QVERIFY(all[0].severity == model::Severity::Error && all[0].file.ends_with("p.stepscope"));
        QVERIFY2(QString::fromStdString(all[0].message).contains(said), all[0].message.c_str());
    }

    void aCommandReadsTheSourcesAndNamesTheMissing() {
        const Scratch scratch;
        writeRank(scratch, "new/rank-0.json", "gemm");
        writeRank(scratch, "old/rank-0.json");
        const QString project = save(scratch, "p.stepscope", {scratch.path("new"), scratch.path("old")});
        QVERIFY(QDir(scratch.path("old")).removeRecursively());
        const ProgramRun run = runProgram({"operators", project, "--json"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.contains("gemm") && run.out.contains("is missing"));
    }

    void clearingTheCacheKeepsWhatIsInUse() {
        const Scratch cache;
        cache.write("digests/0123", "12345");
        cache.write("archives/aa/old.zip/rank-0.json", "1234567");
        const QStringList kept{cache.write("archives/bb/new.zip/rank-0.json", "123"),
                               cache.write("archives/part-abcdef/x", "1"),
                               cache.write("not ours", "123456789")};
        QCOMPARE(importers::cacheBytes(cache.path(), {}), 16);
        importers::clearCache(cache.path(), {kept[0]});
        QCOMPARE(importers::cacheBytes(cache.path(), {}), 4);
        for (const QString& path : kept)
            QVERIFY(QFile::exists(path));
    }
};

STEPSCOPE_SUITE(ProjectFileTest);

} // namespace tests

#include "project_file_test.moc"
