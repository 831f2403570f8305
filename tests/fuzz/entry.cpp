// libFuzzer's entry points. STEPSCOPE_FUZZ names the target, and STEPSCOPE_FUZZ_SEEDS a folder for its seeds.
#include "tests/fuzz/seeds.h"
#include "tests/fuzz/targets.h"

#include <QCoreApplication>

namespace {

const fuzz::Target& chosenTarget() {
    static const fuzz::Target target(qEnvironmentVariable("STEPSCOPE_FUZZ"));
    return target;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    const std::vector<std::string>& seeds = chosenTarget().seeds();
    const QString folder = qEnvironmentVariable("STEPSCOPE_FUZZ_SEEDS");
    for (std::size_t i = 0; i < seeds.size() && !folder.isEmpty(); ++i)
        fuzz::writeFile(QString("%1/seed-%2").arg(folder).arg(i), seeds[i]);
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosenTarget().read({reinterpret_cast<const char*>(data), size});
    return 0;
}
