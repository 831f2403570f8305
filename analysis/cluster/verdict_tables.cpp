// The answer about a cluster, and the tables that follow from its verdict.
#include "analysis/cluster/cluster_columns.h"
#include "analysis/cluster/cluster_tables.h"
#include "analysis/cluster/rank_order.h"

namespace analysis {
namespace {

using model::Cell;
using model::Unit;

constexpr std::array stragglerCauseIds{"compute",   "data_loading", "host",   "gc",
                                       "frequency", "link",         "unknown"};

std::string stragglerCauseTitle(StragglerCause cause) {
    return std::array{Words::tr("Compute"),         Words::tr("Data loading"),
                      Words::tr("Host time"),       Words::tr("Garbage collection"),
                      Words::tr("Clock frequency"), Words::tr("Link"),
                      Words::tr("Unknown")}[static_cast<std::size_t>(cause)];
}

std::string slowLinksSentence(const Cluster& cluster, const std::vector<SlowLink>& links) {
    if (links.empty())
        return cluster.links.empty() ? missingLinksText(cluster)
                                     : Words::tr("No link is slower than its peers.");
    const SlowLink& worst = links.front();
    const std::string pattern =
        links.size() == 1
            ? Words::tr("%1 link is slow: %2 → %3 (%4) moves %5 GB/s where its peers move %6.")
            : Words::tr("%1 links are slow. The worst, %2 → %3 (%4), moves %5 GB/s where its peers move %6.");
    const std::string text = filled(pattern, std::to_string(links.size()), std::to_string(worst.source),
                                    std::to_string(worst.destination), transportName(worst.transport),
                                    model::formatNumber(worst.gigabytesPerSecond),
                                    model::formatNumber(worst.peerGigabytesPerSecond));
    return !worst.suspect
               ? text
               : sentencesOf(
                     text,
                     filled(Words::tr("Nearly all such links of rank %1 are slow: check its device or port."),
                            std::to_string(*worst.suspect)));
}

void addSlowLinkEnd(model::TableOf<SlowLink>& of, const ClusterPtr& cluster, int SlowLink::*end) {
    const auto digestOf = [cluster, end](const SlowLink& link) {
        const auto rank = cluster->rankNumbered(link.*end);
        return rank ? cluster->ranks[*rank].digest.get() : nullptr;
    };
    const bool source = end == &SlowLink::source;
    of.add(source ? "src_host" : "dst_host", source ? Words::tr("From host") : Words::tr("To host"),
           Unit::Text, [digestOf](const SlowLink& link) {
               return digestOf(link) ? model::knownText(digestOf(link)->host) : Cell{};
           });
    of.add(source ? "src_device" : "dst_device", source ? Words::tr("From device") : Words::tr("To device"),
           Unit::Id, [digestOf](const SlowLink& link) {
               return digestOf(link) ? digestOf(link)->device : std::nullopt;
           });
}

} // namespace

std::string clusterDescription(const Cluster& cluster) {
    std::string text = cluster.ranks.size() == 1
                           ? Words::tr("1 rank")
                           : filled(Words::tr("%1 ranks"), model::formatCount(std::ssize(cluster.ranks)));
    if (!cluster.missingRanks.empty())
        text = filled(Words::tr("%1 of %2 ranks"), model::formatCount(std::ssize(cluster.ranks)),
                      model::formatCount(cluster.worldSize));
    if (cluster.hosts.size() > 1)
        text = filled(Words::tr("%1 on %2 hosts"), text, model::formatCount(std::ssize(cluster.hosts)));
    const std::array patterns{Words::tr("%1, in a parallel layout that the captures do not show."),
                              Words::tr("%1, as %2 (from the metadata)."),
                              Words::tr("%1, as %2 (from the groups)."), Words::tr("%1, as %2 (as given).")};
    return cluster.layoutSource == LayoutSource::Unknown
               ? filled(patterns[0], text)
               : filled(patterns[static_cast<std::size_t>(cluster.layoutSource)], text,
                        layoutText(cluster.layout.sizes));
}

std::string missingLinksText(const Cluster& cluster) {
    if (!cluster.links.empty())
        return {};
    const bool other = std::ranges::any_of(cluster.ranks, [](const ClusterRank& rank) {
        return rank.digest->backend == "nccl" || rank.digest->backend == "gloo";
    });
    return other ? Words::tr("There is no link matrix: traces of NCCL and gloo record collectives, and no "
                             "figures for single links.")
                 : Words::tr("There is no link matrix. On Ascend, record with profiler_level Level1 or "
                             "higher to get one.");
}

std::vector<std::string> clusterAnswer(const Cluster& cluster, const ClusterVerdict& verdict) {
    return {verdict.headline, verdict.reason, slowLinksSentence(cluster, verdict.slowLinks),
            clusterDescription(cluster)};
}

model::Table clusterAnswerTable(const ClusterPtr& cluster, const ClusterVerdict& verdict) {
    model::Table table{"answer", 1};
    const auto add = [&](const char* id, Unit unit, const auto& value) {
        table.columns.push_back({id, "", unit, [cell = model::toCell(value)](std::size_t) { return cell; }});
    };
    add("headline", Unit::Text, verdict.headline);
    add("reason", Unit::Text, model::knownText(verdict.reason));
    add("pattern", Unit::Text,
        std::array{"none", "one_rank", "one_host", "one_stage", "several",
                   "wandering"}[static_cast<std::size_t>(verdict.pattern)]);
    add("links", Unit::Text, slowLinksSentence(*cluster, verdict.slowLinks));
    add("captured_ranks", Unit::Count, cluster->ranks.size());
    add("world_size", Unit::Count, cluster->worldSize);
    add("missing_ranks", Unit::Text,
        model::knownText(rankRangesText(cluster->missingRanks, cluster->missingRanks.size())));
    add("layout_source", Unit::Text,
        model::knownText(
            std::array{"", "metadata", "groups", "given"}[static_cast<std::size_t>(cluster->layoutSource)]));
    const bool known = cluster->layoutSource != LayoutSource::Unknown;
    const model::ParallelSizes& sizes = cluster->layout.sizes;
    for (const auto& [id, size] : {std::pair("tp", sizes.tensor),
                                   {"pp", sizes.pipeline},
                                   {"dp", sizes.data},
                                   {"cp", sizes.context},
                                   {"ep", sizes.expert}})
        add(id, Unit::Count, known ? std::optional(size) : std::nullopt);
    add("order", Unit::Text,
        model::knownText(known ? rankOrderNames[static_cast<std::size_t>(cluster->layout.order)] : ""));
    return table;
}

model::Table stragglersTable(const ClusterPtr& cluster, const ClusterVerdict& verdict) {
    using Row = const Straggler&;
    model::TableOf<Straggler> of("stragglers", verdict.stragglers);
    of.add("rank", Words::tr("Straggler"), Unit::Id,
           [cluster](Row row) { return cluster->ranks[row.rank].number; });
    of.add("host", Words::tr("Host"), Unit::Text,
           [cluster](Row row) { return model::knownText(cluster->ranks[row.rank].digest->host); });
    of.add("cause", "", Unit::Text,
           [](Row row) { return stragglerCauseIds[static_cast<std::size_t>(row.cause)]; });
    of.add("cause_text", Words::tr("Cause"), Unit::Text,
           [](Row row) { return stragglerCauseTitle(row.cause); });
    of.add("reason", "", Unit::Text, [](Row row) {
        return model::knownText(std::array{"", "more_kernels", "larger_shapes",
                                           "slower_kernels"}[static_cast<std::size_t>(row.reason)]);
    });
    of.add("cost_ns", Words::tr("Cost a step"), Unit::Duration, &Straggler::costNs).bar = true;
    of.add("last_share", Words::tr("Arrives last"), Unit::Share, &Straggler::lastShare);
    of.add("peer", Words::tr("Peer"), Unit::Id,
           [cluster](Row row) { return row.peer ? Cell{cluster->ranks[*row.peer].number} : Cell{}; });
    of.add("evidence", Words::tr("Evidence"), Unit::Text, &Straggler::text).wide = true;
    return std::move(of.table);
}

model::Table slowLinksTable(const ClusterPtr& cluster, const ClusterVerdict& verdict) {
    model::TableOf<SlowLink> of("slow_links", verdict.slowLinks);
    addLinkEndColumns(of);
    of.add("bandwidth_gbps", Words::tr("GB/s"), Unit::Number, &SlowLink::gigabytesPerSecond);
    of.add("peer_bandwidth_gbps", Words::tr("Peers' GB/s"), Unit::Number, &SlowLink::peerGigabytesPerSecond);
    of.add("cost_ns", Words::tr("Lost a step"), Unit::Duration, &SlowLink::costNs).bar = true;
    addSlowLinkEnd(of, cluster, &SlowLink::source);
    addSlowLinkEnd(of, cluster, &SlowLink::destination);
    of.add("suspect", Words::tr("Suspect rank"), Unit::Id, &SlowLink::suspect);
    of.add("steps", Words::tr("Slow in steps"), Unit::Text, [cluster](const SlowLink& link) {
        std::vector<int> numbers;
        for (const std::uint32_t step : link.steps)
            if (const std::optional<int> number = cluster->steps[step])
                numbers.push_back(*number);
        return model::knownText(rankRangesText(numbers));
    });
    return std::move(of.table);
}

model::Table rankClassesTable(const ClusterPtr& cluster, const ClusterScope& scope,
                              const ClusterVerdict& verdict) {
    using Row = const RankClass&;
    model::TableOf<RankClass> of("classes", classifyRanks(*cluster, verdict, scope));
    of.add("description", Words::tr("Ranks that behave alike"), Unit::Text, &RankClass::description);
    of.add("count", "", Unit::Count, [](Row row) { return row.ranks.size(); });
    of.add("slow", "", Unit::Count, &RankClass::slow);
    of.add("representative", Words::tr("Typical rank"), Unit::Id,
           [cluster](Row row) { return cluster->ranks[row.representative].number; });
    addRankListColumns(of, [cluster](Row row) {
        std::vector<int> numbers;
        for (const std::uint32_t rank : row.ranks)
            numbers.push_back(cluster->ranks[rank].number);
        return numbers;
    });
    return std::move(of.table);
}

} // namespace analysis
