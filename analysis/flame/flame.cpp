#include "analysis/flame/flame.h"

#include "analysis/attribution/attribution.h"
#include "analysis/compare/first_walls.h"
#include "analysis/compare/pairing.h"
#include "analysis/compare/program_calls.h"
#include "analysis/time_order.h"
#include "analysis/words.h"
#include "model/id_cache.h"

#include <set>

namespace analysis {
namespace {

using model::noSlice;
using model::SliceId;
using model::SliceKind;
using NodeId = std::uint32_t;

class TreeBuilder {
public:
    explicit TreeBuilder(const std::vector<model::RankOnAxis>& ranks) : tree{ranks} {
        tree.nodes.push_back({tree.names.intern(Words::tr("All"))});
    }

    NodeId child(NodeId parent, model::StringId name, SliceKind kind) {
        return m_children.of({parent, name}, [&] {
            tree.nodes.push_back({name, parent, kind});
            return tree.nodes.size() - 1;
        });
    }

    void offerEvidence(NodeId node, model::Hit hit, model::Nanos durationNs) {
        if (model::FlameNode& own = tree.nodes[node]; durationNs > own.longestNs)
            std::tie(own.longest, own.longestNs) = std::tie(hit, durationNs);
    }

    void addSelf(NodeId node, model::Nanos durationNs) {
        model::addDuration(tree.nodes[node].selfNs, durationNs);
    }

    // Adds up the totals. A node without time is nobody's child.
    model::FlameTree finish() && {
        for (auto id = static_cast<NodeId>(tree.nodes.size()); id-- > 0;) {
            model::FlameNode& node = tree.nodes[id];
            model::addDuration(node.totalNs, node.selfNs);
            model::addDuration(node.baseTotalNs, node.baseSelfNs);
            node.goneNs = node.totalNs == 0 ? node.baseTotalNs : node.goneNs;
            std::ranges::sort(node.children, [this](NodeId a, NodeId b) {
                return std::pair(-tree.nodes[a].widthNs(), tree.names[tree.nodes[a].name]) <
                       std::pair(-tree.nodes[b].widthNs(), tree.names[tree.nodes[b].name]);
            });
            if (id == 0 || node.widthNs() == 0)
                continue;
            model::addDuration(tree.nodes[node.parent].totalNs, node.totalNs);
            model::addDuration(tree.nodes[node.parent].baseTotalNs, node.baseTotalNs);
            model::addDuration(tree.nodes[node.parent].goneNs, node.goneNs);
            tree.nodes[node.parent].children.push_back(id);
        }
        return std::move(tree);
    }

    model::FlameTree tree;
    bool withPython = true; // frames that only one side recorded would make all under them new

private:
    model::IdCache<std::uint32_t, 2> m_children;
};

// "train.py: main" for "train.py(12): main".
std::string withoutLineNumber(std::string name) {
    const std::size_t end = name.find("): ");
    const std::size_t start = end != std::string::npos ? name.rfind('(', end) : end;
    if (start != std::string::npos && name.find_first_not_of("0123456789", start + 1) == end)
        name.erase(start, end + 1 - start);
    return name;
}

class RankFlames {
public:
    // With `steps`, only the device work of those counts.
    RankFlames(TreeBuilder& builder, const Scope& scope, std::uint32_t index, const FlameQuery& query,
               std::set<int> steps = {})
        : m_builder(builder), m_scope(scope), m_index(index), m_rank(*scope.ranks[index].rank),
          m_query(query), m_steps(std::move(steps)) {
        for (const model::Label& label : m_rank.labels) {
            const std::string_view name =
                m_rank.strings[label.activity == model::Activity::Module ? label.type : label.name];
            // A built-in method's name has its object's address in it, which would keep every call apart.
            const std::size_t address =
                name.starts_with("<built-in") ? name.find(" at 0x") : std::string_view::npos;
            const std::string own = address == std::string_view::npos
                                        ? std::string(name)
                                        : std::string(name.substr(0, address)) + '>';
            m_names.push_back(builder.tree.names.intern(compared() ? withoutLineNumber(own) : own));
        }
    }

    void add(model::TimeRange time) {
        m_query.stacks == FlameStacks::Modules ? addModules(time) : addStacks(time);
    }

private:
    bool compared() const { return m_builder.tree.compared != model::FlameTree::Compared::No; }

    void addStacks(model::TimeRange time) {
        using enum model::TrackRole;
        const bool hasFramework = m_rank.hasTrack(Framework) || m_rank.hasTrack(PythonStack);
        std::map<model::StringId, std::vector<const model::Track*>> threads;
        for (const model::Track& track : m_rank.tracks) {
            if (hasFramework ? track.role == Framework || track.role == PythonStack
                             : track.role == Generic || track.role == Runtime)
                threads[track.thread].push_back(&track);
        }
        m_nodeOf.resize(m_query.deviceTime ? m_rank.slices.size() : 0);
        // Work in a range may have been launched before it.
        time.startNs = m_query.deviceTime && !m_scope.step ? m_rank.wholeTime.startNs : time.startNs;
        for (const auto& [thread, tracks] : threads)
            addThread(tracks, time, threads.size() > 1 || compared() ? named(0, threadName(tracks)) : 0);
        addDeviceWork(
            [this](SliceId origin) { return m_nodeOf[origin] != 0 ? m_nodeOf[origin] : enter(0, origin); });
    }

    void addModules(model::TimeRange time) {
        Frames frames(m_rank);
        model::IdCache<model::StringId, 2> moduleNodes;
        const auto nodeOfOperator = [&](SliceId id) {
            const model::StringId path = m_builder.withPython ? frames.moduleOf(id) : 0;
            const Phase phase = path == 0 ? phaseOf(m_rank, id) : Phase::Forward;
            return enter(
                moduleNodes.of(
                    {path, static_cast<model::StringId>(phase)},
                    [&] {
                        NodeId node = 0;
                        for (const QString& part :
                             QString::fromStdString(compared() ? compare::pairingModule(frames.paths()[path])
                                                               : std::string(frames.paths()[path]))
                                 .split('/', Qt::SkipEmptyParts))
                            node = named(node, part.toStdString());
                        return node != 0
                                   ? node
                                   : named(0, filled(Words::tr("%1, outside any module"), phaseName(phase)));
                    }),
                calledOperator(m_rank, id));
        };
        if (m_query.deviceTime)
            return addDeviceWork(nodeOfOperator);
        for (const SliceId id :
             hostSlices(m_rank, {}, time, [this](SliceId slice) { return isCalledOperator(m_rank, slice); }))
            m_builder.addSelf(nodeOfOperator(id), m_rank.slices.time(id).overlapNs(time));
    }

    NodeId named(NodeId parent, std::string_view name) {
        return m_builder.child(parent, m_builder.tree.names.intern(name), SliceKind::Marker);
    }

    NodeId enter(NodeId parent, SliceId id) {
        const NodeId node = m_builder.child(parent, m_names[m_rank.slices.label[id]], m_rank.slices.kind[id]);
        m_builder.offerEvidence(node, {m_index, id}, m_rank.slices.durationNs[id]);
        return node;
    }

    // Thread ids differ between ranks, so the two that every rank has go by their part.
    std::string threadName(const std::vector<const model::Track*>& tracks) const {
        const model::SliceRange top = tracks.front()->row(0);
        bool backward = false;
        for (SliceId id = top.begin; id < top.end; ++id) {
            if (m_rank.slices.kind[id] == SliceKind::Step)
                return Words::tr("Main thread");
            backward = backward || m_rank.labelOf(id).activity == model::Activity::Backward;
        }
        return backward     ? Words::tr("Backward thread")
               : compared() ? Words::tr("Other threads")
                            : tracks.front()->name;
    }

    // Frames and operators lie on two tracks and may cross. A slice goes under the innermost one that holds
    // all of it, and each moment counts for one node only, so that the totals add up.
    void addThread(const std::vector<const model::Track*>& tracks, model::TimeRange time, NodeId root) {
        const model::Slices& slices = m_rank.slices;
        std::vector<RowCursor> rows;
        for (std::size_t index = tracks.size(); index-- > 0;) { // at equal starts, the frame is the outer one
            for (std::size_t row = 0; row < tracks[index]->rowCount(); ++row)
                rows.push_back({&slices, 0, 0, slices.within(tracks[index]->row(row), time)});
        }
        std::vector<std::pair<model::Nanos, NodeId>> open; // and when each ends
        model::Nanos reachedNs = time.startNs;
        const auto advance = [&](model::Nanos untilNs) {
            untilNs = std::clamp(untilNs, reachedNs, time.endNs);
            if (!open.empty() && !m_query.deviceTime)
                m_builder.addSelf(open.back().second, untilNs - reachedNs);
            reachedNs = untilNs;
        };
        mergeByStart(
            std::move(rows), [](const RowCursor& cursor) { return cursor.rest.begin; },
            [&](const RowCursor&, SliceId id, model::Nanos startNs) {
                if (slices.kind[id] == SliceKind::Step ||
                    (!m_builder.withPython && slices.kind[id] == SliceKind::Python) ||
                    (m_query.stacks == FlameStacks::OwnCode && slices.kind[id] == SliceKind::Python &&
                     m_rank.labelOf(id).activity == model::Activity::None))
                    return;
                const model::Nanos endNs = slices.endNs(id);
                for (; !open.empty() && (open.back().first < endNs || open.back().first <= startNs);
                     open.pop_back())
                    advance(std::min(open.back().first, startNs));
                advance(startNs);
                open.emplace_back(endNs, enter(open.empty() ? root : open.back().second, id));
                if (m_query.deviceTime)
                    m_nodeOf[id] = open.back().second;
            });
        for (; !open.empty(); open.pop_back())
            advance(open.back().first);
    }

    template <typename NodeOfOrigin>
    void addDeviceWork(const NodeOfOrigin& nodeOfOrigin) {
        for (SliceId id = 0; m_query.deviceTime && id < m_rank.slices.size(); ++id) {
            if (!model::isDeviceWork(m_rank.slices.kind[id]) || !m_scope.includes(m_scope.ranks[m_index], id))
                continue;
            if (const model::Step* step = m_steps.empty() ? nullptr : m_rank.stepOf(id);
                !m_steps.empty() && !(step && m_steps.contains(step->number)))
                continue;
            const SliceId origin = originOf(m_rank, id);
            const NodeId parent = origin != noSlice         ? nodeOfOrigin(origin)
                                  : m_rank.launches.empty() ? 0
                                                            : named(0, m_unlaunched);
            m_builder.addSelf(enter(parent, id), m_rank.slices.durationNs[id]);
        }
    }

    TreeBuilder& m_builder;
    const Scope& m_scope;
    std::uint32_t m_index;
    const model::Rank& m_rank;
    FlameQuery m_query;
    std::set<int> m_steps;
    std::vector<model::StringId> m_names; // by label
    std::vector<NodeId> m_nodeOf;         // by slice
    std::string m_unlaunched = Words::tr("(launch not recorded)");
};

model::FlameTree turnedOver(const model::FlameTree& tree) {
    TreeBuilder builder(tree.ranks);
    builder.tree.names = tree.names;
    builder.tree.compared = tree.compared;
    for (NodeId leaf = 1; leaf < tree.nodes.size(); ++leaf) {
        NodeId node = 0;
        for (NodeId id = leaf; id != 0 && (tree.nodes[leaf].selfNs > 0 || tree.nodes[leaf].baseSelfNs > 0);
             id = tree.nodes[id].parent) {
            node = builder.child(node, tree.nodes[id].name, tree.nodes[id].kind);
            builder.offerEvidence(node, tree.nodes[id].longest, tree.nodes[id].longestNs);
        }
        builder.addSelf(node, tree.nodes[leaf].selfNs);
        model::addDuration(builder.tree.nodes[node].baseSelfNs, tree.nodes[leaf].baseSelfNs);
    }
    return std::move(builder).finish();
}

compare::Sides<std::set<int>> flameStepsOf(const compare::Sides<model::RankPtr>& ranks,
                                           std::optional<int> step) {
    const compare::Sides<model::StepWalls> walls{compare::firstWallsOf(ranks.base),
                                                 compare::firstWallsOf(ranks.now)};
    compare::Sides<std::set<int>> steps;
    for (const compare::Side side : compare::bothSides) {
        const std::vector<compare::StepUse> uses = compare::useOfSteps(walls[side]);
        const std::size_t chosen = step ? compare::shownSteps(walls.base, walls.now, step)[side] : 0;
        for (std::size_t at = 0; at < uses.size(); ++at) {
            if (const std::optional<int> number = walls[side].steps[at].number;
                number && ranks[side]->stepNumbered(*number) &&
                (step ? at == chosen : uses[at] == compare::StepUse::Compared))
                steps[side].insert(*number);
        }
    }
    return steps;
}

} // namespace

model::FlameTree flameTree(const Scope& scope, const FlameQuery& query) {
    TreeBuilder builder(scope.ranks);
    for (std::uint32_t index = 0; index < scope.ranks.size(); ++index) {
        if (const std::optional<model::TimeRange> time = scope.hostTime(scope.ranks[index]))
            RankFlames(builder, scope, index, query).add(*time);
    }
    return query.bottomUp ? turnedOver(builder.tree) : std::move(builder).finish();
}

model::FlameTree flameDifference(const std::vector<compare::Sides<model::RankPtr>>& pairs,
                                 std::optional<int> step, const FlameQuery& query) {
    using compare::Side;
    compare::Sides<Scope> scopes;
    std::vector<compare::Sides<std::set<int>>> steps;
    for (const compare::Sides<model::RankPtr>& pair : pairs) {
        if (step && !pair.now->stepNumbered(*step))
            continue;
        steps.push_back(flameStepsOf(pair, step));
        for (const Side side : compare::bothSides)
            scopes[side].ranks.push_back({pair[side]});
    }
    const bool perStep =
        std::ranges::none_of(steps, [](const auto& own) { return own.base.empty() || own.now.empty(); });
    TreeBuilder builder(scopes.now.ranks);
    builder.withPython = std::ranges::all_of(pairs, [](const compare::Sides<model::RankPtr>& pair) {
        return pair.base->hasTrack(model::TrackRole::PythonStack) &&
               pair.now->hasTrack(model::TrackRole::PythonStack);
    });
    builder.tree.compared =
        perStep ? model::FlameTree::Compared::PerStep : model::FlameTree::Compared::PerCapture;
    for (const Side side : compare::bothSides) {
        std::int64_t units = 0;
        for (std::uint32_t index = 0; index < steps.size(); ++index) {
            const model::Rank& rank = *scopes[side].ranks[index].rank;
            const std::set<int> own = perStep ? steps[index][side] : std::set<int>();
            std::optional<model::TimeRange> time;
            for (const model::Step& one : rank.steps)
                time = own.contains(one.number) ? one.time.united(time.value_or(one.time)) : time;
            RankFlames(builder, scopes[side], index, query, own).add(time.value_or(rank.wholeTime));
            units += perStep ? std::ssize(own) : 1;
        }
        for (model::FlameNode& node : builder.tree.nodes) {
            node.selfNs /= std::max<std::int64_t>(1, units);
            if (side == Side::Base) // the evidence is to be of the other side
                node = {
                    .name = node.name, .parent = node.parent, .kind = node.kind, .baseSelfNs = node.selfNs};
        }
    }
    return query.bottomUp ? turnedOver(builder.tree) : std::move(builder).finish();
}

} // namespace analysis
