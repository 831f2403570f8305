// See dump_command.h.
#include "tests/simulator/dumps/dump_command.h"

#include "tests/simulator/dumps/dump_simulator.h"
#include "tests/simulator/dumps/json_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <stdexcept>

namespace simulator::dumps {
namespace {

struct DumpCommand {
    Options options;
    Fault fault;
    bool faulty = false;
    bool faultDescribed = false;
    std::string callName;
    int removals = 0;
    bool list = false;
    std::filesystem::path folder;
};

struct OptionValue {
    const std::string& option;
    const std::string& text;

    [[noreturn]] void refuse() const { throw std::invalid_argument(option + " cannot be '" + text + "'"); }

    template <typename Number>
    void read(Number& number) const {
        const char* const end = text.data() + text.size();
        const auto result = std::from_chars(text.data(), end, number);
        if (result.ec != std::errc() || result.ptr != end)
            refuse();
    }

    // The names are in the order of the enumerators.
    template <typename Enum>
    void read(Enum& choice, std::initializer_list<std::string_view> names) const {
        const auto* const found = std::ranges::find(names, text);
        if (found == names.end())
            refuse();
        choice = static_cast<Enum>(found - names.begin());
    }
};

void setDumpOption(DumpCommand& command, const OptionValue& value) {
    Options& options = command.options;
    const std::string& word = value.option;
    if (word == "--seed")
        value.read(options.seed);
    else if (word == "--blocks")
        value.read(options.blocks);
    else if (word == "--steps")
        value.read(options.steps);
    else if (word == "--ranks")
        value.read(options.ranks);
    else if (word == "--level")
        value.read(options.level, {"L0", "L1", "mix"});
    else if (word == "--mode")
        value.read(options.mode, {"statistics", "checksums", "tensors"});
    else if (word == "--dtype")
        value.read(options.dtype, {"float32", "bfloat16", "float16"});
    else if (word == "--framework")
        value.read(options.framework, {"pytorch", "mindspore"});
    else if (word == "--noise")
        value.read(options.noise.emplace());
    else if (word == "--insert")
        value.read(options.insertions);
    else if (word == "--remove")
        value.read(command.removals);
    else if (word == "--edit-seed")
        value.read(options.insertionSeed);
    else if (word == "--fault")
        value.read(command.fault.kind,
                   {"scale", "offset", "zero", "inf", "nan", "coarse", "rotate", "data", "weight", "dtype"});
    else if (word == "--fault-call" && value.text.find('.') != std::string::npos)
        command.callName = value.text;
    else if (word == "--fault-call")
        value.read(command.fault.call);
    else if (word == "--fault-step")
        value.read(command.fault.step);
    else if (word == "--fault-rank")
        value.read(command.fault.rank.emplace());
    else if (word == "--fault-amount")
        value.read(command.fault.amount);
    else
        throw std::invalid_argument("unexpected argument '" + word + "'");
    command.faulty |= word == "--fault";
    command.faultDescribed |= word.starts_with("--fault-");
}

DumpCommand parseDumpCommand(const std::vector<std::string>& words) {
    DumpCommand command;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        if (word == "--batched")
            command.options.batched = true;
        else if (word == "--list-calls")
            command.list = true;
        else if (word.starts_with('-') && ++i == words.size())
            throw std::invalid_argument(word + " is unknown or needs a value");
        else if (word.starts_with('-'))
            setDumpOption(command, {word, words[i]});
        else if (command.folder.empty())
            command.folder = std::u8string(word.begin(), word.end());
        else
            throw std::invalid_argument("unexpected argument '" + word + "'");
    }
    if (command.folder.empty() && !command.list)
        throw std::invalid_argument("no folder given");
    if (command.faultDescribed && !command.faulty)
        throw std::invalid_argument("the fault needs a kind: give --fault");
    if (!command.callName.empty()) {
        const std::vector<std::string> calls = eligibleCalls(command.options);
        command.fault.call = static_cast<int>(std::ranges::find(calls, command.callName) - calls.begin());
        if (command.fault.call == std::ssize(calls))
            throw std::invalid_argument("a step has no call " + command.callName);
    }
    if (command.faulty)
        command.options.fault = command.fault;
    return command;
}

std::string truthJson(const PairTruth& truth) {
    // Unlike the dumps this is strict JSON, so what is not finite is a string.
    const auto number = [](double x) { return std::isfinite(x) ? jsonNumber(x) : jsonString(jsonNumber(x)); };
    std::string cause = "null";
    if (const std::optional<FaultTruth>& fault = truth.target.fault)
        cause = R"({"step":)" + std::to_string(fault->step) + R"(,"rank":)" + std::to_string(fault->rank) +
                R"(,"api":)" + jsonString(fault->api) + R"(,"ops":)" + jsonList(fault->names, jsonString) +
                R"(,"recorded":)" + (fault->recorded ? "true" : "false") + R"(,"norm_change":)" +
                number(fault->normChange) + R"(,"element_change":)" + number(fault->elementChange) + '}';
    return R"({"simulated":true,"root_cause":)" + cause + R"(,"inserted":)" +
           jsonList(truth.target.inserted, jsonString) + R"(,"removed":)" +
           jsonList(truth.golden.inserted, jsonString) + R"(,"golden_losses":)" +
           jsonList(truth.golden.losses, number) + R"(,"target_losses":)" +
           jsonList(truth.target.losses, number) + '}';
}

} // namespace

void runDumpCommand(const std::vector<std::string>& words, std::ostream& out) {
    const DumpCommand command = parseDumpCommand(words);
    if (command.list) {
        int index = 0;
        for (const std::string& name : eligibleCalls(command.options))
            out << index++ << ' ' << name << '\n';
        return;
    }
    const PairTruth truth = writePair(command.options, command.folder, command.removals);
    writeJson(command.folder / "truth.json", truthJson(truth));
    out << "Wrote " << truth.golden.files.size() + truth.target.files.size() << " dumps\n";
}

} // namespace simulator::dumps
