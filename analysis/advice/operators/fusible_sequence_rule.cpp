// Runs of kernels that come again and again, and mostly wait for the host or for memory.
#include "analysis/advice/operators/checks.h"
#include "analysis/attribution/attribution.h"

#include <cmath>

namespace analysis::advice::tuning {
namespace {

using model::SliceId;

constexpr SliceId shortestRun = 3;
constexpr SliceId longestRun = 10;
constexpr std::size_t fewestRuns = 6;

enum class RunLimit : std::uint8_t { None, Host, Memory };

// Neighbours in a row have successive ids, so a run is its first id and a length.
struct RepeatedRun {
    RunLimit limit = RunLimit::None;
    std::vector<SliceId> starts;
    double spanNs = 0;
    SliceId length = shortestRun;
};

class RunSearch {
public:
    RunSearch(const model::Rank& rank, const KernelGroups& kernels)
        : m_rank(rank), m_kernels(kernels), m_free(rank.slices.size()), m_joins(rank.slices.size()) {
        // Launches of one name may have several labels, for their occupancy.
        std::map<std::tuple<model::StringId, model::StringId, model::StringId>, std::uint32_t> kinds;
        for (const KernelGroup& group : kernels.groups) {
            const model::Label& label = rank.labels[group.label];
            m_kinds.push_back(kinds.try_emplace({label.name, label.shapes, label.outputShapes}, kinds.size())
                                  .first->second);
            // Products and convolutions are library calls, which do not fuse with each other.
            const bool fusible = label.computeClass == model::ComputeClass::Vector && !label.matrixCore;
            for (const SliceId id : group.slices)
                m_free[id] = fusible;
        }
        for (const model::Track& track : rank.tracks) {
            for (std::size_t row = 0; track.role == model::TrackRole::Compute && row < track.rowCount();
                 ++row) {
                for (SliceId id = track.row(row).begin + 1; id < track.row(row).end; ++id)
                    m_joins[id] = m_free[id - 1] && m_free[id];
            }
        }
    }

    // No kernel is in two of them, so shifted copies of one run count once.
    std::vector<RepeatedRun> runs() {
        std::vector<RepeatedRun> runs;
        for (RepeatedRun& run : triples()) {
            SliceId reached = 0;
            std::erase_if(run.starts, [&](SliceId start) {
                const bool taken =
                    start < reached || !m_free[start] || !m_free[start + 1] || !m_free[start + 2];
                reached = taken ? reached : start + shortestRun;
                return taken;
            });
            if (run.starts.size() < fewestRuns)
                continue;
            for (const SliceId start : run.starts)
                m_free[start] = m_free[start + 1] = m_free[start + 2] = false;
            for (const bool forward : {true, false}) {
                while (run.length < longestRun && grow(run, forward)) {
                }
            }
            runs.push_back(std::move(run));
        }
        return runs;
    }

    const KernelGroup& groupOf(SliceId id) const {
        return m_kernels.groups[m_kernels.byLabel[m_rank.slices.label[id]]];
    }
    double spanOf(SliceId start, SliceId length) const {
        return static_cast<double>(m_rank.slices.endNs(start + length - 1) - m_rank.slices.startNs[start]);
    }

private:
    std::uint32_t kindOf(SliceId id) const { return m_kinds[m_kernels.byLabel[m_rank.slices.label[id]]]; }

    // A gap before a kernel that was launched in time is a wait for another stream.
    double waitForHostNs(SliceId id) const {
        const model::Nanos readyNs = m_rank.slices.endNs(id - 1);
        const model::Launch* launch = m_rank.launchOf(id);
        return launch && launch->call != model::noSlice && m_rank.slices.endNs(launch->call) < readyNs
                   ? 0
                   : static_cast<double>(m_rank.slices.startNs[id] - readyNs);
    }

    // The profile has no data flow. Calls of one type side by side are a loop over separate tensors.
    bool mayFeed(SliceId id) const {
        const model::Label& from = m_rank.labelOf(id - 1);
        const model::Label& to = m_rank.labelOf(id);
        const std::string_view outputs = m_rank.strings[from.outputShapes];
        return from.type != to.type &&
               m_rank.strings[to.shapes].find(outputs.substr(0, outputs.find(';'))) != std::string_view::npos;
    }

    RunLimit limitOf(SliceId start, SliceId length) const {
        double busyNs = 0;
        double movingNs = 0;
        for (SliceId id = start; id < start + length; ++id) {
            const KernelGroup& group = groupOf(id);
            const auto durationNs = static_cast<double>(m_rank.slices.durationNs[id]);
            busyNs += durationNs;
            movingNs += durationNs * (group[Pipe::VectorIn] + group[Pipe::VectorOut]);
        }
        const bool sparse = busyNs < 0.4 * spanOf(start, length);
        bool moving = movingNs > 0.8 * busyNs;
        double waitNs = 0;
        for (SliceId id = start; (sparse || moving) && id < start + length; ++id) {
            if (computeClassOf(m_rank, id) != model::ComputeClass::Vector) // a convolution's helper
                return RunLimit::None;
            waitNs += sparse && id > start ? waitForHostNs(id) : 0;
            moving = moving && (id == start || mayFeed(id));
        }
        return busyNs < 0.4 * (busyNs + waitNs) ? RunLimit::Host : moving ? RunLimit::Memory : RunLimit::None;
    }

    // Those that repeat most come first, and then those that take longest.
    std::vector<RepeatedRun> triples() const {
        std::map<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t, RunLimit>, RepeatedRun> byKinds;
        for (SliceId id = 0; id + 2 < m_rank.slices.size(); ++id) {
            const RunLimit limit =
                m_joins[id + 1] && m_joins[id + 2] ? limitOf(id, shortestRun) : RunLimit::None;
            if (limit == RunLimit::None)
                continue;
            RepeatedRun& run = byKinds[{kindOf(id), kindOf(id + 1), kindOf(id + 2), limit}];
            run.limit = limit;
            run.starts.push_back(id);
            run.spanNs += spanOf(id, shortestRun);
        }
        std::vector<RepeatedRun> runs;
        for (auto& [kinds, run] : byKinds) {
            if (run.starts.size() >= fewestRuns)
                runs.push_back(std::move(run));
        }
        std::ranges::stable_sort(runs, std::greater{}, [](const RepeatedRun& run) {
            return std::pair(run.starts.size(), run.spanNs);
        });
        return runs;
    }

    // By one kernel, if every one of its occurrences has the same there and stays as limited.
    bool grow(RepeatedRun& run, bool forward) {
        const auto added = [&](SliceId start) { return forward ? start + run.length : start - 1; };
        const auto fits = [&](SliceId start) {
            const SliceId joint = forward ? added(start) : start;
            return joint < m_joins.size() && m_joins[joint] && m_free[added(start)] &&
                   kindOf(added(start)) == kindOf(added(run.starts.front())) &&
                   limitOf(std::min(start, added(start)), run.length + 1) == run.limit;
        };
        if (!std::ranges::all_of(run.starts, fits))
            return false;
        for (SliceId& start : run.starts) {
            m_free[added(start)] = false;
            start = std::min(start, added(start));
        }
        ++run.length;
        return true;
    }

    const model::Rank& m_rank;
    const KernelGroups& m_kernels;
    std::vector<std::uint32_t> m_kinds; // by group
    std::vector<bool> m_free;           // by slice: a kernel that may be fused and is in no run yet
    std::vector<bool> m_joins;          // it and the slice before it are such kernels, side by side
};

// One launch is left of each run.
void cutLaunches(const model::Rank& rank, SliceId start, SliceId length, Suspect& suspect) {
    SliceId lastOperator = model::noSlice;
    for (SliceId id = start; id < start + length; ++id) {
        const model::Launch* launch = rank.launchOf(id);
        if (!launch)
            continue;
        const SliceId op = calledOperator(rank, launch->op);
        const bool another = std::exchange(lastOperator, op) != op && op != model::noSlice;
        if (id > start && another)
            suspect.cut(op, rank.slices.durationNs[op]);
        if (id > start && launch->call != model::noSlice &&
            !(another && rank.trackOf(op).thread == rank.trackOf(launch->call).thread))
            suspect.cut(launch->call, rank.slices.durationNs[launch->call]);
    }
}

Suspect suspectOfRun(const model::Rank& rank, const RunSearch& search, const RepeatedRun& run) {
    constexpr std::size_t longestName = 48;
    const SliceId first = run.starts.front();
    Suspect suspect{{}, std::string(rank.strings[rank.labelOf(first).shapes])};
    for (SliceId id = first; id < first + run.length; ++id) {
        // A GPU kernel's own name is a long template, so its operator's stands for it.
        const SliceId origin = rank.labelOf(id).type == 0 ? originOf(rank, id) : id;
        const SliceId named = origin != model::noSlice && rank.labelOf(origin).dispatched ? origin : id;
        const std::string_view name =
            rank.labelOf(id).type != 0 ? rank.strings[rank.labelOf(id).type] : rank.name(named);
        suspect.name += (id > first ? ", " : "") +
                        QString::fromStdString(std::string(name)).left(longestName).toStdString();
    }
    double spanNs = 0;
    for (const SliceId start : run.starts) {
        spanNs += search.spanOf(start, run.length);
        for (SliceId id = start; id < start + run.length; ++id) {
            suspect.add(rank, id);
            if (const KernelGroup& group = search.groupOf(id);
                run.limit == RunLimit::Memory && id + 1 < start + run.length)
                suspect.cut(id, std::llround(group[Pipe::VectorOut] * group.onCores *
                                             static_cast<double>(rank.slices.durationNs[id])));
        }
        if (run.limit == RunLimit::Host)
            cutLaunches(rank, start, run.length, suspect);
    }
    suspect.seen = run.limit == RunLimit::Host
                       ? filled(Words::tr("Waits for the host: busy for %1 of its time"),
                                percentText(static_cast<double>(suspect.totalNs), spanNs))
                       : Words::tr("Moves data for over 80% of its time");
    suspect.figures = {{"limit", model::Unit::Text, run.limit == RunLimit::Host ? "host" : "memory"}};
    suspect.count = std::ssize(run.starts);
    suspect.totalNs = std::llround(std::min(spanNs, 9e18));
    return suspect;
}

} // namespace

Outcome fusibleSequenceRule(const RankFacts& facts) {
    const model::Rank& rank = facts.rank;
    const KernelGroups& kernels = facts.kernels();
    if (kernels.groups.empty())
        return Outcome::lacking(rank.remedy(model::Topic::Kernels));
    model::TimeRange whole = rank.slices.time(kernels.groups.front().slices.front());
    for (const KernelGroup& group : kernels.groups) {
        for (const SliceId id : group.slices)
            whole = whole.united(rank.slices.time(id));
    }
    RunSearch search(rank, kernels);
    std::vector<Suspect> suspects;
    for (const RepeatedRun& run : search.runs()) {
        double spanNs = 0;
        for (const SliceId start : run.starts)
            spanNs += search.spanOf(start, run.length);
        if (100 * spanNs >
            static_cast<double>(run.limit == RunLimit::Host ? whole.durationNs() : kernels.totalNs))
            suspects.push_back(suspectOfRun(rank, search, run));
    }
    if (suspects.empty())
        return {};
    sortSuspects(suspects);
    Wording words{Words::tr("Runs of kernels could be fused"),
                  filled(Words::tr("Repeated runs that mostly wait for the host or for memory span %1. The "
                                   "run %2 comes %3 times (%4)."),
                         model::formatDuration(totalOf(suspects)), suspects.front().name,
                         model::formatCount(suspects.front().count), suspects.front().seen),
                  Words::tr("A run counts if it comes more than 5 times, and the device is busy for under "
                            "40% of it or moves data for over 80%."),
                  facts.onGpu ? Words::tr("Fuse each run with torch.compile, or replay it from a CUDA graph.")
                              : Words::tr("Replace each run with one fused operator, or rewrite the code "
                                          "that makes so many small kernels."),
                  Words::tr("If a run that waits for the host were launched once, and one that waits for "
                            "memory wrote only its last result.")};
    return facts.found(std::move(words), std::move(suspects));
}

} // namespace analysis::advice::tuning
