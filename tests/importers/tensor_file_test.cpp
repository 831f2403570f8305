// Reading .npy and .pt files: types, layouts, refusals and damage.
#include "importers/tensors/tensor_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/tensor_files.h"

namespace tests {

class TensorFileTest : public QObject {
    Q_OBJECT

    using Values = std::vector<double>;
    static constexpr double inf = std::numeric_limits<double>::infinity();
    static constexpr double nan = std::numeric_limits<double>::quiet_NaN();

    Scratch m_scratch;
    const TorchTensor m_plain{"FloatStorage", {2}, {1}, 0, bytesOfNumbers<float>({1.5, -2})};

    model::OpenedTensor open(const std::string& content, std::string_view dumpDtype = {}) {
        QFile::remove(m_scratch.path("张量.bin")); // ext4 flushes a file that is overwritten
        return importers::openTensor(m_scratch.write("张量.bin", content), dumpDtype);
    }
    static bool holds(const model::OpenedTensor& opened, const Values& expected) {
        if (!opened.tensor) {
            qWarning("%s", opened.error.c_str());
            return false;
        }
        Values values(static_cast<std::size_t>(opened.tensor->size));
        std::vector<float> floats(values.size());
        return opened.tensor->read(0, values).empty() && opened.tensor->readFloats(0, floats).empty() &&
               std::ranges::equal(values, expected, sameNumber) &&
               std::ranges::equal(floats, expected, sameNumber, {},
                                  [](double x) { return static_cast<float>(x); });
    }
    bool refuses(const std::string& content, const char* cause, std::string_view dumpDtype = {}) {
        const model::OpenedTensor opened = open(content, dumpDtype);
        const QString error = QString::fromStdString(opened.error);
        const bool right = !opened.tensor && error.contains(cause) && error.contains("张量.bin") &&
                           error.contains("at byte");
        if (!right)
            qWarning("%s", opened.error.c_str());
        return right;
    }

    template <typename Number>
    void checkType(const std::string& name, const std::string& numpy, const std::string& torch,
                   int parts = 1) {
        const std::vector<Number> some{std::numeric_limits<Number>::lowest(),
                                       std::numeric_limits<Number>::max(), 0, 7, 9};
        std::vector<Number> numbers;
        Values expected;
        for (std::size_t i = 0; i < 150; ++i) {
            numbers.push_back(some[i % some.size()]);
            numbers.insert(numbers.end(), parts - 1, 3);
            expected.push_back(static_cast<double>(some[i % some.size()]));
        }
        std::string bytes = bytesOfNumbers(numbers);
        QVERIFY(holds(open(npyFile('<' + numpy, {150}, bytes)), expected));
        const model::OpenedTensor opened = open(TorchTensor{torch, {150}, {1}, 0, bytes}.file());
        QVERIFY(holds(opened, expected));
        QCOMPARE(opened.tensor->dtype, name);
        QCOMPARE(opened.tensor->singlePrecision(), name == "float32");
        for (auto element = bytes.begin(); element != bytes.end(); element += sizeof(Number))
            std::reverse(element, element + sizeof(Number));
        QVERIFY(holds(open(npyFile('>' + numpy, {150}, bytes, false, 2)), expected));
        const TorchTensor big{torch, {150}, {1}, 0, bytes};
        QVERIFY(holds(open(big.fileWith(big.pickled(), false, 0, "big")), expected));
    }

    // Straight from the definition. Without infinities, only the highest pattern is NaN.
    static double smallFloat(int bits, int exponentBits, int fractionBits, bool infinities) {
        const int fraction = bits % (1 << fractionBits);
        const int exponent = (bits >> fractionBits) % (1 << exponentBits);
        const double sign = bits >> (exponentBits + fractionBits) ? -1 : 1;
        if (exponent + 1 == 1 << exponentBits && (infinities || fraction + 1 == 1 << fractionBits))
            return fraction == 0 ? sign * inf : nan;
        return sign * std::ldexp(fraction + (exponent > 0 ? 1 << fractionBits : 0),
                                 std::max(exponent, 1) - (1 << (exponentBits - 1)) + 1 - fractionBits);
    }

    // Element i of the storage is the number i.
    void checkStrides(TorchTensor torch, Random& random) {
        Values expected;
        for (std::int64_t flat = 0; flat < elementsIn(torch.shape); ++flat) {
            std::int64_t place = torch.offset;
            for (std::int64_t rest = flat, axis = std::ssize(torch.shape); axis-- > 0;
                 rest /= torch.shape[axis])
                place += rest % torch.shape[axis] * torch.strides[axis];
            expected.push_back(static_cast<double>(place));
        }
        std::vector<float> storage(static_cast<std::size_t>(expected.back()) + 1);
        std::iota(storage.begin(), storage.end(), 0.0F);
        torch.elements = bytesOfNumbers(storage);
        const model::OpenedTensor opened = open(torch.file(random.oneIn(2)));
        QVERIFY(holds(opened, expected));
        QCOMPARE(opened.tensor->shape, torch.shape);
        for (int i = 0; i < 5; ++i) {
            const std::int64_t first = random.below(std::ssize(expected));
            Values part(static_cast<std::size_t>(random.below(std::ssize(expected) - first + 1)));
            QCOMPARE(opened.tensor->read(first, part), "");
            QVERIFY(std::equal(part.begin(), part.end(), expected.begin() + first));
        }
        torch.elements.pop_back();
        QVERIFY(refuses(torch.file(), "reach past"));
    }

private Q_SLOTS:
    void readsEveryPlainType() {
        checkType<float>("float32", "f4", "FloatStorage");
        checkType<double>("float64", "f8", "DoubleStorage");
        checkType<std::int8_t>("int8", "i1", "CharStorage");
        checkType<std::int16_t>("int16", "i2", "ShortStorage");
        checkType<std::int32_t>("int32", "i4", "IntStorage");
        checkType<std::int64_t>("int64", "i8", "LongStorage");
        checkType<std::uint8_t>("uint8", "u1", "ByteStorage");
        checkType<std::uint16_t>("uint16", "u2", "uint16");
        checkType<std::uint32_t>("uint32", "u4", "uint32");
        checkType<std::uint64_t>("uint64", "u8", "uint64");
        checkType<float>("complex64", "c8", "ComplexFloatStorage", 2);
        checkType<double>("complex128", "c16", "ComplexDoubleStorage", 2);
        QVERIFY(holds(open(npyFile("|b1", {3}, {0, 1, 2})), {0, 1, 1}));
        QVERIFY(holds(open(TorchTensor{"BoolStorage", {2}, {1}, 0, {1, 0}}.file()), {1, 0}));
    }

    void readsEveryPatternOfTheSmallFloats() {
        const std::tuple<const char*, const char*, const char*, int, int> types[] = {
            {"HalfStorage", "<f2", "", 5, 10},
            {"BFloat16Storage", "<V2", "BFloat16", 8, 7},
            {"float8_e4m3fn", "|V1", "torch.float8_e4m3fn", 4, 3},
            {"float8_e5m2", "|V1", "Float8E5M2", 5, 2}};
        for (const auto& [torch, numpy, dumpDtype, exponentBits, fractionBits] : types) {
            const int width = 1 + exponentBits + fractionBits;
            std::string bytes;
            Values expected;
            for (int bits = 0; bits < 1 << width; ++bits) {
                bytes += littleEndian(bits, width / 8);
                expected.push_back(smallFloat(bits, exponentBits, fractionBits, exponentBits != 4));
            }
            QVERIFY(holds(open(npyFile(numpy, {1 << width}, bytes), dumpDtype), expected));
            const model::OpenedTensor opened = open(TorchTensor{torch, {1 << width}, {1}, 0, bytes}.file());
            QVERIFY(holds(opened, expected));
            QVERIFY(opened.tensor->singlePrecision());
        }
    }

    void readsOddShapesAndOrders() {
        const std::string six = bytesOfNumbers<float>({0, 1, 2, 3, 4, 5});
        QVERIFY(holds(open(npyFile("<f4", {2, 3}, six, true, 3)), {0, 2, 4, 1, 3, 5}));
        QVERIFY(open(npyFile("<f4", {2, 3}, six, true)).tensor->scattered);
        QVERIFY(!open(npyFile("<f4", {1, 6}, six, true)).tensor->scattered);
        QVERIFY(holds(open(npyFile("<f4", {}, six.substr(8, 4))), {2}));
        QVERIFY(holds(open(npyFile("<f4", {1LL << 62, 0, 1LL << 62}, "")), {}));
        QVERIFY(holds(open(TorchTensor{"FloatStorage", {0, 3}, {3, 1}}.file()), {}));
        QCOMPARE(open(npyFile("<f4", {6}, six), "BFloat16").tensor->dtype, "float32");
    }

    void stridesMatchANaiveWalk() {
        Random random(1);
        for (int round = 0; round < 300 && !QTest::currentTestFailed(); ++round) {
            TorchTensor torch{.offset = random.below(9)};
            for (std::int64_t axes = random.below(6), dense = 1; axes > 0; --axes, dense *= torch.shape[0]) {
                torch.shape.insert(torch.shape.begin(), 1 + random.below(5));
                torch.strides.insert(torch.strides.begin(),
                                     random.oneIn(2) ? dense : random.below(random.oneIn(6) ? 30'000 : 12));
            }
            checkStrides(torch, random);
        }
        checkStrides({"FloatStorage", {300, 500}, {1, 300}}, random);
        checkStrides({"FloatStorage", {2, 70'000}, {1, 3}}, random);
    }

    void readsWrappedTensors() {
        QVERIFY(holds(open(m_plain.fileWith("ctorch._utils\n_rebuild_parameter\n" + m_plain.pickled() +
                                            "\x88"
                                            "ccollections\nOrderedDict\nq\7)R\x87R")),
                      {1.5, -2}));
        QVERIFY(holds(
            open(m_plain.fileWith(m_plain.pickled("torch_npu.utils.storage\n_rebuild_npu_tensor", "K\2"))),
            {1.5, -2}));
    }

    void refusesWithTheCause() {
        QVERIFY(refuses("", "empty"));
        QVERIFY(refuses("some text", "neither"));
        QVERIFY(refuses(npyFile("|O", {1}, "12345678"), "Python objects"));
        QVERIFY(refuses(npyFile("<U2", {1}, "12345678"), "strings"));
        QVERIFY(refuses(npyFile("<M8[ns]", {1}, "12345678"), "'<M8[ns]' is not supported"));
        QVERIFY(refuses(npyFile("<V2", {1}, "12"), "raw bytes"));
        QVERIFY(refuses(npyFile("<V2", {1}, "12"), "raw bytes", "Float32"));
        QVERIFY(refuses(npyFile("<f4", {-1}, "1234"), "'shape'"));
        QVERIFY(refuses(npyFile("<f4", {3}, "12345678"), "after 8 of 12 bytes"));
        QVERIFY(refuses(npyFile("<f4", {1LL << 32, 1LL << 32}, "1234"), "ends early"));
        QVERIFY(refuses("\x80\x02\x8A\x0A\x6C\xFC\x9C\x46", "before 1.6"));
        QVERIFY(refuses(m_plain.file().substr(0, 250), "ends early"));
        QVERIFY(refuses(m_plain.fileWith(m_plain.pickled(), false, 8), "compressed"));
        QVERIFY(refuses(m_plain.fileWith('}' + pickledText("w") + m_plain.pickled() + 's'), "state dict"));
        QVERIFY(refuses(
            m_plain.fileWith("ccollections\nOrderedDict\n)R(" + pickledText("w") + m_plain.pickled() + 'u'),
            "state dict"));
        QVERIFY(refuses(m_plain.fileWith("cbuiltins\nprint\n" + pickledText("hello") + "\x85R"),
                        "builtins.print"));
        QVERIFY(refuses(torchZip({{"a/notes.txt", "text"}}), "without the member data.pkl"));
        QVERIFY(refuses(TorchTensor{"QInt8Storage", {1}, {1}, 0, "1"}.file(), "QInt8Storage"));
        QVERIFY(refuses(TorchTensor{"CharStorage", {2}, {-1}, 1, "12"}.file(), "no valid"));
        QVERIFY(refuses(TorchTensor{"CharStorage", {5, 5}, {1LL << 62, 1LL << 62}, 0, "12"}.file(),
                        "reach past"));
        QVERIFY(refuses(TorchTensor{"CharStorage", {1LL << 40}, {0}, 0, "1"}.file(), "repeats"));
        QVERIFY(importers::openTensor(m_scratch.path("none.pt")).error.find("missing") != std::string::npos);
        QVERIFY(importers::openTensor(m_scratch.path()).error.find("not a file") != std::string::npos);
    }

    void tellsTensorsFromOtherFiles() {
        const auto is = [&](const std::string& content) {
            return importers::isTensorFile(m_scratch.write("x", content));
        };
        QVERIFY(is(m_plain.file()));
        QVERIFY(is(m_plain.file().substr(0, 100)));
        QVERIFY(is(npyFile("|O", {}, "")));
        QVERIFY(!is(torchZip({{"job/data.pkl", "."}, {"job/trace.json", "[]"}})));
        QVERIFY(!is(torchZip({{"dump/a.pt", m_plain.file()}})));
        QVERIFY(!is("PK\3\4"));
        QVERIFY(!is("{}"));
        QVERIFY(!importers::isTensorFile(m_scratch.path()));
    }

    void noticesThatTheFileChanged() {
        const model::OpenedTensor opened = open(m_plain.file());
        Values values(2);
        QVERIFY(opened.tensor->read(1, values).find("only 2 elements") != std::string::npos);
        open(m_plain.file(true));
        QVERIFY(opened.tensor->read(0, values).find("has changed") != std::string::npos);
        QVERIFY(QFile::remove(m_scratch.path("张量.bin")));
        QVERIFY(opened.tensor->read(0, values).find("is gone") != std::string::npos);
    }

    void damagedFilesAreRefusedOrReadable() {
        const TorchTensor torch{"uint16", {3, 2, 2, 1}, {1, 6, 3, 1LL << 40}, 1, std::string(32, '1')};
        const std::string files[] = {torch.file(), torch.file(true),
                                     npyFile("<c8", {2, 3}, std::string(48, '1'), true)};
        Random random(2);
        int opened = 0;
        for (int round = 0; round < 6000; ++round) {
            std::string content = files[round % 3];
            for (std::int64_t changes = 1 + random.below(3); changes > 0; --changes)
                content[random.index(content.size())] =
                    static_cast<char>(random.oneIn(4) ? 255 : random.below(256));
            if (random.oneIn(8))
                content.erase(random.index(content.size()), random.oneIn(2) ? 1 : std::string::npos);
            const model::OpenedTensor damaged = open(content);
            QCOMPARE(damaged.error.empty(), damaged.tensor != nullptr);
            importers::isTensorFile(m_scratch.path("张量.bin"));
            if (damaged.tensor) {
                ++opened;
                Values values(static_cast<std::size_t>(std::min<std::int64_t>(damaged.tensor->size, 1000)));
                QCOMPARE(damaged.tensor->read(damaged.tensor->size - std::ssize(values), values), "");
            }
        }
        QVERIFY(opened > 300 && opened < 5000);
    }
};

STEPSCOPE_SUITE(TensorFileTest);

} // namespace tests

#include "tensor_file_test.moc"
