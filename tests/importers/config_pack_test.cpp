// Finding and reading configuration packs, whole or damaged.
#include "importers/config_check/pack_members.h"
#include "importers/config_check/secrets.h"
#include "importers/discovery.h"
#include "tests/support/config_packs.h"
#include "tests/support/suite.h"

namespace tests {

class ConfigPackTest : public QObject {
    Q_OBJECT

    using PackSide = simulator::PackSide;

    static QString foundIn(const QString& path) {
        QStringList names;
        for (const importers::StageSource& source : importers::discover({path}).stages)
            names << source.name;
        return names.join(' ');
    }

private Q_SLOTS:
    void packsAreToldByContentAndTheNpuComesFirst() {
        const Scratch scratch;
        scratch.write("a.zip", simulator::zippedPack(packMembers(PackSide::Gpu)).toStdString());
        scratch.write("b.zip", simulator::zippedPack(packMembers(PackSide::Npu)).toStdString());
        scratch.write("c.zip", simulator::zippedPack({{"environment.txt", "x"}}).toStdString());
        scratch.write("project/env", "A=1");
        scratch.write("project/pip", "#!/bin/sh");
        QCOMPARE(foundIn(scratch.path()), "b.zip a.zip");
    }

    void anUnpackedPackReadsTheSame() {
        const Scratch scratch;
        for (const auto& [name, text] : packMembers(PackSide::Gpu))
            scratch.write("bench/" + name,
                          "\xEF\xBB\xBF" + QByteArray(text).replace("\n", "\r\n").toStdString());
        model::Diagnostics said;
        const model::config::Pack unpacked =
            importers::config::readPack(importers::discover({scratch.path()}).stages.at(0), said);
        const model::config::Result result = analysis::config::comparePacks(
            packOfBytes(simulator::zippedPack(packMembers(PackSide::Gpu)), said), unpacked, said);
        QCOMPARE(saidIn(said), "");
        QCOMPARE(unpacked.weights.size(), 6U);
        QVERIFY(analysis::config::differencesOf(result).empty());
    }

    void aCutZipKeepsItsFirstMembers() {
        const QByteArray whole = simulator::zippedPack(packMembers(PackSide::Gpu));
        model::Diagnostics said;
        const model::config::Pack pack = packOfBytes(whole.left(whole.indexOf("weights/step1") + 90), said);
        QVERIFY(pack.env && pack.incomplete);
        QCOMPARE(pack.weights.size(), 2U);
        VERIFY_SAID(said, "weight.json: This member was left out");
    }

    void damageNeverGoesUnsaid() {
        const QByteArray whole = simulator::zippedPack(packMembers(PackSide::Gpu));
        model::Diagnostics none;
        const model::config::Pack intact = packOfBytes(whole, none);
        Random random(7);
        for (int round = 0; round < 200; ++round) {
            QByteArray bytes = whole;
            const qsizetype at = random.below(bytes.size());
            bytes[at] = static_cast<char>(bytes[at] ^ (1 + random.below(255)));
            model::Diagnostics said;
            const model::config::Pack pack = packOfBytes(round % 4 == 0 ? whole.left(at) : bytes, said);
            QVERIFY2(!said.empty() ||
                         analysis::config::differencesOf(analysis::config::comparePacks(intact, pack, none))
                             .empty(),
                     qPrintable(QString("round %1, byte %2").arg(round).arg(at)));
        }
    }

    void theLastOfRepeatedMembersCounts() {
        model::Diagnostics said;
        const model::config::Pack pack =
            packOfBytes(simulator::zippedPack({{"pip", "torch=1"}, {"pip", "torch=2"}}), said);
        QCOMPARE(pack.pip->at(0).second.text, "2");
        VERIFY_SAID(said, "pip: The pack has this member more than once");
    }

    void badMembersAreLeftOutWithTheirCause() {
        QByteArray deep = "1";
        for (int level = 0; level < 50; ++level)
            deep = R"({"a": )" + deep + '}';
        model::Diagnostics said;
        const model::config::Pack pack = packOfBytes(
            simulator::zippedPack(
                {{"env", R"({"A": "1", "B)"},
                 {"weights/step0/rank0/weight.json", R"({"w": {"max": 1}})"},
                 {"dataset/step0/rank0/dataset.json", deep},
                 {"random/rank0.json", QByteArray(importers::config::PackBudget::mostMemberBytes + 1, ' ')},
                 {"notes.txt", "x"},
                 {"pip", "torch=2"}}),
            said);
        QVERIFY(pack.pip && !pack.env && pack.weights.empty() && pack.dataset.empty() && pack.random.empty());
        for (const char* cause :
             {"cut short or damaged", "parameter w lacks", "nested more than", "larger than 16", "notes.txt"})
            VERIFY_SAID(said, cause);
    }

    void secretsAreMasked_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        const auto add = [](const char* name, const char* text, const char* shown) {
            QTest::newRow(name) << text << QString(shown).replace('*', model::config::secretMask);
        };
        for (const char* name :
             {"HF_TOKEN", "AWS_SECRET_ACCESS_KEY", "OBS_SK", "MYSQL_PWD", "db_password", "OPENAI_KEY"})
            add(name, "hunter2", "*");
        add("https_proxy", "http://me:p@ss@proxy:8080/", "http://*@proxy:8080/");
        add("ARGS", "--lr 1 --password hunter2 --api-key=abc", "--lr 1 --password * --api-key=*");
        add("CONFIG", R"({"token": "a b", "n": 1})", R"({"token": *, "n": 1})");
        add("ANY", "0123456789abcdef0123456789abcdef", "*");
        add("TOKENIZERS_PARALLELISM", "false", "false");
        add("PWD", "/home/me/run-2026", "/home/me/run-2026");
    }
    void secretsAreMasked() {
        QFETCH(const QString, text);
        model::config::Value value{.text = text.toStdString()};
        importers::config::maskVariable(QTest::currentDataTag(), value);
        QTEST(QString::fromStdString(value.text), "shown");
    }

    void maskedValuesStillCompare() {
        const QString file = "hyperparameters/hyperparameters_static.json";
        const ComparedPacks packs({{"env", R"({"A_TOKEN": "x", "B_TOKEN": "y"})"},
                                   {file, R"({"eos_token": "a", "hf-token": "x"})"}},
                                  {{"env", R"({"A_TOKEN": "x", "B_TOKEN": "z"})"},
                                   {file, R"({"eos_token": "b", "hf-token": "y"})"}});
        QCOMPARE(packs.differences("key bench msprobe"),
                 "eos_token|a|error; hf-token|••••••|error; B_TOKEN|••••••|overlooked");
    }
};

STEPSCOPE_SUITE(ConfigPackTest);

} // namespace tests

#include "config_pack_test.moc"
