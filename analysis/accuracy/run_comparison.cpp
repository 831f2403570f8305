#include "analysis/accuracy/run_comparison.h"

#include "analysis/accuracy/dump_pairing.h"
#include "model/parallel.h"

namespace analysis {
namespace {

struct UnitWork {
    SourcePair sources;
    std::array<model::DumpPtr, 2> dumps; // the target and the golden
    std::array<model::Diagnostics, 2> diagnostics;
    std::shared_ptr<const PairedDumps> pair;
    DumpHealth health;
};

void readAndPair(const RunQuestion& question, std::span<UnitWork> batch, const std::stop_token& stop) {
    model::parallelFor(batch.size() * 2, question.threads, [&](std::size_t index) {
        UnitWork& unit = batch[index / 2];
        const std::size_t side = index % 2;
        if (!unit.dumps[side] && (side == 0 || unit.sources.golden))
            unit.dumps[side] = (side == 0 ? question.target.sources[unit.sources.target]
                                          : question.golden->sources[*unit.sources.golden])
                                   .load(unit.diagnostics[side], stop);
    });
    model::parallelFor(batch.size() * 2, question.threads, [&](std::size_t index) {
        UnitWork& unit = batch[index / 2];
        if (!unit.dumps[0] || (unit.sources.golden && !unit.dumps[1]))
            return;
        if (index % 2 == 1)
            unit.health = checkDump(*unit.dumps[0]);
        else if (!unit.pair)
            unit.pair = pairDumps(unit.dumps[0], unit.dumps[1], question.matching,
                                  std::max(1, question.threads / static_cast<int>(batch.size())),
                                  unit.diagnostics[0], stop);
    });
}

void reuse(const RunComparison& earlier, const RunQuestion& question, UnitWork& unit) {
    const auto same = std::ranges::find(earlier.units, unit.sources.target, &DumpSummary::targetSource);
    const auto kept = earlier.kept.find(static_cast<std::size_t>(same - earlier.units.begin()));
    if (kept == earlier.kept.end())
        return;
    unit.dumps = {kept->second->pair->target, kept->second->pair->golden};
    unit.pair = earlier.question.matching == question.matching ? kept->second->pair : nullptr;
}

// The first NaN or Inf is a lone dump's cause, and those before it are masks or buffers.
void blameNonFinite(Comparison& comparison, const DumpHealth& health) {
    const std::uint32_t origin = health.first ? comparison.placeOf(health.first->call) : model::noIndex;
    const bool received = health.first && health.first->arrival == Arrival::Received;
    for (std::uint32_t index = 0; index < comparison.calls.size(); ++index) {
        ComparedCall& call = comparison.calls[index];
        if (call.verdict == Verdict::Pass)
            continue;
        call.verdict = index < origin ? Verdict::Pass : Verdict::Error;
        call.blame = index < origin   ? Blame::None
                     : index > origin ? Blame::Consequence
                     : received       ? Blame::Received
                                      : Blame::Cause;
        for (std::uint32_t row = call.firstRow; row < call.endRow; ++row) {
            if (comparison.rows[row].verdict != Verdict::Pass)
                std::tie(comparison.rows[row].verdict, comparison.rows[row].blame) =
                    std::tie(call.verdict, call.blame);
        }
    }
}

ComparisonPtr judgeUnit(const UnitWork& unit, const Thresholds& thresholds, const History& before) {
    Comparison comparison = judgePair(unit.pair, thresholds, before);
    if (!unit.pair->golden)
        blameNonFinite(comparison, unit.health);
    return std::make_shared<const Comparison>(std::move(comparison));
}

// What a rank merely received is a cause only if no rank made anything by then.
std::vector<RootCause> rankCauses(const std::vector<DumpSummary>& units) {
    std::vector<RootCause> all;
    for (const DumpSummary& unit : units)
        std::ranges::copy(unit.causes, std::back_inserter(all));
    std::ranges::stable_sort(all, {}, [](const RootCause& root) {
        return std::tuple(root.step, !root.cause.first, root.cause.kind == CauseKind::Received,
                          root.cause.collectivesBefore, root.progress, -root.cause.error);
    });
    std::vector<RootCause> ranked;
    std::map<std::string, std::size_t> places;
    for (const RootCause& root : all) {
        if (root.cause.kind == CauseKind::Received && !ranked.empty() && ranked.front().op != root.op)
            continue;
        if (const auto [place, isNew] = places.try_emplace(root.op, ranked.size()); isNew)
            ranked.push_back(root);
        else
            ++ranked[place->second].elsewhere;
    }
    return ranked;
}

class RunWalk {
public:
    RunWalk(RunComparison& run, const RunListener& listener) : m_run(run), m_listener(listener) {}

    void add(const UnitWork& unit) {
        for (const model::Diagnostics& diagnostics : unit.diagnostics) {
            std::ranges::copy_if(diagnostics, std::back_inserter(m_run.diagnostics),
                                 [&](const model::Diagnostic& one) {
                                     return std::ranges::count(m_run.diagnostics, one) == 0;
                                 });
        }
        if (!unit.pair)
            return;
        if (!m_run.units.empty() && m_run.units.back().health.step != unit.health.step)
            m_before = m_after;
        const Thresholds& thresholds = m_run.question.thresholds;
        const ComparisonPtr comparison = judgeUnit(unit, thresholds, m_before);
        m_after = {std::max(m_after.ambient, comparison->after.ambient),
                   m_after.faulted || comparison->after.faulted, true};
        DumpSummary& summary =
            m_run.units.emplace_back(summariseComparison(*comparison, thresholds, m_before));
        std::tie(summary.targetSource, summary.goldenSource, summary.health) =
            std::tie(unit.sources.target, unit.sources.golden, unit.health);
        for (RootCause& cause : summary.causes)
            cause.unit = m_run.units.size() - 1;
        m_run.health.push_back(unit.health);
        const bool firstFault = !summary.causes.empty() &&
                                summary.causes.front().cause.kind != CauseKind::Received &&
                                !std::exchange(m_keptFault, true);
        if (m_rows < m_run.question.keptRows || firstFault)
            m_run.kept[m_run.units.size() - 1] = comparison;
        m_rows += comparison->rows.size();
        if (m_listener.compared)
            m_listener.compared(summary, comparison);
    }

private:
    RunComparison& m_run;
    const RunListener& m_listener;
    History m_before; // as of the step before
    History m_after;
    std::size_t m_rows = 0;
    bool m_keptFault = false;
};

} // namespace

RunComparison compareRuns(RunQuestion question, const std::stop_token& stop, const RunListener& listener,
                          const RunComparison* earlier) {
    RunComparison run{std::move(question)};
    if (earlier)
        run.diagnostics = earlier->diagnostics;
    model::Diagnostics repeated;
    const std::vector<SourcePair> pairs = pairSources(run.question, earlier ? repeated : run.diagnostics);
    const auto batchSize =
        static_cast<std::size_t>(std::max(1, run.question.threads / (run.question.golden ? 2 : 1)));
    RunWalk walk(run, listener);
    for (std::size_t first = 0; first < pairs.size() && !stop.stop_requested(); first += batchSize) {
        std::vector<UnitWork> batch;
        for (std::size_t index = first; index < std::min(pairs.size(), first + batchSize); ++index) {
            if (batch.push_back({pairs[index]}); earlier)
                reuse(*earlier, run.question, batch.back());
        }
        readAndPair(run.question, batch, stop);
        for (std::size_t index = 0; index < batch.size() && !stop.stop_requested(); ++index)
            walk.add(batch[index]);
        if (listener.progress)
            listener.progress(static_cast<double>(first + batch.size()) / static_cast<double>(pairs.size()));
    }
    run.causes = rankCauses(run.units);
    return run;
}

ComparisonPtr comparisonOf(const RunComparison& run, std::size_t unit, model::Diagnostics& diagnostics,
                           const std::stop_token& stop) {
    if (const auto kept = run.kept.find(unit); kept != run.kept.end())
        return kept->second;
    std::array<UnitWork, 1> work{{{{run.units[unit].targetSource, run.units[unit].goldenSource}}}};
    readAndPair(run.question, work, stop);
    for (const model::Diagnostics& own : work[0].diagnostics)
        std::ranges::copy(own, std::back_inserter(diagnostics));
    return work[0].pair ? judgeUnit(work[0], run.question.thresholds, run.units[unit].before) : nullptr;
}

} // namespace analysis
