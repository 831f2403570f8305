// What a released version stored must open whole in every later one. Never change the fixtures; add new ones.
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/storage.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace tests {

class StorageTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QString m_job = "D:/runs/作业 1";
    ui::Settings m_settings{
        widgets::ThemeMode::Dark, {m_job, "/data/trace.json"}, {m_job}, "geometry", "docks"};
    ui::JobNotes m_notes{
        model::Alignment{model::AlignBy::StepStart, 4, {{R"(D:\runs\作业 1\rank-1.json)", -1500}}},
        {{{300, 500}, "慢", 0xD6409F, "rank-0.json"}},
        {{{"Rank 1", false}},
         {"Rank 0/CANN"},
         {"Rank 0/Python/operators#1"},
         {{"Rank 0/GPU", {"Rank 0/GPU/stream 9", "Rank 0/GPU/stream 7"}}},
         {{"/counters/HBM/Read", model::CounterMode::Rate}},
         true,
         true,
         true}};

private Q_SLOTS:
    void version1OpensWhole() {
        const Scratch scratch;
        const QString fixtures = STEPSCOPE_SOURCE "/tests/fixtures/storage-1/";
        scratch.write("settings.json", bytesOf(fixtures + "settings.json").toStdString());
        scratch.write("jobs/c4f7d779ce8da711ff1b8d57b08806d706dc43c2.json",
                      bytesOf(fixtures + "notes.json").toStdString());
        const ui::Storage storage(scratch.path());
        QVERIFY(storage.settings() == m_settings);
        QVERIFY(storage.notes(m_job) == m_notes);
    }

    void version1NotesOfADumpOpenWhole() {
        const Scratch scratch;
        scratch.write("jobs/c4f7d779ce8da711ff1b8d57b08806d706dc43c2.json",
                      bytesOf(STEPSCOPE_SOURCE "/tests/fixtures/storage-1/dump-notes.json").toStdString());
        const ui::JobNotes notes{.dumps = {"D:/runs/基准",
                                           analysis::MatchBy::FuzzyName,
                                           {"D:/runs/layers.yaml"},
                                           {{"Module.a.Net.forward.0", "Module.b.Net.forward.0", true},
                                            {"Torch.add.3.forward", ""}},
                                           {{0.15, 0.2, 0.3, 0.4, 5, 0.6, 0.7, 0.8}, 2, 8}}};
        ui::Storage storage(scratch.path());
        QVERIFY(storage.notes(m_job) == notes);
        QCOMPARE(storage.saveNotes("another", notes), QString());
        QVERIFY(storage.notes("another") == notes);
    }

    void version1NotesOfAClusterOpenWhole() {
        const Scratch scratch;
        scratch.write("jobs/c4f7d779ce8da711ff1b8d57b08806d706dc43c2.json",
                      bytesOf(STEPSCOPE_SOURCE "/tests/fixtures/storage-1/cluster-notes.json").toStdString());
        const ui::JobNotes notes{.alignment = model::Alignment{model::AlignBy::Collectives},
                                 .layout =
                                     analysis::TypedLayout{{8, 3, 6, 4, 2}, analysis::RankOrder::MindSpeed},
                                 .baseline = "D:/runs/基准"};
        QVERIFY(ui::Storage(scratch.path()).notes(m_job) == notes);
    }

    void version1PairsAndStageLayoutsOpenWhole() {
        const Scratch scratch;
        const QString fixtures = STEPSCOPE_SOURCE "/tests/fixtures/storage-1/";
        scratch.write("settings.json", bytesOf(fixtures + "stage-settings.json").toStdString());
        scratch.write("jobs/c4f7d779ce8da711ff1b8d57b08806d706dc43c2.json",
                      bytesOf(fixtures + "stage-notes.json").toStdString());
        const ui::JobNotes notes{
            .operatorPairs = {{"aten::native_layer_norm", "npu::npu_add_layer_norm"}, {"aten::add", ""}},
            .sourceFolder = "D:/代码/model"};
        ui::Storage storage(scratch.path());
        QVERIFY(storage.notes(m_job) == notes);
        QCOMPARE(storage.saveNotes("another", notes), QString());
        QVERIFY(storage.notes("another") == notes);
        storage.changeSettings([](ui::Settings& settings) { settings.docks = "other"; });
        QCOMPARE(ui::Storage(scratch.path()).settings().stageDocks.at("monitor"), "docks");
    }

    void whatIsSavedComesBack() {
        const Scratch scratch;
        ui::Storage storage(scratch.path("new"));
        QCOMPARE(storage.changeSettings([this](ui::Settings& settings) { settings = m_settings; }),
                 QString());
        QCOMPARE(storage.saveNotes(m_job, m_notes), QString());
        QVERIFY(ui::Storage(scratch.path("new")).settings() == m_settings);
        QVERIFY(ui::Storage(scratch.path("new")).notes(m_job) == m_notes);
    }

    void aFullDiskLeavesTheEarlierFile() {
#ifdef Q_OS_UNIX
        const Scratch scratch;
        const QString path = scratch.write("settings.json", "earlier");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{0, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const QString error = ui::writeAtomically(path, "later");
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        QVERIFY2(error.contains("settings.json cannot be saved"), qPrintable(error));
        QCOMPARE(bytesOf(path), "earlier");
#else
        QSKIP("This system has no limit on a file's size to stand in for a full disk.");
#endif
    }

    void aNewerFileIsLeftUntouched() {
        const Scratch scratch;
        const QByteArray newer = R"({"version":2,"theme":"dark"})";
        const QString path = scratch.write("settings.json", newer.toStdString());
        QVERIFY(ui::Storage(scratch.path())
                    .changeSettings([this](ui::Settings& settings) { settings = m_settings; })
                    .contains("newer"));
        QCOMPARE(bytesOf(path), newer);
    }

    void aDamagedFileIsSetAside() {
        const Scratch scratch;
        for (const char* damaged : {R"({"version":1,"the)", R"({"version":1,"recent_paths":[7]})"}) {
            const QString path = scratch.write("settings.json", damaged);
            QVERIFY(ui::Storage(scratch.path()).settings() == ui::Settings{});
            QCOMPARE(bytesOf(path + ".damaged"), damaged);
        }
    }
};

STEPSCOPE_SUITE(StorageTest);

} // namespace tests

#include "storage_test.moc"
