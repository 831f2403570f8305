// Sums one rank's timeline into RunCosts.
#include "analysis/attribution/attribution.h"
#include "analysis/compare/call_pairs.h"
#include "analysis/compare/run_costs.h"
#include "analysis/compare/work_kinds.h"
#include "analysis/memory/memory_summary.h"
#include "analysis/overview/step_walls.h"
#include "analysis/steps/step_breakdown.h"
#include "analysis/words.h"
#include "model/id_cache.h"
#include "model/recorded_settings.h"

namespace analysis::compare {
namespace {

using model::noSlice;
using model::SliceId;
using model::SliceKind;

constexpr std::uint32_t noCell = 0xFFFF'FFFF;

// For a capture that has only step marks, or only the profiler's table of steps.
std::vector<model::StepWall> stepsWithoutWork(const model::RankPtr& rank) {
    std::vector<model::StepWall> steps;
    for (const Breakdown& row : breakDownSteps(rank)) {
        const std::optional<int> number = row.step ? std::optional(row.step->number) : std::nullopt;
        if (row.time)
            steps.push_back({number,
                             row.time->span,
                             {row.time->computingNs, row.time->exposedCommunicationNs, 0, row.time->freeNs}});
        else if (row.step)
            steps.push_back({number, row.step->time, {0, 0, 0, row.step->time.durationNs()}});
    }
    return steps;
}

class CostCounter {
public:
    CostCounter(const model::Rank& rank, RunCosts& costs, const Extent& extent, std::size_t typical)
        : m_rank(rank), m_costs(costs), m_calls(rank), m_extent(extent), m_typical(typical),
          m_cellOfCall(rank.slices.size(), noCell) {
        if (std::ranges::count(rank.labels, model::Activity::Module, &model::Label::activity) > 0)
            m_frames.emplace(rank);
    }

    void countHost() {
        const model::Slices& slices = m_rank.slices;
        std::vector<std::uint32_t> apiOfLabel(m_rank.labels.size(), noCell);
        for (SliceId id = 0, end = m_rank.recordedSlices().end; id < end; ++id) {
            const SliceKind kind = slices.kind[id];
            const bool isCall =
                kind == SliceKind::Operator || kind == SliceKind::Annotation || kind == SliceKind::Runtime;
            if (!isCall && kind != SliceKind::HostCollective &&
                m_rank.labelOf(id).activity != model::Activity::GarbageCollection)
                continue;
            const Counts counts = countsAt(slices.startNs[id]);
            if (counts == Counts::Not)
                continue;
            if (kind == SliceKind::HostCollective) {
                tally(m_costs.collectives[collectiveCell(id)].cost, id, counts, slices.durationNs[id]);
                continue;
            }
            std::uint32_t& api = apiOfLabel[slices.label[id]];
            if (api == noCell) {
                api = cell(m_costs.apis, {text(m_rank.name(id))});
                m_costs.apis[api].kind = kindOfHostCall(m_rank.labelOf(id), kind);
            }
            tally(m_costs.apis[api].cost, id, counts, slices.durationNs[id], slices.selfNs[id]);
            if (m_calls.isOutermost(id))
                countCall(id, counts, slices.durationNs[id]);
        }
    }

    void countDevice() {
        auto launch = m_rank.launches.begin();
        for (SliceId id = 0, end = m_rank.recordedSlices().end; id < end; ++id) {
            if (!model::isDeviceWork(m_rank.slices.kind[id]))
                continue;
            while (launch != m_rank.launches.end() && launch->work < id)
                ++launch;
            const model::Launch* own =
                launch != m_rank.launches.end() && launch->work == id ? &*launch : nullptr;
            if (const Counts counts = countsAt(m_rank.slices.startNs[own ? own->origin() : id]);
                counts != Counts::Not)
                countWork(id, own, counts);
        }
    }

    void countMemory(const model::MemoryPool& pool) {
        model::IdCache<model::StringId, 1> known;
        for (const model::Allocation& block : pool.allocations) {
            const Counts counts = block.allocatedNs != model::Allocation::beforeCapture
                                      ? countsAt(block.allocatedNs)
                                      : Counts::Not;
            if (counts == Counts::Not)
                continue;
            const SliceId call = m_calls.callOf({.op = block.owner});
            const model::StringId name =
                call != noSlice && m_calls.isOutermost(call) ? m_rank.nameId(call) : block.name;
            const std::uint32_t place =
                known.of({name}, [&] { return cell(m_costs.memory, {text(m_rank.strings[name])}); });
            tally(m_costs.memory[place].cost, call, counts, block.bytes);
        }
    }

    void finish() {
        // Enough to see which operator stands in for which.
        constexpr std::size_t mostInSequence = 100'000;
        std::ranges::sort(m_sequence);
        for (std::size_t i = 0; i < std::min(m_sequence.size(), mostInSequence); ++i)
            m_costs.sequence.push_back(m_sequence[i].second);
    }

private:
    enum class Counts { Not, Yes, AsTypical };

    Counts countsAt(model::Nanos timeNs) {
        if (m_rank.steps.empty())
            return Counts::AsTypical;
        if (!m_step || timeNs < m_step->time.startNs || timeNs >= m_step->time.endNs ||
            (m_step != &m_rank.steps.back() && timeNs >= m_step[1].time.startNs))
            m_step = m_rank.stepAt(timeNs);
        const bool all = m_extent.whole && !m_extent.step;
        if (!m_step)
            return all ? Counts::Yes : Counts::Not;
        const auto index = static_cast<std::size_t>(m_step - m_rank.steps.data());
        const std::vector<StepUse>& uses = m_costs.ranks.front().uses;
        return index == m_typical                                                 ? Counts::AsTypical
               : all || (index < uses.size() && uses[index] == StepUse::Compared) ? Counts::Yes
                                                                                  : Counts::Not;
    }

    void tally(Cost& cost, SliceId id, Counts counts, std::int64_t amount, model::Nanos hostNs = 0) {
        if (counts == Counts::AsTypical && id != noSlice && cost.example.id != noSlice &&
            !m_typicalExamples.contains(cost.example.id))
            cost.example.id = noSlice;
        if (counts == Counts::AsTypical && id != noSlice && cost.example.id == noSlice)
            m_typicalExamples.insert(id);
        cost.add({amount, hostNs, 1, {0, id}});
    }

    model::StringId text(std::string_view text) { return m_costs.texts.intern(text); }

    std::uint32_t cell(std::vector<KeyedCost>& list, CostKey key) {
        return m_cells[&list].of({key.name, key.detail, key.shapes}, [&] {
            list.push_back({key});
            return list.size() - 1;
        });
    }

    void countCall(SliceId id, Counts counts, model::Nanos hostNs) {
        const model::StringId module = m_frames ? m_frames->moduleOf(id) : 0;
        const model::StringId shapes = m_calls.shapesOf(id);
        const std::uint32_t place = m_cellOfCall[id] =
            m_operatorCells.of({m_rank.nameId(id), module, shapes}, [&] {
                return cell(m_costs.operators,
                            {text(m_rank.name(id)), text(m_frames ? m_frames->paths()[module] : ""),
                             text(pairingShapes(m_rank.strings[shapes]))});
            });
        tally(m_costs.operators[place].cost, id, counts, 0, hostNs);
        if (counts == Counts::AsTypical)
            m_sequence.emplace_back(m_rank.slices.startNs[id], place);
    }

    std::uint32_t collectiveCell(SliceId id) {
        const model::Label& label = m_rank.labelOf(id);
        return m_collectiveCells.of({m_rank.slices.label[id]}, [&] {
            return cell(m_costs.collectives, {text(pairingCollective(m_rank, label)), 0,
                                              text(label.bytes ? model::formatBytes(*label.bytes) : "")});
        });
    }

    std::uint32_t kernelCell(SliceId id, const model::Launch* launch) {
        const model::Label& label = m_rank.labelOf(id);
        // A GPU's kernel has the shapes of its operator.
        const model::StringId shapes =
            m_costs.family == DeviceFamily::Gpu && label.shapes == 0 && launch && launch->op != noSlice
                ? m_rank.labelOf(launch->op).shapes
                : label.shapes;
        return m_kernelCells.of({m_rank.slices.label[id], shapes}, [&] {
            // Each of Ascend's collectives has a name of its own.
            const bool byType =
                m_rank.slices.kind[id] == SliceKind::Collective && m_costs.family != DeviceFamily::Gpu;
            const model::StringId name =
                text(byType ? pairingCollective(m_rank, label) : std::string(m_rank.name(id)));
            const std::uint32_t place =
                cell(m_costs.kernels,
                     {name, byType || label.type == label.name ? 0 : text(m_rank.strings[label.type]),
                      text(pairingShapes(m_rank.strings[shapes]))});
            m_costs.kernels[place].overhead = overheadOfWork(m_rank, id);
            m_costs.kernels[place].collective = m_rank.slices.kind[id] == SliceKind::Collective;
            return place;
        });
    }

    void countWork(SliceId id, const model::Launch* launch, Counts counts) {
        const model::Nanos durationNs = m_rank.slices.durationNs[id];
        const bool collective = m_rank.slices.kind[id] == SliceKind::Collective;
        if (collective)
            tally(m_costs.collectives[collectiveCell(id)].cost, id, counts, durationNs);
        const std::uint32_t kernel = kernelCell(id, launch);
        tally(m_costs.kernels[kernel].cost, id, counts, durationNs);

        const SliceId call = launch ? m_calls.callOf(*launch) : noSlice;
        if (call != noSlice && m_cellOfCall[call] == noCell)
            countCall(call, counts, m_rank.slices.selfNs[call]);
        const std::uint32_t op = call != noSlice ? m_cellOfCall[call] : cell(m_costs.operators, {});
        if (call == noSlice)
            tally(m_costs.operators[op].cost, id, counts, 0);
        model::addDuration(m_costs.operators[op].cost.amount, durationNs);
        const KeyedCost& own = m_costs.kernels[kernel];
        const std::uint32_t part =
            m_launchedCells.of({op, own.key.name, static_cast<std::uint32_t>(own.overhead)}, [&] {
                m_costs.launched.push_back({op, own.key.name, own.overhead, collective});
                return m_costs.launched.size() - 1;
            });
        tally(m_costs.launched[part].cost, id, counts, durationNs);
    }

    const model::Rank& m_rank;
    RunCosts& m_costs;
    ProgramCalls m_calls;
    Extent m_extent;
    std::size_t m_typical;
    const model::Step* m_step = nullptr; // the last that was asked for
    std::optional<Frames> m_frames;
    std::vector<std::uint32_t> m_cellOfCall; // by slice
    model::SliceSet m_typicalExamples{m_rank.slices.size()};
    std::vector<std::pair<model::Nanos, std::uint32_t>> m_sequence;
    std::map<const void*, model::IdCache<std::uint32_t, 3>> m_cells; // by list
    // These go by the rank's own ids, so that a slice costs no text.
    model::IdCache<std::uint32_t, 3> m_operatorCells, m_launchedCells;
    model::IdCache<std::uint32_t, 2> m_kernelCells;
    model::IdCache<std::uint32_t, 1> m_collectiveCells;
};

// Returns the index of the step that the examples come from.
std::size_t measureRankSteps(const model::RankPtr& rank, const Extent& extent, RankSteps& own) {
    std::vector<model::StepWalls> devices = measureStepWalls(rank);
    if (devices.empty())
        devices.push_back({rank, {}, rank->recordedSteps.empty(), stepsWithoutWork(rank)});
    const model::StepWalls& walls = devices.front();
    own.onHost = walls.onHost;
    own.steps = walls.steps;
    own.uses = useOfSteps(walls, extent.step);
    return extent.step
               ? static_cast<std::size_t>(std::ranges::find(own.uses, StepUse::Compared) - own.uses.begin())
               : typicalStepOf(walls);
}

} // namespace

RunCosts costsOf(const model::RankPtr& rank, const Extent& extent) {
    RunCosts costs;
    RankSteps& own = costs.ranks.emplace_back(RankSteps{rank, rank->number, rank->path});
    const std::size_t typical = measureRankSteps(rank, extent, own);
    if (extent.whole)
        own.totals = totalsOf(rank, extent.step);
    costs.units =
        extent.whole ? 1 : std::max<std::int64_t>(1, std::ranges::count(own.uses, StepUse::Compared));
    costs.family = deviceFamilyOf(*rank);
    costs.remedies = rank->remedies;
    costs.settings = {{Words::tr("Device"), rank->deviceName},
                      {Words::tr("Format"), rank->format},
                      {Words::tr("World size"), rank->worldSize ? std::to_string(*rank->worldSize) : ""}};
    std::ranges::copy(model::recordedSettings(*rank), std::back_inserter(costs.settings));

    CostCounter counter(*rank, costs, extent, typical);
    counter.countHost();
    counter.countDevice();
    if (!rank->memory.empty()) {
        counter.countMemory(rank->memory.front());
        if (rank->memory.front().allocated)
            own.peakBytes = peakOf({{rank}}, extent.step).bytes;
    }
    counter.finish();
    return costs;
}

} // namespace analysis::compare
