// stepscope-simulate: the simulator's command line.
#include "tests/simulator/dumps/dump_command.h"
#include "tests/simulator/job_command.h"
#include "tests/simulator/stages/config_simulator.h"
#include "tests/simulator/stages/migration_simulator.h"
#include "tests/simulator/stages/monitor_simulator.h"
#include "tests/simulator/stages/precheck_simulator.h"

#include <algorithm>
#include <iostream>
#include <stdexcept>

namespace {

constexpr const char* stagesUsage =
    "stepscope-simulate --stages FOLDER\n  Writes the samples of the migration report, the configuration "
    "check, the monitor and the pre-check.\n";

void writeStages(const QString& folder) {
    if (!simulator::writeMigrationSample(folder + "/migration") ||
        !simulator::writeConfigSample(folder + "/config") ||
        !simulator::writeMonitorSample(folder + "/monitor/gpu", false) ||
        !simulator::writeMonitorSample(folder + "/monitor/npu", true) ||
        !simulator::writePrecheckSample(folder + "/precheck"))
        throw std::runtime_error("cannot write into " + folder.toStdString());
}

} // namespace

int main(int argc, char** argv) {
    std::vector<std::string> words(argv + 1, argv + argc);
    if (std::ranges::any_of(words,
                            [](const std::string& word) { return word == "--help" || word == "-h"; })) {
        std::cout << simulator::jobUsage << '\n' << simulator::dumps::dumpUsage << '\n' << stagesUsage;
        return 0;
    }
    const bool dumps = std::erase(words, "--dumps") > 0;
    try {
        if (words.size() == 2 && words[0] == "--stages")
            writeStages(QString::fromStdString(words[1]));
        else if (dumps)
            simulator::dumps::runDumpCommand(words, std::cout);
        else
            simulator::runJobCommand(words, std::cout);
        return 0;
    } catch (const std::invalid_argument& error) {
        std::cerr << "stepscope-simulate: " << error.what() << '\n'
                  << (dumps ? simulator::dumps::dumpUsage : simulator::jobUsage);
        return 2;
    } catch (const std::exception& error) {
        std::cerr << "stepscope-simulate: " << error.what() << '\n';
        return 1;
    }
}
