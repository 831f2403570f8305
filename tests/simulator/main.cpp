// stepscope-simulate: the simulator's command line.
#include "tests/simulator/dumps/dump_command.h"
#include "tests/simulator/simulator.h"

#include <algorithm>
#include <charconv>
#include <iostream>
#include <map>
#include <stdexcept>
#include <string_view>

namespace {

constexpr std::string_view usage =
    "Usage: stepscope-simulate [--vendor ascend|kineto] [--ranks N] [--steps N] [--layers N] [--seed N]\n"
    "                          [--gzip] [--no-stacks] [--memory] [--leak BYTES]\n"
    "                          [--form trace|text|db|both] [--no-counters] [--device-only] FOLDER\n"
    "Writes the profile of a simulated training job. Defaults: ascend, 2 ranks, 3 steps, 4 layers, seed 1.\n"
    "--leak loses one block a step, and needs --memory. The last three options are for ascend only.\n";

struct CommandLine {
    simulator::JobSpec spec;
    std::filesystem::path folder;
};

template <typename Number>
Number parseNumber(const std::string& option, const std::string& text) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, number);
    if (result.ec != std::errc() || result.ptr != end)
        throw std::invalid_argument(option + " cannot be '" + text + "'");
    return number;
}

simulator::Vendor parseVendor(const std::string& text) {
    if (text != "ascend" && text != "kineto")
        throw std::invalid_argument("--vendor cannot be '" + text + "'");
    return text == "ascend" ? simulator::Vendor::Ascend : simulator::Vendor::Kineto;
}

simulator::Form parseForm(const std::string& text) {
    using simulator::Form;
    const std::map<std::string, Form> forms{
        {"trace", Form::Trace}, {"text", Form::Text}, {"db", Form::Database}, {"both", Form::Both}};
    if (!forms.contains(text))
        throw std::invalid_argument("--form cannot be '" + text + "'");
    return forms.at(text);
}

CommandLine parseCommandLine(const std::vector<std::string>& words) {
    CommandLine line;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        const auto value = [&]() -> const std::string& {
            if (++i == words.size())
                throw std::invalid_argument(word + " needs a value");
            return words[i];
        };
        if (word == "--vendor")
            line.spec.vendor = parseVendor(value());
        else if (word == "--ranks")
            line.spec.ranks = parseNumber<int>(word, value());
        else if (word == "--steps")
            line.spec.steps = parseNumber<int>(word, value());
        else if (word == "--layers")
            line.spec.layers = parseNumber<int>(word, value());
        else if (word == "--seed")
            line.spec.seed = parseNumber<std::uint64_t>(word, value());
        else if (word == "--gzip")
            line.spec.gzip = true;
        else if (word == "--no-stacks")
            line.spec.stacks = false;
        else if (word == "--memory")
            line.spec.memory = true;
        else if (word == "--leak")
            line.spec.leakBytes = parseNumber<std::int64_t>(word, value());
        else if (word == "--form")
            line.spec.form = parseForm(value());
        else if (word == "--no-counters")
            line.spec.counters = false;
        else if (word == "--device-only")
            line.spec.host = false;
        else if (word.starts_with('-') || !line.folder.empty())
            throw std::invalid_argument("unexpected argument '" + word + "'");
        else
            line.folder = word;
    }
    if (line.folder.empty())
        throw std::invalid_argument("no folder given");
    return line;
}

} // namespace

int main(int argc, char** argv) {
    std::vector<std::string> words(argv + 1, argv + argc);
    if (std::ranges::any_of(words,
                            [](const std::string& word) { return word == "--help" || word == "-h"; })) {
        std::cout << usage << '\n' << simulator::dumps::dumpUsage;
        return 0;
    }
    const bool dumps = std::erase(words, "--dumps") > 0;
    try {
        if (dumps) {
            simulator::dumps::runDumpCommand(words, std::cout);
            return 0;
        }
        const CommandLine line = parseCommandLine(words);
        std::int64_t slices = 0;
        simulator::streamJob(line.spec, line.folder,
                             [&](const simulator::RankTruth& truth) { slices += truth.slices; });
        std::cout << "Wrote " << slices << " slices\n";
        return 0;
    } catch (const std::invalid_argument& error) {
        std::cerr << "stepscope-simulate: " << error.what() << '\n'
                  << (dumps ? simulator::dumps::dumpUsage : usage);
        return 2;
    } catch (const std::exception& error) {
        std::cerr << "stepscope-simulate: " << error.what() << '\n';
        return 1;
    }
}
