#include "analysis/accuracy/by_string.h"
#include "analysis/accuracy/non_finite_values.h"
#include "analysis/graph/call_facts.h"

#include <algorithm>

namespace analysis {
namespace {

using model::noIndex;

// Whether an unrelated tensor is unlikely to look the same.
bool tellsTensorApart(const model::Dump& dump, const model::DumpValue& value) {
    if (!value.isTensor() || (flawsOf(value) & HasNan) != 0)
        return false;
    if (!value[model::Stat::Max].number()) // a checksum alone, which is 0 for zeros and for nothing
        return dump.strings[value.checksum].find_first_not_of("0x") != std::string_view::npos;
    if (const double only = highestOf(value); only == lowestOf(value)) // a loss tells, but no round number
        return dump.strings[value.shape].find_first_not_of("[1, ]") == std::string_view::npos &&
               only * 1024 != std::round(only * 1024);
    return value.checksum != 0 || std::ranges::any_of(model::allStats, [&](model::Stat stat) {
               const double size = std::abs(value[stat].number().value_or(0));
               return value[stat].kind == model::Statistic::Kind::Float && std::isfinite(size) && size != 0 &&
                      size != 1;
           });
}

// A checksum outlasts a change of shape. It has only 32 bits, so the extremes must agree as well.
std::array<std::int64_t, 6> tensorLikeness(const model::DumpValue& value) {
    if (value.checksum != 0)
        return {value.dtype, -1, value.bits[0], value.bits[1], value.checksum};
    return {value.dtype, value.shape, value.bits[0], value.bits[1], value.bits[2], value.bits[3]};
}

// The latest producer of each tensor.
class TensorProducers {
public:
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t value = 0;
        std::uint32_t producer = noIndex; // in a free slot
    };

    explicit TensorProducers(const model::Dump& dump)
        : m_dump(dump),
          m_slots(std::bit_ceil(
              static_cast<std::size_t>(std::ranges::count_if(dump.values, isOutputValue)) * 3 / 2 + 1)) {}

    Slot& of(std::uint32_t value) {
        const auto likeness = tensorLikeness(m_dump.values[value]);
        std::uint64_t hash = 0;
        for (const std::int64_t part : likeness)
            hash = mixedHash(hash + 1, static_cast<std::uint64_t>(part));
        const auto high = static_cast<std::uint32_t>(hash >> 32);
        for (std::size_t at = high ^ hash;; ++at) {
            Slot& slot = m_slots[at & (m_slots.size() - 1)];
            if (slot.producer == noIndex)
                return slot = {high, value};
            if (slot.hash == high && tensorLikeness(m_dump.values[slot.value]) == likeness)
                return slot;
        }
    }

private:
    const model::Dump& m_dump;
    std::vector<Slot> m_slots;
};

} // namespace

// A module stands in only where none of them wrote or read the tensor.
std::vector<InferredEdge> inferEdges(const ModuleTree& tree) {
    const model::Dump& dump = *tree.dump;
    const auto holds = [&](std::uint32_t outer, std::uint32_t node) {
        return node >= outer && node < tree.nodes[outer].end;
    };
    TensorProducers producers(dump);
    std::vector<InferredEdge> edges;
    for (std::uint32_t index = 0; index < dump.calls.size(); ++index) {
        const model::DumpCall& call = dump.calls[index];
        const std::uint32_t node = tree.nodeOfCall[index];
        for (std::uint32_t value = call.firstValue; value < call.endValue; ++value) {
            const model::ValueRole role = dump.values[value].role;
            if (role == model::ValueRole::Parameter || !tellsTensorApart(dump, dump.values[value]))
                continue;
            TensorProducers::Slot& slot = producers.of(value);
            const bool known = slot.producer != noIndex;
            if (role == model::ValueRole::Output) {
                // The gradients of parameters only repeat what a backward call computed.
                if (!known || (!holds(node, slot.producer) && call.pass != model::Pass::Gradients))
                    slot.producer = node;
            } else if (known && !holds(node, slot.producer) && !holds(slot.producer, node)) {
                edges.push_back({slot.producer, node});
            }
        }
    }
    std::ranges::stable_sort(edges);
    std::vector<InferredEdge> innermost;
    for (const InferredEdge edge : edges) {
        if (!innermost.empty() && innermost.back().from == edge.from && holds(innermost.back().to, edge.to))
            innermost.pop_back();
        innermost.push_back(edge);
    }
    return innermost;
}

} // namespace analysis
