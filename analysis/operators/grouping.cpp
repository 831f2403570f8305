#include "analysis/operators/grouping.h"

#include "analysis/words.h"
#include "model/id_cache.h"

#include <numeric>

namespace analysis {
namespace {

std::span<const model::Hit> hitsOfRank(std::span<const model::Hit> hits, std::uint32_t rank) {
    return {std::ranges::lower_bound(hits, rank, {}, &model::Hit::rank),
            std::ranges::upper_bound(hits, rank, {}, &model::Hit::rank)};
}

// Names the groups of one rank by its own string ids, so that a slice costs no text.
class RankGrouper {
public:
    using Ids = std::array<model::StringId, 3>;

    RankGrouper(const model::Rank& rank, GroupBy by) : m_rank(rank), m_by(by) {
        if (by == GroupBy::Module || by == GroupBy::Stack)
            m_frames.emplace(rank);
    }

    // Traces of 2021 have no frames, but a text of them on each operator.
    void readStackTexts(std::span<const model::Hit> hits) {
        if (m_by != GroupBy::Stack || m_rank.hasTrack(model::TrackRole::PythonStack) || !m_rank.arguments)
            return;
        std::vector<std::uint64_t> sources;
        for (const model::Hit hit : hits) {
            if (const model::SliceId origin = originOf(m_rank, hit.id); origin != model::noSlice)
                sources.push_back(m_rank.slices.source[origin]);
        }
        std::ranges::sort(sources);
        sources.erase(std::unique(sources.begin(), sources.end()), sources.end());
        m_stackTexts.emplace().intern("");
        if (!anyHasStackText(sources))
            return;
        m_rank.arguments->read(sources, [&](std::size_t index, const model::Arguments& arguments) {
            m_stackOfSource[sources[index]] = m_stackTexts->intern(ownLineIn(arguments));
            return true;
        });
    }

    Ids idsOf(model::SliceId id) {
        const model::Label& label = m_rank.labelOf(id);
        const auto nameOf = [this](model::SliceId slice) {
            return slice != model::noSlice ? m_rank.nameId(slice) : 0;
        };
        switch (m_by) {
        case GroupBy::Name: return {label.name};
        case GroupBy::Core: return {label.core};
        case GroupBy::Module: return {m_frames->moduleOf(id)};
        case GroupBy::Operator: return {nameOf(calledOperator(m_rank, originOf(m_rank, id)))};
        case GroupBy::Stack:
            if (const model::SliceId origin = originOf(m_rank, id); m_stackTexts && origin != model::noSlice)
                return {m_stackOfSource.empty() ? 0 : m_stackOfSource[m_rank.slices.source[origin]]};
            return {nameOf(m_frames->userFrameOf(id))};
        case GroupBy::Type:
        case GroupBy::Shape: break;
        }
        const model::Launch* launch = label.type == 0 && m_rank.slices.kind[id] == model::SliceKind::Kernel
                                          ? m_rank.launchOf(id)
                                          : nullptr;
        const model::Label& described =
            launch && launch->op != model::noSlice ? m_rank.labelOf(launch->op) : label;
        const model::StringId type = described.type != 0 ? described.type : described.name;
        return m_by == GroupBy::Type ? Ids{type} : Ids{type, described.shapes, described.dtypes};
    }

    GroupKey keyOf(const Ids& ids) const {
        const model::StringPool& names = m_by == GroupBy::Module ? m_frames->paths()
                                         : m_stackTexts          ? *m_stackTexts
                                                                 : m_rank.strings;
        GroupKey key{std::string(names[ids[0]]), std::string(m_rank.strings[ids[1]]),
                     std::string(m_rank.strings[ids[2]])};
        if (key.name.empty() && m_by >= GroupBy::Module)
            key.name =
                m_by == GroupBy::Module ? Words::tr("(outside any module)") : Words::tr("(not recorded)");
        return key;
    }

private:
    // A profiler records stacks for a whole run or not at all, and a sample saves reading every operator.
    bool anyHasStackText(const std::vector<std::uint64_t>& sources) const {
        constexpr std::size_t sampled = 1000;
        std::vector<std::uint64_t> sample;
        for (std::size_t i = 0; i < sources.size(); i += sources.size() / sampled + 1)
            sample.push_back(sources[i]);
        bool found = false;
        m_rank.arguments->read(sample, [&](std::size_t, const model::Arguments& arguments) {
            found = !ownLineIn(arguments).empty();
            return !found;
        });
        return found;
    }

    const model::Rank& m_rank;
    GroupBy m_by;
    std::optional<Frames> m_frames;
    std::optional<model::StringPool> m_stackTexts;
    std::unordered_map<std::uint64_t, model::StringId> m_stackOfSource;
};

} // namespace

std::vector<std::uint32_t> Groups::bySlice(std::uint32_t rank) const {
    std::vector<std::uint32_t> groups(ranks[rank].rank->slices.size(),
                                      static_cast<std::uint32_t>(keys.size()));
    for (std::uint32_t group = 0; group < keys.size(); ++group) {
        for (const model::Hit hit : hitsOfRank(of(group), rank))
            groups[hit.id] = group;
    }
    return groups;
}

Groups groupSlices(const model::SliceList& list, GroupBy by) {
    Groups groups{list.ranks};
    std::map<GroupKey, std::uint32_t> numbers;
    std::vector<std::uint32_t> groupOfHit;
    groupOfHit.reserve(list.hits.size());
    for (std::uint32_t rank = 0; rank < list.ranks.size(); ++rank) {
        const std::span<const model::Hit> hits = hitsOfRank(list.hits, rank);
        if (hits.empty())
            continue;
        RankGrouper grouper(*list.ranks[rank].rank, by);
        grouper.readStackTexts(hits);
        model::IdCache<model::StringId, 3> known;
        for (const model::Hit hit : hits) {
            const RankGrouper::Ids ids = grouper.idsOf(hit.id);
            groupOfHit.push_back(known.of(
                ids, [&] { return numbers.try_emplace(grouper.keyOf(ids), numbers.size()).first->second; }));
        }
    }
    groups.keys.resize(numbers.size());
    for (const auto& [key, number] : numbers)
        groups.keys[number] = key;
    groups.starts.resize(numbers.size() + 1);
    for (const std::uint32_t group : groupOfHit)
        ++groups.starts[group + 1];
    std::partial_sum(groups.starts.begin(), groups.starts.end(), groups.starts.begin());
    std::vector<std::size_t> next = groups.starts;
    groups.hits.resize(list.hits.size());
    for (std::size_t i = 0; i < list.hits.size(); ++i)
        groups.hits[next[groupOfHit[i]]++] = list.hits[i];
    return groups;
}

} // namespace analysis
