// stepscope-simulate: the simulator's command line.
#include "tests/simulator/dumps/dump_command.h"
#include "tests/simulator/job_command.h"

#include <algorithm>
#include <iostream>
#include <stdexcept>

int main(int argc, char** argv) {
    std::vector<std::string> words(argv + 1, argv + argc);
    if (std::ranges::any_of(words,
                            [](const std::string& word) { return word == "--help" || word == "-h"; })) {
        std::cout << simulator::jobUsage << '\n' << simulator::dumps::dumpUsage;
        return 0;
    }
    const bool dumps = std::erase(words, "--dumps") > 0;
    try {
        if (dumps)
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
