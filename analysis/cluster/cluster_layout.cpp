// The job's parallel layout: typed, from metadata, or from the shapes of its groups.
#include "analysis/cluster/cluster_draft.h"
#include "analysis/cluster/rank_order.h"
#include "analysis/words.h"

namespace analysis {
namespace {

class LayoutFinder {
public:
    explicit LayoutFinder(ClusterDraft& draft) : m_draft(draft), m_cluster(draft.cluster) {
        std::map<std::string, std::string> axes;
        m_world = m_cluster.worldSize;
        for (const ClusterGroup& group : m_cluster.groups) {
            if (!axes.contains(group.role))
                axes[group.role] = axisOfRole(group.role);
            m_axes.push_back(axes[group.role]);
            m_world = std::max<std::int64_t>(m_world, group.ranks.empty() ? 0 : group.ranks.back() + 1LL);
        }
        m_world = std::max<std::int64_t>(m_world, m_cluster.ranks.back().number + 1LL);
        chainStages();
    }

    void find(const std::optional<TypedLayout>& typed) {
        if (typed && takeTyped(*typed))
            return;
        const auto declaring = std::ranges::find_if(
            m_cluster.ranks, [](const ClusterRank& rank) { return rank.digest->declaredSizes.has_value(); });
        if (declaring != m_cluster.ranks.end()) {
            const model::ParallelSizes sizes = *declaring->digest->declaredSizes;
            if (takeInBestOrder(sizes, LayoutSource::Metadata))
                return;
            m_draft.report(model::Severity::Warning,
                           filled(Words::tr("The sizes in the metadata (%1) do not fit the job's ranks and "
                                            "groups, and are not used."),
                                  layoutText(sizes)));
        }
        if (m_world > 1 && m_world <= largestWorld)
            if (const auto sizes = sizesOfGroups(); sizes && takeInBestOrder(*sizes, LayoutSource::Groups))
                return;
        for (ClusterRank& rank : m_cluster.ranks) {
            rank.stage = m_stageOf.contains(rank.number) ? m_stageOf[rank.number] : 0;
            m_cluster.stages = std::max(m_cluster.stages, rank.stage + 1);
        }
    }

private:
    // Sends also carry context parallelism round a ring. There all ranks begin alike; in a pipeline they do
    // not.
    bool isRing(std::size_t index) const {
        const GroupDraft& group = m_draft.groups[index];
        std::map<std::uint32_t, const RankCall*> firsts;
        for (const RankCall& call : group.transfers)
            if (const RankCall*& first = firsts[call.rank]; !first || call.exchange < first->exchange)
                first = &call;
        const auto alike = [&](const auto& first) {
            return first.second->kind == firsts.begin()->second->kind &&
                   (first.second->kind != model::ExchangeKind::SendAndReceive ||
                    m_cluster.ranks[first.first].digest->backend == "hccl");
        };
        return firsts.size() > 1 && firsts.size() == m_cluster.groups[index].size &&
               std::ranges::all_of(firsts, alike);
    }

    // A rank's stage is its place among the ranks that sends and receives connect it to.
    void chainStages() {
        std::map<int, int> parents;
        const auto rootOf = [&](int number) {
            for (parents.try_emplace(number, number); parents[number] != number;)
                number = parents[number] = parents[parents[number]];
            return number;
        };
        const auto join = [&](int one, int other) {
            const int root = rootOf(one);
            parents[rootOf(other)] = root;
        };
        const bool hasRoles = std::ranges::find(m_axes, "pp") != m_axes.end();
        for (std::size_t index = 0; index < m_axes.size(); ++index) {
            const ClusterGroup& group = m_cluster.groups[index];
            const auto& routes = m_draft.groups[index].routes;
            if (hasRoles ? m_axes[index] != "pp" : !m_axes[index].empty() || isRing(index))
                continue;
            if (hasRoles || (routes.empty() && group.pointToPoint && std::ssize(group.ranks) < m_world))
                for (const int number : group.ranks)
                    join(group.ranks[0], number);
            for (const auto& [from, to] : routes)
                join(from, to);
        }
        std::map<int, std::vector<int>> chains;
        for (const auto& [number, parent] : parents) {
            std::vector<int>& chain = chains[rootOf(number)];
            m_stageOf[number] = static_cast<int>(chain.size());
            chain.push_back(number);
        }
        for (auto& [root, chain] : chains)
            if (chain.size() > 1)
                m_pipelines.push_back(std::move(chain));
    }

    // How many groups run along another axis than their role says.
    std::size_t misfitsOf(const TypedLayout& layout) const {
        std::size_t misfits = 0;
        for (std::size_t index = 0; index < m_axes.size(); ++index) {
            if (m_axes[index].empty() || m_cluster.groups[index].ranks.size() < 2)
                continue;
            const std::string role = roleInLayout(layout, m_cluster.groups[index].ranks);
            const bool partial = !m_draft.groups[index].declared;
            const bool fits = m_axes[index] == "exp"
                                  ? partial || role.starts_with("exp ")
                                  : role == m_axes[index] || role == "exp " + m_axes[index] ||
                                        (partial && role == "dp_modulo_exp");
            misfits += fits ? 0 : 1;
        }
        for (const std::vector<int>& pipeline : m_pipelines)
            misfits += layout.sizes.pipeline > 1 && roleInLayout(layout, pipeline) != "pp" ? 1 : 0;
        return misfits;
    }

    std::string faultOf(const TypedLayout& layout) const {
        const std::int64_t room = ranksOfLayout(layout.sizes);
        std::string fault = layoutFault(layout);
        if (fault.empty() && (room < m_world || (m_cluster.worldSize == m_world && room > m_world)))
            return filled(Words::tr("they make %1 ranks, and the job has %2"), std::to_string(room),
                          std::to_string(m_world));
        return fault;
    }

    bool takeTyped(TypedLayout layout) {
        if (layout.sizes.data == 0) {
            layout.sizes.data = 1;
            const std::int64_t others = std::max<std::int64_t>(ranksOfLayout(layout.sizes), 1);
            layout.sizes.data =
                static_cast<int>(std::min<std::int64_t>((m_world + others - 1) / others, largestWorld));
        }
        const std::string fault = faultOf(layout);
        if (!fault.empty())
            m_draft.report(
                model::Severity::Warning,
                filled(Words::tr("The given sizes (%1) are not used: %2."), layoutText(layout.sizes), fault));
        else if (misfitsOf(layout) > 0)
            m_draft.report(
                model::Severity::Warning,
                filled(Words::tr("The given sizes (%1) are used, but the job's groups do not run along "
                                 "them. Check the sizes and their order."),
                       layoutText(layout.sizes)));
        if (fault.empty())
            take(layout, LayoutSource::Typed);
        return fault.empty();
    }

    bool takeInBestOrder(const model::ParallelSizes& sizes, LayoutSource source) {
        std::optional<std::pair<std::size_t, RankOrder>> best;
        for (std::size_t order = 0; order < rankOrderNames.size() && (!best || best->first > 0); ++order) {
            const TypedLayout layout{sizes, static_cast<RankOrder>(order)};
            if (!faultOf(layout).empty())
                continue;
            const std::pair tried(misfitsOf(layout), layout.order);
            best = std::min(best.value_or(tried), tried);
        }
        // Experts are laid out in more ways than these five; that must not cost the other axes.
        const auto excused = source == LayoutSource::Metadata ? std::ranges::count(m_axes, "exp") : 0;
        if (!best || std::cmp_greater(best->first, excused)) {
            model::ParallelSizes dense = sizes;
            dense.expert = 1;
            std::ranges::replace(m_axes, std::string("exp"), std::string());
            return sizes.expert != 1 && takeInBestOrder(dense, source);
        }
        take({sizes, best->second}, source);
        return true;
    }

    // Evenly spaced groups within one stage, by stride and then size, with their number of calls.
    struct GroupShape {
        std::size_t callsOfRank = 0;
        bool allToAll = false;
    };
    std::map<std::pair<int, int>, GroupShape> shapesWithinStages() const {
        std::map<std::pair<int, int>, GroupShape> shapes;
        for (std::size_t index = 0; index < m_axes.size(); ++index) {
            const std::vector<int>& ranks = m_cluster.groups[index].ranks;
            const auto stageOf = [&](int number) {
                return m_stageOf.contains(number) ? m_stageOf.at(number) : 0;
            };
            if (ranks.size() < 2 ||
                std::ranges::any_of(ranks, [&](int number) { return stageOf(number) != stageOf(ranks[0]); }))
                continue;
            const int stride = ranks[1] - ranks[0];
            if (std::ranges::adjacent_find(ranks, [stride](int a, int b) { return b - a != stride; }) !=
                ranks.end())
                continue;
            const GroupDraft& group = m_draft.groups[index];
            GroupShape& shape = shapes[{stride, static_cast<int>(ranks.size())}];
            shape.callsOfRank = std::max(shape.callsOfRank, group.collectives.size() / group.users.size());
            shape.allToAll =
                shape.allToAll || std::ranges::any_of(group.collectives, [&](const RankCall& call) {
                    return m_cluster.types[call.type].starts_with("alltoall");
                });
        }
        return shapes;
    }

    // Tensor groups are the innermost. If one group fills a stage, it is theirs only if it talks in every
    // layer.
    void guessInnerSizes(model::ParallelSizes& sizes) const {
        const auto shapes = shapesWithinStages();
        const std::int64_t stageSize = m_world / sizes.pipeline;
        std::size_t transfers = 0;
        for (const GroupDraft& group : m_draft.groups)
            transfers = std::max(transfers, group.transfers.size() / group.users.size());
        for (const auto& [key, shape] : shapes) {
            const auto [stride, size] = key;
            if (stride == 1 && sizes.tensor == 1 && !shape.allToAll && shape.callsOfRank > 0 &&
                (size < stageSize || (transfers > 0 && shape.callsOfRank >= transfers)))
                sizes.tensor = size;
        }
        for (const auto& [key, shape] : shapes) {
            const auto [stride, size] = key;
            if (stride == sizes.tensor && sizes.context == 1 && !shape.allToAll &&
                std::int64_t{stride} * size < stageSize)
                sizes.context = size;
            if (shape.allToAll)
                sizes.expert = size;
        }
    }

    std::optional<model::ParallelSizes> sizesOfGroups() const {
        std::map<std::string, int> declared;
        for (std::size_t index = 0; index < m_axes.size(); ++index)
            declared[m_axes[index]] =
                std::max(declared[m_axes[index]], static_cast<int>(m_cluster.groups[index].size));
        const auto sizeOf = [&](const char* axis) { return declared.contains(axis) ? declared[axis] : 1; };
        model::ParallelSizes sizes{sizeOf("tp"), sizeOf("pp"), 1, sizeOf("cp"), sizeOf("exp")};
        for (const std::vector<int>& pipeline : m_pipelines)
            sizes.pipeline = std::max(sizes.pipeline, static_cast<int>(pipeline.size()));
        declared.erase("");
        if (declared.empty()) {
            // Groups that are known only by their captured ranks say nothing of a job that lacks some.
            const bool whole = std::ssize(m_cluster.ranks) == m_world ||
                               std::ranges::all_of(m_draft.groups, &GroupDraft::declared);
            if (!whole || m_cluster.groups.empty())
                return std::nullopt;
            guessInnerSizes(sizes);
        }
        const std::int64_t others = ranksOfLayout(sizes);
        sizes.data = declared.contains("dp") && m_world % others != 0 ? declared["dp"]
                                                                      : static_cast<int>(m_world / others);
        return sizes;
    }

    void take(const TypedLayout& layout, LayoutSource source) {
        m_cluster.layout = layout;
        m_cluster.layoutSource = source;
        m_cluster.stages = layout.sizes.pipeline;
        m_cluster.worldSize = static_cast<int>(ranksOfLayout(layout.sizes));
        for (ClusterRank& rank : m_cluster.ranks) {
            const LayoutPlace place = placeInLayout(layout, rank.number);
            rank.tensor = place.tensor;
            rank.context = place.context;
            rank.data = place.data;
            rank.stage = place.stage;
            rank.expert = place.expert;
        }
        for (std::size_t index = 0; index < m_axes.size(); ++index) {
            ClusterGroup& group = m_cluster.groups[index];
            if (!group.role.empty() || group.ranks.size() < 2)
                continue;
            group.role = roleInLayout(layout, group.ranks);
            const bool allToAll =
                std::ranges::any_of(m_draft.groups[index].collectives, [&](const RankCall& call) {
                    return m_cluster.types[call.type].starts_with("alltoall");
                });
            if (group.role.starts_with("exp "))
                group.role = allToAll ? "exp" : group.role.substr(4);
        }
    }

    ClusterDraft& m_draft;
    Cluster& m_cluster;
    std::vector<std::string> m_axes; // for each group
    std::int64_t m_world = 0;        // at least that many ranks
    std::map<int, int> m_stageOf;
    std::vector<std::vector<int>> m_pipelines;
};

} // namespace

void findLayout(ClusterDraft& draft, const std::optional<TypedLayout>& typed) {
    if (!draft.cluster.ranks.empty())
        LayoutFinder(draft).find(typed);
}

} // namespace analysis
