// See job_command.h. Also optionsOf of simulator.h, which shares the options' table.
#include "tests/simulator/job_command.h"

#include "tests/simulator/topology.h"

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace simulator {

const std::string_view jobUsage =
    "Usage: stepscope-simulate [--vendor ascend|kineto] [--ranks N] [--steps N] [--layers N] [--seed N]\n"
    "                          [--gzip] [--no-stacks] [--memory] [--leak BYTES]\n"
    "                          [--form trace|text|db|both] [--no-counters] [--device-only] FOLDER\n"
    "Writes the profile of a simulated training job. Defaults: ascend, 2 ranks, 3 steps, 4 layers, seed 1.\n"
    "--leak loses one block a step, and needs --memory. The last three options are for ascend only.\n"
    "Any of these makes it a cluster's job, with --layers in each stage and the remaining ranks "
    "data-parallel:\n"
    "  --cluster                      nothing but that\n"
    "  --tp N, --pp N, --cp N, --ep N, --micro-batches N    1 unless given\n"
    "  --order tp-cp-ep-dp-pp|tp-cp-pp-ep-dp\n"
    "  --ranks-per-host N             8 unless given\n"
    "  --metadata full|groups|none    what the files say of the layout\n"
    "  --kernel-noise PERCENT, --host-noise PERCENT         5 unless given\n"
    "  --skew-ns N                    the most by which a host's clock is off\n"
    "  --brief                        fewer and larger kernels, for small files\n"
    "  --fault more-kernels|larger-shapes|slower-kernels|frequency|link [--fault-percent N]   30 unless "
    "given\n"
    "  --fault data-loading|host|gc [--fault-delay-ns N]    20 ms unless given\n"
    "  --fault-on rank|host|stage|wandering, --fault-target N   rank 0 unless given\n"
    "  --fault-peer RANK              the other end of a slow link; without it, all links are slow\n"
    "--draw SEED and --draw-healthy SEED choose a small random job, which later options may change.\n";

namespace {

using OptionChoices = std::vector<std::string_view>; // in the order of the enumeration

// These two call `visit` with each option's name, its field, and a flag's value or an enumeration's choices.
void visitJobOptions(JobSpec& spec, const auto& visit) {
    visit("--vendor", spec.vendor, OptionChoices{"ascend", "kineto"});
    visit("--ranks", spec.ranks, nullptr);
    visit("--steps", spec.steps, nullptr);
    visit("--layers", spec.layers, nullptr);
    visit("--seed", spec.seed, nullptr);
    visit("--gzip", spec.gzip, true);
    visit("--no-stacks", spec.stacks, false);
    visit("--memory", spec.memory, true);
    visit("--leak", spec.leakBytes, nullptr);
    visit("--form", spec.form, OptionChoices{"trace", "text", "db", "both"});
    visit("--no-counters", spec.counters, false);
    visit("--device-only", spec.host, false);
}

void visitClusterOptions(ClusterSpec& cluster, const auto& visit) {
    visit("--tp", cluster.layout.tensor, nullptr);
    visit("--pp", cluster.layout.pipeline, nullptr);
    visit("--cp", cluster.layout.context, nullptr);
    visit("--ep", cluster.layout.expert, nullptr);
    visit("--micro-batches", cluster.layout.microBatches, nullptr);
    visit("--order", cluster.layout.order, OptionChoices{"tp-cp-ep-dp-pp", "tp-cp-pp-ep-dp"});
    visit("--ranks-per-host", cluster.ranksPerHost, nullptr);
    visit("--metadata", cluster.metadata, OptionChoices{"full", "groups", "none"});
    visit("--kernel-noise", cluster.kernelNoisePercent, nullptr);
    visit("--host-noise", cluster.hostNoisePercent, nullptr);
    visit("--skew-ns", cluster.clockSkewNs, nullptr);
    visit("--brief", cluster.brief, true);
    visit("--fault", cluster.fault.kind,
          OptionChoices{"none", "more-kernels", "larger-shapes", "slower-kernels", "data-loading", "host",
                        "gc", "frequency", "link"});
    visit("--fault-on", cluster.fault.scope, OptionChoices{"rank", "host", "stage", "wandering"});
    visit("--fault-target", cluster.fault.target, nullptr);
    visit("--fault-peer", cluster.fault.peer, nullptr);
    visit("--fault-percent", cluster.fault.percent, nullptr);
    visit("--fault-delay-ns", cluster.fault.delayNs, nullptr);
}

class JobOptionReader {
public:
    explicit JobOptionReader(const std::vector<std::string>& words) : m_words(words) {
        for (; m_next < words.size(); ++m_next)
            readWord(words[m_next]);
        if (folder.empty())
            throw std::invalid_argument("no folder given");
    }

    JobSpec spec;
    std::filesystem::path folder;

private:
    void readWord(const std::string& word) {
        bool known = word == "--cluster";
        const auto visit = [&](std::string_view name, auto& field, const auto& detail) {
            if (name != word)
                return;
            known = true;
            read(field, detail);
        };
        ClusterSpec cluster = spec.cluster.value_or(ClusterSpec{});
        visitClusterOptions(cluster, visit);
        if (known)
            spec.cluster = cluster;
        visitJobOptions(spec, visit);
        if (known)
            return;
        if (word == "--draw" || word == "--draw-healthy") {
            read(spec.seed, nullptr);
            spec = drawJob(spec.seed, word == "--draw");
        } else if (word.starts_with('-') || !folder.empty()) {
            throw std::invalid_argument("unexpected argument '" + word + "'");
        } else {
            folder = std::u8string(word.begin(), word.end());
        }
    }

    const std::string& value() {
        if (++m_next == m_words.size())
            throw std::invalid_argument(m_words.back() + " needs a value");
        return m_words[m_next];
    }

    void refuseUnless(bool valid) const {
        if (!valid)
            throw std::invalid_argument(m_words[m_next - 1] + " cannot be '" + m_words[m_next] + "'");
    }

    static void read(bool& flag, bool given) { flag = given; }
    void read(std::optional<int>& number, std::nullptr_t) { read(number.emplace(), nullptr); }

    void read(std::integral auto& number, std::nullptr_t) {
        const std::string& text = value();
        const char* const end = text.data() + text.size();
        const auto result = std::from_chars(text.data(), end, number);
        refuseUnless(result.ec == std::errc() && result.ptr == end);
    }

    template <typename Enumeration>
    void read(Enumeration& field, const OptionChoices& choices) {
        const auto choice = std::ranges::find(choices, value());
        refuseUnless(choice != choices.end());
        field = static_cast<Enumeration>(choice - choices.begin());
    }

    const std::vector<std::string>& m_words;
    std::size_t m_next = 0;
};

// What follows the option's name; nothing if the option is not to be given.
std::optional<std::string> optionValue(bool flag, bool given) {
    return flag == given ? std::optional("") : std::nullopt;
}

std::optional<std::string> optionValue(std::integral auto number, std::nullptr_t) {
    return ' ' + std::to_string(number);
}

std::optional<std::string> optionValue(std::optional<int> number, std::nullptr_t) {
    return number ? optionValue(*number, nullptr) : std::nullopt;
}

std::optional<std::string> optionValue(auto field, const OptionChoices& choices) {
    return ' ' + std::string(choices[static_cast<std::size_t>(field)]);
}

} // namespace

std::string optionsOf(const JobSpec& spec) {
    std::string text;
    const auto visit = [&](std::string_view name, const auto& field, const auto& detail) {
        if (const auto value = optionValue(field, detail))
            text.append(text.empty() ? "" : " ").append(name).append(*value);
    };
    JobSpec copy = spec;
    visitJobOptions(copy, visit);
    if (copy.cluster)
        visitClusterOptions(*copy.cluster, visit);
    return text;
}

void runJobCommand(const std::vector<std::string>& words, std::ostream& out) {
    const JobOptionReader line(words);
    std::int64_t slices = 0;
    streamJob(line.spec, line.folder, [&](const RankTruth& truth) { slices += truth.slices; });
    out << "Wrote " << slices << " slices\n";
    if (!line.spec.cluster)
        return;
    const JobTruth truth = truthOf(line.spec);
    out << "Options: " << optionsOf(line.spec) << "\nA step takes " << truth.stepNs / 1000 << " us\n";
    if (truth.fault.kind != FaultKind::None)
        out << "The fault strikes ranks " << rankList(truth.culprits) << " and costs " << truth.costNs / 1000
            << " us a step\n";
}

} // namespace simulator
