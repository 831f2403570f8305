// The steps' figures, the work before each exchange and the largest operators of a digest.
#include "analysis/cluster/rank_summary.h"
#include "analysis/steps/step_breakdown.h"
#include "importers/digest/recorded_communication.h"
#include "model/shapes.h"
#include "tests/support/events.h"
#include "tests/support/suite.h"

namespace tests {

class RankSummaryTest : public QObject {
    Q_OBJECT

    enum Part { Compute, Loading, Collecting, Communication, Host, Copy = Host };
    struct Drawn {
        Part part;
        int start, length; // in microseconds
    };

    static model::RankDigest summaryOf(const model::RankPtr& rank) {
        model::RankDigest digest = importers::readCommunication({}, *rank);
        analysis::summariseRank(rank, digest);
        return digest;
    }

    // In microseconds, by part, and then the kernels and their elements.
    static QList<qint64> figuresOf(const std::optional<model::WorkSplit>& split) {
        const model::WorkSplit& work = split.value();
        return {work.computeNs / 1000,
                work.dataLoadingNs / 1000,
                work.garbageCollectionNs / 1000,
                work.communicationNs / 1000,
                work.hostNs / 1000,
                work.kernels,
                static_cast<qint64>(work.elements)};
    }

    // Asks of every microsecond what ran in it.
    static QList<qint64> naiveFigures(const std::vector<Drawn>& all, bool onHost, model::Nanos fromNs,
                                      model::Nanos untilNs) {
        const std::array order = onHost ? std::array{Collecting, Loading, Compute, Communication}
                                        : std::array{Compute, Communication, Collecting, Loading};
        QList<qint64> figures(7);
        for (qint64 at = fromNs / 1000; at < untilNs / 1000; ++at) {
            const auto first = std::ranges::find_if(order, [&](Part part) {
                return std::ranges::any_of(all, [&](const Drawn& one) {
                    return one.part == part && one.start <= at && at < one.start + one.length;
                });
            });
            const Part part = first != order.end() ? *first : Host;
            ++figures[part];
            for (const Drawn& one : all)
                figures[5] += one.part == Compute && one.start == at && part == Compute ? 1 : 0;
        }
        figures[6] = onHost ? 6 * figures[5] : 0;
        return figures;
    }

    static std::string eventOf(const Drawn& one, bool onHost, int lane) {
        switch (one.part) {
        case Compute:
            return onHost ? events::op("aten::mm", one.start, one.length, 1, R"("Input Dims":[[2,3],[]])")
                          : events::kernel("gemm", 0, one.start, one.length, lane);
        case Loading:
            return events::host("user_annotation", "enumerate(DataLoader)#next", one.start, one.length);
        case Collecting: return events::frame("<built-in function collect>", one.start, one.length);
        case Communication:
            return onHost ? events::host("user_annotation", "gloo:all_reduce", one.start, one.length, lane)
                          : events::kernel("ncclKernel_AllReduce", 0, one.start, one.length, lane);
        case Copy: break;
        }
        return onHost ? events::op("aten::add", one.start, one.length, 99)
                      : events::kernel("Memcpy", 0, one.start, one.length, lane, "gpu_memcpy");
    }

private Q_SLOTS:
    void splitsAgreeWithANaiveModel() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const bool onHost = seed % 2 == 0;
            std::vector<Drawn> all;
            std::vector<std::string> list{events::step(1, 10, 200), events::step(2, 210, 200)};
            for (const Part part : {Compute, Loading, Collecting, Communication, Copy}) {
                for (int lane = 2; lane < (part == Communication || (part == Compute && !onHost) ? 4 : 3);
                     ++lane) {
                    for (int at = 10 + static_cast<int>(random.below(40)); at < 380;
                         at +=
                         all.back().length + static_cast<int>(random.below(part == Compute ? 30 : 120))) {
                        all.push_back({part, at, 1 + static_cast<int>(random.below(25))});
                        list.push_back(eventOf(all.back(), onHost, lane + 10 * part));
                    }
                }
            }
            const model::RankPtr rank = events::rankOf(list);
            const model::RankDigest digest = summaryOf(rank);
            QCOMPARE(digest.onHost, onHost);
            QCOMPARE(std::ssize(digest.exchanges), std::ranges::count(all, Communication, &Drawn::part));
            model::Nanos fromNs = 10'000;
            for (const model::DigestExchange& exchange : digest.exchanges) {
                QCOMPARE(figuresOf(exchange.before), naiveFigures(all, onHost, fromNs, exchange.startNs));
                fromNs = exchange.startNs;
            }
            const std::vector<analysis::Breakdown> rows = analysis::breakDownSteps(rank);
            for (std::size_t i = 0; i < 2; ++i) {
                const model::DigestStep& step = digest.steps.at(i);
                const analysis::DeviceTime time = rows.at(i).time.value_or(analysis::DeviceTime{});
                QCOMPARE(figuresOf(step.work),
                         naiveFigures(all, onHost, step.time->startNs, step.time->endNs));
                QVERIFY(std::tie(step.computingNs, step.communicationNs, step.exposedCommunicationNs,
                                 step.freeNs, step.preparingNs) ==
                        std::tie(time.computingNs, time.communicationNs, time.exposedCommunicationNs,
                                 time.freeNs, rows[i].preparingNs));
            }
        }
    }

    void anOperatorThatWaitsForACollectiveDoesNotCompute() {
        const model::RankDigest digest = summaryOf(events::rankOf(
            {events::step(1, 10, 100), events::op("autograd::engine::evaluate_function: Sum", 20, 80),
             events::op("aten::mul", 22, 5), events::op("aten::empty", 23, 1),
             events::op("c10d::allreduce_", 30, 2),
             events::host("user_annotation", "gloo:all_reduce", 32, 60, 2)}));
        QCOMPARE(figuresOf(digest.steps.at(0).work), QList<qint64>({5, 0, 0, 60, 35, 1, 0}));
    }

    void nothingIsKnownBeyondTheTimeline() {
        const model::RankPtr rank = events::rankOf(
            {events::kernel("a", 0, 20, 40), events::kernel("ncclKernel_AllReduce", 0, 70, 5)});
        model::RankDigest digest = importers::readCommunication({}, *rank);
        digest.exchanges.push_back({.startNs = 900'000});
        analysis::summariseRank(rank, digest);
        QCOMPARE(figuresOf(digest.exchanges[0].before), QList<qint64>({40, 0, 0, 0, 10, 1, 0}));
        QVERIFY(!digest.exchanges[1].before);
    }

    void clockIsTheMeanWhileKernelsRun() {
        const auto clock = [](int ts, int value) {
            return QString(R"({"ph":"C","name":"AI Core Freq","pid":5,"ts":%1,"args":{"MHz":%2}})")
                .arg(ts)
                .arg(value)
                .toStdString();
        };
        const model::RankDigest digest = summaryOf(
            events::rankOf({events::step(1, 10, 100), clock(25, 1800), clock(50, 1000), clock(60, 800),
                            events::kernel("a", 0, 20, 40), events::kernel("ncclKernel_AllReduce", 0, 70, 5),
                            events::kernel("ncclKernel_AllReduce", 0, 80, 5)}));
        QCOMPARE(digest.exchanges.at(0).before->megahertz, 1600.0F);
        QCOMPARE(digest.exchanges.at(1).before->megahertz, 800.0F);
    }

    void keepsTheLargestOperatorsWithTheirShapes() {
        std::vector<std::string> list{events::step(1, 10, 5000),
                                      events::op("aten::mm", 11, 8, 1, R"("Input Dims":[[4,5],[5,2]])"),
                                      events::launch(1, 12), events::kernel("k39", 1, 20, 3)};
        for (int i = 0; i < 40; ++i)
            list.push_back(events::kernel('k' + std::to_string(i), 0, 100 + 50 * i, 1 + i));
        const model::RankDigest digest = summaryOf(events::rankOf(list));
        QCOMPARE(digest.operators.size(), 32U);
        const model::DigestOperator& top = digest.operators.front();
        QCOMPARE(digest.strings[top.name], std::string_view("k39"));
        QCOMPARE(QList<qint64>({top.count, top.totalNs, static_cast<qint64>(top.elements)}),
                 QList<qint64>({2, 43'000, 30}));
        QCOMPARE(model::elementsIn("32,10;;[4,5],[6]"), 346.0);
    }

    // Extra: real jobs with planted faults, which do not ship with the project.
    void plantedFaultsStandOutInTheirPart() {
        const QString data = STEPSCOPE_SOURCE "/../shared/data/ddp/";
        if (!QFileInfo::exists(data))
            QSKIP("the real captures are not in ../shared/data");
        for (const auto& [job, culprit, planted] :
             {std::tuple("slow-loader", 2, Loading), {"big-batch", 1, Compute}, {"host-stall", 3, Host}}) {
            for (const importers::Loaded& loaded : loadFolder(data + job)) {
                const model::RankDigest digest = summaryOf(loaded.rank);
                for (const Part part : {Compute, Loading, Host}) {
                    const auto late = std::ranges::count_if(
                        digest.exchanges, [part](const model::DigestExchange& exchange) {
                            return figuresOf(exchange.before)[part] > 40'000;
                        });
                    QCOMPARE(late, digest.number == culprit && part == planted ? 6 : 0);
                }
            }
        }
    }
};

STEPSCOPE_SUITE(RankSummaryTest);

} // namespace tests

#include "rank_summary_test.moc"
