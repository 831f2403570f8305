#include "importers/discovery.h"
#include "importers/io/archive_cache.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirIterator>

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <future>

namespace tests {

class ArchiveTest : public QObject {
    Q_OBJECT

    struct Item {
        std::string name;
        std::string content;      // or the target of a link
        unsigned type = AE_IFREG; // 0 for a hard link
    };

    static std::string pack(int format, const std::vector<Item>& items, const char* options = "") {
        std::string bytes(4 << 20, '\0');
        std::size_t used = 0;
        archive* out = archive_write_new();
        archive_write_set_format(out, format);
        archive_write_set_options(out, options);
        archive_write_set_passphrase(out, "secret");
        archive_write_open_memory(out, bytes.data(), bytes.size(), &used);
        for (const Item& item : items) {
            archive_entry* entry = archive_entry_new();
            archive_entry_set_pathname(entry, item.name.c_str());
            archive_entry_set_filetype(entry, item.type != 0 ? item.type : AE_IFREG);
            archive_entry_set_size(entry, item.type == AE_IFREG ? std::ssize(item.content) : 0);
            if (item.type == AE_IFLNK || item.type == 0)
                (item.type == 0 ? archive_entry_set_hardlink
                                : archive_entry_set_symlink)(entry, item.content.c_str());
            archive_write_header(out, entry);
            if (item.type == AE_IFREG)
                archive_write_data(out, item.content.data(), item.content.size());
            archive_entry_free(entry);
        }
        archive_write_free(out);
        return bytes.substr(0, used);
    }
    static std::string zip(const std::vector<Item>& items, const char* options = "") {
        return pack(ARCHIVE_FORMAT_ZIP, items, options);
    }
    static std::string tar(const std::vector<Item>& items) { return pack(ARCHIVE_FORMAT_TAR_GNUTAR, items); }

    // The name's bytes as they are, which libarchive's writer would not leave alone.
    static std::string zipNamed(const std::string& name, bool utf8Flag) {
        const std::string standIn(name.size(), '#');
        std::string bytes = zip({{standIn, trace(0)}});
        bytes.replace(bytes.rfind(standIn), name.size(), name).replace(30, name.size(), name);
        bytes[7] = bytes[bytes.rfind("PK\x01\x02") + 9] = utf8Flag ? 8 : 0;
        return bytes;
    }

    static std::string trace(int rank, int slices = 1) {
        std::vector<std::string> events;
        events.reserve(slices);
        for (int i = 0; i < slices; ++i)
            events.push_back(slice("op" + std::to_string(i * 7919 % 10007), i * 2, 1));
        return R"({"distributedInfo":{"rank":)" + std::to_string(rank) + R"(},"traceEvents":)" +
               traceOf(events) + "}";
    }
    static std::vector<Item> job(int slices = 1) {
        return {{"job/a.json", trace(0, slices)},
                {"job/b.json", trace(1, slices)},
                {"job/c.json", trace(2, slices)}};
    }

    // "job: rank rank; job: rank"
    static QString jobsIn(const QStringList& paths) {
        QStringList jobs;
        for (const importers::JobSources& job : importers::discover(paths).jobs) {
            jobs << job.name + ':';
            for (const importers::Source& source : job.sources)
                jobs.back() += QString(" %1").arg(source.rank.value_or(-1));
        }
        return jobs.join("; ");
    }
    static bool says(const QString& path, model::Severity severity, const QString& pattern) {
        return std::ranges::any_of(
            importers::discover({path}).diagnostics, [&](const model::Diagnostic& said) {
                return said.severity == severity &&
                       QString::fromStdString(said.file).startsWith(QDir::toNativeSeparators(path)) &&
                       QString::fromStdString(said.message).contains(QRegularExpression(pattern));
            });
    }
    static bool warns(const QString& path, const QString& pattern) {
        return says(path, model::Severity::Warning, pattern);
    }
    static QString folderOf(const QString& path) { return importers::unpackedArchive(path, {}).folder; }
    static QStringList filesIn(const QString& folder) {
        QStringList files;
        for (QDirIterator walk(folder, QDir::Files | QDir::Hidden | QDir::System,
                               QDirIterator::Subdirectories);
             walk.hasNext();)
            files << QDir(folder).relativeFilePath(walk.next());
        files.sort();
        return files;
    }
    static void age(const QString& path, int days) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-days), QFile::FileModificationTime));
    }

    QString write(const QString& name, std::string_view content) const {
        return m_scratch->write(name, content);
    }
    QString cache() const { return m_scratch->path("cache"); }
    qsizetype entries() const {
        return QDir(cache()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size();
    }

    std::unique_ptr<Scratch> m_scratch;

private Q_SLOTS:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        importers::setArchiveCache({.folder = cache(), .spareBytes = 0});
    }
    void cleanup() { importers::setArchiveCache({.keep = false}); }

    void everyFormatOpensByContent() {
        int number = 0;
        for (const std::string& bytes :
             {zip(job()), tar(job()), gzipped(tar(job())), pack(ARCHIVE_FORMAT_7ZIP, job())}) {
            const QString name = QString("下载 %1.json").arg(++number);
            const QString path = write(name, bytes);
            QCOMPARE(jobsIn({path}), name + ": 0 1 2");
            const importers::Discovery discovery = importers::discover({path});
            QVERIFY(discovery.diagnostics.empty());
            QVERIFY(discovery.jobs[0].path.startsWith(cache()) &&
                    discovery.jobs[0].path.endsWith(name + "/job"));
            QVERIFY(importers::isSourceOf(discovery.jobs[0], path));
            QVERIFY(loadFolder(path).at(2).rank);
        }
        QCOMPARE(jobsIn({write("plain.json.gz", gzipped(trace(5)))}), "plain.json.gz: 5");
        QCOMPARE(entries(), 4);
    }

    void archivesOfRanksJoinAndRunsStayApart() {
        write("ranks/alpha.zip", zip({{"x/t.json", trace(0)}}));
        write("ranks/beta.tar.gz", gzipped(tar({{"t.json", trace(1)}})));
        write("ranks/gamma.zip", "");
        write("ranks/model.pt", zip(job()));
        QCOMPARE(jobsIn({m_scratch->path("ranks")}), "ranks: 0 1");
        QVERIFY(warns(m_scratch->path("ranks"), "empty"));
        write("nodes/node0.zip", zip({{"p/a.json", trace(0)}, {"p/b.json", trace(1)}}));
        write("nodes/node1.zip", zip({{"p/a.json", trace(2)}, {"p/b.json", trace(3)}}));
        QCOMPARE(jobsIn({m_scratch->path("nodes")}), "nodes: 0 1 2 3");
        const std::string rank = zip({{"ASCEND_PROFILER_OUTPUT/trace_view.json", trace(0)}});
        QCOMPARE(jobsIn({write("old.zip", rank), write("new.zip", rank)}), "new.zip: 0; old.zip: 0");
        QCOMPARE(jobsIn({write("two.zip", zip({{"a/t.json", trace(0)}, {"b/t.json", trace(0)}}))}),
                 "two.zip/a/t.json: 0; two.zip/b/t.json: 0");
    }

    void anArchiveBesideATraceIsNoted() {
        write("f/a.json", trace(7));
        write("f/old.zip", zip(job()));
        QCOMPARE(jobsIn({m_scratch->path("f")}), "a.json: 7");
        QVERIFY(says(m_scratch->path("f"), model::Severity::Note, "left closed"));
        QCOMPARE(entries(), 0);
    }

    void oneArchiveOpensInsideAnother() {
        const std::string outer =
            tar({{"a.zip", zip({{"t.json", trace(0)}})}, {"b.zip", zip({{"t.json", trace(1)}})}});
        QCOMPARE(jobsIn({write("outer.tar", outer)}), "outer.tar: 0 1");
        const QString third = write("third.zip", zip({{"outer.tar", outer}}));
        QCOMPARE(jobsIn({third}), "");
        QVERIFY(says(third, model::Severity::Note, "left closed"));
        QVERIFY(says(third, model::Severity::Error, "No trace was found in this archive"));
    }

    void nothingLandsOutside() {
        const std::string outside = m_scratch->path("outside").toStdString();
        const QString path = write("x.tar", tar({{"../../../up", "x"},
                                                 {outside, "x"},
                                                 {"C:/drive", "x"},
                                                 {R"(a\..\..\back)", "x"},
                                                 {"link", "../../..", AE_IFLNK},
                                                 {"link/through", "x"},
                                                 {"hard", "link/through", 0},
                                                 {"pipe", "", AE_IFIFO},
                                                 {"d/NUL.json", "x"},
                                                 {"log:stream", "x"},
                                                 {".. /dots", "x"},
                                                 {"__MACOSX/a", "x"},
                                                 {"._b.json", "x"},
                                                 {"./win\\a.json", trace(0)}}));
        QCOMPARE(filesIn(folderOf(path)),
                 (QStringList{".._/dots", "link/through", "log_stream", "win/a.json"}));
        QCOMPARE(filesIn(m_scratch->path()).size(), 6); // with the archive and the cache's record
        for (const char* warning : {"up .*outside", "outside .*outside", "drive .*outside", "back .*outside",
                                    "link .*a link", "hard .*a link", "pipe .*device", "NUL.json .*Windows"})
            QVERIFY2(warns(path, warning), warning);
        QCOMPARE(importers::discover({path}).diagnostics.size(), 8U);
    }

    void aRawCaptureKeepsItsAdvice() {
        const QString path = write(
            "raw.zip", zip({{"w/FRAMEWORK/torch.op_range", "x"}, {"w/PROF_1/device_0/data/a.slice_0", "x"}}));
        QVERIFY(says(path, model::Severity::Error, R"(Unpack the archive.*analyse\('\./w'\))"));
        QCOMPARE(filesIn(folderOf(path)), QStringList());
    }

    void chineseNamesComeOutRightInAnyLocale() {
        const std::tuple<std::string, bool, const char*> cases[] = {
            {"\xCA\xB5\xD1\xE9/a.json", false, "实验/a.json"},
            {"\xC4\xBF\xC2\xBC/a.json", false, "目录/a.json"}, // valid UTF-8 as well
            {"\xD5\x5C\\a.json", false, "誠/a.json"},          // its second byte is a backslash
            {"实验/a.json", false, "实验/a.json"},
            {"实验/a.json", true, "实验/a.json"},
            {"żar/a.json", true, "żar/a.json"}};
        // NOLINTBEGIN(concurrency-mt-unsafe): no other thread runs
        const std::string before = std::setlocale(LC_CTYPE, nullptr);
        const auto restore = qScopeGuard([&] { std::setlocale(LC_CTYPE, before.c_str()); });
        int number = 0;
        for (const char* locale : {"C", "C.UTF-8"}) {
            std::setlocale(LC_CTYPE, locale);
            for (const auto& [name, flag, expected] : cases)
                QCOMPARE(filesIn(folderOf(write(QString::number(++number), zipNamed(name, flag)))),
                         QStringList{expected});
        }
        // NOLINTEND(concurrency-mt-unsafe)
    }

    void encryptedMembersAreNamed() {
        const QString path = write("x.zip", zip(job(), "zip:encryption=zipcrypt"));
        QVERIFY(warns(path, "job/a.json .*encrypted"));
        QVERIFY(warns(path, "job/c.json .*encrypted"));
    }

    void aCutArchiveOpensUpToTheCut() {
        int number = 0;
        for (const std::string& bytes : {zip(job(3000)), tar(job(3000)), gzipped(tar(job(3000)))}) {
            const QString path = write(QString::number(++number), bytes.substr(0, bytes.size() / 2));
            QVERIFY(loadFolder(path).at(1).rank);
            QVERIFY(warns(path, "job/b.json .*cut short")); // from the cache
        }
    }

    void damageCostsOnlyItsOwnMember() {
        const std::string whole = zip(job(300));
        const std::size_t second = whole.find("PK\x03\x04", 4);
        const QString data = write("data.zip", std::string(whole).replace(second + 400, 40, 40, '\xFF'));
        QVERIFY(jobsIn({data}).endsWith(" 2") && warns(data, "job/b.json is damaged"));
        const QString header = write("header.zip", std::string(whole).replace(second, 4, "oops"));
        QCOMPARE(jobsIn({header}), "header.zip: 0 2");
        QVERIFY(warns(header, "after job/a.json"));
        const QString block = write("header.tar", tar(job()).replace(1024, 4, "oops"));
        QCOMPARE(jobsIn({block}), "header.tar: 0 2");
        QCOMPARE(importers::discover({block}).diagnostics.size(), 1U);
        std::string sum = gzipped(tar(job()));
        sum[sum.size() - 6] ^= 1;
        QVERIFY(warns(write("sum.tgz", sum), "gzip data is damaged"));
        QVERIFY(says(write("stub.zip", "PK\x03\x04"), model::Severity::Error, "archive"));
    }

    void randomDamageEnds() {
        Random random(1);
        const std::string wholes[] = {zip(job(20)), tar(job(20)), gzipped(tar(job(20)))};
        for (int round = 0; round < 300; ++round) {
            std::string bytes = wholes[round % 3];
            for (int hits = 0; hits < 6; ++hits)
                bytes[random.index(bytes.size())] = static_cast<char>(random.below(256));
            bytes.resize(random.oneIn(3) ? random.index(bytes.size()) : bytes.size());
            const importers::Discovery discovery =
                importers::discover({write(QString::number(round), bytes)});
            QVERIFY(!discovery.jobs.empty() || !discovery.diagnostics.empty());
        }
    }

    void theCacheIsReusedWhileItIsTrue() {
        const QString path = write("x.zip", zip(job()));
        const QString folder = folderOf(path);
        const QString mark = write(QDir(m_scratch->path()).relativeFilePath(folder + "/mark"), "");
        QCOMPARE(folderOf(path), folder);
        QVERIFY(QFile::exists(mark));
        age(path, 1);
        QCOMPARE(folderOf(path), folder);
        QVERIFY(!QFile::exists(mark));
        QVERIFY(QFile::remove(folder + "/job/b.json"));
        QCOMPARE(jobsIn({path}), "x.zip: 0 1 2");
        QCOMPARE(entries(), 1);
    }

    void unusedEntriesGo() {
        const QString old = folderOf(write("old.zip", zip(job())));
        const QString recent = folderOf(write("recent.zip", zip(job())));
        const QString used = folderOf(write("used.zip", zip(job())));
        for (const auto& [folder, days] : {std::pair(old, 15), {recent, 13}, {used, 15}})
            age(folder + "/../.unpacked", days);
        folderOf(m_scratch->path("used.zip"));
        QVERIFY(!QFile::exists(old) && QFile::exists(recent) && QFile::exists(used));
    }

    void severalAtOnceAgree() {
        const QString path = write("x.zip", zip(job(3000)));
        std::array<std::future<QString>, 6> results;
        for (std::future<QString>& result : results)
            result = std::async(std::launch::async, [&] { return jobsIn({path}); });
        for (std::future<QString>& result : results)
            QCOMPARE(result.get(), "x.zip: 0 1 2");
        QCOMPARE(entries(), 1);
    }

    void nothingIsKeptOfAnUnfinishedOne() {
        const QString path = write("x.zip", zip(job()));
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(importers::unpackedArchive(path, stop.get_token()).folder, QString());
        importers::setArchiveCache({.folder = cache(), .spareBytes = qint64{1} << 60});
        QVERIFY(says(path, model::Severity::Error, "would be full"));
        QCOMPARE(entries(), 0);
    }

    void itOpensWithoutACache() {
        const QString path = write("x.zip", zip(job()));
        importers::setArchiveCache({.keep = false, .folder = cache(), .spareBytes = 0});
        QCOMPARE(jobsIn({path}), "x.zip: 0 1 2");
        QVERIFY(!QFile::exists(cache()));
        importers::setArchiveCache({.folder = path + "/not a folder", .spareBytes = 0});
        QCOMPARE(jobsIn({path}), "x.zip: 0 1 2");
    }
};

STEPSCOPE_SUITE(ArchiveTest);

} // namespace tests

#include "archive_test.moc"
