// Digests of a simulated job: from its captures, from the cache and from digest files.
#include "analysis/cluster/rank_summary.h"
#include "importers/digest/digest_cache.h"
#include "importers/digest/digest_writer.h"
#include "importers/discovery.h"
#include "tests/simulator/simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"
#include "tests/support/whole_digest.h"

#include <thread>

namespace tests {

class DigestLoaderTest : public QObject {
    Q_OBJECT

    using Digests = std::vector<importers::Digested>;

    static importers::JobSources jobAt(const QString& path) { return importers::discover({path}).jobs.at(0); }

    Digests digest(const QString& path, importers::DigestOptions options = {}) {
        const importers::JobSources job = jobAt(path);
        options.summarise = [this](const model::RankPtr& rank, model::RankDigest& digest) {
            ++m_made;
            analysis::summariseRank(rank, digest);
        };
        Digests all(job.sources.size());
        importers::digestJob(job, options, {}, {.finished = [&](std::size_t index, importers::Digested one) {
                                 all[index] = std::move(one);
                             }});
        return all;
    }

    static QString textOf(const Digests& all) {
        QString text;
        for (const importers::Digested& one : all)
            text += (one.digest ? WholeDigest::textOf(*one.digest) : "none\n") + saidIn(one.diagnostics);
        return text;
    }

    QString writeDigestsOf(const QString& path, const QString& name = "out") const {
        const std::vector<importers::JobSources> jobs{jobAt(path)};
        importers::writeDigests(importers::digestTargets(jobs, m_scratch->path(name)),
                                {.summarise = analysis::summariseRank, .threads = 2});
        return m_scratch->path(name);
    }

    QFileInfoList entries() const { return QDir(m_scratch->path("cache")).entryInfoList(QDir::Files); }
    QString traceOfRank(std::size_t rank) const { return jobAt(m_job).sources.at(rank).files.front(); }

    static void age(const QString& path, int days) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-days), QFile::FileModificationTime));
    }

    std::optional<Scratch> m_scratch;
    QString m_job;
    std::atomic<int> m_made = 0;
    importers::DigestCacheOptions m_usual;

private Q_SLOTS:
    void init() {
        m_job = m_scratch.emplace().path("job");
        m_made = 0;
        m_usual = importers::setDigestCache({.folder = m_scratch->path("cache")});
        simulator::writeJob({.ranks = 4, .steps = 2, .layers = 1, .form = simulator::Form::Text},
                            QDir(m_job).filesystemPath());
    }

    void cleanup() { importers::setDigestCache(m_usual); }

    void aTimelineIsDroppedUnlessWanted() {
        std::vector<std::weak_ptr<const model::Rank>> timelines;
        std::vector<std::ptrdiff_t> alive;
        Digests all;
        const auto finished = [&](std::size_t, importers::Digested one) {
            all.push_back(std::move(one));
            alive.push_back(
                std::ranges::count_if(timelines, [](const auto& rank) { return !rank.expired(); }));
        };
        importers::digestJob(
            jobAt(m_job),
            {[&](const model::RankPtr& rank, model::RankDigest&) { timelines.push_back(rank); },
             [](std::size_t index) { return index == 2; }},
            {}, {.finished = finished});
        QCOMPARE(alive, (std::vector<std::ptrdiff_t>{0, 0, 1, 1}));
        QCOMPARE(all[2].rank->number, 2);
    }

    void largeRanksAreLoadedFewerAtOnce() {
        const importers::JobSources job = jobAt(m_job);
        QCOMPARE(importers::ranksAtOnce(job.sources, 64), 4);
        importers::Source packed = job.sources[0];
        packed.files = {m_scratch->write("large.json.gz", "")};
        QVERIFY(QFile::resize(packed.files[0], 100 << 20));
        QCOMPARE(importers::ranksAtOnce(std::vector(8, packed), 64), 2);
    }

    void manyFoldersAreFoundAsFewAre() {
        const std::string trace = traceOf({slice("a", 1, 2)});
        for (int rank = 0; rank < 40; ++rank)
            m_scratch->write(QString("wide/node%1/a/b/c/rank%2.json").arg(rank / 2).arg(rank), trace);
        m_scratch->write("wide/node3/x_ascend_pt/ASCEND_PROFILER_OUTPUT/notes", "");
#ifndef Q_OS_WIN
        QVERIFY(QFile::link(m_scratch->path("wide"), m_scratch->path("wide/node5/back")));
        QVERIFY(QFile::link(m_scratch->path("wide/node0"), m_scratch->path("wide/node77")));
#endif
        const importers::Discovery found = importers::discover({m_scratch->path("wide")});
        QCOMPARE(found.jobs.size(), 1);
        QCOMPARE(found.jobs[0].sources.size(), 40);
        QCOMPARE(found.jobs[0].sources[1].root, m_scratch->path("wide/node0/a/b/c/rank1.json"));
        QCOMPARE(found.diagnostics.size(), 1);
        VERIFY_SAID(found.diagnostics, "x_ascend_pt: This rank has no trace");
    }

    void aStopEndsItAndLeavesNothingHalfMade() {
        std::stop_source stop;
        int finished = 0;
        const auto summarise = [&](const model::RankPtr& rank, model::RankDigest&) {
            if (rank->number == 1)
                stop.request_stop();
        };
        importers::digestJob(jobAt(m_job), {summarise}, stop.get_token(),
                             {.finished = [&](std::size_t, const importers::Digested&) { ++finished; }});
        QCOMPARE(finished, 1);
        QCOMPARE(entries().size(), 1);
    }

    void theCacheGivesTheSameWithoutReading() {
        const QString first = textOf(digest(m_job, {.threads = 3}));
        const Digests again = digest(m_job, {.wantsTimeline = [](std::size_t index) { return index == 1; }});
        QCOMPARE(textOf(again), first);
        QCOMPARE(m_made, 4);
        QVERIFY(!again[0].digest->exchanges.empty() && !again[0].rank && again[1].rank->slices.size() > 0);
    }

    void staleAndDamagedEntriesAreMadeAnew() {
        const QString first = textOf(digest(m_job));
        QVERIFY(QFile::resize(entries()[0].filePath(), entries()[0].size() - 1));
        QCOMPARE(textOf(digest(m_job)), first);
        QCOMPARE(m_made, 5);
        age(traceOfRank(0), 1);
        age(QFileInfo(traceOfRank(1)).dir().filePath("kernel_details.csv"), 1);
        QVERIFY(QFileInfo(traceOfRank(2)).dir().remove("step_trace_time.csv"));
        digest(m_job);
        digest(m_job);
        QCOMPARE(m_made, 8);
        QCOMPARE(entries().size(), 4);
    }

    void withoutTheCacheNothingIsReadOrWritten() {
        digest(m_job, {.useCache = false});
        QVERIFY(!QFileInfo::exists(m_scratch->path("cache")));
        digest(m_job);
        digest(m_job, {.useCache = false});
        importers::setDigestCache({.keep = false, .folder = m_scratch->path("cache")});
        digest(m_job);
        QCOMPARE(m_made, 16);
    }

    void aCacheThatCannotBeWrittenIsNoError() {
        const QString expected = textOf(digest(m_job));
        importers::setDigestCache({.folder = m_scratch->write("a file", "") + "/cache"});
        QCOMPARE(textOf(digest(m_job)), expected);
    }

    void severalAtOnceShareTheCache() {
        std::array<QString, 4> texts;
        {
            std::vector<std::jthread> others;
            others.reserve(texts.size());
            for (QString& text : texts)
                others.emplace_back([&] { text = textOf(digest(m_job)); });
        }
        QCOMPARE(entries().size(), 4);
        QCOMPARE(std::ranges::count(texts, textOf(digest(m_job, {.useCache = false}))), 4);
    }

    void theLeastRecentlyUsedMakeRoom() {
        digest(m_job);
        const qint64 bytes = entries()[0].size();
        for (const QFileInfo& entry : entries())
            age(entry.filePath(), 2);
        const QString used = jobAt(m_job).sources[3].root;
        digest(used);
        importers::setDigestCache({.folder = m_scratch->path("cache"), .mostBytes = bytes * 5 / 2});
        age(m_scratch->write("cache/notes.txt", "not ours"), 100);
        age(traceOfRank(0), 1);
        digest(traceOfRank(0));
        QCOMPARE(entries().size(), 3);
        digest(used);
        QCOMPARE(m_made, 5);
    }

    void aFolderOfDigestsOpensLikeTheJob() {
        const QString trace = traceOfRank(1);
        QVERIFY(QFileInfo(trace).dir().removeRecursively());
        m_scratch->write(QDir(m_scratch->path()).relativeFilePath(trace), "<html>");
        const Digests direct = digest(m_job);
        QVERIFY(direct[0].digest && !direct[1].digest && direct[2].digest);
        QCOMPARE(textOf(digest(writeDigestsOf(m_job), {.threads = 2})), textOf(direct));
    }

    void aDamagedDigestIsNamedAndBlocksNoOther() {
        const importers::JobSources job = jobAt(writeDigestsOf(m_job));
        QVERIFY(QFile::resize(job.sources[1].root, 0));
        QVERIFY(QFile::resize(job.sources[2].root, QFileInfo(job.sources[2].root).size() - 9));
        m_scratch->write("out/image.digest", "sha256:0123");
        const Digests all = digest(job.path);
        QCOMPARE(all.size(), 4);
        QVERIFY(all[0].digest && all[3].digest);
        for (const std::size_t index : {1U, 2U})
            VERIFY_SAID(all[index].diagnostics,
                        QFileInfo(job.sources[index].root).fileName() + ": The digest is damaged");
    }

    void theTimelineLoadsWhileItsCaptureIsInPlace() {
        const importers::JobSources job = jobAt(writeDigestsOf(m_job));
        const Digests all = digest(job.path, {.wantsTimeline = [](std::size_t index) { return index == 3; }});
        QVERIFY(!all[2].rank && all[3].rank->number == 3);
        const importers::Loaded loaded = importers::loadTimeline(job, 2, all[2].digest.get(), {});
        QCOMPARE(loaded.rank->slices.size(), loadFolder(m_job)[2].rank->slices.size());
        QCOMPARE(loaded.rank->label, "Rank 2");

        age(traceOfRank(2), 1);
        QVERIFY(!importers::timelineSourceOf(job.sources[2], *all[2].digest));
        VERIFY_SAID(importers::loadTimeline(job, 2, all[2].digest.get(), {}).diagnostics,
                    QDir::toNativeSeparators(traceOfRank(2)));
    }

    void realCapturesSurviveTheFile_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"ascend/text-level2", "ascend/db-level2", "ascend/text-level0", "ascend/msprof-db",
              "ascend/msprof-timeline-2023", "ascend/mindspore-legacy", "kineto/multi-rank",
              "kineto/cpu-only", "ddp/slow-loader", "analyze/inputs/synthetic_8rank"})
            QTest::newRow(name) << name;
    }

    void realCapturesSurviveTheFile() {
        QFETCH(QString, name);
        const QString folder = STEPSCOPE_SOURCE "/../shared/data/" + name;
        if (!QFileInfo::exists(folder))
            QSKIP("the real captures are not in ../shared/data");
        const QString out = writeDigestsOf(folder);
        const Digests stored = digest(out);
        QVERIFY(textOf(stored) == textOf(digest(folder, {.threads = 2})));
        const std::optional<importers::Source> source =
            importers::timelineSourceOf(jobAt(out).sources[0], *stored[0].digest);
        QVERIFY(source && source->importer == jobAt(folder).sources[0].importer);
    }
};

STEPSCOPE_SUITE(DigestLoaderTest);

} // namespace tests

#include "digest_loader_test.moc"
