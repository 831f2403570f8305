// The stored form of a digest.
#include "importers/digest/digest_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/whole_digest.h"

#include <QtEndian>

#include <zlib.h>

namespace tests {

class DigestFileTest : public QObject {
    Q_OBJECT

    static importers::DigestHead storedHead() {
        return {3,
                1,
                true,
                "/data/作业 1",
                "node-a",
                {"1 0.1.0",
                 "/data/作业 1/rank3",
                 3,
                 1,
                 "host",
                 {{"/data/作业 1/rank3/trace_view.json", 5'000'000'000, 1'700'000'000'123, false},
                  {"/data/作业 1/rank3/communication.json", -1, 7, true}}}};
    }

    // What tests/fixtures/digest-1 holds: made-up figures, each different. Never change it.
    static model::RankDigest storedDigest() {
        using model::Transport;
        constexpr model::Nanos startNs = 1'700'000'000'000'000'001;
        model::RankDigest digest;
        std::tie(digest.number, digest.device, digest.worldSize) = std::tuple(3, 1, 720);
        digest.declaredSizes = {2, 3, 4, 5, 6};
        std::tie(digest.host, digest.deviceName, digest.format, digest.backend, digest.path) =
            std::tuple("host", "Ascend910B", "ascend-trace", "hccl", "/data/作业 1/rank3/trace_view.json");
        for (const char* text : {"allreduce", "hcom_allReduce__1_0_1", "send", "矩阵乘"})
            digest.strings.intern(text);
        const model::WorkSplit work{11, 12, 13, 14, 15, 16, 1.5e18, 1799.9F};
        digest.steps = {{7, {{startNs, startNs + 900}}, 1, 21, 22, 23, 24, 25, -26, work}, {}};
        digest.groups = {{"18446744073709551615", "10.0.0.1%eth0_60000", "tp", {2, 3, 1}, 1}, {}};
        digest.exchanges = {
            {startNs + 5, 31, 0, 0, 1, 2, 32, {}, 1LL << 40, 33, 34, 35, work},
            {startNs + 99, 0, 1, 1, 3, 0, {}, 2, {}, {}, 0, 0, {}, model::ExchangeKind::SendAndReceive}};
        digest.packets = {{1, Transport::Rdma, 41, 42, 43, 44}};
        digest.links = {{1, 0, 1, 2, 51, -1, true, Transport::Sio, model::LinkFigure::ThirdSlowest, 52, 53}};
        digest.operators = {{1, 4, 61, 62, 0.1}};
        digest.diagnostics = {{model::Severity::Warning, "a.json", 1ULL << 63, "Cut short.", 71}};
        return digest;
    }

    static QByteArray storedBytes() { return importers::encodeDigestFile(storedHead(), storedDigest()); }

    static QByteArray sumOf(const QByteArray& bytes) {
        QByteArray sum(4, 0);
        qToLittleEndian(static_cast<quint32>(crc32(0, reinterpret_cast<const Bytef*>(bytes.constData()),
                                                   static_cast<uInt>(bytes.size()))),
                        sum.data());
        return sum;
    }

    // With a checksum that fits.
    static QByteArray withBody(const QByteArray& file, const std::function<void(QByteArray&)>& change) {
        const qsizetype bodyAt = 24 + qFromLittleEndian<quint32>(file.constData() + 12);
        QByteArray body = qUncompress(QByteArray("\0\0\x10\0", 4) + file.mid(bodyAt));
        change(body);
        body = qCompress(body).mid(4);
        return file.left(bodyAt).replace(20, 4, sumOf(body)) + body;
    }

    static void expectStored(const importers::DigestFile& file) {
        QCOMPARE(file.failure, "");
        QCOMPARE(WholeDigest::textOf(*file.digest), WholeDigest::textOf(storedDigest()));
        QVERIFY(file.head->origin == storedHead().origin);
        QCOMPARE(file.head->number, 3);
        QCOMPARE(file.head->device, 1);
        QCOMPARE(file.head->jobPath + file.head->machine, "/data/作业 1node-a");
    }

private Q_SLOTS:
    void equalLongListsOfRanksShareTheirMemory() {
        std::vector<int> numbers(200);
        std::iota(numbers.begin(), numbers.end(), 0);
        const model::RankList first(numbers);
        ++numbers.back();
        const model::RankList other(numbers);
        --numbers.back();
        QCOMPARE(model::RankList(numbers).numbers().data(), first.numbers().data());
        QCOMPARE(first.numbers(), numbers);
        QCOMPARE(other[199], 200);
    }

    void everyFieldComesBack() { expectStored(importers::decodeDigestFile(storedBytes())); }

    void versionOneStillOpens() {
        expectStored(
            importers::readDigestFile(STEPSCOPE_SOURCE "/tests/fixtures/digest-1/rank3-made-up.digest"));
    }

    void extremeValuesComeBack() {
        Random random(1);
        const auto any = [&] {
            using Limits = std::numeric_limits<std::int64_t>;
            return std::array{Limits::min(), Limits::max(), std::int64_t{0}, -random.below(Limits::max()),
                              random.below(300)}[random.index(5)];
        };
        model::RankDigest digest = storedDigest();
        digest.onHost = true;
        for (int row = 0; row < 70'000; ++row) {
            model::DigestExchange& exchange = digest.exchanges.emplace_back();
            exchange.startNs = random.oneIn(2) ? model::maxTimeNs : -model::maxTimeNs;
            exchange.sequence = random.oneIn(3) ? std::nullopt : std::optional(any());
            exchange.bytes = random.oneIn(3) ? std::nullopt : std::optional(any());
            if (random.oneIn(50))
                exchange.before = {.hostNs = any(), .elements = static_cast<double>(any()) / 7};
            {
                std::vector<int> ranks = digest.groups[1].ranks.numbers();
                ranks.push_back(static_cast<int>(any() >> 32));
                digest.groups[1].ranks = ranks;
            }
        }
        const importers::DigestFile file =
            importers::decodeDigestFile(importers::encodeDigestFile({}, digest));
        QVERIFY(file.digest && WholeDigest::textOf(*file.digest) == WholeDigest::textOf(digest));
    }

    void laterTablesAndColumnsAreSkipped() {
        expectStored(importers::decodeDigestFile(withBody(storedBytes(), [](QByteArray& body) {
            const QByteArray columns("\xF2\x01\x01x\xA2\x06\x01y"); // numbers 30 and 100
            body[1] = static_cast<char>(body[1] + columns.size());  // the length of the first table
            body.insert(2, columns).prepend("\xA2\x01\x03new");     // table 20
        })));
    }

    void aNewerVersionIsRefused() {
        const importers::DigestFile file = importers::decodeDigestFile(storedBytes().replace(8, 1, "\x02"));
        QVERIFY(!file.digest && !file.head);
        QVERIFY2(file.failure.contains("version 2") && file.failure.contains("newer"),
                 qPrintable(file.failure));
    }

    void everyCutAndEveryFlippedBitIsNoticed() {
        const QByteArray whole = storedBytes();
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QVERIFY(importers::decodeDigestFile(whole.left(at)).failure.contains("cut short"));
            for (int bit = 0; bit < 8; ++bit) {
                QByteArray flipped = whole;
                flipped[at] = static_cast<char>(flipped[at] ^ (1 << bit));
                const importers::DigestFile file = importers::decodeDigestFile(flipped);
                QVERIFY(!file.digest && !file.failure.isEmpty());
            }
        }
    }

    void aHugeLengthIsOnlyDamage() {
        const Scratch scratch;
        const QString path =
            scratch.write("a.digest", storedBytes().replace(12, 4, "\xFF\xFF\xFF\xFF").toStdString());
        QVERIFY(importers::readDigestHead(path).failure.contains("damaged"));
    }

    void nonsenseUnderAGoodChecksumNeverPointsOutside() {
        Random random(2);
        const QByteArray whole = storedBytes();
        int refused = 0;
        for (int round = 0; round < 3000; ++round) {
            const model::DigestPtr digest =
                importers::decodeDigestFile(withBody(whole, [&](QByteArray& body) {
                    body.data()[random.below(body.size())] = static_cast<char>(random.below(256));
                })).digest;
            refused += digest ? 0 : 1;
            if (!digest)
                continue;
            for (const model::DigestExchange& one : digest->exchanges)
                QVERIFY(one.step < digest->steps.size() && one.group < digest->groups.size() &&
                        std::max(one.type, one.name) < digest->strings.size());
            for (const model::DigestPackets& one : digest->packets)
                QVERIFY(one.exchange < digest->exchanges.size());
        }
        QVERIFY(refused > 300 && refused < 3000);
    }
};

STEPSCOPE_SUITE(DigestFileTest);

} // namespace tests

#include "digest_file_test.moc"
